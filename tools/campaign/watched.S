/* call_watched(a, b, c, d, function) returns function(a, b, c, d), and faults if that changed a saved register. */
    .text
    .globl call_watched
call_watched:
.irp r, rbx, rbp, r12, r13, r14, r15
    push %\r
    mov $0x5a5aa5a55a5aa5a5, %\r
.endr
    push %rbx
    call *%r8
    pop %rcx
.irp r, r15, r14, r13, r12, rbp, rbx
    cmp %rcx, %\r
    jne 1f
    pop %\r
.endr
    ret
1:  ud2

    .section .note.GNU-stack, ""
