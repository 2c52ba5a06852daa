/* Generated and proved by limbsmith 0.1.0 from p448. Licence: MIT-0.
 *
 * p = 2^448 - 2^224 - 1
 * Curve: Curve448: y^2 = x^3 + 156326 x^2 + x, base u = 5, cofactor 4
 * Needs: x86-64, BMI2, ADX, AVX2, AVX512F, AVX512VL, AVX512IFMA.
 * layout(ifma, Unsaturated([50] * 8 + [48]), multiply=schoolbook(), reduce=settle())
 * Bounds proved with Z3 first: Nath, Theorem 5.1; Nath, Theorem 5.2; canonical form; carries; short folds
 *
 * An element is 72 words; limb i of lane j is word 8i + j. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0x400ffffffffff
 *   limb 1: weight 2^50, at most 0x400ffffffffff
 *   limb 2: weight 2^100, at most 0x400ffffffffff
 *   limb 3: weight 2^150, at most 0x400ffffffffff
 *   limb 4: weight 2^200, at most 0x400ffffffffff
 *   limb 5: weight 2^250, at most 0x400ffffffffff
 *   limb 6: weight 2^300, at most 0x400ffffffffff
 *   limb 7: weight 2^350, at most 0x400ffffffffff
 *   limb 8: weight 2^400, at most 0x1003fffffffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 *
 * To prove this file again, keep p448_ifma.json beside it and run `limbcheck` on the folder.
 * The contract refers to the labels named step.
 */

#if (defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))) && !defined(__ILP32__) && !defined(LIMBSMITH_NO_IFMA)

/* Symbols are hidden unless LIMBSMITH_VISIBLE is defined. With LIMBSMITH_WINDOWS_ABI, which Windows implies, each
 * symbol is an entry that calls the System V body before it. */
#if (defined(_WIN32) || defined(__CYGWIN__)) && !defined(LIMBSMITH_WINDOWS_ABI)
#define LIMBSMITH_WINDOWS_ABI
#endif

/* Each function and table has a section, so that a linker can drop it. */
#if defined(__ELF__)
#define LS_LOCAL(name) .L##name
#define LS_GLOBAL(name) name
#define LS_HIDE(symbol) .hidden symbol
#define LS_START(symbol) .type symbol, @function; symbol: .cfi_startproc
#define LS_FINISH(symbol) .cfi_endproc; .size symbol, . - symbol
#define LS_CODE(name) .section .text.name, "ax", @progbits
#define LS_DATA(name) .section .rodata.name, "a", @progbits
#elif defined(__APPLE__)
#define LS_LOCAL(name) L##name
#define LS_GLOBAL(name) _##name
#define LS_HIDE(symbol) .private_extern symbol
#define LS_START(symbol) symbol: .cfi_startproc
#define LS_FINISH(symbol) .cfi_endproc
#define LS_CODE(name) .text
#define LS_DATA(name) .const
#else
#define LS_LOCAL(name) .L##name
#define LS_GLOBAL(name) name
#define LS_HIDE(symbol)
#define LS_START(symbol) .seh_proc symbol; symbol:
#define LS_FINISH(symbol)
#if defined(_MSC_VER)
#define LS_CODE(name) .section .text$abi_487adad2.name, "xr", one_only, name
#define LS_DATA(name) .section .rdata$abi_487adad2.name, "dr", one_only, name; name:
#else
#define LS_CODE(name) .section .text$abi_487adad2.name, "xr"
#define LS_DATA(name) .section .rdata$abi_487adad2.name, "dr"
#endif
#endif
#define LS_CONSTANTS LS_DATA(p448_ifma_constants); .p2align 6
#define LS_TABLE(name) LS_DATA(name); .p2align 6

/* Unwind data. `depth` counts the bytes on the stack from the return address down. */
#if defined(__ELF__) || defined(__APPLE__)
#define LS_PUSHED(name, depth) .cfi_def_cfa_offset depth; .cfi_offset name, -depth
#define LS_POPPED(name, depth) .cfi_def_cfa %rsp, depth; .cfi_restore name
#define LS_LOWERED(size) .cfi_adjust_cfa_offset size
#define LS_RAISED(size) .cfi_adjust_cfa_offset -size
#define LS_FRAME_POINTER_AT(offset) .cfi_def_cfa %rbp, 16
#define LS_SAVED(name, offset)
#define LS_ENTERED
#define LS_RETURNED
#else
#define LS_PUSHED(name, depth) .seh_pushreg name
#define LS_POPPED(name, depth)
#define LS_LOWERED(size) .seh_stackalloc size
#define LS_RAISED(size)
#define LS_FRAME_POINTER_AT(offset) .seh_setframe %rbp, offset
#define LS_SAVED(name, offset) .seh_savexmm name, offset
#define LS_ENTERED .seh_endprologue
#define LS_RETURNED .seh_endproc
#endif

/* The header calls each function by a second name, which another field or layout does not have.
 * Unless a shared library exports it, it has no type, so that profilers show the first. */
#if !defined(LIMBSMITH_VISIBLE)
#define LS_EXPORT(symbol) .globl symbol; LS_HIDE(symbol)
#elif defined(__ELF__)
#define LS_EXPORT(symbol) .globl symbol; .type symbol, @function
#else
#define LS_EXPORT(symbol) .globl symbol
#endif
#define LS_SECOND_NAME(name) LS_GLOBAL(name##_abi_487adad2)
#define LS_ENTRY_POINT(name) \
    LS_EXPORT(LS_GLOBAL(name)); LS_EXPORT(LS_SECOND_NAME(name)); LS_SECOND_NAME(name): LS_START(LS_GLOBAL(name))

#ifdef LIMBSMITH_WINDOWS_ABI
#define LS_FUNCTION(name) LS_CODE(name); .p2align 6; LS_START(LS_LOCAL(name##_body))
#define LS_END_FUNCTION(name) LS_FINISH(LS_LOCAL(name##_body))
#else
#define LS_FUNCTION(name) LS_CODE(name); .p2align 6; LS_ENTRY_POINT(name)
#define LS_END_FUNCTION(name) LS_FINISH(LS_GLOBAL(name))
#endif

	.att_syntax

/* void p448_ifma_from_bytes_x8(uint64_t *r, const uint8_t *in)
 * r = in modulo p, little-endian. Every bit counts.
 * r in rdi, in in rsi. At most 296 bytes of stack, not wiped.
 */
LS_FUNCTION(p448_ifma_from_bytes_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbx
	LS_PUSHED(%rbx, 16)
	pushq	%r12
	LS_PUSHED(%r12, 24)
	pushq	%r13
	LS_PUSHED(%r13, 32)
	pushq	%r14
	LS_PUSHED(%r14, 40)
	pushq	%r15
	LS_PUSHED(%r15, 48)
	pushq	%rbp
	LS_PUSHED(%rbp, 56)
	subq	$48, %rsp
	LS_LOWERED(48)
	LS_ENTERED
	/* r in limbs */
	movq	0(%rsi), %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	0(%rsi), %rcx
	movq	8(%rsi), %r8
	shrdq	$50, %r8, %rcx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rcx
	movq	16(%rsi), %r9
	shrdq	$36, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	24(%rsi), %r10
	shrdq	$22, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	%r10, %r11
	shrq	$8, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	32(%rsi), %rdx
	shrdq	$58, %rdx, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	40(%rsi), %rbx
	shrdq	$44, %rbx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	movq	48(%rsi), %r12
	shrdq	$30, %r12, %rbx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbx
	shrq	$16, %r12
	movq	%rax, 0(%rdi)
	movq	64(%rsi), %rax
	movq	%rcx, 64(%rdi)
	movq	128(%rsi), %rcx
	movq	%r8, 128(%rdi)
	movq	192(%rsi), %r8
	movq	%r9, 192(%rdi)
	movq	256(%rsi), %r9
	movq	%r11, 256(%rdi)
	movq	320(%rsi), %r11
	movq	%r10, 320(%rdi)
	movq	384(%rsi), %r10
	movq	%rdx, 384(%rdi)
	movq	%rbx, 448(%rdi)
	movq	%r12, 512(%rdi)
	movq	56(%rsi), %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	movq	56(%rsi), %rbx
	shrdq	$50, %rax, %rbx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbx
	movq	72(%rsi), %r12
	shrdq	$36, %r12, %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	80(%rsi), %r13
	shrdq	$22, %r13, %r12
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r12
	movq	%r13, %r14
	shrq	$8, %r14
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r14
	movq	88(%rsi), %r15
	shrdq	$58, %r15, %r13
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r13
	movq	96(%rsi), %rbp
	shrdq	$44, %rbp, %r15
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r15
	movq	%r10, 0(%rsp)
	movq	104(%rsi), %r10
	shrdq	$30, %r10, %rbp
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbp
	shrq	$16, %r10
	movq	%rdx, 8(%rdi)
	movq	%rbx, 72(%rdi)
	movq	136(%rsi), %rdx
	movq	%rax, 136(%rdi)
	movq	200(%rsi), %rax
	movq	%r12, 200(%rdi)
	movq	264(%rsi), %rbx
	movq	%r14, 264(%rdi)
	movq	328(%rsi), %r12
	movq	%r13, 328(%rdi)
	movq	392(%rsi), %r13
	movq	%r15, 392(%rdi)
	movq	%rbp, 456(%rdi)
	movq	%r10, 520(%rdi)
	movq	112(%rsi), %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	112(%rsi), %r14
	movq	120(%rsi), %r15
	shrdq	$50, %r15, %r14
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r14
	shrdq	$36, %rcx, %r15
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r15
	shrdq	$22, %rdx, %rcx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rcx
	movq	%rdx, %rbp
	shrq	$8, %rbp
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbp
	movq	%r13, 8(%rsp)
	movq	144(%rsi), %r13
	shrdq	$58, %r13, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	movq	%r12, 16(%rsp)
	movq	152(%rsi), %r12
	shrdq	$44, %r12, %r13
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r13
	movq	%r11, 24(%rsp)
	movq	160(%rsi), %r11
	shrdq	$30, %r11, %r12
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r12
	shrq	$16, %r11
	movq	%r10, 16(%rdi)
	movq	%r14, 80(%rdi)
	movq	%r15, 144(%rdi)
	movq	208(%rsi), %r10
	movq	%rcx, 208(%rdi)
	movq	272(%rsi), %rcx
	movq	%rbp, 272(%rdi)
	movq	336(%rsi), %r14
	movq	%rdx, 336(%rdi)
	movq	400(%rsi), %rdx
	movq	%r13, 400(%rdi)
	movq	%r12, 464(%rdi)
	movq	%r11, 528(%rdi)
	movq	168(%rsi), %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	168(%rsi), %r12
	movq	176(%rsi), %r13
	shrdq	$50, %r13, %r12
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r12
	movq	184(%rsi), %r15
	shrdq	$36, %r15, %r13
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r13
	shrdq	$22, %r8, %r15
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r15
	movq	%r8, %rbp
	shrq	$8, %rbp
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbp
	shrdq	$58, %rax, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	shrdq	$44, %r10, %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	%rdx, 32(%rsp)
	movq	216(%rsi), %rdx
	shrdq	$30, %rdx, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	shrq	$16, %rdx
	movq	%r11, 24(%rdi)
	movq	%r12, 88(%rdi)
	movq	%r13, 152(%rdi)
	movq	%r15, 216(%rdi)
	movq	280(%rsi), %r11
	movq	%rbp, 280(%rdi)
	movq	344(%rsi), %r12
	movq	%r8, 344(%rdi)
	movq	408(%rsi), %r8
	movq	%rax, 408(%rdi)
	movq	%r10, 472(%rdi)
	movq	%rdx, 536(%rdi)
	movq	224(%rsi), %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	224(%rsi), %r10
	movq	232(%rsi), %rdx
	shrdq	$50, %rdx, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	240(%rsi), %r13
	shrdq	$36, %r13, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	movq	248(%rsi), %r15
	shrdq	$22, %r15, %r13
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r13
	movq	%r15, %rbp
	shrq	$8, %rbp
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbp
	shrdq	$58, %r9, %r15
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r15
	shrdq	$44, %rbx, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	shrdq	$30, %rcx, %rbx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbx
	shrq	$16, %rcx
	movq	%rax, 32(%rdi)
	movq	%r10, 96(%rdi)
	movq	%rdx, 160(%rdi)
	movq	%r13, 224(%rdi)
	movq	288(%rsi), %rax
	movq	%rbp, 288(%rdi)
	movq	352(%rsi), %r10
	movq	%r15, 352(%rdi)
	movq	416(%rsi), %rdx
	movq	%r9, 416(%rdi)
	movq	%rbx, 480(%rdi)
	movq	%rcx, 544(%rdi)
	movq	%r11, %rcx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rcx
	shrdq	$50, %rax, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	296(%rsi), %r9
	shrdq	$36, %r9, %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	304(%rsi), %rbx
	shrdq	$22, %rbx, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	%rbx, %r13
	shrq	$8, %r13
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r13
	movq	312(%rsi), %r15
	shrdq	$58, %r15, %rbx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbx
	movq	24(%rsp), %rbp
	shrdq	$44, %rbp, %r15
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r15
	movq	%rdx, 40(%rsp)
	movq	16(%rsp), %rdx
	shrdq	$30, %rdx, %rbp
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbp
	shrq	$16, %rdx
	movq	%rcx, 40(%rdi)
	movq	%r11, 104(%rdi)
	movq	%rax, 168(%rdi)
	movq	%r9, 232(%rdi)
	movq	%r13, 296(%rdi)
	movq	360(%rsi), %rax
	movq	%rbx, 360(%rdi)
	movq	424(%rsi), %rcx
	movq	%r15, 424(%rdi)
	movq	%rbp, 488(%rdi)
	movq	%rdx, 552(%rdi)
	movq	%r14, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	shrdq	$50, %r12, %r14
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r14
	shrdq	$36, %r10, %r12
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r12
	shrdq	$22, %rax, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	%rax, %r11
	shrq	$8, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	368(%rsi), %rdx
	shrdq	$58, %rdx, %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	376(%rsi), %rbx
	shrdq	$44, %rbx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	movq	0(%rsp), %r13
	shrdq	$30, %r13, %rbx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbx
	shrq	$16, %r13
	movq	%r9, 48(%rdi)
	movq	%r14, 112(%rdi)
	movq	%r12, 176(%rdi)
	movq	%r10, 240(%rdi)
	movq	%r11, 304(%rdi)
	movq	%rax, 368(%rdi)
	movq	432(%rsi), %rax
	movq	%rdx, 432(%rdi)
	movq	%rbx, 496(%rdi)
	movq	%r13, 560(%rdi)
	movq	8(%rsp), %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	8(%rsp), %r10
	movq	32(%rsp), %r11
	shrdq	$50, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	shrdq	$36, %r8, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	40(%rsp), %rdx
	shrdq	$22, %rdx, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	%rdx, %rbx
	shrq	$8, %rbx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbx
	shrdq	$58, %rcx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	shrdq	$44, %rax, %rcx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rcx
	movq	440(%rsi), %r12
	shrdq	$30, %r12, %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	shrq	$16, %r12
	movq	%r9, 56(%rdi)
	movq	%r10, 120(%rdi)
	movq	%r11, 184(%rdi)
	movq	%r8, 248(%rdi)
	movq	%rbx, 312(%rdi)
	movq	%rdx, 376(%rdi)
	movq	%rcx, 440(%rdi)
	movq	%rax, 504(%rdi)
	movq	%r12, 568(%rdi)
	addq	$48, %rsp
	LS_RAISED(48)
	popq	%rbp
	LS_POPPED(%rbp, 48)
	popq	%r15
	LS_POPPED(%r15, 40)
	popq	%r14
	LS_POPPED(%r14, 32)
	popq	%r13
	LS_POPPED(%r13, 24)
	popq	%r12
	LS_POPPED(%r12, 16)
	popq	%rbx
	LS_POPPED(%rbx, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p448_ifma_from_bytes_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_from_bytes_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_from_bytes_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_from_bytes_x8))
#endif

/* void p448_ifma_to_bytes_x8(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi. At most 656 bytes of stack, not wiped.
 */
LS_FUNCTION(p448_ifma_to_bytes_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbx
	LS_PUSHED(%rbx, 16)
	pushq	%r12
	LS_PUSHED(%r12, 24)
	pushq	%r13
	LS_PUSHED(%r13, 32)
	pushq	%r14
	LS_PUSHED(%r14, 40)
	pushq	%r15
	LS_PUSHED(%r15, 48)
	pushq	%rbp
	LS_PUSHED(%rbp, 56)
	subq	$408, %rsp
	LS_LOWERED(408)
	LS_ENTERED
	/* the least residue of a */
	movq	128(%rsi), %rax
	shlq	$36, %rax
	movq	128(%rsi), %rcx
	shrq	$28, %rcx
	movq	256(%rsi), %r8
	shlq	$8, %r8
	movq	384(%rsi), %r9
	shlq	$44, %r9
	movq	384(%rsi), %r10
	shrq	$20, %r10
	movq	512(%rsi), %r11
	shlq	$16, %r11
	movq	512(%rsi), %rdx
	shrq	$48, %rdx
	movq	64(%rsi), %rbx
	shlq	$50, %rbx
	movq	64(%rsi), %r12
	shrq	$14, %r12
	movq	192(%rsi), %r13
	shlq	$22, %r13
	movq	192(%rsi), %r14
	shrq	$42, %r14
	movq	320(%rsi), %r15
	shlq	$58, %r15
	addq	%r15, %r14
	movq	320(%rsi), %r15
	shrq	$6, %r15
	movq	448(%rsi), %rbp
	shlq	$30, %rbp
	movq	%rdi, 0(%rsp)
	movq	448(%rsi), %rdi
	shrq	$34, %rdi
	addq	0(%rsi), %rbx
	adcq	%r12, %rax
	adcq	%r13, %rcx
	adcq	%r14, %r8
	adcq	%r15, %r9
	adcq	%rbp, %r10
	adcq	%rdi, %r11
	adcq	$0, %rdx
	movq	%rbx, %rdi
	subq	$-1, %rdi
	movq	%rax, %r12
	sbbq	$-1, %r12
	movq	%rcx, %r13
	sbbq	$-1, %r13
	movq	%r8, %r14
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r14
	movq	%r9, %r15
	sbbq	$-1, %r15
	movq	%r10, %rbp
	sbbq	$-1, %rbp
	movq	%rsi, 8(%rsp)
	movq	%r11, %rsi
	sbbq	$-1, %rsi
	sbbq	$0, %rdx
	cmovcq	%rbx, %rdi
	cmovcq	%rax, %r12
	cmovcq	%rcx, %r13
	cmovcq	%r8, %r14
	cmovcq	%r9, %r15
	cmovcq	%r10, %rbp
	cmovcq	%r11, %rsi
	movq	8(%rsp), %rcx
	movq	136(%rcx), %rax
	shlq	$36, %rax
	movq	136(%rcx), %r8
	shrq	$28, %r8
	movq	264(%rcx), %r9
	shlq	$8, %r9
	movq	392(%rcx), %r10
	shlq	$44, %r10
	movq	392(%rcx), %r11
	shrq	$20, %r11
	movq	520(%rcx), %rdx
	shlq	$16, %rdx
	movq	520(%rcx), %rbx
	shrq	$48, %rbx
	movq	%rsi, 16(%rsp)
	movq	72(%rcx), %rsi
	shlq	$50, %rsi
	movq	%rbp, 24(%rsp)
	movq	72(%rcx), %rbp
	shrq	$14, %rbp
	movq	%r15, 32(%rsp)
	movq	200(%rcx), %r15
	shlq	$22, %r15
	movq	%r14, 40(%rsp)
	movq	200(%rcx), %r14
	shrq	$42, %r14
	movq	%r13, 48(%rsp)
	movq	328(%rcx), %r13
	shlq	$58, %r13
	addq	%r13, %r14
	movq	328(%rcx), %r13
	shrq	$6, %r13
	movq	%r12, 56(%rsp)
	movq	456(%rcx), %r12
	shlq	$30, %r12
	movq	%rdi, 64(%rsp)
	movq	456(%rcx), %rdi
	shrq	$34, %rdi
	addq	8(%rcx), %rsi
	adcq	%rbp, %rax
	adcq	%r15, %r8
	adcq	%r14, %r9
	adcq	%r13, %r10
	adcq	%r12, %r11
	adcq	%rdi, %rdx
	adcq	$0, %rbx
	movq	%rsi, %rdi
	subq	$-1, %rdi
	movq	%rax, %r12
	sbbq	$-1, %r12
	movq	%r8, %r13
	sbbq	$-1, %r13
	movq	%r9, %r14
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r14
	movq	%r10, %r15
	sbbq	$-1, %r15
	movq	%r11, %rbp
	sbbq	$-1, %rbp
	movq	%rdx, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %rbx
	cmovcq	%rsi, %rdi
	cmovcq	%rax, %r12
	cmovcq	%r8, %r13
	cmovcq	%r9, %r14
	cmovcq	%r10, %r15
	cmovcq	%r11, %rbp
	cmovcq	%rdx, %rcx
	movq	8(%rsp), %r8
	movq	144(%r8), %rax
	shlq	$36, %rax
	movq	144(%r8), %r9
	shrq	$28, %r9
	movq	272(%r8), %r10
	shlq	$8, %r10
	movq	400(%r8), %r11
	shlq	$44, %r11
	movq	400(%r8), %rsi
	shrq	$20, %rsi
	movq	528(%r8), %rdx
	shlq	$16, %rdx
	movq	528(%r8), %rbx
	shrq	$48, %rbx
	movq	%rcx, 72(%rsp)
	movq	80(%r8), %rcx
	shlq	$50, %rcx
	movq	%rbp, 80(%rsp)
	movq	80(%r8), %rbp
	shrq	$14, %rbp
	movq	%r15, 88(%rsp)
	movq	208(%r8), %r15
	shlq	$22, %r15
	movq	%r14, 96(%rsp)
	movq	208(%r8), %r14
	shrq	$42, %r14
	movq	%r13, 104(%rsp)
	movq	336(%r8), %r13
	shlq	$58, %r13
	addq	%r13, %r14
	movq	336(%r8), %r13
	shrq	$6, %r13
	movq	%r12, 112(%rsp)
	movq	464(%r8), %r12
	shlq	$30, %r12
	movq	%rdi, 120(%rsp)
	movq	464(%r8), %rdi
	shrq	$34, %rdi
	addq	16(%r8), %rcx
	adcq	%rbp, %rax
	adcq	%r15, %r9
	adcq	%r14, %r10
	adcq	%r13, %r11
	adcq	%r12, %rsi
	adcq	%rdi, %rdx
	adcq	$0, %rbx
	movq	%rcx, %rdi
	subq	$-1, %rdi
	movq	%rax, %r12
	sbbq	$-1, %r12
	movq	%r9, %r13
	sbbq	$-1, %r13
	movq	%r10, %r14
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r14
	movq	%r11, %r15
	sbbq	$-1, %r15
	movq	%rsi, %rbp
	sbbq	$-1, %rbp
	movq	%rdx, %r8
	sbbq	$-1, %r8
	sbbq	$0, %rbx
	cmovcq	%rcx, %rdi
	cmovcq	%rax, %r12
	cmovcq	%r9, %r13
	cmovcq	%r10, %r14
	cmovcq	%r11, %r15
	cmovcq	%rsi, %rbp
	cmovcq	%rdx, %r8
	movq	8(%rsp), %rcx
	movq	152(%rcx), %rax
	shlq	$36, %rax
	movq	152(%rcx), %r9
	shrq	$28, %r9
	movq	280(%rcx), %r10
	shlq	$8, %r10
	movq	408(%rcx), %r11
	shlq	$44, %r11
	movq	408(%rcx), %rsi
	shrq	$20, %rsi
	movq	536(%rcx), %rdx
	shlq	$16, %rdx
	movq	536(%rcx), %rbx
	shrq	$48, %rbx
	movq	%r8, 128(%rsp)
	movq	88(%rcx), %r8
	shlq	$50, %r8
	movq	%rbp, 136(%rsp)
	movq	88(%rcx), %rbp
	shrq	$14, %rbp
	movq	%r15, 144(%rsp)
	movq	216(%rcx), %r15
	shlq	$22, %r15
	movq	%r14, 152(%rsp)
	movq	216(%rcx), %r14
	shrq	$42, %r14
	movq	%r13, 160(%rsp)
	movq	344(%rcx), %r13
	shlq	$58, %r13
	addq	%r13, %r14
	movq	344(%rcx), %r13
	shrq	$6, %r13
	movq	%r12, 168(%rsp)
	movq	472(%rcx), %r12
	shlq	$30, %r12
	movq	%rdi, 176(%rsp)
	movq	472(%rcx), %rdi
	shrq	$34, %rdi
	addq	24(%rcx), %r8
	adcq	%rbp, %rax
	adcq	%r15, %r9
	adcq	%r14, %r10
	adcq	%r13, %r11
	adcq	%r12, %rsi
	adcq	%rdi, %rdx
	adcq	$0, %rbx
	movq	%r8, %rdi
	subq	$-1, %rdi
	movq	%rax, %r12
	sbbq	$-1, %r12
	movq	%r9, %r13
	sbbq	$-1, %r13
	movq	%r10, %r14
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r14
	movq	%r11, %r15
	sbbq	$-1, %r15
	movq	%rsi, %rbp
	sbbq	$-1, %rbp
	movq	%rdx, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %rbx
	cmovcq	%r8, %rdi
	cmovcq	%rax, %r12
	cmovcq	%r9, %r13
	cmovcq	%r10, %r14
	cmovcq	%r11, %r15
	cmovcq	%rsi, %rbp
	cmovcq	%rdx, %rcx
	movq	8(%rsp), %r8
	movq	160(%r8), %rax
	shlq	$36, %rax
	movq	160(%r8), %r9
	shrq	$28, %r9
	movq	288(%r8), %r10
	shlq	$8, %r10
	movq	416(%r8), %r11
	shlq	$44, %r11
	movq	416(%r8), %rsi
	shrq	$20, %rsi
	movq	544(%r8), %rdx
	shlq	$16, %rdx
	movq	544(%r8), %rbx
	shrq	$48, %rbx
	movq	%rcx, 184(%rsp)
	movq	96(%r8), %rcx
	shlq	$50, %rcx
	movq	%rbp, 192(%rsp)
	movq	96(%r8), %rbp
	shrq	$14, %rbp
	movq	%r15, 200(%rsp)
	movq	224(%r8), %r15
	shlq	$22, %r15
	movq	%r14, 208(%rsp)
	movq	224(%r8), %r14
	shrq	$42, %r14
	movq	%r13, 216(%rsp)
	movq	352(%r8), %r13
	shlq	$58, %r13
	addq	%r13, %r14
	movq	352(%r8), %r13
	shrq	$6, %r13
	movq	%r12, 224(%rsp)
	movq	480(%r8), %r12
	shlq	$30, %r12
	movq	%rdi, 232(%rsp)
	movq	480(%r8), %rdi
	shrq	$34, %rdi
	addq	32(%r8), %rcx
	adcq	%rbp, %rax
	adcq	%r15, %r9
	adcq	%r14, %r10
	adcq	%r13, %r11
	adcq	%r12, %rsi
	adcq	%rdi, %rdx
	adcq	$0, %rbx
	movq	%rcx, %rdi
	subq	$-1, %rdi
	movq	%rax, %r12
	sbbq	$-1, %r12
	movq	%r9, %r13
	sbbq	$-1, %r13
	movq	%r10, %r14
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r14
	movq	%r11, %r15
	sbbq	$-1, %r15
	movq	%rsi, %rbp
	sbbq	$-1, %rbp
	movq	%rdx, %r8
	sbbq	$-1, %r8
	sbbq	$0, %rbx
	cmovcq	%rcx, %rdi
	cmovcq	%rax, %r12
	cmovcq	%r9, %r13
	cmovcq	%r10, %r14
	cmovcq	%r11, %r15
	cmovcq	%rsi, %rbp
	cmovcq	%rdx, %r8
	movq	8(%rsp), %rcx
	movq	168(%rcx), %rax
	shlq	$36, %rax
	movq	168(%rcx), %r9
	shrq	$28, %r9
	movq	296(%rcx), %r10
	shlq	$8, %r10
	movq	424(%rcx), %r11
	shlq	$44, %r11
	movq	424(%rcx), %rsi
	shrq	$20, %rsi
	movq	552(%rcx), %rdx
	shlq	$16, %rdx
	movq	552(%rcx), %rbx
	shrq	$48, %rbx
	movq	%r8, 240(%rsp)
	movq	104(%rcx), %r8
	shlq	$50, %r8
	movq	%rbp, 248(%rsp)
	movq	104(%rcx), %rbp
	shrq	$14, %rbp
	movq	%r15, 256(%rsp)
	movq	232(%rcx), %r15
	shlq	$22, %r15
	movq	%r14, 264(%rsp)
	movq	232(%rcx), %r14
	shrq	$42, %r14
	movq	%r13, 272(%rsp)
	movq	360(%rcx), %r13
	shlq	$58, %r13
	addq	%r13, %r14
	movq	360(%rcx), %r13
	shrq	$6, %r13
	movq	%r12, 280(%rsp)
	movq	488(%rcx), %r12
	shlq	$30, %r12
	movq	%rdi, 288(%rsp)
	movq	488(%rcx), %rdi
	shrq	$34, %rdi
	addq	40(%rcx), %r8
	adcq	%rbp, %rax
	adcq	%r15, %r9
	adcq	%r14, %r10
	adcq	%r13, %r11
	adcq	%r12, %rsi
	adcq	%rdi, %rdx
	adcq	$0, %rbx
	movq	%r8, %rdi
	subq	$-1, %rdi
	movq	%rax, %r12
	sbbq	$-1, %r12
	movq	%r9, %r13
	sbbq	$-1, %r13
	movq	%r10, %r14
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r14
	movq	%r11, %r15
	sbbq	$-1, %r15
	movq	%rsi, %rbp
	sbbq	$-1, %rbp
	movq	%rdx, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %rbx
	cmovcq	%r8, %rdi
	cmovcq	%rax, %r12
	cmovcq	%r9, %r13
	cmovcq	%r10, %r14
	cmovcq	%r11, %r15
	cmovcq	%rsi, %rbp
	cmovcq	%rdx, %rcx
	movq	8(%rsp), %r8
	movq	176(%r8), %rax
	shlq	$36, %rax
	movq	176(%r8), %r9
	shrq	$28, %r9
	movq	304(%r8), %r10
	shlq	$8, %r10
	movq	432(%r8), %r11
	shlq	$44, %r11
	movq	432(%r8), %rsi
	shrq	$20, %rsi
	movq	560(%r8), %rdx
	shlq	$16, %rdx
	movq	560(%r8), %rbx
	shrq	$48, %rbx
	movq	%rcx, 296(%rsp)
	movq	112(%r8), %rcx
	shlq	$50, %rcx
	movq	%rbp, 304(%rsp)
	movq	112(%r8), %rbp
	shrq	$14, %rbp
	movq	%r15, 312(%rsp)
	movq	240(%r8), %r15
	shlq	$22, %r15
	movq	%r14, 320(%rsp)
	movq	240(%r8), %r14
	shrq	$42, %r14
	movq	%r13, 328(%rsp)
	movq	368(%r8), %r13
	shlq	$58, %r13
	addq	%r13, %r14
	movq	368(%r8), %r13
	shrq	$6, %r13
	movq	%r12, 336(%rsp)
	movq	496(%r8), %r12
	shlq	$30, %r12
	movq	%rdi, 344(%rsp)
	movq	496(%r8), %rdi
	shrq	$34, %rdi
	addq	48(%r8), %rcx
	adcq	%rbp, %rax
	adcq	%r15, %r9
	adcq	%r14, %r10
	adcq	%r13, %r11
	adcq	%r12, %rsi
	adcq	%rdi, %rdx
	adcq	$0, %rbx
	movq	%rcx, %rdi
	subq	$-1, %rdi
	movq	%rax, %r12
	sbbq	$-1, %r12
	movq	%r9, %r13
	sbbq	$-1, %r13
	movq	%r10, %r14
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r14
	movq	%r11, %r15
	sbbq	$-1, %r15
	movq	%rsi, %rbp
	sbbq	$-1, %rbp
	movq	%rdx, %r8
	sbbq	$-1, %r8
	sbbq	$0, %rbx
	cmovcq	%rcx, %rdi
	cmovcq	%rax, %r12
	cmovcq	%r9, %r13
	cmovcq	%r10, %r14
	cmovcq	%r11, %r15
	cmovcq	%rsi, %rbp
	cmovcq	%rdx, %r8
	movq	8(%rsp), %rcx
	movq	184(%rcx), %rax
	shlq	$36, %rax
	movq	184(%rcx), %r9
	shrq	$28, %r9
	movq	312(%rcx), %r10
	shlq	$8, %r10
	movq	440(%rcx), %r11
	shlq	$44, %r11
	movq	440(%rcx), %rsi
	shrq	$20, %rsi
	movq	568(%rcx), %rdx
	shlq	$16, %rdx
	movq	568(%rcx), %rbx
	shrq	$48, %rbx
	movq	%r8, 352(%rsp)
	movq	120(%rcx), %r8
	shlq	$50, %r8
	movq	%rbp, 360(%rsp)
	movq	120(%rcx), %rbp
	shrq	$14, %rbp
	movq	%r15, 368(%rsp)
	movq	248(%rcx), %r15
	shlq	$22, %r15
	movq	%r14, 376(%rsp)
	movq	248(%rcx), %r14
	shrq	$42, %r14
	movq	%r13, 384(%rsp)
	movq	376(%rcx), %r13
	shlq	$58, %r13
	addq	%r13, %r14
	movq	376(%rcx), %r13
	shrq	$6, %r13
	movq	%r12, 392(%rsp)
	movq	504(%rcx), %r12
	shlq	$30, %r12
	movq	%rdi, 400(%rsp)
	movq	504(%rcx), %rdi
	shrq	$34, %rdi
	addq	56(%rcx), %r8
	adcq	%rbp, %rax
	adcq	%r15, %r9
	adcq	%r14, %r10
	adcq	%r13, %r11
	adcq	%r12, %rsi
	adcq	%rdi, %rdx
	adcq	$0, %rbx
	movq	%r8, %rcx
	subq	$-1, %rcx
	movq	%rax, %rdi
	sbbq	$-1, %rdi
	movq	%r9, %r12
	sbbq	$-1, %r12
	movq	%r10, %r13
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r13
	movq	%r11, %r14
	sbbq	$-1, %r14
	movq	%rsi, %r15
	sbbq	$-1, %r15
	movq	%rdx, %rbp
	sbbq	$-1, %rbp
	sbbq	$0, %rbx
	cmovcq	%r8, %rcx
	cmovcq	%rax, %rdi
	cmovcq	%r9, %r12
	cmovcq	%r10, %r13
	cmovcq	%r11, %r14
	cmovcq	%rsi, %r15
	cmovcq	%rdx, %rbp
	movq	64(%rsp), %rax
	movq	0(%rsp), %r8
	movq	%rax, 0(%r8)
	movq	56(%rsp), %rax
	movq	%rax, 8(%r8)
	movq	48(%rsp), %rax
	movq	%rax, 16(%r8)
	movq	40(%rsp), %rax
	movq	%rax, 24(%r8)
	movq	32(%rsp), %rax
	movq	%rax, 32(%r8)
	movq	24(%rsp), %rax
	movq	%rax, 40(%r8)
	movq	16(%rsp), %rax
	movq	%rax, 48(%r8)
	movq	120(%rsp), %rax
	movq	%rax, 56(%r8)
	movq	112(%rsp), %rax
	movq	%rax, 64(%r8)
	movq	104(%rsp), %rax
	movq	%rax, 72(%r8)
	movq	96(%rsp), %rax
	movq	%rax, 80(%r8)
	movq	88(%rsp), %rax
	movq	%rax, 88(%r8)
	movq	80(%rsp), %rax
	movq	%rax, 96(%r8)
	movq	72(%rsp), %rax
	movq	%rax, 104(%r8)
	movq	176(%rsp), %rax
	movq	%rax, 112(%r8)
	movq	168(%rsp), %rax
	movq	%rax, 120(%r8)
	movq	160(%rsp), %rax
	movq	%rax, 128(%r8)
	movq	152(%rsp), %rax
	movq	%rax, 136(%r8)
	movq	144(%rsp), %rax
	movq	%rax, 144(%r8)
	movq	136(%rsp), %rax
	movq	%rax, 152(%r8)
	movq	128(%rsp), %rax
	movq	%rax, 160(%r8)
	movq	232(%rsp), %rax
	movq	%rax, 168(%r8)
	movq	224(%rsp), %rax
	movq	%rax, 176(%r8)
	movq	216(%rsp), %rax
	movq	%rax, 184(%r8)
	movq	208(%rsp), %rax
	movq	%rax, 192(%r8)
	movq	200(%rsp), %rax
	movq	%rax, 200(%r8)
	movq	192(%rsp), %rax
	movq	%rax, 208(%r8)
	movq	184(%rsp), %rax
	movq	%rax, 216(%r8)
	movq	288(%rsp), %rax
	movq	%rax, 224(%r8)
	movq	280(%rsp), %rax
	movq	%rax, 232(%r8)
	movq	272(%rsp), %rax
	movq	%rax, 240(%r8)
	movq	264(%rsp), %rax
	movq	%rax, 248(%r8)
	movq	256(%rsp), %rax
	movq	%rax, 256(%r8)
	movq	248(%rsp), %rax
	movq	%rax, 264(%r8)
	movq	240(%rsp), %rax
	movq	%rax, 272(%r8)
	movq	344(%rsp), %rax
	movq	%rax, 280(%r8)
	movq	336(%rsp), %rax
	movq	%rax, 288(%r8)
	movq	328(%rsp), %rax
	movq	%rax, 296(%r8)
	movq	320(%rsp), %rax
	movq	%rax, 304(%r8)
	movq	312(%rsp), %rax
	movq	%rax, 312(%r8)
	movq	304(%rsp), %rax
	movq	%rax, 320(%r8)
	movq	296(%rsp), %rax
	movq	%rax, 328(%r8)
	movq	400(%rsp), %rax
	movq	%rax, 336(%r8)
	movq	392(%rsp), %rax
	movq	%rax, 344(%r8)
	movq	384(%rsp), %rax
	movq	%rax, 352(%r8)
	movq	376(%rsp), %rax
	movq	%rax, 360(%r8)
	movq	368(%rsp), %rax
	movq	%rax, 368(%r8)
	movq	360(%rsp), %rax
	movq	%rax, 376(%r8)
	movq	352(%rsp), %rax
	movq	%rax, 384(%r8)
	movq	%rcx, 392(%r8)
	movq	%rdi, 400(%r8)
	movq	%r12, 408(%r8)
	movq	%r13, 416(%r8)
	movq	%r14, 424(%r8)
	movq	%r15, 432(%r8)
	movq	%rbp, 440(%r8)
	addq	$408, %rsp
	LS_RAISED(408)
	popq	%rbp
	LS_POPPED(%rbp, 48)
	popq	%r15
	LS_POPPED(%r15, 40)
	popq	%r14
	LS_POPPED(%r14, 32)
	popq	%r13
	LS_POPPED(%r13, 24)
	popq	%r12
	LS_POPPED(%r12, 16)
	popq	%rbx
	LS_POPPED(%rbx, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p448_ifma_to_bytes_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_to_bytes_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_to_bytes_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_to_bytes_x8))
#endif

/* void p448_ifma_add_x8(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx. At most 200 bytes of stack, not wiped.
 */
LS_FUNCTION(p448_ifma_add_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	LS_ENTERED
	/* r = a + b */
	vmovdqu64	0(%rsi), %zmm0
	vpaddq	0(%rdx), %zmm0, %zmm0
	vmovdqu64	64(%rsi), %zmm1
	vpaddq	64(%rdx), %zmm1, %zmm1
	vmovdqu64	128(%rsi), %zmm2
	vpaddq	128(%rdx), %zmm2, %zmm2
	vmovdqu64	192(%rsi), %zmm3
	vpaddq	192(%rdx), %zmm3, %zmm3
	vmovdqu64	256(%rsi), %zmm4
	vpaddq	256(%rdx), %zmm4, %zmm4
	vmovdqu64	320(%rsi), %zmm5
	vpaddq	320(%rdx), %zmm5, %zmm5
	vmovdqu64	384(%rsi), %zmm6
	vpaddq	384(%rdx), %zmm6, %zmm6
	vmovdqu64	448(%rsi), %zmm7
	vpaddq	448(%rdx), %zmm7, %zmm7
	vmovdqu64	512(%rsi), %zmm8
	vpaddq	512(%rdx), %zmm8, %zmm8
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm9
	vpandq	%zmm9, %zmm1, %zmm10
	vpsrlq	$50, %zmm0, %zmm11
	vpaddq	%zmm11, %zmm10, %zmm10
	vpandq	%zmm2, %zmm9, %zmm11
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm11, %zmm1
	vpandq	%zmm3, %zmm9, %zmm11
	vpsrlq	$50, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm11, %zmm2
	vpandq	%zmm4, %zmm9, %zmm11
	vpsrlq	$50, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm11, %zmm3
	vpandq	%zmm5, %zmm9, %zmm11
	vpsrlq	$50, %zmm4, %zmm4
	vpaddq	%zmm4, %zmm11, %zmm4
	vpandq	%zmm6, %zmm9, %zmm11
	vpsrlq	$50, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm11, %zmm5
	vpandq	%zmm9, %zmm7, %zmm11
	vpsrlq	$50, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm11, %zmm6
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm8, %zmm11
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm11, %zmm7
	vpsrlq	$48, %zmm8, %zmm8
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm8, %zmm3
	vpandq	%zmm9, %zmm0, %zmm0
	vpaddq	%zmm8, %zmm0, %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vmovdqu64	%zmm10, 64(%rdi)
	vmovdqu64	%zmm1, 128(%rdi)
	vmovdqu64	%zmm2, 192(%rdi)
	vmovdqu64	%zmm3, 256(%rdi)
	vmovdqu64	%zmm4, 320(%rdi)
	vmovdqu64	%zmm5, 384(%rdi)
	vmovdqu64	%zmm6, 448(%rdi)
	vmovdqu64	%zmm7, 512(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p448_ifma_add_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_add_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_add_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_add_x8))
#endif

/* void p448_ifma_sub_x8(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx. At most 200 bytes of stack, not wiped.
 */
LS_FUNCTION(p448_ifma_sub_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	LS_ENTERED
	/* r = a - b */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant4)(%rip), %zmm0
	vpaddq	0(%rsi), %zmm0, %zmm1
	vpsubq	0(%rdx), %zmm1, %zmm1
	vpaddq	64(%rsi), %zmm0, %zmm2
	vpsubq	64(%rdx), %zmm2, %zmm2
	vpaddq	128(%rsi), %zmm0, %zmm3
	vpsubq	128(%rdx), %zmm3, %zmm3
	vpaddq	192(%rsi), %zmm0, %zmm4
	vpsubq	192(%rdx), %zmm4, %zmm4
	vmovdqu64	256(%rsi), %zmm5
	vpaddq	LS_LOCAL(p448_ifma_constant5)(%rip){1to8}, %zmm5, %zmm5
	vpsubq	256(%rdx), %zmm5, %zmm5
	vpaddq	320(%rsi), %zmm0, %zmm6
	vpsubq	320(%rdx), %zmm6, %zmm6
	vpaddq	384(%rsi), %zmm0, %zmm7
	vpsubq	384(%rdx), %zmm7, %zmm7
	vpaddq	448(%rsi), %zmm0, %zmm0
	vpsubq	448(%rdx), %zmm0, %zmm0
	vmovdqu64	512(%rsi), %zmm8
	vpaddq	LS_LOCAL(p448_ifma_constant6)(%rip){1to8}, %zmm8, %zmm8
	vpsubq	512(%rdx), %zmm8, %zmm8
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm1, %zmm11
	vpaddq	%zmm11, %zmm10, %zmm10
	vpandq	%zmm3, %zmm9, %zmm11
	vpsrlq	$50, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm11, %zmm2
	vpandq	%zmm4, %zmm9, %zmm11
	vpsrlq	$50, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm11, %zmm3
	vpandq	%zmm5, %zmm9, %zmm11
	vpsrlq	$50, %zmm4, %zmm4
	vpaddq	%zmm4, %zmm11, %zmm4
	vpandq	%zmm6, %zmm9, %zmm11
	vpsrlq	$50, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm11, %zmm5
	vpandq	%zmm7, %zmm9, %zmm11
	vpsrlq	$50, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm11, %zmm6
	vpandq	%zmm9, %zmm0, %zmm11
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm11, %zmm7
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm8, %zmm11
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm11, %zmm0
	vpsrlq	$48, %zmm8, %zmm8
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm8, %zmm4
	vpandq	%zmm9, %zmm1, %zmm1
	vpaddq	%zmm8, %zmm1, %zmm1
	vmovdqu64	%zmm1, 0(%rdi)
	vmovdqu64	%zmm10, 64(%rdi)
	vmovdqu64	%zmm2, 128(%rdi)
	vmovdqu64	%zmm3, 192(%rdi)
	vmovdqu64	%zmm4, 256(%rdi)
	vmovdqu64	%zmm5, 320(%rdi)
	vmovdqu64	%zmm6, 384(%rdi)
	vmovdqu64	%zmm7, 448(%rdi)
	vmovdqu64	%zmm0, 512(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p448_ifma_sub_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_sub_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_sub_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_sub_x8))
#endif

/* void p448_ifma_neg_x8(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi. At most 200 bytes of stack, not wiped.
 */
LS_FUNCTION(p448_ifma_neg_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	LS_ENTERED
	/* r = - a */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant4)(%rip), %zmm0
	vpsubq	64(%rsi), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vpsubq	0(%rsi), %zmm0, %zmm4
	vpsrlq	$50, %zmm4, %zmm5
	vpaddq	%zmm5, %zmm3, %zmm3
	vpsubq	128(%rsi), %zmm0, %zmm5
	vpandq	%zmm5, %zmm2, %zmm6
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm6, %zmm1
	vpsubq	192(%rsi), %zmm0, %zmm6
	vpandq	%zmm6, %zmm2, %zmm7
	vpsrlq	$50, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm7, %zmm5
	vpbroadcastq	LS_LOCAL(p448_ifma_constant5)(%rip), %zmm7
	vpsubq	256(%rsi), %zmm7, %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm8, %zmm6
	vpsubq	320(%rsi), %zmm0, %zmm8
	vpandq	%zmm8, %zmm2, %zmm9
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm9, %zmm7
	vpsubq	384(%rsi), %zmm0, %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm10, %zmm8
	vpsubq	448(%rsi), %zmm0, %zmm0
	vpandq	%zmm2, %zmm0, %zmm10
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm10, %zmm9
	vpbroadcastq	LS_LOCAL(p448_ifma_constant6)(%rip), %zmm10
	vpsubq	512(%rsi), %zmm10, %zmm10
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm10, %zmm11
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm11, %zmm0
	vpsrlq	$48, %zmm10, %zmm10
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm10, %zmm6
	vpandq	%zmm2, %zmm4, %zmm2
	vpaddq	%zmm10, %zmm2, %zmm2
	vmovdqu64	%zmm2, 0(%rdi)
	vmovdqu64	%zmm3, 64(%rdi)
	vmovdqu64	%zmm1, 128(%rdi)
	vmovdqu64	%zmm5, 192(%rdi)
	vmovdqu64	%zmm6, 256(%rdi)
	vmovdqu64	%zmm7, 320(%rdi)
	vmovdqu64	%zmm8, 384(%rdi)
	vmovdqu64	%zmm9, 448(%rdi)
	vmovdqu64	%zmm0, 512(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p448_ifma_neg_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_neg_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_neg_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_neg_x8))
#endif

/* void p448_ifma_mul_x8(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx. At most 520 bytes of stack, not wiped.
 */
LS_FUNCTION(p448_ifma_mul_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbp
	LS_PUSHED(%rbp, 16)
	leaq	0(%rsp), %rbp
	LS_FRAME_POINTER_AT(0)
	LS_ENTERED
	andq	$-64, %rsp
	subq	$256, %rsp
	/* r = a * b */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	512(%rdx), %zmm1
	vpmadd52huq	256(%rsi), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	320(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	384(%rsi), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm1, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	448(%rsi), %zmm9
	vpmadd52luq	%zmm9, %zmm1, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm9, %zmm1, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vmovdqu64	512(%rsi), %zmm12
	vpmadd52luq	%zmm12, %zmm1, %zmm11
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm12, %zmm13
	vmovdqu64	448(%rdx), %zmm14
	vpmadd52huq	%zmm14, %zmm3, %zmm0
	vpmadd52luq	%zmm14, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm14, %zmm4
	vpmadd52luq	%zmm14, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm14, %zmm7
	vpmadd52luq	%zmm14, %zmm12, %zmm8
	vpmadd52huq	%zmm14, %zmm12, %zmm10
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %zmm15
	vpmadd52luq	%zmm15, %zmm10, %zmm11
	vmovdqu64	384(%rdx), %zmm10
	vpmadd52huq	%zmm10, %zmm6, %zmm0
	vpmadd52luq	%zmm10, %zmm9, %zmm2
	vpmadd52huq	%zmm9, %zmm10, %zmm4
	vpmadd52luq	%zmm10, %zmm12, %zmm5
	vpmadd52huq	%zmm10, %zmm12, %zmm7
	vpmadd52luq	%zmm7, %zmm15, %zmm8
	vmovdqu64	320(%rdx), %zmm7
	vpmadd52huq	%zmm7, %zmm9, %zmm0
	vpmadd52luq	%zmm7, %zmm12, %zmm2
	vpmadd52huq	%zmm7, %zmm12, %zmm4
	vpmadd52luq	%zmm4, %zmm15, %zmm5
	vpmadd52huq	256(%rdx), %zmm12, %zmm0
	vpsllq	$2, %zmm13, %zmm4
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to8}, %zmm4, %zmm0
	vpmadd52luq	%zmm0, %zmm15, %zmm2
	vpxorq	%zmm0, %zmm0, %zmm0
	vpmadd52huq	0(%rsi), %zmm1, %zmm0
	vpxorq	%zmm13, %zmm13, %zmm13
	vmovdqu64	64(%rsi), %zmm16
	vpmadd52luq	%zmm16, %zmm1, %zmm13
	vpxorq	%zmm17, %zmm17, %zmm17
	vpmadd52huq	%zmm16, %zmm1, %zmm17
	vpxorq	%zmm18, %zmm18, %zmm18
	vmovdqu64	128(%rsi), %zmm19
	vpmadd52luq	%zmm19, %zmm1, %zmm18
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm19, %zmm1, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vmovdqu64	192(%rsi), %zmm22
	vpmadd52luq	%zmm22, %zmm1, %zmm21
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52huq	%zmm22, %zmm1, %zmm23
	vpxorq	%zmm24, %zmm24, %zmm24
	vmovdqu64	256(%rsi), %zmm25
	vpmadd52luq	%zmm25, %zmm1, %zmm24
	vpmadd52huq	%zmm16, %zmm14, %zmm0
	vpmadd52luq	%zmm14, %zmm19, %zmm13
	vpmadd52huq	%zmm19, %zmm14, %zmm17
	vpmadd52luq	%zmm14, %zmm22, %zmm18
	vpmadd52huq	%zmm22, %zmm14, %zmm20
	vpmadd52luq	%zmm14, %zmm25, %zmm21
	vpmadd52huq	%zmm25, %zmm14, %zmm23
	vpmadd52luq	%zmm14, %zmm3, %zmm24
	vpmadd52huq	%zmm19, %zmm10, %zmm0
	vpmadd52luq	%zmm10, %zmm22, %zmm13
	vpmadd52huq	%zmm22, %zmm10, %zmm17
	vpmadd52luq	%zmm10, %zmm25, %zmm18
	vpmadd52huq	%zmm25, %zmm10, %zmm20
	vpmadd52luq	%zmm10, %zmm3, %zmm21
	vpmadd52huq	%zmm3, %zmm10, %zmm23
	vpmadd52luq	%zmm10, %zmm6, %zmm24
	vpmadd52huq	%zmm22, %zmm7, %zmm0
	vpmadd52luq	%zmm7, %zmm25, %zmm13
	vpmadd52huq	%zmm25, %zmm7, %zmm17
	vpmadd52luq	%zmm7, %zmm3, %zmm18
	vpmadd52huq	%zmm3, %zmm7, %zmm20
	vpmadd52luq	%zmm7, %zmm6, %zmm21
	vpmadd52huq	%zmm6, %zmm7, %zmm23
	vpmadd52luq	%zmm7, %zmm9, %zmm24
	vmovdqu64	256(%rdx), %zmm26
	vpmadd52huq	%zmm26, %zmm25, %zmm0
	vpmadd52luq	%zmm26, %zmm3, %zmm13
	vpmadd52huq	%zmm3, %zmm26, %zmm17
	vpmadd52luq	%zmm26, %zmm6, %zmm18
	vpmadd52huq	%zmm6, %zmm26, %zmm20
	vpmadd52luq	%zmm26, %zmm9, %zmm21
	vpmadd52huq	%zmm9, %zmm26, %zmm23
	vpmadd52luq	%zmm26, %zmm12, %zmm24
	vmovdqu64	192(%rdx), %zmm27
	vpmadd52huq	%zmm27, %zmm3, %zmm0
	vpmadd52luq	%zmm27, %zmm6, %zmm13
	vpmadd52huq	%zmm6, %zmm27, %zmm17
	vpmadd52luq	%zmm27, %zmm9, %zmm18
	vpmadd52huq	%zmm9, %zmm27, %zmm20
	vpmadd52luq	%zmm27, %zmm12, %zmm21
	vpmadd52huq	%zmm27, %zmm12, %zmm23
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm28
	vpmadd52luq	%zmm28, %zmm4, %zmm24
	vmovdqu64	128(%rdx), %zmm29
	vpmadd52huq	%zmm29, %zmm6, %zmm0
	vpmadd52luq	%zmm29, %zmm9, %zmm13
	vpmadd52huq	%zmm9, %zmm29, %zmm17
	vpmadd52luq	%zmm29, %zmm12, %zmm18
	vpmadd52huq	%zmm29, %zmm12, %zmm20
	vpmadd52luq	%zmm28, %zmm11, %zmm21
	vpmadd52huq	%zmm11, %zmm28, %zmm23
	vmovdqu64	64(%rdx), %zmm30
	vpmadd52huq	%zmm30, %zmm9, %zmm0
	vpmadd52luq	%zmm30, %zmm12, %zmm13
	vpmadd52huq	%zmm30, %zmm12, %zmm17
	vpmadd52luq	%zmm28, %zmm8, %zmm18
	vpmadd52huq	%zmm8, %zmm28, %zmm20
	vpmadd52huq	0(%rdx), %zmm12, %zmm0
	vpmadd52luq	%zmm28, %zmm5, %zmm13
	vpmadd52huq	%zmm5, %zmm28, %zmm17
	vpmadd52huq	%zmm28, %zmm2, %zmm0
	vpsllq	$2, %zmm23, %zmm23
	vpaddq	%zmm24, %zmm23, %zmm23
	vpsrlq	$52, %zmm11, %zmm24
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to8}, %zmm24, %zmm23
	vpsllq	$2, %zmm20, %zmm20
	vpaddq	%zmm21, %zmm20, %zmm20
	vpsrlq	$52, %zmm8, %zmm21
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm24
	vpmadd52luq	%zmm24, %zmm21, %zmm20
	vpsllq	$2, %zmm17, %zmm17
	vpaddq	%zmm18, %zmm17, %zmm17
	vpsrlq	$52, %zmm5, %zmm18
	vpmadd52luq	%zmm18, %zmm24, %zmm17
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm13, %zmm0, %zmm0
	vpsrlq	$52, %zmm2, %zmm13
	vpmadd52luq	%zmm13, %zmm24, %zmm0
	vpxorq	%zmm13, %zmm13, %zmm13
	vmovdqu64	0(%rsi), %zmm18
	vmovdqu64	0(%rdx), %zmm21
	vpmadd52luq	%zmm21, %zmm18, %zmm13
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm21, %zmm18, %zmm31
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52luq	%zmm30, %zmm18, %zmm24
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52huq	%zmm30, %zmm18, %zmm12
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52luq	%zmm29, %zmm18, %zmm9
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52huq	%zmm29, %zmm18, %zmm6
	vpxorq	%zmm3, %zmm3, %zmm3
	vpmadd52luq	%zmm27, %zmm18, %zmm3
	vmovdqu64	%zmm4, 0(%rsp)
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm27, %zmm18, %zmm4
	vmovdqu64	%zmm11, 64(%rsp)
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52luq	%zmm26, %zmm18, %zmm11
	vpmadd52luq	%zmm21, %zmm16, %zmm24
	vpmadd52huq	%zmm21, %zmm16, %zmm12
	vpmadd52luq	%zmm30, %zmm16, %zmm9
	vpmadd52huq	%zmm30, %zmm16, %zmm6
	vpmadd52luq	%zmm29, %zmm16, %zmm3
	vpmadd52huq	%zmm29, %zmm16, %zmm4
	vpmadd52luq	%zmm27, %zmm16, %zmm11
	vpmadd52luq	%zmm21, %zmm19, %zmm9
	vpmadd52huq	%zmm21, %zmm19, %zmm6
	vpmadd52luq	%zmm30, %zmm19, %zmm3
	vpmadd52huq	%zmm30, %zmm19, %zmm4
	vpmadd52luq	%zmm29, %zmm19, %zmm11
	vpmadd52luq	%zmm21, %zmm22, %zmm3
	vpmadd52huq	%zmm21, %zmm22, %zmm4
	vpmadd52luq	%zmm30, %zmm22, %zmm11
	vpmadd52luq	%zmm21, %zmm25, %zmm11
	vpmadd52luq	%zmm28, %zmm0, %zmm11
	vpsllq	$2, %zmm0, %zmm28
	vpaddq	%zmm13, %zmm28, %zmm13
	vpsllq	$2, %zmm17, %zmm28
	vpaddq	%zmm24, %zmm28, %zmm24
	vpmadd52luq	%zmm31, %zmm15, %zmm24
	vpsllq	$2, %zmm20, %zmm28
	vpaddq	%zmm9, %zmm28, %zmm9
	vpmadd52luq	%zmm12, %zmm15, %zmm9
	vpsllq	$2, %zmm23, %zmm12
	vpaddq	%zmm3, %zmm12, %zmm3
	vpmadd52luq	%zmm6, %zmm15, %zmm3
	vpsllq	$2, %zmm4, %zmm4
	vpsllq	$2, %zmm2, %zmm6
	vpaddq	%zmm4, %zmm6, %zmm4
	vpaddq	%zmm11, %zmm4, %zmm4
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52huq	%zmm26, %zmm18, %zmm6
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52luq	%zmm7, %zmm18, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52huq	%zmm7, %zmm18, %zmm12
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm10, %zmm18, %zmm28
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm10, %zmm18, %zmm31
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52luq	%zmm14, %zmm18, %zmm15
	vmovdqu64	%zmm4, 128(%rsp)
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm14, %zmm18, %zmm4
	vmovdqu64	%zmm3, 192(%rsp)
	vpxorq	%zmm3, %zmm3, %zmm3
	vpmadd52luq	%zmm1, %zmm18, %zmm3
	vpmadd52luq	%zmm14, %zmm16, %zmm3
	vpmadd52huq	%zmm27, %zmm16, %zmm6
	vpmadd52luq	%zmm26, %zmm16, %zmm11
	vpmadd52huq	%zmm26, %zmm16, %zmm12
	vpmadd52luq	%zmm7, %zmm16, %zmm28
	vpmadd52huq	%zmm7, %zmm16, %zmm31
	vpmadd52luq	%zmm10, %zmm16, %zmm15
	vpmadd52huq	%zmm16, %zmm10, %zmm4
	vpmadd52luq	%zmm10, %zmm19, %zmm3
	vpmadd52huq	%zmm29, %zmm19, %zmm6
	vpmadd52luq	%zmm27, %zmm19, %zmm11
	vpmadd52huq	%zmm27, %zmm19, %zmm12
	vpmadd52luq	%zmm26, %zmm19, %zmm28
	vpmadd52huq	%zmm26, %zmm19, %zmm31
	vpmadd52luq	%zmm7, %zmm19, %zmm15
	vpmadd52huq	%zmm19, %zmm7, %zmm4
	vpmadd52luq	%zmm7, %zmm22, %zmm3
	vpmadd52huq	%zmm30, %zmm22, %zmm6
	vpmadd52luq	%zmm29, %zmm22, %zmm11
	vpmadd52huq	%zmm29, %zmm22, %zmm12
	vpmadd52luq	%zmm27, %zmm22, %zmm28
	vpmadd52huq	%zmm27, %zmm22, %zmm31
	vpmadd52luq	%zmm26, %zmm22, %zmm15
	vpmadd52huq	%zmm22, %zmm26, %zmm4
	vpmadd52luq	%zmm26, %zmm25, %zmm3
	vpmadd52huq	%zmm21, %zmm25, %zmm6
	vpmadd52luq	%zmm30, %zmm25, %zmm11
	vpmadd52huq	%zmm30, %zmm25, %zmm12
	vpmadd52luq	%zmm29, %zmm25, %zmm28
	vpmadd52huq	%zmm29, %zmm25, %zmm31
	vpmadd52luq	%zmm27, %zmm25, %zmm15
	vpmadd52huq	%zmm25, %zmm27, %zmm4
	vmovdqu64	320(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm27, %zmm3
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm7
	vpmadd52huq	%zmm7, %zmm0, %zmm6
	vpmadd52luq	%zmm21, %zmm1, %zmm11
	vpmadd52huq	%zmm21, %zmm1, %zmm12
	vpmadd52luq	%zmm30, %zmm1, %zmm28
	vpmadd52huq	%zmm30, %zmm1, %zmm31
	vpmadd52luq	%zmm29, %zmm1, %zmm15
	vpmadd52huq	%zmm1, %zmm29, %zmm4
	vmovdqu64	384(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm29, %zmm3
	vpmadd52luq	%zmm7, %zmm17, %zmm11
	vpmadd52huq	%zmm17, %zmm7, %zmm12
	vpmadd52luq	%zmm21, %zmm1, %zmm28
	vpmadd52huq	%zmm21, %zmm1, %zmm31
	vpmadd52luq	%zmm30, %zmm1, %zmm15
	vpmadd52huq	%zmm1, %zmm30, %zmm4
	vmovdqu64	448(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm30, %zmm3
	vpmadd52luq	512(%rsi), %zmm21, %zmm3
	vpmadd52luq	%zmm2, %zmm7, %zmm3
	vpmadd52luq	%zmm7, %zmm20, %zmm28
	vpmadd52huq	%zmm20, %zmm7, %zmm31
	vpmadd52luq	%zmm21, %zmm1, %zmm15
	vpmadd52huq	%zmm21, %zmm1, %zmm4
	vpmadd52luq	%zmm7, %zmm23, %zmm15
	vpmadd52huq	%zmm7, %zmm23, %zmm4
	vpsllq	$2, %zmm6, %zmm1
	vpsllq	$2, %zmm5, %zmm2
	vpaddq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm11, %zmm1, %zmm1
	vpsrlq	$52, %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm0, %zmm1
	vpsllq	$2, %zmm12, %zmm0
	vpsllq	$2, %zmm8, %zmm5
	vpaddq	%zmm0, %zmm5, %zmm0
	vpaddq	%zmm28, %zmm0, %zmm0
	vpsrlq	$52, %zmm17, %zmm5
	vpmadd52luq	%zmm5, %zmm2, %zmm0
	vpsllq	$2, %zmm31, %zmm5
	vpsllq	$2, 64(%rsp), %zmm6
	vpaddq	%zmm5, %zmm6, %zmm5
	vpaddq	%zmm15, %zmm5, %zmm5
	vpsrlq	$52, %zmm20, %zmm6
	vpmadd52luq	%zmm6, %zmm2, %zmm5
	vpsllq	$2, %zmm4, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vmovdqu64	0(%rsp), %zmm4
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm4, %zmm3
	vpsrlq	$52, %zmm23, %zmm4
	vpmadd52luq	%zmm2, %zmm4, %zmm3
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm24, %zmm4
	vpsrlq	$50, %zmm13, %zmm6
	vpaddq	%zmm6, %zmm4, %zmm4
	vpandq	%zmm9, %zmm2, %zmm6
	vpsrlq	$50, %zmm24, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vmovdqu64	192(%rsp), %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm8, %zmm8
	vmovdqu64	128(%rsp), %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vpandq	%zmm1, %zmm2, %zmm10
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm10, %zmm9
	vpandq	%zmm0, %zmm2, %zmm10
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm10, %zmm1
	vpandq	%zmm2, %zmm5, %zmm10
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm10, %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm3, %zmm10
	vpsrlq	$50, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm10, %zmm5
	vpsrlq	$48, %zmm3, %zmm3
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm3, %zmm7
	vpandq	%zmm2, %zmm13, %zmm2
	vpaddq	%zmm3, %zmm2, %zmm2
	vmovdqu64	%zmm2, 0(%rdi)
	vmovdqu64	%zmm4, 64(%rdi)
	vmovdqu64	%zmm6, 128(%rdi)
	vmovdqu64	%zmm8, 192(%rdi)
	vmovdqu64	%zmm7, 256(%rdi)
	vmovdqu64	%zmm9, 320(%rdi)
	vmovdqu64	%zmm1, 384(%rdi)
	vmovdqu64	%zmm0, 448(%rdi)
	vmovdqu64	%zmm5, 512(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p448_ifma_mul_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_mul_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_mul_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_mul_x8))
#endif

/* void p448_ifma_sqr_x8(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi. At most 392 bytes of stack, not wiped.
 */
LS_FUNCTION(p448_ifma_sqr_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbp
	LS_PUSHED(%rbp, 16)
	leaq	0(%rsp), %rbp
	LS_FRAME_POINTER_AT(0)
	LS_ENTERED
	andq	$-64, %rsp
	subq	$128, %rsp
	/* r = a^2 */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	256(%rsi), %zmm1
	vpaddq	%zmm1, %zmm1, %zmm2
	vmovdqu64	512(%rsi), %zmm3
	vpmadd52huq	%zmm3, %zmm2, %zmm0
	vpxorq	%zmm4, %zmm4, %zmm4
	vmovdqu64	320(%rsi), %zmm5
	vpaddq	%zmm5, %zmm5, %zmm6
	vpmadd52luq	%zmm3, %zmm6, %zmm4
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm3, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	384(%rsi), %zmm9
	vpaddq	%zmm9, %zmm9, %zmm10
	vpmadd52luq	%zmm3, %zmm10, %zmm8
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm10, %zmm3, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vmovdqu64	448(%rsi), %zmm13
	vpaddq	%zmm13, %zmm13, %zmm14
	vpmadd52luq	%zmm3, %zmm14, %zmm12
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm14, %zmm3, %zmm15
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52luq	%zmm3, %zmm3, %zmm14
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %zmm16
	vpmadd52luq	%zmm16, %zmm15, %zmm14
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm3, %zmm3, %zmm15
	vpmadd52huq	%zmm6, %zmm13, %zmm0
	vpmadd52luq	%zmm13, %zmm10, %zmm4
	vpmadd52huq	%zmm10, %zmm13, %zmm7
	vpmadd52luq	%zmm13, %zmm13, %zmm8
	vpmadd52luq	%zmm7, %zmm16, %zmm8
	vpmadd52huq	%zmm13, %zmm13, %zmm11
	vpmadd52luq	%zmm11, %zmm16, %zmm12
	vpmadd52huq	%zmm9, %zmm9, %zmm0
	vpsllq	$2, %zmm15, %zmm7
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to8}, %zmm7, %zmm0
	vpmadd52luq	%zmm0, %zmm16, %zmm4
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	0(%rsi), %zmm10
	vpaddq	%zmm10, %zmm10, %zmm11
	vpmadd52huq	%zmm11, %zmm3, %zmm0
	vpxorq	%zmm15, %zmm15, %zmm15
	vmovdqu64	64(%rsi), %zmm17
	vpaddq	%zmm17, %zmm17, %zmm18
	vpmadd52luq	%zmm3, %zmm18, %zmm15
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52huq	%zmm18, %zmm3, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vmovdqu64	128(%rsi), %zmm21
	vpaddq	%zmm21, %zmm21, %zmm22
	vpmadd52luq	%zmm3, %zmm22, %zmm20
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52huq	%zmm22, %zmm3, %zmm23
	vpxorq	%zmm24, %zmm24, %zmm24
	vmovdqu64	192(%rsi), %zmm25
	vpaddq	%zmm25, %zmm25, %zmm26
	vpmadd52luq	%zmm3, %zmm26, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm26, %zmm3, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm3, %zmm2, %zmm28
	vpmadd52huq	%zmm18, %zmm13, %zmm0
	vpmadd52luq	%zmm13, %zmm22, %zmm15
	vpmadd52huq	%zmm22, %zmm13, %zmm19
	vpmadd52luq	%zmm13, %zmm26, %zmm20
	vpmadd52huq	%zmm26, %zmm13, %zmm23
	vpmadd52luq	%zmm13, %zmm2, %zmm24
	vpmadd52huq	%zmm2, %zmm13, %zmm27
	vpmadd52luq	%zmm13, %zmm6, %zmm28
	vpmadd52huq	%zmm22, %zmm9, %zmm0
	vpmadd52luq	%zmm9, %zmm26, %zmm15
	vpmadd52huq	%zmm26, %zmm9, %zmm19
	vpmadd52luq	%zmm9, %zmm2, %zmm20
	vpmadd52huq	%zmm2, %zmm9, %zmm23
	vpmadd52luq	%zmm9, %zmm6, %zmm24
	vpmadd52huq	%zmm6, %zmm9, %zmm27
	vpmadd52luq	%zmm9, %zmm9, %zmm28
	vpmadd52huq	%zmm26, %zmm5, %zmm0
	vpmadd52luq	%zmm5, %zmm2, %zmm15
	vpmadd52huq	%zmm2, %zmm5, %zmm19
	vpmadd52luq	%zmm5, %zmm5, %zmm20
	vpmadd52huq	%zmm5, %zmm5, %zmm23
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm14, %zmm24
	vpmadd52huq	%zmm14, %zmm2, %zmm27
	vpmadd52luq	%zmm7, %zmm2, %zmm28
	vpmadd52huq	%zmm1, %zmm1, %zmm0
	vpmadd52luq	%zmm2, %zmm8, %zmm15
	vpmadd52huq	%zmm8, %zmm2, %zmm19
	vpmadd52luq	%zmm2, %zmm12, %zmm20
	vpmadd52huq	%zmm12, %zmm2, %zmm23
	vpmadd52huq	%zmm2, %zmm4, %zmm0
	vpsllq	$2, %zmm27, %zmm6
	vpaddq	%zmm28, %zmm6, %zmm6
	vpsrlq	$52, %zmm14, %zmm27
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm28
	vpmadd52luq	%zmm28, %zmm27, %zmm6
	vpsllq	$2, %zmm23, %zmm23
	vpaddq	%zmm24, %zmm23, %zmm23
	vpsrlq	$52, %zmm12, %zmm24
	vpmadd52luq	%zmm24, %zmm28, %zmm23
	vpsllq	$2, %zmm19, %zmm19
	vpaddq	%zmm20, %zmm19, %zmm19
	vpsrlq	$52, %zmm8, %zmm20
	vpmadd52luq	%zmm20, %zmm28, %zmm19
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm15, %zmm0, %zmm0
	vpsrlq	$52, %zmm4, %zmm15
	vpmadd52luq	%zmm15, %zmm28, %zmm0
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52luq	%zmm10, %zmm10, %zmm15
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm10, %zmm10, %zmm20
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52luq	%zmm17, %zmm11, %zmm10
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52huq	%zmm17, %zmm11, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52luq	%zmm21, %zmm11, %zmm27
	vpxorq	%zmm29, %zmm29, %zmm29
	vpmadd52huq	%zmm21, %zmm11, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm25, %zmm11, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm25, %zmm11, %zmm31
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm1, %zmm11, %zmm28
	vpmadd52luq	%zmm17, %zmm17, %zmm27
	vpmadd52huq	%zmm17, %zmm17, %zmm29
	vpmadd52luq	%zmm21, %zmm18, %zmm30
	vpmadd52huq	%zmm21, %zmm18, %zmm31
	vpmadd52luq	%zmm25, %zmm18, %zmm28
	vpmadd52luq	%zmm21, %zmm21, %zmm28
	vpmadd52luq	%zmm2, %zmm0, %zmm28
	vpsllq	$2, %zmm0, %zmm17
	vpaddq	%zmm15, %zmm17, %zmm15
	vpsllq	$2, %zmm19, %zmm17
	vpaddq	%zmm10, %zmm17, %zmm10
	vpmadd52luq	%zmm20, %zmm16, %zmm10
	vpsllq	$2, %zmm23, %zmm17
	vpaddq	%zmm27, %zmm17, %zmm17
	vpmadd52luq	%zmm24, %zmm16, %zmm17
	vpsllq	$2, %zmm6, %zmm20
	vpaddq	%zmm30, %zmm20, %zmm20
	vpmadd52luq	%zmm29, %zmm16, %zmm20
	vpsllq	$2, %zmm31, %zmm24
	vpsllq	$2, %zmm4, %zmm27
	vpaddq	%zmm24, %zmm27, %zmm24
	vpaddq	%zmm28, %zmm24, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm1, %zmm11, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm5, %zmm11, %zmm28
	vpxorq	%zmm29, %zmm29, %zmm29
	vpmadd52huq	%zmm5, %zmm11, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm9, %zmm11, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm9, %zmm11, %zmm31
	vpxorq	%zmm16, %zmm16, %zmm16
	vpmadd52luq	%zmm13, %zmm11, %zmm16
	vmovdqu64	%zmm24, 0(%rsp)
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52huq	%zmm13, %zmm11, %zmm24
	vmovdqu64	%zmm20, 64(%rsp)
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52luq	%zmm3, %zmm11, %zmm20
	vpmadd52luq	%zmm13, %zmm18, %zmm20
	vpmadd52huq	%zmm25, %zmm18, %zmm27
	vpmadd52huq	%zmm21, %zmm21, %zmm27
	vpmadd52luq	%zmm1, %zmm18, %zmm28
	vpmadd52huq	%zmm1, %zmm18, %zmm29
	vpmadd52luq	%zmm5, %zmm18, %zmm30
	vpmadd52huq	%zmm5, %zmm18, %zmm31
	vpmadd52luq	%zmm9, %zmm18, %zmm16
	vpmadd52huq	%zmm18, %zmm9, %zmm24
	vpmadd52luq	%zmm9, %zmm22, %zmm20
	vpmadd52luq	%zmm25, %zmm22, %zmm28
	vpmadd52huq	%zmm25, %zmm22, %zmm29
	vpmadd52luq	%zmm1, %zmm22, %zmm30
	vpmadd52huq	%zmm1, %zmm22, %zmm31
	vpmadd52luq	%zmm5, %zmm22, %zmm16
	vpmadd52huq	%zmm22, %zmm5, %zmm24
	vpmadd52luq	%zmm5, %zmm26, %zmm20
	vpmadd52huq	%zmm0, %zmm2, %zmm27
	vpmadd52luq	%zmm2, %zmm19, %zmm28
	vpmadd52huq	%zmm19, %zmm2, %zmm29
	vpmadd52luq	%zmm25, %zmm25, %zmm30
	vpmadd52huq	%zmm25, %zmm25, %zmm31
	vpmadd52luq	%zmm1, %zmm26, %zmm16
	vpmadd52huq	%zmm26, %zmm1, %zmm24
	vpmadd52luq	%zmm1, %zmm1, %zmm20
	vpmadd52luq	%zmm4, %zmm2, %zmm20
	vpmadd52luq	%zmm2, %zmm23, %zmm30
	vpmadd52huq	%zmm23, %zmm2, %zmm31
	vpmadd52luq	%zmm2, %zmm6, %zmm16
	vpmadd52huq	%zmm2, %zmm6, %zmm24
	vpsllq	$2, %zmm27, %zmm1
	vpsllq	$2, %zmm8, %zmm2
	vpaddq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm28, %zmm1, %zmm1
	vpsrlq	$52, %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm0, %zmm1
	vpsllq	$2, %zmm29, %zmm0
	vpsllq	$2, %zmm12, %zmm3
	vpaddq	%zmm0, %zmm3, %zmm0
	vpaddq	%zmm30, %zmm0, %zmm0
	vpsrlq	$52, %zmm19, %zmm3
	vpmadd52luq	%zmm3, %zmm2, %zmm0
	vpsllq	$2, %zmm31, %zmm3
	vpsllq	$2, %zmm14, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vpaddq	%zmm16, %zmm3, %zmm3
	vpsrlq	$52, %zmm23, %zmm4
	vpmadd52luq	%zmm4, %zmm2, %zmm3
	vpsllq	$2, %zmm24, %zmm4
	vpaddq	%zmm20, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm7, %zmm4
	vpsrlq	$52, %zmm6, %zmm5
	vpmadd52luq	%zmm2, %zmm5, %zmm4
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm10, %zmm5
	vpsrlq	$50, %zmm15, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpandq	%zmm17, %zmm2, %zmm6
	vpsrlq	$50, %zmm10, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vmovdqu64	64(%rsp), %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm17, %zmm9
	vpaddq	%zmm9, %zmm8, %zmm8
	vmovdqu64	0(%rsp), %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vpandq	%zmm1, %zmm2, %zmm10
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm10, %zmm9
	vpandq	%zmm0, %zmm2, %zmm10
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm10, %zmm1
	vpandq	%zmm2, %zmm3, %zmm10
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm10, %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm4, %zmm10
	vpsrlq	$50, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm10, %zmm3
	vpsrlq	$48, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm4, %zmm7
	vpandq	%zmm2, %zmm15, %zmm2
	vpaddq	%zmm4, %zmm2, %zmm2
	vmovdqu64	%zmm2, 0(%rdi)
	vmovdqu64	%zmm5, 64(%rdi)
	vmovdqu64	%zmm6, 128(%rdi)
	vmovdqu64	%zmm8, 192(%rdi)
	vmovdqu64	%zmm7, 256(%rdi)
	vmovdqu64	%zmm9, 320(%rdi)
	vmovdqu64	%zmm1, 384(%rdi)
	vmovdqu64	%zmm0, 448(%rdi)
	vmovdqu64	%zmm3, 512(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p448_ifma_sqr_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_sqr_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_sqr_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_sqr_x8))
#endif

/* void p448_ifma_mul_small_x8(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx. At most 328 bytes of stack, not wiped.
 */
LS_FUNCTION(p448_ifma_mul_small_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbp
	LS_PUSHED(%rbp, 16)
	leaq	0(%rsp), %rbp
	LS_FRAME_POINTER_AT(0)
	LS_ENTERED
	andq	$-64, %rsp
	subq	$64, %rsp
	/* r = a * c */
	movl	%edx, %eax
	movq	%rax, 0(%rsp)
	vpbroadcastq	0(%rsp), %zmm0
	vpxorq	%zmm1, %zmm1, %zmm1
	vpmadd52huq	512(%rsi), %zmm0, %zmm1
	vpsllq	$2, %zmm1, %zmm1
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	0(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm0, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm0, %zmm4
	vpxorq	%zmm3, %zmm3, %zmm3
	vmovdqu64	64(%rsi), %zmm5
	vpmadd52luq	%zmm5, %zmm0, %zmm3
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %zmm6
	vpmadd52luq	%zmm6, %zmm4, %zmm3
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm5, %zmm0, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	128(%rsi), %zmm7
	vpmadd52luq	%zmm7, %zmm0, %zmm5
	vpmadd52luq	%zmm4, %zmm6, %zmm5
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm7, %zmm0, %zmm4
	vpxorq	%zmm7, %zmm7, %zmm7
	vmovdqu64	192(%rsi), %zmm8
	vpmadd52luq	%zmm8, %zmm0, %zmm7
	vpmadd52luq	%zmm4, %zmm6, %zmm7
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm8, %zmm0, %zmm4
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	256(%rsi), %zmm9
	vpmadd52luq	%zmm9, %zmm0, %zmm8
	vpmadd52luq	%zmm6, %zmm1, %zmm2
	vpsllq	$26, %zmm1, %zmm1
	vpaddq	%zmm8, %zmm1, %zmm1
	vpmadd52luq	%zmm4, %zmm6, %zmm1
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm9, %zmm0, %zmm4
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	320(%rsi), %zmm9
	vpmadd52luq	%zmm9, %zmm0, %zmm8
	vpmadd52luq	%zmm4, %zmm6, %zmm8
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm9, %zmm0, %zmm4
	vpxorq	%zmm9, %zmm9, %zmm9
	vmovdqu64	384(%rsi), %zmm10
	vpmadd52luq	%zmm10, %zmm0, %zmm9
	vpmadd52luq	%zmm4, %zmm6, %zmm9
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm10, %zmm0, %zmm4
	vpxorq	%zmm10, %zmm10, %zmm10
	vmovdqu64	448(%rsi), %zmm11
	vpmadd52luq	%zmm11, %zmm0, %zmm10
	vpmadd52luq	%zmm4, %zmm6, %zmm10
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm11, %zmm0, %zmm4
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52luq	512(%rsi), %zmm0, %zmm11
	vpmadd52luq	%zmm6, %zmm4, %zmm11
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm0
	vpandq	%zmm0, %zmm3, %zmm4
	vpsrlq	$50, %zmm2, %zmm6
	vpaddq	%zmm6, %zmm4, %zmm4
	vpandq	%zmm5, %zmm0, %zmm6
	vpsrlq	$50, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm6, %zmm3
	vpandq	%zmm7, %zmm0, %zmm6
	vpsrlq	$50, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm6, %zmm5
	vpandq	%zmm1, %zmm0, %zmm6
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpandq	%zmm8, %zmm0, %zmm7
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm7, %zmm1
	vpandq	%zmm9, %zmm0, %zmm7
	vpsrlq	$50, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm7, %zmm7
	vpandq	%zmm0, %zmm10, %zmm8
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm8, %zmm8
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm11, %zmm9
	vpsrlq	$50, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm9, %zmm9
	vpsrlq	$48, %zmm11, %zmm10
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm10, %zmm6
	vpandq	%zmm0, %zmm2, %zmm0
	vpaddq	%zmm10, %zmm0, %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vmovdqu64	%zmm4, 64(%rdi)
	vmovdqu64	%zmm3, 128(%rdi)
	vmovdqu64	%zmm5, 192(%rdi)
	vmovdqu64	%zmm6, 256(%rdi)
	vmovdqu64	%zmm1, 320(%rdi)
	vmovdqu64	%zmm7, 384(%rdi)
	vmovdqu64	%zmm8, 448(%rdi)
	vmovdqu64	%zmm9, 512(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p448_ifma_mul_small_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_mul_small_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_mul_small_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_mul_small_x8))
#endif

/* void p448_ifma_cswap_x8(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx. At most 328 bytes of stack, not wiped.
 */
LS_FUNCTION(p448_ifma_cswap_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbp
	LS_PUSHED(%rbp, 16)
	leaq	0(%rsp), %rbp
	LS_FRAME_POINTER_AT(0)
	LS_ENTERED
	andq	$-64, %rsp
	subq	$64, %rsp
	/* exchange a and b by the bit */
	btq	$0, %rdx
	sbbq	%rax, %rax
	movq	%rax, 0(%rsp)
	btq	$1, %rdx
	sbbq	%rax, %rax
	movq	%rax, 8(%rsp)
	btq	$2, %rdx
	sbbq	%rax, %rax
	movq	%rax, 16(%rsp)
	btq	$3, %rdx
	sbbq	%rax, %rax
	movq	%rax, 24(%rsp)
	btq	$4, %rdx
	sbbq	%rax, %rax
	movq	%rax, 32(%rsp)
	btq	$5, %rdx
	sbbq	%rax, %rax
	movq	%rax, 40(%rsp)
	btq	$6, %rdx
	sbbq	%rax, %rax
	movq	%rax, 48(%rsp)
	btq	$7, %rdx
	sbbq	%rax, %rax
	movq	%rax, 56(%rsp)
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	0(%rdi), %zmm1
	vmovdqu64	0(%rsi), %zmm2
	vpsubq	%zmm1, %zmm2, %zmm3
	vpandq	%zmm3, %zmm0, %zmm3
	vpaddq	%zmm1, %zmm3, %zmm1
	vpsubq	%zmm3, %zmm2, %zmm2
	vmovdqu64	%zmm1, 0(%rdi)
	vmovdqu64	%zmm2, 0(%rsi)
	vmovdqu64	64(%rdi), %zmm1
	vmovdqu64	64(%rsi), %zmm2
	vpsubq	%zmm1, %zmm2, %zmm3
	vpandq	%zmm3, %zmm0, %zmm3
	vpaddq	%zmm1, %zmm3, %zmm1
	vpsubq	%zmm3, %zmm2, %zmm2
	vmovdqu64	%zmm1, 64(%rdi)
	vmovdqu64	%zmm2, 64(%rsi)
	vmovdqu64	128(%rdi), %zmm1
	vmovdqu64	128(%rsi), %zmm2
	vpsubq	%zmm1, %zmm2, %zmm3
	vpandq	%zmm3, %zmm0, %zmm3
	vpaddq	%zmm1, %zmm3, %zmm1
	vpsubq	%zmm3, %zmm2, %zmm2
	vmovdqu64	%zmm1, 128(%rdi)
	vmovdqu64	%zmm2, 128(%rsi)
	vmovdqu64	192(%rdi), %zmm1
	vmovdqu64	192(%rsi), %zmm2
	vpsubq	%zmm1, %zmm2, %zmm3
	vpandq	%zmm3, %zmm0, %zmm3
	vpaddq	%zmm1, %zmm3, %zmm1
	vpsubq	%zmm3, %zmm2, %zmm2
	vmovdqu64	%zmm1, 192(%rdi)
	vmovdqu64	%zmm2, 192(%rsi)
	vmovdqu64	256(%rdi), %zmm1
	vmovdqu64	256(%rsi), %zmm2
	vpsubq	%zmm1, %zmm2, %zmm3
	vpandq	%zmm3, %zmm0, %zmm3
	vpaddq	%zmm1, %zmm3, %zmm1
	vpsubq	%zmm3, %zmm2, %zmm2
	vmovdqu64	%zmm1, 256(%rdi)
	vmovdqu64	%zmm2, 256(%rsi)
	vmovdqu64	320(%rdi), %zmm1
	vmovdqu64	320(%rsi), %zmm2
	vpsubq	%zmm1, %zmm2, %zmm3
	vpandq	%zmm3, %zmm0, %zmm3
	vpaddq	%zmm1, %zmm3, %zmm1
	vpsubq	%zmm3, %zmm2, %zmm2
	vmovdqu64	%zmm1, 320(%rdi)
	vmovdqu64	%zmm2, 320(%rsi)
	vmovdqu64	384(%rdi), %zmm1
	vmovdqu64	384(%rsi), %zmm2
	vpsubq	%zmm1, %zmm2, %zmm3
	vpandq	%zmm3, %zmm0, %zmm3
	vpaddq	%zmm1, %zmm3, %zmm1
	vpsubq	%zmm3, %zmm2, %zmm2
	vmovdqu64	%zmm1, 384(%rdi)
	vmovdqu64	%zmm2, 384(%rsi)
	vmovdqu64	448(%rdi), %zmm1
	vmovdqu64	448(%rsi), %zmm2
	vpsubq	%zmm1, %zmm2, %zmm3
	vpandq	%zmm3, %zmm0, %zmm3
	vpaddq	%zmm1, %zmm3, %zmm1
	vpsubq	%zmm3, %zmm2, %zmm2
	vmovdqu64	%zmm1, 448(%rdi)
	vmovdqu64	%zmm2, 448(%rsi)
	vmovdqu64	512(%rdi), %zmm1
	vmovdqu64	512(%rsi), %zmm2
	vpsubq	%zmm1, %zmm2, %zmm3
	vpandq	%zmm0, %zmm3, %zmm0
	vpaddq	%zmm1, %zmm0, %zmm1
	vpsubq	%zmm0, %zmm2, %zmm0
	vmovdqu64	%zmm1, 512(%rdi)
	vmovdqu64	%zmm0, 512(%rsi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p448_ifma_cswap_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_cswap_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_cswap_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_cswap_x8))
#endif

/* void p448_ifma_select_x8(uint64_t *r, uint64_t bit, const uint64_t *a, const uint64_t *b)
 * r = a if bit 0 of `bit` is set (for lane j, bit j), and else b.
 * r in rdi, bit in rsi, a in rdx, b in rcx. At most 328 bytes of stack, not wiped.
 */
LS_FUNCTION(p448_ifma_select_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbp
	LS_PUSHED(%rbp, 16)
	leaq	0(%rsp), %rbp
	LS_FRAME_POINTER_AT(0)
	LS_ENTERED
	andq	$-64, %rsp
	subq	$64, %rsp
	/* r = a or b, by the bit */
	btq	$0, %rsi
	sbbq	%rax, %rax
	movq	%rax, 0(%rsp)
	btq	$1, %rsi
	sbbq	%rax, %rax
	movq	%rax, 8(%rsp)
	btq	$2, %rsi
	sbbq	%rax, %rax
	movq	%rax, 16(%rsp)
	btq	$3, %rsi
	sbbq	%rax, %rax
	movq	%rax, 24(%rsp)
	btq	$4, %rsi
	sbbq	%rax, %rax
	movq	%rax, 32(%rsp)
	btq	$5, %rsi
	sbbq	%rax, %rax
	movq	%rax, 40(%rsp)
	btq	$6, %rsi
	sbbq	%rax, %rax
	movq	%rax, 48(%rsp)
	btq	$7, %rsi
	sbbq	%rax, %rax
	movq	%rax, 56(%rsp)
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	0(%rdx), %zmm1
	vmovdqu64	0(%rcx), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	vpandq	%zmm1, %zmm0, %zmm1
	vpaddq	%zmm1, %zmm2, %zmm1
	vmovdqu64	%zmm1, 0(%rdi)
	vmovdqu64	64(%rdx), %zmm1
	vmovdqu64	64(%rcx), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	vpandq	%zmm1, %zmm0, %zmm1
	vpaddq	%zmm1, %zmm2, %zmm1
	vmovdqu64	%zmm1, 64(%rdi)
	vmovdqu64	128(%rdx), %zmm1
	vmovdqu64	128(%rcx), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	vpandq	%zmm1, %zmm0, %zmm1
	vpaddq	%zmm1, %zmm2, %zmm1
	vmovdqu64	%zmm1, 128(%rdi)
	vmovdqu64	192(%rdx), %zmm1
	vmovdqu64	192(%rcx), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	vpandq	%zmm1, %zmm0, %zmm1
	vpaddq	%zmm1, %zmm2, %zmm1
	vmovdqu64	%zmm1, 192(%rdi)
	vmovdqu64	256(%rdx), %zmm1
	vmovdqu64	256(%rcx), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	vpandq	%zmm1, %zmm0, %zmm1
	vpaddq	%zmm1, %zmm2, %zmm1
	vmovdqu64	%zmm1, 256(%rdi)
	vmovdqu64	320(%rdx), %zmm1
	vmovdqu64	320(%rcx), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	vpandq	%zmm1, %zmm0, %zmm1
	vpaddq	%zmm1, %zmm2, %zmm1
	vmovdqu64	%zmm1, 320(%rdi)
	vmovdqu64	384(%rdx), %zmm1
	vmovdqu64	384(%rcx), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	vpandq	%zmm1, %zmm0, %zmm1
	vpaddq	%zmm1, %zmm2, %zmm1
	vmovdqu64	%zmm1, 384(%rdi)
	vmovdqu64	448(%rdx), %zmm1
	vmovdqu64	448(%rcx), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	vpandq	%zmm1, %zmm0, %zmm1
	vpaddq	%zmm1, %zmm2, %zmm1
	vmovdqu64	%zmm1, 448(%rdi)
	vmovdqu64	512(%rdx), %zmm1
	vmovdqu64	512(%rcx), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	vpandq	%zmm0, %zmm1, %zmm0
	vpaddq	%zmm0, %zmm2, %zmm0
	vmovdqu64	%zmm0, 512(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p448_ifma_select_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_select_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_select_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_select_x8))
#endif

/* void p448_ifma_inv_x8(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi. At most 7056 bytes of stack, wiped.
 */
LS_FUNCTION(p448_ifma_inv_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbp
	LS_PUSHED(%rbp, 16)
	leaq	0(%rsp), %rbp
	LS_FRAME_POINTER_AT(0)
	LS_ENTERED
	andq	$-64, %rsp
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$2688, %rsp
	movq	$0, (%rsp)
	vstmxcsr	6776(%rsp)
	movl	$0x1fbf, 6780(%rsp)
	vldmxcsr	6780(%rsp)
	lfence
	/* x = a */
	movq	%rdi, 576(%rsp)
	vmovdqu64	0(%rsi), %zmm0
	vmovdqu64	%zmm0, 0(%rsp)
	vmovdqu64	64(%rsi), %zmm0
	vmovdqu64	%zmm0, 64(%rsp)
	vmovdqu64	128(%rsi), %zmm0
	vmovdqu64	%zmm0, 128(%rsp)
	vmovdqu64	192(%rsi), %zmm0
	vmovdqu64	%zmm0, 192(%rsp)
	vmovdqu64	256(%rsi), %zmm0
	vmovdqu64	%zmm0, 256(%rsp)
	vmovdqu64	320(%rsi), %zmm0
	vmovdqu64	%zmm0, 320(%rsp)
	vmovdqu64	384(%rsi), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	448(%rsi), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	512(%rsi), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	/* keep x^1 */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 1280(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 1344(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 1408(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 1472(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 1536(%rsp)
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 1600(%rsp)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 1664(%rsp)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 1728(%rsp)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 1792(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	/* times x^1 */
	vmovdqu64	1280(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	1344(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	1408(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	1472(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	1536(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	1600(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	1664(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	1728(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	1792(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	/* keep x^3 */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 1856(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 1920(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 1984(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 2048(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 2112(%rsp)
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 2176(%rsp)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 2240(%rsp)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 2304(%rsp)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 2368(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	/* times x^3 */
	vmovdqu64	1856(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	1920(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	1984(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	2048(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	2112(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	2176(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	2240(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	2304(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	2368(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	/* times x^3 */
	vmovdqu64	1856(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	1920(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	1984(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	2048(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	2112(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	2176(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	2240(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	2304(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	2368(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	/* keep x^63 */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 2432(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 2496(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 2560(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 2624(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 2688(%rsp)
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 2752(%rsp)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 2816(%rsp)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 2880(%rsp)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 2944(%rsp)
	movq	$5, 1216(%rsp)
LS_LOCAL(p448_ifma_inv_x8_loop1):
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	subq	$1, 1216(%rsp)
	jnc	LS_LOCAL(p448_ifma_inv_x8_loop1)
	/* times x^63 */
	vmovdqu64	2432(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	2496(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	2560(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	2624(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	2688(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	2752(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	2816(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	2880(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	2944(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	/* keep x^(2^12 - 1) */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 3008(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 3072(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 3136(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 3200(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 3264(%rsp)
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 3328(%rsp)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 3392(%rsp)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 3456(%rsp)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	/* times x^3 */
	vmovdqu64	1856(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	1920(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	1984(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	2048(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	2112(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	2176(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	2240(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	2304(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	2368(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	/* keep x^(2^14 - 1) */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 3584(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 3648(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 3712(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 3776(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 3840(%rsp)
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 3904(%rsp)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 3968(%rsp)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 4032(%rsp)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 4096(%rsp)
	movq	$11, 1216(%rsp)
LS_LOCAL(p448_ifma_inv_x8_loop2):
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	subq	$1, 1216(%rsp)
	jnc	LS_LOCAL(p448_ifma_inv_x8_loop2)
	/* times x^(2^12 - 1) */
	vmovdqu64	3008(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	3072(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	3136(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	3200(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	3264(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	3328(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	3392(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	3456(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	3520(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	/* keep x^(2^26 - 1) */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 4160(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 4224(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 4288(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 4352(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 4416(%rsp)
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 4480(%rsp)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 4544(%rsp)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 4608(%rsp)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 4672(%rsp)
	movq	$25, 1216(%rsp)
LS_LOCAL(p448_ifma_inv_x8_loop3):
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	subq	$1, 1216(%rsp)
	jnc	LS_LOCAL(p448_ifma_inv_x8_loop3)
	/* times x^(2^26 - 1) */
	vmovdqu64	4160(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	4224(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	4288(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	4352(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	4416(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	4480(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	4544(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	4608(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	4672(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	/* keep x^(2^52 - 1) */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 4736(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 4800(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 4864(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 4928(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 4992(%rsp)
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 5056(%rsp)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 5120(%rsp)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 5184(%rsp)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 5248(%rsp)
	movq	$51, 1216(%rsp)
LS_LOCAL(p448_ifma_inv_x8_loop4):
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	subq	$1, 1216(%rsp)
	jnc	LS_LOCAL(p448_ifma_inv_x8_loop4)
	/* times x^(2^52 - 1) */
	vmovdqu64	4736(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	4800(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	4864(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	4928(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	4992(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	5056(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	5120(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	5184(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	5248(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	/* keep x^(2^104 - 1) */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 5312(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 5376(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 5440(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 5504(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 5568(%rsp)
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 5632(%rsp)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 5696(%rsp)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 5760(%rsp)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 5824(%rsp)
	movq	$103, 1216(%rsp)
LS_LOCAL(p448_ifma_inv_x8_loop5):
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	subq	$1, 1216(%rsp)
	jnc	LS_LOCAL(p448_ifma_inv_x8_loop5)
	/* times x^(2^104 - 1) */
	vmovdqu64	5312(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	5376(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	5440(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	5504(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	5568(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	5632(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	5696(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	5760(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	5824(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	movq	$13, 1216(%rsp)
LS_LOCAL(p448_ifma_inv_x8_loop6):
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	subq	$1, 1216(%rsp)
	jnc	LS_LOCAL(p448_ifma_inv_x8_loop6)
	/* times x^(2^14 - 1) */
	vmovdqu64	3584(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	3648(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	3712(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	3776(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	3840(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	3904(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	3968(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	4032(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	4096(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	/* keep x^(2^222 - 1) */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 5888(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 5952(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 6016(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 6080(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 6144(%rsp)
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 6208(%rsp)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 6272(%rsp)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 6336(%rsp)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 6400(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	/* times x^1 */
	vmovdqu64	1280(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	1344(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	1408(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	1472(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	1536(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	1600(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	1664(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	1728(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	1792(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	movq	$222, 1216(%rsp)
LS_LOCAL(p448_ifma_inv_x8_loop7):
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	subq	$1, 1216(%rsp)
	jnc	LS_LOCAL(p448_ifma_inv_x8_loop7)
	/* times x^(2^222 - 1) */
	vmovdqu64	5888(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	5952(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	6016(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	6080(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	6144(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	6208(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	6272(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	6336(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	6400(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	call	LS_LOCAL(p448_ifma_inv_x8_square)
	/* times x^1 */
	vmovdqu64	1280(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	1344(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	1408(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	1472(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	1536(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	1600(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	1664(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	1728(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	1792(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	call	LS_LOCAL(p448_ifma_inv_x8_multiply)
	/* r = 1 / x */
	vmovdqu64	0(%rsp), %zmm0
	movq	576(%rsp), %rax
	vmovdqu64	%zmm0, 0(%rax)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 64(%rax)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 128(%rax)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 192(%rax)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 256(%rax)
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 320(%rax)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rax)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rax)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rax)
	lfence
	vldmxcsr	6776(%rsp)
	/* wipe the frame and the scratch registers */
	xorl	%edx, %edx
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	vpxor	%ymm5, %ymm5, %ymm5
	vpxor	%ymm6, %ymm6, %ymm6
	vpxor	%ymm7, %ymm7, %ymm7
	vpxor	%ymm8, %ymm8, %ymm8
	vpxor	%ymm9, %ymm9, %ymm9
	vpxor	%ymm10, %ymm10, %ymm10
	vpxor	%ymm11, %ymm11, %ymm11
	vpxor	%ymm12, %ymm12, %ymm12
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm15, %ymm15, %ymm15
	vpxorq	%ymm16, %ymm16, %ymm16
	vpxorq	%ymm17, %ymm17, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpxorq	%ymm19, %ymm19, %ymm19
	vpxorq	%ymm20, %ymm20, %ymm20
	vpxorq	%ymm21, %ymm21, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpxorq	%ymm24, %ymm24, %ymm24
	vpxorq	%ymm25, %ymm25, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	vpxorq	%ymm28, %ymm28, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpxorq	%ymm30, %ymm30, %ymm30
	vpxorq	%ymm31, %ymm31, %ymm31
	movq	$6720, %rcx
LS_LOCAL(p448_ifma_inv_x8_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p448_ifma_inv_x8_wipe)
	movq	%rdx, %rax
	movq	%rdx, %rcx
	movq	%rdx, %r8
	movq	%rdx, %r9
	movq	%rdx, %r10
	movq	%rdx, %r11
	movq	%rdx, %rsi
	movq	%rdx, %rdi
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
	.p2align 6
LS_LOCAL(p448_ifma_inv_x8_square):
LS_LOCAL(p448_ifma_inv_x8_step0):
	/* result = x^2 */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	264(%rsp), %zmm1
	vpaddq	%zmm1, %zmm1, %zmm2
	vmovdqu64	520(%rsp), %zmm3
	vpmadd52huq	%zmm3, %zmm2, %zmm0
	vpxorq	%zmm4, %zmm4, %zmm4
	vmovdqu64	328(%rsp), %zmm5
	vpaddq	%zmm5, %zmm5, %zmm6
	vpmadd52luq	%zmm3, %zmm6, %zmm4
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm3, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	392(%rsp), %zmm9
	vpaddq	%zmm9, %zmm9, %zmm10
	vpmadd52luq	%zmm3, %zmm10, %zmm8
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm10, %zmm3, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vmovdqu64	456(%rsp), %zmm13
	vpaddq	%zmm13, %zmm13, %zmm14
	vpmadd52luq	%zmm3, %zmm14, %zmm12
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm14, %zmm3, %zmm15
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52luq	%zmm3, %zmm3, %zmm14
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %zmm16
	vpmadd52luq	%zmm16, %zmm15, %zmm14
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm3, %zmm3, %zmm15
	vpmadd52huq	%zmm6, %zmm13, %zmm0
	vpmadd52luq	%zmm13, %zmm10, %zmm4
	vpmadd52huq	%zmm10, %zmm13, %zmm7
	vpmadd52luq	%zmm13, %zmm13, %zmm8
	vpmadd52luq	%zmm7, %zmm16, %zmm8
	vpmadd52huq	%zmm13, %zmm13, %zmm11
	vpmadd52luq	%zmm11, %zmm16, %zmm12
	vpmadd52huq	%zmm9, %zmm9, %zmm0
	vpsllq	$2, %zmm15, %zmm7
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to8}, %zmm7, %zmm0
	vpmadd52luq	%zmm0, %zmm16, %zmm4
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	8(%rsp), %zmm10
	vpaddq	%zmm10, %zmm10, %zmm11
	vpmadd52huq	%zmm11, %zmm3, %zmm0
	vpxorq	%zmm15, %zmm15, %zmm15
	vmovdqu64	72(%rsp), %zmm17
	vpaddq	%zmm17, %zmm17, %zmm18
	vpmadd52luq	%zmm3, %zmm18, %zmm15
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52huq	%zmm18, %zmm3, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vmovdqu64	136(%rsp), %zmm21
	vpaddq	%zmm21, %zmm21, %zmm22
	vpmadd52luq	%zmm3, %zmm22, %zmm20
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52huq	%zmm22, %zmm3, %zmm23
	vpxorq	%zmm24, %zmm24, %zmm24
	vmovdqu64	200(%rsp), %zmm25
	vpaddq	%zmm25, %zmm25, %zmm26
	vpmadd52luq	%zmm3, %zmm26, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm26, %zmm3, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm3, %zmm2, %zmm28
	vpmadd52huq	%zmm18, %zmm13, %zmm0
	vpmadd52luq	%zmm13, %zmm22, %zmm15
	vpmadd52huq	%zmm22, %zmm13, %zmm19
	vpmadd52luq	%zmm13, %zmm26, %zmm20
	vpmadd52huq	%zmm26, %zmm13, %zmm23
	vpmadd52luq	%zmm13, %zmm2, %zmm24
	vpmadd52huq	%zmm2, %zmm13, %zmm27
	vpmadd52luq	%zmm13, %zmm6, %zmm28
	vpmadd52huq	%zmm22, %zmm9, %zmm0
	vpmadd52luq	%zmm9, %zmm26, %zmm15
	vpmadd52huq	%zmm26, %zmm9, %zmm19
	vpmadd52luq	%zmm9, %zmm2, %zmm20
	vpmadd52huq	%zmm2, %zmm9, %zmm23
	vpmadd52luq	%zmm9, %zmm6, %zmm24
	vpmadd52huq	%zmm6, %zmm9, %zmm27
	vpmadd52luq	%zmm9, %zmm9, %zmm28
	vpmadd52huq	%zmm26, %zmm5, %zmm0
	vpmadd52luq	%zmm5, %zmm2, %zmm15
	vpmadd52huq	%zmm2, %zmm5, %zmm19
	vpmadd52luq	%zmm5, %zmm5, %zmm20
	vpmadd52huq	%zmm5, %zmm5, %zmm23
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm14, %zmm24
	vpmadd52huq	%zmm14, %zmm2, %zmm27
	vpmadd52luq	%zmm7, %zmm2, %zmm28
	vpmadd52huq	%zmm1, %zmm1, %zmm0
	vpmadd52luq	%zmm2, %zmm8, %zmm15
	vpmadd52huq	%zmm8, %zmm2, %zmm19
	vpmadd52luq	%zmm2, %zmm12, %zmm20
	vpmadd52huq	%zmm12, %zmm2, %zmm23
	vpmadd52huq	%zmm2, %zmm4, %zmm0
	vpsllq	$2, %zmm27, %zmm6
	vpaddq	%zmm28, %zmm6, %zmm6
	vpsrlq	$52, %zmm14, %zmm27
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm28
	vpmadd52luq	%zmm28, %zmm27, %zmm6
	vpsllq	$2, %zmm23, %zmm23
	vpaddq	%zmm24, %zmm23, %zmm23
	vpsrlq	$52, %zmm12, %zmm24
	vpmadd52luq	%zmm24, %zmm28, %zmm23
	vpsllq	$2, %zmm19, %zmm19
	vpaddq	%zmm20, %zmm19, %zmm19
	vpsrlq	$52, %zmm8, %zmm20
	vpmadd52luq	%zmm20, %zmm28, %zmm19
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm15, %zmm0, %zmm0
	vpsrlq	$52, %zmm4, %zmm15
	vpmadd52luq	%zmm15, %zmm28, %zmm0
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52luq	%zmm10, %zmm10, %zmm15
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm10, %zmm10, %zmm20
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52luq	%zmm17, %zmm11, %zmm10
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52huq	%zmm17, %zmm11, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52luq	%zmm21, %zmm11, %zmm27
	vpxorq	%zmm29, %zmm29, %zmm29
	vpmadd52huq	%zmm21, %zmm11, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm25, %zmm11, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm25, %zmm11, %zmm31
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm1, %zmm11, %zmm28
	vpmadd52luq	%zmm17, %zmm17, %zmm27
	vpmadd52huq	%zmm17, %zmm17, %zmm29
	vpmadd52luq	%zmm21, %zmm18, %zmm30
	vpmadd52huq	%zmm21, %zmm18, %zmm31
	vpmadd52luq	%zmm25, %zmm18, %zmm28
	vpmadd52luq	%zmm21, %zmm21, %zmm28
	vpmadd52luq	%zmm2, %zmm0, %zmm28
	vpsllq	$2, %zmm0, %zmm17
	vpaddq	%zmm15, %zmm17, %zmm15
	vpsllq	$2, %zmm19, %zmm17
	vpaddq	%zmm10, %zmm17, %zmm10
	vpmadd52luq	%zmm20, %zmm16, %zmm10
	vpsllq	$2, %zmm23, %zmm17
	vpaddq	%zmm27, %zmm17, %zmm17
	vpmadd52luq	%zmm24, %zmm16, %zmm17
	vpsllq	$2, %zmm6, %zmm20
	vpaddq	%zmm30, %zmm20, %zmm20
	vpmadd52luq	%zmm29, %zmm16, %zmm20
	vpsllq	$2, %zmm31, %zmm24
	vpsllq	$2, %zmm4, %zmm27
	vpaddq	%zmm24, %zmm27, %zmm24
	vpaddq	%zmm28, %zmm24, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm1, %zmm11, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm5, %zmm11, %zmm28
	vpxorq	%zmm29, %zmm29, %zmm29
	vpmadd52huq	%zmm5, %zmm11, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm9, %zmm11, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm9, %zmm11, %zmm31
	vpxorq	%zmm16, %zmm16, %zmm16
	vpmadd52luq	%zmm13, %zmm11, %zmm16
	vmovdqu64	%zmm24, 6472(%rsp)
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52huq	%zmm13, %zmm11, %zmm24
	vmovdqu64	%zmm20, 6536(%rsp)
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52luq	%zmm3, %zmm11, %zmm20
	vpmadd52luq	%zmm13, %zmm18, %zmm20
	vpmadd52huq	%zmm25, %zmm18, %zmm27
	vpmadd52huq	%zmm21, %zmm21, %zmm27
	vpmadd52luq	%zmm1, %zmm18, %zmm28
	vpmadd52huq	%zmm1, %zmm18, %zmm29
	vpmadd52luq	%zmm5, %zmm18, %zmm30
	vpmadd52huq	%zmm5, %zmm18, %zmm31
	vpmadd52luq	%zmm9, %zmm18, %zmm16
	vpmadd52huq	%zmm18, %zmm9, %zmm24
	vpmadd52luq	%zmm9, %zmm22, %zmm20
	vpmadd52luq	%zmm25, %zmm22, %zmm28
	vpmadd52huq	%zmm25, %zmm22, %zmm29
	vpmadd52luq	%zmm1, %zmm22, %zmm30
	vpmadd52huq	%zmm1, %zmm22, %zmm31
	vpmadd52luq	%zmm5, %zmm22, %zmm16
	vpmadd52huq	%zmm22, %zmm5, %zmm24
	vpmadd52luq	%zmm5, %zmm26, %zmm20
	vpmadd52huq	%zmm0, %zmm2, %zmm27
	vpmadd52luq	%zmm2, %zmm19, %zmm28
	vpmadd52huq	%zmm19, %zmm2, %zmm29
	vpmadd52luq	%zmm25, %zmm25, %zmm30
	vpmadd52huq	%zmm25, %zmm25, %zmm31
	vpmadd52luq	%zmm1, %zmm26, %zmm16
	vpmadd52huq	%zmm26, %zmm1, %zmm24
	vpmadd52luq	%zmm1, %zmm1, %zmm20
	vpmadd52luq	%zmm4, %zmm2, %zmm20
	vpmadd52luq	%zmm2, %zmm23, %zmm30
	vpmadd52huq	%zmm23, %zmm2, %zmm31
	vpmadd52luq	%zmm2, %zmm6, %zmm16
	vpmadd52huq	%zmm2, %zmm6, %zmm24
	vpsllq	$2, %zmm27, %zmm1
	vpsllq	$2, %zmm8, %zmm2
	vpaddq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm28, %zmm1, %zmm1
	vpsrlq	$52, %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm0, %zmm1
	vpsllq	$2, %zmm29, %zmm0
	vpsllq	$2, %zmm12, %zmm3
	vpaddq	%zmm0, %zmm3, %zmm0
	vpaddq	%zmm30, %zmm0, %zmm0
	vpsrlq	$52, %zmm19, %zmm3
	vpmadd52luq	%zmm3, %zmm2, %zmm0
	vpsllq	$2, %zmm31, %zmm3
	vpsllq	$2, %zmm14, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vpaddq	%zmm16, %zmm3, %zmm3
	vpsrlq	$52, %zmm23, %zmm4
	vpmadd52luq	%zmm4, %zmm2, %zmm3
	vpsllq	$2, %zmm24, %zmm4
	vpaddq	%zmm20, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm7, %zmm4
	vpsrlq	$52, %zmm6, %zmm5
	vpmadd52luq	%zmm2, %zmm5, %zmm4
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm10, %zmm5
	vpsrlq	$50, %zmm15, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpandq	%zmm17, %zmm2, %zmm6
	vpsrlq	$50, %zmm10, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vmovdqu64	6536(%rsp), %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm17, %zmm9
	vpaddq	%zmm9, %zmm8, %zmm8
	vmovdqu64	6472(%rsp), %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vpandq	%zmm1, %zmm2, %zmm10
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm10, %zmm9
	vpandq	%zmm0, %zmm2, %zmm10
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm10, %zmm1
	vpandq	%zmm2, %zmm3, %zmm10
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm10, %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm4, %zmm10
	vpsrlq	$50, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm10, %zmm3
	vpsrlq	$48, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm4, %zmm7
	vpandq	%zmm2, %zmm15, %zmm2
	vpaddq	%zmm4, %zmm2, %zmm2
	vmovdqu64	%zmm2, 8(%rsp)
	vmovdqu64	%zmm5, 72(%rsp)
	vmovdqu64	%zmm6, 136(%rsp)
	vmovdqu64	%zmm8, 200(%rsp)
	vmovdqu64	%zmm7, 264(%rsp)
	vmovdqu64	%zmm9, 328(%rsp)
	vmovdqu64	%zmm1, 392(%rsp)
	vmovdqu64	%zmm0, 456(%rsp)
	vmovdqu64	%zmm3, 520(%rsp)
LS_LOCAL(p448_ifma_inv_x8_step0_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_inv_x8_multiply):
LS_LOCAL(p448_ifma_inv_x8_step1):
	/* result = x * y */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	1160(%rsp), %zmm1
	vpmadd52huq	264(%rsp), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	328(%rsp), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	392(%rsp), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm1, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	456(%rsp), %zmm9
	vpmadd52luq	%zmm9, %zmm1, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm9, %zmm1, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vmovdqu64	520(%rsp), %zmm12
	vpmadd52luq	%zmm12, %zmm1, %zmm11
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm12, %zmm13
	vmovdqu64	1096(%rsp), %zmm14
	vpmadd52huq	%zmm14, %zmm3, %zmm0
	vpmadd52luq	%zmm14, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm14, %zmm4
	vpmadd52luq	%zmm14, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm14, %zmm7
	vpmadd52luq	%zmm14, %zmm12, %zmm8
	vpmadd52huq	%zmm14, %zmm12, %zmm10
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %zmm15
	vpmadd52luq	%zmm15, %zmm10, %zmm11
	vmovdqu64	1032(%rsp), %zmm10
	vpmadd52huq	%zmm10, %zmm6, %zmm0
	vpmadd52luq	%zmm10, %zmm9, %zmm2
	vpmadd52huq	%zmm9, %zmm10, %zmm4
	vpmadd52luq	%zmm10, %zmm12, %zmm5
	vpmadd52huq	%zmm10, %zmm12, %zmm7
	vpmadd52luq	%zmm7, %zmm15, %zmm8
	vmovdqu64	968(%rsp), %zmm7
	vpmadd52huq	%zmm7, %zmm9, %zmm0
	vpmadd52luq	%zmm7, %zmm12, %zmm2
	vpmadd52huq	%zmm7, %zmm12, %zmm4
	vpmadd52luq	%zmm4, %zmm15, %zmm5
	vpmadd52huq	904(%rsp), %zmm12, %zmm0
	vpsllq	$2, %zmm13, %zmm4
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to8}, %zmm4, %zmm0
	vpmadd52luq	%zmm0, %zmm15, %zmm2
	vpxorq	%zmm0, %zmm0, %zmm0
	vpmadd52huq	8(%rsp), %zmm1, %zmm0
	vpxorq	%zmm13, %zmm13, %zmm13
	vmovdqu64	72(%rsp), %zmm16
	vpmadd52luq	%zmm16, %zmm1, %zmm13
	vpxorq	%zmm17, %zmm17, %zmm17
	vpmadd52huq	%zmm16, %zmm1, %zmm17
	vpxorq	%zmm18, %zmm18, %zmm18
	vmovdqu64	136(%rsp), %zmm19
	vpmadd52luq	%zmm19, %zmm1, %zmm18
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm19, %zmm1, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vmovdqu64	200(%rsp), %zmm22
	vpmadd52luq	%zmm22, %zmm1, %zmm21
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52huq	%zmm22, %zmm1, %zmm23
	vpxorq	%zmm24, %zmm24, %zmm24
	vmovdqu64	264(%rsp), %zmm25
	vpmadd52luq	%zmm25, %zmm1, %zmm24
	vpmadd52huq	%zmm16, %zmm14, %zmm0
	vpmadd52luq	%zmm14, %zmm19, %zmm13
	vpmadd52huq	%zmm19, %zmm14, %zmm17
	vpmadd52luq	%zmm14, %zmm22, %zmm18
	vpmadd52huq	%zmm22, %zmm14, %zmm20
	vpmadd52luq	%zmm14, %zmm25, %zmm21
	vpmadd52huq	%zmm25, %zmm14, %zmm23
	vpmadd52luq	%zmm14, %zmm3, %zmm24
	vpmadd52huq	%zmm19, %zmm10, %zmm0
	vpmadd52luq	%zmm10, %zmm22, %zmm13
	vpmadd52huq	%zmm22, %zmm10, %zmm17
	vpmadd52luq	%zmm10, %zmm25, %zmm18
	vpmadd52huq	%zmm25, %zmm10, %zmm20
	vpmadd52luq	%zmm10, %zmm3, %zmm21
	vpmadd52huq	%zmm3, %zmm10, %zmm23
	vpmadd52luq	%zmm10, %zmm6, %zmm24
	vpmadd52huq	%zmm22, %zmm7, %zmm0
	vpmadd52luq	%zmm7, %zmm25, %zmm13
	vpmadd52huq	%zmm25, %zmm7, %zmm17
	vpmadd52luq	%zmm7, %zmm3, %zmm18
	vpmadd52huq	%zmm3, %zmm7, %zmm20
	vpmadd52luq	%zmm7, %zmm6, %zmm21
	vpmadd52huq	%zmm6, %zmm7, %zmm23
	vpmadd52luq	%zmm7, %zmm9, %zmm24
	vmovdqu64	904(%rsp), %zmm26
	vpmadd52huq	%zmm26, %zmm25, %zmm0
	vpmadd52luq	%zmm26, %zmm3, %zmm13
	vpmadd52huq	%zmm3, %zmm26, %zmm17
	vpmadd52luq	%zmm26, %zmm6, %zmm18
	vpmadd52huq	%zmm6, %zmm26, %zmm20
	vpmadd52luq	%zmm26, %zmm9, %zmm21
	vpmadd52huq	%zmm9, %zmm26, %zmm23
	vpmadd52luq	%zmm26, %zmm12, %zmm24
	vmovdqu64	840(%rsp), %zmm27
	vpmadd52huq	%zmm27, %zmm3, %zmm0
	vpmadd52luq	%zmm27, %zmm6, %zmm13
	vpmadd52huq	%zmm6, %zmm27, %zmm17
	vpmadd52luq	%zmm27, %zmm9, %zmm18
	vpmadd52huq	%zmm9, %zmm27, %zmm20
	vpmadd52luq	%zmm27, %zmm12, %zmm21
	vpmadd52huq	%zmm27, %zmm12, %zmm23
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm28
	vpmadd52luq	%zmm28, %zmm4, %zmm24
	vmovdqu64	776(%rsp), %zmm29
	vpmadd52huq	%zmm29, %zmm6, %zmm0
	vpmadd52luq	%zmm29, %zmm9, %zmm13
	vpmadd52huq	%zmm9, %zmm29, %zmm17
	vpmadd52luq	%zmm29, %zmm12, %zmm18
	vpmadd52huq	%zmm29, %zmm12, %zmm20
	vpmadd52luq	%zmm28, %zmm11, %zmm21
	vpmadd52huq	%zmm11, %zmm28, %zmm23
	vmovdqu64	712(%rsp), %zmm30
	vpmadd52huq	%zmm30, %zmm9, %zmm0
	vpmadd52luq	%zmm30, %zmm12, %zmm13
	vpmadd52huq	%zmm30, %zmm12, %zmm17
	vpmadd52luq	%zmm28, %zmm8, %zmm18
	vpmadd52huq	%zmm8, %zmm28, %zmm20
	vpmadd52huq	648(%rsp), %zmm12, %zmm0
	vpmadd52luq	%zmm28, %zmm5, %zmm13
	vpmadd52huq	%zmm5, %zmm28, %zmm17
	vpmadd52huq	%zmm28, %zmm2, %zmm0
	vpsllq	$2, %zmm23, %zmm23
	vpaddq	%zmm24, %zmm23, %zmm23
	vpsrlq	$52, %zmm11, %zmm24
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to8}, %zmm24, %zmm23
	vpsllq	$2, %zmm20, %zmm20
	vpaddq	%zmm21, %zmm20, %zmm20
	vpsrlq	$52, %zmm8, %zmm21
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm24
	vpmadd52luq	%zmm24, %zmm21, %zmm20
	vpsllq	$2, %zmm17, %zmm17
	vpaddq	%zmm18, %zmm17, %zmm17
	vpsrlq	$52, %zmm5, %zmm18
	vpmadd52luq	%zmm18, %zmm24, %zmm17
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm13, %zmm0, %zmm0
	vpsrlq	$52, %zmm2, %zmm13
	vpmadd52luq	%zmm13, %zmm24, %zmm0
	vpxorq	%zmm13, %zmm13, %zmm13
	vmovdqu64	8(%rsp), %zmm18
	vmovdqu64	648(%rsp), %zmm21
	vpmadd52luq	%zmm21, %zmm18, %zmm13
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm21, %zmm18, %zmm31
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52luq	%zmm30, %zmm18, %zmm24
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52huq	%zmm30, %zmm18, %zmm12
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52luq	%zmm29, %zmm18, %zmm9
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52huq	%zmm29, %zmm18, %zmm6
	vpxorq	%zmm3, %zmm3, %zmm3
	vpmadd52luq	%zmm27, %zmm18, %zmm3
	vmovdqu64	%zmm4, 6472(%rsp)
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm27, %zmm18, %zmm4
	vmovdqu64	%zmm11, 6536(%rsp)
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52luq	%zmm26, %zmm18, %zmm11
	vpmadd52luq	%zmm21, %zmm16, %zmm24
	vpmadd52huq	%zmm21, %zmm16, %zmm12
	vpmadd52luq	%zmm30, %zmm16, %zmm9
	vpmadd52huq	%zmm30, %zmm16, %zmm6
	vpmadd52luq	%zmm29, %zmm16, %zmm3
	vpmadd52huq	%zmm29, %zmm16, %zmm4
	vpmadd52luq	%zmm27, %zmm16, %zmm11
	vpmadd52luq	%zmm21, %zmm19, %zmm9
	vpmadd52huq	%zmm21, %zmm19, %zmm6
	vpmadd52luq	%zmm30, %zmm19, %zmm3
	vpmadd52huq	%zmm30, %zmm19, %zmm4
	vpmadd52luq	%zmm29, %zmm19, %zmm11
	vpmadd52luq	%zmm21, %zmm22, %zmm3
	vpmadd52huq	%zmm21, %zmm22, %zmm4
	vpmadd52luq	%zmm30, %zmm22, %zmm11
	vpmadd52luq	%zmm21, %zmm25, %zmm11
	vpmadd52luq	%zmm28, %zmm0, %zmm11
	vpsllq	$2, %zmm0, %zmm28
	vpaddq	%zmm13, %zmm28, %zmm13
	vpsllq	$2, %zmm17, %zmm28
	vpaddq	%zmm24, %zmm28, %zmm24
	vpmadd52luq	%zmm31, %zmm15, %zmm24
	vpsllq	$2, %zmm20, %zmm28
	vpaddq	%zmm9, %zmm28, %zmm9
	vpmadd52luq	%zmm12, %zmm15, %zmm9
	vpsllq	$2, %zmm23, %zmm12
	vpaddq	%zmm3, %zmm12, %zmm3
	vpmadd52luq	%zmm6, %zmm15, %zmm3
	vpsllq	$2, %zmm4, %zmm4
	vpsllq	$2, %zmm2, %zmm6
	vpaddq	%zmm4, %zmm6, %zmm4
	vpaddq	%zmm11, %zmm4, %zmm4
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52huq	%zmm26, %zmm18, %zmm6
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52luq	%zmm7, %zmm18, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52huq	%zmm7, %zmm18, %zmm12
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm10, %zmm18, %zmm28
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm10, %zmm18, %zmm31
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52luq	%zmm14, %zmm18, %zmm15
	vmovdqu64	%zmm4, 6600(%rsp)
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm14, %zmm18, %zmm4
	vmovdqu64	%zmm3, 6664(%rsp)
	vpxorq	%zmm3, %zmm3, %zmm3
	vpmadd52luq	%zmm1, %zmm18, %zmm3
	vpmadd52luq	%zmm14, %zmm16, %zmm3
	vpmadd52huq	%zmm27, %zmm16, %zmm6
	vpmadd52luq	%zmm26, %zmm16, %zmm11
	vpmadd52huq	%zmm26, %zmm16, %zmm12
	vpmadd52luq	%zmm7, %zmm16, %zmm28
	vpmadd52huq	%zmm7, %zmm16, %zmm31
	vpmadd52luq	%zmm10, %zmm16, %zmm15
	vpmadd52huq	%zmm16, %zmm10, %zmm4
	vpmadd52luq	%zmm10, %zmm19, %zmm3
	vpmadd52huq	%zmm29, %zmm19, %zmm6
	vpmadd52luq	%zmm27, %zmm19, %zmm11
	vpmadd52huq	%zmm27, %zmm19, %zmm12
	vpmadd52luq	%zmm26, %zmm19, %zmm28
	vpmadd52huq	%zmm26, %zmm19, %zmm31
	vpmadd52luq	%zmm7, %zmm19, %zmm15
	vpmadd52huq	%zmm19, %zmm7, %zmm4
	vpmadd52luq	%zmm7, %zmm22, %zmm3
	vpmadd52huq	%zmm30, %zmm22, %zmm6
	vpmadd52luq	%zmm29, %zmm22, %zmm11
	vpmadd52huq	%zmm29, %zmm22, %zmm12
	vpmadd52luq	%zmm27, %zmm22, %zmm28
	vpmadd52huq	%zmm27, %zmm22, %zmm31
	vpmadd52luq	%zmm26, %zmm22, %zmm15
	vpmadd52huq	%zmm22, %zmm26, %zmm4
	vpmadd52luq	%zmm26, %zmm25, %zmm3
	vpmadd52huq	%zmm21, %zmm25, %zmm6
	vpmadd52luq	%zmm30, %zmm25, %zmm11
	vpmadd52huq	%zmm30, %zmm25, %zmm12
	vpmadd52luq	%zmm29, %zmm25, %zmm28
	vpmadd52huq	%zmm29, %zmm25, %zmm31
	vpmadd52luq	%zmm27, %zmm25, %zmm15
	vpmadd52huq	%zmm25, %zmm27, %zmm4
	vmovdqu64	328(%rsp), %zmm1
	vpmadd52luq	%zmm1, %zmm27, %zmm3
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm7
	vpmadd52huq	%zmm7, %zmm0, %zmm6
	vpmadd52luq	%zmm21, %zmm1, %zmm11
	vpmadd52huq	%zmm21, %zmm1, %zmm12
	vpmadd52luq	%zmm30, %zmm1, %zmm28
	vpmadd52huq	%zmm30, %zmm1, %zmm31
	vpmadd52luq	%zmm29, %zmm1, %zmm15
	vpmadd52huq	%zmm1, %zmm29, %zmm4
	vmovdqu64	392(%rsp), %zmm1
	vpmadd52luq	%zmm1, %zmm29, %zmm3
	vpmadd52luq	%zmm7, %zmm17, %zmm11
	vpmadd52huq	%zmm17, %zmm7, %zmm12
	vpmadd52luq	%zmm21, %zmm1, %zmm28
	vpmadd52huq	%zmm21, %zmm1, %zmm31
	vpmadd52luq	%zmm30, %zmm1, %zmm15
	vpmadd52huq	%zmm1, %zmm30, %zmm4
	vmovdqu64	456(%rsp), %zmm1
	vpmadd52luq	%zmm1, %zmm30, %zmm3
	vpmadd52luq	520(%rsp), %zmm21, %zmm3
	vpmadd52luq	%zmm2, %zmm7, %zmm3
	vpmadd52luq	%zmm7, %zmm20, %zmm28
	vpmadd52huq	%zmm20, %zmm7, %zmm31
	vpmadd52luq	%zmm21, %zmm1, %zmm15
	vpmadd52huq	%zmm21, %zmm1, %zmm4
	vpmadd52luq	%zmm7, %zmm23, %zmm15
	vpmadd52huq	%zmm7, %zmm23, %zmm4
	vpsllq	$2, %zmm6, %zmm1
	vpsllq	$2, %zmm5, %zmm2
	vpaddq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm11, %zmm1, %zmm1
	vpsrlq	$52, %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm0, %zmm1
	vpsllq	$2, %zmm12, %zmm0
	vpsllq	$2, %zmm8, %zmm5
	vpaddq	%zmm0, %zmm5, %zmm0
	vpaddq	%zmm28, %zmm0, %zmm0
	vpsrlq	$52, %zmm17, %zmm5
	vpmadd52luq	%zmm5, %zmm2, %zmm0
	vpsllq	$2, %zmm31, %zmm5
	vpsllq	$2, 6536(%rsp), %zmm6
	vpaddq	%zmm5, %zmm6, %zmm5
	vpaddq	%zmm15, %zmm5, %zmm5
	vpsrlq	$52, %zmm20, %zmm6
	vpmadd52luq	%zmm6, %zmm2, %zmm5
	vpsllq	$2, %zmm4, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vmovdqu64	6472(%rsp), %zmm4
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm4, %zmm3
	vpsrlq	$52, %zmm23, %zmm4
	vpmadd52luq	%zmm2, %zmm4, %zmm3
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm24, %zmm4
	vpsrlq	$50, %zmm13, %zmm6
	vpaddq	%zmm6, %zmm4, %zmm4
	vpandq	%zmm9, %zmm2, %zmm6
	vpsrlq	$50, %zmm24, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vmovdqu64	6664(%rsp), %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm8, %zmm8
	vmovdqu64	6600(%rsp), %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vpandq	%zmm1, %zmm2, %zmm10
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm10, %zmm9
	vpandq	%zmm0, %zmm2, %zmm10
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm10, %zmm1
	vpandq	%zmm2, %zmm5, %zmm10
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm10, %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm3, %zmm10
	vpsrlq	$50, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm10, %zmm5
	vpsrlq	$48, %zmm3, %zmm3
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm3, %zmm7
	vpandq	%zmm2, %zmm13, %zmm2
	vpaddq	%zmm3, %zmm2, %zmm2
	vmovdqu64	%zmm2, 8(%rsp)
	vmovdqu64	%zmm4, 72(%rsp)
	vmovdqu64	%zmm6, 136(%rsp)
	vmovdqu64	%zmm8, 200(%rsp)
	vmovdqu64	%zmm7, 264(%rsp)
	vmovdqu64	%zmm9, 328(%rsp)
	vmovdqu64	%zmm1, 392(%rsp)
	vmovdqu64	%zmm0, 456(%rsp)
	vmovdqu64	%zmm5, 520(%rsp)
LS_LOCAL(p448_ifma_inv_x8_step1_end):
	ret
LS_END_FUNCTION(p448_ifma_inv_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_inv_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_inv_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_inv_x8))
#endif

/* void p448_ifma_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi. At most 2656 bytes of stack, wiped.
 */
LS_FUNCTION(p448_ifma_scalarmult_base)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbp
	LS_PUSHED(%rbp, 16)
	pushq	%rbx
	LS_PUSHED(%rbx, 24)
	pushq	%r12
	LS_PUSHED(%r12, 32)
	pushq	%r13
	LS_PUSHED(%r13, 40)
	pushq	%r14
	LS_PUSHED(%r14, 48)
	pushq	%r15
	LS_PUSHED(%r15, 56)
	subq	$8, %rsp
	LS_LOWERED(8)
	leaq	48(%rsp), %rbp
	LS_FRAME_POINTER_AT(48)
	LS_ENTERED
	andq	$-32, %rsp
	subq	$2368, %rsp
	vstmxcsr	2360(%rsp)
	movl	$0x1fbf, 2364(%rsp)
	vldmxcsr	2364(%rsp)
	lfence
	movq	%rdi, 0(%rsp)
	/* cut the scalar into windows */
	movq	0(%rsi), %rax
	shrq	$2, %rax
	andq	$15, %rax
	movq	%rax, 640(%rsp)
	movq	0(%rsi), %rax
	shrq	$6, %rax
	andq	$15, %rax
	movq	%rax, 648(%rsp)
	movq	0(%rsi), %rax
	shrq	$10, %rax
	andq	$15, %rax
	movq	%rax, 656(%rsp)
	movq	0(%rsi), %rax
	shrq	$14, %rax
	andq	$15, %rax
	movq	%rax, 664(%rsp)
	movq	0(%rsi), %rax
	shrq	$18, %rax
	andq	$15, %rax
	movq	%rax, 672(%rsp)
	movq	0(%rsi), %rax
	shrq	$22, %rax
	andq	$15, %rax
	movq	%rax, 680(%rsp)
	movq	0(%rsi), %rax
	shrq	$26, %rax
	andq	$15, %rax
	movq	%rax, 688(%rsp)
	movq	0(%rsi), %rax
	shrq	$30, %rax
	andq	$15, %rax
	movq	%rax, 696(%rsp)
	movq	0(%rsi), %rax
	shrq	$34, %rax
	andq	$15, %rax
	movq	%rax, 704(%rsp)
	movq	0(%rsi), %rax
	shrq	$38, %rax
	andq	$15, %rax
	movq	%rax, 712(%rsp)
	movq	0(%rsi), %rax
	shrq	$42, %rax
	andq	$15, %rax
	movq	%rax, 720(%rsp)
	movq	0(%rsi), %rax
	shrq	$46, %rax
	andq	$15, %rax
	movq	%rax, 728(%rsp)
	movq	0(%rsi), %rax
	shrq	$50, %rax
	andq	$15, %rax
	movq	%rax, 736(%rsp)
	movq	0(%rsi), %rax
	shrq	$54, %rax
	andq	$15, %rax
	movq	%rax, 744(%rsp)
	movq	0(%rsi), %rax
	shrq	$58, %rax
	andq	$15, %rax
	movq	%rax, 752(%rsp)
	movq	0(%rsi), %rax
	movq	8(%rsi), %rcx
	shrdq	$62, %rcx, %rax
	andq	$15, %rax
	movq	%rax, 760(%rsp)
	movq	%rcx, %rax
	shrq	$2, %rax
	andq	$15, %rax
	movq	%rax, 768(%rsp)
	movq	%rcx, %rax
	shrq	$6, %rax
	andq	$15, %rax
	movq	%rax, 776(%rsp)
	movq	%rcx, %rax
	shrq	$10, %rax
	andq	$15, %rax
	movq	%rax, 784(%rsp)
	movq	%rcx, %rax
	shrq	$14, %rax
	andq	$15, %rax
	movq	%rax, 792(%rsp)
	movq	%rcx, %rax
	shrq	$18, %rax
	andq	$15, %rax
	movq	%rax, 800(%rsp)
	movq	%rcx, %rax
	shrq	$22, %rax
	andq	$15, %rax
	movq	%rax, 808(%rsp)
	movq	%rcx, %rax
	shrq	$26, %rax
	andq	$15, %rax
	movq	%rax, 816(%rsp)
	movq	%rcx, %rax
	shrq	$30, %rax
	andq	$15, %rax
	movq	%rax, 824(%rsp)
	movq	%rcx, %rax
	shrq	$34, %rax
	andq	$15, %rax
	movq	%rax, 832(%rsp)
	movq	%rcx, %rax
	shrq	$38, %rax
	andq	$15, %rax
	movq	%rax, 840(%rsp)
	movq	%rcx, %rax
	shrq	$42, %rax
	andq	$15, %rax
	movq	%rax, 848(%rsp)
	movq	%rcx, %rax
	shrq	$46, %rax
	andq	$15, %rax
	movq	%rax, 856(%rsp)
	movq	%rcx, %rax
	shrq	$50, %rax
	andq	$15, %rax
	movq	%rax, 864(%rsp)
	movq	%rcx, %rax
	shrq	$54, %rax
	andq	$15, %rax
	movq	%rax, 872(%rsp)
	movq	%rcx, %rax
	shrq	$58, %rax
	andq	$15, %rax
	movq	%rax, 880(%rsp)
	movq	16(%rsi), %rax
	shrdq	$62, %rax, %rcx
	andq	$15, %rcx
	movq	%rcx, 888(%rsp)
	movq	%rax, %rcx
	shrq	$2, %rcx
	andq	$15, %rcx
	movq	%rcx, 896(%rsp)
	movq	%rax, %rcx
	shrq	$6, %rcx
	andq	$15, %rcx
	movq	%rcx, 904(%rsp)
	movq	%rax, %rcx
	shrq	$10, %rcx
	andq	$15, %rcx
	movq	%rcx, 912(%rsp)
	movq	%rax, %rcx
	shrq	$14, %rcx
	andq	$15, %rcx
	movq	%rcx, 920(%rsp)
	movq	%rax, %rcx
	shrq	$18, %rcx
	andq	$15, %rcx
	movq	%rcx, 928(%rsp)
	movq	%rax, %rcx
	shrq	$22, %rcx
	andq	$15, %rcx
	movq	%rcx, 936(%rsp)
	movq	%rax, %rcx
	shrq	$26, %rcx
	andq	$15, %rcx
	movq	%rcx, 944(%rsp)
	movq	%rax, %rcx
	shrq	$30, %rcx
	andq	$15, %rcx
	movq	%rcx, 952(%rsp)
	movq	%rax, %rcx
	shrq	$34, %rcx
	andq	$15, %rcx
	movq	%rcx, 960(%rsp)
	movq	%rax, %rcx
	shrq	$38, %rcx
	andq	$15, %rcx
	movq	%rcx, 968(%rsp)
	movq	%rax, %rcx
	shrq	$42, %rcx
	andq	$15, %rcx
	movq	%rcx, 976(%rsp)
	movq	%rax, %rcx
	shrq	$46, %rcx
	andq	$15, %rcx
	movq	%rcx, 984(%rsp)
	movq	%rax, %rcx
	shrq	$50, %rcx
	andq	$15, %rcx
	movq	%rcx, 992(%rsp)
	movq	%rax, %rcx
	shrq	$54, %rcx
	andq	$15, %rcx
	movq	%rcx, 1000(%rsp)
	movq	%rax, %rcx
	shrq	$58, %rcx
	andq	$15, %rcx
	movq	%rcx, 1008(%rsp)
	movq	24(%rsi), %rcx
	shrdq	$62, %rcx, %rax
	andq	$15, %rax
	movq	%rax, 1016(%rsp)
	movq	%rcx, %rax
	shrq	$2, %rax
	andq	$15, %rax
	movq	%rax, 1024(%rsp)
	movq	%rcx, %rax
	shrq	$6, %rax
	andq	$15, %rax
	movq	%rax, 1032(%rsp)
	movq	%rcx, %rax
	shrq	$10, %rax
	andq	$15, %rax
	movq	%rax, 1040(%rsp)
	movq	%rcx, %rax
	shrq	$14, %rax
	andq	$15, %rax
	movq	%rax, 1048(%rsp)
	movq	%rcx, %rax
	shrq	$18, %rax
	andq	$15, %rax
	movq	%rax, 1056(%rsp)
	movq	%rcx, %rax
	shrq	$22, %rax
	andq	$15, %rax
	movq	%rax, 1064(%rsp)
	movq	%rcx, %rax
	shrq	$26, %rax
	andq	$15, %rax
	movq	%rax, 1072(%rsp)
	movq	%rcx, %rax
	shrq	$30, %rax
	andq	$15, %rax
	movq	%rax, 1080(%rsp)
	movq	%rcx, %rax
	shrq	$34, %rax
	andq	$15, %rax
	movq	%rax, 1088(%rsp)
	movq	%rcx, %rax
	shrq	$38, %rax
	andq	$15, %rax
	movq	%rax, 1096(%rsp)
	movq	%rcx, %rax
	shrq	$42, %rax
	andq	$15, %rax
	movq	%rax, 1104(%rsp)
	movq	%rcx, %rax
	shrq	$46, %rax
	andq	$15, %rax
	movq	%rax, 1112(%rsp)
	movq	%rcx, %rax
	shrq	$50, %rax
	andq	$15, %rax
	movq	%rax, 1120(%rsp)
	movq	%rcx, %rax
	shrq	$54, %rax
	andq	$15, %rax
	movq	%rax, 1128(%rsp)
	movq	%rcx, %rax
	shrq	$58, %rax
	andq	$15, %rax
	movq	%rax, 1136(%rsp)
	movq	32(%rsi), %rax
	shrdq	$62, %rax, %rcx
	andq	$15, %rcx
	movq	%rcx, 1144(%rsp)
	movq	%rax, %rcx
	shrq	$2, %rcx
	andq	$15, %rcx
	movq	%rcx, 1152(%rsp)
	movq	%rax, %rcx
	shrq	$6, %rcx
	andq	$15, %rcx
	movq	%rcx, 1160(%rsp)
	movq	%rax, %rcx
	shrq	$10, %rcx
	andq	$15, %rcx
	movq	%rcx, 1168(%rsp)
	movq	%rax, %rcx
	shrq	$14, %rcx
	andq	$15, %rcx
	movq	%rcx, 1176(%rsp)
	movq	%rax, %rcx
	shrq	$18, %rcx
	andq	$15, %rcx
	movq	%rcx, 1184(%rsp)
	movq	%rax, %rcx
	shrq	$22, %rcx
	andq	$15, %rcx
	movq	%rcx, 1192(%rsp)
	movq	%rax, %rcx
	shrq	$26, %rcx
	andq	$15, %rcx
	movq	%rcx, 1200(%rsp)
	movq	%rax, %rcx
	shrq	$30, %rcx
	andq	$15, %rcx
	movq	%rcx, 1208(%rsp)
	movq	%rax, %rcx
	shrq	$34, %rcx
	andq	$15, %rcx
	movq	%rcx, 1216(%rsp)
	movq	%rax, %rcx
	shrq	$38, %rcx
	andq	$15, %rcx
	movq	%rcx, 1224(%rsp)
	movq	%rax, %rcx
	shrq	$42, %rcx
	andq	$15, %rcx
	movq	%rcx, 1232(%rsp)
	movq	%rax, %rcx
	shrq	$46, %rcx
	andq	$15, %rcx
	movq	%rcx, 1240(%rsp)
	movq	%rax, %rcx
	shrq	$50, %rcx
	andq	$15, %rcx
	movq	%rcx, 1248(%rsp)
	movq	%rax, %rcx
	shrq	$54, %rcx
	andq	$15, %rcx
	movq	%rcx, 1256(%rsp)
	movq	%rax, %rcx
	shrq	$58, %rcx
	andq	$15, %rcx
	movq	%rcx, 1264(%rsp)
	movq	40(%rsi), %rcx
	shrdq	$62, %rcx, %rax
	andq	$15, %rax
	movq	%rax, 1272(%rsp)
	movq	%rcx, %rax
	shrq	$2, %rax
	andq	$15, %rax
	movq	%rax, 1280(%rsp)
	movq	%rcx, %rax
	shrq	$6, %rax
	andq	$15, %rax
	movq	%rax, 1288(%rsp)
	movq	%rcx, %rax
	shrq	$10, %rax
	andq	$15, %rax
	movq	%rax, 1296(%rsp)
	movq	%rcx, %rax
	shrq	$14, %rax
	andq	$15, %rax
	movq	%rax, 1304(%rsp)
	movq	%rcx, %rax
	shrq	$18, %rax
	andq	$15, %rax
	movq	%rax, 1312(%rsp)
	movq	%rcx, %rax
	shrq	$22, %rax
	andq	$15, %rax
	movq	%rax, 1320(%rsp)
	movq	%rcx, %rax
	shrq	$26, %rax
	andq	$15, %rax
	movq	%rax, 1328(%rsp)
	movq	%rcx, %rax
	shrq	$30, %rax
	andq	$15, %rax
	movq	%rax, 1336(%rsp)
	movq	%rcx, %rax
	shrq	$34, %rax
	andq	$15, %rax
	movq	%rax, 1344(%rsp)
	movq	%rcx, %rax
	shrq	$38, %rax
	andq	$15, %rax
	movq	%rax, 1352(%rsp)
	movq	%rcx, %rax
	shrq	$42, %rax
	andq	$15, %rax
	movq	%rax, 1360(%rsp)
	movq	%rcx, %rax
	shrq	$46, %rax
	andq	$15, %rax
	movq	%rax, 1368(%rsp)
	movq	%rcx, %rax
	shrq	$50, %rax
	andq	$15, %rax
	movq	%rax, 1376(%rsp)
	movq	%rcx, %rax
	shrq	$54, %rax
	andq	$15, %rax
	movq	%rax, 1384(%rsp)
	movq	%rcx, %rax
	shrq	$58, %rax
	andq	$15, %rax
	movq	%rax, 1392(%rsp)
	movq	48(%rsi), %rax
	shrdq	$62, %rax, %rcx
	andq	$15, %rcx
	movq	%rcx, 1400(%rsp)
	movq	%rax, %rcx
	shrq	$2, %rcx
	andq	$15, %rcx
	movq	%rcx, 1408(%rsp)
	movq	%rax, %rcx
	shrq	$6, %rcx
	andq	$15, %rcx
	movq	%rcx, 1416(%rsp)
	movq	%rax, %rcx
	shrq	$10, %rcx
	andq	$15, %rcx
	movq	%rcx, 1424(%rsp)
	movq	%rax, %rcx
	shrq	$14, %rcx
	andq	$15, %rcx
	movq	%rcx, 1432(%rsp)
	movq	%rax, %rcx
	shrq	$18, %rcx
	andq	$15, %rcx
	movq	%rcx, 1440(%rsp)
	movq	%rax, %rcx
	shrq	$22, %rcx
	andq	$15, %rcx
	movq	%rcx, 1448(%rsp)
	movq	%rax, %rcx
	shrq	$26, %rcx
	andq	$15, %rcx
	movq	%rcx, 1456(%rsp)
	movq	%rax, %rcx
	shrq	$30, %rcx
	andq	$15, %rcx
	movq	%rcx, 1464(%rsp)
	movq	%rax, %rcx
	shrq	$34, %rcx
	andq	$15, %rcx
	movq	%rcx, 1472(%rsp)
	movq	%rax, %rcx
	shrq	$38, %rcx
	andq	$15, %rcx
	movq	%rcx, 1480(%rsp)
	movq	%rax, %rcx
	shrq	$42, %rcx
	andq	$15, %rcx
	movq	%rcx, 1488(%rsp)
	movq	%rax, %rcx
	shrq	$46, %rcx
	andq	$15, %rcx
	movq	%rcx, 1496(%rsp)
	movq	%rax, %rcx
	shrq	$50, %rcx
	andq	$15, %rcx
	movq	%rcx, 1504(%rsp)
	movq	%rax, %rcx
	shrq	$54, %rcx
	andq	$15, %rcx
	movq	%rcx, 1512(%rsp)
	movq	%rax, %rcx
	shrq	$58, %rcx
	andq	$15, %rcx
	movq	%rcx, 1520(%rsp)
	shrq	$62, %rax
	andq	$1, %rax
	movq	%rax, 1528(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_step0):
	vmovdqu64	LS_LOCAL(p448_ifma_constant10)(%rip), %ymm0
	vmovdqu64	%ymm0, 32(%rsp)
	vmovdqu64	LS_LOCAL(p448_ifma_constant11)(%rip), %ymm0
	vmovdqu64	%ymm0, 64(%rsp)
	vmovdqu64	LS_LOCAL(p448_ifma_constant12)(%rip), %ymm0
	vmovdqu64	%ymm0, 96(%rsp)
	vmovdqu64	LS_LOCAL(p448_ifma_constant13)(%rip), %ymm0
	vmovdqu64	%ymm0, 128(%rsp)
	vmovdqu64	LS_LOCAL(p448_ifma_constant14)(%rip), %ymm0
	vmovdqu64	%ymm0, 160(%rsp)
	vmovdqu64	LS_LOCAL(p448_ifma_constant15)(%rip), %ymm0
	vmovdqu64	%ymm0, 192(%rsp)
	vmovdqu64	LS_LOCAL(p448_ifma_constant16)(%rip), %ymm0
	vmovdqu64	%ymm0, 224(%rsp)
	vmovdqu64	LS_LOCAL(p448_ifma_constant17)(%rip), %ymm0
	vmovdqu64	%ymm0, 256(%rsp)
	vmovdqu64	LS_LOCAL(p448_ifma_constant18)(%rip), %ymm0
	vmovdqu64	%ymm0, 288(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_step0_end):
	/* windows 5, 11, and so on */
	movq	$5, 616(%rsp)
	movq	$17, 608(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_loop1):
	call	LS_LOCAL(p448_ifma_scalarmult_base_comb)
	call	LS_LOCAL(p448_ifma_scalarmult_base_add)
	subq	$1, 608(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_loop1)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	/* windows 4, 10, and so on */
	movq	$4, 616(%rsp)
	movq	$17, 608(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_loop2):
	call	LS_LOCAL(p448_ifma_scalarmult_base_comb)
	call	LS_LOCAL(p448_ifma_scalarmult_base_add)
	subq	$1, 608(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_loop2)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	/* windows 3, 9, and so on */
	movq	$3, 616(%rsp)
	movq	$18, 608(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_loop3):
	call	LS_LOCAL(p448_ifma_scalarmult_base_comb)
	call	LS_LOCAL(p448_ifma_scalarmult_base_add)
	subq	$1, 608(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_loop3)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	/* windows 2, 8, and so on */
	movq	$2, 616(%rsp)
	movq	$18, 608(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_loop4):
	call	LS_LOCAL(p448_ifma_scalarmult_base_comb)
	call	LS_LOCAL(p448_ifma_scalarmult_base_add)
	subq	$1, 608(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_loop4)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	/* windows 1, 7, and so on */
	movq	$1, 616(%rsp)
	movq	$18, 608(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_loop5):
	call	LS_LOCAL(p448_ifma_scalarmult_base_comb)
	call	LS_LOCAL(p448_ifma_scalarmult_base_add)
	subq	$1, 608(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_loop5)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_double)
	/* windows 0, 6, and so on */
	movq	$0, 616(%rsp)
	movq	$18, 608(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_loop6):
	call	LS_LOCAL(p448_ifma_scalarmult_base_comb)
	call	LS_LOCAL(p448_ifma_scalarmult_base_add)
	subq	$1, 608(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_loop6)
LS_LOCAL(p448_ifma_scalarmult_base_step3):
	/* Z in words */
	movq	112(%rsp), %rax
	shlq	$36, %rax
	movq	112(%rsp), %rcx
	shrq	$28, %rcx
	movq	176(%rsp), %r8
	shlq	$8, %r8
	movq	176(%rsp), %r9
	shrq	$56, %r9
	movq	240(%rsp), %r10
	shlq	$44, %r10
	addq	%r10, %r9
	movq	240(%rsp), %r10
	shrq	$20, %r10
	movq	304(%rsp), %r11
	shlq	$16, %r11
	movq	304(%rsp), %rsi
	shrq	$48, %rsi
	movq	80(%rsp), %rdi
	shlq	$50, %rdi
	movq	80(%rsp), %rdx
	shrq	$14, %rdx
	movq	144(%rsp), %rbx
	shlq	$22, %rbx
	movq	144(%rsp), %r12
	shrq	$42, %r12
	movq	208(%rsp), %r13
	shlq	$58, %r13
	addq	%r13, %r12
	movq	208(%rsp), %r13
	shrq	$6, %r13
	movq	272(%rsp), %r14
	shlq	$30, %r14
	movq	272(%rsp), %r15
	shrq	$34, %r15
	addq	48(%rsp), %rdi
	adcq	%rdx, %rax
	adcq	%rbx, %rcx
	adcq	%r12, %r8
	adcq	%r13, %r9
	adcq	%r14, %r10
	adcq	%r15, %r11
	adcq	$0, %rsi
	/* z in limbs */
	movq	%rsi, %rdx
	shlq	$32, %rdx
	addq	%rsi, %rdi
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	%rdx, %r8
	adcq	$0, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdx
	shlq	$32, %rdx
	addq	%rsi, %rdi
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	%rdx, %r8
	/* Y in words */
	movq	104(%rsp), %rsi
	shlq	$36, %rsi
	movq	104(%rsp), %rdx
	shrq	$28, %rdx
	movq	168(%rsp), %rbx
	shlq	$8, %rbx
	movq	168(%rsp), %r12
	shrq	$56, %r12
	movq	232(%rsp), %r13
	shlq	$44, %r13
	addq	%r13, %r12
	movq	232(%rsp), %r13
	shrq	$20, %r13
	movq	296(%rsp), %r14
	shlq	$16, %r14
	movq	296(%rsp), %r15
	shrq	$48, %r15
	movq	%r11, 2048(%rsp)
	movq	72(%rsp), %r11
	shlq	$50, %r11
	movq	%r10, 2056(%rsp)
	movq	72(%rsp), %r10
	shrq	$14, %r10
	movq	%r9, 2064(%rsp)
	movq	136(%rsp), %r9
	shlq	$22, %r9
	movq	%r8, 2072(%rsp)
	movq	136(%rsp), %r8
	shrq	$42, %r8
	movq	%rcx, 2080(%rsp)
	movq	200(%rsp), %rcx
	shlq	$58, %rcx
	addq	%rcx, %r8
	movq	200(%rsp), %rcx
	shrq	$6, %rcx
	movq	%rax, 2088(%rsp)
	movq	264(%rsp), %rax
	shlq	$30, %rax
	movq	%rdi, 2096(%rsp)
	movq	264(%rsp), %rdi
	shrq	$34, %rdi
	addq	40(%rsp), %r11
	adcq	%r10, %rsi
	adcq	%r9, %rdx
	adcq	%r8, %rbx
	adcq	%rcx, %r12
	adcq	%rax, %r13
	adcq	%rdi, %r14
	adcq	$0, %r15
	/* y in limbs */
	movq	%r15, %rax
	shlq	$32, %rax
	addq	%r15, %r11
	adcq	$0, %rsi
	adcq	$0, %rdx
	adcq	%rax, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	adcq	$0, %r14
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %rcx
	shlq	$32, %rcx
	addq	%rax, %r11
	adcq	$0, %rsi
	adcq	$0, %rdx
	adcq	%rcx, %rbx
	/* X2 = z + y */
	movq	2096(%rsp), %rax
	addq	%r11, %rax
	movq	2088(%rsp), %rcx
	adcq	%rsi, %rcx
	movq	2080(%rsp), %r8
	adcq	%rdx, %r8
	movq	2072(%rsp), %r9
	adcq	%rbx, %r9
	movq	2064(%rsp), %r10
	adcq	%r12, %r10
	movq	2056(%rsp), %rdi
	adcq	%r13, %rdi
	movq	2048(%rsp), %r15
	adcq	%r14, %r15
	movq	%r14, 2104(%rsp)
	movl	$0x0, %r14d
	adcq	$0, %r14
	movq	%r13, 2112(%rsp)
	movq	%r14, %r13
	shlq	$32, %r13
	addq	%r14, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r13, %r9
	adcq	$0, %r10
	adcq	$0, %rdi
	adcq	$0, %r15
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r13, %r14
	shlq	$32, %r14
	addq	%r13, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r14, %r9
	movq	%rax, 1536(%rsp)
	movq	%rcx, 1544(%rsp)
	movq	%r8, 1552(%rsp)
	movq	%r9, 1560(%rsp)
	movq	%r10, 1568(%rsp)
	movq	%rdi, 1576(%rsp)
	movq	%r15, 1584(%rsp)
	/* Z2 = z - y */
LS_LOCAL(p448_ifma_scalarmult_base_step3_1):
	movq	2096(%rsp), %rax
	subq	%r11, %rax
	movq	2088(%rsp), %rcx
	sbbq	%rsi, %rcx
	movq	2080(%rsp), %r8
	sbbq	%rdx, %r8
	movq	2072(%rsp), %r9
	sbbq	%rbx, %r9
	movq	2064(%rsp), %r10
	sbbq	%r12, %r10
	movq	2056(%rsp), %r11
	sbbq	2112(%rsp), %r11
	movq	2048(%rsp), %rsi
	sbbq	2104(%rsp), %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rdx
	shlq	$32, %rdx
	subq	%rdi, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	%rdx, %r9
	sbbq	$0, %r10
	sbbq	$0, %r11
	sbbq	$0, %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rdx
	shlq	$32, %rdx
	subq	%rdi, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	%rdx, %r9
	movq	%rax, 1592(%rsp)
	movq	%rcx, 1600(%rsp)
	movq	%r8, 1608(%rsp)
	movq	%r9, 1616(%rsp)
	movq	%r10, 1624(%rsp)
	movq	%r11, 1632(%rsp)
	movq	%rsi, 1640(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_step3_end):
LS_LOCAL(p448_ifma_scalarmult_base_step4):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	1592(%rsp), %rax
	subq	$-1, %rax
	movq	1600(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	1608(%rsp), %r8
	sbbq	$-1, %r8
	movq	1616(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	1624(%rsp), %r10
	sbbq	$-1, %r10
	movq	1632(%rsp), %r11
	sbbq	$-1, %r11
	movq	1640(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	1592(%rsp), %rax
	cmovcq	1600(%rsp), %rcx
	cmovcq	1608(%rsp), %r8
	cmovcq	1616(%rsp), %r9
	cmovcq	1624(%rsp), %r10
	cmovcq	1632(%rsp), %r11
	cmovcq	1640(%rsp), %rsi
	movq	%rax, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1792(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_step4_1):
	shrdq	$58, %rcx, %rax
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rax
	movq	%rax, 1800(%rsp)
	shrdq	$52, %r8, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 1808(%rsp)
	shrdq	$46, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r8
	movq	%r8, 1816(%rsp)
	shrdq	$40, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1824(%rsp)
	shrdq	$34, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1832(%rsp)
	shrdq	$28, %rsi, %r11
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r11
	movq	%r11, 1840(%rsp)
	shrq	$22, %rsi
	movq	%rsi, 1848(%rsp)
	movq	$-1, 1648(%rsp)
	movq	$0x400000000000000, %rax
	movq	%rax, 1664(%rsp)
	movq	$0, 1672(%rsp)
	movq	$0, 1680(%rsp)
	movq	%rax, 1688(%rsp)
	movq	$0x3ffffffffffffff, %rax
	movq	%rax, 1728(%rsp)
	movq	%rax, 1736(%rsp)
	movq	%rax, 1744(%rsp)
	movq	$0x3fbffffffffffff, %rcx
	movq	%rcx, 1752(%rsp)
	movq	%rax, 1760(%rsp)
	movq	%rax, 1768(%rsp)
	movq	%rax, 1776(%rsp)
	movq	$0x3ffffffffff, %rax
	movq	%rax, 1784(%rsp)
	movq	$0, 1856(%rsp)
	movq	$0, 1864(%rsp)
	movq	$0, 1872(%rsp)
	movq	$0, 1880(%rsp)
	movq	$0, 1888(%rsp)
	movq	$0, 1896(%rsp)
	movq	$0, 1904(%rsp)
	movq	$0, 1912(%rsp)
	movq	$1, 1920(%rsp)
	movq	$0, 1928(%rsp)
	movq	$0, 1936(%rsp)
	movq	$0, 1944(%rsp)
	movq	$0, 1952(%rsp)
	movq	$0, 1960(%rsp)
	movq	$0, 1968(%rsp)
	movq	$0, 1976(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_step4_end):
	movq	$17, 1984(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_loop7):
	call	LS_LOCAL(p448_ifma_scalarmult_base_divsteps)
	subq	$1, 1984(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_loop7)
	call	LS_LOCAL(p448_ifma_scalarmult_base_last_update)
LS_LOCAL(p448_ifma_scalarmult_base_step7):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	1912(%rsp), %rax
	addq	LS_LOCAL(p448_ifma_constant72)(%rip), %rax
	movq	1864(%rsp), %rcx
	shlq	$58, %rcx
	movq	1856(%rsp), %r8
	addq	%rcx, %r8
	movq	1864(%rsp), %r9
	shrq	$6, %r9
	movq	1872(%rsp), %r10
	shlq	$52, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	1872(%rsp), %rsi
	shrq	$12, %rsi
	movq	1880(%rsp), %rdi
	shlq	$46, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	1880(%rsp), %rbx
	shrq	$18, %rbx
	movq	1888(%rsp), %r12
	shlq	$40, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	movq	1888(%rsp), %r14
	shrq	$24, %r14
	movq	1896(%rsp), %r15
	shlq	$34, %r15
	movq	%rax, 2048(%rsp)
	movq	%r14, %rax
	addq	%r15, %rax
	movq	%r14, 2056(%rsp)
	movq	1896(%rsp), %r14
	shrq	$30, %r14
	movq	%r15, 2064(%rsp)
	movq	1904(%rsp), %r15
	shlq	$28, %r15
	movq	%rbx, 2072(%rsp)
	movq	%r14, %rbx
	addq	%r15, %rbx
	movq	%r14, 2080(%rsp)
	movq	1904(%rsp), %r14
	shrq	$36, %r14
	movq	%r15, 2088(%rsp)
	movq	2048(%rsp), %r15
	shlq	$22, %r15
	movq	%r12, 2096(%rsp)
	movq	%r14, %r12
	addq	%r15, %r12
	movq	%r14, 2104(%rsp)
	movq	2048(%rsp), %r14
	shrq	$42, %r14
	addq	$-21, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p448_ifma_constant73)(%rip), %r13
	adcq	$-1, %rax
	adcq	$-1, %rbx
	adcq	$-1, %r12
	movq	%r12, 2048(%rsp)
	movq	%r14, %r12
	adcq	$0, %r12
	addq	1856(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	movq	2072(%rsp), %r10
	addq	2096(%rsp), %r10
	movq	2056(%rsp), %rdi
	addq	2064(%rsp), %rdi
	movq	%r12, 2056(%rsp)
	movq	2080(%rsp), %r12
	addq	2088(%rsp), %r12
	addq	2104(%rsp), %r15
	movq	%rbx, 2064(%rsp)
	movq	$0xffffffffffffffeb, %rbx
	subq	%rcx, %rbx
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0xffffffeaffffffff, %rsi
	sbbq	%r10, %rsi
	movq	$0xffffffffffffffff, %r10
	sbbq	%rdi, %r10
	movq	$0xffffffffffffffff, %rdi
	sbbq	%r12, %rdi
	movq	$0xffffffffffffffff, %r12
	sbbq	%r15, %r12
	movl	$0x28, %r15d
	sbbq	%r14, %r15
	movq	1784(%rsp), %r14
	shrq	$63, %r14
	btq	$0, %r14
	cmovcq	%rbx, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%r10, %rax
	movq	2064(%rsp), %rcx
	cmovcq	%rdi, %rcx
	movq	2048(%rsp), %r9
	cmovcq	%r12, %r9
	movq	2056(%rsp), %r10
	cmovcq	%r15, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
LS_LOCAL(p448_ifma_scalarmult_base_step7_1):
	addq	%r10, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	%rsi, %r13
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	$0, %r9
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r8, %rsi
	subq	$-1, %rsi
	movq	%r11, %rdi
	sbbq	$-1, %rdi
	movq	%rdx, %rbx
	sbbq	$-1, %rbx
	movq	%r13, %r12
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r12
	movq	%rax, %r14
	sbbq	$-1, %r14
	movq	%rcx, %r15
	sbbq	$-1, %r15
	movq	%rcx, 2048(%rsp)
	movq	%r9, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %r10
	cmovcq	%r8, %rsi
	cmovcq	%r11, %rdi
	cmovcq	%rdx, %rbx
	cmovcq	%r13, %r12
	cmovcq	%rax, %r14
	cmovcq	2048(%rsp), %r15
	cmovcq	%r9, %rcx
	/* inverse in limbs */
	movq	%rsi, 1592(%rsp)
	movq	%rdi, 1600(%rsp)
	movq	%rbx, 1608(%rsp)
	movq	%r12, 1616(%rsp)
	movq	%r14, 1624(%rsp)
	movq	%r15, 1632(%rsp)
	movq	%rcx, 1640(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_step7_end):
LS_LOCAL(p448_ifma_scalarmult_base_step8):
	/* x = X2 * Z2 */
	movq	1536(%rsp), %rdx
	mulxq	1600(%rsp), %rax, %rcx
	mulxq	1592(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1608(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1616(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	1624(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	1632(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	1640(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	1544(%rsp), %rdx
	mulxq	1600(%rsp), %rdi, %r12
	mulxq	1592(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	1608(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r8, 2048(%rsp)
	mulxq	1616(%rsp), %r12, %r8
	adcq	%r15, %r12
	movq	%rbx, 2056(%rsp)
	mulxq	1624(%rsp), %r15, %rbx
	adcq	%r8, %r15
	movq	%rsi, 2064(%rsp)
	mulxq	1632(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	movq	%r8, 2072(%rsp)
	mulxq	1640(%rsp), %rbx, %r8
	adcq	%rsi, %rbx
	adcq	$0, %r8
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	movq	2064(%rsp), %rsi
	adcq	2072(%rsp), %rsi
	adcq	2056(%rsp), %rbx
	adcq	$0, %r8
	movq	1552(%rsp), %rdx
	mulxq	1600(%rsp), %rdi, %r12
	mulxq	1592(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	1608(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rax, 2056(%rsp)
	mulxq	1616(%rsp), %r12, %rax
	adcq	%r15, %r12
	movq	%r8, 2064(%rsp)
	mulxq	1624(%rsp), %r15, %r8
	adcq	%rax, %r15
	movq	%rbx, 2072(%rsp)
	mulxq	1632(%rsp), %rax, %rbx
	adcq	%r8, %rax
	movq	%rax, 2080(%rsp)
	mulxq	1640(%rsp), %r8, %rax
	adcq	%rbx, %r8
	adcq	$0, %rax
	addq	%r13, %r9
	adcq	%rdi, %rcx
	adcq	%r14, %r10
	adcq	%r12, %r11
	adcq	%r15, %rsi
	movq	2072(%rsp), %rdi
	adcq	2080(%rsp), %rdi
	adcq	2064(%rsp), %r8
	adcq	$0, %rax
	movq	1560(%rsp), %rdx
	mulxq	1600(%rsp), %rbx, %r12
	mulxq	1592(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1608(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r9, 2064(%rsp)
	mulxq	1616(%rsp), %r12, %r9
	adcq	%r15, %r12
	movq	%rax, 2072(%rsp)
	mulxq	1624(%rsp), %r15, %rax
	adcq	%r9, %r15
	movq	%r8, 2080(%rsp)
	mulxq	1632(%rsp), %r9, %r8
	adcq	%rax, %r9
	movq	%r9, 2088(%rsp)
	mulxq	1640(%rsp), %rax, %r9
	adcq	%r8, %rax
	adcq	$0, %r9
	addq	%r13, %rcx
	adcq	%rbx, %r10
	adcq	%r14, %r11
	adcq	%r12, %rsi
	adcq	%r15, %rdi
	movq	2080(%rsp), %r8
	adcq	2088(%rsp), %r8
	adcq	2072(%rsp), %rax
	adcq	$0, %r9
	movq	1568(%rsp), %rdx
	mulxq	1600(%rsp), %rbx, %r12
	mulxq	1592(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1608(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rcx, 2072(%rsp)
	mulxq	1616(%rsp), %r12, %rcx
	adcq	%r15, %r12
	movq	%r9, 2080(%rsp)
	mulxq	1624(%rsp), %r15, %r9
	adcq	%rcx, %r15
	movq	%rax, 2088(%rsp)
	mulxq	1632(%rsp), %rcx, %rax
	adcq	%r9, %rcx
	movq	%rcx, 2096(%rsp)
	mulxq	1640(%rsp), %r9, %rcx
	adcq	%rax, %r9
	adcq	$0, %rcx
	addq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rsi
	adcq	%r12, %rdi
	adcq	%r15, %r8
	movq	2088(%rsp), %rax
	adcq	2096(%rsp), %rax
	adcq	2080(%rsp), %r9
	adcq	$0, %rcx
	movq	1576(%rsp), %rdx
	mulxq	1600(%rsp), %rbx, %r12
	mulxq	1592(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1608(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r10, 2080(%rsp)
	mulxq	1616(%rsp), %r12, %r10
	adcq	%r15, %r12
	movq	%rcx, 2088(%rsp)
	mulxq	1624(%rsp), %r15, %rcx
	adcq	%r10, %r15
	movq	%r9, 2096(%rsp)
	mulxq	1632(%rsp), %r10, %r9
	adcq	%rcx, %r10
	movq	%r10, 2104(%rsp)
	mulxq	1640(%rsp), %rcx, %r10
	adcq	%r9, %rcx
	adcq	$0, %r10
	addq	%r13, %r11
	adcq	%rbx, %rsi
	adcq	%r14, %rdi
	adcq	%r12, %r8
	adcq	%r15, %rax
	movq	2096(%rsp), %r9
	adcq	2104(%rsp), %r9
	adcq	2088(%rsp), %rcx
	adcq	$0, %r10
	movq	1584(%rsp), %rdx
	mulxq	1600(%rsp), %rbx, %r12
	mulxq	1592(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1608(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r11, 2088(%rsp)
	mulxq	1616(%rsp), %r12, %r11
	adcq	%r15, %r12
	movq	%r10, 2096(%rsp)
	mulxq	1624(%rsp), %r15, %r10
	adcq	%r11, %r15
	movq	%rcx, 2104(%rsp)
	mulxq	1632(%rsp), %r11, %rcx
	adcq	%r10, %r11
	movq	%r11, 2112(%rsp)
	mulxq	1640(%rsp), %r10, %r11
	adcq	%rcx, %r10
	adcq	$0, %r11
	addq	%r13, %rsi
	adcq	%rbx, %rdi
	adcq	%r14, %r8
	adcq	%r12, %rax
	adcq	%r15, %r9
	movq	2104(%rsp), %rcx
	adcq	2112(%rsp), %rcx
	adcq	2096(%rsp), %r10
	adcq	$0, %r11
	movq	2048(%rsp), %rbx
	addq	%rdi, %rbx
	movq	2056(%rsp), %r12
	adcq	%r8, %r12
	movq	2064(%rsp), %r13
	adcq	%rax, %r13
	movq	2072(%rsp), %r14
	adcq	%r9, %r14
	movq	2080(%rsp), %r15
	adcq	%rcx, %r15
	movq	%rax, 2048(%rsp)
	movq	2088(%rsp), %rax
	adcq	%r10, %rax
	adcq	%r11, %rsi
	movq	%r8, 2056(%rsp)
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%rdi, 2064(%rsp)
	movq	%r9, %rdi
	andq	LS_LOCAL(p448_ifma_constant74)(%rip), %rdi
	addq	%rdi, %r14
	adcq	%rcx, %r15
	adcq	%r10, %rax
	adcq	%r11, %rsi
	adcq	$0, %r8
	movq	%r9, %rdi
	shrdq	$32, %rcx, %rdi
	shrdq	$32, %r10, %rcx
	shrdq	$32, %r11, %r10
	movq	%r8, 2072(%rsp)
	movq	2064(%rsp), %r8
	shrdq	$32, %r8, %r11
	movq	%rsi, 2080(%rsp)
	movq	2056(%rsp), %rsi
	shrdq	$32, %rsi, %r8
	movq	%rax, 2064(%rsp)
	movq	2048(%rsp), %rax
	shrdq	$32, %rax, %rsi
	shrdq	$32, %r9, %rax
	addq	%rdi, %rbx
	adcq	%rcx, %r12
	adcq	%r10, %r13
	adcq	%r11, %r14
	adcq	%r8, %r15
	adcq	2064(%rsp), %rsi
	adcq	2080(%rsp), %rax
	movq	2072(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	adcq	%r8, %r14
	adcq	$0, %r15
	adcq	$0, %rsi
	adcq	$0, %rax
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	adcq	%r8, %r14
	movq	%rbx, 1992(%rsp)
	movq	%r12, 2000(%rsp)
	movq	%r13, 2008(%rsp)
	movq	%r14, 2016(%rsp)
	movq	%r15, 2024(%rsp)
	movq	%rsi, 2032(%rsp)
	movq	%rax, 2040(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_step8_end):
LS_LOCAL(p448_ifma_scalarmult_base_step9):
	/* out = the least residue of X2 / Z2 */
	movq	1992(%rsp), %rax
	subq	$-1, %rax
	movq	2000(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	2008(%rsp), %r8
	sbbq	$-1, %r8
	movq	2016(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	2024(%rsp), %r10
	sbbq	$-1, %r10
	movq	2032(%rsp), %r11
	sbbq	$-1, %r11
	movq	2040(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	1992(%rsp), %rax
	cmovcq	2000(%rsp), %rcx
	cmovcq	2008(%rsp), %r8
	cmovcq	2016(%rsp), %r9
	cmovcq	2024(%rsp), %r10
	cmovcq	2032(%rsp), %r11
	cmovcq	2040(%rsp), %rsi
	movq	0(%rsp), %rdi
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rsi, 48(%rdi)
LS_LOCAL(p448_ifma_scalarmult_base_step9_end):
	lfence
	vldmxcsr	2360(%rsp)
	/* wipe the frame and the scratch registers */
	xorl	%edx, %edx
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	vpxor	%ymm5, %ymm5, %ymm5
	vpxor	%ymm6, %ymm6, %ymm6
	vpxor	%ymm7, %ymm7, %ymm7
	vpxor	%ymm8, %ymm8, %ymm8
	vpxor	%ymm9, %ymm9, %ymm9
	vpxor	%ymm10, %ymm10, %ymm10
	vpxor	%ymm11, %ymm11, %ymm11
	vpxor	%ymm12, %ymm12, %ymm12
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm15, %ymm15, %ymm15
	vpxorq	%ymm16, %ymm16, %ymm16
	vpxorq	%ymm17, %ymm17, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpxorq	%ymm19, %ymm19, %ymm19
	vpxorq	%ymm20, %ymm20, %ymm20
	vpxorq	%ymm21, %ymm21, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpxorq	%ymm24, %ymm24, %ymm24
	vpxorq	%ymm25, %ymm25, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	vpxorq	%ymm28, %ymm28, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpxorq	%ymm30, %ymm30, %ymm30
	vpxorq	%ymm31, %ymm31, %ymm31
	kmovw	%edx, %k1
	kmovw	%edx, %k2
	kmovw	%edx, %k3
	kmovw	%edx, %k4
	kmovw	%edx, %k5
	movq	$2304, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_wipe)
	movq	%rdx, %rax
	movq	%rdx, %rcx
	movq	%rdx, %r8
	movq	%rdx, %r9
	movq	%rdx, %r10
	movq	%rdx, %r11
	movq	%rdx, %rsi
	movq	%rdx, %rdi
	vzeroupper
	leaq	-40(%rbp), %rsp
	popq	%r15
	LS_POPPED(%r15, 48)
	popq	%r14
	LS_POPPED(%r14, 40)
	popq	%r13
	LS_POPPED(%r13, 32)
	popq	%r12
	LS_POPPED(%r12, 24)
	popq	%rbx
	LS_POPPED(%rbx, 16)
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_comb):
	/* this window's digit */
	imulq	$6, 616(%rsp), %rax
	addq	624(%rsp), %rax
	movq	648(%rsp,%rax,8), %rax
	cmpq	$8, %rax
	sbbq	%rcx, %rcx
	xorq	%rcx, %rax
	andq	$7, %rax
	leaq	LS_LOCAL(p448_ifma_constant19)(%rip), %r8
	imulq	$2304, 616(%rsp), %r9
	leaq	(%r8,%r9), %r8
	/* the table's entry for this window */
	movq	%rax, 632(%rsp)
	movq	%rcx, 640(%rsp)
	vpbroadcastq	632(%rsp), %ymm0
	vpbroadcastq	640(%rsp), %ymm1
	vpsubq	LS_LOCAL(p448_ifma_constant20)(%rip){1to4}, %ymm0, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vpandq	1728(%r8), %ymm2, %ymm3
	vpxorq	2016(%r8), %ymm3, %ymm3
	vpandq	1760(%r8), %ymm2, %ymm4
	vpxorq	2048(%r8), %ymm4, %ymm4
	vpandq	1792(%r8), %ymm2, %ymm5
	vpxorq	2080(%r8), %ymm5, %ymm5
	vpandq	1824(%r8), %ymm2, %ymm6
	vpxorq	2112(%r8), %ymm6, %ymm6
	vpandq	1856(%r8), %ymm2, %ymm7
	vpxorq	2144(%r8), %ymm7, %ymm7
	vpandq	1888(%r8), %ymm2, %ymm8
	vpxorq	2176(%r8), %ymm8, %ymm8
	vpandq	1920(%r8), %ymm2, %ymm9
	vpxorq	2208(%r8), %ymm9, %ymm9
	vpandq	1952(%r8), %ymm2, %ymm10
	vpxorq	2240(%r8), %ymm10, %ymm10
	vpandq	1984(%r8), %ymm2, %ymm2
	vpxorq	2272(%r8), %ymm2, %ymm2
	vpsubq	LS_LOCAL(p448_ifma_constant21)(%rip){1to4}, %ymm0, %ymm11
	vpsrad	$31, %ymm11, %ymm11
	vpandq	1440(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm3, %ymm3
	vpandq	1472(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm4, %ymm4
	vpandq	1504(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm5, %ymm5
	vpandq	1536(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm6, %ymm6
	vpandq	1568(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm7, %ymm7
	vpandq	1600(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm8, %ymm8
	vpandq	1632(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm9, %ymm9
	vpandq	1664(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm10, %ymm10
	vpandq	1696(%r8), %ymm11, %ymm11
	vpxorq	%ymm11, %ymm2, %ymm2
	vpsubq	LS_LOCAL(p448_ifma_constant22)(%rip){1to4}, %ymm0, %ymm11
	vpsrad	$31, %ymm11, %ymm11
	vpandq	1152(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm3, %ymm3
	vpandq	1184(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm4, %ymm4
	vpandq	1216(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm5, %ymm5
	vpandq	1248(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm6, %ymm6
	vpandq	1280(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm7, %ymm7
	vpandq	1312(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm8, %ymm8
	vpandq	1344(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm9, %ymm9
	vpandq	1376(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm10, %ymm10
	vpandq	1408(%r8), %ymm11, %ymm11
	vpxorq	%ymm11, %ymm2, %ymm2
	vpsubq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm0, %ymm11
	vpsrad	$31, %ymm11, %ymm11
	vpandq	864(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm3, %ymm3
	vpandq	896(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm4, %ymm4
	vpandq	928(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm5, %ymm5
	vpandq	960(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm6, %ymm6
	vpandq	992(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm7, %ymm7
	vpandq	1024(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm8, %ymm8
	vpandq	1056(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm9, %ymm9
	vpandq	1088(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm10, %ymm10
	vpandq	1120(%r8), %ymm11, %ymm11
	vpxorq	%ymm11, %ymm2, %ymm2
	vpsubq	LS_LOCAL(p448_ifma_constant23)(%rip){1to4}, %ymm0, %ymm11
	vpsrad	$31, %ymm11, %ymm11
	vpandq	576(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm3, %ymm3
	vpandq	608(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm4, %ymm4
	vpandq	640(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm5, %ymm5
	vpandq	672(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm6, %ymm6
	vpandq	704(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm7, %ymm7
	vpandq	736(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm8, %ymm8
	vpandq	768(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm9, %ymm9
	vpandq	800(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm10, %ymm10
	vpandq	832(%r8), %ymm11, %ymm11
	vpxorq	%ymm11, %ymm2, %ymm2
	vpsubq	LS_LOCAL(p448_ifma_constant24)(%rip){1to4}, %ymm0, %ymm11
	vpsrad	$31, %ymm11, %ymm11
	vpandq	288(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm3, %ymm3
	vpandq	320(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm4, %ymm4
	vpandq	352(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm5, %ymm5
	vpandq	384(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm6, %ymm6
	vpandq	416(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm7, %ymm7
	vpandq	448(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm8, %ymm8
	vpandq	480(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm9, %ymm9
	vpandq	512(%r8), %ymm11, %ymm12
	vpxorq	%ymm12, %ymm10, %ymm10
	vpandq	544(%r8), %ymm11, %ymm11
	vpxorq	%ymm11, %ymm2, %ymm2
	vpsubq	LS_LOCAL(p448_ifma_constant25)(%rip){1to4}, %ymm0, %ymm0
	vpsrad	$31, %ymm0, %ymm0
	vpandq	0(%r8), %ymm0, %ymm11
	vpxorq	%ymm11, %ymm3, %ymm3
	vpandq	32(%r8), %ymm0, %ymm11
	vpxorq	%ymm11, %ymm4, %ymm4
	vpandq	64(%r8), %ymm0, %ymm11
	vpxorq	%ymm11, %ymm5, %ymm5
	vpandq	96(%r8), %ymm0, %ymm11
	vpxorq	%ymm11, %ymm6, %ymm6
	vpandq	128(%r8), %ymm0, %ymm11
	vpxorq	%ymm11, %ymm7, %ymm7
	vpandq	160(%r8), %ymm0, %ymm11
	vpxorq	%ymm11, %ymm8, %ymm8
	vpandq	192(%r8), %ymm0, %ymm11
	vpxorq	%ymm11, %ymm9, %ymm9
	vpandq	224(%r8), %ymm0, %ymm11
	vpxorq	%ymm11, %ymm10, %ymm10
	vpandq	256(%r8), %ymm0, %ymm0
	vpxorq	%ymm0, %ymm2, %ymm0
	vpermq	$0xe1, %ymm3, %ymm2
	vmovdqu64	LS_LOCAL(p448_ifma_constant26)(%rip), %ymm11
	vmovdqu64	LS_LOCAL(p448_ifma_constant26)(%rip), %ymm12
	kmovw	LS_LOCAL(p448_ifma_constant23)(%rip), %k1
	vpaddq	%ymm12, %ymm2, %ymm11{%k1}
	kmovw	LS_LOCAL(p448_ifma_constant7)(%rip), %k2
	vpsubq	%ymm2, %ymm11, %ymm11{%k2}
	vpxorq	%ymm11, %ymm3, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm3, %ymm2
	vmovdqu64	%ymm2, 328(%rsp)
	vpermq	$0xe1, %ymm4, %ymm2
	vmovdqu64	%ymm12, %ymm3
	vpaddq	%ymm12, %ymm2, %ymm3{%k1}
	vpsubq	%ymm2, %ymm3, %ymm3{%k2}
	vpxorq	%ymm3, %ymm4, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm4, %ymm2
	vmovdqu64	%ymm2, 360(%rsp)
	vpermq	$0xe1, %ymm5, %ymm2
	vmovdqu64	%ymm12, %ymm3
	vpaddq	%ymm12, %ymm2, %ymm3{%k1}
	vpsubq	%ymm2, %ymm3, %ymm3{%k2}
	vpxorq	%ymm3, %ymm5, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm5, %ymm2
	vmovdqu64	%ymm2, 392(%rsp)
	vpermq	$0xe1, %ymm6, %ymm2
	vmovdqu64	%ymm12, %ymm3
	vpaddq	%ymm12, %ymm2, %ymm3{%k1}
	vpsubq	%ymm2, %ymm3, %ymm3{%k2}
	vpxorq	%ymm3, %ymm6, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm6, %ymm2
	vmovdqu64	%ymm2, 424(%rsp)
	vpermq	$0xe1, %ymm7, %ymm2
	vmovdqu64	LS_LOCAL(p448_ifma_constant27)(%rip), %ymm3
	vpaddq	LS_LOCAL(p448_ifma_constant27)(%rip), %ymm2, %ymm3{%k1}
	vpsubq	%ymm2, %ymm3, %ymm3{%k2}
	vpxorq	%ymm3, %ymm7, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm7, %ymm2
	vmovdqu64	%ymm2, 456(%rsp)
	vpermq	$0xe1, %ymm8, %ymm2
	vmovdqu64	%ymm12, %ymm3
	vpaddq	%ymm12, %ymm2, %ymm3{%k1}
	vpsubq	%ymm2, %ymm3, %ymm3{%k2}
	vpxorq	%ymm3, %ymm8, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm8, %ymm2
	vmovdqu64	%ymm2, 488(%rsp)
	vpermq	$0xe1, %ymm9, %ymm2
	vmovdqu64	%ymm12, %ymm3
	vpaddq	%ymm12, %ymm2, %ymm3{%k1}
	vpsubq	%ymm2, %ymm3, %ymm3{%k2}
	vpxorq	%ymm3, %ymm9, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm9, %ymm2
	vmovdqu64	%ymm2, 520(%rsp)
	vpermq	$0xe1, %ymm10, %ymm2
	vpaddq	%ymm12, %ymm2, %ymm12{%k1}
	vpsubq	%ymm2, %ymm12, %ymm12{%k2}
	vpxorq	%ymm12, %ymm10, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm10, %ymm2
	vmovdqu64	%ymm2, 552(%rsp)
	vpermq	$0xe1, %ymm0, %ymm2
	vmovdqu64	LS_LOCAL(p448_ifma_constant28)(%rip), %ymm3
	vpaddq	LS_LOCAL(p448_ifma_constant28)(%rip), %ymm2, %ymm3{%k1}
	vpsubq	%ymm2, %ymm3, %ymm3{%k2}
	vpxorq	%ymm3, %ymm0, %ymm2
	vpandq	%ymm2, %ymm1, %ymm1
	vpxorq	%ymm1, %ymm0, %ymm0
	vmovdqu64	%ymm0, 584(%rsp)
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_add):
LS_LOCAL(p448_ifma_scalarmult_base_step1):
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	72(%rsp), %ymm0
	vpshufd	$0x4e, %ymm0, %ymm1
	vpbroadcastq	LS_LOCAL(p448_ifma_constant29)(%rip), %ymm2
	kmovw	LS_LOCAL(p448_ifma_constant25)(%rip), %k1
	vpsubq	%ymm0, %ymm2, %ymm0{%k1}
	kmovw	LS_LOCAL(p448_ifma_constant23)(%rip), %k2
	vpaddq	%ymm0, %ymm1, %ymm1{%k2}
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %ymm0
	vpandq	%ymm0, %ymm1, %ymm2
	vmovdqu64	40(%rsp), %ymm3
	vpshufd	$0x4e, %ymm3, %ymm4
	vpbroadcastq	LS_LOCAL(p448_ifma_constant30)(%rip), %ymm5
	vpsubq	%ymm3, %ymm5, %ymm3{%k1}
	vpaddq	%ymm3, %ymm4, %ymm4{%k2}
	vpsrlq	$50, %ymm4, %ymm3
	vpaddq	%ymm3, %ymm2, %ymm2
	vmovdqu64	104(%rsp), %ymm3
	vpshufd	$0x4e, %ymm3, %ymm5
	vpbroadcastq	LS_LOCAL(p448_ifma_constant31)(%rip), %ymm6
	vpsubq	%ymm3, %ymm6, %ymm3{%k1}
	vpaddq	%ymm3, %ymm5, %ymm5{%k2}
	vpandq	%ymm5, %ymm0, %ymm3
	vpsrlq	$50, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm3, %ymm1
	vmovdqu64	136(%rsp), %ymm3
	vpshufd	$0x4e, %ymm3, %ymm6
	vpbroadcastq	LS_LOCAL(p448_ifma_constant32)(%rip), %ymm7
	vpsubq	%ymm3, %ymm7, %ymm3{%k1}
	vpaddq	%ymm3, %ymm6, %ymm6{%k2}
	vpandq	%ymm6, %ymm0, %ymm3
	vpsrlq	$50, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm3, %ymm3
	vmovdqu64	168(%rsp), %ymm5
	vpshufd	$0x4e, %ymm5, %ymm7
	vpbroadcastq	LS_LOCAL(p448_ifma_constant33)(%rip), %ymm8
	vpsubq	%ymm5, %ymm8, %ymm5{%k1}
	vpaddq	%ymm5, %ymm7, %ymm7{%k2}
	vpandq	%ymm7, %ymm0, %ymm5
	vpsrlq	$50, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu64	200(%rsp), %ymm6
	vpshufd	$0x4e, %ymm6, %ymm8
	vpbroadcastq	LS_LOCAL(p448_ifma_constant34)(%rip), %ymm9
	vpsubq	%ymm6, %ymm9, %ymm6{%k1}
	vpaddq	%ymm6, %ymm8, %ymm8{%k2}
	vpandq	%ymm8, %ymm0, %ymm6
	vpsrlq	$50, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vmovdqu64	232(%rsp), %ymm7
	vpshufd	$0x4e, %ymm7, %ymm9
	vpbroadcastq	LS_LOCAL(p448_ifma_constant35)(%rip), %ymm10
	vpsubq	%ymm7, %ymm10, %ymm7{%k1}
	vpaddq	%ymm7, %ymm9, %ymm9{%k2}
	vpandq	%ymm9, %ymm0, %ymm7
	vpsrlq	$50, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vmovdqu64	264(%rsp), %ymm8
	vpshufd	$0x4e, %ymm8, %ymm10
	vpbroadcastq	LS_LOCAL(p448_ifma_constant36)(%rip), %ymm11
	vpsubq	%ymm8, %ymm11, %ymm8{%k1}
	vpaddq	%ymm8, %ymm10, %ymm10{%k2}
	vpandq	%ymm0, %ymm10, %ymm8
	vpsrlq	$50, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu64	296(%rsp), %ymm9
	vpshufd	$0x4e, %ymm9, %ymm11
	vpbroadcastq	LS_LOCAL(p448_ifma_constant37)(%rip), %ymm12
	vpsubq	%ymm9, %ymm12, %ymm9{%k1}
	vpaddq	%ymm9, %ymm11, %ymm11{%k2}
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to4}, %ymm11, %ymm9
	vpsrlq	$50, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpsrlq	$48, %ymm11, %ymm10
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to4}, %ymm10, %ymm5
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpxorq	%ymm11, %ymm11, %ymm11
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	584(%rsp), %ymm12
	kmovw	LS_LOCAL(p448_ifma_constant39)(%rip), %k1
	vpblendmd	LS_LOCAL(p448_ifma_constant38)(%rip), %ymm12, %ymm12{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm5, %ymm12, %ymm11
	vpxorq	%ymm13, %ymm13, %ymm13
	vpmadd52luq	%ymm12, %ymm6, %ymm13
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52huq	%ymm6, %ymm12, %ymm14
	vpxorq	%ymm15, %ymm15, %ymm15
	vpmadd52luq	%ymm12, %ymm7, %ymm15
	vpxorq	%ymm16, %ymm16, %ymm16
	vpmadd52huq	%ymm7, %ymm12, %ymm16
	vpxorq	%ymm17, %ymm17, %ymm17
	vpmadd52luq	%ymm12, %ymm8, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52huq	%ymm8, %ymm12, %ymm18
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52luq	%ymm12, %ymm9, %ymm19
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52huq	%ymm12, %ymm9, %ymm20
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	552(%rsp), %ymm21
	vpbroadcastq	LS_LOCAL(p448_ifma_constant40)(%rip), %ymm22
	vpblendmd	%ymm22, %ymm21, %ymm21{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm6, %ymm21, %ymm11
	vpmadd52luq	%ymm21, %ymm7, %ymm13
	vpmadd52huq	%ymm7, %ymm21, %ymm14
	vpmadd52luq	%ymm21, %ymm8, %ymm15
	vpmadd52huq	%ymm8, %ymm21, %ymm16
	vpmadd52luq	%ymm21, %ymm9, %ymm17
	vpmadd52huq	%ymm21, %ymm9, %ymm18
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %ymm23
	vpmadd52luq	%ymm23, %ymm18, %ymm19
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	520(%rsp), %ymm18
	vpblendmd	%ymm22, %ymm18, %ymm18{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm7, %ymm18, %ymm11
	vpmadd52luq	%ymm18, %ymm8, %ymm13
	vpmadd52huq	%ymm8, %ymm18, %ymm14
	vpmadd52luq	%ymm18, %ymm9, %ymm15
	vpmadd52huq	%ymm18, %ymm9, %ymm16
	vpmadd52luq	%ymm16, %ymm23, %ymm17
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	488(%rsp), %ymm16
	vpblendmd	%ymm22, %ymm16, %ymm16{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm8, %ymm16, %ymm11
	vpmadd52luq	%ymm16, %ymm9, %ymm13
	vpmadd52huq	%ymm16, %ymm9, %ymm14
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	456(%rsp), %ymm24
	vpblendmd	%ymm22, %ymm24, %ymm24{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm9, %ymm24, %ymm11
	vpsllq	$2, %ymm20, %ymm20
	vpsllq	$2, %ymm14, %ymm14
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm20, %ymm11
	vpsllq	$2, %ymm11, %ymm11
	vpaddq	%ymm13, %ymm11, %ymm11
	vpxorq	%ymm13, %ymm13, %ymm13
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vpandq	%ymm4, %ymm0, %ymm4
	vpaddq	%ymm10, %ymm4, %ymm4
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm4, %ymm12, %ymm13
	vpxorq	%ymm10, %ymm10, %ymm10
	vpmadd52luq	%ymm12, %ymm2, %ymm10
	vpxorq	%ymm15, %ymm15, %ymm15
	vpmadd52huq	%ymm2, %ymm12, %ymm15
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52luq	%ymm12, %ymm1, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52huq	%ymm1, %ymm12, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52luq	%ymm12, %ymm3, %ymm27
	vpxorq	%ymm28, %ymm28, %ymm28
	vpmadd52huq	%ymm3, %ymm12, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52luq	%ymm12, %ymm5, %ymm29
	vpmadd52huq	%ymm2, %ymm21, %ymm13
	vpmadd52luq	%ymm21, %ymm1, %ymm10
	vpmadd52huq	%ymm1, %ymm21, %ymm15
	vpmadd52luq	%ymm21, %ymm3, %ymm25
	vpmadd52huq	%ymm3, %ymm21, %ymm26
	vpmadd52luq	%ymm21, %ymm5, %ymm27
	vpmadd52huq	%ymm5, %ymm21, %ymm28
	vpmadd52luq	%ymm21, %ymm6, %ymm29
	vpmadd52huq	%ymm1, %ymm18, %ymm13
	vpmadd52luq	%ymm18, %ymm3, %ymm10
	vpmadd52huq	%ymm3, %ymm18, %ymm15
	vpmadd52luq	%ymm18, %ymm5, %ymm25
	vpmadd52huq	%ymm5, %ymm18, %ymm26
	vpmadd52luq	%ymm18, %ymm6, %ymm27
	vpmadd52huq	%ymm6, %ymm18, %ymm28
	vpmadd52luq	%ymm18, %ymm7, %ymm29
	vpmadd52huq	%ymm3, %ymm16, %ymm13
	vpmadd52luq	%ymm16, %ymm5, %ymm10
	vpmadd52huq	%ymm5, %ymm16, %ymm15
	vpmadd52luq	%ymm16, %ymm6, %ymm25
	vpmadd52huq	%ymm6, %ymm16, %ymm26
	vpmadd52luq	%ymm16, %ymm7, %ymm27
	vpmadd52huq	%ymm7, %ymm16, %ymm28
	vpmadd52luq	%ymm16, %ymm8, %ymm29
	vpmadd52huq	%ymm5, %ymm24, %ymm13
	vpmadd52luq	%ymm24, %ymm6, %ymm10
	vpmadd52huq	%ymm6, %ymm24, %ymm15
	vpmadd52luq	%ymm24, %ymm7, %ymm25
	vpmadd52huq	%ymm7, %ymm24, %ymm26
	vpmadd52luq	%ymm24, %ymm8, %ymm27
	vpmadd52huq	%ymm8, %ymm24, %ymm28
	vpmadd52luq	%ymm24, %ymm9, %ymm29
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	424(%rsp), %ymm30
	vpblendmd	%ymm22, %ymm30, %ymm30{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm6, %ymm30, %ymm13
	vpmadd52luq	%ymm30, %ymm7, %ymm10
	vpmadd52huq	%ymm7, %ymm30, %ymm15
	vpmadd52luq	%ymm30, %ymm8, %ymm25
	vpmadd52huq	%ymm8, %ymm30, %ymm26
	vpmadd52luq	%ymm30, %ymm9, %ymm27
	vpmadd52huq	%ymm30, %ymm9, %ymm28
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm20, %ymm29
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	392(%rsp), %ymm31
	vpblendmd	%ymm22, %ymm31, %ymm31{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm7, %ymm31, %ymm13
	vpmadd52luq	%ymm31, %ymm8, %ymm10
	vpmadd52huq	%ymm8, %ymm31, %ymm15
	vpmadd52luq	%ymm31, %ymm9, %ymm25
	vpmadd52huq	%ymm31, %ymm9, %ymm26
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm19, %ymm27
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm19, %ymm28
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	360(%rsp), %ymm0
	vpblendmd	%ymm22, %ymm0, %ymm0{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm8, %ymm0, %ymm13
	vpmadd52luq	%ymm0, %ymm9, %ymm10
	vpmadd52huq	%ymm0, %ymm9, %ymm15
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm17, %ymm25
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm17, %ymm26
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	328(%rsp), %ymm22
	vpblendmd	LS_LOCAL(p448_ifma_constant41)(%rip), %ymm22, %ymm22{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm9, %ymm22, %ymm13
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm14, %ymm10
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm14, %ymm15
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm11, %ymm13
	vpsllq	$2, %ymm28, %ymm28
	vpaddq	%ymm29, %ymm28, %ymm28
	vpsrlq	$52, %ymm19, %ymm29
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to4}, %ymm29, %ymm28
	vpsllq	$2, %ymm26, %ymm26
	vpaddq	%ymm27, %ymm26, %ymm26
	vpsrlq	$52, %ymm17, %ymm27
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to4}, %ymm27, %ymm26
	vpsllq	$2, %ymm15, %ymm15
	vpaddq	%ymm25, %ymm15, %ymm15
	vpsrlq	$52, %ymm14, %ymm25
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm27
	vpmadd52luq	%ymm27, %ymm25, %ymm15
	vpsllq	$2, %ymm13, %ymm13
	vpaddq	%ymm10, %ymm13, %ymm10
	vpsrlq	$52, %ymm11, %ymm13
	vpmadd52luq	%ymm13, %ymm27, %ymm10
	vpxorq	%ymm13, %ymm13, %ymm13
	vpmadd52luq	%ymm22, %ymm4, %ymm13
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm22, %ymm4, %ymm25
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52luq	%ymm0, %ymm4, %ymm29
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm0, %ymm4, %ymm27
	vmovdqu64	%ymm20, 2056(%rsp)
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52luq	%ymm31, %ymm4, %ymm20
	vmovdqu64	%ymm19, 2088(%rsp)
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52huq	%ymm31, %ymm4, %ymm19
	vmovdqu64	%ymm17, 2120(%rsp)
	vpxorq	%ymm17, %ymm17, %ymm17
	vpmadd52luq	%ymm30, %ymm4, %ymm17
	vmovdqu64	%ymm14, 2152(%rsp)
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52huq	%ymm30, %ymm4, %ymm14
	vmovdqu64	%ymm9, 2184(%rsp)
	vpxorq	%ymm9, %ymm9, %ymm9
	vpmadd52luq	%ymm24, %ymm4, %ymm9
	vpmadd52luq	%ymm22, %ymm2, %ymm29
	vpmadd52huq	%ymm22, %ymm2, %ymm27
	vpmadd52luq	%ymm0, %ymm2, %ymm20
	vpmadd52huq	%ymm0, %ymm2, %ymm19
	vpmadd52luq	%ymm31, %ymm2, %ymm17
	vpmadd52huq	%ymm31, %ymm2, %ymm14
	vpmadd52luq	%ymm30, %ymm2, %ymm9
	vpmadd52luq	%ymm22, %ymm1, %ymm20
	vpmadd52huq	%ymm22, %ymm1, %ymm19
	vpmadd52luq	%ymm0, %ymm1, %ymm17
	vpmadd52huq	%ymm0, %ymm1, %ymm14
	vpmadd52luq	%ymm31, %ymm1, %ymm9
	vpmadd52luq	%ymm22, %ymm3, %ymm17
	vpmadd52huq	%ymm22, %ymm3, %ymm14
	vpmadd52luq	%ymm0, %ymm3, %ymm9
	vpmadd52luq	%ymm22, %ymm5, %ymm9
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm10, %ymm9
	vmovdqu64	%ymm8, 2216(%rsp)
	vpsllq	$2, %ymm10, %ymm8
	vpaddq	%ymm13, %ymm8, %ymm8
	vpsllq	$2, %ymm15, %ymm13
	vpaddq	%ymm29, %ymm13, %ymm13
	vpmadd52luq	%ymm25, %ymm23, %ymm13
	vpsllq	$2, %ymm27, %ymm25
	vpsllq	$2, %ymm26, %ymm27
	vpaddq	%ymm25, %ymm27, %ymm25
	vpaddq	%ymm20, %ymm25, %ymm20
	vpsllq	$2, %ymm19, %ymm19
	vpsllq	$2, %ymm28, %ymm25
	vpaddq	%ymm19, %ymm25, %ymm19
	vpaddq	%ymm17, %ymm19, %ymm17
	vpsllq	$2, %ymm14, %ymm14
	vpsllq	$2, %ymm11, %ymm19
	vpaddq	%ymm14, %ymm19, %ymm14
	vpaddq	%ymm9, %ymm14, %ymm9
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52huq	%ymm24, %ymm4, %ymm14
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52luq	%ymm16, %ymm4, %ymm19
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm16, %ymm4, %ymm25
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52luq	%ymm18, %ymm4, %ymm27
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm18, %ymm4, %ymm29
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52luq	%ymm21, %ymm4, %ymm23
	vmovdqu64	%ymm9, 2248(%rsp)
	vpxorq	%ymm9, %ymm9, %ymm9
	vpmadd52huq	%ymm21, %ymm4, %ymm9
	vmovdqu64	%ymm17, 2280(%rsp)
	vpxorq	%ymm17, %ymm17, %ymm17
LS_LOCAL(p448_ifma_scalarmult_base_step1_1):
	vpmadd52luq	%ymm12, %ymm4, %ymm17
	vpmadd52luq	%ymm21, %ymm2, %ymm17
	vpmadd52huq	%ymm30, %ymm2, %ymm14
	vpmadd52luq	%ymm24, %ymm2, %ymm19
	vpmadd52huq	%ymm24, %ymm2, %ymm25
	vpmadd52luq	%ymm16, %ymm2, %ymm27
	vpmadd52huq	%ymm16, %ymm2, %ymm29
	vpmadd52luq	%ymm18, %ymm2, %ymm23
	vpmadd52huq	%ymm2, %ymm18, %ymm9
	vpmadd52luq	%ymm18, %ymm1, %ymm17
	vpmadd52huq	%ymm31, %ymm1, %ymm14
	vpmadd52luq	%ymm30, %ymm1, %ymm19
	vpmadd52huq	%ymm30, %ymm1, %ymm25
	vpmadd52luq	%ymm24, %ymm1, %ymm27
	vpmadd52huq	%ymm24, %ymm1, %ymm29
	vpmadd52luq	%ymm16, %ymm1, %ymm23
	vpmadd52huq	%ymm1, %ymm16, %ymm9
	vpmadd52luq	%ymm16, %ymm3, %ymm17
	vpmadd52huq	%ymm0, %ymm3, %ymm14
	vpmadd52luq	%ymm31, %ymm3, %ymm19
	vpmadd52huq	%ymm31, %ymm3, %ymm25
	vpmadd52luq	%ymm30, %ymm3, %ymm27
	vpmadd52huq	%ymm30, %ymm3, %ymm29
	vpmadd52luq	%ymm24, %ymm3, %ymm23
	vpmadd52huq	%ymm3, %ymm24, %ymm9
	vpmadd52luq	%ymm24, %ymm5, %ymm17
	vpmadd52huq	%ymm22, %ymm5, %ymm14
	vpmadd52luq	%ymm0, %ymm5, %ymm19
	vpmadd52huq	%ymm0, %ymm5, %ymm25
	vpmadd52luq	%ymm31, %ymm5, %ymm27
	vpmadd52huq	%ymm31, %ymm5, %ymm29
	vpmadd52luq	%ymm30, %ymm5, %ymm23
	vpmadd52huq	%ymm5, %ymm30, %ymm9
	vpmadd52luq	%ymm30, %ymm6, %ymm17
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %ymm1
	vpmadd52huq	%ymm1, %ymm10, %ymm14
	vpmadd52luq	%ymm22, %ymm6, %ymm19
	vpmadd52huq	%ymm22, %ymm6, %ymm25
	vpmadd52luq	%ymm0, %ymm6, %ymm27
	vpmadd52huq	%ymm0, %ymm6, %ymm29
	vpmadd52luq	%ymm31, %ymm6, %ymm23
	vpmadd52huq	%ymm6, %ymm31, %ymm9
	vpmadd52luq	%ymm31, %ymm7, %ymm17
	vpmadd52luq	%ymm1, %ymm15, %ymm19
	vpmadd52huq	%ymm15, %ymm1, %ymm25
	vpmadd52luq	%ymm22, %ymm7, %ymm27
	vpmadd52huq	%ymm22, %ymm7, %ymm29
	vpmadd52luq	%ymm0, %ymm7, %ymm23
	vpmadd52huq	%ymm7, %ymm0, %ymm9
	vmovdqu64	2216(%rsp), %ymm2
	vpmadd52luq	%ymm2, %ymm0, %ymm17
	vpmadd52luq	2184(%rsp), %ymm22, %ymm17
	vpmadd52luq	%ymm11, %ymm1, %ymm17
	vpmadd52luq	%ymm1, %ymm26, %ymm27
	vpmadd52huq	%ymm26, %ymm1, %ymm29
	vpmadd52luq	%ymm22, %ymm2, %ymm23
	vpmadd52huq	%ymm22, %ymm2, %ymm9
	vpmadd52luq	%ymm1, %ymm28, %ymm23
	vpmadd52huq	%ymm1, %ymm28, %ymm9
	vpsllq	$2, %ymm14, %ymm0
	vpsllq	$2, 2152(%rsp), %ymm2
	vpaddq	%ymm0, %ymm2, %ymm0
	vpaddq	%ymm19, %ymm0, %ymm0
	vpsrlq	$52, %ymm10, %ymm2
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm3
	vpmadd52luq	%ymm3, %ymm2, %ymm0
	vpsllq	$2, %ymm25, %ymm2
	vpsllq	$2, 2120(%rsp), %ymm4
	vpaddq	%ymm2, %ymm4, %ymm2
	vpaddq	%ymm27, %ymm2, %ymm2
	vpsrlq	$52, %ymm15, %ymm4
	vpmadd52luq	%ymm4, %ymm3, %ymm2
	vpsllq	$2, %ymm29, %ymm4
	vpsllq	$2, 2088(%rsp), %ymm5
	vpaddq	%ymm4, %ymm5, %ymm4
	vpaddq	%ymm23, %ymm4, %ymm4
	vpsrlq	$52, %ymm26, %ymm5
	vpmadd52luq	%ymm5, %ymm3, %ymm4
	vpsllq	$2, %ymm9, %ymm5
	vpaddq	%ymm17, %ymm5, %ymm5
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %ymm6
	vpmadd52luq	2056(%rsp), %ymm6, %ymm5
	vpsrlq	$52, %ymm28, %ymm7
	vpmadd52luq	%ymm7, %ymm3, %ymm5
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm8, %ymm7
	vpbroadcastq	LS_LOCAL(p448_ifma_constant42)(%rip), %ymm9
	kmovw	LS_LOCAL(p448_ifma_constant22)(%rip), %k1
	vpsubq	%ymm8, %ymm9, %ymm8{%k1}
	vpaddq	%ymm8, %ymm7, %ymm7
	vpshufd	$0x4e, %ymm13, %ymm8
	vpbroadcastq	LS_LOCAL(p448_ifma_constant43)(%rip), %ymm9
	vpsubq	%ymm13, %ymm9, %ymm13{%k1}
	vpaddq	%ymm13, %ymm8, %ymm8
	vpshufd	$0x4e, %ymm20, %ymm9
	vpbroadcastq	LS_LOCAL(p448_ifma_constant44)(%rip), %ymm10
	vpsubq	%ymm20, %ymm10, %ymm20{%k1}
	vpaddq	%ymm20, %ymm9, %ymm9
	vmovdqu64	2280(%rsp), %ymm10
	vpshufd	$0x4e, %ymm10, %ymm11
	vpbroadcastq	LS_LOCAL(p448_ifma_constant45)(%rip), %ymm12
	vpsubq	%ymm10, %ymm12, %ymm10{%k1}
	vpaddq	%ymm10, %ymm11, %ymm10
	vmovdqu64	2248(%rsp), %ymm11
	vpshufd	$0x4e, %ymm11, %ymm12
	vpbroadcastq	LS_LOCAL(p448_ifma_constant46)(%rip), %ymm13
	vpsubq	%ymm11, %ymm13, %ymm11{%k1}
	vpaddq	%ymm11, %ymm12, %ymm11
	vpshufd	$0x4e, %ymm0, %ymm12
LS_LOCAL(p448_ifma_scalarmult_base_step1_2):
	vpbroadcastq	LS_LOCAL(p448_ifma_constant47)(%rip), %ymm13
	vpsubq	%ymm0, %ymm13, %ymm0{%k1}
	vpaddq	%ymm0, %ymm12, %ymm0
	vpshufd	$0x4e, %ymm2, %ymm12
	vpbroadcastq	LS_LOCAL(p448_ifma_constant48)(%rip), %ymm13
	vpsubq	%ymm2, %ymm13, %ymm2{%k1}
	vpaddq	%ymm2, %ymm12, %ymm2
	vpshufd	$0x4e, %ymm4, %ymm12
	vpbroadcastq	LS_LOCAL(p448_ifma_constant49)(%rip), %ymm13
	vpsubq	%ymm4, %ymm13, %ymm4{%k1}
	vpaddq	%ymm4, %ymm12, %ymm4
	vpshufd	$0x4e, %ymm5, %ymm12
	vpbroadcastq	LS_LOCAL(p448_ifma_constant50)(%rip), %ymm13
	vpsubq	%ymm5, %ymm13, %ymm5{%k1}
	vpaddq	%ymm5, %ymm12, %ymm5
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %ymm12
	vpandq	%ymm12, %ymm8, %ymm13
	vpsrlq	$50, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpandq	%ymm9, %ymm12, %ymm14
	vpsrlq	$50, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm14, %ymm8
	vpandq	%ymm10, %ymm12, %ymm14
	vpsrlq	$50, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpandq	%ymm11, %ymm12, %ymm14
	vpsrlq	$50, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm14, %ymm10
	vpandq	%ymm0, %ymm12, %ymm14
	vpsrlq	$50, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm14, %ymm11
	vpandq	%ymm2, %ymm12, %ymm14
	vpsrlq	$50, %ymm0, %ymm0
	vpaddq	%ymm0, %ymm14, %ymm0
	vpandq	%ymm12, %ymm4, %ymm14
	vpsrlq	$50, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm14, %ymm2
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to4}, %ymm5, %ymm14
	vpsrlq	$50, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm14, %ymm4
	vpsrlq	$48, %ymm5, %ymm5
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to4}, %ymm5, %ymm10
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpxorq	%ymm14, %ymm14, %ymm14
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm10, %ymm15
	vpermq	$0x76, %ymm4, %ymm16
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm15, %ymm16, %ymm14
	vpxorq	%ymm17, %ymm17, %ymm17
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm11, %ymm18
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm16, %ymm18, %ymm17
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52huq	%ymm18, %ymm16, %ymm19
	vpxorq	%ymm20, %ymm20, %ymm20
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm0, %ymm21
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm16, %ymm21, %ymm20
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52huq	%ymm21, %ymm16, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm2, %ymm24
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm16, %ymm24, %ymm23
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm24, %ymm16, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LS_LOCAL(p448_ifma_scalarmult_base_step1_3):
	vpermq	$0x2c, %ymm4, %ymm4
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm16, %ymm4, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm16, %ymm4, %ymm27
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm2, %ymm2
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm18, %ymm2, %ymm14
	vpmadd52luq	%ymm2, %ymm21, %ymm17
	vpmadd52huq	%ymm21, %ymm2, %ymm19
	vpmadd52luq	%ymm2, %ymm24, %ymm20
	vpmadd52huq	%ymm24, %ymm2, %ymm22
	vpmadd52luq	%ymm2, %ymm4, %ymm23
	vpmadd52huq	%ymm2, %ymm4, %ymm25
	vpmadd52luq	%ymm25, %ymm6, %ymm26
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm0, %ymm0
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm21, %ymm0, %ymm14
	vpmadd52luq	%ymm0, %ymm24, %ymm17
	vpmadd52huq	%ymm24, %ymm0, %ymm19
	vpmadd52luq	%ymm0, %ymm4, %ymm20
	vpmadd52huq	%ymm0, %ymm4, %ymm22
	vpmadd52luq	%ymm22, %ymm6, %ymm23
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm11, %ymm11
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm24, %ymm11, %ymm14
	vpmadd52luq	%ymm11, %ymm4, %ymm17
	vpmadd52huq	%ymm11, %ymm4, %ymm19
	vpmadd52luq	%ymm19, %ymm6, %ymm20
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm10, %ymm10
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm4, %ymm10, %ymm14
	vpsllq	$2, %ymm27, %ymm19
	vpmadd52huq	%ymm1, %ymm19, %ymm14
	vpmadd52luq	%ymm14, %ymm6, %ymm17
	vpxorq	%ymm14, %ymm14, %ymm14
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpandq	%ymm12, %ymm7, %ymm7
	vpaddq	%ymm5, %ymm7, %ymm5
	vpermq	$0x2c, %ymm5, %ymm7
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm7, %ymm16, %ymm14
	vpxorq	%ymm12, %ymm12, %ymm12
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm13, %ymm22
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm16, %ymm22, %ymm12
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm22, %ymm16, %ymm25
	vpxorq	%ymm27, %ymm27, %ymm27
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm8, %ymm28
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm16, %ymm28, %ymm27
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm28, %ymm16, %ymm29
	vpxorq	%ymm30, %ymm30, %ymm30
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm9, %ymm31
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm16, %ymm31, %ymm30
	vpxorq	%ymm6, %ymm6, %ymm6
	vpmadd52huq	%ymm31, %ymm16, %ymm6
	vpxorq	%ymm3, %ymm3, %ymm3
	vpmadd52luq	%ymm16, %ymm15, %ymm3
	vpmadd52huq	%ymm22, %ymm2, %ymm14
	vpmadd52luq	%ymm2, %ymm28, %ymm12
	vpmadd52huq	%ymm28, %ymm2, %ymm25
	vpmadd52luq	%ymm2, %ymm31, %ymm27
	vpmadd52huq	%ymm31, %ymm2, %ymm29
	vpmadd52luq	%ymm2, %ymm15, %ymm30
	vpmadd52huq	%ymm15, %ymm2, %ymm6
	vpmadd52luq	%ymm2, %ymm18, %ymm3
	vpmadd52huq	%ymm28, %ymm0, %ymm14
	vpmadd52luq	%ymm0, %ymm31, %ymm12
	vpmadd52huq	%ymm31, %ymm0, %ymm25
	vpmadd52luq	%ymm0, %ymm15, %ymm27
	vpmadd52huq	%ymm15, %ymm0, %ymm29
	vpmadd52luq	%ymm0, %ymm18, %ymm30
	vpmadd52huq	%ymm18, %ymm0, %ymm6
	vpmadd52luq	%ymm0, %ymm21, %ymm3
	vpmadd52huq	%ymm31, %ymm11, %ymm14
	vpmadd52luq	%ymm11, %ymm15, %ymm12
	vpmadd52huq	%ymm15, %ymm11, %ymm25
	vpmadd52luq	%ymm11, %ymm18, %ymm27
	vpmadd52huq	%ymm18, %ymm11, %ymm29
	vpmadd52luq	%ymm11, %ymm21, %ymm30
	vpmadd52huq	%ymm21, %ymm11, %ymm6
	vpmadd52luq	%ymm11, %ymm24, %ymm3
	vpmadd52huq	%ymm15, %ymm10, %ymm14
	vpmadd52luq	%ymm10, %ymm18, %ymm12
	vpmadd52huq	%ymm18, %ymm10, %ymm25
	vpmadd52luq	%ymm10, %ymm21, %ymm27
	vpmadd52huq	%ymm21, %ymm10, %ymm29
	vpmadd52luq	%ymm10, %ymm24, %ymm30
	vpmadd52huq	%ymm24, %ymm10, %ymm6
	vpmadd52luq	%ymm10, %ymm4, %ymm3
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm9, %ymm9
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm18, %ymm9, %ymm14
	vpmadd52luq	%ymm9, %ymm21, %ymm12
	vpmadd52huq	%ymm21, %ymm9, %ymm25
	vpmadd52luq	%ymm9, %ymm24, %ymm27
	vpmadd52huq	%ymm24, %ymm9, %ymm29
	vpmadd52luq	%ymm9, %ymm4, %ymm30
	vpmadd52huq	%ymm9, %ymm4, %ymm6
	vpmadd52luq	%ymm19, %ymm1, %ymm3
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm8, %ymm8
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm21, %ymm8, %ymm14
	vpmadd52luq	%ymm8, %ymm24, %ymm12
	vpmadd52huq	%ymm24, %ymm8, %ymm25
	vpmadd52luq	%ymm8, %ymm4, %ymm27
	vpmadd52huq	%ymm8, %ymm4, %ymm29
	vpmadd52luq	%ymm1, %ymm26, %ymm30
	vpmadd52huq	%ymm26, %ymm1, %ymm6
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm13, %ymm13
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm24, %ymm13, %ymm14
	vpmadd52luq	%ymm13, %ymm4, %ymm12
	vpmadd52huq	%ymm13, %ymm4, %ymm25
	vpmadd52luq	%ymm1, %ymm23, %ymm27
	vpmadd52huq	%ymm23, %ymm1, %ymm29
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LS_LOCAL(p448_ifma_scalarmult_base_step1_4):
	vpermq	$0x76, %ymm5, %ymm5
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm4, %ymm5, %ymm14
	vpmadd52luq	%ymm1, %ymm20, %ymm12
	vpmadd52huq	%ymm20, %ymm1, %ymm25
	vpmadd52huq	%ymm1, %ymm17, %ymm14
	vpsllq	$2, %ymm6, %ymm6
	vpaddq	%ymm3, %ymm6, %ymm3
	vpsrlq	$52, %ymm26, %ymm6
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to4}, %ymm6, %ymm3
	vpsllq	$2, %ymm29, %ymm6
	vpaddq	%ymm30, %ymm6, %ymm6
	vpsrlq	$52, %ymm23, %ymm29
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to4}, %ymm29, %ymm6
	vpsllq	$2, %ymm25, %ymm25
	vpaddq	%ymm27, %ymm25, %ymm25
	vpsrlq	$52, %ymm20, %ymm27
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm29
	vpmadd52luq	%ymm29, %ymm27, %ymm25
	vpsllq	$2, %ymm14, %ymm14
	vpaddq	%ymm12, %ymm14, %ymm12
	vpsrlq	$52, %ymm17, %ymm14
	vpmadd52luq	%ymm14, %ymm29, %ymm12
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52luq	%ymm5, %ymm7, %ymm14
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm5, %ymm7, %ymm27
	vpxorq	%ymm30, %ymm30, %ymm30
	vpmadd52luq	%ymm13, %ymm7, %ymm30
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm13, %ymm7, %ymm29
	vmovdqu64	%ymm19, 2056(%rsp)
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52luq	%ymm8, %ymm7, %ymm19
	vmovdqu64	%ymm26, 2088(%rsp)
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52huq	%ymm8, %ymm7, %ymm26
	vmovdqu64	%ymm23, 2120(%rsp)
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52luq	%ymm9, %ymm7, %ymm23
	vmovdqu64	%ymm20, 2152(%rsp)
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52huq	%ymm9, %ymm7, %ymm20
	vmovdqu64	%ymm4, 2184(%rsp)
	vpxorq	%ymm4, %ymm4, %ymm4
	vpmadd52luq	%ymm10, %ymm7, %ymm4
	vpmadd52luq	%ymm5, %ymm22, %ymm30
	vpmadd52huq	%ymm5, %ymm22, %ymm29
	vpmadd52luq	%ymm13, %ymm22, %ymm19
	vpmadd52huq	%ymm13, %ymm22, %ymm26
	vpmadd52luq	%ymm8, %ymm22, %ymm23
	vpmadd52huq	%ymm8, %ymm22, %ymm20
	vpmadd52luq	%ymm9, %ymm22, %ymm4
	vpmadd52luq	%ymm5, %ymm28, %ymm19
	vpmadd52huq	%ymm5, %ymm28, %ymm26
	vpmadd52luq	%ymm13, %ymm28, %ymm23
	vpmadd52huq	%ymm13, %ymm28, %ymm20
	vpmadd52luq	%ymm8, %ymm28, %ymm4
	vpmadd52luq	%ymm5, %ymm31, %ymm23
	vpmadd52huq	%ymm5, %ymm31, %ymm20
	vpmadd52luq	%ymm13, %ymm31, %ymm4
	vpmadd52luq	%ymm5, %ymm15, %ymm4
	vpmadd52luq	%ymm1, %ymm12, %ymm4
	vpsllq	$2, %ymm12, %ymm1
	vpaddq	%ymm14, %ymm1, %ymm1
	vpsllq	$2, %ymm25, %ymm14
	vpaddq	%ymm30, %ymm14, %ymm14
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm27, %ymm14
	vpsllq	$2, %ymm6, %ymm27
	vpaddq	%ymm19, %ymm27, %ymm19
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %ymm27
	vpmadd52luq	%ymm27, %ymm29, %ymm19
	vpsllq	$2, %ymm3, %ymm29
	vpaddq	%ymm23, %ymm29, %ymm23
	vpmadd52luq	%ymm26, %ymm27, %ymm23
	vpsllq	$2, %ymm20, %ymm20
	vpsllq	$2, %ymm17, %ymm26
	vpaddq	%ymm20, %ymm26, %ymm20
	vpaddq	%ymm4, %ymm20, %ymm4
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52huq	%ymm10, %ymm7, %ymm20
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52luq	%ymm11, %ymm7, %ymm26
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm11, %ymm7, %ymm29
	vpxorq	%ymm30, %ymm30, %ymm30
	vpmadd52luq	%ymm0, %ymm7, %ymm30
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm0, %ymm7, %ymm27
	vmovdqu64	%ymm4, 2216(%rsp)
	vpxorq	%ymm4, %ymm4, %ymm4
	vpmadd52luq	%ymm2, %ymm7, %ymm4
	vmovdqu64	%ymm23, 2248(%rsp)
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52huq	%ymm2, %ymm7, %ymm23
	vmovdqu64	%ymm19, 2280(%rsp)
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52luq	%ymm16, %ymm7, %ymm19
	vpmadd52luq	%ymm2, %ymm22, %ymm19
	vpmadd52huq	%ymm9, %ymm22, %ymm20
	vpmadd52luq	%ymm10, %ymm22, %ymm26
	vpmadd52huq	%ymm10, %ymm22, %ymm29
	vpmadd52luq	%ymm11, %ymm22, %ymm30
	vpmadd52huq	%ymm11, %ymm22, %ymm27
	vpmadd52luq	%ymm0, %ymm22, %ymm4
	vpmadd52huq	%ymm22, %ymm0, %ymm23
	vpmadd52luq	%ymm0, %ymm28, %ymm19
	vpmadd52huq	%ymm8, %ymm28, %ymm20
	vpmadd52luq	%ymm9, %ymm28, %ymm26
	vpmadd52huq	%ymm9, %ymm28, %ymm29
	vpmadd52luq	%ymm10, %ymm28, %ymm30
	vpmadd52huq	%ymm10, %ymm28, %ymm27
	vpmadd52luq	%ymm11, %ymm28, %ymm4
	vpmadd52huq	%ymm28, %ymm11, %ymm23
	vpmadd52luq	%ymm11, %ymm31, %ymm19
	vpmadd52huq	%ymm13, %ymm31, %ymm20
	vpmadd52luq	%ymm8, %ymm31, %ymm26
	vpmadd52huq	%ymm8, %ymm31, %ymm29
	vpmadd52luq	%ymm9, %ymm31, %ymm30
	vpmadd52huq	%ymm9, %ymm31, %ymm27
	vpmadd52luq	%ymm10, %ymm31, %ymm4
	vpmadd52huq	%ymm31, %ymm10, %ymm23
	vpmadd52luq	%ymm10, %ymm15, %ymm19
	vpmadd52huq	%ymm5, %ymm15, %ymm20
	vpmadd52luq	%ymm13, %ymm15, %ymm26
	vpmadd52huq	%ymm13, %ymm15, %ymm29
	vpmadd52luq	%ymm8, %ymm15, %ymm30
	vpmadd52huq	%ymm8, %ymm15, %ymm27
	vpmadd52luq	%ymm9, %ymm15, %ymm4
	vpmadd52huq	%ymm15, %ymm9, %ymm23
	vpmadd52luq	%ymm9, %ymm18, %ymm19
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %ymm0
	vpmadd52huq	%ymm0, %ymm12, %ymm20
	vpmadd52luq	%ymm5, %ymm18, %ymm26
	vpmadd52huq	%ymm5, %ymm18, %ymm29
	vpmadd52luq	%ymm13, %ymm18, %ymm30
	vpmadd52huq	%ymm13, %ymm18, %ymm27
	vpmadd52luq	%ymm8, %ymm18, %ymm4
	vpmadd52huq	%ymm18, %ymm8, %ymm23
	vpmadd52luq	%ymm8, %ymm21, %ymm19
	vpmadd52luq	%ymm0, %ymm25, %ymm26
	vpmadd52huq	%ymm25, %ymm0, %ymm29
	vpmadd52luq	%ymm5, %ymm21, %ymm30
	vpmadd52huq	%ymm5, %ymm21, %ymm27
	vpmadd52luq	%ymm13, %ymm21, %ymm4
	vpmadd52huq	%ymm21, %ymm13, %ymm23
	vpmadd52luq	%ymm13, %ymm24, %ymm19
	vpmadd52luq	2184(%rsp), %ymm5, %ymm19
	vpmadd52luq	%ymm17, %ymm0, %ymm19
	vpmadd52luq	%ymm0, %ymm6, %ymm30
	vpmadd52huq	%ymm6, %ymm0, %ymm27
	vpmadd52luq	%ymm5, %ymm24, %ymm4
	vpmadd52huq	%ymm5, %ymm24, %ymm23
	vpmadd52luq	%ymm0, %ymm3, %ymm4
	vpmadd52huq	%ymm0, %ymm3, %ymm23
	vpsllq	$2, %ymm20, %ymm0
	vpsllq	$2, 2152(%rsp), %ymm2
	vpaddq	%ymm0, %ymm2, %ymm0
	vpaddq	%ymm26, %ymm0, %ymm0
	vpsrlq	$52, %ymm12, %ymm2
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm5
	vpmadd52luq	%ymm5, %ymm2, %ymm0
	vpsllq	$2, %ymm29, %ymm2
	vpsllq	$2, 2120(%rsp), %ymm7
	vpaddq	%ymm2, %ymm7, %ymm2
	vpaddq	%ymm30, %ymm2, %ymm2
	vpsrlq	$52, %ymm25, %ymm7
	vpmadd52luq	%ymm7, %ymm5, %ymm2
	vpsllq	$2, %ymm27, %ymm7
	vpsllq	$2, 2088(%rsp), %ymm8
	vpaddq	%ymm7, %ymm8, %ymm7
	vpaddq	%ymm4, %ymm7, %ymm4
	vpsrlq	$52, %ymm6, %ymm6
	vpmadd52luq	%ymm6, %ymm5, %ymm4
	vpsllq	$2, %ymm23, %ymm6
	vpaddq	%ymm19, %ymm6, %ymm6
	vmovdqu64	2056(%rsp), %ymm7
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm7, %ymm6
	vpsrlq	$52, %ymm3, %ymm3
	vpmadd52luq	%ymm5, %ymm3, %ymm6
	vmovdqu64	%ymm1, 40(%rsp)
	vmovdqu64	%ymm14, 72(%rsp)
	vmovdqu64	2280(%rsp), %ymm1
	vmovdqu64	%ymm1, 104(%rsp)
	vmovdqu64	2248(%rsp), %ymm1
	vmovdqu64	%ymm1, 136(%rsp)
	vmovdqu64	2216(%rsp), %ymm1
	vmovdqu64	%ymm1, 168(%rsp)
	vmovdqu64	%ymm0, 200(%rsp)
	vmovdqu64	%ymm2, 232(%rsp)
	vmovdqu64	%ymm4, 264(%rsp)
	vmovdqu64	%ymm6, 296(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_step1_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_double):
LS_LOCAL(p448_ifma_scalarmult_base_step2):
	vpermq	$0x24, 72(%rsp), %ymm0
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %ymm1
	vpandq	%ymm1, %ymm0, %ymm2
	vpermq	$0x24, 40(%rsp), %ymm3
	vpsrlq	$50, %ymm3, %ymm4
	vpaddq	%ymm4, %ymm2, %ymm2
	vpermq	$0x24, 104(%rsp), %ymm4
	vpandq	%ymm4, %ymm1, %ymm5
	vpsrlq	$50, %ymm0, %ymm0
	vpaddq	%ymm0, %ymm5, %ymm0
	vpermq	$0x24, 136(%rsp), %ymm5
	vpandq	%ymm5, %ymm1, %ymm6
	vpsrlq	$50, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm6, %ymm4
	vpermq	$0x24, 168(%rsp), %ymm6
	vpandq	%ymm6, %ymm1, %ymm7
	vpsrlq	$50, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpermq	$0x24, 200(%rsp), %ymm7
	vpandq	%ymm7, %ymm1, %ymm8
	vpsrlq	$50, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpermq	$0x24, 232(%rsp), %ymm8
	vpandq	%ymm8, %ymm1, %ymm9
	vpsrlq	$50, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpermq	$0x24, 264(%rsp), %ymm9
	vpandq	%ymm1, %ymm9, %ymm10
	vpsrlq	$50, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm10, %ymm8
	vpermq	$0x24, 296(%rsp), %ymm10
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to4}, %ymm10, %ymm11
	vpsrlq	$50, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpsrlq	$48, %ymm10, %ymm10
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to4}, %ymm10, %ymm5
	vpermq	$0x64, 72(%rsp), %ymm11
	vpandq	%ymm11, %ymm1, %ymm12
	vpermq	$0x64, 40(%rsp), %ymm13
	vpsrlq	$50, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpermq	$0x64, 104(%rsp), %ymm14
	vpandq	%ymm14, %ymm1, %ymm15
	vpsrlq	$50, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm15, %ymm11
	vpermq	$0x64, 136(%rsp), %ymm15
	vpandq	%ymm15, %ymm1, %ymm16
	vpsrlq	$50, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm16, %ymm14
	vpermq	$0x64, 168(%rsp), %ymm16
	vpandq	%ymm16, %ymm1, %ymm17
	vpsrlq	$50, %ymm15, %ymm15
	vpaddq	%ymm15, %ymm17, %ymm15
	vpermq	$0x64, 200(%rsp), %ymm17
	vpandq	%ymm17, %ymm1, %ymm18
	vpsrlq	$50, %ymm16, %ymm16
	vpaddq	%ymm16, %ymm18, %ymm16
	vpermq	$0x64, 232(%rsp), %ymm18
	vpandq	%ymm18, %ymm1, %ymm19
	vpsrlq	$50, %ymm17, %ymm17
	vpaddq	%ymm17, %ymm19, %ymm17
	vpermq	$0x64, 264(%rsp), %ymm19
	vpandq	%ymm1, %ymm19, %ymm20
	vpsrlq	$50, %ymm18, %ymm18
	vpaddq	%ymm18, %ymm20, %ymm18
	vpermq	$0x64, 296(%rsp), %ymm20
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to4}, %ymm20, %ymm21
	vpsrlq	$50, %ymm19, %ymm19
	vpaddq	%ymm19, %ymm21, %ymm19
	vpsrlq	$48, %ymm20, %ymm20
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to4}, %ymm20, %ymm15
	vpxorq	%ymm21, %ymm21, %ymm21
	vpmadd52huq	%ymm5, %ymm19, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52luq	%ymm19, %ymm6, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52huq	%ymm6, %ymm19, %ymm23
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52luq	%ymm19, %ymm7, %ymm24
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm7, %ymm19, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52luq	%ymm19, %ymm8, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm8, %ymm19, %ymm27
	vpxorq	%ymm28, %ymm28, %ymm28
	vpmadd52luq	%ymm19, %ymm9, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm19, %ymm9, %ymm29
	vpmadd52huq	%ymm6, %ymm18, %ymm21
	vpmadd52luq	%ymm18, %ymm7, %ymm22
	vpmadd52huq	%ymm7, %ymm18, %ymm23
	vpmadd52luq	%ymm18, %ymm8, %ymm24
	vpmadd52huq	%ymm8, %ymm18, %ymm25
	vpmadd52luq	%ymm18, %ymm9, %ymm26
	vpmadd52huq	%ymm18, %ymm9, %ymm27
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %ymm30
	vpmadd52luq	%ymm30, %ymm27, %ymm28
	vpmadd52huq	%ymm7, %ymm17, %ymm21
	vpmadd52luq	%ymm17, %ymm8, %ymm22
	vpmadd52huq	%ymm8, %ymm17, %ymm23
	vpmadd52luq	%ymm17, %ymm9, %ymm24
	vpmadd52huq	%ymm17, %ymm9, %ymm25
	vpmadd52luq	%ymm25, %ymm30, %ymm26
	vpmadd52huq	%ymm8, %ymm16, %ymm21
	vpmadd52luq	%ymm16, %ymm9, %ymm22
	vpmadd52huq	%ymm16, %ymm9, %ymm23
	vpmadd52luq	%ymm23, %ymm30, %ymm24
	vpmadd52huq	%ymm9, %ymm15, %ymm21
	vpsllq	$2, %ymm29, %ymm23
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm23, %ymm21
	vpmadd52luq	%ymm21, %ymm30, %ymm22
	vpxorq	%ymm21, %ymm21, %ymm21
	vpandq	%ymm3, %ymm1, %ymm3
	vpaddq	%ymm10, %ymm3, %ymm3
	vpmadd52huq	%ymm3, %ymm19, %ymm21
	vpxorq	%ymm10, %ymm10, %ymm10
	vpmadd52luq	%ymm19, %ymm2, %ymm10
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm2, %ymm19, %ymm25
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52luq	%ymm19, %ymm0, %ymm27
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm0, %ymm19, %ymm29
	vpxorq	%ymm31, %ymm31, %ymm31
	vpmadd52luq	%ymm19, %ymm4, %ymm31
	vpxorq	%ymm30, %ymm30, %ymm30
	vpmadd52huq	%ymm4, %ymm19, %ymm30
	vpxorq	%ymm1, %ymm1, %ymm1
	vpmadd52luq	%ymm19, %ymm5, %ymm1
	vpmadd52huq	%ymm2, %ymm18, %ymm21
	vpmadd52luq	%ymm18, %ymm0, %ymm10
	vpmadd52huq	%ymm0, %ymm18, %ymm25
	vpmadd52luq	%ymm18, %ymm4, %ymm27
	vpmadd52huq	%ymm4, %ymm18, %ymm29
	vpmadd52luq	%ymm18, %ymm5, %ymm31
	vpmadd52huq	%ymm5, %ymm18, %ymm30
	vpmadd52luq	%ymm18, %ymm6, %ymm1
	vpmadd52huq	%ymm0, %ymm17, %ymm21
	vpmadd52luq	%ymm17, %ymm4, %ymm10
	vpmadd52huq	%ymm4, %ymm17, %ymm25
	vpmadd52luq	%ymm17, %ymm5, %ymm27
	vpmadd52huq	%ymm5, %ymm17, %ymm29
	vpmadd52luq	%ymm17, %ymm6, %ymm31
	vpmadd52huq	%ymm6, %ymm17, %ymm30
	vpmadd52luq	%ymm17, %ymm7, %ymm1
	vpmadd52huq	%ymm4, %ymm16, %ymm21
	vpmadd52luq	%ymm16, %ymm5, %ymm10
	vpmadd52huq	%ymm5, %ymm16, %ymm25
	vpmadd52luq	%ymm16, %ymm6, %ymm27
	vpmadd52huq	%ymm6, %ymm16, %ymm29
	vpmadd52luq	%ymm16, %ymm7, %ymm31
	vpmadd52huq	%ymm7, %ymm16, %ymm30
	vpmadd52luq	%ymm16, %ymm8, %ymm1
	vpmadd52huq	%ymm5, %ymm15, %ymm21
	vpmadd52luq	%ymm15, %ymm6, %ymm10
	vpmadd52huq	%ymm6, %ymm15, %ymm25
	vpmadd52luq	%ymm15, %ymm7, %ymm27
	vpmadd52huq	%ymm7, %ymm15, %ymm29
	vpmadd52luq	%ymm15, %ymm8, %ymm31
	vpmadd52huq	%ymm8, %ymm15, %ymm30
	vpmadd52luq	%ymm15, %ymm9, %ymm1
	vpmadd52huq	%ymm6, %ymm14, %ymm21
	vpmadd52luq	%ymm14, %ymm7, %ymm10
	vpmadd52huq	%ymm7, %ymm14, %ymm25
	vpmadd52luq	%ymm14, %ymm8, %ymm27
	vpmadd52huq	%ymm8, %ymm14, %ymm29
	vpmadd52luq	%ymm14, %ymm9, %ymm31
	vpmadd52huq	%ymm14, %ymm9, %ymm30
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm23, %ymm1
	vpmadd52huq	%ymm7, %ymm11, %ymm21
	vpmadd52luq	%ymm11, %ymm8, %ymm10
	vpmadd52huq	%ymm8, %ymm11, %ymm25
	vpmadd52luq	%ymm11, %ymm9, %ymm27
	vpmadd52huq	%ymm11, %ymm9, %ymm29
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm28, %ymm31
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm28, %ymm30
	vpmadd52huq	%ymm8, %ymm12, %ymm21
	vpmadd52luq	%ymm12, %ymm9, %ymm10
	vpmadd52huq	%ymm12, %ymm9, %ymm25
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm26, %ymm27
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm26, %ymm29
	vpandq	LS_LOCAL(p448_ifma_constant0)(%rip){1to4}, %ymm13, %ymm13
	vpaddq	%ymm20, %ymm13, %ymm13
	vpmadd52huq	%ymm9, %ymm13, %ymm21
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm24, %ymm10
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm24, %ymm25
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm22, %ymm21
	vpsllq	$2, %ymm30, %ymm20
	vpaddq	%ymm1, %ymm20, %ymm1
	vpsrlq	$52, %ymm28, %ymm20
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to4}, %ymm20, %ymm1
	vpsllq	$2, %ymm29, %ymm20
	vpaddq	%ymm31, %ymm20, %ymm20
	vpsrlq	$52, %ymm26, %ymm29
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm30
	vpmadd52luq	%ymm30, %ymm29, %ymm20
	vpsllq	$2, %ymm25, %ymm25
	vpaddq	%ymm27, %ymm25, %ymm25
	vpsrlq	$52, %ymm24, %ymm27
	vpmadd52luq	%ymm27, %ymm30, %ymm25
	vpsllq	$2, %ymm21, %ymm21
	vpaddq	%ymm10, %ymm21, %ymm10
	vpsrlq	$52, %ymm22, %ymm21
	vpmadd52luq	%ymm21, %ymm30, %ymm10
	vpxorq	%ymm21, %ymm21, %ymm21
	vpmadd52luq	%ymm13, %ymm3, %ymm21
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm13, %ymm3, %ymm27
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52luq	%ymm12, %ymm3, %ymm29
	vpxorq	%ymm31, %ymm31, %ymm31
	vpmadd52huq	%ymm12, %ymm3, %ymm31
	vpxorq	%ymm30, %ymm30, %ymm30
	vpmadd52luq	%ymm11, %ymm3, %ymm30
	vmovdqu64	%ymm23, 2056(%rsp)
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52huq	%ymm11, %ymm3, %ymm23
	vmovdqu64	%ymm28, 2088(%rsp)
	vpxorq	%ymm28, %ymm28, %ymm28
	vpmadd52luq	%ymm14, %ymm3, %ymm28
	vmovdqu64	%ymm26, 2120(%rsp)
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52huq	%ymm14, %ymm3, %ymm26
	vmovdqu64	%ymm24, 2152(%rsp)
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52luq	%ymm15, %ymm3, %ymm24
	vpmadd52luq	%ymm13, %ymm2, %ymm29
	vpmadd52huq	%ymm13, %ymm2, %ymm31
	vpmadd52luq	%ymm12, %ymm2, %ymm30
	vpmadd52huq	%ymm12, %ymm2, %ymm23
	vpmadd52luq	%ymm11, %ymm2, %ymm28
	vpmadd52huq	%ymm11, %ymm2, %ymm26
	vpmadd52luq	%ymm14, %ymm2, %ymm24
	vpmadd52luq	%ymm13, %ymm0, %ymm30
	vpmadd52huq	%ymm13, %ymm0, %ymm23
	vpmadd52luq	%ymm12, %ymm0, %ymm28
	vpmadd52huq	%ymm12, %ymm0, %ymm26
	vpmadd52luq	%ymm11, %ymm0, %ymm24
	vpmadd52luq	%ymm13, %ymm4, %ymm28
	vpmadd52huq	%ymm13, %ymm4, %ymm26
	vpmadd52luq	%ymm12, %ymm4, %ymm24
	vpmadd52luq	%ymm13, %ymm5, %ymm24
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm10, %ymm24
	vmovdqu64	%ymm9, 2184(%rsp)
	vpsllq	$2, %ymm10, %ymm9
	vpaddq	%ymm21, %ymm9, %ymm9
	vpsllq	$2, %ymm25, %ymm21
	vpaddq	%ymm29, %ymm21, %ymm21
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm27, %ymm21
	vpsllq	$2, %ymm20, %ymm27
	vpaddq	%ymm30, %ymm27, %ymm27
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %ymm29
	vpmadd52luq	%ymm29, %ymm31, %ymm27
	vpsllq	$2, %ymm1, %ymm30
	vpaddq	%ymm28, %ymm30, %ymm28
	vpmadd52luq	%ymm23, %ymm29, %ymm28
	vpsllq	$2, %ymm26, %ymm23
	vpsllq	$2, %ymm22, %ymm26
	vpaddq	%ymm23, %ymm26, %ymm23
	vpaddq	%ymm24, %ymm23, %ymm23
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52huq	%ymm15, %ymm3, %ymm24
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52luq	%ymm16, %ymm3, %ymm26
	vpxorq	%ymm30, %ymm30, %ymm30
	vpmadd52huq	%ymm16, %ymm3, %ymm30
	vpxorq	%ymm31, %ymm31, %ymm31
	vpmadd52luq	%ymm17, %ymm3, %ymm31
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm17, %ymm3, %ymm29
	vmovdqu64	%ymm23, 2216(%rsp)
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52luq	%ymm18, %ymm3, %ymm23
	vmovdqu64	%ymm28, 2248(%rsp)
	vpxorq	%ymm28, %ymm28, %ymm28
	vpmadd52huq	%ymm18, %ymm3, %ymm28
	vmovdqu64	%ymm27, 2280(%rsp)
	vpxorq	%ymm27, %ymm27, %ymm27
LS_LOCAL(p448_ifma_scalarmult_base_step2_1):
	vpmadd52luq	%ymm19, %ymm3, %ymm27
	vpmadd52luq	%ymm18, %ymm2, %ymm27
	vpmadd52huq	%ymm14, %ymm2, %ymm24
	vpmadd52luq	%ymm15, %ymm2, %ymm26
	vpmadd52huq	%ymm15, %ymm2, %ymm30
	vpmadd52luq	%ymm16, %ymm2, %ymm31
	vpmadd52huq	%ymm16, %ymm2, %ymm29
	vpmadd52luq	%ymm17, %ymm2, %ymm23
	vpmadd52huq	%ymm2, %ymm17, %ymm28
	vpmadd52luq	%ymm17, %ymm0, %ymm27
	vpmadd52huq	%ymm11, %ymm0, %ymm24
	vpmadd52luq	%ymm14, %ymm0, %ymm26
	vpmadd52huq	%ymm14, %ymm0, %ymm30
	vpmadd52luq	%ymm15, %ymm0, %ymm31
	vpmadd52huq	%ymm15, %ymm0, %ymm29
	vpmadd52luq	%ymm16, %ymm0, %ymm23
	vpmadd52huq	%ymm0, %ymm16, %ymm28
	vpmadd52luq	%ymm16, %ymm4, %ymm27
	vpmadd52huq	%ymm12, %ymm4, %ymm24
	vpmadd52luq	%ymm11, %ymm4, %ymm26
	vpmadd52huq	%ymm11, %ymm4, %ymm30
	vpmadd52luq	%ymm14, %ymm4, %ymm31
	vpmadd52huq	%ymm14, %ymm4, %ymm29
	vpmadd52luq	%ymm15, %ymm4, %ymm23
	vpmadd52huq	%ymm4, %ymm15, %ymm28
	vpmadd52luq	%ymm15, %ymm5, %ymm27
	vpmadd52huq	%ymm13, %ymm5, %ymm24
	vpmadd52luq	%ymm12, %ymm5, %ymm26
	vpmadd52huq	%ymm12, %ymm5, %ymm30
	vpmadd52luq	%ymm11, %ymm5, %ymm31
	vpmadd52huq	%ymm11, %ymm5, %ymm29
	vpmadd52luq	%ymm14, %ymm5, %ymm23
	vpmadd52huq	%ymm5, %ymm14, %ymm28
	vpmadd52luq	%ymm14, %ymm6, %ymm27
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %ymm0
	vpmadd52huq	%ymm0, %ymm10, %ymm24
	vpmadd52luq	%ymm13, %ymm6, %ymm26
	vpmadd52huq	%ymm13, %ymm6, %ymm30
	vpmadd52luq	%ymm12, %ymm6, %ymm31
	vpmadd52huq	%ymm12, %ymm6, %ymm29
	vpmadd52luq	%ymm11, %ymm6, %ymm23
	vpmadd52huq	%ymm6, %ymm11, %ymm28
	vpmadd52luq	%ymm11, %ymm7, %ymm27
	vpmadd52luq	%ymm0, %ymm25, %ymm26
	vpmadd52huq	%ymm25, %ymm0, %ymm30
	vpmadd52luq	%ymm13, %ymm7, %ymm31
	vpmadd52huq	%ymm13, %ymm7, %ymm29
	vpmadd52luq	%ymm12, %ymm7, %ymm23
	vpmadd52huq	%ymm7, %ymm12, %ymm28
	vpmadd52luq	%ymm12, %ymm8, %ymm27
	vpmadd52luq	2184(%rsp), %ymm13, %ymm27
	vpmadd52luq	%ymm22, %ymm0, %ymm27
	vpmadd52luq	%ymm0, %ymm20, %ymm31
	vpmadd52huq	%ymm20, %ymm0, %ymm29
	vpmadd52luq	%ymm13, %ymm8, %ymm23
	vpmadd52huq	%ymm13, %ymm8, %ymm28
	vpmadd52luq	%ymm0, %ymm1, %ymm23
	vpmadd52huq	%ymm0, %ymm1, %ymm28
	vpsllq	$2, %ymm24, %ymm2
	vpsllq	$2, 2152(%rsp), %ymm3
	vpaddq	%ymm2, %ymm3, %ymm2
	vpaddq	%ymm26, %ymm2, %ymm2
	vpsrlq	$52, %ymm10, %ymm3
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm4
	vpmadd52luq	%ymm4, %ymm3, %ymm2
	vpsllq	$2, %ymm30, %ymm3
	vpsllq	$2, 2120(%rsp), %ymm5
	vpaddq	%ymm3, %ymm5, %ymm3
	vpaddq	%ymm31, %ymm3, %ymm3
	vpsrlq	$52, %ymm25, %ymm5
	vpmadd52luq	%ymm5, %ymm4, %ymm3
	vpsllq	$2, %ymm29, %ymm5
	vpsllq	$2, 2088(%rsp), %ymm6
	vpaddq	%ymm5, %ymm6, %ymm5
	vpaddq	%ymm23, %ymm5, %ymm5
	vpsrlq	$52, %ymm20, %ymm6
	vpmadd52luq	%ymm6, %ymm4, %ymm5
	vpsllq	$2, %ymm28, %ymm6
	vpaddq	%ymm27, %ymm6, %ymm6
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %ymm7
	vpmadd52luq	2056(%rsp), %ymm7, %ymm6
	vpsrlq	$52, %ymm1, %ymm1
	vpmadd52luq	%ymm1, %ymm4, %ymm6
	vpermq	$0x27, %ymm21, %ymm1
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p448_ifma_constant51)(%rip), %ymm8
	kmovw	LS_LOCAL(p448_ifma_constant52)(%rip), %k1
	vpaddq	LS_LOCAL(p448_ifma_constant51)(%rip), %ymm1, %ymm8{%k1}
	kmovw	LS_LOCAL(p448_ifma_constant25)(%rip), %k2
	vpsubq	%ymm1, %ymm8, %ymm8{%k2}
	kmovw	LS_LOCAL(p448_ifma_constant7)(%rip), %k3
	vpaddq	%ymm8, %ymm1, %ymm8{%k3}
	vpsubq	%ymm1, %ymm8, %ymm8{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm21, %ymm1
	/* (e, h, f, g) = a signed sum in each lane */
	kmovw	LS_LOCAL(p448_ifma_constant21)(%rip), %k4
	vpaddq	%ymm8, %ymm1, %ymm8{%k4}
	kmovw	LS_LOCAL(p448_ifma_constant53)(%rip), %k5
	vpsubq	%ymm1, %ymm8, %ymm8{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm21, %ymm1
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm1, %ymm8, %ymm8{%k3}
	vpandq	LS_LOCAL(p448_ifma_constant0)(%rip){1to4}, %ymm8, %ymm1
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x27, %ymm9, %ymm10
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p448_ifma_constant54)(%rip), %ymm11
	vpaddq	LS_LOCAL(p448_ifma_constant54)(%rip), %ymm10, %ymm11{%k1}
	vpsubq	%ymm10, %ymm11, %ymm11{%k2}
	vpaddq	%ymm11, %ymm10, %ymm11{%k3}
	vpsubq	%ymm10, %ymm11, %ymm11{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm9, %ymm10
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm11, %ymm10, %ymm11{%k4}
	vpsubq	%ymm10, %ymm11, %ymm11{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm9, %ymm9
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm9, %ymm11, %ymm11{%k3}
	vpsrlq	$50, %ymm11, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu64	2280(%rsp), %ymm9
	vpermq	$0x27, %ymm9, %ymm10
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p448_ifma_constant55)(%rip), %ymm12
	vpaddq	LS_LOCAL(p448_ifma_constant55)(%rip), %ymm10, %ymm12{%k1}
	vpsubq	%ymm10, %ymm12, %ymm12{%k2}
	vpaddq	%ymm12, %ymm10, %ymm12{%k3}
	vpsubq	%ymm10, %ymm12, %ymm12{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm9, %ymm10
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm12, %ymm10, %ymm12{%k4}
	vpsubq	%ymm10, %ymm12, %ymm12{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm9, %ymm9
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm9, %ymm12, %ymm12{%k3}
	vpandq	LS_LOCAL(p448_ifma_constant0)(%rip){1to4}, %ymm12, %ymm9
	vpsrlq	$50, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm9, %ymm8
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu64	2248(%rsp), %ymm9
	vpermq	$0x27, %ymm9, %ymm10
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p448_ifma_constant56)(%rip), %ymm13
	vpaddq	LS_LOCAL(p448_ifma_constant56)(%rip), %ymm10, %ymm13{%k1}
	vpsubq	%ymm10, %ymm13, %ymm13{%k2}
	vpaddq	%ymm13, %ymm10, %ymm13{%k3}
	vpsubq	%ymm10, %ymm13, %ymm13{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm9, %ymm10
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm13, %ymm10, %ymm13{%k4}
	vpsubq	%ymm10, %ymm13, %ymm13{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm9, %ymm9
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm9, %ymm13, %ymm13{%k3}
	vpandq	LS_LOCAL(p448_ifma_constant0)(%rip){1to4}, %ymm13, %ymm9
	vpsrlq	$50, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu64	2216(%rsp), %ymm10
	vpermq	$0x27, %ymm10, %ymm12
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p448_ifma_constant57)(%rip), %ymm14
	vpaddq	LS_LOCAL(p448_ifma_constant57)(%rip), %ymm12, %ymm14{%k1}
	vpsubq	%ymm12, %ymm14, %ymm14{%k2}
	vpaddq	%ymm14, %ymm12, %ymm14{%k3}
	vpsubq	%ymm12, %ymm14, %ymm14{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm10, %ymm12
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm14, %ymm12, %ymm14{%k4}
	vpsubq	%ymm12, %ymm14, %ymm14{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm10, %ymm10
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm10, %ymm14, %ymm14{%k3}
	vpandq	LS_LOCAL(p448_ifma_constant0)(%rip){1to4}, %ymm14, %ymm10
	vpsrlq	$50, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x27, %ymm2, %ymm12
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p448_ifma_constant58)(%rip), %ymm13
	vpaddq	LS_LOCAL(p448_ifma_constant58)(%rip), %ymm12, %ymm13{%k1}
	vpsubq	%ymm12, %ymm13, %ymm13{%k2}
	vpaddq	%ymm13, %ymm12, %ymm13{%k3}
	vpsubq	%ymm12, %ymm13, %ymm13{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm2, %ymm12
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm13, %ymm12, %ymm13{%k4}
	vpsubq	%ymm12, %ymm13, %ymm13{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
LS_LOCAL(p448_ifma_scalarmult_base_step2_2):
	vpermq	$0x1b, %ymm2, %ymm2
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm2, %ymm13, %ymm13{%k3}
	vpandq	LS_LOCAL(p448_ifma_constant0)(%rip){1to4}, %ymm13, %ymm2
	vpsrlq	$50, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x27, %ymm3, %ymm12
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p448_ifma_constant59)(%rip), %ymm14
	vpaddq	LS_LOCAL(p448_ifma_constant59)(%rip), %ymm12, %ymm14{%k1}
	vpsubq	%ymm12, %ymm14, %ymm14{%k2}
	vpaddq	%ymm14, %ymm12, %ymm14{%k3}
	vpsubq	%ymm12, %ymm14, %ymm14{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm3, %ymm12
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm14, %ymm12, %ymm14{%k4}
	vpsubq	%ymm12, %ymm14, %ymm14{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm3, %ymm3
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm3, %ymm14, %ymm14{%k3}
	vpandq	LS_LOCAL(p448_ifma_constant0)(%rip){1to4}, %ymm14, %ymm3
	vpsrlq	$50, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x27, %ymm5, %ymm12
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p448_ifma_constant60)(%rip), %ymm13
	vpaddq	LS_LOCAL(p448_ifma_constant60)(%rip), %ymm12, %ymm13{%k1}
	vpsubq	%ymm12, %ymm13, %ymm13{%k2}
	vpaddq	%ymm13, %ymm12, %ymm13{%k3}
	vpsubq	%ymm12, %ymm13, %ymm13{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm5, %ymm12
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm13, %ymm12, %ymm13{%k4}
	vpsubq	%ymm12, %ymm13, %ymm13{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm5, %ymm5
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm5, %ymm13, %ymm13{%k3}
	vpandq	LS_LOCAL(p448_ifma_constant0)(%rip){1to4}, %ymm13, %ymm5
	vpsrlq	$50, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x27, %ymm6, %ymm12
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p448_ifma_constant61)(%rip), %ymm14
	vpaddq	LS_LOCAL(p448_ifma_constant61)(%rip), %ymm12, %ymm14{%k1}
	vpsubq	%ymm12, %ymm14, %ymm14{%k2}
	vpaddq	%ymm14, %ymm12, %ymm14{%k3}
	vpsubq	%ymm12, %ymm14, %ymm14{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm6, %ymm12
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm14, %ymm12, %ymm14{%k4}
	vpsubq	%ymm12, %ymm14, %ymm14{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm6, %ymm6
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm6, %ymm14, %ymm14{%k3}
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to4}, %ymm14, %ymm6
	vpsrlq	$50, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpsrlq	$48, %ymm14, %ymm12
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to4}, %ymm12, %ymm10
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpxorq	%ymm13, %ymm13, %ymm13
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x2c, %ymm10, %ymm14
	vpermq	$0x76, %ymm6, %ymm15
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm14, %ymm15, %ymm13
	vpxorq	%ymm16, %ymm16, %ymm16
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x2c, %ymm2, %ymm17
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm15, %ymm17, %ymm16
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52huq	%ymm17, %ymm15, %ymm18
	vpxorq	%ymm19, %ymm19, %ymm19
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x2c, %ymm3, %ymm20
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm15, %ymm20, %ymm19
	vpxorq	%ymm21, %ymm21, %ymm21
	vpmadd52huq	%ymm20, %ymm15, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x2c, %ymm5, %ymm23
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm15, %ymm23, %ymm22
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52huq	%ymm23, %ymm15, %ymm24
	vpxorq	%ymm25, %ymm25, %ymm25
	/* (e, h, f, g) = a signed sum in each lane */
LS_LOCAL(p448_ifma_scalarmult_base_step2_3):
	vpermq	$0x2c, %ymm6, %ymm6
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm15, %ymm6, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52huq	%ymm15, %ymm6, %ymm26
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x76, %ymm5, %ymm5
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm17, %ymm5, %ymm13
	vpmadd52luq	%ymm5, %ymm20, %ymm16
	vpmadd52huq	%ymm20, %ymm5, %ymm18
	vpmadd52luq	%ymm5, %ymm23, %ymm19
	vpmadd52huq	%ymm23, %ymm5, %ymm21
	vpmadd52luq	%ymm5, %ymm6, %ymm22
	vpmadd52huq	%ymm5, %ymm6, %ymm24
	vpmadd52luq	%ymm24, %ymm7, %ymm25
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x76, %ymm3, %ymm3
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm20, %ymm3, %ymm13
	vpmadd52luq	%ymm3, %ymm23, %ymm16
	vpmadd52huq	%ymm23, %ymm3, %ymm18
	vpmadd52luq	%ymm3, %ymm6, %ymm19
	vpmadd52huq	%ymm3, %ymm6, %ymm21
	vpmadd52luq	%ymm21, %ymm7, %ymm22
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x76, %ymm2, %ymm2
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm23, %ymm2, %ymm13
	vpmadd52luq	%ymm2, %ymm6, %ymm16
	vpmadd52huq	%ymm2, %ymm6, %ymm18
	vpmadd52luq	%ymm18, %ymm7, %ymm19
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x76, %ymm10, %ymm10
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm6, %ymm10, %ymm13
	vpsllq	$2, %ymm26, %ymm18
	vpmadd52huq	%ymm0, %ymm18, %ymm13
	vpmadd52luq	%ymm13, %ymm7, %ymm16
	vpxorq	%ymm13, %ymm13, %ymm13
	/* (e, h, f, g) = a signed sum in each lane */
	vpandq	LS_LOCAL(p448_ifma_constant0)(%rip){1to4}, %ymm11, %ymm11
	vpaddq	%ymm12, %ymm11, %ymm11
	vpermq	$0x2c, %ymm11, %ymm12
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm12, %ymm15, %ymm13
	vpxorq	%ymm21, %ymm21, %ymm21
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x2c, %ymm1, %ymm24
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm15, %ymm24, %ymm21
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52huq	%ymm24, %ymm15, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x2c, %ymm8, %ymm28
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm15, %ymm28, %ymm27
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm28, %ymm15, %ymm29
	vpxorq	%ymm30, %ymm30, %ymm30
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x2c, %ymm9, %ymm31
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm15, %ymm31, %ymm30
	vpxorq	%ymm7, %ymm7, %ymm7
	vpmadd52huq	%ymm31, %ymm15, %ymm7
	vpxorq	%ymm4, %ymm4, %ymm4
	vpmadd52luq	%ymm15, %ymm14, %ymm4
	vpmadd52huq	%ymm24, %ymm5, %ymm13
	vpmadd52luq	%ymm5, %ymm28, %ymm21
	vpmadd52huq	%ymm28, %ymm5, %ymm26
	vpmadd52luq	%ymm5, %ymm31, %ymm27
	vpmadd52huq	%ymm31, %ymm5, %ymm29
	vpmadd52luq	%ymm5, %ymm14, %ymm30
	vpmadd52huq	%ymm14, %ymm5, %ymm7
	vpmadd52luq	%ymm5, %ymm17, %ymm4
	vpmadd52huq	%ymm28, %ymm3, %ymm13
	vpmadd52luq	%ymm3, %ymm31, %ymm21
	vpmadd52huq	%ymm31, %ymm3, %ymm26
	vpmadd52luq	%ymm3, %ymm14, %ymm27
	vpmadd52huq	%ymm14, %ymm3, %ymm29
	vpmadd52luq	%ymm3, %ymm17, %ymm30
	vpmadd52huq	%ymm17, %ymm3, %ymm7
	vpmadd52luq	%ymm3, %ymm20, %ymm4
	vpmadd52huq	%ymm31, %ymm2, %ymm13
	vpmadd52luq	%ymm2, %ymm14, %ymm21
	vpmadd52huq	%ymm14, %ymm2, %ymm26
	vpmadd52luq	%ymm2, %ymm17, %ymm27
	vpmadd52huq	%ymm17, %ymm2, %ymm29
	vpmadd52luq	%ymm2, %ymm20, %ymm30
	vpmadd52huq	%ymm20, %ymm2, %ymm7
	vpmadd52luq	%ymm2, %ymm23, %ymm4
	vpmadd52huq	%ymm14, %ymm10, %ymm13
	vpmadd52luq	%ymm10, %ymm17, %ymm21
	vpmadd52huq	%ymm17, %ymm10, %ymm26
	vpmadd52luq	%ymm10, %ymm20, %ymm27
	vpmadd52huq	%ymm20, %ymm10, %ymm29
	vpmadd52luq	%ymm10, %ymm23, %ymm30
	vpmadd52huq	%ymm23, %ymm10, %ymm7
	vpmadd52luq	%ymm10, %ymm6, %ymm4
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x76, %ymm9, %ymm9
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm17, %ymm9, %ymm13
	vpmadd52luq	%ymm9, %ymm20, %ymm21
	vpmadd52huq	%ymm20, %ymm9, %ymm26
	vpmadd52luq	%ymm9, %ymm23, %ymm27
	vpmadd52huq	%ymm23, %ymm9, %ymm29
	vpmadd52luq	%ymm9, %ymm6, %ymm30
	vpmadd52huq	%ymm9, %ymm6, %ymm7
	vpmadd52luq	%ymm18, %ymm0, %ymm4
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x76, %ymm8, %ymm8
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm20, %ymm8, %ymm13
	vpmadd52luq	%ymm8, %ymm23, %ymm21
	vpmadd52huq	%ymm23, %ymm8, %ymm26
	vpmadd52luq	%ymm8, %ymm6, %ymm27
	vpmadd52huq	%ymm8, %ymm6, %ymm29
	vpmadd52luq	%ymm0, %ymm25, %ymm30
	vpmadd52huq	%ymm25, %ymm0, %ymm7
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x76, %ymm1, %ymm1
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm23, %ymm1, %ymm13
	vpmadd52luq	%ymm1, %ymm6, %ymm21
	vpmadd52huq	%ymm1, %ymm6, %ymm26
	vpmadd52luq	%ymm0, %ymm22, %ymm27
	vpmadd52huq	%ymm22, %ymm0, %ymm29
	/* (e, h, f, g) = a signed sum in each lane */
LS_LOCAL(p448_ifma_scalarmult_base_step2_4):
	vpermq	$0x76, %ymm11, %ymm11
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm6, %ymm11, %ymm13
	vpmadd52luq	%ymm0, %ymm19, %ymm21
	vpmadd52huq	%ymm19, %ymm0, %ymm26
	vpmadd52huq	%ymm0, %ymm16, %ymm13
	vpsllq	$2, %ymm7, %ymm7
	vpaddq	%ymm4, %ymm7, %ymm4
	vpsrlq	$52, %ymm25, %ymm7
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to4}, %ymm7, %ymm4
	vpsllq	$2, %ymm29, %ymm7
	vpaddq	%ymm30, %ymm7, %ymm7
	vpsrlq	$52, %ymm22, %ymm29
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to4}, %ymm29, %ymm7
	vpsllq	$2, %ymm26, %ymm26
	vpaddq	%ymm27, %ymm26, %ymm26
	vpsrlq	$52, %ymm19, %ymm27
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm29
	vpmadd52luq	%ymm29, %ymm27, %ymm26
	vpsllq	$2, %ymm13, %ymm13
	vpaddq	%ymm21, %ymm13, %ymm13
	vpsrlq	$52, %ymm16, %ymm21
	vpmadd52luq	%ymm21, %ymm29, %ymm13
	vpxorq	%ymm21, %ymm21, %ymm21
	vpmadd52luq	%ymm11, %ymm12, %ymm21
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm11, %ymm12, %ymm27
	vpxorq	%ymm30, %ymm30, %ymm30
	vpmadd52luq	%ymm1, %ymm12, %ymm30
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm1, %ymm12, %ymm29
	vmovdqu64	%ymm18, 2056(%rsp)
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52luq	%ymm8, %ymm12, %ymm18
	vmovdqu64	%ymm25, 2088(%rsp)
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm8, %ymm12, %ymm25
	vmovdqu64	%ymm22, 2120(%rsp)
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52luq	%ymm9, %ymm12, %ymm22
	vmovdqu64	%ymm19, 2152(%rsp)
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52huq	%ymm9, %ymm12, %ymm19
	vmovdqu64	%ymm6, 2184(%rsp)
	vpxorq	%ymm6, %ymm6, %ymm6
	vpmadd52luq	%ymm10, %ymm12, %ymm6
	vpmadd52luq	%ymm11, %ymm24, %ymm30
	vpmadd52huq	%ymm11, %ymm24, %ymm29
	vpmadd52luq	%ymm1, %ymm24, %ymm18
	vpmadd52huq	%ymm1, %ymm24, %ymm25
	vpmadd52luq	%ymm8, %ymm24, %ymm22
	vpmadd52huq	%ymm8, %ymm24, %ymm19
	vpmadd52luq	%ymm9, %ymm24, %ymm6
	vpmadd52luq	%ymm11, %ymm28, %ymm18
	vpmadd52huq	%ymm11, %ymm28, %ymm25
	vpmadd52luq	%ymm1, %ymm28, %ymm22
	vpmadd52huq	%ymm1, %ymm28, %ymm19
	vpmadd52luq	%ymm8, %ymm28, %ymm6
	vpmadd52luq	%ymm11, %ymm31, %ymm22
	vpmadd52huq	%ymm11, %ymm31, %ymm19
	vpmadd52luq	%ymm1, %ymm31, %ymm6
	vpmadd52luq	%ymm11, %ymm14, %ymm6
	vpmadd52luq	%ymm0, %ymm13, %ymm6
	vpsllq	$2, %ymm13, %ymm0
	vpaddq	%ymm21, %ymm0, %ymm0
	vpsllq	$2, %ymm26, %ymm21
	vpaddq	%ymm30, %ymm21, %ymm21
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm27, %ymm21
	vpsllq	$2, %ymm7, %ymm27
	vpaddq	%ymm18, %ymm27, %ymm18
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %ymm27
	vpmadd52luq	%ymm27, %ymm29, %ymm18
	vpsllq	$2, %ymm4, %ymm29
	vpaddq	%ymm22, %ymm29, %ymm22
	vpmadd52luq	%ymm25, %ymm27, %ymm22
	vpsllq	$2, %ymm19, %ymm19
	vpsllq	$2, %ymm16, %ymm25
	vpaddq	%ymm19, %ymm25, %ymm19
	vpaddq	%ymm6, %ymm19, %ymm6
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52huq	%ymm10, %ymm12, %ymm19
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52luq	%ymm2, %ymm12, %ymm25
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm2, %ymm12, %ymm29
	vpxorq	%ymm30, %ymm30, %ymm30
	vpmadd52luq	%ymm3, %ymm12, %ymm30
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm3, %ymm12, %ymm27
	vmovdqu64	%ymm6, 2216(%rsp)
	vpxorq	%ymm6, %ymm6, %ymm6
	vpmadd52luq	%ymm5, %ymm12, %ymm6
	vmovdqu64	%ymm22, 2248(%rsp)
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52huq	%ymm5, %ymm12, %ymm22
	vmovdqu64	%ymm18, 2280(%rsp)
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52luq	%ymm15, %ymm12, %ymm18
	vpmadd52luq	%ymm5, %ymm24, %ymm18
	vpmadd52huq	%ymm9, %ymm24, %ymm19
	vpmadd52luq	%ymm10, %ymm24, %ymm25
	vpmadd52huq	%ymm10, %ymm24, %ymm29
	vpmadd52luq	%ymm2, %ymm24, %ymm30
	vpmadd52huq	%ymm2, %ymm24, %ymm27
	vpmadd52luq	%ymm3, %ymm24, %ymm6
	vpmadd52huq	%ymm24, %ymm3, %ymm22
	vpmadd52luq	%ymm3, %ymm28, %ymm18
	vpmadd52huq	%ymm8, %ymm28, %ymm19
	vpmadd52luq	%ymm9, %ymm28, %ymm25
	vpmadd52huq	%ymm9, %ymm28, %ymm29
	vpmadd52luq	%ymm10, %ymm28, %ymm30
	vpmadd52huq	%ymm10, %ymm28, %ymm27
	vpmadd52luq	%ymm2, %ymm28, %ymm6
	vpmadd52huq	%ymm28, %ymm2, %ymm22
	vpmadd52luq	%ymm2, %ymm31, %ymm18
	vpmadd52huq	%ymm1, %ymm31, %ymm19
	vpmadd52luq	%ymm8, %ymm31, %ymm25
	vpmadd52huq	%ymm8, %ymm31, %ymm29
	vpmadd52luq	%ymm9, %ymm31, %ymm30
	vpmadd52huq	%ymm9, %ymm31, %ymm27
	vpmadd52luq	%ymm10, %ymm31, %ymm6
	vpmadd52huq	%ymm31, %ymm10, %ymm22
	vpmadd52luq	%ymm10, %ymm14, %ymm18
	vpmadd52huq	%ymm11, %ymm14, %ymm19
	vpmadd52luq	%ymm1, %ymm14, %ymm25
	vpmadd52huq	%ymm1, %ymm14, %ymm29
	vpmadd52luq	%ymm8, %ymm14, %ymm30
	vpmadd52huq	%ymm8, %ymm14, %ymm27
	vpmadd52luq	%ymm9, %ymm14, %ymm6
	vpmadd52huq	%ymm14, %ymm9, %ymm22
	vpmadd52luq	%ymm9, %ymm17, %ymm18
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %ymm2
	vpmadd52huq	%ymm2, %ymm13, %ymm19
	vpmadd52luq	%ymm11, %ymm17, %ymm25
	vpmadd52huq	%ymm11, %ymm17, %ymm29
	vpmadd52luq	%ymm1, %ymm17, %ymm30
	vpmadd52huq	%ymm1, %ymm17, %ymm27
	vpmadd52luq	%ymm8, %ymm17, %ymm6
	vpmadd52huq	%ymm17, %ymm8, %ymm22
	vpmadd52luq	%ymm8, %ymm20, %ymm18
	vpmadd52luq	%ymm2, %ymm26, %ymm25
	vpmadd52huq	%ymm26, %ymm2, %ymm29
	vpmadd52luq	%ymm11, %ymm20, %ymm30
	vpmadd52huq	%ymm11, %ymm20, %ymm27
	vpmadd52luq	%ymm1, %ymm20, %ymm6
	vpmadd52huq	%ymm20, %ymm1, %ymm22
	vpmadd52luq	%ymm1, %ymm23, %ymm18
	vpmadd52luq	2184(%rsp), %ymm11, %ymm18
	vpmadd52luq	%ymm16, %ymm2, %ymm18
	vpmadd52luq	%ymm2, %ymm7, %ymm30
	vpmadd52huq	%ymm7, %ymm2, %ymm27
	vpmadd52luq	%ymm11, %ymm23, %ymm6
	vpmadd52huq	%ymm11, %ymm23, %ymm22
	vpmadd52luq	%ymm2, %ymm4, %ymm6
	vpmadd52huq	%ymm2, %ymm4, %ymm22
	vpsllq	$2, %ymm19, %ymm1
	vpsllq	$2, 2152(%rsp), %ymm2
	vpaddq	%ymm1, %ymm2, %ymm1
	vpaddq	%ymm25, %ymm1, %ymm1
	vpsrlq	$52, %ymm13, %ymm2
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm3
	vpmadd52luq	%ymm3, %ymm2, %ymm1
	vpsllq	$2, %ymm29, %ymm2
	vpsllq	$2, 2120(%rsp), %ymm5
	vpaddq	%ymm2, %ymm5, %ymm2
	vpaddq	%ymm30, %ymm2, %ymm2
	vpsrlq	$52, %ymm26, %ymm5
	vpmadd52luq	%ymm5, %ymm3, %ymm2
	vpsllq	$2, %ymm27, %ymm5
	vpsllq	$2, 2088(%rsp), %ymm8
	vpaddq	%ymm5, %ymm8, %ymm5
	vpaddq	%ymm6, %ymm5, %ymm5
	vpsrlq	$52, %ymm7, %ymm6
	vpmadd52luq	%ymm6, %ymm3, %ymm5
	vpsllq	$2, %ymm22, %ymm6
	vpaddq	%ymm18, %ymm6, %ymm6
	vmovdqu64	2056(%rsp), %ymm7
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm7, %ymm6
	vpsrlq	$52, %ymm4, %ymm4
	vpmadd52luq	%ymm3, %ymm4, %ymm6
	vmovdqu64	%ymm0, 40(%rsp)
	vmovdqu64	%ymm21, 72(%rsp)
	vmovdqu64	2280(%rsp), %ymm0
	vmovdqu64	%ymm0, 104(%rsp)
	vmovdqu64	2248(%rsp), %ymm0
	vmovdqu64	%ymm0, 136(%rsp)
	vmovdqu64	2216(%rsp), %ymm0
	vmovdqu64	%ymm0, 168(%rsp)
	vmovdqu64	%ymm1, 200(%rsp)
	vmovdqu64	%ymm2, 232(%rsp)
	vmovdqu64	%ymm5, 264(%rsp)
	vmovdqu64	%ymm6, 296(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_step2_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_divsteps):
LS_LOCAL(p448_ifma_scalarmult_base_step5):
	/* the lowest limbs of the matrix times (f, g) */
	movq	1736(%rsp), %rax
	imulq	1672(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1800(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1736(%rsp), %rax
	imulq	1688(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	1800(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	1744(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1808(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r11
	movq	%r11, 1736(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1744(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1808(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rsi
	movq	%rsi, 1800(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	1656(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p448_ifma_constant63)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p448_ifma_constant64)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_step5_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_step5_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1752(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1816(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1744(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_step5_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1752(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1816(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1808(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_step5_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1760(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1824(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1752(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_step5_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1760(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1824(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1816(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_step5_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1768(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1832(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1760(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_step5_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1768(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1832(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1824(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_step5_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1776(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1840(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1768(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_step5_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1776(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1840(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1832(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_step5_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1784(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1848(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1776(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	/* their matrix */
	movq	%rbx, %rdi
	addq	$262144, %rdi
	shlq	$23, %rdi
	sarq	$42, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_20):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %r12
	addq	$524288, %r12
	shlq	$22, %r12
	sarq	$42, %r12
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, %r15
	imulq	%r11, %r15
	movq	%rdi, 2056(%rsp)
	movq	%rbx, %rdi
	imulq	%rsi, %rdi
	addq	%rdi, %r15
	imulq	%r12, %r11
	imulq	%r14, %rsi
	addq	%rsi, %r11
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r15, %rsi
	shlq	$25, %rsi
	sarq	$45, %rsi
	addq	LS_LOCAL(p448_ifma_constant63)(%rip), %rsi
	movq	%r11, %rdi
	shlq	$25, %rdi
	sarq	$44, %rdi
	addq	LS_LOCAL(p448_ifma_constant64)(%rip), %rdi
	movq	%r14, 2064(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 2072(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p448_ifma_scalarmult_base_step5_21):
	sarq	$1, %rdi
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rbx
	cmovncq	%r13, %r14
	adcq	%rdi, %rbx
	cmpq	%r13, %r14
	cmovcq	%rdi, %rsi
	addq	$-1, %r14
	movq	%r14, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%r14, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%r14, %rdi
	adcq	%rbx, %r13
	cmpq	%r14, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	1784(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1848(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rbx
	movq	%rbx, 1840(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%rdi, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%rdi, %rbx
LS_LOCAL(p448_ifma_scalarmult_base_step5_23):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %rbx
	adcq	%r13, %r14
	cmpq	%rdi, %rbx
	cmovcq	%r13, %rsi
	addq	$-1, %rbx
	movq	%rbx, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%rbx, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%rbx, %rdi
	adcq	%r14, %r13
	cmpq	%rbx, %rdi
	cmovcq	%r14, %rsi
	addq	$-1, %rdi
	movq	1792(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1856(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rbx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rbx
	movq	%rbx, 1784(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %rbx
	xorq	%rcx, %rbx
	xorq	%rdi, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_step5_25):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rbx
	cmovncq	%rdi, %rcx
	adcq	%r13, %rbx
	cmpq	%rdi, %rcx
	cmovcq	%r13, %rsi
	addq	$-1, %rcx
	movq	%rcx, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%rcx, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_26):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%rcx, %rdi
	adcq	%rbx, %r13
	cmpq	%rcx, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	1792(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1856(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 1848(%rsp)
	shrdq	$58, %r9, %r10
	movq	%r8, 1792(%rsp)
	movq	%r10, 1856(%rsp)
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r8
	xorq	%rcx, %r8
	xorq	%rdi, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_step5_27):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r8
	cmovncq	%rdi, %rcx
	adcq	%r13, %r8
	cmpq	%rdi, %rcx
	cmovcq	%r13, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rcx, %r9
LS_LOCAL(p448_ifma_scalarmult_base_step5_28):
	sarq	$1, %r8
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rcx, %r9
	adcq	%r8, %r10
	cmpq	%rcx, %r9
	cmovcq	%r8, %rsi
	addq	$-1, %r9
	movq	1864(%rsp), %rax
	imulq	1672(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1928(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r9, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r13
	xorq	%rbx, %r13
	xorq	%r9, %rbx
LS_LOCAL(p448_ifma_scalarmult_base_step5_29):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%r9, %rbx
	adcq	%r10, %r13
	cmpq	%r9, %rbx
	cmovcq	%r10, %rsi
	addq	$-1, %rbx
	movq	%rbx, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rbx, %r9
LS_LOCAL(p448_ifma_scalarmult_base_step5_30):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rbx, %r9
	adcq	%r13, %r10
	cmpq	%rbx, %r9
	cmovcq	%r13, %rsi
	addq	$-1, %r9
	movq	1864(%rsp), %rax
	imulq	1688(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	1928(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r14
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r14
	movq	%r14, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%r14, 2080(%rsp)
	movq	%r9, %r14
	sarq	$63, %r14
	movq	%rdi, 2088(%rsp)
	movq	%rsi, %rdi
	xorq	%r14, %rdi
	xorq	%r9, %r14
LS_LOCAL(p448_ifma_scalarmult_base_step5_31):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rdi
	cmovncq	%r9, %r14
	adcq	%r10, %rdi
	cmpq	%r9, %r14
	cmovcq	%r10, %rsi
	addq	$-1, %r14
	movq	%r14, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%r14, %r9
LS_LOCAL(p448_ifma_scalarmult_base_step5_32):
	sarq	$1, %rdi
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %r9
	adcq	%rdi, %r10
	cmpq	%r14, %r9
	cmovcq	%rdi, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_33):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	1872(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1936(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1864(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_base_step5_34):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_35):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	1872(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	1936(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1928(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_base_step5_36):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_37):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	1880(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1944(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1872(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_base_step5_38):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_step5_39):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	1880(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	1944(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1936(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	/* their matrix */
	movq	%rsi, %r9
	addq	$262144, %r9
	shlq	$23, %r9
	sarq	$42, %r9
LS_LOCAL(p448_ifma_scalarmult_base_step5_40):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r14, %r10
	addq	$524288, %r10
	shlq	$22, %r10
	sarq	$42, %r10
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, 2096(%rsp)
	movq	%r9, %rdi
	imulq	%r15, %rdi
	movq	%rbx, 2104(%rsp)
	movq	%rsi, %rbx
	imulq	%r11, %rbx
	addq	%rbx, %rdi
	imulq	%r10, %r15
	imulq	%r14, %r11
	addq	%r11, %r15
	movq	2056(%rsp), %r11
	imulq	%r9, %r11
	movq	%rsi, %rbx
	imulq	%r12, %rbx
	addq	%rbx, %r11
	movq	2056(%rsp), %rbx
	imulq	%r10, %rbx
	imulq	%r14, %r12
	addq	%r12, %rbx
	imulq	2072(%rsp), %r9
LS_LOCAL(p448_ifma_scalarmult_base_step5_41):
	imulq	2064(%rsp), %rsi
	addq	%rsi, %r9
	imulq	2072(%rsp), %r10
	imulq	2064(%rsp), %r14
	addq	%r14, %r10
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$6, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p448_ifma_constant68)(%rip), %rdi
	shlq	$6, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p448_ifma_constant69)(%rip), %r15
	movq	2096(%rsp), %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	2096(%rsp), %rsi
LS_LOCAL(p448_ifma_scalarmult_base_step5_42):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	2096(%rsp), %rsi
	adcq	%r15, %r12
	cmpq	2096(%rsp), %rsi
	cmovcq	%r15, %rdi
	addq	$-1, %rsi
	movq	%rsi, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%rsi, %r14
LS_LOCAL(p448_ifma_scalarmult_base_step5_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1888(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1952(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2088(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rsi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rsi
	movq	%rsi, 1880(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%r14, %rsi
LS_LOCAL(p448_ifma_scalarmult_base_step5_44):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %rsi
	adcq	%r15, %r12
	cmpq	%r14, %rsi
	cmovcq	%r15, %rdi
	addq	$-1, %rsi
	movq	%rsi, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%rsi, %r14
LS_LOCAL(p448_ifma_scalarmult_base_step5_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1888(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r13
	adcq	2104(%rsp), %rdx
	movq	%rdx, %rsi
	movq	1952(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	2080(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r12
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r12
	movq	%r12, 1944(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r12
	sarq	$63, %r12
	movq	%r10, 2056(%rsp)
	movq	%rdi, %r10
	xorq	%r12, %r10
	xorq	%r14, %r12
LS_LOCAL(p448_ifma_scalarmult_base_step5_46):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %r12
	adcq	%r15, %r10
	cmpq	%r14, %r12
	cmovcq	%r15, %rdi
	addq	$-1, %r12
	movq	%r12, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r12, %r14
LS_LOCAL(p448_ifma_scalarmult_base_step5_47):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r12, %r14
	adcq	%r10, %r15
	cmpq	%r12, %r14
	cmovcq	%r10, %rdi
	addq	$-1, %r14
	movq	1896(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1960(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1888(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_step5_48):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_step5_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1896(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	1960(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1952(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_step5_50):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_step5_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1904(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1968(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1896(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_step5_52):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_step5_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1904(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	1968(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1960(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_step5_54):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_step5_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1912(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1976(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1904(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_step5_56):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_step5_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1912(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	1976(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1968(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_step5_58):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_step5_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1920(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1984(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2088(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1912(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r14, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%r14, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_step5_60):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %rcx
	adcq	%r15, %r10
	cmpq	%r14, %rcx
	cmovcq	%r15, %rdi
	addq	$-1, %rcx
	movq	%rcx, %r12
	sarq	$63, %r12
	movq	%rdi, %r14
	xorq	%r12, %r14
	xorq	%rcx, %r12
LS_LOCAL(p448_ifma_scalarmult_base_step5_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rcx, %r12
	adcq	%r10, %r14
	cmpq	%rcx, %r12
	cmovcq	%r10, %rdi
	addq	$-1, %r12
	movq	1920(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	1984(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	2080(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 1976(%rsp)
	shrdq	$58, %rsi, %r13
	movq	%r8, 1920(%rsp)
	movq	%r13, 1984(%rsp)
	/* their matrix */
	movq	%rdi, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_step5_62):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r14, %r8
	addq	$524288, %r8
	shlq	$22, %r8
	sarq	$42, %r8
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rcx, %r10
	imulq	%r11, %r10
	movq	%rdi, %rsi
	imulq	%rbx, %rsi
	addq	%rsi, %r10
	imulq	%r8, %r11
	imulq	%r14, %rbx
	addq	%rbx, %r11
	imulq	%r9, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_step5_63):
	imulq	2056(%rsp), %rdi
	addq	%rdi, %rcx
	imulq	%r9, %r8
	imulq	2056(%rsp), %r14
	addq	%r14, %r8
	movq	%r10, 1672(%rsp)
	movq	%rcx, 1680(%rsp)
	movq	%r11, 1688(%rsp)
	movq	%r8, 1696(%rsp)
	movq	%r12, 1656(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_step5_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_last_update):
LS_LOCAL(p448_ifma_scalarmult_base_step6):
	/* f and d after the last matrix */
	movq	1736(%rsp), %rax
	imulq	1672(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1800(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1744(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1808(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1736(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1752(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1816(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1744(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1760(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1824(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1752(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1768(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1832(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1760(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1776(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1840(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1768(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1784(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1848(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1776(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1792(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1856(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1784(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 1792(%rsp)
	movq	1864(%rsp), %rax
	imulq	1672(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1928(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1872(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1936(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1864(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1880(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1944(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1872(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1888(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1952(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1880(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1896(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1960(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1888(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1904(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1968(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1896(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1912(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1976(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1904(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1920(%rsp), %rax
	imulq	1672(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1984(%rsp), %rax
	imulq	1680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1912(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 1920(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_step6_end):
	ret
LS_END_FUNCTION(p448_ifma_scalarmult_base)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_scalarmult_base)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_scalarmult_base_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_scalarmult_base))
#endif

/* void p448_ifma_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx. At most 2400 bytes of stack, wiped.
 */
LS_FUNCTION(p448_ifma_scalarmult)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbp
	LS_PUSHED(%rbp, 16)
	pushq	%rbx
	LS_PUSHED(%rbx, 24)
	pushq	%r12
	LS_PUSHED(%r12, 32)
	pushq	%r13
	LS_PUSHED(%r13, 40)
	pushq	%r14
	LS_PUSHED(%r14, 48)
	pushq	%r15
	LS_PUSHED(%r15, 56)
	subq	$8, %rsp
	LS_LOWERED(8)
	leaq	48(%rsp), %rbp
	LS_FRAME_POINTER_AT(48)
	LS_ENTERED
	andq	$-32, %rsp
	subq	$2112, %rsp
	vstmxcsr	2104(%rsp)
	movl	$0x1fbf, 2108(%rsp)
	vldmxcsr	2108(%rsp)
	lfence
	movq	%rdi, 0(%rsp)
	movq	%rdx, 8(%rsp)
	/* clamp the scalar */
	movq	0(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 1192(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 1200(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 1208(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 1216(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 1224(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 1232(%rsp)
	movq	48(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 1240(%rsp)
	movq	$0, 1248(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step0):
	vmovdqu64	LS_LOCAL(p448_ifma_constant76)(%rip), %ymm0
	vmovdqu64	%ymm0, 32(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant40)(%rip), %ymm0
	vmovdqu64	%ymm0, 64(%rsp)
	vmovdqu64	%ymm0, 96(%rsp)
	vmovdqu64	%ymm0, 128(%rsp)
	vmovdqu64	%ymm0, 160(%rsp)
	vmovdqu64	%ymm0, 192(%rsp)
	vmovdqu64	%ymm0, 224(%rsp)
	vmovdqu64	%ymm0, 256(%rsp)
	vmovdqu64	%ymm0, 288(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step0_end):
LS_LOCAL(p448_ifma_scalarmult_step1):
	/* X1 in limbs */
	movq	8(%rsp), %rcx
	movq	0(%rcx), %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	0(%rcx), %r8
	movq	8(%rcx), %r9
	shrdq	$50, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	16(%rcx), %r10
	shrdq	$36, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	24(%rcx), %r11
	shrdq	$22, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	%r11, %rsi
	shrq	$8, %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	32(%rcx), %rdi
	shrdq	$58, %rdi, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	40(%rcx), %rdx
	shrdq	$44, %rdx, %rdi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdi
	movq	48(%rcx), %rbx
	shrdq	$30, %rbx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	shrq	$16, %rbx
	movq	%rax, 48(%rsp)
	movq	%r8, 80(%rsp)
	movq	%r9, 112(%rsp)
	movq	%r10, 144(%rsp)
	movq	%rsi, 176(%rsp)
	movq	%r11, 208(%rsp)
	movq	%rdi, 240(%rsp)
	movq	%rdx, 272(%rsp)
	movq	%rbx, 304(%rsp)
	/* the table of X1 times each limb's weight */
	movq	%r10, %rcx
	shlq	$2, %rcx
	movq	%rbx, %r12
	shlq	$28, %r12
	movq	%rbx, %r13
	shrq	$36, %r13
	addq	%r12, %rcx
	adcq	$0, %r13
	movq	%r9, %r12
	shlq	$2, %r12
	movq	%rdx, %r14
	shlq	$28, %r14
	movq	%rdx, %r15
	shrq	$36, %r15
	addq	%r14, %r12
	adcq	$0, %r15
	movq	%r8, %r14
	shlq	$2, %r14
	shlq	$28, %rdi
	movq	%r12, 1792(%rsp)
	movq	240(%rsp), %r12
	shrq	$36, %r12
	addq	%rdi, %r14
	adcq	$0, %r12
	movq	%rbx, %rdi
	shlq	$26, %rdi
	shrq	$38, %rbx
	addq	%r10, %rdi
	adcq	$0, %rbx
	shlq	$26, %rdx
	movq	%r14, 1800(%rsp)
	movq	272(%rsp), %r14
	shrq	$38, %r14
	addq	%r9, %rdx
	adcq	$0, %r14
	movq	%rcx, 1808(%rsp)
	movq	240(%rsp), %rcx
	shlq	$26, %rcx
	movq	%rdx, 1816(%rsp)
	movq	240(%rsp), %rdx
	shrq	$38, %rdx
	addq	%r8, %rcx
	adcq	$0, %rdx
	shlq	$26, %r11
	movq	%rcx, 1824(%rsp)
	movq	208(%rsp), %rcx
	shrq	$38, %rcx
	addq	%rax, %r11
	adcq	$0, %rcx
	shlq	$26, %rsi
	movq	%rcx, 1832(%rsp)
	movq	176(%rsp), %rcx
	shrq	$38, %rcx
	movq	%r11, 1840(%rsp)
	movq	304(%rsp), %r11
	shlq	$2, %r11
	addq	%r11, %rsi
	adcq	$0, %rcx
	shlq	$26, %r10
	movq	%rsi, 1848(%rsp)
	movq	144(%rsp), %rsi
	shrq	$38, %rsi
	movq	%rdx, 1856(%rsp)
	movq	272(%rsp), %rdx
	shlq	$2, %rdx
	addq	%rdx, %r10
	adcq	$0, %rsi
	movq	%r12, 1864(%rsp)
	movq	304(%rsp), %r12
	shlq	$52, %r12
	movq	%r14, 1872(%rsp)
	movq	304(%rsp), %r14
	shrq	$12, %r14
	addq	%r12, %r10
	adcq	%r14, %rsi
	movq	%r9, %r12
	shlq	$26, %r12
	movq	%r9, %r14
	shrq	$38, %r14
	movq	%r10, 1880(%rsp)
	movq	240(%rsp), %r10
	shlq	$2, %r10
	addq	%r10, %r12
	adcq	$0, %r14
	movq	%r15, 1888(%rsp)
	movq	272(%rsp), %r15
	shlq	$52, %r15
	movq	%rsi, 1896(%rsp)
	movq	272(%rsp), %rsi
	shrq	$12, %rsi
	addq	%r15, %r12
	adcq	%rsi, %r14
	movq	%r8, %rsi
	shlq	$26, %rsi
	movq	%r8, %r15
	shrq	$38, %r15
	movq	%r12, 1904(%rsp)
	movq	208(%rsp), %r12
	shlq	$2, %r12
	addq	%r12, %rsi
	adcq	$0, %r15
	movq	%r14, 1912(%rsp)
	movq	240(%rsp), %r14
	shlq	$52, %r14
	movq	%r13, 1920(%rsp)
	movq	240(%rsp), %r13
	shrq	$12, %r13
	addq	%r14, %rsi
	adcq	%r13, %r15
	movq	%rax, 320(%rsp)
	movq	%r8, 328(%rsp)
	movq	%r9, 336(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step1_1):
	movq	144(%rsp), %r13
	movq	%r13, 344(%rsp)
	movq	176(%rsp), %r13
	movq	%r13, 352(%rsp)
	movq	208(%rsp), %r14
	movq	%r14, 360(%rsp)
	movq	%rsi, 1928(%rsp)
	movq	240(%rsp), %rsi
	movq	%rsi, 368(%rsp)
	movq	%r15, 1936(%rsp)
	movq	272(%rsp), %r15
	movq	%r15, 376(%rsp)
	movq	304(%rsp), %rsi
	movq	%rsi, 384(%rsp)
	movq	$0, 392(%rsp)
	movq	$0, 400(%rsp)
	movq	$0, 408(%rsp)
	movq	%rdi, %rsi
	shrdq	$50, %rbx, %rsi
	addq	%rsi, %r13
	shrq	$48, %r15
	movq	%rbx, 1944(%rsp)
	movq	%r11, %rbx
	addq	%r15, %rbx
	movq	%rcx, 1952(%rsp)
	movq	%rdi, %rcx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rcx
	movq	%rdi, 1960(%rsp)
	movq	272(%rsp), %rdi
	shrq	$24, %rdi
	andq	$0x7000000, %rdi
	addq	%rcx, %rdi
	movq	%r12, 1968(%rsp)
	movq	272(%rsp), %r12
	andq	LS_LOCAL(p448_ifma_constant2)(%rip), %r12
	movq	%rbx, 416(%rsp)
	movq	%rax, 424(%rsp)
	movq	%r8, 432(%rsp)
	movq	%r9, 440(%rsp)
	movq	%rdi, 448(%rsp)
	movq	%r13, 456(%rsp)
	movq	%r14, 464(%rsp)
	movq	240(%rsp), %r9
	movq	%r9, 472(%rsp)
	movq	%r12, 480(%rsp)
	movq	$0, 488(%rsp)
	movq	$0, 496(%rsp)
	movq	$0, 504(%rsp)
	movq	%r11, %rdi
	addq	%r15, %rdi
	movq	1816(%rsp), %rbx
	movq	1872(%rsp), %r12
	shrdq	$50, %r12, %rbx
	movq	%rcx, %r13
	addq	%rbx, %r13
	movq	176(%rsp), %r12
	addq	%rsi, %r12
	andq	LS_LOCAL(p448_ifma_constant77)(%rip), %rdx
	shrq	$48, %r9
	movq	%rdx, %r14
	addq	%r9, %r14
	movq	%rsi, 1976(%rsp)
	movq	1816(%rsp), %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	%rcx, 1984(%rsp)
	movq	240(%rsp), %rcx
	shrq	$24, %rcx
	andq	$0x7000000, %rcx
	addq	%rsi, %rcx
	movq	%rbx, 1992(%rsp)
	movq	240(%rsp), %rbx
	andq	LS_LOCAL(p448_ifma_constant2)(%rip), %rbx
	movq	%r14, 512(%rsp)
	movq	%rdi, 520(%rsp)
	movq	%rax, 528(%rsp)
	movq	%r8, 536(%rsp)
	movq	%rcx, 544(%rsp)
	movq	%r13, 552(%rsp)
	movq	%r12, 560(%rsp)
	movq	208(%rsp), %rcx
	movq	%rcx, 568(%rsp)
	movq	%rbx, 576(%rsp)
	movq	$0, 584(%rsp)
	movq	$0, 592(%rsp)
	movq	$0, 600(%rsp)
	movq	%rdx, %r8
	addq	%r9, %r8
	movq	%r11, %rdi
	addq	%r15, %rdi
	movq	1824(%rsp), %rbx
	movq	1856(%rsp), %r12
	shrdq	$50, %r12, %rbx
	movq	%rsi, %r13
	addq	%rbx, %r13
	movq	1984(%rsp), %r14
	addq	1992(%rsp), %r14
	movq	176(%rsp), %r12
	addq	1976(%rsp), %r12
	andq	LS_LOCAL(p448_ifma_constant77)(%rip), %r10
	shrq	$48, %rcx
	movq	%rsi, 2000(%rsp)
	movq	%r10, %rsi
	addq	%rcx, %rsi
	movq	%rbx, 2008(%rsp)
	movq	1824(%rsp), %rbx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbx
	movq	%r15, 2016(%rsp)
	movq	208(%rsp), %r15
	shrq	$24, %r15
	andq	$0x7000000, %r15
	addq	%rbx, %r15
	movq	%rbx, 2024(%rsp)
	movq	208(%rsp), %rbx
	andq	LS_LOCAL(p448_ifma_constant2)(%rip), %rbx
	movq	%rsi, 608(%rsp)
	movq	%r8, 616(%rsp)
	movq	%rdi, 624(%rsp)
	movq	%rax, 632(%rsp)
	movq	%r15, 640(%rsp)
	movq	%r13, 648(%rsp)
	movq	%r14, 656(%rsp)
	movq	%r12, 664(%rsp)
	movq	%rbx, 672(%rsp)
	movq	$0, 680(%rsp)
	movq	$0, 688(%rsp)
	movq	$0, 696(%rsp)
	movq	%r10, %rax
	addq	%rcx, %rax
	movq	%rdx, %r8
	addq	%r9, %r8
	addq	2016(%rsp), %r11
	movq	1840(%rsp), %rsi
	movq	1832(%rsp), %rdi
	shrdq	$50, %rdi, %rsi
	movq	2024(%rsp), %rbx
	addq	%rsi, %rbx
	movq	2000(%rsp), %r12
	addq	2008(%rsp), %r12
	movq	1984(%rsp), %r13
	addq	1992(%rsp), %r13
	movq	176(%rsp), %r14
	andq	LS_LOCAL(p448_ifma_constant2)(%rip), %r14
	addq	1976(%rsp), %r14
	movq	1968(%rsp), %r15
	andq	LS_LOCAL(p448_ifma_constant77)(%rip), %r15
	movq	176(%rsp), %rdi
	shrq	$48, %rdi
	movq	%rsi, 1968(%rsp)
	movq	%r15, %rsi
	addq	%rdi, %rsi
	movq	%r9, 1976(%rsp)
	movq	1840(%rsp), %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	%rcx, 1984(%rsp)
	movq	176(%rsp), %rcx
	shrq	$24, %rcx
	andq	$0x7000000, %rcx
	addq	%r9, %rcx
	movq	%rsi, 704(%rsp)
	movq	%rax, 712(%rsp)
	movq	%r8, 720(%rsp)
	movq	%r11, 728(%rsp)
	movq	%rcx, 736(%rsp)
	movq	%rbx, 744(%rsp)
	movq	%r12, 752(%rsp)
	movq	%r13, 760(%rsp)
	movq	%r14, 768(%rsp)
	movq	$0, 776(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	%r15, %rax
	addq	%rdi, %rax
	movq	1984(%rsp), %rcx
	addq	%r10, %rcx
	addq	1976(%rsp), %rdx
	movq	1848(%rsp), %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	2016(%rsp), %r11
	addq	%r8, %r11
	movq	1848(%rsp), %rsi
	movq	1952(%rsp), %rbx
	shrdq	$50, %rbx, %rsi
	movq	%r9, %rbx
	addq	%rsi, %rbx
	movq	2024(%rsp), %r12
	addq	1968(%rsp), %r12
	movq	2000(%rsp), %r13
	addq	2008(%rsp), %r13
	movq	1960(%rsp), %r14
	andq	LS_LOCAL(p448_ifma_constant2)(%rip), %r14
	addq	1992(%rsp), %r14
	movq	%r9, 1848(%rsp)
	movq	176(%rsp), %r9
	shlq	$2, %r9
	andq	LS_LOCAL(p448_ifma_constant77)(%rip), %r9
	movq	%rsi, 1952(%rsp)
	movq	1960(%rsp), %rsi
	movq	%r8, 1992(%rsp)
	movq	1944(%rsp), %r8
	shrdq	$48, %r8, %rsi
	movq	%r9, %r8
	addq	%rsi, %r8
	shlq	$24, %rsi
	addq	%rsi, %r11
	movq	%r11, %rsi
	shrq	$50, %rsi
	addq	%rsi, %rbx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	%r8, 800(%rsp)
	movq	%rax, 808(%rsp)
	movq	%rcx, 816(%rsp)
	movq	%rdx, 824(%rsp)
	movq	%r11, 832(%rsp)
	movq	%rbx, 840(%rsp)
	movq	%r12, 848(%rsp)
	movq	%r13, 856(%rsp)
	movq	%r14, 864(%rsp)
	movq	$0, 872(%rsp)
	movq	$0, 880(%rsp)
	movq	$0, 888(%rsp)
	movq	1808(%rsp), %rax
	movq	1920(%rsp), %rcx
	shrdq	$50, %rcx, %rax
	movq	%r9, %rcx
	addq	%rax, %rcx
	movq	%r15, %r8
	addq	%rdi, %r8
	addq	1984(%rsp), %r10
	movq	1880(%rsp), %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	1976(%rsp), %rsi
	addq	%r11, %rsi
	movq	1880(%rsp), %rdx
	movq	1896(%rsp), %rbx
	shrdq	$50, %rbx, %rdx
	movq	1992(%rsp), %rbx
	addq	%rdx, %rbx
	movq	1848(%rsp), %r12
	addq	1952(%rsp), %r12
	movq	2024(%rsp), %r13
	addq	1968(%rsp), %r13
	movq	1816(%rsp), %r14
	andq	LS_LOCAL(p448_ifma_constant2)(%rip), %r14
	addq	2008(%rsp), %r14
	movq	%rdx, 1880(%rsp)
	movq	1808(%rsp), %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	movq	%r11, 1808(%rsp)
	movq	1816(%rsp), %r11
	movq	%rdi, 1896(%rsp)
	movq	1872(%rsp), %rdi
	shrdq	$48, %rdi, %r11
	movq	%rdx, %rdi
	addq	%r11, %rdi
	shlq	$24, %r11
	addq	%r11, %rsi
	movq	%rbx, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	%rax, 1816(%rsp)
	movq	%rsi, %rax
	shrq	$50, %rax
	addq	%rax, %r11
	shrq	$50, %rbx
	addq	%rbx, %r12
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	%rdi, 896(%rsp)
	movq	%rcx, 904(%rsp)
	movq	%r8, 912(%rsp)
	movq	%r10, 920(%rsp)
	movq	%rsi, 928(%rsp)
	movq	%r11, 936(%rsp)
	movq	%r12, 944(%rsp)
	movq	%r13, 952(%rsp)
	movq	%r14, 960(%rsp)
	movq	$0, 968(%rsp)
	movq	$0, 976(%rsp)
	movq	$0, 984(%rsp)
	movq	1792(%rsp), %rax
	movq	1888(%rsp), %rcx
	shrdq	$50, %rcx, %rax
	movq	%rdx, %rcx
	addq	%rax, %rcx
	movq	1816(%rsp), %r8
	addq	%r9, %r8
	addq	1896(%rsp), %r15
	movq	1904(%rsp), %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	1984(%rsp), %r11
	addq	%r10, %r11
	movq	1904(%rsp), %rsi
	movq	1912(%rsp), %rdi
	shrdq	$50, %rdi, %rsi
	movq	1808(%rsp), %rdi
	addq	%rsi, %rdi
	movq	1992(%rsp), %rbx
	addq	1880(%rsp), %rbx
	movq	1848(%rsp), %r12
	addq	1952(%rsp), %r12
	movq	1824(%rsp), %r13
	andq	LS_LOCAL(p448_ifma_constant2)(%rip), %r13
	addq	1968(%rsp), %r13
	movq	1792(%rsp), %r14
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r14
	movq	%rsi, 1792(%rsp)
	movq	1824(%rsp), %rsi
	movq	%r10, 1848(%rsp)
	movq	1856(%rsp), %r10
	shrdq	$48, %r10, %rsi
	movq	%r14, %r10
	addq	%rsi, %r10
	shlq	$24, %rsi
	addq	%rsi, %r11
	movq	%rdi, %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	%r9, 1824(%rsp)
	movq	%r11, %r9
	shrq	$50, %r9
	addq	%r9, %rsi
	movq	%rbx, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	shrq	$50, %rdi
	addq	%rdi, %r9
	shrq	$50, %rbx
	addq	%rbx, %r12
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	%r10, 992(%rsp)
	movq	%rcx, 1000(%rsp)
	movq	%r8, 1008(%rsp)
	movq	%r15, 1016(%rsp)
	movq	%r11, 1024(%rsp)
	movq	%rsi, 1032(%rsp)
	movq	%r9, 1040(%rsp)
	movq	%r12, 1048(%rsp)
	movq	%r13, 1056(%rsp)
	movq	$0, 1064(%rsp)
	movq	$0, 1072(%rsp)
	movq	$0, 1080(%rsp)
	movq	1800(%rsp), %rcx
	movq	1864(%rsp), %r8
	shrdq	$50, %r8, %rcx
	addq	%rcx, %r14
	addq	%rax, %rdx
	movq	1824(%rsp), %rax
	addq	1816(%rsp), %rax
	movq	1928(%rsp), %rcx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rcx
	addq	1896(%rsp), %rcx
	movq	1928(%rsp), %r8
	movq	1936(%rsp), %r9
	shrdq	$50, %r9, %r8
	addq	1848(%rsp), %r8
	movq	1808(%rsp), %r9
	addq	1792(%rsp), %r9
	movq	1992(%rsp), %r10
	addq	1880(%rsp), %r10
	movq	1840(%rsp), %r11
	andq	LS_LOCAL(p448_ifma_constant2)(%rip), %r11
	addq	1952(%rsp), %r11
	movq	1800(%rsp), %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	1840(%rsp), %rdi
	movq	1832(%rsp), %rbx
	shrdq	$48, %rbx, %rdi
	addq	%rdi, %rsi
	shlq	$24, %rdi
	addq	%rdi, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdi
	movq	%rcx, %rbx
	shrq	$50, %rbx
	addq	%rbx, %rdi
	movq	%r9, %rbx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rbx
	shrq	$50, %r8
	addq	%r8, %rbx
	movq	%r10, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	shrq	$50, %r9
	addq	%r9, %r8
	shrq	$50, %r10
	addq	%r10, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rcx
	movq	%rsi, 1088(%rsp)
	movq	%r14, 1096(%rsp)
	movq	%rdx, 1104(%rsp)
	movq	%rax, 1112(%rsp)
	movq	%rcx, 1120(%rsp)
	movq	%rdi, 1128(%rsp)
	movq	%rbx, 1136(%rsp)
	movq	%r8, 1144(%rsp)
	movq	%r11, 1152(%rsp)
	movq	$0, 1160(%rsp)
	movq	$0, 1168(%rsp)
	movq	$0, 1176(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step1_end):
	movq	$447, 1256(%rsp)
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_loop1):
	/* swap = this bit of the scalar xor the one before */
	movq	1256(%rsp), %rax
	shrq	$6, %rax
	movq	1192(%rsp,%rax,8), %rax
	movq	1256(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	1248(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 1184(%rsp)
	movq	%rax, 1248(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step2):
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpbroadcastq	1184(%rsp), %ymm0
	vpbroadcastq	LS_LOCAL(p448_ifma_constant40)(%rip), %ymm1
	vpsubq	%ymm0, %ymm1, %ymm0
	vpandq	LS_LOCAL(p448_ifma_constant78)(%rip){1to4}, %ymm0, %ymm0
	vpxorq	LS_LOCAL(p448_ifma_constant79)(%rip), %ymm0, %ymm0
	vpermd	32(%rsp), %ymm0, %ymm1
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm1, %ymm2
	vpbroadcastq	LS_LOCAL(p448_ifma_constant30)(%rip), %ymm3
	kmovw	LS_LOCAL(p448_ifma_constant80)(%rip), %k1
	vpsubq	%ymm1, %ymm3, %ymm1{%k1}
	vpaddq	%ymm1, %ymm2, %ymm1
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermd	64(%rsp), %ymm0, %ymm2
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm2, %ymm4
	vpbroadcastq	LS_LOCAL(p448_ifma_constant29)(%rip), %ymm5
	vpsubq	%ymm2, %ymm5, %ymm2{%k1}
	vpaddq	%ymm2, %ymm4, %ymm2
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermd	96(%rsp), %ymm0, %ymm4
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm4, %ymm6
	vpbroadcastq	LS_LOCAL(p448_ifma_constant31)(%rip), %ymm7
	vpsubq	%ymm4, %ymm7, %ymm4{%k1}
	vpaddq	%ymm4, %ymm6, %ymm4
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermd	128(%rsp), %ymm0, %ymm6
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm6, %ymm8
	vpbroadcastq	LS_LOCAL(p448_ifma_constant32)(%rip), %ymm9
	vpsubq	%ymm6, %ymm9, %ymm6{%k1}
	vpaddq	%ymm6, %ymm8, %ymm6
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermd	160(%rsp), %ymm0, %ymm8
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm8, %ymm10
	vpbroadcastq	LS_LOCAL(p448_ifma_constant33)(%rip), %ymm11
	vpsubq	%ymm8, %ymm11, %ymm8{%k1}
	vpaddq	%ymm8, %ymm10, %ymm8
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermd	192(%rsp), %ymm0, %ymm10
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm10, %ymm12
	vpbroadcastq	LS_LOCAL(p448_ifma_constant34)(%rip), %ymm13
	vpsubq	%ymm10, %ymm13, %ymm10{%k1}
	vpaddq	%ymm10, %ymm12, %ymm10
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermd	224(%rsp), %ymm0, %ymm12
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm12, %ymm14
	vpbroadcastq	LS_LOCAL(p448_ifma_constant35)(%rip), %ymm15
	vpsubq	%ymm12, %ymm15, %ymm12{%k1}
	vpaddq	%ymm12, %ymm14, %ymm12
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermd	256(%rsp), %ymm0, %ymm14
	vpermd	288(%rsp), %ymm0, %ymm0
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm14, %ymm16
	vpbroadcastq	LS_LOCAL(p448_ifma_constant36)(%rip), %ymm17
	vpsubq	%ymm14, %ymm17, %ymm14{%k1}
	vpaddq	%ymm14, %ymm16, %ymm14
	vpshufd	$0x4e, %ymm0, %ymm16
	vpbroadcastq	LS_LOCAL(p448_ifma_constant37)(%rip), %ymm18
	vpsubq	%ymm0, %ymm18, %ymm0{%k1}
	vpaddq	%ymm0, %ymm16, %ymm0
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %ymm16
	vpandq	%ymm16, %ymm2, %ymm19
	vpsrlq	$50, %ymm1, %ymm20
	vpaddq	%ymm20, %ymm19, %ymm19
	vpandq	%ymm4, %ymm16, %ymm20
	vpsrlq	$50, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm20, %ymm2
	vpandq	%ymm6, %ymm16, %ymm20
	vpsrlq	$50, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm20, %ymm4
	vpandq	%ymm8, %ymm16, %ymm20
	vpsrlq	$50, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm20, %ymm6
	vpandq	%ymm10, %ymm16, %ymm20
	vpsrlq	$50, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm20, %ymm8
	vpandq	%ymm12, %ymm16, %ymm20
	vpsrlq	$50, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm20, %ymm10
	vpandq	%ymm16, %ymm14, %ymm20
	vpsrlq	$50, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm20, %ymm12
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to4}, %ymm0, %ymm20
	vpsrlq	$50, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm20, %ymm14
	vpsrlq	$48, %ymm0, %ymm0
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to4}, %ymm0, %ymm6
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpxorq	%ymm20, %ymm20, %ymm20
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm14, %ymm21
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm6, %ymm21, %ymm20
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52luq	%ymm21, %ymm8, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52huq	%ymm8, %ymm21, %ymm23
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52luq	%ymm21, %ymm10, %ymm24
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm10, %ymm21, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52luq	%ymm21, %ymm12, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm12, %ymm21, %ymm27
	vpxorq	%ymm28, %ymm28, %ymm28
	vpmadd52luq	%ymm21, %ymm14, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm21, %ymm14, %ymm29
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm12, %ymm30
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm8, %ymm30, %ymm20
	vpmadd52luq	%ymm30, %ymm10, %ymm22
	vpmadd52huq	%ymm10, %ymm30, %ymm23
	vpmadd52luq	%ymm30, %ymm12, %ymm24
	vpmadd52huq	%ymm12, %ymm30, %ymm25
	vpmadd52luq	%ymm30, %ymm14, %ymm26
	vpmadd52huq	%ymm30, %ymm14, %ymm27
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm27, %ymm28
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm10, %ymm27
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm10, %ymm27, %ymm20
	vpmadd52luq	%ymm27, %ymm12, %ymm22
	vpmadd52huq	%ymm12, %ymm27, %ymm23
	vpmadd52luq	%ymm27, %ymm14, %ymm24
	vpmadd52huq	%ymm27, %ymm14, %ymm25
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm25, %ymm26
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm8, %ymm25
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm12, %ymm25, %ymm20
	vpmadd52luq	%ymm25, %ymm14, %ymm22
	vpmadd52huq	%ymm25, %ymm14, %ymm23
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm23, %ymm24
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm6, %ymm23
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm14, %ymm23, %ymm20
	vpsllq	$2, %ymm29, %ymm29
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm29, %ymm20
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm20, %ymm22
	vpxorq	%ymm20, %ymm20, %ymm20
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpandq	%ymm1, %ymm16, %ymm1
	vpaddq	%ymm0, %ymm1, %ymm0
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm0, %ymm21, %ymm20
	vpxorq	%ymm1, %ymm1, %ymm1
	vpmadd52luq	%ymm21, %ymm19, %ymm1
	vpxorq	%ymm31, %ymm31, %ymm31
	vpmadd52huq	%ymm19, %ymm21, %ymm31
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52luq	%ymm21, %ymm2, %ymm18
	vpxorq	%ymm17, %ymm17, %ymm17
	vpmadd52huq	%ymm2, %ymm21, %ymm17
	vpxorq	%ymm15, %ymm15, %ymm15
	vpmadd52luq	%ymm21, %ymm4, %ymm15
	vpxorq	%ymm13, %ymm13, %ymm13
	vpmadd52huq	%ymm4, %ymm21, %ymm13
	vpxorq	%ymm11, %ymm11, %ymm11
	vpmadd52luq	%ymm21, %ymm6, %ymm11
	vpmadd52huq	%ymm19, %ymm30, %ymm20
	vpmadd52luq	%ymm30, %ymm2, %ymm1
	vpmadd52huq	%ymm2, %ymm30, %ymm31
	vpmadd52luq	%ymm30, %ymm4, %ymm18
	vpmadd52huq	%ymm4, %ymm30, %ymm17
	vpmadd52luq	%ymm30, %ymm6, %ymm15
	vpmadd52huq	%ymm6, %ymm30, %ymm13
	vpmadd52luq	%ymm30, %ymm8, %ymm11
	vpmadd52huq	%ymm2, %ymm27, %ymm20
	vpmadd52luq	%ymm27, %ymm4, %ymm1
	vpmadd52huq	%ymm4, %ymm27, %ymm31
	vpmadd52luq	%ymm27, %ymm6, %ymm18
	vpmadd52huq	%ymm6, %ymm27, %ymm17
	vpmadd52luq	%ymm27, %ymm8, %ymm15
	vpmadd52huq	%ymm8, %ymm27, %ymm13
	vpmadd52luq	%ymm27, %ymm10, %ymm11
	vpmadd52huq	%ymm4, %ymm25, %ymm20
	vpmadd52luq	%ymm25, %ymm6, %ymm1
	vpmadd52huq	%ymm6, %ymm25, %ymm31
	vpmadd52luq	%ymm25, %ymm8, %ymm18
	vpmadd52huq	%ymm8, %ymm25, %ymm17
	vpmadd52luq	%ymm25, %ymm10, %ymm15
	vpmadd52huq	%ymm10, %ymm25, %ymm13
	vpmadd52luq	%ymm25, %ymm12, %ymm11
	vpmadd52huq	%ymm6, %ymm23, %ymm20
	vpmadd52luq	%ymm23, %ymm8, %ymm1
	vpmadd52huq	%ymm8, %ymm23, %ymm31
	vpmadd52luq	%ymm23, %ymm10, %ymm18
	vpmadd52huq	%ymm10, %ymm23, %ymm17
	vpmadd52luq	%ymm23, %ymm12, %ymm15
	vpmadd52huq	%ymm12, %ymm23, %ymm13
	vpmadd52luq	%ymm23, %ymm14, %ymm11
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm4, %ymm9
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm8, %ymm9, %ymm20
	vpmadd52luq	%ymm9, %ymm10, %ymm1
	vpmadd52huq	%ymm10, %ymm9, %ymm31
	vpmadd52luq	%ymm9, %ymm12, %ymm18
	vpmadd52huq	%ymm12, %ymm9, %ymm17
	vpmadd52luq	%ymm9, %ymm14, %ymm15
	vpmadd52huq	%ymm9, %ymm14, %ymm13
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm29, %ymm11
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm2, %ymm7
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm10, %ymm7, %ymm20
	vpmadd52luq	%ymm7, %ymm12, %ymm1
	vpmadd52huq	%ymm12, %ymm7, %ymm31
	vpmadd52luq	%ymm7, %ymm14, %ymm18
	vpmadd52huq	%ymm7, %ymm14, %ymm17
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm28, %ymm15
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm28, %ymm13
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm19, %ymm3
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm12, %ymm3, %ymm20
	vpmadd52luq	%ymm3, %ymm14, %ymm1
	vpmadd52huq	%ymm3, %ymm14, %ymm31
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm26, %ymm18
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm26, %ymm17
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm0, %ymm16
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm14, %ymm16, %ymm20
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm24, %ymm1
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm24, %ymm31
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm22, %ymm20
	vpsllq	$2, %ymm13, %ymm13
	vpaddq	%ymm11, %ymm13, %ymm11
	vpsrlq	$52, %ymm28, %ymm13
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to4}, %ymm13, %ymm11
	vpsllq	$2, %ymm17, %ymm13
	vpaddq	%ymm15, %ymm13, %ymm13
	vpsrlq	$52, %ymm26, %ymm15
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to4}, %ymm15, %ymm13
	vpsllq	$2, %ymm31, %ymm15
	vpaddq	%ymm18, %ymm15, %ymm15
	vpsrlq	$52, %ymm24, %ymm17
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm18
	vpmadd52luq	%ymm18, %ymm17, %ymm15
	vpsllq	$2, %ymm20, %ymm17
	vpaddq	%ymm1, %ymm17, %ymm1
	vpsrlq	$52, %ymm22, %ymm17
	vpmadd52luq	%ymm17, %ymm18, %ymm1
	vpxorq	%ymm17, %ymm17, %ymm17
	vpmadd52luq	%ymm16, %ymm0, %ymm17
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52huq	%ymm16, %ymm0, %ymm20
	vpxorq	%ymm31, %ymm31, %ymm31
	vpmadd52luq	%ymm3, %ymm0, %ymm31
	vpxorq	%ymm5, %ymm5, %ymm5
	vpmadd52huq	%ymm3, %ymm0, %ymm5
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52luq	%ymm7, %ymm0, %ymm18
	vmovdqu64	%ymm29, 1792(%rsp)
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm7, %ymm0, %ymm29
	vmovdqu64	%ymm28, 1824(%rsp)
	vpxorq	%ymm28, %ymm28, %ymm28
	vpmadd52luq	%ymm9, %ymm0, %ymm28
	vmovdqu64	%ymm26, 1856(%rsp)
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52huq	%ymm9, %ymm0, %ymm26
	vmovdqu64	%ymm24, 1888(%rsp)
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52luq	%ymm23, %ymm0, %ymm24
	vpmadd52luq	%ymm16, %ymm19, %ymm31
	vpmadd52huq	%ymm16, %ymm19, %ymm5
	vpmadd52luq	%ymm3, %ymm19, %ymm18
	vpmadd52huq	%ymm3, %ymm19, %ymm29
	vpmadd52luq	%ymm7, %ymm19, %ymm28
	vpmadd52huq	%ymm7, %ymm19, %ymm26
	vpmadd52luq	%ymm9, %ymm19, %ymm24
	vpmadd52luq	%ymm16, %ymm2, %ymm18
	vpmadd52huq	%ymm16, %ymm2, %ymm29
	vpmadd52luq	%ymm3, %ymm2, %ymm28
	vpmadd52huq	%ymm3, %ymm2, %ymm26
	vpmadd52luq	%ymm7, %ymm2, %ymm24
	vpmadd52luq	%ymm16, %ymm4, %ymm28
	vpmadd52huq	%ymm16, %ymm4, %ymm26
	vpmadd52luq	%ymm3, %ymm4, %ymm24
	vpmadd52luq	%ymm16, %ymm6, %ymm24
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to4}, %ymm1, %ymm24
	vmovdqu64	%ymm14, 1920(%rsp)
	vpsllq	$2, %ymm1, %ymm14
	vpaddq	%ymm17, %ymm14, %ymm14
	vpsllq	$2, %ymm15, %ymm17
	vpaddq	%ymm31, %ymm17, %ymm17
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm20, %ymm17
	vpsllq	$2, %ymm13, %ymm20
	vpaddq	%ymm18, %ymm20, %ymm18
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %ymm20
	vpmadd52luq	%ymm20, %ymm5, %ymm18
	vpsllq	$2, %ymm11, %ymm5
	vpaddq	%ymm28, %ymm5, %ymm5
	vpmadd52luq	%ymm29, %ymm20, %ymm5
	vpsllq	$2, %ymm26, %ymm26
	vpsllq	$2, %ymm22, %ymm28
	vpaddq	%ymm26, %ymm28, %ymm26
	vpaddq	%ymm24, %ymm26, %ymm24
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52huq	%ymm23, %ymm0, %ymm26
	vpxorq	%ymm28, %ymm28, %ymm28
	vpmadd52luq	%ymm25, %ymm0, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm25, %ymm0, %ymm29
	vpxorq	%ymm31, %ymm31, %ymm31
	vpmadd52luq	%ymm27, %ymm0, %ymm31
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52huq	%ymm27, %ymm0, %ymm20
	vmovdqu64	%ymm24, 1952(%rsp)
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52luq	%ymm30, %ymm0, %ymm24
	vmovdqu64	%ymm5, 1984(%rsp)
	vpxorq	%ymm5, %ymm5, %ymm5
	vpmadd52huq	%ymm30, %ymm0, %ymm5
	vmovdqu64	%ymm18, 2016(%rsp)
	vpxorq	%ymm18, %ymm18, %ymm18
LS_LOCAL(p448_ifma_scalarmult_step2_1):
	vpmadd52luq	%ymm21, %ymm0, %ymm18
	vpmadd52luq	%ymm30, %ymm19, %ymm18
	vpmadd52huq	%ymm9, %ymm19, %ymm26
	vpmadd52luq	%ymm23, %ymm19, %ymm28
	vpmadd52huq	%ymm23, %ymm19, %ymm29
	vpmadd52luq	%ymm25, %ymm19, %ymm31
	vpmadd52huq	%ymm25, %ymm19, %ymm20
	vpmadd52luq	%ymm27, %ymm19, %ymm24
	vpmadd52huq	%ymm19, %ymm27, %ymm5
	vpmadd52luq	%ymm27, %ymm2, %ymm18
	vpmadd52huq	%ymm7, %ymm2, %ymm26
	vpmadd52luq	%ymm9, %ymm2, %ymm28
	vpmadd52huq	%ymm9, %ymm2, %ymm29
	vpmadd52luq	%ymm23, %ymm2, %ymm31
	vpmadd52huq	%ymm23, %ymm2, %ymm20
	vpmadd52luq	%ymm25, %ymm2, %ymm24
	vpmadd52huq	%ymm2, %ymm25, %ymm5
	vpmadd52luq	%ymm25, %ymm4, %ymm18
	vpmadd52huq	%ymm3, %ymm4, %ymm26
	vpmadd52luq	%ymm7, %ymm4, %ymm28
	vpmadd52huq	%ymm7, %ymm4, %ymm29
	vpmadd52luq	%ymm9, %ymm4, %ymm31
	vpmadd52huq	%ymm9, %ymm4, %ymm20
	vpmadd52luq	%ymm23, %ymm4, %ymm24
	vpmadd52huq	%ymm4, %ymm23, %ymm5
	vpmadd52luq	%ymm23, %ymm6, %ymm18
	vpmadd52huq	%ymm16, %ymm6, %ymm26
	vpmadd52luq	%ymm3, %ymm6, %ymm28
	vpmadd52huq	%ymm3, %ymm6, %ymm29
	vpmadd52luq	%ymm7, %ymm6, %ymm31
	vpmadd52huq	%ymm7, %ymm6, %ymm20
	vpmadd52luq	%ymm9, %ymm6, %ymm24
	vpmadd52huq	%ymm6, %ymm9, %ymm5
	vpmadd52luq	%ymm9, %ymm8, %ymm18
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %ymm0
	vpmadd52huq	%ymm0, %ymm1, %ymm26
	vpmadd52luq	%ymm16, %ymm8, %ymm28
	vpmadd52huq	%ymm16, %ymm8, %ymm29
	vpmadd52luq	%ymm3, %ymm8, %ymm31
	vpmadd52huq	%ymm3, %ymm8, %ymm20
	vpmadd52luq	%ymm7, %ymm8, %ymm24
	vpmadd52huq	%ymm8, %ymm7, %ymm5
	vpmadd52luq	%ymm7, %ymm10, %ymm18
	vpmadd52luq	%ymm0, %ymm15, %ymm28
	vpmadd52huq	%ymm15, %ymm0, %ymm29
	vpmadd52luq	%ymm16, %ymm10, %ymm31
	vpmadd52huq	%ymm16, %ymm10, %ymm20
	vpmadd52luq	%ymm3, %ymm10, %ymm24
	vpmadd52huq	%ymm10, %ymm3, %ymm5
	vpmadd52luq	%ymm3, %ymm12, %ymm18
	vpmadd52luq	1920(%rsp), %ymm16, %ymm18
	vpmadd52luq	%ymm22, %ymm0, %ymm18
	vpmadd52luq	%ymm0, %ymm13, %ymm31
	vpmadd52huq	%ymm13, %ymm0, %ymm20
	vpmadd52luq	%ymm16, %ymm12, %ymm24
	vpmadd52huq	%ymm16, %ymm12, %ymm5
	vpmadd52luq	%ymm0, %ymm11, %ymm24
	vpmadd52huq	%ymm0, %ymm11, %ymm5
	vpsllq	$2, %ymm26, %ymm2
	vpsllq	$2, 1888(%rsp), %ymm3
	vpaddq	%ymm2, %ymm3, %ymm2
	vpaddq	%ymm28, %ymm2, %ymm2
	vpsrlq	$52, %ymm1, %ymm1
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm3
	vpmadd52luq	%ymm3, %ymm1, %ymm2
	vpsllq	$2, %ymm29, %ymm1
	vpsllq	$2, 1856(%rsp), %ymm4
	vpaddq	%ymm1, %ymm4, %ymm1
	vpaddq	%ymm31, %ymm1, %ymm1
	vpsrlq	$52, %ymm15, %ymm4
	vpmadd52luq	%ymm4, %ymm3, %ymm1
	vpsllq	$2, %ymm20, %ymm4
	vpsllq	$2, 1824(%rsp), %ymm6
	vpaddq	%ymm4, %ymm6, %ymm4
	vpaddq	%ymm24, %ymm4, %ymm4
	vpsrlq	$52, %ymm13, %ymm6
	vpmadd52luq	%ymm6, %ymm3, %ymm4
	vpsllq	$2, %ymm5, %ymm5
	vpaddq	%ymm18, %ymm5, %ymm5
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %ymm6
	vpmadd52luq	1792(%rsp), %ymm6, %ymm5
	vpsrlq	$52, %ymm11, %ymm7
	vpmadd52luq	%ymm7, %ymm3, %ymm5
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm17, %ymm7
	vmovdqu64	%ymm17, %ymm8
	vpbroadcastq	LS_LOCAL(p448_ifma_constant29)(%rip), %ymm9
	vpsubq	%ymm17, %ymm9, %ymm8{%k1}
	kmovw	LS_LOCAL(p448_ifma_constant52)(%rip), %k2
	vpaddq	%ymm8, %ymm7, %ymm7{%k2}
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %ymm8
	vpandq	%ymm8, %ymm7, %ymm9
	vpshufd	$0x4e, %ymm14, %ymm10
	vmovdqu64	%ymm14, %ymm11
	vpbroadcastq	LS_LOCAL(p448_ifma_constant30)(%rip), %ymm12
	vpsubq	%ymm14, %ymm12, %ymm11{%k1}
	vpaddq	%ymm11, %ymm10, %ymm10{%k2}
	vpsrlq	$50, %ymm10, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vmovdqu64	2016(%rsp), %ymm11
	vpshufd	$0x4e, %ymm11, %ymm12
	vmovdqu64	%ymm11, %ymm13
	vpbroadcastq	LS_LOCAL(p448_ifma_constant31)(%rip), %ymm15
	vpsubq	%ymm11, %ymm15, %ymm13{%k1}
	vpaddq	%ymm13, %ymm12, %ymm12{%k2}
	vpandq	%ymm12, %ymm8, %ymm13
	vpsrlq	$50, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm13, %ymm7
	vmovdqu64	1984(%rsp), %ymm13
	vpshufd	$0x4e, %ymm13, %ymm15
	vmovdqu64	%ymm13, %ymm16
	vpbroadcastq	LS_LOCAL(p448_ifma_constant32)(%rip), %ymm18
	vpsubq	%ymm13, %ymm18, %ymm16{%k1}
	vpaddq	%ymm16, %ymm15, %ymm15{%k2}
	vpandq	%ymm15, %ymm8, %ymm16
	vpsrlq	$50, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm16, %ymm12
	vmovdqu64	1952(%rsp), %ymm16
	vpshufd	$0x4e, %ymm16, %ymm18
	vmovdqu64	%ymm16, %ymm19
	vpbroadcastq	LS_LOCAL(p448_ifma_constant33)(%rip), %ymm20
	vpsubq	%ymm16, %ymm20, %ymm19{%k1}
	vpaddq	%ymm19, %ymm18, %ymm18{%k2}
	vpandq	%ymm18, %ymm8, %ymm19
	vpsrlq	$50, %ymm15, %ymm15
	vpaddq	%ymm15, %ymm19, %ymm15
	vpshufd	$0x4e, %ymm2, %ymm19
	vmovdqu64	%ymm2, %ymm20
	vpbroadcastq	LS_LOCAL(p448_ifma_constant34)(%rip), %ymm21
	vpsubq	%ymm2, %ymm21, %ymm20{%k1}
	vpaddq	%ymm20, %ymm19, %ymm19{%k2}
	vpandq	%ymm19, %ymm8, %ymm20
	vpsrlq	$50, %ymm18, %ymm18
	vpaddq	%ymm18, %ymm20, %ymm18
	vpshufd	$0x4e, %ymm1, %ymm20
	vmovdqu64	%ymm1, %ymm21
	vpbroadcastq	LS_LOCAL(p448_ifma_constant35)(%rip), %ymm22
	vpsubq	%ymm1, %ymm22, %ymm21{%k1}
	vpaddq	%ymm21, %ymm20, %ymm20{%k2}
	vpandq	%ymm20, %ymm8, %ymm21
	vpsrlq	$50, %ymm19, %ymm19
	vpaddq	%ymm19, %ymm21, %ymm19
	vpshufd	$0x4e, %ymm4, %ymm21
	vmovdqu64	%ymm4, %ymm22
	vpbroadcastq	LS_LOCAL(p448_ifma_constant36)(%rip), %ymm23
	vpsubq	%ymm4, %ymm23, %ymm22{%k1}
	vpaddq	%ymm22, %ymm21, %ymm21{%k2}
	vpandq	%ymm8, %ymm21, %ymm22
	vpsrlq	$50, %ymm20, %ymm20
	vpaddq	%ymm20, %ymm22, %ymm20
	vpshufd	$0x4e, %ymm5, %ymm22
	vmovdqu64	%ymm5, %ymm23
	vpbroadcastq	LS_LOCAL(p448_ifma_constant37)(%rip), %ymm24
	vpsubq	%ymm5, %ymm24, %ymm23{%k1}
	vpaddq	%ymm23, %ymm22, %ymm22{%k2}
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to4}, %ymm22, %ymm23
	vpsrlq	$50, %ymm21, %ymm21
	vpaddq	%ymm21, %ymm23, %ymm21
	vpsrlq	$48, %ymm22, %ymm22
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to4}, %ymm22, %ymm15
	/* g times the table */
	vpxorq	%ymm23, %ymm23, %ymm23
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpandq	%ymm10, %ymm8, %ymm10
	vpaddq	%ymm22, %ymm10, %ymm10
	/* g times the table */
	vpermq	$0xff, %ymm10, %ymm22
	vmovdqu64	320(%rsp), %ymm24
	vpmadd52luq	%ymm24, %ymm22, %ymm23
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm24, %ymm22, %ymm25
	vpxorq	%ymm24, %ymm24, %ymm24
	vmovdqu64	352(%rsp), %ymm26
	vpmadd52luq	%ymm26, %ymm22, %ymm24
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm26, %ymm22, %ymm27
	vpxorq	%ymm26, %ymm26, %ymm26
	vmovdqu64	384(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm26
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm28, %ymm22, %ymm29
	vpermq	$0xff, %ymm9, %ymm22
	vmovdqu64	416(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm23
	vpmadd52huq	%ymm28, %ymm22, %ymm25
	vmovdqu64	448(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm24
	vpmadd52huq	%ymm28, %ymm22, %ymm27
	vmovdqu64	480(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm26
	vpmadd52huq	%ymm28, %ymm22, %ymm29
	vpermq	$0xff, %ymm7, %ymm22
	vmovdqu64	512(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm23
	vpmadd52huq	%ymm28, %ymm22, %ymm25
	vmovdqu64	544(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm24
	vpmadd52huq	%ymm28, %ymm22, %ymm27
	vmovdqu64	576(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm26
	vpmadd52huq	%ymm28, %ymm22, %ymm29
	vpermq	$0xff, %ymm12, %ymm22
	vmovdqu64	608(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm23
	vpmadd52huq	%ymm28, %ymm22, %ymm25
	vmovdqu64	640(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm24
	vpmadd52huq	%ymm28, %ymm22, %ymm27
	vmovdqu64	672(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm26
	vpmadd52huq	%ymm28, %ymm22, %ymm29
	vpermq	$0xff, %ymm15, %ymm22
	vmovdqu64	704(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm23
	vpmadd52huq	%ymm28, %ymm22, %ymm25
	vmovdqu64	736(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm24
	vpmadd52huq	%ymm28, %ymm22, %ymm27
	vmovdqu64	768(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm26
	vpmadd52huq	%ymm28, %ymm22, %ymm29
	vpermq	$0xff, %ymm18, %ymm22
	vmovdqu64	800(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm23
	vpmadd52huq	%ymm28, %ymm22, %ymm25
	vmovdqu64	832(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm24
	vpmadd52huq	%ymm28, %ymm22, %ymm27
	vmovdqu64	864(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm26
	vpmadd52huq	%ymm28, %ymm22, %ymm29
	vpermq	$0xff, %ymm19, %ymm22
	vmovdqu64	896(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm23
	vpmadd52huq	%ymm28, %ymm22, %ymm25
	vmovdqu64	928(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm24
	vpmadd52huq	%ymm28, %ymm22, %ymm27
	vmovdqu64	960(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm26
	vpmadd52huq	%ymm28, %ymm22, %ymm29
	vpermq	$0xff, %ymm20, %ymm22
	vmovdqu64	992(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm23
	vpmadd52huq	%ymm28, %ymm22, %ymm25
	vmovdqu64	1024(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm24
	vpmadd52huq	%ymm28, %ymm22, %ymm27
	vmovdqu64	1056(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm26
	vpmadd52huq	%ymm28, %ymm22, %ymm29
	vpermq	$0xff, %ymm21, %ymm22
	vmovdqu64	1088(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm23
	vpmadd52huq	%ymm28, %ymm22, %ymm25
	vmovdqu64	1120(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm24
	vpmadd52huq	%ymm28, %ymm22, %ymm27
	vmovdqu64	1152(%rsp), %ymm28
	vpmadd52luq	%ymm28, %ymm22, %ymm26
	vpmadd52huq	%ymm28, %ymm22, %ymm29
	kmovw	LS_LOCAL(p448_ifma_constant53)(%rip), %k1
	vpermq	$0x0, %ymm29, %ymm22{%k1}{z}
	vpsllq	$2, %ymm22, %ymm22
	vpxorq	%ymm28, %ymm28, %ymm28
	vpmadd52luq	%ymm0, %ymm22, %ymm28
	vpermq	$0x0, %ymm23, %ymm29{%k1}{z}
	vpsllq	$2, %ymm22, %ymm30
	vpaddq	%ymm30, %ymm29, %ymm29
	kmovw	LS_LOCAL(p448_ifma_constant81)(%rip), %k2
	vpblendmd	%ymm29, %ymm14, %ymm14{%k2}
	vpermq	$0x0, %ymm25, %ymm29{%k1}{z}
	vpsllq	$2, %ymm29, %ymm29
	vpermq	$0x40, %ymm23, %ymm30{%k1}{z}
	vpaddq	%ymm30, %ymm29, %ymm29
	vpblendmd	%ymm29, %ymm17, %ymm17{%k2}
	vpermq	$0x40, %ymm25, %ymm29{%k1}{z}
	vpsllq	$2, %ymm29, %ymm29
	vpermq	$0x80, %ymm23, %ymm30{%k1}{z}
	vpaddq	%ymm30, %ymm29, %ymm29
	vpblendmd	%ymm29, %ymm11, %ymm11{%k2}
	vpermq	$0x80, %ymm25, %ymm29{%k1}{z}
	vpsllq	$2, %ymm29, %ymm29
	vpermq	$0xc0, %ymm23, %ymm23{%k1}{z}
	vpaddq	%ymm23, %ymm29, %ymm23
	vpblendmd	%ymm23, %ymm13, %ymm13{%k2}
	vpermq	$0xc0, %ymm25, %ymm23{%k1}{z}
	vpsllq	$2, %ymm23, %ymm23
	vpermq	$0x0, %ymm24, %ymm25{%k1}{z}
	vpaddq	%ymm25, %ymm23, %ymm23
	vpaddq	%ymm28, %ymm23, %ymm23
	vpblendmd	%ymm23, %ymm16, %ymm16{%k2}
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52huq	%ymm22, %ymm0, %ymm23
	vpermq	$0x0, %ymm27, %ymm22{%k1}{z}
	vpsllq	$2, %ymm22, %ymm22
	vpermq	$0x40, %ymm24, %ymm25{%k1}{z}
	vpaddq	%ymm25, %ymm22, %ymm22
	vpmadd52luq	%ymm23, %ymm6, %ymm22
LS_LOCAL(p448_ifma_scalarmult_step2_2):
	vpblendmd	%ymm22, %ymm2, %ymm2{%k2}
	vpermq	$0x40, %ymm27, %ymm22{%k1}{z}
	vpsllq	$2, %ymm22, %ymm22
	vpermq	$0x80, %ymm24, %ymm23{%k1}{z}
	vpaddq	%ymm23, %ymm22, %ymm22
	vpblendmd	%ymm22, %ymm1, %ymm1{%k2}
	vpermq	$0x80, %ymm27, %ymm22{%k1}{z}
	vpsllq	$2, %ymm22, %ymm22
	vpermq	$0xc0, %ymm24, %ymm23{%k1}{z}
	vpaddq	%ymm23, %ymm22, %ymm22
	vpblendmd	%ymm22, %ymm4, %ymm4{%k2}
	vpermq	$0xc0, %ymm27, %ymm22{%k1}{z}
	vpsllq	$2, %ymm22, %ymm22
	vpermq	$0x0, %ymm26, %ymm23{%k1}{z}
	vpaddq	%ymm23, %ymm22, %ymm22
	vpblendmd	%ymm22, %ymm5, %ymm5{%k2}
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpxorq	%ymm22, %ymm22, %ymm22
	vmovdqu64	LS_LOCAL(p448_ifma_constant82)(%rip), %ymm23
	vpmadd52huq	%ymm23, %ymm21, %ymm22
	vpsllq	$2, %ymm22, %ymm22
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52luq	%ymm23, %ymm10, %ymm24
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm10, %ymm23, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52luq	%ymm23, %ymm9, %ymm26
	vpmadd52luq	%ymm25, %ymm6, %ymm26
	vpaddq	%ymm17, %ymm26, %ymm17
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm9, %ymm23, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52luq	%ymm23, %ymm7, %ymm26
	vpmadd52luq	%ymm25, %ymm6, %ymm26
	vpaddq	%ymm11, %ymm26, %ymm11
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm7, %ymm23, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52luq	%ymm23, %ymm12, %ymm26
	vpmadd52luq	%ymm25, %ymm6, %ymm26
	vpaddq	%ymm13, %ymm26, %ymm13
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm12, %ymm23, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52luq	%ymm23, %ymm15, %ymm26
	vpmadd52luq	%ymm6, %ymm22, %ymm24
	vpaddq	%ymm14, %ymm24, %ymm14
	vpmadd52luq	%ymm22, %ymm0, %ymm26
	vpmadd52luq	%ymm25, %ymm6, %ymm26
	vpaddq	%ymm16, %ymm26, %ymm16
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52huq	%ymm15, %ymm23, %ymm22
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52luq	%ymm23, %ymm18, %ymm24
	vpmadd52luq	%ymm22, %ymm6, %ymm24
	vpaddq	%ymm2, %ymm24, %ymm2
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52huq	%ymm18, %ymm23, %ymm22
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52luq	%ymm23, %ymm19, %ymm24
	vpmadd52luq	%ymm22, %ymm6, %ymm24
	vpaddq	%ymm1, %ymm24, %ymm1
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52huq	%ymm19, %ymm23, %ymm22
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52luq	%ymm23, %ymm20, %ymm24
	vpmadd52luq	%ymm22, %ymm6, %ymm24
	vpaddq	%ymm4, %ymm24, %ymm4
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52huq	%ymm20, %ymm23, %ymm22
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52luq	%ymm23, %ymm21, %ymm24
	vpmadd52luq	%ymm22, %ymm6, %ymm24
	vpaddq	%ymm5, %ymm24, %ymm5
	vpandq	%ymm17, %ymm8, %ymm22
	vpsrlq	$50, %ymm14, %ymm23
	vpaddq	%ymm23, %ymm22, %ymm22
	vpandq	%ymm11, %ymm8, %ymm23
	vpsrlq	$50, %ymm17, %ymm17
	vpaddq	%ymm17, %ymm23, %ymm17
	vpandq	%ymm13, %ymm8, %ymm23
	vpsrlq	$50, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm23, %ymm11
	vpandq	%ymm16, %ymm8, %ymm23
	vpsrlq	$50, %ymm13, %ymm13
	vpaddq	%ymm13, %ymm23, %ymm13
	vpandq	%ymm2, %ymm8, %ymm23
	vpsrlq	$50, %ymm16, %ymm16
	vpaddq	%ymm16, %ymm23, %ymm16
	vpandq	%ymm1, %ymm8, %ymm23
	vpsrlq	$50, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm23, %ymm2
	vpandq	%ymm8, %ymm4, %ymm23
	vpsrlq	$50, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm23, %ymm1
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to4}, %ymm5, %ymm23
	vpsrlq	$50, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm23, %ymm4
	vpsrlq	$48, %ymm5, %ymm5
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to4}, %ymm5, %ymm13
	/* (X2, Z2, X3, Z3) = (aa, h, f, X1g) * (bb, e, f, g) */
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52huq	%ymm13, %ymm21, %ymm23
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52luq	%ymm21, %ymm16, %ymm24
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52huq	%ymm16, %ymm21, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52luq	%ymm21, %ymm2, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm2, %ymm21, %ymm27
	vpxorq	%ymm28, %ymm28, %ymm28
	vpmadd52luq	%ymm21, %ymm1, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm1, %ymm21, %ymm29
	vpxorq	%ymm30, %ymm30, %ymm30
	vpmadd52luq	%ymm21, %ymm4, %ymm30
	vpxorq	%ymm31, %ymm31, %ymm31
	vpmadd52huq	%ymm21, %ymm4, %ymm31
	vpmadd52huq	%ymm16, %ymm20, %ymm23
	vpmadd52luq	%ymm20, %ymm2, %ymm24
	vpmadd52huq	%ymm2, %ymm20, %ymm25
	vpmadd52luq	%ymm20, %ymm1, %ymm26
	vpmadd52huq	%ymm1, %ymm20, %ymm27
	vpmadd52luq	%ymm20, %ymm4, %ymm28
	vpmadd52huq	%ymm20, %ymm4, %ymm29
	vpmadd52luq	%ymm29, %ymm6, %ymm30
	vpmadd52huq	%ymm2, %ymm19, %ymm23
	vpmadd52luq	%ymm19, %ymm1, %ymm24
	vpmadd52huq	%ymm1, %ymm19, %ymm25
	vpmadd52luq	%ymm19, %ymm4, %ymm26
	vpmadd52huq	%ymm19, %ymm4, %ymm27
	vpmadd52luq	%ymm27, %ymm6, %ymm28
	vpmadd52huq	%ymm1, %ymm18, %ymm23
	vpmadd52luq	%ymm18, %ymm4, %ymm24
	vpmadd52huq	%ymm18, %ymm4, %ymm25
	vpmadd52luq	%ymm25, %ymm6, %ymm26
	vpmadd52huq	%ymm4, %ymm15, %ymm23
	vpsllq	$2, %ymm31, %ymm25
	vpmadd52huq	%ymm0, %ymm25, %ymm23
	vpmadd52luq	%ymm23, %ymm6, %ymm24
	vpxorq	%ymm23, %ymm23, %ymm23
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpandq	%ymm8, %ymm14, %ymm8
	vpaddq	%ymm5, %ymm8, %ymm5
	/* (X2, Z2, X3, Z3) = (aa, h, f, X1g) * (bb, e, f, g) */
	vpmadd52huq	%ymm5, %ymm21, %ymm23
	vpxorq	%ymm8, %ymm8, %ymm8
	vpmadd52luq	%ymm21, %ymm22, %ymm8
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52huq	%ymm22, %ymm21, %ymm14
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52luq	%ymm21, %ymm17, %ymm27
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm17, %ymm21, %ymm29
	vpxorq	%ymm31, %ymm31, %ymm31
	vpmadd52luq	%ymm21, %ymm11, %ymm31
	vpxorq	%ymm6, %ymm6, %ymm6
	vpmadd52huq	%ymm11, %ymm21, %ymm6
	vpxorq	%ymm3, %ymm3, %ymm3
	vpmadd52luq	%ymm21, %ymm13, %ymm3
	vpmadd52huq	%ymm22, %ymm20, %ymm23
	vpmadd52luq	%ymm20, %ymm17, %ymm8
	vpmadd52huq	%ymm17, %ymm20, %ymm14
	vpmadd52luq	%ymm20, %ymm11, %ymm27
	vpmadd52huq	%ymm11, %ymm20, %ymm29
	vpmadd52luq	%ymm20, %ymm13, %ymm31
	vpmadd52huq	%ymm13, %ymm20, %ymm6
	vpmadd52luq	%ymm20, %ymm16, %ymm3
	vpmadd52huq	%ymm17, %ymm19, %ymm23
	vpmadd52luq	%ymm19, %ymm11, %ymm8
	vpmadd52huq	%ymm11, %ymm19, %ymm14
	vpmadd52luq	%ymm19, %ymm13, %ymm27
	vpmadd52huq	%ymm13, %ymm19, %ymm29
	vpmadd52luq	%ymm19, %ymm16, %ymm31
	vpmadd52huq	%ymm16, %ymm19, %ymm6
	vpmadd52luq	%ymm19, %ymm2, %ymm3
	vpmadd52huq	%ymm11, %ymm18, %ymm23
	vpmadd52luq	%ymm18, %ymm13, %ymm8
	vpmadd52huq	%ymm13, %ymm18, %ymm14
	vpmadd52luq	%ymm18, %ymm16, %ymm27
	vpmadd52huq	%ymm16, %ymm18, %ymm29
	vpmadd52luq	%ymm18, %ymm2, %ymm31
	vpmadd52huq	%ymm2, %ymm18, %ymm6
	vpmadd52luq	%ymm18, %ymm1, %ymm3
	vpmadd52huq	%ymm13, %ymm15, %ymm23
	vpmadd52luq	%ymm15, %ymm16, %ymm8
	vpmadd52huq	%ymm16, %ymm15, %ymm14
	vpmadd52luq	%ymm15, %ymm2, %ymm27
	vpmadd52huq	%ymm2, %ymm15, %ymm29
	vpmadd52luq	%ymm15, %ymm1, %ymm31
	vpmadd52huq	%ymm1, %ymm15, %ymm6
	vpmadd52luq	%ymm15, %ymm4, %ymm3
	vpmadd52huq	%ymm16, %ymm12, %ymm23
	vpmadd52luq	%ymm12, %ymm2, %ymm8
	vpmadd52huq	%ymm2, %ymm12, %ymm14
	vpmadd52luq	%ymm12, %ymm1, %ymm27
	vpmadd52huq	%ymm1, %ymm12, %ymm29
	vpmadd52luq	%ymm12, %ymm4, %ymm31
	vpmadd52huq	%ymm12, %ymm4, %ymm6
	vpmadd52luq	%ymm25, %ymm0, %ymm3
	vpmadd52huq	%ymm2, %ymm7, %ymm23
	vpmadd52luq	%ymm7, %ymm1, %ymm8
	vpmadd52huq	%ymm1, %ymm7, %ymm14
	vpmadd52luq	%ymm7, %ymm4, %ymm27
	vpmadd52huq	%ymm7, %ymm4, %ymm29
	vpmadd52luq	%ymm0, %ymm30, %ymm31
	vpmadd52huq	%ymm30, %ymm0, %ymm6
	vpmadd52huq	%ymm1, %ymm9, %ymm23
	vpmadd52luq	%ymm9, %ymm4, %ymm8
	vpmadd52huq	%ymm9, %ymm4, %ymm14
	vpmadd52luq	%ymm0, %ymm28, %ymm27
	vpmadd52huq	%ymm28, %ymm0, %ymm29
	vpmadd52huq	%ymm4, %ymm10, %ymm23
	vpmadd52luq	%ymm0, %ymm26, %ymm8
	vpmadd52huq	%ymm26, %ymm0, %ymm14
	vpmadd52huq	%ymm0, %ymm24, %ymm23
	vpsllq	$2, %ymm6, %ymm6
	vpaddq	%ymm3, %ymm6, %ymm3
	vpsrlq	$52, %ymm30, %ymm6
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to4}, %ymm6, %ymm3
	vpsllq	$2, %ymm29, %ymm6
	vpaddq	%ymm31, %ymm6, %ymm6
	vpsrlq	$52, %ymm28, %ymm29
	vpmadd52luq	LS_LOCAL(p448_ifma_constant9)(%rip){1to4}, %ymm29, %ymm6
	vpsllq	$2, %ymm14, %ymm14
	vpaddq	%ymm27, %ymm14, %ymm14
	vpsrlq	$52, %ymm26, %ymm27
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm29
	vpmadd52luq	%ymm29, %ymm27, %ymm14
	vpsllq	$2, %ymm23, %ymm23
	vpaddq	%ymm8, %ymm23, %ymm8
	vpsrlq	$52, %ymm24, %ymm23
	vpmadd52luq	%ymm23, %ymm29, %ymm8
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52luq	%ymm10, %ymm5, %ymm23
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm10, %ymm5, %ymm27
	vpxorq	%ymm31, %ymm31, %ymm31
	vpmadd52luq	%ymm9, %ymm5, %ymm31
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52huq	%ymm9, %ymm5, %ymm29
	vmovdqu64	%ymm25, 1792(%rsp)
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52luq	%ymm7, %ymm5, %ymm25
	vmovdqu64	%ymm30, 1824(%rsp)
	vpxorq	%ymm30, %ymm30, %ymm30
	vpmadd52huq	%ymm7, %ymm5, %ymm30
	vmovdqu64	%ymm28, 1856(%rsp)
	vpxorq	%ymm28, %ymm28, %ymm28
	vpmadd52luq	%ymm12, %ymm5, %ymm28
	vmovdqu64	%ymm26, 1888(%rsp)
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52huq	%ymm12, %ymm5, %ymm26
	vmovdqu64	%ymm4, 1920(%rsp)
	vpxorq	%ymm4, %ymm4, %ymm4
	vpmadd52luq	%ymm15, %ymm5, %ymm4
	vpmadd52luq	%ymm10, %ymm22, %ymm31
	vpmadd52huq	%ymm10, %ymm22, %ymm29
	vpmadd52luq	%ymm9, %ymm22, %ymm25
	vpmadd52huq	%ymm9, %ymm22, %ymm30
	vpmadd52luq	%ymm7, %ymm22, %ymm28
	vpmadd52huq	%ymm7, %ymm22, %ymm26
	vpmadd52luq	%ymm12, %ymm22, %ymm4
	vpmadd52luq	%ymm10, %ymm17, %ymm25
	vpmadd52huq	%ymm10, %ymm17, %ymm30
	vpmadd52luq	%ymm9, %ymm17, %ymm28
	vpmadd52huq	%ymm9, %ymm17, %ymm26
	vpmadd52luq	%ymm7, %ymm17, %ymm4
	vpmadd52luq	%ymm10, %ymm11, %ymm28
	vpmadd52huq	%ymm10, %ymm11, %ymm26
	vpmadd52luq	%ymm9, %ymm11, %ymm4
	vpmadd52luq	%ymm10, %ymm13, %ymm4
	vpmadd52luq	%ymm0, %ymm8, %ymm4
	vpsllq	$2, %ymm8, %ymm0
	vpaddq	%ymm23, %ymm0, %ymm0
	vpsllq	$2, %ymm14, %ymm23
	vpaddq	%ymm31, %ymm23, %ymm23
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm27, %ymm23
	vpsllq	$2, %ymm6, %ymm27
	vpaddq	%ymm25, %ymm27, %ymm25
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %ymm27
	vpmadd52luq	%ymm27, %ymm29, %ymm25
	vpsllq	$2, %ymm3, %ymm29
	vpaddq	%ymm28, %ymm29, %ymm28
	vpmadd52luq	%ymm30, %ymm27, %ymm28
	vpsllq	$2, %ymm26, %ymm26
	vpsllq	$2, %ymm24, %ymm29
	vpaddq	%ymm26, %ymm29, %ymm26
	vpaddq	%ymm4, %ymm26, %ymm4
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52huq	%ymm15, %ymm5, %ymm26
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52luq	%ymm18, %ymm5, %ymm29
	vpxorq	%ymm30, %ymm30, %ymm30
	vpmadd52huq	%ymm18, %ymm5, %ymm30
	vpxorq	%ymm31, %ymm31, %ymm31
	vpmadd52luq	%ymm19, %ymm5, %ymm31
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm19, %ymm5, %ymm27
	vmovdqu64	%ymm4, 1952(%rsp)
	vpxorq	%ymm4, %ymm4, %ymm4
	vpmadd52luq	%ymm20, %ymm5, %ymm4
	vmovdqu64	%ymm28, 1984(%rsp)
	vpxorq	%ymm28, %ymm28, %ymm28
	vpmadd52huq	%ymm20, %ymm5, %ymm28
	vmovdqu64	%ymm25, 2016(%rsp)
	vpxorq	%ymm25, %ymm25, %ymm25
LS_LOCAL(p448_ifma_scalarmult_step2_3):
	vpmadd52luq	%ymm21, %ymm5, %ymm25
	vpmadd52luq	%ymm20, %ymm22, %ymm25
	vpmadd52huq	%ymm12, %ymm22, %ymm26
	vpmadd52luq	%ymm15, %ymm22, %ymm29
	vpmadd52huq	%ymm15, %ymm22, %ymm30
	vpmadd52luq	%ymm18, %ymm22, %ymm31
	vpmadd52huq	%ymm18, %ymm22, %ymm27
	vpmadd52luq	%ymm19, %ymm22, %ymm4
	vpmadd52huq	%ymm22, %ymm19, %ymm28
	vpmadd52luq	%ymm19, %ymm17, %ymm25
	vpmadd52huq	%ymm7, %ymm17, %ymm26
	vpmadd52luq	%ymm12, %ymm17, %ymm29
	vpmadd52huq	%ymm12, %ymm17, %ymm30
	vpmadd52luq	%ymm15, %ymm17, %ymm31
	vpmadd52huq	%ymm15, %ymm17, %ymm27
	vpmadd52luq	%ymm18, %ymm17, %ymm4
	vpmadd52huq	%ymm17, %ymm18, %ymm28
	vpmadd52luq	%ymm18, %ymm11, %ymm25
	vpmadd52huq	%ymm9, %ymm11, %ymm26
	vpmadd52luq	%ymm7, %ymm11, %ymm29
	vpmadd52huq	%ymm7, %ymm11, %ymm30
	vpmadd52luq	%ymm12, %ymm11, %ymm31
	vpmadd52huq	%ymm12, %ymm11, %ymm27
	vpmadd52luq	%ymm15, %ymm11, %ymm4
	vpmadd52huq	%ymm11, %ymm15, %ymm28
	vpmadd52luq	%ymm15, %ymm13, %ymm25
	vpmadd52huq	%ymm10, %ymm13, %ymm26
	vpmadd52luq	%ymm9, %ymm13, %ymm29
	vpmadd52huq	%ymm9, %ymm13, %ymm30
	vpmadd52luq	%ymm7, %ymm13, %ymm31
	vpmadd52huq	%ymm7, %ymm13, %ymm27
	vpmadd52luq	%ymm12, %ymm13, %ymm4
	vpmadd52huq	%ymm13, %ymm12, %ymm28
	vpmadd52luq	%ymm12, %ymm16, %ymm25
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %ymm5
	vpmadd52huq	%ymm5, %ymm8, %ymm26
	vpmadd52luq	%ymm10, %ymm16, %ymm29
	vpmadd52huq	%ymm10, %ymm16, %ymm30
	vpmadd52luq	%ymm9, %ymm16, %ymm31
	vpmadd52huq	%ymm9, %ymm16, %ymm27
	vpmadd52luq	%ymm7, %ymm16, %ymm4
	vpmadd52huq	%ymm16, %ymm7, %ymm28
	vpmadd52luq	%ymm7, %ymm2, %ymm25
	vpmadd52luq	%ymm5, %ymm14, %ymm29
	vpmadd52huq	%ymm14, %ymm5, %ymm30
	vpmadd52luq	%ymm10, %ymm2, %ymm31
	vpmadd52huq	%ymm10, %ymm2, %ymm27
	vpmadd52luq	%ymm9, %ymm2, %ymm4
	vpmadd52huq	%ymm2, %ymm9, %ymm28
	vpmadd52luq	%ymm9, %ymm1, %ymm25
	vpmadd52luq	1920(%rsp), %ymm10, %ymm25
	vpmadd52luq	%ymm24, %ymm5, %ymm25
	vpmadd52luq	%ymm5, %ymm6, %ymm31
	vpmadd52huq	%ymm6, %ymm5, %ymm27
	vpmadd52luq	%ymm10, %ymm1, %ymm4
	vpmadd52huq	%ymm10, %ymm1, %ymm28
	vpmadd52luq	%ymm5, %ymm3, %ymm4
	vpmadd52huq	%ymm5, %ymm3, %ymm28
	vpsllq	$2, %ymm26, %ymm1
	vpsllq	$2, 1888(%rsp), %ymm2
	vpaddq	%ymm1, %ymm2, %ymm1
	vpaddq	%ymm29, %ymm1, %ymm1
	vpsrlq	$52, %ymm8, %ymm2
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %ymm5
	vpmadd52luq	%ymm5, %ymm2, %ymm1
	vpsllq	$2, %ymm30, %ymm2
	vpsllq	$2, 1856(%rsp), %ymm7
	vpaddq	%ymm2, %ymm7, %ymm2
	vpaddq	%ymm31, %ymm2, %ymm2
	vpsrlq	$52, %ymm14, %ymm7
	vpmadd52luq	%ymm7, %ymm5, %ymm2
	vpsllq	$2, %ymm27, %ymm7
	vpsllq	$2, 1824(%rsp), %ymm8
	vpaddq	%ymm7, %ymm8, %ymm7
	vpaddq	%ymm4, %ymm7, %ymm4
	vpsrlq	$52, %ymm6, %ymm6
	vpmadd52luq	%ymm6, %ymm5, %ymm4
	vpsllq	$2, %ymm28, %ymm6
	vpaddq	%ymm25, %ymm6, %ymm6
	vmovdqu64	1792(%rsp), %ymm7
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to4}, %ymm7, %ymm6
	vpsrlq	$52, %ymm3, %ymm3
	vpmadd52luq	%ymm5, %ymm3, %ymm6
	vmovdqu64	%ymm0, 32(%rsp)
	vmovdqu64	%ymm23, 64(%rsp)
	vmovdqu64	2016(%rsp), %ymm0
	vmovdqu64	%ymm0, 96(%rsp)
	vmovdqu64	1984(%rsp), %ymm0
	vmovdqu64	%ymm0, 128(%rsp)
	vmovdqu64	1952(%rsp), %ymm0
	vmovdqu64	%ymm0, 160(%rsp)
	vmovdqu64	%ymm1, 192(%rsp)
	vmovdqu64	%ymm2, 224(%rsp)
	vmovdqu64	%ymm4, 256(%rsp)
	vmovdqu64	%ymm6, 288(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step2_end):
	subq	$1, 1256(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_loop1)
LS_LOCAL(p448_ifma_scalarmult_step3):
	/* X2 in words */
	movq	96(%rsp), %rax
	shlq	$36, %rax
	movq	96(%rsp), %rcx
	shrq	$28, %rcx
	movq	160(%rsp), %r8
	shlq	$8, %r8
	movq	160(%rsp), %r9
	shrq	$56, %r9
	movq	224(%rsp), %r10
	shlq	$44, %r10
	addq	%r10, %r9
	movq	224(%rsp), %r10
	shrq	$20, %r10
	movq	288(%rsp), %r11
	shlq	$16, %r11
	movq	288(%rsp), %rsi
	shrq	$48, %rsi
	movq	64(%rsp), %rdi
	shlq	$50, %rdi
	movq	64(%rsp), %rdx
	shrq	$14, %rdx
	movq	128(%rsp), %rbx
	shlq	$22, %rbx
	movq	128(%rsp), %r12
	shrq	$42, %r12
	movq	192(%rsp), %r13
	shlq	$58, %r13
	addq	%r13, %r12
	movq	192(%rsp), %r13
	shrq	$6, %r13
	movq	256(%rsp), %r14
	shlq	$30, %r14
	movq	256(%rsp), %r15
	shrq	$34, %r15
	addq	32(%rsp), %rdi
	adcq	%rdx, %rax
	adcq	%rbx, %rcx
	adcq	%r12, %r8
	adcq	%r13, %r9
	adcq	%r14, %r10
	adcq	%r15, %r11
	adcq	$0, %rsi
	/* x2 in limbs */
	movq	%rsi, %rdx
	shlq	$32, %rdx
	addq	%rsi, %rdi
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	%rdx, %r8
	adcq	$0, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdx
	shlq	$32, %rdx
	addq	%rsi, %rdi
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	%rdx, %r8
	movq	%rdi, 1264(%rsp)
	movq	%rax, 1272(%rsp)
	movq	%rcx, 1280(%rsp)
	movq	%r8, 1288(%rsp)
	movq	%r9, 1296(%rsp)
	movq	%r10, 1304(%rsp)
	movq	%r11, 1312(%rsp)
	/* Z2 in words */
	movq	104(%rsp), %rax
	shlq	$36, %rax
	movq	104(%rsp), %rcx
	shrq	$28, %rcx
	movq	168(%rsp), %r8
	shlq	$8, %r8
	movq	168(%rsp), %r9
	shrq	$56, %r9
	movq	232(%rsp), %r10
	shlq	$44, %r10
	addq	%r10, %r9
	movq	232(%rsp), %r10
	shrq	$20, %r10
	movq	296(%rsp), %r11
	shlq	$16, %r11
	movq	296(%rsp), %rsi
	shrq	$48, %rsi
	movq	72(%rsp), %rdi
	shlq	$50, %rdi
	movq	72(%rsp), %rdx
	shrq	$14, %rdx
	movq	136(%rsp), %rbx
	shlq	$22, %rbx
	movq	136(%rsp), %r12
	shrq	$42, %r12
	movq	200(%rsp), %r13
	shlq	$58, %r13
	addq	%r13, %r12
	movq	200(%rsp), %r13
	shrq	$6, %r13
	movq	264(%rsp), %r14
	shlq	$30, %r14
	movq	264(%rsp), %r15
	shrq	$34, %r15
	addq	40(%rsp), %rdi
	adcq	%rdx, %rax
	adcq	%rbx, %rcx
	adcq	%r12, %r8
	adcq	%r13, %r9
	adcq	%r14, %r10
	adcq	%r15, %r11
	adcq	$0, %rsi
	/* z2 in limbs */
	movq	%rsi, %rdx
	shlq	$32, %rdx
	addq	%rsi, %rdi
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	%rdx, %r8
	adcq	$0, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdx
	shlq	$32, %rdx
	addq	%rsi, %rdi
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	%rdx, %r8
	movq	%rdi, 1320(%rsp)
	movq	%rax, 1328(%rsp)
	movq	%rcx, 1336(%rsp)
	movq	%r8, 1344(%rsp)
	movq	%r9, 1352(%rsp)
	movq	%r10, 1360(%rsp)
	movq	%r11, 1368(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step3_end):
LS_LOCAL(p448_ifma_scalarmult_step4):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	1320(%rsp), %rax
	subq	$-1, %rax
	movq	1328(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	1336(%rsp), %r8
	sbbq	$-1, %r8
	movq	1344(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	1352(%rsp), %r10
	sbbq	$-1, %r10
	movq	1360(%rsp), %r11
	sbbq	$-1, %r11
	movq	1368(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	1320(%rsp), %rax
	cmovcq	1328(%rsp), %rcx
	cmovcq	1336(%rsp), %r8
	cmovcq	1344(%rsp), %r9
	cmovcq	1352(%rsp), %r10
	cmovcq	1360(%rsp), %r11
	cmovcq	1368(%rsp), %rsi
	movq	%rax, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1536(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step4_1):
	shrdq	$58, %rcx, %rax
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rax
	movq	%rax, 1544(%rsp)
	shrdq	$52, %r8, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 1552(%rsp)
	shrdq	$46, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r8
	movq	%r8, 1560(%rsp)
	shrdq	$40, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1568(%rsp)
	shrdq	$34, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1576(%rsp)
	shrdq	$28, %rsi, %r11
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r11
	movq	%r11, 1584(%rsp)
	shrq	$22, %rsi
	movq	%rsi, 1592(%rsp)
	movq	$-1, 1376(%rsp)
	movq	$0x400000000000000, %rax
	movq	%rax, 1408(%rsp)
	movq	$0, 1416(%rsp)
	movq	$0, 1424(%rsp)
	movq	%rax, 1432(%rsp)
	movq	$0x3ffffffffffffff, %rax
	movq	%rax, 1472(%rsp)
	movq	%rax, 1480(%rsp)
	movq	%rax, 1488(%rsp)
	movq	$0x3fbffffffffffff, %rcx
	movq	%rcx, 1496(%rsp)
	movq	%rax, 1504(%rsp)
	movq	%rax, 1512(%rsp)
	movq	%rax, 1520(%rsp)
	movq	$0x3ffffffffff, %rax
	movq	%rax, 1528(%rsp)
	movq	$0, 1600(%rsp)
	movq	$0, 1608(%rsp)
	movq	$0, 1616(%rsp)
	movq	$0, 1624(%rsp)
	movq	$0, 1632(%rsp)
	movq	$0, 1640(%rsp)
	movq	$0, 1648(%rsp)
	movq	$0, 1656(%rsp)
	movq	$1, 1664(%rsp)
	movq	$0, 1672(%rsp)
	movq	$0, 1680(%rsp)
	movq	$0, 1688(%rsp)
	movq	$0, 1696(%rsp)
	movq	$0, 1704(%rsp)
	movq	$0, 1712(%rsp)
	movq	$0, 1720(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step4_end):
	movq	$17, 1728(%rsp)
LS_LOCAL(p448_ifma_scalarmult_loop2):
	call	LS_LOCAL(p448_ifma_scalarmult_divsteps)
	subq	$1, 1728(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_loop2)
	call	LS_LOCAL(p448_ifma_scalarmult_last_update)
LS_LOCAL(p448_ifma_scalarmult_step7):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	1656(%rsp), %rax
	addq	LS_LOCAL(p448_ifma_constant72)(%rip), %rax
	movq	1608(%rsp), %rcx
	shlq	$58, %rcx
	movq	1600(%rsp), %r8
	addq	%rcx, %r8
	movq	1608(%rsp), %r9
	shrq	$6, %r9
	movq	1616(%rsp), %r10
	shlq	$52, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	1616(%rsp), %rsi
	shrq	$12, %rsi
	movq	1624(%rsp), %rdi
	shlq	$46, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	1624(%rsp), %rbx
	shrq	$18, %rbx
	movq	1632(%rsp), %r12
	shlq	$40, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	movq	1632(%rsp), %r14
	shrq	$24, %r14
	movq	1640(%rsp), %r15
	shlq	$34, %r15
	movq	%rax, 1792(%rsp)
	movq	%r14, %rax
	addq	%r15, %rax
	movq	%r14, 1800(%rsp)
	movq	1640(%rsp), %r14
	shrq	$30, %r14
	movq	%r15, 1808(%rsp)
	movq	1648(%rsp), %r15
	shlq	$28, %r15
	movq	%rbx, 1816(%rsp)
	movq	%r14, %rbx
	addq	%r15, %rbx
	movq	%r14, 1824(%rsp)
	movq	1648(%rsp), %r14
	shrq	$36, %r14
	movq	%r15, 1832(%rsp)
	movq	1792(%rsp), %r15
	shlq	$22, %r15
	movq	%r12, 1840(%rsp)
	movq	%r14, %r12
	addq	%r15, %r12
	movq	%r14, 1848(%rsp)
	movq	1792(%rsp), %r14
	shrq	$42, %r14
	addq	$-21, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p448_ifma_constant73)(%rip), %r13
	adcq	$-1, %rax
	adcq	$-1, %rbx
	adcq	$-1, %r12
	movq	%r12, 1792(%rsp)
	movq	%r14, %r12
	adcq	$0, %r12
	addq	1600(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	movq	1816(%rsp), %r10
	addq	1840(%rsp), %r10
	movq	1800(%rsp), %rdi
	addq	1808(%rsp), %rdi
	movq	%r12, 1800(%rsp)
	movq	1824(%rsp), %r12
	addq	1832(%rsp), %r12
	addq	1848(%rsp), %r15
	movq	%rbx, 1808(%rsp)
	movq	$0xffffffffffffffeb, %rbx
	subq	%rcx, %rbx
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0xffffffeaffffffff, %rsi
	sbbq	%r10, %rsi
	movq	$0xffffffffffffffff, %r10
	sbbq	%rdi, %r10
	movq	$0xffffffffffffffff, %rdi
	sbbq	%r12, %rdi
	movq	$0xffffffffffffffff, %r12
	sbbq	%r15, %r12
	movl	$0x28, %r15d
	sbbq	%r14, %r15
	movq	1528(%rsp), %r14
	shrq	$63, %r14
	btq	$0, %r14
	cmovcq	%rbx, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%r10, %rax
	movq	1808(%rsp), %rcx
	cmovcq	%rdi, %rcx
	movq	1792(%rsp), %r9
	cmovcq	%r12, %r9
	movq	1800(%rsp), %r10
	cmovcq	%r15, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
LS_LOCAL(p448_ifma_scalarmult_step7_1):
	addq	%r10, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	%rsi, %r13
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	$0, %r9
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r8, %rsi
	subq	$-1, %rsi
	movq	%r11, %rdi
	sbbq	$-1, %rdi
	movq	%rdx, %rbx
	sbbq	$-1, %rbx
	movq	%r13, %r12
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r12
	movq	%rax, %r14
	sbbq	$-1, %r14
	movq	%rcx, %r15
	sbbq	$-1, %r15
	movq	%rcx, 1792(%rsp)
	movq	%r9, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %r10
	cmovcq	%r8, %rsi
	cmovcq	%r11, %rdi
	cmovcq	%rdx, %rbx
	cmovcq	%r13, %r12
	cmovcq	%rax, %r14
	cmovcq	1792(%rsp), %r15
	cmovcq	%r9, %rcx
	/* inverse in limbs */
	movq	%rsi, 1320(%rsp)
	movq	%rdi, 1328(%rsp)
	movq	%rbx, 1336(%rsp)
	movq	%r12, 1344(%rsp)
	movq	%r14, 1352(%rsp)
	movq	%r15, 1360(%rsp)
	movq	%rcx, 1368(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step7_end):
LS_LOCAL(p448_ifma_scalarmult_step8):
	/* x = X2 * Z2 */
	movq	1264(%rsp), %rdx
	mulxq	1328(%rsp), %rax, %rcx
	mulxq	1320(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1336(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1344(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	1352(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	1360(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	1368(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	1272(%rsp), %rdx
	mulxq	1328(%rsp), %rdi, %r12
	mulxq	1320(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	1336(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r8, 1792(%rsp)
	mulxq	1344(%rsp), %r12, %r8
	adcq	%r15, %r12
	movq	%rbx, 1800(%rsp)
	mulxq	1352(%rsp), %r15, %rbx
	adcq	%r8, %r15
	movq	%rsi, 1808(%rsp)
	mulxq	1360(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	movq	%r8, 1816(%rsp)
	mulxq	1368(%rsp), %rbx, %r8
	adcq	%rsi, %rbx
	adcq	$0, %r8
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	movq	1808(%rsp), %rsi
	adcq	1816(%rsp), %rsi
	adcq	1800(%rsp), %rbx
	adcq	$0, %r8
	movq	1280(%rsp), %rdx
	mulxq	1328(%rsp), %rdi, %r12
	mulxq	1320(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	1336(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rax, 1800(%rsp)
	mulxq	1344(%rsp), %r12, %rax
	adcq	%r15, %r12
	movq	%r8, 1808(%rsp)
	mulxq	1352(%rsp), %r15, %r8
	adcq	%rax, %r15
	movq	%rbx, 1816(%rsp)
	mulxq	1360(%rsp), %rax, %rbx
	adcq	%r8, %rax
	movq	%rax, 1824(%rsp)
	mulxq	1368(%rsp), %r8, %rax
	adcq	%rbx, %r8
	adcq	$0, %rax
	addq	%r13, %r9
	adcq	%rdi, %rcx
	adcq	%r14, %r10
	adcq	%r12, %r11
	adcq	%r15, %rsi
	movq	1816(%rsp), %rdi
	adcq	1824(%rsp), %rdi
	adcq	1808(%rsp), %r8
	adcq	$0, %rax
	movq	1288(%rsp), %rdx
	mulxq	1328(%rsp), %rbx, %r12
	mulxq	1320(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1336(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r9, 1808(%rsp)
	mulxq	1344(%rsp), %r12, %r9
	adcq	%r15, %r12
	movq	%rax, 1816(%rsp)
	mulxq	1352(%rsp), %r15, %rax
	adcq	%r9, %r15
	movq	%r8, 1824(%rsp)
	mulxq	1360(%rsp), %r9, %r8
	adcq	%rax, %r9
	movq	%r9, 1832(%rsp)
	mulxq	1368(%rsp), %rax, %r9
	adcq	%r8, %rax
	adcq	$0, %r9
	addq	%r13, %rcx
	adcq	%rbx, %r10
	adcq	%r14, %r11
	adcq	%r12, %rsi
	adcq	%r15, %rdi
	movq	1824(%rsp), %r8
	adcq	1832(%rsp), %r8
	adcq	1816(%rsp), %rax
	adcq	$0, %r9
	movq	1296(%rsp), %rdx
	mulxq	1328(%rsp), %rbx, %r12
	mulxq	1320(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1336(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rcx, 1816(%rsp)
	mulxq	1344(%rsp), %r12, %rcx
	adcq	%r15, %r12
	movq	%r9, 1824(%rsp)
	mulxq	1352(%rsp), %r15, %r9
	adcq	%rcx, %r15
	movq	%rax, 1832(%rsp)
	mulxq	1360(%rsp), %rcx, %rax
	adcq	%r9, %rcx
	movq	%rcx, 1840(%rsp)
	mulxq	1368(%rsp), %r9, %rcx
	adcq	%rax, %r9
	adcq	$0, %rcx
	addq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rsi
	adcq	%r12, %rdi
	adcq	%r15, %r8
	movq	1832(%rsp), %rax
	adcq	1840(%rsp), %rax
	adcq	1824(%rsp), %r9
	adcq	$0, %rcx
	movq	1304(%rsp), %rdx
	mulxq	1328(%rsp), %rbx, %r12
	mulxq	1320(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1336(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r10, 1824(%rsp)
	mulxq	1344(%rsp), %r12, %r10
	adcq	%r15, %r12
	movq	%rcx, 1832(%rsp)
	mulxq	1352(%rsp), %r15, %rcx
	adcq	%r10, %r15
	movq	%r9, 1840(%rsp)
	mulxq	1360(%rsp), %r10, %r9
	adcq	%rcx, %r10
	movq	%r10, 1848(%rsp)
	mulxq	1368(%rsp), %rcx, %r10
	adcq	%r9, %rcx
	adcq	$0, %r10
	addq	%r13, %r11
	adcq	%rbx, %rsi
	adcq	%r14, %rdi
	adcq	%r12, %r8
	adcq	%r15, %rax
	movq	1840(%rsp), %r9
	adcq	1848(%rsp), %r9
	adcq	1832(%rsp), %rcx
	adcq	$0, %r10
	movq	1312(%rsp), %rdx
	mulxq	1328(%rsp), %rbx, %r12
	mulxq	1320(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1336(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r11, 1832(%rsp)
	mulxq	1344(%rsp), %r12, %r11
	adcq	%r15, %r12
	movq	%r10, 1840(%rsp)
	mulxq	1352(%rsp), %r15, %r10
	adcq	%r11, %r15
	movq	%rcx, 1848(%rsp)
	mulxq	1360(%rsp), %r11, %rcx
	adcq	%r10, %r11
	movq	%r11, 1856(%rsp)
	mulxq	1368(%rsp), %r10, %r11
	adcq	%rcx, %r10
	adcq	$0, %r11
	addq	%r13, %rsi
	adcq	%rbx, %rdi
	adcq	%r14, %r8
	adcq	%r12, %rax
	adcq	%r15, %r9
	movq	1848(%rsp), %rcx
	adcq	1856(%rsp), %rcx
	adcq	1840(%rsp), %r10
	adcq	$0, %r11
	movq	1792(%rsp), %rbx
	addq	%rdi, %rbx
	movq	1800(%rsp), %r12
	adcq	%r8, %r12
	movq	1808(%rsp), %r13
	adcq	%rax, %r13
	movq	1816(%rsp), %r14
	adcq	%r9, %r14
	movq	1824(%rsp), %r15
	adcq	%rcx, %r15
	movq	%rax, 1792(%rsp)
	movq	1832(%rsp), %rax
	adcq	%r10, %rax
	adcq	%r11, %rsi
	movq	%r8, 1800(%rsp)
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%rdi, 1808(%rsp)
	movq	%r9, %rdi
	andq	LS_LOCAL(p448_ifma_constant74)(%rip), %rdi
	addq	%rdi, %r14
	adcq	%rcx, %r15
	adcq	%r10, %rax
	adcq	%r11, %rsi
	adcq	$0, %r8
	movq	%r9, %rdi
	shrdq	$32, %rcx, %rdi
	shrdq	$32, %r10, %rcx
	shrdq	$32, %r11, %r10
	movq	%r8, 1816(%rsp)
	movq	1808(%rsp), %r8
	shrdq	$32, %r8, %r11
	movq	%rsi, 1824(%rsp)
	movq	1800(%rsp), %rsi
	shrdq	$32, %rsi, %r8
	movq	%rax, 1808(%rsp)
	movq	1792(%rsp), %rax
	shrdq	$32, %rax, %rsi
	shrdq	$32, %r9, %rax
	addq	%rdi, %rbx
	adcq	%rcx, %r12
	adcq	%r10, %r13
	adcq	%r11, %r14
	adcq	%r8, %r15
	adcq	1808(%rsp), %rsi
	adcq	1824(%rsp), %rax
	movq	1816(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	adcq	%r8, %r14
	adcq	$0, %r15
	adcq	$0, %rsi
	adcq	$0, %rax
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	adcq	%r8, %r14
	movq	%rbx, 1736(%rsp)
	movq	%r12, 1744(%rsp)
	movq	%r13, 1752(%rsp)
	movq	%r14, 1760(%rsp)
	movq	%r15, 1768(%rsp)
	movq	%rsi, 1776(%rsp)
	movq	%rax, 1784(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step8_end):
LS_LOCAL(p448_ifma_scalarmult_step9):
	/* out = the least residue of X2 / Z2 */
	movq	1736(%rsp), %rax
	subq	$-1, %rax
	movq	1744(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	1752(%rsp), %r8
	sbbq	$-1, %r8
	movq	1760(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	1768(%rsp), %r10
	sbbq	$-1, %r10
	movq	1776(%rsp), %r11
	sbbq	$-1, %r11
	movq	1784(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	1736(%rsp), %rax
	cmovcq	1744(%rsp), %rcx
	cmovcq	1752(%rsp), %r8
	cmovcq	1760(%rsp), %r9
	cmovcq	1768(%rsp), %r10
	cmovcq	1776(%rsp), %r11
	cmovcq	1784(%rsp), %rsi
	movq	0(%rsp), %rdi
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rsi, 48(%rdi)
LS_LOCAL(p448_ifma_scalarmult_step9_end):
	lfence
	vldmxcsr	2104(%rsp)
	/* wipe the frame and the scratch registers */
	xorl	%edx, %edx
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	vpxor	%ymm5, %ymm5, %ymm5
	vpxor	%ymm6, %ymm6, %ymm6
	vpxor	%ymm7, %ymm7, %ymm7
	vpxor	%ymm8, %ymm8, %ymm8
	vpxor	%ymm9, %ymm9, %ymm9
	vpxor	%ymm10, %ymm10, %ymm10
	vpxor	%ymm11, %ymm11, %ymm11
	vpxor	%ymm12, %ymm12, %ymm12
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm15, %ymm15, %ymm15
	vpxorq	%ymm16, %ymm16, %ymm16
	vpxorq	%ymm17, %ymm17, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpxorq	%ymm19, %ymm19, %ymm19
	vpxorq	%ymm20, %ymm20, %ymm20
	vpxorq	%ymm21, %ymm21, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpxorq	%ymm24, %ymm24, %ymm24
	vpxorq	%ymm25, %ymm25, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	vpxorq	%ymm28, %ymm28, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpxorq	%ymm30, %ymm30, %ymm30
	vpxorq	%ymm31, %ymm31, %ymm31
	kmovw	%edx, %k1
	kmovw	%edx, %k2
	movq	$2048, %rcx
LS_LOCAL(p448_ifma_scalarmult_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p448_ifma_scalarmult_wipe)
	movq	%rdx, %rax
	movq	%rdx, %rcx
	movq	%rdx, %r8
	movq	%rdx, %r9
	movq	%rdx, %r10
	movq	%rdx, %r11
	movq	%rdx, %rsi
	movq	%rdx, %rdi
	vzeroupper
	leaq	-40(%rbp), %rsp
	popq	%r15
	LS_POPPED(%r15, 48)
	popq	%r14
	LS_POPPED(%r14, 40)
	popq	%r13
	LS_POPPED(%r13, 32)
	popq	%r12
	LS_POPPED(%r12, 24)
	popq	%rbx
	LS_POPPED(%rbx, 16)
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_divsteps):
LS_LOCAL(p448_ifma_scalarmult_step5):
	/* the lowest limbs of the matrix times (f, g) */
	movq	1480(%rsp), %rax
	imulq	1416(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1544(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1480(%rsp), %rax
	imulq	1432(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	1544(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	1488(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1552(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r11
	movq	%r11, 1480(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1488(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1552(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rsi
	movq	%rsi, 1544(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	1384(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p448_ifma_constant63)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p448_ifma_constant64)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_step5_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_step5_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1496(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1560(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1488(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_step5_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1496(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1560(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1552(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_step5_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1504(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1568(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1496(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_step5_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1504(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1568(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1560(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_step5_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1512(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1576(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1504(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_step5_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1512(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1576(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1568(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_step5_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1520(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1584(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1512(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_step5_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1520(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1584(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1576(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_step5_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1528(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1592(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 1520(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	/* their matrix */
	movq	%rbx, %rdi
	addq	$262144, %rdi
	shlq	$23, %rdi
	sarq	$42, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_20):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %r12
	addq	$524288, %r12
	shlq	$22, %r12
	sarq	$42, %r12
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, %r15
	imulq	%r11, %r15
	movq	%rdi, 1800(%rsp)
	movq	%rbx, %rdi
	imulq	%rsi, %rdi
	addq	%rdi, %r15
	imulq	%r12, %r11
	imulq	%r14, %rsi
	addq	%rsi, %r11
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r15, %rsi
	shlq	$25, %rsi
	sarq	$45, %rsi
	addq	LS_LOCAL(p448_ifma_constant63)(%rip), %rsi
	movq	%r11, %rdi
	shlq	$25, %rdi
	sarq	$44, %rdi
	addq	LS_LOCAL(p448_ifma_constant64)(%rip), %rdi
	movq	%r14, 1808(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 1816(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p448_ifma_scalarmult_step5_21):
	sarq	$1, %rdi
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rbx
	cmovncq	%r13, %r14
	adcq	%rdi, %rbx
	cmpq	%r13, %r14
	cmovcq	%rdi, %rsi
	addq	$-1, %r14
	movq	%r14, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%r14, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%r14, %rdi
	adcq	%rbx, %r13
	cmpq	%r14, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	1528(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1592(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rbx
	movq	%rbx, 1584(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%rdi, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%rdi, %rbx
LS_LOCAL(p448_ifma_scalarmult_step5_23):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %rbx
	adcq	%r13, %r14
	cmpq	%rdi, %rbx
	cmovcq	%r13, %rsi
	addq	$-1, %rbx
	movq	%rbx, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%rbx, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%rbx, %rdi
	adcq	%r14, %r13
	cmpq	%rbx, %rdi
	cmovcq	%r14, %rsi
	addq	$-1, %rdi
	movq	1536(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1600(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rbx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rbx
	movq	%rbx, 1528(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %rbx
	xorq	%rcx, %rbx
	xorq	%rdi, %rcx
LS_LOCAL(p448_ifma_scalarmult_step5_25):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rbx
	cmovncq	%rdi, %rcx
	adcq	%r13, %rbx
	cmpq	%rdi, %rcx
	cmovcq	%r13, %rsi
	addq	$-1, %rcx
	movq	%rcx, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%rcx, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_26):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%rcx, %rdi
	adcq	%rbx, %r13
	cmpq	%rcx, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	1536(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1600(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 1592(%rsp)
	shrdq	$58, %r9, %r10
	movq	%r8, 1536(%rsp)
	movq	%r10, 1600(%rsp)
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r8
	xorq	%rcx, %r8
	xorq	%rdi, %rcx
LS_LOCAL(p448_ifma_scalarmult_step5_27):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r8
	cmovncq	%rdi, %rcx
	adcq	%r13, %r8
	cmpq	%rdi, %rcx
	cmovcq	%r13, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rcx, %r9
LS_LOCAL(p448_ifma_scalarmult_step5_28):
	sarq	$1, %r8
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rcx, %r9
	adcq	%r8, %r10
	cmpq	%rcx, %r9
	cmovcq	%r8, %rsi
	addq	$-1, %r9
	movq	1608(%rsp), %rax
	imulq	1416(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1672(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r9, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r13
	xorq	%rbx, %r13
	xorq	%r9, %rbx
LS_LOCAL(p448_ifma_scalarmult_step5_29):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%r9, %rbx
	adcq	%r10, %r13
	cmpq	%r9, %rbx
	cmovcq	%r10, %rsi
	addq	$-1, %rbx
	movq	%rbx, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rbx, %r9
LS_LOCAL(p448_ifma_scalarmult_step5_30):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rbx, %r9
	adcq	%r13, %r10
	cmpq	%rbx, %r9
	cmovcq	%r13, %rsi
	addq	$-1, %r9
	movq	1608(%rsp), %rax
	imulq	1432(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	1672(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r14
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r14
	movq	%r14, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%r14, 1824(%rsp)
	movq	%r9, %r14
	sarq	$63, %r14
	movq	%rdi, 1832(%rsp)
	movq	%rsi, %rdi
	xorq	%r14, %rdi
	xorq	%r9, %r14
LS_LOCAL(p448_ifma_scalarmult_step5_31):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rdi
	cmovncq	%r9, %r14
	adcq	%r10, %rdi
	cmpq	%r9, %r14
	cmovcq	%r10, %rsi
	addq	$-1, %r14
	movq	%r14, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%r14, %r9
LS_LOCAL(p448_ifma_scalarmult_step5_32):
	sarq	$1, %rdi
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %r9
	adcq	%rdi, %r10
	cmpq	%r14, %r9
	cmovcq	%rdi, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_33):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	1616(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1680(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1608(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_step5_34):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_35):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	1616(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	1680(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1672(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_step5_36):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_37):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	1624(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1688(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1616(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_step5_38):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_step5_39):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	1624(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	1688(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1680(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	/* their matrix */
	movq	%rsi, %r9
	addq	$262144, %r9
	shlq	$23, %r9
	sarq	$42, %r9
LS_LOCAL(p448_ifma_scalarmult_step5_40):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r14, %r10
	addq	$524288, %r10
	shlq	$22, %r10
	sarq	$42, %r10
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, 1840(%rsp)
	movq	%r9, %rdi
	imulq	%r15, %rdi
	movq	%rbx, 1848(%rsp)
	movq	%rsi, %rbx
	imulq	%r11, %rbx
	addq	%rbx, %rdi
	imulq	%r10, %r15
	imulq	%r14, %r11
	addq	%r11, %r15
	movq	1800(%rsp), %r11
	imulq	%r9, %r11
	movq	%rsi, %rbx
	imulq	%r12, %rbx
	addq	%rbx, %r11
	movq	1800(%rsp), %rbx
	imulq	%r10, %rbx
	imulq	%r14, %r12
	addq	%r12, %rbx
	imulq	1816(%rsp), %r9
LS_LOCAL(p448_ifma_scalarmult_step5_41):
	imulq	1808(%rsp), %rsi
	addq	%rsi, %r9
	imulq	1816(%rsp), %r10
	imulq	1808(%rsp), %r14
	addq	%r14, %r10
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$6, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p448_ifma_constant68)(%rip), %rdi
	shlq	$6, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p448_ifma_constant69)(%rip), %r15
	movq	1840(%rsp), %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	1840(%rsp), %rsi
LS_LOCAL(p448_ifma_scalarmult_step5_42):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	1840(%rsp), %rsi
	adcq	%r15, %r12
	cmpq	1840(%rsp), %rsi
	cmovcq	%r15, %rdi
	addq	$-1, %rsi
	movq	%rsi, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%rsi, %r14
LS_LOCAL(p448_ifma_scalarmult_step5_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1632(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1696(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1832(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rsi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rsi
	movq	%rsi, 1624(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%r14, %rsi
LS_LOCAL(p448_ifma_scalarmult_step5_44):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %rsi
	adcq	%r15, %r12
	cmpq	%r14, %rsi
	cmovcq	%r15, %rdi
	addq	$-1, %rsi
	movq	%rsi, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%rsi, %r14
LS_LOCAL(p448_ifma_scalarmult_step5_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1632(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r13
	adcq	1848(%rsp), %rdx
	movq	%rdx, %rsi
	movq	1696(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	1824(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r12
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r12
	movq	%r12, 1688(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r12
	sarq	$63, %r12
	movq	%r10, 1800(%rsp)
	movq	%rdi, %r10
	xorq	%r12, %r10
	xorq	%r14, %r12
LS_LOCAL(p448_ifma_scalarmult_step5_46):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %r12
	adcq	%r15, %r10
	cmpq	%r14, %r12
	cmovcq	%r15, %rdi
	addq	$-1, %r12
	movq	%r12, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r12, %r14
LS_LOCAL(p448_ifma_scalarmult_step5_47):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r12, %r14
	adcq	%r10, %r15
	cmpq	%r12, %r14
	cmovcq	%r10, %rdi
	addq	$-1, %r14
	movq	1640(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1704(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1632(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_step5_48):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_step5_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1640(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	1704(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1696(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_step5_50):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_step5_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1648(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1712(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1640(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_step5_52):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_step5_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1648(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	1712(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1704(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_step5_54):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_step5_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1656(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1720(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1648(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_step5_56):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_step5_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1656(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	1720(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1712(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_step5_58):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_step5_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1664(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1728(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1832(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1656(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r14, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%r14, %rcx
LS_LOCAL(p448_ifma_scalarmult_step5_60):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %rcx
	adcq	%r15, %r10
	cmpq	%r14, %rcx
	cmovcq	%r15, %rdi
	addq	$-1, %rcx
	movq	%rcx, %r12
	sarq	$63, %r12
	movq	%rdi, %r14
	xorq	%r12, %r14
	xorq	%rcx, %r12
LS_LOCAL(p448_ifma_scalarmult_step5_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rcx, %r12
	adcq	%r10, %r14
	cmpq	%rcx, %r12
	cmovcq	%r10, %rdi
	addq	$-1, %r12
	movq	1664(%rsp), %rax
	imulq	1432(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	1728(%rsp), %rax
	imulq	1440(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	1824(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 1720(%rsp)
	shrdq	$58, %rsi, %r13
	movq	%r8, 1664(%rsp)
	movq	%r13, 1728(%rsp)
	/* their matrix */
	movq	%rdi, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p448_ifma_scalarmult_step5_62):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r14, %r8
	addq	$524288, %r8
	shlq	$22, %r8
	sarq	$42, %r8
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rcx, %r10
	imulq	%r11, %r10
	movq	%rdi, %rsi
	imulq	%rbx, %rsi
	addq	%rsi, %r10
	imulq	%r8, %r11
	imulq	%r14, %rbx
	addq	%rbx, %r11
	imulq	%r9, %rcx
LS_LOCAL(p448_ifma_scalarmult_step5_63):
	imulq	1800(%rsp), %rdi
	addq	%rdi, %rcx
	imulq	%r9, %r8
	imulq	1800(%rsp), %r14
	addq	%r14, %r8
	movq	%r10, 1416(%rsp)
	movq	%rcx, 1424(%rsp)
	movq	%r11, 1432(%rsp)
	movq	%r8, 1440(%rsp)
	movq	%r12, 1384(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step5_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_last_update):
LS_LOCAL(p448_ifma_scalarmult_step6):
	/* f and d after the last matrix */
	movq	1480(%rsp), %rax
	imulq	1416(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1544(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1488(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1552(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1480(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1496(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1560(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1488(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1504(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1568(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1496(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1512(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1576(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1504(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1520(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1584(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1512(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1528(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1592(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1520(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1536(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1600(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1528(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 1536(%rsp)
	movq	1608(%rsp), %rax
	imulq	1416(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1672(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1616(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1680(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1608(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1624(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1688(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1616(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1632(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1696(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1624(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1640(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1704(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1632(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1648(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1712(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1640(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1656(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1720(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 1648(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	1664(%rsp), %rax
	imulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1728(%rsp), %rax
	imulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 1656(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 1664(%rsp)
LS_LOCAL(p448_ifma_scalarmult_step6_end):
	ret
LS_END_FUNCTION(p448_ifma_scalarmult)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_scalarmult)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_scalarmult_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_scalarmult))
#endif

/* void p448_ifma_scalarmult_base_x8(uint8_t *out, const uint8_t *k)
 * In each lane, out = the function of RFC 7748 on that lane's k and the base point.
 * out in rdi, k in rsi. At most 18696 bytes of stack, wiped.
 */
LS_FUNCTION(p448_ifma_scalarmult_base_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbp
	LS_PUSHED(%rbp, 16)
	pushq	%rbx
	LS_PUSHED(%rbx, 24)
	pushq	%r12
	LS_PUSHED(%r12, 32)
	pushq	%r13
	LS_PUSHED(%r13, 40)
	pushq	%r14
	LS_PUSHED(%r14, 48)
	pushq	%r15
	LS_PUSHED(%r15, 56)
	subq	$8, %rsp
	LS_LOWERED(8)
	movq	$0, (%rsp)
	leaq	48(%rsp), %rbp
	LS_FRAME_POINTER_AT(48)
	LS_ENTERED
	andq	$-64, %rsp
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$1984, %rsp
	movq	$0, (%rsp)
	vstmxcsr	18360(%rsp)
	movl	$0x1fbf, 18364(%rsp)
	vldmxcsr	18364(%rsp)
	lfence
	/* clamp each scalar, and put its words in its lane */
	movq	%rdi, 0(%rsp)
	movq	0(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 64(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 128(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 192(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 256(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 320(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 384(%rsp)
	movq	48(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 448(%rsp)
	movq	56(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 72(%rsp)
	movq	64(%rsi), %rax
	movq	%rax, 136(%rsp)
	movq	72(%rsi), %rax
	movq	%rax, 200(%rsp)
	movq	80(%rsi), %rax
	movq	%rax, 264(%rsp)
	movq	88(%rsi), %rax
	movq	%rax, 328(%rsp)
	movq	96(%rsi), %rax
	movq	%rax, 392(%rsp)
	movq	104(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 456(%rsp)
	movq	112(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 80(%rsp)
	movq	120(%rsi), %rax
	movq	%rax, 144(%rsp)
	movq	128(%rsi), %rax
	movq	%rax, 208(%rsp)
	movq	136(%rsi), %rax
	movq	%rax, 272(%rsp)
	movq	144(%rsi), %rax
	movq	%rax, 336(%rsp)
	movq	152(%rsi), %rax
	movq	%rax, 400(%rsp)
	movq	160(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 464(%rsp)
	movq	168(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 88(%rsp)
	movq	176(%rsi), %rax
	movq	%rax, 152(%rsp)
	movq	184(%rsi), %rax
	movq	%rax, 216(%rsp)
	movq	192(%rsi), %rax
	movq	%rax, 280(%rsp)
	movq	200(%rsi), %rax
	movq	%rax, 344(%rsp)
	movq	208(%rsi), %rax
	movq	%rax, 408(%rsp)
	movq	216(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 472(%rsp)
	movq	224(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 96(%rsp)
	movq	232(%rsi), %rax
	movq	%rax, 160(%rsp)
	movq	240(%rsi), %rax
	movq	%rax, 224(%rsp)
	movq	248(%rsi), %rax
	movq	%rax, 288(%rsp)
	movq	256(%rsi), %rax
	movq	%rax, 352(%rsp)
	movq	264(%rsi), %rax
	movq	%rax, 416(%rsp)
	movq	272(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 480(%rsp)
	movq	280(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 104(%rsp)
	movq	288(%rsi), %rax
	movq	%rax, 168(%rsp)
	movq	296(%rsi), %rax
	movq	%rax, 232(%rsp)
	movq	304(%rsi), %rax
	movq	%rax, 296(%rsp)
	movq	312(%rsi), %rax
	movq	%rax, 360(%rsp)
	movq	320(%rsi), %rax
	movq	%rax, 424(%rsp)
	movq	328(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 488(%rsp)
	movq	336(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 112(%rsp)
	movq	344(%rsi), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsi), %rax
	movq	%rax, 240(%rsp)
	movq	360(%rsi), %rax
	movq	%rax, 304(%rsp)
	movq	368(%rsi), %rax
	movq	%rax, 368(%rsp)
	movq	376(%rsi), %rax
	movq	%rax, 432(%rsp)
	movq	384(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 496(%rsp)
	movq	392(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 120(%rsp)
	movq	400(%rsi), %rax
	movq	%rax, 184(%rsp)
	movq	408(%rsi), %rax
	movq	%rax, 248(%rsp)
	movq	416(%rsi), %rax
	movq	%rax, 312(%rsp)
	movq	424(%rsi), %rax
	movq	%rax, 376(%rsp)
	movq	432(%rsi), %rax
	movq	%rax, 440(%rsp)
	movq	440(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 504(%rsp)
	/* cut each scalar into windows */
	vpsrlq	$2, 64(%rsp), %zmm0
	vpbroadcastq	LS_LOCAL(p448_ifma_constant83)(%rip), %zmm1
	vpandq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 2240(%rsp)
	vpsrlq	$6, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2304(%rsp)
	vpsrlq	$10, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2368(%rsp)
	vpsrlq	$14, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2432(%rsp)
	vpsrlq	$18, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2496(%rsp)
	vpsrlq	$22, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2560(%rsp)
	vpsrlq	$26, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2624(%rsp)
	vpsrlq	$30, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2688(%rsp)
	vpsrlq	$34, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2752(%rsp)
	vpsrlq	$38, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2816(%rsp)
	vpsrlq	$42, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2880(%rsp)
	vpsrlq	$46, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2944(%rsp)
	vpsrlq	$50, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3008(%rsp)
	vpsrlq	$54, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3072(%rsp)
	vpsrlq	$58, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3136(%rsp)
	vpsrlq	$62, 64(%rsp), %zmm0
	vpsllq	$2, 128(%rsp), %zmm2
	vpandq	LS_LOCAL(p448_ifma_constant23)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant84)(%rip){1to8}, %zmm2, %zmm2
	vpxorq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3200(%rsp)
	vpsrlq	$2, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3264(%rsp)
	vpsrlq	$6, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3328(%rsp)
	vpsrlq	$10, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3392(%rsp)
	vpsrlq	$14, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3456(%rsp)
	vpsrlq	$18, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	vpsrlq	$22, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3584(%rsp)
	vpsrlq	$26, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3648(%rsp)
	vpsrlq	$30, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3712(%rsp)
	vpsrlq	$34, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3776(%rsp)
	vpsrlq	$38, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3840(%rsp)
	vpsrlq	$42, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3904(%rsp)
	vpsrlq	$46, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3968(%rsp)
	vpsrlq	$50, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4032(%rsp)
	vpsrlq	$54, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4096(%rsp)
	vpsrlq	$58, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4160(%rsp)
	vpsrlq	$62, 128(%rsp), %zmm0
	vpsllq	$2, 192(%rsp), %zmm2
	vpandq	LS_LOCAL(p448_ifma_constant23)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant84)(%rip){1to8}, %zmm2, %zmm2
	vpxorq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm0, 4224(%rsp)
	vpsrlq	$2, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4288(%rsp)
	vpsrlq	$6, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4352(%rsp)
	vpsrlq	$10, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4416(%rsp)
	vpsrlq	$14, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4480(%rsp)
	vpsrlq	$18, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4544(%rsp)
	vpsrlq	$22, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4608(%rsp)
	vpsrlq	$26, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4672(%rsp)
	vpsrlq	$30, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4736(%rsp)
	vpsrlq	$34, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4800(%rsp)
	vpsrlq	$38, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4864(%rsp)
	vpsrlq	$42, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4928(%rsp)
	vpsrlq	$46, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4992(%rsp)
	vpsrlq	$50, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5056(%rsp)
	vpsrlq	$54, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5120(%rsp)
	vpsrlq	$58, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5184(%rsp)
	vpsrlq	$62, 192(%rsp), %zmm0
	vpsllq	$2, 256(%rsp), %zmm2
	vpandq	LS_LOCAL(p448_ifma_constant23)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant84)(%rip){1to8}, %zmm2, %zmm2
	vpxorq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm0, 5248(%rsp)
	vpsrlq	$2, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5312(%rsp)
	vpsrlq	$6, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5376(%rsp)
	vpsrlq	$10, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5440(%rsp)
	vpsrlq	$14, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5504(%rsp)
	vpsrlq	$18, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5568(%rsp)
	vpsrlq	$22, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5632(%rsp)
	vpsrlq	$26, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5696(%rsp)
	vpsrlq	$30, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5760(%rsp)
	vpsrlq	$34, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5824(%rsp)
	vpsrlq	$38, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5888(%rsp)
	vpsrlq	$42, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5952(%rsp)
	vpsrlq	$46, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6016(%rsp)
	vpsrlq	$50, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6080(%rsp)
	vpsrlq	$54, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6144(%rsp)
	vpsrlq	$58, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6208(%rsp)
	vpsrlq	$62, 256(%rsp), %zmm0
	vpsllq	$2, 320(%rsp), %zmm2
	vpandq	LS_LOCAL(p448_ifma_constant23)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant84)(%rip){1to8}, %zmm2, %zmm2
	vpxorq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm0, 6272(%rsp)
	vpsrlq	$2, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6336(%rsp)
	vpsrlq	$6, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6400(%rsp)
	vpsrlq	$10, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6464(%rsp)
	vpsrlq	$14, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6528(%rsp)
	vpsrlq	$18, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6592(%rsp)
	vpsrlq	$22, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6656(%rsp)
	vpsrlq	$26, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6720(%rsp)
	vpsrlq	$30, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6784(%rsp)
	vpsrlq	$34, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6848(%rsp)
	vpsrlq	$38, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6912(%rsp)
	vpsrlq	$42, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6976(%rsp)
	vpsrlq	$46, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7040(%rsp)
	vpsrlq	$50, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7104(%rsp)
	vpsrlq	$54, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7168(%rsp)
	vpsrlq	$58, 320(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7232(%rsp)
	vpsrlq	$62, 320(%rsp), %zmm0
	vpsllq	$2, 384(%rsp), %zmm2
	vpandq	LS_LOCAL(p448_ifma_constant23)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant84)(%rip){1to8}, %zmm2, %zmm2
	vpxorq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm0, 7296(%rsp)
	vpsrlq	$2, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7360(%rsp)
	vpsrlq	$6, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7424(%rsp)
	vpsrlq	$10, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7488(%rsp)
	vpsrlq	$14, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7552(%rsp)
	vpsrlq	$18, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7616(%rsp)
	vpsrlq	$22, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7680(%rsp)
	vpsrlq	$26, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7744(%rsp)
	vpsrlq	$30, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7808(%rsp)
	vpsrlq	$34, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7872(%rsp)
	vpsrlq	$38, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7936(%rsp)
	vpsrlq	$42, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8000(%rsp)
	vpsrlq	$46, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8064(%rsp)
	vpsrlq	$50, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8128(%rsp)
	vpsrlq	$54, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8192(%rsp)
	vpsrlq	$58, 384(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8256(%rsp)
	vpsrlq	$62, 384(%rsp), %zmm0
	vpsllq	$2, 448(%rsp), %zmm2
	vpandq	LS_LOCAL(p448_ifma_constant23)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant84)(%rip){1to8}, %zmm2, %zmm2
	vpxorq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm0, 8320(%rsp)
	vpsrlq	$2, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8384(%rsp)
	vpsrlq	$6, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8448(%rsp)
	vpsrlq	$10, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8512(%rsp)
	vpsrlq	$14, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8576(%rsp)
	vpsrlq	$18, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8640(%rsp)
	vpsrlq	$22, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8704(%rsp)
	vpsrlq	$26, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8768(%rsp)
	vpsrlq	$30, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8832(%rsp)
	vpsrlq	$34, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8896(%rsp)
	vpsrlq	$38, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 8960(%rsp)
	vpsrlq	$42, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 9024(%rsp)
	vpsrlq	$46, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 9088(%rsp)
	vpsrlq	$50, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 9152(%rsp)
	vpsrlq	$54, 448(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 9216(%rsp)
	vpsrlq	$58, 448(%rsp), %zmm0
	vpandq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 9280(%rsp)
	vpsrlq	$62, 448(%rsp), %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant25)(%rip){1to8}, %zmm0, %zmm0
	vmovdqu64	%zmm0, 9344(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_start)
	/* windows 3, 7, and so on */
	movq	$3, 15240(%rsp)
	movq	$27, 15232(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_loop1):
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_comb)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_add)
	subq	$1, 15232(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_x8_loop1)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	/* windows 2, 6, and so on */
	movq	$2, 15240(%rsp)
	movq	$27, 15232(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_loop2):
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_comb)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_add)
	subq	$1, 15232(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_x8_loop2)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	/* windows 1, 5, and so on */
	movq	$1, 15240(%rsp)
	movq	$27, 15232(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_loop3):
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_comb)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_add)
	subq	$1, 15232(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_x8_loop3)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_double)
	/* windows 0, 4, and so on */
	movq	$0, 15240(%rsp)
	movq	$27, 15232(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_loop4):
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_comb)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_add)
	subq	$1, 15232(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_x8_loop4)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_montgomery_u)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	16448(%rsp), %rax
	movq	%rax, 16560(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16568(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16576(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16584(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16592(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16600(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16608(%rsp)
	movq	16504(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16512(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16520(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16528(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16536(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16544(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16552(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* lane 1 */
	movq	15304(%rsp), %rax
	movq	%rax, 15296(%rsp)
	movq	15368(%rsp), %rax
	movq	%rax, 15360(%rsp)
	movq	15432(%rsp), %rax
	movq	%rax, 15424(%rsp)
	movq	15496(%rsp), %rax
	movq	%rax, 15488(%rsp)
	movq	15560(%rsp), %rax
	movq	%rax, 15552(%rsp)
	movq	15624(%rsp), %rax
	movq	%rax, 15616(%rsp)
	movq	15688(%rsp), %rax
	movq	%rax, 15680(%rsp)
	movq	15752(%rsp), %rax
	movq	%rax, 15744(%rsp)
	movq	15816(%rsp), %rax
	movq	%rax, 15808(%rsp)
	movq	15880(%rsp), %rax
	movq	%rax, 15872(%rsp)
	movq	15944(%rsp), %rax
	movq	%rax, 15936(%rsp)
	movq	16008(%rsp), %rax
	movq	%rax, 16000(%rsp)
	movq	16072(%rsp), %rax
	movq	%rax, 16064(%rsp)
	movq	16136(%rsp), %rax
	movq	%rax, 16128(%rsp)
	movq	16200(%rsp), %rax
	movq	%rax, 16192(%rsp)
	movq	16264(%rsp), %rax
	movq	%rax, 16256(%rsp)
	movq	16328(%rsp), %rax
	movq	%rax, 16320(%rsp)
	movq	16392(%rsp), %rax
	movq	%rax, 16384(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	16448(%rsp), %rax
	movq	%rax, 16616(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16624(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16632(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16640(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16648(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16656(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16664(%rsp)
	movq	16504(%rsp), %rax
	movq	%rax, 17064(%rsp)
	movq	16512(%rsp), %rax
	movq	%rax, 17072(%rsp)
	movq	16520(%rsp), %rax
	movq	%rax, 17080(%rsp)
	movq	16528(%rsp), %rax
	movq	%rax, 17088(%rsp)
	movq	16536(%rsp), %rax
	movq	%rax, 17096(%rsp)
	movq	16544(%rsp), %rax
	movq	%rax, 17104(%rsp)
	movq	16552(%rsp), %rax
	movq	%rax, 17112(%rsp)
	/* the numerator times the denominators before it */
	movq	16616(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16624(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16632(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16640(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16648(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16656(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16664(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16616(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16624(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16632(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16640(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16648(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16656(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16664(%rsp)
	/* all denominators so far */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17064(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17072(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17080(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17088(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17096(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17104(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17112(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* lane 2 */
	movq	15312(%rsp), %rax
	movq	%rax, 15296(%rsp)
	movq	15376(%rsp), %rax
	movq	%rax, 15360(%rsp)
	movq	15440(%rsp), %rax
	movq	%rax, 15424(%rsp)
	movq	15504(%rsp), %rax
	movq	%rax, 15488(%rsp)
	movq	15568(%rsp), %rax
	movq	%rax, 15552(%rsp)
	movq	15632(%rsp), %rax
	movq	%rax, 15616(%rsp)
	movq	15696(%rsp), %rax
	movq	%rax, 15680(%rsp)
	movq	15760(%rsp), %rax
	movq	%rax, 15744(%rsp)
	movq	15824(%rsp), %rax
	movq	%rax, 15808(%rsp)
	movq	15888(%rsp), %rax
	movq	%rax, 15872(%rsp)
	movq	15952(%rsp), %rax
	movq	%rax, 15936(%rsp)
	movq	16016(%rsp), %rax
	movq	%rax, 16000(%rsp)
	movq	16080(%rsp), %rax
	movq	%rax, 16064(%rsp)
	movq	16144(%rsp), %rax
	movq	%rax, 16128(%rsp)
	movq	16208(%rsp), %rax
	movq	%rax, 16192(%rsp)
	movq	16272(%rsp), %rax
	movq	%rax, 16256(%rsp)
	movq	16336(%rsp), %rax
	movq	%rax, 16320(%rsp)
	movq	16400(%rsp), %rax
	movq	%rax, 16384(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	16448(%rsp), %rax
	movq	%rax, 16672(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16680(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16688(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16696(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16704(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16712(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16720(%rsp)
	movq	16504(%rsp), %rax
	movq	%rax, 17120(%rsp)
	movq	16512(%rsp), %rax
	movq	%rax, 17128(%rsp)
	movq	16520(%rsp), %rax
	movq	%rax, 17136(%rsp)
	movq	16528(%rsp), %rax
	movq	%rax, 17144(%rsp)
	movq	16536(%rsp), %rax
	movq	%rax, 17152(%rsp)
	movq	16544(%rsp), %rax
	movq	%rax, 17160(%rsp)
	movq	16552(%rsp), %rax
	movq	%rax, 17168(%rsp)
	/* the numerator times the denominators before it */
	movq	16672(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16680(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16688(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16696(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16704(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16712(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16720(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16672(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16680(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16688(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16696(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16704(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16712(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16720(%rsp)
	/* all denominators so far */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17120(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17128(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17136(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17144(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17152(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17160(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17168(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* lane 3 */
	movq	15320(%rsp), %rax
	movq	%rax, 15296(%rsp)
	movq	15384(%rsp), %rax
	movq	%rax, 15360(%rsp)
	movq	15448(%rsp), %rax
	movq	%rax, 15424(%rsp)
	movq	15512(%rsp), %rax
	movq	%rax, 15488(%rsp)
	movq	15576(%rsp), %rax
	movq	%rax, 15552(%rsp)
	movq	15640(%rsp), %rax
	movq	%rax, 15616(%rsp)
	movq	15704(%rsp), %rax
	movq	%rax, 15680(%rsp)
	movq	15768(%rsp), %rax
	movq	%rax, 15744(%rsp)
	movq	15832(%rsp), %rax
	movq	%rax, 15808(%rsp)
	movq	15896(%rsp), %rax
	movq	%rax, 15872(%rsp)
	movq	15960(%rsp), %rax
	movq	%rax, 15936(%rsp)
	movq	16024(%rsp), %rax
	movq	%rax, 16000(%rsp)
	movq	16088(%rsp), %rax
	movq	%rax, 16064(%rsp)
	movq	16152(%rsp), %rax
	movq	%rax, 16128(%rsp)
	movq	16216(%rsp), %rax
	movq	%rax, 16192(%rsp)
	movq	16280(%rsp), %rax
	movq	%rax, 16256(%rsp)
	movq	16344(%rsp), %rax
	movq	%rax, 16320(%rsp)
	movq	16408(%rsp), %rax
	movq	%rax, 16384(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	16448(%rsp), %rax
	movq	%rax, 16728(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16736(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16744(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16752(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16760(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16768(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16776(%rsp)
	movq	16504(%rsp), %rax
	movq	%rax, 17176(%rsp)
	movq	16512(%rsp), %rax
	movq	%rax, 17184(%rsp)
	movq	16520(%rsp), %rax
	movq	%rax, 17192(%rsp)
	movq	16528(%rsp), %rax
	movq	%rax, 17200(%rsp)
	movq	16536(%rsp), %rax
	movq	%rax, 17208(%rsp)
	movq	16544(%rsp), %rax
	movq	%rax, 17216(%rsp)
	movq	16552(%rsp), %rax
	movq	%rax, 17224(%rsp)
	/* the numerator times the denominators before it */
	movq	16728(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16736(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16744(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16752(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16760(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16768(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16776(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16728(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16736(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16744(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16752(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16760(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16768(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16776(%rsp)
	/* all denominators so far */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17176(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17184(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17192(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17200(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17208(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17216(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17224(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* lane 4 */
	movq	15328(%rsp), %rax
	movq	%rax, 15296(%rsp)
	movq	15392(%rsp), %rax
	movq	%rax, 15360(%rsp)
	movq	15456(%rsp), %rax
	movq	%rax, 15424(%rsp)
	movq	15520(%rsp), %rax
	movq	%rax, 15488(%rsp)
	movq	15584(%rsp), %rax
	movq	%rax, 15552(%rsp)
	movq	15648(%rsp), %rax
	movq	%rax, 15616(%rsp)
	movq	15712(%rsp), %rax
	movq	%rax, 15680(%rsp)
	movq	15776(%rsp), %rax
	movq	%rax, 15744(%rsp)
	movq	15840(%rsp), %rax
	movq	%rax, 15808(%rsp)
	movq	15904(%rsp), %rax
	movq	%rax, 15872(%rsp)
	movq	15968(%rsp), %rax
	movq	%rax, 15936(%rsp)
	movq	16032(%rsp), %rax
	movq	%rax, 16000(%rsp)
	movq	16096(%rsp), %rax
	movq	%rax, 16064(%rsp)
	movq	16160(%rsp), %rax
	movq	%rax, 16128(%rsp)
	movq	16224(%rsp), %rax
	movq	%rax, 16192(%rsp)
	movq	16288(%rsp), %rax
	movq	%rax, 16256(%rsp)
	movq	16352(%rsp), %rax
	movq	%rax, 16320(%rsp)
	movq	16416(%rsp), %rax
	movq	%rax, 16384(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	16448(%rsp), %rax
	movq	%rax, 16784(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16792(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16800(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16808(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16816(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16824(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16832(%rsp)
	movq	16504(%rsp), %rax
	movq	%rax, 17232(%rsp)
	movq	16512(%rsp), %rax
	movq	%rax, 17240(%rsp)
	movq	16520(%rsp), %rax
	movq	%rax, 17248(%rsp)
	movq	16528(%rsp), %rax
	movq	%rax, 17256(%rsp)
	movq	16536(%rsp), %rax
	movq	%rax, 17264(%rsp)
	movq	16544(%rsp), %rax
	movq	%rax, 17272(%rsp)
	movq	16552(%rsp), %rax
	movq	%rax, 17280(%rsp)
	/* the numerator times the denominators before it */
	movq	16784(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16792(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16800(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16808(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16816(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16824(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16832(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16784(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16792(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16800(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16808(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16816(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16824(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16832(%rsp)
	/* all denominators so far */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17232(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17240(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17248(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17256(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17264(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17272(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17280(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* lane 5 */
	movq	15336(%rsp), %rax
	movq	%rax, 15296(%rsp)
	movq	15400(%rsp), %rax
	movq	%rax, 15360(%rsp)
	movq	15464(%rsp), %rax
	movq	%rax, 15424(%rsp)
	movq	15528(%rsp), %rax
	movq	%rax, 15488(%rsp)
	movq	15592(%rsp), %rax
	movq	%rax, 15552(%rsp)
	movq	15656(%rsp), %rax
	movq	%rax, 15616(%rsp)
	movq	15720(%rsp), %rax
	movq	%rax, 15680(%rsp)
	movq	15784(%rsp), %rax
	movq	%rax, 15744(%rsp)
	movq	15848(%rsp), %rax
	movq	%rax, 15808(%rsp)
	movq	15912(%rsp), %rax
	movq	%rax, 15872(%rsp)
	movq	15976(%rsp), %rax
	movq	%rax, 15936(%rsp)
	movq	16040(%rsp), %rax
	movq	%rax, 16000(%rsp)
	movq	16104(%rsp), %rax
	movq	%rax, 16064(%rsp)
	movq	16168(%rsp), %rax
	movq	%rax, 16128(%rsp)
	movq	16232(%rsp), %rax
	movq	%rax, 16192(%rsp)
	movq	16296(%rsp), %rax
	movq	%rax, 16256(%rsp)
	movq	16360(%rsp), %rax
	movq	%rax, 16320(%rsp)
	movq	16424(%rsp), %rax
	movq	%rax, 16384(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	16448(%rsp), %rax
	movq	%rax, 16840(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16848(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16856(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16864(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16872(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16880(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16888(%rsp)
	movq	16504(%rsp), %rax
	movq	%rax, 17288(%rsp)
	movq	16512(%rsp), %rax
	movq	%rax, 17296(%rsp)
	movq	16520(%rsp), %rax
	movq	%rax, 17304(%rsp)
	movq	16528(%rsp), %rax
	movq	%rax, 17312(%rsp)
	movq	16536(%rsp), %rax
	movq	%rax, 17320(%rsp)
	movq	16544(%rsp), %rax
	movq	%rax, 17328(%rsp)
	movq	16552(%rsp), %rax
	movq	%rax, 17336(%rsp)
	/* the numerator times the denominators before it */
	movq	16840(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16848(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16856(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16864(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16872(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16880(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16888(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16840(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16848(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16856(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16864(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16872(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16880(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16888(%rsp)
	/* all denominators so far */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17288(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17296(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17304(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17312(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17320(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17328(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17336(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* lane 6 */
	movq	15344(%rsp), %rax
	movq	%rax, 15296(%rsp)
	movq	15408(%rsp), %rax
	movq	%rax, 15360(%rsp)
	movq	15472(%rsp), %rax
	movq	%rax, 15424(%rsp)
	movq	15536(%rsp), %rax
	movq	%rax, 15488(%rsp)
	movq	15600(%rsp), %rax
	movq	%rax, 15552(%rsp)
	movq	15664(%rsp), %rax
	movq	%rax, 15616(%rsp)
	movq	15728(%rsp), %rax
	movq	%rax, 15680(%rsp)
	movq	15792(%rsp), %rax
	movq	%rax, 15744(%rsp)
	movq	15856(%rsp), %rax
	movq	%rax, 15808(%rsp)
	movq	15920(%rsp), %rax
	movq	%rax, 15872(%rsp)
	movq	15984(%rsp), %rax
	movq	%rax, 15936(%rsp)
	movq	16048(%rsp), %rax
	movq	%rax, 16000(%rsp)
	movq	16112(%rsp), %rax
	movq	%rax, 16064(%rsp)
	movq	16176(%rsp), %rax
	movq	%rax, 16128(%rsp)
	movq	16240(%rsp), %rax
	movq	%rax, 16192(%rsp)
	movq	16304(%rsp), %rax
	movq	%rax, 16256(%rsp)
	movq	16368(%rsp), %rax
	movq	%rax, 16320(%rsp)
	movq	16432(%rsp), %rax
	movq	%rax, 16384(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	16448(%rsp), %rax
	movq	%rax, 16896(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16904(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16912(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16920(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16928(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16936(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16944(%rsp)
	movq	16504(%rsp), %rax
	movq	%rax, 17344(%rsp)
	movq	16512(%rsp), %rax
	movq	%rax, 17352(%rsp)
	movq	16520(%rsp), %rax
	movq	%rax, 17360(%rsp)
	movq	16528(%rsp), %rax
	movq	%rax, 17368(%rsp)
	movq	16536(%rsp), %rax
	movq	%rax, 17376(%rsp)
	movq	16544(%rsp), %rax
	movq	%rax, 17384(%rsp)
	movq	16552(%rsp), %rax
	movq	%rax, 17392(%rsp)
	/* the numerator times the denominators before it */
	movq	16896(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16904(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16912(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16920(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16928(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16936(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16944(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16896(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16904(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16912(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16920(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16928(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16936(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16944(%rsp)
	/* all denominators so far */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17344(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17352(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17360(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17368(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17376(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17384(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17392(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* lane 7 */
	movq	15352(%rsp), %rax
	movq	%rax, 15296(%rsp)
	movq	15416(%rsp), %rax
	movq	%rax, 15360(%rsp)
	movq	15480(%rsp), %rax
	movq	%rax, 15424(%rsp)
	movq	15544(%rsp), %rax
	movq	%rax, 15488(%rsp)
	movq	15608(%rsp), %rax
	movq	%rax, 15552(%rsp)
	movq	15672(%rsp), %rax
	movq	%rax, 15616(%rsp)
	movq	15736(%rsp), %rax
	movq	%rax, 15680(%rsp)
	movq	15800(%rsp), %rax
	movq	%rax, 15744(%rsp)
	movq	15864(%rsp), %rax
	movq	%rax, 15808(%rsp)
	movq	15928(%rsp), %rax
	movq	%rax, 15872(%rsp)
	movq	15992(%rsp), %rax
	movq	%rax, 15936(%rsp)
	movq	16056(%rsp), %rax
	movq	%rax, 16000(%rsp)
	movq	16120(%rsp), %rax
	movq	%rax, 16064(%rsp)
	movq	16184(%rsp), %rax
	movq	%rax, 16128(%rsp)
	movq	16248(%rsp), %rax
	movq	%rax, 16192(%rsp)
	movq	16312(%rsp), %rax
	movq	%rax, 16256(%rsp)
	movq	16376(%rsp), %rax
	movq	%rax, 16320(%rsp)
	movq	16440(%rsp), %rax
	movq	%rax, 16384(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	16448(%rsp), %rax
	movq	%rax, 16952(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16960(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16968(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16976(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16984(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16992(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17000(%rsp)
	movq	16504(%rsp), %rax
	movq	%rax, 17400(%rsp)
	movq	16512(%rsp), %rax
	movq	%rax, 17408(%rsp)
	movq	16520(%rsp), %rax
	movq	%rax, 17416(%rsp)
	movq	16528(%rsp), %rax
	movq	%rax, 17424(%rsp)
	movq	16536(%rsp), %rax
	movq	%rax, 17432(%rsp)
	movq	16544(%rsp), %rax
	movq	%rax, 17440(%rsp)
	movq	16552(%rsp), %rax
	movq	%rax, 17448(%rsp)
	/* the numerator times the denominators before it */
	movq	16952(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16960(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16968(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16976(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16984(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16992(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17000(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16952(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16960(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16968(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16976(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16984(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16992(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17000(%rsp)
	/* all denominators so far */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17400(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17408(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17416(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17424(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17432(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17440(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17448(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step6):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	17456(%rsp), %rax
	subq	$-1, %rax
	movq	17464(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	17472(%rsp), %r8
	sbbq	$-1, %r8
	movq	17480(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	17488(%rsp), %r10
	sbbq	$-1, %r10
	movq	17496(%rsp), %r11
	sbbq	$-1, %r11
	movq	17504(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	17456(%rsp), %rax
	cmovcq	17464(%rsp), %rcx
	cmovcq	17472(%rsp), %r8
	cmovcq	17480(%rsp), %r9
	cmovcq	17488(%rsp), %r10
	cmovcq	17496(%rsp), %r11
	cmovcq	17504(%rsp), %rsi
	movq	%rax, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 17664(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step6_1):
	shrdq	$58, %rcx, %rax
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rax
	movq	%rax, 17672(%rsp)
	shrdq	$52, %r8, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 17680(%rsp)
	shrdq	$46, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r8
	movq	%r8, 17688(%rsp)
	shrdq	$40, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17696(%rsp)
	shrdq	$34, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17704(%rsp)
	shrdq	$28, %rsi, %r11
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r11
	movq	%r11, 17712(%rsp)
	shrq	$22, %rsi
	movq	%rsi, 17720(%rsp)
	movq	$-1, 17512(%rsp)
	movq	$0x400000000000000, %rax
	movq	%rax, 17536(%rsp)
	movq	$0, 17544(%rsp)
	movq	$0, 17552(%rsp)
	movq	%rax, 17560(%rsp)
	movq	$0x3ffffffffffffff, %rax
	movq	%rax, 17600(%rsp)
	movq	%rax, 17608(%rsp)
	movq	%rax, 17616(%rsp)
	movq	$0x3fbffffffffffff, %rcx
	movq	%rcx, 17624(%rsp)
	movq	%rax, 17632(%rsp)
	movq	%rax, 17640(%rsp)
	movq	%rax, 17648(%rsp)
	movq	$0x3ffffffffff, %rax
	movq	%rax, 17656(%rsp)
	movq	$0, 17728(%rsp)
	movq	$0, 17736(%rsp)
	movq	$0, 17744(%rsp)
	movq	$0, 17752(%rsp)
	movq	$0, 17760(%rsp)
	movq	$0, 17768(%rsp)
	movq	$0, 17776(%rsp)
	movq	$0, 17784(%rsp)
	movq	$1, 17792(%rsp)
	movq	$0, 17800(%rsp)
	movq	$0, 17808(%rsp)
	movq	$0, 17816(%rsp)
	movq	$0, 17824(%rsp)
	movq	$0, 17832(%rsp)
	movq	$0, 17840(%rsp)
	movq	$0, 17848(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step6_end):
	movq	$17, 17856(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_loop5):
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_divsteps)
	subq	$1, 17856(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_x8_loop5)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_last_update)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step9):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	17784(%rsp), %rax
	addq	LS_LOCAL(p448_ifma_constant72)(%rip), %rax
	movq	17736(%rsp), %rcx
	shlq	$58, %rcx
	movq	17728(%rsp), %r8
	addq	%rcx, %r8
	movq	17736(%rsp), %r9
	shrq	$6, %r9
	movq	17744(%rsp), %r10
	shlq	$52, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	17744(%rsp), %rsi
	shrq	$12, %rsi
	movq	17752(%rsp), %rdi
	shlq	$46, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	17752(%rsp), %rbx
	shrq	$18, %rbx
	movq	17760(%rsp), %r12
	shlq	$40, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	movq	17760(%rsp), %r14
	shrq	$24, %r14
	movq	17768(%rsp), %r15
	shlq	$34, %r15
	movq	%rax, 17864(%rsp)
	movq	%r14, %rax
	addq	%r15, %rax
	movq	%r14, 17872(%rsp)
	movq	17768(%rsp), %r14
	shrq	$30, %r14
	movq	%r15, 17880(%rsp)
	movq	17776(%rsp), %r15
	shlq	$28, %r15
	movq	%rbx, 17888(%rsp)
	movq	%r14, %rbx
	addq	%r15, %rbx
	movq	%r14, 17896(%rsp)
	movq	17776(%rsp), %r14
	shrq	$36, %r14
	movq	%r15, 17904(%rsp)
	movq	17864(%rsp), %r15
	shlq	$22, %r15
	movq	%r12, 17912(%rsp)
	movq	%r14, %r12
	addq	%r15, %r12
	movq	%r14, 17920(%rsp)
	movq	17864(%rsp), %r14
	shrq	$42, %r14
	addq	$-21, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p448_ifma_constant73)(%rip), %r13
	adcq	$-1, %rax
	adcq	$-1, %rbx
	adcq	$-1, %r12
	movq	%r12, 17864(%rsp)
	movq	%r14, %r12
	adcq	$0, %r12
	addq	17728(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	movq	17888(%rsp), %r10
	addq	17912(%rsp), %r10
	movq	17872(%rsp), %rdi
	addq	17880(%rsp), %rdi
	movq	%r12, 17872(%rsp)
	movq	17896(%rsp), %r12
	addq	17904(%rsp), %r12
	addq	17920(%rsp), %r15
	movq	%rbx, 17880(%rsp)
	movq	$0xffffffffffffffeb, %rbx
	subq	%rcx, %rbx
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0xffffffeaffffffff, %rsi
	sbbq	%r10, %rsi
	movq	$0xffffffffffffffff, %r10
	sbbq	%rdi, %r10
	movq	$0xffffffffffffffff, %rdi
	sbbq	%r12, %rdi
	movq	$0xffffffffffffffff, %r12
	sbbq	%r15, %r12
	movl	$0x28, %r15d
	sbbq	%r14, %r15
	movq	17656(%rsp), %r14
	shrq	$63, %r14
	btq	$0, %r14
	cmovcq	%rbx, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%r10, %rax
	movq	17880(%rsp), %rcx
	cmovcq	%rdi, %rcx
	movq	17864(%rsp), %r9
	cmovcq	%r12, %r9
	movq	17872(%rsp), %r10
	cmovcq	%r15, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step9_1):
	addq	%r10, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	%rsi, %r13
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	$0, %r9
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r8, %rsi
	subq	$-1, %rsi
	movq	%r11, %rdi
	sbbq	$-1, %rdi
	movq	%rdx, %rbx
	sbbq	$-1, %rbx
	movq	%r13, %r12
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r12
	movq	%rax, %r14
	sbbq	$-1, %r14
	movq	%rcx, %r15
	sbbq	$-1, %r15
	movq	%rcx, 17864(%rsp)
	movq	%r9, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %r10
	cmovcq	%r8, %rsi
	cmovcq	%r11, %rdi
	cmovcq	%rdx, %rbx
	cmovcq	%r13, %r12
	cmovcq	%rax, %r14
	cmovcq	17864(%rsp), %r15
	cmovcq	%r9, %rcx
	/* inverse in limbs */
	movq	%rsi, 17456(%rsp)
	movq	%rdi, 17464(%rsp)
	movq	%rbx, 17472(%rsp)
	movq	%r12, 17480(%rsp)
	movq	%r14, 17488(%rsp)
	movq	%r15, 17496(%rsp)
	movq	%rcx, 17504(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step9_end):
	/* the quotient of lane 7 */
	movq	16952(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16960(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16968(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16976(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16984(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16992(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17000(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16952(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16960(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16968(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16976(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16984(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16992(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17000(%rsp)
	/* the inverse of the denominators before it */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17400(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17408(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17416(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17424(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17432(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17440(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17448(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* the quotient of lane 6 */
	movq	16896(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16904(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16912(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16920(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16928(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16936(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16944(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16896(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16904(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16912(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16920(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16928(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16936(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16944(%rsp)
	/* the inverse of the denominators before it */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17344(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17352(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17360(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17368(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17376(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17384(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17392(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* the quotient of lane 5 */
	movq	16840(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16848(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16856(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16864(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16872(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16880(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16888(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16840(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16848(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16856(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16864(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16872(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16880(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16888(%rsp)
	/* the inverse of the denominators before it */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17288(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17296(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17304(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17312(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17320(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17328(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17336(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* the quotient of lane 4 */
	movq	16784(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16792(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16800(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16808(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16816(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16824(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16832(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16784(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16792(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16800(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16808(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16816(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16824(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16832(%rsp)
	/* the inverse of the denominators before it */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17232(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17240(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17248(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17256(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17264(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17272(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17280(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* the quotient of lane 3 */
	movq	16728(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16736(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16744(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16752(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16760(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16768(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16776(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16728(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16736(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16744(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16752(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16760(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16768(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16776(%rsp)
	/* the inverse of the denominators before it */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17176(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17184(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17192(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17200(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17208(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17216(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17224(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* the quotient of lane 2 */
	movq	16672(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16680(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16688(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16696(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16704(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16712(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16720(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16672(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16680(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16688(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16696(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16704(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16712(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16720(%rsp)
	/* the inverse of the denominators before it */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17120(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17128(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17136(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17144(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17152(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17160(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17168(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* the quotient of lane 1 */
	movq	16616(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16624(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16632(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16640(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16648(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16656(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16664(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16616(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16624(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16632(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16640(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16648(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16656(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16664(%rsp)
	/* the inverse of the denominators before it */
	movq	17456(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17064(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17072(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17080(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17088(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17096(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17104(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17112(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 17456(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 17464(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 17472(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 17480(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 17488(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 17496(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 17504(%rsp)
	/* the quotient of lane 0 */
	movq	16560(%rsp), %rax
	movq	%rax, 16448(%rsp)
	movq	16568(%rsp), %rax
	movq	%rax, 16456(%rsp)
	movq	16576(%rsp), %rax
	movq	%rax, 16464(%rsp)
	movq	16584(%rsp), %rax
	movq	%rax, 16472(%rsp)
	movq	16592(%rsp), %rax
	movq	%rax, 16480(%rsp)
	movq	16600(%rsp), %rax
	movq	%rax, 16488(%rsp)
	movq	16608(%rsp), %rax
	movq	%rax, 16496(%rsp)
	movq	17456(%rsp), %rax
	movq	%rax, 16504(%rsp)
	movq	17464(%rsp), %rax
	movq	%rax, 16512(%rsp)
	movq	17472(%rsp), %rax
	movq	%rax, 16520(%rsp)
	movq	17480(%rsp), %rax
	movq	%rax, 16528(%rsp)
	movq	17488(%rsp), %rax
	movq	%rax, 16536(%rsp)
	movq	17496(%rsp), %rax
	movq	%rax, 16544(%rsp)
	movq	17504(%rsp), %rax
	movq	%rax, 16552(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words)
	movq	16448(%rsp), %rax
	movq	%rax, 16560(%rsp)
	movq	16456(%rsp), %rax
	movq	%rax, 16568(%rsp)
	movq	16464(%rsp), %rax
	movq	%rax, 16576(%rsp)
	movq	16472(%rsp), %rax
	movq	%rax, 16584(%rsp)
	movq	16480(%rsp), %rax
	movq	%rax, 16592(%rsp)
	movq	16488(%rsp), %rax
	movq	%rax, 16600(%rsp)
	movq	16496(%rsp), %rax
	movq	%rax, 16608(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step10):
	/* out = the least residue of each quotient */
	movq	16560(%rsp), %rax
	subq	$-1, %rax
	movq	16568(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	16576(%rsp), %r8
	sbbq	$-1, %r8
	movq	16584(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	16592(%rsp), %r10
	sbbq	$-1, %r10
	movq	16600(%rsp), %r11
	sbbq	$-1, %r11
	movq	16608(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	16560(%rsp), %rax
	cmovcq	16568(%rsp), %rcx
	cmovcq	16576(%rsp), %r8
	cmovcq	16584(%rsp), %r9
	cmovcq	16592(%rsp), %r10
	cmovcq	16600(%rsp), %r11
	cmovcq	16608(%rsp), %rsi
	movq	0(%rsp), %rdi
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rsi, 48(%rdi)
	movq	16616(%rsp), %rax
	subq	$-1, %rax
	movq	16624(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	16632(%rsp), %r8
	sbbq	$-1, %r8
	movq	16640(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	16648(%rsp), %r10
	sbbq	$-1, %r10
	movq	16656(%rsp), %r11
	sbbq	$-1, %r11
	movq	16664(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	16616(%rsp), %rax
	cmovcq	16624(%rsp), %rcx
	cmovcq	16632(%rsp), %r8
	cmovcq	16640(%rsp), %r9
	cmovcq	16648(%rsp), %r10
	cmovcq	16656(%rsp), %r11
	cmovcq	16664(%rsp), %rsi
	movq	%rax, 56(%rdi)
	movq	%rcx, 64(%rdi)
	movq	%r8, 72(%rdi)
	movq	%r9, 80(%rdi)
	movq	%r10, 88(%rdi)
	movq	%r11, 96(%rdi)
	movq	%rsi, 104(%rdi)
	movq	16672(%rsp), %rax
	subq	$-1, %rax
	movq	16680(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	16688(%rsp), %r8
	sbbq	$-1, %r8
	movq	16696(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	16704(%rsp), %r10
	sbbq	$-1, %r10
	movq	16712(%rsp), %r11
	sbbq	$-1, %r11
	movq	16720(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	16672(%rsp), %rax
	cmovcq	16680(%rsp), %rcx
	cmovcq	16688(%rsp), %r8
	cmovcq	16696(%rsp), %r9
	cmovcq	16704(%rsp), %r10
	cmovcq	16712(%rsp), %r11
	cmovcq	16720(%rsp), %rsi
	movq	%rax, 112(%rdi)
	movq	%rcx, 120(%rdi)
	movq	%r8, 128(%rdi)
	movq	%r9, 136(%rdi)
	movq	%r10, 144(%rdi)
	movq	%r11, 152(%rdi)
	movq	%rsi, 160(%rdi)
	movq	16728(%rsp), %rax
	subq	$-1, %rax
	movq	16736(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	16744(%rsp), %r8
	sbbq	$-1, %r8
	movq	16752(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	16760(%rsp), %r10
	sbbq	$-1, %r10
	movq	16768(%rsp), %r11
	sbbq	$-1, %r11
	movq	16776(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	16728(%rsp), %rax
	cmovcq	16736(%rsp), %rcx
	cmovcq	16744(%rsp), %r8
	cmovcq	16752(%rsp), %r9
	cmovcq	16760(%rsp), %r10
	cmovcq	16768(%rsp), %r11
	cmovcq	16776(%rsp), %rsi
	movq	%rax, 168(%rdi)
	movq	%rcx, 176(%rdi)
	movq	%r8, 184(%rdi)
	movq	%r9, 192(%rdi)
	movq	%r10, 200(%rdi)
	movq	%r11, 208(%rdi)
	movq	%rsi, 216(%rdi)
	movq	16784(%rsp), %rax
	subq	$-1, %rax
	movq	16792(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	16800(%rsp), %r8
	sbbq	$-1, %r8
	movq	16808(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	16816(%rsp), %r10
	sbbq	$-1, %r10
	movq	16824(%rsp), %r11
	sbbq	$-1, %r11
	movq	16832(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	16784(%rsp), %rax
	cmovcq	16792(%rsp), %rcx
	cmovcq	16800(%rsp), %r8
	cmovcq	16808(%rsp), %r9
	cmovcq	16816(%rsp), %r10
	cmovcq	16824(%rsp), %r11
	cmovcq	16832(%rsp), %rsi
	movq	%rax, 224(%rdi)
	movq	%rcx, 232(%rdi)
	movq	%r8, 240(%rdi)
	movq	%r9, 248(%rdi)
	movq	%r10, 256(%rdi)
	movq	%r11, 264(%rdi)
	movq	%rsi, 272(%rdi)
	movq	16840(%rsp), %rax
	subq	$-1, %rax
	movq	16848(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	16856(%rsp), %r8
	sbbq	$-1, %r8
	movq	16864(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	16872(%rsp), %r10
	sbbq	$-1, %r10
	movq	16880(%rsp), %r11
	sbbq	$-1, %r11
	movq	16888(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	16840(%rsp), %rax
	cmovcq	16848(%rsp), %rcx
	cmovcq	16856(%rsp), %r8
	cmovcq	16864(%rsp), %r9
	cmovcq	16872(%rsp), %r10
	cmovcq	16880(%rsp), %r11
	cmovcq	16888(%rsp), %rsi
	movq	%rax, 280(%rdi)
	movq	%rcx, 288(%rdi)
	movq	%r8, 296(%rdi)
	movq	%r9, 304(%rdi)
	movq	%r10, 312(%rdi)
	movq	%r11, 320(%rdi)
	movq	%rsi, 328(%rdi)
	movq	16896(%rsp), %rax
	subq	$-1, %rax
	movq	16904(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	16912(%rsp), %r8
	sbbq	$-1, %r8
	movq	16920(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	16928(%rsp), %r10
	sbbq	$-1, %r10
	movq	16936(%rsp), %r11
	sbbq	$-1, %r11
	movq	16944(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	16896(%rsp), %rax
	cmovcq	16904(%rsp), %rcx
	cmovcq	16912(%rsp), %r8
	cmovcq	16920(%rsp), %r9
	cmovcq	16928(%rsp), %r10
	cmovcq	16936(%rsp), %r11
	cmovcq	16944(%rsp), %rsi
	movq	%rax, 336(%rdi)
	movq	%rcx, 344(%rdi)
	movq	%r8, 352(%rdi)
	movq	%r9, 360(%rdi)
	movq	%r10, 368(%rdi)
	movq	%r11, 376(%rdi)
	movq	%rsi, 384(%rdi)
	movq	16952(%rsp), %rax
	subq	$-1, %rax
	movq	16960(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	16968(%rsp), %r8
	sbbq	$-1, %r8
	movq	16976(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	16984(%rsp), %r10
	sbbq	$-1, %r10
	movq	16992(%rsp), %r11
	sbbq	$-1, %r11
	movq	17000(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	16952(%rsp), %rax
	cmovcq	16960(%rsp), %rcx
	cmovcq	16968(%rsp), %r8
	cmovcq	16976(%rsp), %r9
	cmovcq	16984(%rsp), %r10
	cmovcq	16992(%rsp), %r11
	cmovcq	17000(%rsp), %rsi
	movq	%rax, 392(%rdi)
	movq	%rcx, 400(%rdi)
	movq	%r8, 408(%rdi)
	movq	%r9, 416(%rdi)
	movq	%r10, 424(%rdi)
	movq	%r11, 432(%rdi)
	movq	%rsi, 440(%rdi)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step10_end):
	lfence
	vldmxcsr	18360(%rsp)
	/* wipe the frame and the scratch registers */
	xorl	%edx, %edx
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	vpxor	%ymm5, %ymm5, %ymm5
	vpxor	%ymm6, %ymm6, %ymm6
	vpxor	%ymm7, %ymm7, %ymm7
	vpxor	%ymm8, %ymm8, %ymm8
	vpxor	%ymm9, %ymm9, %ymm9
	vpxor	%ymm10, %ymm10, %ymm10
	vpxor	%ymm11, %ymm11, %ymm11
	vpxor	%ymm12, %ymm12, %ymm12
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm15, %ymm15, %ymm15
	vpxorq	%ymm16, %ymm16, %ymm16
	vpxorq	%ymm17, %ymm17, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpxorq	%ymm19, %ymm19, %ymm19
	vpxorq	%ymm20, %ymm20, %ymm20
	vpxorq	%ymm21, %ymm21, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpxorq	%ymm24, %ymm24, %ymm24
	vpxorq	%ymm25, %ymm25, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	vpxorq	%ymm28, %ymm28, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpxorq	%ymm30, %ymm30, %ymm30
	vpxorq	%ymm31, %ymm31, %ymm31
	movq	$18304, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_x8_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p448_ifma_scalarmult_base_x8_wipe)
	movq	%rdx, %rax
	movq	%rdx, %rcx
	movq	%rdx, %r8
	movq	%rdx, %r9
	movq	%rdx, %r10
	movq	%rdx, %r11
	movq	%rdx, %rsi
	movq	%rdx, %rdi
	vzeroupper
	leaq	-40(%rbp), %rsp
	popq	%r15
	LS_POPPED(%r15, 48)
	popq	%r14
	LS_POPPED(%r14, 40)
	popq	%r13
	LS_POPPED(%r13, 32)
	popq	%r12
	LS_POPPED(%r12, 24)
	popq	%rbx
	LS_POPPED(%rbx, 16)
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_start):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step0):
	vpbroadcastq	LS_LOCAL(p448_ifma_constant85)(%rip), %zmm0
	vmovdqu64	%zmm0, 9480(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant86)(%rip), %zmm0
	vmovdqu64	%zmm0, 10056(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant25)(%rip), %zmm0
	vmovdqu64	%zmm0, 10632(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant87)(%rip), %zmm0
	vmovdqu64	%zmm0, 11208(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant88)(%rip), %zmm0
	vmovdqu64	%zmm0, 9544(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant89)(%rip), %zmm0
	vmovdqu64	%zmm0, 10120(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant40)(%rip), %zmm0
	vmovdqu64	%zmm0, 10696(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant90)(%rip), %zmm1
	vmovdqu64	%zmm1, 11272(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant91)(%rip), %zmm1
	vmovdqu64	%zmm1, 9608(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant92)(%rip), %zmm1
	vmovdqu64	%zmm1, 10184(%rsp)
	vmovdqu64	%zmm0, 10760(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant93)(%rip), %zmm1
	vmovdqu64	%zmm1, 11336(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant94)(%rip), %zmm1
	vmovdqu64	%zmm1, 9672(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant95)(%rip), %zmm1
	vmovdqu64	%zmm1, 10248(%rsp)
	vmovdqu64	%zmm0, 10824(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant96)(%rip), %zmm1
	vmovdqu64	%zmm1, 11400(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant97)(%rip), %zmm1
	vmovdqu64	%zmm1, 9736(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant98)(%rip), %zmm1
	vmovdqu64	%zmm1, 10312(%rsp)
	vmovdqu64	%zmm0, 10888(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant99)(%rip), %zmm1
	vmovdqu64	%zmm1, 11464(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant100)(%rip), %zmm1
	vmovdqu64	%zmm1, 9800(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant101)(%rip), %zmm1
	vmovdqu64	%zmm1, 10376(%rsp)
	vmovdqu64	%zmm0, 10952(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant102)(%rip), %zmm1
	vmovdqu64	%zmm1, 11528(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant103)(%rip), %zmm1
	vmovdqu64	%zmm1, 9864(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant104)(%rip), %zmm1
	vmovdqu64	%zmm1, 10440(%rsp)
	vmovdqu64	%zmm0, 11016(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant105)(%rip), %zmm1
	vmovdqu64	%zmm1, 11592(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant106)(%rip), %zmm1
	vmovdqu64	%zmm1, 9928(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant107)(%rip), %zmm1
	vmovdqu64	%zmm1, 10504(%rsp)
	vmovdqu64	%zmm0, 11080(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant108)(%rip), %zmm1
	vmovdqu64	%zmm1, 11656(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant109)(%rip), %zmm1
	vmovdqu64	%zmm1, 9992(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant110)(%rip), %zmm1
	vmovdqu64	%zmm1, 10568(%rsp)
	vmovdqu64	%zmm0, 11144(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant111)(%rip), %zmm0
	vmovdqu64	%zmm0, 11720(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step0_1):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step0_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_comb):
	/* this window's digit */
	imulq	$4, 15240(%rsp), %rax
	addq	15248(%rsp), %rax
	leaq	2248(%rsp), %rcx
	imulq	$64, %rax, %rax
	leaq	(%rcx,%rax), %rax
	leaq	LS_LOCAL(p448_ifma_constant112)(%rip), %rcx
	imulq	$1728, 15240(%rsp), %r8
	leaq	(%rcx,%r8), %rcx
	vmovdqu64	0(%rax), %zmm0
	vpsrlq	$3, %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p448_ifma_constant25)(%rip), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* the table's entry for this window */
	vpaddq	%zmm2, %zmm1, %zmm2
	/* this window's digit */
	vpxorq	%zmm1, %zmm0, %zmm0
	/* the table's entry for this window */
	vmovdqu64	%zmm2, 9416(%rsp)
	vpermq	0(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 520(%rsp)
	vpermq	64(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 584(%rsp)
	vpermq	128(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 648(%rsp)
	vpermq	192(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 712(%rsp)
	vpermq	256(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 776(%rsp)
	vpermq	320(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 840(%rsp)
	vpermq	384(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 904(%rsp)
	vpermq	448(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 968(%rsp)
	vpermq	512(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1032(%rsp)
	vpermq	576(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1096(%rsp)
	vpermq	640(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1160(%rsp)
	vpermq	704(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1224(%rsp)
	vpermq	768(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1288(%rsp)
	vpermq	832(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1352(%rsp)
	vpermq	896(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1416(%rsp)
	vpermq	960(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1480(%rsp)
	vpermq	1024(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1544(%rsp)
	vpermq	1088(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1608(%rsp)
	vpermq	1152(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1672(%rsp)
	vpermq	1216(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1736(%rsp)
	vpermq	1280(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1800(%rsp)
	vpermq	1344(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1864(%rsp)
	vpermq	1408(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1928(%rsp)
	vpermq	1472(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1992(%rsp)
	vpermq	1536(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 2056(%rsp)
	vpermq	1600(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 2120(%rsp)
	vpermq	1664(%rcx), %zmm0, %zmm0
	vmovdqu64	%zmm0, 2184(%rsp)
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_to_columns):
	/* r = a * b */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	384(%rdx), %zmm1
	vpmadd52huq	128(%rsi), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	192(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	256(%rsi), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm1, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	320(%rsi), %zmm9
	vpmadd52luq	%zmm9, %zmm1, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm9, %zmm1, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vmovdqu64	384(%rsi), %zmm12
	vpmadd52luq	%zmm12, %zmm1, %zmm11
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm12, %zmm13
	vmovdqu64	320(%rdx), %zmm14
	vpmadd52huq	%zmm14, %zmm3, %zmm0
	vpmadd52luq	%zmm14, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm14, %zmm4
	vpmadd52luq	%zmm14, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm14, %zmm7
	vpmadd52luq	%zmm14, %zmm12, %zmm8
	vpmadd52huq	%zmm14, %zmm12, %zmm10
	vmovdqu64	256(%rdx), %zmm15
	vpmadd52huq	%zmm15, %zmm6, %zmm0
	vpmadd52luq	%zmm15, %zmm9, %zmm2
	vpmadd52huq	%zmm9, %zmm15, %zmm4
	vpmadd52luq	%zmm15, %zmm12, %zmm5
	vpmadd52huq	%zmm15, %zmm12, %zmm7
	vmovdqu64	192(%rdx), %zmm16
	vpmadd52huq	%zmm16, %zmm9, %zmm0
	vpmadd52luq	%zmm16, %zmm12, %zmm2
	vpmadd52huq	%zmm16, %zmm12, %zmm4
	vpmadd52huq	128(%rdx), %zmm12, %zmm0
	vpsllq	$2, %zmm13, %zmm13
	vpsllq	$2, %zmm10, %zmm10
	vpaddq	%zmm11, %zmm10, %zmm10
	vpsllq	$2, %zmm7, %zmm7
	vpaddq	%zmm8, %zmm7, %zmm7
	vpsllq	$2, %zmm4, %zmm4
	vpaddq	%zmm5, %zmm4, %zmm4
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to8}, %zmm13, %zmm0
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vpmadd52huq	-128(%rsi), %zmm1, %zmm2
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	-64(%rsi), %zmm8
	vpmadd52luq	%zmm8, %zmm1, %zmm5
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm8, %zmm1, %zmm11
	vpxorq	%zmm17, %zmm17, %zmm17
	vmovdqu64	0(%rsi), %zmm18
	vpmadd52luq	%zmm18, %zmm1, %zmm17
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52huq	%zmm18, %zmm1, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vmovdqu64	64(%rsi), %zmm21
	vpmadd52luq	%zmm21, %zmm1, %zmm20
	vpxorq	%zmm22, %zmm22, %zmm22
	vpmadd52huq	%zmm21, %zmm1, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vmovdqu64	128(%rsi), %zmm24
	vpmadd52luq	%zmm24, %zmm1, %zmm23
	vpmadd52huq	%zmm8, %zmm14, %zmm2
	vpmadd52luq	%zmm14, %zmm18, %zmm5
	vpmadd52huq	%zmm18, %zmm14, %zmm11
	vpmadd52luq	%zmm14, %zmm21, %zmm17
	vpmadd52huq	%zmm21, %zmm14, %zmm19
	vpmadd52luq	%zmm14, %zmm24, %zmm20
	vpmadd52huq	%zmm24, %zmm14, %zmm22
	vpmadd52luq	%zmm14, %zmm3, %zmm23
	vpmadd52huq	%zmm18, %zmm15, %zmm2
	vpmadd52luq	%zmm15, %zmm21, %zmm5
	vpmadd52huq	%zmm21, %zmm15, %zmm11
	vpmadd52luq	%zmm15, %zmm24, %zmm17
	vpmadd52huq	%zmm24, %zmm15, %zmm19
	vpmadd52luq	%zmm15, %zmm3, %zmm20
	vpmadd52huq	%zmm3, %zmm15, %zmm22
	vpmadd52luq	%zmm15, %zmm6, %zmm23
	vpmadd52huq	%zmm21, %zmm16, %zmm2
	vpmadd52luq	%zmm16, %zmm24, %zmm5
	vpmadd52huq	%zmm24, %zmm16, %zmm11
	vpmadd52luq	%zmm16, %zmm3, %zmm17
	vpmadd52huq	%zmm3, %zmm16, %zmm19
	vpmadd52luq	%zmm16, %zmm6, %zmm20
	vpmadd52huq	%zmm6, %zmm16, %zmm22
	vpmadd52luq	%zmm16, %zmm9, %zmm23
	vmovdqu64	128(%rdx), %zmm25
	vpmadd52huq	%zmm25, %zmm24, %zmm2
	vpmadd52luq	%zmm25, %zmm3, %zmm5
	vpmadd52huq	%zmm3, %zmm25, %zmm11
	vpmadd52luq	%zmm25, %zmm6, %zmm17
	vpmadd52huq	%zmm6, %zmm25, %zmm19
	vpmadd52luq	%zmm25, %zmm9, %zmm20
	vpmadd52huq	%zmm9, %zmm25, %zmm22
	vpmadd52luq	%zmm25, %zmm12, %zmm23
	vmovdqu64	64(%rdx), %zmm26
	vpmadd52huq	%zmm26, %zmm3, %zmm2
	vpmadd52luq	%zmm26, %zmm6, %zmm5
	vpmadd52huq	%zmm6, %zmm26, %zmm11
	vpmadd52luq	%zmm26, %zmm9, %zmm17
	vpmadd52huq	%zmm9, %zmm26, %zmm19
	vpmadd52luq	%zmm26, %zmm12, %zmm20
	vpmadd52huq	%zmm26, %zmm12, %zmm22
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm27
	vpmadd52luq	%zmm27, %zmm13, %zmm23
	vmovdqu64	0(%rdx), %zmm28
	vpmadd52huq	%zmm28, %zmm6, %zmm2
	vpmadd52luq	%zmm28, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm28, %zmm11
	vpmadd52luq	%zmm28, %zmm12, %zmm17
	vpmadd52huq	%zmm28, %zmm12, %zmm19
	vpmadd52luq	%zmm27, %zmm10, %zmm20
	vpmadd52huq	%zmm10, %zmm27, %zmm22
	vmovdqu64	-64(%rdx), %zmm29
	vpmadd52huq	%zmm29, %zmm9, %zmm2
	vpmadd52luq	%zmm29, %zmm12, %zmm5
	vpmadd52huq	%zmm29, %zmm12, %zmm11
	vpmadd52luq	%zmm27, %zmm7, %zmm17
	vpmadd52huq	%zmm7, %zmm27, %zmm19
	vpmadd52huq	-128(%rdx), %zmm12, %zmm2
	vpmadd52luq	%zmm27, %zmm4, %zmm5
	vpmadd52huq	%zmm4, %zmm27, %zmm11
	vpmadd52huq	%zmm27, %zmm0, %zmm2
	vpsllq	$2, %zmm22, %zmm22
	vpaddq	%zmm23, %zmm22, %zmm22
	vpsrlq	$52, %zmm10, %zmm23
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm30
	vpmadd52luq	%zmm30, %zmm23, %zmm22
	vpsllq	$2, %zmm19, %zmm19
	vpaddq	%zmm20, %zmm19, %zmm19
	vpsrlq	$52, %zmm7, %zmm20
	vpmadd52luq	%zmm20, %zmm30, %zmm19
	vpsllq	$2, %zmm11, %zmm11
	vpaddq	%zmm17, %zmm11, %zmm11
	vpsrlq	$52, %zmm4, %zmm17
	vpmadd52luq	%zmm17, %zmm30, %zmm11
	vpsllq	$2, %zmm2, %zmm2
	vpaddq	%zmm5, %zmm2, %zmm2
	vpsrlq	$52, %zmm0, %zmm5
	vpmadd52luq	%zmm5, %zmm30, %zmm2
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	-128(%rsi), %zmm17
	vmovdqu64	-128(%rdx), %zmm20
	vpmadd52luq	%zmm20, %zmm17, %zmm5
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52huq	%zmm20, %zmm17, %zmm23
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52luq	%zmm29, %zmm17, %zmm31
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52huq	%zmm29, %zmm17, %zmm30
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm28, %zmm17, %zmm12
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm28, %zmm17, %zmm9
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52luq	%zmm26, %zmm17, %zmm6
	vpxorq	%zmm3, %zmm3, %zmm3
	vpmadd52huq	%zmm26, %zmm17, %zmm3
	vmovdqu64	%zmm13, 17936(%rsp)
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52luq	%zmm25, %zmm17, %zmm13
	vpmadd52luq	%zmm20, %zmm8, %zmm31
	vpmadd52huq	%zmm20, %zmm8, %zmm30
	vpmadd52luq	%zmm29, %zmm8, %zmm12
	vpmadd52huq	%zmm29, %zmm8, %zmm9
	vpmadd52luq	%zmm28, %zmm8, %zmm6
	vpmadd52huq	%zmm28, %zmm8, %zmm3
	vpmadd52luq	%zmm26, %zmm8, %zmm13
	vpmadd52luq	%zmm20, %zmm18, %zmm12
	vpmadd52huq	%zmm20, %zmm18, %zmm9
	vpmadd52luq	%zmm29, %zmm18, %zmm6
	vpmadd52huq	%zmm29, %zmm18, %zmm3
	vpmadd52luq	%zmm28, %zmm18, %zmm13
	vpmadd52luq	%zmm20, %zmm21, %zmm6
	vpmadd52huq	%zmm20, %zmm21, %zmm3
	vpmadd52luq	%zmm29, %zmm21, %zmm13
	vpmadd52luq	%zmm20, %zmm24, %zmm13
	vpmadd52luq	%zmm27, %zmm2, %zmm13
	vpsllq	$2, %zmm2, %zmm27
	vpaddq	%zmm5, %zmm27, %zmm5
	vpsllq	$2, %zmm23, %zmm23
	vpsllq	$2, %zmm11, %zmm27
	vpaddq	%zmm23, %zmm27, %zmm23
	vpaddq	%zmm31, %zmm23, %zmm23
	vpsllq	$2, %zmm30, %zmm27
	vpsllq	$2, %zmm19, %zmm30
	vpaddq	%zmm27, %zmm30, %zmm27
	vpaddq	%zmm12, %zmm27, %zmm12
	vpsllq	$2, %zmm9, %zmm9
	vpsllq	$2, %zmm22, %zmm27
	vpaddq	%zmm9, %zmm27, %zmm9
	vpaddq	%zmm6, %zmm9, %zmm6
	vpsllq	$2, %zmm3, %zmm3
	vpsllq	$2, %zmm0, %zmm9
	vpaddq	%zmm3, %zmm9, %zmm3
	vpaddq	%zmm13, %zmm3, %zmm3
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm25, %zmm17, %zmm9
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52luq	%zmm16, %zmm17, %zmm13
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm16, %zmm17, %zmm27
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm15, %zmm17, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm15, %zmm17, %zmm31
	vmovdqu64	%zmm3, 18000(%rsp)
	vpxorq	%zmm3, %zmm3, %zmm3
	vpmadd52luq	%zmm14, %zmm17, %zmm3
	vmovdqu64	%zmm6, 18064(%rsp)
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52huq	%zmm14, %zmm17, %zmm6
	vmovdqu64	%zmm12, 18128(%rsp)
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm1, %zmm17, %zmm12
	vpmadd52luq	%zmm14, %zmm8, %zmm12
	vpmadd52huq	%zmm26, %zmm8, %zmm9
	vpmadd52luq	%zmm25, %zmm8, %zmm13
	vpmadd52huq	%zmm25, %zmm8, %zmm27
	vpmadd52luq	%zmm16, %zmm8, %zmm30
	vpmadd52huq	%zmm16, %zmm8, %zmm31
	vpmadd52luq	%zmm15, %zmm8, %zmm3
	vpmadd52huq	%zmm8, %zmm15, %zmm6
	vpmadd52luq	%zmm15, %zmm18, %zmm12
	vpmadd52huq	%zmm28, %zmm18, %zmm9
	vpmadd52luq	%zmm26, %zmm18, %zmm13
	vpmadd52huq	%zmm26, %zmm18, %zmm27
	vpmadd52luq	%zmm25, %zmm18, %zmm30
	vpmadd52huq	%zmm25, %zmm18, %zmm31
	vpmadd52luq	%zmm16, %zmm18, %zmm3
	vpmadd52huq	%zmm18, %zmm16, %zmm6
	vpmadd52luq	%zmm16, %zmm21, %zmm12
	vpmadd52huq	%zmm29, %zmm21, %zmm9
	vpmadd52luq	%zmm28, %zmm21, %zmm13
	vpmadd52huq	%zmm28, %zmm21, %zmm27
	vpmadd52luq	%zmm26, %zmm21, %zmm30
	vpmadd52huq	%zmm26, %zmm21, %zmm31
	vpmadd52luq	%zmm25, %zmm21, %zmm3
	vpmadd52huq	%zmm21, %zmm25, %zmm6
	vpmadd52luq	%zmm25, %zmm24, %zmm12
	vpmadd52huq	%zmm20, %zmm24, %zmm9
	vpmadd52luq	%zmm29, %zmm24, %zmm13
	vpmadd52huq	%zmm29, %zmm24, %zmm27
	vpmadd52luq	%zmm28, %zmm24, %zmm30
	vpmadd52huq	%zmm28, %zmm24, %zmm31
	vpmadd52luq	%zmm26, %zmm24, %zmm3
	vpmadd52huq	%zmm24, %zmm26, %zmm6
	vmovdqu64	192(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm26, %zmm12
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm8
	vpmadd52huq	%zmm8, %zmm2, %zmm9
	vpmadd52luq	%zmm20, %zmm1, %zmm13
	vpmadd52huq	%zmm20, %zmm1, %zmm27
	vpmadd52luq	%zmm29, %zmm1, %zmm30
	vpmadd52huq	%zmm29, %zmm1, %zmm31
	vpmadd52luq	%zmm28, %zmm1, %zmm3
	vpmadd52huq	%zmm1, %zmm28, %zmm6
	vmovdqu64	256(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm28, %zmm12
	vpmadd52luq	%zmm8, %zmm11, %zmm13
	vpmadd52huq	%zmm11, %zmm8, %zmm27
	vpmadd52luq	%zmm20, %zmm1, %zmm30
	vpmadd52huq	%zmm20, %zmm1, %zmm31
	vpmadd52luq	%zmm29, %zmm1, %zmm3
	vpmadd52huq	%zmm1, %zmm29, %zmm6
	vmovdqu64	320(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm29, %zmm12
	vpmadd52luq	384(%rsi), %zmm20, %zmm12
	vpmadd52luq	%zmm0, %zmm8, %zmm12
	vpmadd52luq	%zmm8, %zmm19, %zmm30
	vpmadd52huq	%zmm19, %zmm8, %zmm31
	vpmadd52luq	%zmm20, %zmm1, %zmm3
	vpmadd52huq	%zmm20, %zmm1, %zmm6
	vpmadd52luq	%zmm8, %zmm22, %zmm3
	vpmadd52huq	%zmm8, %zmm22, %zmm6
	vpsllq	$2, %zmm9, %zmm0
	vpsllq	$2, %zmm4, %zmm1
	vpaddq	%zmm0, %zmm1, %zmm0
	vpaddq	%zmm13, %zmm0, %zmm0
	vpsrlq	$52, %zmm2, %zmm1
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm1, %zmm0
	vpsllq	$2, %zmm27, %zmm1
	vpsllq	$2, %zmm7, %zmm4
	vpaddq	%zmm1, %zmm4, %zmm1
	vpaddq	%zmm30, %zmm1, %zmm1
	vpsrlq	$52, %zmm11, %zmm4
	vpmadd52luq	%zmm4, %zmm2, %zmm1
	vpsllq	$2, %zmm31, %zmm4
	vpsllq	$2, %zmm10, %zmm7
	vpaddq	%zmm4, %zmm7, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vpsrlq	$52, %zmm19, %zmm4
	vpmadd52luq	%zmm4, %zmm2, %zmm3
	vpsllq	$2, %zmm6, %zmm4
	vpaddq	%zmm12, %zmm4, %zmm4
	vmovdqu64	17936(%rsp), %zmm6
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm6, %zmm4
	vpsrlq	$52, %zmm22, %zmm6
	vpmadd52luq	%zmm2, %zmm6, %zmm4
	vmovdqu64	%zmm5, -128(%rdi)
	vmovdqu64	%zmm23, -64(%rdi)
	vmovdqu64	18128(%rsp), %zmm2
	vmovdqu64	%zmm2, 0(%rdi)
	vmovdqu64	18064(%rsp), %zmm2
	vmovdqu64	%zmm2, 64(%rdi)
	vmovdqu64	18000(%rsp), %zmm2
	vmovdqu64	%zmm2, 128(%rdi)
	vmovdqu64	%zmm0, 192(%rdi)
	vmovdqu64	%zmm1, 256(%rdi)
	vmovdqu64	%zmm3, 320(%rdi)
	vmovdqu64	%zmm4, 384(%rdi)
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_lanes):
	/* r = a * b */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	384(%rdx), %zmm1
	vpmadd52huq	128(%rsi), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	192(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	256(%rsi), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm1, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	320(%rsi), %zmm9
	vpmadd52luq	%zmm9, %zmm1, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm9, %zmm1, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vmovdqu64	384(%rsi), %zmm12
	vpmadd52luq	%zmm12, %zmm1, %zmm11
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm12, %zmm13
	vmovdqu64	320(%rdx), %zmm14
	vpmadd52huq	%zmm14, %zmm3, %zmm0
	vpmadd52luq	%zmm14, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm14, %zmm4
	vpmadd52luq	%zmm14, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm14, %zmm7
	vpmadd52luq	%zmm14, %zmm12, %zmm8
	vpmadd52huq	%zmm14, %zmm12, %zmm10
	vmovdqu64	256(%rdx), %zmm15
	vpmadd52huq	%zmm15, %zmm6, %zmm0
	vpmadd52luq	%zmm15, %zmm9, %zmm2
	vpmadd52huq	%zmm9, %zmm15, %zmm4
	vpmadd52luq	%zmm15, %zmm12, %zmm5
	vpmadd52huq	%zmm15, %zmm12, %zmm7
	vmovdqu64	192(%rdx), %zmm16
	vpmadd52huq	%zmm16, %zmm9, %zmm0
	vpmadd52luq	%zmm16, %zmm12, %zmm2
	vpmadd52huq	%zmm16, %zmm12, %zmm4
	vpmadd52huq	128(%rdx), %zmm12, %zmm0
	vpsllq	$2, %zmm13, %zmm13
	vpsllq	$2, %zmm10, %zmm10
	vpaddq	%zmm11, %zmm10, %zmm10
	vpsllq	$2, %zmm7, %zmm7
	vpaddq	%zmm8, %zmm7, %zmm7
	vpsllq	$2, %zmm4, %zmm4
	vpaddq	%zmm5, %zmm4, %zmm4
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to8}, %zmm13, %zmm0
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vpmadd52huq	-128(%rsi), %zmm1, %zmm2
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	-64(%rsi), %zmm8
	vpmadd52luq	%zmm8, %zmm1, %zmm5
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm8, %zmm1, %zmm11
	vpxorq	%zmm17, %zmm17, %zmm17
	vmovdqu64	0(%rsi), %zmm18
	vpmadd52luq	%zmm18, %zmm1, %zmm17
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52huq	%zmm18, %zmm1, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vmovdqu64	64(%rsi), %zmm21
	vpmadd52luq	%zmm21, %zmm1, %zmm20
	vpxorq	%zmm22, %zmm22, %zmm22
	vpmadd52huq	%zmm21, %zmm1, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vmovdqu64	128(%rsi), %zmm24
	vpmadd52luq	%zmm24, %zmm1, %zmm23
	vpmadd52huq	%zmm8, %zmm14, %zmm2
	vpmadd52luq	%zmm14, %zmm18, %zmm5
	vpmadd52huq	%zmm18, %zmm14, %zmm11
	vpmadd52luq	%zmm14, %zmm21, %zmm17
	vpmadd52huq	%zmm21, %zmm14, %zmm19
	vpmadd52luq	%zmm14, %zmm24, %zmm20
	vpmadd52huq	%zmm24, %zmm14, %zmm22
	vpmadd52luq	%zmm14, %zmm3, %zmm23
	vpmadd52huq	%zmm18, %zmm15, %zmm2
	vpmadd52luq	%zmm15, %zmm21, %zmm5
	vpmadd52huq	%zmm21, %zmm15, %zmm11
	vpmadd52luq	%zmm15, %zmm24, %zmm17
	vpmadd52huq	%zmm24, %zmm15, %zmm19
	vpmadd52luq	%zmm15, %zmm3, %zmm20
	vpmadd52huq	%zmm3, %zmm15, %zmm22
	vpmadd52luq	%zmm15, %zmm6, %zmm23
	vpmadd52huq	%zmm21, %zmm16, %zmm2
	vpmadd52luq	%zmm16, %zmm24, %zmm5
	vpmadd52huq	%zmm24, %zmm16, %zmm11
	vpmadd52luq	%zmm16, %zmm3, %zmm17
	vpmadd52huq	%zmm3, %zmm16, %zmm19
	vpmadd52luq	%zmm16, %zmm6, %zmm20
	vpmadd52huq	%zmm6, %zmm16, %zmm22
	vpmadd52luq	%zmm16, %zmm9, %zmm23
	vmovdqu64	128(%rdx), %zmm25
	vpmadd52huq	%zmm25, %zmm24, %zmm2
	vpmadd52luq	%zmm25, %zmm3, %zmm5
	vpmadd52huq	%zmm3, %zmm25, %zmm11
	vpmadd52luq	%zmm25, %zmm6, %zmm17
	vpmadd52huq	%zmm6, %zmm25, %zmm19
	vpmadd52luq	%zmm25, %zmm9, %zmm20
	vpmadd52huq	%zmm9, %zmm25, %zmm22
	vpmadd52luq	%zmm25, %zmm12, %zmm23
	vmovdqu64	64(%rdx), %zmm26
	vpmadd52huq	%zmm26, %zmm3, %zmm2
	vpmadd52luq	%zmm26, %zmm6, %zmm5
	vpmadd52huq	%zmm6, %zmm26, %zmm11
	vpmadd52luq	%zmm26, %zmm9, %zmm17
	vpmadd52huq	%zmm9, %zmm26, %zmm19
	vpmadd52luq	%zmm26, %zmm12, %zmm20
	vpmadd52huq	%zmm26, %zmm12, %zmm22
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm27
	vpmadd52luq	%zmm27, %zmm13, %zmm23
	vmovdqu64	0(%rdx), %zmm28
	vpmadd52huq	%zmm28, %zmm6, %zmm2
	vpmadd52luq	%zmm28, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm28, %zmm11
	vpmadd52luq	%zmm28, %zmm12, %zmm17
	vpmadd52huq	%zmm28, %zmm12, %zmm19
	vpmadd52luq	%zmm27, %zmm10, %zmm20
	vpmadd52huq	%zmm10, %zmm27, %zmm22
	vmovdqu64	-64(%rdx), %zmm29
	vpmadd52huq	%zmm29, %zmm9, %zmm2
	vpmadd52luq	%zmm29, %zmm12, %zmm5
	vpmadd52huq	%zmm29, %zmm12, %zmm11
	vpmadd52luq	%zmm27, %zmm7, %zmm17
	vpmadd52huq	%zmm7, %zmm27, %zmm19
	vpmadd52huq	-128(%rdx), %zmm12, %zmm2
	vpmadd52luq	%zmm27, %zmm4, %zmm5
	vpmadd52huq	%zmm4, %zmm27, %zmm11
	vpmadd52huq	%zmm27, %zmm0, %zmm2
	vpsllq	$2, %zmm22, %zmm22
	vpaddq	%zmm23, %zmm22, %zmm22
	vpsrlq	$52, %zmm10, %zmm23
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm30
	vpmadd52luq	%zmm30, %zmm23, %zmm22
	vpsllq	$2, %zmm19, %zmm19
	vpaddq	%zmm20, %zmm19, %zmm19
	vpsrlq	$52, %zmm7, %zmm20
	vpmadd52luq	%zmm20, %zmm30, %zmm19
	vpsllq	$2, %zmm11, %zmm11
	vpaddq	%zmm17, %zmm11, %zmm11
	vpsrlq	$52, %zmm4, %zmm17
	vpmadd52luq	%zmm17, %zmm30, %zmm11
	vpsllq	$2, %zmm2, %zmm2
	vpaddq	%zmm5, %zmm2, %zmm2
	vpsrlq	$52, %zmm0, %zmm5
	vpmadd52luq	%zmm5, %zmm30, %zmm2
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	-128(%rsi), %zmm17
	vmovdqu64	-128(%rdx), %zmm20
	vpmadd52luq	%zmm20, %zmm17, %zmm5
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52huq	%zmm20, %zmm17, %zmm23
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52luq	%zmm29, %zmm17, %zmm31
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52huq	%zmm29, %zmm17, %zmm30
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm28, %zmm17, %zmm12
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm28, %zmm17, %zmm9
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52luq	%zmm26, %zmm17, %zmm6
	vpxorq	%zmm3, %zmm3, %zmm3
	vpmadd52huq	%zmm26, %zmm17, %zmm3
	vmovdqu64	%zmm13, 17936(%rsp)
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52luq	%zmm25, %zmm17, %zmm13
	vpmadd52luq	%zmm20, %zmm8, %zmm31
	vpmadd52huq	%zmm20, %zmm8, %zmm30
	vpmadd52luq	%zmm29, %zmm8, %zmm12
	vpmadd52huq	%zmm29, %zmm8, %zmm9
	vpmadd52luq	%zmm28, %zmm8, %zmm6
	vpmadd52huq	%zmm28, %zmm8, %zmm3
	vpmadd52luq	%zmm26, %zmm8, %zmm13
	vpmadd52luq	%zmm20, %zmm18, %zmm12
	vpmadd52huq	%zmm20, %zmm18, %zmm9
	vpmadd52luq	%zmm29, %zmm18, %zmm6
	vpmadd52huq	%zmm29, %zmm18, %zmm3
	vpmadd52luq	%zmm28, %zmm18, %zmm13
	vpmadd52luq	%zmm20, %zmm21, %zmm6
	vpmadd52huq	%zmm20, %zmm21, %zmm3
	vpmadd52luq	%zmm29, %zmm21, %zmm13
	vpmadd52luq	%zmm20, %zmm24, %zmm13
	vpmadd52luq	%zmm27, %zmm2, %zmm13
	vpsllq	$2, %zmm2, %zmm27
	vpaddq	%zmm5, %zmm27, %zmm5
	vpsllq	$2, %zmm23, %zmm23
	vpsllq	$2, %zmm11, %zmm27
	vpaddq	%zmm23, %zmm27, %zmm23
	vpaddq	%zmm31, %zmm23, %zmm23
	vpsllq	$2, %zmm30, %zmm27
	vpsllq	$2, %zmm19, %zmm30
	vpaddq	%zmm27, %zmm30, %zmm27
	vpaddq	%zmm12, %zmm27, %zmm12
	vpsllq	$2, %zmm9, %zmm9
	vpsllq	$2, %zmm22, %zmm27
	vpaddq	%zmm9, %zmm27, %zmm9
	vpaddq	%zmm6, %zmm9, %zmm6
	vpsllq	$2, %zmm3, %zmm3
	vpsllq	$2, %zmm0, %zmm9
	vpaddq	%zmm3, %zmm9, %zmm3
	vpaddq	%zmm13, %zmm3, %zmm3
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm25, %zmm17, %zmm9
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52luq	%zmm16, %zmm17, %zmm13
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm16, %zmm17, %zmm27
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm15, %zmm17, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm15, %zmm17, %zmm31
	vmovdqu64	%zmm3, 18000(%rsp)
	vpxorq	%zmm3, %zmm3, %zmm3
	vpmadd52luq	%zmm14, %zmm17, %zmm3
	vmovdqu64	%zmm6, 18064(%rsp)
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52huq	%zmm14, %zmm17, %zmm6
	vmovdqu64	%zmm12, 18128(%rsp)
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm1, %zmm17, %zmm12
	vpmadd52luq	%zmm14, %zmm8, %zmm12
	vpmadd52huq	%zmm26, %zmm8, %zmm9
	vpmadd52luq	%zmm25, %zmm8, %zmm13
	vpmadd52huq	%zmm25, %zmm8, %zmm27
	vpmadd52luq	%zmm16, %zmm8, %zmm30
	vpmadd52huq	%zmm16, %zmm8, %zmm31
	vpmadd52luq	%zmm15, %zmm8, %zmm3
	vpmadd52huq	%zmm8, %zmm15, %zmm6
	vpmadd52luq	%zmm15, %zmm18, %zmm12
	vpmadd52huq	%zmm28, %zmm18, %zmm9
	vpmadd52luq	%zmm26, %zmm18, %zmm13
	vpmadd52huq	%zmm26, %zmm18, %zmm27
	vpmadd52luq	%zmm25, %zmm18, %zmm30
	vpmadd52huq	%zmm25, %zmm18, %zmm31
	vpmadd52luq	%zmm16, %zmm18, %zmm3
	vpmadd52huq	%zmm18, %zmm16, %zmm6
	vpmadd52luq	%zmm16, %zmm21, %zmm12
	vpmadd52huq	%zmm29, %zmm21, %zmm9
	vpmadd52luq	%zmm28, %zmm21, %zmm13
	vpmadd52huq	%zmm28, %zmm21, %zmm27
	vpmadd52luq	%zmm26, %zmm21, %zmm30
	vpmadd52huq	%zmm26, %zmm21, %zmm31
	vpmadd52luq	%zmm25, %zmm21, %zmm3
	vpmadd52huq	%zmm21, %zmm25, %zmm6
	vpmadd52luq	%zmm25, %zmm24, %zmm12
	vpmadd52huq	%zmm20, %zmm24, %zmm9
	vpmadd52luq	%zmm29, %zmm24, %zmm13
	vpmadd52huq	%zmm29, %zmm24, %zmm27
	vpmadd52luq	%zmm28, %zmm24, %zmm30
	vpmadd52huq	%zmm28, %zmm24, %zmm31
	vpmadd52luq	%zmm26, %zmm24, %zmm3
	vpmadd52huq	%zmm24, %zmm26, %zmm6
	vmovdqu64	192(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm26, %zmm12
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm8
	vpmadd52huq	%zmm8, %zmm2, %zmm9
	vpmadd52luq	%zmm20, %zmm1, %zmm13
	vpmadd52huq	%zmm20, %zmm1, %zmm27
	vpmadd52luq	%zmm29, %zmm1, %zmm30
	vpmadd52huq	%zmm29, %zmm1, %zmm31
	vpmadd52luq	%zmm28, %zmm1, %zmm3
	vpmadd52huq	%zmm1, %zmm28, %zmm6
	vmovdqu64	256(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm28, %zmm12
	vpmadd52luq	%zmm8, %zmm11, %zmm13
	vpmadd52huq	%zmm11, %zmm8, %zmm27
	vpmadd52luq	%zmm20, %zmm1, %zmm30
	vpmadd52huq	%zmm20, %zmm1, %zmm31
	vpmadd52luq	%zmm29, %zmm1, %zmm3
	vpmadd52huq	%zmm1, %zmm29, %zmm6
	vmovdqu64	320(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm29, %zmm12
	vpmadd52luq	384(%rsi), %zmm20, %zmm12
	vpmadd52luq	%zmm0, %zmm8, %zmm12
	vpmadd52luq	%zmm8, %zmm19, %zmm30
	vpmadd52huq	%zmm19, %zmm8, %zmm31
	vpmadd52luq	%zmm20, %zmm1, %zmm3
	vpmadd52huq	%zmm20, %zmm1, %zmm6
	vpmadd52luq	%zmm8, %zmm22, %zmm3
	vpmadd52huq	%zmm8, %zmm22, %zmm6
	vpsllq	$2, %zmm9, %zmm0
	vpsllq	$2, %zmm4, %zmm1
	vpaddq	%zmm0, %zmm1, %zmm0
	vpaddq	%zmm13, %zmm0, %zmm0
	vpsrlq	$52, %zmm2, %zmm1
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm1, %zmm0
	vpsllq	$2, %zmm27, %zmm1
	vpsllq	$2, %zmm7, %zmm4
	vpaddq	%zmm1, %zmm4, %zmm1
	vpaddq	%zmm30, %zmm1, %zmm1
	vpsrlq	$52, %zmm11, %zmm4
	vpmadd52luq	%zmm4, %zmm2, %zmm1
	vpsllq	$2, %zmm31, %zmm4
	vpsllq	$2, %zmm10, %zmm7
	vpaddq	%zmm4, %zmm7, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vpsrlq	$52, %zmm19, %zmm4
	vpmadd52luq	%zmm4, %zmm2, %zmm3
	vpsllq	$2, %zmm6, %zmm4
	vpaddq	%zmm12, %zmm4, %zmm4
	vmovdqu64	17936(%rsp), %zmm6
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm6, %zmm4
	vpsrlq	$52, %zmm22, %zmm6
	vpmadd52luq	%zmm2, %zmm6, %zmm4
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm23, %zmm6
	vpsrlq	$50, %zmm5, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vmovdqu64	18128(%rsp), %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm23, %zmm9
	vpaddq	%zmm9, %zmm8, %zmm8
	vmovdqu64	18064(%rsp), %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	18000(%rsp), %zmm10
	vpandq	%zmm10, %zmm2, %zmm11
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm11, %zmm9
	vpandq	%zmm0, %zmm2, %zmm11
	vpsrlq	$50, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm11, %zmm10
	vpandq	%zmm1, %zmm2, %zmm11
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm11, %zmm0
	vpandq	%zmm2, %zmm3, %zmm11
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm11, %zmm1
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm4, %zmm11
	vpsrlq	$50, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm11, %zmm3
	vpsrlq	$48, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm4, %zmm9
	vpandq	%zmm2, %zmm5, %zmm2
	vpaddq	%zmm4, %zmm2, %zmm2
	vmovdqu64	%zmm2, -128(%rdi)
	vmovdqu64	%zmm6, -64(%rdi)
	vmovdqu64	%zmm8, 0(%rdi)
	vmovdqu64	%zmm7, 64(%rdi)
	vmovdqu64	%zmm9, 128(%rdi)
	vmovdqu64	%zmm10, 192(%rdi)
	vmovdqu64	%zmm0, 256(%rdi)
	vmovdqu64	%zmm1, 320(%rdi)
	vmovdqu64	%zmm3, 384(%rdi)
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_add):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1):
	/* minus_ = minus if positive else plus */
	vmovdqu64	520(%rsp), %zmm0
	vmovdqu64	1096(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm2
	vpbroadcastq	LS_LOCAL(p448_ifma_constant40)(%rip), %zmm3
	vpsubq	9416(%rsp), %zmm3, %zmm4
	vpandq	%zmm2, %zmm4, %zmm2
	vpaddq	%zmm2, %zmm1, %zmm2
	/* above = Y + X */
	vmovdqu64	%zmm2, 11784(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm0, %zmm1, %zmm1
	vpsubq	9416(%rsp), %zmm3, %zmm2
	vpandq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 12360(%rsp)
	/* t8 = - product */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant4)(%rip), %zmm0
	vmovdqu64	1672(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm5
	/* product_ = product if positive else t8 */
	vpsubq	%zmm5, %zmm1, %zmm1
	vpsubq	9416(%rsp), %zmm3, %zmm3
	vpandq	%zmm1, %zmm3, %zmm1
	vpaddq	%zmm1, %zmm5, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 12936(%rsp)
	/* below = Y - X */
	vmovdqu64	10056(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm5
	vmovdqu64	9480(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* above = Y + X */
	vpaddq	%zmm6, %zmm1, %zmm1
	vmovdqu64	%zmm5, 13512(%rsp)
	vmovdqu64	%zmm1, 14088(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	584(%rsp), %zmm1
	vmovdqu64	1160(%rsp), %zmm5
	vpsubq	%zmm5, %zmm1, %zmm6
	vpandq	%zmm6, %zmm4, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm6
	/* above = Y + X */
	vmovdqu64	%zmm6, 11848(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm1, %zmm5, %zmm5
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 12424(%rsp)
	/* t8 = - product */
	vmovdqu64	1736(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm5
	/* product_ = product if positive else t8 */
	vpsubq	%zmm5, %zmm1, %zmm1
	vpandq	%zmm1, %zmm3, %zmm1
	vpaddq	%zmm1, %zmm5, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 13000(%rsp)
	/* below = Y - X */
	vmovdqu64	10120(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm5
	vmovdqu64	9544(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* above = Y + X */
	vpaddq	%zmm6, %zmm1, %zmm1
	vmovdqu64	%zmm5, 13576(%rsp)
	vmovdqu64	%zmm1, 14152(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	648(%rsp), %zmm1
	vmovdqu64	1224(%rsp), %zmm5
	vpsubq	%zmm5, %zmm1, %zmm6
	vpandq	%zmm6, %zmm4, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm6
	/* above = Y + X */
	vmovdqu64	%zmm6, 11912(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm1, %zmm5, %zmm5
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 12488(%rsp)
	/* t8 = - product */
	vmovdqu64	1800(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm5
	/* product_ = product if positive else t8 */
	vpsubq	%zmm5, %zmm1, %zmm1
	vpandq	%zmm1, %zmm3, %zmm1
	vpaddq	%zmm1, %zmm5, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 13064(%rsp)
	/* below = Y - X */
	vmovdqu64	10184(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm5
	vmovdqu64	9608(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* above = Y + X */
	vpaddq	%zmm6, %zmm1, %zmm1
	vmovdqu64	%zmm5, 13640(%rsp)
	vmovdqu64	%zmm1, 14216(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	712(%rsp), %zmm1
	vmovdqu64	1288(%rsp), %zmm5
	vpsubq	%zmm5, %zmm1, %zmm6
	vpandq	%zmm6, %zmm4, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm6
	/* above = Y + X */
	vmovdqu64	%zmm6, 11976(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm1, %zmm5, %zmm5
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 12552(%rsp)
	/* t8 = - product */
	vmovdqu64	1864(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm5
	/* product_ = product if positive else t8 */
	vpsubq	%zmm5, %zmm1, %zmm1
	vpandq	%zmm1, %zmm3, %zmm1
	vpaddq	%zmm1, %zmm5, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 13128(%rsp)
	/* below = Y - X */
	vmovdqu64	10248(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm5
	vmovdqu64	9672(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* above = Y + X */
	vpaddq	%zmm6, %zmm1, %zmm1
	vmovdqu64	%zmm5, 13704(%rsp)
	vmovdqu64	%zmm1, 14280(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	776(%rsp), %zmm1
	vmovdqu64	1352(%rsp), %zmm5
	vpsubq	%zmm5, %zmm1, %zmm6
	vpandq	%zmm6, %zmm4, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm6
	/* above = Y + X */
	vmovdqu64	%zmm6, 12040(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm1, %zmm5, %zmm5
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 12616(%rsp)
	/* t8 = - product */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant5)(%rip), %zmm1
	vmovdqu64	1928(%rsp), %zmm5
	vpsubq	%zmm5, %zmm1, %zmm6
	/* product_ = product if positive else t8 */
	vpsubq	%zmm6, %zmm5, %zmm5
	vpandq	%zmm5, %zmm3, %zmm5
	vpaddq	%zmm5, %zmm6, %zmm5
	/* above = Y + X */
	vmovdqu64	%zmm5, 13192(%rsp)
	/* below = Y - X */
	vmovdqu64	10312(%rsp), %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	vmovdqu64	9736(%rsp), %zmm6
	vpsubq	%zmm6, %zmm1, %zmm1
	/* above = Y + X */
	vpaddq	%zmm6, %zmm5, %zmm5
	vmovdqu64	%zmm1, 13768(%rsp)
	vmovdqu64	%zmm5, 14344(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	840(%rsp), %zmm1
	vmovdqu64	1416(%rsp), %zmm5
	vpsubq	%zmm5, %zmm1, %zmm6
	vpandq	%zmm6, %zmm4, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm6
	/* above = Y + X */
	vmovdqu64	%zmm6, 12104(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm1, %zmm5, %zmm5
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 12680(%rsp)
	/* t8 = - product */
	vmovdqu64	1992(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm5
	/* product_ = product if positive else t8 */
	vpsubq	%zmm5, %zmm1, %zmm1
	vpandq	%zmm1, %zmm3, %zmm1
	vpaddq	%zmm1, %zmm5, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 13256(%rsp)
	/* below = Y - X */
	vmovdqu64	10376(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm5
	vmovdqu64	9800(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* above = Y + X */
	vpaddq	%zmm6, %zmm1, %zmm1
	vmovdqu64	%zmm5, 13832(%rsp)
	vmovdqu64	%zmm1, 14408(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	904(%rsp), %zmm1
	vmovdqu64	1480(%rsp), %zmm5
	vpsubq	%zmm5, %zmm1, %zmm6
	vpandq	%zmm6, %zmm4, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm6
	/* above = Y + X */
	vmovdqu64	%zmm6, 12168(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm1, %zmm5, %zmm5
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 12744(%rsp)
	/* t8 = - product */
	vmovdqu64	2056(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm5
	/* product_ = product if positive else t8 */
	vpsubq	%zmm5, %zmm1, %zmm1
	vpandq	%zmm1, %zmm3, %zmm1
	vpaddq	%zmm1, %zmm5, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 13320(%rsp)
	/* below = Y - X */
	vmovdqu64	10440(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm5
	vmovdqu64	9864(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* above = Y + X */
	vpaddq	%zmm6, %zmm1, %zmm1
	vmovdqu64	%zmm5, 13896(%rsp)
	vmovdqu64	%zmm1, 14472(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	968(%rsp), %zmm1
	vmovdqu64	1544(%rsp), %zmm5
	vpsubq	%zmm5, %zmm1, %zmm6
	vpandq	%zmm6, %zmm4, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm6
	/* above = Y + X */
	vmovdqu64	%zmm6, 12232(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm1, %zmm5, %zmm5
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 12808(%rsp)
	/* t8 = - product */
	vmovdqu64	2120(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm5
	/* product_ = product if positive else t8 */
	vpsubq	%zmm5, %zmm1, %zmm1
	vpandq	%zmm1, %zmm3, %zmm1
	vpaddq	%zmm1, %zmm5, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 13384(%rsp)
	/* below = Y - X */
	vmovdqu64	10504(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	vmovdqu64	9928(%rsp), %zmm5
	vpsubq	%zmm5, %zmm0, %zmm0
	/* above = Y + X */
	vpaddq	%zmm5, %zmm1, %zmm1
	vmovdqu64	%zmm0, 13960(%rsp)
	vmovdqu64	%zmm1, 14536(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	1032(%rsp), %zmm0
	vmovdqu64	1608(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm5
	vpandq	%zmm4, %zmm5, %zmm4
	vpaddq	%zmm4, %zmm1, %zmm4
	/* above = Y + X */
	vmovdqu64	%zmm4, 12296(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm0, %zmm1, %zmm1
	vpandq	%zmm2, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 12872(%rsp)
	/* t8 = - product */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant6)(%rip), %zmm0
	vmovdqu64	2184(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm2
	/* product_ = product if positive else t8 */
	vpsubq	%zmm2, %zmm1, %zmm1
	vpandq	%zmm3, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm2, %zmm1
	/* above = Y + X */
	vmovdqu64	%zmm1, 13448(%rsp)
	/* below = Y - X */
	vmovdqu64	10568(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	vmovdqu64	9992(%rsp), %zmm2
	vpsubq	%zmm2, %zmm0, %zmm0
	/* above = Y + X */
	vpaddq	%zmm2, %zmm1, %zmm1
	vmovdqu64	%zmm0, 14024(%rsp)
	vmovdqu64	%zmm1, 14600(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1_1):
	/* c = T * product_ */
	leaq	14792(%rsp), %rdi
	leaq	11336(%rsp), %rsi
	leaq	13064(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_to_columns)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1_2):
	/* a = minus_ * below */
	leaq	13064(%rsp), %rdi
	leaq	11912(%rsp), %rsi
	leaq	13640(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_to_columns)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1_3):
	/* f = Z - c */
	vmovdqu64	10696(%rsp), %zmm0
	vpaddq	LS_LOCAL(p448_ifma_constant113)(%rip){1to8}, %zmm0, %zmm1
	vmovdqu64	14728(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* g = Z + c */
	vpaddq	%zmm2, %zmm0, %zmm0
	/* f = Z - c */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	10632(%rsp), %zmm4
	vpaddq	LS_LOCAL(p448_ifma_constant114)(%rip){1to8}, %zmm4, %zmm5
	vmovdqu64	14664(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* g = Z + c */
	vpaddq	%zmm6, %zmm4, %zmm4
	/* f = Z - c */
	vpsrlq	$50, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	10760(%rsp), %zmm6
	vpaddq	LS_LOCAL(p448_ifma_constant115)(%rip){1to8}, %zmm6, %zmm7
	vmovdqu64	14792(%rsp), %zmm8
	vpsubq	%zmm8, %zmm7, %zmm7
	/* g = Z + c */
	vpaddq	%zmm8, %zmm6, %zmm6
	/* f = Z - c */
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	10824(%rsp), %zmm8
	vpaddq	LS_LOCAL(p448_ifma_constant116)(%rip){1to8}, %zmm8, %zmm9
	vmovdqu64	14856(%rsp), %zmm10
	vpsubq	%zmm10, %zmm9, %zmm9
	/* g = Z + c */
	vpaddq	%zmm10, %zmm8, %zmm8
	/* f = Z - c */
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	10888(%rsp), %zmm10
	vpaddq	LS_LOCAL(p448_ifma_constant117)(%rip){1to8}, %zmm10, %zmm11
	vmovdqu64	14920(%rsp), %zmm12
	vpsubq	%zmm12, %zmm11, %zmm11
	/* g = Z + c */
	vpaddq	%zmm12, %zmm10, %zmm10
	/* f = Z - c */
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vmovdqu64	10952(%rsp), %zmm12
	vpaddq	LS_LOCAL(p448_ifma_constant118)(%rip){1to8}, %zmm12, %zmm13
	vmovdqu64	14984(%rsp), %zmm14
	vpsubq	%zmm14, %zmm13, %zmm13
	/* g = Z + c */
	vpaddq	%zmm14, %zmm12, %zmm12
	/* f = Z - c */
	vpandq	%zmm13, %zmm2, %zmm14
	vpsrlq	$50, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm14, %zmm11
	vmovdqu64	11016(%rsp), %zmm14
	vpaddq	LS_LOCAL(p448_ifma_constant119)(%rip){1to8}, %zmm14, %zmm15
	vmovdqu64	15048(%rsp), %zmm16
	vpsubq	%zmm16, %zmm15, %zmm15
	/* g = Z + c */
	vpaddq	%zmm16, %zmm14, %zmm14
	/* f = Z - c */
	vpandq	%zmm15, %zmm2, %zmm16
	vpsrlq	$50, %zmm13, %zmm13
	vpaddq	%zmm13, %zmm16, %zmm13
	vmovdqu64	11080(%rsp), %zmm16
	vpaddq	LS_LOCAL(p448_ifma_constant120)(%rip){1to8}, %zmm16, %zmm17
	vmovdqu64	15112(%rsp), %zmm18
	vpsubq	%zmm18, %zmm17, %zmm17
	/* g = Z + c */
	vpaddq	%zmm18, %zmm16, %zmm16
	/* f = Z - c */
	vpandq	%zmm2, %zmm17, %zmm18
	vpsrlq	$50, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm18, %zmm15
	vmovdqu64	11144(%rsp), %zmm18
	vpaddq	LS_LOCAL(p448_ifma_constant121)(%rip){1to8}, %zmm18, %zmm19
	vmovdqu64	15176(%rsp), %zmm20
	vpsubq	%zmm20, %zmm19, %zmm19
	/* g = Z + c */
	vpaddq	%zmm20, %zmm18, %zmm18
	/* f = Z - c */
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm19, %zmm20
	vpsrlq	$50, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm20, %zmm17
	vpsrlq	$48, %zmm19, %zmm19
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm19, %zmm9
	/* g = Z + c */
	vpandq	%zmm0, %zmm2, %zmm20
	vpsrlq	$50, %zmm4, %zmm21
	vpaddq	%zmm21, %zmm20, %zmm20
	vpandq	%zmm6, %zmm2, %zmm21
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm21, %zmm0
	vpandq	%zmm8, %zmm2, %zmm21
	vpsrlq	$50, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm21, %zmm6
	vpandq	%zmm10, %zmm2, %zmm21
	vpsrlq	$50, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm21, %zmm8
	vpandq	%zmm12, %zmm2, %zmm21
	vpsrlq	$50, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm21, %zmm10
	vpandq	%zmm14, %zmm2, %zmm21
	vpsrlq	$50, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm21, %zmm12
	vpandq	%zmm2, %zmm16, %zmm21
	vpsrlq	$50, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm21, %zmm14
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm18, %zmm21
	vpsrlq	$50, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm21, %zmm16
	vpsrlq	$48, %zmm18, %zmm18
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm18, %zmm8
	/* f = Z - c */
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm19, %zmm5, %zmm5
	/* g = Z + c */
	vmovdqu64	%zmm5, 11784(%rsp)
	vpandq	%zmm2, %zmm4, %zmm2
	vpaddq	%zmm18, %zmm2, %zmm2
	vmovdqu64	%zmm2, 13512(%rsp)
	vmovdqu64	%zmm3, 11848(%rsp)
	vmovdqu64	%zmm20, 13576(%rsp)
	vmovdqu64	%zmm1, 11912(%rsp)
	vmovdqu64	%zmm0, 13640(%rsp)
	vmovdqu64	%zmm7, 11976(%rsp)
	vmovdqu64	%zmm6, 13704(%rsp)
	vmovdqu64	%zmm9, 12040(%rsp)
	vmovdqu64	%zmm8, 13768(%rsp)
	vmovdqu64	%zmm11, 12104(%rsp)
	vmovdqu64	%zmm10, 13832(%rsp)
	vmovdqu64	%zmm13, 12168(%rsp)
	vmovdqu64	%zmm12, 13896(%rsp)
	vmovdqu64	%zmm15, 12232(%rsp)
	vmovdqu64	%zmm14, 13960(%rsp)
	vmovdqu64	%zmm17, 12296(%rsp)
	vmovdqu64	%zmm16, 14024(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1_4):
	/* b = plus_ * above */
	leaq	14792(%rsp), %rdi
	leaq	12488(%rsp), %rsi
	leaq	14216(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_to_columns)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1_5):
	/* e = b - a */
	vmovdqu64	14728(%rsp), %zmm0
	vpaddq	LS_LOCAL(p448_ifma_constant113)(%rip){1to8}, %zmm0, %zmm1
	vmovdqu64	13000(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* h = b + a */
	vpaddq	%zmm2, %zmm0, %zmm0
	/* e = b - a */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	14664(%rsp), %zmm4
	vpaddq	LS_LOCAL(p448_ifma_constant114)(%rip){1to8}, %zmm4, %zmm5
	vmovdqu64	12936(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* h = b + a */
	vpaddq	%zmm6, %zmm4, %zmm4
	/* e = b - a */
	vpsrlq	$50, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	14792(%rsp), %zmm6
	vpaddq	LS_LOCAL(p448_ifma_constant115)(%rip){1to8}, %zmm6, %zmm7
	vmovdqu64	13064(%rsp), %zmm8
	vpsubq	%zmm8, %zmm7, %zmm7
	/* h = b + a */
	vpaddq	%zmm8, %zmm6, %zmm6
	/* e = b - a */
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	14856(%rsp), %zmm8
	vpaddq	LS_LOCAL(p448_ifma_constant116)(%rip){1to8}, %zmm8, %zmm9
	vmovdqu64	13128(%rsp), %zmm10
	vpsubq	%zmm10, %zmm9, %zmm9
	/* h = b + a */
	vpaddq	%zmm10, %zmm8, %zmm8
	/* e = b - a */
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	14920(%rsp), %zmm10
	vpaddq	LS_LOCAL(p448_ifma_constant117)(%rip){1to8}, %zmm10, %zmm11
	vmovdqu64	13192(%rsp), %zmm12
	vpsubq	%zmm12, %zmm11, %zmm11
	/* h = b + a */
	vpaddq	%zmm12, %zmm10, %zmm10
	/* e = b - a */
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vmovdqu64	14984(%rsp), %zmm12
	vpaddq	LS_LOCAL(p448_ifma_constant118)(%rip){1to8}, %zmm12, %zmm13
	vmovdqu64	13256(%rsp), %zmm14
	vpsubq	%zmm14, %zmm13, %zmm13
	/* h = b + a */
	vpaddq	%zmm14, %zmm12, %zmm12
	/* e = b - a */
	vpandq	%zmm13, %zmm2, %zmm14
	vpsrlq	$50, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm14, %zmm11
	vmovdqu64	15048(%rsp), %zmm14
	vpaddq	LS_LOCAL(p448_ifma_constant119)(%rip){1to8}, %zmm14, %zmm15
	vmovdqu64	13320(%rsp), %zmm16
	vpsubq	%zmm16, %zmm15, %zmm15
	/* h = b + a */
	vpaddq	%zmm16, %zmm14, %zmm14
	/* e = b - a */
	vpandq	%zmm15, %zmm2, %zmm16
	vpsrlq	$50, %zmm13, %zmm13
	vpaddq	%zmm13, %zmm16, %zmm13
	vmovdqu64	15112(%rsp), %zmm16
	vpaddq	LS_LOCAL(p448_ifma_constant120)(%rip){1to8}, %zmm16, %zmm17
	vmovdqu64	13384(%rsp), %zmm18
	vpsubq	%zmm18, %zmm17, %zmm17
	/* h = b + a */
	vpaddq	%zmm18, %zmm16, %zmm16
	/* e = b - a */
	vpandq	%zmm2, %zmm17, %zmm18
	vpsrlq	$50, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm18, %zmm15
	vmovdqu64	15176(%rsp), %zmm18
	vpaddq	LS_LOCAL(p448_ifma_constant121)(%rip){1to8}, %zmm18, %zmm19
	vmovdqu64	13448(%rsp), %zmm20
	vpsubq	%zmm20, %zmm19, %zmm19
	/* h = b + a */
	vpaddq	%zmm20, %zmm18, %zmm18
	/* e = b - a */
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm19, %zmm20
	vpsrlq	$50, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm20, %zmm17
	vpsrlq	$48, %zmm19, %zmm19
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm19, %zmm9
	/* h = b + a */
	vpandq	%zmm0, %zmm2, %zmm20
	vpsrlq	$50, %zmm4, %zmm21
	vpaddq	%zmm21, %zmm20, %zmm20
	vpandq	%zmm6, %zmm2, %zmm21
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm21, %zmm0
	vpandq	%zmm8, %zmm2, %zmm21
	vpsrlq	$50, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm21, %zmm6
	vpandq	%zmm10, %zmm2, %zmm21
	vpsrlq	$50, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm21, %zmm8
	vpandq	%zmm12, %zmm2, %zmm21
	vpsrlq	$50, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm21, %zmm10
	vpandq	%zmm14, %zmm2, %zmm21
	vpsrlq	$50, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm21, %zmm12
	vpandq	%zmm2, %zmm16, %zmm21
	vpsrlq	$50, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm21, %zmm14
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm18, %zmm21
	vpsrlq	$50, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm21, %zmm16
	vpsrlq	$48, %zmm18, %zmm18
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm18, %zmm8
	/* e = b - a */
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm19, %zmm5, %zmm5
	/* h = b + a */
	vmovdqu64	%zmm5, 12360(%rsp)
	vpandq	%zmm2, %zmm4, %zmm2
	vpaddq	%zmm18, %zmm2, %zmm2
	vmovdqu64	%zmm2, 14088(%rsp)
	vmovdqu64	%zmm3, 12424(%rsp)
	vmovdqu64	%zmm20, 14152(%rsp)
	vmovdqu64	%zmm1, 12488(%rsp)
	vmovdqu64	%zmm0, 14216(%rsp)
	vmovdqu64	%zmm7, 12552(%rsp)
	vmovdqu64	%zmm6, 14280(%rsp)
	vmovdqu64	%zmm9, 12616(%rsp)
	vmovdqu64	%zmm8, 14344(%rsp)
	vmovdqu64	%zmm11, 12680(%rsp)
	vmovdqu64	%zmm10, 14408(%rsp)
	vmovdqu64	%zmm13, 12744(%rsp)
	vmovdqu64	%zmm12, 14472(%rsp)
	vmovdqu64	%zmm15, 12808(%rsp)
	vmovdqu64	%zmm14, 14536(%rsp)
	vmovdqu64	%zmm17, 12872(%rsp)
	vmovdqu64	%zmm16, 14600(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1_6):
	/* X = e * f */
	leaq	9608(%rsp), %rdi
	leaq	12488(%rsp), %rsi
	leaq	11912(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1_7):
	/* Y = g * h */
	leaq	10184(%rsp), %rdi
	leaq	13640(%rsp), %rsi
	leaq	14216(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1_8):
	/* Z = g * f */
	leaq	10760(%rsp), %rdi
	leaq	13640(%rsp), %rsi
	leaq	11912(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1_9):
	/* T = h * e */
	leaq	11336(%rsp), %rdi
	leaq	14216(%rsp), %rsi
	leaq	12488(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1_10):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step1_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_square_to_columns):
	/* r = a^2 */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	384(%rsi), %zmm1
	vpmadd52huq	128(%rsi), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	192(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vmovdqu64	256(%rsi), %zmm5
	vpmadd52huq	%zmm5, %zmm5, %zmm4
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52huq	%zmm3, %zmm1, %zmm6
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52luq	%zmm1, %zmm5, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	320(%rsi), %zmm9
	vpmadd52luq	%zmm9, %zmm9, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm5, %zmm1, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm9, %zmm9, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm1, %zmm9, %zmm12
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm9, %zmm1, %zmm13
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52luq	%zmm1, %zmm1, %zmm14
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm1, %zmm1, %zmm15
	vpmadd52huq	%zmm3, %zmm9, %zmm0
	vpmadd52luq	%zmm9, %zmm5, %zmm2
	vpmadd52huq	%zmm9, %zmm5, %zmm6
	vpsllq	$2, %zmm15, %zmm15
	vpsllq	$3, %zmm13, %zmm13
	vpaddq	%zmm14, %zmm13, %zmm13
	vpsllq	$3, %zmm10, %zmm10
	vpsllq	$2, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm10, %zmm10
	vpaddq	%zmm12, %zmm12, %zmm11
	vpaddq	%zmm11, %zmm10, %zmm10
	vpsllq	$3, %zmm6, %zmm6
	vpaddq	%zmm7, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpaddq	%zmm8, %zmm6, %zmm6
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to8}, %zmm15, %zmm4
	vpsllq	$3, %zmm0, %zmm0
	vpaddq	%zmm2, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	vpsllq	$2, %zmm4, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vpmadd52huq	-128(%rsi), %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vmovdqu64	-64(%rsi), %zmm7
	vpmadd52luq	%zmm7, %zmm1, %zmm4
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	128(%rsi), %zmm11
	vpmadd52huq	%zmm11, %zmm11, %zmm8
	vpxorq	%zmm12, %zmm12, %zmm12
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm14
	vpmadd52luq	%zmm14, %zmm6, %zmm12
	vpxorq	%zmm16, %zmm16, %zmm16
	vpmadd52huq	%zmm7, %zmm1, %zmm16
	vpxorq	%zmm17, %zmm17, %zmm17
	vmovdqu64	0(%rsi), %zmm18
	vpmadd52luq	%zmm18, %zmm1, %zmm17
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52luq	%zmm3, %zmm3, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm6, %zmm14, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vpmadd52huq	%zmm18, %zmm1, %zmm21
	vpxorq	%zmm22, %zmm22, %zmm22
	vmovdqu64	64(%rsi), %zmm23
	vpmadd52luq	%zmm23, %zmm1, %zmm22
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52huq	%zmm3, %zmm3, %zmm24
	vpxorq	%zmm25, %zmm25, %zmm25
	vpmadd52luq	%zmm14, %zmm13, %zmm25
	vpxorq	%zmm26, %zmm26, %zmm26
	vpmadd52huq	%zmm23, %zmm1, %zmm26
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52luq	%zmm1, %zmm11, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm5, %zmm5, %zmm28
	vpxorq	%zmm29, %zmm29, %zmm29
	vpmadd52huq	%zmm13, %zmm14, %zmm29
	vpmadd52huq	%zmm7, %zmm9, %zmm2
	vpmadd52luq	%zmm9, %zmm18, %zmm4
	vpmadd52huq	%zmm0, %zmm14, %zmm8
	vpmadd52huq	%zmm18, %zmm9, %zmm16
	vpmadd52luq	%zmm9, %zmm23, %zmm17
	vpmadd52luq	%zmm14, %zmm10, %zmm19
	vpmadd52huq	%zmm23, %zmm9, %zmm21
	vpmadd52luq	%zmm9, %zmm11, %zmm22
	vpmadd52huq	%zmm10, %zmm14, %zmm24
	vpmadd52huq	%zmm11, %zmm9, %zmm26
	vpmadd52luq	%zmm9, %zmm3, %zmm27
	vpmadd52luq	%zmm15, %zmm14, %zmm28
	vpmadd52huq	%zmm18, %zmm5, %zmm2
	vpmadd52luq	%zmm5, %zmm23, %zmm4
	vpmadd52huq	%zmm23, %zmm5, %zmm16
	vpmadd52luq	%zmm5, %zmm11, %zmm17
	vpmadd52huq	%zmm11, %zmm5, %zmm21
	vpmadd52luq	%zmm5, %zmm3, %zmm22
	vpmadd52huq	%zmm5, %zmm3, %zmm26
	vpmadd52huq	%zmm23, %zmm3, %zmm2
	vpmadd52luq	%zmm3, %zmm11, %zmm4
	vpmadd52huq	%zmm3, %zmm11, %zmm16
	vpsllq	$3, %zmm26, %zmm26
	vpaddq	%zmm27, %zmm27, %zmm27
	vpaddq	%zmm27, %zmm26, %zmm26
	vpaddq	%zmm28, %zmm26, %zmm26
	vpsrlq	$52, %zmm13, %zmm27
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm28
	vpmadd52luq	%zmm28, %zmm27, %zmm26
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm29, %zmm26
	vpsllq	$3, %zmm21, %zmm21
	vpaddq	%zmm22, %zmm22, %zmm22
	vpaddq	%zmm22, %zmm21, %zmm21
	vpsllq	$2, %zmm24, %zmm22
	vpaddq	%zmm22, %zmm21, %zmm21
	vpaddq	%zmm25, %zmm21, %zmm21
	vpsrlq	$52, %zmm10, %zmm22
	vpmadd52luq	%zmm22, %zmm28, %zmm21
	vpsllq	$3, %zmm16, %zmm16
	vpaddq	%zmm17, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm16, %zmm16
	vpaddq	%zmm19, %zmm16, %zmm16
	vpsrlq	$52, %zmm6, %zmm17
	vpmadd52luq	%zmm17, %zmm28, %zmm16
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm20, %zmm16
	vpsllq	$3, %zmm2, %zmm2
	vpaddq	%zmm4, %zmm4, %zmm4
	vpaddq	%zmm4, %zmm2, %zmm2
	vpsllq	$2, %zmm8, %zmm4
	vpaddq	%zmm4, %zmm2, %zmm2
	vpaddq	%zmm12, %zmm2, %zmm2
	vpsrlq	$52, %zmm0, %zmm4
	vpmadd52luq	%zmm4, %zmm28, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vmovdqu64	-128(%rsi), %zmm8
	vpmadd52luq	%zmm8, %zmm8, %zmm4
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52huq	%zmm8, %zmm8, %zmm12
	vpxorq	%zmm17, %zmm17, %zmm17
	vpmadd52luq	%zmm7, %zmm8, %zmm17
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52huq	%zmm7, %zmm8, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52luq	%zmm18, %zmm8, %zmm20
	vpxorq	%zmm22, %zmm22, %zmm22
	vpmadd52luq	%zmm7, %zmm7, %zmm22
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52huq	%zmm18, %zmm8, %zmm24
	vpxorq	%zmm25, %zmm25, %zmm25
	vpmadd52luq	%zmm23, %zmm8, %zmm25
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm7, %zmm7, %zmm27
	vpxorq	%zmm29, %zmm29, %zmm29
	vpmadd52huq	%zmm23, %zmm8, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm11, %zmm8, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52luq	%zmm18, %zmm18, %zmm31
	vpmadd52luq	%zmm18, %zmm7, %zmm25
	vpmadd52huq	%zmm18, %zmm7, %zmm29
	vpmadd52luq	%zmm7, %zmm23, %zmm30
	vpmadd52luq	%zmm14, %zmm2, %zmm31
	vpsllq	$2, %zmm2, %zmm28
	vpaddq	%zmm4, %zmm28, %zmm4
	vpsllq	$2, %zmm12, %zmm12
	vpaddq	%zmm17, %zmm17, %zmm17
	vpsllq	$2, %zmm16, %zmm28
	vpaddq	%zmm12, %zmm28, %zmm12
	vpaddq	%zmm17, %zmm12, %zmm12
	vpsllq	$3, %zmm19, %zmm17
	vpaddq	%zmm20, %zmm20, %zmm19
	vpsllq	$2, %zmm21, %zmm20
	vpaddq	%zmm17, %zmm20, %zmm17
	vpaddq	%zmm19, %zmm17, %zmm17
	vpaddq	%zmm22, %zmm17, %zmm17
	vpsllq	$3, %zmm24, %zmm19
	vpaddq	%zmm25, %zmm25, %zmm20
	vpsllq	$2, %zmm27, %zmm22
	vpsllq	$2, %zmm26, %zmm24
	vpaddq	%zmm19, %zmm24, %zmm19
	vpaddq	%zmm20, %zmm19, %zmm19
	vpaddq	%zmm22, %zmm19, %zmm19
	vpsllq	$3, %zmm29, %zmm20
	vpaddq	%zmm30, %zmm30, %zmm22
	vpsllq	$2, %zmm0, %zmm24
	vpaddq	%zmm20, %zmm24, %zmm20
	vpaddq	%zmm22, %zmm20, %zmm20
	vpaddq	%zmm31, %zmm20, %zmm20
	vpxorq	%zmm22, %zmm22, %zmm22
	vpmadd52huq	%zmm11, %zmm8, %zmm22
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52luq	%zmm3, %zmm8, %zmm24
	vpxorq	%zmm25, %zmm25, %zmm25
	vpmadd52huq	%zmm18, %zmm18, %zmm25
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52luq	%zmm14, %zmm16, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52huq	%zmm3, %zmm8, %zmm28
	vpxorq	%zmm29, %zmm29, %zmm29
	vpmadd52luq	%zmm5, %zmm8, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm23, %zmm23, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm16, %zmm14, %zmm31
	vmovdqu64	%zmm20, 17936(%rsp)
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm5, %zmm8, %zmm20
	vmovdqu64	%zmm19, 18000(%rsp)
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52luq	%zmm9, %zmm8, %zmm19
	vmovdqu64	%zmm17, 18064(%rsp)
	vpxorq	%zmm17, %zmm17, %zmm17
	vpmadd52huq	%zmm23, %zmm23, %zmm17
	vmovdqu64	%zmm12, 18128(%rsp)
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm26, %zmm14, %zmm12
	vmovdqu64	%zmm4, 18192(%rsp)
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm9, %zmm8, %zmm4
	vmovdqu64	%zmm15, 18256(%rsp)
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52luq	%zmm1, %zmm8, %zmm15
	vpmadd52luq	%zmm9, %zmm7, %zmm15
	vpxorq	%zmm1, %zmm1, %zmm1
	vpmadd52luq	%zmm11, %zmm11, %zmm1
	vpmadd52luq	%zmm0, %zmm14, %zmm1
	vpxorq	%zmm0, %zmm0, %zmm0
	vpmadd52huq	%zmm26, %zmm14, %zmm0
	vpmadd52huq	%zmm23, %zmm7, %zmm22
	vpmadd52luq	%zmm11, %zmm7, %zmm24
	vpmadd52huq	%zmm2, %zmm14, %zmm25
	vpmadd52huq	%zmm11, %zmm7, %zmm28
	vpmadd52luq	%zmm3, %zmm7, %zmm29
	vpmadd52luq	%zmm14, %zmm21, %zmm30
	vpmadd52huq	%zmm3, %zmm7, %zmm20
	vpmadd52luq	%zmm5, %zmm7, %zmm19
	vpmadd52huq	%zmm7, %zmm5, %zmm4
	vpmadd52luq	%zmm5, %zmm18, %zmm15
	vpmadd52huq	%zmm14, %zmm21, %zmm17
	vpmadd52luq	%zmm23, %zmm18, %zmm24
	vpmadd52huq	%zmm23, %zmm18, %zmm28
	vpmadd52luq	%zmm11, %zmm18, %zmm29
	vpmadd52huq	%zmm11, %zmm18, %zmm20
	vpmadd52luq	%zmm3, %zmm18, %zmm19
	vpmadd52huq	%zmm18, %zmm3, %zmm4
	vpmadd52luq	%zmm3, %zmm23, %zmm15
	vpmadd52luq	%zmm11, %zmm23, %zmm19
	vpmadd52huq	%zmm11, %zmm23, %zmm4
	vpsllq	$3, %zmm22, %zmm3
	vpaddq	%zmm24, %zmm24, %zmm5
	vpsllq	$2, %zmm25, %zmm7
	vpsllq	$2, %zmm6, %zmm6
	vpaddq	%zmm3, %zmm6, %zmm3
	vpaddq	%zmm5, %zmm3, %zmm3
	vpaddq	%zmm7, %zmm3, %zmm3
	vpaddq	%zmm27, %zmm3, %zmm3
	vpsrlq	$52, %zmm2, %zmm2
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm5
	vpmadd52luq	%zmm5, %zmm2, %zmm3
	vpsllq	$3, %zmm28, %zmm2
	vpaddq	%zmm29, %zmm29, %zmm6
	vpsllq	$2, %zmm10, %zmm7
	vpaddq	%zmm2, %zmm7, %zmm2
	vpaddq	%zmm6, %zmm2, %zmm2
	vpaddq	%zmm30, %zmm2, %zmm2
	vpsrlq	$52, %zmm16, %zmm6
	vpmadd52luq	%zmm6, %zmm5, %zmm2
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm31, %zmm2
	vpsllq	$3, %zmm20, %zmm6
	vpaddq	%zmm19, %zmm19, %zmm7
	vpsllq	$2, %zmm17, %zmm8
	vpsllq	$2, %zmm13, %zmm9
	vpaddq	%zmm6, %zmm9, %zmm6
	vpaddq	%zmm7, %zmm6, %zmm6
	vpaddq	%zmm8, %zmm6, %zmm6
	vpaddq	%zmm12, %zmm6, %zmm6
	vpsrlq	$52, %zmm21, %zmm7
	vpmadd52luq	%zmm7, %zmm5, %zmm6
	vpsllq	$3, %zmm4, %zmm4
	vpaddq	%zmm15, %zmm15, %zmm7
	vpaddq	%zmm7, %zmm4, %zmm4
	vpaddq	%zmm1, %zmm4, %zmm1
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %zmm4
	vpmadd52luq	18256(%rsp), %zmm4, %zmm1
	vpsrlq	$52, %zmm26, %zmm7
	vpmadd52luq	%zmm5, %zmm7, %zmm1
	vpmadd52luq	%zmm4, %zmm0, %zmm1
	vmovdqu64	18192(%rsp), %zmm0
	vmovdqu64	%zmm0, -128(%rdi)
	vmovdqu64	18128(%rsp), %zmm0
	vmovdqu64	%zmm0, -64(%rdi)
	vmovdqu64	18064(%rsp), %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vmovdqu64	18000(%rsp), %zmm0
	vmovdqu64	%zmm0, 64(%rdi)
	vmovdqu64	17936(%rsp), %zmm0
	vmovdqu64	%zmm0, 128(%rdi)
	vmovdqu64	%zmm3, 192(%rdi)
	vmovdqu64	%zmm2, 256(%rdi)
	vmovdqu64	%zmm6, 320(%rdi)
	vmovdqu64	%zmm1, 384(%rdi)
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_double):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2):
	/* xx = X * X */
	leaq	11912(%rsp), %rdi
	leaq	9608(%rsp), %rsi
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_square_to_columns)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2_1):
	/* yy = Y * Y */
	leaq	12488(%rsp), %rdi
	leaq	10184(%rsp), %rsi
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_square_to_columns)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2_2):
	/* zz = Z * Z */
	leaq	13064(%rsp), %rdi
	leaq	10760(%rsp), %rsi
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_square_to_columns)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2_3):
	/* g = xx - yy */
	vmovdqu64	11848(%rsp), %zmm0
	vpaddq	LS_LOCAL(p448_ifma_constant113)(%rip){1to8}, %zmm0, %zmm1
	vmovdqu64	12424(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* h = xx + yy */
	vpaddq	%zmm2, %zmm0, %zmm0
	/* g = xx - yy */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	11784(%rsp), %zmm4
	vpaddq	LS_LOCAL(p448_ifma_constant114)(%rip){1to8}, %zmm4, %zmm5
	vmovdqu64	12360(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* h = xx + yy */
	vpaddq	%zmm6, %zmm4, %zmm4
	/* g = xx - yy */
	vpsrlq	$50, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	11912(%rsp), %zmm6
	vpaddq	LS_LOCAL(p448_ifma_constant115)(%rip){1to8}, %zmm6, %zmm7
	vmovdqu64	12488(%rsp), %zmm8
	vpsubq	%zmm8, %zmm7, %zmm7
	/* h = xx + yy */
	vpaddq	%zmm8, %zmm6, %zmm6
	/* g = xx - yy */
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	11976(%rsp), %zmm8
	vpaddq	LS_LOCAL(p448_ifma_constant116)(%rip){1to8}, %zmm8, %zmm9
	vmovdqu64	12552(%rsp), %zmm10
	vpsubq	%zmm10, %zmm9, %zmm9
	/* h = xx + yy */
	vpaddq	%zmm10, %zmm8, %zmm8
	/* g = xx - yy */
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	12040(%rsp), %zmm10
	vpaddq	LS_LOCAL(p448_ifma_constant117)(%rip){1to8}, %zmm10, %zmm11
	vmovdqu64	12616(%rsp), %zmm12
	vpsubq	%zmm12, %zmm11, %zmm11
	/* h = xx + yy */
	vpaddq	%zmm12, %zmm10, %zmm10
	/* g = xx - yy */
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vmovdqu64	12104(%rsp), %zmm12
	vpaddq	LS_LOCAL(p448_ifma_constant118)(%rip){1to8}, %zmm12, %zmm13
	vmovdqu64	12680(%rsp), %zmm14
	vpsubq	%zmm14, %zmm13, %zmm13
	/* h = xx + yy */
	vpaddq	%zmm14, %zmm12, %zmm12
	/* g = xx - yy */
	vpandq	%zmm13, %zmm2, %zmm14
	vpsrlq	$50, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm14, %zmm11
	vmovdqu64	12168(%rsp), %zmm14
	vpaddq	LS_LOCAL(p448_ifma_constant119)(%rip){1to8}, %zmm14, %zmm15
	vmovdqu64	12744(%rsp), %zmm16
	vpsubq	%zmm16, %zmm15, %zmm15
	/* h = xx + yy */
	vpaddq	%zmm16, %zmm14, %zmm14
	/* g = xx - yy */
	vpandq	%zmm15, %zmm2, %zmm16
	vpsrlq	$50, %zmm13, %zmm13
	vpaddq	%zmm13, %zmm16, %zmm13
	vmovdqu64	12232(%rsp), %zmm16
	vpaddq	LS_LOCAL(p448_ifma_constant120)(%rip){1to8}, %zmm16, %zmm17
	vmovdqu64	12808(%rsp), %zmm18
	vpsubq	%zmm18, %zmm17, %zmm17
	/* h = xx + yy */
	vpaddq	%zmm18, %zmm16, %zmm16
	/* g = xx - yy */
	vpandq	%zmm2, %zmm17, %zmm18
	vpsrlq	$50, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm18, %zmm15
	vmovdqu64	12296(%rsp), %zmm18
	vpaddq	LS_LOCAL(p448_ifma_constant121)(%rip){1to8}, %zmm18, %zmm19
	vmovdqu64	12872(%rsp), %zmm20
	vpsubq	%zmm20, %zmm19, %zmm19
	/* h = xx + yy */
	vpaddq	%zmm20, %zmm18, %zmm18
	/* g = xx - yy */
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm19, %zmm20
	vpsrlq	$50, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm20, %zmm17
	vpsrlq	$48, %zmm19, %zmm19
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm19, %zmm9
	/* h = xx + yy */
	vpandq	%zmm0, %zmm2, %zmm20
	vpsrlq	$50, %zmm4, %zmm21
	vpaddq	%zmm21, %zmm20, %zmm20
	vpandq	%zmm6, %zmm2, %zmm21
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm21, %zmm0
	vpandq	%zmm8, %zmm2, %zmm21
	vpsrlq	$50, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm21, %zmm6
	vpandq	%zmm10, %zmm2, %zmm21
	vpsrlq	$50, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm21, %zmm8
	vpandq	%zmm12, %zmm2, %zmm21
	vpsrlq	$50, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm21, %zmm10
	vpandq	%zmm14, %zmm2, %zmm21
	vpsrlq	$50, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm21, %zmm12
	vpandq	%zmm2, %zmm16, %zmm21
	vpsrlq	$50, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm21, %zmm14
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm18, %zmm21
	vpsrlq	$50, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm21, %zmm16
	vpsrlq	$48, %zmm18, %zmm18
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm18, %zmm8
	/* g = xx - yy */
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm19, %zmm5, %zmm5
	/* h = xx + yy */
	vmovdqu64	%zmm5, 13512(%rsp)
	vpandq	%zmm2, %zmm4, %zmm2
	vpaddq	%zmm18, %zmm2, %zmm2
	vmovdqu64	%zmm2, 14088(%rsp)
	vmovdqu64	%zmm3, 13576(%rsp)
	vmovdqu64	%zmm20, 14152(%rsp)
	vmovdqu64	%zmm1, 13640(%rsp)
	vmovdqu64	%zmm0, 14216(%rsp)
	vmovdqu64	%zmm7, 13704(%rsp)
	vmovdqu64	%zmm6, 14280(%rsp)
	vmovdqu64	%zmm9, 13768(%rsp)
	vmovdqu64	%zmm8, 14344(%rsp)
	vmovdqu64	%zmm11, 13832(%rsp)
	vmovdqu64	%zmm10, 14408(%rsp)
	vmovdqu64	%zmm13, 13896(%rsp)
	vmovdqu64	%zmm12, 14472(%rsp)
	vmovdqu64	%zmm15, 13960(%rsp)
	vmovdqu64	%zmm14, 14536(%rsp)
	vmovdqu64	%zmm17, 14024(%rsp)
	vmovdqu64	%zmm16, 14600(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2_4):
	/* xy = X * Y */
	leaq	11912(%rsp), %rdi
	leaq	9608(%rsp), %rsi
	leaq	10184(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_to_columns)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2_5):
	/* f = 2 zz + g */
	vmovdqu64	12936(%rsp), %zmm0
	vpaddq	%zmm0, %zmm0, %zmm0
	vpaddq	13512(%rsp), %zmm0, %zmm0
	vmovdqu64	13000(%rsp), %zmm1
	vpaddq	%zmm1, %zmm1, %zmm1
	vpaddq	13576(%rsp), %zmm1, %zmm1
	vmovdqu64	13064(%rsp), %zmm2
	vpaddq	%zmm2, %zmm2, %zmm2
	vpaddq	13640(%rsp), %zmm2, %zmm2
	vmovdqu64	13128(%rsp), %zmm3
	vpaddq	%zmm3, %zmm3, %zmm3
	vpaddq	13704(%rsp), %zmm3, %zmm3
	vmovdqu64	13192(%rsp), %zmm4
	vpaddq	%zmm4, %zmm4, %zmm4
	vpaddq	13768(%rsp), %zmm4, %zmm4
	vmovdqu64	13256(%rsp), %zmm5
	vpaddq	%zmm5, %zmm5, %zmm5
	vpaddq	13832(%rsp), %zmm5, %zmm5
	vmovdqu64	13320(%rsp), %zmm6
	vpaddq	%zmm6, %zmm6, %zmm6
	vpaddq	13896(%rsp), %zmm6, %zmm6
	vmovdqu64	13384(%rsp), %zmm7
	vpaddq	%zmm7, %zmm7, %zmm7
	vpaddq	13960(%rsp), %zmm7, %zmm7
	vmovdqu64	13448(%rsp), %zmm8
	vpaddq	%zmm8, %zmm8, %zmm8
	vpaddq	14024(%rsp), %zmm8, %zmm8
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm9
	vpandq	%zmm9, %zmm1, %zmm10
	vpsrlq	$50, %zmm0, %zmm11
	vpaddq	%zmm11, %zmm10, %zmm10
	vpandq	%zmm2, %zmm9, %zmm11
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm11, %zmm1
	vpandq	%zmm3, %zmm9, %zmm11
	vpsrlq	$50, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm11, %zmm2
	vpandq	%zmm4, %zmm9, %zmm11
	vpsrlq	$50, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm11, %zmm3
	vpandq	%zmm5, %zmm9, %zmm11
	vpsrlq	$50, %zmm4, %zmm4
	vpaddq	%zmm4, %zmm11, %zmm4
	vpandq	%zmm6, %zmm9, %zmm11
	vpsrlq	$50, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm11, %zmm5
	vpandq	%zmm9, %zmm7, %zmm11
	vpsrlq	$50, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm11, %zmm6
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm8, %zmm11
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm11, %zmm7
	vpsrlq	$48, %zmm8, %zmm8
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm8, %zmm3
	/* e = - 2 xy */
	vmovdqu64	11784(%rsp), %zmm11
	vpaddq	%zmm11, %zmm11, %zmm11
	vmovdqu64	11848(%rsp), %zmm12
	vpaddq	%zmm12, %zmm12, %zmm12
	vmovdqu64	11912(%rsp), %zmm13
	vpaddq	%zmm13, %zmm13, %zmm13
	vmovdqu64	11976(%rsp), %zmm14
	vpaddq	%zmm14, %zmm14, %zmm14
	vmovdqu64	12040(%rsp), %zmm15
	vpaddq	%zmm15, %zmm15, %zmm15
	vmovdqu64	12104(%rsp), %zmm16
	vpaddq	%zmm16, %zmm16, %zmm16
	vmovdqu64	12168(%rsp), %zmm17
	vpaddq	%zmm17, %zmm17, %zmm17
	vmovdqu64	12232(%rsp), %zmm18
	vpaddq	%zmm18, %zmm18, %zmm18
	vmovdqu64	12296(%rsp), %zmm19
	vpaddq	%zmm19, %zmm19, %zmm19
	vpbroadcastq	LS_LOCAL(p448_ifma_constant122)(%rip), %zmm20
	vpsubq	%zmm12, %zmm20, %zmm12
	vpandq	%zmm12, %zmm9, %zmm20
	vpbroadcastq	LS_LOCAL(p448_ifma_constant123)(%rip), %zmm21
	vpsubq	%zmm11, %zmm21, %zmm11
	vpsrlq	$50, %zmm11, %zmm21
	vpaddq	%zmm21, %zmm20, %zmm20
	vpbroadcastq	LS_LOCAL(p448_ifma_constant124)(%rip), %zmm21
	vpsubq	%zmm13, %zmm21, %zmm13
	vpandq	%zmm13, %zmm9, %zmm21
	vpsrlq	$50, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm21, %zmm12
	vpbroadcastq	LS_LOCAL(p448_ifma_constant125)(%rip), %zmm21
	vpsubq	%zmm14, %zmm21, %zmm14
	vpandq	%zmm14, %zmm9, %zmm21
	vpsrlq	$50, %zmm13, %zmm13
	vpaddq	%zmm13, %zmm21, %zmm13
	vpbroadcastq	LS_LOCAL(p448_ifma_constant126)(%rip), %zmm21
	vpsubq	%zmm15, %zmm21, %zmm15
	vpandq	%zmm15, %zmm9, %zmm21
	vpsrlq	$50, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm21, %zmm14
	vpbroadcastq	LS_LOCAL(p448_ifma_constant127)(%rip), %zmm21
	vpsubq	%zmm16, %zmm21, %zmm16
	vpandq	%zmm16, %zmm9, %zmm21
	vpsrlq	$50, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm21, %zmm15
	vpbroadcastq	LS_LOCAL(p448_ifma_constant128)(%rip), %zmm21
	vpsubq	%zmm17, %zmm21, %zmm17
	vpandq	%zmm17, %zmm9, %zmm21
	vpsrlq	$50, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm21, %zmm16
	vpbroadcastq	LS_LOCAL(p448_ifma_constant129)(%rip), %zmm21
	vpsubq	%zmm18, %zmm21, %zmm18
	vpandq	%zmm9, %zmm18, %zmm21
	vpsrlq	$50, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm21, %zmm17
	vpbroadcastq	LS_LOCAL(p448_ifma_constant130)(%rip), %zmm21
	vpsubq	%zmm19, %zmm21, %zmm19
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm19, %zmm21
	vpsrlq	$50, %zmm18, %zmm18
	vpaddq	%zmm18, %zmm21, %zmm18
	vpsrlq	$48, %zmm19, %zmm19
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm19, %zmm14
	/* f = 2 zz + g */
	vpandq	%zmm0, %zmm9, %zmm0
	vpaddq	%zmm8, %zmm0, %zmm0
	/* e = - 2 xy */
	vmovdqu64	%zmm0, 12360(%rsp)
	vpandq	%zmm9, %zmm11, %zmm0
	vpaddq	%zmm19, %zmm0, %zmm0
	vmovdqu64	%zmm0, 14664(%rsp)
	vmovdqu64	%zmm10, 12424(%rsp)
	vmovdqu64	%zmm20, 14728(%rsp)
	vmovdqu64	%zmm1, 12488(%rsp)
	vmovdqu64	%zmm12, 14792(%rsp)
	vmovdqu64	%zmm2, 12552(%rsp)
	vmovdqu64	%zmm13, 14856(%rsp)
	vmovdqu64	%zmm3, 12616(%rsp)
	vmovdqu64	%zmm14, 14920(%rsp)
	vmovdqu64	%zmm4, 12680(%rsp)
	vmovdqu64	%zmm15, 14984(%rsp)
	vmovdqu64	%zmm5, 12744(%rsp)
	vmovdqu64	%zmm16, 15048(%rsp)
	vmovdqu64	%zmm6, 12808(%rsp)
	vmovdqu64	%zmm17, 15112(%rsp)
	vmovdqu64	%zmm7, 12872(%rsp)
	vmovdqu64	%zmm18, 15176(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2_6):
	/* X = f * e */
	leaq	9608(%rsp), %rdi
	leaq	12488(%rsp), %rsi
	leaq	14792(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2_7):
	/* Y = h * g */
	leaq	10184(%rsp), %rdi
	leaq	14216(%rsp), %rsi
	leaq	13640(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2_8):
	/* Z = f * g */
	leaq	10760(%rsp), %rdi
	leaq	12488(%rsp), %rsi
	leaq	13640(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2_9):
	/* T = h * e */
	leaq	11336(%rsp), %rdi
	leaq	14216(%rsp), %rsi
	leaq	14792(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2_10):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step2_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_montgomery_u):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step3):
	/* X2 = Z + Y */
	vmovdqu64	10696(%rsp), %zmm0
	vpaddq	10120(%rsp), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	10632(%rsp), %zmm4
	vpaddq	10056(%rsp), %zmm4, %zmm5
	vpsrlq	$50, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	10760(%rsp), %zmm6
	vpaddq	10184(%rsp), %zmm6, %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	10824(%rsp), %zmm8
	vpaddq	10248(%rsp), %zmm8, %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	10888(%rsp), %zmm10
	vpaddq	10312(%rsp), %zmm10, %zmm11
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vmovdqu64	10952(%rsp), %zmm12
	vpaddq	10376(%rsp), %zmm12, %zmm13
	vpandq	%zmm13, %zmm2, %zmm14
	vpsrlq	$50, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm14, %zmm11
	vmovdqu64	11016(%rsp), %zmm14
	vpaddq	10440(%rsp), %zmm14, %zmm15
	vpandq	%zmm15, %zmm2, %zmm16
	vpsrlq	$50, %zmm13, %zmm13
	vpaddq	%zmm13, %zmm16, %zmm13
	vmovdqu64	11080(%rsp), %zmm16
	vpaddq	10504(%rsp), %zmm16, %zmm17
	vpandq	%zmm2, %zmm17, %zmm18
	vpsrlq	$50, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm18, %zmm15
	vmovdqu64	11144(%rsp), %zmm18
	vpaddq	10568(%rsp), %zmm18, %zmm19
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm19, %zmm20
	vpsrlq	$50, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm20, %zmm17
	vpsrlq	$48, %zmm19, %zmm19
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm19, %zmm9
	/* Z2 = Z - Y */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant4)(%rip), %zmm20
	vpaddq	%zmm20, %zmm0, %zmm0
	vpsubq	10120(%rsp), %zmm0, %zmm0
	vpandq	%zmm0, %zmm2, %zmm21
	vpaddq	%zmm4, %zmm20, %zmm4
	vpsubq	10056(%rsp), %zmm4, %zmm4
	vpsrlq	$50, %zmm4, %zmm22
	vpaddq	%zmm22, %zmm21, %zmm21
	vpaddq	%zmm6, %zmm20, %zmm6
	vpsubq	10184(%rsp), %zmm6, %zmm6
	vpandq	%zmm6, %zmm2, %zmm22
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm22, %zmm0
	vpaddq	%zmm8, %zmm20, %zmm8
	vpsubq	10248(%rsp), %zmm8, %zmm8
	vpandq	%zmm8, %zmm2, %zmm22
	vpsrlq	$50, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm22, %zmm6
	vpaddq	LS_LOCAL(p448_ifma_constant5)(%rip){1to8}, %zmm10, %zmm10
	vpsubq	10312(%rsp), %zmm10, %zmm10
	vpandq	%zmm10, %zmm2, %zmm22
	vpsrlq	$50, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm22, %zmm8
	vpaddq	%zmm12, %zmm20, %zmm12
	vpsubq	10376(%rsp), %zmm12, %zmm12
	vpandq	%zmm12, %zmm2, %zmm22
	vpsrlq	$50, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm22, %zmm10
	vpaddq	%zmm14, %zmm20, %zmm14
	vpsubq	10440(%rsp), %zmm14, %zmm14
	vpandq	%zmm14, %zmm2, %zmm22
	vpsrlq	$50, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm22, %zmm12
	vpaddq	%zmm20, %zmm16, %zmm16
	vpsubq	10504(%rsp), %zmm16, %zmm16
	vpandq	%zmm2, %zmm16, %zmm20
	vpsrlq	$50, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm20, %zmm14
	vpaddq	LS_LOCAL(p448_ifma_constant6)(%rip){1to8}, %zmm18, %zmm18
	vpsubq	10568(%rsp), %zmm18, %zmm18
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm18, %zmm20
	vpsrlq	$50, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm20, %zmm16
	vpsrlq	$48, %zmm18, %zmm18
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm18, %zmm8
	/* X2 = Z + Y */
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm19, %zmm5, %zmm5
	/* Z2 = Z - Y */
	vmovdqu64	%zmm5, 15304(%rsp)
	vpandq	%zmm2, %zmm4, %zmm2
	vpaddq	%zmm18, %zmm2, %zmm2
	vmovdqu64	%zmm2, 15880(%rsp)
	vmovdqu64	%zmm3, 15368(%rsp)
	vmovdqu64	%zmm21, 15944(%rsp)
	vmovdqu64	%zmm1, 15432(%rsp)
	vmovdqu64	%zmm0, 16008(%rsp)
	vmovdqu64	%zmm7, 15496(%rsp)
	vmovdqu64	%zmm6, 16072(%rsp)
	vmovdqu64	%zmm9, 15560(%rsp)
	vmovdqu64	%zmm8, 16136(%rsp)
	vmovdqu64	%zmm11, 15624(%rsp)
	vmovdqu64	%zmm10, 16200(%rsp)
	vmovdqu64	%zmm13, 15688(%rsp)
	vmovdqu64	%zmm12, 16264(%rsp)
	vmovdqu64	%zmm15, 15752(%rsp)
	vmovdqu64	%zmm14, 16328(%rsp)
	vmovdqu64	%zmm17, 15816(%rsp)
	vmovdqu64	%zmm16, 16392(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step3_1):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step3_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_nonzero_fraction):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step4):
	/* (X2, Z2) of lane 0, or (0, 1) if Z2 is zero */
	movq	15432(%rsp), %rax
	shlq	$36, %rax
	movq	15432(%rsp), %rcx
	shrq	$28, %rcx
	movq	15560(%rsp), %r8
	shlq	$8, %r8
	movq	15688(%rsp), %r9
	shlq	$44, %r9
	movq	15688(%rsp), %r10
	shrq	$20, %r10
	movq	15816(%rsp), %r11
	shlq	$16, %r11
	movq	15816(%rsp), %rsi
	shrq	$48, %rsi
	movq	15368(%rsp), %rdi
	shlq	$50, %rdi
	movq	15368(%rsp), %rdx
	shrq	$14, %rdx
	movq	15496(%rsp), %rbx
	shlq	$22, %rbx
	movq	15496(%rsp), %r12
	shrq	$42, %r12
	movq	15624(%rsp), %r13
	shlq	$58, %r13
	addq	%r13, %r12
	movq	15624(%rsp), %r13
	shrq	$6, %r13
	movq	15752(%rsp), %r14
	shlq	$30, %r14
	movq	15752(%rsp), %r15
	shrq	$34, %r15
	addq	15304(%rsp), %rdi
	adcq	%rdx, %rax
	adcq	%rbx, %rcx
	adcq	%r12, %r8
	adcq	%r13, %r9
	adcq	%r14, %r10
	adcq	%r15, %r11
	adcq	$0, %rsi
	movq	%rdi, %rdx
	subq	$-1, %rdx
	movq	%rax, %rbx
	sbbq	$-1, %rbx
	movq	%rcx, %r12
	sbbq	$-1, %r12
	movq	%r8, %r13
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r13
	movq	%r9, %r14
	sbbq	$-1, %r14
	movq	%r10, %r15
	sbbq	$-1, %r15
	movq	%r10, 17872(%rsp)
	movq	%r11, %r10
	sbbq	$-1, %r10
	sbbq	$0, %rsi
	cmovcq	%rdi, %rdx
	cmovcq	%rax, %rbx
	cmovcq	%rcx, %r12
	cmovcq	%r8, %r13
	cmovcq	%r9, %r14
	cmovcq	17872(%rsp), %r15
	cmovcq	%r11, %r10
	movq	16008(%rsp), %rax
	shlq	$36, %rax
	movq	16008(%rsp), %rcx
	shrq	$28, %rcx
	movq	16136(%rsp), %r8
	shlq	$8, %r8
	movq	16264(%rsp), %r9
	shlq	$44, %r9
	movq	16264(%rsp), %r11
	shrq	$20, %r11
	movq	16392(%rsp), %rsi
	shlq	$16, %rsi
	movq	16392(%rsp), %rdi
	shrq	$48, %rdi
	movq	%r10, 17872(%rsp)
	movq	15944(%rsp), %r10
	shlq	$50, %r10
	movq	%r15, 17880(%rsp)
	movq	15944(%rsp), %r15
	shrq	$14, %r15
	movq	%r14, 17888(%rsp)
	movq	16072(%rsp), %r14
	shlq	$22, %r14
	movq	%r13, 17896(%rsp)
	movq	16072(%rsp), %r13
	shrq	$42, %r13
	movq	%r12, 17904(%rsp)
	movq	16200(%rsp), %r12
	shlq	$58, %r12
	addq	%r12, %r13
	movq	16200(%rsp), %r12
	shrq	$6, %r12
	movq	%rbx, 17912(%rsp)
	movq	16328(%rsp), %rbx
	shlq	$30, %rbx
	movq	%rdx, 17920(%rsp)
	movq	16328(%rsp), %rdx
	shrq	$34, %rdx
	addq	15880(%rsp), %r10
	adcq	%r15, %rax
	adcq	%r14, %rcx
	adcq	%r13, %r8
	adcq	%r12, %r9
	adcq	%rbx, %r11
	adcq	%rdx, %rsi
	adcq	$0, %rdi
	movq	%r10, %rdx
	subq	$-1, %rdx
	movq	%rax, %rbx
	sbbq	$-1, %rbx
	movq	%rcx, %r12
	sbbq	$-1, %r12
	movq	%r8, %r13
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r13
	movq	%r9, %r14
	sbbq	$-1, %r14
	movq	%r11, %r15
	sbbq	$-1, %r15
	movq	%r11, 17928(%rsp)
	movq	%rsi, %r11
	sbbq	$-1, %r11
	sbbq	$0, %rdi
	cmovcq	%r10, %rdx
	cmovcq	%rax, %rbx
	cmovcq	%rcx, %r12
	cmovcq	%r8, %r13
	cmovcq	%r9, %r14
	cmovcq	17928(%rsp), %r15
	cmovcq	%rsi, %r11
	cmpq	$1, %rdx
	movq	%rbx, %rax
	sbbq	$0, %rax
	movq	%r12, %rax
	sbbq	$0, %rax
	movq	%r13, %rax
	sbbq	$0, %rax
	movq	%r14, %rax
	sbbq	$0, %rax
	movq	%r15, %rax
	sbbq	$0, %rax
	movq	%r11, %rax
	sbbq	$0, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	btq	$0, %rax
LS_LOCAL(p448_ifma_scalarmult_base_x8_step4_1):
	movq	17920(%rsp), %rcx
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %rcx
	movq	17912(%rsp), %r8
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %r8
	movq	17904(%rsp), %r9
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %r9
	movq	17896(%rsp), %r10
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	movq	17888(%rsp), %rsi
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %rsi
	movq	17880(%rsp), %rdi
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %rdi
	movq	%r11, 17880(%rsp)
	movq	17872(%rsp), %r11
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %r11
	/* numerator in limbs */
	movq	%rcx, 16456(%rsp)
	movq	%r8, 16464(%rsp)
	movq	%r9, 16472(%rsp)
	movq	%r10, 16480(%rsp)
	movq	%rsi, 16488(%rsp)
	movq	%rdi, 16496(%rsp)
	movq	%r11, 16504(%rsp)
	addq	%rax, %rdx
	adcq	$0, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	adcq	$0, %r14
	adcq	$0, %r15
	movq	17880(%rsp), %rax
	adcq	$0, %rax
	/* denominator in limbs */
	movq	%rdx, 16512(%rsp)
	movq	%rbx, 16520(%rsp)
	movq	%r12, 16528(%rsp)
	movq	%r13, 16536(%rsp)
	movq	%r14, 16544(%rsp)
	movq	%r15, 16552(%rsp)
	movq	%rax, 16560(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step4_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_multiply_words):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step5):
	/* result = x * y */
	movq	16456(%rsp), %rdx
	mulxq	16520(%rsp), %rax, %rcx
	mulxq	16512(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	16528(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	16536(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	16544(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	16552(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	16560(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	16464(%rsp), %rdx
	mulxq	16520(%rsp), %rdi, %r12
	mulxq	16512(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	16528(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r8, 17872(%rsp)
	mulxq	16536(%rsp), %r12, %r8
	adcq	%r15, %r12
	movq	%rbx, 17880(%rsp)
	mulxq	16544(%rsp), %r15, %rbx
	adcq	%r8, %r15
	movq	%rsi, 17888(%rsp)
	mulxq	16552(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	movq	%r8, 17896(%rsp)
	mulxq	16560(%rsp), %rbx, %r8
	adcq	%rsi, %rbx
	adcq	$0, %r8
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	movq	17888(%rsp), %rsi
	adcq	17896(%rsp), %rsi
	adcq	17880(%rsp), %rbx
	adcq	$0, %r8
	movq	16472(%rsp), %rdx
	mulxq	16520(%rsp), %rdi, %r12
	mulxq	16512(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	16528(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rax, 17880(%rsp)
	mulxq	16536(%rsp), %r12, %rax
	adcq	%r15, %r12
	movq	%r8, 17888(%rsp)
	mulxq	16544(%rsp), %r15, %r8
	adcq	%rax, %r15
	movq	%rbx, 17896(%rsp)
	mulxq	16552(%rsp), %rax, %rbx
	adcq	%r8, %rax
	movq	%rax, 17904(%rsp)
	mulxq	16560(%rsp), %r8, %rax
	adcq	%rbx, %r8
	adcq	$0, %rax
	addq	%r13, %r9
	adcq	%rdi, %rcx
	adcq	%r14, %r10
	adcq	%r12, %r11
	adcq	%r15, %rsi
	movq	17896(%rsp), %rdi
	adcq	17904(%rsp), %rdi
	adcq	17888(%rsp), %r8
	adcq	$0, %rax
	movq	16480(%rsp), %rdx
	mulxq	16520(%rsp), %rbx, %r12
	mulxq	16512(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	16528(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r9, 17888(%rsp)
	mulxq	16536(%rsp), %r12, %r9
	adcq	%r15, %r12
	movq	%rax, 17896(%rsp)
	mulxq	16544(%rsp), %r15, %rax
	adcq	%r9, %r15
	movq	%r8, 17904(%rsp)
	mulxq	16552(%rsp), %r9, %r8
	adcq	%rax, %r9
	movq	%r9, 17912(%rsp)
	mulxq	16560(%rsp), %rax, %r9
	adcq	%r8, %rax
	adcq	$0, %r9
	addq	%r13, %rcx
	adcq	%rbx, %r10
	adcq	%r14, %r11
	adcq	%r12, %rsi
	adcq	%r15, %rdi
	movq	17904(%rsp), %r8
	adcq	17912(%rsp), %r8
	adcq	17896(%rsp), %rax
	adcq	$0, %r9
	movq	16488(%rsp), %rdx
	mulxq	16520(%rsp), %rbx, %r12
	mulxq	16512(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	16528(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rcx, 17896(%rsp)
	mulxq	16536(%rsp), %r12, %rcx
	adcq	%r15, %r12
	movq	%r9, 17904(%rsp)
	mulxq	16544(%rsp), %r15, %r9
	adcq	%rcx, %r15
	movq	%rax, 17912(%rsp)
	mulxq	16552(%rsp), %rcx, %rax
	adcq	%r9, %rcx
	movq	%rcx, 17920(%rsp)
	mulxq	16560(%rsp), %r9, %rcx
	adcq	%rax, %r9
	adcq	$0, %rcx
	addq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rsi
	adcq	%r12, %rdi
	adcq	%r15, %r8
	movq	17912(%rsp), %rax
	adcq	17920(%rsp), %rax
	adcq	17904(%rsp), %r9
	adcq	$0, %rcx
	movq	16496(%rsp), %rdx
	mulxq	16520(%rsp), %rbx, %r12
	mulxq	16512(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	16528(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r10, 17904(%rsp)
	mulxq	16536(%rsp), %r12, %r10
	adcq	%r15, %r12
	movq	%rcx, 17912(%rsp)
	mulxq	16544(%rsp), %r15, %rcx
	adcq	%r10, %r15
	movq	%r9, 17920(%rsp)
	mulxq	16552(%rsp), %r10, %r9
	adcq	%rcx, %r10
	movq	%r10, 17928(%rsp)
	mulxq	16560(%rsp), %rcx, %r10
	adcq	%r9, %rcx
	adcq	$0, %r10
	addq	%r13, %r11
	adcq	%rbx, %rsi
	adcq	%r14, %rdi
	adcq	%r12, %r8
	adcq	%r15, %rax
	movq	17920(%rsp), %r9
	adcq	17928(%rsp), %r9
	adcq	17912(%rsp), %rcx
	adcq	$0, %r10
	movq	16504(%rsp), %rdx
	mulxq	16520(%rsp), %rbx, %r12
	mulxq	16512(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	16528(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r11, 17912(%rsp)
	mulxq	16536(%rsp), %r12, %r11
	adcq	%r15, %r12
	movq	%r10, 17920(%rsp)
	mulxq	16544(%rsp), %r15, %r10
	adcq	%r11, %r15
	movq	%rcx, 17928(%rsp)
	mulxq	16552(%rsp), %r11, %rcx
	adcq	%r10, %r11
	movq	%r11, 17936(%rsp)
	mulxq	16560(%rsp), %r10, %r11
	adcq	%rcx, %r10
	adcq	$0, %r11
	addq	%r13, %rsi
	adcq	%rbx, %rdi
	adcq	%r14, %r8
	adcq	%r12, %rax
	adcq	%r15, %r9
	movq	17928(%rsp), %rcx
	adcq	17936(%rsp), %rcx
	adcq	17920(%rsp), %r10
	adcq	$0, %r11
	movq	17872(%rsp), %rbx
	addq	%rdi, %rbx
	movq	17880(%rsp), %r12
	adcq	%r8, %r12
	movq	17888(%rsp), %r13
	adcq	%rax, %r13
	movq	17896(%rsp), %r14
	adcq	%r9, %r14
	movq	17904(%rsp), %r15
	adcq	%rcx, %r15
	movq	%rax, 17872(%rsp)
	movq	17912(%rsp), %rax
	adcq	%r10, %rax
	adcq	%r11, %rsi
	movq	%r8, 17880(%rsp)
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%rdi, 17888(%rsp)
	movq	%r9, %rdi
	andq	LS_LOCAL(p448_ifma_constant74)(%rip), %rdi
	addq	%rdi, %r14
	adcq	%rcx, %r15
	adcq	%r10, %rax
	adcq	%r11, %rsi
	adcq	$0, %r8
	movq	%r9, %rdi
	shrdq	$32, %rcx, %rdi
	shrdq	$32, %r10, %rcx
	shrdq	$32, %r11, %r10
	movq	%r8, 17896(%rsp)
	movq	17888(%rsp), %r8
	shrdq	$32, %r8, %r11
	movq	%rsi, 17904(%rsp)
	movq	17880(%rsp), %rsi
	shrdq	$32, %rsi, %r8
	movq	%rax, 17888(%rsp)
	movq	17872(%rsp), %rax
	shrdq	$32, %rax, %rsi
	shrdq	$32, %r9, %rax
	addq	%rdi, %rbx
	adcq	%rcx, %r12
	adcq	%r10, %r13
	adcq	%r11, %r14
	adcq	%r8, %r15
	adcq	17888(%rsp), %rsi
	adcq	17904(%rsp), %rax
	movq	17896(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	adcq	%r8, %r14
	adcq	$0, %r15
	adcq	$0, %rsi
	adcq	$0, %rax
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	adcq	%r8, %r14
	movq	%rbx, 16456(%rsp)
	movq	%r12, 16464(%rsp)
	movq	%r13, 16472(%rsp)
	movq	%r14, 16480(%rsp)
	movq	%r15, 16488(%rsp)
	movq	%rsi, 16496(%rsp)
	movq	%rax, 16504(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step5_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_divsteps):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7):
	/* the lowest limbs of the matrix times (f, g) */
	movq	17608(%rsp), %rax
	imulq	17544(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	17672(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17608(%rsp), %rax
	imulq	17560(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	17672(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	17616(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17680(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r11
	movq	%r11, 17608(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17616(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	17680(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rsi
	movq	%rsi, 17672(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	17520(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p448_ifma_constant63)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p448_ifma_constant64)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	17624(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17688(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 17616(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	17624(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	17688(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 17680(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	17632(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17696(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 17624(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	17632(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	17696(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 17688(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	17640(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17704(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 17632(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	17640(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	17704(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 17696(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	17648(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17712(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 17640(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	17648(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	17712(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 17704(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	17656(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17720(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 17648(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	/* their matrix */
	movq	%rbx, %rdi
	addq	$262144, %rdi
	shlq	$23, %rdi
	sarq	$42, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_20):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %r12
	addq	$524288, %r12
	shlq	$22, %r12
	sarq	$42, %r12
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, %r15
	imulq	%r11, %r15
	movq	%rdi, 17872(%rsp)
	movq	%rbx, %rdi
	imulq	%rsi, %rdi
	addq	%rdi, %r15
	imulq	%r12, %r11
	imulq	%r14, %rsi
	addq	%rsi, %r11
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r15, %rsi
	shlq	$25, %rsi
	sarq	$45, %rsi
	addq	LS_LOCAL(p448_ifma_constant63)(%rip), %rsi
	movq	%r11, %rdi
	shlq	$25, %rdi
	sarq	$44, %rdi
	addq	LS_LOCAL(p448_ifma_constant64)(%rip), %rdi
	movq	%r14, 17880(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 17888(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_21):
	sarq	$1, %rdi
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rbx
	cmovncq	%r13, %r14
	adcq	%rdi, %rbx
	cmpq	%r13, %r14
	cmovcq	%rdi, %rsi
	addq	$-1, %r14
	movq	%r14, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%r14, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%r14, %rdi
	adcq	%rbx, %r13
	cmpq	%r14, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	17656(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	17720(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rbx
	movq	%rbx, 17712(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%rdi, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%rdi, %rbx
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_23):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %rbx
	adcq	%r13, %r14
	cmpq	%rdi, %rbx
	cmovcq	%r13, %rsi
	addq	$-1, %rbx
	movq	%rbx, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%rbx, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%rbx, %rdi
	adcq	%r14, %r13
	cmpq	%rbx, %rdi
	cmovcq	%r14, %rsi
	addq	$-1, %rdi
	movq	17664(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17728(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rbx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rbx
	movq	%rbx, 17656(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %rbx
	xorq	%rcx, %rbx
	xorq	%rdi, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_25):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rbx
	cmovncq	%rdi, %rcx
	adcq	%r13, %rbx
	cmpq	%rdi, %rcx
	cmovcq	%r13, %rsi
	addq	$-1, %rcx
	movq	%rcx, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%rcx, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_26):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%rcx, %rdi
	adcq	%rbx, %r13
	cmpq	%rcx, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	17664(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	17728(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 17720(%rsp)
	shrdq	$58, %r9, %r10
	movq	%r8, 17664(%rsp)
	movq	%r10, 17728(%rsp)
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r8
	xorq	%rcx, %r8
	xorq	%rdi, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_27):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r8
	cmovncq	%rdi, %rcx
	adcq	%r13, %r8
	cmpq	%rdi, %rcx
	cmovcq	%r13, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rcx, %r9
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_28):
	sarq	$1, %r8
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rcx, %r9
	adcq	%r8, %r10
	cmpq	%rcx, %r9
	cmovcq	%r8, %rsi
	addq	$-1, %r9
	movq	17736(%rsp), %rax
	imulq	17544(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	17800(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r9, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r13
	xorq	%rbx, %r13
	xorq	%r9, %rbx
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_29):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%r9, %rbx
	adcq	%r10, %r13
	cmpq	%r9, %rbx
	cmovcq	%r10, %rsi
	addq	$-1, %rbx
	movq	%rbx, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rbx, %r9
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_30):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rbx, %r9
	adcq	%r13, %r10
	cmpq	%rbx, %r9
	cmovcq	%r13, %rsi
	addq	$-1, %r9
	movq	17736(%rsp), %rax
	imulq	17560(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	17800(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r14
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r14
	movq	%r14, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%r14, 17896(%rsp)
	movq	%r9, %r14
	sarq	$63, %r14
	movq	%rdi, 17904(%rsp)
	movq	%rsi, %rdi
	xorq	%r14, %rdi
	xorq	%r9, %r14
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_31):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rdi
	cmovncq	%r9, %r14
	adcq	%r10, %rdi
	cmpq	%r9, %r14
	cmovcq	%r10, %rsi
	addq	$-1, %r14
	movq	%r14, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%r14, %r9
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_32):
	sarq	$1, %rdi
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %r9
	adcq	%rdi, %r10
	cmpq	%r14, %r9
	cmovcq	%rdi, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_33):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	17744(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17808(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17736(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_34):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_35):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	17744(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	17808(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17800(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_36):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_37):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	17752(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17816(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17744(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_38):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_39):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	17752(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	17816(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17808(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	/* their matrix */
	movq	%rsi, %r9
	addq	$262144, %r9
	shlq	$23, %r9
	sarq	$42, %r9
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_40):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r14, %r10
	addq	$524288, %r10
	shlq	$22, %r10
	sarq	$42, %r10
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, 17912(%rsp)
	movq	%r9, %rdi
	imulq	%r15, %rdi
	movq	%rbx, 17920(%rsp)
	movq	%rsi, %rbx
	imulq	%r11, %rbx
	addq	%rbx, %rdi
	imulq	%r10, %r15
	imulq	%r14, %r11
	addq	%r11, %r15
	movq	17872(%rsp), %r11
	imulq	%r9, %r11
	movq	%rsi, %rbx
	imulq	%r12, %rbx
	addq	%rbx, %r11
	movq	17872(%rsp), %rbx
	imulq	%r10, %rbx
	imulq	%r14, %r12
	addq	%r12, %rbx
	imulq	17888(%rsp), %r9
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_41):
	imulq	17880(%rsp), %rsi
	addq	%rsi, %r9
	imulq	17888(%rsp), %r10
	imulq	17880(%rsp), %r14
	addq	%r14, %r10
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$6, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p448_ifma_constant68)(%rip), %rdi
	shlq	$6, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p448_ifma_constant69)(%rip), %r15
	movq	17912(%rsp), %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	17912(%rsp), %rsi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_42):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	17912(%rsp), %rsi
	adcq	%r15, %r12
	cmpq	17912(%rsp), %rsi
	cmovcq	%r15, %rdi
	addq	$-1, %rsi
	movq	%rsi, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%rsi, %r14
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	17760(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17824(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17904(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rsi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rsi
	movq	%rsi, 17752(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%r14, %rsi
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_44):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %rsi
	adcq	%r15, %r12
	cmpq	%r14, %rsi
	cmovcq	%r15, %rdi
	addq	$-1, %rsi
	movq	%rsi, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%rsi, %r14
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	17760(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r13
	adcq	17920(%rsp), %rdx
	movq	%rdx, %rsi
	movq	17824(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	17896(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r12
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r12
	movq	%r12, 17816(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r12
	sarq	$63, %r12
	movq	%r10, 17872(%rsp)
	movq	%rdi, %r10
	xorq	%r12, %r10
	xorq	%r14, %r12
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_46):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %r12
	adcq	%r15, %r10
	cmpq	%r14, %r12
	cmovcq	%r15, %rdi
	addq	$-1, %r12
	movq	%r12, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r12, %r14
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_47):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r12, %r14
	adcq	%r10, %r15
	cmpq	%r12, %r14
	cmovcq	%r10, %rdi
	addq	$-1, %r14
	movq	17768(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17832(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17760(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_48):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	17768(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	17832(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17824(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_50):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	17776(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17840(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17768(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_52):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	17776(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	17840(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17832(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_54):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	17784(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17848(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17776(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_56):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	17784(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	17848(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17840(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_58):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	17792(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17856(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17904(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17784(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r14, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%r14, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_60):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %rcx
	adcq	%r15, %r10
	cmpq	%r14, %rcx
	cmovcq	%r15, %rdi
	addq	$-1, %rcx
	movq	%rcx, %r12
	sarq	$63, %r12
	movq	%rdi, %r14
	xorq	%r12, %r14
	xorq	%rcx, %r12
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rcx, %r12
	adcq	%r10, %r14
	cmpq	%rcx, %r12
	cmovcq	%r10, %rdi
	addq	$-1, %r12
	movq	17792(%rsp), %rax
	imulq	17560(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	17856(%rsp), %rax
	imulq	17568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	17896(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 17848(%rsp)
	shrdq	$58, %rsi, %r13
	movq	%r8, 17792(%rsp)
	movq	%r13, 17856(%rsp)
	/* their matrix */
	movq	%rdi, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_62):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r14, %r8
	addq	$524288, %r8
	shlq	$22, %r8
	sarq	$42, %r8
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rcx, %r10
	imulq	%r11, %r10
	movq	%rdi, %rsi
	imulq	%rbx, %rsi
	addq	%rsi, %r10
	imulq	%r8, %r11
	imulq	%r14, %rbx
	addq	%rbx, %r11
	imulq	%r9, %rcx
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_63):
	imulq	17872(%rsp), %rdi
	addq	%rdi, %rcx
	imulq	%r9, %r8
	imulq	17872(%rsp), %r14
	addq	%r14, %r8
	movq	%r10, 17544(%rsp)
	movq	%rcx, 17552(%rsp)
	movq	%r11, 17560(%rsp)
	movq	%r8, 17568(%rsp)
	movq	%r12, 17520(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step7_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_base_x8_last_update):
LS_LOCAL(p448_ifma_scalarmult_base_x8_step8):
	/* f and d after the last matrix */
	movq	17608(%rsp), %rax
	imulq	17544(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	17672(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17616(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17680(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17608(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17624(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17688(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17616(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17632(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17696(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17624(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17640(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17704(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17632(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17648(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17712(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17640(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17656(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17720(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17648(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17664(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17728(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17656(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 17664(%rsp)
	movq	17736(%rsp), %rax
	imulq	17544(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	17800(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17744(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17808(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17736(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17752(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17816(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17744(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17760(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17824(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17752(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17768(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17832(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17760(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17776(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17840(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17768(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17784(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17848(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 17776(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	17792(%rsp), %rax
	imulq	17544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	17856(%rsp), %rax
	imulq	17552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 17784(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 17792(%rsp)
LS_LOCAL(p448_ifma_scalarmult_base_x8_step8_end):
	ret
LS_END_FUNCTION(p448_ifma_scalarmult_base_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_scalarmult_base_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_scalarmult_base_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_scalarmult_base_x8))
#endif

/* void p448_ifma_scalarmult_x8(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * In each lane, out = the function of RFC 7748 on that lane's k and u.
 * out in rdi, k in rsi, u in rdx. At most 10120 bytes of stack, wiped.
 */
LS_FUNCTION(p448_ifma_scalarmult_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbp
	LS_PUSHED(%rbp, 16)
	pushq	%rbx
	LS_PUSHED(%rbx, 24)
	pushq	%r12
	LS_PUSHED(%r12, 32)
	pushq	%r13
	LS_PUSHED(%r13, 40)
	pushq	%r14
	LS_PUSHED(%r14, 48)
	pushq	%r15
	LS_PUSHED(%r15, 56)
	subq	$8, %rsp
	LS_LOWERED(8)
	movq	$0, (%rsp)
	leaq	48(%rsp), %rbp
	LS_FRAME_POINTER_AT(48)
	LS_ENTERED
	andq	$-64, %rsp
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$1600, %rsp
	movq	$0, (%rsp)
	vstmxcsr	9784(%rsp)
	movl	$0x1fbf, 9788(%rsp)
	vldmxcsr	9788(%rsp)
	lfence
	/* clamp each scalar, and put its words in its lane */
	movq	%rdi, 0(%rsp)
	movq	%rdx, 8(%rsp)
	movq	0(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 64(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 128(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 192(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 256(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 320(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 384(%rsp)
	movq	48(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 448(%rsp)
	movq	56(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 72(%rsp)
	movq	64(%rsi), %rax
	movq	%rax, 136(%rsp)
	movq	72(%rsi), %rax
	movq	%rax, 200(%rsp)
	movq	80(%rsi), %rax
	movq	%rax, 264(%rsp)
	movq	88(%rsi), %rax
	movq	%rax, 328(%rsp)
	movq	96(%rsi), %rax
	movq	%rax, 392(%rsp)
	movq	104(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 456(%rsp)
	movq	112(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 80(%rsp)
	movq	120(%rsi), %rax
	movq	%rax, 144(%rsp)
	movq	128(%rsi), %rax
	movq	%rax, 208(%rsp)
	movq	136(%rsi), %rax
	movq	%rax, 272(%rsp)
	movq	144(%rsi), %rax
	movq	%rax, 336(%rsp)
	movq	152(%rsi), %rax
	movq	%rax, 400(%rsp)
	movq	160(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 464(%rsp)
	movq	168(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 88(%rsp)
	movq	176(%rsi), %rax
	movq	%rax, 152(%rsp)
	movq	184(%rsi), %rax
	movq	%rax, 216(%rsp)
	movq	192(%rsi), %rax
	movq	%rax, 280(%rsp)
	movq	200(%rsi), %rax
	movq	%rax, 344(%rsp)
	movq	208(%rsi), %rax
	movq	%rax, 408(%rsp)
	movq	216(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 472(%rsp)
	movq	224(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 96(%rsp)
	movq	232(%rsi), %rax
	movq	%rax, 160(%rsp)
	movq	240(%rsi), %rax
	movq	%rax, 224(%rsp)
	movq	248(%rsi), %rax
	movq	%rax, 288(%rsp)
	movq	256(%rsi), %rax
	movq	%rax, 352(%rsp)
	movq	264(%rsi), %rax
	movq	%rax, 416(%rsp)
	movq	272(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 480(%rsp)
	movq	280(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 104(%rsp)
	movq	288(%rsi), %rax
	movq	%rax, 168(%rsp)
	movq	296(%rsi), %rax
	movq	%rax, 232(%rsp)
	movq	304(%rsi), %rax
	movq	%rax, 296(%rsp)
	movq	312(%rsi), %rax
	movq	%rax, 360(%rsp)
	movq	320(%rsi), %rax
	movq	%rax, 424(%rsp)
	movq	328(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 488(%rsp)
	movq	336(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 112(%rsp)
	movq	344(%rsi), %rax
	movq	%rax, 176(%rsp)
	movq	352(%rsi), %rax
	movq	%rax, 240(%rsp)
	movq	360(%rsi), %rax
	movq	%rax, 304(%rsp)
	movq	368(%rsi), %rax
	movq	%rax, 368(%rsp)
	movq	376(%rsi), %rax
	movq	%rax, 432(%rsp)
	movq	384(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 496(%rsp)
	movq	392(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 120(%rsp)
	movq	400(%rsi), %rax
	movq	%rax, 184(%rsp)
	movq	408(%rsi), %rax
	movq	%rax, 248(%rsp)
	movq	416(%rsi), %rax
	movq	%rax, 312(%rsp)
	movq	424(%rsi), %rax
	movq	%rax, 376(%rsp)
	movq	432(%rsi), %rax
	movq	%rax, 440(%rsp)
	movq	440(%rsi), %rax
	orq	LS_LOCAL(p448_ifma_constant75)(%rip), %rax
	movq	%rax, 504(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step0):
	/* X1_0 in limbs */
	movq	8(%rsp), %rcx
	movq	0(%rcx), %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	0(%rcx), %r8
	movq	8(%rcx), %r9
	shrdq	$50, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	16(%rcx), %r10
	shrdq	$36, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	24(%rcx), %r11
	shrdq	$22, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	%r11, %rsi
	shrq	$8, %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	32(%rcx), %rdi
	shrdq	$58, %rdi, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	40(%rcx), %rdx
	shrdq	$44, %rdx, %rdi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdi
	movq	48(%rcx), %rbx
	shrdq	$30, %rbx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	shrq	$16, %rbx
	movq	%rax, 512(%rsp)
	movq	%r8, 576(%rsp)
	movq	%r9, 640(%rsp)
	movq	%r10, 704(%rsp)
	movq	%rsi, 768(%rsp)
	movq	%r11, 832(%rsp)
	movq	%rdi, 896(%rsp)
	movq	%rdx, 960(%rsp)
	movq	%rbx, 1024(%rsp)
	/* X1_1 in limbs */
	movq	56(%rcx), %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	56(%rcx), %r8
	movq	64(%rcx), %r9
	shrdq	$50, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	72(%rcx), %r10
	shrdq	$36, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	80(%rcx), %r11
	shrdq	$22, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	%r11, %rsi
	shrq	$8, %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	88(%rcx), %rdi
	shrdq	$58, %rdi, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	96(%rcx), %rdx
	shrdq	$44, %rdx, %rdi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdi
	movq	104(%rcx), %rbx
	shrdq	$30, %rbx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	shrq	$16, %rbx
	movq	%rax, 520(%rsp)
	movq	%r8, 584(%rsp)
	movq	%r9, 648(%rsp)
	movq	%r10, 712(%rsp)
	movq	%rsi, 776(%rsp)
	movq	%r11, 840(%rsp)
	movq	%rdi, 904(%rsp)
	movq	%rdx, 968(%rsp)
	movq	%rbx, 1032(%rsp)
	/* X1_2 in limbs */
	movq	112(%rcx), %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	112(%rcx), %r8
	movq	120(%rcx), %r9
	shrdq	$50, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	128(%rcx), %r10
	shrdq	$36, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	136(%rcx), %r11
	shrdq	$22, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	%r11, %rsi
	shrq	$8, %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	144(%rcx), %rdi
	shrdq	$58, %rdi, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	152(%rcx), %rdx
	shrdq	$44, %rdx, %rdi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdi
	movq	160(%rcx), %rbx
	shrdq	$30, %rbx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	shrq	$16, %rbx
	movq	%rax, 528(%rsp)
	movq	%r8, 592(%rsp)
	movq	%r9, 656(%rsp)
	movq	%r10, 720(%rsp)
	movq	%rsi, 784(%rsp)
	movq	%r11, 848(%rsp)
	movq	%rdi, 912(%rsp)
	movq	%rdx, 976(%rsp)
	movq	%rbx, 1040(%rsp)
	/* X1_3 in limbs */
	movq	168(%rcx), %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	168(%rcx), %r8
	movq	176(%rcx), %r9
	shrdq	$50, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	184(%rcx), %r10
	shrdq	$36, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	192(%rcx), %r11
	shrdq	$22, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	%r11, %rsi
	shrq	$8, %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	200(%rcx), %rdi
	shrdq	$58, %rdi, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	208(%rcx), %rdx
	shrdq	$44, %rdx, %rdi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdi
	movq	216(%rcx), %rbx
	shrdq	$30, %rbx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	shrq	$16, %rbx
	movq	%rax, 536(%rsp)
	movq	%r8, 600(%rsp)
	movq	%r9, 664(%rsp)
	movq	%r10, 728(%rsp)
	movq	%rsi, 792(%rsp)
	movq	%r11, 856(%rsp)
	movq	%rdi, 920(%rsp)
	movq	%rdx, 984(%rsp)
	movq	%rbx, 1048(%rsp)
	/* X1_4 in limbs */
	movq	224(%rcx), %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	224(%rcx), %r8
	movq	232(%rcx), %r9
	shrdq	$50, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	240(%rcx), %r10
	shrdq	$36, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	248(%rcx), %r11
	shrdq	$22, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	%r11, %rsi
	shrq	$8, %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	256(%rcx), %rdi
	shrdq	$58, %rdi, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	264(%rcx), %rdx
	shrdq	$44, %rdx, %rdi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdi
	movq	272(%rcx), %rbx
	shrdq	$30, %rbx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	shrq	$16, %rbx
	movq	%rax, 544(%rsp)
	movq	%r8, 608(%rsp)
	movq	%r9, 672(%rsp)
	movq	%r10, 736(%rsp)
	movq	%rsi, 800(%rsp)
	movq	%r11, 864(%rsp)
	movq	%rdi, 928(%rsp)
	movq	%rdx, 992(%rsp)
	movq	%rbx, 1056(%rsp)
	/* X1_5 in limbs */
	movq	280(%rcx), %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	280(%rcx), %r8
	movq	288(%rcx), %r9
	shrdq	$50, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	296(%rcx), %r10
	shrdq	$36, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	304(%rcx), %r11
	shrdq	$22, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	%r11, %rsi
	shrq	$8, %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	312(%rcx), %rdi
	shrdq	$58, %rdi, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	320(%rcx), %rdx
	shrdq	$44, %rdx, %rdi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdi
	movq	328(%rcx), %rbx
	shrdq	$30, %rbx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	shrq	$16, %rbx
	movq	%rax, 552(%rsp)
	movq	%r8, 616(%rsp)
	movq	%r9, 680(%rsp)
	movq	%r10, 744(%rsp)
	movq	%rsi, 808(%rsp)
	movq	%r11, 872(%rsp)
	movq	%rdi, 936(%rsp)
	movq	%rdx, 1000(%rsp)
	movq	%rbx, 1064(%rsp)
	/* X1_6 in limbs */
	movq	336(%rcx), %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	336(%rcx), %r8
	movq	344(%rcx), %r9
	shrdq	$50, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	352(%rcx), %r10
	shrdq	$36, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	360(%rcx), %r11
	shrdq	$22, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	%r11, %rsi
	shrq	$8, %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	368(%rcx), %rdi
	shrdq	$58, %rdi, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	376(%rcx), %rdx
	shrdq	$44, %rdx, %rdi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdi
	movq	384(%rcx), %rbx
	shrdq	$30, %rbx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	shrq	$16, %rbx
	movq	%rax, 560(%rsp)
	movq	%r8, 624(%rsp)
	movq	%r9, 688(%rsp)
	movq	%r10, 752(%rsp)
	movq	%rsi, 816(%rsp)
	movq	%r11, 880(%rsp)
	movq	%rdi, 944(%rsp)
	movq	%rdx, 1008(%rsp)
	movq	%rbx, 1072(%rsp)
	/* X1_7 in limbs */
	movq	392(%rcx), %rax
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rax
	movq	392(%rcx), %r8
	movq	400(%rcx), %r9
	shrdq	$50, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r8
	movq	408(%rcx), %r10
	shrdq	$36, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r9
	movq	416(%rcx), %r11
	shrdq	$22, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r10
	movq	%r11, %rsi
	shrq	$8, %rsi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rsi
	movq	424(%rcx), %rdi
	shrdq	$58, %rdi, %r11
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %r11
	movq	432(%rcx), %rdx
	shrdq	$44, %rdx, %rdi
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdi
	movq	440(%rcx), %rbx
	shrdq	$30, %rbx, %rdx
	andq	LS_LOCAL(p448_ifma_constant0)(%rip), %rdx
	shrq	$16, %rbx
	movq	%rax, 568(%rsp)
	movq	%r8, 632(%rsp)
	movq	%r9, 696(%rsp)
	movq	%r10, 760(%rsp)
	movq	%rsi, 824(%rsp)
	movq	%r11, 888(%rsp)
	movq	%rdi, 952(%rsp)
	movq	%rdx, 1016(%rsp)
	movq	%rbx, 1080(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step0_end):
	/* X3 = X1 */
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	576(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	vmovdqu64	640(%rsp), %zmm0
	vmovdqu64	%zmm0, 1216(%rsp)
	vmovdqu64	704(%rsp), %zmm0
	vmovdqu64	%zmm0, 1280(%rsp)
	vmovdqu64	768(%rsp), %zmm0
	vmovdqu64	%zmm0, 1344(%rsp)
	vmovdqu64	832(%rsp), %zmm0
	vmovdqu64	%zmm0, 1408(%rsp)
	vmovdqu64	896(%rsp), %zmm0
	vmovdqu64	%zmm0, 1472(%rsp)
	vmovdqu64	960(%rsp), %zmm0
	vmovdqu64	%zmm0, 1536(%rsp)
	vmovdqu64	1024(%rsp), %zmm0
	vmovdqu64	%zmm0, 1600(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_start)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant40)(%rip), %zmm0
	vmovdqu64	%zmm0, 3456(%rsp)
	/* bits 447 to 384 of each scalar */
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	movq	$63, 7616(%rsp)
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_loop1):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	3520(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	3456(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 3392(%rsp)
	vmovdqu64	%zmm1, 3456(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_selecting_round)
	subq	$1, 7616(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_x8_loop1)
	/* bits 383 to 320 of each scalar */
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	movq	$63, 7616(%rsp)
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_loop2):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	3520(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	3456(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 3392(%rsp)
	vmovdqu64	%zmm1, 3456(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_selecting_round)
	subq	$1, 7616(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_x8_loop2)
	/* bits 319 to 256 of each scalar */
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	movq	$63, 7616(%rsp)
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_loop3):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	3520(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	3456(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 3392(%rsp)
	vmovdqu64	%zmm1, 3456(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_selecting_round)
	subq	$1, 7616(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_x8_loop3)
	/* bits 255 to 192 of each scalar */
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	movq	$63, 7616(%rsp)
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_loop4):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	3520(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	3456(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 3392(%rsp)
	vmovdqu64	%zmm1, 3456(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_selecting_round)
	subq	$1, 7616(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_x8_loop4)
	/* bits 191 to 128 of each scalar */
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	movq	$63, 7616(%rsp)
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_loop5):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	3520(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	3456(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 3392(%rsp)
	vmovdqu64	%zmm1, 3456(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_selecting_round)
	subq	$1, 7616(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_x8_loop5)
	/* bits 127 to 64 of each scalar */
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	movq	$63, 7616(%rsp)
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_loop6):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	3520(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	3456(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 3392(%rsp)
	vmovdqu64	%zmm1, 3456(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_selecting_round)
	subq	$1, 7616(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_x8_loop6)
	/* bits 63 to 0 of each scalar */
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	movq	$63, 7616(%rsp)
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_loop7):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	3520(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	3456(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 3392(%rsp)
	vmovdqu64	%zmm1, 3456(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_selecting_round)
	subq	$1, 7616(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_x8_loop7)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_nonzero_fraction)
	movq	7624(%rsp), %rax
	movq	%rax, 7736(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7744(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7752(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7760(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7768(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 7776(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 7784(%rsp)
	movq	7680(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7688(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7696(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7704(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7712(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7720(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7728(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* lane 1 */
	movq	1672(%rsp), %rax
	movq	%rax, 1664(%rsp)
	movq	1736(%rsp), %rax
	movq	%rax, 1728(%rsp)
	movq	1800(%rsp), %rax
	movq	%rax, 1792(%rsp)
	movq	1864(%rsp), %rax
	movq	%rax, 1856(%rsp)
	movq	1928(%rsp), %rax
	movq	%rax, 1920(%rsp)
	movq	1992(%rsp), %rax
	movq	%rax, 1984(%rsp)
	movq	2056(%rsp), %rax
	movq	%rax, 2048(%rsp)
	movq	2120(%rsp), %rax
	movq	%rax, 2112(%rsp)
	movq	2184(%rsp), %rax
	movq	%rax, 2176(%rsp)
	movq	2248(%rsp), %rax
	movq	%rax, 2240(%rsp)
	movq	2312(%rsp), %rax
	movq	%rax, 2304(%rsp)
	movq	2376(%rsp), %rax
	movq	%rax, 2368(%rsp)
	movq	2440(%rsp), %rax
	movq	%rax, 2432(%rsp)
	movq	2504(%rsp), %rax
	movq	%rax, 2496(%rsp)
	movq	2568(%rsp), %rax
	movq	%rax, 2560(%rsp)
	movq	2632(%rsp), %rax
	movq	%rax, 2624(%rsp)
	movq	2696(%rsp), %rax
	movq	%rax, 2688(%rsp)
	movq	2760(%rsp), %rax
	movq	%rax, 2752(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_nonzero_fraction)
	movq	7624(%rsp), %rax
	movq	%rax, 7792(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7800(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7808(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7816(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7824(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 7832(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 7840(%rsp)
	movq	7680(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	7688(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	7696(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	7704(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	7712(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	7720(%rsp), %rax
	movq	%rax, 8280(%rsp)
	movq	7728(%rsp), %rax
	movq	%rax, 8288(%rsp)
	/* the numerator times the denominators before it */
	movq	7792(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	7800(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	7808(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	7816(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	7824(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	7832(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	7840(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 7792(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7800(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7808(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7816(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7824(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 7832(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 7840(%rsp)
	/* all denominators so far */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8256(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8264(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8272(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8280(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8288(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* lane 2 */
	movq	1680(%rsp), %rax
	movq	%rax, 1664(%rsp)
	movq	1744(%rsp), %rax
	movq	%rax, 1728(%rsp)
	movq	1808(%rsp), %rax
	movq	%rax, 1792(%rsp)
	movq	1872(%rsp), %rax
	movq	%rax, 1856(%rsp)
	movq	1936(%rsp), %rax
	movq	%rax, 1920(%rsp)
	movq	2000(%rsp), %rax
	movq	%rax, 1984(%rsp)
	movq	2064(%rsp), %rax
	movq	%rax, 2048(%rsp)
	movq	2128(%rsp), %rax
	movq	%rax, 2112(%rsp)
	movq	2192(%rsp), %rax
	movq	%rax, 2176(%rsp)
	movq	2256(%rsp), %rax
	movq	%rax, 2240(%rsp)
	movq	2320(%rsp), %rax
	movq	%rax, 2304(%rsp)
	movq	2384(%rsp), %rax
	movq	%rax, 2368(%rsp)
	movq	2448(%rsp), %rax
	movq	%rax, 2432(%rsp)
	movq	2512(%rsp), %rax
	movq	%rax, 2496(%rsp)
	movq	2576(%rsp), %rax
	movq	%rax, 2560(%rsp)
	movq	2640(%rsp), %rax
	movq	%rax, 2624(%rsp)
	movq	2704(%rsp), %rax
	movq	%rax, 2688(%rsp)
	movq	2768(%rsp), %rax
	movq	%rax, 2752(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_nonzero_fraction)
	movq	7624(%rsp), %rax
	movq	%rax, 7848(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7856(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7864(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7872(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7880(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 7888(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 7896(%rsp)
	movq	7680(%rsp), %rax
	movq	%rax, 8296(%rsp)
	movq	7688(%rsp), %rax
	movq	%rax, 8304(%rsp)
	movq	7696(%rsp), %rax
	movq	%rax, 8312(%rsp)
	movq	7704(%rsp), %rax
	movq	%rax, 8320(%rsp)
	movq	7712(%rsp), %rax
	movq	%rax, 8328(%rsp)
	movq	7720(%rsp), %rax
	movq	%rax, 8336(%rsp)
	movq	7728(%rsp), %rax
	movq	%rax, 8344(%rsp)
	/* the numerator times the denominators before it */
	movq	7848(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	7856(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	7864(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	7872(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	7880(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	7888(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	7896(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 7848(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7856(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7864(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7872(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7880(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 7888(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 7896(%rsp)
	/* all denominators so far */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8296(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8304(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8312(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8320(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8328(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8336(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8344(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* lane 3 */
	movq	1688(%rsp), %rax
	movq	%rax, 1664(%rsp)
	movq	1752(%rsp), %rax
	movq	%rax, 1728(%rsp)
	movq	1816(%rsp), %rax
	movq	%rax, 1792(%rsp)
	movq	1880(%rsp), %rax
	movq	%rax, 1856(%rsp)
	movq	1944(%rsp), %rax
	movq	%rax, 1920(%rsp)
	movq	2008(%rsp), %rax
	movq	%rax, 1984(%rsp)
	movq	2072(%rsp), %rax
	movq	%rax, 2048(%rsp)
	movq	2136(%rsp), %rax
	movq	%rax, 2112(%rsp)
	movq	2200(%rsp), %rax
	movq	%rax, 2176(%rsp)
	movq	2264(%rsp), %rax
	movq	%rax, 2240(%rsp)
	movq	2328(%rsp), %rax
	movq	%rax, 2304(%rsp)
	movq	2392(%rsp), %rax
	movq	%rax, 2368(%rsp)
	movq	2456(%rsp), %rax
	movq	%rax, 2432(%rsp)
	movq	2520(%rsp), %rax
	movq	%rax, 2496(%rsp)
	movq	2584(%rsp), %rax
	movq	%rax, 2560(%rsp)
	movq	2648(%rsp), %rax
	movq	%rax, 2624(%rsp)
	movq	2712(%rsp), %rax
	movq	%rax, 2688(%rsp)
	movq	2776(%rsp), %rax
	movq	%rax, 2752(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_nonzero_fraction)
	movq	7624(%rsp), %rax
	movq	%rax, 7904(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7912(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7920(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7928(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7936(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 7944(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 7952(%rsp)
	movq	7680(%rsp), %rax
	movq	%rax, 8352(%rsp)
	movq	7688(%rsp), %rax
	movq	%rax, 8360(%rsp)
	movq	7696(%rsp), %rax
	movq	%rax, 8368(%rsp)
	movq	7704(%rsp), %rax
	movq	%rax, 8376(%rsp)
	movq	7712(%rsp), %rax
	movq	%rax, 8384(%rsp)
	movq	7720(%rsp), %rax
	movq	%rax, 8392(%rsp)
	movq	7728(%rsp), %rax
	movq	%rax, 8400(%rsp)
	/* the numerator times the denominators before it */
	movq	7904(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	7912(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	7920(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	7928(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	7936(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	7944(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	7952(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 7904(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7912(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7920(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7928(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7936(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 7944(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 7952(%rsp)
	/* all denominators so far */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8352(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8360(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8368(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8376(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8384(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8392(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8400(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* lane 4 */
	movq	1696(%rsp), %rax
	movq	%rax, 1664(%rsp)
	movq	1760(%rsp), %rax
	movq	%rax, 1728(%rsp)
	movq	1824(%rsp), %rax
	movq	%rax, 1792(%rsp)
	movq	1888(%rsp), %rax
	movq	%rax, 1856(%rsp)
	movq	1952(%rsp), %rax
	movq	%rax, 1920(%rsp)
	movq	2016(%rsp), %rax
	movq	%rax, 1984(%rsp)
	movq	2080(%rsp), %rax
	movq	%rax, 2048(%rsp)
	movq	2144(%rsp), %rax
	movq	%rax, 2112(%rsp)
	movq	2208(%rsp), %rax
	movq	%rax, 2176(%rsp)
	movq	2272(%rsp), %rax
	movq	%rax, 2240(%rsp)
	movq	2336(%rsp), %rax
	movq	%rax, 2304(%rsp)
	movq	2400(%rsp), %rax
	movq	%rax, 2368(%rsp)
	movq	2464(%rsp), %rax
	movq	%rax, 2432(%rsp)
	movq	2528(%rsp), %rax
	movq	%rax, 2496(%rsp)
	movq	2592(%rsp), %rax
	movq	%rax, 2560(%rsp)
	movq	2656(%rsp), %rax
	movq	%rax, 2624(%rsp)
	movq	2720(%rsp), %rax
	movq	%rax, 2688(%rsp)
	movq	2784(%rsp), %rax
	movq	%rax, 2752(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_nonzero_fraction)
	movq	7624(%rsp), %rax
	movq	%rax, 7960(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7968(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7976(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7984(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7992(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8000(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8008(%rsp)
	movq	7680(%rsp), %rax
	movq	%rax, 8408(%rsp)
	movq	7688(%rsp), %rax
	movq	%rax, 8416(%rsp)
	movq	7696(%rsp), %rax
	movq	%rax, 8424(%rsp)
	movq	7704(%rsp), %rax
	movq	%rax, 8432(%rsp)
	movq	7712(%rsp), %rax
	movq	%rax, 8440(%rsp)
	movq	7720(%rsp), %rax
	movq	%rax, 8448(%rsp)
	movq	7728(%rsp), %rax
	movq	%rax, 8456(%rsp)
	/* the numerator times the denominators before it */
	movq	7960(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	7968(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	7976(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	7984(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	7992(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8000(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8008(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 7960(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7968(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7976(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7984(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7992(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8000(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8008(%rsp)
	/* all denominators so far */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8408(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8416(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8424(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8432(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8440(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8448(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8456(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* lane 5 */
	movq	1704(%rsp), %rax
	movq	%rax, 1664(%rsp)
	movq	1768(%rsp), %rax
	movq	%rax, 1728(%rsp)
	movq	1832(%rsp), %rax
	movq	%rax, 1792(%rsp)
	movq	1896(%rsp), %rax
	movq	%rax, 1856(%rsp)
	movq	1960(%rsp), %rax
	movq	%rax, 1920(%rsp)
	movq	2024(%rsp), %rax
	movq	%rax, 1984(%rsp)
	movq	2088(%rsp), %rax
	movq	%rax, 2048(%rsp)
	movq	2152(%rsp), %rax
	movq	%rax, 2112(%rsp)
	movq	2216(%rsp), %rax
	movq	%rax, 2176(%rsp)
	movq	2280(%rsp), %rax
	movq	%rax, 2240(%rsp)
	movq	2344(%rsp), %rax
	movq	%rax, 2304(%rsp)
	movq	2408(%rsp), %rax
	movq	%rax, 2368(%rsp)
	movq	2472(%rsp), %rax
	movq	%rax, 2432(%rsp)
	movq	2536(%rsp), %rax
	movq	%rax, 2496(%rsp)
	movq	2600(%rsp), %rax
	movq	%rax, 2560(%rsp)
	movq	2664(%rsp), %rax
	movq	%rax, 2624(%rsp)
	movq	2728(%rsp), %rax
	movq	%rax, 2688(%rsp)
	movq	2792(%rsp), %rax
	movq	%rax, 2752(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_nonzero_fraction)
	movq	7624(%rsp), %rax
	movq	%rax, 8016(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8024(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8032(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8040(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8048(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8056(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8064(%rsp)
	movq	7680(%rsp), %rax
	movq	%rax, 8464(%rsp)
	movq	7688(%rsp), %rax
	movq	%rax, 8472(%rsp)
	movq	7696(%rsp), %rax
	movq	%rax, 8480(%rsp)
	movq	7704(%rsp), %rax
	movq	%rax, 8488(%rsp)
	movq	7712(%rsp), %rax
	movq	%rax, 8496(%rsp)
	movq	7720(%rsp), %rax
	movq	%rax, 8504(%rsp)
	movq	7728(%rsp), %rax
	movq	%rax, 8512(%rsp)
	/* the numerator times the denominators before it */
	movq	8016(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8024(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8032(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8040(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8048(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8056(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8064(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8016(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8024(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8032(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8040(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8048(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8056(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8064(%rsp)
	/* all denominators so far */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8464(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8472(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8480(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8488(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8496(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8504(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8512(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* lane 6 */
	movq	1712(%rsp), %rax
	movq	%rax, 1664(%rsp)
	movq	1776(%rsp), %rax
	movq	%rax, 1728(%rsp)
	movq	1840(%rsp), %rax
	movq	%rax, 1792(%rsp)
	movq	1904(%rsp), %rax
	movq	%rax, 1856(%rsp)
	movq	1968(%rsp), %rax
	movq	%rax, 1920(%rsp)
	movq	2032(%rsp), %rax
	movq	%rax, 1984(%rsp)
	movq	2096(%rsp), %rax
	movq	%rax, 2048(%rsp)
	movq	2160(%rsp), %rax
	movq	%rax, 2112(%rsp)
	movq	2224(%rsp), %rax
	movq	%rax, 2176(%rsp)
	movq	2288(%rsp), %rax
	movq	%rax, 2240(%rsp)
	movq	2352(%rsp), %rax
	movq	%rax, 2304(%rsp)
	movq	2416(%rsp), %rax
	movq	%rax, 2368(%rsp)
	movq	2480(%rsp), %rax
	movq	%rax, 2432(%rsp)
	movq	2544(%rsp), %rax
	movq	%rax, 2496(%rsp)
	movq	2608(%rsp), %rax
	movq	%rax, 2560(%rsp)
	movq	2672(%rsp), %rax
	movq	%rax, 2624(%rsp)
	movq	2736(%rsp), %rax
	movq	%rax, 2688(%rsp)
	movq	2800(%rsp), %rax
	movq	%rax, 2752(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_nonzero_fraction)
	movq	7624(%rsp), %rax
	movq	%rax, 8072(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8080(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8088(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8096(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8104(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8112(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8120(%rsp)
	movq	7680(%rsp), %rax
	movq	%rax, 8520(%rsp)
	movq	7688(%rsp), %rax
	movq	%rax, 8528(%rsp)
	movq	7696(%rsp), %rax
	movq	%rax, 8536(%rsp)
	movq	7704(%rsp), %rax
	movq	%rax, 8544(%rsp)
	movq	7712(%rsp), %rax
	movq	%rax, 8552(%rsp)
	movq	7720(%rsp), %rax
	movq	%rax, 8560(%rsp)
	movq	7728(%rsp), %rax
	movq	%rax, 8568(%rsp)
	/* the numerator times the denominators before it */
	movq	8072(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8080(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8088(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8096(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8104(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8112(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8120(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8072(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8080(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8088(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8096(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8104(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8112(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8120(%rsp)
	/* all denominators so far */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8520(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8528(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8536(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8544(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8552(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8560(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8568(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* lane 7 */
	movq	1720(%rsp), %rax
	movq	%rax, 1664(%rsp)
	movq	1784(%rsp), %rax
	movq	%rax, 1728(%rsp)
	movq	1848(%rsp), %rax
	movq	%rax, 1792(%rsp)
	movq	1912(%rsp), %rax
	movq	%rax, 1856(%rsp)
	movq	1976(%rsp), %rax
	movq	%rax, 1920(%rsp)
	movq	2040(%rsp), %rax
	movq	%rax, 1984(%rsp)
	movq	2104(%rsp), %rax
	movq	%rax, 2048(%rsp)
	movq	2168(%rsp), %rax
	movq	%rax, 2112(%rsp)
	movq	2232(%rsp), %rax
	movq	%rax, 2176(%rsp)
	movq	2296(%rsp), %rax
	movq	%rax, 2240(%rsp)
	movq	2360(%rsp), %rax
	movq	%rax, 2304(%rsp)
	movq	2424(%rsp), %rax
	movq	%rax, 2368(%rsp)
	movq	2488(%rsp), %rax
	movq	%rax, 2432(%rsp)
	movq	2552(%rsp), %rax
	movq	%rax, 2496(%rsp)
	movq	2616(%rsp), %rax
	movq	%rax, 2560(%rsp)
	movq	2680(%rsp), %rax
	movq	%rax, 2624(%rsp)
	movq	2744(%rsp), %rax
	movq	%rax, 2688(%rsp)
	movq	2808(%rsp), %rax
	movq	%rax, 2752(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_nonzero_fraction)
	movq	7624(%rsp), %rax
	movq	%rax, 8128(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8136(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8144(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8152(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8160(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8168(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8176(%rsp)
	movq	7680(%rsp), %rax
	movq	%rax, 8576(%rsp)
	movq	7688(%rsp), %rax
	movq	%rax, 8584(%rsp)
	movq	7696(%rsp), %rax
	movq	%rax, 8592(%rsp)
	movq	7704(%rsp), %rax
	movq	%rax, 8600(%rsp)
	movq	7712(%rsp), %rax
	movq	%rax, 8608(%rsp)
	movq	7720(%rsp), %rax
	movq	%rax, 8616(%rsp)
	movq	7728(%rsp), %rax
	movq	%rax, 8624(%rsp)
	/* the numerator times the denominators before it */
	movq	8128(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8136(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8144(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8152(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8160(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8168(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8176(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8128(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8136(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8144(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8152(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8160(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8168(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8176(%rsp)
	/* all denominators so far */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8576(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8584(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8592(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8600(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8608(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8616(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8624(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step5):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	8632(%rsp), %rax
	subq	$-1, %rax
	movq	8640(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	8648(%rsp), %r8
	sbbq	$-1, %r8
	movq	8656(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	8664(%rsp), %r10
	sbbq	$-1, %r10
	movq	8672(%rsp), %r11
	sbbq	$-1, %r11
	movq	8680(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	8632(%rsp), %rax
	cmovcq	8640(%rsp), %rcx
	cmovcq	8648(%rsp), %r8
	cmovcq	8656(%rsp), %r9
	cmovcq	8664(%rsp), %r10
	cmovcq	8672(%rsp), %r11
	cmovcq	8680(%rsp), %rsi
	movq	%rax, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 8832(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step5_1):
	shrdq	$58, %rcx, %rax
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rax
	movq	%rax, 8840(%rsp)
	shrdq	$52, %r8, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 8848(%rsp)
	shrdq	$46, %r9, %r8
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r8
	movq	%r8, 8856(%rsp)
	shrdq	$40, %r10, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8864(%rsp)
	shrdq	$34, %r11, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8872(%rsp)
	shrdq	$28, %rsi, %r11
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r11
	movq	%r11, 8880(%rsp)
	shrq	$22, %rsi
	movq	%rsi, 8888(%rsp)
	movq	$-1, 8688(%rsp)
	movq	$0x400000000000000, %rax
	movq	%rax, 8704(%rsp)
	movq	$0, 8712(%rsp)
	movq	$0, 8720(%rsp)
	movq	%rax, 8728(%rsp)
	movq	$0x3ffffffffffffff, %rax
	movq	%rax, 8768(%rsp)
	movq	%rax, 8776(%rsp)
	movq	%rax, 8784(%rsp)
	movq	$0x3fbffffffffffff, %rcx
	movq	%rcx, 8792(%rsp)
	movq	%rax, 8800(%rsp)
	movq	%rax, 8808(%rsp)
	movq	%rax, 8816(%rsp)
	movq	$0x3ffffffffff, %rax
	movq	%rax, 8824(%rsp)
	movq	$0, 8896(%rsp)
	movq	$0, 8904(%rsp)
	movq	$0, 8912(%rsp)
	movq	$0, 8920(%rsp)
	movq	$0, 8928(%rsp)
	movq	$0, 8936(%rsp)
	movq	$0, 8944(%rsp)
	movq	$0, 8952(%rsp)
	movq	$1, 8960(%rsp)
	movq	$0, 8968(%rsp)
	movq	$0, 8976(%rsp)
	movq	$0, 8984(%rsp)
	movq	$0, 8992(%rsp)
	movq	$0, 9000(%rsp)
	movq	$0, 9008(%rsp)
	movq	$0, 9016(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step5_end):
	movq	$17, 9024(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_loop8):
	call	LS_LOCAL(p448_ifma_scalarmult_x8_divsteps)
	subq	$1, 9024(%rsp)
	jnc	LS_LOCAL(p448_ifma_scalarmult_x8_loop8)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_last_update)
LS_LOCAL(p448_ifma_scalarmult_x8_step8):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	8952(%rsp), %rax
	addq	LS_LOCAL(p448_ifma_constant72)(%rip), %rax
	movq	8904(%rsp), %rcx
	shlq	$58, %rcx
	movq	8896(%rsp), %r8
	addq	%rcx, %r8
	movq	8904(%rsp), %r9
	shrq	$6, %r9
	movq	8912(%rsp), %r10
	shlq	$52, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	8912(%rsp), %rsi
	shrq	$12, %rsi
	movq	8920(%rsp), %rdi
	shlq	$46, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	8920(%rsp), %rbx
	shrq	$18, %rbx
	movq	8928(%rsp), %r12
	shlq	$40, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	movq	8928(%rsp), %r14
	shrq	$24, %r14
	movq	8936(%rsp), %r15
	shlq	$34, %r15
	movq	%rax, 9032(%rsp)
	movq	%r14, %rax
	addq	%r15, %rax
	movq	%r14, 9040(%rsp)
	movq	8936(%rsp), %r14
	shrq	$30, %r14
	movq	%r15, 9048(%rsp)
	movq	8944(%rsp), %r15
	shlq	$28, %r15
	movq	%rbx, 9056(%rsp)
	movq	%r14, %rbx
	addq	%r15, %rbx
	movq	%r14, 9064(%rsp)
	movq	8944(%rsp), %r14
	shrq	$36, %r14
	movq	%r15, 9072(%rsp)
	movq	9032(%rsp), %r15
	shlq	$22, %r15
	movq	%r12, 9080(%rsp)
	movq	%r14, %r12
	addq	%r15, %r12
	movq	%r14, 9088(%rsp)
	movq	9032(%rsp), %r14
	shrq	$42, %r14
	addq	$-21, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p448_ifma_constant73)(%rip), %r13
	adcq	$-1, %rax
	adcq	$-1, %rbx
	adcq	$-1, %r12
	movq	%r12, 9032(%rsp)
	movq	%r14, %r12
	adcq	$0, %r12
	addq	8896(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	movq	9056(%rsp), %r10
	addq	9080(%rsp), %r10
	movq	9040(%rsp), %rdi
	addq	9048(%rsp), %rdi
	movq	%r12, 9040(%rsp)
	movq	9064(%rsp), %r12
	addq	9072(%rsp), %r12
	addq	9088(%rsp), %r15
	movq	%rbx, 9048(%rsp)
	movq	$0xffffffffffffffeb, %rbx
	subq	%rcx, %rbx
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0xffffffeaffffffff, %rsi
	sbbq	%r10, %rsi
	movq	$0xffffffffffffffff, %r10
	sbbq	%rdi, %r10
	movq	$0xffffffffffffffff, %rdi
	sbbq	%r12, %rdi
	movq	$0xffffffffffffffff, %r12
	sbbq	%r15, %r12
	movl	$0x28, %r15d
	sbbq	%r14, %r15
	movq	8824(%rsp), %r14
	shrq	$63, %r14
	btq	$0, %r14
	cmovcq	%rbx, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%r10, %rax
	movq	9048(%rsp), %rcx
	cmovcq	%rdi, %rcx
	movq	9032(%rsp), %r9
	cmovcq	%r12, %r9
	movq	9040(%rsp), %r10
	cmovcq	%r15, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
LS_LOCAL(p448_ifma_scalarmult_x8_step8_1):
	addq	%r10, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	%rsi, %r13
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	$0, %r9
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r8, %rsi
	subq	$-1, %rsi
	movq	%r11, %rdi
	sbbq	$-1, %rdi
	movq	%rdx, %rbx
	sbbq	$-1, %rbx
	movq	%r13, %r12
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r12
	movq	%rax, %r14
	sbbq	$-1, %r14
	movq	%rcx, %r15
	sbbq	$-1, %r15
	movq	%rcx, 9032(%rsp)
	movq	%r9, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %r10
	cmovcq	%r8, %rsi
	cmovcq	%r11, %rdi
	cmovcq	%rdx, %rbx
	cmovcq	%r13, %r12
	cmovcq	%rax, %r14
	cmovcq	9032(%rsp), %r15
	cmovcq	%r9, %rcx
	/* inverse in limbs */
	movq	%rsi, 8632(%rsp)
	movq	%rdi, 8640(%rsp)
	movq	%rbx, 8648(%rsp)
	movq	%r12, 8656(%rsp)
	movq	%r14, 8664(%rsp)
	movq	%r15, 8672(%rsp)
	movq	%rcx, 8680(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step8_end):
	/* the quotient of lane 7 */
	movq	8128(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8136(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8144(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8152(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8160(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8168(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8176(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8128(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8136(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8144(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8152(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8160(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8168(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8176(%rsp)
	/* the inverse of the denominators before it */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8576(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8584(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8592(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8600(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8608(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8616(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8624(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* the quotient of lane 6 */
	movq	8072(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8080(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8088(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8096(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8104(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8112(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8120(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8072(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8080(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8088(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8096(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8104(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8112(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8120(%rsp)
	/* the inverse of the denominators before it */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8520(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8528(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8536(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8544(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8552(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8560(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8568(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* the quotient of lane 5 */
	movq	8016(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8024(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8032(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8040(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8048(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8056(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8064(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8016(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8024(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8032(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8040(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8048(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8056(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8064(%rsp)
	/* the inverse of the denominators before it */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8464(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8472(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8480(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8488(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8496(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8504(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8512(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* the quotient of lane 4 */
	movq	7960(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	7968(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	7976(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	7984(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	7992(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8000(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8008(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 7960(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7968(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7976(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7984(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7992(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8000(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8008(%rsp)
	/* the inverse of the denominators before it */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8408(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8416(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8424(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8432(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8440(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8448(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8456(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* the quotient of lane 3 */
	movq	7904(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	7912(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	7920(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	7928(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	7936(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	7944(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	7952(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 7904(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7912(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7920(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7928(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7936(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 7944(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 7952(%rsp)
	/* the inverse of the denominators before it */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8352(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8360(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8368(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8376(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8384(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8392(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8400(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* the quotient of lane 2 */
	movq	7848(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	7856(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	7864(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	7872(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	7880(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	7888(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	7896(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 7848(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7856(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7864(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7872(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7880(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 7888(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 7896(%rsp)
	/* the inverse of the denominators before it */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8296(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8304(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8312(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8320(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8328(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8336(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8344(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* the quotient of lane 1 */
	movq	7792(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	7800(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	7808(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	7816(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	7824(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	7832(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	7840(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 7792(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7800(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7808(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7816(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7824(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 7832(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 7840(%rsp)
	/* the inverse of the denominators before it */
	movq	8632(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8256(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8264(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8272(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8280(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8288(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 8632(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 8664(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 8680(%rsp)
	/* the quotient of lane 0 */
	movq	7736(%rsp), %rax
	movq	%rax, 7624(%rsp)
	movq	7744(%rsp), %rax
	movq	%rax, 7632(%rsp)
	movq	7752(%rsp), %rax
	movq	%rax, 7640(%rsp)
	movq	7760(%rsp), %rax
	movq	%rax, 7648(%rsp)
	movq	7768(%rsp), %rax
	movq	%rax, 7656(%rsp)
	movq	7776(%rsp), %rax
	movq	%rax, 7664(%rsp)
	movq	7784(%rsp), %rax
	movq	%rax, 7672(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 7680(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 7688(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 7696(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 7704(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 7712(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 7720(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 7728(%rsp)
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words)
	movq	7624(%rsp), %rax
	movq	%rax, 7736(%rsp)
	movq	7632(%rsp), %rax
	movq	%rax, 7744(%rsp)
	movq	7640(%rsp), %rax
	movq	%rax, 7752(%rsp)
	movq	7648(%rsp), %rax
	movq	%rax, 7760(%rsp)
	movq	7656(%rsp), %rax
	movq	%rax, 7768(%rsp)
	movq	7664(%rsp), %rax
	movq	%rax, 7776(%rsp)
	movq	7672(%rsp), %rax
	movq	%rax, 7784(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step9):
	/* out = the least residue of each quotient */
	movq	7736(%rsp), %rax
	subq	$-1, %rax
	movq	7744(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	7752(%rsp), %r8
	sbbq	$-1, %r8
	movq	7760(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	7768(%rsp), %r10
	sbbq	$-1, %r10
	movq	7776(%rsp), %r11
	sbbq	$-1, %r11
	movq	7784(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	7736(%rsp), %rax
	cmovcq	7744(%rsp), %rcx
	cmovcq	7752(%rsp), %r8
	cmovcq	7760(%rsp), %r9
	cmovcq	7768(%rsp), %r10
	cmovcq	7776(%rsp), %r11
	cmovcq	7784(%rsp), %rsi
	movq	0(%rsp), %rdi
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rsi, 48(%rdi)
	movq	7792(%rsp), %rax
	subq	$-1, %rax
	movq	7800(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	7808(%rsp), %r8
	sbbq	$-1, %r8
	movq	7816(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	7824(%rsp), %r10
	sbbq	$-1, %r10
	movq	7832(%rsp), %r11
	sbbq	$-1, %r11
	movq	7840(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	7792(%rsp), %rax
	cmovcq	7800(%rsp), %rcx
	cmovcq	7808(%rsp), %r8
	cmovcq	7816(%rsp), %r9
	cmovcq	7824(%rsp), %r10
	cmovcq	7832(%rsp), %r11
	cmovcq	7840(%rsp), %rsi
	movq	%rax, 56(%rdi)
	movq	%rcx, 64(%rdi)
	movq	%r8, 72(%rdi)
	movq	%r9, 80(%rdi)
	movq	%r10, 88(%rdi)
	movq	%r11, 96(%rdi)
	movq	%rsi, 104(%rdi)
	movq	7848(%rsp), %rax
	subq	$-1, %rax
	movq	7856(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	7864(%rsp), %r8
	sbbq	$-1, %r8
	movq	7872(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	7880(%rsp), %r10
	sbbq	$-1, %r10
	movq	7888(%rsp), %r11
	sbbq	$-1, %r11
	movq	7896(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	7848(%rsp), %rax
	cmovcq	7856(%rsp), %rcx
	cmovcq	7864(%rsp), %r8
	cmovcq	7872(%rsp), %r9
	cmovcq	7880(%rsp), %r10
	cmovcq	7888(%rsp), %r11
	cmovcq	7896(%rsp), %rsi
	movq	%rax, 112(%rdi)
	movq	%rcx, 120(%rdi)
	movq	%r8, 128(%rdi)
	movq	%r9, 136(%rdi)
	movq	%r10, 144(%rdi)
	movq	%r11, 152(%rdi)
	movq	%rsi, 160(%rdi)
	movq	7904(%rsp), %rax
	subq	$-1, %rax
	movq	7912(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	7920(%rsp), %r8
	sbbq	$-1, %r8
	movq	7928(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	7936(%rsp), %r10
	sbbq	$-1, %r10
	movq	7944(%rsp), %r11
	sbbq	$-1, %r11
	movq	7952(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	7904(%rsp), %rax
	cmovcq	7912(%rsp), %rcx
	cmovcq	7920(%rsp), %r8
	cmovcq	7928(%rsp), %r9
	cmovcq	7936(%rsp), %r10
	cmovcq	7944(%rsp), %r11
	cmovcq	7952(%rsp), %rsi
	movq	%rax, 168(%rdi)
	movq	%rcx, 176(%rdi)
	movq	%r8, 184(%rdi)
	movq	%r9, 192(%rdi)
	movq	%r10, 200(%rdi)
	movq	%r11, 208(%rdi)
	movq	%rsi, 216(%rdi)
	movq	7960(%rsp), %rax
	subq	$-1, %rax
	movq	7968(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	7976(%rsp), %r8
	sbbq	$-1, %r8
	movq	7984(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	7992(%rsp), %r10
	sbbq	$-1, %r10
	movq	8000(%rsp), %r11
	sbbq	$-1, %r11
	movq	8008(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	7960(%rsp), %rax
	cmovcq	7968(%rsp), %rcx
	cmovcq	7976(%rsp), %r8
	cmovcq	7984(%rsp), %r9
	cmovcq	7992(%rsp), %r10
	cmovcq	8000(%rsp), %r11
	cmovcq	8008(%rsp), %rsi
	movq	%rax, 224(%rdi)
	movq	%rcx, 232(%rdi)
	movq	%r8, 240(%rdi)
	movq	%r9, 248(%rdi)
	movq	%r10, 256(%rdi)
	movq	%r11, 264(%rdi)
	movq	%rsi, 272(%rdi)
	movq	8016(%rsp), %rax
	subq	$-1, %rax
	movq	8024(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	8032(%rsp), %r8
	sbbq	$-1, %r8
	movq	8040(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	8048(%rsp), %r10
	sbbq	$-1, %r10
	movq	8056(%rsp), %r11
	sbbq	$-1, %r11
	movq	8064(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	8016(%rsp), %rax
	cmovcq	8024(%rsp), %rcx
	cmovcq	8032(%rsp), %r8
	cmovcq	8040(%rsp), %r9
	cmovcq	8048(%rsp), %r10
	cmovcq	8056(%rsp), %r11
	cmovcq	8064(%rsp), %rsi
	movq	%rax, 280(%rdi)
	movq	%rcx, 288(%rdi)
	movq	%r8, 296(%rdi)
	movq	%r9, 304(%rdi)
	movq	%r10, 312(%rdi)
	movq	%r11, 320(%rdi)
	movq	%rsi, 328(%rdi)
	movq	8072(%rsp), %rax
	subq	$-1, %rax
	movq	8080(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	8088(%rsp), %r8
	sbbq	$-1, %r8
	movq	8096(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	8104(%rsp), %r10
	sbbq	$-1, %r10
	movq	8112(%rsp), %r11
	sbbq	$-1, %r11
	movq	8120(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	8072(%rsp), %rax
	cmovcq	8080(%rsp), %rcx
	cmovcq	8088(%rsp), %r8
	cmovcq	8096(%rsp), %r9
	cmovcq	8104(%rsp), %r10
	cmovcq	8112(%rsp), %r11
	cmovcq	8120(%rsp), %rsi
	movq	%rax, 336(%rdi)
	movq	%rcx, 344(%rdi)
	movq	%r8, 352(%rdi)
	movq	%r9, 360(%rdi)
	movq	%r10, 368(%rdi)
	movq	%r11, 376(%rdi)
	movq	%rsi, 384(%rdi)
	movq	8128(%rsp), %rax
	subq	$-1, %rax
	movq	8136(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	8144(%rsp), %r8
	sbbq	$-1, %r8
	movq	8152(%rsp), %r9
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r9
	movq	8160(%rsp), %r10
	sbbq	$-1, %r10
	movq	8168(%rsp), %r11
	sbbq	$-1, %r11
	movq	8176(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	8128(%rsp), %rax
	cmovcq	8136(%rsp), %rcx
	cmovcq	8144(%rsp), %r8
	cmovcq	8152(%rsp), %r9
	cmovcq	8160(%rsp), %r10
	cmovcq	8168(%rsp), %r11
	cmovcq	8176(%rsp), %rsi
	movq	%rax, 392(%rdi)
	movq	%rcx, 400(%rdi)
	movq	%r8, 408(%rdi)
	movq	%r9, 416(%rdi)
	movq	%r10, 424(%rdi)
	movq	%r11, 432(%rdi)
	movq	%rsi, 440(%rdi)
LS_LOCAL(p448_ifma_scalarmult_x8_step9_end):
	lfence
	vldmxcsr	9784(%rsp)
	/* wipe the frame and the scratch registers */
	xorl	%edx, %edx
	vpxor	%ymm0, %ymm0, %ymm0
	vpxor	%ymm1, %ymm1, %ymm1
	vpxor	%ymm2, %ymm2, %ymm2
	vpxor	%ymm3, %ymm3, %ymm3
	vpxor	%ymm4, %ymm4, %ymm4
	vpxor	%ymm5, %ymm5, %ymm5
	vpxor	%ymm6, %ymm6, %ymm6
	vpxor	%ymm7, %ymm7, %ymm7
	vpxor	%ymm8, %ymm8, %ymm8
	vpxor	%ymm9, %ymm9, %ymm9
	vpxor	%ymm10, %ymm10, %ymm10
	vpxor	%ymm11, %ymm11, %ymm11
	vpxor	%ymm12, %ymm12, %ymm12
	vpxor	%ymm13, %ymm13, %ymm13
	vpxor	%ymm14, %ymm14, %ymm14
	vpxor	%ymm15, %ymm15, %ymm15
	vpxorq	%ymm16, %ymm16, %ymm16
	vpxorq	%ymm17, %ymm17, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpxorq	%ymm19, %ymm19, %ymm19
	vpxorq	%ymm20, %ymm20, %ymm20
	vpxorq	%ymm21, %ymm21, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpxorq	%ymm24, %ymm24, %ymm24
	vpxorq	%ymm25, %ymm25, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	vpxorq	%ymm28, %ymm28, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpxorq	%ymm30, %ymm30, %ymm30
	vpxorq	%ymm31, %ymm31, %ymm31
	movq	$9728, %rcx
LS_LOCAL(p448_ifma_scalarmult_x8_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p448_ifma_scalarmult_x8_wipe)
	movq	%rdx, %rax
	movq	%rdx, %rcx
	movq	%rdx, %r8
	movq	%rdx, %r9
	movq	%rdx, %r10
	movq	%rdx, %r11
	movq	%rdx, %rsi
	movq	%rdx, %rdi
	vzeroupper
	leaq	-40(%rbp), %rsp
	popq	%r15
	LS_POPPED(%r15, 48)
	popq	%r14
	LS_POPPED(%r14, 40)
	popq	%r13
	LS_POPPED(%r13, 32)
	popq	%r12
	LS_POPPED(%r12, 24)
	popq	%rbx
	LS_POPPED(%rbx, 16)
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_start):
LS_LOCAL(p448_ifma_scalarmult_x8_step1):
	vpbroadcastq	LS_LOCAL(p448_ifma_constant25)(%rip), %zmm0
	vmovdqu64	%zmm0, 1672(%rsp)
	vpbroadcastq	LS_LOCAL(p448_ifma_constant40)(%rip), %zmm1
	vmovdqu64	%zmm1, 2248(%rsp)
	vmovdqu64	%zmm0, 2824(%rsp)
	vmovdqu64	%zmm1, 1736(%rsp)
	vmovdqu64	%zmm1, 2312(%rsp)
	vmovdqu64	%zmm1, 2888(%rsp)
	vmovdqu64	%zmm1, 1800(%rsp)
	vmovdqu64	%zmm1, 2376(%rsp)
	vmovdqu64	%zmm1, 2952(%rsp)
	vmovdqu64	%zmm1, 1864(%rsp)
	vmovdqu64	%zmm1, 2440(%rsp)
	vmovdqu64	%zmm1, 3016(%rsp)
	vmovdqu64	%zmm1, 1928(%rsp)
	vmovdqu64	%zmm1, 2504(%rsp)
	vmovdqu64	%zmm1, 3080(%rsp)
	vmovdqu64	%zmm1, 1992(%rsp)
	vmovdqu64	%zmm1, 2568(%rsp)
	vmovdqu64	%zmm1, 3144(%rsp)
	vmovdqu64	%zmm1, 2056(%rsp)
	vmovdqu64	%zmm1, 2632(%rsp)
	vmovdqu64	%zmm1, 3208(%rsp)
	vmovdqu64	%zmm1, 2120(%rsp)
	vmovdqu64	%zmm1, 2696(%rsp)
	vmovdqu64	%zmm1, 3272(%rsp)
	vmovdqu64	%zmm1, 2184(%rsp)
	vmovdqu64	%zmm1, 2760(%rsp)
	vmovdqu64	%zmm1, 3336(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step1_1):
LS_LOCAL(p448_ifma_scalarmult_x8_step1_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_multiply_to_columns):
	/* r = a * b */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	384(%rdx), %zmm1
	vpmadd52huq	128(%rsi), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	192(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	256(%rsi), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm1, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	320(%rsi), %zmm9
	vpmadd52luq	%zmm9, %zmm1, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm9, %zmm1, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vmovdqu64	384(%rsi), %zmm12
	vpmadd52luq	%zmm12, %zmm1, %zmm11
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm12, %zmm13
	vmovdqu64	320(%rdx), %zmm14
	vpmadd52huq	%zmm14, %zmm3, %zmm0
	vpmadd52luq	%zmm14, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm14, %zmm4
	vpmadd52luq	%zmm14, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm14, %zmm7
	vpmadd52luq	%zmm14, %zmm12, %zmm8
	vpmadd52huq	%zmm14, %zmm12, %zmm10
	vmovdqu64	256(%rdx), %zmm15
	vpmadd52huq	%zmm15, %zmm6, %zmm0
	vpmadd52luq	%zmm15, %zmm9, %zmm2
	vpmadd52huq	%zmm9, %zmm15, %zmm4
	vpmadd52luq	%zmm15, %zmm12, %zmm5
	vpmadd52huq	%zmm15, %zmm12, %zmm7
	vmovdqu64	192(%rdx), %zmm16
	vpmadd52huq	%zmm16, %zmm9, %zmm0
	vpmadd52luq	%zmm16, %zmm12, %zmm2
	vpmadd52huq	%zmm16, %zmm12, %zmm4
	vpmadd52huq	128(%rdx), %zmm12, %zmm0
	vpsllq	$2, %zmm13, %zmm13
	vpsllq	$2, %zmm10, %zmm10
	vpaddq	%zmm11, %zmm10, %zmm10
	vpsllq	$2, %zmm7, %zmm7
	vpaddq	%zmm8, %zmm7, %zmm7
	vpsllq	$2, %zmm4, %zmm4
	vpaddq	%zmm5, %zmm4, %zmm4
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to8}, %zmm13, %zmm0
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vpmadd52huq	-128(%rsi), %zmm1, %zmm2
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	-64(%rsi), %zmm8
	vpmadd52luq	%zmm8, %zmm1, %zmm5
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm8, %zmm1, %zmm11
	vpxorq	%zmm17, %zmm17, %zmm17
	vmovdqu64	0(%rsi), %zmm18
	vpmadd52luq	%zmm18, %zmm1, %zmm17
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52huq	%zmm18, %zmm1, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vmovdqu64	64(%rsi), %zmm21
	vpmadd52luq	%zmm21, %zmm1, %zmm20
	vpxorq	%zmm22, %zmm22, %zmm22
	vpmadd52huq	%zmm21, %zmm1, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vmovdqu64	128(%rsi), %zmm24
	vpmadd52luq	%zmm24, %zmm1, %zmm23
	vpmadd52huq	%zmm8, %zmm14, %zmm2
	vpmadd52luq	%zmm14, %zmm18, %zmm5
	vpmadd52huq	%zmm18, %zmm14, %zmm11
	vpmadd52luq	%zmm14, %zmm21, %zmm17
	vpmadd52huq	%zmm21, %zmm14, %zmm19
	vpmadd52luq	%zmm14, %zmm24, %zmm20
	vpmadd52huq	%zmm24, %zmm14, %zmm22
	vpmadd52luq	%zmm14, %zmm3, %zmm23
	vpmadd52huq	%zmm18, %zmm15, %zmm2
	vpmadd52luq	%zmm15, %zmm21, %zmm5
	vpmadd52huq	%zmm21, %zmm15, %zmm11
	vpmadd52luq	%zmm15, %zmm24, %zmm17
	vpmadd52huq	%zmm24, %zmm15, %zmm19
	vpmadd52luq	%zmm15, %zmm3, %zmm20
	vpmadd52huq	%zmm3, %zmm15, %zmm22
	vpmadd52luq	%zmm15, %zmm6, %zmm23
	vpmadd52huq	%zmm21, %zmm16, %zmm2
	vpmadd52luq	%zmm16, %zmm24, %zmm5
	vpmadd52huq	%zmm24, %zmm16, %zmm11
	vpmadd52luq	%zmm16, %zmm3, %zmm17
	vpmadd52huq	%zmm3, %zmm16, %zmm19
	vpmadd52luq	%zmm16, %zmm6, %zmm20
	vpmadd52huq	%zmm6, %zmm16, %zmm22
	vpmadd52luq	%zmm16, %zmm9, %zmm23
	vmovdqu64	128(%rdx), %zmm25
	vpmadd52huq	%zmm25, %zmm24, %zmm2
	vpmadd52luq	%zmm25, %zmm3, %zmm5
	vpmadd52huq	%zmm3, %zmm25, %zmm11
	vpmadd52luq	%zmm25, %zmm6, %zmm17
	vpmadd52huq	%zmm6, %zmm25, %zmm19
	vpmadd52luq	%zmm25, %zmm9, %zmm20
	vpmadd52huq	%zmm9, %zmm25, %zmm22
	vpmadd52luq	%zmm25, %zmm12, %zmm23
	vmovdqu64	64(%rdx), %zmm26
	vpmadd52huq	%zmm26, %zmm3, %zmm2
	vpmadd52luq	%zmm26, %zmm6, %zmm5
	vpmadd52huq	%zmm6, %zmm26, %zmm11
	vpmadd52luq	%zmm26, %zmm9, %zmm17
	vpmadd52huq	%zmm9, %zmm26, %zmm19
	vpmadd52luq	%zmm26, %zmm12, %zmm20
	vpmadd52huq	%zmm26, %zmm12, %zmm22
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm27
	vpmadd52luq	%zmm27, %zmm13, %zmm23
	vmovdqu64	0(%rdx), %zmm28
	vpmadd52huq	%zmm28, %zmm6, %zmm2
	vpmadd52luq	%zmm28, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm28, %zmm11
	vpmadd52luq	%zmm28, %zmm12, %zmm17
	vpmadd52huq	%zmm28, %zmm12, %zmm19
	vpmadd52luq	%zmm27, %zmm10, %zmm20
	vpmadd52huq	%zmm10, %zmm27, %zmm22
	vmovdqu64	-64(%rdx), %zmm29
	vpmadd52huq	%zmm29, %zmm9, %zmm2
	vpmadd52luq	%zmm29, %zmm12, %zmm5
	vpmadd52huq	%zmm29, %zmm12, %zmm11
	vpmadd52luq	%zmm27, %zmm7, %zmm17
	vpmadd52huq	%zmm7, %zmm27, %zmm19
	vpmadd52huq	-128(%rdx), %zmm12, %zmm2
	vpmadd52luq	%zmm27, %zmm4, %zmm5
	vpmadd52huq	%zmm4, %zmm27, %zmm11
	vpmadd52huq	%zmm27, %zmm0, %zmm2
	vpsllq	$2, %zmm22, %zmm22
	vpaddq	%zmm23, %zmm22, %zmm22
	vpsrlq	$52, %zmm10, %zmm23
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm30
	vpmadd52luq	%zmm30, %zmm23, %zmm22
	vpsllq	$2, %zmm19, %zmm19
	vpaddq	%zmm20, %zmm19, %zmm19
	vpsrlq	$52, %zmm7, %zmm20
	vpmadd52luq	%zmm20, %zmm30, %zmm19
	vpsllq	$2, %zmm11, %zmm11
	vpaddq	%zmm17, %zmm11, %zmm11
	vpsrlq	$52, %zmm4, %zmm17
	vpmadd52luq	%zmm17, %zmm30, %zmm11
	vpsllq	$2, %zmm2, %zmm2
	vpaddq	%zmm5, %zmm2, %zmm2
	vpsrlq	$52, %zmm0, %zmm5
	vpmadd52luq	%zmm5, %zmm30, %zmm2
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	-128(%rsi), %zmm17
	vmovdqu64	-128(%rdx), %zmm20
	vpmadd52luq	%zmm20, %zmm17, %zmm5
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52huq	%zmm20, %zmm17, %zmm23
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52luq	%zmm29, %zmm17, %zmm31
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52huq	%zmm29, %zmm17, %zmm30
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm28, %zmm17, %zmm12
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm28, %zmm17, %zmm9
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52luq	%zmm26, %zmm17, %zmm6
	vpxorq	%zmm3, %zmm3, %zmm3
	vpmadd52huq	%zmm26, %zmm17, %zmm3
	vmovdqu64	%zmm13, 9104(%rsp)
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52luq	%zmm25, %zmm17, %zmm13
	vpmadd52luq	%zmm20, %zmm8, %zmm31
	vpmadd52huq	%zmm20, %zmm8, %zmm30
	vpmadd52luq	%zmm29, %zmm8, %zmm12
	vpmadd52huq	%zmm29, %zmm8, %zmm9
	vpmadd52luq	%zmm28, %zmm8, %zmm6
	vpmadd52huq	%zmm28, %zmm8, %zmm3
	vpmadd52luq	%zmm26, %zmm8, %zmm13
	vpmadd52luq	%zmm20, %zmm18, %zmm12
	vpmadd52huq	%zmm20, %zmm18, %zmm9
	vpmadd52luq	%zmm29, %zmm18, %zmm6
	vpmadd52huq	%zmm29, %zmm18, %zmm3
	vpmadd52luq	%zmm28, %zmm18, %zmm13
	vpmadd52luq	%zmm20, %zmm21, %zmm6
	vpmadd52huq	%zmm20, %zmm21, %zmm3
	vpmadd52luq	%zmm29, %zmm21, %zmm13
	vpmadd52luq	%zmm20, %zmm24, %zmm13
	vpmadd52luq	%zmm27, %zmm2, %zmm13
	vpsllq	$2, %zmm2, %zmm27
	vpaddq	%zmm5, %zmm27, %zmm5
	vpsllq	$2, %zmm23, %zmm23
	vpsllq	$2, %zmm11, %zmm27
	vpaddq	%zmm23, %zmm27, %zmm23
	vpaddq	%zmm31, %zmm23, %zmm23
	vpsllq	$2, %zmm30, %zmm27
	vpsllq	$2, %zmm19, %zmm30
	vpaddq	%zmm27, %zmm30, %zmm27
	vpaddq	%zmm12, %zmm27, %zmm12
	vpsllq	$2, %zmm9, %zmm9
	vpsllq	$2, %zmm22, %zmm27
	vpaddq	%zmm9, %zmm27, %zmm9
	vpaddq	%zmm6, %zmm9, %zmm6
	vpsllq	$2, %zmm3, %zmm3
	vpsllq	$2, %zmm0, %zmm9
	vpaddq	%zmm3, %zmm9, %zmm3
	vpaddq	%zmm13, %zmm3, %zmm3
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm25, %zmm17, %zmm9
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52luq	%zmm16, %zmm17, %zmm13
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm16, %zmm17, %zmm27
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm15, %zmm17, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm15, %zmm17, %zmm31
	vmovdqu64	%zmm3, 9168(%rsp)
	vpxorq	%zmm3, %zmm3, %zmm3
	vpmadd52luq	%zmm14, %zmm17, %zmm3
	vmovdqu64	%zmm6, 9232(%rsp)
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52huq	%zmm14, %zmm17, %zmm6
	vmovdqu64	%zmm12, 9296(%rsp)
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm1, %zmm17, %zmm12
	vpmadd52luq	%zmm14, %zmm8, %zmm12
	vpmadd52huq	%zmm26, %zmm8, %zmm9
	vpmadd52luq	%zmm25, %zmm8, %zmm13
	vpmadd52huq	%zmm25, %zmm8, %zmm27
	vpmadd52luq	%zmm16, %zmm8, %zmm30
	vpmadd52huq	%zmm16, %zmm8, %zmm31
	vpmadd52luq	%zmm15, %zmm8, %zmm3
	vpmadd52huq	%zmm8, %zmm15, %zmm6
	vpmadd52luq	%zmm15, %zmm18, %zmm12
	vpmadd52huq	%zmm28, %zmm18, %zmm9
	vpmadd52luq	%zmm26, %zmm18, %zmm13
	vpmadd52huq	%zmm26, %zmm18, %zmm27
	vpmadd52luq	%zmm25, %zmm18, %zmm30
	vpmadd52huq	%zmm25, %zmm18, %zmm31
	vpmadd52luq	%zmm16, %zmm18, %zmm3
	vpmadd52huq	%zmm18, %zmm16, %zmm6
	vpmadd52luq	%zmm16, %zmm21, %zmm12
	vpmadd52huq	%zmm29, %zmm21, %zmm9
	vpmadd52luq	%zmm28, %zmm21, %zmm13
	vpmadd52huq	%zmm28, %zmm21, %zmm27
	vpmadd52luq	%zmm26, %zmm21, %zmm30
	vpmadd52huq	%zmm26, %zmm21, %zmm31
	vpmadd52luq	%zmm25, %zmm21, %zmm3
	vpmadd52huq	%zmm21, %zmm25, %zmm6
	vpmadd52luq	%zmm25, %zmm24, %zmm12
	vpmadd52huq	%zmm20, %zmm24, %zmm9
	vpmadd52luq	%zmm29, %zmm24, %zmm13
	vpmadd52huq	%zmm29, %zmm24, %zmm27
	vpmadd52luq	%zmm28, %zmm24, %zmm30
	vpmadd52huq	%zmm28, %zmm24, %zmm31
	vpmadd52luq	%zmm26, %zmm24, %zmm3
	vpmadd52huq	%zmm24, %zmm26, %zmm6
	vmovdqu64	192(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm26, %zmm12
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm8
	vpmadd52huq	%zmm8, %zmm2, %zmm9
	vpmadd52luq	%zmm20, %zmm1, %zmm13
	vpmadd52huq	%zmm20, %zmm1, %zmm27
	vpmadd52luq	%zmm29, %zmm1, %zmm30
	vpmadd52huq	%zmm29, %zmm1, %zmm31
	vpmadd52luq	%zmm28, %zmm1, %zmm3
	vpmadd52huq	%zmm1, %zmm28, %zmm6
	vmovdqu64	256(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm28, %zmm12
	vpmadd52luq	%zmm8, %zmm11, %zmm13
	vpmadd52huq	%zmm11, %zmm8, %zmm27
	vpmadd52luq	%zmm20, %zmm1, %zmm30
	vpmadd52huq	%zmm20, %zmm1, %zmm31
	vpmadd52luq	%zmm29, %zmm1, %zmm3
	vpmadd52huq	%zmm1, %zmm29, %zmm6
	vmovdqu64	320(%rsi), %zmm1
	vpmadd52luq	%zmm1, %zmm29, %zmm12
	vpmadd52luq	384(%rsi), %zmm20, %zmm12
	vpmadd52luq	%zmm0, %zmm8, %zmm12
	vpmadd52luq	%zmm8, %zmm19, %zmm30
	vpmadd52huq	%zmm19, %zmm8, %zmm31
	vpmadd52luq	%zmm20, %zmm1, %zmm3
	vpmadd52huq	%zmm20, %zmm1, %zmm6
	vpmadd52luq	%zmm8, %zmm22, %zmm3
	vpmadd52huq	%zmm8, %zmm22, %zmm6
	vpsllq	$2, %zmm9, %zmm0
	vpsllq	$2, %zmm4, %zmm1
	vpaddq	%zmm0, %zmm1, %zmm0
	vpaddq	%zmm13, %zmm0, %zmm0
	vpsrlq	$52, %zmm2, %zmm1
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm1, %zmm0
	vpsllq	$2, %zmm27, %zmm1
	vpsllq	$2, %zmm7, %zmm4
	vpaddq	%zmm1, %zmm4, %zmm1
	vpaddq	%zmm30, %zmm1, %zmm1
	vpsrlq	$52, %zmm11, %zmm4
	vpmadd52luq	%zmm4, %zmm2, %zmm1
	vpsllq	$2, %zmm31, %zmm4
	vpsllq	$2, %zmm10, %zmm7
	vpaddq	%zmm4, %zmm7, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vpsrlq	$52, %zmm19, %zmm4
	vpmadd52luq	%zmm4, %zmm2, %zmm3
	vpsllq	$2, %zmm6, %zmm4
	vpaddq	%zmm12, %zmm4, %zmm4
	vmovdqu64	9104(%rsp), %zmm6
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm6, %zmm4
	vpsrlq	$52, %zmm22, %zmm6
	vpmadd52luq	%zmm2, %zmm6, %zmm4
	vmovdqu64	%zmm5, -128(%rdi)
	vmovdqu64	%zmm23, -64(%rdi)
	vmovdqu64	9296(%rsp), %zmm2
	vmovdqu64	%zmm2, 0(%rdi)
	vmovdqu64	9232(%rsp), %zmm2
	vmovdqu64	%zmm2, 64(%rdi)
	vmovdqu64	9168(%rsp), %zmm2
	vmovdqu64	%zmm2, 128(%rdi)
	vmovdqu64	%zmm0, 192(%rdi)
	vmovdqu64	%zmm1, 256(%rdi)
	vmovdqu64	%zmm3, 320(%rdi)
	vmovdqu64	%zmm4, 384(%rdi)
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_square_lanes):
	/* r = a^2 */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	128(%rsi), %zmm1
	vpaddq	%zmm1, %zmm1, %zmm2
	vmovdqu64	384(%rsi), %zmm3
	vpmadd52huq	%zmm3, %zmm2, %zmm0
	vpxorq	%zmm4, %zmm4, %zmm4
	vmovdqu64	192(%rsi), %zmm5
	vpaddq	%zmm5, %zmm5, %zmm6
	vpmadd52luq	%zmm3, %zmm6, %zmm4
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm3, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	256(%rsi), %zmm9
	vpaddq	%zmm9, %zmm9, %zmm10
	vpmadd52luq	%zmm3, %zmm10, %zmm8
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm10, %zmm3, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vmovdqu64	320(%rsi), %zmm13
	vpaddq	%zmm13, %zmm13, %zmm14
	vpmadd52luq	%zmm3, %zmm14, %zmm12
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm14, %zmm3, %zmm15
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52luq	%zmm3, %zmm3, %zmm14
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %zmm16
	vpmadd52luq	%zmm16, %zmm15, %zmm14
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm3, %zmm3, %zmm15
	vpmadd52huq	%zmm6, %zmm13, %zmm0
	vpmadd52luq	%zmm13, %zmm10, %zmm4
	vpmadd52huq	%zmm10, %zmm13, %zmm7
	vpmadd52luq	%zmm13, %zmm13, %zmm8
	vpmadd52luq	%zmm7, %zmm16, %zmm8
	vpmadd52huq	%zmm13, %zmm13, %zmm11
	vpmadd52luq	%zmm11, %zmm16, %zmm12
	vpmadd52huq	%zmm9, %zmm9, %zmm0
	vpsllq	$2, %zmm15, %zmm7
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to8}, %zmm7, %zmm0
	vpmadd52luq	%zmm0, %zmm16, %zmm4
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	-128(%rsi), %zmm10
	vpaddq	%zmm10, %zmm10, %zmm11
	vpmadd52huq	%zmm11, %zmm3, %zmm0
	vpxorq	%zmm15, %zmm15, %zmm15
	vmovdqu64	-64(%rsi), %zmm17
	vpaddq	%zmm17, %zmm17, %zmm18
	vpmadd52luq	%zmm3, %zmm18, %zmm15
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52huq	%zmm18, %zmm3, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vmovdqu64	0(%rsi), %zmm21
	vpaddq	%zmm21, %zmm21, %zmm22
	vpmadd52luq	%zmm3, %zmm22, %zmm20
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52huq	%zmm22, %zmm3, %zmm23
	vpxorq	%zmm24, %zmm24, %zmm24
	vmovdqu64	64(%rsi), %zmm25
	vpaddq	%zmm25, %zmm25, %zmm26
	vpmadd52luq	%zmm3, %zmm26, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm26, %zmm3, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm3, %zmm2, %zmm28
	vpmadd52huq	%zmm18, %zmm13, %zmm0
	vpmadd52luq	%zmm13, %zmm22, %zmm15
	vpmadd52huq	%zmm22, %zmm13, %zmm19
	vpmadd52luq	%zmm13, %zmm26, %zmm20
	vpmadd52huq	%zmm26, %zmm13, %zmm23
	vpmadd52luq	%zmm13, %zmm2, %zmm24
	vpmadd52huq	%zmm2, %zmm13, %zmm27
	vpmadd52luq	%zmm13, %zmm6, %zmm28
	vpmadd52huq	%zmm22, %zmm9, %zmm0
	vpmadd52luq	%zmm9, %zmm26, %zmm15
	vpmadd52huq	%zmm26, %zmm9, %zmm19
	vpmadd52luq	%zmm9, %zmm2, %zmm20
	vpmadd52huq	%zmm2, %zmm9, %zmm23
	vpmadd52luq	%zmm9, %zmm6, %zmm24
	vpmadd52huq	%zmm6, %zmm9, %zmm27
	vpmadd52luq	%zmm9, %zmm9, %zmm28
	vpmadd52huq	%zmm26, %zmm5, %zmm0
	vpmadd52luq	%zmm5, %zmm2, %zmm15
	vpmadd52huq	%zmm2, %zmm5, %zmm19
	vpmadd52luq	%zmm5, %zmm5, %zmm20
	vpmadd52huq	%zmm5, %zmm5, %zmm23
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm14, %zmm24
	vpmadd52huq	%zmm14, %zmm2, %zmm27
	vpmadd52luq	%zmm7, %zmm2, %zmm28
	vpmadd52huq	%zmm1, %zmm1, %zmm0
	vpmadd52luq	%zmm2, %zmm8, %zmm15
	vpmadd52huq	%zmm8, %zmm2, %zmm19
	vpmadd52luq	%zmm2, %zmm12, %zmm20
	vpmadd52huq	%zmm12, %zmm2, %zmm23
	vpmadd52huq	%zmm2, %zmm4, %zmm0
	vpsllq	$2, %zmm27, %zmm6
	vpaddq	%zmm28, %zmm6, %zmm6
	vpsrlq	$52, %zmm14, %zmm27
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm28
	vpmadd52luq	%zmm28, %zmm27, %zmm6
	vpsllq	$2, %zmm23, %zmm23
	vpaddq	%zmm24, %zmm23, %zmm23
	vpsrlq	$52, %zmm12, %zmm24
	vpmadd52luq	%zmm24, %zmm28, %zmm23
	vpsllq	$2, %zmm19, %zmm19
	vpaddq	%zmm20, %zmm19, %zmm19
	vpsrlq	$52, %zmm8, %zmm20
	vpmadd52luq	%zmm20, %zmm28, %zmm19
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm15, %zmm0, %zmm0
	vpsrlq	$52, %zmm4, %zmm15
	vpmadd52luq	%zmm15, %zmm28, %zmm0
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52luq	%zmm10, %zmm10, %zmm15
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm10, %zmm10, %zmm20
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52luq	%zmm17, %zmm11, %zmm10
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52huq	%zmm17, %zmm11, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52luq	%zmm21, %zmm11, %zmm27
	vpxorq	%zmm29, %zmm29, %zmm29
	vpmadd52huq	%zmm21, %zmm11, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm25, %zmm11, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm25, %zmm11, %zmm31
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm1, %zmm11, %zmm28
	vpmadd52luq	%zmm17, %zmm17, %zmm27
	vpmadd52huq	%zmm17, %zmm17, %zmm29
	vpmadd52luq	%zmm21, %zmm18, %zmm30
	vpmadd52huq	%zmm21, %zmm18, %zmm31
	vpmadd52luq	%zmm25, %zmm18, %zmm28
	vpmadd52luq	%zmm21, %zmm21, %zmm28
	vpmadd52luq	%zmm2, %zmm0, %zmm28
	vpsllq	$2, %zmm0, %zmm17
	vpaddq	%zmm15, %zmm17, %zmm15
	vpsllq	$2, %zmm19, %zmm17
	vpaddq	%zmm10, %zmm17, %zmm10
	vpmadd52luq	%zmm20, %zmm16, %zmm10
	vpsllq	$2, %zmm23, %zmm17
	vpaddq	%zmm27, %zmm17, %zmm17
	vpmadd52luq	%zmm24, %zmm16, %zmm17
	vpsllq	$2, %zmm6, %zmm20
	vpaddq	%zmm30, %zmm20, %zmm20
	vpmadd52luq	%zmm29, %zmm16, %zmm20
	vpsllq	$2, %zmm31, %zmm24
	vpsllq	$2, %zmm4, %zmm27
	vpaddq	%zmm24, %zmm27, %zmm24
	vpaddq	%zmm28, %zmm24, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm1, %zmm11, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm5, %zmm11, %zmm28
	vpxorq	%zmm29, %zmm29, %zmm29
	vpmadd52huq	%zmm5, %zmm11, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm9, %zmm11, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm9, %zmm11, %zmm31
	vpxorq	%zmm16, %zmm16, %zmm16
	vpmadd52luq	%zmm13, %zmm11, %zmm16
	vmovdqu64	%zmm24, 9104(%rsp)
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52huq	%zmm13, %zmm11, %zmm24
	vmovdqu64	%zmm20, 9168(%rsp)
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52luq	%zmm3, %zmm11, %zmm20
	vpmadd52luq	%zmm13, %zmm18, %zmm20
	vpmadd52huq	%zmm25, %zmm18, %zmm27
	vpmadd52huq	%zmm21, %zmm21, %zmm27
	vpmadd52luq	%zmm1, %zmm18, %zmm28
	vpmadd52huq	%zmm1, %zmm18, %zmm29
	vpmadd52luq	%zmm5, %zmm18, %zmm30
	vpmadd52huq	%zmm5, %zmm18, %zmm31
	vpmadd52luq	%zmm9, %zmm18, %zmm16
	vpmadd52huq	%zmm18, %zmm9, %zmm24
	vpmadd52luq	%zmm9, %zmm22, %zmm20
	vpmadd52luq	%zmm25, %zmm22, %zmm28
	vpmadd52huq	%zmm25, %zmm22, %zmm29
	vpmadd52luq	%zmm1, %zmm22, %zmm30
	vpmadd52huq	%zmm1, %zmm22, %zmm31
	vpmadd52luq	%zmm5, %zmm22, %zmm16
	vpmadd52huq	%zmm22, %zmm5, %zmm24
	vpmadd52luq	%zmm5, %zmm26, %zmm20
	vpmadd52huq	%zmm0, %zmm2, %zmm27
	vpmadd52luq	%zmm2, %zmm19, %zmm28
	vpmadd52huq	%zmm19, %zmm2, %zmm29
	vpmadd52luq	%zmm25, %zmm25, %zmm30
	vpmadd52huq	%zmm25, %zmm25, %zmm31
	vpmadd52luq	%zmm1, %zmm26, %zmm16
	vpmadd52huq	%zmm26, %zmm1, %zmm24
	vpmadd52luq	%zmm1, %zmm1, %zmm20
	vpmadd52luq	%zmm4, %zmm2, %zmm20
	vpmadd52luq	%zmm2, %zmm23, %zmm30
	vpmadd52huq	%zmm23, %zmm2, %zmm31
	vpmadd52luq	%zmm2, %zmm6, %zmm16
	vpmadd52huq	%zmm2, %zmm6, %zmm24
	vpsllq	$2, %zmm27, %zmm1
	vpsllq	$2, %zmm8, %zmm2
	vpaddq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm28, %zmm1, %zmm1
	vpsrlq	$52, %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm0, %zmm1
	vpsllq	$2, %zmm29, %zmm0
	vpsllq	$2, %zmm12, %zmm3
	vpaddq	%zmm0, %zmm3, %zmm0
	vpaddq	%zmm30, %zmm0, %zmm0
	vpsrlq	$52, %zmm19, %zmm3
	vpmadd52luq	%zmm3, %zmm2, %zmm0
	vpsllq	$2, %zmm31, %zmm3
	vpsllq	$2, %zmm14, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vpaddq	%zmm16, %zmm3, %zmm3
	vpsrlq	$52, %zmm23, %zmm4
	vpmadd52luq	%zmm4, %zmm2, %zmm3
	vpsllq	$2, %zmm24, %zmm4
	vpaddq	%zmm20, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm7, %zmm4
	vpsrlq	$52, %zmm6, %zmm5
	vpmadd52luq	%zmm2, %zmm5, %zmm4
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm10, %zmm5
	vpsrlq	$50, %zmm15, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpandq	%zmm17, %zmm2, %zmm6
	vpsrlq	$50, %zmm10, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vmovdqu64	9168(%rsp), %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm17, %zmm9
	vpaddq	%zmm9, %zmm8, %zmm8
	vmovdqu64	9104(%rsp), %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vpandq	%zmm1, %zmm2, %zmm10
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm10, %zmm9
	vpandq	%zmm0, %zmm2, %zmm10
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm10, %zmm1
	vpandq	%zmm2, %zmm3, %zmm10
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm10, %zmm0
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm4, %zmm10
	vpsrlq	$50, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm10, %zmm3
	vpsrlq	$48, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm4, %zmm7
	vpandq	%zmm2, %zmm15, %zmm2
	vpaddq	%zmm4, %zmm2, %zmm2
	vmovdqu64	%zmm2, -128(%rdi)
	vmovdqu64	%zmm5, -64(%rdi)
	vmovdqu64	%zmm6, 0(%rdi)
	vmovdqu64	%zmm8, 64(%rdi)
	vmovdqu64	%zmm7, 128(%rdi)
	vmovdqu64	%zmm9, 192(%rdi)
	vmovdqu64	%zmm1, 256(%rdi)
	vmovdqu64	%zmm0, 320(%rdi)
	vmovdqu64	%zmm3, 384(%rdi)
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_square_to_columns):
	/* r = a^2 */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	128(%rsi), %zmm1
	vpaddq	%zmm1, %zmm1, %zmm2
	vmovdqu64	384(%rsi), %zmm3
	vpmadd52huq	%zmm3, %zmm2, %zmm0
	vpxorq	%zmm4, %zmm4, %zmm4
	vmovdqu64	192(%rsi), %zmm5
	vpaddq	%zmm5, %zmm5, %zmm6
	vpmadd52luq	%zmm3, %zmm6, %zmm4
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm3, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	256(%rsi), %zmm9
	vpaddq	%zmm9, %zmm9, %zmm10
	vpmadd52luq	%zmm3, %zmm10, %zmm8
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm10, %zmm3, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vmovdqu64	320(%rsi), %zmm13
	vpaddq	%zmm13, %zmm13, %zmm14
	vpmadd52luq	%zmm3, %zmm14, %zmm12
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm14, %zmm3, %zmm15
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52luq	%zmm3, %zmm3, %zmm14
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %zmm16
	vpmadd52luq	%zmm16, %zmm15, %zmm14
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm3, %zmm3, %zmm15
	vpmadd52huq	%zmm6, %zmm13, %zmm0
	vpmadd52luq	%zmm13, %zmm10, %zmm4
	vpmadd52huq	%zmm10, %zmm13, %zmm7
	vpmadd52luq	%zmm13, %zmm13, %zmm8
	vpmadd52luq	%zmm7, %zmm16, %zmm8
	vpmadd52huq	%zmm13, %zmm13, %zmm11
	vpmadd52luq	%zmm11, %zmm16, %zmm12
	vpmadd52huq	%zmm9, %zmm9, %zmm0
	vpsllq	$2, %zmm15, %zmm7
	vpmadd52huq	LS_LOCAL(p448_ifma_constant8)(%rip){1to8}, %zmm7, %zmm0
	vpmadd52luq	%zmm0, %zmm16, %zmm4
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	-128(%rsi), %zmm10
	vpaddq	%zmm10, %zmm10, %zmm11
	vpmadd52huq	%zmm11, %zmm3, %zmm0
	vpxorq	%zmm15, %zmm15, %zmm15
	vmovdqu64	-64(%rsi), %zmm17
	vpaddq	%zmm17, %zmm17, %zmm18
	vpmadd52luq	%zmm3, %zmm18, %zmm15
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52huq	%zmm18, %zmm3, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vmovdqu64	0(%rsi), %zmm21
	vpaddq	%zmm21, %zmm21, %zmm22
	vpmadd52luq	%zmm3, %zmm22, %zmm20
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52huq	%zmm22, %zmm3, %zmm23
	vpxorq	%zmm24, %zmm24, %zmm24
	vmovdqu64	64(%rsi), %zmm25
	vpaddq	%zmm25, %zmm25, %zmm26
	vpmadd52luq	%zmm3, %zmm26, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm26, %zmm3, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm3, %zmm2, %zmm28
	vpmadd52huq	%zmm18, %zmm13, %zmm0
	vpmadd52luq	%zmm13, %zmm22, %zmm15
	vpmadd52huq	%zmm22, %zmm13, %zmm19
	vpmadd52luq	%zmm13, %zmm26, %zmm20
	vpmadd52huq	%zmm26, %zmm13, %zmm23
	vpmadd52luq	%zmm13, %zmm2, %zmm24
	vpmadd52huq	%zmm2, %zmm13, %zmm27
	vpmadd52luq	%zmm13, %zmm6, %zmm28
	vpmadd52huq	%zmm22, %zmm9, %zmm0
	vpmadd52luq	%zmm9, %zmm26, %zmm15
	vpmadd52huq	%zmm26, %zmm9, %zmm19
	vpmadd52luq	%zmm9, %zmm2, %zmm20
	vpmadd52huq	%zmm2, %zmm9, %zmm23
	vpmadd52luq	%zmm9, %zmm6, %zmm24
	vpmadd52huq	%zmm6, %zmm9, %zmm27
	vpmadd52luq	%zmm9, %zmm9, %zmm28
	vpmadd52huq	%zmm26, %zmm5, %zmm0
	vpmadd52luq	%zmm5, %zmm2, %zmm15
	vpmadd52huq	%zmm2, %zmm5, %zmm19
	vpmadd52luq	%zmm5, %zmm5, %zmm20
	vpmadd52huq	%zmm5, %zmm5, %zmm23
	vpbroadcastq	LS_LOCAL(p448_ifma_constant8)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm14, %zmm24
	vpmadd52huq	%zmm14, %zmm2, %zmm27
	vpmadd52luq	%zmm7, %zmm2, %zmm28
	vpmadd52huq	%zmm1, %zmm1, %zmm0
	vpmadd52luq	%zmm2, %zmm8, %zmm15
	vpmadd52huq	%zmm8, %zmm2, %zmm19
	vpmadd52luq	%zmm2, %zmm12, %zmm20
	vpmadd52huq	%zmm12, %zmm2, %zmm23
	vpmadd52huq	%zmm2, %zmm4, %zmm0
	vpsllq	$2, %zmm27, %zmm6
	vpaddq	%zmm28, %zmm6, %zmm6
	vpsrlq	$52, %zmm14, %zmm27
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm28
	vpmadd52luq	%zmm28, %zmm27, %zmm6
	vpsllq	$2, %zmm23, %zmm23
	vpaddq	%zmm24, %zmm23, %zmm23
	vpsrlq	$52, %zmm12, %zmm24
	vpmadd52luq	%zmm24, %zmm28, %zmm23
	vpsllq	$2, %zmm19, %zmm19
	vpaddq	%zmm20, %zmm19, %zmm19
	vpsrlq	$52, %zmm8, %zmm20
	vpmadd52luq	%zmm20, %zmm28, %zmm19
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm15, %zmm0, %zmm0
	vpsrlq	$52, %zmm4, %zmm15
	vpmadd52luq	%zmm15, %zmm28, %zmm0
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52luq	%zmm10, %zmm10, %zmm15
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm10, %zmm10, %zmm20
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52luq	%zmm17, %zmm11, %zmm10
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52huq	%zmm17, %zmm11, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52luq	%zmm21, %zmm11, %zmm27
	vpxorq	%zmm29, %zmm29, %zmm29
	vpmadd52huq	%zmm21, %zmm11, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm25, %zmm11, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm25, %zmm11, %zmm31
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm1, %zmm11, %zmm28
	vpmadd52luq	%zmm17, %zmm17, %zmm27
	vpmadd52huq	%zmm17, %zmm17, %zmm29
	vpmadd52luq	%zmm21, %zmm18, %zmm30
	vpmadd52huq	%zmm21, %zmm18, %zmm31
	vpmadd52luq	%zmm25, %zmm18, %zmm28
	vpmadd52luq	%zmm21, %zmm21, %zmm28
	vpmadd52luq	%zmm2, %zmm0, %zmm28
	vpsllq	$2, %zmm0, %zmm17
	vpaddq	%zmm15, %zmm17, %zmm15
	vpsllq	$2, %zmm19, %zmm17
	vpaddq	%zmm10, %zmm17, %zmm10
	vpmadd52luq	%zmm20, %zmm16, %zmm10
	vpsllq	$2, %zmm23, %zmm17
	vpaddq	%zmm27, %zmm17, %zmm17
	vpmadd52luq	%zmm24, %zmm16, %zmm17
	vpsllq	$2, %zmm6, %zmm20
	vpaddq	%zmm30, %zmm20, %zmm20
	vpmadd52luq	%zmm29, %zmm16, %zmm20
	vpsllq	$2, %zmm31, %zmm24
	vpsllq	$2, %zmm4, %zmm27
	vpaddq	%zmm24, %zmm27, %zmm24
	vpaddq	%zmm28, %zmm24, %zmm24
	vpxorq	%zmm27, %zmm27, %zmm27
	vpmadd52huq	%zmm1, %zmm11, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpmadd52luq	%zmm5, %zmm11, %zmm28
	vpxorq	%zmm29, %zmm29, %zmm29
	vpmadd52huq	%zmm5, %zmm11, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpmadd52luq	%zmm9, %zmm11, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	vpmadd52huq	%zmm9, %zmm11, %zmm31
	vpxorq	%zmm16, %zmm16, %zmm16
	vpmadd52luq	%zmm13, %zmm11, %zmm16
	vmovdqu64	%zmm24, 9104(%rsp)
	vpxorq	%zmm24, %zmm24, %zmm24
	vpmadd52huq	%zmm13, %zmm11, %zmm24
	vmovdqu64	%zmm20, 9168(%rsp)
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52luq	%zmm3, %zmm11, %zmm20
	vpmadd52luq	%zmm13, %zmm18, %zmm20
	vpmadd52huq	%zmm25, %zmm18, %zmm27
	vpmadd52huq	%zmm21, %zmm21, %zmm27
	vpmadd52luq	%zmm1, %zmm18, %zmm28
	vpmadd52huq	%zmm1, %zmm18, %zmm29
	vpmadd52luq	%zmm5, %zmm18, %zmm30
	vpmadd52huq	%zmm5, %zmm18, %zmm31
	vpmadd52luq	%zmm9, %zmm18, %zmm16
	vpmadd52huq	%zmm18, %zmm9, %zmm24
	vpmadd52luq	%zmm9, %zmm22, %zmm20
	vpmadd52luq	%zmm25, %zmm22, %zmm28
	vpmadd52huq	%zmm25, %zmm22, %zmm29
	vpmadd52luq	%zmm1, %zmm22, %zmm30
	vpmadd52huq	%zmm1, %zmm22, %zmm31
	vpmadd52luq	%zmm5, %zmm22, %zmm16
	vpmadd52huq	%zmm22, %zmm5, %zmm24
	vpmadd52luq	%zmm5, %zmm26, %zmm20
	vpmadd52huq	%zmm0, %zmm2, %zmm27
	vpmadd52luq	%zmm2, %zmm19, %zmm28
	vpmadd52huq	%zmm19, %zmm2, %zmm29
	vpmadd52luq	%zmm25, %zmm25, %zmm30
	vpmadd52huq	%zmm25, %zmm25, %zmm31
	vpmadd52luq	%zmm1, %zmm26, %zmm16
	vpmadd52huq	%zmm26, %zmm1, %zmm24
	vpmadd52luq	%zmm1, %zmm1, %zmm20
	vpmadd52luq	%zmm4, %zmm2, %zmm20
	vpmadd52luq	%zmm2, %zmm23, %zmm30
	vpmadd52huq	%zmm23, %zmm2, %zmm31
	vpmadd52luq	%zmm2, %zmm6, %zmm16
	vpmadd52huq	%zmm2, %zmm6, %zmm24
	vpsllq	$2, %zmm27, %zmm1
	vpsllq	$2, %zmm8, %zmm2
	vpaddq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm28, %zmm1, %zmm1
	vpsrlq	$52, %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p448_ifma_constant9)(%rip), %zmm2
	vpmadd52luq	%zmm2, %zmm0, %zmm1
	vpsllq	$2, %zmm29, %zmm0
	vpsllq	$2, %zmm12, %zmm3
	vpaddq	%zmm0, %zmm3, %zmm0
	vpaddq	%zmm30, %zmm0, %zmm0
	vpsrlq	$52, %zmm19, %zmm3
	vpmadd52luq	%zmm3, %zmm2, %zmm0
	vpsllq	$2, %zmm31, %zmm3
	vpsllq	$2, %zmm14, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vpaddq	%zmm16, %zmm3, %zmm3
	vpsrlq	$52, %zmm23, %zmm4
	vpmadd52luq	%zmm4, %zmm2, %zmm3
	vpsllq	$2, %zmm24, %zmm4
	vpaddq	%zmm20, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p448_ifma_constant7)(%rip){1to8}, %zmm7, %zmm4
	vpsrlq	$52, %zmm6, %zmm5
	vpmadd52luq	%zmm2, %zmm5, %zmm4
	vmovdqu64	%zmm15, -128(%rdi)
	vmovdqu64	%zmm10, -64(%rdi)
	vmovdqu64	%zmm17, 0(%rdi)
	vmovdqu64	9168(%rsp), %zmm2
	vmovdqu64	%zmm2, 64(%rdi)
	vmovdqu64	9104(%rsp), %zmm2
	vmovdqu64	%zmm2, 128(%rdi)
	vmovdqu64	%zmm1, 192(%rdi)
	vmovdqu64	%zmm0, 256(%rdi)
	vmovdqu64	%zmm3, 320(%rdi)
	vmovdqu64	%zmm4, 384(%rdi)
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_selecting_round):
LS_LOCAL(p448_ifma_scalarmult_x8_step2):
	/* a = X2 + Z2 */
	vmovdqu64	1736(%rsp), %zmm0
	vpaddq	2312(%rsp), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	1672(%rsp), %zmm4
	vpaddq	2248(%rsp), %zmm4, %zmm5
	vpsrlq	$50, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	1800(%rsp), %zmm6
	vpaddq	2376(%rsp), %zmm6, %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	1864(%rsp), %zmm8
	vpaddq	2440(%rsp), %zmm8, %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	1928(%rsp), %zmm10
	vpaddq	2504(%rsp), %zmm10, %zmm11
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vmovdqu64	1992(%rsp), %zmm12
	vpaddq	2568(%rsp), %zmm12, %zmm13
	vpandq	%zmm13, %zmm2, %zmm14
	vpsrlq	$50, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm14, %zmm11
	vmovdqu64	2056(%rsp), %zmm14
	vpaddq	2632(%rsp), %zmm14, %zmm15
	vpandq	%zmm15, %zmm2, %zmm16
	vpsrlq	$50, %zmm13, %zmm13
	vpaddq	%zmm13, %zmm16, %zmm13
	vmovdqu64	2120(%rsp), %zmm16
	vpaddq	2696(%rsp), %zmm16, %zmm17
	vpandq	%zmm2, %zmm17, %zmm18
	vpsrlq	$50, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm18, %zmm15
	vmovdqu64	2184(%rsp), %zmm18
	vpaddq	2760(%rsp), %zmm18, %zmm19
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm19, %zmm20
	vpsrlq	$50, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm20, %zmm17
	vpsrlq	$48, %zmm19, %zmm19
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm19, %zmm9
	/* b = X2 - Z2 */
	vpaddq	LS_LOCAL(p448_ifma_constant113)(%rip){1to8}, %zmm0, %zmm0
	vpsubq	2312(%rsp), %zmm0, %zmm0
	vpandq	%zmm0, %zmm2, %zmm20
	vpaddq	LS_LOCAL(p448_ifma_constant114)(%rip){1to8}, %zmm4, %zmm4
	vpsubq	2248(%rsp), %zmm4, %zmm4
	vpsrlq	$50, %zmm4, %zmm21
	vpaddq	%zmm21, %zmm20, %zmm20
	vpaddq	LS_LOCAL(p448_ifma_constant115)(%rip){1to8}, %zmm6, %zmm6
	vpsubq	2376(%rsp), %zmm6, %zmm6
	vpandq	%zmm6, %zmm2, %zmm21
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm21, %zmm0
	vpaddq	LS_LOCAL(p448_ifma_constant116)(%rip){1to8}, %zmm8, %zmm8
	vpsubq	2440(%rsp), %zmm8, %zmm8
	vpandq	%zmm8, %zmm2, %zmm21
	vpsrlq	$50, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm21, %zmm6
	vpaddq	LS_LOCAL(p448_ifma_constant117)(%rip){1to8}, %zmm10, %zmm10
	vpsubq	2504(%rsp), %zmm10, %zmm10
	vpandq	%zmm10, %zmm2, %zmm21
	vpsrlq	$50, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm21, %zmm8
	vpaddq	LS_LOCAL(p448_ifma_constant118)(%rip){1to8}, %zmm12, %zmm12
	vpsubq	2568(%rsp), %zmm12, %zmm12
	vpandq	%zmm12, %zmm2, %zmm21
	vpsrlq	$50, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm21, %zmm10
	vpaddq	LS_LOCAL(p448_ifma_constant119)(%rip){1to8}, %zmm14, %zmm14
	vpsubq	2632(%rsp), %zmm14, %zmm14
	vpandq	%zmm14, %zmm2, %zmm21
	vpsrlq	$50, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm21, %zmm12
	vpaddq	LS_LOCAL(p448_ifma_constant120)(%rip){1to8}, %zmm16, %zmm16
	vpsubq	2696(%rsp), %zmm16, %zmm16
	vpandq	%zmm2, %zmm16, %zmm21
	vpsrlq	$50, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm21, %zmm14
	vpaddq	LS_LOCAL(p448_ifma_constant121)(%rip){1to8}, %zmm18, %zmm18
	vpsubq	2760(%rsp), %zmm18, %zmm18
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm18, %zmm21
	vpsrlq	$50, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm21, %zmm16
	vpsrlq	$48, %zmm18, %zmm18
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm18, %zmm8
	/* c = X3 + Z3 */
	vmovdqu64	1160(%rsp), %zmm21
	vpaddq	2888(%rsp), %zmm21, %zmm22
	vpandq	%zmm22, %zmm2, %zmm23
	vmovdqu64	1096(%rsp), %zmm24
	vpaddq	2824(%rsp), %zmm24, %zmm25
	vpsrlq	$50, %zmm25, %zmm26
	vpaddq	%zmm26, %zmm23, %zmm23
	vmovdqu64	1224(%rsp), %zmm26
	vpaddq	2952(%rsp), %zmm26, %zmm27
	vpandq	%zmm27, %zmm2, %zmm28
	vpsrlq	$50, %zmm22, %zmm22
	vpaddq	%zmm22, %zmm28, %zmm22
	vmovdqu64	1288(%rsp), %zmm28
	vpaddq	3016(%rsp), %zmm28, %zmm29
	vpandq	%zmm29, %zmm2, %zmm30
	vpsrlq	$50, %zmm27, %zmm27
	vpaddq	%zmm27, %zmm30, %zmm27
	vmovdqu64	1352(%rsp), %zmm30
	vpaddq	3080(%rsp), %zmm30, %zmm31
	vmovdqu64	%zmm16, 9096(%rsp)
	vpandq	%zmm31, %zmm2, %zmm16
	vpsrlq	$50, %zmm29, %zmm29
	vpaddq	%zmm29, %zmm16, %zmm16
	vmovdqu64	1416(%rsp), %zmm29
	vmovdqu64	%zmm17, 9160(%rsp)
	vpaddq	3144(%rsp), %zmm29, %zmm17
	vmovdqu64	%zmm14, 9224(%rsp)
	vpandq	%zmm17, %zmm2, %zmm14
	vpsrlq	$50, %zmm31, %zmm31
	vpaddq	%zmm31, %zmm14, %zmm14
	vmovdqu64	1480(%rsp), %zmm31
	vmovdqu64	%zmm15, 9288(%rsp)
	vpaddq	3208(%rsp), %zmm31, %zmm15
	vmovdqu64	%zmm12, 9352(%rsp)
	vpandq	%zmm15, %zmm2, %zmm12
	vpsrlq	$50, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm12, %zmm12
	vmovdqu64	1544(%rsp), %zmm17
	vmovdqu64	%zmm12, 9416(%rsp)
	vpaddq	3272(%rsp), %zmm17, %zmm12
	vmovdqu64	%zmm13, 9480(%rsp)
	vpandq	%zmm2, %zmm12, %zmm13
	vpsrlq	$50, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm13, %zmm13
	vmovdqu64	1608(%rsp), %zmm15
	vmovdqu64	%zmm13, 9544(%rsp)
	vpaddq	3336(%rsp), %zmm15, %zmm13
	vmovdqu64	%zmm14, 9608(%rsp)
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm13, %zmm14
	vpsrlq	$50, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm14, %zmm12
	vpsrlq	$48, %zmm13, %zmm13
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm13, %zmm16
	/* d = X3 - Z3 */
	vpaddq	LS_LOCAL(p448_ifma_constant113)(%rip){1to8}, %zmm21, %zmm14
	vpsubq	2888(%rsp), %zmm14, %zmm14
	vpandq	%zmm14, %zmm2, %zmm21
	vpaddq	LS_LOCAL(p448_ifma_constant114)(%rip){1to8}, %zmm24, %zmm24
	vpsubq	2824(%rsp), %zmm24, %zmm24
	vmovdqu64	%zmm12, 9672(%rsp)
	vpsrlq	$50, %zmm24, %zmm12
	vpaddq	%zmm12, %zmm21, %zmm12
	vpaddq	LS_LOCAL(p448_ifma_constant115)(%rip){1to8}, %zmm26, %zmm21
	vpsubq	2952(%rsp), %zmm21, %zmm21
	vpandq	%zmm21, %zmm2, %zmm26
	vpsrlq	$50, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm26, %zmm14
	vpaddq	LS_LOCAL(p448_ifma_constant116)(%rip){1to8}, %zmm28, %zmm26
	vpsubq	3016(%rsp), %zmm26, %zmm26
	vpandq	%zmm26, %zmm2, %zmm28
	vpsrlq	$50, %zmm21, %zmm21
	vpaddq	%zmm21, %zmm28, %zmm21
	vpaddq	LS_LOCAL(p448_ifma_constant117)(%rip){1to8}, %zmm30, %zmm28
	vpsubq	3080(%rsp), %zmm28, %zmm28
	vpandq	%zmm28, %zmm2, %zmm30
	vpsrlq	$50, %zmm26, %zmm26
	vpaddq	%zmm26, %zmm30, %zmm26
	vpaddq	LS_LOCAL(p448_ifma_constant118)(%rip){1to8}, %zmm29, %zmm29
	vpsubq	3144(%rsp), %zmm29, %zmm29
	vpandq	%zmm29, %zmm2, %zmm30
	vpsrlq	$50, %zmm28, %zmm28
	vpaddq	%zmm28, %zmm30, %zmm28
	vpaddq	LS_LOCAL(p448_ifma_constant119)(%rip){1to8}, %zmm31, %zmm30
	vpsubq	3208(%rsp), %zmm30, %zmm30
	vpandq	%zmm30, %zmm2, %zmm31
	vpsrlq	$50, %zmm29, %zmm29
	vpaddq	%zmm29, %zmm31, %zmm29
	vpaddq	LS_LOCAL(p448_ifma_constant120)(%rip){1to8}, %zmm17, %zmm17
	vpsubq	3272(%rsp), %zmm17, %zmm17
	vpandq	%zmm2, %zmm17, %zmm31
	vpsrlq	$50, %zmm30, %zmm30
	vpaddq	%zmm30, %zmm31, %zmm30
	vpaddq	LS_LOCAL(p448_ifma_constant121)(%rip){1to8}, %zmm15, %zmm15
	vpsubq	3336(%rsp), %zmm15, %zmm15
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm15, %zmm31
	vpsrlq	$50, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm31, %zmm17
	vpsrlq	$48, %zmm15, %zmm15
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm15, %zmm26
	/* a = X2 + Z2 */
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm19, %zmm5, %zmm5
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 3592(%rsp)
	/* b = X2 - Z2 */
	vpandq	%zmm4, %zmm2, %zmm4
	vpaddq	%zmm18, %zmm4, %zmm4
	/* t14 = d if swap else b */
	vmovdqu64	%zmm4, 4168(%rsp)
	/* c = X3 + Z3 */
	vpandq	%zmm25, %zmm2, %zmm18
	vpaddq	%zmm13, %zmm18, %zmm13
	/* t14 = d if swap else b */
	vmovdqu64	%zmm13, 4744(%rsp)
	/* d = X3 - Z3 */
	vpandq	%zmm2, %zmm24, %zmm2
	vpaddq	%zmm15, %zmm2, %zmm2
	/* t14 = d if swap else b */
	vmovdqu64	%zmm2, 5320(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm5, %zmm13, %zmm13
	vpbroadcastq	LS_LOCAL(p448_ifma_constant40)(%rip), %zmm15
	vpsubq	3400(%rsp), %zmm15, %zmm18
	vpandq	%zmm13, %zmm18, %zmm13
	vpaddq	%zmm13, %zmm5, %zmm5
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 5896(%rsp)
	vpsubq	%zmm4, %zmm2, %zmm2
	vpsubq	3400(%rsp), %zmm15, %zmm5
	vpandq	%zmm2, %zmm5, %zmm2
	vpaddq	%zmm2, %zmm4, %zmm2
	vmovdqu64	%zmm2, 6472(%rsp)
	vmovdqu64	%zmm3, 3656(%rsp)
	vmovdqu64	%zmm20, 4232(%rsp)
	vmovdqu64	%zmm23, 4808(%rsp)
	vmovdqu64	%zmm12, 5384(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm3, %zmm23, %zmm2
	vpandq	%zmm2, %zmm18, %zmm2
	vpaddq	%zmm2, %zmm3, %zmm2
	/* t14 = d if swap else b */
	vmovdqu64	%zmm2, 5960(%rsp)
	vpsubq	%zmm20, %zmm12, %zmm2
	vpandq	%zmm2, %zmm5, %zmm2
	vpaddq	%zmm2, %zmm20, %zmm2
	vmovdqu64	%zmm2, 6536(%rsp)
	vmovdqu64	%zmm1, 3720(%rsp)
	vmovdqu64	%zmm0, 4296(%rsp)
	vmovdqu64	%zmm22, 4872(%rsp)
	vmovdqu64	%zmm14, 5448(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm1, %zmm22, %zmm2
	vpandq	%zmm2, %zmm18, %zmm2
	vpaddq	%zmm2, %zmm1, %zmm1
	/* t14 = d if swap else b */
	vmovdqu64	%zmm1, 6024(%rsp)
	vpsubq	%zmm0, %zmm14, %zmm1
	vpandq	%zmm1, %zmm5, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 6600(%rsp)
	vmovdqu64	%zmm7, 3784(%rsp)
	vmovdqu64	%zmm6, 4360(%rsp)
	vmovdqu64	%zmm27, 4936(%rsp)
	vmovdqu64	%zmm21, 5512(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm7, %zmm27, %zmm0
	vpandq	%zmm0, %zmm18, %zmm0
	vpaddq	%zmm0, %zmm7, %zmm0
	/* t14 = d if swap else b */
	vmovdqu64	%zmm0, 6088(%rsp)
	vpsubq	%zmm6, %zmm21, %zmm0
	vpandq	%zmm0, %zmm5, %zmm0
	vpaddq	%zmm0, %zmm6, %zmm0
	vmovdqu64	%zmm0, 6664(%rsp)
	vmovdqu64	%zmm9, 3848(%rsp)
	vmovdqu64	%zmm8, 4424(%rsp)
	vmovdqu64	%zmm16, 5000(%rsp)
	vmovdqu64	%zmm26, 5576(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm9, %zmm16, %zmm0
	vpandq	%zmm0, %zmm18, %zmm0
	vpaddq	%zmm0, %zmm9, %zmm0
	/* t14 = d if swap else b */
	vmovdqu64	%zmm0, 6152(%rsp)
	vpsubq	%zmm8, %zmm26, %zmm0
	vpandq	%zmm0, %zmm5, %zmm0
	vpaddq	%zmm0, %zmm8, %zmm0
	vmovdqu64	%zmm0, 6728(%rsp)
	vmovdqu64	%zmm11, 3912(%rsp)
	vmovdqu64	%zmm10, 4488(%rsp)
	vmovdqu64	9608(%rsp), %zmm0
	vmovdqu64	%zmm0, 5064(%rsp)
	vmovdqu64	%zmm28, 5640(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm11, %zmm0, %zmm0
	vpandq	%zmm0, %zmm18, %zmm0
	vpaddq	%zmm0, %zmm11, %zmm0
	/* t14 = d if swap else b */
	vmovdqu64	%zmm0, 6216(%rsp)
	vpsubq	%zmm10, %zmm28, %zmm0
	vpandq	%zmm0, %zmm5, %zmm0
	vpaddq	%zmm0, %zmm10, %zmm0
	vmovdqu64	%zmm0, 6792(%rsp)
	vmovdqu64	9480(%rsp), %zmm0
	vmovdqu64	%zmm0, 3976(%rsp)
	vmovdqu64	9352(%rsp), %zmm1
	vmovdqu64	%zmm1, 4552(%rsp)
	vmovdqu64	9416(%rsp), %zmm2
	vmovdqu64	%zmm2, 5128(%rsp)
	vmovdqu64	%zmm29, 5704(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm0, %zmm2, %zmm2
	vpandq	%zmm2, %zmm18, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	/* t14 = d if swap else b */
	vmovdqu64	%zmm0, 6280(%rsp)
	vpsubq	%zmm1, %zmm29, %zmm0
	vpandq	%zmm0, %zmm5, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6856(%rsp)
	vmovdqu64	9288(%rsp), %zmm0
	vmovdqu64	%zmm0, 4040(%rsp)
	vmovdqu64	9224(%rsp), %zmm1
	vmovdqu64	%zmm1, 4616(%rsp)
	vmovdqu64	9544(%rsp), %zmm2
	vmovdqu64	%zmm2, 5192(%rsp)
	vmovdqu64	%zmm30, 5768(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm0, %zmm2, %zmm2
	vpandq	%zmm2, %zmm18, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	/* t14 = d if swap else b */
	vmovdqu64	%zmm0, 6344(%rsp)
	vpsubq	%zmm1, %zmm30, %zmm0
	vpandq	%zmm0, %zmm5, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6920(%rsp)
	vmovdqu64	9160(%rsp), %zmm0
	vmovdqu64	%zmm0, 4104(%rsp)
	vmovdqu64	9096(%rsp), %zmm1
	vmovdqu64	%zmm1, 4680(%rsp)
	vmovdqu64	9672(%rsp), %zmm2
	vmovdqu64	%zmm2, 5256(%rsp)
	vmovdqu64	%zmm17, 5832(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm0, %zmm2, %zmm2
	vpandq	%zmm18, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	/* t14 = d if swap else b */
	vmovdqu64	%zmm0, 6408(%rsp)
	vpsubq	%zmm1, %zmm17, %zmm0
	vpandq	%zmm5, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 6984(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_1):
	/* da = a * d */
	leaq	7176(%rsp), %rdi
	leaq	3720(%rsp), %rsi
	leaq	5448(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_to_columns)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_2):
	/* cb = c * b */
	leaq	3720(%rsp), %rdi
	leaq	4872(%rsp), %rsi
	leaq	4296(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_to_columns)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_3):
	/* aa = t12 * t12 */
	leaq	4296(%rsp), %rdi
	leaq	6024(%rsp), %rsi
	call	LS_LOCAL(p448_ifma_scalarmult_x8_square_lanes)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_4):
	/* f = da + cb */
	vmovdqu64	7112(%rsp), %zmm0
	vpaddq	3656(%rsp), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	7048(%rsp), %zmm4
	vpaddq	3592(%rsp), %zmm4, %zmm5
	vpsrlq	$50, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	7176(%rsp), %zmm6
	vpaddq	3720(%rsp), %zmm6, %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$50, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	7240(%rsp), %zmm8
	vpaddq	3784(%rsp), %zmm8, %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	7304(%rsp), %zmm10
	vpaddq	3848(%rsp), %zmm10, %zmm11
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vmovdqu64	7368(%rsp), %zmm12
	vpaddq	3912(%rsp), %zmm12, %zmm13
	vpandq	%zmm13, %zmm2, %zmm14
	vpsrlq	$50, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm14, %zmm11
	vmovdqu64	7432(%rsp), %zmm14
	vpaddq	3976(%rsp), %zmm14, %zmm15
	vpandq	%zmm15, %zmm2, %zmm16
	vpsrlq	$50, %zmm13, %zmm13
	vpaddq	%zmm13, %zmm16, %zmm13
	vmovdqu64	7496(%rsp), %zmm16
	vpaddq	4040(%rsp), %zmm16, %zmm17
	vpandq	%zmm2, %zmm17, %zmm18
	vpsrlq	$50, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm18, %zmm15
	vmovdqu64	7560(%rsp), %zmm18
	vpaddq	4104(%rsp), %zmm18, %zmm19
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm19, %zmm20
	vpsrlq	$50, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm20, %zmm17
	vpsrlq	$48, %zmm19, %zmm19
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm19, %zmm9
	/* g = da - cb */
	vpaddq	LS_LOCAL(p448_ifma_constant113)(%rip){1to8}, %zmm0, %zmm0
	vpsubq	3656(%rsp), %zmm0, %zmm0
	vpandq	%zmm0, %zmm2, %zmm20
	vpaddq	LS_LOCAL(p448_ifma_constant114)(%rip){1to8}, %zmm4, %zmm4
	vpsubq	3592(%rsp), %zmm4, %zmm4
	vpsrlq	$50, %zmm4, %zmm21
	vpaddq	%zmm21, %zmm20, %zmm20
	vpaddq	LS_LOCAL(p448_ifma_constant115)(%rip){1to8}, %zmm6, %zmm6
	vpsubq	3720(%rsp), %zmm6, %zmm6
	vpandq	%zmm6, %zmm2, %zmm21
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm21, %zmm0
	vpaddq	LS_LOCAL(p448_ifma_constant116)(%rip){1to8}, %zmm8, %zmm8
	vpsubq	3784(%rsp), %zmm8, %zmm8
	vpandq	%zmm8, %zmm2, %zmm21
	vpsrlq	$50, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm21, %zmm6
	vpaddq	LS_LOCAL(p448_ifma_constant117)(%rip){1to8}, %zmm10, %zmm10
	vpsubq	3848(%rsp), %zmm10, %zmm10
	vpandq	%zmm10, %zmm2, %zmm21
	vpsrlq	$50, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm21, %zmm8
	vpaddq	LS_LOCAL(p448_ifma_constant118)(%rip){1to8}, %zmm12, %zmm12
	vpsubq	3912(%rsp), %zmm12, %zmm12
	vpandq	%zmm12, %zmm2, %zmm21
	vpsrlq	$50, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm21, %zmm10
	vpaddq	LS_LOCAL(p448_ifma_constant119)(%rip){1to8}, %zmm14, %zmm14
	vpsubq	3976(%rsp), %zmm14, %zmm14
	vpandq	%zmm14, %zmm2, %zmm21
	vpsrlq	$50, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm21, %zmm12
	vpaddq	LS_LOCAL(p448_ifma_constant120)(%rip){1to8}, %zmm16, %zmm16
	vpsubq	4040(%rsp), %zmm16, %zmm16
	vpandq	%zmm2, %zmm16, %zmm21
	vpsrlq	$50, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm21, %zmm14
	vpaddq	LS_LOCAL(p448_ifma_constant121)(%rip){1to8}, %zmm18, %zmm18
	vpsubq	4104(%rsp), %zmm18, %zmm18
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm18, %zmm21
	vpsrlq	$50, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm21, %zmm16
	vpsrlq	$48, %zmm18, %zmm18
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm18, %zmm8
	/* f = da + cb */
	vpandq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm19, %zmm5, %zmm5
	/* g = da - cb */
	vmovdqu64	%zmm5, 4744(%rsp)
	vpandq	%zmm2, %zmm4, %zmm2
	vpaddq	%zmm18, %zmm2, %zmm2
	vmovdqu64	%zmm2, 5320(%rsp)
	vmovdqu64	%zmm3, 4808(%rsp)
	vmovdqu64	%zmm20, 5384(%rsp)
	vmovdqu64	%zmm1, 4872(%rsp)
	vmovdqu64	%zmm0, 5448(%rsp)
	vmovdqu64	%zmm7, 4936(%rsp)
	vmovdqu64	%zmm6, 5512(%rsp)
	vmovdqu64	%zmm9, 5000(%rsp)
	vmovdqu64	%zmm8, 5576(%rsp)
	vmovdqu64	%zmm11, 5064(%rsp)
	vmovdqu64	%zmm10, 5640(%rsp)
	vmovdqu64	%zmm13, 5128(%rsp)
	vmovdqu64	%zmm12, 5704(%rsp)
	vmovdqu64	%zmm15, 5192(%rsp)
	vmovdqu64	%zmm14, 5768(%rsp)
	vmovdqu64	%zmm17, 5256(%rsp)
	vmovdqu64	%zmm16, 5832(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_5):
	/* bb = t14 * t14 */
	leaq	3720(%rsp), %rdi
	leaq	6600(%rsp), %rsi
	call	LS_LOCAL(p448_ifma_scalarmult_x8_square_lanes)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_6):
	/* gg = g * g */
	leaq	6024(%rsp), %rdi
	leaq	5448(%rsp), %rsi
	call	LS_LOCAL(p448_ifma_scalarmult_x8_square_lanes)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_7):
	/* h = bb + 39082 e */
	vpxorq	%zmm0, %zmm0, %zmm0
	/* e = aa - bb */
	vmovdqu64	4680(%rsp), %zmm1
	vpaddq	LS_LOCAL(p448_ifma_constant6)(%rip){1to8}, %zmm1, %zmm1
	vpsubq	4104(%rsp), %zmm1, %zmm1
	/* h = bb + 39082 e */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant131)(%rip), %zmm2
	vpmadd52huq	%zmm2, %zmm1, %zmm0
	vpsllq	$2, %zmm0, %zmm0
	vpxorq	%zmm3, %zmm3, %zmm3
	/* e = aa - bb */
	vpbroadcastq	LS_LOCAL(p448_ifma_constant4)(%rip), %zmm4
	vpaddq	4168(%rsp), %zmm4, %zmm5
	vpsubq	3592(%rsp), %zmm5, %zmm5
	/* h = bb + 39082 e */
	vpmadd52luq	%zmm2, %zmm5, %zmm3
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52huq	%zmm5, %zmm2, %zmm6
	vpxorq	%zmm7, %zmm7, %zmm7
	/* e = aa - bb */
	vpaddq	4232(%rsp), %zmm4, %zmm8
	vmovdqu64	3656(%rsp), %zmm9
	vpsubq	%zmm9, %zmm8, %zmm8
	/* h = bb + 39082 e */
	vpmadd52luq	%zmm2, %zmm8, %zmm7
	vpbroadcastq	LS_LOCAL(p448_ifma_constant7)(%rip), %zmm10
	vpmadd52luq	%zmm10, %zmm6, %zmm7
	vpaddq	%zmm7, %zmm9, %zmm6
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm8, %zmm2, %zmm7
	vpxorq	%zmm9, %zmm9, %zmm9
	/* e = aa - bb */
	vpaddq	4296(%rsp), %zmm4, %zmm11
	vmovdqu64	3720(%rsp), %zmm12
	vpsubq	%zmm12, %zmm11, %zmm11
	/* h = bb + 39082 e */
	vpmadd52luq	%zmm2, %zmm11, %zmm9
	vpmadd52luq	%zmm7, %zmm10, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm7
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm11, %zmm2, %zmm9
	vpxorq	%zmm12, %zmm12, %zmm12
	/* e = aa - bb */
	vpaddq	4360(%rsp), %zmm4, %zmm13
	vmovdqu64	3784(%rsp), %zmm14
	vpsubq	%zmm14, %zmm13, %zmm13
	/* h = bb + 39082 e */
	vpmadd52luq	%zmm2, %zmm13, %zmm12
	vpmadd52luq	%zmm9, %zmm10, %zmm12
	vpaddq	%zmm12, %zmm14, %zmm9
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52huq	%zmm13, %zmm2, %zmm12
	vpxorq	%zmm14, %zmm14, %zmm14
	/* e = aa - bb */
	vmovdqu64	4424(%rsp), %zmm15
	vpaddq	LS_LOCAL(p448_ifma_constant5)(%rip){1to8}, %zmm15, %zmm15
	vmovdqu64	3848(%rsp), %zmm16
	vpsubq	%zmm16, %zmm15, %zmm15
	/* h = bb + 39082 e */
	vpmadd52luq	%zmm2, %zmm15, %zmm14
	vpmadd52luq	%zmm10, %zmm0, %zmm3
	vpaddq	3592(%rsp), %zmm3, %zmm3
	vpmadd52luq	LS_LOCAL(p448_ifma_constant8)(%rip){1to8}, %zmm0, %zmm14
	vpmadd52luq	%zmm12, %zmm10, %zmm14
	vpaddq	%zmm14, %zmm16, %zmm0
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52huq	%zmm15, %zmm2, %zmm12
	vpxorq	%zmm14, %zmm14, %zmm14
	/* e = aa - bb */
	vpaddq	4488(%rsp), %zmm4, %zmm16
	vmovdqu64	3912(%rsp), %zmm17
	vpsubq	%zmm17, %zmm16, %zmm16
	/* h = bb + 39082 e */
	vpmadd52luq	%zmm2, %zmm16, %zmm14
	vpmadd52luq	%zmm12, %zmm10, %zmm14
	vpaddq	%zmm14, %zmm17, %zmm12
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52huq	%zmm16, %zmm2, %zmm14
	vpxorq	%zmm17, %zmm17, %zmm17
	/* e = aa - bb */
	vpaddq	4552(%rsp), %zmm4, %zmm18
	vmovdqu64	3976(%rsp), %zmm19
	vpsubq	%zmm19, %zmm18, %zmm18
	/* h = bb + 39082 e */
	vpmadd52luq	%zmm2, %zmm18, %zmm17
	vpmadd52luq	%zmm14, %zmm10, %zmm17
	vpaddq	%zmm17, %zmm19, %zmm14
	vpxorq	%zmm17, %zmm17, %zmm17
	vpmadd52huq	%zmm18, %zmm2, %zmm17
	vpxorq	%zmm19, %zmm19, %zmm19
	/* e = aa - bb */
	vpaddq	4616(%rsp), %zmm4, %zmm4
	vmovdqu64	4040(%rsp), %zmm20
	vpsubq	%zmm20, %zmm4, %zmm4
	/* h = bb + 39082 e */
	vpmadd52luq	%zmm2, %zmm4, %zmm19
	vpmadd52luq	%zmm17, %zmm10, %zmm19
	vpaddq	%zmm19, %zmm20, %zmm17
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52huq	%zmm4, %zmm2, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52luq	%zmm2, %zmm1, %zmm20
	vpmadd52luq	%zmm10, %zmm19, %zmm20
	vpaddq	4104(%rsp), %zmm20, %zmm2
	vpbroadcastq	LS_LOCAL(p448_ifma_constant0)(%rip), %zmm10
	vpandq	%zmm10, %zmm6, %zmm19
	vpsrlq	$50, %zmm3, %zmm20
	vpaddq	%zmm20, %zmm19, %zmm19
	vpandq	%zmm7, %zmm10, %zmm20
	vpsrlq	$50, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm20, %zmm6
	vpandq	%zmm9, %zmm10, %zmm20
	vpsrlq	$50, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm20, %zmm7
	vpandq	%zmm0, %zmm10, %zmm20
	vpsrlq	$50, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm20, %zmm9
	vpandq	%zmm12, %zmm10, %zmm20
	vpsrlq	$50, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm20, %zmm0
	vpandq	%zmm14, %zmm10, %zmm20
	vpsrlq	$50, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm20, %zmm12
	vpandq	%zmm10, %zmm17, %zmm20
	vpsrlq	$50, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm20, %zmm14
	vpandq	LS_LOCAL(p448_ifma_constant2)(%rip){1to8}, %zmm2, %zmm20
	vpsrlq	$50, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm20, %zmm17
	vpsrlq	$48, %zmm2, %zmm2
	vpmadd52luq	LS_LOCAL(p448_ifma_constant3)(%rip){1to8}, %zmm2, %zmm9
	vmovdqu64	%zmm5, 5320(%rsp)
	vpandq	%zmm10, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm3, %zmm2
	vmovdqu64	%zmm2, 6472(%rsp)
	vmovdqu64	%zmm8, 5384(%rsp)
	vmovdqu64	%zmm19, 6536(%rsp)
	vmovdqu64	%zmm11, 5448(%rsp)
	vmovdqu64	%zmm6, 6600(%rsp)
	vmovdqu64	%zmm13, 5512(%rsp)
	vmovdqu64	%zmm7, 6664(%rsp)
	vmovdqu64	%zmm15, 5576(%rsp)
	vmovdqu64	%zmm9, 6728(%rsp)
	vmovdqu64	%zmm16, 5640(%rsp)
	vmovdqu64	%zmm0, 6792(%rsp)
	vmovdqu64	%zmm18, 5704(%rsp)
	vmovdqu64	%zmm12, 6856(%rsp)
	vmovdqu64	%zmm4, 5768(%rsp)
	vmovdqu64	%zmm14, 6920(%rsp)
	vmovdqu64	%zmm1, 5832(%rsp)
	vmovdqu64	%zmm17, 6984(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_8):
	/* X2 = aa * bb */
	leaq	1800(%rsp), %rdi
	leaq	4296(%rsp), %rsi
	leaq	3720(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_to_columns)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_9):
	/* Z2 = h * e */
	leaq	2376(%rsp), %rdi
	leaq	6600(%rsp), %rsi
	leaq	5448(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_to_columns)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_10):
	/* X3 = f * f */
	leaq	1224(%rsp), %rdi
	leaq	4872(%rsp), %rsi
	call	LS_LOCAL(p448_ifma_scalarmult_x8_square_to_columns)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_11):
	/* Z3 = gg * X1 */
	leaq	2952(%rsp), %rdi
	leaq	6024(%rsp), %rsi
	leaq	648(%rsp), %rdx
	call	LS_LOCAL(p448_ifma_scalarmult_x8_multiply_to_columns)
LS_LOCAL(p448_ifma_scalarmult_x8_step2_12):
LS_LOCAL(p448_ifma_scalarmult_x8_step2_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_nonzero_fraction):
LS_LOCAL(p448_ifma_scalarmult_x8_step3):
	/* (X2, Z2) of lane 0, or (0, 1) if Z2 is zero */
	movq	1800(%rsp), %rax
	shlq	$36, %rax
	movq	1800(%rsp), %rcx
	shrq	$28, %rcx
	movq	1928(%rsp), %r8
	shlq	$8, %r8
	movq	1928(%rsp), %r9
	shrq	$56, %r9
	movq	2056(%rsp), %r10
	shlq	$44, %r10
	addq	%r10, %r9
	movq	2056(%rsp), %r10
	shrq	$20, %r10
	movq	2184(%rsp), %r11
	shlq	$16, %r11
	movq	2184(%rsp), %rsi
	shrq	$48, %rsi
	movq	1736(%rsp), %rdi
	shlq	$50, %rdi
	movq	1736(%rsp), %rdx
	shrq	$14, %rdx
	movq	1864(%rsp), %rbx
	shlq	$22, %rbx
	movq	1864(%rsp), %r12
	shrq	$42, %r12
	movq	1992(%rsp), %r13
	shlq	$58, %r13
	addq	%r13, %r12
	movq	1992(%rsp), %r13
	shrq	$6, %r13
	movq	2120(%rsp), %r14
	shlq	$30, %r14
	movq	2120(%rsp), %r15
	shrq	$34, %r15
	addq	1672(%rsp), %rdi
	adcq	%rdx, %rax
	adcq	%rbx, %rcx
	adcq	%r12, %r8
	adcq	%r13, %r9
	adcq	%r14, %r10
	adcq	%r15, %r11
	adcq	$0, %rsi
	movq	%rsi, %rdx
	shlq	$32, %rdx
	addq	%rsi, %rdi
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	%rdx, %r8
	adcq	$0, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rdi, %rdx
	subq	$-1, %rdx
	movq	%rax, %rbx
	sbbq	$-1, %rbx
	movq	%rcx, %r12
	sbbq	$-1, %r12
	movq	%r8, %r13
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r13
	movq	%r9, %r14
	sbbq	$-1, %r14
	movq	%r10, %r15
	sbbq	$-1, %r15
	movq	%r10, 9040(%rsp)
	movq	%r11, %r10
	sbbq	$-1, %r10
	sbbq	$0, %rsi
	cmovcq	%rdi, %rdx
	cmovcq	%rax, %rbx
	cmovcq	%rcx, %r12
	cmovcq	%r8, %r13
	cmovcq	%r9, %r14
	cmovcq	9040(%rsp), %r15
	cmovcq	%r11, %r10
	movq	2376(%rsp), %rax
	shlq	$36, %rax
	movq	2376(%rsp), %rcx
	shrq	$28, %rcx
	movq	2504(%rsp), %r8
	shlq	$8, %r8
	movq	2504(%rsp), %r9
	shrq	$56, %r9
	movq	2632(%rsp), %r11
	shlq	$44, %r11
	addq	%r11, %r9
	movq	2632(%rsp), %r11
	shrq	$20, %r11
	movq	2760(%rsp), %rsi
	shlq	$16, %rsi
	movq	2760(%rsp), %rdi
	shrq	$48, %rdi
	movq	%r10, 9040(%rsp)
	movq	2312(%rsp), %r10
	shlq	$50, %r10
	movq	%r15, 9048(%rsp)
	movq	2312(%rsp), %r15
	shrq	$14, %r15
	movq	%r14, 9056(%rsp)
	movq	2440(%rsp), %r14
	shlq	$22, %r14
	movq	%r13, 9064(%rsp)
	movq	2440(%rsp), %r13
	shrq	$42, %r13
	movq	%r12, 9072(%rsp)
	movq	2568(%rsp), %r12
	shlq	$58, %r12
	addq	%r12, %r13
	movq	2568(%rsp), %r12
	shrq	$6, %r12
	movq	%rbx, 9080(%rsp)
	movq	2696(%rsp), %rbx
	shlq	$30, %rbx
	movq	%rdx, 9088(%rsp)
	movq	2696(%rsp), %rdx
	shrq	$34, %rdx
	addq	2248(%rsp), %r10
	adcq	%r15, %rax
	adcq	%r14, %rcx
	adcq	%r13, %r8
	adcq	%r12, %r9
	adcq	%rbx, %r11
	adcq	%rdx, %rsi
	adcq	$0, %rdi
	movq	%rdi, %rdx
	shlq	$32, %rdx
	addq	%rdi, %r10
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	%rdx, %r8
	adcq	$0, %r9
	adcq	$0, %r11
	adcq	$0, %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%r10, %rdx
	subq	$-1, %rdx
	movq	%rax, %rbx
	sbbq	$-1, %rbx
	movq	%rcx, %r12
	sbbq	$-1, %r12
	movq	%r8, %r13
	sbbq	LS_LOCAL(p448_ifma_constant1)(%rip), %r13
	movq	%r9, %r14
	sbbq	$-1, %r14
	movq	%r11, %r15
	sbbq	$-1, %r15
	movq	%r11, 9096(%rsp)
	movq	%rsi, %r11
	sbbq	$-1, %r11
	sbbq	$0, %rdi
	cmovcq	%r10, %rdx
	cmovcq	%rax, %rbx
	cmovcq	%rcx, %r12
	cmovcq	%r8, %r13
	cmovcq	%r9, %r14
	cmovcq	9096(%rsp), %r15
	cmovcq	%rsi, %r11
	cmpq	$1, %rdx
	movq	%rbx, %rax
	sbbq	$0, %rax
	movq	%r12, %rax
	sbbq	$0, %rax
	movq	%r13, %rax
	sbbq	$0, %rax
	movq	%r14, %rax
	sbbq	$0, %rax
	movq	%r15, %rax
	sbbq	$0, %rax
	movq	%r11, %rax
	sbbq	$0, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	btq	$0, %rax
LS_LOCAL(p448_ifma_scalarmult_x8_step3_1):
	movq	9088(%rsp), %rcx
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %rcx
	movq	9080(%rsp), %r8
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %r8
	movq	9072(%rsp), %r9
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %r9
	movq	9064(%rsp), %r10
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	movq	9056(%rsp), %rsi
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %rsi
	movq	9048(%rsp), %rdi
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %rdi
	movq	%r11, 9048(%rsp)
	movq	9040(%rsp), %r11
	cmovcq	LS_LOCAL(p448_ifma_constant40)(%rip), %r11
	/* numerator in limbs */
	movq	%rcx, 7632(%rsp)
	movq	%r8, 7640(%rsp)
	movq	%r9, 7648(%rsp)
	movq	%r10, 7656(%rsp)
	movq	%rsi, 7664(%rsp)
	movq	%rdi, 7672(%rsp)
	movq	%r11, 7680(%rsp)
	addq	%rax, %rdx
	adcq	$0, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	adcq	$0, %r14
	adcq	$0, %r15
	movq	9048(%rsp), %rax
	adcq	$0, %rax
	/* denominator in limbs */
	movq	%rdx, 7688(%rsp)
	movq	%rbx, 7696(%rsp)
	movq	%r12, 7704(%rsp)
	movq	%r13, 7712(%rsp)
	movq	%r14, 7720(%rsp)
	movq	%r15, 7728(%rsp)
	movq	%rax, 7736(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step3_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_multiply_words):
LS_LOCAL(p448_ifma_scalarmult_x8_step4):
	/* result = x * y */
	movq	7632(%rsp), %rdx
	mulxq	7696(%rsp), %rax, %rcx
	mulxq	7688(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	7704(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	7712(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	7720(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	7728(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	7736(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	7640(%rsp), %rdx
	mulxq	7696(%rsp), %rdi, %r12
	mulxq	7688(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	7704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r8, 9040(%rsp)
	mulxq	7712(%rsp), %r12, %r8
	adcq	%r15, %r12
	movq	%rbx, 9048(%rsp)
	mulxq	7720(%rsp), %r15, %rbx
	adcq	%r8, %r15
	movq	%rsi, 9056(%rsp)
	mulxq	7728(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	movq	%r8, 9064(%rsp)
	mulxq	7736(%rsp), %rbx, %r8
	adcq	%rsi, %rbx
	adcq	$0, %r8
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	movq	9056(%rsp), %rsi
	adcq	9064(%rsp), %rsi
	adcq	9048(%rsp), %rbx
	adcq	$0, %r8
	movq	7648(%rsp), %rdx
	mulxq	7696(%rsp), %rdi, %r12
	mulxq	7688(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	7704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rax, 9048(%rsp)
	mulxq	7712(%rsp), %r12, %rax
	adcq	%r15, %r12
	movq	%r8, 9056(%rsp)
	mulxq	7720(%rsp), %r15, %r8
	adcq	%rax, %r15
	movq	%rbx, 9064(%rsp)
	mulxq	7728(%rsp), %rax, %rbx
	adcq	%r8, %rax
	movq	%rax, 9072(%rsp)
	mulxq	7736(%rsp), %r8, %rax
	adcq	%rbx, %r8
	adcq	$0, %rax
	addq	%r13, %r9
	adcq	%rdi, %rcx
	adcq	%r14, %r10
	adcq	%r12, %r11
	adcq	%r15, %rsi
	movq	9064(%rsp), %rdi
	adcq	9072(%rsp), %rdi
	adcq	9056(%rsp), %r8
	adcq	$0, %rax
	movq	7656(%rsp), %rdx
	mulxq	7696(%rsp), %rbx, %r12
	mulxq	7688(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	7704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r9, 9056(%rsp)
	mulxq	7712(%rsp), %r12, %r9
	adcq	%r15, %r12
	movq	%rax, 9064(%rsp)
	mulxq	7720(%rsp), %r15, %rax
	adcq	%r9, %r15
	movq	%r8, 9072(%rsp)
	mulxq	7728(%rsp), %r9, %r8
	adcq	%rax, %r9
	movq	%r9, 9080(%rsp)
	mulxq	7736(%rsp), %rax, %r9
	adcq	%r8, %rax
	adcq	$0, %r9
	addq	%r13, %rcx
	adcq	%rbx, %r10
	adcq	%r14, %r11
	adcq	%r12, %rsi
	adcq	%r15, %rdi
	movq	9072(%rsp), %r8
	adcq	9080(%rsp), %r8
	adcq	9064(%rsp), %rax
	adcq	$0, %r9
	movq	7664(%rsp), %rdx
	mulxq	7696(%rsp), %rbx, %r12
	mulxq	7688(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	7704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rcx, 9064(%rsp)
	mulxq	7712(%rsp), %r12, %rcx
	adcq	%r15, %r12
	movq	%r9, 9072(%rsp)
	mulxq	7720(%rsp), %r15, %r9
	adcq	%rcx, %r15
	movq	%rax, 9080(%rsp)
	mulxq	7728(%rsp), %rcx, %rax
	adcq	%r9, %rcx
	movq	%rcx, 9088(%rsp)
	mulxq	7736(%rsp), %r9, %rcx
	adcq	%rax, %r9
	adcq	$0, %rcx
	addq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rsi
	adcq	%r12, %rdi
	adcq	%r15, %r8
	movq	9080(%rsp), %rax
	adcq	9088(%rsp), %rax
	adcq	9072(%rsp), %r9
	adcq	$0, %rcx
	movq	7672(%rsp), %rdx
	mulxq	7696(%rsp), %rbx, %r12
	mulxq	7688(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	7704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r10, 9072(%rsp)
	mulxq	7712(%rsp), %r12, %r10
	adcq	%r15, %r12
	movq	%rcx, 9080(%rsp)
	mulxq	7720(%rsp), %r15, %rcx
	adcq	%r10, %r15
	movq	%r9, 9088(%rsp)
	mulxq	7728(%rsp), %r10, %r9
	adcq	%rcx, %r10
	movq	%r10, 9096(%rsp)
	mulxq	7736(%rsp), %rcx, %r10
	adcq	%r9, %rcx
	adcq	$0, %r10
	addq	%r13, %r11
	adcq	%rbx, %rsi
	adcq	%r14, %rdi
	adcq	%r12, %r8
	adcq	%r15, %rax
	movq	9088(%rsp), %r9
	adcq	9096(%rsp), %r9
	adcq	9080(%rsp), %rcx
	adcq	$0, %r10
	movq	7680(%rsp), %rdx
	mulxq	7696(%rsp), %rbx, %r12
	mulxq	7688(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	7704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r11, 9080(%rsp)
	mulxq	7712(%rsp), %r12, %r11
	adcq	%r15, %r12
	movq	%r10, 9088(%rsp)
	mulxq	7720(%rsp), %r15, %r10
	adcq	%r11, %r15
	movq	%rcx, 9096(%rsp)
	mulxq	7728(%rsp), %r11, %rcx
	adcq	%r10, %r11
	movq	%r11, 9104(%rsp)
	mulxq	7736(%rsp), %r10, %r11
	adcq	%rcx, %r10
	adcq	$0, %r11
	addq	%r13, %rsi
	adcq	%rbx, %rdi
	adcq	%r14, %r8
	adcq	%r12, %rax
	adcq	%r15, %r9
	movq	9096(%rsp), %rcx
	adcq	9104(%rsp), %rcx
	adcq	9088(%rsp), %r10
	adcq	$0, %r11
	movq	9040(%rsp), %rbx
	addq	%rdi, %rbx
	movq	9048(%rsp), %r12
	adcq	%r8, %r12
	movq	9056(%rsp), %r13
	adcq	%rax, %r13
	movq	9064(%rsp), %r14
	adcq	%r9, %r14
	movq	9072(%rsp), %r15
	adcq	%rcx, %r15
	movq	%rax, 9040(%rsp)
	movq	9080(%rsp), %rax
	adcq	%r10, %rax
	adcq	%r11, %rsi
	movq	%r8, 9048(%rsp)
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%rdi, 9056(%rsp)
	movq	%r9, %rdi
	andq	LS_LOCAL(p448_ifma_constant74)(%rip), %rdi
	addq	%rdi, %r14
	adcq	%rcx, %r15
	adcq	%r10, %rax
	adcq	%r11, %rsi
	adcq	$0, %r8
	movq	%r9, %rdi
	shrdq	$32, %rcx, %rdi
	shrdq	$32, %r10, %rcx
	shrdq	$32, %r11, %r10
	movq	%r8, 9064(%rsp)
	movq	9056(%rsp), %r8
	shrdq	$32, %r8, %r11
	movq	%rsi, 9072(%rsp)
	movq	9048(%rsp), %rsi
	shrdq	$32, %rsi, %r8
	movq	%rax, 9056(%rsp)
	movq	9040(%rsp), %rax
	shrdq	$32, %rax, %rsi
	shrdq	$32, %r9, %rax
	addq	%rdi, %rbx
	adcq	%rcx, %r12
	adcq	%r10, %r13
	adcq	%r11, %r14
	adcq	%r8, %r15
	adcq	9056(%rsp), %rsi
	adcq	9072(%rsp), %rax
	movq	9064(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	adcq	%r8, %r14
	adcq	$0, %r15
	adcq	$0, %rsi
	adcq	$0, %rax
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	adcq	%r8, %r14
	movq	%rbx, 7632(%rsp)
	movq	%r12, 7640(%rsp)
	movq	%r13, 7648(%rsp)
	movq	%r14, 7656(%rsp)
	movq	%r15, 7664(%rsp)
	movq	%rsi, 7672(%rsp)
	movq	%rax, 7680(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step4_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_divsteps):
LS_LOCAL(p448_ifma_scalarmult_x8_step6):
	/* the lowest limbs of the matrix times (f, g) */
	movq	8776(%rsp), %rax
	imulq	8712(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	8840(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8776(%rsp), %rax
	imulq	8728(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	8840(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	8784(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8848(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r11
	movq	%r11, 8776(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8784(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8848(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rsi
	movq	%rsi, 8840(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	8696(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p448_ifma_constant63)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p448_ifma_constant64)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_x8_step6_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_x8_step6_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	8792(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8856(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 8784(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_x8_step6_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	8792(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8856(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 8848(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_x8_step6_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	8800(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8864(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 8792(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_x8_step6_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	8800(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8864(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 8856(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_x8_step6_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	8808(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8872(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 8800(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_x8_step6_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	8808(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8872(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 8864(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_x8_step6_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	8816(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8880(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 8808(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_x8_step6_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	8816(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8880(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 8872(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p448_ifma_scalarmult_x8_step6_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	8824(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8888(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, 8816(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	/* their matrix */
	movq	%rbx, %rdi
	addq	$262144, %rdi
	shlq	$23, %rdi
	sarq	$42, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_20):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %r12
	addq	$524288, %r12
	shlq	$22, %r12
	sarq	$42, %r12
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, %r15
	imulq	%r11, %r15
	movq	%rdi, 9040(%rsp)
	movq	%rbx, %rdi
	imulq	%rsi, %rdi
	addq	%rdi, %r15
	imulq	%r12, %r11
	imulq	%r14, %rsi
	addq	%rsi, %r11
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r15, %rsi
	shlq	$25, %rsi
	sarq	$45, %rsi
	addq	LS_LOCAL(p448_ifma_constant63)(%rip), %rsi
	movq	%r11, %rdi
	shlq	$25, %rdi
	sarq	$44, %rdi
	addq	LS_LOCAL(p448_ifma_constant64)(%rip), %rdi
	movq	%r14, 9048(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 9056(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p448_ifma_scalarmult_x8_step6_21):
	sarq	$1, %rdi
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rbx
	cmovncq	%r13, %r14
	adcq	%rdi, %rbx
	cmpq	%r13, %r14
	cmovcq	%rdi, %rsi
	addq	$-1, %r14
	movq	%r14, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%r14, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%r14, %rdi
	adcq	%rbx, %r13
	cmpq	%r14, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	8824(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8888(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rbx
	movq	%rbx, 8880(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%rdi, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%rdi, %rbx
LS_LOCAL(p448_ifma_scalarmult_x8_step6_23):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rdi, %rbx
	adcq	%r13, %r14
	cmpq	%rdi, %rbx
	cmovcq	%r13, %rsi
	addq	$-1, %rbx
	movq	%rbx, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%rbx, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%rbx, %rdi
	adcq	%r14, %r13
	cmpq	%rbx, %rdi
	cmovcq	%r14, %rsi
	addq	$-1, %rdi
	movq	8832(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8896(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rbx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rbx
	movq	%rbx, 8824(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %rbx
	xorq	%rcx, %rbx
	xorq	%rdi, %rcx
LS_LOCAL(p448_ifma_scalarmult_x8_step6_25):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rbx
	cmovncq	%rdi, %rcx
	adcq	%r13, %rbx
	cmpq	%rdi, %rcx
	cmovcq	%r13, %rsi
	addq	$-1, %rcx
	movq	%rcx, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r13
	xorq	%rdi, %r13
	xorq	%rcx, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_26):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%rcx, %rdi
	adcq	%rbx, %r13
	cmpq	%rcx, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	8832(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8896(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 8888(%rsp)
	shrdq	$58, %r9, %r10
	movq	%r8, 8832(%rsp)
	movq	%r10, 8896(%rsp)
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r8
	xorq	%rcx, %r8
	xorq	%rdi, %rcx
LS_LOCAL(p448_ifma_scalarmult_x8_step6_27):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r8
	cmovncq	%rdi, %rcx
	adcq	%r13, %r8
	cmpq	%rdi, %rcx
	cmovcq	%r13, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rcx, %r9
LS_LOCAL(p448_ifma_scalarmult_x8_step6_28):
	sarq	$1, %r8
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rcx, %r9
	adcq	%r8, %r10
	cmpq	%rcx, %r9
	cmovcq	%r8, %rsi
	addq	$-1, %r9
	movq	8904(%rsp), %rax
	imulq	8712(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	8968(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r9, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r13
	xorq	%rbx, %r13
	xorq	%r9, %rbx
LS_LOCAL(p448_ifma_scalarmult_x8_step6_29):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r13
	cmovncq	%r9, %rbx
	adcq	%r10, %r13
	cmpq	%r9, %rbx
	cmovcq	%r10, %rsi
	addq	$-1, %rbx
	movq	%rbx, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rbx, %r9
LS_LOCAL(p448_ifma_scalarmult_x8_step6_30):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rbx, %r9
	adcq	%r13, %r10
	cmpq	%rbx, %r9
	cmovcq	%r13, %rsi
	addq	$-1, %r9
	movq	8904(%rsp), %rax
	imulq	8728(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	8968(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r14
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r14
	movq	%r14, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%r14, 9064(%rsp)
	movq	%r9, %r14
	sarq	$63, %r14
	movq	%rdi, 9072(%rsp)
	movq	%rsi, %rdi
	xorq	%r14, %rdi
	xorq	%r9, %r14
LS_LOCAL(p448_ifma_scalarmult_x8_step6_31):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %rdi
	cmovncq	%r9, %r14
	adcq	%r10, %rdi
	cmpq	%r9, %r14
	cmovcq	%r10, %rsi
	addq	$-1, %r14
	movq	%r14, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%r14, %r9
LS_LOCAL(p448_ifma_scalarmult_x8_step6_32):
	sarq	$1, %rdi
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %r9
	adcq	%rdi, %r10
	cmpq	%r14, %r9
	cmovcq	%rdi, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_33):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	8912(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8976(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8904(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_x8_step6_34):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_35):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	8912(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	8976(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8968(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_x8_step6_36):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_37):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	8920(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8984(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8912(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LS_LOCAL(p448_ifma_scalarmult_x8_step6_38):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%rdi, %r9
	adcq	%r14, %r10
	cmpq	%rdi, %r9
	cmovcq	%r14, %rsi
	addq	$-1, %r9
	movq	%r9, %rdi
	sarq	$63, %rdi
	movq	%rsi, %r14
	xorq	%rdi, %r14
	xorq	%r9, %rdi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_39):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	8920(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	8984(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8976(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	/* their matrix */
	movq	%rsi, %r9
	addq	$262144, %r9
	shlq	$23, %r9
	sarq	$42, %r9
LS_LOCAL(p448_ifma_scalarmult_x8_step6_40):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r14, %r10
	addq	$524288, %r10
	shlq	$22, %r10
	sarq	$42, %r10
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, 9080(%rsp)
	movq	%r9, %rdi
	imulq	%r15, %rdi
	movq	%rbx, 9088(%rsp)
	movq	%rsi, %rbx
	imulq	%r11, %rbx
	addq	%rbx, %rdi
	imulq	%r10, %r15
	imulq	%r14, %r11
	addq	%r11, %r15
	movq	9040(%rsp), %r11
	imulq	%r9, %r11
	movq	%rsi, %rbx
	imulq	%r12, %rbx
	addq	%rbx, %r11
	movq	9040(%rsp), %rbx
	imulq	%r10, %rbx
	imulq	%r14, %r12
	addq	%r12, %rbx
	imulq	9056(%rsp), %r9
LS_LOCAL(p448_ifma_scalarmult_x8_step6_41):
	imulq	9048(%rsp), %rsi
	addq	%rsi, %r9
	imulq	9056(%rsp), %r10
	imulq	9048(%rsp), %r14
	addq	%r14, %r10
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$6, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p448_ifma_constant68)(%rip), %rdi
	shlq	$6, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p448_ifma_constant69)(%rip), %r15
	movq	9080(%rsp), %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	9080(%rsp), %rsi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_42):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	9080(%rsp), %rsi
	adcq	%r15, %r12
	cmpq	9080(%rsp), %rsi
	cmovcq	%r15, %rdi
	addq	$-1, %rsi
	movq	%rsi, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%rsi, %r14
LS_LOCAL(p448_ifma_scalarmult_x8_step6_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	8928(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8992(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9072(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rsi
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rsi
	movq	%rsi, 8920(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%r14, %rsi
LS_LOCAL(p448_ifma_scalarmult_x8_step6_44):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %rsi
	adcq	%r15, %r12
	cmpq	%r14, %rsi
	cmovcq	%r15, %rdi
	addq	$-1, %rsi
	movq	%rsi, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%rsi, %r14
LS_LOCAL(p448_ifma_scalarmult_x8_step6_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	8928(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r13
	adcq	9088(%rsp), %rdx
	movq	%rdx, %rsi
	movq	8992(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	9064(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r12
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r12
	movq	%r12, 8984(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r12
	sarq	$63, %r12
	movq	%r10, 9040(%rsp)
	movq	%rdi, %r10
	xorq	%r12, %r10
	xorq	%r14, %r12
LS_LOCAL(p448_ifma_scalarmult_x8_step6_46):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %r12
	adcq	%r15, %r10
	cmpq	%r14, %r12
	cmovcq	%r15, %rdi
	addq	$-1, %r12
	movq	%r12, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r12, %r14
LS_LOCAL(p448_ifma_scalarmult_x8_step6_47):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r12, %r14
	adcq	%r10, %r15
	cmpq	%r12, %r14
	cmovcq	%r10, %rdi
	addq	$-1, %r14
	movq	8936(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9000(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8928(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_x8_step6_48):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_x8_step6_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	8936(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	9000(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8992(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_x8_step6_50):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_x8_step6_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	8944(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9008(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8936(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_x8_step6_52):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_x8_step6_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	8944(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	9008(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 9000(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_x8_step6_54):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_x8_step6_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	8952(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9016(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8944(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_x8_step6_56):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_x8_step6_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	8952(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	9016(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 9008(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LS_LOCAL(p448_ifma_scalarmult_x8_step6_58):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r12
	cmovncq	%r14, %r10
	adcq	%r15, %r12
	cmpq	%r14, %r10
	cmovcq	%r15, %rdi
	addq	$-1, %r10
	movq	%r10, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%r10, %r14
LS_LOCAL(p448_ifma_scalarmult_x8_step6_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	8960(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9024(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9072(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8952(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r14, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%r14, %rcx
LS_LOCAL(p448_ifma_scalarmult_x8_step6_60):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r10
	cmovncq	%r14, %rcx
	adcq	%r15, %r10
	cmpq	%r14, %rcx
	cmovcq	%r15, %rdi
	addq	$-1, %rcx
	movq	%rcx, %r12
	sarq	$63, %r12
	movq	%rdi, %r14
	xorq	%r12, %r14
	xorq	%rcx, %r12
LS_LOCAL(p448_ifma_scalarmult_x8_step6_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p448_ifma_constant40)(%rip), %r14
	cmovncq	%rcx, %r12
	adcq	%r10, %r14
	cmpq	%rcx, %r12
	cmovcq	%r10, %rdi
	addq	$-1, %r12
	movq	8960(%rsp), %rax
	imulq	8728(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	9024(%rsp), %rax
	imulq	8736(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	9064(%rsp), %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %rcx
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %rcx
	movq	%rcx, 9016(%rsp)
	shrdq	$58, %rsi, %r13
	movq	%r8, 8960(%rsp)
	movq	%r13, 9024(%rsp)
	/* their matrix */
	movq	%rdi, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p448_ifma_scalarmult_x8_step6_62):
	addq	LS_LOCAL(p448_ifma_constant65)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r14, %r8
	addq	$524288, %r8
	shlq	$22, %r8
	sarq	$42, %r8
	addq	LS_LOCAL(p448_ifma_constant66)(%rip), %r14
	sarq	$42, %r14
	movq	%rcx, %r10
	imulq	%r11, %r10
	movq	%rdi, %rsi
	imulq	%rbx, %rsi
	addq	%rsi, %r10
	imulq	%r8, %r11
	imulq	%r14, %rbx
	addq	%rbx, %r11
	imulq	%r9, %rcx
LS_LOCAL(p448_ifma_scalarmult_x8_step6_63):
	imulq	9040(%rsp), %rdi
	addq	%rdi, %rcx
	imulq	%r9, %r8
	imulq	9040(%rsp), %r14
	addq	%r14, %r8
	movq	%r10, 8712(%rsp)
	movq	%rcx, 8720(%rsp)
	movq	%r11, 8728(%rsp)
	movq	%r8, 8736(%rsp)
	movq	%r12, 8696(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step6_end):
	ret
	.p2align 6
LS_LOCAL(p448_ifma_scalarmult_x8_last_update):
LS_LOCAL(p448_ifma_scalarmult_x8_step7):
	/* f and d after the last matrix */
	movq	8776(%rsp), %rax
	imulq	8712(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	8840(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8784(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8848(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8776(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8792(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8856(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8784(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8800(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8864(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8792(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8808(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8872(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8800(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8816(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8880(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8808(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8824(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8888(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8816(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8832(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8896(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8824(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 8832(%rsp)
	movq	8904(%rsp), %rax
	imulq	8712(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	8968(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant67)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8912(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8976(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8904(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8920(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8984(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8912(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8928(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8992(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant70)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8920(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8936(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9000(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8928(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8944(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9008(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8936(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8952(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9016(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r10
	movq	%r10, 8944(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	8960(%rsp), %rax
	imulq	8712(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9024(%rsp), %rax
	imulq	8720(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p448_ifma_constant71)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p448_ifma_constant62)(%rip), %r9
	movq	%r9, 8952(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 8960(%rsp)
LS_LOCAL(p448_ifma_scalarmult_x8_step7_end):
	ret
LS_END_FUNCTION(p448_ifma_scalarmult_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p448_ifma_scalarmult_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rsi
	LS_PUSHED(%rsi, 16)
	pushq	%rdi
	LS_PUSHED(%rdi, 24)
	subq	$168, %rsp
	LS_LOWERED(168)
	vmovdqu	%xmm6, 0(%rsp)
	LS_SAVED(%xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	LS_SAVED(%xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	LS_SAVED(%xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	LS_SAVED(%xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	LS_SAVED(%xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	LS_SAVED(%xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	LS_SAVED(%xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	LS_SAVED(%xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	LS_SAVED(%xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	LS_SAVED(%xmm15, 144)
	LS_ENTERED
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LS_LOCAL(p448_ifma_scalarmult_x8_body)
	vmovdqu	0(%rsp), %xmm6
	vmovdqu	16(%rsp), %xmm7
	vmovdqu	32(%rsp), %xmm8
	vmovdqu	48(%rsp), %xmm9
	vmovdqu	64(%rsp), %xmm10
	vmovdqu	80(%rsp), %xmm11
	vmovdqu	96(%rsp), %xmm12
	vmovdqu	112(%rsp), %xmm13
	vmovdqu	128(%rsp), %xmm14
	vmovdqu	144(%rsp), %xmm15
	addq	$168, %rsp
	LS_RAISED(168)
	popq	%rdi
	LS_POPPED(%rdi, 16)
	popq	%rsi
	LS_POPPED(%rsi, 8)
	ret
	LS_RETURNED
LS_FINISH(LS_GLOBAL(p448_ifma_scalarmult_x8))
#endif

LS_CONSTANTS
LS_LOCAL(p448_ifma_constant10):
	.quad	0x0001741062f12078, 0x00011d7d1ae695e2, 0x0000000000000001, 0x0002dff1d6e961ca
LS_LOCAL(p448_ifma_constant11):
	.quad	0x00004629b14d2731, 0x00016e2552f72257, 0x0000000000000000, 0x00019474c0c1e9ae
LS_LOCAL(p448_ifma_constant12):
	.quad	0x0000d53223737128, 0x00025c64b19e488f, 0x0000000000000000, 0x000058dfbd64c7e1
LS_LOCAL(p448_ifma_constant13):
	.quad	0x0002f4eabdeffd53, 0x0002feff90d4f0fa, 0x0000000000000000, 0x000394a75e3d99bd
LS_LOCAL(p448_ifma_constant14):
	.quad	0x000344ea283b9f6c, 0x00006ebc1b32e554, 0x0000000000000000, 0x0000338880888e8b
LS_LOCAL(p448_ifma_constant15):
	.quad	0x00023971c16e7347, 0x000100b3d4cce460, 0x0000000000000000, 0x0000a4bf2350d6a6
LS_LOCAL(p448_ifma_constant16):
	.quad	0x00036314e058bca8, 0x0003f91e13ec813f, 0x0000000000000000, 0x0002f13d0f391b67
LS_LOCAL(p448_ifma_constant17):
	.quad	0x0003fbf4a522ce02, 0x00016164c9bd61e2, 0x0000000000000000, 0x000272cfc6c8bca6
LS_LOCAL(p448_ifma_constant18):
	.quad	0x0000d3d497c9a644, 0x000022d8a40188ed, 0x0000000000000000, 0x00002579bed0de06
LS_LOCAL(p448_ifma_constant26):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0007fffffffffffe, 0x0000000000000000
LS_LOCAL(p448_ifma_constant27):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0007fffffdfffffe, 0x0000000000000000
LS_LOCAL(p448_ifma_constant28):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0001fffffffffffe, 0x0000000000000000
LS_LOCAL(p448_ifma_constant38):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
LS_LOCAL(p448_ifma_constant41):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000001
LS_LOCAL(p448_ifma_constant51):
	.quad	0x051bfffffffffe9b, 0x0000000000000000, 0x028fffffffffff4d, 0x028fffffffffff4d
LS_LOCAL(p448_ifma_constant54):
	.quad	0x0593fffffffffe7d, 0x0000000000000000, 0x02cbffffffffff3e, 0x02cbffffffffff3e
LS_LOCAL(p448_ifma_constant55):
	.quad	0x04a3fffffffffeb9, 0x0000000000000000, 0x0253ffffffffff5c, 0x0253ffffffffff5c
LS_LOCAL(p448_ifma_constant56):
	.quad	0x042bfffffffffed7, 0x0000000000000000, 0x0217ffffffffff6b, 0x0217ffffffffff6b
LS_LOCAL(p448_ifma_constant57):
	.quad	0x0353fffe7cfffef5, 0x0000000000000000, 0x01abffff3dffff7a, 0x01abffff3dffff7a
LS_LOCAL(p448_ifma_constant58):
	.quad	0x02dbffffffffff2b, 0x0000000000000000, 0x016fffffffffff95, 0x016fffffffffff95
LS_LOCAL(p448_ifma_constant59):
	.quad	0x0263ffffffffff49, 0x0000000000000000, 0x0133ffffffffffa4, 0x0133ffffffffffa4
LS_LOCAL(p448_ifma_constant60):
	.quad	0x01ebffffffffff67, 0x0000000000000000, 0x00f7ffffffffffb3, 0x00f7ffffffffffb3
LS_LOCAL(p448_ifma_constant61):
	.quad	0x0182ffffffffff85, 0x0000000000000000, 0x00c1ffffffffffc2, 0x00c1ffffffffffc2
LS_LOCAL(p448_ifma_constant76):
	.quad	0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000001
LS_LOCAL(p448_ifma_constant79):
	.quad	0x0000000100000000, 0x0000000300000002, 0x0000000500000004, 0x0000000700000006
LS_LOCAL(p448_ifma_constant82):
	.quad	0x0000000000000000, 0x00000000000098aa, 0x0000000000000001, 0x0000000000000000
LS_LOCAL(p448_ifma_constant0):
	.quad	0x0003ffffffffffff
LS_LOCAL(p448_ifma_constant1):
	.quad	0xfffffffeffffffff
LS_LOCAL(p448_ifma_constant2):
	.quad	0x0000ffffffffffff
LS_LOCAL(p448_ifma_constant3):
	.quad	0x0000000001000000
LS_LOCAL(p448_ifma_constant4):
	.quad	0x0007fffffffffffe
LS_LOCAL(p448_ifma_constant5):
	.quad	0x0007fffffdfffffe
LS_LOCAL(p448_ifma_constant6):
	.quad	0x0001fffffffffffe
LS_LOCAL(p448_ifma_constant7):
	.quad	0x0000000000000004
LS_LOCAL(p448_ifma_constant8):
	.quad	0x0000000004000000
LS_LOCAL(p448_ifma_constant9):
	.quad	0x0000000010000000
LS_LOCAL(p448_ifma_constant20):
	.quad	0x0000000000000007
LS_LOCAL(p448_ifma_constant21):
	.quad	0x0000000000000006
LS_LOCAL(p448_ifma_constant22):
	.quad	0x0000000000000005
LS_LOCAL(p448_ifma_constant23):
	.quad	0x0000000000000003
LS_LOCAL(p448_ifma_constant24):
	.quad	0x0000000000000002
LS_LOCAL(p448_ifma_constant25):
	.quad	0x0000000000000001
LS_LOCAL(p448_ifma_constant29):
	.quad	0x028fffffffffff4d
LS_LOCAL(p448_ifma_constant30):
	.quad	0x02cbffffffffff3e
LS_LOCAL(p448_ifma_constant31):
	.quad	0x0253ffffffffff5c
LS_LOCAL(p448_ifma_constant32):
	.quad	0x0217ffffffffff6b
LS_LOCAL(p448_ifma_constant33):
	.quad	0x01abffff3dffff7a
LS_LOCAL(p448_ifma_constant34):
	.quad	0x016fffffffffff95
LS_LOCAL(p448_ifma_constant35):
	.quad	0x0133ffffffffffa4
LS_LOCAL(p448_ifma_constant36):
	.quad	0x00f7ffffffffffb3
LS_LOCAL(p448_ifma_constant37):
	.quad	0x00c1ffffffffffc2
LS_LOCAL(p448_ifma_constant39):
	.quad	0x00000000000000c0
LS_LOCAL(p448_ifma_constant40):
	.quad	0x0000000000000000
LS_LOCAL(p448_ifma_constant42):
	.quad	0x0343ffffffffff1d
LS_LOCAL(p448_ifma_constant43):
	.quad	0x02fbffffffffff2f
LS_LOCAL(p448_ifma_constant44):
	.quad	0x02b3ffffffffff41
LS_LOCAL(p448_ifma_constant45):
	.quad	0x026bffffffffff53
LS_LOCAL(p448_ifma_constant46):
	.quad	0x01f3ffff1cffff65
LS_LOCAL(p448_ifma_constant47):
	.quad	0x01abffffffffff83
LS_LOCAL(p448_ifma_constant48):
	.quad	0x0163ffffffffff95
LS_LOCAL(p448_ifma_constant49):
	.quad	0x011bffffffffffa7
LS_LOCAL(p448_ifma_constant50):
	.quad	0x00e2ffffffffffb9
LS_LOCAL(p448_ifma_constant52):
	.quad	0x000000000000000e
LS_LOCAL(p448_ifma_constant53):
	.quad	0x0000000000000008
LS_LOCAL(p448_ifma_constant62):
	.quad	0x03ffffffffffffff
LS_LOCAL(p448_ifma_constant63):
	.quad	0x0000004000000000
LS_LOCAL(p448_ifma_constant64):
	.quad	0x2000000000000000
LS_LOCAL(p448_ifma_constant65):
	.quad	0x0000010000000000
LS_LOCAL(p448_ifma_constant66):
	.quad	0x0000020000000000
LS_LOCAL(p448_ifma_constant67):
	.quad	0xffffffffffffffff
LS_LOCAL(p448_ifma_constant68):
	.quad	0x0000008000000000
LS_LOCAL(p448_ifma_constant69):
	.quad	0x4000000000000000
LS_LOCAL(p448_ifma_constant70):
	.quad	0xfffc000000000000
LS_LOCAL(p448_ifma_constant71):
	.quad	0x0000040000000000
LS_LOCAL(p448_ifma_constant72):
	.quad	0x0000500000000000
LS_LOCAL(p448_ifma_constant73):
	.quad	0xffffffeaffffffff
LS_LOCAL(p448_ifma_constant74):
	.quad	0xffffffff00000000
LS_LOCAL(p448_ifma_constant75):
	.quad	0x8000000000000000
LS_LOCAL(p448_ifma_constant77):
	.quad	0x0003fffffffffffc
LS_LOCAL(p448_ifma_constant78):
	.quad	0x0000000400000004
LS_LOCAL(p448_ifma_constant80):
	.quad	0x000000000000000a
LS_LOCAL(p448_ifma_constant81):
	.quad	0x00000000000000f0
LS_LOCAL(p448_ifma_constant83):
	.quad	0x000000000000000f
LS_LOCAL(p448_ifma_constant84):
	.quad	0x000000000000000c
LS_LOCAL(p448_ifma_constant85):
	.quad	0x0000484697837cd8
LS_LOCAL(p448_ifma_constant86):
	.quad	0x000329fcbef87be0
LS_LOCAL(p448_ifma_constant87):
	.quad	0x000124b050319854
LS_LOCAL(p448_ifma_constant88):
	.quad	0x0001bf2b5fa34294
LS_LOCAL(p448_ifma_constant89):
	.quad	0x000091cc831407a5
LS_LOCAL(p448_ifma_constant90):
	.quad	0x00003855be4a89a5
LS_LOCAL(p448_ifma_constant91):
	.quad	0x0000ed309300ea42
LS_LOCAL(p448_ifma_constant92):
	.quad	0x000358295b04a997
LS_LOCAL(p448_ifma_constant93):
	.quad	0x0002e5e2b6a602bc
LS_LOCAL(p448_ifma_constant94):
	.quad	0x00005290777afc93
LS_LOCAL(p448_ifma_constant95):
	.quad	0x0001684c3eb9649c
LS_LOCAL(p448_ifma_constant96):
	.quad	0x0003aa3e77454dd2
LS_LOCAL(p448_ifma_constant97):
	.quad	0x00012c1f45efaaf5
LS_LOCAL(p448_ifma_constant98):
	.quad	0x0002b088871aa410
LS_LOCAL(p448_ifma_constant99):
	.quad	0x0002dec4cbaecefe
LS_LOCAL(p448_ifma_constant100):
	.quad	0x00012e8c85ea5023
LS_LOCAL(p448_ifma_constant101):
	.quad	0x00037b5c340fb15c
LS_LOCAL(p448_ifma_constant102):
	.quad	0x000129fa438ba7d6
LS_LOCAL(p448_ifma_constant103):
	.quad	0x0001a4d09cc38eb8
LS_LOCAL(p448_ifma_constant104):
	.quad	0x000042a1642197f0
LS_LOCAL(p448_ifma_constant105):
	.quad	0x000263f70e4fd54a
LS_LOCAL(p448_ifma_constant106):
	.quad	0x000377b8848fc3aa
LS_LOCAL(p448_ifma_constant107):
	.quad	0x0000cf53215a0fee
LS_LOCAL(p448_ifma_constant108):
	.quad	0x0000bcb0e98a8462
LS_LOCAL(p448_ifma_constant109):
	.quad	0x0000c0e98b212724
LS_LOCAL(p448_ifma_constant110):
	.quad	0x0000b046a538ea10
LS_LOCAL(p448_ifma_constant111):
	.quad	0x00008b6dfc71eae4
LS_LOCAL(p448_ifma_constant113):
	.quad	0x05effffffffffe5d
LS_LOCAL(p448_ifma_constant114):
	.quad	0x068bfffffffffe36
LS_LOCAL(p448_ifma_constant115):
	.quad	0x0553fffffffffe84
LS_LOCAL(p448_ifma_constant116):
	.quad	0x04b7fffffffffeab
LS_LOCAL(p448_ifma_constant117):
	.quad	0x03ebfffe35fffed2
LS_LOCAL(p448_ifma_constant118):
	.quad	0x034fffffffffff05
LS_LOCAL(p448_ifma_constant119):
	.quad	0x02b3ffffffffff2c
LS_LOCAL(p448_ifma_constant120):
	.quad	0x0217ffffffffff53
LS_LOCAL(p448_ifma_constant121):
	.quad	0x01c9ffffffffff7a
LS_LOCAL(p448_ifma_constant122):
	.quad	0x0bdbfffffffffcba
LS_LOCAL(p448_ifma_constant123):
	.quad	0x0d17fffffffffc6c
LS_LOCAL(p448_ifma_constant124):
	.quad	0x0aa3fffffffffd09
LS_LOCAL(p448_ifma_constant125):
	.quad	0x096bfffffffffd57
LS_LOCAL(p448_ifma_constant126):
	.quad	0x07d3fffc6bfffda5
LS_LOCAL(p448_ifma_constant127):
	.quad	0x069bfffffffffe0b
LS_LOCAL(p448_ifma_constant128):
	.quad	0x0563fffffffffe59
LS_LOCAL(p448_ifma_constant129):
	.quad	0x042bfffffffffea7
LS_LOCAL(p448_ifma_constant130):
	.quad	0x0393fffffffffef5
LS_LOCAL(p448_ifma_constant131):
	.quad	0x00000000000098aa

LS_TABLE(p448_ifma_constant19)
LS_LOCAL(p448_ifma_constant19):
	.quad	0x00002d1093881b69, 0x0003dd74c4cb2df8, 0x0001e1b5d14384fd, 0x0000000000000000
	.quad	0x00004c0a0bb94428, 0x0001142effee8d61, 0x0001fcb9e0878a9e, 0x0000000000000000
	.quad	0x00012cf7e93b8689, 0x00039441c6ac46ce, 0x000249deea1f079c, 0x0000000000000000
	.quad	0x00039ce3e5259e2b, 0x000007d03ca21fdb, 0x00035cecb4d936fc, 0x0000000000000000
	.quad	0x000118ada3b737f3, 0x00037069c4a5c72e, 0x0003273c240f30f3, 0x0000000000000000
	.quad	0x0001ec765d1892e9, 0x00030678f1e77b9c, 0x0000c71bf048b77e, 0x0000000000000000
	.quad	0x0001b9a7194e528e, 0x0003e78e835d6c81, 0x00025e1f5baecbd7, 0x0000000000000000
	.quad	0x00026360d5532ff8, 0x00017eac739531f4, 0x00007f0be0e4f35e, 0x0000000000000000
	.quad	0x0000ac24e6196fdf, 0x0000d2bf521cff60, 0x00000f0de738156a, 0x0000000000000000
	.quad	0x000135a8a1884cf3, 0x00015d20a7fd6ca5, 0x00035e2e520d411f, 0x0000000000000000
	.quad	0x0003db8fe8875ec6, 0x00022f30b1326456, 0x0002774fc406dde1, 0x0000000000000000
	.quad	0x0000d05c0f656b9c, 0x0001ae57491889a6, 0x0001eecc0eb19e8d, 0x0000000000000000
	.quad	0x00030930fa808306, 0x00016c3f6d5d1bc5, 0x0003675846e10ae8, 0x0000000000000000
	.quad	0x00024211ec2e9dee, 0x000023acf00a223a, 0x000161f1315d45d5, 0x0000000000000000
	.quad	0x00029dc5a37a0593, 0x0001df05762c82f2, 0x00019dccaa402ef2, 0x0000000000000000
	.quad	0x00002eaffc99e99f, 0x0001ccec9d342375, 0x0001ff1f6fa4246d, 0x0000000000000000
	.quad	0x00015132bf15681d, 0x000003887bee8d2e, 0x0000e18d68b06018, 0x0000000000000000
	.quad	0x00004451adf46c98, 0x0000c025d454cbd1, 0x00005c38f7cc0375, 0x0000000000000000
	.quad	0x00003939c0001e0b, 0x0000d9b5a28f9d29, 0x0001c27327acbceb, 0x0000000000000000
	.quad	0x0000694160a714dd, 0x000043cac8e66ba6, 0x00008392e23858e4, 0x0000000000000000
	.quad	0x000280f4b2b913dc, 0x00024f8674177528, 0x0003292d43855f93, 0x0000000000000000
	.quad	0x0000efb529296f12, 0x000086333a017231, 0x0003eb6969911401, 0x0000000000000000
	.quad	0x0000df455831d424, 0x0003fd74b180b12d, 0x00006189d4409aaf, 0x0000000000000000
	.quad	0x0002b6bb26308afe, 0x00024bbac6dc79b5, 0x0003c47acdb5b26a, 0x0000000000000000
	.quad	0x000152ef3e152e5c, 0x000111a0f169b5f8, 0x0003b02c5a82c43d, 0x0000000000000000
	.quad	0x0000859123fff295, 0x000076292df5bd4f, 0x00014e1d7245701f, 0x0000000000000000
	.quad	0x000002c3864e3869, 0x00003649cd7293b9, 0x00008ad09714fa9f, 0x0000000000000000
	.quad	0x00016bc45f430497, 0x0000dd1cda965592, 0x0003e4ecda3a0bb5, 0x0000000000000000
	.quad	0x0000ffcba34b9287, 0x0001a69d9dbf3b00, 0x0001c3e044a9c670, 0x0000000000000000
	.quad	0x0003591de9d56550, 0x00003c29b45ec1d1, 0x00008f9be9ccb74d, 0x0000000000000000
	.quad	0x000344f619705631, 0x0000caa85f0b220f, 0x0002c67bd616ea41, 0x0000000000000000
	.quad	0x00003e3c1fe69929, 0x0000117f84d4015b, 0x0001c6bb8cba960d, 0x0000000000000000
	.quad	0x0000a14171b49bdc, 0x00021131062c9d74, 0x000254ad29c5bb7f, 0x0000000000000000
	.quad	0x0001c1d8bff43e71, 0x0000a173667b831b, 0x0001e37fd465602a, 0x0000000000000000
	.quad	0x00021224425f6134, 0x0002332f0589150c, 0x00033a83cda9dfdf, 0x0000000000000000
	.quad	0x0000beddac109e5e, 0x00007e9ce2b6f8f8, 0x0000e93f4c9fba61, 0x0000000000000000
	.quad	0x0003a2996c176e27, 0x0000e7000ae7ad93, 0x0001844c51d9e4e4, 0x0000000000000000
	.quad	0x00015509c56a1bcb, 0x00007d65593bf54f, 0x00030bb73ed44d77, 0x0000000000000000
	.quad	0x0001e6f0be5f90b1, 0x00007f5835e52cd5, 0x0000c52388b6ed83, 0x0000000000000000
	.quad	0x0003fe087633c5d3, 0x0000291be119f2a5, 0x0002a985b63ea197, 0x0000000000000000
	.quad	0x0003c14483acc367, 0x0000b4e34b2afdb1, 0x00004e422d033159, 0x0000000000000000
	.quad	0x00018ee89d99bb91, 0x000323e1be03e502, 0x00003ac8e69a3b79, 0x0000000000000000
	.quad	0x0002cc395efcc8db, 0x0002ce8810ee3539, 0x0000dc48d7bd4712, 0x0000000000000000
	.quad	0x000299c8105f91d1, 0x00010425d0962e3b, 0x0001a92913e32a5e, 0x0000000000000000
	.quad	0x0000868efe12c1d3, 0x0000f4c50da96c77, 0x0000238bdaac7fdc, 0x0000000000000000
	.quad	0x000373e46d9dac95, 0x0000a11159622e1b, 0x0001ab0caef439d5, 0x0000000000000000
	.quad	0x00002fe1574c3a3b, 0x00018e4c26c76435, 0x0002351ca5bbd357, 0x0000000000000000
	.quad	0x0002588f43adef3c, 0x00027c1ef215321d, 0x000356ce52346119, 0x0000000000000000
	.quad	0x0001dd4da5e8bc8c, 0x00032559597f9ddb, 0x000067c181a5d345, 0x0000000000000000
	.quad	0x00027d6aced49a9e, 0x0003564c15b74288, 0x0002a8dda8994e9c, 0x0000000000000000
	.quad	0x00024e00f71f13d8, 0x0002589bff2863d2, 0x0003842a33dedbca, 0x0000000000000000
	.quad	0x0001db01e0cebfd6, 0x0003e5aea2e038ba, 0x0001d334b400f2ff, 0x0000000000000000
	.quad	0x0001a2c0a0ec08e2, 0x00038143791b648c, 0x00001ca8b421b168, 0x0000000000000000
	.quad	0x000028a5bf027770, 0x00006d90bf682167, 0x0000e4e457fac32b, 0x0000000000000000
	.quad	0x0001ede4483eef14, 0x00025cc94905ff24, 0x00038f7d53f049d8, 0x0000000000000000
	.quad	0x0001718525e2fa6c, 0x00034564be326253, 0x00015a036737544a, 0x0000000000000000
	.quad	0x000112e366c2d2f5, 0x000234fcacbfadc8, 0x0002530ed74106f5, 0x0000000000000000
	.quad	0x0003f029a01fac7c, 0x00019d5191c4db11, 0x0003d8eb957b210a, 0x0000000000000000
	.quad	0x0002d580c8ea5c55, 0x0002e65daa19a536, 0x00021e2242cf5681, 0x0000000000000000
	.quad	0x0003e1078b17ff4b, 0x000095478dbefc57, 0x00017653f5fb6bdd, 0x0000000000000000
	.quad	0x0002b10a6591b51d, 0x000303c01d94b2c6, 0x000031f760c8b364, 0x0000000000000000
	.quad	0x000263cabaf3b882, 0x000384c1c39d1b67, 0x0002f3c3ae979e02, 0x0000000000000000
	.quad	0x00004551d9b88c63, 0x00008e601f1fbd5f, 0x0000f7aa1d87b2f8, 0x0000000000000000
	.quad	0x0003cc5dd8ae5425, 0x0000346d82c54e3f, 0x0002ee9d147c84ca, 0x0000000000000000
	.quad	0x00006652de587b1a, 0x00016a1f1b8568c9, 0x000233d2ad2c286a, 0x0000000000000000
	.quad	0x00009b2428d5f6ab, 0x0001f4d82e6fe4ef, 0x00008f17f35ccbd6, 0x0000000000000000
	.quad	0x0003874d52f25e96, 0x000025a6a3cac157, 0x0002bb75f59f6ed4, 0x0000000000000000
	.quad	0x000283145ed959c2, 0x0003b63ec23655d6, 0x000000d6a9e9934a, 0x0000000000000000
	.quad	0x0001d770f9233a8d, 0x0003c8d3cbe1d67e, 0x0002cb4e9042a14e, 0x0000000000000000
	.quad	0x0000d70b508ab9a6, 0x0003b4618eeca0da, 0x0002da7cdd71db41, 0x0000000000000000
	.quad	0x00034b7096373b56, 0x0003ea54ac5690d4, 0x00026b04ed8680e2, 0x0000000000000000
	.quad	0x00005aed1b8db1e7, 0x00006a5affaa258b, 0x0000f4d7c81456f6, 0x0000000000000000
	.quad	0x00010a1e5002b2ca, 0x0001fdcd18500df0, 0x000080759953450e, 0x0000000000000000
	.quad	0x00027a6fa8054e4e, 0x0002d5f2d96e8477, 0x00017b84dc7db3a3, 0x0000000000000000
	.quad	0x0003c63b47b9e54c, 0x000295ffde7d58e4, 0x00019a3591354b2d, 0x0000000000000000
	.quad	0x000317b2837197a8, 0x00024e903c33590a, 0x00039811dc08c2f2, 0x0000000000000000
	.quad	0x0002e6334c4cd199, 0x000236827851f1d7, 0x00006a72ccc0b703, 0x0000000000000000
	.quad	0x00037dbd3f48b207, 0x00036de3cd8acf21, 0x00026fb8c44da047, 0x0000000000000000
	.quad	0x000195e7cfb7ac3b, 0x0000fe7e77b03b3a, 0x00013dfa8d660d8f, 0x0000000000000000
	.quad	0x00012399af0907ef, 0x0001992364f38209, 0x0002f27e29868f02, 0x0000000000000000
	.quad	0x00003fb8dcefb3db, 0x00009a1ed83a1646, 0x00005d7c1be46f44, 0x0000000000000000
	.quad	0x0000771fa383f157, 0x0001577cdf26381d, 0x0003e64565806a59, 0x0000000000000000
	.quad	0x0002f45875ae546f, 0x00031d69138d90e4, 0x0000770d6cc3dc87, 0x0000000000000000
	.quad	0x0000a73ac9f128e8, 0x0001afa6240d50f7, 0x0002fc3293811658, 0x0000000000000000
	.quad	0x0000b8c559e76ca2, 0x000294abcde61384, 0x00037eb88d9f6a1d, 0x0000000000000000
	.quad	0x000284d0f8e57a9f, 0x0002687789a970d5, 0x000208ee208b810b, 0x0000000000000000
	.quad	0x00037d4755e20e7a, 0x000243f0d7d18729, 0x0000d070f9f74741, 0x0000000000000000
	.quad	0x0000f38eb56cac6d, 0x00034eea9f39aa6a, 0x0001f8523d9dece6, 0x0000000000000000
	.quad	0x000024beddc93d2d, 0x0002fb817da41100, 0x0000dc69e59e52cd, 0x0000000000000000
	.quad	0x00001853083f3257, 0x00005c872cc7659e, 0x0000d0f1746d5e7b, 0x0000000000000000
	.quad	0x000265b45b9ba72e, 0x0000330409f91b1f, 0x000210e0938dbfb6, 0x0000000000000000
	.quad	0x00010e56b88fa25e, 0x0001658be02bf591, 0x0001cc25d0bba196, 0x0000000000000000
	.quad	0x000144f179a7fd98, 0x0000f161514e653f, 0x00000c8fb262a722, 0x0000000000000000
	.quad	0x00003ebafe418f1d, 0x00029b621705dc59, 0x0000b3f1b158a8e5, 0x0000000000000000
	.quad	0x0001f2762ceab895, 0x0000f2f16e1d3f77, 0x000028d52b456801, 0x0000000000000000
	.quad	0x0000c6a188035267, 0x0001b5cab834566a, 0x00006b6e43e15c92, 0x0000000000000000
	.quad	0x0003f9aa79a6fe13, 0x00015495433d0b4f, 0x000274067f67bfb3, 0x0000000000000000
	.quad	0x00030048267d1750, 0x00020f740b8d46d8, 0x000184dcc662f756, 0x0000000000000000
	.quad	0x000025adef9fba3f, 0x0000c939b81c03e2, 0x0000ee6c9ab1e7c3, 0x0000000000000000
	.quad	0x00000c807be63c2b, 0x0002f378973333fe, 0x0001b667290b9dd0, 0x0000000000000000
	.quad	0x000325c91a4df29c, 0x0002a378e84a26a0, 0x0002dd9dfe77487c, 0x0000000000000000
	.quad	0x0002aae0c2df7a33, 0x0002d09a998a6a9e, 0x0002c5a6b5e6e5d2, 0x0000000000000000
	.quad	0x00030be3da3a302d, 0x0000c7d463df8ee9, 0x00000b01b7580ba8, 0x0000000000000000
	.quad	0x0002f976c7179a53, 0x00038784c869e115, 0x0001916710f2c0a2, 0x0000000000000000
	.quad	0x00030f2aca68f1f3, 0x0003fbe69c124225, 0x00004bc061ce9723, 0x0000000000000000
	.quad	0x00015fd9bd938ce9, 0x00028fede4464ff5, 0x0002657c02d9d425, 0x0000000000000000
	.quad	0x00000eca71d1afcd, 0x0000c530028f4cce, 0x000266c74728c94a, 0x0000000000000000
	.quad	0x0000ece8b83e6d70, 0x0000fc9f48f4435c, 0x0000cfaf2873619e, 0x0000000000000000
	.quad	0x00003638525f04ea, 0x000250e65fee4a7c, 0x0003ecead8b82458, 0x0000000000000000
	.quad	0x0000f30ab13a22b8, 0x0000182b5bf67560, 0x0000f68f67403433, 0x0000000000000000
	.quad	0x0002be26b8d0a78b, 0x0000d68772e2e98d, 0x000163fce7b88021, 0x0000000000000000
	.quad	0x00012f3c020eb466, 0x0003acbee1137935, 0x00011edd4a324eb1, 0x0000000000000000
	.quad	0x000381b6e8695e22, 0x00028d2052f32436, 0x0001ded2c2dc3488, 0x0000000000000000
	.quad	0x00039f52a7aa4518, 0x00022a72a959ef60, 0x00019a647d13aa61, 0x0000000000000000
	.quad	0x000346090535b690, 0x0001555b97a6ebf4, 0x000137f6f5ecbd60, 0x0000000000000000
	.quad	0x000303beddb48977, 0x0000856d886d2107, 0x00011865df075d6a, 0x0000000000000000
	.quad	0x00004d28a9b4ad0d, 0x0000cedb7775372a, 0x00000f3020e69792, 0x0000000000000000
	.quad	0x0002512d7a6e1112, 0x000292a62565c0cd, 0x00000ec1591c7fb4, 0x0000000000000000
	.quad	0x000301081f3c82c8, 0x0003bac9fbebb876, 0x00002ce61cdeb9b4, 0x0000000000000000
	.quad	0x0003b6f58fc51da3, 0x00020b14066c524e, 0x00000ef130d3524b, 0x0000000000000000
	.quad	0x0000897057a4add0, 0x00014bad4f865707, 0x0001d178ae95abd7, 0x0000000000000000
	.quad	0x00031c0fc93b2a06, 0x0003280d26ea4346, 0x00015d3a136985e2, 0x0000000000000000
	.quad	0x0000509883aacd3c, 0x0003a8c77dc875d3, 0x0001772c3eded408, 0x0000000000000000
	.quad	0x0000ab182f6fa5d0, 0x0003c56cba2999a5, 0x00016ce36d87d280, 0x0000000000000000
	.quad	0x0003544050494037, 0x0001cabd72d49672, 0x0003da0b60294d8b, 0x0000000000000000
	.quad	0x0000bbb221ba8baf, 0x00009f1cad6f7c9c, 0x0000acdefc3bcbfc, 0x0000000000000000
	.quad	0x000162f8de1d966a, 0x0002c466162bf30c, 0x00001f8b3e739cee, 0x0000000000000000
	.quad	0x0001be3dee48caa3, 0x0002e26c6de9df8b, 0x000141311fe7208e, 0x0000000000000000
	.quad	0x00001a61ac306afd, 0x00029456daafb5ac, 0x0003801c34a41d0b, 0x0000000000000000
	.quad	0x0003a2344ff62b74, 0x00037b49956b9865, 0x0000c39199cfe6b0, 0x0000000000000000
	.quad	0x0003579bbfff2fc7, 0x0002b8c6e586c1fe, 0x00025d9c469255c7, 0x0000000000000000
	.quad	0x000365e0c2f17e9b, 0x0003ab2a68705c4a, 0x0002def02e8254bd, 0x0000000000000000
	.quad	0x0000acdd88af16af, 0x0003605b930246e5, 0x00018d704ebe4b56, 0x0000000000000000
	.quad	0x0003176f859013be, 0x000187b02fa5d769, 0x00025b44595734f7, 0x0000000000000000
	.quad	0x00000a0a19b3bc7e, 0x0000ad4197aaa181, 0x00005a3db18097a1, 0x0000000000000000
	.quad	0x00027b4c45beadde, 0x00029e6319773d6a, 0x00023a0582d79599, 0x0000000000000000
	.quad	0x00019550a8e2a767, 0x0003b3e3b35423ef, 0x0001edd69326b67e, 0x0000000000000000
	.quad	0x000278da69e649c5, 0x0000b463809f143f, 0x0002a6d19e83d395, 0x0000000000000000
	.quad	0x0000275e937c946c, 0x00018b108319638b, 0x0003a23d90e84ffd, 0x0000000000000000
	.quad	0x000037c8014c6375, 0x00030d9f26e3e06c, 0x0001ea9e51c04ac5, 0x0000000000000000
	.quad	0x0002e8ab60118d97, 0x0001d89f8a103fdc, 0x00008f75c6421b2b, 0x0000000000000000
	.quad	0x00037d9203ce8517, 0x00027e691eafd769, 0x0002841a465bec49, 0x0000000000000000
	.quad	0x00023c62237cc204, 0x00014cd635b44b94, 0x0001d438ee2c153b, 0x0000000000000000
	.quad	0x00008e6260cf26b3, 0x000041750b4474c1, 0x0000359d8533a36a, 0x0000000000000000
	.quad	0x0003450519daef30, 0x0002bdcd83890d33, 0x00005411c1ed15d5, 0x0000000000000000
	.quad	0x0000442e13d7e49c, 0x0001740539d401ac, 0x000209aa64bf9eb5, 0x0000000000000000
	.quad	0x0002b69fb1932991, 0x000179d25f9cc080, 0x00006c6b0b953276, 0x0000000000000000
	.quad	0x0001fb5cb502bf5f, 0x0002a18b36ad43a0, 0x0001582cd808fcdd, 0x0000000000000000
	.quad	0x0000c366575047e2, 0x0000c6563ba76593, 0x0002cd1211569cab, 0x0000000000000000
	.quad	0x0000dd48412759f0, 0x00033ac45c5350bd, 0x000186fac2586520, 0x0000000000000000
	.quad	0x00022bfcc9a5d51f, 0x0003515964e76526, 0x000249c5763823a6, 0x0000000000000000
	.quad	0x00033a210a2771e6, 0x00032c911015682c, 0x0003de5f3039cc67, 0x0000000000000000
	.quad	0x000088b03a24ec3e, 0x0000737cd91bcc9e, 0x00002c4b1129ea94, 0x0000000000000000
	.quad	0x000346c8f79dfefa, 0x0000d6ac1c87e806, 0x000266cf27314e92, 0x0000000000000000
	.quad	0x000386913c94a405, 0x0001193d2a74a624, 0x0000be53a85d9200, 0x0000000000000000
	.quad	0x00027bf213bb64c4, 0x00013c347eb0f7df, 0x00027ce86e02a637, 0x0000000000000000
	.quad	0x0001d4b1d5841637, 0x0000f78401fc409d, 0x000196bd370ed8ea, 0x0000000000000000
	.quad	0x00026ae6649049b2, 0x0002f5682bcf104d, 0x0003020b280d1f15, 0x0000000000000000
	.quad	0x00024f85dccb3413, 0x00023d59ff57f13a, 0x0002ff3fa63bd697, 0x0000000000000000
	.quad	0x0000554f22e7ec21, 0x000170ac32958855, 0x000250cb761565ca, 0x0000000000000000
	.quad	0x00019f54d524287a, 0x00029d79da513c5d, 0x00039220b25f33d0, 0x0000000000000000
	.quad	0x000036edcc85c553, 0x0000db64ce0bf060, 0x0000f12ade71e917, 0x0000000000000000
	.quad	0x00003ee041d14543, 0x0000a82392e55396, 0x00035f774def73a2, 0x0000000000000000
	.quad	0x0001a2334e652082, 0x000306438b08068a, 0x000240d04b09a2ce, 0x0000000000000000
	.quad	0x0002a6f8e4b9440e, 0x0002821fbb449e13, 0x0001b1d1884c1179, 0x0000000000000000
	.quad	0x0003b3d09c49a5ee, 0x0000fd86e088f66f, 0x000366e9953e0d40, 0x0000000000000000
	.quad	0x0003e1541d4cd10b, 0x0000519735875ce2, 0x0002fd8bd4af8181, 0x0000000000000000
	.quad	0x0003bd196efd5bee, 0x000266b88f30323a, 0x0000ef603ea6ec6d, 0x0000000000000000
	.quad	0x00024dbaaf556ca8, 0x0001d0f5785e8690, 0x00036120b6663d69, 0x0000000000000000
	.quad	0x00029985bcb38886, 0x0003398de640293e, 0x000368ded4f56691, 0x0000000000000000
	.quad	0x000074cbc2276c62, 0x00008b8b632ad849, 0x0000e3474a3f201a, 0x0000000000000000
	.quad	0x00012d33914fcf1e, 0x00005e435b25c8e5, 0x000083094db35aaa, 0x0000000000000000
	.quad	0x00026b78c8312cd6, 0x0000600724b3d009, 0x000093274a741686, 0x0000000000000000
	.quad	0x000060c0dc18eb7b, 0x00020b68ae7bb2b3, 0x00025e2abac2526a, 0x0000000000000000
	.quad	0x00022ec27a12efda, 0x000005c0bb06db58, 0x00023d24d446935c, 0x0000000000000000
	.quad	0x0000d7a6e42c88f5, 0x000091b363713077, 0x0000d6214cb49cfa, 0x0000000000000000
	.quad	0x00004dfd6ae33fec, 0x00039fa4bc17fbbe, 0x0002d6f53c82d7ee, 0x0000000000000000
	.quad	0x0003d5c70f117c2a, 0x00004db31befc27d, 0x000074ade32bc5ce, 0x0000000000000000
	.quad	0x00016b1cb369ccee, 0x0001b3b7201df277, 0x000269ab2e5bcc58, 0x0000000000000000
	.quad	0x0000e4e66542dc93, 0x0000c12ad204a312, 0x000094a10521d7f8, 0x0000000000000000
	.quad	0x000285ac51dcb3bd, 0x00027debb25ff952, 0x0003f25fc20f613e, 0x0000000000000000
	.quad	0x0002214a42f9e132, 0x000310514ec2ac0a, 0x0002b879e535a999, 0x0000000000000000
	.quad	0x00030ca951142d8c, 0x000174d6ca8e1088, 0x00022dda327c3f06, 0x0000000000000000
	.quad	0x0003503e5acfc5ca, 0x00034ee07d876423, 0x0000b79a290863ec, 0x0000000000000000
	.quad	0x00006e6207229aa0, 0x0000184db9114838, 0x0001d0c0996ee66e, 0x0000000000000000
	.quad	0x00031eb5a7f8d80f, 0x0001221fc6528238, 0x0003ac4eb72d3bb1, 0x0000000000000000
	.quad	0x0001843170d7851e, 0x0000ddc0196d2d73, 0x0002bdf3d33239a7, 0x0000000000000000
	.quad	0x0000a15f54b83913, 0x0000738326824e4c, 0x000067d7a2e20339, 0x0000000000000000
	.quad	0x0000e4151ec1ceed, 0x0000b0c9e9ae4768, 0x0000d7fdc70a9d37, 0x0000000000000000
	.quad	0x0003553579f953a1, 0x0003ea49d194bbe6, 0x0000469a1d90fd1a, 0x0000000000000000
	.quad	0x0001676963618863, 0x0001b12e05c06952, 0x0003a45906b14660, 0x0000000000000000
	.quad	0x0003ddf4cbd4795b, 0x0000ef1b5824d6d8, 0x0001ea0dae018450, 0x0000000000000000
	.quad	0x0000e0a6e79946bf, 0x0001689a48d38049, 0x00030a9ea4209496, 0x0000000000000000
	.quad	0x00026a88eedd938e, 0x000180a680d40eb9, 0x00010b3f3a2f7bed, 0x0000000000000000
	.quad	0x000362dc2e80f2dd, 0x000152cb0c786b2a, 0x000317fc2ccf7523, 0x0000000000000000
	.quad	0x0001cb882a7fac90, 0x000232537ee17d5a, 0x0002ebaf46448173, 0x0000000000000000
	.quad	0x0001cf52477a450a, 0x00025673fc0c961e, 0x000255a754a07d8b, 0x0000000000000000
	.quad	0x00007396f2490acb, 0x00007668ea3a3336, 0x0000930771c5e77f, 0x0000000000000000
	.quad	0x0003a3576f649f3f, 0x0003464e452a3b8d, 0x0003fa934a7fc144, 0x0000000000000000
	.quad	0x0000bbc52f72d0c5, 0x0001993e295b31a4, 0x0002dd1b7ae9b52d, 0x0000000000000000
	.quad	0x0001fa51fa34e804, 0x00004fe108da92f7, 0x000138a47ada9c9f, 0x0000000000000000
	.quad	0x0000eae6357e590a, 0x00003a67dd8155f6, 0x0003b920091f75a9, 0x0000000000000000
	.quad	0x0000219ee937f4b6, 0x0003c38c2e179247, 0x0001b705e1714eb1, 0x0000000000000000
	.quad	0x00025ec3922df5e5, 0x00039ccc4643cec3, 0x00024de5b850e5d1, 0x0000000000000000
	.quad	0x0001fc277d9b7445, 0x00031968ceeb2f5e, 0x000140b5a7435bfa, 0x0000000000000000
	.quad	0x0002583062a3956c, 0x0000ebc6f3428f61, 0x0000131a2f1443ab, 0x0000000000000000
	.quad	0x00000e92228e5c78, 0x00008de85ba1580f, 0x0000d766ccf01b82, 0x0000000000000000
	.quad	0x00023174f57018e1, 0x0002bb071d221431, 0x00029d874833b244, 0x0000000000000000
	.quad	0x00027341381d0637, 0x000342fea6b02691, 0x000054837ae8ea9b, 0x0000000000000000
	.quad	0x0001aee9cb4a7da0, 0x0003d344f7d01c87, 0x00006452caf94ee1, 0x0000000000000000
	.quad	0x0000fdc1b95805b8, 0x0002966f1f4736dd, 0x0000ef49a6f2b801, 0x0000000000000000
	.quad	0x0000219d57f9108e, 0x0002cb4bc4a55235, 0x00028fc795818ae1, 0x0000000000000000
	.quad	0x00003d0b2bfa2cb3, 0x00001fe0aa16d8fd, 0x00021ae76f3c8104, 0x0000000000000000
	.quad	0x0001b202890a73c4, 0x000161bb9bc23241, 0x000241ff5c058b46, 0x0000000000000000
	.quad	0x0003ad0337a6b20d, 0x0000fc2e5a620170, 0x0001fb674f82f0eb, 0x0000000000000000
	.quad	0x0000b4953115172f, 0x000037871fb2e53d, 0x000000609410e64c, 0x0000000000000000
	.quad	0x0001e2fac300e1a8, 0x00021f013fa880db, 0x0002192329702043, 0x0000000000000000
	.quad	0x00015af23b36a8d7, 0x000333012d951f31, 0x0001466f802a590a, 0x0000000000000000
	.quad	0x0003df41b369df7c, 0x000315a1b7c6fa2a, 0x000345ef123c5d37, 0x0000000000000000
	.quad	0x0001a12ed28223f9, 0x000060e272ea1a4d, 0x0003b1a86f8b1a69, 0x0000000000000000
	.quad	0x000397f28d6fd873, 0x00009c1499fc57a9, 0x0001d114a99cea3a, 0x0000000000000000
	.quad	0x00014383b8ee4bd7, 0x0000b1ee42923fd3, 0x0000bf091929f232, 0x0000000000000000
	.quad	0x0003b2e3f23cea4c, 0x000215978eeefb5b, 0x000303adfc65c748, 0x0000000000000000
	.quad	0x0003de871dae3943, 0x0000d3d40167e730, 0x000044511b260420, 0x0000000000000000
	.quad	0x00000c3c42f42691, 0x000001982b1565d6, 0x00005999bd8890e4, 0x0000000000000000
	.quad	0x0001001d39a90942, 0x0003e71bfcda15bd, 0x0003c2adad5da84e, 0x0000000000000000
	.quad	0x0002d19c9dd04360, 0x0003d1cce0c80784, 0x000318329735d98d, 0x0000000000000000
	.quad	0x00007cc6f17f46ca, 0x00015b7823f82c68, 0x00002521226eedf2, 0x0000000000000000
	.quad	0x000307b88c676073, 0x00001dbede23fcd5, 0x0000cde824f54dd5, 0x0000000000000000
	.quad	0x0003384c49c787db, 0x000210090c02bc70, 0x0001ca477503101b, 0x0000000000000000
	.quad	0x00016cade688e303, 0x0003451771922d7a, 0x0001fe9e33635dc1, 0x0000000000000000
	.quad	0x0002ca512f4b8703, 0x0001845b4a4859bc, 0x0003f5fb119c91ab, 0x0000000000000000
	.quad	0x0003832a7844d52a, 0x0000ed3378a55100, 0x0000ce68c0b408a3, 0x0000000000000000
	.quad	0x00001533542411d3, 0x0000976ce99fa263, 0x0000fc9ef7359636, 0x0000000000000000
	.quad	0x0000781fca3c017d, 0x00037d36dd38d661, 0x000391397e3bc684, 0x0000000000000000
	.quad	0x000036a1f486e3cc, 0x00030f7ca4d41a8c, 0x000165c16ac06eb8, 0x0000000000000000
	.quad	0x00012953a99613a6, 0x00029d9dab761423, 0x0002023d73a95c6d, 0x0000000000000000
	.quad	0x0001068f37dd6de8, 0x00034557b38f7654, 0x00017e37d2b064bf, 0x0000000000000000
	.quad	0x000195148501136a, 0x00011fe27488c16c, 0x0000790fbf250465, 0x0000000000000000
	.quad	0x00021346ee770624, 0x0001468c028b65ba, 0x0002e4a8acc4d63f, 0x0000000000000000
	.quad	0x00030a09dd98f134, 0x00034eae7cd90e0a, 0x00018eebf39910a8, 0x0000000000000000
	.quad	0x00039930760cacdb, 0x00034c5c4472a36b, 0x00037a8fe0fa28e6, 0x0000000000000000
	.quad	0x00007ce64bcfdd4c, 0x000052ac1061f43e, 0x000050d724c18338, 0x0000000000000000
	.quad	0x0002f68c1015c25b, 0x0000fcad211f6f64, 0x0002f3664232a426, 0x0000000000000000
	.quad	0x000009ce60e0ba9d, 0x00038b531a70a2a3, 0x00019cfdf83f9746, 0x0000000000000000
	.quad	0x00020554da8c0a64, 0x000169bcfeb9109b, 0x0002f89c3446580d, 0x0000000000000000
	.quad	0x0003bd68fd4df605, 0x0000ea22b0701f49, 0x00029c98d4382134, 0x0000000000000000
	.quad	0x0002d76adbd5db64, 0x00027b3d46db0541, 0x000019bcc222fa82, 0x0000000000000000
	.quad	0x0001118fe5416063, 0x00035adbdd89c1d9, 0x0002a15f5a2f4496, 0x0000000000000000
	.quad	0x0002eed06ddef03a, 0x000081b5393b8055, 0x0000756c7cd29b66, 0x0000000000000000
	.quad	0x0001a553717d3b8f, 0x000081ddf97c67d7, 0x0002af03bd86b6a1, 0x0000000000000000
	.quad	0x0000cbf9e9e52c15, 0x00004e9de205ed00, 0x0000b35329b210fa, 0x0000000000000000
	.quad	0x0001d7bde93a3315, 0x000030ceb8747801, 0x00031534a0ac5e09, 0x0000000000000000
	.quad	0x0002cac9aa333621, 0x0003cf698f47bfc1, 0x000130550ceb1586, 0x0000000000000000
	.quad	0x0003ab3df49e0c66, 0x0000074ff1f9a393, 0x000286b7cff65c58, 0x0000000000000000
	.quad	0x00001ce779edd412, 0x0002dc05cad4fbe6, 0x00033368de6501fe, 0x0000000000000000
	.quad	0x0003118cbefab68d, 0x000332715c4a1dc6, 0x00019841e64eb525, 0x0000000000000000
	.quad	0x000005e2deecfb17, 0x000264d5e122cf23, 0x000090777400ad93, 0x0000000000000000
	.quad	0x000393353eb699d2, 0x0001007b68a3ccad, 0x0001065caa786553, 0x0000000000000000
	.quad	0x0003cd3d1652624b, 0x0003ec489a25a385, 0x0003a8c0e1cd0ccd, 0x0000000000000000
	.quad	0x000094b7517b60d6, 0x00002bf3c1943071, 0x00002f6b479e18f7, 0x0000000000000000
	.quad	0x0001844b91d3debb, 0x0003db23bd742d2c, 0x000242350b4cfcff, 0x0000000000000000
	.quad	0x0003d0fff12b75c8, 0x0000f95f0546ea8e, 0x0003235edebf9a46, 0x0000000000000000
	.quad	0x00022e84b252ccb4, 0x0003d32d30f4f637, 0x0000ead9175d9d94, 0x0000000000000000
	.quad	0x00004d82553b53aa, 0x000038656d533900, 0x00011f2ccd02eb4c, 0x0000000000000000
	.quad	0x0003fd565bca9f60, 0x000093226494b9b2, 0x0002794bd1f44e00, 0x0000000000000000
	.quad	0x000067bb87dc605e, 0x0003c8df61edd8d6, 0x0003368fdb6eaf35, 0x0000000000000000
	.quad	0x0002953a65238699, 0x0000b74643b58ab0, 0x000354926d46a66d, 0x0000000000000000
	.quad	0x0003b99bfbc8b9de, 0x0003b36b865453ba, 0x00022de7fdd99ea2, 0x0000000000000000
	.quad	0x0000710ce0593718, 0x0000d83c5cf688aa, 0x0000f49e275a7d39, 0x0000000000000000
	.quad	0x0001c4edd9554612, 0x00002a79092acacd, 0x00014212ad72ff18, 0x0000000000000000
	.quad	0x000044870f3c2173, 0x00032bf8847f5521, 0x0003d2de2960739a, 0x0000000000000000
	.quad	0x00024c23a690bb3d, 0x0002017acbbb37ef, 0x0001372857d4c0b4, 0x0000000000000000
	.quad	0x0002f5e00384f2f4, 0x0002791e0b64d5e7, 0x000278c27e647383, 0x0000000000000000
	.quad	0x00018a7b3b39afc1, 0x000127912efbd4fd, 0x0002942d91cdca51, 0x0000000000000000
	.quad	0x0001de0e8dec8eac, 0x00016041755bb3dd, 0x0001c53b7f3033c6, 0x0000000000000000
	.quad	0x000102d01e83ac40, 0x0000a936d6d1bee4, 0x0003471411d436e7, 0x0000000000000000
	.quad	0x000156ddd0b93d9c, 0x00030c43cd0a2cc5, 0x0000705007b3e892, 0x0000000000000000
	.quad	0x00007ce6737ed6a1, 0x00003535a4c0ee58, 0x00002279876dbda2, 0x0000000000000000
	.quad	0x000229fb6142510c, 0x00026e675b0b4b63, 0x00034ec9468bb1e3, 0x0000000000000000
	.quad	0x0001d2d4ea46a813, 0x000028bc4b0b3541, 0x0001729e5db3b023, 0x0000000000000000
	.quad	0x000246173d1cfea1, 0x0002ce51fbf75e3d, 0x0000cf40be89aba6, 0x0000000000000000
	.quad	0x0000b8fa0e400b1c, 0x00001085becd8963, 0x0002a395df9301e5, 0x0000000000000000
	.quad	0x0002aab48ae70050, 0x00036227e033cc93, 0x00002635ac46ee76, 0x0000000000000000
	.quad	0x000079503e025d0e, 0x0002a6a54d24a62b, 0x0003e9400470a188, 0x0000000000000000
	.quad	0x00002a3082e86d2e, 0x000018578ba5dd0c, 0x0002fcbd7b4c50a5, 0x0000000000000000
	.quad	0x0001a0fb4d612fb4, 0x0000d8f2edd4759d, 0x00012d96afb4c48b, 0x0000000000000000
	.quad	0x0000968c8ed95543, 0x00002bea1e14edca, 0x00002a938c488ae5, 0x0000000000000000
	.quad	0x00032dfc4891508b, 0x0003dc3f0f42ef3a, 0x000365a686e4c030, 0x0000000000000000
	.quad	0x00011d7b8fa648ab, 0x0001ea66662cce1b, 0x0002c2a32a37791f, 0x0000000000000000
	.quad	0x00017dda49e77b54, 0x00016da969e89697, 0x00005fa75ed5c555, 0x0000000000000000
	.quad	0x00001b32f39115b6, 0x0001eccafc4bd0fc, 0x0002f48bee2322c5, 0x0000000000000000
	.quad	0x00007589a3e4d20e, 0x000033a207c62f8e, 0x0000dd69ba741d57, 0x0000000000000000
	.quad	0x000282786a0f5791, 0x00009377da47feba, 0x0003dda846e7c655, 0x0000000000000000
	.quad	0x00036ab306d21467, 0x00037f7588b6dd09, 0x0000f0e1ed651f6f, 0x0000000000000000
	.quad	0x0003c303af4f13cc, 0x00033e3b1ea535ed, 0x00005c36a98ad475, 0x0000000000000000
	.quad	0x00003d0e1e9cd207, 0x0000a91e6db796e9, 0x0000835e8bd57b98, 0x0000000000000000
	.quad	0x0001788c01df7678, 0x00008aa435e788f4, 0x000050644b66e1e3, 0x0000000000000000
	.quad	0x0001b705084c0322, 0x0003e0de94fa90b6, 0x0002875cdade2e7e, 0x0000000000000000
	.quad	0x000287c1ef7e09e3, 0x000384e7bcb8429e, 0x0001a2b6d0bc992e, 0x0000000000000000
	.quad	0x0001b8c2992c8d81, 0x0002ac143ec78e32, 0x00004b18c850773e, 0x0000000000000000
	.quad	0x00018c09b7cb2005, 0x0000974ae9e70646, 0x0000a8bbe6bb58ce, 0x0000000000000000
	.quad	0x0003dda68fa31356, 0x0003b2e24e8d935e, 0x00027a208283781d, 0x0000000000000000
	.quad	0x0002c465abeaa211, 0x000297360a4b529e, 0x0003de67070312ce, 0x0000000000000000
	.quad	0x0001f62441cb7594, 0x0003690752e59922, 0x0000a5ca897be185, 0x0000000000000000
	.quad	0x0000ea8276e5c55c, 0x00008d65c6f75fa6, 0x00004417cf7dca53, 0x0000000000000000
	.quad	0x0002f8f7bd8ad449, 0x000170d23660525f, 0x000365191a568876, 0x0000000000000000
	.quad	0x0001acf905c16d27, 0x0001ad854bac0a65, 0x0000c46c18110bbe, 0x0000000000000000
	.quad	0x00027821197cf472, 0x0001b0b108a2786f, 0x0003f48503561d7b, 0x0000000000000000
	.quad	0x00024f0b1fa7030a, 0x00001c17d997b89e, 0x0000225fb9fa3b9a, 0x0000000000000000
	.quad	0x00030cc993b8dea6, 0x00012cc54ec955a7, 0x0001d587674827ab, 0x0000000000000000
	.quad	0x00022e66e7563e43, 0x0003b3d2feeacfa7, 0x0000bece259cffc8, 0x0000000000000000
	.quad	0x00030420ebb73f4b, 0x000016d79aac09d9, 0x0000e86e1759a682, 0x0000000000000000
	.quad	0x00029c904a2cd51b, 0x0001267c3e2196cb, 0x0001a2f76408fde5, 0x0000000000000000
	.quad	0x0000a4ba76600ade, 0x00001a3aad30c452, 0x0000bdff6356f86b, 0x0000000000000000
	.quad	0x0001d23ba78bb417, 0x0002a579a990c984, 0x0001cc431d8adc48, 0x0000000000000000
	.quad	0x000172b35497bcd4, 0x00020684480a2106, 0x0002683ab609b19b, 0x0000000000000000
	.quad	0x0002da2129fdaa8b, 0x00005e3f3674209c, 0x0001e63a0a9072a2, 0x0000000000000000
	.quad	0x0001b2b34185b921, 0x0001a94a41956929, 0x0003a9045a12d8d5, 0x0000000000000000
	.quad	0x00014c759d7b46bc, 0x000117956595ec81, 0x0001dd23ba486dbf, 0x0000000000000000
	.quad	0x0003dcc11e9e8bdd, 0x0003d509e6b3656d, 0x0003520c3a49bc8a, 0x0000000000000000
	.quad	0x0000419107700a4f, 0x0003058d43114e6d, 0x00001669b7ac895b, 0x0000000000000000
	.quad	0x0003496143d50d47, 0x00036278802bcf08, 0x0001ec7e740c9776, 0x0000000000000000
	.quad	0x0000a1e0d66e8353, 0x00009118f665e7b3, 0x0000a29b4ee1ce37, 0x0000000000000000
	.quad	0x0003b193d965f18a, 0x00011dca0909b6c9, 0x00005d08599eef10, 0x0000000000000000
	.quad	0x00025c7458432a61, 0x000302bbae666a63, 0x0003caae6833e04b, 0x0000000000000000
	.quad	0x0001b653c6f7bb99, 0x0001700ccf9644fb, 0x0003c936a87917f4, 0x0000000000000000
	.quad	0x0000fff803d3def2, 0x0000f308ebf69099, 0x0003dfc1abb369c3, 0x0000000000000000
	.quad	0x0003b08ceb65fffb, 0x00037c5e3c968aad, 0x0001739f4f5d7ace, 0x0000000000000000
	.quad	0x000179937f5ab1a9, 0x0001f0d45a315b06, 0x00002a36648ee9ca, 0x0000000000000000
	.quad	0x000399189a7d7563, 0x00009a71bc4da4dd, 0x0001226e8ea41e63, 0x0000000000000000
	.quad	0x0003cd108be9c9ae, 0x0001fa2e7ff862b0, 0x00035226185739db, 0x0000000000000000
	.quad	0x00006e494411c5d3, 0x00006db8d4236705, 0x0000a3d9e9cffb5a, 0x0000000000000000
	.quad	0x0002e3b280164efa, 0x000382f78d3eb7d8, 0x0000dbfd2a301846, 0x0000000000000000
	.quad	0x0002a8e3779c7815, 0x0003ff42ac4358dc, 0x0001d8999458819b, 0x0000000000000000
	.quad	0x00007ae9d1bd5d86, 0x000170855fa5a256, 0x00032f5045ec809f, 0x0000000000000000
	.quad	0x000264bb3daffe85, 0x00015b8783a00933, 0x0000492eeb0e27c2, 0x0000000000000000
	.quad	0x000350b9baca2a38, 0x000066bf50c476ac, 0x00002e68b3705878, 0x0000000000000000
	.quad	0x0000bb5666b7b495, 0x0003ec5f1d6754eb, 0x0003ec1a3bc5e13d, 0x0000000000000000
	.quad	0x0003c1ce48ee11d8, 0x0003a4265dcfb231, 0x000149cd1e5816e4, 0x0000000000000000
	.quad	0x000069ead00b9bbd, 0x0002523255ce2054, 0x00007e0a119a9070, 0x0000000000000000
	.quad	0x00005de3a0b1dd89, 0x00006f07f09bbe29, 0x00000e2b30c52149, 0x0000000000000000
	.quad	0x00015a674436c814, 0x00021eeef1d9578c, 0x00024a83b5a32da0, 0x0000000000000000
	.quad	0x0001b60337c539a0, 0x0001465278275ecb, 0x00003e257c1bec65, 0x0000000000000000
	.quad	0x000235bf3681b386, 0x0001f5972a10947f, 0x00017c5e22a6b97d, 0x0000000000000000
	.quad	0x00023ae8ac1696f9, 0x0002d77633600169, 0x00030d96ed4e8829, 0x0000000000000000
	.quad	0x0002f19777eb400a, 0x0001a9e96eeff80e, 0x00029a7177a8923f, 0x0000000000000000
	.quad	0x0000ef9de753bcf7, 0x00017f12a23b20c6, 0x00031ad6582375f6, 0x0000000000000000
	.quad	0x0003df8329858a7f, 0x00023a2709c22c44, 0x0000095556baea6f, 0x0000000000000000
	.quad	0x00022f6e92825cf5, 0x0003fa329dd01b42, 0x00020e822f1c4275, 0x0000000000000000
	.quad	0x0000e73299c60a75, 0x00002686c3dc2f60, 0x0000b80504b4bb4f, 0x0000000000000000
	.quad	0x0000cd2b8e7a41f4, 0x00005d492a7e5a99, 0x000045abe3240098, 0x0000000000000000
	.quad	0x0000233b03a8a38c, 0x00038b08293a30df, 0x000145106718b195, 0x0000000000000000
	.quad	0x0000f08aa5ae012f, 0x0001707eb61aebbb, 0x000130440f2a6dc3, 0x0000000000000000
	.quad	0x0003a47ec404820b, 0x00005857e2663ce2, 0x0003b9dd517e38ed, 0x0000000000000000
	.quad	0x0003eeef31a81cee, 0x000054c054c0381f, 0x0000e806aa8682d6, 0x0000000000000000
	.quad	0x000323336102009b, 0x0000059b6b5a439b, 0x00009198d38099b7, 0x0000000000000000
	.quad	0x0002a2d72c45e9ac, 0x0000fb0aa9466686, 0x000113354f41cece, 0x0000000000000000
	.quad	0x0002c3316ee47c28, 0x0003e6430b19f35c, 0x00036b3bedd5945f, 0x0000000000000000
	.quad	0x0000d280c9b2bbae, 0x00008b8a5fc0ae19, 0x0000c91980c4d499, 0x0000000000000000
	.quad	0x0000485328812b7c, 0x0000b150cd4bb9ee, 0x00007d09b1b7a910, 0x0000000000000000
	.quad	0x00022893b8fd0213, 0x00020ab1ca95f835, 0x00009ca779fca097, 0x0000000000000000
	.quad	0x0002b56de5bf34e7, 0x0000568c677d52c3, 0x000108d9a5175417, 0x0000000000000000
	.quad	0x00012beef5a488ed, 0x000068567eaf36e3, 0x00028a79202ca88c, 0x0000000000000000
	.quad	0x00037c494b9ba8a8, 0x0000555624d23636, 0x0001d7e609ce1976, 0x0000000000000000
	.quad	0x000111a0eaeaefda, 0x00039807f662115d, 0x000185ade4b41a9a, 0x0000000000000000
	.quad	0x0000789654415b3f, 0x00023b2b9266212b, 0x00019f6e29d435c3, 0x0000000000000000
	.quad	0x00019f5ed3d342b9, 0x0003c598dffda8e6, 0x0001958e13e3ea1a, 0x0000000000000000
	.quad	0x0000e1e5292baf7c, 0x0000c278c68febc9, 0x00004cc3c6ae407b, 0x0000000000000000
	.quad	0x00017248a305203a, 0x00017e9f3ab70273, 0x00001edff0487011, 0x0000000000000000
	.quad	0x0003123953e44a21, 0x000076425b4eafdd, 0x00023705b3fbe347, 0x0000000000000000
	.quad	0x0003f3689b62201b, 0x0003917e699eefee, 0x0000bc4a210bc02a, 0x0000000000000000
	.quad	0x000285faf5b5b961, 0x000030d00b2d365f, 0x00029907a79d2953, 0x0000000000000000
	.quad	0x00005ff76a6f3666, 0x000142aef8dbe30b, 0x0002e397a09014e4, 0x0000000000000000
	.quad	0x0003e5a38a4d14ff, 0x0002411daf4b182f, 0x00009049be09350a, 0x0000000000000000
	.quad	0x0002d0df157d2768, 0x00019fe28f86cfd2, 0x000115a4f6928754, 0x0000000000000000
	.quad	0x0003e45296eff6b6, 0x0000234fbba5f051, 0x000126f7c4c566d8, 0x0000000000000000
	.quad	0x00005f3241a52a45, 0x00006a56b504a2d3, 0x00003e67757ceaa4, 0x0000000000000000
	.quad	0x00028244c3913394, 0x000226296beafa47, 0x00016198f6de9feb, 0x0000000000000000
	.quad	0x0001e668d1ed2a0e, 0x00008c437bb51101, 0x0001e5368abf3ea1, 0x0000000000000000
	.quad	0x0000baf2905f194f, 0x000388592a32bdb3, 0x0000361a3a0881fe, 0x0000000000000000
	.quad	0x0001438e5a6fc795, 0x0000945a6ce250aa, 0x0000d040ba24236c, 0x0000000000000000
	.quad	0x0000c47acaa0dd6c, 0x000345da6c1c49b4, 0x00008b4e8178cb7b, 0x0000000000000000
	.quad	0x00039065a3e59775, 0x00024d3726901e21, 0x0001f2c1fbc8e4ef, 0x0000000000000000
	.quad	0x000077674aef658c, 0x0002c8471589aea0, 0x0002c6b5cbd4ba0a, 0x0000000000000000
	.quad	0x0002dae88653f05f, 0x0000af6360560793, 0x00015455feec15f1, 0x0000000000000000
	.quad	0x00001ab4de6734df, 0x00000fbfe8d18e81, 0x000038ca1b51bbd0, 0x0000000000000000
	.quad	0x0002607d6b25c2b3, 0x0000f78ec0421947, 0x0003462966f0b65e, 0x0000000000000000
	.quad	0x00023338cca945ac, 0x00025fb87723d849, 0x00014e8192f68ad4, 0x0000000000000000
	.quad	0x00003f2121f8fdbe, 0x000147b9afc87add, 0x0000b9aa36503851, 0x0000000000000000
	.quad	0x00024b7204746522, 0x000271b2a304deee, 0x0002319041319389, 0x0000000000000000
	.quad	0x0003ec2e06582a7d, 0x000286fbd448d69f, 0x000204bb96637ab8, 0x0000000000000000
	.quad	0x0002c0c89e900431, 0x0000b4d82a1a7864, 0x0001eb8b6154ecc6, 0x0000000000000000
	.quad	0x0000ac43e7cc54ac, 0x0001b7f21399e0bf, 0x0000c61264c04ec8, 0x0000000000000000
	.quad	0x0001b1cb0f03b935, 0x000004fe5d5929a2, 0x0001aca96442d960, 0x0000000000000000
	.quad	0x00005ecfa0f2a568, 0x0000d62fac9e797a, 0x00005fa21cb3895b, 0x0000000000000000
	.quad	0x00006ef6944facb7, 0x000381910d6e391f, 0x00025a634a56454a, 0x0000000000000000
	.quad	0x0002ff933999e332, 0x00036f8b0f1bcf30, 0x000198b09af53b0b, 0x0000000000000000
	.quad	0x0000a87ae2d98dc7, 0x00000f2183781394, 0x0002882b044e0f4c, 0x0000000000000000
	.quad	0x00020e5c5cbc0662, 0x0003417fde4db682, 0x00038832ff6545b3, 0x0000000000000000
	.quad	0x000268cebcedcfa5, 0x0003ce069445f3ba, 0x00013b516dfe37c1, 0x0000000000000000
	.quad	0x0001427f4b662397, 0x00015956da167241, 0x000170a2a876d7e7, 0x0000000000000000
	.quad	0x0001eeacbd9dcc05, 0x00002dd80b74de85, 0x00001eb95f8aa449, 0x0000000000000000
	.quad	0x0001cdfd5eb373f7, 0x0000ae1f751a54fb, 0x00021481bdc67999, 0x0000000000000000
	.quad	0x000085252da0e7f8, 0x0000a0ab36124adc, 0x0000001032b27d3e, 0x0000000000000000
	.quad	0x000116cb8050122e, 0x00023b74ad21be59, 0x0001ac41502f89b6, 0x0000000000000000
	.quad	0x0002c198f361f05a, 0x00035a99cd7a8495, 0x0002d2f30a42cc59, 0x0000000000000000
	.quad	0x00030b116bfc11ea, 0x00018dc6b6c9dd04, 0x0002351368d5c350, 0x0000000000000000
	.quad	0x0002fa32ea4574a2, 0x00039c0174d11f89, 0x0002d7434367c54f, 0x0000000000000000
	.quad	0x0002472cc755191c, 0x0003c28cf7614825, 0x000209943b0ed950, 0x0000000000000000
	.quad	0x0003f132c1ee6c1d, 0x0000747faeed2338, 0x000232048adc6393, 0x0000000000000000
	.quad	0x00003b5549cb1305, 0x00017255414ea1f6, 0x00002d5f28342ca2, 0x0000000000000000
	.quad	0x0002cf55e1436fbf, 0x000089fefcc9c42b, 0x0001d429b286a115, 0x0000000000000000
	.quad	0x00008814393db6c9, 0x0000640dd9c49ad5, 0x00003457d5be9d75, 0x0000000000000000
	.quad	0x00038d469a830df6, 0x0002e96ce60ef76e, 0x0000c012350fc45f, 0x0000000000000000
	.quad	0x0000967aa2002e4a, 0x0001484007140277, 0x0001dd76dc2a2ce9, 0x0000000000000000
	.quad	0x0001c5cbc81ec67e, 0x0000c3a2f3ae893a, 0x0000269d8603da6b, 0x0000000000000000
	.quad	0x0000bf385698b989, 0x0001297a4883b946, 0x0002a73e39011005, 0x0000000000000000
	.quad	0x0000b1e860187ecf, 0x00006bf4e06d2242, 0x00037e267203b5bd, 0x0000000000000000
	.quad	0x0000d083553b9edb, 0x00004d494c8d03e6, 0x00011dfb5174680d, 0x0000000000000000
	.quad	0x0001f8771a1334a3, 0x00023f1533ad3202, 0x00031cd70ea29cd1, 0x0000000000000000
	.quad	0x00007a65e5336609, 0x0003dd1e6d0dbcf0, 0x00024265613bf1f3, 0x0000000000000000
	.quad	0x000046763bcdca57, 0x0000e88bbffde85e, 0x0000248fc0cfa49e, 0x0000000000000000
	.quad	0x0003a8748c7036d9, 0x00026de4529b5188, 0x0003176a029ccb95, 0x0000000000000000
	.quad	0x0003e089431f9a94, 0x000033820ad279f1, 0x0000ea8c4ebf8342, 0x0000000000000000
	.quad	0x00026eee20569166, 0x000164a3ad1f9532, 0x000376a1f9427651, 0x0000000000000000
	.quad	0x00006964441bcea4, 0x000386e7500f9f57, 0x00028b22b78e80b1, 0x0000000000000000
	.quad	0x00009641f612c0b0, 0x0001e04838213b4d, 0x000359b1fc0cafb0, 0x0000000000000000
	.quad	0x00004b32b7147fcb, 0x000333b19c0f4b98, 0x000276db1108ccdb, 0x0000000000000000
	.quad	0x0002fc2f768c68e1, 0x000396e3d2430e38, 0x0002a0f43f3e5bff, 0x0000000000000000
	.quad	0x00028f2c8717b36f, 0x0002a0956fc0e8cb, 0x0001508cbb17bbf0, 0x0000000000000000
	.quad	0x000043bf8fc4f909, 0x00007965a8db066b, 0x0000474ba4fb3bda, 0x0000000000000000
	.quad	0x0002803d465ef0b1, 0x0003f90866f4afe6, 0x0001426087ae0bc6, 0x0000000000000000
	.quad	0x0003e212308965b2, 0x00039735eee0d9f3, 0x00007f4b67f4d5c8, 0x0000000000000000
	.quad	0x00013f67d3953126, 0x0003c3d1563fa3b0, 0x000038ac61b23f64, 0x0000000000000000
	.quad	0x00037a1b7a7c3c94, 0x00029909af1bff24, 0x000340f13dd4ab42, 0x0000000000000000
	.quad	0x0003c7c45729bce2, 0x00034dda2df71887, 0x0002b5586f2ee749, 0x0000000000000000
	.quad	0x00013138f09b7626, 0x00011636d0d4e38f, 0x000374826188e954, 0x0000000000000000
	.quad	0x000204cf05a33e9e, 0x0000f5a5e857dbe5, 0x00023cdba1787a35, 0x0000000000000000
	.quad	0x0003feadcf2b5595, 0x00011d06eca8b619, 0x0002dd3a5d5840ff, 0x0000000000000000
	.quad	0x00001d527af61e69, 0x0000bae63b8d918d, 0x0000d7befc5b6094, 0x0000000000000000
	.quad	0x0000b934d6292b9b, 0x00014debe43adf87, 0x0003fe99e941be07, 0x0000000000000000
	.quad	0x0000d6f1f5567833, 0x00028fe4689beef5, 0x0003c9881f06dd12, 0x0000000000000000
	.quad	0x0000c027b393674a, 0x00010bc3ed7c90f8, 0x0001cb2cdb37afce, 0x0000000000000000
	.quad	0x0003603ae849f232, 0x0003c890087ca825, 0x0001975a8ccf57fb, 0x0000000000000000
	.quad	0x00030af637fdb3e3, 0x0001e6606565fcef, 0x0002e465ebf7b27c, 0x0000000000000000
	.quad	0x0000cd56e80c0077, 0x0003ae640f1d212a, 0x0003a312547fbeee, 0x0000000000000000
	.quad	0x00009fd3fcbcadbb, 0x0000e50e153deafa, 0x0000b626058e8237, 0x0000000000000000
	.quad	0x0001860ab1872055, 0x00024cad27159eb0, 0x00030597aa55aeee, 0x0000000000000000
	.quad	0x00008a700a4e8d45, 0x0000c46f015cee84, 0x0000909b964b004c, 0x0000000000000000
	.quad	0x0003ac301a0766de, 0x00028b6f7b1ecb25, 0x00034d393d1f73bd, 0x0000000000000000
	.quad	0x0000ef4df9c37b05, 0x000213745486e7b1, 0x00024f33e53f6663, 0x0000000000000000
	.quad	0x000103f94ed7e79d, 0x00029ac41e1f7357, 0x000110299ac81bed, 0x0000000000000000
	.quad	0x00026dfd82eabb7e, 0x0000af2b6b0f573c, 0x00005b91d60f7225, 0x0000000000000000
	.quad	0x00008ef1cc7cfdcd, 0x000327e76942f23f, 0x0003d356286b2919, 0x0000000000000000
	.quad	0x0003fbc8a3845be7, 0x0003a9b6916fecbd, 0x000160e836c8d031, 0x0000000000000000
	.quad	0x00021c8883f028a4, 0x0001f83cdb8a1e3e, 0x0001b0725f4e26e5, 0x0000000000000000
	.quad	0x000080cd95d97eda, 0x0002ad81448fb5d0, 0x000123626da7cdb5, 0x0000000000000000
	.quad	0x0000ca4daace87d5, 0x00008612c090ad2f, 0x0000abfb2415ee23, 0x0000000000000000
	.quad	0x0000b33daeb4e7e1, 0x00005027117553f5, 0x0002141b888895b0, 0x0000000000000000
	.quad	0x00004a9649f07924, 0x0002c8592486667a, 0x0003023f087a6716, 0x0000000000000000
	.quad	0x00021deda4088177, 0x00009f66ca789ce1, 0x000074303000c798, 0x0000000000000000
	.quad	0x0001b142f7d0b110, 0x000207ab21ac48fb, 0x0002a64b87e05b76, 0x0000000000000000
	.quad	0x00029cd460659f30, 0x0003cdd311e9e490, 0x0002d88e03546b75, 0x0000000000000000
	.quad	0x00018694172460f2, 0x0002dcc8f8805bc8, 0x0003089efcfcce40, 0x0000000000000000
	.quad	0x0002777c089a9d9d, 0x0003b51cdab31a55, 0x00012b7291606ed5, 0x0000000000000000
	.quad	0x0002f9e54a16b948, 0x00015ed69304c559, 0x00030640da9c955b, 0x0000000000000000
	.quad	0x0000bbce32ef617c, 0x0000944fc07797c3, 0x000006117c87227a, 0x0000000000000000
	.quad	0x00009ed8d514d380, 0x00014c78a76fe09d, 0x0002afed3f2aef0f, 0x0000000000000000
	.quad	0x0000a808fbbce422, 0x0003561956fd7f4f, 0x00022ef597296301, 0x0000000000000000
	.quad	0x0003588bf187f89b, 0x000251ac1fbc0ea9, 0x00012a4e003cee31, 0x0000000000000000
	.quad	0x00026e88d7aeb584, 0x0003159f59c00e04, 0x00000e6680e703cf, 0x0000000000000000
	.quad	0x0003e597b206cddb, 0x00029e8bfd5df88c, 0x0000b02b1dfa441c, 0x0000000000000000
	.quad	0x00037713f3ad910f, 0x0000693f859bb276, 0x0002fa524300b5ca, 0x0000000000000000
	.quad	0x00007a2c1db66805, 0x0003f4a6f69c257b, 0x0000cb938db84152, 0x0000000000000000
	.quad	0x0003c5bbee8b13d0, 0x0001bfe8c0e06f03, 0x0003754dfc44c9ef, 0x0000000000000000
	.quad	0x0000fa95dcd435b0, 0x00006e026c1c1a99, 0x0000f75ba2f50f19, 0x0000000000000000
	.quad	0x000018899b9cd36f, 0x0002116c885f36b9, 0x000299a6f5fdfc1e, 0x0000000000000000
	.quad	0x00004461a11a45ac, 0x00025cc94f42b1fb, 0x00019418daadd08f, 0x0000000000000000
	.quad	0x00002fca85e9aef5, 0x0001ed7ecab83f17, 0x0000e98b5cd299b1, 0x0000000000000000
	.quad	0x000129dff705853d, 0x0002f2011b4b0790, 0x0003e299d02d7750, 0x0000000000000000
	.quad	0x00018836b039b278, 0x000234bae3e32bdb, 0x00010e585b2050a8, 0x0000000000000000
	.quad	0x00037da6661f744e, 0x00036c1b229f52fc, 0x00022f0410660b8f, 0x0000000000000000
	.quad	0x00012c183d966d89, 0x0003e022eb1f7dc5, 0x0000eee9dd55d34b, 0x0000000000000000
	.quad	0x0003cb3988830905, 0x0003cc0d5bbe355c, 0x0000c9547d9db114, 0x0000000000000000
	.quad	0x000091b814c07697, 0x000060760e53a06f, 0x0000e1ea7b31be5e, 0x0000000000000000
	.quad	0x0000265aa8bc501a, 0x00038868d802e570, 0x0002ddd65b37d0ed, 0x0000000000000000
	.quad	0x00030ad932147e26, 0x0002896cf408feac, 0x000111c253fdb127, 0x0000000000000000
	.quad	0x00019ed2e770cd1e, 0x000366a10224f895, 0x000114f0a85af6b6, 0x0000000000000000
	.quad	0x0003199397c16cc8, 0x000378487bd14e07, 0x000030e59f328d18, 0x0000000000000000
	.quad	0x0000c952d14186b3, 0x00004be0084cc30f, 0x0003d590b4ae09f7, 0x0000000000000000
	.quad	0x00036138341324f2, 0x000136c4d19cca30, 0x00033c8d2ecb0a30, 0x0000000000000000
	.quad	0x000104e3394e0623, 0x0003a08997df7041, 0x00013e2d3032441b, 0x0000000000000000
	.quad	0x00004c986f225315, 0x00031b103b3af9c7, 0x0001b5e0f99b4432, 0x0000000000000000
	.quad	0x0000610392c24279, 0x0000a655055fc528, 0x00003ed032f0e4aa, 0x0000000000000000
	.quad	0x0003f6052de134c9, 0x0000a3af87e0f1a2, 0x00015aeff37fb80e, 0x0000000000000000
	.quad	0x0002c5691419b443, 0x00006465c350146b, 0x000108f3d955713e, 0x0000000000000000
	.quad	0x0002b6979185008d, 0x0000d004e85fb96e, 0x00026bb3e32d1ba2, 0x0000000000000000
	.quad	0x0000e98f9663d4ad, 0x00035b13c5188ec5, 0x000324be54095d2c, 0x0000000000000000
	.quad	0x0003c47281117a26, 0x0000279805f8ef49, 0x0001dc16e3b508ba, 0x0000000000000000
	.quad	0x00026843a7992ddd, 0x0003d8afae46ad2b, 0x0003acbc5256d628, 0x0000000000000000
	.quad	0x0000cf978a75cf6c, 0x0000392722ffcb24, 0x0002c9611d6ab563, 0x0000000000000000
	.quad	0x000324234ac99fd7, 0x000052fc99dcc454, 0x000276ce73448bee, 0x0000000000000000
	.quad	0x00007815c8bf5ae3, 0x0000aedcd059f8f8, 0x0000c17936d2c757, 0x0000000000000000
	.quad	0x0002ec30e6d46945, 0x0001bf5da774f2c2, 0x0000d4e99260ce0b, 0x0000000000000000
	.quad	0x0001a939a8a41b71, 0x0002a5fd94ee1a8a, 0x00038cd18226000d, 0x0000000000000000
	.quad	0x00028ac8ce2252d8, 0x00033e838595b6bc, 0x00020333743cc770, 0x0000000000000000
	.quad	0x0002b7696d52ce27, 0x000363c97b20914b, 0x000199f4db448cae, 0x0000000000000000
	.quad	0x0001b440396a8078, 0x0003ffc0b125f697, 0x000010b81f695c97, 0x0000000000000000
	.quad	0x00004eb59fba7760, 0x0000535fb273cbb4, 0x00000f583a495da7, 0x0000000000000000
	.quad	0x00001d222ed615d2, 0x000011bd3077b8ba, 0x0000d8e27fb32075, 0x0000000000000000
	.quad	0x000052d592ce3cc8, 0x0002ac12955647c5, 0x0000953c2c20d396, 0x0000000000000000
	.quad	0x0000d12e7ba673b0, 0x00002b1658c0f1e1, 0x00008c0212b12de0, 0x0000000000000000
	.quad	0x000220cd36d8814b, 0x000067ae2ba62fc5, 0x0001f9b45952ec15, 0x0000000000000000
	.quad	0x000235966183e81d, 0x0002fa447a6ab7c1, 0x0001ee4138363b71, 0x0000000000000000
	.quad	0x000198097b9b8bc8, 0x00032ab14795cb4b, 0x00030fb8c6f89aeb, 0x0000000000000000
	.quad	0x0001deffe38614cb, 0x00019bba8ea3ecb2, 0x0002b11ec88a2fcb, 0x0000000000000000
	.quad	0x00035d27867bbb00, 0x0001153fdeb19551, 0x0000c19ca7ab68a0, 0x0000000000000000
	.quad	0x0001b89182c6c1e6, 0x0000cda60fd92eb0, 0x00032857560552d6, 0x0000000000000000
	.quad	0x0001f833f449d1a3, 0x0003ee127c015122, 0x00000265f4b18fe2, 0x0000000000000000
	.quad	0x0000015034ebddec, 0x000268b76a0abd51, 0x00017b74feeaec17, 0x0000000000000000
	.quad	0x0000d924d6a7891c, 0x000037ffc1cee6ec, 0x000006159e7aafd6, 0x0000000000000000
	.quad	0x000142998901badb, 0x0003687fd28f1cf6, 0x00022e82bf91f738, 0x0000000000000000
	.quad	0x000278ac5128da2c, 0x0003192c4448422d, 0x00000b8e7404a568, 0x0000000000000000
	.quad	0x0000e9fc519d7d2e, 0x00006289e7eb92ff, 0x0003b565e359b842, 0x0000000000000000
	.quad	0x00020a53d2fdd28a, 0x000035aa918e5899, 0x0003020d429cd73c, 0x0000000000000000
	.quad	0x0000d01034484be9, 0x0001a9a253618056, 0x00008a410aa35ccb, 0x0000000000000000
	.quad	0x00023e4019afd43f, 0x00027a75b169f483, 0x0003eff2cc6e55ec, 0x0000000000000000
	.quad	0x0000049e43a02874, 0x00036ae18424ec73, 0x00007ccbf6262d0b, 0x0000000000000000
	.quad	0x0002db46d9b400f3, 0x000343e8b4750ddf, 0x00011a61016949f2, 0x0000000000000000
	.quad	0x000067cc6731b47b, 0x0000b04f2a6d765b, 0x00007f6c5417f4c2, 0x0000000000000000
	.quad	0x0000c432bdb39650, 0x00022afdb3531870, 0x0001a100164dce93, 0x0000000000000000
	.quad	0x0002dadffb3b2ec1, 0x00026f6c94f5e9d7, 0x0001421669e6a9e0, 0x0000000000000000
	.quad	0x0001c10803a55e06, 0x00012d6f6e34d139, 0x00024a90a5542c0c, 0x0000000000000000
	.quad	0x00032e7318cc75dc, 0x0002e5c0300f218c, 0x0001d9778e5b3359, 0x0000000000000000
	.quad	0x0003187b97395ab2, 0x000232e307ab6cfb, 0x0000ded3dc67a47d, 0x0000000000000000
	.quad	0x0003cd304c2f16c9, 0x000037ad6bed6177, 0x0003fbc6a9227527, 0x0000000000000000
	.quad	0x0002e71b1b521896, 0x000293908767f1c6, 0x0002378cd910cf2b, 0x0000000000000000
	.quad	0x00033294d9675458, 0x0002de21798bb888, 0x000104178d8e7506, 0x0000000000000000
	.quad	0x0000b82ebc2d71fa, 0x00006706b05b0108, 0x0000f57d1a3cd311, 0x0000000000000000
	.quad	0x0002f286ae64a706, 0x000045bbfdfc036b, 0x0003b06ffefe73aa, 0x0000000000000000
	.quad	0x0001a032b03745cc, 0x00033f68ab42dc76, 0x00017fc064d3b153, 0x0000000000000000
	.quad	0x0002372319979e68, 0x0000b9bd6ea0bdf1, 0x000295f19a23763b, 0x0000000000000000
	.quad	0x00027da7027fde14, 0x0003de33b38b544f, 0x0003828a39d2acfa, 0x0000000000000000
	.quad	0x0002e4b6bff083a5, 0x0003add71e04d7b3, 0x00026038ba6eaffa, 0x0000000000000000
	.quad	0x0000c6dd36a1c57e, 0x0000a164ed860263, 0x000255bbc1d2c84c, 0x0000000000000000
	.quad	0x0002494ed9a58b49, 0x00036d17c70bb578, 0x00033feb932a1998, 0x0000000000000000
	.quad	0x0001865f667ca5cc, 0x0000d6c0022ae142, 0x0002422a9f96f62b, 0x0000000000000000
	.quad	0x00009169e7e15ef5, 0x0000422918068496, 0x00007e6ed74271df, 0x0000000000000000
	.quad	0x000321b79a94a74c, 0x0002eb567f043258, 0x000148f6337b5717, 0x0000000000000000
	.quad	0x0001af2abcf1633e, 0x000358ba48457a00, 0x000320ce5bfa883d, 0x0000000000000000
	.quad	0x00012e17f0efa4b9, 0x00014449988fa6f1, 0x00035004995baf88, 0x0000000000000000
	.quad	0x0001e72325219483, 0x00017144071f0822, 0x00015210cfb71f4e, 0x0000000000000000
	.quad	0x00010f74a2e176cb, 0x0002a233c3381100, 0x0000c915cddd434f, 0x0000000000000000
	.quad	0x0002a25df7a0f19e, 0x0002838df6969370, 0x0002499824208c43, 0x0000000000000000
	.quad	0x000154ebefe7fc08, 0x000106b8c8179d14, 0x0001a41b97440b4a, 0x0000000000000000
	.quad	0x0002e0a28d597599, 0x00000eb733ed3a3a, 0x0001464ac1b0d430, 0x0000000000000000
	.quad	0x0000570b45b568aa, 0x00004c0a15b08316, 0x000065914bf558fc, 0x0000000000000000
	.quad	0x0001aa69354f3101, 0x00007102681a7a94, 0x00013b8f27376027, 0x0000000000000000
	.quad	0x00005ecf37b05552, 0x00024bf4a29057dc, 0x00012997f135556c, 0x0000000000000000
	.quad	0x000020ddf48f1ad0, 0x0001d84ce1a4cf90, 0x000095128e022c2d, 0x0000000000000000
	.quad	0x0002c62e15327c84, 0x0000dc0c553295d9, 0x00013bc041ec80c9, 0x0000000000000000
	.quad	0x00013767d7ff8479, 0x0003371e0ff47dc1, 0x0000dba6d92539ad, 0x0000000000000000
	.quad	0x00014ab3d058ead8, 0x0002ef0da8ea654d, 0x000320c131c57d57, 0x0000000000000000
	.quad	0x00011a92c76a86b4, 0x0000ed298eecc74b, 0x00021af32fdc0c08, 0x0000000000000000
	.quad	0x0000b9c5b250fba6, 0x00004d05c60d8921, 0x0002f2442628283a, 0x0000000000000000
	.quad	0x0000c6b8640fe238, 0x00006b64bef9a007, 0x0000ce66da205d4e, 0x0000000000000000
	.quad	0x000311f9704c317f, 0x00015fef8e6d80fb, 0x0000861e7a3eb517, 0x0000000000000000
	.quad	0x000355891fde435d, 0x0000671002751a36, 0x0000798048bf5d5e, 0x0000000000000000
	.quad	0x00015c818ecfb69b, 0x0003ac2d14138649, 0x000137fc0387e34f, 0x0000000000000000
	.quad	0x000089d12271cd74, 0x00023b0fbece70d1, 0x00003a902ec0b513, 0x0000000000000000
	.quad	0x0002523dcff3812e, 0x0002a0c740f1268c, 0x00000af78c2d9de5, 0x0000000000000000
	.quad	0x0002cb5f5ab558bc, 0x0002dc269e83c09e, 0x0003e477936d72dc, 0x0000000000000000
	.quad	0x0001d2aca70167d5, 0x0001eb5915f9e6de, 0x00009ad878cc9d80, 0x0000000000000000
	.quad	0x00025a7de9b03137, 0x0000d065d4b42f66, 0x000167879775096b, 0x0000000000000000
	.quad	0x000002de631dbb8f, 0x00005122e048d78d, 0x0000b9807ff7d44d, 0x0000000000000000
	.quad	0x0002f46a1f15ad9a, 0x0000bc66c8507c74, 0x0000821870c6ec8c, 0x0000000000000000
	.quad	0x000253ae7aa700aa, 0x00007c53a8bc3078, 0x00009229367bd791, 0x0000000000000000
	.quad	0x00018eedbfe18a5e, 0x0003a6b6e16e7af2, 0x0000e4bc66b18d77, 0x0000000000000000
	.quad	0x000112a4ede52256, 0x00003fb576fc9999, 0x000192c0c3540368, 0x0000000000000000
	.quad	0x000039717ed265f3, 0x00028fb710c8910d, 0x000081522183abf8, 0x0000000000000000
	.quad	0x0001e900072716d5, 0x0000f95b6ca6f345, 0x000153750fd1fbb0, 0x0000000000000000
	.quad	0x000288745efe4fb2, 0x0000e469e2f5330f, 0x0001813bf7ddc81f, 0x0000000000000000
	.quad	0x0001f53f2fed4b60, 0x0003c581d5e7d79f, 0x00008e9e50c1d36c, 0x0000000000000000
	.quad	0x0000f2bdf4485e61, 0x0000f25a50cba42c, 0x0000cded4e6780f0, 0x0000000000000000
	.quad	0x00014a416ef327e4, 0x0003c951469f116a, 0x00024f4aa6e68d94, 0x0000000000000000
	.quad	0x0001d53d8e7622dd, 0x0001c0fd701be695, 0x000353a3c871545b, 0x0000000000000000
	.quad	0x00029b291bb92749, 0x0003509a74f5b55c, 0x00003a3369df64be, 0x0000000000000000
	.quad	0x000056c422e19df2, 0x0001fee1e92878c3, 0x000008f4b8b0b935, 0x0000000000000000
	.quad	0x000122fb23389f0a, 0x0003d643a0dca64b, 0x00032af91c77b6c4, 0x0000000000000000
	.quad	0x00037e4d6af29940, 0x00017e931708a018, 0x0001816926ee9d0c, 0x0000000000000000
	.quad	0x00030dc7b381a1c6, 0x0003b42c3f6894f8, 0x000102060a10d44d, 0x0000000000000000
	.quad	0x000124d7b9a91696, 0x0002d0b5903ef336, 0x00021399aa11b200, 0x0000000000000000
	.quad	0x00000860e59d4f92, 0x0000d6281e4641c7, 0x0000d558260791dc, 0x0000000000000000
	.quad	0x000011c6c73a5c06, 0x000263666ea471b7, 0x000092b175c9bc4d, 0x0000000000000000
	.quad	0x00016b04383baeaf, 0x0002b3d1b78d2ca2, 0x0000e72a245d4bc3, 0x0000000000000000
	.quad	0x0003c1efaa848691, 0x00027306a0ed69b2, 0x000009f63e88f7bb, 0x0000000000000000
	.quad	0x000344f8e35896c3, 0x0000d76034d178ef, 0x000144cf806c4372, 0x0000000000000000
	.quad	0x00038ccdcfe33d16, 0x0002c520799bdb51, 0x0000452c70fe632c, 0x0000000000000000
	.quad	0x0002ffbfc7201424, 0x000273649b90f5f0, 0x00034a566ceb0760, 0x0000000000000000
	.quad	0x000190b4d3ae03d3, 0x0001e1b5f63e436e, 0x0001858f8cb3add0, 0x0000000000000000
	.quad	0x00007d9147a0300f, 0x000009887d0ff9cf, 0x0000db0e6ac5657a, 0x0000000000000000
	.quad	0x000067394f0f2fea, 0x0000fb05b67f221d, 0x0000ab49e73152c7, 0x0000000000000000
	.quad	0x0001775fea889b94, 0x0000f40a27bf5025, 0x0003a6acc6d7261f, 0x0000000000000000
	.quad	0x000184acb402b91b, 0x000347f6e2b79611, 0x0000cdd97e86d894, 0x0000000000000000
	.quad	0x00026ce865ce1d0c, 0x0001dc24ad2531f8, 0x0001075689308eb2, 0x0000000000000000
	.quad	0x000371e7e7688f49, 0x0002fc89380c2e6e, 0x00038c13aed5fbef, 0x0000000000000000
	.quad	0x0002ea4d47c98073, 0x00015a0baf964991, 0x00032b8ffacba2b0, 0x0000000000000000
	.quad	0x000358727c468c30, 0x0003d2828ccdd2e1, 0x0000ee17b1382af5, 0x0000000000000000
	.quad	0x000226c44e9fa7a4, 0x000357bc4a378240, 0x0002e290b6ef4abf, 0x0000000000000000
	.quad	0x00039824e0a2324e, 0x0000e782965d45e7, 0x00004daf744c3985, 0x0000000000000000
	.quad	0x0000aaac3c458104, 0x0000caea9551f8ef, 0x0000948d2372a0a9, 0x0000000000000000
	.quad	0x000015a1faedc491, 0x000000ce1e8e7918, 0x00019ff7bbe07751, 0x0000000000000000
	.quad	0x00031a1e2fe37840, 0x00014e1c1c55b8c3, 0x00034ac38999babe, 0x0000000000000000
	.quad	0x0000a0b596b003cf, 0x000296c5a6a447f4, 0x0003aeb3578b6bf3, 0x0000000000000000
	.quad	0x0003b166f37082b5, 0x00024e01271f2589, 0x0002b7cadc67e910, 0x0000000000000000
	.quad	0x000203dd7eb5d49f, 0x000277bd295a85ff, 0x00006688c03f6d39, 0x0000000000000000
	.quad	0x00021248eea3e965, 0x0001cc1a5ad82d29, 0x0000408e66b53506, 0x0000000000000000
	.quad	0x00017b362646beb3, 0x0000d6a5adab7155, 0x0001bc1753721321, 0x0000000000000000
	.quad	0x0003d80318b75942, 0x00004eb921fbccbd, 0x00033ec31fbb1eef, 0x0000000000000000
	.quad	0x0000940d20650bc3, 0x0000795f10a17a93, 0x000078bea1b26dd7, 0x0000000000000000
	.quad	0x000087ac254aaf89, 0x0001ff33a95ed349, 0x0003d27b6a45b03d, 0x0000000000000000
	.quad	0x0000b35adf89f6cf, 0x0001162074caccb0, 0x0003ee99c3d034f6, 0x0000000000000000
	.quad	0x0000acf9c16df54e, 0x00026b0922d33da5, 0x000259b768966632, 0x0000000000000000
	.quad	0x0002ea84dea645d7, 0x000099d98a6652a8, 0x000150512dc78bff, 0x0000000000000000
	.quad	0x0002095382c7ca84, 0x00027f9d97f8c0b2, 0x00030fbc1a938067, 0x0000000000000000
	.quad	0x0000eeb7cb4d06e6, 0x00007034c9608355, 0x000015ef5ddd5b0a, 0x0000000000000000
	.quad	0x0003568e0a066848, 0x00032b20c9d83ddf, 0x0000257935fd1b0e, 0x0000000000000000
	.quad	0x0003af41ec145b28, 0x0002c1ba7b0851f7, 0x000027c5cdd07619, 0x0000000000000000
	.quad	0x0000ebb7109118d5, 0x00008cfe4f1d45ff, 0x0000daf42b58a4f3, 0x0000000000000000
	.quad	0x00038b2c033fafac, 0x000070580ec7dd01, 0x0003ff20b513efb6, 0x0000000000000000
	.quad	0x00007c9cf3992391, 0x0001dd85be6f7549, 0x000382004bba47d1, 0x0000000000000000
	.quad	0x0002cd058a01b9a9, 0x0003a1750b9a1b0a, 0x000044d92e7227e0, 0x0000000000000000
	.quad	0x00018fdc3b312083, 0x0000025c7f245df5, 0x000088aac75b5f98, 0x0000000000000000
	.quad	0x000390ad31124b45, 0x0000110ff9eec8d5, 0x0002e4ac50d85ba6, 0x0000000000000000
	.quad	0x0003fb8eb8d5f3e2, 0x000194b429a5d602, 0x00029ff6f8e9ce47, 0x0000000000000000
	.quad	0x00029fb827167350, 0x00002659fe61b16d, 0x0003913cfaddeb1a, 0x0000000000000000
	.quad	0x0003a430a9e45d63, 0x0001c7e3141ba521, 0x00017126e7f532b3, 0x0000000000000000
	.quad	0x00008ceacb78a071, 0x0000a812aa5e99de, 0x000014f3acfcbefe, 0x0000000000000000
	.quad	0x0002ca2415d6d3fd, 0x0000ebf2b05781b1, 0x0001a83e026024e2, 0x0000000000000000
	.quad	0x00016920bacb2972, 0x00027f79517140c6, 0x00037559235d647e, 0x0000000000000000
	.quad	0x00034eeeccad83d4, 0x00022a8ef021a4f8, 0x0002df9ad143b864, 0x0000000000000000
	.quad	0x0003dd24be33ff35, 0x00032673030c8fdc, 0x00007f8f72776619, 0x0000000000000000
	.quad	0x0002e81f17cec8c4, 0x0001eb826e3adc5f, 0x0003410cd50737ac, 0x0000000000000000
	.quad	0x0002e9b0d6e73011, 0x0003c94aecf7a45a, 0x0000822580453b37, 0x0000000000000000
	.quad	0x00034e3afbf6ef87, 0x00021826f46720e0, 0x00028809eddeeaae, 0x0000000000000000
	.quad	0x0003f4edb958f98e, 0x00015e7c0a184d5d, 0x0000bdd35769bd19, 0x0000000000000000
	.quad	0x0000f5ea693e3409, 0x00005fd065c48205, 0x0000a0fcbd5b8567, 0x0000000000000000
	.quad	0x0003f47b47dd575d, 0x00017f1cf60f7349, 0x0003cfe5b570edad, 0x0000000000000000
	.quad	0x0001d7be8a6ba941, 0x0002b32d51f370d5, 0x00034ce3e655594f, 0x0000000000000000
	.quad	0x0003f9b1f2d020f8, 0x0000283504b876fe, 0x000079a47f0e1f4c, 0x0000000000000000
	.quad	0x0002abfb2db9a0b8, 0x0002f2300228df01, 0x00036c3721dce96b, 0x0000000000000000
	.quad	0x000391912776ddeb, 0x0002ee3d031f8075, 0x00026c9144fa21b0, 0x0000000000000000
	.quad	0x0001a17d6f842e2e, 0x000306889727131f, 0x0001394c61c462e0, 0x0000000000000000
	.quad	0x000394f750dac9fc, 0x000128dca16f160f, 0x0001f90e7c801087, 0x0000000000000000
	.quad	0x0001fc24e08ea1fb, 0x000217860e0d4765, 0x00036d7d399273d5, 0x0000000000000000
	.quad	0x00006a3bea43ef1f, 0x00000c595e71fdf5, 0x00006863046cd1d7, 0x0000000000000000
	.quad	0x000349ccf133da83, 0x00015eb737d42f58, 0x00013800f80d591d, 0x0000000000000000
	.quad	0x0000bdaf6e2c389f, 0x0000ed0ed8a34eaa, 0x0002d5f614363926, 0x0000000000000000
	.quad	0x000029587e037ffe, 0x0003d823bbae58ca, 0x0003ad929e97ad7a, 0x0000000000000000
	.quad	0x0001e012caf977b6, 0x0001db41845031c7, 0x00020469df6b4b8c, 0x0000000000000000
	.quad	0x00002f6c83b72e95, 0x0002fd7c452c2ff3, 0x0000c225b74ebedd, 0x0000000000000000
	.quad	0x0000ccd3df1128aa, 0x0000386f4569940c, 0x0001437f4ce75aa2, 0x0000000000000000
	.quad	0x0000516b603e39a2, 0x0002a02055353584, 0x0003c1f745a07709, 0x0000000000000000
	.quad	0x0000c14f928ed349, 0x000246053e97cbf5, 0x0001c89fbfe81db8, 0x0000000000000000
	.quad	0x00007d3635ea940f, 0x000080700bdd7e5e, 0x000076467ae87e6e, 0x0000000000000000
	.quad	0x0003508c643adc0f, 0x0003a5c36f16280f, 0x0003c709aa641105, 0x0000000000000000
	.quad	0x00003923349f5a33, 0x00009f61d9301813, 0x00036f667fc4914b, 0x0000000000000000
	.quad	0x00028cc8e99cae37, 0x0002d8b590297f68, 0x00031fae28227012, 0x0000000000000000
	.quad	0x0003bc4b4d88a501, 0x0000426cd15558c7, 0x0003f6389edb301e, 0x0000000000000000
	.quad	0x00000f938fd10341, 0x00027e24c24dba8e, 0x00023665220baa2e, 0x0000000000000000
	.quad	0x0000b73773469d6b, 0x000270b432ec2bec, 0x0000680d4b30e5b4, 0x0000000000000000
	.quad	0x0001237c67455a72, 0x000302c69cb53d84, 0x00034644ff8436b5, 0x0000000000000000
	.quad	0x000107e92df2ac61, 0x00034c2712044278, 0x0003b89198b8b8db, 0x0000000000000000
	.quad	0x00004b8c4f8aa99f, 0x000091de52babd7b, 0x00008807d4f2e87c, 0x0000000000000000
	.quad	0x0002622aafbbe2bf, 0x0000f370f6bacdd0, 0x00004bf7b17f8f6a, 0x0000000000000000
	.quad	0x0002ea1464a70723, 0x0001273c86070965, 0x000046136807029a, 0x0000000000000000
	.quad	0x0002588d2591d25a, 0x0001c4caa2846276, 0x000195715782c78e, 0x0000000000000000
	.quad	0x0001e55c285d95c9, 0x0003dec43d975a32, 0x0003036adf337525, 0x0000000000000000
	.quad	0x00000a38ae574c63, 0x0002c4566024870c, 0x0001bcd9efcceaf8, 0x0000000000000000
	.quad	0x0000824ee81945f6, 0x0003aa1ea1286036, 0x0000a5adf31b9916, 0x0000000000000000
	.quad	0x0000de8b482348c3, 0x0002a1f91f609ed4, 0x0000db667d72a650, 0x0000000000000000
	.quad	0x000003f4df3874b0, 0x0001519a72549e3c, 0x000138af97c7874b, 0x0000000000000000
	.quad	0x000095cff3fa88a6, 0x00009141e66d3dc2, 0x0000d98f4bc91d71, 0x0000000000000000
	.quad	0x0000de786c623c33, 0x000329057113ce5d, 0x0000277c6ebd1e33, 0x0000000000000000
	.quad	0x0001237352ff1825, 0x0003e6dc9ae8088a, 0x0000a5cba5fd84db, 0x0000000000000000
	.quad	0x000160de052ac84e, 0x00011c1b320d6266, 0x0002d03d7652c4f6, 0x0000000000000000
	.quad	0x00001341cce9cf9a, 0x0000fddf137ada5f, 0x000250643cab2486, 0x0000000000000000
	.quad	0x00027952d49e0adf, 0x00031092f8c19eb4, 0x00038a91e94b09a0, 0x0000000000000000
	.quad	0x0000ba45833eb091, 0x0003b2c409b7261b, 0x0002e1f31e61fc6b, 0x0000000000000000
	.quad	0x00015f787a163b2e, 0x00004316eb9f6be8, 0x0001327f52b3d559, 0x0000000000000000
	.quad	0x0002d00a70a194a1, 0x00025fed792536fe, 0x0002ac0d75433660, 0x0000000000000000
	.quad	0x00003710badacf60, 0x0000803a5142d486, 0x000043e7da20896b, 0x0000000000000000
	.quad	0x00021ed3ed445023, 0x0000d023b3dbcc76, 0x0002844a22df3a61, 0x0000000000000000
	.quad	0x00028ea75e7d788b, 0x0002eb2b46636a45, 0x00016e5c9bb1ae2d, 0x0000000000000000
	.quad	0x00036ec8c82c398e, 0x0002833119c61ddc, 0x0000ec4fcd2e3ebd, 0x0000000000000000
	.quad	0x0000a034ed6f6040, 0x000389fe532fd84f, 0x0001b395b8fc3e5c, 0x0000000000000000
	.quad	0x0000cf6d8c3261c4, 0x00034e839198139e, 0x00019f4486bb1716, 0x0000000000000000
	.quad	0x00010f61f66ab1eb, 0x00028a0a1d42d22d, 0x0001e3740207d8c5, 0x0000000000000000
	.quad	0x0001dee7a31ec8f9, 0x0002a0e13b2b008b, 0x000228b5fa256cd1, 0x0000000000000000
	.quad	0x00011c7d2692828a, 0x0000b624c24fbeda, 0x00005055508533a5, 0x0000000000000000
	.quad	0x0000cfca4d94e218, 0x0000e2dc5491006b, 0x0000c334e9fb53df, 0x0000000000000000
	.quad	0x00033cb5f00ff203, 0x00023be72d3c2aaf, 0x00013e03505f5246, 0x0000000000000000
	.quad	0x00036f1f6f6bb92e, 0x0003fba8d7f37857, 0x0003a58dba684041, 0x0000000000000000
	.quad	0x0001194c3b46a42a, 0x000058a6aa14b99f, 0x0000d30f529836fd, 0x0000000000000000
	.quad	0x0000827d6c78d9b6, 0x00024eabb3b335ac, 0x0000d2be2e7eb63c, 0x0000000000000000
	.quad	0x0001503734e38da2, 0x0002b4eb179843a1, 0x0000e922d9c5cb7f, 0x0000000000000000
	.quad	0x000096bd56256dd7, 0x000252343f00628e, 0x0000b46feb4d3306, 0x0000000000000000
	.quad	0x0001226a09c702ef, 0x0000d6694aec3ca3, 0x000060984e273766, 0x0000000000000000
	.quad	0x0002da233ad2ebad, 0x0001057eb9be90c0, 0x00020123a5ef46dd, 0x0000000000000000
	.quad	0x000005cacf3b57cd, 0x0000ad7c7113b1ed, 0x00002137cfd01928, 0x0000000000000000
	.quad	0x000234b3b089f010, 0x000031b940f4c41e, 0x0001133261635fc1, 0x0000000000000000
	.quad	0x0003693ea1ad5773, 0x0001fd380f9f0919, 0x000129d56f114d8d, 0x0000000000000000
	.quad	0x0000702cefb13ccc, 0x000370e7dde3f550, 0x00035875c9a8feca, 0x0000000000000000
	.quad	0x0002734a96fc2bea, 0x0000edfb2e56fd5b, 0x00009761cad737a0, 0x0000000000000000
	.quad	0x000218874216e407, 0x00026eee6d52c627, 0x00014f782d7cdd4c, 0x0000000000000000
	.quad	0x00004e11d4a65f04, 0x000169d435ba9da6, 0x000200c83e342edc, 0x0000000000000000
	.quad	0x000218da313c8ef6, 0x0000283e96fe754b, 0x00007cd73386ff7f, 0x0000000000000000
	.quad	0x00027b98bba42b1a, 0x0003a6e2244db94c, 0x00001523fff77151, 0x0000000000000000
	.quad	0x0000ed3f79750092, 0x0000c5142cb14cc8, 0x00007cd2a1d50a33, 0x0000000000000000
	.quad	0x0002568109f2c5cb, 0x00004ee044707f23, 0x00015a12e559d8d0, 0x0000000000000000
	.quad	0x000365ff44ee1290, 0x000367486e5f32ed, 0x0001b54b78a9e35c, 0x0000000000000000
	.quad	0x0002851034705a6b, 0x00023bdc901b4b01, 0x0002eb2022630c96, 0x0000000000000000
	.quad	0x0000423b47237b18, 0x00014bb41190301e, 0x0000e455bd41d83f, 0x0000000000000000
	.quad	0x0001c3bf569de3f1, 0x0000a68c98137620, 0x0000a5d1f6a9db6d, 0x0000000000000000
	.quad	0x0002806b3a3394db, 0x000352019278f9e3, 0x0003224045ed46c5, 0x0000000000000000
	.quad	0x0003d465ab1427ba, 0x00006c38690db9c2, 0x00029f2db6dd2140, 0x0000000000000000
	.quad	0x0000c404717fa497, 0x0000d4d3dfb1026e, 0x0002a3e69b6b85b3, 0x0000000000000000
	.quad	0x0000a2c161886f0d, 0x0000ecc341754e6d, 0x00007f64a3122faf, 0x0000000000000000
	.quad	0x00019124e0856274, 0x0002c9dc7191c508, 0x000336c24cd927d7, 0x0000000000000000
	.quad	0x0002c40f4b16ba34, 0x000213723305279f, 0x0003af06b379604a, 0x0000000000000000
	.quad	0x00033a515c2d3ed6, 0x00016b52acf63014, 0x00031d38e571f782, 0x0000000000000000
	.quad	0x0003011a9f7447ca, 0x000119a348a9091e, 0x0000146f8c841f02, 0x0000000000000000
	.quad	0x0001a9d84e657a41, 0x0001d48fba603b02, 0x0002d930f720555d, 0x0000000000000000
	.quad	0x000155400e7f1df0, 0x00013d90e269eedf, 0x00038d5d24cc6b05, 0x0000000000000000
	.quad	0x00035752d08f3207, 0x00019414e289700e, 0x0003cd1fbeb796c8, 0x0000000000000000
	.quad	0x0002ddb9c0ce5db5, 0x00019bc653e17455, 0x0002e427f2cca917, 0x0000000000000000
	.quad	0x00002eb146855777, 0x00006a85af5daddb, 0x0000a61bbc15310b, 0x0000000000000000
	.quad	0x00006d48b1c18837, 0x000066a20971206d, 0x00025f57fa02ab0a, 0x0000000000000000
	.quad	0x0001f4f40f6400ea, 0x0002af8405abfe58, 0x00018387140aaaa3, 0x0000000000000000
	.quad	0x00010255f09ad1c6, 0x0000e086cf99d36e, 0x00000c4ec60cd47d, 0x0000000000000000
	.quad	0x00026416d46a8374, 0x000137c01a72c01a, 0x000374776889d12a, 0x0000000000000000
	.quad	0x0001ddbb95620629, 0x0003ed424a3efdc6, 0x0000ac94b1a3c79c, 0x0000000000000000
	.quad	0x000107b647aa9caf, 0x0003bf93a8918a58, 0x0002970b79f82526, 0x0000000000000000
	.quad	0x00022990b1484249, 0x000157c3664c6851, 0x0003d2016b15bb31, 0x0000000000000000
	.quad	0x00003fd7e2c25713, 0x000351cc53d9e5fc, 0x000280b75fa8cbcd, 0x0000000000000000
	.quad	0x0000dd4249a617f0, 0x0000373e390faeba, 0x0000642154af02a4, 0x0000000000000000
	.quad	0x00034e00b8c8d4d6, 0x0001d311f1af9809, 0x0003519112328f41, 0x0000000000000000
	.quad	0x0002b46d13255c3c, 0x0003f9889944533a, 0x0001670f19422b3c, 0x0000000000000000
	.quad	0x000391cdf80ee757, 0x0001de3d898fa175, 0x00015b1741a28c3f, 0x0000000000000000
	.quad	0x0002e41a3277759a, 0x00035c0d5892e15c, 0x00034da666a600f3, 0x0000000000000000
	.quad	0x0001445490c672f8, 0x0000ca3b588fbf56, 0x00030f22ef640157, 0x0000000000000000
	.quad	0x000019d1f5b799ca, 0x0000c8d7d78b121f, 0x0003517c411c57fd, 0x0000000000000000
	.quad	0x00028978fae51eb7, 0x00014003c3e19561, 0x0003c5d64442b5b0, 0x0000000000000000
	.quad	0x00017d0cad711a72, 0x000263eb9856482a, 0x0001d398fbd4a6d9, 0x0000000000000000
	.quad	0x0000255bd458be3d, 0x00003f8108e67df1, 0x0000d004d99208ab, 0x0000000000000000
	.quad	0x0000b7f89500fc96, 0x000014546d1bfcd0, 0x0001fd8c649bef68, 0x0000000000000000
	.quad	0x0001d641d3760750, 0x0000b1b93838f53c, 0x00035cba2348dd8c, 0x0000000000000000
	.quad	0x00005e5a6231e135, 0x0003ae30255f5aaa, 0x000396b5d3d884a8, 0x0000000000000000
	.quad	0x0002a48ff0d36375, 0x000350c06bc48cff, 0x000112a049f58698, 0x0000000000000000
	.quad	0x00022eb39326d2dc, 0x000008033f200897, 0x00015035604d1186, 0x0000000000000000
	.quad	0x0002db5d71ad33f9, 0x000271a4793514b2, 0x0003007fdc64c7a8, 0x0000000000000000
	.quad	0x000025fb2b226b9e, 0x00035a4b0dc3c202, 0x00018bd87cb5eed8, 0x0000000000000000
	.quad	0x000168f06d762d2f, 0x00014e7b39204ddd, 0x0002edb6cab21c29, 0x0000000000000000
	.quad	0x000015085b4bfc47, 0x0000a5224e3f4b0e, 0x0000a2d27d68a785, 0x0000000000000000
	.quad	0x00020cd46cb59ede, 0x00034c00e40ac051, 0x000067d85d46a216, 0x0000000000000000
	.quad	0x0003887ebb893abd, 0x0001f949fa57bef5, 0x000358f0a64fb302, 0x0000000000000000
	.quad	0x0000f0e60a17d94a, 0x00005cf8533a0dab, 0x0002b7ee227bfb49, 0x0000000000000000
	.quad	0x0002c1564ceb8e4f, 0x000212ba47a6d282, 0x000140305d918949, 0x0000000000000000
	.quad	0x00000b4966744931, 0x0003a79541c29c73, 0x0003debcf85a542a, 0x0000000000000000
	.quad	0x00029eb5d2ec0815, 0x00004435e569d1d2, 0x00007fefd15bf661, 0x0000000000000000
	.quad	0x0003401ba4e048e9, 0x00019e655a151ecc, 0x00033280a52295d0, 0x0000000000000000
	.quad	0x00035a452c0cfe0c, 0x000156a82328c672, 0x0003135ec8eef4fc, 0x0000000000000000
	.quad	0x0000e09f79d1d4ae, 0x000077b4aec4bc25, 0x0000d6f7b1726d8f, 0x0000000000000000
	.quad	0x0001c2c25919bdca, 0x00038dfdd099613c, 0x00000727c4ac2f58, 0x0000000000000000
	.quad	0x00036d02ab027a0b, 0x0003053a5b0f422d, 0x000039ef7891d4b4, 0x0000000000000000
	.quad	0x000000c887a70372, 0x0000c28805d2361e, 0x0002e88aae30d85e, 0x0000000000000000
	.quad	0x00038cb198048805, 0x0002fb3d1023e320, 0x0002b086e53f021e, 0x0000000000000000
	.quad	0x0002d70e8e0757e3, 0x0002f88c8ed35f84, 0x0002ca314264a2ef, 0x0000000000000000
	.quad	0x0000d8653898a115, 0x0002f3c3459d0805, 0x00006e1ffb053680, 0x0000000000000000
	.quad	0x00022fe1021fd251, 0x0002015f773f6fc1, 0x0000d5b9692c98a9, 0x0000000000000000
	.quad	0x00018957463b9ab3, 0x0001f334856d61e4, 0x000295d8ba572842, 0x0000000000000000
	.quad	0x000077a1c4fc58b3, 0x00002c21ac9b6edd, 0x00002bb70c722475, 0x0000000000000000
	.quad	0x00002f98cab0d010, 0x0000f25a98ee48ba, 0x0001155db0d78698, 0x0000000000000000
	.quad	0x00014ff63e13cc52, 0x0000e9003a496331, 0x00006230ffe30d1a, 0x0000000000000000
	.quad	0x0001e70f08dead61, 0x0001a76ee68376a1, 0x00001f8d5003cf3d, 0x0000000000000000
	.quad	0x00001daabc7d8ddc, 0x00024b3404962166, 0x00030a36b876a969, 0x0000000000000000
	.quad	0x00034116489a4a3e, 0x0003a7f639810eaa, 0x0000f35413ce4b97, 0x0000000000000000
	.quad	0x00012a754db70d13, 0x00020893e02eafde, 0x0001281998c7a13e, 0x0000000000000000
	.quad	0x00003942692ba576, 0x0001c185c8ca7292, 0x0002f0998eebad4a, 0x0000000000000000
	.quad	0x00034b33ca49c2e7, 0x000162e13b81c913, 0x000181026f7e2e0c, 0x0000000000000000
	.quad	0x0000c2f512524193, 0x00008422a39a0345, 0x00002558b9517773, 0x0000000000000000
	.quad	0x00001fe663580536, 0x000044c27c5f61eb, 0x00037706cb3ce899, 0x0000000000000000
	.quad	0x00010323b766fac4, 0x00007879a3730532, 0x000194b8d61c8d3a, 0x0000000000000000
	.quad	0x0000c311263daa5f, 0x0001ea464595a449, 0x00037569aeb41bf1, 0x0000000000000000
	.quad	0x0001eae90b559ef3, 0x00020e84da453366, 0x00017bb7b509c01b, 0x0000000000000000
	.quad	0x000154e95378205a, 0x000390ffa3ad583c, 0x0002e4d46e02ba7e, 0x0000000000000000
	.quad	0x000008c621ca62de, 0x0002e766357eaf19, 0x0003c4befe59f9a6, 0x0000000000000000
	.quad	0x0003d1f26ebce0b4, 0x000204c031543c33, 0x000089f8437dffc8, 0x0000000000000000
	.quad	0x000153a58b7f1a39, 0x000044a53b67fdf2, 0x0003f3b1915061fb, 0x0000000000000000
	.quad	0x0000611191827cc1, 0x00004c4dde51b17a, 0x000075fdbe3e17eb, 0x0000000000000000
	.quad	0x0000fddff8e932a0, 0x0000455833d794e9, 0x0000c78ec45d52cd, 0x0000000000000000
	.quad	0x00003cd4c0c6be54, 0x0001c41f4b090c0d, 0x0000c0685558a8c7, 0x0000000000000000
	.quad	0x00007fbde515f422, 0x000101ef43a600f1, 0x0002cdc99047593c, 0x0000000000000000
	.quad	0x0000ddff88cc6c2f, 0x00006e6b9c1d5307, 0x000072d04cc91c14, 0x0000000000000000
	.quad	0x00014106a4811b04, 0x0002074eb73f1924, 0x0000059efeb751cf, 0x0000000000000000
	.quad	0x000038afb5dd62ab, 0x00031dbfd9d7a4d7, 0x00006effb785903d, 0x0000000000000000
	.quad	0x0003f29b4b5170aa, 0x00021ce5299053db, 0x00036a3c8c930373, 0x0000000000000000
	.quad	0x0003bca1db18ad52, 0x000078a730d855c9, 0x00028246d4e17923, 0x0000000000000000
	.quad	0x00002ceebc314141, 0x0000eb1847ccb5df, 0x00001ac6fa28c354, 0x0000000000000000
	.quad	0x00014e9f2d844d59, 0x0003450020be1da2, 0x000043513d9f7820, 0x0000000000000000
	.quad	0x00035ccc3fbad435, 0x0002d5bfaaa8a6f7, 0x00009781b9753719, 0x0000000000000000
	.quad	0x00033c2a767c475c, 0x00002645f9f5ac7f, 0x0003f60adee8b70e, 0x0000000000000000
	.quad	0x00027b7755011521, 0x00001d9c9f6fabe7, 0x00027a3ee542de86, 0x0000000000000000
	.quad	0x0000e8eb35b4363c, 0x00012f17d8d0acd6, 0x0001c9747580912a, 0x0000000000000000
	.quad	0x0000f189b7fc78b6, 0x00016116a9eb3bf9, 0x000360f344cb3750, 0x0000000000000000
	.quad	0x0000f85b078d22ee, 0x000297aaf399d10c, 0x000184685dbfd102, 0x0000000000000000
	.quad	0x0002c39c7abc9ae2, 0x0001cd405950be1a, 0x00019d3afd716e91, 0x0000000000000000
	.quad	0x0000253f72512497, 0x0000f76de9b2a99d, 0x00000f780220a19b, 0x0000000000000000
	.quad	0x00031c83dd354243, 0x00012af14f905c07, 0x000189367f02f455, 0x0000000000000000
	.quad	0x000011e5a5157ff3, 0x0003660133e7e600, 0x000198d9b07977a3, 0x0000000000000000
	.quad	0x0003f59cef076f2e, 0x00013c3a52fdf83d, 0x00017397ef134934, 0x0000000000000000
	.quad	0x0002f69abcc1e9df, 0x0000d4fb2b39dc71, 0x000391379cd22445, 0x0000000000000000
	.quad	0x00010514beb3f864, 0x0002dd500ac80219, 0x0001de9975a1a4db, 0x0000000000000000
	.quad	0x00023a07bf66c2ae, 0x0002af721de35c46, 0x00029f729ba4f94b, 0x0000000000000000
	.quad	0x00005605824faa85, 0x0000cc7d7cebd6ff, 0x0003cc7c6db18816, 0x0000000000000000
	.quad	0x0000423e1f5e4e52, 0x0000540d31514850, 0x0000abb6bf7dcd54, 0x0000000000000000
	.quad	0x00002ab2a5b12d99, 0x0000534c158a6cd9, 0x0000933992fd830b, 0x0000000000000000
	.quad	0x000315c74f3604f4, 0x00023c3da8d480e9, 0x00007b33e4707114, 0x0000000000000000
	.quad	0x000169001e5d056b, 0x00021f0b40f1e608, 0x0000a704ead47c5b, 0x0000000000000000
	.quad	0x00037f65fd27e562, 0x000130c0861068f8, 0x000366776e867b1f, 0x0000000000000000
	.quad	0x0001e9b0c66a4846, 0x000363a6c96479c6, 0x000180883ef62904, 0x0000000000000000
	.quad	0x0003edbbf4b7a71d, 0x00008dcbb5718b73, 0x0000eaab8af3b704, 0x0000000000000000
	.quad	0x000232fdc097a9d0, 0x00034a527eabb515, 0x000376d1234c2b87, 0x0000000000000000
	.quad	0x00033e50f65244a6, 0x0002f7a965c6166b, 0x0003e10dbe7d1983, 0x0000000000000000
	.quad	0x00018208ac05b13b, 0x0001c87482398dfc, 0x0003442c9ef1a1cf, 0x0000000000000000
	.quad	0x0000eea9a4c2ee36, 0x00006f84429fc482, 0x0000750b3500d659, 0x0000000000000000
	.quad	0x00037ced37198ab4, 0x00006b665d15cb82, 0x000391428583cc08, 0x0000000000000000
	.quad	0x0002d46fc4bd77b4, 0x0003268a69720ae5, 0x0003c586903e6ae7, 0x0000000000000000
	.quad	0x00039f059d31c550, 0x000397f3e837310f, 0x00027d1c260935a2, 0x0000000000000000
	.quad	0x00023f178c0e405e, 0x00014197334602aa, 0x000134c8dec7cea0, 0x0000000000000000
	.quad	0x00013fb5a8489c73, 0x0001097a8251f48f, 0x00018edd6b184168, 0x0000000000000000
	.quad	0x00023adbcddbabeb, 0x0000b08248e34f6c, 0x0001124c52c9606d, 0x0000000000000000
	.quad	0x0000a552948192b8, 0x0003267ca45070ea, 0x00037aec158ace11, 0x0000000000000000
	.quad	0x00013f2ae703689e, 0x0002d1a3a9bc6607, 0x00013093d9bbafb3, 0x0000000000000000
	.quad	0x00007410f1e0c3eb, 0x0000ea6572aebb9e, 0x00003c40e3563773, 0x0000000000000000
	.quad	0x0002c71684dc8984, 0x0000d19ea1039ccc, 0x0001cda57646e335, 0x0000000000000000
	.quad	0x0002f34c8234daa5, 0x0003ced6ae85651f, 0x0000fc79cd81e85e, 0x0000000000000000
	.quad	0x00002b70b6468ccf, 0x0003c6ac21676b9f, 0x00005b58397defab, 0x0000000000000000
	.quad	0x00009861accb70af, 0x00024cb5401ee51a, 0x0000673d24375eba, 0x0000000000000000
	.quad	0x0003bd6dec6527d3, 0x0002381554b89450, 0x00031eaff6b7c4a9, 0x0000000000000000
	.quad	0x0003db914988d480, 0x00033b3ebc20a849, 0x00038eeba97f1107, 0x0000000000000000
	.quad	0x00033e91d9aa8d2c, 0x0003b8e965f79b3a, 0x000210748be75184, 0x0000000000000000
	.quad	0x0002a334f9671323, 0x00009e1f3a2c546a, 0x0003fb6a78426211, 0x0000000000000000
	.quad	0x00003d7eec25a63c, 0x000038c913bde0c5, 0x0000e6d239f35ec6, 0x0000000000000000
	.quad	0x000067a35bfb0ba5, 0x00035cf8882b256b, 0x000083ab51071061, 0x0000000000000000
	.quad	0x00028e5043744afc, 0x00012010338534e2, 0x00012a2aaaf25c8a, 0x0000000000000000
	.quad	0x0003eeb347ec2a47, 0x0000879c47e77d43, 0x000014c4c71a6532, 0x0000000000000000
	.quad	0x0000cbdb591b6194, 0x00038cb01d4fdcef, 0x0000c1978694116f, 0x0000000000000000
	.quad	0x0003a41fececfd29, 0x0000667627614f61, 0x000020e73b1f45ca, 0x0000000000000000
	.quad	0x00001d5772aebc9f, 0x000170ace882a51c, 0x0001b331168fcc4f, 0x0000000000000000
	.quad	0x00007e04db7aa797, 0x000213b9b2cee1cf, 0x0002efb870bf96d5, 0x0000000000000000
	.quad	0x0001861f253a0a3f, 0x00029bd794c63b89, 0x0002237f0a9c7199, 0x0000000000000000
	.quad	0x00002e1aee441e05, 0x000026c46fb56399, 0x000045fbd0d35642, 0x0000000000000000
	.quad	0x00032d5e5f7c64b0, 0x0001cd5ef6d79d30, 0x0003e472f418c02a, 0x0000000000000000
	.quad	0x0001e1ddc5162b70, 0x000005c74473247b, 0x000081e8c9910e23, 0x0000000000000000
	.quad	0x0003ffd4c449e10a, 0x000371efe7625758, 0x0001f49502818fd3, 0x0000000000000000
	.quad	0x0002b7974a9d62ac, 0x000313c2ba08ff04, 0x00002eb3980ccecc, 0x0000000000000000
	.quad	0x0001d43f79191c0a, 0x0001bdf632f3caab, 0x00033b34d2451d7a, 0x0000000000000000
	.quad	0x00034698c197e685, 0x00001643216c25eb, 0x00022c88cb3c916c, 0x0000000000000000
	.quad	0x0000cbaff6339a4b, 0x00016efa9cc23bfd, 0x000034c78e45a0ac, 0x0000000000000000
	.quad	0x0003b23eccfac926, 0x0003255e0488f998, 0x0000075c14e323b3, 0x0000000000000000
	.quad	0x0000b93210467eb6, 0x000040befa1727b8, 0x00000bb792c6266d, 0x0000000000000000
	.quad	0x00009b05ad09ef20, 0x0000040fcbd3b3e6, 0x0000dfbc55db02f0, 0x0000000000000000
	.quad	0x000261c25bf84189, 0x00015e3516824ffd, 0x00022256dd642566, 0x0000000000000000
	.quad	0x000047527f1e0be9, 0x00001b3109fa4ebf, 0x000061e14a4246d0, 0x0000000000000000
	.quad	0x0002f3b60ff8f86d, 0x00013f88c86563f7, 0x0000fc138e6e2794, 0x0000000000000000
	.quad	0x0001669765618e6d, 0x000072e910fafb0d, 0x0002fea29c7e935f, 0x0000000000000000
	.quad	0x00032a950e6a75f7, 0x0002e53828182452, 0x000060deeb277213, 0x0000000000000000
	.quad	0x0001a908b1538516, 0x000012753f2bff3c, 0x000003aa653fb832, 0x0000000000000000
	.quad	0x000117f856a6efad, 0x0001f9846692a704, 0x0000872cd77308de, 0x0000000000000000
	.quad	0x0000d7a2e00d2df9, 0x0000a40a96ef8af2, 0x0000cd0822c92d5f, 0x0000000000000000
	.quad	0x0001bf75f7e26908, 0x000204c033b72c60, 0x0000848f807118c4, 0x0000000000000000
	.quad	0x0003bbcc73f94ed6, 0x0002369d7a6bf8e2, 0x000051cae0ddee44, 0x0000000000000000
	.quad	0x00021ec4f1d3da1f, 0x0001fe0123e2cc2a, 0x000124c6c7d1458a, 0x0000000000000000
	.quad	0x00035408e51339d2, 0x0001767576d78d3b, 0x000332276b311750, 0x0000000000000000
	.quad	0x00031d954aab7bc2, 0x00036e0361fac787, 0x00013a18966f4690, 0x0000000000000000
	.quad	0x0002eadc3f6e9054, 0x0003a99534996f17, 0x00019f9b2763e19d, 0x0000000000000000
	.quad	0x0001e6434f363ea7, 0x0000be6ea68e41b4, 0x00003e2a19a5fa35, 0x0000000000000000
	.quad	0x0000a39de0213e03, 0x00027d080f68c923, 0x00030397ee2a4104, 0x0000000000000000
	.quad	0x0000d79738688f77, 0x0000a9a908289daf, 0x0000a87042855bbe, 0x0000000000000000
	.quad	0x00023eebb616e772, 0x0003047c780b37cf, 0x00002b23fe286f7e, 0x0000000000000000
	.quad	0x0001750092f1054b, 0x0001e2fcabbcdc53, 0x0001eb8590d282e3, 0x0000000000000000
	.quad	0x00001e78b0ebf2f9, 0x00037a6eb1ce7e3e, 0x00015835a6ea8ec3, 0x0000000000000000
	.quad	0x0002945780cec508, 0x0000f509a736e2f6, 0x00024ae7ed09bcd2, 0x0000000000000000
	.quad	0x0003c2836dbeca17, 0x00035360784f6fca, 0x00024350901df49e, 0x0000000000000000
	.quad	0x00013a6f7484804f, 0x00008c4374eac3a9, 0x00027d692e758cbd, 0x0000000000000000
	.quad	0x0000b4f98bd7fbec, 0x000393baa262fc35, 0x0002b8177ea6300f, 0x0000000000000000
	.quad	0x000091d55e9ecc25, 0x000128fa26f68ca5, 0x0000eeabd59dcaa1, 0x0000000000000000
	.quad	0x0000a48fc808dc0b, 0x00007a9532161bc5, 0x00006f87ce227976, 0x0000000000000000
	.quad	0x000117daf8b87b1c, 0x0000b6973b7add90, 0x0000237af6c58834, 0x0000000000000000
	.quad	0x00027b3c21421d5b, 0x0000474c0cea3971, 0x0002ab9825ae43ea, 0x0000000000000000
	.quad	0x00014b4083f9d465, 0x00022b194fcb7d19, 0x0001efe52de75bfb, 0x0000000000000000
	.quad	0x0003f31d6af3a1eb, 0x0002e0c8a1ce4c6c, 0x0000c98e8297624c, 0x0000000000000000
	.quad	0x0000fadb244007e9, 0x00016665e7e080f1, 0x0000a239064a6a09, 0x0000000000000000
	.quad	0x000385fe14816140, 0x00023ebd83494075, 0x0002593d03a9c6f9, 0x0000000000000000
	.quad	0x0003e9b751506c16, 0x0002899be187aab4, 0x0002238a36232c30, 0x0000000000000000
	.quad	0x0003f1dde192ea0e, 0x0003676bbec5c9f2, 0x000388341e736e2c, 0x0000000000000000
	.quad	0x000032577a861e5d, 0x0000c1fd4f370471, 0x0000a8f17f4d2b0d, 0x0000000000000000
	.quad	0x000288937a6770dc, 0x0001cf38d7ce23af, 0x0002c1dc67bf0f50, 0x0000000000000000
	.quad	0x0003d459d4fbef86, 0x00032eaaaed22e16, 0x0002431a9e495fec, 0x0000000000000000
	.quad	0x00025f547aef4291, 0x0001e13603049854, 0x0003e7339af2fe75, 0x0000000000000000
	.quad	0x0001ebe802731583, 0x0000cb4bf43796f4, 0x000346dc9e5ea8c5, 0x0000000000000000
	.quad	0x0003b8efe8dca6ab, 0x000048b767f503f0, 0x0001f428eb794225, 0x0000000000000000
	.quad	0x00028d67104f274e, 0x00020ab690150a4f, 0x00028e6caa1d6d61, 0x0000000000000000
	.quad	0x00003832cb22526f, 0x0002f07e0b66c334, 0x00004e3a1c674733, 0x0000000000000000
	.quad	0x00020d27464b3183, 0x00001207a13661d4, 0x0002c58a6094462d, 0x0000000000000000
	.quad	0x0000ee7721dd63cb, 0x00007fa67909e388, 0x0000f6ebf98fc3ef, 0x0000000000000000
	.quad	0x000349e7d36553e0, 0x0002c53414a118f1, 0x00015c72b958dff4, 0x0000000000000000
	.quad	0x000013f39023c05a, 0x000249e120c1d643, 0x0002610092b5a9e4, 0x0000000000000000
	.quad	0x0001cd540b703dd0, 0x00008a98675d42df, 0x000058b5130fdf54, 0x0000000000000000
	.quad	0x0002f38ac19ca0cf, 0x0000476fa23b991a, 0x0000c5f133c311a7, 0x0000000000000000
	.quad	0x00027dbcf5a26085, 0x0001096658bf05d8, 0x0001d076b0bcbb13, 0x0000000000000000
	.quad	0x000038bbd90e7d71, 0x0002dc4064c5c7a9, 0x00015f0c6b3a345c, 0x0000000000000000
	.quad	0x0000d8c2ff2d53e8, 0x000303f7e2911620, 0x000267f25e0a2ede, 0x0000000000000000
	.quad	0x00005253b9fc6798, 0x0002a7b6ecbbf9f8, 0x0001b59e57fdf4eb, 0x0000000000000000
	.quad	0x0000bbca9ccca5a1, 0x00004c0903455bfd, 0x0000ee7ab757c2d0, 0x0000000000000000
	.quad	0x00012a73adeefb72, 0x0002d25723a1e106, 0x00028b6e61cf4d15, 0x0000000000000000
	.quad	0x0000cea1bd5626cc, 0x000235ebc27b4b27, 0x0003ba9d974c2ace, 0x0000000000000000
	.quad	0x00005dd2435669e8, 0x0000d68acbed3bea, 0x0003f0f281fcd31b, 0x0000000000000000
	.quad	0x0001c2c21517e045, 0x0000e201a590207b, 0x00003009956b45b9, 0x0000000000000000
	.quad	0x000160e81639ca6c, 0x0003fd1b224e5ce2, 0x0003579470c991b8, 0x0000000000000000
	.quad	0x0001565aa99250d0, 0x0001ff3da63826b4, 0x00009e18f2069654, 0x0000000000000000
	.quad	0x00001c20f37c7bad, 0x0001627de7b733b8, 0x00011e9b0ff4bf45, 0x0000000000000000
	.quad	0x0002c87c8cc2d26b, 0x000344add7193f65, 0x000397e69ba4796e, 0x0000000000000000
	.quad	0x000098052e4aaf9f, 0x000011fecf9b4d55, 0x000090543a6623bd, 0x0000000000000000
	.quad	0x00013d2fa8322b66, 0x0000d8e694586c57, 0x000077e08adf548b, 0x0000000000000000
	.quad	0x0001028044e8b08d, 0x00031dc5019fdf7f, 0x00025d5d67f7640e, 0x0000000000000000
	.quad	0x0003f2cb982e8569, 0x000171f9ed542433, 0x0000b896f2e2b4f4, 0x0000000000000000
	.quad	0x0001b04284685e01, 0x0001d03cbe3fe215, 0x0003701d0161bdc0, 0x0000000000000000
	.quad	0x0003d9d71f68150f, 0x0002049387714238, 0x000273e46ec65e60, 0x0000000000000000
	.quad	0x0003641cbb45c721, 0x0003d6806ea407e5, 0x000197e6d41bf6a3, 0x0000000000000000
	.quad	0x0003fc2c658b790a, 0x0002698b3c0be454, 0x00033572a606ba30, 0x0000000000000000
	.quad	0x000096b33095feee, 0x0000cbbf98828d96, 0x00020c9708534e86, 0x0000000000000000
	.quad	0x00006dc6ab073745, 0x00003262368baf7c, 0x0000ce3ee7110c1b, 0x0000000000000000
	.quad	0x00037a42245c85ce, 0x000299e1ddb06e7a, 0x0001df8fc8cee9c4, 0x0000000000000000
	.quad	0x000235eb031f8493, 0x0000a484e2588bb1, 0x0002c8953ba23091, 0x0000000000000000
	.quad	0x0000d49fc56bd403, 0x0002dc90eb1a68d3, 0x0003fc15af66b5e0, 0x0000000000000000
	.quad	0x000094b0be208b0c, 0x0003e886a8810611, 0x0003d88691db0151, 0x0000000000000000
	.quad	0x0003ee71cfa240de, 0x0000b8dca5ba05a8, 0x00025d261317a04d, 0x0000000000000000
	.quad	0x0002a280bf9b302d, 0x00032ada6ec3df24, 0x0001071071734d5e, 0x0000000000000000
	.quad	0x00015f5750681c66, 0x0003f79041e1aa5e, 0x00025a93a1a0f6a1, 0x0000000000000000
	.quad	0x000371a908290cdf, 0x0002d38339b0dd9d, 0x0001d8f38caafc94, 0x0000000000000000
	.quad	0x0000124c80cecb3e, 0x0000748ed3be2284, 0x0000ff6088730cf7, 0x0000000000000000
	.quad	0x0002c8589c03f57d, 0x00012eb0c6d2e4b6, 0x0002f02216a82889, 0x0000000000000000
	.quad	0x0003a6150be295a0, 0x00022e9f9722eb10, 0x00024d62c38b03ab, 0x0000000000000000
	.quad	0x0001f18843feb9ce, 0x0002f0f11180344e, 0x000187de3dfd637d, 0x0000000000000000
	.quad	0x0000032c8a39bdc9, 0x000106172f06fb74, 0x00022f467ff49df0, 0x0000000000000000
	.quad	0x0000fc5d37da9af1, 0x0000bac8ec5ac7a6, 0x0002154001bb550f, 0x0000000000000000
	.quad	0x0000d28af0fe3dd0, 0x0001ef02aa8f042a, 0x00002e5305942788, 0x0000000000000000
	.quad	0x00037d7167be60bc, 0x0001a896fbfc51e0, 0x0003bf004e010a78, 0x0000000000000000
	.quad	0x00036e61d3b332d9, 0x00025149d59bfbcd, 0x0002079bddac4d37, 0x0000000000000000
	.quad	0x000074b45e606e4c, 0x0000b8fd76c0a374, 0x0000b8f05f64902f, 0x0000000000000000
	.quad	0x00029feda7bdc185, 0x0001c6d21d064ee9, 0x0003ca70d838ee57, 0x0000000000000000
	.quad	0x0000e6b5551c3084, 0x000345a3ba387214, 0x00027b27b257299d, 0x0000000000000000
	.quad	0x0002169a846ab4c0, 0x00033add78c20edf, 0x00007e03e8be281d, 0x0000000000000000
	.quad	0x00017458d082a319, 0x000065dc60ff267e, 0x0002060972ea4718, 0x0000000000000000
	.quad	0x0002305affd49456, 0x0001ee5c26774318, 0x000264d42eee0a58, 0x0000000000000000
	.quad	0x0000fbcdcca21a27, 0x0000c6daf8ace573, 0x000061a09224b396, 0x0000000000000000
	.quad	0x0001031bd0711039, 0x000378d1b0dbcfc5, 0x00013a93d1a0c313, 0x0000000000000000
	.quad	0x0002f9f58c9a39ea, 0x0003870629b5665f, 0x000317df813607ef, 0x0000000000000000
	.quad	0x00005e77cd11f103, 0x000089ddf6d32baa, 0x0000c9b07f3481bd, 0x0000000000000000
	.quad	0x00024b44a73e47ae, 0x00034b36872cb08f, 0x00001a8f6e865633, 0x0000000000000000
	.quad	0x0000f16bb19bd8b9, 0x0000053ba3d6a21c, 0x000168770f4246de, 0x0000000000000000
	.quad	0x0000b5cc40e58f23, 0x00004c8dbf2d31d1, 0x0002f6f1117137ea, 0x0000000000000000
	.quad	0x00015261916307be, 0x000293d5503c52d0, 0x00013e8bf9d9a300, 0x0000000000000000
	.quad	0x0001900ca7f26d1f, 0x000275bfba4cee79, 0x0003034701fc57a4, 0x0000000000000000
	.quad	0x00003886b65999a0, 0x00013a1714a9bc61, 0x0001b19fe1b86d2f, 0x0000000000000000
	.quad	0x0001f7fe2aadbca9, 0x0000da2c2f0bfe9c, 0x00038a2b55fd13a8, 0x0000000000000000
	.quad	0x000189c776a34aa9, 0x00016960feaf1879, 0x0000fe4512959c12, 0x0000000000000000
	.quad	0x0000577a7b486ac0, 0x000060d77ec95ed7, 0x0000a814cc314f47, 0x0000000000000000
	.quad	0x0001464b7acb949c, 0x0002ef52a5ab7156, 0x00003b5ee8dd6e5c, 0x0000000000000000
	.quad	0x000291d2d409a8a2, 0x00004ff97a564a3b, 0x000058e7aa81d4d9, 0x0000000000000000
	.quad	0x00005d3257b581d1, 0x0000d644372d4305, 0x000046da309a757b, 0x0000000000000000
	.quad	0x0001e0d0047fa147, 0x00016aa2787bd9b4, 0x0000559afdf7ffaf, 0x0000000000000000
	.quad	0x0003c6385d33012d, 0x000248989c37e6b5, 0x0002f04ca390eb5d, 0x0000000000000000
	.quad	0x000145dcb1c603d2, 0x0002ff47f051139a, 0x0002cbba91592729, 0x0000000000000000
	.quad	0x0002922a5b5106ef, 0x0003787573e03214, 0x0003987fb5744bd9, 0x0000000000000000
	.quad	0x000201aa1289451f, 0x00032bf929e852cd, 0x0000e84b0e9a0dfa, 0x0000000000000000
	.quad	0x0000adc4415859d5, 0x00009dcd085f1797, 0x0000f5b0f1e4af98, 0x0000000000000000
	.quad	0x000317e2e28f0520, 0x0000dc3725486861, 0x0000c0ec2fffe420, 0x0000000000000000
	.quad	0x0000f5e5de879390, 0x000094cc4ef47dee, 0x0003868485d9834c, 0x0000000000000000
	.quad	0x0001939b895381c6, 0x00008e5124b4787e, 0x0000f4bbd7abc91f, 0x0000000000000000
	.quad	0x000234c4cef7a996, 0x0000916e1fa32750, 0x00015a4c05645133, 0x0000000000000000
	.quad	0x0001b324e386fa16, 0x000354c5e419adc4, 0x00021086c9b45dda, 0x0000000000000000
	.quad	0x0000b64e18da46a9, 0x0001e9475d630746, 0x0001ea15a22e2277, 0x0000000000000000
	.quad	0x0002453b5ebcac82, 0x0000d43b1cdc4f6e, 0x000338108300e703, 0x0000000000000000
	.quad	0x00032388fa6b5d7a, 0x00036d06bfc048de, 0x0000358002f3ab6c, 0x0000000000000000
	.quad	0x0000b8b534587275, 0x0000e212eb078780, 0x00008c2d25d49137, 0x0000000000000000
	.quad	0x0003e979963efc1d, 0x00033fafdc4e67d9, 0x00035f2fb80fe99d, 0x0000000000000000
	.quad	0x000047d8db00c05e, 0x000271e9260d2d8f, 0x00003c0707514fe7, 0x0000000000000000
	.quad	0x0001c68b142ab4e3, 0x00014751a4682517, 0x0003ecfbd09c26ae, 0x0000000000000000
	.quad	0x0003154061d852b5, 0x0003951d61ce1838, 0x0002b16599d4aeab, 0x0000000000000000
	.quad	0x000168aeb7fc7f6a, 0x0003de0b3668a036, 0x00034b83fd154acf, 0x0000000000000000
	.quad	0x00016e50c67a01e3, 0x0001cc41a38ccc83, 0x0001b0d06a0aa58c, 0x0000000000000000
	.quad	0x0003c78bc8afb633, 0x0000e418799fbda0, 0x0002c7343c70115d, 0x0000000000000000
	.quad	0x00002a764eb464e7, 0x00003b6fc9db2dd7, 0x000201f028084930, 0x0000000000000000
	.quad	0x00008000cf0979e8, 0x00002577ccfb68d3, 0x0000f3101b884b28, 0x0000000000000000
	.quad	0x000179eaec4bc63f, 0x00001b812eb04246, 0x000166fe00408e23, 0x0000000000000000
	.quad	0x00039bbb63bd2e76, 0x0001f62a3e02951f, 0x00012fb966cecd6d, 0x0000000000000000
	.quad	0x0001b56a0f4fdaa6, 0x0001ac70fc96a74a, 0x000088ee2e87bb0e, 0x0000000000000000
	.quad	0x0001b70fa3abd0ae, 0x000323ef64d952db, 0x000328281b67beb8, 0x0000000000000000
	.quad	0x000248c5fc788f96, 0x0001338d5db55b20, 0x00032b5f89c3c182, 0x0000000000000000
	.quad	0x0003d97d6e93f452, 0x00019a385f634e77, 0x00006716c83f6495, 0x0000000000000000
	.quad	0x000198e7e29646b5, 0x0000966bc1f67bc5, 0x00003cb91fecf84c, 0x0000000000000000
	.quad	0x000240190bf132fc, 0x000241548e325a1a, 0x00034adb6e445aff, 0x0000000000000000
	.quad	0x0000e5bc8a165dff, 0x0000c803c0f2c288, 0x00005c268860bd19, 0x0000000000000000
	.quad	0x00028fe0fbea5438, 0x000318b71c7051ae, 0x00028c447a1bacb2, 0x0000000000000000
	.quad	0x000339f9bd4c28eb, 0x0001e269e87a7db0, 0x00006fc71e9121d4, 0x0000000000000000
	.quad	0x00010dcebac3945a, 0x0003b00dc082e72d, 0x0003454a03113899, 0x0000000000000000
	.quad	0x0001b0e3d7fe4853, 0x00010c6882925ed8, 0x000380d23b22ad41, 0x0000000000000000
	.quad	0x000376d9e3eaf457, 0x00000e48c97a734d, 0x0003b6e0224f200e, 0x0000000000000000
	.quad	0x0000e0a7bb2f053d, 0x000073a196d3bbe9, 0x000310e5aabacb66, 0x0000000000000000
	.quad	0x00016ced1e8f34ac, 0x0003e5c8bd060c6e, 0x0002adfaa90363c4, 0x0000000000000000
	.quad	0x00003166e34d44c2, 0x00026610412adb1e, 0x00029216acdf1390, 0x0000000000000000
	.quad	0x0000c264e69547e7, 0x000078906e3861fa, 0x00009d970b8d73f4, 0x0000000000000000
	.quad	0x00013bd8c1ad269b, 0x000266602372c731, 0x00023ac87064450d, 0x0000000000000000
	.quad	0x00005c19b32223a7, 0x00006b230e75f0ee, 0x0002d2233af14747, 0x0000000000000000
	.quad	0x00020bc30fab3209, 0x0003fcc435f2c1e3, 0x0000f5fffa17a61a, 0x0000000000000000
	.quad	0x0002d4e6cf6a2f2e, 0x00023388aca3e29b, 0x00022f8941892840, 0x0000000000000000
	.quad	0x0003824fbf5781b2, 0x0000baeb118edce0, 0x0001b4b7b5cc184a, 0x0000000000000000
	.quad	0x00004f82b9014e4a, 0x00020f14718b1e45, 0x0000d43073bf9513, 0x0000000000000000
	.quad	0x00032ca1fa388596, 0x000333a7734f7a57, 0x0003204afc82c0dc, 0x0000000000000000
	.quad	0x0003816bb1951209, 0x000121faa771434b, 0x00022b8bc2ccd5fd, 0x0000000000000000
	.quad	0x0000189001666417, 0x00009a820fa5331d, 0x00001ccf5b71de99, 0x0000000000000000
	.quad	0x000030f187be3154, 0x0002681b7b2f286f, 0x0001f0f91ee35e69, 0x0000000000000000
	.quad	0x0002e776f11e1dc8, 0x000328f2f13b9350, 0x0003938f04a1f2a5, 0x0000000000000000
	.quad	0x0001bb5a7157824e, 0x000270ff28c839ca, 0x00032f0a0ed09922, 0x0000000000000000
	.quad	0x000254920e45026e, 0x000157b65925bb7d, 0x00005e0cfb4e263e, 0x0000000000000000
	.quad	0x000259d3737fa1a4, 0x00030907316ad075, 0x0002d53141f4976d, 0x0000000000000000
	.quad	0x0003b623e9df773b, 0x0003110a6e6627d8, 0x0000293a676f34e8, 0x0000000000000000
	.quad	0x00001a5807973ab0, 0x0001742624346c5e, 0x0002f45581abaa57, 0x0000000000000000
	.quad	0x0000284db40dfdcb, 0x0000703fca681612, 0x0002fffe3bd6d108, 0x0000000000000000
	.quad	0x000050dbc47328e0, 0x000049fa732a4c2c, 0x0000409a62ed6fa4, 0x0000000000000000
	.quad	0x000121a7e2d45c7c, 0x0002cf3fd1e79add, 0x00025aa58a855a09, 0x0000000000000000
	.quad	0x0001a9f24665479c, 0x0003367f057c040c, 0x000217fbc48ddef7, 0x0000000000000000
	.quad	0x0001eddbbcfab568, 0x000011bc588cf0c3, 0x00033e042726f592, 0x0000000000000000
	.quad	0x0003684bb1523298, 0x0002eb99448bc0ba, 0x00026208ddd05f13, 0x0000000000000000
	.quad	0x0000fdeb5e639d3f, 0x00026968d42ce1b3, 0x0001af73c88d4d43, 0x0000000000000000
	.quad	0x00011175b8ec7024, 0x00022982af395d8c, 0x00032bb4e17fe6a8, 0x0000000000000000
	.quad	0x000047825b6b60b9, 0x0001339846e6b96e, 0x00013ff5a9ece988, 0x0000000000000000
	.quad	0x000097ee26d4c5f7, 0x0001a3bdd8d8f6ea, 0x00018e70cdf8142e, 0x0000000000000000
	.quad	0x00009d8dadd574ac, 0x0000cd905036d0ff, 0x00007e9bc72da2b4, 0x0000000000000000
	.quad	0x000139710ebedfe2, 0x000361f545d65c61, 0x00024527f30fac3c, 0x0000000000000000
	.quad	0x000229f778431de6, 0x000072b561efd2f7, 0x00006d865ad71e42, 0x0000000000000000
	.quad	0x0000e89b21542242, 0x0001d1638e1b5432, 0x00033235822e3b89, 0x0000000000000000
	.quad	0x00006bdef9efa203, 0x00008915d454e3e1, 0x00023ae93cd51306, 0x0000000000000000
	.quad	0x0000e5f0720ac291, 0x000187aeb4ce7b0b, 0x000289689edf0bed, 0x0000000000000000
	.quad	0x0001201a427fd926, 0x00000e7adee4ba8b, 0x0001da36b27e4b4e, 0x0000000000000000
	.quad	0x000016f629c126cb, 0x00035530936084e7, 0x000291e111f9c44a, 0x0000000000000000
	.quad	0x000233916a1b90bf, 0x000373e9c0b2dc06, 0x0003c0ab5e3739b8, 0x0000000000000000
	.quad	0x000007a2fcf6edf4, 0x00009ac56fa2272c, 0x000057a7a3712f90, 0x0000000000000000
	.quad	0x0002dab90c897796, 0x0000136038262037, 0x00000208a9bcad08, 0x0000000000000000
	.quad	0x0003a69148182527, 0x0002cd2a65e3bb78, 0x0001ecbbeb99e354, 0x0000000000000000
	.quad	0x000049853642e645, 0x000202501097aaa7, 0x0001379021b21aaa, 0x0000000000000000
	.quad	0x00035b3dc9449410, 0x0000e8cbffdccfdb, 0x0001f5bfe86d4e4d, 0x0000000000000000
	.quad	0x0001c883629aadb5, 0x0002cf7dd34361e9, 0x00037baba6c09207, 0x0000000000000000
	.quad	0x0000bb49ad96086f, 0x0002e9457ed4cf70, 0x0001dbd1ed953ec8, 0x0000000000000000
	.quad	0x0002af5dc14496f0, 0x0001aff2a371aeab, 0x000178ba797cb18b, 0x0000000000000000
	.quad	0x0002d5c5d3f12faa, 0x00037faff3004a0e, 0x00003eae7b6f44c4, 0x0000000000000000
	.quad	0x0000fe96599687d6, 0x000096fb5f119fd0, 0x0000d3995f0905b4, 0x0000000000000000
	.quad	0x00001a082c968ff9, 0x0002d8e86ba49ba5, 0x00018178c14f83ce, 0x0000000000000000
	.quad	0x00029df1cdb1e7c1, 0x000001a7de403500, 0x0002dac6a7164dae, 0x0000000000000000
	.quad	0x00018e804be3a3c4, 0x0000f3f0c4114cec, 0x0001aafe7c0592b3, 0x0000000000000000
	.quad	0x00004bf3b31de770, 0x00005fc648f0e8b8, 0x0000c1a186ab850f, 0x0000000000000000
	.quad	0x0000909d6023f599, 0x0000da7b4907807f, 0x000171a67551b07e, 0x0000000000000000
	.quad	0x0001087d2ba303e1, 0x0001c259df8671bb, 0x000130bcebdb6914, 0x0000000000000000
	.quad	0x00036e3e4a700393, 0x00005eb443e62bc6, 0x00022582c178dd2e, 0x0000000000000000
	.quad	0x0003d99045320e6a, 0x0001619d4aedb56d, 0x00015b961e16f05a, 0x0000000000000000
	.quad	0x00002c7df5eda769, 0x0000e431279c5a7b, 0x000045784c56c719, 0x0000000000000000
	.quad	0x0003c234bb034ae8, 0x00020c4767d0dc83, 0x0000ed9ec79732bc, 0x0000000000000000
	.quad	0x000217d495f2bee7, 0x0000e970cace7c1e, 0x00012ef45c2a89b5, 0x0000000000000000
	.quad	0x000361b3ee97a526, 0x00002e645bd39109, 0x0002d3d57616cc4f, 0x0000000000000000
	.quad	0x0002fcadbe9fa562, 0x00025509abb6c3e2, 0x00003c74c95d3383, 0x0000000000000000
	.quad	0x00012481a2b20d29, 0x000107e4b435fc7c, 0x0003716f1bfc2e8b, 0x0000000000000000
	.quad	0x00033e4ad981b0b9, 0x0003b14019277753, 0x000193f8a0921987, 0x0000000000000000
	.quad	0x0000d5ac2e3ef09b, 0x0000b4f2018e6b6b, 0x0000d58e3795adff, 0x0000000000000000
	.quad	0x0000e56950684f0d, 0x000124951417817a, 0x00022ad7cbbd3a54, 0x0000000000000000
	.quad	0x000042f887e83ba5, 0x0000ef8b180a7d65, 0x0000c5b36e14eba8, 0x0000000000000000
	.quad	0x000269baee8e98e4, 0x00002d5aca863a60, 0x0000d12f684a79dd, 0x0000000000000000
	.quad	0x00019d05800d4e10, 0x0000be4b5c60d6b8, 0x0002450d044d6ab2, 0x0000000000000000
	.quad	0x0002939080da751f, 0x00025cb227b00672, 0x0001b919a4acb483, 0x0000000000000000
	.quad	0x000066454bce875f, 0x00022a46f50b8f93, 0x0000bb1fde47c797, 0x0000000000000000
	.quad	0x0002a784aa7bd991, 0x0000f612238ffca3, 0x0000c86a6e02541b, 0x0000000000000000
	.quad	0x0000a9bc487468ea, 0x00038addfe689be7, 0x00032b9f8f1dfc43, 0x0000000000000000
	.quad	0x00004f3f0ca72177, 0x0002c1723ca9ade9, 0x0001a925633fed82, 0x0000000000000000
	.quad	0x00031a7e9cbf7b08, 0x000137eab91083fe, 0x0001a19ed6b00d10, 0x0000000000000000
	.quad	0x0000b5b089667054, 0x0000f665d26d1144, 0x0000d266fa0c6a95, 0x0000000000000000
	.quad	0x000003aa91778aea, 0x000330a6c63051f7, 0x0003e20ff7b69731, 0x0000000000000000
	.quad	0x0000c6ee2efdee1f, 0x0002ee17673ad58a, 0x0003e86d73b660c6, 0x0000000000000000
	.quad	0x00022a8d255764f1, 0x0000cef2d73afb08, 0x0002dd065103963c, 0x0000000000000000
	.quad	0x0001e968d02e0913, 0x00016c6beb6a4cac, 0x0003db60b8272b91, 0x0000000000000000
	.quad	0x0002a6b9fe30f537, 0x0002a7ce1998b797, 0x00035000f44ebbe3, 0x0000000000000000
	.quad	0x00023af5098b7440, 0x00035a326a51f65b, 0x00029af1241b91df, 0x0000000000000000
	.quad	0x00021ff1bb1f3c02, 0x000063c26e1eb4c5, 0x0000bff01659eca0, 0x0000000000000000
	.quad	0x00039770eb51fe98, 0x0003dd3eb0a324e7, 0x0002c68265828999, 0x0000000000000000
	.quad	0x000056a90a3e15fa, 0x000027a5dafad534, 0x00004315d220e4e8, 0x0000000000000000
	.quad	0x0003fef35986c00c, 0x000196f9bb4df4a4, 0x0001a6dd51f6c4f5, 0x0000000000000000
	.quad	0x000152bfe9dc706f, 0x00012a914f57eca3, 0x0001b24acb0762e9, 0x0000000000000000
	.quad	0x0000db623548ca11, 0x0000f5d8c01e5b3d, 0x000079c6ff9e1f7f, 0x0000000000000000
	.quad	0x000107a8e77b610f, 0x00017987b1cd7b95, 0x0002afe7ffb75872, 0x0000000000000000
	.quad	0x000233088dea3c98, 0x00037fa2a842740a, 0x00015d7bcd08f3dd, 0x0000000000000000
	.quad	0x0002617a23e36776, 0x00019190936a3c2d, 0x00013d8b97892074, 0x0000000000000000
	.quad	0x000187356884b528, 0x00014dba063a8e11, 0x0000022e7a2a68ac, 0x0000000000000000
	.quad	0x0002a16e7b676118, 0x0003586e099fd60c, 0x00005daf5d123c3d, 0x0000000000000000
	.quad	0x0000fbb33d453418, 0x0000e1450f6c3cea, 0x0000f4d185828565, 0x0000000000000000
	.quad	0x00005943ebca090c, 0x00034517d8bc5bf6, 0x0000f89956a8c92d, 0x0000000000000000
	.quad	0x0001cdd409a944e3, 0x0002e89f720a2800, 0x0003eb09006c7b63, 0x0000000000000000
	.quad	0x0000423395a56e16, 0x00002fc4dd56fa1a, 0x00013f40ecbf886f, 0x0000000000000000
	.quad	0x0002bcfde49c936a, 0x000274aa5365f4ed, 0x0003e16eb3dc4318, 0x0000000000000000
	.quad	0x0003cb6c902b8cc4, 0x00009d6d87bf40fd, 0x0003a759dcc9790e, 0x0000000000000000
	.quad	0x0001fa93b929ba72, 0x00001fd74c175fc3, 0x000158b730990864, 0x0000000000000000
	.quad	0x0003971492d6b4f4, 0x00009c91a30fa340, 0x0002db7c86edb449, 0x0000000000000000
	.quad	0x0000abfeec20097e, 0x000344aff70358a5, 0x0000537067ba61ec, 0x0000000000000000
	.quad	0x0000e0d4b388dee5, 0x0000fa2225c9d7df, 0x000081ca8964c45b, 0x0000000000000000
	.quad	0x0003b5abbc9510bc, 0x00006a34a908c287, 0x0000c2fdc2ced3fe, 0x0000000000000000
	.quad	0x0003eeef65135bf4, 0x00034f8ecd225b1e, 0x0000f6100f39f21c, 0x0000000000000000
	.quad	0x000090d792db3ff7, 0x00033d1012f34f73, 0x000352eb01b0a2e5, 0x0000000000000000
	.quad	0x000300ebc99b5931, 0x0001c8f311b22541, 0x0000a1b067915b59, 0x0000000000000000
	.quad	0x0001bf04cd32b174, 0x00035154fcfc63f8, 0x00016faa1f11feb3, 0x0000000000000000
	.quad	0x0003d5c499a9e37f, 0x0001499b41f8fa29, 0x000394f423b33708, 0x0000000000000000
	.quad	0x0001c5accd11195c, 0x0002fef24bc54656, 0x00003f630ea70bc9, 0x0000000000000000
	.quad	0x00000cb90883b67a, 0x00007be475bba92c, 0x00020eacd98e460d, 0x0000000000000000
	.quad	0x0000561487c6f13e, 0x0000ca0d23415bef, 0x0000f419514c9004, 0x0000000000000000
	.quad	0x00006cd2f6abec64, 0x0002c9ad46983dca, 0x00015f6cbf70a72b, 0x0000000000000000
	.quad	0x00023da4bb44e748, 0x000175fc7dfdc7e4, 0x0002dcbf3b73b9a9, 0x0000000000000000
	.quad	0x000129ad8d30dd42, 0x0000d56f815f2863, 0x0002d70e927b3de6, 0x0000000000000000
	.quad	0x00024a02dfd86e03, 0x000068891c5add21, 0x00010c5684a8f283, 0x0000000000000000
	.quad	0x0003677d3a340008, 0x00005e5b25b610f8, 0x00034a946c137bc1, 0x0000000000000000
	.quad	0x0001e606cb6b402c, 0x00022f3066232ef9, 0x0002cb822d6a31ee, 0x0000000000000000
	.quad	0x00030d204ccb2ecf, 0x0003cd74411fb699, 0x00015395f8f93f7a, 0x0000000000000000
	.quad	0x00005da2ea44b311, 0x0003868c63ebe2f6, 0x00026bd41ae2ca92, 0x0000000000000000
	.quad	0x00003015ef09ec98, 0x00004bafcc873fde, 0x000017f0c262ef00, 0x0000000000000000
	.quad	0x000122b095ecd080, 0x0001f60fa6b6ba27, 0x000042d5b7d94b93, 0x0000000000000000
	.quad	0x0002b7240ffb95e9, 0x000347bf5a2937a8, 0x00000632251fc9f9, 0x0000000000000000
	.quad	0x0000870eae773948, 0x000222719922c2e7, 0x00001f18b59844e0, 0x0000000000000000
	.quad	0x00007c5c7f12534b, 0x000150bd9512899c, 0x0002d074e375cf5d, 0x0000000000000000
	.quad	0x00006e452ede5497, 0x0001a33e24755874, 0x00008105ed00949b, 0x0000000000000000
	.quad	0x00035d7d9b7e615e, 0x0003a908b74df965, 0x00030da63cf9aca7, 0x0000000000000000
	.quad	0x0001161b2eae90da, 0x0001f2c7c00f0c07, 0x0001c679d9373e1c, 0x0000000000000000
	.quad	0x00035374cab640af, 0x000066acc605db03, 0x00015093710587b2, 0x0000000000000000
	.quad	0x000018132a6e8471, 0x00007ae4833b22c6, 0x00008f65718c9816, 0x0000000000000000
	.quad	0x0001c5dfada3bbd5, 0x000048b2b7c41c83, 0x00024992996ce927, 0x0000000000000000
	.quad	0x0003fda96694f6c8, 0x00018f8db474f96c, 0x00034a1f4041e8c8, 0x0000000000000000
	.quad	0x000133983255e867, 0x00002ae7117f251d, 0x00018a95ffb6c30c, 0x0000000000000000
	.quad	0x0002cde229c82155, 0x000179ac366dc8a6, 0x000387bb75ec1a92, 0x0000000000000000
	.quad	0x000024620c84d28e, 0x0002705b140f973d, 0x0002415f80cab38f, 0x0000000000000000
	.quad	0x0000ebc7ed8bc4c1, 0x0003e21eec85dafc, 0x0003cb89bc50063a, 0x0000000000000000
	.quad	0x00005a03c448cf0e, 0x00017a5fbf5b9ba0, 0x000279dafd624888, 0x0000000000000000
	.quad	0x00021fcf7d37d56d, 0x000232f93b8975cd, 0x0003c2be2e9645ae, 0x0000000000000000
	.quad	0x0000599aa6e70de4, 0x000047a81c15b686, 0x000019689371d02a, 0x0000000000000000
	.quad	0x0003cd7e29317da0, 0x00021c119ff7f42f, 0x00014e3e04ca7ad6, 0x0000000000000000
	.quad	0x00038c3cbf758bad, 0x0001811f6646396b, 0x0000d3b3e22ba409, 0x0000000000000000
	.quad	0x00029ea3815278ec, 0x0001f9d9519bdae7, 0x00012888fc4cf905, 0x0000000000000000
	.quad	0x00008ebaf4e8a2ff, 0x00014e371cd9fc84, 0x0001714ebd66a635, 0x0000000000000000
	.quad	0x0001c12230f18c91, 0x0002520c8115d65a, 0x0000dd1f7d28580b, 0x0000000000000000
	.quad	0x0000543b956e6519, 0x000023be3543a35f, 0x00033d8b5cf3a7ff, 0x0000000000000000
	.quad	0x000187aabd23fd6a, 0x0000398d74d395bd, 0x00002b13bedb3cec, 0x0000000000000000
	.quad	0x000303c1fca20ccd, 0x0000c3ba713a7118, 0x000156c423081bb2, 0x0000000000000000
	.quad	0x000022efddcb7e53, 0x0000e8a0b83aac78, 0x0000b9ea3923afbc, 0x0000000000000000
	.quad	0x0000865a68a1dc68, 0x0000ce468fe155ab, 0x00029c538a937e78, 0x0000000000000000
	.quad	0x00034e624d99586f, 0x0001b974181dbcbf, 0x0001399c57e2a7b3, 0x0000000000000000
	.quad	0x0002a8ebf493b5b8, 0x00022fb389d1b6bd, 0x0000391600446e28, 0x0000000000000000
	.quad	0x00011ff5769e61c7, 0x0002f0550f72aaf4, 0x00019c1e0ea552cd, 0x0000000000000000
	.quad	0x0002b59b69033224, 0x0001824aa35d2268, 0x0003351f34b03bd9, 0x0000000000000000
	.quad	0x00005336df512963, 0x00038fa4189dbf77, 0x0000180bf188b857, 0x0000000000000000
	.quad	0x00006f68cf03701c, 0x000205c9d56842bf, 0x000294d1b684ce38, 0x0000000000000000
	.quad	0x00036b65f27f2a42, 0x000320bc35c49546, 0x000118234f8c3ce9, 0x0000000000000000
	.quad	0x000067bb64c7cf90, 0x0000c37f3664f564, 0x0000ef118754492e, 0x0000000000000000
	.quad	0x0000ad7825b745bd, 0x0003aba418ee50ec, 0x0003e9dd12e0e669, 0x0000000000000000
	.quad	0x000011a5511f0c1f, 0x00025af851b636ec, 0x0001d4a920f0c622, 0x0000000000000000
	.quad	0x0000e7302eed29c3, 0x00021fed5aedf08e, 0x0001fb67ec8d66db, 0x0000000000000000
	.quad	0x0000b61981fcd29e, 0x0003113d03d30aa5, 0x0000ae5e91cfe91b, 0x0000000000000000
	.quad	0x0002d480fc0dd76e, 0x000030ec07fe9ea7, 0x0003413ffb5c7708, 0x0000000000000000
	.quad	0x000196141729d63c, 0x0003737ecf256edc, 0x0000137747e42e4d, 0x0000000000000000
	.quad	0x00011f78da4a635c, 0x00008b8222419bec, 0x00014b0a89aba1c1, 0x0000000000000000
	.quad	0x0000b457b109f9d8, 0x0002ffaaa90b35f2, 0x000191a986bb0a76, 0x0000000000000000
	.quad	0x0000a7ef590c3c28, 0x000098e7f5dbb841, 0x0000551a71c04f54, 0x0000000000000000
	.quad	0x0003bd1c69b07512, 0x00017b8e759c8072, 0x0001b1e9ca6d2804, 0x0000000000000000
	.quad	0x0003e9e60d5f8c18, 0x00006e764f8f8ba6, 0x0002784d9fb32756, 0x0000000000000000
	.quad	0x00005096acc8a940, 0x000346c9eadefde6, 0x0002e85082dc5c7f, 0x0000000000000000
	.quad	0x00031f3411fbc087, 0x0003639a6b922d82, 0x0002b48e710259a2, 0x0000000000000000
	.quad	0x00036b65589082e1, 0x00012be49cbbaed6, 0x00019dee2cbbd321, 0x0000000000000000
	.quad	0x00013e3f9d29eb2a, 0x0000e1a25cba085c, 0x0001906ae99761c3, 0x0000000000000000
	.quad	0x0001ff7b1302d90b, 0x000212d809d0ca27, 0x00030ae3b3534158, 0x0000000000000000
	.quad	0x00030431869901d5, 0x0001b038adf2b4d4, 0x0001fcefc5120a03, 0x0000000000000000
	.quad	0x00006d14fc12cb92, 0x0000e624f8b33b7d, 0x0000d0a09594831a, 0x0000000000000000
	.quad	0x00030f9e776e85d8, 0x0003aea67e8dadf8, 0x0001daf78baabc4a, 0x0000000000000000
	.quad	0x0001e1dd217ef3e9, 0x00007ea54a1718f2, 0x0003921942adf671, 0x0000000000000000
	.quad	0x0001435384897be6, 0x00035c37d77693b5, 0x0002d47c0c177579, 0x0000000000000000
	.quad	0x00020ced4f11edef, 0x00005f9910ccd594, 0x00012539c9265358, 0x0000000000000000
	.quad	0x0001a6e42a5c3164, 0x00001ec2e3197756, 0x000303e210e18796, 0x0000000000000000
	.quad	0x00034b81ff1077bf, 0x000274112e0d17a0, 0x0002185d6d95c42a, 0x0000000000000000
	.quad	0x0001587071f56fec, 0x000388079e8f1f14, 0x0001f84e00964de7, 0x0000000000000000
	.quad	0x0003d7550f2b7975, 0x000079991cbad224, 0x000070d0cbd25f42, 0x0000000000000000
	.quad	0x0000a3b528fd68cb, 0x0000f3b1c4e7a4e5, 0x000079e0d065f950, 0x0000000000000000
	.quad	0x00029cfc5962015a, 0x00018cc325022450, 0x000038dc6eff94b0, 0x0000000000000000
	.quad	0x0000c8ba9e730157, 0x00016cec21803fce, 0x0000ef18c41f3da9, 0x0000000000000000
	.quad	0x00007ffd0560278a, 0x0001752ac5b8e689, 0x0001653f73813786, 0x0000000000000000
	.quad	0x00027ce6b4684126, 0x00009e98fc5e1999, 0x000198a5778f0b82, 0x0000000000000000
	.quad	0x0000f4758370ad8b, 0x0000c9dcfa913d9d, 0x00011532515cf71c, 0x0000000000000000
	.quad	0x0003d7cb6fde3cc7, 0x00030dc39def1ed9, 0x0001b2b206ae441b, 0x0000000000000000
	.quad	0x000000de3a34b3ef, 0x0000f099e3e66b05, 0x0001fe2ff83eb836, 0x0000000000000000
	.quad	0x00009bdd0297d1f0, 0x0001e0dfada7072d, 0x00006820b6ef16c0, 0x0000000000000000
	.quad	0x00000b9c81b08fc5, 0x0000d7f2eea97a59, 0x0000b5418d0c1f10, 0x0000000000000000
	.quad	0x0001872f67c015ef, 0x000247f5b2435bd0, 0x0000d197fbc67642, 0x0000000000000000
	.quad	0x000389240fefcf7c, 0x000244e973f79ab9, 0x00031db4c826fafd, 0x0000000000000000
	.quad	0x000147b769da387d, 0x00009938bc84e6fd, 0x0001783fe8e8e3f0, 0x0000000000000000
	.quad	0x0001dac46ba7639b, 0x0002a4ac7ee23ebc, 0x0000fec32382c06a, 0x0000000000000000
	.quad	0x0000c001704f575f, 0x0001ada1513fc9dd, 0x00023922195d8fb3, 0x0000000000000000
	.quad	0x00035a591e38e762, 0x00018a1489331bc5, 0x00027b3d0b38441b, 0x0000000000000000
	.quad	0x00029aa4c4527b54, 0x00038a63857adcb4, 0x000200f7f779bfda, 0x0000000000000000
	.quad	0x000303c84d756d0f, 0x00026d8632e53051, 0x00032f191c41a123, 0x0000000000000000
	.quad	0x00000d5f6d734acc, 0x0000a14c423b5ed8, 0x00009a529f63b1c5, 0x0000000000000000
	.quad	0x000131fa0e30cdb0, 0x000330376c8d66c2, 0x0001bf49e7b4ebff, 0x0000000000000000
	.quad	0x00029a94d45f976a, 0x0002a60058e05b0e, 0x0001a041a44d2b0f, 0x0000000000000000
	.quad	0x00024f6dc5039576, 0x0001cd91448fb8d9, 0x0001babb4bb2b1ef, 0x0000000000000000
	.quad	0x000179edf1d50221, 0x0003c889294f10b9, 0x000293adbe483dbb, 0x0000000000000000
	.quad	0x000228a6c6a3c7e2, 0x0001188a8d82fb1f, 0x00018909d02ee88e, 0x0000000000000000
	.quad	0x0001be04785c07c3, 0x0001628f6c459a84, 0x0003503416b16a51, 0x0000000000000000
	.quad	0x00034f61ffec68f6, 0x000010ab53aa7811, 0x00001a88846a1393, 0x0000000000000000
	.quad	0x0003742a9915b5e1, 0x000301b1a8efdfcf, 0x00038fb83a81c8b5, 0x0000000000000000
	.quad	0x0000671f8a53031e, 0x00002428d0280c59, 0x0000083d46ee5c10, 0x0000000000000000
	.quad	0x0002336f7c659ba7, 0x0002a4c18995eff4, 0x00030cd72e8d75ab, 0x0000000000000000
	.quad	0x00035e89563572e9, 0x0002dd9abf48b2d0, 0x0003358281581d42, 0x0000000000000000
	.quad	0x00037d38c7bf0b8a, 0x0000ae0510ecb0cc, 0x0003f104b072b050, 0x0000000000000000
	.quad	0x0000632b05cca5b5, 0x0002017dfb92397c, 0x0000c1c3ec9b2e57, 0x0000000000000000
	.quad	0x0002f4fcd320bb0b, 0x0003c53536c1658f, 0x0002918a69e0a141, 0x0000000000000000
	.quad	0x00004795987d9a11, 0x0003ef446695ddd0, 0x0001f93b44c484b1, 0x0000000000000000
	.quad	0x0001be3487252c84, 0x000084694656d6d2, 0x00003309d673e57f, 0x0000000000000000
	.quad	0x00010bbe11041176, 0x0000f68500d50754, 0x000231b6754d77c1, 0x0000000000000000
	.quad	0x00006dabf32af031, 0x0000722a36174fe2, 0x00000e6432ba6c74, 0x0000000000000000
	.quad	0x00009e8c614b0184, 0x0000165a5b58c148, 0x0002c11c071ae35f, 0x0000000000000000
	.quad	0x000262d07f3a99be, 0x0001a2765d0a3d93, 0x00010bdd0eb74e9d, 0x0000000000000000
	.quad	0x000370dcc3b10b47, 0x0002cf927fe51d1e, 0x00025afb2ab8fb29, 0x0000000000000000
	.quad	0x0001096b0958e721, 0x000203821e040507, 0x00001000057e637c, 0x0000000000000000
	.quad	0x00017037dd136bef, 0x00010551b1f1064d, 0x00019ce9f5b5dcc4, 0x0000000000000000
	.quad	0x0003452e08f73a95, 0x000121ee7b5bdecc, 0x0002349b8443b3e6, 0x0000000000000000
	.quad	0x00006cbef78bfd19, 0x0002670a548bd523, 0x0002fa9258962897, 0x0000000000000000
	.quad	0x00036c80b2df8045, 0x0003d93b0d3495d1, 0x0000d6eef37a0e55, 0x0000000000000000
	.quad	0x0000d563325df5d5, 0x000002fbb2215786, 0x000092d4038061ae, 0x0000000000000000
	.quad	0x0002edcdb8b45ca8, 0x00020c2082a6cf6f, 0x0002ac2776ba54e7, 0x0000000000000000
	.quad	0x0000324836d40218, 0x0002324c5b2dcaed, 0x0000a8e23c5ce0c3, 0x0000000000000000
	.quad	0x0003d9b3f5b3ac4d, 0x00014bfa7cfe6c90, 0x00037581b2540105, 0x0000000000000000
	.quad	0x00011e718c5cc04e, 0x000125cd5b6398cb, 0x0003c11f0c1e722a, 0x0000000000000000
	.quad	0x0003c496cc32af10, 0x0003fdcab0bc9fcd, 0x0001fa89f7555ba6, 0x0000000000000000
	.quad	0x0000051e2c933074, 0x0001939892c81856, 0x000294ee9ebf2184, 0x0000000000000000
	.quad	0x000045a9e4daa334, 0x0003f73d68b95e6f, 0x0003864b55d23888, 0x0000000000000000
	.quad	0x00021f1f9c32a10e, 0x000163645b7b17f4, 0x00001c152cec67e5, 0x0000000000000000
	.quad	0x00004bc8ac579ce2, 0x0000ac7830a48c76, 0x000073685f798f93, 0x0000000000000000
	.quad	0x0000f066977ce5e2, 0x00000380cf98da27, 0x000333f1c707dec1, 0x0000000000000000
	.quad	0x0003ebabf7971d16, 0x0003815efaf58621, 0x0000e01f62c4ee6a, 0x0000000000000000
	.quad	0x0002fa80582bc9f2, 0x000059f85276384c, 0x000051adab8e5195, 0x0000000000000000
	.quad	0x0002631d23c83958, 0x0000a7d98ba66696, 0x0001041a6a1e1c50, 0x0000000000000000
	.quad	0x0001f8dc5f4196f2, 0x0001cf650887e28f, 0x0001b7b509823d15, 0x0000000000000000
	.quad	0x0003f0710e7c6a2b, 0x000358b272741c40, 0x0000a29b5dde2587, 0x0000000000000000
	.quad	0x0001836c6751ea2e, 0x00039d6192aaca94, 0x0002b0236a0fe762, 0x0000000000000000
	.quad	0x0002985b4bb31c66, 0x00009f7426d5fd82, 0x0002e62566797ffa, 0x0000000000000000
	.quad	0x000002da4588273f, 0x000021cc1cfeec06, 0x0000926f413ac5b4, 0x0000000000000000
	.quad	0x000254f5ec23967d, 0x0002bae776441441, 0x00022eb6a132d022, 0x0000000000000000
	.quad	0x0003f10fc79a09d4, 0x0002bbfe6552e635, 0x00019061f4e276c2, 0x0000000000000000
	.quad	0x0002658ab10dd9b2, 0x000152420f71e008, 0x00033fa8708f49e1, 0x0000000000000000
	.quad	0x00016aa4f3c12cae, 0x0000bbba2e89fdf8, 0x00014fd7211f5318, 0x0000000000000000
	.quad	0x0001d431ba97ffb2, 0x0003c1a9496a60c6, 0x000255688d91e27c, 0x0000000000000000
	.quad	0x0000b169cee18427, 0x0002036d918190b6, 0x00025bf99c9da384, 0x0000000000000000
	.quad	0x0002b1e9e99e9aeb, 0x0001b46bee58dde1, 0x00029356535084a5, 0x0000000000000000
	.quad	0x0000f4e11cddc700, 0x00006086b22caf3c, 0x00007fe42c7775ee, 0x0000000000000000
	.quad	0x0000c10a8c84c29c, 0x0000332e6633ffa6, 0x000017b91c13d3b7, 0x0000000000000000
	.quad	0x0002beeb057702b9, 0x0001e86f3b742df3, 0x00028d4c8e3d90a5, 0x0000000000000000
	.quad	0x0001a83020c5c782, 0x000237bacf8e5cfc, 0x0002d3e3b3ce388c, 0x0000000000000000
	.quad	0x000224a24e33a8d0, 0x00026644b5c073b2, 0x00026f7793a1b991, 0x0000000000000000
	.quad	0x0002a1f5f03d2096, 0x00013efc46119ea7, 0x0002c38360c6452f, 0x0000000000000000
	.quad	0x00019056af789887, 0x0001d2cc8cf4a260, 0x0000e6f19227a669, 0x0000000000000000
	.quad	0x00028bcfa4adfadd, 0x000294b7840b4d24, 0x0002970aa5d1f739, 0x0000000000000000
	.quad	0x0001d44f000eb2cc, 0x000157fa00971572, 0x00021991be898331, 0x0000000000000000
	.quad	0x00035b309edd8e57, 0x00009238134f29ec, 0x00004f8e1c263b55, 0x0000000000000000
	.quad	0x00002a3a8d633f74, 0x000043f8a8942af3, 0x0000a5f9302a5554, 0x0000000000000000
	.quad	0x0000e345908e3f28, 0x0001e9d2895690ee, 0x0002c1444938b49f, 0x0000000000000000
	.quad	0x0000de0e2f365cd2, 0x00032351aa061898, 0x00007a1e5842b0cb, 0x0000000000000000
	.quad	0x0002f62835253244, 0x000244a77622fea6, 0x0000a59e5c580f53, 0x0000000000000000
	.quad	0x0000a9e3cc3807b7, 0x00035f77544d8c38, 0x000023194dc3e33e, 0x0000000000000000
	.quad	0x00024508c1306129, 0x0003154f3f134b72, 0x000257c92179615d, 0x0000000000000000
	.quad	0x00013e50a7d5e68d, 0x00035de0ea858e5e, 0x0003010d2f311530, 0x0000000000000000
	.quad	0x00032e3289c28fc5, 0x00028f959e18a232, 0x00018185c0b49c52, 0x0000000000000000
	.quad	0x000091bd51c86822, 0x000173583501f6df, 0x00017775b0c70318, 0x0000000000000000
	.quad	0x0000b01db4de7be0, 0x0000fd00eba35321, 0x0000aada77e55a5f, 0x0000000000000000
	.quad	0x00024c9a50d925c0, 0x000370df770d7435, 0x00001c276c12f151, 0x0000000000000000
	.quad	0x0001745dc54025d3, 0x000379607a191ce5, 0x0002aeb3bfbf0005, 0x0000000000000000
	.quad	0x00028c57db938182, 0x0000099bdf1bf911, 0x00025dc11e90b150, 0x0000000000000000
	.quad	0x00002b45bcafa47d, 0x0003761653123ee5, 0x000281efc722736e, 0x0000000000000000
	.quad	0x0001cfe08473a969, 0x000239fdfa81b961, 0x00010ba99f3637e0, 0x0000000000000000
	.quad	0x0000c1006260c485, 0x0002d00d09bd0a1e, 0x000157d50daf215e, 0x0000000000000000
	.quad	0x000195cf7f842535, 0x000155b10cca4928, 0x0001b48618ce012f, 0x0000000000000000
	.quad	0x0002bce65b3d11c8, 0x000366ee24202b38, 0x0003d9a95690f4d1, 0x0000000000000000
	.quad	0x000026c13800584f, 0x0000041da52116ab, 0x000026a9a003b67c, 0x0000000000000000
	.quad	0x0000cd2a387ab6fa, 0x0003d07836a8a1de, 0x000340377362b566, 0x0000000000000000
	.quad	0x0000389c01424507, 0x0003d332d6e2465f, 0x0003e2d29fdb8815, 0x0000000000000000
	.quad	0x0000fc9b211f1221, 0x00014b427c75ccdf, 0x0000cbf1fb7e87c3, 0x0000000000000000
	.quad	0x0001987019f6a1a7, 0x000170b0d0d4dea5, 0x000039e7559614a3, 0x0000000000000000
	.quad	0x0003bffc5e493e8b, 0x0000e5740ba9d5d1, 0x00024f8de0c71e0e, 0x0000000000000000
	.quad	0x000194f3e300a82c, 0x0003f550802f608f, 0x0003dad01872e98c, 0x0000000000000000
	.quad	0x0002f2446784ad3b, 0x0003ae6581ccf451, 0x00012b6dbf1a0519, 0x0000000000000000
	.quad	0x00010917792745b8, 0x0001f32410d91032, 0x0003c4401d2b7b09, 0x0000000000000000
	.quad	0x00009fb428cb597b, 0x00009b9490cae195, 0x00003d1a9d9032f9, 0x0000000000000000
	.quad	0x000365ae71d9cf6e, 0x0003b7fbea47190c, 0x00019c1e04c209f2, 0x0000000000000000
	.quad	0x0002006d8251414a, 0x0003932574bb4a3e, 0x0002f95a1ea644d2, 0x0000000000000000
	.quad	0x0003e53338008e54, 0x00019995d93120bd, 0x0002ac2f59e12b31, 0x0000000000000000
	.quad	0x0001d500c50009ca, 0x00001ac461727261, 0x000308e7ffc36762, 0x0000000000000000
	.quad	0x0001684374ae8a83, 0x0002952b552f9497, 0x0003d7daa40324b6, 0x0000000000000000
	.quad	0x0002aba3f696c574, 0x0003ce6da20c797b, 0x0002681e510cfc3a, 0x0000000000000000
	.quad	0x000142a7db5ea69e, 0x0001b3d72afa3be0, 0x00018ff41ad16d9c, 0x0000000000000000
	.quad	0x00006d4bcedcaaeb, 0x0003e48f6915ce41, 0x000377ecf7e82d05, 0x0000000000000000
	.quad	0x0000b7ff6156d0bc, 0x0000137b94c2cac2, 0x0000e9b9dc554a08, 0x0000000000000000
	.quad	0x00000edc59c69208, 0x0003618ff5ce9e6d, 0x000325100672b27a, 0x0000000000000000
	.quad	0x0002b0689e1e56b0, 0x00018aed59c9e204, 0x0003cb5ae5d21a32, 0x0000000000000000
	.quad	0x00025f8d47fa516f, 0x000190b9e1bab0fa, 0x00016824265fee52, 0x0000000000000000
	.quad	0x00030cb1a97f7b03, 0x0003af03e1402744, 0x000021b6467f55aa, 0x0000000000000000
	.quad	0x00024df057e12bdc, 0x0000ae8b5857ef52, 0x0002c5e1f5099081, 0x0000000000000000
	.quad	0x000293fa38d816a1, 0x0002413d727fc5c4, 0x0001f6069a2de289, 0x0000000000000000
	.quad	0x000377c08eef82ca, 0x0003247fe01aaa51, 0x00032c51235c8857, 0x0000000000000000
	.quad	0x00008a15c4026294, 0x0001b980df15f7c3, 0x00018ab52fc72cc0, 0x0000000000000000
	.quad	0x00006afaecd92d4c, 0x0000a2d041ddb1b4, 0x00007c37721f8e14, 0x0000000000000000
	.quad	0x00012770ae21628b, 0x00012c2ea8acfcf6, 0x000160431bde6f29, 0x0000000000000000
	.quad	0x00000e0c669f4a6f, 0x0002e26245e64fe6, 0x0000d853ac4115f3, 0x0000000000000000
	.quad	0x00013ccfad4802ec, 0x00015766ba4366f9, 0x00035ed859c5e2ef, 0x0000000000000000
	.quad	0x0003b1a9c4bd61ba, 0x00007e699e04fb5f, 0x000163d07d7a0969, 0x0000000000000000
	.quad	0x00012b24d7afe397, 0x0001da49f43af11f, 0x0003b153067b706a, 0x0000000000000000
	.quad	0x00020adbce5f877e, 0x0001b14c597eadac, 0x000170ba98754203, 0x0000000000000000
	.quad	0x0000b0fab4417d80, 0x00034a609c1f1d75, 0x0001dc54d67ef852, 0x0000000000000000
	.quad	0x000232b75a0a3d11, 0x0003e240cae74ba3, 0x0000866040b146e1, 0x0000000000000000
	.quad	0x000003cb09236a77, 0x0000541370f45408, 0x000027706419f6d4, 0x0000000000000000
	.quad	0x00007af91058c6ea, 0x000220b201b1fd53, 0x0001f0377a216b7e, 0x0000000000000000
	.quad	0x00038b6c94947c79, 0x00032a6554db5f42, 0x000196fe3c11c1db, 0x0000000000000000
	.quad	0x000063eb34cf7e23, 0x0001af9dbb55b7fa, 0x00032e276820e2fb, 0x0000000000000000
	.quad	0x000161fa9da55bd9, 0x0000a75284e9fd58, 0x00014d80693df156, 0x0000000000000000
	.quad	0x0001367bbd933f8a, 0x00007ce0f89dd995, 0x000142f932c430c2, 0x0000000000000000
	.quad	0x00003c16a72b9e01, 0x0001dd1aaa494164, 0x0000d2a8eab206fa, 0x0000000000000000
	.quad	0x00008a7dd75e5ac1, 0x00029dccdb95e0b6, 0x00033d9284d59716, 0x0000000000000000
	.quad	0x00005f151a365282, 0x0001960ec491ce5e, 0x00003a1d044d2ae4, 0x0000000000000000
	.quad	0x0000ad7e98de9f21, 0x0000271813780a52, 0x00001f1d033349b2, 0x0000000000000000
	.quad	0x00002948cd25259a, 0x0000359ac33d9126, 0x00023576df214b81, 0x0000000000000000
	.quad	0x0001d48165ecd735, 0x00018c22d9ef6c43, 0x0003b5e41ee4d863, 0x0000000000000000
	.quad	0x0002c535c4473703, 0x000393c7ab026077, 0x0003402304c1f4a8, 0x0000000000000000
	.quad	0x000131d3a5dc5ba4, 0x0001bc321142f459, 0x0003859ca3158375, 0x0000000000000000
	.quad	0x00028909581d3933, 0x0003a102292cfdc9, 0x0002771093acd2f2, 0x0000000000000000
	.quad	0x0002dfa78d9f0162, 0x0001930dbc2efbd7, 0x0000ac6165784f76, 0x0000000000000000
	.quad	0x000382d4c3ba44d2, 0x0003dd5147658218, 0x00010e1bfb73940e, 0x0000000000000000
	.quad	0x0002a29d400c31c5, 0x000139fa71500a03, 0x00003188fa32c8c4, 0x0000000000000000
	.quad	0x0000569fe8ec1a60, 0x0000b84c142d15a4, 0x0000c862d461f0a2, 0x0000000000000000
	.quad	0x0002a4d89e883a55, 0x00007a679aba379a, 0x00008a766d1a2d3e, 0x0000000000000000
	.quad	0x0000b2d752524a8f, 0x0003a053e6668dfd, 0x0001866e2463fe21, 0x0000000000000000
	.quad	0x0002cb5e3ff46d92, 0x0003130daf5e8148, 0x0003429f388142fd, 0x0000000000000000
	.quad	0x00017661ff85993f, 0x0001c67c879314b6, 0x0002fc12f651bb28, 0x0000000000000000
	.quad	0x0002c0ef60ea63fa, 0x0002b6576f7da4da, 0x0002e0e53465b41b, 0x0000000000000000
	.quad	0x00023ce023039382, 0x000216290b418230, 0x0001e6094895b6aa, 0x0000000000000000
	.quad	0x0000f4532c6af2cd, 0x00039f0918c2cd79, 0x0003dbe4e03e9890, 0x0000000000000000
	.quad	0x0000f878ef5d1c08, 0x0002c185529b31a2, 0x00019a99ebea4d90, 0x0000000000000000
	.quad	0x0000353b3cea28f3, 0x000099cb9e308b01, 0x000051bc3c0d5bf1, 0x0000000000000000

LS_TABLE(p448_ifma_constant112)
LS_LOCAL(p448_ifma_constant112):
	.quad	0x0002ba813c593485, 0x00029791afd12fec, 0x0003a2390e59631f, 0x00039b00ce597d14
	.quad	0x0002f0c4911a7983, 0x0001525dfd0d17a4, 0x000221b99090bb31, 0x0003cc5dd8ae5425
	.quad	0x00036c30494e3c32, 0x0003203a42f7781a, 0x0000fbb5aa7026dc, 0x000092f4cad73201
	.quad	0x00006d3f699ca086, 0x00013836acf6bb4d, 0x000117d7fbba8176, 0x00006652de587b1a
	.quad	0x000212fa0ed7c04a, 0x00033e0de7ec46c3, 0x0003ee51e8892d5f, 0x00016ea55a303e83
	.quad	0x000237b8b3e55bd3, 0x0003d1480dbacb62, 0x000189c74e17245e, 0x00009b2428d5f6ab
	.quad	0x00016ab10ecaafbb, 0x0002f652ebef3190, 0x0001ff62116fb296, 0x000110d73846dd84
	.quad	0x0002542121368bb5, 0x0001aa2957054e66, 0x00007764f2edf2ea, 0x0003874d52f25e96
	.quad	0x0002517fd305bb7e, 0x000349d270b28c8d, 0x00010bc39c9c1163, 0x0001d486c4adc547
	.quad	0x0001eabadb4b5c6e, 0x00022bfe58e79f09, 0x0000569496330597, 0x000283145ed959c2
	.quad	0x000090d6b154ebd7, 0x00017ca0ec4c793e, 0x0003e1654f367cad, 0x000157de6906f653
	.quad	0x0001f69f18b26d8f, 0x00007877852bd61e, 0x000236777234c5c6, 0x0001d770f9233a8d
	.quad	0x00007506ef1fd08a, 0x0001cca1f6518204, 0x0001e20e0ac86b9b, 0x0000b0e134dd45c7
	.quad	0x000171398b297bb6, 0x0003bd00d5d5b36d, 0x00026601351b0cbb, 0x0000d70b508ab9a6
	.quad	0x0003b6559791cea3, 0x0001d53542c2e15b, 0x00008407fdd78946, 0x00000196de287bd3
	.quad	0x000213b29c771ae7, 0x00008a7a8c288b36, 0x000128ba2cc483d4, 0x00034b7096373b56
	.quad	0x0000e5fce2962e57, 0x000049d8048f4188, 0x00000d89a97b2d10, 0x00000f4a2f351579
	.quad	0x0000b19783258b27, 0x000037197d374af4, 0x00001fbcc2353d84, 0x00005aed1b8db1e7
	.quad	0x0000aa48836abb75, 0x0003773c47a1968d, 0x00022a1ce05cfa28, 0x0002f3a942d36701
	.quad	0x00022eb598453293, 0x0002c9b592a29f00, 0x000268a4cbc0b11b, 0x0000346d82c54e3f
	.quad	0x0001021bc1ce2271, 0x000016353e20af10, 0x000239058f12cb46, 0x00027acf47f4a0e0
	.quad	0x0003dc52da4b9be0, 0x0003a13783706eaf, 0x00022f7ba5b70a9a, 0x00016a1f1b8568c9
	.quad	0x00018adb0add2c7e, 0x00021e9acc716ab0, 0x0003b0cd8569e316, 0x0001ff4bf17e963e
	.quad	0x0001c362452057ef, 0x0001bc3a70c57b3a, 0x0003c02482d04927, 0x0001f4d82e6fe4ef
	.quad	0x000393c1be9d2118, 0x00039411823f3ec3, 0x0002f82eef622506, 0x00027e1dd5635737
	.quad	0x0002b4b58a687538, 0x00029dae6b71879d, 0x0001b8f7320e1a46, 0x000025a6a3cac157
	.quad	0x00020d0237491abb, 0x00017d6bf3ecdd95, 0x00015ec703e6ffaf, 0x0002a3b3b2664e82
	.quad	0x0002b2cc36b24fd9, 0x0002062f7d98b268, 0x00015063682ff0e0, 0x0003b63ec23655d6
	.quad	0x0000a518404fb156, 0x0003a360b1a8caca, 0x00027c65c7844838, 0x000037df0158318d
	.quad	0x000226ee0774acf9, 0x0001050fb97749fb, 0x00035d94465f2a29, 0x0003c8d3cbe1d67e
	.quad	0x00020736a80d6688, 0x0001e0b82b500a09, 0x00002c54b664297c, 0x00013df4470d9c84
	.quad	0x00019c8721761f9f, 0x0003520f31982aa6, 0x0000b7a19378121c, 0x0003b4618eeca0da
	.quad	0x0001d3d1e641d59d, 0x0000ad7d95d4e469, 0x0000aef5ee3a6947, 0x0000d8dcc3cfd408
	.quad	0x0002ebf3c646c104, 0x0003efd616d0ef3f, 0x00006e956fcb8bb3, 0x0003ea54ac5690d4
	.quad	0x00002720fbf88a34, 0x0000f59fa9e47554, 0x000035ba7db0be85, 0x000003f3b0c22d3c
	.quad	0x00007d6f5274d5c4, 0x000089aa5fddb9b3, 0x0000e43ae0b598d4, 0x00006a5affaa258b
	.quad	0x0001d7a4c679629f, 0x00003611173ae662, 0x0003683f4537a77d, 0x0002aa4c629b1b96
	.quad	0x00014ea0b8a11023, 0x0000caece978f4c7, 0x000161e0478ccd12, 0x0002ee9d147c84ca
	.quad	0x00009cfed3642beb, 0x0001604733e3a175, 0x00031708f7e57c94, 0x0003949a15dd2470
	.quad	0x0002577a5174e200, 0x00015ccd6fa0af77, 0x000369d1ca1b7c20, 0x000233d2ad2c286a
	.quad	0x00014e50b0783076, 0x0003078e5a6737ea, 0x0002e94254d6a967, 0x0001c06f1753f6f4
	.quad	0x00014ff4fe9f41b9, 0x00018ad77629ac3a, 0x0002dc19241dcd23, 0x00008f17f35ccbd6
	.quad	0x0002bb7c1ac0ff58, 0x0001e790ae19c9a4, 0x000280c8e8f8c34c, 0x00016ba18169d74d
	.quad	0x0003adda577f3d0c, 0x0001045fe1419c9b, 0x0001639e60e44fde, 0x0002bb75f59f6ed4
	.quad	0x000319942314c38a, 0x00003ea8071bf379, 0x00015f593646b6ac, 0x00013ed0e2062c03
	.quad	0x0000f86b6ebcba0e, 0x0000b62943bf8b57, 0x00021ef4eb26c5cb, 0x000000d6a9e9934a
	.quad	0x0000c9ff0e85bab9, 0x00000ee4fecd0dc7, 0x00019328548d2335, 0x000257529938915f
	.quad	0x000003ffb0fd2a20, 0x0000393756671159, 0x0003bd1d65b9ca93, 0x0002cb4e9042a14e
	.quad	0x000216a464e99665, 0x000048bb3f475db2, 0x0001b7a450e379df, 0x000207880a61bde2
	.quad	0x0003e4f7de04ddc8, 0x000338bf09b99ada, 0x0002eb8bbdb96825, 0x0002da7cdd71db41
	.quad	0x0003c75ed36bb950, 0x0003b855338f4a0e, 0x000359d85b3f2a16, 0x000217c5297a5a09
	.quad	0x00012d46e4d385d6, 0x0000846ff730af88, 0x000098c743111ee0, 0x00026b04ed8680e2
	.quad	0x0000f4c893ba0e18, 0x0000fbc574821b72, 0x0000a7fd834e1807, 0x00002d2d145ae298
	.quad	0x0000c41258c558f9, 0x0000e79982692725, 0x0000037dd593e40e, 0x0000f4d7c81456f6
	.quad	0x0002e22fe7ce1a7b, 0x000110dffa2796c2, 0x0001f569dbb0b8a7, 0x00011a21a65fe6ec
	.quad	0x00025e7f8d0ecc62, 0x0003c744c97c86fa, 0x000364cee615a2b8, 0x000100ec20bb7af6
	.quad	0x0000753aa657447e, 0x00025e473cbf3c73, 0x00020abb00660a7f, 0x000051061d2e0f21
	.quad	0x00036d7d5199d8af, 0x0003e243054bf6d8, 0x00028f2ac662936d, 0x0000ab093db14d37
	.quad	0x00022a7fbfac0ca6, 0x00021d487699bc0c, 0x0003589b0481befc, 0x0002476cf2b47464
	.quad	0x0003c9b71e6ba4e5, 0x0001800cdef0b182, 0x00031bd947ad3123, 0x0003b647e9ad455a
	.quad	0x0003411104404de1, 0x00009fa969d64deb, 0x00031a12ab00add1, 0x00026d5f5129cdee
	.quad	0x00004161a55ce760, 0x00002cb962a862ec, 0x0001a465ba7845d7, 0x00010815a19a8c5c
	.quad	0x0001a60e1244f69c, 0x00025534d3c42278, 0x000366de74db9c29, 0x0003dd2b9a053b6c
	.quad	0x00007515e964fb80, 0x00009808ba51fae2, 0x000027d95ea260a5, 0x0003563208f05afb
	.quad	0x00031d6e510c8ddc, 0x0000d759de944606, 0x0003c9494a259fc1, 0x0001c64e5c511556
	.quad	0x00022ef47cb5f6eb, 0x0003b787b3b5b1f1, 0x00004f431656a751, 0x0003dc96845bb371
	.quad	0x0001a17b62090ebf, 0x00029d28a97035ac, 0x0003250f62c603a5, 0x0001d153b3192c50
	.quad	0x0003126c6cf1c7c9, 0x00023747446dd46d, 0x0002117f6b002650, 0x000241e0eb192583
	.quad	0x000048f16ff4fc45, 0x0000f41102aa6672, 0x000360ccdac7c8da, 0x00020da1813c7fe9
	.quad	0x0000ac532dbe0bd0, 0x00016f204d8ed66d, 0x00006e9446952269, 0x0001c0fc85a12a28
	.quad	0x00008f9437b3581f, 0x000039ff4656bed8, 0x0000c6f1c2b321fc, 0x0000913c5e32351d
	.quad	0x00006f4f6df9c137, 0x00002ea23b516b44, 0x00007e82041ff9b3, 0x0000e15c809b051f
	.quad	0x0000b59bd11bd3eb, 0x0001b7cc805ca320, 0x0002c55278804422, 0x0000d18b187af309
	.quad	0x000070ae36944b2c, 0x000360d5e40153b1, 0x00034542f2f9c7a6, 0x00001d2cfb8a01ce
	.quad	0x00031cb3ff29c06c, 0x0000f1768d22685e, 0x00034a74d724739b, 0x0002ba3566c41863
	.quad	0x0000d0a5b6f69c45, 0x00009ae3234655b5, 0x0001d3bbcc5bb319, 0x00033d116a2d626d
	.quad	0x0001741e0ecf7185, 0x0003261475448be5, 0x0002ed97a3fae18d, 0x000262bc665e4b19
	.quad	0x0001c9d5131dc233, 0x0000dadf824b5d02, 0x0002c04e662150fe, 0x000277c9ac3bc5ce
	.quad	0x00019ccb368a601e, 0x000353c378226c24, 0x0000012515daeaee, 0x0001916cef3eb073
	.quad	0x0001adedbbc58ec3, 0x0000bd08fe8ba303, 0x0002fab81eae2e74, 0x0003e6e6ffa234e2
	.quad	0x00015fbf9f0450e8, 0x0003593f3bc8e2f1, 0x0001ab029648eae3, 0x0001fe76ee9f7b07
	.quad	0x0000938567b8bfa7, 0x000206f499c458a1, 0x0000569c1008f275, 0x000143236865d516
	.quad	0x0002c4a1e442662a, 0x00016d0c718c8618, 0x000384abde091e2a, 0x00027d3c386fb65b
	.quad	0x0000f3f169dfd449, 0x00017231e4c36de8, 0x00007a2fc1adf71c, 0x0003342743e2aa31
	.quad	0x000183ac9b6648df, 0x00029692bb7bd984, 0x0002ab92a9138d19, 0x00005546028896b3
	.quad	0x00035bde3540aec8, 0x0002a728f619cbe2, 0x0003e678d68df68f, 0x000315d46c072bb4
	.quad	0x0003ac6943b01d3a, 0x0002d2a737fc4029, 0x0001e1c39dabdfec, 0x000245014c10d57f
	.quad	0x0000f949cc3e82be, 0x0000f7e37625f479, 0x00023a4f489c3636, 0x0003a8be95650206
	.quad	0x00001e30f17c2e62, 0x0000908fd7b1dd58, 0x0000bae348767a68, 0x00006b039dcbe47f
	.quad	0x00002a4420a8f9cc, 0x00004bf74e0aeb15, 0x000025877d2fe6d2, 0x0000e3e91e443211
	.quad	0x0002ea4556bf24f8, 0x00016086aa08fc2d, 0x0002097a74a06780, 0x000054eaacbe219a
	.quad	0x0003453cb8a50fc3, 0x00020cfdd0defdc0, 0x000379b5739e9da4, 0x0003d1cf87776fea
	.quad	0x0000c13a52532520, 0x0002386b15be4090, 0x0000ca9148573eae, 0x000274591d43fa7f
	.quad	0x0002b6405a237bf2, 0x000258f9b1332885, 0x000374854178ab44, 0x000380c0bfb88cf6
	.quad	0x0000ecce3ba55e65, 0x0002292c907b372f, 0x00006ab2c98d45b9, 0x000357fea7ade967
	.quad	0x00017ed2f8a89eeb, 0x0000d204c7aef106, 0x000377a28f5e3ebd, 0x0002d2aeaa1269d4
	.quad	0x0002e966a2b1889e, 0x0003d8b6ebdbe1f1, 0x000242038fe5f54d, 0x0000d185a49303c7
	.quad	0x00026bef17ea23ba, 0x0002255c6ff697e1, 0x0002d8ee8bde08f2, 0x0000804d24a3419f
	.quad	0x000193124c0eef61, 0x00032f7b2168666e, 0x0003e7139b7ad62d, 0x00002658d9028159
	.quad	0x00001bf98a04c768, 0x0000c096cce496ad, 0x00004b33d03cf043, 0x0000d1cf3066fe4e
	.quad	0x000331c149d329ab, 0x000143b522fa2bd2, 0x0003d84ad54e1d22, 0x00030c1945632834
	.quad	0x0001ccb03adafcb4, 0x0000ce25f03c9add, 0x0003f143f3ad88e8, 0x0002f21acc0f7f63
	.quad	0x000209c6f1b5ca15, 0x00024a227d3daf4d, 0x000250602beb970f, 0x000305e2be403caf
	.quad	0x0002a180f3bf95fb, 0x0002446ea5ec7c5a, 0x00009efa4c958d67, 0x0000c0290e134677
	.quad	0x000314f2edae193c, 0x00025dbaf4566f9b, 0x00010a9096986359, 0x00005fc9893dd31a
	.quad	0x00007390bf1393fb, 0x0002cce43af03f4b, 0x000335c0f71c6b0f, 0x0003de635dead3c5
	.quad	0x0000a7a99587a298, 0x000095db6c2ef1c1, 0x0000e4345c078b9f, 0x0000815219960ca0
	.quad	0x0000cf73d57f8786, 0x00009db9eb49a3c6, 0x0000d7b67253ca6d, 0x0000e447f26509b9
	.quad	0x0001dedaebef0288, 0x0003bfafb71d6872, 0x00005b8258f1e965, 0x00024c7a77418525
	.quad	0x0003ca8c11805468, 0x000158806e202c82, 0x0000303656f4a065, 0x0003852187762f71
	.quad	0x0003d9707d7aa2b9, 0x00022fe9ce7352e9, 0x0001012fa1b9f325, 0x0000956bf1f71b98
	.quad	0x0003b357ecea79f9, 0x000170092338ecc4, 0x00010add9d820796, 0x000147b20517ff59
	.quad	0x0000017192fae536, 0x0003a07744e4ac27, 0x0000adaeb1817d6c, 0x000360a5501acd23
	.quad	0x000019dac5f61822, 0x0003b09184f3266d, 0x00036558888caaa4, 0x000256f0bc50f68f
	.quad	0x0002013a7effbda7, 0x0001a5e459b380c7, 0x00016edf52605e30, 0x000149bb67ad1757
	.quad	0x0001ed746f715da2, 0x00023ac3daef233f, 0x0000b3cc6b711cb9, 0x0002b7ec5a04d778
	.quad	0x000070bc57a556ad, 0x0001033b44525066, 0x000358905b985ad8, 0x00025c073304ac63
	.quad	0x00023747cb1804ce, 0x000250f97b9254c3, 0x0001d0c9aefc81d2, 0x0003001bb5e96dbe
	.quad	0x00024d6bd4349d42, 0x00035a846affcd1d, 0x00015eaf1d02af2c, 0x000312659f6ac72e
	.quad	0x0003365b03819ec8, 0x000073360b430523, 0x00028a52f2b07e56, 0x000175326384354d
	.quad	0x0003e6630d675edb, 0x0001d3506958434d, 0x0001095f1406f16a, 0x00009e9f42cdfc06
	.quad	0x0002b26d17f83738, 0x00016db11d827aa1, 0x0001f696400dd30f, 0x0003d968732fd8ea
	.quad	0x00022e7eed16f228, 0x0001120f6d5fe3b0, 0x00002b7268674812, 0x0000a4c794ae891a
	.quad	0x000319c689d4f527, 0x0001857bee195973, 0x0002d354f0065ed9, 0x00026b424a6b37de
	.quad	0x00009f6f512fb228, 0x00000a10eb83adb2, 0x0000adb524c015e1, 0x00007afa2565b99a
	.quad	0x000008668744cd41, 0x00005bdb9581e6f9, 0x000040976d0e7ee0, 0x00000ee97c2f37de
	.quad	0x00039aca6d064091, 0x0003d898a8a163f8, 0x000186bc0138fe3b, 0x00003c50c9e725d6
	.quad	0x0003c139a74eb9ae, 0x000293f1bbbe75ce, 0x000068f6e6bad50a, 0x00014fea9a66941e
	.quad	0x00000108d31e7eb6, 0x00006f1a54f64fa3, 0x0003b06c40bd2839, 0x000191333206c16b
	.quad	0x000068dad1606767, 0x00016423eef33053, 0x0000cd873b178ec5, 0x0001271ba38d9202
	.quad	0x000059b14f55f534, 0x00019395510e85ea, 0x0002b628274e7aa3, 0x000215c5a40f61ea
	.quad	0x0002c78a9f61170b, 0x000236c983f886f5, 0x0003e99cbe482578, 0x000385091bdb0d5b
	.quad	0x0000e1132a777775, 0x0001aa54380d4788, 0x0001ff999a79adc2, 0x0001544681c68a01
	.quad	0x00030d7ab72acff3, 0x0001844546aaa779, 0x000220e5ddb65621, 0x00036f35a487c52e
	.quad	0x0001e956a58871ae, 0x0002710b712a7072, 0x00025e6b02d9706f, 0x0002de0e030df9e4
	.quad	0x0000e4d8791729a2, 0x00035556b0a047aa, 0x0003c3ed90fc62db, 0x000247d29b2a62f3
	.quad	0x0002093d77b54afc, 0x00026392ef5e4593, 0x0003a439999e458b, 0x0001d3096066bfbc
	.quad	0x0001c869971d28be, 0x00006bf81b1a6750, 0x000202d1ea113b4e, 0x0001654ac9dab013
	.quad	0x0001c0fdaf71a24f, 0x00025c1b299454f7, 0x0003a117313cfe71, 0x000115881e39f4e1
	.quad	0x0003b2d7dc5cd5c0, 0x0002768a4830e6fd, 0x0002651dc971ba88, 0x0003ab7ac2c802cc
	.quad	0x00031c36ffb09895, 0x0003c8d5a61ee136, 0x0003667028754a7f, 0x0003c520864f384e
	.quad	0x000208409b7c90bc, 0x0000bedf67706e37, 0x0001f3c8f1b709d8, 0x0002e732e738545e
	.quad	0x000006d0699e6dd3, 0x0000a75b5d635129, 0x000088423c0b1f6c, 0x00008a8e4fac1f39
	.quad	0x0000819089b1b1a9, 0x0000f46764cb1768, 0x0000da70e5427be6, 0x00000ab8c633c262
	.quad	0x00003d3e6494ec32, 0x0000eb755312479a, 0x0000ac7453365f24, 0x00029b29aaebe942
	.quad	0x00026882c6d900fd, 0x00013809cfe85d21, 0x00028b10a1b2acba, 0x00021613c65f29cc
	.quad	0x00001f8d31d59655, 0x00015831589f63c9, 0x000027daa5fbb6bd, 0x000199b15f393416
	.quad	0x0003f6b9abda34e4, 0x00025650e0d9504c, 0x00033eea8483e71d, 0x000081c979499867
	.quad	0x00025d2040fa2b86, 0x00030dd985c8c254, 0x00019740b155618c, 0x0002d22353b96b8f
	.quad	0x0001141ffc00ef99, 0x00011b294e6d2f1e, 0x0003e920c5002160, 0x0002d688bd548b67
	.quad	0x00000949e9d8b0e4, 0x00035d1c9d0483b1, 0x0000d1411151e9fd, 0x00005d37ad26f496
	.quad	0x0000d5bfcd858fd8, 0x00012cb127e08a20, 0x00001ac14126f11c, 0x0001ac6286398c01
	.quad	0x0002f2593d5d14bf, 0x00039b476babfc7c, 0x0002af6288ee1179, 0x0001b33c29663eb8
	.quad	0x00005045db7c5662, 0x000332eaddd88f83, 0x00030a1fee53dfef, 0x0003f97ab5e4e8f8
	.quad	0x0003faa05adee7a1, 0x0002b060ab62c5be, 0x00037830eb809e6f, 0x0001a52bdc035cc0
	.quad	0x00007e3627f748dc, 0x0003f78147ba7916, 0x0000b9e5bd63c83e, 0x0000ca3354ef75af
	.quad	0x0002ce4268734dba, 0x0001dbeebbf6e962, 0x0002cec7bd76ac0b, 0x0002bfac06884f1d
	.quad	0x0000d0f954723009, 0x000219253cc57aa7, 0x0002f33c8683a9da, 0x0003ea8ab1a7a080
	.quad	0x0000b9811dadd0fb, 0x00031b3b21a41161, 0x0003ef53e7f1323a, 0x00001f26317b4ece
	.quad	0x00012c4a069c8225, 0x0002f9d286cb5264, 0x000331cfd9d7b528, 0x00007816b4cbd50d
	.quad	0x0000f01bee2be7c4, 0x0000f9e0408672a5, 0x00003287f141ceb3, 0x000045f263dd25cc
	.quad	0x000018545269e6cb, 0x0000b83f9a2e339e, 0x0000ae7a7c061854, 0x00002a2f20d914ff
	.quad	0x000152a48ce8fc55, 0x000217a195321365, 0x0001516962afed9f, 0x00016f89237ea8dc
	.quad	0x000042bab23167c2, 0x0002c716e3edd47f, 0x000192239a1487de, 0x00023174f57018e1
	.quad	0x000185539fe0f36e, 0x0001c17d8c3717f2, 0x000247ecb0a3b3f7, 0x0003e5dffec69375
	.quad	0x00018ea736f7bfa3, 0x0003afed740e5e91, 0x0002c884176fd6f2, 0x00027341381d0637
	.quad	0x00028eb031372353, 0x0000382f80a40ac2, 0x000243dd931f6e06, 0x0000e52577a62a08
	.quad	0x000085e5abbec173, 0x0003894cfaaaecff, 0x000054b8317e95a4, 0x0001aee9cb4a7da0
	.quad	0x00021540b7ad3c9b, 0x0003ee1c02af83c4, 0x00023aadd72b95f3, 0x0001897d4b62301d
	.quad	0x0003a7bf3170dfc7, 0x0000f7816bbf1a0d, 0x000017278c265cb2, 0x0000fdc1b95805b8
	.quad	0x00039b9b9d91bab8, 0x000358fdcac1fd5a, 0x0001321bae51b4e8, 0x0002d34fb31d65e3
	.quad	0x000204e95731ed16, 0x00026a8b501377b6, 0x00000003becee438, 0x0000219d57f9108e
	.quad	0x00037d88a95dfa65, 0x0003a0c0e87aa395, 0x0001ef4534b19786, 0x0002525c5a4ccc68
	.quad	0x00021fa130aff384, 0x0001011497572b8b, 0x000263c8b9d7d956, 0x00003d0b2bfa2cb3
	.quad	0x0003e752e53f07b3, 0x0001ccae2c9ad2ac, 0x000199e10e7d3e8d, 0x0003d45ba1285225
	.quad	0x0000019cae392e0f, 0x000185addeeeab11, 0x00004e25f4910781, 0x0001b202890a73c4
	.quad	0x0001ccd2961e468c, 0x0002f6f39c39376a, 0x000369a7491d1f10, 0x0001f022f5ae9796
	.quad	0x00009b3e46c75b78, 0x00003a61127f626b, 0x0001f53355052761, 0x0003ad0337a6b20d
	.quad	0x000003f4aed716ed, 0x00008b4494f3fad3, 0x0000bda958763f80, 0x0000c9629a5153e2
	.quad	0x00002d84ff138f71, 0x0000c991e1d2419c, 0x0000ba07139b4b57, 0x0000b4953115172f
	.quad	0x0002f7ea6d0d134e, 0x00004a27ee841e7d, 0x00009c8bf203f67b, 0x000034a860e6a5ed
	.quad	0x00006aeb3bc36d08, 0x00021700899c945a, 0x0001fd4958082fbc, 0x0002bb071d221431
	.quad	0x000371c378f2a366, 0x000205c64126a2ca, 0x00031cfb6b5204ee, 0x00001ab8e05a0264
	.quad	0x00007abfc4e9d26d, 0x00036aee8a2b7e67, 0x0002dbc08feb1735, 0x000342fea6b02691
	.quad	0x0002cbf959b353df, 0x0003b22b062f935f, 0x00028e1f789f6480, 0x00000c00c3dbfa93
	.quad	0x000207686da04820, 0x000373bea72e58a8, 0x00039ca5ff0a8e70, 0x0003d344f7d01c87
	.quad	0x0002243b9b4da94b, 0x000085b0ade0eaeb, 0x00007234ac1caa76, 0x00008fb24c945c19
	.quad	0x00008a72f7928741, 0x0003c4928a15e362, 0x0002ac08c2c6632b, 0x0002966f1f4736dd
	.quad	0x0002633695e99fb8, 0x0002a560ae4efa2b, 0x000050088581ea66, 0x0000019fb006b684
	.quad	0x0000902cd37786f3, 0x000088616a66cecb, 0x000108c7eab2c072, 0x0002cb4bc4a55235
	.quad	0x00030d79b65c972f, 0x000037bdea0fc792, 0x00020ae4155836a8, 0x00006c5c9a680492
	.quad	0x0003f3f8267fff2c, 0x0002d1e7e02d7d14, 0x0003832cec55163e, 0x00001fe0aa16d8fd
	.quad	0x00032bf30766e4a8, 0x00007aaa6381818e, 0x00010a06511409db, 0x0000daf3294a8f4b
	.quad	0x0000974032a54d36, 0x00004a802bc86045, 0x000278d355291d1f, 0x000161bb9bc23241
	.quad	0x000109ca7fb7d97b, 0x0002255b6fa2b157, 0x0000b822b5f38d0a, 0x000381af53b3a434
	.quad	0x0002321873ae5643, 0x0002419b552c180f, 0x000017e8a9208e11, 0x0000fc2e5a620170
	.quad	0x00009e77e1b98ec9, 0x0000ed0b38a24257, 0x0000366ff6a9b237, 0x0000bde495836a7e
	.quad	0x00007cce4787c96c, 0x0000cc07ae298e04, 0x0000ba6f4413bd32, 0x000037871fb2e53d
	.quad	0x00033d713b539d6b, 0x00036960fabe88be, 0x00010fafdd8fc62c, 0x000250d89060b58e
	.quad	0x0002d3d1ddd3ef24, 0x0001218e1fdc8e1a, 0x00016714024c7300, 0x00029d874833b244
	.quad	0x0003f1b62e1a08b2, 0x0001f81c4aa59607, 0x0001464fe2f80407, 0x0003069fa9f1a6c9
	.quad	0x000395b8e385b04f, 0x00012dc106b019d6, 0x0002899800015fb6, 0x000054837ae8ea9b
	.quad	0x000364597b47be7a, 0x0003083270d28c0c, 0x000174da1ed02a3b, 0x0000c50b969c3b42
	.quad	0x00029b212c5e6928, 0x0000b6fb1e22562e, 0x00015cf6b023d27e, 0x00006452caf94ee1
	.quad	0x00017e318cbb80f9, 0x0000261d54b37c24, 0x0001b0a063bda4ce, 0x0002d649f683a98e
	.quad	0x0000eb6d22c53ad2, 0x00005cf70bcd593e, 0x00035669afedcda8, 0x0000ef49a6f2b801
	.quad	0x0000078e76f1c716, 0x0002ca9c67a75bbd, 0x0001c8974faa44a8, 0x0003351c9b05c529
	.quad	0x0003e33dd7b159d3, 0x000233fd4edfbfbd, 0x000338c274f0c450, 0x00028fc795818ae1
	.quad	0x0001ace02ac9a273, 0x00002a1ae891c753, 0x0002d5254eaa11c4, 0x00023a45700cfda9
	.quad	0x0000ecb04c8e2a47, 0x000340fefba311f6, 0x00005702d76c64d5, 0x00021ae76f3c8104
	.quad	0x00005b953b50d6a3, 0x000212504d68f505, 0x0000429b3b7d90cf, 0x000323bb8d1bada6
	.quad	0x000357166e306868, 0x0001eae5bd0251cf, 0x0003014afb46d0bc, 0x000241ff5c058b46
	.quad	0x00029707ee1c988c, 0x00014958de2554eb, 0x0002db786c7a673b, 0x0001b3a6b88f01aa
	.quad	0x0003da0d96d4cdf2, 0x0003bdda3436cecb, 0x0001e87d6096b340, 0x0001fb674f82f0eb
	.quad	0x0000397b6e6973e7, 0x000015307f409973, 0x0000e41aa1317064, 0x0000075deb0e507e
	.quad	0x000093fcee2f8786, 0x0000440129251ab1, 0x0000d70658e0fdce, 0x000000609410e64c
	.quad	0x0002b6c7efb33437, 0x00021c6daec3d76c, 0x00038a106c8f5c13, 0x0002ab1403da53f1
	.quad	0x0000f3b1e32f9c43, 0x0003dee253976e84, 0x000122d6a0903f37, 0x0002bcc8080cb28f
	.quad	0x0003ed1ffe95bcd6, 0x0001d3160a3f52a2, 0x0001e4392f0f5eb9, 0x0002cbadf2ac14b5
	.quad	0x0003685969068a30, 0x00001b8f07d7afc6, 0x0001d4e64cd1d3a2, 0x0001f7aaef906738
	.quad	0x00005b8054d175e3, 0x0001eaa665a5411f, 0x0002ad7df57da027, 0x0001dafa1b579b0c
	.quad	0x00007a4da27b988a, 0x0003c8e8e0850846, 0x00035a460ca542df, 0x00039d0baccf44b9
	.quad	0x0000ae9710954993, 0x0003b3ceb01b45e1, 0x00028b4af01f249c, 0x0003f87f9ef9a4e0
	.quad	0x000301d175a27983, 0x00037003f6e0250a, 0x0000b0749d68822d, 0x0000ec4a3d2e21ea
	.quad	0x000397a1989e2759, 0x00008a0c34d7e3f0, 0x00029a25a0deeda0, 0x00028f4965b1ebab
	.quad	0x00016dc8ebbc3f58, 0x00023ed09a22efcb, 0x0000ca96655582aa, 0x0002e17ccf91dcf6
	.quad	0x000295596c88ea4d, 0x0002f6bac307f296, 0x00026c07f9a90810, 0x0003d0c65bc520fb
	.quad	0x000130cc369d8dc9, 0x000183bd1bcc9c76, 0x0000dfb2b52773fb, 0x000000bf60301e1f
	.quad	0x000203b03e8e305e, 0x0000e3a486969371, 0x000014eb956a71d3, 0x0001469d9b8dd6ec
	.quad	0x0001dc1321880408, 0x0002d24f0057af37, 0x0000eeba02311814, 0x0001f0826984dd7b
	.quad	0x00031ad4c2ed0f25, 0x0001d0272e377b57, 0x000364715ab111fe, 0x00014f8a80c18f5a
	.quad	0x0003e988a67c5edc, 0x000170497515b0c4, 0x00037fdc88f43114, 0x0001b99ad6972a58
	.quad	0x0000122c3cdd177b, 0x00002dae6dfeda61, 0x0000aa6cd15b1663, 0x00002f364763a78c
	.quad	0x0000042431886630, 0x0000c1eec5283e20, 0x000074bb16a0656b, 0x0000bcbf62d63633
	.quad	0x0002023b59a1f4b9, 0x00038cab25e2c675, 0x000325fecea74c3d, 0x0000a2c69b7e8d34
	.quad	0x0003af3f9c169beb, 0x0003fb479233c822, 0x000290c6b16b0c19, 0x00006372858c8a98
	.quad	0x00001e0c9577892e, 0x00019a1b3f7026ef, 0x0002b557027d6802, 0x0002fea1bd2588d5
	.quad	0x000385f7c7cb2558, 0x00007adbcdb6338a, 0x000323f045c677d4, 0x000059935008228c
	.quad	0x000238df98172c14, 0x00011ef485e57e1d, 0x0001fca5e5e15ad3, 0x00021753f1e2c07c
	.quad	0x00005ac2bf2ba1b7, 0x0002a3b6adc72c36, 0x0000b931b282fcfc, 0x0003d69637a1128c
	.quad	0x0003a1f3d7993028, 0x000393e18d879a42, 0x00014b94b2201cf6, 0x0000b9b67840ca63
	.quad	0x000295977ad4f702, 0x0001476f0f190445, 0x000285b7274998e8, 0x0003cdf4531455f3
	.quad	0x0000232c773d8504, 0x00005064a83485a8, 0x0001b1bc053417c7, 0x0001b94425d2b29b
	.quad	0x00027cc02f98d67e, 0x0001494443df6bea, 0x000187b4b6dec938, 0x0003e3432f860fbf
	.quad	0x000296ee19a77d56, 0x000392cd170c8625, 0x0003e469d8aa0df2, 0x000327fb60c25ae6
	.quad	0x0002bcbe4ad771aa, 0x00031872e2aebbe9, 0x0003b53d713ac84d, 0x0001a8bfbf92e7ac
	.quad	0x00014267923db774, 0x000381d975c323d5, 0x0000d9a0727354a0, 0x000170c6a6a9edcc
	.quad	0x00013a7dc158e643, 0x0002ecbb142f66d7, 0x0003606643d5d4ba, 0x000312553b11c4ca
	.quad	0x0003506189f88703, 0x0002bec4e9f0540d, 0x0001cf1ff5947653, 0x00018a15e4ef29a8
	.quad	0x0002763bfcd35996, 0x0000e153447e57ff, 0x000106f23227f412, 0x0001e1eb245bea78
	.quad	0x0000f77fa7f5930e, 0x000052e7ed00c511, 0x00009feb5c3ba5a4, 0x00001cc1ae0430c4
	.quad	0x0000e8df1dd94179, 0x0000903d477df855, 0x000081a9dd248041, 0x00008d870e9de6f1
	.quad	0x00026f533fb62826, 0x0003a3708195c081, 0x00005dbc5311d749, 0x0003a968de8db40e
	.quad	0x000274426a93068e, 0x0001856f8e83baad, 0x00006e8e87008d6e, 0x0001e1798d19ad62
	.quad	0x00016f04cdc88db8, 0x0002bc3cd3573996, 0x00027070061f3c06, 0x00018c0fcebc6fa1
	.quad	0x0003469e5cd01420, 0x00028251caff9f48, 0x0003722be4e6cf02, 0x0003b30b9a2c4258
	.quad	0x0000b2f5221eee08, 0x0003c9d0e1df7d38, 0x0003d581ff1a1f2b, 0x0000092891bdc61b
	.quad	0x00021836fe7af19c, 0x00010d20a2e613d3, 0x0000a7766fc5718f, 0x0002af64d97aa141
	.quad	0x000378f49a3db976, 0x0002127bb400a6a7, 0x0001a32521834c94, 0x00025a0ab098ac54
	.quad	0x0001d5db41ee34ae, 0x00006933151452d2, 0x00023882d6b3337b, 0x00023098c1f7a066
	.quad	0x000348a4f66027d3, 0x0003443eb8bd79b6, 0x00027501dbc10251, 0x000141a856894a98
	.quad	0x0003ef4eee11f256, 0x0003b55b0608b422, 0x0002d91ad1ec7158, 0x0002009f824eef0e
	.quad	0x00014eccbbe9f0f8, 0x00033052b60740be, 0x000325a6f591fcda, 0x000396f1fc85ff91
	.quad	0x00026cb278c2c8bf, 0x0001d237d75b8c4f, 0x0001e0c88e640d45, 0x00033426d9bd60f7
	.quad	0x00037839e36d9303, 0x00010b3e09bc7c6a, 0x0001bd4d5d179aa2, 0x0001eb280fc0e748
	.quad	0x00001d3874c2a26a, 0x0002af7a4fbca9dc, 0x0000d8f7e5296c05, 0x0000355805f2375d
	.quad	0x0003a07491e42cbd, 0x00019cff57873bb1, 0x0003b14dfcc07da8, 0x000199c242d5fd75
	.quad	0x000087354508db6e, 0x0002650b7b5c1f10, 0x0003fd9c5e87f297, 0x000167c3d209ecb6
	.quad	0x0000abf4fa5830c6, 0x00001e7cbbcd5e4d, 0x0000ec4f8fb2bf50, 0x000002f65fa68e73
	.quad	0x0000f76ac35b64cd, 0x00000eec2f95b35e, 0x00007df19461645f, 0x0000182465afe174
	.quad	0x0002e0cea443bd93, 0x00000240703725a8, 0x000373e586680bc7, 0x00018b10da1132af
	.quad	0x0003269b571161f7, 0x00008b2b31296c5d, 0x000367032a7acb63, 0x000269127f3a0300
	.quad	0x00025227cdfac375, 0x0003299e7e027d44, 0x0001f8c6c1f17b0c, 0x00023d2c06c2f5af
	.quad	0x0002f23aab4013ef, 0x0003c4bc2a4a9e3c, 0x0001933a63d6e830, 0x0002bf9482adda30
	.quad	0x0000b6398cc412c6, 0x00002b6909caab6a, 0x00039c8d2ce3dbac, 0x00026614397f2879
	.quad	0x0000fd97e209e5a8, 0x00012a6dd2259c51, 0x00003aef48343a7c, 0x0002bd1b4a08b8a5
	.quad	0x0002e7a2158f8cd2, 0x0003168d8ebf5a97, 0x00034072368b7546, 0x00022262131be0a9
	.quad	0x000230bfb9c44d6b, 0x0003d0aa8aa513d1, 0x0003d614296c9e1f, 0x00012f303ffd8996
	.quad	0x000080f88a1ce409, 0x000248509ed2b8c5, 0x0002a87d6f0c843a, 0x0003e9025a27a419
	.quad	0x0002df5e61efd736, 0x0001cef7fb854b08, 0x0000fa8a6bf65b3a, 0x0002cb11a9f5a9e1
	.quad	0x000266bdf2cfdb54, 0x0000c2434cd88636, 0x0000faafd6136351, 0x00030b0f98c286fa
	.quad	0x0002aba450412bee, 0x00020e2425207021, 0x0000bbc43965b095, 0x000048228123ea64
	.quad	0x0000856ede0ffad8, 0x00012c8870b34fe4, 0x00029b19bfbfaf9d, 0x0003450897fc2012
	.quad	0x0001207a97a87c52, 0x00033b99250c114d, 0x0000fbdf24aea3b6, 0x0002ea708193b5a4
	.quad	0x000171892beeb4e7, 0x00015b5e79dc834e, 0x00032a359e9472ea, 0x0001dc4cb9555d54
	.quad	0x0003a1f0b1e937ca, 0x0002a7806f06f6bf, 0x0001a857e91eb9a9, 0x000303d288c374ca
	.quad	0x0000db6b21886add, 0x0000540530f0be5e, 0x00004efaf94d93dd, 0x000073b0cd1cbc7f
	.quad	0x0000cee7ef4c212c, 0x0000072f00c4d20a, 0x000089c64bba637d, 0x0000d0df3f8485f9
	.quad	0x0000669be1da3f61, 0x0000fc8fa3414478, 0x0002e0ec7a963551, 0x000096d8e3744526
	.quad	0x000376e0ac5ab006, 0x00004ed4318b9779, 0x000265d173cb0a9d, 0x00019b0852044d4d
	.quad	0x0001ac70bec82cb4, 0x00030e6ae43df4fb, 0x0002e67cad12d19a, 0x00016eabf67b31e3
	.quad	0x0003dcd9f178107b, 0x00015d4b619b93e9, 0x0001ea986d6c0e05, 0x00004e45e471a491
	.quad	0x000023702a447a91, 0x0003ea57c795c27c, 0x0002beba18251426, 0x00013c3d5e8240b5
	.quad	0x0003c4a8ea95d5f9, 0x0001e4ecbf1f4977, 0x000028ce51f52a1e, 0x00036b3c6e70de38
	.quad	0x000397b752169dac, 0x0000d07a564c34c3, 0x00005a93bd8e15db, 0x0002b3045a8f0bdf
	.quad	0x0000dca0c5ea6667, 0x000256829cb01253, 0x000011810d626649, 0x00008bd6f5ec3e23
	.quad	0x0002448a3e99be7e, 0x000372ae38a53231, 0x00019ec678e4eb8a, 0x00038ec09f857992
	.quad	0x0001104bd3553f75, 0x00003b6fcb92187a, 0x0003a408421ab5fc, 0x0003814b745e26d8
	.quad	0x0000f8ac3ab8dc9a, 0x00029abdb77727d1, 0x0000f9f819940df5, 0x00008e4f8b9df0c8
	.quad	0x0002ac71fb2bb74e, 0x0003c25e44b1e5bf, 0x00018c14cab112d4, 0x0002d67415b54560
	.quad	0x00029cb751a68acf, 0x00018723ee98f7a3, 0x0000b02223209dd9, 0x00020e52821645ad
	.quad	0x000112483c756ccf, 0x000186063771a7ad, 0x00023a5e5c740738, 0x0003e488c99756e5
	.quad	0x0000f4ee116e147a, 0x00027ee233682c73, 0x000262f62d6a783c, 0x0003147b8d73d844
	.quad	0x000164664f153e5c, 0x0003d3b9bafc1fd0, 0x0003baf53105879f, 0x0002c4a09c228afe
	.quad	0x00006c49681687bf, 0x0000ec0712b96709, 0x0000058176452a86, 0x0000a93f002f37d2
	.quad	0x0000e83f9fd29345, 0x0000cd6b6f855b93, 0x0000ed687ea1b8d5, 0x000060c2250518a7
	.quad	0x00012ee1862e1baa, 0x00027e061b5d3721, 0x00032d9932d5319d, 0x0003a1bcddec3b19
	.quad	0x0003b62d3000ad04, 0x00000df25b1aa9f2, 0x000170365fb9cd74, 0x0001dea5c684bb9a
	.quad	0x000264d651da8e4e, 0x000365680c086798, 0x0003a19fe0ffc362, 0x0000dfac63b46a22
	.quad	0x0000982642bad104, 0x000350e52f03567a, 0x00018df243908bc9, 0x00014ec8ca23b845
	.quad	0x0000b3a20019b057, 0x0000945396a1ec09, 0x00008edb4c208f48, 0x00033de5e85887e9
	.quad	0x000210c09d65eb4c, 0x00020c0844446dad, 0x0003f1a3fc7b12ee, 0x0002e14eb91423c4
	.quad	0x000306cd9637bdd2, 0x0000c40708a5d3bd, 0x00008245861ee861, 0x000013bfcda5cd33
	.quad	0x00026569326c313f, 0x000117f0b3f3e478, 0x0002cc9852069f88, 0x0001ccd3286de199
	.quad	0x00035adfdf6cbd2c, 0x0002e3c671b6fb51, 0x00027c743fb5e955, 0x00005c67c471571f
	.quad	0x000392c7ddc03c1c, 0x00032113f674d531, 0x0002ee9a261cdf65, 0x0000553514aea541
	.quad	0x000264fdc6ab1f60, 0x00016e1a747603d5, 0x0001838c87f75160, 0x0000a3bf56a85d85
	.quad	0x0000b5b92ac0fc12, 0x0001403ff4bab697, 0x00016519d8fa641f, 0x0002efab6eb6f001
	.quad	0x0001d6a148bedc76, 0x0002025ba9f71fc8, 0x0002aafbe271921a, 0x00036abe48b75513
	.quad	0x0002012eccdeb760, 0x0003653251ae9c48, 0x0000aa4308cc76d9, 0x00037f44454f486d
	.quad	0x0001eedd33abc169, 0x0000c33b43ae84d0, 0x00004133e9542dac, 0x0003308955346c5b
	.quad	0x0000b6187b1212eb, 0x000093fc9bc0b260, 0x00028821e603a0b9, 0x00004b1a3db0df8f
	.quad	0x0000bb02be7447ce, 0x000072020f6172f7, 0x00002ece687d5d50, 0x0000e966d25ac8f7
	.quad	0x0000054502f347c8, 0x00000ff7bcbfc551, 0x00003c4603017ec3, 0x000001f3bf6bd504
	.quad	0x0001bad1c070703d, 0x0002972d88e120b6, 0x0003efa1893e56ce, 0x0001175634b48287
	.quad	0x0000c56d933f3690, 0x000374fe4a5ac71a, 0x0001974cca4c89e0, 0x0000cd2b8e7a41f4
	.quad	0x0001159bcd0e5222, 0x000008e042a81a89, 0x0001bfe54ae419ab, 0x0000131c4f25748c
	.quad	0x000161af1bb2c858, 0x00033ddb43f1e239, 0x00019538346d9a2c, 0x0000233b03a8a38c
	.quad	0x00005194127d78f8, 0x00012c4e5b9a03ac, 0x0003ab8fb4e40a4f, 0x0001d3aead98fe3d
	.quad	0x0003098f846554b6, 0x0002bfdc4292ef2f, 0x0002c535932fb2a9, 0x0000f08aa5ae012f
	.quad	0x00015b9d62f11699, 0x000140af9160032f, 0x0000f86d084c8eae, 0x0002b76617eb8da4
	.quad	0x000305d5566e3485, 0x0003fa2d55bdea77, 0x00019e96681214f2, 0x0003a47ec404820b
	.quad	0x000246710d00e336, 0x000233f8aee43138, 0x0003bff1192f113d, 0x0000b3388a97cf9b
	.quad	0x0001ff4d17ec8927, 0x00024fc1fc8976dc, 0x00011f7846435ce4, 0x0003eeef31a81cee
	.quad	0x0002a31283d84809, 0x0000216ae9d71f98, 0x0003fccc66740cce, 0x0001d2aa8122328d
	.quad	0x00020e6b9fbcb950, 0x000377f8e0e608f9, 0x0003ccae8651bc6c, 0x000323336102009b
	.quad	0x0003cee596ac841a, 0x0000a456907e907d, 0x000260333b94326c, 0x00016413d0230d27
	.quad	0x00012582d7530768, 0x0002bc9a4d2e720b, 0x00017d5405c063d3, 0x0002a2d72c45e9ac
	.quad	0x0000a87340f9ccca, 0x00036b70efb6df06, 0x00029d54ae7daa92, 0x000001c4e4517f89
	.quad	0x000348a5a78472ce, 0x000085b52c6dbb60, 0x0000ec5ffc6620dd, 0x0002c3316ee47c28
	.quad	0x0000d4ce7ca33757, 0x0000e9c0623fe550, 0x0000034214da200c, 0x0000a7f862ba2ad2
	.quad	0x00000618b4d4a981, 0x00006851f0c56c52, 0x000035b25074b1db, 0x0000d280c9b2bbae
	.quad	0x00005faafac5f011, 0x00038395f5871f2b, 0x00030931c06097df, 0x000279e3f600c580
	.quad	0x0000dc9a5f900c04, 0x0001c1505699bacd, 0x000243a7dba70d15, 0x00005d492a7e5a99
	.quad	0x0003911aa2482965, 0x00027b7cc464e77e, 0x00019ba2509e77c8, 0x000036271b327dad
	.quad	0x000230a353385cab, 0x00013218fd5e36c8, 0x0002cd5a511d6e14, 0x00038b08293a30df
	.quad	0x000382a0e7bf1593, 0x0002ef098e578304, 0x00016bee32efc19a, 0x0000db5f3a4db9f5
	.quad	0x000085600c399969, 0x0001f56cc3afdd92, 0x000085e99c0a7fc4, 0x0001707eb61aebbb
	.quad	0x0001d22de3de2b58, 0x00003ee71f95fba4, 0x000292f321527596, 0x00028ee4f8c5cd08
	.quad	0x000327aeb950a421, 0x0003d4a652a634b8, 0x00028f21d1063d8b, 0x00005857e2663ce2
	.quad	0x000278709300acfe, 0x00024bd294c68370, 0x0002dc987d218536, 0x0003f05d33e8d091
	.quad	0x0002e7c8567d3c10, 0x00019b966aebb6bd, 0x0001fd293a2fc011, 0x000054c054c0381f
	.quad	0x0000214c02a4ab9e, 0x0000b23bd8e35524, 0x000300d9966ec67a, 0x0000b30b688409dd
	.quad	0x000366028e376cb0, 0x000296d6d40637b6, 0x00017a89c961635d, 0x0000059b6b5a439b
	.quad	0x000304631a46940d, 0x00007b1692f04904, 0x0002ec2098bb1b9a, 0x0002faf702171243
	.quad	0x0001ff7a41065c2e, 0x0001650bfd4bf8f3, 0x0002c12da0844ac2, 0x0000fb0aa9466686
	.quad	0x0001a7554eb55ff6, 0x0002996e50106a1b, 0x0001f06902f5f339, 0x0000d6153cd465f2
	.quad	0x0003b46dbcffaafa, 0x00024e43c307c84a, 0x00001c7196c9e81e, 0x0003e6430b19f35c
	.quad	0x000000ea48b1b2fb, 0x0000a9f425062412, 0x00002491e3f17bb4, 0x00003eab4ec1bfe6
	.quad	0x0000afb3b8a45855, 0x0000c20b6c873f50, 0x0000ad0c9c1c8179, 0x00008b8a5fc0ae19
	.quad	0x00031545ef77af83, 0x000070e369936fb3, 0x0000208722f58e50, 0x0003459e38a30626
	.quad	0x000289dd2529da6e, 0x0002d4d57cb7357e, 0x00020f2856872d38, 0x000045abe3240098
	.quad	0x000180abb999d164, 0x0003420893aea87b, 0x0001c55449708605, 0x0001013851618dbb
	.quad	0x00036902e7683c20, 0x0000a3ac8f5bdc6b, 0x00017b351b035df0, 0x000145106718b195
	.quad	0x000345d247b67077, 0x00031a751963b522, 0x0002b8c3c9df2c0c, 0x00014c46ca893177
	.quad	0x0000aa7cc01943d5, 0x0003634a68605421, 0x00004c1a2d8cd4be, 0x000130440f2a6dc3
	.quad	0x0002166c39164871, 0x0000e2e7d7356ab4, 0x0000a9ff1f651d8a, 0x00008ba0a69f2610
	.quad	0x000322a4fc8dfec5, 0x0000fd65573e9706, 0x0000b44bbc30b0c4, 0x0003b9dd517e38ed
	.quad	0x000352f6a0cc3dd2, 0x00038f9f1ab82085, 0x00032724fc03784b, 0x0002f2a39b4b5fe0
	.quad	0x00032f802103325f, 0x00025c1f6e5e4891, 0x00027277dd2e10e9, 0x0000e806aa8682d6
	.quad	0x000206280f5919bc, 0x0001db8049bedfe9, 0x0003a1a0cb3da7f4, 0x00031f6eeea1583c
	.quad	0x00004d62d4e8e4b6, 0x00006754b0660d7c, 0x00038b4e8ba3ec41, 0x00009198d38099b7
	.quad	0x0002a142c3940e5e, 0x000251a32ef11131, 0x00018fc429f203ff, 0x000167aa3eaba57d
	.quad	0x000171c389072c26, 0x000053ad07a33245, 0x00011a6019fb24a1, 0x000113354f41cece
	.quad	0x0002fee0fbf120e2, 0x0002a2d6527bf497, 0x0002071cdb001512, 0x0003a5ebbf08e8f7
	.quad	0x00024995cb047f81, 0x00011bb3d353465a, 0x000165b9c2c9d62a, 0x00036b3bedd5945f
	.quad	0x000004c334653252, 0x0000879dbfb049ca, 0x0000c38a70cd8399, 0x00007e75139b7bf2
	.quad	0x0000dcee5d7ab5c5, 0x00007f37b4b54e9f, 0x0000711c84706fd6, 0x0000c91980c4d499
	.quad	0x0002fecd89e3b5c1, 0x000207084e2710d1, 0x0003d911f27eea20, 0x000269545927adcd
	.quad	0x00017efc9b4bd0bf, 0x0000a8c54bca6920, 0x000041d9eb63fca4, 0x00021b1c8f355575
	.quad	0x0003f71f31b9d861, 0x000034b19c6e951c, 0x0000fdb8b89e2431, 0x000255765b3d003c
	.quad	0x0003d3be6c7d9728, 0x00025154e900812f, 0x0001d7e8a1131f31, 0x00031f46358b204f
	.quad	0x0000295dba6029ca, 0x0003cf4ba7444144, 0x000229b1579bcc54, 0x000248b95ebd4c4c
	.quad	0x00034814bc0795bd, 0x0001e42cca60dda3, 0x0001205be4c6dbb9, 0x0002061e30bc8479
	.quad	0x00009e4ab8b0aa90, 0x0000b9e0c191e650, 0x000112f3b79f6094, 0x0002d497ccbe56c0
	.quad	0x0002acc809483edd, 0x000348b81991455b, 0x0002706d57cc6bc9, 0x00013db94e53f1f0
	.quad	0x0000beaef4d948dc, 0x00028e98bf9ddf7d, 0x0003272460a2a68e, 0x0003a989a05280cd
	.quad	0x00007c7c5b065a85, 0x0000be4ee432452c, 0x0000c265e7a8d667, 0x00004975a827e2be
	.quad	0x0000847644175555, 0x000214561358f122, 0x0000569d6c3eafb1, 0x000131254df76893
	.quad	0x0002cad8ae3b1f08, 0x000181fbfd48e2a7, 0x000244d86bf0aa92, 0x0001240e9c69a7fe
	.quad	0x000097c9722229e9, 0x0002c822b3f00cf6, 0x00035a3be742e963, 0x00038d3c430a3c75
	.quad	0x0000f502f9214f86, 0x0001d9b6d47652fe, 0x0003b447d78ff36f, 0x000025082d28650e
	.quad	0x0003fec169853498, 0x00005eebcca1c9d6, 0x00012c5e839190e3, 0x0002015feaa1dada
	.quad	0x0001e2bf71649e22, 0x0002fabbd7e54185, 0x0001271b07ab0a50, 0x0003e0bc79c85b64
	.quad	0x000029f5d66db64e, 0x0000c73199ca483f, 0x0000deffbd3f0402, 0x00002636db08d996
	.quad	0x0000fd2fa994f772, 0x0000e9b977fdeab9, 0x0000f5331a4f6147, 0x0000415a9b1d2259
	.quad	0x0000fc4d4b137a68, 0x00004568c4a435ac, 0x000290587f307035, 0x0001012a0139abe6
	.quad	0x00010db3540b5344, 0x00024b348d34ef3e, 0x0003105ede3e42ec, 0x0001ab1f5f8ecd84
	.quad	0x0001d98418c41125, 0x00006e576583ae4e, 0x0001fc2ea07f0c1b, 0x00000a4f60fd4005
	.quad	0x0000f286d0446bf3, 0x00018211b4ed4312, 0x000069b8ffba5a6e, 0x00011bd5baa63ac2
	.quad	0x0002b70bb26dd8dc, 0x0002ec549474e6d4, 0x0002b3edf0783a88, 0x00036255f72ef87f
	.quad	0x00023ff2a4f4cabe, 0x000273dfda5bea16, 0x0002ce07597d5c3b, 0x00011499a70ab045
	.quad	0x000294edd81f01b7, 0x0000d6d772f82887, 0x0001f483e2a0b25d, 0x00019f28151a8c08
	.quad	0x0000db84be88de83, 0x000080bae39425e0, 0x0001530ca8d9c9d6, 0x000383cf5dc90e63
	.quad	0x0002e738deb941d8, 0x00022d5bb84974c9, 0x00017f005485ae30, 0x00002f36a45f0285
	.quad	0x0001eed264eb3268, 0x0001b7ebb70cbaed, 0x000206b431eac4ef, 0x0002de8907c21a3f
	.quad	0x000028379036bebf, 0x0003ea330ebbd580, 0x000174d79220dfca, 0x0000069938479c23
	.quad	0x0003d115b39ff795, 0x0001e943cfd01df0, 0x0003035c93a8d9ef, 0x00022fa02852b28c
	.quad	0x0001a6e9cf8a01f8, 0x0000deaabe35be9d, 0x0003196a8a4e8ee8, 0x000369874f61fac3
	.quad	0x0003340405e78f5f, 0x00011d371dda84a8, 0x00013f81cef2bc17, 0x00034f0802ba1d4a
	.quad	0x0002d67e962d06cd, 0x0000eae26e7d4a78, 0x00020f2930c5d060, 0x000071bf9ffe9210
	.quad	0x0000be32a1cac647, 0x00030d3d91b3b3bc, 0x00016ab5d7b364ea, 0x000207dffc78fa77
	.quad	0x00001669811b6daa, 0x0000ba7cdb86f8ce, 0x000067437034e808, 0x0000d5e5d540be0d
	.quad	0x00000628332c8372, 0x0000724dbd6ab189, 0x00000f0683a1a345, 0x0000fddcfa1bb4f4
	.quad	0x000392c886199b51, 0x00007e7525f3d92c, 0x000008a44ac32e68, 0x0000a4cf62991e09
	.quad	0x00014a85525b8dfe, 0x0002fc0f9c94ca65, 0x00015aecdd778e8a, 0x00000262b9dac2e0
	.quad	0x0003824347f03678, 0x0001fdc878a985d9, 0x0000f5303ca249bc, 0x0000e598eec7255e
	.quad	0x0001bdcf25179d12, 0x000064e733beaea9, 0x00000936bffb3b34, 0x000048eb6f9029e8
	.quad	0x0001e90948f2fa4f, 0x0001611b7b2d49c2, 0x00011f83419bb172, 0x0001c53d34f1199a
	.quad	0x0002f074fbc5eda8, 0x000367179e881136, 0x0000196ad1d460c9, 0x0003cae2f071bbe7
	.quad	0x00001fc9459f302f, 0x0003dd6f68a8e355, 0x0003b11b3c8adc3e, 0x0002eaf90379a9ec
	.quad	0x00003757cae301ef, 0x00025b907ace301a, 0x0001154ba54e1e9a, 0x00001927c94f5b92
	.quad	0x0003fa8aca64d102, 0x0000dfca109c68ea, 0x0002267db2cc0da9, 0x00003ca523524513
	.quad	0x0002397d259e0627, 0x00013b0f975f04ec, 0x000386843103788d, 0x000099d58c45deca
	.quad	0x0000ed2c317f7814, 0x000240e3065404e5, 0x0002fcd9603c8b08, 0x00015821aff1f4fb
	.quad	0x0001bbeb22c4c508, 0x00008e9dc070e1e0, 0x00010bff970010d9, 0x0001f8b36f64ffb5
	.quad	0x00009757fd872ec2, 0x000379d415a4eba4, 0x000000f1369f669f, 0x0000e87dba6b7610
	.quad	0x0002355782365922, 0x00010b8bc8de2e8f, 0x000344dc41c1b675, 0x0001941821e7bdd8
	.quad	0x00012bcfc8ce800b, 0x0001008ecc2d55c5, 0x0000c09040e303c0, 0x0000462eabefe8e2
	.quad	0x00011e1765c973f9, 0x000209d4f527cf2a, 0x0002aba212b8d314, 0x000356967ee265a2
	.quad	0x000037afca4e3890, 0x00001b582642443c, 0x0000c24c7543ddca, 0x000073cd5281a5c4
	.quad	0x000068a207ebacc1, 0x000040d4584cbd09, 0x0000f6a4b8fd567a, 0x0000e100b3bdc610
	.quad	0x0001bb1c12f83d70, 0x00025277538f4785, 0x0001ff565b5d784a, 0x0000bdbd454f2247
	.quad	0x00022f6215be8786, 0x00024b0bce478eb2, 0x0001bed232ca394b, 0x0001ad03b2097e89
	.quad	0x0003c9f8ca3a75bc, 0x00005a05c8ae804c, 0x0003bc7a3a9c0491, 0x000199a5e8306c09
	.quad	0x00026a47c3e9a978, 0x0002e4e8166aec81, 0x0000d135ea0b668c, 0x0001dbf73e49f2a1
	.quad	0x000334a22b980053, 0x00023819214596ef, 0x0001fdc9722ae68f, 0x0002489be9e3fa97
	.quad	0x0003a11946664250, 0x0003673356f018af, 0x0001bfbcede0f5c2, 0x0001607c32ede4f9
	.quad	0x0001b8d23865a2cd, 0x00002f753d37c19e, 0x00036dedef5b2b5a, 0x0001a091eb7ecf2d
	.quad	0x0001b1950b106f27, 0x0002fb0f7f40caa9, 0x000136135b99483d, 0x0002bdc4e2ad62d0
	.quad	0x00026fcd28bfe39e, 0x00031625c1ff5325, 0x0001e158d291bb43, 0x0001679efd102065
	.quad	0x0003906ba97b9679, 0x00003b61387eca94, 0x0001d426ed8a7b37, 0x00018e2cfcfeb6cf
	.quad	0x00014b2ad1a5f350, 0x0001abde53c6b137, 0x0002b0d2fc1f53be, 0x0003341efafff022
	.quad	0x00027b72b3c0dcfd, 0x0001629f8de1b3a0, 0x0003cb93d0aec542, 0x00017a05e5645492
	.quad	0x0001bbf902373d06, 0x0002b8d75ac5fd6d, 0x0002028892e2d92d, 0x00017036ac1a7dfe
	.quad	0x0000f5c5e9ec1771, 0x0003407532596bdb, 0x00038fa67ee4b214, 0x0002085531b2be28
	.quad	0x00023a99b83a0b4b, 0x00007f197d4f5cf4, 0x000095140bc75ca9, 0x0000216ea7d58ef4
	.quad	0x000181a65c6e053c, 0x00009f7b9e95db46, 0x00034b707288d2d8, 0x0000eab80264cb8e
	.quad	0x00002d7f784beee9, 0x00000527239926d7, 0x000076e5c2fb4e05, 0x00005f29ff5fb225
	.quad	0x0000418f9580e932, 0x00002412f41d877e, 0x00006316fa860dde, 0x0000ac44ab903023
	.quad	0x000303df8283d5b2, 0x0002b9663c14820e, 0x00022f6243091318, 0x00009cc12a30c35f
	.quad	0x00032bfb635aac41, 0x000313503b63e4f1, 0x0000b18d51f4ed63, 0x00033655deec8b9d
	.quad	0x00027e76d7599894, 0x00019ce7428f069e, 0x0000edffa303428e, 0x00024c86a1366856
	.quad	0x000289248bcf6dce, 0x0001ae98bd6e0ad7, 0x000144cf37ce69f6, 0x0000c517a3787bf5
	.quad	0x0001632d87a342a9, 0x00031abd5b5d1410, 0x0002da0ae71a9762, 0x0000567a8648192a
	.quad	0x00013f89950ed329, 0x00006115a78be757, 0x000210034d57d7a6, 0x00039089a38db8ad
	.quad	0x0000c65ac7fc7c48, 0x000341bd1cb35208, 0x0002742c84002328, 0x0003f267fa23fa67
	.quad	0x00021d328722b661, 0x00010c6bee354ce4, 0x00026051734d40de, 0x00015d6919b450ed
	.quad	0x00034964929b2858, 0x00002be9a2a5b943, 0x0001ee5a087fec9b, 0x000162a13223f325
	.quad	0x0000e4f6d4eb8e3d, 0x0000f513049104f8, 0x0000fb73716f25f0, 0x0002a3c4f565796a
	.quad	0x0003241ac2cf5ae1, 0x00016161d457b5a3, 0x0002a44f98c45454, 0x0003f67d9ba91d9c
	.quad	0x00013ddb256ede89, 0x00005304c7d5576f, 0x0002533b4f901d11, 0x0003a9f360b61e59
	.quad	0x00032a344c34219a, 0x00025bb15e69a10c, 0x0001c439bd7f09ae, 0x0003b0d99a087c62
	.quad	0x0001ca28ff924e52, 0x0001ed7518822044, 0x0002772e91c39d31, 0x000341673ec34458
	.quad	0x00019c5f5c65166a, 0x0000f98c61877f6d, 0x00038bc408ff0c97, 0x00032ba581da0586
	.quad	0x0000a730cff7331e, 0x000229d6aba1899b, 0x00023b977270bb2f, 0x0003e6071ef78fe7
	.quad	0x0000a72088d4ff25, 0x0000b7c831af8eb7, 0x000034ba9eb46efe, 0x000050ccffdf2e98
	.quad	0x00009da4e4abf704, 0x00007a3aed1b34e3, 0x00000fe984f1dcf0, 0x00009121b1924c4f
	.quad	0x00007efd94d3d797, 0x0001e5d0879a5057, 0x00007ec00146a122, 0x0003848e630fc3ec
	.quad	0x0002a959e46f4260, 0x00033891a32fd078, 0x00026133158c5681, 0x000244dcf4597c96
	.quad	0x0001feeec875c9cd, 0x0002c52819dd61bb, 0x0003abc58198cba4, 0x0001ebc6aaa99720
	.quad	0x00024226b6e0a6c7, 0x00030b219ecc9436, 0x00002e2ce78bcc5a, 0x00038dd7f5377f95
	.quad	0x000337767caef9bb, 0x0003cbace41ebef4, 0x0003db31984d96e7, 0x00027d85f190b5fc
	.quad	0x00002f96d39dc787, 0x00018f4ed9964963, 0x0001dd7eb195b789, 0x0001c2975a3b78ef
	.quad	0x0000861fdd430a2c, 0x00007b11b59f9f7e, 0x000093d68add1e04, 0x0002e279cc206314
	.quad	0x000093fee33df48f, 0x0001836db6239465, 0x00007d91e59d4610, 0x0001e249be01923d
	.quad	0x00029f9322251bcc, 0x0001cbf421993d8d, 0x0001a8eedd202221, 0x0001a751eae4b212
	.quad	0x0000eef0ddaa688c, 0x000058aab650ffc3, 0x0000ffdef71db173, 0x0002fa114c621424
	.quad	0x000132a55d29d909, 0x0002c72a3ee2cc16, 0x000375da39e7a92c, 0x000347d83a27582f
	.quad	0x000302475c64aabf, 0x00023e884b886037, 0x000336f2f4361f4b, 0x0001d63b378230ed
	.quad	0x0002d8d951be4cc1, 0x0000ddee0ce6ea13, 0x000076e9537032dc, 0x0003ff4306e5eb96
	.quad	0x00028a885e94166a, 0x00002c835dd13db2, 0x00028789032c69df, 0x0003e3d22a3235b8
	.quad	0x0002bcb55cf07032, 0x00008ed7f63f0407, 0x000256907f076159, 0x0002b90e04c900ec
	.quad	0x0002a2c1569c8b14, 0x0000e9ccb0ee6c2a, 0x0002fd4cba8057c0, 0x0003abbb561e2ae5
	.quad	0x00000e594973fdcc, 0x00000cdbd536bb57, 0x0000905ef5e463d2, 0x00002e2f5cc6ed1f
	.quad	0x00006a513cfbad3e, 0x0000089d7c9aa679, 0x00003d0767e50b11, 0x000009e76f6b12d3
	.quad	0x0002700aef113e29, 0x0000f037a94fce98, 0x000049037f66e503, 0x0003e533656183dd
	.quad	0x0003560ecbd5643c, 0x0003c8d61ec1b7bc, 0x0003d05f855d64d3, 0x0003f6052de134c9
	.quad	0x0002b2e10947744b, 0x000150f339ce11f9, 0x00018602cc9869ca, 0x0001694f355b12cf
	.quad	0x000123d97cab6beb, 0x00018bd187178fc9, 0x0001cfb0260dca65, 0x0002c5691419b443
	.quad	0x0002be508842ab7b, 0x000381375bd79a5d, 0x00034110e844fd17, 0x000242e9a6931a8a
	.quad	0x00005f04029b9bfd, 0x0003078ff31c6366, 0x0003284576f5cd93, 0x0002b6979185008d
	.quad	0x000371d5c6064c14, 0x00000bcebc7a7080, 0x00036bf4543382b2, 0x00010609d6d939cc
	.quad	0x0000b74b210988dc, 0x0002d9c3f6a73d58, 0x0003f01c01a2b865, 0x0000e98f9663d4ad
	.quad	0x0003bf969ea2eeca, 0x00007852c98b5228, 0x000372a4fe76e1cb, 0x0003fc55320a1c06
	.quad	0x00016081526f8336, 0x00028516e0694eed, 0x00030d205050fc95, 0x0003c47281117a26
	.quad	0x000282fcaa0fa12a, 0x0003b3c45a94d70c, 0x00037e92b298d77b, 0x0000855a111c8c9c
	.quad	0x000103ce0638ec6e, 0x000274ddf5957d61, 0x0001097b938a092f, 0x00026843a7992ddd
	.quad	0x00026da8e16eeadf, 0x00006967e4cdd441, 0x0000f6b4187179fa, 0x0002ea3c9b81515e
	.quad	0x00009d40931bccc3, 0x0000e76c8eada4c6, 0x0001cb74b33bc94f, 0x0000cf978a75cf6c
	.quad	0x000367b6e2806445, 0x0000991b2dab31d0, 0x00011f119c2c1185, 0x00019fdc09f56f5f
	.quad	0x0003663943e3d617, 0x0000a382ad68c5c7, 0x000368bb25ebccc2, 0x000324234ac99fd7
	.quad	0x0000949a7af02e38, 0x000089c800063051, 0x000003b80a48bd14, 0x0000c9f5a0863ac1
	.quad	0x0000723b92695bbd, 0x000088ae4ebd6e0d, 0x000019165a7d189a, 0x00007815c8bf5ae3
	.quad	0x0000197898772a47, 0x0003e070fe8385a1, 0x0002ad9b1ab95a26, 0x000026f461a79103
	.quad	0x000076d370d2c2f6, 0x00013aabd7bd226b, 0x00032bc75fe214d2, 0x0000a3af87e0f1a2
	.quad	0x00022425d89c92be, 0x0001b310367c4b4d, 0x00033cf45ee7a5b8, 0x00012f800a614209
	.quad	0x0003e7d92ee72473, 0x0000b1c0781a5b3c, 0x0002ed093758eac7, 0x00006465c350146b
	.quad	0x0000c7c7505bacbb, 0x0003041606640f0b, 0x00020fd5eb189ff3, 0x00009511f507eca4
	.quad	0x00000a773f7f7045, 0x00025bdb20c37eec, 0x0003b6a5ea7b41fb, 0x0000d004e85fb96e
	.quad	0x00023ddc11868190, 0x0000a4d5be9d7eb4, 0x00036c45b6e1d691, 0x0003c36eddee81ad
	.quad	0x0001c4c5fc42c956, 0x0002d15aa582c752, 0x0000235bbec9c0c2, 0x00035b13c5188ec5
	.quad	0x000287c723330dd6, 0x0001ca1d0ec41551, 0x00002c7d6ba1e9be, 0x00030b9a02e31b81
	.quad	0x0000c649130aff11, 0x000258c2ee57079d, 0x00006c780db42c46, 0x0000279805f8ef49
	.quad	0x000226636ef8f241, 0x00033055be2c11ce, 0x00009e31b13130e4, 0x00033787205edc59
	.quad	0x0001eb4fd8de8791, 0x000182705d4535e7, 0x0002ee6b7fda671b, 0x0003d8afae46ad2b
	.quad	0x0001d0a154f0d6af, 0x00012504bca70d4a, 0x0001c00aa99ae7b0, 0x000038367210f98e
	.quad	0x00038d2aa8a3e3db, 0x0000798c5e3fc6a0, 0x000399aeb520bb65, 0x0000392722ffcb24
	.quad	0x000198f5258e3fec, 0x000085f3c92689f5, 0x0002c95eee331745, 0x000064dfaabca295
	.quad	0x00013a0939b867cc, 0x000085e1f95808cf, 0x000349eca2e63d93, 0x000052fc99dcc454
	.quad	0x00006a298d7fc2c3, 0x0000d0cfb6f2534e, 0x000014a0b7aebdca, 0x000092b2773e10e5
	.quad	0x000006fdb7498726, 0x000068ffdb559dbf, 0x00000889d5063dd0, 0x0000aedcd059f8f8
	.quad	0x000054a9b9e7283e, 0x000116c93e4923f8, 0x0002e850d7089dff, 0x0001a569ea17ee42
	.quad	0x0003b172629f7bf2, 0x00011e9f5db594fd, 0x00038739a84868e3, 0x00015aeff37fb80e
	.quad	0x00015813529b7a38, 0x00012758356faff0, 0x0002eed02a6972e2, 0x0000a1e3cf561481
	.quad	0x0003a3dcc72c7397, 0x00018d2950051096, 0x000019318aa8c019, 0x000108f3d955713e
	.quad	0x00022b1f07d4d64b, 0x000213b36666e92f, 0x0003d89fbd5146e1, 0x0002c8b627995d0c
	.quad	0x0002bc8617999a94, 0x000396c817a574a5, 0x00037f434b77ed14, 0x00026bb3e32d1ba2
	.quad	0x0000d2d57b057141, 0x0003922446d1da03, 0x0002057eca1e8df8, 0x00025eef1c11ffdd
	.quad	0x0000f8a49bf1a4ab, 0x0000f6c21b16a764, 0x0003145bcb3bd034, 0x000324be54095d2c
	.quad	0x0002ed10be2702a0, 0x00005848d109e5e9, 0x0002bc2d3afe5795, 0x00016f7b12957e8c
	.quad	0x0003b7f511c115f9, 0x000307de0c3b51e5, 0x00020986571b014d, 0x0001dc16e3b508ba
	.quad	0x0002fa81d0382b96, 0x00018e03b1b0c2c2, 0x00022d11e5cf7c2c, 0x00034df9d307ac1d
	.quad	0x000045672ffb625d, 0x0002bf356cfbd797, 0x000090317c9ddc18, 0x0003acbc5256d628
	.quad	0x0001c3cb176dd353, 0x0003ff10b615a966, 0x00034936b39b2b51, 0x0002f944ecd50db4
	.quad	0x0003d2367db56361, 0x000319a5f00d2233, 0x0003f74c2d58f178, 0x0002c9611d6ab563
	.quad	0x000382b84b3001d8, 0x00015f8216684127, 0x00025a15bc3defc9, 0x00037977d19a227c
	.quad	0x00007f370b06b727, 0x00030a7af7427ec8, 0x0003c32e8adfcfdc, 0x000276ce73448bee
	.quad	0x000003d7ef643e3b, 0x0000d469133f5eaf, 0x000044f285745ee3, 0x0000ef09a161b0c0
	.quad	0x0000e918dde692ba, 0x00001e437f139da3, 0x0000ffa9042223fd, 0x0000c17936d2c757
	.quad	0x0001779794496c70, 0x00025640270685b7, 0x00031feb3d056ba3, 0x0003259f6116e74e
	.quad	0x0003c86ea7ece589, 0x0000b81658d0baf6, 0x00018767fd0c79d2, 0x00034ff7fae031f4
	.quad	0x0003a3ecbf53940a, 0x00023d468bac699e, 0x0000dba5d22e8905, 0x0001b2cce123a9fb
	.quad	0x0002705db157d1ac, 0x0000039055212b4a, 0x00009bcbd9cff5e0, 0x00019d75929f3a9f
	.quad	0x00024f851d1ec2ac, 0x0003d1f548a01082, 0x000119b86b9ec7fb, 0x0003bd62962a34bc
	.quad	0x00038b6f57f80c87, 0x00005de8baab39c8, 0x0001688b248f8a72, 0x0001ec8fee483720
	.quad	0x0002f8158c358804, 0x00030e12fce0d441, 0x00026aa32aedd892, 0x00031bee3223f620
	.quad	0x0002e628173dcb6b, 0x00039ae8a2aa0f3a, 0x0001746faf9d2af0, 0x00004dac1cfd28ab
	.quad	0x00028a545a00d742, 0x0001565f7c587e06, 0x0003d5c21cc45870, 0x00034372f5127fb6
	.quad	0x00003edb34c3fe5d, 0x00018933f1b77274, 0x00019d0c6035c075, 0x000081beb6bef37b
	.quad	0x00005a674ac4a785, 0x00025c5fffb94f8b, 0x00019336450f1d48, 0x00002593d7025dde
	.quad	0x0000e7166f41ac0c, 0x0001165b75472d70, 0x0001b823bcca3b43, 0x00026cb93923e8a1
	.quad	0x0002ef4f520028d1, 0x000322edeb3a609d, 0x00028f964c960bbf, 0x0002b8253040b1ec
	.quad	0x000116981a98f041, 0x00024382714be1a6, 0x00038a90c1db0980, 0x0000a63432e1a57f
	.quad	0x0003bbb91f19a07e, 0x0003eb4713a2f91e, 0x000361a98a8fc1e8, 0x0002dcb82e1bd8af
	.quad	0x0002ca3ea72ef328, 0x0002bb733173a6ec, 0x00005e30fd34396e, 0x000087c3d13c1a76
	.quad	0x0000bcaae06c36e6, 0x0000158b2781f664, 0x000068fb94819bec, 0x0000c05144fc9637
	.quad	0x0000f852af739e6d, 0x00007fdb09b8c0e3, 0x00009b2623f85770, 0x0000d19b3f6ff412
	.quad	0x0002f53c204b8567, 0x0003eeae1595f090, 0x0002f429b8cbae10, 0x00024fa0d3694202
	.quad	0x0003d6be4d5081de, 0x0001b7257fc5f973, 0x000358f9113f76df, 0x00030f91b1e07696
	.quad	0x0001537d9207572e, 0x00029ac0806c735d, 0x0001c5b5e84c0832, 0x0002f297f5855da3
	.quad	0x000240a560561ddf, 0x000019b40b119efe, 0x00011399c1b2ac4d, 0x0001ca1fe19bc230
	.quad	0x00033b0425038c45, 0x0000e45ed74c45b2, 0x000310d68c736c8b, 0x0001400502e72d67
	.quad	0x0003a7d2f7d90abe, 0x0001e26ddc3b2e8b, 0x00018d2ba17b0263, 0x0003acc05ee2cf7f
	.quad	0x00033bbed007ae4a, 0x0002156d25dd96a1, 0x0001104170c25e77, 0x0003fe2278999cde
	.quad	0x00022201b77ef1b1, 0x0000d55cd55589d0, 0x000108a3263dcdda, 0x0000d725f3e98b67
	.quad	0x000147a4feb314f8, 0x00015f7819595116, 0x0003c040d6e1fc2d, 0x00001e6fa21fccf8
	.quad	0x00026d92fe7d1d4b, 0x000249c29b116635, 0x00034903d7fdd652, 0x0001aa80d567eb4f
	.quad	0x0001a6988837fc76, 0x000292909c34d2e0, 0x0000dc06230e98e4, 0x000391b571603d52
	.quad	0x0000056e6e5f8155, 0x0003ce597636421b, 0x00000166efbb7cdf, 0x0003d3ab9b96e6d3
	.quad	0x0002f92acc7423d8, 0x0001dddc377d7622, 0x0003625db5d81d51, 0x00027a543764900a
	.quad	0x0000bfcf9484d5ab, 0x0000596071386340, 0x0000cb32ea497da2, 0x0000935ee4afcd9a
	.quad	0x000174ab010a8a1c, 0x0002b99c5b0bc1fc, 0x000083ead4e468ef, 0x0000840314596f3d
	.quad	0x000368c82f0e859a, 0x0003303dffc4e1bc, 0x00021ec822c0086a, 0x0002af4b9e1d6a30
	.quad	0x000064e6e2511f40, 0x00004be3353889a5, 0x00009558ed1cd07e, 0x0000215dc7e2164f
	.quad	0x000042d9de757cd4, 0x0000629afc1de624, 0x000067a3d0e6ea5a, 0x000060fe6616e130
	.quad	0x0003dcfe1cb7059c, 0x0000fe93cabda868, 0x00034a14963e390c, 0x0000f17df3ef87ec
	.quad	0x0003bbb1343840ad, 0x00029d338bc3ad24, 0x0003c15c95654520, 0x000302a5e42d6ca0
	.quad	0x0003513a2ec6c612, 0x000104f7389e2b37, 0x0001a88d3a3197e4, 0x0002efd17413afd1
	.quad	0x000281c2e43506db, 0x00011e6c7594dda6, 0x0002c7d8c462fd5f, 0x00032525694f08ed
	.quad	0x0000b7a8f5816d72, 0x0001ab1028c61969, 0x000282fcae89f812, 0x0000e234bb69c333
	.quad	0x0001880282d427f3, 0x000324ee0eb79a0d, 0x000193defda24079, 0x00002b4cd708083c
	.quad	0x00007d4e243de967, 0x00012ff2a5d2f6e2, 0x00010d95e8007aaa, 0x00016993fd57a43c
	.quad	0x00005d9fafce7083, 0x0001c8e647e75345, 0x000254e6dc9486fc, 0x0002be5785b54be5
	.quad	0x00000b8212a0dbf5, 0x000271fe591382c6, 0x0002ab18a7732e23, 0x0001d377682f00b0
	.quad	0x00016e59507ad9e0, 0x0000f9b7ae8e1559, 0x0000acba472e2975, 0x00020189afa574e5
	.quad	0x00023b7a438eeaaa, 0x00024f4d46893950, 0x0002f5a032b0b6a7, 0x0002097a1cb16d96
	.quad	0x0000f6ce2fb9d018, 0x0002ba9bf535e72a, 0x00024350909620dc, 0x00002986f477bb9f
	.quad	0x0002b39c10f341d2, 0x000377610aefda11, 0x0003e145a0f83ced, 0x0000d4c3f3a2362e
	.quad	0x0002354f7d977c51, 0x00013c93b0c02c95, 0x0000d58da5cde86a, 0x0000806694da7667
	.quad	0x0002ab382848036e, 0x00028bc8f7ce63e3, 0x000043d703750c17, 0x00016564a200e4c6
	.quad	0x00002a52bf47a2f7, 0x000078bbb09cce5f, 0x0002283a14ba0b66, 0x0000c122bfbb19eb
	.quad	0x0000dc1862325434, 0x000088e4286c4f30, 0x0000feef80f39fb1, 0x0000119cb7ea5d17
	.quad	0x0000e8dc90ade901, 0x0000344786968dbd, 0x00001731f4046fa9, 0x0000733091773a31
	.quad	0x00000d1f35035ae9, 0x00021decc508786e, 0x0001bae8bce7fde1, 0x0000004da9442551
	.quad	0x0003fec6c83438cc, 0x000182a6a97e7749, 0x0000b32208765817, 0x000156d30a75cc1a
	.quad	0x0003650fb674185f, 0x0000d213527fba5f, 0x00016109b835fa0c, 0x0002f8d8c7aff495
	.quad	0x00012988da6ddadd, 0x00029c9ca8b84851, 0x0001436d83ff226f, 0x000097003f453a69
	.quad	0x000089b22ac79c7f, 0x00025be3ac50506b, 0x00030f0377802163, 0x00037c49f26aeb10
	.quad	0x00025694139f7ef5, 0x00013cc877b635c6, 0x00007b9e17875884, 0x0002ad868362a675
	.quad	0x00031259d58959a7, 0x0000e82f2ac32f36, 0x0001647d03f9c9f7, 0x00017cd4786a1d86
	.quad	0x0002a7f72649db71, 0x000108d112365e45, 0x0003ac3ce32a5d77, 0x000055304db246f8
	.quad	0x0001dca1b51572f4, 0x0003a505df0778e7, 0x0003c8525b2ae916, 0x0000533aec8e6133
	.quad	0x0001fbd078b171bf, 0x0002a589f9c258d3, 0x0000ed3c740b0b77, 0x00035a2cb724abbb
	.quad	0x000011875bc94f88, 0x0003a157b76bb91a, 0x00003919c42ae6fc, 0x00030f94bf083794
	.quad	0x0003045cf7db2c85, 0x0000795bdea613a8, 0x0001dab42ad22f3d, 0x0002f30f52f87d78
	.quad	0x00038413f726bdeb, 0x00034ba15819ff7c, 0x00014614054f0ebf, 0x000037f4ffde2932
	.quad	0x0002d806c80e2f72, 0x0003943b1a3cc0ed, 0x0003dc8531b6d563, 0x0001e87047244cca
	.quad	0x000321ea979c7632, 0x0000550719039c3e, 0x0003f54e3e29bf89, 0x0003bc61b0d073fc
	.quad	0x0000cf93b29f83dc, 0x0001e5b1bffe015a, 0x0002f0011a85972c, 0x0000cf410c9d17a8
	.quad	0x0000addb16de7eeb, 0x0000cec374597e80, 0x0000acf2afd5fd03, 0x0000d77ed7cbe8ab
	.quad	0x0000f936a20cdf65, 0x0000bd0a29557ac0, 0x0000ecf9f3e7e528, 0x000076cae4dc397b
	.quad	0x0002481546df8f60, 0x0002b9c80dfb5986, 0x0003e24b6820acf0, 0x0000b20fa733e444
	.quad	0x000218fb1c3f773c, 0x0002c5a74eb2d327, 0x0003cfaa591e3581, 0x00020d76c83a665f
	.quad	0x00029a86add8f228, 0x0003b098566cd04c, 0x00006eaa3be9ffaf, 0x000059e07cd7e362
	.quad	0x0001f0a72255caf6, 0x00015c31862ceffb, 0x0000de7dccb5902a, 0x0003f4eee332a751
	.quad	0x0001301ce28686f1, 0x0002f3f85abad664, 0x0003d895be5be498, 0x0001e1652aa59cef
	.quad	0x0000d9c1f792279b, 0x00028fa9c165ca14, 0x0003fd086427346c, 0x0000597000421ef9
	.quad	0x00013b15bc88eeaa, 0x00033bae2cafa3ef, 0x0001c5d19161b3a7, 0x000207c547088d1d
	.quad	0x0000e5b9fa97ee36, 0x00031a3382ca9d25, 0x00037328e7d91921, 0x00022c5873a1c93b
	.quad	0x0003294c6967625b, 0x00002209f765bfd9, 0x0003100ff8f3932d, 0x000322c4fedd050c
	.quad	0x00006749f427ea15, 0x00033c88634d2958, 0x0000603e2a8cbdf7, 0x0000c40feec59fd9
	.quad	0x0000ef8072030363, 0x0002b40ba153fda3, 0x000307d78c27067e, 0x0002818c51af66c6
	.quad	0x00000aba983d2619, 0x0000bac603cf3118, 0x0002e367c27c47a5, 0x0000f334fcda4dde
	.quad	0x00033c5bc2d12b98, 0x0002e502f90566cf, 0x00020bd6fec7ba25, 0x00002a71662e8f49
	.quad	0x00028e72c604fd39, 0x0001bbe48081875f, 0x0002a4177ef733c3, 0x0003b72e75085fbc
	.quad	0x0000fd39c90cf965, 0x000248fe1d158a2a, 0x00001689c7907b37, 0x0003f7430d9cf66c
	.quad	0x0002a14325fc5824, 0x00015cfcd1752490, 0x00009cf44631f2fa, 0x0000acb86b46a58b
	.quad	0x000028e592526aa4, 0x0000ee2d436001ab, 0x00005a5c06394695, 0x0000a2f57661008c
	.quad	0x0000d4833e518abf, 0x00003c8eac5033e2, 0x00004657a3be7a1b, 0x0000cdc41fbfbbce
	.quad	0x0002792852729c95, 0x000043987ca4bcdb, 0x00006d23bdc5eade, 0x0002ee38f3b0617b
	.quad	0x0000d33be952a98a, 0x0000bdd96dc99493, 0x00006d78929497a7, 0x0000c8bca051fed3
	.quad	0x00018bc2c39bc994, 0x000359281c825d75, 0x0001d32127e828bf, 0x0002e93ee1aa7db1
	.quad	0x00000012103f4371, 0x000134a1d5cc226c, 0x0002eebb7b745d95, 0x0001420cfa24134e
	.quad	0x0003541a301c9e5b, 0x00003ec5b69b9308, 0x00019de1f7a5a3c5, 0x000094a29e046428
	.quad	0x0001188e77e8fe73, 0x00037a5cfdf46192, 0x0002894a9365c437, 0x000207225c5f9ee6
	.quad	0x0003962306e473f2, 0x0002abe0c151bc75, 0x0002c6f682efa868, 0x0001d7291061464c
	.quad	0x0000697e255110aa, 0x0003d3db294cb06c, 0x0001afaa8b25ea68, 0x00002c2fdaedff32
	.quad	0x000143bcd732110b, 0x000074a431cc36c6, 0x00000d84054dfdca, 0x000058e017f3dea6
	.quad	0x000047ae3a370fb0, 0x000098c4df017998, 0x0000681034a86557, 0x0001674356ddf15a
	.quad	0x0000b5ba815b8cb9, 0x0002c3b13476bf41, 0x0003fccef8a62deb, 0x000173c1596b6624
	.quad	0x0002413832998404, 0x0001e2da6a40d31d, 0x00000dcce7add1ed, 0x0003ced7fb99c34c
	.quad	0x00032771522741cc, 0x0002ea4c1447768d, 0x0001cbcbfe52819f, 0x0000954c107f837b
	.quad	0x00000a08198336b1, 0x00037d150e2e6fc5, 0x0001ce35713f3846, 0x00037cfd2a454f3d
	.quad	0x00001ef42442f951, 0x00020b1c7783f7d3, 0x00005f2b0ba46c47, 0x0001765605ef3d5a
	.quad	0x00034d9714690b65, 0x0000255eef09cc9b, 0x00031683c085cded, 0x000012d1d33a4d0f
	.quad	0x0000ca57631489ea, 0x00005c2e4a9ea1dd, 0x0000cd1c68c2449e, 0x00007751830e4d68
	.quad	0x000032d164eb2e67, 0x0000cbb530f4179e, 0x000099d73d586672, 0x000017b39eb0b386
	.quad	0x00030bb7951a5aa5, 0x0001ffdd8a0ff73f, 0x0000b59ce4fcd0db, 0x0000a45a23c68cdd
	.quad	0x0001d305c94e1749, 0x0001c6a433a3d3d8, 0x0001410816e97c51, 0x0002ca2415d6d3fd
	.quad	0x0001d5c3c1d0b1af, 0x0003866dbb77b105, 0x00025350350193d8, 0x000338540d3a3d77
	.quad	0x0002bcf8b938846c, 0x0001a6e696dbfc2c, 0x000115bc49520ae3, 0x00016920bacb2972
	.quad	0x000337647a63fa76, 0x0002b989c5827028, 0x000022a0de3b5761, 0x0003e34f74bfd1f0
	.quad	0x00018fa71171ccfc, 0x00012f1287c1cf33, 0x000183eb46ac3a7d, 0x00034eeeccad83d4
	.quad	0x0002786563e0befa, 0x00036ac18e059cac, 0x00033c05ace4015e, 0x000078fd4fbc979d
	.quad	0x0003091aa8d418d4, 0x0000b87c5ba49a61, 0x000252f88502dfb6, 0x0003dd24be33ff35
	.quad	0x00010f360f6eda06, 0x0001364771bcbff5, 0x000014bc528420ff, 0x000398719d671de9
	.quad	0x0001723cdaae9d9a, 0x000371e1a41b4905, 0x000178b226dc8381, 0x0002e81f17cec8c4
	.quad	0x0000de419d6f3bf1, 0x000137419a482d24, 0x0002490cf0bab464, 0x0000b6b3379aa040
	.quad	0x0003eec14bdc2c70, 0x0001fc89a57fc515, 0x0001123e6e32c3f3, 0x0002e9b0d6e73011
	.quad	0x0001cff980ee002f, 0x0003478dde104f9d, 0x00004a4a6d91ee5b, 0x0001dafebe3fed88
	.quad	0x0003fc3af0a04a2c, 0x0002870cd6e6f49f, 0x0001d182dce09cd7, 0x00034e3afbf6ef87
	.quad	0x000313c2d559f930, 0x0002e6fdfab4b250, 0x0003c22a431da4c6, 0x0003bfbb04bd94c9
	.quad	0x0000279fe41fa687, 0x0003ff9cfca8ffc5, 0x000050dd10bca4ed, 0x0003f4edb958f98e
	.quad	0x000031f2f02d3873, 0x0000c34f04656612, 0x0000cb2fe1f82980, 0x0000ac16aef7066a
	.quad	0x000006ba92b2876e, 0x000092b7b2d78cad, 0x00007900a2469478, 0x0000f5ea693e3409
	.quad	0x0000860cce94ba6d, 0x00003a6a06c4c619, 0x0003f33b405bd773, 0x0001905d2effa6c4
	.quad	0x000164570940f6e1, 0x0001649917ce8ff9, 0x00009baabe905cb0, 0x0000ebf2b05781b1
	.quad	0x0003b2490a1c2da2, 0x0003ce1aa2a01dda, 0x00020ee7d2bbfb4f, 0x0000bd366536d7ed
	.quad	0x0003fac0878141fc, 0x0002b4dc9bd4f93f, 0x0003a2fcef1e358f, 0x00027f79517140c6
	.quad	0x00022f39e79f5247, 0x0001898f06f128b5, 0x0002d91572049de9, 0x0000aa13d2e9f45b
	.quad	0x000176377fccc5a3, 0x0003e0f2d9688257, 0x00018bfbfbbbbff2, 0x00022a8ef021a4f8
	.quad	0x0002194a425812d3, 0x000226ff34a48b4a, 0x0003d81edd8cf389, 0x00030f7ee95d8b66
	.quad	0x0001f3f7d151a508, 0x0003bdf6f64e8081, 0x0003242f7c28d229, 0x00032673030c8fdc
	.quad	0x000334724f6ff441, 0x0001bbc55fa7654c, 0x00026d86ff7bc307, 0x0000a8a686e01856
	.quad	0x0001f2ad297651c7, 0x00038510002cd438, 0x0001fa8d97d4148a, 0x0001eb826e3adc5f
	.quad	0x0003c7fe3a19a868, 0x00033ea556bf5b2d, 0x0002403641b7fb35, 0x00003352da270ec5
	.quad	0x0003e1d056eadc24, 0x00022dca0c32f10d, 0x00025dfec5527258, 0x0003c94aecf7a45a
	.quad	0x000025b60fe1bbde, 0x0000c1dfed1488d1, 0x000375f3d27c1c29, 0x0002944624425f47
	.quad	0x0001c3fa6e75dd07, 0x0001155fc3deac52, 0x00023e7f0a06918d, 0x00021826f46720e0
	.quad	0x0003eda2ea7bedb7, 0x000028233f9c3a28, 0x0002f896afa2c91e, 0x0002f11ed2ad30d1
	.quad	0x0002169c44f07536, 0x00025825650bb98b, 0x0000999f1e03e87c, 0x00015e7c0a184d5d
	.quad	0x000017fefd851bae, 0x0000e5a4ad4ebf82, 0x0000338cb308fe45, 0x0000c8890577dc58
	.quad	0x00000263902624b7, 0x00007b3c80875e24, 0x0000f7c2cf9a1bdb, 0x00005fd065c48205
	.quad	0x0001e3dd03e8f772, 0x000161c5732e1bfe, 0x00032e8fd5c8966a, 0x0003bc3ea0012a27
	.quad	0x00001a9266d60c38, 0x00018565dd367b69, 0x0002571eb773cb54, 0x0001a83e026024e2
	.quad	0x0003b87a867fbd7a, 0x00032a53b0046aeb, 0x000079f078753eb0, 0x00009eda5c287573
	.quad	0x0000530322aeade7, 0x000319c0ab371759, 0x0000f75968e723af, 0x00037559235d647e
	.quad	0x0002bc6878fa0285, 0x000258d41e4b8ff2, 0x000262e77794eb4c, 0x00026b11491c1cf7
	.quad	0x00036c47c02c9245, 0x0000c2f497a7f9b6, 0x00029b43ff319f84, 0x0002df9ad143b864
	.quad	0x0000425611d159ae, 0x0001d096d2855ac6, 0x0001d8626a35e3f3, 0x00009cadea59a081
	.quad	0x000310be448c5b6e, 0x0001a77498ebb27e, 0x0000f725b52c3981, 0x00007f8f72776619
	.quad	0x0002099ce8b25df4, 0x000288cec931f60c, 0x0001a237d54640c8, 0x0001e71ba5b823e4
	.quad	0x0002cc945f738154, 0x0002aa1c9f4cec6d, 0x0001a5a085df6c0a, 0x0003410cd50737ac
	.quad	0x00013eefb728d055, 0x00006d9ab8f92be5, 0x0001ecf39e17b6e9, 0x0002a6a5f2fcb189
	.quad	0x000248b243c49b7c, 0x0002083c2571ae7a, 0x00021dd378acf570, 0x0000822580453b37
	.quad	0x00036479b61df2a6, 0x0002e54241c03ab9, 0x0003e7444bd0eef4, 0x000262cbc7634324
	.quad	0x0000805b718c099b, 0x00013c4c22fe1aba, 0x00011935170301b4, 0x00028809eddeeaae
	.quad	0x0000de5586aedacf, 0x000050cbd66f09a3, 0x000243527c7ebba3, 0x0002985c16bbded9
	.quad	0x0002d5f362f7e75c, 0x0001eb307d4cf9b3, 0x0001ccf5b09c8faa, 0x0000bdd35769bd19
	.quad	0x00003134376e11ff, 0x0000fcd97909910f, 0x000029815f0e00d3, 0x000082c8b83f5214
	.quad	0x000016459b4df2bd, 0x00006efb3aff9f6a, 0x0000b40f11a73b99, 0x0000a0fcbd5b8567
	.quad	0x0003b4ef6b40278e, 0x000251f4d8e43f1e, 0x00017b3510335c91, 0x0000080ed8abe5f0
	.quad	0x0003e2deaf38d92e, 0x0003862c1435a1d1, 0x000073a9fe9f6b44, 0x000334e2402d128e
	.quad	0x0001f4f83430f575, 0x0000ed5b9370ee41, 0x00008a78d93fb368, 0x0003eee4504d578f
	.quad	0x00007413cd10ec8a, 0x000193423a07e703, 0x0002aebe39195e05, 0x0001d9acdc2e1c69
	.quad	0x00003a3b2933cff3, 0x00003a6d6d597e7b, 0x0003d3aaf401d4e6, 0x000318bba907dcdd
	.quad	0x000081a89751a355, 0x00017c2edc651d0e, 0x00031d4d6c0bc4cc, 0x00021c29d18c82ad
	.quad	0x000093178954abc2, 0x00038366cfa70ce9, 0x0003527bc518e9f0, 0x0000bbd589e19366
	.quad	0x0002566ca86e5761, 0x0002844b15401c9b, 0x0001ec3693eae32e, 0x0003e88f81c2eaed
	.quad	0x0000c1f850e7e640, 0x00024e2a2d15fbb2, 0x0002f75f206e9ea6, 0x0002613a754690e5
	.quad	0x000359c214f98232, 0x00015e43e51c759d, 0x0002b98e69e071d5, 0x0001f01c72dd4de3
	.quad	0x00016761412412f1, 0x0001df73c4fe4a38, 0x000250f0e565a991, 0x0000fac16afa3797
	.quad	0x000317b28e4d6103, 0x0000441d59d51f1c, 0x00008dbc0e89318a, 0x0003879211432f75
	.quad	0x00029c6fc8cd1cd1, 0x00003e63d8f54d39, 0x0003adc62d14ca76, 0x0000dc260a441af1
	.quad	0x00029250686d83ed, 0x00030295c59b260b, 0x000008e9314969a7, 0x000295a3b86ea32f
	.quad	0x0001df0268063323, 0x0000ccf6337bb436, 0x000205df6b9d68e9, 0x0001bbc2ae76481c
	.quad	0x0001a2dc3230441e, 0x0001020b9a3903ea, 0x0003a783ac8a55dd, 0x0002688d876deeb9
	.quad	0x0000bf33e4959d1e, 0x0000c8af91ec3998, 0x000074b016532078, 0x0000ce863768026f
	.quad	0x0000c3e1c3230696, 0x000044e104bf1c02, 0x00007375f8ea3061, 0x0000dc9791d15207
	.quad	0x0002b6ad43a0d626, 0x000259bfec4e6353, 0x00012641c49029f2, 0x000347e60f471450
	.quad	0x00033d3c6c983edb, 0x0003f8e1cd607ab7, 0x00021f7ef4ea205e, 0x00002ece396f2022
	.quad	0x0000a7f43b016f8e, 0x0000ee3e18b56699, 0x000118626813be2d, 0x000267ae042a9de2
	.quad	0x0001002252b6e7dd, 0x000026de6fa76839, 0x00031102e673b0e4, 0x00025c133bdee1f4
	.quad	0x0000089c4f849a2e, 0x0003891720dc4462, 0x0002c89d2a3b5db0, 0x0002a218278c6496
	.quad	0x000321e49a8aa14a, 0x00037916b418e6cc, 0x00009e70bb3a5c43, 0x0002073e4d0b0dc3
	.quad	0x0003b250f851078b, 0x000310aaed8f75de, 0x0001b7d00d220d71, 0x0003791a90e717db
	.quad	0x0001827c14e45843, 0x0000d51a5ae87cd0, 0x000147df9e7b5f6c, 0x0001f884bd539e7b
	.quad	0x0001f2791e4472bf, 0x0001d59cd795db79, 0x00000ca0c1b78deb, 0x0003e5af69a2c870
	.quad	0x0002cd34b2ecce77, 0x00011dc725458cb7, 0x0003d1d520c2b31c, 0x000240358412421a
	.quad	0x0000ba9f48dbe3c8, 0x000133cc934b946b, 0x0001c5bc11998a4e, 0x00029e5cc36fb6fe
	.quad	0x0001d0faff20ec2f, 0x000124986dda612b, 0x000068559da855a8, 0x00001618c6242a0f
	.quad	0x0000b77010a3d84a, 0x00005ca282aef64c, 0x0002c80b13e74605, 0x0003f10ac8d074f6
	.quad	0x0001cbaa48b8603b, 0x00018e45e97df194, 0x000243ba9a9d71a6, 0x000337696f35e6a5
	.quad	0x0002add1a66b6ef8, 0x000183438105facd, 0x0003e534c82d8ba7, 0x00002026deb68cfc
	.quad	0x000292572ba4f22b, 0x00016b78e2a56ace, 0x0000feaf49ab9a47, 0x00011d738400ce49
	.quad	0x0000c2c5982ce091, 0x00000267b69716f4, 0x0000f80072646201, 0x000035cd1952a594
	.quad	0x0000bddbb457b483, 0x00000baa194651fc, 0x0000b9e37b5d5c9b, 0x00006a785deba848
	.quad	0x0000a106a543f587, 0x000310049e27d382, 0x0003bde22d7708f8, 0x000107aebe2a8aff
	.quad	0x0003f8e6f118ba7b, 0x0002c78b1c2db17d, 0x0002132a0b2fabb8, 0x0000405a39025526
	.quad	0x00011a99d22903b1, 0x000359ea55e88013, 0x00039cda8438b5e1, 0x00007010003953b6
	.quad	0x000222f5ccd94c1d, 0x00002a794725695e, 0x00022aeece95fad8, 0x000121c0b420f5a7
	.quad	0x0000c6423809db63, 0x0000844d5e4474cd, 0x00031c91e78339d9, 0x00010c812c6f8e67
	.quad	0x000031d29361d6b8, 0x00004293dc59a8e9, 0x0000b27913206571, 0x0001c95780c839c5
	.quad	0x000187dc0731d164, 0x0001c317c7921a19, 0x0000be686c391001, 0x00020bcf850d0d4c
	.quad	0x0003798951c894b0, 0x0003a197ebe2824c, 0x0002f86ff61b259f, 0x00018df670986e9f
	.quad	0x000047c196624e8a, 0x00005e2d3cad043b, 0x000194adf8b5fb5c, 0x00003ee7df8bb87c
	.quad	0x0002d1c10b453399, 0x00017984d55a1b76, 0x0002c840a97b7ed7, 0x00031f152a2ae065
	.quad	0x0002081cc85c7b55, 0x000125748510596f, 0x00030f96d2a6cdd4, 0x00037263e55683c3
	.quad	0x000359013a718588, 0x0003840a9d8a8c79, 0x00033be474723313, 0x000352121d94dfbf
	.quad	0x00025c585a6be565, 0x0003f6662b1b175a, 0x0000883e11519ad7, 0x0001062f25ce47e5
	.quad	0x0003fcb8b02835b5, 0x00017b5fc0547a3c, 0x00028e15d6e017e3, 0x000250a7e94a2c93
	.quad	0x000013c78beec3b7, 0x00026602e4c61ece, 0x0002c104c47d390b, 0x00008c00c595d27a
	.quad	0x0002cb62c6b9983a, 0x000199aa604dd32b, 0x00006321c0ce4daa, 0x00008fd37f20e96e
	.quad	0x0000c0736ff2f620, 0x0000adb4abc47c13, 0x00002ddb08a8a4ec, 0x0000e7119720e388
	.quad	0x00009c916dfac466, 0x0000d54019696952, 0x000062d078298503, 0x000042c8a671d327
	.quad	0x0000ecf3ed598934, 0x00020ae9e42d519f, 0x0001882353671af2, 0x0000bcf1a15613c6
	.quad	0x00023a873176d89c, 0x0003468d0a602b20, 0x0001a7672b606c1d, 0x00002d3f23826ce0
	.quad	0x0002db3416c03384, 0x0001b7b8127d4410, 0x00024671f3f4316e, 0x0003833090d7af9d
	.quad	0x0000064f696c4a54, 0x000387304af38d67, 0x00035c2b9c8856c5, 0x00027f7558fd9f49
	.quad	0x0003dfb7f8c36d90, 0x000154871331807b, 0x00036c599ce1cef3, 0x000006c98f81ce35
	.quad	0x00011bb6e5f6817c, 0x0000022c76546710, 0x0001ab3ebdbf89b1, 0x0002649ae463bc49
	.quad	0x00005b70852f204b, 0x00002e12f9ecd4da, 0x0002bc5757f7a6a9, 0x0000bd63d58fbac1
	.quad	0x0000b517e06c3319, 0x0001280092fd5a88, 0x0003c8f5e1fe8f28, 0x0001e1b3ce4ea121
	.quad	0x0001748746509046, 0x00021a9a4a37fadb, 0x0002aa71650a2ce8, 0x0002d67ea63d2b3f
	.quad	0x00001343bf74f4b9, 0x00032bb0ed6b96bd, 0x0001ae56d71ad3c5, 0x000072c6ea68ece3
	.quad	0x00036fc5d33cbcf0, 0x0000279840a166ea, 0x0003f49edf5aa1ed, 0x0000c3dadd5e5300
	.quad	0x00039c270e504261, 0x00035924ead8f32e, 0x0001952ef1931abe, 0x000021d27cfa8747
	.quad	0x000031fcf79c476a, 0x00027b920a2cafec, 0x0000d5acc34b4844, 0x00019c857ed2b89c
	.quad	0x000059c915ec0f2b, 0x00023961b0219e4a, 0x0003044ca67c1880, 0x00003957e91db4f9
	.quad	0x0001989e2db201a2, 0x00031aa539e5d766, 0x000139d5f6bc9bff, 0x00005599c009b9b7
	.quad	0x0000b2c87ba119f1, 0x0000701545867c60, 0x0000fba156fb8b0b, 0x0003a076d7fdde31
	.quad	0x0000f6251ca616cc, 0x0000fb9f226d6a8e, 0x0000cf0f5f94be50, 0x0000424e672f9593
	.quad	0x0000116e60a4c5f3, 0x00003e2dfb2270c8, 0x0000812be5c35688, 0x00007653ef9d154f
	.quad	0x00026c6c204572a1, 0x0002d6a5b583dae6, 0x00019dc519f86441, 0x00032741fcb2fad3
	.quad	0x0002bb5e522dad70, 0x00018bc669c58587, 0x0002dea770d7c8a9, 0x00007ab107cfacc0
	.quad	0x0003e7e859779285, 0x00035ccf59af23d4, 0x0001a6cfdc3cc7ca, 0x000268aa96252925
	.quad	0x00013b3d16db4ef9, 0x00034a9b22278d26, 0x000374cfff130dfd, 0x000279571fc691b3
	.quad	0x000026032ada4285, 0x0000bee75a09857b, 0x0001860555e917d3, 0x0001980d9c5bc181
	.quad	0x0002ba70697f5601, 0x0002304672d6f38b, 0x0003995e74c0b4f0, 0x0003b17aab6cbca5
	.quad	0x00013933ade75b00, 0x00022a842447abb2, 0x0003947c46fb3aad, 0x0001a993718cc630
	.quad	0x0003bda0de8fca4f, 0x0000e13732b010d5, 0x0001c4b497f7953b, 0x0001305258ba3baa
	.quad	0x0001c901efde5733, 0x00006872b5159442, 0x0000ad0629e8341b, 0x00018474c802752a
	.quad	0x000202d6a439b5d4, 0x0002999d73de365b, 0x00029fb4fcd2e0e7, 0x00010beda82370e6
	.quad	0x00038397d79bae30, 0x00014fb3c3e6360c, 0x000366e5d1c5e437, 0x00033786b8cb4e1b
	.quad	0x0003d8ef290b7848, 0x000393fa3f59bde1, 0x00007b09b600303c, 0x000202588854bae5
	.quad	0x0000c1120242d344, 0x0001a5353ad2e8ac, 0x00014af553e8562b, 0x0003b76d0b6f59c6
	.quad	0x000345a414664d9a, 0x0003df7f77be77ee, 0x0003e5a0fa8c792f, 0x00038df1a0734924
	.quad	0x0001cc8178dda3ac, 0x0003982e928989d1, 0x0003358effe8de63, 0x0000079ab6497351
	.quad	0x0003311d1c614fb6, 0x00005c4c67b8e45e, 0x0003a6f08c478fd4, 0x0001becf0b4332b8
	.quad	0x00001ffe3b3033fe, 0x0000f86330ed1a12, 0x0000b3a725b0bf6c, 0x00009aefe0895a5c
	.quad	0x0000e6e4907b49c3, 0x00003e9f16a4d744, 0x00007f968de991ba, 0x0000b9d85b1f64b3
	.quad	0x0001c3599af25571, 0x00021ca22129288c, 0x0003390da6d007c8, 0x000177f66b9709ea
	.quad	0x0003a08590dd070d, 0x00007ee2c7e48400, 0x0001d093872f0003, 0x0001ee0d24bf0e24
	.quad	0x00020da96db82808, 0x0003033177197c56, 0x00022209d3a8ab84, 0x0000d363bf67a7dc
	.quad	0x00007f069cd079a3, 0x000247690748bebe, 0x0001242ba2b20511, 0x0002753c70e5c2b8
	.quad	0x00001fee5c3ea54c, 0x0000371e4246f110, 0x0003ace3197399f4, 0x000315806f667590
	.quad	0x00000a8137a08a3c, 0x0001b8252a2fbdb1, 0x00020a3b60435eb2, 0x00002584161e9ace
	.quad	0x00014c9060a537b7, 0x0001829f87b30526, 0x0002b158bf9b0cf6, 0x0002bb475a42f8e5
	.quad	0x0003c81802d05428, 0x00021d30c218b072, 0x00010f5e307b2a98, 0x00027127ff0e4973
	.quad	0x0003d2dc3fef1e01, 0x000336c9e6df2711, 0x0003d16d4cafe3cc, 0x00025a9b4d5631d0
	.quad	0x0003a56f76235926, 0x0002a8a9885b300a, 0x000357a3925aeee8, 0x0001ed3dc759995a
	.quad	0x00007afb5a48d6fa, 0x0002f3ed995dafd4, 0x000286787dca462c, 0x0002fd27acc1c5ae
	.quad	0x000268c5a3cc4bff, 0x0002e008532e028f, 0x0002fdb0a035bd9b, 0x0000d71310ad3a01
	.quad	0x00036e48a703c43a, 0x0000d99d87a16d03, 0x00036d9bb3cfa389, 0x0002c4da09054280
	.quad	0x0000ca9ade9ddf1c, 0x0002da9129d817bd, 0x00013a478ad195b9, 0x00024baeebfb9fb2
	.quad	0x0002de89bbf69f30, 0x0000e04f7504524e, 0x000064f94ac14fe2, 0x0002b1418aff0c5e
	.quad	0x00001bbe6843dd8e, 0x000232898976b3fc, 0x00007d602689823f, 0x00036712684df3ef
	.quad	0x00008cf398da423f, 0x0000cbc23946e6ba, 0x000091bc99314f13, 0x0000c3f943760b20
	.quad	0x0000cadd32d661cc, 0x0000ebfcc9ba51d7, 0x0000bcba4a29e967, 0x00004226319f66d2
	.quad	0x0003b29b8a62f4cc, 0x0001e41a83903107, 0x0000753e63155373, 0x00001876d2d4db44
	.quad	0x000356766a1c0f92, 0x0003e18eff1cf304, 0x0001ed5a93a96dda, 0x00002f98cab0d010
	.quad	0x00029da2ee577fc6, 0x0001f85daab96d56, 0x00033c52e1afd762, 0x0002c8a6eecbd788
	.quad	0x00007ccbfdee8bb4, 0x0001aa8a2e988ce4, 0x000222f49511b659, 0x00014ff63e13cc52
	.quad	0x000265a28796c440, 0x0000e0b2b3e69e2b, 0x0003dae3efcba0fd, 0x0002d8b61f51713b
	.quad	0x0001497be75f966c, 0x00011721856e7759, 0x0001e7c78f79ae13, 0x0001e70f08dead61
	.quad	0x000037efa60b22df, 0x000075d4e12859c7, 0x000374ce7e5c1e0d, 0x000110d8aa369d79
	.quad	0x0003f4c29841e8e3, 0x0001504d68928b96, 0x0003911b247905d9, 0x00001daabc7d8ddc
	.quad	0x0003406a2e936b51, 0x000283d5780e88a0, 0x00032a0d366bf2e1, 0x0002f7b6a309f4c8
	.quad	0x0003b3e233cf8630, 0x00019d51a0e954ec, 0x00019618c69d1ddd, 0x00034116489a4a3e
	.quad	0x00037cb4503f1ba4, 0x0001fcdf6a0c8f7f, 0x0000a99f6473928f, 0x0001ae2923d90e20
	.quad	0x0001b7f8d66e97ea, 0x00036ca5a7c3a413, 0x0001f210752fac06, 0x00012a754db70d13
	.quad	0x0001509cd4c01d13, 0x000284f97fd43aa9, 0x0001d3abaf5b08ae, 0x0003fa3b1e134ae7
	.quad	0x00017343e4f65450, 0x000156b8cfd43fce, 0x000216a36b347727, 0x00003942692ba576
	.quad	0x0003abb7330a3f34, 0x00036fb342759ba3, 0x0001b20a82bbc616, 0x00018ddd60799105
	.quad	0x0000f0d1cd088b77, 0x00019821a07ea658, 0x0002c2648c725854, 0x00034b33ca49c2e7
	.quad	0x000034aa4ec7a07e, 0x0000966b2f4fcf73, 0x0000b8da69ca9804, 0x00006598206c8ff4
	.quad	0x000040c3f43431c9, 0x000055cbaf7fcd8e, 0x0000b554d6ae1920, 0x0000c2f512524193
	.quad	0x0003157c0c591748, 0x00035b9c4829686b, 0x0001924039b8ad63, 0x0001f4e230c98d0e
	.quad	0x000027f3c1661507, 0x000033a7ac7de9d7, 0x00037fa748772986, 0x0000f25a98ee48ba
	.quad	0x000286fc629cd2c5, 0x0001e1b40cc3e028, 0x0003f2c63fc6c7b7, 0x00015d423a6d39ef
	.quad	0x0002a4caa3296ad5, 0x000215739b119fe9, 0x0003ec3a6146211c, 0x0000e9003a496331
	.quad	0x0000f91befcf1eb0, 0x0002c2c77fd455b1, 0x0003a995d32265a5, 0x000349131cbbb6cb
	.quad	0x0002972e953417be, 0x0001391eb06b4d14, 0x000165e6e35140bf, 0x0001a76ee68376a1
	.quad	0x0003cba9230e847d, 0x0002801d329eb463, 0x000399be7a37bd7d, 0x0002ae7e60457d67
	.quad	0x0001f27338d79c3b, 0x0002a2b3531310c4, 0x0000b00914b5c246, 0x00024b3404962166
	.quad	0x0000a596f972ca78, 0x0000031a6161bc58, 0x0001d795db01875a, 0x00023ad7913f7a9c
	.quad	0x0002f0ecc9b0c5ca, 0x0002f8eff690cd5d, 0x00015f7ab752512e, 0x0003a7f639810eaa
	.quad	0x0003d61436e4edc0, 0x00008415a49c1423, 0x0001b98546f5fafc, 0x00020616ee6470a4
	.quad	0x0002cec139ef62bb, 0x0000bf6540da7609, 0x0000fb50a5b3a7db, 0x00020893e02eafde
	.quad	0x0000eb18c60af561, 0x00008720af074ca3, 0x000113344d8e3cad, 0x000044f72bc254fc
	.quad	0x000104f4e823c19d, 0x00025ebfe5e0039f, 0x0003c0dabff51d53, 0x0001c185c8ca7292
	.quad	0x0000f434e33bf8b5, 0x000020e73c8afadb, 0x0001bb216f6b8e8e, 0x0002eaed3cb26b72
	.quad	0x00008906a4e42358, 0x0001c77d9dc46e85, 0x000091d5beeca8f7, 0x000162e13b81c913
	.quad	0x0000f46c303baa4e, 0x000018af714ee423, 0x0000722ade1349f8, 0x00004514e71ce742
	.quad	0x00007a95effa9ab3, 0x0000dfb7a1c5d1bd, 0x0000a8030f016d98, 0x00008422a39a0345
	.quad	0x0003ea380c163ff2, 0x0002b02ae94fe722, 0x000186e8a596c0f5, 0x0003d9bf5f946bff
	.quad	0x0000882e4da6e4be, 0x000175a2293d0bd6, 0x0001127a747ba9c0, 0x0001155db0d78698
	.quad	0x0002a150c4edb5a9, 0x0003141bbc4456f5, 0x0000bb1d0f3d36bf, 0x0001389a1b379c1c
	.quad	0x00005f950275b720, 0x0003032f213d6aac, 0x00005bdf8772d9ae, 0x00006230ffe30d1a
	.quad	0x0003771d4f2ccbd4, 0x00019c3d6d4fc742, 0x00028105883e30c0, 0x00028d4b4e32e4bd
	.quad	0x0003d65c0f906882, 0x000040e9dc48ec2a, 0x0002f707fe331763, 0x00001f8d5003cf3d
	.quad	0x000121cb76c7b242, 0x0001c59ecb866a7d, 0x0001d1f14702757f, 0x0002a5862f8ba455
	.quad	0x0001e820492da4a6, 0x0000fa8000d8223e, 0x0001bab05d49ab77, 0x00030a36b876a969
	.quad	0x000168bb96f3e42f, 0x0001cd6a605a3f42, 0x0003145a977a6a1f, 0x0003b8ce26d9ad83
	.quad	0x0000b7ecc9bdacd4, 0x0001e7d9a9f0bd52, 0x0002396551aae978, 0x0000f35413ce4b97
	.quad	0x000350fc3738f96c, 0x000072bc72d5bfa9, 0x0003ffe15619d4ac, 0x000168ea2fe1f18a
	.quad	0x000239966efda677, 0x000139e9b29961df, 0x0001460663c297be, 0x0001281998c7a13e
	.quad	0x0001d99d196df7e2, 0x000346b0afb0d6a2, 0x00008baf1107406a, 0x000359ae7a12fb5b
	.quad	0x00009c783e504eeb, 0x000117a042e5a033, 0x00022520e7c735e3, 0x0002f0998eebad4a
	.quad	0x0001fedc1aaeaf2b, 0x00035d3a81c52a98, 0x0001b91d7309838f, 0x000339aa2ca14842
	.quad	0x0002ea32d775ee9b, 0x000007841dc7f2b2, 0x000314dad529064e, 0x000181026f7e2e0c
	.quad	0x00001790eb038da7, 0x000068f44811a208, 0x0000ceeff4049303, 0x0000aacea0ab91a7
	.quad	0x00007aca7939990c, 0x0000d81804513e89, 0x00000eefb5235306, 0x00002558b9517773
	.quad	0x0003ed049d5e7900, 0x0002be00f9102cf7, 0x00039a369139ec4c, 0x0001574efb7308a8
	.quad	0x00020456bab8f395, 0x00012f34d9844b32, 0x00021b11d20ec310, 0x00016c72b4a6e8d7
	.quad	0x00027378dc804cd5, 0x000092476f962ae8, 0x0000b87276ae4c09, 0x0000134be4d89ba5
	.quad	0x000391a8601b078a, 0x000240a71189e450, 0x0002e52d01b0bec7, 0x0003322a703ee375
	.quad	0x00012c2c366866a1, 0x000300af839485a8, 0x0003b84fc3a83e22, 0x0001f98484206ce8
	.quad	0x0002bbd12fbd98e4, 0x000208dd08b3d70c, 0x00034b50c942108f, 0x00018883568fcc31
	.quad	0x000132bdc5f3fda5, 0x000201bfc618a12e, 0x0000e2cf0756884e, 0x00036e6e92575ba3
	.quad	0x0003e04d6372c70b, 0x0002730402868881, 0x00004c35b5942df3, 0x0002e7eb9251522a
	.quad	0x0001cd3d0df3e336, 0x0003fa6da9e35fa8, 0x0000ef17b9d64009, 0x0002b381600c7440
	.quad	0x0001f36575994f77, 0x000048df9319423c, 0x0000f2365d4eec3d, 0x00010a52a3d759ec
	.quad	0x0003d89d52eeb80e, 0x0000560fc1871ccd, 0x000015be757f1799, 0x0000a12c2bdcabc3
	.quad	0x0001e06cd44ddd1a, 0x0000965bf9772862, 0x00022c049b513111, 0x00024b01765679ea
	.quad	0x00014ca3263d4580, 0x00034458186d000b, 0x00010932cb396e11, 0x0002f696682f8340
	.quad	0x0002504d0a7ffa62, 0x0003615b6cfc49ec, 0x0003d6271a4ec4bb, 0x00039b45cff77ff1
	.quad	0x000284b2d05c66bd, 0x000191c35f4794b9, 0x0002fdbcd3caa39c, 0x00029a46ae0fe31b
	.quad	0x0003bff1618961ab, 0x00031c18d37b431a, 0x00025b03f125f4f0, 0x0000ac845e10a1b7
	.quad	0x0000d7aedf7c9400, 0x0000160ccaf7f175, 0x0000a52b16fab378, 0x00006f5e5b8e1d71
	.quad	0x00005bf316b48d19, 0x00000ec49496af62, 0x000027bc466293f4, 0x00000f9fdb9c8432
	.quad	0x0003a1e097c5d6ed, 0x0003593a0ba2424b, 0x000182acd831bc6a, 0x0002f3d85c6e9589
	.quad	0x0001da4c51d64155, 0x000020f9e8589814, 0x0001b2e56abca432, 0x00008bc1d7711cda
	.quad	0x0001f77d45fec772, 0x00016243e6a063b6, 0x0000feb67622039c, 0x000141afb18e8c6d
	.quad	0x0003a0f81394527e, 0x0002a01ce90a5430, 0x00017ce642977a17, 0x00001f666e9baf0a
	.quad	0x000068d0366b2c6f, 0x0003907086a3d9c5, 0x0003bee8629c53e2, 0x00002a43dd11aed5
	.quad	0x0001ec80df2f9641, 0x000198144b600724, 0x00030b48abeed967, 0x00001c96d9f21610
	.quad	0x0001709ae4235445, 0x00017667dec776a1, 0x00001d183a10c5a2, 0x0002346dfd9aafd4
	.quad	0x0002197785f1c04e, 0x0000c61438146303, 0x00007118b2ef640d, 0x000173e499bdb8f7
	.quad	0x0002d2f11e9ed380, 0x0001632fc193114c, 0x0003fdd56d57118f, 0x00003cba640dcad9
	.quad	0x0002a473aae2d949, 0x0000f46eb2ef36eb, 0x0003084bbc3570f4, 0x00004aa43677ef47
	.quad	0x0003ea288a762e1b, 0x00039e1aae9a0c9f, 0x000008f98f0579e9, 0x0001fb6aa7ace1cf
	.quad	0x0002cf7b9b265d37, 0x0000d05a31edd624, 0x0002510aa61676c2, 0x000215e1a002fbc3
	.quad	0x0001a047498cfa52, 0x00027271c1612892, 0x00014e526edf8a3b, 0x00013c2ea16b4f72
	.quad	0x00011066e7ef4dee, 0x00005d4b59fb5c88, 0x0002ecb02d00ee6f, 0x0003ccbb7ab6585f
	.quad	0x000176a726b1a934, 0x0003d080ff4b67fb, 0x0001bc6c739bc9b9, 0x00001b8dbe719f7c
	.quad	0x00026d9d7e95a315, 0x00032ca1334481f2, 0x0002ef1583f5f046, 0x00007e0f773a9252
	.quad	0x0000e06824be832c, 0x000025dcbdb73c65, 0x0000dea1dc9eb6d7, 0x00003b8e7167109b
	.quad	0x0000a38a46665cba, 0x0000dd8924d772ec, 0x0000afb0c108a5e2, 0x0000bfd6d1305c0f
	.quad	0x000152704780863b, 0x0002d20965d6252a, 0x0001d6c42ac90177, 0x0001aa23afb7bb84
	.quad	0x00031e1f567dc239, 0x0002827f913d1528, 0x0000a385d8254739, 0x0001683db6893d96
	.quad	0x00037af51b413392, 0x0000b23dac64ab61, 0x000378f44d37a928, 0x0002dc0d4ddd5fc3
	.quad	0x0001fc12bec69815, 0x0003c9673f6edd07, 0x0002f9b3eab7ef61, 0x0002562cfe405ace
	.quad	0x000222aa22997773, 0x0003baa6f6e15c06, 0x00031eb820da7ce7, 0x0000febdc71a73b4
	.quad	0x000006177c9345db, 0x0002eb7860d9597a, 0x00038bfa8ef005b2, 0x000046eb292e20e4
	.quad	0x0001c6a9b125d14b, 0x000247c45db8d618, 0x0002f9a057403131, 0x000316fdaffda78c
	.quad	0x00000614327a5ed5, 0x00004e0843de7201, 0x000384b8d95c363b, 0x00010d5608dd0c8b
	.quad	0x0002efc3f373d7b0, 0x0000e0d5c49860eb, 0x0003376622460a5e, 0x00028e0fed22d0b6
	.quad	0x00014ec707434378, 0x0002be554bfd9d0a, 0x000228692994cdd7, 0x000108180a0b6c27
	.quad	0x000389d49c0adc41, 0x000030ce3ba4867a, 0x00021efdccfc9312, 0x0003f139f60abbed
	.quad	0x0003e06186687c71, 0x0000bddeb4f80905, 0x0001da09d91e783d, 0x0002d4504cad1017
	.quad	0x000073bdea737305, 0x00008eafb0593412, 0x0000dc7afd2f7c0e, 0x0000df617fceaa5a
	.quad	0x0003331eb03716d3, 0x0001e9ddd781fd6d, 0x0003dfe40752927c, 0x000025c1f937e6d1
	.quad	0x00025ea44f5323eb, 0x00033afdab185b13, 0x0001ce280967f40b, 0x00024f782dd92c21
	.quad	0x000249852b3b570b, 0x00020b71d7a1696f, 0x00000b4ff4a276b6, 0x0002cf4326f72118
	.quad	0x0000311e795d5a10, 0x0000d4e42ae15300, 0x000082327a9f8f37, 0x0000b37fabda24b0
	.quad	0x0000a88841ed49c2, 0x0000f4f7dc17d8c3, 0x000007c5aaaf7c5b, 0x0000aaf5cb5aa2d9
	.quad	0x0003f9d8b49df82e, 0x0001ba9047491ae9, 0x000265d58a54a463, 0x00009f976a7bd4be
	.quad	0x00023d37d93d2cee, 0x000289f66804325f, 0x0001f8ce36fefbc5, 0x000036122523ac42
	.quad	0x000128673a914dcf, 0x0002fc518a81b1a8, 0x0001b50c136f2ff1, 0x0003968cd8d9a303
	.quad	0x0002a1bfef600ed6, 0x0002d516c139cd53, 0x000342de51add23e, 0x00011b1af1c8e654
	.quad	0x0000d21ce3e9c857, 0x0003cd43734e3bc8, 0x0000e6623db72b64, 0x000100690c297472
	.quad	0x0002001bc2c60045, 0x000274c5562ade92, 0x0003e9bd011df03a, 0x00039e1fc1de971e
	.quad	0x0001cf7ffa85e9d9, 0x000286b7d6f2aee3, 0x00029b997a988a28, 0x0000960dbde813cf
	.quad	0x0001724812154dbe, 0x00032bdac5ba27ce, 0x0002fed2d3e5776a, 0x0003926da5d75eda
	.quad	0x0001126ca1303216, 0x0002b32ff818e156, 0x000326f9ac3f62f5, 0x0003d3d42715924e
	.quad	0x00037e7350ba512c, 0x0000935d1b1d28ae, 0x0002d0e187201739, 0x0000edbc16670ecb
	.quad	0x0001de39608f4492, 0x00026a41b2bf4e41, 0x0000ffdff8edab05, 0x0003abe45bc0bdce
	.quad	0x00038f8603cf17a5, 0x00039b95dade556f, 0x00037fe495a94785, 0x00012f87ce4dd801
	.quad	0x00024a17c5ec9667, 0x0000df3c47f91912, 0x00005d805ba54dfa, 0x0003ae90d0bf519c
	.quad	0x000050e11f8e7f69, 0x000076dac66d1a94, 0x0002ae9b8e5e9af3, 0x000296db2cb3a050
	.quad	0x0001dc52b4a6edb0, 0x00034b8361fe7ffa, 0x000118ee708c2511, 0x00026ea034fed30b
	.quad	0x0001f19debb50ae7, 0x00007a1821da5f8c, 0x000342df0ed94258, 0x000073b114a0ea74
	.quad	0x00002db0f75d6361, 0x0000494bedecf078, 0x0000e8689b2e740a, 0x0000070d57f44209
	.quad	0x0000690dbd2b337b, 0x00003981e2ba4fd3, 0x0000f77d8ec9f551, 0x0000866c8534b9f5
	.quad	0x0002ae4b430eae3a, 0x0003415457909d5d, 0x00014b3a13fe69bb, 0x0003264779f24bc7
	.quad	0x0000f69c52cd1478, 0x00004b41f183c3dd, 0x000375b2b6aff1b2, 0x0001f5dc3af5713e
	.quad	0x000183fbbb6763d0, 0x00003d541f7ce828, 0x0001d95bf6e1443a, 0x0003ee523ef61c0d
	.quad	0x000201940dd5d714, 0x0000fc2e58d0ee1a, 0x0002db51f952a3c9, 0x0003c5397b89774c
	.quad	0x0001b2837a369a3b, 0x000322f8e0a4055f, 0x0001cd1ce42f3a7c, 0x0001f36403d87d62
	.quad	0x0001b7ee66d4e8a2, 0x0003914f2e5b0135, 0x0003e4505c673458, 0x0000049dd63c45b4
	.quad	0x00015542f2d6f483, 0x0001e9a3046e7aff, 0x000035c15b437c4e, 0x00035fa530c59e33
	.quad	0x0002ac28ff20f136, 0x00003812168f2eee, 0x0001da530f356ff7, 0x0003424b2c520592
	.quad	0x0001fbcb15908a49, 0x00011267a163ed34, 0x00005445bff93d67, 0x0003e965d93034c8
	.quad	0x0001afe3e85efc32, 0x00010d8752e5fc77, 0x0003d02dfe8db57e, 0x00016cc0e0840960
	.quad	0x0003342391346162, 0x00005cc0c78cafd9, 0x0003eaa76e2334e0, 0x0002cf42998f5e64
	.quad	0x0002a567ede4454d, 0x0001c82addcfc8e3, 0x00011c21c0cef139, 0x000267d2bc7b09bb
	.quad	0x000227b14965a8f9, 0x000323db41755f27, 0x0003eff4d2154964, 0x00034c411d855644
	.quad	0x000284fccb1336f8, 0x0001f3389ff169a0, 0x000386be27762e99, 0x0003e85b046f3c9f
	.quad	0x00028a1a474c551c, 0x0003aeb0ba9eae63, 0x00015bfd2b94318c, 0x0001ac7510ed64ff
	.quad	0x00002a4f2db4739b, 0x0001c3beb97af562, 0x0000a79feb7348ea, 0x0001a89cc7416550
	.quad	0x0000ce95ad5fedf0, 0x0000335e27c60569, 0x000063ee32e36309, 0x000037b3f44f4591
	.quad	0x000084896805b3d0, 0x0000dc9c4bba8e58, 0x0000aed428e5093d, 0x0000e4b11a64603a
	.quad	0x00003dcb357385e2, 0x0002ecad21f51e04, 0x00020d968d778e4a, 0x0003c4d177c7b277
	.quad	0x0000f68377b26255, 0x00022d17334e73eb, 0x0001bd5853523455, 0x000109076f2ca6d8
	.quad	0x0002816ee346c0a9, 0x0001b6be49261ac0, 0x00025c40789e149f, 0x000260d83a9a83f1
	.quad	0x0001eb59dc683e40, 0x00031d384799d079, 0x000150d0224082c7, 0x0002c1059406d6c3
	.quad	0x0003a204d5644fef, 0x0002e2696e3a9aa0, 0x00001ba69a657ecd, 0x00028dcf9a6b89de
	.quad	0x0001b76f6b56e891, 0x0000bb035cfee026, 0x0001254539381178, 0x0000fc66269906f1
	.quad	0x00035b444295cf66, 0x0002306baeba4c81, 0x0003402d9f306751, 0x0000f6c43d6d5d61
	.quad	0x0001936d99014838, 0x0001b39fee62a397, 0x0003977500a55df3, 0x0000b6574648f0d5
	.quad	0x00025a0590c327ea, 0x0003a21ad7f096d0, 0x0002d7ce27178887, 0x000191e5ce2f6938
	.quad	0x0002d23003d0d98c, 0x00017c4bc05c897d, 0x000106f70e6e87c4, 0x00016e28d8d4f39e
	.quad	0x00024e247ba3bde9, 0x0000f89a37c0d033, 0x00026fba9c0bbdbb, 0x0003c28811c9c9d5
	.quad	0x0003b2e0dc4f9fed, 0x0001095c84194cd3, 0x0000521fb84509a0, 0x0003fc26ae0c1152
	.quad	0x00028f1a0293e7b0, 0x0003fa3d68f3db2c, 0x00036e700f5922ee, 0x00036fa2f47b8830
	.quad	0x00005929b58851f9, 0x000345d1391cd2d8, 0x000295e34b2534e7, 0x0002593f9e243de6
	.quad	0x0002829153c4822f, 0x00026c35c2a0a40c, 0x00005d816a5e634e, 0x0000837049576ad9
	.quad	0x00030973c3404392, 0x000282d6ad35958e, 0x0000ccedf61e330b, 0x00005249a005541f
	.quad	0x0000a3ec91bcf8e0, 0x000098aa64af7198, 0x0000b0669e4cd323, 0x00005ae4fd4169cc
	.quad	0x000080cc2c0ea245, 0x00003386fc33f0db, 0x0000c8ed7440e2da, 0x0000b248069a82f9
	.quad	0x0001cb184fd5a6b8, 0x0002e64610a9c208, 0x00027d43bda02d28, 0x0003c2364a424420
	.quad	0x0001fcddfc54a352, 0x0000eb0704ecd84e, 0x000263947e8ba892, 0x00012a73adeefb72
	.quad	0x00003ce4a72a352f, 0x0001dd39623c1e5f, 0x0003bcfb39c45fd6, 0x000007374a3d1100
	.quad	0x00017237d8cc144b, 0x0003090bf98e0910, 0x0000dd522d75e696, 0x0000cea1bd5626cc
	.quad	0x00033ca84b5f00c9, 0x0000c37c8f16e1c3, 0x0000842ef008ea2a, 0x00029aea01db3035
	.quad	0x00028492b130c2cc, 0x0003cfd232c916a9, 0x0001908648265438, 0x00005dd2435669e8
	.quad	0x0000adc39cb392f9, 0x00021a54d62ef055, 0x0000e9e2d9d60838, 0x0003bdea3cc531ea
	.quad	0x000129bdbc0bf4e2, 0x0002daa0d6f85509, 0x00033148d48b408a, 0x0001c2c21517e045
	.quad	0x000032de146a2819, 0x0001e6e16d733413, 0x000080760812ba7e, 0x00039de342b9c1bc
	.quad	0x00005f602f070bab, 0x0000a5bb0b470c42, 0x00031d54e39baae9, 0x000160e81639ca6c
	.quad	0x0003dac6f045e8c6, 0x00009c5e31d20e43, 0x0003b6cb3fb87bb4, 0x00015c1700d6ebe0
	.quad	0x0000667874526baf, 0x0003e38660d30aef, 0x00016ee1709c2da1, 0x0001565aa99250d0
	.quad	0x0003257a15a2cc2a, 0x0003eed5e3915661, 0x000247dd52c2d377, 0x0003a19e1df4edd0
	.quad	0x000315679623163c, 0x0000fcd0c7737a2a, 0x0000c4e20c512845, 0x00001c20f37c7bad
	.quad	0x0001f15bb604bad3, 0x000243657afe73f5, 0x0003549d2c589c58, 0x0003f700cc79a25b
	.quad	0x000366d592e76e7e, 0x0000970873758470, 0x00029a2f353eb5f3, 0x0002c87c8cc2d26b
	.quad	0x0000e267e9f6779b, 0x00005b55f9b0092d, 0x00008cf719bd24d4, 0x00005b6021d5aba3
	.quad	0x0000ffefe9dd77a8, 0x0000cdb8935b69f5, 0x000023cfb2860a3e, 0x000098052e4aaf9f
	.quad	0x0001a721ad0c32b1, 0x00006a7f5bdbaf81, 0x00006e7090081c67, 0x00026ab0a3bf3007
	.quad	0x00016eccdbb407c8, 0x0001d85be0ceda58, 0x000017633700f9f7, 0x0002d25723a1e106
	.quad	0x00019a7fc3a4c534, 0x00019fb887d7e14f, 0x0000c18d9155aeb2, 0x0002f710eb3e5650
	.quad	0x000315ec40828a03, 0x000352a04c68b372, 0x00007c0ae2ba9d64, 0x000235ebc27b4b27
	.quad	0x0002788c9ccb378b, 0x000109637ba960d3, 0x0001125272532e6c, 0x0000ec5351b1e246
	.quad	0x0003963de07f9c78, 0x0001bd24afb4e161, 0x00005c12acb07935, 0x0000d68acbed3bea
	.quad	0x000121dbf1de90c7, 0x000232194bd66fc3, 0x00030d9183b30c34, 0x00027be4f564810f
	.quad	0x00028eed525263f9, 0x00006e25f39c2f95, 0x0000a56e07abb961, 0x0000e201a590207b
	.quad	0x000228d3c15843d0, 0x00039525f3ab897b, 0x0003e7cce3517276, 0x000089cf82abb5f1
	.quad	0x0003daaffae4da3b, 0x0002bcca1d045aca, 0x0002f47d7af1593a, 0x0003fd1b224e5ce2
	.quad	0x0002c1db98a60620, 0x0002d798b9ca23cb, 0x000032a091d20799, 0x00039b35a54b688e
	.quad	0x00031776d1a1ab27, 0x000129cb52e8eb52, 0x0003237dc2fde11d, 0x0001ff3da63826b4
	.quad	0x0000493448c23558, 0x000127ced4000ea5, 0x000135bbeb2bf199, 0x00018bd54da5b02d
	.quad	0x0002186fefc74c18, 0x000091f40e40e6ac, 0x0002618a05262598, 0x0001627de7b733b8
	.quad	0x00031f5f6fd575a1, 0x00003a016b5d8c39, 0x0001c3850dcf2b3d, 0x0003be8d02a7e21e
	.quad	0x0002967724516ebb, 0x0001f11c9a94a749, 0x0001e31b3ba2c69d, 0x000344add7193f65
	.quad	0x0000d424ac26da71, 0x0000949a5631fdc9, 0x00003090c0de773b, 0x00009939c8f6ea94
	.quad	0x0000e3acfae0f151, 0x00002251b5d7f520, 0x00005df7ccde16a8, 0x000011fecf9b4d55
	.quad	0x0002a1d89677a0e5, 0x000145aa626f60cf, 0x00019a1637b4623f, 0x00011e99b7c57afb
	.quad	0x000135ba49ed1585, 0x000116c0bf289db1, 0x0003d71cd89792e1, 0x00028b6e61cf4d15
	.quad	0x00022aeedae4d8ce, 0x0002ab061375d6ed, 0x00008950ce11f38b, 0x0000d89a2ecc1dcf
	.quad	0x0001331fbe1e9f2c, 0x000398879bb0dcc6, 0x0001db9d05f9832a, 0x0003ba9d974c2ace
	.quad	0x000049160c1eab8b, 0x0001bd830e9f2458, 0x0001dc6244dd6288, 0x0000f8a4830c2702
	.quad	0x0001a09125e6a9c1, 0x00004f740801f23a, 0x0003a84792f30c4f, 0x0003f0f281fcd31b
	.quad	0x0002d0ca2a3bdc4d, 0x0002fe79b2371281, 0x0002026a3c593515, 0x0001304d57682245
	.quad	0x00037aaaba619e97, 0x0003b32438f6fcdb, 0x0000f5f8a6a8541e, 0x00003009956b45b9
	.quad	0x00016d2d650f3eac, 0x00025619b74a23d6, 0x0000a8bb2b34b089, 0x000192a3bd5bf619
	.quad	0x0003d1f32d460287, 0x000373ca2b0c688e, 0x000287e2c0752aab, 0x0003579470c991b8
	.quad	0x0000b8e1198587cf, 0x00029469d2b916a3, 0x0002f4b7399e64b0, 0x00036b2c1efd852d
	.quad	0x0001164530880990, 0x00034f783321cf69, 0x0001c114993ca208, 0x00009e18f2069654
	.quad	0x0003a589f7c3283c, 0x0003914e79868890, 0x000392e41cb930a2, 0x0003acce051cca97
	.quad	0x000114d97bbafa98, 0x000337534d99d6a8, 0x0003796951fe919b, 0x00011e9b0ff4bf45
	.quad	0x0000028a4a99054c, 0x000005d65e7a26ff, 0x000082fa89092e21, 0x0003816d67236f25
	.quad	0x00036fc6b2bea584, 0x0000e7f2accdcba8, 0x00022278cc598d85, 0x000397e69ba4796e
	.quad	0x0000217c375b2075, 0x00002acba59d0618, 0x0000e7c387542b47, 0x00004fb3c5d170f9
	.quad	0x000020340bf3098f, 0x000088c574be2282, 0x00007e2e8d31e16d, 0x000090543a6623bd
	.quad	0x0003822cee55e2b2, 0x0002f4e832026bd1, 0x0002490f27a842ae, 0x0003d1f241181206
	.quad	0x00004abfb11852d6, 0x0003c2e53fee7ac6, 0x0001a71b57b07629, 0x0002c4eb930ae3a7
	.quad	0x0001b85fbdedac76, 0x0000305cb8f92d5b, 0x0003756c44b1b8c8, 0x00004cee0a9dc1e8
	.quad	0x0002c20cbb9dbbaa, 0x0000932a4fb2ce0e, 0x0003d545c3477add, 0x00039569a5af8cfc
	.quad	0x0000e07037a5caac, 0x000035384347100d, 0x00035daaa1b41c27, 0x0002ad4af2dfa7cb
	.quad	0x00014be2db68143a, 0x0003adadf18b376e, 0x00023b1ae4e65e3e, 0x0001154092334e3a
	.quad	0x0000e39be5948506, 0x000387232309ec1d, 0x00037c9bbb384966, 0x0000f20e25d5e73b
	.quad	0x0002a8901b3073e1, 0x0000f0e55067ac5c, 0x0001b262db0b0c56, 0x0000656db0078b3f
	.quad	0x00022dcbee083211, 0x0000a59e6ecb8203, 0x00034d74b8994ac8, 0x000312030b11d5ab
	.quad	0x00025bba1bb2eb0d, 0x0000535c4b24c09f, 0x0000047712974013, 0x0003743e56529007
	.quad	0x0002526862a6e7ed, 0x00003104aa84b270, 0x00034c9d094e00ec, 0x000284d468343f74
	.quad	0x000099a3d3d96c1d, 0x0001aac1a0aec5a5, 0x000068c004494d4e, 0x00018fe5d94b7441
	.quad	0x0003608009a2ef1a, 0x00021087e1a9e20b, 0x00039c4af5e5580d, 0x000029dfe23e57c5
	.quad	0x0001bec261b2ce8a, 0x0002538710e4b750, 0x0002110184f76238, 0x0002317762dce850
	.quad	0x000126f6697922f9, 0x0001ae920d891acf, 0x0000b403eff2eba7, 0x00002ddcd09aa74f
	.quad	0x00006c56034cb1db, 0x0002fc5dede4cef2, 0x00025fcc658b2934, 0x00009350ddf90d8a
	.quad	0x0000135cfe10638a, 0x0000cc08bbf0a749, 0x0000fa50acafa135, 0x0000a467b28ff727
	.quad	0x00004ab129ae8523, 0x00005ada14340c61, 0x000088348465cd4a, 0x00007c797e42fb20
	.quad	0x0003a57c3fae2cf5, 0x0000eddf8a601369, 0x0003c4cf570a3ee3, 0x00016f3798680a74
	.quad	0x000196ff5a8f90a9, 0x00033dcba7578011, 0x000225c7cac0e507, 0x0002b46410955761
	.quad	0x0001b91df32eb60d, 0x000049802e98e8e3, 0x000083246227601e, 0x00029de9e2c2c3a6
	.quad	0x00022a1ba31071a1, 0x0002691362d71815, 0x00019341a145150a, 0x000203cec450746d
	.quad	0x000273ac298a667c, 0x000148ecf64edf2e, 0x0003bba773cffac3, 0x00026d70dbbcdff4
	.quad	0x0002df480c99f8b4, 0x0003c41b0616ba1f, 0x00021ae2abf11458, 0x00033fddc56a42d5
	.quad	0x0001d8ee54c4c084, 0x00006724c60ba784, 0x0003b8c8750178a0, 0x00006118ad8ad523
	.quad	0x0000e69703cf85da, 0x00007aa0e6f5e2ab, 0x00012cacb88e8398, 0x00030cfddd8025e4
	.quad	0x0000c21f6adca64a, 0x0000302143c7ed58, 0x000375c53c1b446c, 0x00002633de931487
	.quad	0x00027cd6bf95b633, 0x00016680d0209f9f, 0x0000142ad8a903a8, 0x0000a7b42b5531cd
	.quad	0x0001f74728607558, 0x0002515d8efe50de, 0x0002f3a256439a3d, 0x00035ce463c65130
	.quad	0x0002d9752e61f28d, 0x000027d9eff3d1bd, 0x0003ebbb95222d2d, 0x0000697a26c522d3
	.quad	0x0003e22af921eec8, 0x0000bdac64c55e89, 0x00015790fa9de536, 0x0001fd4bf7cae782
	.quad	0x0000c1e107863f55, 0x0003f97001ef8760, 0x0002a1fed201e021, 0x000021e0acfb9493
	.quad	0x0001d8c2e3136826, 0x0000bd966d22103f, 0x00016a2665bd34c6, 0x000230e7b95a2cbe
	.quad	0x00038fc7603fabf2, 0x000305ca5a739459, 0x000392d201759389, 0x0003b5115f25300c
	.quad	0x000088c284202d6a, 0x00001850617443c6, 0x0000cf7823567551, 0x000023e304a4925d
	.quad	0x0000ca4cf65cc15f, 0x0000d23ffceccaa3, 0x000059a7c21ebf92, 0x00003419d2a5f690
	.quad	0x00039b81dedc40c3, 0x00016d60dd735cc5, 0x0001be8c84c25175, 0x0000f3d6fed6401a
	.quad	0x0003ed4285760bc2, 0x0000341623be4d97, 0x0002aab7ba75aae7, 0x00034d3765425404
	.quad	0x000221e9625f0ac6, 0x000286e851b4f2cc, 0x00018caca4438008, 0x00026cca68bb84dd
	.quad	0x000219e787cb2388, 0x000339c7c00dd04d, 0x0003beab9de1177b, 0x000313df9bab1968
	.quad	0x0001a4705e86c5e8, 0x00015daa095e2dcd, 0x0001bab5804bda99, 0x0002c1710af1dbd6
	.quad	0x000373c0308bf3f0, 0x0000bbe5083b052d, 0x0002d59b8fbd33e5, 0x000342e354894608
	.quad	0x000115b80a187a60, 0x0001ba1357d04091, 0x0002e49bd32791d9, 0x0001a30c51565034
	.quad	0x00030b0a28630b4d, 0x0000aff11a0b624c, 0x0001246efa67252e, 0x0003befa2f5d3d15
	.quad	0x0001fad0cbdd39e6, 0x000199186f8e9c72, 0x0001b32f8646e393, 0x00002c401ae505f6
	.quad	0x000071a80c0c140e, 0x0000be5edc197deb, 0x0002a033ad6cd085, 0x0003683368aa4de2
	.quad	0x0001e5ea0ddedcaa, 0x000006ba7d1deaea, 0x0001a5059982e8ab, 0x0002e3516d0415fa
	.quad	0x0000e3d4f3332f38, 0x000264f8759930aa, 0x0001486c65237f16, 0x0002128e21859de1
	.quad	0x000220dd521ba600, 0x0001183e82a40a87, 0x0001b893c54d898b, 0x0001e7c11d26f67d
	.quad	0x000060661bc2f510, 0x000201959f52b09d, 0x0003e87f6e99c2a1, 0x0001d5c8e70f57e3
	.quad	0x0002962ea9783239, 0x000041aed54874b0, 0x00037fe182d68083, 0x00019d422a06fedb
	.quad	0x0001eb5957a52762, 0x00009079db91703b, 0x0003f400a7979536, 0x0000c2d2e139a352
	.quad	0x00001a67a4c8fe8b, 0x0000226b9c9b76e7, 0x000007cdf957dc7c, 0x00007f97e484b25b
	.quad	0x0000bbc453089e93, 0x00008765c61e8bf3, 0x0000c61afe2dcb7d, 0x0000cf9858ddeddf
	.quad	0x000232ca55a0cd82, 0x000138a2b7436f0b, 0x000329e9917afd68, 0x00032e1efc112504
	.quad	0x0003e8b22cc7a50d, 0x0001fa239755828d, 0x0001f425bdedc700, 0x0003f87bba6097c5
	.quad	0x0000479620a2bc80, 0x00029f4f278ea1a6, 0x00028da181e9320a, 0x00037e444f20e1b0
	.quad	0x0003a111dabc5e07, 0x0000c2cb9271059b, 0x00020def207f0933, 0x00001e8acf9cdb32
	.quad	0x0000edb6e6df58ea, 0x0002978e96e1efaa, 0x00013ec66845d1f6, 0x0002daf3d10cfd69
	.quad	0x0000c8fe5a01f120, 0x00019b52bfd51ef8, 0x000334878af6221e, 0x00037b4a412e8006
	.quad	0x00039c38229aae13, 0x00015987c1442016, 0x000130b530dac966, 0x0000bb84fb434acc
	.quad	0x00026888fd95d4fc, 0x00029da0b1e5650b, 0x0002bde40d7c01d1, 0x0000e6abcb986a46
	.quad	0x0001f2749b3c4138, 0x000198f7f15ce4cf, 0x0003a8b3e7094600, 0x0001db89d6080131
	.quad	0x000265af2fe206a6, 0x0001d71c302ee19d, 0x00000d63b6c4f985, 0x0002855f84cec050
	.quad	0x00000e93053e0580, 0x00017c5240c1969a, 0x00028f6f3f284048, 0x0003ddb75cdc5720
	.quad	0x0000641442b75a31, 0x0000aea37380c0f8, 0x0000c15daa97c29b, 0x0000f2ca7f2d4c67
	.quad	0x0000dcd30272612d, 0x0000118dc9a688e8, 0x0003540e935e135c, 0x00036a923e7f3fb7
	.quad	0x0000e5f5e3441c27, 0x00005ac9f0f50932, 0x000119e1c3573c22, 0x0003d9c3db31bbec
	.quad	0x0001326eb3dc3663, 0x000328a5edfb902b, 0x000220605b2f16e4, 0x0000d593a0116ec6
	.quad	0x00002d634ad1163d, 0x0002ddaed41845b4, 0x00002d4821ed889d, 0x000142195dbce47d
	.quad	0x000084e5032cb881, 0x00003b7ebdde9187, 0x0000de990e50b602, 0x000031d199418477
	.quad	0x0000380c2b25f7a8, 0x0000bb626f3c2ec3, 0x00003f09fa6698bc, 0x00005100f1fc7765
	.quad	0x00019383472e6d51, 0x0000148fe39670f7, 0x0000b086b61141d8, 0x00006a7306443dbd
	.quad	0x0003d9dec6b8b5f2, 0x00029dff440696fe, 0x000107be767fdb37, 0x00004999ecc610d1
	.quad	0x0001b106cb7c56c5, 0x00014f989c13f7c5, 0x00030a931dd401a4, 0x00022d05f55c8490
	.quad	0x000345877a4498bc, 0x000333af68042f99, 0x0000f9adcc8937c0, 0x0001fd053f178042
	.quad	0x0000a59d7bd9094e, 0x0002a1ac75552ac0, 0x0003c6bbed916a41, 0x00035f15c90f5372
	.quad	0x0000e3db35d3ab15, 0x0000a88f26a04516, 0x0000806df2912cf2, 0x0002facee74c19af
	.quad	0x0002f065950c5a95, 0x0001e9f692c12108, 0x0001c745c6d0b9de, 0x0001218ae992c217
	.quad	0x000299d17bc2cef1, 0x0001b83d4e720a82, 0x0001d2ce6908409e, 0x0001786c4352d0be
	.quad	0x000289f930fd3c68, 0x00035e11a57215d4, 0x00004e1f54f05f1f, 0x000081343baf058f
	.quad	0x00015b6e34c0291d, 0x0001916f44976631, 0x0003e4657c62ae13, 0x00039fc456e92795
	.quad	0x000245caea76b1e5, 0x000051bc4a3c06d5, 0x00009e05f948d0d2, 0x0002a2db36ec58a7
	.quad	0x0001dfdae53775eb, 0x0001490276402d08, 0x0002de45febfd2c6, 0x0003e784f9e2b2d2
	.quad	0x000277c9a7620494, 0x000213fbedf3c340, 0x0001ce1591d2df75, 0x0002c2e9e5230217
	.quad	0x0002f71c1573f774, 0x000227646caea62a, 0x0000c6827a0aaddb, 0x000278968c2c089b
	.quad	0x00031c35cb33c989, 0x000221d94a246c47, 0x0000f5e3b3375eb0, 0x0003c7c8cdf9518c
	.quad	0x000135ad94d79bb2, 0x0000ec703c73d0a0, 0x0000037ec6a7b802, 0x00032d84d1eb9cf7
	.quad	0x0000bf144694fac9, 0x00004ed5e6a40fa4, 0x0000a9770e4ea731, 0x000089d78206c84f
	.quad	0x0000c3f377861f50, 0x000042333b8beb3c, 0x0000ae4476d8703d, 0x000011ecd17dfb3a
	.quad	0x00035203641329d5, 0x0002e358f8201a80, 0x0002f8aba9a20367, 0x0003a404800dcd59
	.quad	0x00032a4cf194ff1b, 0x0002c2f3d2ea4a76, 0x0000b3d491c2b471, 0x0001462c97a180de
	.quad	0x0002692380c09bca, 0x0003b8346a4da10f, 0x00039941af669278, 0x00002e9e79bdfdd3
	.quad	0x00024f163a2a4300, 0x0002f336b20d0b8a, 0x0003fc7d1ba34605, 0x0001a406dfbf5347
	.quad	0x0001137e4e4fb91e, 0x0003489b2dc344f8, 0x000045ea5370ac39, 0x0003b94169c7e953
	.quad	0x0003f8e27c7cd737, 0x0003eb373928e4ed, 0x000105b2e3845e6b, 0x00009d533ce5d7ac
	.quad	0x00002328dfbad2f3, 0x0000c59d29b1ea91, 0x00008f93753443ea, 0x0001d7cdb20d32eb
	.quad	0x00003693919b13f1, 0x0000295af5324692, 0x000312edf793f753, 0x00005defd3fb8fd6
	.quad	0x0003b5301f22123d, 0x00033b0700ff8158, 0x000182b2eb49f0c4, 0x0003b55d473fa79a
	.quad	0x0000886fa4fe0c60, 0x0002d9c7987711ac, 0x0000d3bde42d3aa0, 0x000081940a32f56d
	.quad	0x0002317d29721b77, 0x00012142ee5e97b1, 0x00011cadb3f1ef17, 0x0001f3dd4ae010dc
	.quad	0x0001243e32853ad4, 0x00002481ff99c53b, 0x0001379cdc261f63, 0x00000a77a8c9ee30
	.quad	0x000189b875c9fb05, 0x00011276f12726dd, 0x000133cfadd19694, 0x0002988102aff270
	.quad	0x000172c5e6ecc2bd, 0x00013e58f5d6fca1, 0x00014eeb9c88e54c, 0x00012cf6649a4a4e
	.quad	0x0000021bf488f2ad, 0x000223d352e757b3, 0x000380455cd51366, 0x0001572ad3e93d6f
	.quad	0x0002dd0aa0ee266a, 0x00032bbf24e14519, 0x0002c19307fbf061, 0x000261727b41deb2
	.quad	0x0000924a4600042e, 0x000091660c8eb817, 0x00003657cc15ddb6, 0x00007f99027cc3a2
	.quad	0x0000e4611854cd2e, 0x000049ec5f382699, 0x00000fdb04357be9, 0x00003e70c001775b
	.quad	0x000025449dc7fe39, 0x00015cae718c3806, 0x0003d34e8a666c3e, 0x0002e8964bcb4aa5
	.quad	0x0002d867cc757bf1, 0x0003f9c02ea1278d, 0x0002c0b1201ff86f, 0x00001a082c968ff9
	.quad	0x0000a2482742a06e, 0x000339f344ff8e18, 0x0000000af9b3a6f3, 0x00005c134a918554
	.quad	0x0002bb65bb8f989c, 0x00031297fdeadf00, 0x00013b6085a9c2e6, 0x00029df1cdb1e7c1
	.quad	0x0003ca782b7f2c10, 0x00027f122430f6b6, 0x000372dc9ef362ec, 0x0001791f915850e5
	.quad	0x0000c245e00fd2ab, 0x00012f9e5cf567c3, 0x0001c7057da14581, 0x00018e804be3a3c4
	.quad	0x000094c3879e5646, 0x000123cc243586e8, 0x0000932ff3cbcebb, 0x000247c93ca1e195
	.quad	0x0000135b32e4e3fb, 0x00037b1083b6d163, 0x000310ce7a597360, 0x00004bf3b31de770
	.quad	0x0001a585fd6a5c55, 0x0003ed400112d3c3, 0x00009b99e2f82794, 0x000319d65dafa626
	.quad	0x000140052ed00782, 0x0001bdee70b39abd, 0x0001581e02b9582c, 0x0000909d6023f599
	.quad	0x00014220f9c46a92, 0x00029b5d97579ec0, 0x00027bfa2c789bfd, 0x000234789579d5b7
	.quad	0x0001825b7ca6a28c, 0x0000932ec44ad2a8, 0x0001b33486350b8e, 0x0001087d2ba303e1
	.quad	0x000252e4f8281e2e, 0x0003ca031abe589b, 0x0002a6ee04316c37, 0x00018a4ffe09e9a1
	.quad	0x00019017f99ed311, 0x0001d795a2f5b3a8, 0x0001c1638b349563, 0x00036e3e4a700393
	.quad	0x000270733728ed74, 0x0000306a3cd9df88, 0x0000010cdf949b4a, 0x000380676e018943
	.quad	0x0003a82ada0c7488, 0x00033fc4fcd8b17f, 0x00010c5596c321c0, 0x0003d99045320e6a
	.quad	0x0000275754ceef08, 0x0000c2ebded8b2f7, 0x0000008f384df510, 0x0000181f392b9107
	.quad	0x000048c4fd58b9e7, 0x0000d549508dcd4b, 0x0000d2ebac7b20bf, 0x00002c7df5eda769
	.quad	0x0000680fad2e8198, 0x0000738e839ec3de, 0x00036b399fee9270, 0x00010d59bc9c5541
	.quad	0x00036542c7b37d2e, 0x0001aa7d1654e7f3, 0x0002cb885382bb92, 0x0002d8e86ba49ba5
	.quad	0x0002dfd5f606d392, 0x000329ffc804468d, 0x0002cb96207e3b3d, 0x0002a0b52e0bcbd3
	.quad	0x00018847df305883, 0x0002be38da4c5c8f, 0x0002cc8dbba38e78, 0x000001a7de403500
	.quad	0x0000a139233ffaf4, 0x00010d49dfa95dbe, 0x0002bd441f2bba93, 0x000141802ad97b70
	.quad	0x0003317f021142ba, 0x000320c35a9db279, 0x0002f1a0d486e64b, 0x0000f3f0c4114cec
	.quad	0x00039e38343e51dd, 0x0000bdd750e70306, 0x0001b1bfd2755dde, 0x000382377ed6bf45
	.quad	0x0002d58127f30438, 0x00003e186378c482, 0x0000b70db72c2763, 0x00005fc648f0e8b8
	.quad	0x000375e94e8d5fd6, 0x00024664133804f6, 0x0002482cda4277bb, 0x0002f2c7cbccab5b
	.quad	0x0001fbc0faa67b2e, 0x000392a82e8a9a9d, 0x000215069a44e196, 0x0000da7b4907807f
	.quad	0x0001fb6306d295cf, 0x0000615b59b1dbb8, 0x000012facf626051, 0x00021deebee97e14
	.quad	0x00010ce4d08f59cc, 0x000325667fb60440, 0x00032b1ca152becb, 0x0001c259df8671bb
	.quad	0x0002a3cc1e9ad946, 0x000235a7df6ca283, 0x0001d06f626aaeed, 0x0002e3c81125d4ba
	.quad	0x000397ee3511b8e4, 0x0002a47673f7018a, 0x0001f146e097856d, 0x00005eb443e62bc6
	.quad	0x0001b8e7038601d2, 0x0003f9b38db45bc8, 0x00019fa3cc9e80d6, 0x0000be596befc39d
	.quad	0x0000ce66a187d58f, 0x00016ddb795f2365, 0x00021e32b9edff63, 0x0001619d4aedb56d
	.quad	0x00004674955cee3b, 0x00008e7755ae2cb3, 0x0000f6e73b964d49, 0x00006c6534337e54
	.quad	0x0000259f47193278, 0x0000e80f172fe287, 0x000072ca788dc5ab, 0x0000e431279c5a7b
	.quad	0x0001bc7905a5e106, 0x0000da8705e56f25, 0x000256c37ffec397, 0x00006c0b0f9a869a
	.quad	0x00019cf21179d8f3, 0x0003c6579bfc82fa, 0x0001837068f32ec6, 0x00018178c14f83ce
	.quad	0x00014dd294da3714, 0x0000626bf214fa79, 0x00000dacec85dbad, 0x0002df8fd6749cea
	.quad	0x00014c00d2d56e4f, 0x00035bfb1658b0b8, 0x0003367d4c8faefa, 0x0002dac6a7164dae
	.quad	0x0000860e21eefaad, 0x00000ee00f6941a3, 0x00034baa0c78793a, 0x0003be55f66fdf20
	.quad	0x0000915ff8bf4602, 0x0003af5bdf99b390, 0x00009d6e5db78819, 0x0001aafe7c0592b3
	.quad	0x0003b58015419ad0, 0x00009da80e262468, 0x00031d7a35048929, 0x000132f3748da169
	.quad	0x00016cff8fc38757, 0x00030ef75213d844, 0x0001341e6ec6cb42, 0x0000c1a186ab850f
	.quad	0x0002d02fda770a7c, 0x0001fb7053b4cbfe, 0x00024d9071fbebf0, 0x0003f927c437f3ba
	.quad	0x00012c1685c364d7, 0x000083654d4e2994, 0x00020a0dd3912279, 0x000171a67551b07e
	.quad	0x00019016231af432, 0x0001f700eb2590a7, 0x0002e7e5419f5bc1, 0x000233d53220ced2
	.quad	0x00021aef554ffa3a, 0x0001315bb4301c92, 0x0000eb6d064e57dc, 0x000130bcebdb6914
	.quad	0x0003b670cbd7b064, 0x00038ac9d43b4828, 0x000127337d382bec, 0x0002077981baeb30
	.quad	0x0000f32c00114167, 0x0001ccd9a9fda8ef, 0x00035d38b8046ca5, 0x00022582c178dd2e
	.quad	0x0002275bcd37d492, 0x00016d80a3738e6d, 0x0003ff960fac9dfd, 0x0001d41dcd604800
	.quad	0x00032be3f6b69908, 0x0002a5933b4e8d26, 0x000165386579b49e, 0x00015b961e16f05a
	.quad	0x00002239cd723059, 0x00007e1f45128d40, 0x0000e3884e9ffeb4, 0x0000ff4715ee202d
	.quad	0x0000bfdd77034f89, 0x0000c146b02eed3d, 0x000096e1135fc2ad, 0x000045784c56c719
	.quad	0x000169d6478ce79b, 0x0000bb6f7e7b3af6, 0x000126c409fdbcde, 0x0000297fa757f1c9
	.quad	0x00013feee51dc693, 0x00016497a3e5ae94, 0x0001969c725a972a, 0x0003f48a9644333a
	.quad	0x00015472fe415d78, 0x000130b22e9edfd4, 0x0000d3ef063a2080, 0x00022ada222eb1bb
	.quad	0x0001dd7924cc7c30, 0x0003f138c2d57883, 0x00035eed9f217e4a, 0x0003b5c09292ae65
	.quad	0x0002b788da6d3881, 0x00018ffb49c0792f, 0x0001eeda92736ece, 0x0000da1d5e4b246f
	.quad	0x000143aae261edcd, 0x0003696bcfdf8cea, 0x0002eba2b880d260, 0x0000fe6751225ad9
	.quad	0x0000de37e0bb8d4f, 0x000076f8825472b6, 0x00021eed058e3a18, 0x0001283caa354040
	.quad	0x0003be108085d6a6, 0x0002ca5547f5842c, 0x0002596377da0afe, 0x0003f90e866cb7b0
	.quad	0x0002f5041af7b552, 0x000362fce125b2e1, 0x0003de1904f063eb, 0x00027197ecb8f3cd
	.quad	0x0003c0944184f386, 0x00019751ff458e4a, 0x000138f2dd7b3085, 0x0001e053928cd4f9
	.quad	0x00012b7e54eb6e8b, 0x0000f58893359adc, 0x000217b3f1a7c346, 0x00021392ba786beb
	.quad	0x0000cc67cb07e5dd, 0x00004162ccf6acd3, 0x0002aaee5fd25dba, 0x00027371704b4ff4
	.quad	0x00020ab051b8e3aa, 0x00036e127a93f400, 0x00006557cfff6dd3, 0x00001f6fddc512ba
	.quad	0x00032fff9999e680, 0x0001f35a75a28055, 0x00016c680c1c957a, 0x0001f5fa9d492471
	.quad	0x000214a8104fca3c, 0x0002a594ae9f9ea4, 0x0002da3e293f4031, 0x00028dfeba0bda71
	.quad	0x0002e68f9e72cb3d, 0x0003c9864ba02eb5, 0x000328b20fd784e6, 0x000154a61d6b5081
	.quad	0x0000181f4226f7aa, 0x0000b019c43d52d9, 0x000082dcc488c4f7, 0x0000980e2057477c
	.quad	0x00009ef2852c0153, 0x0000ec7efc5b7cb0, 0x0000f7e3d351ae1c, 0x0000e10872570d76
	.quad	0x00003fdaee3f3e20, 0x0002b5c74c810d41, 0x0002c0ae982366cd, 0x0002e98da58c31a1
	.quad	0x0001d3f5c83f6909, 0x00002295d085285a, 0x00032004838ab5f4, 0x0003bc5740244335
	.quad	0x00012f8441e6d6aa, 0x0000bb5786885ea0, 0x000365383ca53d4d, 0x0000f634e902711a
	.quad	0x0003e48e2932cb44, 0x0003a6e2bf11a1a4, 0x00030553989e59a9, 0x000367c4ae859fe5
	.quad	0x0002c17341c27a17, 0x00038d01ca3b487a, 0x000394f084300a63, 0x000166cc303cde4f
	.quad	0x000233066413784d, 0x00000b3d477ede4e, 0x000034813f732a84, 0x0002ed4a30dcb8f9
	.quad	0x000350224b346b06, 0x0001e64e46224f19, 0x00033ddd0da69c4f, 0x00007ae78a7c1436
	.quad	0x0002cc559b3cd68b, 0x00021b65c6c00013, 0x000193aa2118d029, 0x00034193c7612afe
	.quad	0x0000f0171bf53ae0, 0x0000d19b1da7d2d0, 0x0000a1e29c700498, 0x0002fe1d02ddc649
	.quad	0x0000fd76d53c72f8, 0x00028787b1b164e0, 0x000321d844c28b90, 0x0001480e443f3f45
	.quad	0x00012e733471feaf, 0x00005a1847283709, 0x00023bd8bf8d659b, 0x000359c642c70401
	.quad	0x0003bc6dc9d053f6, 0x00002872e2bedd99, 0x0002327791a8c1d8, 0x0000f9313fbc8d4c
	.quad	0x0000d28f2f568fc8, 0x0003a074d39fd5bf, 0x0003839c845b3ee6, 0x00022ff37c4f8298
	.quad	0x00003f9b1f859006, 0x0002d1a73245bd23, 0x00021f4f853b0cbe, 0x0002cb36b9a8d821
	.quad	0x00034b00430962de, 0x0003049e328a3298, 0x0001556cca2188b3, 0x00011bb5e078ce57
	.quad	0x0002fd2440bb058a, 0x00021ebd8f446be5, 0x0003d1c5fe33fccd, 0x0002f5b33b24b98d
	.quad	0x0000c449abb1e675, 0x0000cdf35e456876, 0x0000c0e0d2fb35c9, 0x000017ea29b87f5e
	.quad	0x0000cb27e2f98a72, 0x0000dde39f5549bd, 0x0000bf0582357f59, 0x000050608c195fbf
	.quad	0x0000186465fba356, 0x0000c46ccb99378e, 0x0002d41d3ee60ade, 0x0003a9ece6c01ff5
	.quad	0x0001c38fd4ba633e, 0x0001826f38eed51c, 0x0000cc98455b653d, 0x000078ef574dbc5d
	.quad	0x00003f6ac837c096, 0x0003216ab5958967, 0x00011246637efe21, 0x0003df63ba74e784
	.quad	0x0001622553d717a1, 0x00032bc3d1717216, 0x0001733dae319437, 0x0002042801604c54
	.quad	0x0000543d0ba958a3, 0x0000dde499917dc2, 0x000122c7117fb323, 0x00003ca8a2684230
	.quad	0x000333221107d1f6, 0x000286f76fa0f1be, 0x0003ad9a6f41164d, 0x00024c5c97763b7f
	.quad	0x0001de8247fea480, 0x00038f224f0b0905, 0x0001c2cb301e6309, 0x0003c449b96f7e38
	.quad	0x0002ba456f44c332, 0x00018028fa3c5255, 0x0002494601433ccd, 0x000365844baca5a7
	.quad	0x0001ee015618082f, 0x0003642ec98f2fe9, 0x000395640edbfced, 0x0002bfab296c27ac
	.quad	0x0002fa53d2eca47e, 0x0003bc0daeaff1d5, 0x000317cb6e3f9c31, 0x0002f181b75b0fd6
	.quad	0x000326351ef07a2b, 0x0000f81e9e2d700a, 0x0002fed4c9ba5040, 0x00034c2a92a58b48
	.quad	0x0000bea74edf7056, 0x0003ab49a594dd29, 0x0002a604ccf06b0b, 0x0001e9ed9dabc57a
	.quad	0x0002197a9561f49d, 0x00017b19f2dc5bc0, 0x0003c0b6d6dd5018, 0x000340b41b07d296
	.quad	0x000062dd1cd65739, 0x0002a1bcee9ac9a1, 0x00006df48a74742e, 0x00010ed7e70b9784
	.quad	0x0000bdb852871438, 0x0001ba94e80ed594, 0x000245b59ed5c5db, 0x00007f99d0a712ad
	.quad	0x000162e05814fa67, 0x000287f51bed4bf6, 0x00033e0887f2b5bf, 0x00011f734b01fd84
	.quad	0x000093e11e707dcb, 0x0000c591e627bae2, 0x0000d251e433198d, 0x000091bbf5c503b1
	.quad	0x000019b27c920bed, 0x00000639123864f4, 0x0000c6e6140f497e, 0x0000dc4e826d1575
	.quad	0x000136741186d367, 0x00017cc03cb1600c, 0x000258a95466b003, 0x00033af008d00ce6
	.quad	0x000045144cf67f50, 0x000006ca6ef58bf9, 0x0000d897592bfdf4, 0x0002f28b6eb6cff4
	.quad	0x00026ca8be2ccab8, 0x0000edccfbec5b01, 0x00016ea5ad305b57, 0x00016160c4d0b8a1
	.quad	0x0002cc2efddf42be, 0x0000d4c8618e8803, 0x00005fac31091f63, 0x0000d5229ec08151
	.quad	0x00014192906df2f4, 0x0000b2ccd707a201, 0x00016288319805c5, 0x00006efd61758836
	.quad	0x000058c966b75d88, 0x0003817f0aa2ccbe, 0x00018a60f57a34bf, 0x0002e102db26addf
	.quad	0x000176dd72064651, 0x000313b7fd24e666, 0x0000e31deb2c9168, 0x0002d13201086d30
	.quad	0x0000f8f5ccfd0540, 0x0002c55c177b4664, 0x0001852c00968955, 0x0001015f3e726510
	.quad	0x00008dbbf8a175e4, 0x00030774d103c70c, 0x0002758500743152, 0x00015b03cb113cfc
	.quad	0x00025e155ea4950e, 0x0003973c1b4a37f1, 0x0003e0aecf78322d, 0x00017d9d7fc557c0
	.quad	0x00025f5d098e83b8, 0x000334f49dbcd217, 0x0001ddf55f0f8783, 0x0000d5d673732b09
	.quad	0x0003d249b2c32fe0, 0x00039ce0ed67b5bb, 0x0002386597a140dd, 0x00003a8a7a4b6236
	.quad	0x0003565d3c44712d, 0x00030892f2d16c25, 0x00005c5f4cc6248f, 0x00007a09aa81e8d9
	.quad	0x000278a8711550cd, 0x0001d59f344a2183, 0x0002ca3a0bc15af5, 0x000124c29c5edfd9
	.quad	0x000114d1375bd9a9, 0x0002e5961cf318b7, 0x0003a24c64397bf7, 0x0003574ee2fa4a29
	.quad	0x0001fa936232d78b, 0x0001d576accd02c0, 0x000263ba2e19828a, 0x000166cd8be00d1e
	.quad	0x000034aeee4d4d86, 0x00002ff4f7020b82, 0x00001eb3e4260d00, 0x00004929eac1ea65
	.quad	0x0000c57ae8b70220, 0x00001742124828b5, 0x00002fd6ec482500, 0x00004741bc7d4e4b
	.quad	0x0001f4915d67de6c, 0x000151d3b2d03758, 0x0001434199a0cf23, 0x00014df7ee654ae6
	.quad	0x0003fea9d8031a76, 0x0001078e149dccc8, 0x0001d9cdd29c97fd, 0x00002d9a6662fb4e
	.quad	0x00029fd0dfe21f39, 0x0003b8dee0808bbe, 0x0002bef4e6b3b794, 0x00020c7623b79591
	.quad	0x0002557f838d290a, 0x0000d793a9adb7cf, 0x000036c186f68ebe, 0x0003719aada23d5d
	.quad	0x0000b8cedda44294, 0x00006e5babd1050c, 0x0003e48fefb77bfe, 0x0001391b3faad454
	.quad	0x000378ba03b3b31a, 0x000236c5fcfcb193, 0x0002efbc63fbb10a, 0x0001d3d39c90d1d1
	.quad	0x0000d85644cf6fbd, 0x000078c7da532b67, 0x000370964ff71564, 0x00015a8c9189aeb2
	.quad	0x0000402d2f3db950, 0x000373f9aefa6bc5, 0x00037929715c62dc, 0x00023646e9c807fb
	.quad	0x00006f9b0f383fea, 0x0002c56c4ebf4b97, 0x00018e7188139709, 0x00001952e6359d4f
	.quad	0x000208e0ed6496ca, 0x00007015780f0f9a, 0x0002dc9219a31b79, 0x00023a08997b6790
	.quad	0x0003070bfa968959, 0x0000f24db428cfeb, 0x0002ec0f7e5e1cea, 0x000068900919be49
	.quad	0x0001c3abd2ca83fc, 0x000246d19176b261, 0x00033e7ee5b8afa0, 0x000331d4135fac0f
	.quad	0x0002e159696e01ce, 0x00002e221cfff61a, 0x00031392155452f7, 0x000155d0f5738a59
	.quad	0x00002312f0a90fe7, 0x00014691349c7b4d, 0x0000a98cae3a8982, 0x0003d5e1311c77b4
	.quad	0x00004c03d2be8083, 0x00034212953aefc8, 0x00012f842b064b95, 0x000312464f104177
	.quad	0x0001604208f5deca, 0x000102c36b603dbb, 0x0002ebb469cdb4e5, 0x00032b6168de4a00
	.quad	0x0000db1caec5ba39, 0x00001c3fea4c8d86, 0x000007d88b5ac759, 0x0000922bae0099f7
	.quad	0x0000cb65e0b02278, 0x0000986d2c235cb6, 0x000052ba76f27e12, 0x00005fbd09a328fd
	.quad	0x0003a0846066f5e2, 0x00009388e4465a93, 0x00007e5236a9b3bc, 0x00009368adfd2e09
	.quad	0x00017176e781affa, 0x0002c3d4a5a9e048, 0x00022951a820098b, 0x0003e079f5f37785
	.quad	0x00022e1024393cd2, 0x000179efe711a1ec, 0x0000d972fa0311c2, 0x00009158d51fb427
	.quad	0x0001ffb27e34c0fc, 0x00026673d74f4bdb, 0x0001a7cc97e56eae, 0x000045a2626dee7d
	.quad	0x0001ebf78a8372c5, 0x000261e4129c2985, 0x0001d241970cb2c1, 0x0001d696f051afcc
	.quad	0x00033c7648bd2b14, 0x00023636b3bc8fd2, 0x000026548243c7c8, 0x0003fc24f095251f
	.quad	0x000287c6bd2c3019, 0x0003873263fb5c3f, 0x0002f792ca77683a, 0x0003a39666d10ea2
	.quad	0x0002ee01273c1dec, 0x0001c77cdc3bd4e0, 0x000337cabc0ec575, 0x00010884b9e6a4f4
	.quad	0x0002638906474f3b, 0x0002349b959881a9, 0x0003fa377a93252f, 0x0001969550042cbf
	.quad	0x0002cf08fd63b750, 0x00007dc66e7dcef0, 0x0001d3e88b25a230, 0x0002478b9e042194
	.quad	0x0003f37a7c6b98d7, 0x000392252fd8dd5a, 0x0002e624a2c88067, 0x0003b9c4f3ae7371
	.quad	0x0001ac277d41473c, 0x0001364b118a61d8, 0x00002fd61f65acbf, 0x00038de1cca505d7
	.quad	0x00031ca3f6c4727c, 0x0000b54104e254d9, 0x0000dfd7cafa49a7, 0x000046c5b97d1a02
	.quad	0x00020efd0f708d57, 0x00035251d07cd5f3, 0x00011004c489f763, 0x0002865442c10866
	.quad	0x0000f12bdf4da177, 0x00019a870d96f4cd, 0x00003a6dd863c0b9, 0x0003ed7d54977db7
	.quad	0x000174a17de0074f, 0x0003de803d5843ce, 0x0001894273d920f7, 0x000397cbeb94c91c
	.quad	0x0000114ae595d8b5, 0x000026c9f54ab171, 0x000019f2447b03bd, 0x0000071195a8fa47
	.quad	0x0000aadbe480e2f4, 0x0000861fbf5ac60b, 0x000000c37b1532b0, 0x0000f0003aed2f40
	.quad	0x00018ad2e9f8bbdf, 0x00004f0d445b000a, 0x000382736d6a7daa, 0x0003042905cba1c2
	.quad	0x0003a951207ce47f, 0x0000144d49cc916d, 0x00031bd33ea214b5, 0x0001872f67c015ef
	.quad	0x000267f778da98cf, 0x00019a5e1e4e6e07, 0x00021662a13be5aa, 0x00015800eca2bdc5
	.quad	0x000149a5bdbdb1da, 0x0002a043b0e23dc2, 0x0003419e919cce2b, 0x000389240fefcf7c
	.quad	0x0001c96f2d82c1a1, 0x0000faf71fd729c6, 0x000264549e85512a, 0x0000ccbf6a16e492
	.quad	0x00002b8f44fbcd51, 0x00007b19e8336411, 0x0001384a6cba1ff7, 0x000147b769da387d
	.quad	0x00015f4fab673f26, 0x000392ad82af1e73, 0x00031c177647bc8c, 0x000203e200d9dd4b
	.quad	0x0002b5fb81250fd5, 0x0001aacf90decf52, 0x0003a622dfcf22bd, 0x0001dac46ba7639b
	.quad	0x00037dae2888f204, 0x000359cc240c208a, 0x000298ee14fdac1b, 0x00002d757dfe9e3f
	.quad	0x0002f9f581f34951, 0x00019290d963cbb0, 0x00003474f33ffad4, 0x0000c001704f575f
	.quad	0x000382f2a34219b7, 0x000369354ec9dd76, 0x00033d0edba7b86f, 0x00036e3804f6910c
	.quad	0x0002f82c13df4730, 0x0003c6138ef6ac1a, 0x00008d9271e6dba5, 0x00035a591e38e762
	.quad	0x000290c8f0b35f78, 0x0002cacb34fb9076, 0x00034d6189d86d1c, 0x0003220946db1d00
	.quad	0x00023d719c917e5c, 0x0003c20a8f93a757, 0x00029a7afe66c8bb, 0x00029aa4c4527b54
	.quad	0x0001884d04b3ce65, 0x0003978279841b08, 0x00009443852617c5, 0x0003ff2677593d87
	.quad	0x00034b71c650c45f, 0x00004f4040c9c58a, 0x000398154fe2bcff, 0x000303c84d756d0f
	.quad	0x000073437ecbe65f, 0x00002ad9d82cebbb, 0x0000083605e795e8, 0x00006f8d61205a78
	.quad	0x0000c862382c6650, 0x0000a576c43eadc2, 0x000006c3ecc3c509, 0x00000d5f6d734acc
	.quad	0x00002f5f236cbfe1, 0x000067ed94a8a362, 0x00027bfc0b5f574d, 0x0002b5ba84be02e6
	.quad	0x00011e1e9c50520a, 0x00006590e9ccd278, 0x0003cb3697417f80, 0x000247f5b2435bd0
	.quad	0x0000d5c8cc767c77, 0x00015a457802851b, 0x0000db5a1e44bc70, 0x0001622e065900cf
	.quad	0x000338d657ef3623, 0x000356a01860bd85, 0x000328055277a577, 0x000244e973f79ab9
	.quad	0x0000158cd74cd7ee, 0x00003f6bc633f2f3, 0x0001c6b297a82814, 0x0003e9011e799ea9
	.quad	0x0001f6ec44946e27, 0x0002b025ae4a93c1, 0x0001ec12793c0074, 0x00009938bc84e6fd
	.quad	0x0000d0c4dff74b40, 0x0001a968e99a83e6, 0x0000e75ff5437f62, 0x0002170afa31d596
	.quad	0x00010637f9e2df33, 0x000265ad9270f2b1, 0x00023a3482bc2725, 0x0002a4ac7ee23ebc
	.quad	0x0001c1aae5b5d068, 0x0003b1f1f1ba4755, 0x0001e3fd70af910f, 0x000061b7d3f2b367
	.quad	0x0000515bd40c2dc0, 0x00017abf48b78316, 0x0001647dabaef440, 0x0001ada1513fc9dd
	.quad	0x00032f1e6815b2e8, 0x0000cd0084906814, 0x0000eebeb1d3cb4b, 0x0003611aa94e743c
	.quad	0x00001264666b1ae0, 0x0000f3c63ad112bc, 0x000287d714dc051c, 0x00018a1489331bc5
	.quad	0x00012dbccd62b5cc, 0x000057e372392e6c, 0x00006e6e06eabbd1, 0x00026ba7d382f96e
	.quad	0x0002e025f1c36282, 0x0000f2fdf813a8a5, 0x00037afa669cb7b1, 0x00038a63857adcb4
	.quad	0x00016aadf876f5ed, 0x00035854c3ff8020, 0x00039beeb2c5f138, 0x0000bb528701647e
	.quad	0x000244f82e0a518c, 0x0003f4c083f8e558, 0x00038d599f42377c, 0x00026d8632e53051
	.quad	0x000097bbf756ecc2, 0x0000d013eb435a44, 0x000038b35379f63c, 0x0000fbcc651d0358
	.quad	0x0000632b90c6bb19, 0x0000850f68758064, 0x000076beac922481, 0x0000a14c423b5ed8
	.quad	0x0002f077d12b7d5c, 0x0000b9e54847947b, 0x0001f7db4c8deead, 0x00036b88c61e90d5
	.quad	0x00008255d4fe76bc, 0x000133bc1e935eb8, 0x0000e94b9539e2f2, 0x0000d197fbc67642
	.quad	0x00016c61045f3b23, 0x0002267e441ed3eb, 0x0002f5cda63577e2, 0x0003cc51f1d7d051
	.quad	0x000218f8d1271673, 0x000060b54e943125, 0x0003f2ac0c39c754, 0x00031db4c826fafd
	.quad	0x00014140fa91cf8a, 0x0000cbd505270c86, 0x0001e35df96bf583, 0x0001da4bf92f9bab
	.quad	0x0000212c15a2fd70, 0x0002c97c977ea10f, 0x00001d009b69d476, 0x0001783fe8e8e3f0
	.quad	0x00013364bbc9c663, 0x0002b4dfce25dcf1, 0x0003c59173437ac4, 0x0002598f7de62809
	.quad	0x0002f7d1ec29c112, 0x0000435f9d2b98b0, 0x00016666540dcbe8, 0x0000fec32382c06a
	.quad	0x00035a7c46558b4d, 0x00011b23c69f38c2, 0x0001c63cbbb760c9, 0x0002f3238f075b10
	.quad	0x0001b21c745b2c18, 0x00002ff258e0ff39, 0x00032c10480178af, 0x00023922195d8fb3
	.quad	0x0000bcc6df5b9236, 0x0003774f630b940c, 0x00004ac43ff833f3, 0x000052cfce708ba4
	.quad	0x000041b88994a5e9, 0x0001d1d26003c42a, 0x0003c98f0d960000, 0x00027b3d0b38441b
	.quad	0x00008167c01410ce, 0x0002f8bd3d765846, 0x0002d3ae83ad64aa, 0x0000477f3529aa92
	.quad	0x00010c75bc820b53, 0x000206960fd14a0b, 0x0003fed80f4707ec, 0x000200f7f779bfda
	.quad	0x0000d6f660c78a21, 0x000314484e51cf8f, 0x0002428c6d59d43d, 0x00035aaf22d5e8d4
	.quad	0x0002cb06a46ee2a2, 0x000337e9617ce8a1, 0x00034739aaaeb7e3, 0x00032f191c41a123
	.quad	0x00009cda0b58ad73, 0x000085b298297d59, 0x00003c58a10ad2e5, 0x0000d349265e9bcb
	.quad	0x00008653579ed49f, 0x000056f3c20a5785, 0x00002f13126faed5, 0x00009a529f63b1c5
	.quad	0x0000a1f5f2395fc2, 0x0003cc0c70a81cdd, 0x0001e325f60bc790, 0x000059f67c6606ba
	.quad	0x0002ddddf304cffb, 0x0003fad6992d707c, 0x00009e0ebced3fba, 0x000284d3f1cb4b6e
	.quad	0x00020c6708468bc2, 0x00012c15b700d953, 0x00028e07577b5260, 0x000187ef0fecf528
	.quad	0x00023ed44d113749, 0x000273f9b7a11ad2, 0x00029542c306b7cc, 0x0003255610908f0f
	.quad	0x000043b410473e88, 0x000095c79146ea6a, 0x0000735422e19e2e, 0x000380473ec9ff5d
	.quad	0x00025a82a972a6f9, 0x0002b336ad966c80, 0x0002d08b6126661e, 0x0003f8a52c46af58
	.quad	0x000333a193162073, 0x00019eac19a5d9b0, 0x000047682f0ec69d, 0x0000b6a6404a5adf
	.quad	0x0001af387712d4c2, 0x00002962aec8c81c, 0x000246e8760acd9a, 0x0003c64f9260c852
	.quad	0x0003ed5d579b710f, 0x000399a8194db714, 0x0003d6ed9b7ac10e, 0x00027d4d87ec6c17
	.quad	0x00014e06dd2c38f7, 0x000022f771ba9458, 0x0001d3671a30bb28, 0x0002920659da234b
	.quad	0x00020008d5c30df0, 0x0000d83c3d8490ee, 0x0003cace5b167da8, 0x0003c1c213fe5e52
	.quad	0x000166b29c014fd0, 0x000157cfdf5c50d5, 0x0003d4e4c10f57cc, 0x000362b4c7c649e3
	.quad	0x0001f0c7e2024d8c, 0x000029b9a78ba9c6, 0x000395fb41329b3c, 0x0001137fefde763e
	.quad	0x0002ca40e9774021, 0x0002915798233440, 0x000096e72ff3abb0, 0x0002cebdb9f3b51c
	.quad	0x000155054aebd4ab, 0x0001c9a8c89fd715, 0x00026c5bd19646ec, 0x0003c0064a941d80
	.quad	0x000375858df3c3aa, 0x000183cec0b3dc5f, 0x000125f963c8a013, 0x0000d2ac50a9bdf7
	.quad	0x0000ba16498a17c7, 0x000077cd2796928d, 0x0000551bb254f725, 0x00004a82e4e6106c
	.quad	0x0000ff501ea3e0a9, 0x0000b1da9002e116, 0x0000b9f23f47c74f, 0x0000adeb740f9c17
	.quad	0x0000733909b20788, 0x000270ee1483deea, 0x0000810741923b0c, 0x00031963e07bcec9
	.quad	0x0003d28acb001fd3, 0x00010afb12b0d2f0, 0x00017226413ab1e9, 0x00009aa7a71da363
	.quad	0x0002a0173a10fa9d, 0x0002c1a0c6dcabdc, 0x000012af2d1c0b28, 0x00035ef59e0b1484
	.quad	0x000215453941bad0, 0x00035afed9868669, 0x0001d8c6e5e1f7e2, 0x0003d4743f090e9a
	.quad	0x0000afee9f6201ae, 0x0000577b8c990e10, 0x000316ea244a2593, 0x0002bae12cfc71f4
	.quad	0x00028edeb8fed16b, 0x0003b1f15951753e, 0x000325629cda993e, 0x00016a8166b7e9ca
	.quad	0x00021136800f4b85, 0x00003ee5ad8e167e, 0x0003743a73f3c7e3, 0x00003b6308ae1734
	.quad	0x00004f5c50bcb80a, 0x0001ddc4d7344546, 0x00003679302a628d, 0x0001b29ce6e1ac9f
	.quad	0x00033ee29cd082a4, 0x00027a585b1931f8, 0x0001fa7d7c85c819, 0x000349d2f68227c7
	.quad	0x0002c00bdc49dffd, 0x0003693dc1d9734d, 0x000225358210b552, 0x0001d08528dd6166
	.quad	0x0000f67bc458307e, 0x00036d4be8ec9eaf, 0x00005c7f79352174, 0x000049cb987966a8
	.quad	0x000130d87741c075, 0x0000097222db0299, 0x0001768e68b609be, 0x0001b54517893aaf
	.quad	0x0001f28c067d022f, 0x0000986188fbdc9f, 0x00010eda432ab0f7, 0x00034ced85ae81e9
	.quad	0x000060f4dcaac2fd, 0x0000350e6680dea8, 0x0001f8aaf068450b, 0x00005648e6fa2c53
	.quad	0x0002df11b107c787, 0x00038a52e22be2d7, 0x0000f8cd6e326ff2, 0x000030b74b2d9d87
	.quad	0x0001582015380904, 0x000164cb8ccf2e7f, 0x00008306f1c7c279, 0x00011e3dcb68cd64
	.quad	0x0000b7c20c66c062, 0x0000b0413b35aeb8, 0x0000c3ff09e3979c, 0x0000bbf23a5c1be2
	.quad	0x00004fb166ffa6e7, 0x0000d5f43d4b2b23, 0x000036f7759fe6dd, 0x0000fd5375cd650a
	.quad	0x00031a05588702d5, 0x0000c621587c51fd, 0x0003d8006f179edf, 0x0001283c0864efae
	.quad	0x000095a731eb1687, 0x000252ed0fd7080f, 0x00022a3b163a2807, 0x00008c0ae3d68196
	.quad	0x0001237304914970, 0x0001355de1dddf0e, 0x0001dcc4baea42e9, 0x00033923ea9faeaf
	.quad	0x00028540537df733, 0x000331d689822942, 0x0002c05673eaaa82, 0x0000545af18ca96a
	.quad	0x0001d2729abc7020, 0x0000af10824f0829, 0x000014f0a33dc073, 0x00026b4f31cc7e0e
	.quad	0x0001cc7166c4832a, 0x00026d52acbb998e, 0x00035cbb2625bc71, 0x0000e298ebbc621a
	.quad	0x0001e9398343aef3, 0x000118e08fcc4cec, 0x0003547243ba1b3a, 0x0002d5c9ed61fe72
	.quad	0x0002080a3e1269dd, 0x000044eed0bdd48b, 0x0002da7ce42dc294, 0x0000d5f316b14a76
	.quad	0x0001d7bb56e31e17, 0x0001d8da22201808, 0x0003385af04b35a2, 0x0001f6a85bfd6701
	.quad	0x0000eaa494d020bf, 0x0000103b08c8d16f, 0x0002d72ad2b30c93, 0x00007c262f6c1251
	.quad	0x0000bb928dbdc349, 0x0000c512a84c9480, 0x0002c652ba6df615, 0x0003eaa0152ccadc
	.quad	0x00013dfd03c0d8fa, 0x0000360f5c768f8e, 0x0002da4b85306ef8, 0x0001f4849219959a
	.quad	0x0000be3fa5666b19, 0x0000b9d8ed2d881c, 0x00001e12338a423f, 0x00028ea8ff0dae06
	.quad	0x0001dddae31a5481, 0x00015e31a8de7963, 0x0001e63eecbe5b24, 0x0003791efaf3aeeb
	.quad	0x0000ea8e1361f550, 0x0003ff5a49147634, 0x0002505eb04adfe4, 0x0003ca59dbf4caa5
	.quad	0x00028d5e6d987e91, 0x0000016d06b069ab, 0x00002d1fa1c55063, 0x000354933d0a0fd8
	.quad	0x0000de9d2881cbcb, 0x0000a3c5e61f4f27, 0x0000d1507acf31de, 0x00006cde864b27ee
	.quad	0x0000c41eac3dde9b, 0x000038f925edb56f, 0x00003ecc715b2305, 0x0000a23f2ffdcaae
	.quad	0x00029726f44456f9, 0x00031916dfa2fdb4, 0x000075f89dd3530e, 0x000073ace3b4133b
	.quad	0x000318771d2b0890, 0x0001d2dcb84594ee, 0x0000967667f94b13, 0x0002c7b3ffef9895
	.quad	0x0000b94d0360bfca, 0x000069b839dc2dd0, 0x000266f8777c981d, 0x0001d44a9493198b
	.quad	0x00037dc570654087, 0x00034d85fdfab289, 0x0003c08dc0b29c06, 0x0002000924d6e9ca
	.quad	0x00023c2aa8a53189, 0x000207f6f2ca1a9a, 0x000249f988598108, 0x0002a7bf468895b2
	.quad	0x00013bded5e40195, 0x0002077a55623ec8, 0x0000d886efcc5884, 0x0001d9ce4ec53908
	.quad	0x00013c10990025db, 0x000298035bb70ae5, 0x000179d1a1d13907, 0x000237633a0295cb
	.quad	0x0001295c32f63bee, 0x0000a842cd15a779, 0x00011aed641192c9, 0x0000ad3e887999b2
	.quad	0x00024040d0f73ec1, 0x0002bc882b2a4337, 0x00029de36b632905, 0x0002b9e69072b589
	.quad	0x000368d43d33307b, 0x000265aa4bf567db, 0x0003457dc85691da, 0x00024ef15bdccb4d
	.quad	0x00010fa7bdee142b, 0x00024e1739a2dc35, 0x0001577e2607d0d7, 0x0001c7fc41ea3597
	.quad	0x00000915873e52ae, 0x000062e0c0391bdb, 0x0002c58cda7d2200, 0x0001c738a666765d
	.quad	0x00010d8f5cda9337, 0x0000e0eb4d84262d, 0x0002bfb08d0b0932, 0x0001e6cd4b082109
	.quad	0x000184052aebd188, 0x0001cc521fca5ee9, 0x0000424c6d65a504, 0x000211dad4289466
	.quad	0x0000bd1050a940ed, 0x0001fb1aa2ac2e89, 0x0002b8c961035032, 0x0000dc90cb6a5d5f
	.quad	0x0003904bc48f2cff, 0x00002f61d1fa4c86, 0x000269e8a3fcc87a, 0x00030c92024d7a8b
	.quad	0x00003799526bfdd5, 0x00005c657e3108cb, 0x0000b24bdb8e5c46, 0x0000c3ebc4dbb01d
	.quad	0x0000f0cb10489222, 0x000041ae4e718857, 0x00004d1d5c1909a5, 0x00000bd68aab14c8
	.quad	0x0002e042033e3a35, 0x000372faa3d65f27, 0x0002e2ade413691d, 0x0003b03ec69075b7
	.quad	0x00019aa128dcf9be, 0x0002d0a05021af6d, 0x000378c306455f43, 0x0003aef5f17cff7c
	.quad	0x0003f90660fc84d7, 0x000227b4f7df099e, 0x0001ae6bb7915181, 0x00037e9d3882b001
	.quad	0x000104d623c7e195, 0x00033a9ed7ae3818, 0x0000784c9037d690, 0x000031659e803752
	.quad	0x0002d4abaa9128b3, 0x00026ec88845d521, 0x0001cacc6af010f9, 0x00030b62e2b2e2ee
	.quad	0x000359ce3bcca413, 0x00029003c629b713, 0x000331d9d4014308, 0x0000b55b561a97d5
	.quad	0x00033dc8e10ae08c, 0x00019e0efb138d54, 0x0002b0b4e0d6148a, 0x0001d67336735a81
	.quad	0x0001d03737fa8f9d, 0x0002357b9a1cb8e5, 0x0001a393e3bda68e, 0x000196292ec3439b
	.quad	0x00017e5651e5c845, 0x00032327cee99cde, 0x00006e7e4c95b07d, 0x0000c8359426750e
	.quad	0x0002f6cd0c825f06, 0x000342a2190f2cca, 0x00014ae2b06d3e47, 0x0003f28d841cd9d0
	.quad	0x000324863966a3f2, 0x0002decfc09dcc1d, 0x0001c4ac2f5cf220, 0x00033b84cf96b539
	.quad	0x00031a80b49cb3aa, 0x00017a9e786bb195, 0x0003c71722833a12, 0x0003d4dfa9f140bf
	.quad	0x00027e34df115599, 0x00017391693f73f2, 0x0003cb782f7754a6, 0x00026bfeb0309145
	.quad	0x0003251c1c416615, 0x0000a425bc3c9abe, 0x000138cbd86db3f6, 0x0001074fdb066ddf
	.quad	0x0001f25d65244824, 0x0000e3b92a22b928, 0x0001306b4092ac3f, 0x00001d32054a4fd2
	.quad	0x000119a709a00e21, 0x000042a6875975d0, 0x000291ad501ea7e2, 0x0001f4dd8baadba2
	.quad	0x0000c740d2f941e5, 0x00009f24af8363b8, 0x000080f679eedd6f, 0x00003d87a9d43795
	.quad	0x0000d197a0a750df, 0x00002f724a232262, 0x00008d6b4d8ce85e, 0x0000aa5919901a20
	.quad	0x000238c9843d30cc, 0x0002618397c75765, 0x00026199e0991452, 0x00005c1ae596db5d
	.quad	0x00011232305671ab, 0x0002803b59ee3d94, 0x0003475ac7619573, 0x000063e0406479db
	.quad	0x0002c1d78413a319, 0x0000a9554edc1dba, 0x0000208882e20279, 0x000191947ffa2312
	.quad	0x0002721b05242f50, 0x000240337f60fece, 0x00038a3dd410b10c, 0x00033fa9a21ff0de
	.quad	0x0001b536b45467de, 0x0003a2e349c6f538, 0x00032485ae00dcad, 0x000133c1f2584258
	.quad	0x0003bc8760096fcf, 0x0000b95061194796, 0x00027a893e0a1a74, 0x000138bea9f02791
	.quad	0x0002a20e2a427617, 0x00030760e9881107, 0x00015895ba76bc47, 0x00018603a8a78e97
	.quad	0x00027291c1597b51, 0x00037fdcbe25c55d, 0x0000b42e81711ad5, 0x0001383b4afe7bcc
	.quad	0x0001a70057fda441, 0x000313e2c9922f1e, 0x0000d79cde4fed1b, 0x000035aa49ac96e3
	.quad	0x00027166c45518a8, 0x00009c19887f90f7, 0x00009eee6310d674, 0x0002b11645c33375
	.quad	0x000328374ba4970a, 0x00021e0f4d920a5c, 0x00008151240bd672, 0x0003974de8572c50
	.quad	0x00024d0bd2446446, 0x0003304d10221581, 0x0000afe0270865fc, 0x0002eddc7919aa6d
	.quad	0x0000943de42c263b, 0x00009b9416b48f7f, 0x0003e8449bbc2dc4, 0x0000dfa15cbea02e
	.quad	0x0001745ff571c818, 0x0002227f50a2c654, 0x0000f643c08afb01, 0x00022ed6fea6950b
	.quad	0x0001e9f6642e2567, 0x00031fea0527463f, 0x0001a7011863acec, 0x00028ac3de694fe9
	.quad	0x0000b4d51b99a0e4, 0x00004e2e4a6e35ba, 0x000382bf0b9d71c1, 0x0001ed5dda6bfede
	.quad	0x00009c463d6853a6, 0x0000020a311d0e4f, 0x00008715efc16842, 0x00009c929aa9a1a4
	.quad	0x00004a09f6e918b7, 0x0000484d12e23979, 0x000098b1e656f7ee, 0x0000418fc5fe3498
	.quad	0x00023adbad6875f2, 0x00007641fdb15032, 0x0000bb6bc5cbe6c8, 0x0003dec5b41229a6
	.quad	0x0003d019edd4bbae, 0x0002f76943f5d925, 0x00028d9053ad1fcf, 0x0002a4d89e883a55
	.quad	0x00031ff21df8dc82, 0x00026bafd8b8f951, 0x00025333d9fabc56, 0x0000535e5babfd1c
	.quad	0x0002e336c5b5abac, 0x0002ed3aa32ae1c3, 0x0001665637be9dba, 0x0000b2d752524a8f
	.quad	0x00029b3de7426ac6, 0x0000176a3cd1eb44, 0x0000ebf11dcef965, 0x00030ec225ce7731
	.quad	0x0001514f6234265e, 0x00006d80cf7c24b2, 0x00000e6bfbb35a91, 0x0002cb5e3ff46d92
	.quad	0x0001fd65ca678feb, 0x0001d62076c82b96, 0x00004e506f3e8a31, 0x00019b50aa3e83fb
	.quad	0x000297e10341f8f8, 0x00012648c7fc9942, 0x000047b25a59c29b, 0x00017661ff85993f
	.quad	0x00010116abbeb069, 0x0000cef62fcd1900, 0x0003710a7184278b, 0x00021949052aad08
	.quad	0x000054b952cb86d4, 0x00017f9d85646543, 0x000049e638f75ac9, 0x0002c0ef60ea63fa
	.quad	0x0003b82088c634e3, 0x00037920eaa6f066, 0x0002edd309a6584a, 0x00004670ff309d3e
	.quad	0x0002d58ac7e88b9f, 0x0000df5109b70ce1, 0x0000e347ae9c92e0, 0x00023ce023039382
	.quad	0x00021eecc17e3d04, 0x00038b23befa1831, 0x00017967d97eb50a, 0x00003bc002201394
	.quad	0x00034c008ccf915e, 0x0003fcfa388eecde, 0x00037687efd0b61f, 0x0000f4532c6af2cd
	.quad	0x000365e8c7a9de51, 0x0001d90e9c94cf99, 0x0000d019e5b38a21, 0x0000bd522b6f20ca
	.quad	0x00003747ef6d425e, 0x000205f0b5677f4f, 0x00025ae5af512dcd, 0x0000f878ef5d1c08
	.quad	0x0000a961d8bf3b01, 0x00008fa0e0bf634e, 0x00001014c8743a35, 0x0000a7eba922ea89
	.quad	0x0000cd1145fbc7c5, 0x0000ceda4cd8adb2, 0x000063a4d4063293, 0x0000353b3cea28f3
	.quad	0x000335b2aeb6f593, 0x0000456dd9bb81a6, 0x00039515ef132078, 0x000022ee05543974
	.quad	0x00034361f09aa719, 0x00026f4f58365bef, 0x00004ffd5987a6bc, 0x00007a679aba379a
	.quad	0x000157ecaf3d039a, 0x00022e8cd5241f7f, 0x0001fdbe03c65920, 0x00026e9b777d131e
	.quad	0x0003e4762eb4f11a, 0x000106146b52befc, 0x00022c713f89e1be, 0x0003a053e6668dfd
	.quad	0x000133c49eaf95b5, 0x00013a5f41b46ca4, 0x0000711d3dc1a07b, 0x0001e888e4f080c6
	.quad	0x00007831054a303c, 0x00012f57bf0956c5, 0x000080ca045ce13f, 0x0003130daf5e8148
	.quad	0x000110148fc8538d, 0x00026602dcda6d68, 0x000316b20c0eb3cd, 0x00030c766d7cc1ac
	.quad	0x0000a3758c3ce6e8, 0x0000dd1c12381db7, 0x00007a4e96d1e0ef, 0x0001c67c879314b6
	.quad	0x000056d5b6a666ec, 0x00026f284c27df8d, 0x00028a5c478e0a5c, 0x00001f7712a19ecb
	.quad	0x0000b1fc4af67199, 0x00016bb5becc8086, 0x0001175546515913, 0x0002b6576f7da4da
	.quad	0x0003437f1db94301, 0x000193721404491f, 0x00026622942b2990, 0x0001a84f362750eb
	.quad	0x0003e9724458952f, 0x0002583e1d263883, 0x00038524b76f79e7, 0x000216290b418230
	.quad	0x0001f9885fcb9e6a, 0x0000ac395301d742, 0x0003025cd2cd2313, 0x0002b18bf83718f3
	.quad	0x000195f4182db2a2, 0x0002df948432afd7, 0x000042585fa74f61, 0x00039f0918c2cd79
	.quad	0x000144f4af44bcd4, 0x0002221a8b6497ec, 0x0003d13e9bbd87de, 0x000035b1f2a8499f
	.quad	0x00018c312dbdbe5c, 0x00026e71e75af5ff, 0x0003f87f23cb3ba1, 0x0002c185529b31a2
	.quad	0x00007cae09654cb7, 0x000078b3ac445a1c, 0x0000e3273c8ebb89, 0x0000f05ca84c714b
	.quad	0x0000528ce991c0ff, 0x0000069f996594f7, 0x000021878a1d9ea5, 0x000099cb9e308b01
	.quad	0x0003ca6ace049d57, 0x0003d64da2166c06, 0x0000967ad174d960, 0x00010a64d5b6d092
	.quad	0x00022f74d3c462e8, 0x00034f37c81a0dc1, 0x0002bf00b23b66bf, 0x00008a766d1a2d3e
	.quad	0x0003034671c7249a, 0x0001adf5ce78249f, 0x00024f2751a3ac8a, 0x0000b67d4f05e858
	.quad	0x00037d27aad7f26a, 0x0003a5740696e799, 0x0002338a3a872642, 0x0001866e2463fe21
	.quad	0x0001207897f545b1, 0x00037db98965f4e1, 0x0003b648721b7322, 0x00011a672bfa5813
	.quad	0x000072430da5b641, 0x00032c9b546054ae, 0x000002bc3c40b655, 0x0003429f388142fd
	.quad	0x0000c6876a0b9567, 0x00024768ad29e609, 0x00027e8ff8bff2aa, 0x00017668077c95c8
	.quad	0x000157de4103c062, 0x0000340e3c79c90b, 0x0001798e5544385d, 0x0002fc12f651bb28
	.quad	0x00003240bd8dbb98, 0x000139e922bb8c78, 0x00037664c27c9276, 0x0000a1be667fb6c0
	.quad	0x0002645f93762641, 0x0001d50c950d562b, 0x000097f5a7c966e9, 0x0002e0e53465b41b
	.quad	0x0001fb6781d66b44, 0x0000acb28c794a1a, 0x00037662940ba396, 0x00011e7cc5075fac
	.quad	0x0000e87a5f2abd25, 0x000198c0c75fff26, 0x00014a682dedf9dc, 0x0001e6094895b6aa
	.quad	0x00020877d7bf8227, 0x0003bcf1cf718308, 0x0002979c706b8611, 0x000318686abaeb8d
	.quad	0x0000343949e663da, 0x0001e86d9f989b88, 0x0002d5ff1b4d0c9e, 0x0003dbe4e03e9890
	.quad	0x0003f7dcc6b0674c, 0x00002e759020939d, 0x0003ea358d0be894, 0x00009dd97ae3c591
	.quad	0x0001176c5524e951, 0x0001910c1595afb0, 0x0001ab1111d88554, 0x00019a99ebea4d90
	.quad	0x00002f8e1c9f54ac, 0x00000927bc9ce2d0, 0x0000343d210cd029, 0x0000dd84fd599a21
	.quad	0x0000a1b38f461435, 0x000086c3eb5fe2e1, 0x000099dee86cab53, 0x000051bc3c0d5bf1

#undef LS_LOCAL
#undef LS_GLOBAL
#undef LS_HIDE
#undef LS_START
#undef LS_FINISH
#undef LS_CODE
#undef LS_DATA
#undef LS_CONSTANTS
#undef LS_TABLE
#undef LS_SECOND_NAME
#undef LS_EXPORT
#undef LS_ENTRY_POINT
#undef LS_FUNCTION
#undef LS_END_FUNCTION
#undef LS_PUSHED
#undef LS_POPPED
#undef LS_LOWERED
#undef LS_RAISED
#undef LS_FRAME_POINTER_AT
#undef LS_SAVED
#undef LS_ENTERED
#undef LS_RETURNED

#endif /* x86-64 */

/* A linker turns a protection off if one object does not declare it, even an empty one. */
#if defined(__ELF__)
#if defined(__x86_64__) || defined(__i386__)
#define LIMBSMITH_PROPERTY 0xc0000002, 4, 3 /* indirect branch tracking, shadow stack */
#elif defined(__aarch64__)
#define LIMBSMITH_PROPERTY 0xc0000000, 4, 7 /* BTI, PAC, GCS */
#elif defined(__riscv_landing_pad_func_sig)
#define LIMBSMITH_PROPERTY 0xc0000000, 4, 6 /* labelled landing pads, shadow stack */
#elif defined(__riscv_landing_pad) || defined(__riscv_shadow_stack)
#define LIMBSMITH_PROPERTY 0xc0000000, 4, 3 /* unlabelled landing pads, shadow stack */
#endif
#if defined(__x86_64__) || defined(__i386__) || defined(__aarch64__) || defined(__riscv_landing_pad) || defined(__riscv_shadow_stack)
	.section .note.gnu.property, "a", %note
#if defined(__LP64__)
	.p2align 3
	.long	4, 16, 5
	.asciz	"GNU"
	.long	LIMBSMITH_PROPERTY, 0
#else
	.p2align 2
	.long	4, 12, 5
	.asciz	"GNU"
	.long	LIMBSMITH_PROPERTY
#endif
#undef LIMBSMITH_PROPERTY
#endif
	.section .note.GNU-stack, "", %progbits
#elif defined(_WIN32) && defined(__i386__)
	.set	"@feat.00", 1 /* SafeSEH */
#endif
	.text
