/* Generated and proved by limbsmith 0.1.0 from p25519. Licence: MIT-0.
 *
 * p = 2^255 - 19
 * Curve: Curve25519: y^2 = x^3 + 486662 x^2 + x, base u = 9, cofactor 8
 * Needs: x86-64, BMI2, ADX, AVX2, AVX512F.
 * layout(avx512, Unsaturated([26, 25, 26, 25, 26, 25, 26, 25, 26, 25]), multiply=toeplitz(1), square=schoolbook(),
 * reduce=interleaved(2))
 * Bounds proved with Z3 first: Nath, Theorem 4.2; Nath, section 6.3.3; canonical form; carries; short folds
 *
 * An element is 80 words; limb i of lane j is word 8i + j. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0x400ffff
 *   limb 1: weight 2^26, at most 0x2007fff
 *   limb 2: weight 2^51, at most 0x400ffff
 *   limb 3: weight 2^77, at most 0x2007fff
 *   limb 4: weight 2^102, at most 0x400ffff
 *   limb 5: weight 2^128, at most 0x2007fff
 *   limb 6: weight 2^153, at most 0x400ffff
 *   limb 7: weight 2^179, at most 0x2007fff
 *   limb 8: weight 2^204, at most 0x400ffff
 *   limb 9: weight 2^230, at most 0x2007fff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 *
 * To prove this file again, keep p25519_avx512.json beside it and run `limbcheck` on the folder.
 * The contract refers to the labels named step.
 */

#if (defined(__x86_64__) || (defined(_M_X64) && !defined(_M_ARM64EC))) && !defined(__ILP32__) && !defined(LIMBSMITH_NO_AVX512)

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
#define LS_CODE(name) .section .text$abi_66b44968.name, "xr", one_only, name
#define LS_DATA(name) .section .rdata$abi_66b44968.name, "dr", one_only, name; name:
#else
#define LS_CODE(name) .section .text$abi_66b44968.name, "xr"
#define LS_DATA(name) .section .rdata$abi_66b44968.name, "dr"
#endif
#endif
#define LS_CONSTANTS LS_DATA(p25519_avx512_constants); .p2align 6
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
#define LS_SECOND_NAME(name) LS_GLOBAL(name##_abi_66b44968)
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

/* void p25519_avx512_from_bytes_x8(uint64_t *r, const uint8_t *in)
 * r = in modulo p, little-endian. Bits from 255 up are ignored.
 * r in rdi, in in rsi. At most 272 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_avx512_from_bytes_x8)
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
	subq	$24, %rsp
	LS_LOWERED(24)
	LS_ENTERED
	/* r in limbs */
	movq	0(%rsi), %rax
	andq	$0x3ffffff, %rax
	movq	0(%rsi), %rcx
	shrq	$26, %rcx
	andq	$0x1ffffff, %rcx
	movq	0(%rsi), %r8
	movq	8(%rsi), %r9
	shrdq	$51, %r9, %r8
	andq	$0x3ffffff, %r8
	movq	%r9, %r10
	shrq	$13, %r10
	andq	$0x1ffffff, %r10
	shrq	$38, %r9
	movq	16(%rsi), %r11
	andq	$0x1ffffff, %r11
	movq	16(%rsi), %rdx
	shrq	$25, %rdx
	andq	$0x3ffffff, %rdx
	movq	16(%rsi), %rbx
	movq	24(%rsi), %r12
	shrdq	$51, %r12, %rbx
	andq	$0x1ffffff, %rbx
	movq	%r12, %r13
	shrq	$12, %r13
	andq	$0x3ffffff, %r13
	shrq	$38, %r12
	andq	$0x1ffffff, %r12
	movq	%rax, 0(%rdi)
	movq	64(%rsi), %rax
	movq	%rcx, 64(%rdi)
	movq	128(%rsi), %rcx
	movq	%r8, 128(%rdi)
	movq	192(%rsi), %r8
	movq	%r10, 192(%rdi)
	movq	%r9, 256(%rdi)
	movq	%r11, 320(%rdi)
	movq	%rdx, 384(%rdi)
	movq	%rbx, 448(%rdi)
	movq	%r13, 512(%rdi)
	movq	%r12, 576(%rdi)
	movq	32(%rsi), %r9
	andq	$0x3ffffff, %r9
	movq	32(%rsi), %r10
	shrq	$26, %r10
	andq	$0x1ffffff, %r10
	movq	32(%rsi), %r11
	movq	40(%rsi), %rdx
	shrdq	$51, %rdx, %r11
	andq	$0x3ffffff, %r11
	movq	%rdx, %rbx
	shrq	$13, %rbx
	andq	$0x1ffffff, %rbx
	shrq	$38, %rdx
	movq	48(%rsi), %r12
	andq	$0x1ffffff, %r12
	movq	48(%rsi), %r13
	shrq	$25, %r13
	andq	$0x3ffffff, %r13
	movq	48(%rsi), %r14
	movq	56(%rsi), %r15
	shrdq	$51, %r15, %r14
	andq	$0x1ffffff, %r14
	movq	%r15, %rbp
	shrq	$12, %rbp
	andq	$0x3ffffff, %rbp
	shrq	$38, %r15
	andq	$0x1ffffff, %r15
	movq	%r9, 8(%rdi)
	movq	72(%rsi), %r9
	movq	%r10, 72(%rdi)
	movq	136(%rsi), %r10
	movq	%r11, 136(%rdi)
	movq	200(%rsi), %r11
	movq	%rbx, 200(%rdi)
	movq	%rdx, 264(%rdi)
	movq	%r12, 328(%rdi)
	movq	%r13, 392(%rdi)
	movq	%r14, 456(%rdi)
	movq	%rbp, 520(%rdi)
	movq	%r15, 584(%rdi)
	movq	%rax, %rdx
	andq	$0x3ffffff, %rdx
	movq	%rax, %rbx
	shrq	$26, %rbx
	andq	$0x1ffffff, %rbx
	shrdq	$51, %r9, %rax
	andq	$0x3ffffff, %rax
	movq	%r9, %r12
	shrq	$13, %r12
	andq	$0x1ffffff, %r12
	shrq	$38, %r9
	movq	80(%rsi), %r13
	andq	$0x1ffffff, %r13
	movq	80(%rsi), %r14
	shrq	$25, %r14
	andq	$0x3ffffff, %r14
	movq	80(%rsi), %r15
	movq	88(%rsi), %rbp
	shrdq	$51, %rbp, %r15
	andq	$0x1ffffff, %r15
	shrq	$12, %rbp
	andq	$0x3ffffff, %rbp
	movq	%r11, 0(%rsp)
	movq	88(%rsi), %r11
	shrq	$38, %r11
	andq	$0x1ffffff, %r11
	movq	%rdx, 16(%rdi)
	movq	%rbx, 80(%rdi)
	movq	144(%rsi), %rdx
	movq	%rax, 144(%rdi)
	movq	208(%rsi), %rax
	movq	%r12, 208(%rdi)
	movq	%r9, 272(%rdi)
	movq	%r13, 336(%rdi)
	movq	%r14, 400(%rdi)
	movq	%r15, 464(%rdi)
	movq	%rbp, 528(%rdi)
	movq	%r11, 592(%rdi)
	movq	96(%rsi), %r9
	andq	$0x3ffffff, %r9
	movq	96(%rsi), %r11
	shrq	$26, %r11
	andq	$0x1ffffff, %r11
	movq	96(%rsi), %rbx
	movq	104(%rsi), %r12
	shrdq	$51, %r12, %rbx
	andq	$0x3ffffff, %rbx
	movq	%r12, %r13
	shrq	$13, %r13
	andq	$0x1ffffff, %r13
	shrq	$38, %r12
	movq	112(%rsi), %r14
	andq	$0x1ffffff, %r14
	movq	112(%rsi), %r15
	shrq	$25, %r15
	andq	$0x3ffffff, %r15
	movq	112(%rsi), %rbp
	movq	%rax, 8(%rsp)
	movq	120(%rsi), %rax
	shrdq	$51, %rax, %rbp
	andq	$0x1ffffff, %rbp
	shrq	$12, %rax
	andq	$0x3ffffff, %rax
	movq	%r8, 16(%rsp)
	movq	120(%rsi), %r8
	shrq	$38, %r8
	andq	$0x1ffffff, %r8
	movq	%r9, 24(%rdi)
	movq	%r11, 88(%rdi)
	movq	152(%rsi), %r9
	movq	%rbx, 152(%rdi)
	movq	216(%rsi), %r11
	movq	%r13, 216(%rdi)
	movq	%r12, 280(%rdi)
	movq	%r14, 344(%rdi)
	movq	%r15, 408(%rdi)
	movq	%rbp, 472(%rdi)
	movq	%rax, 536(%rdi)
	movq	%r8, 600(%rdi)
	movq	%rcx, %rax
	andq	$0x3ffffff, %rax
	movq	%rcx, %r8
	shrq	$26, %r8
	andq	$0x1ffffff, %r8
	shrdq	$51, %r10, %rcx
	andq	$0x3ffffff, %rcx
	movq	%r10, %rbx
	shrq	$13, %rbx
	andq	$0x1ffffff, %rbx
	shrq	$38, %r10
	movq	%rdx, %r12
	andq	$0x1ffffff, %r12
	movq	%rdx, %r13
	shrq	$25, %r13
	andq	$0x3ffffff, %r13
	shrdq	$51, %r9, %rdx
	andq	$0x1ffffff, %rdx
	movq	%r9, %r14
	shrq	$12, %r14
	andq	$0x3ffffff, %r14
	shrq	$38, %r9
	andq	$0x1ffffff, %r9
	movq	%rax, 32(%rdi)
	movq	%r8, 96(%rdi)
	movq	160(%rsi), %rax
	movq	%rcx, 160(%rdi)
	movq	224(%rsi), %rcx
	movq	%rbx, 224(%rdi)
	movq	%r10, 288(%rdi)
	movq	%r12, 352(%rdi)
	movq	%r13, 416(%rdi)
	movq	%rdx, 480(%rdi)
	movq	%r14, 544(%rdi)
	movq	%r9, 608(%rdi)
	movq	%rax, %r8
	andq	$0x3ffffff, %r8
	movq	%rax, %r9
	shrq	$26, %r9
	andq	$0x1ffffff, %r9
	movq	168(%rsi), %r10
	shrdq	$51, %r10, %rax
	andq	$0x3ffffff, %rax
	movq	%r10, %rdx
	shrq	$13, %rdx
	andq	$0x1ffffff, %rdx
	shrq	$38, %r10
	movq	176(%rsi), %rbx
	andq	$0x1ffffff, %rbx
	movq	176(%rsi), %r12
	shrq	$25, %r12
	andq	$0x3ffffff, %r12
	movq	176(%rsi), %r13
	movq	184(%rsi), %r14
	shrdq	$51, %r14, %r13
	andq	$0x1ffffff, %r13
	movq	%r14, %r15
	shrq	$12, %r15
	andq	$0x3ffffff, %r15
	shrq	$38, %r14
	andq	$0x1ffffff, %r14
	movq	%r8, 40(%rdi)
	movq	%r9, 104(%rdi)
	movq	%rax, 168(%rdi)
	movq	232(%rsi), %rax
	movq	%rdx, 232(%rdi)
	movq	%r10, 296(%rdi)
	movq	%rbx, 360(%rdi)
	movq	%r12, 424(%rdi)
	movq	%r13, 488(%rdi)
	movq	%r15, 552(%rdi)
	movq	%r14, 616(%rdi)
	movq	16(%rsp), %r8
	andq	$0x3ffffff, %r8
	movq	16(%rsp), %r9
	shrq	$26, %r9
	andq	$0x1ffffff, %r9
	movq	16(%rsp), %r10
	movq	0(%rsp), %rdx
	shrdq	$51, %rdx, %r10
	andq	$0x3ffffff, %r10
	movq	%rdx, %rbx
	shrq	$13, %rbx
	andq	$0x1ffffff, %rbx
	shrq	$38, %rdx
	movq	8(%rsp), %r12
	andq	$0x1ffffff, %r12
	movq	8(%rsp), %r13
	shrq	$25, %r13
	andq	$0x3ffffff, %r13
	movq	8(%rsp), %r14
	shrdq	$51, %r11, %r14
	andq	$0x1ffffff, %r14
	movq	%r11, %r15
	shrq	$12, %r15
	andq	$0x3ffffff, %r15
	shrq	$38, %r11
	andq	$0x1ffffff, %r11
	movq	%r8, 48(%rdi)
	movq	%r9, 112(%rdi)
	movq	%r10, 176(%rdi)
	movq	240(%rsi), %r8
	movq	%rbx, 240(%rdi)
	movq	%rdx, 304(%rdi)
	movq	%r12, 368(%rdi)
	movq	%r13, 432(%rdi)
	movq	%r14, 496(%rdi)
	movq	%r15, 560(%rdi)
	movq	%r11, 624(%rdi)
	movq	%rcx, %r9
	andq	$0x3ffffff, %r9
	movq	%rcx, %r10
	shrq	$26, %r10
	andq	$0x1ffffff, %r10
	shrdq	$51, %rax, %rcx
	andq	$0x3ffffff, %rcx
	movq	%rax, %r11
	shrq	$13, %r11
	andq	$0x1ffffff, %r11
	shrq	$38, %rax
	movq	%r8, %rdx
	andq	$0x1ffffff, %rdx
	movq	%r8, %rbx
	shrq	$25, %rbx
	andq	$0x3ffffff, %rbx
	movq	248(%rsi), %r12
	shrdq	$51, %r12, %r8
	andq	$0x1ffffff, %r8
	movq	%r12, %r13
	shrq	$12, %r13
	andq	$0x3ffffff, %r13
	shrq	$38, %r12
	andq	$0x1ffffff, %r12
	movq	%r9, 56(%rdi)
	movq	%r10, 120(%rdi)
	movq	%rcx, 184(%rdi)
	movq	%r11, 248(%rdi)
	movq	%rax, 312(%rdi)
	movq	%rdx, 376(%rdi)
	movq	%rbx, 440(%rdi)
	movq	%r8, 504(%rdi)
	movq	%r13, 568(%rdi)
	movq	%r12, 632(%rdi)
	addq	$24, %rsp
	LS_RAISED(24)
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
LS_END_FUNCTION(p25519_avx512_from_bytes_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_from_bytes_x8)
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
	call	LS_LOCAL(p25519_avx512_from_bytes_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_from_bytes_x8))
#endif

/* void p25519_avx512_to_bytes_x8(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi. At most 448 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_avx512_to_bytes_x8)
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
	subq	$200, %rsp
	LS_LOWERED(200)
	LS_ENTERED
	/* the least residue of a */
	movq	128(%rsi), %rax
	shlq	$51, %rax
	addq	0(%rsi), %rax
	movq	128(%rsi), %rcx
	shrq	$13, %rcx
	movq	256(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	256(%rsi), %r8
	shrq	$26, %r8
	movq	384(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	512(%rsi), %r9
	shlq	$12, %r9
	movq	64(%rsi), %r10
	shlq	$26, %r10
	movq	192(%rsi), %r11
	shlq	$13, %r11
	movq	448(%rsi), %rdx
	shlq	$51, %rdx
	addq	320(%rsi), %rdx
	movq	448(%rsi), %rbx
	shrq	$13, %rbx
	movq	576(%rsi), %r12
	shlq	$38, %r12
	addq	%r12, %rbx
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rdx, %r8
	adcq	%rbx, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rdx
	sbbq	$-1, %rdx
	movq	%r9, %rbx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rbx
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rdx
	cmovcq	%r9, %rbx
	movq	136(%rsi), %rax
	shlq	$51, %rax
	addq	8(%rsi), %rax
	movq	136(%rsi), %rcx
	shrq	$13, %rcx
	movq	264(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	264(%rsi), %r8
	shrq	$26, %r8
	movq	392(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	520(%rsi), %r9
	shlq	$12, %r9
	movq	72(%rsi), %r12
	shlq	$26, %r12
	movq	200(%rsi), %r13
	shlq	$13, %r13
	movq	456(%rsi), %r14
	shlq	$51, %r14
	addq	328(%rsi), %r14
	movq	456(%rsi), %r15
	shrq	$13, %r15
	movq	584(%rsi), %rbp
	shlq	$38, %rbp
	addq	%rbp, %r15
	addq	%r12, %rax
	adcq	%r13, %rcx
	adcq	%r14, %r8
	adcq	%r15, %r9
	movq	%rax, %r12
	subq	$-19, %r12
	movq	%rcx, %r13
	sbbq	$-1, %r13
	movq	%r8, %r14
	sbbq	$-1, %r14
	movq	%r9, %r15
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r15
	cmovcq	%rax, %r12
	cmovcq	%rcx, %r13
	cmovcq	%r8, %r14
	cmovcq	%r9, %r15
	movq	144(%rsi), %rax
	shlq	$51, %rax
	addq	16(%rsi), %rax
	movq	144(%rsi), %rcx
	shrq	$13, %rcx
	movq	272(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	272(%rsi), %r8
	shrq	$26, %r8
	movq	400(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	528(%rsi), %r9
	shlq	$12, %r9
	movq	80(%rsi), %rbp
	shlq	$26, %rbp
	movq	%rdi, 0(%rsp)
	movq	208(%rsi), %rdi
	shlq	$13, %rdi
	movq	%r15, 8(%rsp)
	movq	464(%rsi), %r15
	shlq	$51, %r15
	addq	336(%rsi), %r15
	movq	%r14, 16(%rsp)
	movq	464(%rsi), %r14
	shrq	$13, %r14
	movq	%r13, 24(%rsp)
	movq	592(%rsi), %r13
	shlq	$38, %r13
	addq	%r13, %r14
	addq	%rbp, %rax
	adcq	%rdi, %rcx
	adcq	%r15, %r8
	adcq	%r14, %r9
	movq	%rax, %rdi
	subq	$-19, %rdi
	movq	%rcx, %r13
	sbbq	$-1, %r13
	movq	%r8, %r14
	sbbq	$-1, %r14
	movq	%r9, %r15
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r15
	cmovcq	%rax, %rdi
	cmovcq	%rcx, %r13
	cmovcq	%r8, %r14
	cmovcq	%r9, %r15
	movq	152(%rsi), %rax
	shlq	$51, %rax
	addq	24(%rsi), %rax
	movq	152(%rsi), %rcx
	shrq	$13, %rcx
	movq	280(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	280(%rsi), %r8
	shrq	$26, %r8
	movq	408(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	536(%rsi), %r9
	shlq	$12, %r9
	movq	88(%rsi), %rbp
	shlq	$26, %rbp
	movq	%r15, 32(%rsp)
	movq	216(%rsi), %r15
	shlq	$13, %r15
	movq	%r14, 40(%rsp)
	movq	472(%rsi), %r14
	shlq	$51, %r14
	addq	344(%rsi), %r14
	movq	%r13, 48(%rsp)
	movq	472(%rsi), %r13
	shrq	$13, %r13
	movq	%rdi, 56(%rsp)
	movq	600(%rsi), %rdi
	shlq	$38, %rdi
	addq	%rdi, %r13
	addq	%rbp, %rax
	adcq	%r15, %rcx
	adcq	%r14, %r8
	adcq	%r13, %r9
	movq	%rax, %rdi
	subq	$-19, %rdi
	movq	%rcx, %r13
	sbbq	$-1, %r13
	movq	%r8, %r14
	sbbq	$-1, %r14
	movq	%r9, %r15
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r15
	cmovcq	%rax, %rdi
	cmovcq	%rcx, %r13
	cmovcq	%r8, %r14
	cmovcq	%r9, %r15
	movq	160(%rsi), %rax
	shlq	$51, %rax
	addq	32(%rsi), %rax
	movq	160(%rsi), %rcx
	shrq	$13, %rcx
	movq	288(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	288(%rsi), %r8
	shrq	$26, %r8
	movq	416(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	544(%rsi), %r9
	shlq	$12, %r9
	movq	96(%rsi), %rbp
	shlq	$26, %rbp
	movq	%r15, 64(%rsp)
	movq	224(%rsi), %r15
	shlq	$13, %r15
	movq	%r14, 72(%rsp)
	movq	480(%rsi), %r14
	shlq	$51, %r14
	addq	352(%rsi), %r14
	movq	%r13, 80(%rsp)
	movq	480(%rsi), %r13
	shrq	$13, %r13
	movq	%rdi, 88(%rsp)
	movq	608(%rsi), %rdi
	shlq	$38, %rdi
	addq	%rdi, %r13
	addq	%rbp, %rax
	adcq	%r15, %rcx
	adcq	%r14, %r8
	adcq	%r13, %r9
	movq	%rax, %rdi
	subq	$-19, %rdi
	movq	%rcx, %r13
	sbbq	$-1, %r13
	movq	%r8, %r14
	sbbq	$-1, %r14
	movq	%r9, %r15
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r15
	cmovcq	%rax, %rdi
	cmovcq	%rcx, %r13
	cmovcq	%r8, %r14
	cmovcq	%r9, %r15
	movq	168(%rsi), %rax
	shlq	$51, %rax
	addq	40(%rsi), %rax
	movq	168(%rsi), %rcx
	shrq	$13, %rcx
	movq	296(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	296(%rsi), %r8
	shrq	$26, %r8
	movq	424(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	552(%rsi), %r9
	shlq	$12, %r9
	movq	104(%rsi), %rbp
	shlq	$26, %rbp
	movq	%r15, 96(%rsp)
	movq	232(%rsi), %r15
	shlq	$13, %r15
	movq	%r14, 104(%rsp)
	movq	488(%rsi), %r14
	shlq	$51, %r14
	addq	360(%rsi), %r14
	movq	%r13, 112(%rsp)
	movq	488(%rsi), %r13
	shrq	$13, %r13
	movq	%rdi, 120(%rsp)
	movq	616(%rsi), %rdi
	shlq	$38, %rdi
	addq	%rdi, %r13
	addq	%rbp, %rax
	adcq	%r15, %rcx
	adcq	%r14, %r8
	adcq	%r13, %r9
	movq	%rax, %rdi
	subq	$-19, %rdi
	movq	%rcx, %r13
	sbbq	$-1, %r13
	movq	%r8, %r14
	sbbq	$-1, %r14
	movq	%r9, %r15
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r15
	cmovcq	%rax, %rdi
	cmovcq	%rcx, %r13
	cmovcq	%r8, %r14
	cmovcq	%r9, %r15
	movq	176(%rsi), %rax
	shlq	$51, %rax
	addq	48(%rsi), %rax
	movq	176(%rsi), %rcx
	shrq	$13, %rcx
	movq	304(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	304(%rsi), %r8
	shrq	$26, %r8
	movq	432(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	560(%rsi), %r9
	shlq	$12, %r9
	movq	112(%rsi), %rbp
	shlq	$26, %rbp
	movq	%r15, 128(%rsp)
	movq	240(%rsi), %r15
	shlq	$13, %r15
	movq	%r14, 136(%rsp)
	movq	496(%rsi), %r14
	shlq	$51, %r14
	addq	368(%rsi), %r14
	movq	%r13, 144(%rsp)
	movq	496(%rsi), %r13
	shrq	$13, %r13
	movq	%rdi, 152(%rsp)
	movq	624(%rsi), %rdi
	shlq	$38, %rdi
	addq	%rdi, %r13
	addq	%rbp, %rax
	adcq	%r15, %rcx
	adcq	%r14, %r8
	adcq	%r13, %r9
	movq	%rax, %rdi
	subq	$-19, %rdi
	movq	%rcx, %r13
	sbbq	$-1, %r13
	movq	%r8, %r14
	sbbq	$-1, %r14
	movq	%r9, %r15
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r15
	cmovcq	%rax, %rdi
	cmovcq	%rcx, %r13
	cmovcq	%r8, %r14
	cmovcq	%r9, %r15
	movq	184(%rsi), %rax
	shlq	$51, %rax
	addq	56(%rsi), %rax
	movq	184(%rsi), %rcx
	shrq	$13, %rcx
	movq	312(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	312(%rsi), %r8
	shrq	$26, %r8
	movq	440(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	568(%rsi), %r9
	shlq	$12, %r9
	movq	120(%rsi), %rbp
	shlq	$26, %rbp
	movq	%r15, 160(%rsp)
	movq	248(%rsi), %r15
	shlq	$13, %r15
	movq	%r14, 168(%rsp)
	movq	504(%rsi), %r14
	shlq	$51, %r14
	addq	376(%rsi), %r14
	movq	%r13, 176(%rsp)
	movq	504(%rsi), %r13
	shrq	$13, %r13
	movq	%rsi, 184(%rsp)
	movq	%rdi, 192(%rsp)
	movq	184(%rsp), %rdi
	movq	632(%rdi), %rsi
	shlq	$38, %rsi
	addq	%rsi, %r13
	addq	%rbp, %rax
	adcq	%r15, %rcx
	adcq	%r14, %r8
	adcq	%r13, %r9
	movq	%rax, %rsi
	subq	$-19, %rsi
	movq	%rcx, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %r13
	sbbq	$-1, %r13
	movq	%r9, %r14
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r14
	cmovcq	%rax, %rsi
	cmovcq	%rcx, %rdi
	cmovcq	%r8, %r13
	cmovcq	%r9, %r14
	movq	0(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rdx, 16(%rax)
	movq	%rbx, 24(%rax)
	movq	%r12, 32(%rax)
	movq	24(%rsp), %rcx
	movq	%rcx, 40(%rax)
	movq	16(%rsp), %rcx
	movq	%rcx, 48(%rax)
	movq	8(%rsp), %rcx
	movq	%rcx, 56(%rax)
	movq	56(%rsp), %rcx
	movq	%rcx, 64(%rax)
	movq	48(%rsp), %rcx
	movq	%rcx, 72(%rax)
	movq	40(%rsp), %rcx
	movq	%rcx, 80(%rax)
	movq	32(%rsp), %rcx
	movq	%rcx, 88(%rax)
	movq	88(%rsp), %rcx
	movq	%rcx, 96(%rax)
	movq	80(%rsp), %rcx
	movq	%rcx, 104(%rax)
	movq	72(%rsp), %rcx
	movq	%rcx, 112(%rax)
	movq	64(%rsp), %rcx
	movq	%rcx, 120(%rax)
	movq	120(%rsp), %rcx
	movq	%rcx, 128(%rax)
	movq	112(%rsp), %rcx
	movq	%rcx, 136(%rax)
	movq	104(%rsp), %rcx
	movq	%rcx, 144(%rax)
	movq	96(%rsp), %rcx
	movq	%rcx, 152(%rax)
	movq	152(%rsp), %rcx
	movq	%rcx, 160(%rax)
	movq	144(%rsp), %rcx
	movq	%rcx, 168(%rax)
	movq	136(%rsp), %rcx
	movq	%rcx, 176(%rax)
	movq	128(%rsp), %rcx
	movq	%rcx, 184(%rax)
	movq	192(%rsp), %rcx
	movq	%rcx, 192(%rax)
	movq	176(%rsp), %rcx
	movq	%rcx, 200(%rax)
	movq	168(%rsp), %rcx
	movq	%rcx, 208(%rax)
	movq	160(%rsp), %rcx
	movq	%rcx, 216(%rax)
	movq	%rsi, 224(%rax)
	movq	%rdi, 232(%rax)
	movq	%r13, 240(%rax)
	movq	%r14, 248(%rax)
	addq	$200, %rsp
	LS_RAISED(200)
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
LS_END_FUNCTION(p25519_avx512_to_bytes_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_to_bytes_x8)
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
	call	LS_LOCAL(p25519_avx512_to_bytes_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_to_bytes_x8))
#endif

/* void p25519_avx512_add_x8(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx. At most 200 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_avx512_add_x8)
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
	vmovdqu64	576(%rsi), %zmm9
	vpaddq	576(%rdx), %zmm9, %zmm9
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm10
	vpandq	%zmm10, %zmm1, %zmm11
	vpsrlq	$26, %zmm0, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm12
	vpandq	%zmm12, %zmm2, %zmm13
	vpsrlq	$25, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm13, %zmm1
	vpandq	%zmm10, %zmm3, %zmm13
	vpsrlq	$26, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm13, %zmm2
	vpandq	%zmm12, %zmm4, %zmm13
	vpsrlq	$25, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm13, %zmm3
	vpandq	%zmm10, %zmm5, %zmm13
	vpsrlq	$26, %zmm4, %zmm4
	vpaddq	%zmm4, %zmm13, %zmm4
	vpandq	%zmm12, %zmm6, %zmm13
	vpsrlq	$25, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm13, %zmm5
	vpandq	%zmm10, %zmm7, %zmm13
	vpsrlq	$26, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm13, %zmm6
	vpandq	%zmm12, %zmm8, %zmm13
	vpsrlq	$25, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm13, %zmm7
	vpandq	%zmm10, %zmm9, %zmm10
	vpsrlq	$26, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm10, %zmm8
	vpandq	%zmm12, %zmm0, %zmm0
	vpsrlq	$25, %zmm9, %zmm9
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm0, %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vmovdqu64	%zmm11, 64(%rdi)
	vmovdqu64	%zmm1, 128(%rdi)
	vmovdqu64	%zmm2, 192(%rdi)
	vmovdqu64	%zmm3, 256(%rdi)
	vmovdqu64	%zmm4, 320(%rdi)
	vmovdqu64	%zmm5, 384(%rdi)
	vmovdqu64	%zmm6, 448(%rdi)
	vmovdqu64	%zmm7, 512(%rdi)
	vmovdqu64	%zmm8, 576(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_avx512_add_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_add_x8)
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
	call	LS_LOCAL(p25519_avx512_add_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_add_x8))
#endif

/* void p25519_avx512_sub_x8(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx. At most 200 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_avx512_sub_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	LS_ENTERED
	/* r = a - b */
	vmovdqu64	0(%rsi), %zmm0
	vpaddq	LS_LOCAL(p25519_avx512_constant4)(%rip){1to8}, %zmm0, %zmm0
	vpsubq	0(%rdx), %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant5)(%rip), %zmm1
	vpaddq	64(%rsi), %zmm1, %zmm2
	vpsubq	64(%rdx), %zmm2, %zmm2
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant6)(%rip), %zmm3
	vpaddq	128(%rsi), %zmm3, %zmm4
	vpsubq	128(%rdx), %zmm4, %zmm4
	vpaddq	192(%rsi), %zmm1, %zmm5
	vpsubq	192(%rdx), %zmm5, %zmm5
	vpaddq	256(%rsi), %zmm3, %zmm6
	vpsubq	256(%rdx), %zmm6, %zmm6
	vpaddq	320(%rsi), %zmm1, %zmm7
	vpsubq	320(%rdx), %zmm7, %zmm7
	vpaddq	384(%rsi), %zmm3, %zmm8
	vpsubq	384(%rdx), %zmm8, %zmm8
	vpaddq	448(%rsi), %zmm1, %zmm9
	vpsubq	448(%rdx), %zmm9, %zmm9
	vpaddq	512(%rsi), %zmm3, %zmm3
	vpsubq	512(%rdx), %zmm3, %zmm3
	vpaddq	576(%rsi), %zmm1, %zmm1
	vpsubq	576(%rdx), %zmm1, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm10
	vpandq	%zmm10, %zmm2, %zmm11
	vpsrlq	$26, %zmm0, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm12
	vpandq	%zmm12, %zmm4, %zmm13
	vpsrlq	$25, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm13, %zmm2
	vpandq	%zmm10, %zmm5, %zmm13
	vpsrlq	$26, %zmm4, %zmm4
	vpaddq	%zmm4, %zmm13, %zmm4
	vpandq	%zmm12, %zmm6, %zmm13
	vpsrlq	$25, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm13, %zmm5
	vpandq	%zmm10, %zmm7, %zmm13
	vpsrlq	$26, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm13, %zmm6
	vpandq	%zmm12, %zmm8, %zmm13
	vpsrlq	$25, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm13, %zmm7
	vpandq	%zmm10, %zmm9, %zmm13
	vpsrlq	$26, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm13, %zmm8
	vpandq	%zmm12, %zmm3, %zmm13
	vpsrlq	$25, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm13, %zmm9
	vpandq	%zmm10, %zmm1, %zmm10
	vpsrlq	$26, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm10, %zmm3
	vpandq	%zmm12, %zmm0, %zmm0
	vpsrlq	$25, %zmm1, %zmm1
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vmovdqu64	%zmm11, 64(%rdi)
	vmovdqu64	%zmm2, 128(%rdi)
	vmovdqu64	%zmm4, 192(%rdi)
	vmovdqu64	%zmm5, 256(%rdi)
	vmovdqu64	%zmm6, 320(%rdi)
	vmovdqu64	%zmm7, 384(%rdi)
	vmovdqu64	%zmm8, 448(%rdi)
	vmovdqu64	%zmm9, 512(%rdi)
	vmovdqu64	%zmm3, 576(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_avx512_sub_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_sub_x8)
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
	call	LS_LOCAL(p25519_avx512_sub_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_sub_x8))
#endif

/* void p25519_avx512_neg_x8(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi. At most 200 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_avx512_neg_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	LS_ENTERED
	/* r = - a */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant5)(%rip), %zmm0
	vpsubq	64(%rsi), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant4)(%rip), %zmm4
	vpsubq	0(%rsi), %zmm4, %zmm4
	vpsrlq	$26, %zmm4, %zmm5
	vpaddq	%zmm5, %zmm3, %zmm3
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant6)(%rip), %zmm5
	vpsubq	128(%rsi), %zmm5, %zmm6
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm7
	vpandq	%zmm7, %zmm6, %zmm8
	vpsrlq	$25, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vpsubq	192(%rsi), %zmm0, %zmm8
	vpandq	%zmm2, %zmm8, %zmm9
	vpsrlq	$26, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm9, %zmm6
	vpsubq	256(%rsi), %zmm5, %zmm9
	vpandq	%zmm7, %zmm9, %zmm10
	vpsrlq	$25, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm10, %zmm8
	vpsubq	320(%rsi), %zmm0, %zmm10
	vpandq	%zmm2, %zmm10, %zmm11
	vpsrlq	$26, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm11, %zmm9
	vpsubq	384(%rsi), %zmm5, %zmm11
	vpandq	%zmm7, %zmm11, %zmm12
	vpsrlq	$25, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm12, %zmm10
	vpsubq	448(%rsi), %zmm0, %zmm12
	vpandq	%zmm2, %zmm12, %zmm13
	vpsrlq	$26, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm13, %zmm11
	vpsubq	512(%rsi), %zmm5, %zmm5
	vpandq	%zmm7, %zmm5, %zmm13
	vpsrlq	$25, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm13, %zmm12
	vpsubq	576(%rsi), %zmm0, %zmm0
	vpandq	%zmm2, %zmm0, %zmm2
	vpsrlq	$26, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm2, %zmm2
	vpandq	%zmm7, %zmm4, %zmm4
	vpsrlq	$25, %zmm0, %zmm0
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm4, %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vmovdqu64	%zmm3, 64(%rdi)
	vmovdqu64	%zmm1, 128(%rdi)
	vmovdqu64	%zmm6, 192(%rdi)
	vmovdqu64	%zmm8, 256(%rdi)
	vmovdqu64	%zmm9, 320(%rdi)
	vmovdqu64	%zmm10, 384(%rdi)
	vmovdqu64	%zmm11, 448(%rdi)
	vmovdqu64	%zmm12, 512(%rdi)
	vmovdqu64	%zmm2, 576(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_avx512_neg_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_neg_x8)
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
	call	LS_LOCAL(p25519_avx512_neg_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_neg_x8))
#endif

/* void p25519_avx512_mul_x8(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx. At most 200 bytes of stack, not wiped.
 * Tuned: window=4
 */
LS_FUNCTION(p25519_avx512_mul_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	LS_ENTERED
	/* r = a * b */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant3)(%rip), %zmm0
	vpmuludq	128(%rdx), %zmm0, %zmm1
	vmovdqu64	576(%rsi), %zmm2
	vpaddq	512(%rsi), %zmm2, %zmm3
	vpmuludq	256(%rdx), %zmm0, %zmm4
	vmovdqu64	448(%rsi), %zmm5
	vpaddq	384(%rsi), %zmm5, %zmm6
	vpmuludq	%zmm1, %zmm3, %zmm1
	vpmuludq	384(%rdx), %zmm0, %zmm7
	vmovdqu64	320(%rsi), %zmm8
	vpaddq	256(%rsi), %zmm8, %zmm9
	vpmuludq	%zmm6, %zmm4, %zmm10
	vpmuludq	%zmm4, %zmm3, %zmm4
	vpaddq	%zmm10, %zmm1, %zmm1
	vpmuludq	%zmm9, %zmm7, %zmm10
	vpmuludq	%zmm6, %zmm7, %zmm11
	vpmuludq	512(%rdx), %zmm0, %zmm12
	vpaddq	%zmm10, %zmm1, %zmm1
	vpaddq	%zmm11, %zmm4, %zmm4
	vmovdqu64	192(%rsi), %zmm10
	vpaddq	128(%rsi), %zmm10, %zmm11
	vpmuludq	%zmm9, %zmm12, %zmm13
	vpmuludq	%zmm7, %zmm3, %zmm7
	vpmuludq	%zmm11, %zmm12, %zmm14
	vpmuludq	%zmm6, %zmm12, %zmm15
	vpaddq	%zmm13, %zmm4, %zmm4
	vmovdqu64	64(%rsi), %zmm13
	vpaddq	0(%rsi), %zmm13, %zmm16
	vpaddq	%zmm14, %zmm1, %zmm1
	vpaddq	%zmm15, %zmm7, %zmm7
	vmovdqu64	0(%rdx), %zmm14
	vpmuludq	%zmm14, %zmm16, %zmm15
	vpmuludq	%zmm11, %zmm14, %zmm17
	vpmuludq	%zmm9, %zmm14, %zmm18
	vpmuludq	%zmm12, %zmm3, %zmm12
	vpaddq	%zmm15, %zmm1, %zmm1
	vpaddq	%zmm17, %zmm4, %zmm4
	vpaddq	%zmm18, %zmm7, %zmm7
	vpmuludq	%zmm6, %zmm14, %zmm15
	vmovdqu64	128(%rdx), %zmm17
	vpmuludq	%zmm17, %zmm16, %zmm18
	vpmuludq	%zmm11, %zmm17, %zmm19
	vpaddq	%zmm15, %zmm12, %zmm12
	vpaddq	%zmm18, %zmm4, %zmm4
	vpaddq	%zmm19, %zmm7, %zmm7
	vpmuludq	%zmm9, %zmm17, %zmm15
	vpmuludq	%zmm3, %zmm14, %zmm3
	vpmuludq	%zmm6, %zmm17, %zmm6
	vmovdqu64	256(%rdx), %zmm18
	vpmuludq	%zmm18, %zmm16, %zmm19
	vpmuludq	%zmm11, %zmm18, %zmm20
	vpmuludq	%zmm9, %zmm18, %zmm9
	vpaddq	%zmm15, %zmm12, %zmm12
	vpaddq	%zmm6, %zmm3, %zmm3
	vpaddq	%zmm19, %zmm7, %zmm6
	vpaddq	%zmm20, %zmm12, %zmm7
	vpaddq	%zmm9, %zmm3, %zmm3
	vmovdqu64	384(%rdx), %zmm9
	vpmuludq	%zmm9, %zmm16, %zmm12
	vpmuludq	%zmm11, %zmm9, %zmm11
	vpmuludq	512(%rdx), %zmm16, %zmm15
	vmovdqu64	64(%rdx), %zmm16
	vpaddq	%zmm16, %zmm16, %zmm19
	vpsubq	%zmm17, %zmm19, %zmm19
	vpmuldq	%zmm19, %zmm0, %zmm20
	vpaddq	%zmm12, %zmm7, %zmm7
	vpaddq	%zmm11, %zmm3, %zmm3
	vpaddq	%zmm15, %zmm3, %zmm3
	vmovdqu64	192(%rdx), %zmm11
	vpaddq	%zmm11, %zmm11, %zmm12
	vpsubq	%zmm11, %zmm17, %zmm11
	vpsubq	%zmm18, %zmm12, %zmm12
	vpmuldq	%zmm20, %zmm2, %zmm15
	vmovdqu64	320(%rdx), %zmm17
	vpaddq	%zmm17, %zmm17, %zmm20
	vpmuldq	%zmm12, %zmm0, %zmm21
	vpsubq	%zmm17, %zmm18, %zmm17
	vpsubq	%zmm9, %zmm20, %zmm18
	vpmuldq	%zmm5, %zmm21, %zmm20
	vpmuldq	%zmm21, %zmm2, %zmm21
	vpaddq	%zmm20, %zmm15, %zmm15
	vpmuldq	%zmm18, %zmm0, %zmm20
	vmovdqu64	448(%rdx), %zmm22
	vpaddq	%zmm22, %zmm22, %zmm23
	vpsubq	%zmm22, %zmm9, %zmm9
	vpsubq	512(%rdx), %zmm23, %zmm22
	vpmuldq	%zmm8, %zmm20, %zmm23
	vpaddq	%zmm23, %zmm15, %zmm15
	vpmuldq	%zmm5, %zmm20, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuldq	%zmm0, %zmm22, %zmm23
	vpmuldq	%zmm20, %zmm2, %zmm20
	vpmuldq	%zmm10, %zmm23, %zmm24
	vpmuldq	%zmm8, %zmm23, %zmm25
	vpmuldq	%zmm5, %zmm23, %zmm26
	vpaddq	%zmm24, %zmm15, %zmm15
	vpaddq	%zmm25, %zmm21, %zmm21
	vpaddq	%zmm26, %zmm20, %zmm20
	vmovdqu64	576(%rdx), %zmm24
	vpmuludq	LS_LOCAL(p25519_avx512_constant7)(%rip){1to8}, %zmm24, %zmm25
	vmovdqu64	512(%rdx), %zmm26
	vpsubq	%zmm24, %zmm26, %zmm24
	vpsubq	%zmm16, %zmm14, %zmm16
	vpsubq	%zmm25, %zmm14, %zmm14
	vpmuldq	%zmm13, %zmm14, %zmm25
	vpmuldq	%zmm10, %zmm14, %zmm26
	vpmuldq	%zmm8, %zmm14, %zmm27
	vpmuldq	%zmm23, %zmm2, %zmm23
	vpsubq	%zmm25, %zmm15, %zmm15
	vpsubq	%zmm26, %zmm21, %zmm21
	vpsubq	%zmm27, %zmm20, %zmm20
	vpmuldq	%zmm5, %zmm14, %zmm25
	vpmuldq	%zmm2, %zmm14, %zmm2
	vpmuldq	%zmm13, %zmm19, %zmm14
	vpmuldq	%zmm10, %zmm19, %zmm26
	vpsubq	%zmm25, %zmm23, %zmm23
	vpmuldq	%zmm8, %zmm19, %zmm25
	vpaddq	%zmm14, %zmm21, %zmm14
	vpaddq	%zmm26, %zmm20, %zmm20
	vpmuldq	%zmm5, %zmm19, %zmm5
	vpmuldq	%zmm13, %zmm12, %zmm19
	vpmuldq	%zmm10, %zmm12, %zmm21
	vpmuldq	%zmm8, %zmm12, %zmm8
	vpaddq	%zmm25, %zmm23, %zmm12
	vpsubq	%zmm2, %zmm5, %zmm2
	vpaddq	%zmm19, %zmm20, %zmm5
	vpaddq	%zmm21, %zmm12, %zmm12
	vpmuldq	%zmm13, %zmm18, %zmm19
	vpaddq	%zmm8, %zmm2, %zmm2
	vpmuldq	%zmm10, %zmm18, %zmm8
	vpmuldq	%zmm13, %zmm22, %zmm10
	vpmuldq	%zmm11, %zmm0, %zmm13
	vpmuldq	%zmm17, %zmm0, %zmm18
	vpaddq	%zmm19, %zmm12, %zmm12
	vpaddq	%zmm8, %zmm2, %zmm2
	vmovdqu64	512(%rsi), %zmm8
	vpmuldq	%zmm8, %zmm13, %zmm13
	vpaddq	%zmm10, %zmm2, %zmm2
	vmovdqu64	384(%rsi), %zmm10
	vpmuldq	%zmm10, %zmm18, %zmm19
	vpmuldq	%zmm9, %zmm0, %zmm20
	vpmuldq	%zmm18, %zmm8, %zmm18
	vpaddq	%zmm19, %zmm13, %zmm13
	vmovdqu64	256(%rsi), %zmm19
	vpmuldq	%zmm19, %zmm20, %zmm21
	vpmuldq	%zmm10, %zmm20, %zmm22
	vpmuldq	%zmm0, %zmm24, %zmm23
	vpaddq	%zmm21, %zmm13, %zmm13
	vpaddq	%zmm22, %zmm18, %zmm18
	vmovdqu64	128(%rsi), %zmm21
	vpmuldq	%zmm21, %zmm23, %zmm22
	vpmuldq	%zmm19, %zmm23, %zmm25
	vpmuldq	%zmm20, %zmm8, %zmm20
	vpmuldq	%zmm10, %zmm23, %zmm26
	vpaddq	%zmm22, %zmm13, %zmm13
	vpaddq	%zmm25, %zmm18, %zmm18
	vmovdqu64	0(%rsi), %zmm22
	vpmuldq	%zmm22, %zmm16, %zmm25
	vpaddq	%zmm26, %zmm20, %zmm20
	vpmuldq	%zmm21, %zmm16, %zmm26
	vpmuldq	%zmm19, %zmm16, %zmm27
	vpmuldq	%zmm23, %zmm8, %zmm23
	vpaddq	%zmm25, %zmm13, %zmm13
	vpmuldq	%zmm10, %zmm16, %zmm25
	vpaddq	%zmm26, %zmm18, %zmm18
	vpaddq	%zmm27, %zmm20, %zmm20
	vpmuldq	%zmm8, %zmm16, %zmm8
	vpmuldq	%zmm22, %zmm11, %zmm16
	vpmuldq	%zmm21, %zmm11, %zmm26
	vpaddq	%zmm25, %zmm23, %zmm23
	vpmuldq	%zmm19, %zmm11, %zmm25
	vpmuldq	%zmm10, %zmm11, %zmm10
	vpaddq	%zmm16, %zmm18, %zmm11
	vpaddq	%zmm26, %zmm20, %zmm16
	vpmuldq	%zmm22, %zmm17, %zmm18
	vpmuldq	%zmm21, %zmm17, %zmm20
	vpmuldq	%zmm19, %zmm17, %zmm17
	vpaddq	%zmm25, %zmm23, %zmm19
	vpaddq	%zmm10, %zmm8, %zmm8
	vpmuldq	%zmm22, %zmm9, %zmm10
	vpmuldq	%zmm21, %zmm9, %zmm9
	vpaddq	%zmm18, %zmm16, %zmm16
	vpaddq	%zmm20, %zmm19, %zmm18
	vpaddq	%zmm17, %zmm8, %zmm8
	vpmuldq	%zmm22, %zmm24, %zmm17
	vpsubq	%zmm13, %zmm1, %zmm13
	vpaddq	%zmm15, %zmm1, %zmm1
	vpsrlq	$26, %zmm1, %zmm15
	vpaddq	%zmm12, %zmm7, %zmm12
	vpaddq	%zmm15, %zmm13, %zmm13
	vpaddq	%zmm10, %zmm18, %zmm10
	vpaddq	%zmm9, %zmm8, %zmm8
	vpsubq	%zmm16, %zmm6, %zmm9
	vpsubq	%zmm10, %zmm7, %zmm7
	vpaddq	%zmm5, %zmm6, %zmm5
	vpsrlq	$25, %zmm9, %zmm6
	vpaddq	%zmm17, %zmm8, %zmm8
	vpaddq	%zmm14, %zmm4, %zmm10
	vpaddq	%zmm6, %zmm12, %zmm6
	vpsubq	%zmm11, %zmm4, %zmm4
	vpsrlq	$25, %zmm13, %zmm11
	vpsrlq	$26, %zmm6, %zmm12
	vpaddq	%zmm2, %zmm3, %zmm2
	vpaddq	%zmm11, %zmm10, %zmm10
	vpaddq	%zmm12, %zmm7, %zmm7
	vpsubq	%zmm8, %zmm3, %zmm3
	vpsrlq	$26, %zmm10, %zmm8
	vpsrlq	$25, %zmm7, %zmm11
	vpaddq	%zmm8, %zmm4, %zmm4
	vpaddq	%zmm11, %zmm2, %zmm2
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm8
	vpandq	%zmm8, %zmm9, %zmm9
	vpsrlq	$25, %zmm4, %zmm11
	vpsrlq	$26, %zmm2, %zmm12
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm14
	vpandq	%zmm14, %zmm1, %zmm1
	vpaddq	%zmm11, %zmm5, %zmm5
	vpaddq	%zmm12, %zmm3, %zmm3
	vpsrlq	$26, %zmm5, %zmm11
	vpsrlq	$25, %zmm3, %zmm12
	vpandq	%zmm13, %zmm8, %zmm13
	vpaddq	%zmm11, %zmm9, %zmm9
	vpmuludq	%zmm0, %zmm12, %zmm0
	vpandq	%zmm6, %zmm14, %zmm6
	vpsrlq	$25, %zmm9, %zmm11
	vpaddq	%zmm11, %zmm6, %zmm6
	vpaddq	%zmm0, %zmm1, %zmm0
	vpsrlq	$26, %zmm0, %zmm1
	vpandq	%zmm0, %zmm14, %zmm0
	vpandq	%zmm10, %zmm14, %zmm10
	vpaddq	%zmm1, %zmm13, %zmm1
	vmovdqu64	%zmm0, 0(%rdi)
	vpandq	%zmm4, %zmm8, %zmm0
	vpandq	%zmm5, %zmm14, %zmm4
	vmovdqu64	%zmm1, 64(%rdi)
	vpandq	%zmm9, %zmm8, %zmm1
	vmovdqu64	%zmm10, 128(%rdi)
	vpandq	%zmm7, %zmm8, %zmm5
	vmovdqu64	%zmm0, 192(%rdi)
	vpandq	%zmm14, %zmm2, %zmm0
	vmovdqu64	%zmm4, 256(%rdi)
	vpandq	%zmm8, %zmm3, %zmm2
	vmovdqu64	%zmm1, 320(%rdi)
	vmovdqu64	%zmm6, 384(%rdi)
	vmovdqu64	%zmm5, 448(%rdi)
	vmovdqu64	%zmm0, 512(%rdi)
	vmovdqu64	%zmm2, 576(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_avx512_mul_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_mul_x8)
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
	call	LS_LOCAL(p25519_avx512_mul_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_mul_x8))
#endif

/* void p25519_avx512_sqr_x8(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi. At most 200 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_avx512_sqr_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	LS_ENTERED
	/* r = a^2 */
	vmovdqu64	0(%rsi), %zmm0
	vpmuludq	%zmm0, %zmm0, %zmm1
	vpsllq	$2, 64(%rsi), %zmm2
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant3)(%rip), %zmm3
	vpmuludq	576(%rsi), %zmm3, %zmm4
	vpmuludq	%zmm4, %zmm2, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	vmovdqu64	128(%rsi), %zmm5
	vpaddq	%zmm5, %zmm5, %zmm6
	vpmuludq	512(%rsi), %zmm3, %zmm7
	vpmuludq	%zmm7, %zmm6, %zmm8
	vpaddq	%zmm8, %zmm1, %zmm1
	vmovdqu64	320(%rsi), %zmm8
	vpmuludq	%zmm8, %zmm2, %zmm9
	vmovdqu64	256(%rsi), %zmm10
	vpmuludq	%zmm10, %zmm6, %zmm11
	vpaddq	%zmm11, %zmm9, %zmm9
	vmovdqu64	448(%rsi), %zmm11
	vpmuludq	%zmm11, %zmm2, %zmm12
	vmovdqu64	384(%rsi), %zmm13
	vpmuludq	%zmm13, %zmm6, %zmm14
	vpaddq	%zmm14, %zmm12, %zmm12
	vpsllq	$2, 192(%rsi), %zmm14
	vpmuludq	%zmm11, %zmm3, %zmm15
	vpmuludq	%zmm15, %zmm14, %zmm16
	vpaddq	%zmm16, %zmm1, %zmm1
	vpmuludq	%zmm8, %zmm14, %zmm16
	vpaddq	%zmm16, %zmm12, %zmm12
	vpaddq	%zmm10, %zmm10, %zmm16
	vpmuludq	%zmm13, %zmm3, %zmm17
	vpmuludq	%zmm17, %zmm16, %zmm18
	vpaddq	%zmm18, %zmm1, %zmm1
	vpmuludq	%zmm6, %zmm4, %zmm18
	vpmuludq	%zmm15, %zmm16, %zmm19
	vpaddq	%zmm19, %zmm18, %zmm18
	vpmuludq	%zmm14, %zmm4, %zmm14
	vpmuludq	%zmm7, %zmm16, %zmm19
	vpaddq	%zmm19, %zmm14, %zmm14
	vpmuludq	%zmm11, %zmm6, %zmm19
	vpmuludq	%zmm16, %zmm8, %zmm20
	vpaddq	%zmm20, %zmm19, %zmm19
	vpaddq	%zmm8, %zmm8, %zmm20
	vpmuludq	%zmm3, %zmm8, %zmm21
	vpmuludq	%zmm21, %zmm20, %zmm21
	vpaddq	%zmm21, %zmm1, %zmm1
	vpmuludq	%zmm17, %zmm20, %zmm21
	vpaddq	%zmm21, %zmm18, %zmm18
	vpmuludq	%zmm16, %zmm4, %zmm16
	vpmuludq	%zmm20, %zmm7, %zmm20
	vpaddq	%zmm20, %zmm16, %zmm16
	vpaddq	%zmm0, %zmm0, %zmm0
	vpmuludq	64(%rsi), %zmm0, %zmm20
	vpaddq	%zmm20, %zmm18, %zmm18
	vpmuludq	%zmm5, %zmm0, %zmm20
	vpaddq	%zmm20, %zmm14, %zmm14
	vmovdqu64	192(%rsi), %zmm20
	vpmuludq	%zmm20, %zmm0, %zmm21
	vpaddq	%zmm21, %zmm16, %zmm16
	vpmuludq	%zmm2, %zmm20, %zmm2
	vpmuludq	%zmm10, %zmm0, %zmm21
	vpaddq	%zmm21, %zmm2, %zmm2
	vpmuludq	%zmm20, %zmm6, %zmm21
	vpmuludq	%zmm8, %zmm0, %zmm22
	vpaddq	%zmm22, %zmm21, %zmm21
	vpmuludq	%zmm13, %zmm0, %zmm22
	vpaddq	%zmm22, %zmm9, %zmm9
	vpmuludq	%zmm6, %zmm8, %zmm6
	vpmuludq	%zmm11, %zmm0, %zmm22
	vpaddq	%zmm22, %zmm6, %zmm6
	vpmuludq	512(%rsi), %zmm0, %zmm22
	vpaddq	%zmm22, %zmm12, %zmm12
	vpmuludq	576(%rsi), %zmm0, %zmm0
	vpaddq	%zmm0, %zmm19, %zmm0
	vpaddq	%zmm20, %zmm20, %zmm19
	vpmuludq	%zmm7, %zmm19, %zmm22
	vpaddq	%zmm22, %zmm18, %zmm18
	vpmuludq	%zmm20, %zmm19, %zmm20
	vpaddq	%zmm20, %zmm9, %zmm9
	vpmuludq	%zmm10, %zmm19, %zmm20
	vpaddq	%zmm20, %zmm6, %zmm6
	vpmuludq	%zmm19, %zmm13, %zmm19
	vpaddq	%zmm19, %zmm0, %zmm0
	vmovdqu64	64(%rsi), %zmm19
	vpaddq	%zmm19, %zmm19, %zmm20
	vpmuludq	%zmm19, %zmm20, %zmm19
	vpaddq	%zmm19, %zmm14, %zmm14
	vpmuludq	%zmm5, %zmm20, %zmm19
	vpaddq	%zmm19, %zmm16, %zmm16
	vpmuludq	%zmm10, %zmm20, %zmm19
	vpaddq	%zmm19, %zmm21, %zmm19
	vpmuludq	%zmm13, %zmm20, %zmm21
	vpaddq	%zmm21, %zmm6, %zmm6
	vpmuludq	512(%rsi), %zmm20, %zmm20
	vpaddq	%zmm20, %zmm0, %zmm0
	vpsllq	$2, %zmm8, %zmm8
	vpmuludq	%zmm15, %zmm8, %zmm20
	vpaddq	%zmm20, %zmm14, %zmm14
	vpmuludq	%zmm8, %zmm4, %zmm8
	vpaddq	%zmm8, %zmm2, %zmm2
	vpmuludq	%zmm17, %zmm13, %zmm8
	vpaddq	%zmm8, %zmm14, %zmm8
	vpaddq	%zmm13, %zmm13, %zmm13
	vpmuludq	%zmm15, %zmm13, %zmm14
	vpaddq	%zmm14, %zmm16, %zmm14
	vpmuludq	%zmm7, %zmm13, %zmm16
	vpaddq	%zmm16, %zmm2, %zmm2
	vpmuludq	%zmm13, %zmm4, %zmm13
	vpaddq	%zmm13, %zmm19, %zmm13
	vpmuludq	%zmm5, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm2, %zmm2
	vpaddq	%zmm11, %zmm11, %zmm5
	vpmuludq	%zmm15, %zmm5, %zmm15
	vpaddq	%zmm15, %zmm2, %zmm2
	vpmuludq	%zmm5, %zmm7, %zmm5
	vpaddq	%zmm5, %zmm13, %zmm5
	vpsllq	$2, %zmm11, %zmm11
	vpmuludq	%zmm11, %zmm4, %zmm11
	vpaddq	%zmm11, %zmm9, %zmm9
	vmovdqu64	512(%rsi), %zmm11
	vpmuludq	%zmm11, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm9, %zmm7
	vpaddq	%zmm11, %zmm11, %zmm9
	vpmuludq	%zmm4, %zmm9, %zmm4
	vpaddq	%zmm4, %zmm6, %zmm4
	vpmuludq	%zmm10, %zmm10, %zmm6
	vpaddq	%zmm6, %zmm12, %zmm6
	vmovdqu64	576(%rsi), %zmm9
	vpmuludq	LS_LOCAL(p25519_avx512_constant7)(%rip){1to8}, %zmm9, %zmm10
	vpmuludq	%zmm10, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm6, %zmm6
	vpsrlq	$26, %zmm1, %zmm9
	vpaddq	%zmm9, %zmm18, %zmm9
	vpsrlq	$25, %zmm5, %zmm10
	vpaddq	%zmm10, %zmm7, %zmm7
	vpsrlq	$25, %zmm9, %zmm10
	vpaddq	%zmm10, %zmm8, %zmm8
	vpsrlq	$26, %zmm7, %zmm10
	vpaddq	%zmm10, %zmm4, %zmm4
	vpsrlq	$26, %zmm8, %zmm10
	vpaddq	%zmm10, %zmm14, %zmm10
	vpsrlq	$25, %zmm4, %zmm11
	vpaddq	%zmm11, %zmm6, %zmm6
	vpsrlq	$25, %zmm10, %zmm11
	vpaddq	%zmm11, %zmm2, %zmm2
	vpsrlq	$26, %zmm6, %zmm11
	vpaddq	%zmm11, %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm11
	vpandq	%zmm11, %zmm5, %zmm5
	vpsrlq	$26, %zmm2, %zmm12
	vpaddq	%zmm12, %zmm5, %zmm5
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm12
	vpandq	%zmm12, %zmm1, %zmm1
	vpsrlq	$25, %zmm0, %zmm13
	vpmuludq	%zmm3, %zmm13, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vpandq	%zmm9, %zmm11, %zmm3
	vpsrlq	$26, %zmm1, %zmm9
	vpaddq	%zmm9, %zmm3, %zmm3
	vpandq	%zmm7, %zmm12, %zmm7
	vpsrlq	$25, %zmm5, %zmm9
	vpaddq	%zmm9, %zmm7, %zmm7
	vpandq	%zmm1, %zmm12, %zmm1
	vmovdqu64	%zmm1, 0(%rdi)
	vmovdqu64	%zmm3, 64(%rdi)
	vpandq	%zmm8, %zmm12, %zmm1
	vmovdqu64	%zmm1, 128(%rdi)
	vpandq	%zmm10, %zmm11, %zmm1
	vmovdqu64	%zmm1, 192(%rdi)
	vpandq	%zmm2, %zmm12, %zmm1
	vmovdqu64	%zmm1, 256(%rdi)
	vpandq	%zmm5, %zmm11, %zmm1
	vmovdqu64	%zmm1, 320(%rdi)
	vmovdqu64	%zmm7, 384(%rdi)
	vpandq	%zmm4, %zmm11, %zmm1
	vmovdqu64	%zmm1, 448(%rdi)
	vpandq	%zmm12, %zmm6, %zmm1
	vmovdqu64	%zmm1, 512(%rdi)
	vpandq	%zmm11, %zmm0, %zmm0
	vmovdqu64	%zmm0, 576(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_avx512_sqr_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_sqr_x8)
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
	call	LS_LOCAL(p25519_avx512_sqr_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_sqr_x8))
#endif

/* void p25519_avx512_mul_small_x8(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx. At most 328 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_avx512_mul_small_x8)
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
	vpmuludq	64(%rsi), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vpmuludq	0(%rsi), %zmm0, %zmm4
	vpsrlq	$26, %zmm4, %zmm5
	vpaddq	%zmm5, %zmm3, %zmm3
	vpmuludq	128(%rsi), %zmm0, %zmm5
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm6
	vpandq	%zmm6, %zmm5, %zmm7
	vpsrlq	$25, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm7, %zmm1
	vpmuludq	192(%rsi), %zmm0, %zmm7
	vpandq	%zmm2, %zmm7, %zmm8
	vpsrlq	$26, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm8, %zmm5
	vpmuludq	256(%rsi), %zmm0, %zmm8
	vpandq	%zmm6, %zmm8, %zmm9
	vpsrlq	$25, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm9, %zmm7
	vpmuludq	320(%rsi), %zmm0, %zmm9
	vpandq	%zmm2, %zmm9, %zmm10
	vpsrlq	$26, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm10, %zmm8
	vpmuludq	384(%rsi), %zmm0, %zmm10
	vpandq	%zmm6, %zmm10, %zmm11
	vpsrlq	$25, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm11, %zmm9
	vpmuludq	448(%rsi), %zmm0, %zmm11
	vpandq	%zmm2, %zmm11, %zmm12
	vpsrlq	$26, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm12, %zmm10
	vpmuludq	512(%rsi), %zmm0, %zmm12
	vpmuludq	576(%rsi), %zmm0, %zmm0
	vpandq	%zmm6, %zmm12, %zmm13
	vpsrlq	$25, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm13, %zmm11
	vpandq	%zmm2, %zmm0, %zmm13
	vpsrlq	$26, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm13, %zmm12
	vpandq	%zmm4, %zmm6, %zmm4
	vpsrlq	$25, %zmm0, %zmm0
	vpsllq	$2, %zmm0, %zmm13
	vpaddq	%zmm13, %zmm4, %zmm4
	vpsllq	$4, %zmm0, %zmm13
	vpaddq	%zmm13, %zmm4, %zmm4
	vpsubq	%zmm0, %zmm4, %zmm0
	vpandq	%zmm2, %zmm3, %zmm4
	vpsrlq	$26, %zmm0, %zmm13
	vpaddq	%zmm13, %zmm4, %zmm4
	vpandq	%zmm6, %zmm1, %zmm13
	vpsrlq	$25, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm13, %zmm3
	vpandq	%zmm2, %zmm5, %zmm13
	vpsrlq	$26, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm13, %zmm1
	vpandq	%zmm6, %zmm7, %zmm13
	vpsrlq	$25, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm13, %zmm5
	vpandq	%zmm2, %zmm8, %zmm13
	vpsrlq	$26, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm13, %zmm7
	vpandq	%zmm6, %zmm9, %zmm13
	vpsrlq	$25, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm13, %zmm8
	vpandq	%zmm2, %zmm10, %zmm13
	vpsrlq	$26, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm13, %zmm9
	vpandq	%zmm6, %zmm11, %zmm13
	vpsrlq	$25, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm13, %zmm10
	vpandq	%zmm2, %zmm12, %zmm2
	vpsrlq	$26, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm2, %zmm2
	vpandq	%zmm6, %zmm0, %zmm0
	vpsrlq	$25, %zmm12, %zmm6
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm0, %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vmovdqu64	%zmm4, 64(%rdi)
	vmovdqu64	%zmm3, 128(%rdi)
	vmovdqu64	%zmm1, 192(%rdi)
	vmovdqu64	%zmm5, 256(%rdi)
	vmovdqu64	%zmm7, 320(%rdi)
	vmovdqu64	%zmm8, 384(%rdi)
	vmovdqu64	%zmm9, 448(%rdi)
	vmovdqu64	%zmm10, 512(%rdi)
	vmovdqu64	%zmm2, 576(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_avx512_mul_small_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_mul_small_x8)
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
	call	LS_LOCAL(p25519_avx512_mul_small_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_mul_small_x8))
#endif

/* void p25519_avx512_cswap_x8(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx. At most 328 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_avx512_cswap_x8)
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
	vpandq	%zmm3, %zmm0, %zmm3
	vpaddq	%zmm1, %zmm3, %zmm1
	vpsubq	%zmm3, %zmm2, %zmm2
	vmovdqu64	%zmm1, 512(%rdi)
	vmovdqu64	%zmm2, 512(%rsi)
	vmovdqu64	576(%rdi), %zmm1
	vmovdqu64	576(%rsi), %zmm2
	vpsubq	%zmm1, %zmm2, %zmm3
	vpandq	%zmm0, %zmm3, %zmm0
	vpaddq	%zmm1, %zmm0, %zmm1
	vpsubq	%zmm0, %zmm2, %zmm0
	vmovdqu64	%zmm1, 576(%rdi)
	vmovdqu64	%zmm0, 576(%rsi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_avx512_cswap_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_cswap_x8)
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
	call	LS_LOCAL(p25519_avx512_cswap_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_cswap_x8))
#endif

/* void p25519_avx512_select_x8(uint64_t *r, uint64_t bit, const uint64_t *a, const uint64_t *b)
 * r = a if bit 0 of `bit` is set (for lane j, bit j), and else b.
 * r in rdi, bit in rsi, a in rdx, b in rcx. At most 328 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_avx512_select_x8)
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
	vpandq	%zmm1, %zmm0, %zmm1
	vpaddq	%zmm1, %zmm2, %zmm1
	vmovdqu64	%zmm1, 512(%rdi)
	vmovdqu64	576(%rdx), %zmm1
	vmovdqu64	576(%rcx), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	vpandq	%zmm0, %zmm1, %zmm0
	vpaddq	%zmm0, %zmm2, %zmm0
	vmovdqu64	%zmm0, 576(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_avx512_select_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_select_x8)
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
	call	LS_LOCAL(p25519_avx512_select_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_select_x8))
#endif

/* void p25519_avx512_inv_x8(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi. At most 1280 bytes of stack, wiped.
 */
LS_FUNCTION(p25519_avx512_inv_x8)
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
	andq	$-64, %rsp
	subq	$960, %rsp
	/* x = a */
	movq	%rdi, 640(%rsp)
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
	vmovdqu64	576(%rsi), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step0):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	128(%rsp), %rax
	shlq	$51, %rax
	addq	0(%rsp), %rax
	movq	128(%rsp), %rcx
	shrq	$13, %rcx
	movq	256(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	256(%rsp), %r8
	shrq	$26, %r8
	movq	384(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	512(%rsp), %r9
	shlq	$12, %r9
	movq	64(%rsp), %r10
	shlq	$26, %r10
	movq	192(%rsp), %r11
	shlq	$13, %r11
	movq	448(%rsp), %rsi
	shlq	$51, %rsi
	addq	320(%rsp), %rsi
	movq	448(%rsp), %rdi
	shrq	$13, %rdi
	movq	576(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 744(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step0_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 752(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 760(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 768(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 776(%rsp)
	movq	$-1, 648(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 672(%rsp)
	movq	$0, 680(%rsp)
	movq	$0, 688(%rsp)
	movq	%rax, 696(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 704(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 712(%rsp)
	movq	%rax, 720(%rsp)
	movq	%rax, 728(%rsp)
	movq	$524287, 736(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$1, 824(%rsp)
	movq	$0, 832(%rsp)
	movq	$0, 840(%rsp)
	movq	$0, 848(%rsp)
	movq	$0, 856(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step0_end):
	movq	$9, 864(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_loop1):
	call	LS_LOCAL(p25519_avx512_inv_x8_divsteps)
	subq	$1, 864(%rsp)
	jnc	LS_LOCAL(p25519_avx512_inv_x8_loop1)
	call	LS_LOCAL(p25519_avx512_inv_x8_last_update)
LS_LOCAL(p25519_avx512_inv_x8_step3):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	816(%rsp), %rax
	addq	$0x600000, %rax
	movq	792(%rsp), %rcx
	shlq	$59, %rcx
	movq	784(%rsp), %r8
	addq	%rcx, %r8
	movq	792(%rsp), %r9
	shrq	$5, %r9
	movq	800(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	800(%rsp), %rsi
	shrq	$10, %rsi
	movq	808(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	808(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	784(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	736(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_inv_x8_step3_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, %r8
	andq	$0x3ffffff, %r8
	movq	%rax, %r11
	shrq	$26, %r11
	andq	$0x1ffffff, %r11
	shrdq	$51, %rcx, %rax
	andq	$0x3ffffff, %rax
	movq	%rcx, %rsi
	shrq	$13, %rsi
	andq	$0x1ffffff, %rsi
	shrq	$38, %rcx
	movq	%r9, %rdi
	andq	$0x1ffffff, %rdi
	movq	%r9, %rdx
	shrq	$25, %rdx
	andq	$0x3ffffff, %rdx
	shrdq	$51, %r10, %r9
	andq	$0x1ffffff, %r9
	movq	%r10, %rbx
	shrq	$12, %rbx
	andq	$0x3ffffff, %rbx
	shrq	$38, %r10
	movq	%r8, 0(%rsp)
	movq	%r11, 64(%rsp)
	movq	%rax, 128(%rsp)
	movq	%rsi, 192(%rsp)
	movq	%rcx, 256(%rsp)
	movq	%rdi, 320(%rsp)
	movq	%rdx, 384(%rsp)
	movq	%r9, 448(%rsp)
	movq	%rbx, 512(%rsp)
	movq	%r10, 576(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step3_end):
LS_LOCAL(p25519_avx512_inv_x8_step4):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	136(%rsp), %rax
	shlq	$51, %rax
	addq	8(%rsp), %rax
	movq	136(%rsp), %rcx
	shrq	$13, %rcx
	movq	264(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	264(%rsp), %r8
	shrq	$26, %r8
	movq	392(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	520(%rsp), %r9
	shlq	$12, %r9
	movq	72(%rsp), %r10
	shlq	$26, %r10
	movq	200(%rsp), %r11
	shlq	$13, %r11
	movq	456(%rsp), %rsi
	shlq	$51, %rsi
	addq	328(%rsp), %rsi
	movq	456(%rsp), %rdi
	shrq	$13, %rdi
	movq	584(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 744(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step4_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 752(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 760(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 768(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 776(%rsp)
	movq	$-1, 648(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 672(%rsp)
	movq	$0, 680(%rsp)
	movq	$0, 688(%rsp)
	movq	%rax, 696(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 704(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 712(%rsp)
	movq	%rax, 720(%rsp)
	movq	%rax, 728(%rsp)
	movq	$524287, 736(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$1, 824(%rsp)
	movq	$0, 832(%rsp)
	movq	$0, 840(%rsp)
	movq	$0, 848(%rsp)
	movq	$0, 856(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step4_end):
	movq	$9, 864(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_loop2):
	call	LS_LOCAL(p25519_avx512_inv_x8_divsteps)
	subq	$1, 864(%rsp)
	jnc	LS_LOCAL(p25519_avx512_inv_x8_loop2)
	call	LS_LOCAL(p25519_avx512_inv_x8_last_update)
LS_LOCAL(p25519_avx512_inv_x8_step5):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	816(%rsp), %rax
	addq	$0x600000, %rax
	movq	792(%rsp), %rcx
	shlq	$59, %rcx
	movq	784(%rsp), %r8
	addq	%rcx, %r8
	movq	792(%rsp), %r9
	shrq	$5, %r9
	movq	800(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	800(%rsp), %rsi
	shrq	$10, %rsi
	movq	808(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	808(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	784(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	736(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_inv_x8_step5_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, %r8
	andq	$0x3ffffff, %r8
	movq	%rax, %r11
	shrq	$26, %r11
	andq	$0x1ffffff, %r11
	shrdq	$51, %rcx, %rax
	andq	$0x3ffffff, %rax
	movq	%rcx, %rsi
	shrq	$13, %rsi
	andq	$0x1ffffff, %rsi
	shrq	$38, %rcx
	movq	%r9, %rdi
	andq	$0x1ffffff, %rdi
	movq	%r9, %rdx
	shrq	$25, %rdx
	andq	$0x3ffffff, %rdx
	shrdq	$51, %r10, %r9
	andq	$0x1ffffff, %r9
	movq	%r10, %rbx
	shrq	$12, %rbx
	andq	$0x3ffffff, %rbx
	shrq	$38, %r10
	movq	%r8, 8(%rsp)
	movq	%r11, 72(%rsp)
	movq	%rax, 136(%rsp)
	movq	%rsi, 200(%rsp)
	movq	%rcx, 264(%rsp)
	movq	%rdi, 328(%rsp)
	movq	%rdx, 392(%rsp)
	movq	%r9, 456(%rsp)
	movq	%rbx, 520(%rsp)
	movq	%r10, 584(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step5_end):
LS_LOCAL(p25519_avx512_inv_x8_step6):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	144(%rsp), %rax
	shlq	$51, %rax
	addq	16(%rsp), %rax
	movq	144(%rsp), %rcx
	shrq	$13, %rcx
	movq	272(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	272(%rsp), %r8
	shrq	$26, %r8
	movq	400(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	528(%rsp), %r9
	shlq	$12, %r9
	movq	80(%rsp), %r10
	shlq	$26, %r10
	movq	208(%rsp), %r11
	shlq	$13, %r11
	movq	464(%rsp), %rsi
	shlq	$51, %rsi
	addq	336(%rsp), %rsi
	movq	464(%rsp), %rdi
	shrq	$13, %rdi
	movq	592(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 744(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step6_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 752(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 760(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 768(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 776(%rsp)
	movq	$-1, 648(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 672(%rsp)
	movq	$0, 680(%rsp)
	movq	$0, 688(%rsp)
	movq	%rax, 696(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 704(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 712(%rsp)
	movq	%rax, 720(%rsp)
	movq	%rax, 728(%rsp)
	movq	$524287, 736(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$1, 824(%rsp)
	movq	$0, 832(%rsp)
	movq	$0, 840(%rsp)
	movq	$0, 848(%rsp)
	movq	$0, 856(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step6_end):
	movq	$9, 864(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_loop3):
	call	LS_LOCAL(p25519_avx512_inv_x8_divsteps)
	subq	$1, 864(%rsp)
	jnc	LS_LOCAL(p25519_avx512_inv_x8_loop3)
	call	LS_LOCAL(p25519_avx512_inv_x8_last_update)
LS_LOCAL(p25519_avx512_inv_x8_step7):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	816(%rsp), %rax
	addq	$0x600000, %rax
	movq	792(%rsp), %rcx
	shlq	$59, %rcx
	movq	784(%rsp), %r8
	addq	%rcx, %r8
	movq	792(%rsp), %r9
	shrq	$5, %r9
	movq	800(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	800(%rsp), %rsi
	shrq	$10, %rsi
	movq	808(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	808(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	784(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	736(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_inv_x8_step7_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, %r8
	andq	$0x3ffffff, %r8
	movq	%rax, %r11
	shrq	$26, %r11
	andq	$0x1ffffff, %r11
	shrdq	$51, %rcx, %rax
	andq	$0x3ffffff, %rax
	movq	%rcx, %rsi
	shrq	$13, %rsi
	andq	$0x1ffffff, %rsi
	shrq	$38, %rcx
	movq	%r9, %rdi
	andq	$0x1ffffff, %rdi
	movq	%r9, %rdx
	shrq	$25, %rdx
	andq	$0x3ffffff, %rdx
	shrdq	$51, %r10, %r9
	andq	$0x1ffffff, %r9
	movq	%r10, %rbx
	shrq	$12, %rbx
	andq	$0x3ffffff, %rbx
	shrq	$38, %r10
	movq	%r8, 16(%rsp)
	movq	%r11, 80(%rsp)
	movq	%rax, 144(%rsp)
	movq	%rsi, 208(%rsp)
	movq	%rcx, 272(%rsp)
	movq	%rdi, 336(%rsp)
	movq	%rdx, 400(%rsp)
	movq	%r9, 464(%rsp)
	movq	%rbx, 528(%rsp)
	movq	%r10, 592(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step7_end):
LS_LOCAL(p25519_avx512_inv_x8_step8):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	152(%rsp), %rax
	shlq	$51, %rax
	addq	24(%rsp), %rax
	movq	152(%rsp), %rcx
	shrq	$13, %rcx
	movq	280(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	280(%rsp), %r8
	shrq	$26, %r8
	movq	408(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	536(%rsp), %r9
	shlq	$12, %r9
	movq	88(%rsp), %r10
	shlq	$26, %r10
	movq	216(%rsp), %r11
	shlq	$13, %r11
	movq	472(%rsp), %rsi
	shlq	$51, %rsi
	addq	344(%rsp), %rsi
	movq	472(%rsp), %rdi
	shrq	$13, %rdi
	movq	600(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 744(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step8_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 752(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 760(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 768(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 776(%rsp)
	movq	$-1, 648(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 672(%rsp)
	movq	$0, 680(%rsp)
	movq	$0, 688(%rsp)
	movq	%rax, 696(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 704(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 712(%rsp)
	movq	%rax, 720(%rsp)
	movq	%rax, 728(%rsp)
	movq	$524287, 736(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$1, 824(%rsp)
	movq	$0, 832(%rsp)
	movq	$0, 840(%rsp)
	movq	$0, 848(%rsp)
	movq	$0, 856(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step8_end):
	movq	$9, 864(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_loop4):
	call	LS_LOCAL(p25519_avx512_inv_x8_divsteps)
	subq	$1, 864(%rsp)
	jnc	LS_LOCAL(p25519_avx512_inv_x8_loop4)
	call	LS_LOCAL(p25519_avx512_inv_x8_last_update)
LS_LOCAL(p25519_avx512_inv_x8_step9):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	816(%rsp), %rax
	addq	$0x600000, %rax
	movq	792(%rsp), %rcx
	shlq	$59, %rcx
	movq	784(%rsp), %r8
	addq	%rcx, %r8
	movq	792(%rsp), %r9
	shrq	$5, %r9
	movq	800(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	800(%rsp), %rsi
	shrq	$10, %rsi
	movq	808(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	808(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	784(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	736(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_inv_x8_step9_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, %r8
	andq	$0x3ffffff, %r8
	movq	%rax, %r11
	shrq	$26, %r11
	andq	$0x1ffffff, %r11
	shrdq	$51, %rcx, %rax
	andq	$0x3ffffff, %rax
	movq	%rcx, %rsi
	shrq	$13, %rsi
	andq	$0x1ffffff, %rsi
	shrq	$38, %rcx
	movq	%r9, %rdi
	andq	$0x1ffffff, %rdi
	movq	%r9, %rdx
	shrq	$25, %rdx
	andq	$0x3ffffff, %rdx
	shrdq	$51, %r10, %r9
	andq	$0x1ffffff, %r9
	movq	%r10, %rbx
	shrq	$12, %rbx
	andq	$0x3ffffff, %rbx
	shrq	$38, %r10
	movq	%r8, 24(%rsp)
	movq	%r11, 88(%rsp)
	movq	%rax, 152(%rsp)
	movq	%rsi, 216(%rsp)
	movq	%rcx, 280(%rsp)
	movq	%rdi, 344(%rsp)
	movq	%rdx, 408(%rsp)
	movq	%r9, 472(%rsp)
	movq	%rbx, 536(%rsp)
	movq	%r10, 600(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step9_end):
LS_LOCAL(p25519_avx512_inv_x8_step10):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	160(%rsp), %rax
	shlq	$51, %rax
	addq	32(%rsp), %rax
	movq	160(%rsp), %rcx
	shrq	$13, %rcx
	movq	288(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	288(%rsp), %r8
	shrq	$26, %r8
	movq	416(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	544(%rsp), %r9
	shlq	$12, %r9
	movq	96(%rsp), %r10
	shlq	$26, %r10
	movq	224(%rsp), %r11
	shlq	$13, %r11
	movq	480(%rsp), %rsi
	shlq	$51, %rsi
	addq	352(%rsp), %rsi
	movq	480(%rsp), %rdi
	shrq	$13, %rdi
	movq	608(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 744(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step10_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 752(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 760(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 768(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 776(%rsp)
	movq	$-1, 648(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 672(%rsp)
	movq	$0, 680(%rsp)
	movq	$0, 688(%rsp)
	movq	%rax, 696(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 704(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 712(%rsp)
	movq	%rax, 720(%rsp)
	movq	%rax, 728(%rsp)
	movq	$524287, 736(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$1, 824(%rsp)
	movq	$0, 832(%rsp)
	movq	$0, 840(%rsp)
	movq	$0, 848(%rsp)
	movq	$0, 856(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step10_end):
	movq	$9, 864(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_loop5):
	call	LS_LOCAL(p25519_avx512_inv_x8_divsteps)
	subq	$1, 864(%rsp)
	jnc	LS_LOCAL(p25519_avx512_inv_x8_loop5)
	call	LS_LOCAL(p25519_avx512_inv_x8_last_update)
LS_LOCAL(p25519_avx512_inv_x8_step11):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	816(%rsp), %rax
	addq	$0x600000, %rax
	movq	792(%rsp), %rcx
	shlq	$59, %rcx
	movq	784(%rsp), %r8
	addq	%rcx, %r8
	movq	792(%rsp), %r9
	shrq	$5, %r9
	movq	800(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	800(%rsp), %rsi
	shrq	$10, %rsi
	movq	808(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	808(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	784(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	736(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_inv_x8_step11_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, %r8
	andq	$0x3ffffff, %r8
	movq	%rax, %r11
	shrq	$26, %r11
	andq	$0x1ffffff, %r11
	shrdq	$51, %rcx, %rax
	andq	$0x3ffffff, %rax
	movq	%rcx, %rsi
	shrq	$13, %rsi
	andq	$0x1ffffff, %rsi
	shrq	$38, %rcx
	movq	%r9, %rdi
	andq	$0x1ffffff, %rdi
	movq	%r9, %rdx
	shrq	$25, %rdx
	andq	$0x3ffffff, %rdx
	shrdq	$51, %r10, %r9
	andq	$0x1ffffff, %r9
	movq	%r10, %rbx
	shrq	$12, %rbx
	andq	$0x3ffffff, %rbx
	shrq	$38, %r10
	movq	%r8, 32(%rsp)
	movq	%r11, 96(%rsp)
	movq	%rax, 160(%rsp)
	movq	%rsi, 224(%rsp)
	movq	%rcx, 288(%rsp)
	movq	%rdi, 352(%rsp)
	movq	%rdx, 416(%rsp)
	movq	%r9, 480(%rsp)
	movq	%rbx, 544(%rsp)
	movq	%r10, 608(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step11_end):
LS_LOCAL(p25519_avx512_inv_x8_step12):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	168(%rsp), %rax
	shlq	$51, %rax
	addq	40(%rsp), %rax
	movq	168(%rsp), %rcx
	shrq	$13, %rcx
	movq	296(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	296(%rsp), %r8
	shrq	$26, %r8
	movq	424(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	552(%rsp), %r9
	shlq	$12, %r9
	movq	104(%rsp), %r10
	shlq	$26, %r10
	movq	232(%rsp), %r11
	shlq	$13, %r11
	movq	488(%rsp), %rsi
	shlq	$51, %rsi
	addq	360(%rsp), %rsi
	movq	488(%rsp), %rdi
	shrq	$13, %rdi
	movq	616(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 744(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step12_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 752(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 760(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 768(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 776(%rsp)
	movq	$-1, 648(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 672(%rsp)
	movq	$0, 680(%rsp)
	movq	$0, 688(%rsp)
	movq	%rax, 696(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 704(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 712(%rsp)
	movq	%rax, 720(%rsp)
	movq	%rax, 728(%rsp)
	movq	$524287, 736(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$1, 824(%rsp)
	movq	$0, 832(%rsp)
	movq	$0, 840(%rsp)
	movq	$0, 848(%rsp)
	movq	$0, 856(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step12_end):
	movq	$9, 864(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_loop6):
	call	LS_LOCAL(p25519_avx512_inv_x8_divsteps)
	subq	$1, 864(%rsp)
	jnc	LS_LOCAL(p25519_avx512_inv_x8_loop6)
	call	LS_LOCAL(p25519_avx512_inv_x8_last_update)
LS_LOCAL(p25519_avx512_inv_x8_step13):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	816(%rsp), %rax
	addq	$0x600000, %rax
	movq	792(%rsp), %rcx
	shlq	$59, %rcx
	movq	784(%rsp), %r8
	addq	%rcx, %r8
	movq	792(%rsp), %r9
	shrq	$5, %r9
	movq	800(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	800(%rsp), %rsi
	shrq	$10, %rsi
	movq	808(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	808(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	784(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	736(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_inv_x8_step13_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, %r8
	andq	$0x3ffffff, %r8
	movq	%rax, %r11
	shrq	$26, %r11
	andq	$0x1ffffff, %r11
	shrdq	$51, %rcx, %rax
	andq	$0x3ffffff, %rax
	movq	%rcx, %rsi
	shrq	$13, %rsi
	andq	$0x1ffffff, %rsi
	shrq	$38, %rcx
	movq	%r9, %rdi
	andq	$0x1ffffff, %rdi
	movq	%r9, %rdx
	shrq	$25, %rdx
	andq	$0x3ffffff, %rdx
	shrdq	$51, %r10, %r9
	andq	$0x1ffffff, %r9
	movq	%r10, %rbx
	shrq	$12, %rbx
	andq	$0x3ffffff, %rbx
	shrq	$38, %r10
	movq	%r8, 40(%rsp)
	movq	%r11, 104(%rsp)
	movq	%rax, 168(%rsp)
	movq	%rsi, 232(%rsp)
	movq	%rcx, 296(%rsp)
	movq	%rdi, 360(%rsp)
	movq	%rdx, 424(%rsp)
	movq	%r9, 488(%rsp)
	movq	%rbx, 552(%rsp)
	movq	%r10, 616(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step13_end):
LS_LOCAL(p25519_avx512_inv_x8_step14):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	176(%rsp), %rax
	shlq	$51, %rax
	addq	48(%rsp), %rax
	movq	176(%rsp), %rcx
	shrq	$13, %rcx
	movq	304(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	304(%rsp), %r8
	shrq	$26, %r8
	movq	432(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	560(%rsp), %r9
	shlq	$12, %r9
	movq	112(%rsp), %r10
	shlq	$26, %r10
	movq	240(%rsp), %r11
	shlq	$13, %r11
	movq	496(%rsp), %rsi
	shlq	$51, %rsi
	addq	368(%rsp), %rsi
	movq	496(%rsp), %rdi
	shrq	$13, %rdi
	movq	624(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 744(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step14_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 752(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 760(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 768(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 776(%rsp)
	movq	$-1, 648(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 672(%rsp)
	movq	$0, 680(%rsp)
	movq	$0, 688(%rsp)
	movq	%rax, 696(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 704(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 712(%rsp)
	movq	%rax, 720(%rsp)
	movq	%rax, 728(%rsp)
	movq	$524287, 736(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$1, 824(%rsp)
	movq	$0, 832(%rsp)
	movq	$0, 840(%rsp)
	movq	$0, 848(%rsp)
	movq	$0, 856(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step14_end):
	movq	$9, 864(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_loop7):
	call	LS_LOCAL(p25519_avx512_inv_x8_divsteps)
	subq	$1, 864(%rsp)
	jnc	LS_LOCAL(p25519_avx512_inv_x8_loop7)
	call	LS_LOCAL(p25519_avx512_inv_x8_last_update)
LS_LOCAL(p25519_avx512_inv_x8_step15):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	816(%rsp), %rax
	addq	$0x600000, %rax
	movq	792(%rsp), %rcx
	shlq	$59, %rcx
	movq	784(%rsp), %r8
	addq	%rcx, %r8
	movq	792(%rsp), %r9
	shrq	$5, %r9
	movq	800(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	800(%rsp), %rsi
	shrq	$10, %rsi
	movq	808(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	808(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	784(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	736(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_inv_x8_step15_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, %r8
	andq	$0x3ffffff, %r8
	movq	%rax, %r11
	shrq	$26, %r11
	andq	$0x1ffffff, %r11
	shrdq	$51, %rcx, %rax
	andq	$0x3ffffff, %rax
	movq	%rcx, %rsi
	shrq	$13, %rsi
	andq	$0x1ffffff, %rsi
	shrq	$38, %rcx
	movq	%r9, %rdi
	andq	$0x1ffffff, %rdi
	movq	%r9, %rdx
	shrq	$25, %rdx
	andq	$0x3ffffff, %rdx
	shrdq	$51, %r10, %r9
	andq	$0x1ffffff, %r9
	movq	%r10, %rbx
	shrq	$12, %rbx
	andq	$0x3ffffff, %rbx
	shrq	$38, %r10
	movq	%r8, 48(%rsp)
	movq	%r11, 112(%rsp)
	movq	%rax, 176(%rsp)
	movq	%rsi, 240(%rsp)
	movq	%rcx, 304(%rsp)
	movq	%rdi, 368(%rsp)
	movq	%rdx, 432(%rsp)
	movq	%r9, 496(%rsp)
	movq	%rbx, 560(%rsp)
	movq	%r10, 624(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step15_end):
LS_LOCAL(p25519_avx512_inv_x8_step16):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	184(%rsp), %rax
	shlq	$51, %rax
	addq	56(%rsp), %rax
	movq	184(%rsp), %rcx
	shrq	$13, %rcx
	movq	312(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	312(%rsp), %r8
	shrq	$26, %r8
	movq	440(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	568(%rsp), %r9
	shlq	$12, %r9
	movq	120(%rsp), %r10
	shlq	$26, %r10
	movq	248(%rsp), %r11
	shlq	$13, %r11
	movq	504(%rsp), %rsi
	shlq	$51, %rsi
	addq	376(%rsp), %rsi
	movq	504(%rsp), %rdi
	shrq	$13, %rdi
	movq	632(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 744(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step16_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 752(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 760(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 768(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 776(%rsp)
	movq	$-1, 648(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 672(%rsp)
	movq	$0, 680(%rsp)
	movq	$0, 688(%rsp)
	movq	%rax, 696(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 704(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 712(%rsp)
	movq	%rax, 720(%rsp)
	movq	%rax, 728(%rsp)
	movq	$524287, 736(%rsp)
	movq	$0, 784(%rsp)
	movq	$0, 792(%rsp)
	movq	$0, 800(%rsp)
	movq	$0, 808(%rsp)
	movq	$0, 816(%rsp)
	movq	$1, 824(%rsp)
	movq	$0, 832(%rsp)
	movq	$0, 840(%rsp)
	movq	$0, 848(%rsp)
	movq	$0, 856(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step16_end):
	movq	$9, 864(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_loop8):
	call	LS_LOCAL(p25519_avx512_inv_x8_divsteps)
	subq	$1, 864(%rsp)
	jnc	LS_LOCAL(p25519_avx512_inv_x8_loop8)
	call	LS_LOCAL(p25519_avx512_inv_x8_last_update)
LS_LOCAL(p25519_avx512_inv_x8_step17):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	816(%rsp), %rax
	addq	$0x600000, %rax
	movq	792(%rsp), %rcx
	shlq	$59, %rcx
	movq	784(%rsp), %r8
	addq	%rcx, %r8
	movq	792(%rsp), %r9
	shrq	$5, %r9
	movq	800(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	800(%rsp), %rsi
	shrq	$10, %rsi
	movq	808(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	808(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	784(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	736(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_inv_x8_step17_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, %r8
	andq	$0x3ffffff, %r8
	movq	%rax, %r11
	shrq	$26, %r11
	andq	$0x1ffffff, %r11
	shrdq	$51, %rcx, %rax
	andq	$0x3ffffff, %rax
	movq	%rcx, %rsi
	shrq	$13, %rsi
	andq	$0x1ffffff, %rsi
	shrq	$38, %rcx
	movq	%r9, %rdi
	andq	$0x1ffffff, %rdi
	movq	%r9, %rdx
	shrq	$25, %rdx
	andq	$0x3ffffff, %rdx
	shrdq	$51, %r10, %r9
	andq	$0x1ffffff, %r9
	movq	%r10, %rbx
	shrq	$12, %rbx
	andq	$0x3ffffff, %rbx
	shrq	$38, %r10
	movq	%r8, 56(%rsp)
	movq	%r11, 120(%rsp)
	movq	%rax, 184(%rsp)
	movq	%rsi, 248(%rsp)
	movq	%rcx, 312(%rsp)
	movq	%rdi, 376(%rsp)
	movq	%rdx, 440(%rsp)
	movq	%r9, 504(%rsp)
	movq	%rbx, 568(%rsp)
	movq	%r10, 632(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step17_end):
	/* r = 1 / x */
	vmovdqu64	0(%rsp), %zmm0
	movq	640(%rsp), %rax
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
	vmovdqu64	576(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rax)
	/* wipe the frame and the scratch registers */
	xorl	%edx, %edx
	vpxor	%ymm0, %ymm0, %ymm0
	movq	$896, %rcx
LS_LOCAL(p25519_avx512_inv_x8_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p25519_avx512_inv_x8_wipe)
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
LS_LOCAL(p25519_avx512_inv_x8_divsteps):
LS_LOCAL(p25519_avx512_inv_x8_step1):
	/* the lowest limbs of the matrix times (f, g) */
	movq	712(%rsp), %rax
	imulq	680(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	752(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	712(%rsp), %rax
	imulq	696(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	752(%rsp), %rax
	imulq	704(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	720(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	760(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 712(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	720(%rsp), %rax
	imulq	696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	760(%rsp), %rax
	imulq	704(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 752(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	656(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p25519_avx512_constant9)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_avx512_constant10)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_inv_x8_step1_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_inv_x8_step1_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_inv_x8_step1_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_inv_x8_step1_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	728(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	768(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 720(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_inv_x8_step1_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_inv_x8_step1_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_inv_x8_step1_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_inv_x8_step1_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	728(%rsp), %rax
	imulq	696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	768(%rsp), %rax
	imulq	704(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 760(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_inv_x8_step1_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_inv_x8_step1_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_inv_x8_step1_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_inv_x8_step1_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	736(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	776(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 728(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_inv_x8_step1_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_inv_x8_step1_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_inv_x8_step1_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	736(%rsp), %rax
	imulq	696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	776(%rsp), %rax
	imulq	704(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, 768(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p25519_avx512_inv_x8_step1_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_inv_x8_step1_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_inv_x8_step1_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_inv_x8_step1_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	744(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	784(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, 736(%rsp)
	shrdq	$59, %rcx, %r8
	/* their matrix */
	movq	%rbx, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_20):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %rdi
	addq	$524288, %rdi
	shlq	$22, %rdi
	sarq	$42, %rdi
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r14
	sarq	$42, %r14
	movq	%rcx, %r12
	imulq	%r11, %r12
	movq	%rbx, %r15
	imulq	%rsi, %r15
	addq	%r15, %r12
	imulq	%rdi, %r11
	imulq	%r14, %rsi
	addq	%rsi, %r11
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r12, %rsi
	shlq	$25, %rsi
	sarq	$45, %rsi
	addq	LS_LOCAL(p25519_avx512_constant14)(%rip), %rsi
	movq	%r11, %r15
	shlq	$25, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p25519_avx512_constant15)(%rip), %r15
	movq	%r14, 880(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 888(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p25519_avx512_inv_x8_step1_21):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rbx
	cmovncq	%r13, %r14
	adcq	%r15, %rbx
	cmpq	%r13, %r14
	cmovcq	%r15, %rsi
	addq	$-1, %r14
	movq	%r14, %r13
	sarq	$63, %r13
	movq	%rsi, %r15
	xorq	%r13, %r15
	xorq	%r14, %r13
LS_LOCAL(p25519_avx512_inv_x8_step1_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r14, %r13
	adcq	%rbx, %r15
	cmpq	%r14, %r13
	cmovcq	%rbx, %rsi
	addq	$-1, %r13
	movq	%r13, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%r13, %rbx
LS_LOCAL(p25519_avx512_inv_x8_step1_23):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%r13, %rbx
	adcq	%r15, %r14
	cmpq	%r13, %rbx
	cmovcq	%r15, %rsi
	addq	$-1, %rbx
	movq	%rbx, %r13
	sarq	$63, %r13
	movq	%rsi, %r15
	xorq	%r13, %r15
	xorq	%rbx, %r13
LS_LOCAL(p25519_avx512_inv_x8_step1_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%rbx, %r13
	adcq	%r14, %r15
	cmpq	%rbx, %r13
	cmovcq	%r14, %rsi
	addq	$-1, %r13
	movq	744(%rsp), %rax
	imulq	696(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	784(%rsp), %rax
	imulq	704(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rbx
	movq	%rbx, 776(%rsp)
	shrdq	$59, %r9, %r10
	movq	%r8, 744(%rsp)
	movq	%r10, 784(%rsp)
	movq	%r13, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r13, %r8
LS_LOCAL(p25519_avx512_inv_x8_step1_25):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r13, %r8
	adcq	%r15, %r9
	cmpq	%r13, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	%r8, %r10
	sarq	$63, %r10
	movq	%rsi, %rbx
	xorq	%r10, %rbx
	xorq	%r8, %r10
LS_LOCAL(p25519_avx512_inv_x8_step1_26):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rbx
	cmovncq	%r8, %r10
	adcq	%r9, %rbx
	cmpq	%r8, %r10
	cmovcq	%r9, %rsi
	addq	$-1, %r10
	movq	%r10, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r10, %r8
LS_LOCAL(p25519_avx512_inv_x8_step1_27):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r10, %r8
	adcq	%rbx, %r9
	cmpq	%r10, %r8
	cmovcq	%rbx, %rsi
	addq	$-1, %r8
	movq	792(%rsp), %rax
	imulq	680(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rbx
	movq	832(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r13
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_avx512_inv_x8_step1_28):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r8, %r14
	adcq	%r9, %r15
	cmpq	%r8, %r14
	cmovcq	%r9, %rsi
	addq	$-1, %r14
	movq	%r14, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r14, %r8
LS_LOCAL(p25519_avx512_inv_x8_step1_29):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_avx512_inv_x8_step1_30):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r8, %r14
	adcq	%r9, %r15
	cmpq	%r8, %r14
	cmovcq	%r9, %rsi
	addq	$-1, %r14
	movq	%r14, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r14, %r8
LS_LOCAL(p25519_avx512_inv_x8_step1_31):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	792(%rsp), %rax
	imulq	696(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	832(%rsp), %rax
	imulq	704(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rdi, 896(%rsp)
	movq	%r15, %rdi
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r14
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, 904(%rsp)
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%r11, 912(%rsp)
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_32):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_inv_x8_step1_33):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_34):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_inv_x8_step1_35):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	800(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	840(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 792(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_36):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_inv_x8_step1_37):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_38):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	800(%rsp), %rax
	imulq	696(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	840(%rsp), %rax
	imulq	704(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r15, %r8
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r8
	movq	%r8, 832(%rsp)
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_inv_x8_step1_39):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_40):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	/* their matrix */
	movq	%rsi, %r8
	addq	$262144, %r8
	shlq	$23, %r8
	sarq	$42, %r8
LS_LOCAL(p25519_avx512_inv_x8_step1_41):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r11, %r9
	addq	$524288, %r9
	shlq	$22, %r9
	sarq	$42, %r9
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r11
	sarq	$42, %r11
	movq	%rdi, 920(%rsp)
	movq	%r8, %rdi
	imulq	%r12, %rdi
	movq	%r13, 928(%rsp)
	movq	912(%rsp), %r13
	imulq	%rsi, %r13
	addq	%r13, %rdi
	imulq	%r9, %r12
	movq	912(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r12
	movq	904(%rsp), %r13
	imulq	%r8, %r13
	movq	%r14, 912(%rsp)
	movq	896(%rsp), %r14
	imulq	%rsi, %r14
	addq	%r14, %r13
	movq	904(%rsp), %r14
	imulq	%r9, %r14
	movq	%r13, 904(%rsp)
	movq	896(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r14
	imulq	888(%rsp), %r8
LS_LOCAL(p25519_avx512_inv_x8_step1_42):
	imulq	880(%rsp), %rsi
	addq	%rsi, %r8
	imulq	888(%rsp), %r9
	imulq	880(%rsp), %r11
	addq	%r11, %r9
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$5, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p25519_avx512_constant14)(%rip), %rdi
	shlq	$5, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_avx512_constant15)(%rip), %r12
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_inv_x8_step1_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_44):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	808(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	848(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 800(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_inv_x8_step1_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_46):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_inv_x8_step1_47):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_48):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	808(%rsp), %rax
	imulq	696(%rsp)
	addq	%rax, %r15
	adcq	912(%rsp), %rdx
	movq	%rdx, %r11
	movq	848(%rsp), %rax
	imulq	704(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 840(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_inv_x8_step1_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_50):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_inv_x8_step1_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	816(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	856(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 808(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_52):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_inv_x8_step1_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_54):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_inv_x8_step1_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	816(%rsp), %rax
	imulq	696(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	856(%rsp), %rax
	imulq	704(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 848(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_56):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_inv_x8_step1_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_58):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_inv_x8_step1_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	824(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	864(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	928(%rsp), %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 816(%rsp)
	shrdq	$59, %r10, %rbx
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_60):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r13, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_inv_x8_step1_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rcx, %rsi
	adcq	%r10, %r12
	cmpq	%rcx, %rsi
	cmovcq	%r10, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_inv_x8_step1_62):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r12, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r12, %rdi
	addq	$-1, %rcx
	movq	824(%rsp), %rax
	imulq	696(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	864(%rsp), %rax
	imulq	704(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	920(%rsp), %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 856(%rsp)
	shrdq	$59, %r11, %r15
	movq	%rbx, 824(%rsp)
	movq	%r15, 864(%rsp)
	/* their matrix */
	movq	%rdi, %r11
	addq	$262144, %r11
	shlq	$23, %r11
	sarq	$42, %r11
LS_LOCAL(p25519_avx512_inv_x8_step1_63):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r10, %rsi
	addq	$524288, %rsi
	shlq	$22, %rsi
	sarq	$42, %rsi
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r10
	sarq	$42, %r10
	movq	904(%rsp), %rbx
	imulq	%r11, %rbx
	movq	%rdi, %r12
	imulq	%r14, %r12
	addq	%r12, %rbx
	movq	904(%rsp), %r12
	imulq	%rsi, %r12
	imulq	%r10, %r14
	addq	%r14, %r12
	imulq	%r8, %r11
LS_LOCAL(p25519_avx512_inv_x8_step1_64):
	imulq	%r9, %rdi
	addq	%rdi, %r11
	imulq	%r8, %rsi
	imulq	%r9, %r10
	addq	%r10, %rsi
	movq	%rbx, 680(%rsp)
	movq	%r11, 688(%rsp)
	movq	%r12, 696(%rsp)
	movq	%rsi, 704(%rsp)
	movq	%rcx, 656(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step1_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_inv_x8_last_update):
LS_LOCAL(p25519_avx512_inv_x8_step2):
	/* f and d after the last matrix */
	movq	712(%rsp), %rax
	imulq	680(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	752(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	720(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	760(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 712(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	728(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	768(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 720(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	736(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	776(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 728(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	744(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	784(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 736(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 744(%rsp)
	movq	792(%rsp), %rax
	imulq	680(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	832(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	800(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	840(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 792(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	808(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	848(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 800(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	816(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	856(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 808(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	824(%rsp), %rax
	imulq	680(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	864(%rsp), %rax
	imulq	688(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 816(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 824(%rsp)
LS_LOCAL(p25519_avx512_inv_x8_step2_end):
	ret
LS_END_FUNCTION(p25519_avx512_inv_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_inv_x8)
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
	call	LS_LOCAL(p25519_avx512_inv_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_inv_x8))
#endif

/* void p25519_avx512_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi. At most 1984 bytes of stack, wiped.
 */
LS_FUNCTION(p25519_avx512_scalarmult_base)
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
	andq	$-64, %rsp
	subq	$1664, %rsp
	vstmxcsr	1656(%rsp)
	movl	$0x1fbf, 1660(%rsp)
	vldmxcsr	1660(%rsp)
	lfence
	movq	%rdi, 0(%rsp)
	/* cut the scalar into windows */
	movq	0(%rsi), %rax
	shrq	$3, %rax
	andq	$15, %rax
	movq	%rax, 736(%rsp)
	movq	0(%rsi), %rax
	shrq	$7, %rax
	andq	$15, %rax
	movq	%rax, 744(%rsp)
	movq	0(%rsi), %rax
	shrq	$11, %rax
	andq	$15, %rax
	movq	%rax, 752(%rsp)
	movq	0(%rsi), %rax
	shrq	$15, %rax
	andq	$15, %rax
	movq	%rax, 760(%rsp)
	movq	0(%rsi), %rax
	shrq	$19, %rax
	andq	$15, %rax
	movq	%rax, 768(%rsp)
	movq	0(%rsi), %rax
	shrq	$23, %rax
	andq	$15, %rax
	movq	%rax, 776(%rsp)
	movq	0(%rsi), %rax
	shrq	$27, %rax
	andq	$15, %rax
	movq	%rax, 784(%rsp)
	movq	0(%rsi), %rax
	shrq	$31, %rax
	andq	$15, %rax
	movq	%rax, 792(%rsp)
	movq	0(%rsi), %rax
	shrq	$35, %rax
	andq	$15, %rax
	movq	%rax, 800(%rsp)
	movq	0(%rsi), %rax
	shrq	$39, %rax
	andq	$15, %rax
	movq	%rax, 808(%rsp)
	movq	0(%rsi), %rax
	shrq	$43, %rax
	andq	$15, %rax
	movq	%rax, 816(%rsp)
	movq	0(%rsi), %rax
	shrq	$47, %rax
	andq	$15, %rax
	movq	%rax, 824(%rsp)
	movq	0(%rsi), %rax
	shrq	$51, %rax
	andq	$15, %rax
	movq	%rax, 832(%rsp)
	movq	0(%rsi), %rax
	shrq	$55, %rax
	andq	$15, %rax
	movq	%rax, 840(%rsp)
	movq	0(%rsi), %rax
	shrq	$59, %rax
	andq	$15, %rax
	movq	%rax, 848(%rsp)
	movq	0(%rsi), %rax
	movq	8(%rsi), %rcx
	shrdq	$63, %rcx, %rax
	andq	$15, %rax
	movq	%rax, 856(%rsp)
	movq	%rcx, %rax
	shrq	$3, %rax
	andq	$15, %rax
	movq	%rax, 864(%rsp)
	movq	%rcx, %rax
	shrq	$7, %rax
	andq	$15, %rax
	movq	%rax, 872(%rsp)
	movq	%rcx, %rax
	shrq	$11, %rax
	andq	$15, %rax
	movq	%rax, 880(%rsp)
	movq	%rcx, %rax
	shrq	$15, %rax
	andq	$15, %rax
	movq	%rax, 888(%rsp)
	movq	%rcx, %rax
	shrq	$19, %rax
	andq	$15, %rax
	movq	%rax, 896(%rsp)
	movq	%rcx, %rax
	shrq	$23, %rax
	andq	$15, %rax
	movq	%rax, 904(%rsp)
	movq	%rcx, %rax
	shrq	$27, %rax
	andq	$15, %rax
	movq	%rax, 912(%rsp)
	movq	%rcx, %rax
	shrq	$31, %rax
	andq	$15, %rax
	movq	%rax, 920(%rsp)
	movq	%rcx, %rax
	shrq	$35, %rax
	andq	$15, %rax
	movq	%rax, 928(%rsp)
	movq	%rcx, %rax
	shrq	$39, %rax
	andq	$15, %rax
	movq	%rax, 936(%rsp)
	movq	%rcx, %rax
	shrq	$43, %rax
	andq	$15, %rax
	movq	%rax, 944(%rsp)
	movq	%rcx, %rax
	shrq	$47, %rax
	andq	$15, %rax
	movq	%rax, 952(%rsp)
	movq	%rcx, %rax
	shrq	$51, %rax
	andq	$15, %rax
	movq	%rax, 960(%rsp)
	movq	%rcx, %rax
	shrq	$55, %rax
	andq	$15, %rax
	movq	%rax, 968(%rsp)
	movq	%rcx, %rax
	shrq	$59, %rax
	andq	$15, %rax
	movq	%rax, 976(%rsp)
	movq	16(%rsi), %rax
	shrdq	$63, %rax, %rcx
	andq	$15, %rcx
	movq	%rcx, 984(%rsp)
	movq	%rax, %rcx
	shrq	$3, %rcx
	andq	$15, %rcx
	movq	%rcx, 992(%rsp)
	movq	%rax, %rcx
	shrq	$7, %rcx
	andq	$15, %rcx
	movq	%rcx, 1000(%rsp)
	movq	%rax, %rcx
	shrq	$11, %rcx
	andq	$15, %rcx
	movq	%rcx, 1008(%rsp)
	movq	%rax, %rcx
	shrq	$15, %rcx
	andq	$15, %rcx
	movq	%rcx, 1016(%rsp)
	movq	%rax, %rcx
	shrq	$19, %rcx
	andq	$15, %rcx
	movq	%rcx, 1024(%rsp)
	movq	%rax, %rcx
	shrq	$23, %rcx
	andq	$15, %rcx
	movq	%rcx, 1032(%rsp)
	movq	%rax, %rcx
	shrq	$27, %rcx
	andq	$15, %rcx
	movq	%rcx, 1040(%rsp)
	movq	%rax, %rcx
	shrq	$31, %rcx
	andq	$15, %rcx
	movq	%rcx, 1048(%rsp)
	movq	%rax, %rcx
	shrq	$35, %rcx
	andq	$15, %rcx
	movq	%rcx, 1056(%rsp)
	movq	%rax, %rcx
	shrq	$39, %rcx
	andq	$15, %rcx
	movq	%rcx, 1064(%rsp)
	movq	%rax, %rcx
	shrq	$43, %rcx
	andq	$15, %rcx
	movq	%rcx, 1072(%rsp)
	movq	%rax, %rcx
	shrq	$47, %rcx
	andq	$15, %rcx
	movq	%rcx, 1080(%rsp)
	movq	%rax, %rcx
	shrq	$51, %rcx
	andq	$15, %rcx
	movq	%rcx, 1088(%rsp)
	movq	%rax, %rcx
	shrq	$55, %rcx
	andq	$15, %rcx
	movq	%rcx, 1096(%rsp)
	movq	%rax, %rcx
	shrq	$59, %rcx
	andq	$15, %rcx
	movq	%rcx, 1104(%rsp)
	movq	24(%rsi), %rcx
	shrdq	$63, %rcx, %rax
	andq	$15, %rax
	movq	%rax, 1112(%rsp)
	movq	%rcx, %rax
	shrq	$3, %rax
	andq	$15, %rax
	movq	%rax, 1120(%rsp)
	movq	%rcx, %rax
	shrq	$7, %rax
	andq	$15, %rax
	movq	%rax, 1128(%rsp)
	movq	%rcx, %rax
	shrq	$11, %rax
	andq	$15, %rax
	movq	%rax, 1136(%rsp)
	movq	%rcx, %rax
	shrq	$15, %rax
	andq	$15, %rax
	movq	%rax, 1144(%rsp)
	movq	%rcx, %rax
	shrq	$19, %rax
	andq	$15, %rax
	movq	%rax, 1152(%rsp)
	movq	%rcx, %rax
	shrq	$23, %rax
	andq	$15, %rax
	movq	%rax, 1160(%rsp)
	movq	%rcx, %rax
	shrq	$27, %rax
	andq	$15, %rax
	movq	%rax, 1168(%rsp)
	movq	%rcx, %rax
	shrq	$31, %rax
	andq	$15, %rax
	movq	%rax, 1176(%rsp)
	movq	%rcx, %rax
	shrq	$35, %rax
	andq	$15, %rax
	movq	%rax, 1184(%rsp)
	movq	%rcx, %rax
	shrq	$39, %rax
	andq	$15, %rax
	movq	%rax, 1192(%rsp)
	movq	%rcx, %rax
	shrq	$43, %rax
	andq	$15, %rax
	movq	%rax, 1200(%rsp)
	movq	%rcx, %rax
	shrq	$47, %rax
	andq	$15, %rax
	movq	%rax, 1208(%rsp)
	movq	%rcx, %rax
	shrq	$51, %rax
	andq	$15, %rax
	movq	%rax, 1216(%rsp)
	movq	%rcx, %rax
	shrq	$55, %rax
	andq	$15, %rax
	movq	%rax, 1224(%rsp)
	shrq	$59, %rcx
	andq	$7, %rcx
	movq	%rcx, 1232(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_step0):
	vmovdqu64	LS_LOCAL(p25519_avx512_constant19)(%rip), %zmm0
	vmovdqu64	%zmm0, 64(%rsp)
	vmovdqu64	LS_LOCAL(p25519_avx512_constant20)(%rip), %zmm0
	vmovdqu64	%zmm0, 128(%rsp)
	vmovdqu64	LS_LOCAL(p25519_avx512_constant21)(%rip), %zmm0
	vmovdqu64	%zmm0, 192(%rsp)
	vmovdqu64	LS_LOCAL(p25519_avx512_constant22)(%rip), %zmm0
	vmovdqu64	%zmm0, 256(%rsp)
	vmovdqu64	LS_LOCAL(p25519_avx512_constant23)(%rip), %zmm0
	vmovdqu64	%zmm0, 320(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_step0_end):
	/* windows 1, 3, and so on */
	movq	$1, 712(%rsp)
	movq	$30, 704(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_loop1):
	call	LS_LOCAL(p25519_avx512_scalarmult_base_comb)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_add)
	subq	$1, 704(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_base_loop1)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_double)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_double)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_double)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_double)
	/* windows 0, 2, and so on */
	movq	$0, 712(%rsp)
	movq	$31, 704(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_loop2):
	call	LS_LOCAL(p25519_avx512_scalarmult_base_comb)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_add)
	subq	$1, 704(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_base_loop2)
LS_LOCAL(p25519_avx512_scalarmult_base_step3):
	/* Z in words */
	movq	224(%rsp), %rax
	shlq	$51, %rax
	addq	96(%rsp), %rax
	movq	224(%rsp), %rcx
	shrq	$13, %rcx
	movq	352(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	352(%rsp), %r8
	shrq	$26, %r8
	movq	168(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	296(%rsp), %r9
	shlq	$12, %r9
	movq	160(%rsp), %r10
	shlq	$26, %r10
	movq	288(%rsp), %r11
	shlq	$13, %r11
	movq	232(%rsp), %rsi
	shlq	$51, %rsi
	addq	104(%rsp), %rsi
	movq	232(%rsp), %rdi
	shrq	$13, %rdi
	movq	360(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	/* Y in words */
	movq	208(%rsp), %r10
	shlq	$51, %r10
	addq	80(%rsp), %r10
	movq	208(%rsp), %r11
	shrq	$13, %r11
	movq	336(%rsp), %rsi
	shlq	$38, %rsi
	addq	%rsi, %r11
	movq	336(%rsp), %rsi
	shrq	$26, %rsi
	movq	152(%rsp), %rdi
	shlq	$25, %rdi
	addq	%rdi, %rsi
	movq	280(%rsp), %rdi
	shlq	$12, %rdi
	movq	144(%rsp), %rdx
	shlq	$26, %rdx
	movq	272(%rsp), %rbx
	shlq	$13, %rbx
	movq	216(%rsp), %r12
	shlq	$51, %r12
	addq	88(%rsp), %r12
	movq	216(%rsp), %r13
	shrq	$13, %r13
	movq	344(%rsp), %r14
	shlq	$38, %r14
	addq	%r14, %r13
	addq	%rdx, %r10
	adcq	%rbx, %r11
	adcq	%r12, %rsi
	adcq	%r13, %rdi
	/* X2 = z + y */
	movq	%rax, %rdx
	addq	%r10, %rdx
	movq	%rcx, %rbx
	adcq	%r11, %rbx
	movq	%r8, %r12
	adcq	%rsi, %r12
	movq	%r9, %r13
	adcq	%rdi, %r13
	sbbq	%r14, %r14
	andq	$38, %r14
	addq	%r14, %rdx
	adcq	$0, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	movq	%rdx, 1248(%rsp)
	movq	%rbx, 1256(%rsp)
	movq	%r12, 1264(%rsp)
	movq	%r13, 1272(%rsp)
	/* Z2 = z - y */
LS_LOCAL(p25519_avx512_scalarmult_base_step3_1):
	subq	%r10, %rax
	sbbq	%r11, %rcx
	sbbq	%rsi, %r8
	sbbq	%rdi, %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	subq	%r10, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	$0, %r9
	movq	%rax, 1280(%rsp)
	movq	%rcx, 1288(%rsp)
	movq	%r8, 1296(%rsp)
	movq	%r9, 1304(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_step3_end):
LS_LOCAL(p25519_avx512_scalarmult_base_step4):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	1304(%rsp), %rax
	shrq	$63, %rax
	movq	1304(%rsp), %rcx
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	1280(%rsp), %rax
	movq	1288(%rsp), %r8
	adcq	$0, %r8
	movq	1296(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 1416(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_step4_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 1424(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 1432(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 1440(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 1448(%rsp)
	movq	$-1, 1312(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 1344(%rsp)
	movq	$0, 1352(%rsp)
	movq	$0, 1360(%rsp)
	movq	%rax, 1368(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 1376(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 1384(%rsp)
	movq	%rax, 1392(%rsp)
	movq	%rax, 1400(%rsp)
	movq	$524287, 1408(%rsp)
	movq	$0, 1456(%rsp)
	movq	$0, 1464(%rsp)
	movq	$0, 1472(%rsp)
	movq	$0, 1480(%rsp)
	movq	$0, 1488(%rsp)
	movq	$1, 1496(%rsp)
	movq	$0, 1504(%rsp)
	movq	$0, 1512(%rsp)
	movq	$0, 1520(%rsp)
	movq	$0, 1528(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_step4_end):
	movq	$9, 1536(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_loop3):
	call	LS_LOCAL(p25519_avx512_scalarmult_base_divsteps)
	subq	$1, 1536(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_base_loop3)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_last_update)
LS_LOCAL(p25519_avx512_scalarmult_base_step7):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	1488(%rsp), %rax
	addq	$0x600000, %rax
	movq	1464(%rsp), %rcx
	shlq	$59, %rcx
	movq	1456(%rsp), %r8
	addq	%rcx, %r8
	movq	1464(%rsp), %r9
	shrq	$5, %r9
	movq	1472(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	1472(%rsp), %rsi
	shrq	$10, %rsi
	movq	1480(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	1480(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	1456(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	1408(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_scalarmult_base_step7_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, 1280(%rsp)
	movq	%rcx, 1288(%rsp)
	movq	%r9, 1296(%rsp)
	movq	%r10, 1304(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_step7_end):
LS_LOCAL(p25519_avx512_scalarmult_base_step8):
	/* x = X2 * Z2 */
	movq	1248(%rsp), %rdx
	mulxq	1288(%rsp), %rax, %rcx
	mulxq	1280(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1296(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1304(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	1256(%rsp), %rdx
	mulxq	1288(%rsp), %r10, %rsi
	mulxq	1280(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	1296(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	1304(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	1264(%rsp), %rdx
	mulxq	1288(%rsp), %r10, %rsi
	mulxq	1280(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	1296(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	1304(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	1272(%rsp), %rdx
	mulxq	1288(%rsp), %r10, %rsi
	mulxq	1280(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	1296(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	1304(%rsp), %rsi, %r15
	adcq	%r12, %rsi
	adcq	$0, %r15
	addq	%rdi, %rcx
	adcq	%r10, %r11
	adcq	%rbx, %r13
	adcq	%rsi, %r14
	adcq	$0, %r15
	movl	$0x26, %edx
	mulxq	%r13, %r10, %rsi
	mulxq	%r11, %r11, %rdi
	addq	%rdi, %r10
	mulxq	%r14, %rdi, %rbx
	adcq	%rsi, %rdi
	mulxq	%r15, %rsi, %r12
	adcq	%rbx, %rsi
	adcq	$0, %r12
	addq	%r11, %r8
	adcq	%r10, %rax
	adcq	%rdi, %r9
	adcq	%rsi, %rcx
	adcq	$0, %r12
	movq	%rcx, %r10
	shrdq	$63, %r12, %r10
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 1568(%rsp)
	movq	%rax, 1576(%rsp)
	movq	%r9, 1584(%rsp)
	movq	%rcx, 1592(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_step8_end):
LS_LOCAL(p25519_avx512_scalarmult_base_step9):
	/* out = the least residue of X2 / Z2 */
	movq	1592(%rsp), %rax
	shrq	$63, %rax
	movq	1592(%rsp), %rcx
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	1568(%rsp), %rax
	movq	1576(%rsp), %r8
	adcq	$0, %r8
	movq	1584(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	0(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
LS_LOCAL(p25519_avx512_scalarmult_base_step9_end):
	lfence
	vldmxcsr	1656(%rsp)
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
	vpxorq	%zmm16, %zmm16, %zmm16
	vpxorq	%zmm17, %zmm17, %zmm17
	vpxorq	%zmm18, %zmm18, %zmm18
	vpxorq	%zmm19, %zmm19, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vpxorq	%zmm22, %zmm22, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vpxorq	%zmm24, %zmm24, %zmm24
	vpxorq	%zmm25, %zmm25, %zmm25
	vpxorq	%zmm26, %zmm26, %zmm26
	vpxorq	%zmm27, %zmm27, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpxorq	%zmm29, %zmm29, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	kmovw	%edx, %k1
	kmovw	%edx, %k2
	kmovw	%edx, %k3
	kmovw	%edx, %k4
	kmovw	%edx, %k5
	kmovw	%edx, %k6
	kmovw	%edx, %k7
	movq	$1600, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p25519_avx512_scalarmult_base_wipe)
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
LS_LOCAL(p25519_avx512_scalarmult_base_comb):
	/* this window's digit */
	imulq	$2, 712(%rsp), %rax
	addq	720(%rsp), %rax
	movq	744(%rsp,%rax,8), %rax
	cmpq	$8, %rax
	sbbq	%rcx, %rcx
	xorq	%rcx, %rax
	andq	$7, %rax
	leaq	LS_LOCAL(p25519_avx512_constant24)(%rip), %r8
	imulq	$1536, 712(%rsp), %r9
	leaq	(%r8,%r9), %r8
	/* the table's entry for this window */
	movq	%rax, 728(%rsp)
	movq	%rcx, 736(%rsp)
	vpbroadcastq	728(%rsp), %zmm0
	vpbroadcastq	736(%rsp), %zmm1
	vpsubq	LS_LOCAL(p25519_avx512_constant25)(%rip){1to8}, %zmm0, %zmm2
	vpsrad	$31, %zmm2, %zmm2
	vpandq	1152(%r8), %zmm2, %zmm3
	vpxorq	1344(%r8), %zmm3, %zmm3
	vpandq	1216(%r8), %zmm2, %zmm4
	vpxorq	1408(%r8), %zmm4, %zmm4
	vpandq	1280(%r8), %zmm2, %zmm2
	vpxorq	1472(%r8), %zmm2, %zmm2
	vpsubq	LS_LOCAL(p25519_avx512_constant26)(%rip){1to8}, %zmm0, %zmm5
	vpsrad	$31, %zmm5, %zmm5
	vpandq	960(%r8), %zmm5, %zmm6
	vpxorq	%zmm6, %zmm3, %zmm3
	vpandq	1024(%r8), %zmm5, %zmm6
	vpxorq	%zmm6, %zmm4, %zmm4
	vpandq	1088(%r8), %zmm5, %zmm5
	vpxorq	%zmm5, %zmm2, %zmm2
	vpsubq	LS_LOCAL(p25519_avx512_constant27)(%rip){1to8}, %zmm0, %zmm5
	vpsrad	$31, %zmm5, %zmm5
	vpandq	768(%r8), %zmm5, %zmm6
	vpxorq	%zmm6, %zmm3, %zmm3
	vpandq	832(%r8), %zmm5, %zmm6
	vpxorq	%zmm6, %zmm4, %zmm4
	vpandq	896(%r8), %zmm5, %zmm5
	vpxorq	%zmm5, %zmm2, %zmm2
	vpsubq	LS_LOCAL(p25519_avx512_constant28)(%rip){1to8}, %zmm0, %zmm5
	vpsrad	$31, %zmm5, %zmm5
	vpandq	576(%r8), %zmm5, %zmm6
	vpxorq	%zmm6, %zmm3, %zmm3
	vpandq	640(%r8), %zmm5, %zmm6
	vpxorq	%zmm6, %zmm4, %zmm4
	vpandq	704(%r8), %zmm5, %zmm5
	vpxorq	%zmm5, %zmm2, %zmm2
	vpsubq	LS_LOCAL(p25519_avx512_constant29)(%rip){1to8}, %zmm0, %zmm5
	vpsrad	$31, %zmm5, %zmm5
	vpandq	384(%r8), %zmm5, %zmm6
	vpxorq	%zmm6, %zmm3, %zmm3
	vpandq	448(%r8), %zmm5, %zmm6
	vpxorq	%zmm6, %zmm4, %zmm4
	vpandq	512(%r8), %zmm5, %zmm5
	vpxorq	%zmm5, %zmm2, %zmm2
	vpsubq	LS_LOCAL(p25519_avx512_constant30)(%rip){1to8}, %zmm0, %zmm5
	vpsrad	$31, %zmm5, %zmm5
	vpandq	192(%r8), %zmm5, %zmm6
	vpxorq	%zmm6, %zmm3, %zmm3
	vpandq	256(%r8), %zmm5, %zmm6
	vpxorq	%zmm6, %zmm4, %zmm4
	vpandq	320(%r8), %zmm5, %zmm5
	vpxorq	%zmm5, %zmm2, %zmm2
	vpsubq	LS_LOCAL(p25519_avx512_constant31)(%rip){1to8}, %zmm0, %zmm0
	vpsrad	$31, %zmm0, %zmm0
	vpandq	0(%r8), %zmm0, %zmm5
	vpxorq	%zmm5, %zmm3, %zmm3
	vpandq	64(%r8), %zmm0, %zmm5
	vpxorq	%zmm5, %zmm4, %zmm4
	vpandq	128(%r8), %zmm0, %zmm0
	vpxorq	%zmm0, %zmm2, %zmm0
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant32)(%rip), %zmm2
	vpandq	%zmm2, %zmm3, %zmm5
	vmovdqu64	LS_LOCAL(p25519_avx512_constant33)(%rip), %zmm6
	vpermq	%zmm5, %zmm6, %zmm7
	vmovdqu64	LS_LOCAL(p25519_avx512_constant34)(%rip), %zmm8
	kmovw	LS_LOCAL(p25519_avx512_constant35)(%rip), %k1
	vpaddq	LS_LOCAL(p25519_avx512_constant34)(%rip), %zmm7, %zmm8{%k1}
	kmovw	LS_LOCAL(p25519_avx512_constant36)(%rip), %k2
	vpsubq	%zmm7, %zmm8, %zmm8{%k2}
	vpxorq	%zmm8, %zmm5, %zmm7
	vpandq	%zmm7, %zmm1, %zmm7
	vpxorq	%zmm7, %zmm5, %zmm5
	vmovdqu64	%zmm5, 392(%rsp)
	vpandq	%zmm4, %zmm2, %zmm5
	vpermq	%zmm5, %zmm6, %zmm7
	vmovdqu64	LS_LOCAL(p25519_avx512_constant37)(%rip), %zmm8
	vpaddq	LS_LOCAL(p25519_avx512_constant37)(%rip), %zmm7, %zmm8{%k1}
	vpsubq	%zmm7, %zmm8, %zmm8{%k2}
	vpxorq	%zmm8, %zmm5, %zmm7
	vpandq	%zmm7, %zmm1, %zmm7
	vpxorq	%zmm7, %zmm5, %zmm5
	vmovdqu64	%zmm5, 456(%rsp)
	vpandq	%zmm2, %zmm0, %zmm0
	vpermq	%zmm0, %zmm6, %zmm2
	vmovdqu64	LS_LOCAL(p25519_avx512_constant38)(%rip), %zmm5
	vpaddq	LS_LOCAL(p25519_avx512_constant38)(%rip), %zmm2, %zmm5{%k1}
	vpsubq	%zmm2, %zmm5, %zmm5{%k2}
	vpxorq	%zmm5, %zmm0, %zmm2
	vpandq	%zmm2, %zmm1, %zmm2
	vpxorq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm0, 520(%rsp)
	vpsrlq	$32, %zmm3, %zmm0
	vpermq	%zmm0, %zmm6, %zmm2
	vmovdqu64	LS_LOCAL(p25519_avx512_constant37)(%rip), %zmm3
	vpaddq	LS_LOCAL(p25519_avx512_constant37)(%rip), %zmm2, %zmm3{%k1}
	vpsubq	%zmm2, %zmm3, %zmm3{%k2}
	vpxorq	%zmm3, %zmm0, %zmm2
	vpandq	%zmm2, %zmm1, %zmm2
	vpxorq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm0, 584(%rsp)
	vpsrlq	$32, %zmm4, %zmm0
	vpermq	%zmm0, %zmm6, %zmm2
	vmovdqu64	LS_LOCAL(p25519_avx512_constant38)(%rip), %zmm3
	vpaddq	LS_LOCAL(p25519_avx512_constant38)(%rip), %zmm2, %zmm3{%k1}
	vpsubq	%zmm2, %zmm3, %zmm3{%k2}
	vpxorq	%zmm3, %zmm0, %zmm2
	vpandq	%zmm2, %zmm1, %zmm1
	vpxorq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 648(%rsp)
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_add):
LS_LOCAL(p25519_avx512_scalarmult_base_step1):
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	328(%rsp), %zmm0
	vpermq	$0x4e, %zmm0, %zmm1
	kmovw	LS_LOCAL(p25519_avx512_constant39)(%rip), %k1
	vpaddq	%zmm1, %zmm0, %zmm1{%k1}
	kmovw	LS_LOCAL(p25519_avx512_constant29)(%rip), %k2
	vpsubq	%zmm0, %zmm1, %zmm1{%k2}
	vpaddq	LS_LOCAL(p25519_avx512_constant40)(%rip), %zmm1, %zmm0
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant3)(%rip), %zmm1
	vpmuludq	%zmm1, %zmm0, %zmm2
	kmovw	LS_LOCAL(p25519_avx512_constant41)(%rip), %k3
	vpblendmq	%zmm2, %zmm0, %zmm3{%k3}
	vpshufd	$0x4e, %zmm3, %zmm3
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	264(%rsp), %zmm4
	vpermq	$0x4e, %zmm4, %zmm5
	vpaddq	%zmm5, %zmm4, %zmm5{%k1}
	vpsubq	%zmm4, %zmm5, %zmm5{%k2}
	vpaddq	LS_LOCAL(p25519_avx512_constant42)(%rip), %zmm5, %zmm4
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmuludq	%zmm1, %zmm4, %zmm5
	vpblendmq	%zmm5, %zmm4, %zmm6{%k3}
	vpshufd	$0x4e, %zmm6, %zmm6
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	200(%rsp), %zmm7
	vpermq	$0x4e, %zmm7, %zmm8
	vpaddq	%zmm8, %zmm7, %zmm8{%k1}
	vpsubq	%zmm7, %zmm8, %zmm8{%k2}
	vpaddq	LS_LOCAL(p25519_avx512_constant40)(%rip), %zmm8, %zmm7
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmuludq	%zmm1, %zmm7, %zmm8
	vpblendmq	%zmm8, %zmm7, %zmm9{%k3}
	vpshufd	$0x4e, %zmm9, %zmm9
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	136(%rsp), %zmm10
	vpermq	$0x4e, %zmm10, %zmm11
	vpaddq	%zmm11, %zmm10, %zmm11{%k1}
	vpsubq	%zmm10, %zmm11, %zmm11{%k2}
	vpaddq	LS_LOCAL(p25519_avx512_constant42)(%rip), %zmm11, %zmm10
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmuludq	%zmm1, %zmm10, %zmm11
	vpblendmq	%zmm11, %zmm10, %zmm12{%k3}
	vpshufd	$0x4e, %zmm12, %zmm12
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	72(%rsp), %zmm13
	vpermq	$0x4e, %zmm13, %zmm14
	vpaddq	%zmm14, %zmm13, %zmm14{%k1}
	vpsubq	%zmm13, %zmm14, %zmm14{%k2}
	vpaddq	LS_LOCAL(p25519_avx512_constant43)(%rip), %zmm14, %zmm13
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmuludq	%zmm1, %zmm13, %zmm14
	vpblendmq	%zmm14, %zmm13, %zmm14{%k3}
	vpshufd	$0x4e, %zmm14, %zmm14
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	456(%rsp), %zmm15
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant11)(%rip), %zmm16
	kmovw	LS_LOCAL(p25519_avx512_constant44)(%rip), %k1
	vpblendmq	%zmm16, %zmm15, %zmm15{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpshufd	$0x44, %zmm15, %zmm17
	vpmuludq	%zmm3, %zmm17, %zmm18
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	584(%rsp), %zmm19
	vpblendmq	%zmm16, %zmm19, %zmm19{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpshufd	$0x44, %zmm19, %zmm20
	vpmuludq	%zmm9, %zmm20, %zmm21
	vpaddq	%zmm21, %zmm18, %zmm18
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	392(%rsp), %zmm21
	vpblendmq	LS_LOCAL(p25519_avx512_constant45)(%rip), %zmm21, %zmm21{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpshufd	$0xee, %zmm21, %zmm22
	vpmuludq	%zmm14, %zmm22, %zmm23
	vpaddq	%zmm23, %zmm18, %zmm18
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	520(%rsp), %zmm23
	vpblendmq	%zmm16, %zmm23, %zmm23{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpshufd	$0xee, %zmm23, %zmm24
	vpmuludq	%zmm5, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm18, %zmm18
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	648(%rsp), %zmm25
	vpblendmq	%zmm16, %zmm25, %zmm16{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpshufd	$0xee, %zmm16, %zmm25
	vpmuludq	%zmm11, %zmm25, %zmm11
	vpaddq	%zmm11, %zmm18, %zmm11
	vpshufd	$0x44, %zmm21, %zmm18
	vpmuludq	%zmm18, %zmm13, %zmm21
	vpshufd	$0x44, %zmm23, %zmm23
	vpmuludq	%zmm23, %zmm6, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpshufd	$0x44, %zmm16, %zmm16
	vpmuludq	%zmm16, %zmm12, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpshufd	$0xee, %zmm15, %zmm15
	vpmuludq	%zmm15, %zmm2, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpshufd	$0xee, %zmm19, %zmm19
	vpmuludq	%zmm19, %zmm8, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm11, %zmm11
	vpaddq	%zmm11, %zmm21, %zmm11
	vpmuludq	%zmm13, %zmm17, %zmm21
	vpmuludq	%zmm6, %zmm20, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm12, %zmm22, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm2, %zmm24, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm8, %zmm25, %zmm8
	vpaddq	%zmm8, %zmm21, %zmm8
	vpmuludq	%zmm18, %zmm10, %zmm21
	vpmuludq	%zmm23, %zmm3, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm16, %zmm9, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm15, %zmm14, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm19, %zmm5, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpsllvq	LS_LOCAL(p25519_avx512_constant47)(%rip), %zmm8, %zmm8
	vpaddq	%zmm8, %zmm21, %zmm8
	vpmuludq	%zmm10, %zmm17, %zmm21
	vpmuludq	%zmm3, %zmm20, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm9, %zmm22, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm14, %zmm24, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm5, %zmm25, %zmm5
	vpaddq	%zmm5, %zmm21, %zmm5
	vpmuludq	%zmm18, %zmm7, %zmm21
	vpmuludq	%zmm23, %zmm13, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm16, %zmm6, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm15, %zmm12, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm19, %zmm2, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm5, %zmm5
	vpaddq	%zmm5, %zmm21, %zmm5
	vpmuludq	%zmm7, %zmm17, %zmm21
	vpmuludq	%zmm13, %zmm20, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm6, %zmm22, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm12, %zmm24, %zmm26
	vpaddq	%zmm26, %zmm21, %zmm21
	vpmuludq	%zmm2, %zmm25, %zmm2
	vpaddq	%zmm2, %zmm21, %zmm2
	vpmuludq	%zmm18, %zmm4, %zmm21
LS_LOCAL(p25519_avx512_scalarmult_base_step1_1):
	vpmuludq	%zmm17, %zmm4, %zmm4
	vpmuludq	%zmm18, %zmm0, %zmm0
	vpmuludq	%zmm23, %zmm10, %zmm17
	vpaddq	%zmm17, %zmm21, %zmm17
	vpmuludq	%zmm20, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm4, %zmm4
	vpmuludq	%zmm23, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm0, %zmm0
	vpmuludq	%zmm16, %zmm3, %zmm7
	vpaddq	%zmm7, %zmm17, %zmm7
	vpmuludq	%zmm22, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm4, %zmm3
	vpmuludq	%zmm16, %zmm13, %zmm4
	vpaddq	%zmm4, %zmm0, %zmm0
	vpmuludq	%zmm15, %zmm9, %zmm4
	vpaddq	%zmm4, %zmm7, %zmm4
	vpmuludq	%zmm24, %zmm9, %zmm7
	vpaddq	%zmm7, %zmm3, %zmm3
	vpmuludq	%zmm15, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm0, %zmm0
	vpmuludq	%zmm19, %zmm14, %zmm6
	vpaddq	%zmm6, %zmm4, %zmm4
	vpmuludq	%zmm25, %zmm14, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vpmuludq	%zmm19, %zmm12, %zmm6
	vpaddq	%zmm6, %zmm0, %zmm0
	vpsllvq	LS_LOCAL(p25519_avx512_constant47)(%rip), %zmm2, %zmm2
	vpaddq	%zmm2, %zmm4, %zmm2
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm3, %zmm3
	vpaddq	%zmm3, %zmm0, %zmm0
	vmovdqu64	LS_LOCAL(p25519_avx512_constant48)(%rip), %zmm3
	vpsrlvq	%zmm3, %zmm2, %zmm4
	vpaddq	%zmm4, %zmm0, %zmm0
	vmovdqu64	LS_LOCAL(p25519_avx512_constant49)(%rip), %zmm4
	vpsrlvq	%zmm4, %zmm0, %zmm6
	vpshufd	$0x4e, %zmm6, %zmm6
	vpaddq	%zmm11, %zmm6, %zmm7
	vpaddq	%zmm6, %zmm6, %zmm9
	kmovw	LS_LOCAL(p25519_avx512_constant50)(%rip), %k1
	vpaddq	%zmm9, %zmm7, %zmm7{%k1}
	vpsllq	$4, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm7, %zmm7{%k1}
	vpsrlvq	%zmm4, %zmm7, %zmm6
	vpaddq	%zmm6, %zmm8, %zmm6
	vpsrlvq	%zmm3, %zmm6, %zmm8
	vpaddq	%zmm8, %zmm5, %zmm5
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm2, %zmm2
	vpsrlvq	%zmm4, %zmm5, %zmm8
	vpaddq	%zmm8, %zmm2, %zmm2
	vpandq	LS_LOCAL(p25519_avx512_constant52)(%rip), %zmm0, %zmm0
	vpsrlvq	%zmm3, %zmm2, %zmm8
	vpaddq	%zmm8, %zmm0, %zmm0
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x4e, %zmm0, %zmm8
	kmovw	LS_LOCAL(p25519_avx512_constant53)(%rip), %k2
	vpaddq	%zmm8, %zmm0, %zmm8{%k2}
LS_LOCAL(p25519_avx512_scalarmult_base_step1_2):
	kmovw	LS_LOCAL(p25519_avx512_constant54)(%rip), %k4
	vpsubq	%zmm0, %zmm8, %zmm8{%k4}
	vpaddq	LS_LOCAL(p25519_avx512_constant55)(%rip), %zmm8, %zmm0
	vmovdqu64	LS_LOCAL(p25519_avx512_constant56)(%rip), %zmm8
	vpermq	%zmm0, %zmm8, %zmm9
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%zmm1, %zmm9, %zmm10
	vpblendmq	%zmm10, %zmm9, %zmm11{%k3}
	vpshufd	$0x4e, %zmm11, %zmm11
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm2, %zmm2
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x4e, %zmm2, %zmm12
	vpaddq	%zmm12, %zmm2, %zmm12{%k2}
LS_LOCAL(p25519_avx512_scalarmult_base_step1_3):
	vpsubq	%zmm2, %zmm12, %zmm12{%k4}
	vpaddq	LS_LOCAL(p25519_avx512_constant57)(%rip), %zmm12, %zmm2
	vpermq	%zmm2, %zmm8, %zmm12
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%zmm1, %zmm12, %zmm13
	vpblendmq	%zmm13, %zmm12, %zmm14{%k3}
	vpshufd	$0x4e, %zmm14, %zmm14
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpandq	LS_LOCAL(p25519_avx512_constant52)(%rip), %zmm5, %zmm5
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x4e, %zmm5, %zmm15
	vpaddq	%zmm15, %zmm5, %zmm15{%k2}
LS_LOCAL(p25519_avx512_scalarmult_base_step1_4):
	vpsubq	%zmm5, %zmm15, %zmm15{%k4}
	vpaddq	LS_LOCAL(p25519_avx512_constant55)(%rip), %zmm15, %zmm5
	vpermq	%zmm5, %zmm8, %zmm15
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%zmm1, %zmm15, %zmm16
	vpblendmq	%zmm16, %zmm15, %zmm17{%k3}
	vpshufd	$0x4e, %zmm17, %zmm17
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm6, %zmm6
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x4e, %zmm6, %zmm18
	vpaddq	%zmm18, %zmm6, %zmm18{%k2}
LS_LOCAL(p25519_avx512_scalarmult_base_step1_5):
	vpsubq	%zmm6, %zmm18, %zmm18{%k4}
	vpaddq	LS_LOCAL(p25519_avx512_constant57)(%rip), %zmm18, %zmm6
	vpermq	%zmm6, %zmm8, %zmm18
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%zmm1, %zmm18, %zmm19
	vpblendmq	%zmm19, %zmm18, %zmm20{%k3}
	vpshufd	$0x4e, %zmm20, %zmm20
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpandq	LS_LOCAL(p25519_avx512_constant52)(%rip), %zmm7, %zmm7
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x4e, %zmm7, %zmm21
	vpaddq	%zmm21, %zmm7, %zmm21{%k2}
LS_LOCAL(p25519_avx512_scalarmult_base_step1_6):
	vpsubq	%zmm7, %zmm21, %zmm21{%k4}
	vpaddq	LS_LOCAL(p25519_avx512_constant58)(%rip), %zmm21, %zmm7
	vpermq	%zmm7, %zmm8, %zmm8
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%zmm1, %zmm8, %zmm1
	vpblendmq	%zmm1, %zmm8, %zmm1{%k3}
	vpshufd	$0x4e, %zmm1, %zmm1
	vmovdqu64	LS_LOCAL(p25519_avx512_constant59)(%rip), %zmm21
	vpermq	%zmm6, %zmm21, %zmm22
	vpmuludq	%zmm11, %zmm22, %zmm23
	vpermq	%zmm2, %zmm21, %zmm24
	vpmuludq	%zmm17, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm23, %zmm23
	vmovdqu64	LS_LOCAL(p25519_avx512_constant60)(%rip), %zmm25
	vpermq	%zmm7, %zmm25, %zmm26
	vpmuludq	%zmm1, %zmm26, %zmm27
	vpaddq	%zmm27, %zmm23, %zmm23
	vpermq	%zmm5, %zmm25, %zmm27
	vpmuludq	%zmm13, %zmm27, %zmm28
	vpaddq	%zmm28, %zmm23, %zmm23
	vpermq	%zmm0, %zmm25, %zmm28
	vpmuludq	%zmm19, %zmm28, %zmm19
	vpaddq	%zmm19, %zmm23, %zmm19
LS_LOCAL(p25519_avx512_scalarmult_base_step1_7):
	vpermq	%zmm7, %zmm21, %zmm7
	vpmuludq	%zmm7, %zmm8, %zmm23
	vpermq	%zmm5, %zmm21, %zmm5
	vpmuludq	%zmm5, %zmm14, %zmm29
	vpaddq	%zmm29, %zmm23, %zmm23
	vpermq	%zmm0, %zmm21, %zmm0
	vpmuludq	%zmm0, %zmm20, %zmm21
	vpaddq	%zmm21, %zmm23, %zmm21
	vpermq	%zmm6, %zmm25, %zmm6
	vpmuludq	%zmm6, %zmm10, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpermq	%zmm2, %zmm25, %zmm2
	vpmuludq	%zmm2, %zmm16, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm19, %zmm19
	vpaddq	%zmm19, %zmm21, %zmm19
	vpmuludq	%zmm8, %zmm22, %zmm21
	vpmuludq	%zmm14, %zmm24, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm20, %zmm26, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm10, %zmm27, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm16, %zmm28, %zmm16
	vpaddq	%zmm16, %zmm21, %zmm16
	vpmuludq	%zmm7, %zmm18, %zmm21
	vpmuludq	%zmm5, %zmm11, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm0, %zmm17, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm6, %zmm1, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm2, %zmm13, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpsllvq	LS_LOCAL(p25519_avx512_constant47)(%rip), %zmm16, %zmm16
	vpaddq	%zmm16, %zmm21, %zmm16
	vpmuludq	%zmm18, %zmm22, %zmm21
	vpmuludq	%zmm11, %zmm24, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm17, %zmm26, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm1, %zmm27, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm13, %zmm28, %zmm13
	vpaddq	%zmm13, %zmm21, %zmm13
	vpmuludq	%zmm7, %zmm15, %zmm21
	vpmuludq	%zmm5, %zmm8, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm0, %zmm14, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm6, %zmm20, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm2, %zmm10, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm13, %zmm13
	vpaddq	%zmm13, %zmm21, %zmm13
	vpmuludq	%zmm15, %zmm22, %zmm21
	vpmuludq	%zmm8, %zmm24, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm14, %zmm26, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm20, %zmm27, %zmm23
	vpaddq	%zmm23, %zmm21, %zmm21
	vpmuludq	%zmm10, %zmm28, %zmm10
	vpaddq	%zmm10, %zmm21, %zmm10
	vpmuludq	%zmm7, %zmm12, %zmm21
	vpmuludq	%zmm22, %zmm12, %zmm12
	vpmuludq	%zmm7, %zmm9, %zmm7
	vpmuludq	%zmm5, %zmm18, %zmm9
	vpaddq	%zmm9, %zmm21, %zmm9
	vpmuludq	%zmm24, %zmm18, %zmm18
	vpaddq	%zmm18, %zmm12, %zmm12
	vpmuludq	%zmm5, %zmm15, %zmm5
	vpaddq	%zmm5, %zmm7, %zmm5
	vpmuludq	%zmm0, %zmm11, %zmm7
	vpaddq	%zmm7, %zmm9, %zmm7
	vpmuludq	%zmm26, %zmm11, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vpmuludq	%zmm0, %zmm8, %zmm0
	vpaddq	%zmm0, %zmm5, %zmm0
	vpmuludq	%zmm6, %zmm17, %zmm5
	vpaddq	%zmm5, %zmm7, %zmm5
	vpmuludq	%zmm27, %zmm17, %zmm7
	vpaddq	%zmm7, %zmm9, %zmm7
	vpmuludq	%zmm6, %zmm14, %zmm6
	vpaddq	%zmm6, %zmm0, %zmm0
	vpmuludq	%zmm2, %zmm1, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpmuludq	%zmm28, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm7, %zmm1
	vpmuludq	%zmm2, %zmm20, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	vpsllvq	LS_LOCAL(p25519_avx512_constant47)(%rip), %zmm10, %zmm2
	vpaddq	%zmm2, %zmm5, %zmm2
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm1, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	vpsrlvq	%zmm3, %zmm2, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	vpsrlvq	%zmm4, %zmm0, %zmm1
	vpshufd	$0x4e, %zmm1, %zmm1
	vpaddq	%zmm19, %zmm1, %zmm5
	vpaddq	%zmm1, %zmm1, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5{%k1}
	vpsllq	$4, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm5, %zmm5{%k1}
	vpsrlvq	%zmm4, %zmm5, %zmm1
	vpaddq	%zmm1, %zmm16, %zmm1
	vpsrlvq	%zmm3, %zmm1, %zmm6
	vpaddq	%zmm6, %zmm13, %zmm6
	vmovdqu64	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm7
	vpandq	%zmm7, %zmm2, %zmm2
	vpsrlvq	%zmm4, %zmm6, %zmm4
	vpaddq	%zmm4, %zmm2, %zmm2
	vmovdqu64	LS_LOCAL(p25519_avx512_constant52)(%rip), %zmm4
	vpandq	%zmm4, %zmm0, %zmm0
	vpsrlvq	%zmm3, %zmm2, %zmm3
	vpaddq	%zmm3, %zmm0, %zmm0
	vpandq	%zmm5, %zmm4, %zmm3
	vmovdqu64	%zmm3, 72(%rsp)
	vpandq	%zmm1, %zmm7, %zmm1
	vmovdqu64	%zmm1, 136(%rsp)
	vpandq	%zmm4, %zmm6, %zmm1
	vmovdqu64	%zmm1, 200(%rsp)
	vpandq	%zmm7, %zmm2, %zmm1
	vmovdqu64	%zmm1, 264(%rsp)
	vmovdqu64	%zmm0, 328(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_step1_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_double):
LS_LOCAL(p25519_avx512_scalarmult_base_step2):
	vmovdqu64	LS_LOCAL(p25519_avx512_constant61)(%rip), %zmm0
	vpermq	328(%rsp), %zmm0, %zmm1
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant3)(%rip), %zmm2
	vpmuludq	%zmm2, %zmm1, %zmm3
	kmovw	LS_LOCAL(p25519_avx512_constant41)(%rip), %k1
	vpblendmq	%zmm3, %zmm1, %zmm4{%k1}
	vpshufd	$0x4e, %zmm4, %zmm4
	vpermq	264(%rsp), %zmm0, %zmm5
	vpmuludq	%zmm2, %zmm5, %zmm6
	vpblendmq	%zmm6, %zmm5, %zmm7{%k1}
	vpshufd	$0x4e, %zmm7, %zmm7
	vpermq	200(%rsp), %zmm0, %zmm8
	vpmuludq	%zmm2, %zmm8, %zmm9
	vpblendmq	%zmm9, %zmm8, %zmm10{%k1}
	vpshufd	$0x4e, %zmm10, %zmm10
	vmovdqu64	136(%rsp), %zmm11
	vpermq	%zmm11, %zmm0, %zmm12
	vpmuludq	%zmm2, %zmm12, %zmm13
	vpblendmq	%zmm13, %zmm12, %zmm14{%k1}
	vpshufd	$0x4e, %zmm14, %zmm14
	vmovdqu64	72(%rsp), %zmm15
	vpermq	%zmm15, %zmm0, %zmm0
	vpmuludq	%zmm2, %zmm0, %zmm16
	vpblendmq	%zmm16, %zmm0, %zmm16{%k1}
	vpshufd	$0x4e, %zmm16, %zmm16
	vmovdqu64	LS_LOCAL(p25519_avx512_constant62)(%rip), %zmm17
	vpermq	%zmm11, %zmm17, %zmm18
	vpmuludq	%zmm4, %zmm18, %zmm19
	vpermq	264(%rsp), %zmm17, %zmm20
	vpmuludq	%zmm10, %zmm20, %zmm21
	vpaddq	%zmm21, %zmm19, %zmm19
	vmovdqu64	LS_LOCAL(p25519_avx512_constant63)(%rip), %zmm21
	vpermq	%zmm15, %zmm21, %zmm22
	vpmuludq	%zmm16, %zmm22, %zmm23
	vpaddq	%zmm23, %zmm19, %zmm19
	vmovdqu64	200(%rsp), %zmm23
	vpermq	%zmm23, %zmm21, %zmm24
	vpmuludq	%zmm6, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vmovdqu64	328(%rsp), %zmm25
	vpermq	%zmm25, %zmm21, %zmm26
	vpmuludq	%zmm13, %zmm26, %zmm13
	vpaddq	%zmm13, %zmm19, %zmm13
	vpermq	%zmm15, %zmm17, %zmm15
	vpmuludq	%zmm15, %zmm0, %zmm19
	vpermq	%zmm23, %zmm17, %zmm23
	vpmuludq	%zmm23, %zmm7, %zmm27
	vpaddq	%zmm27, %zmm19, %zmm19
	vpermq	%zmm25, %zmm17, %zmm17
	vpmuludq	%zmm17, %zmm14, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpermq	%zmm11, %zmm21, %zmm11
	vpmuludq	%zmm11, %zmm3, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpermq	264(%rsp), %zmm21, %zmm21
	vpmuludq	%zmm21, %zmm9, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm13, %zmm13
	vpaddq	%zmm13, %zmm19, %zmm13
	vpmuludq	%zmm0, %zmm18, %zmm19
	vpmuludq	%zmm7, %zmm20, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm14, %zmm22, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm3, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm9, %zmm26, %zmm9
	vpaddq	%zmm9, %zmm19, %zmm9
	vpmuludq	%zmm15, %zmm12, %zmm19
	vpmuludq	%zmm23, %zmm4, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm17, %zmm10, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm11, %zmm16, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm21, %zmm6, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpsllvq	LS_LOCAL(p25519_avx512_constant47)(%rip), %zmm9, %zmm9
	vpaddq	%zmm9, %zmm19, %zmm9
	vpmuludq	%zmm12, %zmm18, %zmm19
	vpmuludq	%zmm4, %zmm20, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm10, %zmm22, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm16, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm6, %zmm26, %zmm6
	vpaddq	%zmm6, %zmm19, %zmm6
	vpmuludq	%zmm15, %zmm8, %zmm19
	vpmuludq	%zmm23, %zmm0, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm17, %zmm7, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm11, %zmm14, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm21, %zmm3, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm6, %zmm6
	vpaddq	%zmm6, %zmm19, %zmm6
	vpmuludq	%zmm8, %zmm18, %zmm19
	vpmuludq	%zmm0, %zmm20, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm7, %zmm22, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm14, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuludq	%zmm3, %zmm26, %zmm3
	vpaddq	%zmm3, %zmm19, %zmm3
	vpmuludq	%zmm15, %zmm5, %zmm19
	vpmuludq	%zmm18, %zmm5, %zmm5
	vpmuludq	%zmm15, %zmm1, %zmm1
	vpmuludq	%zmm23, %zmm12, %zmm15
	vpaddq	%zmm15, %zmm19, %zmm15
	vpmuludq	%zmm20, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm5, %zmm5
	vpmuludq	%zmm23, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm1, %zmm1
	vpmuludq	%zmm17, %zmm4, %zmm8
	vpaddq	%zmm8, %zmm15, %zmm8
	vpmuludq	%zmm22, %zmm4, %zmm4
	vpaddq	%zmm4, %zmm5, %zmm4
	vpmuludq	%zmm17, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	vpmuludq	%zmm11, %zmm10, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vpmuludq	%zmm24, %zmm10, %zmm5
	vpaddq	%zmm5, %zmm4, %zmm4
	vpmuludq	%zmm11, %zmm7, %zmm5
	vpaddq	%zmm5, %zmm0, %zmm0
	vpmuludq	%zmm21, %zmm16, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	vpmuludq	%zmm26, %zmm16, %zmm5
	vpaddq	%zmm5, %zmm4, %zmm4
	vpmuludq	%zmm21, %zmm14, %zmm5
	vpaddq	%zmm5, %zmm0, %zmm0
	vpsllvq	LS_LOCAL(p25519_avx512_constant47)(%rip), %zmm3, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm4, %zmm3
	vpaddq	%zmm3, %zmm0, %zmm0
	vmovdqu64	LS_LOCAL(p25519_avx512_constant48)(%rip), %zmm3
	vpsrlvq	%zmm3, %zmm1, %zmm4
	vpaddq	%zmm4, %zmm0, %zmm0
	vmovdqu64	LS_LOCAL(p25519_avx512_constant49)(%rip), %zmm4
	vpsrlvq	%zmm4, %zmm0, %zmm5
	vpshufd	$0x4e, %zmm5, %zmm5
	vpaddq	%zmm13, %zmm5, %zmm7
	vpaddq	%zmm5, %zmm5, %zmm8
	kmovw	LS_LOCAL(p25519_avx512_constant50)(%rip), %k2
	vpaddq	%zmm8, %zmm7, %zmm7{%k2}
	vpsllq	$4, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm7, %zmm7{%k2}
	vpsrlvq	%zmm4, %zmm7, %zmm5
	vpaddq	%zmm5, %zmm9, %zmm5
	vpsrlvq	%zmm3, %zmm5, %zmm8
	vpaddq	%zmm8, %zmm6, %zmm6
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm1, %zmm1
	vpsrlvq	%zmm4, %zmm6, %zmm8
	vpaddq	%zmm8, %zmm1, %zmm1
	vpandq	LS_LOCAL(p25519_avx512_constant52)(%rip), %zmm0, %zmm0
	vpsrlvq	%zmm3, %zmm1, %zmm8
	vpaddq	%zmm8, %zmm0, %zmm0
	vmovdqu64	LS_LOCAL(p25519_avx512_constant64)(%rip), %zmm8
	vpermq	%zmm0, %zmm8, %zmm9
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant65)(%rip), %zmm10
	kmovw	LS_LOCAL(p25519_avx512_constant66)(%rip), %k3
	vpaddq	LS_LOCAL(p25519_avx512_constant65)(%rip), %zmm9, %zmm10{%k3}
	kmovw	LS_LOCAL(p25519_avx512_constant29)(%rip), %k4
	vpsubq	%zmm9, %zmm10, %zmm10{%k4}
	kmovw	LS_LOCAL(p25519_avx512_constant36)(%rip), %k5
	vpaddq	%zmm10, %zmm9, %zmm10{%k5}
	vpsubq	%zmm9, %zmm10, %zmm10{%k4}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant67)(%rip), %zmm9
	vpermq	%zmm0, %zmm9, %zmm11
	/* (e, h, f, g) = a signed sum in each lane */
	kmovw	LS_LOCAL(p25519_avx512_constant68)(%rip), %k6
	vpaddq	%zmm10, %zmm11, %zmm10{%k6}
	kmovw	LS_LOCAL(p25519_avx512_constant44)(%rip), %k7
	vpsubq	%zmm11, %zmm10, %zmm10{%k7}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
LS_LOCAL(p25519_avx512_scalarmult_base_step2_1):
	vmovdqu64	LS_LOCAL(p25519_avx512_constant69)(%rip), %zmm11
	vpermq	%zmm0, %zmm11, %zmm0
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%zmm0, %zmm10, %zmm10{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm1, %zmm0
	vpermq	%zmm0, %zmm8, %zmm1
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant70)(%rip), %zmm12
	vpaddq	LS_LOCAL(p25519_avx512_constant70)(%rip), %zmm1, %zmm12{%k3}
	vpsubq	%zmm1, %zmm12, %zmm12{%k4}
	vpaddq	%zmm12, %zmm1, %zmm12{%k5}
	vpsubq	%zmm1, %zmm12, %zmm12{%k4}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	%zmm0, %zmm9, %zmm1
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%zmm12, %zmm1, %zmm12{%k6}
	vpsubq	%zmm1, %zmm12, %zmm12{%k7}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
LS_LOCAL(p25519_avx512_scalarmult_base_step2_2):
	vpermq	%zmm0, %zmm11, %zmm0
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%zmm0, %zmm12, %zmm12{%k5}
	vpsrlvq	%zmm3, %zmm12, %zmm0
	vpaddq	%zmm0, %zmm10, %zmm0
	vpsrlvq	%zmm4, %zmm0, %zmm1
	vpshufd	$0x4e, %zmm1, %zmm1
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpandq	LS_LOCAL(p25519_avx512_constant52)(%rip), %zmm7, %zmm7
	vpermq	%zmm7, %zmm8, %zmm10
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant71)(%rip), %zmm13
	vpaddq	LS_LOCAL(p25519_avx512_constant71)(%rip), %zmm10, %zmm13{%k3}
	vpsubq	%zmm10, %zmm13, %zmm13{%k4}
	vpaddq	%zmm13, %zmm10, %zmm13{%k5}
	vpsubq	%zmm10, %zmm13, %zmm13{%k4}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	%zmm7, %zmm9, %zmm10
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%zmm13, %zmm10, %zmm13{%k6}
	vpsubq	%zmm10, %zmm13, %zmm13{%k7}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
LS_LOCAL(p25519_avx512_scalarmult_base_step2_3):
	vpermq	%zmm7, %zmm11, %zmm7
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%zmm7, %zmm13, %zmm13{%k5}
	vpmuludq	LS_LOCAL(p25519_avx512_constant72)(%rip), %zmm1, %zmm1
	vpaddq	%zmm1, %zmm13, %zmm1
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm5, %zmm5
	vpermq	%zmm5, %zmm8, %zmm7
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant70)(%rip), %zmm10
	vpaddq	LS_LOCAL(p25519_avx512_constant70)(%rip), %zmm7, %zmm10{%k3}
	vpsubq	%zmm7, %zmm10, %zmm10{%k4}
	vpaddq	%zmm10, %zmm7, %zmm10{%k5}
	vpsubq	%zmm7, %zmm10, %zmm10{%k4}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	%zmm5, %zmm9, %zmm7
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%zmm10, %zmm7, %zmm10{%k6}
	vpsubq	%zmm7, %zmm10, %zmm10{%k7}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
LS_LOCAL(p25519_avx512_scalarmult_base_step2_4):
	vpermq	%zmm5, %zmm11, %zmm5
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%zmm5, %zmm10, %zmm10{%k5}
	vpsrlvq	%zmm4, %zmm1, %zmm5
	vpaddq	%zmm5, %zmm10, %zmm5
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpandq	LS_LOCAL(p25519_avx512_constant52)(%rip), %zmm6, %zmm6
	vpermq	%zmm6, %zmm8, %zmm7
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant65)(%rip), %zmm8
	vpaddq	LS_LOCAL(p25519_avx512_constant65)(%rip), %zmm7, %zmm8{%k3}
	vpsubq	%zmm7, %zmm8, %zmm8{%k4}
	vpaddq	%zmm8, %zmm7, %zmm8{%k5}
	vpsubq	%zmm7, %zmm8, %zmm8{%k4}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	%zmm6, %zmm9, %zmm7
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%zmm8, %zmm7, %zmm8{%k6}
	vpsubq	%zmm7, %zmm8, %zmm8{%k7}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
LS_LOCAL(p25519_avx512_scalarmult_base_step2_5):
	vpermq	%zmm6, %zmm11, %zmm6
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%zmm6, %zmm8, %zmm8{%k5}
	vpsrlvq	%zmm3, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm8, %zmm6
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm12, %zmm7
	vpsrlvq	%zmm4, %zmm6, %zmm8
	vpaddq	%zmm8, %zmm7, %zmm7
	vmovdqu64	LS_LOCAL(p25519_avx512_constant52)(%rip), %zmm8
	vpandq	%zmm8, %zmm0, %zmm0
	vmovdqu64	LS_LOCAL(p25519_avx512_constant56)(%rip), %zmm9
	vpermq	%zmm0, %zmm9, %zmm10
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%zmm2, %zmm10, %zmm11
	vpblendmq	%zmm11, %zmm10, %zmm12{%k1}
	vpshufd	$0x4e, %zmm12, %zmm12
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	%zmm7, %zmm9, %zmm13
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%zmm2, %zmm13, %zmm14
	vpblendmq	%zmm14, %zmm13, %zmm15{%k1}
	vpshufd	$0x4e, %zmm15, %zmm15
	/* (e, h, f, g) = a signed sum in each lane */
	vpandq	%zmm6, %zmm8, %zmm6
	vpermq	%zmm6, %zmm9, %zmm16
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%zmm2, %zmm16, %zmm17
	vpblendmq	%zmm17, %zmm16, %zmm18{%k1}
	vpshufd	$0x4e, %zmm18, %zmm18
	/* (e, h, f, g) = a signed sum in each lane */
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm5, %zmm5
	vpermq	%zmm5, %zmm9, %zmm19
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%zmm2, %zmm19, %zmm20
	vpblendmq	%zmm20, %zmm19, %zmm21{%k1}
	vpshufd	$0x4e, %zmm21, %zmm21
	/* (e, h, f, g) = a signed sum in each lane */
	vpandq	%zmm1, %zmm8, %zmm1
	vpermq	%zmm1, %zmm9, %zmm9
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmuludq	%zmm2, %zmm9, %zmm2
	vpblendmq	%zmm2, %zmm9, %zmm2{%k1}
	vpshufd	$0x4e, %zmm2, %zmm2
	vmovdqu64	LS_LOCAL(p25519_avx512_constant59)(%rip), %zmm22
	vpermq	%zmm5, %zmm22, %zmm23
	vpmuludq	%zmm12, %zmm23, %zmm24
	vpermq	%zmm7, %zmm22, %zmm25
	vpmuludq	%zmm18, %zmm25, %zmm26
	vpaddq	%zmm26, %zmm24, %zmm24
	vmovdqu64	LS_LOCAL(p25519_avx512_constant60)(%rip), %zmm26
	vpermq	%zmm1, %zmm26, %zmm27
	vpmuludq	%zmm2, %zmm27, %zmm28
	vpaddq	%zmm28, %zmm24, %zmm24
	vpermq	%zmm6, %zmm26, %zmm28
	vpmuludq	%zmm14, %zmm28, %zmm29
	vpaddq	%zmm29, %zmm24, %zmm24
	vpermq	%zmm0, %zmm26, %zmm29
	vpmuludq	%zmm20, %zmm29, %zmm20
	vpaddq	%zmm20, %zmm24, %zmm20
LS_LOCAL(p25519_avx512_scalarmult_base_step2_6):
	vpermq	%zmm1, %zmm22, %zmm1
	vpmuludq	%zmm1, %zmm9, %zmm24
	vpermq	%zmm6, %zmm22, %zmm6
	vpmuludq	%zmm6, %zmm15, %zmm30
	vpaddq	%zmm30, %zmm24, %zmm24
	vpermq	%zmm0, %zmm22, %zmm0
	vpmuludq	%zmm0, %zmm21, %zmm22
	vpaddq	%zmm22, %zmm24, %zmm22
	vpermq	%zmm5, %zmm26, %zmm5
	vpmuludq	%zmm5, %zmm11, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpermq	%zmm7, %zmm26, %zmm7
	vpmuludq	%zmm7, %zmm17, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm20, %zmm20
	vpaddq	%zmm20, %zmm22, %zmm20
	vpmuludq	%zmm9, %zmm23, %zmm22
	vpmuludq	%zmm15, %zmm25, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm21, %zmm27, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm11, %zmm28, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm17, %zmm29, %zmm17
	vpaddq	%zmm17, %zmm22, %zmm17
	vpmuludq	%zmm1, %zmm19, %zmm22
	vpmuludq	%zmm6, %zmm12, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm0, %zmm18, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm5, %zmm2, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm7, %zmm14, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpsllvq	LS_LOCAL(p25519_avx512_constant47)(%rip), %zmm17, %zmm17
	vpaddq	%zmm17, %zmm22, %zmm17
	vpmuludq	%zmm19, %zmm23, %zmm22
	vpmuludq	%zmm12, %zmm25, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm18, %zmm27, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm2, %zmm28, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm14, %zmm29, %zmm14
	vpaddq	%zmm14, %zmm22, %zmm14
	vpmuludq	%zmm1, %zmm16, %zmm22
	vpmuludq	%zmm6, %zmm9, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm0, %zmm15, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm5, %zmm21, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm7, %zmm11, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm14, %zmm14
	vpaddq	%zmm14, %zmm22, %zmm14
	vpmuludq	%zmm16, %zmm23, %zmm22
	vpmuludq	%zmm9, %zmm25, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm15, %zmm27, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm21, %zmm28, %zmm24
	vpaddq	%zmm24, %zmm22, %zmm22
	vpmuludq	%zmm11, %zmm29, %zmm11
	vpaddq	%zmm11, %zmm22, %zmm11
	vpmuludq	%zmm1, %zmm13, %zmm22
	vpmuludq	%zmm23, %zmm13, %zmm13
	vpmuludq	%zmm1, %zmm10, %zmm1
	vpmuludq	%zmm6, %zmm19, %zmm10
	vpaddq	%zmm10, %zmm22, %zmm10
	vpmuludq	%zmm25, %zmm19, %zmm19
	vpaddq	%zmm19, %zmm13, %zmm13
	vpmuludq	%zmm6, %zmm16, %zmm6
	vpaddq	%zmm6, %zmm1, %zmm1
	vpmuludq	%zmm0, %zmm12, %zmm6
	vpaddq	%zmm6, %zmm10, %zmm6
	vpmuludq	%zmm27, %zmm12, %zmm10
	vpaddq	%zmm10, %zmm13, %zmm10
	vpmuludq	%zmm0, %zmm9, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	vpmuludq	%zmm5, %zmm18, %zmm1
	vpaddq	%zmm1, %zmm6, %zmm1
	vpmuludq	%zmm28, %zmm18, %zmm6
	vpaddq	%zmm6, %zmm10, %zmm6
	vpmuludq	%zmm5, %zmm15, %zmm5
	vpaddq	%zmm5, %zmm0, %zmm0
	vpmuludq	%zmm7, %zmm2, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	vpmuludq	%zmm29, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm6, %zmm2
	vpmuludq	%zmm7, %zmm21, %zmm5
	vpaddq	%zmm5, %zmm0, %zmm0
	vpsllvq	LS_LOCAL(p25519_avx512_constant47)(%rip), %zmm11, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm2, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	vpsrlvq	%zmm3, %zmm1, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	vpsrlvq	%zmm4, %zmm0, %zmm2
	vpshufd	$0x4e, %zmm2, %zmm2
	vpaddq	%zmm20, %zmm2, %zmm5
	vpaddq	%zmm2, %zmm2, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5{%k2}
	vpsllq	$4, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm5, %zmm5{%k2}
	vpsrlvq	%zmm4, %zmm5, %zmm2
	vpaddq	%zmm2, %zmm17, %zmm2
	vpsrlvq	%zmm3, %zmm2, %zmm6
	vpaddq	%zmm6, %zmm14, %zmm6
	vmovdqu64	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm7
	vpandq	%zmm7, %zmm1, %zmm1
	vpsrlvq	%zmm4, %zmm6, %zmm4
	vpaddq	%zmm4, %zmm1, %zmm1
	vpandq	%zmm0, %zmm8, %zmm0
	vpsrlvq	%zmm3, %zmm1, %zmm3
	vpaddq	%zmm3, %zmm0, %zmm0
	vpandq	%zmm5, %zmm8, %zmm3
	vmovdqu64	%zmm3, 72(%rsp)
	vpandq	%zmm2, %zmm7, %zmm2
	vmovdqu64	%zmm2, 136(%rsp)
	vpandq	%zmm8, %zmm6, %zmm2
	vmovdqu64	%zmm2, 200(%rsp)
	vpandq	%zmm7, %zmm1, %zmm1
	vmovdqu64	%zmm1, 264(%rsp)
	vmovdqu64	%zmm0, 328(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_step2_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_divsteps):
LS_LOCAL(p25519_avx512_scalarmult_base_step5):
	/* the lowest limbs of the matrix times (f, g) */
	movq	1384(%rsp), %rax
	imulq	1352(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1424(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1384(%rsp), %rax
	imulq	1368(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	1424(%rsp), %rax
	imulq	1376(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	1392(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1432(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 1384(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1392(%rsp), %rax
	imulq	1368(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1432(%rsp), %rax
	imulq	1376(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 1424(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	1320(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p25519_avx512_constant9)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_avx512_constant10)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_step5_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	1400(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1440(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 1392(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_step5_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	1400(%rsp), %rax
	imulq	1368(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1440(%rsp), %rax
	imulq	1376(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 1432(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_step5_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	1408(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1448(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 1400(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_step5_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1408(%rsp), %rax
	imulq	1368(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1448(%rsp), %rax
	imulq	1376(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, 1440(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p25519_avx512_scalarmult_base_step5_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_step5_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1416(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1456(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, 1408(%rsp)
	shrdq	$59, %rcx, %r8
	/* their matrix */
	movq	%rbx, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_20):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %rdi
	addq	$524288, %rdi
	shlq	$22, %rdi
	sarq	$42, %rdi
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r14
	sarq	$42, %r14
	movq	%rcx, %r12
	imulq	%r11, %r12
	movq	%rbx, %r15
	imulq	%rsi, %r15
	addq	%r15, %r12
	imulq	%rdi, %r11
	imulq	%r14, %rsi
	addq	%rsi, %r11
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r12, %rsi
	shlq	$25, %rsi
	sarq	$45, %rsi
	addq	LS_LOCAL(p25519_avx512_constant14)(%rip), %rsi
	movq	%r11, %r15
	shlq	$25, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p25519_avx512_constant15)(%rip), %r15
	movq	%r14, 1608(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 1616(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p25519_avx512_scalarmult_base_step5_21):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rbx
	cmovncq	%r13, %r14
	adcq	%r15, %rbx
	cmpq	%r13, %r14
	cmovcq	%r15, %rsi
	addq	$-1, %r14
	movq	%r14, %r13
	sarq	$63, %r13
	movq	%rsi, %r15
	xorq	%r13, %r15
	xorq	%r14, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_step5_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r14, %r13
	adcq	%rbx, %r15
	cmpq	%r14, %r13
	cmovcq	%rbx, %rsi
	addq	$-1, %r13
	movq	%r13, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%r13, %rbx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_23):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%r13, %rbx
	adcq	%r15, %r14
	cmpq	%r13, %rbx
	cmovcq	%r15, %rsi
	addq	$-1, %rbx
	movq	%rbx, %r13
	sarq	$63, %r13
	movq	%rsi, %r15
	xorq	%r13, %r15
	xorq	%rbx, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_step5_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%rbx, %r13
	adcq	%r14, %r15
	cmpq	%rbx, %r13
	cmovcq	%r14, %rsi
	addq	$-1, %r13
	movq	1416(%rsp), %rax
	imulq	1368(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1456(%rsp), %rax
	imulq	1376(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rbx
	movq	%rbx, 1448(%rsp)
	shrdq	$59, %r9, %r10
	movq	%r8, 1416(%rsp)
	movq	%r10, 1456(%rsp)
	movq	%r13, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r13, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_step5_25):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r13, %r8
	adcq	%r15, %r9
	cmpq	%r13, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	%r8, %r10
	sarq	$63, %r10
	movq	%rsi, %rbx
	xorq	%r10, %rbx
	xorq	%r8, %r10
LS_LOCAL(p25519_avx512_scalarmult_base_step5_26):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rbx
	cmovncq	%r8, %r10
	adcq	%r9, %rbx
	cmpq	%r8, %r10
	cmovcq	%r9, %rsi
	addq	$-1, %r10
	movq	%r10, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r10, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_step5_27):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r10, %r8
	adcq	%rbx, %r9
	cmpq	%r10, %r8
	cmovcq	%rbx, %rsi
	addq	$-1, %r8
	movq	1464(%rsp), %rax
	imulq	1352(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rbx
	movq	1504(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r13
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_avx512_scalarmult_base_step5_28):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r8, %r14
	adcq	%r9, %r15
	cmpq	%r8, %r14
	cmovcq	%r9, %rsi
	addq	$-1, %r14
	movq	%r14, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r14, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_step5_29):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_avx512_scalarmult_base_step5_30):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r8, %r14
	adcq	%r9, %r15
	cmpq	%r8, %r14
	cmovcq	%r9, %rsi
	addq	$-1, %r14
	movq	%r14, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r14, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_step5_31):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	1464(%rsp), %rax
	imulq	1368(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1504(%rsp), %rax
	imulq	1376(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rdi, 1624(%rsp)
	movq	%r15, %rdi
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r14
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, 1632(%rsp)
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%r11, 1640(%rsp)
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_32):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_step5_33):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_34):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_step5_35):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	1472(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1512(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 1464(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_36):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_step5_37):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_38):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	1472(%rsp), %rax
	imulq	1368(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	1512(%rsp), %rax
	imulq	1376(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r15, %r8
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r8
	movq	%r8, 1504(%rsp)
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_step5_39):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_40):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	/* their matrix */
	movq	%rsi, %r8
	addq	$262144, %r8
	shlq	$23, %r8
	sarq	$42, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_step5_41):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r11, %r9
	addq	$524288, %r9
	shlq	$22, %r9
	sarq	$42, %r9
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r11
	sarq	$42, %r11
	movq	%rdi, 1648(%rsp)
	movq	%r8, %rdi
	imulq	%r12, %rdi
	movq	%r13, 1656(%rsp)
	movq	1640(%rsp), %r13
	imulq	%rsi, %r13
	addq	%r13, %rdi
	imulq	%r9, %r12
	movq	1640(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r12
	movq	1632(%rsp), %r13
	imulq	%r8, %r13
	movq	%r14, 1640(%rsp)
	movq	1624(%rsp), %r14
	imulq	%rsi, %r14
	addq	%r14, %r13
	movq	1632(%rsp), %r14
	imulq	%r9, %r14
	movq	%r13, 1632(%rsp)
	movq	1624(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r14
	imulq	1616(%rsp), %r8
LS_LOCAL(p25519_avx512_scalarmult_base_step5_42):
	imulq	1608(%rsp), %rsi
	addq	%rsi, %r8
	imulq	1616(%rsp), %r9
	imulq	1608(%rsp), %r11
	addq	%r11, %r9
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$5, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p25519_avx512_constant14)(%rip), %rdi
	shlq	$5, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_avx512_constant15)(%rip), %r12
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_base_step5_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_44):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	1480(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1520(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 1472(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_base_step5_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_46):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_base_step5_47):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_48):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	1480(%rsp), %rax
	imulq	1368(%rsp)
	addq	%rax, %r15
	adcq	1640(%rsp), %rdx
	movq	%rdx, %r11
	movq	1520(%rsp), %rax
	imulq	1376(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 1512(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_step5_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_50):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_step5_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	1488(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1528(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 1480(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_52):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_step5_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_54):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_step5_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	1488(%rsp), %rax
	imulq	1368(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	1528(%rsp), %rax
	imulq	1376(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 1520(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_56):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_step5_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_58):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_step5_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	1496(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1536(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1656(%rsp), %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 1488(%rsp)
	shrdq	$59, %r10, %rbx
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_60):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r13, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_step5_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rcx, %rsi
	adcq	%r10, %r12
	cmpq	%rcx, %rsi
	cmovcq	%r10, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_step5_62):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r12, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r12, %rdi
	addq	$-1, %rcx
	movq	1496(%rsp), %rax
	imulq	1368(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	1536(%rsp), %rax
	imulq	1376(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	1648(%rsp), %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 1528(%rsp)
	shrdq	$59, %r11, %r15
	movq	%rbx, 1496(%rsp)
	movq	%r15, 1536(%rsp)
	/* their matrix */
	movq	%rdi, %r11
	addq	$262144, %r11
	shlq	$23, %r11
	sarq	$42, %r11
LS_LOCAL(p25519_avx512_scalarmult_base_step5_63):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r10, %rsi
	addq	$524288, %rsi
	shlq	$22, %rsi
	sarq	$42, %rsi
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r10
	sarq	$42, %r10
	movq	1632(%rsp), %rbx
	imulq	%r11, %rbx
	movq	%rdi, %r12
	imulq	%r14, %r12
	addq	%r12, %rbx
	movq	1632(%rsp), %r12
	imulq	%rsi, %r12
	imulq	%r10, %r14
	addq	%r14, %r12
	imulq	%r8, %r11
LS_LOCAL(p25519_avx512_scalarmult_base_step5_64):
	imulq	%r9, %rdi
	addq	%rdi, %r11
	imulq	%r8, %rsi
	imulq	%r9, %r10
	addq	%r10, %rsi
	movq	%rbx, 1352(%rsp)
	movq	%r11, 1360(%rsp)
	movq	%r12, 1368(%rsp)
	movq	%rsi, 1376(%rsp)
	movq	%rcx, 1320(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_step5_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_last_update):
LS_LOCAL(p25519_avx512_scalarmult_base_step6):
	/* f and d after the last matrix */
	movq	1384(%rsp), %rax
	imulq	1352(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1424(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1392(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1432(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 1384(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1400(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1440(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 1392(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1408(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1448(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 1400(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1416(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1456(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 1408(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 1416(%rsp)
	movq	1464(%rsp), %rax
	imulq	1352(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1504(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1472(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1512(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 1464(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1480(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1520(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 1472(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1488(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1528(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 1480(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1496(%rsp), %rax
	imulq	1352(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1536(%rsp), %rax
	imulq	1360(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 1488(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 1496(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_step6_end):
	ret
LS_END_FUNCTION(p25519_avx512_scalarmult_base)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_scalarmult_base)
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
	call	LS_LOCAL(p25519_avx512_scalarmult_base_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_scalarmult_base))
#endif

/* void p25519_avx512_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx. At most 2176 bytes of stack, wiped.
 * Tuned: exchange=True, window=8
 */
LS_FUNCTION(p25519_avx512_scalarmult)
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
	andq	$-64, %rsp
	subq	$1856, %rsp
	vstmxcsr	1848(%rsp)
	movl	$0x1fbf, 1852(%rsp)
	vldmxcsr	1852(%rsp)
	lfence
	movq	%rdi, 0(%rsp)
	movq	%rdx, 8(%rsp)
	/* clamp the scalar */
	movq	0(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 1376(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 1384(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 1392(%rsp)
	movq	24(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 1400(%rsp)
	movq	$0, 1408(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step0):
	vmovdqu64	LS_LOCAL(p25519_avx512_constant73)(%rip), %zmm0
	vmovdqu64	%zmm0, 64(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant11)(%rip), %zmm0
	vmovdqu64	%zmm0, 128(%rsp)
	vmovdqu64	%zmm0, 192(%rsp)
	vmovdqu64	%zmm0, 256(%rsp)
	vmovdqu64	%zmm0, 320(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step0_end):
LS_LOCAL(p25519_avx512_scalarmult_step1):
	/* X1 in limbs */
	movq	8(%rsp), %rcx
	movq	0(%rcx), %rax
	andq	$0x3ffffff, %rax
	movq	0(%rcx), %r8
	shrq	$26, %r8
	andq	$0x1ffffff, %r8
	movq	0(%rcx), %r9
	movq	8(%rcx), %r10
	shrdq	$51, %r10, %r9
	andq	$0x3ffffff, %r9
	movq	%r10, %r11
	shrq	$13, %r11
	andq	$0x1ffffff, %r11
	shrq	$38, %r10
	movq	16(%rcx), %rsi
	andq	$0x1ffffff, %rsi
	movq	16(%rcx), %rdi
	shrq	$25, %rdi
	andq	$0x3ffffff, %rdi
	movq	16(%rcx), %rdx
	movq	24(%rcx), %rbx
	shrdq	$51, %rbx, %rdx
	andq	$0x1ffffff, %rdx
	movq	%rbx, %r12
	shrq	$12, %r12
	andq	$0x3ffffff, %r12
	shrq	$38, %rbx
	andq	$0x1ffffff, %rbx
	movq	%rax, 96(%rsp)
	movq	%r8, 160(%rsp)
	movq	%r9, 224(%rsp)
	movq	%r11, 288(%rsp)
	movq	%r10, 352(%rsp)
	movq	%rsi, 104(%rsp)
	movq	%rdi, 168(%rsp)
	movq	%rdx, 232(%rsp)
	movq	%r12, 296(%rsp)
	movq	%rbx, 360(%rsp)
	/* the table of X1 times each limb's weight */
	movq	%rax, 384(%rsp)
	movq	%r8, 400(%rsp)
	movq	%r9, 448(%rsp)
	movq	%r11, 464(%rsp)
	movq	%r10, 512(%rsp)
	movq	%rsi, 392(%rsp)
	movq	%rdi, 408(%rsp)
	movq	%rdx, 456(%rsp)
	movq	%r12, 472(%rsp)
	movq	%rbx, 520(%rsp)
	movq	%r8, %rcx
	shlq	$1, %rcx
	movq	%r11, %r13
	shlq	$1, %r13
	movq	%rsi, %r14
	shlq	$1, %r14
	movq	%rdx, %r15
	shlq	$1, %r15
	imulq	$38, %rbx, %rdx
	movq	%rdx, 576(%rsp)
	movq	%rax, 592(%rsp)
	movq	%rcx, 640(%rsp)
	movq	%r9, 656(%rsp)
	movq	%r13, 704(%rsp)
	movq	%r10, 584(%rsp)
	movq	%r14, 600(%rsp)
	movq	%rdi, 648(%rsp)
	movq	%r15, 664(%rsp)
	movq	%r12, 712(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step1_1):
	imulq	$19, %r12, %r12
	movq	%r12, 768(%rsp)
	imulq	$19, %rbx, %rbx
	movq	%rbx, 784(%rsp)
	movq	%rax, 832(%rsp)
	movq	%r8, 848(%rsp)
	movq	%r9, 896(%rsp)
	movq	%r11, 776(%rsp)
	movq	%r10, 792(%rsp)
	movq	%rsi, 840(%rsp)
	movq	%rdi, 856(%rsp)
	movq	232(%rsp), %r15
	movq	%r15, 904(%rsp)
	imulq	$38, %r15, %rsi
	movq	%rsi, 960(%rsp)
	movq	%r12, 976(%rsp)
	movq	%rdx, 1024(%rsp)
	movq	%rax, 1040(%rsp)
	movq	%rcx, 1088(%rsp)
	movq	%r9, 968(%rsp)
	movq	%r13, 984(%rsp)
	movq	%r10, 1032(%rsp)
	movq	%r14, 1048(%rsp)
	movq	%rdi, 1096(%rsp)
	imulq	$19, %rdi, %rdi
	movq	%rdi, 1152(%rsp)
	imulq	$19, %r15, %r14
	movq	%r14, 1168(%rsp)
	movq	%r12, 1216(%rsp)
	movq	%rbx, 1232(%rsp)
	movq	%rax, 1280(%rsp)
	movq	%r8, 1160(%rsp)
	movq	%r9, 1176(%rsp)
	movq	%r11, 1224(%rsp)
	movq	%r10, 1240(%rsp)
	movq	104(%rsp), %r15
	movq	%r15, 1288(%rsp)
	imulq	$38, %r15, %r11
	movq	%r11, 416(%rsp)
	movq	%rdi, 432(%rsp)
	movq	%rsi, 480(%rsp)
	movq	%r12, 496(%rsp)
	movq	%rdx, 544(%rsp)
	movq	%rax, 424(%rsp)
	movq	%rcx, 440(%rsp)
	movq	%r9, 488(%rsp)
	movq	%r13, 504(%rsp)
	movq	%r10, 552(%rsp)
	imulq	$19, %r10, %r10
	movq	%r10, 608(%rsp)
	imulq	$19, %r15, %r13
	movq	%r13, 624(%rsp)
	movq	%rdi, 672(%rsp)
	movq	%r14, 688(%rsp)
	movq	%r12, 736(%rsp)
	movq	%rbx, 616(%rsp)
	movq	%rax, 632(%rsp)
	movq	%r8, 680(%rsp)
	movq	%r9, 696(%rsp)
	movq	288(%rsp), %r15
	movq	%r15, 744(%rsp)
	imulq	$38, %r15, %r8
	movq	%r8, 800(%rsp)
	movq	%r10, 816(%rsp)
	movq	%r11, 864(%rsp)
	movq	%rdi, 880(%rsp)
	movq	%rsi, 928(%rsp)
	movq	%r12, 808(%rsp)
	movq	%rdx, 824(%rsp)
	movq	%rax, 872(%rsp)
	movq	%rcx, 888(%rsp)
	movq	%r9, 936(%rsp)
	imulq	$19, %r9, %rcx
	movq	%rcx, 992(%rsp)
	imulq	$19, %r15, %r9
	movq	%r9, 1008(%rsp)
	movq	%r10, 1056(%rsp)
	movq	%r13, 1072(%rsp)
	movq	%rdi, 1120(%rsp)
	movq	%r14, 1000(%rsp)
	movq	%r12, 1016(%rsp)
	movq	%rbx, 1064(%rsp)
	movq	%rax, 1080(%rsp)
	movq	160(%rsp), %r9
	movq	%r9, 1128(%rsp)
	imulq	$38, %r9, %r9
	movq	%r9, 1184(%rsp)
	movq	%rcx, 1200(%rsp)
	movq	%r8, 1248(%rsp)
	movq	%r10, 1264(%rsp)
	movq	%r11, 1312(%rsp)
	movq	%rdi, 1192(%rsp)
	movq	%rsi, 1208(%rsp)
	movq	%r12, 1256(%rsp)
	movq	%rdx, 1272(%rsp)
	movq	%rax, 1320(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step1_end):
	movq	$254, 1416(%rsp)
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_loop1):
	/* swap = this bit of the scalar xor the one before */
	movq	1416(%rsp), %rax
	shrq	$6, %rax
	movq	1376(%rsp,%rax,8), %rax
	movq	1416(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	1408(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 1344(%rsp)
	movq	%rax, 1408(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step2):
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpbroadcastq	1344(%rsp), %zmm0
	vpsllq	$2, %zmm0, %zmm0
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpxorq	LS_LOCAL(p25519_avx512_constant74)(%rip), %zmm0, %zmm1
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpxorq	LS_LOCAL(p25519_avx512_constant75)(%rip), %zmm0, %zmm0
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vmovdqu64	320(%rsp), %zmm2
	vpermq	%zmm2, %zmm1, %zmm3
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermq	%zmm2, %zmm0, %zmm2
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vmovdqu64	256(%rsp), %zmm4
	vpermq	%zmm4, %zmm1, %zmm5
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermq	%zmm4, %zmm0, %zmm4
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	kmovw	LS_LOCAL(p25519_avx512_constant54)(%rip), %k1
	vpaddq	%zmm3, %zmm2, %zmm3{%k1}
	vpaddq	%zmm5, %zmm4, %zmm5{%k1}
	kmovw	LS_LOCAL(p25519_avx512_constant53)(%rip), %k2
	vpsubq	%zmm2, %zmm3, %zmm3{%k2}
	vpsubq	%zmm4, %zmm5, %zmm5{%k2}
	vmovdqu64	LS_LOCAL(p25519_avx512_constant76)(%rip), %zmm2
	vpaddq	%zmm2, %zmm3, %zmm3
	vmovdqu64	192(%rsp), %zmm4
	vpermq	%zmm4, %zmm1, %zmm6
	vpaddq	LS_LOCAL(p25519_avx512_constant77)(%rip), %zmm5, %zmm5
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant3)(%rip), %zmm7
	vpmuludq	%zmm7, %zmm3, %zmm8
	kmovw	LS_LOCAL(p25519_avx512_constant41)(%rip), %k3
	vpblendmq	%zmm8, %zmm3, %zmm9{%k3}
	vpshufd	$0x4e, %zmm9, %zmm9
	vpmuludq	%zmm7, %zmm5, %zmm10
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermq	%zmm4, %zmm0, %zmm4
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddq	%zmm6, %zmm4, %zmm6{%k1}
	vpsubq	%zmm4, %zmm6, %zmm6{%k2}
	vmovdqu64	128(%rsp), %zmm4
	vpermq	%zmm4, %zmm1, %zmm11
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpblendmq	%zmm10, %zmm5, %zmm12{%k3}
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddq	%zmm6, %zmm2, %zmm6
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpshufd	$0x4e, %zmm12, %zmm12
	vpmuludq	%zmm7, %zmm6, %zmm13
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermq	%zmm4, %zmm0, %zmm4
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vmovdqu64	64(%rsp), %zmm14
	vpermq	%zmm14, %zmm1, %zmm1
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermq	%zmm14, %zmm0, %zmm0
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddq	%zmm11, %zmm4, %zmm11{%k1}
	vpaddq	%zmm1, %zmm0, %zmm1{%k1}
	vpsubq	%zmm4, %zmm11, %zmm11{%k2}
	vpsubq	%zmm0, %zmm1, %zmm1{%k2}
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpblendmq	%zmm13, %zmm6, %zmm0{%k3}
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddq	LS_LOCAL(p25519_avx512_constant77)(%rip), %zmm11, %zmm4
	vpaddq	LS_LOCAL(p25519_avx512_constant78)(%rip), %zmm1, %zmm1
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpshufd	$0x4e, %zmm0, %zmm0
	vpmuludq	%zmm4, %zmm7, %zmm11
	vpmuludq	%zmm7, %zmm1, %zmm14
	vmovdqu64	LS_LOCAL(p25519_avx512_constant79)(%rip), %zmm15
	vpermq	%zmm4, %zmm15, %zmm16
	vpermq	%zmm5, %zmm15, %zmm17
	vpblendmq	%zmm11, %zmm4, %zmm18{%k3}
	vpblendmq	%zmm14, %zmm1, %zmm14{%k3}
	vpshufd	$0x4e, %zmm18, %zmm18
	vpshufd	$0x4e, %zmm14, %zmm14
	vpmuludq	%zmm9, %zmm16, %zmm19
	vpmuludq	%zmm0, %zmm17, %zmm20
	vmovdqu64	LS_LOCAL(p25519_avx512_constant80)(%rip), %zmm21
	vpermq	%zmm1, %zmm21, %zmm22
	vpermq	%zmm6, %zmm21, %zmm23
	vpaddq	%zmm20, %zmm19, %zmm19
	vpmuludq	%zmm14, %zmm22, %zmm20
	vpmuludq	%zmm10, %zmm23, %zmm24
	vpaddq	%zmm20, %zmm19, %zmm19
	vpermq	%zmm3, %zmm21, %zmm20
	vpermq	%zmm1, %zmm15, %zmm25
	vpaddq	%zmm24, %zmm19, %zmm19
	vpermq	%zmm6, %zmm15, %zmm24
	vpmuludq	%zmm11, %zmm20, %zmm11
	vpaddq	%zmm11, %zmm19, %zmm11
	vpmuludq	%zmm25, %zmm1, %zmm19
	vpmuludq	%zmm24, %zmm12, %zmm26
	vpermq	%zmm3, %zmm15, %zmm15
	vpermq	%zmm4, %zmm21, %zmm27
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm11, %zmm11
	vpaddq	%zmm26, %zmm19, %zmm19
	vpmuludq	%zmm15, %zmm18, %zmm26
	vpmuludq	%zmm27, %zmm8, %zmm28
	vpaddq	%zmm26, %zmm19, %zmm19
	vpermq	%zmm5, %zmm21, %zmm21
	vpmuludq	%zmm1, %zmm16, %zmm26
	vpaddq	%zmm28, %zmm19, %zmm19
	vpmuludq	%zmm12, %zmm17, %zmm28
	vpmuludq	%zmm21, %zmm13, %zmm29
	vpmuludq	%zmm13, %zmm20, %zmm13
	vpaddq	%zmm28, %zmm26, %zmm26
	vpmuludq	%zmm18, %zmm22, %zmm28
	vpaddq	%zmm29, %zmm19, %zmm19
	vpaddq	%zmm11, %zmm19, %zmm11
	vpmuludq	%zmm8, %zmm23, %zmm19
	vpmuludq	%zmm25, %zmm4, %zmm29
	vpaddq	%zmm28, %zmm26, %zmm26
	vpmuludq	%zmm24, %zmm9, %zmm28
	vpaddq	%zmm19, %zmm26, %zmm19
	vpaddq	%zmm13, %zmm19, %zmm13
	vpmuludq	%zmm15, %zmm0, %zmm19
	vpmuludq	%zmm27, %zmm14, %zmm26
	vpsllvq	LS_LOCAL(p25519_avx512_constant47)(%rip), %zmm13, %zmm13
	vpaddq	%zmm28, %zmm29, %zmm28
	vpmuludq	%zmm21, %zmm10, %zmm29
	vpaddq	%zmm19, %zmm28, %zmm19
	vpmuludq	%zmm4, %zmm16, %zmm28
	vpaddq	%zmm26, %zmm19, %zmm19
	vpmuludq	%zmm9, %zmm17, %zmm26
	vpmuludq	%zmm10, %zmm20, %zmm10
	vpaddq	%zmm29, %zmm19, %zmm19
	vpaddq	%zmm13, %zmm19, %zmm13
	vpmuludq	%zmm0, %zmm22, %zmm19
	vpmuludq	%zmm14, %zmm23, %zmm29
	vpaddq	%zmm26, %zmm28, %zmm26
	vpmuludq	%zmm25, %zmm6, %zmm28
	vpaddq	%zmm19, %zmm26, %zmm19
	vpmuludq	%zmm24, %zmm1, %zmm26
	vpaddq	%zmm29, %zmm19, %zmm19
	vpaddq	%zmm10, %zmm19, %zmm10
	vpmuludq	%zmm15, %zmm12, %zmm19
	vpmuludq	%zmm27, %zmm18, %zmm29
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm10, %zmm10
	vpaddq	%zmm26, %zmm28, %zmm26
	vpmuludq	%zmm21, %zmm8, %zmm28
	vpaddq	%zmm19, %zmm26, %zmm19
	vpmuludq	%zmm6, %zmm16, %zmm26
	vpaddq	%zmm29, %zmm19, %zmm19
	vpmuludq	%zmm1, %zmm17, %zmm29
	vpmuludq	%zmm8, %zmm20, %zmm8
	vpaddq	%zmm28, %zmm19, %zmm19
	vpmuludq	%zmm16, %zmm5, %zmm16
LS_LOCAL(p25519_avx512_scalarmult_step2_1):
	vpmuludq	%zmm5, %zmm25, %zmm5
	vpmuludq	%zmm25, %zmm3, %zmm3
	vpaddq	%zmm10, %zmm19, %zmm10
	vpmuludq	%zmm12, %zmm22, %zmm19
	vpmuludq	%zmm18, %zmm23, %zmm25
	vpmuludq	%zmm24, %zmm4, %zmm28
	vpmuludq	%zmm17, %zmm4, %zmm4
	vpmuludq	%zmm24, %zmm6, %zmm6
	vpaddq	%zmm29, %zmm26, %zmm17
	vpmuludq	%zmm15, %zmm9, %zmm24
	vpmuludq	%zmm22, %zmm9, %zmm9
	vpmuludq	%zmm15, %zmm1, %zmm1
	vpaddq	%zmm19, %zmm17, %zmm15
	vpmuludq	%zmm27, %zmm0, %zmm17
	vpaddq	%zmm28, %zmm5, %zmm5
	vpaddq	%zmm4, %zmm16, %zmm4
	vpaddq	%zmm25, %zmm15, %zmm15
	vpaddq	%zmm6, %zmm3, %zmm3
	vpaddq	%zmm24, %zmm5, %zmm5
	vpaddq	%zmm9, %zmm4, %zmm4
	vpaddq	%zmm8, %zmm15, %zmm6
	vpaddq	%zmm1, %zmm3, %zmm1
	vpmuludq	%zmm23, %zmm0, %zmm0
	vpmuludq	%zmm27, %zmm12, %zmm3
	vpmuludq	%zmm21, %zmm14, %zmm8
	vpmuludq	%zmm20, %zmm14, %zmm9
	vpmuludq	%zmm21, %zmm18, %zmm12
	vpsllvq	LS_LOCAL(p25519_avx512_constant47)(%rip), %zmm6, %zmm6
	vpaddq	%zmm17, %zmm5, %zmm5
	vpaddq	%zmm0, %zmm4, %zmm0
	vpaddq	%zmm3, %zmm1, %zmm1
	vpaddq	%zmm8, %zmm5, %zmm3
	vpaddq	%zmm9, %zmm0, %zmm0
	vpaddq	%zmm12, %zmm1, %zmm1
	vpaddq	%zmm6, %zmm3, %zmm3
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm0, %zmm0
	vpsrlvq	LS_LOCAL(p25519_avx512_constant48)(%rip), %zmm3, %zmm4
	vpaddq	%zmm0, %zmm1, %zmm0
	vpaddq	%zmm4, %zmm0, %zmm0
	vpsrlvq	LS_LOCAL(p25519_avx512_constant49)(%rip), %zmm0, %zmm1
	vpshufd	$0x4e, %zmm1, %zmm1
	vpaddq	%zmm11, %zmm1, %zmm4
	vpaddq	%zmm1, %zmm1, %zmm5
	vpsllq	$4, %zmm1, %zmm1
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm3, %zmm3
	kmovw	LS_LOCAL(p25519_avx512_constant50)(%rip), %k1
	vpaddq	%zmm5, %zmm4, %zmm4{%k1}
	vmovdqu64	LS_LOCAL(p25519_avx512_constant52)(%rip), %zmm5
	vpandq	%zmm5, %zmm0, %zmm0
	vpaddq	%zmm1, %zmm4, %zmm4{%k1}
	vmovdqu64	LS_LOCAL(p25519_avx512_constant49)(%rip), %zmm1
	vpsrlvq	%zmm1, %zmm4, %zmm6
	vpandq	%zmm4, %zmm5, %zmm4
	vpaddq	%zmm6, %zmm13, %zmm6
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x4e, %zmm4, %zmm8
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant48)(%rip), %zmm9
	vpsrlvq	%zmm9, %zmm6, %zmm11
	vpaddq	%zmm11, %zmm10, %zmm10
	vpsrlvq	%zmm1, %zmm10, %zmm11
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	kmovw	LS_LOCAL(p25519_avx512_constant36)(%rip), %k4
	vpaddq	%zmm8, %zmm4, %zmm8{%k4}
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm6, %zmm6
	vpaddq	%zmm11, %zmm3, %zmm3
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpsubq	%zmm4, %zmm8, %zmm8{%k2}
	vpermq	$0x4e, %zmm6, %zmm11
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpsrlvq	%zmm9, %zmm3, %zmm12
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddq	LS_LOCAL(p25519_avx512_constant78)(%rip), %zmm8, %zmm8
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpaddq	%zmm12, %zmm0, %zmm0
	/* g times the table */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant81)(%rip), %zmm12
	vpermq	%zmm8, %zmm12, %zmm13
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpandq	%zmm10, %zmm5, %zmm10
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddq	%zmm11, %zmm6, %zmm11{%k4}
	vpermq	$0x4e, %zmm10, %zmm14
	vpsubq	%zmm6, %zmm11, %zmm11{%k2}
	/* g times the table */
	vpmuludq	384(%rsp), %zmm13, %zmm15
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant77)(%rip), %zmm16
	vpaddq	%zmm16, %zmm11, %zmm11
	/* g times the table */
	vpermq	%zmm11, %zmm12, %zmm17
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddq	%zmm14, %zmm10, %zmm14{%k4}
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm3, %zmm3
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpsubq	%zmm10, %zmm14, %zmm14{%k2}
	vpermq	$0x4e, %zmm3, %zmm18
	vpaddq	%zmm14, %zmm2, %zmm14
	/* g times the table */
	vpmuludq	576(%rsp), %zmm17, %zmm19
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddq	%zmm18, %zmm3, %zmm18{%k4}
	vpsubq	%zmm3, %zmm18, %zmm18{%k2}
	vpaddq	%zmm16, %zmm18, %zmm16
	/* g times the table */
	vpaddq	%zmm19, %zmm15, %zmm15
	vpermq	%zmm14, %zmm12, %zmm18
	vpermq	%zmm16, %zmm12, %zmm19
	vpmuludq	768(%rsp), %zmm18, %zmm20
	vpaddq	%zmm20, %zmm15, %zmm15
	vpmuludq	960(%rsp), %zmm19, %zmm20
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x4e, %zmm0, %zmm21
	/* g times the table */
	vpmuludq	448(%rsp), %zmm13, %zmm22
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddq	%zmm21, %zmm0, %zmm21{%k4}
	vpsubq	%zmm0, %zmm21, %zmm21{%k2}
	/* g times the table */
	vpaddq	%zmm20, %zmm15, %zmm15
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddq	%zmm2, %zmm21, %zmm2
	/* g times the table */
	vpmuludq	640(%rsp), %zmm17, %zmm20
	vpermq	%zmm2, %zmm12, %zmm12
	vpmuludq	1152(%rsp), %zmm12, %zmm21
	vpmuludq	512(%rsp), %zmm13, %zmm13
	vpmuludq	704(%rsp), %zmm17, %zmm17
	vpaddq	%zmm20, %zmm22, %zmm20
	vpmuludq	832(%rsp), %zmm18, %zmm22
	vpmuludq	896(%rsp), %zmm18, %zmm18
	vpaddq	%zmm21, %zmm15, %zmm15
	vpmuludq	1024(%rsp), %zmm19, %zmm21
	vpmuludq	1216(%rsp), %zmm12, %zmm23
	vpaddq	%zmm17, %zmm13, %zmm13
	vpmuludq	1088(%rsp), %zmm19, %zmm17
	vpaddq	%zmm22, %zmm20, %zmm19
	vpaddq	%zmm18, %zmm13, %zmm13
	vpmuludq	1280(%rsp), %zmm12, %zmm12
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 0) */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant82)(%rip), %zmm18
	vpmuludq	%zmm18, %zmm8, %zmm20
	/* g times the table */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant83)(%rip), %zmm22
	vpermq	%zmm15, %zmm22, %zmm24
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 0) */
	vpmuludq	%zmm11, %zmm18, %zmm25
	/* g times the table */
	vpaddq	%zmm21, %zmm19, %zmm19
	vpaddq	%zmm24, %zmm15, %zmm15
	vpaddq	%zmm23, %zmm19, %zmm19
	vpaddq	%zmm17, %zmm13, %zmm13
	vpaddq	%zmm12, %zmm13, %zmm12
	vmovdqu64	LS_LOCAL(p25519_avx512_constant47)(%rip), %zmm13
	kmovw	LS_LOCAL(p25519_avx512_constant44)(%rip), %k2
	vpermq	%zmm15, %zmm13, %zmm17{%k2}{z}
	vmovdqu64	LS_LOCAL(p25519_avx512_constant84)(%rip), %zmm21
	vpermq	%zmm15, %zmm21, %zmm15{%k2}{z}
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 0) */
	vpmuludq	%zmm14, %zmm18, %zmm23
	/* g times the table */
LS_LOCAL(p25519_avx512_scalarmult_step2_2):
	kmovw	LS_LOCAL(p25519_avx512_constant85)(%rip), %k4
	vpblendmq	%zmm17, %zmm4, %zmm4{%k4}
	vpblendmq	%zmm15, %zmm6, %zmm6{%k4}
	vpermq	%zmm19, %zmm22, %zmm15
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 0) */
	vpaddq	%zmm4, %zmm20, %zmm4
	vpaddq	%zmm6, %zmm25, %zmm6
	vpmuludq	%zmm16, %zmm18, %zmm17
	vpmuludq	%zmm18, %zmm2, %zmm18
	/* g times the table */
	vpaddq	%zmm15, %zmm19, %zmm15
	vpermq	%zmm15, %zmm13, %zmm19{%k2}{z}
	vpermq	%zmm15, %zmm21, %zmm15{%k2}{z}
	vpblendmq	%zmm19, %zmm10, %zmm10{%k4}
	vpblendmq	%zmm15, %zmm3, %zmm3{%k4}
	vpermq	%zmm12, %zmm22, %zmm15
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 0) */
	vpaddq	%zmm10, %zmm23, %zmm10
	vpaddq	%zmm3, %zmm17, %zmm3
	vpsrlvq	%zmm9, %zmm3, %zmm17
	/* g times the table */
	vpaddq	%zmm15, %zmm12, %zmm12
	vpermq	%zmm12, %zmm13, %zmm12{%k2}{z}
	vpblendmq	%zmm12, %zmm0, %zmm0{%k4}
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 0) */
	vpaddq	%zmm0, %zmm18, %zmm0
	vpaddq	%zmm17, %zmm0, %zmm0
	vpsrlvq	%zmm1, %zmm0, %zmm12
	vpshufd	$0x4e, %zmm12, %zmm12
	vpaddq	%zmm4, %zmm12, %zmm4
	vpaddq	%zmm12, %zmm12, %zmm15
	vpsllq	$4, %zmm12, %zmm12
	vpandq	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm3, %zmm3
	vpaddq	%zmm15, %zmm4, %zmm4{%k1}
	vpandq	%zmm0, %zmm5, %zmm0
	vpaddq	%zmm12, %zmm4, %zmm4{%k1}
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vpmuludq	%zmm2, %zmm7, %zmm12
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 0) */
	vpsrlvq	%zmm1, %zmm4, %zmm15
	vpaddq	%zmm15, %zmm6, %zmm6
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vpmuludq	%zmm7, %zmm16, %zmm15
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 0) */
	vpsrlvq	%zmm9, %zmm6, %zmm17
	vpaddq	%zmm17, %zmm10, %zmm10
	vpsrlvq	%zmm1, %zmm10, %zmm17
	vpaddq	%zmm17, %zmm3, %zmm3
	vpsrlvq	%zmm9, %zmm3, %zmm17
	vpaddq	%zmm17, %zmm0, %zmm0
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vpblendmq	%zmm12, %zmm2, %zmm17{%k3}
	vpblendmq	%zmm15, %zmm16, %zmm18{%k3}
	vpshufd	$0x4e, %zmm17, %zmm17
	vpshufd	$0x4e, %zmm18, %zmm18
	vpmuludq	%zmm14, %zmm7, %zmm19
	vpmuludq	%zmm11, %zmm7, %zmm20
	vpmuludq	%zmm7, %zmm8, %zmm7
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 0) */
	vmovdqu64	LS_LOCAL(p25519_avx512_constant51)(%rip), %zmm21
	vpandq	%zmm21, %zmm6, %zmm6
	vpandq	%zmm3, %zmm21, %zmm3
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vpblendmq	%zmm19, %zmm14, %zmm22{%k3}
	vpblendmq	%zmm7, %zmm8, %zmm7{%k3}
	vpshufd	$0x4e, %zmm22, %zmm22
	vpblendmq	%zmm20, %zmm11, %zmm23{%k3}
	vpshufd	$0x4e, %zmm7, %zmm7
	vpshufd	$0x44, %zmm6, %zmm24
	vpshufd	$0x4e, %zmm23, %zmm23
	vpshufd	$0x44, %zmm3, %zmm25
	vpmuludq	%zmm17, %zmm24, %zmm26
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 0) */
	vpandq	%zmm4, %zmm5, %zmm4
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vpmuludq	%zmm22, %zmm25, %zmm27
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 0) */
	vpandq	%zmm10, %zmm5, %zmm10
	/* (X2, Z2, X3, Z3) = (bb, e, f, g) * (aa, h, f, X1g) */
	vpshufd	$0xee, %zmm4, %zmm28
	vpshufd	$0xee, %zmm0, %zmm29
LS_LOCAL(p25519_avx512_scalarmult_step2_3):
	vpshufd	$0x44, %zmm4, %zmm4
	vpmuludq	%zmm20, %zmm29, %zmm20
	vpaddq	%zmm27, %zmm26, %zmm26
	vpmuludq	%zmm7, %zmm28, %zmm27
	vpshufd	$0xee, %zmm10, %zmm30
	vpshufd	$0x44, %zmm10, %zmm10
	vpshufd	$0x44, %zmm0, %zmm0
	vpaddq	%zmm27, %zmm26, %zmm26
	vpmuludq	%zmm15, %zmm30, %zmm27
	vpmuludq	%zmm4, %zmm8, %zmm31
	vpshufd	$0xee, %zmm6, %zmm6
	vpshufd	$0xee, %zmm3, %zmm3
	vpaddq	%zmm27, %zmm26, %zmm26
	vpmuludq	%zmm10, %zmm18, %zmm27
	vpaddq	%zmm20, %zmm26, %zmm20
	vpmuludq	%zmm0, %zmm23, %zmm26
	vpmuludq	%zmm6, %zmm12, %zmm5
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm20, %zmm20
	vpaddq	%zmm27, %zmm31, %zmm27
	vpmuludq	%zmm3, %zmm19, %zmm31
	vpaddq	%zmm26, %zmm27, %zmm26
	vpmuludq	%zmm8, %zmm24, %zmm27
	vpaddq	%zmm5, %zmm26, %zmm5
	vpmuludq	%zmm18, %zmm25, %zmm26
	vpmuludq	%zmm19, %zmm29, %zmm19
	vpaddq	%zmm31, %zmm5, %zmm5
	vpaddq	%zmm20, %zmm5, %zmm5
	vpmuludq	%zmm23, %zmm28, %zmm20
	vpmuludq	%zmm12, %zmm30, %zmm31
	vpaddq	%zmm26, %zmm27, %zmm26
	vpmuludq	%zmm4, %zmm11, %zmm27
	vpaddq	%zmm20, %zmm26, %zmm20
	vpmuludq	%zmm10, %zmm17, %zmm26
	vpaddq	%zmm31, %zmm20, %zmm20
	vpaddq	%zmm19, %zmm20, %zmm19
	vpmuludq	%zmm0, %zmm22, %zmm20
	vpmuludq	%zmm6, %zmm7, %zmm31
	vpsllvq	%zmm13, %zmm19, %zmm19
	vpaddq	%zmm26, %zmm27, %zmm26
	vpmuludq	%zmm3, %zmm15, %zmm27
	vpaddq	%zmm20, %zmm26, %zmm20
	vpmuludq	%zmm11, %zmm24, %zmm26
	vpaddq	%zmm31, %zmm20, %zmm20
	vpmuludq	%zmm17, %zmm25, %zmm31
	vpmuludq	%zmm15, %zmm29, %zmm15
	vpaddq	%zmm27, %zmm20, %zmm20
	vpaddq	%zmm19, %zmm20, %zmm19
	vpmuludq	%zmm22, %zmm28, %zmm20
	vpmuludq	%zmm7, %zmm30, %zmm27
	vpaddq	%zmm31, %zmm26, %zmm26
	vpmuludq	%zmm4, %zmm14, %zmm31
	vpaddq	%zmm20, %zmm26, %zmm20
	vpmuludq	%zmm10, %zmm8, %zmm26
	vpaddq	%zmm27, %zmm20, %zmm20
	vpaddq	%zmm15, %zmm20, %zmm15
	vpmuludq	%zmm0, %zmm18, %zmm20
	vpmuludq	%zmm6, %zmm23, %zmm27
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm15, %zmm15
	vpaddq	%zmm26, %zmm31, %zmm26
	vpmuludq	%zmm3, %zmm12, %zmm31
	vpaddq	%zmm20, %zmm26, %zmm20
	vpmuludq	%zmm14, %zmm24, %zmm26
	vpaddq	%zmm27, %zmm20, %zmm20
	vpmuludq	%zmm8, %zmm25, %zmm27
	vpmuludq	%zmm12, %zmm29, %zmm12
	vpaddq	%zmm31, %zmm20, %zmm20
	vpmuludq	%zmm24, %zmm16, %zmm24
	vpmuludq	%zmm16, %zmm4, %zmm16
	vpmuludq	%zmm4, %zmm2, %zmm2
	vpaddq	%zmm15, %zmm20, %zmm4
	vpmuludq	%zmm18, %zmm28, %zmm15
	vpmuludq	%zmm23, %zmm30, %zmm20
	vpmuludq	%zmm10, %zmm11, %zmm31
	vpmuludq	%zmm25, %zmm11, %zmm11
	vpmuludq	%zmm10, %zmm14, %zmm10
	vpaddq	%zmm27, %zmm26, %zmm14
	vpmuludq	%zmm0, %zmm17, %zmm25
	vpmuludq	%zmm28, %zmm17, %zmm17
	vpmuludq	%zmm0, %zmm8, %zmm0
	vpaddq	%zmm15, %zmm14, %zmm8
	vpmuludq	%zmm6, %zmm22, %zmm14
	vpaddq	%zmm31, %zmm16, %zmm15
	vpaddq	%zmm11, %zmm24, %zmm11
	vpaddq	%zmm20, %zmm8, %zmm8
	vpaddq	%zmm10, %zmm2, %zmm2
	vpaddq	%zmm25, %zmm15, %zmm10
	vpaddq	%zmm17, %zmm11, %zmm11
	vpaddq	%zmm12, %zmm8, %zmm8
	vpaddq	%zmm0, %zmm2, %zmm0
	vpmuludq	%zmm30, %zmm22, %zmm2
	vpmuludq	%zmm6, %zmm18, %zmm6
	vpmuludq	%zmm3, %zmm7, %zmm12
	vpmuludq	%zmm29, %zmm7, %zmm7
	vpmuludq	%zmm3, %zmm23, %zmm3
	vpsllvq	%zmm13, %zmm8, %zmm8
	vpaddq	%zmm14, %zmm10, %zmm10
	vpaddq	%zmm2, %zmm11, %zmm2
	vpaddq	%zmm6, %zmm0, %zmm0
	vpaddq	%zmm12, %zmm10, %zmm6
	vpaddq	%zmm7, %zmm2, %zmm2
	vpaddq	%zmm3, %zmm0, %zmm0
	vpaddq	%zmm8, %zmm6, %zmm3
	vpsllvq	LS_LOCAL(p25519_avx512_constant46)(%rip), %zmm2, %zmm2
	vpsrlvq	%zmm9, %zmm3, %zmm6
	vpaddq	%zmm2, %zmm0, %zmm0
	vpaddq	%zmm6, %zmm0, %zmm0
	vpsrlvq	%zmm1, %zmm0, %zmm2
	vpshufd	$0x4e, %zmm2, %zmm2
	vpaddq	%zmm5, %zmm2, %zmm5
	vpaddq	%zmm2, %zmm2, %zmm6
	vpsllq	$4, %zmm2, %zmm2
	vpandq	%zmm3, %zmm21, %zmm3
	vmovdqu64	LS_LOCAL(p25519_avx512_constant52)(%rip), %zmm7
	vpandq	%zmm7, %zmm0, %zmm0
	vpaddq	%zmm6, %zmm5, %zmm5{%k1}
	vpaddq	%zmm2, %zmm5, %zmm5{%k1}
	vpsrlvq	%zmm1, %zmm5, %zmm2
	vpandq	%zmm5, %zmm7, %zmm5
	vpaddq	%zmm2, %zmm19, %zmm2
	vmovdqu64	%zmm5, 64(%rsp)
	vpsrlvq	%zmm9, %zmm2, %zmm5
	vpandq	%zmm2, %zmm21, %zmm2
	vpaddq	%zmm5, %zmm4, %zmm4
	vmovdqu64	%zmm2, 128(%rsp)
	vpsrlvq	%zmm1, %zmm4, %zmm1
	vpandq	%zmm7, %zmm4, %zmm2
	vpaddq	%zmm1, %zmm3, %zmm1
	vmovdqu64	%zmm2, 192(%rsp)
	vpsrlvq	%zmm9, %zmm1, %zmm2
	vpandq	%zmm21, %zmm1, %zmm1
	vpaddq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm1, 256(%rsp)
	vmovdqu64	%zmm0, 320(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step2_end):
	subq	$1, 1416(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_loop1)
LS_LOCAL(p25519_avx512_scalarmult_step3):
	/* X2 in words */
	movq	192(%rsp), %rax
	shlq	$51, %rax
	addq	64(%rsp), %rax
	movq	192(%rsp), %rcx
	shrq	$13, %rcx
	movq	320(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	320(%rsp), %r8
	shrq	$26, %r8
	movq	136(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	264(%rsp), %r9
	shlq	$12, %r9
	movq	128(%rsp), %r10
	shlq	$26, %r10
	movq	256(%rsp), %r11
	shlq	$13, %r11
	movq	200(%rsp), %rsi
	shlq	$51, %rsi
	addq	72(%rsp), %rsi
	movq	200(%rsp), %rdi
	shrq	$13, %rdi
	movq	328(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	/* x2 in limbs */
	movq	%rax, 1440(%rsp)
	movq	%rcx, 1448(%rsp)
	movq	%r8, 1456(%rsp)
	movq	%r9, 1464(%rsp)
	/* Z2 in words */
	movq	208(%rsp), %rax
	shlq	$51, %rax
	addq	80(%rsp), %rax
	movq	208(%rsp), %rcx
	shrq	$13, %rcx
	movq	336(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	336(%rsp), %r8
	shrq	$26, %r8
	movq	152(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	280(%rsp), %r9
	shlq	$12, %r9
	movq	144(%rsp), %r10
	shlq	$26, %r10
	movq	272(%rsp), %r11
	shlq	$13, %r11
	movq	216(%rsp), %rsi
	shlq	$51, %rsi
	addq	88(%rsp), %rsi
	movq	216(%rsp), %rdi
	shrq	$13, %rdi
	movq	344(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	/* z2 in limbs */
	movq	%rax, 1472(%rsp)
	movq	%rcx, 1480(%rsp)
	movq	%r8, 1488(%rsp)
	movq	%r9, 1496(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step3_end):
LS_LOCAL(p25519_avx512_scalarmult_step4):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	1496(%rsp), %rax
	shrq	$63, %rax
	movq	1496(%rsp), %rcx
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	1472(%rsp), %rax
	movq	1480(%rsp), %r8
	adcq	$0, %r8
	movq	1488(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 1608(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step4_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 1616(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 1624(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 1632(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 1640(%rsp)
	movq	$-1, 1504(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 1536(%rsp)
	movq	$0, 1544(%rsp)
	movq	$0, 1552(%rsp)
	movq	%rax, 1560(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 1568(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 1576(%rsp)
	movq	%rax, 1584(%rsp)
	movq	%rax, 1592(%rsp)
	movq	$524287, 1600(%rsp)
	movq	$0, 1648(%rsp)
	movq	$0, 1656(%rsp)
	movq	$0, 1664(%rsp)
	movq	$0, 1672(%rsp)
	movq	$0, 1680(%rsp)
	movq	$1, 1688(%rsp)
	movq	$0, 1696(%rsp)
	movq	$0, 1704(%rsp)
	movq	$0, 1712(%rsp)
	movq	$0, 1720(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step4_end):
	movq	$9, 1728(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_loop2):
	call	LS_LOCAL(p25519_avx512_scalarmult_divsteps)
	subq	$1, 1728(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_loop2)
	call	LS_LOCAL(p25519_avx512_scalarmult_last_update)
LS_LOCAL(p25519_avx512_scalarmult_step7):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	1680(%rsp), %rax
	addq	$0x600000, %rax
	movq	1656(%rsp), %rcx
	shlq	$59, %rcx
	movq	1648(%rsp), %r8
	addq	%rcx, %r8
	movq	1656(%rsp), %r9
	shrq	$5, %r9
	movq	1664(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	1664(%rsp), %rsi
	shrq	$10, %rsi
	movq	1672(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	1672(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	1648(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	1600(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_scalarmult_step7_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, 1472(%rsp)
	movq	%rcx, 1480(%rsp)
	movq	%r9, 1488(%rsp)
	movq	%r10, 1496(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step7_end):
LS_LOCAL(p25519_avx512_scalarmult_step8):
	/* x = X2 * Z2 */
	movq	1440(%rsp), %rdx
	mulxq	1480(%rsp), %rax, %rcx
	mulxq	1472(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1488(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1496(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	1448(%rsp), %rdx
	mulxq	1480(%rsp), %r10, %rsi
	mulxq	1472(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	1488(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	1496(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	1456(%rsp), %rdx
	mulxq	1480(%rsp), %r10, %rsi
	mulxq	1472(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	1488(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	1496(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	1464(%rsp), %rdx
	mulxq	1480(%rsp), %r10, %rsi
	mulxq	1472(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	1488(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	1496(%rsp), %rsi, %r15
	adcq	%r12, %rsi
	adcq	$0, %r15
	addq	%rdi, %rcx
	adcq	%r10, %r11
	adcq	%rbx, %r13
	adcq	%rsi, %r14
	adcq	$0, %r15
	movl	$0x26, %edx
	mulxq	%r13, %r10, %rsi
	mulxq	%r11, %r11, %rdi
	addq	%rdi, %r10
	mulxq	%r14, %rdi, %rbx
	adcq	%rsi, %rdi
	mulxq	%r15, %rsi, %r12
	adcq	%rbx, %rsi
	adcq	$0, %r12
	addq	%r11, %r8
	adcq	%r10, %rax
	adcq	%rdi, %r9
	adcq	%rsi, %rcx
	adcq	$0, %r12
	movq	%rcx, %r10
	shrdq	$63, %r12, %r10
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 1760(%rsp)
	movq	%rax, 1768(%rsp)
	movq	%r9, 1776(%rsp)
	movq	%rcx, 1784(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step8_end):
LS_LOCAL(p25519_avx512_scalarmult_step9):
	/* out = the least residue of X2 / Z2 */
	movq	1784(%rsp), %rax
	shrq	$63, %rax
	movq	1784(%rsp), %rcx
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	1760(%rsp), %rax
	movq	1768(%rsp), %r8
	adcq	$0, %r8
	movq	1776(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	0(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
LS_LOCAL(p25519_avx512_scalarmult_step9_end):
	lfence
	vldmxcsr	1848(%rsp)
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
	vpxorq	%zmm16, %zmm16, %zmm16
	vpxorq	%zmm17, %zmm17, %zmm17
	vpxorq	%zmm18, %zmm18, %zmm18
	vpxorq	%zmm19, %zmm19, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vpxorq	%zmm22, %zmm22, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vpxorq	%zmm24, %zmm24, %zmm24
	vpxorq	%zmm25, %zmm25, %zmm25
	vpxorq	%zmm26, %zmm26, %zmm26
	vpxorq	%zmm27, %zmm27, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpxorq	%zmm29, %zmm29, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	kmovw	%edx, %k1
	kmovw	%edx, %k2
	kmovw	%edx, %k3
	kmovw	%edx, %k4
	movq	$1792, %rcx
LS_LOCAL(p25519_avx512_scalarmult_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p25519_avx512_scalarmult_wipe)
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
LS_LOCAL(p25519_avx512_scalarmult_divsteps):
LS_LOCAL(p25519_avx512_scalarmult_step5):
	/* the lowest limbs of the matrix times (f, g) */
	movq	1576(%rsp), %rax
	imulq	1544(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1616(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1576(%rsp), %rax
	imulq	1560(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	1616(%rsp), %rax
	imulq	1568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	1584(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1624(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 1576(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1584(%rsp), %rax
	imulq	1560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1624(%rsp), %rax
	imulq	1568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 1616(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	1512(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p25519_avx512_constant9)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_avx512_constant10)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_step5_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_step5_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_step5_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_step5_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	1592(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1632(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 1584(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_step5_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_step5_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_step5_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_step5_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	1592(%rsp), %rax
	imulq	1560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1632(%rsp), %rax
	imulq	1568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 1624(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_step5_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_step5_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_step5_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_step5_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	1600(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1640(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 1592(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_step5_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_step5_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_step5_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1600(%rsp), %rax
	imulq	1560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1640(%rsp), %rax
	imulq	1568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, 1632(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p25519_avx512_scalarmult_step5_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_step5_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_step5_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_step5_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1608(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1648(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, 1600(%rsp)
	shrdq	$59, %rcx, %r8
	/* their matrix */
	movq	%rbx, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_20):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %rdi
	addq	$524288, %rdi
	shlq	$22, %rdi
	sarq	$42, %rdi
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r14
	sarq	$42, %r14
	movq	%rcx, %r12
	imulq	%r11, %r12
	movq	%rbx, %r15
	imulq	%rsi, %r15
	addq	%r15, %r12
	imulq	%rdi, %r11
	imulq	%r14, %rsi
	addq	%rsi, %r11
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r12, %rsi
	shlq	$25, %rsi
	sarq	$45, %rsi
	addq	LS_LOCAL(p25519_avx512_constant14)(%rip), %rsi
	movq	%r11, %r15
	shlq	$25, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p25519_avx512_constant15)(%rip), %r15
	movq	%r14, 1800(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 1808(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p25519_avx512_scalarmult_step5_21):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rbx
	cmovncq	%r13, %r14
	adcq	%r15, %rbx
	cmpq	%r13, %r14
	cmovcq	%r15, %rsi
	addq	$-1, %r14
	movq	%r14, %r13
	sarq	$63, %r13
	movq	%rsi, %r15
	xorq	%r13, %r15
	xorq	%r14, %r13
LS_LOCAL(p25519_avx512_scalarmult_step5_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r14, %r13
	adcq	%rbx, %r15
	cmpq	%r14, %r13
	cmovcq	%rbx, %rsi
	addq	$-1, %r13
	movq	%r13, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%r13, %rbx
LS_LOCAL(p25519_avx512_scalarmult_step5_23):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%r13, %rbx
	adcq	%r15, %r14
	cmpq	%r13, %rbx
	cmovcq	%r15, %rsi
	addq	$-1, %rbx
	movq	%rbx, %r13
	sarq	$63, %r13
	movq	%rsi, %r15
	xorq	%r13, %r15
	xorq	%rbx, %r13
LS_LOCAL(p25519_avx512_scalarmult_step5_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%rbx, %r13
	adcq	%r14, %r15
	cmpq	%rbx, %r13
	cmovcq	%r14, %rsi
	addq	$-1, %r13
	movq	1608(%rsp), %rax
	imulq	1560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1648(%rsp), %rax
	imulq	1568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rbx
	movq	%rbx, 1640(%rsp)
	shrdq	$59, %r9, %r10
	movq	%r8, 1608(%rsp)
	movq	%r10, 1648(%rsp)
	movq	%r13, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r13, %r8
LS_LOCAL(p25519_avx512_scalarmult_step5_25):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r13, %r8
	adcq	%r15, %r9
	cmpq	%r13, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	%r8, %r10
	sarq	$63, %r10
	movq	%rsi, %rbx
	xorq	%r10, %rbx
	xorq	%r8, %r10
LS_LOCAL(p25519_avx512_scalarmult_step5_26):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rbx
	cmovncq	%r8, %r10
	adcq	%r9, %rbx
	cmpq	%r8, %r10
	cmovcq	%r9, %rsi
	addq	$-1, %r10
	movq	%r10, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r10, %r8
LS_LOCAL(p25519_avx512_scalarmult_step5_27):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r10, %r8
	adcq	%rbx, %r9
	cmpq	%r10, %r8
	cmovcq	%rbx, %rsi
	addq	$-1, %r8
	movq	1656(%rsp), %rax
	imulq	1544(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rbx
	movq	1696(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r13
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_avx512_scalarmult_step5_28):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r8, %r14
	adcq	%r9, %r15
	cmpq	%r8, %r14
	cmovcq	%r9, %rsi
	addq	$-1, %r14
	movq	%r14, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r14, %r8
LS_LOCAL(p25519_avx512_scalarmult_step5_29):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_avx512_scalarmult_step5_30):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r8, %r14
	adcq	%r9, %r15
	cmpq	%r8, %r14
	cmovcq	%r9, %rsi
	addq	$-1, %r14
	movq	%r14, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r14, %r8
LS_LOCAL(p25519_avx512_scalarmult_step5_31):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	1656(%rsp), %rax
	imulq	1560(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1696(%rsp), %rax
	imulq	1568(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rdi, 1816(%rsp)
	movq	%r15, %rdi
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r14
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, 1824(%rsp)
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%r11, 1832(%rsp)
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_32):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_step5_33):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_34):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_step5_35):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	1664(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1704(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 1656(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_36):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_step5_37):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_38):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	1664(%rsp), %rax
	imulq	1560(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	1704(%rsp), %rax
	imulq	1568(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r15, %r8
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r8
	movq	%r8, 1696(%rsp)
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_step5_39):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_40):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	/* their matrix */
	movq	%rsi, %r8
	addq	$262144, %r8
	shlq	$23, %r8
	sarq	$42, %r8
LS_LOCAL(p25519_avx512_scalarmult_step5_41):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r11, %r9
	addq	$524288, %r9
	shlq	$22, %r9
	sarq	$42, %r9
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r11
	sarq	$42, %r11
	movq	%rdi, 1840(%rsp)
	movq	%r8, %rdi
	imulq	%r12, %rdi
	movq	%r13, 1848(%rsp)
	movq	1832(%rsp), %r13
	imulq	%rsi, %r13
	addq	%r13, %rdi
	imulq	%r9, %r12
	movq	1832(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r12
	movq	1824(%rsp), %r13
	imulq	%r8, %r13
	movq	%r14, 1832(%rsp)
	movq	1816(%rsp), %r14
	imulq	%rsi, %r14
	addq	%r14, %r13
	movq	1824(%rsp), %r14
	imulq	%r9, %r14
	movq	%r13, 1824(%rsp)
	movq	1816(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r14
	imulq	1808(%rsp), %r8
LS_LOCAL(p25519_avx512_scalarmult_step5_42):
	imulq	1800(%rsp), %rsi
	addq	%rsi, %r8
	imulq	1808(%rsp), %r9
	imulq	1800(%rsp), %r11
	addq	%r11, %r9
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$5, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p25519_avx512_constant14)(%rip), %rdi
	shlq	$5, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_avx512_constant15)(%rip), %r12
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_step5_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_44):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	1672(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1712(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 1664(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_step5_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_46):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_step5_47):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_48):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	1672(%rsp), %rax
	imulq	1560(%rsp)
	addq	%rax, %r15
	adcq	1832(%rsp), %rdx
	movq	%rdx, %r11
	movq	1712(%rsp), %rax
	imulq	1568(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 1704(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_step5_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_50):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_step5_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	1680(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1720(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 1672(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_52):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_step5_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_54):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_step5_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	1680(%rsp), %rax
	imulq	1560(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	1720(%rsp), %rax
	imulq	1568(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 1712(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_56):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_step5_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_58):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_step5_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	1688(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1728(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1848(%rsp), %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 1680(%rsp)
	shrdq	$59, %r10, %rbx
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_60):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r13, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_step5_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rcx, %rsi
	adcq	%r10, %r12
	cmpq	%rcx, %rsi
	cmovcq	%r10, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_step5_62):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r12, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r12, %rdi
	addq	$-1, %rcx
	movq	1688(%rsp), %rax
	imulq	1560(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	1728(%rsp), %rax
	imulq	1568(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	1840(%rsp), %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 1720(%rsp)
	shrdq	$59, %r11, %r15
	movq	%rbx, 1688(%rsp)
	movq	%r15, 1728(%rsp)
	/* their matrix */
	movq	%rdi, %r11
	addq	$262144, %r11
	shlq	$23, %r11
	sarq	$42, %r11
LS_LOCAL(p25519_avx512_scalarmult_step5_63):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r10, %rsi
	addq	$524288, %rsi
	shlq	$22, %rsi
	sarq	$42, %rsi
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r10
	sarq	$42, %r10
	movq	1824(%rsp), %rbx
	imulq	%r11, %rbx
	movq	%rdi, %r12
	imulq	%r14, %r12
	addq	%r12, %rbx
	movq	1824(%rsp), %r12
	imulq	%rsi, %r12
	imulq	%r10, %r14
	addq	%r14, %r12
	imulq	%r8, %r11
LS_LOCAL(p25519_avx512_scalarmult_step5_64):
	imulq	%r9, %rdi
	addq	%rdi, %r11
	imulq	%r8, %rsi
	imulq	%r9, %r10
	addq	%r10, %rsi
	movq	%rbx, 1544(%rsp)
	movq	%r11, 1552(%rsp)
	movq	%r12, 1560(%rsp)
	movq	%rsi, 1568(%rsp)
	movq	%rcx, 1512(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step5_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_last_update):
LS_LOCAL(p25519_avx512_scalarmult_step6):
	/* f and d after the last matrix */
	movq	1576(%rsp), %rax
	imulq	1544(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1616(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1584(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1624(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 1576(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1592(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1632(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 1584(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1600(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1640(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 1592(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1608(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1648(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 1600(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 1608(%rsp)
	movq	1656(%rsp), %rax
	imulq	1544(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1696(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1664(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1704(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 1656(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1672(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1712(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 1664(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1680(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1720(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 1672(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1688(%rsp), %rax
	imulq	1544(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1728(%rsp), %rax
	imulq	1552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 1680(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 1688(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_step6_end):
	ret
LS_END_FUNCTION(p25519_avx512_scalarmult)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_scalarmult)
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
	call	LS_LOCAL(p25519_avx512_scalarmult_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_scalarmult))
#endif

/* void p25519_avx512_scalarmult_base_x8(uint8_t *out, const uint8_t *k)
 * In each lane, out = the function of RFC 7748 on that lane's k and the base point.
 * out in rdi, k in rsi. At most 14408 bytes of stack, wiped.
 */
LS_FUNCTION(p25519_avx512_scalarmult_base_x8)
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
	subq	$1792, %rsp
	movq	$0, (%rsp)
	vstmxcsr	14072(%rsp)
	movl	$0x1fbf, 14076(%rsp)
	vldmxcsr	14076(%rsp)
	lfence
	/* clamp each scalar, and put its words in its lane */
	movq	%rdi, 0(%rsp)
	movq	0(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 64(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 128(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 192(%rsp)
	movq	24(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 256(%rsp)
	movq	32(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 72(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 136(%rsp)
	movq	48(%rsi), %rax
	movq	%rax, 200(%rsp)
	movq	56(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 264(%rsp)
	movq	64(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 80(%rsp)
	movq	72(%rsi), %rax
	movq	%rax, 144(%rsp)
	movq	80(%rsi), %rax
	movq	%rax, 208(%rsp)
	movq	88(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 272(%rsp)
	movq	96(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 88(%rsp)
	movq	104(%rsi), %rax
	movq	%rax, 152(%rsp)
	movq	112(%rsi), %rax
	movq	%rax, 216(%rsp)
	movq	120(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 280(%rsp)
	movq	128(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 96(%rsp)
	movq	136(%rsi), %rax
	movq	%rax, 160(%rsp)
	movq	144(%rsi), %rax
	movq	%rax, 224(%rsp)
	movq	152(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 288(%rsp)
	movq	160(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 104(%rsp)
	movq	168(%rsi), %rax
	movq	%rax, 168(%rsp)
	movq	176(%rsi), %rax
	movq	%rax, 232(%rsp)
	movq	184(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 296(%rsp)
	movq	192(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 112(%rsp)
	movq	200(%rsi), %rax
	movq	%rax, 176(%rsp)
	movq	208(%rsi), %rax
	movq	%rax, 240(%rsp)
	movq	216(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 304(%rsp)
	movq	224(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 120(%rsp)
	movq	232(%rsi), %rax
	movq	%rax, 184(%rsp)
	movq	240(%rsi), %rax
	movq	%rax, 248(%rsp)
	movq	248(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 312(%rsp)
	/* cut each scalar into windows */
	vpsrlq	$3, 64(%rsp), %zmm0
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant35)(%rip), %zmm1
	vpandq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 1280(%rsp)
	vpsrlq	$7, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 1344(%rsp)
	vpsrlq	$11, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 1408(%rsp)
	vpsrlq	$15, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 1472(%rsp)
	vpsrlq	$19, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 1536(%rsp)
	vpsrlq	$23, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 1600(%rsp)
	vpsrlq	$27, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 1664(%rsp)
	vpsrlq	$31, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 1728(%rsp)
	vpsrlq	$35, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 1792(%rsp)
	vpsrlq	$39, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 1856(%rsp)
	vpsrlq	$43, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 1920(%rsp)
	vpsrlq	$47, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 1984(%rsp)
	vpsrlq	$51, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2048(%rsp)
	vpsrlq	$55, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2112(%rsp)
	vpsrlq	$59, 64(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2176(%rsp)
	vpsrlq	$63, 64(%rsp), %zmm0
	vpsllq	$1, 128(%rsp), %zmm2
	vpandq	LS_LOCAL(p25519_avx512_constant31)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p25519_avx512_constant86)(%rip){1to8}, %zmm2, %zmm2
	vpxorq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm0, 2240(%rsp)
	vpsrlq	$3, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2304(%rsp)
	vpsrlq	$7, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2368(%rsp)
	vpsrlq	$11, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2432(%rsp)
	vpsrlq	$15, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2496(%rsp)
	vpsrlq	$19, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2560(%rsp)
	vpsrlq	$23, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2624(%rsp)
	vpsrlq	$27, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2688(%rsp)
	vpsrlq	$31, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2752(%rsp)
	vpsrlq	$35, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2816(%rsp)
	vpsrlq	$39, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2880(%rsp)
	vpsrlq	$43, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 2944(%rsp)
	vpsrlq	$47, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3008(%rsp)
	vpsrlq	$51, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3072(%rsp)
	vpsrlq	$55, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3136(%rsp)
	vpsrlq	$59, 128(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3200(%rsp)
	vpsrlq	$63, 128(%rsp), %zmm0
	vpsllq	$1, 192(%rsp), %zmm2
	vpandq	LS_LOCAL(p25519_avx512_constant31)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p25519_avx512_constant86)(%rip){1to8}, %zmm2, %zmm2
	vpxorq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3264(%rsp)
	vpsrlq	$3, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3328(%rsp)
	vpsrlq	$7, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3392(%rsp)
	vpsrlq	$11, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3456(%rsp)
	vpsrlq	$15, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3520(%rsp)
	vpsrlq	$19, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3584(%rsp)
	vpsrlq	$23, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3648(%rsp)
	vpsrlq	$27, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3712(%rsp)
	vpsrlq	$31, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3776(%rsp)
	vpsrlq	$35, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3840(%rsp)
	vpsrlq	$39, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3904(%rsp)
	vpsrlq	$43, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 3968(%rsp)
	vpsrlq	$47, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4032(%rsp)
	vpsrlq	$51, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4096(%rsp)
	vpsrlq	$55, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4160(%rsp)
	vpsrlq	$59, 192(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4224(%rsp)
	vpsrlq	$63, 192(%rsp), %zmm0
	vpsllq	$1, 256(%rsp), %zmm2
	vpandq	LS_LOCAL(p25519_avx512_constant31)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p25519_avx512_constant86)(%rip){1to8}, %zmm2, %zmm2
	vpxorq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm0, 4288(%rsp)
	vpsrlq	$3, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4352(%rsp)
	vpsrlq	$7, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4416(%rsp)
	vpsrlq	$11, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4480(%rsp)
	vpsrlq	$15, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4544(%rsp)
	vpsrlq	$19, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4608(%rsp)
	vpsrlq	$23, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4672(%rsp)
	vpsrlq	$27, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4736(%rsp)
	vpsrlq	$31, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4800(%rsp)
	vpsrlq	$35, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4864(%rsp)
	vpsrlq	$39, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4928(%rsp)
	vpsrlq	$43, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 4992(%rsp)
	vpsrlq	$47, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5056(%rsp)
	vpsrlq	$51, 256(%rsp), %zmm0
	vpandq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 5120(%rsp)
	vpsrlq	$55, 256(%rsp), %zmm0
	vpandq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 5184(%rsp)
	vpsrlq	$59, 256(%rsp), %zmm0
	vpandq	LS_LOCAL(p25519_avx512_constant25)(%rip){1to8}, %zmm0, %zmm0
	vmovdqu64	%zmm0, 5248(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_start)
	/* windows 1, 3, and so on */
	movq	$1, 11784(%rsp)
	movq	$30, 11776(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_loop1):
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_comb)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_add)
	subq	$1, 11776(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_base_x8_loop1)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_double)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_double)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_double)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_double)
	/* windows 0, 2, and so on */
	movq	$0, 11784(%rsp)
	movq	$31, 11776(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_loop2):
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_comb)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_add)
	subq	$1, 11776(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_base_x8_loop2)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_montgomery_u)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_nonzero_fraction)
	movq	13120(%rsp), %rax
	movq	%rax, 13184(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13192(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13200(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13208(%rsp)
	movq	13152(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13160(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13168(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13176(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* lane 1 */
	movq	11848(%rsp), %rax
	movq	%rax, 11840(%rsp)
	movq	11912(%rsp), %rax
	movq	%rax, 11904(%rsp)
	movq	11976(%rsp), %rax
	movq	%rax, 11968(%rsp)
	movq	12040(%rsp), %rax
	movq	%rax, 12032(%rsp)
	movq	12104(%rsp), %rax
	movq	%rax, 12096(%rsp)
	movq	12168(%rsp), %rax
	movq	%rax, 12160(%rsp)
	movq	12232(%rsp), %rax
	movq	%rax, 12224(%rsp)
	movq	12296(%rsp), %rax
	movq	%rax, 12288(%rsp)
	movq	12360(%rsp), %rax
	movq	%rax, 12352(%rsp)
	movq	12424(%rsp), %rax
	movq	%rax, 12416(%rsp)
	movq	12488(%rsp), %rax
	movq	%rax, 12480(%rsp)
	movq	12552(%rsp), %rax
	movq	%rax, 12544(%rsp)
	movq	12616(%rsp), %rax
	movq	%rax, 12608(%rsp)
	movq	12680(%rsp), %rax
	movq	%rax, 12672(%rsp)
	movq	12744(%rsp), %rax
	movq	%rax, 12736(%rsp)
	movq	12808(%rsp), %rax
	movq	%rax, 12800(%rsp)
	movq	12872(%rsp), %rax
	movq	%rax, 12864(%rsp)
	movq	12936(%rsp), %rax
	movq	%rax, 12928(%rsp)
	movq	13000(%rsp), %rax
	movq	%rax, 12992(%rsp)
	movq	13064(%rsp), %rax
	movq	%rax, 13056(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_nonzero_fraction)
	movq	13120(%rsp), %rax
	movq	%rax, 13216(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13224(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13232(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13240(%rsp)
	movq	13152(%rsp), %rax
	movq	%rax, 13472(%rsp)
	movq	13160(%rsp), %rax
	movq	%rax, 13480(%rsp)
	movq	13168(%rsp), %rax
	movq	%rax, 13488(%rsp)
	movq	13176(%rsp), %rax
	movq	%rax, 13496(%rsp)
	/* the numerator times the denominators before it */
	movq	13216(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13224(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13232(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13240(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13216(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13224(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13232(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13240(%rsp)
	/* all denominators so far */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13472(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13480(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13488(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13496(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* lane 2 */
	movq	11856(%rsp), %rax
	movq	%rax, 11840(%rsp)
	movq	11920(%rsp), %rax
	movq	%rax, 11904(%rsp)
	movq	11984(%rsp), %rax
	movq	%rax, 11968(%rsp)
	movq	12048(%rsp), %rax
	movq	%rax, 12032(%rsp)
	movq	12112(%rsp), %rax
	movq	%rax, 12096(%rsp)
	movq	12176(%rsp), %rax
	movq	%rax, 12160(%rsp)
	movq	12240(%rsp), %rax
	movq	%rax, 12224(%rsp)
	movq	12304(%rsp), %rax
	movq	%rax, 12288(%rsp)
	movq	12368(%rsp), %rax
	movq	%rax, 12352(%rsp)
	movq	12432(%rsp), %rax
	movq	%rax, 12416(%rsp)
	movq	12496(%rsp), %rax
	movq	%rax, 12480(%rsp)
	movq	12560(%rsp), %rax
	movq	%rax, 12544(%rsp)
	movq	12624(%rsp), %rax
	movq	%rax, 12608(%rsp)
	movq	12688(%rsp), %rax
	movq	%rax, 12672(%rsp)
	movq	12752(%rsp), %rax
	movq	%rax, 12736(%rsp)
	movq	12816(%rsp), %rax
	movq	%rax, 12800(%rsp)
	movq	12880(%rsp), %rax
	movq	%rax, 12864(%rsp)
	movq	12944(%rsp), %rax
	movq	%rax, 12928(%rsp)
	movq	13008(%rsp), %rax
	movq	%rax, 12992(%rsp)
	movq	13072(%rsp), %rax
	movq	%rax, 13056(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_nonzero_fraction)
	movq	13120(%rsp), %rax
	movq	%rax, 13248(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13256(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13264(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13272(%rsp)
	movq	13152(%rsp), %rax
	movq	%rax, 13504(%rsp)
	movq	13160(%rsp), %rax
	movq	%rax, 13512(%rsp)
	movq	13168(%rsp), %rax
	movq	%rax, 13520(%rsp)
	movq	13176(%rsp), %rax
	movq	%rax, 13528(%rsp)
	/* the numerator times the denominators before it */
	movq	13248(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13256(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13264(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13272(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13248(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13256(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13264(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13272(%rsp)
	/* all denominators so far */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13504(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13512(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13520(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13528(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* lane 3 */
	movq	11864(%rsp), %rax
	movq	%rax, 11840(%rsp)
	movq	11928(%rsp), %rax
	movq	%rax, 11904(%rsp)
	movq	11992(%rsp), %rax
	movq	%rax, 11968(%rsp)
	movq	12056(%rsp), %rax
	movq	%rax, 12032(%rsp)
	movq	12120(%rsp), %rax
	movq	%rax, 12096(%rsp)
	movq	12184(%rsp), %rax
	movq	%rax, 12160(%rsp)
	movq	12248(%rsp), %rax
	movq	%rax, 12224(%rsp)
	movq	12312(%rsp), %rax
	movq	%rax, 12288(%rsp)
	movq	12376(%rsp), %rax
	movq	%rax, 12352(%rsp)
	movq	12440(%rsp), %rax
	movq	%rax, 12416(%rsp)
	movq	12504(%rsp), %rax
	movq	%rax, 12480(%rsp)
	movq	12568(%rsp), %rax
	movq	%rax, 12544(%rsp)
	movq	12632(%rsp), %rax
	movq	%rax, 12608(%rsp)
	movq	12696(%rsp), %rax
	movq	%rax, 12672(%rsp)
	movq	12760(%rsp), %rax
	movq	%rax, 12736(%rsp)
	movq	12824(%rsp), %rax
	movq	%rax, 12800(%rsp)
	movq	12888(%rsp), %rax
	movq	%rax, 12864(%rsp)
	movq	12952(%rsp), %rax
	movq	%rax, 12928(%rsp)
	movq	13016(%rsp), %rax
	movq	%rax, 12992(%rsp)
	movq	13080(%rsp), %rax
	movq	%rax, 13056(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_nonzero_fraction)
	movq	13120(%rsp), %rax
	movq	%rax, 13280(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13288(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13296(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13304(%rsp)
	movq	13152(%rsp), %rax
	movq	%rax, 13536(%rsp)
	movq	13160(%rsp), %rax
	movq	%rax, 13544(%rsp)
	movq	13168(%rsp), %rax
	movq	%rax, 13552(%rsp)
	movq	13176(%rsp), %rax
	movq	%rax, 13560(%rsp)
	/* the numerator times the denominators before it */
	movq	13280(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13288(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13296(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13304(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13280(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13288(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13296(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13304(%rsp)
	/* all denominators so far */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13536(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13544(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13552(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13560(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* lane 4 */
	movq	11872(%rsp), %rax
	movq	%rax, 11840(%rsp)
	movq	11936(%rsp), %rax
	movq	%rax, 11904(%rsp)
	movq	12000(%rsp), %rax
	movq	%rax, 11968(%rsp)
	movq	12064(%rsp), %rax
	movq	%rax, 12032(%rsp)
	movq	12128(%rsp), %rax
	movq	%rax, 12096(%rsp)
	movq	12192(%rsp), %rax
	movq	%rax, 12160(%rsp)
	movq	12256(%rsp), %rax
	movq	%rax, 12224(%rsp)
	movq	12320(%rsp), %rax
	movq	%rax, 12288(%rsp)
	movq	12384(%rsp), %rax
	movq	%rax, 12352(%rsp)
	movq	12448(%rsp), %rax
	movq	%rax, 12416(%rsp)
	movq	12512(%rsp), %rax
	movq	%rax, 12480(%rsp)
	movq	12576(%rsp), %rax
	movq	%rax, 12544(%rsp)
	movq	12640(%rsp), %rax
	movq	%rax, 12608(%rsp)
	movq	12704(%rsp), %rax
	movq	%rax, 12672(%rsp)
	movq	12768(%rsp), %rax
	movq	%rax, 12736(%rsp)
	movq	12832(%rsp), %rax
	movq	%rax, 12800(%rsp)
	movq	12896(%rsp), %rax
	movq	%rax, 12864(%rsp)
	movq	12960(%rsp), %rax
	movq	%rax, 12928(%rsp)
	movq	13024(%rsp), %rax
	movq	%rax, 12992(%rsp)
	movq	13088(%rsp), %rax
	movq	%rax, 13056(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_nonzero_fraction)
	movq	13120(%rsp), %rax
	movq	%rax, 13312(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13320(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13328(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13336(%rsp)
	movq	13152(%rsp), %rax
	movq	%rax, 13568(%rsp)
	movq	13160(%rsp), %rax
	movq	%rax, 13576(%rsp)
	movq	13168(%rsp), %rax
	movq	%rax, 13584(%rsp)
	movq	13176(%rsp), %rax
	movq	%rax, 13592(%rsp)
	/* the numerator times the denominators before it */
	movq	13312(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13320(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13328(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13336(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13312(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13320(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13328(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13336(%rsp)
	/* all denominators so far */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13568(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13576(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13584(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13592(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* lane 5 */
	movq	11880(%rsp), %rax
	movq	%rax, 11840(%rsp)
	movq	11944(%rsp), %rax
	movq	%rax, 11904(%rsp)
	movq	12008(%rsp), %rax
	movq	%rax, 11968(%rsp)
	movq	12072(%rsp), %rax
	movq	%rax, 12032(%rsp)
	movq	12136(%rsp), %rax
	movq	%rax, 12096(%rsp)
	movq	12200(%rsp), %rax
	movq	%rax, 12160(%rsp)
	movq	12264(%rsp), %rax
	movq	%rax, 12224(%rsp)
	movq	12328(%rsp), %rax
	movq	%rax, 12288(%rsp)
	movq	12392(%rsp), %rax
	movq	%rax, 12352(%rsp)
	movq	12456(%rsp), %rax
	movq	%rax, 12416(%rsp)
	movq	12520(%rsp), %rax
	movq	%rax, 12480(%rsp)
	movq	12584(%rsp), %rax
	movq	%rax, 12544(%rsp)
	movq	12648(%rsp), %rax
	movq	%rax, 12608(%rsp)
	movq	12712(%rsp), %rax
	movq	%rax, 12672(%rsp)
	movq	12776(%rsp), %rax
	movq	%rax, 12736(%rsp)
	movq	12840(%rsp), %rax
	movq	%rax, 12800(%rsp)
	movq	12904(%rsp), %rax
	movq	%rax, 12864(%rsp)
	movq	12968(%rsp), %rax
	movq	%rax, 12928(%rsp)
	movq	13032(%rsp), %rax
	movq	%rax, 12992(%rsp)
	movq	13096(%rsp), %rax
	movq	%rax, 13056(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_nonzero_fraction)
	movq	13120(%rsp), %rax
	movq	%rax, 13344(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13352(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13360(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13368(%rsp)
	movq	13152(%rsp), %rax
	movq	%rax, 13600(%rsp)
	movq	13160(%rsp), %rax
	movq	%rax, 13608(%rsp)
	movq	13168(%rsp), %rax
	movq	%rax, 13616(%rsp)
	movq	13176(%rsp), %rax
	movq	%rax, 13624(%rsp)
	/* the numerator times the denominators before it */
	movq	13344(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13352(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13360(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13368(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13344(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13352(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13360(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13368(%rsp)
	/* all denominators so far */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13600(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13608(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13616(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13624(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* lane 6 */
	movq	11888(%rsp), %rax
	movq	%rax, 11840(%rsp)
	movq	11952(%rsp), %rax
	movq	%rax, 11904(%rsp)
	movq	12016(%rsp), %rax
	movq	%rax, 11968(%rsp)
	movq	12080(%rsp), %rax
	movq	%rax, 12032(%rsp)
	movq	12144(%rsp), %rax
	movq	%rax, 12096(%rsp)
	movq	12208(%rsp), %rax
	movq	%rax, 12160(%rsp)
	movq	12272(%rsp), %rax
	movq	%rax, 12224(%rsp)
	movq	12336(%rsp), %rax
	movq	%rax, 12288(%rsp)
	movq	12400(%rsp), %rax
	movq	%rax, 12352(%rsp)
	movq	12464(%rsp), %rax
	movq	%rax, 12416(%rsp)
	movq	12528(%rsp), %rax
	movq	%rax, 12480(%rsp)
	movq	12592(%rsp), %rax
	movq	%rax, 12544(%rsp)
	movq	12656(%rsp), %rax
	movq	%rax, 12608(%rsp)
	movq	12720(%rsp), %rax
	movq	%rax, 12672(%rsp)
	movq	12784(%rsp), %rax
	movq	%rax, 12736(%rsp)
	movq	12848(%rsp), %rax
	movq	%rax, 12800(%rsp)
	movq	12912(%rsp), %rax
	movq	%rax, 12864(%rsp)
	movq	12976(%rsp), %rax
	movq	%rax, 12928(%rsp)
	movq	13040(%rsp), %rax
	movq	%rax, 12992(%rsp)
	movq	13104(%rsp), %rax
	movq	%rax, 13056(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_nonzero_fraction)
	movq	13120(%rsp), %rax
	movq	%rax, 13376(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13384(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13392(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13400(%rsp)
	movq	13152(%rsp), %rax
	movq	%rax, 13632(%rsp)
	movq	13160(%rsp), %rax
	movq	%rax, 13640(%rsp)
	movq	13168(%rsp), %rax
	movq	%rax, 13648(%rsp)
	movq	13176(%rsp), %rax
	movq	%rax, 13656(%rsp)
	/* the numerator times the denominators before it */
	movq	13376(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13384(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13392(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13400(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13376(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13384(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13392(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13400(%rsp)
	/* all denominators so far */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13632(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13640(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13648(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13656(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* lane 7 */
	movq	11896(%rsp), %rax
	movq	%rax, 11840(%rsp)
	movq	11960(%rsp), %rax
	movq	%rax, 11904(%rsp)
	movq	12024(%rsp), %rax
	movq	%rax, 11968(%rsp)
	movq	12088(%rsp), %rax
	movq	%rax, 12032(%rsp)
	movq	12152(%rsp), %rax
	movq	%rax, 12096(%rsp)
	movq	12216(%rsp), %rax
	movq	%rax, 12160(%rsp)
	movq	12280(%rsp), %rax
	movq	%rax, 12224(%rsp)
	movq	12344(%rsp), %rax
	movq	%rax, 12288(%rsp)
	movq	12408(%rsp), %rax
	movq	%rax, 12352(%rsp)
	movq	12472(%rsp), %rax
	movq	%rax, 12416(%rsp)
	movq	12536(%rsp), %rax
	movq	%rax, 12480(%rsp)
	movq	12600(%rsp), %rax
	movq	%rax, 12544(%rsp)
	movq	12664(%rsp), %rax
	movq	%rax, 12608(%rsp)
	movq	12728(%rsp), %rax
	movq	%rax, 12672(%rsp)
	movq	12792(%rsp), %rax
	movq	%rax, 12736(%rsp)
	movq	12856(%rsp), %rax
	movq	%rax, 12800(%rsp)
	movq	12920(%rsp), %rax
	movq	%rax, 12864(%rsp)
	movq	12984(%rsp), %rax
	movq	%rax, 12928(%rsp)
	movq	13048(%rsp), %rax
	movq	%rax, 12992(%rsp)
	movq	13112(%rsp), %rax
	movq	%rax, 13056(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_nonzero_fraction)
	movq	13120(%rsp), %rax
	movq	%rax, 13408(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13416(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13424(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13432(%rsp)
	movq	13152(%rsp), %rax
	movq	%rax, 13664(%rsp)
	movq	13160(%rsp), %rax
	movq	%rax, 13672(%rsp)
	movq	13168(%rsp), %rax
	movq	%rax, 13680(%rsp)
	movq	13176(%rsp), %rax
	movq	%rax, 13688(%rsp)
	/* the numerator times the denominators before it */
	movq	13408(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13416(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13424(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13432(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13408(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13416(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13424(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13432(%rsp)
	/* all denominators so far */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13664(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13672(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13680(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13688(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step6):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	13720(%rsp), %rax
	shrq	$63, %rax
	movq	13720(%rsp), %rcx
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	13696(%rsp), %rax
	movq	13704(%rsp), %r8
	adcq	$0, %r8
	movq	13712(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 13832(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step6_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 13840(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 13848(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 13856(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 13864(%rsp)
	movq	$-1, 13728(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 13760(%rsp)
	movq	$0, 13768(%rsp)
	movq	$0, 13776(%rsp)
	movq	%rax, 13784(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 13792(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 13800(%rsp)
	movq	%rax, 13808(%rsp)
	movq	%rax, 13816(%rsp)
	movq	$524287, 13824(%rsp)
	movq	$0, 13872(%rsp)
	movq	$0, 13880(%rsp)
	movq	$0, 13888(%rsp)
	movq	$0, 13896(%rsp)
	movq	$0, 13904(%rsp)
	movq	$1, 13912(%rsp)
	movq	$0, 13920(%rsp)
	movq	$0, 13928(%rsp)
	movq	$0, 13936(%rsp)
	movq	$0, 13944(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step6_end):
	movq	$9, 13952(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_loop3):
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_divsteps)
	subq	$1, 13952(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_base_x8_loop3)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_last_update)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step9):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	13904(%rsp), %rax
	addq	$0x600000, %rax
	movq	13880(%rsp), %rcx
	shlq	$59, %rcx
	movq	13872(%rsp), %r8
	addq	%rcx, %r8
	movq	13880(%rsp), %r9
	shrq	$5, %r9
	movq	13888(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	13888(%rsp), %rsi
	shrq	$10, %rsi
	movq	13896(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	13896(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	13872(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	13824(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step9_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, 13696(%rsp)
	movq	%rcx, 13704(%rsp)
	movq	%r9, 13712(%rsp)
	movq	%r10, 13720(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step9_end):
	/* the quotient of lane 7 */
	movq	13408(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13416(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13424(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13432(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13408(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13416(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13424(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13432(%rsp)
	/* the inverse of the denominators before it */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13664(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13672(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13680(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13688(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* the quotient of lane 6 */
	movq	13376(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13384(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13392(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13400(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13376(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13384(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13392(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13400(%rsp)
	/* the inverse of the denominators before it */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13632(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13640(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13648(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13656(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* the quotient of lane 5 */
	movq	13344(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13352(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13360(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13368(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13344(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13352(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13360(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13368(%rsp)
	/* the inverse of the denominators before it */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13600(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13608(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13616(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13624(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* the quotient of lane 4 */
	movq	13312(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13320(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13328(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13336(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13312(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13320(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13328(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13336(%rsp)
	/* the inverse of the denominators before it */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13568(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13576(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13584(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13592(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* the quotient of lane 3 */
	movq	13280(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13288(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13296(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13304(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13280(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13288(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13296(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13304(%rsp)
	/* the inverse of the denominators before it */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13536(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13544(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13552(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13560(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* the quotient of lane 2 */
	movq	13248(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13256(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13264(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13272(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13248(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13256(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13264(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13272(%rsp)
	/* the inverse of the denominators before it */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13504(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13512(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13520(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13528(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* the quotient of lane 1 */
	movq	13216(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13224(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13232(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13240(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13216(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13224(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13232(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13240(%rsp)
	/* the inverse of the denominators before it */
	movq	13696(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13472(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13480(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13488(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13496(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13696(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13704(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13712(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13720(%rsp)
	/* the quotient of lane 0 */
	movq	13184(%rsp), %rax
	movq	%rax, 13120(%rsp)
	movq	13192(%rsp), %rax
	movq	%rax, 13128(%rsp)
	movq	13200(%rsp), %rax
	movq	%rax, 13136(%rsp)
	movq	13208(%rsp), %rax
	movq	%rax, 13144(%rsp)
	movq	13696(%rsp), %rax
	movq	%rax, 13152(%rsp)
	movq	13704(%rsp), %rax
	movq	%rax, 13160(%rsp)
	movq	13712(%rsp), %rax
	movq	%rax, 13168(%rsp)
	movq	13720(%rsp), %rax
	movq	%rax, 13176(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words)
	movq	13120(%rsp), %rax
	movq	%rax, 13184(%rsp)
	movq	13128(%rsp), %rax
	movq	%rax, 13192(%rsp)
	movq	13136(%rsp), %rax
	movq	%rax, 13200(%rsp)
	movq	13144(%rsp), %rax
	movq	%rax, 13208(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step10):
	/* out = the least residue of each quotient */
	movq	13208(%rsp), %rax
	shrq	$63, %rax
	movq	13208(%rsp), %rcx
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	13184(%rsp), %rax
	movq	13192(%rsp), %r8
	adcq	$0, %r8
	movq	13200(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	0(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
	movq	13240(%rsp), %rcx
	shrq	$63, %rcx
	movq	13240(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	13216(%rsp), %rcx
	movq	13224(%rsp), %r9
	adcq	$0, %r9
	movq	13232(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 32(%rax)
	movq	%rsi, 40(%rax)
	movq	%rdi, 48(%rax)
	movq	%rdx, 56(%rax)
	movq	13272(%rsp), %rcx
	shrq	$63, %rcx
	movq	13272(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	13248(%rsp), %rcx
	movq	13256(%rsp), %r9
	adcq	$0, %r9
	movq	13264(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 64(%rax)
	movq	%rsi, 72(%rax)
	movq	%rdi, 80(%rax)
	movq	%rdx, 88(%rax)
	movq	13304(%rsp), %rcx
	shrq	$63, %rcx
	movq	13304(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	13280(%rsp), %rcx
	movq	13288(%rsp), %r9
	adcq	$0, %r9
	movq	13296(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 96(%rax)
	movq	%rsi, 104(%rax)
	movq	%rdi, 112(%rax)
	movq	%rdx, 120(%rax)
	movq	13336(%rsp), %rcx
	shrq	$63, %rcx
	movq	13336(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	13312(%rsp), %rcx
	movq	13320(%rsp), %r9
	adcq	$0, %r9
	movq	13328(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 128(%rax)
	movq	%rsi, 136(%rax)
	movq	%rdi, 144(%rax)
	movq	%rdx, 152(%rax)
	movq	13368(%rsp), %rcx
	shrq	$63, %rcx
	movq	13368(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	13344(%rsp), %rcx
	movq	13352(%rsp), %r9
	adcq	$0, %r9
	movq	13360(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 160(%rax)
	movq	%rsi, 168(%rax)
	movq	%rdi, 176(%rax)
	movq	%rdx, 184(%rax)
	movq	13400(%rsp), %rcx
	shrq	$63, %rcx
	movq	13400(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	13376(%rsp), %rcx
	movq	13384(%rsp), %r9
	adcq	$0, %r9
	movq	13392(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 192(%rax)
	movq	%rsi, 200(%rax)
	movq	%rdi, 208(%rax)
	movq	%rdx, 216(%rax)
	movq	13432(%rsp), %rcx
	shrq	$63, %rcx
	movq	13432(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	13408(%rsp), %rcx
	movq	13416(%rsp), %r9
	adcq	$0, %r9
	movq	13424(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 224(%rax)
	movq	%rsi, 232(%rax)
	movq	%rdi, 240(%rax)
	movq	%rdx, 248(%rax)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step10_end):
	lfence
	vldmxcsr	14072(%rsp)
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
	vpxorq	%zmm16, %zmm16, %zmm16
	vpxorq	%zmm17, %zmm17, %zmm17
	vpxorq	%zmm18, %zmm18, %zmm18
	vpxorq	%zmm19, %zmm19, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vpxorq	%zmm22, %zmm22, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vpxorq	%zmm24, %zmm24, %zmm24
	vpxorq	%zmm25, %zmm25, %zmm25
	vpxorq	%zmm26, %zmm26, %zmm26
	movq	$14016, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p25519_avx512_scalarmult_base_x8_wipe)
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_start):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step0):
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant87)(%rip), %zmm0
	vmovdqu64	%zmm0, 5384(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant88)(%rip), %zmm0
	vmovdqu64	%zmm0, 6024(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant31)(%rip), %zmm0
	vmovdqu64	%zmm0, 6664(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant89)(%rip), %zmm0
	vmovdqu64	%zmm0, 7304(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant90)(%rip), %zmm0
	vmovdqu64	%zmm0, 5448(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant91)(%rip), %zmm0
	vmovdqu64	%zmm0, 6088(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant11)(%rip), %zmm0
	vmovdqu64	%zmm0, 6728(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant92)(%rip), %zmm1
	vmovdqu64	%zmm1, 7368(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant93)(%rip), %zmm1
	vmovdqu64	%zmm1, 5512(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant94)(%rip), %zmm1
	vmovdqu64	%zmm1, 6152(%rsp)
	vmovdqu64	%zmm0, 6792(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant95)(%rip), %zmm1
	vmovdqu64	%zmm1, 7432(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant96)(%rip), %zmm1
	vmovdqu64	%zmm1, 5576(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant97)(%rip), %zmm1
	vmovdqu64	%zmm1, 6216(%rsp)
	vmovdqu64	%zmm0, 6856(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant98)(%rip), %zmm1
	vmovdqu64	%zmm1, 7496(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant99)(%rip), %zmm1
	vmovdqu64	%zmm1, 5640(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant100)(%rip), %zmm1
	vmovdqu64	%zmm1, 6280(%rsp)
	vmovdqu64	%zmm0, 6920(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant101)(%rip), %zmm1
	vmovdqu64	%zmm1, 7560(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant102)(%rip), %zmm1
	vmovdqu64	%zmm1, 5704(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant103)(%rip), %zmm1
	vmovdqu64	%zmm1, 6344(%rsp)
	vmovdqu64	%zmm0, 6984(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant104)(%rip), %zmm1
	vmovdqu64	%zmm1, 7624(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant105)(%rip), %zmm1
	vmovdqu64	%zmm1, 5768(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant106)(%rip), %zmm1
	vmovdqu64	%zmm1, 6408(%rsp)
	vmovdqu64	%zmm0, 7048(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant107)(%rip), %zmm1
	vmovdqu64	%zmm1, 7688(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant108)(%rip), %zmm1
	vmovdqu64	%zmm1, 5832(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant109)(%rip), %zmm1
	vmovdqu64	%zmm1, 6472(%rsp)
	vmovdqu64	%zmm0, 7112(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant110)(%rip), %zmm1
	vmovdqu64	%zmm1, 7752(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant111)(%rip), %zmm1
	vmovdqu64	%zmm1, 5896(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant112)(%rip), %zmm1
	vmovdqu64	%zmm1, 6536(%rsp)
	vmovdqu64	%zmm0, 7176(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant113)(%rip), %zmm1
	vmovdqu64	%zmm1, 7816(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant114)(%rip), %zmm1
	vmovdqu64	%zmm1, 5960(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant115)(%rip), %zmm1
	vmovdqu64	%zmm1, 6600(%rsp)
	vmovdqu64	%zmm0, 7240(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant116)(%rip), %zmm0
	vmovdqu64	%zmm0, 7880(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step0_1):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step0_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_x8_comb):
	/* this window's digit */
	imulq	$2, 11784(%rsp), %rax
	addq	11792(%rsp), %rax
	leaq	1288(%rsp), %rcx
	imulq	$64, %rax, %rax
	leaq	(%rcx,%rax), %rax
	leaq	LS_LOCAL(p25519_avx512_constant117)(%rip), %rcx
	imulq	$960, 11784(%rsp), %r8
	leaq	(%rcx,%r8), %rcx
	vmovdqu64	0(%rax), %zmm0
	vpsrlq	$3, %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant31)(%rip), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* the table's entry for this window */
	vpaddq	%zmm2, %zmm1, %zmm2
	/* this window's digit */
	vpxorq	%zmm1, %zmm0, %zmm0
	/* the table's entry for this window */
	vmovdqu64	%zmm2, 5320(%rsp)
	vpermq	0(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 328(%rsp)
	vpermq	64(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 392(%rsp)
	vpermq	128(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 456(%rsp)
	vpermq	192(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 520(%rsp)
	vpermq	256(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 584(%rsp)
	vpermq	320(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 648(%rsp)
	vpermq	384(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 712(%rsp)
	vpermq	448(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 776(%rsp)
	vpermq	512(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 840(%rsp)
	vpermq	576(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 904(%rsp)
	vpermq	640(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 968(%rsp)
	vpermq	704(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1032(%rsp)
	vpermq	768(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1096(%rsp)
	vpermq	832(%rcx), %zmm0, %zmm1
	vmovdqu64	%zmm1, 1160(%rsp)
	vpermq	896(%rcx), %zmm0, %zmm0
	vmovdqu64	%zmm0, 1224(%rsp)
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes):
	/* r = b * a */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant3)(%rip), %zmm0
	vpmuludq	0(%rsi), %zmm0, %zmm1
	vmovdqu64	448(%rdx), %zmm2
	vpaddq	384(%rdx), %zmm2, %zmm3
	vpmuludq	%zmm1, %zmm3, %zmm1
	vpmuludq	128(%rsi), %zmm0, %zmm4
	vmovdqu64	320(%rdx), %zmm5
	vpaddq	256(%rdx), %zmm5, %zmm6
	vpmuludq	%zmm6, %zmm4, %zmm7
	vpaddq	%zmm7, %zmm1, %zmm1
	vpmuludq	256(%rsi), %zmm0, %zmm7
	vmovdqu64	192(%rdx), %zmm8
	vpaddq	128(%rdx), %zmm8, %zmm9
	vpmuludq	%zmm9, %zmm7, %zmm10
	vpaddq	%zmm10, %zmm1, %zmm1
	vpmuludq	%zmm4, %zmm3, %zmm4
	vpmuludq	%zmm6, %zmm7, %zmm10
	vpaddq	%zmm10, %zmm4, %zmm4
	vpmuludq	384(%rsi), %zmm0, %zmm10
	vmovdqu64	64(%rdx), %zmm11
	vpaddq	0(%rdx), %zmm11, %zmm12
	vpmuludq	%zmm12, %zmm10, %zmm13
	vpaddq	%zmm13, %zmm1, %zmm1
	vpmuludq	%zmm9, %zmm10, %zmm13
	vpaddq	%zmm13, %zmm4, %zmm4
	vpmuludq	%zmm7, %zmm3, %zmm7
	vpmuludq	%zmm6, %zmm10, %zmm13
	vpaddq	%zmm13, %zmm7, %zmm7
	vmovdqu64	-64(%rdx), %zmm13
	vpaddq	-128(%rdx), %zmm13, %zmm14
	vmovdqu64	-128(%rsi), %zmm15
	vpmuludq	%zmm15, %zmm14, %zmm16
	vpaddq	%zmm16, %zmm1, %zmm1
	vpmuludq	%zmm12, %zmm15, %zmm16
	vpaddq	%zmm16, %zmm4, %zmm4
	vpmuludq	%zmm9, %zmm15, %zmm16
	vpaddq	%zmm16, %zmm7, %zmm7
	vpmuludq	%zmm10, %zmm3, %zmm10
	vpmuludq	%zmm6, %zmm15, %zmm16
	vpaddq	%zmm16, %zmm10, %zmm10
	vmovdqu64	0(%rsi), %zmm16
	vpmuludq	%zmm16, %zmm14, %zmm17
	vpaddq	%zmm17, %zmm4, %zmm4
	vpmuludq	%zmm12, %zmm16, %zmm17
	vpaddq	%zmm17, %zmm7, %zmm7
	vpmuludq	%zmm9, %zmm16, %zmm17
	vpaddq	%zmm17, %zmm10, %zmm10
	vpmuludq	%zmm3, %zmm15, %zmm3
	vpmuludq	%zmm6, %zmm16, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	128(%rsi), %zmm6
	vpmuludq	%zmm6, %zmm14, %zmm17
	vpaddq	%zmm17, %zmm7, %zmm7
	vpmuludq	%zmm12, %zmm6, %zmm17
	vpaddq	%zmm17, %zmm10, %zmm10
	vpmuludq	%zmm9, %zmm6, %zmm9
	vpaddq	%zmm9, %zmm3, %zmm3
	vmovdqu64	256(%rsi), %zmm9
	vpmuludq	%zmm9, %zmm14, %zmm17
	vpaddq	%zmm17, %zmm10, %zmm10
	vpmuludq	%zmm12, %zmm9, %zmm12
	vpaddq	%zmm12, %zmm3, %zmm3
	vpmuludq	384(%rsi), %zmm14, %zmm12
	vpaddq	%zmm12, %zmm3, %zmm3
	vmovdqu64	-64(%rsi), %zmm12
	vpaddq	%zmm12, %zmm12, %zmm14
	vpsubq	%zmm16, %zmm14, %zmm14
	vpmuldq	%zmm14, %zmm0, %zmm17
	vpmuldq	%zmm17, %zmm2, %zmm17
	vmovdqu64	64(%rsi), %zmm18
	vpaddq	%zmm18, %zmm18, %zmm19
	vpsubq	%zmm18, %zmm16, %zmm16
	vpsubq	%zmm6, %zmm19, %zmm18
	vpmuldq	%zmm18, %zmm0, %zmm19
	vpmuldq	%zmm5, %zmm19, %zmm20
	vpaddq	%zmm20, %zmm17, %zmm17
	vmovdqu64	192(%rsi), %zmm20
	vpaddq	%zmm20, %zmm20, %zmm21
	vpsubq	%zmm20, %zmm6, %zmm6
	vpsubq	%zmm9, %zmm21, %zmm20
	vpmuldq	%zmm20, %zmm0, %zmm21
	vpmuldq	%zmm8, %zmm21, %zmm22
	vpaddq	%zmm22, %zmm17, %zmm17
	vpmuldq	%zmm19, %zmm2, %zmm19
	vpmuldq	%zmm5, %zmm21, %zmm22
	vpaddq	%zmm22, %zmm19, %zmm19
	vmovdqu64	320(%rsi), %zmm22
	vpaddq	%zmm22, %zmm22, %zmm23
	vpsubq	%zmm22, %zmm9, %zmm9
	vmovdqu64	384(%rsi), %zmm22
	vpsubq	%zmm22, %zmm23, %zmm23
	vpmuldq	%zmm0, %zmm23, %zmm24
	vpmuldq	%zmm11, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm17, %zmm17
	vpmuldq	%zmm8, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuldq	%zmm21, %zmm2, %zmm21
	vpmuldq	%zmm5, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm21, %zmm21
	vmovdqu64	448(%rsi), %zmm25
	vpmuludq	LS_LOCAL(p25519_avx512_constant7)(%rip){1to8}, %zmm25, %zmm26
	vpsubq	%zmm25, %zmm22, %zmm22
	vpsubq	%zmm26, %zmm15, %zmm25
	vpsubq	%zmm12, %zmm15, %zmm12
	vpmuldq	%zmm13, %zmm25, %zmm15
	vpsubq	%zmm15, %zmm17, %zmm15
	vpmuldq	%zmm11, %zmm25, %zmm17
	vpsubq	%zmm17, %zmm19, %zmm17
	vpmuldq	%zmm8, %zmm25, %zmm19
	vpsubq	%zmm19, %zmm21, %zmm19
	vpmuldq	%zmm24, %zmm2, %zmm21
	vpmuldq	%zmm5, %zmm25, %zmm24
	vpsubq	%zmm24, %zmm21, %zmm21
	vpmuldq	%zmm2, %zmm25, %zmm2
	vpmuldq	%zmm13, %zmm14, %zmm24
	vpaddq	%zmm24, %zmm17, %zmm17
	vpmuldq	%zmm11, %zmm14, %zmm24
	vpaddq	%zmm24, %zmm19, %zmm19
	vpmuldq	%zmm8, %zmm14, %zmm24
	vpaddq	%zmm24, %zmm21, %zmm21
	vpmuldq	%zmm5, %zmm14, %zmm5
	vpsubq	%zmm2, %zmm5, %zmm2
	vpmuldq	%zmm13, %zmm18, %zmm5
	vpaddq	%zmm5, %zmm19, %zmm5
	vpmuldq	%zmm11, %zmm18, %zmm14
	vpaddq	%zmm14, %zmm21, %zmm14
	vpmuldq	%zmm8, %zmm18, %zmm8
	vpaddq	%zmm8, %zmm2, %zmm2
	vpmuldq	%zmm13, %zmm20, %zmm8
	vpaddq	%zmm8, %zmm14, %zmm8
	vpmuldq	%zmm11, %zmm20, %zmm11
	vpaddq	%zmm11, %zmm2, %zmm2
	vpmuldq	%zmm13, %zmm23, %zmm11
	vpaddq	%zmm11, %zmm2, %zmm2
	vpmuldq	%zmm16, %zmm0, %zmm11
	vmovdqu64	384(%rdx), %zmm13
	vpmuldq	%zmm13, %zmm11, %zmm11
	vpmuldq	%zmm6, %zmm0, %zmm14
	vmovdqu64	256(%rdx), %zmm18
	vpmuldq	%zmm18, %zmm14, %zmm19
	vpaddq	%zmm19, %zmm11, %zmm11
	vpmuldq	%zmm9, %zmm0, %zmm19
	vmovdqu64	128(%rdx), %zmm20
	vpmuldq	%zmm20, %zmm19, %zmm21
	vpaddq	%zmm21, %zmm11, %zmm11
	vpmuldq	%zmm14, %zmm13, %zmm14
	vpmuldq	%zmm18, %zmm19, %zmm21
	vpaddq	%zmm21, %zmm14, %zmm14
	vpmuldq	%zmm0, %zmm22, %zmm21
	vmovdqu64	0(%rdx), %zmm23
	vpmuldq	%zmm23, %zmm21, %zmm24
	vpaddq	%zmm24, %zmm11, %zmm11
	vpmuldq	%zmm20, %zmm21, %zmm24
	vpaddq	%zmm24, %zmm14, %zmm14
	vpmuldq	%zmm19, %zmm13, %zmm19
	vpmuldq	%zmm18, %zmm21, %zmm24
	vpaddq	%zmm24, %zmm19, %zmm19
	vmovdqu64	-128(%rdx), %zmm24
	vpmuldq	%zmm24, %zmm12, %zmm25
	vpaddq	%zmm25, %zmm11, %zmm11
	vpmuldq	%zmm23, %zmm12, %zmm25
	vpaddq	%zmm25, %zmm14, %zmm14
	vpmuldq	%zmm20, %zmm12, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuldq	%zmm21, %zmm13, %zmm21
	vpmuldq	%zmm18, %zmm12, %zmm25
	vpaddq	%zmm25, %zmm21, %zmm21
	vpmuldq	%zmm13, %zmm12, %zmm12
	vpmuldq	%zmm24, %zmm16, %zmm13
	vpaddq	%zmm13, %zmm14, %zmm13
	vpmuldq	%zmm23, %zmm16, %zmm14
	vpaddq	%zmm14, %zmm19, %zmm14
	vpmuldq	%zmm20, %zmm16, %zmm19
	vpaddq	%zmm19, %zmm21, %zmm19
	vpmuldq	%zmm18, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm12, %zmm12
	vpmuldq	%zmm24, %zmm6, %zmm16
	vpaddq	%zmm16, %zmm14, %zmm14
	vpmuldq	%zmm23, %zmm6, %zmm16
	vpaddq	%zmm16, %zmm19, %zmm16
	vpmuldq	%zmm20, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm12, %zmm6
	vpmuldq	%zmm24, %zmm9, %zmm12
	vpaddq	%zmm12, %zmm16, %zmm12
	vpmuldq	%zmm23, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm6, %zmm6
	vpmuldq	%zmm24, %zmm22, %zmm9
	vpaddq	%zmm9, %zmm6, %zmm6
	vpsubq	%zmm11, %zmm1, %zmm9
	vpaddq	%zmm15, %zmm1, %zmm1
	vpsrlq	$26, %zmm1, %zmm11
	vpaddq	%zmm11, %zmm9, %zmm9
	vpaddq	%zmm8, %zmm10, %zmm8
	vpsubq	%zmm12, %zmm10, %zmm10
	vpsubq	%zmm14, %zmm7, %zmm11
	vpaddq	%zmm5, %zmm7, %zmm5
	vpsrlq	$25, %zmm11, %zmm7
	vpaddq	%zmm7, %zmm8, %zmm7
	vpaddq	%zmm17, %zmm4, %zmm8
	vpsubq	%zmm13, %zmm4, %zmm4
	vpsrlq	$25, %zmm9, %zmm12
	vpaddq	%zmm12, %zmm8, %zmm8
	vpsrlq	$26, %zmm7, %zmm12
	vpaddq	%zmm12, %zmm10, %zmm10
	vpsrlq	$26, %zmm8, %zmm12
	vpaddq	%zmm12, %zmm4, %zmm4
	vpaddq	%zmm2, %zmm3, %zmm2
	vpsubq	%zmm6, %zmm3, %zmm3
	vpsrlq	$25, %zmm10, %zmm6
	vpaddq	%zmm6, %zmm2, %zmm2
	vpsrlq	$25, %zmm4, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpsrlq	$26, %zmm2, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm6
	vpandq	%zmm6, %zmm11, %zmm11
	vpsrlq	$26, %zmm5, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm12
	vpandq	%zmm12, %zmm1, %zmm1
	vpsrlq	$25, %zmm3, %zmm13
	vpmuludq	%zmm0, %zmm13, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	vpandq	%zmm9, %zmm6, %zmm1
	vpsrlq	$26, %zmm0, %zmm9
	vpaddq	%zmm9, %zmm1, %zmm1
	vpandq	%zmm7, %zmm12, %zmm7
	vpsrlq	$25, %zmm11, %zmm9
	vpaddq	%zmm9, %zmm7, %zmm7
	vpandq	%zmm0, %zmm12, %zmm0
	vmovdqu64	%zmm0, -128(%rdi)
	vmovdqu64	%zmm1, -64(%rdi)
	vpandq	%zmm8, %zmm12, %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vpandq	%zmm4, %zmm6, %zmm0
	vmovdqu64	%zmm0, 64(%rdi)
	vpandq	%zmm5, %zmm12, %zmm0
	vmovdqu64	%zmm0, 128(%rdi)
	vpandq	%zmm11, %zmm6, %zmm0
	vmovdqu64	%zmm0, 192(%rdi)
	vmovdqu64	%zmm7, 256(%rdi)
	vpandq	%zmm10, %zmm6, %zmm0
	vmovdqu64	%zmm0, 320(%rdi)
	vpandq	%zmm12, %zmm2, %zmm0
	vmovdqu64	%zmm0, 384(%rdi)
	vpandq	%zmm6, %zmm3, %zmm0
	vmovdqu64	%zmm0, 448(%rdi)
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_x8_add):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1):
	vpsrlq	$32, 968(%rsp), %zmm0
	vpsrlq	$32, 1032(%rsp), %zmm1
	vpsrlq	$32, 1096(%rsp), %zmm2
	vpsrlq	$32, 1160(%rsp), %zmm3
	vpsrlq	$32, 1224(%rsp), %zmm4
	/* t8 = - product */
	vpsrlq	$32, 328(%rsp), %zmm5
	vpsrlq	$32, 392(%rsp), %zmm6
	vpsrlq	$32, 456(%rsp), %zmm7
	vpsrlq	$32, 520(%rsp), %zmm8
	vpsrlq	$32, 584(%rsp), %zmm9
	vpsrlq	$32, 648(%rsp), %zmm10
	vpsrlq	$32, 712(%rsp), %zmm11
	vpsrlq	$32, 776(%rsp), %zmm12
	vpsrlq	$32, 840(%rsp), %zmm13
	vpsrlq	$32, 904(%rsp), %zmm14
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant32)(%rip), %zmm15
	vpandq	648(%rsp), %zmm15, %zmm16
	vpandq	328(%rsp), %zmm15, %zmm17
	/* minus_ = minus if positive else plus */
	vpsubq	%zmm16, %zmm17, %zmm18
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant11)(%rip), %zmm19
	vpsubq	5320(%rsp), %zmm19, %zmm20
	vpandq	%zmm18, %zmm20, %zmm18
	vpaddq	%zmm18, %zmm16, %zmm18
	/* above = Y + X */
	vmovdqu64	%zmm18, 7944(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm17, %zmm16, %zmm16
	vpsubq	5320(%rsp), %zmm19, %zmm18
	vpandq	%zmm16, %zmm18, %zmm16
	vpaddq	%zmm16, %zmm17, %zmm16
	/* above = Y + X */
	vmovdqu64	%zmm16, 8584(%rsp)
	vpandq	968(%rsp), %zmm15, %zmm16
	/* t8 = - product */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant4)(%rip), %zmm17
	vpsubq	%zmm16, %zmm17, %zmm21
	/* product_ = product if positive else t8 */
	vpsubq	%zmm21, %zmm16, %zmm16
	vpsubq	5320(%rsp), %zmm19, %zmm19
	vpandq	%zmm16, %zmm19, %zmm16
	vpaddq	%zmm16, %zmm21, %zmm16
	/* above = Y + X */
	vmovdqu64	%zmm16, 9224(%rsp)
	/* below = Y - X */
	vmovdqu64	6024(%rsp), %zmm16
	vpaddq	%zmm16, %zmm17, %zmm17
	vmovdqu64	5384(%rsp), %zmm21
	vpsubq	%zmm21, %zmm17, %zmm17
	/* above = Y + X */
	vpaddq	%zmm21, %zmm16, %zmm16
	vmovdqu64	%zmm17, 9864(%rsp)
	vmovdqu64	%zmm16, 10504(%rsp)
	/* minus_ = minus if positive else plus */
	vpsubq	%zmm10, %zmm5, %zmm16
	vpandq	%zmm16, %zmm20, %zmm16
	vpaddq	%zmm16, %zmm10, %zmm16
	/* above = Y + X */
	vmovdqu64	%zmm16, 8008(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm5, %zmm10, %zmm10
	vpandq	%zmm10, %zmm18, %zmm10
	vpaddq	%zmm10, %zmm5, %zmm5
	/* above = Y + X */
	vmovdqu64	%zmm5, 8648(%rsp)
	/* t8 = - product */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant5)(%rip), %zmm5
	vpsubq	%zmm0, %zmm5, %zmm10
	/* product_ = product if positive else t8 */
	vpsubq	%zmm10, %zmm0, %zmm0
	vpandq	%zmm0, %zmm19, %zmm0
	vpaddq	%zmm0, %zmm10, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9288(%rsp)
	/* below = Y - X */
	vmovdqu64	6088(%rsp), %zmm0
	vpaddq	%zmm0, %zmm5, %zmm10
	vmovdqu64	5448(%rsp), %zmm16
	vpsubq	%zmm16, %zmm10, %zmm10
	/* above = Y + X */
	vpaddq	%zmm16, %zmm0, %zmm0
	vmovdqu64	%zmm10, 9928(%rsp)
	vmovdqu64	%zmm0, 10568(%rsp)
	/* t8 = - product */
	vpandq	712(%rsp), %zmm15, %zmm0
	vpandq	392(%rsp), %zmm15, %zmm10
	/* minus_ = minus if positive else plus */
	vpsubq	%zmm0, %zmm10, %zmm16
	vpandq	%zmm16, %zmm20, %zmm16
	vpaddq	%zmm16, %zmm0, %zmm16
	/* above = Y + X */
	vmovdqu64	%zmm16, 8072(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm10, %zmm0, %zmm0
	vpandq	%zmm0, %zmm18, %zmm0
	vpaddq	%zmm0, %zmm10, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 8712(%rsp)
	vpandq	1032(%rsp), %zmm15, %zmm0
	/* t8 = - product */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant6)(%rip), %zmm10
	vpsubq	%zmm0, %zmm10, %zmm16
	/* product_ = product if positive else t8 */
	vpsubq	%zmm16, %zmm0, %zmm0
	vpandq	%zmm0, %zmm19, %zmm0
	vpaddq	%zmm0, %zmm16, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9352(%rsp)
	/* below = Y - X */
	vmovdqu64	6152(%rsp), %zmm0
	vpaddq	%zmm0, %zmm10, %zmm16
	vmovdqu64	5512(%rsp), %zmm17
	vpsubq	%zmm17, %zmm16, %zmm16
	/* above = Y + X */
	vpaddq	%zmm17, %zmm0, %zmm0
	vmovdqu64	%zmm16, 9992(%rsp)
	vmovdqu64	%zmm0, 10632(%rsp)
	/* minus_ = minus if positive else plus */
	vpsubq	%zmm11, %zmm6, %zmm0
	vpandq	%zmm0, %zmm20, %zmm0
	vpaddq	%zmm0, %zmm11, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 8136(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm6, %zmm11, %zmm0
	vpandq	%zmm0, %zmm18, %zmm0
	vpaddq	%zmm0, %zmm6, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 8776(%rsp)
	/* t8 = - product */
	vpsubq	%zmm1, %zmm5, %zmm0
	/* product_ = product if positive else t8 */
	vpsubq	%zmm0, %zmm1, %zmm1
	vpandq	%zmm1, %zmm19, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9416(%rsp)
	/* below = Y - X */
	vmovdqu64	6216(%rsp), %zmm0
	vpaddq	%zmm0, %zmm5, %zmm1
	vmovdqu64	5576(%rsp), %zmm6
	vpsubq	%zmm6, %zmm1, %zmm1
	/* above = Y + X */
	vpaddq	%zmm6, %zmm0, %zmm0
	vmovdqu64	%zmm1, 10056(%rsp)
	vmovdqu64	%zmm0, 10696(%rsp)
	/* t8 = - product */
	vpandq	776(%rsp), %zmm15, %zmm0
	vpandq	456(%rsp), %zmm15, %zmm1
	/* minus_ = minus if positive else plus */
	vpsubq	%zmm0, %zmm1, %zmm6
	vpandq	%zmm6, %zmm20, %zmm6
	vpaddq	%zmm6, %zmm0, %zmm6
	/* above = Y + X */
	vmovdqu64	%zmm6, 8200(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm1, %zmm0, %zmm0
	vpandq	%zmm0, %zmm18, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 8840(%rsp)
	vpandq	1096(%rsp), %zmm15, %zmm0
	/* t8 = - product */
	vpsubq	%zmm0, %zmm10, %zmm1
	/* product_ = product if positive else t8 */
	vpsubq	%zmm1, %zmm0, %zmm0
	vpandq	%zmm0, %zmm19, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9480(%rsp)
	/* below = Y - X */
	vmovdqu64	6280(%rsp), %zmm0
	vpaddq	%zmm0, %zmm10, %zmm1
	vmovdqu64	5640(%rsp), %zmm6
	vpsubq	%zmm6, %zmm1, %zmm1
	/* above = Y + X */
	vpaddq	%zmm6, %zmm0, %zmm0
	vmovdqu64	%zmm1, 10120(%rsp)
	vmovdqu64	%zmm0, 10760(%rsp)
	/* minus_ = minus if positive else plus */
	vpsubq	%zmm12, %zmm7, %zmm0
	vpandq	%zmm0, %zmm20, %zmm0
	vpaddq	%zmm0, %zmm12, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 8264(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm7, %zmm12, %zmm0
	vpandq	%zmm0, %zmm18, %zmm0
	vpaddq	%zmm0, %zmm7, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 8904(%rsp)
	/* t8 = - product */
	vpsubq	%zmm2, %zmm5, %zmm0
	/* product_ = product if positive else t8 */
	vpsubq	%zmm0, %zmm2, %zmm1
	vpandq	%zmm1, %zmm19, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9544(%rsp)
	/* below = Y - X */
	vmovdqu64	6344(%rsp), %zmm0
	vpaddq	%zmm0, %zmm5, %zmm1
	vmovdqu64	5704(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* above = Y + X */
	vpaddq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm1, 10184(%rsp)
	vmovdqu64	%zmm0, 10824(%rsp)
	/* t8 = - product */
	vpandq	840(%rsp), %zmm15, %zmm0
	vpandq	520(%rsp), %zmm15, %zmm1
	/* minus_ = minus if positive else plus */
	vpsubq	%zmm0, %zmm1, %zmm2
	vpandq	%zmm2, %zmm20, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm2
	/* above = Y + X */
	vmovdqu64	%zmm2, 8328(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm1, %zmm0, %zmm0
	vpandq	%zmm0, %zmm18, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 8968(%rsp)
	vpandq	1160(%rsp), %zmm15, %zmm0
	/* t8 = - product */
	vpsubq	%zmm0, %zmm10, %zmm1
	/* product_ = product if positive else t8 */
	vpsubq	%zmm1, %zmm0, %zmm0
	vpandq	%zmm0, %zmm19, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9608(%rsp)
	/* below = Y - X */
	vmovdqu64	6408(%rsp), %zmm0
	vpaddq	%zmm0, %zmm10, %zmm1
	vmovdqu64	5768(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* above = Y + X */
	vpaddq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm1, 10248(%rsp)
	vmovdqu64	%zmm0, 10888(%rsp)
	/* minus_ = minus if positive else plus */
	vpsubq	%zmm13, %zmm8, %zmm0
	vpandq	%zmm0, %zmm20, %zmm0
	vpaddq	%zmm0, %zmm13, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 8392(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm8, %zmm13, %zmm0
	vpandq	%zmm0, %zmm18, %zmm0
	vpaddq	%zmm0, %zmm8, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9032(%rsp)
	/* t8 = - product */
	vpsubq	%zmm3, %zmm5, %zmm0
	/* product_ = product if positive else t8 */
	vpsubq	%zmm0, %zmm3, %zmm1
	vpandq	%zmm1, %zmm19, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9672(%rsp)
	/* below = Y - X */
	vmovdqu64	6472(%rsp), %zmm0
	vpaddq	%zmm0, %zmm5, %zmm1
	vmovdqu64	5832(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* above = Y + X */
	vpaddq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm1, 10312(%rsp)
	vmovdqu64	%zmm0, 10952(%rsp)
	/* t8 = - product */
	vpandq	904(%rsp), %zmm15, %zmm0
	vpandq	584(%rsp), %zmm15, %zmm1
	/* minus_ = minus if positive else plus */
	vpsubq	%zmm0, %zmm1, %zmm2
	vpandq	%zmm2, %zmm20, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm2
	/* above = Y + X */
	vmovdqu64	%zmm2, 8456(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm1, %zmm0, %zmm0
	vpandq	%zmm0, %zmm18, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9096(%rsp)
	vpandq	1224(%rsp), %zmm15, %zmm0
	/* t8 = - product */
	vpsubq	%zmm0, %zmm10, %zmm1
	/* product_ = product if positive else t8 */
	vpsubq	%zmm1, %zmm0, %zmm0
	vpandq	%zmm0, %zmm19, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9736(%rsp)
	/* below = Y - X */
	vmovdqu64	6536(%rsp), %zmm0
	vpaddq	%zmm0, %zmm10, %zmm1
	vmovdqu64	5896(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* above = Y + X */
	vpaddq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm1, 10376(%rsp)
	vmovdqu64	%zmm0, 11016(%rsp)
	/* minus_ = minus if positive else plus */
	vpsubq	%zmm14, %zmm9, %zmm0
	vpandq	%zmm20, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm14, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 8520(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm9, %zmm14, %zmm0
	vpandq	%zmm18, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm9, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9160(%rsp)
	/* t8 = - product */
	vpsubq	%zmm4, %zmm5, %zmm0
	/* product_ = product if positive else t8 */
	vpsubq	%zmm0, %zmm4, %zmm1
	vpandq	%zmm19, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 9800(%rsp)
	/* below = Y - X */
	vmovdqu64	6600(%rsp), %zmm0
	vpaddq	%zmm0, %zmm5, %zmm1
	vmovdqu64	5960(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* above = Y + X */
	vpaddq	%zmm2, %zmm0, %zmm0
	vmovdqu64	%zmm1, 10440(%rsp)
	vmovdqu64	%zmm0, 11080(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1_1):
	/* c = T * product_ */
	leaq	11272(%rsp), %rdi
	leaq	7432(%rsp), %rsi
	leaq	9352(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1_2):
	/* a = minus_ * below */
	leaq	9352(%rsp), %rdi
	leaq	8072(%rsp), %rsi
	leaq	9992(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1_3):
	/* g = Z + c */
	vmovdqu64	6728(%rsp), %zmm0
	vpaddq	11208(%rsp), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	6664(%rsp), %zmm4
	vpaddq	11144(%rsp), %zmm4, %zmm5
	vpsrlq	$26, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	6792(%rsp), %zmm6
	vpaddq	11272(%rsp), %zmm6, %zmm7
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm8
	vpandq	%zmm8, %zmm7, %zmm9
	vpsrlq	$25, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm9, %zmm1
	vmovdqu64	6856(%rsp), %zmm9
	vpaddq	11336(%rsp), %zmm9, %zmm10
	vpandq	%zmm2, %zmm10, %zmm11
	vpsrlq	$26, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm11, %zmm7
	vmovdqu64	6920(%rsp), %zmm11
	vpaddq	11400(%rsp), %zmm11, %zmm12
	vpandq	%zmm8, %zmm12, %zmm13
	vpsrlq	$25, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm13, %zmm10
	vmovdqu64	6984(%rsp), %zmm13
	vpaddq	11464(%rsp), %zmm13, %zmm14
	vpandq	%zmm2, %zmm14, %zmm15
	vpsrlq	$26, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm15, %zmm12
	vmovdqu64	7048(%rsp), %zmm15
	vpaddq	11528(%rsp), %zmm15, %zmm16
	vpandq	%zmm8, %zmm16, %zmm17
	vpsrlq	$25, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm17, %zmm14
	vmovdqu64	7112(%rsp), %zmm17
	vpaddq	11592(%rsp), %zmm17, %zmm18
	vpandq	%zmm2, %zmm18, %zmm19
	vpsrlq	$26, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm19, %zmm16
	vmovdqu64	7176(%rsp), %zmm19
	vpaddq	11656(%rsp), %zmm19, %zmm20
	vpandq	%zmm8, %zmm20, %zmm21
	vpsrlq	$25, %zmm18, %zmm18
	vpaddq	%zmm18, %zmm21, %zmm18
	vmovdqu64	7240(%rsp), %zmm21
	vpaddq	11720(%rsp), %zmm21, %zmm22
	vpandq	%zmm2, %zmm22, %zmm2
	vpsrlq	$26, %zmm20, %zmm20
	vpaddq	%zmm20, %zmm2, %zmm2
	vpandq	%zmm8, %zmm5, %zmm5
	vpsrlq	$25, %zmm22, %zmm8
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm5, %zmm5
	/* f = Z - c */
	vpaddq	LS_LOCAL(p25519_avx512_constant4)(%rip){1to8}, %zmm4, %zmm4
	vpsubq	11144(%rsp), %zmm4, %zmm4
	/* g = Z + c */
	vmovdqu64	%zmm4, 7944(%rsp)
	vmovdqu64	%zmm5, 9864(%rsp)
	/* f = Z - c */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant5)(%rip), %zmm4
	vpaddq	%zmm4, %zmm0, %zmm0
	vpsubq	11208(%rsp), %zmm0, %zmm0
	/* g = Z + c */
	vmovdqu64	%zmm0, 8008(%rsp)
	vmovdqu64	%zmm3, 9928(%rsp)
	/* f = Z - c */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant6)(%rip), %zmm0
	vpaddq	%zmm0, %zmm6, %zmm3
	vpsubq	11272(%rsp), %zmm3, %zmm3
	/* g = Z + c */
	vmovdqu64	%zmm3, 8072(%rsp)
	vmovdqu64	%zmm1, 9992(%rsp)
	/* f = Z - c */
	vpaddq	%zmm9, %zmm4, %zmm1
	vpsubq	11336(%rsp), %zmm1, %zmm1
	/* g = Z + c */
	vmovdqu64	%zmm1, 8136(%rsp)
	vmovdqu64	%zmm7, 10056(%rsp)
	/* f = Z - c */
	vpaddq	%zmm11, %zmm0, %zmm1
	vpsubq	11400(%rsp), %zmm1, %zmm1
	/* g = Z + c */
	vmovdqu64	%zmm1, 8200(%rsp)
	vmovdqu64	%zmm10, 10120(%rsp)
	/* f = Z - c */
	vpaddq	%zmm13, %zmm4, %zmm1
	vpsubq	11464(%rsp), %zmm1, %zmm1
	/* g = Z + c */
	vmovdqu64	%zmm1, 8264(%rsp)
	vmovdqu64	%zmm12, 10184(%rsp)
	/* f = Z - c */
	vpaddq	%zmm15, %zmm0, %zmm1
	vpsubq	11528(%rsp), %zmm1, %zmm1
	/* g = Z + c */
	vmovdqu64	%zmm1, 8328(%rsp)
	vmovdqu64	%zmm14, 10248(%rsp)
	/* f = Z - c */
	vpaddq	%zmm17, %zmm4, %zmm1
	vpsubq	11592(%rsp), %zmm1, %zmm1
	/* g = Z + c */
	vmovdqu64	%zmm1, 8392(%rsp)
	vmovdqu64	%zmm16, 10312(%rsp)
	/* f = Z - c */
	vpaddq	%zmm0, %zmm19, %zmm0
	vpsubq	11656(%rsp), %zmm0, %zmm0
	/* g = Z + c */
	vmovdqu64	%zmm0, 8456(%rsp)
	vmovdqu64	%zmm18, 10376(%rsp)
	/* f = Z - c */
	vpaddq	%zmm4, %zmm21, %zmm0
	vpsubq	11720(%rsp), %zmm0, %zmm0
	/* g = Z + c */
	vmovdqu64	%zmm0, 8520(%rsp)
	vmovdqu64	%zmm2, 10440(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1_4):
	/* b = plus_ * above */
	leaq	11272(%rsp), %rdi
	leaq	8712(%rsp), %rsi
	leaq	10632(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1_5):
	/* e = b - a */
	vmovdqu64	11208(%rsp), %zmm0
	vpaddq	LS_LOCAL(p25519_avx512_constant5)(%rip){1to8}, %zmm0, %zmm1
	vmovdqu64	9288(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* h = b + a */
	vpaddq	%zmm2, %zmm0, %zmm0
	/* e = b - a */
	vpandq	LS_LOCAL(p25519_avx512_constant1)(%rip){1to8}, %zmm1, %zmm2
	vmovdqu64	11144(%rsp), %zmm3
	vpaddq	LS_LOCAL(p25519_avx512_constant4)(%rip){1to8}, %zmm3, %zmm4
	vmovdqu64	9224(%rsp), %zmm5
	vpsubq	%zmm5, %zmm4, %zmm4
	/* h = b + a */
	vpaddq	%zmm5, %zmm3, %zmm3
	/* e = b - a */
	vpsrlq	$26, %zmm4, %zmm5
	vpaddq	%zmm5, %zmm2, %zmm2
	vmovdqu64	11272(%rsp), %zmm5
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant6)(%rip), %zmm6
	vpaddq	%zmm6, %zmm5, %zmm7
	vmovdqu64	9352(%rsp), %zmm8
	vpsubq	%zmm8, %zmm7, %zmm7
	/* h = b + a */
	vpaddq	%zmm8, %zmm5, %zmm5
	/* e = b - a */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm8
	vpandq	%zmm8, %zmm7, %zmm9
	vpsrlq	$25, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm9, %zmm1
	vmovdqu64	11336(%rsp), %zmm9
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant5)(%rip), %zmm10
	vpaddq	%zmm10, %zmm9, %zmm11
	vmovdqu64	9416(%rsp), %zmm12
	vpsubq	%zmm12, %zmm11, %zmm11
	/* h = b + a */
	vpaddq	%zmm12, %zmm9, %zmm9
	/* e = b - a */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm12
	vpandq	%zmm12, %zmm11, %zmm13
	vpsrlq	$26, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm13, %zmm7
	vmovdqu64	11400(%rsp), %zmm13
	vpaddq	%zmm13, %zmm6, %zmm14
	vmovdqu64	9480(%rsp), %zmm15
	vpsubq	%zmm15, %zmm14, %zmm14
	/* h = b + a */
	vpaddq	%zmm15, %zmm13, %zmm13
	/* e = b - a */
	vpandq	%zmm8, %zmm14, %zmm15
	vpsrlq	$25, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm15, %zmm11
	vmovdqu64	11464(%rsp), %zmm15
	vpaddq	%zmm15, %zmm10, %zmm16
	vmovdqu64	9544(%rsp), %zmm17
	vpsubq	%zmm17, %zmm16, %zmm16
	/* h = b + a */
	vpaddq	%zmm17, %zmm15, %zmm15
	/* e = b - a */
	vpandq	%zmm12, %zmm16, %zmm17
	vpsrlq	$26, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm17, %zmm14
	vmovdqu64	11528(%rsp), %zmm17
	vpaddq	%zmm17, %zmm6, %zmm18
	vmovdqu64	9608(%rsp), %zmm19
	vpsubq	%zmm19, %zmm18, %zmm18
	/* h = b + a */
	vpaddq	%zmm19, %zmm17, %zmm17
	/* e = b - a */
	vpandq	%zmm8, %zmm18, %zmm19
	vpsrlq	$25, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm19, %zmm16
	vmovdqu64	11592(%rsp), %zmm19
	vpaddq	%zmm19, %zmm10, %zmm20
	vmovdqu64	9672(%rsp), %zmm21
	vpsubq	%zmm21, %zmm20, %zmm20
	/* h = b + a */
	vpaddq	%zmm21, %zmm19, %zmm19
	/* e = b - a */
	vpandq	%zmm12, %zmm20, %zmm21
	vpsrlq	$26, %zmm18, %zmm18
	vpaddq	%zmm18, %zmm21, %zmm18
	vmovdqu64	11656(%rsp), %zmm21
	vpaddq	%zmm21, %zmm6, %zmm6
	vmovdqu64	9736(%rsp), %zmm22
	vpsubq	%zmm22, %zmm6, %zmm6
	/* h = b + a */
	vpaddq	%zmm22, %zmm21, %zmm21
	/* e = b - a */
	vpandq	%zmm8, %zmm6, %zmm22
	vpsrlq	$25, %zmm20, %zmm20
	vpaddq	%zmm20, %zmm22, %zmm20
	vmovdqu64	11720(%rsp), %zmm22
	vpaddq	%zmm22, %zmm10, %zmm10
	vmovdqu64	9800(%rsp), %zmm23
	vpsubq	%zmm23, %zmm10, %zmm10
	/* h = b + a */
	vpaddq	%zmm23, %zmm22, %zmm22
	/* e = b - a */
	vpandq	%zmm12, %zmm10, %zmm23
	vpsrlq	$26, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm23, %zmm6
	vpandq	%zmm4, %zmm8, %zmm4
	vpsrlq	$25, %zmm10, %zmm10
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm4, %zmm4
	/* h = b + a */
	vpandq	%zmm12, %zmm0, %zmm10
	vpsrlq	$26, %zmm3, %zmm23
	vpaddq	%zmm23, %zmm10, %zmm10
	vpandq	%zmm8, %zmm5, %zmm23
	vpsrlq	$25, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm23, %zmm0
	vpandq	%zmm12, %zmm9, %zmm23
	vpsrlq	$26, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm23, %zmm5
	vpandq	%zmm8, %zmm13, %zmm23
	vpsrlq	$25, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm23, %zmm9
	vpandq	%zmm12, %zmm15, %zmm23
	vpsrlq	$26, %zmm13, %zmm13
	vpaddq	%zmm13, %zmm23, %zmm13
	vpandq	%zmm8, %zmm17, %zmm23
	vpsrlq	$25, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm23, %zmm15
	vpandq	%zmm12, %zmm19, %zmm23
	vpsrlq	$26, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm23, %zmm17
	vpandq	%zmm8, %zmm21, %zmm23
	vpsrlq	$25, %zmm19, %zmm19
	vpaddq	%zmm19, %zmm23, %zmm19
	vpandq	%zmm12, %zmm22, %zmm12
	vpsrlq	$26, %zmm21, %zmm21
	vpaddq	%zmm21, %zmm12, %zmm12
	vpandq	%zmm8, %zmm3, %zmm3
	vpsrlq	$25, %zmm22, %zmm8
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm3, %zmm3
	vmovdqu64	%zmm4, 8584(%rsp)
	vmovdqu64	%zmm3, 10504(%rsp)
	vmovdqu64	%zmm2, 8648(%rsp)
	vmovdqu64	%zmm10, 10568(%rsp)
	vmovdqu64	%zmm1, 8712(%rsp)
	vmovdqu64	%zmm0, 10632(%rsp)
	vmovdqu64	%zmm7, 8776(%rsp)
	vmovdqu64	%zmm5, 10696(%rsp)
	vmovdqu64	%zmm11, 8840(%rsp)
	vmovdqu64	%zmm9, 10760(%rsp)
	vmovdqu64	%zmm14, 8904(%rsp)
	vmovdqu64	%zmm13, 10824(%rsp)
	vmovdqu64	%zmm16, 8968(%rsp)
	vmovdqu64	%zmm15, 10888(%rsp)
	vmovdqu64	%zmm18, 9032(%rsp)
	vmovdqu64	%zmm17, 10952(%rsp)
	vmovdqu64	%zmm20, 9096(%rsp)
	vmovdqu64	%zmm19, 11016(%rsp)
	vmovdqu64	%zmm6, 9160(%rsp)
	vmovdqu64	%zmm12, 11080(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1_6):
	/* X = e * f */
	leaq	5512(%rsp), %rdi
	leaq	8712(%rsp), %rsi
	leaq	8072(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1_7):
	/* Y = g * h */
	leaq	6152(%rsp), %rdi
	leaq	9992(%rsp), %rsi
	leaq	10632(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1_8):
	/* Z = g * f */
	leaq	6792(%rsp), %rdi
	leaq	9992(%rsp), %rsi
	leaq	8072(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1_9):
	/* T = h * e */
	leaq	7432(%rsp), %rdi
	leaq	10632(%rsp), %rsi
	leaq	8712(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1_10):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step1_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_x8_square_lanes):
	/* r = a^2 */
	vmovdqu64	-128(%rsi), %zmm0
	vpmuludq	%zmm0, %zmm0, %zmm1
	vpsllq	$2, -64(%rsi), %zmm2
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant3)(%rip), %zmm3
	vpmuludq	448(%rsi), %zmm3, %zmm4
	vpmuludq	%zmm4, %zmm2, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	vmovdqu64	0(%rsi), %zmm5
	vpaddq	%zmm5, %zmm5, %zmm6
	vpmuludq	384(%rsi), %zmm3, %zmm7
	vpmuludq	%zmm7, %zmm6, %zmm8
	vpaddq	%zmm8, %zmm1, %zmm1
	vmovdqu64	192(%rsi), %zmm8
	vpmuludq	%zmm8, %zmm2, %zmm9
	vmovdqu64	128(%rsi), %zmm10
	vpmuludq	%zmm10, %zmm6, %zmm11
	vpaddq	%zmm11, %zmm9, %zmm9
	vmovdqu64	320(%rsi), %zmm11
	vpmuludq	%zmm11, %zmm2, %zmm12
	vmovdqu64	256(%rsi), %zmm13
	vpmuludq	%zmm13, %zmm6, %zmm14
	vpaddq	%zmm14, %zmm12, %zmm12
	vpsllq	$2, 64(%rsi), %zmm14
	vpmuludq	%zmm11, %zmm3, %zmm15
	vpmuludq	%zmm15, %zmm14, %zmm16
	vpaddq	%zmm16, %zmm1, %zmm1
	vpmuludq	%zmm8, %zmm14, %zmm16
	vpaddq	%zmm16, %zmm12, %zmm12
	vpaddq	%zmm10, %zmm10, %zmm16
	vpmuludq	%zmm13, %zmm3, %zmm17
	vpmuludq	%zmm17, %zmm16, %zmm18
	vpaddq	%zmm18, %zmm1, %zmm1
	vpmuludq	%zmm6, %zmm4, %zmm18
	vpmuludq	%zmm15, %zmm16, %zmm19
	vpaddq	%zmm19, %zmm18, %zmm18
	vpmuludq	%zmm14, %zmm4, %zmm14
	vpmuludq	%zmm7, %zmm16, %zmm19
	vpaddq	%zmm19, %zmm14, %zmm14
	vpmuludq	%zmm11, %zmm6, %zmm19
	vpmuludq	%zmm16, %zmm8, %zmm20
	vpaddq	%zmm20, %zmm19, %zmm19
	vpaddq	%zmm8, %zmm8, %zmm20
	vpmuludq	%zmm3, %zmm8, %zmm3
	vpmuludq	%zmm3, %zmm20, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vpmuludq	%zmm17, %zmm20, %zmm3
	vpaddq	%zmm3, %zmm18, %zmm3
	vpmuludq	%zmm16, %zmm4, %zmm16
	vpmuludq	%zmm20, %zmm7, %zmm18
	vpaddq	%zmm18, %zmm16, %zmm16
	vpaddq	%zmm0, %zmm0, %zmm0
	vpmuludq	-64(%rsi), %zmm0, %zmm18
	vpaddq	%zmm18, %zmm3, %zmm3
	vpmuludq	%zmm5, %zmm0, %zmm18
	vpaddq	%zmm18, %zmm14, %zmm14
	vmovdqu64	64(%rsi), %zmm18
	vpmuludq	%zmm18, %zmm0, %zmm20
	vpaddq	%zmm20, %zmm16, %zmm16
	vpmuludq	%zmm2, %zmm18, %zmm2
	vpmuludq	%zmm10, %zmm0, %zmm20
	vpaddq	%zmm20, %zmm2, %zmm2
	vpmuludq	%zmm18, %zmm6, %zmm20
	vpmuludq	%zmm8, %zmm0, %zmm21
	vpaddq	%zmm21, %zmm20, %zmm20
	vpmuludq	%zmm13, %zmm0, %zmm21
	vpaddq	%zmm21, %zmm9, %zmm9
	vpmuludq	%zmm6, %zmm8, %zmm6
	vpmuludq	%zmm11, %zmm0, %zmm21
	vpaddq	%zmm21, %zmm6, %zmm6
	vpmuludq	384(%rsi), %zmm0, %zmm21
	vpaddq	%zmm21, %zmm12, %zmm12
	vpmuludq	448(%rsi), %zmm0, %zmm0
	vpaddq	%zmm0, %zmm19, %zmm0
	vpaddq	%zmm18, %zmm18, %zmm19
	vpmuludq	%zmm7, %zmm19, %zmm21
	vpaddq	%zmm21, %zmm3, %zmm3
	vpmuludq	%zmm18, %zmm19, %zmm18
	vpaddq	%zmm18, %zmm9, %zmm9
	vpmuludq	%zmm10, %zmm19, %zmm18
	vpaddq	%zmm18, %zmm6, %zmm6
	vpmuludq	%zmm19, %zmm13, %zmm18
	vpaddq	%zmm18, %zmm0, %zmm0
	vmovdqu64	-64(%rsi), %zmm18
	vpaddq	%zmm18, %zmm18, %zmm19
	vpmuludq	%zmm18, %zmm19, %zmm18
	vpaddq	%zmm18, %zmm14, %zmm14
	vpmuludq	%zmm5, %zmm19, %zmm18
	vpaddq	%zmm18, %zmm16, %zmm16
	vpmuludq	%zmm10, %zmm19, %zmm18
	vpaddq	%zmm18, %zmm20, %zmm18
	vpmuludq	%zmm13, %zmm19, %zmm20
	vpaddq	%zmm20, %zmm6, %zmm6
	vpmuludq	384(%rsi), %zmm19, %zmm19
	vpaddq	%zmm19, %zmm0, %zmm0
	vpsllq	$2, %zmm8, %zmm8
	vpmuludq	%zmm15, %zmm8, %zmm19
	vpaddq	%zmm19, %zmm14, %zmm14
	vpmuludq	%zmm8, %zmm4, %zmm8
	vpaddq	%zmm8, %zmm2, %zmm2
	vpmuludq	%zmm17, %zmm13, %zmm8
	vpaddq	%zmm8, %zmm14, %zmm8
	vpaddq	%zmm13, %zmm13, %zmm13
	vpmuludq	%zmm15, %zmm13, %zmm14
	vpaddq	%zmm14, %zmm16, %zmm14
	vpmuludq	%zmm7, %zmm13, %zmm16
	vpaddq	%zmm16, %zmm2, %zmm2
	vpmuludq	%zmm13, %zmm4, %zmm13
	vpaddq	%zmm13, %zmm18, %zmm13
	vpmuludq	%zmm5, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm2, %zmm2
	vpaddq	%zmm11, %zmm11, %zmm5
	vpmuludq	%zmm15, %zmm5, %zmm15
	vpaddq	%zmm15, %zmm2, %zmm2
	vpmuludq	%zmm5, %zmm7, %zmm5
	vpaddq	%zmm5, %zmm13, %zmm5
	vpsllq	$2, %zmm11, %zmm11
	vpmuludq	%zmm11, %zmm4, %zmm11
	vpaddq	%zmm11, %zmm9, %zmm9
	vmovdqu64	384(%rsi), %zmm11
	vpmuludq	%zmm11, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm9, %zmm7
	vpaddq	%zmm11, %zmm11, %zmm9
	vpmuludq	%zmm4, %zmm9, %zmm4
	vpaddq	%zmm4, %zmm6, %zmm4
	vpmuludq	%zmm10, %zmm10, %zmm6
	vpaddq	%zmm6, %zmm12, %zmm6
	vmovdqu64	448(%rsi), %zmm9
	vpmuludq	LS_LOCAL(p25519_avx512_constant7)(%rip){1to8}, %zmm9, %zmm10
	vpmuludq	%zmm10, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm6, %zmm6
	vpsrlq	$26, %zmm1, %zmm9
	vpaddq	%zmm9, %zmm3, %zmm3
	vpsrlq	$25, %zmm5, %zmm9
	vpaddq	%zmm9, %zmm7, %zmm7
	vpsrlq	$25, %zmm3, %zmm9
	vpaddq	%zmm9, %zmm8, %zmm8
	vpsrlq	$26, %zmm7, %zmm9
	vpaddq	%zmm9, %zmm4, %zmm4
	vpsrlq	$26, %zmm8, %zmm9
	vpaddq	%zmm9, %zmm14, %zmm9
	vpsrlq	$25, %zmm4, %zmm10
	vpaddq	%zmm10, %zmm6, %zmm6
	vpsrlq	$25, %zmm9, %zmm10
	vpaddq	%zmm10, %zmm2, %zmm2
	vpsrlq	$26, %zmm6, %zmm10
	vpaddq	%zmm10, %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm10
	vpandq	%zmm10, %zmm5, %zmm5
	vpsrlq	$26, %zmm2, %zmm11
	vpaddq	%zmm11, %zmm5, %zmm5
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm11
	vpandq	%zmm11, %zmm1, %zmm1
	vpsrlq	$25, %zmm0, %zmm12
	vpsllq	$2, %zmm12, %zmm13
	vpaddq	%zmm13, %zmm1, %zmm1
	vpsllq	$4, %zmm12, %zmm13
	vpaddq	%zmm13, %zmm1, %zmm1
	vpsubq	%zmm12, %zmm1, %zmm1
	vpandq	%zmm3, %zmm10, %zmm3
	vpsrlq	$26, %zmm1, %zmm12
	vpaddq	%zmm12, %zmm3, %zmm3
	vpandq	%zmm7, %zmm11, %zmm7
	vpsrlq	$25, %zmm5, %zmm12
	vpaddq	%zmm12, %zmm7, %zmm7
	vpandq	%zmm1, %zmm11, %zmm1
	vmovdqu64	%zmm1, -128(%rdi)
	vmovdqu64	%zmm3, -64(%rdi)
	vpandq	%zmm8, %zmm11, %zmm1
	vmovdqu64	%zmm1, 0(%rdi)
	vpandq	%zmm9, %zmm10, %zmm1
	vmovdqu64	%zmm1, 64(%rdi)
	vpandq	%zmm2, %zmm11, %zmm1
	vmovdqu64	%zmm1, 128(%rdi)
	vpandq	%zmm5, %zmm10, %zmm1
	vmovdqu64	%zmm1, 192(%rdi)
	vmovdqu64	%zmm7, 256(%rdi)
	vpandq	%zmm4, %zmm10, %zmm1
	vmovdqu64	%zmm1, 320(%rdi)
	vpandq	%zmm11, %zmm6, %zmm1
	vmovdqu64	%zmm1, 384(%rdi)
	vpandq	%zmm10, %zmm0, %zmm0
	vmovdqu64	%zmm0, 448(%rdi)
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_x8_double):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2):
	/* xx = X * X */
	leaq	8072(%rsp), %rdi
	leaq	5512(%rsp), %rsi
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_square_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2_1):
	/* yy = Y * Y */
	leaq	8712(%rsp), %rdi
	leaq	6152(%rsp), %rsi
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_square_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2_2):
	/* zz = Z * Z */
	leaq	9352(%rsp), %rdi
	leaq	6792(%rsp), %rsi
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_square_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2_3):
	/* h = xx + yy */
	vmovdqu64	8008(%rsp), %zmm0
	vpaddq	8648(%rsp), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	7944(%rsp), %zmm4
	vpaddq	8584(%rsp), %zmm4, %zmm5
	vpsrlq	$26, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	8072(%rsp), %zmm6
	vpaddq	8712(%rsp), %zmm6, %zmm7
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm8
	vpandq	%zmm8, %zmm7, %zmm9
	vpsrlq	$25, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm9, %zmm1
	vmovdqu64	8136(%rsp), %zmm9
	vpaddq	8776(%rsp), %zmm9, %zmm10
	vpandq	%zmm2, %zmm10, %zmm11
	vpsrlq	$26, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm11, %zmm7
	vmovdqu64	8200(%rsp), %zmm11
	vpaddq	8840(%rsp), %zmm11, %zmm12
	vpandq	%zmm8, %zmm12, %zmm13
	vpsrlq	$25, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm13, %zmm10
	vmovdqu64	8264(%rsp), %zmm13
	vpaddq	8904(%rsp), %zmm13, %zmm14
	vpandq	%zmm2, %zmm14, %zmm15
	vpsrlq	$26, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm15, %zmm12
	vmovdqu64	8328(%rsp), %zmm15
	vpaddq	8968(%rsp), %zmm15, %zmm16
	vpandq	%zmm8, %zmm16, %zmm17
	vpsrlq	$25, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm17, %zmm14
	vmovdqu64	8392(%rsp), %zmm17
	vpaddq	9032(%rsp), %zmm17, %zmm18
	vpandq	%zmm2, %zmm18, %zmm19
	vpsrlq	$26, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm19, %zmm16
	vmovdqu64	8456(%rsp), %zmm19
	vpaddq	9096(%rsp), %zmm19, %zmm20
	vpandq	%zmm8, %zmm20, %zmm21
	vpsrlq	$25, %zmm18, %zmm18
	vpaddq	%zmm18, %zmm21, %zmm18
	vmovdqu64	8520(%rsp), %zmm21
	vpaddq	9160(%rsp), %zmm21, %zmm22
	vpandq	%zmm2, %zmm22, %zmm2
	vpsrlq	$26, %zmm20, %zmm20
	vpaddq	%zmm20, %zmm2, %zmm2
	vpandq	%zmm8, %zmm5, %zmm5
	vpsrlq	$25, %zmm22, %zmm8
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm5, %zmm5
	/* g = xx - yy */
	vpaddq	LS_LOCAL(p25519_avx512_constant4)(%rip){1to8}, %zmm4, %zmm4
	vpsubq	8584(%rsp), %zmm4, %zmm4
	/* h = xx + yy */
	vmovdqu64	%zmm4, 9864(%rsp)
	vmovdqu64	%zmm5, 10504(%rsp)
	/* g = xx - yy */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant5)(%rip), %zmm4
	vpaddq	%zmm4, %zmm0, %zmm0
	vpsubq	8648(%rsp), %zmm0, %zmm0
	/* h = xx + yy */
	vmovdqu64	%zmm0, 9928(%rsp)
	vmovdqu64	%zmm3, 10568(%rsp)
	/* g = xx - yy */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant6)(%rip), %zmm0
	vpaddq	%zmm0, %zmm6, %zmm3
	vpsubq	8712(%rsp), %zmm3, %zmm3
	/* h = xx + yy */
	vmovdqu64	%zmm3, 9992(%rsp)
	vmovdqu64	%zmm1, 10632(%rsp)
	/* g = xx - yy */
	vpaddq	%zmm9, %zmm4, %zmm1
	vpsubq	8776(%rsp), %zmm1, %zmm1
	/* h = xx + yy */
	vmovdqu64	%zmm1, 10056(%rsp)
	vmovdqu64	%zmm7, 10696(%rsp)
	/* g = xx - yy */
	vpaddq	%zmm11, %zmm0, %zmm1
	vpsubq	8840(%rsp), %zmm1, %zmm1
	/* h = xx + yy */
	vmovdqu64	%zmm1, 10120(%rsp)
	vmovdqu64	%zmm10, 10760(%rsp)
	/* g = xx - yy */
	vpaddq	%zmm13, %zmm4, %zmm1
	vpsubq	8904(%rsp), %zmm1, %zmm1
	/* h = xx + yy */
	vmovdqu64	%zmm1, 10184(%rsp)
	vmovdqu64	%zmm12, 10824(%rsp)
	/* g = xx - yy */
	vpaddq	%zmm15, %zmm0, %zmm1
	vpsubq	8968(%rsp), %zmm1, %zmm1
	/* h = xx + yy */
	vmovdqu64	%zmm1, 10248(%rsp)
	vmovdqu64	%zmm14, 10888(%rsp)
	/* g = xx - yy */
	vpaddq	%zmm17, %zmm4, %zmm1
	vpsubq	9032(%rsp), %zmm1, %zmm1
	/* h = xx + yy */
	vmovdqu64	%zmm1, 10312(%rsp)
	vmovdqu64	%zmm16, 10952(%rsp)
	/* g = xx - yy */
	vpaddq	%zmm0, %zmm19, %zmm0
	vpsubq	9096(%rsp), %zmm0, %zmm0
	/* h = xx + yy */
	vmovdqu64	%zmm0, 10376(%rsp)
	vmovdqu64	%zmm18, 11016(%rsp)
	/* g = xx - yy */
	vpaddq	%zmm4, %zmm21, %zmm0
	vpsubq	9160(%rsp), %zmm0, %zmm0
	/* h = xx + yy */
	vmovdqu64	%zmm0, 10440(%rsp)
	vmovdqu64	%zmm2, 11080(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2_4):
	/* xy = X * Y */
	leaq	8072(%rsp), %rdi
	leaq	5512(%rsp), %rsi
	leaq	6152(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2_5):
	/* f = 2 zz + g */
	vmovdqu64	9224(%rsp), %zmm0
	vpaddq	%zmm0, %zmm0, %zmm0
	vpaddq	9864(%rsp), %zmm0, %zmm0
	vmovdqu64	9288(%rsp), %zmm1
	vpaddq	%zmm1, %zmm1, %zmm1
	vpaddq	9928(%rsp), %zmm1, %zmm1
	vmovdqu64	9352(%rsp), %zmm2
	vpaddq	%zmm2, %zmm2, %zmm2
	vpaddq	9992(%rsp), %zmm2, %zmm2
	vmovdqu64	9416(%rsp), %zmm3
	vpaddq	%zmm3, %zmm3, %zmm3
	vpaddq	10056(%rsp), %zmm3, %zmm3
	vmovdqu64	9480(%rsp), %zmm4
	vpaddq	%zmm4, %zmm4, %zmm4
	vpaddq	10120(%rsp), %zmm4, %zmm4
	vmovdqu64	9544(%rsp), %zmm5
	vpaddq	%zmm5, %zmm5, %zmm5
	vpaddq	10184(%rsp), %zmm5, %zmm5
	vmovdqu64	9608(%rsp), %zmm6
	vpaddq	%zmm6, %zmm6, %zmm6
	vpaddq	10248(%rsp), %zmm6, %zmm6
	vmovdqu64	9672(%rsp), %zmm7
	vpaddq	%zmm7, %zmm7, %zmm7
	vpaddq	10312(%rsp), %zmm7, %zmm7
	vmovdqu64	9736(%rsp), %zmm8
	vpaddq	%zmm8, %zmm8, %zmm8
	vpaddq	10376(%rsp), %zmm8, %zmm8
	vmovdqu64	9800(%rsp), %zmm9
	vpaddq	%zmm9, %zmm9, %zmm9
	vpaddq	10440(%rsp), %zmm9, %zmm9
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm10
	vpandq	%zmm10, %zmm1, %zmm11
	vpsrlq	$26, %zmm0, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm12
	vpandq	%zmm12, %zmm2, %zmm13
	vpsrlq	$25, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm13, %zmm1
	vpandq	%zmm10, %zmm3, %zmm13
	vpsrlq	$26, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm13, %zmm2
	vpandq	%zmm12, %zmm4, %zmm13
	vpsrlq	$25, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm13, %zmm3
	vpandq	%zmm10, %zmm5, %zmm13
	vpsrlq	$26, %zmm4, %zmm4
	vpaddq	%zmm4, %zmm13, %zmm4
	vpandq	%zmm12, %zmm6, %zmm13
	vpsrlq	$25, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm13, %zmm5
	vpandq	%zmm10, %zmm7, %zmm13
	vpsrlq	$26, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm13, %zmm6
	vpandq	%zmm12, %zmm8, %zmm13
	vpsrlq	$25, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm13, %zmm7
	vpandq	%zmm10, %zmm9, %zmm10
	vpsrlq	$26, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm10, %zmm8
	vpandq	%zmm12, %zmm0, %zmm0
	vpsrlq	$25, %zmm9, %zmm9
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm0, %zmm0
	/* e = - 2 xy */
	vmovdqu64	7944(%rsp), %zmm9
	vpaddq	%zmm9, %zmm9, %zmm9
	vmovdqu64	8008(%rsp), %zmm10
	vpaddq	%zmm10, %zmm10, %zmm10
	vmovdqu64	8072(%rsp), %zmm12
	vpaddq	%zmm12, %zmm12, %zmm12
	vmovdqu64	8136(%rsp), %zmm13
	vpaddq	%zmm13, %zmm13, %zmm13
	vmovdqu64	8200(%rsp), %zmm14
	vpaddq	%zmm14, %zmm14, %zmm14
	vmovdqu64	8264(%rsp), %zmm15
	vpaddq	%zmm15, %zmm15, %zmm15
	vmovdqu64	8328(%rsp), %zmm16
	vpaddq	%zmm16, %zmm16, %zmm16
	vmovdqu64	8392(%rsp), %zmm17
	vpaddq	%zmm17, %zmm17, %zmm17
	vmovdqu64	8456(%rsp), %zmm18
	vpaddq	%zmm18, %zmm18, %zmm18
	vmovdqu64	8520(%rsp), %zmm19
	vpaddq	%zmm19, %zmm19, %zmm19
	vmovdqu64	%zmm0, 8584(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant118)(%rip), %zmm0
	vpsubq	%zmm9, %zmm0, %zmm0
	vmovdqu64	%zmm0, 11144(%rsp)
	vmovdqu64	%zmm11, 8648(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant119)(%rip), %zmm0
	vpsubq	%zmm10, %zmm0, %zmm9
	vmovdqu64	%zmm9, 11208(%rsp)
	vmovdqu64	%zmm1, 8712(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant120)(%rip), %zmm1
	vpsubq	%zmm12, %zmm1, %zmm9
	vmovdqu64	%zmm9, 11272(%rsp)
	vmovdqu64	%zmm2, 8776(%rsp)
	vpsubq	%zmm13, %zmm0, %zmm2
	vmovdqu64	%zmm2, 11336(%rsp)
	vmovdqu64	%zmm3, 8840(%rsp)
	vpsubq	%zmm14, %zmm1, %zmm2
	vmovdqu64	%zmm2, 11400(%rsp)
	vmovdqu64	%zmm4, 8904(%rsp)
	vpsubq	%zmm15, %zmm0, %zmm2
	vmovdqu64	%zmm2, 11464(%rsp)
	vmovdqu64	%zmm5, 8968(%rsp)
	vpsubq	%zmm16, %zmm1, %zmm2
	vmovdqu64	%zmm2, 11528(%rsp)
	vmovdqu64	%zmm6, 9032(%rsp)
	vpsubq	%zmm17, %zmm0, %zmm2
	vmovdqu64	%zmm2, 11592(%rsp)
	vmovdqu64	%zmm7, 9096(%rsp)
	vpsubq	%zmm18, %zmm1, %zmm1
	vmovdqu64	%zmm1, 11656(%rsp)
	vmovdqu64	%zmm8, 9160(%rsp)
	vpsubq	%zmm19, %zmm0, %zmm0
	vmovdqu64	%zmm0, 11720(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2_6):
	/* X = f * e */
	leaq	5512(%rsp), %rdi
	leaq	8712(%rsp), %rsi
	leaq	11272(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2_7):
	/* Y = h * g */
	leaq	6152(%rsp), %rdi
	leaq	10632(%rsp), %rsi
	leaq	9992(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2_8):
	/* Z = f * g */
	leaq	6792(%rsp), %rdi
	leaq	8712(%rsp), %rsi
	leaq	9992(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2_9):
	/* T = h * e */
	leaq	7432(%rsp), %rdi
	leaq	10632(%rsp), %rsi
	leaq	11272(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2_10):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step2_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_x8_montgomery_u):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step3):
	/* X2 = Z + Y */
	vmovdqu64	6728(%rsp), %zmm0
	vpaddq	6088(%rsp), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	6664(%rsp), %zmm4
	vpaddq	6024(%rsp), %zmm4, %zmm5
	vpsrlq	$26, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	6792(%rsp), %zmm6
	vpaddq	6152(%rsp), %zmm6, %zmm7
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm8
	vpandq	%zmm8, %zmm7, %zmm9
	vpsrlq	$25, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm9, %zmm1
	vmovdqu64	6856(%rsp), %zmm9
	vpaddq	6216(%rsp), %zmm9, %zmm10
	vpandq	%zmm2, %zmm10, %zmm11
	vpsrlq	$26, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm11, %zmm7
	vmovdqu64	6920(%rsp), %zmm11
	vpaddq	6280(%rsp), %zmm11, %zmm12
	vpandq	%zmm8, %zmm12, %zmm13
	vpsrlq	$25, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm13, %zmm10
	vmovdqu64	6984(%rsp), %zmm13
	vpaddq	6344(%rsp), %zmm13, %zmm14
	vpandq	%zmm2, %zmm14, %zmm15
	vpsrlq	$26, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm15, %zmm12
	vmovdqu64	7048(%rsp), %zmm15
	vpaddq	6408(%rsp), %zmm15, %zmm16
	vpandq	%zmm8, %zmm16, %zmm17
	vpsrlq	$25, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm17, %zmm14
	vmovdqu64	7112(%rsp), %zmm17
	vpaddq	6472(%rsp), %zmm17, %zmm18
	vpandq	%zmm2, %zmm18, %zmm19
	vpsrlq	$26, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm19, %zmm16
	vmovdqu64	7176(%rsp), %zmm19
	vpaddq	6536(%rsp), %zmm19, %zmm20
	vpandq	%zmm8, %zmm20, %zmm21
	vpsrlq	$25, %zmm18, %zmm18
	vpaddq	%zmm18, %zmm21, %zmm18
	vmovdqu64	7240(%rsp), %zmm21
	vpaddq	6600(%rsp), %zmm21, %zmm22
	vpandq	%zmm2, %zmm22, %zmm23
	vpsrlq	$26, %zmm20, %zmm20
	vpaddq	%zmm20, %zmm23, %zmm20
	vpandq	%zmm5, %zmm8, %zmm5
	vpsrlq	$25, %zmm22, %zmm22
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm22, %zmm22
	vpaddq	%zmm22, %zmm5, %zmm5
	/* Z2 = Z - Y */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant5)(%rip), %zmm22
	vpaddq	%zmm22, %zmm0, %zmm0
	vpsubq	6088(%rsp), %zmm0, %zmm0
	vpandq	%zmm2, %zmm0, %zmm23
	vpaddq	LS_LOCAL(p25519_avx512_constant4)(%rip){1to8}, %zmm4, %zmm4
	vpsubq	6024(%rsp), %zmm4, %zmm4
	vpsrlq	$26, %zmm4, %zmm24
	vpaddq	%zmm24, %zmm23, %zmm23
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant6)(%rip), %zmm24
	vpaddq	%zmm24, %zmm6, %zmm6
	vpsubq	6152(%rsp), %zmm6, %zmm6
	vpandq	%zmm8, %zmm6, %zmm25
	vpsrlq	$25, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm25, %zmm0
	vpaddq	%zmm9, %zmm22, %zmm9
	vpsubq	6216(%rsp), %zmm9, %zmm9
	vpandq	%zmm2, %zmm9, %zmm25
	vpsrlq	$26, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm25, %zmm6
	vpaddq	%zmm11, %zmm24, %zmm11
	vpsubq	6280(%rsp), %zmm11, %zmm11
	vpandq	%zmm8, %zmm11, %zmm25
	vpsrlq	$25, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm25, %zmm9
	vpaddq	%zmm13, %zmm22, %zmm13
	vpsubq	6344(%rsp), %zmm13, %zmm13
	vpandq	%zmm2, %zmm13, %zmm25
	vpsrlq	$26, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm25, %zmm11
	vpaddq	%zmm15, %zmm24, %zmm15
	vpsubq	6408(%rsp), %zmm15, %zmm15
	vpandq	%zmm8, %zmm15, %zmm25
	vpsrlq	$25, %zmm13, %zmm13
	vpaddq	%zmm13, %zmm25, %zmm13
	vpaddq	%zmm17, %zmm22, %zmm17
	vpsubq	6472(%rsp), %zmm17, %zmm17
	vpandq	%zmm2, %zmm17, %zmm25
	vpsrlq	$26, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm25, %zmm15
	vpaddq	%zmm24, %zmm19, %zmm19
	vpsubq	6536(%rsp), %zmm19, %zmm19
	vpandq	%zmm8, %zmm19, %zmm24
	vpsrlq	$25, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm24, %zmm17
	vpaddq	%zmm22, %zmm21, %zmm21
	vpsubq	6600(%rsp), %zmm21, %zmm21
	vpandq	%zmm2, %zmm21, %zmm2
	vpsrlq	$26, %zmm19, %zmm19
	vpaddq	%zmm19, %zmm2, %zmm2
	vpandq	%zmm8, %zmm4, %zmm4
	vpsrlq	$25, %zmm21, %zmm8
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm4, %zmm4
	vmovdqu64	%zmm5, 11848(%rsp)
	vmovdqu64	%zmm4, 12488(%rsp)
	vmovdqu64	%zmm3, 11912(%rsp)
	vmovdqu64	%zmm23, 12552(%rsp)
	vmovdqu64	%zmm1, 11976(%rsp)
	vmovdqu64	%zmm0, 12616(%rsp)
	vmovdqu64	%zmm7, 12040(%rsp)
	vmovdqu64	%zmm6, 12680(%rsp)
	vmovdqu64	%zmm10, 12104(%rsp)
	vmovdqu64	%zmm9, 12744(%rsp)
	vmovdqu64	%zmm12, 12168(%rsp)
	vmovdqu64	%zmm11, 12808(%rsp)
	vmovdqu64	%zmm14, 12232(%rsp)
	vmovdqu64	%zmm13, 12872(%rsp)
	vmovdqu64	%zmm16, 12296(%rsp)
	vmovdqu64	%zmm15, 12936(%rsp)
	vmovdqu64	%zmm18, 12360(%rsp)
	vmovdqu64	%zmm17, 13000(%rsp)
	vmovdqu64	%zmm20, 12424(%rsp)
	vmovdqu64	%zmm2, 13064(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step3_1):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step3_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_x8_nonzero_fraction):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step4):
	/* (X2, Z2) of lane 0, or (0, 1) if Z2 is zero */
	movq	11976(%rsp), %rax
	shlq	$51, %rax
	addq	11848(%rsp), %rax
	movq	11976(%rsp), %rcx
	shrq	$13, %rcx
	movq	12104(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	12104(%rsp), %r8
	shrq	$26, %r8
	movq	12232(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	12360(%rsp), %r9
	shlq	$12, %r9
	movq	11912(%rsp), %r10
	shlq	$26, %r10
	movq	12040(%rsp), %r11
	shlq	$13, %r11
	movq	12296(%rsp), %rsi
	shlq	$51, %rsi
	addq	12168(%rsp), %rsi
	movq	12296(%rsp), %rdi
	shrq	$13, %rdi
	movq	12424(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	movq	12616(%rsp), %rax
	shlq	$51, %rax
	addq	12488(%rsp), %rax
	movq	12616(%rsp), %rcx
	shrq	$13, %rcx
	movq	12744(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	12744(%rsp), %r8
	shrq	$26, %r8
	movq	12872(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	13000(%rsp), %r9
	shlq	$12, %r9
	movq	12552(%rsp), %rdx
	shlq	$26, %rdx
	movq	12680(%rsp), %rbx
	shlq	$13, %rbx
	movq	12936(%rsp), %r12
	shlq	$51, %r12
	addq	12808(%rsp), %r12
	movq	12936(%rsp), %r13
	shrq	$13, %r13
	movq	13064(%rsp), %r14
	shlq	$38, %r14
	addq	%r14, %r13
	addq	%rdx, %rax
	adcq	%rbx, %rcx
	adcq	%r12, %r8
	adcq	%r13, %r9
	movq	%rax, %rdx
	subq	$-19, %rdx
	movq	%rcx, %rbx
	sbbq	$-1, %rbx
	movq	%r8, %r12
	sbbq	$-1, %r12
	movq	%r9, %r13
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	cmovcq	%rax, %rdx
	cmovcq	%rcx, %rbx
	cmovcq	%r8, %r12
	cmovcq	%r9, %r13
	cmpq	$1, %rdx
	movq	%rbx, %rax
	sbbq	$0, %rax
	movq	%r12, %rax
	sbbq	$0, %rax
	movq	%r13, %rax
	sbbq	$0, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	btq	$0, %rax
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step4_1):
	cmovcq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovcq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovcq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovcq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rdi
	/* numerator in limbs */
	movq	%r10, 13128(%rsp)
	movq	%r11, 13136(%rsp)
	movq	%rsi, 13144(%rsp)
	movq	%rdi, 13152(%rsp)
	addq	%rax, %rdx
	adcq	$0, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	/* denominator in limbs */
	movq	%rdx, 13160(%rsp)
	movq	%rbx, 13168(%rsp)
	movq	%r12, 13176(%rsp)
	movq	%r13, 13184(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step4_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_x8_multiply_words):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step5):
	/* result = x * y */
	movq	13128(%rsp), %rdx
	mulxq	13168(%rsp), %rax, %rcx
	mulxq	13160(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	13176(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	13184(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	13136(%rsp), %rdx
	mulxq	13168(%rsp), %r10, %rsi
	mulxq	13160(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	13176(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	13184(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	13144(%rsp), %rdx
	mulxq	13168(%rsp), %r10, %rsi
	mulxq	13160(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	13176(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	13184(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	13152(%rsp), %rdx
	mulxq	13168(%rsp), %r10, %rsi
	mulxq	13160(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	13176(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	13184(%rsp), %rsi, %r15
	adcq	%r12, %rsi
	adcq	$0, %r15
	addq	%rdi, %rcx
	adcq	%r10, %r11
	adcq	%rbx, %r13
	adcq	%rsi, %r14
	adcq	$0, %r15
	movl	$0x26, %edx
	mulxq	%r13, %r10, %rsi
	mulxq	%r11, %r11, %rdi
	addq	%rdi, %r10
	mulxq	%r14, %rdi, %rbx
	adcq	%rsi, %rdi
	mulxq	%r15, %rsi, %r12
	adcq	%rbx, %rsi
	adcq	$0, %r12
	addq	%r11, %r8
	adcq	%r10, %rax
	adcq	%rdi, %r9
	adcq	%rsi, %rcx
	adcq	$0, %r12
	movq	%rcx, %r10
	shrdq	$63, %r12, %r10
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 13128(%rsp)
	movq	%rax, 13136(%rsp)
	movq	%r9, 13144(%rsp)
	movq	%rcx, 13152(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step5_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_x8_divsteps):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7):
	/* the lowest limbs of the matrix times (f, g) */
	movq	13800(%rsp), %rax
	imulq	13768(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	13840(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	13800(%rsp), %rax
	imulq	13784(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	13840(%rsp), %rax
	imulq	13792(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	13808(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13848(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 13800(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	13808(%rsp), %rax
	imulq	13784(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	13848(%rsp), %rax
	imulq	13792(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 13840(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	13736(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p25519_avx512_constant9)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_avx512_constant10)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	13816(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13856(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 13808(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	13816(%rsp), %rax
	imulq	13784(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	13856(%rsp), %rax
	imulq	13792(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 13848(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	13824(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13864(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 13816(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	13824(%rsp), %rax
	imulq	13784(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	13864(%rsp), %rax
	imulq	13792(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, 13856(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	13832(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13872(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, 13824(%rsp)
	shrdq	$59, %rcx, %r8
	/* their matrix */
	movq	%rbx, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_20):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %rdi
	addq	$524288, %rdi
	shlq	$22, %rdi
	sarq	$42, %rdi
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r14
	sarq	$42, %r14
	movq	%rcx, %r12
	imulq	%r11, %r12
	movq	%rbx, %r15
	imulq	%rsi, %r15
	addq	%r15, %r12
	imulq	%rdi, %r11
	imulq	%r14, %rsi
	addq	%rsi, %r11
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r12, %rsi
	shlq	$25, %rsi
	sarq	$45, %rsi
	addq	LS_LOCAL(p25519_avx512_constant14)(%rip), %rsi
	movq	%r11, %r15
	shlq	$25, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p25519_avx512_constant15)(%rip), %r15
	movq	%r14, 13968(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 13976(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_21):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rbx
	cmovncq	%r13, %r14
	adcq	%r15, %rbx
	cmpq	%r13, %r14
	cmovcq	%r15, %rsi
	addq	$-1, %r14
	movq	%r14, %r13
	sarq	$63, %r13
	movq	%rsi, %r15
	xorq	%r13, %r15
	xorq	%r14, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r14, %r13
	adcq	%rbx, %r15
	cmpq	%r14, %r13
	cmovcq	%rbx, %rsi
	addq	$-1, %r13
	movq	%r13, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%r13, %rbx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_23):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%r13, %rbx
	adcq	%r15, %r14
	cmpq	%r13, %rbx
	cmovcq	%r15, %rsi
	addq	$-1, %rbx
	movq	%rbx, %r13
	sarq	$63, %r13
	movq	%rsi, %r15
	xorq	%r13, %r15
	xorq	%rbx, %r13
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%rbx, %r13
	adcq	%r14, %r15
	cmpq	%rbx, %r13
	cmovcq	%r14, %rsi
	addq	$-1, %r13
	movq	13832(%rsp), %rax
	imulq	13784(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	13872(%rsp), %rax
	imulq	13792(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rbx
	movq	%rbx, 13864(%rsp)
	shrdq	$59, %r9, %r10
	movq	%r8, 13832(%rsp)
	movq	%r10, 13872(%rsp)
	movq	%r13, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r13, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_25):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r13, %r8
	adcq	%r15, %r9
	cmpq	%r13, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	%r8, %r10
	sarq	$63, %r10
	movq	%rsi, %rbx
	xorq	%r10, %rbx
	xorq	%r8, %r10
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_26):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rbx
	cmovncq	%r8, %r10
	adcq	%r9, %rbx
	cmpq	%r8, %r10
	cmovcq	%r9, %rsi
	addq	$-1, %r10
	movq	%r10, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r10, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_27):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r10, %r8
	adcq	%rbx, %r9
	cmpq	%r10, %r8
	cmovcq	%rbx, %rsi
	addq	$-1, %r8
	movq	13880(%rsp), %rax
	imulq	13768(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rbx
	movq	13920(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r13
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_28):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r8, %r14
	adcq	%r9, %r15
	cmpq	%r8, %r14
	cmovcq	%r9, %rsi
	addq	$-1, %r14
	movq	%r14, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r14, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_29):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_30):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r8, %r14
	adcq	%r9, %r15
	cmpq	%r8, %r14
	cmovcq	%r9, %rsi
	addq	$-1, %r14
	movq	%r14, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r14, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_31):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	13880(%rsp), %rax
	imulq	13784(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	13920(%rsp), %rax
	imulq	13792(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rdi, 13984(%rsp)
	movq	%r15, %rdi
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r14
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, 13992(%rsp)
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%r11, 14000(%rsp)
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_32):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_33):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_34):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_35):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	13888(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	13928(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 13880(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_36):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_37):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_38):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	13888(%rsp), %rax
	imulq	13784(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	13928(%rsp), %rax
	imulq	13792(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r15, %r8
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r8
	movq	%r8, 13920(%rsp)
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_39):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_40):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	/* their matrix */
	movq	%rsi, %r8
	addq	$262144, %r8
	shlq	$23, %r8
	sarq	$42, %r8
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_41):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r11, %r9
	addq	$524288, %r9
	shlq	$22, %r9
	sarq	$42, %r9
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r11
	sarq	$42, %r11
	movq	%rdi, 14008(%rsp)
	movq	%r8, %rdi
	imulq	%r12, %rdi
	movq	%r13, 14016(%rsp)
	movq	14000(%rsp), %r13
	imulq	%rsi, %r13
	addq	%r13, %rdi
	imulq	%r9, %r12
	movq	14000(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r12
	movq	13992(%rsp), %r13
	imulq	%r8, %r13
	movq	%r14, 14000(%rsp)
	movq	13984(%rsp), %r14
	imulq	%rsi, %r14
	addq	%r14, %r13
	movq	13992(%rsp), %r14
	imulq	%r9, %r14
	movq	%r13, 13992(%rsp)
	movq	13984(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r14
	imulq	13976(%rsp), %r8
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_42):
	imulq	13968(%rsp), %rsi
	addq	%rsi, %r8
	imulq	13976(%rsp), %r9
	imulq	13968(%rsp), %r11
	addq	%r11, %r9
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$5, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p25519_avx512_constant14)(%rip), %rdi
	shlq	$5, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_avx512_constant15)(%rip), %r12
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_44):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	13896(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	13936(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 13888(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_46):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_47):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_48):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	13896(%rsp), %rax
	imulq	13784(%rsp)
	addq	%rax, %r15
	adcq	14000(%rsp), %rdx
	movq	%rdx, %r11
	movq	13936(%rsp), %rax
	imulq	13792(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 13928(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_50):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	13904(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	13944(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 13896(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_52):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_54):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	13904(%rsp), %rax
	imulq	13784(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	13944(%rsp), %rax
	imulq	13792(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 13936(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_56):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_58):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	13912(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	13952(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	14016(%rsp), %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 13904(%rsp)
	shrdq	$59, %r10, %rbx
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_60):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r13, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rcx, %rsi
	adcq	%r10, %r12
	cmpq	%rcx, %rsi
	cmovcq	%r10, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_62):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r12, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r12, %rdi
	addq	$-1, %rcx
	movq	13912(%rsp), %rax
	imulq	13784(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	13952(%rsp), %rax
	imulq	13792(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	14008(%rsp), %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 13944(%rsp)
	shrdq	$59, %r11, %r15
	movq	%rbx, 13912(%rsp)
	movq	%r15, 13952(%rsp)
	/* their matrix */
	movq	%rdi, %r11
	addq	$262144, %r11
	shlq	$23, %r11
	sarq	$42, %r11
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_63):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r10, %rsi
	addq	$524288, %rsi
	shlq	$22, %rsi
	sarq	$42, %rsi
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r10
	sarq	$42, %r10
	movq	13992(%rsp), %rbx
	imulq	%r11, %rbx
	movq	%rdi, %r12
	imulq	%r14, %r12
	addq	%r12, %rbx
	movq	13992(%rsp), %r12
	imulq	%rsi, %r12
	imulq	%r10, %r14
	addq	%r14, %r12
	imulq	%r8, %r11
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_64):
	imulq	%r9, %rdi
	addq	%rdi, %r11
	imulq	%r8, %rsi
	imulq	%r9, %r10
	addq	%r10, %rsi
	movq	%rbx, 13768(%rsp)
	movq	%r11, 13776(%rsp)
	movq	%r12, 13784(%rsp)
	movq	%rsi, 13792(%rsp)
	movq	%rcx, 13736(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step7_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_base_x8_last_update):
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step8):
	/* f and d after the last matrix */
	movq	13800(%rsp), %rax
	imulq	13768(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	13840(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	13808(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13848(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 13800(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	13816(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13856(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 13808(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	13824(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13864(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 13816(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	13832(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13872(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 13824(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 13832(%rsp)
	movq	13880(%rsp), %rax
	imulq	13768(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	13920(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	13888(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13928(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 13880(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	13896(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13936(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 13888(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	13904(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13944(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 13896(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	13912(%rsp), %rax
	imulq	13768(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	13952(%rsp), %rax
	imulq	13776(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 13904(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 13912(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_base_x8_step8_end):
	ret
LS_END_FUNCTION(p25519_avx512_scalarmult_base_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_scalarmult_base_x8)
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
	call	LS_LOCAL(p25519_avx512_scalarmult_base_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_scalarmult_base_x8))
#endif

/* void p25519_avx512_scalarmult_x8(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * In each lane, out = the function of RFC 7748 on that lane's k and u.
 * out in rdi, k in rsi, u in rdx. At most 9480 bytes of stack, wiped.
 */
LS_FUNCTION(p25519_avx512_scalarmult_x8)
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
	subq	$960, %rsp
	movq	$0, (%rsp)
	vstmxcsr	9144(%rsp)
	movl	$0x1fbf, 9148(%rsp)
	vldmxcsr	9148(%rsp)
	lfence
	/* clamp each scalar, and put its words in its lane */
	movq	%rdi, 0(%rsp)
	movq	%rdx, 8(%rsp)
	movq	0(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 64(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 128(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 192(%rsp)
	movq	24(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 256(%rsp)
	movq	32(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 72(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 136(%rsp)
	movq	48(%rsi), %rax
	movq	%rax, 200(%rsp)
	movq	56(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 264(%rsp)
	movq	64(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 80(%rsp)
	movq	72(%rsi), %rax
	movq	%rax, 144(%rsp)
	movq	80(%rsi), %rax
	movq	%rax, 208(%rsp)
	movq	88(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 272(%rsp)
	movq	96(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 88(%rsp)
	movq	104(%rsi), %rax
	movq	%rax, 152(%rsp)
	movq	112(%rsi), %rax
	movq	%rax, 216(%rsp)
	movq	120(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 280(%rsp)
	movq	128(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 96(%rsp)
	movq	136(%rsi), %rax
	movq	%rax, 160(%rsp)
	movq	144(%rsi), %rax
	movq	%rax, 224(%rsp)
	movq	152(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 288(%rsp)
	movq	160(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 104(%rsp)
	movq	168(%rsi), %rax
	movq	%rax, 168(%rsp)
	movq	176(%rsi), %rax
	movq	%rax, 232(%rsp)
	movq	184(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 296(%rsp)
	movq	192(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 112(%rsp)
	movq	200(%rsi), %rax
	movq	%rax, 176(%rsp)
	movq	208(%rsi), %rax
	movq	%rax, 240(%rsp)
	movq	216(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 304(%rsp)
	movq	224(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 120(%rsp)
	movq	232(%rsi), %rax
	movq	%rax, 184(%rsp)
	movq	240(%rsi), %rax
	movq	%rax, 248(%rsp)
	movq	248(%rsi), %rax
	orq	LS_LOCAL(p25519_avx512_constant15)(%rip), %rax
	movq	%rax, 312(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step0):
	/* X1_0 in limbs */
	movq	8(%rsp), %rcx
	movq	0(%rcx), %rax
	andq	$0x3ffffff, %rax
	movq	0(%rcx), %r8
	shrq	$26, %r8
	andq	$0x1ffffff, %r8
	movq	0(%rcx), %r9
	movq	8(%rcx), %r10
	shrdq	$51, %r10, %r9
	andq	$0x3ffffff, %r9
	movq	%r10, %r11
	shrq	$13, %r11
	andq	$0x1ffffff, %r11
	shrq	$38, %r10
	movq	16(%rcx), %rsi
	andq	$0x1ffffff, %rsi
	movq	16(%rcx), %rdi
	shrq	$25, %rdi
	andq	$0x3ffffff, %rdi
	movq	16(%rcx), %rdx
	movq	24(%rcx), %rbx
	shrdq	$51, %rbx, %rdx
	andq	$0x1ffffff, %rdx
	movq	%rbx, %r12
	shrq	$12, %r12
	andq	$0x3ffffff, %r12
	shrq	$38, %rbx
	andq	$0x1ffffff, %rbx
	movq	%rax, 320(%rsp)
	movq	%r8, 384(%rsp)
	movq	%r9, 448(%rsp)
	movq	%r11, 512(%rsp)
	movq	%r10, 576(%rsp)
	movq	%rsi, 640(%rsp)
	movq	%rdi, 704(%rsp)
	movq	%rdx, 768(%rsp)
	movq	%r12, 832(%rsp)
	movq	%rbx, 896(%rsp)
	/* X1_1 in limbs */
	movq	32(%rcx), %rax
	andq	$0x3ffffff, %rax
	movq	32(%rcx), %r8
	shrq	$26, %r8
	andq	$0x1ffffff, %r8
	movq	32(%rcx), %r9
	movq	40(%rcx), %r10
	shrdq	$51, %r10, %r9
	andq	$0x3ffffff, %r9
	movq	%r10, %r11
	shrq	$13, %r11
	andq	$0x1ffffff, %r11
	shrq	$38, %r10
	movq	48(%rcx), %rsi
	andq	$0x1ffffff, %rsi
	movq	48(%rcx), %rdi
	shrq	$25, %rdi
	andq	$0x3ffffff, %rdi
	movq	48(%rcx), %rdx
	movq	56(%rcx), %rbx
	shrdq	$51, %rbx, %rdx
	andq	$0x1ffffff, %rdx
	movq	%rbx, %r12
	shrq	$12, %r12
	andq	$0x3ffffff, %r12
	shrq	$38, %rbx
	andq	$0x1ffffff, %rbx
	movq	%rax, 328(%rsp)
	movq	%r8, 392(%rsp)
	movq	%r9, 456(%rsp)
	movq	%r11, 520(%rsp)
	movq	%r10, 584(%rsp)
	movq	%rsi, 648(%rsp)
	movq	%rdi, 712(%rsp)
	movq	%rdx, 776(%rsp)
	movq	%r12, 840(%rsp)
	movq	%rbx, 904(%rsp)
	/* X1_2 in limbs */
	movq	64(%rcx), %rax
	andq	$0x3ffffff, %rax
	movq	64(%rcx), %r8
	shrq	$26, %r8
	andq	$0x1ffffff, %r8
	movq	64(%rcx), %r9
	movq	72(%rcx), %r10
	shrdq	$51, %r10, %r9
	andq	$0x3ffffff, %r9
	movq	%r10, %r11
	shrq	$13, %r11
	andq	$0x1ffffff, %r11
	shrq	$38, %r10
	movq	80(%rcx), %rsi
	andq	$0x1ffffff, %rsi
	movq	80(%rcx), %rdi
	shrq	$25, %rdi
	andq	$0x3ffffff, %rdi
	movq	80(%rcx), %rdx
	movq	88(%rcx), %rbx
	shrdq	$51, %rbx, %rdx
	andq	$0x1ffffff, %rdx
	movq	%rbx, %r12
	shrq	$12, %r12
	andq	$0x3ffffff, %r12
	shrq	$38, %rbx
	andq	$0x1ffffff, %rbx
	movq	%rax, 336(%rsp)
	movq	%r8, 400(%rsp)
	movq	%r9, 464(%rsp)
	movq	%r11, 528(%rsp)
	movq	%r10, 592(%rsp)
	movq	%rsi, 656(%rsp)
	movq	%rdi, 720(%rsp)
	movq	%rdx, 784(%rsp)
	movq	%r12, 848(%rsp)
	movq	%rbx, 912(%rsp)
	/* X1_3 in limbs */
	movq	96(%rcx), %rax
	andq	$0x3ffffff, %rax
	movq	96(%rcx), %r8
	shrq	$26, %r8
	andq	$0x1ffffff, %r8
	movq	96(%rcx), %r9
	movq	104(%rcx), %r10
	shrdq	$51, %r10, %r9
	andq	$0x3ffffff, %r9
	movq	%r10, %r11
	shrq	$13, %r11
	andq	$0x1ffffff, %r11
	shrq	$38, %r10
	movq	112(%rcx), %rsi
	andq	$0x1ffffff, %rsi
	movq	112(%rcx), %rdi
	shrq	$25, %rdi
	andq	$0x3ffffff, %rdi
	movq	112(%rcx), %rdx
	movq	120(%rcx), %rbx
	shrdq	$51, %rbx, %rdx
	andq	$0x1ffffff, %rdx
	movq	%rbx, %r12
	shrq	$12, %r12
	andq	$0x3ffffff, %r12
	shrq	$38, %rbx
	andq	$0x1ffffff, %rbx
	movq	%rax, 344(%rsp)
	movq	%r8, 408(%rsp)
	movq	%r9, 472(%rsp)
	movq	%r11, 536(%rsp)
	movq	%r10, 600(%rsp)
	movq	%rsi, 664(%rsp)
	movq	%rdi, 728(%rsp)
	movq	%rdx, 792(%rsp)
	movq	%r12, 856(%rsp)
	movq	%rbx, 920(%rsp)
	/* X1_4 in limbs */
	movq	128(%rcx), %rax
	andq	$0x3ffffff, %rax
	movq	128(%rcx), %r8
	shrq	$26, %r8
	andq	$0x1ffffff, %r8
	movq	128(%rcx), %r9
	movq	136(%rcx), %r10
	shrdq	$51, %r10, %r9
	andq	$0x3ffffff, %r9
	movq	%r10, %r11
	shrq	$13, %r11
	andq	$0x1ffffff, %r11
	shrq	$38, %r10
	movq	144(%rcx), %rsi
	andq	$0x1ffffff, %rsi
	movq	144(%rcx), %rdi
	shrq	$25, %rdi
	andq	$0x3ffffff, %rdi
	movq	144(%rcx), %rdx
	movq	152(%rcx), %rbx
	shrdq	$51, %rbx, %rdx
	andq	$0x1ffffff, %rdx
	movq	%rbx, %r12
	shrq	$12, %r12
	andq	$0x3ffffff, %r12
	shrq	$38, %rbx
	andq	$0x1ffffff, %rbx
	movq	%rax, 352(%rsp)
	movq	%r8, 416(%rsp)
	movq	%r9, 480(%rsp)
	movq	%r11, 544(%rsp)
	movq	%r10, 608(%rsp)
	movq	%rsi, 672(%rsp)
	movq	%rdi, 736(%rsp)
	movq	%rdx, 800(%rsp)
	movq	%r12, 864(%rsp)
	movq	%rbx, 928(%rsp)
	/* X1_5 in limbs */
	movq	160(%rcx), %rax
	andq	$0x3ffffff, %rax
	movq	160(%rcx), %r8
	shrq	$26, %r8
	andq	$0x1ffffff, %r8
	movq	160(%rcx), %r9
	movq	168(%rcx), %r10
	shrdq	$51, %r10, %r9
	andq	$0x3ffffff, %r9
	movq	%r10, %r11
	shrq	$13, %r11
	andq	$0x1ffffff, %r11
	shrq	$38, %r10
	movq	176(%rcx), %rsi
	andq	$0x1ffffff, %rsi
	movq	176(%rcx), %rdi
	shrq	$25, %rdi
	andq	$0x3ffffff, %rdi
	movq	176(%rcx), %rdx
	movq	184(%rcx), %rbx
	shrdq	$51, %rbx, %rdx
	andq	$0x1ffffff, %rdx
	movq	%rbx, %r12
	shrq	$12, %r12
	andq	$0x3ffffff, %r12
	shrq	$38, %rbx
	andq	$0x1ffffff, %rbx
	movq	%rax, 360(%rsp)
	movq	%r8, 424(%rsp)
	movq	%r9, 488(%rsp)
	movq	%r11, 552(%rsp)
	movq	%r10, 616(%rsp)
	movq	%rsi, 680(%rsp)
	movq	%rdi, 744(%rsp)
	movq	%rdx, 808(%rsp)
	movq	%r12, 872(%rsp)
	movq	%rbx, 936(%rsp)
	/* X1_6 in limbs */
	movq	192(%rcx), %rax
	andq	$0x3ffffff, %rax
	movq	192(%rcx), %r8
	shrq	$26, %r8
	andq	$0x1ffffff, %r8
	movq	192(%rcx), %r9
	movq	200(%rcx), %r10
	shrdq	$51, %r10, %r9
	andq	$0x3ffffff, %r9
	movq	%r10, %r11
	shrq	$13, %r11
	andq	$0x1ffffff, %r11
	shrq	$38, %r10
	movq	208(%rcx), %rsi
	andq	$0x1ffffff, %rsi
	movq	208(%rcx), %rdi
	shrq	$25, %rdi
	andq	$0x3ffffff, %rdi
	movq	208(%rcx), %rdx
	movq	216(%rcx), %rbx
	shrdq	$51, %rbx, %rdx
	andq	$0x1ffffff, %rdx
	movq	%rbx, %r12
	shrq	$12, %r12
	andq	$0x3ffffff, %r12
	shrq	$38, %rbx
	andq	$0x1ffffff, %rbx
	movq	%rax, 368(%rsp)
	movq	%r8, 432(%rsp)
	movq	%r9, 496(%rsp)
	movq	%r11, 560(%rsp)
	movq	%r10, 624(%rsp)
	movq	%rsi, 688(%rsp)
	movq	%rdi, 752(%rsp)
	movq	%rdx, 816(%rsp)
	movq	%r12, 880(%rsp)
	movq	%rbx, 944(%rsp)
	/* X1_7 in limbs */
	movq	224(%rcx), %rax
	andq	$0x3ffffff, %rax
	movq	224(%rcx), %r8
	shrq	$26, %r8
	andq	$0x1ffffff, %r8
	movq	224(%rcx), %r9
	movq	232(%rcx), %r10
	shrdq	$51, %r10, %r9
	andq	$0x3ffffff, %r9
	movq	%r10, %r11
	shrq	$13, %r11
	andq	$0x1ffffff, %r11
	shrq	$38, %r10
	movq	240(%rcx), %rsi
	andq	$0x1ffffff, %rsi
	movq	240(%rcx), %rdi
	shrq	$25, %rdi
	andq	$0x3ffffff, %rdi
	movq	240(%rcx), %rdx
	movq	248(%rcx), %rbx
	shrdq	$51, %rbx, %rdx
	andq	$0x1ffffff, %rdx
	movq	%rbx, %r12
	shrq	$12, %r12
	andq	$0x3ffffff, %r12
	shrq	$38, %rbx
	andq	$0x1ffffff, %rbx
	movq	%rax, 376(%rsp)
	movq	%r8, 440(%rsp)
	movq	%r9, 504(%rsp)
	movq	%r11, 568(%rsp)
	movq	%r10, 632(%rsp)
	movq	%rsi, 696(%rsp)
	movq	%rdi, 760(%rsp)
	movq	%rdx, 824(%rsp)
	movq	%r12, 888(%rsp)
	movq	%rbx, 952(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step0_end):
	/* X3 = X1 */
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	vmovdqu64	576(%rsp), %zmm0
	vmovdqu64	%zmm0, 1216(%rsp)
	vmovdqu64	640(%rsp), %zmm0
	vmovdqu64	%zmm0, 1280(%rsp)
	vmovdqu64	704(%rsp), %zmm0
	vmovdqu64	%zmm0, 1344(%rsp)
	vmovdqu64	768(%rsp), %zmm0
	vmovdqu64	%zmm0, 1408(%rsp)
	vmovdqu64	832(%rsp), %zmm0
	vmovdqu64	%zmm0, 1472(%rsp)
	vmovdqu64	896(%rsp), %zmm0
	vmovdqu64	%zmm0, 1536(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_start)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant11)(%rip), %zmm0
	vmovdqu64	%zmm0, 3584(%rsp)
	/* bits 254 to 192 of each scalar */
	vpsllq	$1, 256(%rsp), %zmm0
	vmovdqu64	%zmm0, 3648(%rsp)
	movq	$62, 8192(%rsp)
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_x8_loop1):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	3648(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	3584(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 3520(%rsp)
	vmovdqu64	%zmm1, 3584(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3648(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_selecting_round)
	subq	$1, 8192(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_x8_loop1)
	/* bits 191 to 128 of each scalar */
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 3648(%rsp)
	movq	$63, 8192(%rsp)
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_x8_loop2):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	3648(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	3584(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 3520(%rsp)
	vmovdqu64	%zmm1, 3584(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3648(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_selecting_round)
	subq	$1, 8192(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_x8_loop2)
	/* bits 127 to 64 of each scalar */
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 3648(%rsp)
	movq	$63, 8192(%rsp)
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_x8_loop3):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	3648(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	3584(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 3520(%rsp)
	vmovdqu64	%zmm1, 3584(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3648(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_selecting_round)
	subq	$1, 8192(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_x8_loop3)
	/* bits 63 to 0 of each scalar */
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 3648(%rsp)
	movq	$63, 8192(%rsp)
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_x8_loop4):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	3648(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	3584(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 3520(%rsp)
	vmovdqu64	%zmm1, 3584(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3648(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_selecting_round)
	subq	$1, 8192(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_x8_loop4)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_nonzero_fraction)
	movq	8224(%rsp), %rax
	movq	%rax, 8288(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8296(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8304(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8312(%rsp)
	movq	8256(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8264(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8272(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8280(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* lane 1 */
	movq	1608(%rsp), %rax
	movq	%rax, 1600(%rsp)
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
	movq	2824(%rsp), %rax
	movq	%rax, 2816(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_nonzero_fraction)
	movq	8224(%rsp), %rax
	movq	%rax, 8320(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8328(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8336(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8344(%rsp)
	movq	8256(%rsp), %rax
	movq	%rax, 8576(%rsp)
	movq	8264(%rsp), %rax
	movq	%rax, 8584(%rsp)
	movq	8272(%rsp), %rax
	movq	%rax, 8592(%rsp)
	movq	8280(%rsp), %rax
	movq	%rax, 8600(%rsp)
	/* the numerator times the denominators before it */
	movq	8320(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8328(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8336(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8344(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8320(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8328(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8336(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8344(%rsp)
	/* all denominators so far */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8576(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8584(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8592(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8600(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* lane 2 */
	movq	1616(%rsp), %rax
	movq	%rax, 1600(%rsp)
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
	movq	2832(%rsp), %rax
	movq	%rax, 2816(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_nonzero_fraction)
	movq	8224(%rsp), %rax
	movq	%rax, 8352(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8360(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8368(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8376(%rsp)
	movq	8256(%rsp), %rax
	movq	%rax, 8608(%rsp)
	movq	8264(%rsp), %rax
	movq	%rax, 8616(%rsp)
	movq	8272(%rsp), %rax
	movq	%rax, 8624(%rsp)
	movq	8280(%rsp), %rax
	movq	%rax, 8632(%rsp)
	/* the numerator times the denominators before it */
	movq	8352(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8360(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8368(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8376(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8352(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8360(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8368(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8376(%rsp)
	/* all denominators so far */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8608(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8616(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8624(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* lane 3 */
	movq	1624(%rsp), %rax
	movq	%rax, 1600(%rsp)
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
	movq	2840(%rsp), %rax
	movq	%rax, 2816(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_nonzero_fraction)
	movq	8224(%rsp), %rax
	movq	%rax, 8384(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8392(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8400(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8408(%rsp)
	movq	8256(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	8264(%rsp), %rax
	movq	%rax, 8648(%rsp)
	movq	8272(%rsp), %rax
	movq	%rax, 8656(%rsp)
	movq	8280(%rsp), %rax
	movq	%rax, 8664(%rsp)
	/* the numerator times the denominators before it */
	movq	8384(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8392(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8400(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8408(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8384(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8392(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8400(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8408(%rsp)
	/* all denominators so far */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* lane 4 */
	movq	1632(%rsp), %rax
	movq	%rax, 1600(%rsp)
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
	movq	2848(%rsp), %rax
	movq	%rax, 2816(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_nonzero_fraction)
	movq	8224(%rsp), %rax
	movq	%rax, 8416(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8424(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8432(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8440(%rsp)
	movq	8256(%rsp), %rax
	movq	%rax, 8672(%rsp)
	movq	8264(%rsp), %rax
	movq	%rax, 8680(%rsp)
	movq	8272(%rsp), %rax
	movq	%rax, 8688(%rsp)
	movq	8280(%rsp), %rax
	movq	%rax, 8696(%rsp)
	/* the numerator times the denominators before it */
	movq	8416(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8424(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8432(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8440(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8416(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8424(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8432(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8440(%rsp)
	/* all denominators so far */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8688(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8696(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* lane 5 */
	movq	1640(%rsp), %rax
	movq	%rax, 1600(%rsp)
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
	movq	2856(%rsp), %rax
	movq	%rax, 2816(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_nonzero_fraction)
	movq	8224(%rsp), %rax
	movq	%rax, 8448(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8456(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8464(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8472(%rsp)
	movq	8256(%rsp), %rax
	movq	%rax, 8704(%rsp)
	movq	8264(%rsp), %rax
	movq	%rax, 8712(%rsp)
	movq	8272(%rsp), %rax
	movq	%rax, 8720(%rsp)
	movq	8280(%rsp), %rax
	movq	%rax, 8728(%rsp)
	/* the numerator times the denominators before it */
	movq	8448(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8456(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8464(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8472(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8448(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8456(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8464(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8472(%rsp)
	/* all denominators so far */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8704(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8712(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8720(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8728(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* lane 6 */
	movq	1648(%rsp), %rax
	movq	%rax, 1600(%rsp)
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
	movq	2864(%rsp), %rax
	movq	%rax, 2816(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_nonzero_fraction)
	movq	8224(%rsp), %rax
	movq	%rax, 8480(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8488(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8496(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8504(%rsp)
	movq	8256(%rsp), %rax
	movq	%rax, 8736(%rsp)
	movq	8264(%rsp), %rax
	movq	%rax, 8744(%rsp)
	movq	8272(%rsp), %rax
	movq	%rax, 8752(%rsp)
	movq	8280(%rsp), %rax
	movq	%rax, 8760(%rsp)
	/* the numerator times the denominators before it */
	movq	8480(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8488(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8496(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8504(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8480(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8488(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8496(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8504(%rsp)
	/* all denominators so far */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8736(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8744(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8752(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8760(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* lane 7 */
	movq	1656(%rsp), %rax
	movq	%rax, 1600(%rsp)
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
	movq	2872(%rsp), %rax
	movq	%rax, 2816(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_nonzero_fraction)
	movq	8224(%rsp), %rax
	movq	%rax, 8512(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8520(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8528(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8536(%rsp)
	movq	8256(%rsp), %rax
	movq	%rax, 8768(%rsp)
	movq	8264(%rsp), %rax
	movq	%rax, 8776(%rsp)
	movq	8272(%rsp), %rax
	movq	%rax, 8784(%rsp)
	movq	8280(%rsp), %rax
	movq	%rax, 8792(%rsp)
	/* the numerator times the denominators before it */
	movq	8512(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8520(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8528(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8536(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8512(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8520(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8528(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8536(%rsp)
	/* all denominators so far */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8768(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8776(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8784(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8792(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step5):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	8824(%rsp), %rax
	shrq	$63, %rax
	movq	8824(%rsp), %rcx
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	8800(%rsp), %rax
	movq	8808(%rsp), %r8
	adcq	$0, %r8
	movq	8816(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rax
	movq	%rax, 8936(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step5_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 8944(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 8952(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 8960(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 8968(%rsp)
	movq	$-1, 8832(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 8864(%rsp)
	movq	$0, 8872(%rsp)
	movq	$0, 8880(%rsp)
	movq	%rax, 8888(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 8896(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 8904(%rsp)
	movq	%rax, 8912(%rsp)
	movq	%rax, 8920(%rsp)
	movq	$524287, 8928(%rsp)
	movq	$0, 8976(%rsp)
	movq	$0, 8984(%rsp)
	movq	$0, 8992(%rsp)
	movq	$0, 9000(%rsp)
	movq	$0, 9008(%rsp)
	movq	$1, 9016(%rsp)
	movq	$0, 9024(%rsp)
	movq	$0, 9032(%rsp)
	movq	$0, 9040(%rsp)
	movq	$0, 9048(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step5_end):
	movq	$9, 9056(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_loop5):
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_divsteps)
	subq	$1, 9056(%rsp)
	jnc	LS_LOCAL(p25519_avx512_scalarmult_x8_loop5)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_last_update)
LS_LOCAL(p25519_avx512_scalarmult_x8_step8):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	9008(%rsp), %rax
	addq	$0x600000, %rax
	movq	8984(%rsp), %rcx
	shlq	$59, %rcx
	movq	8976(%rsp), %r8
	addq	%rcx, %r8
	movq	8984(%rsp), %r9
	shrq	$5, %r9
	movq	8992(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	8992(%rsp), %rsi
	shrq	$10, %rsi
	movq	9000(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	9000(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	8976(%rsp), %rcx
	addq	%r10, %r9
	addq	%rdi, %rsi
	addq	%r12, %rbx
	movq	$0xffffffffffffff09, %r10
	subq	%rcx, %r10
	movq	$0xffffffffffffffff, %rcx
	sbbq	%r9, %rcx
	movq	$0xffffffffffffffff, %r9
	sbbq	%rsi, %r9
	movq	$0x7fffffffffffffff, %rsi
	sbbq	%rbx, %rsi
	movl	$0xc, %edi
	sbbq	%rax, %rdi
	movq	8928(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_avx512_scalarmult_x8_step8_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r8
	adcq	$0, %r11
	adcq	$0, %rdx
	adcq	$0, %r13
	movq	%r8, %rax
	subq	$-19, %rax
	movq	%r11, %rcx
	sbbq	$-1, %rcx
	movq	%rdx, %r9
	sbbq	$-1, %r9
	movq	%r13, %r10
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, 8800(%rsp)
	movq	%rcx, 8808(%rsp)
	movq	%r9, 8816(%rsp)
	movq	%r10, 8824(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step8_end):
	/* the quotient of lane 7 */
	movq	8512(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8520(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8528(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8536(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8512(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8520(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8528(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8536(%rsp)
	/* the inverse of the denominators before it */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8768(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8776(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8784(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8792(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* the quotient of lane 6 */
	movq	8480(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8488(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8496(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8504(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8480(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8488(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8496(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8504(%rsp)
	/* the inverse of the denominators before it */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8736(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8744(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8752(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8760(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* the quotient of lane 5 */
	movq	8448(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8456(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8464(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8472(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8448(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8456(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8464(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8472(%rsp)
	/* the inverse of the denominators before it */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8704(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8712(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8720(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8728(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* the quotient of lane 4 */
	movq	8416(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8424(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8432(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8440(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8416(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8424(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8432(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8440(%rsp)
	/* the inverse of the denominators before it */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8672(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8680(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8688(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8696(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* the quotient of lane 3 */
	movq	8384(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8392(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8400(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8408(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8384(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8392(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8400(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8408(%rsp)
	/* the inverse of the denominators before it */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8640(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8648(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8656(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8664(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* the quotient of lane 2 */
	movq	8352(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8360(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8368(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8376(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8352(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8360(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8368(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8376(%rsp)
	/* the inverse of the denominators before it */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8608(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8616(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8624(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8632(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* the quotient of lane 1 */
	movq	8320(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8328(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8336(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8344(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8320(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8328(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8336(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8344(%rsp)
	/* the inverse of the denominators before it */
	movq	8800(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8576(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8584(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8592(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8600(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8800(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8808(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8816(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8824(%rsp)
	/* the quotient of lane 0 */
	movq	8288(%rsp), %rax
	movq	%rax, 8224(%rsp)
	movq	8296(%rsp), %rax
	movq	%rax, 8232(%rsp)
	movq	8304(%rsp), %rax
	movq	%rax, 8240(%rsp)
	movq	8312(%rsp), %rax
	movq	%rax, 8248(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8256(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8264(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8272(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8280(%rsp)
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words)
	movq	8224(%rsp), %rax
	movq	%rax, 8288(%rsp)
	movq	8232(%rsp), %rax
	movq	%rax, 8296(%rsp)
	movq	8240(%rsp), %rax
	movq	%rax, 8304(%rsp)
	movq	8248(%rsp), %rax
	movq	%rax, 8312(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step9):
	/* out = the least residue of each quotient */
	movq	8312(%rsp), %rax
	shrq	$63, %rax
	movq	8312(%rsp), %rcx
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	8288(%rsp), %rax
	movq	8296(%rsp), %r8
	adcq	$0, %r8
	movq	8304(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	0(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
	movq	8344(%rsp), %rcx
	shrq	$63, %rcx
	movq	8344(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	8320(%rsp), %rcx
	movq	8328(%rsp), %r9
	adcq	$0, %r9
	movq	8336(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 32(%rax)
	movq	%rsi, 40(%rax)
	movq	%rdi, 48(%rax)
	movq	%rdx, 56(%rax)
	movq	8376(%rsp), %rcx
	shrq	$63, %rcx
	movq	8376(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	8352(%rsp), %rcx
	movq	8360(%rsp), %r9
	adcq	$0, %r9
	movq	8368(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 64(%rax)
	movq	%rsi, 72(%rax)
	movq	%rdi, 80(%rax)
	movq	%rdx, 88(%rax)
	movq	8408(%rsp), %rcx
	shrq	$63, %rcx
	movq	8408(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	8384(%rsp), %rcx
	movq	8392(%rsp), %r9
	adcq	$0, %r9
	movq	8400(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 96(%rax)
	movq	%rsi, 104(%rax)
	movq	%rdi, 112(%rax)
	movq	%rdx, 120(%rax)
	movq	8440(%rsp), %rcx
	shrq	$63, %rcx
	movq	8440(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	8416(%rsp), %rcx
	movq	8424(%rsp), %r9
	adcq	$0, %r9
	movq	8432(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 128(%rax)
	movq	%rsi, 136(%rax)
	movq	%rdi, 144(%rax)
	movq	%rdx, 152(%rax)
	movq	8472(%rsp), %rcx
	shrq	$63, %rcx
	movq	8472(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	8448(%rsp), %rcx
	movq	8456(%rsp), %r9
	adcq	$0, %r9
	movq	8464(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 160(%rax)
	movq	%rsi, 168(%rax)
	movq	%rdi, 176(%rax)
	movq	%rdx, 184(%rax)
	movq	8504(%rsp), %rcx
	shrq	$63, %rcx
	movq	8504(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	8480(%rsp), %rcx
	movq	8488(%rsp), %r9
	adcq	$0, %r9
	movq	8496(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 192(%rax)
	movq	%rsi, 200(%rax)
	movq	%rdi, 208(%rax)
	movq	%rdx, 216(%rax)
	movq	8536(%rsp), %rcx
	shrq	$63, %rcx
	movq	8536(%rsp), %r8
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	8512(%rsp), %rcx
	movq	8520(%rsp), %r9
	adcq	$0, %r9
	movq	8528(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 224(%rax)
	movq	%rsi, 232(%rax)
	movq	%rdi, 240(%rax)
	movq	%rdx, 248(%rax)
LS_LOCAL(p25519_avx512_scalarmult_x8_step9_end):
	lfence
	vldmxcsr	9144(%rsp)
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
	vpxorq	%zmm16, %zmm16, %zmm16
	vpxorq	%zmm17, %zmm17, %zmm17
	vpxorq	%zmm18, %zmm18, %zmm18
	vpxorq	%zmm19, %zmm19, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vpxorq	%zmm22, %zmm22, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vpxorq	%zmm24, %zmm24, %zmm24
	vpxorq	%zmm25, %zmm25, %zmm25
	vpxorq	%zmm26, %zmm26, %zmm26
	vpxorq	%zmm27, %zmm27, %zmm27
	vpxorq	%zmm28, %zmm28, %zmm28
	vpxorq	%zmm29, %zmm29, %zmm29
	vpxorq	%zmm30, %zmm30, %zmm30
	vpxorq	%zmm31, %zmm31, %zmm31
	movq	$9088, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p25519_avx512_scalarmult_x8_wipe)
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
LS_LOCAL(p25519_avx512_scalarmult_x8_start):
LS_LOCAL(p25519_avx512_scalarmult_x8_step1):
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant31)(%rip), %zmm0
	vmovdqu64	%zmm0, 1608(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant11)(%rip), %zmm1
	vmovdqu64	%zmm1, 2248(%rsp)
	vmovdqu64	%zmm0, 2888(%rsp)
	vmovdqu64	%zmm1, 1672(%rsp)
	vmovdqu64	%zmm1, 2312(%rsp)
	vmovdqu64	%zmm1, 2952(%rsp)
	vmovdqu64	%zmm1, 1736(%rsp)
	vmovdqu64	%zmm1, 2376(%rsp)
	vmovdqu64	%zmm1, 3016(%rsp)
	vmovdqu64	%zmm1, 1800(%rsp)
	vmovdqu64	%zmm1, 2440(%rsp)
	vmovdqu64	%zmm1, 3080(%rsp)
	vmovdqu64	%zmm1, 1864(%rsp)
	vmovdqu64	%zmm1, 2504(%rsp)
	vmovdqu64	%zmm1, 3144(%rsp)
	vmovdqu64	%zmm1, 1928(%rsp)
	vmovdqu64	%zmm1, 2568(%rsp)
	vmovdqu64	%zmm1, 3208(%rsp)
	vmovdqu64	%zmm1, 1992(%rsp)
	vmovdqu64	%zmm1, 2632(%rsp)
	vmovdqu64	%zmm1, 3272(%rsp)
	vmovdqu64	%zmm1, 2056(%rsp)
	vmovdqu64	%zmm1, 2696(%rsp)
	vmovdqu64	%zmm1, 3336(%rsp)
	vmovdqu64	%zmm1, 2120(%rsp)
	vmovdqu64	%zmm1, 2760(%rsp)
	vmovdqu64	%zmm1, 3400(%rsp)
	vmovdqu64	%zmm1, 2184(%rsp)
	vmovdqu64	%zmm1, 2824(%rsp)
	vmovdqu64	%zmm1, 3464(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step1_1):
LS_LOCAL(p25519_avx512_scalarmult_x8_step1_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_lanes):
	/* r = b * a */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant3)(%rip), %zmm0
	vpmuludq	0(%rsi), %zmm0, %zmm1
	vmovdqu64	448(%rdx), %zmm2
	vpaddq	384(%rdx), %zmm2, %zmm3
	vpmuludq	%zmm1, %zmm3, %zmm1
	vpmuludq	128(%rsi), %zmm0, %zmm4
	vmovdqu64	320(%rdx), %zmm5
	vpaddq	256(%rdx), %zmm5, %zmm6
	vpmuludq	%zmm6, %zmm4, %zmm7
	vpaddq	%zmm7, %zmm1, %zmm1
	vpmuludq	256(%rsi), %zmm0, %zmm7
	vmovdqu64	192(%rdx), %zmm8
	vpaddq	128(%rdx), %zmm8, %zmm9
	vpmuludq	%zmm9, %zmm7, %zmm10
	vpaddq	%zmm10, %zmm1, %zmm1
	vpmuludq	%zmm4, %zmm3, %zmm4
	vpmuludq	%zmm6, %zmm7, %zmm10
	vpaddq	%zmm10, %zmm4, %zmm4
	vpmuludq	384(%rsi), %zmm0, %zmm10
	vmovdqu64	64(%rdx), %zmm11
	vpaddq	0(%rdx), %zmm11, %zmm12
	vpmuludq	%zmm12, %zmm10, %zmm13
	vpaddq	%zmm13, %zmm1, %zmm1
	vpmuludq	%zmm9, %zmm10, %zmm13
	vpaddq	%zmm13, %zmm4, %zmm4
	vpmuludq	%zmm7, %zmm3, %zmm7
	vpmuludq	%zmm6, %zmm10, %zmm13
	vpaddq	%zmm13, %zmm7, %zmm7
	vmovdqu64	-64(%rdx), %zmm13
	vpaddq	-128(%rdx), %zmm13, %zmm14
	vmovdqu64	-128(%rsi), %zmm15
	vpmuludq	%zmm15, %zmm14, %zmm16
	vpaddq	%zmm16, %zmm1, %zmm1
	vpmuludq	%zmm12, %zmm15, %zmm16
	vpaddq	%zmm16, %zmm4, %zmm4
	vpmuludq	%zmm9, %zmm15, %zmm16
	vpaddq	%zmm16, %zmm7, %zmm7
	vpmuludq	%zmm10, %zmm3, %zmm10
	vpmuludq	%zmm6, %zmm15, %zmm16
	vpaddq	%zmm16, %zmm10, %zmm10
	vmovdqu64	0(%rsi), %zmm16
	vpmuludq	%zmm16, %zmm14, %zmm17
	vpaddq	%zmm17, %zmm4, %zmm4
	vpmuludq	%zmm12, %zmm16, %zmm17
	vpaddq	%zmm17, %zmm7, %zmm7
	vpmuludq	%zmm9, %zmm16, %zmm17
	vpaddq	%zmm17, %zmm10, %zmm10
	vpmuludq	%zmm3, %zmm15, %zmm3
	vpmuludq	%zmm6, %zmm16, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	128(%rsi), %zmm6
	vpmuludq	%zmm6, %zmm14, %zmm17
	vpaddq	%zmm17, %zmm7, %zmm7
	vpmuludq	%zmm12, %zmm6, %zmm17
	vpaddq	%zmm17, %zmm10, %zmm10
	vpmuludq	%zmm9, %zmm6, %zmm9
	vpaddq	%zmm9, %zmm3, %zmm3
	vmovdqu64	256(%rsi), %zmm9
	vpmuludq	%zmm9, %zmm14, %zmm17
	vpaddq	%zmm17, %zmm10, %zmm10
	vpmuludq	%zmm12, %zmm9, %zmm12
	vpaddq	%zmm12, %zmm3, %zmm3
	vpmuludq	384(%rsi), %zmm14, %zmm12
	vpaddq	%zmm12, %zmm3, %zmm3
	vmovdqu64	-64(%rsi), %zmm12
	vpaddq	%zmm12, %zmm12, %zmm14
	vpsubq	%zmm16, %zmm14, %zmm14
	vpmuldq	%zmm14, %zmm0, %zmm17
	vpmuldq	%zmm17, %zmm2, %zmm17
	vmovdqu64	64(%rsi), %zmm18
	vpaddq	%zmm18, %zmm18, %zmm19
	vpsubq	%zmm18, %zmm16, %zmm16
	vpsubq	%zmm6, %zmm19, %zmm18
	vpmuldq	%zmm18, %zmm0, %zmm19
	vpmuldq	%zmm5, %zmm19, %zmm20
	vpaddq	%zmm20, %zmm17, %zmm17
	vmovdqu64	192(%rsi), %zmm20
	vpaddq	%zmm20, %zmm20, %zmm21
	vpsubq	%zmm20, %zmm6, %zmm6
	vpsubq	%zmm9, %zmm21, %zmm20
	vpmuldq	%zmm20, %zmm0, %zmm21
	vpmuldq	%zmm8, %zmm21, %zmm22
	vpaddq	%zmm22, %zmm17, %zmm17
	vpmuldq	%zmm19, %zmm2, %zmm19
	vpmuldq	%zmm5, %zmm21, %zmm22
	vpaddq	%zmm22, %zmm19, %zmm19
	vmovdqu64	320(%rsi), %zmm22
	vpaddq	%zmm22, %zmm22, %zmm23
	vpsubq	%zmm22, %zmm9, %zmm9
	vmovdqu64	384(%rsi), %zmm22
	vpsubq	%zmm22, %zmm23, %zmm23
	vpmuldq	%zmm0, %zmm23, %zmm24
	vpmuldq	%zmm11, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm17, %zmm17
	vpmuldq	%zmm8, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuldq	%zmm21, %zmm2, %zmm21
	vpmuldq	%zmm5, %zmm24, %zmm25
	vpaddq	%zmm25, %zmm21, %zmm21
	vmovdqu64	448(%rsi), %zmm25
	vpmuludq	LS_LOCAL(p25519_avx512_constant7)(%rip){1to8}, %zmm25, %zmm26
	vpsubq	%zmm25, %zmm22, %zmm22
	vpsubq	%zmm26, %zmm15, %zmm25
	vpsubq	%zmm12, %zmm15, %zmm12
	vpmuldq	%zmm13, %zmm25, %zmm15
	vpsubq	%zmm15, %zmm17, %zmm15
	vpmuldq	%zmm11, %zmm25, %zmm17
	vpsubq	%zmm17, %zmm19, %zmm17
	vpmuldq	%zmm8, %zmm25, %zmm19
	vpsubq	%zmm19, %zmm21, %zmm19
	vpmuldq	%zmm24, %zmm2, %zmm21
	vpmuldq	%zmm5, %zmm25, %zmm24
	vpsubq	%zmm24, %zmm21, %zmm21
	vpmuldq	%zmm2, %zmm25, %zmm2
	vpmuldq	%zmm13, %zmm14, %zmm24
	vpaddq	%zmm24, %zmm17, %zmm17
	vpmuldq	%zmm11, %zmm14, %zmm24
	vpaddq	%zmm24, %zmm19, %zmm19
	vpmuldq	%zmm8, %zmm14, %zmm24
	vpaddq	%zmm24, %zmm21, %zmm21
	vpmuldq	%zmm5, %zmm14, %zmm5
	vpsubq	%zmm2, %zmm5, %zmm2
	vpmuldq	%zmm13, %zmm18, %zmm5
	vpaddq	%zmm5, %zmm19, %zmm5
	vpmuldq	%zmm11, %zmm18, %zmm14
	vpaddq	%zmm14, %zmm21, %zmm14
	vpmuldq	%zmm8, %zmm18, %zmm8
	vpaddq	%zmm8, %zmm2, %zmm2
	vpmuldq	%zmm13, %zmm20, %zmm8
	vpaddq	%zmm8, %zmm14, %zmm8
	vpmuldq	%zmm11, %zmm20, %zmm11
	vpaddq	%zmm11, %zmm2, %zmm2
	vpmuldq	%zmm13, %zmm23, %zmm11
	vpaddq	%zmm11, %zmm2, %zmm2
	vpmuldq	%zmm16, %zmm0, %zmm11
	vmovdqu64	384(%rdx), %zmm13
	vpmuldq	%zmm13, %zmm11, %zmm11
	vpmuldq	%zmm6, %zmm0, %zmm14
	vmovdqu64	256(%rdx), %zmm18
	vpmuldq	%zmm18, %zmm14, %zmm19
	vpaddq	%zmm19, %zmm11, %zmm11
	vpmuldq	%zmm9, %zmm0, %zmm19
	vmovdqu64	128(%rdx), %zmm20
	vpmuldq	%zmm20, %zmm19, %zmm21
	vpaddq	%zmm21, %zmm11, %zmm11
	vpmuldq	%zmm14, %zmm13, %zmm14
	vpmuldq	%zmm18, %zmm19, %zmm21
	vpaddq	%zmm21, %zmm14, %zmm14
	vpmuldq	%zmm0, %zmm22, %zmm21
	vmovdqu64	0(%rdx), %zmm23
	vpmuldq	%zmm23, %zmm21, %zmm24
	vpaddq	%zmm24, %zmm11, %zmm11
	vpmuldq	%zmm20, %zmm21, %zmm24
	vpaddq	%zmm24, %zmm14, %zmm14
	vpmuldq	%zmm19, %zmm13, %zmm19
	vpmuldq	%zmm18, %zmm21, %zmm24
	vpaddq	%zmm24, %zmm19, %zmm19
	vmovdqu64	-128(%rdx), %zmm24
	vpmuldq	%zmm24, %zmm12, %zmm25
	vpaddq	%zmm25, %zmm11, %zmm11
	vpmuldq	%zmm23, %zmm12, %zmm25
	vpaddq	%zmm25, %zmm14, %zmm14
	vpmuldq	%zmm20, %zmm12, %zmm25
	vpaddq	%zmm25, %zmm19, %zmm19
	vpmuldq	%zmm21, %zmm13, %zmm21
	vpmuldq	%zmm18, %zmm12, %zmm25
	vpaddq	%zmm25, %zmm21, %zmm21
	vpmuldq	%zmm13, %zmm12, %zmm12
	vpmuldq	%zmm24, %zmm16, %zmm13
	vpaddq	%zmm13, %zmm14, %zmm13
	vpmuldq	%zmm23, %zmm16, %zmm14
	vpaddq	%zmm14, %zmm19, %zmm14
	vpmuldq	%zmm20, %zmm16, %zmm19
	vpaddq	%zmm19, %zmm21, %zmm19
	vpmuldq	%zmm18, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm12, %zmm12
	vpmuldq	%zmm24, %zmm6, %zmm16
	vpaddq	%zmm16, %zmm14, %zmm14
	vpmuldq	%zmm23, %zmm6, %zmm16
	vpaddq	%zmm16, %zmm19, %zmm16
	vpmuldq	%zmm20, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm12, %zmm6
	vpmuldq	%zmm24, %zmm9, %zmm12
	vpaddq	%zmm12, %zmm16, %zmm12
	vpmuldq	%zmm23, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm6, %zmm6
	vpmuldq	%zmm24, %zmm22, %zmm9
	vpaddq	%zmm9, %zmm6, %zmm6
	vpsubq	%zmm11, %zmm1, %zmm9
	vpaddq	%zmm15, %zmm1, %zmm1
	vpsrlq	$26, %zmm1, %zmm11
	vpaddq	%zmm11, %zmm9, %zmm9
	vpaddq	%zmm8, %zmm10, %zmm8
	vpsubq	%zmm12, %zmm10, %zmm10
	vpsubq	%zmm14, %zmm7, %zmm11
	vpaddq	%zmm5, %zmm7, %zmm5
	vpsrlq	$25, %zmm11, %zmm7
	vpaddq	%zmm7, %zmm8, %zmm7
	vpaddq	%zmm17, %zmm4, %zmm8
	vpsubq	%zmm13, %zmm4, %zmm4
	vpsrlq	$25, %zmm9, %zmm12
	vpaddq	%zmm12, %zmm8, %zmm8
	vpsrlq	$26, %zmm7, %zmm12
	vpaddq	%zmm12, %zmm10, %zmm10
	vpsrlq	$26, %zmm8, %zmm12
	vpaddq	%zmm12, %zmm4, %zmm4
	vpaddq	%zmm2, %zmm3, %zmm2
	vpsubq	%zmm6, %zmm3, %zmm3
	vpsrlq	$25, %zmm10, %zmm6
	vpaddq	%zmm6, %zmm2, %zmm2
	vpsrlq	$25, %zmm4, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpsrlq	$26, %zmm2, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm6
	vpandq	%zmm6, %zmm11, %zmm11
	vpsrlq	$26, %zmm5, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm12
	vpandq	%zmm12, %zmm1, %zmm1
	vpsrlq	$25, %zmm3, %zmm13
	vpmuludq	%zmm0, %zmm13, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	vpandq	%zmm9, %zmm6, %zmm1
	vpsrlq	$26, %zmm0, %zmm9
	vpaddq	%zmm9, %zmm1, %zmm1
	vpandq	%zmm7, %zmm12, %zmm7
	vpsrlq	$25, %zmm11, %zmm9
	vpaddq	%zmm9, %zmm7, %zmm7
	vpandq	%zmm0, %zmm12, %zmm0
	vmovdqu64	%zmm0, -128(%rdi)
	vmovdqu64	%zmm1, -64(%rdi)
	vpandq	%zmm8, %zmm12, %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vpandq	%zmm4, %zmm6, %zmm0
	vmovdqu64	%zmm0, 64(%rdi)
	vpandq	%zmm5, %zmm12, %zmm0
	vmovdqu64	%zmm0, 128(%rdi)
	vpandq	%zmm11, %zmm6, %zmm0
	vmovdqu64	%zmm0, 192(%rdi)
	vmovdqu64	%zmm7, 256(%rdi)
	vpandq	%zmm10, %zmm6, %zmm0
	vmovdqu64	%zmm0, 320(%rdi)
	vpandq	%zmm12, %zmm2, %zmm0
	vmovdqu64	%zmm0, 384(%rdi)
	vpandq	%zmm6, %zmm3, %zmm0
	vmovdqu64	%zmm0, 448(%rdi)
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_x8_square_lanes):
	/* r = a^2 */
	vmovdqu64	-128(%rsi), %zmm0
	vpmuludq	%zmm0, %zmm0, %zmm1
	vpsllq	$2, -64(%rsi), %zmm2
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant3)(%rip), %zmm3
	vpmuludq	448(%rsi), %zmm3, %zmm4
	vpmuludq	%zmm4, %zmm2, %zmm5
	vpaddq	%zmm5, %zmm1, %zmm1
	vmovdqu64	0(%rsi), %zmm5
	vpaddq	%zmm5, %zmm5, %zmm6
	vpmuludq	384(%rsi), %zmm3, %zmm7
	vpmuludq	%zmm7, %zmm6, %zmm8
	vpaddq	%zmm8, %zmm1, %zmm1
	vmovdqu64	192(%rsi), %zmm8
	vpmuludq	%zmm8, %zmm2, %zmm9
	vmovdqu64	128(%rsi), %zmm10
	vpmuludq	%zmm10, %zmm6, %zmm11
	vpaddq	%zmm11, %zmm9, %zmm9
	vmovdqu64	320(%rsi), %zmm11
	vpmuludq	%zmm11, %zmm2, %zmm12
	vmovdqu64	256(%rsi), %zmm13
	vpmuludq	%zmm13, %zmm6, %zmm14
	vpaddq	%zmm14, %zmm12, %zmm12
	vpsllq	$2, 64(%rsi), %zmm14
	vpmuludq	%zmm11, %zmm3, %zmm15
	vpmuludq	%zmm15, %zmm14, %zmm16
	vpaddq	%zmm16, %zmm1, %zmm1
	vpmuludq	%zmm8, %zmm14, %zmm16
	vpaddq	%zmm16, %zmm12, %zmm12
	vpaddq	%zmm10, %zmm10, %zmm16
	vpmuludq	%zmm13, %zmm3, %zmm17
	vpmuludq	%zmm17, %zmm16, %zmm18
	vpaddq	%zmm18, %zmm1, %zmm1
	vpmuludq	%zmm6, %zmm4, %zmm18
	vpmuludq	%zmm15, %zmm16, %zmm19
	vpaddq	%zmm19, %zmm18, %zmm18
	vpmuludq	%zmm14, %zmm4, %zmm14
	vpmuludq	%zmm7, %zmm16, %zmm19
	vpaddq	%zmm19, %zmm14, %zmm14
	vpmuludq	%zmm11, %zmm6, %zmm19
	vpmuludq	%zmm16, %zmm8, %zmm20
	vpaddq	%zmm20, %zmm19, %zmm19
	vpaddq	%zmm8, %zmm8, %zmm20
	vpmuludq	%zmm3, %zmm8, %zmm3
	vpmuludq	%zmm3, %zmm20, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vpmuludq	%zmm17, %zmm20, %zmm3
	vpaddq	%zmm3, %zmm18, %zmm3
	vpmuludq	%zmm16, %zmm4, %zmm16
	vpmuludq	%zmm20, %zmm7, %zmm18
	vpaddq	%zmm18, %zmm16, %zmm16
	vpaddq	%zmm0, %zmm0, %zmm0
	vpmuludq	-64(%rsi), %zmm0, %zmm18
	vpaddq	%zmm18, %zmm3, %zmm3
	vpmuludq	%zmm5, %zmm0, %zmm18
	vpaddq	%zmm18, %zmm14, %zmm14
	vmovdqu64	64(%rsi), %zmm18
	vpmuludq	%zmm18, %zmm0, %zmm20
	vpaddq	%zmm20, %zmm16, %zmm16
	vpmuludq	%zmm2, %zmm18, %zmm2
	vpmuludq	%zmm10, %zmm0, %zmm20
	vpaddq	%zmm20, %zmm2, %zmm2
	vpmuludq	%zmm18, %zmm6, %zmm20
	vpmuludq	%zmm8, %zmm0, %zmm21
	vpaddq	%zmm21, %zmm20, %zmm20
	vpmuludq	%zmm13, %zmm0, %zmm21
	vpaddq	%zmm21, %zmm9, %zmm9
	vpmuludq	%zmm6, %zmm8, %zmm6
	vpmuludq	%zmm11, %zmm0, %zmm21
	vpaddq	%zmm21, %zmm6, %zmm6
	vpmuludq	384(%rsi), %zmm0, %zmm21
	vpaddq	%zmm21, %zmm12, %zmm12
	vpmuludq	448(%rsi), %zmm0, %zmm0
	vpaddq	%zmm0, %zmm19, %zmm0
	vpaddq	%zmm18, %zmm18, %zmm19
	vpmuludq	%zmm7, %zmm19, %zmm21
	vpaddq	%zmm21, %zmm3, %zmm3
	vpmuludq	%zmm18, %zmm19, %zmm18
	vpaddq	%zmm18, %zmm9, %zmm9
	vpmuludq	%zmm10, %zmm19, %zmm18
	vpaddq	%zmm18, %zmm6, %zmm6
	vpmuludq	%zmm19, %zmm13, %zmm18
	vpaddq	%zmm18, %zmm0, %zmm0
	vmovdqu64	-64(%rsi), %zmm18
	vpaddq	%zmm18, %zmm18, %zmm19
	vpmuludq	%zmm18, %zmm19, %zmm18
	vpaddq	%zmm18, %zmm14, %zmm14
	vpmuludq	%zmm5, %zmm19, %zmm18
	vpaddq	%zmm18, %zmm16, %zmm16
	vpmuludq	%zmm10, %zmm19, %zmm18
	vpaddq	%zmm18, %zmm20, %zmm18
	vpmuludq	%zmm13, %zmm19, %zmm20
	vpaddq	%zmm20, %zmm6, %zmm6
	vpmuludq	384(%rsi), %zmm19, %zmm19
	vpaddq	%zmm19, %zmm0, %zmm0
	vpsllq	$2, %zmm8, %zmm8
	vpmuludq	%zmm15, %zmm8, %zmm19
	vpaddq	%zmm19, %zmm14, %zmm14
	vpmuludq	%zmm8, %zmm4, %zmm8
	vpaddq	%zmm8, %zmm2, %zmm2
	vpmuludq	%zmm17, %zmm13, %zmm8
	vpaddq	%zmm8, %zmm14, %zmm8
	vpaddq	%zmm13, %zmm13, %zmm13
	vpmuludq	%zmm15, %zmm13, %zmm14
	vpaddq	%zmm14, %zmm16, %zmm14
	vpmuludq	%zmm7, %zmm13, %zmm16
	vpaddq	%zmm16, %zmm2, %zmm2
	vpmuludq	%zmm13, %zmm4, %zmm13
	vpaddq	%zmm13, %zmm18, %zmm13
	vpmuludq	%zmm5, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm2, %zmm2
	vpaddq	%zmm11, %zmm11, %zmm5
	vpmuludq	%zmm15, %zmm5, %zmm15
	vpaddq	%zmm15, %zmm2, %zmm2
	vpmuludq	%zmm5, %zmm7, %zmm5
	vpaddq	%zmm5, %zmm13, %zmm5
	vpsllq	$2, %zmm11, %zmm11
	vpmuludq	%zmm11, %zmm4, %zmm11
	vpaddq	%zmm11, %zmm9, %zmm9
	vmovdqu64	384(%rsi), %zmm11
	vpmuludq	%zmm11, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm9, %zmm7
	vpaddq	%zmm11, %zmm11, %zmm9
	vpmuludq	%zmm4, %zmm9, %zmm4
	vpaddq	%zmm4, %zmm6, %zmm4
	vpmuludq	%zmm10, %zmm10, %zmm6
	vpaddq	%zmm6, %zmm12, %zmm6
	vmovdqu64	448(%rsi), %zmm9
	vpmuludq	LS_LOCAL(p25519_avx512_constant7)(%rip){1to8}, %zmm9, %zmm10
	vpmuludq	%zmm10, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm6, %zmm6
	vpsrlq	$26, %zmm1, %zmm9
	vpaddq	%zmm9, %zmm3, %zmm3
	vpsrlq	$25, %zmm5, %zmm9
	vpaddq	%zmm9, %zmm7, %zmm7
	vpsrlq	$25, %zmm3, %zmm9
	vpaddq	%zmm9, %zmm8, %zmm8
	vpsrlq	$26, %zmm7, %zmm9
	vpaddq	%zmm9, %zmm4, %zmm4
	vpsrlq	$26, %zmm8, %zmm9
	vpaddq	%zmm9, %zmm14, %zmm9
	vpsrlq	$25, %zmm4, %zmm10
	vpaddq	%zmm10, %zmm6, %zmm6
	vpsrlq	$25, %zmm9, %zmm10
	vpaddq	%zmm10, %zmm2, %zmm2
	vpsrlq	$26, %zmm6, %zmm10
	vpaddq	%zmm10, %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm10
	vpandq	%zmm10, %zmm5, %zmm5
	vpsrlq	$26, %zmm2, %zmm11
	vpaddq	%zmm11, %zmm5, %zmm5
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm11
	vpandq	%zmm11, %zmm1, %zmm1
	vpsrlq	$25, %zmm0, %zmm12
	vpsllq	$2, %zmm12, %zmm13
	vpaddq	%zmm13, %zmm1, %zmm1
	vpsllq	$4, %zmm12, %zmm13
	vpaddq	%zmm13, %zmm1, %zmm1
	vpsubq	%zmm12, %zmm1, %zmm1
	vpandq	%zmm3, %zmm10, %zmm3
	vpsrlq	$26, %zmm1, %zmm12
	vpaddq	%zmm12, %zmm3, %zmm3
	vpandq	%zmm7, %zmm11, %zmm7
	vpsrlq	$25, %zmm5, %zmm12
	vpaddq	%zmm12, %zmm7, %zmm7
	vpandq	%zmm1, %zmm11, %zmm1
	vmovdqu64	%zmm1, -128(%rdi)
	vmovdqu64	%zmm3, -64(%rdi)
	vpandq	%zmm8, %zmm11, %zmm1
	vmovdqu64	%zmm1, 0(%rdi)
	vpandq	%zmm9, %zmm10, %zmm1
	vmovdqu64	%zmm1, 64(%rdi)
	vpandq	%zmm2, %zmm11, %zmm1
	vmovdqu64	%zmm1, 128(%rdi)
	vpandq	%zmm5, %zmm10, %zmm1
	vmovdqu64	%zmm1, 192(%rdi)
	vmovdqu64	%zmm7, 256(%rdi)
	vpandq	%zmm4, %zmm10, %zmm1
	vmovdqu64	%zmm1, 320(%rdi)
	vpandq	%zmm11, %zmm6, %zmm1
	vmovdqu64	%zmm1, 384(%rdi)
	vpandq	%zmm10, %zmm0, %zmm0
	vmovdqu64	%zmm0, 448(%rdi)
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_x8_selecting_round):
LS_LOCAL(p25519_avx512_scalarmult_x8_step2):
	/* a = X2 + Z2 */
	vmovdqu64	1672(%rsp), %zmm0
	vpaddq	2312(%rsp), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant1)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	1608(%rsp), %zmm4
	vpaddq	2248(%rsp), %zmm4, %zmm5
	vpsrlq	$26, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	1736(%rsp), %zmm6
	vpaddq	2376(%rsp), %zmm6, %zmm7
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm8
	vpandq	%zmm8, %zmm7, %zmm9
	vpsrlq	$25, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm9, %zmm1
	vmovdqu64	1800(%rsp), %zmm9
	vpaddq	2440(%rsp), %zmm9, %zmm10
	vpandq	%zmm2, %zmm10, %zmm11
	vpsrlq	$26, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm11, %zmm7
	vmovdqu64	1864(%rsp), %zmm11
	vpaddq	2504(%rsp), %zmm11, %zmm12
	vpandq	%zmm8, %zmm12, %zmm13
	vpsrlq	$25, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm13, %zmm10
	vmovdqu64	1928(%rsp), %zmm13
	vpaddq	2568(%rsp), %zmm13, %zmm14
	vpandq	%zmm2, %zmm14, %zmm15
	vpsrlq	$26, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm15, %zmm12
	vmovdqu64	1992(%rsp), %zmm15
	vpaddq	2632(%rsp), %zmm15, %zmm16
	vpandq	%zmm8, %zmm16, %zmm17
	vpsrlq	$25, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm17, %zmm14
	vmovdqu64	2056(%rsp), %zmm17
	vpaddq	2696(%rsp), %zmm17, %zmm18
	vpandq	%zmm2, %zmm18, %zmm19
	vpsrlq	$26, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm19, %zmm16
	vmovdqu64	2120(%rsp), %zmm19
	vpaddq	2760(%rsp), %zmm19, %zmm20
	vpandq	%zmm8, %zmm20, %zmm21
	vpsrlq	$25, %zmm18, %zmm18
	vpaddq	%zmm18, %zmm21, %zmm18
	vmovdqu64	2184(%rsp), %zmm21
	vpaddq	2824(%rsp), %zmm21, %zmm22
	vpandq	%zmm2, %zmm22, %zmm23
	vpsrlq	$26, %zmm20, %zmm20
	vpaddq	%zmm20, %zmm23, %zmm20
	vpandq	%zmm5, %zmm8, %zmm5
	vpsrlq	$25, %zmm22, %zmm22
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm22, %zmm22
	vpaddq	%zmm22, %zmm5, %zmm5
	/* c = X3 + Z3 */
	vmovdqu64	1032(%rsp), %zmm22
	vpaddq	2952(%rsp), %zmm22, %zmm23
	vpandq	%zmm2, %zmm23, %zmm24
	vmovdqu64	968(%rsp), %zmm25
	vpaddq	2888(%rsp), %zmm25, %zmm26
	vpsrlq	$26, %zmm26, %zmm27
	vpaddq	%zmm27, %zmm24, %zmm24
	vmovdqu64	1096(%rsp), %zmm27
	vpaddq	3016(%rsp), %zmm27, %zmm28
	vpandq	%zmm8, %zmm28, %zmm29
	vpsrlq	$25, %zmm23, %zmm23
	vpaddq	%zmm23, %zmm29, %zmm23
	vmovdqu64	1160(%rsp), %zmm29
	vpaddq	3080(%rsp), %zmm29, %zmm30
	vpandq	%zmm2, %zmm30, %zmm31
	vpsrlq	$26, %zmm28, %zmm28
	vpaddq	%zmm28, %zmm31, %zmm28
	vmovdqu64	1224(%rsp), %zmm31
	vpaddq	3144(%rsp), %zmm31, %zmm21
	vpandq	%zmm8, %zmm21, %zmm19
	vpsrlq	$25, %zmm30, %zmm30
	vpaddq	%zmm30, %zmm19, %zmm19
	vmovdqu64	1288(%rsp), %zmm30
	vpaddq	3208(%rsp), %zmm30, %zmm17
	vpandq	%zmm2, %zmm17, %zmm15
	vpsrlq	$26, %zmm21, %zmm21
	vpaddq	%zmm21, %zmm15, %zmm15
	vmovdqu64	1352(%rsp), %zmm21
	vpaddq	3272(%rsp), %zmm21, %zmm21
	vpandq	%zmm8, %zmm21, %zmm30
	vpsrlq	$25, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm30, %zmm17
	vmovdqu64	1416(%rsp), %zmm30
	vpaddq	3336(%rsp), %zmm30, %zmm30
	vpandq	%zmm2, %zmm30, %zmm13
	vpsrlq	$26, %zmm21, %zmm21
	vpaddq	%zmm21, %zmm13, %zmm13
	vmovdqu64	1480(%rsp), %zmm21
	vpaddq	3400(%rsp), %zmm21, %zmm21
	vpandq	%zmm8, %zmm21, %zmm31
	vpsrlq	$25, %zmm30, %zmm30
	vpaddq	%zmm30, %zmm31, %zmm30
	vmovdqu64	1544(%rsp), %zmm31
	vpaddq	3464(%rsp), %zmm31, %zmm31
	vpandq	%zmm2, %zmm31, %zmm2
	vpsrlq	$26, %zmm21, %zmm21
	vpaddq	%zmm21, %zmm2, %zmm2
	vpandq	%zmm8, %zmm26, %zmm8
	vpsrlq	$25, %zmm31, %zmm21
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm21, %zmm21
	vpaddq	%zmm21, %zmm8, %zmm8
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 3720(%rsp)
	/* b = X2 - Z2 */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant4)(%rip), %zmm21
	vpaddq	%zmm21, %zmm4, %zmm4
	vpsubq	2248(%rsp), %zmm4, %zmm4
	/* t14 = d if swap else b */
	vmovdqu64	%zmm4, 4360(%rsp)
	vmovdqu64	%zmm8, 5000(%rsp)
	/* d = X3 - Z3 */
	vpaddq	%zmm21, %zmm25, %zmm21
	vpsubq	2888(%rsp), %zmm21, %zmm21
	/* t14 = d if swap else b */
	vmovdqu64	%zmm21, 5640(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm5, %zmm8, %zmm8
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant11)(%rip), %zmm25
	vpsubq	3528(%rsp), %zmm25, %zmm26
	vpandq	%zmm8, %zmm26, %zmm8
	vpaddq	%zmm8, %zmm5, %zmm5
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 6280(%rsp)
	vpsubq	%zmm4, %zmm21, %zmm5
	vpsubq	3528(%rsp), %zmm25, %zmm8
	vpandq	%zmm5, %zmm8, %zmm5
	vpaddq	%zmm5, %zmm4, %zmm4
	vmovdqu64	%zmm4, 6920(%rsp)
	vmovdqu64	%zmm3, 3784(%rsp)
	/* b = X2 - Z2 */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant5)(%rip), %zmm4
	vpaddq	%zmm4, %zmm0, %zmm0
	vpsubq	2312(%rsp), %zmm0, %zmm0
	/* t14 = d if swap else b */
	vmovdqu64	%zmm0, 4424(%rsp)
	vmovdqu64	%zmm24, 5064(%rsp)
	/* d = X3 - Z3 */
	vpaddq	%zmm22, %zmm4, %zmm5
	vpsubq	2952(%rsp), %zmm5, %zmm5
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 5704(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm3, %zmm24, %zmm21
	vpandq	%zmm21, %zmm26, %zmm21
	vpaddq	%zmm21, %zmm3, %zmm3
	/* t14 = d if swap else b */
	vmovdqu64	%zmm3, 6344(%rsp)
	vpsubq	%zmm0, %zmm5, %zmm3
	vpandq	%zmm3, %zmm8, %zmm3
	vpaddq	%zmm3, %zmm0, %zmm0
	vmovdqu64	%zmm0, 6984(%rsp)
	vmovdqu64	%zmm1, 3848(%rsp)
	/* b = X2 - Z2 */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant6)(%rip), %zmm0
	vpaddq	%zmm0, %zmm6, %zmm3
	vpsubq	2376(%rsp), %zmm3, %zmm3
	/* t14 = d if swap else b */
	vmovdqu64	%zmm3, 4488(%rsp)
	vmovdqu64	%zmm23, 5128(%rsp)
	/* d = X3 - Z3 */
	vpaddq	%zmm27, %zmm0, %zmm5
	vpsubq	3016(%rsp), %zmm5, %zmm5
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 5768(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm1, %zmm23, %zmm6
	vpandq	%zmm6, %zmm26, %zmm6
	vpaddq	%zmm6, %zmm1, %zmm1
	/* t14 = d if swap else b */
	vmovdqu64	%zmm1, 6408(%rsp)
	vpsubq	%zmm3, %zmm5, %zmm1
	vpandq	%zmm1, %zmm8, %zmm1
	vpaddq	%zmm1, %zmm3, %zmm1
	vmovdqu64	%zmm1, 7048(%rsp)
	vmovdqu64	%zmm7, 3912(%rsp)
	/* b = X2 - Z2 */
	vpaddq	%zmm9, %zmm4, %zmm1
	vpsubq	2440(%rsp), %zmm1, %zmm1
	/* t14 = d if swap else b */
	vmovdqu64	%zmm1, 4552(%rsp)
	vmovdqu64	%zmm28, 5192(%rsp)
	/* d = X3 - Z3 */
	vpaddq	%zmm29, %zmm4, %zmm3
	vpsubq	3080(%rsp), %zmm3, %zmm3
	/* t14 = d if swap else b */
	vmovdqu64	%zmm3, 5832(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm7, %zmm28, %zmm5
	vpandq	%zmm5, %zmm26, %zmm5
	vpaddq	%zmm5, %zmm7, %zmm5
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 6472(%rsp)
	vpsubq	%zmm1, %zmm3, %zmm3
	vpandq	%zmm3, %zmm8, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vmovdqu64	%zmm1, 7112(%rsp)
	vmovdqu64	%zmm10, 3976(%rsp)
	/* b = X2 - Z2 */
	vpaddq	%zmm11, %zmm0, %zmm1
	vpsubq	2504(%rsp), %zmm1, %zmm1
	/* t14 = d if swap else b */
	vmovdqu64	%zmm1, 4616(%rsp)
	vmovdqu64	%zmm19, 5256(%rsp)
	/* d = X3 - Z3 */
	vpaddq	1224(%rsp), %zmm0, %zmm3
	vpsubq	3144(%rsp), %zmm3, %zmm3
	/* t14 = d if swap else b */
	vmovdqu64	%zmm3, 5896(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm10, %zmm19, %zmm5
	vpandq	%zmm5, %zmm26, %zmm5
	vpaddq	%zmm5, %zmm10, %zmm5
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 6536(%rsp)
	vpsubq	%zmm1, %zmm3, %zmm3
	vpandq	%zmm3, %zmm8, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vmovdqu64	%zmm1, 7176(%rsp)
	vmovdqu64	%zmm12, 4040(%rsp)
	/* b = X2 - Z2 */
	vpaddq	1928(%rsp), %zmm4, %zmm1
	vpsubq	2568(%rsp), %zmm1, %zmm1
	/* t14 = d if swap else b */
	vmovdqu64	%zmm1, 4680(%rsp)
	vmovdqu64	%zmm15, 5320(%rsp)
	/* d = X3 - Z3 */
	vpaddq	1288(%rsp), %zmm4, %zmm3
	vpsubq	3208(%rsp), %zmm3, %zmm3
	/* t14 = d if swap else b */
	vmovdqu64	%zmm3, 5960(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm12, %zmm15, %zmm5
	vpandq	%zmm5, %zmm26, %zmm5
	vpaddq	%zmm5, %zmm12, %zmm5
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 6600(%rsp)
	vpsubq	%zmm1, %zmm3, %zmm3
	vpandq	%zmm3, %zmm8, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vmovdqu64	%zmm1, 7240(%rsp)
	vmovdqu64	%zmm14, 4104(%rsp)
	/* b = X2 - Z2 */
	vpaddq	1992(%rsp), %zmm0, %zmm1
	vpsubq	2632(%rsp), %zmm1, %zmm1
	/* t14 = d if swap else b */
	vmovdqu64	%zmm1, 4744(%rsp)
	vmovdqu64	%zmm17, 5384(%rsp)
	/* d = X3 - Z3 */
	vpaddq	1352(%rsp), %zmm0, %zmm3
	vpsubq	3272(%rsp), %zmm3, %zmm3
	/* t14 = d if swap else b */
	vmovdqu64	%zmm3, 6024(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm14, %zmm17, %zmm5
	vpandq	%zmm5, %zmm26, %zmm5
	vpaddq	%zmm5, %zmm14, %zmm5
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 6664(%rsp)
	vpsubq	%zmm1, %zmm3, %zmm3
	vpandq	%zmm3, %zmm8, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vmovdqu64	%zmm1, 7304(%rsp)
	vmovdqu64	%zmm16, 4168(%rsp)
	/* b = X2 - Z2 */
	vpaddq	2056(%rsp), %zmm4, %zmm1
	vpsubq	2696(%rsp), %zmm1, %zmm1
	/* t14 = d if swap else b */
	vmovdqu64	%zmm1, 4808(%rsp)
	vmovdqu64	%zmm13, 5448(%rsp)
	/* d = X3 - Z3 */
	vpaddq	1416(%rsp), %zmm4, %zmm3
	vpsubq	3336(%rsp), %zmm3, %zmm3
	/* t14 = d if swap else b */
	vmovdqu64	%zmm3, 6088(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm16, %zmm13, %zmm5
	vpandq	%zmm5, %zmm26, %zmm5
	vpaddq	%zmm5, %zmm16, %zmm5
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 6728(%rsp)
	vpsubq	%zmm1, %zmm3, %zmm3
	vpandq	%zmm3, %zmm8, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vmovdqu64	%zmm1, 7368(%rsp)
	vmovdqu64	%zmm18, 4232(%rsp)
	/* b = X2 - Z2 */
	vpaddq	2120(%rsp), %zmm0, %zmm1
	vpsubq	2760(%rsp), %zmm1, %zmm1
	/* t14 = d if swap else b */
	vmovdqu64	%zmm1, 4872(%rsp)
	vmovdqu64	%zmm30, 5512(%rsp)
	/* d = X3 - Z3 */
	vpaddq	1480(%rsp), %zmm0, %zmm0
	vpsubq	3400(%rsp), %zmm0, %zmm0
	/* t14 = d if swap else b */
	vmovdqu64	%zmm0, 6152(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm18, %zmm30, %zmm3
	vpandq	%zmm3, %zmm26, %zmm3
	vpaddq	%zmm3, %zmm18, %zmm3
	/* t14 = d if swap else b */
	vmovdqu64	%zmm3, 6792(%rsp)
	vpsubq	%zmm1, %zmm0, %zmm0
	vpandq	%zmm0, %zmm8, %zmm0
	vpaddq	%zmm0, %zmm1, %zmm0
	vmovdqu64	%zmm0, 7432(%rsp)
	vmovdqu64	%zmm20, 4296(%rsp)
	/* b = X2 - Z2 */
	vpaddq	2184(%rsp), %zmm4, %zmm0
	vpsubq	2824(%rsp), %zmm0, %zmm0
	/* t14 = d if swap else b */
	vmovdqu64	%zmm0, 4936(%rsp)
	vmovdqu64	%zmm2, 5576(%rsp)
	/* d = X3 - Z3 */
	vpaddq	1544(%rsp), %zmm4, %zmm1
	vpsubq	3464(%rsp), %zmm1, %zmm1
	/* t14 = d if swap else b */
	vmovdqu64	%zmm1, 6216(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm20, %zmm2, %zmm2
	vpandq	%zmm26, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm20, %zmm2
	/* t14 = d if swap else b */
	vmovdqu64	%zmm2, 6856(%rsp)
	vpsubq	%zmm0, %zmm1, %zmm1
	vpandq	%zmm8, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 7496(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_1):
	/* da = a * d */
	leaq	7688(%rsp), %rdi
	leaq	3848(%rsp), %rsi
	leaq	5768(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_2):
	/* cb = c * b */
	leaq	3848(%rsp), %rdi
	leaq	5128(%rsp), %rsi
	leaq	4488(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_3):
	/* aa = t12 * t12 */
	leaq	4488(%rsp), %rdi
	leaq	6408(%rsp), %rsi
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_square_lanes)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_4):
	/* f = da + cb */
	vmovdqu64	7560(%rsp), %zmm0
	vmovdqu64	3720(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm2
	/* g = da - cb */
	vmovdqu64	%zmm2, 5000(%rsp)
	vpaddq	LS_LOCAL(p25519_avx512_constant4)(%rip){1to8}, %zmm0, %zmm0
	vpsubq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 5640(%rsp)
	/* f = da + cb */
	vmovdqu64	7624(%rsp), %zmm0
	vmovdqu64	3784(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm2
	/* g = da - cb */
	vmovdqu64	%zmm2, 5064(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant5)(%rip), %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	vpsubq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 5704(%rsp)
	/* f = da + cb */
	vmovdqu64	7688(%rsp), %zmm0
	vmovdqu64	3848(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm3
	/* g = da - cb */
	vmovdqu64	%zmm3, 5128(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant6)(%rip), %zmm3
	vpaddq	%zmm3, %zmm0, %zmm0
	vpsubq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 5768(%rsp)
	/* f = da + cb */
	vmovdqu64	7752(%rsp), %zmm0
	vmovdqu64	3912(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm4
	/* g = da - cb */
	vmovdqu64	%zmm4, 5192(%rsp)
	vpaddq	%zmm0, %zmm2, %zmm0
	vpsubq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 5832(%rsp)
	/* f = da + cb */
	vmovdqu64	7816(%rsp), %zmm0
	vmovdqu64	3976(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm4
	/* g = da - cb */
	vmovdqu64	%zmm4, 5256(%rsp)
	vpaddq	%zmm0, %zmm3, %zmm0
	vpsubq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 5896(%rsp)
	/* f = da + cb */
	vmovdqu64	7880(%rsp), %zmm0
	vmovdqu64	4040(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm4
	/* g = da - cb */
	vmovdqu64	%zmm4, 5320(%rsp)
	vpaddq	%zmm0, %zmm2, %zmm0
	vpsubq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 5960(%rsp)
	/* f = da + cb */
	vmovdqu64	7944(%rsp), %zmm0
	vmovdqu64	4104(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm4
	/* g = da - cb */
	vmovdqu64	%zmm4, 5384(%rsp)
	vpaddq	%zmm0, %zmm3, %zmm0
	vpsubq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 6024(%rsp)
	/* f = da + cb */
	vmovdqu64	8008(%rsp), %zmm0
	vmovdqu64	4168(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm4
	/* g = da - cb */
	vmovdqu64	%zmm4, 5448(%rsp)
	vpaddq	%zmm0, %zmm2, %zmm0
	vpsubq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 6088(%rsp)
	/* f = da + cb */
	vmovdqu64	8072(%rsp), %zmm0
	vmovdqu64	4232(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm4
	/* g = da - cb */
	vmovdqu64	%zmm4, 5512(%rsp)
	vpaddq	%zmm3, %zmm0, %zmm0
	vpsubq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 6152(%rsp)
	/* f = da + cb */
	vmovdqu64	8136(%rsp), %zmm0
	vmovdqu64	4296(%rsp), %zmm1
	vpaddq	%zmm1, %zmm0, %zmm3
	/* g = da - cb */
	vmovdqu64	%zmm3, 5576(%rsp)
	vpaddq	%zmm2, %zmm0, %zmm0
	vpsubq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 6216(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_5):
	/* bb = t14 * t14 */
	leaq	3848(%rsp), %rdi
	leaq	7048(%rsp), %rsi
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_square_lanes)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_6):
	/* gg = g * g */
	leaq	6408(%rsp), %rdi
	leaq	5768(%rsp), %rsi
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_square_lanes)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_7):
	/* e = aa - bb */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant5)(%rip), %zmm0
	vpaddq	4424(%rsp), %zmm0, %zmm1
	vmovdqu64	3784(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* h = bb + 121666 e */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant121)(%rip), %zmm3
	vpmuludq	%zmm3, %zmm1, %zmm4
	vpaddq	%zmm4, %zmm2, %zmm2
	vpandq	LS_LOCAL(p25519_avx512_constant1)(%rip){1to8}, %zmm2, %zmm4
	/* e = aa - bb */
	vmovdqu64	4360(%rsp), %zmm5
	vpaddq	LS_LOCAL(p25519_avx512_constant4)(%rip){1to8}, %zmm5, %zmm5
	vmovdqu64	3720(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* h = bb + 121666 e */
	vpmuludq	%zmm5, %zmm3, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpsrlq	$26, %zmm6, %zmm7
	vpaddq	%zmm7, %zmm4, %zmm4
	/* e = aa - bb */
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant6)(%rip), %zmm7
	vpaddq	4488(%rsp), %zmm7, %zmm8
	vmovdqu64	3848(%rsp), %zmm9
	vpsubq	%zmm9, %zmm8, %zmm8
	/* h = bb + 121666 e */
	vpmuludq	%zmm8, %zmm3, %zmm10
	vpaddq	%zmm10, %zmm9, %zmm9
	vpandq	LS_LOCAL(p25519_avx512_constant2)(%rip){1to8}, %zmm9, %zmm10
	vpsrlq	$25, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm10, %zmm2
	/* e = aa - bb */
	vpaddq	4552(%rsp), %zmm0, %zmm10
	vmovdqu64	3912(%rsp), %zmm11
	vpsubq	%zmm11, %zmm10, %zmm10
	/* h = bb + 121666 e */
	vpmuludq	%zmm10, %zmm3, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpandq	LS_LOCAL(p25519_avx512_constant1)(%rip){1to8}, %zmm11, %zmm12
	vpsrlq	$26, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	/* e = aa - bb */
	vpaddq	4616(%rsp), %zmm7, %zmm12
	vmovdqu64	3976(%rsp), %zmm13
	vpsubq	%zmm13, %zmm12, %zmm12
	/* h = bb + 121666 e */
	vpmuludq	%zmm12, %zmm3, %zmm14
	vpaddq	%zmm14, %zmm13, %zmm13
	vpandq	LS_LOCAL(p25519_avx512_constant2)(%rip){1to8}, %zmm13, %zmm14
	vpsrlq	$25, %zmm11, %zmm11
	vpaddq	%zmm11, %zmm14, %zmm11
	/* e = aa - bb */
	vpaddq	4680(%rsp), %zmm0, %zmm14
	vmovdqu64	4040(%rsp), %zmm15
	vpsubq	%zmm15, %zmm14, %zmm14
	/* h = bb + 121666 e */
	vpmuludq	%zmm14, %zmm3, %zmm16
	vpaddq	%zmm16, %zmm15, %zmm15
	vpandq	LS_LOCAL(p25519_avx512_constant1)(%rip){1to8}, %zmm15, %zmm16
	vpsrlq	$26, %zmm13, %zmm13
	vpaddq	%zmm13, %zmm16, %zmm13
	/* e = aa - bb */
	vpaddq	4744(%rsp), %zmm7, %zmm16
	vmovdqu64	4104(%rsp), %zmm17
	vpsubq	%zmm17, %zmm16, %zmm16
	/* h = bb + 121666 e */
	vpmuludq	%zmm16, %zmm3, %zmm18
	vpaddq	%zmm18, %zmm17, %zmm17
	vpandq	LS_LOCAL(p25519_avx512_constant2)(%rip){1to8}, %zmm17, %zmm18
	vpsrlq	$25, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm18, %zmm15
	/* e = aa - bb */
	vpaddq	4808(%rsp), %zmm0, %zmm18
	vmovdqu64	4168(%rsp), %zmm19
	vpsubq	%zmm19, %zmm18, %zmm18
	/* h = bb + 121666 e */
	vpmuludq	%zmm18, %zmm3, %zmm20
	vpaddq	%zmm20, %zmm19, %zmm19
	vpandq	LS_LOCAL(p25519_avx512_constant1)(%rip){1to8}, %zmm19, %zmm20
	vpsrlq	$26, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm20, %zmm17
	/* e = aa - bb */
	vpaddq	4872(%rsp), %zmm7, %zmm7
	vmovdqu64	4232(%rsp), %zmm20
	vpsubq	%zmm20, %zmm7, %zmm7
	/* h = bb + 121666 e */
	vpmuludq	%zmm7, %zmm3, %zmm21
	vpaddq	%zmm21, %zmm20, %zmm20
	vpbroadcastq	LS_LOCAL(p25519_avx512_constant2)(%rip), %zmm21
	vpandq	%zmm21, %zmm20, %zmm22
	vpsrlq	$25, %zmm19, %zmm19
	vpaddq	%zmm19, %zmm22, %zmm19
	/* e = aa - bb */
	vpaddq	4936(%rsp), %zmm0, %zmm0
	vmovdqu64	4296(%rsp), %zmm22
	vpsubq	%zmm22, %zmm0, %zmm0
	/* h = bb + 121666 e */
	vpmuludq	%zmm3, %zmm0, %zmm3
	vpaddq	%zmm3, %zmm22, %zmm3
	vpandq	LS_LOCAL(p25519_avx512_constant1)(%rip){1to8}, %zmm3, %zmm22
	vpsrlq	$26, %zmm20, %zmm20
	vpaddq	%zmm20, %zmm22, %zmm20
	vpandq	%zmm6, %zmm21, %zmm6
	vpsrlq	$25, %zmm3, %zmm3
	vpmuludq	LS_LOCAL(p25519_avx512_constant3)(%rip){1to8}, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm6, %zmm3
	vpsrlq	$26, %zmm3, %zmm6
	vpaddq	%zmm6, %zmm4, %zmm4
	vmovdqu64	%zmm5, 5640(%rsp)
	vpandq	%zmm21, %zmm3, %zmm3
	vmovdqu64	%zmm3, 6920(%rsp)
	vmovdqu64	%zmm1, 5704(%rsp)
	vmovdqu64	%zmm4, 6984(%rsp)
	vmovdqu64	%zmm8, 5768(%rsp)
	vmovdqu64	%zmm2, 7048(%rsp)
	vmovdqu64	%zmm10, 5832(%rsp)
	vmovdqu64	%zmm9, 7112(%rsp)
	vmovdqu64	%zmm12, 5896(%rsp)
	vmovdqu64	%zmm11, 7176(%rsp)
	vmovdqu64	%zmm14, 5960(%rsp)
	vmovdqu64	%zmm13, 7240(%rsp)
	vmovdqu64	%zmm16, 6024(%rsp)
	vmovdqu64	%zmm15, 7304(%rsp)
	vmovdqu64	%zmm18, 6088(%rsp)
	vmovdqu64	%zmm17, 7368(%rsp)
	vmovdqu64	%zmm7, 6152(%rsp)
	vmovdqu64	%zmm19, 7432(%rsp)
	vmovdqu64	%zmm0, 6216(%rsp)
	vmovdqu64	%zmm20, 7496(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_8):
	/* X2 = aa * bb */
	leaq	1736(%rsp), %rdi
	leaq	4488(%rsp), %rsi
	leaq	3848(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_9):
	/* Z2 = h * e */
	leaq	2376(%rsp), %rdi
	leaq	7048(%rsp), %rsi
	leaq	5768(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_10):
	/* X3 = f * f */
	leaq	1096(%rsp), %rdi
	leaq	5128(%rsp), %rsi
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_square_lanes)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_11):
	/* Z3 = gg * X1 */
	leaq	3016(%rsp), %rdi
	leaq	6408(%rsp), %rsi
	leaq	456(%rsp), %rdx
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_lanes)
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_12):
LS_LOCAL(p25519_avx512_scalarmult_x8_step2_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_x8_nonzero_fraction):
LS_LOCAL(p25519_avx512_scalarmult_x8_step3):
	/* (X2, Z2) of lane 0, or (0, 1) if Z2 is zero */
	movq	1736(%rsp), %rax
	shlq	$51, %rax
	addq	1608(%rsp), %rax
	movq	1736(%rsp), %rcx
	shrq	$13, %rcx
	movq	1864(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	1864(%rsp), %r8
	shrq	$26, %r8
	movq	1992(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	2120(%rsp), %r9
	shlq	$12, %r9
	movq	1672(%rsp), %r10
	shlq	$26, %r10
	movq	1800(%rsp), %r11
	shlq	$13, %r11
	movq	2056(%rsp), %rsi
	shlq	$51, %rsi
	addq	1928(%rsp), %rsi
	movq	2056(%rsp), %rdi
	shrq	$13, %rdi
	movq	2184(%rsp), %rdx
	shlq	$38, %rdx
	addq	%rdx, %rdi
	addq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	adcq	%rdi, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	movq	2376(%rsp), %rax
	shlq	$51, %rax
	addq	2248(%rsp), %rax
	movq	2376(%rsp), %rcx
	shrq	$13, %rcx
	movq	2504(%rsp), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	2504(%rsp), %r8
	shrq	$26, %r8
	movq	2632(%rsp), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	2760(%rsp), %r9
	shlq	$12, %r9
	movq	2312(%rsp), %rdx
	shlq	$26, %rdx
	movq	2440(%rsp), %rbx
	shlq	$13, %rbx
	movq	2696(%rsp), %r12
	shlq	$51, %r12
	addq	2568(%rsp), %r12
	movq	2696(%rsp), %r13
	shrq	$13, %r13
	movq	2824(%rsp), %r14
	shlq	$38, %r14
	addq	%r14, %r13
	addq	%rdx, %rax
	adcq	%rbx, %rcx
	adcq	%r12, %r8
	adcq	%r13, %r9
	movq	%rax, %rdx
	subq	$-19, %rdx
	movq	%rcx, %rbx
	sbbq	$-1, %rbx
	movq	%r8, %r12
	sbbq	$-1, %r12
	movq	%r9, %r13
	sbbq	LS_LOCAL(p25519_avx512_constant0)(%rip), %r13
	cmovcq	%rax, %rdx
	cmovcq	%rcx, %rbx
	cmovcq	%r8, %r12
	cmovcq	%r9, %r13
	cmpq	$1, %rdx
	movq	%rbx, %rax
	sbbq	$0, %rax
	movq	%r12, %rax
	sbbq	$0, %rax
	movq	%r13, %rax
	sbbq	$0, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	btq	$0, %rax
LS_LOCAL(p25519_avx512_scalarmult_x8_step3_1):
	cmovcq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovcq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovcq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovcq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rdi
	/* numerator in limbs */
	movq	%r10, 8232(%rsp)
	movq	%r11, 8240(%rsp)
	movq	%rsi, 8248(%rsp)
	movq	%rdi, 8256(%rsp)
	addq	%rax, %rdx
	adcq	$0, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	/* denominator in limbs */
	movq	%rdx, 8264(%rsp)
	movq	%rbx, 8272(%rsp)
	movq	%r12, 8280(%rsp)
	movq	%r13, 8288(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step3_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_x8_multiply_words):
LS_LOCAL(p25519_avx512_scalarmult_x8_step4):
	/* result = x * y */
	movq	8232(%rsp), %rdx
	mulxq	8272(%rsp), %rax, %rcx
	mulxq	8264(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	8280(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	8288(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	8240(%rsp), %rdx
	mulxq	8272(%rsp), %r10, %rsi
	mulxq	8264(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	8280(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	8288(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	8248(%rsp), %rdx
	mulxq	8272(%rsp), %r10, %rsi
	mulxq	8264(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	8280(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	8288(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	8256(%rsp), %rdx
	mulxq	8272(%rsp), %r10, %rsi
	mulxq	8264(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	8280(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	8288(%rsp), %rsi, %r15
	adcq	%r12, %rsi
	adcq	$0, %r15
	addq	%rdi, %rcx
	adcq	%r10, %r11
	adcq	%rbx, %r13
	adcq	%rsi, %r14
	adcq	$0, %r15
	movl	$0x26, %edx
	mulxq	%r13, %r10, %rsi
	mulxq	%r11, %r11, %rdi
	addq	%rdi, %r10
	mulxq	%r14, %rdi, %rbx
	adcq	%rsi, %rdi
	mulxq	%r15, %rsi, %r12
	adcq	%rbx, %rsi
	adcq	$0, %r12
	addq	%r11, %r8
	adcq	%r10, %rax
	adcq	%rdi, %r9
	adcq	%rsi, %rcx
	adcq	$0, %r12
	movq	%rcx, %r10
	shrdq	$63, %r12, %r10
	andq	LS_LOCAL(p25519_avx512_constant0)(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 8232(%rsp)
	movq	%rax, 8240(%rsp)
	movq	%r9, 8248(%rsp)
	movq	%rcx, 8256(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step4_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_x8_divsteps):
LS_LOCAL(p25519_avx512_scalarmult_x8_step6):
	/* the lowest limbs of the matrix times (f, g) */
	movq	8904(%rsp), %rax
	imulq	8872(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	8944(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	8904(%rsp), %rax
	imulq	8888(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	8944(%rsp), %rax
	imulq	8896(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	8912(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8952(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 8904(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	8912(%rsp), %rax
	imulq	8888(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8952(%rsp), %rax
	imulq	8896(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 8944(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	8840(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p25519_avx512_constant9)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_avx512_constant10)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	8920(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8960(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 8912(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	8920(%rsp), %rax
	imulq	8888(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8960(%rsp), %rax
	imulq	8896(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 8952(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	8928(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8968(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, 8920(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	8928(%rsp), %rax
	imulq	8888(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8968(%rsp), %rax
	imulq	8896(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, 8960(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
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
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	8936(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8976(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, 8928(%rsp)
	shrdq	$59, %rcx, %r8
	/* their matrix */
	movq	%rbx, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_20):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %rdi
	addq	$524288, %rdi
	shlq	$22, %rdi
	sarq	$42, %rdi
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r14
	sarq	$42, %r14
	movq	%rcx, %r12
	imulq	%r11, %r12
	movq	%rbx, %r15
	imulq	%rsi, %r15
	addq	%r15, %r12
	imulq	%rdi, %r11
	imulq	%r14, %rsi
	addq	%rsi, %r11
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r12, %rsi
	shlq	$25, %rsi
	sarq	$45, %rsi
	addq	LS_LOCAL(p25519_avx512_constant14)(%rip), %rsi
	movq	%r11, %r15
	shlq	$25, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p25519_avx512_constant15)(%rip), %r15
	movq	%r14, 9072(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 9080(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_21):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rbx
	cmovncq	%r13, %r14
	adcq	%r15, %rbx
	cmpq	%r13, %r14
	cmovcq	%r15, %rsi
	addq	$-1, %r14
	movq	%r14, %r13
	sarq	$63, %r13
	movq	%rsi, %r15
	xorq	%r13, %r15
	xorq	%r14, %r13
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r14, %r13
	adcq	%rbx, %r15
	cmpq	%r14, %r13
	cmovcq	%rbx, %rsi
	addq	$-1, %r13
	movq	%r13, %rbx
	sarq	$63, %rbx
	movq	%rsi, %r14
	xorq	%rbx, %r14
	xorq	%r13, %rbx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_23):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r14
	cmovncq	%r13, %rbx
	adcq	%r15, %r14
	cmpq	%r13, %rbx
	cmovcq	%r15, %rsi
	addq	$-1, %rbx
	movq	%rbx, %r13
	sarq	$63, %r13
	movq	%rsi, %r15
	xorq	%r13, %r15
	xorq	%rbx, %r13
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%rbx, %r13
	adcq	%r14, %r15
	cmpq	%rbx, %r13
	cmovcq	%r14, %rsi
	addq	$-1, %r13
	movq	8936(%rsp), %rax
	imulq	8888(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8976(%rsp), %rax
	imulq	8896(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rbx
	movq	%rbx, 8968(%rsp)
	shrdq	$59, %r9, %r10
	movq	%r8, 8936(%rsp)
	movq	%r10, 8976(%rsp)
	movq	%r13, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r13, %r8
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_25):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r13, %r8
	adcq	%r15, %r9
	cmpq	%r13, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	%r8, %r10
	sarq	$63, %r10
	movq	%rsi, %rbx
	xorq	%r10, %rbx
	xorq	%r8, %r10
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_26):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rbx
	cmovncq	%r8, %r10
	adcq	%r9, %rbx
	cmpq	%r8, %r10
	cmovcq	%r9, %rsi
	addq	$-1, %r10
	movq	%r10, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r10, %r8
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_27):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r10, %r8
	adcq	%rbx, %r9
	cmpq	%r10, %r8
	cmovcq	%rbx, %rsi
	addq	$-1, %r8
	movq	8984(%rsp), %rax
	imulq	8872(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rbx
	movq	9024(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r13
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %r13
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r13
	movq	%r13, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_28):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r8, %r14
	adcq	%r9, %r15
	cmpq	%r8, %r14
	cmovcq	%r9, %rsi
	addq	$-1, %r14
	movq	%r14, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r14, %r8
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_29):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_30):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r15
	cmovncq	%r8, %r14
	adcq	%r9, %r15
	cmpq	%r8, %r14
	cmovcq	%r9, %rsi
	addq	$-1, %r14
	movq	%r14, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r14, %r8
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_31):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	8984(%rsp), %rax
	imulq	8888(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	9024(%rsp), %rax
	imulq	8896(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rdi, 9088(%rsp)
	movq	%r15, %rdi
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %rdi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r14
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, 9096(%rsp)
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%r11, 9104(%rsp)
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_32):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_33):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_34):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_35):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	8992(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	9032(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 8984(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_36):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_37):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_38):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	8992(%rsp), %rax
	imulq	8888(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	9032(%rsp), %rax
	imulq	8896(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r15, %r8
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r8
	movq	%r8, 9024(%rsp)
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_39):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_40):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	/* their matrix */
	movq	%rsi, %r8
	addq	$262144, %r8
	shlq	$23, %r8
	sarq	$42, %r8
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_41):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r11, %r9
	addq	$524288, %r9
	shlq	$22, %r9
	sarq	$42, %r9
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r11
	sarq	$42, %r11
	movq	%rdi, 9112(%rsp)
	movq	%r8, %rdi
	imulq	%r12, %rdi
	movq	%r13, 9120(%rsp)
	movq	9104(%rsp), %r13
	imulq	%rsi, %r13
	addq	%r13, %rdi
	imulq	%r9, %r12
	movq	9104(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r12
	movq	9096(%rsp), %r13
	imulq	%r8, %r13
	movq	%r14, 9104(%rsp)
	movq	9088(%rsp), %r14
	imulq	%rsi, %r14
	addq	%r14, %r13
	movq	9096(%rsp), %r14
	imulq	%r9, %r14
	movq	%r13, 9096(%rsp)
	movq	9088(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r14
	imulq	9080(%rsp), %r8
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_42):
	imulq	9072(%rsp), %rsi
	addq	%rsi, %r8
	imulq	9080(%rsp), %r9
	imulq	9072(%rsp), %r11
	addq	%r11, %r9
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$5, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p25519_avx512_constant14)(%rip), %rdi
	shlq	$5, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_avx512_constant15)(%rip), %r12
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_44):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	9000(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	9040(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r11
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r11
	movq	%r11, 8992(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_46):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_47):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %rsi
	cmovncq	%rcx, %r11
	adcq	%r12, %rsi
	cmpq	%rcx, %r11
	cmovcq	%r12, %rdi
	addq	$-1, %r11
	movq	%r11, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%r11, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_48):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	9000(%rsp), %rax
	imulq	8888(%rsp)
	addq	%rax, %r15
	adcq	9104(%rsp), %rdx
	movq	%rdx, %r11
	movq	9040(%rsp), %rax
	imulq	8896(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 9032(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_50):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	9008(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	9048(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 9000(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_52):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_54):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	9008(%rsp), %rax
	imulq	8888(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	9048(%rsp), %rax
	imulq	8896(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 9040(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_56):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_58):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rsi, %rcx
	adcq	%r13, %r12
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	9016(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	9056(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	9120(%rsp), %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rcx
	movq	%rcx, 9008(%rsp)
	shrdq	$59, %r10, %rbx
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_60):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r13, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r13, %rdi
	addq	$-1, %rcx
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r12
	xorq	%rsi, %r12
	xorq	%rcx, %rsi
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r12
	cmovncq	%rcx, %rsi
	adcq	%r10, %r12
	cmpq	%rcx, %rsi
	cmovcq	%r10, %rdi
	addq	$-1, %rsi
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_62):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_avx512_constant11)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r12, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r12, %rdi
	addq	$-1, %rcx
	movq	9016(%rsp), %rax
	imulq	8888(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	9056(%rsp), %rax
	imulq	8896(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	9112(%rsp), %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %rsi
	movq	%rsi, 9048(%rsp)
	shrdq	$59, %r11, %r15
	movq	%rbx, 9016(%rsp)
	movq	%r15, 9056(%rsp)
	/* their matrix */
	movq	%rdi, %r11
	addq	$262144, %r11
	shlq	$23, %r11
	sarq	$42, %r11
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_63):
	addq	LS_LOCAL(p25519_avx512_constant12)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r10, %rsi
	addq	$524288, %rsi
	shlq	$22, %rsi
	sarq	$42, %rsi
	addq	LS_LOCAL(p25519_avx512_constant13)(%rip), %r10
	sarq	$42, %r10
	movq	9096(%rsp), %rbx
	imulq	%r11, %rbx
	movq	%rdi, %r12
	imulq	%r14, %r12
	addq	%r12, %rbx
	movq	9096(%rsp), %r12
	imulq	%rsi, %r12
	imulq	%r10, %r14
	addq	%r14, %r12
	imulq	%r8, %r11
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_64):
	imulq	%r9, %rdi
	addq	%rdi, %r11
	imulq	%r8, %rsi
	imulq	%r9, %r10
	addq	%r10, %rsi
	movq	%rbx, 8872(%rsp)
	movq	%r11, 8880(%rsp)
	movq	%r12, 8888(%rsp)
	movq	%rsi, 8896(%rsp)
	movq	%rcx, 8840(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step6_end):
	ret
	.p2align 6
LS_LOCAL(p25519_avx512_scalarmult_x8_last_update):
LS_LOCAL(p25519_avx512_scalarmult_x8_step7):
	/* f and d after the last matrix */
	movq	8904(%rsp), %rax
	imulq	8872(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	8944(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	8912(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8952(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 8904(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	8920(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8960(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 8912(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	8928(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8968(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 8920(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	8936(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	8976(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 8928(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 8936(%rsp)
	movq	8984(%rsp), %rax
	imulq	8872(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	9024(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	imulq	LS_LOCAL(p25519_avx512_constant16)(%rip), %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_avx512_constant17)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	8992(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9032(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 8984(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	9000(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9040(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 8992(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	9008(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9048(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r10
	movq	%r10, 9000(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	9016(%rsp), %rax
	imulq	8872(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	9056(%rsp), %rax
	imulq	8880(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_avx512_constant18)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_avx512_constant8)(%rip), %r9
	movq	%r9, 9008(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 9016(%rsp)
LS_LOCAL(p25519_avx512_scalarmult_x8_step7_end):
	ret
LS_END_FUNCTION(p25519_avx512_scalarmult_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_avx512_scalarmult_x8)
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
	call	LS_LOCAL(p25519_avx512_scalarmult_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_avx512_scalarmult_x8))
#endif

LS_CONSTANTS
LS_LOCAL(p25519_avx512_constant19):
	.quad	0x00000000015c9ba4, 0x0000000000cbc342, 0x0000000001c6972e, 0x0000000001e728b4
	.quad	0x0000000000000001, 0x0000000000000000, 0x000000000116fc80, 0x0000000001ba64f4
	.p2align 6
LS_LOCAL(p25519_avx512_constant20):
	.quad	0x0000000001008333, 0x000000000118679c, 0x00000000003e0ae4, 0x00000000038999ef
	.quad	0x0000000000000000, 0x0000000000000000, 0x00000000017c0678, 0x0000000002e41e77
	.p2align 6
LS_LOCAL(p25519_avx512_constant21):
	.quad	0x00000000015ed327, 0x0000000001082d95, 0x0000000002834a4d, 0x00000000013a59ff
	.quad	0x0000000000000000, 0x0000000000000000, 0x00000000039bd48d, 0x000000000121e2bb
	.p2align 6
LS_LOCAL(p25519_avx512_constant22):
	.quad	0x0000000000078a4d, 0x0000000003f4cc7d, 0x00000000018ec63d, 0x0000000000d101ab
	.quad	0x0000000000000000, 0x0000000000000000, 0x000000000119ec71, 0x0000000003967f46
	.p2align 6
LS_LOCAL(p25519_avx512_constant23):
	.quad	0x000000000105d1f1, 0x00000000018d7781, 0x0000000002ac3153, 0x0000000000acdf4d
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000001e500df, 0x000000000126c28e
	.p2align 6
LS_LOCAL(p25519_avx512_constant33):
	.quad	0x0000000000000002, 0x0000000000000003, 0x0000000000000000, 0x0000000000000001
	.quad	0x0000000000000004, 0x0000000000000005, 0x0000000000000006, 0x0000000000000007
	.p2align 6
LS_LOCAL(p25519_avx512_constant34):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000007ffffda, 0x0000000003fffffe, 0x0000000000000000, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant37):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003fffffe, 0x0000000007fffffe, 0x0000000000000000, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant38):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000007fffffe, 0x0000000003fffffe, 0x0000000000000000, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant40):
	.quad	0x0000000007fffffe, 0x0000000003fffffe, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant42):
	.quad	0x0000000003fffffe, 0x0000000007fffffe, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant43):
	.quad	0x0000000007ffffda, 0x0000000003fffffe, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant45):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant46):
	.quad	0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
	.quad	0x0000000000000001, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant47):
	.quad	0x0000000000000000, 0x0000000000000001, 0x0000000000000000, 0x0000000000000001
	.quad	0x0000000000000000, 0x0000000000000001, 0x0000000000000000, 0x0000000000000001
	.p2align 6
LS_LOCAL(p25519_avx512_constant48):
	.quad	0x0000000000000019, 0x000000000000001a, 0x0000000000000019, 0x000000000000001a
	.quad	0x0000000000000019, 0x000000000000001a, 0x0000000000000019, 0x000000000000001a
	.p2align 6
LS_LOCAL(p25519_avx512_constant49):
	.quad	0x000000000000001a, 0x0000000000000019, 0x000000000000001a, 0x0000000000000019
	.quad	0x000000000000001a, 0x0000000000000019, 0x000000000000001a, 0x0000000000000019
	.p2align 6
LS_LOCAL(p25519_avx512_constant51):
	.quad	0x0000000001ffffff, 0x0000000003ffffff, 0x0000000001ffffff, 0x0000000003ffffff
	.quad	0x0000000001ffffff, 0x0000000003ffffff, 0x0000000001ffffff, 0x0000000003ffffff
	.p2align 6
LS_LOCAL(p25519_avx512_constant52):
	.quad	0x0000000003ffffff, 0x0000000001ffffff, 0x0000000003ffffff, 0x0000000001ffffff
	.quad	0x0000000003ffffff, 0x0000000001ffffff, 0x0000000003ffffff, 0x0000000001ffffff
	.p2align 6
LS_LOCAL(p25519_avx512_constant55):
	.quad	0x0000000007fffffe, 0x0000000003fffffe, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000007fffffe, 0x0000000003fffffe, 0x0000000000000000, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant56):
	.quad	0x0000000000000000, 0x0000000000000001, 0x0000000000000006, 0x0000000000000007
	.quad	0x0000000000000004, 0x0000000000000005, 0x0000000000000000, 0x0000000000000001
	.p2align 6
LS_LOCAL(p25519_avx512_constant57):
	.quad	0x0000000003fffffe, 0x0000000007fffffe, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003fffffe, 0x0000000007fffffe, 0x0000000000000000, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant58):
	.quad	0x0000000007ffffda, 0x0000000003fffffe, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000007ffffda, 0x0000000003fffffe, 0x0000000000000000, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant59):
	.quad	0x0000000000000004, 0x0000000000000004, 0x0000000000000002, 0x0000000000000002
	.quad	0x0000000000000006, 0x0000000000000006, 0x0000000000000002, 0x0000000000000002
	.p2align 6
LS_LOCAL(p25519_avx512_constant60):
	.quad	0x0000000000000005, 0x0000000000000005, 0x0000000000000003, 0x0000000000000003
	.quad	0x0000000000000007, 0x0000000000000007, 0x0000000000000003, 0x0000000000000003
	.p2align 6
LS_LOCAL(p25519_avx512_constant61):
	.quad	0x0000000000000000, 0x0000000000000001, 0x0000000000000002, 0x0000000000000003
	.quad	0x0000000000000004, 0x0000000000000005, 0x0000000000000000, 0x0000000000000001
	.p2align 6
LS_LOCAL(p25519_avx512_constant62):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000002, 0x0000000000000002
	.quad	0x0000000000000004, 0x0000000000000004, 0x0000000000000002, 0x0000000000000002
	.p2align 6
LS_LOCAL(p25519_avx512_constant63):
	.quad	0x0000000000000001, 0x0000000000000001, 0x0000000000000003, 0x0000000000000003
	.quad	0x0000000000000005, 0x0000000000000005, 0x0000000000000003, 0x0000000000000003
	.p2align 6
LS_LOCAL(p25519_avx512_constant64):
	.quad	0x0000000000000006, 0x0000000000000007, 0x0000000000000002, 0x0000000000000003
	.quad	0x0000000000000004, 0x0000000000000005, 0x0000000000000000, 0x0000000000000001
	.p2align 6
LS_LOCAL(p25519_avx512_constant65):
	.quad	0x000000000bfffffd, 0x0000000005fffffd, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000007fffffe, 0x0000000003fffffe, 0x0000000007fffffe, 0x0000000003fffffe
	.p2align 6
LS_LOCAL(p25519_avx512_constant67):
	.quad	0x0000000000000004, 0x0000000000000005, 0x0000000000000000, 0x0000000000000001
	.quad	0x0000000000000000, 0x0000000000000001, 0x0000000000000002, 0x0000000000000003
	.p2align 6
LS_LOCAL(p25519_avx512_constant69):
	.quad	0x0000000000000006, 0x0000000000000007, 0x0000000000000004, 0x0000000000000005
	.quad	0x0000000000000002, 0x0000000000000003, 0x0000000000000000, 0x0000000000000001
	.p2align 6
LS_LOCAL(p25519_avx512_constant70):
	.quad	0x0000000005fffffd, 0x000000000bfffffd, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003fffffe, 0x0000000007fffffe, 0x0000000003fffffe, 0x0000000007fffffe
	.p2align 6
LS_LOCAL(p25519_avx512_constant71):
	.quad	0x000000000bffffc7, 0x0000000005fffffd, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000007ffffda, 0x0000000003fffffe, 0x0000000007ffffda, 0x0000000003fffffe
	.p2align 6
LS_LOCAL(p25519_avx512_constant72):
	.quad	0x0000000000000013, 0x0000000000000001, 0x0000000000000013, 0x0000000000000001
	.quad	0x0000000000000013, 0x0000000000000001, 0x0000000000000013, 0x0000000000000001
	.p2align 6
LS_LOCAL(p25519_avx512_constant73):
	.quad	0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000001, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant74):
	.quad	0x0000000000000002, 0x0000000000000003, 0x0000000000000000, 0x0000000000000001
	.quad	0x0000000000000006, 0x0000000000000007, 0x0000000000000004, 0x0000000000000005
	.p2align 6
LS_LOCAL(p25519_avx512_constant75):
	.quad	0x0000000000000000, 0x0000000000000001, 0x0000000000000002, 0x0000000000000003
	.quad	0x0000000000000004, 0x0000000000000005, 0x0000000000000006, 0x0000000000000007
	.p2align 6
LS_LOCAL(p25519_avx512_constant76):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000007fffffe, 0x0000000003fffffe
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000007fffffe, 0x0000000003fffffe
	.p2align 6
LS_LOCAL(p25519_avx512_constant77):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000003fffffe, 0x0000000007fffffe
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000003fffffe, 0x0000000007fffffe
	.p2align 6
LS_LOCAL(p25519_avx512_constant78):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000007ffffda, 0x0000000003fffffe
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000007ffffda, 0x0000000003fffffe
	.p2align 6
LS_LOCAL(p25519_avx512_constant79):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000002, 0x0000000000000002
	.quad	0x0000000000000002, 0x0000000000000002, 0x0000000000000000, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant80):
	.quad	0x0000000000000001, 0x0000000000000001, 0x0000000000000003, 0x0000000000000003
	.quad	0x0000000000000003, 0x0000000000000003, 0x0000000000000001, 0x0000000000000001
	.p2align 6
LS_LOCAL(p25519_avx512_constant81):
	.quad	0x0000000000000006, 0x0000000000000006, 0x0000000000000006, 0x0000000000000006
	.quad	0x0000000000000007, 0x0000000000000007, 0x0000000000000007, 0x0000000000000007
	.p2align 6
LS_LOCAL(p25519_avx512_constant82):
	.quad	0x0000000000000000, 0x0000000000000000, 0x000000000001db42, 0x000000000001db42
	.quad	0x0000000000000001, 0x0000000000000001, 0x0000000000000000, 0x0000000000000000
	.p2align 6
LS_LOCAL(p25519_avx512_constant83):
	.quad	0x0000000000000004, 0x0000000000000005, 0x0000000000000006, 0x0000000000000007
	.quad	0x0000000000000000, 0x0000000000000001, 0x0000000000000002, 0x0000000000000003
	.p2align 6
LS_LOCAL(p25519_avx512_constant84):
	.quad	0x0000000000000002, 0x0000000000000003, 0x0000000000000002, 0x0000000000000003
	.quad	0x0000000000000002, 0x0000000000000003, 0x0000000000000002, 0x0000000000000003
	.p2align 6
LS_LOCAL(p25519_avx512_constant0):
	.quad	0x7fffffffffffffff
LS_LOCAL(p25519_avx512_constant1):
	.quad	0x0000000001ffffff
LS_LOCAL(p25519_avx512_constant2):
	.quad	0x0000000003ffffff
LS_LOCAL(p25519_avx512_constant3):
	.quad	0x0000000000000013
LS_LOCAL(p25519_avx512_constant4):
	.quad	0x0000000007ffffda
LS_LOCAL(p25519_avx512_constant5):
	.quad	0x0000000003fffffe
LS_LOCAL(p25519_avx512_constant6):
	.quad	0x0000000007fffffe
LS_LOCAL(p25519_avx512_constant7):
	.quad	0x0000000000000026
LS_LOCAL(p25519_avx512_constant8):
	.quad	0x07ffffffffffffff
LS_LOCAL(p25519_avx512_constant9):
	.quad	0x0000004000000000
LS_LOCAL(p25519_avx512_constant10):
	.quad	0x2000000000000000
LS_LOCAL(p25519_avx512_constant11):
	.quad	0x0000000000000000
LS_LOCAL(p25519_avx512_constant12):
	.quad	0x0000010000000000
LS_LOCAL(p25519_avx512_constant13):
	.quad	0x0000020000000000
LS_LOCAL(p25519_avx512_constant14):
	.quad	0x0000008000000000
LS_LOCAL(p25519_avx512_constant15):
	.quad	0x4000000000000000
LS_LOCAL(p25519_avx512_constant16):
	.quad	0x06bca1af286bca1b
LS_LOCAL(p25519_avx512_constant17):
	.quad	0xffffffffffffffed
LS_LOCAL(p25519_avx512_constant18):
	.quad	0x0000000000080000
LS_LOCAL(p25519_avx512_constant25):
	.quad	0x0000000000000007
LS_LOCAL(p25519_avx512_constant26):
	.quad	0x0000000000000006
LS_LOCAL(p25519_avx512_constant27):
	.quad	0x0000000000000005
LS_LOCAL(p25519_avx512_constant28):
	.quad	0x0000000000000004
LS_LOCAL(p25519_avx512_constant29):
	.quad	0x0000000000000003
LS_LOCAL(p25519_avx512_constant30):
	.quad	0x0000000000000002
LS_LOCAL(p25519_avx512_constant31):
	.quad	0x0000000000000001
LS_LOCAL(p25519_avx512_constant32):
	.quad	0x00000000ffffffff
LS_LOCAL(p25519_avx512_constant35):
	.quad	0x000000000000000f
LS_LOCAL(p25519_avx512_constant36):
	.quad	0x0000000000000030
LS_LOCAL(p25519_avx512_constant39):
	.quad	0x000000000000000c
LS_LOCAL(p25519_avx512_constant41):
	.quad	0x00000000000000aa
LS_LOCAL(p25519_avx512_constant44):
	.quad	0x00000000000000c0
LS_LOCAL(p25519_avx512_constant50):
	.quad	0x0000000000000055
LS_LOCAL(p25519_avx512_constant53):
	.quad	0x00000000000000cc
LS_LOCAL(p25519_avx512_constant54):
	.quad	0x0000000000000033
LS_LOCAL(p25519_avx512_constant66):
	.quad	0x00000000000000fc
LS_LOCAL(p25519_avx512_constant68):
	.quad	0x000000000000003c
LS_LOCAL(p25519_avx512_constant85):
	.quad	0x00000000000000f0
LS_LOCAL(p25519_avx512_constant86):
	.quad	0x000000000000000e
LS_LOCAL(p25519_avx512_constant87):
	.quad	0x00000000015c9ba4
LS_LOCAL(p25519_avx512_constant88):
	.quad	0x0000000001c6972e
LS_LOCAL(p25519_avx512_constant89):
	.quad	0x000000000116fc80
LS_LOCAL(p25519_avx512_constant90):
	.quad	0x0000000001008333
LS_LOCAL(p25519_avx512_constant91):
	.quad	0x00000000003e0ae4
LS_LOCAL(p25519_avx512_constant92):
	.quad	0x00000000017c0678
LS_LOCAL(p25519_avx512_constant93):
	.quad	0x00000000015ed327
LS_LOCAL(p25519_avx512_constant94):
	.quad	0x0000000002834a4d
LS_LOCAL(p25519_avx512_constant95):
	.quad	0x00000000039bd48d
LS_LOCAL(p25519_avx512_constant96):
	.quad	0x0000000000078a4d
LS_LOCAL(p25519_avx512_constant97):
	.quad	0x00000000018ec63d
LS_LOCAL(p25519_avx512_constant98):
	.quad	0x000000000119ec71
LS_LOCAL(p25519_avx512_constant99):
	.quad	0x000000000105d1f1
LS_LOCAL(p25519_avx512_constant100):
	.quad	0x0000000002ac3153
LS_LOCAL(p25519_avx512_constant101):
	.quad	0x0000000001e500df
LS_LOCAL(p25519_avx512_constant102):
	.quad	0x0000000000cbc342
LS_LOCAL(p25519_avx512_constant103):
	.quad	0x0000000001e728b4
LS_LOCAL(p25519_avx512_constant104):
	.quad	0x0000000001ba64f4
LS_LOCAL(p25519_avx512_constant105):
	.quad	0x000000000118679c
LS_LOCAL(p25519_avx512_constant106):
	.quad	0x00000000038999ef
LS_LOCAL(p25519_avx512_constant107):
	.quad	0x0000000002e41e77
LS_LOCAL(p25519_avx512_constant108):
	.quad	0x0000000001082d95
LS_LOCAL(p25519_avx512_constant109):
	.quad	0x00000000013a59ff
LS_LOCAL(p25519_avx512_constant110):
	.quad	0x000000000121e2bb
LS_LOCAL(p25519_avx512_constant111):
	.quad	0x0000000003f4cc7d
LS_LOCAL(p25519_avx512_constant112):
	.quad	0x0000000000d101ab
LS_LOCAL(p25519_avx512_constant113):
	.quad	0x0000000003967f46
LS_LOCAL(p25519_avx512_constant114):
	.quad	0x00000000018d7781
LS_LOCAL(p25519_avx512_constant115):
	.quad	0x0000000000acdf4d
LS_LOCAL(p25519_avx512_constant116):
	.quad	0x000000000126c28e
LS_LOCAL(p25519_avx512_constant118):
	.quad	0x000000000bffffc7
LS_LOCAL(p25519_avx512_constant119):
	.quad	0x0000000005fffffd
LS_LOCAL(p25519_avx512_constant120):
	.quad	0x000000000bfffffd
LS_LOCAL(p25519_avx512_constant121):
	.quad	0x000000000001db42

LS_TABLE(p25519_avx512_constant24)
LS_LOCAL(p25519_avx512_constant24):
	.quad	0x01866b4a002aa605, 0x0177f12c003ac5d7, 0x008e972700f13e55, 0x02ed66ca01887efb
	.quad	0x019b644b01f15ddb, 0x0153feb7005e107a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0023986d0030cff6, 0x00bd8ba7014628d4, 0x01df77f600da3f65, 0x00df087d021404e2
	.quad	0x0331e5c600cde637, 0x0090b753002118f9, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000218d109, 0x00000000006774ba, 0x0000000003491ca4, 0x0000000001a7f8fd
	.quad	0x0000000001979b4b, 0x0000000000eeda21, 0x0000000000000000, 0x0000000000000000
	.quad	0x00fe17b503691a68, 0x001a117a008c1047, 0x006cef1d02cb9379, 0x0149760301d30f8e
	.quad	0x00cf6dcd00c702ca, 0x03c71335003070dc, 0x0000000000000000, 0x0000000000000000
	.quad	0x02eebc0a00e3426e, 0x01aaccd200def569, 0x015e51b201fbc197, 0x00fa47fd0249a227
	.quad	0x025ecc2e0106cc59, 0x0077aed60331b82f, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000024a0b9b, 0x0000000001309874, 0x00000000010469fb, 0x0000000001e0ee82
	.quad	0x0000000001db5f59, 0x0000000001008049, 0x0000000000000000, 0x0000000000000000
	.quad	0x01fa35790275872e, 0x02b573df0038bdd8, 0x01ac590e01b2104c, 0x023ca23300eefa52
	.quad	0x01d4fc370096aaf5, 0x00317b53006b03f3, 0x0000000000000000, 0x0000000000000000
	.quad	0x01e0d2b701528b82, 0x0085388300424642, 0x022596f800f4dd6e, 0x011a688a01d94d0e
	.quad	0x0021d4bd00c8df7c, 0x0062f5af01bdecf9, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000129ab19, 0x00000000004c71be, 0x000000000196ed95, 0x00000000011e4bcb
	.quad	0x0000000001355eb0, 0x000000000098b5cd, 0x0000000000000000, 0x0000000000000000
	.quad	0x0166022c03167360, 0x03c272b9014eeab0, 0x00bc3f3302c61b57, 0x0116da3000a5a9c4
	.quad	0x01d3d1c20001d9c5, 0x01c39a2c00d2a54a, 0x0000000000000000, 0x0000000000000000
	.quad	0x01e62fcc00fdeca0, 0x007f55cc030640fc, 0x01a91b460006fd1a, 0x01a33d1d03432cb3
	.quad	0x0382634300a630a4, 0x00db0992010ae037, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001894ef8, 0x0000000001ba001a, 0x0000000000d61dea, 0x0000000000d52848
	.quad	0x00000000027c2ef0, 0x0000000001c4edc0, 0x0000000000000000, 0x0000000000000000
	.quad	0x00b899e70154eaf1, 0x008f1fee01addff8, 0x0000a0f0034e3e8a, 0x02bc184001652892
	.quad	0x006e4a9701cc7757, 0x008eae1001f60e50, 0x0000000000000000, 0x0000000000000000
	.quad	0x0357cacc01a1d66f, 0x005e5fa4008d3a50, 0x005fd6ca01b4a408, 0x003ac20403267dca
	.quad	0x029ccd2500cdb64c, 0x0042f07902b9f365, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001ef7cf7, 0x00000000002fa4d9, 0x0000000000802ed4, 0x00000000009d7eb9
	.quad	0x0000000001515c08, 0x0000000001dd2ad3, 0x0000000000000000, 0x0000000000000000
	.quad	0x01f818a103784bc5, 0x01ea8a3101bd0297, 0x01a81fbf0090f4e0, 0x02d7bc7201e0e1d2
	.quad	0x0036049502961d00, 0x016657b2003978a4, 0x0000000000000000, 0x0000000000000000
	.quad	0x013f6dcc01c195bf, 0x00449d8b009ccf6c, 0x03614e1b011dc52f, 0x01a0c13100ec3b10
	.quad	0x01cebee1008a0f19, 0x00ac3acd03e744df, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003f053e7, 0x0000000000d45830, 0x000000000313242a, 0x0000000001714157
	.quad	0x0000000000dde270, 0x0000000000e0e558, 0x0000000000000000, 0x0000000000000000
	.quad	0x01622917000f2189, 0x0234294c006e76fd, 0x01bc41f602fcad77, 0x01a3d72b00463b44
	.quad	0x004887fc0035161f, 0x004cc96900a44375, 0x0000000000000000, 0x0000000000000000
	.quad	0x03399945018cc3b9, 0x0043e6cc02e9123d, 0x02e94758017b82dd, 0x00e0f0de02c14803
	.quad	0x0228a33a00818446, 0x01d159f5005a26e1, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003fc733b, 0x00000000014b0ad6, 0x0000000001ed8bd9, 0x000000000197ce05
	.quad	0x00000000007e5cdd, 0x0000000001982c99, 0x0000000000000000, 0x0000000000000000
	.quad	0x0003ba7802b7c4c8, 0x0128ff8e00ee0153, 0x0037174a0312c5ec, 0x015f14ff015699d5
	.quad	0x005600fe00f52f12, 0x0339269f01a951d4, 0x0000000000000000, 0x0000000000000000
	.quad	0x01fe1a4b0150cb93, 0x00fb28a7021ccf43, 0x0014bffe006b0a4d, 0x0036f4de02ef86df
	.quad	0x036b729a011c859d, 0x009e4ce000540307, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002bbfa07, 0x000000000158c76b, 0x0000000003208680, 0x000000000185f8b4
	.quad	0x0000000002e07356, 0x0000000001f554aa, 0x0000000000000000, 0x0000000000000000
	.quad	0x01ad58f70131e23f, 0x001fff1c0060c685, 0x001b8d1e02940814, 0x013f8065012a0e91
	.quad	0x001511240358277e, 0x0327d6bc01df724f, 0x0000000000000000, 0x0000000000000000
	.quad	0x027e683600636c8b, 0x00d1ed43022c2270, 0x00f7b7c200b468ac, 0x01993b6e0260f6b9
	.quad	0x03c882b600ea5f4e, 0x00047f51014df9b9, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000011a384d, 0x0000000001c5288b, 0x0000000003c0df3a, 0x00000000009b592d
	.quad	0x00000000039ebca3, 0x000000000153ac5f, 0x0000000000000000, 0x0000000000000000
	.quad	0x01cd68c301b00bf4, 0x0024d67b0096fd1d, 0x0156482a02816ad4, 0x037cc9d6003cae9a
	.quad	0x01bbcb7b023c5364, 0x00897a3701ca1aa7, 0x0000000000000000, 0x0000000000000000
	.quad	0x02c0adb7001af43b, 0x00ff0bbf025fd819, 0x00820862004e6ea5, 0x017dc29602e343f8
	.quad	0x010697d901c9eefb, 0x0072596001a5c7d7, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000d91249, 0x0000000000a4875d, 0x00000000038c93b8, 0x0000000001db85c6
	.quad	0x000000000389a0ed, 0x0000000000162a63, 0x0000000000000000, 0x0000000000000000
	.quad	0x007eff04026e48e7, 0x0030e07d013133a0, 0x00b47a7400ff290c, 0x0200d11c0168904a
	.quad	0x0170a11303280918, 0x014b25fd003872c9, 0x0000000000000000, 0x0000000000000000
	.quad	0x006295b300d21759, 0x00ce19ef01dfb8d5, 0x02709b4c00f4177d, 0x01ab063c001536c8
	.quad	0x0357addd01a012f3, 0x0153a0b0036730d3, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002a45804, 0x0000000001cb2e45, 0x0000000000c8b201, 0x0000000001d5b2c2
	.quad	0x0000000001c98a1a, 0x0000000001c996e7, 0x0000000000000000, 0x0000000000000000
	.quad	0x018912d00300579c, 0x035b49ce0106e379, 0x0053c6ac0340ab98, 0x015189f7012042c3
	.quad	0x001edd5c03baea4b, 0x022c306c0044f44a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0364cc160184b54d, 0x00c1fd24038a85b0, 0x00e5f90400c07cb0, 0x011a98f90295cb23
	.quad	0x01aed8e001f99232, 0x001a753a03b9bf0c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003fb8638, 0x00000000008bc585, 0x0000000001671a7e, 0x000000000122a00b
	.quad	0x0000000000640543, 0x00000000016eaa1e, 0x0000000000000000, 0x0000000000000000
	.quad	0x0123afae02c5581f, 0x0198a0900060411b, 0x006c798f00486968, 0x02e1001e00c352a6
	.quad	0x00804d2303ea5618, 0x028e5bd800d5b499, 0x0000000000000000, 0x0000000000000000
	.quad	0x02a9a0e5008f8d27, 0x002db97e028f1b48, 0x013457010162991a, 0x0123965900d2f047
	.quad	0x03daec3f01d4d055, 0x016829ca02d3203f, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002e0f8a1, 0x0000000000cfbe27, 0x000000000101367e, 0x00000000000741fe
	.quad	0x000000000099915c, 0x00000000004e7ea5, 0x0000000000000000, 0x0000000000000000
	.quad	0x01492f4b0089d4d9, 0x0173b60f01f29fbd, 0x0048e97f03dfb79e, 0x01ac104101629b77
	.quad	0x01b0c14900ebf0c8, 0x03818ede01c51ef8, 0x0000000000000000, 0x0000000000000000
	.quad	0x0386150200869ede, 0x004c076703b2205a, 0x009c3113010028a0, 0x01510df1029f8b05
	.quad	0x00afc355013d116b, 0x0138984001de0837, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000036978f7, 0x000000000107e714, 0x00000000029035b5, 0x000000000035e17e
	.quad	0x000000000110fd88, 0x0000000001d0d415, 0x0000000000000000, 0x0000000000000000
	.quad	0x00287913012ae204, 0x03b29986012bf1d1, 0x0152438400b87208, 0x01f1c359016f9d04
	.quad	0x01357b3f01914e40, 0x0217f8bb00ae655f, 0x0000000000000000, 0x0000000000000000
	.quad	0x02c444a901c3d6eb, 0x00612d05021e539b, 0x002ab053000bc24a, 0x011cb42c010af607
	.quad	0x0218eda900f5136c, 0x01cb9de3010951b7, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000030747ea, 0x00000000014a58ec, 0x0000000003a9cc27, 0x00000000012abf1c
	.quad	0x00000000035f7696, 0x00000000004d93dc, 0x0000000000000000, 0x0000000000000000
	.quad	0x01178d2c01675293, 0x00fbf461003a3073, 0x0039a80903bdbaf6, 0x018c58b5009e8197
	.quad	0x00f6e5a9023190bc, 0x01eb778f0108619f, 0x0000000000000000, 0x0000000000000000
	.quad	0x028b85f6008a8f24, 0x007e22a50212f7ca, 0x02aea61200467bdd, 0x0130b0ce0011765c
	.quad	0x03338856007096ec, 0x01cab11c031de8e4, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001484c70, 0x0000000000b47c29, 0x0000000002a5190f, 0x0000000001183a48
	.quad	0x0000000000607b1e, 0x0000000001c1c093, 0x0000000000000000, 0x0000000000000000
	.quad	0x011d5ce50015d7a1, 0x0288c1d5009125f1, 0x005b7edd021e6067, 0x035415990154b2e6
	.quad	0x01db566402bb02d7, 0x01eb4b7d01eac700, 0x0000000000000000, 0x0000000000000000
	.quad	0x03fdeeb0005bd752, 0x0181c918011a496d, 0x032f2e920193d617, 0x007c79530152045a
	.quad	0x003561f701efb1d2, 0x01d0c11e004fcf88, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000365e8e1, 0x0000000001d439ed, 0x00000000011fc024, 0x0000000000def91d
	.quad	0x0000000002c9be5e, 0x00000000008a92a8, 0x0000000000000000, 0x0000000000000000
	.quad	0x01e1175a036ed156, 0x03b81ea601d2f7b7, 0x00456fa100b5c756, 0x03ee3cf601a67f13
	.quad	0x01fb2c890205b9db, 0x012264d90162739a, 0x0000000000000000, 0x0000000000000000
	.quad	0x02f7c7cd01271ef6, 0x0087f08c0238ea9d, 0x0281651b009e72d0, 0x00c7a7c8014405ff
	.quad	0x004c1ee80183fbbb, 0x00a0ce09014c6d34, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000d126ac, 0x00000000006286db, 0x0000000001e85119, 0x000000000006451b
	.quad	0x00000000029746e6, 0x0000000000cbba5a, 0x0000000000000000, 0x0000000000000000
	.quad	0x001e480403870daa, 0x02c005db00870929, 0x007882a700c1f99e, 0x03b613d200369133
	.quad	0x011164b403be6658, 0x019e9e54009ad25a, 0x0000000000000000, 0x0000000000000000
	.quad	0x03db5074009a780d, 0x00e1c0f503b70c34, 0x009c7cb100a754a0, 0x0060bdfb032dcfdb
	.quad	0x00432ca9001ea792, 0x009085490177bcd5, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000038e72e, 0x0000000000c3e33e, 0x0000000000ee70b2, 0x00000000018159c8
	.quad	0x00000000000471e6, 0x00000000005e9b83, 0x0000000000000000, 0x0000000000000000
	.quad	0x0006bb6300cdfc17, 0x00bd053f000be1ed, 0x008c1dac02c72b1b, 0x033aa41f019f81bd
	.quad	0x0084085601102f72, 0x01473dc301c8123e, 0x0000000000000000, 0x0000000000000000
	.quad	0x03146ded000a873c, 0x00992b7c01399fcb, 0x02f2f1e1011b54ed, 0x0109ee4d0380af19
	.quad	0x0159c66801e9a831, 0x013be5b80244bfc8, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001841b03, 0x0000000001e56cc7, 0x00000000010ad8b1, 0x0000000001e8f0c3
	.quad	0x000000000391b5cf, 0x0000000001777a13, 0x0000000000000000, 0x0000000000000000
	.quad	0x0096d4c7034a0f25, 0x001c686f009113ee, 0x0134243e0186390d, 0x001528e0010005f8
	.quad	0x0183b91503ce47e6, 0x0232cb0d0018b889, 0x0000000000000000, 0x0000000000000000
	.quad	0x01c6d43b0165d9c8, 0x01e46b2503ce177a, 0x003f941a00e72b0e, 0x010bfee60186e7bf
	.quad	0x017bf96b01ac9593, 0x006f3cf000cea8ca, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003f0c550, 0x00000000004da7f3, 0x0000000000fdfabb, 0x0000000000295a20
	.quad	0x0000000001a3e6e6, 0x00000000008a801a, 0x0000000000000000, 0x0000000000000000
	.quad	0x01cf0c4103ba9a52, 0x03ca273b01d4102d, 0x00fbd75e01a9f0fb, 0x035066d80062673e
	.quad	0x0199fcec01d41b1b, 0x02186cca00dc6d86, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d9707900396166, 0x012f366c0389fbcb, 0x01d2465801fd3005, 0x01cf22db00f230cc
	.quad	0x0029545c00a8046d, 0x009c67c00113d8e4, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000012a54e5, 0x00000000003aed01, 0x0000000000836f27, 0x00000000004c8b5e
	.quad	0x000000000186a0c5, 0x0000000000d25294, 0x0000000000000000, 0x0000000000000000
	.quad	0x017cf28802b3fa39, 0x02f55be80175da63, 0x00476e0102a83dda, 0x03c2d6ee01f8c5fe
	.quad	0x018e0da900de31c5, 0x0043e02b00a698d8, 0x0000000000000000, 0x0000000000000000
	.quad	0x00a5e165012cffd3, 0x01930b4c023e692c, 0x01810cfe01f7cdd7, 0x00f809f4019b301a
	.quad	0x02ea2fe0011c5972, 0x019ed0b102b48ca7, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000356dfd9, 0x0000000000891b66, 0x00000000013e117f, 0x00000000001c2c10
	.quad	0x0000000000004222, 0x0000000001248781, 0x0000000000000000, 0x0000000000000000
	.quad	0x000ff05a02e0b911, 0x026bb65100d6b811, 0x0046208703ae34c4, 0x01957191018e6f39
	.quad	0x00326ae20096aa25, 0x02b4342901ed2cee, 0x0000000000000000, 0x0000000000000000
	.quad	0x013ca5db01cb9a2a, 0x007f886e010df5ec, 0x01ef49080075b28d, 0x01ec938f0164cc9e
	.quad	0x00fec8fa019703d2, 0x0104d2a802d31cbe, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000002f2b27, 0x0000000001533817, 0x0000000000a0e5cf, 0x000000000080fe31
	.quad	0x0000000000223789, 0x00000000009f1af8, 0x0000000000000000, 0x0000000000000000
	.quad	0x0150558702c8493a, 0x011effad014869e7, 0x0046e1f7018b8d3f, 0x01ac74af0164fbcd
	.quad	0x017b435101b04294, 0x021abfda002058e1, 0x0000000000000000, 0x0000000000000000
	.quad	0x0130e1c1006de3a1, 0x007b40a60084ddb7, 0x0316142f0044375d, 0x001c28c901efb8de
	.quad	0x03c7b50500f1a6eb, 0x01e0bf140283569e, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000035b9797, 0x0000000001df87c3, 0x0000000002700642, 0x0000000001392df7
	.quad	0x0000000003162b58, 0x000000000113672c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0195cb32029914b7, 0x017e62770079c5b8, 0x00e93a2f01c9dc5e, 0x02b4a586015c3660
	.quad	0x0119f4e60078dadd, 0x00707d5d0086ad61, 0x0000000000000000, 0x0000000000000000
	.quad	0x015c6748010c3265, 0x005ce46f00a7db4e, 0x012a67860173e2e4, 0x0008be0002f447d7
	.quad	0x0371bfd900170b47, 0x00db432002bc6b28, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000382f955, 0x000000000050502d, 0x0000000003540313, 0x0000000000e2015c
	.quad	0x00000000022615e3, 0x0000000000f2f802, 0x0000000000000000, 0x0000000000000000
	.quad	0x00b902ac039ac9de, 0x03c246c1019af8e7, 0x00f5163f0349c0c4, 0x032b8903012a47aa
	.quad	0x012bbf8e01e6e19b, 0x027548b00052c356, 0x0000000000000000, 0x0000000000000000
	.quad	0x0006f288000f048f, 0x003cdbd7037c8d7a, 0x01d7e89400b4d16d, 0x014271a002782eef
	.quad	0x014fbbd200a61344, 0x00da14930211a70c, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000037d9b31, 0x000000000160c526, 0x0000000001e5bd8f, 0x00000000011e2f99
	.quad	0x00000000024def67, 0x00000000009a43f5, 0x0000000000000000, 0x0000000000000000
	.quad	0x018d929703f8551d, 0x02c25e7f002ce527, 0x00528daf00a72604, 0x02cd594200c9cd4b
	.quad	0x007f5f4301893516, 0x00128a100058ad53, 0x0000000000000000, 0x0000000000000000
	.quad	0x0030ded0008cfb10, 0x005c4c2101bee803, 0x00f941c601426a8e, 0x0129e9a303d871e3
	.quad	0x03ca0df7007dafa0, 0x006c82b60256139c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000d8a8bb, 0x0000000000cd8b7d, 0x0000000001cc1855, 0x0000000001ae691b
	.quad	0x0000000001b6bcf8, 0x00000000009546b2, 0x0000000000000000, 0x0000000000000000
	.quad	0x01ccd834025d6177, 0x03d5ecb8016e3d51, 0x01af1fbb01724bf6, 0x00284ecc00365d71
	.quad	0x00dae45102a60b62, 0x010cdc2b016d3782, 0x0000000000000000, 0x0000000000000000
	.quad	0x0373298301bd6d24, 0x00e51b1d01302e88, 0x00ba9bc701f0ef81, 0x015daaf6025b2a5d
	.quad	0x0258b3640101f0d4, 0x01f279ff02536439, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000255505a, 0x000000000036f6c3, 0x0000000002f45655, 0x0000000000300e75
	.quad	0x0000000001f7137e, 0x00000000004cf296, 0x0000000000000000, 0x0000000000000000
	.quad	0x0177802401c75b67, 0x027d7354017826f6, 0x0152ebcf02a9a57d, 0x0280c012008b773d
	.quad	0x00a6acfd02119aae, 0x0279a44801a23935, 0x0000000000000000, 0x0000000000000000
	.quad	0x0263280c0072b263, 0x00cf6f33034c34dd, 0x0271ad4e0011cf5a, 0x00629f840032c742
	.quad	0x001d1aa1003ae129, 0x00d47c0603824b14, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000718d5b, 0x0000000000f070f9, 0x0000000003f3c4f5, 0x00000000009ab107
	.quad	0x000000000187f05f, 0x000000000190b2e3, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d2e675017372c1, 0x00c1bdd301c8c081, 0x00bd843a023ba413, 0x01290da600462f9e
	.quad	0x006f1d7200aed115, 0x0205f8540176c231, 0x0000000000000000, 0x0000000000000000
	.quad	0x00600ce500c3cdea, 0x0088b55a0329ca2c, 0x02c8ebe000660ce0, 0x01710c3802bf6f16
	.quad	0x0110b915000b6882, 0x00eaf29c03c33c4e, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000008a8f6, 0x0000000000363172, 0x00000000006efd66, 0x00000000014a75f9
	.quad	0x000000000230ddff, 0x0000000000f72c7f, 0x0000000000000000, 0x0000000000000000
	.quad	0x00a7bd6200b50593, 0x0152c135002a640e, 0x014a8b4900879ab3, 0x01e3703b0027d1f3
	.quad	0x00b5075401bfc282, 0x013e922000078557, 0x0000000000000000, 0x0000000000000000
	.quad	0x014138f5008d8d1b, 0x00453d12034b6020, 0x00d68fc800ce21f5, 0x007109e603248207
	.quad	0x0157cebb01428556, 0x0133640102e9364e, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000da0d34, 0x00000000018d50e6, 0x000000000224c54f, 0x00000000018d2d86
	.quad	0x00000000008b3c2f, 0x0000000000f2ab31, 0x0000000000000000, 0x0000000000000000
	.quad	0x0192f0ea000032a8, 0x026d7d9500eb369e, 0x01681d6d00eb1f47, 0x0071b021001b0387
	.quad	0x0110c9fa00c1a7a9, 0x01afdae30050926b, 0x0000000000000000, 0x0000000000000000
	.quad	0x0277e0dd0184ab21, 0x00d7779800244514, 0x027f25c301234229, 0x003481ad01f7cbaa
	.quad	0x0218780500fb80b9, 0x01b862700270c8d8, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000005d6256, 0x0000000001c42171, 0x00000000014eeca6, 0x0000000001541995
	.quad	0x0000000000df3192, 0x00000000018fadb2, 0x0000000000000000, 0x0000000000000000
	.quad	0x01c115e500f3737b, 0x02b7917d00e79cd3, 0x001cc4e6028d846e, 0x03883cb30194905e
	.quad	0x0152dd9201903453, 0x01be8b7c00086afc, 0x0000000000000000, 0x0000000000000000
	.quad	0x012f7a260083ac58, 0x000f614f010fef6d, 0x029f3a3101ca000d, 0x00ccfa400151e321
	.quad	0x03c9523001a0d14f, 0x0058184f0361c7a4, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000081b5df, 0x00000000003531d1, 0x0000000000337062, 0x0000000000eab047
	.quad	0x000000000399c815, 0x000000000126c2e6, 0x0000000000000000, 0x0000000000000000
	.quad	0x002dd5a90357b32f, 0x0062a9d300384d8d, 0x01353045014bb048, 0x021126a201f01377
	.quad	0x006fb87c01b650b0, 0x026a83dc0143d51c, 0x0000000000000000, 0x0000000000000000
	.quad	0x031c9c2501df3e09, 0x00ab518b02c5644a, 0x00559367008f5f0b, 0x0184020c01bcdcaf
	.quad	0x0259149601296604, 0x00f527dc02c1f90d, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001a966b1, 0x0000000000b08e3a, 0x00000000028cb20a, 0x0000000001df3c12
	.quad	0x00000000013f9924, 0x000000000179fe7e, 0x0000000000000000, 0x0000000000000000
	.quad	0x00f62739022fc703, 0x033681c90101c57b, 0x019dabd701074c12, 0x0033d82d00f13741
	.quad	0x00629bd0001faf07, 0x021dc82b00495b08, 0x0000000000000000, 0x0000000000000000
	.quad	0x022169a300c76245, 0x01510bb6008f41e1, 0x00cde08e00e7d895, 0x01a67ee70371ad18
	.quad	0x01f6060a00b473a9, 0x00d8576402c94a4e, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002993d47, 0x0000000000822754, 0x0000000003b79e3a, 0x000000000144b225
	.quad	0x0000000003f866e6, 0x0000000000bc1cdf, 0x0000000000000000, 0x0000000000000000
	.quad	0x006e09b20041eeea, 0x0329122500314e62, 0x0185b1d902d4c9b2, 0x0179f3ac013f459b
	.quad	0x0020d6560338808d, 0x03b490930026fab1, 0x0000000000000000, 0x0000000000000000
	.quad	0x035b9654013a2bdc, 0x0104a7790046225f, 0x0005bce3012b4bd3, 0x01c13d5d01ccd772
	.quad	0x0364fda001131a00, 0x00bc624d026e763e, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002e8fe1f, 0x00000000007ce455, 0x00000000012505a3, 0x0000000000d2101e
	.quad	0x0000000003c460ea, 0x0000000001d3a319, 0x0000000000000000, 0x0000000000000000
	.quad	0x00bfc04d00b0b975, 0x0172477100b66420, 0x00eeaf6c038663b2, 0x0054162001fe9bf2
	.quad	0x00663bbb0367110e, 0x000a1695010c42ae, 0x0000000000000000, 0x0000000000000000
	.quad	0x0347a7a90003f10a, 0x0028f73801953cb3, 0x01edb12801857c07, 0x00978aea01bd2e68
	.quad	0x02c3401201dc686a, 0x002684ae01e84627, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000779663, 0x000000000187950e, 0x0000000000ff4b35, 0x000000000059090c
	.quad	0x0000000001d72cf0, 0x0000000001243fc5, 0x0000000000000000, 0x0000000000000000
	.quad	0x018f5ea200781cae, 0x0028ab1d01edebe1, 0x01f9646602654571, 0x0008eae401ddb9de
	.quad	0x01e61860013a2b3c, 0x003cde170068fa45, 0x0000000000000000, 0x0000000000000000
	.quad	0x02f50bac00ca8a14, 0x00db8f890104fedc, 0x019e63220078d1d4, 0x011d198001e4b287
	.quad	0x036ab4df00770b88, 0x00fab2c000a19479, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000014ee822, 0x0000000001dc2b5c, 0x00000000011901c7, 0x0000000000e9b2de
	.quad	0x00000000024f3c73, 0x000000000097a646, 0x0000000000000000, 0x0000000000000000
	.quad	0x0059fe25003a3cb3, 0x038831d400739136, 0x0131206a00bfb75e, 0x03bf5a780147daa7
	.quad	0x004baea003470c07, 0x000e48f9000f2b9d, 0x0000000000000000, 0x0000000000000000
	.quad	0x039f411f01a46e66, 0x00ea71cd00766785, 0x00b19d7a014f0de1, 0x019f48a200c1e2bc
	.quad	0x03bf22cd00450ef1, 0x00deba6d023c5e13, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002695895, 0x000000000159f820, 0x00000000025e2c1a, 0x0000000001d81423
	.quad	0x00000000024f3ada, 0x0000000001bd591c, 0x0000000000000000, 0x0000000000000000
	.quad	0x00a302cf01926bd4, 0x0092f195000b66b3, 0x009ac03e005e50a7, 0x010c00e400ad6c2d
	.quad	0x0028c7170154b463, 0x0128a05600320b11, 0x0000000000000000, 0x0000000000000000
	.quad	0x02eec7170183d62d, 0x00aabf8202f26565, 0x01f7cc0601d8af98, 0x00527545022f8e20
	.quad	0x0011ade901f6b8d4, 0x003083c5007eb537, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002b298d1, 0x0000000000bda41d, 0x0000000000cc4b24, 0x00000000008d37e3
	.quad	0x00000000035b12f3, 0x00000000017968d6, 0x0000000000000000, 0x0000000000000000
	.quad	0x006f7d67023c7ce4, 0x0007162b0056872a, 0x0106133903c0676d, 0x03b2bf2a016534ad
	.quad	0x00f2237301f68ee6, 0x028ef6230110abad, 0x0000000000000000, 0x0000000000000000
	.quad	0x0355e60a01c4a22f, 0x00e07cf403a3ee69, 0x03370ab000f325ca, 0x00f5339903bd451a
	.quad	0x005f260e0031a20c, 0x0001d78a02199dc5, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000130810a, 0x0000000000a7bb86, 0x00000000018d31ea, 0x0000000001700219
	.quad	0x0000000000cf5a3f, 0x00000000010ecf64, 0x0000000000000000, 0x0000000000000000
	.quad	0x007d380402311652, 0x027e30fe01762267, 0x005afff700fc41c6, 0x009d04fb008b6f81
	.quad	0x00a2d992001e9eff, 0x00a9fb5f016e06a0, 0x0000000000000000, 0x0000000000000000
	.quad	0x0373a98201abfe55, 0x01dbc594007861d4, 0x02263942014f3db5, 0x01adb14b024b1105
	.quad	0x00f9b6450010ece8, 0x010759e5000c1cba, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000208bb77, 0x00000000004fbcb1, 0x0000000001f5dbc2, 0x00000000013ddb84
	.quad	0x00000000001058ca, 0x0000000001b82f37, 0x0000000000000000, 0x0000000000000000
	.quad	0x01eac1c103162f27, 0x031b51ed008a107e, 0x01c17ea30005fe9b, 0x01e6ab1b01f49c71
	.quad	0x015bb0770288e3aa, 0x00d988e9001fd0a6, 0x0000000000000000, 0x0000000000000000
	.quad	0x02db288e00f8047f, 0x0132f90b0100142e, 0x03ca295c00f53dc0, 0x002ab9630103f8d9
	.quad	0x03a7207000948d39, 0x013ae16202acb613, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001f0bf15, 0x0000000000c4e1c9, 0x0000000000f44ece, 0x0000000001f6d204
	.quad	0x0000000001c469e4, 0x000000000193b14f, 0x0000000000000000, 0x0000000000000000
	.quad	0x0198776d03f723c3, 0x00a08dbe00d85b07, 0x011feb95003bb01e, 0x006c8cea01d69318
	.quad	0x019743030246f0ab, 0x01d6d3b4011a5cb8, 0x0000000000000000, 0x0000000000000000
	.quad	0x030df70a00157b74, 0x00eeb2f0007e8ad8, 0x0061373600c6f6a9, 0x0024ca0403465c88
	.quad	0x029b65e700476dd3, 0x005433a102512d65, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001560272, 0x0000000000545ad4, 0x00000000021249a7, 0x0000000001b0b7e1
	.quad	0x0000000001c8e72b, 0x0000000001c3f057, 0x0000000000000000, 0x0000000000000000
	.quad	0x0135bd2c02cfe9f2, 0x01219158010b0d90, 0x01e3d28e027f975f, 0x0204204b01238bdd
	.quad	0x0121a47602da2ea3, 0x001220dc01fa709f, 0x0000000000000000, 0x0000000000000000
	.quad	0x0327c2a900f2f55e, 0x01af8e0b025e9b24, 0x02272ec800269567, 0x00b653ea0146f38f
	.quad	0x01b634de01b6b92c, 0x00be080403851a86, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000027865c6, 0x000000000182e3cf, 0x000000000318cc13, 0x0000000001bffd23
	.quad	0x00000000036241e5, 0x0000000001ac007a, 0x0000000000000000, 0x0000000000000000
	.quad	0x018446b20364e246, 0x03f0e82c00b6b0d8, 0x010aab060337deed, 0x039ca57d005b8513
	.quad	0x0042514401168ec1, 0x03ee373500cf314c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0316e9980084b8a0, 0x00627d13029d8761, 0x009edf7e014aab23, 0x01ed6ede001f625a
	.quad	0x03ea52f700508045, 0x01b049ea03da692b, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000025d0d0d, 0x0000000001b28c1b, 0x0000000002e67139, 0x00000000018883fa
	.quad	0x0000000002dacb7f, 0x0000000000b88cad, 0x0000000000000000, 0x0000000000000000
	.quad	0x01f2c37d017a6c32, 0x02f4860600293438, 0x006a95ba032c631b, 0x001b5093008adbdd
	.quad	0x0098b55a00d88f46, 0x013ae340015286d7, 0x0000000000000000, 0x0000000000000000
	.quad	0x0055ddcc01061daa, 0x00cd952e017eaef5, 0x03eb5498011a8b4b, 0x01f1e19602b382c8
	.quad	0x021ea1cd011ac709, 0x01a9ae2e01ebd0b9, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001c5e32c, 0x0000000001c02c53, 0x000000000211f0d5, 0x00000000018e2ab9
	.quad	0x0000000000dfa824, 0x0000000000234f68, 0x0000000000000000, 0x0000000000000000
	.quad	0x00dcc8bc0074aeae, 0x0202702c018eadcb, 0x012686dd02b0a629, 0x01bb750a01f11883
	.quad	0x01429de900ee9ec0, 0x03da59a901385f5c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0075443f0121dc86, 0x010c2ce302ee0de2, 0x01b9389201def632, 0x006e9b24026fa79d
	.quad	0x016018d300a1fe06, 0x0007d8e901f41b3f, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002d559d3, 0x0000000001b6792b, 0x000000000083b836, 0x0000000000dd4ff7
	.quad	0x0000000003720230, 0x00000000001e7e83, 0x0000000000000000, 0x0000000000000000
	.quad	0x00016d4402605bed, 0x024a6b160044c9e0, 0x01523591035a39d3, 0x010568d3001d43bd
	.quad	0x011e01f1016ccfe5, 0x023e31f00100f705, 0x0000000000000000, 0x0000000000000000
	.quad	0x010edaf600cf70a4, 0x001f7ea00376e0bb, 0x019e351e00742e8b, 0x0076e12d027d37fc
	.quad	0x017eceac00118c1b, 0x01d0ddca00a7d2da, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003f669d5, 0x0000000000c2cee1, 0x0000000001de8614, 0x00000000004cf47b
	.quad	0x0000000001963298, 0x00000000001e6cc8, 0x0000000000000000, 0x0000000000000000
	.quad	0x00373e2c01c85758, 0x039cc5df01be7982, 0x0035b56302ccddc5, 0x03729c2c01a64877
	.quad	0x009209c103098d2c, 0x031767ac00f43d07, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d044c6004ef943, 0x00a815ff017bcb5f, 0x039e45680093c05b, 0x00f672bd01132bd3
	.quad	0x0261d22c00fe9080, 0x01830d1000fed746, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002735ff3, 0x0000000001171b00, 0x000000000270891e, 0x0000000001c4d6fc
	.quad	0x0000000003f6e6e7, 0x0000000000f871dd, 0x0000000000000000, 0x0000000000000000
	.quad	0x005932ee03854a0c, 0x013828af014775a1, 0x00ee83050394db17, 0x01b71798003bdbdd
	.quad	0x01271378010f77ef, 0x010fc5460163f490, 0x0000000000000000, 0x0000000000000000
	.quad	0x01603956011556dd, 0x01b5c53503f04b19, 0x0038291a0182d887, 0x014db4170111e459
	.quad	0x0122a84c012cd16e, 0x0187d949012e27bb, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000005541e, 0x0000000001a3ee98, 0x000000000070e9dc, 0x0000000001564ada
	.quad	0x0000000003463a7b, 0x00000000013be0e7, 0x0000000000000000, 0x0000000000000000
	.quad	0x001b309f02f91495, 0x00957a3800dbb14a, 0x008ebc270158d1a4, 0x0272039000f8dbc5
	.quad	0x00a670b300a1a74d, 0x0128dfcd01b9fca3, 0x0000000000000000, 0x0000000000000000
	.quad	0x0167d7b301a86ede, 0x00332ffd030ed174, 0x004a1754005650b4, 0x008f6d3503b671f1
	.quad	0x02902dda0115b213, 0x0120236d02adb907, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000f9675f, 0x0000000001f714e0, 0x0000000000fe65d6, 0x0000000001efce7d
	.quad	0x000000000225c7b0, 0x000000000081e809, 0x0000000000000000, 0x0000000000000000
	.quad	0x00929e3e0132b42d, 0x01337a49006ad2a3, 0x01b374b8007517f9, 0x02a638b100ce4868
	.quad	0x0003488a01360ed3, 0x026e37e901103922, 0x0000000000000000, 0x0000000000000000
	.quad	0x01fde3810172997f, 0x000cf58a035e8db4, 0x000b57eb0186f7d5, 0x019e3ca402f0b409
	.quad	0x026ad18f00d83dc5, 0x01749e7c0025def5, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003a7c080, 0x0000000001254135, 0x0000000001a00d1c, 0x00000000016ae783
	.quad	0x0000000001051dfb, 0x0000000000f84f30, 0x0000000000000000, 0x0000000000000000
	.quad	0x01cd468c0342641e, 0x01d9b35e0161e408, 0x000ddcc00221bf19, 0x03a6b08a004913d6
	.quad	0x012dc79b0090c765, 0x037d7035018311f6, 0x0000000000000000, 0x0000000000000000
	.quad	0x0362751000def09f, 0x00ffa6a302434d1d, 0x003b20c40149b083, 0x01549ad10197112d
	.quad	0x005401a900c0417e, 0x00b030650291d0ae, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000035a4eee, 0x0000000001f969a3, 0x0000000003ee39ad, 0x000000000094a7bd
	.quad	0x00000000039e2894, 0x000000000036458f, 0x0000000000000000, 0x0000000000000000
	.quad	0x0114a35803d4065d, 0x02365da1015b3989, 0x01dc5b6e00ccf18f, 0x01f30be900e9e629
	.quad	0x001706e303011bc2, 0x014f0de4015819fc, 0x0000000000000000, 0x0000000000000000
	.quad	0x017b8f0d006933e8, 0x0125108f02443121, 0x02dc3b6500068131, 0x01c0a856028b2bf9
	.quad	0x03ed3d7401f40b6f, 0x00331f08016ca734, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000058047e, 0x000000000185d355, 0x000000000215e16c, 0x0000000000a3a0e3
	.quad	0x00000000002a917f, 0x000000000047c36f, 0x0000000000000000, 0x0000000000000000
	.quad	0x005079f90036f613, 0x037bf1700179ada6, 0x01c8ee99009a9df4, 0x02f875a900b2fd4e
	.quad	0x0088709301651fe4, 0x00e36f310131aef2, 0x0000000000000000, 0x0000000000000000
	.quad	0x019b2f480184235d, 0x0033f97400d2df48, 0x03cf1fa101eec208, 0x017e5e8400bdb97b
	.quad	0x0276c2db000dc130, 0x00c5404403d1f471, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000030ee1e1, 0x0000000000fd9a61, 0x00000000010eea8c, 0x000000000145d300
	.quad	0x00000000032b9eca, 0x0000000000bfa239, 0x0000000000000000, 0x0000000000000000
	.quad	0x008929e90155fdeb, 0x00bb20e200247399, 0x0022be9802132ed1, 0x00b7ea1001c323f5
	.quad	0x00bb9a2c00687adf, 0x02b1eea001b0a443, 0x0000000000000000, 0x0000000000000000
	.quad	0x0299ad950026f07c, 0x01dd70c301772911, 0x0056777701ab89a0, 0x000ca97103dddcdc
	.quad	0x01bcc4aa00727d85, 0x0095a9b5030f0084, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000000b8ae9, 0x00000000004d64ba, 0x000000000124c0be, 0x00000000007f991c
	.quad	0x0000000003bf1a59, 0x0000000001fd2660, 0x0000000000000000, 0x0000000000000000
	.quad	0x0133a287021eb1fb, 0x002c6c4701ad2dcb, 0x00f509af02245993, 0x017d465501cca388
	.quad	0x0029e82c021148d4, 0x02985aff00981b1c, 0x0000000000000000, 0x0000000000000000
	.quad	0x02482841010ea280, 0x017e36f103c0cec0, 0x0202818e006448b5, 0x00eb95e7007cc711
	.quad	0x035f0c7500beb96f, 0x017c836503aa4f08, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003b7864f, 0x0000000000be3bf3, 0x0000000000aadad1, 0x0000000000d4ed96
	.quad	0x00000000019ae08a, 0x00000000018c4df3, 0x0000000000000000, 0x0000000000000000
	.quad	0x0083c69102f8d343, 0x03ec5aec00a00571, 0x0036807702cad945, 0x0011f24c01e7a0b7
	.quad	0x0186db6001378183, 0x03c728a9014363a9, 0x0000000000000000, 0x0000000000000000
	.quad	0x03b98683005f7748, 0x01d4fd08002d7b22, 0x017c91210051a583, 0x00ece9c901201b92
	.quad	0x0289c8a0019b8773, 0x00bbc25d03cd7a21, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000028a036a, 0x0000000001b54e71, 0x0000000002545cd2, 0x0000000000752413
	.quad	0x0000000003dec2d4, 0x0000000001f847ee, 0x0000000000000000, 0x0000000000000000
	.quad	0x0169551e034a481b, 0x024f4edf01e42aed, 0x00c75dc903fb5a23, 0x021b55a90146caf4
	.quad	0x009cdedb01d6e9cd, 0x01e29302012c958a, 0x0000000000000000, 0x0000000000000000
	.quad	0x039df209013cfbe1, 0x01d99fba01269212, 0x0263b9ac01cd935a, 0x009ce03d019c1562
	.quad	0x035b27fa0192ae68, 0x00b5f57603d81122, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002e13339, 0x0000000000475ee7, 0x0000000001c49397, 0x0000000000f888fb
	.quad	0x0000000002c5873d, 0x0000000001bce52f, 0x0000000000000000, 0x0000000000000000
	.quad	0x010800f700dcc669, 0x00b7df1600c49edf, 0x009f4e6b012d2235, 0x02f331b3006c6094
	.quad	0x008bc0d603c92b02, 0x022afa7a0171b2cf, 0x0000000000000000, 0x0000000000000000
	.quad	0x02a0acd50035489c, 0x01bc81bc029a22ff, 0x02069b0701233074, 0x01e55a0d01587cf5
	.quad	0x03a39c4f01a5d8ad, 0x010a7fb10299010c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000b40022, 0x0000000000820447, 0x00000000017aa840, 0x00000000018247d0
	.quad	0x00000000035a4df5, 0x000000000031455a, 0x0000000000000000, 0x0000000000000000
	.quad	0x008ed81a0075df08, 0x0349ce1401f86ec4, 0x01ee1009017c580a, 0x00dd5144018eaa23
	.quad	0x0186e11802b518e3, 0x00064554008c36f6, 0x0000000000000000, 0x0000000000000000
	.quad	0x0166ef3f000740ee, 0x0154d1ab01b71132, 0x039061fa01470fe2, 0x00155fc202e19882
	.quad	0x03a08b8400f628ca, 0x015a0fba030f7c25, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000034644ff, 0x00000000002087b1, 0x000000000372896e, 0x000000000027bd57
	.quad	0x00000000024c103f, 0x0000000000de265e, 0x0000000000000000, 0x0000000000000000
	.quad	0x0123a2ec01d1ce3d, 0x02aaa440017861dd, 0x00b487a801bbacef, 0x02d6abd7013c4f75
	.quad	0x0191070400a510f2, 0x0220453901f90e20, 0x0000000000000000, 0x0000000000000000
	.quad	0x0374c10101cf7f69, 0x002992bb00b39ebd, 0x03fa7176014bc5e5, 0x017c1eeb0279f032
	.quad	0x019162e101652b7a, 0x01f0dff601029bbf, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002334f9f, 0x0000000001170f3b, 0x00000000010fb795, 0x000000000108afa5
	.quad	0x00000000016e7ba4, 0x00000000009117e6, 0x0000000000000000, 0x0000000000000000
	.quad	0x01949ff5000f60a4, 0x00e17757006a82e0, 0x008b395000d1f680, 0x01564d5a01b94a68
	.quad	0x01232741021ab088, 0x002dea0101d4bf35, 0x0000000000000000, 0x0000000000000000
	.quad	0x015b164d0065b4d1, 0x01255b1402b2bca2, 0x019a9d71000e9f61, 0x01238258005b4234
	.quad	0x01e016dd0071cb40, 0x00ee60c40388a631, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003ceecad, 0x000000000088ced4, 0x0000000003e5dc5b, 0x0000000001f805e5
	.quad	0x0000000003ae5036, 0x0000000001aad724, 0x0000000000000000, 0x0000000000000000
	.quad	0x002c6c88035dc4f9, 0x01c610100030cc45, 0x0008228203b88ba7, 0x0076862400748b92
	.quad	0x0008aab3009625f7, 0x01d78899012fec8c, 0x0000000000000000, 0x0000000000000000
	.quad	0x035dd63100cfa366, 0x00f7aec3024edc71, 0x0204caa20017f7b9, 0x01018509025c6ee6
	.quad	0x0194fad400a00107, 0x018b9f3f00a81154, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000d3efde, 0x00000000000aec87, 0x0000000000465a36, 0x00000000005467b0
	.quad	0x000000000173fa78, 0x0000000000f3e357, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d3b7780108b028, 0x038e3c9a0054226f, 0x01ddacac030616c5, 0x015f83b401993769
	.quad	0x01b37c860381a706, 0x03be12e700aad663, 0x0000000000000000, 0x0000000000000000
	.quad	0x039ec21c00937447, 0x00571adc0059b6f6, 0x009bd67d00f7fe21, 0x011deedc036d7667
	.quad	0x03ed583b00b1f431, 0x01b7ad320321e21c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001e1c155, 0x00000000016ef4f9, 0x0000000003bbd2b7, 0x0000000001e92b9b
	.quad	0x000000000295afe0, 0x00000000019cb841, 0x0000000000000000, 0x0000000000000000
	.quad	0x01b19c09029d2764, 0x02d8aa9300d341c3, 0x00e9117b03762e6a, 0x0194a920012b88c2
	.quad	0x0189576601b78f3e, 0x03ec965d01261e9e, 0x0000000000000000, 0x0000000000000000
	.quad	0x00f5e6c10093dba5, 0x008651e5012eb53f, 0x01ead33d010ae32e, 0x01c097db002aa844
	.quad	0x037c81e6016480e3, 0x00b4f4b2010998e9, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000021d91a1, 0x0000000000b71a94, 0x0000000000176619, 0x000000000035b398
	.quad	0x000000000100f26f, 0x00000000012350ae, 0x0000000000000000, 0x0000000000000000
	.quad	0x0047c4c7000bf9ea, 0x0370a36e014432ac, 0x0173c5b400ca71d7, 0x00bf88b1017c1d52
	.quad	0x011d28ba00b7663e, 0x018f6c350085f8c9, 0x0000000000000000, 0x0000000000000000
	.quad	0x00da9a910142a0bf, 0x00fca537008b7f75, 0x02b65d2b00e71dce, 0x019216dd02f44e54
	.quad	0x0348737a01d4ffe7, 0x01bef24d028774e0, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000028cb5ba, 0x000000000026fbcd, 0x00000000019cf261, 0x0000000001e0f620
	.quad	0x0000000003f2ce61, 0x0000000001ac08a3, 0x0000000000000000, 0x0000000000000000
	.quad	0x01a46a75011f8fd1, 0x01a5cffa007f309c, 0x00ad951a004b88af, 0x02bc428a005fffda
	.quad	0x011fe8bc01103950, 0x000c5f6900c18577, 0x0000000000000000, 0x0000000000000000
	.quad	0x0072283f000ea021, 0x009ceb2c0101f77e, 0x0025f61b006733ec, 0x00d970610158166a
	.quad	0x035eb0cc0027d7ca, 0x01986e4c0256832c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001a60df5, 0x0000000001189af3, 0x0000000000dc2e80, 0x00000000002649ac
	.quad	0x000000000304ff71, 0x0000000001723a72, 0x0000000000000000, 0x0000000000000000
	.quad	0x0182e7d600853568, 0x03913620000d6f69, 0x018221b802e61888, 0x037f791a0129d0d4
	.quad	0x018af51f01dc650f, 0x0183550300efd955, 0x0000000000000000, 0x0000000000000000
	.quad	0x0233f57001242e11, 0x019e19280249a7fd, 0x034c249801cf3e93, 0x017b486903e4e9e1
	.quad	0x03bb269a008ef112, 0x01e5310e0013b7f5, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001c5d41c, 0x00000000008f92c1, 0x000000000239e370, 0x00000000011f5052
	.quad	0x0000000001dc57e9, 0x00000000013c50e8, 0x0000000000000000, 0x0000000000000000
	.quad	0x01cf559503399906, 0x01706d6c01c9e858, 0x01c79b6b02d71eb8, 0x01ab88da01e03c42
	.quad	0x0129576702ec12bc, 0x027c601a01c4a577, 0x0000000000000000, 0x0000000000000000
	.quad	0x0334084f0060f468, 0x01333f9102078d2e, 0x001241e9008404c7, 0x014b476400a9a8b3
	.quad	0x02443395016e2b09, 0x004db12b0209a1c6, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002c896ab, 0x0000000001d8117b, 0x000000000312cf45, 0x00000000016ff433
	.quad	0x0000000001da992b, 0x00000000011ab91a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0153435d01b9ea47, 0x01334c3b001e1835, 0x01796a9c01ab4057, 0x0031fd4301410a27
	.quad	0x017625920166d91d, 0x03a9752f01f0446c, 0x0000000000000000, 0x0000000000000000
	.quad	0x006127b4016c3a5d, 0x00e8f72d034f596e, 0x0100b385002c6a42, 0x002b3b89023ebeb6
	.quad	0x002e57f701927d55, 0x01ff71d60105e6b2, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000024a145e, 0x0000000001f62a5f, 0x0000000002b96b0a, 0x0000000001f9472f
	.quad	0x00000000011cd267, 0x0000000001cae686, 0x0000000000000000, 0x0000000000000000
	.quad	0x008fc4fb031ee4a5, 0x033f420a01f85901, 0x0180671e0310a7d5, 0x015ca05700ecc536
	.quad	0x01d2cb7f029432f7, 0x01ec1e7401a17853, 0x0000000000000000, 0x0000000000000000
	.quad	0x0034eacd01240f48, 0x014f34ea03342909, 0x00fc9e6e012cea90, 0x0024360d00305143
	.quad	0x03cc3527002b111a, 0x01952d9f016168b3, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000028d58be, 0x0000000000576f96, 0x00000000000bb967, 0x0000000001daa83b
	.quad	0x000000000250a10d, 0x00000000008b0bb7, 0x0000000000000000, 0x0000000000000000
	.quad	0x01e3c4b303639682, 0x00ca10b2007289e7, 0x01c1cda002b828b9, 0x0188fb72002bdbd7
	.quad	0x00296b0302712966, 0x017529a400431808, 0x0000000000000000, 0x0000000000000000
	.quad	0x001c7ebc01bebb5a, 0x011ba323032c6b89, 0x022d1d6e0070d336, 0x018881ee000e56d7
	.quad	0x0111766200a4b9d9, 0x00585576033fac69, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002f7d02b, 0x00000000003f96e6, 0x0000000000cf8b93, 0x0000000000dd1c1a
	.quad	0x00000000029257d5, 0x0000000001177b6a, 0x0000000000000000, 0x0000000000000000
	.quad	0x01fa868501ad8e76, 0x0207c4380175f9d6, 0x019297c403a49f24, 0x0381991f011246cb
	.quad	0x00a357870396e1c5, 0x03b59ecd00751b9c, 0x0000000000000000, 0x0000000000000000
	.quad	0x00039fce01ce7339, 0x00f98781016cc447, 0x001e48530168e87f, 0x00ae4fa5009413be
	.quad	0x03aa8dec011fd084, 0x00030d8e035ef423, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001f5fa1a, 0x0000000000c236e0, 0x00000000009b81c1, 0x00000000001289d9
	.quad	0x00000000018feef3, 0x0000000001a3362f, 0x0000000000000000, 0x0000000000000000
	.quad	0x0162049f031d2e1b, 0x028725d2004f5024, 0x0023265902fa2979, 0x027144450193d8e1
	.quad	0x01302c8203cc84b5, 0x0290f7cb01aba339, 0x0000000000000000, 0x0000000000000000
	.quad	0x02451c4801f5f740, 0x01006102011e008f, 0x00493c1a01213c5e, 0x0176a57e0347d540
	.quad	0x03a3f612010860b9, 0x007032010099fb04, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000011c14b6, 0x000000000008f081, 0x00000000037164df, 0x0000000000956291
	.quad	0x0000000000a7eca0, 0x0000000001571cc2, 0x0000000000000000, 0x0000000000000000
	.quad	0x0053c86b03727f07, 0x0398cf6600b1de2d, 0x0093097001f3c455, 0x00dce2c5018c5b62
	.quad	0x01772d8e027aac93, 0x019b467b01575ea7, 0x0000000000000000, 0x0000000000000000
	.quad	0x008e8ee700b7532f, 0x0039755001d836c1, 0x036a836300f34647, 0x00d69c2601db25ad
	.quad	0x01903d0b003f27b4, 0x0134325c028dd00b, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000028e3a2e, 0x0000000001d3aa4b, 0x0000000003bd30c8, 0x00000000000740ed
	.quad	0x00000000033cdd3c, 0x00000000002143d9, 0x0000000000000000, 0x0000000000000000
	.quad	0x01a9ebc302b62a71, 0x01d0d18a00cfbb6a, 0x00c14076026db091, 0x0300bee401e616d6
	.quad	0x01e11c010182d369, 0x01afc30c0052b109, 0x0000000000000000, 0x0000000000000000
	.quad	0x00e5f5e0008fb858, 0x0081679103420f90, 0x035c87c5004da7b8, 0x01ed9fb8006ce06a
	.quad	0x0384fdd801ac6490, 0x0151710100bd8646, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000005952e9, 0x0000000001771c12, 0x0000000003c8ab41, 0x0000000000f9cddf
	.quad	0x0000000002694dec, 0x0000000001599609, 0x0000000000000000, 0x0000000000000000
	.quad	0x01d7100102507879, 0x02ea11a800c1226b, 0x01fd77c3039917db, 0x0310762601eb5dbf
	.quad	0x007315b103d9031f, 0x026aa42a00111a15, 0x0000000000000000, 0x0000000000000000
	.quad	0x0023d1e701242e88, 0x007ad3af0028220c, 0x0200243a0011c450, 0x0161ef06002e9bc6
	.quad	0x0319b83901e39dde, 0x0106b4c900e9cee8, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000239eefb, 0x00000000002bb0fa, 0x0000000001ec345a, 0x0000000001fb8e21
	.quad	0x00000000011680b8, 0x0000000001dffa75, 0x0000000000000000, 0x0000000000000000
	.quad	0x0018dde9019543d5, 0x0090de3e0169ba24, 0x017003a0035dc737, 0x00673a9401ccf065
	.quad	0x0003b9e701862f1f, 0x03d2d058004988ee, 0x0000000000000000, 0x0000000000000000
	.quad	0x03a80b4a00c35cb6, 0x007e01710064041c, 0x0206f5570061534b, 0x01c50b1d012bd0c6
	.quad	0x0271069500c462c9, 0x0158493a021cb0a1, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003621780, 0x0000000001ff1828, 0x00000000005a85ac, 0x000000000183a5a1
	.quad	0x0000000002e68237, 0x0000000001e193a5, 0x0000000000000000, 0x0000000000000000
	.quad	0x00cfffcf004fbc2a, 0x01a5b661010c09cf, 0x00ffad7e02158812, 0x0373f7fb00f7714e
	.quad	0x0128759400dcaf10, 0x02b72d9c00783dfd, 0x0000000000000000, 0x0000000000000000
	.quad	0x0372d13001f5f8b8, 0x00b8696f0153e202, 0x0370fba8012a40d8, 0x003e81ff02c3d154
	.quad	0x014619d800f0e315, 0x002797d301536605, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000122993a, 0x0000000001336c1c, 0x0000000001826fd8, 0x0000000000497bcd
	.quad	0x00000000000724e6, 0x000000000103e063, 0x0000000000000000, 0x0000000000000000
	.quad	0x0140642b02d6404b, 0x02c8b90000d17050, 0x016f5fe50291bd50, 0x003daa8101a561fa
	.quad	0x01d124d90220d3f0, 0x038e761b01034609, 0x0000000000000000, 0x0000000000000000
	.quad	0x007905c900e1be66, 0x001f6ac802bbe543, 0x03a0e63b00dca928, 0x01d7becb01872068
	.quad	0x019fd499005e32f8, 0x00293c9d0345f928, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000031b5c1a, 0x00000000015b68c3, 0x00000000028547e7, 0x0000000001b70caf
	.quad	0x000000000330b49c, 0x0000000000665020, 0x0000000000000000, 0x0000000000000000
	.quad	0x01b0fba403c35615, 0x0104678200d2aaea, 0x00bd3fd80238fef4, 0x023660920181bb66
	.quad	0x007dfcad00866849, 0x01498e08001c8aca, 0x0000000000000000, 0x0000000000000000
	.quad	0x034f418700756a7c, 0x0144498501b191fd, 0x009e9de100022110, 0x005eb43401778c27
	.quad	0x03313fe901904bec, 0x005d834601b00e0f, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000d6189f, 0x0000000000b5f4ae, 0x00000000002c1db0, 0x0000000000ec2e38
	.quad	0x0000000001b93092, 0x0000000001b8e51d, 0x0000000000000000, 0x0000000000000000
	.quad	0x00dfde7503792295, 0x0271efa2019dd34c, 0x0053ceb900e23886, 0x03c632ca0106737b
	.quad	0x019c741602b99981, 0x02160c160080f216, 0x0000000000000000, 0x0000000000000000
	.quad	0x010f2eb800938215, 0x009ea04501a668d4, 0x02397b4201c44c56, 0x010e94940295ab3c
	.quad	0x0271941e00983dcf, 0x007ed43f0186bbc0, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000008a4177, 0x00000000016103bb, 0x0000000003527a0b, 0x00000000010d0868
	.quad	0x0000000002b82098, 0x0000000000a67d16, 0x0000000000000000, 0x0000000000000000
	.quad	0x0049df4e0202c8ed, 0x00a972a10181632c, 0x01a7e72c03df829f, 0x028cef9b0096fdee
	.quad	0x00005e17004311ac, 0x0397600400596373, 0x0000000000000000, 0x0000000000000000
	.quad	0x0207e28300adfdb2, 0x01ca722d0323b2e8, 0x018b3513016417a7, 0x01a275c703e62934
	.quad	0x021cbdb601716083, 0x01f1ca7302e185d3, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000372bec5, 0x00000000014cbbc4, 0x0000000002b98f35, 0x00000000017a3259
	.quad	0x00000000015826a6, 0x00000000013f7f33, 0x0000000000000000, 0x0000000000000000
	.quad	0x0159d410011d87d7, 0x01c2994000675688, 0x010d4b8003cd5d43, 0x0157e5fa00c1a657
	.quad	0x007def6c03c3fc27, 0x019ca2c4002bfe39, 0x0000000000000000, 0x0000000000000000
	.quad	0x020d856c0170fb69, 0x01ebbeac03c1a069, 0x0273d008013da219, 0x01764d3802d74fcf
	.quad	0x01ed11e001a0ff92, 0x008b11a9027c1f56, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000012f7819, 0x00000000010b6030, 0x0000000001843cae, 0x000000000071b2da
	.quad	0x0000000001030b02, 0x00000000018f202f, 0x0000000000000000, 0x0000000000000000
	.quad	0x008aa71e0259bc23, 0x01a1f3a300da2d24, 0x007d4cc80153ea47, 0x034e64f40158f03f
	.quad	0x00d09fc802511793, 0x035127bc00cca614, 0x0000000000000000, 0x0000000000000000
	.quad	0x00847628009fa46a, 0x008d8443010550a9, 0x01ead8f901d5b58f, 0x00744f770061caf7
	.quad	0x01504ec700e586e2, 0x016313e40196a06a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000c97c6b, 0x000000000093f42d, 0x00000000009b3f0e, 0x00000000014e7d63
	.quad	0x0000000002318104, 0x0000000000fb6b8a, 0x0000000000000000, 0x0000000000000000
	.quad	0x01871db00304b425, 0x00f1ba14011c1471, 0x019217ee03c1a12e, 0x02ffdb8c01647e57
	.quad	0x01461317026c5596, 0x026e429a01f49432, 0x0000000000000000, 0x0000000000000000
	.quad	0x0356dadb00e3368c, 0x009f78fa01dcb2c0, 0x0123a21000840d0b, 0x0127ad8701382bbd
	.quad	0x01d3f465003b2e3d, 0x017c7c9c02e47839, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000035fadab, 0x00000000017d963c, 0x0000000002ae35dc, 0x00000000017e7768
	.quad	0x000000000048b49d, 0x00000000017decad, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d384d803b5c283, 0x00d6f7c400862188, 0x018e5a24021901e9, 0x0025ff34005c91c6
	.quad	0x016bc80601f0fb28, 0x0352bf6e0147dfa5, 0x0000000000000000, 0x0000000000000000
	.quad	0x003945d10089e77c, 0x004da01d03b331c5, 0x027f0e68003198df, 0x004401ca018d6c2b
	.quad	0x03c386d201555be1, 0x0099c20b03052872, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000028076e9, 0x00000000009c94dd, 0x00000000006ee96b, 0x0000000001b870d3
	.quad	0x00000000022404ba, 0x0000000001edd49a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0141a0e102bbe6c9, 0x03d6262601fb8820, 0x00de3be3001fd46c, 0x02ce96710134faaf
	.quad	0x00c2e8f802c9156c, 0x02f0639f014d53a3, 0x0000000000000000, 0x0000000000000000
	.quad	0x00801a920145d38a, 0x01cfdf9103f17a35, 0x0359b25d0035ee49, 0x011f0be003cbd85e
	.quad	0x031346ce01ddd639, 0x01abac8802338b24, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001261e6b, 0x0000000000005a1f, 0x0000000001594953, 0x0000000000e49934
	.quad	0x00000000018d501b, 0x000000000078c281, 0x0000000000000000, 0x0000000000000000
	.quad	0x0102f9390330e397, 0x006ccea10002c377, 0x00831f2a010344a1, 0x007007e500c79b03
	.quad	0x005f1f3b03af1494, 0x0383029e003a81e9, 0x0000000000000000, 0x0000000000000000
	.quad	0x001fabd6016f6605, 0x01ee42240149c5db, 0x02e3e25601269a6c, 0x01d52137000e70da
	.quad	0x01c0e72400afdab8, 0x01c858180124f45c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001a8f7b7, 0x000000000081447a, 0x0000000002579892, 0x0000000001531884
	.quad	0x0000000001411946, 0x0000000001b7c76b, 0x0000000000000000, 0x0000000000000000
	.quad	0x0152aa52028c94ac, 0x01f697b601a8bb43, 0x00848a690243d7ab, 0x03fe523501907b3a
	.quad	0x0165684202d26fb5, 0x024ae5cf0150ecfe, 0x0000000000000000, 0x0000000000000000
	.quad	0x03f967690087ef9b, 0x00f93e10036c9a73, 0x032c2b260040638e, 0x00619d2a03070d5d
	.quad	0x01d5d158006ef0cc, 0x008b7397010cde38, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001f48f45, 0x0000000001ceabf6, 0x00000000027e873a, 0x0000000001116bf8
	.quad	0x0000000003b9aa5a, 0x0000000000ce92b6, 0x0000000000000000, 0x0000000000000000
	.quad	0x0157bb370300dc70, 0x0340b16e005849d5, 0x00ac516e038d146d, 0x01ab39ee00f47419
	.quad	0x01715a00022a71ff, 0x0057e54a0169c050, 0x0000000000000000, 0x0000000000000000
	.quad	0x01c36104018ecda2, 0x0124513b03e85959, 0x01c14b3700a7ecbc, 0x00dac24b00308f4a
	.quad	0x0234d75400bca62f, 0x0123230a03b3b455, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000218d4e7, 0x0000000000728651, 0x000000000059d555, 0x00000000017a99f5
	.quad	0x0000000003cfb762, 0x0000000001ead796, 0x0000000000000000, 0x0000000000000000
	.quad	0x0067d80f0344bd5e, 0x0376440f010ec095, 0x008dd7600140856c, 0x01a4a62a0122301e
	.quad	0x0064c0f0028b9668, 0x00ce026f0025909f, 0x0000000000000000, 0x0000000000000000
	.quad	0x022286e500659c5d, 0x01cb365803b3ddff, 0x03fbef5301a20897, 0x00455d2f0233a1f1
	.quad	0x032f59e300a77369, 0x00de23b30093940e, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002bb50d5, 0x000000000025fc56, 0x00000000022b64c5, 0x00000000008463de
	.quad	0x000000000211c097, 0x0000000000e05206, 0x0000000000000000, 0x0000000000000000
	.quad	0x01f1e93a019757df, 0x01e72ff700dc3d66, 0x00902f9700ff9683, 0x024e4e54016e35c8
	.quad	0x00307317029855e9, 0x00a2079d01fe55f8, 0x0000000000000000, 0x0000000000000000
	.quad	0x03946d410166aecc, 0x00dd662b030da258, 0x03cf057701ee8e50, 0x00276ecc032e6b71
	.quad	0x039a0d3c01b774c5, 0x00fc7aec0089288d, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000021f81e4, 0x00000000009f3479, 0x000000000045d706, 0x00000000017b4c91
	.quad	0x0000000003a03247, 0x00000000001ce8eb, 0x0000000000000000, 0x0000000000000000
	.quad	0x0141981e03ad2c27, 0x032f93f900227d13, 0x00e005bf000bf5e2, 0x0226d43a00f33dec
	.quad	0x019e49950294f277, 0x007bb6c7018dcc85, 0x0000000000000000, 0x0000000000000000
	.quad	0x02846eac00300496, 0x01ad0dbc02788932, 0x02eb2b3f01fcd63e, 0x0135b4c201e5559d
	.quad	0x01d5e87c01b4a9ce, 0x00d5edd70370029a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001bc1c1b, 0x00000000019102cc, 0x0000000002283e96, 0x0000000001137604
	.quad	0x0000000003471a81, 0x0000000000317e28, 0x0000000000000000, 0x0000000000000000
	.quad	0x017c8dd601571081, 0x005fd9cf01e99fbd, 0x0167528b01269e1f, 0x03353d990158849e
	.quad	0x0005a643008b9b94, 0x002d74c301d8ed67, 0x0000000000000000, 0x0000000000000000
	.quad	0x006c1d990190d4dc, 0x015395e60008d4a4, 0x02be9cde00d26c03, 0x00d401d1014803d5
	.quad	0x01cbfb6b00035301, 0x0114219300291320, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000834ca0, 0x00000000010427dc, 0x0000000003227cb0, 0x0000000001bf057f
	.quad	0x00000000021d5c53, 0x00000000010b8bd3, 0x0000000000000000, 0x0000000000000000
	.quad	0x00ace1b601beca29, 0x03e8002d00e91409, 0x0135dadf0149f2c5, 0x0338ab2200c7771a
	.quad	0x00a82cb301991e3e, 0x0118fffd00fe13e9, 0x0000000000000000, 0x0000000000000000
	.quad	0x00afbdee003f8fb2, 0x01bac527032f3b90, 0x001aa8660182ea75, 0x00d4025f005da3bd
	.quad	0x029ed70f01d2bc70, 0x009d936b035df7c2, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001829481, 0x000000000040295b, 0x0000000001a260f5, 0x0000000000ed2a3c
	.quad	0x0000000002ea5017, 0x0000000000ca540b, 0x0000000000000000, 0x0000000000000000
	.quad	0x0077af7102f6631c, 0x011293d600f6c719, 0x00e9e4af02f0476a, 0x0258644f00986c94
	.quad	0x01ac2df303df4978, 0x01abab7c01aba58e, 0x0000000000000000, 0x0000000000000000
	.quad	0x00a4505500245021, 0x015053bf02ac09ca, 0x024c19f101a09fea, 0x0177dd7903664b86
	.quad	0x01e64c9401c065ae, 0x0138406a0124eb9b, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000025c09cd, 0x0000000000902423, 0x0000000003a8e383, 0x0000000001c4a3d3
	.quad	0x00000000017352ac, 0x000000000175dba0, 0x0000000000000000, 0x0000000000000000
	.quad	0x00e3cfbc032e335d, 0x0001225b0028afce, 0x0075ceaf003ec9bd, 0x015064f30108cf31
	.quad	0x00f1513600a24b9e, 0x01a6193301f45b8a, 0x0000000000000000, 0x0000000000000000
	.quad	0x02b186d400405618, 0x00dda68f00d49d23, 0x0136f01001c26925, 0x01a2d26c03af7b13
	.quad	0x0137a47601ff74ef, 0x0098315303c7a5df, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002740132, 0x0000000001b89603, 0x00000000018bd438, 0x00000000009d9a96
	.quad	0x000000000334ebb7, 0x0000000000702625, 0x0000000000000000, 0x0000000000000000
	.quad	0x002cde33038e338e, 0x030ab97f01f9b380, 0x014aaa7d002fbbb7, 0x02bd55d1002ab691
	.quad	0x019776df00ddb0c2, 0x0337475a00fca623, 0x0000000000000000, 0x0000000000000000
	.quad	0x021ff8bc0117f8a0, 0x000e72c801dbace7, 0x033b8a5c0148ad7c, 0x00313fa50325257c
	.quad	0x039710d301f2fcda, 0x00b26375020c8582, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003891ee1, 0x00000000016093d8, 0x00000000036550b9, 0x0000000001f8c0c3
	.quad	0x0000000000038fcf, 0x0000000001ad82e8, 0x0000000000000000, 0x0000000000000000
	.quad	0x016da01b00c1e2eb, 0x00b0356901832531, 0x008f5ae0011d164c, 0x02d0920100972b0b
	.quad	0x00ed5de803dd0e43, 0x0217fb68002c6c97, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d2882b01a63437, 0x0164ac4902b759ba, 0x03903860013e4c5b, 0x01f769fc017ce450
	.quad	0x0172e4df0102f877, 0x01cae74b021a65d8, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000239580a, 0x0000000001bed0e3, 0x0000000002cb043d, 0x00000000011b85cb
	.quad	0x0000000002d3980e, 0x000000000061cbb4, 0x0000000000000000, 0x0000000000000000
	.quad	0x0011507f0349ee47, 0x015d6c20012b2278, 0x0136dff8035627cd, 0x03cd751f019157f9
	.quad	0x00d5c6250011acbc, 0x0287e4de00a09c05, 0x0000000000000000, 0x0000000000000000
	.quad	0x02f8621c001da928, 0x00993f9c03ce1335, 0x0392108d00a22a38, 0x0021ba6200816039
	.quad	0x0174532301249a4c, 0x0003ceeb027828e1, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002f1894c, 0x00000000001274b0, 0x00000000034ed0dd, 0x00000000008e62c3
	.quad	0x0000000003e67751, 0x0000000001bc8da4, 0x0000000000000000, 0x0000000000000000
	.quad	0x00a4ab74022383e7, 0x00f7586101ba40b0, 0x00fc70cf0195f719, 0x00aa293a01d19ee7
	.quad	0x00578bf90387f3b9, 0x018835500114ab22, 0x0000000000000000, 0x0000000000000000
	.quad	0x023c7f88003d3bfe, 0x00f13a3e03c8acb0, 0x0030fc4400af1d2c, 0x01eb0b1f024b8868
	.quad	0x03c9becc01eceb19, 0x000ad1890359a56f, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001d18072, 0x00000000011fba6c, 0x00000000032a5eb2, 0x000000000160f711
	.quad	0x00000000032cd774, 0x0000000001b170a7, 0x0000000000000000, 0x0000000000000000
	.quad	0x001d8aa6000e1d35, 0x00b9d04800781114, 0x01ffcd240153ba89, 0x0093f275018ad01d
	.quad	0x008ff51800043e70, 0x021c3c3800b05326, 0x0000000000000000, 0x0000000000000000
	.quad	0x00a4c8f901a192f6, 0x018fe448025514a2, 0x00b5ce7100791606, 0x015c03a70072f29d
	.quad	0x02ab4f1c01a073b5, 0x013e9e72023ac8dd, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000370c130, 0x000000000037dcbc, 0x00000000033dbf4a, 0x0000000001273e95
	.quad	0x000000000161ee1f, 0x000000000067d7df, 0x0000000000000000, 0x0000000000000000
	.quad	0x01d6dfae022c04bc, 0x01f6d853009509f9, 0x01b5905e02469f03, 0x0399b7080041aca6
	.quad	0x01a8657603002b67, 0x036e637700935b74, 0x0000000000000000, 0x0000000000000000
	.quad	0x0111c04701597c74, 0x00a1b29e03fd6ef9, 0x01feab7c01b7aa36, 0x00eb9dcf002961c9
	.quad	0x010594de00243a43, 0x0054034c004600fc, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000d4659a, 0x000000000141628d, 0x000000000231cca0, 0x00000000006f88e1
	.quad	0x0000000002af39df, 0x000000000064c392, 0x0000000000000000, 0x0000000000000000
	.quad	0x01ab7e12010fb9ba, 0x02220cb10009cfa3, 0x01f49fdd02e0a9f7, 0x03f80093016bc978
	.quad	0x0101881a019064cc, 0x00dea08b005665bf, 0x0000000000000000, 0x0000000000000000
	.quad	0x006c93fc01e88d62, 0x011a2dc200495096, 0x021883e401a3129a, 0x01edc1d50072ef15
	.quad	0x031cf5d4015f5a8a, 0x01de2895017f2d26, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000151f720, 0x0000000001ffed8b, 0x0000000001da7847, 0x000000000135ff3b
	.quad	0x0000000001981ff6, 0x0000000000ecf9af, 0x0000000000000000, 0x0000000000000000
	.quad	0x00f452b50168f920, 0x0172cdbd00204886, 0x00ac8daa003f4e50, 0x03e676a20041f2c8
	.quad	0x00bba76701fd9620, 0x014fabcf00f9aabc, 0x0000000000000000, 0x0000000000000000
	.quad	0x032a8b9200b8ab50, 0x009fe547037434f4, 0x032c4ff900226b74, 0x0138ec3b018231b9
	.quad	0x0304aca700f3c5ad, 0x01e97cb903d68adc, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000011e8993, 0x0000000000dcde1f, 0x0000000001f7909a, 0x0000000001a3c119
	.quad	0x0000000002d31029, 0x0000000001c5b2ea, 0x0000000000000000, 0x0000000000000000
	.quad	0x00ef140101524464, 0x00b7b17f01ddebf1, 0x01d436a7038c4319, 0x00af1f9c015220dc
	.quad	0x001007ee01120ea2, 0x0191d0af01c3da81, 0x0000000000000000, 0x0000000000000000
	.quad	0x00dfd8510106a2ab, 0x000ed579033fe051, 0x0373362301e2783a, 0x004fe89e03b90b63
	.quad	0x01fa491501d6891f, 0x009c422603cab754, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000004b05fb, 0x0000000001515b6a, 0x000000000172527f, 0x00000000015bf6fc
	.quad	0x0000000000516549, 0x0000000001844901, 0x0000000000000000, 0x0000000000000000
	.quad	0x0101394d006b8608, 0x00a2fdc700a43cda, 0x00efaeed00d6ad00, 0x02939acf0166d16e
	.quad	0x006f04dc033f5d33, 0x02aad89d009406ee, 0x0000000000000000, 0x0000000000000000
	.quad	0x02f4f5fc001e0f6f, 0x00e6d193036d2db0, 0x01cffc9200ea5521, 0x003f1ab60245167c
	.quad	0x0035860a00c3b894, 0x00b22e8803db7563, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000393b620, 0x0000000000a798fd, 0x0000000003a1cc72, 0x0000000001d112b5
	.quad	0x00000000028a6c14, 0x0000000001517c3e, 0x0000000000000000, 0x0000000000000000
	.quad	0x01c1e0530006e84b, 0x0260ec73005dd488, 0x0164fbe101c0336d, 0x026cd808017681ec
	.quad	0x00e2f79e01acb7ac, 0x0073fb9700142dd7, 0x0000000000000000, 0x0000000000000000
	.quad	0x031c657601c6f641, 0x017f509e0302e653, 0x014e486c007798a2, 0x0058312102a6f861
	.quad	0x01d4991e0177fc2e, 0x0042defd0393b84a, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000214fd93, 0x0000000001dc85c1, 0x00000000005c77c5, 0x0000000001b6e645
	.quad	0x0000000003cf9030, 0x000000000114fcdb, 0x0000000000000000, 0x0000000000000000
	.quad	0x00a1dc2e01b633d4, 0x01b956a200a11a8b, 0x00166ef8016f3b34, 0x0054abb2001b1549
	.quad	0x017157440115dc65, 0x02a09c060138f0fe, 0x0000000000000000, 0x0000000000000000
	.quad	0x026fe23a01b57405, 0x00dd704a02f9e22f, 0x000cf6fb00df27b5, 0x014008d40142ae28
	.quad	0x024005cd015bd730, 0x01dfb1ea02521263, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003768205, 0x0000000000cde452, 0x0000000001007e06, 0x00000000010efa55
	.quad	0x0000000003f287fb, 0x0000000000a389f8, 0x0000000000000000, 0x0000000000000000
	.quad	0x018f73b900c35337, 0x03a5d1430191ae08, 0x0099ef34009bf21e, 0x01b98da70090e52a
	.quad	0x008778980086ec67, 0x02edba950056bdc5, 0x0000000000000000, 0x0000000000000000
	.quad	0x0375735c00f986ab, 0x01c6b2dd020c3cff, 0x02734dd1003e5c30, 0x01d3665e02f3d569
	.quad	0x0196662f015e490c, 0x01cb5789006fb44c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001cd772b, 0x0000000001318452, 0x0000000000315251, 0x00000000006ed73c
	.quad	0x0000000002d0dca8, 0x0000000000874215, 0x0000000000000000, 0x0000000000000000
	.quad	0x013218c6024a7b81, 0x018a4943014b5b9e, 0x010d67b501bc81c4, 0x0043baa3004b43b2
	.quad	0x00b31a920376a913, 0x03bfedab01f06b5c, 0x0000000000000000, 0x0000000000000000
	.quad	0x004318bf004de3af, 0x006d691e0391198a, 0x020542c2016119db, 0x004fcd9600c164ad
	.quad	0x030d117d0067906e, 0x01da8f14007be6ab, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000031caff3, 0x0000000001441440, 0x00000000017c5105, 0x0000000001ac536f
	.quad	0x00000000033b3156, 0x0000000001c893b2, 0x0000000000000000, 0x0000000000000000
	.quad	0x015a185d0116532c, 0x02c3b7ea00012810, 0x001002120181fc6a, 0x03e11f3c017125a1
	.quad	0x0116d2ef0026cfce, 0x0158fba1017e0bd7, 0x0000000000000000, 0x0000000000000000
	.quad	0x0151625e01cc17b6, 0x01f807e1031f379f, 0x00684769002e3f26, 0x014d18f6032be680
	.quad	0x00b8c032017528b0, 0x0059d37203d5e3ae, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000103347a, 0x00000000017cacce, 0x00000000011009f4, 0x0000000000c58e5e
	.quad	0x000000000146e265, 0x000000000039e138, 0x0000000000000000, 0x0000000000000000
	.quad	0x0199dac20043e1cb, 0x0151ca84019c43b7, 0x01b8fc80035a16ec, 0x03e88cfd015c135d
	.quad	0x015105f000b39baa, 0x03345594016f1410, 0x0000000000000000, 0x0000000000000000
	.quad	0x03171aba0024bbef, 0x010dcbb2004aa341, 0x03b2b1f600000a3f, 0x0181340b016ee73d
	.quad	0x0290bd3201800d8b, 0x019d3b4803669a27, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003dbfdac, 0x0000000001291a99, 0x0000000001f2ef34, 0x0000000000357713
	.quad	0x00000000021c4cfd, 0x0000000001c8ffdc, 0x0000000000000000, 0x0000000000000000
	.quad	0x0043f7860309e44a, 0x0385c4820061f9fe, 0x01d8ee180151fa4a, 0x01126adb006234df
	.quad	0x00a835ba008df866, 0x0357140f00cd5cc9, 0x0000000000000000, 0x0000000000000000
	.quad	0x0319bbc000c04c4c, 0x008c43190281dd0f, 0x018e04af01215afa, 0x008c0b31014e51e0
	.quad	0x03be71a500da979e, 0x00094d3b02791fc0, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002b1291e, 0x0000000000377049, 0x0000000001679ed1, 0x0000000001074683
	.quad	0x00000000027bc1cc, 0x000000000034d568, 0x0000000000000000, 0x0000000000000000
	.quad	0x01302ff801f2c194, 0x02328c2801bf2c22, 0x01ad8f4c03427621, 0x039b9cb801d9ec56
	.quad	0x001e52c500ca39c5, 0x02fc673201cd770d, 0x0000000000000000, 0x0000000000000000
	.quad	0x009bcdce003bb76b, 0x00583b29005a9687, 0x030a43f5014567ea, 0x01824c3a00771205
	.quad	0x0016f9db00c7346e, 0x01c664920281260d, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000035fb9ff, 0x0000000000f82ba9, 0x0000000001082698, 0x0000000001d26d86
	.quad	0x0000000002a9f5f8, 0x00000000006b672f, 0x0000000000000000, 0x0000000000000000
	.quad	0x00ff25d80120f17e, 0x02ce1bdd0024a273, 0x0137e40702fa2664, 0x00b7f7c8008ad734
	.quad	0x016eb3b900e9d637, 0x0105d2f80015432d, 0x0000000000000000, 0x0000000000000000
	.quad	0x0232450201f6530f, 0x014c2b4d030f9df3, 0x02486e9b00d20397, 0x0117644301906c4e
	.quad	0x01092e5c0132aa42, 0x00515c7a038f050c, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000177ef35, 0x0000000000bd47c6, 0x0000000000a873ee, 0x0000000000606997
	.quad	0x000000000043254e, 0x0000000001ef8537, 0x0000000000000000, 0x0000000000000000
	.quad	0x01ec3e9b037d2051, 0x027deaaf00b137bd, 0x01fbc7d303062246, 0x03bcaa0e00747c1b
	.quad	0x01655d86007794d3, 0x01fe092b01fc8bb1, 0x0000000000000000, 0x0000000000000000
	.quad	0x00966d0f014feb38, 0x0184bab701fcb010, 0x011c7965009d188f, 0x014dc86a0353999c
	.quad	0x027e5b3900114704, 0x009087d702f8e59e, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001fd3597, 0x0000000000736463, 0x0000000001786984, 0x0000000000ee1dc2
	.quad	0x0000000000ce2c6b, 0x00000000018bdb3b, 0x0000000000000000, 0x0000000000000000
	.quad	0x00eeda3701e56add, 0x01c5c24600b79f41, 0x01a3ef1b01eda8d3, 0x020419bc017133ec
	.quad	0x0046ffe1004f2af2, 0x035d3a3c0178627a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0337286c0118aae2, 0x002598a9025c92b1, 0x039702fa0036c2f0, 0x00f6a903011595ce
	.quad	0x0372c2f001daf1f9, 0x01409cf703695a8c, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000036f0ec2, 0x0000000000b1d478, 0x00000000010066c2, 0x00000000014e2b65
	.quad	0x000000000119c71d, 0x000000000090e979, 0x0000000000000000, 0x0000000000000000
	.quad	0x00e7c51602062955, 0x01661dfc014db796, 0x019f28d6038e7fa7, 0x027372a4019cc56b
	.quad	0x001533be000c2d22, 0x0124e7a500f05ed5, 0x0000000000000000, 0x0000000000000000
	.quad	0x036f30f000cecbd1, 0x01beb7e903ee8229, 0x0177468c00d0e685, 0x011a5b0c01b39c63
	.quad	0x03e4b37900f8bd47, 0x0184d447013e320a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002823a75, 0x0000000000a09c60, 0x00000000016c047d, 0x0000000000a6ba8f
	.quad	0x00000000024ba523, 0x0000000001399203, 0x0000000000000000, 0x0000000000000000
	.quad	0x0154df8b006bd031, 0x03b0e3d7005986a8, 0x0018206f0001ce11, 0x0105e4c600807f3e
	.quad	0x00a3cce403f74571, 0x01250d1d015da31f, 0x0000000000000000, 0x0000000000000000
	.quad	0x01e41a5a01c1e11d, 0x01f5ab7d00dbde99, 0x03da8337012cd4f4, 0x00cd2c5900a5400d
	.quad	0x03dd10ed01065888, 0x009ba78502bb357d, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000033c3a7, 0x00000000014067a1, 0x0000000000f3e1fa, 0x0000000000969626
	.quad	0x0000000000b9ee96, 0x0000000001e99b98, 0x0000000000000000, 0x0000000000000000
	.quad	0x0042c9c802e7b80e, 0x018c9e190101da20, 0x01317360007ac4b0, 0x01ce6c5700b3c5d9
	.quad	0x00e2d29d00680e24, 0x0303a3b5000be099, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d2191a00fc01b3, 0x012c2693016690fc, 0x0056303501f9719f, 0x0023d2c9022d0ca8
	.quad	0x03d347fe00a202eb, 0x01b055670307f1a0, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000255bd96, 0x00000000016c5294, 0x00000000015b4e47, 0x000000000130be1a
	.quad	0x000000000356fdd2, 0x00000000001bed36, 0x0000000000000000, 0x0000000000000000
	.quad	0x01f8b91703c32a51, 0x028a9d35006bb3f9, 0x00daa760007adab2, 0x0367dd1a015fb740
	.quad	0x00815883037f3277, 0x03367333019f8ef5, 0x0000000000000000, 0x0000000000000000
	.quad	0x02a074cf019c3edd, 0x0078ac1703327de4, 0x014e60e901c78837, 0x0194fbb40085c78f
	.quad	0x0011b62e017752e3, 0x00eba66000825363, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002cd89fb, 0x000000000003582e, 0x0000000001c41d9a, 0x000000000042a38d
	.quad	0x00000000033f9095, 0x00000000017408b2, 0x0000000000000000, 0x0000000000000000
	.quad	0x00f245a100220bbb, 0x026b677001c54f14, 0x00477e9a01aa1bb2, 0x0087d51301209ee5
	.quad	0x010486f5028ec9f0, 0x035250ec00c5c569, 0x0000000000000000, 0x0000000000000000
	.quad	0x027f7f530159b077, 0x018c9630006fbb31, 0x022ee5c500aa0cb7, 0x014a988b003d3aaf
	.quad	0x02550cad012cb7e1, 0x00d2aa4501fa6932, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000020b8f3c, 0x0000000001a2bb32, 0x0000000001c0d318, 0x00000000007c7f30
	.quad	0x0000000003e625e4, 0x0000000000cdc56a, 0x0000000000000000, 0x0000000000000000
	.quad	0x000eed7e01050da8, 0x002800aa005c5c3a, 0x00b1446100e60dcb, 0x0187072a00d86dae
	.quad	0x00737c77023556b9, 0x00ff226b00bc5436, 0x0000000000000000, 0x0000000000000000
	.quad	0x02d7762d01eb96e1, 0x01335309021e6ea9, 0x03d5d2b40108b708, 0x00805a8a00101b25
	.quad	0x03320faa01771a16, 0x01c841f3015880c3, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003669cc2, 0x0000000000723524, 0x00000000012365ba, 0x00000000004b86fa
	.quad	0x000000000178d044, 0x00000000013a6066, 0x0000000000000000, 0x0000000000000000
	.quad	0x005afdc501a831da, 0x0171db0400bdea48, 0x00a53c80022e5ee2, 0x0364109e0018f586
	.quad	0x010b030e03982538, 0x0258b56801e05015, 0x0000000000000000, 0x0000000000000000
	.quad	0x0023d0e600523b0b, 0x01499d000252eb55, 0x0198acb700452ce3, 0x008ccab401f2771b
	.quad	0x0154fde401012898, 0x000fd6be032edad8, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000733908, 0x0000000001672e13, 0x000000000224a34f, 0x0000000000846b72
	.quad	0x0000000002d4ed4b, 0x0000000000d852e7, 0x0000000000000000, 0x0000000000000000
	.quad	0x012c88ee024c6f69, 0x0255f74a0109606f, 0x019c78b800c6f7c1, 0x02f684f60112cdca
	.quad	0x01eb27d30245956b, 0x03f876c8017b2aa1, 0x0000000000000000, 0x0000000000000000
	.quad	0x03692bba01ee2ae0, 0x018ab2910199e844, 0x03a83b82019c9fbd, 0x01d00b8e032bf4b1
	.quad	0x0322f551007f70c5, 0x0030343b00c26d03, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000890b37, 0x00000000003f6604, 0x00000000008fe479, 0x0000000001652b72
	.quad	0x0000000003d5cdb5, 0x0000000000862906, 0x0000000000000000, 0x0000000000000000
	.quad	0x0168157a00a73612, 0x0274028400841433, 0x01fa68450389141a, 0x0031057200a2e75f
	.quad	0x010d5ee7000745d9, 0x03771fc000c8b86f, 0x0000000000000000, 0x0000000000000000
	.quad	0x02a6ae1c00b8abc7, 0x008f60cf0172ad6a, 0x01415b3900adf7cf, 0x00480dae0037c644
	.quad	0x00189fa000360817, 0x00d067c80031097a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002715c90, 0x0000000000e51aca, 0x000000000195ad70, 0x000000000000e76a
	.quad	0x00000000001dfe96, 0x000000000196c835, 0x0000000000000000, 0x0000000000000000
	.quad	0x0055a49303ba2f37, 0x03201c3f01e86ea5, 0x00835d6502c5cfc6, 0x01855d7201556bcd
	.quad	0x0061b7f1018acc85, 0x0166cae10092a746, 0x0000000000000000, 0x0000000000000000
	.quad	0x03facbb401d740d4, 0x00b00dcd0085a225, 0x01fe35cd01dff300, 0x00436423037b0d03
	.quad	0x00f6a017016aae7b, 0x0178728603ce83ef, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003cb2ac9, 0x00000000019d10fd, 0x0000000002c7fa32, 0x00000000018d02fc
	.quad	0x0000000001adf174, 0x00000000017c14ad, 0x0000000000000000, 0x0000000000000000
	.quad	0x0033b2ba01f0c9e8, 0x0369c82e00c2f5a6, 0x015595720031eae2, 0x03021d3f00353089
	.quad	0x0141a8020374adbe, 0x00368f810082c196, 0x0000000000000000, 0x0000000000000000
	.quad	0x023ea89e019d8e5b, 0x01435b5802a34a8d, 0x02e3c80a01e90775, 0x01d88c4e019a7e2d
	.quad	0x034174de00af4819, 0x00541d09022c1fa6, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001975e29, 0x00000000019990ec, 0x000000000170ccc3, 0x00000000011a3a14
	.quad	0x0000000002d99b72, 0x0000000000438abd, 0x0000000000000000, 0x0000000000000000
	.quad	0x01be045a028ccfcd, 0x03b8bdb701d047e9, 0x006dd06103f0243e, 0x02d32b4f0175a47e
	.quad	0x01f4bdeb02a0242d, 0x02fd14b501ba4c67, 0x0000000000000000, 0x0000000000000000
	.quad	0x0256093e00611caa, 0x01d0396901b9a844, 0x02783cda00b0cee6, 0x0145ed4f014c74ed
	.quad	0x001e0be20196efe2, 0x00d18fc00156b022, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000b22f8b, 0x0000000001d882a5, 0x00000000004a125b, 0x00000000017ea503
	.quad	0x0000000000a8c96c, 0x00000000016a7ffb, 0x0000000000000000, 0x0000000000000000
	.quad	0x0020b90e0226c1dc, 0x01e00c0b017f4ba8, 0x01f7703400982547, 0x030f75df0009b6e0
	.quad	0x013f10a301ef3bbc, 0x002562bc0075aa1d, 0x0000000000000000, 0x0000000000000000
	.quad	0x0310a01b0074f694, 0x0069e8a70207715d, 0x00a44f26010a85b2, 0x0029d6b400345340
	.quad	0x0240b5aa00070678, 0x01278143016d40a5, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000283a626, 0x0000000001438c11, 0x000000000385e125, 0x0000000000d78025
	.quad	0x00000000024814c1, 0x0000000000358b94, 0x0000000000000000, 0x0000000000000000
	.quad	0x01dcb3ba03933602, 0x02bca54700eb5b98, 0x011696c002a2f9e4, 0x00fa0b6d0193a6a2
	.quad	0x00db418b01aba631, 0x00874d7e019d0bd2, 0x0000000000000000, 0x0000000000000000
	.quad	0x00809f83004d8181, 0x015ad12003e01837, 0x03b8d63a01e6209f, 0x00070bb5001a59c6
	.quad	0x0257608200fd77c1, 0x0128d37803012eb8, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000614fd8, 0x00000000019c4a66, 0x0000000002f86618, 0x00000000013aa8ab
	.quad	0x000000000237a900, 0x0000000000a61f3a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0115dc9203009d8e, 0x0006f30b0004d76e, 0x0013e3190026d1ae, 0x01ac5f8500aaec8b
	.quad	0x01063830022686c5, 0x00d7d06b00432dd5, 0x0000000000000000, 0x0000000000000000
	.quad	0x021b671a0118c46b, 0x004a813d02152ff6, 0x022c0bb901a61cff, 0x00a34cd50299dcf8
	.quad	0x02806a6201284413, 0x01422d2703416520, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000ebdca3, 0x000000000063a2a9, 0x00000000022aeaf7, 0x0000000000555db8
	.quad	0x00000000016c7475, 0x0000000001185e72, 0x0000000000000000, 0x0000000000000000
	.quad	0x002facfc02c00b8f, 0x010b89f000f8ae92, 0x01362398016247d8, 0x03d15cca0122f7b2
	.quad	0x01c268c00264c437, 0x024b875301e53880, 0x0000000000000000, 0x0000000000000000
	.quad	0x01ffa728019d740f, 0x00e79524030557af, 0x00da789501933769, 0x00c05e12023a90bb
	.quad	0x0055dbf600a55536, 0x003de98400a8dd7c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003265f77, 0x0000000000d57e31, 0x00000000005135bc, 0x00000000016af6bb
	.quad	0x0000000000e8b98d, 0x000000000102827f, 0x0000000000000000, 0x0000000000000000
	.quad	0x00523f94016fdb35, 0x012878ae01c59ff1, 0x009817540311c2ea, 0x01d8b9d401e804f1
	.quad	0x001260ee0385381f, 0x020f1ca500a36f8d, 0x0000000000000000, 0x0000000000000000
	.quad	0x0118311a01b20423, 0x003e6eca00902ff1, 0x01f04ae000cbddfd, 0x015a867f037625f6
	.quad	0x002549fb01d18946, 0x0161d7fa03c5fa9a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002eab903, 0x00000000003545d6, 0x0000000003aa3937, 0x0000000000680e96
	.quad	0x00000000002ae771, 0x000000000120e407, 0x0000000000000000, 0x0000000000000000
	.quad	0x00b10a990311ab76, 0x02f46a10005ea3d2, 0x00dc0f8c026d9284, 0x010a654d00c870ec
	.quad	0x0111c2c700590a53, 0x0087ddbb007d0f6b, 0x0000000000000000, 0x0000000000000000
	.quad	0x037eb32600c6c848, 0x00822a4b0052c1ee, 0x0143c6660035c643, 0x009f875401ca61ce
	.quad	0x01ac0ba3000b178d, 0x00b6424401a1d643, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002370b52, 0x0000000001c029d5, 0x00000000024df5ab, 0x0000000000edb9ad
	.quad	0x0000000001919796, 0x0000000000db6b92, 0x0000000000000000, 0x0000000000000000
	.quad	0x01760b06012093be, 0x027e023f01bc1d68, 0x0112d64302453e38, 0x03bd929000ee694c
	.quad	0x01afb96e00dc8285, 0x0364775401a4b8e7, 0x0000000000000000, 0x0000000000000000
	.quad	0x03ba449301c7dc7c, 0x01b5b80a00d451ce, 0x031abf0f013f4ed4, 0x018c4fa900a9f619
	.quad	0x01f5a60e01313537, 0x01ad3c9103431b0a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000371c4b, 0x0000000001aba95f, 0x0000000001c18cb9, 0x0000000001e6363c
	.quad	0x0000000000997451, 0x00000000016c362a, 0x0000000000000000, 0x0000000000000000
	.quad	0x012d5c28020440cf, 0x024c68e7016820e8, 0x01e3fcc103b20a0b, 0x03e1415d01845b6e
	.quad	0x00e0ab7303f258b2, 0x01abfeff01c4df7a, 0x0000000000000000, 0x0000000000000000
	.quad	0x007e8b6b0030092d, 0x0018a7d302a5394c, 0x02b7554700377d30, 0x01fd23b90204d905
	.quad	0x023ddf6301fa21b2, 0x01dd6880029fe140, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000007e9977, 0x0000000000a4cc25, 0x0000000001549a22, 0x0000000000c8367d
	.quad	0x0000000002b4e7af, 0x00000000002062b5, 0x0000000000000000, 0x0000000000000000
	.quad	0x01d484f0035f75d8, 0x004c9145014863f0, 0x004e88a40375f542, 0x025a381100705ed2
	.quad	0x00712c5100bbf49e, 0x00f609900104d93d, 0x0000000000000000, 0x0000000000000000
	.quad	0x02ce792600c63625, 0x0196eb9b0159c50a, 0x002f1d700155673e, 0x007367ec0281f454
	.quad	0x00e815fd007bd6ad, 0x0116ee4f00dc6b46, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003831068, 0x0000000001494e81, 0x0000000000dc1cdf, 0x00000000007fa565
	.quad	0x0000000000a231d2, 0x00000000018fe939, 0x0000000000000000, 0x0000000000000000
	.quad	0x01a55213010b6446, 0x024f08940121f35f, 0x006d3abd00ac25c1, 0x023526cc01566c1d
	.quad	0x0057bc3a00af10a3, 0x02164fe2003bb611, 0x0000000000000000, 0x0000000000000000
	.quad	0x01152b41009d491e, 0x005924c30190d06a, 0x02be988b01611df6, 0x0155865b036a7a8e
	.quad	0x03299565012a3c00, 0x01ce3de7015ba075, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000034d6f79, 0x0000000001dc2062, 0x0000000003c88348, 0x00000000000f715f
	.quad	0x0000000001b86e69, 0x0000000000a1c2a4, 0x0000000000000000, 0x0000000000000000
	.quad	0x00c1e6d50300a82e, 0x0012b28d01e7d8a0, 0x01dadbba00964d93, 0x021418b101d61b21
	.quad	0x0133aad0005be044, 0x018ce2ee01ace980, 0x0000000000000000, 0x0000000000000000
	.quad	0x03acb4fc0029d649, 0x01f7eb9601d4fea0, 0x01a4845d00941551, 0x01bb98730363431d
	.quad	0x02cb88b3004a6cd1, 0x0091d97701aa8dc8, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000dee41b, 0x0000000001d136e5, 0x0000000003440302, 0x0000000000ecdfa3
	.quad	0x00000000007fbe4f, 0x000000000186ade2, 0x0000000000000000, 0x0000000000000000
	.quad	0x0074bbb600192d4a, 0x00cc0c1600cd1c07, 0x006fb91b023ac595, 0x0080300b00d75400
	.quad	0x000b804a02faadc0, 0x03f3b48e004fab7d, 0x0000000000000000, 0x0000000000000000
	.quad	0x012dd43c01ade767, 0x007282b201d813d7, 0x03a0f77c00e8e93d, 0x008f922e0219f2f8
	.quad	0x0384f4bf014d2c6c, 0x00abbd07017502ab, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000024fdad8, 0x00000000016c7262, 0x0000000000d3be18, 0x00000000013d111a
	.quad	0x0000000002a36d06, 0x00000000016abd09, 0x0000000000000000, 0x0000000000000000
	.quad	0x0140b180030ca91a, 0x0083f81401f07da9, 0x00a1dd1703ffb116, 0x02f191820109a784
	.quad	0x01b517e8038557e9, 0x038e1cd40140fb33, 0x0000000000000000, 0x0000000000000000
	.quad	0x0147e7360199e330, 0x00ae32c00176a355, 0x019c0c0301102b5d, 0x00203bfa019a1fa3
	.quad	0x01f18a020190b128, 0x01187363033d1775, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001709726, 0x000000000130966b, 0x0000000002b13e89, 0x0000000001ef60f3
	.quad	0x0000000001b8f89b, 0x0000000000d99ee8, 0x0000000000000000, 0x0000000000000000
	.quad	0x016173b70360b01b, 0x0282e03900384ede, 0x01cd1e0800a2395b, 0x012d6a2501cd987a
	.quad	0x0129639203c4b903, 0x0075fe4601d2635d, 0x0000000000000000, 0x0000000000000000
	.quad	0x00451ae000388c99, 0x0075d28a02e8a5df, 0x01d1ceae0091ce62, 0x017e2db201d42438
	.quad	0x039e33a301ef979e, 0x006794ff002db5e2, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000029dd84a, 0x0000000001ce8144, 0x0000000003b2821d, 0x0000000001102e27
	.quad	0x0000000000aa8266, 0x0000000001ff068b, 0x0000000000000000, 0x0000000000000000
	.quad	0x0064e1550061cf16, 0x01a4d759006eef0e, 0x00f156d703e2a9e1, 0x038e532900a8bbd4
	.quad	0x01c9378c028413ba, 0x03680e06015a429a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0358b096015dbf55, 0x01858d40032e507f, 0x0278d9770063d5b7, 0x013ed5d10274e787
	.quad	0x00d16c9900c1b05d, 0x011f3151031b5255, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000018ab439, 0x000000000082b948, 0x00000000031789d9, 0x0000000001d5c89c
	.quad	0x0000000003d357a1, 0x000000000008bc2a, 0x0000000000000000, 0x0000000000000000
	.quad	0x00839dda03d369b6, 0x00c2f50d013dfd8a, 0x015289c3035519e3, 0x021f0d1d008eec7b
	.quad	0x00feb5f903b2da85, 0x00d455cf0110edd6, 0x0000000000000000, 0x0000000000000000
	.quad	0x0299863d005fae03, 0x00fbdddd024a3838, 0x03db85fe0196c735, 0x01a93fce02ae4739
	.quad	0x011edc26004e49fc, 0x012fb546039b28b2, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000bcb686, 0x00000000006f1178, 0x0000000001555525, 0x000000000105576c
	.quad	0x00000000006866aa, 0x000000000184691c, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d5331e03614953, 0x003089b000106188, 0x006244f4007900db, 0x0376690900b72a9a
	.quad	0x01c6172703aa5e37, 0x0177ea3e00028b41, 0x0000000000000000, 0x0000000000000000
	.quad	0x020886f900c5ebe6, 0x01b0b92200d8fe3f, 0x008e040300b2f96b, 0x014f121702437b20
	.quad	0x03e0ecad010605be, 0x01fa97d1000862cf, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001ba9685, 0x0000000000f98fd8, 0x00000000003d03b4, 0x000000000178f45e
	.quad	0x0000000003c727c8, 0x0000000000774fc1, 0x0000000000000000, 0x0000000000000000
	.quad	0x0141a13700ca1e48, 0x01b9a4db00515ce6, 0x016e0217011ed6a9, 0x03fd54360037a121
	.quad	0x01c9f23302400f80, 0x0096875901c4767a, 0x0000000000000000, 0x0000000000000000
	.quad	0x01dbc81100e43b24, 0x0195354902bd4aad, 0x013c583f00871984, 0x0038bde10195334b
	.quad	0x0278117700ef6e18, 0x011666d002bdbca0, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003b622ec, 0x0000000001d00ed5, 0x000000000050b055, 0x0000000000d6211f
	.quad	0x00000000007b471d, 0x000000000046a8ce, 0x0000000000000000, 0x0000000000000000
	.quad	0x012a8027006680fa, 0x01209e530179f4e7, 0x01730a1603f7ba1b, 0x0100a21c01caac1d
	.quad	0x0160b0f002c63f08, 0x00998a860190c5b2, 0x0000000000000000, 0x0000000000000000
	.quad	0x01bf598b00747842, 0x0101f5720221d400, 0x0276b7bc015c7819, 0x004ade79031b6b5c
	.quad	0x0101067a00274384, 0x006261fc0102b315, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000063bcb7, 0x0000000000a0fb21, 0x0000000002eb03b6, 0x000000000029f340
	.quad	0x0000000000ea401f, 0x00000000009da3d9, 0x0000000000000000, 0x0000000000000000
	.quad	0x01fd32f7019f2e97, 0x019fc18701e074ae, 0x0086688b01abfd63, 0x017fd4ee003c9494
	.quad	0x016fb88403b662b6, 0x0094011801def20c, 0x0000000000000000, 0x0000000000000000
	.quad	0x039aafce00e19b63, 0x0179cca5029b3f9e, 0x025f5c6d00b36c37, 0x017b2402018c2ef5
	.quad	0x010bcca101096bb8, 0x00533e8c011b77bc, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002441414, 0x0000000001e90df1, 0x00000000006b84eb, 0x0000000001bba8fc
	.quad	0x00000000020789be, 0x0000000001ef7963, 0x0000000000000000, 0x0000000000000000
	.quad	0x0160d0c800d18918, 0x03df070e014a401f, 0x01aa84650329e29e, 0x028767ae01664031
	.quad	0x01acf5720092d435, 0x01c363eb01d029b6, 0x0000000000000000, 0x0000000000000000
	.quad	0x014d70ca00273a63, 0x01ce624d00e617c0, 0x03ef40ec019be534, 0x0116d0bf0184f79b
	.quad	0x03b5cf5601638280, 0x007b871802abd5b9, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002099d5a, 0x0000000001b0e717, 0x0000000003cc5c18, 0x0000000001fa00e3
	.quad	0x00000000036ae4b1, 0x00000000005278a9, 0x0000000000000000, 0x0000000000000000
	.quad	0x016fc5ca02dd81b1, 0x030b1b6301c67ab3, 0x009866d0037bb6f9, 0x0271b32f01952bbf
	.quad	0x0055891901171aba, 0x023230800190fb5d, 0x0000000000000000, 0x0000000000000000
	.quad	0x03ba5f0c0137f554, 0x00ecc3e70261d972, 0x018acbb10039b6eb, 0x01d3b1890390be68
	.quad	0x000a2a8c0054200f, 0x0067da18031a4348, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000312206d, 0x000000000010974e, 0x000000000377bb34, 0x00000000010dd472
	.quad	0x000000000254e1af, 0x0000000001905929, 0x0000000000000000, 0x0000000000000000
	.quad	0x0127c69902298ed9, 0x01f0789600906872, 0x00052b0a0184fe86, 0x0010c90d01f4a70e
	.quad	0x0075bc1402a39bee, 0x0168638600db619b, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d96602019e241b, 0x018616530221ef96, 0x0148058801b14d5c, 0x01cdee810006fc87
	.quad	0x0137f042015ede2e, 0x00b0a75603665743, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000243cde5, 0x000000000015401a, 0x0000000000d89925, 0x00000000015a3bb4
	.quad	0x0000000001e049cb, 0x00000000018b8152, 0x0000000000000000, 0x0000000000000000
	.quad	0x01ce4fa50093bfb6, 0x02143fa5011be10b, 0x0016b71e02f51d06, 0x00b0be4a01f32335
	.quad	0x01ca36980100b9ed, 0x0221ce280047468e, 0x0000000000000000, 0x0000000000000000
	.quad	0x01d2910200fc9115, 0x0102096700573407, 0x0177280701c3ee7a, 0x0074142501947d53
	.quad	0x034cf0cc01921963, 0x01f867eb0312b6e2, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000c97293, 0x0000000001e12842, 0x0000000000e106c3, 0x0000000000df55de
	.quad	0x00000000001edb29, 0x0000000000092001, 0x0000000000000000, 0x0000000000000000
	.quad	0x00784e0c027441f0, 0x009e8946003665bd, 0x00eb8a1d02ab58e2, 0x0225676b00a0caa4
	.quad	0x008153ca01ac0b70, 0x02e76eb901cad75b, 0x0000000000000000, 0x0000000000000000
	.quad	0x02bd82cd01c7d2c7, 0x0062d04302aa2345, 0x003d517b005adeee, 0x01897f4503a82ca9
	.quad	0x00ba7c7101983e6c, 0x01884836012e5ccf, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001c2734c, 0x0000000000cf4ed6, 0x0000000000527739, 0x0000000000d2a1c2
	.quad	0x0000000003fb555f, 0x00000000000d2611, 0x0000000000000000, 0x0000000000000000
	.quad	0x00b25f2301156709, 0x01fcf9b4002f8c83, 0x00890f3300b2a8ab, 0x0210ddcb001f5269
	.quad	0x00de3f6a021fd343, 0x03d0ba8701a09834, 0x0000000000000000, 0x0000000000000000
	.quad	0x0157555801267c58, 0x011034b700eeb57c, 0x03af657f0174ecea, 0x00594fc401dcf6f0
	.quad	0x03f8335800e5b2cc, 0x00a416e900af3e64, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003d2dda1, 0x0000000000ee7986, 0x0000000002c67168, 0x0000000000165c27
	.quad	0x00000000033e39ac, 0x000000000179456a, 0x0000000000000000, 0x0000000000000000
	.quad	0x014e6e45005d2de0, 0x0020fd3a01d5f7b2, 0x007069f401ff1e0c, 0x000c4e9d0099003e
	.quad	0x0190e61e00872dd6, 0x0345798000914b64, 0x0000000000000000, 0x0000000000000000
	.quad	0x0309f77201ed40f0, 0x00f5e0bc03d2d70e, 0x027b542b00814a3c, 0x01076632019aa3f4
	.quad	0x004141bc0167db35, 0x00f437ac0294eb78, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001008805, 0x0000000001d331c0, 0x0000000001ba6dc1, 0x0000000000a1a019
	.quad	0x0000000001f7f160, 0x0000000001110763, 0x0000000000000000, 0x0000000000000000
	.quad	0x008b3f1703e2010b, 0x00e9651f01831929, 0x01ea19ef03d2dd71, 0x02388cf700b9a21e
	.quad	0x019301100320d835, 0x00331e8d007dd3ad, 0x0000000000000000, 0x0000000000000000
	.quad	0x039e1cde00c9e3e2, 0x002386e800213c96, 0x003642b300a5e090, 0x01715d2700824058
	.quad	0x024474860189c38e, 0x014dfd5b0259f885, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000023bc4fa, 0x0000000001d5e213, 0x0000000003744fdf, 0x000000000039d6c7
	.quad	0x0000000000baf6a2, 0x00000000019f150b, 0x0000000000000000, 0x0000000000000000
	.quad	0x0138a90a03909e8a, 0x01b735d900e9c8c6, 0x017660ba00e4b72c, 0x0208679101de7578
	.quad	0x0174660f0112dda7, 0x02718ace001904ab, 0x0000000000000000, 0x0000000000000000
	.quad	0x01d8bfb100924d0c, 0x00ac18fc02d365be, 0x03e6e17a0182178f, 0x01f39fcf033af825
	.quad	0x02e717d80015f6f4, 0x00cb54b301abd37b, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000033986ec, 0x0000000001726ad2, 0x0000000002b7d946, 0x0000000000ffc968
	.quad	0x0000000000338793, 0x000000000095068d, 0x0000000000000000, 0x0000000000000000
	.quad	0x01a18b340080c9ff, 0x035e569201658404, 0x0113bc8e02e84908, 0x00babede01032f5d
	.quad	0x00ec63fd01d4ff97, 0x03247108015dcd72, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d01c3401856bd8, 0x0054120502092f7b, 0x00e34b99009636e7, 0x006eb716021ad2fc
	.quad	0x01371b2d01744909, 0x0006773501065667, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001273001, 0x00000000014516db, 0x0000000000d3c1cc, 0x000000000136d0a0
	.quad	0x000000000277af6b, 0x00000000003e5c89, 0x0000000000000000, 0x0000000000000000
	.quad	0x007c5a3200a8a31a, 0x02114de701395610, 0x01190555000c87f0, 0x0084f2f4005b9e89
	.quad	0x001992aa028edf62, 0x0134151b00c9d663, 0x0000000000000000, 0x0000000000000000
	.quad	0x02d69ed801ec01b5, 0x01236c8e03bf53a7, 0x02168bf900a65dc2, 0x01ddb4d70089dbc9
	.quad	0x01344247005c736f, 0x01feac320355e6b9, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002deb5ac, 0x000000000164c58d, 0x0000000002892989, 0x0000000000cf2fd1
	.quad	0x0000000003097da4, 0x000000000163bec6, 0x0000000000000000, 0x0000000000000000
	.quad	0x00294c2002aa9eed, 0x0096f15300d538e5, 0x002ea12e02a9f86f, 0x02608df200f5347c
	.quad	0x00fecb2002680362, 0x00f8b2b6011df7cc, 0x0000000000000000, 0x0000000000000000
	.quad	0x034d2a1801b9f808, 0x016e66e803832ae6, 0x01bd7bed002c2715, 0x00752d1a0239493f
	.quad	0x0153ead10066fe23, 0x001c1a3b002ec3f7, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000017dfdc3, 0x000000000084fc72, 0x00000000012a6698, 0x00000000018ebd24
	.quad	0x0000000002be18c5, 0x000000000138750c, 0x0000000000000000, 0x0000000000000000
	.quad	0x005b2b5501540e77, 0x039b184900d99336, 0x017e7b6f03802cff, 0x036aaaea013dc90d
	.quad	0x006f6b0a01332b90, 0x03eefc0001d566ff, 0x0000000000000000, 0x0000000000000000
	.quad	0x0217251a0078fc8b, 0x0158cbb601ca4543, 0x01e0679901cbee12, 0x00c09bb60299cc2d
	.quad	0x00a63baa01227d35, 0x006bc7030371000b, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001d440d8, 0x0000000001028d32, 0x00000000035d3f3b, 0x0000000001f22233
	.quad	0x00000000035aa2a8, 0x00000000001a6d79, 0x0000000000000000, 0x0000000000000000
	.quad	0x0144b0be03ba94e2, 0x00b668c00098e4df, 0x01aa55fe0174cc36, 0x02b3c57301203466
	.quad	0x01876d3f00c034e5, 0x0398d2030022da2b, 0x0000000000000000, 0x0000000000000000
	.quad	0x001195a100fb35a9, 0x0063dae503d39def, 0x0319e0dc01f7b545, 0x017bc2ce01491166
	.quad	0x03351cc3008daa5f, 0x01232d4f0000db61, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000017c1f95, 0x00000000013ad7e2, 0x000000000140567e, 0x0000000000bfe67f
	.quad	0x0000000002d3388c, 0x000000000035304a, 0x0000000000000000, 0x0000000000000000
	.quad	0x01eb91a900151347, 0x01cacf0600b6287c, 0x00daa4d0015c1c92, 0x007f11ca01a70cb9
	.quad	0x00b3592101f0a193, 0x006a048300977e43, 0x0000000000000000, 0x0000000000000000
	.quad	0x01697669010a0523, 0x00f52d85017d8b7e, 0x0027f11100880ad8, 0x005dc58502a6ee01
	.quad	0x00eea255009eb728, 0x00fc3acc01637a15, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000030bf7af, 0x00000000007d0011, 0x0000000003a9479b, 0x00000000003df125
	.quad	0x00000000032b3b33, 0x0000000001a1e48d, 0x0000000000000000, 0x0000000000000000
	.quad	0x0086aee00264dede, 0x031f83fa00d454bc, 0x0013524f027f899e, 0x02aba6e500fdec7a
	.quad	0x0028446d033bbeef, 0x0244bf100000e596, 0x0000000000000000, 0x0000000000000000
	.quad	0x017b814b01d7e737, 0x000d9aff003000e8, 0x0252176b00763eae, 0x011d9410007aeb26
	.quad	0x004f16d7016bdf71, 0x0145682701ed2f28, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003256c3b, 0x0000000001b36049, 0x00000000010c7e27, 0x0000000000dd3772
	.quad	0x00000000003f46b8, 0x0000000001e1ef92, 0x0000000000000000, 0x0000000000000000
	.quad	0x00c34a3d015ceb42, 0x031c31e201834632, 0x0172189000879329, 0x03d1b9f6012e3399
	.quad	0x013d5c3f039078ce, 0x03fb9fa600e8284d, 0x0000000000000000, 0x0000000000000000
	.quad	0x00acd9f5006d57da, 0x01c29b910226c1fd, 0x0352a0950047f262, 0x00dc041e02d23f0f
	.quad	0x03e5f46700a796ce, 0x0083c4730386fdad, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003c6a935, 0x00000000010efce2, 0x0000000000f529f5, 0x00000000005a9f10
	.quad	0x00000000024f3db0, 0x0000000000224251, 0x0000000000000000, 0x0000000000000000
	.quad	0x0189552b03dc4f29, 0x0349268301492be9, 0x013e24f903df21e0, 0x010fa17c01fa54fe
	.quad	0x01f9eeaf00181762, 0x02640ad9005e637c, 0x0000000000000000, 0x0000000000000000
	.quad	0x00b66f9f00e8adf3, 0x014fbea7019c5fde, 0x011c97ef000d152e, 0x00f171fc00f8e77c
	.quad	0x00d76cc000470f1d, 0x002e5ba900f5ad06, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001696bb3, 0x00000000011c33fe, 0x0000000002524e22, 0x0000000001663973
	.quad	0x000000000294837d, 0x0000000000a7b5ba, 0x0000000000000000, 0x0000000000000000
	.quad	0x01ffe01a027e1ea8, 0x025ff2f901005455, 0x01afa56a012da2aa, 0x010e415b010ee215
	.quad	0x0100984303a41e89, 0x024a041a0059db33, 0x0000000000000000, 0x0000000000000000
	.quad	0x03f0fd4d01c42cf4, 0x007ec46c02241046, 0x036595a20091d775, 0x01effcb100040541
	.quad	0x00f432c0014f2d12, 0x0169240a01b336ba, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000262396b, 0x00000000015248fa, 0x0000000000a1d49e, 0x00000000002fb85e
	.quad	0x0000000001f81557, 0x0000000001d102e7, 0x0000000000000000, 0x0000000000000000
	.quad	0x01e50ab402bb78ca, 0x02a943b20019a9b9, 0x0061ec67023cb30c, 0x03c20bbb01068d95
	.quad	0x011395a700ba93c3, 0x03b9e41e012c2d0a, 0x0000000000000000, 0x0000000000000000
	.quad	0x012acc1000b62aa0, 0x00ab95b501248dcc, 0x03164832011c29e7, 0x019a6a7400cafd1e
	.quad	0x03e7cc9400f801bc, 0x015dd35f02ba2149, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000016f4af, 0x0000000001400126, 0x00000000002c8ede, 0x00000000013f39db
	.quad	0x0000000000808623, 0x0000000000b24dba, 0x0000000000000000, 0x0000000000000000
	.quad	0x01f13c3a02e81b9f, 0x001c945900c02606, 0x01949f3f00352e07, 0x034853f70019d070
	.quad	0x0018828c02a5bc2b, 0x003e2cbd0115ce63, 0x0000000000000000, 0x0000000000000000
	.quad	0x00f05cca004cc0b9, 0x01e6d4f800a7e727, 0x0204492d00324436, 0x01750b9003a11d2a
	.quad	0x012659a3017a70ba, 0x012c73250392ba59, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000037418ed, 0x0000000000b9389f, 0x000000000035d144, 0x0000000001b5ed57
	.quad	0x0000000003ec3ba1, 0x0000000000807dde, 0x0000000000000000, 0x0000000000000000
	.quad	0x01efc9cf0034fe83, 0x02b950de01fbf03c, 0x00b8bce20248599b, 0x01a61a37018d9d03
	.quad	0x0006918102bffa4e, 0x02d060ac01daeaa4, 0x0000000000000000, 0x0000000000000000
	.quad	0x010d122e017da425, 0x01b57c1d01e81304, 0x0324126b01e9be02, 0x00df5cf600f0b5e4
	.quad	0x0093be77014d2985, 0x0192b47801adf110, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002709db4, 0x0000000000d7c674, 0x0000000000e6ca33, 0x000000000118322f
	.quad	0x0000000001a1eb6e, 0x00000000009b7276, 0x0000000000000000, 0x0000000000000000
	.quad	0x018fc2a703a9585e, 0x02ea385c01d467d3, 0x01122daf030b9919, 0x01c69f3c01d532ec
	.quad	0x00ab6218028f2b74, 0x0200d8ed0162a1e1, 0x0000000000000000, 0x0000000000000000
	.quad	0x012b473a009a2a81, 0x00af7c7403e3cb45, 0x03e2ca6c004f2926, 0x015c52b200a00b1e
	.quad	0x014f095c01bd5f62, 0x003be3a000d1506e, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000007106b7, 0x00000000009ce901, 0x000000000353602d, 0x00000000013a5fe2
	.quad	0x00000000020e11a5, 0x0000000000bcfaa1, 0x0000000000000000, 0x0000000000000000
	.quad	0x00076a46031db7e7, 0x020fa00400e3fc8c, 0x00935505018b9948, 0x00d8df360190cbac
	.quad	0x01501bfe0196f8f9, 0x000c2d1c002e850a, 0x0000000000000000, 0x0000000000000000
	.quad	0x03f9351a0085a80b, 0x001b7e1c02bf7a1d, 0x02f4172200d4c0b2, 0x0008e50a00006052
	.quad	0x008f631800ec26e9, 0x019ca39e0316da64, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000928ced, 0x000000000027c474, 0x00000000038a9eaa, 0x00000000001b6f9d
	.quad	0x0000000002ab8611, 0x0000000000053ac1, 0x0000000000000000, 0x0000000000000000
	.quad	0x0194e4c702bc9b3e, 0x0176fd2800724441, 0x015f137d002f5b90, 0x02d27ebd00677b66
	.quad	0x006661bf0092bffe, 0x0270845e00ad4806, 0x0000000000000000, 0x0000000000000000
	.quad	0x039b20e7019ed49a, 0x0167c0a7023072b2, 0x014ce39701c96043, 0x0077cc190331d125
	.quad	0x01dfffab004af5bc, 0x0113779701cb7dc4, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000274444f, 0x000000000008e82a, 0x0000000001462dec, 0x0000000001da51c6
	.quad	0x0000000002a03426, 0x0000000000577a22, 0x0000000000000000, 0x0000000000000000
	.quad	0x013f857a0054d57b, 0x03578145009de2c2, 0x016f4552008f255c, 0x0158894d010e1e85
	.quad	0x0189763c0138ba44, 0x033d4e7500ab0d14, 0x0000000000000000, 0x0000000000000000
	.quad	0x010467150130a50c, 0x001d8e9a004823c0, 0x00bcda0600d51013, 0x015dcb7702974d74
	.quad	0x0060c2fa018ea906, 0x00eb7c2601769a5c, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000305e409, 0x0000000000e9e35f, 0x000000000285c708, 0x0000000001f415af
	.quad	0x0000000003efd7ef, 0x000000000114bb71, 0x0000000000000000, 0x0000000000000000
	.quad	0x00fdd73b0035097f, 0x003beec5013502c7, 0x0015c3a701a571a0, 0x016ad6fe01780de7
	.quad	0x011fcd9c02f7942f, 0x000c157d00c35a02, 0x0000000000000000, 0x0000000000000000
	.quad	0x015a308f01bddf19, 0x010d4cf502c76842, 0x0051f58401278b18, 0x009bd87c020bc6b9
	.quad	0x0138c0b20144f3ef, 0x0029cf5401bc2ce5, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000006c118d, 0x0000000000119127, 0x0000000001b10682, 0x00000000019ee53e
	.quad	0x00000000001edd9f, 0x00000000006eb116, 0x0000000000000000, 0x0000000000000000
	.quad	0x00616032012915c2, 0x02ff83710132dd17, 0x00473e6e02baede5, 0x0097a7d3012c81a7
	.quad	0x002aa6ce02eadf7a, 0x01898c6100042509, 0x0000000000000000, 0x0000000000000000
	.quad	0x00a6c8b70184ce58, 0x00b174f80025a829, 0x03114761013dd709, 0x01180f3400b8388f
	.quad	0x030b6d3e01037686, 0x003453cb00fef1d1, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001fe4bec, 0x0000000000f0e36c, 0x00000000017644ff, 0x00000000004f0413
	.quad	0x000000000391a766, 0x0000000001e9a769, 0x0000000000000000, 0x0000000000000000
	.quad	0x0126a1860292f369, 0x01913c220151f1ed, 0x00fa0fdb03e80d39, 0x017b659c00c1bf2e
	.quad	0x010a063a03ed7512, 0x02bf808700699348, 0x0000000000000000, 0x0000000000000000
	.quad	0x0034b67700220e96, 0x01e8423200d2dbb0, 0x034e5ab601c34197, 0x003b22bd00077cd5
	.quad	0x00ae66f80034d95d, 0x00938adb00b19b20, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001052666, 0x0000000000398808, 0x0000000001211983, 0x0000000000313bef
	.quad	0x0000000001691869, 0x0000000000d12c60, 0x0000000000000000, 0x0000000000000000
	.quad	0x00e0805302a84786, 0x007672d5012d0df5, 0x01f1674b036ee631, 0x01fc5566004f9b66
	.quad	0x009d1761022ba89e, 0x025e3e9e00651d5f, 0x0000000000000000, 0x0000000000000000
	.quad	0x009fb5f000a7984f, 0x0080097103230da2, 0x03d7e17d01cd31ec, 0x01fc30030039c2ae
	.quad	0x00b0f95e00341f22, 0x00d15ffd00896486, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002060d8b, 0x00000000013d80ff, 0x000000000015c7a7, 0x000000000058fdc5
	.quad	0x0000000000441d4c, 0x0000000001720b3e, 0x0000000000000000, 0x0000000000000000
	.quad	0x00cf9d9a025f6e36, 0x025f7c7f011852fd, 0x0007e15001cb9256, 0x00641ff6011a75d4
	.quad	0x008ef504023dd4eb, 0x0098abaf00070c50, 0x0000000000000000, 0x0000000000000000
	.quad	0x01374d88008ac293, 0x00b3b09c03c03cdf, 0x02eaa980001432d0, 0x0190ab3a004d7878
	.quad	0x02c091b8012c9d10, 0x0004766902a3330e, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000dc6ed6, 0x0000000000d4c561, 0x00000000014a5cbe, 0x0000000001bacea8
	.quad	0x00000000032b9bd7, 0x0000000000dc04b9, 0x0000000000000000, 0x0000000000000000
	.quad	0x018c7b0303558594, 0x0293a4f4001c9878, 0x00a3895f009db95a, 0x00c4587301506c27
	.quad	0x01a251af01aa17d0, 0x01daaf9601265cfe, 0x0000000000000000, 0x0000000000000000
	.quad	0x017c6d2d01fdac60, 0x0038e30103424c6f, 0x008d743201548dc1, 0x01bf7f170072d401
	.quad	0x00e5fade002d98fe, 0x0149c1d5038a339c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003f7c1f1, 0x00000000004e2806, 0x00000000025f8ab9, 0x000000000057ee2e
	.quad	0x00000000024b2556, 0x000000000069dd7b, 0x0000000000000000, 0x0000000000000000
	.quad	0x01096e0402d75534, 0x02dc7d0b0198659c, 0x01e052eb01c33d79, 0x01e8865d00725c03
	.quad	0x003321ce00531834, 0x01bbe55a01d50b9e, 0x0000000000000000, 0x0000000000000000
	.quad	0x00f02fae0157e2a3, 0x0031ad7301dabcf6, 0x017ef46300343e07, 0x0079d40603523a1e
	.quad	0x01eb13e101fdf439, 0x01ed988902f5ffda, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000aa5145, 0x00000000012723bf, 0x0000000000838d91, 0x000000000020332c
	.quad	0x0000000000bd5ead, 0x0000000000f1a3a4, 0x0000000000000000, 0x0000000000000000
	.quad	0x0040ecc900320571, 0x033e0802012a98fc, 0x0128c81702a52a90, 0x022b3f8f012180b0
	.quad	0x00439c2e023d4a49, 0x00fc1bc401546a3e, 0x0000000000000000, 0x0000000000000000
	.quad	0x030e2ebc00172a88, 0x013ff0680106c10d, 0x0075bc4e01461255, 0x01a60ebf01c3988b
	.quad	0x01b053d3000c8130, 0x00886d5400e89c9d, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000240cab8, 0x0000000000559f5d, 0x0000000001c8f31f, 0x000000000173ab2a
	.quad	0x000000000240db4b, 0x000000000159f98d, 0x0000000000000000, 0x0000000000000000
	.quad	0x0108f0be02b5a7d5, 0x02386531003e1234, 0x01b344fb012f4907, 0x03ff2109013297ac
	.quad	0x002be7ba015f5758, 0x00a0862d013cf426, 0x0000000000000000, 0x0000000000000000
	.quad	0x021e6bf101e33d23, 0x01fe0f8e0370d186, 0x02a99dc7019ce508, 0x0152271403697aa7
	.quad	0x011e831900ba3b50, 0x01bc27f900cc4703, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000149479f, 0x0000000000ed4f82, 0x0000000002bf1fd4, 0x00000000003b9699
	.quad	0x00000000001db0aa, 0x000000000046fe11, 0x0000000000000000, 0x0000000000000000
	.quad	0x0045c91703a3b898, 0x00063acf00654fbf, 0x007f65960078a5f8, 0x019f290801cf4ac3
	.quad	0x007098ac01d92b0e, 0x02d49b6d01d7a907, 0x0000000000000000, 0x0000000000000000
	.quad	0x014b309701664aff, 0x019f01e0010e2c13, 0x016cfbea002eeeaa, 0x018f8924032a2513
	.quad	0x014690bb00c9c59a, 0x0034c52c0266e6f1, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001d1f513, 0x00000000000c5359, 0x0000000003178c88, 0x00000000003ba2d2
	.quad	0x00000000006c2e0b, 0x0000000001aed5e0, 0x0000000000000000, 0x0000000000000000
	.quad	0x01f8212d03bdf526, 0x010e06b20094394a, 0x00ee9cc701be5f68, 0x03bef7eb00a96d74
	.quad	0x011ac205022a9feb, 0x026a009201bffa74, 0x0000000000000000, 0x0000000000000000
	.quad	0x01398afd01cc03f4, 0x00e6469101e92364, 0x033b21e401b17227, 0x011ff5e8023f7d2d
	.quad	0x0311a949017330aa, 0x00f4f4590245d966, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000200c311, 0x00000000004e495e, 0x00000000033f080a, 0x0000000000df5d04
	.quad	0x0000000000d42671, 0x0000000000d36ff3, 0x0000000000000000, 0x0000000000000000
	.quad	0x00c9b49500900dfb, 0x03c4fc2300bf4f0c, 0x00926b8d0232fee8, 0x0103c27f005c4d4e
	.quad	0x00ca15b802bf364a, 0x00516009016bb6a4, 0x0000000000000000, 0x0000000000000000
	.quad	0x0112b4f201d4e689, 0x0162c0f1001a0710, 0x00ecafb40150c3b2, 0x0082e10803139eb4
	.quad	0x03faa03600bb4ec1, 0x01b8f8a20040f20c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002a82904, 0x0000000000cba360, 0x000000000338abda, 0x00000000003c05ec
	.quad	0x00000000016f79af, 0x0000000001a73d91, 0x0000000000000000, 0x0000000000000000
	.quad	0x0114b4cf003f3157, 0x01dec2c7004b6178, 0x00c38a260207dd80, 0x026fc527007ab1e1
	.quad	0x01883044029ede9e, 0x03b95698018c31c1, 0x0000000000000000, 0x0000000000000000
	.quad	0x01b6aa0d01d9b73a, 0x00e6b12900cbbe20, 0x006977ee0053162f, 0x019cbcff00f568d4
	.quad	0x02373ee600cf8e8f, 0x00bf07a201bbc512, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001214e9e, 0x0000000001322bf5, 0x000000000138a129, 0x0000000001eaf45b
	.quad	0x000000000122b308, 0x0000000000c40f18, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d1268d01578752, 0x019a261100efa723, 0x00eea8ed01250094, 0x0268be3e000f58f7
	.quad	0x01e31f2400064533, 0x02e8c8f1002c2d75, 0x0000000000000000, 0x0000000000000000
	.quad	0x017f05330005364a, 0x018ff8ec00ccf882, 0x01cf149f00bb8633, 0x00b1ffd4019d0dbc
	.quad	0x03aa6410003350da, 0x01adb5b6024d11f5, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000020c26e0, 0x0000000000995d3c, 0x0000000000fd205d, 0x00000000011eaa83
	.quad	0x000000000230b83e, 0x0000000000e68db8, 0x0000000000000000, 0x0000000000000000
	.quad	0x013a4c93021bdea4, 0x0308df2700afb89f, 0x01cc11c8036b383b, 0x03426e56000036fd
	.quad	0x018f5c6400dd201a, 0x00149e7700c66fc9, 0x0000000000000000, 0x0000000000000000
	.quad	0x02829fa301a78d3e, 0x0066220402def8b5, 0x00169a61010b2df9, 0x00622e1b02370993
	.quad	0x0071883d00b73c3f, 0x00cc2da70241de01, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000f3623a, 0x00000000005a75ed, 0x000000000343674b, 0x000000000041caab
	.quad	0x0000000002352db6, 0x0000000001364184, 0x0000000000000000, 0x0000000000000000
	.quad	0x00a8f3f6003b2609, 0x015ba4a30193ce34, 0x0005b24300de22cb, 0x03dde41e0193872e
	.quad	0x00e188bd0267b28e, 0x00988cdf004f4acb, 0x0000000000000000, 0x0000000000000000
	.quad	0x01172993012067b9, 0x008712fe0122c418, 0x03c80c4301366872, 0x00ab8a5d02c490df
	.quad	0x01a8b6bc0167ba3f, 0x007654f5012cf2f9, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000203a801, 0x00000000003a5352, 0x000000000226e1e2, 0x0000000001dc91ef
	.quad	0x000000000218fb3c, 0x00000000000cd171, 0x0000000000000000, 0x0000000000000000
	.quad	0x0010d0d700539e70, 0x0375ffe200cc4202, 0x0106f737005c5fcb, 0x009d6b6601b4b203
	.quad	0x0127a644006e3d69, 0x0061bc4c01f896eb, 0x0000000000000000, 0x0000000000000000
	.quad	0x00a152ff001326ae, 0x01a14292004af2a6, 0x019a1d3c00da81cf, 0x0080187f02e32fcd
	.quad	0x032dc78f017dec71, 0x0101c2dd032aafbf, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001d248af, 0x0000000000b1fbd3, 0x000000000264f19c, 0x00000000004c705d
	.quad	0x000000000356bd5e, 0x00000000011334f1, 0x0000000000000000, 0x0000000000000000
	.quad	0x00667e12018178e5, 0x01fe4e6000e71b1c, 0x0089144001e755cd, 0x026635dd0166004f
	.quad	0x00352cc103ac6812, 0x018e026f0073a097, 0x0000000000000000, 0x0000000000000000
	.quad	0x014499f7016b6845, 0x0126f2160356e2b8, 0x004ac8d00197da82, 0x00a09c1502289791
	.quad	0x030bbb80009222c0, 0x0065aaa102f7bf45, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000082be0b, 0x0000000000d27c1f, 0x00000000007cd156, 0x0000000001f183d2
	.quad	0x00000000019857e7, 0x00000000013181ca, 0x0000000000000000, 0x0000000000000000
	.quad	0x0153a17102922161, 0x02dccef2008772e3, 0x01efc42503c3403d, 0x003e69560004b1f0
	.quad	0x01f06ef500411ee5, 0x00524914002af392, 0x0000000000000000, 0x0000000000000000
	.quad	0x024378e7012f9f0e, 0x01f40e7802df4f33, 0x0098893e006aa2d4, 0x01000f73029aa6e1
	.quad	0x02eb3c3000fdb9c2, 0x00d67ff202027c3a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000ad7eef, 0x0000000000ea71be, 0x000000000000f571, 0x0000000001daae3f
	.quad	0x00000000024e1fe7, 0x0000000001094488, 0x0000000000000000, 0x0000000000000000
	.quad	0x00e82abd03ac8b52, 0x017a30340090ad8b, 0x00083f9901555ada, 0x007beca6007947cf
	.quad	0x019274ec0273e350, 0x00bb875501414c0d, 0x0000000000000000, 0x0000000000000000
	.quad	0x00b99e6201a60234, 0x019af25b0245eb3e, 0x00e8ac7601e227cf, 0x014d3012013d2523
	.quad	0x036fc855006f1811, 0x00df768c03fde54c, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000281336e, 0x000000000124b7cc, 0x00000000027bd772, 0x0000000000b56ae2
	.quad	0x0000000000ab012d, 0x00000000004b123e, 0x0000000000000000, 0x0000000000000000
	.quad	0x00c5fa7000100a8d, 0x03419b3501257b45, 0x01ed806c005851aa, 0x03264e4e00c27b0d
	.quad	0x016724c50288cd42, 0x02542e060127b02b, 0x0000000000000000, 0x0000000000000000
	.quad	0x008fcb25011cd29f, 0x01ef27480136c61a, 0x007166ba01677d48, 0x0149ceae02ee9202
	.quad	0x02c972f10181d703, 0x0135819d01b7a737, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000019d1a7c, 0x0000000001711b6a, 0x0000000002e64755, 0x00000000004b582b
	.quad	0x000000000234b9fb, 0x000000000127892a, 0x0000000000000000, 0x0000000000000000
	.quad	0x018f4e5102196394, 0x02babc9601de543b, 0x011c8bc103824eb8, 0x0080186d009b41f7
	.quad	0x013f80f800381a62, 0x0190f76b01ebf625, 0x0000000000000000, 0x0000000000000000
	.quad	0x010ecb9800e92fdf, 0x00d3723200dfef3c, 0x002dd44100a722ea, 0x009b334c0161dd51
	.quad	0x0222259100610335, 0x01da74970231f992, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002096300, 0x00000000003d78c8, 0x000000000348e83a, 0x00000000004f1f09
	.quad	0x0000000000313d06, 0x000000000098d399, 0x0000000000000000, 0x0000000000000000
	.quad	0x00e5c51f01bae615, 0x02b1b4d500b959fe, 0x01758f8e00c8219d, 0x0397081600930ff1
	.quad	0x01cc871800ac896e, 0x0052156600dbbaad, 0x0000000000000000, 0x0000000000000000
	.quad	0x01d2dca700b5e1c0, 0x019e1316004a83cb, 0x02342f41019e0773, 0x0049b0ed014bf22d
	.quad	0x024133b300cea121, 0x01d35cfe011ac259, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003c70746, 0x0000000000ff285d, 0x00000000002cc335, 0x0000000000e04d15
	.quad	0x000000000224d486, 0x0000000000c5247c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0174d71a03da46c1, 0x0225a6fe01c1ae10, 0x0111208d01de68fb, 0x026e414a01ebdf83
	.quad	0x00a42cfe021a0e00, 0x02a9f61000a84a0d, 0x0000000000000000, 0x0000000000000000
	.quad	0x02c996dd0171626a, 0x018f14f0037660c0, 0x03693ac800b239e9, 0x0150229b03ef79c1
	.quad	0x0352e8f900cf66be, 0x0097f8f501783293, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000018d63db, 0x00000000013cd7d2, 0x0000000000b72d01, 0x0000000000be9e50
	.quad	0x0000000001b5d9e4, 0x00000000005df494, 0x0000000000000000, 0x0000000000000000
	.quad	0x01aaaa2e016d60d7, 0x02cc6e27012be5ec, 0x00ee660e010206ee, 0x017b20c7009f3227
	.quad	0x00bd26fa002d1554, 0x03528eeb009f223e, 0x0000000000000000, 0x0000000000000000
	.quad	0x013c4d5a00ce87a6, 0x00323f7902b4136c, 0x01ea26a600cb986a, 0x01acbe7d02d586f5
	.quad	0x0014763201ac4571, 0x0038146701ef059d, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000180574e, 0x00000000015ca740, 0x0000000000aac28a, 0x0000000000b33eba
	.quad	0x00000000008dda83, 0x000000000188190a, 0x0000000000000000, 0x0000000000000000
	.quad	0x01ded73303210e12, 0x018b9b58016d9eb8, 0x0011cda00231da26, 0x0208119901a448f8
	.quad	0x0064ae8603aa9d10, 0x00d542f0008a66e9, 0x0000000000000000, 0x0000000000000000
	.quad	0x01ed214701c45a00, 0x0059cd9700034dcf, 0x01839f6f00d9e10b, 0x005107b401accecd
	.quad	0x00cb214800fa7205, 0x01c4c520024cc374, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000398feaf, 0x0000000000b921ab, 0x0000000001284852, 0x0000000000cdc970
	.quad	0x00000000038593a4, 0x00000000002c7794, 0x0000000000000000, 0x0000000000000000
	.quad	0x017cc83502828f1f, 0x015bb81f00c48243, 0x01e9ae47015ed077, 0x02d2ee01016e523f
	.quad	0x002719b60237dc0f, 0x0289697701893f4c, 0x0000000000000000, 0x0000000000000000
	.quad	0x00ed759b00014212, 0x00c3bd6e0218cd17, 0x01f0f16a010660e0, 0x0040f06601911ac6
	.quad	0x0310194d0171dc51, 0x01c5aa680092a9f0, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000063720f, 0x0000000000b20ca0, 0x0000000000515382, 0x0000000000204045
	.quad	0x00000000026b6b14, 0x0000000001c3f3cb, 0x0000000000000000, 0x0000000000000000
	.quad	0x00f06f3303eccab5, 0x03f1a27f00221daa, 0x0164196d039a5dbb, 0x0295bfa600e10b77
	.quad	0x0181869902f48b06, 0x014eced201de348c, 0x0000000000000000, 0x0000000000000000
	.quad	0x028da8b101d14836, 0x0131ccb200542373, 0x02735774011033be, 0x0090a22d02ca66c0
	.quad	0x0129706f005821ff, 0x01e940e8027be4d0, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000005e3a75, 0x0000000000a954e0, 0x00000000037f935d, 0x00000000019b2819
	.quad	0x00000000037be15e, 0x000000000089faa6, 0x0000000000000000, 0x0000000000000000
	.quad	0x019f9bcb03d2a56a, 0x034d981b00d8e420, 0x01ade23801ae9fa5, 0x0145f5840015b4f3
	.quad	0x016a27f003ffff8d, 0x018c1a8600fe484d, 0x0000000000000000, 0x0000000000000000
	.quad	0x001607c301ebc2f0, 0x0024ee8902924e7a, 0x00224d36006a5f52, 0x014c283b023a3a1f
	.quad	0x032967110052f205, 0x00e26118000bfe8c, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000030d5732, 0x0000000001021c66, 0x0000000002c36a1c, 0x00000000017e6688
	.quad	0x00000000007bd373, 0x00000000004627ad, 0x0000000000000000, 0x0000000000000000
	.quad	0x000fc2c10199db7d, 0x01f0ec8a00808e9a, 0x00c4c3ed00522df6, 0x003a1dc20008ea8e
	.quad	0x011eb18b022b81b3, 0x018ad0c1007ad334, 0x0000000000000000, 0x0000000000000000
	.quad	0x01c282ff0022c334, 0x0070a97b0223f117, 0x01374a3e00392bc4, 0x00ed307400a7191a
	.quad	0x02a1c00d00f177db, 0x00d58ea202d0c897, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000032e1b3, 0x0000000001eb41ba, 0x0000000000354efd, 0x0000000001d38d1c
	.quad	0x0000000002be185a, 0x0000000001c049c5, 0x0000000000000000, 0x0000000000000000
	.quad	0x01592a110164c91c, 0x03e7075701c7bb41, 0x0101f8f503fbf82f, 0x02e8943300a33d57
	.quad	0x00a61d7702938459, 0x0312f2f801787491, 0x0000000000000000, 0x0000000000000000
	.quad	0x00cf2a8a01927f85, 0x0163cfb000dbeb12, 0x01e7ed700189a75b, 0x01214adf0096f3c9
	.quad	0x01d6466100989ff9, 0x007f60b801937b83, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000371a760, 0x0000000001016a27, 0x00000000003a91f9, 0x00000000013e242d
	.quad	0x00000000002ff8c4, 0x000000000099e42e, 0x0000000000000000, 0x0000000000000000
	.quad	0x015ba3e80063747a, 0x01a1572a0007815d, 0x01548f5f0295be03, 0x015a8944007e72f4
	.quad	0x01e309cc001e4f92, 0x00742eb301955f54, 0x0000000000000000, 0x0000000000000000
	.quad	0x0184e9910165049d, 0x016f136803302296, 0x03190e300007a326, 0x00304e1a02bca095
	.quad	0x02f8b1ed00c19dee, 0x01727ad3034325c7, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000153b21, 0x0000000000fff9b3, 0x0000000001443a61, 0x0000000000a3681e
	.quad	0x0000000002e5004f, 0x00000000017d3aa7, 0x0000000000000000, 0x0000000000000000
	.quad	0x0065dabe03328367, 0x0297d3830063ebd3, 0x00c5fb1700b46580, 0x02a61eef00e50dd6
	.quad	0x010d8bbb01edeaee, 0x0126c52901132b30, 0x0000000000000000, 0x0000000000000000
	.quad	0x02fe942a012b1b60, 0x007263c003986289, 0x0052d8c70045939f, 0x0024dbdb01e85c81
	.quad	0x012c759600e082dd, 0x0060ea5800f6bb74, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002c88c66, 0x000000000092e6ee, 0x000000000273bf40, 0x00000000004190b6
	.quad	0x0000000000048443, 0x000000000183c891, 0x0000000000000000, 0x0000000000000000
	.quad	0x015ddf0d01bcf935, 0x03b62d0801e3f757, 0x00f941d300023f9f, 0x0017d4810002595e
	.quad	0x018f554d0169c7d4, 0x020bf6fe01241ace, 0x0000000000000000, 0x0000000000000000
	.quad	0x01d37f820007bc31, 0x019ca21c02c1e734, 0x03ac0cfa01c74565, 0x01e5f89100c3fca7
	.quad	0x027ba20601215f22, 0x018e058602b39e55, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000010b28c6, 0x00000000012f01d3, 0x000000000038ec6a, 0x0000000000a2d874
	.quad	0x0000000000adf2d4, 0x00000000013f1bf9, 0x0000000000000000, 0x0000000000000000
	.quad	0x013fe44402a7ec11, 0x02b98d5c01f3a2b4, 0x0036129b0121b014, 0x02deacc801e10740
	.quad	0x00b40b30022d161f, 0x00512b59003034be, 0x0000000000000000, 0x0000000000000000
	.quad	0x00ed1934001fa36a, 0x015f1fab00525dcb, 0x02775461003039eb, 0x010257e703f96675
	.quad	0x03b4b8c101b295b2, 0x01f8bc6e0396607d, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001a76568, 0x00000000003c9feb, 0x0000000001f2fe72, 0x000000000039b67e
	.quad	0x0000000000016a11, 0x0000000000e96117, 0x0000000000000000, 0x0000000000000000
	.quad	0x0030b29f03f4d072, 0x02db7a5d01bf70cc, 0x01364f2103f6299b, 0x03d47677001c390f
	.quad	0x00a0b174034a4570, 0x00cec77b001b92c4, 0x0000000000000000, 0x0000000000000000
	.quad	0x016599a5017c304c, 0x0198fd4d033bffda, 0x03a0c15e00d46b57, 0x001280ad02ddeefb
	.quad	0x01b1194b012d3fdc, 0x01eafd5500e731f3, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000017a3a87, 0x0000000001996536, 0x0000000000b28ea5, 0x00000000005c0786
	.quad	0x00000000034be772, 0x0000000000719a1a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0196b35803e5433d, 0x00c63e9701b10986, 0x019b3f22032f0447, 0x00601429017730e8
	.quad	0x01c6d20002b6a603, 0x023acc0d00ee34f8, 0x0000000000000000, 0x0000000000000000
	.quad	0x02c26ae901ac75c2, 0x00f2e6d303c9f785, 0x02b5cbf000c9fcc3, 0x01bd2d6f03832d6f
	.quad	0x0322c8e901d5b8c6, 0x01d77fcc03480380, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001d8f9d4, 0x0000000000b6a5d5, 0x0000000003723950, 0x00000000001036e1
	.quad	0x00000000037b62e7, 0x0000000001b093f3, 0x0000000000000000, 0x0000000000000000
	.quad	0x019e32d6017f9d5d, 0x03b6724800208962, 0x00db5ebc00b6d839, 0x036692c601e153fe
	.quad	0x006dee8a020c428e, 0x03a5b9f900b64a48, 0x0000000000000000, 0x0000000000000000
	.quad	0x03a7251f017f0bec, 0x00a2717403c31cf8, 0x0043e2f001f7d11c, 0x01d397ff00d515ff
	.quad	0x005db1ef01169a9c, 0x0135c9c402c0ea1d, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000216590d, 0x000000000118e9d4, 0x0000000000bfe322, 0x0000000001409684
	.quad	0x000000000326e8c7, 0x0000000000a918fd, 0x0000000000000000, 0x0000000000000000
	.quad	0x0076a3910015e882, 0x00bf22c5011e13a7, 0x01a28b8d03473adf, 0x00d48fae008c89c9
	.quad	0x00f3550b0205851e, 0x0222ccaa018e2a7a, 0x0000000000000000, 0x0000000000000000
	.quad	0x039c0e4301511b02, 0x00d7421f0191f4c6, 0x0185e0d3008ebb37, 0x00791dec03d48cd6
	.quad	0x02d72ba90126ec85, 0x0070bb08007cb0ce, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000924a9c, 0x0000000001a63091, 0x0000000000b8d536, 0x00000000013ea4c5
	.quad	0x0000000002e8fbf2, 0x0000000000513e6a, 0x0000000000000000, 0x0000000000000000
	.quad	0x00d10c5402c4869f, 0x03fffdd701ee2ab5, 0x007ca594011b4533, 0x008ff947004a2596
	.quad	0x012626e800b4eab4, 0x02fd23140101f4e0, 0x0000000000000000, 0x0000000000000000
	.quad	0x00ea66520025540d, 0x00da7fb90007a009, 0x036eca2701076ec0, 0x00b9606001f8d2ee
	.quad	0x00abacd1003d75cb, 0x01af05e900462966, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000dd4786, 0x000000000076366d, 0x0000000003a3d553, 0x0000000001024a94
	.quad	0x000000000070eb4c, 0x00000000016be0af, 0x0000000000000000, 0x0000000000000000
	.quad	0x01869a74004eb7c5, 0x017b163c01dddc3a, 0x01828ea5004ecc61, 0x026911300076efde
	.quad	0x01f10783017b7545, 0x0029c07e01213356, 0x0000000000000000, 0x0000000000000000
	.quad	0x0333a1b700f600f1, 0x001249ad02c60ff1, 0x03b567c100ca8c9c, 0x005a9fad012f1b32
	.quad	0x0091d3ba007a0c64, 0x0177aed600fc6c66, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000013cbfee, 0x0000000000077907, 0x0000000000ca7be1, 0x0000000001dfa4f7
	.quad	0x00000000013c194f, 0x0000000000369876, 0x0000000000000000, 0x0000000000000000
	.quad	0x01c766e902827f49, 0x01dbd1b301a38be9, 0x0182105701565b94, 0x01c0b5bc01c45049
	.quad	0x0084cec30134ab11, 0x02b75b6d0084e28a, 0x0000000000000000, 0x0000000000000000
	.quad	0x018334ba013cc60d, 0x0002724500a1f9fd, 0x01706d1c01cafab0, 0x0159169900b8dc98
	.quad	0x0381fc3301f5d8f1, 0x00a014e702b84517, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000004df642, 0x000000000183f4ca, 0x0000000003ba8422, 0x00000000011ec6ea
	.quad	0x00000000036ac434, 0x00000000017f7187, 0x0000000000000000, 0x0000000000000000
	.quad	0x0005ab2700b2b203, 0x026d4fea010c00f4, 0x0171f387021980b7, 0x02f1415600e7d5bc
	.quad	0x01076de603e84bb7, 0x00924041018eb81e, 0x0000000000000000, 0x0000000000000000
	.quad	0x01e1a151007419fb, 0x01654d5a03e99e15, 0x03a451ef00a73e6a, 0x017d6832005338b0
	.quad	0x01b0e79800eb3cff, 0x01bab2fb037064cd, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000016ca157, 0x0000000001e85379, 0x00000000023b3ffb, 0x0000000000c64fe1
	.quad	0x00000000009de7fe, 0x0000000001c99c06, 0x0000000000000000, 0x0000000000000000
	.quad	0x01d6fbc2024c543b, 0x0088634100edc33c, 0x009e22a203445d8a, 0x0129ca2701607c22
	.quad	0x01957d7403e834e5, 0x006267280097e490, 0x0000000000000000, 0x0000000000000000
	.quad	0x03b1224f01a1d32c, 0x01c8a1840199b8c8, 0x0351ae2b0105cf5b, 0x0177d32c039100da
	.quad	0x00ab42d500254e4c, 0x00231b04026bf226, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002c0be42, 0x0000000000e66e90, 0x00000000022c9f5c, 0x0000000001c48bae
	.quad	0x000000000140f6da, 0x00000000015621bd, 0x0000000000000000, 0x0000000000000000
	.quad	0x00c0cd5f0326351c, 0x0375e0f70074bffe, 0x0017d38600c57f00, 0x020421cc012d5a39
	.quad	0x01190935029d03ae, 0x0041cbf201afbb9f, 0x0000000000000000, 0x0000000000000000
	.quad	0x013a1e31014466b4, 0x00a54be703e8a3f4, 0x0182067a01836e69, 0x00f4ba0d009bd39e
	.quad	0x00c267490140c3e3, 0x019e7e8c02b69fc3, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000084469b, 0x000000000020b37d, 0x0000000000b4caf6, 0x000000000059ae50
	.quad	0x00000000033fa5c0, 0x000000000193d34c, 0x0000000000000000, 0x0000000000000000
	.quad	0x00b188f402524aad, 0x029ddf8801b65315, 0x003b8c1703e57e32, 0x03cf7cce01d8f19c
	.quad	0x01bd31d90282cb72, 0x02b1a90d00ffd255, 0x0000000000000000, 0x0000000000000000
	.quad	0x00ef6ddf00039236, 0x00a6103a02e2aad4, 0x0009cb4c01e3dd14, 0x01093edc026b1a01
	.quad	0x0275fd21007f5294, 0x0028564b02fd6d02, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001d6422e, 0x000000000135af31, 0x000000000051f013, 0x000000000190c345
	.quad	0x000000000009acce, 0x00000000019bc0e3, 0x0000000000000000, 0x0000000000000000
	.quad	0x01565e3100a8b0ad, 0x017f0908011d2336, 0x0114075a03f0b386, 0x0125172a00a1c665
	.quad	0x017ae34701de1dc7, 0x001d3e4101061863, 0x0000000000000000, 0x0000000000000000
	.quad	0x0370609501f81d4c, 0x003af33600f09c8f, 0x0030a731013f7fd0, 0x00f9d5ee011638b7
	.quad	0x01f18cd501ca1d02, 0x01c1296d0017a9fa, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001f1d8a1, 0x0000000001bf6863, 0x0000000001091429, 0x0000000001456e2a
	.quad	0x000000000074eba5, 0x0000000000098111, 0x0000000000000000, 0x0000000000000000
	.quad	0x012127c2010f7a51, 0x0370cbeb016f51fd, 0x00284e47002dd2a6, 0x014a2ef70084ad37
	.quad	0x00f3b60400e9da76, 0x02a4c2b30092c128, 0x0000000000000000, 0x0000000000000000
	.quad	0x02ec114f0121306a, 0x0092ed3e017e7f95, 0x02cc4b3601dce60c, 0x012c63dc02f2001d
	.quad	0x01641f7300d39d46, 0x01055f8a01983dab, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000033c1fcd, 0x00000000001fb612, 0x00000000005f273b, 0x00000000016034ad
	.quad	0x000000000287d5f7, 0x00000000000437ce, 0x0000000000000000, 0x0000000000000000
	.quad	0x016b8bf6005bf108, 0x02b519c500dbed04, 0x00294155017642bf, 0x000119cb0136db50
	.quad	0x014e81a401c1899e, 0x031759e600cd4d17, 0x0000000000000000, 0x0000000000000000
	.quad	0x02dc1c79014f6224, 0x01894ec1013cd63f, 0x01a7a39c0150b26a, 0x0130a29f020d8654
	.quad	0x0034cb8500238bbb, 0x017a6f9f0026962a, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002c64128, 0x00000000004f763f, 0x0000000003dff434, 0x0000000000f21a7c
	.quad	0x000000000369a885, 0x0000000000c5cedb, 0x0000000000000000, 0x0000000000000000
	.quad	0x015c693603209554, 0x00a11fc4010c8054, 0x007959f90290276e, 0x00eb374b00dcafb2
	.quad	0x0073f0830028bdd1, 0x03da72c401e91ce1, 0x0000000000000000, 0x0000000000000000
	.quad	0x025d2ae101dc3ee7, 0x013913bc0021d995, 0x00c8b7c500b387bf, 0x01b9984701b6cd01
	.quad	0x0357118501190493, 0x018a55a00182b7d0, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000013396dd, 0x0000000000af07b1, 0x000000000364765c, 0x00000000011a0f57
	.quad	0x0000000002736d90, 0x000000000133dcc6, 0x0000000000000000, 0x0000000000000000
	.quad	0x00fc0cd602b216e4, 0x0029c2ff01020e1b, 0x0037ef4002fd2c88, 0x01bb14dc0001c6eb
	.quad	0x0021653e01f898df, 0x01ff413e01ba0a2c, 0x0000000000000000, 0x0000000000000000
	.quad	0x003e184800960146, 0x01001c3603d505a2, 0x01248a8d01d682e0, 0x016b7b30023e8927
	.quad	0x018a031c01052cc6, 0x006a106803a3a6df, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000037772ef, 0x00000000012c3ad7, 0x00000000020cdee1, 0x00000000016ec2c0
	.quad	0x00000000028e2106, 0x000000000160576b, 0x0000000000000000, 0x0000000000000000
	.quad	0x000b8d1502d27b24, 0x0299e398009cf72e, 0x0158867d02cebb2e, 0x02f823350041d98c
	.quad	0x000ff2120020210c, 0x0209c02c00fe022e, 0x0000000000000000, 0x0000000000000000
	.quad	0x01092ac0017cbe66, 0x010140f003bb4d66, 0x012b77ce0150bf5b, 0x01bf3acf024e7bd8
	.quad	0x025b60ad003ea538, 0x008d8d23016f8920, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002c192a1, 0x0000000001a42854, 0x000000000359a5e1, 0x00000000007962eb
	.quad	0x00000000003de183, 0x0000000000a52085, 0x0000000000000000, 0x0000000000000000
	.quad	0x00a3b8ef00be0a92, 0x01108c5200e4d5fd, 0x0160b60e00b5d517, 0x01ae9ba600fa2a14
	.quad	0x003fab4400fe7c35, 0x01cd53b001db9bce, 0x0000000000000000, 0x0000000000000000
	.quad	0x00f75817016ee679, 0x01fcab8903f7ed2c, 0x015f9f3800f119d0, 0x01725e13033af896
	.quad	0x0221b0aa00bdb385, 0x0033a6e50165c56c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003a7827d, 0x00000000008fd218, 0x0000000001675d37, 0x0000000000ff7106
	.quad	0x0000000000f802aa, 0x0000000000e2c25b, 0x0000000000000000, 0x0000000000000000
	.quad	0x009d068601dc517e, 0x00e2b3e7004d41cf, 0x001a68110386ce1a, 0x003b3f09008bf8a5
	.quad	0x01a7647101527a5f, 0x02626f1001a0fe71, 0x0000000000000000, 0x0000000000000000
	.quad	0x03d55e9e00b079b2, 0x01672dfb0304456d, 0x021ddf1701430b6b, 0x0182d8f700eadce1
	.quad	0x020eba4e01229d7c, 0x01e75d5c00ce467b, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000024a6d01, 0x0000000000ef211f, 0x00000000013d0234, 0x00000000015d0337
	.quad	0x000000000103175f, 0x00000000003780fc, 0x0000000000000000, 0x0000000000000000
	.quad	0x012e3bb800020aa8, 0x016848530030aeaf, 0x01760f35039e5cad, 0x03631c8800e678c9
	.quad	0x0000098a02bcdb21, 0x01c2ed940001359b, 0x0000000000000000, 0x0000000000000000
	.quad	0x01f0d4eb017c38ad, 0x00eb529a0266507d, 0x03effe5c01511f74, 0x00e0ed5902bb1a81
	.quad	0x0211ccfc00d37724, 0x01886cc1010976b5, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000c5f7a8, 0x0000000001286a99, 0x00000000010162f4, 0x000000000012c927
	.quad	0x0000000002372c43, 0x00000000004b9885, 0x0000000000000000, 0x0000000000000000
	.quad	0x01b626cb00b71185, 0x00734f0101f23e3a, 0x00f78a4503406bea, 0x020ff61900f26102
	.quad	0x0092b56b033222cf, 0x01bbec9200661335, 0x0000000000000000, 0x0000000000000000
	.quad	0x0244c7ca00fb860a, 0x007a568c002a3e6e, 0x0297bef300132834, 0x01378ab0035af4a3
	.quad	0x005b34ea0066189f, 0x0136c85c00971889, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000015b23b6, 0x0000000001e16736, 0x0000000003890ee8, 0x0000000001c51213
	.quad	0x000000000249ddf6, 0x0000000001a5502d, 0x0000000000000000, 0x0000000000000000
	.quad	0x0081fa3d01c019ff, 0x02ce8b230045e317, 0x015d478d02454528, 0x036f942901fd8300
	.quad	0x0131245403a1ca83, 0x03bfcf2100e9a7a3, 0x0000000000000000, 0x0000000000000000
	.quad	0x03ba099801439299, 0x01dd1536020dde67, 0x001295e3007750b3, 0x0106b021017aee41
	.quad	0x03e2e94b00053dde, 0x005de0b2023bed8c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001a6a0df, 0x00000000006ee70f, 0x00000000011d64f0, 0x00000000007722de
	.quad	0x0000000002f9600d, 0x000000000191130d, 0x0000000000000000, 0x0000000000000000
	.quad	0x0033660a02e9f083, 0x01ebc81100e500d6, 0x01edb5ad023b5435, 0x00bc5b820063a0a2
	.quad	0x0071b5b203c4b332, 0x02ef1b7300ad1206, 0x0000000000000000, 0x0000000000000000
	.quad	0x0169cd1500053bb8, 0x00899de701c859b3, 0x02b488f4006c5138, 0x01bc9dbc02b18699
	.quad	0x01952bd100359c10, 0x0148535f006a8eea, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000013e470a, 0x000000000186239c, 0x0000000003880a1f, 0x000000000065fec3
	.quad	0x0000000000530bf8, 0x0000000000357829, 0x0000000000000000, 0x0000000000000000
	.quad	0x0073211903fc59ea, 0x000492f00085f0ee, 0x01f23c5400e5e663, 0x0375644b017e9a0d
	.quad	0x012f764e003e37ae, 0x02b263da00f0699a, 0x0000000000000000, 0x0000000000000000
	.quad	0x01da10fc005fedd0, 0x00572fda00156484, 0x00291f63009d98be, 0x006240c703522cb6
	.quad	0x00219a7f00185430, 0x00ec7ce901ce970d, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000001a69afb, 0x000000000131e69e, 0x000000000116d0ed, 0x0000000000d72401
	.quad	0x0000000003e9c17c, 0x00000000009c24fd, 0x0000000000000000, 0x0000000000000000
	.quad	0x01e38c7900660ae9, 0x0102c30501887a25, 0x014813a1039806f9, 0x028d6d4b0148b41b
	.quad	0x0140d05402d572fb, 0x01aedb04013013f2, 0x0000000000000000, 0x0000000000000000
	.quad	0x03a0562201cc0c2d, 0x0109a488027c49d2, 0x02c294ad01a3a3bf, 0x00bd24aa008160fc
	.quad	0x03dbe44e00bf9383, 0x01553a34014318ae, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000011e2d65, 0x0000000001ef154c, 0x0000000003bd3206, 0x0000000000d839ec
	.quad	0x0000000003468326, 0x0000000000dc8ea4, 0x0000000000000000, 0x0000000000000000
	.quad	0x01f6df600152fd23, 0x025eb7e001feb9d9, 0x007d9723011fdba7, 0x032cb5b00168a291
	.quad	0x01e0e01201ff68d5, 0x0003bdca0175fd35, 0x0000000000000000, 0x0000000000000000
	.quad	0x021facaf00af506a, 0x0058e127001f7d4b, 0x031dd1f0017ce38d, 0x00f9f37a0282057d
	.quad	0x01eb5dbe0117506a, 0x00336bf3024c7c74, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000037d3727, 0x0000000000f846e4, 0x0000000002c99941, 0x0000000001f794d2
	.quad	0x000000000367c5ff, 0x00000000019e352e, 0x0000000000000000, 0x0000000000000000
	.quad	0x017d0e19021d44bf, 0x03ca43bf01851717, 0x019f38b501bc4450, 0x022cfaf3019c5ea4
	.quad	0x01b6090d0283313b, 0x0199be7c005df72b, 0x0000000000000000, 0x0000000000000000
	.quad	0x034b0d5f009a8ba3, 0x01ac7e69013bef82, 0x02a5a74501ed9908, 0x00c426850105fbd2
	.quad	0x024c0e14006d86a4, 0x010c9111026723da, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000012eb2f2, 0x0000000000e94d42, 0x0000000001ec4cd8, 0x0000000001e022b4
	.quad	0x00000000002479cb, 0x000000000163d78d, 0x0000000000000000, 0x0000000000000000
	.quad	0x000daafe004c8160, 0x00e4618000b343c5, 0x00c0b7d7039d4d65, 0x0268ff8c00c4c1ec
	.quad	0x0016186101575035, 0x0386f98800ef32a2, 0x0000000000000000, 0x0000000000000000
	.quad	0x03a9652300ecf017, 0x006ac8fa01b6152f, 0x0286e0bc0181e62d, 0x01f597f1026532b3
	.quad	0x03153db100a3563c, 0x00520d7201c56acf, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000024f53d0, 0x0000000000cc9257, 0x0000000002f48e2c, 0x00000000013f073b
	.quad	0x0000000001c3b24a, 0x000000000134358e, 0x0000000000000000, 0x0000000000000000
	.quad	0x0111b85500492fb7, 0x014600ff013aecf6, 0x009c72100366166f, 0x03c0586e0031cd51
	.quad	0x004590d700390fde, 0x03d1b7d3006057a2, 0x0000000000000000, 0x0000000000000000
	.quad	0x037c298e00efe640, 0x015963d1017e6308, 0x030d507e018816e1, 0x0112066a02a3f588
	.quad	0x0022a9b601f782a5, 0x00f478f4009b8874, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000d670ba, 0x000000000029c4fb, 0x0000000003751dc8, 0x00000000006748ad
	.quad	0x00000000035f7a9a, 0x000000000001ed43, 0x0000000000000000, 0x0000000000000000
	.quad	0x005e0a90000b545a, 0x0170144601acc5da, 0x013891e300768e12, 0x033a559500aaef63
	.quad	0x002977d4017d8427, 0x033695e000ea6348, 0x0000000000000000, 0x0000000000000000
	.quad	0x02996f59014562b0, 0x004bdca702985e6b, 0x01a3f43800d0c383, 0x0046987e0191c158
	.quad	0x011fac9a009a0f4d, 0x00fe668c0196bc75, 0x0000000000000000, 0x0000000000000000
	.quad	0x000000000114c08d, 0x0000000000e05708, 0x0000000002a9f54b, 0x000000000188416a
	.quad	0x0000000001940a60, 0x0000000000f7d5f2, 0x0000000000000000, 0x0000000000000000
	.quad	0x0142cd090332a4b4, 0x031f8eb000a252e6, 0x000869fd03a20a5d, 0x0030a27d005bfd11
	.quad	0x00ff0b7103870b64, 0x03f2749a00a2ec01, 0x0000000000000000, 0x0000000000000000
	.quad	0x03e749a801bacb2d, 0x01d7fb0403797548, 0x0374f03701975e6a, 0x0082b5910142d794
	.quad	0x03b3dce5006b5757, 0x0155e969022ebd37, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000c6b098, 0x00000000016ade3c, 0x00000000028d71b4, 0x0000000001030580
	.quad	0x00000000032f01e5, 0x000000000028752e, 0x0000000000000000, 0x0000000000000000
	.quad	0x01f32d7800450391, 0x0038896100d786a3, 0x0096cf8c01c2754e, 0x003dd3a70187ef19
	.quad	0x01ddee5e018ed072, 0x03ae9ec60002c090, 0x0000000000000000, 0x0000000000000000
	.quad	0x0273118e0031cce2, 0x00a581f400004927, 0x01f0ee0900b9ebbe, 0x0166b60601702b9a
	.quad	0x00fcc9fc00054c0a, 0x017b945503ad55a2, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002add8b8, 0x0000000001296a4e, 0x0000000000c16acb, 0x0000000001ea54e2
	.quad	0x0000000003e2da29, 0x000000000058704d, 0x0000000000000000, 0x0000000000000000
	.quad	0x01e19ed002898f5f, 0x013c2fde01ae795b, 0x0014d90d0307c09f, 0x03f7063801f74156
	.quad	0x01a946f4039519f1, 0x02792b870088469f, 0x0000000000000000, 0x0000000000000000
	.quad	0x002bfdb401cbd9ff, 0x00d7509503810206, 0x001c995501ccb022, 0x01761efa00bf761c
	.quad	0x006e54f5011954be, 0x019ffda902a94a24, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000003375f8e, 0x0000000000b4fbbe, 0x00000000008c1aaf, 0x0000000001f6ed98
	.quad	0x00000000028ee15b, 0x000000000110c834, 0x0000000000000000, 0x0000000000000000
	.quad	0x006a46a202d92a60, 0x00e80d5b017d48af, 0x01c7887f03f6b052, 0x02f683ca015c8e76
	.quad	0x00960fbd033c3ff7, 0x0310522800235e4c, 0x0000000000000000, 0x0000000000000000
	.quad	0x0176d47800876ecf, 0x01910be901c49d9c, 0x011cee0f01f6295f, 0x01721d79016a576f
	.quad	0x00ca46de0025e913, 0x01d6ad770324c527, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000da3c02, 0x0000000000323cdb, 0x000000000348dc41, 0x0000000001803264
	.quad	0x0000000003cf86f5, 0x000000000139e2ad, 0x0000000000000000, 0x0000000000000000
	.quad	0x0192b292017a6ab1, 0x031bd1150193a01d, 0x00ccb54801368033, 0x0031e668010b9cfd
	.quad	0x0081c89f00e5c577, 0x0273710c00c7d61a, 0x0000000000000000, 0x0000000000000000
	.quad	0x01820dce01f6deca, 0x01dcbeb1012eb01e, 0x01ec346e012b9299, 0x013a35240258748b
	.quad	0x03a9f3890043a204, 0x00f1a2a2018b6e2b, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000a2711b, 0x0000000000f2dfbe, 0x00000000016c101d, 0x0000000001fa0d54
	.quad	0x000000000219b42d, 0x00000000003901ae, 0x0000000000000000, 0x0000000000000000
	.quad	0x00622b35004474e1, 0x033bb6310179b3ee, 0x0173147b0312df4a, 0x010a19b1000deac7
	.quad	0x00e28306025358f4, 0x00a3d69d007b99a6, 0x0000000000000000, 0x0000000000000000
	.quad	0x003d719700b67661, 0x017d900302f140b0, 0x0111902900ad14c7, 0x00b75c0b007b072d
	.quad	0x0260f636013348ac, 0x01b28845018b2236, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000007f218b, 0x00000000000bdb15, 0x0000000002398b5a, 0x00000000014f01bf
	.quad	0x0000000003107b9c, 0x00000000004a2933, 0x0000000000000000, 0x0000000000000000
	.quad	0x0159bbe402a7a938, 0x02aeff3a01db7277, 0x00d66a0602de110b, 0x01f8666f01709a30
	.quad	0x0091692c027c81bd, 0x00150b1200903880, 0x0000000000000000, 0x0000000000000000
	.quad	0x004b45db017c432d, 0x011dff9903b8c661, 0x038f8eb9009228dc, 0x016d0df20322aa12
	.quad	0x0037927a0196030d, 0x012b954d001576c3, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002423704, 0x0000000001a6061b, 0x00000000011c7a84, 0x0000000001558bea
	.quad	0x0000000001028b19, 0x00000000016caee3, 0x0000000000000000, 0x0000000000000000
	.quad	0x01eb46b901bd3bc9, 0x02bd480501034a2f, 0x01f9043600af2e40, 0x01ef435100e276e2
	.quad	0x00bb867802a83aaa, 0x01f8ae790040707b, 0x0000000000000000, 0x0000000000000000
	.quad	0x0135d53800544e93, 0x015970fb01eb95b5, 0x00c5873d006e09b2, 0x003f646901ec34b4
	.quad	0x039934170144e25c, 0x015792ba00f978dd, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000025c96fa, 0x0000000000a1a053, 0x00000000008edfe4, 0x000000000187aa8b
	.quad	0x0000000003580f19, 0x0000000000cd1eb4, 0x0000000000000000, 0x0000000000000000
	.quad	0x01abccb602c90af9, 0x0341c4c9018fd86a, 0x0056c917000116f0, 0x019d6ae00197dd03
	.quad	0x001101fe01d9e084, 0x01882e600095374f, 0x0000000000000000, 0x0000000000000000
	.quad	0x00acb80001e1cea0, 0x012c193403e5c9af, 0x03dda3f3001e91b6, 0x0155f9fe00ef0730
	.quad	0x03cbe88500455e37, 0x019449000062077f, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000000fd7343, 0x00000000001a1f99, 0x00000000002659f2, 0x0000000001c9b144
	.quad	0x0000000001f0c3b8, 0x0000000001373e6f, 0x0000000000000000, 0x0000000000000000
	.quad	0x008edbaa0086a0e3, 0x01583eab0165f049, 0x01ffb88a024827f2, 0x01d5265a01e0af8e
	.quad	0x0108bc0b001abad4, 0x013e746f00d05013, 0x0000000000000000, 0x0000000000000000
	.quad	0x007b0f92017b1427, 0x00e0808b0163806f, 0x021ee55400014341, 0x014a2c0a039e0b4e
	.quad	0x03f560c001244b36, 0x01357cd902e501bc, 0x0000000000000000, 0x0000000000000000
	.quad	0x0000000002780c00, 0x000000000186d65d, 0x0000000003f47975, 0x00000000009fb763
	.quad	0x0000000001dec76f, 0x00000000016e0ce3, 0x0000000000000000, 0x0000000000000000
	.quad	0x0197a0100347a6ba, 0x006e24d301314b7a, 0x00923afc0283d217, 0x028bbfc9018f970e
	.quad	0x00cd7640006cd5f8, 0x038d421800131cbb, 0x0000000000000000, 0x0000000000000000
	.quad	0x015a5cf600057e4b, 0x01bb65a3037daf98, 0x01668c2801816066, 0x0096b57400d57149
	.quad	0x01e0b68e0145e5e3, 0x00dcc77d039f1d91, 0x0000000000000000, 0x0000000000000000
	.quad	0x00000000015b7858, 0x000000000171275e, 0x0000000001dc7b25, 0x0000000001e1f14a
	.quad	0x000000000136488b, 0x0000000000a70901, 0x0000000000000000, 0x0000000000000000

LS_TABLE(p25519_avx512_constant117)
LS_LOCAL(p25519_avx512_constant117):
	.quad	0x01c0a14002b40c56, 0x01f06eb6029eaa53, 0x01132cd801f7b03b, 0x0041a75a03823715
	.quad	0x00bc4bfa00944475, 0x011d9d9501c0ae84, 0x00dc082a02b8e541, 0x0150cb9302b7c4c8
	.quad	0x01c5598303aa995f, 0x004332c901b24856, 0x00bd257c03f843cd, 0x0147100502d1e8d4
	.quad	0x002112290358a62c, 0x00998bce02b7dadb, 0x0161936f0147893c, 0x0003ba7802bbfa07
	.quad	0x015028390264fd12, 0x016aedee0247657f, 0x01e6fda900a9d975, 0x01de407101490bc2
	.quad	0x0090aac100af240e, 0x013d753903f8eec2, 0x008077ae02c7830e, 0x00ee015301fe1a4b
	.quad	0x0049ac3e0238f341, 0x002ed884037edb95, 0x011e40f003a02efc, 0x0152314e03e268be
	.quad	0x00e8315400e42842, 0x00c7958d00691212, 0x0013cdbd00f5dd7e, 0x0158c76b021ccf43
	.quad	0x014f267e0263a22d, 0x01f2add903145301, 0x0058610b030e427b, 0x00dd598801bb31a4
	.quad	0x00a20c440279431d, 0x00fc53e002f65cf3, 0x00b8ce6b031cd6c2, 0x00fb28a70128ff8e
	.quad	0x006a3731037e04c6, 0x00b00854038f3a93, 0x014bc9c30144a9ea, 0x01bf14ad00f6b9a6
	.quad	0x01b9e9b70230a2f1, 0x000d4dbf017e9c7b, 0x0110889001ee689b, 0x006b0a4d0312c5ec
	.quad	0x01d1f7f402538287, 0x015f60d3011a9e23, 0x01338fce001ef7d8, 0x009fd6c001881a4d
	.quad	0x0023e9f3015e07a7, 0x0023490301de2973, 0x018b56bc02cd0d59, 0x0037174a03208680
	.quad	0x0185493202cecb8d, 0x000d37c90311bc7b, 0x01de3847024fedc9, 0x0130c215006a7b31
	.quad	0x01956bd101c36077, 0x00f04343019cb6bd, 0x0110a29102fdf8a6, 0x015699d50014bffe
	.quad	0x00727ca301234f7e, 0x01d5845e03374b9c, 0x00356adc017ee9bb, 0x012b211700a7a4b5
	.quad	0x01fe095f03e48806, 0x016377e600c2f5cc, 0x001236b1002ecedc, 0x0185f8b402ef86df
	.quad	0x01d01d2200190f2c, 0x010f155f02f469e6, 0x01f552a203bd1fe5, 0x00ef3a280181bdd6
	.quad	0x014c0735009767e6, 0x0176c531022b7fa6, 0x00d6040000fcc3d4, 0x0036f4de015f14ff
	.quad	0x007f7d38023b7f7b, 0x00b29b0f03ca22a0, 0x01b45756030d206a, 0x017c882a039b8a9f
	.quad	0x01dab88e039a535a, 0x01170ec20256240d, 0x019d01db00c0390d, 0x011c859d00f52f12
	.quad	0x0115ed73001725a1, 0x008e89380180beea, 0x0041e4f5005be1b3, 0x019518c2016ebf03
	.quad	0x0046c900031291f3, 0x002883970243cdfb, 0x001e8702029e2f8b, 0x005600fe02e07356
	.quad	0x0015a24a00dd3c72, 0x004bb23003ecd9b4, 0x007bc2ec01b2159a, 0x0010c11f0193c127
	.quad	0x00c264550211a264, 0x01346a05008d6f41, 0x010d12a10143d1a0, 0x01a951d4036b729a
	.quad	0x01e2b5dd02f73e44, 0x010c6ffc02d626bd, 0x000cefb501e79e92, 0x00945a78005a726b
	.quad	0x0150b7b80150925c, 0x008d9d6b03e96139, 0x006d7833000e25e6, 0x01f554aa00540307
	.quad	0x01ff3a1901fb1aa9, 0x016f8d4a00a8e41e, 0x0118239c036ff72b, 0x017ad633035e8c78
	.quad	0x01a1dfa1029d1654, 0x01e32fd80213b844, 0x014f15150375eff6, 0x009e4ce00339269f
	.quad	0x006f709203eecae1, 0x000c1c1902df28de, 0x0016e822036f232a, 0x00c4ff7b01016bcd
	.quad	0x01404a3602013c51, 0x01cfc71100c4644e, 0x014959cf004db097, 0x008a8f2401675293
	.quad	0x00c2a93a035a7ff4, 0x016ff1cd024047b9, 0x00a2990e029955f0, 0x00dc660a003d0df4
	.quad	0x015574da03c68bcc, 0x0076db740126736d, 0x013ff43f024f0b9a, 0x01178d2c01484c70
	.quad	0x0042f44502d8e89c, 0x002232c000a680aa, 0x00b4cfdd02662d1d, 0x0185fc7d0204b8ae
	.quad	0x00831f04016074b8, 0x00e35e1f03c9d45d, 0x0111c1a2004fc15f, 0x003a3073028b85f6
	.quad	0x001739e00317584f, 0x01d2116b013b7a3f, 0x017696360364a226, 0x00bdb87302bb1af3
	.quad	0x00367df601319f43, 0x00f9c3d103be840b, 0x01fe24c5000ca451, 0x00b47c290212f7ca
	.quad	0x005fb38e00f2fbac, 0x008e5ecd00ed04b0, 0x0071557200c9d2cb, 0x00bf4c9d00f932b6
	.quad	0x007eb1b903a27b78, 0x005308c7023adbe8, 0x001f0fa003496de7, 0x007e22a500fbf461
	.quad	0x00e165e90338f65c, 0x00550d4501acfe48, 0x001b63e0032d949c, 0x00ef749d03d2bd90
	.quad	0x002f082d00921608, 0x014d913700da7f60, 0x004db9970305c8fe, 0x00467bdd03bdbaf6
	.quad	0x00e50291037e321e, 0x00fe8f8f00beed24, 0x01a8c7a503327e9c, 0x011cbdd103facc9d
	.quad	0x014f7b7d029dd6e3, 0x012302f2039ce09d, 0x016beb8d010cd528, 0x0039a80902a5190f
	.quad	0x010ea7c001ccadbb, 0x0024a951013b1a79, 0x001807cb01b9121b, 0x0170978103c98957
	.quad	0x0050d542032c7053, 0x009387e402182752, 0x01f11c9302841641, 0x009e819702aea612
	.quad	0x01b7ebf60155b3b3, 0x012cb2db0335450a, 0x00f7371d01d606f2, 0x012285df01c3303a
	.quad	0x000025d40356fb19, 0x0007642a03840b5e, 0x00328554011b805b, 0x01183a480011765c
	.quad	0x000bf87702229aeb, 0x0192c319031d1a8e, 0x00ef018f0061d358, 0x014407b302610244
	.quad	0x005e9f4a03308bb3, 0x017d091301d18bad, 0x002c04e2007d9bec, 0x0130b0ce018c58b5
	.quad	0x011675ca0157ef65, 0x01fc2a84020fc81b, 0x0035c47f00339b7f, 0x0195d68c031b9267
	.quad	0x006c44be00a1782c, 0x01b894eb034b2e34, 0x0085858003a0defc, 0x007096ec023190bc
	.quad	0x0033b4ec030cf24b, 0x0026a5c800924ee8, 0x019d6eb3031bee05, 0x00edcfa002d2641f
	.quad	0x00f312fc02b6615c, 0x00735fdf022ff000, 0x01c39e96033f0d88, 0x00f6e5a900607b1e
	.quad	0x00df40ca02692ac7, 0x0100328501a1a871, 0x00ca282200a73fa8, 0x00f25aeb03f09275
	.quad	0x00b6aea1025e4a95, 0x00631a380184a6aa, 0x01a604c0012b65ff, 0x0108619f03338856
	.quad	0x01f0433a012f20ea, 0x00a3ef650062d953, 0x00b5c50601c71e84, 0x017c53e102a02e57
	.quad	0x0012f9ff0119915b, 0x005c875a03cab164, 0x018c534f0214b953, 0x01c1c093031de8e4
	.quad	0x016e6ece023ae328, 0x016a119f011d3594, 0x011848ff01944fa3, 0x004be84f00df6a5e
	.quad	0x00519d7502f35a32, 0x0139b4bf007d01ea, 0x00012cff03fc8f34, 0x01cab11c01eb778f
	.quad	0x0057ebc200922115, 0x000c3c900087f6b4, 0x012b226603e927e2, 0x01b15a6b006e2a48
	.quad	0x01bbdd5700a3d65f, 0x00de049f03e9d97a, 0x00e765f900534328, 0x01cb9a2a02e0b911
	.quad	0x00ce628c03ab572b, 0x01d33e6900cebfca, 0x00322933001f9966, 0x002c613700277e48
	.quad	0x002ada5401a3654b, 0x00bc0e930253a01b, 0x017302d20379f4fe, 0x000ff05a002f2b27
	.quad	0x01295b330143f418, 0x01b87ec202be1aa8, 0x006a89750049dd65, 0x00ed805c03928d11
	.quad	0x00e661b10086e0fc, 0x0077725f014034c7, 0x01a36272019944be, 0x00d6b811013ca5db
	.quad	0x013d594c02d8407e, 0x00e960a103c20913, 0x008be67a01fae38e, 0x00480544024defba
	.quad	0x01ad698303747071, 0x01e0ce7000ba670b, 0x01da237103339cc0, 0x01533817010df5ec
	.quad	0x00590c7600057d7a, 0x01d8c56e028dbcaf, 0x015f35e20135a209, 0x01bef51703f5a7d2
	.quad	0x0127de6b0348a2ed, 0x00c3b54e0354ca82, 0x01ec8322009eedb9, 0x007f886e026bb651
	.quad	0x0029c0db0184b55c, 0x01ba16cc039ad53b, 0x0124641c032f126d, 0x018330bc03eeebf3
	.quad	0x009864510129c0e8, 0x007f4f5f00aff9e5, 0x01827f5a0106091e, 0x0075b28d03ae34c4
	.quad	0x0124339100f35812, 0x017f4d4c01ec9836, 0x013a22ed0004c92f, 0x0142a04a00eab99d
	.quad	0x01cebde601e0612c, 0x00fa99d8011d9b97, 0x00014e86019ef4b0, 0x0046208700a0e5cf
	.quad	0x004f157a0243516d, 0x011ba79c016c7fff, 0x00bdd88f03ed1ae4, 0x008b49bc03716655
	.quad	0x0114c801018397b4, 0x0014cdf901bc03ae, 0x0076aac7006e45f6, 0x018e6f3901ef4908
	.quad	0x0048165201304a90, 0x0096ef4f00624eca, 0x0090aa5401264b35, 0x0111f39c020b84ee
	.quad	0x00f9035f018b2bf7, 0x00d0597f000dcc48, 0x009cd22100fffc84, 0x0080fe310164cc9e
	.quad	0x0002cb6b012477e5, 0x007eb2380270627c, 0x00b915f0019e5e8a, 0x00d9a80b02284d58
	.quad	0x01d046460112e947, 0x00dbb8a00107c1a7, 0x01149a7b0257a77f, 0x01ec938f01957191
	.quad	0x00148e940042353b, 0x01fb3f4602f937ec, 0x0078c4fd00fc8e37, 0x0066636f0342e86f
	.quad	0x018fcb5e0252c71d, 0x00235ecd019c80fb, 0x008b5aa000489be0, 0x019703d20096aa25
	.quad	0x001334bd03cc0f19, 0x01c862d90105b147, 0x00334e500392f7a1, 0x01222ae403968647
	.quad	0x01a622b200073388, 0x00259ba701a4d56e, 0x01bc674b002275ab, 0x00326ae200223789
	.quad	0x005515c70225dff3, 0x01bfd2c70210be04, 0x00dda15d025ca0ec, 0x00477307021f8c45
	.quad	0x018f613903464a2d, 0x0197d9b0023db346, 0x014bb4360214e71a, 0x01ed2cee00fec8fa
	.quad	0x008b8695038a4196, 0x0001143d03c58e1e, 0x00caae670289e32a, 0x009435e403fe5fff
	.quad	0x01e34ff701bae037, 0x0169cfed017448fd, 0x01bb9d7900679019, 0x009f1af802d31cbe
	.quad	0x00b236cf02cdfff6, 0x0162f7d10326b48b, 0x01c239d80204d052, 0x0152bc91039a4e06
	.quad	0x0069592902dd73c5, 0x000665d900efb8c8, 0x009a021902f7d402, 0x0104d2a802b43429
	.quad	0x0063b1ed026f8c0c, 0x000e524c00a7c536, 0x01026029023ed181, 0x010d64a601a4185f
	.quad	0x01819fb6025c4d42, 0x003cf29200012c35, 0x004e40f101c67752, 0x008d8d1b00b50593
	.quad	0x013f0d89018a258b, 0x006f580e02d1b21c, 0x01fa933c01534b49, 0x01439190022ed078
	.quad	0x00ce030702f678c3, 0x0102db3300a32899, 0x00755b1700d2a5c2, 0x00a7bd6200da0d34
	.quad	0x01730eb7006b9f4e, 0x003b6750015b7e8f, 0x0042a2e8000719c7, 0x01d85a0f0001eb4f
	.quad	0x01f4bf280031359f, 0x009a827903421c1c, 0x01e2a48f01213410, 0x002a640e014138f5
	.quad	0x015f7e1b00ffd3d9, 0x0080f9d8007b0e6e, 0x00d0a9f500dcd520, 0x01b06cd303a0585a
	.quad	0x017de7ae021eb059, 0x014b116d032e9ed1, 0x01bb61940062aa0c, 0x018d50e6034b6020
	.quad	0x00a0cf59015b666e, 0x00db8fff004599c3, 0x00876b90013bfbb4, 0x00bbb04702f9bd75
	.quad	0x00e7fc66003be30a, 0x0002e77b03ee0fb2, 0x00cd884801937ce6, 0x00453d120152c135
	.quad	0x0188639402cb678a, 0x01cc54c90340eab5, 0x00bfb62d028936eb, 0x000b674001c0f62f
	.quad	0x01490dce0167d02b, 0x00b9e24f00159bdd, 0x00a82d1502bc3ea0, 0x00ce21f500879ab3
	.quad	0x0102bb4f02400a02, 0x01445ab800300c40, 0x01ad609703640f53, 0x015876a80281b2dc
	.quad	0x010afb07034daa89, 0x00a5e4bc01b9fcdc, 0x01f70f73024a3829, 0x014a8b490224c54f
	.quad	0x0107936d03c7885a, 0x006368a000d19c75, 0x013f5ec001fbfbf3, 0x0015196a002c1367
	.quad	0x00dcd42100d552a1, 0x00ea8950006fc966, 0x0061fe6d021e6428, 0x0027d1f300d68fc8
	.quad	0x01068d240149a00b, 0x003fa0d300a618d5, 0x00dda18f02525f02, 0x01c38e16002a71ed
	.quad	0x006de70d03f2000e, 0x005de97801a92a53, 0x00c7587f019bed11, 0x018d2d8603248207
	.quad	0x00403e66009cf22b, 0x005c16af01308684, 0x0054a8af03842302, 0x0116d90f00afaa01
	.quad	0x003f30ac0262f343, 0x01629a5a024abd8f, 0x010005de00ca7d9d, 0x007109e601e3703b
	.quad	0x004fed610001ce9f, 0x00be4b8a01b18c0b, 0x00a940cd01c956d6, 0x000f5389002fb74d
	.quad	0x0072fc2901a6825b, 0x01730cfd03008939, 0x0149edd401111397, 0x0142855601bfc282
	.quad	0x019005f000006fd5, 0x00eb46a10316448d, 0x01f2b2470130516e, 0x00d90dc9037dbe09
	.quad	0x00a6528a02cb02f1, 0x007cb6db033c118f, 0x00da1a2602bbe1d0, 0x00b50754008b3c2f
	.quad	0x0112d25400316292, 0x01328ab503f6d797, 0x01b427d40087684e, 0x01e6e48201c8d39c
	.quad	0x01be49d10202de6b, 0x00d37e53005a6d0f, 0x01714766004777ae, 0x000785570157cebb
	.quad	0x00375d520083ac0b, 0x01243a7e0200fa95, 0x01d6c27c00bc91bd, 0x014c818902ad36b1
	.quad	0x01d9c73b00fb252d, 0x019535ad02a84114, 0x0005874e012a0a00, 0x00f2ab3102e9364e
	.quad	0x0172f97500431230, 0x009246610259adea, 0x004905410229d0b7, 0x009311d2005c9807
	.quad	0x00ff9364004e1217, 0x010dea9b0142ce3c, 0x01d9969d033b6a74, 0x01336401013e9220
	.quad	0x004865910138427d, 0x01ccceb0013870d5, 0x014f62e801cb03ae, 0x00905ce1029cb081
	.quad	0x00573ea400b37782, 0x016d157800f29968, 0x016ee4720042201d, 0x01a46e66003a3cb3
	.quad	0x018f7ee7025454b4, 0x001d8e0d020936e2, 0x01dc9be80288833d, 0x01f14e410321e58c
	.quad	0x0107697801b8d8cb, 0x016960ca035026d4, 0x01d6a0870327b0b7, 0x0059fe2502695895
	.quad	0x002c722e03131433, 0x00c744b00164f4ee, 0x0020d863004b8ec8, 0x001895ee035712ed
	.quad	0x0119509501767b4e, 0x01281ef7022ded1a, 0x019e7ad7016a4ab3, 0x00739136039f411f
	.quad	0x00bd1be903c00867, 0x01793a9803e44d73, 0x014c0b4902eba21e, 0x01fc8573002ec654
	.quad	0x017ea22700a187b5, 0x0102467200e7a5ea, 0x0085d37c01729959, 0x0159f82000766785
	.quad	0x003fe2ef02750b6f, 0x00e89577001876fa, 0x00e7f43802afe787, 0x004ca5b302cd4e54
	.quad	0x011dae0501fbcf9d, 0x0019097c02d2ddb8, 0x0031fe4403a09ac9, 0x00ea71cd038831d4
	.quad	0x01182e5b01a23f5c, 0x003b6c720149201b, 0x01f16c7f03c4a475, 0x017e3374028f143d
	.quad	0x0199ebe10388582f, 0x00b2a032015c919d, 0x0137dc3502daf22f, 0x014f0de100bfb75e
	.quad	0x007f18a002dbd3bf, 0x011705cd03953f19, 0x010bc12b03a64f7b, 0x003ef16e012afd71
	.quad	0x01a35ab9029d634b, 0x0026eb6003b866e8, 0x00c8440c03472ddd, 0x0131206a025e2c1a
	.quad	0x00d50aff00bf9f88, 0x00ce097802c0ba4b, 0x015a9926005f807a, 0x00aa8a51000a131d
	.quad	0x005bbd1000c7f393, 0x0164f88b00c24f70, 0x009a6379012ffe58, 0x0147daa700b19d7a
	.quad	0x009f980a033ff01d, 0x01cb819f02c83bb7, 0x012131d80399d896, 0x00fe0dca02250439
	.quad	0x01babfef0154a921, 0x0168aff100987e53, 0x0131a6fd0125503b, 0x01d8142300c1e2bc
	.quad	0x010ee1930341270d, 0x013a603e0330972c, 0x01f69a7e00b8ab9f, 0x0072987202a98d3d
	.quad	0x01d4e695029a5510, 0x0015dbc803e3a6bc, 0x0082512203b7b09c, 0x019f48a203bf5a78
	.quad	0x003b334802dadaf5, 0x00c0b3f1021b7d5c, 0x016062be038b490f, 0x004904ba023d19bf
	.quad	0x00fd77130222b6b8, 0x01ee6d13011a3635, 0x00320579027d273b, 0x00450ef103470c07
	.quad	0x01a46ce903924cf6, 0x00b4a513034d7d64, 0x01e6788100d4b571, 0x0189c0fd01eb2c55
	.quad	0x01eb5b2d02134ab3, 0x01cb8d7b01d72a59, 0x01adb6c0000006a9, 0x004baea0024f3ada
	.quad	0x001f1f44030c1309, 0x004f8d2f01146b0c, 0x0047e7d302dd393c, 0x010432cf00842daa
	.quad	0x014d69c701722ba0, 0x016b93760216d600, 0x0067d1d800d59612, 0x000f2b9d03bf22cd
	.quad	0x00b1ee730002464c, 0x013e43c102728e94, 0x0018812701134930, 0x01617f5903d2b03d
	.quad	0x01dd6386011bfa73, 0x000ec09f03758c4d, 0x012aff5a029dca6a, 0x01bd591c023c5e13
	.quad	0x0173e4c903ea0a80, 0x00cb86b90245d063, 0x00939ef603fb5b1f, 0x0066b92a0191d8c3
	.quad	0x00beee4e038c10e8, 0x00028c030038807b, 0x002408ad003296ee, 0x00deba6d000e48f9
	.quad	0x0071a50801af6a00, 0x01f27325003d01d4, 0x0036d10a02017d30, 0x019d2f5f00306b62
	.quad	0x01652b2003264445, 0x0170505400d16786, 0x0182a50a021e8e74, 0x01061daa017a6c32
	.quad	0x0180c9e300cc942c, 0x0123cb2c027e0cfd, 0x014cb64b034e8df7, 0x01318e4f01463680
	.quad	0x00db4f8e00b68995, 0x014338e301e08be7, 0x007685cf0398ee21, 0x01f2c37d01c5e32c
	.quad	0x00ed01f7037aa1e6, 0x00e66744019466f1, 0x00b0e06e02c180fb, 0x01c6c20901b22979
	.quad	0x014cd277036901f7, 0x019489700064f6fd, 0x009f84e003433454, 0x002934380055ddcc
	.quad	0x01355bb001eac69e, 0x0188ffad0318a3fb, 0x012f442b00bb4d92, 0x0160f89a00c32c46
	.quad	0x01a4195301c33868, 0x01f0438701bdb2b0, 0x0072a04803e32994, 0x01c02c53017eaef5
	.quad	0x014d2b2f0175f461, 0x01e794ad01e705f4, 0x0107e85901e013df, 0x00dc2dcd039e2321
	.quad	0x01eed4c6008572cc, 0x010066360025ff72, 0x00afe83d01046e2a, 0x00cd952e02f48606
	.quad	0x0021c98101381220, 0x01f9661901664287, 0x010a43d302a625ea, 0x00457e66025a642c
	.quad	0x00b043a6025f9ab7, 0x0076b50f02642aa9, 0x00502068001bbdf6, 0x011a8b4b032c631b
	.quad	0x019b55f401bdeb9a, 0x010195ca0171a0be, 0x000786f300fc9154, 0x005d790401094a96
	.quad	0x019c07a701fd0458, 0x0083ec3203ef4dff, 0x01603ebc00f781ec, 0x006a95ba0211f0d5
	.quad	0x0093ed7b021f44b0, 0x003e815603e888b6, 0x015bb5fb00df8206, 0x01d0da7a02f9bb44
	.quad	0x0024460b01339218, 0x01f2d5130152a52e, 0x00d15ece03758be6, 0x008adbdd03eb5498
	.quad	0x013fdffb02766d73, 0x01b2e8180059e353, 0x00c2ea0103e4a649, 0x01ff318501afb74c
	.quad	0x0009e38100ac4f95, 0x01b9546003ea131d, 0x0006a94302ace092, 0x018e2ab902b382c8
	.quad	0x01ae5852022a4961, 0x01fc2d1703264985, 0x01091e8e0094f6af, 0x00a4afc50009f254
	.quad	0x008e16a601ef594f, 0x00aadca20183d5a5, 0x001c8f480387f5ee, 0x01f1e196001b5093
	.quad	0x01f8e8ba0366985f, 0x000e506e02322c3c, 0x003ff26203c4a2da, 0x002f1e8a03da3c25
	.quad	0x00bb93b30152df8f, 0x00fcfe6003142f24, 0x014a474c01ce0187, 0x011ac70900d88f46
	.quad	0x014f8eea02efbc77, 0x016749fd01b4ae84, 0x01956a8e017bf4bb, 0x0137b31c016bac71
	.quad	0x006c036b00afc595, 0x01fb4068016722be, 0x00dae41e0205635b, 0x0098b55a00dfa824
	.quad	0x012eed0601c9bfd1, 0x011ce61701d81238, 0x000c4dba01873436, 0x01624b1a017e8273
	.quad	0x017d9bbc02d9a203, 0x0067c7040042c7e4, 0x019db79b01f4f33a, 0x015286d7021ea1cd
	.quad	0x00a80a2203220c2a, 0x01d162f4035cb91d, 0x00dfad90014524d8, 0x016782a701493862
	.quad	0x00f433e803e58e71, 0x0137c3bf01b4a314, 0x009bc3c50231b992, 0x00234f6801ebd0b9
	.quad	0x00ff30a900c602de, 0x00cfb36c01eea288, 0x00ce64e6036054ab, 0x01c93d0303c9aff4
	.quad	0x00f3dc610310271d, 0x00a7efc002c6f4a9, 0x0019e7c402d4d475, 0x01a9ae2e013ae340
	.quad	0x00d8376a03042aec, 0x01f9ebec03708442, 0x01369b480110dfaf, 0x0178620b00d888f7
	.quad	0x006d34d6035dc2fb, 0x01c55a0801a4d66e, 0x00b7c37700966243, 0x006933e803d4065d
	.quad	0x00e3e24f0309d6a4, 0x003f2af301dc8f77, 0x003e47b7022ae6a2, 0x0009799b0059b951
	.quad	0x00504b75005ced4f, 0x004b7bea00a58a10, 0x00d9e5d403024a90, 0x0114a3580058047e
	.quad	0x01b8d66002482d76, 0x00367bab023d6949, 0x0072b24b0333b3bf, 0x01cccbc903e3f779
	.quad	0x008bbe680283ce2f, 0x00500f2203e4199c, 0x003add810219fa1d, 0x015b3989017b8f0d
	.quad	0x016ead7103444de3, 0x00d8d45a01aa4001, 0x001a1abb02dca0ba, 0x010d01bb03a76be5
	.quad	0x00aeef23005720fc, 0x0159fbc30359f188, 0x007cbaf600077c3c, 0x0185d35502443121
	.quad	0x01ebeed200a518c4, 0x00e7c23102a768e8, 0x00f8bc9100ed03fe, 0x0050a96e0371c621
	.quad	0x01e56c5b0249ee8e, 0x01d643a602dc94b6, 0x01dab62c03efeeff, 0x0125108f02365da1
	.quad	0x002456b6037211e3, 0x01faa08401c2b7ca, 0x018e8e0f02988e19, 0x011d4e54005453dc
	.quad	0x009f96d303c088cb, 0x00c9c6670298596f, 0x014f31b202ed4e96, 0x0006813100ccf18f
	.quad	0x0043ca1b03f8eeeb, 0x01654cc6037b56dd, 0x0037795702a5d0c9, 0x0002cc3400d559d7
	.quad	0x00ec4f3100a5b00b, 0x0062f316005bd5dd, 0x01d187ae01fbd8c1, 0x01dc5b6e0215e16c
	.quad	0x00e7aec601273ae0, 0x0116b645009e0272, 0x010bf5f80100376c, 0x00adbd8f029e7204
	.quad	0x0096665202a65b1e, 0x006ebd9702ec4c4a, 0x00a0f5ff02e71ba1, 0x00e9e62902dc3b65
	.quad	0x00b1090a024aa0c7, 0x006c46fd0025075a, 0x0020b286025830a6, 0x01e4647a034b1b75
	.quad	0x00b22ea0025aff2c, 0x015de0dd01ec8edd, 0x0037075e031c3ad4, 0x00a3a0e3028b2bf9
	.quad	0x0026dfb500fa162f, 0x0048449101416325, 0x003ea5bc00440bf6, 0x00c8d701033697da
	.quad	0x0185631602818042, 0x010a0e2300f383d2, 0x009432870255bb63, 0x01c0a85601f30be9
	.quad	0x019bf6340182dedf, 0x013a0832016c401f, 0x012b842900008ffa, 0x01d514a9030902d6
	.quad	0x00f9c5c702067539, 0x01ec77d402a7d274, 0x01344a110391dca7, 0x01f40b6f03011bc2
	.quad	0x00767fe002c08f94, 0x0134e20901b28da4, 0x002ae3f80024bf3c, 0x00b8ea3903d259db
	.quad	0x019ff941009463a0, 0x013989f202b1a410, 0x013ac17803b4b9eb, 0x001706e3002a917f
	.quad	0x01ddac45001e6c97, 0x00e5f319017e7444, 0x01e5041c0000bae8, 0x0111391b026168c4
	.quad	0x0072cd8b0343c088, 0x01cb312801d3ed52, 0x00db080a03b93cdd, 0x015819fc03ed3d74
	.quad	0x01cba2a801f62970, 0x01d5dc2b0002324f, 0x01cbb0e300a5e095, 0x0133c13e005b37d3
	.quad	0x000821d901751068, 0x0089c9d003d8a96f, 0x007186e003fd779a, 0x0047c36f016ca734
	.quad	0x0104430602885f46, 0x01039bef015206ef, 0x00d34625036c371f, 0x01504b35007b50b3
	.quad	0x00d7927c017495f5, 0x01f7b111005c4a38, 0x00832f6d02327dd1, 0x00331f08014f0de4
	.quad	0x00328a1303b7f607, 0x01b6a94e03810014, 0x0190593202d4fdff, 0x009efbb200ca4c04
	.quad	0x00c18cfa02329f47, 0x01fd771b0178d75c, 0x01c83f8701a41135, 0x01cf7f6901d1ce3d
	.quad	0x00a51b190118d656, 0x00f562e0021637b7, 0x007c4b09021dbd5e, 0x014fe98e01aa3b11
	.quad	0x01cc2f1f0320387b, 0x00a57a0101c10b42, 0x01ad7af601750b60, 0x0123a2ec02334f9f
	.quad	0x01f04dae01dc5cfd, 0x0089e008004773b5, 0x00ad939102dede20, 0x0100be5a0096f661
	.quad	0x01a0bb2b032f70e2, 0x004491c600b282eb, 0x00800f1902122e3e, 0x017861dd0374c101
	.quad	0x0049597300f07cd9, 0x00b4c3120022a391, 0x00f9a7a801558a80, 0x00479c5b02954440
	.quad	0x01f2d22a02b83f62, 0x01b58ccd039ead70, 0x0137888a01048f8f, 0x01170f3b00b39ebd
	.quad	0x005c1f58031b1ca4, 0x006fe62c0060edd4, 0x01b296ef00dbcd36, 0x00cca01e00f7a171
	.quad	0x01185d16031bfb9d, 0x00c1c2ac0154b542, 0x017d431001e36a54, 0x002992bb02aaa440
	.quad	0x0092cfb70076bf00, 0x017c0dbf00ec22f4, 0x00d7841f02ff0c25, 0x00b3ccaa00db55b6
	.quad	0x00e2692902118cf3, 0x012ffa7301ead6d0, 0x000cca0700c7f4e5, 0x014bc5e501bbacef
	.quad	0x002b5dda0017a91d, 0x01e3b34301194391, 0x01c10ddb003d832f, 0x01340474009759fe
	.quad	0x0102840302c3052c, 0x01c5d9ca030796bb, 0x015a97a1027d3efb, 0x00b487a8010fb795
	.quad	0x00c292b200e84a5e, 0x00706ffc032755ff, 0x01b34c0903712288, 0x007fef810173a306
	.quad	0x01984f36000f3227, 0x00de85c2026c8b8b, 0x00b2e556006a108c, 0x013c4f7503fa7176
	.quad	0x01ce5e400260b803, 0x008b8d4002dd0178, 0x00f4145c0100dda4, 0x0020f9ca017c1ab5
	.quad	0x0055ddd9005c0127, 0x00ad552201c01445, 0x012f12f2009868b0, 0x0108afa50279f032
	.quad	0x016570c201c0b529, 0x001b2e460338c080, 0x00178737038f2a90, 0x00fc12d002f26cc5
	.quad	0x0010fb1902e39e89, 0x008c1b2400f8cb20, 0x01694129020bfa93, 0x017c1eeb02d6abd7
	.quad	0x00fef7dc022466b2, 0x00f336ec03417956, 0x00814b6903290389, 0x003ff20601384b5d
	.quad	0x01a47575000fcade, 0x0036db1d01d92313, 0x019303b002100811, 0x01652b7a00a510f2
	.quad	0x019c21e2006d079e, 0x0114517103469954, 0x01afcb5d00f9830d, 0x0186237101636387
	.quad	0x0000f81102bda153, 0x009c26ca0078266e, 0x0017e61c03226b9b, 0x01910704016e7ba4
	.quad	0x00726d9700d59074, 0x0143c36502a352af, 0x00f36726031f9605, 0x006b7c3a00409a70
	.quad	0x01281f9302c952d0, 0x00048a190192752a, 0x017538d60231e965, 0x01f90e20019162e1
	.quad	0x00f41f8903f53668, 0x004bbdb00024c219, 0x01b69bd0032bc29d, 0x003ad62300818d95
	.quad	0x01c291cd034cf7b4, 0x007e74e20094e696, 0x004f31b8020de79a, 0x009117e601029bbf
	.quad	0x0082f24202e39ad2, 0x0047b2060200f5e3, 0x00d21bb300b11b43, 0x01ae98d6022941bc
	.quad	0x01155a8b01ee6915, 0x01a0affd000cfa17, 0x00aad04c0226006d, 0x01f0dff602204539
	.quad	0x00a262b2026fe944, 0x00c7d663026089e0, 0x00087505013d4d19, 0x009b01420035fd31
	.quad	0x0008dae702a8da55, 0x014a7a5802a323bf, 0x0144da7903bcac6e, 0x0060f46803399906
	.quad	0x0174c4fd00c6a97f, 0x00e05b08030845d2, 0x00cc378003dbaa0c, 0x001f80f8023a6b59
	.quad	0x01ae1cf10027faf8, 0x01e9d83602ab4f42, 0x004db243030d42b7, 0x01cf559502c896ab
	.quad	0x0022a80800c2ab30, 0x00482ae80199bd7d, 0x0078e6ad02c46b4c, 0x002cc4c2015aa950
	.quad	0x00ff850101af4f91, 0x01bbb7ad0175d500, 0x01c487310107fd3f, 0x01c9e8580334084f
	.quad	0x01322eba004fc1c2, 0x01bae06e02fd7d60, 0x01b00ce900b3a111, 0x00def81000ea17e7
	.quad	0x0069e28401c4a2d8, 0x004f1949014fddad, 0x015783ba004e2ad3, 0x01d8117b02078d2e
	.quad	0x01ced64c0045c696, 0x00eb8d5800a4b1c1, 0x001c239b0162a1d1, 0x004b394702ec9d4b
	.quad	0x00cd68a2003437d8, 0x0031cd95034494b6, 0x00ad26b902e15b4c, 0x01333f9101706d6c
	.quad	0x002f61a103a9bac0, 0x0021fec003784c40, 0x0036097900c0c7e7, 0x00c1f75803c6d122
	.quad	0x01cb147600b0ff48, 0x012c09b8007a8e9f, 0x014b3a5400310630, 0x008404c702d71eb8
	.quad	0x002c4c780064c217, 0x00a7752803811e4c, 0x00af57aa03c7447a, 0x0172fb06007c96cd
	.quad	0x019bea7d006bf0d4, 0x00e82fc901f702b5, 0x0045bad3012b2c35, 0x01c79b6b0312cf45
	.quad	0x0095704f03229cd2, 0x012c3a2702b801a3, 0x0158b1b500bccb01, 0x00c186dc00271d7c
	.quad	0x01ea0e1e01cdce41, 0x0096134c037b936a, 0x00c9ec96035e6571, 0x01e03c42001241e9
	.quad	0x01c6e1bb01a1eb9d, 0x003ee45e01faa9a9, 0x006a83ee03a6c74f, 0x0183a87500cbb128
	.quad	0x01b61bed00e1196c, 0x0056edcd02155738, 0x0070a461034d4152, 0x016ff43300a9a8b3
	.quad	0x018417e7013cda11, 0x00a795bf006a974b, 0x01a610b6001c116f, 0x00bbfe6a014392db
	.quad	0x017b69b100d73bfb, 0x00e97f6c0068b34a, 0x00300f0d02d4f1c0, 0x014b476401ab88da
	.quad	0x01174ca3022d959a, 0x016687e300372512, 0x01c686e400a100e5, 0x017772d50320a7e3
	.quad	0x0013f236029728dd, 0x01c70dd102204ee3, 0x01e0da1b033077b3, 0x016e2b0902ec12bc
	.quad	0x01b0c46c01b80813, 0x0093e32d02165825, 0x009b499e0365a25d, 0x0128351801f00dbd
	.quad	0x00a1627e00f0ffd2, 0x01bc4ac4030231b3, 0x00a3a2780006cec2, 0x0129576701da992b
	.quad	0x00189ad8010ce36d, 0x01cc25ed00ecf5b0, 0x00e3c96101780f64, 0x00491f020295575f
	.quad	0x016f019c01e9d6b9, 0x01eaf95502a1a5c3, 0x012b7c2201ff150f, 0x01c4a57702443395
	.quad	0x011e07bf03c32c6f, 0x00b4d09b004b8a5e, 0x004733cc00e39b0a, 0x01db8b8d03c27916
	.quad	0x00f8db2302cbe1ff, 0x0154d380004c951f, 0x0026e9f2021a1633, 0x011ab91a0209a1c6
	.quad	0x01e8ba5f03d4e067, 0x0106da9b03f90a66, 0x008d45a4022e82ff, 0x013ae89601909018
	.quad	0x018e1c24027c0645, 0x0030ee6903f36a70, 0x01a8802503ff3519, 0x004db12b027c601a
	.quad	0x00d1cfc900e01502, 0x01bdf5940159ff45, 0x0099fadc02471be0, 0x0127418601248d62
	.quad	0x00e932bf00890314, 0x011cc5ff03942d0f, 0x01ab96d000e65208, 0x01242e8802507879
	.quad	0x008af2a60237f45b, 0x01d9b1fb007de005, 0x0156750002f0b8bb, 0x00b5b1b300076890
	.quad	0x014f373601f2928a, 0x002d33a900ee863c, 0x007efbc20260bc12, 0x01d710010239eefb
	.quad	0x0011260d02479aa3, 0x000f3e380226bd17, 0x01f76739021257da, 0x0185eede020e2966
	.quad	0x00f01708020db6a8, 0x00bf472c0048aae0, 0x000e990100c62407, 0x00c1226b0023d1e7
	.quad	0x01db13ed0197c47b, 0x002d39b202d89d15, 0x007a562401ecb41c, 0x0045c0c202c0df95
	.quad	0x0087f62203ac1bd2, 0x008f06a302b21b5d, 0x015cace8036a2d9c, 0x002bb0fa0028220c
	.quad	0x0187470902e4f02d, 0x016fb02403d7bc16, 0x002084ce00e8fe1c, 0x013b27ed0022eeae
	.quad	0x01c2a06c02252a96, 0x00c2c16e00a20f44, 0x00fbb43e033ac022, 0x007ad3af02ea11a8
	.quad	0x0196a26a015a1a79, 0x01bac82800f15a2e, 0x009622b803e1fdfb, 0x00e6f18e0159d542
	.quad	0x018e19f102fd4a66, 0x00af25af0007631f, 0x005c63e801f4a74a, 0x0011c450039917db
	.quad	0x01264f7a000e1333, 0x005f25e602b77839, 0x01df42f802bcc15e, 0x001e8f5802734acd
	.quad	0x018c189c02e8cb0c, 0x01af3ec50199afd3, 0x013c37b502249f1b, 0x01fd77c301ec345a
	.quad	0x00869ae701b06450, 0x01c790c000b0d7d5, 0x012b55f6004c49bb, 0x01008e21026154d5
	.quad	0x0012c8ea027f1c86, 0x0181100b0236209c, 0x000d4b69015ca3ff, 0x01eb5dbf0200243a
	.quad	0x017c1b55004a21dd, 0x00855c7a02749f6b, 0x015ff4410244ce28, 0x0182e85b024a98ff
	.quad	0x0190618202de8b41, 0x0105031301995e01, 0x010243fe00427bac, 0x01fb8e21002e9bc6
	.quad	0x00058a2901d9513b, 0x002eb1a001e8ac78, 0x000a87ad00b40c2f, 0x01820643013cf75d
	.quad	0x012c49e602bd6e42, 0x005aec9800cc2a07, 0x008c70be0010c8c2, 0x0161ef0603107626
	.quad	0x017abb5101f8db19, 0x00e8c604009e0204, 0x00c3d71e020a30f3, 0x00676ec7007b1995
	.quad	0x0178be4303edf850, 0x0070defa00217ce5, 0x004ff94e025bd076, 0x01e39dde03d9031f
	.quad	0x01fbdad500b53684, 0x008dff4701a9e4e3, 0x015f343803f945ee, 0x01765f3b016b123b
	.quad	0x01d508bc00e4fcc8, 0x00e5243e00431068, 0x019209b0037fcd54, 0x007315b1011680b8
	.quad	0x00d8692903f717a6, 0x01282d4503d94051, 0x0089551600157576, 0x00ca4d1e01040314
	.quad	0x00bf568202ae8ef8, 0x0114f5bb010d78ea, 0x0043ab1c009d45e1, 0x00111a150319b839
	.quad	0x000593130245b5ea, 0x01cf759503405358, 0x01447e2202213beb, 0x00530548011e9782
	.quad	0x01f03367024063a1, 0x00a72fa502d998a5, 0x00866c7c005448ae, 0x01dffa7500e9cee8
	.quad	0x0122c124004b0aa4, 0x00ddb0f203e27f8b, 0x01489d6d020e61ff, 0x0110c81b037b485b
	.quad	0x0113c59500ced696, 0x0163f794025e215d, 0x0057c5c803c56726, 0x0106b4c9026aa42a
	.quad	0x007350b002f0382d, 0x00b00c0603657bf8, 0x0145f4be032ac7d2, 0x01a44ad801fc8799
	.quad	0x01d120a4023fd18c, 0x0142a2b10146f319, 0x01ef5f0303443bf4, 0x009fa46a0259bc23
	.quad	0x0162cf9c039331ff, 0x017a127500f1267f, 0x01b5edba01d3bf45, 0x00f5899102c8e35f
	.quad	0x01457235021efbc0, 0x019aac400294bab7, 0x01d3730e01e60472, 0x008aa71e00c97c6b
	.quad	0x00c7a29d026da14b, 0x01ae18b901c5aa01, 0x00a2117602b77b31, 0x0073612602ce7ef8
	.quad	0x00a1cbcc01813f7f, 0x013c1880008e11c7, 0x00bd7bac0289f344, 0x00da2d2400847628
	.quad	0x0097c43b027cb85c, 0x0168dc130218bc40, 0x005bb00f034b5e42, 0x0100d8cc01f0bb01
	.quad	0x01b52c6200412afc, 0x00d42fd901e74228, 0x0198941d02c4f0c0, 0x0093f42d010550a9
	.quad	0x01afa3d40042413d, 0x01d1a2a500d29f03, 0x0169cbca01772962, 0x0176a10203bf9062
	.quad	0x0032e88702bbf7e0, 0x00ac48c200ca1842, 0x01663aef00636ae3, 0x008d844301a1f3a3
	.quad	0x01ddd7cc0042019c, 0x01bc8487031fc6ab, 0x0096c45f010a4eb9, 0x004a6d77039bf3e9
	.quad	0x00484c6701a30d1d, 0x018c00310141359b, 0x00e81796029eb704, 0x01d5b58f0153ea47
	.quad	0x00d9e03e038546bd, 0x01a9e39e03dfc311, 0x01564ee0025dacc9, 0x0039110500d8eb2e
	.quad	0x00842edd00f4f69e, 0x00d7e06403a68c95, 0x01700748011f03a0, 0x007d4cc8009b3f0e
	.quad	0x0116834a02633385, 0x00da732f0065c6d2, 0x002d026103153d7a, 0x0188639b00b5db41
	.quad	0x0009d8fd002b46a0, 0x010fab8602123de2, 0x01995668039908f1, 0x0158f03f01ead8f9
	.quad	0x01d9097300ddaaed, 0x005aacd201f67a2b, 0x0013d71f0335ab7f, 0x01a4dbb002b28b17
	.quad	0x0148f58803c50730, 0x0045fde00150ac0c, 0x013fcfb902b68538, 0x014e7d630061caf7
	.quad	0x01dc6301024c5b23, 0x0019681c022b61b7, 0x0027e9e30158964c, 0x01f0572801653ccd
	.quad	0x01aee31c03535c5f, 0x00a0778800956e95, 0x0102024f0219810e, 0x00744f77034e64f4
	.quad	0x0156dcf40094582f, 0x0192be3d01127730, 0x01625d2801ced820, 0x013c6fd003ee0bd0
	.quad	0x00ac243c03686399, 0x003419f301d1fa18, 0x014579700192ebb4, 0x00e586e202511793
	.quad	0x01b64ea200baaee7, 0x01b5f745025c2cd0, 0x009d82d1025b0836, 0x014ca608016bbcaa
	.quad	0x01315aa500d28c38, 0x00ad2eb3026aaca0, 0x00ad70a403328a06, 0x00d09fc802318104
	.quad	0x0110b098014982b2, 0x0159387603388427, 0x0121058b027e9dff, 0x0022438203e14966
	.quad	0x003ec94800d0768f, 0x00be3b5e02a1e291, 0x00e7582d00bd5f27, 0x00cca61401504ec7
	.quad	0x01d18f7b0137a0ac, 0x00301cde032b100d, 0x0133fcbd02787608, 0x0155ac9d013d8f20
	.quad	0x00ed4980008d812f, 0x004b3496010b3aef, 0x01744ba503eabf3c, 0x00fb6b8a0196a06a
	.quad	0x016c7d3300eeecbd, 0x00343409033c3ce5, 0x0013a3da018b1179, 0x003a9f4702056762
	.quad	0x00671c01034ce96a, 0x0019c83e015ae57c, 0x01e8024d02cd8578, 0x016313e4035127bc
	.quad	0x004a74d70265d1a5, 0x00a9425b01616580, 0x0020a52702d4a703, 0x016576ad006f41ca
	.quad	0x000a10a8035fa25d, 0x008dff3301d336f1, 0x0103329102d3ea81, 0x0166aecc019757df
	.quad	0x0084e0e00219b80d, 0x0103fd50014615a6, 0x01d0798803c6634f, 0x0091d96902e07d24
	.quad	0x0193205003488a93, 0x00c18a0202bc05d6, 0x0196313500a4d131, 0x01f1e93a021f81e4
	.quad	0x004171cb007cc387, 0x015d65ba032a195c, 0x01db443203135c8d, 0x0020cc120393461f
	.quad	0x00220f65038cedc9, 0x018ab42600758aa0, 0x01d2fdf301b6eba4, 0x00dc3d6603946d41
	.quad	0x0066f90c00ed8066, 0x011b6f30013132a6, 0x0187fbed02820363, 0x0187a1f201737956
	.quad	0x0106e588003abc8d, 0x00c84e7e035626fe, 0x00bac82f00be7fa7, 0x009f3479030da258
	.quad	0x00387a0a03bae877, 0x00a702f0034b5263, 0x00eaa2ed039da5a7, 0x01257d7c004b8381
	.quad	0x00cb3f5800274d20, 0x0032014801d1da96, 0x0116507302916bf8, 0x00dd662b01e72ff7
	.quad	0x010de80400b5e023, 0x0189e50f0374410d, 0x01b87dd0016d40e4, 0x018d939901729488
	.quad	0x00ab09f50071d029, 0x00eb6a7b02320782, 0x004c86c701bf13ef, 0x01ee8e5000ff9683
	.quad	0x00744af30187ecda, 0x01e65d1d0329d906, 0x006807390347306d, 0x00b63cda021e793e
	.quad	0x003523f00049e1ac, 0x00b1a99902376696, 0x001df8f7026eb3c3, 0x00902f970045d706
	.quad	0x01e384c8003f7646, 0x0087fa9f011cd456, 0x00db6b590363da3e, 0x01ef91f6003a6863
	.quad	0x01280af502d98a35, 0x00b871cf01f5a113, 0x004c05d60034ea24, 0x016e35c803cf0577
	.quad	0x00e55b49015aa785, 0x019b2c2100628c38, 0x00235cf201efe013, 0x00c7c5c60224384d
	.quad	0x0194dd42022a4897, 0x0085b6ba012d45ca, 0x01ff2f4f011dca80, 0x017b4c91032e6b71
	.quad	0x0170ea1801db3689, 0x0057479f0324ed05, 0x0013465503011231, 0x010c4db501cf8440
	.quad	0x00d96c8201bf83a5, 0x00b8f1a80241d190, 0x006233e303eae87e, 0x00276ecc024e4e54
	.quad	0x01de28120211728d, 0x01e5062f007d271b, 0x00b05dce018ddc33, 0x016d8bf70344c95f
	.quad	0x01c2514f00ebddcb, 0x01aca1830239b27e, 0x011007ac0013c381, 0x01b774c5029855e9
	.quad	0x00f0ad7703671692, 0x01b6be60032fa20f, 0x00dd7666010ba6b5, 0x001f9e9e0086f6ae
	.quad	0x004081a501c7efe8, 0x0125e9e7027e45b2, 0x0054b3e701b1f2d0, 0x0030731703a03247
	.quad	0x002670140397818e, 0x01d2e426024475eb, 0x00953b830187f339, 0x01d868200294b5f7
	.quad	0x01e2e9c9035452d3, 0x00b205370281838b, 0x01dbc56700b554df, 0x01fe55f8039a0d3c
	.quad	0x0087c2100053f9dd, 0x01fa2ebd02b781e4, 0x0017fa2701b2a996, 0x006f38a6038122b2
	.quad	0x01d8ffcd02a5d6ee, 0x01166d7b03a908d6, 0x00fcbaed001abc83, 0x001ce8eb0089288d
	.quad	0x000c43c5023e9982, 0x01703f590050db18, 0x01e9fd5203026476, 0x004251da01f207e9
	.quad	0x018a09c202710577, 0x01017a55003be0b8, 0x0022595f006c05f2, 0x00fc7aec00a2079d
	.quad	0x01573c7e029a99ec, 0x016738e80137b5cb, 0x00f7ec340060a54a, 0x00c8638601de6f63
	.quad	0x00ec33a703280c7f, 0x00ac65bf00063f22, 0x01bb9d1f03880cac, 0x001da9280349ee47
	.quad	0x0155bae403d40362, 0x001422fa02681f79, 0x0168af2c02eb53d9, 0x01c44e9a0369c758
	.quad	0x01b3e1eb0135ce95, 0x01502e570341cfa7, 0x017cf06400c8d146, 0x0011507f02f1894c
	.quad	0x00ad2ab900670ad1, 0x008f57aa02e3647d, 0x0166c817028f79e4, 0x018fdc1e0220c40a
	.quad	0x01791b070284945f, 0x0151b4c90035128b, 0x00a80749022aea37, 0x012b227802f8621c
	.quad	0x013189e003851487, 0x00a08b2c01fd9db5, 0x01a4acf001f54911, 0x01e485ab02da7281
	.quad	0x0174a18800767b4b, 0x00cc378b00a2e668, 0x01aca45301794a8f, 0x001274b003ce1335
	.quad	0x013a4950036c1ba0, 0x009744ec00438859, 0x01c4d10a001c5196, 0x007e142d03f451bb
	.quad	0x012e479202e6c26d, 0x01f3e11d02e7e036, 0x01fd93d501ed5949, 0x00993f9c015d6c20
	.quad	0x001a6d9800ce9dd9, 0x01e6bba600c5683b, 0x0134d7a501e3f624, 0x00b63dd000aa04e1
	.quad	0x0116a23a025a438b, 0x00d4cb1f02648a36, 0x019c6663024b3181, 0x00a22a38035627cd
	.quad	0x00dd888e006b9131, 0x003d8d310243afa7, 0x015adfba0161d317, 0x006f056500c3b3e2
	.quad	0x0086e1ca036b5061, 0x00f32f6502e08459, 0x01b985180185d4e0, 0x0136dff8034ed0dd
	.quad	0x01d0a7ae000c54d7, 0x01239a4202e77fe8, 0x007b1edc0059e336, 0x00bc69c600434b50
	.quad	0x00240552020f52a1, 0x012cca630339a2b1, 0x01067cf2000228ed, 0x019157f90392108d
	.quad	0x017547c902e16475, 0x006631cd030431e8, 0x01d934b2024c323d, 0x01341e8e02119180
	.quad	0x00f0bd5d0177da06, 0x006d27cb02d8a115, 0x0195e70801fd8469, 0x008e62c300816039
	.quad	0x000754620283f0f2, 0x0132e0a000a524c8, 0x01e6e17103901951, 0x0132e32e00a8b273
	.quad	0x00453e5702f0d63c, 0x01e7ec3b03a0b2cf, 0x01d6d39e011de71e, 0x0021ba6203cd751f
	.quad	0x018ec91f03ea6706, 0x003a60d1017e9571, 0x003933d001f50ee5, 0x01eb8fa0006c10db
	.quad	0x002bea0e03b359a3, 0x01d49ee10311123d, 0x0026623b03cca2ff, 0x01249a4c0011acbc
	.quad	0x01c152b200c1cf4e, 0x005f1b270386d5cf, 0x005abd64019b899c, 0x00f291d70371d98b
	.quad	0x015ebc2402028b27, 0x01afed1201366090, 0x00389bcd0135ef5f, 0x00d5c62503e67751
	.quad	0x00849abe01c08bd5, 0x0109563b001563a9, 0x00d1bb5c01de98c2, 0x002fa8b503404fcd
	.quad	0x01840d3b02a60359, 0x007056b10391a72f, 0x008cf0920006b7fc, 0x00a09c0501745323
	.quad	0x0085988d00896087, 0x00b4e6a503f9621d, 0x01bf6d7603d0713d, 0x0175397d008d86ff
	.quad	0x0000e2dd01a96d64, 0x0070c4f8026ec8bb, 0x01dd461000624d39, 0x01bc8da4027828e1
	.quad	0x018764c302e4d75a, 0x01528914029f619d, 0x0046a88702b2155e, 0x00db3bec03aaeaa3
	.quad	0x01e37b86020141df, 0x017b4ad503a758ec, 0x01c929a000901fb6, 0x0003ceeb0287e4de
	.quad	0x014ba8cb0159f0d3, 0x01769335037a7334, 0x00d701c303746e01, 0x018e7db701586abd
	.quad	0x0066f0d50057d307, 0x00de5b85013f2a27, 0x01d8f92e006d6e43, 0x01c6f6410006e84b
	.quad	0x001f1fc403f61423, 0x00bbb4b002279451, 0x00a63e1601575561, 0x0170e1b8018330fb
	.quad	0x00db9faa00d2c7db, 0x002fcd1f01cc4e48, 0x00c0d91e01874bb3, 0x01c1e0530214fd93
	.quad	0x005adcdb01f82783, 0x01e09c6b03c4580b, 0x01988d7f036090f2, 0x010d8486027150b5
	.quad	0x01044b25021dc349, 0x012403a3013748db, 0x00f9e85201e8908a, 0x005dd488031c6576
	.quad	0x0160719f020d993b, 0x007fcbf301c5358b, 0x0048174f03902129, 0x010975c2006d4fd0
	.quad	0x00f6984900241f46, 0x002a465603502bb2, 0x017b1d3c006fcbe3, 0x01dc85c10302e653
	.quad	0x01cdf019009d31bd, 0x013cca27006a69dc, 0x00b32e6f00d3b994, 0x00129cf1012561c7
	.quad	0x0108b13303076d76, 0x019754740275a0cb, 0x0199810d02c211b4, 0x017f509e0260ec73
	.quad	0x019f6d4b02c5e840, 0x0130706703501f59, 0x014966610203a5d0, 0x00fecc5700453ad3
	.quad	0x015ddecd02a59324, 0x017fb5b9029add74, 0x009dcd8301169e6d, 0x007798a201c0336d
	.quad	0x01b15c6900842c4d, 0x014d2ca603ae72ff, 0x00b2e1820093cdb5, 0x010771dc02a20115
	.quad	0x00f3ee0103787952, 0x005f63ab028fe9c8, 0x018b550c03fdbbb7, 0x0164fbe1005c77c5
	.quad	0x0072a9b203bdd789, 0x01a33755038d2bcd, 0x0029e7480338e5bc, 0x00684bee02c64ec0
	.quad	0x0103829600decd24, 0x0142705e03f282dd, 0x001050820081b4fe, 0x017681ec014e486c
	.quad	0x01827d4b00ba20ee, 0x00e28a5a02f1a886, 0x01c5b4cf02835a1b, 0x01aa3c2e02aa3bd2
	.quad	0x009fc31502d8d4c7, 0x013c020c035ae57e, 0x0067f4f000e3ee1d, 0x01b6e64502a6f861
	.quad	0x00a17b9003ee472d, 0x014a708f03446e17, 0x0016732803d79c62, 0x00fdeee7004e2b6a
	.quad	0x01102f3203b62bf9, 0x0028c30900505d5b, 0x00672b9700ff42c7, 0x00583121026cd808
	.quad	0x01a6f06d036ff07f, 0x004a1b7400e803c6, 0x01ea68c100ec3db6, 0x01ce528203ec16d1
	.quad	0x00910808027c721d, 0x0062cda50381e43d, 0x01b444ba0293ea9f, 0x0177fc2e01acb7ac
	.quad	0x0057c04602bd9606, 0x00004bbf01914172, 0x008fbea700f0af6d, 0x0127dbd1025f96b2
	.quad	0x002653cb03c78944, 0x009df4ac0114996d, 0x008df3420145fc24, 0x00e2f79e03cf9030
	.quad	0x00db9dcb00646a7c, 0x01cf36e903add4b0, 0x017f65cf01069bac, 0x01ec3ebb00030f72
	.quad	0x01ba5b04031ffaa6, 0x0143f1b8001b5601, 0x00802b3901e11f14, 0x00142dd701d4991e
	.quad	0x015ae64b000eb0c9, 0x00eb96ec035715a6, 0x008c4133016ddd7b, 0x00e882a1012bdd87
	.quad	0x00047b0e0054f0a1, 0x01c1c9e403827a7d, 0x004580e50048cd29, 0x0114fcdb0393b84a
	.quad	0x013baac8022392fe, 0x01317b4103aba7ae, 0x000fe53301b79b96, 0x005be67f02d9f8e1
	.quad	0x0185ceea0207586a, 0x006cb2530348f3a5, 0x00f0f07502d9230a, 0x0042defd0073fb97
	.quad	0x01e4157001b17d25, 0x0051617500074ef1, 0x00a8e7de00c41dc6, 0x00e50471028e6647
	.quad	0x012913c70398356b, 0x010da82803dbd4a0, 0x01cde46400d230ea, 0x01f6530f0120f17e
	.quad	0x0153886803e6ecdf, 0x01f2544600906eda, 0x007d27ff015d19f1, 0x014f3f390241b602
	.quad	0x0015276403428278, 0x018cfda600997fd4, 0x01cf0a20022856ca, 0x00ff25d80177ef35
	.quad	0x001cf31502afc231, 0x00bde99e00c0200b, 0x012c479603b55357, 0x00671c0803f64be8
	.quad	0x0066341802a729b6, 0x01fa77af01b0330c, 0x019b8e5102a988cc, 0x0024a27302324502
	.quad	0x009fde3101e585ff, 0x00523a63031c67d0, 0x0163be3101105b2f, 0x0027aa71028142a5
	.quad	0x015b06bf019e753a, 0x00721c2601d4d67b, 0x00456c6f03550b74, 0x00bd47c6030f9df3
	.quad	0x001b34a7037de0bb, 0x00c644ed02c4b619, 0x0100f6300161675a, 0x016d9f2e00eb2e19
	.quad	0x009598cf022899f3, 0x0198537d03795377, 0x0114106400fc97f5, 0x014c2b4d02ce1bdd
	.quad	0x011869c0027a0867, 0x01c74e7503153353, 0x01f91245038ec14d, 0x00980b9e02324089
	.quad	0x00b634b803b3bce3, 0x00b63e8700e9aa0f, 0x0197647d01b85045, 0x00d2039702fa2664
	.quad	0x01689db800685035, 0x017ef34001682e33, 0x01e71c7401597c62, 0x00ea7bc100252d67
	.quad	0x00fa79d301352493, 0x0142855300c7cba7, 0x009a6b4b01a05576, 0x0137e40700a873ee
	.quad	0x01dc8a90036c26b6, 0x01c79fd90360d04d, 0x01577af301139d9c, 0x011c39410316df5e
	.quad	0x006d1ce0037e9837, 0x01310fbd00cc29c1, 0x01533b6201422d6e, 0x008ad73402486e9b
	.quad	0x0089c5d9019c31fa, 0x01873f8c00de9fd2, 0x01e9e8b0022d4abb, 0x0045bbdf02ec2e16
	.quad	0x0080358101c7c896, 0x00b5429200a92fab, 0x01b2041101e77e4b, 0x0060699701906c4e
	.quad	0x0009aca903990edc, 0x0149a47d03cda56e, 0x009ac223027428c9, 0x00d50fb50237926a
	.quad	0x0198174301d68d56, 0x00192348023e01ab, 0x00952879032c6b70, 0x0117644300b7f7c8
	.quad	0x01b822db02dedae1, 0x00e3f5eb03cb0684, 0x01bdbce7034deae3, 0x01da2c89003b43f0
	.quad	0x00af0439001d8c3e, 0x012f09b200ae1794, 0x01f59e2c0023eff2, 0x0132aa4200e9d637
	.quad	0x00da369701d2d5e7, 0x01ab61d30220521c, 0x012c194b00f08eb4, 0x019f03d903cbbfe2
	.quad	0x0089d136028d5d87, 0x01d8d4c60091117a, 0x0170e17c02ead0b6, 0x016eb3b90043254e
	.quad	0x019a51490052a9bd, 0x00a2a1b70212ac70, 0x00f41c720384ca5f, 0x0104772e0089db22
	.quad	0x007a7cf900311b10, 0x011568e902a1a622, 0x01d83420011fd787, 0x0015432d01092e5c
	.quad	0x01ad71cb018205cc, 0x010ef83303d017af, 0x0189ba2603bfa3e3, 0x0041299403c44548
	.quad	0x0078c8ac0011a6e6, 0x01b0377003773cc1, 0x0184e218010e2301, 0x01ef8537038f050c
	.quad	0x0194f49e0130c4c8, 0x004b4574039058ce, 0x018012fd017de25b, 0x005a9de902c20ff0
	.quad	0x00034e9b039af451, 0x019e75d300aea1c5, 0x019738e803f9b5ca, 0x00515c7a0105d2f8
	.quad	0x008a72ee00f627a4, 0x01c599d6038b07f5, 0x00dd3334026e6d28, 0x0013f8e50068447d
	.quad	0x01d219f80003944c, 0x012e184b02e42c42, 0x00b2269601270613, 0x01eb96e101050da8
	.quad	0x01f7263101d6e514, 0x001b18aa002bd083, 0x00f5c29d0344de41, 0x0012078b01c6e434
	.quad	0x0146d80001f52793, 0x010411c803a09a05, 0x00fca8df016d13fe, 0x000eed7e03669cc2
	.quad	0x01e1e33503f00b62, 0x0150d4880366666d, 0x01e74bc900514e01, 0x00aafc5f033e7ef1
	.quad	0x00f37af702da64ab, 0x01f2a0d702087db1, 0x0199132e00a8097e, 0x005c5c3a02d7762d
	.quad	0x019dcf7600b04691, 0x01eeab15014cf681, 0x015f7f6d03106430, 0x01ffe30d00fee619
	.quad	0x00bf84ac00253880, 0x01d3d6380143a87c, 0x01d08e160271d598, 0x00723524021e6ea9
	.quad	0x00017137002bb234, 0x0185cb800256589b, 0x01a0532903939add, 0x001ee4c002f58721
	.quad	0x01eb4fbd014564f6, 0x00c7692e00c9faef, 0x00bfc539024367da, 0x01335309002800aa
	.quad	0x00cbaa1900283358, 0x0056b296032e111e, 0x0060706602c3b9cd, 0x00b096e3014dc66a
	.quad	0x019c4217014c087b, 0x006533880136cccb, 0x01a2bbbf014c1679, 0x0108b70800e60dcb
	.quad	0x00c2ce8a019b0fbe, 0x0139095900e3663a, 0x009ae64201e300f8, 0x0105ce94008f0485
	.quad	0x011deefb007ce57f, 0x002c9d9b0127ab38, 0x00f63afb00e3b6a2, 0x00b14461012365ba
	.quad	0x000d747000c5d989, 0x0079086b01d9a0ec, 0x01083b87024ea216, 0x0094feec0339e49a
	.quad	0x001481d200e367ad, 0x00a7440b00b55798, 0x01f8f34b01fb3771, 0x00d86dae03d5d2b4
	.quad	0x00d5fe5301d53a91, 0x003be3910286a30d, 0x0175c8f4039336c3, 0x01d3727b0220aaa0
	.quad	0x0145e45d0285eaad, 0x00755a4700a8e605, 0x0037f9ca002d218a, 0x004b86fa00101b25
	.quad	0x0011fd40016746a4, 0x015c352a02dbecaa, 0x01aa9c2900dff516, 0x00b0c72502ac87b2
	.quad	0x007deb7c03a96374, 0x005e39b502670f23, 0x01cac2010100d239, 0x00805a8a0187072a
	.quad	0x01bbaecd006f7568, 0x01aae9c90018e1bb, 0x007018300057cb49, 0x0088a577005be66b
	.quad	0x018efdff03aca31a, 0x012cff1403c4ad3e, 0x005badf700bb9f49, 0x01771a16023556b9
	.quad	0x00812da101d23824, 0x01e47027011c144f, 0x01a28fc60005d352, 0x01b7bc78024e7671
	.quad	0x0114709c02f798e7, 0x01f6a20101a16535, 0x0177fa82029ef5a0, 0x00737c770178d044
	.quad	0x00c4eb320390c88a, 0x0138608301ee93b3, 0x004002f9029c5143, 0x00b05c2c0178e23a
	.quad	0x01edff3302a5f2d7, 0x01e61faa0176b529, 0x0079915f01670307, 0x00bc543603320faa
	.quad	0x01537b510133f357, 0x00d8a06a03cb16c9, 0x0048491300a24c45, 0x0171db10019c7e4f
	.quad	0x0098408803274b32, 0x0083adbe0020ba92, 0x01f7a50c00a2e9f1, 0x013a6066015880c3
	.quad	0x008e7053013a7bae, 0x001ef78400c47285, 0x015e6b73039948b9, 0x00dabf3402bdaf1c
	.quad	0x004118b10398a201, 0x01f14dd6009b01b4, 0x011aebb603ad7287, 0x01c841f300ff226b
	.quad	0x01161f1c0230b66d, 0x01442417039887b7, 0x00aa0ef701d4e8de, 0x0012a5300173decc
	.quad	0x01c5e5e402c9f1fb, 0x00586bbf03393813, 0x0039771501b5f7de, 0x004d818103933602
	.quad	0x003a78960287dc3a, 0x0060855302f4e532, 0x014c0dbd027dee05, 0x002418c7000cb295
	.quad	0x0071bc5403c7985c, 0x00420eee0250c675, 0x01fc0ab402e2e9fe, 0x01dcb3ba00614fd8
	.quad	0x005e52ce01ee00cc, 0x00e3b88601cdd02a, 0x01ead8e902a4fb90, 0x016eccda0002558c
	.quad	0x0086a27f03f89e38, 0x004457d901c636a6, 0x0194103003903f98, 0x00eb5b9800809f83
	.quad	0x00be961e00c187fd, 0x01d9b80d02936ca8, 0x01e6de09030a84ec, 0x0103c4c302782986
	.quad	0x009ed43e02fd8ba3, 0x010744d2005ec12e, 0x00dfc67701e7696a, 0x019c4a6603e01837
	.quad	0x015c192501fdee20, 0x00158425008c3524, 0x019f36b402d9c26e, 0x0110567b00adc0ea
	.quad	0x01a05bb6038ddcd5, 0x00e300ee00e414fb, 0x01333987035ca94c, 0x015ad12002bca547
	.quad	0x011edb2f025f6080, 0x015bf7cc00713e62, 0x00c7687100b7c9a3, 0x006a9fbe033eddb9
	.quad	0x01b56cbe01fb127f, 0x005c6bcb01caf89d, 0x00eca52d023adca3, 0x01e6209f02a2f9e4
	.quad	0x0199d2ff01be49d1, 0x013cee7f039aea9e, 0x00a096c703150ee7, 0x015afe820280a397
	.quad	0x01d9a3e7004759a5, 0x008c369501379566, 0x00e1e6f4017d873d, 0x011696c002f86618
	.quad	0x0027306b0108940d, 0x003fc5ed009038ba, 0x012d082703380338, 0x018fef7802795801
	.quad	0x00da84b503876dcc, 0x00efb43c0164a5c6, 0x019a1042031c991c, 0x0193a6a203b8d63a
	.quad	0x01e5120f016d48ab, 0x0161797d009f3fb0, 0x0004520f03b4cb01, 0x0004b56503830d45
	.quad	0x0189b79900f80046, 0x00938d8d01627e6b, 0x01ed288e002e0a86, 0x013aa8ab001a59c6
	.quad	0x01e414b7020284aa, 0x0168de0301669434, 0x00b8d58d039010c2, 0x00f0d82303a115b0
	.quad	0x00b3bc00022448c2, 0x016b304e012655fd, 0x002edd0103f57eb2, 0x00070bb500fa0b6d
	.quad	0x01e1287301c02d11, 0x00e000eb02580829, 0x009f702e001d9d42, 0x00a97839001ad89b
	.quad	0x01c3d6420190141e, 0x016c9e5b02e4b9a0, 0x00fa71b900449d8d, 0x00fd77c101aba631
	.quad	0x00dd890a02bfc0c3, 0x01d68a04006b2d88, 0x003dadd703bee03d, 0x0130f33003a31eab
	.quad	0x015144c1020eefdf, 0x0010ecc300d774ad, 0x01e45128007fbdc1, 0x00db418b0237a900
	.quad	0x001149a301d09d16, 0x01f119b6008460f2, 0x008a331703a695a3, 0x00428b7803be0a03
	.quad	0x00d02c3e0348aa14, 0x0052eda80009deca, 0x01e8a1cf0017d528, 0x019d0bd202576082
	.quad	0x010ec6910105fcd7, 0x01d69476022b260f, 0x0150bd7002e94b0c, 0x00c6754502d84276
	.quad	0x01ba61e80116c199, 0x01f9eb55033ade3f, 0x009394ae026c6e1d, 0x00a61f3a03012eb8
	.quad	0x011d373901d8a277, 0x0112e1870380171f, 0x0122d5bc007861d7, 0x01f2b274030f7e17
	.quad	0x008ac0f20269b4f6, 0x00deddfb025f3b77, 0x000f523b00a22fc2, 0x0128d37800874d7e
	.quad	0x005dd66502ce24ad, 0x0145120e01ceb923, 0x00d86601030eb2ac, 0x016a622202616999
	.quad	0x01acaa6a0170c2ef, 0x006b761600505151, 0x005b7f3b0254119e, 0x009d491e010b6446
	.quad	0x01f3c4ae0397cba8, 0x00e6183c037c170b, 0x00c9b4c0005a487c, 0x009b8b5402b0f17f
	.quad	0x002a81cd0087fa2d, 0x015c8acb00b0e666, 0x0071d6e300ce7f11, 0x01a55213034d6f79
	.quad	0x01dae8f0019ddf91, 0x01de3f9e0386b88b, 0x0126910c02791fa3, 0x00e30efd03612eb9
	.quad	0x00bdad2f001f9d9f, 0x0101b04703a5d90c, 0x006990af03db5267, 0x0121f35f01152b41
	.quad	0x00d9bb02036aeba4, 0x00ba19ab017fc452, 0x006f679a027a93fd, 0x005a224c02eabc0c
	.quad	0x019a0b9902b87de2, 0x0031a2c6026c2c2c, 0x00956ee300c91560, 0x01dc20620190d06a
	.quad	0x0073801900e09b4c, 0x0039012400e66847, 0x00de940001ede1b7, 0x00e0faca00c59919
	.quad	0x0062d0810231f309, 0x01d7688b004ff136, 0x01cfcf58020399d1, 0x005924c3024f0894
	.quad	0x01f77904021622a8, 0x005165fb0230f306, 0x01c252920352b4de, 0x01098f6f00437634
	.quad	0x013c492c022ee4b0, 0x000307f8006bda88, 0x00347ac803d9d083, 0x01611df600ac25c1
	.quad	0x01b340c2001d9adb, 0x01a0a3db0237702c, 0x0096804302664590, 0x000e971701cc7ca7
	.quad	0x00d2989b0381890c, 0x01c04ed8024005b5, 0x0023b21903149f97, 0x006d3abd03c88348
	.quad	0x00e46fc901799019, 0x004e834203559ba0, 0x016c74f0038fe335, 0x00847001027fa9d5
	.quad	0x004c00ed033c6fb3, 0x00a269a10026d0bc, 0x012632cf029185fb, 0x01566c1d02be988b
	.quad	0x00e4c8430159a9bd, 0x00b195fb03c07545, 0x01db634001fae5fe, 0x01b36dd6028cc008
	.quad	0x015ed47b0346a1c6, 0x00b8e24703ef57df, 0x0070d43a01eb8eda, 0x000f715f036a7a8e
	.quad	0x00f19e4b029c12c6, 0x0052d29e03304d43, 0x00928c8c00e11189, 0x01c80af30139a85d
	.quad	0x01578da70033cd10, 0x00dbc20e038e5f80, 0x0126e1b7006f1edd, 0x0155865b023526cc
	.quad	0x01cd71c600a44eb4, 0x00e535d50282c871, 0x004060e300e60c46, 0x0191e9a503633459
	.quad	0x019afe28033a3e0a, 0x00abcb1f03e6bc8f, 0x0151eaad0014e43d, 0x012a3c0000af10a3
	.quad	0x00ae70af0308715a, 0x01a8489f0264052f, 0x006a205f028cbca2, 0x007840b102a65bd3
	.quad	0x016982760337cc45, 0x00c63b1803aeb814, 0x0026906b011a5fbb, 0x0057bc3a01b86e69
	.quad	0x00277d0203550a39, 0x006450d701d5605b, 0x018168570180bbad, 0x012207da01a5f256
	.quad	0x015f08b10009f9f5, 0x00fbb05601fc5ffb, 0x013f6f2c03c18098, 0x003bb61103299565
	.quad	0x01832c9a01d6a5fc, 0x009b72e80297c0dc, 0x0199f097023f1da0, 0x00b9149001fae73a
	.quad	0x00627f02005b3179, 0x010e492803182a73, 0x012e2b9d0187cb33, 0x00a1c2a4015ba075
	.quad	0x0000d6a4003b59ff, 0x0142fb8300ec8994, 0x017f120702a70ec7, 0x001ec5fd00a81262
	.quad	0x00a887b9002fcfd9, 0x0105bb28034bb88d, 0x00d8d3a802e04672, 0x01ce3de702164fe2
	.quad	0x01069f13036c6dde, 0x012f495a006cc5f0, 0x0082ae3d0075e8ba, 0x011b4d0d037941a0
	.quad	0x0123c1940019f1bb, 0x007e7ec100783ead, 0x0021d0c203ab571b, 0x00e43b2400ca1e48
	.quad	0x01e771f20246c779, 0x0126972702982362, 0x01522c9100d7f9ba, 0x00129d1101a76e9c
	.quad	0x0173eea6033ab6d6, 0x01170ff302b002ef, 0x01949229020cb469, 0x0141a13703b622ec
	.quad	0x01f0d83a0191e555, 0x0017009a023d51a9, 0x00da1c9d03108595, 0x012a6134025762a3
	.quad	0x01122fea02127843, 0x017cc0e4014ac8d5, 0x00413d6e03d34ee8, 0x00515ce601dbc811
	.quad	0x01877a9500933728, 0x00564c700147c988, 0x013a3e12009fda5f, 0x000aa87901e9790a
	.quad	0x01c4293d0301dcd5, 0x01469075002f8caa, 0x0129810d0265b492, 0x01d00ed502bd4aad
	.quad	0x000555980230a989, 0x01f2be0e02221b04, 0x01803cbc02ee1712, 0x012e0e7c026def06
	.quad	0x015bdcf600ef0f3f, 0x00de51b6014bd866, 0x00258c6b01892d6b, 0x0195354901b9a4db
	.quad	0x003deb3e0021663b, 0x00a9fe6f00b72ba8, 0x00411752028dee3d, 0x01513c0f01725f2b
	.quad	0x01c0f26d01d06670, 0x01a327da0232cf91, 0x0035e0ef0167d672, 0x00871984011ed6a9
	.quad	0x0076384900bb6e93, 0x01ace3f303ff6d91, 0x01c35ae8032cd389, 0x016287ff019ded00
	.quad	0x00af99f7022f6f1d, 0x005ecf200138e6c4, 0x010c46e3006db3e1, 0x016e02170050b055
	.quad	0x0163accb0258b139, 0x00b5b7ea03fc3564, 0x0062e3ea005cc218, 0x016b446e01c0ce1b
	.quad	0x00a6dc14001100b5, 0x000e67c00269d9c2, 0x00808bbb01b25c3c, 0x0037a121013c583f
	.quad	0x0050cadc023862ab, 0x00bc157f015b21b6, 0x018104650342d34e, 0x006e649602d8cced
	.quad	0x017e4ab1030ce8d5, 0x00ab822d01780f52, 0x01aed54103d6486b, 0x00d6211f0195334b
	.quad	0x018a59fc0052b016, 0x0031c18f0246a8a7, 0x00be53a102c698ac, 0x009e685b0037092e
	.quad	0x01e045e9011a630b, 0x00de903802943022, 0x0177aff6008b3d3f, 0x0038bde103fd5436
	.quad	0x001ef40c023c3be6, 0x005498dd0267dba2, 0x0119b4b1009d7662, 0x008905990318218b
	.quad	0x0166920700dc9888, 0x01a7225a02588b32, 0x01e96ba601ea51b7, 0x00ef6e1802400f80
	.quad	0x009c398103c9f86a, 0x01af935103b64625, 0x01a4131b01152b23, 0x001104f300add3b8
	.quad	0x01386761000751de, 0x00f150ed03d4067f, 0x000fe51403bc60d5, 0x01c9f233007b471d
	.quad	0x00fd88e4037788c8, 0x0151616401bc007b, 0x011eca190238f4c4, 0x005e312a03c97ec6
	.quad	0x018c527700574d65, 0x00d610ed008621fc, 0x01c6fd3b0198fdda, 0x01c4767a02781177
	.quad	0x0077bab101fa897c, 0x01f11753005004b4, 0x009baa5a0125061f, 0x004234b20218116a
	.quad	0x01bd32390235a488, 0x01b58e13012ef6dd, 0x0031e70f02b5de6f, 0x0046a8ce02bdbca0
	.quad	0x0199f6fa03d9825c, 0x01082f8d025560b2, 0x01a3928a01a6d43c, 0x00bbe1e90228c8e8
	.quad	0x00dc7516025d36ae, 0x01c34447013538a8, 0x00ecf10101e16d67, 0x011666d000968759
	.quad	0x00063787022eb152, 0x00724fc5024831a8, 0x0093d4a603d71f3f, 0x00b4eec503069627
	.quad	0x01831b9101db1796, 0x001d3f8a03f2994f, 0x00e1ae9f036126f9, 0x01267c5801156709
	.quad	0x00fb3fc103a6040f, 0x01d1bfe603c5b8b8, 0x002c8d110181acac, 0x014c5dd9038831f6
	.quad	0x00239813009a119b, 0x01045e8a02d9dc7e, 0x00ca112f0210aeed, 0x00b25f2303d2dda1
	.quad	0x0187daa20233f916, 0x00fe2e45038ca09d, 0x011e5aeb00160f53, 0x00541af4015b7f99
	.quad	0x0192604702e12095, 0x0102083502384697, 0x0019e93e03ead795, 0x002f8c8301575558
	.quad	0x013cd981020f6884, 0x019c22a0002ebc84, 0x00752f5102b5831a, 0x01c5c846025394da
	.quad	0x01d55f0800324da8, 0x01c01f120213a23e, 0x0021375002449639, 0x00ee798600eeb57c
	.quad	0x00ac63bd02ed7478, 0x01ad96cf03cdea2b, 0x00d45a6a02522bac, 0x011a3827018d2ca2
	.quad	0x01f6fbc0028637c1, 0x0070ed9303764f57, 0x0172e4f4016270f2, 0x011034b701fcf9b4
	.quad	0x0111d6d3036600d6, 0x004daeca0091bacd, 0x00fec2fd013a47ae, 0x016527c90213a530
	.quad	0x015c9122016813c9, 0x00eddc7e00eced4f, 0x012e32040219f049, 0x0174ecea00b2a8ab
	.quad	0x00b699120096f9c6, 0x01c59304027dfa70, 0x0143fb8f02167e9b, 0x00e97fea01da2283
	.quad	0x0071193a02ad99b7, 0x0074323002750092, 0x0062852e02940651, 0x00890f3302c67168
	.quad	0x01bd4ff101e17907, 0x0077e3ec0397cebb, 0x004b777801c892d6, 0x012d37490227d23a
	.quad	0x00b81cf603ad198b, 0x014cbbf802e51c03, 0x00bf98cd03923404, 0x001f526903af657f
	.quad	0x00241ca2036557d7, 0x000defe2007e3c8b, 0x01b6471e01f2127e, 0x004c47fd0076e5e5
	.quad	0x0141938f03e65b8d, 0x001ba83b03e0a70a, 0x00c4fde50274da59, 0x00165c2701dcf6f0
	.quad	0x019d5168001c6f94, 0x01d78f11011ccd88, 0x00acab1300631966, 0x01ba7bac02e47ec8
	.quad	0x0069ca250095cde7, 0x01a424a4008504ea, 0x01d030810035baa0, 0x00594fc40210ddcb
	.quad	0x01a8c15e00e56901, 0x018f82da02235609, 0x0086e962019534bf, 0x01e56be20107e08a
	.quad	0x01b14bed0010fa30, 0x00ef95c302b361de, 0x017d8ca003b3d833, 0x00e5b2cc021fd343
	.quad	0x0016923302e832ae, 0x017622c3020272b1, 0x00199a470005fb0f, 0x01b56f35036f1fbe
	.quad	0x01e0e62c013bfe11, 0x01955a3800dbb7da, 0x005f6ca000c56cf3, 0x00de3f6a033e39ac
	.quad	0x00f88d2f028c60a6, 0x0168489d038d66dc, 0x00b6ba910286aa7d, 0x016693270133652b
	.quad	0x00f6687a01394fa7, 0x002d09e1000ebfe5, 0x006a4f6f03424f29, 0x01a0983403f83358
	.quad	0x00463912005dd152, 0x00db9acb015f6247, 0x0134e3a8004415fb, 0x01669b0102efc042
	.quad	0x00f6c22801f5830a, 0x017d437a0293d449, 0x0174637b018162ab, 0x0179456a00af3e64
	.quad	0x00499c120182a165, 0x002bfdee011b2be3, 0x0078c362018f2afb, 0x0003447a004c4910
	.quad	0x00649e62027e7990, 0x00d4393403161a16, 0x012c5edf0137d43e, 0x00a416e903d0ba87
	.quad	0x00e5b5590043dcfc, 0x0108f5a9001ef11c, 0x01c1164b03fcf017, 0x01535b47006c6e9d
	.quad	0x00d6309f00eca762, 0x013a312a00440478, 0x0083c92202ee9a95, 0x00fb35a903ba94e2
	.quad	0x0016fe95022eed30, 0x015890d0032e6535, 0x01d3afc70115a1cf, 0x00eb06cd022c2723
	.quad	0x014a8df9030b1722, 0x0136d7cb01d5a28e, 0x011f9beb00a85f4d, 0x0144b0be017c1f95
	.quad	0x0077bb4502024c52, 0x01a24cf7010bbb20, 0x002155de0295a7fe, 0x00c89d18034d184f
	.quad	0x01ad191c039d047b, 0x00944f0c014b9aa3, 0x004177e90206b0bb, 0x0098e4df001195a1
	.quad	0x01e9ccf5010c00b0, 0x003afd3502ded7be, 0x01ef1f2602ffeb28, 0x009d75f4002c8e96
	.quad	0x01d8632f0225a1ed, 0x00bca6a2019af24a, 0x00385ad00219d8ac, 0x013ad7e203d39def
	.quad	0x01587798038a3753, 0x01ad972403aaca69, 0x018e11cc0343af76, 0x0122093002f49aaf
	.quad	0x01761b3501aacc3d, 0x005577bb03bb81da, 0x013b1153032d7089, 0x0063dae500b668c0
	.quad	0x0186aa440070a20f, 0x0107e078018fbc03, 0x01a200e8025d6172, 0x0020176702b9d65e
	.quad	0x00b6218000519f56, 0x00107c42005d18a6, 0x003c5b5702f4e0c9, 0x01f7b5450174cc36
	.quad	0x001c26c501141cc0, 0x006c4f3100ae7101, 0x018656de03da3ede, 0x00f03664016de798
	.quad	0x01e38aea01be2654, 0x00fa8fbf03370fdd, 0x00d42e91021d6945, 0x01aa55fe0140567e
	.quad	0x004eaf9b001acb2a, 0x00d7afa502619f01, 0x006e0dbb0257ddb2, 0x01b078c301b13cc8
	.quad	0x00b3579e01527751, 0x00e8c9170344fca8, 0x001dfd6b02f98745, 0x012034660319e0dc
	.quad	0x015d39af015886c8, 0x01fc99b600c2253c, 0x01c54f7100406564, 0x013a8619037a9d41
	.quad	0x000c56b901604fbd, 0x00c3796801e99474, 0x014dc44c03d0dd4b, 0x00bfe67f01491166
	.quad	0x01f8d37903bb0bba, 0x00ffb54b03b74527, 0x018ee86c018fc9d0, 0x007d77a30387ae41
	.quad	0x0013c0b5033d109f, 0x01ce746203b9e26b, 0x01bb597801d96f99, 0x017bc2ce02b3c573
	.quad	0x001afd60027414a6, 0x017d265502f33970, 0x00f4e5db01d3e145, 0x00e1132f00c13ce2
	.quad	0x01955a260115c375, 0x01c92949039b1c17, 0x01afd76a01f31f75, 0x008daa5f00c034e5
	.quad	0x0094bd430337d07f, 0x01045b5d02c0211f, 0x00975a4d027ad7bd, 0x01e33c420249502e
	.quad	0x010f5fbf003eff45, 0x0116cd15033782e1, 0x01e8063501899a24, 0x01876d3f02d3388c
	.quad	0x018bcc6b0221b630, 0x011a870f0260f78c, 0x016754a20024830a, 0x017e500902c394d2
	.quad	0x00239d7b03f48fff, 0x00ea4b1802c0cdb8, 0x01f7bcd403932769, 0x0022da2b03351cc3
	.quad	0x0051de95006a68c5, 0x0140d9f602fe83bd, 0x00dfccfd00a77b38, 0x004aca70010ca843
	.quad	0x007496f9000afe24, 0x0117283f035f189d, 0x002f5d330371db6a, 0x0035304a0000db61
	.quad	0x01deb53403991565, 0x012a829800dc6ce5, 0x00677fc300ef7268, 0x00ac2b70029ef8a6
	.quad	0x00aa5c4501ba89ae, 0x0154f077008e9cb5, 0x0148ea4c00762e03, 0x01232d4f0398d203
	.quad	0x001b7af502e8ea8c, 0x01117fd602fdf9cb, 0x00c698e100992715, 0x00abcf3b01c5cc57
	.quad	0x004362c80219837e, 0x01874e3c00679dd6, 0x0131649c02dce51c, 0x017da4250034fe83
	.quad	0x00233f0401f1118f, 0x01c8aead02fae620, 0x014e004d01df8a1b, 0x018d4a700219232e
	.quad	0x00041f5b0370489d, 0x01fbff41011271f6, 0x001ef5f501048559, 0x01efc9cf02709db4
	.quad	0x008a3acd032f3ef1, 0x003c12b102464898, 0x00e8460d033dc9d3, 0x016b003f03911026
	.quad	0x00222bd603277fb9, 0x01227f8300d782f4, 0x013bd63a01fd4ee4, 0x01fbf03c010d122e
	.quad	0x01a0187300b87c1c, 0x01dd186201c5f762, 0x006e782b01f5f78a, 0x016084c903d33677
	.quad	0x007cb737024f69a9, 0x012effcd006b79ef, 0x006efeeb014ff423, 0x00d7c67401e81304
	.quad	0x00f36b7000d32e51, 0x000646f50119e157, 0x000bdc0a020662ad, 0x01c9479b011a534f
	.quad	0x0086f93c025375cc, 0x00f83d50000c8735, 0x0053a8e502a5c487, 0x01b57c1d02b950de
	.quad	0x00e2d79c011741ff, 0x006add44004b5d6d, 0x001ce3ea0234d4f3, 0x005b118802b347da
	.quad	0x005604a6016c663a, 0x00c7d3d30041c490, 0x01dbfa34027d779c, 0x01e9be020248599b
	.quad	0x0067a026005c1f5c, 0x00bd04f603f558c7, 0x00ae56b902f926e0, 0x01dc4e29020c0f15
	.quad	0x00e26ad0005e4137, 0x014dcfba00ff95a9, 0x012c23dd00d31b77, 0x00b8bce200e6ca33
	.quad	0x0012a557016857d6, 0x01b5a9ee014fa6c7, 0x01484594031db1ac, 0x0066760d004f1139
	.quad	0x019c22f3015386d6, 0x0092c0e602361374, 0x01944d7301205b46, 0x018d9d030324126b
	.quad	0x00613ec903698dc5, 0x005ccfec01cf63c4, 0x0081f89e01b588e2, 0x00db678e0367b7ed
	.quad	0x01bd5efd039f5091, 0x0192e6a3039b55d0, 0x00addf780351a8ce, 0x0118322f00f0b5e4
	.quad	0x00b2e5d40028ac85, 0x00ef20510057bd4f, 0x01f2b44102fc1baa, 0x012eb05f012da25c
	.quad	0x01dfc1a300220320, 0x00303d12012c427b, 0x01aa576602ee49c0, 0x00df5cf601a61a37
	.quad	0x0095841b0247bbff, 0x000b333303b71a6c, 0x0160ec42008ca483, 0x01c77a8c031cdc4d
	.quad	0x018075910304cb2f, 0x00cf588300a0d5a6, 0x0037593f001a4665, 0x014d298502bffa4e
	.quad	0x0052b13500fa80fd, 0x00e1e81403d1bbce, 0x00c9ac7903eefd76, 0x01f4f04601a1c0c6
	.quad	0x000d1ee9033543bb, 0x010d86aa02cd56ec, 0x001e130d024dd0cf, 0x0006918101a1eb6e
	.quad	0x019b021a013535a5, 0x010c7c5901db97f0, 0x010c99cf01948127, 0x01e4b18202717540
	.quad	0x01bad2fe02a61980, 0x01e309cd02522b40, 0x00cf24c701b5e7d4, 0x01daeaa40093be77
	.quad	0x01bdbc0102cb592c, 0x001c588c03a82339, 0x01fdb71e02450c11, 0x01dff54f01c3f1bc
	.quad	0x017840f501365cba, 0x00a9421200856a00, 0x001b0fa8023f4b49, 0x009b727601adf110
	.quad	0x019efd3900ac82f9, 0x0162c7f500c6867a, 0x0027afd20282396a, 0x00a46ba10179a6cc
	.quad	0x008a3008031dac15, 0x01e314020157a80f, 0x00bec75d02ee4c11, 0x0192b47802d060ac
	.quad	0x000d7484037a09ae, 0x00975e0500d351f0, 0x0012f60e03cee617, 0x018c229401727d29
	.quad	0x00bc87980126a852, 0x010158810113a12d, 0x008596d9003ab4ef, 0x00a7984f02a84786
	.quad	0x00795f8003035b90, 0x01f69d2703725d27, 0x01f1f76103e0d1ca, 0x006513a601949585
	.quad	0x015a96dc0291718c, 0x01a741e702fd6001, 0x01c621d503032bed, 0x00e0805302060d8b
	.quad	0x01a31e14011ace6d, 0x007779c700318957, 0x0094854b03c8bc4d, 0x00e6c10a00539caa
	.quad	0x007b23c80157fbbf, 0x014e210f000dcb30, 0x007cfc1800ab0387, 0x012d0df5009fb5f0
	.quad	0x01bf5cbc0237f653, 0x0123b5bd01d43d16, 0x010471c9036b470b, 0x010c99e3015b35b9
	.quad	0x01e57abc01131679, 0x01f4eb9b03d47e3b, 0x010408f703f1d612, 0x013d80ff03230da2
	.quad	0x011a3f1b01e7c776, 0x01b5436f030dff2a, 0x01ae3d7301025f2e, 0x00c9fdd40074a206
	.quad	0x00d4734e03232343, 0x01d93fbb0318cd86, 0x01684b4301e74ef7, 0x00800971007672d5
	.quad	0x0193b5ae01b909d0, 0x01dc9c8802b290c9, 0x01085c3a03390981, 0x00c13c7903165211
	.quad	0x00142c6a0399774d, 0x0133a772023c06ed, 0x000e707b0086eb08, 0x01cd31ec036ee631
	.quad	0x00e8bbdc02e9883a, 0x01fa967301bae817, 0x0169c376023076bd, 0x0036d00b03765b51
	.quad	0x0159955901f39c59, 0x014c56fe00429adb, 0x010b68900134de24, 0x01f1674b0015c7a7
	.quad	0x01f634ab033fedf1, 0x0023064700dd279d, 0x01b3cdeb022930bf, 0x01d4b68d0365d328
	.quad	0x00daa80803d9092e, 0x01a2a5ef0388fcaa, 0x008e24480099bbcb, 0x004f9b6603d7e17d
	.quad	0x00b75311038bb750, 0x018d0cf3032bbc4e, 0x0196636e032bdc1c, 0x004c32a8001a0d39
	.quad	0x01b82707028d404d, 0x0026c239008686f4, 0x0069c62a003ebe7b, 0x0058fdc50039c2ae
	.quad	0x003a752003eef62d, 0x0166279202286911, 0x016ec29802f0b627, 0x01190e810022c89a
	.quad	0x0044c5f6017a41d7, 0x00df1d8a00109729, 0x01c712be008730fa, 0x01fc300301fc5566
	.quad	0x00d26627036840ee, 0x016f394501e76b9a, 0x01831fac00719363, 0x01c9ea1000e32c9d
	.quad	0x0047431601db96d9, 0x0103b0f9032c02f6, 0x0000c67f01c6dd8c, 0x00341f22022ba89e
	.quad	0x00b6146c03480ba1, 0x001d767401461a04, 0x014d6d8a03ed9c15, 0x012b0c35014da833
	.quad	0x00a27a0902a27fdc, 0x01bdb79502bca243, 0x0197115b012d0525, 0x009d176100441d4c
	.quad	0x018190e50252653f, 0x00e33104031d6c63, 0x00cdb40e03920f7b, 0x0060fc08024df0d0
	.quad	0x00cbf11c022d322a, 0x0008ab1e0315f298, 0x000c8e17001e9fa6, 0x00651d5f00b0f95e
	.quad	0x01de301202004f00, 0x0162cab302d11f6e, 0x0167f07201c7c50a, 0x01308a50000cb8ce
	.quad	0x00243121017a2292, 0x004a803700c60e77, 0x01a3275e0038ffa6, 0x01720b3e00896486
	.quad	0x00000236022518df, 0x003be1960025c032, 0x01a742080029ed2e, 0x00b4359f02596970
	.quad	0x005f49b901642705, 0x007686ed01683278, 0x0042d52600e1be19, 0x00d15ffd025e3e9e
	.quad	0x00aa347901d45c77, 0x0020f6ea038b3241, 0x01dd5a8a00deb7d5, 0x008ab8290209e2e1
	.quad	0x009d92a1023be790, 0x017eaf82008e4045, 0x0018e57d032df8dd, 0x01d4e68900900dfb
	.quad	0x0076c84501f16c43, 0x00b955df012d0295, 0x01352edc02dac364, 0x003c40d802709221
	.quad	0x007cac1100305899, 0x01745caf01791f06, 0x013195b800a8ea15, 0x00c9b49502a82904
	.quad	0x01c61c2800cb44de, 0x00de4ed501fc0956, 0x00c2d6ad0080647b, 0x015ab33100704bd5
	.quad	0x00702bcd037e6569, 0x004e39f901600e98, 0x002b7646002b3e0f, 0x00bf4f0c0112b4f2
	.quad	0x018ca76003d3d4aa, 0x015862010013e875, 0x01164a070351a41a, 0x003169b8028b18ec
	.quad	0x0064f6e5038dd9e1, 0x0089b96700fd0867, 0x0085ea3e01f32474, 0x00cba360001a0710
	.quad	0x0060868801da08ed, 0x00d3361403857492, 0x00ebd5150116d066, 0x00da786603caad6d
	.quad	0x01e5880e00f4a56f, 0x001b878002ccc05e, 0x0184866002cafa91, 0x0162c0f103c4fc23
	.quad	0x0161297400eb719a, 0x01751ba40120e3cc, 0x0021966501bd5a96, 0x0015a862007e67ef
	.quad	0x0153ba3702db4d7f, 0x00cf5f3f03f40478, 0x00e1b195038ca180, 0x0150c3b20232fee8
	.quad	0x01dc24d403f19805, 0x01dbc58402bbc4bb, 0x01784cdb00e44e02, 0x00981e300067c393
	.quad	0x01b0d62701af308c, 0x000392dc03102f58, 0x007cf74a0007a3d0, 0x00926b8d0338abda
	.quad	0x01113815037e7de2, 0x000b4dc10194d462, 0x015b21e60119a050, 0x01297de500675433
	.quad	0x0008fd550012e87d, 0x013a6af902bb75ba, 0x00f5203a03d78e50, 0x005c4d4e00ecafb4
	.quad	0x005dd42303c1b2c1, 0x01e71a8b038ccab9, 0x01b0f4a503fe1eb8, 0x0190c78900ac24a6
	.quad	0x00e36ca3016fbc2d, 0x00d8fa3a0206c68a, 0x00e358e8012ce399, 0x003c05ec03139eb4
	.quad	0x00b0b44403bec3c2, 0x01201f7e03dadc34, 0x009f6069031e8447, 0x00e6b46f02f6021a
	.quad	0x0140bad000dd3d95, 0x00129dc403221c9c, 0x019d14e002bd3594, 0x0082e1080103c27f
	.quad	0x014bf04601ea44b1, 0x00676d5603d7905a, 0x004af5a8027d878a, 0x01b70191022e9fbe
	.quad	0x01bb80a10013d5f7, 0x0101bbf1014c82af, 0x01c87e6b0095a9a1, 0x00bb4ec102bf364a
	.quad	0x00d7b1e00257fa18, 0x005944e4017c61cf, 0x01fb154b03374499, 0x01c83485038a1a34
	.quad	0x018ba8ab01cac17f, 0x01a04f1101d771d5, 0x01d0d7bd01bb5fde, 0x00ca15b8016f79af
	.quad	0x019f20ff02cd3189, 0x01982caf000da031, 0x00be705100e85aef, 0x016b7bcf0103490e
	.quad	0x003f11f100b31add, 0x0103e5d701ad99c4, 0x00d44cd000eb097f, 0x016bb6a403faa036
	.quad	0x0181fa78039be94d, 0x015dfec10138da43, 0x013423ba02b2e9df, 0x01c5801e00471605
	.quad	0x009c799300af8a98, 0x00da87820063cd9b, 0x0174526202052b6a, 0x01a73d910040f20c
	.quad	0x00ecac4f004a877c, 0x00e8da2600d22cd3, 0x01a11bf301088345, 0x004c837a00b3661f
	.quad	0x00c4ee2e004f7ddb, 0x0178c9d700effbf6, 0x014c0cfb023b609b, 0x01b8f8a200516009
	.quad	0x00aab82603a4020e, 0x01730f1c039b3359, 0x0176395602ccb40b, 0x00d1b46800d76aaf
	.quad	0x01f1d3d100ec4ca6, 0x01e2f57f00bfd2d6, 0x00899d3a013eaa33, 0x01a6023403ac8b52
	.quad	0x019a082e02a11960, 0x008ebce1038057fe, 0x005f9a6c018c711e, 0x0165d6ff017f1324
	.quad	0x01cd2509037cbb25, 0x01ddf5de02aef38a, 0x01bb8bcc022c4d81, 0x00e82abd0281336e
	.quad	0x01a4368600433483, 0x01ef57fe01f59e8e, 0x0100f0dd008a9bbd, 0x01af48420208041e
	.quad	0x003c8676031f2d8d, 0x00f0c47403be7f72, 0x0017df6802fae685, 0x0090ad8b00b99e62
	.quad	0x006611c8007dce1c, 0x01543a3d00b6703c, 0x01cd6701007a88be, 0x019712ec02a4700b
	.quad	0x01ad41be0386b413, 0x011cba6d03cc46b5, 0x01cec672009aa40d, 0x0124b7cc0245eb3e
	.quad	0x01613598033ad016, 0x018784b102e412d1, 0x00087c5d037e34c0, 0x006e5e590076ebe7
	.quad	0x00e94ca7012d4f44, 0x01480e350258b0a6, 0x006efc2303a6fec6, 0x019af25b017a3034
	.quad	0x00100bc103bad705, 0x00431dee01bd0a85, 0x00f89bdd00980a11, 0x01f3b62403f3322a
	.quad	0x00c5de56032d10e1, 0x001f5f9903714f2a, 0x0188851b02961ae7, 0x01e227cf01555ada
	.quad	0x018c998b00c30514, 0x014f13ad01fba43d, 0x01a1bb4001068460, 0x006daa880245e32b
	.quad	0x006818cb006302c9, 0x016eeffc0207f355, 0x01e7fbbc027b2203, 0x00083f99027bd772
	.quad	0x01491cb603d805f7, 0x0133ad5703b17219, 0x013cf5a0027e6686, 0x013cc35d0268fce7
	.quad	0x00af447301a0f0a4, 0x011bf670003aed98, 0x007df63f00702548, 0x007947cf00e8ac76
	.quad	0x01bb32ce02f7c7ba, 0x0051c6950202af6e, 0x014f6c16039fa2d2, 0x010ea6bd01a8ab41
	.quad	0x00d23752036c3b9e, 0x009e470f018f1453, 0x016fc4dd03a783c2, 0x00b56ae2013d2523
	.quad	0x01895c6602262a1a, 0x0015e0990049ef3d, 0x00a41f4d02215103, 0x00c6315601633f55
	.quad	0x006dbb0b02bedb4b, 0x00eda3740223b02d, 0x004d3f61004585f0, 0x014d3012007beca6
	.quad	0x0051373701d2a1f7, 0x009eb9b8034c7f69, 0x00ade962034a3a5a, 0x001ad55d03971a40
	.quad	0x017d6f6201f0a8ce, 0x00008313019e95a7, 0x0092a1d30232fdb5, 0x006f18110273e350
	.quad	0x00756b25031429cf, 0x01fd5b6102369ac7, 0x001e4445000622f9, 0x0191182102330f4f
	.quad	0x0170909c002bf473, 0x005736d8037d492d, 0x00621a1902e51eca, 0x019274ec00ab012d
	.quad	0x01c9b05501e6ec1d, 0x0045819403d1d2fb, 0x0069ace1007bb6eb, 0x00afc328000a3ed6
	.quad	0x00e089e301a2886a, 0x01181f08028f4fe5, 0x016bbf9f0184f465, 0x01414c0d036fc855
	.quad	0x0078f1d800b97193, 0x00bcfec00102b481, 0x005a7378034fa574, 0x016c32fc010e7b75
	.quad	0x0160e38d0022898c, 0x0073d77c03082633, 0x014256b601ff9976, 0x004b123e03fde54c
	.quad	0x00c5aa4400dbfca3, 0x007aade60362aa3b, 0x01d71850018a62ca, 0x011b35f7019efcbd
	.quad	0x016d610201067062, 0x006ca3df0167cc2e, 0x0009097e00e9ce41, 0x00df768c00bb8755
	.quad	0x00eba968034be2a2, 0x01f77bf7035be82f, 0x011e542801428bbb, 0x01abb5e800f86dae
	.quad	0x00dad78203222b6f, 0x00145024024f4bb8, 0x01d00a24016e45aa, 0x01d1483603eccab5
	.quad	0x01237c3f03fbfc7a, 0x01e6864f0266e606, 0x0069c81e006f8506, 0x008c0d0103a88240
	.quad	0x01f8da1b0225e19b, 0x0052703503a5b6d5, 0x018ca706003d487a, 0x00f06f33005e3a75
	.quad	0x01233c2d002bfbf0, 0x0006476800a430d5, 0x01d8135301aafb4d, 0x01614aad007827ea
	.quad	0x00a0e4bd02b1b137, 0x018b0151038dfc6d, 0x00e69fe90260dd2a, 0x00221daa028da8b1
	.quad	0x01714286022e7aea, 0x000059ec0318bcf0, 0x003d212403c753cc, 0x00c20979038dd007
	.quad	0x01fedeab00fbb0c7, 0x00a279eb024fa3ab, 0x001b5840024cee64, 0x00a954e000542373
	.quad	0x00b4d1ae0082da97, 0x015bf6e603c341a2, 0x018884d40179fd34, 0x001697c203c849e1
	.quad	0x0199833201edef1f, 0x01abbc4b03218138, 0x01f271dc02aa1a60, 0x0131ccb203f1a27f
	.quad	0x00e84b07033b0770, 0x018f364f036356da, 0x012814a500e11862, 0x00b613d6002939ff
	.quad	0x00042a3f01f75104, 0x00cfb25500f557ea, 0x0016535e02c48dcc, 0x011033be039a5dbb
	.quad	0x00e7b82a03990b5c, 0x010a3846017f4c09, 0x0016b3870237a433, 0x01633c09021b6706
	.quad	0x00721c8402ac4a07, 0x009c7a8a0206888d, 0x008db72a032ec0df, 0x0164196d037f935d
	.quad	0x0195c91f02ebb8a5, 0x0157b212029ade1f, 0x01ccf3e502b70a5e, 0x015ffc140083251f
	.quad	0x00b4239703ea1fd7, 0x002b11b002003971, 0x018f59480383a61e, 0x00e10b7702735774
	.quad	0x019f0bf10109f081, 0x01d453da03e76283, 0x019b4cd30286bfd2, 0x017b01c603cd4dff
	.quad	0x01c59f960022343e, 0x0176a12c02f7b2cb, 0x01bb685c035b7c06, 0x019b281902ca66c0
	.quad	0x01e68416016b7f86, 0x00af4ab8024d31c8, 0x003479f402cd29a5, 0x007dc919015a21b3
	.quad	0x012deb82033460f9, 0x008155ff024f403e, 0x00d0524b004751a7, 0x0090a22d0295bfa6
	.quad	0x019ed97303428f03, 0x001f0e7001ca4241, 0x007e0d4501f25823, 0x00b0ac64015ed14d
	.quad	0x007fcada0344df4d, 0x01d38fab0369ca19, 0x0129fdae00c35709, 0x005821ff02f48b06
	.quad	0x004f1888038c4af2, 0x01283c4d01b8f309, 0x0017bcb50189ce0f, 0x01db3bad03ad1a89
	.quad	0x017f17530218c36d, 0x01c231a9029519ee, 0x01a69f2f01108a4a, 0x01818699037be15e
	.quad	0x00fdf9b9031eb272, 0x01da499201d7c083, 0x0031bfb703f5e512, 0x00ea051a01b4d6a1
	.quad	0x00424f1702e63e58, 0x00dd6d2902f2486a, 0x00570bc002396922, 0x01de348c0129706f
	.quad	0x01c9eda802ae25a6, 0x00ee648203198291, 0x0076b71b01287b03, 0x00b393670032b95a
	.quad	0x00ee67f3014a8bc9, 0x01667ef900a58e54, 0x014a096d02e94d20, 0x0089faa6027be4d0
	.quad	0x007b6ac6017f51a5, 0x014eeb5b032b7fa3, 0x00949fcc02bb88c8, 0x0147c33202e99dae
	.quad	0x01d03bc700406bbe, 0x01e82fa00312e555, 0x002cea8003c7a7a5, 0x01e940e8014eced2
	.quad	0x01714eab00918540, 0x009a8c5b0343202a, 0x00b84f6f02dafb57, 0x012a30ea03be324b
	.quad	0x004f347703dd4631, 0x01642f1700efc556, 0x0163932601533c63, 0x017c304c03f4d072
	.quad	0x01a5839b0345d18f, 0x003a1850004886bd, 0x0035da91007a670e, 0x016cf080030bc06e
	.quad	0x00375368031efb4f, 0x005289d601d67729, 0x010f56db00dd5fef, 0x0030b29f017a3a87
	.quad	0x00549e5a023a2d1e, 0x008c7a7a022c2add, 0x000cf4e003eea822, 0x01cb4fa1032182a8
	.quad	0x01cccefc02a56b39, 0x01af252f005bff13, 0x004cd27801888091, 0x01bf70cc016599a5
	.quad	0x010fd3a8016a5145, 0x000dcfce03f81f3f, 0x01e68e7401dbee28, 0x00e7e4530100053a
	.quad	0x00181de0023027ac, 0x008afb0e01a84525, 0x01a5fadd0369a211, 0x01996536033bffda
	.quad	0x0171b81001b82d66, 0x0155569902f5b57d, 0x0125ffe2030559f7, 0x0046305200e25ea0
	.quad	0x0129233a0143098a, 0x015b40fa03d4da09, 0x00c7e2e60062f701, 0x0198fd4d02db7a5d
	.quad	0x00bbf4ad02f337ef, 0x00d1abff035da84a, 0x00e8803b030f85bc, 0x0161276000f47d93
	.quad	0x016684460261c390, 0x012317d902d5a610, 0x00e452bc02d7998f, 0x00d46b5703f6299b
	.quad	0x0000b1010083ac84, 0x01ad53390240c698, 0x016990d402758865, 0x00686821024f199c
	.quad	0x013ce77e030b23fd, 0x01f91c6901789cbd, 0x01005dba014070d7, 0x01364f2100b28ea5
	.quad	0x01da7b1901c2a54a, 0x01cfcfea01e0e87c, 0x01c7256400d7a242, 0x0164183301304f32
	.quad	0x011a6ac702294102, 0x01ff6711027b99c5, 0x01fd3e4f01d7953f, 0x001c390f03a0c15e
	.quad	0x01b65e9d00b858f1, 0x00c83815028262ee, 0x011bb50902257bf4, 0x0025912402b3883d
	.quad	0x0086f93a000f28a8, 0x00c7698c01e77429, 0x0065b1f80124888e, 0x005c078602ddeefb
	.quad	0x0061e88a0176e5e0, 0x012dc0b100331064, 0x01c0f0c500090da6, 0x00e1ba1a02e19995
	.quad	0x00d1f40003bb10d1, 0x00f52fdb011d0e3e, 0x0110d74a010adabf, 0x001280ad03d47677
	.quad	0x01a4f05802bacba0, 0x01f6025d0145342d, 0x01077586036eb59e, 0x019fea7f01fd31c7
	.quad	0x015e779101e37e55, 0x01bef54c000e94bb, 0x009faa6e0167536f, 0x012d3fdc034a4570
	.quad	0x01a7e67203ecc856, 0x00cdc18203971b25, 0x01d370090129037f, 0x01756d7e0106fbbb
	.quad	0x009664b203e3fbf4, 0x019bef0903e77fb7, 0x0014ba44034a8d63, 0x00a0b174034be772
	.quad	0x0075273803f4268a, 0x008b6f7500dd419b, 0x00f1bc41027c8196, 0x0189c8d003aac7f7
	.quad	0x001c97840152761a, 0x010fbcb4007e038c, 0x002ba67a0205a18a, 0x001b92c401b1194b
	.quad	0x00469884013f1cf0, 0x0000bf290134e27c, 0x01c0f6ec03e42aeb, 0x015912c202775168
	.quad	0x00242865013474af, 0x01a7e0f401c2cfdb, 0x0098fb0d0371518e, 0x00719a1a00e731f3
	.quad	0x00c65b3400d2c9f9, 0x00243a2c015ed37f, 0x00f1b48e00d403be, 0x008ed43603c6f146
	.quad	0x01fcaee503b2dff5, 0x019c44bd02941adc, 0x0012413b009fec22, 0x01eafd5500cec77b
	.quad	0x01b83d0a00799ec9, 0x001448c8039cddf4, 0x016b432402e340a9, 0x003a582602f6a82b
	.quad	0x001f0c2b00322eb4, 0x00e90cda007c9971, 0x01d5cad702fee638, 0x01a1d32c024c543b
	.quad	0x013d8233015cfb7a, 0x00ab316b008402ae, 0x013503bd02925ba3, 0x0143a02c0200113f
	.quad	0x0192ac7802dd56b9, 0x0014360c03e1e957, 0x01d350e503ac1f15, 0x01d6fbc202c0be42
	.quad	0x00fe2ded02f331f4, 0x014f246b00315b1d, 0x016fad0903967e02, 0x0071beae000a7041
	.quad	0x019f941b00e01613, 0x0042482103d3b7a4, 0x01e1c3c80250831e, 0x00edc33c03b1224f
	.quad	0x00f4fad9018b6f63, 0x00425f0c024298e6, 0x015ab6d80181841e, 0x00fc8649001070d8
	.quad	0x008ab0240017d0d1, 0x008dc92302d1df20, 0x010e3de9027026dd, 0x00e66e900199b8c8
	.quad	0x00e07d37027578e9, 0x00129be402b3467e, 0x00b0ea9001053436, 0x0067a88f01ba16f3
	.quad	0x00bdd7360245eb24, 0x00af9e9b033efd18, 0x00adecde02e52cab, 0x01c8a18400886341
	.quad	0x00157f350180e95a, 0x00dc83f602afed1d, 0x012b52ea02193524, 0x01a5e9dd015e0ffb
	.quad	0x00a2871d00454ac8, 0x00680b81000b86a9, 0x01a2f131015ddd3d, 0x0105cf5b03445d8a
	.quad	0x0171005003b18573, 0x00ea3f7200c3bc23, 0x003161ce007c5f01, 0x0193ea4300c48a37
	.quad	0x01ef4fd703675f64, 0x006dc17203ad2485, 0x01efd1250017a0a7, 0x009e22a2022c9f5c
	.quad	0x0065d940022df6ed, 0x0112e9a800983d1d, 0x00f3ba5600dbdfed, 0x007f339f015e3f3e
	.quad	0x003516090230f519, 0x0043f9d7018592d8, 0x0187a99e00f5ffc4, 0x01607c220351ae2b
	.quad	0x00afe866032f9968, 0x00bfde8700acb407, 0x01ff48030079a1f8, 0x00c1ecc603ad2d2e
	.quad	0x01c3a6520255ffc0, 0x001c02a5037ae4f2, 0x0102c44f03c2386a, 0x01c48bae039100da
	.quad	0x01a7f536032cdffb, 0x001ad859034ccbd2, 0x01c94fa6002a5914, 0x01b0524a00fed6ba
	.quad	0x0109322a00712ffd, 0x0153ad8702183ecd, 0x000abb1e03d88b71, 0x0177d32c0129ca27
	.quad	0x00991d3202442a21, 0x014ca5f400f28c22, 0x005a3f6802feceac, 0x017cd3ed00fb4bb2
	.quad	0x0141a626004fa106, 0x013baa420134d443, 0x00ce72b300007f52, 0x00254e4c03e834e5
	.quad	0x019996bb014e56c1, 0x005f44bb02353426, 0x0032aa310113dce1, 0x00c1ff3a03fb2713
	.quad	0x01e7d9d2038bcc5f, 0x0016de5102b7d510, 0x0092109201dd1124, 0x01957d740140f6da
	.quad	0x006b2d78030874ba, 0x00851980002abc53, 0x003353c800770dbc, 0x01bd79b202a02615
	.quad	0x00bc8d52020b8ac4, 0x019dbe04029a597e, 0x01195c8e011ba54d, 0x0097e49000ab42d5
	.quad	0x01f5018102edcfaf, 0x0045927201a5cc2f, 0x00ec8a8f03652632, 0x00bdb4e5031996fc
	.quad	0x01d6544a035fbf9a, 0x01e0cc3c03a3d3fc, 0x009fbdbb011b96eb, 0x015621bd026bf226
	.quad	0x01731b27032e2630, 0x00a464eb0114ea3d, 0x0191ad2f02b153c4, 0x01e1162700939f6e
	.quad	0x004e13ce026ebc7a, 0x0139bd1802477c04, 0x0199a9ff00f02769, 0x00231b0400626728
	.quad	0x00e73a4703c8bcd1, 0x01a35cf300ee89cd, 0x01a0cec502bcc360, 0x0058d389021473cd
	.quad	0x0179e3e3031b099c, 0x003681c70340f894, 0x01eabf2000606dc0, 0x017cbe6602d27b24
	.quad	0x00c65f5b01dcf462, 0x000692040158b2f9, 0x00b71af0008ef0d7, 0x01e144c1017f2876
	.quad	0x00c06303024337bb, 0x01abe8f500857693, 0x00f781c301b6e04e, 0x000b8d1502c192a1
	.quad	0x01f90a4501ff0624, 0x018db5bb00c51815, 0x003be6ae002a75ca, 0x0126c598035a155f
	.quad	0x0049946501b60410, 0x00927961036a1869, 0x019ef93501373288, 0x009cf72e01092ac0
	.quad	0x00dda13001f7ad54, 0x00fd124d021f0ea0, 0x01c8bd7c00fda474, 0x0077d51f000d38fb
	.quad	0x0068630d0173476e, 0x00271532004f9151, 0x00881283006e48c4, 0x01a4285403bb4d66
	.quad	0x001a446e0343dafa, 0x00bf0f8900363a0d, 0x00191fb302abe585, 0x0023ec8503d4ec8d
	.quad	0x00b101bb00a42766, 0x01384f7a02113ea3, 0x00015cc602b02167, 0x010140f00299e398
	.quad	0x01e622cf03289265, 0x00654ca603eded65, 0x018691b200089357, 0x00b9ee6203f820d1
	.quad	0x0165086e03d5f277, 0x0035ba0402a3b0c8, 0x00863dbb003397a6, 0x0150bf5b02cebb2e
	.quad	0x002f671d005df09f, 0x0038b49b00e93a69, 0x0003388c00b8ca7a, 0x01173fd601b1de53
	.quad	0x013f719101eef968, 0x011630c402310d5c, 0x016f693d01557b00, 0x0158867d0359a5e1
	.quad	0x017aab720217c82b, 0x0057f14b0395ce51, 0x018f00d7039c051d, 0x012ec6b203aca22c
	.quad	0x01aa6b850160e91a, 0x009cb0d500c74a86, 0x00401f67000ffd43, 0x0041d98c012b77ce
	.quad	0x0113829202df489f, 0x014a2cc202449b01, 0x00daef87002f8100, 0x019f81ad0139b9b7
	.quad	0x00ffb50003cbb9aa, 0x000daf7c01c63ffe, 0x0117a02b0070f2ff, 0x007962eb024e7bd8
	.quad	0x007549c4020d7db6, 0x0081f3c900095c7a, 0x0188cd1503c620b4, 0x017118fb02e3379e
	.quad	0x005d7b2703a91969, 0x016dd9b803a800a2, 0x00d441ff034337e9, 0x01bf3acf02f82335
	.quad	0x002717e5011982f1, 0x0167d4060384815f, 0x0118869201064a2d, 0x00d29b9000d857ea
	.quad	0x000106d600318d9c, 0x00228d6d01f00402, 0x013b89fe01d8b9d3, 0x003ea5380020210c
	.quad	0x003e8ba4026c32cc, 0x012782910153970c, 0x009ab348015a3bc2, 0x01e0500f012ed067
	.quad	0x0113e60b03a90590, 0x005d67af00c0ad15, 0x002e972c02b3c085, 0x000ff212003de183
	.quad	0x00a4e9750290b07f, 0x010b52ea0252d736, 0x01f480bf00272a17, 0x00f298dc01d6a6c2
	.quad	0x006059f400b2b9b1, 0x00ad14e300867234, 0x0144080203d163b1, 0x00fe022e025b60ad
	.quad	0x0036c08302ac6895, 0x01a513cf001af756, 0x003ed32c02e79a54, 0x0037523d02f033ae
	.quad	0x003365f303680e05, 0x00f6ab28034e982f, 0x01c577ee02cc2fff, 0x00a52085016f8920
	.quad	0x0165f9540372343d, 0x00fb87d80333ffcf, 0x00d3d193018256c2, 0x0112f8fe019f6883
	.quad	0x0017a774033baa30, 0x016dc8eb002cf3d6, 0x00e79d4b03f68112, 0x008d8d230209c02c
	.quad	0x008c69b00164fabe, 0x01e28fc901daf02c, 0x0152f67b0006a152, 0x002eced60004abfa
	.quad	0x00d548dc00b3ba7f, 0x0196da450173a380, 0x0193e1fd039a5303, 0x01cc0c2d00660ae9
	.quad	0x0184924d00536b29, 0x01272aa203f4e954, 0x01ba2c2401be8455, 0x0094179c017b73fd
	.quad	0x012231570020504b, 0x01a3cb6a0186f094, 0x0190ad6000b8b79e, 0x01e38c79011e2d65
	.quad	0x00c66dad003f97fb, 0x0022b85000c8cfec, 0x006ff99f031d9172, 0x005f573002ed4599
	.quad	0x01ad690a00a98253, 0x01e88a1d03138bcb, 0x010d8acb027a46de, 0x01887a2503a05622
	.quad	0x019fc9e903136cd0, 0x01101bf100e481fc, 0x01ff3aee03e0c491, 0x00d75077018694ec
	.quad	0x0136374101acaa82, 0x0158d04e03a174e5, 0x00def3d202692d56, 0x01ef154c027c49d2
	.quad	0x000081e702ca2a20, 0x01fc2a6e03daa672, 0x009b079503381595, 0x0070550f02505dc6
	.quad	0x000a0383022312c7, 0x01d716b500ed99e4, 0x015e8b52010651f5, 0x0109a4880102c305
	.quad	0x01d51f7100eeddcd, 0x012406a1005b08da, 0x00670dca03ddc6c0, 0x013612be00439a6d
	.quad	0x01253a8a0303f187, 0x01526a390146b4af, 0x013e3b01037de09a, 0x01a3a3bf039806f9
	.quad	0x00f186ba02ecbf1b, 0x019130b4038be22c, 0x018b58a502b6e018, 0x00fd579003b782ec
	.quad	0x000addd5003e8c04, 0x01579a580123e8f4, 0x00ba2ff502abe2eb, 0x014813a103bd3206
	.quad	0x01cdc6ce02779659, 0x0137ecda03280961, 0x01bc147f0135d676, 0x015a6cb602da282a
	.quad	0x01a80db4004d96d9, 0x00558eb4005f033a, 0x00362e1602eb8bce, 0x0148b41b02c294ad
	.quad	0x006868f50229eec7, 0x009719f301131651, 0x01ca1ac401f9cab0, 0x01d8d3e30342d031
	.quad	0x001dc1f000182492, 0x006ae32e0162cad3, 0x000f1ded03d34c4a, 0x00d839ec008160fc
	.quad	0x0142a8fd02d28895, 0x0030f6ee037c1333, 0x01b22e1903472c3a, 0x0152c340002430b2
	.quad	0x006549f0022bc6ab, 0x0163f9d101445282, 0x00df646d01f80900, 0x00bd24aa028d6d4b
	.quad	0x01bd273f02acc360, 0x010094ba0252bf55, 0x002209c60300c50a, 0x00f17ee201bc1e2b
	.quad	0x0097667d028e3ce4, 0x00925ba3012ff667, 0x00a7c7b302eb4555, 0x00bf938302d572fb
	.quad	0x002544280380cdef, 0x001aef6c0378cf45, 0x01bd8b1d027bd81a, 0x01bd8297004cf459
	.quad	0x012f37fc020529af, 0x001e13a800fc49a2, 0x006fa61a00af425a, 0x0140d05403468326
	.quad	0x01988cdc03e84e59, 0x0043171201c9fef3, 0x01e3e96303c744bd, 0x01e2dcf801d68841
	.quad	0x0184cfcd018dbcab, 0x016d686e026f55e0, 0x01c07a6803fa7e31, 0x013013f203dbe44e
	.quad	0x00df4b7202e901ee, 0x003d8929038cc482, 0x000a09d5034282f9, 0x00419150024bf44c
	.quad	0x01e4c17d02dcecc5, 0x0075d27000e70149, 0x0040aa59008d8fa3, 0x00dc8ea4014318ae
	.quad	0x01c6aa14019a512a, 0x01f50cf10057029a, 0x001251ad02356d8a, 0x019a3d6c03f7801e
	.quad	0x00acf530024c6c8c, 0x00f1158201f3a3ad, 0x01b946dd031cb8de, 0x01553a3401aedb04
	.quad	0x0133711e02bf6b6b, 0x019c217403ed9648, 0x0106aad701f0d2f7, 0x01ea5ac001bc5397
	.quad	0x0105bc8001f57c20, 0x0040de3001fe287a, 0x01fa151d02cc8cce, 0x01cbd9ff02898f5f
	.quad	0x0099b7e30082519c, 0x016f688303ff66bb, 0x0012669a02d1d449, 0x001fcc64009e8799
	.quad	0x010e74310048f723, 0x01507ea1015c37ae, 0x0012b3a8019a8736, 0x01e19ed003375f8e
	.quad	0x0185693902a72796, 0x007bd0e000b88b39, 0x01fec7f703f38666, 0x014d8432005ae345
	.quad	0x007768c40326cacb, 0x01dbad1e01bfa592, 0x0179fff80258ec3a, 0x01ae795b002bfdb4
	.quad	0x00e345ce038c84ec, 0x001b032a0393f9a7, 0x00f24e6802a81625, 0x003edc3f031e030a
	.quad	0x001718c402606002, 0x00f74fcc00f83e69, 0x019d91f003814b21, 0x00b4fbbe03810206
	.quad	0x0129c2a7035da969, 0x0171238001031e89, 0x00dd5de902c95d36, 0x00b79513022d3cb6
	.quad	0x01eef6c2036b3c49, 0x01a52a65021b280f, 0x0072d1610104a6bf, 0x00d75095013c2fde
	.quad	0x00aa4c3c0149f563, 0x01d6afb100562ec4, 0x003b36b901ea6a94, 0x01bad094027727f1
	.quad	0x0032c6750111319e, 0x00e205f60167bf8c, 0x01755b9c02c5b5d1, 0x01ccb0220307c09f
	.quad	0x000c84ce02cdb2e6, 0x007113ed00042ba7, 0x01ee2b5801e8677f, 0x012e9c8f031ce953
	.quad	0x01b2ee9f0069f49b, 0x008a7f7c02c001d0, 0x00821681004d7064, 0x0014d90d008c1aaf
	.quad	0x00804cb50308b524, 0x01e8ee24001564d4, 0x0074b08002b0c391, 0x00b0716c0036232d
	.quad	0x0081bc3d033b7353, 0x002b535e0298876b, 0x0070ae4f01ec775c, 0x01f74156001c9955
	.quad	0x01d80460025d72de, 0x002f90b200df77a3, 0x01cfb20601da8c71, 0x00f0b53d03bfbec2
	.quad	0x0097fd90011c4b4a, 0x011fbcfa008d8a12, 0x001cb97a01cf5d86, 0x01f6ed9800bf761c
	.quad	0x000ec1770068cad6, 0x00f7320d03447f66, 0x0033148801688595, 0x01c6837903007a19
	.quad	0x00d4851300c02277, 0x00921d6d03fa77e2, 0x0010a8fc03cad59f, 0x01761efa03f70638
	.quad	0x01c342f902f340c5, 0x00d41293030c2810, 0x00b99437018f192b, 0x001ac20b00d8491e
	.quad	0x01ed40ae00e146c0, 0x01774fe3019cc2e7, 0x011c18b4021bc983, 0x011954be039519f1
	.quad	0x00a7b5a602084413, 0x014755b4016f81ec, 0x00f15cb9014bf827, 0x00e744d800884a6d
	.quad	0x00a2d40f03d730f7, 0x008ba3db02433a97, 0x0074a8aa016c3b72, 0x01a946f4028ee15b
	.quad	0x0165665802ae2adb, 0x00109b6d03457765, 0x004d6c4601097971, 0x00a25ee4021c44c0
	.quad	0x00c20946023eed76, 0x00286a0e032141ec, 0x008a860f00929d09, 0x0088469f006e54f5
	.quad	0x005f22cb03c9a3d1, 0x01c117e50185dfa5, 0x00a2c06803e2fc7f, 0x0196f5e6022796b0
	.quad	0x019718a502bc1ec4, 0x0160cd57032aa2b1, 0x0148b87901041f86, 0x0110c83402a94a24
	.quad	0x00d6697d00de19d6, 0x00e5028e00dda41c, 0x01e9939f01441a60, 0x01bb9eed02c2e3e8
	.quad	0x014fe6190113543b, 0x01b180950225c1db, 0x00e469fc01d7b541, 0x019ffda902792b87
	.quad	0x00706f1601f5aa61, 0x00f701d9032c8001, 0x0101df130256eab0, 0x01b7a97202129e51
	.quad	0x00cbea5f00b53769, 0x009fa4cc01080ca0, 0x017e6a6c03c10659, 0x00057e4b0347a6ba
	.quad	0x019a955403c7ca77, 0x01f0d3f6031df675, 0x0062616403bf876e, 0x00004a5103c0a6e5
	.quad	0x0159f1b5018291e1, 0x00b2b70c03de071b, 0x01197bba03237458, 0x0197a010015b7858
	.quad	0x0094005d003ad3a6, 0x01e948f2014c07de, 0x007ae8ef00ce0a10, 0x01035b0100f37b87
	.quad	0x00d8297600b83e5c, 0x01db6359018deb64, 0x0054bb3301215364, 0x01314b7a015a5cf6
	.quad	0x012170a201b3d8be, 0x01134c7900774522, 0x01e193c70159f53c, 0x01ea48d203a8b58c
	.quad	0x004c4ec9001073ed, 0x00edee9a01fbe658, 0x00f7f103021e2ff7, 0x0171275e037daf98
	.quad	0x0103562502ac03f1, 0x00925dcc02440eaa, 0x014ee37d015fdfbf, 0x0033737e0264698e
	.quad	0x012e8ce700ca96b4, 0x0077fc1c0277deb1, 0x015be52801361a78, 0x01bb65a3006e24d3
	.quad	0x01123cfe03693375, 0x00e415a1009f8327, 0x01cf873801a90314, 0x016293ff02bbdc5e
	.quad	0x01f0bb230065cd55, 0x019eb29100cae315, 0x0180232700cbf5e5, 0x018160660283d217
	.quad	0x006c0c1d0381b9c4, 0x01ab846200c96585, 0x0167312a01a57598, 0x00142551039cfec2
	.quad	0x00c24f5702808446, 0x013b4b61020e5ba2, 0x016d827602280250, 0x00923afc01dc7b25
	.quad	0x0030f11d020e8943, 0x016c7f6b0312674c, 0x0067e39602fe5322, 0x006a095103efc30b
	.quad	0x011a936100604db2, 0x01f8e58300a5ca8f, 0x006f38800378697c, 0x018f970e01668c28
	.quad	0x0150e8830223c758, 0x00d0dae703499037, 0x012ad7b30111e4bc, 0x0065d60c016ae391
	.quad	0x01305de602484983, 0x00b7f76d03a47d37, 0x017e4629034b7a07, 0x01e1f14a00d57149
	.quad	0x01247d4d0119aa5e, 0x0056603403ef2994, 0x016c551003decffc, 0x01db091b02d4d64d
	.quad	0x00b604e9032cb022, 0x0089608002c3f373, 0x01dc997e035e9993, 0x0096b574028bbfc9
	.quad	0x01a3120800f196cb, 0x0186fb1b03cda93c, 0x01c5591f03286c4b, 0x00f611b3017b34bf
	.quad	0x016012be0307b502, 0x0024f0e201af8fa8, 0x0061aed500766f2c, 0x0145e5e3006cd5f8
	.quad	0x010b60c501848118, 0x019d6f78024b07ed, 0x011ca7e70052b3c0, 0x01fe24e10342c85c
	.quad	0x016f4dcd02404345, 0x01d4cbb501184c5c, 0x01c5ca4b00e88fe4, 0x00cd76400136488b
	.quad	0x001922ec0373dbc7, 0x003a7ca003b99d19, 0x00fdaaba00106e90, 0x0086331c027098a6
	.quad	0x00160b9c02470adc, 0x00567be701de3ecb, 0x00c34ca80215d64e, 0x00131cbb01e0b68e
	.quad	0x001541ea02d09c76, 0x012ca34701f45951, 0x0115a2e9007f377a, 0x015f8bda01f4154c
	.quad	0x0033253901e1638f, 0x00fe3b8d01181b52, 0x01c905e2017a1c2d, 0x00a70901039f1d91
	.quad	0x009472c3031648c5, 0x0142dfb400061aed, 0x01b37d1602756be1, 0x0001f55302d6bd7c
	.quad	0x012a601e02c3b66e, 0x007df2a4033b1817, 0x01e9bba402b33677, 0x00dcc77d038d4218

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
