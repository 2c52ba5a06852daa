/* Generated and proved by limbsmith 0.1.0 from p448. Licence: MIT-0.
 *
 * p = 2^448 - 2^224 - 1
 * Curve: y^2 = x^3 + 156326 x^2 + x, base u = 5, cofactor 4
 * Needs: x86-64, BMI2, AVX2.
 * layout(avx2, Unsaturated([28] * 16), multiply=toeplitz(2), square=karatsuba(8, 8), reduce=side_by_side(carry(0,
 * to=8), carry(8, to=16)) + side_by_side(carry(8), carry(0)))
 * Bounds proved with Z3 first: Nath, Theorem 5.1; Nath, Theorem 5.2; canonical form; carries; short folds; the
 * spec's chain
 *
 * An element is 64 words; limb i of lane j is word 4i + j. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0x1003ffff
 *   limb 1: weight 2^28, at most 0x1003ffff
 *   limb 2: weight 2^56, at most 0x1003ffff
 *   limb 3: weight 2^84, at most 0x1003ffff
 *   limb 4: weight 2^112, at most 0x1003ffff
 *   limb 5: weight 2^140, at most 0x1003ffff
 *   limb 6: weight 2^168, at most 0x1003ffff
 *   limb 7: weight 2^196, at most 0x1003ffff
 *   limb 8: weight 2^224, at most 0x1003ffff
 *   limb 9: weight 2^252, at most 0x1003ffff
 *   limb 10: weight 2^280, at most 0x1003ffff
 *   limb 11: weight 2^308, at most 0x1003ffff
 *   limb 12: weight 2^336, at most 0x1003ffff
 *   limb 13: weight 2^364, at most 0x1003ffff
 *   limb 14: weight 2^392, at most 0x1003ffff
 *   limb 15: weight 2^420, at most 0x1003ffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 *
 * To prove this file again, keep p448_avx2.json beside it and run `limbcheck` on the folder.
 * The contract refers to the labels named step.
 */

#if (defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))) && !defined(__ILP32__)

/* Symbols are hidden unless LIMBSMITH_VISIBLE is defined. With LIMBSMITH_WINDOWS_ABI, which Windows implies, each
 * symbol is an entry at the end of the code that calls the System V body. */
#if (defined(_WIN32) || defined(__CYGWIN__)) && !defined(LIMBSMITH_WINDOWS_ABI)
#define LIMBSMITH_WINDOWS_ABI
#endif

#if defined(__ELF__)
#define LOCAL(name) .L##name
#define GLOBAL(name) name
#define HIDE(symbol) .hidden symbol
#define START(symbol) .type symbol, @function; symbol: .cfi_startproc
#define FINISH(symbol) .cfi_endproc; .size symbol, . - symbol
#define CONSTANTS .section .rodata
#elif defined(__APPLE__)
#define LOCAL(name) L##name
#define GLOBAL(name) _##name
#define HIDE(symbol) .private_extern symbol
#define START(symbol) symbol: .cfi_startproc
#define FINISH(symbol) .cfi_endproc
#define CONSTANTS .const
#else
#define LOCAL(name) .L##name
#define GLOBAL(name) name
#define HIDE(symbol)
#define START(symbol) .seh_proc symbol; symbol:
#define FINISH(symbol)
#define CONSTANTS .section .rdata, "dr"
#endif

#if defined(__ELF__) || defined(__APPLE__)
#define DWARF(...) __VA_ARGS__
#define SEH(...)
#else
#define DWARF(...)
#define SEH(...) __VA_ARGS__
#endif

#ifdef LIMBSMITH_VISIBLE
#define ENTRY_POINT(name) .globl GLOBAL(name); START(GLOBAL(name))
#else
#define ENTRY_POINT(name) .globl GLOBAL(name); HIDE(GLOBAL(name)); START(GLOBAL(name))
#endif

#ifdef LIMBSMITH_WINDOWS_ABI
#define FUNCTION(name) START(.L##name##_body)
#define END_FUNCTION(name) FINISH(.L##name##_body)
#else
#define FUNCTION(name) ENTRY_POINT(name)
#define END_FUNCTION(name) FINISH(GLOBAL(name))
#endif

	.text

/* void p448_avx2_from_bytes_x4(uint64_t *r, const uint8_t *in)
 * r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted.
 * r in rdi, in in rsi; 104 bytes of stack.
 */
	.p2align 6
FUNCTION(p448_avx2_from_bytes_x4)
	endbr64
	pushq	%rbx
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbx, -16)
	SEH(.seh_pushreg %rbx)
	pushq	%r12
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %r12, -24)
	SEH(.seh_pushreg %r12)
	pushq	%r13
	DWARF(.cfi_def_cfa_offset 32; .cfi_offset %r13, -32)
	SEH(.seh_pushreg %r13)
	pushq	%r14
	DWARF(.cfi_def_cfa_offset 40; .cfi_offset %r14, -40)
	SEH(.seh_pushreg %r14)
	pushq	%r15
	DWARF(.cfi_def_cfa_offset 48; .cfi_offset %r15, -48)
	SEH(.seh_pushreg %r15)
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 56; .cfi_offset %rbp, -56)
	SEH(.seh_pushreg %rbp)
	subq	$56, %rsp
	DWARF(.cfi_adjust_cfa_offset 56)
	SEH(.seh_stackalloc 56)
	SEH(.seh_endprologue)
	/* r in limbs */
	movq	0(%rsi), %rax
	andq	$0xfffffff, %rax
	movq	0(%rsi), %rcx
	shrq	$28, %rcx
	andq	$0xfffffff, %rcx
	movq	0(%rsi), %r8
	movq	8(%rsi), %r9
	shrdq	$56, %r9, %r8
	andq	$0xfffffff, %r8
	movq	%r9, %r10
	shrq	$20, %r10
	andq	$0xfffffff, %r10
	movq	16(%rsi), %r11
	shrdq	$48, %r11, %r9
	andq	$0xfffffff, %r9
	movq	%r11, %rdx
	shrq	$12, %rdx
	andq	$0xfffffff, %rdx
	movq	24(%rsi), %rbx
	shrdq	$40, %rbx, %r11
	andq	$0xfffffff, %r11
	movq	%rbx, %r12
	shrq	$4, %r12
	andq	$0xfffffff, %r12
	movq	%rbx, %r13
	shrq	$32, %r13
	andq	$0xfffffff, %r13
	movq	32(%rsi), %r14
	shrdq	$60, %r14, %rbx
	andq	$0xfffffff, %rbx
	movq	%r14, %r15
	shrq	$24, %r15
	andq	$0xfffffff, %r15
	movq	40(%rsi), %rbp
	shrdq	$52, %rbp, %r14
	andq	$0xfffffff, %r14
	shrq	$16, %rbp
	andq	$0xfffffff, %rbp
	movq	%rdi, 0(%rsp)
	movq	40(%rsi), %rdi
	movq	%rbp, 8(%rsp)
	movq	48(%rsi), %rbp
	shrdq	$44, %rbp, %rdi
	andq	$0xfffffff, %rdi
	shrq	$8, %rbp
	andq	$0xfffffff, %rbp
	movq	%rsi, 16(%rsp)
	movq	%rbp, 24(%rsp)
	movq	16(%rsp), %rbp
	movq	48(%rbp), %rsi
	shrq	$36, %rsi
	movq	0(%rsp), %rbp
	movq	%rax, 0(%rbp)
	movq	%rcx, 32(%rbp)
	movq	16(%rsp), %rcx
	movq	64(%rcx), %rax
	movq	%r8, 64(%rbp)
	movq	96(%rcx), %r8
	movq	%r10, 96(%rbp)
	movq	128(%rcx), %r10
	movq	%r9, 128(%rbp)
	movq	160(%rcx), %r9
	movq	%rdx, 160(%rbp)
	movq	192(%rcx), %rdx
	movq	%r11, 192(%rbp)
	movq	%r12, 224(%rbp)
	movq	%r13, 256(%rbp)
	movq	%rbx, 288(%rbp)
	movq	%r15, 320(%rbp)
	movq	%r14, 352(%rbp)
	movq	8(%rsp), %r11
	movq	%r11, 384(%rbp)
	movq	%rdi, 416(%rbp)
	movq	24(%rsp), %r11
	movq	%r11, 448(%rbp)
	movq	%rsi, 480(%rbp)
	movq	56(%rcx), %r11
	andq	$0xfffffff, %r11
	movq	56(%rcx), %rsi
	shrq	$28, %rsi
	andq	$0xfffffff, %rsi
	movq	56(%rcx), %rdi
	shrdq	$56, %rax, %rdi
	andq	$0xfffffff, %rdi
	movq	%rax, %rbx
	shrq	$20, %rbx
	andq	$0xfffffff, %rbx
	movq	72(%rcx), %r12
	shrdq	$48, %r12, %rax
	andq	$0xfffffff, %rax
	movq	%r12, %r13
	shrq	$12, %r13
	andq	$0xfffffff, %r13
	movq	80(%rcx), %r14
	shrdq	$40, %r14, %r12
	andq	$0xfffffff, %r12
	movq	%r14, %r15
	shrq	$4, %r15
	andq	$0xfffffff, %r15
	shrq	$32, %r14
	andq	$0xfffffff, %r14
	movq	%rdx, 8(%rsp)
	movq	80(%rcx), %rdx
	movq	%r9, 24(%rsp)
	movq	88(%rcx), %r9
	shrdq	$60, %r9, %rdx
	andq	$0xfffffff, %rdx
	shrq	$24, %r9
	andq	$0xfffffff, %r9
	movq	%r10, 32(%rsp)
	movq	88(%rcx), %r10
	shrdq	$52, %r8, %r10
	andq	$0xfffffff, %r10
	movq	%r8, %rbp
	shrq	$16, %rbp
	andq	$0xfffffff, %rbp
	movq	%rbp, 40(%rsp)
	movq	104(%rcx), %rbp
	shrdq	$44, %rbp, %r8
	andq	$0xfffffff, %r8
	shrq	$8, %rbp
	andq	$0xfffffff, %rbp
	movq	%rbp, 48(%rsp)
	movq	16(%rsp), %rbp
	movq	104(%rbp), %rcx
	shrq	$36, %rcx
	movq	0(%rsp), %rbp
	movq	%r11, 8(%rbp)
	movq	%rsi, 40(%rbp)
	movq	%rdi, 72(%rbp)
	movq	%rbx, 104(%rbp)
	movq	16(%rsp), %rsi
	movq	136(%rsi), %r11
	movq	%rax, 136(%rbp)
	movq	168(%rsi), %rax
	movq	%r13, 168(%rbp)
	movq	200(%rsi), %rdi
	movq	%r12, 200(%rbp)
	movq	%r15, 232(%rbp)
	movq	%r14, 264(%rbp)
	movq	%rdx, 296(%rbp)
	movq	%r9, 328(%rbp)
	movq	%r10, 360(%rbp)
	movq	40(%rsp), %r9
	movq	%r9, 392(%rbp)
	movq	%r8, 424(%rbp)
	movq	48(%rsp), %r8
	movq	%r8, 456(%rbp)
	movq	%rcx, 488(%rbp)
	movq	112(%rsi), %rcx
	andq	$0xfffffff, %rcx
	movq	112(%rsi), %r8
	shrq	$28, %r8
	andq	$0xfffffff, %r8
	movq	112(%rsi), %r9
	movq	120(%rsi), %r10
	shrdq	$56, %r10, %r9
	andq	$0xfffffff, %r9
	movq	%r10, %rdx
	shrq	$20, %rdx
	andq	$0xfffffff, %rdx
	movq	32(%rsp), %rbx
	shrdq	$48, %rbx, %r10
	andq	$0xfffffff, %r10
	movq	%rbx, %r12
	shrq	$12, %r12
	andq	$0xfffffff, %r12
	shrdq	$40, %r11, %rbx
	andq	$0xfffffff, %rbx
	movq	%r11, %r13
	shrq	$4, %r13
	andq	$0xfffffff, %r13
	movq	%r11, %r14
	shrq	$32, %r14
	andq	$0xfffffff, %r14
	movq	144(%rsi), %r15
	shrdq	$60, %r15, %r11
	andq	$0xfffffff, %r11
	shrq	$24, %r15
	andq	$0xfffffff, %r15
	movq	%rdi, 32(%rsp)
	movq	144(%rsi), %rdi
	movq	%rax, 40(%rsp)
	movq	152(%rsi), %rax
	shrdq	$52, %rax, %rdi
	andq	$0xfffffff, %rdi
	shrq	$16, %rax
	andq	$0xfffffff, %rax
	movq	152(%rsi), %rbp
	movq	%rax, 48(%rsp)
	movq	24(%rsp), %rax
	shrdq	$44, %rax, %rbp
	andq	$0xfffffff, %rbp
	shrq	$8, %rax
	andq	$0xfffffff, %rax
	movq	24(%rsp), %rsi
	shrq	$36, %rsi
	movq	%rsi, 24(%rsp)
	movq	0(%rsp), %rsi
	movq	%rcx, 16(%rsi)
	movq	%r8, 48(%rsi)
	movq	%r9, 80(%rsi)
	movq	%rdx, 112(%rsi)
	movq	%r10, 144(%rsi)
	movq	16(%rsp), %r8
	movq	176(%r8), %rcx
	movq	%r12, 176(%rsi)
	movq	208(%r8), %r9
	movq	%rbx, 208(%rsi)
	movq	%r13, 240(%rsi)
	movq	%r14, 272(%rsi)
	movq	%r11, 304(%rsi)
	movq	%r15, 336(%rsi)
	movq	%rdi, 368(%rsi)
	movq	48(%rsp), %r10
	movq	%r10, 400(%rsi)
	movq	%rbp, 432(%rsi)
	movq	%rax, 464(%rsi)
	movq	24(%rsp), %rax
	movq	%rax, 496(%rsi)
	movq	40(%rsp), %rax
	andq	$0xfffffff, %rax
	movq	40(%rsp), %r10
	shrq	$28, %r10
	andq	$0xfffffff, %r10
	movq	40(%rsp), %r11
	shrdq	$56, %rcx, %r11
	andq	$0xfffffff, %r11
	movq	%rcx, %rdi
	shrq	$20, %rdi
	andq	$0xfffffff, %rdi
	movq	184(%r8), %rdx
	shrdq	$48, %rdx, %rcx
	andq	$0xfffffff, %rcx
	movq	%rdx, %rbx
	shrq	$12, %rbx
	andq	$0xfffffff, %rbx
	movq	8(%rsp), %r12
	shrdq	$40, %r12, %rdx
	andq	$0xfffffff, %rdx
	movq	%r12, %r13
	shrq	$4, %r13
	andq	$0xfffffff, %r13
	movq	%r12, %r14
	shrq	$32, %r14
	andq	$0xfffffff, %r14
	movq	32(%rsp), %r15
	shrdq	$60, %r15, %r12
	andq	$0xfffffff, %r12
	movq	%r15, %rbp
	shrq	$24, %rbp
	andq	$0xfffffff, %rbp
	shrdq	$52, %r9, %r15
	andq	$0xfffffff, %r15
	movq	%r9, %rsi
	shrq	$16, %rsi
	andq	$0xfffffff, %rsi
	movq	%rsi, 8(%rsp)
	movq	216(%r8), %rsi
	shrdq	$44, %rsi, %r9
	andq	$0xfffffff, %r9
	shrq	$8, %rsi
	andq	$0xfffffff, %rsi
	movq	%rsi, 24(%rsp)
	movq	16(%rsp), %rsi
	movq	216(%rsi), %r8
	shrq	$36, %r8
	movq	0(%rsp), %rsi
	movq	%rax, 24(%rsi)
	movq	%r10, 56(%rsi)
	movq	%r11, 88(%rsi)
	movq	%rdi, 120(%rsi)
	movq	%rcx, 152(%rsi)
	movq	%rbx, 184(%rsi)
	movq	%rdx, 216(%rsi)
	movq	%r13, 248(%rsi)
	movq	%r14, 280(%rsi)
	movq	%r12, 312(%rsi)
	movq	%rbp, 344(%rsi)
	movq	%r15, 376(%rsi)
	movq	8(%rsp), %rax
	movq	%rax, 408(%rsi)
	movq	%r9, 440(%rsi)
	movq	24(%rsp), %rax
	movq	%rax, 472(%rsi)
	movq	%r8, 504(%rsi)
	addq	$56, %rsp
	DWARF(.cfi_adjust_cfa_offset -56)
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 48; .cfi_restore %rbp)
	popq	%r15
	DWARF(.cfi_def_cfa %rsp, 40; .cfi_restore %r15)
	popq	%r14
	DWARF(.cfi_def_cfa %rsp, 32; .cfi_restore %r14)
	popq	%r13
	DWARF(.cfi_def_cfa %rsp, 24; .cfi_restore %r13)
	popq	%r12
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %r12)
	popq	%rbx
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbx)
	ret
	SEH(.seh_endproc)
END_FUNCTION(p448_avx2_from_bytes_x4)

/* void p448_avx2_to_bytes_x4(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi; 240 bytes of stack.
 */
	.p2align 6
FUNCTION(p448_avx2_to_bytes_x4)
	endbr64
	pushq	%rbx
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbx, -16)
	SEH(.seh_pushreg %rbx)
	pushq	%r12
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %r12, -24)
	SEH(.seh_pushreg %r12)
	pushq	%r13
	DWARF(.cfi_def_cfa_offset 32; .cfi_offset %r13, -32)
	SEH(.seh_pushreg %r13)
	pushq	%r14
	DWARF(.cfi_def_cfa_offset 40; .cfi_offset %r14, -40)
	SEH(.seh_pushreg %r14)
	pushq	%r15
	DWARF(.cfi_def_cfa_offset 48; .cfi_offset %r15, -48)
	SEH(.seh_pushreg %r15)
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 56; .cfi_offset %rbp, -56)
	SEH(.seh_pushreg %rbp)
	subq	$192, %rsp
	DWARF(.cfi_adjust_cfa_offset 192)
	SEH(.seh_stackalloc 192)
	SEH(.seh_endprologue)
	/* the least residue of a */
	movq	64(%rsi), %rax
	shlq	$56, %rax
	addq	0(%rsi), %rax
	movq	64(%rsi), %rcx
	shrq	$8, %rcx
	movq	128(%rsi), %r8
	shlq	$48, %r8
	addq	%r8, %rcx
	movq	128(%rsi), %r8
	shrq	$16, %r8
	movq	192(%rsi), %r9
	shlq	$40, %r9
	addq	%r9, %r8
	movq	192(%rsi), %r9
	shrq	$24, %r9
	movq	256(%rsi), %r10
	shlq	$32, %r10
	addq	%r10, %r9
	movq	320(%rsi), %r10
	shlq	$24, %r10
	movq	384(%rsi), %r11
	shlq	$16, %r11
	movq	448(%rsi), %rdx
	shlq	$8, %rdx
	movq	32(%rsi), %rbx
	shlq	$28, %rbx
	movq	96(%rsi), %r12
	shlq	$20, %r12
	movq	160(%rsi), %r13
	shlq	$12, %r13
	movq	224(%rsi), %r14
	shlq	$4, %r14
	movq	288(%rsi), %r15
	shlq	$60, %r15
	addq	%r15, %r14
	movq	288(%rsi), %r15
	shrq	$4, %r15
	movq	352(%rsi), %rbp
	shlq	$52, %rbp
	addq	%rbp, %r15
	movq	352(%rsi), %rbp
	shrq	$12, %rbp
	movq	%rdi, 0(%rsp)
	movq	416(%rsi), %rdi
	shlq	$44, %rdi
	addq	%rdi, %rbp
	movq	416(%rsi), %rdi
	shrq	$20, %rdi
	movq	%rdx, 8(%rsp)
	movq	480(%rsi), %rdx
	shlq	$36, %rdx
	addq	%rdx, %rdi
	movq	480(%rsi), %rdx
	shrq	$28, %rdx
	addq	%rbx, %rax
	adcq	%r12, %rcx
	adcq	%r13, %r8
	adcq	%r14, %r9
	adcq	%r15, %r10
	adcq	%rbp, %r11
	adcq	8(%rsp), %rdi
	adcq	$0, %rdx
	movq	%rax, %rbx
	subq	$-1, %rbx
	movq	%rcx, %r12
	sbbq	$-1, %r12
	movq	%r8, %r13
	sbbq	$-1, %r13
	movq	%r9, %r14
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r14
	movq	%r10, %r15
	sbbq	$-1, %r15
	movq	%r11, %rbp
	sbbq	$-1, %rbp
	movq	%rsi, 8(%rsp)
	movq	%rdi, %rsi
	sbbq	$-1, %rsi
	sbbq	$0, %rdx
	cmovcq	%rax, %rbx
	cmovcq	%rcx, %r12
	cmovcq	%r8, %r13
	cmovcq	%r9, %r14
	cmovcq	%r10, %r15
	cmovcq	%r11, %rbp
	cmovcq	%rdi, %rsi
	movq	8(%rsp), %rcx
	movq	72(%rcx), %rax
	shlq	$56, %rax
	addq	8(%rcx), %rax
	movq	72(%rcx), %r8
	shrq	$8, %r8
	movq	136(%rcx), %r9
	shlq	$48, %r9
	addq	%r9, %r8
	movq	136(%rcx), %r9
	shrq	$16, %r9
	movq	200(%rcx), %r10
	shlq	$40, %r10
	addq	%r10, %r9
	movq	200(%rcx), %r10
	shrq	$24, %r10
	movq	264(%rcx), %r11
	shlq	$32, %r11
	addq	%r11, %r10
	movq	328(%rcx), %r11
	shlq	$24, %r11
	movq	392(%rcx), %rdi
	shlq	$16, %rdi
	movq	456(%rcx), %rdx
	shlq	$8, %rdx
	movq	%rsi, 16(%rsp)
	movq	40(%rcx), %rsi
	shlq	$28, %rsi
	movq	%rbp, 24(%rsp)
	movq	104(%rcx), %rbp
	shlq	$20, %rbp
	movq	%r15, 32(%rsp)
	movq	168(%rcx), %r15
	shlq	$12, %r15
	movq	%r14, 40(%rsp)
	movq	232(%rcx), %r14
	shlq	$4, %r14
	movq	%r13, 48(%rsp)
	movq	296(%rcx), %r13
	shlq	$60, %r13
	addq	%r13, %r14
	movq	296(%rcx), %r13
	shrq	$4, %r13
	movq	%r12, 56(%rsp)
	movq	360(%rcx), %r12
	shlq	$52, %r12
	addq	%r12, %r13
	movq	360(%rcx), %r12
	shrq	$12, %r12
	movq	%rbx, 64(%rsp)
	movq	424(%rcx), %rbx
	shlq	$44, %rbx
	addq	%rbx, %r12
	movq	424(%rcx), %rbx
	shrq	$20, %rbx
	movq	%rdx, 72(%rsp)
	movq	8(%rsp), %rdx
	movq	488(%rdx), %rcx
	shlq	$36, %rcx
	addq	%rcx, %rbx
	movq	488(%rdx), %rcx
	shrq	$28, %rcx
	addq	%rsi, %rax
	adcq	%rbp, %r8
	adcq	%r15, %r9
	adcq	%r14, %r10
	adcq	%r13, %r11
	adcq	%r12, %rdi
	adcq	72(%rsp), %rbx
	adcq	$0, %rcx
	movq	%rax, %rsi
	subq	$-1, %rsi
	movq	%r8, %r12
	sbbq	$-1, %r12
	movq	%r9, %r13
	sbbq	$-1, %r13
	movq	%r10, %r14
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r14
	movq	%r11, %r15
	sbbq	$-1, %r15
	movq	%rdi, %rbp
	sbbq	$-1, %rbp
	movq	%rbx, %rdx
	sbbq	$-1, %rdx
	sbbq	$0, %rcx
	cmovcq	%rax, %rsi
	cmovcq	%r8, %r12
	cmovcq	%r9, %r13
	cmovcq	%r10, %r14
	cmovcq	%r11, %r15
	cmovcq	%rdi, %rbp
	cmovcq	%rbx, %rdx
	movq	8(%rsp), %rcx
	movq	80(%rcx), %rax
	shlq	$56, %rax
	addq	16(%rcx), %rax
	movq	80(%rcx), %r8
	shrq	$8, %r8
	movq	144(%rcx), %r9
	shlq	$48, %r9
	addq	%r9, %r8
	movq	144(%rcx), %r9
	shrq	$16, %r9
	movq	208(%rcx), %r10
	shlq	$40, %r10
	addq	%r10, %r9
	movq	208(%rcx), %r10
	shrq	$24, %r10
	movq	272(%rcx), %r11
	shlq	$32, %r11
	addq	%r11, %r10
	movq	336(%rcx), %r11
	shlq	$24, %r11
	movq	400(%rcx), %rdi
	shlq	$16, %rdi
	movq	464(%rcx), %rbx
	shlq	$8, %rbx
	movq	%rdx, 72(%rsp)
	movq	48(%rcx), %rdx
	shlq	$28, %rdx
	movq	%rbp, 80(%rsp)
	movq	112(%rcx), %rbp
	shlq	$20, %rbp
	movq	%r15, 88(%rsp)
	movq	176(%rcx), %r15
	shlq	$12, %r15
	movq	%r14, 96(%rsp)
	movq	240(%rcx), %r14
	shlq	$4, %r14
	movq	%r13, 104(%rsp)
	movq	304(%rcx), %r13
	shlq	$60, %r13
	addq	%r13, %r14
	movq	304(%rcx), %r13
	shrq	$4, %r13
	movq	%r12, 112(%rsp)
	movq	368(%rcx), %r12
	shlq	$52, %r12
	addq	%r12, %r13
	movq	368(%rcx), %r12
	shrq	$12, %r12
	movq	%rsi, 120(%rsp)
	movq	432(%rcx), %rsi
	shlq	$44, %rsi
	addq	%rsi, %r12
	movq	432(%rcx), %rsi
	shrq	$20, %rsi
	movq	%rbx, 128(%rsp)
	movq	8(%rsp), %rbx
	movq	496(%rbx), %rcx
	shlq	$36, %rcx
	addq	%rcx, %rsi
	movq	496(%rbx), %rcx
	shrq	$28, %rcx
	addq	%rdx, %rax
	adcq	%rbp, %r8
	adcq	%r15, %r9
	adcq	%r14, %r10
	adcq	%r13, %r11
	adcq	%r12, %rdi
	adcq	128(%rsp), %rsi
	adcq	$0, %rcx
	movq	%rax, %rdx
	subq	$-1, %rdx
	movq	%r8, %r12
	sbbq	$-1, %r12
	movq	%r9, %r13
	sbbq	$-1, %r13
	movq	%r10, %r14
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r14
	movq	%r11, %r15
	sbbq	$-1, %r15
	movq	%rdi, %rbp
	sbbq	$-1, %rbp
	movq	%rsi, %rbx
	sbbq	$-1, %rbx
	sbbq	$0, %rcx
	cmovcq	%rax, %rdx
	cmovcq	%r8, %r12
	cmovcq	%r9, %r13
	cmovcq	%r10, %r14
	cmovcq	%r11, %r15
	cmovcq	%rdi, %rbp
	cmovcq	%rsi, %rbx
	movq	8(%rsp), %rcx
	movq	88(%rcx), %rax
	shlq	$56, %rax
	addq	24(%rcx), %rax
	movq	88(%rcx), %r8
	shrq	$8, %r8
	movq	152(%rcx), %r9
	shlq	$48, %r9
	addq	%r9, %r8
	movq	152(%rcx), %r9
	shrq	$16, %r9
	movq	216(%rcx), %r10
	shlq	$40, %r10
	addq	%r10, %r9
	movq	216(%rcx), %r10
	shrq	$24, %r10
	movq	280(%rcx), %r11
	shlq	$32, %r11
	addq	%r11, %r10
	movq	344(%rcx), %r11
	shlq	$24, %r11
	movq	408(%rcx), %rsi
	shlq	$16, %rsi
	movq	472(%rcx), %rdi
	shlq	$8, %rdi
	movq	%rbx, 128(%rsp)
	movq	56(%rcx), %rbx
	shlq	$28, %rbx
	movq	%rbp, 136(%rsp)
	movq	120(%rcx), %rbp
	shlq	$20, %rbp
	movq	%r15, 144(%rsp)
	movq	184(%rcx), %r15
	shlq	$12, %r15
	movq	%r14, 152(%rsp)
	movq	248(%rcx), %r14
	shlq	$4, %r14
	movq	%r13, 160(%rsp)
	movq	312(%rcx), %r13
	shlq	$60, %r13
	addq	%r13, %r14
	movq	312(%rcx), %r13
	shrq	$4, %r13
	movq	%r12, 168(%rsp)
	movq	376(%rcx), %r12
	shlq	$52, %r12
	addq	%r12, %r13
	movq	376(%rcx), %r12
	shrq	$12, %r12
	movq	%rdx, 176(%rsp)
	movq	440(%rcx), %rdx
	shlq	$44, %rdx
	addq	%rdx, %r12
	movq	440(%rcx), %rdx
	shrq	$20, %rdx
	movq	%rdi, 184(%rsp)
	movq	8(%rsp), %rdi
	movq	504(%rdi), %rcx
	shlq	$36, %rcx
	addq	%rcx, %rdx
	movq	504(%rdi), %rcx
	shrq	$28, %rcx
	addq	%rbx, %rax
	adcq	%rbp, %r8
	adcq	%r15, %r9
	adcq	%r14, %r10
	adcq	%r13, %r11
	adcq	%r12, %rsi
	adcq	184(%rsp), %rdx
	adcq	$0, %rcx
	movq	%rax, %rdi
	subq	$-1, %rdi
	movq	%r8, %rbx
	sbbq	$-1, %rbx
	movq	%r9, %r12
	sbbq	$-1, %r12
	movq	%r10, %r13
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r13
	movq	%r11, %r14
	sbbq	$-1, %r14
	movq	%rsi, %r15
	sbbq	$-1, %r15
	movq	%rdx, %rbp
	sbbq	$-1, %rbp
	sbbq	$0, %rcx
	cmovcq	%rax, %rdi
	cmovcq	%r8, %rbx
	cmovcq	%r9, %r12
	cmovcq	%r10, %r13
	cmovcq	%r11, %r14
	cmovcq	%rsi, %r15
	cmovcq	%rdx, %rbp
	movq	64(%rsp), %rax
	movq	0(%rsp), %rcx
	movq	%rax, 0(%rcx)
	movq	56(%rsp), %rax
	movq	%rax, 8(%rcx)
	movq	48(%rsp), %rax
	movq	%rax, 16(%rcx)
	movq	40(%rsp), %rax
	movq	%rax, 24(%rcx)
	movq	32(%rsp), %rax
	movq	%rax, 32(%rcx)
	movq	24(%rsp), %rax
	movq	%rax, 40(%rcx)
	movq	16(%rsp), %rax
	movq	%rax, 48(%rcx)
	movq	120(%rsp), %rax
	movq	%rax, 56(%rcx)
	movq	112(%rsp), %rax
	movq	%rax, 64(%rcx)
	movq	104(%rsp), %rax
	movq	%rax, 72(%rcx)
	movq	96(%rsp), %rax
	movq	%rax, 80(%rcx)
	movq	88(%rsp), %rax
	movq	%rax, 88(%rcx)
	movq	80(%rsp), %rax
	movq	%rax, 96(%rcx)
	movq	72(%rsp), %rax
	movq	%rax, 104(%rcx)
	movq	176(%rsp), %rax
	movq	%rax, 112(%rcx)
	movq	168(%rsp), %rax
	movq	%rax, 120(%rcx)
	movq	160(%rsp), %rax
	movq	%rax, 128(%rcx)
	movq	152(%rsp), %rax
	movq	%rax, 136(%rcx)
	movq	144(%rsp), %rax
	movq	%rax, 144(%rcx)
	movq	136(%rsp), %rax
	movq	%rax, 152(%rcx)
	movq	128(%rsp), %rax
	movq	%rax, 160(%rcx)
	movq	%rdi, 168(%rcx)
	movq	%rbx, 176(%rcx)
	movq	%r12, 184(%rcx)
	movq	%r13, 192(%rcx)
	movq	%r14, 200(%rcx)
	movq	%r15, 208(%rcx)
	movq	%rbp, 216(%rcx)
	addq	$192, %rsp
	DWARF(.cfi_adjust_cfa_offset -192)
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 48; .cfi_restore %rbp)
	popq	%r15
	DWARF(.cfi_def_cfa %rsp, 40; .cfi_restore %r15)
	popq	%r14
	DWARF(.cfi_def_cfa %rsp, 32; .cfi_restore %r14)
	popq	%r13
	DWARF(.cfi_def_cfa %rsp, 24; .cfi_restore %r13)
	popq	%r12
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %r12)
	popq	%rbx
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbx)
	ret
	SEH(.seh_endproc)
END_FUNCTION(p448_avx2_to_bytes_x4)

/* void p448_avx2_add_x4(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx; 128 bytes of stack.
 */
	.p2align 6
FUNCTION(p448_avx2_add_x4)
	endbr64
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbp, -16)
	SEH(.seh_pushreg %rbp)
	leaq	0(%rsp), %rbp
	DWARF(.cfi_def_cfa %rbp, 16)
	SEH(.seh_setframe %rbp, 0)
	SEH(.seh_endprologue)
	andq	$-32, %rsp
	subq	$96, %rsp
	/* r = a + b */
	vmovdqu	0(%rsi), %ymm0
	vpaddq	0(%rdx), %ymm0, %ymm0
	vmovdqu	32(%rsi), %ymm1
	vpaddq	32(%rdx), %ymm1, %ymm1
	vmovdqu	64(%rsi), %ymm2
	vpaddq	64(%rdx), %ymm2, %ymm2
	vmovdqu	96(%rsi), %ymm3
	vpaddq	96(%rdx), %ymm3, %ymm3
	vmovdqu	128(%rsi), %ymm4
	vpaddq	128(%rdx), %ymm4, %ymm4
	vmovdqu	160(%rsi), %ymm5
	vpaddq	160(%rdx), %ymm5, %ymm5
	vmovdqu	192(%rsi), %ymm6
	vpaddq	192(%rdx), %ymm6, %ymm6
	vmovdqu	224(%rsi), %ymm7
	vpaddq	224(%rdx), %ymm7, %ymm7
	vmovdqu	256(%rsi), %ymm8
	vpaddq	256(%rdx), %ymm8, %ymm8
	vmovdqu	288(%rsi), %ymm9
	vpaddq	288(%rdx), %ymm9, %ymm9
	vmovdqu	320(%rsi), %ymm10
	vpaddq	320(%rdx), %ymm10, %ymm10
	vmovdqu	352(%rsi), %ymm11
	vpaddq	352(%rdx), %ymm11, %ymm11
	vmovdqu	384(%rsi), %ymm12
	vpaddq	384(%rdx), %ymm12, %ymm12
	vmovdqu	416(%rsi), %ymm13
	vpaddq	416(%rdx), %ymm13, %ymm13
	vmovdqu	448(%rsi), %ymm14
	vpaddq	448(%rdx), %ymm14, %ymm14
	vmovdqu	480(%rsi), %ymm15
	vpaddq	480(%rdx), %ymm15, %ymm15
	vmovdqu	%ymm15, 0(%rsp)
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm1, %ymm15
	vmovdqu	%ymm0, 32(%rsp)
	vpsrlq	$28, %ymm0, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm2, %ymm15
	vpsrlq	$28, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm15, %ymm1
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm3, %ymm15
	vpsrlq	$28, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm4, %ymm15
	vpsrlq	$28, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm15, %ymm3
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm5, %ymm15
	vpsrlq	$28, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm15, %ymm4
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm6, %ymm15
	vpsrlq	$28, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm15, %ymm5
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm7, %ymm15
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm15, %ymm6
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm8, %ymm15
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm15, %ymm7
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm9, %ymm15
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm15, %ymm8
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm10, %ymm15
	vpsrlq	$28, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm15, %ymm9
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm11, %ymm15
	vpsrlq	$28, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm15, %ymm10
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm12, %ymm15
	vpsrlq	$28, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm15, %ymm11
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm13, %ymm15
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm14, %ymm15
	vpsrlq	$28, %ymm13, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm15
	vmovdqu	%ymm13, 64(%rsp)
	vpand	0(%rsp), %ymm15, %ymm13
	vpsrlq	$28, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpand	32(%rsp), %ymm15, %ymm14
	vmovdqu	0(%rsp), %ymm15
	vpsrlq	$28, %ymm15, %ymm15
	vpaddq	%ymm14, %ymm15, %ymm14
	vpaddq	%ymm15, %ymm7, %ymm7
	vmovdqu	%ymm14, 0(%rdi)
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	%ymm1, 64(%rdi)
	vmovdqu	%ymm2, 96(%rdi)
	vmovdqu	%ymm3, 128(%rdi)
	vmovdqu	%ymm4, 160(%rdi)
	vmovdqu	%ymm5, 192(%rdi)
	vmovdqu	%ymm6, 224(%rdi)
	vmovdqu	%ymm7, 256(%rdi)
	vmovdqu	%ymm8, 288(%rdi)
	vmovdqu	%ymm9, 320(%rdi)
	vmovdqu	%ymm10, 352(%rdi)
	vmovdqu	%ymm11, 384(%rdi)
	vmovdqu	%ymm12, 416(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	%ymm13, 480(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbp)
	ret
	SEH(.seh_endproc)
END_FUNCTION(p448_avx2_add_x4)

/* void p448_avx2_sub_x4(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx; 128 bytes of stack.
 */
	.p2align 6
FUNCTION(p448_avx2_sub_x4)
	endbr64
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbp, -16)
	SEH(.seh_pushreg %rbp)
	leaq	0(%rsp), %rbp
	DWARF(.cfi_def_cfa %rbp, 16)
	SEH(.seh_setframe %rbp, 0)
	SEH(.seh_endprologue)
	andq	$-32, %rsp
	subq	$96, %rsp
	/* r = a - b */
	vmovdqu	LOCAL(p448_avx2_constant2)(%rip), %ymm0
	vpaddq	0(%rsi), %ymm0, %ymm1
	vpsubq	0(%rdx), %ymm1, %ymm1
	vpaddq	32(%rsi), %ymm0, %ymm2
	vpsubq	32(%rdx), %ymm2, %ymm2
	vpaddq	64(%rsi), %ymm0, %ymm3
	vpsubq	64(%rdx), %ymm3, %ymm3
	vpaddq	96(%rsi), %ymm0, %ymm4
	vpsubq	96(%rdx), %ymm4, %ymm4
	vpaddq	128(%rsi), %ymm0, %ymm5
	vpsubq	128(%rdx), %ymm5, %ymm5
	vpaddq	160(%rsi), %ymm0, %ymm6
	vpsubq	160(%rdx), %ymm6, %ymm6
	vpaddq	192(%rsi), %ymm0, %ymm7
	vpsubq	192(%rdx), %ymm7, %ymm7
	vpaddq	224(%rsi), %ymm0, %ymm8
	vpsubq	224(%rdx), %ymm8, %ymm8
	vmovdqu	256(%rsi), %ymm9
	vpaddq	LOCAL(p448_avx2_constant3)(%rip), %ymm9, %ymm9
	vpsubq	256(%rdx), %ymm9, %ymm9
	vpaddq	288(%rsi), %ymm0, %ymm10
	vpsubq	288(%rdx), %ymm10, %ymm10
	vpaddq	320(%rsi), %ymm0, %ymm11
	vpsubq	320(%rdx), %ymm11, %ymm11
	vpaddq	352(%rsi), %ymm0, %ymm12
	vpsubq	352(%rdx), %ymm12, %ymm12
	vpaddq	384(%rsi), %ymm0, %ymm13
	vpsubq	384(%rdx), %ymm13, %ymm13
	vpaddq	416(%rsi), %ymm0, %ymm14
	vpsubq	416(%rdx), %ymm14, %ymm14
	vpaddq	448(%rsi), %ymm0, %ymm15
	vpsubq	448(%rdx), %ymm15, %ymm15
	vpaddq	480(%rsi), %ymm0, %ymm0
	vpsubq	480(%rdx), %ymm0, %ymm0
	vmovdqu	%ymm0, 0(%rsp)
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm2, %ymm0
	vmovdqu	%ymm1, 32(%rsp)
	vpsrlq	$28, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm0, %ymm0
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm3, %ymm1
	vpsrlq	$28, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm1, %ymm1
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm4, %ymm2
	vpsrlq	$28, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm2, %ymm2
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm5, %ymm3
	vpsrlq	$28, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm6, %ymm4
	vpsrlq	$28, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm7, %ymm5
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm8, %ymm6
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm9, %ymm7
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm10, %ymm8
	vpsrlq	$28, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm11, %ymm9
	vpsrlq	$28, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm12, %ymm10
	vpsrlq	$28, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm13, %ymm11
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm14, %ymm12
	vpsrlq	$28, %ymm13, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm15, %ymm13
	vpsrlq	$28, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm14
	vmovdqu	%ymm13, 64(%rsp)
	vpand	0(%rsp), %ymm14, %ymm13
	vpsrlq	$28, %ymm15, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpand	32(%rsp), %ymm14, %ymm14
	vmovdqu	0(%rsp), %ymm15
	vpsrlq	$28, %ymm15, %ymm15
	vpaddq	%ymm14, %ymm15, %ymm14
	vpaddq	%ymm15, %ymm7, %ymm7
	vmovdqu	%ymm14, 0(%rdi)
	vmovdqu	%ymm0, 32(%rdi)
	vmovdqu	%ymm1, 64(%rdi)
	vmovdqu	%ymm2, 96(%rdi)
	vmovdqu	%ymm3, 128(%rdi)
	vmovdqu	%ymm4, 160(%rdi)
	vmovdqu	%ymm5, 192(%rdi)
	vmovdqu	%ymm6, 224(%rdi)
	vmovdqu	%ymm7, 256(%rdi)
	vmovdqu	%ymm8, 288(%rdi)
	vmovdqu	%ymm9, 320(%rdi)
	vmovdqu	%ymm10, 352(%rdi)
	vmovdqu	%ymm11, 384(%rdi)
	vmovdqu	%ymm12, 416(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	%ymm13, 480(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbp)
	ret
	SEH(.seh_endproc)
END_FUNCTION(p448_avx2_sub_x4)

/* void p448_avx2_neg_x4(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi; 128 bytes of stack.
 */
	.p2align 6
FUNCTION(p448_avx2_neg_x4)
	endbr64
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbp, -16)
	SEH(.seh_pushreg %rbp)
	leaq	0(%rsp), %rbp
	DWARF(.cfi_def_cfa %rbp, 16)
	SEH(.seh_setframe %rbp, 0)
	SEH(.seh_endprologue)
	andq	$-32, %rsp
	subq	$96, %rsp
	/* r = - a */
	vmovdqu	LOCAL(p448_avx2_constant2)(%rip), %ymm0
	vpsubq	32(%rsi), %ymm0, %ymm1
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm3
	vpsubq	0(%rsi), %ymm0, %ymm4
	vpsrlq	$28, %ymm4, %ymm5
	vpaddq	%ymm5, %ymm3, %ymm3
	vpsubq	64(%rsi), %ymm0, %ymm5
	vpand	%ymm5, %ymm2, %ymm6
	vpsrlq	$28, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm6, %ymm1
	vpsubq	96(%rsi), %ymm0, %ymm6
	vpand	%ymm6, %ymm2, %ymm7
	vpsrlq	$28, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpsubq	128(%rsi), %ymm0, %ymm7
	vpand	%ymm7, %ymm2, %ymm8
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpsubq	160(%rsi), %ymm0, %ymm8
	vpand	%ymm8, %ymm2, %ymm9
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpsubq	192(%rsi), %ymm0, %ymm9
	vpand	%ymm9, %ymm2, %ymm10
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm10, %ymm8
	vpsubq	224(%rsi), %ymm0, %ymm10
	vpand	%ymm10, %ymm2, %ymm11
	vpsrlq	$28, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vmovdqu	LOCAL(p448_avx2_constant3)(%rip), %ymm11
	vpsubq	256(%rsi), %ymm11, %ymm11
	vpand	%ymm11, %ymm2, %ymm12
	vpsrlq	$28, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm12, %ymm10
	vpsubq	288(%rsi), %ymm0, %ymm12
	vpand	%ymm12, %ymm2, %ymm13
	vpsrlq	$28, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpsubq	320(%rsi), %ymm0, %ymm13
	vpand	%ymm13, %ymm2, %ymm14
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm14, %ymm12
	vpsubq	352(%rsi), %ymm0, %ymm14
	vpand	%ymm14, %ymm2, %ymm15
	vpsrlq	$28, %ymm13, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vpsubq	384(%rsi), %ymm0, %ymm15
	vmovdqu	%ymm13, 0(%rsp)
	vpand	%ymm15, %ymm2, %ymm13
	vpsrlq	$28, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpsubq	416(%rsi), %ymm0, %ymm14
	vmovdqu	%ymm13, 32(%rsp)
	vpand	%ymm14, %ymm2, %ymm13
	vpsrlq	$28, %ymm15, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpsubq	448(%rsi), %ymm0, %ymm15
	vmovdqu	%ymm13, 64(%rsp)
	vpand	%ymm15, %ymm2, %ymm13
	vpsrlq	$28, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpsubq	480(%rsi), %ymm0, %ymm0
	vpand	%ymm0, %ymm2, %ymm14
	vpsrlq	$28, %ymm15, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpand	%ymm2, %ymm4, %ymm2
	vpsrlq	$28, %ymm0, %ymm0
	vpaddq	%ymm2, %ymm0, %ymm2
	vpaddq	%ymm0, %ymm10, %ymm0
	vmovdqu	%ymm2, 0(%rdi)
	vmovdqu	%ymm3, 32(%rdi)
	vmovdqu	%ymm1, 64(%rdi)
	vmovdqu	%ymm5, 96(%rdi)
	vmovdqu	%ymm6, 128(%rdi)
	vmovdqu	%ymm7, 160(%rdi)
	vmovdqu	%ymm8, 192(%rdi)
	vmovdqu	%ymm9, 224(%rdi)
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	%ymm11, 288(%rdi)
	vmovdqu	%ymm12, 320(%rdi)
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	%ymm13, 448(%rdi)
	vmovdqu	%ymm14, 480(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbp)
	ret
	SEH(.seh_endproc)
END_FUNCTION(p448_avx2_neg_x4)

/* void p448_avx2_mul_x4(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx; 1056 bytes of stack.
 * Tuned: window=16
 */
	.p2align 6
FUNCTION(p448_avx2_mul_x4)
	endbr64
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbp, -16)
	SEH(.seh_pushreg %rbp)
	leaq	0(%rsp), %rbp
	DWARF(.cfi_def_cfa %rbp, 16)
	SEH(.seh_setframe %rbp, 0)
	SEH(.seh_endprologue)
	andq	$-32, %rsp
	subq	$1024, %rsp
	/* r = a * b */
	vmovdqu	416(%rdx), %ymm0
	vpaddq	160(%rdx), %ymm0, %ymm1
	vmovdqu	96(%rsi), %ymm2
	vpaddq	352(%rsi), %ymm2, %ymm3
	vmovdqu	224(%rsi), %ymm4
	vpaddq	480(%rsi), %ymm4, %ymm5
	vmovdqu	448(%rdx), %ymm6
	vpaddq	192(%rdx), %ymm6, %ymm7
	vmovdqu	64(%rsi), %ymm8
	vpaddq	320(%rsi), %ymm8, %ymm9
	vpaddq	%ymm3, %ymm5, %ymm10
	vpmuludq	%ymm1, %ymm10, %ymm1
	vmovdqu	192(%rsi), %ymm11
	vpaddq	448(%rsi), %ymm11, %ymm12
	vmovdqu	480(%rdx), %ymm13
	vpaddq	224(%rdx), %ymm13, %ymm14
	vmovdqu	32(%rsi), %ymm15
	vpaddq	288(%rsi), %ymm15, %ymm15
	vpaddq	%ymm9, %ymm12, %ymm8
	vpmuludq	%ymm8, %ymm7, %ymm11
	vpmuludq	%ymm7, %ymm10, %ymm7
	vpaddq	%ymm11, %ymm1, %ymm1
	vmovdqu	160(%rsi), %ymm11
	vpaddq	416(%rsi), %ymm11, %ymm11
	vpmuludq	%ymm8, %ymm14, %ymm2
	vmovdqu	0(%rsi), %ymm4
	vpaddq	256(%rsi), %ymm4, %ymm4
	vmovdqu	%ymm15, 0(%rsp)
	vpaddq	%ymm15, %ymm11, %ymm15
	vmovdqu	%ymm9, 32(%rsp)
	vpmuludq	%ymm15, %ymm14, %ymm9
	vpmuludq	%ymm14, %ymm10, %ymm14
	vpmuludq	256(%rdx), %ymm10, %ymm10
	vpaddq	%ymm2, %ymm7, %ymm2
	vmovdqu	128(%rsi), %ymm7
	vpaddq	384(%rsi), %ymm7, %ymm7
	vpaddq	%ymm9, %ymm1, %ymm1
	vpaddq	%ymm4, %ymm7, %ymm9
	vmovdqu	%ymm4, 64(%rsp)
	vpmuludq	256(%rdx), %ymm15, %ymm4
	vmovdqu	%ymm3, 96(%rsp)
	vpmuludq	256(%rdx), %ymm8, %ymm3
	vpmuludq	256(%rdx), %ymm9, %ymm13
	vpmuludq	288(%rdx), %ymm8, %ymm8
	vpaddq	%ymm4, %ymm2, %ymm2
	vpaddq	%ymm3, %ymm14, %ymm3
	vpaddq	%ymm13, %ymm1, %ymm1
	vmovdqu	288(%rdx), %ymm4
	vpmuludq	%ymm4, %ymm9, %ymm13
	vpmuludq	%ymm4, %ymm15, %ymm14
	vpaddq	%ymm8, %ymm10, %ymm8
	vpmuludq	320(%rdx), %ymm9, %ymm10
	vpmuludq	320(%rdx), %ymm15, %ymm15
	vpmuludq	352(%rdx), %ymm9, %ymm9
	vpsubq	%ymm0, %ymm4, %ymm0
	vpaddq	%ymm13, %ymm2, %ymm2
	vpaddq	%ymm14, %ymm3, %ymm3
	vmovdqu	160(%rdx), %ymm13
	vpsubq	%ymm0, %ymm13, %ymm14
	vpaddq	%ymm10, %ymm3, %ymm3
	vpaddq	%ymm15, %ymm8, %ymm8
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	32(%rdx), %ymm9
	vpsubq	%ymm14, %ymm9, %ymm10
	vmovdqu	320(%rdx), %ymm15
	vpsubq	%ymm6, %ymm15, %ymm6
	vmovdqu	%ymm8, 128(%rsp)
	vmovdqu	352(%rdx), %ymm8
	vmovdqu	%ymm3, 160(%rsp)
	vpsubq	480(%rdx), %ymm8, %ymm3
	vpmuldq	%ymm10, %ymm5, %ymm10
	vmovdqu	%ymm1, 192(%rsp)
	vmovdqu	192(%rdx), %ymm1
	vmovdqu	%ymm2, 224(%rsp)
	vpsubq	%ymm6, %ymm1, %ymm2
	vmovdqu	224(%rdx), %ymm8
	vpsubq	%ymm3, %ymm8, %ymm15
	vmovdqu	64(%rdx), %ymm4
	vpsubq	%ymm2, %ymm4, %ymm4
	vpmuldq	%ymm12, %ymm4, %ymm9
	vpmuldq	%ymm4, %ymm5, %ymm4
	vpaddq	%ymm9, %ymm10, %ymm9
	vmovdqu	96(%rdx), %ymm10
	vpsubq	%ymm15, %ymm10, %ymm10
	vmovdqu	256(%rdx), %ymm8
	vpsubq	384(%rdx), %ymm8, %ymm8
	vpmuldq	%ymm7, %ymm14, %ymm1
	vpmuldq	%ymm11, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	%ymm12, %ymm10, %ymm13
	vpmuldq	%ymm10, %ymm5, %ymm10
	vpaddq	%ymm13, %ymm4, %ymm4
	vmovdqu	128(%rdx), %ymm13
	vpsubq	%ymm8, %ymm13, %ymm13
	vmovdqu	%ymm3, 256(%rsp)
	vpmuldq	%ymm14, %ymm11, %ymm3
	vmovdqu	%ymm6, 288(%rsp)
	vpmuldq	%ymm7, %ymm13, %ymm6
	vpmuldq	%ymm5, %ymm13, %ymm5
	vpaddq	%ymm6, %ymm9, %ymm6
	vpmuldq	%ymm11, %ymm13, %ymm9
	vpmuldq	%ymm13, %ymm12, %ymm13
	vpmuldq	%ymm12, %ymm14, %ymm12
	vpmuldq	%ymm11, %ymm2, %ymm11
	vpmuldq	96(%rsp), %ymm14, %ymm14
	vpaddq	%ymm9, %ymm4, %ymm4
	vpaddq	%ymm13, %ymm10, %ymm9
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuldq	%ymm2, %ymm7, %ymm10
	vpaddq	%ymm1, %ymm4, %ymm1
	vpaddq	%ymm3, %ymm9, %ymm3
	vpaddq	%ymm11, %ymm5, %ymm4
	vpmuldq	%ymm7, %ymm15, %ymm5
	vmovdqu	32(%rsp), %ymm7
	vpmuldq	%ymm7, %ymm2, %ymm9
	vmovdqu	0(%rsp), %ymm11
	vpmuldq	%ymm11, %ymm15, %ymm12
	vpmuldq	96(%rsp), %ymm2, %ymm2
	vpmuldq	%ymm7, %ymm15, %ymm13
	vpmuldq	96(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm6, 320(%rsp)
	vpmuldq	96(%rsp), %ymm8, %ymm6
	vpaddq	%ymm10, %ymm3, %ymm3
	vpaddq	%ymm5, %ymm4, %ymm4
	vpaddq	%ymm9, %ymm14, %ymm5
	vmovdqu	64(%rsp), %ymm9
	vpmuldq	%ymm9, %ymm8, %ymm10
	vpaddq	%ymm13, %ymm2, %ymm2
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuldq	%ymm11, %ymm8, %ymm12
	vpmuldq	%ymm8, %ymm7, %ymm13
	vpmuldq	%ymm7, %ymm0, %ymm7
	vpaddq	%ymm10, %ymm5, %ymm5
	vpmuldq	%ymm9, %ymm0, %ymm10
	vpaddq	%ymm12, %ymm2, %ymm2
	vpaddq	%ymm13, %ymm15, %ymm12
	vpmuldq	%ymm0, %ymm11, %ymm13
	vpaddq	%ymm7, %ymm6, %ymm6
	vmovdqu	288(%rsp), %ymm7
	vpmuldq	%ymm7, %ymm9, %ymm14
	vpmuldq	%ymm11, %ymm7, %ymm11
	vpmuldq	256(%rsp), %ymm9, %ymm9
	vmovdqu	224(%rsi), %ymm15
	vmovdqu	%ymm4, 0(%rsp)
	vpaddq	96(%rsi), %ymm15, %ymm4
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuludq	160(%rdx), %ymm4, %ymm10
	vpaddq	%ymm13, %ymm12, %ymm12
	vpaddq	%ymm11, %ymm6, %ymm6
	vpaddq	%ymm14, %ymm12, %ymm11
	vpaddq	%ymm9, %ymm6, %ymm6
	vmovdqu	192(%rsi), %ymm9
	vpaddq	64(%rsi), %ymm9, %ymm12
	vmovdqu	160(%rsi), %ymm13
	vpaddq	32(%rsi), %ymm13, %ymm14
	vmovdqu	%ymm6, 32(%rsp)
	vpmuludq	192(%rdx), %ymm4, %ymm6
	vmovdqu	%ymm11, 64(%rsp)
	vpmuludq	192(%rdx), %ymm12, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vpmuludq	224(%rdx), %ymm14, %ymm11
	vmovdqu	%ymm3, 96(%rsp)
	vpmuludq	224(%rdx), %ymm12, %ymm3
	vpaddq	%ymm11, %ymm10, %ymm10
	vpaddq	%ymm3, %ymm6, %ymm3
	vmovdqu	0(%rdx), %ymm6
	vpsubq	256(%rdx), %ymm6, %ymm11
	vmovdqu	%ymm5, 352(%rsp)
	vmovdqu	128(%rsi), %ymm5
	vmovdqu	%ymm2, 384(%rsp)
	vpaddq	0(%rsi), %ymm5, %ymm2
	vmovdqu	%ymm1, 416(%rsp)
	vpmuludq	224(%rdx), %ymm4, %ymm1
	vmovdqu	32(%rdx), %ymm7
	vpsubq	288(%rdx), %ymm7, %ymm6
	vpmuldq	%ymm4, %ymm11, %ymm4
	vmovdqu	%ymm0, 448(%rsp)
	vpmuldq	%ymm2, %ymm11, %ymm0
	vpsubq	%ymm10, %ymm0, %ymm0
	vpmuldq	%ymm14, %ymm11, %ymm10
	vpsubq	%ymm3, %ymm10, %ymm3
	vpmuldq	%ymm11, %ymm12, %ymm10
	vmovdqu	%ymm0, 480(%rsp)
	vpmuldq	%ymm2, %ymm6, %ymm0
	vpmuldq	%ymm12, %ymm6, %ymm12
	vpsubq	%ymm1, %ymm10, %ymm1
	vpaddq	%ymm0, %ymm3, %ymm0
	vpmuldq	%ymm6, %ymm14, %ymm3
	vpaddq	%ymm12, %ymm4, %ymm4
	vmovdqu	64(%rdx), %ymm10
	vpsubq	320(%rdx), %ymm10, %ymm12
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	96(%rdx), %ymm0
	vmovdqu	%ymm8, 544(%rsp)
	vpsubq	352(%rdx), %ymm0, %ymm8
	vpsubq	160(%rdx), %ymm7, %ymm7
	vpmuldq	%ymm14, %ymm12, %ymm14
	vpaddq	160(%rdx), %ymm6, %ymm6
	vpaddq	%ymm3, %ymm1, %ymm1
	vpmuldq	%ymm12, %ymm2, %ymm3
	vpmuldq	%ymm2, %ymm8, %ymm2
	vpaddq	192(%rdx), %ymm12, %ymm12
	vpaddq	224(%rdx), %ymm8, %ymm8
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm7, %ymm15, %ymm14
	vpaddq	128(%rdx), %ymm11, %ymm11
	vpaddq	%ymm3, %ymm1, %ymm1
	vpaddq	%ymm2, %ymm4, %ymm2
	vpsubq	192(%rdx), %ymm10, %ymm3
	vpsubq	224(%rdx), %ymm0, %ymm4
	vpmuldq	%ymm5, %ymm11, %ymm0
	vmovdqu	%ymm2, 576(%rsp)
	vpmuldq	%ymm9, %ymm3, %ymm2
	vpaddq	%ymm2, %ymm14, %ymm2
	vpmuldq	%ymm13, %ymm4, %ymm14
	vmovdqu	%ymm1, 608(%rsp)
	vpmuldq	%ymm3, %ymm15, %ymm1
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuldq	%ymm9, %ymm4, %ymm14
	vpmuldq	%ymm13, %ymm11, %ymm10
	vpaddq	%ymm0, %ymm2, %ymm0
	vpmuldq	%ymm4, %ymm15, %ymm2
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	%ymm9, %ymm11, %ymm14
	vpmuldq	%ymm15, %ymm11, %ymm11
	vpaddq	%ymm10, %ymm1, %ymm1
	vpmuldq	%ymm5, %ymm6, %ymm10
	vpmuldq	%ymm13, %ymm6, %ymm15
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuldq	%ymm9, %ymm6, %ymm9
	vpmuldq	96(%rsi), %ymm6, %ymm6
	vpaddq	%ymm10, %ymm1, %ymm1
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuldq	%ymm5, %ymm12, %ymm10
	vpmuldq	%ymm13, %ymm12, %ymm13
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuldq	%ymm5, %ymm8, %ymm5
	vpaddq	%ymm10, %ymm2, %ymm2
	vpaddq	%ymm13, %ymm9, %ymm9
	vmovdqu	64(%rsi), %ymm10
	vpmuldq	%ymm10, %ymm12, %ymm11
	vmovdqu	32(%rsi), %ymm13
	vpmuldq	%ymm13, %ymm8, %ymm14
	vpmuldq	96(%rsi), %ymm12, %ymm12
	vpaddq	%ymm5, %ymm9, %ymm5
	vpmuldq	%ymm10, %ymm8, %ymm9
	vpmuldq	96(%rsi), %ymm8, %ymm8
	vpaddq	%ymm11, %ymm6, %ymm6
	vmovdqu	0(%rdx), %ymm11
	vpsubq	128(%rdx), %ymm11, %ymm15
	vpaddq	%ymm14, %ymm6, %ymm6
	vpsubq	544(%rsp), %ymm15, %ymm14
	vmovdqu	%ymm5, 544(%rsp)
	vpsubq	448(%rsp), %ymm7, %ymm5
	vpaddq	%ymm9, %ymm12, %ymm9
	vpmuldq	0(%rsi), %ymm14, %ymm12
	vmovdqu	%ymm2, 640(%rsp)
	vpmuldq	%ymm13, %ymm14, %ymm2
	vpsubq	%ymm12, %ymm6, %ymm6
	vpsubq	%ymm2, %ymm9, %ymm2
	vpmuldq	%ymm10, %ymm14, %ymm9
	vpmuldq	96(%rsi), %ymm14, %ymm12
	vpmuldq	0(%rsi), %ymm5, %ymm14
	vpsubq	%ymm9, %ymm8, %ymm8
	vpmuldq	%ymm13, %ymm5, %ymm9
	vpsubq	%ymm14, %ymm2, %ymm2
	vpmuldq	%ymm10, %ymm5, %ymm5
	vpsubq	288(%rsp), %ymm3, %ymm10
	vpsubq	256(%rsp), %ymm4, %ymm14
	vpmuldq	0(%rsi), %ymm14, %ymm14
	vpsubq	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm5, %ymm12, %ymm5
	vpmuldq	0(%rsi), %ymm10, %ymm9
	vpmuldq	%ymm13, %ymm10, %ymm10
	vmovdqu	480(%rsi), %ymm12
	vpaddq	352(%rsi), %ymm12, %ymm13
	vpsubq	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm10, %ymm5, %ymm5
	vpmuludq	416(%rdx), %ymm13, %ymm9
	vpaddq	%ymm14, %ymm5, %ymm5
	vmovdqu	448(%rsi), %ymm10
	vpaddq	320(%rsi), %ymm10, %ymm14
	vmovdqu	%ymm5, 672(%rsp)
	vmovdqu	416(%rsi), %ymm5
	vmovdqu	%ymm8, 704(%rsp)
	vpaddq	288(%rsi), %ymm5, %ymm8
	vmovdqu	%ymm6, 736(%rsp)
	vpmuludq	448(%rdx), %ymm13, %ymm6
	vmovdqu	%ymm0, 768(%rsp)
	vpmuludq	448(%rdx), %ymm14, %ymm0
	vpaddq	%ymm0, %ymm9, %ymm0
	vpmuludq	480(%rdx), %ymm8, %ymm9
	vmovdqu	%ymm3, 800(%rsp)
	vpmuludq	480(%rdx), %ymm14, %ymm3
	vpaddq	%ymm9, %ymm0, %ymm0
	vpaddq	%ymm3, %ymm6, %ymm3
	vmovdqu	384(%rsi), %ymm6
	vpaddq	256(%rsi), %ymm6, %ymm9
	vmovdqu	%ymm2, 832(%rsp)
	vpmuludq	%ymm8, %ymm11, %ymm2
	vmovdqu	%ymm1, 864(%rsp)
	vpmuludq	480(%rdx), %ymm13, %ymm1
	vmovdqu	%ymm7, 896(%rsp)
	vpmuludq	%ymm9, %ymm11, %ymm7
	vpmuludq	%ymm13, %ymm11, %ymm13
	vpaddq	%ymm2, %ymm3, %ymm2
	vpmuludq	%ymm11, %ymm14, %ymm3
	vpaddq	%ymm7, %ymm0, %ymm0
	vpmuludq	32(%rdx), %ymm9, %ymm7
	vmovdqu	%ymm0, 928(%rsp)
	vpmuludq	32(%rdx), %ymm8, %ymm0
	vpmuludq	32(%rdx), %ymm14, %ymm14
	vpmuludq	64(%rdx), %ymm8, %ymm8
	vmovdqu	%ymm4, 960(%rsp)
	vpmuldq	448(%rsp), %ymm12, %ymm4
	vpaddq	%ymm3, %ymm1, %ymm1
	vpsubq	384(%rdx), %ymm11, %ymm3
	vpaddq	%ymm7, %ymm2, %ymm2
	vpaddq	%ymm0, %ymm1, %ymm0
	vpaddq	%ymm14, %ymm13, %ymm1
	vmovdqu	32(%rdx), %ymm7
	vpsubq	416(%rdx), %ymm7, %ymm7
	vmovdqu	64(%rdx), %ymm11
	vpmuludq	%ymm11, %ymm9, %ymm13
	vpaddq	%ymm8, %ymm1, %ymm1
	vpsubq	448(%rdx), %ymm11, %ymm8
	vmovdqu	96(%rdx), %ymm11
	vpmuludq	%ymm11, %ymm9, %ymm9
	vpsubq	480(%rdx), %ymm11, %ymm11
	vpmuldq	288(%rsp), %ymm10, %ymm14
	vmovdqu	%ymm2, 448(%rsp)
	vpmuldq	288(%rsp), %ymm12, %ymm2
	vpaddq	%ymm13, %ymm0, %ymm0
	vpaddq	%ymm9, %ymm1, %ymm1
	vmovdqu	256(%rsp), %ymm9
	vpmuldq	%ymm9, %ymm5, %ymm13
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm10, %ymm9, %ymm14
	vmovdqu	%ymm1, 288(%rsp)
	vpmuldq	%ymm6, %ymm3, %ymm1
	vpmuldq	%ymm9, %ymm12, %ymm9
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuldq	%ymm5, %ymm3, %ymm13
	vpaddq	%ymm14, %ymm2, %ymm2
	vpsubq	%ymm1, %ymm4, %ymm1
	vpmuldq	%ymm10, %ymm3, %ymm4
	vpmuldq	%ymm12, %ymm3, %ymm3
	vpmuldq	%ymm6, %ymm7, %ymm12
	vpsubq	%ymm13, %ymm2, %ymm2
	vpmuldq	%ymm5, %ymm7, %ymm13
	vpsubq	%ymm4, %ymm9, %ymm4
	vpmuldq	%ymm10, %ymm7, %ymm9
	vpsubq	%ymm12, %ymm2, %ymm2
	vpmuldq	%ymm6, %ymm8, %ymm10
	vmovdqu	352(%rsi), %ymm12
	vpmuldq	%ymm12, %ymm7, %ymm7
	vpsubq	%ymm13, %ymm4, %ymm4
	vpmuldq	%ymm5, %ymm8, %ymm5
	vpaddq	%ymm9, %ymm3, %ymm3
	vpmuldq	%ymm6, %ymm11, %ymm6
	vpsubq	%ymm10, %ymm4, %ymm4
	vmovdqu	320(%rsi), %ymm9
	vpmuldq	%ymm9, %ymm8, %ymm10
	vpmuldq	%ymm8, %ymm12, %ymm8
	vpaddq	%ymm5, %ymm3, %ymm3
	vmovdqu	288(%rsi), %ymm5
	vpmuldq	%ymm5, %ymm11, %ymm13
	vpaddq	%ymm6, %ymm3, %ymm3
	vpmuldq	%ymm9, %ymm11, %ymm6
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	256(%rsi), %ymm10
	vpmuldq	%ymm10, %ymm15, %ymm14
	vpmuldq	%ymm11, %ymm12, %ymm11
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	%ymm5, %ymm15, %ymm13
	vmovdqu	%ymm3, 256(%rsp)
	vpmuldq	960(%rsp), %ymm10, %ymm3
	vpaddq	%ymm6, %ymm8, %ymm6
	vpmuldq	%ymm9, %ymm15, %ymm8
	vpsubq	%ymm14, %ymm7, %ymm7
	vpmuldq	%ymm12, %ymm15, %ymm12
	vmovdqu	896(%rsp), %ymm14
	vpmuldq	%ymm14, %ymm10, %ymm15
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm4, 992(%rsp)
	vpaddq	416(%rsp), %ymm0, %ymm4
	vpsubq	384(%rsp), %ymm0, %ymm0
	vmovdqu	%ymm0, 224(%rsp)
	vpmuldq	%ymm5, %ymm14, %ymm0
	vpmuldq	%ymm9, %ymm14, %ymm9
	vmovdqu	512(%rsp), %ymm14
	vmovdqu	%ymm7, 384(%rsp)
	vpsubq	864(%rsp), %ymm14, %ymm7
	vpaddq	832(%rsp), %ymm14, %ymm14
	vpmuldq	800(%rsp), %ymm10, %ymm10
	vpmuldq	800(%rsp), %ymm5, %ymm5
	vpaddq	%ymm7, %ymm4, %ymm7
	vpsubq	%ymm13, %ymm6, %ymm6
	vmovdqu	192(%rsp), %ymm13
	vmovdqu	%ymm14, 416(%rsp)
	vpaddq	320(%rsp), %ymm13, %ymm14
	vpsubq	352(%rsp), %ymm13, %ymm13
	vpsubq	%ymm8, %ymm11, %ymm8
	vmovdqu	480(%rsp), %ymm11
	vmovdqu	%ymm13, 192(%rsp)
	vpsubq	768(%rsp), %ymm11, %ymm13
	vpaddq	736(%rsp), %ymm11, %ymm11
	vpsubq	%ymm15, %ymm6, %ymm6
	vpaddq	448(%rsp), %ymm2, %ymm2
	vpaddq	%ymm13, %ymm14, %ymm13
	vpsubq	%ymm0, %ymm8, %ymm0
	vpaddq	%ymm9, %ymm12, %ymm8
	vpaddq	%ymm2, %ymm4, %ymm2
	vpsrlq	$28, %ymm13, %ymm4
	vpsubq	%ymm10, %ymm0, %ymm0
	vpaddq	%ymm5, %ymm8, %ymm5
	vpaddq	448(%rsp), %ymm6, %ymm6
	vpaddq	%ymm4, %ymm7, %ymm4
	vmovdqu	928(%rsp), %ymm7
	vpaddq	%ymm7, %ymm1, %ymm1
	vpaddq	%ymm3, %ymm5, %ymm3
	vpaddq	384(%rsp), %ymm7, %ymm5
	vmovdqu	160(%rsp), %ymm7
	vpaddq	96(%rsp), %ymm7, %ymm8
	vpaddq	%ymm1, %ymm14, %ymm1
	vpsubq	64(%rsp), %ymm7, %ymm7
	vmovdqu	608(%rsp), %ymm9
	vpsubq	640(%rsp), %ymm9, %ymm10
	vpaddq	704(%rsp), %ymm9, %ymm9
	vpsrlq	$28, %ymm1, %ymm12
	vpsrlq	$28, %ymm4, %ymm14
	vpaddq	%ymm10, %ymm8, %ymm10
	vmovdqu	960(%rsp), %ymm15
	vmovdqu	%ymm13, 64(%rsp)
	vpaddq	992(%rsp), %ymm15, %ymm13
	vpaddq	%ymm12, %ymm2, %ymm2
	vpaddq	%ymm0, %ymm15, %ymm0
	vpaddq	%ymm14, %ymm10, %ymm10
	vpaddq	%ymm13, %ymm8, %ymm8
	vpsrlq	$28, %ymm2, %ymm12
	vmovdqu	128(%rsp), %ymm13
	vpaddq	0(%rsp), %ymm13, %ymm14
	vpsubq	32(%rsp), %ymm13, %ymm13
	vmovdqu	576(%rsp), %ymm15
	vmovdqu	%ymm4, 0(%rsp)
	vpsubq	544(%rsp), %ymm15, %ymm4
	vpaddq	%ymm12, %ymm8, %ymm8
	vpsubq	672(%rsp), %ymm15, %ymm12
	vpsrlq	$28, %ymm10, %ymm15
	vpaddq	%ymm4, %ymm14, %ymm4
	vmovdqu	%ymm10, 32(%rsp)
	vmovdqu	288(%rsp), %ymm10
	vmovdqu	%ymm2, 96(%rsp)
	vpsubq	256(%rsp), %ymm10, %ymm2
	vpsubq	%ymm3, %ymm10, %ymm3
	vpsrlq	$28, %ymm8, %ymm10
	vpaddq	%ymm15, %ymm4, %ymm4
	vpaddq	%ymm2, %ymm14, %ymm2
	vmovdqu	192(%rsp), %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpaddq	%ymm5, %ymm14, %ymm5
	vpsrlq	$28, %ymm4, %ymm14
	vpaddq	%ymm10, %ymm2, %ymm2
	vmovdqu	224(%rsp), %ymm10
	vpaddq	416(%rsp), %ymm10, %ymm15
	vpaddq	%ymm6, %ymm10, %ymm6
	vpaddq	%ymm14, %ymm11, %ymm10
	vpsrlq	$28, %ymm2, %ymm11
	vpaddq	%ymm9, %ymm7, %ymm9
	vpaddq	%ymm0, %ymm7, %ymm0
	vpsrlq	$28, %ymm10, %ymm7
	vpaddq	%ymm11, %ymm5, %ymm5
	vpaddq	%ymm12, %ymm13, %ymm11
	vpaddq	%ymm3, %ymm13, %ymm3
	vpaddq	%ymm7, %ymm15, %ymm7
	vpsrlq	$28, %ymm5, %ymm12
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm13
	vpand	%ymm13, %ymm1, %ymm1
	vpand	96(%rsp), %ymm13, %ymm14
	vpsrlq	$28, %ymm7, %ymm15
	vpaddq	%ymm12, %ymm6, %ymm6
	vpand	0(%rsp), %ymm13, %ymm12
	vmovdqu	%ymm5, 0(%rsp)
	vpand	64(%rsp), %ymm13, %ymm5
	vpaddq	%ymm15, %ymm9, %ymm9
	vpsrlq	$28, %ymm6, %ymm15
	vmovdqu	%ymm6, 64(%rsp)
	vpsrlq	$28, %ymm9, %ymm6
	vpaddq	%ymm15, %ymm0, %ymm0
	vpand	32(%rsp), %ymm13, %ymm15
	vpand	%ymm4, %ymm13, %ymm4
	vpaddq	%ymm6, %ymm11, %ymm6
	vpsrlq	$28, %ymm0, %ymm11
	vpand	%ymm10, %ymm13, %ymm10
	vpand	%ymm7, %ymm13, %ymm7
	vmovdqu	%ymm7, 32(%rsp)
	vpsrlq	$28, %ymm6, %ymm7
	vpaddq	%ymm11, %ymm3, %ymm3
	vpand	%ymm9, %ymm13, %ymm9
	vpand	%ymm6, %ymm13, %ymm6
	vpaddq	%ymm7, %ymm1, %ymm1
	vpsrlq	$28, %ymm3, %ymm7
	vpaddq	%ymm1, %ymm7, %ymm1
	vpaddq	%ymm7, %ymm5, %ymm5
	vpand	%ymm8, %ymm13, %ymm7
	vpsrlq	$28, %ymm1, %ymm8
	vpsrlq	$28, %ymm5, %ymm11
	vpand	%ymm5, %ymm13, %ymm5
	vpand	%ymm1, %ymm13, %ymm1
	vpaddq	%ymm8, %ymm14, %ymm8
	vpaddq	%ymm11, %ymm12, %ymm11
	vmovdqu	%ymm5, 0(%rdi)
	vpand	%ymm2, %ymm13, %ymm2
	vpand	0(%rsp), %ymm13, %ymm5
	vpand	64(%rsp), %ymm13, %ymm12
	vmovdqu	%ymm11, 32(%rdi)
	vpand	%ymm0, %ymm13, %ymm0
	vpand	%ymm13, %ymm3, %ymm3
	vmovdqu	%ymm15, 64(%rdi)
	vmovdqu	%ymm4, 96(%rdi)
	vmovdqu	%ymm10, 128(%rdi)
	vmovdqu	32(%rsp), %ymm4
	vmovdqu	%ymm4, 160(%rdi)
	vmovdqu	%ymm9, 192(%rdi)
	vmovdqu	%ymm6, 224(%rdi)
	vmovdqu	%ymm1, 256(%rdi)
	vmovdqu	%ymm8, 288(%rdi)
	vmovdqu	%ymm7, 320(%rdi)
	vmovdqu	%ymm2, 352(%rdi)
	vmovdqu	%ymm5, 384(%rdi)
	vmovdqu	%ymm12, 416(%rdi)
	vmovdqu	%ymm0, 448(%rdi)
	vmovdqu	%ymm3, 480(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbp)
	ret
	SEH(.seh_endproc)
END_FUNCTION(p448_avx2_mul_x4)

/* void p448_avx2_sqr_x4(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi; 768 bytes of stack.
 * Tuned: drop_homed=4, window=8
 */
	.p2align 6
FUNCTION(p448_avx2_sqr_x4)
	endbr64
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbp, -16)
	SEH(.seh_pushreg %rbp)
	leaq	0(%rsp), %rbp
	DWARF(.cfi_def_cfa %rbp, 16)
	SEH(.seh_setframe %rbp, 0)
	SEH(.seh_endprologue)
	andq	$-32, %rsp
	subq	$736, %rsp
	/* r = a^2 */
	vmovdqu	0(%rsi), %ymm0
	vpaddq	%ymm0, %ymm0, %ymm1
	vmovdqu	32(%rsi), %ymm2
	vpmuludq	%ymm2, %ymm2, %ymm3
	vpaddq	%ymm2, %ymm2, %ymm4
	vmovdqu	64(%rsi), %ymm5
	vpmuludq	%ymm5, %ymm1, %ymm6
	vmovdqu	96(%rsi), %ymm7
	vpmuludq	%ymm7, %ymm1, %ymm8
	vpaddq	%ymm3, %ymm6, %ymm3
	vpmuludq	%ymm5, %ymm4, %ymm6
	vmovdqu	128(%rsi), %ymm9
	vpmuludq	%ymm9, %ymm1, %ymm10
	vpmuludq	%ymm7, %ymm4, %ymm11
	vpaddq	%ymm6, %ymm8, %ymm6
	vmovdqu	160(%rsi), %ymm8
	vpmuludq	%ymm8, %ymm1, %ymm12
	vpaddq	%ymm11, %ymm10, %ymm10
	vpmuludq	%ymm9, %ymm4, %ymm11
	vmovdqu	192(%rsi), %ymm13
	vpmuludq	%ymm13, %ymm1, %ymm14
	vpmuludq	%ymm8, %ymm4, %ymm15
	vpaddq	%ymm11, %ymm12, %ymm11
	vpmuludq	224(%rsi), %ymm1, %ymm12
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm13, %ymm4, %ymm15
	vpmuludq	%ymm5, %ymm5, %ymm2
	vpaddq	%ymm5, %ymm5, %ymm0
	vpmuludq	224(%rsi), %ymm4, %ymm4
	vpaddq	%ymm15, %ymm12, %ymm12
	vpaddq	%ymm2, %ymm10, %ymm2
	vpmuludq	%ymm7, %ymm0, %ymm10
	vpmuludq	%ymm9, %ymm0, %ymm15
	vpmuludq	%ymm8, %ymm0, %ymm5
	vpaddq	%ymm10, %ymm11, %ymm10
	vpaddq	%ymm15, %ymm14, %ymm11
	vpaddq	%ymm5, %ymm12, %ymm5
	vpmuludq	%ymm13, %ymm0, %ymm12
	vpmuludq	%ymm7, %ymm7, %ymm14
	vpaddq	%ymm7, %ymm7, %ymm15
	vpmuludq	224(%rsi), %ymm0, %ymm0
	vpaddq	%ymm12, %ymm4, %ymm4
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	%ymm9, %ymm15, %ymm12
	vpmuludq	%ymm8, %ymm15, %ymm14
	vpmuludq	%ymm13, %ymm15, %ymm7
	vpmuludq	224(%rsi), %ymm15, %ymm15
	vpaddq	%ymm12, %ymm5, %ymm5
	vpaddq	%ymm14, %ymm4, %ymm4
	vpaddq	%ymm7, %ymm0, %ymm0
	vpmuludq	%ymm9, %ymm9, %ymm7
	vpaddq	%ymm9, %ymm9, %ymm12
	vpmuludq	%ymm8, %ymm8, %ymm14
	vpaddq	%ymm7, %ymm4, %ymm4
	vpmuludq	%ymm8, %ymm12, %ymm7
	vpmuludq	%ymm13, %ymm12, %ymm9
	vpmuludq	224(%rsi), %ymm12, %ymm12
	vpaddq	%ymm7, %ymm0, %ymm0
	vpaddq	%ymm9, %ymm15, %ymm7
	vpaddq	%ymm8, %ymm8, %ymm9
	vpmuludq	%ymm13, %ymm13, %ymm15
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	%ymm13, %ymm9, %ymm14
	vpmuludq	224(%rsi), %ymm9, %ymm9
	vmovdqu	256(%rsi), %ymm13
	vpaddq	%ymm13, %ymm13, %ymm13
	vpaddq	%ymm14, %ymm12, %ymm12
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	320(%rsi), %ymm14
	vpmuludq	%ymm14, %ymm13, %ymm15
	vmovdqu	288(%rsi), %ymm8
	vmovdqu	%ymm5, 0(%rsp)
	vpmuludq	%ymm8, %ymm8, %ymm5
	vmovdqu	%ymm11, 32(%rsp)
	vpmuludq	352(%rsi), %ymm13, %ymm11
	vpaddq	%ymm8, %ymm8, %ymm8
	vpaddq	%ymm5, %ymm15, %ymm5
	vpmuludq	%ymm14, %ymm8, %ymm15
	vmovdqu	%ymm10, 64(%rsp)
	vpmuludq	384(%rsi), %ymm13, %ymm10
	vmovdqu	%ymm4, 96(%rsp)
	vpmuludq	352(%rsi), %ymm8, %ymm4
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	416(%rsi), %ymm13, %ymm15
	vpaddq	%ymm4, %ymm10, %ymm4
	vpmuludq	384(%rsi), %ymm8, %ymm10
	vmovdqu	%ymm9, 128(%rsp)
	vpmuludq	448(%rsi), %ymm13, %ymm9
	vmovdqu	%ymm12, 160(%rsp)
	vpmuludq	416(%rsi), %ymm8, %ymm12
	vpaddq	%ymm10, %ymm15, %ymm10
	vpmuludq	480(%rsi), %ymm13, %ymm15
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	448(%rsi), %ymm8, %ymm12
	vmovdqu	%ymm2, 192(%rsp)
	vpmuludq	%ymm14, %ymm14, %ymm2
	vmovdqu	%ymm7, 224(%rsp)
	vpaddq	%ymm14, %ymm14, %ymm7
	vpaddq	%ymm12, %ymm15, %ymm12
	vpaddq	%ymm2, %ymm4, %ymm2
	vpaddq	64(%rsi), %ymm14, %ymm4
	vmovdqu	352(%rsi), %ymm14
	vpmuludq	%ymm14, %ymm7, %ymm15
	vmovdqu	%ymm2, 256(%rsp)
	vpmuludq	384(%rsi), %ymm7, %ymm2
	vmovdqu	%ymm6, 288(%rsp)
	vpmuludq	416(%rsi), %ymm7, %ymm6
	vpmuludq	480(%rsi), %ymm8, %ymm8
	vpaddq	%ymm15, %ymm10, %ymm10
	vpaddq	%ymm2, %ymm9, %ymm2
	vpaddq	%ymm6, %ymm12, %ymm6
	vmovdqu	448(%rsi), %ymm9
	vpmuludq	%ymm9, %ymm7, %ymm12
	vpmuludq	%ymm14, %ymm14, %ymm15
	vmovdqu	%ymm10, 320(%rsp)
	vpaddq	%ymm14, %ymm14, %ymm10
	vpmuludq	480(%rsi), %ymm7, %ymm7
	vpaddq	%ymm12, %ymm8, %ymm8
	vpaddq	%ymm15, %ymm2, %ymm2
	vpaddq	96(%rsi), %ymm14, %ymm12
	vmovdqu	384(%rsi), %ymm14
	vpmuludq	%ymm14, %ymm10, %ymm15
	vmovdqu	%ymm2, 352(%rsp)
	vpmuludq	416(%rsi), %ymm10, %ymm2
	vmovdqu	%ymm11, 384(%rsp)
	vpmuludq	%ymm9, %ymm10, %ymm11
	vpaddq	%ymm15, %ymm6, %ymm6
	vpaddq	%ymm2, %ymm8, %ymm2
	vpaddq	%ymm11, %ymm7, %ymm7
	vpmuludq	%ymm14, %ymm14, %ymm8
	vpaddq	%ymm14, %ymm14, %ymm11
	vpaddq	128(%rsi), %ymm14, %ymm14
	vpmuludq	480(%rsi), %ymm10, %ymm10
	vpaddq	%ymm8, %ymm2, %ymm2
	vmovdqu	416(%rsi), %ymm8
	vpmuludq	%ymm8, %ymm11, %ymm15
	vmovdqu	%ymm6, 416(%rsp)
	vpmuludq	%ymm9, %ymm11, %ymm6
	vmovdqu	%ymm2, 448(%rsp)
	vpmuludq	%ymm8, %ymm8, %ymm2
	vpmuludq	480(%rsi), %ymm11, %ymm11
	vpaddq	%ymm15, %ymm7, %ymm7
	vpaddq	%ymm6, %ymm10, %ymm6
	vpaddq	%ymm8, %ymm8, %ymm10
	vpaddq	160(%rsi), %ymm8, %ymm8
	vpaddq	%ymm2, %ymm6, %ymm2
	vpmuludq	%ymm9, %ymm10, %ymm6
	vpmuludq	480(%rsi), %ymm10, %ymm10
	vpmuludq	%ymm9, %ymm9, %ymm15
	vmovdqu	0(%rsi), %ymm9
	vpaddq	256(%rsi), %ymm9, %ymm9
	vpmuludq	32(%rsi), %ymm1, %ymm1
	vpmuludq	288(%rsi), %ymm13, %ymm13
	vpaddq	%ymm6, %ymm11, %ymm6
	vpaddq	%ymm9, %ymm9, %ymm11
	vpaddq	%ymm15, %ymm10, %ymm10
	vmovdqu	32(%rsi), %ymm15
	vpaddq	288(%rsi), %ymm15, %ymm15
	vmovdqu	%ymm9, 480(%rsp)
	vpmuludq	%ymm4, %ymm11, %ymm9
	vmovdqu	%ymm3, 512(%rsp)
	vpmuludq	%ymm12, %ymm11, %ymm3
	vmovdqu	%ymm5, 544(%rsp)
	vpmuludq	%ymm15, %ymm15, %ymm5
	vmovdqu	%ymm0, 576(%rsp)
	vpaddq	%ymm15, %ymm15, %ymm0
	vpaddq	%ymm5, %ymm9, %ymm5
	vpaddq	%ymm2, %ymm5, %ymm2
	vpmuludq	%ymm4, %ymm0, %ymm5
	vpmuludq	%ymm14, %ymm11, %ymm9
	vmovdqu	%ymm2, 608(%rsp)
	vpmuludq	%ymm12, %ymm0, %ymm2
	vpaddq	%ymm5, %ymm3, %ymm3
	vpaddq	%ymm2, %ymm9, %ymm2
	vpaddq	%ymm6, %ymm3, %ymm3
	vpmuludq	%ymm11, %ymm8, %ymm5
	vpmuludq	%ymm14, %ymm0, %ymm6
	vmovdqu	192(%rsi), %ymm9
	vpaddq	448(%rsi), %ymm9, %ymm9
	vmovdqu	%ymm3, 640(%rsp)
	vpmuludq	%ymm8, %ymm0, %ymm3
	vpmuludq	%ymm15, %ymm11, %ymm15
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	%ymm11, %ymm9, %ymm6
	vmovdqu	%ymm1, 672(%rsp)
	vmovdqu	224(%rsi), %ymm1
	vpaddq	480(%rsi), %ymm1, %ymm1
	vpaddq	%ymm7, %ymm15, %ymm7
	vpmuludq	%ymm9, %ymm0, %ymm15
	vpmuludq	%ymm11, %ymm1, %ymm11
	vmovdqu	%ymm7, 704(%rsp)
	vpmuludq	%ymm4, %ymm4, %ymm7
	vpaddq	%ymm4, %ymm4, %ymm4
	vpaddq	%ymm3, %ymm6, %ymm3
	vpmuludq	%ymm12, %ymm4, %ymm6
	vpmuludq	%ymm0, %ymm1, %ymm0
	vpaddq	%ymm15, %ymm11, %ymm11
	vpaddq	%ymm7, %ymm2, %ymm2
	vpmuludq	%ymm14, %ymm4, %ymm7
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuludq	%ymm8, %ymm4, %ymm10
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	%ymm9, %ymm4, %ymm6
	vpaddq	%ymm7, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm12, %ymm7
	vpaddq	%ymm12, %ymm12, %ymm12
	vpaddq	%ymm10, %ymm11, %ymm10
	vpmuludq	%ymm4, %ymm1, %ymm4
	vpmuludq	%ymm14, %ymm12, %ymm11
	vpaddq	%ymm6, %ymm0, %ymm0
	vpmuludq	%ymm8, %ymm12, %ymm6
	vpaddq	%ymm7, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm12, %ymm7
	vpmuludq	%ymm12, %ymm1, %ymm12
	vpaddq	%ymm11, %ymm10, %ymm10
	vpmuludq	%ymm14, %ymm14, %ymm11
	vpaddq	%ymm14, %ymm14, %ymm14
	vpaddq	%ymm6, %ymm0, %ymm0
	vpmuludq	%ymm8, %ymm14, %ymm6
	vpaddq	%ymm7, %ymm4, %ymm4
	vpmuludq	%ymm9, %ymm14, %ymm7
	vpmuludq	%ymm14, %ymm1, %ymm14
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	%ymm8, %ymm8, %ymm11
	vpaddq	%ymm8, %ymm8, %ymm8
	vpaddq	%ymm6, %ymm4, %ymm4
	vpmuludq	%ymm9, %ymm8, %ymm6
	vpmuludq	%ymm8, %ymm1, %ymm8
	vpaddq	%ymm7, %ymm12, %ymm7
	vpmuludq	%ymm9, %ymm9, %ymm12
	vpaddq	672(%rsp), %ymm13, %ymm13
	vpaddq	%ymm11, %ymm7, %ymm7
	vmovdqu	0(%rsi), %ymm11
	vpmuludq	%ymm11, %ymm11, %ymm11
	vpaddq	%ymm13, %ymm4, %ymm13
	vpaddq	704(%rsp), %ymm4, %ymm4
	vmovdqu	256(%rsi), %ymm15
	vpmuludq	%ymm15, %ymm15, %ymm15
	vpsubq	576(%rsp), %ymm13, %ymm13
	vpsubq	672(%rsp), %ymm4, %ymm4
	vpaddq	%ymm6, %ymm14, %ymm6
	vmovdqu	512(%rsp), %ymm14
	vmovdqu	%ymm10, 576(%rsp)
	vpaddq	544(%rsp), %ymm14, %ymm10
	vmovdqu	%ymm3, 544(%rsp)
	vpaddq	608(%rsp), %ymm7, %ymm3
	vmovdqu	%ymm5, 608(%rsp)
	vmovdqu	288(%rsp), %ymm5
	vpaddq	384(%rsp), %ymm5, %ymm5
	vpaddq	%ymm7, %ymm10, %ymm7
	vpaddq	%ymm12, %ymm8, %ymm8
	vpsubq	%ymm14, %ymm3, %ymm3
	vpsubq	224(%rsp), %ymm7, %ymm7
	vpaddq	%ymm5, %ymm6, %ymm5
	vpaddq	640(%rsp), %ymm6, %ymm6
	vmovdqu	192(%rsp), %ymm10
	vpaddq	256(%rsp), %ymm10, %ymm12
	vpsubq	160(%rsp), %ymm5, %ymm5
	vpaddq	%ymm15, %ymm11, %ymm14
	vpsubq	288(%rsp), %ymm6, %ymm6
	vpaddq	%ymm12, %ymm8, %ymm12
	vpaddq	%ymm14, %ymm0, %ymm14
	vpaddq	%ymm8, %ymm2, %ymm2
	vpsubq	128(%rsp), %ymm12, %ymm8
	vpsubq	96(%rsp), %ymm14, %ymm12
	vpsubq	%ymm10, %ymm2, %ymm2
	vmovdqu	64(%rsp), %ymm10
	vpaddq	320(%rsp), %ymm10, %ymm14
	vpaddq	%ymm9, %ymm9, %ymm9
	vmovdqu	192(%rsi), %ymm15
	vpaddq	%ymm15, %ymm15, %ymm15
	vmovdqu	32(%rsp), %ymm10
	vpaddq	352(%rsp), %ymm10, %ymm10
	vpmuludq	%ymm9, %ymm1, %ymm9
	vpmuludq	224(%rsi), %ymm15, %ymm15
	vpmuludq	%ymm1, %ymm1, %ymm1
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	224(%rsi), %ymm2
	vpmuludq	%ymm2, %ymm2, %ymm2
	vmovdqu	%ymm8, 128(%rsp)
	vmovdqu	480(%rsp), %ymm8
	vpmuludq	%ymm8, %ymm8, %ymm8
	vpaddq	%ymm14, %ymm9, %ymm14
	vmovdqu	%ymm6, 160(%rsp)
	vmovdqu	448(%rsi), %ymm6
	vpaddq	%ymm6, %ymm6, %ymm6
	vpaddq	%ymm10, %ymm1, %ymm10
	vpsubq	%ymm15, %ymm14, %ymm14
	vpaddq	448(%rsp), %ymm8, %ymm8
	vpsubq	%ymm2, %ymm10, %ymm2
	vmovdqu	480(%rsi), %ymm10
	vpmuludq	%ymm10, %ymm6, %ymm6
	vpaddq	%ymm0, %ymm8, %ymm0
	vpmuludq	%ymm10, %ymm10, %ymm8
	vpsubq	%ymm11, %ymm0, %ymm0
	vpsrlq	$28, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm13, %ymm10
	vpsrlq	$28, %ymm0, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vpsrlq	$28, %ymm10, %ymm11
	vpaddq	608(%rsp), %ymm6, %ymm6
	vpaddq	%ymm11, %ymm7, %ymm7
	vpaddq	544(%rsp), %ymm8, %ymm8
	vpaddq	%ymm9, %ymm6, %ymm6
	vpsrlq	$28, %ymm4, %ymm9
	vpaddq	%ymm1, %ymm8, %ymm1
	vpsubq	64(%rsp), %ymm6, %ymm6
	vpaddq	%ymm9, %ymm3, %ymm3
	vpsubq	32(%rsp), %ymm1, %ymm1
	vpsrlq	$28, %ymm7, %ymm8
	vpsrlq	$28, %ymm3, %ymm9
	vpaddq	%ymm8, %ymm5, %ymm5
	vpaddq	160(%rsp), %ymm9, %ymm8
	vpsrlq	$28, %ymm5, %ymm9
	vpsrlq	$28, %ymm8, %ymm11
	vpaddq	128(%rsp), %ymm9, %ymm9
	vpaddq	96(%rsp), %ymm11, %ymm11
	vmovdqu	0(%rsp), %ymm13
	vpaddq	416(%rsp), %ymm13, %ymm15
	vmovdqu	%ymm8, 32(%rsp)
	vpsrlq	$28, %ymm9, %ymm8
	vmovdqu	%ymm11, 64(%rsp)
	vpsrlq	$28, %ymm11, %ymm11
	vmovdqu	%ymm3, 96(%rsp)
	vmovdqu	576(%rsp), %ymm3
	vpsubq	%ymm13, %ymm3, %ymm3
	vpaddq	%ymm8, %ymm14, %ymm8
	vpaddq	%ymm11, %ymm6, %ymm6
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm11
	vpand	%ymm11, %ymm0, %ymm0
	vpsrlq	$28, %ymm8, %ymm13
	vpsrlq	$28, %ymm6, %ymm14
	vpand	%ymm4, %ymm11, %ymm4
	vpaddq	%ymm13, %ymm2, %ymm2
	vpaddq	%ymm14, %ymm1, %ymm1
	vpsrlq	$28, %ymm2, %ymm13
	vpsrlq	$28, %ymm1, %ymm14
	vpand	%ymm10, %ymm11, %ymm10
	vpaddq	%ymm13, %ymm15, %ymm13
	vpaddq	%ymm14, %ymm3, %ymm3
	vpand	%ymm12, %ymm11, %ymm12
	vpsrlq	$28, %ymm13, %ymm14
	vpsrlq	$28, %ymm3, %ymm15
	vpaddq	%ymm14, %ymm0, %ymm0
	vpaddq	%ymm12, %ymm15, %ymm12
	vpand	%ymm7, %ymm11, %ymm7
	vpaddq	%ymm15, %ymm0, %ymm0
	vpsrlq	$28, %ymm12, %ymm14
	vpand	%ymm12, %ymm11, %ymm12
	vpsrlq	$28, %ymm0, %ymm15
	vpaddq	%ymm14, %ymm10, %ymm10
	vmovdqu	%ymm12, 0(%rdi)
	vpaddq	%ymm15, %ymm4, %ymm4
	vpand	%ymm5, %ymm11, %ymm5
	vmovdqu	%ymm10, 32(%rdi)
	vpand	%ymm9, %ymm11, %ymm9
	vpand	%ymm8, %ymm11, %ymm8
	vmovdqu	%ymm7, 64(%rdi)
	vpand	%ymm2, %ymm11, %ymm2
	vpand	%ymm13, %ymm11, %ymm7
	vmovdqu	%ymm5, 96(%rdi)
	vpand	%ymm0, %ymm11, %ymm0
	vpand	96(%rsp), %ymm11, %ymm5
	vmovdqu	%ymm9, 128(%rdi)
	vpand	32(%rsp), %ymm11, %ymm9
	vpand	64(%rsp), %ymm11, %ymm10
	vmovdqu	%ymm8, 160(%rdi)
	vpand	%ymm6, %ymm11, %ymm6
	vpand	%ymm1, %ymm11, %ymm1
	vmovdqu	%ymm2, 192(%rdi)
	vpand	%ymm11, %ymm3, %ymm2
	vmovdqu	%ymm7, 224(%rdi)
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	%ymm4, 288(%rdi)
	vmovdqu	%ymm5, 320(%rdi)
	vmovdqu	%ymm9, 352(%rdi)
	vmovdqu	%ymm10, 384(%rdi)
	vmovdqu	%ymm6, 416(%rdi)
	vmovdqu	%ymm1, 448(%rdi)
	vmovdqu	%ymm2, 480(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbp)
	ret
	SEH(.seh_endproc)
END_FUNCTION(p448_avx2_sqr_x4)

/* void p448_avx2_mul_small_x4(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx; 192 bytes of stack.
 */
	.p2align 6
FUNCTION(p448_avx2_mul_small_x4)
	endbr64
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbp, -16)
	SEH(.seh_pushreg %rbp)
	leaq	0(%rsp), %rbp
	DWARF(.cfi_def_cfa %rbp, 16)
	SEH(.seh_setframe %rbp, 0)
	SEH(.seh_endprologue)
	andq	$-32, %rsp
	subq	$160, %rsp
	/* r = a * c */
	movl	%edx, %eax
	movq	%rax, 0(%rsp)
	vpbroadcastq	0(%rsp), %ymm0
	vpmuludq	32(%rsi), %ymm0, %ymm1
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm3
	vpmuludq	0(%rsi), %ymm0, %ymm4
	vpsrlq	$28, %ymm4, %ymm5
	vpaddq	%ymm5, %ymm3, %ymm3
	vpmuludq	64(%rsi), %ymm0, %ymm5
	vpand	%ymm5, %ymm2, %ymm6
	vpsrlq	$28, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm6, %ymm1
	vpmuludq	96(%rsi), %ymm0, %ymm6
	vpand	%ymm6, %ymm2, %ymm7
	vpsrlq	$28, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpmuludq	128(%rsi), %ymm0, %ymm7
	vpand	%ymm7, %ymm2, %ymm8
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpmuludq	160(%rsi), %ymm0, %ymm8
	vpand	%ymm8, %ymm2, %ymm9
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuludq	192(%rsi), %ymm0, %ymm9
	vpand	%ymm9, %ymm2, %ymm10
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm10, %ymm8
	vpmuludq	224(%rsi), %ymm0, %ymm10
	vpand	%ymm10, %ymm2, %ymm11
	vpsrlq	$28, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	256(%rsi), %ymm0, %ymm11
	vpand	%ymm11, %ymm2, %ymm12
	vpsrlq	$28, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm12, %ymm10
	vpmuludq	288(%rsi), %ymm0, %ymm12
	vpand	%ymm12, %ymm2, %ymm13
	vpsrlq	$28, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpmuludq	320(%rsi), %ymm0, %ymm13
	vpand	%ymm13, %ymm2, %ymm14
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm14, %ymm12
	vpmuludq	352(%rsi), %ymm0, %ymm14
	vpand	%ymm14, %ymm2, %ymm15
	vpsrlq	$28, %ymm13, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vpmuludq	384(%rsi), %ymm0, %ymm15
	vmovdqu	%ymm13, 32(%rsp)
	vpand	%ymm15, %ymm2, %ymm13
	vpsrlq	$28, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuludq	416(%rsi), %ymm0, %ymm14
	vmovdqu	%ymm13, 64(%rsp)
	vpand	%ymm14, %ymm2, %ymm13
	vpsrlq	$28, %ymm15, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	448(%rsi), %ymm0, %ymm15
	vpmuludq	480(%rsi), %ymm0, %ymm0
	vmovdqu	%ymm13, 96(%rsp)
	vpand	%ymm15, %ymm2, %ymm13
	vpsrlq	$28, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpand	%ymm0, %ymm2, %ymm14
	vpsrlq	$28, %ymm15, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpand	%ymm3, %ymm2, %ymm15
	vpand	%ymm4, %ymm2, %ymm4
	vpsrlq	$28, %ymm0, %ymm0
	vpaddq	%ymm4, %ymm0, %ymm4
	vpaddq	%ymm0, %ymm10, %ymm0
	vpsrlq	$28, %ymm4, %ymm10
	vpaddq	%ymm10, %ymm15, %ymm10
	vpand	%ymm1, %ymm2, %ymm15
	vpsrlq	$28, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm15, %ymm3
	vpand	%ymm5, %ymm2, %ymm15
	vpsrlq	$28, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm15, %ymm1
	vpand	%ymm6, %ymm2, %ymm15
	vpsrlq	$28, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm15, %ymm5
	vpand	%ymm7, %ymm2, %ymm15
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm15, %ymm6
	vpand	%ymm8, %ymm2, %ymm15
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm15, %ymm7
	vpand	%ymm9, %ymm2, %ymm15
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm15, %ymm8
	vpand	%ymm0, %ymm2, %ymm15
	vpsrlq	$28, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm15, %ymm9
	vpand	%ymm11, %ymm2, %ymm15
	vpsrlq	$28, %ymm0, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	vpand	%ymm12, %ymm2, %ymm15
	vpsrlq	$28, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm15, %ymm11
	vpand	32(%rsp), %ymm2, %ymm15
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpand	64(%rsp), %ymm2, %ymm15
	vmovdqu	%ymm12, 128(%rsp)
	vmovdqu	32(%rsp), %ymm12
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpand	96(%rsp), %ymm2, %ymm15
	vmovdqu	%ymm12, 32(%rsp)
	vmovdqu	64(%rsp), %ymm12
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpand	%ymm13, %ymm2, %ymm15
	vmovdqu	%ymm12, 64(%rsp)
	vmovdqu	96(%rsp), %ymm12
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpand	%ymm14, %ymm2, %ymm15
	vpsrlq	$28, %ymm13, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vpand	%ymm2, %ymm4, %ymm2
	vpsrlq	$28, %ymm14, %ymm4
	vpaddq	%ymm2, %ymm4, %ymm2
	vpaddq	%ymm4, %ymm9, %ymm4
	vmovdqu	%ymm2, 0(%rdi)
	vmovdqu	%ymm10, 32(%rdi)
	vmovdqu	%ymm3, 64(%rdi)
	vmovdqu	%ymm1, 96(%rdi)
	vmovdqu	%ymm5, 128(%rdi)
	vmovdqu	%ymm6, 160(%rdi)
	vmovdqu	%ymm7, 192(%rdi)
	vmovdqu	%ymm8, 224(%rdi)
	vmovdqu	%ymm4, 256(%rdi)
	vmovdqu	%ymm0, 288(%rdi)
	vmovdqu	%ymm11, 320(%rdi)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vmovdqu	%ymm12, 448(%rdi)
	vmovdqu	%ymm13, 480(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbp)
	ret
	SEH(.seh_endproc)
END_FUNCTION(p448_avx2_mul_small_x4)

/* void p448_avx2_cswap_x4(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx; 64 bytes of stack.
 */
	.p2align 6
FUNCTION(p448_avx2_cswap_x4)
	endbr64
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbp, -16)
	SEH(.seh_pushreg %rbp)
	leaq	0(%rsp), %rbp
	DWARF(.cfi_def_cfa %rbp, 16)
	SEH(.seh_setframe %rbp, 0)
	SEH(.seh_endprologue)
	andq	$-32, %rsp
	subq	$32, %rsp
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
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	0(%rdi), %ymm1
	vmovdqu	0(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 0(%rdi)
	vmovdqu	%ymm2, 0(%rsi)
	vmovdqu	32(%rdi), %ymm1
	vmovdqu	32(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 32(%rdi)
	vmovdqu	%ymm2, 32(%rsi)
	vmovdqu	64(%rdi), %ymm1
	vmovdqu	64(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 64(%rdi)
	vmovdqu	%ymm2, 64(%rsi)
	vmovdqu	96(%rdi), %ymm1
	vmovdqu	96(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 96(%rdi)
	vmovdqu	%ymm2, 96(%rsi)
	vmovdqu	128(%rdi), %ymm1
	vmovdqu	128(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 128(%rdi)
	vmovdqu	%ymm2, 128(%rsi)
	vmovdqu	160(%rdi), %ymm1
	vmovdqu	160(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 160(%rdi)
	vmovdqu	%ymm2, 160(%rsi)
	vmovdqu	192(%rdi), %ymm1
	vmovdqu	192(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 192(%rdi)
	vmovdqu	%ymm2, 192(%rsi)
	vmovdqu	224(%rdi), %ymm1
	vmovdqu	224(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 224(%rdi)
	vmovdqu	%ymm2, 224(%rsi)
	vmovdqu	256(%rdi), %ymm1
	vmovdqu	256(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 256(%rdi)
	vmovdqu	%ymm2, 256(%rsi)
	vmovdqu	288(%rdi), %ymm1
	vmovdqu	288(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 288(%rdi)
	vmovdqu	%ymm2, 288(%rsi)
	vmovdqu	320(%rdi), %ymm1
	vmovdqu	320(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 320(%rdi)
	vmovdqu	%ymm2, 320(%rsi)
	vmovdqu	352(%rdi), %ymm1
	vmovdqu	352(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 352(%rdi)
	vmovdqu	%ymm2, 352(%rsi)
	vmovdqu	384(%rdi), %ymm1
	vmovdqu	384(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 384(%rdi)
	vmovdqu	%ymm2, 384(%rsi)
	vmovdqu	416(%rdi), %ymm1
	vmovdqu	416(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 416(%rdi)
	vmovdqu	%ymm2, 416(%rsi)
	vmovdqu	448(%rdi), %ymm1
	vmovdqu	448(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	%ymm1, 448(%rdi)
	vmovdqu	%ymm2, 448(%rsi)
	vmovdqu	480(%rdi), %ymm1
	vmovdqu	480(%rsi), %ymm2
	vpsubq	%ymm1, %ymm2, %ymm3
	vpand	%ymm0, %ymm3, %ymm0
	vpaddq	%ymm1, %ymm0, %ymm1
	vpsubq	%ymm0, %ymm2, %ymm0
	vmovdqu	%ymm1, 480(%rdi)
	vmovdqu	%ymm0, 480(%rsi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbp)
	ret
	SEH(.seh_endproc)
END_FUNCTION(p448_avx2_cswap_x4)

/* void p448_avx2_inv_x4(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi; 1016 bytes of stack.
 */
	.p2align 6
FUNCTION(p448_avx2_inv_x4)
	endbr64
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbp, -16)
	SEH(.seh_pushreg %rbp)
	pushq	%rbx
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rbx, -24)
	SEH(.seh_pushreg %rbx)
	pushq	%r12
	DWARF(.cfi_def_cfa_offset 32; .cfi_offset %r12, -32)
	SEH(.seh_pushreg %r12)
	pushq	%r13
	DWARF(.cfi_def_cfa_offset 40; .cfi_offset %r13, -40)
	SEH(.seh_pushreg %r13)
	pushq	%r14
	DWARF(.cfi_def_cfa_offset 48; .cfi_offset %r14, -48)
	SEH(.seh_pushreg %r14)
	pushq	%r15
	DWARF(.cfi_def_cfa_offset 56; .cfi_offset %r15, -56)
	SEH(.seh_pushreg %r15)
	subq	$8, %rsp
	DWARF(.cfi_adjust_cfa_offset 8)
	SEH(.seh_stackalloc 8)
	leaq	48(%rsp), %rbp
	DWARF(.cfi_def_cfa %rbp, 16)
	SEH(.seh_setframe %rbp, 48)
	SEH(.seh_endprologue)
	andq	$-32, %rsp
	subq	$928, %rsp
	/* x = a */
	movq	%rdi, 512(%rsp)
	vmovdqu	0(%rsi), %ymm0
	vmovdqu	%ymm0, 0(%rsp)
	vmovdqu	32(%rsi), %ymm0
	vmovdqu	%ymm0, 32(%rsp)
	vmovdqu	64(%rsi), %ymm0
	vmovdqu	%ymm0, 64(%rsp)
	vmovdqu	96(%rsi), %ymm0
	vmovdqu	%ymm0, 96(%rsp)
	vmovdqu	128(%rsi), %ymm0
	vmovdqu	%ymm0, 128(%rsp)
	vmovdqu	160(%rsi), %ymm0
	vmovdqu	%ymm0, 160(%rsp)
	vmovdqu	192(%rsi), %ymm0
	vmovdqu	%ymm0, 192(%rsp)
	vmovdqu	224(%rsi), %ymm0
	vmovdqu	%ymm0, 224(%rsp)
	vmovdqu	256(%rsi), %ymm0
	vmovdqu	%ymm0, 256(%rsp)
	vmovdqu	288(%rsi), %ymm0
	vmovdqu	%ymm0, 288(%rsp)
	vmovdqu	320(%rsi), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	352(%rsi), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	384(%rsi), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	416(%rsi), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	448(%rsi), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	480(%rsi), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
LOCAL(p448_avx2_inv_x4_step0):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	64(%rsp), %rax
	shlq	$56, %rax
	addq	0(%rsp), %rax
	movq	64(%rsp), %rcx
	shrq	$8, %rcx
	movq	128(%rsp), %r8
	shlq	$48, %r8
	addq	%r8, %rcx
	movq	128(%rsp), %r8
	shrq	$16, %r8
	movq	192(%rsp), %r9
	shlq	$40, %r9
	addq	%r9, %r8
	movq	192(%rsp), %r9
	shrq	$24, %r9
	movq	256(%rsp), %r10
	shlq	$32, %r10
	addq	%r10, %r9
	movq	320(%rsp), %r10
	shlq	$24, %r10
	movq	384(%rsp), %r11
	shlq	$16, %r11
	movq	448(%rsp), %rsi
	shlq	$8, %rsi
	movq	32(%rsp), %rdi
	shlq	$28, %rdi
	movq	96(%rsp), %rdx
	shlq	$20, %rdx
	movq	160(%rsp), %rbx
	shlq	$12, %rbx
	movq	224(%rsp), %r12
	shlq	$4, %r12
	movq	288(%rsp), %r13
	shlq	$60, %r13
	addq	%r13, %r12
	movq	288(%rsp), %r13
	shrq	$4, %r13
	movq	352(%rsp), %r14
	shlq	$52, %r14
	addq	%r14, %r13
	movq	352(%rsp), %r14
	shrq	$12, %r14
	movq	416(%rsp), %r15
	shlq	$44, %r15
	addq	%r15, %r14
	movq	416(%rsp), %r15
	shrq	$20, %r15
	movq	%rsi, 840(%rsp)
	movq	480(%rsp), %rsi
	shlq	$36, %rsi
	addq	%rsi, %r15
	movq	480(%rsp), %rsi
	shrq	$28, %rsi
	addq	%rdi, %rax
	adcq	%rdx, %rcx
	adcq	%rbx, %r8
	adcq	%r12, %r9
	adcq	%r13, %r10
	adcq	%r14, %r11
	adcq	840(%rsp), %r15
	adcq	$0, %rsi
	movq	%rax, %rdi
	subq	$-1, %rdi
	movq	%rcx, %rdx
	sbbq	$-1, %rdx
	movq	%r8, %rbx
	sbbq	$-1, %rbx
	movq	%r9, %r12
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r12
	movq	%r10, %r13
	sbbq	$-1, %r13
	movq	%r11, %r14
	sbbq	$-1, %r14
	movq	%r11, 840(%rsp)
	movq	%r15, %r11
	sbbq	$-1, %r11
	sbbq	$0, %rsi
	cmovcq	%rax, %rdi
	cmovcq	%rcx, %rdx
	cmovcq	%r8, %rbx
	cmovcq	%r9, %r12
	cmovcq	%r10, %r13
	cmovcq	840(%rsp), %r14
	cmovcq	%r15, %r11
	movq	%rdi, %rax
	andq	LOCAL(p448_avx2_constant4)(%rip), %rax
	movq	%rax, 640(%rsp)
LOCAL(p448_avx2_inv_x4_step0_1):
	shrdq	$58, %rdx, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 648(%rsp)
	shrdq	$52, %rbx, %rdx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdx
	movq	%rdx, 656(%rsp)
	shrdq	$46, %r12, %rbx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rbx
	movq	%rbx, 664(%rsp)
	shrdq	$40, %r13, %r12
	andq	LOCAL(p448_avx2_constant4)(%rip), %r12
	movq	%r12, 672(%rsp)
	shrdq	$34, %r14, %r13
	andq	LOCAL(p448_avx2_constant4)(%rip), %r13
	movq	%r13, 680(%rsp)
	shrdq	$28, %r11, %r14
	andq	LOCAL(p448_avx2_constant4)(%rip), %r14
	movq	%r14, 688(%rsp)
	shrq	$22, %r11
	movq	%r11, 696(%rsp)
	movq	$-1, 520(%rsp)
	movq	$0x400000000000000, %rax
	movq	%rax, 544(%rsp)
	movq	$0, 552(%rsp)
	movq	$0, 560(%rsp)
	movq	%rax, 568(%rsp)
	movq	$0x3ffffffffffffff, %rax
	movq	%rax, 576(%rsp)
	movq	%rax, 584(%rsp)
	movq	%rax, 592(%rsp)
	movq	$0x3fbffffffffffff, %rcx
	movq	%rcx, 600(%rsp)
	movq	%rax, 608(%rsp)
	movq	%rax, 616(%rsp)
	movq	%rax, 624(%rsp)
	movq	$0x3ffffffffff, %rax
	movq	%rax, 632(%rsp)
	movq	$0, 704(%rsp)
	movq	$0, 712(%rsp)
	movq	$0, 720(%rsp)
	movq	$0, 728(%rsp)
	movq	$0, 736(%rsp)
	movq	$0, 744(%rsp)
	movq	$0, 752(%rsp)
	movq	$0, 760(%rsp)
	movq	$1, 768(%rsp)
	movq	$0, 776(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$0, 824(%rsp)
LOCAL(p448_avx2_inv_x4_step0_end):
	movq	$17, 832(%rsp)
LOCAL(p448_avx2_inv_x4_loop1):
	call	LOCAL(p448_avx2_inv_x4_divsteps)
	subq	$1, 832(%rsp)
	jnc	LOCAL(p448_avx2_inv_x4_loop1)
	call	LOCAL(p448_avx2_inv_x4_last_update)
LOCAL(p448_avx2_inv_x4_step3):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	760(%rsp), %rax
	addq	LOCAL(p448_avx2_constant15)(%rip), %rax
	movq	712(%rsp), %rcx
	shlq	$58, %rcx
	movq	704(%rsp), %r8
	addq	%rcx, %r8
	movq	712(%rsp), %r9
	shrq	$6, %r9
	movq	720(%rsp), %r10
	shlq	$52, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	720(%rsp), %rsi
	shrq	$12, %rsi
	movq	728(%rsp), %rdi
	shlq	$46, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	728(%rsp), %rbx
	shrq	$18, %rbx
	movq	736(%rsp), %r12
	shlq	$40, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	movq	736(%rsp), %r14
	shrq	$24, %r14
	movq	744(%rsp), %r15
	shlq	$34, %r15
	movq	%rax, 840(%rsp)
	movq	%r14, %rax
	addq	%r15, %rax
	movq	%r14, 848(%rsp)
	movq	744(%rsp), %r14
	shrq	$30, %r14
	movq	%r15, 856(%rsp)
	movq	752(%rsp), %r15
	shlq	$28, %r15
	movq	%rbx, 864(%rsp)
	movq	%r14, %rbx
	addq	%r15, %rbx
	movq	%r14, 872(%rsp)
	movq	752(%rsp), %r14
	shrq	$36, %r14
	movq	%r15, 880(%rsp)
	movq	840(%rsp), %r15
	shlq	$22, %r15
	movq	%r12, 888(%rsp)
	movq	%r14, %r12
	addq	%r15, %r12
	movq	%r14, 896(%rsp)
	movq	840(%rsp), %r14
	shrq	$42, %r14
	addq	$-21, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LOCAL(p448_avx2_constant16)(%rip), %r13
	adcq	$-1, %rax
	adcq	$-1, %rbx
	adcq	$-1, %r12
	movq	%r12, 840(%rsp)
	movq	%r14, %r12
	adcq	$0, %r12
	addq	704(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	movq	864(%rsp), %r10
	addq	888(%rsp), %r10
	movq	848(%rsp), %rdi
	addq	856(%rsp), %rdi
	movq	%r12, 848(%rsp)
	movq	872(%rsp), %r12
	addq	880(%rsp), %r12
	addq	896(%rsp), %r15
	movq	%rbx, 856(%rsp)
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
	movq	632(%rsp), %r14
	shrq	$63, %r14
	btq	$0, %r14
	cmovcq	%rbx, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%r10, %rax
	movq	856(%rsp), %rcx
	cmovcq	%rdi, %rcx
	movq	840(%rsp), %r9
	cmovcq	%r12, %r9
	movq	848(%rsp), %r10
	cmovcq	%r15, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
LOCAL(p448_avx2_inv_x4_step3_1):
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
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r12
	movq	%rax, %r14
	sbbq	$-1, %r14
	movq	%rcx, %r15
	sbbq	$-1, %r15
	movq	%rcx, 840(%rsp)
	movq	%r9, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %r10
	cmovcq	%r8, %rsi
	cmovcq	%r11, %rdi
	cmovcq	%rdx, %rbx
	cmovcq	%r13, %r12
	cmovcq	%rax, %r14
	cmovcq	840(%rsp), %r15
	cmovcq	%r9, %rcx
	/* inverse in limbs */
	movq	%rsi, %rax
	andq	$0xfffffff, %rax
	movq	%rsi, %r8
	shrq	$28, %r8
	andq	$0xfffffff, %r8
	shrdq	$56, %rdi, %rsi
	andq	$0xfffffff, %rsi
	movq	%rdi, %r9
	shrq	$20, %r9
	andq	$0xfffffff, %r9
	shrdq	$48, %rbx, %rdi
	andq	$0xfffffff, %rdi
	movq	%rbx, %r10
	shrq	$12, %r10
	andq	$0xfffffff, %r10
	shrdq	$40, %r12, %rbx
	andq	$0xfffffff, %rbx
	movq	%r12, %r11
	shrq	$4, %r11
	andq	$0xfffffff, %r11
	movq	%r12, %rdx
	shrq	$32, %rdx
	andq	$0xfffffff, %rdx
	shrdq	$60, %r14, %r12
	andq	$0xfffffff, %r12
	movq	%r14, %r13
	shrq	$24, %r13
	andq	$0xfffffff, %r13
	shrdq	$52, %r15, %r14
	andq	$0xfffffff, %r14
	movq	%r14, 840(%rsp)
	movq	%r15, %r14
	shrq	$16, %r14
	andq	$0xfffffff, %r14
	shrdq	$44, %rcx, %r15
	andq	$0xfffffff, %r15
	movq	%r15, 848(%rsp)
	movq	%rcx, %r15
	shrq	$8, %r15
	andq	$0xfffffff, %r15
	shrq	$36, %rcx
	movq	%rax, 0(%rsp)
	movq	%r8, 32(%rsp)
	movq	%rsi, 64(%rsp)
	movq	%r9, 96(%rsp)
	movq	%rdi, 128(%rsp)
	movq	%r10, 160(%rsp)
	movq	%rbx, 192(%rsp)
	movq	%r11, 224(%rsp)
	movq	%rdx, 256(%rsp)
	movq	%r12, 288(%rsp)
	movq	%r13, 320(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	%r14, 384(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	%r15, 448(%rsp)
	movq	%rcx, 480(%rsp)
LOCAL(p448_avx2_inv_x4_step3_end):
LOCAL(p448_avx2_inv_x4_step4):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	72(%rsp), %rax
	shlq	$56, %rax
	addq	8(%rsp), %rax
	movq	72(%rsp), %rcx
	shrq	$8, %rcx
	movq	136(%rsp), %r8
	shlq	$48, %r8
	addq	%r8, %rcx
	movq	136(%rsp), %r8
	shrq	$16, %r8
	movq	200(%rsp), %r9
	shlq	$40, %r9
	addq	%r9, %r8
	movq	200(%rsp), %r9
	shrq	$24, %r9
	movq	264(%rsp), %r10
	shlq	$32, %r10
	addq	%r10, %r9
	movq	328(%rsp), %r10
	shlq	$24, %r10
	movq	392(%rsp), %r11
	shlq	$16, %r11
	movq	456(%rsp), %rsi
	shlq	$8, %rsi
	movq	40(%rsp), %rdi
	shlq	$28, %rdi
	movq	104(%rsp), %rdx
	shlq	$20, %rdx
	movq	168(%rsp), %rbx
	shlq	$12, %rbx
	movq	232(%rsp), %r12
	shlq	$4, %r12
	movq	296(%rsp), %r13
	shlq	$60, %r13
	addq	%r13, %r12
	movq	296(%rsp), %r13
	shrq	$4, %r13
	movq	360(%rsp), %r14
	shlq	$52, %r14
	addq	%r14, %r13
	movq	360(%rsp), %r14
	shrq	$12, %r14
	movq	424(%rsp), %r15
	shlq	$44, %r15
	addq	%r15, %r14
	movq	424(%rsp), %r15
	shrq	$20, %r15
	movq	%rsi, 840(%rsp)
	movq	488(%rsp), %rsi
	shlq	$36, %rsi
	addq	%rsi, %r15
	movq	488(%rsp), %rsi
	shrq	$28, %rsi
	addq	%rdi, %rax
	adcq	%rdx, %rcx
	adcq	%rbx, %r8
	adcq	%r12, %r9
	adcq	%r13, %r10
	adcq	%r14, %r11
	adcq	840(%rsp), %r15
	adcq	$0, %rsi
	movq	%rax, %rdi
	subq	$-1, %rdi
	movq	%rcx, %rdx
	sbbq	$-1, %rdx
	movq	%r8, %rbx
	sbbq	$-1, %rbx
	movq	%r9, %r12
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r12
	movq	%r10, %r13
	sbbq	$-1, %r13
	movq	%r11, %r14
	sbbq	$-1, %r14
	movq	%r11, 840(%rsp)
	movq	%r15, %r11
	sbbq	$-1, %r11
	sbbq	$0, %rsi
	cmovcq	%rax, %rdi
	cmovcq	%rcx, %rdx
	cmovcq	%r8, %rbx
	cmovcq	%r9, %r12
	cmovcq	%r10, %r13
	cmovcq	840(%rsp), %r14
	cmovcq	%r15, %r11
	movq	%rdi, %rax
	andq	LOCAL(p448_avx2_constant4)(%rip), %rax
	movq	%rax, 640(%rsp)
LOCAL(p448_avx2_inv_x4_step4_1):
	shrdq	$58, %rdx, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 648(%rsp)
	shrdq	$52, %rbx, %rdx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdx
	movq	%rdx, 656(%rsp)
	shrdq	$46, %r12, %rbx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rbx
	movq	%rbx, 664(%rsp)
	shrdq	$40, %r13, %r12
	andq	LOCAL(p448_avx2_constant4)(%rip), %r12
	movq	%r12, 672(%rsp)
	shrdq	$34, %r14, %r13
	andq	LOCAL(p448_avx2_constant4)(%rip), %r13
	movq	%r13, 680(%rsp)
	shrdq	$28, %r11, %r14
	andq	LOCAL(p448_avx2_constant4)(%rip), %r14
	movq	%r14, 688(%rsp)
	shrq	$22, %r11
	movq	%r11, 696(%rsp)
	movq	$-1, 520(%rsp)
	movq	$0x400000000000000, %rax
	movq	%rax, 544(%rsp)
	movq	$0, 552(%rsp)
	movq	$0, 560(%rsp)
	movq	%rax, 568(%rsp)
	movq	$0x3ffffffffffffff, %rax
	movq	%rax, 576(%rsp)
	movq	%rax, 584(%rsp)
	movq	%rax, 592(%rsp)
	movq	$0x3fbffffffffffff, %rcx
	movq	%rcx, 600(%rsp)
	movq	%rax, 608(%rsp)
	movq	%rax, 616(%rsp)
	movq	%rax, 624(%rsp)
	movq	$0x3ffffffffff, %rax
	movq	%rax, 632(%rsp)
	movq	$0, 704(%rsp)
	movq	$0, 712(%rsp)
	movq	$0, 720(%rsp)
	movq	$0, 728(%rsp)
	movq	$0, 736(%rsp)
	movq	$0, 744(%rsp)
	movq	$0, 752(%rsp)
	movq	$0, 760(%rsp)
	movq	$1, 768(%rsp)
	movq	$0, 776(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$0, 824(%rsp)
LOCAL(p448_avx2_inv_x4_step4_end):
	movq	$17, 832(%rsp)
LOCAL(p448_avx2_inv_x4_loop2):
	call	LOCAL(p448_avx2_inv_x4_divsteps)
	subq	$1, 832(%rsp)
	jnc	LOCAL(p448_avx2_inv_x4_loop2)
	call	LOCAL(p448_avx2_inv_x4_last_update)
LOCAL(p448_avx2_inv_x4_step5):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	760(%rsp), %rax
	addq	LOCAL(p448_avx2_constant15)(%rip), %rax
	movq	712(%rsp), %rcx
	shlq	$58, %rcx
	movq	704(%rsp), %r8
	addq	%rcx, %r8
	movq	712(%rsp), %r9
	shrq	$6, %r9
	movq	720(%rsp), %r10
	shlq	$52, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	720(%rsp), %rsi
	shrq	$12, %rsi
	movq	728(%rsp), %rdi
	shlq	$46, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	728(%rsp), %rbx
	shrq	$18, %rbx
	movq	736(%rsp), %r12
	shlq	$40, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	movq	736(%rsp), %r14
	shrq	$24, %r14
	movq	744(%rsp), %r15
	shlq	$34, %r15
	movq	%rax, 840(%rsp)
	movq	%r14, %rax
	addq	%r15, %rax
	movq	%r14, 848(%rsp)
	movq	744(%rsp), %r14
	shrq	$30, %r14
	movq	%r15, 856(%rsp)
	movq	752(%rsp), %r15
	shlq	$28, %r15
	movq	%rbx, 864(%rsp)
	movq	%r14, %rbx
	addq	%r15, %rbx
	movq	%r14, 872(%rsp)
	movq	752(%rsp), %r14
	shrq	$36, %r14
	movq	%r15, 880(%rsp)
	movq	840(%rsp), %r15
	shlq	$22, %r15
	movq	%r12, 888(%rsp)
	movq	%r14, %r12
	addq	%r15, %r12
	movq	%r14, 896(%rsp)
	movq	840(%rsp), %r14
	shrq	$42, %r14
	addq	$-21, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LOCAL(p448_avx2_constant16)(%rip), %r13
	adcq	$-1, %rax
	adcq	$-1, %rbx
	adcq	$-1, %r12
	movq	%r12, 840(%rsp)
	movq	%r14, %r12
	adcq	$0, %r12
	addq	704(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	movq	864(%rsp), %r10
	addq	888(%rsp), %r10
	movq	848(%rsp), %rdi
	addq	856(%rsp), %rdi
	movq	%r12, 848(%rsp)
	movq	872(%rsp), %r12
	addq	880(%rsp), %r12
	addq	896(%rsp), %r15
	movq	%rbx, 856(%rsp)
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
	movq	632(%rsp), %r14
	shrq	$63, %r14
	btq	$0, %r14
	cmovcq	%rbx, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%r10, %rax
	movq	856(%rsp), %rcx
	cmovcq	%rdi, %rcx
	movq	840(%rsp), %r9
	cmovcq	%r12, %r9
	movq	848(%rsp), %r10
	cmovcq	%r15, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
LOCAL(p448_avx2_inv_x4_step5_1):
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
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r12
	movq	%rax, %r14
	sbbq	$-1, %r14
	movq	%rcx, %r15
	sbbq	$-1, %r15
	movq	%rcx, 840(%rsp)
	movq	%r9, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %r10
	cmovcq	%r8, %rsi
	cmovcq	%r11, %rdi
	cmovcq	%rdx, %rbx
	cmovcq	%r13, %r12
	cmovcq	%rax, %r14
	cmovcq	840(%rsp), %r15
	cmovcq	%r9, %rcx
	/* inverse in limbs */
	movq	%rsi, %rax
	andq	$0xfffffff, %rax
	movq	%rsi, %r8
	shrq	$28, %r8
	andq	$0xfffffff, %r8
	shrdq	$56, %rdi, %rsi
	andq	$0xfffffff, %rsi
	movq	%rdi, %r9
	shrq	$20, %r9
	andq	$0xfffffff, %r9
	shrdq	$48, %rbx, %rdi
	andq	$0xfffffff, %rdi
	movq	%rbx, %r10
	shrq	$12, %r10
	andq	$0xfffffff, %r10
	shrdq	$40, %r12, %rbx
	andq	$0xfffffff, %rbx
	movq	%r12, %r11
	shrq	$4, %r11
	andq	$0xfffffff, %r11
	movq	%r12, %rdx
	shrq	$32, %rdx
	andq	$0xfffffff, %rdx
	shrdq	$60, %r14, %r12
	andq	$0xfffffff, %r12
	movq	%r14, %r13
	shrq	$24, %r13
	andq	$0xfffffff, %r13
	shrdq	$52, %r15, %r14
	andq	$0xfffffff, %r14
	movq	%r14, 840(%rsp)
	movq	%r15, %r14
	shrq	$16, %r14
	andq	$0xfffffff, %r14
	shrdq	$44, %rcx, %r15
	andq	$0xfffffff, %r15
	movq	%r15, 848(%rsp)
	movq	%rcx, %r15
	shrq	$8, %r15
	andq	$0xfffffff, %r15
	shrq	$36, %rcx
	movq	%rax, 8(%rsp)
	movq	%r8, 40(%rsp)
	movq	%rsi, 72(%rsp)
	movq	%r9, 104(%rsp)
	movq	%rdi, 136(%rsp)
	movq	%r10, 168(%rsp)
	movq	%rbx, 200(%rsp)
	movq	%r11, 232(%rsp)
	movq	%rdx, 264(%rsp)
	movq	%r12, 296(%rsp)
	movq	%r13, 328(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 360(%rsp)
	movq	%r14, 392(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	%r15, 456(%rsp)
	movq	%rcx, 488(%rsp)
LOCAL(p448_avx2_inv_x4_step5_end):
LOCAL(p448_avx2_inv_x4_step6):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	80(%rsp), %rax
	shlq	$56, %rax
	addq	16(%rsp), %rax
	movq	80(%rsp), %rcx
	shrq	$8, %rcx
	movq	144(%rsp), %r8
	shlq	$48, %r8
	addq	%r8, %rcx
	movq	144(%rsp), %r8
	shrq	$16, %r8
	movq	208(%rsp), %r9
	shlq	$40, %r9
	addq	%r9, %r8
	movq	208(%rsp), %r9
	shrq	$24, %r9
	movq	272(%rsp), %r10
	shlq	$32, %r10
	addq	%r10, %r9
	movq	336(%rsp), %r10
	shlq	$24, %r10
	movq	400(%rsp), %r11
	shlq	$16, %r11
	movq	464(%rsp), %rsi
	shlq	$8, %rsi
	movq	48(%rsp), %rdi
	shlq	$28, %rdi
	movq	112(%rsp), %rdx
	shlq	$20, %rdx
	movq	176(%rsp), %rbx
	shlq	$12, %rbx
	movq	240(%rsp), %r12
	shlq	$4, %r12
	movq	304(%rsp), %r13
	shlq	$60, %r13
	addq	%r13, %r12
	movq	304(%rsp), %r13
	shrq	$4, %r13
	movq	368(%rsp), %r14
	shlq	$52, %r14
	addq	%r14, %r13
	movq	368(%rsp), %r14
	shrq	$12, %r14
	movq	432(%rsp), %r15
	shlq	$44, %r15
	addq	%r15, %r14
	movq	432(%rsp), %r15
	shrq	$20, %r15
	movq	%rsi, 840(%rsp)
	movq	496(%rsp), %rsi
	shlq	$36, %rsi
	addq	%rsi, %r15
	movq	496(%rsp), %rsi
	shrq	$28, %rsi
	addq	%rdi, %rax
	adcq	%rdx, %rcx
	adcq	%rbx, %r8
	adcq	%r12, %r9
	adcq	%r13, %r10
	adcq	%r14, %r11
	adcq	840(%rsp), %r15
	adcq	$0, %rsi
	movq	%rax, %rdi
	subq	$-1, %rdi
	movq	%rcx, %rdx
	sbbq	$-1, %rdx
	movq	%r8, %rbx
	sbbq	$-1, %rbx
	movq	%r9, %r12
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r12
	movq	%r10, %r13
	sbbq	$-1, %r13
	movq	%r11, %r14
	sbbq	$-1, %r14
	movq	%r11, 840(%rsp)
	movq	%r15, %r11
	sbbq	$-1, %r11
	sbbq	$0, %rsi
	cmovcq	%rax, %rdi
	cmovcq	%rcx, %rdx
	cmovcq	%r8, %rbx
	cmovcq	%r9, %r12
	cmovcq	%r10, %r13
	cmovcq	840(%rsp), %r14
	cmovcq	%r15, %r11
	movq	%rdi, %rax
	andq	LOCAL(p448_avx2_constant4)(%rip), %rax
	movq	%rax, 640(%rsp)
LOCAL(p448_avx2_inv_x4_step6_1):
	shrdq	$58, %rdx, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 648(%rsp)
	shrdq	$52, %rbx, %rdx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdx
	movq	%rdx, 656(%rsp)
	shrdq	$46, %r12, %rbx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rbx
	movq	%rbx, 664(%rsp)
	shrdq	$40, %r13, %r12
	andq	LOCAL(p448_avx2_constant4)(%rip), %r12
	movq	%r12, 672(%rsp)
	shrdq	$34, %r14, %r13
	andq	LOCAL(p448_avx2_constant4)(%rip), %r13
	movq	%r13, 680(%rsp)
	shrdq	$28, %r11, %r14
	andq	LOCAL(p448_avx2_constant4)(%rip), %r14
	movq	%r14, 688(%rsp)
	shrq	$22, %r11
	movq	%r11, 696(%rsp)
	movq	$-1, 520(%rsp)
	movq	$0x400000000000000, %rax
	movq	%rax, 544(%rsp)
	movq	$0, 552(%rsp)
	movq	$0, 560(%rsp)
	movq	%rax, 568(%rsp)
	movq	$0x3ffffffffffffff, %rax
	movq	%rax, 576(%rsp)
	movq	%rax, 584(%rsp)
	movq	%rax, 592(%rsp)
	movq	$0x3fbffffffffffff, %rcx
	movq	%rcx, 600(%rsp)
	movq	%rax, 608(%rsp)
	movq	%rax, 616(%rsp)
	movq	%rax, 624(%rsp)
	movq	$0x3ffffffffff, %rax
	movq	%rax, 632(%rsp)
	movq	$0, 704(%rsp)
	movq	$0, 712(%rsp)
	movq	$0, 720(%rsp)
	movq	$0, 728(%rsp)
	movq	$0, 736(%rsp)
	movq	$0, 744(%rsp)
	movq	$0, 752(%rsp)
	movq	$0, 760(%rsp)
	movq	$1, 768(%rsp)
	movq	$0, 776(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$0, 824(%rsp)
LOCAL(p448_avx2_inv_x4_step6_end):
	movq	$17, 832(%rsp)
LOCAL(p448_avx2_inv_x4_loop3):
	call	LOCAL(p448_avx2_inv_x4_divsteps)
	subq	$1, 832(%rsp)
	jnc	LOCAL(p448_avx2_inv_x4_loop3)
	call	LOCAL(p448_avx2_inv_x4_last_update)
LOCAL(p448_avx2_inv_x4_step7):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	760(%rsp), %rax
	addq	LOCAL(p448_avx2_constant15)(%rip), %rax
	movq	712(%rsp), %rcx
	shlq	$58, %rcx
	movq	704(%rsp), %r8
	addq	%rcx, %r8
	movq	712(%rsp), %r9
	shrq	$6, %r9
	movq	720(%rsp), %r10
	shlq	$52, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	720(%rsp), %rsi
	shrq	$12, %rsi
	movq	728(%rsp), %rdi
	shlq	$46, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	728(%rsp), %rbx
	shrq	$18, %rbx
	movq	736(%rsp), %r12
	shlq	$40, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	movq	736(%rsp), %r14
	shrq	$24, %r14
	movq	744(%rsp), %r15
	shlq	$34, %r15
	movq	%rax, 840(%rsp)
	movq	%r14, %rax
	addq	%r15, %rax
	movq	%r14, 848(%rsp)
	movq	744(%rsp), %r14
	shrq	$30, %r14
	movq	%r15, 856(%rsp)
	movq	752(%rsp), %r15
	shlq	$28, %r15
	movq	%rbx, 864(%rsp)
	movq	%r14, %rbx
	addq	%r15, %rbx
	movq	%r14, 872(%rsp)
	movq	752(%rsp), %r14
	shrq	$36, %r14
	movq	%r15, 880(%rsp)
	movq	840(%rsp), %r15
	shlq	$22, %r15
	movq	%r12, 888(%rsp)
	movq	%r14, %r12
	addq	%r15, %r12
	movq	%r14, 896(%rsp)
	movq	840(%rsp), %r14
	shrq	$42, %r14
	addq	$-21, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LOCAL(p448_avx2_constant16)(%rip), %r13
	adcq	$-1, %rax
	adcq	$-1, %rbx
	adcq	$-1, %r12
	movq	%r12, 840(%rsp)
	movq	%r14, %r12
	adcq	$0, %r12
	addq	704(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	movq	864(%rsp), %r10
	addq	888(%rsp), %r10
	movq	848(%rsp), %rdi
	addq	856(%rsp), %rdi
	movq	%r12, 848(%rsp)
	movq	872(%rsp), %r12
	addq	880(%rsp), %r12
	addq	896(%rsp), %r15
	movq	%rbx, 856(%rsp)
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
	movq	632(%rsp), %r14
	shrq	$63, %r14
	btq	$0, %r14
	cmovcq	%rbx, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%r10, %rax
	movq	856(%rsp), %rcx
	cmovcq	%rdi, %rcx
	movq	840(%rsp), %r9
	cmovcq	%r12, %r9
	movq	848(%rsp), %r10
	cmovcq	%r15, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
LOCAL(p448_avx2_inv_x4_step7_1):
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
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r12
	movq	%rax, %r14
	sbbq	$-1, %r14
	movq	%rcx, %r15
	sbbq	$-1, %r15
	movq	%rcx, 840(%rsp)
	movq	%r9, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %r10
	cmovcq	%r8, %rsi
	cmovcq	%r11, %rdi
	cmovcq	%rdx, %rbx
	cmovcq	%r13, %r12
	cmovcq	%rax, %r14
	cmovcq	840(%rsp), %r15
	cmovcq	%r9, %rcx
	/* inverse in limbs */
	movq	%rsi, %rax
	andq	$0xfffffff, %rax
	movq	%rsi, %r8
	shrq	$28, %r8
	andq	$0xfffffff, %r8
	shrdq	$56, %rdi, %rsi
	andq	$0xfffffff, %rsi
	movq	%rdi, %r9
	shrq	$20, %r9
	andq	$0xfffffff, %r9
	shrdq	$48, %rbx, %rdi
	andq	$0xfffffff, %rdi
	movq	%rbx, %r10
	shrq	$12, %r10
	andq	$0xfffffff, %r10
	shrdq	$40, %r12, %rbx
	andq	$0xfffffff, %rbx
	movq	%r12, %r11
	shrq	$4, %r11
	andq	$0xfffffff, %r11
	movq	%r12, %rdx
	shrq	$32, %rdx
	andq	$0xfffffff, %rdx
	shrdq	$60, %r14, %r12
	andq	$0xfffffff, %r12
	movq	%r14, %r13
	shrq	$24, %r13
	andq	$0xfffffff, %r13
	shrdq	$52, %r15, %r14
	andq	$0xfffffff, %r14
	movq	%r14, 840(%rsp)
	movq	%r15, %r14
	shrq	$16, %r14
	andq	$0xfffffff, %r14
	shrdq	$44, %rcx, %r15
	andq	$0xfffffff, %r15
	movq	%r15, 848(%rsp)
	movq	%rcx, %r15
	shrq	$8, %r15
	andq	$0xfffffff, %r15
	shrq	$36, %rcx
	movq	%rax, 16(%rsp)
	movq	%r8, 48(%rsp)
	movq	%rsi, 80(%rsp)
	movq	%r9, 112(%rsp)
	movq	%rdi, 144(%rsp)
	movq	%r10, 176(%rsp)
	movq	%rbx, 208(%rsp)
	movq	%r11, 240(%rsp)
	movq	%rdx, 272(%rsp)
	movq	%r12, 304(%rsp)
	movq	%r13, 336(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 368(%rsp)
	movq	%r14, 400(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	%r15, 464(%rsp)
	movq	%rcx, 496(%rsp)
LOCAL(p448_avx2_inv_x4_step7_end):
LOCAL(p448_avx2_inv_x4_step8):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	88(%rsp), %rax
	shlq	$56, %rax
	addq	24(%rsp), %rax
	movq	88(%rsp), %rcx
	shrq	$8, %rcx
	movq	152(%rsp), %r8
	shlq	$48, %r8
	addq	%r8, %rcx
	movq	152(%rsp), %r8
	shrq	$16, %r8
	movq	216(%rsp), %r9
	shlq	$40, %r9
	addq	%r9, %r8
	movq	216(%rsp), %r9
	shrq	$24, %r9
	movq	280(%rsp), %r10
	shlq	$32, %r10
	addq	%r10, %r9
	movq	344(%rsp), %r10
	shlq	$24, %r10
	movq	408(%rsp), %r11
	shlq	$16, %r11
	movq	472(%rsp), %rsi
	shlq	$8, %rsi
	movq	56(%rsp), %rdi
	shlq	$28, %rdi
	movq	120(%rsp), %rdx
	shlq	$20, %rdx
	movq	184(%rsp), %rbx
	shlq	$12, %rbx
	movq	248(%rsp), %r12
	shlq	$4, %r12
	movq	312(%rsp), %r13
	shlq	$60, %r13
	addq	%r13, %r12
	movq	312(%rsp), %r13
	shrq	$4, %r13
	movq	376(%rsp), %r14
	shlq	$52, %r14
	addq	%r14, %r13
	movq	376(%rsp), %r14
	shrq	$12, %r14
	movq	440(%rsp), %r15
	shlq	$44, %r15
	addq	%r15, %r14
	movq	440(%rsp), %r15
	shrq	$20, %r15
	movq	%rsi, 840(%rsp)
	movq	504(%rsp), %rsi
	shlq	$36, %rsi
	addq	%rsi, %r15
	movq	504(%rsp), %rsi
	shrq	$28, %rsi
	addq	%rdi, %rax
	adcq	%rdx, %rcx
	adcq	%rbx, %r8
	adcq	%r12, %r9
	adcq	%r13, %r10
	adcq	%r14, %r11
	adcq	840(%rsp), %r15
	adcq	$0, %rsi
	movq	%rax, %rdi
	subq	$-1, %rdi
	movq	%rcx, %rdx
	sbbq	$-1, %rdx
	movq	%r8, %rbx
	sbbq	$-1, %rbx
	movq	%r9, %r12
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r12
	movq	%r10, %r13
	sbbq	$-1, %r13
	movq	%r11, %r14
	sbbq	$-1, %r14
	movq	%r11, 840(%rsp)
	movq	%r15, %r11
	sbbq	$-1, %r11
	sbbq	$0, %rsi
	cmovcq	%rax, %rdi
	cmovcq	%rcx, %rdx
	cmovcq	%r8, %rbx
	cmovcq	%r9, %r12
	cmovcq	%r10, %r13
	cmovcq	840(%rsp), %r14
	cmovcq	%r15, %r11
	movq	%rdi, %rax
	andq	LOCAL(p448_avx2_constant4)(%rip), %rax
	movq	%rax, 640(%rsp)
LOCAL(p448_avx2_inv_x4_step8_1):
	shrdq	$58, %rdx, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 648(%rsp)
	shrdq	$52, %rbx, %rdx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdx
	movq	%rdx, 656(%rsp)
	shrdq	$46, %r12, %rbx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rbx
	movq	%rbx, 664(%rsp)
	shrdq	$40, %r13, %r12
	andq	LOCAL(p448_avx2_constant4)(%rip), %r12
	movq	%r12, 672(%rsp)
	shrdq	$34, %r14, %r13
	andq	LOCAL(p448_avx2_constant4)(%rip), %r13
	movq	%r13, 680(%rsp)
	shrdq	$28, %r11, %r14
	andq	LOCAL(p448_avx2_constant4)(%rip), %r14
	movq	%r14, 688(%rsp)
	shrq	$22, %r11
	movq	%r11, 696(%rsp)
	movq	$-1, 520(%rsp)
	movq	$0x400000000000000, %rax
	movq	%rax, 544(%rsp)
	movq	$0, 552(%rsp)
	movq	$0, 560(%rsp)
	movq	%rax, 568(%rsp)
	movq	$0x3ffffffffffffff, %rax
	movq	%rax, 576(%rsp)
	movq	%rax, 584(%rsp)
	movq	%rax, 592(%rsp)
	movq	$0x3fbffffffffffff, %rcx
	movq	%rcx, 600(%rsp)
	movq	%rax, 608(%rsp)
	movq	%rax, 616(%rsp)
	movq	%rax, 624(%rsp)
	movq	$0x3ffffffffff, %rax
	movq	%rax, 632(%rsp)
	movq	$0, 704(%rsp)
	movq	$0, 712(%rsp)
	movq	$0, 720(%rsp)
	movq	$0, 728(%rsp)
	movq	$0, 736(%rsp)
	movq	$0, 744(%rsp)
	movq	$0, 752(%rsp)
	movq	$0, 760(%rsp)
	movq	$1, 768(%rsp)
	movq	$0, 776(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$0, 824(%rsp)
LOCAL(p448_avx2_inv_x4_step8_end):
	movq	$17, 832(%rsp)
LOCAL(p448_avx2_inv_x4_loop4):
	call	LOCAL(p448_avx2_inv_x4_divsteps)
	subq	$1, 832(%rsp)
	jnc	LOCAL(p448_avx2_inv_x4_loop4)
	call	LOCAL(p448_avx2_inv_x4_last_update)
LOCAL(p448_avx2_inv_x4_step9):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	760(%rsp), %rax
	addq	LOCAL(p448_avx2_constant15)(%rip), %rax
	movq	712(%rsp), %rcx
	shlq	$58, %rcx
	movq	704(%rsp), %r8
	addq	%rcx, %r8
	movq	712(%rsp), %r9
	shrq	$6, %r9
	movq	720(%rsp), %r10
	shlq	$52, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	720(%rsp), %rsi
	shrq	$12, %rsi
	movq	728(%rsp), %rdi
	shlq	$46, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	728(%rsp), %rbx
	shrq	$18, %rbx
	movq	736(%rsp), %r12
	shlq	$40, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	movq	736(%rsp), %r14
	shrq	$24, %r14
	movq	744(%rsp), %r15
	shlq	$34, %r15
	movq	%rax, 840(%rsp)
	movq	%r14, %rax
	addq	%r15, %rax
	movq	%r14, 848(%rsp)
	movq	744(%rsp), %r14
	shrq	$30, %r14
	movq	%r15, 856(%rsp)
	movq	752(%rsp), %r15
	shlq	$28, %r15
	movq	%rbx, 864(%rsp)
	movq	%r14, %rbx
	addq	%r15, %rbx
	movq	%r14, 872(%rsp)
	movq	752(%rsp), %r14
	shrq	$36, %r14
	movq	%r15, 880(%rsp)
	movq	840(%rsp), %r15
	shlq	$22, %r15
	movq	%r12, 888(%rsp)
	movq	%r14, %r12
	addq	%r15, %r12
	movq	%r14, 896(%rsp)
	movq	840(%rsp), %r14
	shrq	$42, %r14
	addq	$-21, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LOCAL(p448_avx2_constant16)(%rip), %r13
	adcq	$-1, %rax
	adcq	$-1, %rbx
	adcq	$-1, %r12
	movq	%r12, 840(%rsp)
	movq	%r14, %r12
	adcq	$0, %r12
	addq	704(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	movq	864(%rsp), %r10
	addq	888(%rsp), %r10
	movq	848(%rsp), %rdi
	addq	856(%rsp), %rdi
	movq	%r12, 848(%rsp)
	movq	872(%rsp), %r12
	addq	880(%rsp), %r12
	addq	896(%rsp), %r15
	movq	%rbx, 856(%rsp)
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
	movq	632(%rsp), %r14
	shrq	$63, %r14
	btq	$0, %r14
	cmovcq	%rbx, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%r10, %rax
	movq	856(%rsp), %rcx
	cmovcq	%rdi, %rcx
	movq	840(%rsp), %r9
	cmovcq	%r12, %r9
	movq	848(%rsp), %r10
	cmovcq	%r15, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
LOCAL(p448_avx2_inv_x4_step9_1):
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
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r12
	movq	%rax, %r14
	sbbq	$-1, %r14
	movq	%rcx, %r15
	sbbq	$-1, %r15
	movq	%rcx, 840(%rsp)
	movq	%r9, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %r10
	cmovcq	%r8, %rsi
	cmovcq	%r11, %rdi
	cmovcq	%rdx, %rbx
	cmovcq	%r13, %r12
	cmovcq	%rax, %r14
	cmovcq	840(%rsp), %r15
	cmovcq	%r9, %rcx
	/* inverse in limbs */
	movq	%rsi, %rax
	andq	$0xfffffff, %rax
	movq	%rsi, %r8
	shrq	$28, %r8
	andq	$0xfffffff, %r8
	shrdq	$56, %rdi, %rsi
	andq	$0xfffffff, %rsi
	movq	%rdi, %r9
	shrq	$20, %r9
	andq	$0xfffffff, %r9
	shrdq	$48, %rbx, %rdi
	andq	$0xfffffff, %rdi
	movq	%rbx, %r10
	shrq	$12, %r10
	andq	$0xfffffff, %r10
	shrdq	$40, %r12, %rbx
	andq	$0xfffffff, %rbx
	movq	%r12, %r11
	shrq	$4, %r11
	andq	$0xfffffff, %r11
	movq	%r12, %rdx
	shrq	$32, %rdx
	andq	$0xfffffff, %rdx
	shrdq	$60, %r14, %r12
	andq	$0xfffffff, %r12
	movq	%r14, %r13
	shrq	$24, %r13
	andq	$0xfffffff, %r13
	shrdq	$52, %r15, %r14
	andq	$0xfffffff, %r14
	movq	%r14, 840(%rsp)
	movq	%r15, %r14
	shrq	$16, %r14
	andq	$0xfffffff, %r14
	shrdq	$44, %rcx, %r15
	andq	$0xfffffff, %r15
	movq	%r15, 848(%rsp)
	movq	%rcx, %r15
	shrq	$8, %r15
	andq	$0xfffffff, %r15
	shrq	$36, %rcx
	movq	%rax, 24(%rsp)
	movq	%r8, 56(%rsp)
	movq	%rsi, 88(%rsp)
	movq	%r9, 120(%rsp)
	movq	%rdi, 152(%rsp)
	movq	%r10, 184(%rsp)
	movq	%rbx, 216(%rsp)
	movq	%r11, 248(%rsp)
	movq	%rdx, 280(%rsp)
	movq	%r12, 312(%rsp)
	movq	%r13, 344(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	%r14, 408(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	%r15, 472(%rsp)
	movq	%rcx, 504(%rsp)
LOCAL(p448_avx2_inv_x4_step9_end):
	/* r = 1 / x */
	vmovdqu	0(%rsp), %ymm0
	movq	512(%rsp), %rax
	vmovdqu	%ymm0, 0(%rax)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 32(%rax)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 64(%rax)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 96(%rax)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 128(%rax)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 160(%rax)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 192(%rax)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 224(%rax)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 256(%rax)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 288(%rax)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rax)
	vmovdqu	352(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rax)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rax)
	vmovdqu	416(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rax)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rax)
	vmovdqu	480(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rax)
	vzeroupper
	leaq	-40(%rbp), %rsp
	popq	%r15
	DWARF(.cfi_def_cfa %rsp, 48; .cfi_restore %r15)
	popq	%r14
	DWARF(.cfi_def_cfa %rsp, 40; .cfi_restore %r14)
	popq	%r13
	DWARF(.cfi_def_cfa %rsp, 32; .cfi_restore %r13)
	popq	%r12
	DWARF(.cfi_def_cfa %rsp, 24; .cfi_restore %r12)
	popq	%rbx
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rbx)
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbp)
	ret
	SEH(.seh_endproc)
	.p2align	6
LOCAL(p448_avx2_inv_x4_divsteps):
LOCAL(p448_avx2_inv_x4_step1):
	/* the lowest limbs of the matrix times (f, g) */
	movq	584(%rsp), %rax
	imulq	552(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	648(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	584(%rsp), %rax
	imulq	568(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	648(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	592(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	656(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LOCAL(p448_avx2_constant4)(%rip), %r11
	movq	%r11, 584(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	592(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	656(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rsi
	movq	%rsi, 648(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	528(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LOCAL(p448_avx2_constant5)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LOCAL(p448_avx2_constant6)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LOCAL(p448_avx2_inv_x4_step1_1):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
LOCAL(p448_avx2_inv_x4_step1_2):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_3):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	600(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	664(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 592(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_inv_x4_step1_4):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_5):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	600(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	664(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 656(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_inv_x4_step1_6):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_7):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	608(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	672(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 600(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_inv_x4_step1_8):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_9):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	608(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	672(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 664(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_inv_x4_step1_10):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_11):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	616(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	680(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 608(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_inv_x4_step1_12):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_13):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	616(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	680(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 672(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_inv_x4_step1_14):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_15):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	624(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	688(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 616(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_inv_x4_step1_16):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_17):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	624(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	688(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 680(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_inv_x4_step1_18):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_19):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	632(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	696(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 624(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	/* their matrix */
	movq	%rbx, %rdi
	addq	$262144, %rdi
	shlq	$23, %rdi
	sarq	$42, %rdi
LOCAL(p448_avx2_inv_x4_step1_20):
	addq	LOCAL(p448_avx2_constant8)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %r12
	addq	$524288, %r12
	shlq	$22, %r12
	sarq	$42, %r12
	addq	LOCAL(p448_avx2_constant9)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, %r15
	imulq	%r11, %r15
	movq	%rdi, 848(%rsp)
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
	addq	LOCAL(p448_avx2_constant5)(%rip), %rsi
	movq	%r11, %rdi
	shlq	$25, %rdi
	sarq	$44, %rdi
	addq	LOCAL(p448_avx2_constant6)(%rip), %rdi
	movq	%r14, 856(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 864(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LOCAL(p448_avx2_inv_x4_step1_21):
	sarq	$1, %rdi
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %rbx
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
LOCAL(p448_avx2_inv_x4_step1_22):
	sarq	$1, %rbx
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
	cmovncq	%r14, %rdi
	adcq	%rbx, %r13
	cmpq	%r14, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	632(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	696(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rbx
	movq	%rbx, 688(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%rdi, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%rdi, %rbx
LOCAL(p448_avx2_inv_x4_step1_23):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
LOCAL(p448_avx2_inv_x4_step1_24):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
	cmovncq	%rbx, %rdi
	adcq	%r14, %r13
	cmpq	%rbx, %rdi
	cmovcq	%r14, %rsi
	addq	$-1, %rdi
	movq	640(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	704(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rbx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rbx
	movq	%rbx, 632(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %rbx
	xorq	%rcx, %rbx
	xorq	%rdi, %rcx
LOCAL(p448_avx2_inv_x4_step1_25):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %rbx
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
LOCAL(p448_avx2_inv_x4_step1_26):
	sarq	$1, %rbx
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
	cmovncq	%rcx, %rdi
	adcq	%rbx, %r13
	cmpq	%rcx, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	640(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	704(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rcx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rcx
	movq	%rcx, 696(%rsp)
	shrdq	$58, %r9, %r10
	movq	%r8, 640(%rsp)
	movq	%r10, 704(%rsp)
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r8
	xorq	%rcx, %r8
	xorq	%rdi, %rcx
LOCAL(p448_avx2_inv_x4_step1_27):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r8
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
LOCAL(p448_avx2_inv_x4_step1_28):
	sarq	$1, %r8
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
	cmovncq	%rcx, %r9
	adcq	%r8, %r10
	cmpq	%rcx, %r9
	cmovcq	%r8, %rsi
	addq	$-1, %r9
	movq	712(%rsp), %rax
	imulq	552(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	776(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LOCAL(p448_avx2_constant10)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r9, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r13
	xorq	%rbx, %r13
	xorq	%r9, %rbx
LOCAL(p448_avx2_inv_x4_step1_29):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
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
LOCAL(p448_avx2_inv_x4_step1_30):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
	cmovncq	%rbx, %r9
	adcq	%r13, %r10
	cmpq	%rbx, %r9
	cmovcq	%r13, %rsi
	addq	$-1, %r9
	movq	712(%rsp), %rax
	imulq	568(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	776(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r14
	andq	LOCAL(p448_avx2_constant4)(%rip), %r14
	movq	%r14, %rax
	imulq	LOCAL(p448_avx2_constant10)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%r14, 872(%rsp)
	movq	%r9, %r14
	sarq	$63, %r14
	movq	%rdi, 880(%rsp)
	movq	%rsi, %rdi
	xorq	%r14, %rdi
	xorq	%r9, %r14
LOCAL(p448_avx2_inv_x4_step1_31):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %rdi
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
LOCAL(p448_avx2_inv_x4_step1_32):
	sarq	$1, %rdi
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_inv_x4_step1_33):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	720(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	784(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 712(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LOCAL(p448_avx2_inv_x4_step1_34):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_inv_x4_step1_35):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	720(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	784(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 776(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LOCAL(p448_avx2_inv_x4_step1_36):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_inv_x4_step1_37):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	728(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	792(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 720(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LOCAL(p448_avx2_inv_x4_step1_38):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_inv_x4_step1_39):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	728(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	792(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 784(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	/* their matrix */
	movq	%rsi, %r9
	addq	$262144, %r9
	shlq	$23, %r9
	sarq	$42, %r9
LOCAL(p448_avx2_inv_x4_step1_40):
	addq	LOCAL(p448_avx2_constant8)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r14, %r10
	addq	$524288, %r10
	shlq	$22, %r10
	sarq	$42, %r10
	addq	LOCAL(p448_avx2_constant9)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, 888(%rsp)
	movq	%r9, %rdi
	imulq	%r15, %rdi
	movq	%rbx, 896(%rsp)
	movq	%rsi, %rbx
	imulq	%r11, %rbx
	addq	%rbx, %rdi
	imulq	%r10, %r15
	imulq	%r14, %r11
	addq	%r11, %r15
	movq	848(%rsp), %r11
	imulq	%r9, %r11
	movq	%rsi, %rbx
	imulq	%r12, %rbx
	addq	%rbx, %r11
	movq	848(%rsp), %rbx
	imulq	%r10, %rbx
	imulq	%r14, %r12
	addq	%r12, %rbx
	imulq	864(%rsp), %r9
LOCAL(p448_avx2_inv_x4_step1_41):
	imulq	856(%rsp), %rsi
	addq	%rsi, %r9
	imulq	864(%rsp), %r10
	imulq	856(%rsp), %r14
	addq	%r14, %r10
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$6, %rdi
	sarq	$45, %rdi
	addq	LOCAL(p448_avx2_constant11)(%rip), %rdi
	shlq	$6, %r15
	sarq	$44, %r15
	addq	LOCAL(p448_avx2_constant12)(%rip), %r15
	movq	888(%rsp), %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	888(%rsp), %rsi
LOCAL(p448_avx2_inv_x4_step1_42):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
	cmovncq	888(%rsp), %rsi
	adcq	%r15, %r12
	cmpq	888(%rsp), %rsi
	cmovcq	%r15, %rdi
	addq	$-1, %rsi
	movq	%rsi, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%rsi, %r14
LOCAL(p448_avx2_inv_x4_step1_43):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	736(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	800(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	880(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant13)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rsi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rsi
	movq	%rsi, 728(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%r14, %rsi
LOCAL(p448_avx2_inv_x4_step1_44):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_45):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	736(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r13
	adcq	896(%rsp), %rdx
	movq	%rdx, %rsi
	movq	800(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	872(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant13)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r12
	andq	LOCAL(p448_avx2_constant4)(%rip), %r12
	movq	%r12, 792(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r12
	sarq	$63, %r12
	movq	%r10, 848(%rsp)
	movq	%rdi, %r10
	xorq	%r12, %r10
	xorq	%r14, %r12
LOCAL(p448_avx2_inv_x4_step1_46):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_inv_x4_step1_47):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r12, %r14
	adcq	%r10, %r15
	cmpq	%r12, %r14
	cmovcq	%r10, %rdi
	addq	$-1, %r14
	movq	744(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	808(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 736(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_inv_x4_step1_48):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_49):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	744(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	808(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 800(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_inv_x4_step1_50):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_51):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	752(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	816(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 744(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_inv_x4_step1_52):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_53):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	752(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	816(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 808(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_inv_x4_step1_54):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_55):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	760(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	824(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 752(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_inv_x4_step1_56):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_57):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	760(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	824(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 816(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_inv_x4_step1_58):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_inv_x4_step1_59):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	768(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	832(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	880(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant14)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 760(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r14, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%r14, %rcx
LOCAL(p448_avx2_inv_x4_step1_60):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_inv_x4_step1_61):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rcx, %r12
	adcq	%r10, %r14
	cmpq	%rcx, %r12
	cmovcq	%r10, %rdi
	addq	$-1, %r12
	movq	768(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	832(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	872(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant14)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %rcx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rcx
	movq	%rcx, 824(%rsp)
	shrdq	$58, %rsi, %r13
	movq	%r8, 768(%rsp)
	movq	%r13, 832(%rsp)
	/* their matrix */
	movq	%rdi, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LOCAL(p448_avx2_inv_x4_step1_62):
	addq	LOCAL(p448_avx2_constant8)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r14, %r8
	addq	$524288, %r8
	shlq	$22, %r8
	sarq	$42, %r8
	addq	LOCAL(p448_avx2_constant9)(%rip), %r14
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
LOCAL(p448_avx2_inv_x4_step1_63):
	imulq	848(%rsp), %rdi
	addq	%rdi, %rcx
	imulq	%r9, %r8
	imulq	848(%rsp), %r14
	addq	%r14, %r8
	movq	%r10, 552(%rsp)
	movq	%rcx, 560(%rsp)
	movq	%r11, 568(%rsp)
	movq	%r8, 576(%rsp)
	movq	%r12, 528(%rsp)
LOCAL(p448_avx2_inv_x4_step1_end):
	ret
	.p2align	6
LOCAL(p448_avx2_inv_x4_last_update):
LOCAL(p448_avx2_inv_x4_step2):
	/* f and d after the last matrix */
	movq	584(%rsp), %rax
	imulq	552(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	648(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	592(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	656(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 584(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	600(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	664(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 592(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	608(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	672(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 600(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	616(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	680(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 608(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	624(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	688(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 616(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	632(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	696(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 624(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	640(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	704(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 632(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 640(%rsp)
	movq	712(%rsp), %rax
	imulq	552(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	776(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, %rax
	imulq	LOCAL(p448_avx2_constant10)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	720(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	784(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 712(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	728(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	792(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 720(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	736(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	800(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LOCAL(p448_avx2_constant13)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 728(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	744(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	808(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 736(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	752(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	816(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 744(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	760(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	824(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 752(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	768(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	832(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LOCAL(p448_avx2_constant14)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 760(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 768(%rsp)
LOCAL(p448_avx2_inv_x4_step2_end):
	ret
END_FUNCTION(p448_avx2_inv_x4)

/* void p448_avx2_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi; 3544 bytes of stack.
 */
	.p2align 6
FUNCTION(p448_avx2_scalarmult_base)
	endbr64
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbp, -16)
	SEH(.seh_pushreg %rbp)
	pushq	%rbx
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rbx, -24)
	SEH(.seh_pushreg %rbx)
	pushq	%r12
	DWARF(.cfi_def_cfa_offset 32; .cfi_offset %r12, -32)
	SEH(.seh_pushreg %r12)
	pushq	%r13
	DWARF(.cfi_def_cfa_offset 40; .cfi_offset %r13, -40)
	SEH(.seh_pushreg %r13)
	pushq	%r14
	DWARF(.cfi_def_cfa_offset 48; .cfi_offset %r14, -48)
	SEH(.seh_pushreg %r14)
	pushq	%r15
	DWARF(.cfi_def_cfa_offset 56; .cfi_offset %r15, -56)
	SEH(.seh_pushreg %r15)
	subq	$8, %rsp
	DWARF(.cfi_adjust_cfa_offset 8)
	SEH(.seh_stackalloc 8)
	leaq	48(%rsp), %rbp
	DWARF(.cfi_def_cfa %rbp, 16)
	SEH(.seh_setframe %rbp, 48)
	SEH(.seh_endprologue)
	andq	$-32, %rsp
	subq	$3456, %rsp
	movq	%rdi, 0(%rsp)
	/* cut the bits of the scalar that clamping leaves free into windows */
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
LOCAL(p448_avx2_scalarmult_base_step0):
	/* start from the multiple of the base point that no window supplies */
	movl	$0xcde4550, 64(%rsp)
	movl	$0x2ff3616, 96(%rsp)
	movl	$0x58213a7, 128(%rsp)
	movl	$0x509886a, 160(%rsp)
	movl	$0xfd8733f, 192(%rsp)
	movl	$0x8273738, 224(%rsp)
	movl	$0x84416a6, 256(%rsp)
	movl	$0xf4a3465, 288(%rsp)
	movl	$0x250c3a7, 68(%rsp)
	movl	$0xc12a2d4, 100(%rsp)
	movl	$0xb78683a, 132(%rsp)
	movl	$0xc202393, 164(%rsp)
	movl	$0x859b2b6, 196(%rsp)
	movl	$0xb816aa3, 228(%rsp)
	movl	$0x7fbe5c4, 260(%rsp)
	movl	$0x2974cac, 292(%rsp)
	movl	$0x1d66ac6, 72(%rsp)
	movl	$0x71a35d, 104(%rsp)
	movl	$0x43a9da4, 136(%rsp)
	movl	$0x855aabe, 168(%rsp)
	movl	$0x9e9b4f2, 200(%rsp)
	movl	$0x22027b5, 232(%rsp)
	movl	$0x1f2d852, 264(%rsp)
	movl	$0xe2a1712, 296(%rsp)
	movl	$0xda7c4e4, 76(%rsp)
	movl	$0x1272c85, 108(%rsp)
	movl	$0x29de2df, 140(%rsp)
	movl	$0xded3bc3, 172(%rsp)
	movl	$0x1d30796, 204(%rsp)
	movl	$0x5536bae, 236(%rsp)
	movl	$0x739ee19, 268(%rsp)
	movl	$0x7d5d676, 300(%rsp)
	movl	$1, 80(%rsp)
	movl	$0, 112(%rsp)
	movl	$0, 144(%rsp)
	movl	$0, 176(%rsp)
	movl	$0, 208(%rsp)
	movl	$0, 240(%rsp)
	movl	$0, 272(%rsp)
	movl	$0, 304(%rsp)
	movl	$0, 84(%rsp)
	movl	$0, 116(%rsp)
	movl	$0, 148(%rsp)
	movl	$0, 180(%rsp)
	movl	$0, 212(%rsp)
	movl	$0, 244(%rsp)
	movl	$0, 276(%rsp)
	movl	$0, 308(%rsp)
	movl	$0x2cf088a, 88(%rsp)
	movl	$0x8bb4769, 120(%rsp)
	movl	$0x107c725, 152(%rsp)
	movl	$0x3b3ab0a, 184(%rsp)
	movl	$0xec44455, 216(%rsp)
	movl	$0x3a073fb, 248(%rsp)
	movl	$0x72c22d4, 280(%rsp)
	movl	$0x47d9ed8, 312(%rsp)
	movl	$0xe04c975, 92(%rsp)
	movl	$0x6cb3573, 124(%rsp)
	movl	$0x27eb746, 156(%rsp)
	movl	$0x779515a, 188(%rsp)
	movl	$0x165728c, 220(%rsp)
	movl	$0x1b01445, 252(%rsp)
	movl	$0xf1bb03f, 284(%rsp)
	movl	$0x27032e8, 316(%rsp)
LOCAL(p448_avx2_scalarmult_base_step0_end):
	/* windows 4, 9, and so on */
	movq	$4, 600(%rsp)
	movq	$21, 592(%rsp)
LOCAL(p448_avx2_scalarmult_base_loop1):
	call	LOCAL(p448_avx2_scalarmult_base_look_up)
	call	LOCAL(p448_avx2_scalarmult_base_add)
	subq	$1, 592(%rsp)
	jnc	LOCAL(p448_avx2_scalarmult_base_loop1)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	/* windows 3, 8, and so on */
	movq	$3, 600(%rsp)
	movq	$21, 592(%rsp)
LOCAL(p448_avx2_scalarmult_base_loop2):
	call	LOCAL(p448_avx2_scalarmult_base_look_up)
	call	LOCAL(p448_avx2_scalarmult_base_add)
	subq	$1, 592(%rsp)
	jnc	LOCAL(p448_avx2_scalarmult_base_loop2)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	/* windows 2, 7, and so on */
	movq	$2, 600(%rsp)
	movq	$21, 592(%rsp)
LOCAL(p448_avx2_scalarmult_base_loop3):
	call	LOCAL(p448_avx2_scalarmult_base_look_up)
	call	LOCAL(p448_avx2_scalarmult_base_add)
	subq	$1, 592(%rsp)
	jnc	LOCAL(p448_avx2_scalarmult_base_loop3)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	/* windows 1, 6, and so on */
	movq	$1, 600(%rsp)
	movq	$22, 592(%rsp)
LOCAL(p448_avx2_scalarmult_base_loop4):
	call	LOCAL(p448_avx2_scalarmult_base_look_up)
	call	LOCAL(p448_avx2_scalarmult_base_add)
	subq	$1, 592(%rsp)
	jnc	LOCAL(p448_avx2_scalarmult_base_loop4)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	call	LOCAL(p448_avx2_scalarmult_base_double)
	/* windows 0, 5, and so on */
	movq	$0, 600(%rsp)
	movq	$22, 592(%rsp)
LOCAL(p448_avx2_scalarmult_base_loop5):
	call	LOCAL(p448_avx2_scalarmult_base_look_up)
	call	LOCAL(p448_avx2_scalarmult_base_add)
	subq	$1, 592(%rsp)
	jnc	LOCAL(p448_avx2_scalarmult_base_loop5)
LOCAL(p448_avx2_scalarmult_base_step3):
	/* x = Z2 */
	movl	72(%rsp), %eax
	movl	104(%rsp), %ecx
	movl	136(%rsp), %r8d
	movl	168(%rsp), %r9d
	movl	200(%rsp), %r10d
	movl	232(%rsp), %r11d
	movl	264(%rsp), %esi
	movl	296(%rsp), %edi
	movl	76(%rsp), %edx
	movl	108(%rsp), %ebx
	movl	140(%rsp), %r12d
	movl	172(%rsp), %r13d
	movl	204(%rsp), %r14d
	movl	236(%rsp), %r15d
	movq	%r15, 1992(%rsp)
	movl	268(%rsp), %r15d
	movq	%r13, 2000(%rsp)
	movl	300(%rsp), %r13d
	movq	%r13, 2008(%rsp)
	movq	%r8, %r13
	shlq	$56, %r13
	addq	%r13, %rax
	shrq	$8, %r8
	movq	%r10, %r13
	shlq	$48, %r13
	addq	%r13, %r8
	shrq	$16, %r10
	movq	%rsi, %r13
	shlq	$40, %r13
	addq	%r13, %r10
	shrq	$24, %rsi
	shlq	$32, %rdx
	addq	%rdx, %rsi
	shlq	$24, %r12
	shlq	$16, %r14
	shlq	$8, %r15
	shlq	$28, %rcx
	shlq	$20, %r9
	shlq	$12, %r11
	shlq	$4, %rdi
	movq	%rbx, %rdx
	shlq	$60, %rdx
	addq	%rdx, %rdi
	shrq	$4, %rbx
	movq	2000(%rsp), %rdx
	shlq	$52, %rdx
	addq	%rdx, %rbx
	movq	2000(%rsp), %rdx
	shrq	$12, %rdx
	movq	1992(%rsp), %r13
	shlq	$44, %r13
	addq	%r13, %rdx
	movq	1992(%rsp), %r13
	shrq	$20, %r13
	movq	%r15, 1992(%rsp)
	movq	2008(%rsp), %r15
	shlq	$36, %r15
	addq	%r15, %r13
	movq	2008(%rsp), %r15
	shrq	$28, %r15
	addq	%rcx, %rax
	adcq	%r9, %r8
	adcq	%r11, %r10
	adcq	%rdi, %rsi
	adcq	%rbx, %r12
	adcq	%rdx, %r14
	adcq	1992(%rsp), %r13
	adcq	$0, %r15
	/* Y in limbs */
	movq	%r15, %rcx
	shlq	$32, %rcx
	addq	%r15, %rax
	adcq	$0, %r8
	adcq	$0, %r10
	adcq	%rcx, %rsi
	adcq	$0, %r12
	adcq	$0, %r14
	adcq	$0, %r13
	movl	80(%rsp), %ecx
	movl	112(%rsp), %r9d
	movl	144(%rsp), %r11d
	movl	176(%rsp), %edi
	movl	208(%rsp), %edx
	movl	240(%rsp), %ebx
	movl	272(%rsp), %r15d
	movq	%r13, 1992(%rsp)
	movl	304(%rsp), %r13d
	movq	%r14, 2000(%rsp)
	movl	84(%rsp), %r14d
	movq	%r12, 2008(%rsp)
	movl	116(%rsp), %r12d
	movq	%rsi, 2016(%rsp)
	movl	148(%rsp), %esi
	movq	%r10, 2024(%rsp)
	movl	180(%rsp), %r10d
	movq	%r8, 2032(%rsp)
	movl	212(%rsp), %r8d
	movq	%rax, 2040(%rsp)
	movl	244(%rsp), %eax
	movq	%rax, 2048(%rsp)
	movl	276(%rsp), %eax
	movq	%r10, 2056(%rsp)
	movl	308(%rsp), %r10d
	movq	%r10, 2064(%rsp)
	movq	%r11, %r10
	shlq	$56, %r10
	addq	%r10, %rcx
	shrq	$8, %r11
	movq	%rdx, %r10
	shlq	$48, %r10
	addq	%r10, %r11
	shrq	$16, %rdx
	movq	%r15, %r10
	shlq	$40, %r10
	addq	%r10, %rdx
	shrq	$24, %r15
	shlq	$32, %r14
	addq	%r14, %r15
	shlq	$24, %rsi
	shlq	$16, %r8
	shlq	$8, %rax
	shlq	$28, %r9
	shlq	$20, %rdi
	shlq	$12, %rbx
	shlq	$4, %r13
	movq	%r12, %r10
	shlq	$60, %r10
	addq	%r10, %r13
	shrq	$4, %r12
	movq	2056(%rsp), %r10
	shlq	$52, %r10
	addq	%r10, %r12
	movq	2056(%rsp), %r10
	shrq	$12, %r10
	movq	2048(%rsp), %r14
	shlq	$44, %r14
	addq	%r14, %r10
	movq	2048(%rsp), %r14
	shrq	$20, %r14
	movq	%rax, 2048(%rsp)
	movq	2064(%rsp), %rax
	shlq	$36, %rax
	addq	%rax, %r14
	movq	2064(%rsp), %rax
	shrq	$28, %rax
	addq	%r9, %rcx
	adcq	%rdi, %r11
	adcq	%rbx, %rdx
	adcq	%r13, %r15
	adcq	%r12, %rsi
	adcq	%r10, %r8
	adcq	2048(%rsp), %r14
	adcq	$0, %rax
	/* Z in limbs */
	movq	%rax, %r9
	shlq	$32, %r9
	addq	%rax, %rcx
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	%r9, %r15
	adcq	$0, %rsi
	adcq	$0, %r8
	adcq	$0, %r14
	/* X2 = Z + Y */
	movq	2040(%rsp), %rax
	addq	%rcx, %rax
	movq	2032(%rsp), %r9
	adcq	%r11, %r9
	movq	2024(%rsp), %r10
	adcq	%rdx, %r10
	movq	2016(%rsp), %rdi
	adcq	%r15, %rdi
	movq	2008(%rsp), %rbx
	adcq	%rsi, %rbx
	movq	2000(%rsp), %r12
	adcq	%r8, %r12
	movq	1992(%rsp), %r13
	adcq	%r14, %r13
	movq	%r14, 2048(%rsp)
	movl	$0x0, %r14d
	adcq	$0, %r14
	movq	%r8, 2056(%rsp)
	movq	%r14, %r8
	shlq	$32, %r8
	addq	%r14, %rax
	adcq	$0, %r9
	adcq	$0, %r10
	adcq	%r8, %rdi
	adcq	$0, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%r8, %r14
	shlq	$32, %r14
	addq	%r8, %rax
	adcq	$0, %r9
	adcq	$0, %r10
	adcq	%r14, %rdi
	/* Z2 = Z - Y */
LOCAL(p448_avx2_scalarmult_base_step3_1):
	subq	2040(%rsp), %rcx
	sbbq	2032(%rsp), %r11
	sbbq	2024(%rsp), %rdx
	sbbq	2016(%rsp), %r15
	sbbq	2008(%rsp), %rsi
	movq	2056(%rsp), %r8
	sbbq	2000(%rsp), %r8
	movq	2048(%rsp), %r14
	sbbq	1992(%rsp), %r14
	movq	%r13, 1992(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r12, 2000(%rsp)
	movq	%r13, %r12
	shlq	$32, %r12
	subq	%r13, %rcx
	sbbq	$0, %r11
	sbbq	$0, %rdx
	sbbq	%r12, %r15
	sbbq	$0, %rsi
	sbbq	$0, %r8
	sbbq	$0, %r14
	movl	$0x0, %r12d
	adcq	$0, %r12
	movq	%r12, %r13
	shlq	$32, %r13
	subq	%r12, %rcx
	sbbq	$0, %r11
	sbbq	$0, %rdx
	sbbq	%r13, %r15
	movq	%rax, 1536(%rsp)
	movq	%r9, 1544(%rsp)
	movq	%r10, 1552(%rsp)
	movq	%rdi, 1560(%rsp)
	movq	%rbx, 1568(%rsp)
	movq	2000(%rsp), %rax
	movq	%rax, 1576(%rsp)
	movq	1992(%rsp), %rax
	movq	%rax, 1584(%rsp)
	movq	%rcx, 1592(%rsp)
	movq	%r11, 1600(%rsp)
	movq	%rdx, 1608(%rsp)
	movq	%r15, 1616(%rsp)
	movq	%rsi, 1624(%rsp)
	movq	%r8, 1632(%rsp)
	movq	%r14, 1640(%rsp)
LOCAL(p448_avx2_scalarmult_base_step3_end):
LOCAL(p448_avx2_scalarmult_base_step4):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	1592(%rsp), %rax
	subq	$-1, %rax
	movq	1600(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	1608(%rsp), %r8
	sbbq	$-1, %r8
	movq	1616(%rsp), %r9
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r9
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 1792(%rsp)
LOCAL(p448_avx2_scalarmult_base_step4_1):
	shrdq	$58, %rcx, %rax
	andq	LOCAL(p448_avx2_constant4)(%rip), %rax
	movq	%rax, 1800(%rsp)
	shrdq	$52, %r8, %rcx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rcx
	movq	%rcx, 1808(%rsp)
	shrdq	$46, %r9, %r8
	andq	LOCAL(p448_avx2_constant4)(%rip), %r8
	movq	%r8, 1816(%rsp)
	shrdq	$40, %r10, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 1824(%rsp)
	shrdq	$34, %r11, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 1832(%rsp)
	shrdq	$28, %rsi, %r11
	andq	LOCAL(p448_avx2_constant4)(%rip), %r11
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
LOCAL(p448_avx2_scalarmult_base_step4_end):
	movq	$17, 1984(%rsp)
LOCAL(p448_avx2_scalarmult_base_loop6):
	call	LOCAL(p448_avx2_scalarmult_base_divsteps)
	subq	$1, 1984(%rsp)
	jnc	LOCAL(p448_avx2_scalarmult_base_loop6)
	call	LOCAL(p448_avx2_scalarmult_base_last_update)
LOCAL(p448_avx2_scalarmult_base_step7):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	1912(%rsp), %rax
	addq	LOCAL(p448_avx2_constant15)(%rip), %rax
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
	movq	%rax, 1992(%rsp)
	movq	%r14, %rax
	addq	%r15, %rax
	movq	%r14, 2000(%rsp)
	movq	1896(%rsp), %r14
	shrq	$30, %r14
	movq	%r15, 2008(%rsp)
	movq	1904(%rsp), %r15
	shlq	$28, %r15
	movq	%rbx, 2016(%rsp)
	movq	%r14, %rbx
	addq	%r15, %rbx
	movq	%r14, 2024(%rsp)
	movq	1904(%rsp), %r14
	shrq	$36, %r14
	movq	%r15, 2032(%rsp)
	movq	1992(%rsp), %r15
	shlq	$22, %r15
	movq	%r12, 2040(%rsp)
	movq	%r14, %r12
	addq	%r15, %r12
	movq	%r14, 2048(%rsp)
	movq	1992(%rsp), %r14
	shrq	$42, %r14
	addq	$-21, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LOCAL(p448_avx2_constant16)(%rip), %r13
	adcq	$-1, %rax
	adcq	$-1, %rbx
	adcq	$-1, %r12
	movq	%r12, 1992(%rsp)
	movq	%r14, %r12
	adcq	$0, %r12
	addq	1856(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	movq	2016(%rsp), %r10
	addq	2040(%rsp), %r10
	movq	2000(%rsp), %rdi
	addq	2008(%rsp), %rdi
	movq	%r12, 2000(%rsp)
	movq	2024(%rsp), %r12
	addq	2032(%rsp), %r12
	addq	2048(%rsp), %r15
	movq	%rbx, 2008(%rsp)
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
	movq	2008(%rsp), %rcx
	cmovcq	%rdi, %rcx
	movq	1992(%rsp), %r9
	cmovcq	%r12, %r9
	movq	2000(%rsp), %r10
	cmovcq	%r15, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
LOCAL(p448_avx2_scalarmult_base_step7_1):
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
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r12
	movq	%rax, %r14
	sbbq	$-1, %r14
	movq	%rcx, %r15
	sbbq	$-1, %r15
	movq	%rcx, 1992(%rsp)
	movq	%r9, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %r10
	cmovcq	%r8, %rsi
	cmovcq	%r11, %rdi
	cmovcq	%rdx, %rbx
	cmovcq	%r13, %r12
	cmovcq	%rax, %r14
	cmovcq	1992(%rsp), %r15
	cmovcq	%r9, %rcx
	/* inverse in limbs */
	movq	%rsi, 1592(%rsp)
	movq	%rdi, 1600(%rsp)
	movq	%rbx, 1608(%rsp)
	movq	%r12, 1616(%rsp)
	movq	%r14, 1624(%rsp)
	movq	%r15, 1632(%rsp)
	movq	%rcx, 1640(%rsp)
LOCAL(p448_avx2_scalarmult_base_step7_end):
LOCAL(p448_avx2_scalarmult_base_step8):
	/* quotient = X2 * inverse */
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
	movq	%r8, 1992(%rsp)
	mulxq	1616(%rsp), %r12, %r8
	adcq	%r15, %r12
	movq	%rbx, 2000(%rsp)
	mulxq	1624(%rsp), %r15, %rbx
	adcq	%r8, %r15
	movq	%rsi, 2008(%rsp)
	mulxq	1632(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	movq	%r8, 2016(%rsp)
	mulxq	1640(%rsp), %rbx, %r8
	adcq	%rsi, %rbx
	adcq	$0, %r8
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	movq	2008(%rsp), %rsi
	adcq	2016(%rsp), %rsi
	adcq	2000(%rsp), %rbx
	adcq	$0, %r8
	movq	1552(%rsp), %rdx
	mulxq	1600(%rsp), %rdi, %r12
	mulxq	1592(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	1608(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rax, 2000(%rsp)
	mulxq	1616(%rsp), %r12, %rax
	adcq	%r15, %r12
	movq	%r8, 2008(%rsp)
	mulxq	1624(%rsp), %r15, %r8
	adcq	%rax, %r15
	movq	%rbx, 2016(%rsp)
	mulxq	1632(%rsp), %rax, %rbx
	adcq	%r8, %rax
	movq	%rax, 2024(%rsp)
	mulxq	1640(%rsp), %r8, %rax
	adcq	%rbx, %r8
	adcq	$0, %rax
	addq	%r13, %r9
	adcq	%rdi, %rcx
	adcq	%r14, %r10
	adcq	%r12, %r11
	adcq	%r15, %rsi
	movq	2016(%rsp), %rdi
	adcq	2024(%rsp), %rdi
	adcq	2008(%rsp), %r8
	adcq	$0, %rax
	movq	1560(%rsp), %rdx
	mulxq	1600(%rsp), %rbx, %r12
	mulxq	1592(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1608(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r9, 2008(%rsp)
	mulxq	1616(%rsp), %r12, %r9
	adcq	%r15, %r12
	movq	%rax, 2016(%rsp)
	mulxq	1624(%rsp), %r15, %rax
	adcq	%r9, %r15
	movq	%r8, 2024(%rsp)
	mulxq	1632(%rsp), %r9, %r8
	adcq	%rax, %r9
	movq	%r9, 2032(%rsp)
	mulxq	1640(%rsp), %rax, %r9
	adcq	%r8, %rax
	adcq	$0, %r9
	addq	%r13, %rcx
	adcq	%rbx, %r10
	adcq	%r14, %r11
	adcq	%r12, %rsi
	adcq	%r15, %rdi
	movq	2024(%rsp), %r8
	adcq	2032(%rsp), %r8
	adcq	2016(%rsp), %rax
	adcq	$0, %r9
	movq	1568(%rsp), %rdx
	mulxq	1600(%rsp), %rbx, %r12
	mulxq	1592(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1608(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rcx, 2016(%rsp)
	mulxq	1616(%rsp), %r12, %rcx
	adcq	%r15, %r12
	movq	%r9, 2024(%rsp)
	mulxq	1624(%rsp), %r15, %r9
	adcq	%rcx, %r15
	movq	%rax, 2032(%rsp)
	mulxq	1632(%rsp), %rcx, %rax
	adcq	%r9, %rcx
	movq	%rcx, 2040(%rsp)
	mulxq	1640(%rsp), %r9, %rcx
	adcq	%rax, %r9
	adcq	$0, %rcx
	addq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rsi
	adcq	%r12, %rdi
	adcq	%r15, %r8
	movq	2032(%rsp), %rax
	adcq	2040(%rsp), %rax
	adcq	2024(%rsp), %r9
	adcq	$0, %rcx
	movq	1576(%rsp), %rdx
	mulxq	1600(%rsp), %rbx, %r12
	mulxq	1592(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1608(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r10, 2024(%rsp)
	mulxq	1616(%rsp), %r12, %r10
	adcq	%r15, %r12
	movq	%rcx, 2032(%rsp)
	mulxq	1624(%rsp), %r15, %rcx
	adcq	%r10, %r15
	movq	%r9, 2040(%rsp)
	mulxq	1632(%rsp), %r10, %r9
	adcq	%rcx, %r10
	movq	%r10, 2048(%rsp)
	mulxq	1640(%rsp), %rcx, %r10
	adcq	%r9, %rcx
	adcq	$0, %r10
	addq	%r13, %r11
	adcq	%rbx, %rsi
	adcq	%r14, %rdi
	adcq	%r12, %r8
	adcq	%r15, %rax
	movq	2040(%rsp), %r9
	adcq	2048(%rsp), %r9
	adcq	2032(%rsp), %rcx
	adcq	$0, %r10
	movq	1584(%rsp), %rdx
	mulxq	1600(%rsp), %rbx, %r12
	mulxq	1592(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1608(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r11, 2032(%rsp)
	mulxq	1616(%rsp), %r12, %r11
	adcq	%r15, %r12
	movq	%r10, 2040(%rsp)
	mulxq	1624(%rsp), %r15, %r10
	adcq	%r11, %r15
	movq	%rcx, 2048(%rsp)
	mulxq	1632(%rsp), %r11, %rcx
	adcq	%r10, %r11
	movq	%r11, 2056(%rsp)
	mulxq	1640(%rsp), %r10, %r11
	adcq	%rcx, %r10
	adcq	$0, %r11
	addq	%r13, %rsi
	adcq	%rbx, %rdi
	adcq	%r14, %r8
	adcq	%r12, %rax
	adcq	%r15, %r9
	movq	2048(%rsp), %rcx
	adcq	2056(%rsp), %rcx
	adcq	2040(%rsp), %r10
	adcq	$0, %r11
	movq	1992(%rsp), %rbx
	addq	%rdi, %rbx
	movq	2000(%rsp), %r12
	adcq	%r8, %r12
	movq	2008(%rsp), %r13
	adcq	%rax, %r13
	movq	2016(%rsp), %r14
	adcq	%r9, %r14
	movq	2024(%rsp), %r15
	adcq	%rcx, %r15
	movq	%rax, 1992(%rsp)
	movq	2032(%rsp), %rax
	adcq	%r10, %rax
	adcq	%r11, %rsi
	movq	%r8, 2000(%rsp)
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%rdi, 2008(%rsp)
	movq	%r9, %rdi
	andq	LOCAL(p448_avx2_constant74)(%rip), %rdi
	addq	%rdi, %r14
	adcq	%rcx, %r15
	adcq	%r10, %rax
	adcq	%r11, %rsi
	adcq	$0, %r8
	movq	%r9, %rdi
	shrdq	$32, %rcx, %rdi
	shrdq	$32, %r10, %rcx
	shrdq	$32, %r11, %r10
	movq	%r8, 2016(%rsp)
	movq	2008(%rsp), %r8
	shrdq	$32, %r8, %r11
	movq	%rsi, 2024(%rsp)
	movq	2000(%rsp), %rsi
	shrdq	$32, %rsi, %r8
	movq	%rax, 2008(%rsp)
	movq	1992(%rsp), %rax
	shrdq	$32, %rax, %rsi
	shrdq	$32, %r9, %rax
	addq	%rdi, %rbx
	adcq	%rcx, %r12
	adcq	%r10, %r13
	adcq	%r11, %r14
	adcq	%r8, %r15
	adcq	2008(%rsp), %rsi
	adcq	2024(%rsp), %rax
	movq	2016(%rsp), %rcx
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
	movq	%rbx, 1536(%rsp)
	movq	%r12, 1544(%rsp)
	movq	%r13, 1552(%rsp)
	movq	%r14, 1560(%rsp)
	movq	%r15, 1568(%rsp)
	movq	%rsi, 1576(%rsp)
	movq	%rax, 1584(%rsp)
LOCAL(p448_avx2_scalarmult_base_step8_end):
LOCAL(p448_avx2_scalarmult_base_step9):
	/* out = the least residue of X2 / Z2 */
	movq	1536(%rsp), %rax
	subq	$-1, %rax
	movq	1544(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	1552(%rsp), %r8
	sbbq	$-1, %r8
	movq	1560(%rsp), %r9
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r9
	movq	1568(%rsp), %r10
	sbbq	$-1, %r10
	movq	1576(%rsp), %r11
	sbbq	$-1, %r11
	movq	1584(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	1536(%rsp), %rax
	cmovcq	1544(%rsp), %rcx
	cmovcq	1552(%rsp), %r8
	cmovcq	1560(%rsp), %r9
	cmovcq	1568(%rsp), %r10
	cmovcq	1576(%rsp), %r11
	cmovcq	1584(%rsp), %rsi
	movq	0(%rsp), %rdi
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rsi, 48(%rdi)
LOCAL(p448_avx2_scalarmult_base_step9_end):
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
	movq	$3392, %rcx
LOCAL(p448_avx2_scalarmult_base_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LOCAL(p448_avx2_scalarmult_base_wipe)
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
	DWARF(.cfi_def_cfa %rsp, 48; .cfi_restore %r15)
	popq	%r14
	DWARF(.cfi_def_cfa %rsp, 40; .cfi_restore %r14)
	popq	%r13
	DWARF(.cfi_def_cfa %rsp, 32; .cfi_restore %r13)
	popq	%r12
	DWARF(.cfi_def_cfa %rsp, 24; .cfi_restore %r12)
	popq	%rbx
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rbx)
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbp)
	ret
	SEH(.seh_endproc)
	.p2align	6
LOCAL(p448_avx2_scalarmult_base_look_up):
	/* the table's entry for this window */
	movq	600(%rsp), %rax
	leaq	(%rax,%rax,4), %rax
	addq	608(%rsp), %rax
	movq	648(%rsp,%rax,8), %rax
	cmpq	$8, %rax
	sbbq	%rcx, %rcx
	xorq	%rax, %rcx
	andq	$7, %rcx
	shrq	$3, %rax
	leaq	LOCAL(p448_avx2_constant17)(%rip), %r8
	imulq	$2048, 600(%rsp), %r9
	leaq	(%r8,%r9), %r8
	movq	%rcx, 584(%rsp)
	movq	%rax, 592(%rsp)
	vpbroadcastq	584(%rsp), %ymm0
	vpsubq	LOCAL(p448_avx2_constant18)(%rip), %ymm0, %ymm1
	vpsrad	$31, %ymm1, %ymm1
	vpand	1536(%r8), %ymm1, %ymm2
	vpxor	1792(%r8), %ymm2, %ymm2
	vpand	1568(%r8), %ymm1, %ymm3
	vpxor	1824(%r8), %ymm3, %ymm3
	vpand	1600(%r8), %ymm1, %ymm4
	vpxor	1856(%r8), %ymm4, %ymm4
	vpand	1632(%r8), %ymm1, %ymm5
	vpxor	1888(%r8), %ymm5, %ymm5
	vpand	1664(%r8), %ymm1, %ymm6
	vpxor	1920(%r8), %ymm6, %ymm6
	vpand	1696(%r8), %ymm1, %ymm7
	vpxor	1952(%r8), %ymm7, %ymm7
	vpand	1728(%r8), %ymm1, %ymm8
	vpxor	1984(%r8), %ymm8, %ymm8
	vpand	1760(%r8), %ymm1, %ymm1
	vpxor	2016(%r8), %ymm1, %ymm1
	vpsubq	LOCAL(p448_avx2_constant19)(%rip), %ymm0, %ymm9
	vpsrad	$31, %ymm9, %ymm9
	vpand	1280(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm2, %ymm2
	vpand	1312(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm3, %ymm3
	vpand	1344(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm4, %ymm4
	vpand	1376(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm5, %ymm5
	vpand	1408(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm6, %ymm6
	vpand	1440(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm7, %ymm7
	vpand	1472(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm8, %ymm8
	vpand	1504(%r8), %ymm9, %ymm9
	vpxor	%ymm9, %ymm1, %ymm1
	vpsubq	LOCAL(p448_avx2_constant20)(%rip), %ymm0, %ymm9
	vpsrad	$31, %ymm9, %ymm9
	vpand	1024(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm2, %ymm2
	vpand	1056(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm3, %ymm3
	vpand	1088(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm4, %ymm4
	vpand	1120(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm5, %ymm5
	vpand	1152(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm6, %ymm6
	vpand	1184(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm7, %ymm7
	vpand	1216(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm8, %ymm8
	vpand	1248(%r8), %ymm9, %ymm9
	vpxor	%ymm9, %ymm1, %ymm1
	vpsubq	LOCAL(p448_avx2_constant21)(%rip), %ymm0, %ymm9
	vpsrad	$31, %ymm9, %ymm9
	vpand	768(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm2, %ymm2
	vpand	800(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm3, %ymm3
	vpand	832(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm4, %ymm4
	vpand	864(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm5, %ymm5
	vpand	896(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm6, %ymm6
	vpand	928(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm7, %ymm7
	vpand	960(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm8, %ymm8
	vpand	992(%r8), %ymm9, %ymm9
	vpxor	%ymm9, %ymm1, %ymm1
	vpsubq	LOCAL(p448_avx2_constant22)(%rip), %ymm0, %ymm9
	vpsrad	$31, %ymm9, %ymm9
	vpand	512(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm2, %ymm2
	vpand	544(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm3, %ymm3
	vpand	576(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm4, %ymm4
	vpand	608(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm5, %ymm5
	vpand	640(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm6, %ymm6
	vpand	672(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm7, %ymm7
	vpand	704(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm8, %ymm8
	vpand	736(%r8), %ymm9, %ymm9
	vpxor	%ymm9, %ymm1, %ymm1
	vpsubq	LOCAL(p448_avx2_constant23)(%rip), %ymm0, %ymm9
	vpsrad	$31, %ymm9, %ymm9
	vpand	256(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm2, %ymm2
	vpand	288(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm3, %ymm3
	vpand	320(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm4, %ymm4
	vpand	352(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm5, %ymm5
	vpand	384(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm6, %ymm6
	vpand	416(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm7, %ymm7
	vpand	448(%r8), %ymm9, %ymm10
	vpxor	%ymm10, %ymm8, %ymm8
	vpand	480(%r8), %ymm9, %ymm9
	vpxor	%ymm9, %ymm1, %ymm1
	vpsubq	LOCAL(p448_avx2_constant24)(%rip), %ymm0, %ymm0
	vpsrad	$31, %ymm0, %ymm0
	vpand	0(%r8), %ymm0, %ymm9
	vpxor	%ymm9, %ymm2, %ymm2
	vpand	32(%r8), %ymm0, %ymm9
	vpxor	%ymm9, %ymm3, %ymm3
	vpand	64(%r8), %ymm0, %ymm9
	vpxor	%ymm9, %ymm4, %ymm4
	vpand	96(%r8), %ymm0, %ymm9
	vpxor	%ymm9, %ymm5, %ymm5
	vpand	128(%r8), %ymm0, %ymm9
	vpxor	%ymm9, %ymm6, %ymm6
	vpand	160(%r8), %ymm0, %ymm9
	vpxor	%ymm9, %ymm7, %ymm7
	vpand	192(%r8), %ymm0, %ymm9
	vpxor	%ymm9, %ymm8, %ymm8
	vpand	224(%r8), %ymm0, %ymm0
	vpxor	%ymm0, %ymm1, %ymm0
	vpbroadcastq	592(%rsp), %ymm1
	vpsubq	LOCAL(p448_avx2_constant24)(%rip), %ymm1, %ymm1
	vpsrad	$31, %ymm1, %ymm1
	vpermq	$0xe1, %ymm2, %ymm9
	vmovdqu	LOCAL(p448_avx2_constant25)(%rip), %ymm10
	vpsignd	%ymm10, %ymm9, %ymm9
	vpaddd	LOCAL(p448_avx2_constant26)(%rip), %ymm9, %ymm9
	vpxor	%ymm9, %ymm2, %ymm9
	vpand	%ymm9, %ymm1, %ymm9
	vpxor	%ymm9, %ymm2, %ymm2
	vmovdqu	%ymm2, 328(%rsp)
	vpermq	$0xe1, %ymm3, %ymm2
	vpsignd	%ymm10, %ymm2, %ymm2
	vmovdqu	LOCAL(p448_avx2_constant27)(%rip), %ymm9
	vpaddd	%ymm9, %ymm2, %ymm2
	vpxor	%ymm2, %ymm3, %ymm2
	vpand	%ymm2, %ymm1, %ymm2
	vpxor	%ymm2, %ymm3, %ymm2
	vmovdqu	%ymm2, 360(%rsp)
	vpermq	$0xe1, %ymm4, %ymm2
	vpsignd	%ymm10, %ymm2, %ymm2
	vpaddd	%ymm2, %ymm9, %ymm2
	vpxor	%ymm2, %ymm4, %ymm2
	vpand	%ymm2, %ymm1, %ymm2
	vpxor	%ymm2, %ymm4, %ymm2
	vmovdqu	%ymm2, 392(%rsp)
	vpermq	$0xe1, %ymm5, %ymm2
	vpsignd	%ymm10, %ymm2, %ymm2
	vpaddd	%ymm2, %ymm9, %ymm2
	vpxor	%ymm2, %ymm5, %ymm2
	vpand	%ymm2, %ymm1, %ymm2
	vpxor	%ymm2, %ymm5, %ymm2
	vmovdqu	%ymm2, 424(%rsp)
	vpermq	$0xe1, %ymm6, %ymm2
	vpsignd	%ymm10, %ymm2, %ymm2
	vpaddd	%ymm2, %ymm9, %ymm2
	vpxor	%ymm2, %ymm6, %ymm2
	vpand	%ymm2, %ymm1, %ymm2
	vpxor	%ymm2, %ymm6, %ymm2
	vmovdqu	%ymm2, 456(%rsp)
	vpermq	$0xe1, %ymm7, %ymm2
	vpsignd	%ymm10, %ymm2, %ymm2
	vpaddd	%ymm2, %ymm9, %ymm2
	vpxor	%ymm2, %ymm7, %ymm2
	vpand	%ymm2, %ymm1, %ymm2
	vpxor	%ymm2, %ymm7, %ymm2
	vmovdqu	%ymm2, 488(%rsp)
	vpermq	$0xe1, %ymm8, %ymm2
	vpsignd	%ymm10, %ymm2, %ymm2
	vpaddd	%ymm2, %ymm9, %ymm2
	vpxor	%ymm2, %ymm8, %ymm2
	vpand	%ymm2, %ymm1, %ymm2
	vpxor	%ymm2, %ymm8, %ymm2
	vmovdqu	%ymm2, 520(%rsp)
	vpermq	$0xe1, %ymm0, %ymm2
	vpsignd	%ymm10, %ymm2, %ymm2
	vpaddd	%ymm9, %ymm2, %ymm2
	vpxor	%ymm2, %ymm0, %ymm2
	vpand	%ymm2, %ymm1, %ymm1
	vpxor	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 552(%rsp)
	ret
	.p2align	6
LOCAL(p448_avx2_scalarmult_base_add):
LOCAL(p448_avx2_scalarmult_base_step1):
	/* (below, above, t, z) = sums and differences of neighbouring lanes */
	vmovdqu	72(%rsp), %ymm0
	vmovdqu	LOCAL(p448_avx2_constant28)(%rip), %ymm1
	vpsignd	%ymm1, %ymm0, %ymm2
	vpshufd	$0x4e, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm2, %ymm0
	vmovdqu	104(%rsp), %ymm2
	vpsignd	%ymm1, %ymm2, %ymm3
	vpshufd	$0x4e, %ymm2, %ymm2
	vpaddd	%ymm2, %ymm3, %ymm2
	vmovdqu	136(%rsp), %ymm3
	vpsignd	%ymm1, %ymm3, %ymm4
	vpshufd	$0x4e, %ymm3, %ymm3
	vpaddd	%ymm3, %ymm4, %ymm3
	vmovdqu	168(%rsp), %ymm4
	vpsignd	%ymm1, %ymm4, %ymm5
	vpshufd	$0x4e, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm5, %ymm4
	vmovdqu	200(%rsp), %ymm5
	vpsignd	%ymm1, %ymm5, %ymm6
	vpshufd	$0x4e, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm6, %ymm5
	vmovdqu	232(%rsp), %ymm6
	vpsignd	%ymm1, %ymm6, %ymm7
	vpshufd	$0x4e, %ymm6, %ymm6
	vpaddd	%ymm6, %ymm7, %ymm6
	vmovdqu	264(%rsp), %ymm7
	vpsignd	%ymm1, %ymm7, %ymm8
	vpshufd	$0x4e, %ymm7, %ymm7
	vpaddd	%ymm7, %ymm8, %ymm7
	vmovdqu	296(%rsp), %ymm8
	vpsignd	%ymm1, %ymm8, %ymm1
	vpshufd	$0x4e, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm1, %ymm1
	vmovdqu	488(%rsp), %ymm8
	vmovdqu	LOCAL(p448_avx2_constant29)(%rip), %ymm9
	vpblendd	$0xc0, %ymm9, %ymm8, %ymm10
	vpshufd	$0xb1, %ymm8, %ymm8
	vpblendd	$0xc0, %ymm9, %ymm8, %ymm8
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpaddd	%ymm10, %ymm8, %ymm11
	/* (below, above, t, z) = sums and differences of neighbouring lanes */
	vmovdqu	LOCAL(p448_avx2_constant30)(%rip), %ymm12
	vpaddd	%ymm12, %ymm4, %ymm4
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpshufd	$0xb1, %ymm4, %ymm13
	vpaddd	%ymm13, %ymm4, %ymm14
	/* (below, above, t, z) = sums and differences of neighbouring lanes */
	vpaddd	%ymm1, %ymm12, %ymm1
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpshufd	$0xb1, %ymm1, %ymm15
	vmovdqu	%ymm13, 2024(%rsp)
	vpaddd	%ymm15, %ymm1, %ymm13
	vmovdqu	%ymm15, 2056(%rsp)
	vpaddd	%ymm14, %ymm13, %ymm15
	vpmuldq	%ymm11, %ymm15, %ymm11
	vmovdqu	%ymm1, 2088(%rsp)
	vmovdqu	520(%rsp), %ymm1
	vmovdqu	%ymm4, 2120(%rsp)
	vpblendd	$0xc0, %ymm9, %ymm1, %ymm4
	vpshufd	$0xb1, %ymm1, %ymm1
	vpblendd	$0xc0, %ymm9, %ymm1, %ymm1
	vmovdqu	%ymm14, 2152(%rsp)
	vpaddd	%ymm4, %ymm1, %ymm14
	/* (below, above, t, z) = sums and differences of neighbouring lanes */
	vpaddd	%ymm3, %ymm12, %ymm3
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vmovdqu	%ymm4, 2184(%rsp)
	vpshufd	$0xb1, %ymm3, %ymm4
	vmovdqu	%ymm4, 2216(%rsp)
	vpaddd	%ymm4, %ymm3, %ymm4
	/* (below, above, t, z) = sums and differences of neighbouring lanes */
	vpaddd	%ymm7, %ymm12, %ymm7
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vmovdqu	%ymm3, 2248(%rsp)
	vpshufd	$0xb1, %ymm7, %ymm3
	vmovdqu	%ymm3, 2280(%rsp)
	vpaddd	%ymm3, %ymm7, %ymm3
	vmovdqu	%ymm7, 2312(%rsp)
	vpaddd	%ymm4, %ymm3, %ymm7
	vmovdqu	%ymm4, 2344(%rsp)
	vpmuldq	%ymm7, %ymm14, %ymm4
	vpaddq	%ymm4, %ymm11, %ymm4
	vmovdqu	552(%rsp), %ymm11
	vmovdqu	%ymm3, 2376(%rsp)
	vpblendd	$0xc0, %ymm9, %ymm11, %ymm3
	vpshufd	$0xb1, %ymm11, %ymm11
	vpblendd	$0xc0, %ymm9, %ymm11, %ymm11
	vmovdqu	%ymm3, 2408(%rsp)
	vpaddd	%ymm3, %ymm11, %ymm3
	/* (below, above, t, z) = sums and differences of neighbouring lanes */
	vpaddd	%ymm2, %ymm12, %ymm2
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vmovdqu	%ymm11, 2440(%rsp)
	vpshufd	$0xb1, %ymm2, %ymm11
	vmovdqu	%ymm11, 2472(%rsp)
	vpaddd	%ymm11, %ymm2, %ymm11
	/* (below, above, t, z) = sums and differences of neighbouring lanes */
	vpaddd	%ymm6, %ymm12, %ymm6
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vmovdqu	%ymm2, 2504(%rsp)
	vpshufd	$0xb1, %ymm6, %ymm2
	vmovdqu	%ymm2, 2536(%rsp)
	vpaddd	%ymm2, %ymm6, %ymm2
	vmovdqu	%ymm6, 2568(%rsp)
	vpaddd	%ymm11, %ymm2, %ymm6
	vmovdqu	%ymm11, 2600(%rsp)
	vpmuldq	%ymm6, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vpmuldq	%ymm14, %ymm15, %ymm11
	vpmuldq	%ymm7, %ymm3, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpshufd	$0xb1, 328(%rsp), %ymm14
	vpblendd	$0xc0, %ymm9, %ymm14, %ymm14
	/* (below, above, t, z) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant31)(%rip), %ymm0, %ymm0
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vmovdqu	%ymm2, 2632(%rsp)
	vpshufd	$0xb1, %ymm0, %ymm2
	vmovdqu	%ymm2, 2664(%rsp)
	vpaddd	%ymm2, %ymm0, %ymm2
	/* (below, above, t, z) = sums and differences of neighbouring lanes */
	vpaddd	%ymm12, %ymm5, %ymm5
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpshufd	$0xb1, %ymm5, %ymm12
	vmovdqu	%ymm12, 2696(%rsp)
	vpaddd	%ymm12, %ymm5, %ymm12
	vmovdqu	%ymm0, 2728(%rsp)
	vpaddd	%ymm2, %ymm12, %ymm0
	vmovdqu	%ymm5, 2760(%rsp)
	vpmuldq	%ymm0, %ymm14, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpmuldq	%ymm6, %ymm14, %ymm5
	vpaddq	%ymm5, %ymm11, %ymm5
	vpmuldq	%ymm3, %ymm15, %ymm3
	vpmuldq	%ymm7, %ymm14, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpshufd	$0xb1, 360(%rsp), %ymm11
	vpblendd	$0xc0, %ymm9, %ymm11, %ymm11
	vmovdqu	%ymm4, 2792(%rsp)
	vpmuldq	%ymm0, %ymm11, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm4
	vpmuldq	%ymm6, %ymm11, %ymm5
	vpaddq	%ymm5, %ymm3, %ymm3
	vpmuldq	%ymm15, %ymm14, %ymm5
	vpmuldq	%ymm7, %ymm11, %ymm7
	vpaddq	%ymm7, %ymm5, %ymm5
	vpshufd	$0xb1, 392(%rsp), %ymm7
	vpblendd	$0xc0, %ymm9, %ymm7, %ymm7
	vpmuldq	%ymm0, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuldq	%ymm6, %ymm7, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpshufd	$0xb1, 424(%rsp), %ymm6
	vpblendd	$0xc0, %ymm9, %ymm6, %ymm6
	vpmuldq	%ymm0, %ymm6, %ymm0
	vpaddq	%ymm0, %ymm5, %ymm0
	vmovdqu	360(%rsp), %ymm5
	vpblendd	$0xc0, %ymm9, %ymm5, %ymm5
	vpsubd	%ymm8, %ymm11, %ymm15
	vmovdqu	%ymm0, 2824(%rsp)
	vpsubd	%ymm15, %ymm10, %ymm0
	vmovdqu	%ymm3, 2856(%rsp)
	vpsubd	%ymm0, %ymm5, %ymm3
	vpmuldq	%ymm3, %ymm13, %ymm3
	vmovdqu	%ymm4, 2888(%rsp)
	vmovdqu	392(%rsp), %ymm4
	vpblendd	$0xc0, %ymm9, %ymm4, %ymm4
	vmovdqu	%ymm1, 2920(%rsp)
	vpsubd	%ymm1, %ymm7, %ymm1
	vmovdqu	%ymm8, 2952(%rsp)
	vmovdqu	2184(%rsp), %ymm8
	vpsubd	%ymm1, %ymm8, %ymm8
	vmovdqu	%ymm4, 2984(%rsp)
	vpsubd	%ymm8, %ymm4, %ymm4
	vmovdqu	%ymm7, 3016(%rsp)
	vpmuldq	2376(%rsp), %ymm4, %ymm7
	vpaddq	%ymm7, %ymm3, %ymm3
	vmovdqu	424(%rsp), %ymm7
	vpblendd	$0xc0, %ymm9, %ymm7, %ymm7
	vmovdqu	%ymm6, 3048(%rsp)
	vpsubd	2440(%rsp), %ymm6, %ymm6
	vmovdqu	%ymm5, 3080(%rsp)
	vmovdqu	2408(%rsp), %ymm5
	vpsubd	%ymm6, %ymm5, %ymm5
	vmovdqu	%ymm7, 3112(%rsp)
	vpsubd	%ymm5, %ymm7, %ymm7
	vmovdqu	%ymm11, 3144(%rsp)
	vpmuldq	2632(%rsp), %ymm7, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuldq	%ymm4, %ymm13, %ymm4
	vpmuldq	2376(%rsp), %ymm7, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vmovdqu	456(%rsp), %ymm11
	vmovdqu	%ymm10, 3176(%rsp)
	vpblendd	$0xc0, %ymm9, %ymm11, %ymm10
	vpshufd	$0xb1, %ymm11, %ymm11
	vpblendd	$0xc0, %ymm9, %ymm11, %ymm9
	vpsubd	%ymm9, %ymm14, %ymm11
	vmovdqu	%ymm9, 3208(%rsp)
	vpsubd	%ymm11, %ymm10, %ymm9
	vmovdqu	%ymm10, 3240(%rsp)
	vpmuldq	%ymm12, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpmuldq	2632(%rsp), %ymm9, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpmuldq	%ymm7, %ymm13, %ymm7
	vpmuldq	2376(%rsp), %ymm9, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuldq	%ymm13, %ymm9, %ymm9
	vpmuldq	%ymm12, %ymm0, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vmovdqu	2632(%rsp), %ymm10
	vpmuldq	%ymm10, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	2376(%rsp), %ymm0, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	%ymm12, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	%ymm10, %ymm8, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpmuldq	%ymm12, %ymm5, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	2152(%rsp), %ymm10
	vpmuldq	%ymm10, %ymm0, %ymm0
	vmovdqu	2344(%rsp), %ymm12
	vpmuldq	%ymm12, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	2600(%rsp), %ymm5, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	%ymm8, %ymm10, %ymm8
	vpmuldq	%ymm12, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	%ymm2, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	2600(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	%ymm5, %ymm10, %ymm5
	vpmuldq	%ymm12, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	%ymm2, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	2600(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	%ymm10, %ymm11, %ymm10
	vpmuldq	%ymm12, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vpmuldq	%ymm2, %ymm1, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuldq	2600(%rsp), %ymm1, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vpmuldq	%ymm2, %ymm6, %ymm2
	vpaddq	%ymm2, %ymm10, %ymm2
	vmovdqu	2088(%rsp), %ymm10
	vpaddd	2120(%rsp), %ymm10, %ymm12
	vpmuldq	3176(%rsp), %ymm12, %ymm13
	vmovdqu	%ymm2, 2152(%rsp)
	vmovdqu	2312(%rsp), %ymm2
	vmovdqu	%ymm9, 2344(%rsp)
	vpaddd	2248(%rsp), %ymm2, %ymm9
	vmovdqu	%ymm5, 2376(%rsp)
	vpmuldq	2184(%rsp), %ymm9, %ymm5
	vpaddq	%ymm5, %ymm13, %ymm5
	vmovdqu	2568(%rsp), %ymm13
	vmovdqu	%ymm7, 2600(%rsp)
	vpaddd	2504(%rsp), %ymm13, %ymm7
	vmovdqu	%ymm0, 2632(%rsp)
	vpmuldq	2408(%rsp), %ymm7, %ymm0
	vpaddq	%ymm0, %ymm5, %ymm0
	vpmuldq	2184(%rsp), %ymm12, %ymm5
	vmovdqu	%ymm3, 3272(%rsp)
	vpmuldq	2408(%rsp), %ymm9, %ymm3
	vpaddq	%ymm3, %ymm5, %ymm3
	vmovdqu	328(%rsp), %ymm5
	vpblendd	$0xc0, LOCAL(p448_avx2_constant32)(%rip), %ymm5, %ymm5
	vpsubd	%ymm14, %ymm5, %ymm14
	vmovdqu	%ymm8, 3304(%rsp)
	vmovdqu	2760(%rsp), %ymm8
	vmovdqu	%ymm4, 3336(%rsp)
	vpaddd	2728(%rsp), %ymm8, %ymm4
	vmovdqu	%ymm6, 3368(%rsp)
	vpmuldq	%ymm4, %ymm14, %ymm6
	vpsubq	%ymm0, %ymm6, %ymm0
	vpmuldq	%ymm7, %ymm14, %ymm6
	vpsubq	%ymm3, %ymm6, %ymm3
	vpmuldq	%ymm9, %ymm14, %ymm6
	vmovdqu	%ymm0, 3400(%rsp)
	vpmuldq	2408(%rsp), %ymm12, %ymm0
	vpsubq	%ymm0, %ymm6, %ymm0
	vmovdqu	3080(%rsp), %ymm6
	vmovdqu	%ymm1, 3432(%rsp)
	vpsubd	3144(%rsp), %ymm6, %ymm1
	vmovdqu	%ymm15, 3144(%rsp)
	vpmuldq	%ymm4, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuldq	%ymm7, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	%ymm12, %ymm14, %ymm12
	vpmuldq	%ymm9, %ymm1, %ymm9
	vpaddq	%ymm9, %ymm12, %ymm9
	vmovdqu	2984(%rsp), %ymm12
	vpsubd	3016(%rsp), %ymm12, %ymm15
	vmovdqu	%ymm3, 3016(%rsp)
	vpmuldq	%ymm4, %ymm15, %ymm3
	vpaddq	%ymm3, %ymm0, %ymm0
	vpmuldq	%ymm7, %ymm15, %ymm3
	vpaddq	%ymm3, %ymm9, %ymm3
	vmovdqu	3112(%rsp), %ymm7
	vpsubd	3048(%rsp), %ymm7, %ymm9
	vpmuldq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vpsubd	3176(%rsp), %ymm6, %ymm4
	vpaddd	3176(%rsp), %ymm1, %ymm1
	vmovdqu	%ymm3, 3048(%rsp)
	vpmuldq	%ymm4, %ymm10, %ymm3
	vpsubd	2184(%rsp), %ymm12, %ymm12
	vpaddd	2184(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm0, 2184(%rsp)
	vpmuldq	%ymm2, %ymm12, %ymm0
	vpaddq	%ymm0, %ymm3, %ymm0
	vpsubd	2408(%rsp), %ymm7, %ymm3
	vpaddd	2408(%rsp), %ymm9, %ymm9
	vpmuldq	%ymm13, %ymm3, %ymm7
	vpaddq	%ymm7, %ymm0, %ymm0
	vpmuldq	%ymm12, %ymm10, %ymm7
	vpmuldq	%ymm2, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm7, %ymm6
	vpaddd	3240(%rsp), %ymm14, %ymm7
	vpmuldq	%ymm8, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuldq	%ymm13, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	%ymm3, %ymm10, %ymm14
	vmovdqu	%ymm0, 2408(%rsp)
	vpmuldq	%ymm2, %ymm7, %ymm0
	vpaddq	%ymm0, %ymm14, %ymm0
LOCAL(p448_avx2_scalarmult_base_step1_1):
	vpmuldq	%ymm10, %ymm7, %ymm7
	vpmuldq	%ymm8, %ymm1, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpmuldq	%ymm13, %ymm1, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vpmuldq	%ymm2, %ymm1, %ymm2
	vpaddq	%ymm2, %ymm7, %ymm2
	vpmuldq	%ymm8, %ymm15, %ymm7
	vpaddq	%ymm7, %ymm0, %ymm0
	vpmuldq	%ymm13, %ymm15, %ymm7
	vpaddq	%ymm7, %ymm2, %ymm2
	vpmuldq	%ymm8, %ymm9, %ymm7
	vpaddq	%ymm7, %ymm2, %ymm2
	vmovdqu	2120(%rsp), %ymm7
	vpmuldq	%ymm7, %ymm1, %ymm1
	vmovdqu	2248(%rsp), %ymm8
	vpmuldq	%ymm8, %ymm15, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm1
	vmovdqu	2504(%rsp), %ymm10
	vpmuldq	%ymm10, %ymm9, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpmuldq	%ymm15, %ymm7, %ymm13
	vpmuldq	%ymm8, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpsubd	3240(%rsp), %ymm5, %ymm14
	vpsubd	%ymm11, %ymm14, %ymm11
	vpmuldq	2728(%rsp), %ymm11, %ymm15
	vpsubq	%ymm15, %ymm1, %ymm1
	vpmuldq	%ymm10, %ymm11, %ymm15
	vpsubq	%ymm15, %ymm13, %ymm13
	vpmuldq	%ymm9, %ymm7, %ymm9
	vpmuldq	%ymm8, %ymm11, %ymm15
	vpsubq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm7, %ymm11, %ymm7
	vpsubd	3144(%rsp), %ymm4, %ymm11
	vpmuldq	2728(%rsp), %ymm11, %ymm15
	vpsubq	%ymm15, %ymm13, %ymm13
	vpmuldq	%ymm10, %ymm11, %ymm15
	vpsubq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm8, %ymm11, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpsubd	3432(%rsp), %ymm12, %ymm8
	vmovdqu	2728(%rsp), %ymm11
	vpmuldq	%ymm11, %ymm8, %ymm15
	vpsubq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm10, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpsubd	3368(%rsp), %ymm3, %ymm8
	vpmuldq	%ymm11, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vmovdqu	2056(%rsp), %ymm8
	vpaddd	2024(%rsp), %ymm8, %ymm10
	vpmuldq	2952(%rsp), %ymm10, %ymm11
	vmovdqu	2280(%rsp), %ymm15
	vmovdqu	%ymm7, 2088(%rsp)
	vpaddd	2216(%rsp), %ymm15, %ymm7
	vmovdqu	%ymm2, 2120(%rsp)
	vpmuldq	2920(%rsp), %ymm7, %ymm2
	vpaddq	%ymm2, %ymm11, %ymm2
	vmovdqu	2536(%rsp), %ymm11
	vmovdqu	%ymm9, 2248(%rsp)
	vpaddd	2472(%rsp), %ymm11, %ymm9
	vmovdqu	%ymm0, 2312(%rsp)
	vpmuldq	2440(%rsp), %ymm9, %ymm0
	vpaddq	%ymm0, %ymm2, %ymm0
	vpmuldq	2920(%rsp), %ymm10, %ymm2
	vmovdqu	%ymm1, 2504(%rsp)
	vpmuldq	2440(%rsp), %ymm7, %ymm1
	vpaddq	%ymm1, %ymm2, %ymm1
	vmovdqu	2696(%rsp), %ymm2
	vmovdqu	%ymm13, 2568(%rsp)
	vpaddd	2664(%rsp), %ymm2, %ymm13
	vmovdqu	%ymm6, 2728(%rsp)
	vpmuldq	%ymm13, %ymm5, %ymm6
	vpaddq	%ymm6, %ymm0, %ymm0
	vpmuldq	%ymm9, %ymm5, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpmuldq	2440(%rsp), %ymm10, %ymm6
	vmovdqu	%ymm0, 2760(%rsp)
	vpmuldq	%ymm7, %ymm5, %ymm0
	vpaddq	%ymm0, %ymm6, %ymm0
	vpmuldq	3080(%rsp), %ymm13, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpmuldq	3080(%rsp), %ymm9, %ymm6
	vpaddq	%ymm6, %ymm0, %ymm0
	vpmuldq	%ymm10, %ymm5, %ymm6
	vpsubd	3208(%rsp), %ymm5, %ymm5
	vpmuldq	3080(%rsp), %ymm7, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vmovdqu	3080(%rsp), %ymm7
	vpsubd	2952(%rsp), %ymm7, %ymm7
	vpmuldq	2984(%rsp), %ymm13, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vpmuldq	2984(%rsp), %ymm9, %ymm9
	vpaddq	%ymm9, %ymm6, %ymm6
	vmovdqu	2984(%rsp), %ymm9
	vpsubd	2920(%rsp), %ymm9, %ymm9
	vpmuldq	3112(%rsp), %ymm13, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vmovdqu	3112(%rsp), %ymm10
	vpsubd	2440(%rsp), %ymm10, %ymm10
	vpmuldq	3144(%rsp), %ymm8, %ymm13
	vmovdqu	%ymm6, 2440(%rsp)
	vpmuldq	3432(%rsp), %ymm15, %ymm6
	vpaddq	%ymm6, %ymm13, %ymm6
	vpmuldq	3368(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	3432(%rsp), %ymm8, %ymm13
	vmovdqu	%ymm0, 2920(%rsp)
	vpmuldq	3368(%rsp), %ymm15, %ymm0
	vpaddq	%ymm0, %ymm13, %ymm0
	vpmuldq	%ymm2, %ymm5, %ymm13
	vpsubq	%ymm13, %ymm6, %ymm6
	vpmuldq	%ymm11, %ymm5, %ymm13
	vpsubq	%ymm13, %ymm0, %ymm0
	vpmuldq	3368(%rsp), %ymm8, %ymm13
	vmovdqu	%ymm6, 2952(%rsp)
	vpmuldq	%ymm15, %ymm5, %ymm6
	vpsubq	%ymm6, %ymm13, %ymm6
	vpmuldq	%ymm8, %ymm5, %ymm5
	vpmuldq	%ymm2, %ymm7, %ymm8
	vpsubq	%ymm8, %ymm0, %ymm0
	vpmuldq	%ymm11, %ymm7, %ymm8
	vpsubq	%ymm8, %ymm6, %ymm6
	vpmuldq	%ymm15, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vpmuldq	%ymm2, %ymm9, %ymm8
	vpsubq	%ymm8, %ymm6, %ymm6
	vpmuldq	%ymm11, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vpmuldq	%ymm2, %ymm10, %ymm2
	vpaddq	%ymm2, %ymm5, %ymm2
	vmovdqu	2024(%rsp), %ymm5
	vpmuldq	%ymm5, %ymm7, %ymm7
	vmovdqu	2216(%rsp), %ymm8
	vpmuldq	%ymm8, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vmovdqu	2472(%rsp), %ymm11
	vpmuldq	%ymm11, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	%ymm9, %ymm5, %ymm9
	vpmuldq	%ymm8, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vmovdqu	2664(%rsp), %ymm13
	vpmuldq	%ymm13, %ymm14, %ymm15
	vpsubq	%ymm15, %ymm7, %ymm7
	vpmuldq	%ymm11, %ymm14, %ymm15
	vpsubq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm10, %ymm5, %ymm10
	vpmuldq	%ymm8, %ymm14, %ymm15
	vpsubq	%ymm15, %ymm10, %ymm10
	vpmuldq	%ymm5, %ymm14, %ymm5
	vpmuldq	%ymm13, %ymm4, %ymm14
	vpsubq	%ymm14, %ymm9, %ymm9
	vpmuldq	%ymm11, %ymm4, %ymm14
	vpsubq	%ymm14, %ymm10, %ymm10
	vpmuldq	%ymm8, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm4
	vpmuldq	%ymm13, %ymm12, %ymm5
	vpsubq	%ymm5, %ymm10, %ymm5
	vpmuldq	%ymm11, %ymm12, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpmuldq	%ymm13, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm4, %ymm3
	vmovdqu	2888(%rsp), %ymm4
	vpaddq	3336(%rsp), %ymm4, %ymm8
	vpsubq	3304(%rsp), %ymm4, %ymm4
	vmovdqu	3016(%rsp), %ymm10
	vpsubq	2728(%rsp), %ymm10, %ymm11
	vpaddq	2568(%rsp), %ymm10, %ymm10
	vpaddq	%ymm11, %ymm8, %ymm11
	vpaddq	LOCAL(p448_avx2_constant33)(%rip), %ymm11, %ymm11
	vmovdqu	2792(%rsp), %ymm12
	vpaddq	3272(%rsp), %ymm12, %ymm13
	vpsubq	2632(%rsp), %ymm12, %ymm12
	vmovdqu	3400(%rsp), %ymm14
	vpsubq	2408(%rsp), %ymm14, %ymm15
	vpaddq	2504(%rsp), %ymm14, %ymm14
	vpaddq	%ymm15, %ymm13, %ymm15
	vpaddq	LOCAL(p448_avx2_constant34)(%rip), %ymm15, %ymm15
	vmovdqu	%ymm15, 2024(%rsp)
	vpsrlq	$28, %ymm15, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpaddq	%ymm0, %ymm1, %ymm0
	vpaddq	%ymm0, %ymm8, %ymm0
	vpaddq	%ymm9, %ymm1, %ymm1
	vpaddq	LOCAL(p448_avx2_constant35)(%rip), %ymm0, %ymm0
	vmovdqu	2760(%rsp), %ymm8
	vpaddq	2952(%rsp), %ymm8, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vpaddq	%ymm7, %ymm8, %ymm7
	vpaddq	LOCAL(p448_avx2_constant36)(%rip), %ymm9, %ymm8
	vpsrlq	$28, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vmovdqu	2856(%rsp), %ymm9
	vpaddq	2600(%rsp), %ymm9, %ymm13
	vpsubq	2376(%rsp), %ymm9, %ymm9
	vmovdqu	2184(%rsp), %ymm15
	vmovdqu	%ymm8, 2056(%rsp)
	vpsubq	2312(%rsp), %ymm15, %ymm8
	vpaddq	2248(%rsp), %ymm15, %ymm15
	vpaddq	%ymm8, %ymm13, %ymm8
	vpaddq	LOCAL(p448_avx2_constant37)(%rip), %ymm8, %ymm8
	vmovdqu	%ymm11, 2184(%rsp)
	vpsrlq	$28, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm8, %ymm8
	vpaddq	2920(%rsp), %ymm6, %ymm6
	vpaddq	%ymm6, %ymm13, %ymm6
	vpaddq	2920(%rsp), %ymm5, %ymm5
	vpaddq	LOCAL(p448_avx2_constant38)(%rip), %ymm6, %ymm6
	vpsrlq	$28, %ymm0, %ymm11
	vpaddq	%ymm11, %ymm6, %ymm6
	vmovdqu	2824(%rsp), %ymm11
	vpaddq	2344(%rsp), %ymm11, %ymm13
	vpsubq	2152(%rsp), %ymm11, %ymm11
	vmovdqu	%ymm0, 2152(%rsp)
	vmovdqu	3048(%rsp), %ymm0
	vmovdqu	%ymm11, 2216(%rsp)
	vpsubq	2120(%rsp), %ymm0, %ymm11
	vpsubq	2088(%rsp), %ymm0, %ymm0
	vpaddq	%ymm11, %ymm13, %ymm11
	vpaddq	LOCAL(p448_avx2_constant39)(%rip), %ymm11, %ymm11
	vmovdqu	%ymm8, 2088(%rsp)
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm11, %ymm8
	vmovdqu	2440(%rsp), %ymm11
	vpsubq	%ymm2, %ymm11, %ymm2
	vpaddq	%ymm2, %ymm13, %ymm2
	vpsubq	%ymm3, %ymm11, %ymm3
	vpaddq	LOCAL(p448_avx2_constant40)(%rip), %ymm2, %ymm2
	vpsrlq	$28, %ymm6, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vpaddq	%ymm14, %ymm12, %ymm11
	vpaddq	%ymm7, %ymm12, %ymm7
	vpaddq	LOCAL(p448_avx2_constant41)(%rip), %ymm11, %ymm11
	vpsrlq	$28, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpaddq	LOCAL(p448_avx2_constant42)(%rip), %ymm7, %ymm7
	vpsrlq	$28, %ymm2, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpaddq	%ymm10, %ymm4, %ymm10
	vpaddq	%ymm1, %ymm4, %ymm1
	vpaddq	LOCAL(p448_avx2_constant43)(%rip), %ymm10, %ymm4
	vpsrlq	$28, %ymm11, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpaddq	LOCAL(p448_avx2_constant44)(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm7, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm1
	vpaddq	%ymm15, %ymm9, %ymm10
	vpaddq	%ymm5, %ymm9, %ymm5
	vpaddq	LOCAL(p448_avx2_constant45)(%rip), %ymm10, %ymm9
	vpsrlq	$28, %ymm4, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpaddq	LOCAL(p448_avx2_constant46)(%rip), %ymm5, %ymm5
	vpsrlq	$28, %ymm1, %ymm10
	vpaddq	%ymm10, %ymm5, %ymm5
	vmovdqu	2216(%rsp), %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vpaddq	%ymm3, %ymm10, %ymm3
	vpaddq	LOCAL(p448_avx2_constant47)(%rip), %ymm0, %ymm0
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vpaddq	LOCAL(p448_avx2_constant48)(%rip), %ymm3, %ymm3
	vpsrlq	$28, %ymm5, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm10
	vpand	2056(%rsp), %ymm10, %ymm12
	vpsrlq	$28, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpand	2152(%rsp), %ymm10, %ymm13
	vpsrlq	$28, %ymm3, %ymm14
	vpaddq	%ymm12, %ymm14, %ymm12
	vpsrlq	$28, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpand	2184(%rsp), %ymm10, %ymm15
	vmovdqu	%ymm0, 2056(%rsp)
	vpand	2024(%rsp), %ymm10, %ymm0
	vpaddq	%ymm14, %ymm0, %ymm0
	vpsrlq	$28, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpand	%ymm12, %ymm10, %ymm12
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_2):
	vpshufd	$0xb1, %ymm12, %ymm12
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	%ymm0, %ymm10, %ymm0
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_3):
	vpblendd	$0xaa, %ymm12, %ymm0, %ymm0
	vpshufd	$0xb1, %ymm13, %ymm12
	vpblendd	$0xaa, %ymm12, %ymm14, %ymm12
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	%ymm6, %ymm10, %ymm6
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_4):
	vpshufd	$0xb1, %ymm6, %ymm6
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	2088(%rsp), %ymm10, %ymm13
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_5):
	vpblendd	$0xaa, %ymm6, %ymm13, %ymm6
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	%ymm2, %ymm10, %ymm2
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_6):
	vpshufd	$0xb1, %ymm2, %ymm2
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	%ymm8, %ymm10, %ymm8
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_7):
	vpblendd	$0xaa, %ymm2, %ymm8, %ymm2
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	%ymm7, %ymm10, %ymm7
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_8):
	vpshufd	$0xb1, %ymm7, %ymm7
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	%ymm11, %ymm10, %ymm8
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_9):
	vpblendd	$0xaa, %ymm7, %ymm8, %ymm7
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	%ymm1, %ymm10, %ymm1
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_10):
	vpshufd	$0xb1, %ymm1, %ymm1
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	%ymm4, %ymm10, %ymm4
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_11):
	vpblendd	$0xaa, %ymm1, %ymm4, %ymm1
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	%ymm5, %ymm10, %ymm4
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_12):
	vpshufd	$0xb1, %ymm4, %ymm4
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	%ymm9, %ymm10, %ymm5
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_13):
	vpblendd	$0xaa, %ymm4, %ymm5, %ymm4
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	%ymm3, %ymm10, %ymm3
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_14):
	vpshufd	$0xb1, %ymm3, %ymm3
	/* (a, b, c, d) = (below, above, t, z) * (minus, plus, product, 0x1) */
	vpand	2056(%rsp), %ymm10, %ymm5
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_15):
	vpblendd	$0xaa, %ymm3, %ymm5, %ymm3
	vmovdqu	LOCAL(p448_avx2_constant49)(%rip), %ymm5
	vpsignd	%ymm5, %ymm0, %ymm8
	vpshufd	$0x4e, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm8, %ymm0
	vpsignd	%ymm5, %ymm12, %ymm8
	vpshufd	$0x4e, %ymm12, %ymm9
	vpaddd	%ymm9, %ymm8, %ymm8
	vpsignd	%ymm5, %ymm6, %ymm9
	vpshufd	$0x4e, %ymm6, %ymm6
	vpaddd	%ymm6, %ymm9, %ymm6
	vpsignd	%ymm5, %ymm2, %ymm9
	vpshufd	$0x4e, %ymm2, %ymm2
	vpaddd	%ymm2, %ymm9, %ymm2
	vpsignd	%ymm5, %ymm7, %ymm9
	vpshufd	$0x4e, %ymm7, %ymm7
	vpaddd	%ymm7, %ymm9, %ymm7
	vpsignd	%ymm5, %ymm1, %ymm9
	vpshufd	$0x4e, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm9, %ymm1
	vpsignd	%ymm5, %ymm4, %ymm9
	vpshufd	$0x4e, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm9, %ymm4
	vpsignd	%ymm5, %ymm3, %ymm5
	vpshufd	$0x4e, %ymm3, %ymm3
	vpaddd	%ymm3, %ymm5, %ymm3
	vmovdqu	LOCAL(p448_avx2_constant50)(%rip), %ymm5
	vpaddd	%ymm5, %ymm1, %ymm1
	vpermq	$0x76, %ymm1, %ymm9
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpshufd	$0xb1, %ymm9, %ymm11
	vpaddd	%ymm9, %ymm11, %ymm12
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpaddd	%ymm2, %ymm5, %ymm2
	vpermq	$0x2c, %ymm2, %ymm13
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpshufd	$0xb1, %ymm13, %ymm14
	vpaddd	%ymm14, %ymm13, %ymm15
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpaddd	%ymm3, %ymm5, %ymm3
	vpermq	$0x2c, %ymm3, %ymm10
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm14, 2024(%rsp)
	vpshufd	$0xb1, %ymm10, %ymm14
	vmovdqu	%ymm14, 2056(%rsp)
	vpaddd	%ymm14, %ymm10, %ymm14
	vmovdqu	%ymm10, 2088(%rsp)
	vpaddd	%ymm15, %ymm14, %ymm10
	vpmuldq	%ymm12, %ymm10, %ymm12
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpaddd	%ymm4, %ymm5, %ymm4
	vmovdqu	%ymm13, 2120(%rsp)
	vpermq	$0x76, %ymm4, %ymm13
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm15, 2152(%rsp)
	vpshufd	$0xb1, %ymm13, %ymm15
	vmovdqu	%ymm13, 2184(%rsp)
	vpaddd	%ymm13, %ymm15, %ymm13
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpaddd	%ymm6, %ymm5, %ymm6
	vmovdqu	%ymm15, 2216(%rsp)
	vpermq	$0x2c, %ymm6, %ymm15
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm14, 2248(%rsp)
	vpshufd	$0xb1, %ymm15, %ymm14
	vmovdqu	%ymm14, 2280(%rsp)
	vpaddd	%ymm14, %ymm15, %ymm14
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_16):
	vpermq	$0x2c, %ymm4, %ymm4
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm15, 2312(%rsp)
	vpshufd	$0xb1, %ymm4, %ymm15
	vmovdqu	%ymm15, 2344(%rsp)
	vpaddd	%ymm15, %ymm4, %ymm15
	vmovdqu	%ymm4, 2376(%rsp)
	vpaddd	%ymm14, %ymm15, %ymm4
	vmovdqu	%ymm14, 2408(%rsp)
	vpmuldq	%ymm4, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm3, %ymm3
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpshufd	$0xb1, %ymm3, %ymm14
	vmovdqu	%ymm3, 2440(%rsp)
	vpaddd	%ymm3, %ymm14, %ymm3
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpaddd	%ymm8, %ymm5, %ymm8
	vmovdqu	%ymm14, 2472(%rsp)
	vpermq	$0x2c, %ymm8, %ymm14
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm15, 2504(%rsp)
	vpshufd	$0xb1, %ymm14, %ymm15
	vmovdqu	%ymm15, 2536(%rsp)
	vpaddd	%ymm15, %ymm14, %ymm15
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm1, %ymm1
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm14, 2568(%rsp)
	vpshufd	$0xb1, %ymm1, %ymm14
	vmovdqu	%ymm14, 2600(%rsp)
	vpaddd	%ymm14, %ymm1, %ymm14
	vmovdqu	%ymm1, 2632(%rsp)
	vpaddd	%ymm15, %ymm14, %ymm1
	vmovdqu	%ymm15, 2664(%rsp)
	vpmuldq	%ymm1, %ymm3, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuldq	%ymm13, %ymm10, %ymm13
	vpmuldq	%ymm4, %ymm3, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant51)(%rip), %ymm0, %ymm0
	vpermq	$0x76, %ymm0, %ymm15
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm15, 2696(%rsp)
	vpshufd	$0xb1, %ymm15, %ymm15
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_17):
	vpermq	$0x2c, %ymm0, %ymm0
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm14, 2728(%rsp)
	vpshufd	$0xb1, %ymm0, %ymm14
	vmovdqu	%ymm14, 2760(%rsp)
	vpaddd	%ymm14, %ymm0, %ymm14
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpaddd	%ymm5, %ymm7, %ymm5
	vpermq	$0x2c, %ymm5, %ymm7
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm0, 2792(%rsp)
	vpshufd	$0xb1, %ymm7, %ymm0
	vmovdqu	%ymm0, 2824(%rsp)
	vpaddd	%ymm0, %ymm7, %ymm0
	vmovdqu	%ymm7, 2856(%rsp)
	vpaddd	%ymm14, %ymm0, %ymm7
	vmovdqu	%ymm14, 2888(%rsp)
	vpmuldq	%ymm7, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpmuldq	%ymm1, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuldq	%ymm3, %ymm10, %ymm3
	vpmuldq	%ymm4, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm8, %ymm8
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpshufd	$0xb1, %ymm8, %ymm14
	vmovdqu	%ymm12, 2920(%rsp)
	vpmuldq	%ymm7, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpmuldq	%ymm1, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	%ymm10, %ymm15, %ymm10
	vpmuldq	%ymm4, %ymm14, %ymm4
	vpaddq	%ymm4, %ymm10, %ymm4
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm6, %ymm6
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpshufd	$0xb1, %ymm6, %ymm10
	vpmuldq	%ymm7, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	%ymm1, %ymm10, %ymm1
	vpaddq	%ymm1, %ymm4, %ymm1
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm2, %ymm2
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpshufd	$0xb1, %ymm2, %ymm4
	vpmuldq	%ymm7, %ymm4, %ymm7
	vpaddq	%ymm7, %ymm1, %ymm1
	vpsubd	%ymm11, %ymm14, %ymm7
	vpsubd	%ymm7, %ymm9, %ymm13
	vmovdqu	%ymm1, 2952(%rsp)
	vpsubd	%ymm13, %ymm8, %ymm1
	vpmuldq	2248(%rsp), %ymm1, %ymm1
	vmovdqu	%ymm3, 2984(%rsp)
	vpsubd	2216(%rsp), %ymm10, %ymm3
	vmovdqu	%ymm12, 3016(%rsp)
	vmovdqu	2184(%rsp), %ymm12
	vmovdqu	%ymm11, 3048(%rsp)
	vpsubd	%ymm3, %ymm12, %ymm11
	vpsubd	%ymm11, %ymm6, %ymm12
	vmovdqu	%ymm6, 3080(%rsp)
	vpmuldq	2504(%rsp), %ymm12, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpsubd	2472(%rsp), %ymm4, %ymm6
	vmovdqu	%ymm4, 3112(%rsp)
	vmovdqu	2440(%rsp), %ymm4
	vpsubd	%ymm6, %ymm4, %ymm4
	vmovdqu	%ymm2, 3144(%rsp)
	vpsubd	%ymm4, %ymm2, %ymm2
	vmovdqu	%ymm10, 3176(%rsp)
	vpmuldq	2728(%rsp), %ymm2, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm1
	vpmuldq	2248(%rsp), %ymm12, %ymm10
	vpmuldq	2504(%rsp), %ymm2, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LOCAL(p448_avx2_scalarmult_base_step1_18):
	vpermq	$0x76, %ymm5, %ymm5
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpshufd	$0xb1, %ymm5, %ymm12
	vmovdqu	%ymm12, 3208(%rsp)
	vpsubd	%ymm12, %ymm15, %ymm12
	vmovdqu	%ymm5, 3240(%rsp)
	vpsubd	%ymm12, %ymm5, %ymm5
	vmovdqu	%ymm8, 3272(%rsp)
	vpmuldq	%ymm0, %ymm5, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpmuldq	2728(%rsp), %ymm5, %ymm8
	vpaddq	%ymm8, %ymm10, %ymm8
	vpmuldq	2248(%rsp), %ymm2, %ymm2
	vpmuldq	2504(%rsp), %ymm5, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuldq	2248(%rsp), %ymm5, %ymm5
	vpmuldq	%ymm0, %ymm13, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	vpmuldq	2728(%rsp), %ymm13, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuldq	2504(%rsp), %ymm13, %ymm10
	vpaddq	%ymm10, %ymm5, %ymm5
	vpmuldq	%ymm0, %ymm11, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuldq	2728(%rsp), %ymm11, %ymm10
	vpaddq	%ymm10, %ymm5, %ymm5
	vpmuldq	%ymm0, %ymm4, %ymm0
	vpaddq	%ymm0, %ymm5, %ymm0
	vmovdqu	2152(%rsp), %ymm5
	vpmuldq	%ymm5, %ymm13, %ymm10
	vpmuldq	2408(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuldq	2664(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuldq	%ymm11, %ymm5, %ymm11
	vpmuldq	2408(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuldq	2888(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuldq	2664(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuldq	%ymm4, %ymm5, %ymm4
	vpmuldq	2408(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuldq	2888(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuldq	2664(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuldq	%ymm5, %ymm12, %ymm5
	vpmuldq	2408(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	2888(%rsp), %ymm3, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuldq	2664(%rsp), %ymm3, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	2888(%rsp), %ymm6, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vmovdqu	2088(%rsp), %ymm13
	vmovdqu	%ymm5, 2152(%rsp)
	vpaddd	2120(%rsp), %ymm13, %ymm5
	vmovdqu	%ymm0, 2248(%rsp)
	vpmuldq	%ymm9, %ymm5, %ymm0
	vmovdqu	%ymm4, 2408(%rsp)
	vmovdqu	2376(%rsp), %ymm4
	vmovdqu	%ymm2, 2504(%rsp)
	vpaddd	2312(%rsp), %ymm4, %ymm2
	vmovdqu	%ymm10, 2664(%rsp)
	vpmuldq	2184(%rsp), %ymm2, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vmovdqu	2632(%rsp), %ymm10
	vmovdqu	%ymm1, 2728(%rsp)
	vpaddd	2568(%rsp), %ymm10, %ymm1
	vmovdqu	%ymm11, 2888(%rsp)
	vpmuldq	2440(%rsp), %ymm1, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuldq	2184(%rsp), %ymm5, %ymm11
	vmovdqu	%ymm8, 3304(%rsp)
	vpmuldq	2440(%rsp), %ymm2, %ymm8
	vpaddq	%ymm8, %ymm11, %ymm8
	vmovdqu	2696(%rsp), %ymm11
	vpsubd	%ymm15, %ymm11, %ymm15
	vmovdqu	2856(%rsp), %ymm11
	vmovdqu	%ymm6, 3336(%rsp)
	vpaddd	2792(%rsp), %ymm11, %ymm6
	vmovdqu	%ymm3, 3368(%rsp)
	vpmuldq	%ymm6, %ymm15, %ymm3
	vpsubq	%ymm0, %ymm3, %ymm0
	vpmuldq	%ymm1, %ymm15, %ymm3
	vpsubq	%ymm8, %ymm3, %ymm3
	vpmuldq	%ymm2, %ymm15, %ymm8
	vmovdqu	%ymm0, 3400(%rsp)
	vpmuldq	2440(%rsp), %ymm5, %ymm0
	vpsubq	%ymm0, %ymm8, %ymm0
	vmovdqu	3272(%rsp), %ymm8
	vpsubd	%ymm14, %ymm8, %ymm14
	vmovdqu	%ymm7, 3432(%rsp)
	vpmuldq	%ymm6, %ymm14, %ymm7
	vpaddq	%ymm7, %ymm3, %ymm3
	vpmuldq	%ymm1, %ymm14, %ymm7
	vpaddq	%ymm7, %ymm0, %ymm0
	vpmuldq	%ymm5, %ymm15, %ymm5
	vpmuldq	%ymm2, %ymm14, %ymm2
	vpaddq	%ymm2, %ymm5, %ymm2
	vmovdqu	3080(%rsp), %ymm5
	vpsubd	3176(%rsp), %ymm5, %ymm7
	vmovdqu	%ymm3, 3176(%rsp)
	vpmuldq	%ymm6, %ymm7, %ymm3
	vpaddq	%ymm3, %ymm0, %ymm0
	vpmuldq	%ymm1, %ymm7, %ymm1
	vpaddq	%ymm1, %ymm2, %ymm1
	vmovdqu	3144(%rsp), %ymm2
	vpsubd	3112(%rsp), %ymm2, %ymm3
	vpmuldq	%ymm6, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpsubd	%ymm9, %ymm8, %ymm6
	vpaddd	%ymm14, %ymm9, %ymm9
	vpmuldq	%ymm6, %ymm13, %ymm14
	vmovdqu	%ymm1, 3112(%rsp)
	vpsubd	2184(%rsp), %ymm5, %ymm1
	vpaddd	2184(%rsp), %ymm7, %ymm7
	vpmuldq	%ymm4, %ymm1, %ymm5
	vpaddq	%ymm5, %ymm14, %ymm5
	vpsubd	2440(%rsp), %ymm2, %ymm14
	vpaddd	2440(%rsp), %ymm3, %ymm3
	vpmuldq	%ymm10, %ymm14, %ymm2
	vpaddq	%ymm2, %ymm5, %ymm2
	vpmuldq	%ymm1, %ymm13, %ymm5
	vmovdqu	%ymm0, 2184(%rsp)
	vpmuldq	%ymm4, %ymm14, %ymm0
	vpaddq	%ymm0, %ymm5, %ymm0
	vpaddd	3240(%rsp), %ymm15, %ymm5
	vpmuldq	%ymm11, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuldq	%ymm10, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	%ymm14, %ymm13, %ymm15
	vmovdqu	%ymm2, 2440(%rsp)
	vpmuldq	%ymm4, %ymm5, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vpmuldq	%ymm13, %ymm5, %ymm5
	vpmuldq	%ymm11, %ymm9, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	%ymm10, %ymm9, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuldq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm4
	vpmuldq	%ymm11, %ymm7, %ymm5
	vpaddq	%ymm5, %ymm2, %ymm2
	vpmuldq	%ymm10, %ymm7, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpmuldq	%ymm11, %ymm3, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vmovdqu	2120(%rsp), %ymm5
	vpmuldq	%ymm5, %ymm9, %ymm9
	vmovdqu	2312(%rsp), %ymm10
	vpmuldq	%ymm10, %ymm7, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vmovdqu	2568(%rsp), %ymm11
	vpmuldq	%ymm11, %ymm3, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	%ymm7, %ymm5, %ymm7
	vpmuldq	%ymm10, %ymm3, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vmovdqu	2696(%rsp), %ymm13
	vpsubd	3240(%rsp), %ymm13, %ymm15
	vpsubd	%ymm12, %ymm15, %ymm12
	vmovdqu	%ymm4, 2088(%rsp)
	vpmuldq	2792(%rsp), %ymm12, %ymm4
	vpsubq	%ymm4, %ymm9, %ymm4
	vpmuldq	%ymm11, %ymm12, %ymm9
	vpsubq	%ymm9, %ymm7, %ymm7
	vpmuldq	%ymm3, %ymm5, %ymm3
	vpmuldq	%ymm10, %ymm12, %ymm9
	vpsubq	%ymm9, %ymm3, %ymm3
	vpmuldq	%ymm5, %ymm12, %ymm5
	vpsubd	3432(%rsp), %ymm6, %ymm9
	vpmuldq	2792(%rsp), %ymm9, %ymm12
	vpsubq	%ymm12, %ymm7, %ymm7
	vpmuldq	%ymm11, %ymm9, %ymm12
	vpsubq	%ymm12, %ymm3, %ymm3
	vpmuldq	%ymm10, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm5, %ymm5
	vpsubd	3368(%rsp), %ymm1, %ymm9
	vmovdqu	2792(%rsp), %ymm10
	vpmuldq	%ymm10, %ymm9, %ymm12
	vpsubq	%ymm12, %ymm3, %ymm3
	vpmuldq	%ymm11, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm5, %ymm5
	vpsubd	3336(%rsp), %ymm14, %ymm9
	vpmuldq	%ymm10, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm5, %ymm5
	vmovdqu	2056(%rsp), %ymm9
	vpaddd	2024(%rsp), %ymm9, %ymm10
	vpmuldq	3048(%rsp), %ymm10, %ymm11
	vmovdqu	2344(%rsp), %ymm12
	vmovdqu	%ymm5, 2120(%rsp)
	vpaddd	2280(%rsp), %ymm12, %ymm5
	vmovdqu	%ymm3, 2312(%rsp)
	vpmuldq	2216(%rsp), %ymm5, %ymm3
	vpaddq	%ymm3, %ymm11, %ymm3
	vmovdqu	2600(%rsp), %ymm11
	vmovdqu	%ymm2, 2376(%rsp)
	vpaddd	2536(%rsp), %ymm11, %ymm2
	vmovdqu	%ymm4, 2568(%rsp)
	vpmuldq	2472(%rsp), %ymm2, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vpmuldq	2216(%rsp), %ymm10, %ymm4
	vmovdqu	%ymm7, 2632(%rsp)
	vpmuldq	2472(%rsp), %ymm5, %ymm7
	vpaddq	%ymm7, %ymm4, %ymm4
	vmovdqu	2824(%rsp), %ymm7
	vmovdqu	%ymm0, 2792(%rsp)
	vpaddd	2760(%rsp), %ymm7, %ymm0
	vmovdqu	%ymm14, 2856(%rsp)
	vpmuldq	%ymm0, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuldq	%ymm2, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	2472(%rsp), %ymm10, %ymm14
	vmovdqu	%ymm3, 3240(%rsp)
	vpmuldq	%ymm5, %ymm13, %ymm3
	vpaddq	%ymm3, %ymm14, %ymm3
	vpmuldq	%ymm0, %ymm8, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm2, %ymm8, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuldq	%ymm10, %ymm13, %ymm10
	vpsubd	3208(%rsp), %ymm13, %ymm13
	vpmuldq	%ymm5, %ymm8, %ymm5
	vpaddq	%ymm5, %ymm10, %ymm5
	vpsubd	3048(%rsp), %ymm8, %ymm8
	vmovdqu	3080(%rsp), %ymm10
	vpmuldq	%ymm10, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuldq	%ymm2, %ymm10, %ymm2
	vpaddq	%ymm2, %ymm5, %ymm2
	vpsubd	2216(%rsp), %ymm10, %ymm5
	vmovdqu	3144(%rsp), %ymm10
	vpmuldq	%ymm10, %ymm0, %ymm0
	vpaddq	%ymm0, %ymm2, %ymm0
	vpsubd	2472(%rsp), %ymm10, %ymm2
	vpmuldq	3432(%rsp), %ymm9, %ymm10
	vpmuldq	3368(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuldq	3336(%rsp), %ymm11, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuldq	3368(%rsp), %ymm9, %ymm14
	vmovdqu	%ymm0, 2216(%rsp)
	vpmuldq	3336(%rsp), %ymm12, %ymm0
	vpaddq	%ymm0, %ymm14, %ymm0
	vpmuldq	%ymm7, %ymm13, %ymm14
	vpsubq	%ymm14, %ymm10, %ymm10
	vpmuldq	%ymm11, %ymm13, %ymm14
	vpsubq	%ymm14, %ymm0, %ymm0
	vpmuldq	3336(%rsp), %ymm9, %ymm14
	vmovdqu	%ymm3, 2472(%rsp)
	vpmuldq	%ymm12, %ymm13, %ymm3
	vpsubq	%ymm3, %ymm14, %ymm3
	vpmuldq	%ymm9, %ymm13, %ymm9
	vpmuldq	%ymm7, %ymm8, %ymm13
	vpsubq	%ymm13, %ymm0, %ymm0
	vpmuldq	%ymm11, %ymm8, %ymm13
	vpsubq	%ymm13, %ymm3, %ymm3
	vpmuldq	%ymm12, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuldq	%ymm7, %ymm5, %ymm12
	vpsubq	%ymm12, %ymm3, %ymm3
	vpmuldq	%ymm11, %ymm5, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vpmuldq	%ymm7, %ymm2, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vmovdqu	2024(%rsp), %ymm9
	vpmuldq	%ymm9, %ymm8, %ymm8
	vmovdqu	2280(%rsp), %ymm11
	vpmuldq	%ymm11, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm8, %ymm8
	vmovdqu	2536(%rsp), %ymm12
	vpmuldq	%ymm12, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	%ymm5, %ymm9, %ymm5
	vpmuldq	%ymm11, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vmovdqu	2760(%rsp), %ymm13
	vpmuldq	%ymm13, %ymm15, %ymm14
	vpsubq	%ymm14, %ymm8, %ymm8
	vpmuldq	%ymm12, %ymm15, %ymm14
	vpsubq	%ymm14, %ymm5, %ymm5
	vpmuldq	%ymm2, %ymm9, %ymm2
	vpmuldq	%ymm11, %ymm15, %ymm14
	vpsubq	%ymm14, %ymm2, %ymm2
	vpmuldq	%ymm9, %ymm15, %ymm9
	vpmuldq	%ymm13, %ymm6, %ymm14
	vpsubq	%ymm14, %ymm5, %ymm5
	vpmuldq	%ymm12, %ymm6, %ymm14
	vpsubq	%ymm14, %ymm2, %ymm2
	vpmuldq	%ymm11, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm9, %ymm6
	vpmuldq	%ymm13, %ymm1, %ymm9
	vpsubq	%ymm9, %ymm2, %ymm2
	vpmuldq	%ymm12, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm6, %ymm1
	vpmuldq	2856(%rsp), %ymm13, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vmovdqu	3016(%rsp), %ymm6
	vpaddq	3304(%rsp), %ymm6, %ymm9
	vpsubq	2888(%rsp), %ymm6, %ymm6
	vmovdqu	3176(%rsp), %ymm11
	vpsubq	2792(%rsp), %ymm11, %ymm12
	vpaddq	2632(%rsp), %ymm11, %ymm11
	vpaddq	%ymm12, %ymm9, %ymm12
	vpaddq	LOCAL(p448_avx2_constant52)(%rip), %ymm12, %ymm12
	vmovdqu	2920(%rsp), %ymm13
	vpaddq	2728(%rsp), %ymm13, %ymm14
	vpsubq	2664(%rsp), %ymm13, %ymm13
	vmovdqu	3400(%rsp), %ymm15
	vmovdqu	%ymm6, 2024(%rsp)
	vpsubq	2440(%rsp), %ymm15, %ymm6
	vpaddq	2568(%rsp), %ymm15, %ymm15
	vpaddq	%ymm6, %ymm14, %ymm6
	vpaddq	LOCAL(p448_avx2_constant53)(%rip), %ymm6, %ymm6
	vmovdqu	%ymm6, 2056(%rsp)
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm12, %ymm6
	vpaddq	%ymm0, %ymm4, %ymm0
	vpaddq	%ymm0, %ymm9, %ymm0
	vpaddq	%ymm5, %ymm4, %ymm4
	vpaddq	LOCAL(p448_avx2_constant54)(%rip), %ymm0, %ymm0
	vmovdqu	3240(%rsp), %ymm5
	vpaddq	%ymm5, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpaddq	%ymm8, %ymm5, %ymm5
	vpaddq	LOCAL(p448_avx2_constant55)(%rip), %ymm9, %ymm8
	vpsrlq	$28, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vmovdqu	2984(%rsp), %ymm9
	vpaddq	2504(%rsp), %ymm9, %ymm10
	vpsubq	2408(%rsp), %ymm9, %ymm9
	vmovdqu	2184(%rsp), %ymm12
	vpsubq	2376(%rsp), %ymm12, %ymm14
	vpaddq	2312(%rsp), %ymm12, %ymm12
	vpaddq	%ymm14, %ymm10, %ymm14
	vpaddq	LOCAL(p448_avx2_constant56)(%rip), %ymm14, %ymm14
	vmovdqu	%ymm6, 2184(%rsp)
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm14, %ymm6
	vpaddq	2472(%rsp), %ymm3, %ymm3
	vpaddq	%ymm3, %ymm10, %ymm3
	vpaddq	2472(%rsp), %ymm2, %ymm2
	vpaddq	LOCAL(p448_avx2_constant57)(%rip), %ymm3, %ymm3
	vpsrlq	$28, %ymm0, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vmovdqu	2952(%rsp), %ymm10
	vpaddq	2248(%rsp), %ymm10, %ymm14
	vpsubq	2152(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm0, 2152(%rsp)
	vmovdqu	3112(%rsp), %ymm0
	vmovdqu	%ymm8, 2248(%rsp)
	vpsubq	2088(%rsp), %ymm0, %ymm8
	vpsubq	2120(%rsp), %ymm0, %ymm0
	vpaddq	%ymm8, %ymm14, %ymm8
	vpaddq	LOCAL(p448_avx2_constant58)(%rip), %ymm8, %ymm8
	vmovdqu	%ymm6, 2088(%rsp)
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vmovdqu	2216(%rsp), %ymm8
	vpsubq	%ymm7, %ymm8, %ymm7
	vpaddq	%ymm7, %ymm14, %ymm7
	vpsubq	%ymm1, %ymm8, %ymm1
	vpaddq	LOCAL(p448_avx2_constant59)(%rip), %ymm7, %ymm7
	vpsrlq	$28, %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpaddq	%ymm15, %ymm13, %ymm8
	vpaddq	%ymm5, %ymm13, %ymm5
	vpaddq	LOCAL(p448_avx2_constant60)(%rip), %ymm8, %ymm8
	vpsrlq	$28, %ymm6, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpaddq	LOCAL(p448_avx2_constant61)(%rip), %ymm5, %ymm5
	vpsrlq	$28, %ymm7, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vmovdqu	2024(%rsp), %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpaddq	%ymm4, %ymm13, %ymm4
	vpaddq	LOCAL(p448_avx2_constant62)(%rip), %ymm11, %ymm11
	vpsrlq	$28, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpaddq	LOCAL(p448_avx2_constant63)(%rip), %ymm4, %ymm4
	vpsrlq	$28, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpaddq	%ymm12, %ymm9, %ymm12
	vpaddq	%ymm2, %ymm9, %ymm2
	vpaddq	LOCAL(p448_avx2_constant64)(%rip), %ymm12, %ymm9
	vpsrlq	$28, %ymm11, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpaddq	LOCAL(p448_avx2_constant65)(%rip), %ymm2, %ymm2
	vpsrlq	$28, %ymm4, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpaddq	%ymm0, %ymm10, %ymm0
	vpaddq	%ymm1, %ymm10, %ymm1
	vpaddq	LOCAL(p448_avx2_constant66)(%rip), %ymm0, %ymm0
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vpaddq	LOCAL(p448_avx2_constant67)(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm2, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm1
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm10
	vpand	2248(%rsp), %ymm10, %ymm12
	vpsrlq	$28, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpand	2152(%rsp), %ymm10, %ymm13
	vpsrlq	$28, %ymm1, %ymm14
	vpaddq	%ymm12, %ymm14, %ymm12
	vpsrlq	$28, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpand	2184(%rsp), %ymm10, %ymm15
	vmovdqu	%ymm0, 2024(%rsp)
	vpand	2056(%rsp), %ymm10, %ymm0
	vpaddq	%ymm14, %ymm0, %ymm0
	vpsrlq	$28, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpand	%ymm12, %ymm10, %ymm12
	vpshufd	$0xb1, %ymm12, %ymm12
	vpand	%ymm0, %ymm10, %ymm0
	vpblendd	$0xaa, %ymm12, %ymm0, %ymm0
	vpshufd	$0xb1, %ymm13, %ymm12
	vpblendd	$0xaa, %ymm12, %ymm14, %ymm12
	vpand	%ymm3, %ymm10, %ymm3
	vpshufd	$0xb1, %ymm3, %ymm3
	vpand	2088(%rsp), %ymm10, %ymm13
	vpblendd	$0xaa, %ymm3, %ymm13, %ymm3
	vpand	%ymm7, %ymm10, %ymm7
	vpshufd	$0xb1, %ymm7, %ymm7
	vpand	%ymm6, %ymm10, %ymm6
	vpblendd	$0xaa, %ymm7, %ymm6, %ymm6
	vpand	%ymm5, %ymm10, %ymm5
	vpshufd	$0xb1, %ymm5, %ymm5
	vpand	%ymm8, %ymm10, %ymm7
	vpblendd	$0xaa, %ymm5, %ymm7, %ymm5
	vpand	%ymm4, %ymm10, %ymm4
	vpshufd	$0xb1, %ymm4, %ymm4
	vpand	%ymm11, %ymm10, %ymm7
	vpblendd	$0xaa, %ymm4, %ymm7, %ymm4
	vpand	%ymm2, %ymm10, %ymm2
	vpshufd	$0xb1, %ymm2, %ymm2
	vpand	%ymm9, %ymm10, %ymm7
	vpblendd	$0xaa, %ymm2, %ymm7, %ymm2
	vpand	%ymm1, %ymm10, %ymm1
	vpshufd	$0xb1, %ymm1, %ymm1
	vpand	2024(%rsp), %ymm10, %ymm7
	vpblendd	$0xaa, %ymm1, %ymm7, %ymm1
	vmovdqu	%ymm0, 72(%rsp)
	vmovdqu	%ymm12, 104(%rsp)
	vmovdqu	%ymm3, 136(%rsp)
	vmovdqu	%ymm6, 168(%rsp)
	vmovdqu	%ymm5, 200(%rsp)
	vmovdqu	%ymm4, 232(%rsp)
	vmovdqu	%ymm2, 264(%rsp)
	vmovdqu	%ymm1, 296(%rsp)
LOCAL(p448_avx2_scalarmult_base_step1_end):
	ret
	.p2align	6
LOCAL(p448_avx2_scalarmult_base_double):
LOCAL(p448_avx2_scalarmult_base_step2):
	vpermq	$0x64, 232(%rsp), %ymm0
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpshufd	$0xb1, %ymm0, %ymm1
	vpaddd	%ymm0, %ymm1, %ymm2
	vpermq	$0x24, 168(%rsp), %ymm3
	vpshufd	$0xb1, %ymm3, %ymm4
	vpaddd	%ymm4, %ymm3, %ymm5
	vpermq	$0x24, 296(%rsp), %ymm6
	vpshufd	$0xb1, %ymm6, %ymm7
	vpaddd	%ymm7, %ymm6, %ymm8
	vpaddd	%ymm5, %ymm8, %ymm9
	vpmuludq	%ymm2, %ymm9, %ymm2
	vmovdqu	264(%rsp), %ymm10
	vpermq	$0x64, %ymm10, %ymm11
	vpshufd	$0xb1, %ymm11, %ymm12
	vpaddd	%ymm11, %ymm12, %ymm13
	vpermq	$0x24, 136(%rsp), %ymm14
	vpshufd	$0xb1, %ymm14, %ymm15
	vmovdqu	%ymm15, 2024(%rsp)
	vpaddd	%ymm15, %ymm14, %ymm15
	vpermq	$0x24, %ymm10, %ymm10
	vmovdqu	%ymm4, 2056(%rsp)
	vpshufd	$0xb1, %ymm10, %ymm4
	vmovdqu	%ymm4, 2088(%rsp)
	vpaddd	%ymm4, %ymm10, %ymm4
	vmovdqu	%ymm7, 2120(%rsp)
	vpaddd	%ymm15, %ymm4, %ymm7
	vmovdqu	%ymm10, 2152(%rsp)
	vpmuludq	%ymm7, %ymm13, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpermq	$0x64, 296(%rsp), %ymm10
	vmovdqu	%ymm14, 2184(%rsp)
	vpshufd	$0xb1, %ymm10, %ymm14
	vmovdqu	%ymm3, 2216(%rsp)
	vpaddd	%ymm10, %ymm14, %ymm3
	vmovdqu	%ymm6, 2248(%rsp)
	vpermq	$0x24, 104(%rsp), %ymm6
	vmovdqu	%ymm15, 2280(%rsp)
	vpshufd	$0xb1, %ymm6, %ymm15
	vmovdqu	%ymm15, 2312(%rsp)
	vpaddd	%ymm15, %ymm6, %ymm15
	vmovdqu	%ymm6, 2344(%rsp)
	vpermq	$0x24, 232(%rsp), %ymm6
	vmovdqu	%ymm5, 2376(%rsp)
	vpshufd	$0xb1, %ymm6, %ymm5
	vmovdqu	%ymm5, 2408(%rsp)
	vpaddd	%ymm5, %ymm6, %ymm5
	vmovdqu	%ymm6, 2440(%rsp)
	vpaddd	%ymm15, %ymm5, %ymm6
	vmovdqu	%ymm15, 2472(%rsp)
	vpmuludq	%ymm6, %ymm3, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm13, %ymm9, %ymm13
	vpmuludq	%ymm7, %ymm3, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpermq	$0x64, 72(%rsp), %ymm15
	vmovdqu	%ymm15, 2504(%rsp)
	vpshufd	$0xb1, %ymm15, %ymm15
	vmovdqu	%ymm5, 2536(%rsp)
	vpermq	$0x24, 72(%rsp), %ymm5
	vmovdqu	%ymm10, 2568(%rsp)
	vpshufd	$0xb1, %ymm5, %ymm10
	vmovdqu	%ymm10, 2600(%rsp)
	vpaddd	%ymm10, %ymm5, %ymm10
	vmovdqu	%ymm5, 2632(%rsp)
	vpermq	$0x24, 200(%rsp), %ymm5
	vmovdqu	%ymm14, 2664(%rsp)
	vpshufd	$0xb1, %ymm5, %ymm14
	vmovdqu	%ymm14, 2696(%rsp)
	vpaddd	%ymm14, %ymm5, %ymm14
	vmovdqu	%ymm5, 2728(%rsp)
	vpaddd	%ymm10, %ymm14, %ymm5
	vmovdqu	%ymm10, 2760(%rsp)
	vpmuludq	%ymm5, %ymm15, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuludq	%ymm6, %ymm15, %ymm10
	vpaddq	%ymm10, %ymm13, %ymm10
	vpmuludq	%ymm3, %ymm9, %ymm3
	vpmuludq	%ymm7, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpermq	$0x64, 104(%rsp), %ymm13
	vmovdqu	%ymm2, 2792(%rsp)
	vpshufd	$0xb1, %ymm13, %ymm2
	vmovdqu	%ymm14, 2824(%rsp)
	vpmuludq	%ymm5, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuludq	%ymm6, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm15, %ymm9
	vpmuludq	%ymm7, %ymm2, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpermq	$0x64, 136(%rsp), %ymm9
	vpshufd	$0xb1, %ymm9, %ymm14
	vmovdqu	%ymm10, 2856(%rsp)
	vpmuludq	%ymm5, %ymm14, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpmuludq	%ymm6, %ymm14, %ymm6
	vpaddq	%ymm6, %ymm7, %ymm6
	vpermq	$0x64, 168(%rsp), %ymm7
	vpshufd	$0xb1, %ymm7, %ymm10
	vpmuludq	%ymm5, %ymm10, %ymm5
	vpaddq	%ymm5, %ymm6, %ymm5
	vpsubd	%ymm1, %ymm2, %ymm6
	vmovdqu	%ymm5, 2888(%rsp)
	vpsubd	%ymm6, %ymm0, %ymm5
	vmovdqu	%ymm3, 2920(%rsp)
	vpsubd	%ymm5, %ymm13, %ymm3
	vpmuldq	%ymm3, %ymm8, %ymm3
	vmovdqu	%ymm12, 2952(%rsp)
	vpsubd	%ymm12, %ymm14, %ymm12
	vmovdqu	%ymm1, 2984(%rsp)
	vpsubd	%ymm12, %ymm11, %ymm1
	vmovdqu	%ymm9, 3016(%rsp)
	vpsubd	%ymm1, %ymm9, %ymm9
	vmovdqu	%ymm14, 3048(%rsp)
	vpmuldq	%ymm4, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpsubd	2664(%rsp), %ymm10, %ymm14
	vmovdqu	%ymm10, 3080(%rsp)
	vmovdqu	2568(%rsp), %ymm10
	vpsubd	%ymm14, %ymm10, %ymm10
	vmovdqu	%ymm7, 3112(%rsp)
	vpsubd	%ymm10, %ymm7, %ymm7
	vmovdqu	%ymm2, 3144(%rsp)
	vpmuldq	2536(%rsp), %ymm7, %ymm2
	vpaddq	%ymm2, %ymm3, %ymm2
	vpmuldq	%ymm9, %ymm8, %ymm3
	vpmuldq	%ymm4, %ymm7, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm3
	vpermq	$0x64, 200(%rsp), %ymm9
	vmovdqu	%ymm13, 3176(%rsp)
	vpshufd	$0xb1, %ymm9, %ymm13
	vmovdqu	%ymm13, 3208(%rsp)
	vpsubd	%ymm13, %ymm15, %ymm13
	vmovdqu	%ymm9, 3240(%rsp)
	vpsubd	%ymm13, %ymm9, %ymm9
	vmovdqu	%ymm15, 3272(%rsp)
	vpmuldq	2824(%rsp), %ymm9, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuldq	2536(%rsp), %ymm9, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuldq	%ymm7, %ymm8, %ymm7
	vpmuldq	%ymm4, %ymm9, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	%ymm8, %ymm9, %ymm8
	vmovdqu	2824(%rsp), %ymm9
	vpmuldq	%ymm9, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuldq	2536(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	%ymm4, %ymm5, %ymm4
	vpaddq	%ymm4, %ymm8, %ymm4
	vpmuldq	%ymm9, %ymm1, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	2536(%rsp), %ymm1, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpmuldq	%ymm9, %ymm10, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vmovdqu	2376(%rsp), %ymm8
	vpmuldq	%ymm8, %ymm5, %ymm5
	vmovdqu	2280(%rsp), %ymm9
	vpmuldq	%ymm9, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuldq	2472(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuldq	%ymm1, %ymm8, %ymm1
	vpmuldq	%ymm9, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuldq	2760(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuldq	2472(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuldq	%ymm10, %ymm8, %ymm10
	vpmuldq	%ymm9, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuldq	2760(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuldq	2472(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuldq	%ymm8, %ymm13, %ymm8
	vpmuldq	%ymm9, %ymm6, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	2760(%rsp), %ymm9
	vpmuldq	%ymm9, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuldq	2472(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuldq	%ymm9, %ymm14, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	2248(%rsp), %ymm9
	vpaddd	2216(%rsp), %ymm9, %ymm15
	vmovdqu	%ymm8, 2280(%rsp)
	vpmuludq	%ymm0, %ymm15, %ymm8
	vmovdqu	%ymm4, 2376(%rsp)
	vmovdqu	2152(%rsp), %ymm4
	vmovdqu	%ymm10, 2472(%rsp)
	vpaddd	2184(%rsp), %ymm4, %ymm10
	vmovdqu	%ymm7, 2536(%rsp)
	vpmuludq	%ymm10, %ymm11, %ymm7
	vpaddq	%ymm7, %ymm8, %ymm7
	vmovdqu	2440(%rsp), %ymm8
	vmovdqu	%ymm5, 2760(%rsp)
	vpaddd	2344(%rsp), %ymm8, %ymm5
	vmovdqu	%ymm2, 2824(%rsp)
	vpmuludq	2568(%rsp), %ymm5, %ymm2
	vpaddq	%ymm2, %ymm7, %ymm2
	vpmuludq	%ymm11, %ymm15, %ymm7
	vmovdqu	%ymm1, 3304(%rsp)
	vpmuludq	2568(%rsp), %ymm10, %ymm1
	vpaddq	%ymm1, %ymm7, %ymm1
	vmovdqu	2504(%rsp), %ymm7
	vmovdqu	%ymm3, 3336(%rsp)
	vpsubd	3272(%rsp), %ymm7, %ymm3
	vmovdqu	2728(%rsp), %ymm7
	vmovdqu	%ymm14, 3272(%rsp)
	vpaddd	2632(%rsp), %ymm7, %ymm14
	vmovdqu	%ymm12, 3368(%rsp)
	vpmuldq	%ymm14, %ymm3, %ymm12
	vpsubq	%ymm2, %ymm12, %ymm2
	vpmuldq	%ymm5, %ymm3, %ymm12
	vpsubq	%ymm1, %ymm12, %ymm1
	vpmuldq	%ymm10, %ymm3, %ymm12
	vmovdqu	%ymm2, 3400(%rsp)
	vpmuludq	2568(%rsp), %ymm15, %ymm2
	vpsubq	%ymm2, %ymm12, %ymm2
	vmovdqu	3176(%rsp), %ymm12
	vmovdqu	%ymm6, 3432(%rsp)
	vpsubd	3144(%rsp), %ymm12, %ymm6
	vpmuldq	%ymm14, %ymm6, %ymm7
	vpaddq	%ymm7, %ymm1, %ymm1
	vpmuldq	%ymm5, %ymm6, %ymm7
	vpaddq	%ymm7, %ymm2, %ymm2
	vpmuldq	%ymm15, %ymm3, %ymm7
	vpmuldq	%ymm10, %ymm6, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	3016(%rsp), %ymm10
	vpsubd	3048(%rsp), %ymm10, %ymm15
	vmovdqu	%ymm1, 3048(%rsp)
	vpmuldq	%ymm14, %ymm15, %ymm1
	vpaddq	%ymm1, %ymm2, %ymm1
	vpmuldq	%ymm5, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm7, %ymm2
	vmovdqu	3112(%rsp), %ymm5
	vpsubd	3080(%rsp), %ymm5, %ymm7
	vpmuldq	%ymm14, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpsubd	%ymm0, %ymm12, %ymm14
	vpaddd	%ymm6, %ymm0, %ymm0
	vpmuldq	%ymm14, %ymm9, %ymm6
	vmovdqu	%ymm2, 3080(%rsp)
	vpsubd	%ymm11, %ymm10, %ymm2
	vpaddd	%ymm15, %ymm11, %ymm11
	vpmuldq	%ymm4, %ymm2, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpsubd	2568(%rsp), %ymm5, %ymm15
	vpaddd	2568(%rsp), %ymm7, %ymm7
	vpmuldq	%ymm8, %ymm15, %ymm5
	vpaddq	%ymm5, %ymm6, %ymm5
	vpmuldq	%ymm2, %ymm9, %ymm6
	vmovdqu	%ymm1, 2568(%rsp)
	vpmuldq	%ymm4, %ymm15, %ymm1
	vpaddq	%ymm1, %ymm6, %ymm1
	vpaddd	3240(%rsp), %ymm3, %ymm3
	vpmuldq	2728(%rsp), %ymm3, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuldq	%ymm8, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpmuldq	%ymm15, %ymm9, %ymm6
	vpmuldq	%ymm4, %ymm3, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpmuldq	%ymm9, %ymm3, %ymm3
	vmovdqu	2728(%rsp), %ymm9
	vpmuldq	%ymm9, %ymm0, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm1
	vpmuldq	%ymm8, %ymm0, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpmuldq	%ymm4, %ymm0, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vpmuldq	%ymm9, %ymm11, %ymm4
	vpaddq	%ymm4, %ymm6, %ymm4
	vpmuldq	%ymm8, %ymm11, %ymm6
	vpaddq	%ymm6, %ymm3, %ymm3
	vpmuldq	%ymm9, %ymm7, %ymm6
	vpaddq	%ymm6, %ymm3, %ymm3
	vmovdqu	2216(%rsp), %ymm6
	vpmuldq	%ymm6, %ymm0, %ymm0
	vmovdqu	2184(%rsp), %ymm8
	vpmuldq	%ymm8, %ymm11, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vmovdqu	2344(%rsp), %ymm9
	vpmuldq	%ymm9, %ymm7, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vpmuldq	%ymm11, %ymm6, %ymm10
	vpmuldq	%ymm8, %ymm7, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vmovdqu	2504(%rsp), %ymm11
	vmovdqu	%ymm3, 2152(%rsp)
	vpsubd	3240(%rsp), %ymm11, %ymm3
	vpsubd	%ymm13, %ymm3, %ymm13
	vmovdqu	%ymm4, 2248(%rsp)
	vpmuldq	2632(%rsp), %ymm13, %ymm4
	vpsubq	%ymm4, %ymm0, %ymm0
	vpmuldq	%ymm9, %ymm13, %ymm4
	vpsubq	%ymm4, %ymm10, %ymm4
	vpmuldq	%ymm7, %ymm6, %ymm7
	vpmuldq	%ymm8, %ymm13, %ymm10
	vpsubq	%ymm10, %ymm7, %ymm7
	vpmuldq	%ymm6, %ymm13, %ymm6
	vpsubd	3432(%rsp), %ymm14, %ymm10
	vpmuldq	2632(%rsp), %ymm10, %ymm13
	vpsubq	%ymm13, %ymm4, %ymm4
	vpmuldq	%ymm9, %ymm10, %ymm13
	vpsubq	%ymm13, %ymm7, %ymm7
	vpmuldq	%ymm8, %ymm10, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpsubd	3368(%rsp), %ymm2, %ymm8
	vmovdqu	2632(%rsp), %ymm10
	vpmuldq	%ymm10, %ymm8, %ymm13
	vpsubq	%ymm13, %ymm7, %ymm7
	vpmuldq	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpsubd	3272(%rsp), %ymm15, %ymm8
	vpmuldq	%ymm10, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vmovdqu	2120(%rsp), %ymm8
	vpaddd	2056(%rsp), %ymm8, %ymm9
	vpmuludq	2984(%rsp), %ymm9, %ymm10
	vmovdqu	2088(%rsp), %ymm13
	vmovdqu	%ymm6, 2184(%rsp)
	vpaddd	2024(%rsp), %ymm13, %ymm6
	vmovdqu	%ymm7, 2216(%rsp)
	vpmuludq	2952(%rsp), %ymm6, %ymm7
	vpaddq	%ymm7, %ymm10, %ymm7
	vmovdqu	2408(%rsp), %ymm10
	vmovdqu	%ymm0, 2344(%rsp)
	vpaddd	2312(%rsp), %ymm10, %ymm0
	vmovdqu	%ymm5, 2440(%rsp)
	vpmuludq	2664(%rsp), %ymm0, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpmuludq	2952(%rsp), %ymm9, %ymm7
	vmovdqu	%ymm4, 2632(%rsp)
	vpmuludq	2664(%rsp), %ymm6, %ymm4
	vpaddq	%ymm4, %ymm7, %ymm4
	vmovdqu	2696(%rsp), %ymm7
	vmovdqu	%ymm1, 2728(%rsp)
	vpaddd	2600(%rsp), %ymm7, %ymm1
	vmovdqu	%ymm15, 3144(%rsp)
	vpmuludq	%ymm1, %ymm11, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm0, %ymm11, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuludq	2664(%rsp), %ymm9, %ymm15
	vmovdqu	%ymm5, 3240(%rsp)
	vpmuludq	%ymm6, %ymm11, %ymm5
	vpaddq	%ymm5, %ymm15, %ymm5
	vpmuludq	%ymm1, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuludq	%ymm0, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm9, %ymm11, %ymm9
	vpsubd	3208(%rsp), %ymm11, %ymm11
	vpmuludq	%ymm6, %ymm12, %ymm6
	vpaddq	%ymm6, %ymm9, %ymm6
	vpsubd	2984(%rsp), %ymm12, %ymm9
	vmovdqu	3016(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm0, %ymm12, %ymm0
	vpaddq	%ymm0, %ymm6, %ymm0
	vpsubd	2952(%rsp), %ymm12, %ymm6
	vmovdqu	3112(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm0, %ymm0
	vpsubd	2664(%rsp), %ymm12, %ymm1
	vpmuldq	3432(%rsp), %ymm8, %ymm12
	vpmuldq	3368(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuldq	3272(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuldq	3368(%rsp), %ymm8, %ymm15
	vmovdqu	%ymm0, 2504(%rsp)
	vpmuldq	3272(%rsp), %ymm13, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	vpmuldq	%ymm7, %ymm11, %ymm15
	vpsubq	%ymm15, %ymm12, %ymm12
	vpmuldq	%ymm10, %ymm11, %ymm15
	vpsubq	%ymm15, %ymm0, %ymm0
	vpmuldq	3272(%rsp), %ymm8, %ymm15
	vmovdqu	%ymm5, 2664(%rsp)
	vpmuldq	%ymm13, %ymm11, %ymm5
	vpsubq	%ymm5, %ymm15, %ymm5
	vpmuldq	%ymm8, %ymm11, %ymm8
	vpmuldq	%ymm7, %ymm9, %ymm11
	vpsubq	%ymm11, %ymm0, %ymm0
	vpmuldq	%ymm10, %ymm9, %ymm11
	vpsubq	%ymm11, %ymm5, %ymm5
	vpmuldq	%ymm13, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm8, %ymm8
	vpmuldq	%ymm7, %ymm6, %ymm11
	vpsubq	%ymm11, %ymm5, %ymm5
	vpmuldq	%ymm10, %ymm6, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	vpmuldq	%ymm7, %ymm1, %ymm7
	vpaddq	%ymm7, %ymm8, %ymm7
	vmovdqu	2056(%rsp), %ymm8
	vpmuldq	%ymm8, %ymm9, %ymm9
	vmovdqu	2024(%rsp), %ymm10
	vpmuldq	%ymm10, %ymm6, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vmovdqu	2312(%rsp), %ymm11
	vpmuldq	%ymm11, %ymm1, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	%ymm6, %ymm8, %ymm6
	vpmuldq	%ymm10, %ymm1, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vmovdqu	2600(%rsp), %ymm13
	vpmuldq	%ymm13, %ymm3, %ymm15
	vpsubq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm11, %ymm3, %ymm15
	vpsubq	%ymm15, %ymm6, %ymm6
	vpmuldq	%ymm1, %ymm8, %ymm1
	vpmuldq	%ymm10, %ymm3, %ymm15
	vpsubq	%ymm15, %ymm1, %ymm1
	vpmuldq	%ymm8, %ymm3, %ymm3
	vpmuldq	%ymm13, %ymm14, %ymm8
	vpsubq	%ymm8, %ymm6, %ymm6
	vpmuldq	%ymm11, %ymm14, %ymm8
	vpsubq	%ymm8, %ymm1, %ymm1
	vpmuldq	%ymm10, %ymm14, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuldq	%ymm13, %ymm2, %ymm8
	vpsubq	%ymm8, %ymm1, %ymm1
	vpmuldq	%ymm11, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm3, %ymm2
	vpmuldq	3144(%rsp), %ymm13, %ymm3
	vpaddq	%ymm3, %ymm2, %ymm2
	vmovdqu	2856(%rsp), %ymm3
	vpaddq	3336(%rsp), %ymm3, %ymm8
	vpsubq	3304(%rsp), %ymm3, %ymm3
	vmovdqu	3048(%rsp), %ymm10
	vpsubq	2728(%rsp), %ymm10, %ymm11
	vpaddq	2632(%rsp), %ymm10, %ymm10
	vpaddq	%ymm11, %ymm8, %ymm11
	vmovdqu	2792(%rsp), %ymm13
	vpaddq	2824(%rsp), %ymm13, %ymm14
	vpsubq	2760(%rsp), %ymm13, %ymm13
	vmovdqu	3400(%rsp), %ymm15
	vmovdqu	%ymm3, 2024(%rsp)
	vpsubq	2440(%rsp), %ymm15, %ymm3
	vpaddq	2344(%rsp), %ymm15, %ymm15
	vpaddq	%ymm3, %ymm14, %ymm3
	vmovdqu	%ymm3, 2056(%rsp)
	vpsrlq	$28, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm11, %ymm3
	vpaddq	%ymm0, %ymm4, %ymm0
	vpaddq	%ymm0, %ymm8, %ymm0
	vpaddq	%ymm6, %ymm4, %ymm4
	vmovdqu	3240(%rsp), %ymm6
	vpaddq	%ymm6, %ymm12, %ymm8
	vpaddq	%ymm8, %ymm14, %ymm8
	vpaddq	%ymm9, %ymm6, %ymm6
	vpsrlq	$28, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vmovdqu	2920(%rsp), %ymm9
	vpaddq	2536(%rsp), %ymm9, %ymm11
	vpsubq	2472(%rsp), %ymm9, %ymm9
	vmovdqu	2568(%rsp), %ymm12
	vpsubq	2248(%rsp), %ymm12, %ymm14
	vpaddq	2216(%rsp), %ymm12, %ymm12
	vpaddq	%ymm14, %ymm11, %ymm14
	vmovdqu	%ymm3, 2088(%rsp)
	vpsrlq	$28, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm14, %ymm3
	vpaddq	2664(%rsp), %ymm5, %ymm5
	vpaddq	%ymm5, %ymm11, %ymm5
	vpaddq	2664(%rsp), %ymm1, %ymm1
	vpsrlq	$28, %ymm0, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vmovdqu	2888(%rsp), %ymm11
	vpaddq	2376(%rsp), %ymm11, %ymm14
	vpsubq	2280(%rsp), %ymm11, %ymm11
	vmovdqu	%ymm0, 2120(%rsp)
	vmovdqu	3080(%rsp), %ymm0
	vmovdqu	%ymm8, 2216(%rsp)
	vpsubq	2152(%rsp), %ymm0, %ymm8
	vpsubq	2184(%rsp), %ymm0, %ymm0
	vpaddq	%ymm8, %ymm14, %ymm8
	vmovdqu	%ymm3, 2152(%rsp)
	vpsrlq	$28, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm8, %ymm3
	vmovdqu	2504(%rsp), %ymm8
	vpsubq	%ymm7, %ymm8, %ymm7
	vpaddq	%ymm7, %ymm14, %ymm7
	vpsubq	%ymm2, %ymm8, %ymm2
	vpsrlq	$28, %ymm5, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpaddq	%ymm15, %ymm13, %ymm8
	vpaddq	%ymm6, %ymm13, %ymm6
	vpsrlq	$28, %ymm3, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpsrlq	$28, %ymm7, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vmovdqu	2024(%rsp), %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpaddq	%ymm4, %ymm13, %ymm4
	vpsrlq	$28, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpsrlq	$28, %ymm6, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpaddq	%ymm12, %ymm9, %ymm12
	vpaddq	%ymm1, %ymm9, %ymm1
	vpsrlq	$28, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm12, %ymm9
	vpsrlq	$28, %ymm4, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpaddq	%ymm0, %ymm11, %ymm0
	vpaddq	%ymm2, %ymm11, %ymm2
	vpsrlq	$28, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpsrlq	$28, %ymm1, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm11
	vpand	2216(%rsp), %ymm11, %ymm12
	vpsrlq	$28, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpand	2120(%rsp), %ymm11, %ymm13
	vpsrlq	$28, %ymm2, %ymm14
	vpaddq	%ymm12, %ymm14, %ymm12
	vpsrlq	$28, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpand	2088(%rsp), %ymm11, %ymm15
	vmovdqu	%ymm2, 2024(%rsp)
	vpand	2056(%rsp), %ymm11, %ymm2
	vpaddq	%ymm14, %ymm2, %ymm2
	vpsrlq	$28, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpand	%ymm2, %ymm11, %ymm2
	vpermq	$0x0, %ymm2, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm2, 2056(%rsp)
	vpermq	$0x55, %ymm2, %ymm2
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm2, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x0, %ymm14, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm14, 2088(%rsp)
	vpermq	$0x55, %ymm14, %ymm14
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	2152(%rsp), %ymm11, %ymm15
	vmovdqu	%ymm14, 2120(%rsp)
	vpermq	$0x0, %ymm15, %ymm14
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm14, %ymm14
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm15, 2152(%rsp)
	vpermq	$0x55, %ymm15, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	%ymm3, %ymm11, %ymm3
	vpermq	$0x0, %ymm3, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm3, 2184(%rsp)
	vpermq	$0x55, %ymm3, %ymm3
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm3, %ymm3
	vpaddq	%ymm3, %ymm15, %ymm3
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	%ymm8, %ymm11, %ymm8
	vpermq	$0x0, %ymm8, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm8, 2216(%rsp)
	vpermq	$0x55, %ymm8, %ymm8
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm8, %ymm8
	vpaddq	%ymm8, %ymm15, %ymm8
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	%ymm10, %ymm11, %ymm10
	vpermq	$0x0, %ymm10, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm10, 2248(%rsp)
	vpermq	$0x55, %ymm10, %ymm10
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm10, %ymm10
	vpaddq	%ymm10, %ymm15, %ymm10
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	%ymm9, %ymm11, %ymm9
	vpermq	$0x0, %ymm9, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm9, 2280(%rsp)
	vpermq	$0x55, %ymm9, %ymm9
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm9, %ymm9
	vpaddq	%ymm9, %ymm15, %ymm9
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	%ymm0, %ymm11, %ymm0
	vpermq	$0x0, %ymm0, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm0, 2312(%rsp)
	vpermq	$0x55, %ymm0, %ymm0
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm0, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	%ymm12, %ymm11, %ymm12
	vpermq	$0x0, %ymm12, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm12, 2344(%rsp)
	vpermq	$0x55, %ymm12, %ymm12
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x0, %ymm13, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm13, 2376(%rsp)
	vpermq	$0x55, %ymm13, %ymm13
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm13, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	%ymm5, %ymm11, %ymm5
	vpermq	$0x0, %ymm5, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm5, 2408(%rsp)
	vpermq	$0x55, %ymm5, %ymm5
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm5, %ymm5
	vpaddq	%ymm5, %ymm15, %ymm5
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	%ymm7, %ymm11, %ymm7
	vpermq	$0x0, %ymm7, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm7, 2440(%rsp)
	vpermq	$0x55, %ymm7, %ymm7
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm7, %ymm7
	vpaddq	%ymm7, %ymm15, %ymm7
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	%ymm6, %ymm11, %ymm6
	vpermq	$0x0, %ymm6, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm6, 2472(%rsp)
	vpermq	$0x55, %ymm6, %ymm6
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm6, %ymm6
	vpaddq	%ymm6, %ymm15, %ymm6
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	%ymm4, %ymm11, %ymm4
	vpermq	$0x0, %ymm4, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm4, 2504(%rsp)
	vpermq	$0x55, %ymm4, %ymm4
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm4, %ymm4
	vpaddq	%ymm4, %ymm15, %ymm4
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	%ymm1, %ymm11, %ymm1
	vpermq	$0x0, %ymm1, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm1, 2536(%rsp)
	vpermq	$0x55, %ymm1, %ymm1
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm1, %ymm1
	vpaddq	%ymm1, %ymm15, %ymm1
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpand	2024(%rsp), %ymm11, %ymm15
	vpermq	$0x0, %ymm15, %ymm11
	/* (e, h, f, g) = small multiples (0, 1, 1, 1) */
	vpmuludq	LOCAL(p448_avx2_constant68)(%rip), %ymm11, %ymm11
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm15, 2024(%rsp)
	vpermq	$0x55, %ymm15, %ymm15
	/* (e, h, f, g) = small multiples (0, 1, -1, -1) */
	vpmuldq	LOCAL(p448_avx2_constant69)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2056(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2088(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	2120(%rsp), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm15, 2120(%rsp)
	vpermq	$0xaa, 2152(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2184(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2216(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2248(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2280(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2312(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2344(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2376(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2408(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2440(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2472(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2504(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2536(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xaa, 2024(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (0, 0, 2, 0) */
	vpmuludq	LOCAL(p448_avx2_constant70)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
LOCAL(p448_avx2_scalarmult_base_step2_1):
	vpermq	$0xff, 2056(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2088(%rsp), %ymm15
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm15, %ymm15
	vpaddq	2120(%rsp), %ymm15, %ymm15
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu	%ymm2, 2056(%rsp)
	vpermq	$0xff, 2152(%rsp), %ymm2
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm2, %ymm2
	vpaddq	%ymm2, %ymm14, %ymm2
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2184(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2216(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm8, %ymm8
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2248(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2280(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2312(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2344(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2376(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2408(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2440(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2472(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2504(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2536(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0xff, 2024(%rsp), %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpmuldq	LOCAL(p448_avx2_constant71)(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpaddq	LOCAL(p448_avx2_constant72)(%rip), %ymm15, %ymm14
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm14, %ymm15
	vmovdqu	%ymm11, 2024(%rsp)
	vmovdqu	LOCAL(p448_avx2_constant72)(%rip), %ymm11
	vmovdqu	%ymm1, 2088(%rsp)
	vpaddq	2056(%rsp), %ymm11, %ymm1
	vmovdqu	%ymm1, 2056(%rsp)
	vpsrlq	$28, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm15, %ymm1
	vpaddq	%ymm2, %ymm11, %ymm2
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm2, %ymm15
	vpsrlq	$28, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpaddq	%ymm3, %ymm11, %ymm3
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm3, %ymm15
	vpsrlq	$28, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vpaddq	%ymm8, %ymm11, %ymm8
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm8, %ymm15
	vpsrlq	$28, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm15, %ymm3
	vpaddq	%ymm10, %ymm11, %ymm10
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm10, %ymm15
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm15, %ymm8
	vpaddq	%ymm9, %ymm11, %ymm9
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm9, %ymm15
	vpsrlq	$28, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm15, %ymm10
	vpaddq	%ymm0, %ymm11, %ymm0
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm0, %ymm15
	vpsrlq	$28, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm15, %ymm9
	vpaddq	LOCAL(p448_avx2_constant73)(%rip), %ymm12, %ymm12
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm12, %ymm15
	vpsrlq	$28, %ymm0, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	vpaddq	%ymm13, %ymm11, %ymm13
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm13, %ymm15
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpaddq	%ymm5, %ymm11, %ymm5
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm5, %ymm15
	vpsrlq	$28, %ymm13, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vpaddq	%ymm7, %ymm11, %ymm7
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm7, %ymm15
	vpsrlq	$28, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm15, %ymm5
	vpaddq	%ymm6, %ymm11, %ymm6
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm6, %ymm15
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm15, %ymm7
	vpaddq	%ymm4, %ymm11, %ymm4
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm4, %ymm15
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm15, %ymm6
	vpaddq	2088(%rsp), %ymm11, %ymm15
	vmovdqu	%ymm3, 2088(%rsp)
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm15, %ymm3
	vpsrlq	$28, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vpaddq	2024(%rsp), %ymm11, %ymm4
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm4, %ymm11
	vpsrlq	$28, %ymm15, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpermq	$0x76, %ymm8, %ymm15
	vmovdqu	%ymm7, 2024(%rsp)
	vpermq	$0x76, %ymm6, %ymm7
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm15, 2120(%rsp)
	vpaddq	%ymm15, %ymm7, %ymm15
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vmovdqu	%ymm7, 2152(%rsp)
	vpermq	$0x2c, %ymm5, %ymm7
	vmovdqu	%ymm2, 2184(%rsp)
	vpermq	$0x2c, %ymm2, %ymm2
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm7, 2216(%rsp)
	vpaddq	%ymm7, %ymm2, %ymm7
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vmovdqu	%ymm2, 2248(%rsp)
	vpermq	$0x2c, %ymm11, %ymm2
	vmovdqu	%ymm5, 2280(%rsp)
	vpermq	$0x2c, %ymm9, %ymm5
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm2, 2312(%rsp)
	vpaddq	%ymm2, %ymm5, %ymm2
	vmovdqu	%ymm5, 2344(%rsp)
	vpaddq	%ymm7, %ymm2, %ymm5
	vpmuludq	%ymm15, %ymm5, %ymm15
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vmovdqu	%ymm7, 2376(%rsp)
	vpermq	$0x76, %ymm10, %ymm7
	vmovdqu	%ymm2, 2408(%rsp)
	vpermq	$0x76, %ymm3, %ymm2
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm7, 2440(%rsp)
	vpaddq	%ymm7, %ymm2, %ymm7
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vmovdqu	%ymm2, 2472(%rsp)
	vpermq	$0x2c, %ymm13, %ymm2
	vmovdqu	%ymm14, 2504(%rsp)
	vpermq	$0x2c, %ymm14, %ymm14
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm2, 2536(%rsp)
	vpaddq	%ymm2, %ymm14, %ymm2
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
LOCAL(p448_avx2_scalarmult_base_step2_2):
	vpermq	$0x2c, %ymm3, %ymm3
	vpermq	$0x2c, %ymm10, %ymm10
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm3, 2568(%rsp)
	vpaddq	%ymm3, %ymm10, %ymm3
	vmovdqu	%ymm10, 2600(%rsp)
	vpaddq	%ymm2, %ymm3, %ymm10
	vmovdqu	%ymm14, 2632(%rsp)
	vpmuludq	%ymm10, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpermq	$0x76, %ymm9, %ymm9
	vpermq	$0x76, %ymm11, %ymm11
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpaddq	%ymm9, %ymm11, %ymm15
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vmovdqu	%ymm2, 2664(%rsp)
	vpermq	$0x2c, %ymm12, %ymm2
	vmovdqu	%ymm9, 2696(%rsp)
	vpermq	$0x2c, %ymm1, %ymm9
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm2, 2728(%rsp)
	vpaddq	%ymm2, %ymm9, %ymm2
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpermq	$0x2c, %ymm6, %ymm6
	vpermq	$0x2c, %ymm8, %ymm8
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm6, 2760(%rsp)
	vpaddq	%ymm6, %ymm8, %ymm6
	vmovdqu	%ymm8, 2792(%rsp)
	vpaddq	%ymm2, %ymm6, %ymm8
	vmovdqu	%ymm9, 2824(%rsp)
	vpmuludq	%ymm8, %ymm15, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpmuludq	%ymm7, %ymm5, %ymm7
	vpmuludq	%ymm10, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpsrlq	$28, %ymm4, %ymm4
	vpaddq	%ymm0, %ymm4, %ymm0
	vpermq	$0x76, %ymm0, %ymm14
LOCAL(p448_avx2_scalarmult_base_step2_3):
	vpermq	$0x2c, %ymm0, %ymm0
	vmovdqu	%ymm2, 2856(%rsp)
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm2
	vpand	2056(%rsp), %ymm2, %ymm2
	vpaddq	%ymm4, %ymm2, %ymm2
	vpermq	$0x2c, %ymm2, %ymm4
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm0, 2056(%rsp)
	vpaddq	%ymm0, %ymm4, %ymm0
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vmovdqu	%ymm4, 2888(%rsp)
	vpermq	$0x2c, 2024(%rsp), %ymm4
	vmovdqu	%ymm2, 2920(%rsp)
	vpermq	$0x2c, 2088(%rsp), %ymm2
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm4, 2952(%rsp)
	vpaddq	%ymm4, %ymm2, %ymm4
	vmovdqu	%ymm2, 2984(%rsp)
	vpaddq	%ymm0, %ymm4, %ymm2
	vmovdqu	%ymm0, 3016(%rsp)
	vpmuludq	%ymm2, %ymm14, %ymm0
	vpaddq	%ymm0, %ymm9, %ymm0
	vpmuludq	%ymm8, %ymm14, %ymm9
	vpaddq	%ymm9, %ymm7, %ymm7
	vpmuludq	%ymm15, %ymm5, %ymm9
	vpmuludq	%ymm10, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpermq	$0x76, %ymm12, %ymm12
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%ymm2, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	%ymm8, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	%ymm5, %ymm14, %ymm5
	vpmuludq	%ymm10, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm5, %ymm5
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpermq	$0x76, %ymm13, %ymm10
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%ymm2, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	%ymm8, %ymm10, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpermq	$0x76, 2280(%rsp), %ymm8
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%ymm2, %ymm8, %ymm2
	vpaddq	%ymm2, %ymm5, %ymm2
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpermq	$0x76, %ymm1, %ymm1
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpsubq	2152(%rsp), %ymm12, %ymm5
	vmovdqu	2120(%rsp), %ymm13
	vpsubq	%ymm5, %ymm13, %ymm15
	vmovdqu	%ymm2, 2280(%rsp)
	vpsubq	%ymm15, %ymm1, %ymm2
	vpmuldq	2408(%rsp), %ymm2, %ymm2
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vmovdqu	%ymm9, 3048(%rsp)
	vpermq	$0x76, 2504(%rsp), %ymm9
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm0, 2504(%rsp)
	vpsubq	2472(%rsp), %ymm10, %ymm0
	vmovdqu	%ymm7, 3080(%rsp)
	vmovdqu	2440(%rsp), %ymm7
	vpsubq	%ymm0, %ymm7, %ymm7
	vpsubq	%ymm7, %ymm9, %ymm13
	vmovdqu	%ymm9, 3112(%rsp)
	vpmuldq	%ymm3, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm2, %ymm2
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpermq	$0x76, 2184(%rsp), %ymm9
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm11, 2184(%rsp)
	vpsubq	%ymm11, %ymm8, %ymm11
	vmovdqu	%ymm8, 3144(%rsp)
	vmovdqu	2696(%rsp), %ymm8
	vpsubq	%ymm11, %ymm8, %ymm8
	vmovdqu	%ymm9, 3176(%rsp)
	vpsubq	%ymm8, %ymm9, %ymm9
	vmovdqu	%ymm10, 3208(%rsp)
	vpmuldq	%ymm6, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuldq	2408(%rsp), %ymm13, %ymm10
	vpmuldq	%ymm3, %ymm9, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
	vpermq	$0x76, 2088(%rsp), %ymm13
	vmovdqu	%ymm1, 2088(%rsp)
	vpermq	$0x76, 2024(%rsp), %ymm1
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vmovdqu	%ymm1, 2024(%rsp)
	vpsubq	%ymm1, %ymm14, %ymm1
	vmovdqu	%ymm13, 3240(%rsp)
	vpsubq	%ymm1, %ymm13, %ymm13
	vmovdqu	%ymm12, 3272(%rsp)
	vpmuldq	%ymm4, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuldq	%ymm6, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vpmuldq	2408(%rsp), %ymm9, %ymm9
	vpmuldq	%ymm3, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuldq	2408(%rsp), %ymm13, %ymm12
	vpmuldq	%ymm4, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuldq	%ymm6, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	%ymm3, %ymm15, %ymm3
	vpaddq	%ymm3, %ymm12, %ymm3
	vpmuldq	%ymm4, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuldq	%ymm6, %ymm7, %ymm6
	vpaddq	%ymm6, %ymm3, %ymm3
	vpmuldq	%ymm4, %ymm8, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vmovdqu	2376(%rsp), %ymm4
	vpmuldq	%ymm4, %ymm15, %ymm6
	vmovdqu	2664(%rsp), %ymm12
	vpmuldq	%ymm12, %ymm7, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vmovdqu	2856(%rsp), %ymm13
	vpmuldq	%ymm13, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuldq	%ymm7, %ymm4, %ymm7
	vpmuldq	%ymm12, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	3016(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuldq	%ymm13, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	%ymm8, %ymm4, %ymm8
	vpmuldq	%ymm12, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuldq	3016(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	%ymm13, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuldq	%ymm4, %ymm1, %ymm4
	vpmuldq	%ymm12, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vmovdqu	3016(%rsp), %ymm12
	vpmuldq	%ymm12, %ymm0, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuldq	%ymm13, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuldq	%ymm12, %ymm11, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vmovdqu	2344(%rsp), %ymm12
	vpaddq	2248(%rsp), %ymm12, %ymm13
	vpmuludq	2120(%rsp), %ymm13, %ymm15
	vmovdqu	%ymm4, 2376(%rsp)
	vmovdqu	2600(%rsp), %ymm4
	vmovdqu	%ymm3, 2408(%rsp)
	vpaddq	2632(%rsp), %ymm4, %ymm3
	vmovdqu	%ymm8, 2664(%rsp)
	vpmuludq	2440(%rsp), %ymm3, %ymm8
	vpaddq	%ymm8, %ymm15, %ymm8
	vmovdqu	2792(%rsp), %ymm15
	vmovdqu	%ymm9, 2856(%rsp)
	vpaddq	2824(%rsp), %ymm15, %ymm9
	vmovdqu	%ymm6, 3016(%rsp)
	vpmuludq	2696(%rsp), %ymm9, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpmuludq	2440(%rsp), %ymm13, %ymm8
	vmovdqu	%ymm2, 3304(%rsp)
	vpmuludq	2696(%rsp), %ymm3, %ymm2
	vpaddq	%ymm2, %ymm8, %ymm2
	/* (e, h, f, g) = small multiples (-2, 0, 0, 0) */
LOCAL(p448_avx2_scalarmult_base_step2_4):
	vpermq	$0x76, 2920(%rsp), %ymm8
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpsubq	%ymm14, %ymm8, %ymm14
	vmovdqu	%ymm7, 2920(%rsp)
	vmovdqu	2984(%rsp), %ymm7
	vmovdqu	%ymm10, 3336(%rsp)
	vpaddq	2888(%rsp), %ymm7, %ymm10
	vmovdqu	%ymm11, 3368(%rsp)
	vpmuldq	%ymm10, %ymm14, %ymm11
	vpsubq	%ymm6, %ymm11, %ymm6
	vpmuldq	%ymm9, %ymm14, %ymm11
	vpsubq	%ymm2, %ymm11, %ymm2
	vpmuldq	%ymm3, %ymm14, %ymm11
	vmovdqu	%ymm6, 3400(%rsp)
	vpmuludq	2696(%rsp), %ymm13, %ymm6
	vpsubq	%ymm6, %ymm11, %ymm6
	vmovdqu	2088(%rsp), %ymm11
	vmovdqu	%ymm0, 3432(%rsp)
	vpsubq	3272(%rsp), %ymm11, %ymm0
	vmovdqu	%ymm5, 3272(%rsp)
	vpmuldq	%ymm10, %ymm0, %ymm5
	vpaddq	%ymm5, %ymm2, %ymm2
	vpmuldq	%ymm9, %ymm0, %ymm5
	vpaddq	%ymm5, %ymm6, %ymm5
	vpmuldq	%ymm13, %ymm14, %ymm6
	vpmuldq	%ymm3, %ymm0, %ymm3
	vpaddq	%ymm3, %ymm6, %ymm3
	vmovdqu	3112(%rsp), %ymm6
	vpsubq	3208(%rsp), %ymm6, %ymm13
	vmovdqu	%ymm2, 3208(%rsp)
	vpmuldq	%ymm10, %ymm13, %ymm2
	vpaddq	%ymm2, %ymm5, %ymm2
	vpmuldq	%ymm9, %ymm13, %ymm5
	vpaddq	%ymm5, %ymm3, %ymm3
	vmovdqu	3176(%rsp), %ymm5
	vpsubq	3144(%rsp), %ymm5, %ymm9
	vpmuldq	%ymm10, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpsubq	2120(%rsp), %ymm11, %ymm10
	vpaddq	2120(%rsp), %ymm0, %ymm0
	vmovdqu	%ymm3, 2120(%rsp)
	vpmuldq	%ymm10, %ymm12, %ymm3
	vpsubq	2440(%rsp), %ymm6, %ymm6
	vpaddq	2440(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm2, 2440(%rsp)
	vpmuldq	%ymm4, %ymm6, %ymm2
	vpaddq	%ymm2, %ymm3, %ymm2
	vpsubq	2696(%rsp), %ymm5, %ymm3
	vpaddq	2696(%rsp), %ymm9, %ymm9
	vpmuldq	%ymm15, %ymm3, %ymm5
	vpaddq	%ymm5, %ymm2, %ymm2
	vpmuldq	%ymm6, %ymm12, %ymm5
	vpmuldq	%ymm4, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpaddq	3240(%rsp), %ymm14, %ymm11
	vpmuldq	%ymm7, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuldq	%ymm15, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuldq	%ymm3, %ymm12, %ymm14
	vmovdqu	%ymm2, 2696(%rsp)
	vpmuldq	%ymm4, %ymm11, %ymm2
	vpaddq	%ymm2, %ymm14, %ymm2
	vpmuldq	%ymm12, %ymm11, %ymm11
	vpmuldq	%ymm7, %ymm0, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuldq	%ymm15, %ymm0, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuldq	%ymm4, %ymm0, %ymm4
	vpaddq	%ymm4, %ymm11, %ymm4
	vpmuldq	%ymm7, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vpmuldq	%ymm15, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vpmuldq	%ymm7, %ymm9, %ymm7
	vpaddq	%ymm7, %ymm4, %ymm4
	vmovdqu	2248(%rsp), %ymm7
	vpmuldq	%ymm7, %ymm0, %ymm0
	vmovdqu	2632(%rsp), %ymm11
	vpmuldq	%ymm11, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vmovdqu	2824(%rsp), %ymm12
	vpmuldq	%ymm12, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuldq	%ymm13, %ymm7, %ymm13
	vpmuldq	%ymm11, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpsubq	3240(%rsp), %ymm8, %ymm14
	vpsubq	%ymm1, %ymm14, %ymm1
	vpmuldq	2888(%rsp), %ymm1, %ymm15
	vpsubq	%ymm15, %ymm0, %ymm0
	vpmuldq	%ymm12, %ymm1, %ymm15
	vpsubq	%ymm15, %ymm13, %ymm13
	vpmuldq	%ymm9, %ymm7, %ymm9
	vpmuldq	%ymm11, %ymm1, %ymm15
	vpsubq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm7, %ymm1, %ymm1
	vpsubq	3272(%rsp), %ymm10, %ymm7
	vpmuldq	2888(%rsp), %ymm7, %ymm15
	vpsubq	%ymm15, %ymm13, %ymm13
	vpmuldq	%ymm12, %ymm7, %ymm15
	vpsubq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm11, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm1, %ymm1
	vpsubq	3432(%rsp), %ymm6, %ymm7
	vmovdqu	2888(%rsp), %ymm11
	vpmuldq	%ymm11, %ymm7, %ymm15
	vpsubq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm12, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm1, %ymm1
	vpsubq	3368(%rsp), %ymm3, %ymm7
	vpmuldq	%ymm11, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm1, %ymm1
	vmovdqu	2312(%rsp), %ymm7
	vpaddq	2216(%rsp), %ymm7, %ymm11
	vpmuludq	2152(%rsp), %ymm11, %ymm12
	vmovdqu	2568(%rsp), %ymm15
	vmovdqu	%ymm1, 2248(%rsp)
	vpaddq	2536(%rsp), %ymm15, %ymm1
	vmovdqu	%ymm4, 2344(%rsp)
	vpmuludq	2472(%rsp), %ymm1, %ymm4
	vpaddq	%ymm4, %ymm12, %ymm4
	vmovdqu	2760(%rsp), %ymm12
	vmovdqu	%ymm9, 2600(%rsp)
	vpaddq	2728(%rsp), %ymm12, %ymm9
	vmovdqu	%ymm2, 2632(%rsp)
	vpmuludq	2184(%rsp), %ymm9, %ymm2
	vpaddq	%ymm2, %ymm4, %ymm2
	vpmuludq	2472(%rsp), %ymm11, %ymm4
	vmovdqu	%ymm0, 2792(%rsp)
	vpmuludq	2184(%rsp), %ymm1, %ymm0
	vpaddq	%ymm0, %ymm4, %ymm0
	vmovdqu	2952(%rsp), %ymm4
	vmovdqu	%ymm13, 2824(%rsp)
	vpaddq	2056(%rsp), %ymm4, %ymm13
	vmovdqu	%ymm5, 2888(%rsp)
	vpmuludq	%ymm13, %ymm8, %ymm5
	vpaddq	%ymm5, %ymm2, %ymm2
	vpmuludq	%ymm9, %ymm8, %ymm5
	vpaddq	%ymm5, %ymm0, %ymm0
	vpmuludq	2184(%rsp), %ymm11, %ymm5
	vmovdqu	%ymm2, 2984(%rsp)
	vpmuludq	%ymm1, %ymm8, %ymm2
	vpaddq	%ymm2, %ymm5, %ymm2
	vpmuludq	2088(%rsp), %ymm13, %ymm5
	vpaddq	%ymm5, %ymm0, %ymm0
	vpmuludq	2088(%rsp), %ymm9, %ymm5
	vpaddq	%ymm5, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm8, %ymm5
	vpsubq	2024(%rsp), %ymm8, %ymm8
	vpmuludq	2088(%rsp), %ymm1, %ymm1
	vpaddq	%ymm1, %ymm5, %ymm1
	vmovdqu	2088(%rsp), %ymm5
	vpsubq	2152(%rsp), %ymm5, %ymm5
	vpmuludq	3112(%rsp), %ymm13, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vpmuludq	3112(%rsp), %ymm9, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vmovdqu	3112(%rsp), %ymm9
	vpsubq	2472(%rsp), %ymm9, %ymm9
	vpmuludq	3176(%rsp), %ymm13, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vmovdqu	3176(%rsp), %ymm11
	vpsubq	2184(%rsp), %ymm11, %ymm11
	vpmuldq	3272(%rsp), %ymm7, %ymm13
	vmovdqu	%ymm1, 2024(%rsp)
	vpmuldq	3432(%rsp), %ymm15, %ymm1
	vpaddq	%ymm1, %ymm13, %ymm1
	vpmuldq	3368(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpmuldq	3432(%rsp), %ymm7, %ymm13
	vmovdqu	%ymm2, 2088(%rsp)
	vpmuldq	3368(%rsp), %ymm15, %ymm2
	vpaddq	%ymm2, %ymm13, %ymm2
	vpmuldq	%ymm4, %ymm8, %ymm13
	vpsubq	%ymm13, %ymm1, %ymm1
	vpmuldq	%ymm12, %ymm8, %ymm13
	vpsubq	%ymm13, %ymm2, %ymm2
	vpmuldq	3368(%rsp), %ymm7, %ymm13
	vmovdqu	%ymm1, 2152(%rsp)
	vpmuldq	%ymm15, %ymm8, %ymm1
	vpsubq	%ymm1, %ymm13, %ymm1
	vpmuldq	%ymm7, %ymm8, %ymm7
	vpmuldq	%ymm4, %ymm5, %ymm8
	vpsubq	%ymm8, %ymm2, %ymm2
	vpmuldq	%ymm12, %ymm5, %ymm8
	vpsubq	%ymm8, %ymm1, %ymm1
	vpmuldq	%ymm15, %ymm5, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	%ymm4, %ymm9, %ymm8
	vpsubq	%ymm8, %ymm1, %ymm1
	vpmuldq	%ymm12, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	%ymm4, %ymm11, %ymm4
	vpaddq	%ymm4, %ymm7, %ymm4
	vmovdqu	2216(%rsp), %ymm7
	vpmuldq	%ymm7, %ymm5, %ymm5
	vmovdqu	2536(%rsp), %ymm8
	vpmuldq	%ymm8, %ymm9, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vmovdqu	2728(%rsp), %ymm12
	vpmuldq	%ymm12, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	%ymm9, %ymm7, %ymm9
	vpmuldq	%ymm8, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vmovdqu	2056(%rsp), %ymm13
	vpmuldq	%ymm13, %ymm14, %ymm15
	vpsubq	%ymm15, %ymm5, %ymm5
	vpmuldq	%ymm12, %ymm14, %ymm15
	vpsubq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm11, %ymm7, %ymm11
	vpmuldq	%ymm8, %ymm14, %ymm15
	vpsubq	%ymm15, %ymm11, %ymm11
	vpmuldq	%ymm7, %ymm14, %ymm7
	vpmuldq	%ymm13, %ymm10, %ymm14
	vpsubq	%ymm14, %ymm9, %ymm9
	vpmuldq	%ymm12, %ymm10, %ymm14
	vpsubq	%ymm14, %ymm11, %ymm11
	vpmuldq	%ymm8, %ymm10, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	%ymm13, %ymm6, %ymm8
	vpsubq	%ymm8, %ymm11, %ymm8
	vpmuldq	%ymm12, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm7, %ymm6
	vpmuldq	%ymm13, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm6, %ymm3
	vmovdqu	3080(%rsp), %ymm6
	vpaddq	3336(%rsp), %ymm6, %ymm7
	vpsubq	2920(%rsp), %ymm6, %ymm6
	vmovdqu	3208(%rsp), %ymm10
	vpsubq	2888(%rsp), %ymm10, %ymm11
	vpaddq	2824(%rsp), %ymm10, %ymm10
	vpaddq	%ymm11, %ymm7, %ymm11
	vmovdqu	2504(%rsp), %ymm12
	vpaddq	3304(%rsp), %ymm12, %ymm13
	vpsubq	3016(%rsp), %ymm12, %ymm12
	vmovdqu	3400(%rsp), %ymm14
	vpsubq	2696(%rsp), %ymm14, %ymm15
	vpaddq	2792(%rsp), %ymm14, %ymm14
	vpaddq	%ymm15, %ymm13, %ymm15
	vmovdqu	%ymm15, 2056(%rsp)
	vpsrlq	$28, %ymm15, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpaddq	%ymm2, %ymm0, %ymm2
	vpaddq	%ymm2, %ymm7, %ymm2
	vpaddq	%ymm9, %ymm0, %ymm0
	vmovdqu	2984(%rsp), %ymm7
	vpaddq	2152(%rsp), %ymm7, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vpaddq	%ymm5, %ymm7, %ymm5
	vpsrlq	$28, %ymm9, %ymm7
	vpaddq	%ymm7, %ymm2, %ymm2
	vmovdqu	3048(%rsp), %ymm7
	vpaddq	2856(%rsp), %ymm7, %ymm13
	vpsubq	2664(%rsp), %ymm7, %ymm7
	vmovdqu	2440(%rsp), %ymm15
	vmovdqu	%ymm9, 2152(%rsp)
	vpsubq	2632(%rsp), %ymm15, %ymm9
	vpaddq	2600(%rsp), %ymm15, %ymm15
	vpaddq	%ymm9, %ymm13, %ymm9
	vmovdqu	%ymm11, 2184(%rsp)
	vpsrlq	$28, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vpaddq	2088(%rsp), %ymm1, %ymm1
	vpaddq	%ymm1, %ymm13, %ymm1
	vpaddq	2088(%rsp), %ymm8, %ymm8
	vpsrlq	$28, %ymm2, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vmovdqu	2280(%rsp), %ymm11
	vpaddq	2408(%rsp), %ymm11, %ymm13
	vpsubq	2376(%rsp), %ymm11, %ymm11
	vmovdqu	%ymm2, 2088(%rsp)
	vmovdqu	2120(%rsp), %ymm2
	vmovdqu	%ymm11, 2216(%rsp)
	vpsubq	2344(%rsp), %ymm2, %ymm11
	vpsubq	2248(%rsp), %ymm2, %ymm2
	vpaddq	%ymm11, %ymm13, %ymm11
	vmovdqu	%ymm9, 2120(%rsp)
	vpsrlq	$28, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vmovdqu	2024(%rsp), %ymm11
	vpsubq	%ymm4, %ymm11, %ymm4
	vpaddq	%ymm4, %ymm13, %ymm4
	vpsubq	%ymm3, %ymm11, %ymm3
	vpsrlq	$28, %ymm1, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vpaddq	%ymm14, %ymm12, %ymm11
	vpaddq	%ymm5, %ymm12, %ymm5
	vpsrlq	$28, %ymm9, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpsrlq	$28, %ymm4, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpaddq	%ymm10, %ymm6, %ymm10
	vpaddq	%ymm0, %ymm6, %ymm0
	vpsrlq	$28, %ymm11, %ymm6
	vpaddq	%ymm6, %ymm10, %ymm6
	vpsrlq	$28, %ymm5, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vpaddq	%ymm15, %ymm7, %ymm10
	vpaddq	%ymm8, %ymm7, %ymm7
	vpsrlq	$28, %ymm6, %ymm8
	vpaddq	%ymm8, %ymm10, %ymm8
	vpsrlq	$28, %ymm0, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	2216(%rsp), %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpaddq	%ymm3, %ymm10, %ymm3
	vpsrlq	$28, %ymm8, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpsrlq	$28, %ymm7, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm10
	vpand	2152(%rsp), %ymm10, %ymm12
	vpsrlq	$28, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpand	2088(%rsp), %ymm10, %ymm13
	vpsrlq	$28, %ymm3, %ymm14
	vpaddq	%ymm12, %ymm14, %ymm12
	vpsrlq	$28, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpand	2184(%rsp), %ymm10, %ymm15
	vmovdqu	%ymm2, 2024(%rsp)
	vpand	2056(%rsp), %ymm10, %ymm2
	vpaddq	%ymm14, %ymm2, %ymm2
	vpsrlq	$28, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpand	%ymm12, %ymm10, %ymm12
	vpshufd	$0xb1, %ymm12, %ymm12
	vpand	%ymm2, %ymm10, %ymm2
	vpblendd	$0xaa, %ymm12, %ymm2, %ymm2
	vpshufd	$0xb1, %ymm13, %ymm12
	vpblendd	$0xaa, %ymm12, %ymm14, %ymm12
	vpand	%ymm1, %ymm10, %ymm1
	vpshufd	$0xb1, %ymm1, %ymm1
	vpand	2120(%rsp), %ymm10, %ymm13
	vpblendd	$0xaa, %ymm1, %ymm13, %ymm1
	vpand	%ymm4, %ymm10, %ymm4
	vpshufd	$0xb1, %ymm4, %ymm4
	vpand	%ymm9, %ymm10, %ymm9
	vpblendd	$0xaa, %ymm4, %ymm9, %ymm4
	vpand	%ymm5, %ymm10, %ymm5
	vpshufd	$0xb1, %ymm5, %ymm5
	vpand	%ymm11, %ymm10, %ymm9
	vpblendd	$0xaa, %ymm5, %ymm9, %ymm5
	vpand	%ymm0, %ymm10, %ymm0
	vpshufd	$0xb1, %ymm0, %ymm0
	vpand	%ymm6, %ymm10, %ymm6
	vpblendd	$0xaa, %ymm0, %ymm6, %ymm0
	vpand	%ymm7, %ymm10, %ymm6
	vpshufd	$0xb1, %ymm6, %ymm6
	vpand	%ymm8, %ymm10, %ymm7
	vpblendd	$0xaa, %ymm6, %ymm7, %ymm6
	vpand	%ymm3, %ymm10, %ymm3
	vpshufd	$0xb1, %ymm3, %ymm3
	vpand	2024(%rsp), %ymm10, %ymm7
	vpblendd	$0xaa, %ymm3, %ymm7, %ymm3
	vmovdqu	%ymm2, 72(%rsp)
	vmovdqu	%ymm12, 104(%rsp)
	vmovdqu	%ymm1, 136(%rsp)
	vmovdqu	%ymm4, 168(%rsp)
	vmovdqu	%ymm5, 200(%rsp)
	vmovdqu	%ymm0, 232(%rsp)
	vmovdqu	%ymm6, 264(%rsp)
	vmovdqu	%ymm3, 296(%rsp)
LOCAL(p448_avx2_scalarmult_base_step2_end):
	ret
	.p2align	6
LOCAL(p448_avx2_scalarmult_base_divsteps):
LOCAL(p448_avx2_scalarmult_base_step5):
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r11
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rsi
	movq	%rsi, 1800(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	1656(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LOCAL(p448_avx2_constant5)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LOCAL(p448_avx2_constant6)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LOCAL(p448_avx2_scalarmult_base_step5_1):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
LOCAL(p448_avx2_scalarmult_base_step5_2):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_3):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 1744(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_base_step5_4):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_5):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 1808(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_base_step5_6):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_7):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 1752(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_base_step5_8):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_9):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 1816(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_base_step5_10):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_11):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 1760(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_base_step5_12):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_13):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 1824(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_base_step5_14):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_15):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 1768(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_base_step5_16):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_17):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 1832(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_base_step5_18):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_19):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 1776(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	/* their matrix */
	movq	%rbx, %rdi
	addq	$262144, %rdi
	shlq	$23, %rdi
	sarq	$42, %rdi
LOCAL(p448_avx2_scalarmult_base_step5_20):
	addq	LOCAL(p448_avx2_constant8)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %r12
	addq	$524288, %r12
	shlq	$22, %r12
	sarq	$42, %r12
	addq	LOCAL(p448_avx2_constant9)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, %r15
	imulq	%r11, %r15
	movq	%rdi, 2000(%rsp)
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
	addq	LOCAL(p448_avx2_constant5)(%rip), %rsi
	movq	%r11, %rdi
	shlq	$25, %rdi
	sarq	$44, %rdi
	addq	LOCAL(p448_avx2_constant6)(%rip), %rdi
	movq	%r14, 2008(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 2016(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LOCAL(p448_avx2_scalarmult_base_step5_21):
	sarq	$1, %rdi
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %rbx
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
LOCAL(p448_avx2_scalarmult_base_step5_22):
	sarq	$1, %rbx
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rbx
	movq	%rbx, 1840(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%rdi, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%rdi, %rbx
LOCAL(p448_avx2_scalarmult_base_step5_23):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
LOCAL(p448_avx2_scalarmult_base_step5_24):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rbx
	movq	%rbx, 1784(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %rbx
	xorq	%rcx, %rbx
	xorq	%rdi, %rcx
LOCAL(p448_avx2_scalarmult_base_step5_25):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %rbx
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
LOCAL(p448_avx2_scalarmult_base_step5_26):
	sarq	$1, %rbx
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rcx
	movq	%rcx, 1848(%rsp)
	shrdq	$58, %r9, %r10
	movq	%r8, 1792(%rsp)
	movq	%r10, 1856(%rsp)
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r8
	xorq	%rcx, %r8
	xorq	%rdi, %rcx
LOCAL(p448_avx2_scalarmult_base_step5_27):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r8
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
LOCAL(p448_avx2_scalarmult_base_step5_28):
	sarq	$1, %r8
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LOCAL(p448_avx2_constant10)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r9, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r13
	xorq	%rbx, %r13
	xorq	%r9, %rbx
LOCAL(p448_avx2_scalarmult_base_step5_29):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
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
LOCAL(p448_avx2_scalarmult_base_step5_30):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r14
	movq	%r14, %rax
	imulq	LOCAL(p448_avx2_constant10)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%r14, 2024(%rsp)
	movq	%r9, %r14
	sarq	$63, %r14
	movq	%rdi, 2032(%rsp)
	movq	%rsi, %rdi
	xorq	%r14, %rdi
	xorq	%r9, %r14
LOCAL(p448_avx2_scalarmult_base_step5_31):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %rdi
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
LOCAL(p448_avx2_scalarmult_base_step5_32):
	sarq	$1, %rdi
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_base_step5_33):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 1864(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LOCAL(p448_avx2_scalarmult_base_step5_34):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_base_step5_35):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 1928(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LOCAL(p448_avx2_scalarmult_base_step5_36):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_base_step5_37):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 1872(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LOCAL(p448_avx2_scalarmult_base_step5_38):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_base_step5_39):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 1936(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	/* their matrix */
	movq	%rsi, %r9
	addq	$262144, %r9
	shlq	$23, %r9
	sarq	$42, %r9
LOCAL(p448_avx2_scalarmult_base_step5_40):
	addq	LOCAL(p448_avx2_constant8)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r14, %r10
	addq	$524288, %r10
	shlq	$22, %r10
	sarq	$42, %r10
	addq	LOCAL(p448_avx2_constant9)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, 2040(%rsp)
	movq	%r9, %rdi
	imulq	%r15, %rdi
	movq	%rbx, 2048(%rsp)
	movq	%rsi, %rbx
	imulq	%r11, %rbx
	addq	%rbx, %rdi
	imulq	%r10, %r15
	imulq	%r14, %r11
	addq	%r11, %r15
	movq	2000(%rsp), %r11
	imulq	%r9, %r11
	movq	%rsi, %rbx
	imulq	%r12, %rbx
	addq	%rbx, %r11
	movq	2000(%rsp), %rbx
	imulq	%r10, %rbx
	imulq	%r14, %r12
	addq	%r12, %rbx
	imulq	2016(%rsp), %r9
LOCAL(p448_avx2_scalarmult_base_step5_41):
	imulq	2008(%rsp), %rsi
	addq	%rsi, %r9
	imulq	2016(%rsp), %r10
	imulq	2008(%rsp), %r14
	addq	%r14, %r10
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$6, %rdi
	sarq	$45, %rdi
	addq	LOCAL(p448_avx2_constant11)(%rip), %rdi
	shlq	$6, %r15
	sarq	$44, %r15
	addq	LOCAL(p448_avx2_constant12)(%rip), %r15
	movq	2040(%rsp), %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	2040(%rsp), %rsi
LOCAL(p448_avx2_scalarmult_base_step5_42):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
	cmovncq	2040(%rsp), %rsi
	adcq	%r15, %r12
	cmpq	2040(%rsp), %rsi
	cmovcq	%r15, %rdi
	addq	$-1, %rsi
	movq	%rsi, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%rsi, %r14
LOCAL(p448_avx2_scalarmult_base_step5_43):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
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
	movq	2032(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant13)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rsi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rsi
	movq	%rsi, 1880(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%r14, %rsi
LOCAL(p448_avx2_scalarmult_base_step5_44):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_45):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	1888(%rsp), %rax
	imulq	1688(%rsp)
	addq	%rax, %r13
	adcq	2048(%rsp), %rdx
	movq	%rdx, %rsi
	movq	1952(%rsp), %rax
	imulq	1696(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	2024(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant13)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r12
	andq	LOCAL(p448_avx2_constant4)(%rip), %r12
	movq	%r12, 1944(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r12
	sarq	$63, %r12
	movq	%r10, 2000(%rsp)
	movq	%rdi, %r10
	xorq	%r12, %r10
	xorq	%r14, %r12
LOCAL(p448_avx2_scalarmult_base_step5_46):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_base_step5_47):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 1888(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_base_step5_48):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_49):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 1952(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_base_step5_50):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_51):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 1896(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_base_step5_52):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_53):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 1960(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_base_step5_54):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_55):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 1904(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_base_step5_56):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_57):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 1968(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_base_step5_58):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_base_step5_59):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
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
	movq	2032(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant14)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 1912(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r14, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%r14, %rcx
LOCAL(p448_avx2_scalarmult_base_step5_60):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_base_step5_61):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
	movq	2024(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant14)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %rcx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rcx
	movq	%rcx, 1976(%rsp)
	shrdq	$58, %rsi, %r13
	movq	%r8, 1920(%rsp)
	movq	%r13, 1984(%rsp)
	/* their matrix */
	movq	%rdi, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LOCAL(p448_avx2_scalarmult_base_step5_62):
	addq	LOCAL(p448_avx2_constant8)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r14, %r8
	addq	$524288, %r8
	shlq	$22, %r8
	sarq	$42, %r8
	addq	LOCAL(p448_avx2_constant9)(%rip), %r14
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
LOCAL(p448_avx2_scalarmult_base_step5_63):
	imulq	2000(%rsp), %rdi
	addq	%rdi, %rcx
	imulq	%r9, %r8
	imulq	2000(%rsp), %r14
	addq	%r14, %r8
	movq	%r10, 1672(%rsp)
	movq	%rcx, 1680(%rsp)
	movq	%r11, 1688(%rsp)
	movq	%r8, 1696(%rsp)
	movq	%r12, 1656(%rsp)
LOCAL(p448_avx2_scalarmult_base_step5_end):
	ret
	.p2align	6
LOCAL(p448_avx2_scalarmult_base_last_update):
LOCAL(p448_avx2_scalarmult_base_step6):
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, %rax
	imulq	LOCAL(p448_avx2_constant10)(%rip)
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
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
	imulq	LOCAL(p448_avx2_constant13)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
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
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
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
	imulq	LOCAL(p448_avx2_constant14)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 1912(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 1920(%rsp)
LOCAL(p448_avx2_scalarmult_base_step6_end):
	ret
END_FUNCTION(p448_avx2_scalarmult_base)

/* void p448_avx2_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx; 4440 bytes of stack.
 * Tuned: exchange=True, keep_within=0, window=0
 */
	.p2align 6
FUNCTION(p448_avx2_scalarmult)
	endbr64
	pushq	%rbp
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rbp, -16)
	SEH(.seh_pushreg %rbp)
	pushq	%rbx
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rbx, -24)
	SEH(.seh_pushreg %rbx)
	pushq	%r12
	DWARF(.cfi_def_cfa_offset 32; .cfi_offset %r12, -32)
	SEH(.seh_pushreg %r12)
	pushq	%r13
	DWARF(.cfi_def_cfa_offset 40; .cfi_offset %r13, -40)
	SEH(.seh_pushreg %r13)
	pushq	%r14
	DWARF(.cfi_def_cfa_offset 48; .cfi_offset %r14, -48)
	SEH(.seh_pushreg %r14)
	pushq	%r15
	DWARF(.cfi_def_cfa_offset 56; .cfi_offset %r15, -56)
	SEH(.seh_pushreg %r15)
	subq	$8, %rsp
	DWARF(.cfi_adjust_cfa_offset 8)
	SEH(.seh_stackalloc 8)
	leaq	48(%rsp), %rbp
	DWARF(.cfi_def_cfa %rbp, 16)
	SEH(.seh_setframe %rbp, 48)
	SEH(.seh_endprologue)
	andq	$-32, %rsp
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$256, %rsp
	movq	$0, (%rsp)
	movq	%rdi, 0(%rsp)
	/* clamp the scalar */
	movq	%rdx, 2440(%rsp)
	movq	0(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 2368(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 2376(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 2384(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 2392(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 2400(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 2408(%rsp)
	movq	48(%rsi), %rax
	orq	LOCAL(p448_avx2_constant75)(%rip), %rax
	movq	%rax, 2416(%rsp)
	movq	$0, 2424(%rsp)
LOCAL(p448_avx2_scalarmult_step0):
	/* X1 in limbs */
	movq	2440(%rsp), %rcx
	movq	0(%rcx), %rax
	andq	$0xfffffff, %rax
	movq	0(%rcx), %r8
	shrq	$28, %r8
	andq	$0xfffffff, %r8
	movq	0(%rcx), %r9
	movq	8(%rcx), %r10
	shrdq	$56, %r10, %r9
	andq	$0xfffffff, %r9
	movq	%r10, %r11
	shrq	$20, %r11
	andq	$0xfffffff, %r11
	movq	16(%rcx), %rsi
	shrdq	$48, %rsi, %r10
	andq	$0xfffffff, %r10
	movq	%rsi, %rdi
	shrq	$12, %rdi
	andq	$0xfffffff, %rdi
	movq	24(%rcx), %rdx
	shrdq	$40, %rdx, %rsi
	andq	$0xfffffff, %rsi
	movq	%rdx, %rbx
	shrq	$4, %rbx
	andq	$0xfffffff, %rbx
	movq	%rdx, %r12
	shrq	$32, %r12
	andq	$0xfffffff, %r12
	movq	32(%rcx), %r13
	shrdq	$60, %r13, %rdx
	andq	$0xfffffff, %rdx
	movq	%r13, %r14
	shrq	$24, %r14
	andq	$0xfffffff, %r14
	movq	40(%rcx), %r15
	shrdq	$52, %r15, %r13
	andq	$0xfffffff, %r13
	shrq	$16, %r15
	andq	$0xfffffff, %r15
	movq	%r15, 2888(%rsp)
	movq	40(%rcx), %r15
	movq	%r13, 2896(%rsp)
	movq	48(%rcx), %r13
	shrdq	$44, %r13, %r15
	andq	$0xfffffff, %r15
	shrq	$8, %r13
	andq	$0xfffffff, %r13
	movq	%r13, 2904(%rsp)
	movq	2440(%rsp), %r13
	movq	48(%r13), %rcx
	shrq	$36, %rcx
	movl	$1, 64(%rsp)
	movl	$0, 96(%rsp)
	movl	$0, 128(%rsp)
	movl	$0, 160(%rsp)
	movl	$0, 192(%rsp)
	movl	$0, 224(%rsp)
	movl	$0, 256(%rsp)
	movl	$0, 288(%rsp)
	movl	$0, 68(%rsp)
	movl	$0, 100(%rsp)
	movl	$0, 132(%rsp)
	movl	$0, 164(%rsp)
	movl	$0, 196(%rsp)
	movl	$0, 228(%rsp)
	movl	$0, 260(%rsp)
	movl	$0, 292(%rsp)
	movl	$0, 72(%rsp)
	movl	$0, 104(%rsp)
	movl	$0, 136(%rsp)
	movl	$0, 168(%rsp)
	movl	$0, 200(%rsp)
	movl	$0, 232(%rsp)
	movl	$0, 264(%rsp)
	movl	$0, 296(%rsp)
	movl	$0, 76(%rsp)
	movl	$0, 108(%rsp)
	movl	$0, 140(%rsp)
	movl	$0, 172(%rsp)
	movl	$0, 204(%rsp)
	movl	$0, 236(%rsp)
	movl	$0, 268(%rsp)
	movl	$0, 300(%rsp)
	movl	%eax, 80(%rsp)
	movl	%r8d, 112(%rsp)
	movl	%r9d, 144(%rsp)
	movl	%r11d, 176(%rsp)
	movl	%r10d, 208(%rsp)
	movl	%edi, 240(%rsp)
	movl	%esi, 272(%rsp)
	movl	%ebx, 304(%rsp)
	movl	%r12d, 84(%rsp)
	movl	%edx, 116(%rsp)
	movl	%r14d, 148(%rsp)
	movq	2896(%rsp), %r13
	movl	%r13d, 180(%rsp)
	movq	2888(%rsp), %r13
	movl	%r13d, 212(%rsp)
	movl	%r15d, 244(%rsp)
	movq	2904(%rsp), %r13
	movl	%r13d, 276(%rsp)
	movl	%ecx, 308(%rsp)
	movl	$1, 88(%rsp)
	movl	$0, 120(%rsp)
	movl	$0, 152(%rsp)
	movl	$0, 184(%rsp)
	movl	$0, 216(%rsp)
	movl	$0, 248(%rsp)
	movl	$0, 280(%rsp)
	movl	$0, 312(%rsp)
	movl	$0, 92(%rsp)
	movl	$0, 124(%rsp)
	movl	$0, 156(%rsp)
	movl	$0, 188(%rsp)
	movl	$0, 220(%rsp)
	movl	$0, 252(%rsp)
	movl	$0, 284(%rsp)
	movl	$0, 316(%rsp)
	/* the table of X1 times each limb's weight */
	movq	%rax, 2912(%rsp)
	movq	%rbx, %rax
	addq	%rcx, %rax
	movq	%rax, 2920(%rsp)
	movq	%rsi, %rax
	addq	%r13, %rax
	movq	%rax, 2928(%rsp)
	movq	%rdi, %rax
	addq	%r15, %rax
	movq	%rax, 2936(%rsp)
	movq	2888(%rsp), %rax
	addq	%r10, %rax
	movq	%rax, 2944(%rsp)
	movq	2896(%rsp), %rax
	addq	%r11, %rax
	movq	%rax, 2952(%rsp)
	movq	%r9, %rax
	addq	%r14, %rax
	movq	%rax, 2960(%rsp)
	movq	%r8, %rax
	addq	%rdx, %rax
	movq	%rax, 2968(%rsp)
	movq	2912(%rsp), %rax
	addq	%r12, %rax
	movq	%rax, 2976(%rsp)
	movq	%rcx, %rax
	shlq	$1, %rax
	addq	%rbx, %rax
	shlq	$1, %r13
	addq	%rsi, %r13
	movq	%r13, 2984(%rsp)
	movq	%r15, %r13
	shlq	$1, %r13
	addq	%rdi, %r13
	movq	%r13, 2992(%rsp)
	movq	2888(%rsp), %r13
	shlq	$1, %r13
	addq	%r10, %r13
	movq	%r13, 3000(%rsp)
	movq	2896(%rsp), %r13
	shlq	$1, %r13
	addq	%r11, %r13
	movq	%r13, 3008(%rsp)
	movq	%r14, %r13
	shlq	$1, %r13
	addq	%r9, %r13
	movq	%r13, 3016(%rsp)
	movq	%rdx, %r13
	shlq	$1, %r13
	addq	%r8, %r13
	movq	%rax, 3024(%rsp)
	movq	2912(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	%r8, 328(%rsp)
	movq	%r9, 336(%rsp)
	movq	%r11, 344(%rsp)
	movq	%r10, 352(%rsp)
	movq	%rdi, 360(%rsp)
	movq	%rsi, 368(%rsp)
LOCAL(p448_avx2_scalarmult_step0_1):
	movq	%rbx, 376(%rsp)
	movq	%r12, 384(%rsp)
	movq	%rdx, 392(%rsp)
	movq	%r14, 400(%rsp)
	movq	2896(%rsp), %rbx
	movq	%rbx, 408(%rsp)
	movq	%r13, 3032(%rsp)
	movq	2888(%rsp), %r13
	movq	%r13, 416(%rsp)
	movq	%r15, 424(%rsp)
	movq	2904(%rsp), %r15
	movq	%r15, 432(%rsp)
	movq	%rcx, 440(%rsp)
	movq	%rcx, 448(%rsp)
	movq	%rax, 456(%rsp)
	movq	%r8, 464(%rsp)
	movq	%r9, 472(%rsp)
	movq	%r11, 480(%rsp)
	movq	%r10, 488(%rsp)
	movq	%rdi, 496(%rsp)
	movq	%rsi, 504(%rsp)
	movq	2920(%rsp), %rsi
	movq	%rsi, 512(%rsp)
	movq	%r12, 520(%rsp)
	movq	%rdx, 528(%rsp)
	movq	%r14, 536(%rsp)
	movq	%rbx, 544(%rsp)
	movq	%r13, 552(%rsp)
	movq	424(%rsp), %r13
	movq	%r13, 560(%rsp)
	movq	%r15, 568(%rsp)
	movq	%r15, 576(%rsp)
	movq	%rcx, 584(%rsp)
	movq	%rax, 592(%rsp)
	movq	%r8, 600(%rsp)
	movq	%r9, 608(%rsp)
	movq	%r11, 616(%rsp)
	movq	%r10, 624(%rsp)
	movq	%rdi, 632(%rsp)
	movq	2928(%rsp), %rdi
	movq	%rdi, 640(%rsp)
	movq	%rsi, 648(%rsp)
	movq	%r12, 656(%rsp)
	movq	%rdx, 664(%rsp)
	movq	%r14, 672(%rsp)
	movq	%rbx, 680(%rsp)
	movq	2888(%rsp), %rbx
	movq	%rbx, 688(%rsp)
	movq	%r13, 696(%rsp)
	movq	%r13, 704(%rsp)
	movq	%r15, 712(%rsp)
	movq	%rcx, 720(%rsp)
	movq	%rax, 728(%rsp)
	movq	%r8, 736(%rsp)
	movq	%r9, 744(%rsp)
	movq	%r11, 752(%rsp)
	movq	%r10, 760(%rsp)
	movq	2936(%rsp), %r10
	movq	%r10, 768(%rsp)
	movq	%rdi, 776(%rsp)
	movq	%rsi, 784(%rsp)
	movq	%r12, 792(%rsp)
	movq	%rdx, 800(%rsp)
	movq	%r14, 808(%rsp)
	movq	2896(%rsp), %r14
	movq	%r14, 816(%rsp)
	movq	%rbx, 824(%rsp)
	movq	%rbx, 832(%rsp)
	movq	%r13, 840(%rsp)
	movq	%r15, 848(%rsp)
	movq	%rcx, 856(%rsp)
	movq	%rax, 864(%rsp)
	movq	%r8, 872(%rsp)
	movq	%r9, 880(%rsp)
	movq	%r11, 888(%rsp)
	movq	2944(%rsp), %r11
	movq	%r11, 896(%rsp)
	movq	%r10, 904(%rsp)
	movq	%rdi, 912(%rsp)
	movq	%rsi, 920(%rsp)
	movq	%r12, 928(%rsp)
	movq	%rdx, 936(%rsp)
	movq	400(%rsp), %rdx
	movq	%rdx, 944(%rsp)
	movq	%r14, 952(%rsp)
	movq	%r14, 960(%rsp)
	movq	%rbx, 968(%rsp)
	movq	%r13, 976(%rsp)
	movq	%r15, 984(%rsp)
	movq	%rcx, 992(%rsp)
	movq	%rax, 1000(%rsp)
	movq	%r8, 1008(%rsp)
	movq	%r9, 1016(%rsp)
	movq	2952(%rsp), %r9
	movq	%r9, 1024(%rsp)
	movq	%r11, 1032(%rsp)
	movq	%r10, 1040(%rsp)
	movq	%rdi, 1048(%rsp)
	movq	%rsi, 1056(%rsp)
	movq	%r12, 1064(%rsp)
	movq	392(%rsp), %r12
	movq	%r12, 1072(%rsp)
	movq	%rdx, 1080(%rsp)
	movq	%rdx, 1088(%rsp)
	movq	%r14, 1096(%rsp)
	movq	%rbx, 1104(%rsp)
	movq	%r13, 1112(%rsp)
	movq	%r15, 1120(%rsp)
	movq	%rcx, 1128(%rsp)
	movq	%rax, 1136(%rsp)
	movq	%r8, 1144(%rsp)
	movq	2960(%rsp), %r8
	movq	%r8, 1152(%rsp)
	movq	%r9, 1160(%rsp)
	movq	%r11, 1168(%rsp)
	movq	%r10, 1176(%rsp)
	movq	%rdi, 1184(%rsp)
	movq	%rsi, 1192(%rsp)
	movq	384(%rsp), %rsi
	movq	%rsi, 1200(%rsp)
	movq	%r12, 1208(%rsp)
	movq	%r12, 1216(%rsp)
	movq	%rdx, 1224(%rsp)
	movq	%r14, 1232(%rsp)
	movq	%rbx, 1240(%rsp)
	movq	%r13, 1248(%rsp)
	movq	%r15, 1256(%rsp)
	movq	%rcx, 1264(%rsp)
	movq	%rax, 1272(%rsp)
	movq	2968(%rsp), %rax
	movq	%rax, 1280(%rsp)
	movq	%r8, 1288(%rsp)
	movq	%r9, 1296(%rsp)
	movq	%r11, 1304(%rsp)
	movq	%r10, 1312(%rsp)
	movq	%rdi, 1320(%rsp)
	movq	2920(%rsp), %rdi
	movq	%rdi, 1328(%rsp)
	movq	%rsi, 1336(%rsp)
	movq	%rsi, 1344(%rsp)
	movq	%r12, 1352(%rsp)
	movq	%rdx, 1360(%rsp)
	movq	%r14, 1368(%rsp)
	movq	%rbx, 1376(%rsp)
	movq	%r13, 1384(%rsp)
	movq	%r15, 1392(%rsp)
	movq	%rcx, 1400(%rsp)
	movq	2976(%rsp), %rcx
	movq	%rcx, 1408(%rsp)
	movq	%rax, 1416(%rsp)
	movq	%r8, 1424(%rsp)
	movq	%r9, 1432(%rsp)
	movq	%r11, 1440(%rsp)
	movq	%r10, 1448(%rsp)
	movq	2928(%rsp), %r10
	movq	%r10, 1456(%rsp)
	movq	%rdi, 1464(%rsp)
	movq	%rdi, 1472(%rsp)
	movq	%rsi, 1480(%rsp)
	movq	%r12, 1488(%rsp)
	movq	%rdx, 1496(%rsp)
	movq	%r14, 1504(%rsp)
	movq	%rbx, 1512(%rsp)
	movq	%r13, 1520(%rsp)
	movq	%r15, 1528(%rsp)
	movq	3024(%rsp), %r15
	movq	%r15, 1536(%rsp)
	movq	%rcx, 1544(%rsp)
	movq	%rax, 1552(%rsp)
	movq	%r8, 1560(%rsp)
	movq	%r9, 1568(%rsp)
	movq	%r11, 1576(%rsp)
	movq	2936(%rsp), %r11
	movq	%r11, 1584(%rsp)
	movq	%r10, 1592(%rsp)
	movq	%r10, 1600(%rsp)
	movq	%rdi, 1608(%rsp)
	movq	%rsi, 1616(%rsp)
	movq	%r12, 1624(%rsp)
	movq	%rdx, 1632(%rsp)
	movq	%r14, 1640(%rsp)
	movq	%rbx, 1648(%rsp)
	movq	%r13, 1656(%rsp)
	movq	2984(%rsp), %r13
	movq	%r13, 1664(%rsp)
	movq	%r15, 1672(%rsp)
	movq	%rcx, 1680(%rsp)
	movq	%rax, 1688(%rsp)
	movq	%r8, 1696(%rsp)
	movq	%r9, 1704(%rsp)
	movq	2944(%rsp), %r9
	movq	%r9, 1712(%rsp)
	movq	%r11, 1720(%rsp)
	movq	%r11, 1728(%rsp)
	movq	%r10, 1736(%rsp)
	movq	%rdi, 1744(%rsp)
	movq	%rsi, 1752(%rsp)
	movq	%r12, 1760(%rsp)
	movq	%rdx, 1768(%rsp)
	movq	%r14, 1776(%rsp)
	movq	%rbx, 1784(%rsp)
	movq	2992(%rsp), %rbx
	movq	%rbx, 1792(%rsp)
	movq	%r13, 1800(%rsp)
	movq	%r15, 1808(%rsp)
	movq	%rcx, 1816(%rsp)
	movq	%rax, 1824(%rsp)
	movq	%r8, 1832(%rsp)
	movq	2952(%rsp), %r8
	movq	%r8, 1840(%rsp)
	movq	%r9, 1848(%rsp)
	movq	%r9, 1856(%rsp)
	movq	%r11, 1864(%rsp)
	movq	%r10, 1872(%rsp)
	movq	%rdi, 1880(%rsp)
	movq	%rsi, 1888(%rsp)
	movq	%r12, 1896(%rsp)
	movq	%rdx, 1904(%rsp)
	movq	%r14, 1912(%rsp)
	movq	3000(%rsp), %r14
	movq	%r14, 1920(%rsp)
	movq	%rbx, 1928(%rsp)
	movq	%r13, 1936(%rsp)
	movq	%r15, 1944(%rsp)
	movq	%rcx, 1952(%rsp)
	movq	%rax, 1960(%rsp)
	movq	2960(%rsp), %rax
	movq	%rax, 1968(%rsp)
	movq	%r8, 1976(%rsp)
	movq	%r8, 1984(%rsp)
	movq	%r9, 1992(%rsp)
	movq	%r11, 2000(%rsp)
	movq	%r10, 2008(%rsp)
	movq	%rdi, 2016(%rsp)
	movq	%rsi, 2024(%rsp)
	movq	%r12, 2032(%rsp)
	movq	%rdx, 2040(%rsp)
	movq	3008(%rsp), %rdx
	movq	%rdx, 2048(%rsp)
	movq	%r14, 2056(%rsp)
	movq	%rbx, 2064(%rsp)
	movq	%r13, 2072(%rsp)
	movq	%r15, 2080(%rsp)
	movq	%rcx, 2088(%rsp)
	movq	2968(%rsp), %rcx
	movq	%rcx, 2096(%rsp)
	movq	%rax, 2104(%rsp)
	movq	%rax, 2112(%rsp)
	movq	%r8, 2120(%rsp)
	movq	%r9, 2128(%rsp)
	movq	%r11, 2136(%rsp)
	movq	%r10, 2144(%rsp)
	movq	%rdi, 2152(%rsp)
	movq	%rsi, 2160(%rsp)
	movq	%r12, 2168(%rsp)
	movq	3016(%rsp), %r12
	movq	%r12, 2176(%rsp)
	movq	%rdx, 2184(%rsp)
	movq	%r14, 2192(%rsp)
	movq	%rbx, 2200(%rsp)
	movq	%r13, 2208(%rsp)
	movq	%r15, 2216(%rsp)
	movq	2976(%rsp), %r15
	movq	%r15, 2224(%rsp)
	movq	%rcx, 2232(%rsp)
	movq	%rcx, 2240(%rsp)
	movq	%rax, 2248(%rsp)
	movq	%r8, 2256(%rsp)
	movq	%r9, 2264(%rsp)
	movq	%r11, 2272(%rsp)
	movq	%r10, 2280(%rsp)
	movq	%rdi, 2288(%rsp)
	movq	%rsi, 2296(%rsp)
	movq	3032(%rsp), %rax
	movq	%rax, 2304(%rsp)
	movq	%r12, 2312(%rsp)
	movq	%rdx, 2320(%rsp)
	movq	%r14, 2328(%rsp)
	movq	%rbx, 2336(%rsp)
	movq	%r13, 2344(%rsp)
	movq	3024(%rsp), %rax
	movq	%rax, 2352(%rsp)
	movq	%r15, 2360(%rsp)
LOCAL(p448_avx2_scalarmult_step0_end):
	movq	$447, 2432(%rsp)
	.p2align	6
LOCAL(p448_avx2_scalarmult_loop1):
	/* swap = this bit of the scalar xor the one before */
	movq	2432(%rsp), %rax
	shrq	$6, %rax
	movq	2368(%rsp,%rax,8), %rax
	movq	2432(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	2424(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 8(%rsp)
	movq	%rax, 2424(%rsp)
LOCAL(p448_avx2_scalarmult_step1):
	/* exchange the points if swap */
	vpbroadcastq	8(%rsp), %ymm0
	vmovdqu	LOCAL(p448_avx2_constant29)(%rip), %ymm1
	vpsubq	%ymm0, %ymm1, %ymm0
	vpand	LOCAL(p448_avx2_constant76)(%rip), %ymm0, %ymm0
	vpxor	LOCAL(p448_avx2_constant77)(%rip), %ymm0, %ymm0
	vpermd	64(%rsp), %ymm0, %ymm2
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpsignd	LOCAL(p448_avx2_constant78)(%rip), %ymm2, %ymm3
	vpshufd	$0x4e, %ymm2, %ymm2
	vpaddd	%ymm2, %ymm3, %ymm2
	/* exchange the points if swap */
	vpermd	96(%rsp), %ymm0, %ymm3
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpsignd	LOCAL(p448_avx2_constant78)(%rip), %ymm3, %ymm4
	vpshufd	$0x4e, %ymm3, %ymm3
	vpaddd	%ymm3, %ymm4, %ymm3
	/* exchange the points if swap */
	vpermd	128(%rsp), %ymm0, %ymm4
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpsignd	LOCAL(p448_avx2_constant78)(%rip), %ymm4, %ymm5
	vpshufd	$0x4e, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm5, %ymm4
	/* exchange the points if swap */
	vpermd	160(%rsp), %ymm0, %ymm5
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpsignd	LOCAL(p448_avx2_constant78)(%rip), %ymm5, %ymm6
	vpshufd	$0x4e, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm6, %ymm5
	/* exchange the points if swap */
	vpermd	192(%rsp), %ymm0, %ymm6
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpsignd	LOCAL(p448_avx2_constant78)(%rip), %ymm6, %ymm7
	vpshufd	$0x4e, %ymm6, %ymm6
	vpaddd	%ymm6, %ymm7, %ymm6
	/* exchange the points if swap */
	vpermd	224(%rsp), %ymm0, %ymm7
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpsignd	LOCAL(p448_avx2_constant78)(%rip), %ymm7, %ymm8
	vpshufd	$0x4e, %ymm7, %ymm7
	vpaddd	%ymm7, %ymm8, %ymm7
	/* exchange the points if swap */
	vpermd	256(%rsp), %ymm0, %ymm8
	vpermd	288(%rsp), %ymm0, %ymm0
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpsignd	LOCAL(p448_avx2_constant78)(%rip), %ymm8, %ymm9
	vpshufd	$0x4e, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm9, %ymm8
	vpsignd	LOCAL(p448_avx2_constant78)(%rip), %ymm0, %ymm9
	vpshufd	$0x4e, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm9, %ymm0
	vpaddd	LOCAL(p448_avx2_constant79)(%rip), %ymm7, %ymm7
	vpermq	$0x14, %ymm7, %ymm9
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpshufd	$0xb1, %ymm9, %ymm10
	vpaddd	%ymm9, %ymm10, %ymm11
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant79)(%rip), %ymm5, %ymm5
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpshufd	$0xb1, %ymm5, %ymm12
	vpaddd	%ymm12, %ymm5, %ymm13
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant79)(%rip), %ymm0, %ymm0
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpshufd	$0xb1, %ymm0, %ymm14
	vpaddd	%ymm14, %ymm0, %ymm15
	vpaddd	%ymm13, %ymm15, %ymm1
	vpmuldq	%ymm11, %ymm1, %ymm11
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant79)(%rip), %ymm8, %ymm8
	vmovdqu	%ymm12, 2912(%rsp)
	vpermq	$0x14, %ymm8, %ymm12
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm14, 2944(%rsp)
	vpshufd	$0xb1, %ymm12, %ymm14
	vmovdqu	%ymm13, 2976(%rsp)
	vpaddd	%ymm12, %ymm14, %ymm13
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant79)(%rip), %ymm4, %ymm4
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm12, 3008(%rsp)
	vpshufd	$0xb1, %ymm4, %ymm12
	vmovdqu	%ymm12, 3040(%rsp)
	vpaddd	%ymm12, %ymm4, %ymm12
	vmovdqu	%ymm14, 3072(%rsp)
	vpshufd	$0xb1, %ymm8, %ymm14
	vmovdqu	%ymm14, 3104(%rsp)
	vpaddd	%ymm14, %ymm8, %ymm14
	vmovdqu	%ymm8, 3136(%rsp)
	vpaddd	%ymm12, %ymm14, %ymm8
	vmovdqu	%ymm12, 3168(%rsp)
	vpmuldq	%ymm8, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm0, %ymm12
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm0, 3200(%rsp)
	vpshufd	$0xb1, %ymm12, %ymm0
	vmovdqu	%ymm12, 3232(%rsp)
	vpaddd	%ymm12, %ymm0, %ymm12
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant79)(%rip), %ymm3, %ymm3
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm0, 3264(%rsp)
	vpshufd	$0xb1, %ymm3, %ymm0
	vmovdqu	%ymm0, 3296(%rsp)
	vpaddd	%ymm0, %ymm3, %ymm0
	vmovdqu	%ymm14, 3328(%rsp)
	vpshufd	$0xb1, %ymm7, %ymm14
	vmovdqu	%ymm14, 3360(%rsp)
	vpaddd	%ymm14, %ymm7, %ymm14
	vmovdqu	%ymm7, 3392(%rsp)
	vpaddd	%ymm0, %ymm14, %ymm7
	vmovdqu	%ymm0, 3424(%rsp)
	vpmuldq	%ymm7, %ymm12, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpmuldq	%ymm13, %ymm1, %ymm11
	vpmuldq	%ymm8, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant80)(%rip), %ymm2, %ymm2
	vpermq	$0x14, %ymm2, %ymm13
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm13, 3456(%rsp)
	vpshufd	$0xb1, %ymm13, %ymm13
	vmovdqu	%ymm14, 3488(%rsp)
	vpshufd	$0xb1, %ymm2, %ymm14
	vmovdqu	%ymm14, 3520(%rsp)
	vpaddd	%ymm14, %ymm2, %ymm14
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant79)(%rip), %ymm6, %ymm6
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm2, 3552(%rsp)
	vpshufd	$0xb1, %ymm6, %ymm2
	vmovdqu	%ymm2, 3584(%rsp)
	vpaddd	%ymm2, %ymm6, %ymm2
	vmovdqu	%ymm14, 3616(%rsp)
	vpaddd	%ymm14, %ymm2, %ymm14
	vmovdqu	%ymm2, 3648(%rsp)
	vpmuldq	%ymm14, %ymm13, %ymm2
	vpaddq	%ymm2, %ymm0, %ymm0
	vpmuldq	%ymm7, %ymm13, %ymm2
	vpaddq	%ymm2, %ymm11, %ymm2
	vpmuldq	%ymm12, %ymm1, %ymm11
	vpmuldq	%ymm8, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm3, %ymm12
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm0, 3680(%rsp)
	vpshufd	$0xb1, %ymm12, %ymm0
	vmovdqu	%ymm3, 3712(%rsp)
	vpmuldq	%ymm14, %ymm0, %ymm3
	vpaddq	%ymm3, %ymm2, %ymm2
	vpmuldq	%ymm7, %ymm0, %ymm3
	vpaddq	%ymm3, %ymm11, %ymm3
	vpmuldq	%ymm1, %ymm13, %ymm1
	vpmuldq	%ymm8, %ymm0, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm4, %ymm8
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpshufd	$0xb1, %ymm8, %ymm11
	vmovdqu	%ymm2, 3744(%rsp)
	vpmuldq	%ymm14, %ymm11, %ymm2
	vpaddq	%ymm2, %ymm3, %ymm2
	vpmuldq	%ymm7, %ymm11, %ymm3
	vpaddq	%ymm3, %ymm1, %ymm1
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm5, %ymm3
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpshufd	$0xb1, %ymm3, %ymm7
	vpmuldq	%ymm14, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpsubd	%ymm10, %ymm0, %ymm14
	vmovdqu	%ymm1, 3776(%rsp)
	vpsubd	%ymm14, %ymm9, %ymm1
	vmovdqu	%ymm2, 3808(%rsp)
	vpsubd	%ymm1, %ymm12, %ymm2
	vpmuldq	%ymm2, %ymm15, %ymm2
	vmovdqu	%ymm10, 3840(%rsp)
	vpsubd	3072(%rsp), %ymm11, %ymm10
	vmovdqu	%ymm11, 3872(%rsp)
	vmovdqu	3008(%rsp), %ymm11
	vpsubd	%ymm10, %ymm11, %ymm11
	vmovdqu	%ymm8, 3904(%rsp)
	vpsubd	%ymm11, %ymm8, %ymm8
	vmovdqu	%ymm0, 3936(%rsp)
	vpmuldq	3328(%rsp), %ymm8, %ymm0
	vpaddq	%ymm0, %ymm2, %ymm0
	vpsubd	3264(%rsp), %ymm7, %ymm2
	vmovdqu	%ymm7, 3968(%rsp)
	vmovdqu	3232(%rsp), %ymm7
	vpsubd	%ymm2, %ymm7, %ymm7
	vmovdqu	%ymm3, 4000(%rsp)
	vpsubd	%ymm7, %ymm3, %ymm3
	vmovdqu	%ymm12, 4032(%rsp)
	vpmuldq	3488(%rsp), %ymm3, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuldq	%ymm8, %ymm15, %ymm8
	vpmuldq	3328(%rsp), %ymm3, %ymm12
	vpaddq	%ymm12, %ymm8, %ymm8
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm6, %ymm12
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm6, 4064(%rsp)
	vpshufd	$0xb1, %ymm12, %ymm6
	vmovdqu	%ymm6, 4096(%rsp)
	vpsubd	%ymm6, %ymm13, %ymm6
	vmovdqu	%ymm12, 4128(%rsp)
	vpsubd	%ymm6, %ymm12, %ymm12
	vmovdqu	%ymm13, 4160(%rsp)
	vpmuldq	3648(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	3488(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	%ymm3, %ymm15, %ymm3
	vpmuldq	3328(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	%ymm15, %ymm12, %ymm12
	vpmuldq	3648(%rsp), %ymm1, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	3488(%rsp), %ymm1, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	3328(%rsp), %ymm1, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpmuldq	3648(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	3488(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpmuldq	3648(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpmuldq	2976(%rsp), %ymm1, %ymm1
	vpmuldq	3168(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpmuldq	3424(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpmuldq	2976(%rsp), %ymm11, %ymm11
	vpmuldq	3168(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuldq	3616(%rsp), %ymm6, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpmuldq	3424(%rsp), %ymm6, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuldq	2976(%rsp), %ymm7, %ymm7
	vpmuldq	3168(%rsp), %ymm6, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	3616(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuldq	3424(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	2976(%rsp), %ymm6, %ymm13
	vpmuldq	3168(%rsp), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuldq	3616(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	3424(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuldq	3616(%rsp), %ymm2, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpaddd	3200(%rsp), %ymm5, %ymm15
	vmovdqu	%ymm13, 2976(%rsp)
	vpmuldq	%ymm9, %ymm15, %ymm13
	vmovdqu	%ymm12, 3168(%rsp)
	vpaddd	3136(%rsp), %ymm4, %ymm12
	vmovdqu	%ymm7, 3328(%rsp)
	vpmuldq	3008(%rsp), %ymm12, %ymm7
	vpaddq	%ymm7, %ymm13, %ymm7
	vmovdqu	3392(%rsp), %ymm13
	vmovdqu	%ymm3, 3424(%rsp)
	vpaddd	3712(%rsp), %ymm13, %ymm3
	vmovdqu	%ymm1, 3488(%rsp)
	vpmuldq	3232(%rsp), %ymm3, %ymm1
	vpaddq	%ymm1, %ymm7, %ymm1
	vpmuldq	3008(%rsp), %ymm15, %ymm7
	vmovdqu	%ymm0, 3616(%rsp)
	vpmuldq	3232(%rsp), %ymm12, %ymm0
	vpaddq	%ymm0, %ymm7, %ymm0
	vmovdqu	3456(%rsp), %ymm7
	vmovdqu	%ymm11, 3648(%rsp)
	vpsubd	4160(%rsp), %ymm7, %ymm11
	vmovdqu	%ymm8, 4160(%rsp)
	vmovdqu	4064(%rsp), %ymm8
	vpaddd	3552(%rsp), %ymm8, %ymm7
	vmovdqu	%ymm2, 4192(%rsp)
	vpmuldq	%ymm7, %ymm11, %ymm2
	vpsubq	%ymm1, %ymm2, %ymm1
	vpmuldq	%ymm3, %ymm11, %ymm2
	vpsubq	%ymm0, %ymm2, %ymm0
	vpmuldq	%ymm12, %ymm11, %ymm2
	vmovdqu	%ymm1, 4224(%rsp)
	vpmuldq	3232(%rsp), %ymm15, %ymm1
	vpsubq	%ymm1, %ymm2, %ymm1
	vmovdqu	4032(%rsp), %ymm2
	vmovdqu	%ymm10, 4256(%rsp)
	vpsubd	3936(%rsp), %ymm2, %ymm10
	vmovdqu	%ymm14, 3936(%rsp)
	vpmuldq	%ymm7, %ymm10, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuldq	%ymm3, %ymm10, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	%ymm15, %ymm11, %ymm14
	vpmuldq	%ymm12, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm14, %ymm12
	vmovdqu	3904(%rsp), %ymm14
	vpsubd	3872(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm0, 3872(%rsp)
	vpmuldq	%ymm7, %ymm15, %ymm0
	vpaddq	%ymm0, %ymm1, %ymm0
	vpmuldq	%ymm3, %ymm15, %ymm1
	vpaddq	%ymm1, %ymm12, %ymm1
	vmovdqu	4000(%rsp), %ymm3
	vpsubd	3968(%rsp), %ymm3, %ymm12
	vpmuldq	%ymm7, %ymm12, %ymm7
	vpaddq	%ymm7, %ymm1, %ymm1
	vpsubd	%ymm9, %ymm2, %ymm7
	vpaddd	%ymm10, %ymm9, %ymm9
	vpmuldq	3200(%rsp), %ymm7, %ymm10
	vmovdqu	%ymm1, 3968(%rsp)
	vpsubd	3008(%rsp), %ymm14, %ymm1
	vpaddd	3008(%rsp), %ymm15, %ymm15
	vpmuldq	3136(%rsp), %ymm1, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpsubd	3232(%rsp), %ymm3, %ymm14
	vpaddd	3232(%rsp), %ymm12, %ymm12
	vpmuldq	%ymm13, %ymm14, %ymm3
	vpaddq	%ymm3, %ymm10, %ymm3
	vpmuldq	3200(%rsp), %ymm1, %ymm10
	vmovdqu	%ymm0, 3008(%rsp)
	vpmuldq	3136(%rsp), %ymm14, %ymm0
	vpaddq	%ymm0, %ymm10, %ymm0
	vpaddd	4128(%rsp), %ymm11, %ymm10
	vpmuldq	%ymm8, %ymm10, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuldq	%ymm13, %ymm10, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuldq	3200(%rsp), %ymm14, %ymm11
	vmovdqu	%ymm3, 3232(%rsp)
	vpmuldq	3136(%rsp), %ymm10, %ymm3
	vpaddq	%ymm3, %ymm11, %ymm3
LOCAL(p448_avx2_scalarmult_step1_1):
	vpmuldq	3200(%rsp), %ymm10, %ymm10
	vpmuldq	%ymm8, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuldq	%ymm13, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuldq	3136(%rsp), %ymm9, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vpmuldq	%ymm8, %ymm15, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuldq	%ymm13, %ymm15, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vpmuldq	%ymm8, %ymm12, %ymm8
	vpaddq	%ymm8, %ymm10, %ymm8
	vpmuldq	%ymm9, %ymm5, %ymm9
	vpmuldq	%ymm4, %ymm15, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpmuldq	3712(%rsp), %ymm12, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpmuldq	%ymm15, %ymm5, %ymm10
	vpmuldq	%ymm4, %ymm12, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vmovdqu	3456(%rsp), %ymm11
	vpsubd	4128(%rsp), %ymm11, %ymm13
	vpsubd	%ymm6, %ymm13, %ymm6
	vpmuldq	3552(%rsp), %ymm6, %ymm15
	vpsubq	%ymm15, %ymm9, %ymm9
	vpmuldq	3712(%rsp), %ymm6, %ymm15
	vpsubq	%ymm15, %ymm10, %ymm10
	vpmuldq	%ymm12, %ymm5, %ymm12
	vpmuldq	%ymm4, %ymm6, %ymm15
	vpsubq	%ymm15, %ymm12, %ymm12
	vpmuldq	%ymm5, %ymm6, %ymm5
	vpsubd	3936(%rsp), %ymm7, %ymm6
	vpmuldq	3552(%rsp), %ymm6, %ymm15
	vpsubq	%ymm15, %ymm10, %ymm10
	vpmuldq	3712(%rsp), %ymm6, %ymm15
	vpsubq	%ymm15, %ymm12, %ymm12
	vpmuldq	%ymm4, %ymm6, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm4
	vpsubd	4256(%rsp), %ymm1, %ymm5
	vpmuldq	3552(%rsp), %ymm5, %ymm6
	vpsubq	%ymm6, %ymm12, %ymm6
	vpmuldq	3712(%rsp), %ymm5, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpsubd	4192(%rsp), %ymm14, %ymm5
	vpmuldq	3552(%rsp), %ymm5, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vmovdqu	2944(%rsp), %ymm5
	vpaddd	2912(%rsp), %ymm5, %ymm12
	vpmuldq	3840(%rsp), %ymm12, %ymm15
	vmovdqu	%ymm4, 3136(%rsp)
	vmovdqu	3104(%rsp), %ymm4
	vmovdqu	%ymm8, 3200(%rsp)
	vpaddd	3040(%rsp), %ymm4, %ymm8
	vmovdqu	%ymm6, 3392(%rsp)
	vpmuldq	3072(%rsp), %ymm8, %ymm6
	vpaddq	%ymm6, %ymm15, %ymm6
	vmovdqu	3360(%rsp), %ymm15
	vmovdqu	%ymm3, 3552(%rsp)
	vpaddd	3296(%rsp), %ymm15, %ymm3
	vmovdqu	%ymm9, 3712(%rsp)
	vpmuldq	3264(%rsp), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm6, %ymm6
	vpmuldq	3072(%rsp), %ymm12, %ymm9
	vmovdqu	%ymm10, 4064(%rsp)
	vpmuldq	3264(%rsp), %ymm8, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	3584(%rsp), %ymm10
	vmovdqu	%ymm0, 4128(%rsp)
	vpaddd	3520(%rsp), %ymm10, %ymm0
	vmovdqu	%ymm14, 4288(%rsp)
	vpmuldq	%ymm0, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	%ymm3, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuldq	3264(%rsp), %ymm12, %ymm14
	vmovdqu	%ymm6, 4320(%rsp)
	vpmuldq	%ymm8, %ymm11, %ymm6
	vpaddq	%ymm6, %ymm14, %ymm6
	vpmuldq	%ymm0, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuldq	%ymm3, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	%ymm12, %ymm11, %ymm12
	vpsubd	4096(%rsp), %ymm11, %ymm11
	vpmuldq	%ymm8, %ymm2, %ymm8
	vpaddq	%ymm8, %ymm12, %ymm8
	vpsubd	3840(%rsp), %ymm2, %ymm2
	vpmuldq	3904(%rsp), %ymm0, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuldq	3904(%rsp), %ymm3, %ymm3
	vpaddq	%ymm3, %ymm8, %ymm3
	vmovdqu	3904(%rsp), %ymm8
	vpsubd	3072(%rsp), %ymm8, %ymm8
	vpmuldq	4000(%rsp), %ymm0, %ymm0
	vpaddq	%ymm0, %ymm3, %ymm0
	vmovdqu	4000(%rsp), %ymm3
	vpsubd	3264(%rsp), %ymm3, %ymm3
	vpmuldq	3936(%rsp), %ymm5, %ymm12
	vpmuldq	4256(%rsp), %ymm4, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpmuldq	4192(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpmuldq	4256(%rsp), %ymm5, %ymm14
	vmovdqu	%ymm0, 3072(%rsp)
	vpmuldq	4192(%rsp), %ymm4, %ymm0
	vpaddq	%ymm0, %ymm14, %ymm0
	vpmuldq	%ymm10, %ymm11, %ymm14
	vpsubq	%ymm14, %ymm12, %ymm12
	vpmuldq	%ymm15, %ymm11, %ymm14
	vpsubq	%ymm14, %ymm0, %ymm0
	vpmuldq	4192(%rsp), %ymm5, %ymm14
	vmovdqu	%ymm6, 3264(%rsp)
	vpmuldq	%ymm4, %ymm11, %ymm6
	vpsubq	%ymm6, %ymm14, %ymm6
	vpmuldq	%ymm5, %ymm11, %ymm5
	vpmuldq	%ymm10, %ymm2, %ymm11
	vpsubq	%ymm11, %ymm0, %ymm0
	vpmuldq	%ymm15, %ymm2, %ymm11
	vpsubq	%ymm11, %ymm6, %ymm6
	vpmuldq	%ymm4, %ymm2, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm4
	vpmuldq	%ymm10, %ymm8, %ymm5
	vpsubq	%ymm5, %ymm6, %ymm5
	vpmuldq	%ymm15, %ymm8, %ymm6
	vpaddq	%ymm6, %ymm4, %ymm4
	vpmuldq	%ymm10, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm4, %ymm4
	vpmuldq	2912(%rsp), %ymm2, %ymm2
	vpmuldq	3040(%rsp), %ymm8, %ymm6
	vpaddq	%ymm6, %ymm2, %ymm2
	vpmuldq	3296(%rsp), %ymm3, %ymm6
	vpaddq	%ymm6, %ymm2, %ymm2
	vpmuldq	2912(%rsp), %ymm8, %ymm6
	vpmuldq	3040(%rsp), %ymm3, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuldq	3520(%rsp), %ymm13, %ymm8
	vpsubq	%ymm8, %ymm2, %ymm2
	vpmuldq	3296(%rsp), %ymm13, %ymm8
	vpsubq	%ymm8, %ymm6, %ymm6
	vpmuldq	2912(%rsp), %ymm3, %ymm3
	vpmuldq	3040(%rsp), %ymm13, %ymm8
	vpsubq	%ymm8, %ymm3, %ymm3
	vpmuldq	2912(%rsp), %ymm13, %ymm8
	vpmuldq	3520(%rsp), %ymm7, %ymm10
	vpsubq	%ymm10, %ymm6, %ymm6
	vpmuldq	3296(%rsp), %ymm7, %ymm10
	vpsubq	%ymm10, %ymm3, %ymm3
	vpmuldq	3040(%rsp), %ymm7, %ymm7
	vpaddq	%ymm7, %ymm8, %ymm7
	vpmuldq	3520(%rsp), %ymm1, %ymm8
	vpsubq	%ymm8, %ymm3, %ymm3
	vpmuldq	3296(%rsp), %ymm1, %ymm1
	vpaddq	%ymm1, %ymm7, %ymm1
	vmovdqu	4288(%rsp), %ymm7
	vpmuldq	3520(%rsp), %ymm7, %ymm7
	vpaddq	%ymm7, %ymm1, %ymm1
	vmovdqu	3744(%rsp), %ymm7
	vpaddq	4160(%rsp), %ymm7, %ymm8
	vpsubq	3648(%rsp), %ymm7, %ymm7
	vmovdqu	3872(%rsp), %ymm10
	vpsubq	4128(%rsp), %ymm10, %ymm11
	vpaddq	4064(%rsp), %ymm10, %ymm10
	vpaddq	%ymm11, %ymm8, %ymm11
	vpaddq	LOCAL(p448_avx2_constant81)(%rip), %ymm11, %ymm11
	vmovdqu	3680(%rsp), %ymm13
	vpaddq	3616(%rsp), %ymm13, %ymm14
	vpsubq	3488(%rsp), %ymm13, %ymm13
	vmovdqu	4224(%rsp), %ymm15
	vmovdqu	%ymm7, 2912(%rsp)
	vpsubq	3232(%rsp), %ymm15, %ymm7
	vpaddq	3712(%rsp), %ymm15, %ymm15
	vpaddq	%ymm7, %ymm14, %ymm7
	vpaddq	LOCAL(p448_avx2_constant82)(%rip), %ymm7, %ymm7
	vmovdqu	%ymm7, 2944(%rsp)
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm11, %ymm7
	vpaddq	%ymm0, %ymm9, %ymm0
	vpaddq	%ymm0, %ymm8, %ymm0
	vpaddq	%ymm6, %ymm9, %ymm6
	vpaddq	LOCAL(p448_avx2_constant83)(%rip), %ymm0, %ymm0
	vpaddq	4320(%rsp), %ymm12, %ymm8
	vpaddq	%ymm8, %ymm14, %ymm8
	vpaddq	4320(%rsp), %ymm2, %ymm2
	vpaddq	LOCAL(p448_avx2_constant84)(%rip), %ymm8, %ymm8
	vpsrlq	$28, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vmovdqu	3808(%rsp), %ymm9
	vpaddq	3424(%rsp), %ymm9, %ymm11
	vpsubq	3328(%rsp), %ymm9, %ymm9
	vmovdqu	3008(%rsp), %ymm12
	vpsubq	3552(%rsp), %ymm12, %ymm14
	vpaddq	3392(%rsp), %ymm12, %ymm12
	vpaddq	%ymm14, %ymm11, %ymm14
	vpaddq	LOCAL(p448_avx2_constant85)(%rip), %ymm14, %ymm14
	vmovdqu	%ymm7, 3008(%rsp)
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm14, %ymm7
	vpaddq	3264(%rsp), %ymm5, %ymm5
	vpaddq	%ymm5, %ymm11, %ymm5
	vpaddq	3264(%rsp), %ymm3, %ymm3
	vpaddq	LOCAL(p448_avx2_constant86)(%rip), %ymm5, %ymm5
	vpsrlq	$28, %ymm0, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vmovdqu	3776(%rsp), %ymm11
	vpaddq	3168(%rsp), %ymm11, %ymm14
	vpsubq	2976(%rsp), %ymm11, %ymm11
	vmovdqu	%ymm0, 2976(%rsp)
	vmovdqu	3968(%rsp), %ymm0
	vmovdqu	%ymm8, 3040(%rsp)
	vpsubq	3200(%rsp), %ymm0, %ymm8
	vpsubq	3136(%rsp), %ymm0, %ymm0
	vpaddq	%ymm8, %ymm14, %ymm8
	vpaddq	LOCAL(p448_avx2_constant87)(%rip), %ymm8, %ymm8
	vmovdqu	%ymm7, 3104(%rsp)
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm8, %ymm7
	vmovdqu	3072(%rsp), %ymm8
	vpsubq	%ymm4, %ymm8, %ymm4
	vpaddq	%ymm4, %ymm14, %ymm4
	vpsubq	%ymm1, %ymm8, %ymm1
	vpaddq	LOCAL(p448_avx2_constant88)(%rip), %ymm4, %ymm4
	vpsrlq	$28, %ymm5, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpaddq	%ymm15, %ymm13, %ymm8
	vpaddq	%ymm2, %ymm13, %ymm2
	vpaddq	LOCAL(p448_avx2_constant89)(%rip), %ymm8, %ymm8
	vpsrlq	$28, %ymm7, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpaddq	LOCAL(p448_avx2_constant90)(%rip), %ymm2, %ymm2
	vpsrlq	$28, %ymm4, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpaddq	2912(%rsp), %ymm10, %ymm10
	vpaddq	2912(%rsp), %ymm6, %ymm6
	vpaddq	LOCAL(p448_avx2_constant91)(%rip), %ymm10, %ymm10
	vpsrlq	$28, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpaddq	LOCAL(p448_avx2_constant92)(%rip), %ymm6, %ymm6
	vpsrlq	$28, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpaddq	%ymm12, %ymm9, %ymm12
	vpaddq	%ymm3, %ymm9, %ymm3
	vpaddq	LOCAL(p448_avx2_constant93)(%rip), %ymm12, %ymm9
	vpsrlq	$28, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpaddq	LOCAL(p448_avx2_constant94)(%rip), %ymm3, %ymm3
	vpsrlq	$28, %ymm6, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpaddq	%ymm0, %ymm11, %ymm0
	vpaddq	%ymm1, %ymm11, %ymm1
	vpaddq	LOCAL(p448_avx2_constant95)(%rip), %ymm0, %ymm0
	vpsrlq	$28, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpaddq	LOCAL(p448_avx2_constant96)(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm11
	vpand	3040(%rsp), %ymm11, %ymm12
	vpsrlq	$28, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpand	2976(%rsp), %ymm11, %ymm13
	vpsrlq	$28, %ymm1, %ymm14
	vpaddq	%ymm12, %ymm14, %ymm12
	vpsrlq	$28, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpand	3008(%rsp), %ymm11, %ymm15
	vmovdqu	%ymm1, 2912(%rsp)
	vpand	2944(%rsp), %ymm11, %ymm1
	vpaddq	%ymm14, %ymm1, %ymm1
	vpsrlq	$28, %ymm1, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpand	%ymm1, %ymm11, %ymm1
	vpand	%ymm12, %ymm11, %ymm12
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm12, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm1, %ymm15
	vmovdqu	%ymm12, 2944(%rsp)
	vpsignd	LOCAL(p448_avx2_constant97)(%rip), %ymm15, %ymm12
	vpshufd	$0x4e, %ymm15, %ymm15
	vpaddd	%ymm15, %ymm12, %ymm12
	vpshufd	$0xb1, %ymm13, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm14, %ymm15
	vmovdqu	%ymm13, 2976(%rsp)
	vpsignd	LOCAL(p448_avx2_constant97)(%rip), %ymm15, %ymm13
	vpshufd	$0x4e, %ymm15, %ymm15
	vpaddd	%ymm15, %ymm13, %ymm13
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	3104(%rsp), %ymm11, %ymm15
	vpand	%ymm5, %ymm11, %ymm5
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vmovdqu	%ymm14, 3008(%rsp)
	vpshufd	$0xb1, %ymm5, %ymm14
	vpblendd	$0xaa, %ymm14, %ymm15, %ymm14
	vmovdqu	%ymm1, 3040(%rsp)
	vpsignd	LOCAL(p448_avx2_constant97)(%rip), %ymm14, %ymm1
	vpshufd	$0x4e, %ymm14, %ymm14
	vpaddd	%ymm14, %ymm1, %ymm1
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm7, %ymm11, %ymm7
	vpand	%ymm4, %ymm11, %ymm4
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm4, %ymm14
	vpblendd	$0xaa, %ymm14, %ymm7, %ymm14
	vmovdqu	%ymm4, 3072(%rsp)
	vpsignd	LOCAL(p448_avx2_constant97)(%rip), %ymm14, %ymm4
	vpshufd	$0x4e, %ymm14, %ymm14
	vpaddd	%ymm14, %ymm4, %ymm4
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm8, %ymm11, %ymm8
	vpand	%ymm2, %ymm11, %ymm2
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm2, %ymm14
	vpblendd	$0xaa, %ymm14, %ymm8, %ymm14
	vmovdqu	%ymm2, 3104(%rsp)
	vpsignd	LOCAL(p448_avx2_constant97)(%rip), %ymm14, %ymm2
	vpshufd	$0x4e, %ymm14, %ymm14
	vpaddd	%ymm14, %ymm2, %ymm2
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm10, %ymm11, %ymm10
	vpand	%ymm6, %ymm11, %ymm6
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm6, %ymm14
	vpblendd	$0xaa, %ymm14, %ymm10, %ymm14
	vmovdqu	%ymm6, 3136(%rsp)
	vpsignd	LOCAL(p448_avx2_constant97)(%rip), %ymm14, %ymm6
	vpshufd	$0x4e, %ymm14, %ymm14
	vpaddd	%ymm14, %ymm6, %ymm6
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm9, %ymm11, %ymm9
	vpand	%ymm3, %ymm11, %ymm3
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm3, %ymm14
	vpblendd	$0xaa, %ymm14, %ymm9, %ymm14
	vmovdqu	%ymm10, 3168(%rsp)
	vpsignd	LOCAL(p448_avx2_constant97)(%rip), %ymm14, %ymm10
	vpshufd	$0x4e, %ymm14, %ymm14
	vpaddd	%ymm14, %ymm10, %ymm10
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm0, %ymm11, %ymm0
	vpand	2912(%rsp), %ymm11, %ymm14
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm14, %ymm11
	vpblendd	$0xaa, %ymm11, %ymm0, %ymm11
	vmovdqu	%ymm14, 2912(%rsp)
	vpsignd	LOCAL(p448_avx2_constant97)(%rip), %ymm11, %ymm14
	vpshufd	$0x4e, %ymm11, %ymm11
	vpaddd	%ymm11, %ymm14, %ymm11
	vpaddd	LOCAL(p448_avx2_constant98)(%rip), %ymm12, %ymm12
	/* g times the table */
	vpermq	$0xff, %ymm12, %ymm14
	vmovdqu	%ymm0, 3200(%rsp)
	vpmuludq	320(%rsp), %ymm14, %ymm0
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant99)(%rip), %ymm13, %ymm13
	/* g times the table */
	vmovdqu	%ymm8, 3232(%rsp)
	vpermq	$0xff, %ymm13, %ymm8
	vmovdqu	%ymm7, 3264(%rsp)
	vpmuludq	448(%rsp), %ymm8, %ymm7
	vpaddq	%ymm7, %ymm0, %ymm0
	vpmuludq	352(%rsp), %ymm14, %ymm7
	vmovdqu	%ymm3, 3296(%rsp)
	vpmuludq	480(%rsp), %ymm8, %ymm3
	vpaddq	%ymm3, %ymm7, %ymm3
	vpmuludq	384(%rsp), %ymm14, %ymm7
	vpmuludq	416(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm5, 3328(%rsp)
	vpmuludq	512(%rsp), %ymm8, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpmuludq	544(%rsp), %ymm8, %ymm7
	vpaddq	%ymm7, %ymm14, %ymm7
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant99)(%rip), %ymm1, %ymm1
	/* g times the table */
	vpermq	$0xff, %ymm1, %ymm8
	vpmuludq	576(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	608(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	640(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuludq	672(%rsp), %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant99)(%rip), %ymm4, %ymm4
	/* g times the table */
	vpermq	$0xff, %ymm4, %ymm8
	vpmuludq	704(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	736(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	768(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuludq	800(%rsp), %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant99)(%rip), %ymm2, %ymm2
	/* g times the table */
	vpermq	$0xff, %ymm2, %ymm8
	vpmuludq	832(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	864(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	896(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuludq	928(%rsp), %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant99)(%rip), %ymm6, %ymm6
	/* g times the table */
	vpermq	$0xff, %ymm6, %ymm8
	vpmuludq	960(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	992(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	1024(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuludq	1056(%rsp), %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant99)(%rip), %ymm10, %ymm8
	/* g times the table */
	vpermq	$0xff, %ymm8, %ymm10
	vpmuludq	1088(%rsp), %ymm10, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	1120(%rsp), %ymm10, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	1152(%rsp), %ymm10, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuludq	1184(%rsp), %ymm10, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	LOCAL(p448_avx2_constant99)(%rip), %ymm11, %ymm10
	/* g times the table */
	vpermq	$0xff, %ymm10, %ymm11
	vpmuludq	1216(%rsp), %ymm11, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	1248(%rsp), %ymm11, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	1280(%rsp), %ymm11, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuludq	1312(%rsp), %ymm11, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpshufd	$0xb1, %ymm12, %ymm11
	vpermq	$0xff, %ymm11, %ymm14
	vmovdqu	%ymm11, 3360(%rsp)
	vpmuludq	1344(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	1376(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuludq	1408(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpmuludq	1440(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpshufd	$0xb1, %ymm13, %ymm11
	vpermq	$0xff, %ymm11, %ymm14
	vmovdqu	%ymm11, 3392(%rsp)
	vpmuludq	1472(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	1504(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuludq	1536(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpmuludq	1568(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpshufd	$0xb1, %ymm1, %ymm11
	vpermq	$0xff, %ymm11, %ymm14
	vmovdqu	%ymm11, 3424(%rsp)
	vpmuludq	1600(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	1632(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuludq	1664(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpmuludq	1696(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpshufd	$0xb1, %ymm4, %ymm11
	vpermq	$0xff, %ymm11, %ymm14
	vmovdqu	%ymm11, 3456(%rsp)
	vpmuludq	1728(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	1760(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuludq	1792(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpmuludq	1824(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpshufd	$0xb1, %ymm2, %ymm11
	vpermq	$0xff, %ymm11, %ymm14
	vmovdqu	%ymm11, 3488(%rsp)
	vpmuludq	1856(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	1888(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuludq	1920(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpmuludq	1952(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpshufd	$0xb1, %ymm6, %ymm11
	vpermq	$0xff, %ymm11, %ymm14
	vmovdqu	%ymm11, 3520(%rsp)
	vpmuludq	1984(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	2016(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuludq	2048(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpmuludq	2080(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpshufd	$0xb1, %ymm8, %ymm11
	vpermq	$0xff, %ymm11, %ymm14
	vmovdqu	%ymm11, 3552(%rsp)
	vpmuludq	2112(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	2144(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuludq	2176(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpmuludq	2208(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpshufd	$0xb1, %ymm10, %ymm11
	vpermq	$0xff, %ymm11, %ymm14
	vmovdqu	%ymm11, 3584(%rsp)
	vpmuludq	2240(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	2272(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuludq	2304(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpmuludq	2336(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpblendd	$0xc0, LOCAL(p448_avx2_constant29)(%rip), %ymm0, %ymm11
	vpshufd	$0x4e, %ymm11, %ymm11
LOCAL(p448_avx2_scalarmult_step1_2):
	vpblendd	$0xf0, %ymm11, %ymm15, %ymm11
	vpblendd	$0xc0, LOCAL(p448_avx2_constant29)(%rip), %ymm3, %ymm14
	vpshufd	$0x4e, %ymm14, %ymm14
	vpblendd	$0xf0, %ymm14, %ymm9, %ymm9
	vpblendd	$0xc0, LOCAL(p448_avx2_constant29)(%rip), %ymm5, %ymm14
	vpshufd	$0x4e, %ymm14, %ymm14
	vmovdqu	3328(%rsp), %ymm15
	vpblendd	$0xf0, %ymm14, %ymm15, %ymm14
	vpblendd	$0xc0, LOCAL(p448_avx2_constant29)(%rip), %ymm7, %ymm15
	vpshufd	$0x4e, %ymm15, %ymm15
	vmovdqu	%ymm7, 3328(%rsp)
	vmovdqu	3296(%rsp), %ymm7
	vpblendd	$0xf0, %ymm15, %ymm7, %ymm7
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpmuludq	LOCAL(p448_avx2_constant100)(%rip), %ymm12, %ymm15
	/* g times the table */
	vpblendd	$0x30, LOCAL(p448_avx2_constant29)(%rip), %ymm0, %ymm0
	vmovdqu	%ymm12, 3296(%rsp)
	vpermq	$0x24, %ymm0, %ymm12
	vmovdqu	%ymm7, 3616(%rsp)
	vmovdqu	3040(%rsp), %ymm7
	vpblendd	$0xf0, %ymm12, %ymm7, %ymm7
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpaddq	%ymm7, %ymm15, %ymm7
	vpmuludq	LOCAL(p448_avx2_constant100)(%rip), %ymm13, %ymm12
	/* g times the table */
	vpermq	$0x64, %ymm0, %ymm15
	vmovdqu	%ymm13, 3040(%rsp)
	vmovdqu	3008(%rsp), %ymm13
	vpblendd	$0xf0, %ymm15, %ymm13, %ymm13
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpaddq	%ymm13, %ymm12, %ymm12
	/* g times the table */
	vmovdqu	3264(%rsp), %ymm13
	vpblendd	$0xf0, %ymm0, %ymm13, %ymm0
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpmuludq	LOCAL(p448_avx2_constant100)(%rip), %ymm1, %ymm13
	vpaddq	%ymm11, %ymm13, %ymm11
	vpmuludq	LOCAL(p448_avx2_constant100)(%rip), %ymm4, %ymm13
	vpaddq	%ymm0, %ymm13, %ymm0
	vpmuludq	LOCAL(p448_avx2_constant100)(%rip), %ymm2, %ymm13
	/* g times the table */
	vpblendd	$0x30, LOCAL(p448_avx2_constant29)(%rip), %ymm3, %ymm3
	vpermq	$0x24, %ymm3, %ymm15
	vmovdqu	%ymm2, 3008(%rsp)
	vmovdqu	3232(%rsp), %ymm2
	vpblendd	$0xf0, %ymm15, %ymm2, %ymm2
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpaddq	%ymm2, %ymm13, %ymm2
	vpmuludq	LOCAL(p448_avx2_constant100)(%rip), %ymm6, %ymm13
	/* g times the table */
	vpermq	$0x64, %ymm3, %ymm15
	vmovdqu	%ymm6, 3232(%rsp)
	vmovdqu	3168(%rsp), %ymm6
	vpblendd	$0xf0, %ymm15, %ymm6, %ymm6
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpaddq	%ymm6, %ymm13, %ymm6
	/* g times the table */
	vmovdqu	3200(%rsp), %ymm13
	vpblendd	$0xf0, %ymm3, %ymm13, %ymm3
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpmuludq	LOCAL(p448_avx2_constant100)(%rip), %ymm8, %ymm13
	vpaddq	%ymm9, %ymm13, %ymm9
	vpmuludq	LOCAL(p448_avx2_constant100)(%rip), %ymm10, %ymm13
	vpaddq	%ymm3, %ymm13, %ymm3
	vmovdqu	LOCAL(p448_avx2_constant100)(%rip), %ymm13
	vpmuludq	3360(%rsp), %ymm13, %ymm15
	/* g times the table */
	vpblendd	$0x30, LOCAL(p448_avx2_constant29)(%rip), %ymm5, %ymm5
	vmovdqu	%ymm8, 3168(%rsp)
	vpermq	$0x24, %ymm5, %ymm8
	vmovdqu	%ymm1, 3200(%rsp)
	vmovdqu	2944(%rsp), %ymm1
	vpblendd	$0xf0, %ymm8, %ymm1, %ymm1
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpaddq	%ymm1, %ymm15, %ymm1
	vpmuludq	3392(%rsp), %ymm13, %ymm8
	/* g times the table */
	vpermq	$0x64, %ymm5, %ymm15
	vmovdqu	%ymm10, 2944(%rsp)
	vmovdqu	2976(%rsp), %ymm10
	vpblendd	$0xf0, %ymm15, %ymm10, %ymm10
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpaddq	%ymm10, %ymm8, %ymm8
	/* g times the table */
	vmovdqu	3072(%rsp), %ymm10
	vpblendd	$0xf0, %ymm5, %ymm10, %ymm5
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpmuludq	3424(%rsp), %ymm13, %ymm10
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuludq	3456(%rsp), %ymm13, %ymm14
	vpaddq	%ymm5, %ymm14, %ymm5
	vpmuludq	3488(%rsp), %ymm13, %ymm14
	/* g times the table */
	vmovdqu	3328(%rsp), %ymm15
	vpblendd	$0x30, LOCAL(p448_avx2_constant29)(%rip), %ymm15, %ymm15
	vmovdqu	%ymm4, 2976(%rsp)
	vpermq	$0x24, %ymm15, %ymm4
	vmovdqu	%ymm3, 3072(%rsp)
	vmovdqu	3104(%rsp), %ymm3
	vpblendd	$0xf0, %ymm4, %ymm3, %ymm3
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpaddq	%ymm3, %ymm14, %ymm3
	vpmuludq	3520(%rsp), %ymm13, %ymm4
	/* g times the table */
	vpermq	$0x64, %ymm15, %ymm14
	vmovdqu	%ymm9, 3104(%rsp)
	vmovdqu	3136(%rsp), %ymm9
	vpblendd	$0xf0, %ymm14, %ymm9, %ymm9
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpaddq	%ymm9, %ymm4, %ymm4
	/* g times the table */
	vmovdqu	2912(%rsp), %ymm9
	vpblendd	$0xf0, %ymm15, %ymm9, %ymm9
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpmuludq	3552(%rsp), %ymm13, %ymm14
	vpaddq	3616(%rsp), %ymm14, %ymm14
	vpmuludq	3584(%rsp), %ymm13, %ymm13
	vpaddq	%ymm9, %ymm13, %ymm9
	vpsrlq	$28, %ymm7, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpsrlq	$28, %ymm1, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpsrlq	$28, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpsrlq	$28, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpsrlq	$28, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpsrlq	$28, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpsrlq	$28, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpsrlq	$28, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpsrlq	$28, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpsrlq	$28, %ymm3, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpsrlq	$28, %ymm6, %ymm13
	vpaddq	3104(%rsp), %ymm13, %ymm13
	vpsrlq	$28, %ymm4, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpsrlq	$28, %ymm13, %ymm15
	vpaddq	3072(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm3, 2912(%rsp)
	vpsrlq	$28, %ymm14, %ymm3
	vpaddq	%ymm3, %ymm9, %ymm3
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm15, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm8, %ymm8
	vpsrlq	$28, %ymm3, %ymm9
	vpaddq	%ymm1, %ymm9, %ymm1
	vmovdqu	%ymm2, 3072(%rsp)
	vpsrlq	$28, %ymm1, %ymm2
	vpaddq	%ymm2, %ymm8, %ymm2
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm12, %ymm8
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm7, %ymm7
	vpaddq	%ymm9, %ymm7, %ymm7
	vpsrlq	$28, %ymm7, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm6, %ymm6
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm4, %ymm4
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vpaddq	%ymm6, %ymm4, %ymm9
	vmovdqu	2976(%rsp), %ymm12
	vpaddd	3456(%rsp), %ymm12, %ymm12
	vmovdqu	%ymm7, 3104(%rsp)
	vmovdqu	2944(%rsp), %ymm7
	vpaddd	3584(%rsp), %ymm7, %ymm7
	vmovdqu	%ymm12, 3136(%rsp)
	vpaddd	%ymm12, %ymm7, %ymm12
	vpmuludq	%ymm9, %ymm12, %ymm9
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm13, %ymm13
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm14, %ymm14
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vmovdqu	%ymm0, 3264(%rsp)
	vpaddq	%ymm13, %ymm14, %ymm0
	vmovdqu	%ymm13, 3328(%rsp)
	vmovdqu	3200(%rsp), %ymm13
	vpaddd	3424(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm14, 3616(%rsp)
	vmovdqu	3168(%rsp), %ymm14
	vpaddd	3552(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm13, 3648(%rsp)
	vpaddd	%ymm13, %ymm14, %ymm13
	vmovdqu	%ymm14, 3680(%rsp)
	vpmuludq	%ymm13, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm15, %ymm14
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm3, %ymm3
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vpaddq	%ymm14, %ymm3, %ymm15
	vmovdqu	%ymm14, 3712(%rsp)
	vmovdqu	3040(%rsp), %ymm14
	vpaddd	3392(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm3, 3744(%rsp)
	vmovdqu	3232(%rsp), %ymm3
	vpaddd	3520(%rsp), %ymm3, %ymm3
	vmovdqu	%ymm14, 3776(%rsp)
	vpaddd	%ymm14, %ymm3, %ymm14
	vmovdqu	%ymm3, 3808(%rsp)
	vpmuludq	%ymm14, %ymm15, %ymm3
	vpaddq	%ymm3, %ymm9, %ymm3
	vpmuludq	%ymm0, %ymm12, %ymm0
	vpmuludq	%ymm13, %ymm15, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm1, %ymm1
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vmovdqu	3296(%rsp), %ymm9
	vpaddd	3360(%rsp), %ymm9, %ymm9
	vmovdqu	%ymm11, 3840(%rsp)
	vmovdqu	3008(%rsp), %ymm11
	vpaddd	3488(%rsp), %ymm11, %ymm11
	vmovdqu	%ymm9, 3872(%rsp)
	vpaddd	%ymm9, %ymm11, %ymm9
	vmovdqu	%ymm11, 3904(%rsp)
	vpmuludq	%ymm9, %ymm1, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuludq	%ymm14, %ymm1, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	%ymm15, %ymm12, %ymm11
	vpmuludq	%ymm13, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm9, %ymm2, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm14, %ymm2, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm12, %ymm1, %ymm12
	vpmuludq	%ymm13, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm10, %ymm10
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vpmuludq	%ymm9, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	%ymm14, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpand	LOCAL(p448_avx2_constant1)(%rip), %ymm5, %ymm5
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vpmuludq	%ymm9, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm12, %ymm9
	vpsubq	%ymm4, %ymm2, %ymm12
	vpsubq	%ymm12, %ymm6, %ymm13
	vpsubq	%ymm13, %ymm8, %ymm14
	vpmuldq	%ymm14, %ymm7, %ymm14
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm15
	vmovdqu	%ymm9, 3936(%rsp)
	vpand	3840(%rsp), %ymm15, %ymm9
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vmovdqu	%ymm11, 3840(%rsp)
	vpsubq	3616(%rsp), %ymm10, %ymm11
	vmovdqu	%ymm3, 3968(%rsp)
	vmovdqu	3328(%rsp), %ymm3
	vmovdqu	%ymm0, 4000(%rsp)
	vpsubq	%ymm11, %ymm3, %ymm0
	vmovdqu	%ymm4, 4032(%rsp)
	vpsubq	%ymm0, %ymm9, %ymm4
	vpmuldq	3680(%rsp), %ymm4, %ymm3
	vpaddq	%ymm3, %ymm14, %ymm3
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpand	3264(%rsp), %ymm15, %ymm14
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vmovdqu	%ymm5, 3264(%rsp)
	vpsubq	3744(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm9, 4064(%rsp)
	vmovdqu	3712(%rsp), %ymm9
	vpsubq	%ymm5, %ymm9, %ymm9
	vmovdqu	%ymm14, 4096(%rsp)
	vpsubq	%ymm9, %ymm14, %ymm14
	vmovdqu	%ymm10, 4128(%rsp)
	vpmuldq	3808(%rsp), %ymm14, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpmuldq	%ymm4, %ymm7, %ymm4
	vpmuldq	3680(%rsp), %ymm14, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vpand	3072(%rsp), %ymm15, %ymm10
	vpand	2912(%rsp), %ymm15, %ymm15
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vmovdqu	%ymm15, 2912(%rsp)
	vpsubq	%ymm15, %ymm1, %ymm15
	vmovdqu	%ymm10, 3072(%rsp)
	vpsubq	%ymm15, %ymm10, %ymm10
	vmovdqu	%ymm2, 4160(%rsp)
	vpmuldq	3904(%rsp), %ymm10, %ymm2
	vpaddq	%ymm2, %ymm3, %ymm2
	vpmuldq	3808(%rsp), %ymm10, %ymm3
	vpaddq	%ymm3, %ymm4, %ymm3
	vpmuldq	%ymm14, %ymm7, %ymm4
	vpmuldq	3680(%rsp), %ymm10, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm7, %ymm10, %ymm7
	vpmuldq	3904(%rsp), %ymm13, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpmuldq	3808(%rsp), %ymm13, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpmuldq	3680(%rsp), %ymm13, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuldq	3904(%rsp), %ymm0, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpmuldq	3808(%rsp), %ymm0, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuldq	3904(%rsp), %ymm9, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuldq	3136(%rsp), %ymm13, %ymm10
	vpmuldq	3648(%rsp), %ymm0, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuldq	3776(%rsp), %ymm9, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuldq	3136(%rsp), %ymm0, %ymm0
	vpmuldq	3648(%rsp), %ymm9, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	3872(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuldq	3776(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	3136(%rsp), %ymm9, %ymm9
	vpmuldq	3648(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	3872(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	3776(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	3136(%rsp), %ymm15, %ymm13
	vpmuldq	3648(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuldq	3872(%rsp), %ymm11, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuldq	3776(%rsp), %ymm11, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuldq	3872(%rsp), %ymm5, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vmovdqu	2944(%rsp), %ymm14
	vmovdqu	%ymm13, 3136(%rsp)
	vpaddd	2976(%rsp), %ymm14, %ymm13
	vmovdqu	%ymm7, 3648(%rsp)
	vpmuludq	%ymm6, %ymm13, %ymm7
	vmovdqu	%ymm9, 3680(%rsp)
	vmovdqu	3168(%rsp), %ymm9
	vmovdqu	%ymm4, 3776(%rsp)
	vpaddd	3200(%rsp), %ymm9, %ymm4
	vmovdqu	%ymm10, 3808(%rsp)
	vpmuludq	3328(%rsp), %ymm4, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	3232(%rsp), %ymm10
	vmovdqu	%ymm2, 3872(%rsp)
	vpaddd	3040(%rsp), %ymm10, %ymm2
	vmovdqu	%ymm0, 3904(%rsp)
	vpmuludq	3712(%rsp), %ymm2, %ymm0
	vpaddq	%ymm0, %ymm7, %ymm0
	vpmuludq	3328(%rsp), %ymm13, %ymm7
	vmovdqu	%ymm3, 4192(%rsp)
	vpmuludq	3712(%rsp), %ymm4, %ymm3
	vpaddq	%ymm3, %ymm7, %ymm3
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 0) */
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm7
	vpand	3104(%rsp), %ymm7, %ymm7
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
LOCAL(p448_avx2_scalarmult_step1_3):
	vpsubq	%ymm1, %ymm7, %ymm1
	vmovdqu	%ymm5, 3104(%rsp)
	vmovdqu	3008(%rsp), %ymm5
	vmovdqu	%ymm11, 4224(%rsp)
	vpaddd	3296(%rsp), %ymm5, %ymm11
	vpmuldq	%ymm11, %ymm1, %ymm5
	vpsubq	%ymm0, %ymm5, %ymm0
	vpmuldq	%ymm2, %ymm1, %ymm5
	vpsubq	%ymm3, %ymm5, %ymm3
	vpmuldq	%ymm4, %ymm1, %ymm5
	vmovdqu	%ymm0, 4256(%rsp)
	vpmuludq	3712(%rsp), %ymm13, %ymm0
	vpsubq	%ymm0, %ymm5, %ymm0
	vpsubq	4160(%rsp), %ymm8, %ymm5
	vmovdqu	%ymm12, 4160(%rsp)
	vpmuldq	%ymm11, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuldq	%ymm2, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuldq	%ymm13, %ymm1, %ymm12
	vpmuldq	%ymm4, %ymm5, %ymm4
	vpaddq	%ymm4, %ymm12, %ymm4
	vmovdqu	4064(%rsp), %ymm12
	vpsubq	4128(%rsp), %ymm12, %ymm13
	vmovdqu	%ymm3, 4128(%rsp)
	vpmuldq	%ymm11, %ymm13, %ymm3
	vpaddq	%ymm3, %ymm0, %ymm0
	vpmuldq	%ymm2, %ymm13, %ymm2
	vpaddq	%ymm2, %ymm4, %ymm2
	vmovdqu	4096(%rsp), %ymm3
	vpsubq	3264(%rsp), %ymm3, %ymm4
	vpmuldq	%ymm11, %ymm4, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vpsubq	%ymm6, %ymm8, %ymm11
	vpaddq	%ymm5, %ymm6, %ymm5
	vpmuldq	%ymm11, %ymm14, %ymm6
	vmovdqu	%ymm2, 3264(%rsp)
	vpsubq	3328(%rsp), %ymm12, %ymm2
	vpaddq	3328(%rsp), %ymm13, %ymm13
	vpmuldq	%ymm9, %ymm2, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpsubq	3712(%rsp), %ymm3, %ymm12
	vpaddq	3712(%rsp), %ymm4, %ymm4
	vpmuldq	%ymm10, %ymm12, %ymm3
	vpaddq	%ymm3, %ymm6, %ymm3
	vpmuldq	%ymm2, %ymm14, %ymm6
	vmovdqu	%ymm0, 3328(%rsp)
	vpmuldq	%ymm9, %ymm12, %ymm0
	vpaddq	%ymm0, %ymm6, %ymm0
	vpaddq	3072(%rsp), %ymm1, %ymm1
	vpmuldq	3008(%rsp), %ymm1, %ymm6
	vpaddq	%ymm6, %ymm3, %ymm3
	vpmuldq	%ymm10, %ymm1, %ymm6
	vpaddq	%ymm6, %ymm0, %ymm0
	vpmuldq	%ymm12, %ymm14, %ymm6
	vmovdqu	%ymm3, 3712(%rsp)
	vpmuldq	%ymm9, %ymm1, %ymm3
	vpaddq	%ymm3, %ymm6, %ymm3
	vpmuldq	%ymm14, %ymm1, %ymm1
	vpmuldq	3008(%rsp), %ymm5, %ymm6
	vpaddq	%ymm6, %ymm0, %ymm0
	vpmuldq	%ymm10, %ymm5, %ymm6
	vpaddq	%ymm6, %ymm3, %ymm3
	vpmuldq	%ymm9, %ymm5, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpmuldq	3008(%rsp), %ymm13, %ymm6
	vpaddq	%ymm6, %ymm3, %ymm3
	vpmuldq	%ymm10, %ymm13, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpmuldq	3008(%rsp), %ymm4, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpmuldq	2976(%rsp), %ymm5, %ymm5
	vpmuldq	3200(%rsp), %ymm13, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuldq	3040(%rsp), %ymm4, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuldq	2976(%rsp), %ymm13, %ymm6
	vpmuldq	3200(%rsp), %ymm4, %ymm9
	vpaddq	%ymm9, %ymm6, %ymm6
	vpsubq	3072(%rsp), %ymm7, %ymm9
	vpsubq	%ymm15, %ymm9, %ymm10
	vpmuldq	3296(%rsp), %ymm10, %ymm13
	vpsubq	%ymm13, %ymm5, %ymm5
	vpmuldq	3040(%rsp), %ymm10, %ymm13
	vpsubq	%ymm13, %ymm6, %ymm6
	vpmuldq	2976(%rsp), %ymm4, %ymm4
	vpmuldq	3200(%rsp), %ymm10, %ymm13
	vpsubq	%ymm13, %ymm4, %ymm4
	vpmuldq	2976(%rsp), %ymm10, %ymm10
	vpsubq	4160(%rsp), %ymm11, %ymm13
	vpmuldq	3296(%rsp), %ymm13, %ymm14
	vpsubq	%ymm14, %ymm6, %ymm6
	vpmuldq	3040(%rsp), %ymm13, %ymm14
	vpsubq	%ymm14, %ymm4, %ymm4
	vpmuldq	3200(%rsp), %ymm13, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpsubq	4224(%rsp), %ymm2, %ymm13
	vpmuldq	3296(%rsp), %ymm13, %ymm14
	vpsubq	%ymm14, %ymm4, %ymm4
	vpmuldq	3040(%rsp), %ymm13, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpsubq	3104(%rsp), %ymm12, %ymm13
	vpmuldq	3296(%rsp), %ymm13, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vmovdqu	3584(%rsp), %ymm13
	vpaddd	3456(%rsp), %ymm13, %ymm14
	vpmuludq	4032(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm10, 2944(%rsp)
	vmovdqu	3552(%rsp), %ymm10
	vmovdqu	%ymm1, 2976(%rsp)
	vpaddd	3424(%rsp), %ymm10, %ymm1
	vmovdqu	%ymm4, 3008(%rsp)
	vpmuludq	3616(%rsp), %ymm1, %ymm4
	vpaddq	%ymm4, %ymm15, %ymm4
	vmovdqu	3520(%rsp), %ymm15
	vmovdqu	%ymm3, 3040(%rsp)
	vpaddd	3392(%rsp), %ymm15, %ymm3
	vmovdqu	%ymm5, 3072(%rsp)
	vpmuludq	3744(%rsp), %ymm3, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpmuludq	3616(%rsp), %ymm14, %ymm5
	vmovdqu	%ymm6, 3168(%rsp)
	vpmuludq	3744(%rsp), %ymm1, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu	3488(%rsp), %ymm6
	vmovdqu	%ymm0, 3200(%rsp)
	vpaddd	3360(%rsp), %ymm6, %ymm0
	vmovdqu	%ymm12, 3232(%rsp)
	vpmuludq	%ymm0, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpmuludq	%ymm3, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuludq	3744(%rsp), %ymm14, %ymm12
	vmovdqu	%ymm4, 3296(%rsp)
	vpmuludq	%ymm1, %ymm7, %ymm4
	vpaddq	%ymm4, %ymm12, %ymm4
	vpmuludq	%ymm0, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuludq	%ymm3, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpmuludq	%ymm14, %ymm7, %ymm12
	vpsubq	2912(%rsp), %ymm7, %ymm7
	vpmuludq	%ymm1, %ymm8, %ymm1
	vpaddq	%ymm1, %ymm12, %ymm1
	vpsubq	4032(%rsp), %ymm8, %ymm8
	vpmuludq	4064(%rsp), %ymm0, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpmuludq	4064(%rsp), %ymm3, %ymm3
	vpaddq	%ymm3, %ymm1, %ymm1
	vmovdqu	4064(%rsp), %ymm3
	vpsubq	3616(%rsp), %ymm3, %ymm3
	vpmuludq	4096(%rsp), %ymm0, %ymm0
	vpaddq	%ymm0, %ymm1, %ymm0
	vmovdqu	4096(%rsp), %ymm1
	vpsubq	3744(%rsp), %ymm1, %ymm1
	vpmuldq	4160(%rsp), %ymm13, %ymm12
	vpmuldq	4224(%rsp), %ymm10, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpmuldq	3104(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpmuldq	4224(%rsp), %ymm13, %ymm14
	vmovdqu	%ymm0, 2912(%rsp)
	vpmuldq	3104(%rsp), %ymm10, %ymm0
	vpaddq	%ymm0, %ymm14, %ymm0
	vpmuldq	%ymm6, %ymm7, %ymm14
	vpsubq	%ymm14, %ymm12, %ymm12
	vpmuldq	%ymm15, %ymm7, %ymm14
	vpsubq	%ymm14, %ymm0, %ymm0
	vpmuldq	3104(%rsp), %ymm13, %ymm14
	vmovdqu	%ymm4, 3104(%rsp)
	vpmuldq	%ymm10, %ymm7, %ymm4
	vpsubq	%ymm4, %ymm14, %ymm4
	vpmuldq	%ymm13, %ymm7, %ymm7
	vpmuldq	%ymm6, %ymm8, %ymm13
	vpsubq	%ymm13, %ymm0, %ymm0
	vpmuldq	%ymm15, %ymm8, %ymm13
	vpsubq	%ymm13, %ymm4, %ymm4
	vpmuldq	%ymm10, %ymm8, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuldq	%ymm6, %ymm3, %ymm10
	vpsubq	%ymm10, %ymm4, %ymm4
	vpmuldq	%ymm15, %ymm3, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuldq	%ymm6, %ymm1, %ymm6
	vpaddq	%ymm6, %ymm7, %ymm6
	vpmuldq	3456(%rsp), %ymm8, %ymm7
	vpmuldq	3424(%rsp), %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	3392(%rsp), %ymm1, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	3456(%rsp), %ymm3, %ymm3
	vpmuldq	3424(%rsp), %ymm1, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuldq	3360(%rsp), %ymm9, %ymm8
	vpsubq	%ymm8, %ymm7, %ymm7
	vpmuldq	3392(%rsp), %ymm9, %ymm8
	vpsubq	%ymm8, %ymm3, %ymm3
	vpmuldq	3456(%rsp), %ymm1, %ymm1
	vpmuldq	3424(%rsp), %ymm9, %ymm8
	vpsubq	%ymm8, %ymm1, %ymm1
	vpmuldq	3456(%rsp), %ymm9, %ymm8
	vpmuldq	3360(%rsp), %ymm11, %ymm9
	vpsubq	%ymm9, %ymm3, %ymm3
	vpmuldq	3392(%rsp), %ymm11, %ymm9
	vpsubq	%ymm9, %ymm1, %ymm1
	vpmuldq	3424(%rsp), %ymm11, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuldq	3360(%rsp), %ymm2, %ymm9
	vpsubq	%ymm9, %ymm1, %ymm1
	vpmuldq	3392(%rsp), %ymm2, %ymm2
	vpaddq	%ymm2, %ymm8, %ymm2
	vmovdqu	3232(%rsp), %ymm8
	vpmuldq	3360(%rsp), %ymm8, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vmovdqu	4000(%rsp), %ymm8
	vpaddq	4192(%rsp), %ymm8, %ymm9
	vpsubq	3904(%rsp), %ymm8, %ymm8
	vmovdqu	4128(%rsp), %ymm10
	vpsubq	3200(%rsp), %ymm10, %ymm11
	vpaddq	3168(%rsp), %ymm10, %ymm10
	vpaddq	%ymm11, %ymm9, %ymm11
	vmovdqu	3968(%rsp), %ymm13
	vpaddq	3872(%rsp), %ymm13, %ymm14
	vpsubq	3808(%rsp), %ymm13, %ymm13
	vmovdqu	4256(%rsp), %ymm15
	vmovdqu	%ymm8, 3168(%rsp)
	vpsubq	3712(%rsp), %ymm15, %ymm8
	vpaddq	3072(%rsp), %ymm15, %ymm15
	vpaddq	%ymm8, %ymm14, %ymm8
	vmovdqu	%ymm8, 3072(%rsp)
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm11, %ymm8
	vpaddq	%ymm0, %ymm5, %ymm0
	vpaddq	%ymm0, %ymm9, %ymm0
	vpaddq	%ymm3, %ymm5, %ymm3
	vpaddq	3296(%rsp), %ymm12, %ymm5
	vpaddq	%ymm5, %ymm14, %ymm5
	vpaddq	3296(%rsp), %ymm7, %ymm7
	vpsrlq	$28, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vmovdqu	3840(%rsp), %ymm9
	vpaddq	3776(%rsp), %ymm9, %ymm11
	vpsubq	3680(%rsp), %ymm9, %ymm9
	vmovdqu	3328(%rsp), %ymm12
	vpsubq	3040(%rsp), %ymm12, %ymm14
	vpaddq	3008(%rsp), %ymm12, %ymm12
	vpaddq	%ymm14, %ymm11, %ymm14
	vmovdqu	%ymm8, 3008(%rsp)
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm14, %ymm8
	vpaddq	3104(%rsp), %ymm4, %ymm4
	vpaddq	%ymm4, %ymm11, %ymm4
	vpaddq	3104(%rsp), %ymm1, %ymm1
	vpsrlq	$28, %ymm0, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vmovdqu	3936(%rsp), %ymm11
	vpaddq	3648(%rsp), %ymm11, %ymm14
	vpsubq	3136(%rsp), %ymm11, %ymm11
	vmovdqu	%ymm0, 3040(%rsp)
	vmovdqu	3264(%rsp), %ymm0
	vmovdqu	%ymm5, 3104(%rsp)
	vpsubq	2976(%rsp), %ymm0, %ymm5
	vpsubq	2944(%rsp), %ymm0, %ymm0
	vpaddq	%ymm5, %ymm14, %ymm5
	vmovdqu	%ymm8, 2944(%rsp)
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vmovdqu	2912(%rsp), %ymm8
	vpsubq	%ymm6, %ymm8, %ymm6
	vpaddq	%ymm6, %ymm14, %ymm6
	vpsubq	%ymm2, %ymm8, %ymm2
	vpsrlq	$28, %ymm4, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpaddq	%ymm15, %ymm13, %ymm8
	vpaddq	%ymm7, %ymm13, %ymm7
	vpsrlq	$28, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpsrlq	$28, %ymm6, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpaddq	3168(%rsp), %ymm10, %ymm10
	vpaddq	3168(%rsp), %ymm3, %ymm3
	vpsrlq	$28, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpsrlq	$28, %ymm7, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpaddq	%ymm12, %ymm9, %ymm12
	vpaddq	%ymm1, %ymm9, %ymm1
	vpsrlq	$28, %ymm10, %ymm9
	vpaddq	%ymm9, %ymm12, %ymm9
	vpsrlq	$28, %ymm3, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpaddq	%ymm0, %ymm11, %ymm0
	vpaddq	%ymm2, %ymm11, %ymm2
	vpsrlq	$28, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpsrlq	$28, %ymm1, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vmovdqu	LOCAL(p448_avx2_constant1)(%rip), %ymm11
	vpand	3104(%rsp), %ymm11, %ymm12
	vpsrlq	$28, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpand	3040(%rsp), %ymm11, %ymm13
	vpsrlq	$28, %ymm2, %ymm14
	vpaddq	%ymm12, %ymm14, %ymm12
	vpsrlq	$28, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpand	3008(%rsp), %ymm11, %ymm15
	vmovdqu	%ymm0, 2912(%rsp)
	vpand	3072(%rsp), %ymm11, %ymm0
	vpaddq	%ymm14, %ymm0, %ymm0
	vpsrlq	$28, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpand	%ymm12, %ymm11, %ymm12
	vpshufd	$0xb1, %ymm12, %ymm12
	vpand	%ymm0, %ymm11, %ymm0
	vpblendd	$0xaa, %ymm12, %ymm0, %ymm0
	vpshufd	$0xb1, %ymm13, %ymm12
	vpblendd	$0xaa, %ymm12, %ymm14, %ymm12
	vpand	%ymm4, %ymm11, %ymm4
	vpshufd	$0xb1, %ymm4, %ymm4
	vpand	2944(%rsp), %ymm11, %ymm13
	vpblendd	$0xaa, %ymm4, %ymm13, %ymm4
	vpand	%ymm6, %ymm11, %ymm6
	vpshufd	$0xb1, %ymm6, %ymm6
	vpand	%ymm5, %ymm11, %ymm5
	vpblendd	$0xaa, %ymm6, %ymm5, %ymm5
	vpand	%ymm7, %ymm11, %ymm6
	vpshufd	$0xb1, %ymm6, %ymm6
	vpand	%ymm8, %ymm11, %ymm7
	vpblendd	$0xaa, %ymm6, %ymm7, %ymm6
	vpand	%ymm3, %ymm11, %ymm3
	vpshufd	$0xb1, %ymm3, %ymm3
	vpand	%ymm10, %ymm11, %ymm7
	vpblendd	$0xaa, %ymm3, %ymm7, %ymm3
	vpand	%ymm1, %ymm11, %ymm1
	vpshufd	$0xb1, %ymm1, %ymm1
	vpand	%ymm9, %ymm11, %ymm7
	vpblendd	$0xaa, %ymm1, %ymm7, %ymm1
	vpand	%ymm2, %ymm11, %ymm2
	vpshufd	$0xb1, %ymm2, %ymm2
	vpand	2912(%rsp), %ymm11, %ymm7
	vpblendd	$0xaa, %ymm2, %ymm7, %ymm2
	vmovdqu	%ymm0, 64(%rsp)
	vmovdqu	%ymm12, 96(%rsp)
	vmovdqu	%ymm4, 128(%rsp)
	vmovdqu	%ymm5, 160(%rsp)
	vmovdqu	%ymm6, 192(%rsp)
	vmovdqu	%ymm3, 224(%rsp)
	vmovdqu	%ymm1, 256(%rsp)
	vmovdqu	%ymm2, 288(%rsp)
LOCAL(p448_avx2_scalarmult_step1_end):
	subq	$1, 2432(%rsp)
	jnc	LOCAL(p448_avx2_scalarmult_loop1)
LOCAL(p448_avx2_scalarmult_step2):
	/* x = Z2 */
	movl	64(%rsp), %eax
	movl	96(%rsp), %ecx
	movl	128(%rsp), %r8d
	movl	160(%rsp), %r9d
	movl	192(%rsp), %r10d
	movl	224(%rsp), %r11d
	movl	256(%rsp), %esi
	movl	288(%rsp), %edi
	movl	68(%rsp), %edx
	movl	100(%rsp), %ebx
	movl	132(%rsp), %r12d
	movl	164(%rsp), %r13d
	movl	196(%rsp), %r14d
	movl	228(%rsp), %r15d
	movq	%r15, 2888(%rsp)
	movl	260(%rsp), %r15d
	movq	%r13, 2896(%rsp)
	movl	292(%rsp), %r13d
	movq	%r13, 2904(%rsp)
	movq	%r8, %r13
	shlq	$56, %r13
	addq	%r13, %rax
	shrq	$8, %r8
	movq	%r10, %r13
	shlq	$48, %r13
	addq	%r13, %r8
	shrq	$16, %r10
	movq	%rsi, %r13
	shlq	$40, %r13
	addq	%r13, %r10
	shrq	$24, %rsi
	shlq	$32, %rdx
	addq	%rdx, %rsi
	shlq	$24, %r12
	shlq	$16, %r14
	shlq	$8, %r15
	shlq	$28, %rcx
	shlq	$20, %r9
	shlq	$12, %r11
	shlq	$4, %rdi
	movq	%rbx, %rdx
	shlq	$60, %rdx
	addq	%rdx, %rdi
	shrq	$4, %rbx
	movq	2896(%rsp), %rdx
	shlq	$52, %rdx
	addq	%rdx, %rbx
	movq	2896(%rsp), %rdx
	shrq	$12, %rdx
	movq	2888(%rsp), %r13
	shlq	$44, %r13
	addq	%r13, %rdx
	movq	2888(%rsp), %r13
	shrq	$20, %r13
	movq	%r15, 2888(%rsp)
	movq	2904(%rsp), %r15
	shlq	$36, %r15
	addq	%r15, %r13
	movq	2904(%rsp), %r15
	shrq	$28, %r15
	addq	%rcx, %rax
	adcq	%r9, %r8
	adcq	%r11, %r10
	adcq	%rdi, %rsi
	adcq	%rbx, %r12
	adcq	%rdx, %r14
	adcq	2888(%rsp), %r13
	adcq	$0, %r15
	/* X2 in limbs */
	movq	%r15, %rcx
	shlq	$32, %rcx
	addq	%r15, %rax
	adcq	$0, %r8
	adcq	$0, %r10
	adcq	%rcx, %rsi
	adcq	$0, %r12
	adcq	$0, %r14
	adcq	$0, %r13
	movl	72(%rsp), %ecx
	movl	104(%rsp), %r9d
	movl	136(%rsp), %r11d
	movl	168(%rsp), %edi
	movl	200(%rsp), %edx
	movl	232(%rsp), %ebx
	movl	264(%rsp), %r15d
	movq	%r13, 2888(%rsp)
	movl	296(%rsp), %r13d
	movq	%r14, 2896(%rsp)
	movl	76(%rsp), %r14d
	movq	%r12, 2904(%rsp)
	movl	108(%rsp), %r12d
	movq	%r12, 2912(%rsp)
	movl	140(%rsp), %r12d
	movq	%rsi, 2920(%rsp)
	movl	172(%rsp), %esi
	movq	%rsi, 2928(%rsp)
	movl	204(%rsp), %esi
	movq	%r10, 2936(%rsp)
	movl	236(%rsp), %r10d
	movq	%r10, 2944(%rsp)
	movl	268(%rsp), %r10d
	movq	%r8, 2952(%rsp)
	movl	300(%rsp), %r8d
	movq	%r8, 2960(%rsp)
	movq	%r11, %r8
	shlq	$56, %r8
	addq	%r8, %rcx
	shrq	$8, %r11
	movq	%rdx, %r8
	shlq	$48, %r8
	addq	%r8, %r11
	shrq	$16, %rdx
	movq	%r15, %r8
	shlq	$40, %r8
	addq	%r8, %rdx
	shrq	$24, %r15
	shlq	$32, %r14
	addq	%r14, %r15
	shlq	$24, %r12
	shlq	$16, %rsi
	shlq	$8, %r10
	shlq	$28, %r9
	shlq	$20, %rdi
	shlq	$12, %rbx
	shlq	$4, %r13
	movq	2912(%rsp), %r8
	shlq	$60, %r8
	addq	%r8, %r13
	movq	2912(%rsp), %r8
	shrq	$4, %r8
	movq	2928(%rsp), %r14
	shlq	$52, %r14
	addq	%r14, %r8
	movq	2928(%rsp), %r14
	shrq	$12, %r14
	movq	%rax, 2912(%rsp)
	movq	2944(%rsp), %rax
	shlq	$44, %rax
	addq	%rax, %r14
	movq	2944(%rsp), %rax
	shrq	$20, %rax
	movq	%r10, 2928(%rsp)
	movq	2960(%rsp), %r10
	shlq	$36, %r10
	addq	%r10, %rax
	movq	2960(%rsp), %r10
	shrq	$28, %r10
	addq	%r9, %rcx
	adcq	%rdi, %r11
	adcq	%rbx, %rdx
	adcq	%r13, %r15
	adcq	%r8, %r12
	adcq	%r14, %rsi
	adcq	2928(%rsp), %rax
	adcq	$0, %r10
	/* Z2 in limbs */
	movq	%r10, %r8
	shlq	$32, %r8
	addq	%r10, %rcx
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	%r8, %r15
	adcq	$0, %r12
	adcq	$0, %rsi
	adcq	$0, %rax
	movq	2912(%rsp), %r8
	movq	%r8, 2448(%rsp)
	movq	2952(%rsp), %r8
	movq	%r8, 2456(%rsp)
	movq	2936(%rsp), %r8
	movq	%r8, 2464(%rsp)
	movq	2920(%rsp), %r8
	movq	%r8, 2472(%rsp)
	movq	2904(%rsp), %r8
	movq	%r8, 2480(%rsp)
	movq	2896(%rsp), %r8
	movq	%r8, 2488(%rsp)
	movq	2888(%rsp), %r8
	movq	%r8, 2496(%rsp)
	movq	%rcx, 2504(%rsp)
	movq	%r11, 2512(%rsp)
	movq	%rdx, 2520(%rsp)
	movq	%r15, 2528(%rsp)
	movq	%r12, 2536(%rsp)
	movq	%rsi, 2544(%rsp)
	movq	%rax, 2552(%rsp)
LOCAL(p448_avx2_scalarmult_step2_end):
LOCAL(p448_avx2_scalarmult_step3):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	2504(%rsp), %rax
	subq	$-1, %rax
	movq	2512(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	2520(%rsp), %r8
	sbbq	$-1, %r8
	movq	2528(%rsp), %r9
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r9
	movq	2536(%rsp), %r10
	sbbq	$-1, %r10
	movq	2544(%rsp), %r11
	sbbq	$-1, %r11
	movq	2552(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	2504(%rsp), %rax
	cmovcq	2512(%rsp), %rcx
	cmovcq	2520(%rsp), %r8
	cmovcq	2528(%rsp), %r9
	cmovcq	2536(%rsp), %r10
	cmovcq	2544(%rsp), %r11
	cmovcq	2552(%rsp), %rsi
	movq	%rax, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 2688(%rsp)
LOCAL(p448_avx2_scalarmult_step3_1):
	shrdq	$58, %rcx, %rax
	andq	LOCAL(p448_avx2_constant4)(%rip), %rax
	movq	%rax, 2696(%rsp)
	shrdq	$52, %r8, %rcx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rcx
	movq	%rcx, 2704(%rsp)
	shrdq	$46, %r9, %r8
	andq	LOCAL(p448_avx2_constant4)(%rip), %r8
	movq	%r8, 2712(%rsp)
	shrdq	$40, %r10, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2720(%rsp)
	shrdq	$34, %r11, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2728(%rsp)
	shrdq	$28, %rsi, %r11
	andq	LOCAL(p448_avx2_constant4)(%rip), %r11
	movq	%r11, 2736(%rsp)
	shrq	$22, %rsi
	movq	%rsi, 2744(%rsp)
	movq	$-1, 2560(%rsp)
	movq	$0x400000000000000, %rax
	movq	%rax, 2592(%rsp)
	movq	$0, 2600(%rsp)
	movq	$0, 2608(%rsp)
	movq	%rax, 2616(%rsp)
	movq	$0x3ffffffffffffff, %rax
	movq	%rax, 2624(%rsp)
	movq	%rax, 2632(%rsp)
	movq	%rax, 2640(%rsp)
	movq	$0x3fbffffffffffff, %rcx
	movq	%rcx, 2648(%rsp)
	movq	%rax, 2656(%rsp)
	movq	%rax, 2664(%rsp)
	movq	%rax, 2672(%rsp)
	movq	$0x3ffffffffff, %rax
	movq	%rax, 2680(%rsp)
	movq	$0, 2752(%rsp)
	movq	$0, 2760(%rsp)
	movq	$0, 2768(%rsp)
	movq	$0, 2776(%rsp)
	movq	$0, 2784(%rsp)
	movq	$0, 2792(%rsp)
	movq	$0, 2800(%rsp)
	movq	$0, 2808(%rsp)
	movq	$1, 2816(%rsp)
	movq	$0, 2824(%rsp)
	movq	$0, 2832(%rsp)
	movq	$0, 2840(%rsp)
	movq	$0, 2848(%rsp)
	movq	$0, 2856(%rsp)
	movq	$0, 2864(%rsp)
	movq	$0, 2872(%rsp)
LOCAL(p448_avx2_scalarmult_step3_end):
	movq	$17, 2880(%rsp)
LOCAL(p448_avx2_scalarmult_loop2):
	call	LOCAL(p448_avx2_scalarmult_divsteps)
	subq	$1, 2880(%rsp)
	jnc	LOCAL(p448_avx2_scalarmult_loop2)
	call	LOCAL(p448_avx2_scalarmult_last_update)
LOCAL(p448_avx2_scalarmult_step6):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	2808(%rsp), %rax
	addq	LOCAL(p448_avx2_constant15)(%rip), %rax
	movq	2760(%rsp), %rcx
	shlq	$58, %rcx
	movq	2752(%rsp), %r8
	addq	%rcx, %r8
	movq	2760(%rsp), %r9
	shrq	$6, %r9
	movq	2768(%rsp), %r10
	shlq	$52, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	2768(%rsp), %rsi
	shrq	$12, %rsi
	movq	2776(%rsp), %rdi
	shlq	$46, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	2776(%rsp), %rbx
	shrq	$18, %rbx
	movq	2784(%rsp), %r12
	shlq	$40, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	movq	2784(%rsp), %r14
	shrq	$24, %r14
	movq	2792(%rsp), %r15
	shlq	$34, %r15
	movq	%rax, 2888(%rsp)
	movq	%r14, %rax
	addq	%r15, %rax
	movq	%r14, 2896(%rsp)
	movq	2792(%rsp), %r14
	shrq	$30, %r14
	movq	%r15, 2904(%rsp)
	movq	2800(%rsp), %r15
	shlq	$28, %r15
	movq	%rbx, 2912(%rsp)
	movq	%r14, %rbx
	addq	%r15, %rbx
	movq	%r14, 2920(%rsp)
	movq	2800(%rsp), %r14
	shrq	$36, %r14
	movq	%r15, 2928(%rsp)
	movq	2888(%rsp), %r15
	shlq	$22, %r15
	movq	%r12, 2936(%rsp)
	movq	%r14, %r12
	addq	%r15, %r12
	movq	%r14, 2944(%rsp)
	movq	2888(%rsp), %r14
	shrq	$42, %r14
	addq	$-21, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LOCAL(p448_avx2_constant16)(%rip), %r13
	adcq	$-1, %rax
	adcq	$-1, %rbx
	adcq	$-1, %r12
	movq	%r12, 2888(%rsp)
	movq	%r14, %r12
	adcq	$0, %r12
	addq	2752(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	movq	2912(%rsp), %r10
	addq	2936(%rsp), %r10
	movq	2896(%rsp), %rdi
	addq	2904(%rsp), %rdi
	movq	%r12, 2896(%rsp)
	movq	2920(%rsp), %r12
	addq	2928(%rsp), %r12
	addq	2944(%rsp), %r15
	movq	%rbx, 2904(%rsp)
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
	movq	2680(%rsp), %r14
	shrq	$63, %r14
	btq	$0, %r14
	cmovcq	%rbx, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%r10, %rax
	movq	2904(%rsp), %rcx
	cmovcq	%rdi, %rcx
	movq	2888(%rsp), %r9
	cmovcq	%r12, %r9
	movq	2896(%rsp), %r10
	cmovcq	%r15, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
LOCAL(p448_avx2_scalarmult_step6_1):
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
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r12
	movq	%rax, %r14
	sbbq	$-1, %r14
	movq	%rcx, %r15
	sbbq	$-1, %r15
	movq	%rcx, 2888(%rsp)
	movq	%r9, %rcx
	sbbq	$-1, %rcx
	sbbq	$0, %r10
	cmovcq	%r8, %rsi
	cmovcq	%r11, %rdi
	cmovcq	%rdx, %rbx
	cmovcq	%r13, %r12
	cmovcq	%rax, %r14
	cmovcq	2888(%rsp), %r15
	cmovcq	%r9, %rcx
	/* inverse in limbs */
	movq	%rsi, 2504(%rsp)
	movq	%rdi, 2512(%rsp)
	movq	%rbx, 2520(%rsp)
	movq	%r12, 2528(%rsp)
	movq	%r14, 2536(%rsp)
	movq	%r15, 2544(%rsp)
	movq	%rcx, 2552(%rsp)
LOCAL(p448_avx2_scalarmult_step6_end):
LOCAL(p448_avx2_scalarmult_step7):
	/* quotient = X2 * inverse */
	movq	2448(%rsp), %rdx
	mulxq	2512(%rsp), %rax, %rcx
	mulxq	2504(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	2520(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	2528(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	2536(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	2544(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	2552(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	2456(%rsp), %rdx
	mulxq	2512(%rsp), %rdi, %r12
	mulxq	2504(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	2520(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r8, 2888(%rsp)
	mulxq	2528(%rsp), %r12, %r8
	adcq	%r15, %r12
	movq	%rbx, 2896(%rsp)
	mulxq	2536(%rsp), %r15, %rbx
	adcq	%r8, %r15
	movq	%rsi, 2904(%rsp)
	mulxq	2544(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	movq	%r8, 2912(%rsp)
	mulxq	2552(%rsp), %rbx, %r8
	adcq	%rsi, %rbx
	adcq	$0, %r8
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	movq	2904(%rsp), %rsi
	adcq	2912(%rsp), %rsi
	adcq	2896(%rsp), %rbx
	adcq	$0, %r8
	movq	2464(%rsp), %rdx
	mulxq	2512(%rsp), %rdi, %r12
	mulxq	2504(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	2520(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rax, 2896(%rsp)
	mulxq	2528(%rsp), %r12, %rax
	adcq	%r15, %r12
	movq	%r8, 2904(%rsp)
	mulxq	2536(%rsp), %r15, %r8
	adcq	%rax, %r15
	movq	%rbx, 2912(%rsp)
	mulxq	2544(%rsp), %rax, %rbx
	adcq	%r8, %rax
	movq	%rax, 2920(%rsp)
	mulxq	2552(%rsp), %r8, %rax
	adcq	%rbx, %r8
	adcq	$0, %rax
	addq	%r13, %r9
	adcq	%rdi, %rcx
	adcq	%r14, %r10
	adcq	%r12, %r11
	adcq	%r15, %rsi
	movq	2912(%rsp), %rdi
	adcq	2920(%rsp), %rdi
	adcq	2904(%rsp), %r8
	adcq	$0, %rax
	movq	2472(%rsp), %rdx
	mulxq	2512(%rsp), %rbx, %r12
	mulxq	2504(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	2520(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r9, 2904(%rsp)
	mulxq	2528(%rsp), %r12, %r9
	adcq	%r15, %r12
	movq	%rax, 2912(%rsp)
	mulxq	2536(%rsp), %r15, %rax
	adcq	%r9, %r15
	movq	%r8, 2920(%rsp)
	mulxq	2544(%rsp), %r9, %r8
	adcq	%rax, %r9
	movq	%r9, 2928(%rsp)
	mulxq	2552(%rsp), %rax, %r9
	adcq	%r8, %rax
	adcq	$0, %r9
	addq	%r13, %rcx
	adcq	%rbx, %r10
	adcq	%r14, %r11
	adcq	%r12, %rsi
	adcq	%r15, %rdi
	movq	2920(%rsp), %r8
	adcq	2928(%rsp), %r8
	adcq	2912(%rsp), %rax
	adcq	$0, %r9
	movq	2480(%rsp), %rdx
	mulxq	2512(%rsp), %rbx, %r12
	mulxq	2504(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	2520(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rcx, 2912(%rsp)
	mulxq	2528(%rsp), %r12, %rcx
	adcq	%r15, %r12
	movq	%r9, 2920(%rsp)
	mulxq	2536(%rsp), %r15, %r9
	adcq	%rcx, %r15
	movq	%rax, 2928(%rsp)
	mulxq	2544(%rsp), %rcx, %rax
	adcq	%r9, %rcx
	movq	%rcx, 2936(%rsp)
	mulxq	2552(%rsp), %r9, %rcx
	adcq	%rax, %r9
	adcq	$0, %rcx
	addq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rsi
	adcq	%r12, %rdi
	adcq	%r15, %r8
	movq	2928(%rsp), %rax
	adcq	2936(%rsp), %rax
	adcq	2920(%rsp), %r9
	adcq	$0, %rcx
	movq	2488(%rsp), %rdx
	mulxq	2512(%rsp), %rbx, %r12
	mulxq	2504(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	2520(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r10, 2920(%rsp)
	mulxq	2528(%rsp), %r12, %r10
	adcq	%r15, %r12
	movq	%rcx, 2928(%rsp)
	mulxq	2536(%rsp), %r15, %rcx
	adcq	%r10, %r15
	movq	%r9, 2936(%rsp)
	mulxq	2544(%rsp), %r10, %r9
	adcq	%rcx, %r10
	movq	%r10, 2944(%rsp)
	mulxq	2552(%rsp), %rcx, %r10
	adcq	%r9, %rcx
	adcq	$0, %r10
	addq	%r13, %r11
	adcq	%rbx, %rsi
	adcq	%r14, %rdi
	adcq	%r12, %r8
	adcq	%r15, %rax
	movq	2936(%rsp), %r9
	adcq	2944(%rsp), %r9
	adcq	2928(%rsp), %rcx
	adcq	$0, %r10
	movq	2496(%rsp), %rdx
	mulxq	2512(%rsp), %rbx, %r12
	mulxq	2504(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	2520(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r11, 2928(%rsp)
	mulxq	2528(%rsp), %r12, %r11
	adcq	%r15, %r12
	movq	%r10, 2936(%rsp)
	mulxq	2536(%rsp), %r15, %r10
	adcq	%r11, %r15
	movq	%rcx, 2944(%rsp)
	mulxq	2544(%rsp), %r11, %rcx
	adcq	%r10, %r11
	movq	%r11, 2952(%rsp)
	mulxq	2552(%rsp), %r10, %r11
	adcq	%rcx, %r10
	adcq	$0, %r11
	addq	%r13, %rsi
	adcq	%rbx, %rdi
	adcq	%r14, %r8
	adcq	%r12, %rax
	adcq	%r15, %r9
	movq	2944(%rsp), %rcx
	adcq	2952(%rsp), %rcx
	adcq	2936(%rsp), %r10
	adcq	$0, %r11
	movq	2888(%rsp), %rbx
	addq	%rdi, %rbx
	movq	2896(%rsp), %r12
	adcq	%r8, %r12
	movq	2904(%rsp), %r13
	adcq	%rax, %r13
	movq	2912(%rsp), %r14
	adcq	%r9, %r14
	movq	2920(%rsp), %r15
	adcq	%rcx, %r15
	movq	%rax, 2888(%rsp)
	movq	2928(%rsp), %rax
	adcq	%r10, %rax
	adcq	%r11, %rsi
	movq	%r8, 2896(%rsp)
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%rdi, 2904(%rsp)
	movq	%r9, %rdi
	andq	LOCAL(p448_avx2_constant74)(%rip), %rdi
	addq	%rdi, %r14
	adcq	%rcx, %r15
	adcq	%r10, %rax
	adcq	%r11, %rsi
	adcq	$0, %r8
	movq	%r9, %rdi
	shrdq	$32, %rcx, %rdi
	shrdq	$32, %r10, %rcx
	shrdq	$32, %r11, %r10
	movq	%r8, 2912(%rsp)
	movq	2904(%rsp), %r8
	shrdq	$32, %r8, %r11
	movq	%rsi, 2920(%rsp)
	movq	2896(%rsp), %rsi
	shrdq	$32, %rsi, %r8
	movq	%rax, 2904(%rsp)
	movq	2888(%rsp), %rax
	shrdq	$32, %rax, %rsi
	shrdq	$32, %r9, %rax
	addq	%rdi, %rbx
	adcq	%rcx, %r12
	adcq	%r10, %r13
	adcq	%r11, %r14
	adcq	%r8, %r15
	adcq	2904(%rsp), %rsi
	adcq	2920(%rsp), %rax
	movq	2912(%rsp), %rcx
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
	movq	%rbx, 2448(%rsp)
	movq	%r12, 2456(%rsp)
	movq	%r13, 2464(%rsp)
	movq	%r14, 2472(%rsp)
	movq	%r15, 2480(%rsp)
	movq	%rsi, 2488(%rsp)
	movq	%rax, 2496(%rsp)
LOCAL(p448_avx2_scalarmult_step7_end):
LOCAL(p448_avx2_scalarmult_step8):
	/* out = the least residue of X2 / Z2 */
	movq	2448(%rsp), %rax
	subq	$-1, %rax
	movq	2456(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	2464(%rsp), %r8
	sbbq	$-1, %r8
	movq	2472(%rsp), %r9
	sbbq	LOCAL(p448_avx2_constant0)(%rip), %r9
	movq	2480(%rsp), %r10
	sbbq	$-1, %r10
	movq	2488(%rsp), %r11
	sbbq	$-1, %r11
	movq	2496(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	2448(%rsp), %rax
	cmovcq	2456(%rsp), %rcx
	cmovcq	2464(%rsp), %r8
	cmovcq	2472(%rsp), %r9
	cmovcq	2480(%rsp), %r10
	cmovcq	2488(%rsp), %r11
	cmovcq	2496(%rsp), %rsi
	movq	0(%rsp), %rdi
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rsi, 48(%rdi)
LOCAL(p448_avx2_scalarmult_step8_end):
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
	movq	$4288, %rcx
LOCAL(p448_avx2_scalarmult_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LOCAL(p448_avx2_scalarmult_wipe)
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
	DWARF(.cfi_def_cfa %rsp, 48; .cfi_restore %r15)
	popq	%r14
	DWARF(.cfi_def_cfa %rsp, 40; .cfi_restore %r14)
	popq	%r13
	DWARF(.cfi_def_cfa %rsp, 32; .cfi_restore %r13)
	popq	%r12
	DWARF(.cfi_def_cfa %rsp, 24; .cfi_restore %r12)
	popq	%rbx
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rbx)
	popq	%rbp
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rbp)
	ret
	SEH(.seh_endproc)
	.p2align	6
LOCAL(p448_avx2_scalarmult_divsteps):
LOCAL(p448_avx2_scalarmult_step4):
	/* the lowest limbs of the matrix times (f, g) */
	movq	2632(%rsp), %rax
	imulq	2600(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	2696(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2632(%rsp), %rax
	imulq	2616(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	2696(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	2640(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2704(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LOCAL(p448_avx2_constant4)(%rip), %r11
	movq	%r11, 2632(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2640(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	2704(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rsi
	movq	%rsi, 2696(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	2568(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LOCAL(p448_avx2_constant5)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LOCAL(p448_avx2_constant6)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LOCAL(p448_avx2_scalarmult_step4_1):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
LOCAL(p448_avx2_scalarmult_step4_2):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_3):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	2648(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2712(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 2640(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_step4_4):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_5):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	2648(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	2712(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 2704(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_step4_6):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_7):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	2656(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2720(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 2648(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_step4_8):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_9):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	2656(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	2720(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 2712(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_step4_10):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_11):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	2664(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2728(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 2656(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_step4_12):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_13):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	2664(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	2728(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 2720(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_step4_14):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_15):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	2672(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2736(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 2664(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_step4_16):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_17):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	2672(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	2736(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 2728(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LOCAL(p448_avx2_scalarmult_step4_18):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_19):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	2680(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2744(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, 2672(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	/* their matrix */
	movq	%rbx, %rdi
	addq	$262144, %rdi
	shlq	$23, %rdi
	sarq	$42, %rdi
LOCAL(p448_avx2_scalarmult_step4_20):
	addq	LOCAL(p448_avx2_constant8)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %r12
	addq	$524288, %r12
	shlq	$22, %r12
	sarq	$42, %r12
	addq	LOCAL(p448_avx2_constant9)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, %r15
	imulq	%r11, %r15
	movq	%rdi, 2896(%rsp)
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
	addq	LOCAL(p448_avx2_constant5)(%rip), %rsi
	movq	%r11, %rdi
	shlq	$25, %rdi
	sarq	$44, %rdi
	addq	LOCAL(p448_avx2_constant6)(%rip), %rdi
	movq	%r14, 2904(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 2912(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LOCAL(p448_avx2_scalarmult_step4_21):
	sarq	$1, %rdi
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %rbx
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
LOCAL(p448_avx2_scalarmult_step4_22):
	sarq	$1, %rbx
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
	cmovncq	%r14, %rdi
	adcq	%rbx, %r13
	cmpq	%r14, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	2680(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	2744(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rbx
	movq	%rbx, 2736(%rsp)
	shrdq	$58, %r9, %r10
	sarq	$58, %r9
	movq	%rdi, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%rdi, %rbx
LOCAL(p448_avx2_scalarmult_step4_23):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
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
LOCAL(p448_avx2_scalarmult_step4_24):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
	cmovncq	%rbx, %rdi
	adcq	%r14, %r13
	cmpq	%rbx, %rdi
	cmovcq	%r14, %rsi
	addq	$-1, %rdi
	movq	2688(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2752(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rbx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rbx
	movq	%rbx, 2680(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %rbx
	xorq	%rcx, %rbx
	xorq	%rdi, %rcx
LOCAL(p448_avx2_scalarmult_step4_25):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %rbx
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
LOCAL(p448_avx2_scalarmult_step4_26):
	sarq	$1, %rbx
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
	cmovncq	%rcx, %rdi
	adcq	%rbx, %r13
	cmpq	%rcx, %rdi
	cmovcq	%rbx, %rsi
	addq	$-1, %rdi
	movq	2688(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	2752(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rcx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rcx
	movq	%rcx, 2744(%rsp)
	shrdq	$58, %r9, %r10
	movq	%r8, 2688(%rsp)
	movq	%r10, 2752(%rsp)
	movq	%rdi, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r8
	xorq	%rcx, %r8
	xorq	%rdi, %rcx
LOCAL(p448_avx2_scalarmult_step4_27):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r8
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
LOCAL(p448_avx2_scalarmult_step4_28):
	sarq	$1, %r8
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
	cmovncq	%rcx, %r9
	adcq	%r8, %r10
	cmpq	%rcx, %r9
	cmovcq	%r8, %rsi
	addq	$-1, %r9
	movq	2760(%rsp), %rax
	imulq	2600(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	2824(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LOCAL(p448_avx2_constant10)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r9, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r13
	xorq	%rbx, %r13
	xorq	%r9, %rbx
LOCAL(p448_avx2_scalarmult_step4_29):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r13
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
LOCAL(p448_avx2_scalarmult_step4_30):
	sarq	$1, %r13
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
	cmovncq	%rbx, %r9
	adcq	%r13, %r10
	cmpq	%rbx, %r9
	cmovcq	%r13, %rsi
	addq	$-1, %r9
	movq	2760(%rsp), %rax
	imulq	2616(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	2824(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r14
	andq	LOCAL(p448_avx2_constant4)(%rip), %r14
	movq	%r14, %rax
	imulq	LOCAL(p448_avx2_constant10)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%r14, 2920(%rsp)
	movq	%r9, %r14
	sarq	$63, %r14
	movq	%rdi, 2928(%rsp)
	movq	%rsi, %rdi
	xorq	%r14, %rdi
	xorq	%r9, %r14
LOCAL(p448_avx2_scalarmult_step4_31):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %rdi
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
LOCAL(p448_avx2_scalarmult_step4_32):
	sarq	$1, %rdi
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_step4_33):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	2768(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2832(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2760(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LOCAL(p448_avx2_scalarmult_step4_34):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_step4_35):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	2768(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	2832(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2824(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LOCAL(p448_avx2_scalarmult_step4_36):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_step4_37):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	2776(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2840(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2768(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%rdi, %r9
	sarq	$63, %r9
	movq	%rsi, %r10
	xorq	%r9, %r10
	xorq	%rdi, %r9
LOCAL(p448_avx2_scalarmult_step4_38):
	sarq	$1, %r14
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_step4_39):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%r9, %rdi
	adcq	%r10, %r14
	cmpq	%r9, %rdi
	cmovcq	%r10, %rsi
	addq	$-1, %rdi
	movq	2776(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	2840(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r13, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2832(%rsp)
	shrdq	$58, %rbx, %r13
	sarq	$58, %rbx
	/* their matrix */
	movq	%rsi, %r9
	addq	$262144, %r9
	shlq	$23, %r9
	sarq	$42, %r9
LOCAL(p448_avx2_scalarmult_step4_40):
	addq	LOCAL(p448_avx2_constant8)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r14, %r10
	addq	$524288, %r10
	shlq	$22, %r10
	sarq	$42, %r10
	addq	LOCAL(p448_avx2_constant9)(%rip), %r14
	sarq	$42, %r14
	movq	%rdi, 2936(%rsp)
	movq	%r9, %rdi
	imulq	%r15, %rdi
	movq	%rbx, 2944(%rsp)
	movq	%rsi, %rbx
	imulq	%r11, %rbx
	addq	%rbx, %rdi
	imulq	%r10, %r15
	imulq	%r14, %r11
	addq	%r11, %r15
	movq	2896(%rsp), %r11
	imulq	%r9, %r11
	movq	%rsi, %rbx
	imulq	%r12, %rbx
	addq	%rbx, %r11
	movq	2896(%rsp), %rbx
	imulq	%r10, %rbx
	imulq	%r14, %r12
	addq	%r12, %rbx
	imulq	2912(%rsp), %r9
LOCAL(p448_avx2_scalarmult_step4_41):
	imulq	2904(%rsp), %rsi
	addq	%rsi, %r9
	imulq	2912(%rsp), %r10
	imulq	2904(%rsp), %r14
	addq	%r14, %r10
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$6, %rdi
	sarq	$45, %rdi
	addq	LOCAL(p448_avx2_constant11)(%rip), %rdi
	shlq	$6, %r15
	sarq	$44, %r15
	addq	LOCAL(p448_avx2_constant12)(%rip), %r15
	movq	2936(%rsp), %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	2936(%rsp), %rsi
LOCAL(p448_avx2_scalarmult_step4_42):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
	cmovncq	2936(%rsp), %rsi
	adcq	%r15, %r12
	cmpq	2936(%rsp), %rsi
	cmovcq	%r15, %rdi
	addq	$-1, %rsi
	movq	%rsi, %r14
	sarq	$63, %r14
	movq	%rdi, %r15
	xorq	%r14, %r15
	xorq	%rsi, %r14
LOCAL(p448_avx2_scalarmult_step4_43):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	2784(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2848(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2928(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant13)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rsi
	andq	LOCAL(p448_avx2_constant4)(%rip), %rsi
	movq	%rsi, 2776(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%r14, %rsi
LOCAL(p448_avx2_scalarmult_step4_44):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_45):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%rsi, %r14
	adcq	%r12, %r15
	cmpq	%rsi, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	2784(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r13
	adcq	2944(%rsp), %rdx
	movq	%rdx, %rsi
	movq	2848(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	2920(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant13)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r12
	andq	LOCAL(p448_avx2_constant4)(%rip), %r12
	movq	%r12, 2840(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r12
	sarq	$63, %r12
	movq	%r10, 2896(%rsp)
	movq	%rdi, %r10
	xorq	%r12, %r10
	xorq	%r14, %r12
LOCAL(p448_avx2_scalarmult_step4_46):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_step4_47):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r12, %r14
	adcq	%r10, %r15
	cmpq	%r12, %r14
	cmovcq	%r10, %rdi
	addq	$-1, %r14
	movq	2792(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2856(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2784(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_step4_48):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_49):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	2792(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	2856(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2848(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_step4_50):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_51):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	2800(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2864(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2792(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_step4_52):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_53):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	2800(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	2864(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2856(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_step4_54):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_55):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	2808(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2872(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2800(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_step4_56):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_57):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	2808(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	2872(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2864(%rsp)
	shrdq	$58, %rsi, %r13
	sarq	$58, %rsi
	movq	%r14, %r10
	sarq	$63, %r10
	movq	%rdi, %r12
	xorq	%r10, %r12
	xorq	%r14, %r10
LOCAL(p448_avx2_scalarmult_step4_58):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r12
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
LOCAL(p448_avx2_scalarmult_step4_59):
	sarq	$1, %r12
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r15
	cmovncq	%r10, %r14
	adcq	%r12, %r15
	cmpq	%r10, %r14
	cmovcq	%r12, %rdi
	addq	$-1, %r14
	movq	2816(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2880(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2928(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant14)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2808(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r14, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%r14, %rcx
LOCAL(p448_avx2_scalarmult_step4_60):
	sarq	$1, %r15
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r10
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
LOCAL(p448_avx2_scalarmult_step4_61):
	sarq	$1, %r10
	cmovncq	LOCAL(p448_avx2_constant7)(%rip), %r14
	cmovncq	%rcx, %r12
	adcq	%r10, %r14
	cmpq	%rcx, %r12
	cmovcq	%r10, %rdi
	addq	$-1, %r12
	movq	2816(%rsp), %rax
	imulq	2616(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	2880(%rsp), %rax
	imulq	2624(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	2920(%rsp), %rax
	imulq	LOCAL(p448_avx2_constant14)(%rip)
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%r13, %rcx
	andq	LOCAL(p448_avx2_constant4)(%rip), %rcx
	movq	%rcx, 2872(%rsp)
	shrdq	$58, %rsi, %r13
	movq	%r8, 2816(%rsp)
	movq	%r13, 2880(%rsp)
	/* their matrix */
	movq	%rdi, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LOCAL(p448_avx2_scalarmult_step4_62):
	addq	LOCAL(p448_avx2_constant8)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r14, %r8
	addq	$524288, %r8
	shlq	$22, %r8
	sarq	$42, %r8
	addq	LOCAL(p448_avx2_constant9)(%rip), %r14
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
LOCAL(p448_avx2_scalarmult_step4_63):
	imulq	2896(%rsp), %rdi
	addq	%rdi, %rcx
	imulq	%r9, %r8
	imulq	2896(%rsp), %r14
	addq	%r14, %r8
	movq	%r10, 2600(%rsp)
	movq	%rcx, 2608(%rsp)
	movq	%r11, 2616(%rsp)
	movq	%r8, 2624(%rsp)
	movq	%r12, 2568(%rsp)
LOCAL(p448_avx2_scalarmult_step4_end):
	ret
	.p2align	6
LOCAL(p448_avx2_scalarmult_last_update):
LOCAL(p448_avx2_scalarmult_step5):
	/* f and d after the last matrix */
	movq	2632(%rsp), %rax
	imulq	2600(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	2696(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2640(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2704(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2632(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2648(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2712(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2640(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2656(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2720(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2648(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2664(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2728(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2656(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2672(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2736(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2664(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2680(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2744(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2672(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2688(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2752(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2680(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 2688(%rsp)
	movq	2760(%rsp), %rax
	imulq	2600(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	2824(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, %rax
	imulq	LOCAL(p448_avx2_constant10)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2768(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2832(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2760(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2776(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2840(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2768(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2784(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2848(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LOCAL(p448_avx2_constant13)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2776(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2792(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2856(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2784(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2800(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2864(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2792(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2808(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2872(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LOCAL(p448_avx2_constant4)(%rip), %r10
	movq	%r10, 2800(%rsp)
	shrdq	$58, %rcx, %r8
	sarq	$58, %rcx
	movq	2816(%rsp), %rax
	imulq	2600(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	2880(%rsp), %rax
	imulq	2608(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LOCAL(p448_avx2_constant14)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LOCAL(p448_avx2_constant4)(%rip), %r9
	movq	%r9, 2808(%rsp)
	shrdq	$58, %rcx, %r8
	movq	%r8, 2816(%rsp)
LOCAL(p448_avx2_scalarmult_step5_end):
	ret
END_FUNCTION(p448_avx2_scalarmult)

#ifdef LIMBSMITH_WINDOWS_ABI

	.p2align 4
ENTRY_POINT(p448_avx2_from_bytes_x4)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_from_bytes_x4_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_from_bytes_x4))

	.p2align 4
ENTRY_POINT(p448_avx2_to_bytes_x4)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_to_bytes_x4_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_to_bytes_x4))

	.p2align 4
ENTRY_POINT(p448_avx2_add_x4)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_add_x4_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_add_x4))

	.p2align 4
ENTRY_POINT(p448_avx2_sub_x4)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_sub_x4_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_sub_x4))

	.p2align 4
ENTRY_POINT(p448_avx2_neg_x4)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_neg_x4_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_neg_x4))

	.p2align 4
ENTRY_POINT(p448_avx2_mul_x4)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_mul_x4_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_mul_x4))

	.p2align 4
ENTRY_POINT(p448_avx2_sqr_x4)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_sqr_x4_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_sqr_x4))

	.p2align 4
ENTRY_POINT(p448_avx2_mul_small_x4)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_mul_small_x4_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_mul_small_x4))

	.p2align 4
ENTRY_POINT(p448_avx2_cswap_x4)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_cswap_x4_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_cswap_x4))

	.p2align 4
ENTRY_POINT(p448_avx2_inv_x4)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_inv_x4_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_inv_x4))

	.p2align 4
ENTRY_POINT(p448_avx2_scalarmult_base)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_scalarmult_base_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_scalarmult_base))

	.p2align 4
ENTRY_POINT(p448_avx2_scalarmult)
	endbr64
	pushq	%rsi
	DWARF(.cfi_def_cfa_offset 16; .cfi_offset %rsi, -16)
	SEH(.seh_pushreg %rsi)
	pushq	%rdi
	DWARF(.cfi_def_cfa_offset 24; .cfi_offset %rdi, -24)
	SEH(.seh_pushreg %rdi)
	subq	$168, %rsp
	DWARF(.cfi_adjust_cfa_offset 168)
	SEH(.seh_stackalloc 168)
	vmovdqu	%xmm6, 0(%rsp)
	SEH(.seh_savexmm %xmm6, 0)
	vmovdqu	%xmm7, 16(%rsp)
	SEH(.seh_savexmm %xmm7, 16)
	vmovdqu	%xmm8, 32(%rsp)
	SEH(.seh_savexmm %xmm8, 32)
	vmovdqu	%xmm9, 48(%rsp)
	SEH(.seh_savexmm %xmm9, 48)
	vmovdqu	%xmm10, 64(%rsp)
	SEH(.seh_savexmm %xmm10, 64)
	vmovdqu	%xmm11, 80(%rsp)
	SEH(.seh_savexmm %xmm11, 80)
	vmovdqu	%xmm12, 96(%rsp)
	SEH(.seh_savexmm %xmm12, 96)
	vmovdqu	%xmm13, 112(%rsp)
	SEH(.seh_savexmm %xmm13, 112)
	vmovdqu	%xmm14, 128(%rsp)
	SEH(.seh_savexmm %xmm14, 128)
	vmovdqu	%xmm15, 144(%rsp)
	SEH(.seh_savexmm %xmm15, 144)
	SEH(.seh_endprologue)
	movq	%rcx, %rdi
	movq	%rdx, %rsi
	movq	%r8, %rdx
	movq	%r9, %rcx
	call	LOCAL(p448_avx2_scalarmult_body)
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
	DWARF(.cfi_adjust_cfa_offset -168)
	popq	%rdi
	DWARF(.cfi_def_cfa %rsp, 16; .cfi_restore %rdi)
	popq	%rsi
	DWARF(.cfi_def_cfa %rsp, 8; .cfi_restore %rsi)
	ret
	SEH(.seh_endproc)
FINISH(GLOBAL(p448_avx2_scalarmult))

#endif

CONSTANTS
	.p2align 6
LOCAL(p448_avx2_constant17):
	.quad	0x0518ada303881b69, 0x037069c404cb2df8, 0x0b273c24014384fd, 0x0000000000000000
	.quad	0x074624ba0a02d109, 0x0c79dee7087dd74c, 0x0c122ddf079e1b5d, 0x0000000000000000
	.quad	0x08e7b1d9082ee510, 0x081c19e30bffba35, 0x0d731c6f07821e2a, 0x0000000000000000
	.quad	0x07194e5206891302, 0x0e835d6c06ce450b, 0x0f5baecb079c7f2e, 0x0000000000000000
	.quad	0x0bfe1b9a0f7e93b8, 0x0c7d3e78041c6ac4, 0x0cd7a5e10deea1f0, 0x0000000000000000
	.quad	0x0d83554c0678ad2c, 0x0ab1ce54087f6f94, 0x0c2f839304dbf249, 0x0000000000000000
	.quad	0x096fdf980738f949, 0x0cff605f01f40f28, 0x08156a1f073b2d36, 0x0000000000000000
	.quad	0x0ac24e610b737f3e, 0x0d2bf5210a5c72e0, 0x00f0de7300f30f3d, 0x0000000000000000
	.quad	0x0e4211ec01884cf3, 0x0823acf007fd6ca5, 0x0961f131020d411f, 0x0000000000000000
	.quad	0x08de816401935a8a, 0x0d8b20bc0595d20a, 0x0a900bbc0875e2e5, 0x0000000000000000
	.quad	0x09fa77160fa21d7b, 0x07577c1502c4c991, 0x06d677320f101b77, 0x0000000000000000
	.quad	0x0ffc99e90b9cf6e3, 0x0c9d342309a68bcc, 0x0f6fa4240e8d9dd3, 0x0000000000000000
	.quad	0x0a0742ea05c0f656, 0x034b9cce05749188, 0x08061ff10cc0eb19, 0x0000000000000000
	.quad	0x04cafc55020c18d0, 0x0e21efba046f15ae, 0x0635a2c1042ba1ee, 0x0000000000000000
	.quad	0x046c9854024c3ea0, 0x04cbd1000b0fdb57, 0x0c03753809d611b8, 0x0000000000000000
	.quad	0x04451adf02e9deec, 0x0c025d4500a223a5, 0x05c38f7c05d45d5d, 0x0000000000000000
	.quad	0x08df455800001e0b, 0x07fd74b1028f9d29, 0x086189d407acbceb, 0x0000000000000000
	.quad	0x098c22bf0743939c, 0x01b71e6d098d9b5a, 0x036d6c9a091c2732, 0x0000000000000000
	.quad	0x05cadaec05829c53, 0x0f892eeb0b2399ae, 0x03df11eb0b88e163, 0x0000000000000000
	.quad	0x0f3e152e03dc1a50, 0x00f169b5052810f2, 0x0c5a82c40f9320e4, 0x0000000000000000
	.quad	0x0ca5552e0f4b2b91, 0x0f53d11a08674177, 0x0c07fb0202d43855, 0x0000000000000000
	.quad	0x06448fff05bc4a80, 0x08a4b7d605c8c64f, 0x0875c91504500729, 0x0000000000000000
	.quad	0x0e3869210bed4a4a, 0x0293b91d018cce80, 0x04fa9f530ada5a64, 0x0000000000000000
	.quad	0x002c3864031d4243, 0x03649cd7080b12d2, 0x08ad09710409aaff, 0x0000000000000000
	.quad	0x003e3c1f0f430497, 0x00117f840a965592, 0x0dc6bb8c0a3a0bb5, 0x0000000000000000
	.quad	0x0c6d26f701d6bc45, 0x018b275d000dd1cd, 0x0a716edf0c3e4ecd, 0x0000000000000000
	.quad	0x071285050e8d2e4a, 0x01b844c40676fcec, 0x02a952b40112a719, 0x0000000000000000
	.quad	0x08bff43e05503ff2, 0x03667b8301d169a7, 0x0fd46560074d70f8, 0x0000000000000000
	.quad	0x084d1c1d01de9d56, 0x05430a17029b45ec, 0x07f7de3709be9ccb, 0x0000000000000000
	.quad	0x0891097d0158c759, 0x0cbc16240c883c3c, 0x0a0f36a70ba9048f, 0x0000000000000000
	.quad	0x009e5e84013d865c, 0x06f8f88c02aa17c2, 0x0fba61ce019ef585, 0x0000000000000000
	.quad	0x0beddac10e69929d, 0x07e9ce2b0d4015b3, 0x0e93f4c90ba960db, 0x0000000000000000
	.quad	0x07c144830c176e27, 0x08b4e34b0ae7ad93, 0x044e422d01d9e4e4, 0x0000000000000000
	.quad	0x07666ee402fa2996, 0x0f80f94003ce7000, 0x09a68ede0dd844c5, 0x0000000000000000
	.quad	0x0db63ba20715a86f, 0x039c8f860564efd5, 0x0120eb230cfb5135, 0x0000000000000000
	.quad	0x095efcc800b15542, 0x0810ee350cd51f59, 0x08d7bd470d83c2ed, 0x0000000000000000
	.quad	0x04746cc30f0be5f9, 0x0b8eece805835e52, 0x0a978dc402388b6e, 0x0000000000000000
	.quad	0x0720417e0f174de6, 0x0097425807ca947f, 0x04a44f8c0a865cc5, 0x0000000000000000
	.quad	0x02c1d3a60f821d8c, 0x096c77410a46f846, 0x0c7fdc6a0a616d8f, 0x0000000000000000
	.quad	0x0868efe10acc367f, 0x0f4c50da02afdb10, 0x0238bdaa0033159a, 0x0000000000000000
	.quad	0x027d6ace0d9dac95, 0x0b564c1509622e1b, 0x0aa8dda80ef439d5, 0x0000000000000000
	.quad	0x0dc7c4f60ef73e46, 0x0fca18f40d4a1115, 0x0cf7b6f205dab0ca, 0x0000000000000000
	.quad	0x0d693803055d30e8, 0x0ba9626f009b1d90, 0x0ffe10a80296ef4d, 0x0000000000000000
	.quad	0x01e0cebf0f3c0bf8, 0x0ea2e038021d6393, 0x04b400f201198d47, 0x0000000000000000
	.quad	0x02389db008f43ade, 0x09233e5a01ef2153, 0x0c5a1d330ce52346, 0x0000000000000000
	.quad	0x0b0283b002f23258, 0x050de46d0e776e7c, 0x02a2d086074d1756, 0x0000000000000000
	.quad	0x027770680753697a, 0x082167e00956565f, 0x0ac32b0709f06069, 0x0000000000000000
	.quad	0x028a5bf00d49a9e7, 0x06d90bf60b74288c, 0x0e4e457f0994e9c1, 0x0000000000000000
	.quad	0x0ed580c8083eef14, 0x0ee65daa0905ff24, 0x061e224203f049d8, 0x0000000000000000
	.quad	0x02c5ffd20b1ede44, 0x036fbf1504e5cc94, 0x0d7edaf702b8f7d5, 0x0000000000000000
	.quad	0x01df841e04978be9, 0x0c62551e02f8c989, 0x0645d94f0d9cdd51, 0x0000000000000000
	.quad	0x0a6591b502f55c61, 0x001d94b20dc8d159, 0x0760c8b306f55680, 0x0000000000000000
	.quad	0x0e20ab100e366c2d, 0x06d9f03c0fcacbfa, 0x0780831f00ed7410, 0x0000000000000000
	.quad	0x0f2aebce0eb1f112, 0x03070e74036c4634, 0x0f0eba5e0c842a53, 0x0000000000000000
	.quad	0x088c63980c0a6807, 0x0fbd5fe107546471, 0x07b2f8bc063ae55e, 0x0000000000000000
	.quad	0x04551d9b0ea5c55f, 0x08e601f1019a5366, 0x0f7aa1d80cf5681f, 0x0000000000000000
	.quad	0x0683145e08ae5425, 0x0bb63ec202c54e3f, 0x0800d6a9047c84ca, 0x0000000000000000
	.quad	0x0e48cea306bcc5dd, 0x02f8759f024346d8, 0x0410a8530aaee9d1, 0x0000000000000000
	.quad	0x0a675dc30b7961ec, 0x0daf234f0c6e15a3, 0x041b2d3a0ab4b0a1, 0x0000000000000000
	.quad	0x0b508ab906ab1994, 0x018eeca004ef5a87, 0x0cdd71db0bd68cf4, 0x0000000000000000
	.quad	0x0ed58d7002428d5f, 0x04353b460d82e6fe, 0x0038ada7017f35cc, 0x0000000000000000
	.quad	0x0dc258dc097a589b, 0x0952b15a0b055df4, 0x0c13b61a0dbb508f, 0x0000000000000000
	.quad	0x0db1e7d201d354bc, 0x0a258bfa0969a8f2, 0x0456f69a0edd7d67, 0x0000000000000000
	.quad	0x05aed1b80d959c2e, 0x06a5affa03655d60, 0x0f4d7c810e9934aa, 0x0000000000000000
	.quad	0x0de623190d64b48f, 0x0f07ac8509130b1a, 0x038df6580425b3f4, 0x0000000000000000
	.quad	0x08b502ac05024849, 0x0b07343804eedadb, 0x0844194508ca7147, 0x0000000000000000
	.quad	0x0551294101ece31d, 0x0de3760e06fa4d27, 0x067f2e790b637ce6, 0x0000000000000000
	.quad	0x059d57f304072008, 0x0056ed5204356dcc, 0x046875be0416344b, 0x0000000000000000
	.quad	0x00559fd50c224097, 0x0dac7aaf0b1a1449, 0x0f57407a05c0aaf4, 0x0000000000000000
	.quad	0x0a95c5a301e5682a, 0x053d2ea60e9c7918, 0x02261a8f0f8e1e08, 0x0000000000000000
	.quad	0x0ad344e50d1fb7b2, 0x053aa4b202dffcca, 0x04092c6e08ab2f2c, 0x0000000000000000
	.quad	0x0f0b052901ce9ec4, 0x0d3bc09709af9484, 0x0d307d2408cc858a, 0x0000000000000000
	.quad	0x0bc2251f070eaba6, 0x0549b7cc0cf70a51, 0x09fa4af30895b39c, 0x0000000000000000
	.quad	0x08b4e6c7053df99e, 0x0e93461c0f84319f, 0x0be6050c0e641b0e, 0x0000000000000000
	.quad	0x0c33313f0eaeecda, 0x0a18c62c00a6a0f8, 0x06506dec0f9b569c, 0x0000000000000000
	.quad	0x0fd5aab009d8488c, 0x0c76228800341833, 0x093e944901435e02, 0x0000000000000000
	.quad	0x0fd0405703e2c8d2, 0x0f001d580b3e0094, 0x096cb74101093653, 0x0000000000000000
	.quad	0x0de32b680065d1de, 0x09b5d789012f6bfb, 0x0bdf846f071176fe, 0x0000000000000000
	.quad	0x074177190d536540, 0x076fde6e0a5c71bf, 0x0ab9bd1d0a1021ee, 0x0000000000000000
	.quad	0x040cb300049dfff1, 0x0e69fc14005ccebc, 0x0bba3bc60121ef7f, 0x0000000000000000
	.quad	0x0d512b2107ba166f, 0x03b5068b0396c8de, 0x023cd52002d2ff6f, 0x0000000000000000
	.quad	0x090f05cb055809df, 0x0bdabf3b004326e2, 0x0306444b0a0b09f3, 0x0000000000000000
	.quad	0x0daca96c03df0050, 0x09c539ca05d4a167, 0x03fc29b20725046a, 0x0000000000000000
	.quad	0x05daac2800d3035e, 0x0663605601a965e9, 0x038343610d3e6f44, 0x0000000000000000
	.quad	0x05a308b606aa085b, 0x0582349108435cae, 0x003e0ecd00294926, 0x0000000000000000
	.quad	0x0935d59007797d2d, 0x0650f1860b2e1e92, 0x014becb50ac6dbd7, 0x0000000000000000
	.quad	0x02eaa40d0b3e72ee, 0x00065838004c5208, 0x0756d5250e6ff7ad, 0x0000000000000000
	.quad	0x037e7bef0f8c2333, 0x0508c09c01a416bc, 0x0c69469a06007418, 0x0000000000000000
	.quad	0x02b9c05f0356d971, 0x0b41f3760f4b873e, 0x01f1e79108c665a3, 0x0000000000000000
	.quad	0x07773ae90907dd45, 0x018612660e218473, 0x0d9779130f94b851, 0x0000000000000000
	.quad	0x08b4634e0f98e87e, 0x057ae8480807cab9, 0x0e3e46f50b260e22, 0x0000000000000000
	.quad	0x0cd834e4005cd708, 0x0c5f13eb04282fa2, 0x0035bb76042d9eb9, 0x0000000000000000
	.quad	0x0d4d194c0833239e, 0x027a1029075245f5, 0x0cd4428b0403e667, 0x0000000000000000
	.quad	0x0fc4402e0c689253, 0x0215702801cb32b2, 0x0a2b8706056075d7, 0x0000000000000000
	.quad	0x0b20432308fc01ca, 0x0afc924907d8bccc, 0x01357e9c0ec8c11a, 0x0000000000000000
	.quad	0x0d5dea4c09dd0c49, 0x0acd251f02603b40, 0x0f5f53d404821d3e, 0x0000000000000000
	.quad	0x0d29cef304fe211c, 0x0820cacf070731a3, 0x0148078901d3898e, 0x0000000000000000
	.quad	0x0853d9e30ed2d6da, 0x0381517803b1439e, 0x02f41fa90ee7ff82, 0x0000000000000000
	.quad	0x0b926800055247fb, 0x0c322cc20f8a3d04, 0x0fc86a380ed9e9f0, 0x0000000000000000
	.quad	0x0e7c1a9a0d7e9b71, 0x006b6ccf0473b11a, 0x02e933cc0310dc3d, 0x0000000000000000
	.quad	0x0d2ec49a025b8bf5, 0x07144925025058fd, 0x0931663807d492db, 0x0000000000000000
	.quad	0x0057eabd0be2f324, 0x054863bc0cf362c6, 0x0f49fab101c1c71a, 0x0000000000000000
	.quad	0x004db88808ede7de, 0x0711fb1100ff94f6, 0x0966e494062f5be3, 0x0000000000000000
	.quad	0x0bc5dfe5025512f4, 0x056729bc07959fb7, 0x0a15e5d10bebca17, 0x0000000000000000
	.quad	0x00e34ea601d9f55c, 0x040ce15c05564751, 0x03ed7c300798d11e, 0x0000000000000000
	.quad	0x0e72b4d10ce02c72, 0x02f6bfd805efdc3f, 0x09f2ffc40fa85362, 0x0000000000000000
	.quad	0x0e7115ce069071dc, 0x0e268d940f5eca19, 0x00fd52600cc5c4ef, 0x0000000000000000
	.quad	0x0797d09e09614396, 0x0581a6b5044ecd0a, 0x0d0496a604565b25, 0x0000000000000000
	.quad	0x0f1942f50daa52bd, 0x0aaea6f609e0f579, 0x0f3eb9be04799a82, 0x0000000000000000
	.quad	0x0b452b41093f65af, 0x0c295c1f064fb80c, 0x08be07900a093c69, 0x0000000000000000
	.quad	0x0a0aae720fd116c1, 0x0a6e1b2200d4c774, 0x028aea8f0fe99bb7, 0x0000000000000000
	.quad	0x0fb48bd40635058f, 0x021b4d0208495df1, 0x031e0caf0cf11190, 0x0000000000000000
	.quad	0x06c22d60044e87d0, 0x0a8a050e06c3c6a0, 0x033e780504aeec84, 0x0000000000000000
	.quad	0x046f939405043854, 0x09daab3208bd783b, 0x0aea16210cbb97db, 0x0000000000000000
	.quad	0x0ae6c26309200526, 0x0ead8bc9028631b1, 0x0c8d65760e449360, 0x0000000000000000
	.quad	0x0efa98660d13742a, 0x05212c8703f16d2b, 0x0c8648040c1375bb, 0x0000000000000000
	.quad	0x0424efa909150682, 0x0f74cd320539c0d8, 0x07a3777600d1edde, 0x0000000000000000
	.quad	0x0647c86f01200173, 0x01978ac30532a738, 0x0a2e7149093e9cbc, 0x0000000000000000
	.quad	0x03c066690638ed08, 0x06e9844d0aec3d76, 0x07782d080df22384, 0x0000000000000000
	.quad	0x0368a91902c9d99a, 0x081c34b00b79598b, 0x07fb44a30d73bad8, 0x0000000000000000
	.quad	0x07636ef00603d952, 0x067fbb460fd8e36a, 0x09e311e70389a501, 0x0000000000000000
	.quad	0x09f9d0b90b2690aa, 0x076e82ea066f7a4c, 0x0ec7d01a0ed7608e, 0x0000000000000000
	.quad	0x08f5c679034587d7, 0x0f31748101419549, 0x0f4bb68507beff7a, 0x0000000000000000
	.quad	0x004287a5020c3559, 0x08134dee026d0b45, 0x05b42b430728021e, 0x0000000000000000
	.quad	0x0e83160605b76e5b, 0x0d7def9a01001066, 0x06dc28300604f4f2, 0x0000000000000000
	.quad	0x09ae3d2907f3b2c3, 0x0be5f1dd086dd223, 0x0df57def01336959, 0x0000000000000000
	.quad	0x0b1c942607eec1c3, 0x0ce23bb7039267c5, 0x075dc8bd0ef7d765, 0x0000000000000000
	.quad	0x0804de26012d472e, 0x0ca89c7d031a14a8, 0x012735370b96deef, 0x0000000000000000
	.quad	0x0214435b0fc1bbda, 0x0eb9f151049c0a5e, 0x0ecffb4b044b9a1f, 0x0000000000000000
	.quad	0x0c19f0740728b743, 0x08cb791e0a9b505e, 0x0ecc81910d1bc668, 0x0000000000000000
	.quad	0x042236560ca92709, 0x08f3115c07981bbc, 0x0b44735f0a8833b0, 0x0000000000000000
	.quad	0x0877f71f0371a446, 0x03810f680017887d, 0x097eac3605f5e502, 0x0000000000000000
	.quad	0x03d709920ca4fc3c, 0x0315209e0b60d58a, 0x01bb2fee09c5fb86, 0x0000000000000000
	.quad	0x07fd91610fa04fa2, 0x0cf40cd4093b3677, 0x06ccb19506c7157a, 0x0000000000000000
	.quad	0x05b5d84e04b42ebe, 0x065d2166088f02aa, 0x0b918113005544a9, 0x0000000000000000
	.quad	0x0e1271700be365bf, 0x0279bbd50f8879d3, 0x08f3a636048f94a7, 0x0000000000000000
	.quad	0x0a5cc9740064f35b, 0x0ad987860ab63e43, 0x0f637363019c5d12, 0x0000000000000000
	.quad	0x055366da02f2292f, 0x0e07ab34042e1ef2, 0x078d3fca06c29d8b, 0x0000000000000000
	.quad	0x0a44484c0db83075, 0x04c04b1705373d78, 0x05b234500da8906c, 0x0000000000000000
	.quad	0x0acdc74108d04de3, 0x0725fbf30e20f554, 0x01e8679a0121f5db, 0x0000000000000000
	.quad	0x077b8f5e070a0cca, 0x0c4c6e1b01ea8c9d, 0x09e081b7088c7133, 0x0000000000000000
	.quad	0x0f52b2520d3cad1e, 0x0de9a4080156a670, 0x0b83af990f21c120, 0x0000000000000000
	.quad	0x07fe9e880afd803b, 0x0ccbd3d80647df6e, 0x04d61d890c5b2ded, 0x0000000000000000
	.quad	0x02e5712c05be66bb, 0x0d6235ac07df4ebc, 0x0101175f0b9dfb5d, 0x0000000000000000
	.quad	0x085b04be0417f5aa, 0x030e426e0a7f2208, 0x0a4b6151032a09d7, 0x0000000000000000
	.quad	0x0ec448b30f368c27, 0x079f701c02c19968, 0x017672a703cd3bb5, 0x0000000000000000
	.quad	0x0e25d06401b522bc, 0x0e219bd60d812475, 0x052067420344dd37, 0x0000000000000000
	.quad	0x0eef31820076c6a5, 0x0e0cf64c04788207, 0x0ee2f65506227b8b, 0x0000000000000000
	.quad	0x00527de606ba4f29, 0x077e1e7906552e99, 0x0c3f2da70f76cd85, 0x0000000000000000
	.quad	0x04dceb1a01684641, 0x0f091a9a0d03ce2a, 0x00c479e001f3cb94, 0x0000000000000000
	.quad	0x03c5d58b0823bff0, 0x0a0eb4a50944e41d, 0x09e9398504924e9a, 0x0000000000000000
	.quad	0x0e24adb80c342949, 0x05d549e90111a6f0, 0x01ee07b4089b9258, 0x0000000000000000
	.quad	0x0198f97d02bf1b45, 0x09a2b7f80de6f0e6, 0x07ecd5340faecc59, 0x0000000000000000
	.quad	0x0670f56d0600c7bc, 0x00789646047901ce, 0x0b4e45ec004587b3, 0x0000000000000000
	.quad	0x08adcbb80db36483, 0x0d9c328e0549cd18, 0x0a34117603c165e4, 0x0000000000000000
	.quad	0x0c6ecd960c74408e, 0x0a0562a004c3e480, 0x03196334018d7d70, 0x0000000000000000
	.quad	0x05eec54b08a354fd, 0x0b434c1a0407db29, 0x00e84a8a0aa7d3cf, 0x0000000000000000
	.quad	0x021ef7fc02908e97, 0x0303106001c23224, 0x0408d826078d855e, 0x0000000000000000
	.quad	0x07df8035074a32cc, 0x04a3fe0005f1c6f2, 0x0360b54000a637d0, 0x0000000000000000
	.quad	0x05cba97604934ff7, 0x08c11dcc0fb41fe1, 0x0f0712b4035a521f, 0x0000000000000000
	.quad	0x0c6c1c6e0218ee15, 0x0a43b19e0f6d2561, 0x01160b7a0031536f, 0x0000000000000000
	.quad	0x03b2474f0bac1837, 0x098759c70e798ecb, 0x0457e6a7062c750b, 0x0000000000000000
	.quad	0x00c117290bad3824, 0x0087709a052e1c19, 0x06bffe930209dd8b, 0x0000000000000000
	.quad	0x0a6097460d891f1b, 0x05311c9b01d7e0ab, 0x04c9b5f801a98f5b, 0x0000000000000000
	.quad	0x0512fa9f0d156de0, 0x0efb9c200b6e9a7b, 0x0ee05bae0ee531b3, 0x0000000000000000
	.quad	0x0e45990807ec4968, 0x0e7cf7070d6da754, 0x01b3cbe801ce555c, 0x0000000000000000
	.quad	0x0f9278b70cd61c36, 0x08aedb6b01465ecb, 0x0e1930b5037948fd, 0x0000000000000000
	.quad	0x015505000dfd06f7, 0x0e13263d000ad4cb, 0x03411f7409712ebc, 0x0000000000000000
	.quad	0x02333e02051aa707, 0x0f75fa4701070c48, 0x0cf717de0be080d3, 0x0000000000000000
	.quad	0x0737bf1204395d33, 0x04152cd7024c106e, 0x044ee8b203bc8c5c, 0x0000000000000000
	.quad	0x0f876c4a0d079be7, 0x0b97bf0702f5c825, 0x068d8f8002df3d53, 0x0000000000000000
	.quad	0x0a8db9da09fcef87, 0x0dffa2c9049d6f70, 0x0240b85b097d422f, 0x0000000000000000
	.quad	0x01764c1f0f7827ab, 0x040af11503a0687e, 0x0903bfdb0b029399, 0x0000000000000000
	.quad	0x0eb5945305038681, 0x003aeec50ca5eebf, 0x088ec34709ff352c, 0x0000000000000000
	.quad	0x0acce2af02218dd7, 0x0cc6353802e334dc, 0x02f59a2104a2064b, 0x0000000000000000
	.quad	0x0893821300169373, 0x0b0e92290df0778a, 0x021969f30e2fa8a0, 0x0000000000000000
	.quad	0x008610550ac1ee41, 0x09047d0007f25150, 0x0de9be5e04d603fc, 0x0000000000000000
	.quad	0x06df1e4b017fa6ae, 0x08c518310202019f, 0x000c959608c5ae23, 0x0000000000000000
	.quad	0x0d77d2890f6269ba, 0x0db0e4e80ebe40d1, 0x00a6d6ac0e2e5ff8, 0x0000000000000000
	.quad	0x08b1e27106b82b45, 0x08e7e43708bf3da9, 0x07a712430a5e62de, 0x0000000000000000
	.quad	0x05f0bbb20ae2cc2f, 0x0edef9d106daefde, 0x0c7384970b638da1, 0x0000000000000000
	.quad	0x08fc0a4e06dc6a5c, 0x0b76438104e33825, 0x016bdd750454817a, 0x0000000000000000
	.quad	0x037224420803985a, 0x0e0641220c6c0ea6, 0x0b864b570484eb4c, 0x0000000000000000
	.quad	0x000c23f903e0543f, 0x0af573130b52ce3e, 0x00dae8b506275c78, 0x0000000000000000
	.quad	0x093070e20a369a65, 0x02cce16504da793c, 0x088978090705db9d, 0x0000000000000000
	.quad	0x002d7ef106482900, 0x0af08ca705095704, 0x03ed6dd50bf0469f, 0x0000000000000000
	.quad	0x013c65ea00bd0ea3, 0x0db6c31c027db003, 0x0d50d3480bcf1522, 0x0000000000000000
	.quad	0x0da52e350eb116c9, 0x05f062a900205662, 0x0d317b4609259d78, 0x0000000000000000
	.quad	0x05e7e4cd08f936df, 0x03c33ddd0de02168, 0x048f61830e453598, 0x0000000000000000
	.quad	0x0a6730a90f472ccc, 0x0454a1160ac16983, 0x07c35a4106344309, 0x0000000000000000
	.quad	0x01d06dee03c499bb, 0x0eec2a30077b2c3f, 0x0d106a2609f5ab1e, 0x0000000000000000
	.quad	0x05bb6f8700d8f9e4, 0x0d5c47190ef1b75b, 0x02e9dead03623e95, 0x0000000000000000
	.quad	0x0feacc3307435c4b, 0x05e511490d72d0f5, 0x0e2b8cb40e86f616, 0x0000000000000000
	.quad	0x05041b1a0d1c5a95, 0x082d8d1003db16e8, 0x0a6cad030b21b3b2, 0x0000000000000000
	.quad	0x066345a8045dc3d1, 0x0762ccf800a5d948, 0x00134f6b032dfce2, 0x0000000000000000
	.quad	0x0decb49806a29454, 0x08da955305fd7b83, 0x06f980bd039553ea, 0x0000000000000000
	.quad	0x03c9654208b5ca4c, 0x04e0e13a0271e74f, 0x01742ab70721629d, 0x0000000000000000
	.quad	0x0a9eaa4503c9fcab, 0x0d6c73aa0cb68565, 0x077a1c2b087fef85, 0x0000000000000000
	.quad	0x0d3fac28090dcf07, 0x035ebf4a0f66d088, 0x0d7fbf790c54b684, 0x0000000000000000
	.quad	0x0db0160e05d8ba64, 0x0184054a09e2b7ce, 0x09efa9d70d4e5bb8, 0x0000000000000000
	.quad	0x0b2b4f3f0efbab1d, 0x05c1ca040ba3ac54, 0x01b9e9f00a3b03d2, 0x0000000000000000
	.quad	0x03103dbc0bf69428, 0x08198d95020826ac, 0x08beff5a0acd0538, 0x0000000000000000
	.quad	0x0bb985ef018b1de4, 0x0de0b9540055995f, 0x0b31bcb80b2c3274, 0x0000000000000000
	.quad	0x04e188e40e11a819, 0x0302738e0035a6b9, 0x0268bc800132cd46, 0x0000000000000000
	.quad	0x059d71d8096c0c0a, 0x0572bde703bb1591, 0x0b9baf0902eaf9fb, 0x0000000000000000
	.quad	0x03af87e60c2fa4a4, 0x05aeb88101cff202, 0x0acad6fe0bd7052b, 0x0000000000000000
	.quad	0x0e4b21070a85ba9a, 0x08bc75e10681a562, 0x03ed31350b3d9915, 0x0000000000000000
	.quad	0x09837f4806c0a2c1, 0x0bc6f0d501c0ba35, 0x0435020e0e1a2af5, 0x0000000000000000
	.quad	0x07c992e80b0e210c, 0x0bb9dbd708aee6cd, 0x084ea7f908420f3b, 0x0000000000000000
	.quad	0x0f9b28e70d9d9f98, 0x09e707a003eb7def, 0x02bbc91900407238, 0x0000000000000000
	.quad	0x0cd108f107935fe4, 0x03c87ffe09b9a45f, 0x039b145f0cf6dde3, 0x0000000000000000
	.quad	0x0145ded50219802b, 0x0a0f2c070c315be8, 0x0f75875e02e0f79f, 0x0000000000000000
	.quad	0x0eda04ba0c57ec97, 0x04e09d250dcbbbf4, 0x06dff3db05c7af4c, 0x0000000000000000
	.quad	0x0122fb440d925bfa, 0x0a503675011679b7, 0x00b402650b92ccb8, 0x0000000000000000
	.quad	0x02067ed503f76cb9, 0x013cad970aecc808, 0x09f07a9a05da25bd, 0x0000000000000000
	.quad	0x07f4bc8c056004c8, 0x02cd2e26003406b7, 0x0036c79204464ae4, 0x0000000000000000
	.quad	0x0a1cc177085bb450, 0x0d3430ff03cf7f55, 0x0edbde6e02ecce19, 0x0000000000000000
	.quad	0x0b0e89d3004565cb, 0x0e4a28b902179cb2, 0x0309591a07598d2c, 0x0000000000000000
	.quad	0x06b9af60010ff257, 0x0c19a8960b65f046, 0x04e2fb0002183561, 0x0000000000000000
	.quad	0x0d615d7f080f1e23, 0x03b9e3ab0d3979ca, 0x0331b98302afe65b, 0x0000000000000000
	.quad	0x0c88921d028a8c87, 0x077efe3103c2ba02, 0x035fb263086f0795, 0x0000000000000000
	.quad	0x009c204a00c16467, 0x0dac1cdf03d2dc3f, 0x034a70e1076821c9, 0x0000000000000000
	.quad	0x0885fd8a070a2825, 0x0131e52f06962586, 0x08be65db0283f9bc, 0x0000000000000000
	.quad	0x054659f903713c53, 0x088904230360558d, 0x0efbf56e04f0720e, 0x0000000000000000
	.quad	0x09ca121e027caa49, 0x03171319033b359f, 0x09b2038b088cad33, 0x0000000000000000
	.quad	0x0f461b7f09bc4c30, 0x0fa289ea09a22ae9, 0x067ac5860eb4f8b4, 0x0000000000000000
	.quad	0x0582671e0b281de9, 0x085c60520a76d6da, 0x0125ec6d068e7acf, 0x0000000000000000
	.quad	0x073982610641ce56, 0x0861c113092eaf5a, 0x0deca2ac0fc0a0ba, 0x0000000000000000
	.quad	0x0bf2bc3d0340db3c, 0x008c17e70f03cb79, 0x03d8da8f07158fbd, 0x0000000000000000
	.quad	0x06b09f850bef1f1c, 0x00a3ecf406cfac14, 0x05a5ce0808aa7c37, 0x0000000000000000
	.quad	0x0f3e2105053850bf, 0x01475b070ab9895b, 0x05a0f41d0f21466a, 0x0000000000000000
	.quad	0x0839c2ed0e1e5e89, 0x02d7c76d075f83c5, 0x041648ce05405373, 0x0000000000000000
	.quad	0x0112e0dc0e070bd3, 0x0ad100800eea18c7, 0x093e3eda00f9434f, 0x0000000000000000
	.quad	0x093c06b904556d62, 0x00180688074b7b14, 0x0c3329d809839d3c, 0x0000000000000000
	.quad	0x046aec1206293508, 0x033b3d1a029e0fbb, 0x080bbf3403cd128f, 0x0000000000000000
	.quad	0x054ab9e100841c57, 0x008ea31f0ae4c121, 0x0ba950f204b072c9, 0x0000000000000000
	.quad	0x0e2b601d0f610e80, 0x0bcb177b0b748c2f, 0x0144aff003dce854, 0x0000000000000000
	.quad	0x0cfafd63038b17dd, 0x03733c3d0ebf722c, 0x0b7a236e0b1feef7, 0x0000000000000000
	.quad	0x08fade3f0d3baabe, 0x08871f3d044cea8b, 0x07b8e2300453a54d, 0x0000000000000000
	.quad	0x01cb0dac0c132b9e, 0x086821a203c8d191, 0x010d7200089f55b6, 0x0000000000000000
	.quad	0x0443f4990f67a564, 0x0f5c37c006bfa435, 0x0649e2bc05ff3420, 0x0000000000000000
	.quad	0x0a6c59910561f645, 0x05f2ca3002f7f0be, 0x042a34e10ed9f053, 0x0000000000000000
	.quad	0x0b5a3b7d0fb8f522, 0x00032cdc08b90f7e, 0x0f2aa15c0506895e, 0x0000000000000000
	.quad	0x0b70926f0f679c64, 0x0d82f99305c3230e, 0x0255a35009587545, 0x0000000000000000
	.quad	0x08ab391401cf684d, 0x05dcc9eb0ce578c8, 0x05e97acf0318241f, 0x0000000000000000
	.quad	0x0bdc740a0ecd64ce, 0x0985c74505d9c896, 0x08bcac1800bc6f4a, 0x0000000000000000
	.quad	0x00dacae2062284ea, 0x06f8c1ee0081c411, 0x0d696a280d0e3ee1, 0x0000000000000000
	.quad	0x0ffacab8045c018e, 0x0a8b074f010e1bdb, 0x04d2065f09e31b9d, 0x0000000000000000
	.quad	0x0bf948ba02ce4df3, 0x028f591806eeccfa, 0x0d0c016d05e5aff9, 0x0000000000000000
	.quad	0x03d186bc0fbee831, 0x063bfaea0e29f1d3, 0x0aa554ba0add64e2, 0x0000000000000000
	.quad	0x01516e3701adc531, 0x0a0e8e190b8eb7ac, 0x00b7bfc507335e9d, 0x0000000000000000
	.quad	0x05306f250773de22, 0x0f95010505d1b656, 0x0cb1cd21080e764f, 0x0000000000000000
	.quad	0x05601c2f02de2c26, 0x0e22c42e0315a3a3, 0x05215e120b919f43, 0x0000000000000000
	.quad	0x0845d1df08e47054, 0x0095cf9f02f14951, 0x0dbdc57e086fec8a, 0x0000000000000000
	.quad	0x0957b9a0038d37c5, 0x06847919006112cc, 0x0290e05f049229e0, 0x0000000000000000
	.quad	0x050b544e0ea48392, 0x02a0cf120086038f, 0x0f531fe701ab2bf9, 0x0000000000000000
	.quad	0x0ac8a8140474983b, 0x0d362406029b7b19, 0x05b919ae0d732c8b, 0x0000000000000000
	.quad	0x0f85d7580c6e28ed, 0x0373fed203c9a144, 0x0cb7472d05b50e79, 0x0000000000000000
	.quad	0x03ca93fa06cfe2f8, 0x06c98846096bd761, 0x0bec2b9e09774ba7, 0x0000000000000000
	.quad	0x06aebcb509ac5eee, 0x04bf3e7d08eda886, 0x0ae149c30c5e406f, 0x0000000000000000
	.quad	0x0dea5a9e050850eb, 0x0e0271b9027edd1b, 0x016e7d4f0f196b85, 0x0000000000000000
	.quad	0x0b5d48c80359149d, 0x083088180aa5bfc9, 0x0799c01509b9bc27, 0x0000000000000000
	.quad	0x08d4830a0c4be6cc, 0x0fe0b6a201f34116, 0x0535394b00b2a7a4, 0x0000000000000000
	.quad	0x08f6e1170ce5ccc7, 0x0804e7aa03c8c4fd, 0x0c900b110da467df, 0x0000000000000000
	.quad	0x0ce02df1065f2e6f, 0x02ec684009d77129, 0x049fb24e098806bc, 0x0000000000000000
	.quad	0x06b2f95902371a5f, 0x0bb8ca890861c63d, 0x0ce054ad0e9539f2, 0x0000000000000000
	.quad	0x0790e3b202ffcc19, 0x07a98d160924bc95, 0x0d23b65b0fb3de93, 0x0000000000000000
	.quad	0x01cf0ce000c6b456, 0x01cdb86a065a7a05, 0x004b868d0341313d, 0x0000000000000000
	.quad	0x0c693b790e425297, 0x0513d3700eddfb0d, 0x0a5f0a8a088da816, 0x0000000000000000
	.quad	0x05af9d2300bf47b7, 0x0050780908846154, 0x0822abea0cef701a, 0x0000000000000000
	.quad	0x0d2d839c05bfee0d, 0x0c4d8f0702ba7af0, 0x0c2fa7200190a3ae, 0x0000000000000000
	.quad	0x01affc9b0de3cff1, 0x0e98664f041d9bb2, 0x05ccc67100312041, 0x0000000000000000
	.quad	0x0d417f350c793968, 0x061006e709e27077, 0x062013fb0f390a84, 0x0000000000000000
	.quad	0x03b4796a08ef8f55, 0x04827f4f0e676349, 0x0457c3390008c25e, 0x0000000000000000
	.quad	0x08ffc6810b1cce3a, 0x0741dede0d6da781, 0x009480cf0e0d2ea5, 0x0000000000000000
	.quad	0x0128438f03d5f17a, 0x00a136d80493e235, 0x05aac6c708a1df8c, 0x0000000000000000
	.quad	0x0bef9de1099159cf, 0x081e2be708746a75, 0x007ddc0403ea4780, 0x0000000000000000
	.quad	0x09e49f040257bdfa, 0x0a36806604781382, 0x06eaf1810c954bb3, 0x0000000000000000
	.quad	0x012fa2bd08840964, 0x0a1d545d0a65f9c0, 0x0795a7dc047e92ee, 0x0000000000000000
	.quad	0x03d4a34502b20235, 0x0acbe7660619218b, 0x0c7a8ba20c4be4a2, 0x0000000000000000
	.quad	0x01365c3b0d005358, 0x0a9e8b4c0f2ef520, 0x0fcea0190dec961d, 0x0000000000000000
	.quad	0x0220eb45002ad8b8, 0x0c2d91e1063e0384, 0x0f1a28650981791e, 0x0000000000000000
	.quad	0x040682af0ab60b99, 0x062888f9081c0c86, 0x0730581908843aec, 0x0000000000000000
	.quad	0x0200545c0dd133c5, 0x0abe6329054cac9c, 0x008469e20ca511e2, 0x0000000000000000
	.quad	0x0aa7a657083db76c, 0x098631c1095b4179, 0x0fac16b9025753d6, 0x0000000000000000
	.quad	0x06f022f10eb70a9b, 0x0077099b05b6e2f8, 0x0a44b89907f0312d, 0x0000000000000000
	.quad	0x009d539f04b76ab7, 0x0da4979c0be927d9, 0x098f3fe10db5bff2, 0x0000000000000000
	.quad	0x0bd572250c8732f0, 0x041009ff0d046e79, 0x0ec23d0a0b16b039, 0x0000000000000000
	.quad	0x0f11a99a06380daa, 0x052b24180dd1277f, 0x04b3d42b0b1a04f6, 0x0000000000000000
	.quad	0x0d5856f304fadb06, 0x0fe694bc04b38349, 0x079e92a10fbbbdf6, 0x0000000000000000
	.quad	0x01f296010a042a37, 0x0625b8be0a438e0e, 0x0287d61b0db6e61d, 0x0000000000000000
	.quad	0x03b2a46d09f94da1, 0x0e0b04cb0c8ea064, 0x0c9d702b06e1f230, 0x0000000000000000
	.quad	0x005d61be0fa302c7, 0x08630944044558a9, 0x0822d6410c8d9218, 0x0000000000000000
	.quad	0x09c37bbf057ae9d7, 0x0f7fd7a409d0d220, 0x0793834a0f551c1c, 0x0000000000000000
	.quad	0x08f3264108054cd8, 0x07c8d6ad02889656, 0x0c8299090ca66067, 0x0000000000000000
	.quad	0x0c9c8ef806a9c3e7, 0x02554f050c7270fa, 0x00ab2be40b4e92dd, 0x0000000000000000
	.quad	0x01347d900b53a73e, 0x0f9f678902409de4, 0x01cf89d004a36486, 0x0000000000000000
	.quad	0x0711702d033ec281, 0x03803dda0b22b054, 0x0b1034a20cd7dc40, 0x0000000000000000
	.quad	0x0fbad780092671d8, 0x0959392a0c33de77, 0x091094980db24f76, 0x0000000000000000
	.quad	0x0601a2b2062d95e1, 0x086b05a003692df4, 0x015962ea0f43b745, 0x0000000000000000
	.quad	0x03c5bc040829a11a, 0x0613fbc5022eeea6, 0x04b67cf70abb83f7, 0x0000000000000000
	.quad	0x0f5e186106373910, 0x05322fe609d069cc, 0x0f75f70c05efc1fd, 0x0000000000000000
	.quad	0x0eb177c301afa8f2, 0x04e3461a01c0e474, 0x0ebb928606da387d, 0x0000000000000000
	.quad	0x08ee94b707310320, 0x02003112088ad869, 0x033b1bfb0680a54f, 0x0000000000000000
	.quad	0x06319bc20540c863, 0x0025433601cf47d0, 0x0abbaf32093d76ee, 0x0000000000000000
	.quad	0x0e1196bc0010e115, 0x07c115ed053fed92, 0x0d932507030ae939, 0x0000000000000000
	.quad	0x0123cf9a0b85ecc8, 0x0ddd6983062476aa, 0x0b4e2aca0a26ccce, 0x0000000000000000
	.quad	0x0fa53d1602d9cb2b, 0x0695e35104266937, 0x074d833e012a30ce, 0x0000000000000000
	.quad	0x0358e11a0f4023c8, 0x03585ded0f23f85f, 0x0fcdbd500ed456f3, 0x0000000000000000
	.quad	0x0e158777045e2687, 0x0956b49c0961ab43, 0x0cef6ecd0df84510, 0x0000000000000000
	.quad	0x0ee684aa0e4905a4, 0x04a0725f0695fe23, 0x0aabc7b00012de9a, 0x0000000000000000
	.quad	0x05919743003f2dbb, 0x08daa5ba04493242, 0x03db5bc60b27a24c, 0x0000000000000000
	.quad	0x02cb11a90f3a0300, 0x03814b7402044d4d, 0x045535140684bb9a, 0x0000000000000000
	.quad	0x0048fa990c269127, 0x056d51580459b085, 0x0badbc00015dea5c, 0x0000000000000000
	.quad	0x0a41208a020ab768, 0x0e5b59d00791c692, 0x06dbbead03288ee1, 0x0000000000000000
	.quad	0x008193b508a5afe5, 0x08c997560e381391, 0x04454f4803c453b2, 0x0000000000000000
	.quad	0x0d32aea701b4a08b, 0x02bfbe4803c6e70d, 0x07e3f7f404eb9142, 0x0000000000000000
	.quad	0x0f4a230d06265abd, 0x0282708a00f88f6b, 0x0c68f6c3078666e1, 0x0000000000000000
	.quad	0x0485f9c00bcc0fff, 0x0518a7b102f5bd7b, 0x0bd504120334ca1b, 0x0000000000000000
	.quad	0x0d0df3f80f5a9e14, 0x060c225005e26d82, 0x001f3bf60aea5417, 0x0000000000000000
	.quad	0x091161060f97ad46, 0x0864ef49008e80de, 0x0fbb4af40b9f937d, 0x0000000000000000
	.quad	0x0d671fb108bebdc8, 0x08da2b910cb59b44, 0x07b972fb070a605a, 0x0000000000000000
	.quad	0x0dd0e02f00e38687, 0x01613b8f064fd185, 0x0c3cae3f0b5f904b, 0x0000000000000000
	.quad	0x026e40b40b45b296, 0x0303f4a604df0176, 0x0040838609a4bca6, 0x0000000000000000
	.quad	0x0d61f7c1049fceec, 0x0553232002ab20e7, 0x08ed36c0094a244e, 0x0000000000000000
	.quad	0x028ef296017abe47, 0x091373150e341905, 0x0df49daf020faa18, 0x0000000000000000
	.quad	0x0381330d0aaef233, 0x007f85a30ac74d24, 0x0fe4b7ab04451615, 0x0000000000000000
	.quad	0x05255de905f4420e, 0x052304610675ffed, 0x0a32751001e9de7e, 0x0000000000000000
	.quad	0x01b5f1110aeb8630, 0x09014e6e07b4e7b7, 0x095ae71809e9931b, 0x0000000000000000
	.quad	0x0eefdf680b4febf4, 0x0c5ec2f40fe4e570, 0x02d1f0500f5f0f70, 0x0000000000000000
	.quad	0x065efb5306eea92c, 0x0112f34e0bdf16e0, 0x00a4edeb002c7fe4, 0x0000000000000000
	.quad	0x0f45582206c58c56, 0x0ab1f59601d9a413, 0x0b3b8f81004a74c0, 0x0000000000000000
	.quad	0x064b49ff0788024f, 0x09ae4cd20c2643de, 0x0c1c2eed03046680, 0x0000000000000000
	.quad	0x064849c40bc394eb, 0x00283d160d4b54ad, 0x056d5dd306f3e6a4, 0x0000000000000000
	.quad	0x0c5e861403acf573, 0x0565bd2101a9736d, 0x0dedeeb306ed961e, 0x0000000000000000
	.quad	0x0082193e0a0a76bb, 0x012d2c29073917db, 0x0878d4760d90c286, 0x0000000000000000
	.quad	0x0b1bc7d0032c93c4, 0x04f5d2f003268fb8, 0x0122ff6f0a6fc72b, 0x0000000000000000
	.quad	0x014c49050f53f059, 0x012f1ba808a088d7, 0x0c4dc1da031c9d8e, 0x0000000000000000
	.quad	0x0f1d37b20744efb4, 0x0a3c0595091036cd, 0x009815c109af05e0, 0x0000000000000000
	.quad	0x0532b50d0d6c48fb, 0x00316ecf0c223736, 0x09b033f30d5531c5, 0x0000000000000000
	.quad	0x0d01de5f0e118b6e, 0x0566a68b07b05910, 0x024964970f1f24b0, 0x0000000000000000
	.quad	0x0c9f96c1031a8777, 0x0fa1d7f808bf90f5, 0x09fed84e011d7c5a, 0x0000000000000000
	.quad	0x02521e510df7d9f6, 0x0918b1f10bc548d7, 0x0aa184fa0a6587cb, 0x0000000000000000
	.quad	0x01178e7d083c7514, 0x02f95a8b09fc5ae0, 0x07007d14099bd495, 0x0000000000000000
	.quad	0x099c340f086a2647, 0x012d9c710cd15f44, 0x0c3852410e6176a7, 0x0000000000000000
	.quad	0x09252078034e8c7f, 0x059dc8b90b7f8ba7, 0x04183491038ecc53, 0x0000000000000000
	.quad	0x025c3d7c0bc7b77d, 0x0540f80d0d2e80da, 0x0773332e0f7b93a7, 0x0000000000000000
	.quad	0x08b887ff0b06de0d, 0x0a4b75da04bf9ff4, 0x08b80138067ce884, 0x0000000000000000
	.quad	0x014b7a80048d74b5, 0x02e3d36107ddcce3, 0x0c614efe03c76809, 0x0000000000000000
	.quad	0x08cee6db00eeb7ce, 0x0d8668ad0c5d86a6, 0x044c64aa06d69d77, 0x0000000000000000
	.quad	0x0ba820070f35a162, 0x0105964e0f4ace11, 0x04f191cf06e37886, 0x0000000000000000
	.quad	0x09b672920fe978f2, 0x0e4792e606293a15, 0x005b6eb70c20ab15, 0x0000000000000000
	.quad	0x080a417a0e69bc5c, 0x05a8c5bc03f6d009, 0x0937fc5f05604268, 0x0000000000000000
	.quad	0x066f22de04bd6872, 0x006b50d3002cca79, 0x03adc5d50940c02d, 0x0000000000000000
	.quad	0x03e1613c086eba17, 0x0e66413f088a5a4a, 0x0f62ca3b093ccf7a, 0x0000000000000000
	.quad	0x0dd94dd904f912ac, 0x0a8bebb00845cc68, 0x0fa9fe070794f5b9, 0x0000000000000000
	.quad	0x0df99579043baed8, 0x044f1c7c06d42a53, 0x00a852d10a00c641, 0x0000000000000000
	.quad	0x0ec5988709134be9, 0x07d221170a3d4150, 0x0821f6f0038aa1c3, 0x0000000000000000
	.quad	0x01f908ee01c7bd43, 0x0370b259020c2e0c, 0x087a3d140da3d1fa, 0x0000000000000000
	.quad	0x0c17d356015c39ef, 0x0b06ee3f09a313c1, 0x03ed5d4d0d1f753e, 0x0000000000000000
	.quad	0x02c4b2a805d775df, 0x084ea587017457fb, 0x0857ba160b77a6d0, 0x0000000000000000
	.quad	0x0f607d600ff2fd1b, 0x0cc0946101f7ad86, 0x0495689e0d4b5f5a, 0x0000000000000000
	.quad	0x0b8444950e98ec75, 0x0fd5a42102d11db8, 0x05ff62f0084f026d, 0x0000000000000000
	.quad	0x0efc49d9058cb5f8, 0x02945d22054129e6, 0x092e87b801b9c87f, 0x0000000000000000
	.quad	0x0559926605b38960, 0x0fc60e110a15a4ec, 0x0e505f9d052cf138, 0x0000000000000000
	.quad	0x0ca653280e7500f7, 0x0ae75adc02d993b4, 0x06498b4700b51656, 0x0000000000000000
	.quad	0x0f0b2b050eff8977, 0x096896b70fc3559e, 0x0c1f18980107f421, 0x0000000000000000
	.quad	0x0b05538709606511, 0x0ccea71b0655e188, 0x0d66a53306810442, 0x0000000000000000
	.quad	0x0bb868a00a8f2c5f, 0x03eec86501186055, 0x0eda7cd80d5358e5, 0x0000000000000000
	.quad	0x0051400e0468ddec, 0x088d1e520e9524b5, 0x064431a407d8de23, 0x0000000000000000
	.quad	0x0b73af8d01d457ee, 0x0e75b451025da997, 0x07e4e53e00928642, 0x0000000000000000
	.quad	0x0ca9b91c036a42ea, 0x0d40ca95058bf791, 0x0757e68f084b5d73, 0x0000000000000000
	.quad	0x03f356410cdf5fab, 0x0165aa4704a58878, 0x08c2fb9e0f0b5e15, 0x0000000000000000
	.quad	0x0edcd14f00320746, 0x025e17ab0c559a88, 0x0ab51c2d045493ec, 0x0000000000000000
	.quad	0x0d8e68370990e48f, 0x013f600301124036, 0x057fc1e602871a45, 0x0000000000000000
	.quad	0x076ac9030594ee89, 0x03c0683a07764127, 0x05bd32190ddc9406, 0x0000000000000000
	.quad	0x0850d92b0bb42a2c, 0x07333c5605793ac5, 0x0764cc4c08cdcaab, 0x0000000000000000
	.quad	0x03b7c148086f6bb6, 0x00384f73092333a8, 0x0d30d6f20c600d8a, 0x0000000000000000
	.quad	0x0b45cc250e3a0101, 0x0d529c4406489fcf, 0x075a6f9d01479e96, 0x0000000000000000
	.quad	0x0011f0470e6fea12, 0x0a0e6d6b0ce431a7, 0x06ced63405bdbd21, 0x0000000000000000
	.quad	0x071ec92e0290e2f6, 0x05c43bef0f82dc87, 0x010dd14809cccd2c, 0x0000000000000000
	.quad	0x0d873fd708d1f571, 0x02737f530edc28dc, 0x0d78786007a1ee4f, 0x0000000000000000
	.quad	0x096a979602a547bf, 0x0a67353f0a279215, 0x0dffb88505860059, 0x0000000000000000
	.quad	0x0662034d0fce2626, 0x055f4f460914c89c, 0x01a122b40e60c816, 0x0000000000000000
	.quad	0x0b7c494b08812b7c, 0x045556240d4bb9ee, 0x09d7e60901b7a910, 0x0000000000000000
	.quad	0x0ababbf604c48532, 0x0d9884570d4b150c, 0x092d06a605c7d09b, 0x0000000000000000
	.quad	0x03f446830ee3f408, 0x02be601f072a57e0, 0x0c3616b70de7f282, 0x0000000000000000
	.quad	0x0654415b04e78a24, 0x0b92662102c382ac, 0x0e29d43504172729, 0x0000000000000000
	.quad	0x00ae478906de5bf3, 0x0a39a3b208c677d5, 0x0a8699f60d9a5175, 0x0000000000000000
	.quad	0x0d7b4f4d0223b6b5, 0x06637ff60cdb8c56, 0x06384f8f02a23108, 0x0000000000000000
	.quad	0x0baf7c670afbbd69, 0x0febc9f10a159fab, 0x0e407b65029e480b, 0x0000000000000000
	.quad	0x0e1e529209ba8a84, 0x0c278c680d236361, 0x04cc3c6a0ce1976a, 0x0000000000000000
	.quad	0x0c5ff76a0305203a, 0x0d42aef80ab70273, 0x0ae397a000487011, 0x0000000000000000
	.quad	0x0293453f0857248a, 0x0bd2c60b0757e9f3, 0x0f824d4201c1edff, 0x0000000000000000
	.quad	0x068f968e054f9128, 0x0d290476096d3abf, 0x0542412606cfef8d, 0x0000000000000000
	.quad	0x0f157d27001bc48e, 0x028f86cf0fee1d90, 0x04f69287002a8dc1, 0x0000000000000000
	.quad	0x0dadad0d0689b622, 0x0c1459fe07e699ee, 0x09b6115a04a210bc, 0x0000000000000000
	.quad	0x014a5bbf06e587f3, 0x0d3eee9704d97f91, 0x0bdf131504a54cbc, 0x0000000000000000
	.quad	0x052a45f9017ebd6d, 0x04a2d3080c3402cb, 0x0ceaa4490641e9e7, 0x0000000000000000
	.quad	0x05f3241a06f3666a, 0x06a56b500dbe30b0, 0x03e6775709014e4a, 0x0000000000000000
	.quad	0x04c47aca03913394, 0x0745da6c0beafa47, 0x0c8b4e8106de9feb, 0x0000000000000000
	.quad	0x08f965dd03a8244c, 0x09a4078800626296, 0x0ef2393b0856198f, 0x0000000000000000
	.quad	0x08ce41960347b4a8, 0x0a0934dc0deed444, 0x00a7cb070a2afcfa, 0x0000000000000000
	.quad	0x074aef65094f799a, 0x071589ae0db32310, 0x05cbd4ba01fe794d, 0x0000000000000000
	.quad	0x0c17c7760f2905f1, 0x01e4ec840592a32b, 0x057c6c6b01a3a088, 0x0000000000000000
	.quad	0x0ba2194f0f1e54ba, 0x0d8d81580942ab88, 0x0157fbb0008db036, 0x0000000000000000
	.quad	0x0734dfb600e3969b, 0x018e812b05169b38, 0x01bbd05504102e89, 0x0000000000000000
	.quad	0x01ab4de60a0dd6c5, 0x00fbfe8d01c49b42, 0x038ca1b5078cb7b3, 0x0000000000000000
	.quad	0x07ec2e060b25c2b3, 0x0286fbd400421947, 0x0a04bb9606f0b65e, 0x0000000000000000
	.quad	0x07a4010c0b2607d6, 0x0a869e19024f78ec, 0x08553b3105346296, 0x0000000000000000
	.quad	0x0acb03220332a516, 0x0bf2d36001dc8f61, 0x0c87ae2d064bda2b, 0x0000000000000000
	.quad	0x03e7cc540dbe8cce, 0x021399e00add97ee, 0x0264c04e085153a0, 0x0000000000000000
	.quad	0x0e4d4ac402121f8f, 0x0a689b7f0b9afc87, 0x06580c610aa36503, 0x0000000000000000
	.quad	0x072c3c0e0194883f, 0x03f97564037bb947, 0x02a5910b064e24b9, 0x0000000000000000
	.quad	0x02a5686c02dc811d, 0x0e797a010c6ca8c1, 0x03895b6b0c64104c, 0x0000000000000000
	.quad	0x05ecfa0f0582a7d9, 0x0d62fac9048d69f9, 0x05fa21cb0637ab88, 0x0000000000000000
	.quad	0x0e68cebc044facb7, 0x07ce06940d6e391f, 0x0d3b516d0a56454a, 0x0000000000000000
	.quad	0x02d988e50c86ef69, 0x06859c900c381910, 0x0a1db5f902e5a634, 0x0000000000000000
	.quad	0x005509fd0ce6678c, 0x0855655b0c3c6f3c, 0x0495c28a026bd4ec, 0x0000000000000000
	.quad	0x0cbd9dcc0dc7bfe4, 0x080b74de0394dbe2, 0x095f8aa40f4c662c, 0x0000000000000000
	.quad	0x0cfddeea07ae2d98, 0x053ec2dd02183781, 0x0e6641eb02b044e0, 0x0000000000000000
	.quad	0x07f57acd001988a8, 0x087dd46906da080f, 0x0206f7190516ce88, 0x0000000000000000
	.quad	0x00e7f8730397172f, 0x024adc2b005ff793, 0x027d3e85020cbfd9, 0x0000000000000000
	.quad	0x085252da0edcfa58, 0x0a0ab361045f3bad, 0x0001032b0fe37c1e, 0x0000000000000000
	.quad	0x06472cc70050122e, 0x03c28cf70d21be59, 0x0e09943b002f89b6, 0x0000000000000000
	.quad	0x007b9b0706916cb8, 0x0bbb48ce0563b74a, 0x02b718e4065ac415, 0x0000000000000000
	.quad	0x005fc4cb03cd87c1, 0x0f61d1fe0735ea12, 0x0a28c8120c290b31, 0x0000000000000000
	.quad	0x0549cb1301eab066, 0x05414ea10d04d6a6, 0x0f28342c0350b4bc, 0x0000000000000000
	.quad	0x0befc3b50116bfc1, 0x010ad7250c6b6c9d, 0x084542d501368d5c, 0x0000000000000000
	.quad	0x0d57850d05d28b0b, 0x07fbf327047e258d, 0x00a6ca1a0f153e35, 0x0000000000000000
	.quad	0x0db6c9b30e8cba91, 0x049ad52207005d34, 0x0e9d757505d0d0d9, 0x0000000000000000
	.quad	0x08814393055191cb, 0x0640dd9c0614825e, 0x03457d5b00ed950b, 0x0000000000000000
	.quad	0x0cb1e8600a830df6, 0x086bf4e0060ef76e, 0x077e2672050fc45f, 0x0000000000000000
	.quad	0x054ee7b602b8d469, 0x032340f90dee96ce, 0x045d1a030a4c0123, 0x0000000000000000
	.quad	0x0a33420d0a8800b9, 0x00213525001c5009, 0x0d1477ed0b70a8b3, 0x0000000000000000
	.quad	0x071a1334067e259e, 0x0533ad32093a5210, 0x070ea29c0a6b775d, 0x0000000000000000
	.quad	0x09825f870cbc81ec, 0x0f3c23f10a2f3ae8, 0x0c7cf1cd09d8603d, 0x0000000000000000
	.quad	0x099794cd02e625c5, 0x0479b4360ee518c3, 0x099584ef04401426, 0x0000000000000000
	.quad	0x0dca571e0fce15a6, 0x0de85ef70a5e9220, 0x0fa49e9009cf8e40, 0x0000000000000000
	.quad	0x046763bc0187ecf2, 0x0e88bbff06d22424, 0x0248fc0c003b5bda, 0x0000000000000000
	.quad	0x0c9641f60c7036d9, 0x01e04838029b5188, 0x0f59b1fc029ccb95, 0x0000000000000000
	.quad	0x0dc51ff2053a8748, 0x0703d2e60c66de45, 0x0442333600b176a0, 0x0000000000000000
	.quad	0x0e112cca050c7e6a, 0x038ccec6082b49e7, 0x0ff9db6c013afe0d, 0x0000000000000000
	.quad	0x0f768c680166f822, 0x03d2430e05320ce0, 0x043f3e5b06513aa3, 0x0000000000000000
	.quad	0x0cdbefc20ee20569, 0x0a32f96e0a3ad1f9, 0x0efc2a0f0a1f9427, 0x0000000000000000
	.quad	0x0cb21c5e0f3a926e, 0x0255bf030e7d5d64, 0x0232ec5e0a02c776, 0x0000000000000000
	.quad	0x04f909a30a591106, 0x0b066ba801b9d403, 0x0b3bda5402c8ade3, 0x0000000000000000
	.quad	0x043bf8fc012c0b01, 0x07965a8d0213b4de, 0x0474ba4f00cafb0a, 0x0000000000000000
	.quad	0x0d3ad1980ead8170, 0x009d59430c2554c1, 0x0c30389e0923e813, 0x0000000000000000
	.quad	0x0fc3dbb0075eeca2, 0x02ad65c9088a4b4d, 0x00f545be077388fa, 0x0000000000000000
	.quad	0x028cd2380863bd55, 0x0a6202b80b09a72e, 0x029465600faae4f0, 0x0000000000000000
	.quad	0x040f7bce0ef07cc4, 0x0534414b04647ff4, 0x0c657b920adbe1e8, 0x0000000000000000
	.quad	0x01d8239b070ddae2, 0x01e78ac604754b16, 0x072dcbb90113a742, 0x0000000000000000
	.quad	0x0a24169905e91588, 0x0a271f5f02735bde, 0x0f65d4e5028f32b0, 0x0000000000000000
	.quad	0x03c7dbae08781714, 0x0a63730e027be1fa, 0x0614a5c70be1e5ef, 0x0000000000000000
	.quad	0x0d7f4aea0dd4f8fa, 0x04912a4603744315, 0x09b754b202ff54ac, 0x0000000000000000
	.quad	0x0c25e29b0fb11c21, 0x056f60a50caecac2, 0x0242139306a30ee0, 0x0000000000000000
	.quad	0x0bbe3c2d09ace2f8, 0x08803481023342c6, 0x0a410b18074dbc9a, 0x0000000000000000
	.quad	0x0f8bc74f061cbcbe, 0x0acbf07c0088dfec, 0x03afecb20c2e3d13, 0x0000000000000000
	.quad	0x0ed96bee06199bc6, 0x0a1d3fc20493a143, 0x0003ac560ec8cdd2, 0x0000000000000000
	.quad	0x041a44270f633b09, 0x0128ae3203469b6b, 0x04b78027019e6456, 0x0000000000000000
	.quad	0x02de545e0e94f7cf, 0x02ea5fda08b31332, 0x090f6ec407fd6733, 0x0000000000000000
	.quad	0x0d9a83380fb6a5bd, 0x0a51d71009a52a9b, 0x0a26e6140ca1d142, 0x0000000000000000
	.quad	0x0e37ff930345f81f, 0x022ba317052ea974, 0x00f0d9630db59d48, 0x0000000000000000
	.quad	0x018e51d9034c1ff8, 0x0dce43740bca9927, 0x0cd7d976057b97d8, 0x0000000000000000
	.quad	0x0d5e94090d54226b, 0x0c42f14105fbedda, 0x0311844e0a70338d, 0x0000000000000000
	.quad	0x002dcf4d0c0eccb7, 0x026f876200d7922b, 0x0928eced0ff15505, 0x0000000000000000
	.quad	0x079fc51400f01ac4, 0x0bd6585708a2d043, 0x02dea1c60527a1a9, 0x0000000000000000
	.quad	0x06b9fbc00f7c0a4b, 0x002d39b501d5a51b, 0x0324b7b70fc2ed0c, 0x0000000000000000
	.quad	0x077767fe0ccea445, 0x061f3de404451458, 0x05f0ba2c0d91f9c0, 0x0000000000000000
	.quad	0x03d16be30e7acb0e, 0x0e9480dd050eeb31, 0x0abbc2d9031cedac, 0x0000000000000000
	.quad	0x0d3b684f0e4cf8c0, 0x022acd8d03e4becb, 0x0319964407f001cb, 0x0000000000000000
	.quad	0x0fc3085a061ba047, 0x0da827630b4f0292, 0x0e60a6e20dd0089c, 0x0000000000000000
	.quad	0x0b48af8807456c9e, 0x04e3a138003dac43, 0x056a61ff0495979d, 0x0000000000000000
	.quad	0x08b5250609b52c69, 0x05b2b8ad03e7670f, 0x0560b9520deafcdd, 0x0000000000000000
	.quad	0x0effb60d05b813d6, 0x07cbe1fd08788053, 0x06f346b00a2ba3af, 0x0000000000000000
	.quad	0x023ac26509db37b7, 0x000b844805191c34, 0x003350940f712ba5, 0x0000000000000000
	.quad	0x0646bcab0d8c80ca, 0x01d57e3401bafd38, 0x0e08bca00157fac7, 0x0000000000000000
	.quad	0x04697fe203cc4dd1, 0x000f08420beab7ee, 0x0fcbdae3017afdef, 0x0000000000000000
	.quad	0x03c3dec805e64a48, 0x09d7252f0cb48fbd, 0x087a4dff0a7f4fb1, 0x0000000000000000
	.quad	0x04ef7da6041fa626, 0x08cf4d96047db9be, 0x0d97e7a1072888af, 0x0000000000000000
	.quad	0x0a7043ee02d9221a, 0x032a288400e2757d, 0x0e2764f302b2ec8e, 0x0000000000000000
	.quad	0x0d39d40f0d419645, 0x0189750c06a7ea50, 0x01c8938b06b27a74, 0x0000000000000000
	.quad	0x0de80a1108e6bec9, 0x0cbdf3060579cbc9, 0x02c1b425017a3db7, 0x0000000000000000
	.quad	0x0ab9555205697c8c, 0x0918cf230af354a9, 0x04fa6c3e02e55715, 0x0000000000000000
	.quad	0x055404f902742460, 0x0b8887560255a8f1, 0x026750880519d06e, 0x0000000000000000
	.quad	0x0950a859090fabe6, 0x04300462096653c6, 0x0c23f55b0d24b17f, 0x0000000000000000
	.quad	0x06a0d2a20bcee9c6, 0x081341e404ec35ae, 0x054542d004f8ab46, 0x0000000000000000
	.quad	0x084a18300ef45d80, 0x00c14fc107883401, 0x003ba15d06ef84f4, 0x0000000000000000
	.quad	0x02209d3903495fc5, 0x0e152c7308569136, 0x0c0fd6a80aa326e7, 0x0000000000000000
	.quad	0x0a5666ae0094246f, 0x04a03c490719a9cb, 0x0bf83b5200c8d878, 0x0000000000000000
	.quad	0x06009edd061e1a9b, 0x032e0bf3080cb800, 0x021ec3a9075f088d, 0x0000000000000000
	.quad	0x090729050d0ee25c, 0x0fce02fa00588e3c, 0x04764fa303e0c89b, 0x0000000000000000
	.quad	0x0d8897630d8138fa, 0x02b824960ba86a48, 0x07140f250929cb52, 0x0000000000000000
	.quad	0x02a5c8fb07ac5a91, 0x0602b7d50ba38fbf, 0x0a52ec690e7eda05, 0x0000000000000000
	.quad	0x09bf698e00638fcb, 0x0674762a06ec6fe7, 0x006edcc80bc1c3a8, 0x0000000000000000
	.quad	0x0dd332390cd2a6f9, 0x057bf685072eb5fa, 0x023b85a1023e79e0, 0x0000000000000000
	.quad	0x043919b608069bb2, 0x0924fdc60773b5bf, 0x0d79241c075c7e9b, 0x0000000000000000
	.quad	0x00de413200a61177, 0x0c5c09670d42b711, 0x04890da503f74123, 0x0000000000000000
	.quad	0x09f2e22b03312b8e, 0x08bf025000ddc032, 0x0df2e0ff0c304942, 0x0000000000000000
	.quad	0x05a762b40ca278c2, 0x0e95b5f80d4a92b1, 0x0d12da7500470dcf, 0x0000000000000000
	.quad	0x008ec5cb04d61e11, 0x08930dd00fb2b897, 0x067b3b5e0ce357fc, 0x0000000000000000
	.quad	0x0438d6000d29be2d, 0x0b71c45200dd86f8, 0x07b441e1044da143, 0x0000000000000000
	.quad	0x0c7b40ed04f08c0d, 0x01785ff90e9cff35, 0x0312e8b60efd9d6b, 0x0000000000000000
	.quad	0x059983840dbc6f85, 0x0e97bd7c08ece6f9, 0x04dafb22064697de, 0x0000000000000000
	.quad	0x058fb04a0a555a28, 0x0fc4c1f707ad0de1, 0x07a3d5840337519b, 0x0000000000000000
	.quad	0x0ff991ab0c920180, 0x025fe4f4083b4b23, 0x05a8e56f0bdd1ef2, 0x0000000000000000
	.quad	0x0bfcd01709bf2e9e, 0x03fd0d380b545518, 0x03468f460f88565d, 0x0000000000000000
	.quad	0x0f95a73108a48a4a, 0x05e6562604c31abb, 0x0a087e9000423901, 0x0000000000000000
	.quad	0x0eb8ca82016b847b, 0x0487ef3a0a4ff902, 0x0c16d0180786184e, 0x0000000000000000
	.quad	0x0065bd0b00c9d516, 0x083074320d5f639f, 0x0aa31ef30dc1f6fe, 0x0000000000000000
	.quad	0x015fb49f07d36990, 0x09d23f0207cac9c1, 0x0d4e0ec9099c59ff, 0x0000000000000000
	.quad	0x0bdc0b26034fe9c7, 0x0818dce705de75f7, 0x0a7a7c4b060aadf4, 0x0000000000000000
	.quad	0x0d5f7a0305321d7b, 0x0500cba50cd1b923, 0x0141f4fe097226dd, 0x0000000000000000
	.quad	0x04c818e208d3fff6, 0x0facd0200449ac91, 0x0c31d0dc045963b4, 0x0000000000000000
	.quad	0x02b93a48022e67aa, 0x06fb095509f7f26f, 0x0d1a1c9b041b9573, 0x0000000000000000
	.quad	0x06581cda07055bed, 0x02f8324f05af24fc, 0x08235c4f0b8dd477, 0x0000000000000000
	.quad	0x03f832ed0571159e, 0x04dd680508e3afdf, 0x03c37e190c7e151c, 0x0000000000000000
	.quad	0x0dc082140d81dc35, 0x0996e5f30bb4fd76, 0x0e1b040804af207b, 0x0000000000000000
	.quad	0x0a921c7e058a9447, 0x02f05d760ea45ee4, 0x054fc4a50b359335, 0x0000000000000000
	.quad	0x0e839d600a03ee14, 0x029f38cf0d5e5e80, 0x0cdae6fe0c839164, 0x0000000000000000
	.quad	0x0ead94b006d49ab1, 0x0fce92810bd1a87a, 0x0d0e63fd04fb4875, 0x0000000000000000
	.quad	0x022f3da60d660b82, 0x07393a5a05a081ed, 0x0fc2ebb5080abef3, 0x0000000000000000
	.quad	0x0ba7ac6b0779b9b8, 0x0182a56b0939d7dd, 0x04aa17e6017b2b1e, 0x0000000000000000
	.quad	0x0e3d9ad704d233ed, 0x0a44ebf80885b3f2, 0x0bfd09620ec864fe, 0x0000000000000000
	.quad	0x0bba64b404334ec8, 0x09da3fbe0f235bf4, 0x007fd2ed0a312329, 0x0000000000000000
	.quad	0x006d8822092c7583, 0x0459db8e014b1547, 0x0fd081b20899d374, 0x0000000000000000
	.quad	0x07d70b3009c26765, 0x0debbd820b8ad3bc, 0x0760ba89060ace50, 0x0000000000000000
	.quad	0x0896b0e90c138ced, 0x0bde2f740ba2ec12, 0x07786fcf05d1bee0, 0x0000000000000000
	.quad	0x048350250f83a745, 0x049ba96d044bb896, 0x0b8076cc0d7bb696, 0x0000000000000000
	.quad	0x0536da9604cc3483, 0x05bd36cd08772556, 0x0c33f368013888e0, 0x0000000000000000
	.quad	0x037cd6ba03475a5a, 0x0982bc8d01eccdc8, 0x06535a0a0b21d1d7, 0x0000000000000000
	.quad	0x0651c37b0dafdb4f, 0x01f491800d38e944, 0x0a3473580c815e03, 0x0000000000000000
	.quad	0x0446925008bacaa4, 0x0fa702f40f0aa650, 0x0ace85d70f7a5a60, 0x0000000000000000
	.quad	0x0d0ddb6f0c534633, 0x0ec631010b98c216, 0x09c2a64909018555, 0x0000000000000000
	.quad	0x0a8aad070d627c65, 0x0b4052af0fe30d5b, 0x0ef7337105c2e931, 0x0000000000000000
	.quad	0x0b7da9c106fa02c7, 0x0e73fd5c0e39c3dc, 0x08bd2e3807d7c741, 0x0000000000000000
	.quad	0x0e10fc7405cedf1c, 0x07cfef010f1991e9, 0x0cc22f6302b4accc, 0x0000000000000000
	.quad	0x0ad30a160541d1e1, 0x0a1e536c0a574d01, 0x07fbfed00e409aa4, 0x0000000000000000
	.quad	0x0d2ad841083bf0a4, 0x0ba3e04507d92c8c, 0x0c8e354a04c01b84, 0x0000000000000000
	.quad	0x0ae1faeb00dc1d23, 0x0aa9ec590d7f53e2, 0x018c6e1803639bde, 0x0000000000000000
	.quad	0x0a1a24d408f52c36, 0x032ced5f0db5bee7, 0x0cd8751d0752fd6a, 0x0000000000000000
	.quad	0x0f085a050f718947, 0x076a9bfb0708f3f9, 0x07b416530d0314a6, 0x0000000000000000
	.quad	0x03803eb80d181eb7, 0x06384199062d1b37, 0x0f940274055d9504, 0x0000000000000000
	.quad	0x01b7e8c50f3c5f7f, 0x08245065029578ad, 0x0997eefe0ffbed89, 0x0000000000000000
	.quad	0x0681a05f09b7078f, 0x061a70d3086619b3, 0x06a30dcc0f52682b, 0x0000000000000000
	.quad	0x0e77c5340791dbeb, 0x0ebf2cdc05ad1e0c, 0x0c4931570a46876d, 0x0000000000000000
	.quad	0x0a6bd311054f9cf3, 0x0fe5bcb604359644, 0x0ccd57500dfee7eb, 0x0000000000000000
	.quad	0x05713551087ed533, 0x09098e6a0bf2be22, 0x0b2a309d0ec8c63b, 0x0000000000000000
	.quad	0x053659750f1147d6, 0x03d743290de18645, 0x0ba43f6d048f1aac, 0x0000000000000000
	.quad	0x0b5e8e1c0f302d65, 0x089af0160dd7588a, 0x0b64bc14055e7a0a, 0x0000000000000000
	.quad	0x08789a6c0748c295, 0x0204322606c7b7eb, 0x0dc9b1630f4ccb96, 0x0000000000000000
	.quad	0x0c143f9105dcc324, 0x0100c14c0efa8fac, 0x08550de90ea6e804, 0x0000000000000000
	.quad	0x0263458c0a93f71a, 0x06634fb10ceefdc6, 0x0968f1fd0e55c6f1, 0x0000000000000000
	.quad	0x0262b9e30e33bb7a, 0x0e2f3cfe072a8cca, 0x0ff3e72d02c7d883, 0x0000000000000000
	.quad	0x02b090e803ba2616, 0x029b711e0ce8428b, 0x0e150dc40a74f66d, 0x0000000000000000
	.quad	0x07e09c910639e24b, 0x0a7589250467d402, 0x014e5e91030f315d, 0x0000000000000000
	.quad	0x050f311e0c972935, 0x0bd774130110286f, 0x0206909b0f56e6b7, 0x0000000000000000
	.quad	0x009793b90ba1c34d, 0x0b0c7e4b077ffcda, 0x02e21494070026dc, 0x0000000000000000
	.quad	0x0e4fd2a4082b201b, 0x005392cf0ecb0677, 0x023767290a03c2ce, 0x0000000000000000
	.quad	0x091cb2d607ec4826, 0x02e3830200df0049, 0x0ead33e801482980, 0x0000000000000000
	.quad	0x017a74f80fec8900, 0x0d0b66830f45768a, 0x093866d00c8c3f97, 0x0000000000000000
	.quad	0x0fff526a092d433d, 0x038f4b350880a5b9, 0x00d9ab5906b4b7d6, 0x0000000000000000
	.quad	0x04f33aac0d5241af, 0x0c0ee6b00d1c3661, 0x0b31179e084578bf, 0x0000000000000000
	.quad	0x08c632ca004cac7b, 0x089685860ebff99c, 0x04a3455e0922aaa4, 0x0000000000000000
	.quad	0x07ccb02000096c84, 0x060ef375011af621, 0x0462ac04073465b8, 0x0000000000000000
	.quad	0x07a362360e70ecd8, 0x000b6a2c07e1b575, 0x035598ba0aac5648, 0x0000000000000000
	.quad	0x04abd1c908b330e4, 0x0075db6f09a3d1d7, 0x0640165708b5d903, 0x0000000000000000
	.quad	0x0481beb60ae031f4, 0x0daa80d501e07696, 0x0e0189af042d6ca0, 0x0000000000000000
	.quad	0x0e48fa2807f4ff7f, 0x06e5b9b40c30f91b, 0x0d1deee70b702a5e, 0x0000000000000000
	.quad	0x07f9b2e4064a7cea, 0x09af4eae0f866f08, 0x0670a61b05a53c23, 0x0000000000000000
	.quad	0x0432e1a50720675d, 0x0ee4afcd0f7f7287, 0x0694da76083cc949, 0x0000000000000000
	.quad	0x069d8a6308fee483, 0x0a8c09350c05ee2c, 0x067ac80604cd7080, 0x0000000000000000
	.quad	0x0f0f44f004a2adec, 0x0d2e7875062d9fac, 0x048afeec052f942b, 0x0000000000000000
	.quad	0x0ff41221036b073f, 0x06e130ab05c97cfa, 0x073a31300f95e16d, 0x0000000000000000
	.quad	0x0d19b3f60bef37b1, 0x060fe661067eb4f3, 0x073309170a574e5a, 0x0000000000000000
	.quad	0x03ea04760ab54edf, 0x0a084bc607da6f3c, 0x0338a6e400cf65d8, 0x0000000000000000
	.quad	0x0ce0d324043e253b, 0x0c9e8c1c0c68e687, 0x0624f7d108618dd9, 0x0000000000000000
	.quad	0x006363e10b6f8779, 0x0016655f04ece6c8, 0x0f643d4e019fd46a, 0x0000000000000000
	.quad	0x0634da1701f3bd8c, 0x019d4b7801e4c203, 0x0a894dd8056626cc, 0x0000000000000000
	.quad	0x0a4f99e203097372, 0x0b30896e09b28070, 0x010a26370d720801, 0x0000000000000000
	.quad	0x0b3fa34b08c86ab2, 0x0f83425103f3b8d8, 0x04c741040a0d4fad, 0x0000000000000000
	.quad	0x072520d6054459d7, 0x06d4749e0fde3c4b, 0x0e2ff53e083dc385, 0x0000000000000000
	.quad	0x08f3daa504a80ce5, 0x041a09ff0da1b714, 0x0656892200df50b7, 0x0000000000000000
	.quad	0x09ba04720579f508, 0x05bf8f7106428a2d, 0x05731e730788aa68, 0x0000000000000000
	.quad	0x0de0293804564902, 0x0ea5d9dc03126976, 0x07685ef708437547, 0x0000000000000000
	.quad	0x0cf89b46069c5ca3, 0x0b9880d60f78e575, 0x0715f6d804474657, 0x0000000000000000
	.quad	0x0395c000026f565a, 0x0a074f1e027a65d8, 0x01a225310fd13888, 0x0000000000000000
	.quad	0x0e0e67730f066e7f, 0x07ffc5b106b98e01, 0x076906710e1378cf, 0x0000000000000000
	.quad	0x0d4b10e3071534d6, 0x066789e500e638d1, 0x0a81d2300047725a, 0x0000000000000000
	.quad	0x0341177800863cd5, 0x0ecdfb86089d658a, 0x09b32d100c829926, 0x0000000000000000
	.quad	0x0bc4952b0cc07c98, 0x0e437468094a12c9, 0x050dac3206d86877, 0x0000000000000000
	.quad	0x01f1c8a30c8a9d5e, 0x0c1937500e969e94, 0x0da2613404a0636a, 0x0000000000000000
	.quad	0x0f7ae0620244f135, 0x0603a8e20ddc6b9b, 0x0bae088602ef43c6, 0x0000000000000000
	.quad	0x02e14ebc014e5bba, 0x0f68d058010e2ca3, 0x0f7123670f80c8eb, 0x0000000000000000
	.quad	0x0efa893f0df2a735, 0x07962e7709bf876c, 0x0db8a99f04bb1f01, 0x0000000000000000
	.quad	0x0ebde87f0a5ea924, 0x0c0e7c4e0cd7293d, 0x0de7d09b0327d101, 0x0000000000000000
	.quad	0x013ae5d20ccb4c44, 0x01ed56a40876b77e, 0x0a251cc10f024bbe, 0x0000000000000000
	.quad	0x0ef77deb0dd8b09e, 0x0b7b0e51075f5b15, 0x0192f54c059922c5, 0x0000000000000000
	.quad	0x06b0e83901f33a52, 0x0852144b0ca55c18, 0x059eda02084e4ca4, 0x0000000000000000
	.quad	0x0c563895027f31f3, 0x030c3afb0692e27a, 0x08fd9c2e0e88b885, 0x0000000000000000
	.quad	0x0a13c60f0090f24c, 0x09f791610b0a59e4, 0x0969b9030f89bd7c, 0x0000000000000000
	.quad	0x069795b6020d4d1e, 0x09863b23070e1295, 0x067d727a0f79c2c6, 0x0000000000000000
	.quad	0x0b6dfeca047daa54, 0x0c964e2105f1c8d4, 0x0ccf0ba508037d3b, 0x0000000000000000
	.quad	0x001436680edaf567, 0x0199f114040de422, 0x0bc7c8090313f88c, 0x0000000000000000
	.quad	0x02da6d4802930084, 0x0b081d8208ad1de5, 0x09de17f705037550, 0x0000000000000000
	.quad	0x04e444660baaa882, 0x0d0cd2d700614bb0, 0x010211f90d2d5955, 0x0000000000000000
	.quad	0x0d67046e0554ea7f, 0x0bb36b660582aa23, 0x02700262032c0e04, 0x0000000000000000
	.quad	0x05df6fc10ec9872e, 0x069b7fc607386352, 0x0e1c7703035cf8be, 0x0000000000000000
	.quad	0x0d7bc9d10b32c4ce, 0x0f4b6eeb097982cb, 0x03da8ed301b270a3, 0x0000000000000000
	.quad	0x0827260f0a8afe91, 0x01ce68260438adf1, 0x01f6ef6d00818dad, 0x0000000000000000
	.quad	0x085ae91f0ab499db, 0x016b3c450627fcec, 0x0af95d2f02a74cfa, 0x0000000000000000
	.quad	0x01663bd10e6fe3c4, 0x037171b10e79b96c, 0x0a8b16570994b4ee, 0x0000000000000000
	.quad	0x0051038804f36bc2, 0x0c884f08083679b9, 0x06d0c4b2042edfd3, 0x0000000000000000
	.quad	0x0477c59506d4d47a, 0x03985ed9020f1838, 0x09fae16d0039d2a6, 0x0000000000000000
	.quad	0x09c00b40069af424, 0x01bf504e05801e17, 0x0101d54605504172, 0x0000000000000000
	.quad	0x0ef69c7b09b897e4, 0x0f88d02e05316f76, 0x0f16b04f0af2e621, 0x0000000000000000
	.quad	0x0f99e38f05a1323b, 0x0377f8500f297078, 0x097d77d50927868d, 0x0000000000000000
	.quad	0x0484ab0b08bb434f, 0x0f388ba30d1cb96a, 0x0e1929db016787ea, 0x0000000000000000
	.quad	0x04146ffc02381f6c, 0x05e521720adf19bc, 0x0bcab46306df237f, 0x0000000000000000
	.quad	0x0fe040200efa7d08, 0x055db7f209f490a9, 0x08fb4a4a0e646496, 0x0000000000000000
	.quad	0x01e657590af7f655, 0x0dad865903785d24, 0x020d13e309f63382, 0x0000000000000000
	.quad	0x01ca7ecd0acd673a, 0x0ce0195008b069c7, 0x094102ce0d6c6d96, 0x0000000000000000
	.quad	0x0f1dc69f00cd0a3e, 0x00a3a232024cec13, 0x01bb78520eb93c50, 0x0000000000000000
	.quad	0x0151ecec0248a8fb, 0x0af474400f51ddd6, 0x062217af03c1fc4b, 0x0000000000000000
	.quad	0x05e888a40340672a, 0x054b887200c31b7b, 0x0dab531408a50eb5, 0x0000000000000000
	.quad	0x006027d3055b0f62, 0x0f58d0720dbf21e6, 0x009621880e44c03a, 0x0000000000000000
	.quad	0x074aec7c05d1e7c6, 0x026df06701871f5d, 0x01dcb2390e63b7d8, 0x0000000000000000
	.quad	0x0567bb8a00adf686, 0x0b86d42a0e120616, 0x05622a090ca6bcc2, 0x0000000000000000
	.quad	0x0192dbd603ff15e1, 0x0f6710710ebb5f43, 0x08e7245d0f0ff22c, 0x0000000000000000
	.quad	0x0ebbb0ee07f31ad8, 0x0bd5a81209f0468a, 0x0cd1f6e200336992, 0x0000000000000000
	.quad	0x0d02e4bf078aab92, 0x01bc3274044710c6, 0x0a812ff008fcb0bf, 0x0000000000000000
	.quad	0x01be88b202dd5739, 0x0717dd7c03039d81, 0x015bade90e42e564, 0x0000000000000000
	.quad	0x0b81bf0406dac3b4, 0x0f7d27240fe3f5a7, 0x0e6b960605414401, 0x0000000000000000
	.quad	0x093964a80134b51e, 0x03d289ef0674a102, 0x088f8ea002ff7638, 0x0000000000000000
	.quad	0x042f060005685e4b, 0x06344329001bf175, 0x04e7462a00a5ca13, 0x0000000000000000
	.quad	0x015390ce03af4017, 0x09817d89038fc070, 0x068e264b0a50d186, 0x0000000000000000
	.quad	0x05c115a90c64216f, 0x0134f6e801e02784, 0x0cceb8fd02fb7b76, 0x0000000000000000
	.quad	0x0b5aeb62075bd9b7, 0x0d5fd16802f75382, 0x0b2794c602bf2a76, 0x0000000000000000
	.quad	0x094c96500c05f0de, 0x07a2b1fe0f56515d, 0x07cf0dde0648e945, 0x0000000000000000
	.quad	0x0b31e0f3064e03c5, 0x043c678609406349, 0x07dfe5ae0ced70d8, 0x0000000000000000
	.quad	0x047d8c30067aa916, 0x0584e94b004b30f8, 0x00bb44910c41d2d3, 0x0000000000000000
	.quad	0x031dbdd50c254f96, 0x0e145ab509c1423e, 0x0a0e2a150c123863, 0x0000000000000000
	.quad	0x0267d8790fc7d6e4, 0x053098dc062e5f88, 0x038e54cb038012db, 0x0000000000000000
	.quad	0x08d635a908295e88, 0x0026c9a70a987dd3, 0x0c8f07050a6161f2, 0x0000000000000000
	.quad	0x0d109d1a012fa12f, 0x00e704fa01bd6927, 0x06260e88083a02dc, 0x0000000000000000
	.quad	0x02e2d4c40d2936f7, 0x08492d3e0e2eb99a, 0x00f4b0aa0fe53c40, 0x0000000000000000
	.quad	0x0a6f106d0f479f99, 0x040180ab0bb9dfb4, 0x080d19fa07ab32e5, 0x0000000000000000
	.quad	0x0b58fcfa00927299, 0x03b4b4ed0bc1b9de, 0x086a49450da67ea0, 0x0000000000000000
	.quad	0x047f0ec90aab6d27, 0x036f196a082652b0, 0x083ac9130b2893e9, 0x0000000000000000
	.quad	0x0a5fa0d80ace28c2, 0x03dda5d9082e0287, 0x0aa363490d9bba3a, 0x0000000000000000
	.quad	0x02cd2c840a85eaf6, 0x075c932a054a5d18, 0x0f5cfca406651f9a, 0x0000000000000000
	.quad	0x0506c6aa0b383330, 0x080b42b10943c102, 0x00a397c8088594f1, 0x0000000000000000
	.quad	0x09be58940118a2e0, 0x0a82f8ac001965f2, 0x09cb568f0f1c7d1f, 0x0000000000000000
	.quad	0x02ed0aad0f07c21f, 0x0022c07709c07ce7, 0x0994b14504b1ef72, 0x0000000000000000
	.quad	0x059915910ab08dd0, 0x0c8f01ae05721d5a, 0x09641ecc073f7b19, 0x0000000000000000
	.quad	0x0728c549036fd4aa, 0x0f99b2a50af101c1, 0x0797017007539a2b, 0x0000000000000000
	.quad	0x04969482015ff6ae, 0x0f1430b004f225a4, 0x035ba3490c16201a, 0x0000000000000000
	.quad	0x0baeeb650eea7434, 0x037c30360dda46e5, 0x024216530d390707, 0x0000000000000000
	.quad	0x0f39858d0ca353ca, 0x06a3395e03455f05, 0x031a570809908f89, 0x0000000000000000
	.quad	0x0463089d0007cfe8, 0x045ccd45084b7f26, 0x01579dba01a267d1, 0x0000000000000000
	.quad	0x0e4bfce906f3fbe7, 0x046527f206361c83, 0x0e81a7c30eb95e19, 0x0000000000000000
	.quad	0x06fc91db0a243f81, 0x02d1912c0a2bc880, 0x0650fa1c071df053, 0x0000000000000000
	.quad	0x01a8c39f0d4aa427, 0x020ad0700b6e2166, 0x008e29a606d9fb00, 0x0000000000000000
	.quad	0x0860a49b07685fb8, 0x02b987dd0bf411f4, 0x01e22d330e632268, 0x0000000000000000
	.quad	0x0eca4ad500d841a3, 0x03515b1c0129561a, 0x017c4b2d0cd887a4, 0x0000000000000000
	.quad	0x029903460b0b49c1, 0x03bb296b0eed440d, 0x0da4c44f0d3d4344, 0x0000000000000000
	.quad	0x0da706780a08408b, 0x0619a02b0e826642, 0x016c0d150b56f28b, 0x0000000000000000
	.quad	0x0c6a0fbf046469e6, 0x0be648e2064b2053, 0x0de6c1050bc099d8, 0x0000000000000000
	.quad	0x0abb716f030785f8, 0x08296c6304c2393c, 0x0e1e44b30dae1194, 0x0000000000000000
	.quad	0x071412580fdf5342, 0x019a1c6c0023e844, 0x0bc6cfac003da67d, 0x0000000000000000
	.quad	0x04493ff902a570f1, 0x01dc18090cb5fdcf, 0x0b68eaef023c581e, 0x0000000000000000
	.quad	0x08be99c801240eba, 0x0e6a805a0dc45bee, 0x0dd9c22f0908919f, 0x0000000000000000
	.quad	0x060446f60c49c0e8, 0x06c2375309074537, 0x0e39b7e90e03dc0f, 0x0000000000000000
	.quad	0x0284663f0442a28d, 0x0b3cc0fd0e2a0d16, 0x0789bd9c057a6e5f, 0x0000000000000000
	.quad	0x033152cc0c84d645, 0x0fff727b019e7ae9, 0x067e29b0071c6554, 0x0000000000000000
	.quad	0x00f82acd01e7f31b, 0x085667ed04d92ffd, 0x0a06fb59019f8c9e, 0x0000000000000000
	.quad	0x06409def0cd7074f, 0x083b2c1f0a174706, 0x0b9ef73b07db9051, 0x0000000000000000
	.quad	0x00394e3506091fff, 0x079842550e2c6870, 0x0a5da009006216b1, 0x0000000000000000
	.quad	0x0621ecb8078150f3, 0x0ce3598909fe0b3e, 0x0d3274b700a9e0fb, 0x0000000000000000
	.quad	0x0b3ed85201146b3a, 0x0a71d1440443c485, 0x0cc326300a545792, 0x0000000000000000
	.quad	0x074606550b8e96e4, 0x0299982601d39f21, 0x0730a3a402f95553, 0x0000000000000000
	.quad	0x0de5e93e0fd39c02, 0x00eee83b05e7c872, 0x050b1669083eea29, 0x0000000000000000
	.quad	0x0fcdb4e70c401380, 0x0db6e37302dcea82, 0x045a71d006d28fc0, 0x0000000000000000
	.quad	0x06f038b90435ef18, 0x0b52dc25002dd48b, 0x0ff304e107faf35f, 0x0000000000000000
	.quad	0x0d8f625b0c28cc86, 0x0de0f01006611cd6, 0x0dc009700e452dc2, 0x0000000000000000
	.quad	0x0841901b0839bfbd, 0x0a2ef7ae0bae999f, 0x047639cb0419a6a3, 0x0000000000000000
	.quad	0x040623430ea5a978, 0x0e74e6a7004b86fe, 0x03d5498d004b9269, 0x0000000000000000
	.quad	0x0dce7e460c6b30e6, 0x0ac3a86c0ed3fe9b, 0x09da1aed06aca1ba, 0x0000000000000000
	.quad	0x0707a51f0b70e6eb, 0x0504865e0571062a, 0x09a6710400c61282, 0x0000000000000000
	.quad	0x040767dc0274c907, 0x024658a40fe93111, 0x03ef14740f53291e, 0x0000000000000000
	.quad	0x0e205e3d0646c4ad, 0x0e0cd5ca098ef5c5, 0x04d9f46a0daeb5c1, 0x0000000000000000
	.quad	0x0b1075fd0bb62d3d, 0x03f4ae7b0d3dd119, 0x06ee9c640af0ff5e, 0x0000000000000000
	.quad	0x0745cbd90865d55d, 0x092318e8040a88ff, 0x0a53060909b27d2e, 0x0000000000000000
	.quad	0x04e9b3420818a6b4, 0x0b823b2b092c42f7, 0x053b4902084ad01b, 0x0000000000000000
	.quad	0x0e9c083909d48d2e, 0x051280a10fa9ee46, 0x07222618007ee87c, 0x0000000000000000
	.quad	0x0d7f7d670aaa4af9, 0x01b58c650171d667, 0x0cb44a2a0ed93c64, 0x0000000000000000
	.quad	0x09d85a5b0e14e0ef, 0x0b0d04100e0f3207, 0x0e640379073d86c0, 0x0000000000000000
	.quad	0x04a3fe9409aaabfe, 0x03bf10a40cffc913, 0x0b7c6c250ee47dab, 0x0000000000000000
	.quad	0x0cc667c2018bbc07, 0x058d1cdf0b2c16f8, 0x0ac48306000968e5, 0x0000000000000000
	.quad	0x0fed3e7407e0d893, 0x004208180f8f6fd4, 0x04eafb3307fad458, 0x0000000000000000
	.quad	0x0d7a4cf5097573c6, 0x000d0f2308836e10, 0x092cc61c044cb595, 0x0000000000000000
	.quad	0x095fe52f0ce84f6d, 0x031041ec0e18b8a2, 0x0f6572be0a718e85, 0x0000000000000000
	.quad	0x0b9c871005894ff3, 0x0f65296d09b4aa7a, 0x00fcf6b70dd5b470, 0x0000000000000000
	.quad	0x05c99eb3069b05bb, 0x0c24df7e01e8e057, 0x069343550727841b, 0x0000000000000000
	.quad	0x05b9aff00a85f8d0, 0x066299d20c273206, 0x0abfa3bb0e9356f5, 0x0000000000000000
	.quad	0x04ba876d0cc056c3, 0x04ecd6440f5a30b3, 0x0709df990fce6f90, 0x0000000000000000
	.quad	0x0c0bf8060d9cdf6d, 0x0fab6afd07ccee38, 0x0763a8080a6deb98, 0x0000000000000000
	.quad	0x09b14d93058f9bcf, 0x076f71e4008b649b, 0x099859b30c07c63f, 0x0000000000000000
	.quad	0x0ec85c7b09a3e4d6, 0x05d7a0e903cf77b8, 0x0b1212100deca378, 0x0000000000000000
	.quad	0x04910ec1066cb19a, 0x023bb5a10e3ab8be, 0x0f1a73060ea18528, 0x0000000000000000
	.quad	0x0f3c66700c12652c, 0x0a7be56e0228239d, 0x03ee96b1006da11c, 0x0000000000000000
	.quad	0x0887fe000ca843d9, 0x023a4985049f47a8, 0x000f4cac0cca49fd, 0x0000000000000000
	.quad	0x0384b37407620c95, 0x0ae0444b0cc6356d, 0x04804e91010e594f, 0x0000000000000000
	.quad	0x0bf0935d04fe2ba6, 0x008d923f04b52518, 0x00d338c400d5cb23, 0x0000000000000000
	.quad	0x0bc9b0490578620f, 0x07cf67600d8073f0, 0x052b931300c6fb3d, 0x0000000000000000
	.quad	0x0bbd4e6c0d60d746, 0x0187dae4029d3d09, 0x0209050300e4f444, 0x0000000000000000
	.quad	0x06c4649b0fa2c584, 0x0b3aad5b0792231d, 0x01345f1e0c4f7ead, 0x0000000000000000
	.quad	0x0a4db58c09822e5f, 0x061405b7098b8914, 0x0cf0c79002fcf2eb, 0x0000000000000000
	.quad	0x0f1cd9ec06b20227, 0x0b7ca2e602cb7af2, 0x0178555e08cacac8, 0x0000000000000000
	.quad	0x0550381a02ec4fc5, 0x0b70a2520256ff2e, 0x0832c2530886cb75, 0x0000000000000000
	.quad	0x00ea386f0d781a65, 0x0618e8ca0a8c8264, 0x06a6f9f6074105f6, 0x0000000000000000
	.quad	0x010ff29c091f9497, 0x025afb4804e3cc64, 0x045e10070bea1823, 0x0000000000000000
	.quad	0x0a2e7e9208cf665e, 0x042b115c02250317, 0x0f8f3bcc09570e2c, 0x0000000000000000
	.quad	0x0247767e0146142d, 0x0dc76a0b08c73a2a, 0x0e18981701de1f54, 0x0000000000000000
	.quad	0x067de83407bd9167, 0x0010bad20337b2df, 0x02f56fcb02fd33cf, 0x0000000000000000
	.quad	0x06e5a8180bc63c5f, 0x01cf539b07552851, 0x0fcdeca908054770, 0x0000000000000000
	.quad	0x057b47350f006e5d, 0x0f72f57509d85a58, 0x0acbc6c10000f720, 0x0000000000000000
	.quad	0x0ffc07ae0cf386f9, 0x0074bd9202e31ff1, 0x0afde0aa087fdc85, 0x0000000000000000
	.quad	0x0cd230510350a600, 0x05bff28101276de5, 0x0901368e0c7be0a7, 0x0000000000000000
	.quad	0x0ce9894d0dd41987, 0x05fe259d04c74f69, 0x0351487c0556b147, 0x0000000000000000
	.quad	0x0d3b812c09f7e4d5, 0x0adff92d0339128a, 0x0ea1cf1f0d320447, 0x0000000000000000
	.quad	0x0d12d4890c1762d8, 0x0f84810e00a6d7d8, 0x07b0f34b0e0edf01, 0x0000000000000000
	.quad	0x0b33d64b0029fc7a, 0x0556cd090e349ddf, 0x0adca9fd0bb512d1, 0x0000000000000000
	.quad	0x0be00e080f75d8d7, 0x04c041ad0d345e7c, 0x0cd6d6c30543daf7, 0x0000000000000000
	.quad	0x0b6b7882003bb08e, 0x076fcd3e085d4dd6, 0x017c7b3607f08edd, 0x0000000000000000
	.quad	0x088fa47903fc4313, 0x0a5bc39c0ce99c95, 0x08f55bb20e4f6256, 0x0000000000000000
	.quad	0x034a503f0013a9d5, 0x01ebe20b094d4e88, 0x01ba0b6f0e883900, 0x0000000000000000
	.quad	0x0dad6ea9051f1a2b, 0x0b2f80250bbb6eaf, 0x0677474609c50c4a, 0x0000000000000000
	.quad	0x05797133040d787b, 0x00e88be1033502a7, 0x04c75b1705c1126a, 0x0000000000000000
	.quad	0x03587376072252a7, 0x0b92534e02dfa4d0, 0x0e3a872701b1f1ac, 0x0000000000000000
	.quad	0x084ceb470c452029, 0x019d1ede0c093c0d, 0x0f4cf6dd0c8dd81a, 0x0000000000000000
	.quad	0x091837ec0fb401ef, 0x0c9adace08b5ea8a, 0x0c2ffc690e652a89, 0x0000000000000000
	.quad	0x0e9ef68505de3b2e, 0x0f18f8ab0e6e0626, 0x0ef5fcd60f60ce9c, 0x0000000000000000
	.quad	0x02c2046008c03e94, 0x0b215a6f0832da88, 0x02c1567200aaeba9, 0x0000000000000000
	.quad	0x000a36400403d789, 0x0865333a0e3618f9, 0x0674293502aff175, 0x0000000000000000
	.quad	0x068368ca00d1f36e, 0x06d6cbd906edd5ca, 0x04e6f1640294936b, 0x0000000000000000
	.quad	0x03bcec19056b66c2, 0x0c761925049fa8c4, 0x08ae573a05e3fba3, 0x0000000000000000
	.quad	0x0b08657d018a75db, 0x0f9a69fa08413b91, 0x0a859a580a1dab2a, 0x0000000000000000
	.quad	0x09c2cbbe00074379, 0x0f236dad0511bdca, 0x0e02f68500374d8e, 0x0000000000000000
	.quad	0x06c1c46b05c169a8, 0x0192f5c407d838da, 0x0704882908caeceb, 0x0000000000000000
	.quad	0x0be75da40b5d5d69, 0x06dd85210f0c37a9, 0x0e2086a400ce576f, 0x0000000000000000
	.quad	0x049ab28209e2c298, 0x05309d1b01da44e7, 0x03d40c9101b62733, 0x0000000000000000
	.quad	0x0b458b430dcd36de, 0x01541941023227e9, 0x0fb6962c00e6a42e, 0x0000000000000000
	.quad	0x0584c719044e2434, 0x07e7a4af01c960c3, 0x0734bd580b1e5a06, 0x0000000000000000
	.quad	0x07d777100e32852f, 0x0d113eed0d8352ec, 0x08410df90cc7334d, 0x0000000000000000
	.quad	0x02805451053a38c9, 0x0e8fb14d0b480e3e, 0x0a0f1cab05b2df76, 0x0000000000000000
	.quad	0x07c4848e011cd198, 0x0c463b6c0e9696db, 0x0996a3430f46c151, 0x0000000000000000
	.quad	0x05a0fe8b044cde71, 0x093c7aab01f52ce4, 0x0636cbf40093a728, 0x0000000000000000
	.quad	0x0215a88f02b04c8a, 0x019c15fb0df56739, 0x021c43300d53fd77, 0x0000000000000000
	.quad	0x0d5eb2c0065bc27a, 0x05b76749092ae823, 0x0608e463031905cb, 0x0000000000000000
	.quad	0x0a1ee8c10c6d806b, 0x0eda11e40687dd00, 0x031c021909d29e81, 0x0000000000000000
	.quad	0x0f837a0b0a808b5a, 0x007efd380286b37a, 0x0dec9f700e68c1e3, 0x0000000000000000
	.quad	0x0a4989610062c52d, 0x0780b09d087de6ab, 0x0145bb470cd6639f, 0x0000000000000000
	.quad	0x075693420ed2fa33, 0x00ffdf87049f2365, 0x086fe2de00031a02, 0x0000000000000000
	.quad	0x08e3d4c0097e6e77, 0x07542dcd07a03de3, 0x0cf44f8700dbd69a, 0x0000000000000000
	.quad	0x0017e7be07cbdd7c, 0x0c9989e3031ee95c, 0x01aa6aec011ba2bc, 0x0000000000000000
	.quad	0x0afe42b3073eb6b2, 0x0dc46c170744d28c, 0x0b9bfc4b038fa3c8, 0x0000000000000000
	.quad	0x0dc3bf5609f2c5cb, 0x0ca68c9804707f23, 0x04a5d1f60559d8d0, 0x0000000000000000
	.quad	0x0e8ce53604256810, 0x049e3e780b44ee04, 0x017b51b10715a12e, 0x0000000000000000
	.quad	0x0baa01ac0d13b84a, 0x0c2d480601b97ccb, 0x040c89010de2a78d, 0x0000000000000000
	.quad	0x05ab14270a6bd97f, 0x08690db90b01d9d2, 0x0db6dd210c966d52, 0x0000000000000000
	.quad	0x0925fd4601034705, 0x009b86c30dc901b4, 0x016ce9f202022630, 0x0000000000000000
	.quad	0x0011c5fe0dec6285, 0x034f7ec400c07a3b, 0x0f9a6dae0760feeb, 0x0000000000000000
	.quad	0x086f0d31008ed1c8, 0x054e6d3502ed0464, 0x022fafa809156f50, 0x0000000000000000
	.quad	0x0a2c161809de3f11, 0x0ecc341701376205, 0x07f64a310a9db6d3, 0x0000000000000000
	.quad	0x01a9d84e00856274, 0x0dd48fba0191c508, 0x06d930f70cd927d7, 0x0000000000000000
	.quad	0x039fc77c0d19124e, 0x089a7bb707ec9dc7, 0x09331ac102b36c24, 0x0000000000000000
	.quad	0x007555000d2c5ae8, 0x00e4f64308cc149e, 0x0c8e35740acde581, 0x0000000000000000
	.quad	0x02d08f320ed6b103, 0x04e28970001484dc, 0x0fbeb7960782ebc1, 0x0000000000000000
	.quad	0x076d75750515c2d3, 0x0d155941052acf63, 0x0a45fcd1038e571f, 0x0000000000000000
	.quad	0x06e70339011f2b3a, 0x0f194f850424796b, 0x009fcb32007c0b1d, 0x0000000000000000
	.quad	0x055777b70046a7dd, 0x0daddb660668d22a, 0x05310bb9051be321, 0x0000000000000000
	.quad	0x02eb14680657a41c, 0x06a85af50603b024, 0x0a61bbc1020555d0, 0x0000000000000000
	.quad	0x0dddbb9501c18837, 0x03ed424a0971206d, 0x08ac94b10a02ab0a, 0x0000000000000000
	.quad	0x01eaa72b0a86d48b, 0x0a24629606066a20, 0x0e7e094908e5f57f, 0x0000000000000000
	.quad	0x04941ed9003d9003, 0x051efe4e0016aff9, 0x031a5c2d0c502aaa, 0x0000000000000000
	.quad	0x00b1484201c67d3d, 0x03664c68036eabe1, 0x016b15bb047d60e1, 0x0000000000000000
	.quad	0x05c4e299055f09ad, 0x097f157c086cf99d, 0x02f37d2004ec60cd, 0x0000000000000000
	.quad	0x0f5f8b090a0dd102, 0x07314f670b0068e0, 0x02dd7ea30744a80c, 0x0000000000000000
	.quad	0x0617f00f0905b51a, 0x0faebad40df0069c, 0x0f02a4a00d1dda22, 0x0000000000000000
	.quad	0x0dd4249a06206299, 0x0373e39003efdc64, 0x0642154a0a3c79cd, 0x0000000000000000
	.quad	0x0944549008c8d4d6, 0x0cca3b5801af9809, 0x070f22ef02328f41, 0x0000000000000000
	.quad	0x0d6de6720f34e00b, 0x05e2c4870e9d311f, 0x004715ff0f351911, 0x0000000000000000
	.quad	0x0b706747044c9570, 0x0613235f0265114c, 0x0b0d45f10c6508ac, 0x0000000000000000
	.quad	0x08fae51e0757ad1b, 0x03c3e1950175fe62, 0x064442b50c3f59c3, 0x0000000000000000
	.quad	0x069ca8970cdf80ee, 0x020a940003d898fa, 0x09b67c5d01741a28, 0x0000000000000000
	.quad	0x0432b5c40dd66b91, 0x0fae61590b8571de, 0x0e63ef520803cd5b, 0x0000000000000000
	.quad	0x08be3d5f09068c9d, 0x067df19807035624, 0x0208ab74036999a9, 0x0000000000000000
	.quad	0x0255bd450c672f8b, 0x03f8108e08fbf56d, 0x0d004d990640157d, 0x0000000000000000
	.quad	0x062eb3930500fc96, 0x0808033f0d1bfcd0, 0x01503560049bef68, 0x0000000000000000
	.quad	0x0c6b4cfe040b7f89, 0x0e4d452c0f014546, 0x071931ea031fd8c6, 0x0000000000000000
	.quad	0x09eb6d75074dd81d, 0x0029c69104e0e3d4, 0x0d8c01ff088d2376, 0x0000000000000000
	.quad	0x0b2b226b01357590, 0x0b0dc3c20aaa2c6e, 0x087cb5ee04a8d72e, 0x0000000000000000
	.quad	0x0b4bc25f05a6231e, 0x037775a4030255f5, 0x070a58bd0b5d3d88, 0x0000000000000000
	.quad	0x03c1b5d80d8dd45e, 0x09ece4810233ffae, 0x06db2ac8061a6396, 0x0000000000000000
	.quad	0x0bfc475a0923fc34, 0x0f4b0e5304301af1, 0x08a785bb04a8127d, 0x0000000000000000
	.quad	0x015085b4026d2dca, 0x0a5224e30200897d, 0x0a2d27d604d11864, 0x0000000000000000
	.quad	0x040b49660cb59ede, 0x0ba79541040ac051, 0x07debcf80d46a216, 0x0000000000000000
	.quad	0x04bb02050f60cd46, 0x095a74740d74c00e, 0x0456fd9800867d85, 0x0000000000000000
	.quad	0x0e9a7ad70aee24ea, 0x0cc110d707e95efb, 0x0d01ffbf02993ecc, 0x0000000000000000
	.quad	0x0ba4e048094ae21f, 0x055a151e0dab7e52, 0x00a522950b49d63c, 0x0000000000000000
	.quad	0x0f8334010e60a17d, 0x019c99e60f8533a0, 0x0d3f33280ee227bf, 0x0000000000000000
	.quad	0x0914b0330e393cf0, 0x0aa08ca30b4a085c, 0x0d7b23bb062526b7, 0x0000000000000000
	.quad	0x01d4aed60055933a, 0x04bc255504ae91e9, 0x026d8fc4000c1764, 0x0000000000000000
	.quad	0x0e09f79d0744931b, 0x077b4aec0c29c738, 0x0d6f7b1705a542a5, 0x0000000000000000
	.quad	0x06d70e8e0919bdca, 0x06f88c8e0099613c, 0x02ca314204ac2f58, 0x0000000000000000
	.quad	0x0e26284502dc2c25, 0x016742010b78dfdd, 0x0ec14da00d00727c, 0x0000000000000000
	.quad	0x051361940aac09e8, 0x0c1bcf0d096c3d08, 0x0a91b87f0de24752, 0x0000000000000000
	.quad	0x01021fd20372db40, 0x0f773f6f061ec14e, 0x09692c98085e0e7b, 0x0000000000000000
	.quad	0x06ace2fe0c887a70, 0x0879201508805d23, 0x0a108d5b08aae30d, 0x0000000000000000
	.quad	0x055d18ee02201400, 0x0cd215b50f8c80c2, 0x0762e95c0c087ae8, 0x0000000000000000
	.quad	0x0c58b362032c6601, 0x0b6edd7c0ecf4408, 0x022475a50c21b94f, 0x0000000000000000
	.quad	0x077a1c4f00757e3e, 0x02c21ac90d35f84b, 0x02bb70c7064a2efa, 0x0000000000000000
	.quad	0x0f4116480ab0d010, 0x0ba7f63908ee48ba, 0x08f3541300d78698, 0x0000000000000000
	.quad	0x036dc3440482f98c, 0x080babf70c4f25a9, 0x0631e84f069155db, 0x0000000000000000
	.quad	0x0764a9d508f84f31, 0x0928224f00e9258c, 0x04a4a06603ff8c34, 0x0000000000000000
	.quad	0x02692ba50d6153fd, 0x05c8ca7206a13a40, 0x098eebad0f3d188c, 0x0000000000000000
	.quad	0x00b9c39400f08dea, 0x0244dc1806ee6837, 0x0b832f0908d5003c, 0x0000000000000000
	.quad	0x0ccf2927063771e7, 0x0b84ee07088599a7, 0x0409bdf80aa5a41f, 0x0000000000000000
	.quad	0x024193d2076aaf1f, 0x0a03455802cd0125, 0x01777360028dae1d, 0x0000000000000000
	.quad	0x0c2f512509a4a3e0, 0x08422a390810eaa9, 0x02558b950ce4b97c, 0x0000000000000000
	.quad	0x0cf52fa00b0ea87f, 0x0e36e79305ad8e6f, 0x0597e18f005daba0, 0x0000000000000000
	.quad	0x01957b1b0a1329a0, 0x0e9fef380bb18d20, 0x0f92bf8c06d8f686, 0x0000000000000000
	.quad	0x0821b7e80353b04c, 0x0d2e23700f562e59, 0x0df51b0e0ed45e00, 0x0000000000000000
	.quad	0x0b6849fa09cfc77f, 0x0466ccfa0b7e70c1, 0x00a03d720a5a0aaf, 0x0000000000000000
	.quad	0x035a761e0bc077d5, 0x019c90a10e3606bc, 0x03a09f550118e470, 0x0000000000000000
	.quad	0x08ee1ca1049d778c, 0x0af0d5ab0e92cc81, 0x05859b350f6d1b8b, 0x0000000000000000
	.quad	0x0605405a00a3a810, 0x0b9456030d18bbbc, 0x03c98de00096b37e, 0x0000000000000000
	.quad	0x0c19fc3f0afdf4b1, 0x0551352108846504, 0x0834ca5c016c8689, 0x0000000000000000
	.quad	0x090981c107633ca0, 0x06a1dd3c028e91af, 0x0c22b22c07dfd81f, 0x0000000000000000
	.quad	0x0cc7fff90e618b58, 0x0fc9050309c7d717, 0x0e8c92b4012531bb, 0x0000000000000000
	.quad	0x0c68ff7c0db3b011, 0x09d389b5021c9705, 0x02064c7b0d27156c, 0x0000000000000000
	.quad	0x02e070e00f94231c, 0x0d420ec5020f973d, 0x0772d6e10cf19f93, 0x0000000000000000
	.quad	0x0bb7152a0bcf2080, 0x050ccf23006760c0, 0x0c821204016222ab, 0x0000000000000000
	.quad	0x0ffe9dd00d5aee6e, 0x0252c60a04ae97b4, 0x06e6d77606685420, 0x0000000000000000
	.quad	0x0841c83b0bb33294, 0x0387e4140ce9062b, 0x04cba4aa0812b8f5, 0x0000000000000000
	.quad	0x048bb07800ed4a9b, 0x01a5e81c02208384, 0x05b18f5a08a28ba3, 0x0000000000000000
	.quad	0x030804a302c783ee, 0x08d845510bdba331, 0x0658be930794d979, 0x0000000000000000
	.quad	0x0592baed059b311b, 0x06d501d7087ba5f1, 0x0334049b0a27f509, 0x0000000000000000
	.quad	0x06d94f12021c4f29, 0x03a5a0270d4bbe6c, 0x02aef5580a1bc7e8, 0x0000000000000000
	.quad	0x0415f6a709cf0450, 0x02eae7f90dd0536e, 0x077a420402b0dc7d, 0x0000000000000000
	.quad	0x0faacc7a0ebe84d1, 0x0e77f2c40662817f, 0x0f1c601a03cd77aa, 0x0000000000000000
	.quad	0x017b7e7d02282e36, 0x02b41d8c06c668df, 0x04a9435a03f76ad2, 0x0000000000000000
	.quad	0x098284b40a0d4758, 0x0724abfd0baea224, 0x0d0dc8e50bd979f5, 0x0000000000000000
	.quad	0x0c1c64930025f816, 0x0408dd73022af985, 0x0067cb0a057f7d56, 0x0000000000000000
	.quad	0x033ca09b0a95b56c, 0x05cb621408af8c2d, 0x0fc59a3e060f3b1f, 0x0000000000000000
	.quad	0x007f77bc00488ad5, 0x0c7b30570601e615, 0x0fb435ca06366eee, 0x0000000000000000
	.quad	0x06ab581d0323738d, 0x004da72e08d0e815, 0x032b9ef704bfe82a, 0x0000000000000000
	.quad	0x0eedd4af078a2a64, 0x0c388b100fc0ae07, 0x0172939f033100c3, 0x0000000000000000
	.quad	0x00a56cb10dd96c13, 0x07df8a7c028c8c2f, 0x0705f8d5065d09dc, 0x0000000000000000
	.quad	0x0254a92c08d51548, 0x082428f20b1d412d, 0x0cdef2bf036b1bb5, 0x0000000000000000
	.quad	0x0f3115d50dcf39ce, 0x02ccfd5700e4bba4, 0x0da96dd10197a804, 0x0000000000000000
	.quad	0x0df192140efed20b, 0x08fe96dc0aff540b, 0x0d4981bc011b6ef7, 0x0000000000000000
	.quad	0x040c6474095f9042, 0x0e09bb880e64b0d5, 0x04675897048edba9, 0x0000000000000000
	.quad	0x06ee32360be8a922, 0x010abf1104cd8197, 0x0c4dcd2a07e0aa16, 0x0000000000000000
	.quad	0x0c9911680435369c, 0x057aa397085c1da1, 0x0b01044007c44ea4, 0x0000000000000000
	.quad	0x07a3181f02091d82, 0x0a80b0c5062e78c9, 0x0adca9dc099e3747, 0x0000000000000000
	.quad	0x0ffa149a0574c10b, 0x03ebbd930290304a, 0x07e9d1840d957a60, 0x0000000000000000
	.quad	0x056597dd0c7d3731, 0x0590d22c03bee9a6, 0x09942ab10c14ec25, 0x0000000000000000
	.quad	0x0f2fe1870d3db457, 0x08963595061e7d5f, 0x0a055ebd0d5887c6, 0x0000000000000000
	.quad	0x059df564002126f8, 0x0953da440572a1ff, 0x051e572f0289d2cf, 0x0000000000000000
	.quad	0x0aff057603efe049, 0x0e7d49750eca7c32, 0x0d5312ef0230462d, 0x0000000000000000
	.quad	0x07537fce06ced733, 0x045bf0ee06121d52, 0x0800067d0e757ea9, 0x0000000000000000
	.quad	0x0f2b614a0c38dbf3, 0x0e084a1007cc26b7, 0x0cc24d28038a9ca9, 0x0000000000000000
	.quad	0x070fd9b401242b67, 0x06f49d630871627a, 0x03b683fd03fcc79d, 0x0000000000000000
	.quad	0x04f769f50314df97, 0x02d5d0e106ddfa9d, 0x055bc8be0108a8e2, 0x0000000000000000
	.quad	0x047f7e5304e7171d, 0x0dfb03bd0920d5f2, 0x0dbcf36d0e879c75, 0x0000000000000000
	.quad	0x0dc531a20becf9e8, 0x0596c88e0ae1a58e, 0x072e33310180ac4c, 0x0000000000000000
	.quad	0x0e324df005631f66, 0x0c5fb4ad077dae23, 0x0c22cf6500e29c14, 0x0000000000000000
	.quad	0x02a3d63a07cd30e5, 0x07b12251098ddfed, 0x0e319bbf020ff02a, 0x0000000000000000
	.quad	0x0a25d868026322f7, 0x0a8d228c0d863517, 0x0e7ba75302106d9f, 0x0000000000000000
	.quad	0x0ebb9a0a0ffe469f, 0x0bc503420e47102f, 0x032612c703166002, 0x0000000000000000
	.quad	0x0d2049ab0861ab31, 0x03802bb70f0382f1, 0x060ce32402371e4e, 0x0000000000000000
	.quad	0x0a65266503c5c92f, 0x001171360b8e8753, 0x0e3441690510e52e, 0x0000000000000000
	.quad	0x0ae013ba0cdae9ac, 0x02453c69050d8aed, 0x0b11355b0ff17cba, 0x0000000000000000
	.quad	0x055ce35208a2c663, 0x0442709a037f6469, 0x0d3a5d020951fac5, 0x0000000000000000
	.quad	0x06f8b80706144482, 0x0eb9c47509641e32, 0x0f2c2e1409587b85, 0x0000000000000000
	.quad	0x023573db0964075c, 0x020e10c00798dfd7, 0x042e65a901eaac15, 0x0000000000000000
	.quad	0x00c670460b6238dd, 0x0e08c9e908771fcd, 0x09873feb04035e37, 0x0000000000000000
	.quad	0x04453f760dc67d24, 0x0efcfa8b0d0b3f7c, 0x083d7b0b05418e3d, 0x0000000000000000
	.quad	0x0cc6218f04437e38, 0x0c1dcee902aebbdd, 0x068fd9b405dc118a, 0x0000000000000000
	.quad	0x09291eb50b4a6a9a, 0x0324b36e0d9675d4, 0x049773df0dce71dc, 0x0000000000000000
	.quad	0x0734a13b03f8fb30, 0x07c8efab0339299f, 0x03056c0407443ee2, 0x0000000000000000
	.quad	0x03d55ca2092026bc, 0x07c1f9140cc7c136, 0x02bbab6606ee6367, 0x0000000000000000
	.quad	0x01f02ca8055e5cbd, 0x016d62de05b4de0d, 0x0b6b57be0b49ebb2, 0x0000000000000000
	.quad	0x077cd60705deb66e, 0x0644966a0f93284b, 0x064082d80fb02ec3, 0x0000000000000000
	.quad	0x0c8fd065097855c6, 0x0473bd800287ab34, 0x091cb38c025c51af, 0x0000000000000000
	.quad	0x09e4120f08134ba8, 0x045800fc08d7b1b9, 0x0f67d15805ed8e92, 0x0000000000000000
	.quad	0x0d99996e00f4dbac, 0x04202c8200a96a46, 0x0589debf00ad79ee, 0x0000000000000000
	.quad	0x02972e740dfb0188, 0x0fa593cc0e586ea9, 0x007eff0303608cf1, 0x0000000000000000
	.quad	0x0934d86d0ea34af9, 0x0b03676c0d3d1bf7, 0x0b85500308fb831d, 0x0000000000000000
	.quad	0x0fa5b2000919417d, 0x0f37975e04720871, 0x0b24fc2b08c9ac9a, 0x0000000000000000
	.quad	0x0092c0570d0e8ad8, 0x01b3f065055d1ab9, 0x05a3d9be0c5eef98, 0x0000000000000000
	.quad	0x000061da0db6213d, 0x0b088a4f03ee0ee5, 0x0ec127b80a169c7f, 0x0000000000000000
	.quad	0x081ad2ea04f5f338, 0x0c0f6db70bfa6063, 0x00898b0201d9d4d9, 0x0000000000000000
	.quad	0x07d2e43101d57ac7, 0x08bfb2420babdde0, 0x08f87ac10262e6ee, 0x0000000000000000
	.quad	0x0ed0142104fb29a9, 0x07e066a205f7bc38, 0x0b3ed18605e6cb37, 0x0000000000000000
	.quad	0x0a9781b8029e993f, 0x0007e43c065cd80b, 0x0b019b8409a634b6, 0x0000000000000000
	.quad	0x0efdeb3f01a220ab, 0x01dd3f5b09992690, 0x091a4ccf07b7ccd1, 0x0000000000000000
	.quad	0x034fd5290cc63b5f, 0x091454ae0e9a40f2, 0x0ed6ba5a0f054e95, 0x0000000000000000
	.quad	0x0f01093e015c36cc, 0x06d8066d0cc419fc, 0x0bef36070d47ca48, 0x0000000000000000
	.quad	0x09f12b75067c57db, 0x069f747b0035d024, 0x0543c51e08027ff5, 0x0000000000000000
	.quad	0x0e92637a037953a7, 0x0942614a01e2f74a, 0x0de7b72307487655, 0x0000000000000000
	.quad	0x04bf29f403db12b5, 0x01132d1302427617, 0x0bffe1960672ed0e, 0x0000000000000000
	.quad	0x0800ecd7013a3b80, 0x024ca89c0b6fb0ae, 0x08322d99072da59e, 0x0000000000000000
	.quad	0x0cb88f4e07774c74, 0x0b5f62550f5641f5, 0x02701aa20b652167, 0x0000000000000000
	.quad	0x0c62110a0c73eec1, 0x03cc91c80072d75a, 0x0d2c346c00b5e924, 0x0000000000000000
	.quad	0x0c710e88062314e1, 0x0d5fccc207327cf7, 0x03884e4101235422, 0x0000000000000000
	.quad	0x0fd02eee0a62fc85, 0x0b753e8a09c86259, 0x03ff4fe60ede8161, 0x0000000000000000
	.quad	0x0e7e90c0047c9008, 0x033fbe6a037f2ca7, 0x0707760d01a0258b, 0x0000000000000000
	.quad	0x0e583a1005079b6b, 0x0dc9e03e017f7740, 0x0fc3e93308ddccd4, 0x0000000000000000
	.quad	0x0a87c62402c0ea9e, 0x0105280806ffbdab, 0x056913d0039fc412, 0x0000000000000000
	.quad	0x0373293d0e46c658, 0x09723c9d0f4fb1ff, 0x07b8419f07c34f01, 0x0000000000000000
	.quad	0x0f569af0076e42bb, 0x0f884f4e07ff2e5d, 0x0fa293e70d36579d, 0x0000000000000000
	.quad	0x05c819a902296f02, 0x01bfe3ad081d7ed0, 0x0f8878ea07debfdf, 0x0000000000000000
	.quad	0x0dda79f0027777bd, 0x0d3faecc011bfe56, 0x0391b3e005fe1b7b, 0x0000000000000000
	.quad	0x006876330eccbb93, 0x017a49a00593c0ca, 0x058a499d04cc8b3d, 0x0000000000000000
	.quad	0x04c6ea430a0cc548, 0x08abd16208db372a, 0x0a4bc0cc0d417653, 0x0000000000000000
	.quad	0x07a900d206733de7, 0x0360bf360ac6fcd2, 0x0366ebae03b88200, 0x0000000000000000
	.quad	0x0ed31f900da6b8cc, 0x0ebc8e4c0e25705b, 0x017787f9012e0c72, 0x0000000000000000
	.quad	0x0ce8dd500e351e3c, 0x097ffee80f1c70fb, 0x03bb38fa0d1e65c2, 0x0000000000000000
	.quad	0x0667d76109f2fb9d, 0x0881a8ea064319ba, 0x0a69cf2202ffde0b, 0x0000000000000000
	.quad	0x0938abe2026e95ff, 0x08e18b6e0afbc893, 0x0fd0d8730bb1662a, 0x0000000000000000
	.quad	0x057acc8804411ee4, 0x03ccf2610ab8e01f, 0x0549b8100c9b7bda, 0x0000000000000000
	.quad	0x0df180b208458141, 0x0931e50806298e3b, 0x09dda2120d943fbc, 0x0000000000000000
	.quad	0x051e32c707b5f07f, 0x042ce96200b50a41, 0x030f38d60bea952b, 0x0000000000000000
	.quad	0x09da1b0406d1f032, 0x01875a49050b6a0b, 0x0c5c878903230b72, 0x0000000000000000
	.quad	0x0840a6620dc5446d, 0x0920be020c4f3e0f, 0x0c6609f20f68e610, 0x0000000000000000
	.quad	0x053d4a4109aed9ec, 0x0a84d1110d309ec9, 0x04391176045ea9f5, 0x0000000000000000
	.quad	0x0f01a3540ae3975e, 0x0f8aca9f0dff9602, 0x0ca9dd7c065eeff6, 0x0000000000000000
	.quad	0x092664ec0693ae47, 0x06d2db0a08e80b95, 0x08429219034ad34c, 0x0000000000000000
	.quad	0x080622cf0a83f704, 0x0e61364701385222, 0x0e8b9dc60c8383b5, 0x0000000000000000
	.quad	0x05d0785902e7781b, 0x0ca4420f078fe5fe, 0x06488e770e8d6755, 0x0000000000000000
	.quad	0x018156c40bcdc93d, 0x0f6137a70ffaee44, 0x0637dda7025bab08, 0x0000000000000000
	.quad	0x0207cb51043bf727, 0x0d60b7fd0e41f863, 0x02c7029f06f11014, 0x0000000000000000
	.quad	0x05eebe660945457b, 0x076995b80d5b1300, 0x07b24a740f4ac00d, 0x0000000000000000
	.quad	0x0a331ba300198081, 0x07ca3fd5019e76b9, 0x004a58320099eec2, 0x0000000000000000
	.quad	0x0be5b3500f5f0380, 0x01e5840600886fed, 0x0eebbe840bcd34d1, 0x0000000000000000
	.quad	0x0443774004bd895c, 0x0e1ee229005a0478, 0x04d6652d05cde9ee, 0x0000000000000000
	.quad	0x0d21d6c20ac49609, 0x079ee79e0492140c, 0x0fd2b0520128f4d7, 0x0000000000000000
	.quad	0x08ece1da0c094422, 0x0e2d819a0bded825, 0x08923f9e0aa59962, 0x0000000000000000
	.quad	0x00340789056ffe50, 0x024651d9052fb801, 0x0cf2b4de0e438fd7, 0x0000000000000000
	.quad	0x05d54c7c0b122f17, 0x096f6ce7048b675d, 0x0033da650dadb1ef, 0x0000000000000000
	.quad	0x0a6309f80f6f1e51, 0x0e13d55d0b84ad84, 0x0697feb10d3edb97, 0x0000000000000000
	.quad	0x05fdb71007e7c406, 0x0ae22779041d78a3, 0x0c30726d0cdb9012, 0x0000000000000000
	.quad	0x0bf3042d0b1f7302, 0x0c7092200b7ec422, 0x0ed66f3501901c78, 0x0000000000000000
	.quad	0x0e3086880c6884d4, 0x07cc60fa08fc9012, 0x038edaa508f51019, 0x0000000000000000
	.quad	0x019003090de41be8, 0x089c7d78077df4ea, 0x016a2ef208ae8f66, 0x0000000000000000
	.quad	0x0053857d09d2209f, 0x09be38e804e47437, 0x07bb2f9e00abf293, 0x0000000000000000
	.quad	0x0d050fec03ab1d41, 0x02c7841602f6303d, 0x0fb69e700d658572, 0x0000000000000000
	.quad	0x09af1efc03278d05, 0x0ad7ba130c3d43b0, 0x07439b3705fb2446, 0x0000000000000000
	.quad	0x05d3963c0b281f6e, 0x0e059ae70c788f37, 0x098ee1000244aacb, 0x0000000000000000
	.quad	0x03bd6ca90d9da457, 0x00355eda04e1317d, 0x0d4d48aa040f1d4e, 0x0000000000000000
	.quad	0x055ba85e0a5c86e2, 0x0758d18504da1e8d, 0x0b750c06000823f0, 0x0000000000000000
	.quad	0x0df587a70d8a2a3b, 0x04d1704609b83a45, 0x07f4eee002a42036, 0x0000000000000000
	.quad	0x0b4e5b380312693d, 0x036e9e1b0dcdce35, 0x0d57875106b814db, 0x0000000000000000
	.quad	0x0d1b72a2069936ae, 0x03395d3b091e0771, 0x0666de600bc39919, 0x0000000000000000
	.quad	0x061d9fa10808981a, 0x0195b41d0c215d5d, 0x05d0c839014b9b0c, 0x0000000000000000
	.quad	0x067141a500062d9c, 0x0214d07205a97a55, 0x06d5e3100c154c81, 0x0000000000000000
	.quad	0x0e70869e0b39d6cf, 0x0c391a4e074c2a1d, 0x0d72133d0459564e, 0x0000000000000000
	.quad	0x04260cf505525d31, 0x05b60c260e7b9416, 0x0b285dd10a877804, 0x0000000000000000
	.quad	0x037db1210452f0d3, 0x0ea49847001f29cb, 0x0531aae80a4ff5c1, 0x0000000000000000
	.quad	0x03b444bd0b0ee4da, 0x0b2efb2b0932f3be, 0x0b4fb94c0aeeb8de, 0x0000000000000000
	.quad	0x019eb37d0d0565fa, 0x0be18b85049f7bab, 0x06b65c91002b249b, 0x0000000000000000
	.quad	0x0dc075d00b1a035a, 0x09dd069a06528c42, 0x07ae35d401843a7b, 0x0000000000000000
	.quad	0x01c86cdf09480211, 0x03905e9b07eb9b26, 0x0a26be5e03af9aea, 0x0000000000000000
	.quad	0x090d02630e2bdd19, 0x0e0896300863f798, 0x0c9306680f0eb6ca, 0x0000000000000000
	.quad	0x0958d32b0a6f718b, 0x05f0d3230fc0ac6d, 0x002c869003111c37, 0x0000000000000000
	.quad	0x04cfafe9016f7bce, 0x07b70d560e5174e7, 0x084ed0a80e651d8f, 0x0000000000000000
	.quad	0x00bc77920337dc25, 0x0fad8de50d91b317, 0x0480b7e90471f4ee, 0x0000000000000000
	.quad	0x0b52dced04e2c1c2, 0x039912110fff401f, 0x0c68417f0c28e97e, 0x0000000000000000
	.quad	0x0c66b62703c94f3f, 0x0931dc540939f52a, 0x00072ccf0b1afb9c, 0x0000000000000000
	.quad	0x0b8ec24f0cd38c0d, 0x09d8c177046e0380, 0x0c934c4b03a73fec, 0x0000000000000000
	.quad	0x08e536fd0c1aa1c8, 0x039310ac07315eee, 0x0ccef1d20200271d, 0x0000000000000000
	.quad	0x0507137f042b3a34, 0x04f98cef068768cd, 0x0ff0541f09a7082f, 0x0000000000000000
	.quad	0x0664ec47002ba61a, 0x0a7ffe9c061fefbd, 0x0d6ea30501a4703c, 0x0000000000000000
	.quad	0x02f356b2075b6c09, 0x00f3ac5f0c53ed6c, 0x0c46304a0d7edd27, 0x0000000000000000
	.quad	0x0ccceb9701fbd72d, 0x0e89a4c20dc4d395, 0x0794ed980d30b126, 0x0000000000000000
	.quad	0x08f1f2a9016defc0, 0x064a9d000600d292, 0x018564d20738a6b0, 0x0000000000000000
	.quad	0x078aff900672b83c, 0x08f0d2d10eab071d, 0x05afa4d1002a6f40, 0x0000000000000000
	.quad	0x052a29b90eb8431a, 0x0e25978d0b560ae9, 0x0306abb104d89f16, 0x0000000000000000
	.quad	0x06637dff0fb3d745, 0x0fcb018803f60f1b, 0x00dd6c6304414f7b, 0x0000000000000000
	.quad	0x0938a4a304e04ce9, 0x03e932f0058e4bd0, 0x058ecdee04157014, 0x0000000000000000
	.quad	0x03de5ea5089091ed, 0x01c460df033ac97a, 0x0e21c5310782a34e, 0x0000000000000000
	.quad	0x0d4c221907bc440a, 0x09ea40140c378dde, 0x020f2a8f0039e48a, 0x0000000000000000
	.quad	0x0d2fda990106c51c, 0x064e871205e103c1, 0x05ec13c50639597b, 0x0000000000000000
	.quad	0x0b0d2a9e044f9037, 0x0f85db880ddf416d, 0x0c4fdad70f5c9d1c, 0x0000000000000000
	.quad	0x0e84cb9500716734, 0x0c29a0b105263e47, 0x04d3fece08a8c759, 0x0000000000000000
	.quad	0x0c8131f802fd9b27, 0x092c01a602e54846, 0x0c8b5954089d1dbb, 0x0000000000000000
	.quad	0x066a20d405e1bd67, 0x012e6cbf0d4dee56, 0x0cb9e69607cf1d6f, 0x0000000000000000
	.quad	0x04d5ba2107d6849b, 0x08a3f58b045f57a8, 0x079892b607801350, 0x0000000000000000
	.quad	0x05693b620834296d, 0x0f1b89cb01fcf88f, 0x098492e406fa3461, 0x0000000000000000
	.quad	0x05cfb38002a35c59, 0x0b571de802f2116b, 0x026db8aa0057c845, 0x0000000000000000
	.quad	0x02d556e70effed69, 0x0efba32f01bad315, 0x079f6f850e2a0ebf, 0x0000000000000000
	.quad	0x022eba820b73ec9b, 0x05d3927b0274bc4e, 0x0597d0520fd34bc0, 0x0000000000000000
	.quad	0x0e4551130dd7ac0a, 0x0b58cb7508a56de2, 0x0b9b2e900247840f, 0x0000000000000000
	.quad	0x01e35e0c076bac1f, 0x01efb96e08420802, 0x0e7482e20eaff864, 0x0000000000000000
	.quad	0x09ba824802eb5dee, 0x04dc756f0d586245, 0x00152c570ea6b4d0, 0x0000000000000000
	.quad	0x0f9f5e410c57e938, 0x0e49ee450192e589, 0x0d3343980ae66368, 0x0000000000000000
	.quad	0x08b496db0a44267a, 0x023ef3ef0f7349a9, 0x069c69ac03024556, 0x0000000000000000
	.quad	0x0063cb0a06544221, 0x01cd82dd003c1918, 0x0879d96d09a4047c, 0x0000000000000000
	.quad	0x0f181a8c00e40344, 0x022fe6ec070b2bf7, 0x0c4e1155032644eb, 0x0000000000000000
	.quad	0x0fd6d1f30d9f6598, 0x0285dee20df02d9e, 0x05652dfd08678525, 0x0000000000000000
	.quad	0x06178f4701e53824, 0x078bf3980dd13574, 0x09a50a1e041475d4, 0x0000000000000000
	.quad	0x025615ef01e5c947, 0x0c09e968037b626d, 0x0f59de8b0696789a, 0x0000000000000000
	.quad	0x027c75440142d87f, 0x0f6581460cad5339, 0x0d7355b50651cc9d, 0x0000000000000000
	.quad	0x04e21d9700b7ab41, 0x07d042ea0fbd95d0, 0x0c52bfba077ace6a, 0x0000000000000000
	.quad	0x0bebb2a20711c677, 0x0475fa1a0d461818, 0x0d836429050b5063, 0x0000000000000000
	.quad	0x0d4e01dc09982df7, 0x08c890d507f91463, 0x0ef66241045a1082, 0x0000000000000000
	.quad	0x060666a40e026213, 0x02919998093716c5, 0x088293d7079d3422, 0x0000000000000000
	.quad	0x090da73c055ac710, 0x02d9fd6b0debbea3, 0x0440a9d0072de74d, 0x0000000000000000
	.quad	0x01f080950dd711b6, 0x0d152bd602b181cf, 0x0371edac0c08928c, 0x0000000000000000
	.quad	0x0d026fb0075b462a, 0x087f373004f7c0c0, 0x07e6d1e50fb1afda, 0x0000000000000000
	.quad	0x086a836a02e3a289, 0x01d7e89504b81da6, 0x088e371f0c333355, 0x0000000000000000
	.quad	0x017fe4c609b0a68e, 0x0812adcc001870ca, 0x01cb2331015b15b9, 0x0000000000000000
	.quad	0x0c55cb05041cb074, 0x0d4851da095dbe84, 0x0d8c40ff0faa34eb, 0x0000000000000000
	.quad	0x0ecbd4e90740b636, 0x024a91c7038e3fa7, 0x0e84eedd0de67445, 0x0000000000000000
	.quad	0x09920cd5038703eb, 0x097386430310e8c2, 0x094789bc0e5638cf, 0x0000000000000000
	.quad	0x0b2d789e0a38167a, 0x07b2045e05ee7604, 0x072299be0ce18a5b, 0x0000000000000000
	.quad	0x02290686016ff8f7, 0x00f56d4f0664c1f3, 0x0ebc398809ad7d82, 0x0000000000000000
	.quad	0x0bf9bbef060a5f7b, 0x0f1c1a0308f29bcc, 0x0032c4a80dd93653, 0x0000000000000000
	.quad	0x0a30441606399263, 0x0f100ef10587312f, 0x0ab9b5eb018219e7, 0x0000000000000000
	.quad	0x0ffa75b40b2114b2, 0x0cdd3581084a4095, 0x076bde290dc1bf35, 0x0000000000000000
	.quad	0x0b4fccf50a999e4e, 0x03533ee60e071fd9, 0x0490f7bd0714accd, 0x0000000000000000
	.quad	0x035af89b0e5c04bb, 0x0e7c211c00819142, 0x095cf6b008c1085d, 0x0000000000000000
	.quad	0x01b3f458048fea43, 0x0cbdfdde01798c44, 0x0135421b0717eb3e, 0x0000000000000000
	.quad	0x0316db520ba5c3a9, 0x00ebe44c06635967, 0x0e5838c906a5ef0d, 0x0000000000000000
	.quad	0x0e2785420a4cbc67, 0x0aa895b50bacd504, 0x0b65a16802839721, 0x0000000000000000
	.quad	0x0e5e7b38055a2cf1, 0x0e7a2e8e0824acb0, 0x0a731c090b6719c1, 0x0000000000000000
	.quad	0x02733a310d6bd86c, 0x04cf2b6f00557c65, 0x0e37efac09afce3e, 0x0000000000000000
	.quad	0x08fd05da0e807f76, 0x03e9221d0d0daf5b, 0x0e447ff20ad5caf2, 0x0000000000000000
	.quad	0x0eb54b61073b274e, 0x0628f37b0ba22214, 0x0e43bdc30f5b6dbe, 0x0000000000000000
	.quad	0x0cad212c0c9f7cf9, 0x0c74f1dd093349e5, 0x0eaf7e64056aedf7, 0x0000000000000000
	.quad	0x0e0883e9035b9492, 0x03cf30cf0ae249e3, 0x0b827ab40ab3ab74, 0x0000000000000000
	.quad	0x07cfecf9060eabe4, 0x08adfb3809ef2499, 0x0dbe3cf005c407fc, 0x0000000000000000
	.quad	0x013275bd02cc72e6, 0x086f7ecc09b3cbd0, 0x091e14b50617b1ce, 0x0000000000000000
	.quad	0x0ef4897100147316, 0x020a08c405f5a903, 0x049cece6076575e5, 0x0000000000000000
	.quad	0x07be26f900d68009, 0x01da5a0f00fc884f, 0x033d32e301993242, 0x0000000000000000
	.quad	0x079ac3440dcc6acd, 0x04f6cb530b3b3adc, 0x0e194a8204c8e487, 0x0000000000000000
	.quad	0x090ee68c065672fe, 0x063df4070a3c6070, 0x0cd35f8d010e5efb, 0x0000000000000000
	.quad	0x07dd3b230c4937d5, 0x05f050f508675a20, 0x04e443300e649862, 0x0000000000000000
	.quad	0x0e3ef8f600d8b0d0, 0x028f835f0cefcdcf, 0x06c17ea40a315bb3, 0x0000000000000000
	.quad	0x03c3ab010a78c212, 0x099564bb00339bbc, 0x0881cc1c08846841, 0x0000000000000000
	.quad	0x0473df3e04c301b5, 0x00d71fbc0e16e494, 0x080e8ce2085788e5, 0x0000000000000000
	.quad	0x009ddb260ea0797b, 0x04a24f5806f2c92e, 0x09bf81a20c1abfa7, 0x0000000000000000
	.quad	0x07b2b31f0b922780, 0x0cca017002be230c, 0x0e51a83c037eb56d, 0x0000000000000000
	.quad	0x0c4de6b20721291b, 0x04ddd63809544218, 0x03473ffb029e8bf2, 0x0000000000000000
	.quad	0x01532adc0923356e, 0x05e25b62004902dc, 0x01c402ff02209d22, 0x0000000000000000
	.quad	0x0c13b1150fd8d8f6, 0x0879dd510e031d8a, 0x0d133a3e03da2f08, 0x0000000000000000
	.quad	0x04e24bf30ace5d4e, 0x02c48d070541373e, 0x08dcc4c90d545543, 0x0000000000000000
	.quad	0x03367b2502c7dd53, 0x0776a2910311cc4b, 0x0ad6103d05558c13, 0x0000000000000000
	.quad	0x09d96bbc0d4a131c, 0x0df46c76087b0d6c, 0x0cebb77d07f2592a, 0x0000000000000000
	.quad	0x0836e4410cce73b3, 0x081c04c00574f2cc, 0x0ad8d4760891dcc0, 0x0000000000000000
	.quad	0x0dda7f860ab8458d, 0x0a750a3802794dc9, 0x020a7a7c0328fe07, 0x0000000000000000
	.quad	0x0645c0980a00e062, 0x023ffff30679a413, 0x08eff69603e71274, 0x0000000000000000
	.quad	0x0101bffb02c83832, 0x0f1e5d1e0a923461, 0x0ed44c740ea6b936, 0x0000000000000000
	.quad	0x0833a2350ce6b3c9, 0x0616a40b09e4f280, 0x03695e190a8643d2, 0x0000000000000000
	.quad	0x034a54320d535233, 0x0a28ae1e0e2d4316, 0x0d5e070b085daacb, 0x0000000000000000
	.quad	0x039bd7d705936aaf, 0x0c3beb5109287028, 0x08b08c6a06c706ee, 0x0000000000000000
	.quad	0x0ab67fbc08112f26, 0x039b013b0abcc9de, 0x0d5d707a0eedc0a8, 0x0000000000000000
	.quad	0x0846b9550ea18180, 0x0ec774d50f5c8221, 0x046375b005a2b0cc, 0x0000000000000000
	.quad	0x02883c32078d50c5, 0x007ba12a0ab9cbe6, 0x0c5229ee066334af, 0x0000000000000000
	.quad	0x056ea3bf0060c5e0, 0x01d758050094e279, 0x0d3bfc54009f5f80, 0x0000000000000000
	.quad	0x0ce0ce5f07bf8f48, 0x0404e70403ce7ade, 0x0024f7ad0f107055, 0x0000000000000000
	.quad	0x02186687021884d9, 0x04f626a5055d412a, 0x0df812af09c7961e, 0x0000000000000000
	.quad	0x0b382c020cdcbd8a, 0x093d6be10a315dd3, 0x0bb4c6210e1df618, 0x0000000000000000
	.quad	0x0d45f14501ae5c4f, 0x0be85d300a40827a, 0x0385f2e801e21598, 0x0000000000000000
	.quad	0x0aefd95b06d3f1b9, 0x058b07cb0aa88a96, 0x040cb22803c0891a, 0x0000000000000000
	.quad	0x06e090b900a39d59, 0x0bfa8a7a08b89862, 0x031abc4301fcfcdd, 0x0000000000000000
	.quad	0x0e855f840a6097c5, 0x0b9fc4560cc610d1, 0x0081940a07a180de, 0x0000000000000000
	.quad	0x0fcb53190cbf87bb, 0x0e78acb40084999e, 0x0a327b8c01d462c9, 0x0000000000000000
	.quad	0x0ec3cb290b3e736c, 0x09bf9e1304fc5e01, 0x04e029de0b7efd4d, 0x0000000000000000
	.quad	0x03db31bb000607a2, 0x068c2c0809af7f41, 0x06649a4a07ac6901, 0x0000000000000000
	.quad	0x091f7d9c04a412e8, 0x073de7890cee74c1, 0x07ac92cf0533ce5d, 0x0000000000000000
	.quad	0x086576f301a91b7b, 0x061347ae0b42fafa, 0x05c9ed070e3f589d, 0x0000000000000000
	.quad	0x0c77655009aaf2e6, 0x0dfb3acb0e1b10d4, 0x01775b98077bf4fe, 0x0000000000000000
	.quad	0x05100f1f0cec0503, 0x011ecd170e927955, 0x03e70c00032f56d1, 0x0000000000000000
	.quad	0x0f1f5f9704747c49, 0x060111b10e5f0c1c, 0x030603cf0457e7ee, 0x0000000000000000
	.quad	0x0a6e61c20d2a4e26, 0x08bbda6e0275674e, 0x07c764d209de2e4e, 0x0000000000000000
	.quad	0x0f67218804b310de, 0x034b11100459fe1f, 0x07d8ebd701c2d124, 0x0000000000000000
	.quad	0x09ec3e1509f018e0, 0x085322810114d9c4, 0x01e6fcf308e2ff78, 0x0000000000000000
	.quad	0x069652920c10fa47, 0x06db6cb302212859, 0x0393524405cdd46b, 0x0000000000000000
	.quad	0x0842fb4d05580846, 0x05342d5d0f360384, 0x0e38a96d09424ed6, 0x0000000000000000
	.quad	0x07525a4c0586994c, 0x09b562f60559e195, 0x00b70ce50a291f87, 0x0000000000000000
	.quad	0x059acecc01ce34ee, 0x095ce71a0bcb185d, 0x00393e6d03070256, 0x0000000000000000
	.quad	0x0effe72104a7dadc, 0x0b0015f8056b04b1, 0x0d935cf40b8283f0, 0x0000000000000000
	.quad	0x063913f504ef4ef6, 0x048c6359064bedec, 0x06fdda2d0a322e35, 0x0000000000000000
	.quad	0x0f02f7560cf5ff49, 0x016f2be506a518ce, 0x090a73310e222506, 0x0000000000000000
	.quad	0x036ba5e60851be76, 0x001d140704427348, 0x092d932a0d643610, 0x0000000000000000
	.quad	0x05a46410059d2239, 0x098f7ff10c408b23, 0x071256c400ec4d10, 0x0000000000000000
	.quad	0x0796aefc0f62aabe, 0x035975c0043746ed, 0x00d8f7fb03732e39, 0x0000000000000000
	.quad	0x0ccedff20fc1cdbb, 0x06811bd303f59a42, 0x0f046a090a5de203, 0x0000000000000000
	.quad	0x014c22810fe6efe4, 0x0a3ad51d0ebd6d04, 0x02c1161a0d7a4da0, 0x0000000000000000
	.quad	0x006fcfb400b1f17c, 0x000f63f904b933d0, 0x01afa9820e4714e4, 0x0000000000000000
	.quad	0x06e9e5ed023c32be, 0x0c5233580bdd3378, 0x08ac069f0566ae67, 0x0000000000000000
	.quad	0x06931ac5090fe8d0, 0x0b85008704d89049, 0x02a5e79404f75cb0, 0x0000000000000000
	.quad	0x0f668da10df3fc6f, 0x06c3dc340319f6a4, 0x05fa983104d04d76, 0x0000000000000000
	.quad	0x00e14d89080c1756, 0x03b24d190977a652, 0x01635cdb042d8177, 0x0000000000000000
	.quad	0x0a4a17f30b048e56, 0x0e68bcfa07e25386, 0x0be018770d228aa9, 0x0000000000000000
	.quad	0x0b071e9f02805f73, 0x0eac25b90cb30f0a, 0x02cb86630479257c, 0x0000000000000000
	.quad	0x025b492d03632636, 0x0ee062050190a42b, 0x0d0cb1550550650c, 0x0000000000000000
	.quad	0x08546e3502e32427, 0x056317fd069e846c, 0x07c4c2510fba544f, 0x0000000000000000
	.quad	0x0f87b3e90d6ca868, 0x036b7e1909941355, 0x0da3346307d6cecb, 0x0000000000000000
	.quad	0x0ede8ebc03bfe1b7, 0x06a013f40a6b33bf, 0x02dd836b01ca950a, 0x0000000000000000
	.quad	0x0549a9ce0739ee81, 0x08309d5206937de8, 0x010ce6590acdc61e, 0x0000000000000000
	.quad	0x08383e1f0866a2ad, 0x0e1fbbb804f7e875, 0x03c45ec90e62e13d, 0x0000000000000000
	.quad	0x02640fda04caf745, 0x06435a810b206b6a, 0x0d01db1a0672f67b, 0x0000000000000000
	.quad	0x0d2292c106a95c0a, 0x0103a988065f9944, 0x01ba2fe10c427907, 0x0000000000000000
	.quad	0x034ad3640f639242, 0x066f3b050d1282ab, 0x0e10380702715df5, 0x0000000000000000
	.quad	0x0097172509d76b91, 0x0e9da8f207a22cc4, 0x0ee1f11101bdb33d, 0x0000000000000000
	.quad	0x0cd25a600b19a5b0, 0x0f1e26e50032ddd0, 0x0cf513ad0ccc72d7, 0x0000000000000000
	.quad	0x0fc8a25c050f5880, 0x012fbc7c0fa11724, 0x058b790d0c256574, 0x0000000000000000
	.quad	0x0e41821c09adae1e, 0x021ada3c0cfccc08, 0x0d8bc22f07eb2754, 0x0000000000000000
	.quad	0x0a63b1ee07ce05d8, 0x03038cb500debc0a, 0x0591ab0b0c725939, 0x0000000000000000
	.quad	0x01c77d51073fc24d, 0x0ec68c450dff84a7, 0x0043903f0df58b28, 0x0000000000000000
	.quad	0x0e33ed0a00ee591e, 0x060b6fb00bac5c2e, 0x03eb79aa0fb8a512, 0x0000000000000000
	.quad	0x07608e4d0cd38104, 0x0afc86f20207e08b, 0x06554c2f0249e81d, 0x0000000000000000
	.quad	0x0493150a00575721, 0x0ceef4c50170dc8b, 0x0deae1ed0ea6d1ad, 0x0000000000000000
	.quad	0x0836b8b90f0207e0, 0x06928a07080d41b5, 0x0c7fa8940faae4a9, 0x0000000000000000
	.quad	0x0e1522580a0d3570, 0x0b9c62250ffd9b0e, 0x0593491b018f9a9b, 0x0000000000000000
	.quad	0x019b14ba0576b782, 0x018703120947714a, 0x08de4d550f2a1de3, 0x0000000000000000
	.quad	0x0e8869c205d16ac2, 0x00abaec905ee1ee9, 0x0e73e11d033d3295, 0x0000000000000000
	.quad	0x0891f8e800513154, 0x046e3c42069a55ea, 0x09c36bfc0dbec850, 0x0000000000000000
	.quad	0x0edb7d4006c2df06, 0x014d214d034f9d06, 0x0cc4442004f450a6, 0x0000000000000000
	.quad	0x0f1680650002d504, 0x01bfb8170d1e76ba, 0x070c5870007ec440, 0x0000000000000000
	.quad	0x02b0828801fe28fc, 0x03dff0f4099ab028, 0x07941d0a09fb025b, 0x0000000000000000
	.quad	0x030bb7340ef585ce, 0x072c7c6b07cf2cfc, 0x0b718ce700ecd6fc, 0x0000000000000000
	.quad	0x0f4abe1a00d36e5e, 0x0afc4b5c0a46ea25, 0x0a8c6c390843fded, 0x0000000000000000
	.quad	0x0b6acb810a763850, 0x047355ea0c4cf391, 0x062fa846007b81f7, 0x0000000000000000
	.quad	0x0aab4a210ff98580, 0x03dfa6a60cfc3126, 0x06bc57f30efdc09d, 0x0000000000000000
	.quad	0x012becb702112553, 0x00088710067d5d72, 0x018bb29e04e04cfb, 0x0000000000000000
	.quad	0x003e475109b73df3, 0x0ab481d50439b657, 0x07d80f4905110e75, 0x0000000000000000
	.quad	0x07c46c7d08b4d46c, 0x0fec1523002a69b9, 0x0589d9e00ee45487, 0x0000000000000000
	.quad	0x05557c4808e16682, 0x092b9e780af151c9, 0x0b6033ef0c217a22, 0x0000000000000000
	.quad	0x043ffe1c042240cc, 0x0bcb0ac406ca6b51, 0x05596b6909af6d68, 0x0000000000000000
	.quad	0x063fa25e036d8510, 0x0a391df505121bf3, 0x0e578fcb0650fbea, 0x0000000000000000
	.quad	0x0b79750e0fbace3d, 0x083877950ea9e39f, 0x0b6b233f07d03e5d, 0x0000000000000000
	.quad	0x079907e40bc40067, 0x0696506d0ac9e399, 0x0591bc89049071fc, 0x0000000000000000
	.quad	0x0b2fda420d8caa64, 0x05b0dfd3074eb1e6, 0x0f73eec10bc19e86, 0x0000000000000000
	.quad	0x04c690100633f720, 0x066d196a08825ec5, 0x03ecec7c00336e44, 0x0000000000000000
	.quad	0x04b7c9720fcd63a9, 0x0d9b072f07ce493a, 0x0a1cba040a1ed254, 0x0000000000000000
	.quad	0x052481a20b034ae8, 0x0d07e4b407d0dc83, 0x0f716f1b079732bc, 0x0000000000000000
	.quad	0x06606c2e09fc234b, 0x0649ddd407a0c476, 0x082486610d4ed9ec, 0x0000000000000000
	.quad	0x09bcf92b0257cafb, 0x06bec500032b39f0, 0x0ff64fe20170aa26, 0x0000000000000000
	.quad	0x0c2e3ef0052685f5, 0x02018e6b01093a5c, 0x0e3795ad0c4f4bbd, 0x0000000000000000
	.quad	0x03c34d5a0b3ee97a, 0x005e8b4f0645bd39, 0x0e950d580d57616c, 0x0000000000000000
	.quad	0x05a541a10e958b61, 0x0254505e0b0f882e, 0x0b5f2ef404ce0ed3, 0x0000000000000000
	.quad	0x083ba5390f2b6fa7, 0x0a7d654905426aed, 0x04eba88a0f1d3257, 0x0000000000000000
	.quad	0x042f887e0b20d29b, 0x0ef8b180035fc7c9, 0x0c5b36e10fc2e8b0, 0x0000000000000000
	.quad	0x0aa784aa0e8e98e4, 0x0cf612230a863a60, 0x0cc86a6e084a79dd, 0x0000000000000000
	.quad	0x021d1a3a04269bae, 0x0f9a26f90e02d5ac, 0x03c77f100c8d12f6, 0x0000000000000000
	.quad	0x0772a6f106003538, 0x0e9e2b770d71835a, 0x082cae7e041135aa, 0x0000000000000000
	.quad	0x0f0ca721051f6741, 0x023ca9ad06722f92, 0x05633fed04839143, 0x0000000000000000
	.quad	0x0ec204f309080da7, 0x00ffac170b227b00, 0x03441a92019a4acb, 0x0000000000000000
	.quad	0x09fa72fd0a1d7e93, 0x0faae4420e3e4e5c, 0x067b5ac00f1e5db9, 0x0000000000000000
	.quad	0x067054c6099152f3, 0x0d11444d0a91bd42, 0x0c6a95680ec7f791, 0x0000000000000000
	.quad	0x0b5b089607bd9911, 0x0f665d2608ffca38, 0x0d266fa0002541b2, 0x0000000000000000
	.quad	0x02a6b9fe01778aea, 0x0ea7ce19063051f7, 0x0f5000f407b69731, 0x0000000000000000
	.quad	0x0262dd1007c03aa9, 0x0a947d9602b30a6c, 0x0906e47701be20ff, 0x0000000000000000
	.quad	0x0028ebd408bbf7b8, 0x0c5d68c90d9ceb56, 0x0a0a6bc405ced983, 0x0000000000000000
	.quad	0x01bb1f3c04f131bb, 0x026e1eb40b08bb85, 0x001659ec063cfa1b, 0x0000000000000000
	.quad	0x0fa621ff08d25576, 0x0939c63c0f2d73af, 0x02664bff00651039, 0x0000000000000000
	.quad	0x0dc3ad4708244e2a, 0x04fac28c0932b0ce, 0x0a09960a0cae46dd, 0x0000000000000000
	.quad	0x0e15fae50a5a340b, 0x0ad534f70b1afada, 0x00e4e8b106d82e09, 0x0000000000000000
	.quad	0x056a90a3030f5377, 0x027a5daf098b7975, 0x04315d2204ebbe3f, 0x0000000000000000
	.quad	0x0a33088d0986c00c, 0x077fa2a80b4df4a4, 0x015d7bcd01f6c4f5, 0x0000000000000000
	.quad	0x08f8d9dd0bffef35, 0x04da8f0b08d96f9b, 0x05e2481d0a5a6dd5, 0x0000000000000000
	.quad	0x028985e80fa771c1, 0x01164642053d5fb2, 0x0ac4f62e0b2c1d8b, 0x0000000000000000
	.quad	0x056884b50a1154af, 0x0a063a8e0b3d4aa4, 0x0e7a2a680f7f6c92, 0x0000000000000000
	.quad	0x084618730623548c, 0x058314db0d8c01e5, 0x0f0f40220c6ff9e1, 0x0000000000000000
	.quad	0x05b9ed9d0d843cdb, 0x01b8267f05ee54f5, 0x06bd74480d61c879, 0x0000000000000000
	.quad	0x053418a801ea39de, 0x0c3cead60e61ec73, 0x028565170bf9ffed, 0x0000000000000000
	.quad	0x0fbb33d40ea3c984, 0x0e1450f6042740a5, 0x0f4d1858008f3dda, 0x0000000000000000
	.quad	0x0bcb6c900bca090c, 0x0c9d6d8708bc5bf6, 0x03a759dc06a8c92d, 0x0000000000000000
	.quad	0x0e4a6e9c08c5943e, 0x0305d7f00034517d, 0x0c26421908cf8995, 0x0000000000000000
	.quad	0x0f47ea4e0026a513, 0x04007f5d0dc828a0, 0x049562dc0401b1ed, 0x0000000000000000
	.quad	0x0492d6b40e167375, 0x01a30fa30a1aba27, 0x0c86edb4086ffac2, 0x0000000000000000
	.quad	0x025fb97103395a56, 0x062949c90c4dd56f, 0x087b2db7040ecbf8, 0x0000000000000000
	.quad	0x0ffbb080024da842, 0x02bfdc0d07d3b42f, 0x0dc19ee9010c613f, 0x0000000000000000
	.quad	0x08dee52a0f3f7927, 0x09d7dfd10d2a94d9, 0x04c45b14085bacf7, 0x0000000000000000
	.quad	0x0e0d4b3802b8cc4a, 0x0fa2225c0bf40fd9, 0x081ca8960c9790ef, 0x0000000000000000
	.quad	0x0dbf04cd0c9510bc, 0x075154fc0908c287, 0x016faa1f02ced3fe, 0x0000000000000000
	.quad	0x066a78df0d3b5abb, 0x007e3e8a0786a34a, 0x08eccdc2070c2fdc, 0x0000000000000000
	.quad	0x05cf57120d944d6f, 0x0565266d0b34896c, 0x0c9e53d0003ce7c8, 0x0000000000000000
	.quad	0x0ccd11190ff7fbbb, 0x024bc5460f73d3e3, 0x030ea70b02e53d84, 0x0000000000000000
	.quad	0x0d9e9c5a0d792db3, 0x0a4b2fef01012f34, 0x018343f60eb01b0a, 0x0000000000000000
	.quad	0x02e4220e0d64c490, 0x0f91d6ee0895073d, 0x0ab36639056d6752, 0x0000000000000000
	.quad	0x06f13e03003af266, 0x015bef1e023cc46c, 0x0c900483086c19e4, 0x0000000000000000
	.quad	0x0561487c032b174c, 0x0ca0d2340fc63f87, 0x0f419514011feb32, 0x0000000000000000
	.quad	0x03677d3a06abec64, 0x045e5b2506983dca, 0x0b4a946c0f70a72b, 0x0000000000000000
	.quad	0x02dad00b0206cd2f, 0x0988cbbe092c9ad4, 0x0b5a8c7b0a55f6cb, 0x0000000000000000
	.quad	0x0cf7981b02ed139d, 0x0998bcc101f7f71f, 0x07ab2e080cedcee6, 0x0000000000000000
	.quad	0x004ccb2e0d428f69, 0x04411fb608635d7f, 0x05f8f93f0de6b72f, 0x0000000000000000
	.quad	0x0cc470d20ad8d30d, 0x08bdbcd706f815f2, 0x02a4953900e927b3, 0x0000000000000000
	.quad	0x068ba91201b80d29, 0x0a318faf0b7484d5, 0x0f506b8b03ca0ed7, 0x0000000000000000
	.quad	0x09ec98170280b7f6, 0x073fdee10a224716, 0x02ef009a0315a12a, 0x0000000000000000
	.quad	0x03015ef003400089, 0x04bafcc80b610f81, 0x017f0c260137bc14, 0x0000000000000000
	.quad	0x086e452e05ecd080, 0x05a33e2406b6ba27, 0x0c8105ed07d94b93, 0x0000000000000000
	.quad	0x06df98570a522b09, 0x0dd37e590a1f60fa, 0x0f3e6b290e442d5b, 0x0000000000000000
	.quad	0x0dad75f6003fee57, 0x007ea4220d68a4de, 0x01cc369808947f27, 0x0000000000000000
	.quad	0x0b2eae900948adc9, 0x07c00f0c02e7d1ef, 0x09d9373e04e0018c, 0x0000000000000000
	.quad	0x002bd16100eae773, 0x06c0df2c0719922c, 0x01ec9c67018b5984, 0x0000000000000000
	.quad	0x0dd32ad9094d2c87, 0x0ab318170a267222, 0x024dc416073d741f, 0x0000000000000000
	.quad	0x0e8471d40f171fc4, 0x0b22c619042f6544, 0x0c981654041d38dd, 0x0000000000000000
	.quad	0x018132a60de54971, 0x07ae483307558745, 0x08f65718000949bb, 0x0000000000000000
	.quad	0x02ba8ae60e7310a3, 0x0efc306d00dce22d, 0x031fa04c0c46b3c6, 0x0000000000000000
	.quad	0x0a8006710330fdaa, 0x0f7b3aee00d8746e, 0x03f2652c0c3ef270, 0x0000000000000000
	.quad	0x0e2f7d4d03ea392a, 0x0d6dc7520edea888, 0x06c699fd0edca13b, 0x0000000000000000
	.quad	0x060099c307944447, 0x0250459409cf32e9, 0x05c74e180ba1e443, 0x0000000000000000
	.quad	0x0d5517f706238c62, 0x065ec47504a6c6d8, 0x0981c30304fa9741, 0x0000000000000000
	.quad	0x08c9ac0e0492e364, 0x03802bab0394e864, 0x0f69ae350b7c9aaf, 0x0000000000000000
	.quad	0x0ef2464e0590846f, 0x02910b0405d28a3d, 0x0b87a6a20fd013d1, 0x0000000000000000
	.quad	0x0542270c0a08839a, 0x013fd2e80feb523d, 0x03fbf54c0f7365c2, 0x0000000000000000
	.quad	0x0d41390f0d4f1439, 0x020b90db07ca3ded, 0x03522a5a05b4297a, 0x0000000000000000
	.quad	0x01290c620c2b02f6, 0x034a53fb0c5855f7, 0x0964a32c090310d4, 0x0000000000000000
	.quad	0x0e5104540245efda, 0x0d8342af0c42798a, 0x0e5e9ebe0d4c51d2, 0x0000000000000000
	.quad	0x0836b35904d4d780, 0x07a722b2032bd81f, 0x0b066996075b79ad, 0x0000000000000000
	.quad	0x0d838a210e2da233, 0x021a98cc09800dae, 0x03b98af10aabce80, 0x0000000000000000
	.quad	0x012e03f60f16a12d, 0x013740e90d0a9ea4, 0x03fda3400a5a2ef9, 0x0000000000000000
	.quad	0x04c5dc3a0ccda5e2, 0x0e8f6a230df60dda, 0x06437baf067f0416, 0x0000000000000000
	.quad	0x0d7840f70e380bcd, 0x0b6804320becb404, 0x004c4e160e032277, 0x0000000000000000
	.quad	0x04c00d2d037ff363, 0x06f9faae0a64a947, 0x02c6a55d0734f3b1, 0x0000000000000000
	.quad	0x0726bb3503ad1296, 0x00bf5d1508e8992e, 0x0bfff91b00a4ed4d, 0x0000000000000000
	.quad	0x02b0f2ea092142e5, 0x0f1436e20b74b9f0, 0x063f6811059e1ff5, 0x0000000000000000
	.quad	0x071f9fc801a021df, 0x065f52b40197df3c, 0x0ff29ec00e23fbf4, 0x0000000000000000
	.quad	0x0b271ba607710e3e, 0x0901857609bbb3c6, 0x0fa8cefd001ecf2c, 0x0000000000000000
	.quad	0x0bcf76b80f3b14ef, 0x03f2466a0dae477b, 0x03705dbe00a74015, 0x0000000000000000
	.quad	0x0e9bacf40b085e3b, 0x070c364505b10a0d, 0x043e80a50234b7dd, 0x0000000000000000
	.quad	0x012c0f1f0aed3a04, 0x0677019e03f006b8, 0x03dd33ee01bdd47f, 0x0000000000000000
	.quad	0x0aea62bd00169d78, 0x0cd69ffb028cc1f6, 0x0bfeac8104e677d1, 0x0000000000000000
	.quad	0x01830564028e4410, 0x03f069b602c429ef, 0x0f76d0460eb3a71f, 0x0000000000000000
	.quad	0x085df4d40d14186c, 0x00b10faf02be8435, 0x0dc9eb1a0368cc12, 0x0000000000000000
	.quad	0x0575bcc10573858c, 0x0dbb14d806aa6f9c, 0x0fbd96f70d89c77e, 0x0000000000000000
	.quad	0x069cdda80b820a2b, 0x0176c47702ccedae, 0x00bb756d06b346f4, 0x0000000000000000
	.quad	0x08714d0f048b15e8, 0x0432c6200359d078, 0x0a124951042e9ff3, 0x0000000000000000
	.quad	0x09fe826304dda875, 0x0ea24386069f2698, 0x004e4770098e1fdc, 0x0000000000000000
	.quad	0x03450ee606434ca0, 0x0d9fdf2d0cae4455, 0x0f6d7ca5005714b2, 0x0000000000000000
	.quad	0x0998d5a30914f818, 0x0b74b2450f0801fe, 0x0df390c60c3e3361, 0x0000000000000000
	.quad	0x01a86dd90e8bc3e6, 0x0492e22700c17445, 0x05ff1953007abfa9, 0x0000000000000000
	.quad	0x059469a30164fcce, 0x0aa25e3b0638dbdc, 0x02bd0b490a28ae57, 0x0000000000000000
	.quad	0x0625656903041ccf, 0x0793bb94035fd859, 0x03f4ec7b068d553d, 0x0000000000000000
	.quad	0x090b92e003e7feff, 0x0439a91205ca9c58, 0x0bc37d23057d5488, 0x0000000000000000
	.quad	0x007d88b30aaa63e3, 0x05c371ff042fa76d, 0x0126e9440b488a90, 0x0000000000000000
	.quad	0x09e7f21e031f7a2e, 0x0d4fa90e08fe77d6, 0x0c51a91d02745b99, 0x0000000000000000
	.quad	0x005b05d40823f401, 0x0dcfddaf070cfe94, 0x0c5bacb10821de49, 0x0000000000000000
	.quad	0x096c23bf0d79933e, 0x0f71539a05ca6a4b, 0x0027151f098cf82b, 0x0000000000000000
	.quad	0x02a1f2ba06011a8f, 0x0b44ed0008e0b618, 0x0f575bd708d70395, 0x0000000000000000
	.quad	0x0ee91a33061cde9f, 0x07d6d26501597d56, 0x0c22cd1d00571631, 0x0000000000000000
	.quad	0x0824d21406846cdf, 0x0d01afe108de5b8e, 0x0a1c6fb10199efa9, 0x0000000000000000
	.quad	0x0133790d09260fb2, 0x065a14e00f3c2130, 0x07d7d8ac0e3448d4, 0x0000000000000000
	.quad	0x055fbc00047d5011, 0x0c0091fb0aaa8221, 0x09bd254902304611, 0x0000000000000000
	.quad	0x0c16bf6a0e541025, 0x067142f802e205b1, 0x0df6cdb3001fc5ff, 0x0000000000000000
	.quad	0x0a8c02e90ed7d2c5, 0x020631fb0219fde2, 0x00ea5c14055232b6, 0x0000000000000000
	.quad	0x01484560042ca473, 0x016b228807a4beac, 0x0f12dce10aed52a8, 0x0000000000000000
	.quad	0x041bd9bc0b006834, 0x0c5cfbb202812418, 0x040367fe0ed11715, 0x0000000000000000
	.quad	0x0e9bd61205477ab2, 0x0a37e5ec0d2b35d3, 0x0f45891d04db10b0, 0x0000000000000000
	.quad	0x089325a60ca0fcb8, 0x032225990dc16d6e, 0x0dfb92610d0c49f2, 0x0000000000000000
	.quad	0x0e102111031018e5, 0x02174fc60b9c9a54, 0x058312950221c0d1, 0x0000000000000000
	.quad	0x0110edfd09925da2, 0x0a2b8d6b0e40989b, 0x0921914804d3caa9, 0x0000000000000000
	.quad	0x02b9fa7f07fef25d, 0x040c677a067cc742, 0x027c70ea06bfdab9, 0x0000000000000000
	.quad	0x063cd4150c0ca87f, 0x0e26f48b04b78970, 0x0d4708c20ec6a1b3, 0x0000000000000000
	.quad	0x026f4a8100718035, 0x0a670c3602d7dbb6, 0x010744160faafc61, 0x0000000000000000
	.quad	0x0877b49504b1c0b5, 0x03a9ba7108dc804b, 0x0b96120a01e9e2cc, 0x0000000000000000
	.quad	0x07c9baba024ed223, 0x086df4ab0f56c721, 0x0dbb6cc3027872ef, 0x0000000000000000
	.quad	0x0948a9ca088e66b8, 0x0dcac21f0fb4abca, 0x097b14b10e07e983, 0x0000000000000000
	.quad	0x05994b860cbd6b27, 0x02b5fb5703ceecb4, 0x0d3b59c0025070a7, 0x0000000000000000
	.quad	0x038c31790181e910, 0x00f1fb170612fd8f, 0x0eba063204a0a29b, 0x0000000000000000
	.quad	0x0be25d0d02e052f9, 0x01d5ba2c016ddf78, 0x0536fa5b0841c93c, 0x0000000000000000
	.quad	0x02d9f0450860c696, 0x0621cf1d022b282d, 0x03299520053beb5d, 0x0000000000000000
	.quad	0x0874f54e0291431f, 0x0544bac70d31d962, 0x040f617400fb5328, 0x0000000000000000
	.quad	0x0a11e7470476df98, 0x0b2d2bb400603d71, 0x097c55f20fbdc240, 0x0000000000000000
	.quad	0x04ab60d30afd194a, 0x0b0e6cc00ff33145, 0x0051fa000b953259, 0x0000000000000000
	.quad	0x0e4589e404e2c81c, 0x0d8e86de0fbe186d, 0x07484be30809058b, 0x0000000000000000
	.quad	0x00ef9d970738101d, 0x095416ae09513fb0, 0x00d9007e06218f37, 0x0000000000000000
	.quad	0x02b609d00fe70cd6, 0x050d4cb00577ecf8, 0x075169d60f887d7d, 0x0000000000000000
	.quad	0x0c854a270b4362ac, 0x036eda550bf4cb60, 0x0e84ecc50c764323, 0x0000000000000000
	.quad	0x0cddb6e10d6c61ba, 0x007833750c9b35c8, 0x07d58ce90c3061f3, 0x0000000000000000
	.quad	0x084f458206a3db4d, 0x0f8025270511e5e6, 0x06e080d2076bcf22, 0x0000000000000000
	.quad	0x09a4bb510ce2f298, 0x04766ff60d2f1e95, 0x048858a509f1e213, 0x0000000000000000
	.quad	0x0fac4bc90b81ee2c, 0x068cc4d20faf0283, 0x02380d00056cde77, 0x0000000000000000
	.quad	0x02e6b9320444e884, 0x0bcbd16c0b83b4c3, 0x0adea7ca085a3a66, 0x0000000000000000
	.quad	0x047e7bc4093b3a77, 0x0349596b091a8d32, 0x0a740a7c0e02172c, 0x0000000000000000
	.quad	0x07cc64260c7cb4e6, 0x0a7e306607467741, 0x0c13e57a095f58bb, 0x0000000000000000
	.quad	0x0265a8e906710daa, 0x063924dc02b7f79f, 0x007ef96b0324b31d, 0x0000000000000000
	.quad	0x022d695c037761a7, 0x073be32d09cf9e1d, 0x072959cd06b2daa9, 0x0000000000000000
	.quad	0x09aba01c0a6dc12a, 0x02b3af8a01e9f5c5, 0x06cef2ab07737171, 0x0000000000000000
	.quad	0x023a08fe021bad38, 0x085311f70b39864a, 0x0bd04f3201af03c6, 0x0000000000000000
	.quad	0x00202c3101625e9d, 0x01e056d30acc5c7e, 0x0394b3ca0d41d7b1, 0x0000000000000000
	.quad	0x04aeeced0173c27a, 0x07c684310467d316, 0x0acc87ec0e7db979, 0x0000000000000000
	.quad	0x06db28680131c286, 0x0c9d642300b08b65, 0x0550690b0bf92f1b, 0x0000000000000000
	.quad	0x01766c0902710bf3, 0x01e8947f07435dac, 0x081daef80f95227f, 0x0000000000000000
	.quad	0x02e7496b0c739bd1, 0x0f8c7e3203d65ed7, 0x04163066006eebb6, 0x0000000000000000
	.quad	0x01f9956b096ad193, 0x0780d33b007efded, 0x0bd8efc80b652a36, 0x0000000000000000
	.quad	0x0b334b5a0f62c941, 0x0589d92a0b7bd11a, 0x091c0ccf098ff929, 0x0000000000000000
	.quad	0x03ffc460086842b8, 0x0bce29b7050cbe92, 0x05bb0489071bd9b3, 0x0000000000000000
	.quad	0x01fa9dc20d0bf709, 0x0145e44f029d2ab9, 0x087b5d740ee78966, 0x0000000000000000
	.quad	0x0f06a93609a4ee4e, 0x09590443009f52ec, 0x021c17fa0d246f18, 0x0000000000000000
	.quad	0x078abd930c597bb5, 0x0520f2c103f9402a, 0x0d0d353703e5708f, 0x0000000000000000
	.quad	0x060f1d9f023875da, 0x025d78560abcf834, 0x0c1ed9b20e5ebfa7, 0x0000000000000000
	.quad	0x05f0c52d06678dd6, 0x03bd055a0d0fd604, 0x06f975510770f4dc, 0x0000000000000000
	.quad	0x0b5d2fa40c054e04, 0x0f4435ca0cbf83a1, 0x0a8c02a702d47be3, 0x0000000000000000
	.quad	0x056cf1ac0a29bf87, 0x01a9361d09b0cd23, 0x00fa9f9c0e3c1e88, 0x0000000000000000
	.quad	0x00d747c106d270b6, 0x0566b0bb0e6d871d, 0x07ed95dd0c6c74a3, 0x0000000000000000
	.quad	0x0610c5f507eac0b6, 0x0554e6a90f831cf2, 0x0e242fc90b6bff79, 0x0000000000000000
	.quad	0x077154740a79134b, 0x0aba2a1c045553ee, 0x0b4bc42d0aa46d25, 0x0000000000000000
	.quad	0x07fd45b10b404e4c, 0x09dec55f02fe1afa, 0x05ce883e023ca7f1, 0x0000000000000000
	.quad	0x092d3500087378e9, 0x03ae67dc03f5313f, 0x00cdaca00ef55ba1, 0x0000000000000000
	.quad	0x0101bfbd0196b676, 0x048dc40f04a621e2, 0x006bf4a303393bab, 0x0000000000000000
	.quad	0x04e8a8ea096acaf6, 0x09a455bb090acb06, 0x0fce789d018f1d09, 0x0000000000000000
	.quad	0x05f1906b05c04fc6, 0x0d4c0843038a6319, 0x0ac711da09ed2008, 0x0000000000000000
	.quad	0x0794c1c607b64d82, 0x029b42c902c78dd5, 0x0651b85d00078d61, 0x0000000000000000
	.quad	0x0f0a0cac0dd29eb4, 0x0a35fff100f19dc6, 0x047bb11303e9a20f, 0x0000000000000000
	.quad	0x00b7d09f0a9e39ae, 0x0496e89b0c00a08e, 0x0f44602205ff7c60, 0x0000000000000000
	.quad	0x0f13207b0bdccb00, 0x0b019cda093c58be, 0x0e720b800e98a9e2, 0x0000000000000000
	.quad	0x08de8ded08161863, 0x0f35f423089f2c94, 0x01ca9dd400587d31, 0x0000000000000000
	.quad	0x052659290be2b630, 0x04cdfe790aef79c7, 0x06966a0b07a48d24, 0x0000000000000000
	.quad	0x00828af408a2f709, 0x0e30348d0c9c61f7, 0x0063554b07bddfca, 0x0000000000000000
	.quad	0x0f4161430d2674d4, 0x07f5b0aa0627128a, 0x0aab0cfd05eca991, 0x0000000000000000
	.quad	0x01b2478b00e1add4, 0x0fcfccc40e1e881e, 0x05ca7ed80a2a631f, 0x0000000000000000
	.quad	0x0ac2d940034e58e3, 0x05830f2d0b6ba3e5, 0x0cfcbb3c0209980f, 0x0000000000000000
	.quad	0x0a96001e09466c05, 0x0216926900f4832c, 0x00164df50e6ba503, 0x0000000000000000
	.quad	0x0779258502e4d60c, 0x03c75aee0e3fa6d7, 0x07eee9f2023cd99d, 0x0000000000000000
	.quad	0x0d54cd8408172128, 0x04eceabc0f384a4f, 0x0632733d02238bbe, 0x0000000000000000
	.quad	0x085b587d0029f91a, 0x0283d767013975b2, 0x06e9abde03e3fca7, 0x0000000000000000
	.quad	0x014194b40ea98636, 0x0cba40050cdd4346, 0x09cf35ea0df1ec28, 0x0000000000000000
	.quad	0x0e92065901cb4b6e, 0x0dd08528071da363, 0x087c262f03d68196, 0x0000000000000000
	.quad	0x01f1927803e84d3f, 0x05e24eab0689aa7a, 0x048665660a88c0ae, 0x0000000000000000
	.quad	0x01cd8ad30842423c, 0x0536d51400fc243a, 0x0eb7d2120bc632a5, 0x0000000000000000
	.quad	0x0db9f3b50f58c955, 0x08e6fa2c09caf51d, 0x0efaf3ae021a1516, 0x0000000000000000
	.quad	0x0f7deceb0a52c46a, 0x0359056408166b7e, 0x03f63791098ebbc6, 0x0000000000000000
	.quad	0x0ab142a603214bf8, 0x08f72da306b27d6a, 0x024cf4280529d8e2, 0x0000000000000000
	.quad	0x0f9c17340193e498, 0x0d650a470ca739b8, 0x0dcaaed5057cc5ac, 0x0000000000000000
	.quad	0x0adeb7400da234bf, 0x0fd5375c0dd61666, 0x0a23f2ff06c12513, 0x0000000000000000
	.quad	0x0915a3ff083027e7, 0x0a3c88da0d001797, 0x0d39b4090040b39a, 0x0000000000000000
	.quad	0x0815fa7808893168, 0x043037e7026d4588, 0x0e177d9c0ab9a02f, 0x0000000000000000
	.quad	0x05511bfe0a36bee1, 0x0c54b5eb0c4e212f, 0x05de4d6d011584be, 0x0000000000000000
	.quad	0x03b74d0d01c3e697, 0x0ff87c6306e955c1, 0x05676a4a06b28601, 0x0000000000000000
	.quad	0x0ac9731c01b5ed40, 0x039732f407f23924, 0x0aece1ba085d9317, 0x0000000000000000
	.quad	0x0aaddb6b0f279daa, 0x0b9660da0813d600, 0x03ab44b90809d464, 0x0000000000000000
	.quad	0x004f2f5d0470d852, 0x09802ccc0108cb9d, 0x0675942a0fb6f5d5, 0x0000000000000000
	.quad	0x000b9ba90b3852cc, 0x06f37d110c55e4f5, 0x07ddb978051e9482, 0x0000000000000000
	.quad	0x036de5110e55fd0f, 0x05997508001bfd80, 0x0ab6c6f605003f3a, 0x0000000000000000
	.quad	0x0ffb78860c0de96e, 0x0b324f990d514f35, 0x0beff6ca0fc70d6b, 0x0000000000000000
	.quad	0x01e11b80015388d4, 0x06b68bbe05b3525f, 0x0b25eb5a0ddeab0f, 0x0000000000000000
	.quad	0x0a5359120073d5a4, 0x0b30fc9d01074123, 0x03b1a4b000bb84e0, 0x0000000000000000
	.quad	0x07afa8120f958ae0, 0x015038cb0d759e78, 0x05c0e82b0d649e7c, 0x0000000000000000
	.quad	0x075e260105a0f085, 0x0dcf327d0d6054c2, 0x0562a4b30f23369f, 0x0000000000000000
	.quad	0x0d260057063f86d2, 0x0fc9edf101fef512, 0x0886ddba0f098776, 0x0000000000000000
	.quad	0x034082fd0665e128, 0x01c0241405fe6d80, 0x09d27047048fdef7, 0x0000000000000000
	.quad	0x036fec8205cbe828, 0x0ea5ee5a0444125c, 0x09a3c6d70c9dd1e1, 0x0000000000000000
	.quad	0x0a3664d0069c018b, 0x08519d600045755a, 0x0edda2ec00ecc738, 0x0000000000000000
	.quad	0x00b7be8b02ede627, 0x0c13757708c0add5, 0x0fa369b90ef5b4b8, 0x0000000000000000
	.quad	0x024431a90ed47027, 0x0f833fc50c79fb8e, 0x0ffe10a704036caf, 0x0000000000000000
	.quad	0x08f3158a0febea05, 0x099c6a910445bc6f, 0x02ff385a020bf427, 0x0000000000000000
	.quad	0x02fad12404d5bbb1, 0x04e3373f05099e33, 0x0334593c048c2fde, 0x0000000000000000
	.quad	0x051aa2d40215754e, 0x03096c7c02a934fb, 0x0f540505020037b0, 0x0000000000000000
	.quad	0x02c0012004143ad6, 0x05990c7e00aed14d, 0x038441270b4edd6a, 0x0000000000000000
	.quad	0x0abac55302a358d2, 0x0c880ea3048e67ab, 0x05db753e025e6492, 0x0000000000000000
	.quad	0x01f622b605db698f, 0x086e9cab0a2cb05d, 0x087d7c5b0832bfef, 0x0000000000000000
	.quad	0x0c9ed29c055231db, 0x036e41b70d150621, 0x07fec9e80ce8540c, 0x0000000000000000
	.quad	0x0f71e2870667d987, 0x0aaba24104b6219f, 0x056e35810f84f99b, 0x0000000000000000
	.quad	0x0bdc7143067514ae, 0x0c63be9802d86b2f, 0x00b2ad060572875c, 0x0000000000000000
	.quad	0x01d69f6d08738613, 0x07c646b20716b4df, 0x036a10d10782ce8e, 0x0000000000000000
	.quad	0x0f45cec50b50914b, 0x0edb91de0f915609, 0x0648405506d6b816, 0x0000000000000000
	.quad	0x01989f8e09850c3c, 0x0246c2d909743710, 0x082933410690d779, 0x0000000000000000
	.quad	0x009a95f2019a5b72, 0x08a6066e0a4663ac, 0x0efec5b60e6ef19d, 0x0000000000000000
	.quad	0x0ae6874b0b234867, 0x0f40d42a0d85433a, 0x005c146500c3a1f6, 0x0000000000000000
	.quad	0x098df4730b072d48, 0x06f0f3a90271750c, 0x0632fe600e06f287, 0x0000000000000000
	.quad	0x014f7e1f0e08bbcc, 0x0d46ba92052367a6, 0x0b65af2c03f99b0a, 0x0000000000000000
	.quad	0x04f1d07d025964c4, 0x0dac32700d799bd2, 0x014885260321da11, 0x0000000000000000
	.quad	0x067c98f901ec9a62, 0x0a15c4f6050b0bce, 0x0c982af70855fd47, 0x0000000000000000
	.quad	0x0a73e04d05db9cd2, 0x0a02454501cc2038, 0x0f4887560a4403e7, 0x0000000000000000
	.quad	0x0f4341ae0a0c0715, 0x0a983a440809886f, 0x0765937f0d42b582, 0x0000000000000000
	.quad	0x0854c0750673232e, 0x07c4bc6b055cece3, 0x08e946b201de2bd2, 0x0000000000000000
	.quad	0x04275372055e2fcc, 0x0324ce850d2c13d5, 0x0a3d0ec200a9ff7d, 0x0000000000000000
	.quad	0x0afef6de0731de23, 0x0cbf5c800dba04a1, 0x0ecc768108903593, 0x0000000000000000
	.quad	0x084d022d0a707d6b, 0x07a8eee404240845, 0x0c2c28e207261b81, 0x0000000000000000
	.quad	0x0a9f44630e3d8ed7, 0x036f2c890b662d07, 0x0d290c810390bf77, 0x0000000000000000
	.quad	0x08c2d5230102699a, 0x01824c1b05b7bfd6, 0x06cc0b920e276918, 0x0000000000000000
	.quad	0x0685df49041220af, 0x0b26aa66067cc4f0, 0x0c6a94b605cfe76e, 0x0000000000000000
	.quad	0x070fd6330c11edb8, 0x07d86068057c7b8f, 0x0fc9a238051c5627, 0x0000000000000000
	.quad	0x0ab3d5a1046c0c86, 0x08d532da01610d62, 0x01cbf47f0d3a5fa0, 0x0000000000000000
	.quad	0x03fe04de033ab95e, 0x02c2f2350220fe45, 0x03a20d9502bed01e, 0x0000000000000000
	.quad	0x0b9d01c30cc1d48d, 0x09f1ebd70d549f0c, 0x09ed0ee7027eb66f, 0x0000000000000000
	.quad	0x0b42286d0b2be73e, 0x02f229870d35c20a, 0x004c594d0982bea3, 0x0000000000000000
	.quad	0x09c84b8602db61a3, 0x007d5c960a26111a, 0x0dae294506e92aa9, 0x0000000000000000
	.quad	0x0aef00ff0eaef0c9, 0x01619e160c5c8cc4, 0x08e20059018e7b46, 0x0000000000000000
	.quad	0x0ce137420e013edc, 0x018991800ebdffe6, 0x02f8947d01e9ff0d, 0x0000000000000000
	.quad	0x0d4e49c40d576c48, 0x0d5131310ba9506f, 0x03ba89400e74c777, 0x0000000000000000
	.quad	0x00c0381d005cb17a, 0x01ebe28f00729b98, 0x05e4c621017a15b4, 0x0000000000000000
	.quad	0x0a802007009a6bec, 0x0429b35407b4f4bc, 0x0df5d4440b20dd9a, 0x0000000000000000
	.quad	0x0533e7da0cfe3ab8, 0x0395e8130ce34eca, 0x08f7c65f094604d5, 0x0000000000000000
	.quad	0x010d36e5090e2083, 0x0f632a330af5736c, 0x0388aa520cd2fc7b, 0x0000000000000000
	.quad	0x0c6330ee06d0252f, 0x076f53bf0c74f082, 0x0b563f5f04f1e90b, 0x0000000000000000
	.quad	0x0bd9f5990ae4b6f5, 0x0f78153d0e3abd3c, 0x0ed046930ef11608, 0x0000000000000000
	.quad	0x0d9b41c007538396, 0x04264d080b356df8, 0x0296e2680b10706f, 0x0000000000000000
	.quad	0x0d69817b01d45b29, 0x075c8bee0267cde4, 0x0479042405f37a8d, 0x0000000000000000
	.quad	0x0a7529c00a738b4d, 0x0622d2c509fbce50, 0x0aef36140c1f43d4, 0x0000000000000000
	.quad	0x0a24814209a3de62, 0x057a71420b7c5345, 0x032e4cb80b2002c8, 0x0000000000000000
	.quad	0x04c1247c08a4d2ba, 0x098497b10bc53ad1, 0x0ab320290408f220, 0x0000000000000000
	.quad	0x034be2e00f39b204, 0x04d5ff8b080c282b, 0x003debad0fc6acee, 0x0000000000000000
	.quad	0x067595f5008f6cfb, 0x049572050aafa079, 0x0ea008230087c476, 0x0000000000000000
	.quad	0x000d8d2702ec4e55, 0x012b5b3e0734f3cc, 0x0c60f4750a48f3ed, 0x0000000000000000
	.quad	0x029d4e930f6157df, 0x0be0d22300c21959, 0x0647c00a00fdd831, 0x0000000000000000
	.quad	0x03829839051736e3, 0x08bfdc9f0c9ca6f9, 0x04d29f4f00d3e4e8, 0x0000000000000000
	.quad	0x09d4529b0d4d1f23, 0x0e364d0c091d5e92, 0x0f0caedd01f5fd18, 0x0000000000000000
	.quad	0x0d821d15003a9867, 0x09ceebce027ac43a, 0x084bf01a0d94a350, 0x0000000000000000
	.quad	0x0b296195014b0ce8, 0x0ce4fb140dad089f, 0x01287f6b0cb0ba60, 0x0000000000000000
	.quad	0x0db9395305f33984, 0x0dbca24705c7495e, 0x0d9d1f8f09febb87, 0x0000000000000000
	.quad	0x041927610d336e7b, 0x0bc6bdab012217cb, 0x0dc9e9c1016dedf8, 0x0000000000000000
	.quad	0x00a7a7820a7ba7ab, 0x0387a355083e0247, 0x0cb96eae050a5a7b, 0x0000000000000000
	.quad	0x0bd3ada707327033, 0x01930111052f56a2, 0x06d8bf6504376ed6, 0x0000000000000000
	.quad	0x031579bb0e2bae69, 0x0f4653af0af501b4, 0x064f94d503d87799, 0x0000000000000000
	.quad	0x06ab149e0f2c7e12, 0x0678a6d1042cc2b9, 0x022494540a5bdb18, 0x0000000000000000
	.quad	0x090275a20ddc07df, 0x09a69cdc0acf41d9, 0x00a8b9b300790884, 0x0000000000000000
	.quad	0x08331fc906126bab, 0x00812e7b0554fdba, 0x088e206f065f173b, 0x0000000000000000
	.quad	0x0e7e809c0494cdea, 0x0843dc76064bcc2c, 0x07514ee40b7be5e6, 0x0000000000000000
	.quad	0x00238ff10b0292a5, 0x023e96b000504b08, 0x085c484b032873b0, 0x0000000000000000
	.quad	0x07b05c070d16d396, 0x022e974a0d462f87, 0x05178bba0b2bdf05, 0x0000000000000000
	.quad	0x0d4de5ae0474f576, 0x091bd65e093f9a2e, 0x09a0d8e909e3fd48, 0x0000000000000000
	.quad	0x0cd0e1b90939bfea, 0x0a4e240c0d9ed9dd, 0x06c11f1402cb9900, 0x0000000000000000
	.quad	0x0a0fd9200342fd07, 0x0ef864d10a55c4ff, 0x0debbebc08a99191, 0x0000000000000000
	.quad	0x02af7fa5046017e5, 0x0b6e9c1e0cb6741a, 0x05cda79c01575947, 0x0000000000000000
	.quad	0x0462dfb70ca9d559, 0x0120e79302808da2, 0x072fe2ec028f27e7, 0x0000000000000000
	.quad	0x04501e8300261297, 0x0c21f6c10ec543b2, 0x0c222a6f06a00094, 0x0000000000000000
	.quad	0x0b9501b703cb9230, 0x0c1c5d070190fcd1, 0x0611e293064f4418, 0x0000000000000000
	.quad	0x01ac6cda0e10b298, 0x0be069b4081068bc, 0x0ea6316c0785d178, 0x0000000000000000
	.quad	0x0bb58fe408f98472, 0x06f4ef230f6a7f42, 0x0151e8c503687bfc, 0x0000000000000000
	.quad	0x03807e770e6430f2, 0x046683a20d5cff53, 0x0e7d671f07a284a4, 0x0000000000000000
	.quad	0x095eea9d071e6606, 0x09d938eb0fac7671, 0x00dc35610531ced4, 0x0000000000000000
	.quad	0x0c334b76029598b5, 0x003c7b8c0c185ca5, 0x09692f00037d9924, 0x0000000000000000
	.quad	0x0a0a2d6707152da7, 0x03da9a550fd7b0f5, 0x03bffe140f7d3088, 0x0000000000000000
	.quad	0x0384279405ad2998, 0x03c4c4960d4b056b, 0x01c9479d0705d313, 0x0000000000000000
	.quad	0x06ea22cb0ed24e11, 0x0834ff730bf61931, 0x0810dfd30b360172, 0x0000000000000000
	.quad	0x0dad2e760b2671f7, 0x0fa0caa3037af8c2, 0x0fe6daa70a009edd, 0x0000000000000000
	.quad	0x08fd5b210ff3150f, 0x0cdb63eb0014be9d, 0x0fd9291b0d7bf59e, 0x0000000000000000
	.quad	0x0222cc6d03aaea32, 0x0e3b2eea0e3f42f4, 0x0faca41007256d70, 0x0000000000000000
	.quad	0x0059e6db03418e82, 0x02c831ce03255b28, 0x0abd2efc06096728, 0x0000000000000000
	.quad	0x007cb5b30b690598, 0x01bf251f0a98d6c7, 0x0c7169c5044993da, 0x0000000000000000
	.quad	0x035e12bf00cd7d3a, 0x037ee64a0f99f3c4, 0x0f10e75f0b2a2aa5, 0x0000000000000000
	.quad	0x0094254309ab2fa8, 0x05be4c7f059c9fa4, 0x04f1e1c201576917, 0x0000000000000000
	.quad	0x0f73c14601fb4b02, 0x0c832d320fa69739, 0x0ce1454b01b0f6cd, 0x0000000000000000
	.quad	0x0899c775093799f7, 0x0c6ddacf04125201, 0x09a2c6570b2a8318, 0x0000000000000000
	.quad	0x02a346b706400b2d, 0x02104cbe00bb8b68, 0x0032bec10bce5c67, 0x0000000000000000
	.quad	0x00884c410230a37e, 0x02d3b32600fba044, 0x0d1f7a97088e5cdb, 0x0000000000000000
	.quad	0x0051fb690fe2790d, 0x0dfa136501218cc3, 0x0256a6970118fec6, 0x0000000000000000
	.quad	0x04382dbc054660c0, 0x0681614b0cc68668, 0x047e34440c091ce7, 0x0000000000000000
	.quad	0x007aa143003522db, 0x0fdf25600e006f40, 0x0f73aac109f976cc, 0x0000000000000000
	.quad	0x0593962602071502, 0x0b6e8a0f08463456, 0x0fe612b9053b8cbf, 0x0000000000000000
	.quad	0x0bcd23ee0db21ae1, 0x0cc03dc3088ec504, 0x08e3d555002b4e15, 0x0000000000000000
	.quad	0x029aab460672c2f5, 0x010bf61b05bf2a34, 0x038e494f0a763c87, 0x0000000000000000
	.quad	0x0c4ac97b0db07053, 0x06a8947d0848aaa3, 0x0c9a64fe05244628, 0x0000000000000000
	.quad	0x0fba937504422b69, 0x0fb2045f06b28972, 0x01eb26170161fa6e, 0x0000000000000000
	.quad	0x03441b730e3dddcd, 0x042720b70fd5ef32, 0x0250e1cf023227af, 0x0000000000000000
	.quad	0x00cbcae90d450459, 0x0c0e587806f51d4f, 0x02242f54077e97a3, 0x0000000000000000
	.quad	0x0f7aa9d50a78977c, 0x0652c9c309f4918b, 0x014ac636029cea38, 0x0000000000000000
	.quad	0x07cdf96d07030a95, 0x0fbf96330a699987, 0x08231709012fda5c, 0x0000000000000000
	.quad	0x0c7831a506cd849a, 0x02c32e13038d9875, 0x0b771c940cd99dea, 0x0000000000000000
	.quad	0x0e82c10104579826, 0x09db25d102ef56de, 0x0246e4b3066d08e4, 0x0000000000000000
	.quad	0x04e1c3650e06cf8a, 0x0e3ca7bb0c5a4900, 0x0befff5c096288b8, 0x0000000000000000
	.quad	0x038780ea02dcea4e, 0x0e66fd0407295aae, 0x09763cb0004ebe97, 0x0000000000000000
	.p2align 6
LOCAL(p448_avx2_constant1):
	.quad	0x000000000fffffff, 0x000000000fffffff, 0x000000000fffffff, 0x000000000fffffff
LOCAL(p448_avx2_constant2):
	.quad	0x000000001ffffffe, 0x000000001ffffffe, 0x000000001ffffffe, 0x000000001ffffffe
LOCAL(p448_avx2_constant3):
	.quad	0x000000001ffffffc, 0x000000001ffffffc, 0x000000001ffffffc, 0x000000001ffffffc
LOCAL(p448_avx2_constant18):
	.quad	0x0000000000000007, 0x0000000000000007, 0x0000000000000007, 0x0000000000000007
LOCAL(p448_avx2_constant19):
	.quad	0x0000000000000006, 0x0000000000000006, 0x0000000000000006, 0x0000000000000006
LOCAL(p448_avx2_constant20):
	.quad	0x0000000000000005, 0x0000000000000005, 0x0000000000000005, 0x0000000000000005
LOCAL(p448_avx2_constant21):
	.quad	0x0000000000000004, 0x0000000000000004, 0x0000000000000004, 0x0000000000000004
LOCAL(p448_avx2_constant22):
	.quad	0x0000000000000003, 0x0000000000000003, 0x0000000000000003, 0x0000000000000003
LOCAL(p448_avx2_constant23):
	.quad	0x0000000000000002, 0x0000000000000002, 0x0000000000000002, 0x0000000000000002
LOCAL(p448_avx2_constant24):
	.quad	0x0000000000000001, 0x0000000000000001, 0x0000000000000001, 0x0000000000000001
LOCAL(p448_avx2_constant25):
	.quad	0x0000000100000001, 0x0000000100000001, 0xffffffffffffffff, 0x0000000000000000
LOCAL(p448_avx2_constant26):
	.quad	0x0000000000000000, 0x0000000000000000, 0x1ffffffc1ffffffe, 0x0000000000000000
LOCAL(p448_avx2_constant27):
	.quad	0x0000000000000000, 0x0000000000000000, 0x1ffffffe1ffffffe, 0x0000000000000000
LOCAL(p448_avx2_constant28):
	.quad	0xffffffffffffffff, 0x0000000100000001, 0x0000000000000000, 0x0000000000000000
LOCAL(p448_avx2_constant29):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
LOCAL(p448_avx2_constant30):
	.quad	0x0000000000000000, 0xf0000001f0000001, 0x0000000000000000, 0x0000000000000000
LOCAL(p448_avx2_constant31):
	.quad	0x0000000000000000, 0xf0000002f0000001, 0x0000000000000000, 0x0000000000000000
LOCAL(p448_avx2_constant32):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000001
LOCAL(p448_avx2_constant33):
	.quad	0x2c0afffa5f48002e, 0x2c0afffa5f48002e, 0x2c0afffa5f48002e, 0x2c0afffa5f48002e
LOCAL(p448_avx2_constant34):
	.quad	0x2e0b7ffa1f400030, 0x2e0b7ffa1f400030, 0x2e0b7ffa1f400030, 0x2e0b7ffa1f400030
LOCAL(p448_avx2_constant35):
	.quad	0x4811fff6bed0004c, 0x4811fff6bed0004c, 0x4811fff6bed0004c, 0x4811fff6bed0004c
LOCAL(p448_avx2_constant36):
	.quad	0x4c12fff63ec00050, 0x4c12fff63ec00050, 0x4c12fff63ec00050, 0x4c12fff63ec00050
LOCAL(p448_avx2_constant37):
	.quad	0x2a0a7ffa9f50002c, 0x2a0a7ffa9f50002c, 0x2a0a7ffa9f50002c, 0x2a0a7ffa9f50002c
LOCAL(p448_avx2_constant38):
	.quad	0x4410fff73ee00048, 0x4410fff73ee00048, 0x4410fff73ee00048, 0x4410fff73ee00048
LOCAL(p448_avx2_constant39):
	.quad	0x2809fffadf58002a, 0x2809fffadf58002a, 0x2809fffadf58002a, 0x2809fffadf58002a
LOCAL(p448_avx2_constant40):
	.quad	0x400ffff7bef00044, 0x400ffff7bef00044, 0x400ffff7bef00044, 0x400ffff7bef00044
LOCAL(p448_avx2_constant41):
	.quad	0x26097ffb1f600028, 0x26097ffb1f600028, 0x26097ffb1f600028, 0x26097ffb1f600028
LOCAL(p448_avx2_constant42):
	.quad	0x3c0efff83f000040, 0x3c0efff83f000040, 0x3c0efff83f000040, 0x3c0efff83f000040
LOCAL(p448_avx2_constant43):
	.quad	0x2408fffb5f680026, 0x2408fffb5f680026, 0x2408fffb5f680026, 0x2408fffb5f680026
LOCAL(p448_avx2_constant44):
	.quad	0x380dfff8bf10003c, 0x380dfff8bf10003c, 0x380dfff8bf10003c, 0x380dfff8bf10003c
LOCAL(p448_avx2_constant45):
	.quad	0x22087ffb9f700024, 0x22087ffb9f700024, 0x22087ffb9f700024, 0x22087ffb9f700024
LOCAL(p448_avx2_constant46):
	.quad	0x340cfff93f200038, 0x340cfff93f200038, 0x340cfff93f200038, 0x340cfff93f200038
LOCAL(p448_avx2_constant47):
	.quad	0x2007fffbdf780022, 0x2007fffbdf780022, 0x2007fffbdf780022, 0x2007fffbdf780022
LOCAL(p448_avx2_constant48):
	.quad	0x300bfff9bf300034, 0x300bfff9bf300034, 0x300bfff9bf300034, 0x300bfff9bf300034
LOCAL(p448_avx2_constant49):
	.quad	0xffffffffffffffff, 0x0000000100000001, 0xffffffffffffffff, 0x0000000100000001
LOCAL(p448_avx2_constant50):
	.quad	0x0000000000000000, 0xf0000001f0000001, 0x0000000000000000, 0xf0000001f0000001
LOCAL(p448_avx2_constant51):
	.quad	0x0000000000000000, 0xf0000002f0000001, 0x0000000000000000, 0xf0000002f0000001
LOCAL(p448_avx2_constant52):
	.quad	0x160c81bd4f21df95, 0x160c81bd4f21df95, 0x160c81bd4f21df95, 0x160c81bd4f21df95
LOCAL(p448_avx2_constant53):
	.quad	0x170de2052f13dd15, 0x170de2052f13dd15, 0x170de2052f13dd15, 0x170de2052f13dd15
LOCAL(p448_avx2_constant54):
	.quad	0x241442cb8e8dc9a3, 0x241442cb8e8dc9a3, 0x241442cb8e8dc9a3, 0x241442cb8e8dc9a3
LOCAL(p448_avx2_constant55):
	.quad	0x261723634e77c623, 0x261723634e77c623, 0x261723634e77c623, 0x261723634e77c623
LOCAL(p448_avx2_constant56):
	.quad	0x150bc1b56f37e414, 0x150bc1b56f37e414, 0x150bc1b56f37e414, 0x150bc1b56f37e414
LOCAL(p448_avx2_constant57):
	.quad	0x221302bfcebbd321, 0x221302bfcebbd321, 0x221302bfcebbd321, 0x221302bfcebbd321
LOCAL(p448_avx2_constant58):
	.quad	0x140bc1ad8f43e493, 0x140bc1ad8f43e493, 0x140bc1ad8f43e493, 0x140bc1ad8f43e493
LOCAL(p448_avx2_constant59):
	.quad	0x2012c2ac0ecfd3df, 0x2012c2ac0ecfd3df, 0x2012c2ac0ecfd3df, 0x2012c2ac0ecfd3df
LOCAL(p448_avx2_constant60):
	.quad	0x130b419daf43e512, 0x130b419daf43e512, 0x130b419daf43e512, 0x130b419daf43e512
LOCAL(p448_avx2_constant61):
	.quad	0x1e11c28c4ed3d51d, 0x1e11c28c4ed3d51d, 0x1e11c28c4ed3d51d, 0x1e11c28c4ed3d51d
LOCAL(p448_avx2_constant62):
	.quad	0x120ac18dcf4be611, 0x120ac18dcf4be611, 0x120ac18dcf4be611, 0x120ac18dcf4be611
LOCAL(p448_avx2_constant63):
	.quad	0x1c10c26c8ee3d71b, 0x1c10c26c8ee3d71b, 0x1c10c26c8ee3d71b, 0x1c10c26c8ee3d71b
LOCAL(p448_avx2_constant64):
	.quad	0x110a417def53e710, 0x110a417def53e710, 0x110a417def53e710, 0x110a417def53e710
LOCAL(p448_avx2_constant65):
	.quad	0x1a0fc24ccef3d919, 0x1a0fc24ccef3d919, 0x1a0fc24ccef3d919, 0x1a0fc24ccef3d919
LOCAL(p448_avx2_constant66):
	.quad	0x1009c16e0f5be80f, 0x1009c16e0f5be80f, 0x1009c16e0f5be80f, 0x1009c16e0f5be80f
LOCAL(p448_avx2_constant67):
	.quad	0x180ec22d0f03db17, 0x180ec22d0f03db17, 0x180ec22d0f03db17, 0x180ec22d0f03db17
LOCAL(p448_avx2_constant68):
	.quad	0x0000000000000000, 0x0000000000000001, 0x0000000000000001, 0x0000000000000001
LOCAL(p448_avx2_constant69):
	.quad	0x0000000000000000, 0x0000000000000001, 0xffffffffffffffff, 0xffffffffffffffff
LOCAL(p448_avx2_constant70):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000002, 0x0000000000000000
LOCAL(p448_avx2_constant71):
	.quad	0xfffffffffffffffe, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
LOCAL(p448_avx2_constant72):
	.quad	0x000000003ffffffc, 0x000000003ffffffc, 0x000000003ffffffc, 0x000000003ffffffc
LOCAL(p448_avx2_constant73):
	.quad	0x000000003ffffff8, 0x000000003ffffff8, 0x000000003ffffff8, 0x000000003ffffff8
LOCAL(p448_avx2_constant76):
	.quad	0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
LOCAL(p448_avx2_constant77):
	.quad	0x0000000100000000, 0x0000000300000002, 0x0000000500000004, 0x0000000700000006
LOCAL(p448_avx2_constant78):
	.quad	0x0000000100000001, 0xffffffffffffffff, 0x0000000100000001, 0xffffffffffffffff
LOCAL(p448_avx2_constant79):
	.quad	0xf0000001f0000001, 0x0000000000000000, 0xf0000001f0000001, 0x0000000000000000
LOCAL(p448_avx2_constant80):
	.quad	0xf0000002f0000001, 0x0000000000000000, 0xf0000002f0000001, 0x0000000000000000
LOCAL(p448_avx2_constant81):
	.quad	0x161e89bd4e035e15, 0x161e89bd4e035e15, 0x161e89bd4e035e15, 0x161e89bd4e035e15
LOCAL(p448_avx2_constant82):
	.quad	0x171fca1d2de75415, 0x171fca1d2de75415, 0x171fca1d2de75415, 0x171fca1d2de75415
LOCAL(p448_avx2_constant83):
	.quad	0x24320ffb8cb4f323, 0x24320ffb8cb4f323, 0x24320ffb8cb4f323, 0x24320ffb8cb4f323
LOCAL(p448_avx2_constant84):
	.quad	0x2634b0cb4c82e223, 0x2634b0cb4c82e223, 0x2634b0cb4c82e223, 0x2634b0cb4c82e223
LOCAL(p448_avx2_constant85):
	.quad	0x151d294d6e176414, 0x151d294d6e176414, 0x151d294d6e176414, 0x151d294d6e176414
LOCAL(p448_avx2_constant86):
	.quad	0x222f4f1bccdf0021, 0x222f4f1bccdf0021, 0x222f4f1bccdf0021, 0x222f4f1bccdf0021
LOCAL(p448_avx2_constant87):
	.quad	0x141bc8dd8e2d6b13, 0x141bc8dd8e2d6b13, 0x141bc8dd8e2d6b13, 0x141bc8dd8e2d6b13
LOCAL(p448_avx2_constant88):
	.quad	0x202c8e3c0d0b0e1f, 0x202c8e3c0d0b0e1f, 0x202c8e3c0d0b0e1f, 0x202c8e3c0d0b0e1f
LOCAL(p448_avx2_constant89):
	.quad	0x131a686dae437212, 0x131a686dae437212, 0x131a686dae437212, 0x131a686dae437212
LOCAL(p448_avx2_constant90):
	.quad	0x1e29cd5c4d371c1d, 0x1e29cd5c4d371c1d, 0x1e29cd5c4d371c1d, 0x1e29cd5c4d371c1d
LOCAL(p448_avx2_constant91):
	.quad	0x121907fdce597911, 0x121907fdce597911, 0x121907fdce597911, 0x121907fdce597911
LOCAL(p448_avx2_constant92):
	.quad	0x1c270c7c8d632a1b, 0x1c270c7c8d632a1b, 0x1c270c7c8d632a1b, 0x1c270c7c8d632a1b
LOCAL(p448_avx2_constant93):
	.quad	0x1117a78dee6f8010, 0x1117a78dee6f8010, 0x1117a78dee6f8010, 0x1117a78dee6f8010
LOCAL(p448_avx2_constant94):
	.quad	0x1a244b9ccd8f3819, 0x1a244b9ccd8f3819, 0x1a244b9ccd8f3819, 0x1a244b9ccd8f3819
LOCAL(p448_avx2_constant95):
	.quad	0x1016471e0e85870f, 0x1016471e0e85870f, 0x1016471e0e85870f, 0x1016471e0e85870f
LOCAL(p448_avx2_constant96):
	.quad	0x18218abd0dbb4617, 0x18218abd0dbb4617, 0x18218abd0dbb4617, 0x18218abd0dbb4617
LOCAL(p448_avx2_constant97):
	.quad	0x0000000000000000, 0xffffffffffffffff, 0x0000000100000001, 0xffffffffffffffff
LOCAL(p448_avx2_constant98):
	.quad	0x0000000000000000, 0x1ffffffc1ffffffe, 0x0000000000000000, 0x1ffffffc1ffffffe
LOCAL(p448_avx2_constant99):
	.quad	0x0000000000000000, 0x1ffffffe1ffffffe, 0x0000000000000000, 0x1ffffffe1ffffffe
LOCAL(p448_avx2_constant100):
	.quad	0x0000000000000000, 0x00000000000098aa, 0x0000000000000001, 0x0000000000000000
LOCAL(p448_avx2_constant0):
	.quad	0xfffffffeffffffff
LOCAL(p448_avx2_constant4):
	.quad	0x03ffffffffffffff
LOCAL(p448_avx2_constant5):
	.quad	0x0000004000000000
LOCAL(p448_avx2_constant6):
	.quad	0x2000000000000000
LOCAL(p448_avx2_constant7):
	.quad	0x0000000000000000
LOCAL(p448_avx2_constant8):
	.quad	0x0000010000000000
LOCAL(p448_avx2_constant9):
	.quad	0x0000020000000000
LOCAL(p448_avx2_constant10):
	.quad	0xffffffffffffffff
LOCAL(p448_avx2_constant11):
	.quad	0x0000008000000000
LOCAL(p448_avx2_constant12):
	.quad	0x4000000000000000
LOCAL(p448_avx2_constant13):
	.quad	0xfffc000000000000
LOCAL(p448_avx2_constant14):
	.quad	0x0000040000000000
LOCAL(p448_avx2_constant15):
	.quad	0x0000500000000000
LOCAL(p448_avx2_constant16):
	.quad	0xffffffeaffffffff
LOCAL(p448_avx2_constant74):
	.quad	0xffffffff00000000
LOCAL(p448_avx2_constant75):
	.quad	0x8000000000000000

#undef LOCAL
#undef GLOBAL
#undef HIDE
#undef START
#undef FINISH
#undef CONSTANTS
#undef DWARF
#undef SEH
#undef ENTRY_POINT
#undef FUNCTION
#undef END_FUNCTION

#if defined(__ELF__) && !defined(LIMBSMITH_CET_NOTE)
#define LIMBSMITH_CET_NOTE
	/* GNU_PROPERTY_X86_FEATURE_1_AND: indirect branch tracking and the shadow stack may stay on. */
	.section .note.gnu.property, "a"
	.p2align 3
	.long	4, 16, 5
	.asciz	"GNU"
	.long	0xc0000002, 4, 3, 0
#endif

#endif /* x86-64 */

#if defined(__ELF__)
	.section .note.GNU-stack, "", %progbits
#endif
