/* A 64 KiB ROM for Bochs: enters long mode, then serves calls through the first disk. See machines.py.
 *
 * Sector 0 is the request: a function, an address, a count of sectors, and six arguments. The sectors after it are
 * copied to that address, the function is called, and the sectors are copied back, with rax in place of the function. */
#define ROM(label) (0xf0000 + label - start)
#define PAGE_TABLES 0x1000
#define REQUEST 0x8000
#define STACK 0x400000
#define DISK 0x1f0

    .text
    .code16
start:
    cli
    lgdtl %cs:gdt_pointer - start
    mov $0x11, %eax
    mov %eax, %cr0
    ljmpl $8, $ROM(protected_mode)

    .code32
protected_mode:
    mov $16, %eax
    mov %eax, %ds
    mov %eax, %es
    mov %eax, %ss
    movl $PAGE_TABLES + 0x1003, PAGE_TABLES
    movl $PAGE_TABLES + 0x2003, PAGE_TABLES + 0x1000
    mov $512, %ecx                  /* 2 MiB pages, each mapped to itself */
1:  lea -1(%ecx), %eax
    shl $21, %eax
    or $0x83, %eax
    mov %eax, PAGE_TABLES + 0x2000 - 8(, %ecx, 8)
    loop 1b
    mov $PAGE_TABLES, %eax
    mov %eax, %cr3
    mov $0x40620, %eax              /* OSXSAVE, SSE, PAE */
    mov %eax, %cr4
    mov $0xc0000080, %ecx           /* EFER.LME */
    rdmsr
    or $0x100, %eax
    wrmsr
    mov $0x80000033, %eax
    mov %eax, %cr0
    ljmp $24, $ROM(long_mode)

    .code64
long_mode:
    mov $STACK, %esp
    mov $0xd, %eax                  /* enable all the vector state that this CPU has */
    xor %ecx, %ecx
    cpuid
    and $0xe7, %eax
    xor %ecx, %ecx
    xor %edx, %edx
    xsetbv
serve:
    mov $0x06, %al                  /* tell the host, and stop in the debugger until it says to continue */
    out %al, $0xe9
    xchg %bx, %bx
    mov $0x20, %r9d
    call transfer
    mov REQUEST, %rax
    test %rax, %rax
    jz serve
    mov REQUEST + 24, %rdi
    mov REQUEST + 32, %rsi
    mov REQUEST + 40, %rdx
    mov REQUEST + 48, %rcx
    mov REQUEST + 56, %r8
    mov REQUEST + 64, %r9
    call *%rax
    mov %rax, REQUEST
    mov $0x30, %r9d
    call transfer
    jmp serve

/* Reads (r9 = 0x20) or writes (0x30) the request and its sectors. */
transfer:
    xor %r8d, %r8d
    mov $REQUEST, %edi
    call sector
    mov REQUEST + 8, %rdi
1:  cmp REQUEST + 16, %r8
    jae 2f
    inc %r8d
    call sector
    jmp 1b
2:  ret

.macro send port, value
    mov $DISK + \port, %edx
    mov \value, %eax
    out %al, %dx
.endm

/* Sector r8, at rdi, which it advances. */
sector:
    mov %r8d, %ecx
    send 6, $0xe0
    send 2, $1
    send 3, %ecx
    shr $8, %ecx
    send 4, %ecx
    send 5, $0
    send 7, %r9d
    call await_disk
    mov $DISK, %edx
    mov $256, %ecx
    cmp $0x20, %r9d
    jne 1f
    rep insw
    ret
1:  mov %rdi, %rsi
    rep outsw
    mov %rsi, %rdi
await_disk:
    mov $DISK + 7, %edx
1:  in %dx, %al
    test $0x80, %al
    jnz 1b
    ret

    .balign 8
gdt:
    .quad 0, 0x00cf9b000000ffff, 0x00cf93000000ffff, 0x00af9b000000ffff
gdt_pointer:
    .word gdt_pointer - gdt - 1
    .long ROM(gdt)

    .org 0xfff0
    .code16
    ljmp $0xf000, $0
    .org 0x10000
