/* Generated and proved by limbsmith 0.1.0 from p25519. Licence: MIT-0.
 *
 * p = 2^255 - 19
 * Curve: Curve25519: y^2 = x^3 + 486662 x^2 + x, base u = 9, cofactor 8
 * Needs: x86-64, BMI2, ADX, AVX2, AVX512F, AVX512VL, AVX512IFMA.
 * layout(ifma, Unsaturated([51] * 5), multiply=schoolbook(), reduce=settle())
 * Bounds proved with Z3 first: Nath, Theorem 4.2; canonical form; carries; short folds
 *
 * An element is 40 words; limb i of lane j is word 8i + j. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0x801ffffffffff
 *   limb 1: weight 2^51, at most 0x801ffffffffff
 *   limb 2: weight 2^102, at most 0x801ffffffffff
 *   limb 3: weight 2^153, at most 0x801ffffffffff
 *   limb 4: weight 2^204, at most 0x801ffffffffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 *
 * To prove this file again, keep p25519_ifma.json beside it and run `limbcheck` on the folder.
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
#define LS_CODE(name) .section .text$abi_d029680a.name, "xr", one_only, name
#define LS_DATA(name) .section .rdata$abi_d029680a.name, "dr", one_only, name; name:
#else
#define LS_CODE(name) .section .text$abi_d029680a.name, "xr"
#define LS_DATA(name) .section .rdata$abi_d029680a.name, "dr"
#endif
#endif
#define LS_CONSTANTS LS_DATA(p25519_ifma_constants); .p2align 6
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
#define LS_SECOND_NAME(name) LS_GLOBAL(name##_abi_d029680a)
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

/* void p25519_ifma_from_bytes_x8(uint64_t *r, const uint8_t *in)
 * r = in modulo p, little-endian. Bits from 255 up are ignored.
 * r in rdi, in in rsi. At most 232 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_ifma_from_bytes_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbx
	LS_PUSHED(%rbx, 16)
	pushq	%r12
	LS_PUSHED(%r12, 24)
	pushq	%r13
	LS_PUSHED(%r13, 32)
	pushq	%r14
	LS_PUSHED(%r14, 40)
	LS_ENTERED
	/* r in limbs */
	movq	0(%rsi), %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	0(%rsi), %rcx
	movq	8(%rsi), %r8
	shrdq	$51, %r8, %rcx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rcx
	movq	16(%rsi), %r9
	shrdq	$38, %r9, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	movq	24(%rsi), %r10
	shrdq	$25, %r10, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	shrq	$12, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	movq	%rax, 0(%rdi)
	movq	64(%rsi), %rax
	movq	%rcx, 64(%rdi)
	movq	128(%rsi), %rcx
	movq	%r8, 128(%rdi)
	movq	192(%rsi), %r8
	movq	%r9, 192(%rdi)
	movq	%r10, 256(%rdi)
	movq	32(%rsi), %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	32(%rsi), %r10
	movq	40(%rsi), %r11
	shrdq	$51, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	movq	48(%rsi), %rdx
	shrdq	$38, %rdx, %r11
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r11
	movq	56(%rsi), %rbx
	shrdq	$25, %rbx, %rdx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rdx
	shrq	$12, %rbx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rbx
	movq	%r9, 8(%rdi)
	movq	72(%rsi), %r9
	movq	%r10, 72(%rdi)
	movq	136(%rsi), %r10
	movq	%r11, 136(%rdi)
	movq	200(%rsi), %r11
	movq	%rdx, 200(%rdi)
	movq	%rbx, 264(%rdi)
	movq	%rax, %rdx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rdx
	shrdq	$51, %r9, %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	80(%rsi), %rbx
	shrdq	$38, %rbx, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	88(%rsi), %r12
	shrdq	$25, %r12, %rbx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rbx
	shrq	$12, %r12
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r12
	movq	%rdx, 16(%rdi)
	movq	%rax, 80(%rdi)
	movq	144(%rsi), %rax
	movq	%r9, 144(%rdi)
	movq	208(%rsi), %r9
	movq	%rbx, 208(%rdi)
	movq	%r12, 272(%rdi)
	movq	96(%rsi), %rdx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rdx
	movq	96(%rsi), %rbx
	movq	104(%rsi), %r12
	shrdq	$51, %r12, %rbx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rbx
	movq	112(%rsi), %r13
	shrdq	$38, %r13, %r12
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r12
	movq	120(%rsi), %r14
	shrdq	$25, %r14, %r13
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r13
	shrq	$12, %r14
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r14
	movq	%rdx, 24(%rdi)
	movq	%rbx, 88(%rdi)
	movq	152(%rsi), %rdx
	movq	%r12, 152(%rdi)
	movq	216(%rsi), %rbx
	movq	%r13, 216(%rdi)
	movq	%r14, 280(%rdi)
	movq	%rcx, %r12
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r12
	shrdq	$51, %r10, %rcx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rcx
	shrdq	$38, %rax, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	shrdq	$25, %rdx, %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	shrq	$12, %rdx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rdx
	movq	%r12, 32(%rdi)
	movq	%rcx, 96(%rdi)
	movq	160(%rsi), %rcx
	movq	%r10, 160(%rdi)
	movq	224(%rsi), %r10
	movq	%rax, 224(%rdi)
	movq	%rdx, 288(%rdi)
	movq	%rcx, %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	168(%rsi), %rdx
	shrdq	$51, %rdx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rcx
	movq	176(%rsi), %r12
	shrdq	$38, %r12, %rdx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rdx
	movq	184(%rsi), %r13
	shrdq	$25, %r13, %r12
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r12
	shrq	$12, %r13
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r13
	movq	%rax, 40(%rdi)
	movq	%rcx, 104(%rdi)
	movq	%rdx, 168(%rdi)
	movq	232(%rsi), %rax
	movq	%r12, 232(%rdi)
	movq	%r13, 296(%rdi)
	movq	%r8, %rcx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rcx
	shrdq	$51, %r11, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	shrdq	$38, %r9, %r11
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r11
	shrdq	$25, %rbx, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	shrq	$12, %rbx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rbx
	movq	%rcx, 48(%rdi)
	movq	%r8, 112(%rdi)
	movq	%r11, 176(%rdi)
	movq	240(%rsi), %rcx
	movq	%r9, 240(%rdi)
	movq	%rbx, 304(%rdi)
	movq	%r10, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	shrdq	$51, %rax, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	shrdq	$38, %rcx, %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	248(%rsi), %r9
	shrdq	$25, %r9, %rcx
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rcx
	shrq	$12, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	%r8, 56(%rdi)
	movq	%r10, 120(%rdi)
	movq	%rax, 184(%rdi)
	movq	%rcx, 248(%rdi)
	movq	%r9, 312(%rdi)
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
LS_END_FUNCTION(p25519_ifma_from_bytes_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_from_bytes_x8)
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
	call	LS_LOCAL(p25519_ifma_from_bytes_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_from_bytes_x8))
#endif

/* void p25519_ifma_to_bytes_x8(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi. At most 424 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_ifma_to_bytes_x8)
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
	subq	$176, %rsp
	LS_LOWERED(176)
	LS_ENTERED
	/* the least residue of a */
	movq	128(%rsi), %rax
	shlq	$38, %rax
	movq	128(%rsi), %rcx
	shrq	$26, %rcx
	movq	256(%rsi), %r8
	shlq	$12, %r8
	movq	64(%rsi), %r9
	shlq	$51, %r9
	movq	64(%rsi), %r10
	shrq	$13, %r10
	movq	192(%rsi), %r11
	shlq	$25, %r11
	movq	192(%rsi), %rdx
	shrq	$39, %rdx
	addq	0(%rsi), %r9
	adcq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rdx, %r8
	movq	%r9, %r10
	subq	$-19, %r10
	movq	%rax, %r11
	sbbq	$-1, %r11
	movq	%rcx, %rdx
	sbbq	$-1, %rdx
	movq	%r8, %rbx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rbx
	cmovcq	%r9, %r10
	cmovcq	%rax, %r11
	cmovcq	%rcx, %rdx
	cmovcq	%r8, %rbx
	movq	136(%rsi), %rax
	shlq	$38, %rax
	movq	136(%rsi), %rcx
	shrq	$26, %rcx
	movq	264(%rsi), %r8
	shlq	$12, %r8
	movq	72(%rsi), %r9
	shlq	$51, %r9
	movq	72(%rsi), %r12
	shrq	$13, %r12
	movq	200(%rsi), %r13
	shlq	$25, %r13
	movq	200(%rsi), %r14
	shrq	$39, %r14
	addq	8(%rsi), %r9
	adcq	%r12, %rax
	adcq	%r13, %rcx
	adcq	%r14, %r8
	movq	%r9, %r12
	subq	$-19, %r12
	movq	%rax, %r13
	sbbq	$-1, %r13
	movq	%rcx, %r14
	sbbq	$-1, %r14
	movq	%r8, %r15
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r15
	cmovcq	%r9, %r12
	cmovcq	%rax, %r13
	cmovcq	%rcx, %r14
	cmovcq	%r8, %r15
	movq	144(%rsi), %rax
	shlq	$38, %rax
	movq	144(%rsi), %rcx
	shrq	$26, %rcx
	movq	272(%rsi), %r8
	shlq	$12, %r8
	movq	80(%rsi), %r9
	shlq	$51, %r9
	movq	80(%rsi), %rbp
	shrq	$13, %rbp
	movq	%rdi, 0(%rsp)
	movq	208(%rsi), %rdi
	shlq	$25, %rdi
	movq	%r15, 8(%rsp)
	movq	208(%rsi), %r15
	shrq	$39, %r15
	addq	16(%rsi), %r9
	adcq	%rbp, %rax
	adcq	%rdi, %rcx
	adcq	%r15, %r8
	movq	%r9, %rdi
	subq	$-19, %rdi
	movq	%rax, %r15
	sbbq	$-1, %r15
	movq	%rcx, %rbp
	sbbq	$-1, %rbp
	movq	%r14, 16(%rsp)
	movq	%r8, %r14
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r14
	cmovcq	%r9, %rdi
	cmovcq	%rax, %r15
	cmovcq	%rcx, %rbp
	cmovcq	%r8, %r14
	movq	152(%rsi), %rax
	shlq	$38, %rax
	movq	152(%rsi), %rcx
	shrq	$26, %rcx
	movq	280(%rsi), %r8
	shlq	$12, %r8
	movq	88(%rsi), %r9
	shlq	$51, %r9
	movq	%r14, 24(%rsp)
	movq	88(%rsi), %r14
	shrq	$13, %r14
	movq	%rbp, 32(%rsp)
	movq	216(%rsi), %rbp
	shlq	$25, %rbp
	movq	%r15, 40(%rsp)
	movq	216(%rsi), %r15
	shrq	$39, %r15
	addq	24(%rsi), %r9
	adcq	%r14, %rax
	adcq	%rbp, %rcx
	adcq	%r15, %r8
	movq	%r9, %r14
	subq	$-19, %r14
	movq	%rax, %r15
	sbbq	$-1, %r15
	movq	%rcx, %rbp
	sbbq	$-1, %rbp
	movq	%rdi, 48(%rsp)
	movq	%r8, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%r9, %r14
	cmovcq	%rax, %r15
	cmovcq	%rcx, %rbp
	cmovcq	%r8, %rdi
	movq	160(%rsi), %rax
	shlq	$38, %rax
	movq	160(%rsi), %rcx
	shrq	$26, %rcx
	movq	288(%rsi), %r8
	shlq	$12, %r8
	movq	96(%rsi), %r9
	shlq	$51, %r9
	movq	%rdi, 56(%rsp)
	movq	96(%rsi), %rdi
	shrq	$13, %rdi
	movq	%rbp, 64(%rsp)
	movq	224(%rsi), %rbp
	shlq	$25, %rbp
	movq	%r15, 72(%rsp)
	movq	224(%rsi), %r15
	shrq	$39, %r15
	addq	32(%rsi), %r9
	adcq	%rdi, %rax
	adcq	%rbp, %rcx
	adcq	%r15, %r8
	movq	%r9, %rdi
	subq	$-19, %rdi
	movq	%rax, %r15
	sbbq	$-1, %r15
	movq	%rcx, %rbp
	sbbq	$-1, %rbp
	movq	%r14, 80(%rsp)
	movq	%r8, %r14
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r14
	cmovcq	%r9, %rdi
	cmovcq	%rax, %r15
	cmovcq	%rcx, %rbp
	cmovcq	%r8, %r14
	movq	168(%rsi), %rax
	shlq	$38, %rax
	movq	168(%rsi), %rcx
	shrq	$26, %rcx
	movq	296(%rsi), %r8
	shlq	$12, %r8
	movq	104(%rsi), %r9
	shlq	$51, %r9
	movq	%r14, 88(%rsp)
	movq	104(%rsi), %r14
	shrq	$13, %r14
	movq	%rbp, 96(%rsp)
	movq	232(%rsi), %rbp
	shlq	$25, %rbp
	movq	%r15, 104(%rsp)
	movq	232(%rsi), %r15
	shrq	$39, %r15
	addq	40(%rsi), %r9
	adcq	%r14, %rax
	adcq	%rbp, %rcx
	adcq	%r15, %r8
	movq	%r9, %r14
	subq	$-19, %r14
	movq	%rax, %r15
	sbbq	$-1, %r15
	movq	%rcx, %rbp
	sbbq	$-1, %rbp
	movq	%rdi, 112(%rsp)
	movq	%r8, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%r9, %r14
	cmovcq	%rax, %r15
	cmovcq	%rcx, %rbp
	cmovcq	%r8, %rdi
	movq	176(%rsi), %rax
	shlq	$38, %rax
	movq	176(%rsi), %rcx
	shrq	$26, %rcx
	movq	304(%rsi), %r8
	shlq	$12, %r8
	movq	112(%rsi), %r9
	shlq	$51, %r9
	movq	%rdi, 120(%rsp)
	movq	112(%rsi), %rdi
	shrq	$13, %rdi
	movq	%rbp, 128(%rsp)
	movq	240(%rsi), %rbp
	shlq	$25, %rbp
	movq	%r15, 136(%rsp)
	movq	240(%rsi), %r15
	shrq	$39, %r15
	addq	48(%rsi), %r9
	adcq	%rdi, %rax
	adcq	%rbp, %rcx
	adcq	%r15, %r8
	movq	%r9, %rdi
	subq	$-19, %rdi
	movq	%rax, %r15
	sbbq	$-1, %r15
	movq	%rcx, %rbp
	sbbq	$-1, %rbp
	movq	%r14, 144(%rsp)
	movq	%r8, %r14
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r14
	cmovcq	%r9, %rdi
	cmovcq	%rax, %r15
	cmovcq	%rcx, %rbp
	cmovcq	%r8, %r14
	movq	184(%rsi), %rax
	shlq	$38, %rax
	movq	184(%rsi), %rcx
	shrq	$26, %rcx
	movq	312(%rsi), %r8
	shlq	$12, %r8
	movq	120(%rsi), %r9
	shlq	$51, %r9
	movq	%r14, 152(%rsp)
	movq	120(%rsi), %r14
	shrq	$13, %r14
	movq	%rbp, 160(%rsp)
	movq	248(%rsi), %rbp
	shlq	$25, %rbp
	movq	%r15, 168(%rsp)
	movq	248(%rsi), %r15
	shrq	$39, %r15
	addq	56(%rsi), %r9
	adcq	%r14, %rax
	adcq	%rbp, %rcx
	adcq	%r15, %r8
	movq	%r9, %rsi
	subq	$-19, %rsi
	movq	%rax, %r14
	sbbq	$-1, %r14
	movq	%rcx, %r15
	sbbq	$-1, %r15
	movq	%r8, %rbp
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rbp
	cmovcq	%r9, %rsi
	cmovcq	%rax, %r14
	cmovcq	%rcx, %r15
	cmovcq	%r8, %rbp
	movq	0(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rdx, 16(%rax)
	movq	%rbx, 24(%rax)
	movq	%r12, 32(%rax)
	movq	%r13, 40(%rax)
	movq	16(%rsp), %rcx
	movq	%rcx, 48(%rax)
	movq	8(%rsp), %rcx
	movq	%rcx, 56(%rax)
	movq	48(%rsp), %rcx
	movq	%rcx, 64(%rax)
	movq	40(%rsp), %rcx
	movq	%rcx, 72(%rax)
	movq	32(%rsp), %rcx
	movq	%rcx, 80(%rax)
	movq	24(%rsp), %rcx
	movq	%rcx, 88(%rax)
	movq	80(%rsp), %rcx
	movq	%rcx, 96(%rax)
	movq	72(%rsp), %rcx
	movq	%rcx, 104(%rax)
	movq	64(%rsp), %rcx
	movq	%rcx, 112(%rax)
	movq	56(%rsp), %rcx
	movq	%rcx, 120(%rax)
	movq	112(%rsp), %rcx
	movq	%rcx, 128(%rax)
	movq	104(%rsp), %rcx
	movq	%rcx, 136(%rax)
	movq	96(%rsp), %rcx
	movq	%rcx, 144(%rax)
	movq	88(%rsp), %rcx
	movq	%rcx, 152(%rax)
	movq	144(%rsp), %rcx
	movq	%rcx, 160(%rax)
	movq	136(%rsp), %rcx
	movq	%rcx, 168(%rax)
	movq	128(%rsp), %rcx
	movq	%rcx, 176(%rax)
	movq	120(%rsp), %rcx
	movq	%rcx, 184(%rax)
	movq	%rdi, 192(%rax)
	movq	168(%rsp), %rcx
	movq	%rcx, 200(%rax)
	movq	160(%rsp), %rcx
	movq	%rcx, 208(%rax)
	movq	152(%rsp), %rcx
	movq	%rcx, 216(%rax)
	movq	%rsi, 224(%rax)
	movq	%r14, 232(%rax)
	movq	%r15, 240(%rax)
	movq	%rbp, 248(%rax)
	addq	$176, %rsp
	LS_RAISED(176)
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
LS_END_FUNCTION(p25519_ifma_to_bytes_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_to_bytes_x8)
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
	call	LS_LOCAL(p25519_ifma_to_bytes_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_to_bytes_x8))
#endif

/* void p25519_ifma_add_x8(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx. At most 200 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_ifma_add_x8)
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
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm5
	vpandq	%zmm5, %zmm1, %zmm6
	vpsrlq	$51, %zmm0, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpandq	%zmm2, %zmm5, %zmm7
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm7, %zmm1
	vpandq	%zmm3, %zmm5, %zmm7
	vpsrlq	$51, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm7, %zmm2
	vpandq	%zmm4, %zmm5, %zmm7
	vpsrlq	$51, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm7, %zmm3
	vpandq	%zmm5, %zmm0, %zmm0
	vpsrlq	$51, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vmovdqu64	%zmm6, 64(%rdi)
	vmovdqu64	%zmm1, 128(%rdi)
	vmovdqu64	%zmm2, 192(%rdi)
	vmovdqu64	%zmm3, 256(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_ifma_add_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_add_x8)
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
	call	LS_LOCAL(p25519_ifma_add_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_add_x8))
#endif

/* void p25519_ifma_sub_x8(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx. At most 200 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_ifma_sub_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	LS_ENTERED
	/* r = a - b */
	vmovdqu64	0(%rsi), %zmm0
	vpaddq	LS_LOCAL(p25519_ifma_constant3)(%rip){1to8}, %zmm0, %zmm0
	vpsubq	0(%rdx), %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant4)(%rip), %zmm1
	vpaddq	64(%rsi), %zmm1, %zmm2
	vpsubq	64(%rdx), %zmm2, %zmm2
	vpaddq	128(%rsi), %zmm1, %zmm3
	vpsubq	128(%rdx), %zmm3, %zmm3
	vpaddq	192(%rsi), %zmm1, %zmm4
	vpsubq	192(%rdx), %zmm4, %zmm4
	vpaddq	256(%rsi), %zmm1, %zmm1
	vpsubq	256(%rdx), %zmm1, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm5
	vpandq	%zmm5, %zmm2, %zmm6
	vpsrlq	$51, %zmm0, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpandq	%zmm3, %zmm5, %zmm7
	vpsrlq	$51, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm7, %zmm2
	vpandq	%zmm4, %zmm5, %zmm7
	vpsrlq	$51, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm7, %zmm3
	vpandq	%zmm1, %zmm5, %zmm7
	vpsrlq	$51, %zmm4, %zmm4
	vpaddq	%zmm4, %zmm7, %zmm4
	vpandq	%zmm5, %zmm0, %zmm0
	vpsrlq	$51, %zmm1, %zmm1
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm1, %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vmovdqu64	%zmm6, 64(%rdi)
	vmovdqu64	%zmm2, 128(%rdi)
	vmovdqu64	%zmm3, 192(%rdi)
	vmovdqu64	%zmm4, 256(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_ifma_sub_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_sub_x8)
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
	call	LS_LOCAL(p25519_ifma_sub_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_sub_x8))
#endif

/* void p25519_ifma_neg_x8(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi. At most 200 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_ifma_neg_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	LS_ENTERED
	/* r = - a */
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant4)(%rip), %zmm0
	vpsubq	64(%rsi), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant3)(%rip), %zmm4
	vpsubq	0(%rsi), %zmm4, %zmm4
	vpsrlq	$51, %zmm4, %zmm5
	vpaddq	%zmm5, %zmm3, %zmm3
	vpsubq	128(%rsi), %zmm0, %zmm5
	vpandq	%zmm5, %zmm2, %zmm6
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm6, %zmm1
	vpsubq	192(%rsi), %zmm0, %zmm6
	vpandq	%zmm6, %zmm2, %zmm7
	vpsrlq	$51, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm7, %zmm5
	vpsubq	256(%rsi), %zmm0, %zmm0
	vpandq	%zmm0, %zmm2, %zmm7
	vpsrlq	$51, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm7, %zmm6
	vpandq	%zmm2, %zmm4, %zmm2
	vpsrlq	$51, %zmm0, %zmm0
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm0, %zmm2
	vmovdqu64	%zmm2, 0(%rdi)
	vmovdqu64	%zmm3, 64(%rdi)
	vmovdqu64	%zmm1, 128(%rdi)
	vmovdqu64	%zmm5, 192(%rdi)
	vmovdqu64	%zmm6, 256(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_ifma_neg_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_neg_x8)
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
	call	LS_LOCAL(p25519_ifma_neg_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_neg_x8))
#endif

/* void p25519_ifma_mul_x8(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx. At most 200 bytes of stack, not wiped.
 * Tuned: keep_within=3, window=4
 */
LS_FUNCTION(p25519_ifma_mul_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	LS_ENTERED
	/* r = a * b */
	vpxorq	%zmm0, %zmm0, %zmm0
	vpxorq	%zmm1, %zmm1, %zmm1
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	256(%rdx), %zmm3
	vpmadd52huq	0(%rsi), %zmm3, %zmm0
	vpxorq	%zmm4, %zmm4, %zmm4
	vmovdqu64	64(%rsi), %zmm5
	vpmadd52luq	%zmm5, %zmm3, %zmm1
	vpmadd52huq	%zmm5, %zmm3, %zmm2
	vpxorq	%zmm6, %zmm6, %zmm6
	vmovdqu64	128(%rsi), %zmm7
	vpmadd52luq	%zmm7, %zmm3, %zmm4
	vpxorq	%zmm8, %zmm8, %zmm8
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm7, %zmm3, %zmm6
	vpxorq	%zmm10, %zmm10, %zmm10
	vmovdqu64	192(%rsi), %zmm11
	vpmadd52luq	%zmm11, %zmm3, %zmm8
	vpmadd52huq	%zmm11, %zmm3, %zmm9
	vpxorq	%zmm12, %zmm12, %zmm12
	vmovdqu64	256(%rsi), %zmm13
	vpmadd52luq	%zmm13, %zmm3, %zmm10
	vpmadd52huq	%zmm3, %zmm13, %zmm12
	vmovdqu64	192(%rdx), %zmm14
	vpmadd52huq	%zmm14, %zmm5, %zmm0
	vpmadd52luq	%zmm14, %zmm7, %zmm1
	vpmadd52huq	%zmm7, %zmm14, %zmm2
	vpmadd52luq	%zmm14, %zmm11, %zmm4
	vpmadd52huq	%zmm11, %zmm14, %zmm6
	vpmadd52luq	%zmm14, %zmm13, %zmm8
	vpmadd52huq	%zmm14, %zmm13, %zmm9
	vmovdqu64	128(%rdx), %zmm15
	vpmadd52huq	%zmm15, %zmm7, %zmm0
	vpmadd52luq	%zmm15, %zmm11, %zmm1
	vpmadd52huq	%zmm11, %zmm15, %zmm2
	vpmadd52luq	%zmm15, %zmm13, %zmm4
	vpmadd52huq	%zmm15, %zmm13, %zmm6
	vpaddq	%zmm12, %zmm12, %zmm12
	vpaddq	%zmm9, %zmm9, %zmm9
	vpaddq	%zmm10, %zmm9, %zmm9
	vmovdqu64	64(%rdx), %zmm10
	vpmadd52huq	%zmm10, %zmm11, %zmm0
	vpmadd52luq	%zmm10, %zmm13, %zmm1
	vpmadd52huq	%zmm10, %zmm13, %zmm2
	vpaddq	%zmm6, %zmm6, %zmm6
	vpaddq	%zmm8, %zmm6, %zmm6
	vpmadd52huq	0(%rdx), %zmm13, %zmm0
	vpaddq	%zmm2, %zmm2, %zmm2
	vpxorq	%zmm8, %zmm8, %zmm8
	vpaddq	%zmm4, %zmm2, %zmm2
	vmovdqu64	0(%rsi), %zmm4
	vmovdqu64	0(%rdx), %zmm16
	vpmadd52luq	%zmm16, %zmm4, %zmm8
	vpxorq	%zmm17, %zmm17, %zmm17
	vpmadd52huq	%zmm16, %zmm4, %zmm17
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm12, %zmm0
	vpaddq	%zmm0, %zmm0, %zmm0
	vpaddq	%zmm1, %zmm0, %zmm0
	vpxorq	%zmm1, %zmm1, %zmm1
	vpxorq	%zmm18, %zmm18, %zmm18
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52luq	%zmm10, %zmm4, %zmm1
	vpmadd52huq	%zmm10, %zmm4, %zmm18
	vpmadd52luq	%zmm15, %zmm4, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vpxorq	%zmm22, %zmm22, %zmm22
	vpmadd52huq	%zmm15, %zmm4, %zmm20
	vpmadd52luq	%zmm14, %zmm4, %zmm21
	vpmadd52huq	%zmm14, %zmm4, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52luq	%zmm3, %zmm4, %zmm23
	vpmadd52luq	%zmm16, %zmm5, %zmm1
	vpmadd52huq	%zmm16, %zmm5, %zmm18
	vpmadd52luq	%zmm10, %zmm5, %zmm19
	vpmadd52huq	%zmm10, %zmm5, %zmm20
	vpmadd52luq	%zmm15, %zmm5, %zmm21
	vpmadd52huq	%zmm15, %zmm5, %zmm22
	vpmadd52luq	%zmm14, %zmm5, %zmm23
	vpmadd52luq	%zmm16, %zmm7, %zmm19
	vpmadd52huq	%zmm16, %zmm7, %zmm20
	vpmadd52luq	%zmm10, %zmm7, %zmm21
	vpmadd52huq	%zmm10, %zmm7, %zmm22
	vpmadd52luq	%zmm15, %zmm7, %zmm23
	vpmadd52luq	%zmm16, %zmm11, %zmm21
	vpsllq	$2, %zmm0, %zmm3
	vpmadd52huq	%zmm16, %zmm11, %zmm22
	vpsllq	$4, %zmm0, %zmm4
	vpmadd52luq	%zmm10, %zmm11, %zmm23
	vpaddq	%zmm4, %zmm3, %zmm3
	vpaddq	%zmm17, %zmm17, %zmm4
	vpsllq	$2, %zmm2, %zmm5
	vpaddq	%zmm8, %zmm3, %zmm3
	vpsllq	$4, %zmm2, %zmm7
	vpsubq	%zmm0, %zmm3, %zmm0
	vpaddq	%zmm7, %zmm5, %zmm3
	vpaddq	%zmm4, %zmm3, %zmm3
	vpaddq	%zmm18, %zmm18, %zmm4
	vpsllq	$2, %zmm6, %zmm5
	vpsllq	$4, %zmm6, %zmm7
	vpaddq	%zmm1, %zmm3, %zmm1
	vpmadd52luq	%zmm16, %zmm13, %zmm23
	vpaddq	%zmm7, %zmm5, %zmm3
	vpsubq	%zmm2, %zmm1, %zmm1
	vpaddq	%zmm20, %zmm20, %zmm2
	vpsllq	$2, %zmm9, %zmm5
	vpaddq	%zmm4, %zmm3, %zmm3
	vpsllq	$4, %zmm9, %zmm4
	vpaddq	%zmm19, %zmm3, %zmm3
	vpaddq	%zmm4, %zmm5, %zmm4
	vpsubq	%zmm6, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm4, %zmm2
	vpaddq	%zmm22, %zmm22, %zmm4
	vpandq	LS_LOCAL(p25519_ifma_constant0)(%rip){1to8}, %zmm1, %zmm5
	vpsrlq	$51, %zmm0, %zmm6
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm12, %zmm23
	vpaddq	%zmm21, %zmm2, %zmm2
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm6, %zmm5, %zmm5
	vpandq	LS_LOCAL(p25519_ifma_constant0)(%rip){1to8}, %zmm3, %zmm6
	vpsubq	%zmm9, %zmm2, %zmm2
	vpsrlq	$51, %zmm3, %zmm3
	vpaddq	%zmm1, %zmm6, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm6
	vpandq	%zmm6, %zmm2, %zmm7
	vpsrlq	$51, %zmm2, %zmm2
	vpandq	%zmm0, %zmm6, %zmm0
	vpaddq	%zmm3, %zmm7, %zmm3
	vpaddq	%zmm23, %zmm4, %zmm4
	vpandq	%zmm6, %zmm4, %zmm6
	vpsrlq	$51, %zmm4, %zmm4
	vpaddq	%zmm2, %zmm6, %zmm2
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm0
	vmovdqu64	%zmm0, 0(%rdi)
	vmovdqu64	%zmm5, 64(%rdi)
	vmovdqu64	%zmm1, 128(%rdi)
	vmovdqu64	%zmm3, 192(%rdi)
	vmovdqu64	%zmm2, 256(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_ifma_mul_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_mul_x8)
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
	call	LS_LOCAL(p25519_ifma_mul_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_mul_x8))
#endif

/* void p25519_ifma_sqr_x8(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi. At most 200 bytes of stack, not wiped.
 * Tuned: seeds=[0, 0, 0, 0, 0, 0, 0, 70], tile=3, window=8
 */
LS_FUNCTION(p25519_ifma_sqr_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	LS_ENTERED
	/* r = a^2 */
	vpxorq	%zmm0, %zmm0, %zmm0
	vpxorq	%zmm1, %zmm1, %zmm1
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	256(%rsi), %zmm3
	vpmadd52huq	128(%rsi), %zmm3, %zmm0
	vmovdqu64	192(%rsi), %zmm4
	vpmadd52huq	%zmm4, %zmm4, %zmm1
	vpmadd52huq	%zmm4, %zmm3, %zmm2
	vpxorq	%zmm5, %zmm5, %zmm5
	vpxorq	%zmm6, %zmm6, %zmm6
	vpmadd52luq	%zmm3, %zmm3, %zmm5
	vpmadd52huq	%zmm3, %zmm3, %zmm6
	vpxorq	%zmm7, %zmm7, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vpmadd52huq	0(%rsi), %zmm3, %zmm7
	vmovdqu64	64(%rsi), %zmm9
	vpmadd52luq	%zmm9, %zmm3, %zmm8
	vpsllq	$2, %zmm0, %zmm0
	vpmadd52luq	%zmm3, %zmm4, %zmm1
	vpsllq	$2, %zmm2, %zmm2
	vpaddq	%zmm5, %zmm2, %zmm2
	vpaddq	%zmm6, %zmm6, %zmm5
	vpmadd52huq	%zmm4, %zmm9, %zmm7
	vmovdqu64	128(%rsi), %zmm6
	vpmadd52huq	%zmm6, %zmm6, %zmm8
	vpaddq	%zmm1, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	vpxorq	%zmm1, %zmm1, %zmm1
	vpxorq	%zmm10, %zmm10, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm9, %zmm3, %zmm1
	vpmadd52luq	%zmm3, %zmm6, %zmm10
	vpmadd52luq	%zmm4, %zmm4, %zmm11
	vpsllq	$2, %zmm7, %zmm7
	vpmadd52luq	%zmm4, %zmm6, %zmm8
	vpxorq	%zmm12, %zmm12, %zmm12
	vmovdqu64	0(%rsi), %zmm13
	vpmadd52luq	%zmm13, %zmm13, %zmm12
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52huq	%zmm13, %zmm13, %zmm14
	vpmadd52huq	%zmm4, %zmm6, %zmm1
	vpaddq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm5, %zmm8
	vpsllq	$2, %zmm1, %zmm1
	vpaddq	%zmm10, %zmm1, %zmm1
	vpaddq	%zmm8, %zmm8, %zmm8
	vpmadd52luq	%zmm9, %zmm13, %zmm14
	vpaddq	%zmm11, %zmm1, %zmm1
	vpaddq	%zmm8, %zmm7, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm9, %zmm13, %zmm8
	vpmadd52luq	%zmm6, %zmm13, %zmm10
	vpmadd52luq	%zmm9, %zmm9, %zmm11
	vpsllq	$2, %zmm7, %zmm15
	vpsllq	$4, %zmm7, %zmm16
	vpsllq	$2, %zmm1, %zmm17
	vpsllq	$4, %zmm1, %zmm18
	vpaddq	%zmm16, %zmm15, %zmm15
	vpaddq	%zmm14, %zmm14, %zmm14
	vpaddq	%zmm18, %zmm17, %zmm16
	vpaddq	%zmm12, %zmm15, %zmm12
	vpsllq	$2, %zmm0, %zmm15
	vpaddq	%zmm14, %zmm16, %zmm14
	vpsubq	%zmm7, %zmm12, %zmm7
	vpsllq	$2, %zmm8, %zmm8
	vpsubq	%zmm1, %zmm14, %zmm1
	vpaddq	%zmm10, %zmm10, %zmm10
	vpsllq	$4, %zmm0, %zmm12
	vpxorq	%zmm14, %zmm14, %zmm14
	vpxorq	%zmm16, %zmm16, %zmm16
	vpaddq	%zmm12, %zmm15, %zmm12
	vpmadd52huq	%zmm6, %zmm13, %zmm14
	vpmadd52luq	%zmm4, %zmm13, %zmm16
	vpaddq	%zmm8, %zmm12, %zmm8
	vpaddq	%zmm10, %zmm8, %zmm8
	vpaddq	%zmm11, %zmm8, %zmm8
	vpsubq	%zmm0, %zmm8, %zmm0
	vpxorq	%zmm8, %zmm8, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm4, %zmm13, %zmm8
	vpmadd52luq	%zmm3, %zmm13, %zmm10
	vpmadd52luq	%zmm6, %zmm6, %zmm11
	vpmadd52huq	%zmm9, %zmm9, %zmm16
	vpsllq	$2, %zmm14, %zmm3
	vpsllq	$2, %zmm2, %zmm12
	vpmadd52huq	%zmm6, %zmm9, %zmm8
	vpmadd52luq	%zmm4, %zmm9, %zmm10
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm5, %zmm11
	vpmadd52luq	%zmm6, %zmm9, %zmm16
	vpsllq	$4, %zmm2, %zmm4
	vpaddq	%zmm4, %zmm12, %zmm4
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm5
	vpandq	%zmm5, %zmm1, %zmm6
	vpaddq	%zmm3, %zmm4, %zmm3
	vpsrlq	$51, %zmm7, %zmm4
	vpaddq	%zmm4, %zmm6, %zmm4
	vpsllq	$2, %zmm8, %zmm6
	vpaddq	%zmm10, %zmm10, %zmm8
	vpandq	%zmm0, %zmm5, %zmm9
	vpaddq	%zmm16, %zmm16, %zmm10
	vpaddq	%zmm8, %zmm6, %zmm6
	vpaddq	%zmm10, %zmm3, %zmm3
	vpaddq	%zmm11, %zmm6, %zmm6
	vpsubq	%zmm2, %zmm3, %zmm2
	vpandq	%zmm6, %zmm5, %zmm3
	vpsrlq	$51, %zmm0, %zmm0
	vpsrlq	$51, %zmm2, %zmm8
	vpandq	%zmm7, %zmm5, %zmm7
	vpaddq	%zmm8, %zmm3, %zmm3
	vpsrlq	$51, %zmm6, %zmm6
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm9, %zmm1
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm6, %zmm7
	vpandq	%zmm5, %zmm2, %zmm2
	vpaddq	%zmm0, %zmm2, %zmm0
	vmovdqu64	%zmm7, 0(%rdi)
	vmovdqu64	%zmm4, 64(%rdi)
	vmovdqu64	%zmm1, 128(%rdi)
	vmovdqu64	%zmm0, 192(%rdi)
	vmovdqu64	%zmm3, 256(%rdi)
	vzeroupper
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_ifma_sqr_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_sqr_x8)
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
	call	LS_LOCAL(p25519_ifma_sqr_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_sqr_x8))
#endif

/* void p25519_ifma_mul_small_x8(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx. At most 328 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_ifma_mul_small_x8)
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
	vpmadd52huq	256(%rsi), %zmm0, %zmm1
	vpaddq	%zmm1, %zmm1, %zmm1
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	0(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm0, %zmm2
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm1, %zmm2
	vpxorq	%zmm1, %zmm1, %zmm1
	vpmadd52huq	%zmm3, %zmm0, %zmm1
	vpxorq	%zmm3, %zmm3, %zmm3
	vmovdqu64	64(%rsi), %zmm4
	vpmadd52luq	%zmm4, %zmm0, %zmm3
	vpxorq	%zmm5, %zmm5, %zmm5
	vpmadd52huq	%zmm4, %zmm0, %zmm5
	vpxorq	%zmm4, %zmm4, %zmm4
	vmovdqu64	128(%rsi), %zmm6
	vpmadd52luq	%zmm6, %zmm0, %zmm4
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm0, %zmm7
	vpxorq	%zmm6, %zmm6, %zmm6
	vmovdqu64	192(%rsi), %zmm8
	vpmadd52luq	%zmm8, %zmm0, %zmm6
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm8, %zmm0, %zmm9
	vpxorq	%zmm8, %zmm8, %zmm8
	vpmadd52luq	256(%rsi), %zmm0, %zmm8
	vpaddq	%zmm1, %zmm1, %zmm0
	vpaddq	%zmm3, %zmm0, %zmm0
	vpaddq	%zmm5, %zmm5, %zmm1
	vpaddq	%zmm4, %zmm1, %zmm1
	vpaddq	%zmm7, %zmm7, %zmm3
	vpaddq	%zmm6, %zmm3, %zmm3
	vpaddq	%zmm9, %zmm9, %zmm4
	vpaddq	%zmm8, %zmm4, %zmm4
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm5
	vpandq	%zmm5, %zmm0, %zmm6
	vpsrlq	$51, %zmm2, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpandq	%zmm1, %zmm5, %zmm7
	vpsrlq	$51, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm7, %zmm0
	vpandq	%zmm3, %zmm5, %zmm7
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm7, %zmm1
	vpandq	%zmm4, %zmm5, %zmm7
	vpsrlq	$51, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm7, %zmm3
	vpandq	%zmm5, %zmm2, %zmm2
	vpsrlq	$51, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm2
	vmovdqu64	%zmm2, 0(%rdi)
	vmovdqu64	%zmm6, 64(%rdi)
	vmovdqu64	%zmm0, 128(%rdi)
	vmovdqu64	%zmm1, 192(%rdi)
	vmovdqu64	%zmm3, 256(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_ifma_mul_small_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_mul_small_x8)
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
	call	LS_LOCAL(p25519_ifma_mul_small_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_mul_small_x8))
#endif

/* void p25519_ifma_cswap_x8(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx. At most 328 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_ifma_cswap_x8)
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
	vpandq	%zmm0, %zmm3, %zmm0
	vpaddq	%zmm1, %zmm0, %zmm1
	vpsubq	%zmm0, %zmm2, %zmm0
	vmovdqu64	%zmm1, 256(%rdi)
	vmovdqu64	%zmm0, 256(%rsi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_ifma_cswap_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_cswap_x8)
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
	call	LS_LOCAL(p25519_ifma_cswap_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_cswap_x8))
#endif

/* void p25519_ifma_select_x8(uint64_t *r, uint64_t bit, const uint64_t *a, const uint64_t *b)
 * r = a if bit 0 of `bit` is set (for lane j, bit j), and else b.
 * r in rdi, bit in rsi, a in rdx, b in rcx. At most 328 bytes of stack, not wiped.
 */
LS_FUNCTION(p25519_ifma_select_x8)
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
	vpandq	%zmm0, %zmm1, %zmm0
	vpaddq	%zmm0, %zmm2, %zmm0
	vmovdqu64	%zmm0, 256(%rdi)
	vzeroupper
	leaq	0(%rbp), %rsp
	popq	%rbp
	LS_POPPED(%rbp, 8)
	ret
	LS_RETURNED
LS_END_FUNCTION(p25519_ifma_select_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_select_x8)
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
	call	LS_LOCAL(p25519_ifma_select_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_select_x8))
#endif

/* void p25519_ifma_inv_x8(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi. At most 3664 bytes of stack, wiped.
 */
LS_FUNCTION(p25519_ifma_inv_x8)
	.byte	0xf3, 0x0f, 0x1e, 0xfa /* endbr64 */
	pushq	%rbp
	LS_PUSHED(%rbp, 16)
	leaq	0(%rsp), %rbp
	LS_FRAME_POINTER_AT(0)
	LS_ENTERED
	andq	$-64, %rsp
	subq	$3392, %rsp
	vstmxcsr	3384(%rsp)
	movl	$0x1fbf, 3388(%rsp)
	vldmxcsr	3388(%rsp)
	lfence
	/* x = a */
	movq	%rdi, 320(%rsp)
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
	/* keep x^1 */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 960(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 1024(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	/* times x^1 */
	vmovdqu64	768(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	832(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	896(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	960(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	1024(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	/* keep x^3 */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 1088(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 1152(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 1216(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 1280(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 1344(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	/* times x^3 */
	vmovdqu64	1088(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	1152(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	1216(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	1280(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	1344(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	/* times x^1 */
	vmovdqu64	768(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	832(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	896(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	960(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	1024(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	/* keep x^31 */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 1408(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 1472(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 1536(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 1600(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 1664(%rsp)
	movq	$4, 704(%rsp)
LS_LOCAL(p25519_ifma_inv_x8_loop1):
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	subq	$1, 704(%rsp)
	jnc	LS_LOCAL(p25519_ifma_inv_x8_loop1)
	/* times x^31 */
	vmovdqu64	1408(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	1472(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	1536(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	1600(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	1664(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	/* keep x^(2^10 - 1) */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 1728(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 1792(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 1856(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 1920(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 1984(%rsp)
	movq	$4, 704(%rsp)
LS_LOCAL(p25519_ifma_inv_x8_loop2):
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	subq	$1, 704(%rsp)
	jnc	LS_LOCAL(p25519_ifma_inv_x8_loop2)
	/* times x^31 */
	vmovdqu64	1408(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	1472(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	1536(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	1600(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	1664(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	/* keep x^(2^15 - 1) */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 2048(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 2112(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 2176(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 2240(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 2304(%rsp)
	movq	$14, 704(%rsp)
LS_LOCAL(p25519_ifma_inv_x8_loop3):
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	subq	$1, 704(%rsp)
	jnc	LS_LOCAL(p25519_ifma_inv_x8_loop3)
	/* times x^(2^15 - 1) */
	vmovdqu64	2048(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	2112(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	2176(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	2240(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	2304(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	/* keep x^(2^30 - 1) */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 2368(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 2432(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 2496(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 2560(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 2624(%rsp)
	movq	$29, 704(%rsp)
LS_LOCAL(p25519_ifma_inv_x8_loop4):
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	subq	$1, 704(%rsp)
	jnc	LS_LOCAL(p25519_ifma_inv_x8_loop4)
	/* times x^(2^30 - 1) */
	vmovdqu64	2368(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	2432(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	2496(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	2560(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	2624(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	/* keep x^(2^60 - 1) */
	vmovdqu64	0(%rsp), %zmm0
	vmovdqu64	%zmm0, 2688(%rsp)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 2752(%rsp)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 2816(%rsp)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 2880(%rsp)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 2944(%rsp)
	movq	$59, 704(%rsp)
LS_LOCAL(p25519_ifma_inv_x8_loop5):
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	subq	$1, 704(%rsp)
	jnc	LS_LOCAL(p25519_ifma_inv_x8_loop5)
	/* times x^(2^60 - 1) */
	vmovdqu64	2688(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	2752(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	2816(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	2880(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	2944(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	/* keep x^(2^120 - 1) */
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
	movq	$119, 704(%rsp)
LS_LOCAL(p25519_ifma_inv_x8_loop6):
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	subq	$1, 704(%rsp)
	jnc	LS_LOCAL(p25519_ifma_inv_x8_loop6)
	/* times x^(2^120 - 1) */
	vmovdqu64	3008(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	3072(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	3136(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	3200(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	3264(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	movq	$9, 704(%rsp)
LS_LOCAL(p25519_ifma_inv_x8_loop7):
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	subq	$1, 704(%rsp)
	jnc	LS_LOCAL(p25519_ifma_inv_x8_loop7)
	/* times x^(2^10 - 1) */
	vmovdqu64	1728(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	1792(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	1856(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	1920(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	1984(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	/* times x^1 */
	vmovdqu64	768(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	832(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	896(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	960(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	1024(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	call	LS_LOCAL(p25519_ifma_inv_x8_square)
	/* times x^3 */
	vmovdqu64	1088(%rsp), %zmm0
	vmovdqu64	%zmm0, 384(%rsp)
	vmovdqu64	1152(%rsp), %zmm0
	vmovdqu64	%zmm0, 448(%rsp)
	vmovdqu64	1216(%rsp), %zmm0
	vmovdqu64	%zmm0, 512(%rsp)
	vmovdqu64	1280(%rsp), %zmm0
	vmovdqu64	%zmm0, 576(%rsp)
	vmovdqu64	1344(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	call	LS_LOCAL(p25519_ifma_inv_x8_multiply)
	/* r = 1 / x */
	vmovdqu64	0(%rsp), %zmm0
	movq	320(%rsp), %rax
	vmovdqu64	%zmm0, 0(%rax)
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 64(%rax)
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 128(%rax)
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 192(%rax)
	vmovdqu64	256(%rsp), %zmm0
	vmovdqu64	%zmm0, 256(%rax)
	lfence
	vldmxcsr	3384(%rsp)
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
	movq	$3328, %rcx
LS_LOCAL(p25519_ifma_inv_x8_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p25519_ifma_inv_x8_wipe)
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
LS_LOCAL(p25519_ifma_inv_x8_square):
LS_LOCAL(p25519_ifma_inv_x8_step0):
	/* result = x^2 */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	264(%rsp), %zmm1
	vpmadd52huq	8(%rsp), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	72(%rsp), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	136(%rsp), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vmovdqu64	200(%rsp), %zmm8
	vpmadd52luq	%zmm8, %zmm8, %zmm7
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm1, %zmm6, %zmm9
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm3, %zmm8, %zmm0
	vpmadd52huq	%zmm6, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm8, %zmm4
	vpmadd52huq	%zmm8, %zmm8, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm8, %zmm1, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vpsllq	$2, %zmm9, %zmm9
	vpmadd52luq	%zmm1, %zmm1, %zmm12
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52luq	%zmm1, %zmm8, %zmm10
	vpmadd52luq	%zmm8, %zmm6, %zmm2
	vpsllq	$2, %zmm4, %zmm4
	vpmadd52huq	%zmm1, %zmm1, %zmm13
	vpaddq	%zmm5, %zmm5, %zmm5
	vpsllq	$2, %zmm11, %zmm11
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm5, %zmm4, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vpaddq	%zmm12, %zmm11, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vpaddq	%zmm10, %zmm10, %zmm10
	vpaddq	%zmm7, %zmm4, %zmm4
	vmovdqu64	8(%rsp), %zmm7
	vpmadd52luq	%zmm7, %zmm7, %zmm5
	vpaddq	%zmm13, %zmm13, %zmm13
	vpaddq	%zmm10, %zmm9, %zmm9
	vpmadd52huq	%zmm7, %zmm7, %zmm12
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm2
	vpaddq	%zmm2, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vpmadd52huq	%zmm3, %zmm7, %zmm2
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52luq	%zmm6, %zmm7, %zmm10
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52luq	%zmm3, %zmm3, %zmm14
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52luq	%zmm3, %zmm7, %zmm12
	vpmadd52huq	%zmm6, %zmm7, %zmm15
	vpxorq	%zmm16, %zmm16, %zmm16
	vpmadd52luq	%zmm8, %zmm7, %zmm16
	vpxorq	%zmm17, %zmm17, %zmm17
	vpmadd52huq	%zmm8, %zmm7, %zmm17
	vpxorq	%zmm18, %zmm18, %zmm18
	vpmadd52luq	%zmm1, %zmm7, %zmm18
	vpmadd52huq	%zmm3, %zmm3, %zmm16
	vpmadd52huq	%zmm6, %zmm3, %zmm17
	vpmadd52luq	%zmm8, %zmm3, %zmm18
	vpxorq	%zmm1, %zmm1, %zmm1
	vpmadd52luq	%zmm3, %zmm6, %zmm16
	vpaddq	%zmm12, %zmm12, %zmm3
	vpmadd52luq	%zmm6, %zmm6, %zmm1
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm1
	vpsllq	$2, %zmm0, %zmm6
	vpsllq	$4, %zmm0, %zmm7
	vpsllq	$2, %zmm2, %zmm2
	vpaddq	%zmm10, %zmm10, %zmm8
	vpaddq	%zmm7, %zmm6, %zmm6
	vpaddq	%zmm5, %zmm6, %zmm5
	vpsubq	%zmm0, %zmm5, %zmm0
	vpsllq	$2, %zmm4, %zmm5
	vpsllq	$4, %zmm4, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpaddq	%zmm3, %zmm5, %zmm3
	vpsllq	$2, %zmm15, %zmm5
	vpaddq	%zmm16, %zmm16, %zmm6
	vpsubq	%zmm4, %zmm3, %zmm3
	vpsllq	$2, %zmm9, %zmm4
	vpsllq	$4, %zmm9, %zmm7
	vpaddq	%zmm7, %zmm4, %zmm4
	vpaddq	%zmm2, %zmm4, %zmm2
	vpaddq	%zmm8, %zmm2, %zmm2
	vpsllq	$2, %zmm17, %zmm4
	vpaddq	%zmm18, %zmm18, %zmm7
	vpaddq	%zmm14, %zmm2, %zmm2
	vpaddq	%zmm7, %zmm4, %zmm4
	vpsllq	$2, %zmm11, %zmm7
	vpsubq	%zmm9, %zmm2, %zmm2
	vpsllq	$4, %zmm11, %zmm8
	vpaddq	%zmm1, %zmm4, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm4
	vpandq	%zmm4, %zmm3, %zmm9
	vpsrlq	$51, %zmm0, %zmm10
	vpaddq	%zmm8, %zmm7, %zmm7
	vpsrlq	$51, %zmm3, %zmm3
	vpaddq	%zmm10, %zmm9, %zmm8
	vpaddq	%zmm5, %zmm7, %zmm5
	vpandq	%zmm4, %zmm2, %zmm7
	vpsrlq	$51, %zmm2, %zmm2
	vpandq	%zmm0, %zmm4, %zmm0
	vpaddq	%zmm6, %zmm5, %zmm5
	vpaddq	%zmm3, %zmm7, %zmm3
	vpandq	%zmm4, %zmm1, %zmm6
	vpsrlq	$51, %zmm1, %zmm1
	vpsubq	%zmm11, %zmm5, %zmm5
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm1, %zmm0
	vpandq	%zmm4, %zmm5, %zmm1
	vpsrlq	$51, %zmm5, %zmm4
	vpaddq	%zmm2, %zmm1, %zmm1
	vpaddq	%zmm4, %zmm6, %zmm2
	vmovdqu64	%zmm0, 8(%rsp)
	vmovdqu64	%zmm8, 72(%rsp)
	vmovdqu64	%zmm3, 136(%rsp)
	vmovdqu64	%zmm1, 200(%rsp)
	vmovdqu64	%zmm2, 264(%rsp)
LS_LOCAL(p25519_ifma_inv_x8_step0_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_inv_x8_multiply):
LS_LOCAL(p25519_ifma_inv_x8_step1):
	/* result = x * y */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	648(%rsp), %zmm1
	vpmadd52huq	8(%rsp), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	72(%rsp), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	136(%rsp), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm1, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	200(%rsp), %zmm9
	vpmadd52luq	%zmm9, %zmm1, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm9, %zmm1, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vmovdqu64	264(%rsp), %zmm12
	vpmadd52luq	%zmm12, %zmm1, %zmm11
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm12, %zmm13
	vmovdqu64	584(%rsp), %zmm14
	vpmadd52huq	%zmm14, %zmm3, %zmm0
	vpmadd52luq	%zmm14, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm14, %zmm4
	vpmadd52luq	%zmm14, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm14, %zmm7
	vpmadd52luq	%zmm14, %zmm12, %zmm8
	vpmadd52huq	%zmm14, %zmm12, %zmm10
	vmovdqu64	520(%rsp), %zmm15
	vpmadd52huq	%zmm15, %zmm6, %zmm0
	vpmadd52luq	%zmm15, %zmm9, %zmm2
	vpmadd52huq	%zmm9, %zmm15, %zmm4
	vpmadd52luq	%zmm15, %zmm12, %zmm5
	vpmadd52huq	%zmm15, %zmm12, %zmm7
	vmovdqu64	456(%rsp), %zmm16
	vpmadd52huq	%zmm16, %zmm9, %zmm0
	vpmadd52luq	%zmm16, %zmm12, %zmm2
	vpmadd52huq	%zmm16, %zmm12, %zmm4
	vmovdqu64	392(%rsp), %zmm17
	vpmadd52huq	%zmm17, %zmm12, %zmm0
	vpaddq	%zmm13, %zmm13, %zmm13
	vpaddq	%zmm10, %zmm10, %zmm10
	vpaddq	%zmm11, %zmm10, %zmm10
	vpaddq	%zmm7, %zmm7, %zmm7
	vpaddq	%zmm8, %zmm7, %zmm7
	vpaddq	%zmm4, %zmm4, %zmm4
	vpaddq	%zmm5, %zmm4, %zmm4
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm0
	vpaddq	%zmm0, %zmm0, %zmm0
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	8(%rsp), %zmm5
	vpmadd52luq	%zmm5, %zmm17, %zmm2
	vpxorq	%zmm8, %zmm8, %zmm8
	vpmadd52huq	%zmm17, %zmm5, %zmm8
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52luq	%zmm16, %zmm5, %zmm11
	vpxorq	%zmm18, %zmm18, %zmm18
	vpmadd52huq	%zmm16, %zmm5, %zmm18
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52luq	%zmm15, %zmm5, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm15, %zmm5, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vpmadd52luq	%zmm14, %zmm5, %zmm21
	vpxorq	%zmm22, %zmm22, %zmm22
	vpmadd52huq	%zmm14, %zmm5, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52luq	%zmm1, %zmm5, %zmm23
	vpmadd52luq	%zmm14, %zmm3, %zmm23
	vpmadd52luq	%zmm17, %zmm3, %zmm11
	vpmadd52huq	%zmm17, %zmm3, %zmm18
	vpmadd52luq	%zmm16, %zmm3, %zmm19
	vpmadd52huq	%zmm16, %zmm3, %zmm20
	vpmadd52luq	%zmm15, %zmm3, %zmm21
	vpmadd52huq	%zmm3, %zmm15, %zmm22
	vpmadd52luq	%zmm15, %zmm6, %zmm23
	vpmadd52luq	%zmm17, %zmm6, %zmm19
	vpmadd52huq	%zmm17, %zmm6, %zmm20
	vpmadd52luq	%zmm16, %zmm6, %zmm21
	vpmadd52huq	%zmm6, %zmm16, %zmm22
	vpmadd52luq	%zmm16, %zmm9, %zmm23
	vpmadd52luq	%zmm12, %zmm17, %zmm23
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm23
	vpmadd52luq	%zmm17, %zmm9, %zmm21
	vpmadd52huq	%zmm17, %zmm9, %zmm22
	vpsllq	$2, %zmm0, %zmm1
	vpsllq	$4, %zmm0, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vpaddq	%zmm2, %zmm1, %zmm1
	vpsubq	%zmm0, %zmm1, %zmm0
	vpaddq	%zmm8, %zmm8, %zmm1
	vpsllq	$2, %zmm4, %zmm2
	vpsllq	$4, %zmm4, %zmm3
	vpaddq	%zmm3, %zmm2, %zmm2
	vpaddq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm11, %zmm1, %zmm1
	vpsubq	%zmm4, %zmm1, %zmm1
	vpaddq	%zmm18, %zmm18, %zmm2
	vpsllq	$2, %zmm7, %zmm3
	vpsllq	$4, %zmm7, %zmm4
	vpaddq	%zmm4, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm3, %zmm2
	vpaddq	%zmm19, %zmm2, %zmm2
	vpsubq	%zmm7, %zmm2, %zmm2
	vpaddq	%zmm20, %zmm20, %zmm3
	vpsllq	$2, %zmm10, %zmm4
	vpsllq	$4, %zmm10, %zmm5
	vpaddq	%zmm5, %zmm4, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vpaddq	%zmm21, %zmm3, %zmm3
	vpsubq	%zmm10, %zmm3, %zmm3
	vpaddq	%zmm22, %zmm22, %zmm4
	vpaddq	%zmm23, %zmm4, %zmm4
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm5
	vpandq	%zmm5, %zmm1, %zmm6
	vpsrlq	$51, %zmm0, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpandq	%zmm2, %zmm5, %zmm7
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm7, %zmm1
	vpandq	%zmm3, %zmm5, %zmm7
	vpsrlq	$51, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm7, %zmm2
	vpandq	%zmm4, %zmm5, %zmm7
	vpsrlq	$51, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm7, %zmm3
	vpandq	%zmm5, %zmm0, %zmm0
	vpsrlq	$51, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm0
	vmovdqu64	%zmm0, 8(%rsp)
	vmovdqu64	%zmm6, 72(%rsp)
	vmovdqu64	%zmm1, 136(%rsp)
	vmovdqu64	%zmm2, 200(%rsp)
	vmovdqu64	%zmm3, 264(%rsp)
LS_LOCAL(p25519_ifma_inv_x8_step1_end):
	ret
LS_END_FUNCTION(p25519_ifma_inv_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_inv_x8)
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
	call	LS_LOCAL(p25519_ifma_inv_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_inv_x8))
#endif

/* void p25519_ifma_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi. At most 1632 bytes of stack, wiped.
 */
LS_FUNCTION(p25519_ifma_scalarmult_base)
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
	subq	$1344, %rsp
	vstmxcsr	1336(%rsp)
	movl	$0x1fbf, 1340(%rsp)
	vldmxcsr	1340(%rsp)
	lfence
	movq	%rdi, 0(%rsp)
	/* cut the scalar into windows */
	movq	0(%rsi), %rax
	shrq	$3, %rax
	andq	$15, %rax
	movq	%rax, 384(%rsp)
	movq	0(%rsi), %rax
	shrq	$7, %rax
	andq	$15, %rax
	movq	%rax, 392(%rsp)
	movq	0(%rsi), %rax
	shrq	$11, %rax
	andq	$15, %rax
	movq	%rax, 400(%rsp)
	movq	0(%rsi), %rax
	shrq	$15, %rax
	andq	$15, %rax
	movq	%rax, 408(%rsp)
	movq	0(%rsi), %rax
	shrq	$19, %rax
	andq	$15, %rax
	movq	%rax, 416(%rsp)
	movq	0(%rsi), %rax
	shrq	$23, %rax
	andq	$15, %rax
	movq	%rax, 424(%rsp)
	movq	0(%rsi), %rax
	shrq	$27, %rax
	andq	$15, %rax
	movq	%rax, 432(%rsp)
	movq	0(%rsi), %rax
	shrq	$31, %rax
	andq	$15, %rax
	movq	%rax, 440(%rsp)
	movq	0(%rsi), %rax
	shrq	$35, %rax
	andq	$15, %rax
	movq	%rax, 448(%rsp)
	movq	0(%rsi), %rax
	shrq	$39, %rax
	andq	$15, %rax
	movq	%rax, 456(%rsp)
	movq	0(%rsi), %rax
	shrq	$43, %rax
	andq	$15, %rax
	movq	%rax, 464(%rsp)
	movq	0(%rsi), %rax
	shrq	$47, %rax
	andq	$15, %rax
	movq	%rax, 472(%rsp)
	movq	0(%rsi), %rax
	shrq	$51, %rax
	andq	$15, %rax
	movq	%rax, 480(%rsp)
	movq	0(%rsi), %rax
	shrq	$55, %rax
	andq	$15, %rax
	movq	%rax, 488(%rsp)
	movq	0(%rsi), %rax
	shrq	$59, %rax
	andq	$15, %rax
	movq	%rax, 496(%rsp)
	movq	0(%rsi), %rax
	movq	8(%rsi), %rcx
	shrdq	$63, %rcx, %rax
	andq	$15, %rax
	movq	%rax, 504(%rsp)
	movq	%rcx, %rax
	shrq	$3, %rax
	andq	$15, %rax
	movq	%rax, 512(%rsp)
	movq	%rcx, %rax
	shrq	$7, %rax
	andq	$15, %rax
	movq	%rax, 520(%rsp)
	movq	%rcx, %rax
	shrq	$11, %rax
	andq	$15, %rax
	movq	%rax, 528(%rsp)
	movq	%rcx, %rax
	shrq	$15, %rax
	andq	$15, %rax
	movq	%rax, 536(%rsp)
	movq	%rcx, %rax
	shrq	$19, %rax
	andq	$15, %rax
	movq	%rax, 544(%rsp)
	movq	%rcx, %rax
	shrq	$23, %rax
	andq	$15, %rax
	movq	%rax, 552(%rsp)
	movq	%rcx, %rax
	shrq	$27, %rax
	andq	$15, %rax
	movq	%rax, 560(%rsp)
	movq	%rcx, %rax
	shrq	$31, %rax
	andq	$15, %rax
	movq	%rax, 568(%rsp)
	movq	%rcx, %rax
	shrq	$35, %rax
	andq	$15, %rax
	movq	%rax, 576(%rsp)
	movq	%rcx, %rax
	shrq	$39, %rax
	andq	$15, %rax
	movq	%rax, 584(%rsp)
	movq	%rcx, %rax
	shrq	$43, %rax
	andq	$15, %rax
	movq	%rax, 592(%rsp)
	movq	%rcx, %rax
	shrq	$47, %rax
	andq	$15, %rax
	movq	%rax, 600(%rsp)
	movq	%rcx, %rax
	shrq	$51, %rax
	andq	$15, %rax
	movq	%rax, 608(%rsp)
	movq	%rcx, %rax
	shrq	$55, %rax
	andq	$15, %rax
	movq	%rax, 616(%rsp)
	movq	%rcx, %rax
	shrq	$59, %rax
	andq	$15, %rax
	movq	%rax, 624(%rsp)
	movq	16(%rsi), %rax
	shrdq	$63, %rax, %rcx
	andq	$15, %rcx
	movq	%rcx, 632(%rsp)
	movq	%rax, %rcx
	shrq	$3, %rcx
	andq	$15, %rcx
	movq	%rcx, 640(%rsp)
	movq	%rax, %rcx
	shrq	$7, %rcx
	andq	$15, %rcx
	movq	%rcx, 648(%rsp)
	movq	%rax, %rcx
	shrq	$11, %rcx
	andq	$15, %rcx
	movq	%rcx, 656(%rsp)
	movq	%rax, %rcx
	shrq	$15, %rcx
	andq	$15, %rcx
	movq	%rcx, 664(%rsp)
	movq	%rax, %rcx
	shrq	$19, %rcx
	andq	$15, %rcx
	movq	%rcx, 672(%rsp)
	movq	%rax, %rcx
	shrq	$23, %rcx
	andq	$15, %rcx
	movq	%rcx, 680(%rsp)
	movq	%rax, %rcx
	shrq	$27, %rcx
	andq	$15, %rcx
	movq	%rcx, 688(%rsp)
	movq	%rax, %rcx
	shrq	$31, %rcx
	andq	$15, %rcx
	movq	%rcx, 696(%rsp)
	movq	%rax, %rcx
	shrq	$35, %rcx
	andq	$15, %rcx
	movq	%rcx, 704(%rsp)
	movq	%rax, %rcx
	shrq	$39, %rcx
	andq	$15, %rcx
	movq	%rcx, 712(%rsp)
	movq	%rax, %rcx
	shrq	$43, %rcx
	andq	$15, %rcx
	movq	%rcx, 720(%rsp)
	movq	%rax, %rcx
	shrq	$47, %rcx
	andq	$15, %rcx
	movq	%rcx, 728(%rsp)
	movq	%rax, %rcx
	shrq	$51, %rcx
	andq	$15, %rcx
	movq	%rcx, 736(%rsp)
	movq	%rax, %rcx
	shrq	$55, %rcx
	andq	$15, %rcx
	movq	%rcx, 744(%rsp)
	movq	%rax, %rcx
	shrq	$59, %rcx
	andq	$15, %rcx
	movq	%rcx, 752(%rsp)
	movq	24(%rsi), %rcx
	shrdq	$63, %rcx, %rax
	andq	$15, %rax
	movq	%rax, 760(%rsp)
	movq	%rcx, %rax
	shrq	$3, %rax
	andq	$15, %rax
	movq	%rax, 768(%rsp)
	movq	%rcx, %rax
	shrq	$7, %rax
	andq	$15, %rax
	movq	%rax, 776(%rsp)
	movq	%rcx, %rax
	shrq	$11, %rax
	andq	$15, %rax
	movq	%rax, 784(%rsp)
	movq	%rcx, %rax
	shrq	$15, %rax
	andq	$15, %rax
	movq	%rax, 792(%rsp)
	movq	%rcx, %rax
	shrq	$19, %rax
	andq	$15, %rax
	movq	%rax, 800(%rsp)
	movq	%rcx, %rax
	shrq	$23, %rax
	andq	$15, %rax
	movq	%rax, 808(%rsp)
	movq	%rcx, %rax
	shrq	$27, %rax
	andq	$15, %rax
	movq	%rax, 816(%rsp)
	movq	%rcx, %rax
	shrq	$31, %rax
	andq	$15, %rax
	movq	%rax, 824(%rsp)
	movq	%rcx, %rax
	shrq	$35, %rax
	andq	$15, %rax
	movq	%rax, 832(%rsp)
	movq	%rcx, %rax
	shrq	$39, %rax
	andq	$15, %rax
	movq	%rax, 840(%rsp)
	movq	%rcx, %rax
	shrq	$43, %rax
	andq	$15, %rax
	movq	%rax, 848(%rsp)
	movq	%rcx, %rax
	shrq	$47, %rax
	andq	$15, %rax
	movq	%rax, 856(%rsp)
	movq	%rcx, %rax
	shrq	$51, %rax
	andq	$15, %rax
	movq	%rax, 864(%rsp)
	movq	%rcx, %rax
	shrq	$55, %rax
	andq	$15, %rax
	movq	%rax, 872(%rsp)
	shrq	$59, %rcx
	andq	$7, %rcx
	movq	%rcx, 880(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_step0):
	vmovdqu64	LS_LOCAL(p25519_ifma_constant5)(%rip), %ymm0
	vmovdqu64	%ymm0, 32(%rsp)
	vmovdqu64	LS_LOCAL(p25519_ifma_constant6)(%rip), %ymm0
	vmovdqu64	%ymm0, 64(%rsp)
	vmovdqu64	LS_LOCAL(p25519_ifma_constant7)(%rip), %ymm0
	vmovdqu64	%ymm0, 96(%rsp)
	vmovdqu64	LS_LOCAL(p25519_ifma_constant8)(%rip), %ymm0
	vmovdqu64	%ymm0, 128(%rsp)
	vmovdqu64	LS_LOCAL(p25519_ifma_constant9)(%rip), %ymm0
	vmovdqu64	%ymm0, 160(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_step0_end):
	/* windows 1, 3, and so on */
	movq	$1, 360(%rsp)
	movq	$30, 352(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_loop1):
	call	LS_LOCAL(p25519_ifma_scalarmult_base_comb)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_add)
	subq	$1, 352(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_base_loop1)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_double)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_double)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_double)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_double)
	/* windows 0, 2, and so on */
	movq	$0, 360(%rsp)
	movq	$31, 352(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_loop2):
	call	LS_LOCAL(p25519_ifma_scalarmult_base_comb)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_add)
	subq	$1, 352(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_base_loop2)
LS_LOCAL(p25519_ifma_scalarmult_base_step3):
	/* Z in words */
	movq	112(%rsp), %rax
	shlq	$38, %rax
	movq	112(%rsp), %rcx
	shrq	$26, %rcx
	movq	176(%rsp), %r8
	shlq	$12, %r8
	movq	176(%rsp), %r9
	shrq	$52, %r9
	movq	80(%rsp), %r10
	shlq	$51, %r10
	movq	80(%rsp), %r11
	shrq	$13, %r11
	movq	144(%rsp), %rsi
	shlq	$25, %rsi
	movq	144(%rsp), %rdi
	shrq	$39, %rdi
	addq	48(%rsp), %r10
	adcq	%r11, %rax
	adcq	%rsi, %rcx
	adcq	%rdi, %r8
	adcq	$0, %r9
	/* z in limbs */
	imulq	$38, %r9, %r9
	addq	%r9, %r10
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	sbbq	%r9, %r9
	andq	$38, %r9
	addq	%r9, %r10
	/* Y in words */
	movq	104(%rsp), %r9
	shlq	$38, %r9
	movq	104(%rsp), %r11
	shrq	$26, %r11
	movq	168(%rsp), %rsi
	shlq	$12, %rsi
	movq	168(%rsp), %rdi
	shrq	$52, %rdi
	movq	72(%rsp), %rdx
	shlq	$51, %rdx
	movq	72(%rsp), %rbx
	shrq	$13, %rbx
	movq	136(%rsp), %r12
	shlq	$25, %r12
	movq	136(%rsp), %r13
	shrq	$39, %r13
	addq	40(%rsp), %rdx
	adcq	%rbx, %r9
	adcq	%r12, %r11
	adcq	%r13, %rsi
	adcq	$0, %rdi
	/* y in limbs */
	imulq	$38, %rdi, %rdi
	addq	%rdi, %rdx
	adcq	$0, %r9
	adcq	$0, %r11
	adcq	$0, %rsi
	sbbq	%rdi, %rdi
	andq	$38, %rdi
	addq	%rdi, %rdx
	/* X2 = z + y */
	movq	%r10, %rdi
	addq	%rdx, %rdi
	movq	%rax, %rbx
	adcq	%r9, %rbx
	movq	%rcx, %r12
	adcq	%r11, %r12
	movq	%r8, %r13
	adcq	%rsi, %r13
	sbbq	%r14, %r14
	andq	$38, %r14
	addq	%r14, %rdi
	adcq	$0, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	sbbq	%r14, %r14
	andq	$38, %r14
	addq	%r14, %rdi
	movq	%rdi, 896(%rsp)
	movq	%rbx, 904(%rsp)
	movq	%r12, 912(%rsp)
	movq	%r13, 920(%rsp)
	/* Z2 = z - y */
LS_LOCAL(p25519_ifma_scalarmult_base_step3_1):
	subq	%rdx, %r10
	sbbq	%r9, %rax
	sbbq	%r11, %rcx
	sbbq	%rsi, %r8
	sbbq	%r9, %r9
	andq	$38, %r9
	subq	%r9, %r10
	sbbq	$0, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	%r9, %r9
	andq	$38, %r9
	subq	%r9, %r10
	movq	%r10, 928(%rsp)
	movq	%rax, 936(%rsp)
	movq	%rcx, 944(%rsp)
	movq	%r8, 952(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_step3_end):
LS_LOCAL(p25519_ifma_scalarmult_base_step4):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	952(%rsp), %rax
	shrq	$63, %rax
	movq	952(%rsp), %rcx
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	928(%rsp), %rax
	movq	936(%rsp), %r8
	adcq	$0, %r8
	movq	944(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rax
	movq	%rax, 1064(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_step4_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 1072(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 1080(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 1088(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 1096(%rsp)
	movq	$-1, 960(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 992(%rsp)
	movq	$0, 1000(%rsp)
	movq	$0, 1008(%rsp)
	movq	%rax, 1016(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 1024(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 1032(%rsp)
	movq	%rax, 1040(%rsp)
	movq	%rax, 1048(%rsp)
	movq	$524287, 1056(%rsp)
	movq	$0, 1104(%rsp)
	movq	$0, 1112(%rsp)
	movq	$0, 1120(%rsp)
	movq	$0, 1128(%rsp)
	movq	$0, 1136(%rsp)
	movq	$1, 1144(%rsp)
	movq	$0, 1152(%rsp)
	movq	$0, 1160(%rsp)
	movq	$0, 1168(%rsp)
	movq	$0, 1176(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_step4_end):
	movq	$9, 1184(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_loop3):
	call	LS_LOCAL(p25519_ifma_scalarmult_base_divsteps)
	subq	$1, 1184(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_base_loop3)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_last_update)
LS_LOCAL(p25519_ifma_scalarmult_base_step7):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	1136(%rsp), %rax
	addq	$0x600000, %rax
	movq	1112(%rsp), %rcx
	shlq	$59, %rcx
	movq	1104(%rsp), %r8
	addq	%rcx, %r8
	movq	1112(%rsp), %r9
	shrq	$5, %r9
	movq	1120(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	1120(%rsp), %rsi
	shrq	$10, %rsi
	movq	1128(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	1128(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	1104(%rsp), %rcx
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
	movq	1056(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_ifma_scalarmult_base_step7_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r13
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
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, 928(%rsp)
	movq	%rcx, 936(%rsp)
	movq	%r9, 944(%rsp)
	movq	%r10, 952(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_step7_end):
LS_LOCAL(p25519_ifma_scalarmult_base_step8):
	/* x = X2 * Z2 */
	movq	896(%rsp), %rdx
	mulxq	936(%rsp), %rax, %rcx
	mulxq	928(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	944(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	952(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	904(%rsp), %rdx
	mulxq	936(%rsp), %r10, %rsi
	mulxq	928(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	944(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	952(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	912(%rsp), %rdx
	mulxq	936(%rsp), %r10, %rsi
	mulxq	928(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	944(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	952(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	920(%rsp), %rdx
	mulxq	936(%rsp), %r10, %rsi
	mulxq	928(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	944(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	952(%rsp), %rsi, %r15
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
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 1216(%rsp)
	movq	%rax, 1224(%rsp)
	movq	%r9, 1232(%rsp)
	movq	%rcx, 1240(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_step8_end):
LS_LOCAL(p25519_ifma_scalarmult_base_step9):
	/* out = the least residue of X2 / Z2 */
	movq	1240(%rsp), %rax
	shrq	$63, %rax
	movq	1240(%rsp), %rcx
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	1216(%rsp), %rax
	movq	1224(%rsp), %r8
	adcq	$0, %r8
	movq	1232(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	0(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
LS_LOCAL(p25519_ifma_scalarmult_base_step9_end):
	lfence
	vldmxcsr	1336(%rsp)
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
	kmovw	%edx, %k1
	kmovw	%edx, %k2
	kmovw	%edx, %k3
	kmovw	%edx, %k4
	kmovw	%edx, %k5
	movq	$1280, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p25519_ifma_scalarmult_base_wipe)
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
LS_LOCAL(p25519_ifma_scalarmult_base_comb):
	/* this window's digit */
	imulq	$2, 360(%rsp), %rax
	addq	368(%rsp), %rax
	movq	392(%rsp,%rax,8), %rax
	cmpq	$8, %rax
	sbbq	%rcx, %rcx
	xorq	%rcx, %rax
	andq	$7, %rax
	leaq	LS_LOCAL(p25519_ifma_constant10)(%rip), %r8
	imulq	$1280, 360(%rsp), %r9
	leaq	(%r8,%r9), %r8
	/* the table's entry for this window */
	movq	%rax, 376(%rsp)
	movq	%rcx, 384(%rsp)
	vpbroadcastq	376(%rsp), %ymm0
	vpbroadcastq	384(%rsp), %ymm1
	vpsubq	LS_LOCAL(p25519_ifma_constant11)(%rip){1to4}, %ymm0, %ymm2
	vpsrad	$31, %ymm2, %ymm2
	vpandq	960(%r8), %ymm2, %ymm3
	vpxorq	1120(%r8), %ymm3, %ymm3
	vpandq	992(%r8), %ymm2, %ymm4
	vpxorq	1152(%r8), %ymm4, %ymm4
	vpandq	1024(%r8), %ymm2, %ymm5
	vpxorq	1184(%r8), %ymm5, %ymm5
	vpandq	1056(%r8), %ymm2, %ymm6
	vpxorq	1216(%r8), %ymm6, %ymm6
	vpandq	1088(%r8), %ymm2, %ymm2
	vpxorq	1248(%r8), %ymm2, %ymm2
	vpsubq	LS_LOCAL(p25519_ifma_constant12)(%rip){1to4}, %ymm0, %ymm7
	vpsrad	$31, %ymm7, %ymm7
	vpandq	800(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm3, %ymm3
	vpandq	832(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm4, %ymm4
	vpandq	864(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm5, %ymm5
	vpandq	896(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm6, %ymm6
	vpandq	928(%r8), %ymm7, %ymm7
	vpxorq	%ymm7, %ymm2, %ymm2
	vpsubq	LS_LOCAL(p25519_ifma_constant13)(%rip){1to4}, %ymm0, %ymm7
	vpsrad	$31, %ymm7, %ymm7
	vpandq	640(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm3, %ymm3
	vpandq	672(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm4, %ymm4
	vpandq	704(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm5, %ymm5
	vpandq	736(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm6, %ymm6
	vpandq	768(%r8), %ymm7, %ymm7
	vpxorq	%ymm7, %ymm2, %ymm2
	vpsubq	LS_LOCAL(p25519_ifma_constant14)(%rip){1to4}, %ymm0, %ymm7
	vpsrad	$31, %ymm7, %ymm7
	vpandq	480(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm3, %ymm3
	vpandq	512(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm4, %ymm4
	vpandq	544(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm5, %ymm5
	vpandq	576(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm6, %ymm6
	vpandq	608(%r8), %ymm7, %ymm7
	vpxorq	%ymm7, %ymm2, %ymm2
	vpsubq	LS_LOCAL(p25519_ifma_constant15)(%rip){1to4}, %ymm0, %ymm7
	vpsrad	$31, %ymm7, %ymm7
	vpandq	320(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm3, %ymm3
	vpandq	352(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm4, %ymm4
	vpandq	384(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm5, %ymm5
	vpandq	416(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm6, %ymm6
	vpandq	448(%r8), %ymm7, %ymm7
	vpxorq	%ymm7, %ymm2, %ymm2
	vpsubq	LS_LOCAL(p25519_ifma_constant16)(%rip){1to4}, %ymm0, %ymm7
	vpsrad	$31, %ymm7, %ymm7
	vpandq	160(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm3, %ymm3
	vpandq	192(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm4, %ymm4
	vpandq	224(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm5, %ymm5
	vpandq	256(%r8), %ymm7, %ymm8
	vpxorq	%ymm8, %ymm6, %ymm6
	vpandq	288(%r8), %ymm7, %ymm7
	vpxorq	%ymm7, %ymm2, %ymm2
	vpsubq	LS_LOCAL(p25519_ifma_constant17)(%rip){1to4}, %ymm0, %ymm0
	vpsrad	$31, %ymm0, %ymm0
	vpandq	0(%r8), %ymm0, %ymm7
	vpxorq	%ymm7, %ymm3, %ymm3
	vpandq	32(%r8), %ymm0, %ymm7
	vpxorq	%ymm7, %ymm4, %ymm4
	vpandq	64(%r8), %ymm0, %ymm7
	vpxorq	%ymm7, %ymm5, %ymm5
	vpandq	96(%r8), %ymm0, %ymm7
	vpxorq	%ymm7, %ymm6, %ymm6
	vpandq	128(%r8), %ymm0, %ymm0
	vpxorq	%ymm0, %ymm2, %ymm0
	vpermq	$0xe1, %ymm3, %ymm2
	vmovdqu64	LS_LOCAL(p25519_ifma_constant18)(%rip), %ymm7
	kmovw	LS_LOCAL(p25519_ifma_constant15)(%rip), %k1
	vpaddq	LS_LOCAL(p25519_ifma_constant18)(%rip), %ymm2, %ymm7{%k1}
	kmovw	LS_LOCAL(p25519_ifma_constant14)(%rip), %k2
	vpsubq	%ymm2, %ymm7, %ymm7{%k2}
	vpxorq	%ymm7, %ymm3, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm3, %ymm2
	vmovdqu64	%ymm2, 200(%rsp)
	vpermq	$0xe1, %ymm4, %ymm2
	vmovdqu64	LS_LOCAL(p25519_ifma_constant19)(%rip), %ymm3
	vmovdqu64	LS_LOCAL(p25519_ifma_constant19)(%rip), %ymm7
	vpaddq	%ymm7, %ymm2, %ymm3{%k1}
	vpsubq	%ymm2, %ymm3, %ymm3{%k2}
	vpxorq	%ymm3, %ymm4, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm4, %ymm2
	vmovdqu64	%ymm2, 232(%rsp)
	vpermq	$0xe1, %ymm5, %ymm2
	vmovdqu64	%ymm7, %ymm3
	vpaddq	%ymm7, %ymm2, %ymm3{%k1}
	vpsubq	%ymm2, %ymm3, %ymm3{%k2}
	vpxorq	%ymm3, %ymm5, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm5, %ymm2
	vmovdqu64	%ymm2, 264(%rsp)
	vpermq	$0xe1, %ymm6, %ymm2
	vmovdqu64	%ymm7, %ymm3
	vpaddq	%ymm7, %ymm2, %ymm3{%k1}
	vpsubq	%ymm2, %ymm3, %ymm3{%k2}
	vpxorq	%ymm3, %ymm6, %ymm2
	vpandq	%ymm2, %ymm1, %ymm2
	vpxorq	%ymm2, %ymm6, %ymm2
	vmovdqu64	%ymm2, 296(%rsp)
	vpermq	$0xe1, %ymm0, %ymm2
	vpaddq	%ymm7, %ymm2, %ymm7{%k1}
	vpsubq	%ymm2, %ymm7, %ymm7{%k2}
	vpxorq	%ymm7, %ymm0, %ymm2
	vpandq	%ymm2, %ymm1, %ymm1
	vpxorq	%ymm1, %ymm0, %ymm0
	vmovdqu64	%ymm0, 328(%rsp)
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_add):
LS_LOCAL(p25519_ifma_scalarmult_base_step1):
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	72(%rsp), %ymm0
	vpshufd	$0x4e, %ymm0, %ymm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant20)(%rip), %ymm2
	kmovw	LS_LOCAL(p25519_ifma_constant17)(%rip), %k1
	vpsubq	%ymm0, %ymm2, %ymm0{%k1}
	kmovw	LS_LOCAL(p25519_ifma_constant15)(%rip), %k2
	vpaddq	%ymm0, %ymm1, %ymm1{%k2}
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %ymm0
	vpandq	%ymm0, %ymm1, %ymm2
	vmovdqu64	40(%rsp), %ymm3
	vpshufd	$0x4e, %ymm3, %ymm4
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant21)(%rip), %ymm5
	vpsubq	%ymm3, %ymm5, %ymm3{%k1}
	vpaddq	%ymm3, %ymm4, %ymm4{%k2}
	vpsrlq	$51, %ymm4, %ymm3
	vpaddq	%ymm3, %ymm2, %ymm2
	vmovdqu64	104(%rsp), %ymm3
	vpshufd	$0x4e, %ymm3, %ymm5
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant22)(%rip), %ymm6
	vpsubq	%ymm3, %ymm6, %ymm3{%k1}
	vpaddq	%ymm3, %ymm5, %ymm5{%k2}
	vpandq	%ymm5, %ymm0, %ymm3
	vpsrlq	$51, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm3, %ymm1
	vmovdqu64	136(%rsp), %ymm3
	vpshufd	$0x4e, %ymm3, %ymm6
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant23)(%rip), %ymm7
	vpsubq	%ymm3, %ymm7, %ymm3{%k1}
	vpaddq	%ymm3, %ymm6, %ymm6{%k2}
	vpandq	%ymm6, %ymm0, %ymm3
	vpsrlq	$51, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm3, %ymm3
	vmovdqu64	168(%rsp), %ymm5
	vpshufd	$0x4e, %ymm5, %ymm7
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant24)(%rip), %ymm8
	vpsubq	%ymm5, %ymm8, %ymm5{%k1}
	vpaddq	%ymm5, %ymm7, %ymm7{%k2}
	vpandq	%ymm7, %ymm0, %ymm5
	vpsrlq	$51, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpandq	%ymm4, %ymm0, %ymm4
	vpsrlq	$51, %ymm7, %ymm6
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm6, %ymm4
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpxorq	%ymm6, %ymm6, %ymm6
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	328(%rsp), %ymm7
	kmovw	LS_LOCAL(p25519_ifma_constant26)(%rip), %k1
	vpblendmd	LS_LOCAL(p25519_ifma_constant25)(%rip), %ymm7, %ymm7{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm4, %ymm7, %ymm6
	vpxorq	%ymm8, %ymm8, %ymm8
	vpmadd52luq	%ymm7, %ymm2, %ymm8
	vpxorq	%ymm9, %ymm9, %ymm9
	vpmadd52huq	%ymm2, %ymm7, %ymm9
	vpxorq	%ymm10, %ymm10, %ymm10
	vpmadd52luq	%ymm7, %ymm1, %ymm10
	vpxorq	%ymm11, %ymm11, %ymm11
	vpmadd52huq	%ymm1, %ymm7, %ymm11
	vpxorq	%ymm12, %ymm12, %ymm12
	vpmadd52luq	%ymm7, %ymm3, %ymm12
	vpxorq	%ymm13, %ymm13, %ymm13
	vpmadd52huq	%ymm3, %ymm7, %ymm13
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52luq	%ymm7, %ymm5, %ymm14
	vpxorq	%ymm15, %ymm15, %ymm15
	vpmadd52huq	%ymm7, %ymm5, %ymm15
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	296(%rsp), %ymm16
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant27)(%rip), %ymm17
	vpblendmd	%ymm17, %ymm16, %ymm16{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm2, %ymm16, %ymm6
	vpmadd52luq	%ymm16, %ymm1, %ymm8
	vpmadd52huq	%ymm1, %ymm16, %ymm9
	vpmadd52luq	%ymm16, %ymm3, %ymm10
	vpmadd52huq	%ymm3, %ymm16, %ymm11
	vpmadd52luq	%ymm16, %ymm5, %ymm12
	vpmadd52huq	%ymm16, %ymm5, %ymm13
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	264(%rsp), %ymm18
	vpblendmd	%ymm17, %ymm18, %ymm18{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm1, %ymm18, %ymm6
	vpmadd52luq	%ymm18, %ymm3, %ymm8
	vpmadd52huq	%ymm3, %ymm18, %ymm9
	vpmadd52luq	%ymm18, %ymm5, %ymm10
	vpmadd52huq	%ymm18, %ymm5, %ymm11
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	232(%rsp), %ymm19
	vpblendmd	%ymm17, %ymm19, %ymm17{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm3, %ymm17, %ymm6
	vpmadd52luq	%ymm17, %ymm5, %ymm8
	vpmadd52huq	%ymm17, %ymm5, %ymm9
	/* (below, above, T, Z) = sums and differences of neighbouring lanes */
	vmovdqu64	200(%rsp), %ymm19
	vpblendmd	LS_LOCAL(p25519_ifma_constant28)(%rip), %ymm19, %ymm19{%k1}
	/* (a, b, c, Z) = (below, above, T, Z) * (minus, plus, product, 0x1) */
	vpmadd52huq	%ymm5, %ymm19, %ymm6
	vpaddq	%ymm15, %ymm15, %ymm15
	vpaddq	%ymm13, %ymm13, %ymm13
	vpaddq	%ymm14, %ymm13, %ymm13
	vpaddq	%ymm11, %ymm11, %ymm11
	vpaddq	%ymm12, %ymm11, %ymm11
	vpaddq	%ymm9, %ymm9, %ymm9
	vpaddq	%ymm10, %ymm9, %ymm9
	vpaddq	%ymm6, %ymm6, %ymm6
	vpaddq	%ymm8, %ymm6, %ymm6
	vpxorq	%ymm8, %ymm8, %ymm8
	vpmadd52luq	%ymm19, %ymm4, %ymm8
	vpxorq	%ymm10, %ymm10, %ymm10
	vpmadd52huq	%ymm19, %ymm4, %ymm10
	vpxorq	%ymm12, %ymm12, %ymm12
	vpmadd52luq	%ymm17, %ymm4, %ymm12
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52huq	%ymm17, %ymm4, %ymm14
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52luq	%ymm18, %ymm4, %ymm20
	vpxorq	%ymm21, %ymm21, %ymm21
	vpmadd52huq	%ymm18, %ymm4, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52luq	%ymm16, %ymm4, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52huq	%ymm16, %ymm4, %ymm23
	vpxorq	%ymm24, %ymm24, %ymm24
LS_LOCAL(p25519_ifma_scalarmult_base_step1_1):
	vpmadd52luq	%ymm7, %ymm4, %ymm24
	vpmadd52luq	%ymm16, %ymm2, %ymm24
	vpmadd52luq	%ymm19, %ymm2, %ymm12
	vpmadd52huq	%ymm19, %ymm2, %ymm14
	vpmadd52luq	%ymm17, %ymm2, %ymm20
	vpmadd52huq	%ymm17, %ymm2, %ymm21
	vpmadd52luq	%ymm18, %ymm2, %ymm22
	vpmadd52huq	%ymm2, %ymm18, %ymm23
	vpmadd52luq	%ymm18, %ymm1, %ymm24
	vpmadd52luq	%ymm19, %ymm1, %ymm20
	vpmadd52huq	%ymm19, %ymm1, %ymm21
	vpmadd52luq	%ymm17, %ymm1, %ymm22
	vpmadd52huq	%ymm1, %ymm17, %ymm23
	vpmadd52luq	%ymm17, %ymm3, %ymm24
	vpmadd52luq	%ymm5, %ymm19, %ymm24
	vpmadd52luq	%ymm19, %ymm3, %ymm22
	vpmadd52huq	%ymm19, %ymm3, %ymm23
	vpsllq	$2, %ymm6, %ymm1
	vpsllq	$4, %ymm6, %ymm2
	vpaddq	%ymm2, %ymm1, %ymm1
	vpaddq	%ymm8, %ymm1, %ymm1
	vpsubq	%ymm6, %ymm1, %ymm1
	vpaddq	%ymm10, %ymm10, %ymm2
	vpsllq	$2, %ymm9, %ymm3
	vpsllq	$4, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vpaddq	%ymm2, %ymm3, %ymm2
	vpaddq	%ymm12, %ymm2, %ymm2
	vpsubq	%ymm9, %ymm2, %ymm2
	vpaddq	%ymm14, %ymm14, %ymm3
	vpsllq	$2, %ymm11, %ymm4
	vpsllq	$4, %ymm11, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpaddq	%ymm3, %ymm4, %ymm3
	vpaddq	%ymm20, %ymm3, %ymm3
	vpsubq	%ymm11, %ymm3, %ymm3
	vpaddq	%ymm21, %ymm21, %ymm4
	vpsllq	$2, %ymm13, %ymm5
	vpsllq	$4, %ymm13, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpaddq	%ymm4, %ymm5, %ymm4
	vpaddq	%ymm22, %ymm4, %ymm4
	vpsubq	%ymm13, %ymm4, %ymm4
	vpaddq	%ymm23, %ymm23, %ymm5
	vpsllq	$2, %ymm15, %ymm6
	vpsllq	$4, %ymm15, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpaddq	%ymm5, %ymm6, %ymm5
	vpaddq	%ymm24, %ymm5, %ymm5
	vpsubq	%ymm15, %ymm5, %ymm5
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm1, %ymm6
LS_LOCAL(p25519_ifma_scalarmult_base_step1_2):
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant29)(%rip), %ymm7
	kmovw	LS_LOCAL(p25519_ifma_constant13)(%rip), %k1
	vpsubq	%ymm1, %ymm7, %ymm1{%k1}
	vpaddq	%ymm1, %ymm6, %ymm1
	vpshufd	$0x4e, %ymm2, %ymm6
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant30)(%rip), %ymm7
	vpsubq	%ymm2, %ymm7, %ymm2{%k1}
	vpaddq	%ymm2, %ymm6, %ymm2
	vpshufd	$0x4e, %ymm3, %ymm6
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant31)(%rip), %ymm7
	vpsubq	%ymm3, %ymm7, %ymm3{%k1}
	vpaddq	%ymm3, %ymm6, %ymm3
	vpshufd	$0x4e, %ymm4, %ymm6
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant32)(%rip), %ymm7
	vpsubq	%ymm4, %ymm7, %ymm4{%k1}
	vpaddq	%ymm4, %ymm6, %ymm4
	vpshufd	$0x4e, %ymm5, %ymm6
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant33)(%rip), %ymm7
	vpsubq	%ymm5, %ymm7, %ymm5{%k1}
	vpaddq	%ymm5, %ymm6, %ymm5
	vpandq	%ymm2, %ymm0, %ymm6
	vpsrlq	$51, %ymm1, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpandq	%ymm3, %ymm0, %ymm7
	vpsrlq	$51, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm7, %ymm2
	vpandq	%ymm4, %ymm0, %ymm7
	vpsrlq	$51, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm7, %ymm3
	vpandq	%ymm5, %ymm0, %ymm7
	vpsrlq	$51, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm7, %ymm4
	vpandq	%ymm0, %ymm1, %ymm0
	vpsrlq	$51, %ymm5, %ymm1
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm1, %ymm0
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpxorq	%ymm1, %ymm1, %ymm1
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm0, %ymm5
	vpermq	$0x76, %ymm4, %ymm7
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm5, %ymm7, %ymm1
	vpxorq	%ymm8, %ymm8, %ymm8
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm6, %ymm9
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm7, %ymm9, %ymm8
	vpxorq	%ymm10, %ymm10, %ymm10
	vpmadd52huq	%ymm9, %ymm7, %ymm10
	vpxorq	%ymm11, %ymm11, %ymm11
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm2, %ymm12
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm7, %ymm12, %ymm11
	vpxorq	%ymm13, %ymm13, %ymm13
	vpmadd52huq	%ymm12, %ymm7, %ymm13
	vpxorq	%ymm14, %ymm14, %ymm14
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x2c, %ymm3, %ymm15
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm7, %ymm15, %ymm14
	vpxorq	%ymm16, %ymm16, %ymm16
	vpmadd52huq	%ymm15, %ymm7, %ymm16
	vpxorq	%ymm17, %ymm17, %ymm17
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
LS_LOCAL(p25519_ifma_scalarmult_base_step1_3):
	vpermq	$0x2c, %ymm4, %ymm4
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm7, %ymm4, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52huq	%ymm7, %ymm4, %ymm18
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm3, %ymm3
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm9, %ymm3, %ymm1
	vpmadd52luq	%ymm3, %ymm12, %ymm8
	vpmadd52huq	%ymm12, %ymm3, %ymm10
	vpmadd52luq	%ymm3, %ymm15, %ymm11
	vpmadd52huq	%ymm15, %ymm3, %ymm13
	vpmadd52luq	%ymm3, %ymm4, %ymm14
	vpmadd52huq	%ymm3, %ymm4, %ymm16
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm2, %ymm2
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm12, %ymm2, %ymm1
	vpmadd52luq	%ymm2, %ymm15, %ymm8
	vpmadd52huq	%ymm15, %ymm2, %ymm10
	vpmadd52luq	%ymm2, %ymm4, %ymm11
	vpmadd52huq	%ymm2, %ymm4, %ymm13
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm6, %ymm6
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm15, %ymm6, %ymm1
	vpmadd52luq	%ymm6, %ymm4, %ymm8
	vpmadd52huq	%ymm6, %ymm4, %ymm10
	/* (e, h, f, g) = sums and differences of neighbouring lanes */
	vpermq	$0x76, %ymm0, %ymm0
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm4, %ymm0, %ymm1
	vpaddq	%ymm18, %ymm18, %ymm18
	vpaddq	%ymm16, %ymm16, %ymm16
	vpaddq	%ymm17, %ymm16, %ymm16
	vpaddq	%ymm13, %ymm13, %ymm13
	vpaddq	%ymm14, %ymm13, %ymm13
	vpaddq	%ymm10, %ymm10, %ymm10
	vpaddq	%ymm11, %ymm10, %ymm10
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm18, %ymm1
	vpaddq	%ymm1, %ymm1, %ymm1
	vpaddq	%ymm8, %ymm1, %ymm1
	vpxorq	%ymm8, %ymm8, %ymm8
	vpmadd52luq	%ymm0, %ymm5, %ymm8
	vpxorq	%ymm11, %ymm11, %ymm11
	vpmadd52huq	%ymm0, %ymm5, %ymm11
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52luq	%ymm6, %ymm5, %ymm14
	vpxorq	%ymm17, %ymm17, %ymm17
	vpmadd52huq	%ymm6, %ymm5, %ymm17
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52luq	%ymm2, %ymm5, %ymm19
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52huq	%ymm2, %ymm5, %ymm20
	vpxorq	%ymm21, %ymm21, %ymm21
	vpmadd52luq	%ymm3, %ymm5, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52huq	%ymm3, %ymm5, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52luq	%ymm7, %ymm5, %ymm23
	vpmadd52luq	%ymm3, %ymm9, %ymm23
	vpmadd52luq	%ymm0, %ymm9, %ymm14
	vpmadd52huq	%ymm0, %ymm9, %ymm17
	vpmadd52luq	%ymm6, %ymm9, %ymm19
	vpmadd52huq	%ymm6, %ymm9, %ymm20
	vpmadd52luq	%ymm2, %ymm9, %ymm21
	vpmadd52huq	%ymm9, %ymm2, %ymm22
	vpmadd52luq	%ymm2, %ymm12, %ymm23
	vpmadd52luq	%ymm0, %ymm12, %ymm19
	vpmadd52huq	%ymm0, %ymm12, %ymm20
	vpmadd52luq	%ymm6, %ymm12, %ymm21
	vpmadd52huq	%ymm12, %ymm6, %ymm22
	vpmadd52luq	%ymm6, %ymm15, %ymm23
	vpmadd52luq	%ymm4, %ymm0, %ymm23
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm18, %ymm23
	vpmadd52luq	%ymm0, %ymm15, %ymm21
	vpmadd52huq	%ymm0, %ymm15, %ymm22
	vpsllq	$2, %ymm1, %ymm0
	vpsllq	$4, %ymm1, %ymm2
	vpaddq	%ymm2, %ymm0, %ymm0
	vpaddq	%ymm8, %ymm0, %ymm0
	vpsubq	%ymm1, %ymm0, %ymm0
	vpaddq	%ymm11, %ymm11, %ymm1
	vpsllq	$2, %ymm10, %ymm2
	vpsllq	$4, %ymm10, %ymm3
	vpaddq	%ymm3, %ymm2, %ymm2
	vpaddq	%ymm1, %ymm2, %ymm1
	vpaddq	%ymm14, %ymm1, %ymm1
	vpsubq	%ymm10, %ymm1, %ymm1
	vpaddq	%ymm17, %ymm17, %ymm2
	vpsllq	$2, %ymm13, %ymm3
	vpsllq	$4, %ymm13, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vpaddq	%ymm2, %ymm3, %ymm2
	vpaddq	%ymm19, %ymm2, %ymm2
	vpsubq	%ymm13, %ymm2, %ymm2
	vpaddq	%ymm20, %ymm20, %ymm3
	vpsllq	$2, %ymm16, %ymm4
	vpsllq	$4, %ymm16, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpaddq	%ymm3, %ymm4, %ymm3
	vpaddq	%ymm21, %ymm3, %ymm3
	vpsubq	%ymm16, %ymm3, %ymm3
	vpaddq	%ymm22, %ymm22, %ymm4
	vpaddq	%ymm23, %ymm4, %ymm4
	vmovdqu64	%ymm0, 40(%rsp)
	vmovdqu64	%ymm1, 72(%rsp)
	vmovdqu64	%ymm2, 104(%rsp)
	vmovdqu64	%ymm3, 136(%rsp)
	vmovdqu64	%ymm4, 168(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_step1_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_double):
LS_LOCAL(p25519_ifma_scalarmult_base_step2):
	vpermq	$0x24, 72(%rsp), %ymm0
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %ymm1
	vpandq	%ymm1, %ymm0, %ymm2
	vpermq	$0x24, 40(%rsp), %ymm3
	vpsrlq	$51, %ymm3, %ymm4
	vpaddq	%ymm4, %ymm2, %ymm2
	vpermq	$0x24, 104(%rsp), %ymm4
	vpandq	%ymm4, %ymm1, %ymm5
	vpsrlq	$51, %ymm0, %ymm0
	vpaddq	%ymm0, %ymm5, %ymm0
	vpermq	$0x24, 136(%rsp), %ymm5
	vpandq	%ymm5, %ymm1, %ymm6
	vpsrlq	$51, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm6, %ymm4
	vpermq	$0x24, 168(%rsp), %ymm6
	vpandq	%ymm6, %ymm1, %ymm7
	vpsrlq	$51, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpandq	%ymm3, %ymm1, %ymm3
	vpsrlq	$51, %ymm6, %ymm6
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm6, %ymm3
	vpermq	$0x64, 72(%rsp), %ymm6
	vpandq	%ymm6, %ymm1, %ymm7
	vpermq	$0x64, 40(%rsp), %ymm8
	vpsrlq	$51, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm7, %ymm7
	vpermq	$0x64, 104(%rsp), %ymm9
	vpandq	%ymm9, %ymm1, %ymm10
	vpsrlq	$51, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm10, %ymm6
	vpermq	$0x64, 136(%rsp), %ymm10
	vpandq	%ymm10, %ymm1, %ymm11
	vpsrlq	$51, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpermq	$0x64, 168(%rsp), %ymm11
	vpandq	%ymm11, %ymm1, %ymm12
	vpsrlq	$51, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm12, %ymm10
	vpandq	%ymm8, %ymm1, %ymm8
	vpsrlq	$51, %ymm11, %ymm11
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm11, %ymm8
	vpxorq	%ymm11, %ymm11, %ymm11
	vpmadd52huq	%ymm3, %ymm10, %ymm11
	vpxorq	%ymm12, %ymm12, %ymm12
	vpmadd52luq	%ymm10, %ymm2, %ymm12
	vpxorq	%ymm13, %ymm13, %ymm13
	vpmadd52huq	%ymm2, %ymm10, %ymm13
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52luq	%ymm10, %ymm0, %ymm14
	vpxorq	%ymm15, %ymm15, %ymm15
	vpmadd52huq	%ymm0, %ymm10, %ymm15
	vpxorq	%ymm16, %ymm16, %ymm16
	vpmadd52luq	%ymm10, %ymm4, %ymm16
	vpxorq	%ymm17, %ymm17, %ymm17
	vpmadd52huq	%ymm4, %ymm10, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52luq	%ymm10, %ymm5, %ymm18
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52huq	%ymm10, %ymm5, %ymm19
	vpmadd52huq	%ymm2, %ymm9, %ymm11
	vpmadd52luq	%ymm9, %ymm0, %ymm12
	vpmadd52huq	%ymm0, %ymm9, %ymm13
	vpmadd52luq	%ymm9, %ymm4, %ymm14
	vpmadd52huq	%ymm4, %ymm9, %ymm15
	vpmadd52luq	%ymm9, %ymm5, %ymm16
	vpmadd52huq	%ymm9, %ymm5, %ymm17
	vpmadd52huq	%ymm0, %ymm6, %ymm11
	vpmadd52luq	%ymm6, %ymm4, %ymm12
	vpmadd52huq	%ymm4, %ymm6, %ymm13
	vpmadd52luq	%ymm6, %ymm5, %ymm14
	vpmadd52huq	%ymm6, %ymm5, %ymm15
	vpmadd52huq	%ymm4, %ymm7, %ymm11
	vpmadd52luq	%ymm7, %ymm5, %ymm12
	vpmadd52huq	%ymm7, %ymm5, %ymm13
	vpmadd52huq	%ymm5, %ymm8, %ymm11
	vpaddq	%ymm19, %ymm19, %ymm19
	vpaddq	%ymm17, %ymm17, %ymm17
	vpaddq	%ymm18, %ymm17, %ymm17
	vpaddq	%ymm15, %ymm15, %ymm15
	vpaddq	%ymm16, %ymm15, %ymm15
	vpaddq	%ymm13, %ymm13, %ymm13
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm19, %ymm11
	vpaddq	%ymm11, %ymm11, %ymm11
	vpaddq	%ymm12, %ymm11, %ymm11
	vpxorq	%ymm12, %ymm12, %ymm12
	vpmadd52luq	%ymm8, %ymm3, %ymm12
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52huq	%ymm8, %ymm3, %ymm14
	vpxorq	%ymm16, %ymm16, %ymm16
	vpmadd52luq	%ymm7, %ymm3, %ymm16
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52huq	%ymm7, %ymm3, %ymm18
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52luq	%ymm6, %ymm3, %ymm20
	vpxorq	%ymm21, %ymm21, %ymm21
	vpmadd52huq	%ymm6, %ymm3, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52luq	%ymm9, %ymm3, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52huq	%ymm9, %ymm3, %ymm23
	vpxorq	%ymm24, %ymm24, %ymm24
LS_LOCAL(p25519_ifma_scalarmult_base_step2_1):
	vpmadd52luq	%ymm10, %ymm3, %ymm24
	vpmadd52luq	%ymm9, %ymm2, %ymm24
	vpmadd52luq	%ymm8, %ymm2, %ymm16
	vpmadd52huq	%ymm8, %ymm2, %ymm18
	vpmadd52luq	%ymm7, %ymm2, %ymm20
	vpmadd52huq	%ymm7, %ymm2, %ymm21
	vpmadd52luq	%ymm6, %ymm2, %ymm22
	vpmadd52huq	%ymm2, %ymm6, %ymm23
	vpmadd52luq	%ymm6, %ymm0, %ymm24
	vpmadd52luq	%ymm8, %ymm0, %ymm20
	vpmadd52huq	%ymm8, %ymm0, %ymm21
	vpmadd52luq	%ymm7, %ymm0, %ymm22
	vpmadd52huq	%ymm0, %ymm7, %ymm23
	vpmadd52luq	%ymm7, %ymm4, %ymm24
	vpmadd52luq	%ymm5, %ymm8, %ymm24
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm19, %ymm24
	vpmadd52luq	%ymm8, %ymm4, %ymm22
	vpmadd52huq	%ymm8, %ymm4, %ymm23
	vpsllq	$2, %ymm11, %ymm0
	vpsllq	$4, %ymm11, %ymm2
	vpaddq	%ymm2, %ymm0, %ymm0
	vpaddq	%ymm12, %ymm0, %ymm0
	vpsubq	%ymm11, %ymm0, %ymm0
	vpaddq	%ymm14, %ymm14, %ymm2
	vpsllq	$2, %ymm13, %ymm3
	vpsllq	$4, %ymm13, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vpaddq	%ymm2, %ymm3, %ymm2
	vpaddq	%ymm16, %ymm2, %ymm2
	vpsubq	%ymm13, %ymm2, %ymm2
	vpaddq	%ymm18, %ymm18, %ymm3
	vpsllq	$2, %ymm15, %ymm4
	vpsllq	$4, %ymm15, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpaddq	%ymm3, %ymm4, %ymm3
	vpaddq	%ymm20, %ymm3, %ymm3
	vpsubq	%ymm15, %ymm3, %ymm3
	vpaddq	%ymm21, %ymm21, %ymm4
	vpsllq	$2, %ymm17, %ymm5
	vpsllq	$4, %ymm17, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpaddq	%ymm4, %ymm5, %ymm4
	vpaddq	%ymm22, %ymm4, %ymm4
	vpsubq	%ymm17, %ymm4, %ymm4
	vpaddq	%ymm23, %ymm23, %ymm5
	vpaddq	%ymm24, %ymm5, %ymm5
	vpermq	$0x27, %ymm2, %ymm6
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p25519_ifma_constant34)(%rip), %ymm7
	kmovw	LS_LOCAL(p25519_ifma_constant35)(%rip), %k1
	vpaddq	LS_LOCAL(p25519_ifma_constant34)(%rip), %ymm6, %ymm7{%k1}
	kmovw	LS_LOCAL(p25519_ifma_constant17)(%rip), %k2
	vpsubq	%ymm6, %ymm7, %ymm7{%k2}
	kmovw	LS_LOCAL(p25519_ifma_constant14)(%rip), %k3
	vpaddq	%ymm7, %ymm6, %ymm7{%k3}
	vpsubq	%ymm6, %ymm7, %ymm7{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm2, %ymm6
	/* (e, h, f, g) = a signed sum in each lane */
	kmovw	LS_LOCAL(p25519_ifma_constant12)(%rip), %k4
	vpaddq	%ymm7, %ymm6, %ymm7{%k4}
	kmovw	LS_LOCAL(p25519_ifma_constant36)(%rip), %k5
	vpsubq	%ymm6, %ymm7, %ymm7{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
LS_LOCAL(p25519_ifma_scalarmult_base_step2_2):
	vpermq	$0x1b, %ymm2, %ymm2
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm2, %ymm7, %ymm7{%k3}
	vpandq	%ymm7, %ymm1, %ymm2
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x27, %ymm0, %ymm6
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p25519_ifma_constant37)(%rip), %ymm8
	vpaddq	LS_LOCAL(p25519_ifma_constant37)(%rip), %ymm6, %ymm8{%k1}
	vpsubq	%ymm6, %ymm8, %ymm8{%k2}
	vpaddq	%ymm8, %ymm6, %ymm8{%k3}
	vpsubq	%ymm6, %ymm8, %ymm8{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm0, %ymm6
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm8, %ymm6, %ymm8{%k4}
	vpsubq	%ymm6, %ymm8, %ymm8{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm0, %ymm0
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm0, %ymm8, %ymm8{%k3}
	vpsrlq	$51, %ymm8, %ymm0
	vpaddq	%ymm0, %ymm2, %ymm0
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x27, %ymm3, %ymm2
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p25519_ifma_constant38)(%rip), %ymm6
	vpaddq	LS_LOCAL(p25519_ifma_constant38)(%rip), %ymm2, %ymm6{%k1}
	vpsubq	%ymm2, %ymm6, %ymm6{%k2}
	vpaddq	%ymm6, %ymm2, %ymm6{%k3}
	vpsubq	%ymm2, %ymm6, %ymm6{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm3, %ymm2
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm6, %ymm2, %ymm6{%k4}
	vpsubq	%ymm2, %ymm6, %ymm6{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm3, %ymm2
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm2, %ymm6, %ymm6{%k3}
	vpandq	%ymm6, %ymm1, %ymm2
	vpsrlq	$51, %ymm7, %ymm3
	vpaddq	%ymm3, %ymm2, %ymm2
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x27, %ymm4, %ymm3
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p25519_ifma_constant39)(%rip), %ymm7
	vpaddq	LS_LOCAL(p25519_ifma_constant39)(%rip), %ymm3, %ymm7{%k1}
	vpsubq	%ymm3, %ymm7, %ymm7{%k2}
	vpaddq	%ymm7, %ymm3, %ymm7{%k3}
	vpsubq	%ymm3, %ymm7, %ymm7{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm4, %ymm3
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm7, %ymm3, %ymm7{%k4}
	vpsubq	%ymm3, %ymm7, %ymm7{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm4, %ymm3
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm3, %ymm7, %ymm7{%k3}
	vpandq	%ymm7, %ymm1, %ymm3
	vpsrlq	$51, %ymm6, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x27, %ymm5, %ymm4
	/* (e, h, f, g) = a signed sum in each lane */
	vmovdqu64	LS_LOCAL(p25519_ifma_constant40)(%rip), %ymm6
	vpaddq	LS_LOCAL(p25519_ifma_constant40)(%rip), %ymm4, %ymm6{%k1}
	vpsubq	%ymm4, %ymm6, %ymm6{%k2}
	vpaddq	%ymm6, %ymm4, %ymm6{%k3}
	vpsubq	%ymm4, %ymm6, %ymm6{%k2}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x42, %ymm5, %ymm4
	/* (e, h, f, g) = a signed sum in each lane */
	vpaddq	%ymm6, %ymm4, %ymm6{%k4}
	vpsubq	%ymm4, %ymm6, %ymm6{%k5}
	/* (xx, yy, zz, xy) = (X, Y, Z, X) * (X, Y, Z, Y) */
	vpermq	$0x1b, %ymm5, %ymm4
	/* (e, h, f, g) = a signed sum in each lane */
	vpsubq	%ymm4, %ymm6, %ymm6{%k3}
	vpandq	%ymm6, %ymm1, %ymm4
	vpsrlq	$51, %ymm7, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpandq	%ymm1, %ymm8, %ymm1
	vpsrlq	$51, %ymm6, %ymm5
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm5, %ymm1
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpxorq	%ymm5, %ymm5, %ymm5
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x2c, %ymm1, %ymm6
	vpermq	$0x76, %ymm4, %ymm7
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm6, %ymm7, %ymm5
	vpxorq	%ymm8, %ymm8, %ymm8
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x2c, %ymm0, %ymm9
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm7, %ymm9, %ymm8
	vpxorq	%ymm10, %ymm10, %ymm10
	vpmadd52huq	%ymm9, %ymm7, %ymm10
	vpxorq	%ymm11, %ymm11, %ymm11
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x2c, %ymm2, %ymm12
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm7, %ymm12, %ymm11
	vpxorq	%ymm13, %ymm13, %ymm13
	vpmadd52huq	%ymm12, %ymm7, %ymm13
	vpxorq	%ymm14, %ymm14, %ymm14
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x2c, %ymm3, %ymm15
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm7, %ymm15, %ymm14
	vpxorq	%ymm16, %ymm16, %ymm16
	vpmadd52huq	%ymm15, %ymm7, %ymm16
	vpxorq	%ymm17, %ymm17, %ymm17
	/* (e, h, f, g) = a signed sum in each lane */
LS_LOCAL(p25519_ifma_scalarmult_base_step2_3):
	vpermq	$0x2c, %ymm4, %ymm4
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52luq	%ymm7, %ymm4, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52huq	%ymm7, %ymm4, %ymm18
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x76, %ymm3, %ymm3
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm9, %ymm3, %ymm5
	vpmadd52luq	%ymm3, %ymm12, %ymm8
	vpmadd52huq	%ymm12, %ymm3, %ymm10
	vpmadd52luq	%ymm3, %ymm15, %ymm11
	vpmadd52huq	%ymm15, %ymm3, %ymm13
	vpmadd52luq	%ymm3, %ymm4, %ymm14
	vpmadd52huq	%ymm3, %ymm4, %ymm16
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x76, %ymm2, %ymm2
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm12, %ymm2, %ymm5
	vpmadd52luq	%ymm2, %ymm15, %ymm8
	vpmadd52huq	%ymm15, %ymm2, %ymm10
	vpmadd52luq	%ymm2, %ymm4, %ymm11
	vpmadd52huq	%ymm2, %ymm4, %ymm13
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x76, %ymm0, %ymm0
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm15, %ymm0, %ymm5
	vpmadd52luq	%ymm0, %ymm4, %ymm8
	vpmadd52huq	%ymm0, %ymm4, %ymm10
	/* (e, h, f, g) = a signed sum in each lane */
	vpermq	$0x76, %ymm1, %ymm1
	/* (X, Y, Z, T) = (e, g, f, e) * (f, h, g, h) */
	vpmadd52huq	%ymm4, %ymm1, %ymm5
	vpaddq	%ymm18, %ymm18, %ymm18
	vpaddq	%ymm16, %ymm16, %ymm16
	vpaddq	%ymm17, %ymm16, %ymm16
	vpaddq	%ymm13, %ymm13, %ymm13
	vpaddq	%ymm14, %ymm13, %ymm13
	vpaddq	%ymm10, %ymm10, %ymm10
	vpaddq	%ymm11, %ymm10, %ymm10
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm18, %ymm5
	vpaddq	%ymm5, %ymm5, %ymm5
	vpaddq	%ymm8, %ymm5, %ymm5
	vpxorq	%ymm8, %ymm8, %ymm8
	vpmadd52luq	%ymm1, %ymm6, %ymm8
	vpxorq	%ymm11, %ymm11, %ymm11
	vpmadd52huq	%ymm1, %ymm6, %ymm11
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52luq	%ymm0, %ymm6, %ymm14
	vpxorq	%ymm17, %ymm17, %ymm17
	vpmadd52huq	%ymm0, %ymm6, %ymm17
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52luq	%ymm2, %ymm6, %ymm19
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52huq	%ymm2, %ymm6, %ymm20
	vpxorq	%ymm21, %ymm21, %ymm21
	vpmadd52luq	%ymm3, %ymm6, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52huq	%ymm3, %ymm6, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52luq	%ymm7, %ymm6, %ymm23
	vpmadd52luq	%ymm3, %ymm9, %ymm23
	vpmadd52luq	%ymm1, %ymm9, %ymm14
	vpmadd52huq	%ymm1, %ymm9, %ymm17
	vpmadd52luq	%ymm0, %ymm9, %ymm19
	vpmadd52huq	%ymm0, %ymm9, %ymm20
	vpmadd52luq	%ymm2, %ymm9, %ymm21
	vpmadd52huq	%ymm9, %ymm2, %ymm22
	vpmadd52luq	%ymm2, %ymm12, %ymm23
	vpmadd52luq	%ymm1, %ymm12, %ymm19
	vpmadd52huq	%ymm1, %ymm12, %ymm20
	vpmadd52luq	%ymm0, %ymm12, %ymm21
	vpmadd52huq	%ymm12, %ymm0, %ymm22
	vpmadd52luq	%ymm0, %ymm15, %ymm23
	vpmadd52luq	%ymm4, %ymm1, %ymm23
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm18, %ymm23
	vpmadd52luq	%ymm1, %ymm15, %ymm21
	vpmadd52huq	%ymm1, %ymm15, %ymm22
	vpsllq	$2, %ymm5, %ymm0
	vpsllq	$4, %ymm5, %ymm1
	vpaddq	%ymm1, %ymm0, %ymm0
	vpaddq	%ymm8, %ymm0, %ymm0
	vpsubq	%ymm5, %ymm0, %ymm0
	vpaddq	%ymm11, %ymm11, %ymm1
	vpsllq	$2, %ymm10, %ymm2
	vpsllq	$4, %ymm10, %ymm3
	vpaddq	%ymm3, %ymm2, %ymm2
	vpaddq	%ymm1, %ymm2, %ymm1
	vpaddq	%ymm14, %ymm1, %ymm1
	vpsubq	%ymm10, %ymm1, %ymm1
	vpaddq	%ymm17, %ymm17, %ymm2
	vpsllq	$2, %ymm13, %ymm3
	vpsllq	$4, %ymm13, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vpaddq	%ymm2, %ymm3, %ymm2
	vpaddq	%ymm19, %ymm2, %ymm2
	vpsubq	%ymm13, %ymm2, %ymm2
	vpaddq	%ymm20, %ymm20, %ymm3
	vpsllq	$2, %ymm16, %ymm4
	vpsllq	$4, %ymm16, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpaddq	%ymm3, %ymm4, %ymm3
	vpaddq	%ymm21, %ymm3, %ymm3
	vpsubq	%ymm16, %ymm3, %ymm3
	vpaddq	%ymm22, %ymm22, %ymm4
	vpaddq	%ymm23, %ymm4, %ymm4
	vmovdqu64	%ymm0, 40(%rsp)
	vmovdqu64	%ymm1, 72(%rsp)
	vmovdqu64	%ymm2, 104(%rsp)
	vmovdqu64	%ymm3, 136(%rsp)
	vmovdqu64	%ymm4, 168(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_step2_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_divsteps):
LS_LOCAL(p25519_ifma_scalarmult_base_step5):
	/* the lowest limbs of the matrix times (f, g) */
	movq	1032(%rsp), %rax
	imulq	1000(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1072(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1032(%rsp), %rax
	imulq	1016(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	1072(%rsp), %rax
	imulq	1024(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	1040(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1080(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 1032(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1040(%rsp), %rax
	imulq	1016(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1080(%rsp), %rax
	imulq	1024(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 1072(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	968(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p25519_ifma_constant42)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_ifma_constant43)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_base_step5_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	1048(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1088(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 1040(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_base_step5_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	1048(%rsp), %rax
	imulq	1016(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1088(%rsp), %rax
	imulq	1024(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 1080(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_base_step5_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	1056(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1096(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 1048(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_base_step5_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1056(%rsp), %rax
	imulq	1016(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1096(%rsp), %rax
	imulq	1024(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, 1088(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p25519_ifma_scalarmult_base_step5_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	1064(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1104(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, 1056(%rsp)
	shrdq	$59, %rcx, %r8
	/* their matrix */
	movq	%rbx, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_step5_20):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %rdi
	addq	$524288, %rdi
	shlq	$22, %rdi
	sarq	$42, %rdi
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r14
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
	addq	LS_LOCAL(p25519_ifma_constant46)(%rip), %rsi
	movq	%r11, %r15
	shlq	$25, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p25519_ifma_constant47)(%rip), %r15
	movq	%r14, 1256(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 1264(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p25519_ifma_scalarmult_base_step5_21):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rbx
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_23):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
	cmovncq	%rbx, %r13
	adcq	%r14, %r15
	cmpq	%rbx, %r13
	cmovcq	%r14, %rsi
	addq	$-1, %r13
	movq	1064(%rsp), %rax
	imulq	1016(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1104(%rsp), %rax
	imulq	1024(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rbx
	movq	%rbx, 1096(%rsp)
	shrdq	$59, %r9, %r10
	movq	%r8, 1064(%rsp)
	movq	%r10, 1104(%rsp)
	movq	%r13, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r13, %r8
LS_LOCAL(p25519_ifma_scalarmult_base_step5_25):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_26):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rbx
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_27):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%r10, %r8
	adcq	%rbx, %r9
	cmpq	%r10, %r8
	cmovcq	%rbx, %rsi
	addq	$-1, %r8
	movq	1112(%rsp), %rax
	imulq	1000(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rbx
	movq	1152(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r13
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_ifma_scalarmult_base_step5_28):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_29):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_30):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_31):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	1112(%rsp), %rax
	imulq	1016(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1152(%rsp), %rax
	imulq	1024(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rdi, 1272(%rsp)
	movq	%r15, %rdi
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r14
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, 1280(%rsp)
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%r11, 1288(%rsp)
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_step5_32):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_33):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_34):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_35):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	1120(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1160(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 1112(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_step5_36):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_37):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_38):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	1120(%rsp), %rax
	imulq	1016(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	1160(%rsp), %rax
	imulq	1024(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r15, %r8
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r8
	movq	%r8, 1152(%rsp)
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_ifma_scalarmult_base_step5_39):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_40):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_41):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r11, %r9
	addq	$524288, %r9
	shlq	$22, %r9
	sarq	$42, %r9
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r11
	sarq	$42, %r11
	movq	%rdi, 1296(%rsp)
	movq	%r8, %rdi
	imulq	%r12, %rdi
	movq	%r13, 1304(%rsp)
	movq	1288(%rsp), %r13
	imulq	%rsi, %r13
	addq	%r13, %rdi
	imulq	%r9, %r12
	movq	1288(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r12
	movq	1280(%rsp), %r13
	imulq	%r8, %r13
	movq	%r14, 1288(%rsp)
	movq	1272(%rsp), %r14
	imulq	%rsi, %r14
	addq	%r14, %r13
	movq	1280(%rsp), %r14
	imulq	%r9, %r14
	movq	%r13, 1280(%rsp)
	movq	1272(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r14
	imulq	1264(%rsp), %r8
LS_LOCAL(p25519_ifma_scalarmult_base_step5_42):
	imulq	1256(%rsp), %rsi
	addq	%rsi, %r8
	imulq	1264(%rsp), %r9
	imulq	1256(%rsp), %r11
	addq	%r11, %r9
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$5, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p25519_ifma_constant46)(%rip), %rdi
	shlq	$5, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_ifma_constant47)(%rip), %r12
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_ifma_scalarmult_base_step5_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_44):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	1128(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1168(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 1120(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_ifma_scalarmult_base_step5_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_46):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_47):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_48):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	1128(%rsp), %rax
	imulq	1016(%rsp)
	addq	%rax, %r15
	adcq	1288(%rsp), %rdx
	movq	%rdx, %r11
	movq	1168(%rsp), %rax
	imulq	1024(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 1160(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_ifma_scalarmult_base_step5_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_50):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	1136(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1176(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 1128(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_step5_52):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_54):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	1136(%rsp), %rax
	imulq	1016(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	1176(%rsp), %rax
	imulq	1024(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 1168(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_step5_56):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_58):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	1144(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1184(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	1304(%rsp), %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 1136(%rsp)
	shrdq	$59, %r10, %rbx
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_step5_60):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r10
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_step5_62):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r12, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r12, %rdi
	addq	$-1, %rcx
	movq	1144(%rsp), %rax
	imulq	1016(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	1184(%rsp), %rax
	imulq	1024(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	1296(%rsp), %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 1176(%rsp)
	shrdq	$59, %r11, %r15
	movq	%rbx, 1144(%rsp)
	movq	%r15, 1184(%rsp)
	/* their matrix */
	movq	%rdi, %r11
	addq	$262144, %r11
	shlq	$23, %r11
	sarq	$42, %r11
LS_LOCAL(p25519_ifma_scalarmult_base_step5_63):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r10, %rsi
	addq	$524288, %rsi
	shlq	$22, %rsi
	sarq	$42, %rsi
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r10
	sarq	$42, %r10
	movq	1280(%rsp), %rbx
	imulq	%r11, %rbx
	movq	%rdi, %r12
	imulq	%r14, %r12
	addq	%r12, %rbx
	movq	1280(%rsp), %r12
	imulq	%rsi, %r12
	imulq	%r10, %r14
	addq	%r14, %r12
	imulq	%r8, %r11
LS_LOCAL(p25519_ifma_scalarmult_base_step5_64):
	imulq	%r9, %rdi
	addq	%rdi, %r11
	imulq	%r8, %rsi
	imulq	%r9, %r10
	addq	%r10, %rsi
	movq	%rbx, 1000(%rsp)
	movq	%r11, 1008(%rsp)
	movq	%r12, 1016(%rsp)
	movq	%rsi, 1024(%rsp)
	movq	%rcx, 968(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_step5_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_last_update):
LS_LOCAL(p25519_ifma_scalarmult_base_step6):
	/* f and d after the last matrix */
	movq	1032(%rsp), %rax
	imulq	1000(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1072(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1040(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1080(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 1032(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1048(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1088(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 1040(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1056(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1096(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 1048(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1064(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1104(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 1056(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 1064(%rsp)
	movq	1112(%rsp), %rax
	imulq	1000(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1152(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1120(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1160(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 1112(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1128(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1168(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 1120(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1136(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1176(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 1128(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	1144(%rsp), %rax
	imulq	1000(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1184(%rsp), %rax
	imulq	1008(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 1136(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 1144(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_step6_end):
	ret
LS_END_FUNCTION(p25519_ifma_scalarmult_base)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_scalarmult_base)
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
	call	LS_LOCAL(p25519_ifma_scalarmult_base_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_scalarmult_base))
#endif

/* void p25519_ifma_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx. At most 1184 bytes of stack, wiped.
 * Tuned: ladder=merged, seeds=[0, 0, 0, 433, 534, 0, 0, 0], window=128
 */
LS_FUNCTION(p25519_ifma_scalarmult)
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
	subq	$896, %rsp
	vstmxcsr	888(%rsp)
	movl	$0x1fbf, 892(%rsp)
	vldmxcsr	892(%rsp)
	lfence
	movq	%rdi, 0(%rsp)
	movq	%rdx, 8(%rsp)
	/* clamp the scalar */
	movq	0(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 384(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 392(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 400(%rsp)
	movq	24(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 408(%rsp)
	movq	$0, 416(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step0):
	vmovdqu64	LS_LOCAL(p25519_ifma_constant51)(%rip), %ymm0
	vmovdqu64	%ymm0, 32(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant27)(%rip), %ymm0
	vmovdqu64	%ymm0, 64(%rsp)
	vmovdqu64	%ymm0, 96(%rsp)
	vmovdqu64	%ymm0, 128(%rsp)
	vmovdqu64	%ymm0, 160(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step0_end):
LS_LOCAL(p25519_ifma_scalarmult_step1):
	/* X1 in limbs */
	movq	8(%rsp), %rcx
	movq	0(%rcx), %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	0(%rcx), %r8
	movq	8(%rcx), %r9
	shrdq	$51, %r9, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	movq	16(%rcx), %r10
	shrdq	$38, %r10, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	24(%rcx), %r11
	shrdq	$25, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	shrq	$12, %r11
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r11
	movq	%rax, 48(%rsp)
	movq	%r8, 80(%rsp)
	movq	%r9, 112(%rsp)
	movq	%r10, 144(%rsp)
	movq	%r11, 176(%rsp)
	movq	$1, 240(%rsp)
	movq	$0, 272(%rsp)
	movq	$0, 304(%rsp)
	movq	$0, 336(%rsp)
	movq	$0, 368(%rsp)
	movq	%rax, 248(%rsp)
	movq	%r8, 280(%rsp)
	movq	%r9, 312(%rsp)
	movq	%r10, 344(%rsp)
	movq	%r11, 376(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step1_end):
	movq	$254, 424(%rsp)
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_loop1):
	/* swap = this bit of the scalar xor the one before */
	movq	424(%rsp), %rax
	shrq	$6, %rax
	movq	384(%rsp,%rax,8), %rax
	movq	424(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	416(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 192(%rsp)
	movq	%rax, 416(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step2):
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpbroadcastq	192(%rsp), %ymm0
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpxorq	%ymm1, %ymm1, %ymm1
	vpxorq	%ymm2, %ymm2, %ymm2
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant27)(%rip), %ymm3
	vpsubq	%ymm0, %ymm3, %ymm0
	vpandq	LS_LOCAL(p25519_ifma_constant52)(%rip){1to4}, %ymm0, %ymm0
	vpxorq	LS_LOCAL(p25519_ifma_constant53)(%rip), %ymm0, %ymm0
	vpermd	32(%rsp), %ymm0, %ymm3
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm3, %ymm4
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant21)(%rip), %ymm5
	kmovw	LS_LOCAL(p25519_ifma_constant54)(%rip), %k1
	vpsubq	%ymm3, %ymm5, %ymm3{%k1}
	vpaddq	%ymm3, %ymm4, %ymm3
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermd	64(%rsp), %ymm0, %ymm4
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm4, %ymm6
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant20)(%rip), %ymm7
	vpsubq	%ymm4, %ymm7, %ymm4{%k1}
	vpaddq	%ymm4, %ymm6, %ymm4
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermd	96(%rsp), %ymm0, %ymm6
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm6, %ymm8
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant22)(%rip), %ymm9
	vpsubq	%ymm6, %ymm9, %ymm6{%k1}
	vpaddq	%ymm6, %ymm8, %ymm6
	/* (x2, z2, x3, z3) = lanes exchanged if swap */
	vpermd	128(%rsp), %ymm0, %ymm8
	vpermd	160(%rsp), %ymm0, %ymm0
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm8, %ymm10
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant23)(%rip), %ymm11
	vpsubq	%ymm8, %ymm11, %ymm8{%k1}
	vpaddq	%ymm8, %ymm10, %ymm8
	vpshufd	$0x4e, %ymm0, %ymm10
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant24)(%rip), %ymm12
	vpsubq	%ymm0, %ymm12, %ymm0{%k1}
	vpaddq	%ymm0, %ymm10, %ymm0
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %ymm10
	vpandq	%ymm10, %ymm4, %ymm13
	vpsrlq	$51, %ymm3, %ymm14
	vpsrlq	$51, %ymm4, %ymm4
	vpandq	%ymm3, %ymm10, %ymm3
	vpaddq	%ymm14, %ymm13, %ymm13
	vpandq	%ymm10, %ymm6, %ymm14
	vpsrlq	$51, %ymm6, %ymm6
	vpaddq	%ymm4, %ymm14, %ymm4
	vpandq	%ymm10, %ymm8, %ymm14
	vpsrlq	$51, %ymm8, %ymm8
	vpaddq	%ymm6, %ymm14, %ymm6
	vpandq	%ymm10, %ymm0, %ymm14
	vpsrlq	$51, %ymm0, %ymm0
	vpaddq	%ymm8, %ymm14, %ymm8
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm0, %ymm3
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpxorq	%ymm0, %ymm0, %ymm0
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm8, %ymm14
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52luq	%ymm14, %ymm13, %ymm2
	vpmadd52huq	%ymm13, %ymm14, %ymm0
	vpmadd52huq	%ymm3, %ymm14, %ymm1
	vpxorq	%ymm15, %ymm15, %ymm15
	vpxorq	%ymm16, %ymm16, %ymm16
	vpxorq	%ymm17, %ymm17, %ymm17
	vpmadd52luq	%ymm14, %ymm4, %ymm15
	vpmadd52huq	%ymm4, %ymm14, %ymm16
	vpmadd52luq	%ymm14, %ymm6, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpxorq	%ymm19, %ymm19, %ymm19
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52huq	%ymm6, %ymm14, %ymm18
	vpmadd52luq	%ymm14, %ymm8, %ymm19
	vpmadd52huq	%ymm14, %ymm8, %ymm20
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm6, %ymm21
	vpermq	$0x14, %ymm4, %ymm22
	vpermq	$0x14, %ymm13, %ymm23
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm13, %ymm21, %ymm1
	vpmadd52luq	%ymm21, %ymm4, %ymm2
	vpmadd52huq	%ymm4, %ymm21, %ymm0
	vpmadd52luq	%ymm21, %ymm6, %ymm15
	vpmadd52huq	%ymm6, %ymm21, %ymm16
	vpmadd52luq	%ymm21, %ymm8, %ymm17
	vpmadd52huq	%ymm21, %ymm8, %ymm18
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm3, %ymm24
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpaddq	%ymm20, %ymm20, %ymm20
	vpmadd52huq	%ymm4, %ymm22, %ymm1
	vpmadd52luq	%ymm22, %ymm6, %ymm2
	vpmadd52huq	%ymm6, %ymm22, %ymm0
	vpmadd52luq	%ymm22, %ymm8, %ymm15
	vpmadd52huq	%ymm22, %ymm8, %ymm16
	vpxorq	%ymm25, %ymm25, %ymm25
	vpaddq	%ymm18, %ymm18, %ymm18
	vpmadd52luq	%ymm24, %ymm3, %ymm25
	vpaddq	%ymm19, %ymm18, %ymm18
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52huq	%ymm24, %ymm3, %ymm19
	vpmadd52huq	%ymm6, %ymm23, %ymm1
	vpmadd52luq	%ymm23, %ymm8, %ymm2
	vpmadd52huq	%ymm8, %ymm23, %ymm0
	vpxorq	%ymm26, %ymm26, %ymm26
	vpaddq	%ymm16, %ymm16, %ymm16
	vpmadd52luq	%ymm23, %ymm3, %ymm26
	vpaddq	%ymm17, %ymm16, %ymm16
	vpxorq	%ymm17, %ymm17, %ymm17
	vpmadd52huq	%ymm23, %ymm3, %ymm17
	vpaddq	%ymm19, %ymm19, %ymm19
	vpmadd52huq	%ymm8, %ymm24, %ymm1
	vpaddq	%ymm0, %ymm0, %ymm0
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmadd52luq	%ymm24, %ymm13, %ymm26
	vpmadd52huq	%ymm24, %ymm13, %ymm17
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm20, %ymm1
	vpaddq	%ymm17, %ymm17, %ymm15
	vpaddq	%ymm1, %ymm1, %ymm1
	vpaddq	%ymm2, %ymm1, %ymm1
	vpxorq	%ymm2, %ymm2, %ymm2
	vpxorq	%ymm17, %ymm17, %ymm17
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52luq	%ymm22, %ymm3, %ymm2
	vpmadd52huq	%ymm22, %ymm3, %ymm17
	vpmadd52luq	%ymm21, %ymm3, %ymm27
	vpxorq	%ymm28, %ymm28, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpsllq	$2, %ymm1, %ymm30
	vpmadd52huq	%ymm21, %ymm3, %ymm28
LS_LOCAL(p25519_ifma_scalarmult_step2_1):
	vpmadd52luq	%ymm14, %ymm3, %ymm29
	vpsllq	$4, %ymm1, %ymm3
	vpaddq	%ymm3, %ymm30, %ymm3
	vpsllq	$2, %ymm0, %ymm14
	vpaddq	%ymm25, %ymm3, %ymm3
	vpsllq	$4, %ymm0, %ymm25
	vpmadd52luq	%ymm23, %ymm13, %ymm2
	vpmadd52huq	%ymm23, %ymm13, %ymm17
	vpmadd52luq	%ymm22, %ymm13, %ymm27
	vpsubq	%ymm1, %ymm3, %ymm1
	vpaddq	%ymm25, %ymm14, %ymm3
	vpsllq	$2, %ymm16, %ymm14
	vpmadd52huq	%ymm22, %ymm13, %ymm28
	vpmadd52luq	%ymm21, %ymm13, %ymm29
	vpaddq	%ymm19, %ymm3, %ymm3
	vpsllq	$4, %ymm16, %ymm13
	vpsllq	$2, %ymm18, %ymm19
	vpaddq	%ymm26, %ymm3, %ymm3
	vpaddq	%ymm13, %ymm14, %ymm13
	vpsllq	$4, %ymm18, %ymm14
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm1, %ymm21
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpsubq	%ymm0, %ymm3, %ymm0
	vpmadd52luq	%ymm24, %ymm4, %ymm2
	vpmadd52huq	%ymm24, %ymm4, %ymm17
	vpmadd52luq	%ymm23, %ymm4, %ymm27
	vpaddq	%ymm15, %ymm13, %ymm3
	vpaddq	%ymm14, %ymm19, %ymm13
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm0, %ymm14
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52huq	%ymm23, %ymm4, %ymm28
	vpmadd52luq	%ymm22, %ymm4, %ymm29
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vmovdqu64	%ymm0, %ymm4
	vpsubq	%ymm0, %ymm7, %ymm4{%k1}
	vmovdqu64	%ymm1, %ymm7
	vpsubq	%ymm1, %ymm5, %ymm7{%k1}
	kmovw	LS_LOCAL(p25519_ifma_constant35)(%rip), %k2
	vpaddq	%ymm4, %ymm14, %ymm14{%k2}
	vpaddq	%ymm7, %ymm21, %ymm21{%k2}
	/* (aa, h, X3, gg) = products, not yet carried */
	vpxorq	%ymm4, %ymm4, %ymm4
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpandq	%ymm10, %ymm14, %ymm5
	vpsrlq	$51, %ymm14, %ymm7
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpaddq	%ymm2, %ymm3, %ymm2
	vpaddq	%ymm17, %ymm17, %ymm3
	vpmadd52luq	%ymm24, %ymm6, %ymm27
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpsrlq	$51, %ymm21, %ymm14
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpsubq	%ymm16, %ymm2, %ymm2
	vpaddq	%ymm3, %ymm13, %ymm3
	vpmadd52huq	%ymm24, %ymm6, %ymm28
	vpmadd52luq	%ymm23, %ymm6, %ymm29
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddq	%ymm14, %ymm5, %ymm5
	vpshufd	$0x4e, %ymm2, %ymm6
	vmovdqu64	%ymm2, %ymm13
	vpsubq	%ymm2, %ymm9, %ymm13{%k1}
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpxorq	%ymm9, %ymm9, %ymm9
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddq	%ymm13, %ymm6, %ymm6{%k2}
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpxorq	%ymm13, %ymm13, %ymm13
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpaddq	%ymm27, %ymm3, %ymm3
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpandq	%ymm10, %ymm6, %ymm14
	vpsrlq	$51, %ymm6, %ymm6
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpsubq	%ymm18, %ymm3, %ymm3
	vpaddq	%ymm28, %ymm28, %ymm15
	vpmadd52luq	%ymm24, %ymm8, %ymm29
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddq	%ymm7, %ymm14, %ymm7
	vpshufd	$0x4e, %ymm3, %ymm8
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpxorq	%ymm14, %ymm14, %ymm14
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpandq	%ymm21, %ymm10, %ymm16
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm20, %ymm29
	vpaddq	%ymm29, %ymm15, %ymm15
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vmovdqu64	%ymm3, %ymm17
	vpsubq	%ymm3, %ymm11, %ymm17{%k1}
	vpaddq	%ymm17, %ymm8, %ymm8{%k2}
	vpandq	%ymm10, %ymm8, %ymm11
	vpaddq	%ymm6, %ymm11, %ymm6
	vpshufd	$0x4e, %ymm15, %ymm11
	vpsrlq	$51, %ymm8, %ymm8
	vmovdqu64	%ymm15, %ymm17
	vpsubq	%ymm15, %ymm12, %ymm17{%k1}
	vpaddq	%ymm17, %ymm11, %ymm11{%k2}
	vpandq	%ymm10, %ymm11, %ymm12
	vpaddq	%ymm8, %ymm12, %ymm8
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vmovdqu64	LS_LOCAL(p25519_ifma_constant55)(%rip), %ymm12
	vpmadd52huq	%ymm12, %ymm8, %ymm9
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpsrlq	$51, %ymm11, %ymm11
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm11, %ymm16
	/* (aa, h, X3, gg) = products, not yet carried */
	vpxorq	%ymm11, %ymm11, %ymm11
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpaddq	%ymm9, %ymm9, %ymm9
	vpmadd52luq	%ymm12, %ymm16, %ymm13
	vpmadd52huq	%ymm12, %ymm16, %ymm14
	/* (aa, h, X3, gg) = products, not yet carried */
	vpmadd52huq	%ymm8, %ymm16, %ymm11
	vpxorq	%ymm17, %ymm17, %ymm17
	vpmadd52luq	%ymm16, %ymm6, %ymm4
	vpmadd52luq	%ymm8, %ymm5, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52huq	%ymm5, %ymm8, %ymm18
	vpxorq	%ymm19, %ymm19, %ymm19
	vpmadd52luq	%ymm8, %ymm7, %ymm19
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm9, %ymm13
	vpaddq	%ymm14, %ymm14, %ymm9
	/* (aa, h, X3, gg) = products, not yet carried */
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52luq	%ymm6, %ymm6, %ymm14
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52huq	%ymm7, %ymm7, %ymm17
	vpmadd52huq	%ymm6, %ymm7, %ymm18
	vpaddq	%ymm19, %ymm19, %ymm19
	vpmadd52huq	%ymm5, %ymm5, %ymm4
	vpmadd52huq	%ymm8, %ymm7, %ymm20
	vpxorq	%ymm21, %ymm21, %ymm21
	vpmadd52huq	%ymm6, %ymm6, %ymm21
	vpmadd52luq	%ymm7, %ymm6, %ymm17
	vpsllq	$2, %ymm18, %ymm18
	vpaddq	%ymm19, %ymm18, %ymm18
	vpsllq	$2, %ymm20, %ymm19
	vpaddq	%ymm14, %ymm18, %ymm14
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52luq	%ymm12, %ymm5, %ymm18
	/* (aa, h, X3, gg) = products, not yet carried */
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52huq	%ymm6, %ymm8, %ymm20
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52luq	%ymm8, %ymm8, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpmadd52luq	%ymm7, %ymm5, %ymm4
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpaddq	%ymm18, %ymm9, %ymm9
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52huq	%ymm5, %ymm12, %ymm18
	/* (aa, h, X3, gg) = products, not yet carried */
	vpsllq	$2, %ymm20, %ymm20
	vpaddq	%ymm22, %ymm20, %ymm20
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpxorq	%ymm22, %ymm22, %ymm22
	/* (aa, h, X3, gg) = products, not yet carried */
	vpaddq	%ymm4, %ymm4, %ymm4
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpmadd52luq	%ymm12, %ymm7, %ymm22
	/* (aa, h, X3, gg) = products, not yet carried */
	vpmadd52huq	%ymm8, %ymm8, %ymm23
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpaddq	%ymm18, %ymm18, %ymm18
	vpaddq	%ymm22, %ymm18, %ymm18
	vpxorq	%ymm22, %ymm22, %ymm22
	vpmadd52huq	%ymm12, %ymm7, %ymm22
	/* (aa, h, X3, gg) = products, not yet carried */
	vpaddq	%ymm23, %ymm23, %ymm23
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm23, %ymm17
	vpmadd52luq	%ymm8, %ymm6, %ymm21
	vpmadd52huq	%ymm6, %ymm5, %ymm11
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpaddq	%ymm22, %ymm22, %ymm22
	/* (aa, h, X3, gg) = products, not yet carried */
	vpaddq	%ymm17, %ymm17, %ymm17
	vpaddq	%ymm21, %ymm21, %ymm21
	vpsllq	$2, %ymm11, %ymm11
	vpaddq	%ymm21, %ymm19, %ymm19
	vpaddq	%ymm17, %ymm11, %ymm11
	vpxorq	%ymm17, %ymm17, %ymm17
	vpmadd52luq	%ymm16, %ymm16, %ymm17
	vpxorq	%ymm21, %ymm21, %ymm21
	vpmadd52huq	%ymm16, %ymm16, %ymm21
	vpxorq	%ymm24, %ymm24, %ymm24
	vpmadd52huq	%ymm5, %ymm16, %ymm24
	vpxorq	%ymm25, %ymm25, %ymm25
	vpmadd52luq	%ymm7, %ymm16, %ymm25
	vpxorq	%ymm26, %ymm26, %ymm26
	vpmadd52luq	%ymm5, %ymm5, %ymm26
	vpxorq	%ymm27, %ymm27, %ymm27
	vpmadd52huq	%ymm7, %ymm16, %ymm27
	vpxorq	%ymm28, %ymm28, %ymm28
	vpsllq	$2, %ymm24, %ymm24
	vpmadd52huq	%ymm6, %ymm16, %ymm28
	vpxorq	%ymm29, %ymm29, %ymm29
	vpmadd52luq	%ymm8, %ymm16, %ymm29
	vpaddq	%ymm25, %ymm25, %ymm25
	vpmadd52luq	%ymm5, %ymm16, %ymm21
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
LS_LOCAL(p25519_ifma_scalarmult_step2_2):
	vmovdqu64	224(%rsp), %ymm30
	kmovw	LS_LOCAL(p25519_ifma_constant56)(%rip), %k1
	vpblendmd	%ymm16, %ymm30, %ymm16{%k1}
	/* (aa, h, X3, gg) = products, not yet carried */
	vpxorq	%ymm30, %ymm30, %ymm30
	vpmadd52luq	%ymm7, %ymm7, %ymm30
	vpsllq	$2, %ymm27, %ymm27
	vpmadd52huq	%ymm5, %ymm7, %ymm28
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vmovdqu64	288(%rsp), %ymm31
	vpblendmd	%ymm7, %ymm31, %ymm7{%k1}
	/* (aa, h, X3, gg) = products, not yet carried */
	vpmadd52luq	%ymm6, %ymm5, %ymm29
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vmovdqu64	256(%rsp), %ymm31
	vpblendmd	%ymm5, %ymm31, %ymm5{%k1}
	/* (aa, h, X3, gg) = products, not yet carried */
	vpaddq	%ymm21, %ymm21, %ymm21
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm23, %ymm30
	vpsllq	$2, %ymm11, %ymm23
	vpsllq	$2, %ymm28, %ymm28
	vpsllq	$4, %ymm11, %ymm31
	vpaddq	%ymm31, %ymm23, %ymm23
	vpaddq	%ymm17, %ymm23, %ymm17
	vpsubq	%ymm11, %ymm17, %ymm11
	kmovw	LS_LOCAL(p25519_ifma_constant57)(%rip), %k2
	vpblendmd	%ymm11, %ymm1, %ymm1{%k2}
	vpsllq	$2, %ymm14, %ymm11
	vpsllq	$4, %ymm14, %ymm17
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpaddq	%ymm1, %ymm13, %ymm1
	/* (aa, h, X3, gg) = products, not yet carried */
	vpaddq	%ymm17, %ymm11, %ymm11
	vpaddq	%ymm29, %ymm29, %ymm13
	vpaddq	%ymm21, %ymm11, %ymm11
	vpsubq	%ymm14, %ymm11, %ymm11
	vpblendmd	%ymm11, %ymm0, %ymm0{%k2}
	vpsllq	$2, %ymm19, %ymm11
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpaddq	%ymm0, %ymm9, %ymm0
	/* (aa, h, X3, gg) = products, not yet carried */
	vpsllq	$4, %ymm19, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpaddq	%ymm24, %ymm9, %ymm9
	vpaddq	%ymm25, %ymm9, %ymm9
	vpaddq	%ymm26, %ymm9, %ymm9
	vpsubq	%ymm19, %ymm9, %ymm9
	vpblendmd	%ymm9, %ymm2, %ymm2{%k2}
	vpsllq	$2, %ymm20, %ymm9
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpaddq	%ymm2, %ymm18, %ymm2
	vpxorq	%ymm11, %ymm11, %ymm11
	/* (aa, h, X3, gg) = products, not yet carried */
	vpsllq	$4, %ymm20, %ymm14
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpmadd52luq	%ymm12, %ymm6, %ymm11
	/* (aa, h, X3, gg) = products, not yet carried */
	vpaddq	%ymm14, %ymm9, %ymm9
	vpaddq	%ymm27, %ymm9, %ymm9
	vpaddq	%ymm4, %ymm9, %ymm4
	vpsubq	%ymm20, %ymm4, %ymm4
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpaddq	%ymm11, %ymm22, %ymm9
	vpxorq	%ymm11, %ymm11, %ymm11
	vpmadd52huq	%ymm12, %ymm6, %ymm11
	vmovdqu64	320(%rsp), %ymm14
	vpblendmd	%ymm6, %ymm14, %ymm6{%k1}
	/* (aa, h, X3, gg) = products, not yet carried */
	vpblendmd	%ymm4, %ymm3, %ymm3{%k2}
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpaddq	%ymm3, %ymm9, %ymm3
	vpxorq	%ymm4, %ymm4, %ymm4
	vpmadd52luq	%ymm12, %ymm8, %ymm4
	vmovdqu64	352(%rsp), %ymm9
	vpblendmd	%ymm8, %ymm9, %ymm8{%k1}
	vpaddq	%ymm11, %ymm11, %ymm9
	/* (aa, h, X3, gg) = products, not yet carried */
	vpaddq	%ymm13, %ymm28, %ymm11
	vpaddq	%ymm30, %ymm11, %ymm11
	vpblendmd	%ymm11, %ymm15, %ymm11{%k2}
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpandq	%ymm10, %ymm0, %ymm12
	vpaddq	%ymm4, %ymm9, %ymm4
	vpsrlq	$51, %ymm1, %ymm9
	vpsrlq	$51, %ymm0, %ymm0
	vpaddq	%ymm11, %ymm4, %ymm4
	vpaddq	%ymm9, %ymm12, %ymm9
	vpandq	%ymm2, %ymm10, %ymm11
	vpandq	%ymm3, %ymm10, %ymm12
	vpsrlq	$51, %ymm2, %ymm2
	vpaddq	%ymm0, %ymm11, %ymm0
	vpandq	%ymm4, %ymm10, %ymm11
	vpaddq	%ymm2, %ymm12, %ymm2
	vpsrlq	$51, %ymm3, %ymm3
	vpandq	%ymm10, %ymm1, %ymm1
	vpsrlq	$51, %ymm4, %ymm4
	vpaddq	%ymm3, %ymm11, %ymm3
	/* (X2, Z2, X3, Z3) = (aa, h, X3, gg) * (bb, e, fixed2, X1) */
	vpxorq	%ymm10, %ymm10, %ymm10
	/* (aa, h, X3, gg) = small multiples (0, 121666, 0, 0) */
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm4, %ymm1
	/* (X2, Z2, X3, Z3) = (aa, h, X3, gg) * (bb, e, fixed2, X1) */
	vpxorq	%ymm4, %ymm4, %ymm4
	vpxorq	%ymm11, %ymm11, %ymm11
	vpmadd52luq	%ymm8, %ymm9, %ymm4
	vpmadd52huq	%ymm9, %ymm8, %ymm11
	vpmadd52huq	%ymm1, %ymm8, %ymm10
	vpxorq	%ymm12, %ymm12, %ymm12
	vpxorq	%ymm13, %ymm13, %ymm13
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52luq	%ymm8, %ymm0, %ymm12
	vpmadd52huq	%ymm0, %ymm8, %ymm13
	vpmadd52luq	%ymm8, %ymm2, %ymm14
	vpxorq	%ymm15, %ymm15, %ymm15
	vpxorq	%ymm17, %ymm17, %ymm17
	vpxorq	%ymm18, %ymm18, %ymm18
	vpmadd52huq	%ymm2, %ymm8, %ymm15
	vpmadd52luq	%ymm8, %ymm3, %ymm17
	vpmadd52huq	%ymm8, %ymm3, %ymm18
	vpmadd52luq	%ymm6, %ymm0, %ymm4
	vpmadd52huq	%ymm0, %ymm6, %ymm11
	vpmadd52huq	%ymm9, %ymm6, %ymm10
	vpxorq	%ymm19, %ymm19, %ymm19
	vpxorq	%ymm20, %ymm20, %ymm20
	vpmadd52luq	%ymm6, %ymm2, %ymm12
	vpmadd52huq	%ymm2, %ymm6, %ymm13
	vpmadd52luq	%ymm6, %ymm3, %ymm14
	vpmadd52luq	%ymm16, %ymm1, %ymm19
	vpmadd52huq	%ymm16, %ymm1, %ymm20
	vpmadd52huq	%ymm6, %ymm3, %ymm15
	vpaddq	%ymm18, %ymm18, %ymm18
	vpmadd52luq	%ymm7, %ymm2, %ymm4
	vpmadd52huq	%ymm2, %ymm7, %ymm11
	vpmadd52huq	%ymm0, %ymm7, %ymm10
	vpmadd52luq	%ymm7, %ymm3, %ymm12
	vpmadd52huq	%ymm7, %ymm3, %ymm13
	vpaddq	%ymm20, %ymm20, %ymm20
	vpaddq	%ymm15, %ymm15, %ymm15
	vpaddq	%ymm17, %ymm15, %ymm15
	vpmadd52luq	%ymm5, %ymm3, %ymm4
	vpmadd52huq	%ymm3, %ymm5, %ymm11
	vpmadd52huq	%ymm2, %ymm5, %ymm10
	vpxorq	%ymm17, %ymm17, %ymm17
	vpaddq	%ymm13, %ymm13, %ymm13
	vpmadd52luq	%ymm5, %ymm1, %ymm17
	vpaddq	%ymm14, %ymm13, %ymm13
	vpxorq	%ymm14, %ymm14, %ymm14
	vpmadd52huq	%ymm5, %ymm1, %ymm14
	vpaddq	%ymm11, %ymm11, %ymm11
	vpmadd52huq	%ymm3, %ymm16, %ymm10
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmadd52luq	%ymm16, %ymm9, %ymm17
	vpmadd52huq	%ymm16, %ymm9, %ymm14
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm18, %ymm10
	vpaddq	%ymm14, %ymm14, %ymm12
	vpaddq	%ymm10, %ymm10, %ymm10
	vpaddq	%ymm4, %ymm10, %ymm4
	vpxorq	%ymm10, %ymm10, %ymm10
	vpxorq	%ymm14, %ymm14, %ymm14
	vpxorq	%ymm21, %ymm21, %ymm21
	vpmadd52luq	%ymm7, %ymm1, %ymm10
	vpmadd52huq	%ymm7, %ymm1, %ymm14
	vpmadd52luq	%ymm6, %ymm1, %ymm21
	vpxorq	%ymm22, %ymm22, %ymm22
	vpxorq	%ymm23, %ymm23, %ymm23
	vpsllq	$2, %ymm4, %ymm24
	vpmadd52huq	%ymm6, %ymm1, %ymm22
LS_LOCAL(p25519_ifma_scalarmult_step2_3):
	vpmadd52luq	%ymm8, %ymm1, %ymm23
	vpsllq	$4, %ymm4, %ymm1
	vpaddq	%ymm1, %ymm24, %ymm1
	vpsllq	$2, %ymm11, %ymm8
	vpaddq	%ymm19, %ymm1, %ymm1
	vpsllq	$4, %ymm11, %ymm19
	vpmadd52luq	%ymm5, %ymm9, %ymm10
	vpmadd52huq	%ymm5, %ymm9, %ymm14
	vpmadd52luq	%ymm7, %ymm9, %ymm21
	vpsubq	%ymm4, %ymm1, %ymm1
	vpaddq	%ymm19, %ymm8, %ymm4
	vpsllq	$2, %ymm13, %ymm8
	vpmadd52huq	%ymm7, %ymm9, %ymm22
	vpmadd52luq	%ymm6, %ymm9, %ymm23
	vpaddq	%ymm20, %ymm4, %ymm4
	vpsllq	$4, %ymm13, %ymm6
	vpsllq	$2, %ymm15, %ymm9
	vmovdqu64	%ymm1, 32(%rsp)
	vpaddq	%ymm17, %ymm4, %ymm1
	vpaddq	%ymm6, %ymm8, %ymm4
	vpsllq	$4, %ymm15, %ymm6
	vpsubq	%ymm11, %ymm1, %ymm1
	vpmadd52luq	%ymm16, %ymm0, %ymm10
	vpmadd52huq	%ymm16, %ymm0, %ymm14
	vpmadd52luq	%ymm5, %ymm0, %ymm21
	vpaddq	%ymm12, %ymm4, %ymm4
	vpaddq	%ymm6, %ymm9, %ymm6
	vmovdqu64	%ymm1, 64(%rsp)
	vpmadd52huq	%ymm5, %ymm0, %ymm22
	vpmadd52luq	%ymm7, %ymm0, %ymm23
	vpaddq	%ymm10, %ymm4, %ymm0
	vpaddq	%ymm14, %ymm14, %ymm1
	vpmadd52luq	%ymm16, %ymm2, %ymm21
	vpsubq	%ymm13, %ymm0, %ymm0
	vpaddq	%ymm1, %ymm6, %ymm1
	vpmadd52huq	%ymm16, %ymm2, %ymm22
	vpmadd52luq	%ymm5, %ymm2, %ymm23
	vmovdqu64	%ymm0, 96(%rsp)
	vpaddq	%ymm21, %ymm1, %ymm0
	vpsubq	%ymm15, %ymm0, %ymm0
	vpaddq	%ymm22, %ymm22, %ymm1
	vpmadd52luq	%ymm16, %ymm3, %ymm23
	vmovdqu64	%ymm0, 128(%rsp)
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to4}, %ymm18, %ymm23
	vpaddq	%ymm23, %ymm1, %ymm0
	vmovdqu64	%ymm0, 160(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step2_end):
	subq	$1, 424(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_loop1)
LS_LOCAL(p25519_ifma_scalarmult_step3):
	/* X2 in words */
	movq	96(%rsp), %rax
	shlq	$38, %rax
	movq	96(%rsp), %rcx
	shrq	$26, %rcx
	movq	160(%rsp), %r8
	shlq	$12, %r8
	movq	160(%rsp), %r9
	shrq	$52, %r9
	movq	64(%rsp), %r10
	shlq	$51, %r10
	movq	64(%rsp), %r11
	shrq	$13, %r11
	movq	128(%rsp), %rsi
	shlq	$25, %rsi
	movq	128(%rsp), %rdi
	shrq	$39, %rdi
	addq	32(%rsp), %r10
	adcq	%r11, %rax
	adcq	%rsi, %rcx
	adcq	%rdi, %r8
	adcq	$0, %r9
	/* x2 in limbs */
	imulq	$38, %r9, %r9
	addq	%r9, %r10
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	sbbq	%r9, %r9
	andq	$38, %r9
	addq	%r9, %r10
	movq	%r10, 448(%rsp)
	movq	%rax, 456(%rsp)
	movq	%rcx, 464(%rsp)
	movq	%r8, 472(%rsp)
	/* Z2 in words */
	movq	104(%rsp), %rax
	shlq	$38, %rax
	movq	104(%rsp), %rcx
	shrq	$26, %rcx
	movq	168(%rsp), %r8
	shlq	$12, %r8
	movq	168(%rsp), %r9
	shrq	$52, %r9
	movq	72(%rsp), %r10
	shlq	$51, %r10
	movq	72(%rsp), %r11
	shrq	$13, %r11
	movq	136(%rsp), %rsi
	shlq	$25, %rsi
	movq	136(%rsp), %rdi
	shrq	$39, %rdi
	addq	40(%rsp), %r10
	adcq	%r11, %rax
	adcq	%rsi, %rcx
	adcq	%rdi, %r8
	adcq	$0, %r9
	/* z2 in limbs */
	imulq	$38, %r9, %r9
	addq	%r9, %r10
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	sbbq	%r9, %r9
	andq	$38, %r9
	addq	%r9, %r10
	movq	%r10, 480(%rsp)
	movq	%rax, 488(%rsp)
	movq	%rcx, 496(%rsp)
	movq	%r8, 504(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step3_end):
LS_LOCAL(p25519_ifma_scalarmult_step4):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	504(%rsp), %rax
	shrq	$63, %rax
	movq	504(%rsp), %rcx
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	480(%rsp), %rax
	movq	488(%rsp), %r8
	adcq	$0, %r8
	movq	496(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rax
	movq	%rax, 616(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step4_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 624(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 632(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 640(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 648(%rsp)
	movq	$-1, 512(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 544(%rsp)
	movq	$0, 552(%rsp)
	movq	$0, 560(%rsp)
	movq	%rax, 568(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 576(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 584(%rsp)
	movq	%rax, 592(%rsp)
	movq	%rax, 600(%rsp)
	movq	$524287, 608(%rsp)
	movq	$0, 656(%rsp)
	movq	$0, 664(%rsp)
	movq	$0, 672(%rsp)
	movq	$0, 680(%rsp)
	movq	$0, 688(%rsp)
	movq	$1, 696(%rsp)
	movq	$0, 704(%rsp)
	movq	$0, 712(%rsp)
	movq	$0, 720(%rsp)
	movq	$0, 728(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step4_end):
	movq	$9, 736(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_loop2):
	call	LS_LOCAL(p25519_ifma_scalarmult_divsteps)
	subq	$1, 736(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_loop2)
	call	LS_LOCAL(p25519_ifma_scalarmult_last_update)
LS_LOCAL(p25519_ifma_scalarmult_step7):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	688(%rsp), %rax
	addq	$0x600000, %rax
	movq	664(%rsp), %rcx
	shlq	$59, %rcx
	movq	656(%rsp), %r8
	addq	%rcx, %r8
	movq	664(%rsp), %r9
	shrq	$5, %r9
	movq	672(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	672(%rsp), %rsi
	shrq	$10, %rsi
	movq	680(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	680(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	656(%rsp), %rcx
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
	movq	608(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_ifma_scalarmult_step7_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r13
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
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, 480(%rsp)
	movq	%rcx, 488(%rsp)
	movq	%r9, 496(%rsp)
	movq	%r10, 504(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step7_end):
LS_LOCAL(p25519_ifma_scalarmult_step8):
	/* x = X2 * Z2 */
	movq	448(%rsp), %rdx
	mulxq	488(%rsp), %rax, %rcx
	mulxq	480(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	496(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	504(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	456(%rsp), %rdx
	mulxq	488(%rsp), %r10, %rsi
	mulxq	480(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	496(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	504(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	464(%rsp), %rdx
	mulxq	488(%rsp), %r10, %rsi
	mulxq	480(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	496(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	504(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	472(%rsp), %rdx
	mulxq	488(%rsp), %r10, %rsi
	mulxq	480(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	496(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	504(%rsp), %rsi, %r15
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
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 768(%rsp)
	movq	%rax, 776(%rsp)
	movq	%r9, 784(%rsp)
	movq	%rcx, 792(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step8_end):
LS_LOCAL(p25519_ifma_scalarmult_step9):
	/* out = the least residue of X2 / Z2 */
	movq	792(%rsp), %rax
	shrq	$63, %rax
	movq	792(%rsp), %rcx
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	768(%rsp), %rax
	movq	776(%rsp), %r8
	adcq	$0, %r8
	movq	784(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	0(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
LS_LOCAL(p25519_ifma_scalarmult_step9_end):
	lfence
	vldmxcsr	888(%rsp)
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
	movq	$832, %rcx
LS_LOCAL(p25519_ifma_scalarmult_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p25519_ifma_scalarmult_wipe)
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
LS_LOCAL(p25519_ifma_scalarmult_divsteps):
LS_LOCAL(p25519_ifma_scalarmult_step5):
	/* the lowest limbs of the matrix times (f, g) */
	movq	584(%rsp), %rax
	imulq	552(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	624(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	584(%rsp), %rax
	imulq	568(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	624(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	592(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	632(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 584(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	592(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	632(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 624(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	520(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p25519_ifma_constant42)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_ifma_constant43)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_step5_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_step5_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_step5_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	600(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	640(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 592(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_step5_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_step5_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_step5_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	600(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	640(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 632(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_step5_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_step5_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_step5_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	608(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	648(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 600(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_step5_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_step5_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	608(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	648(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, 640(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p25519_ifma_scalarmult_step5_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_step5_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	616(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	656(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, 608(%rsp)
	shrdq	$59, %rcx, %r8
	/* their matrix */
	movq	%rbx, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p25519_ifma_scalarmult_step5_20):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %rdi
	addq	$524288, %rdi
	shlq	$22, %rdi
	sarq	$42, %rdi
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r14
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
	addq	LS_LOCAL(p25519_ifma_constant46)(%rip), %rsi
	movq	%r11, %r15
	shlq	$25, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p25519_ifma_constant47)(%rip), %r15
	movq	%r14, 808(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 816(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p25519_ifma_scalarmult_step5_21):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rbx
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
LS_LOCAL(p25519_ifma_scalarmult_step5_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_step5_23):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_step5_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
	cmovncq	%rbx, %r13
	adcq	%r14, %r15
	cmpq	%rbx, %r13
	cmovcq	%r14, %rsi
	addq	$-1, %r13
	movq	616(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	656(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rbx
	movq	%rbx, 648(%rsp)
	shrdq	$59, %r9, %r10
	movq	%r8, 616(%rsp)
	movq	%r10, 656(%rsp)
	movq	%r13, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r13, %r8
LS_LOCAL(p25519_ifma_scalarmult_step5_25):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_step5_26):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rbx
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
LS_LOCAL(p25519_ifma_scalarmult_step5_27):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%r10, %r8
	adcq	%rbx, %r9
	cmpq	%r10, %r8
	cmovcq	%rbx, %rsi
	addq	$-1, %r8
	movq	664(%rsp), %rax
	imulq	552(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rbx
	movq	704(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r13
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_ifma_scalarmult_step5_28):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_step5_29):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_step5_30):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_step5_31):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	664(%rsp), %rax
	imulq	568(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	704(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rdi, 824(%rsp)
	movq	%r15, %rdi
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r14
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, 832(%rsp)
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%r11, 840(%rsp)
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_ifma_scalarmult_step5_32):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_step5_33):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_step5_34):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_step5_35):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	672(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	712(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 664(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_ifma_scalarmult_step5_36):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_step5_37):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_step5_38):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	672(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	712(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r15, %r8
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r8
	movq	%r8, 704(%rsp)
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_ifma_scalarmult_step5_39):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_step5_40):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_step5_41):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r11, %r9
	addq	$524288, %r9
	shlq	$22, %r9
	sarq	$42, %r9
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r11
	sarq	$42, %r11
	movq	%rdi, 848(%rsp)
	movq	%r8, %rdi
	imulq	%r12, %rdi
	movq	%r13, 856(%rsp)
	movq	840(%rsp), %r13
	imulq	%rsi, %r13
	addq	%r13, %rdi
	imulq	%r9, %r12
	movq	840(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r12
	movq	832(%rsp), %r13
	imulq	%r8, %r13
	movq	%r14, 840(%rsp)
	movq	824(%rsp), %r14
	imulq	%rsi, %r14
	addq	%r14, %r13
	movq	832(%rsp), %r14
	imulq	%r9, %r14
	movq	%r13, 832(%rsp)
	movq	824(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r14
	imulq	816(%rsp), %r8
LS_LOCAL(p25519_ifma_scalarmult_step5_42):
	imulq	808(%rsp), %rsi
	addq	%rsi, %r8
	imulq	816(%rsp), %r9
	imulq	808(%rsp), %r11
	addq	%r11, %r9
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$5, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p25519_ifma_constant46)(%rip), %rdi
	shlq	$5, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_ifma_constant47)(%rip), %r12
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_ifma_scalarmult_step5_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_step5_44):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	680(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	720(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 672(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_ifma_scalarmult_step5_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_step5_46):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_47):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_step5_48):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	680(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r15
	adcq	840(%rsp), %rdx
	movq	%rdx, %r11
	movq	720(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 712(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_ifma_scalarmult_step5_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_step5_50):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	688(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	728(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 680(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_step5_52):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_step5_54):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	688(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	728(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 720(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_step5_56):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_step5_58):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	696(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	736(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	856(%rsp), %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 688(%rsp)
	shrdq	$59, %r10, %rbx
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_step5_60):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r10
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
LS_LOCAL(p25519_ifma_scalarmult_step5_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_step5_62):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r12, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r12, %rdi
	addq	$-1, %rcx
	movq	696(%rsp), %rax
	imulq	568(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	736(%rsp), %rax
	imulq	576(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	848(%rsp), %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 728(%rsp)
	shrdq	$59, %r11, %r15
	movq	%rbx, 696(%rsp)
	movq	%r15, 736(%rsp)
	/* their matrix */
	movq	%rdi, %r11
	addq	$262144, %r11
	shlq	$23, %r11
	sarq	$42, %r11
LS_LOCAL(p25519_ifma_scalarmult_step5_63):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r10, %rsi
	addq	$524288, %rsi
	shlq	$22, %rsi
	sarq	$42, %rsi
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r10
	sarq	$42, %r10
	movq	832(%rsp), %rbx
	imulq	%r11, %rbx
	movq	%rdi, %r12
	imulq	%r14, %r12
	addq	%r12, %rbx
	movq	832(%rsp), %r12
	imulq	%rsi, %r12
	imulq	%r10, %r14
	addq	%r14, %r12
	imulq	%r8, %r11
LS_LOCAL(p25519_ifma_scalarmult_step5_64):
	imulq	%r9, %rdi
	addq	%rdi, %r11
	imulq	%r8, %rsi
	imulq	%r9, %r10
	addq	%r10, %rsi
	movq	%rbx, 552(%rsp)
	movq	%r11, 560(%rsp)
	movq	%r12, 568(%rsp)
	movq	%rsi, 576(%rsp)
	movq	%rcx, 520(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step5_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_last_update):
LS_LOCAL(p25519_ifma_scalarmult_step6):
	/* f and d after the last matrix */
	movq	584(%rsp), %rax
	imulq	552(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	624(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	592(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	632(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 584(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	600(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	640(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 592(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	608(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	648(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 600(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	616(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	656(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 608(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 616(%rsp)
	movq	664(%rsp), %rax
	imulq	552(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	704(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	672(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	712(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 664(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	680(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	720(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 672(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	688(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	728(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 680(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	696(%rsp), %rax
	imulq	552(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	736(%rsp), %rax
	imulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 688(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 696(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_step6_end):
	ret
LS_END_FUNCTION(p25519_ifma_scalarmult)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_scalarmult)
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
	call	LS_LOCAL(p25519_ifma_scalarmult_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_scalarmult))
#endif

/* void p25519_ifma_scalarmult_base_x8(uint8_t *out, const uint8_t *k)
 * In each lane, out = the function of RFC 7748 on that lane's k and the base point.
 * out in rdi, k in rsi. At most 10568 bytes of stack, wiped.
 */
LS_FUNCTION(p25519_ifma_scalarmult_base_x8)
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
	subq	$2048, %rsp
	movq	$0, (%rsp)
	vstmxcsr	10232(%rsp)
	movl	$0x1fbf, 10236(%rsp)
	vldmxcsr	10236(%rsp)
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
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 256(%rsp)
	movq	32(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 72(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 136(%rsp)
	movq	48(%rsi), %rax
	movq	%rax, 200(%rsp)
	movq	56(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 264(%rsp)
	movq	64(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 80(%rsp)
	movq	72(%rsi), %rax
	movq	%rax, 144(%rsp)
	movq	80(%rsi), %rax
	movq	%rax, 208(%rsp)
	movq	88(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 272(%rsp)
	movq	96(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 88(%rsp)
	movq	104(%rsi), %rax
	movq	%rax, 152(%rsp)
	movq	112(%rsi), %rax
	movq	%rax, 216(%rsp)
	movq	120(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 280(%rsp)
	movq	128(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 96(%rsp)
	movq	136(%rsi), %rax
	movq	%rax, 160(%rsp)
	movq	144(%rsi), %rax
	movq	%rax, 224(%rsp)
	movq	152(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 288(%rsp)
	movq	160(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 104(%rsp)
	movq	168(%rsi), %rax
	movq	%rax, 168(%rsp)
	movq	176(%rsi), %rax
	movq	%rax, 232(%rsp)
	movq	184(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 296(%rsp)
	movq	192(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 112(%rsp)
	movq	200(%rsi), %rax
	movq	%rax, 176(%rsp)
	movq	208(%rsi), %rax
	movq	%rax, 240(%rsp)
	movq	216(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 304(%rsp)
	movq	224(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 120(%rsp)
	movq	232(%rsi), %rax
	movq	%rax, 184(%rsp)
	movq	240(%rsi), %rax
	movq	%rax, 248(%rsp)
	movq	248(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 312(%rsp)
	/* cut each scalar into windows */
	vpsrlq	$3, 64(%rsp), %zmm0
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant56)(%rip), %zmm1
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
	vpandq	LS_LOCAL(p25519_ifma_constant17)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p25519_ifma_constant35)(%rip){1to8}, %zmm2, %zmm2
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
	vpandq	LS_LOCAL(p25519_ifma_constant17)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p25519_ifma_constant35)(%rip){1to8}, %zmm2, %zmm2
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
	vpandq	LS_LOCAL(p25519_ifma_constant17)(%rip){1to8}, %zmm0, %zmm0
	vpandq	LS_LOCAL(p25519_ifma_constant35)(%rip){1to8}, %zmm2, %zmm2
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
	vpandq	LS_LOCAL(p25519_ifma_constant11)(%rip){1to8}, %zmm0, %zmm0
	vmovdqu64	%zmm0, 5248(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_start)
	/* windows 1, 3, and so on */
	movq	$1, 8584(%rsp)
	movq	$30, 8576(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_loop1):
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_comb)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_add)
	subq	$1, 8576(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_base_x8_loop1)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_double)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_double)
	/* windows 0, 2, and so on */
	movq	$0, 8584(%rsp)
	movq	$31, 8576(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_loop2):
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_comb)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_add)
	subq	$1, 8576(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_base_x8_loop2)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_montgomery_u)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	9280(%rsp), %rax
	movq	%rax, 9344(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9352(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9360(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9368(%rsp)
	movq	9312(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9320(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9328(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9336(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* lane 1 */
	movq	8648(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	8712(%rsp), %rax
	movq	%rax, 8704(%rsp)
	movq	8776(%rsp), %rax
	movq	%rax, 8768(%rsp)
	movq	8840(%rsp), %rax
	movq	%rax, 8832(%rsp)
	movq	8904(%rsp), %rax
	movq	%rax, 8896(%rsp)
	movq	8968(%rsp), %rax
	movq	%rax, 8960(%rsp)
	movq	9032(%rsp), %rax
	movq	%rax, 9024(%rsp)
	movq	9096(%rsp), %rax
	movq	%rax, 9088(%rsp)
	movq	9160(%rsp), %rax
	movq	%rax, 9152(%rsp)
	movq	9224(%rsp), %rax
	movq	%rax, 9216(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	9280(%rsp), %rax
	movq	%rax, 9376(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9384(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9392(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9400(%rsp)
	movq	9312(%rsp), %rax
	movq	%rax, 9632(%rsp)
	movq	9320(%rsp), %rax
	movq	%rax, 9640(%rsp)
	movq	9328(%rsp), %rax
	movq	%rax, 9648(%rsp)
	movq	9336(%rsp), %rax
	movq	%rax, 9656(%rsp)
	/* the numerator times the denominators before it */
	movq	9376(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9384(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9392(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9400(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9376(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9384(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9392(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9400(%rsp)
	/* all denominators so far */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9632(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9640(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9648(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9656(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* lane 2 */
	movq	8656(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	8720(%rsp), %rax
	movq	%rax, 8704(%rsp)
	movq	8784(%rsp), %rax
	movq	%rax, 8768(%rsp)
	movq	8848(%rsp), %rax
	movq	%rax, 8832(%rsp)
	movq	8912(%rsp), %rax
	movq	%rax, 8896(%rsp)
	movq	8976(%rsp), %rax
	movq	%rax, 8960(%rsp)
	movq	9040(%rsp), %rax
	movq	%rax, 9024(%rsp)
	movq	9104(%rsp), %rax
	movq	%rax, 9088(%rsp)
	movq	9168(%rsp), %rax
	movq	%rax, 9152(%rsp)
	movq	9232(%rsp), %rax
	movq	%rax, 9216(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	9280(%rsp), %rax
	movq	%rax, 9408(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9416(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9424(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9432(%rsp)
	movq	9312(%rsp), %rax
	movq	%rax, 9664(%rsp)
	movq	9320(%rsp), %rax
	movq	%rax, 9672(%rsp)
	movq	9328(%rsp), %rax
	movq	%rax, 9680(%rsp)
	movq	9336(%rsp), %rax
	movq	%rax, 9688(%rsp)
	/* the numerator times the denominators before it */
	movq	9408(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9416(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9424(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9432(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9408(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9416(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9424(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9432(%rsp)
	/* all denominators so far */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9664(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9672(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9680(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9688(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* lane 3 */
	movq	8664(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	8728(%rsp), %rax
	movq	%rax, 8704(%rsp)
	movq	8792(%rsp), %rax
	movq	%rax, 8768(%rsp)
	movq	8856(%rsp), %rax
	movq	%rax, 8832(%rsp)
	movq	8920(%rsp), %rax
	movq	%rax, 8896(%rsp)
	movq	8984(%rsp), %rax
	movq	%rax, 8960(%rsp)
	movq	9048(%rsp), %rax
	movq	%rax, 9024(%rsp)
	movq	9112(%rsp), %rax
	movq	%rax, 9088(%rsp)
	movq	9176(%rsp), %rax
	movq	%rax, 9152(%rsp)
	movq	9240(%rsp), %rax
	movq	%rax, 9216(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	9280(%rsp), %rax
	movq	%rax, 9440(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9448(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9456(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9464(%rsp)
	movq	9312(%rsp), %rax
	movq	%rax, 9696(%rsp)
	movq	9320(%rsp), %rax
	movq	%rax, 9704(%rsp)
	movq	9328(%rsp), %rax
	movq	%rax, 9712(%rsp)
	movq	9336(%rsp), %rax
	movq	%rax, 9720(%rsp)
	/* the numerator times the denominators before it */
	movq	9440(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9448(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9456(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9464(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9440(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9448(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9456(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9464(%rsp)
	/* all denominators so far */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9696(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9704(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9712(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9720(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* lane 4 */
	movq	8672(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	8736(%rsp), %rax
	movq	%rax, 8704(%rsp)
	movq	8800(%rsp), %rax
	movq	%rax, 8768(%rsp)
	movq	8864(%rsp), %rax
	movq	%rax, 8832(%rsp)
	movq	8928(%rsp), %rax
	movq	%rax, 8896(%rsp)
	movq	8992(%rsp), %rax
	movq	%rax, 8960(%rsp)
	movq	9056(%rsp), %rax
	movq	%rax, 9024(%rsp)
	movq	9120(%rsp), %rax
	movq	%rax, 9088(%rsp)
	movq	9184(%rsp), %rax
	movq	%rax, 9152(%rsp)
	movq	9248(%rsp), %rax
	movq	%rax, 9216(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	9280(%rsp), %rax
	movq	%rax, 9472(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9480(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9488(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9496(%rsp)
	movq	9312(%rsp), %rax
	movq	%rax, 9728(%rsp)
	movq	9320(%rsp), %rax
	movq	%rax, 9736(%rsp)
	movq	9328(%rsp), %rax
	movq	%rax, 9744(%rsp)
	movq	9336(%rsp), %rax
	movq	%rax, 9752(%rsp)
	/* the numerator times the denominators before it */
	movq	9472(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9480(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9488(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9496(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9472(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9480(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9488(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9496(%rsp)
	/* all denominators so far */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9728(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9736(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9744(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9752(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* lane 5 */
	movq	8680(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	8744(%rsp), %rax
	movq	%rax, 8704(%rsp)
	movq	8808(%rsp), %rax
	movq	%rax, 8768(%rsp)
	movq	8872(%rsp), %rax
	movq	%rax, 8832(%rsp)
	movq	8936(%rsp), %rax
	movq	%rax, 8896(%rsp)
	movq	9000(%rsp), %rax
	movq	%rax, 8960(%rsp)
	movq	9064(%rsp), %rax
	movq	%rax, 9024(%rsp)
	movq	9128(%rsp), %rax
	movq	%rax, 9088(%rsp)
	movq	9192(%rsp), %rax
	movq	%rax, 9152(%rsp)
	movq	9256(%rsp), %rax
	movq	%rax, 9216(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	9280(%rsp), %rax
	movq	%rax, 9504(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9512(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9520(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9528(%rsp)
	movq	9312(%rsp), %rax
	movq	%rax, 9760(%rsp)
	movq	9320(%rsp), %rax
	movq	%rax, 9768(%rsp)
	movq	9328(%rsp), %rax
	movq	%rax, 9776(%rsp)
	movq	9336(%rsp), %rax
	movq	%rax, 9784(%rsp)
	/* the numerator times the denominators before it */
	movq	9504(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9512(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9520(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9528(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9504(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9512(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9520(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9528(%rsp)
	/* all denominators so far */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9760(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9768(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9776(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9784(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* lane 6 */
	movq	8688(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	8752(%rsp), %rax
	movq	%rax, 8704(%rsp)
	movq	8816(%rsp), %rax
	movq	%rax, 8768(%rsp)
	movq	8880(%rsp), %rax
	movq	%rax, 8832(%rsp)
	movq	8944(%rsp), %rax
	movq	%rax, 8896(%rsp)
	movq	9008(%rsp), %rax
	movq	%rax, 8960(%rsp)
	movq	9072(%rsp), %rax
	movq	%rax, 9024(%rsp)
	movq	9136(%rsp), %rax
	movq	%rax, 9088(%rsp)
	movq	9200(%rsp), %rax
	movq	%rax, 9152(%rsp)
	movq	9264(%rsp), %rax
	movq	%rax, 9216(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	9280(%rsp), %rax
	movq	%rax, 9536(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9544(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9552(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9560(%rsp)
	movq	9312(%rsp), %rax
	movq	%rax, 9792(%rsp)
	movq	9320(%rsp), %rax
	movq	%rax, 9800(%rsp)
	movq	9328(%rsp), %rax
	movq	%rax, 9808(%rsp)
	movq	9336(%rsp), %rax
	movq	%rax, 9816(%rsp)
	/* the numerator times the denominators before it */
	movq	9536(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9544(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9552(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9560(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9536(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9544(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9552(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9560(%rsp)
	/* all denominators so far */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9792(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9800(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9808(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9816(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* lane 7 */
	movq	8696(%rsp), %rax
	movq	%rax, 8640(%rsp)
	movq	8760(%rsp), %rax
	movq	%rax, 8704(%rsp)
	movq	8824(%rsp), %rax
	movq	%rax, 8768(%rsp)
	movq	8888(%rsp), %rax
	movq	%rax, 8832(%rsp)
	movq	8952(%rsp), %rax
	movq	%rax, 8896(%rsp)
	movq	9016(%rsp), %rax
	movq	%rax, 8960(%rsp)
	movq	9080(%rsp), %rax
	movq	%rax, 9024(%rsp)
	movq	9144(%rsp), %rax
	movq	%rax, 9088(%rsp)
	movq	9208(%rsp), %rax
	movq	%rax, 9152(%rsp)
	movq	9272(%rsp), %rax
	movq	%rax, 9216(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_nonzero_fraction)
	movq	9280(%rsp), %rax
	movq	%rax, 9568(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9576(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9584(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9592(%rsp)
	movq	9312(%rsp), %rax
	movq	%rax, 9824(%rsp)
	movq	9320(%rsp), %rax
	movq	%rax, 9832(%rsp)
	movq	9328(%rsp), %rax
	movq	%rax, 9840(%rsp)
	movq	9336(%rsp), %rax
	movq	%rax, 9848(%rsp)
	/* the numerator times the denominators before it */
	movq	9568(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9576(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9584(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9592(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9568(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9576(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9584(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9592(%rsp)
	/* all denominators so far */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9824(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9832(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9840(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9848(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step6):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	9880(%rsp), %rax
	shrq	$63, %rax
	movq	9880(%rsp), %rcx
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	9856(%rsp), %rax
	movq	9864(%rsp), %r8
	adcq	$0, %r8
	movq	9872(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rax
	movq	%rax, 9992(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step6_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 10000(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 10008(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 10016(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 10024(%rsp)
	movq	$-1, 9888(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 9920(%rsp)
	movq	$0, 9928(%rsp)
	movq	$0, 9936(%rsp)
	movq	%rax, 9944(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 9952(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 9960(%rsp)
	movq	%rax, 9968(%rsp)
	movq	%rax, 9976(%rsp)
	movq	$524287, 9984(%rsp)
	movq	$0, 10032(%rsp)
	movq	$0, 10040(%rsp)
	movq	$0, 10048(%rsp)
	movq	$0, 10056(%rsp)
	movq	$0, 10064(%rsp)
	movq	$1, 10072(%rsp)
	movq	$0, 10080(%rsp)
	movq	$0, 10088(%rsp)
	movq	$0, 10096(%rsp)
	movq	$0, 10104(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step6_end):
	movq	$9, 10112(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_loop3):
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_divsteps)
	subq	$1, 10112(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_base_x8_loop3)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_last_update)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step9):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	10064(%rsp), %rax
	addq	$0x600000, %rax
	movq	10040(%rsp), %rcx
	shlq	$59, %rcx
	movq	10032(%rsp), %r8
	addq	%rcx, %r8
	movq	10040(%rsp), %r9
	shrq	$5, %r9
	movq	10048(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	10048(%rsp), %rsi
	shrq	$10, %rsi
	movq	10056(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	10056(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	10032(%rsp), %rcx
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
	movq	9984(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step9_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r13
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
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, 9856(%rsp)
	movq	%rcx, 9864(%rsp)
	movq	%r9, 9872(%rsp)
	movq	%r10, 9880(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step9_end):
	/* the quotient of lane 7 */
	movq	9568(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9576(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9584(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9592(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9568(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9576(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9584(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9592(%rsp)
	/* the inverse of the denominators before it */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9824(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9832(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9840(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9848(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* the quotient of lane 6 */
	movq	9536(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9544(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9552(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9560(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9536(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9544(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9552(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9560(%rsp)
	/* the inverse of the denominators before it */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9792(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9800(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9808(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9816(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* the quotient of lane 5 */
	movq	9504(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9512(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9520(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9528(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9504(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9512(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9520(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9528(%rsp)
	/* the inverse of the denominators before it */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9760(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9768(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9776(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9784(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* the quotient of lane 4 */
	movq	9472(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9480(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9488(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9496(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9472(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9480(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9488(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9496(%rsp)
	/* the inverse of the denominators before it */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9728(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9736(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9744(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9752(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* the quotient of lane 3 */
	movq	9440(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9448(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9456(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9464(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9440(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9448(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9456(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9464(%rsp)
	/* the inverse of the denominators before it */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9696(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9704(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9712(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9720(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* the quotient of lane 2 */
	movq	9408(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9416(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9424(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9432(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9408(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9416(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9424(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9432(%rsp)
	/* the inverse of the denominators before it */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9664(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9672(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9680(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9688(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* the quotient of lane 1 */
	movq	9376(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9384(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9392(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9400(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9376(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9384(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9392(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9400(%rsp)
	/* the inverse of the denominators before it */
	movq	9856(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9632(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9640(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9648(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9656(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9856(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9864(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9872(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9880(%rsp)
	/* the quotient of lane 0 */
	movq	9344(%rsp), %rax
	movq	%rax, 9280(%rsp)
	movq	9352(%rsp), %rax
	movq	%rax, 9288(%rsp)
	movq	9360(%rsp), %rax
	movq	%rax, 9296(%rsp)
	movq	9368(%rsp), %rax
	movq	%rax, 9304(%rsp)
	movq	9856(%rsp), %rax
	movq	%rax, 9312(%rsp)
	movq	9864(%rsp), %rax
	movq	%rax, 9320(%rsp)
	movq	9872(%rsp), %rax
	movq	%rax, 9328(%rsp)
	movq	9880(%rsp), %rax
	movq	%rax, 9336(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words)
	movq	9280(%rsp), %rax
	movq	%rax, 9344(%rsp)
	movq	9288(%rsp), %rax
	movq	%rax, 9352(%rsp)
	movq	9296(%rsp), %rax
	movq	%rax, 9360(%rsp)
	movq	9304(%rsp), %rax
	movq	%rax, 9368(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step10):
	/* out = the least residue of each quotient */
	movq	9368(%rsp), %rax
	shrq	$63, %rax
	movq	9368(%rsp), %rcx
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	9344(%rsp), %rax
	movq	9352(%rsp), %r8
	adcq	$0, %r8
	movq	9360(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	0(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
	movq	9400(%rsp), %rcx
	shrq	$63, %rcx
	movq	9400(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	9376(%rsp), %rcx
	movq	9384(%rsp), %r9
	adcq	$0, %r9
	movq	9392(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 32(%rax)
	movq	%rsi, 40(%rax)
	movq	%rdi, 48(%rax)
	movq	%rdx, 56(%rax)
	movq	9432(%rsp), %rcx
	shrq	$63, %rcx
	movq	9432(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	9408(%rsp), %rcx
	movq	9416(%rsp), %r9
	adcq	$0, %r9
	movq	9424(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 64(%rax)
	movq	%rsi, 72(%rax)
	movq	%rdi, 80(%rax)
	movq	%rdx, 88(%rax)
	movq	9464(%rsp), %rcx
	shrq	$63, %rcx
	movq	9464(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	9440(%rsp), %rcx
	movq	9448(%rsp), %r9
	adcq	$0, %r9
	movq	9456(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 96(%rax)
	movq	%rsi, 104(%rax)
	movq	%rdi, 112(%rax)
	movq	%rdx, 120(%rax)
	movq	9496(%rsp), %rcx
	shrq	$63, %rcx
	movq	9496(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	9472(%rsp), %rcx
	movq	9480(%rsp), %r9
	adcq	$0, %r9
	movq	9488(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 128(%rax)
	movq	%rsi, 136(%rax)
	movq	%rdi, 144(%rax)
	movq	%rdx, 152(%rax)
	movq	9528(%rsp), %rcx
	shrq	$63, %rcx
	movq	9528(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	9504(%rsp), %rcx
	movq	9512(%rsp), %r9
	adcq	$0, %r9
	movq	9520(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 160(%rax)
	movq	%rsi, 168(%rax)
	movq	%rdi, 176(%rax)
	movq	%rdx, 184(%rax)
	movq	9560(%rsp), %rcx
	shrq	$63, %rcx
	movq	9560(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	9536(%rsp), %rcx
	movq	9544(%rsp), %r9
	adcq	$0, %r9
	movq	9552(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 192(%rax)
	movq	%rsi, 200(%rax)
	movq	%rdi, 208(%rax)
	movq	%rdx, 216(%rax)
	movq	9592(%rsp), %rcx
	shrq	$63, %rcx
	movq	9592(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	9568(%rsp), %rcx
	movq	9576(%rsp), %r9
	adcq	$0, %r9
	movq	9584(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 224(%rax)
	movq	%rsi, 232(%rax)
	movq	%rdi, 240(%rax)
	movq	%rdx, 248(%rax)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step10_end):
	lfence
	vldmxcsr	10232(%rsp)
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
	movq	$10176, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_x8_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p25519_ifma_scalarmult_base_x8_wipe)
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_start):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step0):
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant58)(%rip), %zmm0
	vmovdqu64	%zmm0, 5384(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant59)(%rip), %zmm0
	vmovdqu64	%zmm0, 5704(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant17)(%rip), %zmm0
	vmovdqu64	%zmm0, 6024(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant60)(%rip), %zmm0
	vmovdqu64	%zmm0, 6344(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant61)(%rip), %zmm0
	vmovdqu64	%zmm0, 5448(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant62)(%rip), %zmm0
	vmovdqu64	%zmm0, 5768(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant27)(%rip), %zmm0
	vmovdqu64	%zmm0, 6088(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant63)(%rip), %zmm1
	vmovdqu64	%zmm1, 6408(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant64)(%rip), %zmm1
	vmovdqu64	%zmm1, 5512(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant65)(%rip), %zmm1
	vmovdqu64	%zmm1, 5832(%rsp)
	vmovdqu64	%zmm0, 6152(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant66)(%rip), %zmm1
	vmovdqu64	%zmm1, 6472(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant67)(%rip), %zmm1
	vmovdqu64	%zmm1, 5576(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant68)(%rip), %zmm1
	vmovdqu64	%zmm1, 5896(%rsp)
	vmovdqu64	%zmm0, 6216(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant69)(%rip), %zmm1
	vmovdqu64	%zmm1, 6536(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant70)(%rip), %zmm1
	vmovdqu64	%zmm1, 5640(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant71)(%rip), %zmm1
	vmovdqu64	%zmm1, 5960(%rsp)
	vmovdqu64	%zmm0, 6280(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant72)(%rip), %zmm0
	vmovdqu64	%zmm0, 6600(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step0_1):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step0_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_x8_comb):
	/* this window's digit */
	imulq	$2, 8584(%rsp), %rax
	addq	8592(%rsp), %rax
	leaq	1288(%rsp), %rcx
	imulq	$64, %rax, %rax
	leaq	(%rcx,%rax), %rax
	leaq	LS_LOCAL(p25519_ifma_constant73)(%rip), %rcx
	imulq	$960, 8584(%rsp), %r8
	leaq	(%rcx,%r8), %rcx
	vmovdqu64	0(%rax), %zmm0
	vpsrlq	$3, %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant17)(%rip), %zmm2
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_to_columns):
	/* r = a * b */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	128(%rdx), %zmm1
	vpmadd52huq	-128(%rsi), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-64(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	0(%rsi), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm1, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	64(%rsi), %zmm9
	vpmadd52luq	%zmm9, %zmm1, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm9, %zmm1, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vmovdqu64	128(%rsi), %zmm12
	vpmadd52luq	%zmm12, %zmm1, %zmm11
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm12, %zmm13
	vmovdqu64	64(%rdx), %zmm14
	vpmadd52huq	%zmm14, %zmm3, %zmm0
	vpmadd52luq	%zmm14, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm14, %zmm4
	vpmadd52luq	%zmm14, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm14, %zmm7
	vpmadd52luq	%zmm14, %zmm12, %zmm8
	vpmadd52huq	%zmm14, %zmm12, %zmm10
	vmovdqu64	0(%rdx), %zmm15
	vpmadd52huq	%zmm15, %zmm6, %zmm0
	vpmadd52luq	%zmm15, %zmm9, %zmm2
	vpmadd52huq	%zmm9, %zmm15, %zmm4
	vpmadd52luq	%zmm15, %zmm12, %zmm5
	vpmadd52huq	%zmm15, %zmm12, %zmm7
	vmovdqu64	-64(%rdx), %zmm16
	vpmadd52huq	%zmm16, %zmm9, %zmm0
	vpmadd52luq	%zmm16, %zmm12, %zmm2
	vpmadd52huq	%zmm16, %zmm12, %zmm4
	vmovdqu64	-128(%rdx), %zmm17
	vpmadd52huq	%zmm17, %zmm12, %zmm0
	vpaddq	%zmm13, %zmm13, %zmm13
	vpaddq	%zmm10, %zmm10, %zmm10
	vpaddq	%zmm11, %zmm10, %zmm10
	vpaddq	%zmm7, %zmm7, %zmm7
	vpaddq	%zmm8, %zmm7, %zmm7
	vpaddq	%zmm4, %zmm4, %zmm4
	vpaddq	%zmm5, %zmm4, %zmm4
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm0
	vpaddq	%zmm0, %zmm0, %zmm0
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-128(%rsi), %zmm5
	vpmadd52luq	%zmm5, %zmm17, %zmm2
	vpxorq	%zmm8, %zmm8, %zmm8
	vpmadd52huq	%zmm17, %zmm5, %zmm8
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52luq	%zmm16, %zmm5, %zmm11
	vpxorq	%zmm18, %zmm18, %zmm18
	vpmadd52huq	%zmm16, %zmm5, %zmm18
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52luq	%zmm15, %zmm5, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm15, %zmm5, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vpmadd52luq	%zmm14, %zmm5, %zmm21
	vpxorq	%zmm22, %zmm22, %zmm22
	vpmadd52huq	%zmm14, %zmm5, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52luq	%zmm1, %zmm5, %zmm23
	vpmadd52luq	%zmm14, %zmm3, %zmm23
	vpmadd52luq	%zmm17, %zmm3, %zmm11
	vpmadd52huq	%zmm17, %zmm3, %zmm18
	vpmadd52luq	%zmm16, %zmm3, %zmm19
	vpmadd52huq	%zmm16, %zmm3, %zmm20
	vpmadd52luq	%zmm15, %zmm3, %zmm21
	vpmadd52huq	%zmm3, %zmm15, %zmm22
	vpmadd52luq	%zmm15, %zmm6, %zmm23
	vpmadd52luq	%zmm17, %zmm6, %zmm19
	vpmadd52huq	%zmm17, %zmm6, %zmm20
	vpmadd52luq	%zmm16, %zmm6, %zmm21
	vpmadd52huq	%zmm6, %zmm16, %zmm22
	vpmadd52luq	%zmm16, %zmm9, %zmm23
	vpmadd52luq	%zmm12, %zmm17, %zmm23
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm23
	vpmadd52luq	%zmm17, %zmm9, %zmm21
	vpmadd52huq	%zmm17, %zmm9, %zmm22
	vpsllq	$2, %zmm0, %zmm1
	vpsllq	$4, %zmm0, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vpaddq	%zmm2, %zmm1, %zmm1
	vpsubq	%zmm0, %zmm1, %zmm0
	vpaddq	%zmm8, %zmm8, %zmm1
	vpsllq	$2, %zmm4, %zmm2
	vpsllq	$4, %zmm4, %zmm3
	vpaddq	%zmm3, %zmm2, %zmm2
	vpaddq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm11, %zmm1, %zmm1
	vpsubq	%zmm4, %zmm1, %zmm1
	vpaddq	%zmm18, %zmm18, %zmm2
	vpsllq	$2, %zmm7, %zmm3
	vpsllq	$4, %zmm7, %zmm4
	vpaddq	%zmm4, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm3, %zmm2
	vpaddq	%zmm19, %zmm2, %zmm2
	vpsubq	%zmm7, %zmm2, %zmm2
	vpaddq	%zmm20, %zmm20, %zmm3
	vpsllq	$2, %zmm10, %zmm4
	vpsllq	$4, %zmm10, %zmm5
	vpaddq	%zmm5, %zmm4, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vpaddq	%zmm21, %zmm3, %zmm3
	vpsubq	%zmm10, %zmm3, %zmm3
	vpaddq	%zmm22, %zmm22, %zmm4
	vpaddq	%zmm23, %zmm4, %zmm4
	vmovdqu64	%zmm0, -128(%rdi)
	vmovdqu64	%zmm1, -64(%rdi)
	vmovdqu64	%zmm2, 0(%rdi)
	vmovdqu64	%zmm3, 64(%rdi)
	vmovdqu64	%zmm4, 128(%rdi)
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_lanes):
	/* r = a * b */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	128(%rdx), %zmm1
	vpmadd52huq	-128(%rsi), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-64(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	0(%rsi), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm1, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	64(%rsi), %zmm9
	vpmadd52luq	%zmm9, %zmm1, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm9, %zmm1, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vmovdqu64	128(%rsi), %zmm12
	vpmadd52luq	%zmm12, %zmm1, %zmm11
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm12, %zmm13
	vmovdqu64	64(%rdx), %zmm14
	vpmadd52huq	%zmm14, %zmm3, %zmm0
	vpmadd52luq	%zmm14, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm14, %zmm4
	vpmadd52luq	%zmm14, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm14, %zmm7
	vpmadd52luq	%zmm14, %zmm12, %zmm8
	vpmadd52huq	%zmm14, %zmm12, %zmm10
	vmovdqu64	0(%rdx), %zmm15
	vpmadd52huq	%zmm15, %zmm6, %zmm0
	vpmadd52luq	%zmm15, %zmm9, %zmm2
	vpmadd52huq	%zmm9, %zmm15, %zmm4
	vpmadd52luq	%zmm15, %zmm12, %zmm5
	vpmadd52huq	%zmm15, %zmm12, %zmm7
	vmovdqu64	-64(%rdx), %zmm16
	vpmadd52huq	%zmm16, %zmm9, %zmm0
	vpmadd52luq	%zmm16, %zmm12, %zmm2
	vpmadd52huq	%zmm16, %zmm12, %zmm4
	vmovdqu64	-128(%rdx), %zmm17
	vpmadd52huq	%zmm17, %zmm12, %zmm0
	vpaddq	%zmm13, %zmm13, %zmm13
	vpaddq	%zmm10, %zmm10, %zmm10
	vpaddq	%zmm11, %zmm10, %zmm10
	vpaddq	%zmm7, %zmm7, %zmm7
	vpaddq	%zmm8, %zmm7, %zmm7
	vpaddq	%zmm4, %zmm4, %zmm4
	vpaddq	%zmm5, %zmm4, %zmm4
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm0
	vpaddq	%zmm0, %zmm0, %zmm0
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-128(%rsi), %zmm5
	vpmadd52luq	%zmm5, %zmm17, %zmm2
	vpxorq	%zmm8, %zmm8, %zmm8
	vpmadd52huq	%zmm17, %zmm5, %zmm8
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52luq	%zmm16, %zmm5, %zmm11
	vpxorq	%zmm18, %zmm18, %zmm18
	vpmadd52huq	%zmm16, %zmm5, %zmm18
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52luq	%zmm15, %zmm5, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm15, %zmm5, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vpmadd52luq	%zmm14, %zmm5, %zmm21
	vpxorq	%zmm22, %zmm22, %zmm22
	vpmadd52huq	%zmm14, %zmm5, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52luq	%zmm1, %zmm5, %zmm23
	vpmadd52luq	%zmm14, %zmm3, %zmm23
	vpmadd52luq	%zmm17, %zmm3, %zmm11
	vpmadd52huq	%zmm17, %zmm3, %zmm18
	vpmadd52luq	%zmm16, %zmm3, %zmm19
	vpmadd52huq	%zmm16, %zmm3, %zmm20
	vpmadd52luq	%zmm15, %zmm3, %zmm21
	vpmadd52huq	%zmm3, %zmm15, %zmm22
	vpmadd52luq	%zmm15, %zmm6, %zmm23
	vpmadd52luq	%zmm17, %zmm6, %zmm19
	vpmadd52huq	%zmm17, %zmm6, %zmm20
	vpmadd52luq	%zmm16, %zmm6, %zmm21
	vpmadd52huq	%zmm6, %zmm16, %zmm22
	vpmadd52luq	%zmm16, %zmm9, %zmm23
	vpmadd52luq	%zmm12, %zmm17, %zmm23
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm23
	vpmadd52luq	%zmm17, %zmm9, %zmm21
	vpmadd52huq	%zmm17, %zmm9, %zmm22
	vpsllq	$2, %zmm0, %zmm1
	vpsllq	$4, %zmm0, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vpaddq	%zmm2, %zmm1, %zmm1
	vpsubq	%zmm0, %zmm1, %zmm0
	vpaddq	%zmm8, %zmm8, %zmm1
	vpsllq	$2, %zmm4, %zmm2
	vpsllq	$4, %zmm4, %zmm3
	vpaddq	%zmm3, %zmm2, %zmm2
	vpaddq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm11, %zmm1, %zmm1
	vpsubq	%zmm4, %zmm1, %zmm1
	vpaddq	%zmm18, %zmm18, %zmm2
	vpsllq	$2, %zmm7, %zmm3
	vpsllq	$4, %zmm7, %zmm4
	vpaddq	%zmm4, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm3, %zmm2
	vpaddq	%zmm19, %zmm2, %zmm2
	vpsubq	%zmm7, %zmm2, %zmm2
	vpaddq	%zmm20, %zmm20, %zmm3
	vpsllq	$2, %zmm10, %zmm4
	vpsllq	$4, %zmm10, %zmm5
	vpaddq	%zmm5, %zmm4, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vpaddq	%zmm21, %zmm3, %zmm3
	vpsubq	%zmm10, %zmm3, %zmm3
	vpaddq	%zmm22, %zmm22, %zmm4
	vpaddq	%zmm23, %zmm4, %zmm4
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm5
	vpandq	%zmm5, %zmm1, %zmm6
	vpsrlq	$51, %zmm0, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpandq	%zmm2, %zmm5, %zmm7
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm7, %zmm1
	vpandq	%zmm3, %zmm5, %zmm7
	vpsrlq	$51, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm7, %zmm2
	vpandq	%zmm4, %zmm5, %zmm7
	vpsrlq	$51, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm7, %zmm3
	vpandq	%zmm5, %zmm0, %zmm0
	vpsrlq	$51, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm0
	vmovdqu64	%zmm0, -128(%rdi)
	vmovdqu64	%zmm6, -64(%rdi)
	vmovdqu64	%zmm1, 0(%rdi)
	vmovdqu64	%zmm2, 64(%rdi)
	vmovdqu64	%zmm3, 128(%rdi)
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_x8_add):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1):
	/* t8 = - product */
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant4)(%rip), %zmm0
	vmovdqu64	1032(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm2
	/* product_ = product if positive else t8 */
	vpsubq	%zmm2, %zmm1, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant27)(%rip), %zmm3
	vpsubq	5320(%rsp), %zmm3, %zmm4
	vpandq	%zmm1, %zmm4, %zmm1
	vpaddq	%zmm1, %zmm2, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm5
	/* t8 = - product */
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant3)(%rip), %zmm6
	vmovdqu64	968(%rsp), %zmm7
	vpsubq	%zmm7, %zmm6, %zmm8
	/* product_ = product if positive else t8 */
	vpsubq	%zmm8, %zmm7, %zmm7
	vpandq	%zmm7, %zmm4, %zmm7
	vpaddq	%zmm7, %zmm8, %zmm7
	vpsrlq	$51, %zmm7, %zmm8
	vpaddq	%zmm8, %zmm5, %zmm5
	/* t8 = - product */
	vmovdqu64	1096(%rsp), %zmm8
	vpsubq	%zmm8, %zmm0, %zmm9
	/* product_ = product if positive else t8 */
	vpsubq	%zmm9, %zmm8, %zmm8
	vpandq	%zmm8, %zmm4, %zmm8
	vpaddq	%zmm8, %zmm9, %zmm8
	vpandq	%zmm8, %zmm2, %zmm9
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm9, %zmm1
	/* t8 = - product */
	vmovdqu64	1160(%rsp), %zmm9
	vpsubq	%zmm9, %zmm0, %zmm10
	/* product_ = product if positive else t8 */
	vpsubq	%zmm10, %zmm9, %zmm9
	vpandq	%zmm9, %zmm4, %zmm9
	vpaddq	%zmm9, %zmm10, %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$51, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm10, %zmm8
	/* t8 = - product */
	vmovdqu64	1224(%rsp), %zmm10
	vpsubq	%zmm10, %zmm0, %zmm11
	/* product_ = product if positive else t8 */
	vpsubq	%zmm11, %zmm10, %zmm10
	vpandq	%zmm4, %zmm10, %zmm4
	vpaddq	%zmm4, %zmm11, %zmm4
	vpandq	%zmm4, %zmm2, %zmm10
	vpsrlq	$51, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm10, %zmm9
	vpandq	%zmm7, %zmm2, %zmm7
	vpsrlq	$51, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm7
	/* below = Y - X */
	vmovdqu64	5768(%rsp), %zmm4
	vpaddq	%zmm4, %zmm0, %zmm10
	vmovdqu64	5448(%rsp), %zmm11
	vpsubq	%zmm11, %zmm10, %zmm10
	/* above = Y + X */
	vpaddq	%zmm11, %zmm4, %zmm4
	/* below = Y - X */
	vpandq	%zmm10, %zmm2, %zmm11
	vmovdqu64	5704(%rsp), %zmm12
	vpaddq	%zmm12, %zmm6, %zmm6
	vmovdqu64	5384(%rsp), %zmm13
	vpsubq	%zmm13, %zmm6, %zmm6
	/* above = Y + X */
	vpaddq	%zmm13, %zmm12, %zmm12
	/* below = Y - X */
	vpsrlq	$51, %zmm6, %zmm13
	vpaddq	%zmm13, %zmm11, %zmm11
	vmovdqu64	5832(%rsp), %zmm13
	vpaddq	%zmm13, %zmm0, %zmm14
	vmovdqu64	5512(%rsp), %zmm15
	vpsubq	%zmm15, %zmm14, %zmm14
	/* above = Y + X */
	vpaddq	%zmm15, %zmm13, %zmm13
	/* below = Y - X */
	vpandq	%zmm14, %zmm2, %zmm15
	vpsrlq	$51, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm15, %zmm10
	vmovdqu64	5896(%rsp), %zmm15
	vpaddq	%zmm15, %zmm0, %zmm16
	vmovdqu64	5576(%rsp), %zmm17
	vpsubq	%zmm17, %zmm16, %zmm16
	/* above = Y + X */
	vpaddq	%zmm17, %zmm15, %zmm15
	/* below = Y - X */
	vpandq	%zmm16, %zmm2, %zmm17
	vpsrlq	$51, %zmm14, %zmm14
	vpaddq	%zmm14, %zmm17, %zmm14
	vmovdqu64	5960(%rsp), %zmm17
	vpaddq	%zmm17, %zmm0, %zmm0
	vmovdqu64	5640(%rsp), %zmm18
	vpsubq	%zmm18, %zmm0, %zmm0
	/* above = Y + X */
	vpaddq	%zmm18, %zmm17, %zmm17
	/* below = Y - X */
	vpandq	%zmm0, %zmm2, %zmm18
	vpsrlq	$51, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm18, %zmm16
	vpandq	%zmm6, %zmm2, %zmm6
	vpsrlq	$51, %zmm0, %zmm0
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm0, %zmm6
	/* above = Y + X */
	vpandq	%zmm4, %zmm2, %zmm0
	vpsrlq	$51, %zmm12, %zmm18
	vpaddq	%zmm18, %zmm0, %zmm0
	vpandq	%zmm13, %zmm2, %zmm18
	vpsrlq	$51, %zmm4, %zmm4
	vpaddq	%zmm4, %zmm18, %zmm4
	vpandq	%zmm15, %zmm2, %zmm18
	vpsrlq	$51, %zmm13, %zmm13
	vpaddq	%zmm13, %zmm18, %zmm13
	vpandq	%zmm17, %zmm2, %zmm18
	vpsrlq	$51, %zmm15, %zmm15
	vpaddq	%zmm15, %zmm18, %zmm15
	vpandq	%zmm2, %zmm12, %zmm2
	vpsrlq	$51, %zmm17, %zmm12
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm12, %zmm2
	/* minus_ = minus if positive else plus */
	vmovdqu64	328(%rsp), %zmm12
	vmovdqu64	648(%rsp), %zmm17
	vpsubq	%zmm17, %zmm12, %zmm18
	vpsubq	5320(%rsp), %zmm3, %zmm19
	vpandq	%zmm18, %zmm19, %zmm18
	vpaddq	%zmm18, %zmm17, %zmm18
	/* above = Y + X */
	vmovdqu64	%zmm18, 6664(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm12, %zmm17, %zmm17
	vpsubq	5320(%rsp), %zmm3, %zmm3
	vpandq	%zmm17, %zmm3, %zmm17
	vpaddq	%zmm17, %zmm12, %zmm12
	/* above = Y + X */
	vmovdqu64	%zmm12, 6984(%rsp)
	vmovdqu64	%zmm7, 7304(%rsp)
	vmovdqu64	%zmm6, 7624(%rsp)
	vmovdqu64	%zmm2, 7944(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	392(%rsp), %zmm2
	vmovdqu64	712(%rsp), %zmm6
	vpsubq	%zmm6, %zmm2, %zmm7
	vpandq	%zmm7, %zmm19, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm7
	/* above = Y + X */
	vmovdqu64	%zmm7, 6728(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm2, %zmm6, %zmm6
	vpandq	%zmm6, %zmm3, %zmm6
	vpaddq	%zmm6, %zmm2, %zmm2
	/* above = Y + X */
	vmovdqu64	%zmm2, 7048(%rsp)
	vmovdqu64	%zmm5, 7368(%rsp)
	vmovdqu64	%zmm11, 7688(%rsp)
	vmovdqu64	%zmm0, 8008(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	456(%rsp), %zmm0
	vmovdqu64	776(%rsp), %zmm2
	vpsubq	%zmm2, %zmm0, %zmm5
	vpandq	%zmm5, %zmm19, %zmm5
	vpaddq	%zmm5, %zmm2, %zmm5
	/* above = Y + X */
	vmovdqu64	%zmm5, 6792(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm0, %zmm2, %zmm2
	vpandq	%zmm2, %zmm3, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 7112(%rsp)
	vmovdqu64	%zmm1, 7432(%rsp)
	vmovdqu64	%zmm10, 7752(%rsp)
	vmovdqu64	%zmm4, 8072(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	520(%rsp), %zmm0
	vmovdqu64	840(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm2
	vpandq	%zmm2, %zmm19, %zmm2
	vpaddq	%zmm2, %zmm1, %zmm2
	/* above = Y + X */
	vmovdqu64	%zmm2, 6856(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm0, %zmm1, %zmm1
	vpandq	%zmm1, %zmm3, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 7176(%rsp)
	vmovdqu64	%zmm8, 7496(%rsp)
	vmovdqu64	%zmm14, 7816(%rsp)
	vmovdqu64	%zmm13, 8136(%rsp)
	/* minus_ = minus if positive else plus */
	vmovdqu64	584(%rsp), %zmm0
	vmovdqu64	904(%rsp), %zmm1
	vpsubq	%zmm1, %zmm0, %zmm2
	vpandq	%zmm19, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm1, %zmm2
	/* above = Y + X */
	vmovdqu64	%zmm2, 6920(%rsp)
	/* plus_ = plus if positive else minus */
	vpsubq	%zmm0, %zmm1, %zmm1
	vpandq	%zmm3, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	/* above = Y + X */
	vmovdqu64	%zmm0, 7240(%rsp)
	vmovdqu64	%zmm9, 7560(%rsp)
	vmovdqu64	%zmm16, 7880(%rsp)
	vmovdqu64	%zmm15, 8200(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1_1):
	/* c = T * product_ */
	leaq	8392(%rsp), %rdi
	leaq	6472(%rsp), %rsi
	leaq	7432(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1_2):
	/* a = minus_ * below */
	leaq	7432(%rsp), %rdi
	leaq	6792(%rsp), %rsi
	leaq	7752(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1_3):
	/* f = Z - c */
	vmovdqu64	6088(%rsp), %zmm0
	vpaddq	LS_LOCAL(p25519_ifma_constant20)(%rip){1to8}, %zmm0, %zmm1
	vmovdqu64	8328(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* g = Z + c */
	vpaddq	%zmm2, %zmm0, %zmm0
	/* f = Z - c */
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	6024(%rsp), %zmm4
	vpaddq	LS_LOCAL(p25519_ifma_constant21)(%rip){1to8}, %zmm4, %zmm5
	vmovdqu64	8264(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* g = Z + c */
	vpaddq	%zmm6, %zmm4, %zmm4
	/* f = Z - c */
	vpsrlq	$51, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	6152(%rsp), %zmm6
	vpaddq	LS_LOCAL(p25519_ifma_constant22)(%rip){1to8}, %zmm6, %zmm7
	vmovdqu64	8392(%rsp), %zmm8
	vpsubq	%zmm8, %zmm7, %zmm7
	/* g = Z + c */
	vpaddq	%zmm8, %zmm6, %zmm6
	/* f = Z - c */
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	6216(%rsp), %zmm8
	vpaddq	LS_LOCAL(p25519_ifma_constant23)(%rip){1to8}, %zmm8, %zmm9
	vmovdqu64	8456(%rsp), %zmm10
	vpsubq	%zmm10, %zmm9, %zmm9
	/* g = Z + c */
	vpaddq	%zmm10, %zmm8, %zmm8
	/* f = Z - c */
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$51, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	6280(%rsp), %zmm10
	vpaddq	LS_LOCAL(p25519_ifma_constant24)(%rip){1to8}, %zmm10, %zmm11
	vmovdqu64	8520(%rsp), %zmm12
	vpsubq	%zmm12, %zmm11, %zmm11
	/* g = Z + c */
	vpaddq	%zmm12, %zmm10, %zmm10
	/* f = Z - c */
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$51, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vpandq	%zmm5, %zmm2, %zmm5
	vpsrlq	$51, %zmm11, %zmm11
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm11, %zmm5
	/* g = Z + c */
	vpandq	%zmm0, %zmm2, %zmm11
	vpsrlq	$51, %zmm4, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpandq	%zmm6, %zmm2, %zmm12
	vpsrlq	$51, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm12, %zmm0
	vpandq	%zmm8, %zmm2, %zmm12
	vpsrlq	$51, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm12, %zmm6
	vpandq	%zmm10, %zmm2, %zmm12
	vpsrlq	$51, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm12, %zmm8
	vpandq	%zmm2, %zmm4, %zmm2
	vpsrlq	$51, %zmm10, %zmm4
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm2
	vmovdqu64	%zmm5, 6664(%rsp)
	vmovdqu64	%zmm2, 7624(%rsp)
	vmovdqu64	%zmm3, 6728(%rsp)
	vmovdqu64	%zmm11, 7688(%rsp)
	vmovdqu64	%zmm1, 6792(%rsp)
	vmovdqu64	%zmm0, 7752(%rsp)
	vmovdqu64	%zmm7, 6856(%rsp)
	vmovdqu64	%zmm6, 7816(%rsp)
	vmovdqu64	%zmm9, 6920(%rsp)
	vmovdqu64	%zmm8, 7880(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1_4):
	/* b = plus_ * above */
	leaq	8392(%rsp), %rdi
	leaq	7112(%rsp), %rsi
	leaq	8072(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1_5):
	/* e = b - a */
	vmovdqu64	8328(%rsp), %zmm0
	vpaddq	LS_LOCAL(p25519_ifma_constant20)(%rip){1to8}, %zmm0, %zmm1
	vmovdqu64	7368(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* h = b + a */
	vpaddq	%zmm2, %zmm0, %zmm0
	/* e = b - a */
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	8264(%rsp), %zmm4
	vpaddq	LS_LOCAL(p25519_ifma_constant21)(%rip){1to8}, %zmm4, %zmm5
	vmovdqu64	7304(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* h = b + a */
	vpaddq	%zmm6, %zmm4, %zmm4
	/* e = b - a */
	vpsrlq	$51, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	8392(%rsp), %zmm6
	vpaddq	LS_LOCAL(p25519_ifma_constant22)(%rip){1to8}, %zmm6, %zmm7
	vmovdqu64	7432(%rsp), %zmm8
	vpsubq	%zmm8, %zmm7, %zmm7
	/* h = b + a */
	vpaddq	%zmm8, %zmm6, %zmm6
	/* e = b - a */
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	8456(%rsp), %zmm8
	vpaddq	LS_LOCAL(p25519_ifma_constant23)(%rip){1to8}, %zmm8, %zmm9
	vmovdqu64	7496(%rsp), %zmm10
	vpsubq	%zmm10, %zmm9, %zmm9
	/* h = b + a */
	vpaddq	%zmm10, %zmm8, %zmm8
	/* e = b - a */
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$51, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	8520(%rsp), %zmm10
	vpaddq	LS_LOCAL(p25519_ifma_constant24)(%rip){1to8}, %zmm10, %zmm11
	vmovdqu64	7560(%rsp), %zmm12
	vpsubq	%zmm12, %zmm11, %zmm11
	/* h = b + a */
	vpaddq	%zmm12, %zmm10, %zmm10
	/* e = b - a */
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$51, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vpandq	%zmm5, %zmm2, %zmm5
	vpsrlq	$51, %zmm11, %zmm11
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm11, %zmm5
	/* h = b + a */
	vpandq	%zmm0, %zmm2, %zmm11
	vpsrlq	$51, %zmm4, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpandq	%zmm6, %zmm2, %zmm12
	vpsrlq	$51, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm12, %zmm0
	vpandq	%zmm8, %zmm2, %zmm12
	vpsrlq	$51, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm12, %zmm6
	vpandq	%zmm10, %zmm2, %zmm12
	vpsrlq	$51, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm12, %zmm8
	vpandq	%zmm2, %zmm4, %zmm2
	vpsrlq	$51, %zmm10, %zmm4
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm2
	vmovdqu64	%zmm5, 6984(%rsp)
	vmovdqu64	%zmm2, 7944(%rsp)
	vmovdqu64	%zmm3, 7048(%rsp)
	vmovdqu64	%zmm11, 8008(%rsp)
	vmovdqu64	%zmm1, 7112(%rsp)
	vmovdqu64	%zmm0, 8072(%rsp)
	vmovdqu64	%zmm7, 7176(%rsp)
	vmovdqu64	%zmm6, 8136(%rsp)
	vmovdqu64	%zmm9, 7240(%rsp)
	vmovdqu64	%zmm8, 8200(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1_6):
	/* X = e * f */
	leaq	5512(%rsp), %rdi
	leaq	7112(%rsp), %rsi
	leaq	6792(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1_7):
	/* Y = g * h */
	leaq	5832(%rsp), %rdi
	leaq	7752(%rsp), %rsi
	leaq	8072(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1_8):
	/* Z = g * f */
	leaq	6152(%rsp), %rdi
	leaq	7752(%rsp), %rsi
	leaq	6792(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1_9):
	/* T = h * e */
	leaq	6472(%rsp), %rdi
	leaq	8072(%rsp), %rsi
	leaq	7112(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1_10):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step1_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_x8_square_to_columns):
	/* r = a^2 */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	128(%rsi), %zmm1
	vpmadd52huq	-128(%rsi), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-64(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	0(%rsi), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vmovdqu64	64(%rsi), %zmm8
	vpmadd52luq	%zmm8, %zmm8, %zmm7
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm6, %zmm1, %zmm9
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm8, %zmm8, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm8, %zmm1, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm1, %zmm1, %zmm12
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm1, %zmm13
	vpmadd52huq	%zmm3, %zmm8, %zmm0
	vpmadd52huq	%zmm6, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm8, %zmm4
	vpmadd52luq	%zmm1, %zmm8, %zmm10
	vpmadd52luq	%zmm8, %zmm6, %zmm2
	vpaddq	%zmm13, %zmm13, %zmm13
	vpsllq	$2, %zmm11, %zmm11
	vpaddq	%zmm12, %zmm11, %zmm11
	vpsllq	$2, %zmm9, %zmm9
	vpaddq	%zmm10, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm9, %zmm9
	vpsllq	$2, %zmm4, %zmm4
	vpaddq	%zmm5, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm4, %zmm4
	vpaddq	%zmm7, %zmm4, %zmm4
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm2
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm2, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-128(%rsi), %zmm5
	vpmadd52luq	%zmm5, %zmm5, %zmm2
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm5, %zmm5, %zmm7
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm3, %zmm5, %zmm10
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm6, %zmm5, %zmm12
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52luq	%zmm3, %zmm3, %zmm14
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm6, %zmm5, %zmm15
	vpxorq	%zmm16, %zmm16, %zmm16
	vpmadd52luq	%zmm8, %zmm5, %zmm16
	vpxorq	%zmm17, %zmm17, %zmm17
	vpmadd52huq	%zmm8, %zmm5, %zmm17
	vpxorq	%zmm18, %zmm18, %zmm18
	vpmadd52luq	%zmm1, %zmm5, %zmm18
	vpmadd52luq	%zmm8, %zmm3, %zmm18
	vpmadd52luq	%zmm5, %zmm3, %zmm7
	vpxorq	%zmm1, %zmm1, %zmm1
	vpmadd52luq	%zmm6, %zmm6, %zmm1
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm1
	vpmadd52huq	%zmm3, %zmm3, %zmm16
	vpmadd52huq	%zmm6, %zmm3, %zmm17
	vpmadd52luq	%zmm6, %zmm3, %zmm16
	vpsllq	$2, %zmm0, %zmm3
	vpsllq	$4, %zmm0, %zmm5
	vpaddq	%zmm5, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm3, %zmm2
	vpsubq	%zmm0, %zmm2, %zmm0
	vpaddq	%zmm7, %zmm7, %zmm2
	vpsllq	$2, %zmm4, %zmm3
	vpsllq	$4, %zmm4, %zmm5
	vpaddq	%zmm5, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm3, %zmm2
	vpsubq	%zmm4, %zmm2, %zmm2
	vpsllq	$2, %zmm10, %zmm3
	vpaddq	%zmm12, %zmm12, %zmm4
	vpsllq	$2, %zmm9, %zmm5
	vpsllq	$4, %zmm9, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpaddq	%zmm3, %zmm5, %zmm3
	vpaddq	%zmm4, %zmm3, %zmm3
	vpaddq	%zmm14, %zmm3, %zmm3
	vpsubq	%zmm9, %zmm3, %zmm3
	vpsllq	$2, %zmm15, %zmm4
	vpaddq	%zmm16, %zmm16, %zmm5
	vpsllq	$2, %zmm11, %zmm6
	vpsllq	$4, %zmm11, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpaddq	%zmm4, %zmm6, %zmm4
	vpaddq	%zmm5, %zmm4, %zmm4
	vpsubq	%zmm11, %zmm4, %zmm4
	vpsllq	$2, %zmm17, %zmm5
	vpaddq	%zmm18, %zmm18, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpaddq	%zmm1, %zmm5, %zmm1
	vmovdqu64	%zmm0, -128(%rdi)
	vmovdqu64	%zmm2, -64(%rdi)
	vmovdqu64	%zmm3, 0(%rdi)
	vmovdqu64	%zmm4, 64(%rdi)
	vmovdqu64	%zmm1, 128(%rdi)
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_x8_double):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2):
	/* xx = X * X */
	leaq	6792(%rsp), %rdi
	leaq	5512(%rsp), %rsi
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_square_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2_1):
	/* yy = Y * Y */
	leaq	7112(%rsp), %rdi
	leaq	5832(%rsp), %rsi
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_square_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2_2):
	/* zz = Z * Z */
	leaq	7432(%rsp), %rdi
	leaq	6152(%rsp), %rsi
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_square_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2_3):
	/* g = xx - yy */
	vmovdqu64	6728(%rsp), %zmm0
	vpaddq	LS_LOCAL(p25519_ifma_constant20)(%rip){1to8}, %zmm0, %zmm1
	vmovdqu64	7048(%rsp), %zmm2
	vpsubq	%zmm2, %zmm1, %zmm1
	/* h = xx + yy */
	vpaddq	%zmm2, %zmm0, %zmm0
	/* g = xx - yy */
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	6664(%rsp), %zmm4
	vpaddq	LS_LOCAL(p25519_ifma_constant21)(%rip){1to8}, %zmm4, %zmm5
	vmovdqu64	6984(%rsp), %zmm6
	vpsubq	%zmm6, %zmm5, %zmm5
	/* h = xx + yy */
	vpaddq	%zmm6, %zmm4, %zmm4
	/* g = xx - yy */
	vpsrlq	$51, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	6792(%rsp), %zmm6
	vpaddq	LS_LOCAL(p25519_ifma_constant22)(%rip){1to8}, %zmm6, %zmm7
	vmovdqu64	7112(%rsp), %zmm8
	vpsubq	%zmm8, %zmm7, %zmm7
	/* h = xx + yy */
	vpaddq	%zmm8, %zmm6, %zmm6
	/* g = xx - yy */
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	6856(%rsp), %zmm8
	vpaddq	LS_LOCAL(p25519_ifma_constant23)(%rip){1to8}, %zmm8, %zmm9
	vmovdqu64	7176(%rsp), %zmm10
	vpsubq	%zmm10, %zmm9, %zmm9
	/* h = xx + yy */
	vpaddq	%zmm10, %zmm8, %zmm8
	/* g = xx - yy */
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$51, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	6920(%rsp), %zmm10
	vpaddq	LS_LOCAL(p25519_ifma_constant24)(%rip){1to8}, %zmm10, %zmm11
	vmovdqu64	7240(%rsp), %zmm12
	vpsubq	%zmm12, %zmm11, %zmm11
	/* h = xx + yy */
	vpaddq	%zmm12, %zmm10, %zmm10
	/* g = xx - yy */
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$51, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vpandq	%zmm5, %zmm2, %zmm5
	vpsrlq	$51, %zmm11, %zmm11
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm11, %zmm5
	/* h = xx + yy */
	vpandq	%zmm0, %zmm2, %zmm11
	vpsrlq	$51, %zmm4, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpandq	%zmm6, %zmm2, %zmm12
	vpsrlq	$51, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm12, %zmm0
	vpandq	%zmm8, %zmm2, %zmm12
	vpsrlq	$51, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm12, %zmm6
	vpandq	%zmm10, %zmm2, %zmm12
	vpsrlq	$51, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm12, %zmm8
	vpandq	%zmm2, %zmm4, %zmm2
	vpsrlq	$51, %zmm10, %zmm4
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm2
	vmovdqu64	%zmm5, 7624(%rsp)
	vmovdqu64	%zmm2, 7944(%rsp)
	vmovdqu64	%zmm3, 7688(%rsp)
	vmovdqu64	%zmm11, 8008(%rsp)
	vmovdqu64	%zmm1, 7752(%rsp)
	vmovdqu64	%zmm0, 8072(%rsp)
	vmovdqu64	%zmm7, 7816(%rsp)
	vmovdqu64	%zmm6, 8136(%rsp)
	vmovdqu64	%zmm9, 7880(%rsp)
	vmovdqu64	%zmm8, 8200(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2_4):
	/* xy = X * Y */
	leaq	6792(%rsp), %rdi
	leaq	5512(%rsp), %rsi
	leaq	5832(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2_5):
	/* f = 2 zz + g */
	vmovdqu64	7304(%rsp), %zmm0
	vpaddq	%zmm0, %zmm0, %zmm0
	vpaddq	7624(%rsp), %zmm0, %zmm0
	vmovdqu64	7368(%rsp), %zmm1
	vpaddq	%zmm1, %zmm1, %zmm1
	vpaddq	7688(%rsp), %zmm1, %zmm1
	vmovdqu64	7432(%rsp), %zmm2
	vpaddq	%zmm2, %zmm2, %zmm2
	vpaddq	7752(%rsp), %zmm2, %zmm2
	vmovdqu64	7496(%rsp), %zmm3
	vpaddq	%zmm3, %zmm3, %zmm3
	vpaddq	7816(%rsp), %zmm3, %zmm3
	vmovdqu64	7560(%rsp), %zmm4
	vpaddq	%zmm4, %zmm4, %zmm4
	vpaddq	7880(%rsp), %zmm4, %zmm4
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm5
	vpandq	%zmm5, %zmm1, %zmm6
	vpsrlq	$51, %zmm0, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpandq	%zmm2, %zmm5, %zmm7
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm7, %zmm1
	vpandq	%zmm3, %zmm5, %zmm7
	vpsrlq	$51, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm7, %zmm2
	vpandq	%zmm4, %zmm5, %zmm7
	vpsrlq	$51, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm7, %zmm3
	vpandq	%zmm0, %zmm5, %zmm0
	vpsrlq	$51, %zmm4, %zmm4
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm0
	/* e = - 2 xy */
	vmovdqu64	6664(%rsp), %zmm4
	vpaddq	%zmm4, %zmm4, %zmm4
	vmovdqu64	6728(%rsp), %zmm7
	vpaddq	%zmm7, %zmm7, %zmm7
	vmovdqu64	6792(%rsp), %zmm8
	vpaddq	%zmm8, %zmm8, %zmm8
	vmovdqu64	6856(%rsp), %zmm9
	vpaddq	%zmm9, %zmm9, %zmm9
	vmovdqu64	6920(%rsp), %zmm10
	vpaddq	%zmm10, %zmm10, %zmm10
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant74)(%rip), %zmm11
	vpsubq	%zmm7, %zmm11, %zmm7
	vpandq	%zmm7, %zmm5, %zmm11
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant75)(%rip), %zmm12
	vpsubq	%zmm4, %zmm12, %zmm4
	vpsrlq	$51, %zmm4, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant76)(%rip), %zmm12
	vpsubq	%zmm8, %zmm12, %zmm8
	vpandq	%zmm8, %zmm5, %zmm12
	vpsrlq	$51, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm12, %zmm7
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant77)(%rip), %zmm12
	vpsubq	%zmm9, %zmm12, %zmm9
	vpandq	%zmm9, %zmm5, %zmm12
	vpsrlq	$51, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm12, %zmm8
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant78)(%rip), %zmm12
	vpsubq	%zmm10, %zmm12, %zmm10
	vpandq	%zmm10, %zmm5, %zmm12
	vpsrlq	$51, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vpandq	%zmm5, %zmm4, %zmm4
	vpsrlq	$51, %zmm10, %zmm5
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm5, %zmm4
	vmovdqu64	%zmm0, 6984(%rsp)
	vmovdqu64	%zmm4, 8264(%rsp)
	vmovdqu64	%zmm6, 7048(%rsp)
	vmovdqu64	%zmm11, 8328(%rsp)
	vmovdqu64	%zmm1, 7112(%rsp)
	vmovdqu64	%zmm7, 8392(%rsp)
	vmovdqu64	%zmm2, 7176(%rsp)
	vmovdqu64	%zmm8, 8456(%rsp)
	vmovdqu64	%zmm3, 7240(%rsp)
	vmovdqu64	%zmm9, 8520(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2_6):
	/* X = f * e */
	leaq	5512(%rsp), %rdi
	leaq	7112(%rsp), %rsi
	leaq	8392(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2_7):
	/* Y = h * g */
	leaq	5832(%rsp), %rdi
	leaq	8072(%rsp), %rsi
	leaq	7752(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2_8):
	/* Z = f * g */
	leaq	6152(%rsp), %rdi
	leaq	7112(%rsp), %rsi
	leaq	7752(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2_9):
	/* T = h * e */
	leaq	6472(%rsp), %rdi
	leaq	8072(%rsp), %rsi
	leaq	8392(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_lanes)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2_10):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step2_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_x8_montgomery_u):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step3):
	/* X2 = Z + Y */
	vmovdqu64	6088(%rsp), %zmm0
	vpaddq	5768(%rsp), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	6024(%rsp), %zmm4
	vpaddq	5704(%rsp), %zmm4, %zmm5
	vpsrlq	$51, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	6152(%rsp), %zmm6
	vpaddq	5832(%rsp), %zmm6, %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	6216(%rsp), %zmm8
	vpaddq	5896(%rsp), %zmm8, %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$51, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	6280(%rsp), %zmm10
	vpaddq	5960(%rsp), %zmm10, %zmm11
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$51, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vpandq	%zmm5, %zmm2, %zmm5
	vpsrlq	$51, %zmm11, %zmm11
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm11, %zmm5
	/* Z2 = Z - Y */
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant4)(%rip), %zmm11
	vpaddq	%zmm11, %zmm0, %zmm0
	vpsubq	5768(%rsp), %zmm0, %zmm0
	vpandq	%zmm0, %zmm2, %zmm12
	vpaddq	LS_LOCAL(p25519_ifma_constant3)(%rip){1to8}, %zmm4, %zmm4
	vpsubq	5704(%rsp), %zmm4, %zmm4
	vpsrlq	$51, %zmm4, %zmm13
	vpaddq	%zmm13, %zmm12, %zmm12
	vpaddq	%zmm6, %zmm11, %zmm6
	vpsubq	5832(%rsp), %zmm6, %zmm6
	vpandq	%zmm6, %zmm2, %zmm13
	vpsrlq	$51, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm13, %zmm0
	vpaddq	%zmm8, %zmm11, %zmm8
	vpsubq	5896(%rsp), %zmm8, %zmm8
	vpandq	%zmm8, %zmm2, %zmm13
	vpsrlq	$51, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm13, %zmm6
	vpaddq	%zmm11, %zmm10, %zmm10
	vpsubq	5960(%rsp), %zmm10, %zmm10
	vpandq	%zmm10, %zmm2, %zmm11
	vpsrlq	$51, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm11, %zmm8
	vpandq	%zmm2, %zmm4, %zmm2
	vpsrlq	$51, %zmm10, %zmm4
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm2
	vmovdqu64	%zmm5, 8648(%rsp)
	vmovdqu64	%zmm2, 8968(%rsp)
	vmovdqu64	%zmm3, 8712(%rsp)
	vmovdqu64	%zmm12, 9032(%rsp)
	vmovdqu64	%zmm1, 8776(%rsp)
	vmovdqu64	%zmm0, 9096(%rsp)
	vmovdqu64	%zmm7, 8840(%rsp)
	vmovdqu64	%zmm6, 9160(%rsp)
	vmovdqu64	%zmm9, 8904(%rsp)
	vmovdqu64	%zmm8, 9224(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step3_1):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step3_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_x8_nonzero_fraction):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step4):
	/* (X2, Z2) of lane 0, or (0, 1) if Z2 is zero */
	movq	8776(%rsp), %rax
	shlq	$38, %rax
	movq	8776(%rsp), %rcx
	shrq	$26, %rcx
	movq	8904(%rsp), %r8
	shlq	$12, %r8
	movq	8712(%rsp), %r9
	shlq	$51, %r9
	movq	8712(%rsp), %r10
	shrq	$13, %r10
	movq	8840(%rsp), %r11
	shlq	$25, %r11
	movq	8840(%rsp), %rsi
	shrq	$39, %rsi
	addq	8648(%rsp), %r9
	adcq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rsi, %r8
	movq	%r9, %r10
	subq	$-19, %r10
	movq	%rax, %r11
	sbbq	$-1, %r11
	movq	%rcx, %rsi
	sbbq	$-1, %rsi
	movq	%r8, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%r9, %r10
	cmovcq	%rax, %r11
	cmovcq	%rcx, %rsi
	cmovcq	%r8, %rdi
	movq	9096(%rsp), %rax
	shlq	$38, %rax
	movq	9096(%rsp), %rcx
	shrq	$26, %rcx
	movq	9224(%rsp), %r8
	shlq	$12, %r8
	movq	9032(%rsp), %r9
	shlq	$51, %r9
	movq	9032(%rsp), %rdx
	shrq	$13, %rdx
	movq	9160(%rsp), %rbx
	shlq	$25, %rbx
	movq	9160(%rsp), %r12
	shrq	$39, %r12
	addq	8968(%rsp), %r9
	adcq	%rdx, %rax
	adcq	%rbx, %rcx
	adcq	%r12, %r8
	movq	%r9, %rdx
	subq	$-19, %rdx
	movq	%rax, %rbx
	sbbq	$-1, %rbx
	movq	%rcx, %r12
	sbbq	$-1, %r12
	movq	%r8, %r13
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r13
	cmovcq	%r9, %rdx
	cmovcq	%rax, %rbx
	cmovcq	%rcx, %r12
	cmovcq	%r8, %r13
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step4_1):
	cmovcq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r10
	cmovcq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
	cmovcq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
	cmovcq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rdi
	/* numerator in limbs */
	movq	%r10, 9288(%rsp)
	movq	%r11, 9296(%rsp)
	movq	%rsi, 9304(%rsp)
	movq	%rdi, 9312(%rsp)
	addq	%rax, %rdx
	adcq	$0, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	/* denominator in limbs */
	movq	%rdx, 9320(%rsp)
	movq	%rbx, 9328(%rsp)
	movq	%r12, 9336(%rsp)
	movq	%r13, 9344(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step4_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_x8_multiply_words):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step5):
	/* result = x * y */
	movq	9288(%rsp), %rdx
	mulxq	9328(%rsp), %rax, %rcx
	mulxq	9320(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	9336(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	9344(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	9296(%rsp), %rdx
	mulxq	9328(%rsp), %r10, %rsi
	mulxq	9320(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	9336(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	9344(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	9304(%rsp), %rdx
	mulxq	9328(%rsp), %r10, %rsi
	mulxq	9320(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	9336(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	9344(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	9312(%rsp), %rdx
	mulxq	9328(%rsp), %r10, %rsi
	mulxq	9320(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	9336(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	9344(%rsp), %rsi, %r15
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
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 9288(%rsp)
	movq	%rax, 9296(%rsp)
	movq	%r9, 9304(%rsp)
	movq	%rcx, 9312(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step5_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_x8_divsteps):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7):
	/* the lowest limbs of the matrix times (f, g) */
	movq	9960(%rsp), %rax
	imulq	9928(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	10000(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	9960(%rsp), %rax
	imulq	9944(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	10000(%rsp), %rax
	imulq	9952(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	9968(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10008(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 9960(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	9968(%rsp), %rax
	imulq	9944(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	10008(%rsp), %rax
	imulq	9952(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 10000(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	9896(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p25519_ifma_constant42)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_ifma_constant43)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	9976(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10016(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 9968(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	9976(%rsp), %rax
	imulq	9944(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	10016(%rsp), %rax
	imulq	9952(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 10008(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	9984(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10024(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 9976(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	9984(%rsp), %rax
	imulq	9944(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	10024(%rsp), %rax
	imulq	9952(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, 10016(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	9992(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10032(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, 9984(%rsp)
	shrdq	$59, %rcx, %r8
	/* their matrix */
	movq	%rbx, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_20):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %rdi
	addq	$524288, %rdi
	shlq	$22, %rdi
	sarq	$42, %rdi
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r14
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
	addq	LS_LOCAL(p25519_ifma_constant46)(%rip), %rsi
	movq	%r11, %r15
	shlq	$25, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p25519_ifma_constant47)(%rip), %r15
	movq	%r14, 10128(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 10136(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_21):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rbx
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_23):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
	cmovncq	%rbx, %r13
	adcq	%r14, %r15
	cmpq	%rbx, %r13
	cmovcq	%r14, %rsi
	addq	$-1, %r13
	movq	9992(%rsp), %rax
	imulq	9944(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	10032(%rsp), %rax
	imulq	9952(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rbx
	movq	%rbx, 10024(%rsp)
	shrdq	$59, %r9, %r10
	movq	%r8, 9992(%rsp)
	movq	%r10, 10032(%rsp)
	movq	%r13, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r13, %r8
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_25):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_26):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rbx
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_27):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%r10, %r8
	adcq	%rbx, %r9
	cmpq	%r10, %r8
	cmovcq	%rbx, %rsi
	addq	$-1, %r8
	movq	10040(%rsp), %rax
	imulq	9928(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rbx
	movq	10080(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r13
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_28):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_29):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_30):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_31):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	10040(%rsp), %rax
	imulq	9944(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	10080(%rsp), %rax
	imulq	9952(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rdi, 10144(%rsp)
	movq	%r15, %rdi
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r14
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, 10152(%rsp)
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%r11, 10160(%rsp)
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_32):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_33):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_34):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_35):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	10048(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	10088(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 10040(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_36):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_37):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_38):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	10048(%rsp), %rax
	imulq	9944(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	10088(%rsp), %rax
	imulq	9952(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r15, %r8
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r8
	movq	%r8, 10080(%rsp)
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_39):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_40):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_41):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r11, %r9
	addq	$524288, %r9
	shlq	$22, %r9
	sarq	$42, %r9
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r11
	sarq	$42, %r11
	movq	%rdi, 10168(%rsp)
	movq	%r8, %rdi
	imulq	%r12, %rdi
	movq	%r13, 10176(%rsp)
	movq	10160(%rsp), %r13
	imulq	%rsi, %r13
	addq	%r13, %rdi
	imulq	%r9, %r12
	movq	10160(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r12
	movq	10152(%rsp), %r13
	imulq	%r8, %r13
	movq	%r14, 10160(%rsp)
	movq	10144(%rsp), %r14
	imulq	%rsi, %r14
	addq	%r14, %r13
	movq	10152(%rsp), %r14
	imulq	%r9, %r14
	movq	%r13, 10152(%rsp)
	movq	10144(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r14
	imulq	10136(%rsp), %r8
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_42):
	imulq	10128(%rsp), %rsi
	addq	%rsi, %r8
	imulq	10136(%rsp), %r9
	imulq	10128(%rsp), %r11
	addq	%r11, %r9
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$5, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p25519_ifma_constant46)(%rip), %rdi
	shlq	$5, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_ifma_constant47)(%rip), %r12
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_44):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	10056(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	10096(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 10048(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_46):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_47):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_48):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	10056(%rsp), %rax
	imulq	9944(%rsp)
	addq	%rax, %r15
	adcq	10160(%rsp), %rdx
	movq	%rdx, %r11
	movq	10096(%rsp), %rax
	imulq	9952(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 10088(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_50):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	10064(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	10104(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 10056(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_52):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_54):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	10064(%rsp), %rax
	imulq	9944(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	10104(%rsp), %rax
	imulq	9952(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 10096(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_56):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_58):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	10072(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	10112(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	10176(%rsp), %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 10064(%rsp)
	shrdq	$59, %r10, %rbx
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_60):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r10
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_62):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r12, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r12, %rdi
	addq	$-1, %rcx
	movq	10072(%rsp), %rax
	imulq	9944(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	10112(%rsp), %rax
	imulq	9952(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	10168(%rsp), %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 10104(%rsp)
	shrdq	$59, %r11, %r15
	movq	%rbx, 10072(%rsp)
	movq	%r15, 10112(%rsp)
	/* their matrix */
	movq	%rdi, %r11
	addq	$262144, %r11
	shlq	$23, %r11
	sarq	$42, %r11
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_63):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r10, %rsi
	addq	$524288, %rsi
	shlq	$22, %rsi
	sarq	$42, %rsi
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r10
	sarq	$42, %r10
	movq	10152(%rsp), %rbx
	imulq	%r11, %rbx
	movq	%rdi, %r12
	imulq	%r14, %r12
	addq	%r12, %rbx
	movq	10152(%rsp), %r12
	imulq	%rsi, %r12
	imulq	%r10, %r14
	addq	%r14, %r12
	imulq	%r8, %r11
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_64):
	imulq	%r9, %rdi
	addq	%rdi, %r11
	imulq	%r8, %rsi
	imulq	%r9, %r10
	addq	%r10, %rsi
	movq	%rbx, 9928(%rsp)
	movq	%r11, 9936(%rsp)
	movq	%r12, 9944(%rsp)
	movq	%rsi, 9952(%rsp)
	movq	%rcx, 9896(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step7_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_base_x8_last_update):
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step8):
	/* f and d after the last matrix */
	movq	9960(%rsp), %rax
	imulq	9928(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	10000(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	9968(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10008(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 9960(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	9976(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10016(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 9968(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	9984(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10024(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 9976(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	9992(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10032(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 9984(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 9992(%rsp)
	movq	10040(%rsp), %rax
	imulq	9928(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	10080(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	10048(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10088(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 10040(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	10056(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10096(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 10048(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	10064(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10104(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 10056(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	10072(%rsp), %rax
	imulq	9928(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	10112(%rsp), %rax
	imulq	9936(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 10064(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 10072(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_base_x8_step8_end):
	ret
LS_END_FUNCTION(p25519_ifma_scalarmult_base_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_scalarmult_base_x8)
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
	call	LS_LOCAL(p25519_ifma_scalarmult_base_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_scalarmult_base_x8))
#endif

/* void p25519_ifma_scalarmult_x8(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * In each lane, out = the function of RFC 7748 on that lane's k and u.
 * out in rdi, k in rsi, u in rdx. At most 5640 bytes of stack, wiped.
 */
LS_FUNCTION(p25519_ifma_scalarmult_x8)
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
	subq	$1216, %rsp
	movq	$0, (%rsp)
	vstmxcsr	5304(%rsp)
	movl	$0x1fbf, 5308(%rsp)
	vldmxcsr	5308(%rsp)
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
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 256(%rsp)
	movq	32(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 72(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 136(%rsp)
	movq	48(%rsi), %rax
	movq	%rax, 200(%rsp)
	movq	56(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 264(%rsp)
	movq	64(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 80(%rsp)
	movq	72(%rsi), %rax
	movq	%rax, 144(%rsp)
	movq	80(%rsi), %rax
	movq	%rax, 208(%rsp)
	movq	88(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 272(%rsp)
	movq	96(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 88(%rsp)
	movq	104(%rsi), %rax
	movq	%rax, 152(%rsp)
	movq	112(%rsi), %rax
	movq	%rax, 216(%rsp)
	movq	120(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 280(%rsp)
	movq	128(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 96(%rsp)
	movq	136(%rsi), %rax
	movq	%rax, 160(%rsp)
	movq	144(%rsi), %rax
	movq	%rax, 224(%rsp)
	movq	152(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 288(%rsp)
	movq	160(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 104(%rsp)
	movq	168(%rsi), %rax
	movq	%rax, 168(%rsp)
	movq	176(%rsi), %rax
	movq	%rax, 232(%rsp)
	movq	184(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 296(%rsp)
	movq	192(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 112(%rsp)
	movq	200(%rsi), %rax
	movq	%rax, 176(%rsp)
	movq	208(%rsi), %rax
	movq	%rax, 240(%rsp)
	movq	216(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 304(%rsp)
	movq	224(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 120(%rsp)
	movq	232(%rsi), %rax
	movq	%rax, 184(%rsp)
	movq	240(%rsi), %rax
	movq	%rax, 248(%rsp)
	movq	248(%rsi), %rax
	orq	LS_LOCAL(p25519_ifma_constant47)(%rip), %rax
	movq	%rax, 312(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step0):
	/* X1_0 in limbs */
	movq	8(%rsp), %rcx
	movq	0(%rcx), %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	0(%rcx), %r8
	movq	8(%rcx), %r9
	shrdq	$51, %r9, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	movq	16(%rcx), %r10
	shrdq	$38, %r10, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	24(%rcx), %r11
	shrdq	$25, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	shrq	$12, %r11
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r11
	movq	%rax, 320(%rsp)
	movq	%r8, 384(%rsp)
	movq	%r9, 448(%rsp)
	movq	%r10, 512(%rsp)
	movq	%r11, 576(%rsp)
	/* X1_1 in limbs */
	movq	32(%rcx), %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	32(%rcx), %r8
	movq	40(%rcx), %r9
	shrdq	$51, %r9, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	movq	48(%rcx), %r10
	shrdq	$38, %r10, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	56(%rcx), %r11
	shrdq	$25, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	shrq	$12, %r11
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r11
	movq	%rax, 328(%rsp)
	movq	%r8, 392(%rsp)
	movq	%r9, 456(%rsp)
	movq	%r10, 520(%rsp)
	movq	%r11, 584(%rsp)
	/* X1_2 in limbs */
	movq	64(%rcx), %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	64(%rcx), %r8
	movq	72(%rcx), %r9
	shrdq	$51, %r9, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	movq	80(%rcx), %r10
	shrdq	$38, %r10, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	88(%rcx), %r11
	shrdq	$25, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	shrq	$12, %r11
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r11
	movq	%rax, 336(%rsp)
	movq	%r8, 400(%rsp)
	movq	%r9, 464(%rsp)
	movq	%r10, 528(%rsp)
	movq	%r11, 592(%rsp)
	/* X1_3 in limbs */
	movq	96(%rcx), %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	96(%rcx), %r8
	movq	104(%rcx), %r9
	shrdq	$51, %r9, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	movq	112(%rcx), %r10
	shrdq	$38, %r10, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	120(%rcx), %r11
	shrdq	$25, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	shrq	$12, %r11
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r11
	movq	%rax, 344(%rsp)
	movq	%r8, 408(%rsp)
	movq	%r9, 472(%rsp)
	movq	%r10, 536(%rsp)
	movq	%r11, 600(%rsp)
	/* X1_4 in limbs */
	movq	128(%rcx), %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	128(%rcx), %r8
	movq	136(%rcx), %r9
	shrdq	$51, %r9, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	movq	144(%rcx), %r10
	shrdq	$38, %r10, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	152(%rcx), %r11
	shrdq	$25, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	shrq	$12, %r11
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r11
	movq	%rax, 352(%rsp)
	movq	%r8, 416(%rsp)
	movq	%r9, 480(%rsp)
	movq	%r10, 544(%rsp)
	movq	%r11, 608(%rsp)
	/* X1_5 in limbs */
	movq	160(%rcx), %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	160(%rcx), %r8
	movq	168(%rcx), %r9
	shrdq	$51, %r9, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	movq	176(%rcx), %r10
	shrdq	$38, %r10, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	184(%rcx), %r11
	shrdq	$25, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	shrq	$12, %r11
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r11
	movq	%rax, 360(%rsp)
	movq	%r8, 424(%rsp)
	movq	%r9, 488(%rsp)
	movq	%r10, 552(%rsp)
	movq	%r11, 616(%rsp)
	/* X1_6 in limbs */
	movq	192(%rcx), %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	192(%rcx), %r8
	movq	200(%rcx), %r9
	shrdq	$51, %r9, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	movq	208(%rcx), %r10
	shrdq	$38, %r10, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	216(%rcx), %r11
	shrdq	$25, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	shrq	$12, %r11
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r11
	movq	%rax, 368(%rsp)
	movq	%r8, 432(%rsp)
	movq	%r9, 496(%rsp)
	movq	%r10, 560(%rsp)
	movq	%r11, 624(%rsp)
	/* X1_7 in limbs */
	movq	224(%rcx), %rax
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %rax
	movq	224(%rcx), %r8
	movq	232(%rcx), %r9
	shrdq	$51, %r9, %r8
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r8
	movq	240(%rcx), %r10
	shrdq	$38, %r10, %r9
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r9
	movq	248(%rcx), %r11
	shrdq	$25, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r10
	shrq	$12, %r11
	andq	LS_LOCAL(p25519_ifma_constant0)(%rip), %r11
	movq	%rax, 376(%rsp)
	movq	%r8, 440(%rsp)
	movq	%r9, 504(%rsp)
	movq	%r10, 568(%rsp)
	movq	%r11, 632(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step0_end):
	/* X3 = X1 */
	vmovdqu64	320(%rsp), %zmm0
	vmovdqu64	%zmm0, 640(%rsp)
	vmovdqu64	384(%rsp), %zmm0
	vmovdqu64	%zmm0, 704(%rsp)
	vmovdqu64	448(%rsp), %zmm0
	vmovdqu64	%zmm0, 768(%rsp)
	vmovdqu64	512(%rsp), %zmm0
	vmovdqu64	%zmm0, 832(%rsp)
	vmovdqu64	576(%rsp), %zmm0
	vmovdqu64	%zmm0, 896(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_start)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant27)(%rip), %zmm0
	vmovdqu64	%zmm0, 1984(%rsp)
	/* bits 254 to 192 of each scalar */
	vpsllq	$1, 256(%rsp), %zmm0
	vmovdqu64	%zmm0, 2048(%rsp)
	movq	$62, 4352(%rsp)
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_loop1):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	2048(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	1984(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 1920(%rsp)
	vmovdqu64	%zmm1, 1984(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 2048(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_selecting_round)
	subq	$1, 4352(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_x8_loop1)
	/* bits 191 to 128 of each scalar */
	vmovdqu64	192(%rsp), %zmm0
	vmovdqu64	%zmm0, 2048(%rsp)
	movq	$63, 4352(%rsp)
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_loop2):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	2048(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	1984(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 1920(%rsp)
	vmovdqu64	%zmm1, 1984(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 2048(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_selecting_round)
	subq	$1, 4352(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_x8_loop2)
	/* bits 127 to 64 of each scalar */
	vmovdqu64	128(%rsp), %zmm0
	vmovdqu64	%zmm0, 2048(%rsp)
	movq	$63, 4352(%rsp)
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_loop3):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	2048(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	1984(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 1920(%rsp)
	vmovdqu64	%zmm1, 1984(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 2048(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_selecting_round)
	subq	$1, 4352(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_x8_loop3)
	/* bits 63 to 0 of each scalar */
	vmovdqu64	64(%rsp), %zmm0
	vmovdqu64	%zmm0, 2048(%rsp)
	movq	$63, 4352(%rsp)
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_loop4):
	/* swap = this bit of the scalar xor the one before */
	vmovdqu64	2048(%rsp), %zmm0
	vpsrlq	$63, %zmm0, %zmm1
	vpxorq	1984(%rsp), %zmm1, %zmm2
	vmovdqu64	%zmm2, 1920(%rsp)
	vmovdqu64	%zmm1, 1984(%rsp)
	vpsllq	$1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 2048(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_selecting_round)
	subq	$1, 4352(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_x8_loop4)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_nonzero_fraction)
	movq	4384(%rsp), %rax
	movq	%rax, 4448(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4456(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4464(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4472(%rsp)
	movq	4416(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4424(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4432(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4440(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* lane 1 */
	movq	968(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	1032(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	1096(%rsp), %rax
	movq	%rax, 1088(%rsp)
	movq	1160(%rsp), %rax
	movq	%rax, 1152(%rsp)
	movq	1224(%rsp), %rax
	movq	%rax, 1216(%rsp)
	movq	1288(%rsp), %rax
	movq	%rax, 1280(%rsp)
	movq	1352(%rsp), %rax
	movq	%rax, 1344(%rsp)
	movq	1416(%rsp), %rax
	movq	%rax, 1408(%rsp)
	movq	1480(%rsp), %rax
	movq	%rax, 1472(%rsp)
	movq	1544(%rsp), %rax
	movq	%rax, 1536(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_nonzero_fraction)
	movq	4384(%rsp), %rax
	movq	%rax, 4480(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4488(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4496(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4504(%rsp)
	movq	4416(%rsp), %rax
	movq	%rax, 4736(%rsp)
	movq	4424(%rsp), %rax
	movq	%rax, 4744(%rsp)
	movq	4432(%rsp), %rax
	movq	%rax, 4752(%rsp)
	movq	4440(%rsp), %rax
	movq	%rax, 4760(%rsp)
	/* the numerator times the denominators before it */
	movq	4480(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4488(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4496(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4504(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4480(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4488(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4496(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4504(%rsp)
	/* all denominators so far */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4736(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4744(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4752(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4760(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* lane 2 */
	movq	976(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	1040(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	1104(%rsp), %rax
	movq	%rax, 1088(%rsp)
	movq	1168(%rsp), %rax
	movq	%rax, 1152(%rsp)
	movq	1232(%rsp), %rax
	movq	%rax, 1216(%rsp)
	movq	1296(%rsp), %rax
	movq	%rax, 1280(%rsp)
	movq	1360(%rsp), %rax
	movq	%rax, 1344(%rsp)
	movq	1424(%rsp), %rax
	movq	%rax, 1408(%rsp)
	movq	1488(%rsp), %rax
	movq	%rax, 1472(%rsp)
	movq	1552(%rsp), %rax
	movq	%rax, 1536(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_nonzero_fraction)
	movq	4384(%rsp), %rax
	movq	%rax, 4512(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4520(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4528(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4536(%rsp)
	movq	4416(%rsp), %rax
	movq	%rax, 4768(%rsp)
	movq	4424(%rsp), %rax
	movq	%rax, 4776(%rsp)
	movq	4432(%rsp), %rax
	movq	%rax, 4784(%rsp)
	movq	4440(%rsp), %rax
	movq	%rax, 4792(%rsp)
	/* the numerator times the denominators before it */
	movq	4512(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4520(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4528(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4536(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4512(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4520(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4528(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4536(%rsp)
	/* all denominators so far */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4768(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4776(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4784(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4792(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* lane 3 */
	movq	984(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	1048(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	1112(%rsp), %rax
	movq	%rax, 1088(%rsp)
	movq	1176(%rsp), %rax
	movq	%rax, 1152(%rsp)
	movq	1240(%rsp), %rax
	movq	%rax, 1216(%rsp)
	movq	1304(%rsp), %rax
	movq	%rax, 1280(%rsp)
	movq	1368(%rsp), %rax
	movq	%rax, 1344(%rsp)
	movq	1432(%rsp), %rax
	movq	%rax, 1408(%rsp)
	movq	1496(%rsp), %rax
	movq	%rax, 1472(%rsp)
	movq	1560(%rsp), %rax
	movq	%rax, 1536(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_nonzero_fraction)
	movq	4384(%rsp), %rax
	movq	%rax, 4544(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4552(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4560(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4568(%rsp)
	movq	4416(%rsp), %rax
	movq	%rax, 4800(%rsp)
	movq	4424(%rsp), %rax
	movq	%rax, 4808(%rsp)
	movq	4432(%rsp), %rax
	movq	%rax, 4816(%rsp)
	movq	4440(%rsp), %rax
	movq	%rax, 4824(%rsp)
	/* the numerator times the denominators before it */
	movq	4544(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4552(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4560(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4568(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4544(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4552(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4560(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4568(%rsp)
	/* all denominators so far */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4800(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4808(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4816(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4824(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* lane 4 */
	movq	992(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	1056(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	1120(%rsp), %rax
	movq	%rax, 1088(%rsp)
	movq	1184(%rsp), %rax
	movq	%rax, 1152(%rsp)
	movq	1248(%rsp), %rax
	movq	%rax, 1216(%rsp)
	movq	1312(%rsp), %rax
	movq	%rax, 1280(%rsp)
	movq	1376(%rsp), %rax
	movq	%rax, 1344(%rsp)
	movq	1440(%rsp), %rax
	movq	%rax, 1408(%rsp)
	movq	1504(%rsp), %rax
	movq	%rax, 1472(%rsp)
	movq	1568(%rsp), %rax
	movq	%rax, 1536(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_nonzero_fraction)
	movq	4384(%rsp), %rax
	movq	%rax, 4576(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4584(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4592(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4600(%rsp)
	movq	4416(%rsp), %rax
	movq	%rax, 4832(%rsp)
	movq	4424(%rsp), %rax
	movq	%rax, 4840(%rsp)
	movq	4432(%rsp), %rax
	movq	%rax, 4848(%rsp)
	movq	4440(%rsp), %rax
	movq	%rax, 4856(%rsp)
	/* the numerator times the denominators before it */
	movq	4576(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4584(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4592(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4600(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4576(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4584(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4592(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4600(%rsp)
	/* all denominators so far */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4832(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4840(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4848(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4856(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* lane 5 */
	movq	1000(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	1064(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	1128(%rsp), %rax
	movq	%rax, 1088(%rsp)
	movq	1192(%rsp), %rax
	movq	%rax, 1152(%rsp)
	movq	1256(%rsp), %rax
	movq	%rax, 1216(%rsp)
	movq	1320(%rsp), %rax
	movq	%rax, 1280(%rsp)
	movq	1384(%rsp), %rax
	movq	%rax, 1344(%rsp)
	movq	1448(%rsp), %rax
	movq	%rax, 1408(%rsp)
	movq	1512(%rsp), %rax
	movq	%rax, 1472(%rsp)
	movq	1576(%rsp), %rax
	movq	%rax, 1536(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_nonzero_fraction)
	movq	4384(%rsp), %rax
	movq	%rax, 4608(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4616(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4624(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4632(%rsp)
	movq	4416(%rsp), %rax
	movq	%rax, 4864(%rsp)
	movq	4424(%rsp), %rax
	movq	%rax, 4872(%rsp)
	movq	4432(%rsp), %rax
	movq	%rax, 4880(%rsp)
	movq	4440(%rsp), %rax
	movq	%rax, 4888(%rsp)
	/* the numerator times the denominators before it */
	movq	4608(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4616(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4624(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4632(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4608(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4616(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4624(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4632(%rsp)
	/* all denominators so far */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4864(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4872(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4880(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4888(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* lane 6 */
	movq	1008(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	1072(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	1136(%rsp), %rax
	movq	%rax, 1088(%rsp)
	movq	1200(%rsp), %rax
	movq	%rax, 1152(%rsp)
	movq	1264(%rsp), %rax
	movq	%rax, 1216(%rsp)
	movq	1328(%rsp), %rax
	movq	%rax, 1280(%rsp)
	movq	1392(%rsp), %rax
	movq	%rax, 1344(%rsp)
	movq	1456(%rsp), %rax
	movq	%rax, 1408(%rsp)
	movq	1520(%rsp), %rax
	movq	%rax, 1472(%rsp)
	movq	1584(%rsp), %rax
	movq	%rax, 1536(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_nonzero_fraction)
	movq	4384(%rsp), %rax
	movq	%rax, 4640(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4648(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4656(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4664(%rsp)
	movq	4416(%rsp), %rax
	movq	%rax, 4896(%rsp)
	movq	4424(%rsp), %rax
	movq	%rax, 4904(%rsp)
	movq	4432(%rsp), %rax
	movq	%rax, 4912(%rsp)
	movq	4440(%rsp), %rax
	movq	%rax, 4920(%rsp)
	/* the numerator times the denominators before it */
	movq	4640(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4648(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4656(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4664(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4640(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4648(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4656(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4664(%rsp)
	/* all denominators so far */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4896(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4904(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4912(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4920(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* lane 7 */
	movq	1016(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	1080(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	1144(%rsp), %rax
	movq	%rax, 1088(%rsp)
	movq	1208(%rsp), %rax
	movq	%rax, 1152(%rsp)
	movq	1272(%rsp), %rax
	movq	%rax, 1216(%rsp)
	movq	1336(%rsp), %rax
	movq	%rax, 1280(%rsp)
	movq	1400(%rsp), %rax
	movq	%rax, 1344(%rsp)
	movq	1464(%rsp), %rax
	movq	%rax, 1408(%rsp)
	movq	1528(%rsp), %rax
	movq	%rax, 1472(%rsp)
	movq	1592(%rsp), %rax
	movq	%rax, 1536(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_nonzero_fraction)
	movq	4384(%rsp), %rax
	movq	%rax, 4672(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4680(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4688(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4696(%rsp)
	movq	4416(%rsp), %rax
	movq	%rax, 4928(%rsp)
	movq	4424(%rsp), %rax
	movq	%rax, 4936(%rsp)
	movq	4432(%rsp), %rax
	movq	%rax, 4944(%rsp)
	movq	4440(%rsp), %rax
	movq	%rax, 4952(%rsp)
	/* the numerator times the denominators before it */
	movq	4672(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4680(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4688(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4696(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4672(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4680(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4688(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4696(%rsp)
	/* all denominators so far */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4928(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4936(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4944(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4952(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step5):
	/* (delta, f, g, d, e) = (1/2, p, x, 0, a constant) */
	movq	4984(%rsp), %rax
	shrq	$63, %rax
	movq	4984(%rsp), %rcx
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	4960(%rsp), %rax
	movq	4968(%rsp), %r8
	adcq	$0, %r8
	movq	4976(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	%r10, %rax
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rax
	movq	%rax, 5096(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step5_1):
	shrdq	$59, %r11, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 5104(%rsp)
	shrdq	$54, %rsi, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 5112(%rsp)
	shrdq	$49, %rdi, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 5120(%rsp)
	shrq	$44, %rdi
	movq	%rdi, 5128(%rsp)
	movq	$-1, 4992(%rsp)
	movq	$0x800000000000000, %rax
	movq	%rax, 5024(%rsp)
	movq	$0, 5032(%rsp)
	movq	$0, 5040(%rsp)
	movq	%rax, 5048(%rsp)
	movq	$0x7ffffffffffffed, %rax
	movq	%rax, 5056(%rsp)
	movq	$0x7ffffffffffffff, %rax
	movq	%rax, 5064(%rsp)
	movq	%rax, 5072(%rsp)
	movq	%rax, 5080(%rsp)
	movq	$524287, 5088(%rsp)
	movq	$0, 5136(%rsp)
	movq	$0, 5144(%rsp)
	movq	$0, 5152(%rsp)
	movq	$0, 5160(%rsp)
	movq	$0, 5168(%rsp)
	movq	$1, 5176(%rsp)
	movq	$0, 5184(%rsp)
	movq	$0, 5192(%rsp)
	movq	$0, 5200(%rsp)
	movq	$0, 5208(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step5_end):
	movq	$9, 5216(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_loop5):
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_divsteps)
	subq	$1, 5216(%rsp)
	jnc	LS_LOCAL(p25519_ifma_scalarmult_x8_loop5)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_last_update)
LS_LOCAL(p25519_ifma_scalarmult_x8_step8):
	/* 1 / x = d f, where f is 1 or -1 */
	movq	5168(%rsp), %rax
	addq	$0x600000, %rax
	movq	5144(%rsp), %rcx
	shlq	$59, %rcx
	movq	5136(%rsp), %r8
	addq	%rcx, %r8
	movq	5144(%rsp), %r9
	shrq	$5, %r9
	movq	5152(%rsp), %r10
	shlq	$54, %r10
	movq	%r9, %r11
	addq	%r10, %r11
	movq	5152(%rsp), %rsi
	shrq	$10, %rsi
	movq	5160(%rsp), %rdi
	shlq	$49, %rdi
	movq	%rsi, %rdx
	addq	%rdi, %rdx
	movq	5160(%rsp), %rbx
	shrq	$15, %rbx
	movq	%rax, %r12
	shlq	$44, %r12
	movq	%rbx, %r13
	addq	%r12, %r13
	shrq	$20, %rax
	addq	$-247, %r8
	adcq	$-1, %r11
	adcq	$-1, %rdx
	adcq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r13
	movq	%rax, %r14
	adcq	$0, %r14
	addq	5136(%rsp), %rcx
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
	movq	5088(%rsp), %rax
	shrq	$63, %rax
	btq	$0, %rax
	cmovcq	%r10, %r8
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rdx
	cmovcq	%rsi, %r13
	cmovcq	%rdi, %r14
LS_LOCAL(p25519_ifma_scalarmult_x8_step8_1):
	movq	%r13, %rax
	shrdq	$63, %r14, %rax
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r13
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
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r10
	cmovcq	%r8, %rax
	cmovcq	%r11, %rcx
	cmovcq	%rdx, %r9
	cmovcq	%r13, %r10
	/* inverse in limbs */
	movq	%rax, 4960(%rsp)
	movq	%rcx, 4968(%rsp)
	movq	%r9, 4976(%rsp)
	movq	%r10, 4984(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step8_end):
	/* the quotient of lane 7 */
	movq	4672(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4680(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4688(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4696(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4672(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4680(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4688(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4696(%rsp)
	/* the inverse of the denominators before it */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4928(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4936(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4944(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4952(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* the quotient of lane 6 */
	movq	4640(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4648(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4656(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4664(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4640(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4648(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4656(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4664(%rsp)
	/* the inverse of the denominators before it */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4896(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4904(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4912(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4920(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* the quotient of lane 5 */
	movq	4608(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4616(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4624(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4632(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4608(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4616(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4624(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4632(%rsp)
	/* the inverse of the denominators before it */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4864(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4872(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4880(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4888(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* the quotient of lane 4 */
	movq	4576(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4584(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4592(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4600(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4576(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4584(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4592(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4600(%rsp)
	/* the inverse of the denominators before it */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4832(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4840(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4848(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4856(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* the quotient of lane 3 */
	movq	4544(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4552(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4560(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4568(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4544(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4552(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4560(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4568(%rsp)
	/* the inverse of the denominators before it */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4800(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4808(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4816(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4824(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* the quotient of lane 2 */
	movq	4512(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4520(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4528(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4536(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4512(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4520(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4528(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4536(%rsp)
	/* the inverse of the denominators before it */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4768(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4776(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4784(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4792(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* the quotient of lane 1 */
	movq	4480(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4488(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4496(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4504(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4480(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4488(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4496(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4504(%rsp)
	/* the inverse of the denominators before it */
	movq	4960(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4736(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4744(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4752(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4760(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4960(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4968(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4976(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4984(%rsp)
	/* the quotient of lane 0 */
	movq	4448(%rsp), %rax
	movq	%rax, 4384(%rsp)
	movq	4456(%rsp), %rax
	movq	%rax, 4392(%rsp)
	movq	4464(%rsp), %rax
	movq	%rax, 4400(%rsp)
	movq	4472(%rsp), %rax
	movq	%rax, 4408(%rsp)
	movq	4960(%rsp), %rax
	movq	%rax, 4416(%rsp)
	movq	4968(%rsp), %rax
	movq	%rax, 4424(%rsp)
	movq	4976(%rsp), %rax
	movq	%rax, 4432(%rsp)
	movq	4984(%rsp), %rax
	movq	%rax, 4440(%rsp)
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words)
	movq	4384(%rsp), %rax
	movq	%rax, 4448(%rsp)
	movq	4392(%rsp), %rax
	movq	%rax, 4456(%rsp)
	movq	4400(%rsp), %rax
	movq	%rax, 4464(%rsp)
	movq	4408(%rsp), %rax
	movq	%rax, 4472(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step9):
	/* out = the least residue of each quotient */
	movq	4472(%rsp), %rax
	shrq	$63, %rax
	movq	4472(%rsp), %rcx
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	4448(%rsp), %rax
	movq	4456(%rsp), %r8
	adcq	$0, %r8
	movq	4464(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	0(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
	movq	4504(%rsp), %rcx
	shrq	$63, %rcx
	movq	4504(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	4480(%rsp), %rcx
	movq	4488(%rsp), %r9
	adcq	$0, %r9
	movq	4496(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 32(%rax)
	movq	%rsi, 40(%rax)
	movq	%rdi, 48(%rax)
	movq	%rdx, 56(%rax)
	movq	4536(%rsp), %rcx
	shrq	$63, %rcx
	movq	4536(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	4512(%rsp), %rcx
	movq	4520(%rsp), %r9
	adcq	$0, %r9
	movq	4528(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 64(%rax)
	movq	%rsi, 72(%rax)
	movq	%rdi, 80(%rax)
	movq	%rdx, 88(%rax)
	movq	4568(%rsp), %rcx
	shrq	$63, %rcx
	movq	4568(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	4544(%rsp), %rcx
	movq	4552(%rsp), %r9
	adcq	$0, %r9
	movq	4560(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 96(%rax)
	movq	%rsi, 104(%rax)
	movq	%rdi, 112(%rax)
	movq	%rdx, 120(%rax)
	movq	4600(%rsp), %rcx
	shrq	$63, %rcx
	movq	4600(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	4576(%rsp), %rcx
	movq	4584(%rsp), %r9
	adcq	$0, %r9
	movq	4592(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 128(%rax)
	movq	%rsi, 136(%rax)
	movq	%rdi, 144(%rax)
	movq	%rdx, 152(%rax)
	movq	4632(%rsp), %rcx
	shrq	$63, %rcx
	movq	4632(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	4608(%rsp), %rcx
	movq	4616(%rsp), %r9
	adcq	$0, %r9
	movq	4624(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 160(%rax)
	movq	%rsi, 168(%rax)
	movq	%rdi, 176(%rax)
	movq	%rdx, 184(%rax)
	movq	4664(%rsp), %rcx
	shrq	$63, %rcx
	movq	4664(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	4640(%rsp), %rcx
	movq	4648(%rsp), %r9
	adcq	$0, %r9
	movq	4656(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 192(%rax)
	movq	%rsi, 200(%rax)
	movq	%rdi, 208(%rax)
	movq	%rdx, 216(%rax)
	movq	4696(%rsp), %rcx
	shrq	$63, %rcx
	movq	4696(%rsp), %r8
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	4672(%rsp), %rcx
	movq	4680(%rsp), %r9
	adcq	$0, %r9
	movq	4688(%rsp), %r10
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%rcx, %r11
	subq	$-19, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%r10, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rdx
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdx
	cmovcq	%rcx, %r11
	cmovcq	%r9, %rsi
	cmovcq	%r10, %rdi
	cmovcq	%r8, %rdx
	movq	%r11, 224(%rax)
	movq	%rsi, 232(%rax)
	movq	%rdi, 240(%rax)
	movq	%rdx, 248(%rax)
LS_LOCAL(p25519_ifma_scalarmult_x8_step9_end):
	lfence
	vldmxcsr	5304(%rsp)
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
	movq	$5248, %rcx
LS_LOCAL(p25519_ifma_scalarmult_x8_wipe):
	vmovdqu	%ymm0, 0(%rsp,%rcx)
	vmovdqu	%ymm0, 32(%rsp,%rcx)
	subq	$64, %rcx
	jnc	LS_LOCAL(p25519_ifma_scalarmult_x8_wipe)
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
LS_LOCAL(p25519_ifma_scalarmult_x8_start):
LS_LOCAL(p25519_ifma_scalarmult_x8_step1):
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant17)(%rip), %zmm0
	vmovdqu64	%zmm0, 968(%rsp)
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant27)(%rip), %zmm1
	vmovdqu64	%zmm1, 1288(%rsp)
	vmovdqu64	%zmm0, 1608(%rsp)
	vmovdqu64	%zmm1, 1032(%rsp)
	vmovdqu64	%zmm1, 1352(%rsp)
	vmovdqu64	%zmm1, 1672(%rsp)
	vmovdqu64	%zmm1, 1096(%rsp)
	vmovdqu64	%zmm1, 1416(%rsp)
	vmovdqu64	%zmm1, 1736(%rsp)
	vmovdqu64	%zmm1, 1160(%rsp)
	vmovdqu64	%zmm1, 1480(%rsp)
	vmovdqu64	%zmm1, 1800(%rsp)
	vmovdqu64	%zmm1, 1224(%rsp)
	vmovdqu64	%zmm1, 1544(%rsp)
	vmovdqu64	%zmm1, 1864(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step1_1):
LS_LOCAL(p25519_ifma_scalarmult_x8_step1_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_to_columns):
	/* r = a * b */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	128(%rdx), %zmm1
	vpmadd52huq	-128(%rsi), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-64(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	0(%rsi), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm6, %zmm1, %zmm7
	vpxorq	%zmm8, %zmm8, %zmm8
	vmovdqu64	64(%rsi), %zmm9
	vpmadd52luq	%zmm9, %zmm1, %zmm8
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm9, %zmm1, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vmovdqu64	128(%rsi), %zmm12
	vpmadd52luq	%zmm12, %zmm1, %zmm11
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm12, %zmm13
	vmovdqu64	64(%rdx), %zmm14
	vpmadd52huq	%zmm14, %zmm3, %zmm0
	vpmadd52luq	%zmm14, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm14, %zmm4
	vpmadd52luq	%zmm14, %zmm9, %zmm5
	vpmadd52huq	%zmm9, %zmm14, %zmm7
	vpmadd52luq	%zmm14, %zmm12, %zmm8
	vpmadd52huq	%zmm14, %zmm12, %zmm10
	vmovdqu64	0(%rdx), %zmm15
	vpmadd52huq	%zmm15, %zmm6, %zmm0
	vpmadd52luq	%zmm15, %zmm9, %zmm2
	vpmadd52huq	%zmm9, %zmm15, %zmm4
	vpmadd52luq	%zmm15, %zmm12, %zmm5
	vpmadd52huq	%zmm15, %zmm12, %zmm7
	vmovdqu64	-64(%rdx), %zmm16
	vpmadd52huq	%zmm16, %zmm9, %zmm0
	vpmadd52luq	%zmm16, %zmm12, %zmm2
	vpmadd52huq	%zmm16, %zmm12, %zmm4
	vmovdqu64	-128(%rdx), %zmm17
	vpmadd52huq	%zmm17, %zmm12, %zmm0
	vpaddq	%zmm13, %zmm13, %zmm13
	vpaddq	%zmm10, %zmm10, %zmm10
	vpaddq	%zmm11, %zmm10, %zmm10
	vpaddq	%zmm7, %zmm7, %zmm7
	vpaddq	%zmm8, %zmm7, %zmm7
	vpaddq	%zmm4, %zmm4, %zmm4
	vpaddq	%zmm5, %zmm4, %zmm4
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm0
	vpaddq	%zmm0, %zmm0, %zmm0
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-128(%rsi), %zmm5
	vpmadd52luq	%zmm5, %zmm17, %zmm2
	vpxorq	%zmm8, %zmm8, %zmm8
	vpmadd52huq	%zmm17, %zmm5, %zmm8
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52luq	%zmm16, %zmm5, %zmm11
	vpxorq	%zmm18, %zmm18, %zmm18
	vpmadd52huq	%zmm16, %zmm5, %zmm18
	vpxorq	%zmm19, %zmm19, %zmm19
	vpmadd52luq	%zmm15, %zmm5, %zmm19
	vpxorq	%zmm20, %zmm20, %zmm20
	vpmadd52huq	%zmm15, %zmm5, %zmm20
	vpxorq	%zmm21, %zmm21, %zmm21
	vpmadd52luq	%zmm14, %zmm5, %zmm21
	vpxorq	%zmm22, %zmm22, %zmm22
	vpmadd52huq	%zmm14, %zmm5, %zmm22
	vpxorq	%zmm23, %zmm23, %zmm23
	vpmadd52luq	%zmm1, %zmm5, %zmm23
	vpmadd52luq	%zmm14, %zmm3, %zmm23
	vpmadd52luq	%zmm17, %zmm3, %zmm11
	vpmadd52huq	%zmm17, %zmm3, %zmm18
	vpmadd52luq	%zmm16, %zmm3, %zmm19
	vpmadd52huq	%zmm16, %zmm3, %zmm20
	vpmadd52luq	%zmm15, %zmm3, %zmm21
	vpmadd52huq	%zmm3, %zmm15, %zmm22
	vpmadd52luq	%zmm15, %zmm6, %zmm23
	vpmadd52luq	%zmm17, %zmm6, %zmm19
	vpmadd52huq	%zmm17, %zmm6, %zmm20
	vpmadd52luq	%zmm16, %zmm6, %zmm21
	vpmadd52huq	%zmm6, %zmm16, %zmm22
	vpmadd52luq	%zmm16, %zmm9, %zmm23
	vpmadd52luq	%zmm12, %zmm17, %zmm23
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm23
	vpmadd52luq	%zmm17, %zmm9, %zmm21
	vpmadd52huq	%zmm17, %zmm9, %zmm22
	vpsllq	$2, %zmm0, %zmm1
	vpsllq	$4, %zmm0, %zmm3
	vpaddq	%zmm3, %zmm1, %zmm1
	vpaddq	%zmm2, %zmm1, %zmm1
	vpsubq	%zmm0, %zmm1, %zmm0
	vpaddq	%zmm8, %zmm8, %zmm1
	vpsllq	$2, %zmm4, %zmm2
	vpsllq	$4, %zmm4, %zmm3
	vpaddq	%zmm3, %zmm2, %zmm2
	vpaddq	%zmm1, %zmm2, %zmm1
	vpaddq	%zmm11, %zmm1, %zmm1
	vpsubq	%zmm4, %zmm1, %zmm1
	vpaddq	%zmm18, %zmm18, %zmm2
	vpsllq	$2, %zmm7, %zmm3
	vpsllq	$4, %zmm7, %zmm4
	vpaddq	%zmm4, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm3, %zmm2
	vpaddq	%zmm19, %zmm2, %zmm2
	vpsubq	%zmm7, %zmm2, %zmm2
	vpaddq	%zmm20, %zmm20, %zmm3
	vpsllq	$2, %zmm10, %zmm4
	vpsllq	$4, %zmm10, %zmm5
	vpaddq	%zmm5, %zmm4, %zmm4
	vpaddq	%zmm3, %zmm4, %zmm3
	vpaddq	%zmm21, %zmm3, %zmm3
	vpsubq	%zmm10, %zmm3, %zmm3
	vpaddq	%zmm22, %zmm22, %zmm4
	vpaddq	%zmm23, %zmm4, %zmm4
	vmovdqu64	%zmm0, -128(%rdi)
	vmovdqu64	%zmm1, -64(%rdi)
	vmovdqu64	%zmm2, 0(%rdi)
	vmovdqu64	%zmm3, 64(%rdi)
	vmovdqu64	%zmm4, 128(%rdi)
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_square_lanes):
	/* r = a^2 */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	128(%rsi), %zmm1
	vpmadd52huq	-128(%rsi), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-64(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	0(%rsi), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vmovdqu64	64(%rsi), %zmm8
	vpmadd52luq	%zmm8, %zmm8, %zmm7
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm6, %zmm1, %zmm9
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm8, %zmm8, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm8, %zmm1, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm1, %zmm1, %zmm12
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm1, %zmm13
	vpmadd52huq	%zmm3, %zmm8, %zmm0
	vpmadd52huq	%zmm6, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm8, %zmm4
	vpmadd52luq	%zmm1, %zmm8, %zmm10
	vpmadd52luq	%zmm8, %zmm6, %zmm2
	vpaddq	%zmm13, %zmm13, %zmm13
	vpsllq	$2, %zmm11, %zmm11
	vpaddq	%zmm12, %zmm11, %zmm11
	vpsllq	$2, %zmm9, %zmm9
	vpaddq	%zmm10, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm9, %zmm9
	vpsllq	$2, %zmm4, %zmm4
	vpaddq	%zmm5, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm4, %zmm4
	vpaddq	%zmm7, %zmm4, %zmm4
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm2
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm2, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-128(%rsi), %zmm5
	vpmadd52luq	%zmm5, %zmm5, %zmm2
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm5, %zmm5, %zmm7
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm3, %zmm5, %zmm10
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm6, %zmm5, %zmm12
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52luq	%zmm3, %zmm3, %zmm14
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm6, %zmm5, %zmm15
	vpxorq	%zmm16, %zmm16, %zmm16
	vpmadd52luq	%zmm8, %zmm5, %zmm16
	vpxorq	%zmm17, %zmm17, %zmm17
	vpmadd52huq	%zmm8, %zmm5, %zmm17
	vpxorq	%zmm18, %zmm18, %zmm18
	vpmadd52luq	%zmm1, %zmm5, %zmm18
	vpmadd52luq	%zmm8, %zmm3, %zmm18
	vpmadd52luq	%zmm5, %zmm3, %zmm7
	vpxorq	%zmm1, %zmm1, %zmm1
	vpmadd52luq	%zmm6, %zmm6, %zmm1
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm1
	vpmadd52huq	%zmm3, %zmm3, %zmm16
	vpmadd52huq	%zmm6, %zmm3, %zmm17
	vpmadd52luq	%zmm6, %zmm3, %zmm16
	vpsllq	$2, %zmm0, %zmm3
	vpsllq	$4, %zmm0, %zmm5
	vpaddq	%zmm5, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm3, %zmm2
	vpsubq	%zmm0, %zmm2, %zmm0
	vpaddq	%zmm7, %zmm7, %zmm2
	vpsllq	$2, %zmm4, %zmm3
	vpsllq	$4, %zmm4, %zmm5
	vpaddq	%zmm5, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm3, %zmm2
	vpsubq	%zmm4, %zmm2, %zmm2
	vpsllq	$2, %zmm10, %zmm3
	vpaddq	%zmm12, %zmm12, %zmm4
	vpsllq	$2, %zmm9, %zmm5
	vpsllq	$4, %zmm9, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpaddq	%zmm3, %zmm5, %zmm3
	vpaddq	%zmm4, %zmm3, %zmm3
	vpaddq	%zmm14, %zmm3, %zmm3
	vpsubq	%zmm9, %zmm3, %zmm3
	vpsllq	$2, %zmm15, %zmm4
	vpaddq	%zmm16, %zmm16, %zmm5
	vpsllq	$2, %zmm11, %zmm6
	vpsllq	$4, %zmm11, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpaddq	%zmm4, %zmm6, %zmm4
	vpaddq	%zmm5, %zmm4, %zmm4
	vpsubq	%zmm11, %zmm4, %zmm4
	vpsllq	$2, %zmm17, %zmm5
	vpaddq	%zmm18, %zmm18, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpaddq	%zmm1, %zmm5, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm5
	vpandq	%zmm5, %zmm2, %zmm6
	vpsrlq	$51, %zmm0, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpandq	%zmm3, %zmm5, %zmm7
	vpsrlq	$51, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm7, %zmm2
	vpandq	%zmm4, %zmm5, %zmm7
	vpsrlq	$51, %zmm3, %zmm3
	vpaddq	%zmm3, %zmm7, %zmm3
	vpandq	%zmm1, %zmm5, %zmm7
	vpsrlq	$51, %zmm4, %zmm4
	vpaddq	%zmm4, %zmm7, %zmm4
	vpandq	%zmm5, %zmm0, %zmm0
	vpsrlq	$51, %zmm1, %zmm1
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm1, %zmm0
	vmovdqu64	%zmm0, -128(%rdi)
	vmovdqu64	%zmm6, -64(%rdi)
	vmovdqu64	%zmm2, 0(%rdi)
	vmovdqu64	%zmm3, 64(%rdi)
	vmovdqu64	%zmm4, 128(%rdi)
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_square_to_columns):
	/* r = a^2 */
	vpxorq	%zmm0, %zmm0, %zmm0
	vmovdqu64	128(%rsi), %zmm1
	vpmadd52huq	-128(%rsi), %zmm1, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-64(%rsi), %zmm3
	vpmadd52luq	%zmm3, %zmm1, %zmm2
	vpxorq	%zmm4, %zmm4, %zmm4
	vpmadd52huq	%zmm3, %zmm1, %zmm4
	vpxorq	%zmm5, %zmm5, %zmm5
	vmovdqu64	0(%rsi), %zmm6
	vpmadd52luq	%zmm6, %zmm1, %zmm5
	vpxorq	%zmm7, %zmm7, %zmm7
	vmovdqu64	64(%rsi), %zmm8
	vpmadd52luq	%zmm8, %zmm8, %zmm7
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm6, %zmm1, %zmm9
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm8, %zmm8, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm8, %zmm1, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm1, %zmm1, %zmm12
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm1, %zmm13
	vpmadd52huq	%zmm3, %zmm8, %zmm0
	vpmadd52huq	%zmm6, %zmm6, %zmm2
	vpmadd52huq	%zmm6, %zmm8, %zmm4
	vpmadd52luq	%zmm1, %zmm8, %zmm10
	vpmadd52luq	%zmm8, %zmm6, %zmm2
	vpaddq	%zmm13, %zmm13, %zmm13
	vpsllq	$2, %zmm11, %zmm11
	vpaddq	%zmm12, %zmm11, %zmm11
	vpsllq	$2, %zmm9, %zmm9
	vpaddq	%zmm10, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm9, %zmm9
	vpsllq	$2, %zmm4, %zmm4
	vpaddq	%zmm5, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm4, %zmm4
	vpaddq	%zmm7, %zmm4, %zmm4
	vpmadd52huq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm2
	vpsllq	$2, %zmm0, %zmm0
	vpaddq	%zmm2, %zmm2, %zmm2
	vpaddq	%zmm2, %zmm0, %zmm0
	vpxorq	%zmm2, %zmm2, %zmm2
	vmovdqu64	-128(%rsi), %zmm5
	vpmadd52luq	%zmm5, %zmm5, %zmm2
	vpxorq	%zmm7, %zmm7, %zmm7
	vpmadd52huq	%zmm5, %zmm5, %zmm7
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52huq	%zmm3, %zmm5, %zmm10
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm6, %zmm5, %zmm12
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52luq	%zmm3, %zmm3, %zmm14
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm6, %zmm5, %zmm15
	vpxorq	%zmm16, %zmm16, %zmm16
	vpmadd52luq	%zmm8, %zmm5, %zmm16
	vpxorq	%zmm17, %zmm17, %zmm17
	vpmadd52huq	%zmm8, %zmm5, %zmm17
	vpxorq	%zmm18, %zmm18, %zmm18
	vpmadd52luq	%zmm1, %zmm5, %zmm18
	vpmadd52luq	%zmm8, %zmm3, %zmm18
	vpmadd52luq	%zmm5, %zmm3, %zmm7
	vpxorq	%zmm1, %zmm1, %zmm1
	vpmadd52luq	%zmm6, %zmm6, %zmm1
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm13, %zmm1
	vpmadd52huq	%zmm3, %zmm3, %zmm16
	vpmadd52huq	%zmm6, %zmm3, %zmm17
	vpmadd52luq	%zmm6, %zmm3, %zmm16
	vpsllq	$2, %zmm0, %zmm3
	vpsllq	$4, %zmm0, %zmm5
	vpaddq	%zmm5, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm3, %zmm2
	vpsubq	%zmm0, %zmm2, %zmm0
	vpaddq	%zmm7, %zmm7, %zmm2
	vpsllq	$2, %zmm4, %zmm3
	vpsllq	$4, %zmm4, %zmm5
	vpaddq	%zmm5, %zmm3, %zmm3
	vpaddq	%zmm2, %zmm3, %zmm2
	vpsubq	%zmm4, %zmm2, %zmm2
	vpsllq	$2, %zmm10, %zmm3
	vpaddq	%zmm12, %zmm12, %zmm4
	vpsllq	$2, %zmm9, %zmm5
	vpsllq	$4, %zmm9, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpaddq	%zmm3, %zmm5, %zmm3
	vpaddq	%zmm4, %zmm3, %zmm3
	vpaddq	%zmm14, %zmm3, %zmm3
	vpsubq	%zmm9, %zmm3, %zmm3
	vpsllq	$2, %zmm15, %zmm4
	vpaddq	%zmm16, %zmm16, %zmm5
	vpsllq	$2, %zmm11, %zmm6
	vpsllq	$4, %zmm11, %zmm7
	vpaddq	%zmm7, %zmm6, %zmm6
	vpaddq	%zmm4, %zmm6, %zmm4
	vpaddq	%zmm5, %zmm4, %zmm4
	vpsubq	%zmm11, %zmm4, %zmm4
	vpsllq	$2, %zmm17, %zmm5
	vpaddq	%zmm18, %zmm18, %zmm6
	vpaddq	%zmm6, %zmm5, %zmm5
	vpaddq	%zmm1, %zmm5, %zmm1
	vmovdqu64	%zmm0, -128(%rdi)
	vmovdqu64	%zmm2, -64(%rdi)
	vmovdqu64	%zmm3, 0(%rdi)
	vmovdqu64	%zmm4, 64(%rdi)
	vmovdqu64	%zmm1, 128(%rdi)
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_selecting_round):
LS_LOCAL(p25519_ifma_scalarmult_x8_step2):
	/* a = X2 + Z2 */
	vmovdqu64	1032(%rsp), %zmm0
	vpaddq	1352(%rsp), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	968(%rsp), %zmm4
	vpaddq	1288(%rsp), %zmm4, %zmm5
	vpsrlq	$51, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	1096(%rsp), %zmm6
	vpaddq	1416(%rsp), %zmm6, %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	1160(%rsp), %zmm8
	vpaddq	1480(%rsp), %zmm8, %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$51, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	1224(%rsp), %zmm10
	vpaddq	1544(%rsp), %zmm10, %zmm11
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$51, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vpandq	%zmm5, %zmm2, %zmm5
	vpsrlq	$51, %zmm11, %zmm11
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm11, %zmm5
	/* b = X2 - Z2 */
	vpaddq	LS_LOCAL(p25519_ifma_constant20)(%rip){1to8}, %zmm0, %zmm0
	vpsubq	1352(%rsp), %zmm0, %zmm0
	vpandq	%zmm0, %zmm2, %zmm11
	vpaddq	LS_LOCAL(p25519_ifma_constant21)(%rip){1to8}, %zmm4, %zmm4
	vpsubq	1288(%rsp), %zmm4, %zmm4
	vpsrlq	$51, %zmm4, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpaddq	LS_LOCAL(p25519_ifma_constant22)(%rip){1to8}, %zmm6, %zmm6
	vpsubq	1416(%rsp), %zmm6, %zmm6
	vpandq	%zmm6, %zmm2, %zmm12
	vpsrlq	$51, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm12, %zmm0
	vpaddq	LS_LOCAL(p25519_ifma_constant23)(%rip){1to8}, %zmm8, %zmm8
	vpsubq	1480(%rsp), %zmm8, %zmm8
	vpandq	%zmm8, %zmm2, %zmm12
	vpsrlq	$51, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm12, %zmm6
	vpaddq	LS_LOCAL(p25519_ifma_constant24)(%rip){1to8}, %zmm10, %zmm10
	vpsubq	1544(%rsp), %zmm10, %zmm10
	vpandq	%zmm10, %zmm2, %zmm12
	vpsrlq	$51, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm12, %zmm8
	vpandq	%zmm4, %zmm2, %zmm4
	vpsrlq	$51, %zmm10, %zmm10
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm10, %zmm4
	/* c = X3 + Z3 */
	vmovdqu64	712(%rsp), %zmm10
	vpaddq	1672(%rsp), %zmm10, %zmm12
	vpandq	%zmm12, %zmm2, %zmm13
	vmovdqu64	648(%rsp), %zmm14
	vpaddq	1608(%rsp), %zmm14, %zmm15
	vpsrlq	$51, %zmm15, %zmm16
	vpaddq	%zmm16, %zmm13, %zmm13
	vmovdqu64	776(%rsp), %zmm16
	vpaddq	1736(%rsp), %zmm16, %zmm17
	vpandq	%zmm17, %zmm2, %zmm18
	vpsrlq	$51, %zmm12, %zmm12
	vpaddq	%zmm12, %zmm18, %zmm12
	vmovdqu64	840(%rsp), %zmm18
	vpaddq	1800(%rsp), %zmm18, %zmm19
	vpandq	%zmm19, %zmm2, %zmm20
	vpsrlq	$51, %zmm17, %zmm17
	vpaddq	%zmm17, %zmm20, %zmm17
	vmovdqu64	904(%rsp), %zmm20
	vpaddq	1864(%rsp), %zmm20, %zmm21
	vpandq	%zmm21, %zmm2, %zmm22
	vpsrlq	$51, %zmm19, %zmm19
	vpaddq	%zmm19, %zmm22, %zmm19
	vpandq	%zmm15, %zmm2, %zmm15
	vpsrlq	$51, %zmm21, %zmm21
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm21, %zmm15
	/* d = X3 - Z3 */
	vpaddq	LS_LOCAL(p25519_ifma_constant20)(%rip){1to8}, %zmm10, %zmm10
	vpsubq	1672(%rsp), %zmm10, %zmm10
	vpandq	%zmm10, %zmm2, %zmm21
	vpaddq	LS_LOCAL(p25519_ifma_constant21)(%rip){1to8}, %zmm14, %zmm14
	vpsubq	1608(%rsp), %zmm14, %zmm14
	vpsrlq	$51, %zmm14, %zmm22
	vpaddq	%zmm22, %zmm21, %zmm21
	vpaddq	LS_LOCAL(p25519_ifma_constant22)(%rip){1to8}, %zmm16, %zmm16
	vpsubq	1736(%rsp), %zmm16, %zmm16
	vpandq	%zmm16, %zmm2, %zmm22
	vpsrlq	$51, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm22, %zmm10
	vpaddq	LS_LOCAL(p25519_ifma_constant23)(%rip){1to8}, %zmm18, %zmm18
	vpsubq	1800(%rsp), %zmm18, %zmm18
	vpandq	%zmm18, %zmm2, %zmm22
	vpsrlq	$51, %zmm16, %zmm16
	vpaddq	%zmm16, %zmm22, %zmm16
	vpaddq	LS_LOCAL(p25519_ifma_constant24)(%rip){1to8}, %zmm20, %zmm20
	vpsubq	1864(%rsp), %zmm20, %zmm20
	vpandq	%zmm20, %zmm2, %zmm22
	vpsrlq	$51, %zmm18, %zmm18
	vpaddq	%zmm18, %zmm22, %zmm18
	vpandq	%zmm2, %zmm14, %zmm2
	vpsrlq	$51, %zmm20, %zmm14
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm14, %zmm2
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 2120(%rsp)
	vmovdqu64	%zmm4, 2440(%rsp)
	vmovdqu64	%zmm15, 2760(%rsp)
	vmovdqu64	%zmm2, 3080(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm5, %zmm15, %zmm14
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant27)(%rip), %zmm15
	vpsubq	1928(%rsp), %zmm15, %zmm20
	vpandq	%zmm14, %zmm20, %zmm14
	vpaddq	%zmm14, %zmm5, %zmm5
	/* t14 = d if swap else b */
	vmovdqu64	%zmm5, 3400(%rsp)
	vpsubq	%zmm4, %zmm2, %zmm2
	vpsubq	1928(%rsp), %zmm15, %zmm5
	vpandq	%zmm2, %zmm5, %zmm2
	vpaddq	%zmm2, %zmm4, %zmm2
	vmovdqu64	%zmm2, 3720(%rsp)
	vmovdqu64	%zmm3, 2184(%rsp)
	vmovdqu64	%zmm11, 2504(%rsp)
	vmovdqu64	%zmm13, 2824(%rsp)
	vmovdqu64	%zmm21, 3144(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm3, %zmm13, %zmm2
	vpandq	%zmm2, %zmm20, %zmm2
	vpaddq	%zmm2, %zmm3, %zmm2
	/* t14 = d if swap else b */
	vmovdqu64	%zmm2, 3464(%rsp)
	vpsubq	%zmm11, %zmm21, %zmm2
	vpandq	%zmm2, %zmm5, %zmm2
	vpaddq	%zmm2, %zmm11, %zmm2
	vmovdqu64	%zmm2, 3784(%rsp)
	vmovdqu64	%zmm1, 2248(%rsp)
	vmovdqu64	%zmm0, 2568(%rsp)
	vmovdqu64	%zmm12, 2888(%rsp)
	vmovdqu64	%zmm10, 3208(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm1, %zmm12, %zmm2
	vpandq	%zmm2, %zmm20, %zmm2
	vpaddq	%zmm2, %zmm1, %zmm1
	/* t14 = d if swap else b */
	vmovdqu64	%zmm1, 3528(%rsp)
	vpsubq	%zmm0, %zmm10, %zmm1
	vpandq	%zmm1, %zmm5, %zmm1
	vpaddq	%zmm1, %zmm0, %zmm0
	vmovdqu64	%zmm0, 3848(%rsp)
	vmovdqu64	%zmm7, 2312(%rsp)
	vmovdqu64	%zmm6, 2632(%rsp)
	vmovdqu64	%zmm17, 2952(%rsp)
	vmovdqu64	%zmm16, 3272(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm7, %zmm17, %zmm0
	vpandq	%zmm0, %zmm20, %zmm0
	vpaddq	%zmm0, %zmm7, %zmm0
	/* t14 = d if swap else b */
	vmovdqu64	%zmm0, 3592(%rsp)
	vpsubq	%zmm6, %zmm16, %zmm0
	vpandq	%zmm0, %zmm5, %zmm0
	vpaddq	%zmm0, %zmm6, %zmm0
	vmovdqu64	%zmm0, 3912(%rsp)
	vmovdqu64	%zmm9, 2376(%rsp)
	vmovdqu64	%zmm8, 2696(%rsp)
	vmovdqu64	%zmm19, 3016(%rsp)
	vmovdqu64	%zmm18, 3336(%rsp)
	/* t12 = c if swap else a */
	vpsubq	%zmm9, %zmm19, %zmm0
	vpandq	%zmm20, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm9, %zmm0
	/* t14 = d if swap else b */
	vmovdqu64	%zmm0, 3656(%rsp)
	vpsubq	%zmm8, %zmm18, %zmm0
	vpandq	%zmm5, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm8, %zmm0
	vmovdqu64	%zmm0, 3976(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_1):
	/* da = a * d */
	leaq	4168(%rsp), %rdi
	leaq	2248(%rsp), %rsi
	leaq	3208(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_2):
	/* cb = c * b */
	leaq	2248(%rsp), %rdi
	leaq	2888(%rsp), %rsi
	leaq	2568(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_3):
	/* aa = t12 * t12 */
	leaq	2568(%rsp), %rdi
	leaq	3528(%rsp), %rsi
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_square_lanes)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_4):
	/* f = da + cb */
	vmovdqu64	4104(%rsp), %zmm0
	vpaddq	2184(%rsp), %zmm0, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	4040(%rsp), %zmm4
	vpaddq	2120(%rsp), %zmm4, %zmm5
	vpsrlq	$51, %zmm5, %zmm6
	vpaddq	%zmm6, %zmm3, %zmm3
	vmovdqu64	4168(%rsp), %zmm6
	vpaddq	2248(%rsp), %zmm6, %zmm7
	vpandq	%zmm7, %zmm2, %zmm8
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm8, %zmm1
	vmovdqu64	4232(%rsp), %zmm8
	vpaddq	2312(%rsp), %zmm8, %zmm9
	vpandq	%zmm9, %zmm2, %zmm10
	vpsrlq	$51, %zmm7, %zmm7
	vpaddq	%zmm7, %zmm10, %zmm7
	vmovdqu64	4296(%rsp), %zmm10
	vpaddq	2376(%rsp), %zmm10, %zmm11
	vpandq	%zmm11, %zmm2, %zmm12
	vpsrlq	$51, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm12, %zmm9
	vpandq	%zmm5, %zmm2, %zmm5
	vpsrlq	$51, %zmm11, %zmm11
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm11, %zmm5
	/* g = da - cb */
	vpaddq	LS_LOCAL(p25519_ifma_constant20)(%rip){1to8}, %zmm0, %zmm0
	vpsubq	2184(%rsp), %zmm0, %zmm0
	vpandq	%zmm0, %zmm2, %zmm11
	vpaddq	LS_LOCAL(p25519_ifma_constant21)(%rip){1to8}, %zmm4, %zmm4
	vpsubq	2120(%rsp), %zmm4, %zmm4
	vpsrlq	$51, %zmm4, %zmm12
	vpaddq	%zmm12, %zmm11, %zmm11
	vpaddq	LS_LOCAL(p25519_ifma_constant22)(%rip){1to8}, %zmm6, %zmm6
	vpsubq	2248(%rsp), %zmm6, %zmm6
	vpandq	%zmm6, %zmm2, %zmm12
	vpsrlq	$51, %zmm0, %zmm0
	vpaddq	%zmm0, %zmm12, %zmm0
	vpaddq	LS_LOCAL(p25519_ifma_constant23)(%rip){1to8}, %zmm8, %zmm8
	vpsubq	2312(%rsp), %zmm8, %zmm8
	vpandq	%zmm8, %zmm2, %zmm12
	vpsrlq	$51, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm12, %zmm6
	vpaddq	LS_LOCAL(p25519_ifma_constant24)(%rip){1to8}, %zmm10, %zmm10
	vpsubq	2376(%rsp), %zmm10, %zmm10
	vpandq	%zmm10, %zmm2, %zmm12
	vpsrlq	$51, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm12, %zmm8
	vpandq	%zmm2, %zmm4, %zmm2
	vpsrlq	$51, %zmm10, %zmm4
	vpmadd52luq	LS_LOCAL(p25519_ifma_constant2)(%rip){1to8}, %zmm4, %zmm2
	vmovdqu64	%zmm5, 2760(%rsp)
	vmovdqu64	%zmm2, 3080(%rsp)
	vmovdqu64	%zmm3, 2824(%rsp)
	vmovdqu64	%zmm11, 3144(%rsp)
	vmovdqu64	%zmm1, 2888(%rsp)
	vmovdqu64	%zmm0, 3208(%rsp)
	vmovdqu64	%zmm7, 2952(%rsp)
	vmovdqu64	%zmm6, 3272(%rsp)
	vmovdqu64	%zmm9, 3016(%rsp)
	vmovdqu64	%zmm8, 3336(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_5):
	/* bb = t14 * t14 */
	leaq	2248(%rsp), %rdi
	leaq	3848(%rsp), %rsi
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_square_lanes)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_6):
	/* gg = g * g */
	leaq	3528(%rsp), %rdi
	leaq	3208(%rsp), %rsi
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_square_lanes)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_7):
	/* e = aa - bb */
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant4)(%rip), %zmm0
	vpaddq	2504(%rsp), %zmm0, %zmm1
	vpsubq	2184(%rsp), %zmm1, %zmm1
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant0)(%rip), %zmm2
	vpandq	%zmm2, %zmm1, %zmm3
	vmovdqu64	2440(%rsp), %zmm4
	vpaddq	LS_LOCAL(p25519_ifma_constant3)(%rip){1to8}, %zmm4, %zmm4
	vpsubq	2120(%rsp), %zmm4, %zmm4
	vpsrlq	$51, %zmm4, %zmm5
	vpaddq	%zmm5, %zmm3, %zmm3
	vpaddq	2568(%rsp), %zmm0, %zmm5
	vpsubq	2248(%rsp), %zmm5, %zmm5
	vpandq	%zmm5, %zmm2, %zmm6
	vpsrlq	$51, %zmm1, %zmm1
	vpaddq	%zmm1, %zmm6, %zmm1
	vpaddq	2632(%rsp), %zmm0, %zmm6
	vpsubq	2312(%rsp), %zmm6, %zmm6
	vpandq	%zmm6, %zmm2, %zmm7
	vpsrlq	$51, %zmm5, %zmm5
	vpaddq	%zmm5, %zmm7, %zmm5
	vpaddq	2696(%rsp), %zmm0, %zmm0
	vpsubq	2376(%rsp), %zmm0, %zmm0
	vpandq	%zmm0, %zmm2, %zmm7
	vpsrlq	$51, %zmm6, %zmm6
	vpaddq	%zmm6, %zmm7, %zmm6
	vpandq	%zmm4, %zmm2, %zmm4
	vpsrlq	$51, %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant2)(%rip), %zmm7
	vpmadd52luq	%zmm7, %zmm0, %zmm4
	/* h = bb + 121666 e */
	vpxorq	%zmm0, %zmm0, %zmm0
	vpbroadcastq	LS_LOCAL(p25519_ifma_constant79)(%rip), %zmm8
	vpmadd52huq	%zmm8, %zmm6, %zmm0
	vpaddq	%zmm0, %zmm0, %zmm0
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52luq	%zmm8, %zmm4, %zmm9
	vpmadd52luq	%zmm0, %zmm7, %zmm9
	vpaddq	2120(%rsp), %zmm9, %zmm0
	vpxorq	%zmm9, %zmm9, %zmm9
	vpmadd52huq	%zmm4, %zmm8, %zmm9
	vpxorq	%zmm10, %zmm10, %zmm10
	vpmadd52luq	%zmm8, %zmm3, %zmm10
	vpxorq	%zmm11, %zmm11, %zmm11
	vpmadd52huq	%zmm3, %zmm8, %zmm11
	vpxorq	%zmm12, %zmm12, %zmm12
	vpmadd52luq	%zmm8, %zmm1, %zmm12
	vpxorq	%zmm13, %zmm13, %zmm13
	vpmadd52huq	%zmm1, %zmm8, %zmm13
	vpxorq	%zmm14, %zmm14, %zmm14
	vpmadd52luq	%zmm8, %zmm5, %zmm14
	vpxorq	%zmm15, %zmm15, %zmm15
	vpmadd52huq	%zmm5, %zmm8, %zmm15
	vpxorq	%zmm16, %zmm16, %zmm16
	vpmadd52luq	%zmm8, %zmm6, %zmm16
	vpaddq	%zmm9, %zmm9, %zmm8
	vpaddq	%zmm10, %zmm8, %zmm8
	vpaddq	2184(%rsp), %zmm8, %zmm8
	vpaddq	%zmm11, %zmm11, %zmm9
	vpaddq	%zmm12, %zmm9, %zmm9
	vpaddq	2248(%rsp), %zmm9, %zmm9
	vpaddq	%zmm13, %zmm13, %zmm10
	vpaddq	%zmm14, %zmm10, %zmm10
	vpaddq	2312(%rsp), %zmm10, %zmm10
	vpaddq	%zmm15, %zmm15, %zmm11
	vpaddq	%zmm16, %zmm11, %zmm11
	vpaddq	2376(%rsp), %zmm11, %zmm11
	vpandq	%zmm8, %zmm2, %zmm12
	vpsrlq	$51, %zmm0, %zmm13
	vpaddq	%zmm13, %zmm12, %zmm12
	vpandq	%zmm9, %zmm2, %zmm13
	vpsrlq	$51, %zmm8, %zmm8
	vpaddq	%zmm8, %zmm13, %zmm8
	vpandq	%zmm10, %zmm2, %zmm13
	vpsrlq	$51, %zmm9, %zmm9
	vpaddq	%zmm9, %zmm13, %zmm9
	vpandq	%zmm11, %zmm2, %zmm13
	vpsrlq	$51, %zmm10, %zmm10
	vpaddq	%zmm10, %zmm13, %zmm10
	vpandq	%zmm2, %zmm0, %zmm0
	vpsrlq	$51, %zmm11, %zmm2
	vpmadd52luq	%zmm7, %zmm2, %zmm0
	vmovdqu64	%zmm4, 3080(%rsp)
	vmovdqu64	%zmm0, 3720(%rsp)
	vmovdqu64	%zmm3, 3144(%rsp)
	vmovdqu64	%zmm12, 3784(%rsp)
	vmovdqu64	%zmm1, 3208(%rsp)
	vmovdqu64	%zmm8, 3848(%rsp)
	vmovdqu64	%zmm5, 3272(%rsp)
	vmovdqu64	%zmm9, 3912(%rsp)
	vmovdqu64	%zmm6, 3336(%rsp)
	vmovdqu64	%zmm10, 3976(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_8):
	/* X2 = aa * bb */
	leaq	1096(%rsp), %rdi
	leaq	2568(%rsp), %rsi
	leaq	2248(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_9):
	/* Z2 = h * e */
	leaq	1416(%rsp), %rdi
	leaq	3848(%rsp), %rsi
	leaq	3208(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_10):
	/* X3 = f * f */
	leaq	776(%rsp), %rdi
	leaq	2888(%rsp), %rsi
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_square_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_11):
	/* Z3 = gg * X1 */
	leaq	1736(%rsp), %rdi
	leaq	3528(%rsp), %rsi
	leaq	456(%rsp), %rdx
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_to_columns)
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_12):
LS_LOCAL(p25519_ifma_scalarmult_x8_step2_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_nonzero_fraction):
LS_LOCAL(p25519_ifma_scalarmult_x8_step3):
	/* (X2, Z2) of lane 0, or (0, 1) if Z2 is zero */
	movq	1096(%rsp), %rax
	shlq	$38, %rax
	movq	1096(%rsp), %rcx
	shrq	$26, %rcx
	movq	1224(%rsp), %r8
	shlq	$12, %r8
	movq	1224(%rsp), %r9
	shrq	$52, %r9
	movq	1032(%rsp), %r10
	shlq	$51, %r10
	movq	1032(%rsp), %r11
	shrq	$13, %r11
	movq	1160(%rsp), %rsi
	shlq	$25, %rsi
	movq	1160(%rsp), %rdi
	shrq	$39, %rdi
	addq	968(%rsp), %r10
	adcq	%r11, %rax
	adcq	%rsi, %rcx
	adcq	%rdi, %r8
	adcq	$0, %r9
	movq	%r8, %r11
	shrdq	$63, %r9, %r11
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %r11, %r9
	addq	%r9, %r10
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	movq	%r10, %r9
	subq	$-19, %r9
	movq	%rax, %r11
	sbbq	$-1, %r11
	movq	%rcx, %rsi
	sbbq	$-1, %rsi
	movq	%r8, %rdi
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rdi
	cmovcq	%r10, %r9
	cmovcq	%rax, %r11
	cmovcq	%rcx, %rsi
	cmovcq	%r8, %rdi
	movq	1416(%rsp), %rax
	shlq	$38, %rax
	movq	1416(%rsp), %rcx
	shrq	$26, %rcx
	movq	1544(%rsp), %r8
	shlq	$12, %r8
	movq	1544(%rsp), %r10
	shrq	$52, %r10
	movq	1352(%rsp), %rdx
	shlq	$51, %rdx
	movq	1352(%rsp), %rbx
	shrq	$13, %rbx
	movq	1480(%rsp), %r12
	shlq	$25, %r12
	movq	1480(%rsp), %r13
	shrq	$39, %r13
	addq	1288(%rsp), %rdx
	adcq	%rbx, %rax
	adcq	%r12, %rcx
	adcq	%r13, %r8
	adcq	$0, %r10
	movq	%r8, %rbx
	shrdq	$63, %r10, %rbx
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r8
	imulq	$19, %rbx, %r10
	addq	%r10, %rdx
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	movq	%rdx, %r10
	subq	$-19, %r10
	movq	%rax, %rbx
	sbbq	$-1, %rbx
	movq	%rcx, %r12
	sbbq	$-1, %r12
	movq	%r8, %r13
	sbbq	LS_LOCAL(p25519_ifma_constant1)(%rip), %r13
	cmovcq	%rdx, %r10
	cmovcq	%rax, %rbx
	cmovcq	%rcx, %r12
	cmovcq	%r8, %r13
	cmpq	$1, %r10
	movq	%rbx, %rax
	sbbq	$0, %rax
	movq	%r12, %rax
	sbbq	$0, %rax
	movq	%r13, %rax
	sbbq	$0, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	btq	$0, %rax
LS_LOCAL(p25519_ifma_scalarmult_x8_step3_1):
	cmovcq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovcq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
	cmovcq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
	cmovcq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rdi
	/* numerator in limbs */
	movq	%r9, 4392(%rsp)
	movq	%r11, 4400(%rsp)
	movq	%rsi, 4408(%rsp)
	movq	%rdi, 4416(%rsp)
	addq	%rax, %r10
	adcq	$0, %rbx
	adcq	$0, %r12
	adcq	$0, %r13
	/* denominator in limbs */
	movq	%r10, 4424(%rsp)
	movq	%rbx, 4432(%rsp)
	movq	%r12, 4440(%rsp)
	movq	%r13, 4448(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step3_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_multiply_words):
LS_LOCAL(p25519_ifma_scalarmult_x8_step4):
	/* result = x * y */
	movq	4392(%rsp), %rdx
	mulxq	4432(%rsp), %rax, %rcx
	mulxq	4424(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	4440(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	4448(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	4400(%rsp), %rdx
	mulxq	4432(%rsp), %r10, %rsi
	mulxq	4424(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	4440(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	4448(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	4408(%rsp), %rdx
	mulxq	4432(%rsp), %r10, %rsi
	mulxq	4424(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	4440(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	4448(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	4416(%rsp), %rdx
	mulxq	4432(%rsp), %r10, %rsi
	mulxq	4424(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	4440(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	4448(%rsp), %rsi, %r15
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
	andq	LS_LOCAL(p25519_ifma_constant1)(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 4392(%rsp)
	movq	%rax, 4400(%rsp)
	movq	%r9, 4408(%rsp)
	movq	%rcx, 4416(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step4_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_divsteps):
LS_LOCAL(p25519_ifma_scalarmult_x8_step6):
	/* the lowest limbs of the matrix times (f, g) */
	movq	5064(%rsp), %rax
	imulq	5032(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	5104(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	5064(%rsp), %rax
	imulq	5048(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	5104(%rsp), %rax
	imulq	5056(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	5072(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5112(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 5064(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	5072(%rsp), %rax
	imulq	5048(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	5112(%rsp), %rax
	imulq	5056(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 5104(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	5000(%rsp), %rdi
	/* 19 divsteps on packed words, beside more limbs of the new f, g, d and e */
	movq	%r11, %rbx
	shlq	$44, %rbx
	sarq	$45, %rbx
	addq	LS_LOCAL(p25519_ifma_constant42)(%rip), %rbx
	movq	%rsi, %r12
	shlq	$44, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_ifma_constant43)(%rip), %r12
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_1):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_2):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_3):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_4):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	5080(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5120(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 5072(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_5):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_6):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_7):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_8):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	5080(%rsp), %rax
	imulq	5048(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	5120(%rsp), %rax
	imulq	5056(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 5112(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_9):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_10):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_11):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_12):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r13, %rdi
	adcq	%r14, %r12
	cmpq	%r13, %rdi
	cmovcq	%r14, %rbx
	addq	$-1, %rdi
	movq	5088(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5128(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, 5080(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	%rdi, %r13
	sarq	$63, %r13
	movq	%rbx, %r14
	xorq	%r13, %r14
	xorq	%rdi, %r13
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_13):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_14):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_15):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	5088(%rsp), %rax
	imulq	5048(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	5128(%rsp), %rax
	imulq	5056(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, 5120(%rsp)
	shrdq	$59, %r9, %r10
	sarq	$59, %r9
	movq	%r13, %rdi
	sarq	$63, %rdi
	movq	%rbx, %r12
	xorq	%rdi, %r12
	xorq	%r13, %rdi
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_16):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_17):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_18):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_19):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
	cmovncq	%rdi, %r13
	adcq	%r12, %r14
	cmpq	%rdi, %r13
	cmovcq	%r12, %rbx
	addq	$-1, %r13
	movq	5096(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5136(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, 5088(%rsp)
	shrdq	$59, %rcx, %r8
	/* their matrix */
	movq	%rbx, %rcx
	addq	$262144, %rcx
	shlq	$23, %rcx
	sarq	$42, %rcx
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_20):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rbx
	sarq	$41, %rbx
	movq	%r14, %rdi
	addq	$524288, %rdi
	shlq	$22, %rdi
	sarq	$42, %rdi
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r14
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
	addq	LS_LOCAL(p25519_ifma_constant46)(%rip), %rsi
	movq	%r11, %r15
	shlq	$25, %r15
	sarq	$44, %r15
	addq	LS_LOCAL(p25519_ifma_constant47)(%rip), %r15
	movq	%r14, 5232(%rsp)
	movq	%r13, %r14
	sarq	$63, %r14
	movq	%rbx, 5240(%rsp)
	movq	%rsi, %rbx
	xorq	%r14, %rbx
	xorq	%r13, %r14
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_21):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rbx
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_22):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_23):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r14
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_24):
	sarq	$1, %r14
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
	cmovncq	%rbx, %r13
	adcq	%r14, %r15
	cmpq	%rbx, %r13
	cmovcq	%r14, %rsi
	addq	$-1, %r13
	movq	5096(%rsp), %rax
	imulq	5048(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	5136(%rsp), %rax
	imulq	5056(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r10, %rbx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rbx
	movq	%rbx, 5128(%rsp)
	shrdq	$59, %r9, %r10
	movq	%r8, 5096(%rsp)
	movq	%r10, 5136(%rsp)
	movq	%r13, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%r13, %r8
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_25):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_26):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rbx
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_27):
	sarq	$1, %rbx
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%r10, %r8
	adcq	%rbx, %r9
	cmpq	%r10, %r8
	cmovcq	%rbx, %rsi
	addq	$-1, %r8
	movq	5144(%rsp), %rax
	imulq	5032(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rbx
	movq	5184(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r13
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %r13
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r13
	movq	%r13, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %r14
	sarq	$63, %r14
	movq	%rsi, %r15
	xorq	%r14, %r15
	xorq	%r8, %r14
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_28):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_29):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_30):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r15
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_31):
	sarq	$1, %r15
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%r14, %r8
	adcq	%r15, %r9
	cmpq	%r14, %r8
	cmovcq	%r15, %rsi
	addq	$-1, %r8
	movq	5144(%rsp), %rax
	imulq	5048(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	5184(%rsp), %rax
	imulq	5056(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rdi, 5248(%rsp)
	movq	%r15, %rdi
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %rdi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rdi
	movq	%rdi, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r14
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, 5256(%rsp)
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%r11, 5264(%rsp)
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_32):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_33):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_34):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_35):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
	cmovncq	%rcx, %r8
	adcq	%r11, %r9
	cmpq	%rcx, %r8
	cmovcq	%r11, %rsi
	addq	$-1, %r8
	movq	5152(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	5192(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 5144(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%r8, %rcx
	sarq	$63, %rcx
	movq	%rsi, %r11
	xorq	%rcx, %r11
	xorq	%r8, %rcx
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_36):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_37):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_38):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
	cmovncq	%r8, %rcx
	adcq	%r9, %r11
	cmpq	%r8, %rcx
	cmovcq	%r9, %rsi
	addq	$-1, %rcx
	movq	5152(%rsp), %rax
	imulq	5048(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	5192(%rsp), %rax
	imulq	5056(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r15, %r8
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r8
	movq	%r8, 5184(%rsp)
	shrdq	$59, %r14, %r15
	sarq	$59, %r14
	movq	%rcx, %r8
	sarq	$63, %r8
	movq	%rsi, %r9
	xorq	%r8, %r9
	xorq	%rcx, %r8
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_39):
	sarq	$1, %r11
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r9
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_40):
	sarq	$1, %r9
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r11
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_41):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rsi
	sarq	$41, %rsi
	movq	%r11, %r9
	addq	$524288, %r9
	shlq	$22, %r9
	sarq	$42, %r9
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r11
	sarq	$42, %r11
	movq	%rdi, 5272(%rsp)
	movq	%r8, %rdi
	imulq	%r12, %rdi
	movq	%r13, 5280(%rsp)
	movq	5264(%rsp), %r13
	imulq	%rsi, %r13
	addq	%r13, %rdi
	imulq	%r9, %r12
	movq	5264(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r12
	movq	5256(%rsp), %r13
	imulq	%r8, %r13
	movq	%r14, 5264(%rsp)
	movq	5248(%rsp), %r14
	imulq	%rsi, %r14
	addq	%r14, %r13
	movq	5256(%rsp), %r14
	imulq	%r9, %r14
	movq	%r13, 5256(%rsp)
	movq	5248(%rsp), %r13
	imulq	%r11, %r13
	addq	%r13, %r14
	imulq	5240(%rsp), %r8
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_42):
	imulq	5232(%rsp), %rsi
	addq	%rsi, %r8
	imulq	5240(%rsp), %r9
	imulq	5232(%rsp), %r11
	addq	%r11, %r9
	/* 20 divsteps on packed words, beside more limbs of the new f, g, d and e */
	shlq	$5, %rdi
	sarq	$45, %rdi
	addq	LS_LOCAL(p25519_ifma_constant46)(%rip), %rdi
	shlq	$5, %r12
	sarq	$44, %r12
	addq	LS_LOCAL(p25519_ifma_constant47)(%rip), %r12
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_43):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_44):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	5160(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	5200(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %r11
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r11
	movq	%r11, 5152(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rcx, %r11
	sarq	$63, %r11
	movq	%rdi, %rsi
	xorq	%r11, %rsi
	xorq	%rcx, %r11
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_45):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_46):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_47):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %rsi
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_48):
	sarq	$1, %rsi
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
	cmovncq	%r11, %rcx
	adcq	%rsi, %r12
	cmpq	%r11, %rcx
	cmovcq	%rsi, %rdi
	addq	$-1, %rcx
	movq	5160(%rsp), %rax
	imulq	5048(%rsp)
	addq	%rax, %r15
	adcq	5264(%rsp), %rdx
	movq	%rdx, %r11
	movq	5200(%rsp), %rax
	imulq	5056(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 5192(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rcx, %rsi
	sarq	$63, %rsi
	movq	%rdi, %r13
	xorq	%rsi, %r13
	xorq	%rcx, %rsi
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_49):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_50):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_51):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	5168(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	5208(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 5160(%rsp)
	shrdq	$59, %r10, %rbx
	sarq	$59, %r10
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_52):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_53):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_54):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_55):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	5168(%rsp), %rax
	imulq	5048(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	5208(%rsp), %rax
	imulq	5056(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 5200(%rsp)
	shrdq	$59, %r11, %r15
	sarq	$59, %r11
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r12
	xorq	%rcx, %r12
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_56):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_57):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_58):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_59):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r13
	cmovncq	%rcx, %rsi
	adcq	%r12, %r13
	cmpq	%rcx, %rsi
	cmovcq	%r12, %rdi
	addq	$-1, %rsi
	movq	5176(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	5216(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	5280(%rsp), %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %rbx
	adcq	%rdx, %r10
	movq	%rbx, %rcx
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rcx
	movq	%rcx, 5168(%rsp)
	shrdq	$59, %r10, %rbx
	movq	%rsi, %rcx
	sarq	$63, %rcx
	movq	%rdi, %r10
	xorq	%rcx, %r10
	xorq	%rsi, %rcx
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_60):
	sarq	$1, %r13
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r10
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_61):
	sarq	$1, %r10
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r12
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
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_62):
	sarq	$1, %r12
	cmovncq	LS_LOCAL(p25519_ifma_constant27)(%rip), %r10
	cmovncq	%rsi, %rcx
	adcq	%r12, %r10
	cmpq	%rsi, %rcx
	cmovcq	%r12, %rdi
	addq	$-1, %rcx
	movq	5176(%rsp), %rax
	imulq	5048(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	5216(%rsp), %rax
	imulq	5056(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	5272(%rsp), %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r15, %rsi
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %rsi
	movq	%rsi, 5208(%rsp)
	shrdq	$59, %r11, %r15
	movq	%rbx, 5176(%rsp)
	movq	%r15, 5216(%rsp)
	/* their matrix */
	movq	%rdi, %r11
	addq	$262144, %r11
	shlq	$23, %r11
	sarq	$42, %r11
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_63):
	addq	LS_LOCAL(p25519_ifma_constant44)(%rip), %rdi
	sarq	$41, %rdi
	movq	%r10, %rsi
	addq	$524288, %rsi
	shlq	$22, %rsi
	sarq	$42, %rsi
	addq	LS_LOCAL(p25519_ifma_constant45)(%rip), %r10
	sarq	$42, %r10
	movq	5256(%rsp), %rbx
	imulq	%r11, %rbx
	movq	%rdi, %r12
	imulq	%r14, %r12
	addq	%r12, %rbx
	movq	5256(%rsp), %r12
	imulq	%rsi, %r12
	imulq	%r10, %r14
	addq	%r14, %r12
	imulq	%r8, %r11
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_64):
	imulq	%r9, %rdi
	addq	%rdi, %r11
	imulq	%r8, %rsi
	imulq	%r9, %r10
	addq	%r10, %rsi
	movq	%rbx, 5032(%rsp)
	movq	%r11, 5040(%rsp)
	movq	%r12, 5048(%rsp)
	movq	%rsi, 5056(%rsp)
	movq	%rcx, 5000(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step6_end):
	ret
	.p2align 6
LS_LOCAL(p25519_ifma_scalarmult_x8_last_update):
LS_LOCAL(p25519_ifma_scalarmult_x8_step7):
	/* f and d after the last matrix */
	movq	5064(%rsp), %rax
	imulq	5032(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	5104(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	5072(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5112(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 5064(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	5080(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5120(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 5072(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	5088(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5128(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 5080(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	5096(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5136(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 5088(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 5096(%rsp)
	movq	5144(%rsp), %rax
	imulq	5032(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	5184(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	imulq	LS_LOCAL(p25519_ifma_constant48)(%rip), %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_ifma_constant49)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	5152(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5192(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 5144(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	5160(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5200(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 5152(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	5168(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5208(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r10
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r10
	movq	%r10, 5160(%rsp)
	shrdq	$59, %rcx, %r8
	sarq	$59, %rcx
	movq	5176(%rsp), %rax
	imulq	5032(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	5216(%rsp), %rax
	imulq	5040(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r9, %rax
	imulq	LS_LOCAL(p25519_ifma_constant50)(%rip)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r8, %r9
	andq	LS_LOCAL(p25519_ifma_constant41)(%rip), %r9
	movq	%r9, 5168(%rsp)
	shrdq	$59, %rcx, %r8
	movq	%r8, 5176(%rsp)
LS_LOCAL(p25519_ifma_scalarmult_x8_step7_end):
	ret
LS_END_FUNCTION(p25519_ifma_scalarmult_x8)

#ifdef LIMBSMITH_WINDOWS_ABI
	.p2align 4
LS_ENTRY_POINT(p25519_ifma_scalarmult_x8)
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
	call	LS_LOCAL(p25519_ifma_scalarmult_x8_body)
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
LS_FINISH(LS_GLOBAL(p25519_ifma_scalarmult_x8))
#endif

LS_CONSTANTS
LS_LOCAL(p25519_ifma_constant5):
	.quad	0x0004020ccd5c9ba4, 0x0000f82b91c6972e, 0x0000000000000001, 0x0005f019e116fc80
LS_LOCAL(p25519_ifma_constant6):
	.quad	0x00001e29355ed327, 0x00063b18f6834a4d, 0x0000000000000000, 0x000467b1c79bd48d
LS_LOCAL(p25519_ifma_constant7):
	.quad	0x00032f0d0905d1f1, 0x00079ca2d2ac3153, 0x0000000000000000, 0x0006e993d1e500df
LS_LOCAL(p25519_ifma_constant8):
	.quad	0x000420b65518679c, 0x0004e967ff8999ef, 0x0000000000000000, 0x0004878aeee41e77
LS_LOCAL(p25519_ifma_constant9):
	.quad	0x000635de07f4cc7d, 0x0002b37d34d101ab, 0x0000000000000000, 0x00049b0a3b967f46
LS_LOCAL(p25519_ifma_constant18):
	.quad	0x0000000000000000, 0x0000000000000000, 0x000fffffffffffda, 0x0000000000000000
LS_LOCAL(p25519_ifma_constant19):
	.quad	0x0000000000000000, 0x0000000000000000, 0x000ffffffffffffe, 0x0000000000000000
LS_LOCAL(p25519_ifma_constant25):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
LS_LOCAL(p25519_ifma_constant28):
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000001
LS_LOCAL(p25519_ifma_constant34):
	.quad	0x0c37fffffffffe0d, 0x0000000000000000, 0x061fffffffffff06, 0x061fffffffffff06
LS_LOCAL(p25519_ifma_constant37):
	.quad	0x0f97fffffffffd8d, 0x0000000000000000, 0x07cffffffffffebd, 0x07cffffffffffebd
LS_LOCAL(p25519_ifma_constant38):
	.quad	0x08d7fffffffffe79, 0x0000000000000000, 0x046fffffffffff3c, 0x046fffffffffff3c
LS_LOCAL(p25519_ifma_constant39):
	.quad	0x0577fffffffffee5, 0x0000000000000000, 0x02bfffffffffff72, 0x02bfffffffffff72
LS_LOCAL(p25519_ifma_constant40):
	.quad	0x0107ffffffffff51, 0x0000000000000000, 0x0087ffffffffffa8, 0x0087ffffffffffa8
LS_LOCAL(p25519_ifma_constant51):
	.quad	0x0000000000000001, 0x0000000000000000, 0x0000000000000000, 0x0000000000000001
LS_LOCAL(p25519_ifma_constant53):
	.quad	0x0000000100000000, 0x0000000300000002, 0x0000000500000004, 0x0000000700000006
LS_LOCAL(p25519_ifma_constant55):
	.quad	0x0000000000000000, 0x000000000001db42, 0x0000000000000000, 0x0000000000000000
LS_LOCAL(p25519_ifma_constant0):
	.quad	0x0007ffffffffffff
LS_LOCAL(p25519_ifma_constant1):
	.quad	0x7fffffffffffffff
LS_LOCAL(p25519_ifma_constant2):
	.quad	0x0000000000000013
LS_LOCAL(p25519_ifma_constant3):
	.quad	0x000fffffffffffda
LS_LOCAL(p25519_ifma_constant4):
	.quad	0x000ffffffffffffe
LS_LOCAL(p25519_ifma_constant11):
	.quad	0x0000000000000007
LS_LOCAL(p25519_ifma_constant12):
	.quad	0x0000000000000006
LS_LOCAL(p25519_ifma_constant13):
	.quad	0x0000000000000005
LS_LOCAL(p25519_ifma_constant14):
	.quad	0x0000000000000004
LS_LOCAL(p25519_ifma_constant15):
	.quad	0x0000000000000003
LS_LOCAL(p25519_ifma_constant16):
	.quad	0x0000000000000002
LS_LOCAL(p25519_ifma_constant17):
	.quad	0x0000000000000001
LS_LOCAL(p25519_ifma_constant20):
	.quad	0x061fffffffffff06
LS_LOCAL(p25519_ifma_constant21):
	.quad	0x07cffffffffffebd
LS_LOCAL(p25519_ifma_constant22):
	.quad	0x046fffffffffff3c
LS_LOCAL(p25519_ifma_constant23):
	.quad	0x02bfffffffffff72
LS_LOCAL(p25519_ifma_constant24):
	.quad	0x0087ffffffffffa8
LS_LOCAL(p25519_ifma_constant26):
	.quad	0x00000000000000c0
LS_LOCAL(p25519_ifma_constant27):
	.quad	0x0000000000000000
LS_LOCAL(p25519_ifma_constant29):
	.quad	0x0ac7fffffffffbc5
LS_LOCAL(p25519_ifma_constant30):
	.quad	0x0887fffffffffea7
LS_LOCAL(p25519_ifma_constant31):
	.quad	0x0647fffffffffeef
LS_LOCAL(p25519_ifma_constant32):
	.quad	0x0407ffffffffff37
LS_LOCAL(p25519_ifma_constant33):
	.quad	0x01c7ffffffffff7f
LS_LOCAL(p25519_ifma_constant35):
	.quad	0x000000000000000e
LS_LOCAL(p25519_ifma_constant36):
	.quad	0x0000000000000008
LS_LOCAL(p25519_ifma_constant41):
	.quad	0x07ffffffffffffff
LS_LOCAL(p25519_ifma_constant42):
	.quad	0x0000004000000000
LS_LOCAL(p25519_ifma_constant43):
	.quad	0x2000000000000000
LS_LOCAL(p25519_ifma_constant44):
	.quad	0x0000010000000000
LS_LOCAL(p25519_ifma_constant45):
	.quad	0x0000020000000000
LS_LOCAL(p25519_ifma_constant46):
	.quad	0x0000008000000000
LS_LOCAL(p25519_ifma_constant47):
	.quad	0x4000000000000000
LS_LOCAL(p25519_ifma_constant48):
	.quad	0x06bca1af286bca1b
LS_LOCAL(p25519_ifma_constant49):
	.quad	0xffffffffffffffed
LS_LOCAL(p25519_ifma_constant50):
	.quad	0x0000000000080000
LS_LOCAL(p25519_ifma_constant52):
	.quad	0x0000000400000004
LS_LOCAL(p25519_ifma_constant54):
	.quad	0x000000000000000a
LS_LOCAL(p25519_ifma_constant56):
	.quad	0x000000000000000f
LS_LOCAL(p25519_ifma_constant57):
	.quad	0x00000000000000f0
LS_LOCAL(p25519_ifma_constant58):
	.quad	0x0004020ccd5c9ba4
LS_LOCAL(p25519_ifma_constant59):
	.quad	0x0000f82b91c6972e
LS_LOCAL(p25519_ifma_constant60):
	.quad	0x0005f019e116fc80
LS_LOCAL(p25519_ifma_constant61):
	.quad	0x00001e29355ed327
LS_LOCAL(p25519_ifma_constant62):
	.quad	0x00063b18f6834a4d
LS_LOCAL(p25519_ifma_constant63):
	.quad	0x000467b1c79bd48d
LS_LOCAL(p25519_ifma_constant64):
	.quad	0x00032f0d0905d1f1
LS_LOCAL(p25519_ifma_constant65):
	.quad	0x00079ca2d2ac3153
LS_LOCAL(p25519_ifma_constant66):
	.quad	0x0006e993d1e500df
LS_LOCAL(p25519_ifma_constant67):
	.quad	0x000420b65518679c
LS_LOCAL(p25519_ifma_constant68):
	.quad	0x0004e967ff8999ef
LS_LOCAL(p25519_ifma_constant69):
	.quad	0x0004878aeee41e77
LS_LOCAL(p25519_ifma_constant70):
	.quad	0x000635de07f4cc7d
LS_LOCAL(p25519_ifma_constant71):
	.quad	0x0002b37d34d101ab
LS_LOCAL(p25519_ifma_constant72):
	.quad	0x00049b0a3b967f46
LS_LOCAL(p25519_ifma_constant74):
	.quad	0x0c37fffffffffe0d
LS_LOCAL(p25519_ifma_constant75):
	.quad	0x0f97fffffffffd8d
LS_LOCAL(p25519_ifma_constant76):
	.quad	0x08d7fffffffffe79
LS_LOCAL(p25519_ifma_constant77):
	.quad	0x0577fffffffffee5
LS_LOCAL(p25519_ifma_constant78):
	.quad	0x0107ffffffffff51
LS_LOCAL(p25519_ifma_constant79):
	.quad	0x000000000001db42

LS_TABLE(p25519_ifma_constant10)
LS_LOCAL(p25519_ifma_constant10):
	.quad	0x0000c33fd82aa605, 0x000368fd94f13e55, 0x00033798ddf15ddb, 0x0000000000000000
	.quad	0x000619ad2a18d109, 0x00023a5c9f491ca4, 0x00066d912d979b4b, 0x0000000000000000
	.quad	0x0000eb175c23986d, 0x000621fbeddf77f6, 0x00017841eb31e5c6, 0x0000000000000000
	.quad	0x00019dd2e94628d4, 0x00069fe3f61404e2, 0x0003bb68842118f9, 0x0000000000000000
	.quad	0x0002f62e9d77f12c, 0x00037c21f6ed66ca, 0x000242dd4d53feb7, 0x0000000000000000
	.quad	0x00038d09bb691a68, 0x0007ef065ecb9379, 0x00041b3164c702ca, 0x0000000000000000
	.quad	0x0003f85ed64a0b9b, 0x0001b3bc750469fb, 0x00033db735db5f59, 0x0000000000000000
	.quad	0x000230411eeebc0a, 0x00074c3e395e51b2, 0x0000c1c3725ecc2e, 0x0000000000000000
	.quad	0x0004c261d0def569, 0x000783ba0a49a227, 0x000402012731b82f, 0x0000000000000000
	.quad	0x0006ab33481a117a, 0x0003e91ff5497603, 0x0001debb5bc71335, 0x0000000000000000
	.quad	0x00054a2e0a75872e, 0x0003d375b9b2104c, 0x0003237df096aaf5, 0x0000000000000000
	.quad	0x0007e8d5e529ab19, 0x0006b1643996ed95, 0x000753f0dd355eb0, 0x0000000000000000
	.quad	0x0000e2f761e0d2b7, 0x0003bbe94a2596f8, 0x0001ac0fcc21d4bd, 0x0000000000000000
	.quad	0x000131c6f8424642, 0x0004792f2dd94d0e, 0x000262d735bdecf9, 0x0000000000000000
	.quad	0x000214e20eb573df, 0x000469a22a3ca233, 0x00018bd6bc317b53, 0x0000000000000000
	.quad	0x0003f7b283167360, 0x00001bf46ac61b57, 0x000298c29001d9c5, 0x0000000000000000
	.quad	0x00059808b1894ef8, 0x0002f0fcccd61dea, 0x00074f470a7c2ef0, 0x0000000000000000
	.quad	0x00053baac1e62fcc, 0x000296a711a91b46, 0x00034a952b826343, 0x0000000000000000
	.quad	0x0006e8006b0640fc, 0x000354a123432cb3, 0x000713b7010ae037, 0x0000000000000000
	.quad	0x0001fd5733c272b9, 0x00068cf47516da30, 0x00036c2649c39a2c, 0x0000000000000000
	.quad	0x00068759bd54eaf1, 0x0006d290234e3e8a, 0x000336d931cc7757, 0x0000000000000000
	.quad	0x0002e2679def7cf7, 0x00000283c0802ed4, 0x0001b92a5d515c08, 0x0000000000000000
	.quad	0x0006b77fe357cacc, 0x000594a2485fd6ca, 0x0007d839429ccd25, 0x0000000000000000
	.quad	0x0000be93648d3a50, 0x000275fae7267dca, 0x000774ab4eb9f365, 0x0000000000000000
	.quad	0x0001797e908f1fee, 0x0000eb0812bc1840, 0x00010bc1e48eae10, 0x0000000000000000
	.quad	0x00070656ff784bc5, 0x00047714bc90f4e0, 0x0002283c66961d00, 0x0000000000000000
	.quad	0x0007e06287f053e7, 0x0006a07eff13242a, 0x0000d81254dde270, 0x0000000000000000
	.quad	0x0006f40a5d3f6dcc, 0x000783874b614e1b, 0x0000e5e291cebee1, 0x0000000000000000
	.quad	0x00035160c09ccf6c, 0x0005c5055cec3b10, 0x0003839563e744df, 0x0000000000000000
	.quad	0x000112762dea8a31, 0x00068304c6d7bc72, 0x0002b0eb356657b2, 0x0000000000000000
	.quad	0x0006330ee40f2189, 0x0005ee0b76fcad77, 0x000206111835161f, 0x0000000000000000
	.quad	0x000588a45ffc733b, 0x0006f107d9ed8bd9, 0x0001221ff07e5cdd, 0x0000000000000000
	.quad	0x0001b9dbf7399945, 0x000118ed12e94758, 0x0002910dd628a33a, 0x0000000000000000
	.quad	0x00052c2b5ae9123d, 0x00065f3816c14803, 0x000660b2645a26e1, 0x0000000000000000
	.quad	0x00010f9b3234294c, 0x000383c379a3d72b, 0x00074567d44cc969, 0x0000000000000000
	.quad	0x0005432e4eb7c4c8, 0x0001ac293712c5ec, 0x0004721674f52f12, 0x0000000000000000
	.quad	0x00000ee9e2bbfa07, 0x0000dc5d2b208680, 0x00015803fae07356, 0x0000000000000000
	.quad	0x0003b8054dfe1a4b, 0x00055a675414bffe, 0x0006a547536b729a, 0x0000000000000000
	.quad	0x0005631dae1ccf43, 0x000617e2d2ef86df, 0x0007d552a8540307, 0x0000000000000000
	.quad	0x0003eca29d28ff8e, 0x0000dbd3795f14ff, 0x000279338339269f, 0x0000000000000000
	.quad	0x00018db22d31e23f, 0x0002d1a2b2940814, 0x0003a97d3b58277e, 0x0000000000000000
	.quad	0x0006b563dd1a384d, 0x00006e347bc0df3a, 0x00005444939ebca3, 0x0000000000000000
	.quad	0x0001831a167e6836, 0x0004a83a44f7b7c2, 0x00077dc93fc882b6, 0x0000000000000000
	.quad	0x000714a22e2c2270, 0x00026d64b660f6b9, 0x00054eb17d4df9b9, 0x0000000000000000
	.quad	0x000347b50c1fff1c, 0x000664edb93f8065, 0x000011fd4727d6bc, 0x0000000000000000
	.quad	0x00006bd0edb00bf4, 0x000139ba96816ad4, 0x000727bbee3c5364, 0x0000000000000000
	.quad	0x000735a30cd91249, 0x00055920ab8c93b8, 0x0006ef2def89a0ed, 0x0000000000000000
	.quad	0x00025bf476c0adb7, 0x0000f2ba68820862, 0x0007286a9d0697d9, 0x0000000000000000
	.quad	0x0002921d765fd819, 0x00076e171ae343f8, 0x000058a98da5c7d7, 0x0000000000000000
	.quad	0x0003fc2efc24d67b, 0x0005f70a5b7cc9d6, 0x0001c96580897a37, 0x0000000000000000
	.quad	0x0003485d666e48e7, 0x0003d05df4ff290c, 0x0006804bcf280918, 0x0000000000000000
	.quad	0x0001fbfc12a45804, 0x0002d1e9d0c8b201, 0x0005c2844dc98a1a, 0x0000000000000000
	.quad	0x0004c4ce806295b3, 0x0005a2412a709b4c, 0x0000e1cb2757addd, 0x0000000000000000
	.quad	0x00072cb915dfb8d5, 0x000756cb081536c8, 0x0007265b9f6730d3, 0x0000000000000000
	.quad	0x00033867bc30e07d, 0x0006ac18f200d11c, 0x00054e82c14b25fd, 0x0000000000000000
	.quad	0x000612d53700579c, 0x000301f2c340ab98, 0x0007e648cbbaea4b, 0x0000000000000000
	.quad	0x0006244b43fb8638, 0x00014f1ab1671a7e, 0x00007b7570640543, 0x0000000000000000
	.quad	0x00041b8de764cc16, 0x0004810b0ce5f904, 0x000113d129aed8e0, 0x0000000000000000
	.quad	0x00022f16178a85b0, 0x00048a802e95cb23, 0x0005baa87bb9bf0c, 0x0000000000000000
	.quad	0x000307f4935b49ce, 0x00046a63e55189f7, 0x000069d4ea2c306c, 0x0000000000000000
	.quad	0x00023e349ec5581f, 0x00058a6468486968, 0x0007534157ea5618, 0x0000000000000000
	.quad	0x00048ebebae0f8a1, 0x0001b1e63d01367e, 0x000201348c99915c, 0x0000000000000000
	.quad	0x000181046ea9a0e5, 0x00030d4a99345701, 0x000356d267daec3f, 0x0000000000000000
	.quad	0x00033ef89e8f1b48, 0x00001d07f8d2f047, 0x000139fa96d3203f, 0x0000000000000000
	.quad	0x0000b6e5f998a090, 0x00048e5966e1001e, 0x0005a0a72a8e5bd8, 0x0000000000000000
	.quad	0x00021a7b7889d4d9, 0x000400a283dfb79e, 0x0004f445acebf0c8, 0x0000000000000000
	.quad	0x000524bd2f6978f7, 0x000123a5fe9035b5, 0x0006c3052510fd88, 0x0000000000000000
	.quad	0x0007ca7ef7861502, 0x00058a6ddc9c3113, 0x0007147be0afc355, 0x0000000000000000
	.quad	0x00041f9c53b2205a, 0x0000d785fa9f8b05, 0x0007435055de0837, 0x0000000000000000
	.quad	0x0001301d9d73b60f, 0x00054437c5ac1041, 0x0004e26103818ede, 0x0000000000000000
	.quad	0x00070f5bad2ae204, 0x00002f0928b87208, 0x0003d44db1914e40, 0x0000000000000000
	.quad	0x0000a1e44f0747ea, 0x0005490e13a9cc27, 0x0004d5ecff5f7696, 0x0000000000000000
	.quad	0x0004afc746c444a9, 0x0005be74102ab053, 0x0002b9957e18eda9, 0x0000000000000000
	.quad	0x00052963b21e539b, 0x0004aafc710af607, 0x0001364f710951b7, 0x0000000000000000
	.quad	0x000184b417b29986, 0x000472d0b1f1c359, 0x00072e778e17f8bb, 0x0000000000000000
	.quad	0x00022a3c91675293, 0x000119ef77bdbaf6, 0x0001c25bb23190bc, 0x0000000000000000
	.quad	0x00045e34b1484c70, 0x0000e6a026a5190f, 0x0003db96a4607b1e, 0x0000000000000000
	.quad	0x0000e8c1ce8b85f6, 0x00027a065eaea612, 0x000421867f338856, 0x0000000000000000
	.quad	0x0002d1f0a612f7ca, 0x000460e92011765c, 0x000707024f1de8e4, 0x0000000000000000
	.quad	0x0001f88a94fbf461, 0x0004c2c3398c58b5, 0x00072ac471eb778f, 0x0000000000000000
	.quad	0x00016f5d4815d7a1, 0x00064f585e1e6067, 0x0007bec74abb02d7, 0x0000000000000000
	.quad	0x000475739765e8e1, 0x00016dfb751fc024, 0x00076d5992c9be5e, 0x0000000000000000
	.quad	0x00024497c7fdeeb0, 0x000552cb9b2f2e92, 0x0007ab1c003561f7, 0x0000000000000000
	.quad	0x000750e7b51a496d, 0x00037be47552045a, 0x00022a4aa04fcf88, 0x0000000000000000
	.quad	0x000607246288c1d5, 0x0001f1e54f541599, 0x0007430479eb4b7d, 0x0000000000000000
	.quad	0x00049c7bdb6ed156, 0x000279cb40b5c756, 0x00060feeee05b9db, 0x0000000000000000
	.quad	0x0007845d68d126ac, 0x000115be85e85119, 0x0007ecb2269746e6, 0x0000000000000000
	.quad	0x00074bdedef7c7cd, 0x000699fc4e81651b, 0x000589ce684c1ee8, 0x0000000000000000
	.quad	0x00018a1b6e38ea9d, 0x000019146d4405ff, 0x00032ee9694c6d34, 0x0000000000000000
	.quad	0x00021fc233b81ea6, 0x00031e9f23ee3cf6, 0x00028338252264d9, 0x0000000000000000
	.quad	0x000269e037870daa, 0x00029d5280c1f99e, 0x00007a9e4bbe6658, 0x0000000000000000
	.quad	0x000079201038e72e, 0x0001e20a9cee70b2, 0x00044592d00471e6, 0x0000000000000000
	.quad	0x00021c24a7db5074, 0x0000da44cc9c7cb1, 0x00026b4968432ca9, 0x0000000000000000
	.quad	0x00030f8cfbb70c34, 0x00060567232dcfdb, 0x00017a6e0d77bcd5, 0x0000000000000000
	.quad	0x00038703d6c005db, 0x000182f7efb613d2, 0x00024215259e9e54, 0x0000000000000000
	.quad	0x00002a1cf0cdfc17, 0x00046d53b6c72b1b, 0x0007a6a0c5102f72, 0x0000000000000000
	.quad	0x00001aed8d841b03, 0x00023076b10ad8b1, 0x000210215b91b5cf, 0x0000000000000000
	.quad	0x00002f87b7146ded, 0x00067e06f6f2f1e1, 0x00072048f959c668, 0x0000000000000000
	.quad	0x000795b31d399fcb, 0x0007a3c30f80af19, 0x0005dde84e44bfc8, 0x0000000000000000
	.quad	0x000264adf0bd053f, 0x000427b9373aa41f, 0x0004ef96e1473dc3, 0x0000000000000000
	.quad	0x00059767234a0f25, 0x00039cac3986390d, 0x0006b2564fce47e6, 0x0000000000000000
	.quad	0x00025b531ff0c550, 0x0004d090f8fdfabb, 0x00060ee455a3e6e6, 0x0000000000000000
	.quad	0x0002444fb9c6d43b, 0x00040017e03f941a, 0x000062e2257bf96b, 0x0000000000000000
	.quad	0x0001369fcfce177a, 0x0000a5688186e7bf, 0x00022a0068cea8ca, 0x0000000000000000
	.quad	0x000791ac941c686f, 0x00042ffb981528e0, 0x0001bcf3c232cb0d, 0x0000000000000000
	.quad	0x0000e5859bba9a52, 0x0007f4c015a9f0fb, 0x0002a011b5d41b1b, 0x0000000000000000
	.quad	0x00073c31052a54e5, 0x0003ef5d78836f27, 0x000667f3b186a0c5, 0x0000000000000000
	.quad	0x00075040b4d97079, 0x0001899cf9d24658, 0x000371b61829545c, 0x0000000000000000
	.quad	0x0000ebb40789fbcb, 0x0001322d78f230cc, 0x0003494a5113d8e4, 0x0000000000000000
	.quad	0x0004bcd9b3ca273b, 0x00073c8b6f5066d8, 0x0002719f02186cca, 0x0000000000000000
	.quad	0x0004b3ff4eb3fa39, 0x0007df375ea83dda, 0x00047165c8de31c5, 0x0000000000000000
	.quad	0x0005f3ca2356dfd9, 0x00011db8053e117f, 0x00063836a4004222, 0x0000000000000000
	.quad	0x0005d7698ca5e165, 0x0007e317f9810cfe, 0x00029a6362ea2fe0, 0x0000000000000000
	.quad	0x0002246d9a3e692c, 0x000070b0419b301a, 0x0004921e06b48ca7, 0x0000000000000000
	.quad	0x00064c2d32f55be8, 0x0003e027d3c2d6ee, 0x00067b42c443e02b, 0x0000000000000000
	.quad	0x00072e68aae0b911, 0x0001d6ca37ae34c4, 0x00065c0f4896aa25, 0x0000000000000000
	.quad	0x00003fc1682f2b27, 0x000118821ca0e5cf, 0x0000c9ab88223789, 0x0000000000000000
	.quad	0x00035ae0453ca5db, 0x000639bce5ef4908, 0x0007b4b3b8fec8fa, 0x0000000000000000
	.quad	0x00054ce05d0df5ec, 0x000203f8c564cc9e, 0x00027c6be2d31cbe, 0x0000000000000000
	.quad	0x0001fe21ba6bb651, 0x0007b24e3d957191, 0x0004134aa2b43429, 0x0000000000000000
	.quad	0x0001b78e86c8493a, 0x000110dd758b8d3f, 0x0003c69badb04294, 0x0000000000000000
	.quad	0x000541561f5b9797, 0x00011b87de700642, 0x0005ed0d47162b58, 0x0000000000000000
	.quad	0x000521a79d30e1c1, 0x000593ef3716142f, 0x0000816387c7b505, 0x0000000000000000
	.quad	0x00077e1f0c84ddb7, 0x0004e4b7ddefb8de, 0x00044d9cb283569e, 0x0000000000000000
	.quad	0x0001ed02991effad, 0x000070a325ac74af, 0x000782fc521abfda, 0x0000000000000000
	.quad	0x000430c9969914b7, 0x0005cf8b91c9dc5e, 0x00005c2d1c78dadd, 0x0000000000000000
	.quad	0x0006572ccb82f955, 0x0003a4e8bf540313, 0x000467d39a2615e3, 0x0000000000000000
	.quad	0x0001e716e15c6748, 0x000570d9812a6786, 0x00021ab58771bfd9, 0x0000000000000000
	.quad	0x00014140b4a7db4e, 0x0003880572f447d7, 0x0003cbe00abc6b28, 0x0000000000000000
	.quad	0x00017391bd7e6277, 0x000022f802b4a586, 0x00036d0c80707d5d, 0x0000000000000000
	.quad	0x00003c123f9ac9de, 0x0002d345b749c0c4, 0x0002984d11e6e19b, 0x0000000000000000
	.quad	0x0002e40ab37d9b31, 0x0003d458fde5bd8f, 0x0004aefe3a4def67, 0x0000000000000000
	.quad	0x00066be39c06f288, 0x0004a91ea9d7e894, 0x00014b0d594fbbd2, 0x0000000000000000
	.quad	0x000583149b7c8d7a, 0x000478be66782eef, 0x0002690fd611a70c, 0x0000000000000000
	.quad	0x0000f36f5fc246c1, 0x000509c6832b8903, 0x000368524e7548b0, 0x0000000000000000
	.quad	0x000233ec43f8551d, 0x000509aa38a72604, 0x0001f6be81893516, 0x0000000000000000
	.quad	0x0006364a5cd8a8bb, 0x00014a36bdcc1855, 0x0001fd7d0db6bcf8, 0x0000000000000000
	.quad	0x0000b3949c30ded0, 0x000327352cf941c6, 0x000162b54fca0df7, 0x0000000000000000
	.quad	0x0003362df5bee803, 0x0006b9a46fd871e3, 0x0002551aca56139c, 0x0000000000000000
	.quad	0x0001713086c25e7f, 0x0004a7a68ecd5942, 0x0001b20ad8128a10, 0x0000000000000000
	.quad	0x0006f5b4925d6177, 0x0007c3be05724bf6, 0x000407c352a60b62, 0x0000000000000000
	.quad	0x00073360d255505a, 0x0006bc7eeef45655, 0x00036b9145f7137e, 0x0000000000000000
	.quad	0x0005b8f547732983, 0x0000d975c4ba9bc7, 0x0005b4de0a58b364, 0x0000000000000000
	.quad	0x0000dbdb0d302e88, 0x0000c039d65b2a5d, 0x000133ca5a536439, 0x0000000000000000
	.quad	0x0003946c77d5ecb8, 0x000576abd8284ecc, 0x0007c9e7fd0cdc2b, 0x0000000000000000
	.quad	0x0001cac98dc75b67, 0x0000473d6aa9a57d, 0x0000eb84a6119aae, 0x0000000000000000
	.quad	0x0005de0090718d5b, 0x00054baf3ff3c4f5, 0x00029ab3f587f05f, 0x0000000000000000
	.quad	0x0005e09bda63280c, 0x00022ddcf671ad4e, 0x000688e4d41d1aa1, 0x0000000000000000
	.quad	0x0003c1c3e74c34dd, 0x00026ac41c32c742, 0x000642cb8f824b14, 0x0000000000000000
	.quad	0x00033dbcce7d7354, 0x00018a7e1280c012, 0x000351f01a79a448, 0x0000000000000000
	.quad	0x00030f37a97372c1, 0x00019833823ba413, 0x00002da208aed115, 0x0000000000000000
	.quad	0x00034b99d408a8f6, 0x0002f610e86efd66, 0x0001bc75ca30ddff, 0x0000000000000000
	.quad	0x0007230204600ce5, 0x000118be7ac8ebe0, 0x0005db08c510b915, 0x0000000000000000
	.quad	0x0000d8c5cb29ca2c, 0x000529d7e6bf6f16, 0x0003dcb1ffc33c4e, 0x0000000000000000
	.quad	0x000222d568c1bdd3, 0x0005c430e1290da6, 0x0003abca7205f854, 0x0000000000000000
	.quad	0x000236346cb50593, 0x00033887d4879ab3, 0x00050a1559bfc282, 0x0000000000000000
	.quad	0x00029ef588da0d34, 0x00052a2d2624c54f, 0x0002d41d508b3c2f, 0x0000000000000000
	.quad	0x0000a990394138f5, 0x00009f47ccd68fc8, 0x00001e155d57cebb, 0x0000000000000000
	.quad	0x000635439b4b6020, 0x000634b61b248207, 0x0003caacc6e9364e, 0x0000000000000000
	.quad	0x000114f44952c135, 0x0001c42799e3703b, 0x0004cd90053e9220, 0x0000000000000000
	.quad	0x000612ac840032a8, 0x00048d08a4eb1f47, 0x0003ee02e4c1a7a9, 0x0000000000000000
	.quad	0x00064bc3a85d6256, 0x0005a075b54eeca6, 0x00044327e8df3192, 0x0000000000000000
	.quad	0x0003acda7a77e0dd, 0x00006c0e1e7f25c3, 0x00014249ae187805, 0x0000000000000000
	.quad	0x00071085c4244514, 0x0005506655f7cbaa, 0x00063eb6ca70c8d8, 0x0000000000000000
	.quad	0x00035dde626d7d95, 0x0000d206b471b021, 0x0006e189c1afdae3, 0x0000000000000000
	.quad	0x00020eb160f3737b, 0x00072800368d846e, 0x000683453d903453, 0x0000000000000000
	.quad	0x000704579481b5df, 0x0000731398337062, 0x00054b764b99c815, 0x0000000000000000
	.quad	0x00039e734d2f7a26, 0x000652417a9f3a31, 0x000021abf3c95230, 0x0000000000000000
	.quad	0x0000d4c7450fef6d, 0x0003aac11d51e321, 0x00049b0b9b61c7a4, 0x0000000000000000
	.quad	0x00003d853eb7917d, 0x000333e903883cb3, 0x000160613dbe8b7c, 0x0000000000000000
	.quad	0x00077cf82757b32f, 0x00023d7c2d4bb048, 0x0004a59811b650b0, 0x0000000000000000
	.quad	0x0000b756a5a966b1, 0x0004d4c1168cb20a, 0x0001bee1f13f9924, 0x0000000000000000
	.quad	0x0000e136371c9c25, 0x0007c04ddc559367, 0x00050f5472591496, 0x0000000000000000
	.quad	0x0002c238eac5644a, 0x00077cf049bcdcaf, 0x0005e7f9fac1f90d, 0x0000000000000000
	.quad	0x0002ad462c62a9d3, 0x00061008321126a2, 0x0003d49f726a83dc, 0x0000000000000000
	.quad	0x00031d89162fc703, 0x00039f6255074c12, 0x0002d1cea41faf07, 0x0000000000000000
	.quad	0x0003d89ce6993d47, 0x000676af5fb79e3a, 0x00018a6f43f866e6, 0x0000000000000000
	.quad	0x00040715ee2169a3, 0x0003c4dd04cde08e, 0x0001256c21f6060a, 0x0000000000000000
	.quad	0x0002089d508f41e1, 0x000512c89771ad18, 0x0002f0737ec94a4e, 0x0000000000000000
	.quad	0x0005442edb3681c9, 0x000699fb9c33d82d, 0x0003615d921dc82b, 0x0000000000000000
	.quad	0x0004e8af7041eeea, 0x0004ad2f4ed4c9b2, 0x00044c680338808d, 0x0000000000000000
	.quad	0x0001b826cae8fe1f, 0x000616c7652505a3, 0x000083595bc460ea, 0x0000000000000000
	.quad	0x0000c5398b5b9654, 0x0004fd166c05bce3, 0x00009beac764fda0, 0x0000000000000000
	.quad	0x0001f3915446225f, 0x0003484079ccd772, 0x00074e8c666e763e, 0x0000000000000000
	.quad	0x0004129de7291225, 0x000704f57579f3ac, 0x0002f18937b49093, 0x0000000000000000
	.quad	0x00000fc428b0b975, 0x000615f01f8663b2, 0x000771a1ab67110e, 0x0000000000000000
	.quad	0x0002ff0134779663, 0x0003babdb0ff4b35, 0x000198eeedd72cf0, 0x0000000000000000
	.quad	0x0002d9908347a7a9, 0x0007fa6fc9edb128, 0x0004310abac34012, 0x0000000000000000
	.quad	0x00061e5439953cb3, 0x0001642431bd2e68, 0x000490ff15e84627, 0x0000000000000000
	.quad	0x0000a3dce1724771, 0x00025e2ba8541620, 0x00009a12b80a1695, 0x0000000000000000
	.quad	0x00032a2850781cae, 0x0001e34752654571, 0x0001dc2e213a2b3c, 0x0000000000000000
	.quad	0x00063d7a894ee822, 0x0007e591991901c7, 0x00079861824f3c73, 0x0000000000000000
	.quad	0x0007b7af86f50bac, 0x000776e7799e6322, 0x0001a3e9176ab4df, 0x0000000000000000
	.quad	0x000770ad7104fedc, 0x0003a6cb79e4b287, 0x00025e9918a19479, 0x0000000000000000
	.quad	0x00036e3e2428ab1d, 0x000474660008eae4, 0x0003eacb003cde17, 0x0000000000000000
	.quad	0x000691b9983a3cb3, 0x00053c3784bfb75e, 0x0001143bc7470c07, 0x0000000000000000
	.quad	0x000167f896695895, 0x0004c481aa5e2c1a, 0x00012eba824f3ada, 0x0000000000000000
	.quad	0x0001ce44db9f411f, 0x00051f6a9cb19d7a, 0x00003cae77bf22cd, 0x0000000000000000
	.quad	0x000567e080766785, 0x000760508cc1e2bc, 0x0006f564723c5e13, 0x0000000000000000
	.quad	0x0003a9c7378831d4, 0x00067d228bbf5a78, 0x00037ae9b40e48f9, 0x0000000000000000
	.quad	0x00060f58b5926bd4, 0x000762be605e50a7, 0x0007dae35154b463, 0x0000000000000000
	.quad	0x00028c0b3eb298d1, 0x00026b00f8cc4b24, 0x0000a31c5f5b12f3, 0x0000000000000000
	.quad	0x00002d9aceeec717, 0x0002b5b0b5f7cc06, 0x0000c82c4411ade9, 0x0000000000000000
	.quad	0x0002f69076f26565, 0x000234df8e2f8e20, 0x0005e5a3587eb537, 0x0000000000000000
	.quad	0x0002aafe0892f195, 0x000149d5150c00e4, 0x0000c20f1528a056, 0x0000000000000000
	.quad	0x00071288be3c7ce4, 0x0003cc972bc0676d, 0x0000c68831f68ee6, 0x0000000000000000
	.quad	0x0001bdf59d30810a, 0x0004184ce58d31ea, 0x0003c88dcccf5a3f, 0x0000000000000000
	.quad	0x00015a1cab55e60a, 0x000594d2b7370ab0, 0x000442aeb45f260e, 0x0000000000000000
	.quad	0x00029eee1ba3ee69, 0x0005c00867bd451a, 0x00043b3d92199dc5, 0x0000000000000000
	.quad	0x000381f3d007162b, 0x0003d4ce67b2bf2a, 0x0000075e2a8ef623, 0x0000000000000000
	.quad	0x0006aff956311652, 0x00053cf6d4fc41c6, 0x000043b3a01e9eff, 0x0000000000000000
	.quad	0x0001f4e01208bb77, 0x00016bffddf5dbc2, 0x00028b66481058ca, 0x0000000000000000
	.quad	0x0005d8899f73a982, 0x00022dbe06263942, 0x0005b81a80f9b645, 0x0000000000000000
	.quad	0x00013ef2c47861d4, 0x0004f76e124b1105, 0x0006e0bcdc0c1cba, 0x0000000000000000
	.quad	0x00076f16527e30fe, 0x0006b6c52c9d04fb, 0x00041d6794a9fb5f, 0x0000000000000000
	.quad	0x0003e011ff162f27, 0x0003d4f70005fe9b, 0x00025234e688e3aa, 0x0000000000000000
	.quad	0x0007ab0705f0bf15, 0x000705fa8cf44ece, 0x00056ec1ddc469e4, 0x0000000000000000
	.quad	0x00022841fadb288e, 0x0007d271c7ca295c, 0x00007f429ba72070, 0x0000000000000000
	.quad	0x000313872500142e, 0x0007db481103f8d9, 0x00064ec53eacb613, 0x0000000000000000
	.quad	0x0004cbe42f1b51ed, 0x0000aae58de6ab1b, 0x0004eb8588d988e9, 0x0000000000000000
	.quad	0x000055edd3f723c3, 0x00031bdaa43bb01e, 0x00011db74e46f0ab, 0x0000000000000000
	.quad	0x000661ddb5560272, 0x00047fae561249a7, 0x00065d0c0dc8e72b, 0x0000000000000000
	.quad	0x0003616c1f0df70a, 0x00075a4c60613736, 0x00046972e29b65e7, 0x0000000000000000
	.quad	0x0001516b507e8ad8, 0x0006c2df87465c88, 0x00070fc15e512d65, 0x0000000000000000
	.quad	0x0003bacbc0a08dbe, 0x00009328106c8cea, 0x000150ce85d6d3b4, 0x0000000000000000
	.quad	0x0003cbd57acfe9f2, 0x00009a559e7f975f, 0x0006dae4b2da2ea3, 0x0000000000000000
	.quad	0x0004d6f4b27865c6, 0x00078f4a3b18cc13, 0x00048691db6241e5, 0x0000000000000000
	.quad	0x00042c364327c2a9, 0x00048e2f76272ec8, 0x0007e9c27db634de, 0x0000000000000000
	.quad	0x00060b8f3e5e9b24, 0x0006fff48d46f38f, 0x0006b001eb851a86, 0x0000000000000000
	.quad	0x0006be382d219158, 0x0002d94faa04204b, 0x0002f820101220dc, 0x0000000000000000
	.quad	0x000212e28364e246, 0x00052aac8f37deed, 0x0001420115168ec1, 0x0000000000000000
	.quad	0x0006111aca5d0d0d, 0x00042aac1ae67139, 0x0001094512dacb7f, 0x0000000000000000
	.quad	0x0002dac36316e998, 0x00016e144c9edf7e, 0x00033cc533ea52f7, 0x0000000000000000
	.quad	0x0006ca306e9d8761, 0x0006220fe81f625a, 0x0002e232b7da692b, 0x0000000000000000
	.quad	0x000189f44ff0e82c, 0x0007b5bb7b9ca57d, 0x0006c127abee3735, 0x0000000000000000
	.quad	0x00041876a97a6c32, 0x00046a2d2f2c631b, 0x00046b1c24d88f46, 0x0000000000000000
	.quad	0x0007cb0df5c5e32c, 0x0001aa56ea11f0d5, 0x000262d568dfa824, 0x0000000000000000
	.quad	0x0000a4d0e055ddcc, 0x00022b6f77eb5498, 0x00054a1b5e1ea1cd, 0x0000000000000000
	.quad	0x000700b14d7eaef5, 0x000638aae6b382c8, 0x00008d3da1ebd0b9, 0x0000000000000000
	.quad	0x00033654baf48606, 0x0007c786581b5093, 0x0006a6b8b93ae340, 0x0000000000000000
	.quad	0x000487721874aeae, 0x00077bd8cab0a629, 0x000287f818ee9ec0, 0x0000000000000000
	.quad	0x00037322f2d559d3, 0x00049a1b7483b836, 0x00050a77a7720230, 0x0000000000000000
	.quad	0x00063ab72c75443f, 0x0007c4620db93892, 0x0004e17d716018d3, 0x0000000000000000
	.quad	0x0006d9e4aeee0de2, 0x0003753fde6fa79d, 0x000079fa0df41b3f, 0x0000000000000000
	.quad	0x000430b38e02702c, 0x0001ba6c91bb750a, 0x00001f63a7da59a9, 0x0000000000000000
	.quad	0x00033dc292605bed, 0x0001d0ba2f5a39d3, 0x000046306d6ccfe5, 0x0000000000000000
	.quad	0x000005b513f669d5, 0x000548d645de8614, 0x00047807c5963298, 0x0000000000000000
	.quad	0x00011327810edaf6, 0x0000750ef59e351e, 0x000403dc157eceac, 0x0000000000000000
	.quad	0x00030b3b8776e0bb, 0x000133d1ee7d37fc, 0x000079b320a7d2da, 0x0000000000000000
	.quad	0x00007dfa824a6b16, 0x0001db84b50568d3, 0x000743772a3e31f0, 0x0000000000000000
	.quad	0x00013be50dc85758, 0x00024f016eccddc5, 0x0003fa4203098d2c, 0x0000000000000000
	.quad	0x0000dcf8b2735ff3, 0x0000d6d58e70891e, 0x0002482707f6e6e7, 0x0000000000000000
	.quad	0x0006f9e608d044c6, 0x00069921df9e4568, 0x0003d0f41e61d22c, 0x0000000000000000
	.quad	0x00045c6c017bcb5f, 0x0007135bf1132bd3, 0x0003e1c774fed746, 0x0000000000000000
	.quad	0x0002a057ff9cc5df, 0x0003d9caf7729c2c, 0x00060c34431767ac, 0x0000000000000000
	.quad	0x0004555b77854a0c, 0x00060b621f94db17, 0x0004b345b90f77ef, 0x0000000000000000
	.quad	0x000164cbb805541e, 0x0003ba0c1470e9dc, 0x00049c4de3463a7b, 0x0000000000000000
	.quad	0x00051dd685603956, 0x0000ef6f7438291a, 0x00058fd24122a84c, 0x0000000000000000
	.quad	0x00068fba63f04b19, 0x0005592b6911e459, 0x0004ef839d2e27bb, 0x0000000000000000
	.quad	0x0006d714d53828af, 0x000536d05db71798, 0x00061f65250fc546, 0x0000000000000000
	.quad	0x0006a1bb7af91495, 0x00015942d158d1a4, 0x000456c84ca1a74d, 0x0000000000000000
	.quad	0x00006cc27cf9675f, 0x00023af09cfe65d6, 0x000299c2ce25c7b0, 0x0000000000000000
	.quad	0x00036ec52967d7b3, 0x0003e36f144a1754, 0x0006e7f28e902dda, 0x0000000000000000
	.quad	0x0007dc53830ed174, 0x0007bf39f7b671f1, 0x000207a026adb907, 0x0000000000000000
	.quad	0x0000ccbff4957a38, 0x00023db4d6720390, 0x0004808db528dfcd, 0x0000000000000000
	.quad	0x0005ca65fd32b42d, 0x00061bdf547517f9, 0x000360f715360ed3, 0x0000000000000000
	.quad	0x00024a78fba7c080, 0x0006cdd2e1a00d1c, 0x00000d2229051dfb, 0x0000000000000000
	.quad	0x0001ab4a8dfde381, 0x00033921a00b57eb, 0x000440e48a6ad18f, 0x0000000000000000
	.quad	0x00049504d75e8db4, 0x0005ab9e0ef0b409, 0x0003e13cc025def5, 0x0000000000000000
	.quad	0x000033d629337a49, 0x000678f292a638b1, 0x0005d279f26e37e9, 0x0000000000000000
	.quad	0x00037bc27f42641e, 0x000526c20e21bf19, 0x00030105f890c765, 0x0000000000000000
	.quad	0x0007351a335a4eee, 0x0000377303ee39ad, 0x0004b71e6f9e2894, 0x0000000000000000
	.quad	0x0005879023627510, 0x0001244f583b20c4, 0x00060c47d85401a9, 0x0000000000000000
	.quad	0x0007e5a68e434d1d, 0x0002529ef597112d, 0x0000d9163e91d0ae, 0x0000000000000000
	.quad	0x0003fe9a8dd9b35e, 0x0005526b47a6b08a, 0x0002c0c1977d7035, 0x0000000000000000
	.quad	0x0001a4cfa3d4065d, 0x00001a04c4ccf18f, 0x0007d02dbf011bc2, 0x0000000000000000
	.quad	0x0004528d6058047e, 0x0007716dba15e16c, 0x00005c1b8c2a917f, 0x0000000000000000
	.quad	0x00056ce6257b8f0d, 0x0003a798a6dc3b65, 0x00056067f3ed3d74, 0x0000000000000000
	.quad	0x0006174d56443121, 0x00028e838e8b2bf9, 0x00011f0dbd6ca734, 0x0000000000000000
	.quad	0x000494423e365da1, 0x000702a159f30be9, 0x0000cc7c214f0de4, 0x0000000000000000
	.quad	0x0006108d7436f613, 0x0007bb08209a9df4, 0x00003704c1651fe4, 0x0000000000000000
	.quad	0x000141e7e70ee1e1, 0x000723ba650eea8c, 0x000221c24f2b9eca, 0x0000000000000000
	.quad	0x0005e6b6999b2f48, 0x0002cbf53bcf1fa1, 0x0004c6bbca76c2db, 0x0000000000000000
	.quad	0x0003f66984d2df48, 0x0005174c00bdb97b, 0x0002fe88e7d1f471, 0x0000000000000000
	.quad	0x0000cfe5d37bf170, 0x0005f97a12f875a9, 0x0003150110e36f31, 0x0000000000000000
	.quad	0x00009bc1f155fdeb, 0x0006ae2682132ed1, 0x0001c9f614687adf, 0x0000000000000000
	.quad	0x000224a7a40b8ae9, 0x00008afa6124c0be, 0x0002ee68b3bf1a59, 0x0000000000000000
	.quad	0x000091ce6699ad95, 0x00070c8fd4567777, 0x0006c2910dbcc4aa, 0x0000000000000000
	.quad	0x00013592e9772911, 0x0001fe6473dddcdc, 0x0007f499830f0084, 0x0000000000000000
	.quad	0x000775c30cbb20e2, 0x000032a5c4b7ea10, 0x000256a6d6b1eea0, 0x0000000000000000
	.quad	0x00043a8a021eb1fb, 0x00019122d6245993, 0x0002fae5be1148d4, 0x0000000000000000
	.quad	0x0004ce8a1fb7864f, 0x0003d426bcaadad1, 0x0000a7a0b19ae08a, 0x0000000000000000
	.quad	0x0006b4b72e482841, 0x0007328e2202818e, 0x0002606c735f0c75, 0x0000000000000000
	.quad	0x0002f8efcfc0cec0, 0x000353b6587cc711, 0x00063137cfaa4f08, 0x0000000000000000
	.quad	0x0005f8dbc42c6c47, 0x0003ae579d7d4655, 0x0005f20d96985aff, 0x0000000000000000
	.quad	0x00017ddd22f8d343, 0x000146960ecad945, 0x00066e1dcd378183, 0x0000000000000000
	.quad	0x00020f1a468a036a, 0x0000da01de545cd2, 0x00061b6d83dec2d4, 0x0000000000000000
	.quad	0x00028015c7b98683, 0x00079e82dd7c9121, 0x00050d8ea689c8a0, 0x0000000000000000
	.quad	0x0006d539c42d7b22, 0x0001d4904d201b92, 0x0007e11fbbcd7a21, 0x0000000000000000
	.quad	0x000753f423ec5aec, 0x0003b3a72411f24c, 0x0002ef0977c728a9, 0x0000000000000000
	.quad	0x0004f3ef874a481b, 0x0007364d6bfb5a23, 0x00064ab9a1d6e9cd, 0x0000000000000000
	.quad	0x0005a5547ae13339, 0x00031d7725c49397, 0x0002737b6ec5873d, 0x0000000000000000
	.quad	0x000790abb79df209, 0x00051b2bd263b9ac, 0x0004b2562b5b27fa, 0x0000000000000000
	.quad	0x00011d7b9d269212, 0x0003e223ed9c1562, 0x0006f394bfd81122, 0x0000000000000000
	.quad	0x0007667eea4f4edf, 0x00027380f61b55a9, 0x0002d7d5d9e29302, 0x0000000000000000
	.quad	0x0000d52270dcc669, 0x00048cc1d12d2235, 0x00069762b7c92b02, 0x0000000000000000
	.quad	0x00042003dcb40022, 0x00027d39ad7aa840, 0x00022f035b5a4df5, 0x0000000000000000
	.quad	0x0003127b7ea0acd5, 0x0001b18252069b07, 0x0005c6cb3fa39c4f, 0x0000000000000000
	.quad	0x000208111e9a22ff, 0x0006091f41587cf5, 0x0000c5156a99010c, 0x0000000000000000
	.quad	0x0006f206f0b7df16, 0x0007956836f331b3, 0x000429fec62afa7a, 0x0000000000000000
	.quad	0x00001d03b875df08, 0x00051c3f897c580a, 0x0003d8a32ab518e3, 0x0000000000000000
	.quad	0x00023b606b4644ff, 0x0007b8402772896e, 0x00061b84624c103f, 0x0000000000000000
	.quad	0x0007e1bb1166ef3f, 0x00063aa88f9061fa, 0x000230dbdba08b84, 0x0000000000000000
	.quad	0x0000821ec5b71132, 0x00009ef55ee19882, 0x000378997b0f7c25, 0x0000000000000000
	.quad	0x00055346af49ce14, 0x0000557f08dd5144, 0x0005683ee8064554, 0x0000000000000000
	.quad	0x00073dfda5d1ce3d, 0x00052f1795bbacef, 0x000594ade8a510f2, 0x0000000000000000
	.quad	0x00048e8bb2334f9f, 0x0002d21ea10fb795, 0x0006441c116e7ba4, 0x0000000000000000
	.quad	0x0005e1877774c101, 0x0004f13dd7fa7176, 0x0007e438819162e1, 0x0000000000000000
	.quad	0x00045c3cecb39ebd, 0x000422be9679f032, 0x0002445f99029bbf, 0x0000000000000000
	.quad	0x0000a64aeeaaa440, 0x0005f07baed6abd7, 0x0007c37fda204539, 0x0000000000000000
	.quad	0x000196d3440f60a4, 0x00003a7d84d1f680, 0x0001c72d021ab088, 0x0000000000000000
	.quad	0x0006527fd7ceecad, 0x00022ce543e5dc5b, 0x00048c9d07ae5036, 0x0000000000000000
	.quad	0x0001aa0b815b164d, 0x0006e529a19a9d71, 0x000752fcd5e016dd, 0x0000000000000000
	.quad	0x0002233b52b2bca2, 0x0007e017945b4234, 0x0006ab5c9388a631, 0x0000000000000000
	.quad	0x0004956c50e17757, 0x00048e0961564d5a, 0x0003b983102dea01, 0x0000000000000000
	.quad	0x00033e8d9b5dc4f9, 0x00005fdee7b88ba7, 0x000280041c9625f7, 0x0000000000000000
	.quad	0x0000b1b220d3efde, 0x0000208a08465a36, 0x000022aacd73fa78, 0x0000000000000000
	.quad	0x0000c331175dd631, 0x0001d22e4a04caa2, 0x0004bfb23194fad4, 0x0000000000000000
	.quad	0x00002bb21e4edc71, 0x0001519ec25c6ee6, 0x0003cf8d5ca81154, 0x0000000000000000
	.quad	0x0003debb0dc61010, 0x0004061424768624, 0x00062e7cfdd78899, 0x0000000000000000
	.quad	0x00024dd11d08b028, 0x0003dff8870616c5, 0x0002c7d0c781a706, 0x0000000000000000
	.quad	0x00034edde1e1c155, 0x000776b2b3bbd2b7, 0x0006cdf21a95afe0, 0x0000000000000000
	.quad	0x00015089bf9ec21c, 0x000664dda49bd67d, 0x0002ab598fed583b, 0x0000000000000000
	.quad	0x0005bbd3e459b6f6, 0x0007a4ae6f6d7667, 0x000672e10721e21c, 0x0000000000000000
	.quad	0x00015c6b738e3c9a, 0x000477bb715f83b4, 0x0006deb4cbbe12e7, 0x0000000000000000
	.quad	0x00024f6e969d2764, 0x00042b8cbb762e6a, 0x000592038db78f3e, 0x0000000000000000
	.quad	0x0006c670261d91a1, 0x0003a445ec176619, 0x0006255d9900f26f, 0x0000000000000000
	.quad	0x00034d070cf5e6c1, 0x0004ae2309ead33d, 0x0004987a7b7c81e6, 0x0000000000000000
	.quad	0x0002dc6a512eb53f, 0x0000d6ce602aa844, 0x00048d42b90998e9, 0x0000000000000000
	.quad	0x0002194796d8aa93, 0x0007025f6d94a920, 0x0002d3d2cbec965d, 0x0000000000000000
	.quad	0x00050a82fc0bf9ea, 0x00039c7738ca71d7, 0x000753ff9cb7663e, 0x0000000000000000
	.quad	0x00011f131e8cb5ba, 0x0005cf16d19cf261, 0x000474a2ebf2ce61, 0x0000000000000000
	.quad	0x000510cab0da9a91, 0x0005f0754ab65d2b, 0x000217e32748737a, 0x0000000000000000
	.quad	0x00009bef348b7f75, 0x000783d882f44e54, 0x0006b0228e8774e0, 0x0000000000000000
	.quad	0x0003f294df70a36e, 0x0006485b74bf88b1, 0x0006fbc9358f6c35, 0x0000000000000000
	.quad	0x00003a80851f8fd1, 0x00019ccfb04b88af, 0x00009f5f29103950, 0x0000000000000000
	.quad	0x000691a9d5a60df5, 0x0002b65468dc2e80, 0x00047fa2f304ff71, 0x0000000000000000
	.quad	0x0001fcc27072283f, 0x00017fff6825f61b, 0x00030615df5eb0cc, 0x0000000000000000
	.quad	0x0004626bcd01f77e, 0x00009926b158166a, 0x0005c8e9ca56832c, 0x0000000000000000
	.quad	0x000273acb1a5cffa, 0x000365c186bc428a, 0x000661b9300c5f69, 0x0000000000000000
	.quad	0x000490b844853568, 0x00073cfa4ee61888, 0x00023bc449dc650f, 0x0000000000000000
	.quad	0x00060b9f59c5d41c, 0x00060886e239e370, 0x00062bd47ddc57e9, 0x0000000000000000
	.quad	0x000035bda633f570, 0x0004a743534c2498, 0x0003bf6557bb269a, 0x0000000000000000
	.quad	0x00023e4b0649a7fd, 0x00047d414be4e9e1, 0x0004f143a013b7f5, 0x0000000000000000
	.quad	0x00067864a3913620, 0x0005ed21a77f791a, 0x000794c439835503, 0x0000000000000000
	.quad	0x000183d1a3399906, 0x000210131ed71eb8, 0x0005b8ac26ec12bc, 0x0000000000000000
	.quad	0x00073d5656c896ab, 0x00071e6daf12cf45, 0x0004a55d9dda992b, 0x0000000000000000
	.quad	0x000727a16334084f, 0x000780f1081241e9, 0x00071295de443395, 0x0000000000000000
	.quad	0x00076045ee078d2e, 0x0005bfd0cca9a8b3, 0x00046ae46a09a1c6, 0x0000000000000000
	.quad	0x0004ccfe45706d6c, 0x00052d1d91ab88da, 0x000136c4ae7c601a, 0x0000000000000000
	.quad	0x0005b0e975b9ea47, 0x0000b1a909ab4057, 0x000649f55566d91d, 0x0000000000000000
	.quad	0x00054d0d764a145e, 0x0005e5aa72b96b0a, 0x0005d896491cd267, 0x0000000000000000
	.quad	0x00007860d46127b4, 0x000504289d00b385, 0x0007c111b02e57f7, 0x0000000000000000
	.quad	0x0007d8a97f4f596e, 0x0007e51cbe3ebeb6, 0x00072b9a1905e6b2, 0x0000000000000000
	.quad	0x0003a3dcb5334c3b, 0x0000acee2431fd43, 0x0007fdc75ba9752f, 0x0000000000000000
	.quad	0x0004903d231ee4a5, 0x0004b3aa4310a7d5, 0x0000ac446a9432f7, 0x0000000000000000
	.quad	0x00023f13ee8d58be, 0x0006019c780bb967, 0x00074b2dfe50a10d, 0x0000000000000000
	.quad	0x0007e1640434eacd, 0x0003b314d8fc9e6e, 0x000685e14fcc3527, 0x0000000000000000
	.quad	0x00015dbe5b342909, 0x00076aa0ec305143, 0x00022c2edd6168b3, 0x0000000000000000
	.quad	0x00053cd3ab3f420a, 0x000090d8355ca057, 0x000654b67dec1e74, 0x0000000000000000
	.quad	0x0006faed6b639682, 0x0001c34cdab828b9, 0x000292e766712966, 0x0000000000000000
	.quad	0x00078f12cef7d02b, 0x0007073680cf8b93, 0x0000a5ac0e9257d5, 0x0000000000000000
	.quad	0x0001ca279c1c7ebc, 0x0000af6f5e2d1d6e, 0x00010c6021117662, 0x0000000000000000
	.quad	0x0000fe5b9b2c6b89, 0x00037470680e56d7, 0x00045dedab3fac69, 0x0000000000000000
	.quad	0x00046e8c8cca10b2, 0x00062207b988fb72, 0x00016155d97529a4, 0x0000000000000000
	.quad	0x000739cce5ad8e76, 0x0005a3a1ffa49f24, 0x00047f421396e1c5, 0x0000000000000000
	.quad	0x0007ea1a15f5fa1a, 0x00064a5f109b81c1, 0x00028d5e1d8feef3, 0x0000000000000000
	.quad	0x0005d7e758039fce, 0x0004491b2c1e4853, 0x0001d46e73aa8dec, 0x0000000000000000
	.quad	0x000308db816cc447, 0x00004a27649413be, 0x00068cd8bf5ef423, 0x0000000000000000
	.quad	0x0003e61e0607c438, 0x0002b93e9781991f, 0x00000c363bb59ecd, 0x0000000000000000
	.quad	0x0007d7dd031d2e1b, 0x000484f17afa2979, 0x00042182e7cc84b5, 0x0000000000000000
	.quad	0x000588127d1c14b6, 0x00008c99677164df, 0x0004c0b208a7eca0, 0x0000000000000000
	.quad	0x00013d4092451c48, 0x00064f6384493c1a, 0x0006ae8ce7a3f612, 0x0000000000000000
	.quad	0x000023c2051e008f, 0x0002558a4747d540, 0x00055c730899fb04, 0x0000000000000000
	.quad	0x000401840a8725d2, 0x0005da95fa714445, 0x0001c0c80690f7cb, 0x0000000000000000
	.quad	0x0002dd4cbf727f07, 0x0003cd191df3c455, 0x0000fc9ed27aac93, 0x0000000000000000
	.quad	0x00014f21ae8e3a2e, 0x00024c25c3bd30c8, 0x0005dcb63b3cdd3c, 0x0000000000000000
	.quad	0x0002c778b48e8ee7, 0x0006316d8b6a8363, 0x00055d7a9d903d0b, 0x0000000000000000
	.quad	0x00074ea92dd836c1, 0x00001d03b5db25ad, 0x0000850f668dd00b, 0x0000000000000000
	.quad	0x0000e5d54398cf66, 0x00035a7098dce2c5, 0x0004d0c9719b467b, 0x0000000000000000
	.quad	0x00023ee162b62a71, 0x0001369ee26db091, 0x0006b1924182d369, 0x0000000000000000
	.quad	0x0006a7af0c5952e9, 0x00030501dbc8ab41, 0x0007847006694dec, 0x0000000000000000
	.quad	0x00033eeda8e5f5e0, 0x0007985b5b5c87c5, 0x00014ac42784fdd8, 0x0000000000000000
	.quad	0x0005dc704b420f90, 0x0003e7377c6ce06a, 0x0005665824bd8646, 0x0000000000000000
	.quad	0x0002059e45d0d18a, 0x0007b67ee300bee4, 0x000545c405afc30c, 0x0000000000000000
	.quad	0x000490ba22507879, 0x00004711439917db, 0x00078e777bd9031f, 0x0000000000000000
	.quad	0x00075c400639eefb, 0x0007f5df0dec345a, 0x0001cc56c51680b8, 0x0000000000000000
	.quad	0x00030489ac23d1e7, 0x0007ad76fe00243a, 0x000044685719b839, 0x0000000000000000
	.quad	0x0000aec3e828220c, 0x0007ee38842e9bc6, 0x00077fe9d4e9cee8, 0x0000000000000000
	.quad	0x0001eb4ebeea11a8, 0x000587bc1b107626, 0x00041ad3266aa42a, 0x0000000000000000
	.quad	0x00030d72d99543d5, 0x0001854d2f5dc737, 0x0003118b25862f1f, 0x0000000000000000
	.quad	0x00006377a7621780, 0x0005c00e805a85ac, 0x00000ee79ee68237, 0x0000000000000000
	.quad	0x0005a6e893a80b4a, 0x000733c19606f557, 0x00012623ba710695, 0x0000000000000000
	.quad	0x0007fc60a064041c, 0x00060e96852bd0c6, 0x0007864e961cb0a1, 0x0000000000000000
	.quad	0x0001f805c490de3e, 0x0007142c74673a94, 0x00056124ebd2d058, 0x0000000000000000
	.quad	0x0007d7e2e04fbc2a, 0x0004a90362158812, 0x0003c38c54dcaf10, 0x0000000000000000
	.quad	0x00033fff3d22993a, 0x0003feb5f9826fd8, 0x0004a1d6500724e6, 0x0000000000000000
	.quad	0x000430273f72d130, 0x0003ddc53b70fba8, 0x0001e0f7f54619d8, 0x0000000000000000
	.quad	0x0004cdb07153e202, 0x000125ef36c3d154, 0x00040f818d536605, 0x0000000000000000
	.quad	0x0002e1a5bda5b661, 0x0000fa07ff73f7fb, 0x00009e5f4eb72d9c, 0x0000000000000000
	.quad	0x000386f99ad6404b, 0x000372a4a291bd50, 0x000178cbe220d3f0, 0x0000000000000000
	.quad	0x00050190af1b5c1a, 0x0005bd7f968547e7, 0x000744936730b49c, 0x0000000000000000
	.quad	0x000345c1407905c9, 0x00069587eba0e63b, 0x00040d18259fd499, 0x0000000000000000
	.quad	0x00056da30ebbe543, 0x0006dc32bd872068, 0x000199408345f928, 0x0000000000000000
	.quad	0x00007dab22c8b900, 0x00075efb2c3daa81, 0x0000a4f2778e761b, 0x0000000000000000
	.quad	0x0001d5a9f3c35615, 0x000008844238fef4, 0x0006412fb0866849, 0x0000000000000000
	.quad	0x0006c3ee90d6189f, 0x0002f4ff602c1db0, 0x0001f7f2b5b93092, 0x0000000000000000
	.quad	0x00034aabab4f4187, 0x000606ed989e9de1, 0x0000722b2b313fe9, 0x0000000000000000
	.quad	0x0002d7d2b9b191fd, 0x0003b0b8e1778c27, 0x0006e39475b00e0f, 0x0000000000000000
	.quad	0x0005112615046782, 0x00017ad0d2366092, 0x0001760d19498e08, 0x0000000000000000
	.quad	0x00024e0857792295, 0x0007113158e23886, 0x000260f73eb99981, 0x0000000000000000
	.quad	0x00037f79d48a4177, 0x00014f3ae7527a0b, 0x000671d05ab82098, 0x0000000000000000
	.quad	0x0006774d310f2eb8, 0x000419cdee397b42, 0x000203c85a71941e, 0x0000000000000000
	.quad	0x0005840eeda668d4, 0x00043421a295ab3c, 0x000299f45986bbc0, 0x0000000000000000
	.quad	0x00027a811671efa2, 0x00043a5253c632ca, 0x0001fb50fe160c16, 0x0000000000000000
	.quad	0x0002b7f6ca02c8ed, 0x0005905e9fdf829f, 0x0005c5820c4311ac, 0x0000000000000000
	.quad	0x0001277d3b72bec5, 0x00069f9cb2b98f35, 0x000001785d5826a6, 0x0000000000000000
	.quad	0x0006058cb207e283, 0x00025bf7b98b3513, 0x0001658dce1cbdb6, 0x0000000000000000
	.quad	0x000532ef1323b2e8, 0x0005e8c967e62934, 0x0004fdfccee185d3, 0x0000000000000000
	.quad	0x000729c8b4a972a1, 0x000689d71e8cef9b, 0x0007c729cf976004, 0x0000000000000000
	.quad	0x0005c3eda51d87d7, 0x0004f68867cd5d43, 0x000683fe4bc3fc27, 0x0000000000000000
	.quad	0x00056750412f7819, 0x0004352e01843cae, 0x0001f7bdb1030b02, 0x0000000000000000
	.quad	0x00019d5a220d856c, 0x000306995e73d008, 0x0000aff8e5ed11e0, 0x0000000000000000
	.quad	0x00042d80c3c1a069, 0x0001c6cb6ad74fcf, 0x00063c80be7c1f56, 0x0000000000000000
	.quad	0x0007aefab1c29940, 0x0005d934e157e5fa, 0x00022c46a59ca2c4, 0x0000000000000000
	.quad	0x00027e91aa59bc23, 0x000756d63d53ea47, 0x0003961b8a511793, 0x0000000000000000
	.quad	0x00022a9c78c97c6b, 0x0001f533209b3f0e, 0x0003427f22318104, 0x0000000000000000
	.quad	0x000368b490847628, 0x000563c0fdead8f9, 0x0003329851504ec7, 0x0000000000000000
	.quad	0x00024fd0b50550a9, 0x000539f58c61caf7, 0x0003edae2996a06a, 0x0000000000000000
	.quad	0x000236110da1f3a3, 0x0001d13ddf4e64f4, 0x00058c4f935127bc, 0x0000000000000000
	.quad	0x00038cda3304b425, 0x000210342fc1a12e, 0x0000ecb8f66c5596, 0x0000000000000000
	.quad	0x00061c76c35fadab, 0x0006485fbaae35dc, 0x0005184c5c48b49d, 0x0000000000000000
	.quad	0x00047051c756dadb, 0x000591f95d23a210, 0x0007d250c9d3f465, 0x0000000000000000
	.quad	0x0005f658f1dcb2c0, 0x0005f9dda1382bbd, 0x0005f7b2b6e47839, 0x0000000000000000
	.quad	0x00027de3e8f1ba14, 0x00049eb61effdb8c, 0x0005f1f2726e429a, 0x0000000000000000
	.quad	0x0002279df3b5c283, 0x0000c6637e1901e9, 0x0005556f85f0fb28, 0x0000000000000000
	.quad	0x00034e13628076e9, 0x00063968906ee96b, 0x0005af201a2404ba, 0x0000000000000000
	.quad	0x00021886203945d1, 0x000172471a7f0e68, 0x00051f7e97c386d2, 0x0000000000000000
	.quad	0x0002725377b331c5, 0x0006e1c34d8d6c2b, 0x0007b7526b052872, 0x0000000000000000
	.quad	0x0001368074d6f7c4, 0x000110072825ff34, 0x000267082f52bf6e, 0x0000000000000000
	.quad	0x0005174e2abbe6c9, 0x0000d7b9241fd46c, 0x00077758e6c9156c, 0x0000000000000000
	.quad	0x0005068385261e6b, 0x000378ef8d594953, 0x00030ba3e18d501b, 0x0000000000000000
	.quad	0x0007ee2080801a92, 0x0004d3eabf59b25d, 0x0005354e8f1346ce, 0x0000000000000000
	.quad	0x000001687ff17a35, 0x00039264d3cbd85e, 0x0001e30a06338b24, 0x0000000000000000
	.quad	0x00073f7e47d62626, 0x00047c2f82ce9671, 0x0006aeb222f0639f, 0x0000000000000000
	.quad	0x0005bd981730e397, 0x00049a69b10344a1, 0x0002bf6ae3af1494, 0x0000000000000000
	.quad	0x00040be4e5a8f7b7, 0x00020c7caa579892, 0x00017c7ced411946, 0x0000000000000000
	.quad	0x00000b0ddc1fabd6, 0x00031e6c0ee3e256, 0x0000ea07a5c0e724, 0x0000000000000000
	.quad	0x00020511e949c5db, 0x00054c62100e70da, 0x0006df1dad24f45c, 0x0000000000000000
	.quad	0x0007b908906ccea1, 0x00075484dc7007e5, 0x000721606383029e, 0x0000000000000000
	.quad	0x00021fbe6e8c94ac, 0x0001018e3a43d7ab, 0x0001bbc332d26fb5, 0x0000000000000000
	.quad	0x00054aa949f48f45, 0x00021229a67e873a, 0x000595a10bb9aa5a, 0x0000000000000000
	.quad	0x0006a2ed0ff96769, 0x000641eceb2c2b26, 0x000543b3f9d5d158, 0x0000000000000000
	.quad	0x00073aafdb6c9a73, 0x000445afe3070d5d, 0x00033a4ad90cde38, 0x0000000000000000
	.quad	0x0003e4f841f697b6, 0x00018674abfe5235, 0x00022dce5e4ae5cf, 0x0000000000000000
	.quad	0x00063b368b00dc70, 0x00029fb2f38d146d, 0x0002f298be2a71ff, 0x0000000000000000
	.quad	0x00055eecde18d4e7, 0x0002b145b859d555, 0x0005c56803cfb762, 0x0000000000000000
	.quad	0x0001612755c36104, 0x0003d1d065c14b37, 0x0005a7014234d754, 0x0000000000000000
	.quad	0x0001ca1947e85959, 0x0005ea67d4308f4a, 0x0007ab5e5bb3b455, 0x0000000000000000
	.quad	0x00049144ef40b16e, 0x00036b092dab39ee, 0x00048c8c2857e54a, 0x0000000000000000
	.quad	0x000196717744bd5e, 0x000688225d40856c, 0x00029dcda68b9668, 0x0000000000000000
	.quad	0x00019f603ebb50d5, 0x0002375d822b64c5, 0x00019303c211c097, 0x0000000000000000
	.quad	0x00043b02562286e5, 0x000488c07bfbef53, 0x000096427f2f59e3, 0x0000000000000000
	.quad	0x000097f15bb3ddff, 0x0002118f7a33a1f1, 0x000381481893940e, 0x0000000000000000
	.quad	0x00072cd96376440f, 0x00011574bda4a62a, 0x0003788eccce026f, 0x0000000000000000
	.quad	0x00059abb319757df, 0x0007ba3940ff9683, 0x0006ddd3169855e9, 0x0000000000000000
	.quad	0x0007c7a4ea1f81e4, 0x000240be5c45d706, 0x0000c1cc5fa03247, 0x0000000000000000
	.quad	0x000370f59b946d41, 0x0005b8d723cf0577, 0x0007f957e39a0d3c, 0x0000000000000000
	.quad	0x00027cd1e70da258, 0x0005ed32472e6b71, 0x000073a3ac89288d, 0x0000000000000000
	.quad	0x00037598ade72ff7, 0x00009dbb324e4e54, 0x0003f1ebb0a2079d, 0x0000000000000000
	.quad	0x0000c0125bad2c27, 0x0007f358f80bf5e2, 0x0006d2a73a94f277, 0x0000000000000000
	.quad	0x0005066079bc1c1b, 0x00038016fe283e96, 0x0006792657471a81, 0x0000000000000000
	.quad	0x000089f44e846eac, 0x0003ccf7b2eb2b3f, 0x0006373215d5e87c, 0x0000000000000000
	.quad	0x0006440b32788932, 0x00044dd811e5559d, 0x0000c5f8a370029a, 0x0000000000000000
	.quad	0x0006b436f32f93f9, 0x0004d6d30a26d43a, 0x000357b75c7bb6c7, 0x0000000000000000
	.quad	0x0006435371571081, 0x000349b00d269e1f, 0x00000d4c048b9b94, 0x0000000000000000
	.quad	0x0005f23758834ca0, 0x00059d4a2f227cb0, 0x000016990e1d5c53, 0x0000000000000000
	.quad	0x0007a67ef46c1d99, 0x000562127abe9cde, 0x000763b59dcbfb6b, 0x0000000000000000
	.quad	0x0004109f7008d4a4, 0x0006fc15fd4803d5, 0x00042e2f4c291320, 0x0000000000000000
	.quad	0x00054e57985fd9cf, 0x0003500747353d99, 0x000450864c2d74c3, 0x0000000000000000
	.quad	0x0000fe3ec9beca29, 0x00060ba9d549f2c5, 0x00074af1c1991e3e, 0x0000000000000000
	.quad	0x0002b386d9829481, 0x0004d76b7da260f5, 0x0002a0b2ceea5017, 0x0000000000000000
	.quad	0x0003a45024afbdee, 0x00031ddc681aa866, 0x0003f84fa69ed70f, 0x0000000000000000
	.quad	0x000100a56f2f3b90, 0x0003b4a8f05da3bd, 0x000329502f5df7c2, 0x0000000000000000
	.quad	0x0006eb149fe8002d, 0x000350097f38ab22, 0x0002764dad18fffd, 0x0000000000000000
	.quad	0x0000914086f6631c, 0x0006827faaf0476a, 0x00070196bbdf4978, 0x0000000000000000
	.quad	0x0001debdc65c09cd, 0x0003a792bfa8e383, 0x0006b0b7cd7352ac, 0x0000000000000000
	.quad	0x0003db1c64a45055, 0x000261b2524c19f1, 0x0006ae9639e64c94, 0x0000000000000000
	.quad	0x000240908eac09ca, 0x0007128f4f664b86, 0x0005d76e8124eb9b, 0x0000000000000000
	.quad	0x0005414efd1293d6, 0x0005df75e658644f, 0x0004e101a9abab7c, 0x0000000000000000
	.quad	0x00010158632e335d, 0x000709a4943ec9bd, 0x0007fdd3bca24b9e, 0x0000000000000000
	.quad	0x00038f3ef2740132, 0x0001d73abd8bd438, 0x0003c544db34ebb7, 0x0000000000000000
	.quad	0x0000a2bf3ab186d4, 0x0004233cc536f010, 0x0007d16e2937a476, 0x0000000000000000
	.quad	0x0006e2580cd49d23, 0x0002766a5baf7b13, 0x0001c09897c7a5df, 0x0000000000000000
	.quad	0x0003769a3c01225b, 0x00068b49b15064f3, 0x000260c54da61933, 0x0000000000000000
	.quad	0x00045fe2838e338e, 0x000522b5f02fbbb7, 0x0007cbf368ddb0c2, 0x0000000000000000
	.quad	0x0000b378cf891ee1, 0x00052aa9f76550b9, 0x00065ddb7c038fcf, 0x0000000000000000
	.quad	0x0007e6ce021ff8bc, 0x0000aada473b8a5c, 0x0003f2988f9710d3, 0x0000000000000000
	.quad	0x0005824f61dbace7, 0x0007e3030f25257c, 0x0006b60ba20c8582, 0x0000000000000000
	.quad	0x000039cb230ab97f, 0x0000c4fe96bd55d1, 0x0002c98dd737475a, 0x0000000000000000
	.quad	0x000698d0dcc1e2eb, 0x0004f9316d1d164c, 0x00040be1dfdd0e43, 0x0000000000000000
	.quad	0x0005b6806e39580a, 0x00023d6b82cb043d, 0x0003b577a2d3980e, 0x0000000000000000
	.quad	0x00060c94c4d2882b, 0x00025cac2f903860, 0x0000b1b25d72e4df, 0x0000000000000000
	.quad	0x0006fb438eb759ba, 0x00046e172d7ce450, 0x0001872ed21a65d8, 0x0000000000000000
	.quad	0x000592b124b03569, 0x0007dda7f2d09201, 0x00072b9d2e17fb68, 0x0000000000000000
	.quad	0x000076a4a349ee47, 0x000288a8e35627cd, 0x000492693011acbc, 0x0000000000000000
	.quad	0x00004541fef1894c, 0x0004db7fe34ed0dd, 0x0003571897e67751, 0x0000000000000000
	.quad	0x0004ac89e2f8621c, 0x0006455fe792108d, 0x0002827015745323, 0x0000000000000000
	.quad	0x000049d2c3ce1335, 0x0002398b0c816039, 0x0006f236927828e1, 0x0000000000000000
	.quad	0x000264fe715d6c20, 0x000086e98bcd751f, 0x00000f3bae87e4de, 0x0000000000000000
	.quad	0x0000f4effa2383e7, 0x0002bc74b195f719, 0x0007b3ac6787f3b9, 0x0000000000000000
	.quad	0x000292add1d18072, 0x0003f1c33f2a5eb2, 0x00015e2fe72cd774, 0x0000000000000000
	.quad	0x0006e902c23c7f88, 0x0007467b9c30fc44, 0x000452ac8bc9becc, 0x0000000000000000
	.quad	0x00047ee9b3c8acb0, 0x000583dc464b8868, 0x0006c5c29f59a56f, 0x0000000000000000
	.quad	0x0003c4e8f8f75861, 0x0007ac2c7caa293a, 0x00002b4625883550, 0x0000000000000000
	.quad	0x0006864bd80e1d35, 0x0001e4581953ba89, 0x000681ced4043e70, 0x0000000000000000
	.quad	0x0000762a9b70c130, 0x0007ff34933dbf4a, 0x00023fd46161ee1f, 0x0000000000000000
	.quad	0x0001e04450a4c8f9, 0x00062b4074b5ce71, 0x0002c14c9aab4f1c, 0x0000000000000000
	.quad	0x0000df72f25514a2, 0x00049cfa5472f29d, 0x00019f5f7e3ac8dd, 0x0000000000000000
	.quad	0x00063f9120b9d048, 0x0005700e9c93f275, 0x0004fa79ca1c3c38, 0x0000000000000000
	.quad	0x000565f1d22c04bc, 0x0006dea8da469f03, 0x000090e90f002b67, 0x0000000000000000
	.quad	0x00075b7eb8d4659a, 0x0006d6417a31cca0, 0x0006a195daaf39df, 0x0000000000000000
	.quad	0x00025427e511c047, 0x000106b299feab7c, 0x00024d6dd10594de, 0x0000000000000000
	.quad	0x0005058a37fd6ef9, 0x0001be23842961c9, 0x0001930e484600fc, 0x0000000000000000
	.quad	0x000286ca79f6d853, 0x0003ae773f99b708, 0x0001500d336e6377, 0x0000000000000000
	.quad	0x0007a235890fb9ba, 0x00068c4a6ae0a9f7, 0x00057d6a299064cc, 0x0000000000000000
	.quad	0x0006adf84951f720, 0x0007d27f75da7847, 0x0004062069981ff6, 0x0000000000000000
	.quad	0x0000273e8c6c93fc, 0x0005af25e21883e4, 0x00015996ff1cf5d4, 0x0000000000000000
	.quad	0x0007ffb62c495096, 0x0004d7fcec72ef15, 0x0003b3e6bd7f2d26, 0x0000000000000000
	.quad	0x000468b70a220cb1, 0x0007b70757f80093, 0x000778a254dea08b, 0x0000000000000000
	.quad	0x0002e2ad4168f920, 0x000089add03f4e50, 0x0003cf16b5fd9620, 0x0000000000000000
	.quad	0x0003d14ad51e8993, 0x0002b236a9f7909a, 0x0002ee9d9ed31029, 0x0000000000000000
	.quad	0x000081221b2a8b92, 0x000107cb232c4ff9, 0x0003e6aaf304aca7, 0x0000000000000000
	.quad	0x000373787f7434f4, 0x00068f04658231b9, 0x000716cbabd68adc, 0x0000000000000000
	.quad	0x00027f951d72cdbd, 0x0004e3b0efe676a2, 0x0007a5f2e54fabcf, 0x0000000000000000
	.quad	0x00041a8aad524464, 0x000789e0eb8c4319, 0x00075a247d120ea2, 0x0000000000000000
	.quad	0x0003bc50044b05fb, 0x000750da9d72527f, 0x0000401fb8516549, 0x0000000000000000
	.quad	0x000777afc4dfd851, 0x0005488373733623, 0x00070f6a05fa4915, 0x0000000000000000
	.quad	0x0005456dab3fe051, 0x00056fdbf3b90b63, 0x0006112407cab754, 0x0000000000000000
	.quad	0x00003b55e4b7b17f, 0x00013fa278af1f9c, 0x000271089991d0af, 0x0000000000000000
	.quad	0x0000783dbc6b8608, 0x0003a95484d6ad00, 0x00030ee2533f5d33, 0x0000000000000000
	.quad	0x000404e53793b620, 0x0003bebbb7a1cc72, 0x0001bc13728a6c14, 0x0000000000000000
	.quad	0x000290f36af4f5fc, 0x00059b45b9cffc92, 0x0002501bb835860a, 0x0000000000000000
	.quad	0x00029e63f76d2db0, 0x0007444ad645167c, 0x000545f0fbdb7563, 0x0000000000000000
	.quad	0x00039b464ca2fdc7, 0x0000fc6ada939acf, 0x0002c8ba22aad89d, 0x0000000000000000
	.quad	0x00071bd90406e84b, 0x0001de6289c0336d, 0x0005dff0b9acb7ac, 0x0000000000000000
	.quad	0x000707814e14fd93, 0x000593ef845c77c5, 0x00038bde7bcf9030, 0x0000000000000000
	.quad	0x00017752231c6576, 0x0005da07b14e486c, 0x000050b75dd4991e, 0x0000000000000000
	.quad	0x000772170702e653, 0x0006db9916a6f861, 0x000453f36f93b84a, 0x0000000000000000
	.quad	0x0005fd427a60ec73, 0x000160c4866cd808, 0x00010b7bf473fb97, 0x0000000000000000
	.quad	0x0006d5d015b633d4, 0x00037c9ed56f3b34, 0x00056f5cc115dc65, 0x0000000000000000
	.quad	0x00028770bb768205, 0x000059bbe1007e06, 0x0005c55d13f287fb, 0x0000000000000000
	.quad	0x0002846a2e6fe23a, 0x00006c55240cf6fb, 0x0004e3c3fa4005cd, 0x0000000000000000
	.quad	0x000337914af9e22f, 0x00043be95542ae28, 0x00028e27e2521263, 0x0000000000000000
	.quad	0x000375c129b956a2, 0x000500235054abb2, 0x00077ec7aaa09c06, 0x0000000000000000
	.quad	0x0003e61aacc35337, 0x0000f970c09bf21e, 0x000579243086ec67, 0x0000000000000000
	.quad	0x00063dcee5cd772b, 0x000267bcd0315251, 0x00021de262d0dca8, 0x0000000000000000
	.quad	0x000646b82375735c, 0x00024394aa734dd1, 0x00015af71596662f, 0x0000000000000000
	.quad	0x0004c6114a0c3cff, 0x0001bb5cf2f3d569, 0x00021d08546fb44c, 0x0000000000000000
	.quad	0x00071acb77a5d143, 0x00074d9979b98da7, 0x00072d5e26edba95, 0x0000000000000000
	.quad	0x0001378ebe4a7b81, 0x000584676dbc81c4, 0x00019e41bb76a913, 0x0000000000000000
	.quad	0x0004c8631b1caff3, 0x0004359ed57c5105, 0x0002cc6a4b3b3156, 0x0000000000000000
	.quad	0x00052d6e784318bf, 0x00012d0eca0542c2, 0x0007c1ad730d117d, 0x0000000000000000
	.quad	0x000510510391198a, 0x0006b14dbcc164ad, 0x0007224ec87be6ab, 0x0000000000000000
	.quad	0x0001b5a4798a4943, 0x00013f365843baa3, 0x00076a3c53bfedab, 0x0000000000000000
	.quad	0x0007305ed916532c, 0x0000b8fc9981fc6a, 0x0005d4a2c026cfce, 0x0000000000000000
	.quad	0x000568617503347a, 0x00004008491009f4, 0x00045b4bbd46e265, 0x0000000000000000
	.quad	0x000004a04151625e, 0x0005c49684684769, 0x0005f82f5cb8c032, 0x0000000000000000
	.quad	0x0005f2b33b1f379f, 0x000316397b2be680, 0x0000e784e3d5e3ae, 0x0000000000000000
	.quad	0x0007e01f86c3b7ea, 0x00053463dbe11f3c, 0x0001674dc958fba1, 0x0000000000000000
	.quad	0x000092efbc43e1cb, 0x00000028ff5a16ec, 0x000600362cb39baa, 0x0000000000000000
	.quad	0x0006676b0bdbfdac, 0x0006e3f201f2ef34, 0x00054417c21c4cfd, 0x0000000000000000
	.quad	0x0006710edf171aba, 0x0005704d77b2b1f6, 0x0005bc504290bd32, 0x0000000000000000
	.quad	0x0004a46a644aa341, 0x0000d5dc4d6ee73d, 0x000723ff73669a27, 0x0000000000000000
	.quad	0x0004372ec951ca84, 0x000604d02fe88cfd, 0x000674ed23345594, 0x0000000000000000
	.quad	0x000301313309e44a, 0x0004856be951fa4a, 0x00036a5e788df866, 0x0000000000000000
	.quad	0x00010fde1ab1291e, 0x000763b861679ed1, 0x0002a0d6ea7bc1cc, 0x0000000000000000
	.quad	0x000187e7fb19bbc0, 0x000188d37d8e04af, 0x0003357327be71a5, 0x0000000000000000
	.quad	0x0000ddc12681dd0f, 0x00041d1a0d4e51e0, 0x0000d355a2791fc0, 0x0000000000000000
	.quad	0x0002310c6785c482, 0x0002302cc5126adb, 0x00002534ef57140f, 0x0000000000000000
	.quad	0x0000eeddadf2c194, 0x0005159fab427621, 0x00031cd1b8ca39c5, 0x0000000000000000
	.quad	0x0004c0bfe35fb9ff, 0x0006b63d31082698, 0x0000794b16a9f5f8, 0x0000000000000000
	.quad	0x0006fcb0889bcdce, 0x000767b15b0a43f5, 0x000735dc3416f9db, 0x0000000000000000
	.quad	0x0003e0aea45a9687, 0x000749b618771205, 0x0001ad9cbe81260d, 0x0000000000000000
	.quad	0x000160eca6328c28, 0x00060930eb9b9cb8, 0x000719924afc6732, 0x0000000000000000
	.quad	0x0007d94c3d20f17e, 0x0003480e5efa2664, 0x0004caa908e9d637, 0x0000000000000000
	.quad	0x0003fc976177ef35, 0x0004df901ca873ee, 0x0005bacee443254e, 0x0000000000000000
	.quad	0x00009289ce324502, 0x00022b5cd2486e9b, 0x0000550cb5092e5c, 0x0000000000000000
	.quad	0x0002f51f1b0f9df3, 0x000181a65d906c4e, 0x0007be14df8f050c, 0x0000000000000000
	.quad	0x000530ad36ce1bdd, 0x00045d910cb7f7c8, 0x00014571e905d2f8, 0x0000000000000000
	.quad	0x00053face37d2051, 0x000274623f062246, 0x0000451c107794d3, 0x0000000000000000
	.quad	0x0007b0fa6dfd3597, 0x0007ef1f4d786984, 0x0005957618ce2c6b, 0x0000000000000000
	.quad	0x0002c4def4966d0f, 0x0001d1f06d1c7965, 0x0007f22ec67e5b39, 0x0000000000000000
	.quad	0x0001cd918dfcb010, 0x0003b8770b53999c, 0x00062f6ceef8e59e, 0x0000000000000000
	.quad	0x000612eade7deaaf, 0x00053721abbcaa0e, 0x0002421f5dfe092b, 0x0000000000000000
	.quad	0x000462ab89e56add, 0x0000db0bc1eda8d3, 0x00076bc7e44f2af2, 0x0000000000000000
	.quad	0x0003bb68df6f0ec2, 0x00068fbc6d0066c2, 0x00011bff8519c71d, 0x0000000000000000
	.quad	0x0002de7d0737286c, 0x0005c4cfb39702fa, 0x0005e189eb72c2f0, 0x0000000000000000
	.quad	0x0002c751e25c92b1, 0x000538ad951595ce, 0x000243a5e7695a8c, 0x0000000000000000
	.quad	0x00009662a5c5c246, 0x0003daa40e0419bc, 0x00050273df5d3a3c, 0x0000000000000000
	.quad	0x00033b2f46062955, 0x0003439a178e7fa7, 0x0003e2f51c0c2d22, 0x0000000000000000
	.quad	0x00039f145a823a75, 0x00067ca3596c047d, 0x000054cefa4ba523, 0x0000000000000000
	.quad	0x000536de5b6f30f0, 0x00067315ad77468c, 0x0003c17b57e4b379, 0x0000000000000000
	.quad	0x0002827183ee8229, 0x00029aea3db39c63, 0x0004e6480d3e320a, 0x0000000000000000
	.quad	0x0006fadfa5661dfc, 0x0004696c327372a4, 0x000613511d24e7a5, 0x0000000000000000
	.quad	0x00070784746bd031, 0x0004b353d001ce11, 0x0004196223f74571, 0x0000000000000000
	.quad	0x0005537e2c33c3a7, 0x00006081bcf3e1fa, 0x00028f3390b9ee96, 0x0000000000000000
	.quad	0x0001661aa1e41a5a, 0x000201fcfbda8337, 0x0005768c7fdd10ed, 0x0000000000000000
	.quad	0x0005019e84dbde99, 0x00025a5898a5400d, 0x0007a66e62bb357d, 0x0000000000000000
	.quad	0x0007d6adf7b0e3d7, 0x000334b16505e4c6, 0x00026e9e15250d1d, 0x0000000000000000
	.quad	0x0003f006cee7b80e, 0x0007e5c67c7ac4b0, 0x0002880bac680e24, 0x0000000000000000
	.quad	0x00010b272255bd96, 0x0004c5cd815b4e47, 0x00038b4a7756fdd2, 0x0000000000000000
	.quad	0x0004076880d2191a, 0x0002cf1764563035, 0x00002f8267d347fe, 0x0000000000000000
	.quad	0x0005b14a516690fc, 0x0004c2f86a2d0ca8, 0x00006fb4db07f1a0, 0x0000000000000000
	.quad	0x0004b09a4d8c9e19, 0x00008f4b25ce6c57, 0x0006c1559f03a3b5, 0x0000000000000000
	.quad	0x000670fb77c32a51, 0x00071e20dc7adab2, 0x0005dd4b8f7f3277, 0x0000000000000000
	.quad	0x0007e2e45ecd89fb, 0x00036a9d81c41d9a, 0x000205620f3f9095, 0x0000000000000000
	.quad	0x0001aecfe6a074cf, 0x00057edd014e60e9, 0x00067e3bd411b62e, 0x0000000000000000
	.quad	0x00000d60bb327de4, 0x00010a8e3485c78f, 0x0005d022c8825363, 0x0000000000000000
	.quad	0x0001e2b05e8a9d35, 0x000653eed367dd1a, 0x0003ae9983367333, 0x0000000000000000
	.quad	0x000566c1dc220bbb, 0x0002a832ddaa1bb2, 0x0004b2df868ec9f0, 0x0000000000000000
	.quad	0x0003c916860b8f3c, 0x00011dfa69c0d318, 0x0004121bd7e625e4, 0x0000000000000000
	.quad	0x0007153c527f7f53, 0x0004827b962ee5c5, 0x00031715a6550cad, 0x0000000000000000
	.quad	0x00068aecc86fbb31, 0x0001f1fcc03d3aaf, 0x00033715a9fa6932, 0x0000000000000000
	.quad	0x00063258c26b6770, 0x00052a622c87d513, 0x00034aa9175250ec, 0x0000000000000000
	.quad	0x0007ae5b85050da8, 0x000422dc20e60dcb, 0x0005dc685a3556b9, 0x0000000000000000
	.quad	0x00003bb5fb669cc2, 0x0002c511852365ba, 0x0001cdf1dd78d044, 0x0000000000000000
	.quad	0x00017170ead7762d, 0x000361b6bbd5d2b4, 0x0002f150db320faa, 0x0000000000000000
	.quad	0x0001c8d4921e6ea9, 0x00012e1be8101b25, 0x0004e981995880c3, 0x0000000000000000
	.quad	0x0004cd4c242800aa, 0x0002016a2987072a, 0x00072107ccff226b, 0x0000000000000000
	.quad	0x000148ec2da831da, 0x000114b38e2e5ee2, 0x000404a263982538, 0x0000000000000000
	.quad	0x00016bf714733908, 0x000294f20224a34f, 0x00042c0c3ad4ed4b, 0x0000000000000000
	.quad	0x0002f7a92023d0e6, 0x000063d61998acb7, 0x000781405554fde4, 0x0000000000000000
	.quad	0x00059cb84e52eb55, 0x000211adc9f2771b, 0x0003614b9f2edad8, 0x0000000000000000
	.quad	0x000526740171db04, 0x0002332ad364109e, 0x00003f5afa58b568, 0x0000000000000000
	.quad	0x0007b8ab824c6f69, 0x0006727ef4c6f7c1, 0x0001fdc31645956b, 0x0000000000000000
	.quad	0x0004b223b8890b37, 0x000671e2e08fe479, 0x0007ac9f4fd5cdb5, 0x0000000000000000
	.quad	0x00042581bf692bba, 0x00044b372ba83b82, 0x0005ecaa8722f551, 0x0000000000000000
	.quad	0x0000fd981199e844, 0x000594adcb2bf4b1, 0x000218a418c26d03, 0x0000000000000000
	.quad	0x00062aca4655f74a, 0x0007402e3af684f6, 0x0000c0d0eff876c8, 0x0000000000000000
	.quad	0x0002e2af1ca73612, 0x0002b7df3f89141a, 0x0000d8205c0745d9, 0x0000000000000000
	.quad	0x0005a055ea715c90, 0x0007e9a11595ad70, 0x0004357b9c1dfe96, 0x0000000000000000
	.quad	0x00021050cea6ae1c, 0x00028b9d7d415b39, 0x000322e1bc189fa0, 0x0000000000000000
	.quad	0x0003946b2972ad6a, 0x0000039da837c644, 0x00065b20d431097a, 0x0000000000000000
	.quad	0x00023d833e740284, 0x00012036b8310572, 0x0003419f23771fc0, 0x0000000000000000
	.quad	0x00075d0353ba2f37, 0x00077fcc02c5cfc6, 0x0005aab9ed8acc85, 0x0000000000000000
	.quad	0x000156924fcb2ac9, 0x00020d7596c7fa32, 0x000186dfc5adf174, 0x0000000000000000
	.quad	0x0007a1ba97facbb4, 0x000555af35fe35cd, 0x00024a9d18f6a017, 0x0000000000000000
	.quad	0x00067443f485a225, 0x0006340bf37b0d03, 0x0005f052b7ce83ef, 0x0000000000000000
	.quad	0x0002c03737201c3f, 0x00010d908d855d72, 0x0005e1ca1966cae1, 0x0000000000000000
	.quad	0x000676396df0c9e8, 0x0007a41dd431eae2, 0x0002bd206774adbe, 0x0000000000000000
	.quad	0x0000cecae9975e29, 0x00055655c970ccc3, 0x000506a00ad99b72, 0x0000000000000000
	.quad	0x00030bd69a3ea89e, 0x0000d4c226e3c80a, 0x00020b065b4174de, 0x0000000000000000
	.quad	0x00066643b2a34a8d, 0x000468e8519a7e2d, 0x00010e2af62c1fa6, 0x0000000000000000
	.quad	0x00050d6d6369c82e, 0x000762313b021d3f, 0x0001507424368f81, 0x0000000000000000
	.quad	0x00018472aa8ccfcd, 0x0002c33b9bf0243e, 0x00065bbf8aa0242d, 0x0000000000000000
	.quad	0x0006f81168b22f8b, 0x0001b741844a125b, 0x0007d2f7aca8c96c, 0x0000000000000000
	.quad	0x0007411fa656093e, 0x0005d691fa783cda, 0x0006e9319c1e0be2, 0x0000000000000000
	.quad	0x0007620a95b9a844, 0x0005fa940d4c74ed, 0x0005a9ffed56b022, 0x0000000000000000
	.quad	0x000740e5a7b8bdb7, 0x000517b53ed32b4f, 0x0003463f02fd14b5, 0x0000000000000000
	.quad	0x0001d3da5226c1dc, 0x00042a16c8982547, 0x00001c19e1ef3bbc, 0x0000000000000000
	.quad	0x000082e43a83a626, 0x0007ddc0d385e125, 0x0004fc428e4814c1, 0x0000000000000000
	.quad	0x0005fd2ea310a01b, 0x000026db80a44f26, 0x0001d6a87640b5aa, 0x0000000000000000
	.quad	0x00050e304607715d, 0x00035e0094345340, 0x0000d62e516d40a5, 0x0000000000000000
	.quad	0x0001a7a29de00c0b, 0x0000a75ad30f75df, 0x00049e050c2562bc, 0x0000000000000000
	.quad	0x0001360607933602, 0x000798827ea2f9e4, 0x0003f5df05aba631, 0x0000000000000000
	.quad	0x000772cee8614fd8, 0x00045a5b02f86618, 0x00036d062e37a900, 0x0000000000000000
	.quad	0x0003ad6e60809f83, 0x00064e9a8bb8d63a, 0x0006742f4a576082, 0x0000000000000000
	.quad	0x000671299be01837, 0x0004eaa2ac1a59c6, 0x0002987ceb012eb8, 0x0000000000000000
	.quad	0x00056b4482bca547, 0x00001c2ed4fa0b6d, 0x0004a34de0874d7e, 0x0000000000000000
	.quad	0x00046311af009d8e, 0x00069873fc26d1ae, 0x0004a1104e2686c5, 0x0000000000000000
	.quad	0x0004577248ebdca3, 0x00004f8c662aeaf7, 0x000418e0c16c7475, 0x0000000000000000
	.quad	0x0000135dba1b671a, 0x0002abb22e2c0bb9, 0x00010cb756806a62, 0x0000000000000000
	.quad	0x00018e8aa6152ff6, 0x00015576e299dcf8, 0x00046179cb416520, 0x0000000000000000
	.quad	0x00012a04f406f30b, 0x00028d3355ac5f85, 0x000508b49cd7d06b, 0x0000000000000000
	.quad	0x000675d03ec00b8f, 0x00064cdda56247d8, 0x00029554da64c437, 0x0000000000000000
	.quad	0x0000beb3f3265f77, 0x0004d88e605135bc, 0x000709a300e8b98d, 0x0000000000000000
	.quad	0x0003e2ba49ffa728, 0x00048bdec8da7895, 0x000794e20055dbf6, 0x0000000000000000
	.quad	0x000355f8c70557af, 0x0005abdaee3a90bb, 0x00040a09fca8dd7c, 0x0000000000000000
	.quad	0x00039e54910b89f0, 0x000301784bd15cca, 0x0000f7a6124b8753, 0x0000000000000000
	.quad	0x0006c8108d6fdb35, 0x00032f77f711c2ea, 0x000746251b85381f, 0x0000000000000000
	.quad	0x000148fe52eab903, 0x0002605d53aa3937, 0x00004983b82ae771, 0x0000000000000000
	.quad	0x0007167fc518311a, 0x0007a013c5f04ae0, 0x00028dbe342549fb, 0x0000000000000000
	.quad	0x0000d51758902ff1, 0x0001a03a5b7625f6, 0x000483901fc5fa9a, 0x0000000000000000
	.quad	0x0000f9bb292878ae, 0x00056a19fdd8b9d4, 0x0005875fea0f1ca5, 0x0000000000000000
	.quad	0x00031b212311ab76, 0x0000d7190e6d9284, 0x00002c5e34590a53, 0x0000000000000000
	.quad	0x0002c42a66370b52, 0x0003703e324df5ab, 0x0004470b1d919796, 0x0000000000000000
	.quad	0x00017a8f4b7eb326, 0x000321c3b143c666, 0x0001f43dadac0ba3, 0x0000000000000000
	.quad	0x000700a75452c1ee, 0x0003b6e6b5ca61ce, 0x00036dae49a1d643, 0x0000000000000000
	.quad	0x000208a92ef46a10, 0x00027e1d510a654d, 0x0002d9091087ddbb, 0x0000000000000000
	.quad	0x00071f71f12093be, 0x0004fd3b52453e38, 0x0004c4d4dcdc8285, 0x0000000000000000
	.quad	0x0005d82c18371c4b, 0x00044b590dc18cb9, 0x0006bee5b8997451, 0x0000000000000000
	.quad	0x0006f075a3ba4493, 0x0003b9a5331abf0f, 0x000692e39df5a60e, 0x0000000000000000
	.quad	0x0006aea57cd451ce, 0x000798d8f0a9f619, 0x0005b0d8ab431b0a, 0x0000000000000000
	.quad	0x0006d6e02a7e023f, 0x0006313ea7bd9290, 0x0006b4f247647754, 0x0000000000000000
	.quad	0x0000c024b60440cf, 0x0000ddf4c3b20a0b, 0x0007e886cbf258b2, 0x0000000000000000
	.quad	0x0004b570a07e9977, 0x00078ff305549a22, 0x000382adceb4e7af, 0x0000000000000000
	.quad	0x0005a083a07e8b6b, 0x0006116dbab75547, 0x0007137dea3ddf63, 0x0000000000000000
	.quad	0x0002933096a5394c, 0x000320d9f604d905, 0x0000818ad69fe140, 0x0000000000000000
	.quad	0x0000629f4e4c68e7, 0x0007f48ee7e1415d, 0x000775a201abfeff, 0x0000000000000000
	.quad	0x000318d8975f75d8, 0x0005559cfb75f542, 0x0001ef5ab4bbf49e, 0x0000000000000000
	.quad	0x00075213c3831068, 0x00013a2290dc1cdf, 0x0001c4b144a231d2, 0x0000000000000000
	.quad	0x0005218fc2ce7926, 0x0001c17b482f1d70, 0x00041364f4e815fd, 0x0000000000000000
	.quad	0x0005253a0559c50a, 0x0001fe959681f454, 0x00063fa4e4dc6b46, 0x0000000000000000
	.quad	0x00065bae6c4c9145, 0x0001cd9fb25a3811, 0x00045bb93cf60990, 0x0000000000000000
	.quad	0x00027524790b6446, 0x00058477d8ac25c1, 0x0004a8f000af10a3, 0x0000000000000000
	.quad	0x000695484f4d6f79, 0x0001b4eaf7c88348, 0x00015ef0e9b86e69, 0x0000000000000000
	.quad	0x000487cd7d152b41, 0x000559b076be988b, 0x0000eed847299565, 0x0000000000000000
	.quad	0x000770818990d06a, 0x00003dc57f6a7a8e, 0x0002870a915ba075, 0x0000000000000000
	.quad	0x000164930e4f0894, 0x000556196e3526cc, 0x000738f79e164fe2, 0x0000000000000000
	.quad	0x0000a7592700a82e, 0x0002505544964d93, 0x000129b3445be044, 0x0000000000000000
	.quad	0x0003079b54dee41b, 0x00076b6eeb440302, 0x0004ceab407fbe4f, 0x0000000000000000
	.quad	0x00079f6283acb4fc, 0x0007586c85a4845d, 0x0006b3a602cb88b3, 0x0000000000000000
	.quad	0x000744db95d4fea0, 0x0003b37e8f63431d, 0x00061ab789aa8dc8, 0x0000000000000000
	.quad	0x0007dfae5812b28d, 0x0006ee61ce1418b1, 0x00024765dd8ce2ee, 0x0000000000000000
	.quad	0x0006b79d9c192d4a, 0x0003a3a4f63ac595, 0x000534b1b2faadc0, 0x0000000000000000
	.quad	0x0001d2eeda4fdad8, 0x0001bee46cd3be18, 0x00002e012aa36d06, 0x0000000000000000
	.quad	0x000334701d2dd43c, 0x00035d5003a0f77c, 0x00013eadf784f4bf, 0x0000000000000000
	.quad	0x0005b1c989d813d7, 0x0004f4446a19f2f8, 0x0005aaf4257502ab, 0x0000000000000000
	.quad	0x0001ca0ac8cc0c16, 0x00023e48b880300b, 0x0002aef41ff3b48e, 0x0000000000000000
	.quad	0x0006678cc30ca91a, 0x000440ad77ffb116, 0x000642c4a38557e9, 0x0000000000000000
	.quad	0x000502c601709726, 0x000287745eb13e89, 0x0006d45fa1b8f89b, 0x0000000000000000
	.quad	0x0007c1f6a547e736, 0x0004269e119c0c03, 0x000503eccdf18a02, 0x0000000000000000
	.quad	0x0004c259ad76a355, 0x0007bd83cd9a1fa3, 0x0003667ba33d1775, 0x0000000000000000
	.quad	0x0002b8cb0083f814, 0x000080efeaf19182, 0x000461cd8f8e1cd4, 0x0000000000000000
	.quad	0x0000e2326760b01b, 0x0002473988a2395b, 0x0007be5e7bc4b903, 0x0000000000000000
	.quad	0x000585cede9dd84a, 0x0007347823b2821d, 0x0004a58e48aa8266, 0x0000000000000000
	.quad	0x0000e13b78451ae0, 0x00073661e9d1ceae, 0x0007498d779e33a3, 0x0000000000000000
	.quad	0x00073a0512e8a5df, 0x000440b89dd42438, 0x0007fc1a2c2db5e2, 0x0000000000000000
	.quad	0x0001d74a2a82e039, 0x0005f8b6c92d6a25, 0x00019e53fc75fe46, 0x0000000000000000
	.quad	0x000576fd5461cf16, 0x00018f56dfe2a9e1, 0x000306c1768413ba, 0x0000000000000000
	.quad	0x00019385558ab439, 0x0003c55b5f1789d9, 0x000724de33d357a1, 0x0000000000000000
	.quad	0x0001bbbc3b58b096, 0x0002a2ef5278d977, 0x0005690a68d16c99, 0x0000000000000000
	.quad	0x00020ae5232e507f, 0x000757227274e787, 0x000022f0ab1b5255, 0x0000000000000000
	.quad	0x0006163501a4d759, 0x0004fb57478e5329, 0x00047cc547680e06, 0x0000000000000000
	.quad	0x00017eb80fd369b6, 0x00065b1cd75519e3, 0x00013927f3b2da85, 0x0000000000000000
	.quad	0x00020e7768bcb686, 0x00054a270d555525, 0x0003fad7e46866aa, 0x0000000000000000
	.quad	0x0004f7f62a99863d, 0x00023bb1efdb85fe, 0x000443b7591edc26, 0x0000000000000000
	.quad	0x0001bc45e24a3838, 0x0004155db2ae4739, 0x000611a4739b28b2, 0x0000000000000000
	.quad	0x0003ef7774c2f50d, 0x0006a4ff3a1f0d1d, 0x0004bed518d455cf, 0x0000000000000000
	.quad	0x000317af9b614953, 0x0002cbe5ac7900db, 0x00041816fbaa5e37, 0x0000000000000000
	.quad	0x000354cc79ba9685, 0x00018913d03d03b4, 0x0007185c9fc727c8, 0x0000000000000000
	.quad	0x00004186220886f9, 0x0002dcaa688e0403, 0x00000a2d07e0ecad, 0x0000000000000000
	.quad	0x0003e63f60d8fe3f, 0x0005e3d17a437b20, 0x0001dd3f040862cf, 0x0000000000000000
	.quad	0x0006c2e4883089b0, 0x00053c485f766909, 0x0007ea5f4577ea3e, 0x0000000000000000
	.quad	0x000390ec90ca1e48, 0x00021c66111ed6a9, 0x0003bdb862400f80, 0x0000000000000000
	.quad	0x00050684dfb622ec, 0x0005b8085c50b055, 0x000727c8cc7b471d, 0x0000000000000000
	.quad	0x0001457399dbc811, 0x0000de84853c583f, 0x000711d9ea781177, 0x0000000000000000
	.quad	0x0007403b56bd4aad, 0x000358847d95334b, 0x00011aa33abdbca0, 0x0000000000000000
	.quad	0x000654d525b9a4db, 0x0000e2f787fd5436, 0x0004599b40968759, 0x0000000000000000
	.quad	0x0001d1e1086680fa, 0x000571e067f7ba1b, 0x00009d0e12c63f08, 0x0000000000000000
	.quad	0x0004aa009c63bcb7, 0x0005cc285aeb03b6, 0x000582c3c0ea401f, 0x0000000000000000
	.quad	0x0005e7d39dbf598b, 0x00072ab07676b7bc, 0x00064316c901067a, 0x0000000000000000
	.quad	0x000283ec8621d400, 0x0000a7cd031b6b5c, 0x0002768f6502b315, 0x0000000000000000
	.quad	0x000407d5c9209e53, 0x00012b79e500a21c, 0x00018987f0998a86, 0x0000000000000000
	.quad	0x0003866d8d9f2e97, 0x0002cdb0ddabfd63, 0x000425aee3b662b6, 0x0000000000000000
	.quad	0x0007f4cbde441414, 0x000219a22c6b84eb, 0x0005bee2120789be, 0x0000000000000000
	.quad	0x000781d2bb9aafce, 0x0000f252525f5c6d, 0x00077bc8310bcca1, 0x0000000000000000
	.quad	0x0007a437c69b3f9e, 0x0006eea3f18c2ef5, 0x0007bde58d1b77bc, 0x0000000000000000
	.quad	0x0005e732959fc187, 0x0005ec90097fd4ee, 0x00014cfa30940118, 0x0000000000000000
	.quad	0x00009ce98cd18918, 0x00066f94d329e29e, 0x00058e0a0092d435, 0x0000000000000000
	.quad	0x0005834322099d5a, 0x0006aa1197cc5c18, 0x0006b3d5cb6ae4b1, 0x0000000000000000
	.quad	0x000529007d4d70ca, 0x00059900c7ef40ec, 0x000740a6dbb5cf56, 0x0000000000000000
	.quad	0x0006c39c5ce617c0, 0x0007e8038d84f79b, 0x000149e2a6abd5b9, 0x0000000000000000
	.quad	0x0007398937df070e, 0x00045b42fe8767ae, 0x0001ee1c61c363eb, 0x0000000000000000
	.quad	0x0004dfd552dd81b1, 0x0000e6dbaf7bb6f9, 0x000150803d171aba, 0x0000000000000000
	.quad	0x0005bf172b12206d, 0x0002619b4377bb34, 0x000156246654e1af, 0x0000000000000000
	.quad	0x000719eacfba5f0c, 0x000654aefd8acbb1, 0x000643ed740a2a8c, 0x0000000000000000
	.quad	0x0000425d3a61d972, 0x00043751cb90be68, 0x00064164a71a4348, 0x0000000000000000
	.quad	0x0003b30f9f0b1b63, 0x00074ec62671b32f, 0x00019f6862323080, 0x0000000000000000
	.quad	0x000678906e298ed9, 0x0006c5357184fe86, 0x00057b78baa39bee, 0x0000000000000000
	.quad	0x00049f1a6643cde5, 0x000014ac28d89925, 0x0001d6f051e049cb, 0x0000000000000000
	.quad	0x000241a1c8d96602, 0x0007d29c39480588, 0x00036d866d37f042, 0x0000000000000000
	.quad	0x000055006a21ef96, 0x000568eed006fc87, 0x00062e054b665743, 0x0000000000000000
	.quad	0x000618594df07896, 0x000737ba0410c90d, 0x0002c29d59686386, 0x0000000000000000
	.quad	0x0003f2445493bfb6, 0x00070fb9eaf51d06, 0x000648658d00b9ed, 0x0000000000000000
	.quad	0x0007393e94c97293, 0x00005adc78e106c3, 0x000728da601edb29, 0x0000000000000000
	.quad	0x00046f842dd29102, 0x0007cc8cd5772807, 0x00011d1a3b4cf0cc, 0x0000000000000000
	.quad	0x000784a108573407, 0x00037d5779947d53, 0x000024800712b6e2, 0x0000000000000000
	.quad	0x000408259e143fa5, 0x0001d05094b0be4a, 0x0007e19fae21ce28, 0x0000000000000000
	.quad	0x00071f4b1e7441f0, 0x00016b7bbaab58e2, 0x000660f9b1ac0b70, 0x0000000000000000
	.quad	0x0001e13831c2734c, 0x0003ae2874527739, 0x0002054f2bfb555f, 0x0000000000000000
	.quad	0x0000d996f6bd82cd, 0x0002832a903d517b, 0x00072b5d6cba7c71, 0x0000000000000000
	.quad	0x00033d3b5aaa2345, 0x00034a870ba82ca9, 0x00003498452e5ccf, 0x0000000000000000
	.quad	0x00018b410c9e8946, 0x000625fd1625676b, 0x00062120dae76eb9, 0x0000000000000000
	.quad	0x000499f161156709, 0x0005d3b3a8b2a8ab, 0x000396cb321fd343, 0x0000000000000000
	.quad	0x0002c97c8fd2dda1, 0x0002243ccec67168, 0x000378fdab3e39ac, 0x0000000000000000
	.quad	0x0000be320d575558, 0x00007d49a7af657f, 0x00068260d3f83358, 0x0000000000000000
	.quad	0x0003b9e618eeb57c, 0x000059709ddcf6f0, 0x0005e515a8af3e64, 0x0000000000000000
	.quad	0x000440d2ddfcf9b4, 0x0001653f1210ddcb, 0x0002905ba7d0ba87, 0x0000000000000000
	.quad	0x0007b503c05d2de0, 0x00020528f1ff1e0c, 0x00059f6cd4872dd6, 0x0000000000000000
	.quad	0x000539b915008805, 0x0001c1a7d1ba6dc1, 0x0006439879f7f160, 0x0000000000000000
	.quad	0x000757decb09f772, 0x00026400fa7b542b, 0x0002452d904141bc, 0x0000000000000000
	.quad	0x00074cc703d2d70e, 0x00028680659aa3f4, 0x0004441d8e94eb78, 0x0000000000000000
	.quad	0x0003d782f020fd3a, 0x00041d98c80c4e9d, 0x0003d0deb3457980, 0x0000000000000000
	.quad	0x0003278f8be2010b, 0x0002978243d2dd71, 0x0006270e3b20d835, 0x0000000000000000
	.quad	0x00022cfc5e3bc4fa, 0x0007a867bf744fdf, 0x00064c0440baf6a2, 0x0000000000000000
	.quad	0x00060c64a79e1cde, 0x0002e688783642b3, 0x0001f74eb6447486, 0x0000000000000000
	.quad	0x000757884c213c96, 0x0000e75b1c824058, 0x00067c542e59f885, 0x0000000000000000
	.quad	0x00008e1ba0e9651f, 0x0005c5749e388cf7, 0x000537f56c331e8d, 0x0000000000000000
	.quad	0x0002493433909e8a, 0x0006085e3ce4b72c, 0x000057dbd112dda7, 0x0000000000000000
	.quad	0x0004e2a42b3986ec, 0x0005d982eab7d946, 0x0005d1983c338793, 0x0000000000000000
	.quad	0x0003a72319d8bfb1, 0x000779d5e3e6e17a, 0x00006412aee717d8, 0x0000000000000000
	.quad	0x0005c9ab4ad365be, 0x0003ff25a33af825, 0x0002541a35abd37b, 0x0000000000000000
	.quad	0x0002b063f1b735d9, 0x0007ce7f3e086791, 0x00032d52ce718ace, 0x0000000000000000
	.quad	0x000615af6080c9ff, 0x000258db9ee84908, 0x0005d12425d4ff97, 0x0000000000000000
	.quad	0x0006862cd1273001, 0x00044ef238d3c1cc, 0x0003b18ff677af6b, 0x0000000000000000
	.quad	0x0005961010d01c34, 0x00040cbd74e34b99, 0x00057735c9371b2d, 0x0000000000000000
	.quad	0x0005145b6e092f7b, 0x0004db42821ad2fc, 0x0000f97225065667, 0x0000000000000000
	.quad	0x00015048175e5692, 0x0001badc58babede, 0x000019dcd7247108, 0x0000000000000000
	.quad	0x0007b006d4a8a31a, 0x00029977080c87f0, 0x000171cdbe8edf62, 0x0000000000000000
	.quad	0x0001f168cadeb5ac, 0x0004641556892989, 0x0000664aab097da4, 0x0000000000000000
	.quad	0x0004e55842d69ed8, 0x00016e7a26168bf9, 0x000327598d344247, 0x0000000000000000
	.quad	0x0005931637bf53a7, 0x00033cbf4489dbc9, 0x00058efb1b55e6b9, 0x0000000000000000
	.quad	0x00048db23a114de7, 0x000776d35c84f2f4, 0x0007fab0c934151b, 0x0000000000000000
	.quad	0x0006e7e022aa9eed, 0x0000b09c56a9f86f, 0x00019bf88e680362, 0x0000000000000000
	.quad	0x0000a530817dfdc3, 0x0000ba84b92a6698, 0x0003fb2c82be18c5, 0x0000000000000000
	.quad	0x000354e3974d2a18, 0x0003d4d1f1bd7bed, 0x000477df3153ead1, 0x0000000000000000
	.quad	0x000213f1cb832ae6, 0x00063af49239493f, 0x0004e1d4302ec3f7, 0x0000000000000000
	.quad	0x0005b99ba096f153, 0x0001d4b46a608df2, 0x00007068ecf8b2b6, 0x0000000000000000
	.quad	0x0001e3f22d540e77, 0x00072fb84b802cff, 0x000489f4d5332b90, 0x0000000000000000
	.quad	0x00016cad55d440d8, 0x0005f9edbf5d3f3b, 0x0001bdac2b5aa2a8, 0x0000000000000000
	.quad	0x0003664cda17251a, 0x0004f72435e06799, 0x0007559bfca63baa, 0x0000000000000000
	.quad	0x00040a34c9ca4543, 0x0007c888ce99cc2d, 0x000069b5e771000b, 0x0000000000000000
	.quad	0x0005632edb9b1849, 0x0003026edb6aaaea, 0x0001af1c0feefc00, 0x0000000000000000
	.quad	0x0003ecd6a7ba94e2, 0x0007ded51574cc36, 0x000236a97cc034e5, 0x0000000000000000
	.quad	0x000512c2f97c1f95, 0x0006a957f940567e, 0x00061db4fed3388c, 0x0000000000000000
	.quad	0x000263937c1195a1, 0x000480d19b19e0dc, 0x00008b68af351cc3, 0x0000000000000000
	.quad	0x0004eb5f8bd39def, 0x0002ff99fd491166, 0x0000d4c12800db61, 0x0000000000000000
	.quad	0x00018f6b94b668c0, 0x0005ef0b3ab3c573, 0x00048cb53f98d203, 0x0000000000000000
	.quad	0x000428148c151347, 0x0002202b615c1c92, 0x00027adca1f0a193, 0x0000000000000000
	.quad	0x0007ae46a70bf7af, 0x00036a9343a9479b, 0x0002cd64872b3b33, 0x0000000000000000
	.quad	0x0002d8a1f1697669, 0x00069c32e427f111, 0x00025df90ceea255, 0x0000000000000000
	.quad	0x0001f400457d8b7e, 0x0000f7c496a6ee01, 0x0006879235637a15, 0x0000000000000000
	.quad	0x0003d4b615cacf06, 0x00017716147f11ca, 0x0003f0eb306a0483, 0x0000000000000000
	.quad	0x00075f9cde64dede, 0x0001d8faba7f899e, 0x0005af7dc73bbeef, 0x0000000000000000
	.quad	0x00021abb83256c3b, 0x00004d493d0c7e27, 0x0000a111b43f46b8, 0x0000000000000000
	.quad	0x00035152f17b814b, 0x0003f7b1ea52176b, 0x00000396584f16d7, 0x0000000000000000
	.quad	0x0006cd81243000e8, 0x000374ddc87aeb26, 0x000787be49ed2f28, 0x0000000000000000
	.quad	0x0000366bff1f83fa, 0x0004765042aba6e5, 0x000515a09e44bf10, 0x0000000000000000
	.quad	0x0001b55f695ceb42, 0x00011fc988879329, 0x00029e5b3b9078ce, 0x0000000000000000
	.quad	0x00030d28f7c6a935, 0x0005c86240f529f5, 0x0004f570fe4f3db0, 0x0000000000000000
	.quad	0x00060d18c8acd9f5, 0x0004b8ce6752a095, 0x0003a0a137e5f467, 0x0000000000000000
	.quad	0x00043bf38a26c1fd, 0x00016a7c42d23f0f, 0x000089094786fdad, 0x0000000000000000
	.quad	0x00070a6e471c31e2, 0x000370107bd1b9f6, 0x00020f11cffb9fa6, 0x0000000000000000
	.quad	0x0003a2b7cfdc4f29, 0x00003454bbdf21e0, 0x00011c3c74181762, 0x0000000000000000
	.quad	0x00062554ad696bb3, 0x0004f893e6524e22, 0x0007e7babe94837d, 0x0000000000000000
	.quad	0x000524afa4b66f9f, 0x0007e953f91c97ef, 0x0001798df0d76cc0, 0x0000000000000000
	.quad	0x000470cff99c5fde, 0x000598e5ccf8e77c, 0x00029ed6e8f5ad06, 0x0000000000000000
	.quad	0x00053efa9f492683, 0x0003c5c7f10fa17c, 0x0000b96ea6640ad9, 0x0000000000000000
	.quad	0x000710b3d27e1ea8, 0x0002475dd52da2aa, 0x00053cb44ba41e89, 0x0000000000000000
	.quad	0x0007ff806a62396b, 0x0006be95a8a1d49e, 0x000402610df81557, 0x0000000000000000
	.quad	0x0004015157f0fd4d, 0x00043b88576595a2, 0x0001676cccf432c0, 0x0000000000000000
	.quad	0x00054923ea241046, 0x0000bee178040541, 0x0007440b9db336ba, 0x0000000000000000
	.quad	0x0001fb11b25ff2f9, 0x0007bff2c50e415b, 0x0005a4902a4a041a, 0x0000000000000000
	.quad	0x0002d8aa82bb78ca, 0x000470a79e3cb30c, 0x0003e006f0ba93c3, 0x0000000000000000
	.quad	0x0007942ad016f4af, 0x000187b19c2c8ede, 0x00044e569c808623, 0x0000000000000000
	.quad	0x000066a6e52acc10, 0x00041a3657164832, 0x0004b0b42be7cc94, 0x0000000000000000
	.quad	0x0005000499248dcc, 0x0004fce76ccafd1e, 0x0002c936eaba2149, 0x0000000000000000
	.quad	0x0002ae56d6a943b2, 0x000669a9d3c20bbb, 0x0005774d7fb9e41e, 0x0000000000000000
	.quad	0x00013302e6e81b9f, 0x0000c910d8352e07, 0x0005e9c2eaa5bc2b, 0x0000000000000000
	.quad	0x0007c4f0eb7418ed, 0x0006527cfc35d144, 0x0000620a33ec3ba1, 0x0000000000000000
	.quad	0x0003009818f05cca, 0x00006741c204492d, 0x000457398d2659a3, 0x0000000000000000
	.quad	0x0002e4e27ca7e727, 0x0006d7b55fa11d2a, 0x000201f77b92ba59, 0x0000000000000000
	.quad	0x00079b53e01c9459, 0x0005d42e434853f7, 0x0004b1cc943e2cbd, 0x0000000000000000
	.quad	0x0005f6909434fe83, 0x0007a6f80a48599b, 0x000534a616bffa4e, 0x0000000000000000
	.quad	0x0007bf273e709db4, 0x0002e2f388e6ca33, 0x00001a4605a1eb6e, 0x0000000000000000
	.quad	0x0007efc0f10d122e, 0x000636740f24126b, 0x00076baa9093be77, 0x0000000000000000
	.quad	0x00035f19d1e81304, 0x000460c8bcf0b5e4, 0x00026dc9d9adf110, 0x0000000000000000
	.quad	0x0006d5f076b950de, 0x00037d73d9a61a37, 0x00064ad1e2d060ac, 0x0000000000000000
	.quad	0x000268aa07a9585e, 0x00013ca49b0b9919, 0x0006f57d8a8f2b74, 0x0000000000000000
	.quad	0x00063f0a9c7106b7, 0x000448b6bf53602d, 0x0002ad88620e11a5, 0x0000000000000000
	.quad	0x0007519f4d2b473a, 0x000754cbb3e2ca6c, 0x00058a87854f095c, 0x0000000000000000
	.quad	0x000273a407e3cb45, 0x0004e97f88a00b1e, 0x0002f3ea84d1506e, 0x0000000000000000
	.quad	0x0002bdf1d2ea385c, 0x0005714ac9c69f3c, 0x0000ef8e8200d8ed, 0x0000000000000000
	.quad	0x000216a02f1db7e7, 0x00035302c98b9948, 0x0003b09ba596f8f9, 0x0000000000000000
	.quad	0x00001da918928ced, 0x00024d54178a9eaa, 0x0005406ffaab8611, 0x0000000000000000
	.quad	0x00038ff233f9351a, 0x0006432eb2f41722, 0x0000ba14288f6318, 0x0000000000000000
	.quad	0x00009f11d2bf7a1d, 0x00006dbe74006052, 0x000014eb0716da64, 0x0000000000000000
	.quad	0x00006df8720fa004, 0x0000239428d8df36, 0x0006728e780c2d1c, 0x0000000000000000
	.quad	0x00067b526abc9b3e, 0x000725810c2f5b90, 0x00012bd6f092bffe, 0x0000000000000000
	.quad	0x000653931e74444f, 0x00057c4df5462dec, 0x00019986fea03426, 0x0000000000000000
	.quad	0x0001c911079b20e7, 0x00019ded994ce397, 0x0002b52019dfffab, 0x0000000000000000
	.quad	0x000023a0aa3072b2, 0x000769471b31d125, 0x00015de889cb7dc4, 0x0000000000000000
	.quad	0x00059f029d76fd28, 0x0001df3066d27ebd, 0x00044dde5e70845e, 0x0000000000000000
	.quad	0x0004c2943054d57b, 0x000354404c8f255c, 0x00063aa41938ba44, 0x0000000000000000
	.quad	0x0004fe15eb05e409, 0x0005bd154a85c708, 0x000625d8f3efd7ef, 0x0000000000000000
	.quad	0x0002778b09046715, 0x0004387a14bcda06, 0x0002ac345060c2fa, 0x0000000000000000
	.quad	0x0003a78d7c4823c0, 0x0007d056be974d74, 0x000452edc5769a5c, 0x0000000000000000
	.quad	0x0000763a6b578145, 0x0005772ddd58894d, 0x0003adf09b3d4e75, 0x0000000000000000
	.quad	0x0006f77c6435097f, 0x00049e2c61a571a0, 0x000513cfbef7942f, 0x0000000000000000
	.quad	0x0003f75cec6c118d, 0x0000570e9db10682, 0x00047f36701edd9f, 0x0000000000000000
	.quad	0x0004d40b1d5a308f, 0x0005e0379c51f584, 0x00030d680938c0b2, 0x0000000000000000
	.quad	0x000046449ec76842, 0x00067b94fa0bc6b9, 0x0001bac459bc2ce5, 0x0000000000000000
	.quad	0x00043533d43beec5, 0x00026f61f16ad6fe, 0x0000a73d500c157d, 0x0000000000000000
	.quad	0x00061339612915c2, 0x0004f75c26baede5, 0x00040dda1aeadf7a, 0x0000000000000000
	.quad	0x00018580c9fe4bec, 0x00011cf9b97644ff, 0x0000aa9b3b91a766, 0x0000000000000000
	.quad	0x0004cb745ca6c8b7, 0x0004b2069f114761, 0x00001094270b6d3e, 0x0000000000000000
	.quad	0x0003c38db025a829, 0x00013c104cb8388f, 0x0007a69da4fef1d1, 0x0000000000000000
	.quad	0x0002c5d3e2ff8371, 0x0004603cd097a7d3, 0x0000d14f2d898c61, 0x0000000000000000
	.quad	0x0000883a5a92f369, 0x00070d065fe80d39, 0x0000d36577ed7512, 0x0000000000000000
	.quad	0x00049a8619052666, 0x0003e83f6d211983, 0x00042818e9691869, 0x0000000000000000
	.quad	0x000547c7b434b677, 0x000306fcbb4e5ab6, 0x0001a64d20ae66f8, 0x0000000000000000
	.quad	0x0000e62020d2dbb0, 0x0000c4efbc077cd5, 0x000344b180b19b20, 0x0000000000000000
	.quad	0x0007a108c9913c22, 0x0000ec8af57b659c, 0x00024e2b6ebf8087, 0x0000000000000000
	.quad	0x00029e613ea84786, 0x000734c7b36ee631, 0x0000d07c8a2ba89e, 0x0000000000000000
	.quad	0x000382014e060d8b, 0x0007c59d2c15c7a7, 0x0002745d84441d4c, 0x0000000000000000
	.quad	0x0004b437d49fb5f0, 0x00013e6d9bd7e17d, 0x000194757cb0f95e, 0x0000000000000000
	.quad	0x0004f603ff230da2, 0x000163f71439c2ae, 0x0005c82cf8896486, 0x0000000000000000
	.quad	0x00020025c47672d5, 0x0007f0c00dfc5566, 0x0003457ff65e3e9e, 0x0000000000000000
	.quad	0x00022b0a4e5f6e36, 0x000050cb41cb9256, 0x0004b274423dd4eb, 0x0000000000000000
	.quad	0x00033e7668dc6ed6, 0x00001f85414a5cbe, 0x00023bd4132b9bd7, 0x0000000000000000
	.quad	0x0004614bf5374d88, 0x000469d752eaa980, 0x00001c3142c091b8, 0x0000000000000000
	.quad	0x0003531587c03cdf, 0x0006eb3aa04d7878, 0x00037012e6a3330e, 0x0000000000000000
	.quad	0x0002cec2725f7c7f, 0x000642ace8641ff6, 0x000011d9a498abaf, 0x0000000000000000
	.quad	0x0007f6b183558594, 0x00055237049db95a, 0x0000b663f9aa17d0, 0x0000000000000000
	.quad	0x000631ec0ff7c1f1, 0x00028e257e5f8ab9, 0x00068946be4b2556, 0x0000000000000000
	.quad	0x00007261e17c6d2d, 0x000541b09c8d7432, 0x00049973f8e5fade, 0x0000000000000000
	.quad	0x000138a01b424c6f, 0x00015fb8b872d401, 0x0001a775ef8a339c, 0x0000000000000000
	.quad	0x0000e38c0693a4f4, 0x0006fdfc5cc45873, 0x0005270755daaf96, 0x0000000000000000
	.quad	0x00055f8a8ed75534, 0x0000d0f81dc33d79, 0x0007f7d0e4531834, 0x0000000000000000
	.quad	0x000425b810aa5145, 0x0007814bac838d91, 0x0000cc8738bd5ead, 0x0000000000000000
	.quad	0x0006619670f02fae, 0x0001c9700d7ef463, 0x0007542e79eb13e1, 0x0000000000000000
	.quad	0x00049c8efddabcf6, 0x000080ccb3523a1e, 0x0003c68e92f5ffda, 0x0000000000000000
	.quad	0x0000c6b5cedc7d0b, 0x0001e75019e8865d, 0x0007b66225bbe55a, 0x0000000000000000
	.quad	0x00005caa20320571, 0x0005184956a52a90, 0x00003204c23d4a49, 0x0000000000000000
	.quad	0x000103b32640cab8, 0x0004a3205dc8f31f, 0x00010e70ba40db4b, 0x0000000000000000
	.quad	0x0004aa63f30e2ebc, 0x00048602c075bc4e, 0x000551a8f9b053d3, 0x0000000000000000
	.quad	0x0001567d7506c10d, 0x0005ceaca9c3988b, 0x000567e634e89c9d, 0x0000000000000000
	.quad	0x0004ffc1a33e0802, 0x0006983afe2b3f8f, 0x000221b550fc1bc4, 0x0000000000000000
	.quad	0x00078cf48eb5a7d5, 0x00067394212f4907, 0x0002e8ed415f5758, 0x0000000000000000
	.quad	0x000423c2f949479f, 0x0006cd13eebf1fd4, 0x0000af9ee81db0aa, 0x0000000000000000
	.quad	0x0000f848d21e6bf1, 0x0004ca5eb2a99dc7, 0x0004f3d0991e8319, 0x0000000000000000
	.quad	0x0003b53e0b70d186, 0x0000ee5a67697aa7, 0x00011bf844cc4703, 0x0000000000000000
	.quad	0x0007f83e3a386531, 0x0005489c53ff2109, 0x0006f09fe4a0862d, 0x0000000000000000
	.quad	0x0005992bffa3b898, 0x0000bbbaa878a5f8, 0x0003271669d92b0e, 0x0000000000000000
	.quad	0x000117245dd1f513, 0x0001fd965b178c88, 0x0001c262b06c2e0b, 0x0000000000000000
	.quad	0x0001953efd4b3097, 0x00073d2b0d6cfbea, 0x00075ea41d4690bb, 0x0000000000000000
	.quad	0x0000314d650e2c13, 0x0000ee8b4b2a2513, 0x0006bb578266e6f1, 0x0000000000000000
	.quad	0x00067c0780063acf, 0x00063e24919f2908, 0x0000d314b2d49b6d, 0x0000000000000000
	.quad	0x0007300fd3bdf526, 0x0006c5c89dbe5f68, 0x0005ccc2aa2a9feb, 0x0000000000000000
	.quad	0x0007e084b600c311, 0x0003ba731f3f080a, 0x00046b0814d42671, 0x0000000000000000
	.quad	0x000250e529398afd, 0x0002a5b5d33b21e4, 0x0006ffe9d311a949, 0x0000000000000000
	.quad	0x0001392579e92364, 0x00037d74123f7d2d, 0x00034dbfce45d966, 0x0000000000000000
	.quad	0x0003991a450e06b2, 0x00047fd7a3bef7eb, 0x0003d3d1666a0092, 0x0000000000000000
	.quad	0x0007539a24900dfb, 0x0005430eca32fee8, 0x0002ed3b06bf364a, 0x0000000000000000
	.quad	0x000326d256a82904, 0x000249ae3738abda, 0x00032856e16f79af, 0x0000000000000000
	.quad	0x0002fd3c3112b4f2, 0x0001713538ecafb4, 0x0005aeda93faa036, 0x0000000000000000
	.quad	0x00032e8d801a0710, 0x0000f017b3139eb4, 0x00069cf64440f20c, 0x0000000000000000
	.quad	0x00058b03c7c4fc23, 0x00020b842103c27f, 0x0006e3e288516009, 0x0000000000000000
	.quad	0x000766dce83f3157, 0x00014c58be07dd80, 0x00033e3a3e9ede9e, 0x0000000000000000
	.quad	0x000452d33d214e9e, 0x00030e289938a129, 0x000620c11122b308, 0x0000000000000000
	.quad	0x00012d85e1b6aa0d, 0x0001eac7846977ee, 0x000630c706373ee6, 0x0000000000000000
	.quad	0x0004c8afd4cbbe20, 0x0007abd16cf568d4, 0x0003103c61bbc512, 0x0000000000000000
	.quad	0x00039ac4a5dec2c7, 0x000672f3fe6fc527, 0x0002fc1e8bb95698, 0x0000000000000000
	.quad	0x000014d929578752, 0x0002ee18cd250094, 0x0000cd4368064533, 0x0000000000000000
	.quad	0x0003449a360c26e0, 0x0003baa3b4fd205d, 0x00078c7c9230b83e, 0x0000000000000000
	.quad	0x0003be9c8d7f0533, 0x00003d63ddcf149f, 0x0000b0b5d7aa6410, 0x0000000000000000
	.quad	0x00026574f0ccf882, 0x00047aaa0d9d0dbc, 0x00039a36e24d11f5, 0x0000000000000000
	.quad	0x00063fe3b19a2611, 0x0002c7ff5268be3e, 0x0006b6d6dae8c8f1, 0x0000000000000000
	.quad	0x00069e34fa1bdea4, 0x00042cb7e76b383b, 0x0002dcf0fcdd201a, 0x0000000000000000
	.quad	0x0004e9324cf3623a, 0x000730472343674b, 0x00063d7192352db6, 0x0000000000000000
	.quad	0x0002bee27e829fa3, 0x000000dbf4169a61, 0x000319bf2471883d, 0x0000000000000000
	.quad	0x000169d7b6def8b5, 0x0001072aae370993, 0x0004d9061241de01, 0x0000000000000000
	.quad	0x000198881308df27, 0x000188b86f426e56, 0x000330b69c149e77, 0x0000000000000000
	.quad	0x0004819ee43b2609, 0x0004d9a1c8de22cb, 0x00059ee8fe67b28e, 0x0000000000000000
	.quad	0x0002a3cfda03a801, 0x000016c90e26e1e2, 0x00038622f618fb3c, 0x0000000000000000
	.quad	0x00064f38d1172993, 0x00064e1cbbc80c43, 0x00013d2b2da8b6bc, 0x0000000000000000
	.quad	0x0000e94d4922c418, 0x00077247bec490df, 0x00003345c52cf2f9, 0x0000000000000000
	.quad	0x00021c4bf95ba4a3, 0x0002ae2977dde41e, 0x0001d953d4988cdf, 0x0000000000000000
	.quad	0x00004c9ab8539e70, 0x00036a073c5c5fcb, 0x0005f7b1c46e3d69, 0x0000000000000000
	.quad	0x000043435dd248af, 0x00041bdcde64f19c, 0x00049e991356bd5e, 0x0000000000000000
	.quad	0x0003310808a152ff, 0x0006d2c80d9a1d3c, 0x0007e25baf2dc78f, 0x0000000000000000
	.quad	0x0002c7ef4c4af2a6, 0x000131c176e32fcd, 0x00044cd3c72aafbf, 0x0000000000000000
	.quad	0x0006850a4b75ffe2, 0x00020061fc9d6b66, 0x0004070b7461bc4c, 0x0000000000000000
	.quad	0x0005ada1158178e5, 0x00065f6a09e755cd, 0x0002488b03ac6812, 0x0000000000000000
	.quad	0x000199f84882be0b, 0x00022451007cd156, 0x0000d4b3059857e7, 0x0000000000000000
	.quad	0x00039c6c714499f7, 0x000598013c4ac8d0, 0x0001ce825f0bbb80, 0x0000000000000000
	.quad	0x000349f07f56e2b8, 0x0007c60f4a289791, 0x0004c6072af7bf45, 0x0000000000000000
	.quad	0x00049bc859fe4e60, 0x00028270566635dd, 0x000196aa858e026f, 0x0000000000000000
	.quad	0x0004be7c3a922161, 0x0001aa8b53c3403d, 0x0003f6e708411ee5, 0x0000000000000000
	.quad	0x00054e85c4ad7eef, 0x0007bf109400f571, 0x0007c1bbd64e1fe7, 0x0000000000000000
	.quad	0x00021dcb8e4378e7, 0x000012c7c098893e, 0x0000abce4aeb3c30, 0x0000000000000000
	.quad	0x0003a9c6fadf4f33, 0x00076ab8fe9aa6e1, 0x0004251222027c3a, 0x0000000000000000
	.quad	0x0007d039e2dccef2, 0x0004003dcc3e6956, 0x000359ffc8524914, 0x0000000000000000
	.quad	0x00069808d3ac8b52, 0x0007889f3d555ada, 0x0001bc604673e350, 0x0000000000000000
	.quad	0x0003a0aaf681336e, 0x000020fe667bd772, 0x000649d3b0ab012d, 0x0000000000000000
	.quad	0x000242b62cb99e62, 0x0001e51f3ce8ac76, 0x00050530376fc855, 0x0000000000000000
	.quad	0x000492df3245eb3e, 0x0002d5ab893d2523, 0x00012c48fbfde54c, 0x0000000000000000
	.quad	0x00066bc96d7a3034, 0x000534c0487beca6, 0x00037dda30bb8755, 0x0000000000000000
	.quad	0x0004734a7c100a8d, 0x00059df5205851aa, 0x0006075c0e88cd42, 0x0000000000000000
	.quad	0x000317e9c19d1a7c, 0x0007b601b2e64755, 0x00059c931634b9fb, 0x0000000000000000
	.quad	0x000495ed148fcb25, 0x000309ec347166ba, 0x00049ec0aec972f1, 0x0000000000000000
	.quad	0x0005c46da936c61a, 0x00012d60aeee9202, 0x00049e24a9b7a737, 0x0000000000000000
	.quad	0x0007bc9d23419b35, 0x0005273abb264e4e, 0x0004d60676542e06, 0x0000000000000000
	.quad	0x0003a4bf7e196394, 0x00029c8bab824eb8, 0x0001840cd4381a62, 0x0000000000000000
	.quad	0x00063d3946096300, 0x0004722f0748e83a, 0x0004fe03e0313d06, 0x0000000000000000
	.quad	0x00077950ed0ecb98, 0x00026d07dc2dd441, 0x0007afd896222591, 0x0000000000000000
	.quad	0x0000f5e320dfef3c, 0x00013c7c2561dd51, 0x0002634e6631f992, 0x0000000000000000
	.quad	0x00034dc8cababc96, 0x00026ccd3080186d, 0x000769d25d90f76b, 0x0000000000000000
	.quad	0x0002d78701bae615, 0x0006781dccc8219d, 0x00033a8484ac896e, 0x0000000000000000
	.quad	0x000397147fc70746, 0x0005d63e382cc335, 0x0007321c6224d486, 0x0000000000000000
	.quad	0x0002e567f9d2dca7, 0x00024c3fc6342f41, 0x00036eeab64133b3, 0x0000000000000000
	.quad	0x0003fca1744a83cb, 0x00038134554bf22d, 0x00031491f11ac259, 0x0000000000000000
	.quad	0x0006784c5ab1b4d5, 0x000126c3b7970816, 0x00074d73f8521566, 0x0000000000000000
	.quad	0x0005c589abda46c1, 0x0002c8e7a5de68fb, 0x00033d9afa1a0e00, 0x0000000000000000
	.quad	0x0005d35c698d63db, 0x0004448234b72d01, 0x000290b3f9b5d9e4, 0x0000000000000000
	.quad	0x000706b842c996dd, 0x0007af7e0f693ac8, 0x0002a1283752e8f9, 0x0000000000000000
	.quad	0x0004f35f4b7660c0, 0x0002fa7943ef79c1, 0x000177d251783293, 0x0000000000000000
	.quad	0x00063c53c225a6fe, 0x0005408a6e6e414a, 0x00025fe3d6a9f610, 0x0000000000000000
	.quad	0x00033a1e996d60d7, 0x00032e61a90206ee, 0x0006b115c42d1554, 0x0000000000000000
	.quad	0x0006aaa8b980574e, 0x0003b99838aac28a, 0x0002f49be88dda83, 0x0000000000000000
	.quad	0x0004af97b13c4d5a, 0x00027cc89dea26a6, 0x00027c88f8147632, 0x0000000000000000
	.quad	0x0005729d02b4136c, 0x0002ccfaead586f5, 0x0006206429ef059d, 0x0000000000000000
	.quad	0x0000c8fde6cc6e27, 0x0006b2f9f57b20c7, 0x0000e0519f528eeb, 0x0000000000000000
	.quad	0x0007116803210e12, 0x000367842e31da26, 0x0003e9c817aa9d10, 0x0000000000000000
	.quad	0x00077b5ccf98feaf, 0x0000473681284852, 0x000192ba1b8593a4, 0x0000000000000000
	.quad	0x0005b67ae1ed2147, 0x00069123e1839f6f, 0x0002299ba4cb2148, 0x0000000000000000
	.quad	0x0002e486ac034dcf, 0x00033725c1accecd, 0x0000b1de524cc374, 0x0000000000000000
	.quad	0x000167365d8b9b58, 0x0001441ed2081199, 0x0007131480d542f0, 0x0000000000000000
	.quad	0x000005084a828f1f, 0x00041983815ed077, 0x0005c7714637dc0f, 0x0000000000000000
	.quad	0x0005f320d463720f, 0x0007a6b91c515382, 0x00009c66da6b6b14, 0x0000000000000000
	.quad	0x000312090ced759b, 0x0005b948fdf0f16a, 0x000624fd3310194d, 0x0000000000000000
	.quad	0x0002c8328218cd17, 0x0000810115911ac6, 0x00070fcf2c92a9f0, 0x0000000000000000
	.quad	0x00030ef5b95bb81f, 0x000103c19ad2ee01, 0x000716a9a2896977, 0x0000000000000000
	.quad	0x00074520dbeccab5, 0x000440cefb9a5dbb, 0x00016087fef48b06, 0x0000000000000000
	.quad	0x0003c1bccc5e3a75, 0x00059065b77f935d, 0x0006061a677be15e, 0x0000000000000000
	.quad	0x00008876aa8da8b1, 0x0003842dde735774, 0x000778d23129706f, 0x0000000000000000
	.quad	0x0002a55380542373, 0x00066ca066ca66c0, 0x000227ea9a7be4d0, 0x0000000000000000
	.quad	0x0004c732cbf1a27f, 0x00024288b695bfa6, 0x0007a503a14eced2, 0x0000000000000000
	.quad	0x0007af0bc3d2a56a, 0x0001a97d49ae9fa5, 0x00014bc817ffff8d, 0x0000000000000000
	.quad	0x00067e6f2f0d5732, 0x0006b788e2c36a1c, 0x0005a89fc07bd373, 0x0000000000000000
	.quad	0x00036390801607c3, 0x000056d3cc224d36, 0x0003f92137296711, 0x0000000000000000
	.quad	0x000408719a924e7a, 0x0005f99a223a3a1f, 0x0001189eb40bfe8c, 0x0000000000000000
	.quad	0x000093ba274d981b, 0x000530a0ed45f584, 0x00038984618c1a86, 0x0000000000000000
	.quad	0x00008b0cd199db7d, 0x0000e4af10522df6, 0x0003c5df6e2b81b3, 0x0000000000000000
	.quad	0x00003f0b0432e1b3, 0x0003130fb4354efd, 0x00047ac62ebe185a, 0x0000000000000000
	.quad	0x0002023a69c282ff, 0x000023aa39374a3e, 0x0001eb4cd2a1c00d, 0x0000000000000000
	.quad	0x0007ad06ea23f117, 0x00074e3470a7191a, 0x0007012716d0c897, 0x0000000000000000
	.quad	0x0001c2a5edf0ec8a, 0x0003b4c1d03a1dc2, 0x0003563a898ad0c1, 0x0000000000000000
	.quad	0x000649fe1564c91c, 0x0006269d6ffbf82f, 0x0002627fe6938459, 0x0000000000000000
	.quad	0x000564a84771a760, 0x000407e3d43a91f9, 0x00029875dc2ff8c4, 0x0000000000000000
	.quad	0x00071eed04cf2a8a, 0x00028cf55de7ed70, 0x0005e1d245d64661, 0x0000000000000000
	.quad	0x000405a89cdbeb12, 0x0004f890b496f3c9, 0x00026790b9937b83, 0x0000000000000000
	.quad	0x00058f3ec3e70757, 0x0004852b7ee89433, 0x0001fd82e312f2f8, 0x0000000000000000
	.quad	0x000594127463747a, 0x00001e8c9a95be03, 0x00030677b81e4f92, 0x0000000000000000
	.quad	0x00056e8fa0153b21, 0x0005523d7d443a61, 0x00078c2732e5004f, 0x0000000000000000
	.quad	0x00001e057584e991, 0x0001f9cbd3190e30, 0x0006557d52f8b1ed, 0x0000000000000000
	.quad	0x0003ffe6cf302296, 0x00028da07abca095, 0x0005f4ea9f4325c7, 0x0000000000000000
	.quad	0x0005bc4da1a1572a, 0x0000c138695a8944, 0x0005c9eb4c742eb3, 0x0000000000000000
	.quad	0x0004ac6d83328367, 0x0001164e7cb46580, 0x0003820b75edeaee, 0x0000000000000000
	.quad	0x0001976afac88c66, 0x000317ec5e73bf40, 0x0004362eec048443, 0x0000000000000000
	.quad	0x00018faf4efe942a, 0x000394375852d8c7, 0x00044cacc12c7596, 0x0000000000000000
	.quad	0x00024b9bbb986289, 0x00010642d9e85c81, 0x00060f2244f6bb74, 0x0000000000000000
	.quad	0x0001c98f0297d383, 0x0000936f6ea61eef, 0x000183a96126c529, 0x0000000000000000
	.quad	0x00001ef0c5bcf935, 0x00071d1594023f9f, 0x0004857c8969c7d4, 0x0000000000000000
	.quad	0x0005777c350b28c6, 0x0003e5074c38ec6a, 0x00063d5534adf2d4, 0x0000000000000000
	.quad	0x00078fdd5dd37f82, 0x000009657bac0cfa, 0x0004906b3a7ba206, 0x0000000000000000
	.quad	0x0004bc074ec1e734, 0x00028b61d0c3fca7, 0x0004fc6fe6b39e55, 0x0000000000000000
	.quad	0x0006728873b62d08, 0x000797e24417d481, 0x000638161a0bf6fe, 0x0000000000000000
	.quad	0x00007e8daaa7ec11, 0x0000c0e7ad21b014, 0x0006ca56ca2d161f, 0x0000000000000000
	.quad	0x0004ff9111a76568, 0x0000d84a6df2fe72, 0x0002d02cc0016a11, 0x0000000000000000
	.quad	0x0007ce8ad0ed1934, 0x0007841d02775461, 0x0000c0d2fbb4b8c1, 0x0000000000000000
	.quad	0x0000f27fac525dcb, 0x0000e6d9fbf96675, 0x0003a5845f96607d, 0x0000000000000000
	.quad	0x00057c7eaeb98d5c, 0x0004095f9edeacc8, 0x0007e2f1b8512b59, 0x0000000000000000
	.quad	0x0005f0c133f4d072, 0x000351ad5ff6299b, 0x0004b4ff734a4570, 0x0000000000000000
	.quad	0x0000c2ca7d7a3a87, 0x0004d93c84b28ea5, 0x000282c5d34be772, 0x0000000000000000
	.quad	0x0006fdc3316599a5, 0x000070e43fa0c15e, 0x00006e4b11b1194b, 0x0000000000000000
	.quad	0x00066594db3bffda, 0x0001701e1addeefb, 0x0001c66868e731f3, 0x0000000000000000
	.quad	0x000663f536db7a5d, 0x00004a02b7d47677, 0x0007abf554cec77b, 0x0000000000000000
	.quad	0x0006b1d70be5433d, 0x000327f30f2f0447, 0x000756e31ab6a603, 0x0000000000000000
	.quad	0x00065acd61d8f9d4, 0x00066cfc8b723950, 0x00071b48037b62e7, 0x0000000000000000
	.quad	0x0006c4261ac26ae9, 0x0005dcc3a2b5cbf0, 0x0003b8d3e322c8e9, 0x0000000000000000
	.quad	0x0002da9757c9f785, 0x000040db87832d6f, 0x0006c24fcf480380, 0x0000000000000000
	.quad	0x0003cb9b4cc63e97, 0x0006f4b5bc601429, 0x00075dff323acc0d, 0x0000000000000000
	.quad	0x0005fc2fb17f9d5d, 0x0007df4470b6d839, 0x00045a6a720c428e, 0x0000000000000000
	.quad	0x000678cb5a16590d, 0x00036d7af0bfe322, 0x0001b7ba2b26e8c7, 0x0000000000000000
	.quad	0x000082258ba7251f, 0x0007854ff843e2f0, 0x0002d929205db1ef, 0x0000000000000000
	.quad	0x000463a753c31cf8, 0x0005025a10d515ff, 0x0002a463f6c0ea1d, 0x0000000000000000
	.quad	0x000289c5d3b67248, 0x00074e5fff6692c6, 0x0004d72713a5b9f9, 0x0000000000000000
	.quad	0x0005446c0815e882, 0x00023aecdf473adf, 0x00049bb21605851e, 0x0000000000000000
	.quad	0x0001da8e44924a9c, 0x00068a2e34b8d536, 0x0003cd542ee8fbf2, 0x0000000000000000
	.quad	0x0004784e9f9c0e43, 0x000232272585e0d3, 0x000638a9ead72ba9, 0x0000000000000000
	.quad	0x000698c24591f4c6, 0x0004fa9317d48cd6, 0x000144f9a87cb0ce, 0x0000000000000000
	.quad	0x00035d087cbf22c5, 0x0001e477b0d48fae, 0x0001c2ec2222ccaa, 0x0000000000000000
	.quad	0x0000955036c4869f, 0x00041dbb011b4533, 0x0000f5d72cb4eab4, 0x0000000000000000
	.quad	0x0003443150dd4786, 0x0001f29653a3d553, 0x0004989ba070eb4c, 0x0000000000000000
	.quad	0x0007b8aad4ea6652, 0x000128965b6eca27, 0x000407d380abacd1, 0x0000000000000000
	.quad	0x0001d8d9b407a009, 0x0004092a51f8d2ee, 0x0005af82bc462966, 0x0000000000000000
	.quad	0x000369fee7fffdd7, 0x0002e581808ff947, 0x0006bc17a6fd2314, 0x0000000000000000
	.quad	0x0003d803c44eb7c5, 0x00032a32704ecc61, 0x0001e831917b7545, 0x0000000000000000
	.quad	0x00061a69d13cbfee, 0x00060a3a94ca7be1, 0x0007c41e0d3c194f, 0x0000000000000000
	.quad	0x00077770eb33a1b7, 0x0001dbbf7bb567c1, 0x000484cd5891d3ba, 0x0000000000000000
	.quad	0x00001de41ec60ff1, 0x00077e93dd2f1b32, 0x0000da61d8fc6c66, 0x0000000000000000
	.quad	0x00004926b57b163c, 0x00016a7eb6691130, 0x0005debb5829c07e, 0x0000000000000000
	.quad	0x0004f31836827f49, 0x00072beac1565b94, 0x0007d763c534ab11, 0x0000000000000000
	.quad	0x00071d9ba44df642, 0x000608415fba8422, 0x0002133b0f6ac434, 0x0000000000000000
	.quad	0x00068e2fa58334ba, 0x0007114125706d1c, 0x0002138a2b81fc33, 0x0000000000000000
	.quad	0x00060fd328a1f9fd, 0x00047b1ba8b8dc98, 0x0005fdc61eb84517, 0x0000000000000000
	.quad	0x000009c915dbd1b3, 0x0005645a65c0b5bc, 0x000280539eb75b6d, 0x0000000000000000
	.quad	0x0001d067ecb2b203, 0x00029cf9aa1980b7, 0x0003acf3ffe84bb7, 0x0000000000000000
	.quad	0x000016ac9d6ca157, 0x0005c7ce1e3b3ffb, 0x00041db7989de7fe, 0x0000000000000000
	.quad	0x00043003d1e1a151, 0x00039f56f3a451ef, 0x00063ae079b0e798, 0x0000000000000000
	.quad	0x0007a14de7e99e15, 0x0003193f845338b0, 0x000726701b7064cd, 0x0000000000000000
	.quad	0x000595356a6d4fea, 0x0005f5a0caf14156, 0x0006eacbec924041, 0x0000000000000000
	.quad	0x0006874cb24c543b, 0x0004173d6f445d8a, 0x0000953933e834e5, 0x0000000000000000
	.quad	0x00075bef0ac0be42, 0x0002788a8a2c9f5c, 0x000655f5d140f6da, 0x0000000000000000
	.quad	0x0003b70cf3b1224f, 0x000581f08b51ae2b, 0x00025f9240ab42d5, 0x0000000000000000
	.quad	0x000399ba4199b8c8, 0x0007122ebb9100da, 0x00055886f66bf226, 0x0000000000000000
	.quad	0x0007228610886341, 0x0005df4cb129ca27, 0x00008c6c10626728, 0x0000000000000000
	.quad	0x0005119ad326351c, 0x00060db9a4c57f00, 0x0005030f8e9d03ae, 0x0000000000000000
	.quad	0x000303357c84469b, 0x00005f4e18b4caf6, 0x00046424d73fa5c0, 0x0000000000000000
	.quad	0x0001d2fff93a1e31, 0x0004b568e582067a, 0x0006beee7cc26749, 0x0000000000000000
	.quad	0x000082cdf7e8a3f4, 0x000166b9409bd39e, 0x00064f4d32b69fc3, 0x0000000000000000
	.quad	0x0002952f9f75e0f7, 0x0003d2e8360421cc, 0x000679fa3041cbf2, 0x0000000000000000
	.quad	0x00000e48da524aad, 0x00078f7453e57e32, 0x0001fd4a5282cb72, 0x0000000000000000
	.quad	0x0002c623d1d6422e, 0x0000ee305c51f013, 0x0006f4c76409acce, 0x0000000000000000
	.quad	0x0006d94c54ef6ddf, 0x000763c67009cb4c, 0x0003ff495675fd21, 0x0000000000000000
	.quad	0x0004d6bcc6e2aad4, 0x0006430d166b1a01, 0x00066f038efd6d02, 0x0000000000000000
	.quad	0x00029840ea9ddf88, 0x000424fb73cf7cce, 0x0000a1592eb1a90d, 0x0000000000000000
	.quad	0x0007e07530a8b0ad, 0x0004fdff43f0b386, 0x0007287409de1dc7, 0x0000000000000000
	.quad	0x00055978c5f1d8a1, 0x0004501d69091429, 0x0005eb8d1c74eba5, 0x0000000000000000
	.quad	0x0004748cdb706095, 0x000287199430a731, 0x000418618df18cd5, 0x0000000000000000
	.quad	0x0006fda18cf09c8f, 0x000515b8a91638b7, 0x000026044417a9fa, 0x0000000000000000
	.quad	0x0000ebccd97f0908, 0x0003e757b925172a, 0x000704a5b41d3e41, 0x0000000000000000
	.quad	0x000484c1a90f7a51, 0x00077398302dd2a6, 0x00034e7518e9da76, 0x0000000000000000
	.quad	0x0004849f0b3c1fcd, 0x0000a1391c5f273b, 0x0003ced81287d5f7, 0x0000000000000000
	.quad	0x0005bd47f6ec114f, 0x000212b4decc4b36, 0x00024b04a1641f73, 0x0000000000000000
	.quad	0x00007ed8497e7f95, 0x000580d2b6f2001d, 0x000010df39983dab, 0x0000000000000000
	.quad	0x00024bb4fb70cbeb, 0x0004b18f714a2ef7, 0x0004157e2aa4c2b3, 0x0000000000000000
	.quad	0x00053d88905bf108, 0x000542c9a97642bf, 0x00008e2eedc1899e, 0x0000000000000000
	.quad	0x0005ae2fdac64128, 0x0000a50557dff434, 0x00053a069369a885, 0x0000000000000000
	.quad	0x00036fb412dc1c79, 0x0004db6d41a7a39c, 0x000335345c34cb85, 0x0000000000000000
	.quad	0x00013dd8fd3cd63f, 0x0003c869f20d8654, 0x0003173b6c26962a, 0x0000000000000000
	.quad	0x0006253b06b519c5, 0x0004c28a7c0119cb, 0x0005e9be7f1759e6, 0x0000000000000000
	.quad	0x000770fb9f209554, 0x0002ce1efe90276e, 0x000464124c28bdd1, 0x0000000000000000
	.quad	0x000571a4d93396dd, 0x0001e567e764765c, 0x0001cfc20e736d90, 0x0000000000000000
	.quad	0x00043201525d2ae1, 0x000372bec8c8b7c5, 0x0007a47387571185, 0x0000000000000000
	.quad	0x0002bc1ec421d995, 0x0004683d5db6cd01, 0x0004cf731982b7d0, 0x0000000000000000
	.quad	0x0004e44ef0a11fc4, 0x0006e6611ceb374b, 0x0006295683da72c4, 0x0000000000000000
	.quad	0x000258051ab216e4, 0x00075a0b82fd2c88, 0x000414b319f898df, 0x0000000000000000
	.quad	0x0003f0335b7772ef, 0x0000dfbd020cdee1, 0x00008594fa8e2106, 0x0000000000000000
	.quad	0x000408386c3e1848, 0x0000071bad248a8d, 0x0006e828b18a031c, 0x0000000000000000
	.quad	0x0004b0eb5fd505a2, 0x0005bb0b023e8927, 0x0005815dafa3a6df, 0x0000000000000000
	.quad	0x00040070d829c2ff, 0x0005adecc1bb14dc, 0x0001a841a1ff413e, 0x0000000000000000
	.quad	0x0005f2f99ad27b24, 0x000542fd6ecebb2e, 0x0000fa94e020210c, 0x0000000000000000
	.quad	0x00002e3456c192a1, 0x00056219f759a5e1, 0x00003fc8483de183, 0x0000000000000000
	.quad	0x000273dcb9092ac0, 0x00010766312b77ce, 0x0003f808ba5b60ad, 0x0000000000000000
	.quad	0x000690a153bb4d66, 0x0001e58bae4e7bd8, 0x00029482156f8920, 0x0000000000000000
	.quad	0x00040503c299e398, 0x0006fceb3ef82335, 0x000236348e09c02c, 0x0000000000000000
	.quad	0x0005bb99e4be0a92, 0x0003c46740b5d517, 0x0002f6ce14fe7c35, 0x0000000000000000
	.quad	0x00028ee3bfa7827d, 0x000582d839675d37, 0x0000fead10f802aa, 0x0000000000000000
	.quad	0x00039357f4f75817, 0x0003e8a8515f9f38, 0x00076e6f3a21b0aa, 0x0000000000000000
	.quad	0x00023f4863f7ed2c, 0x0003fdc41b3af896, 0x00038b096d65c56c, 0x0000000000000000
	.quad	0x0007f2ae25108c52, 0x0005c9784dae9ba6, 0x0000ce9b95cd53b0, 0x0000000000000000
	.quad	0x0002c1e6c9dc517e, 0x00050c2daf86ce1a, 0x00048a75f1527a5f, 0x0000000000000000
	.quad	0x0002741a1a4a6d01, 0x000069a0453d0234, 0x00069d91c503175f, 0x0000000000000000
	.quad	0x000135073fd55e9e, 0x00022fe2961ddf17, 0x000683f9c60eba4e, 0x0000000000000000
	.quad	0x0003bc847f04456d, 0x0005740cdceadce1, 0x0000de03f0ce467b, 0x0000000000000000
	.quad	0x00059cb7ece2b3e7, 0x00060b63dc3b3f09, 0x00079d7572626f10, 0x0000000000000000
	.quad	0x0005f0e2b4020aa8, 0x0005447dd39e5cad, 0x00034ddc92bcdb21, 0x0000000000000000
	.quad	0x0004b8eee0c5f7a8, 0x0005d83cd50162f4, 0x000000262a372c43, 0x0000000000000000
	.quad	0x0000c2babdf0d4eb, 0x000399e327effe5c, 0x000004d66e11ccfc, 0x0000000000000000
	.quad	0x0004a1aa6666507d, 0x00004b249ebb1a81, 0x00012e62150976b5, 0x0000000000000000
	.quad	0x0003ad4a69684853, 0x000383b567631c88, 0x000621b305c2ed94, 0x0000000000000000
	.quad	0x0003ee1828b71185, 0x00004ca0d3406bea, 0x000198627f3222cf, 0x0000000000000000
	.quad	0x0006d89b2d5b23b6, 0x0003de2917890ee8, 0x00024ad5ae49ddf6, 0x0000000000000000
	.quad	0x0007c8f8ea44c7ca, 0x0003c9840a97bef3, 0x0001984cd45b34ea, 0x0000000000000000
	.quad	0x0007859cd82a3e6e, 0x000714484f5af4a3, 0x00069540b4971889, 0x0000000000000000
	.quad	0x0001e95a30734f01, 0x0004de2ac20ff619, 0x0004db2171bbec92, 0x0000000000000000
	.quad	0x00050e4a65c019ff, 0x0001dd42ce454528, 0x000014f77ba1ca83, 0x0000000000000000
	.quad	0x000207e8f5a6a0df, 0x0005751e351d64f0, 0x0004c49152f9600d, 0x0000000000000000
	.quad	0x0001178c5fba0998, 0x0007f60c001295e3, 0x0003a69e8fe2e94b, 0x0000000000000000
	.quad	0x0001bb9c3e0dde67, 0x0001dc8b797aee41, 0x0006444c363bed8c, 0x0000000000000000
	.quad	0x00077454dace8b23, 0x00041ac0876f9429, 0x00017782cbbfcf21, 0x0000000000000000
	.quad	0x000014eee2e9f083, 0x0001b144e23b5435, 0x0000d67043c4b332, 0x0000000000000000
	.quad	0x0000cd98293e470a, 0x0007b6d6b7880a1f, 0x0001c6d6c8530bf8, 0x0000000000000000
	.quad	0x000394035969cd15, 0x00018e828ab488f4, 0x0002b44819952bd1, 0x0000000000000000
	.quad	0x0006188e71c859b3, 0x000197fb0eb18699, 0x0000d5e0a46a8eea, 0x0000000000000000
	.quad	0x000226779debc811, 0x0006f276f0bc5b82, 0x0005214d7eef1b73, 0x0000000000000000
	.quad	0x00017fb743fc59ea, 0x00027662f8e5e663, 0x00006150c03e37ae, 0x0000000000000000
	.quad	0x0001cc8465a69afb, 0x0007c8f15116d0ed, 0x0004bdd93be9c17c, 0x0000000000000000
	.quad	0x000217c3b9da10fc, 0x0005fa6834291f63, 0x0003c1a668219a7f, 0x0000000000000000
	.quad	0x0004c79a78156484, 0x00035c9007522cb6, 0x00027093f5ce970d, 0x0000000000000000
	.quad	0x00015cbf680492f0, 0x000189031f75644b, 0x0003b1f3a6b263da, 0x0000000000000000
	.quad	0x00073030b4660ae9, 0x00068e8eff9806f9, 0x0002fe4e0ed572fb, 0x0000000000000000
	.quad	0x00078e31e51e2d65, 0x0005204e87bd3206, 0x0005034153468326, 0x0000000000000000
	.quad	0x000621e897a05622, 0x000522d06ec294ad, 0x0004c04fcbdbe44e, 0x0000000000000000
	.quad	0x0007bc55327c49d2, 0x000360e7b08160fc, 0x0003723a914318ae, 0x0000000000000000
	.quad	0x000426922102c305, 0x0002f492aa8d6d4b, 0x000554e8d1aedb04, 0x0000000000000000
	.quad	0x0002bd41a952fd23, 0x0005f38e351fdba7, 0x00045d41a9ff68d5, 0x0000000000000000
	.quad	0x0007db7d837d3727, 0x0001f65c8ec99941, 0x000783804b67c5ff, 0x0000000000000000
	.quad	0x0007fae7661facaf, 0x0005a28a471dd1f0, 0x0005d7f4d5eb5dbe, 0x0000000000000000
	.quad	0x0003e11b901f7d4b, 0x0007de534a82057d, 0x000678d4ba4c7c74, 0x0000000000000000
	.quad	0x000163849e5eb7e0, 0x0003e7cdeb2cb5b0, 0x0000cdafcc03bdca, 0x0000000000000000
	.quad	0x00026a2e8e1d44bf, 0x0007b66421bc4450, 0x0001b61a9283313b, 0x0000000000000000
	.quad	0x0005f438652eb2f2, 0x00067ce2d5ec4cd8, 0x0006d824342479cb, 0x0000000000000000
	.quad	0x0006145c5f4b0d5f, 0x0006717a92a5a745, 0x000177dcae4c0e14, 0x0000000000000000
	.quad	0x0003a535093bef82, 0x0007808ad105fbd2, 0x00058f5e366723da, 0x0000000000000000
	.quad	0x0006b1f9a7ca43bf, 0x0003109a162cfaf3, 0x000432444599be7c, 0x0000000000000000
	.quad	0x0003b3c05c4c8160, 0x00060798b79d4d65, 0x00028d58f1575035, 0x0000000000000000
	.quad	0x000036abfa4f53d0, 0x000302df5ef48e2c, 0x0000586185c3b24a, 0x0000000000000000
	.quad	0x0002cd0f17a96523, 0x00031307b286e0bc, 0x0003bcca8b153db1, 0x0000000000000000
	.quad	0x000332495db6152f, 0x0004fc1cee6532b3, 0x0004d0d639c56acf, 0x0000000000000000
	.quad	0x0001ab23e8e46180, 0x0007d65fc668ff8c, 0x00014835cb86f988, 0x0000000000000000
	.quad	0x0003bf9900492fb7, 0x0006205b8766166f, 0x0007de0a94390fde, 0x0000000000000000
	.quad	0x000446e154d670ba, 0x000271c843751dc8, 0x000116435f5f7a9a, 0x0000000000000000
	.quad	0x0004ebb3db7c298e, 0x0000c735470d507e, 0x0001815e8822a9b6, 0x0000000000000000
	.quad	0x0000a713ed7e6308, 0x00019d22b6a3f588, 0x000007b50c9b8874, 0x0000000000000000
	.quad	0x0005658f454600ff, 0x00044819abc0586e, 0x0003d1e3d3d1b7d3, 0x0000000000000000
	.quad	0x0005158ac00b545a, 0x0003430e0c768e12, 0x0002683d357d8427, 0x0000000000000000
	.quad	0x0001782a4114c08d, 0x0004e2478ea9f54b, 0x0000a5df51940a60, 0x0000000000000000
	.quad	0x0006b3176a996f59, 0x0002abbd8da3f438, 0x0003a98d211fac9a, 0x0000000000000000
	.quad	0x0003815c22985e6b, 0x00062105a991c158, 0x0003df57c996bc75, 0x0000000000000000
	.quad	0x00012f729d701446, 0x00011a61fb3a5595, 0x0003f99a333695e0, 0x0000000000000000
	.quad	0x0006eb2cb732a4b4, 0x00065d79aba20a5d, 0x0001ad5d5f870b64, 0x0000000000000000
	.quad	0x00050b3424c6b098, 0x000021a7f68d71b4, 0x0003fc2dc72f01e5, 0x0000000000000000
	.quad	0x0002894b9be749a8, 0x00016ff44774f037, 0x00028bb007b3dce5, 0x0000000000000000
	.quad	0x0005ab78f3797548, 0x00040c160142d794, 0x0000a1d4ba2ebd37, 0x0000000000000000
	.quad	0x00075fec131f8eb0, 0x00020ad64430a27d, 0x000557a5a7f2749a, 0x0000000000000000
	.quad	0x0000c73388450391, 0x0002e7aef9c2754e, 0x00001530298ed072, 0x0000000000000000
	.quad	0x0007ccb5e2add8b8, 0x00025b3e30c16acb, 0x000777b97be2da29, 0x0000000000000000
	.quad	0x00035e1a8e73118e, 0x00061fbc65f0ee09, 0x00000b0240fcc9fc, 0x0000000000000000
	.quad	0x0004a5a938004927, 0x0007a95389702b9a, 0x000161c137ad55a2, 0x0000000000000000
	.quad	0x00029607d0388961, 0x00059ad8183dd3a7, 0x0005ee5157ae9ec6, 0x0000000000000000
	.quad	0x00072f67fe898f5f, 0x000732c08b07c09f, 0x00046552fb9519f1, 0x0000000000000000
	.quad	0x0007867b43375f8e, 0x00005364348c1aaf, 0x0006a51bd28ee15b, 0x0000000000000000
	.quad	0x0006b9e56c2bfdb4, 0x0007dd05581c9955, 0x0002211a7c6e54f5, 0x0000000000000000
	.quad	0x0002d3eefb810206, 0x0007dbb660bf761c, 0x00044320d2a94a24, 0x0000000000000000
	.quad	0x00035d42553c2fde, 0x0005d87bebf70638, 0x00067ff6a6792b87, 0x0000000000000000
	.quad	0x00021dbb3ed92a60, 0x0007d8a57ff6b052, 0x000097a44f3c3ff7, 0x0000000000000000
	.quad	0x0001a91a88da3c02, 0x00071e21ff48dc41, 0x0002583ef7cf86f5, 0x0000000000000000
	.quad	0x0005f522bd76d478, 0x00057239d91cee0f, 0x00008d7930ca46de, 0x0000000000000000
	.quad	0x0000c8f36dc49d9c, 0x000600c9916a576f, 0x0004e78ab724c527, 0x0000000000000000
	.quad	0x0006442fa4e80d5b, 0x0005c875e6f683ca, 0x00075ab5df105228, 0x0000000000000000
	.quad	0x0007db7b297a6ab1, 0x0004ae4a65368033, 0x00010e8810e5c577, 0x0000000000000000
	.quad	0x00064aca48a2711b, 0x000332d5216c101d, 0x000207227e19b42d, 0x0000000000000000
	.quad	0x00064e8075820dce, 0x00042e73f5ec346e, 0x00031f586ba9f389, 0x0000000000000000
	.quad	0x0003cb7ef92eb01e, 0x0007e8355258748b, 0x0000e406b98b6e2b, 0x0000000000000000
	.quad	0x000772fac71bd115, 0x0004e8d49031e668, 0x0003c68a8a73710c, 0x0000000000000000
	.quad	0x0002d9d9844474e1, 0x0002b4531f12df4a, 0x0004cd22b25358f4, 0x0000000000000000
	.quad	0x000188acd47f218b, 0x0005cc51ee398b5a, 0x00038a0c1b107b9c, 0x0000000000000000
	.quad	0x0005e6cfb83d7197, 0x000037ab1d119029, 0x0001ee669a60f636, 0x0000000000000000
	.quad	0x00002f6c56f140b0, 0x00053c06fc7b072d, 0x000128a4cd8b2236, 0x0000000000000000
	.quad	0x0005f6400f3bb631, 0x0002dd702d0a19b1, 0x0006ca2114a3d69d, 0x0000000000000000
	.quad	0x0005f10cb6a7a938, 0x000248a372de110b, 0x0006580c367c81bd, 0x0000000000000000
	.quad	0x000566ef92423704, 0x000359a8191c7a84, 0x000245a4b1028b19, 0x0000000000000000
	.quad	0x00076dc9dc4b45db, 0x0005c268c38f8eb9, 0x000240e20037927a, 0x0000000000000000
	.quad	0x000698186fb8c661, 0x0005562fab22aa12, 0x0005b2bb8c1576c3, 0x0000000000000000
	.quad	0x000477fe66aeff3a, 0x0005b437c9f8666f, 0x0004ae5534150b12, 0x0000000000000000
	.quad	0x0001513a4dbd3bc9, 0x0001b826c8af2e40, 0x0005138972a83aaa, 0x0000000000000000
	.quad	0x0007ad1ae65c96fa, 0x0007e410d88edfe4, 0x0002ee19e3580f19, 0x0000000000000000
	.quad	0x00040d28bd35d538, 0x000389db88c5873d, 0x000101c1ef993417, 0x0000000000000000
	.quad	0x000286814deb95b5, 0x00061eaa2dec34b4, 0x0003347ad0f978dd, 0x0000000000000000
	.quad	0x000565c3eebd4805, 0x0000fd91a5ef4351, 0x00055e4ae9f8ae79, 0x0000000000000000
	.quad	0x0007873a82c90af9, 0x00007a46d80116f0, 0x00011578ddd9e084, 0x0000000000000000
	.quad	0x0006af32d8fd7343, 0x00015b245c2659f2, 0x00004407f9f0c3b8, 0x0000000000000000
	.quad	0x00063f61a8acb800, 0x00065f740fdda3f3, 0x000254dd3fcbe885, 0x0000000000000000
	.quad	0x0000687e67e5c9af, 0x000726c510ef0730, 0x0004dcf9bc62077f, 0x0000000000000000
	.quad	0x0004b064d341c4c9, 0x000557e7f99d6ae0, 0x0006512401882e60, 0x0000000000000000
	.quad	0x0005ec509c86a0e3, 0x0000050d064827f2, 0x0004912cd81abad4, 0x0000000000000000
	.quad	0x00023b6eaa780c00, 0x0007fee22bf47975, 0x000422f02ddec76f, 0x0000000000000000
	.quad	0x000597c1247b0f92, 0x000782be3a1ee554, 0x000341404ff560c0, 0x0000000000000000
	.quad	0x00061b597563806f, 0x00027edd8f9e0b4e, 0x0005b8338ee501bc, 0x0000000000000000
	.quad	0x000382022d583eab, 0x000528b029d5265a, 0x0004d5f3653e746f, 0x0000000000000000
	.quad	0x000015f92f47a6ba, 0x000605819a83d217, 0x000517978c6cd5f8, 0x0000000000000000
	.quad	0x00065e80415b7858, 0x000248ebf1dc7b25, 0x000335d90136488b, 0x0000000000000000
	.quad	0x0004c52de95a5cf6, 0x00063e5c39668c28, 0x00004c72ede0b68e, 0x0000000000000000
	.quad	0x0005c49d7b7daf98, 0x000787c528d57149, 0x00029c24079f1d91, 0x0000000000000000
	.quad	0x0006ed968c6e24d3, 0x00025ad5d28bbfc9, 0x0003731df78d4218, 0x0000000000000000

LS_TABLE(p25519_ifma_constant73)
LS_LOCAL(p25519_ifma_constant73):
	.quad	0x0007028502b40c56, 0x0007c1bada9eaa53, 0x00044cb361f7b03b, 0x0001069d6b823715
	.quad	0x0002f12fe8944475, 0x0004767655c0ae84, 0x00037020aab8e541, 0x0005432e4eb7c4c8
	.quad	0x000715660faa995f, 0x00010ccb25b24856, 0x0002f495f3f843cd, 0x00051c4016d1e8d4
	.quad	0x00008448a758a62c, 0x0002662f3ab7dadb, 0x0005864dbd47893c, 0x00000ee9e2bbfa07
	.quad	0x000540a0e664fd12, 0x0005abb7ba47657f, 0x00079bf6a4a9d975, 0x00077901c5490bc2
	.quad	0x000242ab04af240e, 0x0004f5d4e7f8eec2, 0x000201debac7830e, 0x0003b8054dfe1a4b
	.quad	0x000126b0fa38f341, 0x0000bb62137edb95, 0x00047903c3a02efc, 0x000548c53be268be
	.quad	0x0003a0c550e42842, 0x00031e5634691212, 0x00004f36f4f5dd7e, 0x0005631dae1ccf43
	.quad	0x00053c99fa63a22d, 0x0007cab767145301, 0x000161842f0e427b, 0x0003756621bb31a4
	.quad	0x000288311279431d, 0x0003f14f82f65cf3, 0x0002e339af1cd6c2, 0x0003eca29d28ff8e
	.quad	0x0001a8dcc77e04c6, 0x0002c021538f3a93, 0x00052f270d44a9ea, 0x0006fc52b4f6b9a6
	.quad	0x0006e7a6de30a2f1, 0x00003536fd7e9c7b, 0x0004422241ee689b, 0x0001ac293712c5ec
	.quad	0x000747dfd2538287, 0x00057d834d1a9e23, 0x0004ce3f381ef7d8, 0x00027f5b01881a4d
	.quad	0x00008fa7cd5e07a7, 0x00008d240dde2973, 0x00062d5af2cd0d59, 0x0000dc5d2b208680
	.quad	0x00061524cacecb8d, 0x000034df2711bc7b, 0x000778e11e4fedc9, 0x0004c308546a7b31
	.quad	0x000655af45c36077, 0x0003c10d0d9cb6bd, 0x0004428a46fdf8a6, 0x00055a675414bffe
	.quad	0x0001c9f28d234f7e, 0x000756117b374b9c, 0x0000d5ab717ee9bb, 0x0004ac845ca7a4b5
	.quad	0x0007f8257fe48806, 0x00058ddf98c2f5cc, 0x000048dac42ecedc, 0x000617e2d2ef86df
	.quad	0x0007407488190f2c, 0x00043c557ef469e6, 0x0007d54a8bbd1fe5, 0x0003bce8a181bdd6
	.quad	0x0005301cd49767e6, 0x0005db14c62b7fa6, 0x0003581000fcc3d4, 0x0000dbd3795f14ff
	.quad	0x0001fdf4e23b7f7b, 0x0002ca6c3fca22a0, 0x0006d15d5b0d206a, 0x0005f220ab9b8a9f
	.quad	0x00076ae23b9a535a, 0x00045c3b0a56240d, 0x000674076cc0390d, 0x0004721674f52f12
	.quad	0x000457b5cc1725a1, 0x00023a24e180beea, 0x00010793d45be1b3, 0x00065463096ebf03
	.quad	0x00011b24031291f3, 0x0000a20e5e43cdfb, 0x00007a1c0a9e2f8b, 0x00015803fae07356
	.quad	0x0000568928dd3c72, 0x00012ec8c3ecd9b4, 0x0001ef0bb1b2159a, 0x000043047d93c127
	.quad	0x000309915611a264, 0x0004d1a8148d6f41, 0x0004344a8543d1a0, 0x0006a547536b729a
	.quad	0x00078ad776f73e44, 0x000431bff2d626bd, 0x000033bed5e79e92, 0x00025169e05a726b
	.quad	0x000542dee150925c, 0x00023675afe96139, 0x0001b5e0cc0e25e6, 0x0007d552a8540307
	.quad	0x0007fce865fb1aa9, 0x0005be3528a8e41e, 0x0004608e736ff72b, 0x0005eb58cf5e8c78
	.quad	0x0006877e869d1654, 0x00078cbf6213b844, 0x00053c545775eff6, 0x000279338339269f
	.quad	0x0001bdc24beecae1, 0x0000307066df28de, 0x00005ba08b6f232a, 0x000313fded016bcd
	.quad	0x00050128da013c51, 0x00073f1c44c4644e, 0x000525673c4db097, 0x00022a3c91675293
	.quad	0x00030aa4eb5a7ff4, 0x0005bfc7364047b9, 0x00028a643a9955f0, 0x00037198283d0df4
	.quad	0x000555d36bc68bcc, 0x0001db6dd126736d, 0x0004ffd0fe4f0b9a, 0x00045e34b1484c70
	.quad	0x00010bd116d8e89c, 0x000088cb00a680aa, 0x0002d33f76662d1d, 0x000617f1f604b8ae
	.quad	0x00020c7c116074b8, 0x00038d787fc9d45d, 0x00044706884fc15f, 0x0000e8c1ce8b85f6
	.quad	0x00005ce78317584f, 0x00074845ad3b7a3f, 0x0005da58db64a226, 0x0002f6e1cebb1af3
	.quad	0x0000d9f7d9319f43, 0x0003e70f47be840b, 0x0007f893140ca451, 0x0002d1f0a612f7ca
	.quad	0x00017ece38f2fbac, 0x0002397b34ed04b0, 0x0001c555c8c9d2cb, 0x0002fd3274f932b6
	.quad	0x0001fac6e7a27b78, 0x00014c231e3adbe8, 0x00007c3e83496de7, 0x0001f88a94fbf461
	.quad	0x00038597a738f65c, 0x0001543515acfe48, 0x00006d8f832d949c, 0x0003bdd277d2bd90
	.quad	0x0000bc20b4921608, 0x00053644dcda7f60, 0x000136e65f05c8fe, 0x000119ef77bdbaf6
	.quad	0x0003940a477e321e, 0x0003fa3e3cbeed24, 0x0006a31e97327e9c, 0x000472f747facc9d
	.quad	0x00053dedf69dd6e3, 0x00048c0bcb9ce09d, 0x0005afae350cd528, 0x0000e6a026a5190f
	.quad	0x00043a9f01ccadbb, 0x000092a5453b1a79, 0x0000601f2db9121b, 0x0005c25e07c98957
	.quad	0x000143550b2c7053, 0x00024e1f92182752, 0x0007c4724e841641, 0x00027a065eaea612
	.quad	0x0006dfafd955b3b3, 0x0004b2cb6f35450a, 0x0003dcdc75d606f2, 0x00048a177dc3303a
	.quad	0x000000975356fb19, 0x00001d90ab840b5e, 0x0000ca15511b805b, 0x000460e92011765c
	.quad	0x00002fe1de229aeb, 0x00064b0c671d1a8e, 0x0003bc063c61d358, 0x0005101ece610244
	.quad	0x00017a7d2b308bb3, 0x0005f4244dd18bad, 0x0000b013887d9bec, 0x0004c2c3398c58b5
	.quad	0x000459d72957ef65, 0x0007f0aa120fc81b, 0x0000d711fc339b7f, 0x0006575a331b9267
	.quad	0x0001b112f8a1782c, 0x0006e253af4b2e34, 0x0002161603a0defc, 0x0001c25bb23190bc
	.quad	0x0000ced3b30cf24b, 0x00009a9720924ee8, 0x000675bacf1bee05, 0x0003b73e82d2641f
	.quad	0x0003cc4bf2b6615c, 0x0001cd7f7e2ff000, 0x00070e7a5b3f0d88, 0x0003db96a4607b1e
	.quad	0x00037d032a692ac7, 0x000400ca15a1a871, 0x000328a088a73fa8, 0x0003c96baff09275
	.quad	0x0002daba865e4a95, 0x00018c68e184a6aa, 0x00069813012b65ff, 0x000421867f338856
	.quad	0x0007c10ce92f20ea, 0x00028fbd9462d953, 0x0002d71419c71e84, 0x0005f14f86a02e57
	.quad	0x00004be7fd19915b, 0x0001721d6bcab164, 0x0006314d3e14b953, 0x000707024f1de8e4
	.quad	0x0005b9bb3a3ae328, 0x0005a8467d1d3594, 0x00046123fd944fa3, 0x00012fa13cdf6a5e
	.quad	0x00014675d6f35a32, 0x0004e6d2fc7d01ea, 0x000004b3fffc8f34, 0x00072ac471eb778f
	.quad	0x00015faf08922115, 0x000030f24087f6b4, 0x0004ac899be927e2, 0x0006c569ac6e2a48
	.quad	0x0006ef755ca3d65f, 0x000378127fe9d97a, 0x00039d97e4534328, 0x00072e68aae0b911
	.quad	0x0003398a33ab572b, 0x00074cf9a4cebfca, 0x0000c8a4cc1f9966, 0x0000b184dc277e48
	.quad	0x0000ab6951a3654b, 0x0002f03a4e53a01b, 0x0005cc0b4b79f4fe, 0x00003fc1682f2b27
	.quad	0x0004a56ccd43f418, 0x0006e1fb0abe1aa8, 0x0001aa25d449dd65, 0x0003b60173928d11
	.quad	0x00039986c486e0fc, 0x0001ddc97d4034c7, 0x00068d89c99944be, 0x00035ae0453ca5db
	.quad	0x0004f56532d8407e, 0x0003a58287c20913, 0x00022f99e9fae38e, 0x00012015124defba
	.quad	0x0006b5a60f747071, 0x00078339c0ba670b, 0x0007688dc7339cc0, 0x00054ce05d0df5ec
	.quad	0x00016431d8057d7a, 0x00076315ba8dbcaf, 0x00057cd78935a209, 0x0006fbd45ff5a7d2
	.quad	0x00049f79af48a2ed, 0x00030ed53b54ca82, 0x0007b20c889eedb9, 0x0001fe21ba6bb651
	.quad	0x0000a7036d84b55c, 0x0006e85b339ad53b, 0x00049190732f126d, 0x00060cc2f3eeebf3
	.quad	0x000261914529c0e8, 0x0001fd3d7caff9e5, 0x000609fd6906091e, 0x0001d6ca37ae34c4
	.quad	0x000490ce44f35812, 0x0005fd3531ec9836, 0x0004e88bb404c92f, 0x00050a8128eab99d
	.quad	0x00073af799e0612c, 0x0003ea67611d9b97, 0x0000053a199ef4b0, 0x000118821ca0e5cf
	.quad	0x00013c55ea43516d, 0x00046e9e716c7fff, 0x0002f7623fed1ae4, 0x00022d26f3716655
	.quad	0x00045320058397b4, 0x00005337e5bc03ae, 0x0001daab1c6e45f6, 0x000639bce5ef4908
	.quad	0x0001205949304a90, 0x00025bbd3c624eca, 0x000242a951264b35, 0x000447ce720b84ee
	.quad	0x0003e40d7d8b2bf7, 0x00034165fc0dcc48, 0x0002734884fffc84, 0x000203f8c564cc9e
	.quad	0x00000b2dad2477e5, 0x0001fac8e270627c, 0x0002e457c19e5e8a, 0x000366a02e284d58
	.quad	0x000741191912e947, 0x00036ee28107c1a7, 0x00045269ee57a77f, 0x0007b24e3d957191
	.quad	0x0000523a5042353b, 0x0007ecfd1af937ec, 0x0001e313f4fc8e37, 0x0001998dbf42e86f
	.quad	0x00063f2d7a52c71d, 0x00008d7b359c80fb, 0x00022d6a80489be0, 0x00065c0f4896aa25
	.quad	0x00004cd2f7cc0f19, 0x0007218b6505b147, 0x0000cd394392f7a1, 0x000488ab93968647
	.quad	0x0006988ac8073388, 0x0000966e9da4d56e, 0x0006f19d2c2275ab, 0x0000c9ab88223789
	.quad	0x000154571e25dff3, 0x0006ff4b1e10be04, 0x00037685765ca0ec, 0x00011dcc1e1f8c45
	.quad	0x00063d84e7464a2d, 0x00065f66c23db346, 0x00052ed0da14e71a, 0x0007b4b3b8fec8fa
	.quad	0x00022e1a578a4196, 0x00000450f7c58e1e, 0x00032ab99e89e32a, 0x000250d793fe5fff
	.quad	0x00078d3fddbae037, 0x0005a73fb57448fd, 0x0006ee75e4679019, 0x00027c6be2d31cbe
	.quad	0x0002c8db3ecdfff6, 0x00058bdf4726b48b, 0x000708e76204d052, 0x00054af2479a4e06
	.quad	0x0001a564a6dd73c5, 0x0000199764efb8c8, 0x0002680866f7d402, 0x0004134aa2b43429
	.quad	0x00018ec7b66f8c0c, 0x0000394930a7c536, 0x00040980a63ed181, 0x0004359299a4185f
	.quad	0x0006067eda5c4d42, 0x0000f3ca48012c35, 0x00013903c5c67752, 0x000236346cb50593
	.quad	0x0004fc36258a258b, 0x0001bd603ad1b21c, 0x0007ea4cf1534b49, 0x00050e46422ed078
	.quad	0x0003380c1ef678c3, 0x00040b6ccca32899, 0x0001d56c5cd2a5c2, 0x00029ef588da0d34
	.quad	0x0005cc3adc6b9f4e, 0x0000ed9d415b7e8f, 0x00010a8ba00719c7, 0x000761683c01eb4f
	.quad	0x0007d2fca031359f, 0x00026a09e7421c1c, 0x00078a923d213410, 0x0000a990394138f5
	.quad	0x00057df86cffd3d9, 0x000203e7607b0e6e, 0x000342a7d4dcd520, 0x0006c1b34fa0585a
	.quad	0x0005f79eba1eb059, 0x00052c45b72e9ed1, 0x0006ed865062aa0c, 0x000635439b4b6020
	.quad	0x0002833d655b666e, 0x00036e3ffc4599c3, 0x00021dae413bfbb4, 0x0002eec11ef9bd75
	.quad	0x00039ff1983be30a, 0x00000b9defee0fb2, 0x0003362121937ce6, 0x000114f44952c135
	.quad	0x0006218e52cb678a, 0x000731532740eab5, 0x0002fed8b68936eb, 0x00002d9d01c0f62f
	.quad	0x000524373967d02b, 0x0002e7893c159bdd, 0x0002a0b456bc3ea0, 0x00033887d4879ab3
	.quad	0x00040aed3e400a02, 0x0005116ae0300c40, 0x0006b5825f640f53, 0x000561daa281b2dc
	.quad	0x00042bec1f4daa89, 0x00029792f1b9fcdc, 0x0007dc3dce4a3829, 0x00052a2d2624c54f
	.quad	0x00041e4db7c7885a, 0x00018da280d19c75, 0x0004fd7b01fbfbf3, 0x00005465a82c1367
	.quad	0x0003735084d552a1, 0x0003aa25406fc966, 0x000187f9b61e6428, 0x00009f47ccd68fc8
	.quad	0x00041a349149a00b, 0x0000fe834ca618d5, 0x000376863e525f02, 0x00070e38582a71ed
	.quad	0x0001b79c37f2000e, 0x000177a5e1a92a53, 0x00031d61fd9bed11, 0x000634b61b248207
	.quad	0x000100f9989cf22b, 0x0001705abd308684, 0x000152a2bf842302, 0x00045b643cafaa01
	.quad	0x0000fcc2b262f343, 0x00058a696a4abd8f, 0x0004001778ca7d9d, 0x0001c42799e3703b
	.quad	0x00013fb58401ce9f, 0x0002f92e29b18c0b, 0x0002a50335c956d6, 0x00003d4e242fb74d
	.quad	0x0001cbf0a5a6825b, 0x0005cc33f7008939, 0x000527b751111397, 0x00050a1559bfc282
	.quad	0x00064017c0006fd5, 0x0003ad1a8716448d, 0x0007cac91d30516e, 0x00036437277dbe09
	.quad	0x0002994a2acb02f1, 0x0001f2db6f3c118f, 0x000368689abbe1d0, 0x0002d41d508b3c2f
	.quad	0x00044b4950316292, 0x0004ca2ad7f6d797, 0x0006d09f5087684e, 0x00079b9209c8d39c
	.quad	0x0006f9274602de6b, 0x00034df94c5a6d0f, 0x0005c51d984777ae, 0x00001e155d57cebb
	.quad	0x0000dd754883ac0b, 0x000490e9fa00fa95, 0x00075b09f0bc91bd, 0x0005320626ad36b1
	.quad	0x0007671cecfb252d, 0x000654d6b6a84114, 0x0000161d392a0a00, 0x0003caacc6e9364e
	.quad	0x0005cbe5d4431230, 0x000249198659adea, 0x000124150629d0b7, 0x00024c47485c9807
	.quad	0x0003fe4d904e1217, 0x000437aa6d42ce3c, 0x0007665a773b6a74, 0x0004cd90053e9220
	.quad	0x000121964538427d, 0x0007333ac13870d5, 0x00053d8ba1cb03ae, 0x00024173869cb081
	.quad	0x00015cfa90b37782, 0x0005b455e0f29968, 0x0005bb91c842201d, 0x000691b9983a3cb3
	.quad	0x00063dfb9e5454b4, 0x00007638360936e2, 0x0007726fa288833d, 0x0007c5390721e58c
	.quad	0x00041da5e1b8d8cb, 0x0005a5832b5026d4, 0x00075a821f27b0b7, 0x000167f896695895
	.quad	0x0000b1c8bb131433, 0x00031d12c164f4ee, 0x000083618c4b8ec8, 0x00006257bb5712ed
	.quad	0x0004654255767b4e, 0x0004a07bde2ded1a, 0x000679eb5d6a4ab3, 0x0001ce44db9f411f
	.quad	0x0002f46fa7c00867, 0x0005e4ea63e44d73, 0x0005302d26eba21e, 0x0007f215cc2ec654
	.quad	0x0005fa889ca187b5, 0x00040919c8e7a5ea, 0x0002174df1729959, 0x000567e080766785
	.quad	0x0000ff8bbe750b6f, 0x0003a255dc1876fa, 0x00039fd0e2afe787, 0x00013296cecd4e54
	.quad	0x000476b815fbcf9d, 0x00006425f2d2ddb8, 0x0000c7f913a09ac9, 0x0003a9c7378831d4
	.quad	0x000460b96da23f5c, 0x0000edb1c949201b, 0x0007c5b1ffc4a475, 0x0005f8cdd28f143d
	.quad	0x000667af8788582f, 0x0002ca80c95c919d, 0x0004df70d6daf22f, 0x00053c3784bfb75e
	.quad	0x0001fc6282dbd3bf, 0x00045c1737953f19, 0x00042f04afa64f7b, 0x0000fbc5b92afd71
	.quad	0x00068d6ae69d634b, 0x00009bad83b866e8, 0x0003211033472ddd, 0x0004c481aa5e2c1a
	.quad	0x0003542bfcbf9f88, 0x00033825e2c0ba4b, 0x00056a64985f807a, 0x0002aa29440a131d
	.quad	0x00016ef440c7f393, 0x000593e22cc24f70, 0x0002698de52ffe58, 0x00051f6a9cb19d7a
	.quad	0x00027e602b3ff01d, 0x00072e067ec83bb7, 0x000484c76399d896, 0x0003f8372a250439
	.quad	0x0006eaffbd54a921, 0x0005a2bfc4987e53, 0x0004c69bf525503b, 0x000760508cc1e2bc
	.quad	0x00043b864f41270d, 0x0004e980fb30972c, 0x0007da69f8b8ab9f, 0x0001ca61caa98d3d
	.quad	0x0007539a569a5510, 0x0000576f23e3a6bc, 0x000209448bb7b09c, 0x00067d228bbf5a78
	.quad	0x0000eccd22dadaf5, 0x000302cfc61b7d5c, 0x0005818afb8b490f, 0x00012412ea3d19bf
	.quad	0x0003f5dc4e22b6b8, 0x0007b9b44d1a3635, 0x0000c815e67d273b, 0x0001143bc7470c07
	.quad	0x000691b3a7924cf6, 0x0002d2944f4d7d64, 0x000799e204d4b571, 0x00062703f5eb2c55
	.quad	0x0007ad6cb6134ab3, 0x00072e35edd72a59, 0x0006b6db000006a9, 0x00012eba824f3ada
	.quad	0x00007c7d130c1309, 0x00013e34bd146b0c, 0x00011f9f4edd393c, 0x000410cb3c842daa
	.quad	0x000535a71d722ba0, 0x0005ae4dda16d600, 0x00019f4760d59612, 0x00003cae77bf22cd
	.quad	0x0002c7b9cc02464c, 0x0004f90f06728e94, 0x000062049d134930, 0x000585fd67d2b03d
	.quad	0x0007758e191bfa73, 0x00003b027f758c4d, 0x0004abfd6a9dca6a, 0x0006f564723c5e13
	.quad	0x0005cf9327ea0a80, 0x00032e1ae645d063, 0x00024e7bdbfb5b1f, 0x00019ae4a991d8c3
	.quad	0x0002fbb93b8c10e8, 0x00000a300c38807b, 0x00009022b43296ee, 0x00037ae9b40e48f9
	.quad	0x0001c69421af6a00, 0x0007c9cc943d01d4, 0x0000db442a017d30, 0x000674bd7c306b62
	.quad	0x000594ac83264445, 0x0005c14150d16786, 0x00060a942a1e8e74, 0x00041876a97a6c32
	.quad	0x000603278ccc942c, 0x00048f2cb27e0cfd, 0x000532d92f4e8df7, 0x0004c6393d463680
	.quad	0x00036d3e38b68995, 0x00050ce38de08be7, 0x0001da173f98ee21, 0x0007cb0df5c5e32c
	.quad	0x0003b407df7aa1e6, 0x0003999d119466f1, 0x0002c381bac180fb, 0x00071b0825b22979
	.quad	0x00053349df6901f7, 0x00065225c064f6fd, 0x00027e1383433454, 0x0000a4d0e055ddcc
	.quad	0x0004d56ec1eac69e, 0x000623feb718a3fb, 0x0004bd10acbb4d92, 0x000583e268c32c46
	.quad	0x000690654dc33868, 0x0007c10e1dbdb2b0, 0x0001ca8123e32994, 0x000700b14d7eaef5
	.quad	0x000534acbd75f461, 0x00079e52b5e705f4, 0x00041fa165e013df, 0x000370b7379e2321
	.quad	0x0007bb53188572cc, 0x00040198d825ff72, 0x0002bfa0f5046e2a, 0x00033654baf48606
	.quad	0x0000872605381220, 0x0007e59865664287, 0x0004290f4ea625ea, 0x000115f99a5a642c
	.quad	0x0002c10e9a5f9ab7, 0x0001dad43e642aa9, 0x00014081a01bbdf6, 0x00046a2d2f2c631b
	.quad	0x00066d57d1bdeb9a, 0x000406572971a0be, 0x00001e1bccfc9154, 0x000175e411094a96
	.quad	0x0006701e9dfd0458, 0x00020fb0cbef4dff, 0x000580faf0f781ec, 0x0001aa56ea11f0d5
	.quad	0x00024fb5ee1f44b0, 0x0000fa055be888b6, 0x00056ed7ecdf8206, 0x00074369eaf9bb44
	.quad	0x000091182d339218, 0x0007cb544d52a52e, 0x0003457b3b758be6, 0x00022b6f77eb5498
	.quad	0x0004ff7fee766d73, 0x0006cba06059e353, 0x00030ba807e4a649, 0x0007fcc615afb74c
	.quad	0x0000278e04ac4f95, 0x0006e55183ea131d, 0x00001aa50eace092, 0x000638aae6b382c8
	.quad	0x0006b9614a2a4961, 0x0007f0b45f264985, 0x0004247a3894f6af, 0x000292bf1409f254
	.quad	0x0002385a99ef594f, 0x0002ab728983d5a5, 0x0000723d2387f5ee, 0x0007c786581b5093
	.quad	0x0007e3a2eb66985f, 0x00003941ba322c3c, 0x0000ffc98bc4a2da, 0x0000bc7a2bda3c25
	.quad	0x0002ee4ecd52df8f, 0x0003f3f983142f24, 0x0005291d31ce0187, 0x00046b1c24d88f46
	.quad	0x00053e3baaefbc77, 0x00059d27f5b4ae84, 0x000655aa397bf4bb, 0x0004decc716bac71
	.quad	0x0001b00dacafc595, 0x0007ed01a16722be, 0x00036b907a05635b, 0x000262d568dfa824
	.quad	0x0004bbb419c9bfd1, 0x000473985dd81238, 0x00003136e9873436, 0x0005892c697e8273
	.quad	0x0005f66ef2d9a203, 0x00019f1c1042c7e4, 0x000676de6df4f33a, 0x00054a1b5e1ea1cd
	.quad	0x0002a0288b220c2a, 0x0007458bd35cb91d, 0x00037eb6414524d8, 0x00059e0a9d493862
	.quad	0x0003d0cfa3e58e71, 0x0004df0efdb4a314, 0x00026f0f1631b992, 0x00008d3da1ebd0b9
	.quad	0x0003fcc2a4c602de, 0x00033ecdb1eea288, 0x000339939b6054ab, 0x000724f40fc9aff4
	.quad	0x0003cf718710271d, 0x00029fbf02c6f4a9, 0x0000679f12d4d475, 0x0006a6b8b93ae340
	.quad	0x000360ddab042aec, 0x0007e7afb3708442, 0x0004da6d2110dfaf, 0x0005e1882cd888f7
	.quad	0x0001b4d35b5dc2fb, 0x0007156821a4d66e, 0x0002df0ddc966243, 0x0001a4cfa3d4065d
	.quad	0x00038f893f09d6a4, 0x0000fcabcddc8f77, 0x0000f91ede2ae6a2, 0x000025e66c59b951
	.quad	0x0001412dd45ced4f, 0x00012defa8a58a10, 0x0003679753024a90, 0x0004528d6058047e
	.quad	0x0006e35982482d76, 0x0000d9eeae3d6949, 0x0001cac92f33b3bf, 0x0007332f27e3f779
	.quad	0x00022ef9a283ce2f, 0x0001403c8be4199c, 0x0000eb760619fa1d, 0x00056ce6257b8f0d
	.quad	0x0005bab5c7444de3, 0x0003635169aa4001, 0x0000686aeedca0ba, 0x00043406efa76be5
	.quad	0x0002bbbc8c5720fc, 0x000567ef0f59f188, 0x0001f2ebd8077c3c, 0x0006174d56443121
	.quad	0x0007afbb48a518c4, 0x00039f08c6a768e8, 0x0003e2f244ed03fe, 0x000142a5bb71c621
	.quad	0x000795b16e49ee8e, 0x0007590e9adc94b6, 0x00076ad8b3efeeff, 0x000494423e365da1
	.quad	0x0000915adb7211e3, 0x0007ea8211c2b7ca, 0x00063a383e988e19, 0x00047539505453dc
	.quad	0x00027e5b4fc088cb, 0x000327199e98596f, 0x00053cc6caed4e96, 0x00001a04c4ccf18f
	.quad	0x00010f286ff8eeeb, 0x000595331b7b56dd, 0x0000dde55ea5d0c9, 0x00000b30d0d559d7
	.quad	0x0003b13cc4a5b00b, 0x00018bcc585bd5dd, 0x0007461eb9fbd8c1, 0x0007716dba15e16c
	.quad	0x00039ebb19273ae0, 0x00045ad9149e0272, 0x00042fd7e100376c, 0x0002b6f63e9e7204
	.quad	0x000259994aa65b1e, 0x0001baf65eec4c4a, 0x000283d7fee71ba1, 0x0003a798a6dc3b65
	.quad	0x0002c4242a4aa0c7, 0x0001b11bf425075a, 0x000082ca1a5830a6, 0x00079191eb4b1b75
	.quad	0x0002c8ba825aff2c, 0x0005778375ec8edd, 0x0000dc1d7b1c3ad4, 0x00028e838e8b2bf9
	.quad	0x00009b7ed4fa162f, 0x0001211245416325, 0x0000fa96f0440bf6, 0x0003235c073697da
	.quad	0x0006158c5a818042, 0x000428388cf383d2, 0x000250ca1e55bb63, 0x000702a159f30be9
	.quad	0x00066fd8d182dedf, 0x0004e820c96c401f, 0x0004ae10a4008ffa, 0x00075452a70902d6
	.quad	0x0003e7171e067539, 0x0007b1df52a7d274, 0x0004d1284791dca7, 0x0007d02dbf011bc2
	.quad	0x0001d9ff82c08f94, 0x0004d38825b28da4, 0x0000ab8fe024bf3c, 0x0002e3a8e7d259db
	.quad	0x00067fe5049463a0, 0x0004e627cab1a410, 0x0004eb05e3b4b9eb, 0x00005c1b8c2a917f
	.quad	0x000776b1141e6c97, 0x000397cc657e7444, 0x000794107000bae8, 0x000444e46e6168c4
	.quad	0x0001cb362f43c088, 0x00072cc4a1d3ed52, 0x00036c202bb93cdd, 0x00056067f3ed3d74
	.quad	0x00072e8aa1f62970, 0x00075770ac02324f, 0x00072ec38ca5e095, 0x0004cf04f85b37d3
	.quad	0x0000208765751068, 0x0002272743d8a96f, 0x0001c61b83fd779a, 0x00011f0dbd6ca734
	.quad	0x0004110c1a885f46, 0x00040e6fbd5206ef, 0x00034d18976c371f, 0x0005412cd47b50b3
	.quad	0x00035e49f17495f5, 0x0007dec4445c4a38, 0x00020cbdb6327dd1, 0x0000cc7c214f0de4
	.quad	0x0000ca284fb7f607, 0x0006daa53b810014, 0x00064164cad4fdff, 0x00027beec8ca4c04
	.quad	0x00030633ea329f47, 0x0007f5dc6d78d75c, 0x000720fe1da41135, 0x00073dfda5d1ce3d
	.quad	0x0002946c6518d656, 0x0003d58b821637b7, 0x0001f12c261dbd5e, 0x00053fa639aa3b11
	.quad	0x000730bc7f20387b, 0x000295e805c10b42, 0x0006b5ebd9750b60, 0x00048e8bb2334f9f
	.quad	0x0007c136b9dc5cfd, 0x00022780204773b5, 0x0002b64e46dede20, 0x000402f96896f661
	.quad	0x000682ecaf2f70e2, 0x0001124718b282eb, 0x0002003c66122e3e, 0x0005e1877774c101
	.quad	0x00012565ccf07cd9, 0x0002d30c4822a391, 0x0003e69ea1558a80, 0x00011e716e954440
	.quad	0x0007cb48aab83f62, 0x0006d633379ead70, 0x0004de2229048f8f, 0x00045c3cecb39ebd
	.quad	0x0001707d631b1ca4, 0x0001bf98b060edd4, 0x0006ca5bbcdbcd36, 0x0003328078f7a171
	.quad	0x000461745b1bfb9d, 0x0003070ab154b542, 0x0005f50c41e36a54, 0x0000a64aeeaaa440
	.quad	0x00024b3edc76bf00, 0x0005f036fcec22f4, 0x00035e107eff0c25, 0x0002cf32a8db55b6
	.quad	0x000389a4a6118cf3, 0x0004bfe9cdead6d0, 0x000033281cc7f4e5, 0x00052f1795bbacef
	.quad	0x0000ad776817a91d, 0x00078ecd0d194391, 0x000704376c3d832f, 0x0004d011d09759fe
	.quad	0x00040a100ec3052c, 0x000717672b0796bb, 0x00056a5e867d3efb, 0x0002d21ea10fb795
	.quad	0x00030a4ac8e84a5e, 0x0001c1bff32755ff, 0x0006cd3027712288, 0x0001ffbe0573a306
	.quad	0x0006613cd80f3227, 0x00037a170a6c8b8b, 0x0002cb95586a108c, 0x0004f13dd7fa7176
	.quad	0x000739790260b803, 0x00022e3502dd0178, 0x0003d0517100dda4, 0x000083e7297c1ab5
	.quad	0x00015777645c0127, 0x0002b55489c01445, 0x0004bc4bc89868b0, 0x000422be9679f032
	.quad	0x000595c309c0b529, 0x00006cb91b38c080, 0x00005e1cdf8f2a90, 0x0003f04b42f26cc5
	.quad	0x000043ec66e39e89, 0x0002306c90f8cb20, 0x0005a504a60bfa93, 0x0005f07baed6abd7
	.quad	0x0003fbdf722466b2, 0x0003ccdbb3417956, 0x0002052da7290389, 0x0000ffc819384b5d
	.quad	0x000691d5d40fcade, 0x0000db6c75d92313, 0x00064c0ec2100811, 0x000594ade8a510f2
	.quad	0x00067087886d079e, 0x00045145c7469954, 0x0006bf2d74f9830d, 0x0006188dc5636387
	.quad	0x000003e046bda153, 0x0002709b2878266e, 0x00005f9873226b9b, 0x0006441c116e7ba4
	.quad	0x0001c9b65cd59074, 0x00050f0d96a352af, 0x0003cd9c9b1f9605, 0x0001adf0e8409a70
	.quad	0x0004a07e4ec952d0, 0x000012286592752a, 0x0005d4e35a31e965, 0x0007e438819162e1
	.quad	0x0003d07e27f53668, 0x00012ef6c024c219, 0x0006da6f432bc29d, 0x0000eb588c818d95
	.quad	0x00070a47374cf7b4, 0x0001f9d38894e696, 0x00013cc6e20de79a, 0x0002445f99029bbf
	.quad	0x00020bc90ae39ad2, 0x00011ec81a00f5e3, 0x0003486eccb11b43, 0x0006ba635a2941bc
	.quad	0x0004556a2dee6915, 0x000682bff40cfa17, 0x0002ab413226006d, 0x0007c37fda204539
	.quad	0x0002898aca6fe944, 0x00031f598e6089e0, 0x000021d4153d4d19, 0x00026c050835fd31
	.quad	0x0000236b9ea8da55, 0x000529e962a323bf, 0x00051369e7bcac6e, 0x000183d1a3399906
	.quad	0x0005d313f4c6a97f, 0x0003816c230845d2, 0x000330de03dbaa0c, 0x00007e03e23a6b59
	.quad	0x0006b873c427faf8, 0x0007a760daab4f42, 0x000136c90f0d42b7, 0x00073d5656c896ab
	.quad	0x00008aa020c2ab30, 0x000120aba199bd7d, 0x0001e39ab6c46b4c, 0x0000b313095aa950
	.quad	0x0003fe1405af4f91, 0x0006eedeb575d500, 0x0007121cc507fd3f, 0x000727a16334084f
	.quad	0x0004c8bae84fc1c2, 0x0006eb81bafd7d60, 0x0006c033a4b3a111, 0x00037be040ea17e7
	.quad	0x0001a78a11c4a2d8, 0x00013c65254fddad, 0x00055e0ee84e2ad3, 0x00076045ee078d2e
	.quad	0x00073b593045c696, 0x0003ae3560a4b1c1, 0x0000708e6d62a1d1, 0x00012ce51eec9d4b
	.quad	0x000335a2883437d8, 0x0000c736574494b6, 0x0002b49ae6e15b4c, 0x0004ccfe45706d6c
	.quad	0x0000bd8687a9bac0, 0x000087fb03784c40, 0x0000d825e4c0c7e7, 0x000307dd63c6d122
	.quad	0x00072c51d8b0ff48, 0x0004b026e07a8e9f, 0x00052ce950310630, 0x000210131ed71eb8
	.quad	0x0000b131e064c217, 0x00029dd4a3811e4c, 0x0002bd5eabc7447a, 0x0005cbec187c96cd
	.quad	0x00066fa9f46bf0d4, 0x0003a0bf25f702b5, 0x000116eb4d2b2c35, 0x00071e6daf12cf45
	.quad	0x000255c13f229cd2, 0x0004b0e89eb801a3, 0x000562c6d4bccb01, 0x0003061b70271d7c
	.quad	0x0007a83879cdce41, 0x0002584d337b936a, 0x000327b25b5e6571, 0x000780f1081241e9
	.quad	0x00071b86eda1eb9d, 0x0000fb9179faa9a9, 0x0001aa0fbba6c74f, 0x00060ea1d4cbb128
	.quad	0x0006d86fb4e1196c, 0x00015bb736155738, 0x0001c291874d4152, 0x0005bfd0cca9a8b3
	.quad	0x0006105f9d3cda11, 0x00029e56fc6a974b, 0x00069842d81c116f, 0x0002eff9a94392db
	.quad	0x0005eda6c4d73bfb, 0x0003a5fdb068b34a, 0x0000c03c36d4f1c0, 0x00052d1d91ab88da
	.quad	0x00045d328e2d959a, 0x00059a1f8c372512, 0x00071a1b90a100e5, 0x0005ddcb5720a7e3
	.quad	0x00004fc8da9728dd, 0x00071c3746204ee3, 0x000783686f3077b3, 0x0005b8ac26ec12bc
	.quad	0x0006c311b1b80813, 0x00024f8cb6165825, 0x00026d267b65a25d, 0x0004a0d461f00dbd
	.quad	0x00028589f8f0ffd2, 0x0006f12b130231b3, 0x00028e89e006cec2, 0x0004a55d9dda992b
	.quad	0x0000626b610ce36d, 0x00073097b4ecf5b0, 0x00038f2585780f64, 0x0001247c0a95575f
	.quad	0x0005bc0671e9d6b9, 0x0007abe556a1a5c3, 0x0004adf089ff150f, 0x00071295de443395
	.quad	0x0004781effc32c6f, 0x0002d3426c4b8a5e, 0x00011ccf30e39b0a, 0x00076e2e37c27916
	.quad	0x0003e36c8ecbe1ff, 0x0005534e004c951f, 0x00009ba7ca1a1633, 0x00046ae46a09a1c6
	.quad	0x0007a2e97fd4e067, 0x00041b6a6ff90a66, 0x00023516922e82ff, 0x0004eba259909018
	.quad	0x00063870927c0645, 0x0000c3b9a7f36a70, 0x0006a20097ff3519, 0x000136c4ae7c601a
	.quad	0x0003473f24e01502, 0x0006f7d65159ff45, 0x000267eb72471be0, 0x00049d0619248d62
	.quad	0x0003a4cafc890314, 0x00047317ff942d0f, 0x0006ae5b40e65208, 0x000490ba22507879
	.quad	0x00022bca9a37f45b, 0x000766c7ec7de005, 0x000559d402f0b8bb, 0x0002d6c6cc076890
	.quad	0x00053cdcd9f2928a, 0x0000b4cea4ee863c, 0x0001fbef0a60bc12, 0x00075c400639eefb
	.quad	0x0000449836479aa3, 0x00003cf8e226bd17, 0x0007dd9ce61257da, 0x000617bb7a0e2966
	.quad	0x0003c05c220db6a8, 0x0002fd1cb048aae0, 0x00003a6404c62407, 0x00030489ac23d1e7
	.quad	0x00076c4fb597c47b, 0x0000b4e6cad89d15, 0x0001e95891ecb41c, 0x000117030ac0df95
	.quad	0x00021fd88bac1bd2, 0x00023c1a8eb21b5d, 0x000572b3a36a2d9c, 0x0000aec3e828220c
	.quad	0x00061d1c26e4f02d, 0x0005bec093d7bc16, 0x0000821338e8fe1c, 0x0004ec9fb422eeae
	.quad	0x00070a81b2252a96, 0x00030b05b8a20f44, 0x0003eed0fb3ac022, 0x0001eb4ebeea11a8
	.quad	0x00065a89a95a1a79, 0x0006eb20a0f15a2e, 0x0002588ae3e1fdfb, 0x00039bc63959d542
	.quad	0x00063867c6fd4a66, 0x0002bc96bc07631f, 0x0001718fa1f4a74a, 0x00004711439917db
	.quad	0x0004993de80e1333, 0x00017c979ab77839, 0x00077d0be2bcc15e, 0x00007a3d62734acd
	.quad	0x0006306272e8cb0c, 0x0006bcfb1599afd3, 0x0004f0ded6249f1b, 0x0007f5df0dec345a
	.quad	0x00021a6b9db06450, 0x00071e4300b0d7d5, 0x0004ad57d84c49bb, 0x00040238866154d5
	.quad	0x00004b23aa7f1c86, 0x000604402e36209c, 0x0000352da55ca3ff, 0x0007ad76fe00243a
	.quad	0x0005f06d544a21dd, 0x00021571ea749f6b, 0x00057fd10644ce28, 0x00060ba16e4a98ff
	.quad	0x000641860ade8b41, 0x0004140c4d995e01, 0x0004090ff8427bac, 0x0007ee38842e9bc6
	.quad	0x00001628a5d9513b, 0x0000bac681e8ac78, 0x00002a1eb4b40c2f, 0x000608190d3cf75d
	.quad	0x0004b1279abd6e42, 0x00016bb260cc2a07, 0x000231c2f810c8c2, 0x000587bc1b107626
	.quad	0x0005eaed45f8db19, 0x0003a318109e0204, 0x00030f5c7a0a30f3, 0x00019dbb1c7b1995
	.quad	0x0005e2f90fedf850, 0x0001c37be8217ce5, 0x00013fe53a5bd076, 0x00078e777bd9031f
	.quad	0x0007ef6b54b53684, 0x000237fd1da9e4e3, 0x00057cd0e3f945ee, 0x0005d97ced6b123b
	.quad	0x00075422f0e4fcc8, 0x00039490f8431068, 0x00064826c37fcd54, 0x0001cc56c51680b8
	.quad	0x000361a4a7f717a6, 0x0004a0b517d94051, 0x0002255458157576, 0x0003293479040314
	.quad	0x0002fd5a0aae8ef8, 0x000453d6ed0d78ea, 0x00010eac709d45e1, 0x000044685719b839
	.quad	0x0000164c4e45b5ea, 0x00073dd657405358, 0x000511f88a213beb, 0x00014c15211e9782
	.quad	0x0007c0cd9e4063a1, 0x00029cbe96d998a5, 0x000219b1f05448ae, 0x00077fe9d4e9cee8
	.quad	0x00048b04904b0aa4, 0x000376c3cbe27f8b, 0x00052275b60e61ff, 0x000443206f7b485b
	.quad	0x00044f1654ced696, 0x00058fde525e215d, 0x00015f1723c56726, 0x00041ad3266aa42a
	.quad	0x0001cd42c2f0382d, 0x0002c0301b657bf8, 0x000517d2fb2ac7d2, 0x0006912b61fc8799
	.quad	0x00074482923fd18c, 0x00050a8ac546f319, 0x0007bd7c0f443bf4, 0x00027e91aa59bc23
	.quad	0x00058b3e739331ff, 0x0005e849d4f1267f, 0x0006d7b6e9d3bf45, 0x0003d62646c8e35f
	.quad	0x000515c8d61efbc0, 0x00066ab10294bab7, 0x00074dcc39e60472, 0x00022a9c78c97c6b
	.quad	0x00031e8a766da14b, 0x0006b862e5c5aa01, 0x00028845dab77b31, 0x0001cd849ace7ef8
	.quad	0x0002872f31813f7f, 0x0004f062008e11c7, 0x0002f5eeb289f344, 0x000368b490847628
	.quad	0x00025f10ee7cb85c, 0x0005a3704e18bc40, 0x00016ec03f4b5e42, 0x0004036331f0bb01
	.quad	0x0006d4b188412afc, 0x000350bf65e74228, 0x0006625076c4f0c0, 0x00024fd0b50550a9
	.quad	0x0006be8f5042413d, 0x0007468a94d29f03, 0x0005a72f29772962, 0x0005da840bbf9062
	.quad	0x0000cba21ebbf7e0, 0x0002b12308ca1842, 0x000598ebbc636ae3, 0x000236110da1f3a3
	.quad	0x0007775f3042019c, 0x0006f2121f1fc6ab, 0x00025b117d0a4eb9, 0x000129b5df9bf3e9
	.quad	0x000121319da30d1d, 0x00063000c541359b, 0x0003a05e5a9eb704, 0x000756d63d53ea47
	.quad	0x00036780fb8546bd, 0x0006a78e7bdfc311, 0x0005593b825dacc9, 0x0000e44414d8eb2e
	.quad	0x000210bb74f4f69e, 0x00035f8193a68c95, 0x0005c01d211f03a0, 0x0001f533209b3f0e
	.quad	0x00045a0d2a633385, 0x000369ccbc65c6d2, 0x0000b40987153d7a, 0x0006218e6cb5db41
	.quad	0x00002763f42b46a0, 0x00043eae1a123de2, 0x00066559a39908f1, 0x000563c0fdead8f9
	.quad	0x00076425ccddaaed, 0x00016ab349f67a2b, 0x00004f5c7f35ab7f, 0x0006936ec2b28b17
	.quad	0x000523d623c50730, 0x000117f78150ac0c, 0x0004ff3ee6b68538, 0x000539f58c61caf7
	.quad	0x0007718c064c5b23, 0x000065a0722b61b7, 0x00009fa78d58964c, 0x0007c15ca1653ccd
	.quad	0x0006bb8c73535c5f, 0x000281de20956e95, 0x000408093e19810e, 0x0001d13ddf4e64f4
	.quad	0x00055b73d094582f, 0x00064af8f5127730, 0x00058974a1ced820, 0x0004f1bf43ee0bd0
	.quad	0x0002b090f3686399, 0x0000d067cdd1fa18, 0x000515e5c192ebb4, 0x0003961b8a511793
	.quad	0x0006d93a88baaee7, 0x0006d7dd165c2cd0, 0x0002760b465b0836, 0x00053298216bbcaa
	.quad	0x0004c56a94d28c38, 0x0002b4bace6aaca0, 0x0002b5c293328a06, 0x0003427f22318104
	.quad	0x000442c2614982b2, 0x000564e1db388427, 0x000484162e7e9dff, 0x0000890e0be14966
	.quad	0x0000fb2520d0768f, 0x0002f8ed7aa1e291, 0x00039d60b4bd5f27, 0x0003329851504ec7
	.quad	0x0007463ded37a0ac, 0x0000c0737b2b100d, 0x0004cff2f6787608, 0x000556b2753d8f20
	.quad	0x0003b526008d812f, 0x00012cd2590b3aef, 0x0005d12e97eabf3c, 0x0003edae2996a06a
	.quad	0x0005b1f4cceeecbd, 0x0000d0d0273c3ce5, 0x00004e8f698b1179, 0x0000ea7d1e056762
	.quad	0x00019c70074ce96a, 0x00006720f95ae57c, 0x0007a00936cd8578, 0x00058c4f935127bc
	.quad	0x000129d35e65d1a5, 0x0002a5096d616580, 0x000082949ed4a703, 0x000595dab46f41ca
	.quad	0x00002842a35fa25d, 0x000237fccdd336f1, 0x00040cca46d3ea81, 0x00059abb319757df
	.quad	0x000213838219b80d, 0x00040ff5414615a6, 0x000741e623c6634f, 0x00024765a6e07d24
	.quad	0x00064c8143488a93, 0x000306280abc05d6, 0x000658c4d4a4d131, 0x0007c7a4ea1f81e4
	.quad	0x000105c72c7cc387, 0x00057596eb2a195c, 0x00076d10cb135c8d, 0x000083304b93461f
	.quad	0x0000883d978cedc9, 0x00062ad098758aa0, 0x00074bf7cdb6eba4, 0x000370f59b946d41
	.quad	0x00019be430ed8066, 0x00046dbcc13132a6, 0x00061fefb6820363, 0x00061e87c9737956
	.quad	0x00041b96203abc8d, 0x00032139fb5626fe, 0x0002eb20bcbe7fa7, 0x00027cd1e70da258
	.quad	0x0000e1e82bbae877, 0x00029c0bc34b5263, 0x0003aa8bb79da5a7, 0x000495f5f04b8381
	.quad	0x00032cfd60274d20, 0x0000c80521d1da96, 0x00045941ce916bf8, 0x00037598ade72ff7
	.quad	0x000437a010b5e023, 0x000627943f74410d, 0x0006e1f7416d40e4, 0x0006364e65729488
	.quad	0x0002ac27d471d029, 0x0003ada9ee320782, 0x0001321b1dbf13ef, 0x0007ba3940ff9683
	.quad	0x0001d12bcd87ecda, 0x000799747729d906, 0x0001a01ce747306d, 0x0002d8f36a1e793e
	.quad	0x0000d48fc049e1ac, 0x0002c6a666376696, 0x000077e3de6eb3c3, 0x000240be5c45d706
	.quad	0x00078e13203f7646, 0x00021fea7d1cd456, 0x00036dad6763da3e, 0x0007be47d83a6863
	.quad	0x0004a02bd6d98a35, 0x0002e1c73df5a113, 0x000130175834ea24, 0x0005b8d723cf0577
	.quad	0x0003956d255aa785, 0x00066cb084628c38, 0x00008d73c9efe013, 0x00031f171a24384d
	.quad	0x000653750a2a4897, 0x000216dae92d45ca, 0x0007fcbd3d1dca80, 0x0005ed32472e6b71
	.quad	0x0005c3a861db3689, 0x00015d1e7f24ed05, 0x00004d1957011231, 0x00043136d5cf8440
	.quad	0x000365b209bf83a5, 0x0002e3c6a241d190, 0x000188cf8feae87e, 0x00009dbb324e4e54
	.quad	0x000778a04a11728d, 0x00079418bc7d271b, 0x0002c177398ddc33, 0x0005b62fdf44c95f
	.quad	0x000709453cebddcb, 0x0006b2860e39b27e, 0x0004401eb013c381, 0x0006ddd3169855e9
	.quad	0x0003c2b5df671692, 0x0006daf9832fa20f, 0x000375d9990ba6b5, 0x00007e7a7886f6ae
	.quad	0x0001020695c7efe8, 0x000497a79e7e45b2, 0x000152cf9db1f2d0, 0x0000c1cc5fa03247
	.quad	0x000099c05397818e, 0x00074b909a4475eb, 0x000254ee0d87f339, 0x000761a08294b5f7
	.quad	0x00078ba7275452d3, 0x0002c814de81838b, 0x00076f159cb554df, 0x0007f957e39a0d3c
	.quad	0x00021f084053f9dd, 0x0007e8baf6b781e4, 0x00005fe89db2a996, 0x0001bce29b8122b2
	.quad	0x000763ff36a5d6ee, 0x000459b5efa908d6, 0x0003f2ebb41abc83, 0x000073a3ac89288d
	.quad	0x0000310f163e9982, 0x0005c0fd6450db18, 0x0007a7f54b026476, 0x0001094769f207e9
	.quad	0x000628270a710577, 0x000405e9543be0b8, 0x000089657c6c05f2, 0x0003f1ebb0a2079d
	.quad	0x00055cf1fa9a99ec, 0x00059ce3a137b5cb, 0x0003dfb0d060a54a, 0x0003218e19de6f63
	.quad	0x0003b0ce9f280c7f, 0x0002b196fc063f22, 0x0006ee747f880cac, 0x000076a4a349ee47
	.quad	0x000556eb93d40362, 0x0000508bea681f79, 0x0005a2bcb2eb53d9, 0x0007113a6b69c758
	.quad	0x0006cf87ad35ce95, 0x000540b95f41cfa7, 0x0005f3c190c8d146, 0x00004541fef1894c
	.quad	0x0002b4aae4670ad1, 0x00023d5eaae3647d, 0x00059b205e8f79e4, 0x00063f707a20c40a
	.quad	0x0005e46c1e84945f, 0x000546d32435128b, 0x0002a01d262aea37, 0x0004ac89e2f8621c
	.quad	0x0004c62783851487, 0x0002822cb1fd9db5, 0x000692b3c1f54911, 0x00079216aeda7281
	.quad	0x0005d28620767b4b, 0x000330de2ca2e668, 0x0006b2914d794a8f, 0x000049d2c3ce1335
	.quad	0x0004e925436c1ba0, 0x00025d13b0438859, 0x00071344281c5196, 0x0001f850b7f451bb
	.quad	0x0004b91e4ae6c26d, 0x0007cf8476e7e036, 0x0007f64f55ed5949, 0x000264fe715d6c20
	.quad	0x000069b660ce9dd9, 0x00079aee98c5683b, 0x0004d35e95e3f624, 0x0002d8f740aa04e1
	.quad	0x00045a88ea5a438b, 0x0003532c7e648a36, 0x000671998e4b3181, 0x000288a8e35627cd
	.quad	0x00037622386b9131, 0x0000f634c643afa7, 0x00056b7ee961d317, 0x0001bc1594c3b3e2
	.quad	0x00021b872b6b5061, 0x0003ccbd96e08459, 0x0006e6146185d4e0, 0x0004db7fe34ed0dd
	.quad	0x0007429eb80c54d7, 0x00048e690ae77fe8, 0x0001ec7b7059e336, 0x0002f1a718434b50
	.quad	0x000090154a0f52a1, 0x0004b3298f39a2b1, 0x000419f3c80228ed, 0x0006455fe792108d
	.quad	0x0005d51f26e16475, 0x000198c7370431e8, 0x000764d2ca4c323d, 0x0004d07a3a119180
	.quad	0x0003c2f57577da06, 0x0001b49f2ed8a115, 0x0006579c21fd8469, 0x0002398b0c816039
	.quad	0x00001d518a83f0f2, 0x0004cb8280a524c8, 0x00079b85c7901951, 0x0004cb8cb8a8b273
	.quad	0x000114f95ef0d63c, 0x00079fb0efa0b2cf, 0x00075b4e791de71e, 0x000086e98bcd751f
	.quad	0x00063b247fea6706, 0x0000e983457e9571, 0x0000e4cf41f50ee5, 0x0007ae3e806c10db
	.quad	0x0000afa83bb359a3, 0x0007527b8711123d, 0x00009988efcca2ff, 0x000492693011acbc
	.quad	0x0007054ac8c1cf4e, 0x00017c6c9f86d5cf, 0x00016af5919b899c, 0x0003ca475f71d98b
	.quad	0x00057af092028b27, 0x0006bfb449366090, 0x0000e26f3535ef5f, 0x0003571897e67751
	.quad	0x0002126af9c08bd5, 0x00042558ec1563a9, 0x000346ed71de98c2, 0x0000bea2d7404fcd
	.quad	0x00061034eea60359, 0x0001c15ac791a72f, 0x000233c24806b7fc, 0x0002827015745323
	.quad	0x0002166234896087, 0x0002d39a97f9621d, 0x0006fdb5dbd0713d, 0x0005d4e5f48d86ff
	.quad	0x0000038b75a96d64, 0x0001c313e26ec8bb, 0x0007751840624d39, 0x0006f236927828e1
	.quad	0x00061d930ee4d75a, 0x00054a24529f619d, 0x00011aa21eb2155e, 0x00036cefb3aaeaa3
	.quad	0x00078dee1a0141df, 0x0005ed2b57a758ec, 0x000724a680901fb6, 0x00000f3bae87e4de
	.quad	0x00052ea32d59f0d3, 0x0005da4cd77a7334, 0x00035c070f746e01, 0x000639f6dd586abd
	.quad	0x00019bc35457d307, 0x0003796e153f2a27, 0x000763e4b86d6e43, 0x00071bd90406e84b
	.quad	0x00007c7f13f61423, 0x0002eed2c2279451, 0x000298f859575561, 0x0005c386e18330fb
	.quad	0x00036e7ea8d2c7db, 0x0000bf347dcc4e48, 0x0003036479874bb3, 0x000707814e14fd93
	.quad	0x00016b736df82783, 0x00078271afc4580b, 0x00066235ff6090f2, 0x000436121a7150b5
	.quad	0x0004112c961dc349, 0x0004900e8d3748db, 0x0003e7a149e8908a, 0x00017752231c6576
	.quad	0x000581c67e0d993b, 0x0001ff2fcdc5358b, 0x0001205d3f902129, 0x000425d7086d4fd0
	.quad	0x0003da6124241f46, 0x0000a9195b502bb2, 0x0005ec74f06fcbe3, 0x000772170702e653
	.quad	0x000737c0649d31bd, 0x0004f3289c6a69dc, 0x0002ccb9bcd3b994, 0x00004a73c52561c7
	.quad	0x000422c4cf076d76, 0x00065d51d275a0cb, 0x0006660436c211b4, 0x0005fd427a60ec73
	.quad	0x00067db52ec5e840, 0x0004c1c19f501f59, 0x000525998603a5d0, 0x0003fb315c453ad3
	.quad	0x0005777b36a59324, 0x0005fed6e69add74, 0x000277360d169e6d, 0x0001de6289c0336d
	.quad	0x0006c571a4842c4d, 0x000534b29bae72ff, 0x0002cb860893cdb5, 0x00041dc772a20115
	.quad	0x0003cfb807787952, 0x00017d8eae8fe9c8, 0x00062d5433fdbbb7, 0x000593ef845c77c5
	.quad	0x0001caa6cbbdd789, 0x00068cdd578d2bcd, 0x0000a79d2338e5bc, 0x0001a12fbac64ec0
	.quad	0x00040e0a58decd24, 0x000509c17bf282dd, 0x000041420881b4fe, 0x0005da07b14e486c
	.quad	0x000609f52cba20ee, 0x00038a296af1a886, 0x000716d33e835a1b, 0x0006a8f0baaa3bd2
	.quad	0x00027f0c56d8d4c7, 0x0004f008335ae57e, 0x00019fd3c0e3ee1d, 0x0006db9916a6f861
	.quad	0x000285ee43ee472d, 0x000529c23f446e17, 0x000059cca3d79c62, 0x0003f7bb9c4e2b6a
	.quad	0x000440bccbb62bf9, 0x0000a30c24505d5b, 0x00019cae5cff42c7, 0x000160c4866cd808
	.quad	0x00069bc1b76ff07f, 0x0001286dd0e803c6, 0x0007a9a304ec3db6, 0x0007394a0bec16d1
	.quad	0x00024420227c721d, 0x00018b369781e43d, 0x0006d112ea93ea9f, 0x0005dff0b9acb7ac
	.quad	0x00015f011abd9606, 0x0000012efd914172, 0x00023efa9cf0af6d, 0x00049f6f465f96b2
	.quad	0x0000994f2fc78944, 0x000277d2b114996d, 0x000237cd0945fc24, 0x00038bde7bcf9030
	.quad	0x00036e772c646a7c, 0x00073cdba7add4b0, 0x0005fd973d069bac, 0x0007b0faec030f72
	.quad	0x0006e96c131ffaa6, 0x00050fc6e01b5601, 0x000200ace5e11f14, 0x000050b75dd4991e
	.quad	0x00056b992c0eb0c9, 0x0003ae5bb35715a6, 0x00023104cd6ddd7b, 0x0003a20a852bdd87
	.quad	0x000011ec3854f0a1, 0x0007072793827a7d, 0x000116039448cd29, 0x000453f36f93b84a
	.quad	0x0004eeab222392fe, 0x0004c5ed07aba7ae, 0x00003f94cdb79b96, 0x00016f99fed9f8e1
	.quad	0x0006173baa07586a, 0x0001b2c94f48f3a5, 0x0003c3c1d6d9230a, 0x00010b7bf473fb97
	.quad	0x00079055c1b17d25, 0x00014585d4074ef1, 0x0002a39f78c41dc6, 0x00039411c68e6647
	.quad	0x0004a44f1f98356b, 0x000436a0a3dbd4a0, 0x0007379190d230ea, 0x0007d94c3d20f17e
	.quad	0x00054e21a3e6ecdf, 0x0007c95118906eda, 0x0001f49ffd5d19f1, 0x00053cfce641b602
	.quad	0x0000549d93428278, 0x000633f698997fd4, 0x00073c28822856ca, 0x0003fc976177ef35
	.quad	0x000073cc56afc231, 0x0002f7a678c0200b, 0x0004b11e5bb55357, 0x00019c7023f64be8
	.quad	0x000198d062a729b6, 0x0007e9debdb0330c, 0x00066e3946a988cc, 0x00009289ce324502
	.quad	0x00027f78c5e585ff, 0x000148e98f1c67d0, 0x00058ef8c5105b2f, 0x00009ea9c68142a5
	.quad	0x00056c1afd9e753a, 0x0001c87099d4d67b, 0x000115b1bf550b74, 0x0002f51f1b0f9df3
	.quad	0x00006cd29f7de0bb, 0x00031913b6c4b619, 0x000403d8c161675a, 0x0005b67cb8eb2e19
	.quad	0x000256633e2899f3, 0x0006614df7795377, 0x0004504190fc97f5, 0x000530ad36ce1bdd
	.quad	0x000461a7027a0867, 0x00071d39d7153353, 0x0007e449178ec14d, 0x0002602e7a324089
	.quad	0x0002d8d2e3b3bce3, 0x0002d8fa1ce9aa0f, 0x00065d91f5b85045, 0x0003480e5efa2664
	.quad	0x0005a276e0685035, 0x0005fbcd01682e33, 0x00079c71d1597c62, 0x0003a9ef04252d67
	.quad	0x0003e9e74d352493, 0x00050a154cc7cba7, 0x000269ad2da05576, 0x0004df901ca873ee
	.quad	0x0007722a436c26b6, 0x00071e7f6760d04d, 0x00055debcd139d9c, 0x000470e50716df5e
	.quad	0x0001b473837e9837, 0x0004c43ef4cc29c1, 0x00054ced89422d6e, 0x00022b5cd2486e9b
	.quad	0x00022717659c31fa, 0x00061cfe30de9fd2, 0x0007a7a2c22d4abb, 0x000116ef7eec2e16
	.quad	0x000200d605c7c896, 0x0002d50a48a92fab, 0x0006c81045e77e4b, 0x000181a65d906c4e
	.quad	0x000026b2a7990edc, 0x00052691f7cda56e, 0x00026b088e7428c9, 0x0003543ed637926a
	.quad	0x0006605d0dd68d56, 0x0000648d223e01ab, 0x000254a1e72c6b70, 0x00045d910cb7f7c8
	.quad	0x0006e08b6ededae1, 0x00038fd7afcb0684, 0x0006f6f39f4deae3, 0x000768b2243b43f0
	.quad	0x0002bc10e41d8c3e, 0x0004bc26c8ae1794, 0x0007d678b023eff2, 0x0004caa908e9d637
	.quad	0x000368da5dd2d5e7, 0x0006ad874e20521c, 0x0004b0652cf08eb4, 0x00067c0f67cbbfe2
	.quad	0x00022744da8d5d87, 0x000763531891117a, 0x0005c385f2ead0b6, 0x0005bacee443254e
	.quad	0x000669452452a9bd, 0x00028a86de12ac70, 0x0003d071cb84ca5f, 0x000411dcb889db22
	.quad	0x0001e9f3e4311b10, 0x000455a3a6a1a622, 0x000760d0811fd787, 0x0000550cb5092e5c
	.quad	0x0006b5c72d8205cc, 0x00043be0cfd017af, 0x000626e89bbfa3e3, 0x000104a653c44548
	.quad	0x0001e322b011a6e6, 0x0006c0ddc3773cc1, 0x00061388610e2301, 0x0007be14df8f050c
	.quad	0x000653d27930c4c8, 0x00012d15d39058ce, 0x0006004bf57de25b, 0x00016a77a6c20ff0
	.quad	0x00000d3a6f9af451, 0x000679d74caea1c5, 0x00065ce3a3f9b5ca, 0x00014571e905d2f8
	.quad	0x000229cbb8f627a4, 0x000716675b8b07f5, 0x000374ccd26e6d28, 0x00004fe39468447d
	.quad	0x00074867e003944c, 0x0004b8612ee42c42, 0x0002c89a59270613, 0x0007ae5b85050da8
	.quad	0x0007dc98c5d6e514, 0x00006c62a82bd083, 0x0003d70a7744de41, 0x0000481e2dc6e434
	.quad	0x00051b6001f52793, 0x0004104723a09a05, 0x0003f2a37d6d13fe, 0x00003bb5fb669cc2
	.quad	0x0007878cd7f00b62, 0x000543522366666d, 0x00079d2f24514e01, 0x0002abf17f3e7ef1
	.quad	0x0003cdebdeda64ab, 0x0007ca835e087db1, 0x0006644cb8a8097e, 0x00017170ead7762d
	.quad	0x0006773dd8b04691, 0x0007baac554cf681, 0x00057dfdb7106430, 0x0007ff8c34fee619
	.quad	0x0002fe12b0253880, 0x00074f58e143a87c, 0x000742385a71d598, 0x0001c8d4921e6ea9
	.quad	0x000005c4dc2bb234, 0x0006172e0256589b, 0x0006814ca7939add, 0x00007b9302f58721
	.quad	0x0007ad3ef54564f6, 0x00031da4b8c9faef, 0x0002ff14e64367da, 0x0004cd4c242800aa
	.quad	0x00032ea864283358, 0x00015aca5b2e111e, 0x000181c19ac3b9cd, 0x0002c25b8d4dc66a
	.quad	0x000671085d4c087b, 0x000194ce2136cccb, 0x00068aeefd4c1679, 0x000422dc20e60dcb
	.quad	0x00030b3a299b0fbe, 0x0004e42564e3663a, 0x00026b9909e300f8, 0x0004173a508f0485
	.quad	0x000477bbec7ce57f, 0x0000b2766d27ab38, 0x0003d8ebece3b6a2, 0x0002c511852365ba
	.quad	0x000035d1c0c5d989, 0x0001e421add9a0ec, 0x000420ee1e4ea216, 0x000253fbb339e49a
	.quad	0x0000520748e367ad, 0x00029d102cb55798, 0x0007e3cd2dfb3771, 0x000361b6bbd5d2b4
	.quad	0x000357f94dd53a91, 0x0000ef8e4686a30d, 0x0005d723d39336c3, 0x00074dc9ee20aaa0
	.quad	0x000517917685eaad, 0x0001d5691ca8e605, 0x0000dfe7282d218a, 0x00012e1be8101b25
	.quad	0x000047f5016746a4, 0x000570d4aadbecaa, 0x0006aa70a4dff516, 0x0002c31c96ac87b2
	.quad	0x0001f7adf3a96374, 0x000178e6d6670f23, 0x00072b080500d239, 0x0002016a2987072a
	.quad	0x0006eebb346f7568, 0x0006aba72418e1bb, 0x0001c060c057cb49, 0x00022295dc5be66b
	.quad	0x00063bf7ffaca31a, 0x0004b3fc53c4ad3e, 0x00016eb7dcbb9f49, 0x0005dc685a3556b9
	.quad	0x000204b685d23824, 0x000791c09d1c144f, 0x00068a3f1805d352, 0x0006def1e24e7671
	.quad	0x000451c272f798e7, 0x0007da8805a16535, 0x0005dfea0a9ef5a0, 0x0001cdf1dd78d044
	.quad	0x000313accb90c88a, 0x0004e1820dee93b3, 0x0001000be69c5143, 0x0002c170b178e23a
	.quad	0x0007b7fccea5f2d7, 0x0007987ea976b529, 0x0001e6457d670307, 0x0002f150db320faa
	.quad	0x00054ded4533f357, 0x00036281abcb16c9, 0x000121244ca24c45, 0x0005c76c419c7e4f
	.quad	0x0002610223274b32, 0x00020eb6f820ba92, 0x0007de9430a2e9f1, 0x0004e981995880c3
	.quad	0x000239c14d3a7bae, 0x00007bde10c47285, 0x000579adcf9948b9, 0x00036afcd2bdaf1c
	.quad	0x00010462c798a201, 0x0007c537589b01b4, 0x00046baedbad7287, 0x00072107ccff226b
	.quad	0x0004587c7230b66d, 0x000510905f9887b7, 0x0002a83bddd4e8de, 0x00004a94c173decc
	.quad	0x0007179792c9f1fb, 0x000161aeff393813, 0x0000e5dc55b5f7de, 0x0001360607933602
	.quad	0x0000e9e25a87dc3a, 0x000182154ef4e532, 0x00053036f67dee05, 0x000090631c0cb295
	.quad	0x0001c6f153c7985c, 0x0001083bba50c675, 0x0007f02ad2e2e9fe, 0x000772cee8614fd8
	.quad	0x0001794b39ee00cc, 0x00038ee219cdd02a, 0x0007ab63a6a4fb90, 0x0005bb336802558c
	.quad	0x00021a89fff89e38, 0x0001115f65c636a6, 0x00065040c3903f98, 0x0003ad6e60809f83
	.quad	0x0002fa5878c187fd, 0x000766e036936ca8, 0x00079b78270a84ec, 0x00040f130e782986
	.quad	0x00027b50fafd8ba3, 0x00041d13485ec12e, 0x00037f19dde7696a, 0x000671299be01837
	.quad	0x0005706495fdee20, 0x00005610948c3524, 0x00067cdad2d9c26e, 0x00044159ecadc0ea
	.quad	0x0006816edb8ddcd5, 0x00038c03b8e414fb, 0x0004cce61f5ca94c, 0x00056b4482bca547
	.quad	0x00047b6cbe5f6080, 0x00056fdf30713e62, 0x00031da1c4b7c9a3, 0x0001aa7efb3eddb9
	.quad	0x0006d5b2f9fb127f, 0x000171af2dcaf89d, 0x0003b294b63adca3, 0x000798827ea2f9e4
	.quad	0x0006674bfdbe49d1, 0x0004f3b9ff9aea9e, 0x0002825b1f150ee7, 0x00056bfa0a80a397
	.quad	0x0007668f9c4759a5, 0x000230da55379566, 0x0003879bd17d873d, 0x00045a5b02f86618
	.quad	0x00009cc1ad08940d, 0x0000ff17b49038ba, 0x0004b4209f380338, 0x00063fbde2795801
	.quad	0x00036a12d7876dcc, 0x0003bed0f164a5c6, 0x000668410b1c991c, 0x00064e9a8bb8d63a
	.quad	0x000794483d6d48ab, 0x000585e5f49f3fb0, 0x000011483fb4cb01, 0x000012d597830d45
	.quad	0x000626de64f80046, 0x00024e3635627e6b, 0x0007b4a2382e0a86, 0x0004eaa2ac1a59c6
	.quad	0x00079052de0284aa, 0x0005a3780d669434, 0x0002e356379010c2, 0x0003c3608fa115b0
	.quad	0x0002cef0022448c2, 0x0005acc1392655fd, 0x0000bb7407f57eb2, 0x00001c2ed4fa0b6d
	.quad	0x000784a1cdc02d11, 0x00038003ae580829, 0x00027dc0b81d9d42, 0x0002a5e0e41ad89b
	.quad	0x00070f590990141e, 0x0005b2796ee4b9a0, 0x0003e9c6e4449d8d, 0x0003f5df05aba631
	.quad	0x000376242abfc0c3, 0x00075a28106b2d88, 0x0000f6b75fbee03d, 0x0004c3ccc3a31eab
	.quad	0x00054513060eefdf, 0x000043b30cd774ad, 0x00079144a07fbdc1, 0x00036d062e37a900
	.quad	0x000045268dd09d16, 0x0007c466d88460f2, 0x000228cc5fa695a3, 0x00010a2de3be0a03
	.quad	0x000340b0fb48aa14, 0x00014bb6a009deca, 0x0007a2873c17d528, 0x0006742f4a576082
	.quad	0x00043b1a4505fcd7, 0x00075a51da2b260f, 0x000542f5c2e94b0c, 0x000319d516d84276
	.quad	0x0006e987a116c199, 0x0007e7ad573ade3f, 0x00024e52ba6c6e1d, 0x0002987ceb012eb8
	.quad	0x000474dce5d8a277, 0x00044b861f80171f, 0x00048b56f07861d7, 0x0007cac9d30f7e17
	.quad	0x00022b03ca69b4f6, 0x00037b77ee5f3b77, 0x00003d48eca22fc2, 0x0004a34de0874d7e
	.quad	0x0001775996ce24ad, 0x0005144839ceb923, 0x00036198070eb2ac, 0x0005a9888a616999
	.quad	0x0006b2a9a970c2ef, 0x0001add858505151, 0x00016dfcee54119e, 0x00027524790b6446
	.quad	0x0007cf12bb97cba8, 0x00039860f37c170b, 0x000326d3005a487c, 0x00026e2d52b0f17f
	.quad	0x0000aa073487fa2d, 0x0005722b2cb0e666, 0x0001c75b8cce7f11, 0x000695484f4d6f79
	.quad	0x00076ba3c19ddf91, 0x000778fe7b86b88b, 0x00049a4432791fa3, 0x00038c3bf7612eb9
	.quad	0x0002f6b4bc1f9d9f, 0x000406c11fa5d90c, 0x0001a642bfdb5267, 0x000487cd7d152b41
	.quad	0x000366ec0b6aeba4, 0x0002e866ad7fc452, 0x0001bd9e6a7a93fd, 0x0001688932eabc0c
	.quad	0x0006682e66b87de2, 0x0000c68b1a6c2c2c, 0x000255bb8cc91560, 0x000770818990d06a
	.quad	0x0001ce0064e09b4c, 0x0000e40490e66847, 0x00037a5001ede1b7, 0x000383eb28c59919
	.quad	0x00018b420631f309, 0x00075da22c4ff136, 0x00073f3d620399d1, 0x000164930e4f0894
	.quad	0x0007dde4121622a8, 0x00014597ee30f306, 0x0007094a4b52b4de, 0x0004263dbc437634
	.quad	0x0004f124b22ee4b0, 0x00000c1fe06bda88, 0x0000d1eb23d9d083, 0x00058477d8ac25c1
	.quad	0x0006cd03081d9adb, 0x0006828f6e37702c, 0x00025a010e664590, 0x00003a5c5dcc7ca7
	.quad	0x00034a626f81890c, 0x0007013b624005b5, 0x00008ec867149f97, 0x0001b4eaf7c88348
	.quad	0x000391bf25799019, 0x00013a0d0b559ba0, 0x0005b1d3c38fe335, 0x000211c0067fa9d5
	.quad	0x00013003b73c6fb3, 0x000289a68426d0bc, 0x000498cb3e9185fb, 0x000559b076be988b
	.quad	0x000393210d59a9bd, 0x0002c657efc07545, 0x00076d8d01fae5fe, 0x0006cdb75a8cc008
	.quad	0x00057b51ef46a1c6, 0x0002e3891fef57df, 0x0001c350e9eb8eda, 0x00003dc57f6a7a8e
	.quad	0x0003c6792e9c12c6, 0x00014b4a7b304d43, 0x00024a3230e11189, 0x0007202bcd39a85d
	.quad	0x00055e369c33cd10, 0x00036f083b8e5f80, 0x00049b86dc6f1edd, 0x000556196e3526cc
	.quad	0x000735c718a44eb4, 0x000394d75682c871, 0x000101838ce60c46, 0x000647a697633459
	.quad	0x00066bf8a33a3e0a, 0x0002af2c7fe6bc8f, 0x000547aab414e43d, 0x0004a8f000af10a3
	.quad	0x0002b9c2bf08715a, 0x0006a1227e64052f, 0x0001a8817e8cbca2, 0x0001e102c6a65bd3
	.quad	0x0005a609db37cc45, 0x000318ec63aeb814, 0x00009a41ad1a5fbb, 0x00015ef0e9b86e69
	.quad	0x00009df40b550a39, 0x000191435dd5605b, 0x000605a15d80bbad, 0x0004881f69a5f256
	.quad	0x00057c22c409f9f5, 0x0003eec159fc5ffb, 0x0004fdbcb3c18098, 0x0000eed847299565
	.quad	0x00060cb269d6a5fc, 0x00026dcba297c0dc, 0x000667c25e3f1da0, 0x0002e45241fae73a
	.quad	0x000189fc085b3179, 0x00043924a3182a73, 0x0004b8ae7587cb33, 0x0002870a915ba075
	.quad	0x0000035a903b59ff, 0x00050bee0cec8994, 0x0005fc481ea70ec7, 0x00007b17f4a81262
	.quad	0x0002a21ee42fcfd9, 0x000416eca34bb88d, 0x0003634ea2e04672, 0x000738f79e164fe2
	.quad	0x00041a7c4f6c6dde, 0x0004bd25686cc5f0, 0x00020ab8f475e8ba, 0x00046d34377941a0
	.quad	0x00048f065019f1bb, 0x0001f9fb04783ead, 0x000087430bab571b, 0x000390ec90ca1e48
	.quad	0x00079dc7ca46c779, 0x00049a5c9e982362, 0x000548b244d7f9ba, 0x00004a7445a76e9c
	.quad	0x0005cfba9b3ab6d6, 0x00045c3fceb002ef, 0x00065248a60cb469, 0x00050684dfb622ec
	.quad	0x0007c360e991e555, 0x00005c026a3d51a9, 0x0003687277108595, 0x0004a984d25762a3
	.quad	0x000448bfaa127843, 0x0005f303914ac8d5, 0x000104f5bbd34ee8, 0x0001457399dbc811
	.quad	0x00061dea54933728, 0x00015931c147c988, 0x0004e8f8489fda5f, 0x00002aa1e5e9790a
	.quad	0x000710a4f701dcd5, 0x00051a41d42f8caa, 0x0004a6043665b492, 0x0007403b56bd4aad
	.quad	0x000015566230a989, 0x0007caf83a221b04, 0x000600f2f2ee1712, 0x0004b839f26def06
	.quad	0x00056f73d8ef0f3f, 0x00037946d94bd866, 0x00009631ad892d6b, 0x000654d525b9a4db
	.quad	0x0000f7acf821663b, 0x0002a7f9bcb72ba8, 0x0001045d4a8dee3d, 0x000544f03d725f2b
	.quad	0x000703c9b5d06670, 0x00068c9f6a32cf91, 0x0000d783bd67d672, 0x00021c66111ed6a9
	.quad	0x0001d8e124bb6e93, 0x0006b38fcfff6d91, 0x00070d6ba32cd389, 0x00058a1ffd9ded00
	.quad	0x0002be67de2f6f1d, 0x00017b3c8138e6c4, 0x0004311b8c6db3e1, 0x0005b8085c50b055
	.quad	0x00058eb32e58b139, 0x0002d6dfabfc3564, 0x00018b8fa85cc218, 0x0005ad11b9c0ce1b
	.quad	0x00029b70501100b5, 0x0000399f0269d9c2, 0x0002022eedb25c3c, 0x0000de84853c583f
	.quad	0x0001432b723862ab, 0x0002f055fd5b21b6, 0x000604119742d34e, 0x0001b9925ad8cced
	.quad	0x0005f92ac70ce8d5, 0x0002ae08b5780f52, 0x0006bb5507d6486b, 0x000358847d95334b
	.quad	0x00062967f052b016, 0x0000c7063e46a8a7, 0x0002f94e86c698ac, 0x000279a16c37092e
	.quad	0x00078117a51a630b, 0x00037a40e2943022, 0x0005debfd88b3d3f, 0x0000e2f787fd5436
	.quad	0x00007bd0323c3be6, 0x000152637667dba2, 0x000466d2c49d7662, 0x000224166718218b
	.quad	0x00059a481cdc9888, 0x00069c896a588b32, 0x0007a5ae99ea51b7, 0x0003bdb862400f80
	.quad	0x000270e607c9f86a, 0x0006be4d47b64625, 0x0006904c6d152b23, 0x00004413ccadd3b8
	.quad	0x0004e19d840751de, 0x0003c543b7d4067f, 0x00003f9453bc60d5, 0x000727c8cc7b471d
	.quad	0x0003f623937788c8, 0x0005458591bc007b, 0x00047b286638f4c4, 0x000178c4abc97ec6
	.quad	0x00063149dc574d65, 0x00035843b48621fc, 0x00071bf4ed98fdda, 0x000711d9ea781177
	.quad	0x0001deeac5fa897c, 0x0007c45d4c5004b4, 0x00026ea96925061f, 0x000108d2ca18116a
	.quad	0x0006f4c8e635a488, 0x0006d6384d2ef6dd, 0x0000c79c3eb5de6f, 0x00011aa33abdbca0
	.quad	0x000667dbebd9825c, 0x000420be365560b2, 0x00068e4a29a6d43c, 0x0002ef87a628c8e8
	.quad	0x000371d45a5d36ae, 0x00070d111d3538a8, 0x0003b3c405e16d67, 0x0004599b40968759
	.quad	0x000018de1e2eb152, 0x0001c93f164831a8, 0x00024f529bd71f3f, 0x0002d3bb17069627
	.quad	0x00060c6e45db1796, 0x000074fe2bf2994f, 0x000386ba7f6126f9, 0x000499f161156709
	.quad	0x0003ecff07a6040f, 0x000746ff9bc5b8b8, 0x0000b2344581acac, 0x00053177678831f6
	.quad	0x00008e604c9a119b, 0x0004117a2ad9dc7e, 0x00032844be10aeed, 0x0002c97c8fd2dda1
	.quad	0x00061f6a8a33f916, 0x0003f8b9178ca09d, 0x0004796bac160f53, 0x0001506bd15b7f99
	.quad	0x000649811ee12095, 0x00040820d6384697, 0x000067a4fbead795, 0x0000be320d575558
	.quad	0x0004f366060f6884, 0x0006708a802ebc84, 0x0001d4bd46b5831a, 0x000717211a5394da
	.quad	0x0007557c20324da8, 0x0007007c4a13a23e, 0x000084dd42449639, 0x0003b9e618eeb57c
	.quad	0x0002b18ef6ed7478, 0x0006b65b3fcdea2b, 0x00035169aa522bac, 0x000468e09d8d2ca2
	.quad	0x0007dbef028637c1, 0x0001c3b64f764f57, 0x0005cb93d16270f2, 0x000440d2ddfcf9b4
	.quad	0x0004475b4f6600d6, 0x000136bb2891bacd, 0x0003fb0bf53a47ae, 0x0005949f2613a530
	.quad	0x00057244896813c9, 0x0003b771f8eced4f, 0x0004b8c81219f049, 0x0005d3b3a8b2a8ab
	.quad	0x0002da644896f9c6, 0x0007164c127dfa70, 0x00050fee3e167e9b, 0x0003a5ffa9da2283
	.quad	0x0001c464eaad99b7, 0x0001d0c8c2750092, 0x00018a14ba940651, 0x0002243ccec67168
	.quad	0x0006f53fc5e17907, 0x0001df8fb397cebb, 0x00012ddde1c892d6, 0x0004b4dd2627d23a
	.quad	0x0002e073dbad198b, 0x000532efe2e51c03, 0x0002fe6337923404, 0x00007d49a7af657f
	.quad	0x000090728b6557d7, 0x000037bf887e3c8b, 0x0006d91c79f2127e, 0x0001311ff476e5e5
	.quad	0x0005064e3fe65b8d, 0x00006ea0efe0a70a, 0x000313f79674da59, 0x000059709ddcf6f0
	.quad	0x00067545a01c6f94, 0x00075e3c451ccd88, 0x0002b2ac4c631966, 0x0006e9eeb2e47ec8
	.quad	0x0001a7289495cde7, 0x00069092908504ea, 0x000740c20435baa0, 0x0001653f1210ddcb
	.quad	0x0006a30578e56901, 0x00063e0b6a235609, 0x00021ba5899534bf, 0x000795af8907e08a
	.quad	0x0006c52fb410fa30, 0x0003be570eb361de, 0x0005f63283b3d833, 0x000396cb321fd343
	.quad	0x00005a48cee832ae, 0x0005d88b0e0272b1, 0x000066691c05fb0f, 0x0006d5bcd76f1fbe
	.quad	0x00078398b13bfe11, 0x00065568e0dbb7da, 0x00017db280c56cf3, 0x000378fdab3e39ac
	.quad	0x0003e234be8c60a6, 0x0005a122778d66dc, 0x0002daea4686aa7d, 0x00059a4c9d33652b
	.quad	0x0003d9a1e9394fa7, 0x0000b427840ebfe5, 0x0001a93dbf424f29, 0x00068260d3f83358
	.quad	0x000118e4485dd152, 0x00036e6b2d5f6247, 0x0004d38ea04415fb, 0x00059a6c06efc042
	.quad	0x0003db08a1f5830a, 0x0005f50dea93d449, 0x0005d18ded8162ab, 0x0005e515a8af3e64
	.quad	0x000126704982a165, 0x0000aff7b91b2be3, 0x0001e30d898f2afb, 0x00000d11e84c4910
	.quad	0x000192798a7e7990, 0x000350e4d3161a16, 0x0004b17b7d37d43e, 0x0002905ba7d0ba87
	.quad	0x000396d56443dcfc, 0x000423d6a41ef11c, 0x000704592ffcf017, 0x00054d6d1c6c6e9d
	.quad	0x000358c27ceca762, 0x0004e8c4a8440478, 0x00020f248aee9a95, 0x0003ecd6a7ba94e2
	.quad	0x00005bfa562eed30, 0x00056243432e6535, 0x00074ebf1d15a1cf, 0x0003ac1b362c2723
	.quad	0x00052a37e70b1722, 0x0004db5f2dd5a28e, 0x00047e6faca85f4d, 0x000512c2f97c1f95
	.quad	0x0001deed16024c52, 0x00068933dd0bbb20, 0x000085577a95a7fe, 0x00032274634d184f
	.quad	0x0006b464739d047b, 0x0002513c314b9aa3, 0x000105dfa606b0bb, 0x000263937c1195a1
	.quad	0x0007a733d50c00b0, 0x0000ebf4d6ded7be, 0x0007bc7c9affeb28, 0x000275d7d02c8e96
	.quad	0x0007618cbe25a1ed, 0x0002f29a899af24a, 0x0000e16b4219d8ac, 0x0004eb5f8bd39def
	.quad	0x000561de638a3753, 0x0006b65c93aaca69, 0x000638473343af76, 0x00048824c2f49aaf
	.quad	0x0005d86cd5aacc3d, 0x000155deefbb81da, 0x0004ec454f2d7089, 0x00018f6b94b668c0
	.quad	0x00061aa91070a20f, 0x00041f81e18fbc03, 0x00068803a25d6172, 0x0000805d9eb9d65e
	.quad	0x0002d88600519f56, 0x000041f1085d18a6, 0x0000f16d5ef4e0c9, 0x0007ded51574cc36
	.quad	0x0000709b15141cc0, 0x0001b13cc4ae7101, 0x0006195b7bda3ede, 0x0003c0d9916de798
	.quad	0x00078e2ba9be2654, 0x0003ea3eff370fdd, 0x000350ba461d6945, 0x0006a957f940567e
	.quad	0x00013abe6c1acb2a, 0x00035ebe96619f01, 0x0001b836ee57ddb2, 0x0006c1e30db13cc8
	.quad	0x0002cd5e79527751, 0x0003a3245f44fca8, 0x000077f5aef98745, 0x000480d19b19e0dc
	.quad	0x000574e6bd5886c8, 0x0007f266d8c2253c, 0x0007153dc4406564, 0x0004ea18677a9d41
	.quad	0x0000315ae5604fbd, 0x00030de5a1e99474, 0x0005371133d0dd4b, 0x0002ff99fd491166
	.quad	0x0007e34de7bb0bba, 0x0003fed52fb74527, 0x00063ba1b18fc9d0, 0x0001f5de8f87ae41
	.quad	0x00004f02d73d109f, 0x000739d18bb9e26b, 0x0006ed65e1d96f99, 0x0005ef0b3ab3c573
	.quad	0x00006bf5827414a6, 0x0005f49956f33970, 0x0003d3976dd3e145, 0x0003844cbcc13ce2
	.quad	0x000655689915c375, 0x000724a5279b1c17, 0x0006bf5da9f31f75, 0x000236a97cc034e5
	.quad	0x000252f50f37d07f, 0x0004116d76c0211f, 0x00025d69367ad7bd, 0x00078cf10a49502e
	.quad	0x00043d7efc3eff45, 0x00045b34573782e1, 0x0007a018d5899a24, 0x00061db4fed3388c
	.quad	0x00062f31ae21b630, 0x00046a1c3e60f78c, 0x00059d528824830a, 0x0005f94026c394d2
	.quad	0x00008e75eff48fff, 0x0003a92c62c0cdb8, 0x0007def353932769, 0x00008b68af351cc3
	.quad	0x0001477a546a68c5, 0x00050367dafe83bd, 0x00037f33f4a77b38, 0x00012b29c10ca843
	.quad	0x0001d25be40afe24, 0x00045ca0ff5f189d, 0x0000bd74cf71db6a, 0x0000d4c12800db61
	.quad	0x00077ad4d3991565, 0x0004aa0a60dc6ce5, 0x00019dff0cef7268, 0x0002b0adc29ef8a6
	.quad	0x0002a97115ba89ae, 0x000553c1dc8e9cb5, 0x000523a930762e03, 0x00048cb53f98d203
	.quad	0x00006debd6e8ea8c, 0x000445ff5afdf9cb, 0x00031a6384992715, 0x0002af3cedc5cc57
	.quad	0x00010d8b2219837e, 0x00061d38f0679dd6, 0x0004c59272dce51c, 0x0005f6909434fe83
	.quad	0x00008cfc11f1118f, 0x000722bab6fae620, 0x0005380135df8a1b, 0x00063529c219232e
	.quad	0x0000107d6f70489d, 0x0007effd051271f6, 0x00007bd7d5048559, 0x0007bf273e709db4
	.quad	0x000228eb372f3ef1, 0x0000f04ac6464898, 0x0003a118373dc9d3, 0x0005ac00ff911026
	.quad	0x000088af5b277fb9, 0x000489fe0cd782f4, 0x0004ef58e9fd4ee4, 0x0007efc0f10d122e
	.quad	0x00068061ccb87c1c, 0x0007746189c5f762, 0x0001b9e0adf5f78a, 0x0005821327d33677
	.quad	0x0001f2dcde4f69a9, 0x0004bbff346b79ef, 0x0001bbfbad4ff423, 0x00035f19d1e81304
	.quad	0x0003cdadc0d32e51, 0x0000191bd519e157, 0x00002f702a0662ad, 0x0007251e6d1a534f
	.quad	0x00021be4f25375cc, 0x0003e0f5400c8735, 0x00014ea396a5c487, 0x0006d5f076b950de
	.quad	0x00038b5e711741ff, 0x0001ab75104b5d6d, 0x0000738faa34d4f3, 0x00016c4622b347da
	.quad	0x00015812996c663a, 0x00031f4f4c41c490, 0x00076fe8d27d779c, 0x0007a6f80a48599b
	.quad	0x00019e80985c1f5c, 0x0002f413dbf558c7, 0x0002b95ae6f926e0, 0x00077138a60c0f15
	.quad	0x000389ab405e4137, 0x0005373ee8ff95a9, 0x0004b08f74d31b77, 0x0002e2f388e6ca33
	.quad	0x00004a955d6857d6, 0x0006d6a7b94fa6c7, 0x00052116531db1ac, 0x000199d8344f1139
	.quad	0x0006708bcd5386d6, 0x00024b039a361374, 0x00065135cd205b46, 0x000636740f24126b
	.quad	0x000184fb27698dc5, 0x0001733fb1cf63c4, 0x000207e279b588e2, 0x00036d9e3b67b7ed
	.quad	0x0006f57bf79f5091, 0x00064b9a8f9b55d0, 0x0002b77de351a8ce, 0x000460c8bcf0b5e4
	.quad	0x0002cb975028ac85, 0x0003bc814457bd4f, 0x0007cad106fc1baa, 0x0004bac17d2da25c
	.quad	0x00077f068c220320, 0x0000c0f4492c427b, 0x0006a95d9aee49c0, 0x00037d73d9a61a37
	.quad	0x000256106e47bbff, 0x00002ccccfb71a6c, 0x000583b1088ca483, 0x00071dea331cdc4d
	.quad	0x000601d64704cb2f, 0x00033d620ca0d5a6, 0x0000dd64fc1a4665, 0x000534a616bffa4e
	.quad	0x00014ac4d4fa80fd, 0x000387a053d1bbce, 0x000326b1e7eefd76, 0x0007d3c119a1c0c6
	.quad	0x0000347ba73543bb, 0x0004361aaacd56ec, 0x0000784c364dd0cf, 0x00001a4605a1eb6e
	.quad	0x00066c08693535a5, 0x000431f165db97f0, 0x000432673d948127, 0x000792c60a717540
	.quad	0x0006eb4bfaa61980, 0x00078c2736522b40, 0x00033c931db5e7d4, 0x00076baa9093be77
	.quad	0x0006f6f006cb592c, 0x0000716233a82339, 0x0007f6dc7a450c11, 0x00077fd53dc3f1bc
	.quad	0x0005e103d5365cba, 0x0002a50848856a00, 0x00006c3ea23f4b49, 0x00026dc9d9adf110
	.quad	0x00067bf4e4ac82f9, 0x00058b1fd4c6867a, 0x00009ebf4a82396a, 0x000291ae8579a6cc
	.quad	0x000228c0231dac15, 0x00078c500957a80f, 0x0002fb1d76ee4c11, 0x00064ad1e2d060ac
	.quad	0x000035d2137a09ae, 0x00025d7814d351f0, 0x00004bd83bcee617, 0x0006308a51727d29
	.quad	0x0002f21e6126a852, 0x000405620513a12d, 0x0002165b643ab4ef, 0x00029e613ea84786
	.quad	0x0001e57e03035b90, 0x0007da749f725d27, 0x0007c7dd87e0d1ca, 0x0001944e99949585
	.quad	0x00056a5b7291718c, 0x00069d079efd6001, 0x0007188757032bed, 0x000382014e060d8b
	.quad	0x00068c78511ace6d, 0x0001dde71c318957, 0x000252152fc8bc4d, 0x00039b0428539caa
	.quad	0x0001ec8f2157fbbf, 0x000538843c0dcb30, 0x0001f3f060ab0387, 0x0004b437d49fb5f0
	.quad	0x0006fd72f237f653, 0x00048ed6f5d43d16, 0x000411c7276b470b, 0x000432678d5b35b9
	.quad	0x000795eaf1131679, 0x0007d3ae6fd47e3b, 0x00041023dff1d612, 0x0004f603ff230da2
	.quad	0x000468fc6de7c776, 0x0006d50dbf0dff2a, 0x0006b8f5cd025f2e, 0x000327f75074a206
	.quad	0x000351cd3b232343, 0x000764feef18cd86, 0x0005a12d0de74ef7, 0x00020025c47672d5
	.quad	0x00064ed6b9b909d0, 0x0007727222b290c9, 0x00042170eb390981, 0x000304f1e7165211
	.quad	0x000050b1ab99774d, 0x0004ce9dca3c06ed, 0x000039c1ec86eb08, 0x000734c7b36ee631
	.quad	0x0003a2ef72e9883a, 0x0007ea59cdbae817, 0x0005a70dda3076bd, 0x0000db402f765b51
	.quad	0x0005665565f39c59, 0x0005315bf8429adb, 0x00042da24134de24, 0x0007c59d2c15c7a7
	.quad	0x0007d8d2af3fedf1, 0x00008c191cdd279d, 0x0006cf37ae2930bf, 0x000752da3765d328
	.quad	0x00036aa023d9092e, 0x00068a97bf88fcaa, 0x000238912099bbcb, 0x00013e6d9bd7e17d
	.quad	0x0002dd4c478bb750, 0x00063433cf2bbc4e, 0x0006598dbb2bdc1c, 0x000130caa01a0d39
	.quad	0x0006e09c1e8d404d, 0x00009b08e48686f4, 0x0001a718a83ebe7b, 0x000163f71439c2ae
	.quad	0x0000e9d483eef62d, 0x0005989e4a286911, 0x0005bb0a62f0b627, 0x0004643a0422c89a
	.quad	0x00011317d97a41d7, 0x00037c7628109729, 0x00071c4af88730fa, 0x0007f0c00dfc5566
	.quad	0x000349989f6840ee, 0x0005bce515e76b9a, 0x00060c7eb0719363, 0x000727a840e32c9d
	.quad	0x00011d0c59db96d9, 0x00040ec3e72c02f6, 0x00000319fdc6dd8c, 0x0000d07c8a2ba89e
	.quad	0x0002d851b3480ba1, 0x000075d9d1461a04, 0x000535b62bed9c15, 0x0004ac30d54da833
	.quad	0x000289e826a27fdc, 0x0006f6de56bca243, 0x00065c456d2d0525, 0x0002745d84441d4c
	.quad	0x000606439652653f, 0x00038cc4131d6c63, 0x000336d03b920f7b, 0x000183f0224df0d0
	.quad	0x00032fc4722d322a, 0x000022ac7b15f298, 0x000032385c1e9fa6, 0x000194757cb0f95e
	.quad	0x000778c04a004f00, 0x00058b2aced11f6e, 0x00059fc1c9c7c50a, 0x0004c229400cb8ce
	.quad	0x000090c4857a2292, 0x00012a00dcc60e77, 0x00068c9d7838ffa6, 0x0005c82cf8896486
	.quad	0x00000008da2518df, 0x0000ef865825c032, 0x00069d082029ed2e, 0x0002d0d67e596970
	.quad	0x00017d26e5642705, 0x0001da1bb5683278, 0x00010b5498e1be19, 0x0003457ff65e3e9e
	.quad	0x0002a8d1e5d45c77, 0x000083dbab8b3241, 0x0007756a28deb7d5, 0x00022ae0a609e2e1
	.quad	0x0002764a863be790, 0x0005fabe088e4045, 0x00006395f72df8dd, 0x0007539a24900dfb
	.quad	0x0001db2115f16c43, 0x0002e5577d2d0295, 0x0004d4bb72dac364, 0x0000f10362709221
	.quad	0x0001f2b044305899, 0x0005d172bd791f06, 0x0004c656e0a8ea15, 0x000326d256a82904
	.quad	0x00071870a0cb44de, 0x0003793b55fc0956, 0x00030b5ab480647b, 0x00056accc4704bd5
	.quad	0x0001c0af377e6569, 0x000138e7e5600e98, 0x0000add9182b3e0f, 0x0002fd3c3112b4f2
	.quad	0x0006329d83d3d4aa, 0x000561880413e875, 0x000459281f51a41a, 0x0000c5a6e28b18ec
	.quad	0x000193db978dd9e1, 0x000226e59cfd0867, 0x000217a8f9f32474, 0x00032e8d801a0710
	.quad	0x0001821a21da08ed, 0x00034cd853857492, 0x0003af545516d066, 0x000369e19bcaad6d
	.quad	0x0007962038f4a56f, 0x00006e1e02ccc05e, 0x0006121982cafa91, 0x00058b03c7c4fc23
	.quad	0x000584a5d0eb719a, 0x0005d46e9120e3cc, 0x0000865995bd5a96, 0x000056a1887e67ef
	.quad	0x00054ee8dedb4d7f, 0x00033d7cfff40478, 0x000386c6578ca180, 0x0005430eca32fee8
	.quad	0x0007709353f19805, 0x00076f1612bbc4bb, 0x0005e1336ce44e02, 0x00026078c067c393
	.quad	0x0006c3589daf308c, 0x00000e4b73102f58, 0x0001f3dd2807a3d0, 0x000249ae3738abda
	.quad	0x000444e0577e7de2, 0x00002d370594d462, 0x00056c879919a050, 0x0004a5f794675433
	.quad	0x000023f55412e87d, 0x0004e9abe6bb75ba, 0x0003d480ebd78e50, 0x0001713538ecafb4
	.quad	0x000177508fc1b2c1, 0x00079c6a2f8ccab9, 0x0006c3d297fe1eb8, 0x0006431e24ac24a6
	.quad	0x00038db28d6fbc2d, 0x000363e8ea06c68a, 0x00038d63a12ce399, 0x0000f017b3139eb4
	.quad	0x0002c2d113bec3c2, 0x0004807dfbdadc34, 0x00027d81a71e8447, 0x00039ad1bef6021a
	.quad	0x000502eb40dd3d95, 0x00004a7713221c9c, 0x0006745382bd3594, 0x00020b842103c27f
	.quad	0x00052fc119ea44b1, 0x00019db55bd7905a, 0x00012bd6a27d878a, 0x0006dc06462e9fbe
	.quad	0x0006ee028413d5f7, 0x000406efc54c82af, 0x000721f9ac95a9a1, 0x0002ed3b06bf364a
	.quad	0x00035ec78257fa18, 0x00016513917c61cf, 0x0007ec552f374499, 0x000720d2178a1a34
	.quad	0x00062ea2adcac17f, 0x0006813c45d771d5, 0x0007435ef5bb5fde, 0x00032856e16f79af
	.quad	0x00067c83fecd3189, 0x000660b2bc0da031, 0x0002f9c144e85aef, 0x0005adef3d03490e
	.quad	0x0000fc47c4b31add, 0x00040f975dad99c4, 0x0003513340eb097f, 0x0005aeda93faa036
	.quad	0x000607e9e39be94d, 0x000577fb0538da43, 0x0004d08eeab2e9df, 0x0007160078471605
	.quad	0x000271e64caf8a98, 0x00036a1e0863cd9b, 0x0005d1498a052b6a, 0x00069cf64440f20c
	.quad	0x0003b2b13c4a877c, 0x0003a36898d22cd3, 0x0006846fcd088345, 0x0001320de8b3661f
	.quad	0x000313b8b84f7ddb, 0x0005e3275ceffbf6, 0x00053033ee3b609b, 0x0006e3e288516009
	.quad	0x0002aae09ba4020e, 0x0005cc3c739b3359, 0x0005d8e55accb40b, 0x000346d1a0d76aaf
	.quad	0x0007c74f44ec4ca6, 0x00078bd5fcbfd2d6, 0x00022674e93eaa33, 0x00069808d3ac8b52
	.quad	0x00066820baa11960, 0x00023af3878057fe, 0x00017e69b18c711e, 0x0005975bfd7f1324
	.quad	0x00073494277cbb25, 0x000777d77aaef38a, 0x0006ee2f322c4d81, 0x0003a0aaf681336e
	.quad	0x000690da18433483, 0x0007bd5ff9f59e8e, 0x000403c3748a9bbd, 0x0006bd210a08041e
	.quad	0x0000f219db1f2d8d, 0x0003c311d3be7f72, 0x00005f7da2fae685, 0x000242b62cb99e62
	.quad	0x00019847207dce1c, 0x000550e8f4b6703c, 0x0007359c047a88be, 0x00065c4bb2a4700b
	.quad	0x0006b506fb86b413, 0x000472e9b7cc46b5, 0x00073b19c89aa40d, 0x000492df3245eb3e
	.quad	0x000584d6633ad016, 0x00061e12c6e412d1, 0x000021f1777e34c0, 0x0001b9796476ebe7
	.quad	0x0003a5329d2d4f44, 0x00052038d658b0a6, 0x0001bbf08fa6fec6, 0x00066bc96d7a3034
	.quad	0x0000402f07bad705, 0x00010c77b9bd0a85, 0x0003e26f74980a11, 0x0007ced893f3322a
	.quad	0x000317795b2d10e1, 0x00007d7e67714f2a, 0x000622146e961ae7, 0x0007889f3d555ada
	.quad	0x000632662cc30514, 0x00053c4eb5fba43d, 0x000686ed01068460, 0x0001b6aa2245e32b
	.quad	0x0001a0632c6302c9, 0x0005bbbff207f355, 0x00079feef27b2203, 0x000020fe667bd772
	.quad	0x00052472dbd805f7, 0x0004ceb55fb17219, 0x0004f3d6827e6686, 0x0004f30d7668fce7
	.quad	0x0002bd11cda0f0a4, 0x00046fd9c03aed98, 0x0001f7d8fc702548, 0x0001e51f3ce8ac76
	.quad	0x0006eccb3af7c7ba, 0x0001471a5602af6e, 0x00053db05b9fa2d2, 0x00043a9af5a8ab41
	.quad	0x000348dd4b6c3b9e, 0x0002791c3d8f1453, 0x0005bf1377a783c2, 0x0002d5ab893d2523
	.quad	0x000625719a262a1a, 0x000057826449ef3d, 0x0002907d36215103, 0x000318c559633f55
	.quad	0x0001b6ec2ebedb4b, 0x0003b68dd223b02d, 0x000134fd844585f0, 0x000534c0487beca6
	.quad	0x000144dcddd2a1f7, 0x00027ae6e34c7f69, 0x0002b7a58b4a3a5a, 0x00006b5577971a40
	.quad	0x0005f5bd89f0a8ce, 0x0000020c4d9e95a7, 0x00024a874e32fdb5, 0x0001bc604673e350
	.quad	0x0001d5ac971429cf, 0x0007f56d86369ac7, 0x00007911140622f9, 0x0006446086330f4f
	.quad	0x0005c242702bf473, 0x00015cdb637d492d, 0x0001886866e51eca, 0x000649d3b0ab012d
	.quad	0x000726c155e6ec1d, 0x0001160653d1d2fb, 0x0001a6b3847bb6eb, 0x0002bf0ca00a3ed6
	.quad	0x000382278da2886a, 0x0004607c228f4fe5, 0x0005aefe7d84f465, 0x00050530376fc855
	.quad	0x0001e3c760b97193, 0x0002f3fb0102b481, 0x000169cde34fa574, 0x0005b0cbf10e7b75
	.quad	0x0005838e3422898c, 0x0001cf5df3082633, 0x0005095ad9ff9976, 0x00012c48fbfde54c
	.quad	0x000316a910dbfca3, 0x0001eab79b62aa3b, 0x00075c61418a62ca, 0x00046cd7dd9efcbd
	.quad	0x0005b58409067062, 0x0001b28f7d67cc2e, 0x00002425f8e9ce41, 0x00037dda30bb8755
	.quad	0x0003aea5a34be2a2, 0x0007ddefdf5be82f, 0x00047950a1428bbb, 0x0006aed7a0f86dae
	.quad	0x00036b5e0b222b6f, 0x00005140924f4bb8, 0x00074028916e45aa, 0x00074520dbeccab5
	.quad	0x00048df0fffbfc7a, 0x00079a193e66e606, 0x0001a720786f8506, 0x0002303407a88240
	.quad	0x0007e3686e25e19b, 0x000149c0d7a5b6d5, 0x0006329c183d487a, 0x0003c1bccc5e3a75
	.quad	0x00048cf0b42bfbf0, 0x0000191da0a430d5, 0x0007604d4daafb4d, 0x0005852ab47827ea
	.quad	0x00028392f6b1b137, 0x00062c05478dfc6d, 0x00039a7fa660dd2a, 0x00008876aa8da8b1
	.quad	0x0005c50a1a2e7aea, 0x00000167b318bcf0, 0x0000f48493c753cc, 0x00030825e78dd007
	.quad	0x0007fb7aacfbb0c7, 0x000289e7ae4fa3ab, 0x00006d61024cee64, 0x0002a55380542373
	.quad	0x0002d346b882da97, 0x00056fdb9bc341a2, 0x000622135179fd34, 0x00005a5f0bc849e1
	.quad	0x0006660cc9edef1f, 0x0006aef12f218138, 0x0007c9c772aa1a60, 0x0004c732cbf1a27f
	.quad	0x0003a12c1f3b0770, 0x00063cd93f6356da, 0x0004a05294e11862, 0x0002d84f582939ff
	.quad	0x000010a8fdf75104, 0x00033ec954f557ea, 0x0000594d7ac48dcc, 0x000440cefb9a5dbb
	.quad	0x00039ee0ab990b5c, 0x000428e1197f4c09, 0x00005ace1e37a433, 0x00058cf0261b6706
	.quad	0x0001c87212ac4a07, 0x000271ea2a06888d, 0x000236dcab2ec0df, 0x00059065b77f935d
	.quad	0x000657247eebb8a5, 0x00055ec84a9ade1f, 0x000733cf96b70a5e, 0x00057ff05083251f
	.quad	0x0002d08e5fea1fd7, 0x0000ac46c2003971, 0x00063d652383a61e, 0x0003842dde735774
	.quad	0x00067c2fc509f081, 0x0007514f6be76283, 0x00066d334e86bfd2, 0x0005ec071bcd4dff
	.quad	0x0007167e5822343e, 0x0005da84b2f7b2cb, 0x0006eda1735b7c06, 0x00066ca066ca66c0
	.quad	0x00079a10596b7f86, 0x0002bd2ae24d31c8, 0x0000d1e7d2cd29a5, 0x0001f724655a21b3
	.quad	0x0004b7ae0b3460f9, 0x00020557fe4f403e, 0x000341492c4751a7, 0x00024288b695bfa6
	.quad	0x00067b65cf428f03, 0x00007c39c1ca4241, 0x0001f83515f25823, 0x0002c2b1915ed14d
	.quad	0x0001ff2b6b44df4d, 0x00074e3eaf69ca19, 0x0004a7f6b8c35709, 0x00016087fef48b06
	.quad	0x00013c62238c4af2, 0x0004a0f135b8f309, 0x00005ef2d589ce0f, 0x00076ceeb7ad1a89
	.quad	0x0005fc5d4e18c36d, 0x000708c6a69519ee, 0x00069a7cbd108a4a, 0x0006061a677be15e
	.quad	0x0003f7e6e71eb272, 0x0007692649d7c083, 0x0000c6fedff5e512, 0x0003a81469b4d6a1
	.quad	0x0001093c5ee63e58, 0x000375b4a6f2486a, 0x00015c2f02396922, 0x000778d23129706f
	.quad	0x000727b6a2ae25a6, 0x0003b9920b198291, 0x0001dadc6d287b03, 0x0002ce4d9c32b95a
	.quad	0x0003b99fcd4a8bc9, 0x000599fbe4a58e54, 0x00052825b6e94d20, 0x000227ea9a7be4d0
	.quad	0x0001edab197f51a5, 0x00053bad6f2b7fa3, 0x0002527f32bb88c8, 0x00051f0ccae99dae
	.quad	0x000740ef1c406bbe, 0x0007a0be8312e555, 0x0000b3aa03c7a7a5, 0x0007a503a14eced2
	.quad	0x0005c53aac918540, 0x00026a316f43202a, 0x0002e13dbedafb57, 0x0004a8c3abbe324b
	.quad	0x00013cd1dfdd4631, 0x000590bc5cefc556, 0x00058e4c99533c63, 0x0005f0c133f4d072
	.quad	0x0006960e6f45d18f, 0x0000e861404886bd, 0x0000d76a447a670e, 0x0005b3c2030bc06e
	.quad	0x0000dd4da31efb4f, 0x00014a2759d67729, 0x00043d5b6cdd5fef, 0x0000c2ca7d7a3a87
	.quad	0x000152796a3a2d1e, 0x000231e9ea2c2add, 0x000033d383eea822, 0x00072d3e872182a8
	.quad	0x0007333bf2a56b39, 0x0006bc94bc5bff13, 0x00013349e1888091, 0x0006fdc3316599a5
	.quad	0x00043f4ea16a5145, 0x0000373f3bf81f3f, 0x00079a39d1dbee28, 0x00039f914d00053a
	.quad	0x00006077823027ac, 0x00022bec39a84525, 0x000697eb7769a211, 0x00066594db3bffda
	.quad	0x0005c6e041b82d66, 0x0005555a66f5b57d, 0x000497ff8b0559f7, 0x000118c148e25ea0
	.quad	0x0004a48ce943098a, 0x00056d03ebd4da09, 0x00031f8b9862f701, 0x000663f536db7a5d
	.quad	0x0002efd2b6f337ef, 0x000346afff5da84a, 0x0003a200ef0f85bc, 0x0005849d80f47d93
	.quad	0x00059a111a61c390, 0x00048c5f66d5a610, 0x0003914af2d7998f, 0x000351ad5ff6299b
	.quad	0x000002c40483ac84, 0x0006b54ce640c698, 0x0005a64352758865, 0x0001a1a0864f199c
	.quad	0x0004f39dfb0b23fd, 0x0007e471a5789cbd, 0x00040176e94070d7, 0x0004d93c84b28ea5
	.quad	0x000769ec65c2a54a, 0x00073f3fa9e0e87c, 0x00071c9590d7a242, 0x00059060cd304f32
	.quad	0x000469ab1e294102, 0x0007fd9c467b99c5, 0x0007f4f93dd7953f, 0x000070e43fa0c15e
	.quad	0x0006d97a74b858f1, 0x000320e0568262ee, 0x00046ed426257bf4, 0x0000964492b3883d
	.quad	0x00021be4e80f28a8, 0x00031da631e77429, 0x000196c7e124888e, 0x0001701e1addeefb
	.quad	0x000187a22976e5e0, 0x0004b702c4331064, 0x000703c314090da6, 0x000386e86ae19995
	.quad	0x000347d003bb10d1, 0x0003d4bf6d1d0e3e, 0x0004435d290adabf, 0x00004a02b7d47677
	.quad	0x000693c162bacba0, 0x0007d8097545342d, 0x00041dd61b6eb59e, 0x00067fa9fdfd31c7
	.quad	0x000579de45e37e55, 0x0006fbd5300e94bb, 0x00027ea9b967536f, 0x0004b4ff734a4570
	.quad	0x00069f99cbecc856, 0x000337060b971b25, 0x00074dc02529037f, 0x0005d5b5f906fbbb
	.quad	0x00025992cbe3fbf4, 0x00066fbc27e77fb7, 0x000052e9134a8d63, 0x000282c5d34be772
	.quad	0x0001d49ce3f4268a, 0x00022dbdd4dd419b, 0x0003c6f1067c8196, 0x0006272343aac7f7
	.quad	0x0000725e1152761a, 0x00043ef2d07e038c, 0x0000ae99ea05a18a, 0x00006e4b11b1194b
	.quad	0x00011a62113f1cf0, 0x000002fca534e27c, 0x000703dbb3e42aeb, 0x0005644b0a775168
	.quad	0x000090a1953474af, 0x00069f83d1c2cfdb, 0x000263ec3771518e, 0x0001c66868e731f3
	.quad	0x0003196cd0d2c9f9, 0x000090e8b15ed37f, 0x0003c6d238d403be, 0x00023b50dbc6f146
	.quad	0x0007f2bb97b2dff5, 0x00067112f6941adc, 0x00004904ec9fec22, 0x0007abf554cec77b
	.quad	0x0006e0f428799ec9, 0x00005123239cddf4, 0x0005ad0c92e340a9, 0x0000e9609af6a82b
	.quad	0x00007c30ac322eb4, 0x0003a433687c9971, 0x0007572b5efee638, 0x0006874cb24c543b
	.quad	0x0004f608cd5cfb7a, 0x0002acc5ac8402ae, 0x0004d40ef6925ba3, 0x00050e80b200113f
	.quad	0x00064ab1e2dd56b9, 0x000050d833e1e957, 0x00074d4397ac1f15, 0x00075bef0ac0be42
	.quad	0x0003f8b7b6f331f4, 0x00053c91ac315b1d, 0x0005beb427967e02, 0x0001c6fab80a7041
	.quad	0x00067e506ce01613, 0x0001092087d3b7a4, 0x0007870f2250831e, 0x0003b70cf3b1224f
	.quad	0x0003d3eb658b6f63, 0x0001097c324298e6, 0x00056adb6181841e, 0x0003f219241070d8
	.quad	0x00022ac09017d0d1, 0x000237248ed1df20, 0x000438f7a67026dd, 0x000399ba4199b8c8
	.quad	0x000381f4de7578e9, 0x00004a6f92b3467e, 0x0002c3aa41053436, 0x00019ea23dba16f3
	.quad	0x0002f75cda45eb24, 0x0002be7a6f3efd18, 0x0002b7b37ae52cab, 0x0007228610886341
	.quad	0x000055fcd580e95a, 0x0003720fdaafed1d, 0x0004ad4baa193524, 0x000697a7755e0ffb
	.quad	0x00028a1c74454ac8, 0x0001a02e040b86a9, 0x00068bc4c55ddd3d, 0x0004173d6f445d8a
	.quad	0x0005c40143b18573, 0x0003a8fdc8c3bc23, 0x0000c587387c5f01, 0x00064fa90cc48a37
	.quad	0x0007bd3f5f675f64, 0x0001b705cbad2485, 0x0007bf449417a0a7, 0x0002788a8a2c9f5c
	.quad	0x00019765022df6ed, 0x00044ba6a0983d1d, 0x0003cee958dbdfed, 0x0001fcce7d5e3f3e
	.quad	0x0000d4582630f519, 0x00010fe75d8592d8, 0x00061ea678f5ffc4, 0x000581f08b51ae2b
	.quad	0x0002bfa19b2f9968, 0x0002ff7a1cacb407, 0x0007fd200c79a1f8, 0x000307b31bad2d2e
	.quad	0x00070e994a55ffc0, 0x0000700a977ae4f2, 0x00040b113fc2386a, 0x0007122ebb9100da
	.quad	0x00069fd4db2cdffb, 0x00006b61674ccbd2, 0x0007253e982a5914, 0x0006c14928fed6ba
	.quad	0x000424c8a8712ffd, 0x00054eb61e183ecd, 0x00002aec7bd88b71, 0x0005df4cb129ca27
	.quad	0x00026474ca442a21, 0x00053297d0f28c22, 0x000168fda2feceac, 0x0005f34fb4fb4bb2
	.quad	0x00050698984fa106, 0x0004eea90934d443, 0x000339cacc007f52, 0x0000953933e834e5
	.quad	0x0006665aed4e56c1, 0x00017d12ee353426, 0x0000caa8c513dce1, 0x000307fcebfb2713
	.quad	0x00079f674b8bcc5f, 0x00005b7946b7d510, 0x0002484249dd1124, 0x000655f5d140f6da
	.quad	0x0001acb5e30874ba, 0x00021466002abc53, 0x0000cd4f20770dbc, 0x0006f5e6caa02615
	.quad	0x0002f2354a0b8ac4, 0x000676f8129a597e, 0x00046572391ba54d, 0x00025f9240ab42d5
	.quad	0x0007d40606edcfaf, 0x00011649c9a5cc2f, 0x0003b22a3f652632, 0x0002f6d3971996fc
	.quad	0x000759512b5fbf9a, 0x00078330f3a3d3fc, 0x00027ef6ed1b96eb, 0x00055886f66bf226
	.quad	0x0005cc6c9f2e2630, 0x00029193ad14ea3d, 0x000646b4beb153c4, 0x000784589c939f6e
	.quad	0x0001384f3a6ebc7a, 0x0004e6f462477c04, 0x000666a7fcf02769, 0x00008c6c10626728
	.quad	0x00039ce91fc8bcd1, 0x00068d73ccee89cd, 0x0006833b16bcc360, 0x0001634e261473cd
	.quad	0x0005e78f8f1b099c, 0x0000da071f40f894, 0x0007aafc80606dc0, 0x0005f2f99ad27b24
	.quad	0x0003197d6ddcf462, 0x00001a481158b2f9, 0x0002dc6bc08ef0d7, 0x00078513057f2876
	.quad	0x0003018c0e4337bb, 0x0006afa3d4857693, 0x0003de070db6e04e, 0x00002e3456c192a1
	.quad	0x0007e42915ff0624, 0x000636d6ecc51815, 0x0000ef9ab82a75ca, 0x00049b16635a155f
	.quad	0x0001265195b60410, 0x000249e5876a1869, 0x00067be4d5373288, 0x000273dcb9092ac0
	.quad	0x00037684c1f7ad54, 0x0003f449361f0ea0, 0x000722f5f0fda474, 0x0001df547c0d38fb
	.quad	0x0001a18c3573476e, 0x00009c54c84f9151, 0x0002204a0c6e48c4, 0x000690a153bb4d66
	.quad	0x00006911bb43dafa, 0x0002fc3e24363a0d, 0x0000647eceabe585, 0x00008fb217d4ec8d
	.quad	0x0002c406eca42766, 0x0004e13dea113ea3, 0x000005731ab02167, 0x00040503c299e398
	.quad	0x0007988b3f289265, 0x000195329beded65, 0x00061a46c8089357, 0x0002e7b98bf820d1
	.quad	0x00059421bbd5f277, 0x0000d6e812a3b0c8, 0x000218f6ec3397a6, 0x000542fd6ecebb2e
	.quad	0x0000bd9c745df09f, 0x0000e2d26ce93a69, 0x00000ce230b8ca7a, 0x00045cff59b1de53
	.quad	0x0004fdc645eef968, 0x000458c312310d5c, 0x0005bda4f5557b00, 0x00056219f759a5e1
	.quad	0x0005eaadca17c82b, 0x00015fc52f95ce51, 0x00063c035f9c051d, 0x0004bb1acbaca22c
	.quad	0x0006a9ae1560e91a, 0x000272c354c74a86, 0x0001007d9c0ffd43, 0x00010766312b77ce
	.quad	0x00044e0a4adf489f, 0x000528b30a449b01, 0x00036bbe1c2f8100, 0x00067e06b539b9b7
	.quad	0x0003fed403cbb9aa, 0x000036bdf1c63ffe, 0x00045e80ac70f2ff, 0x0001e58bae4e7bd8
	.quad	0x0001d527120d7db6, 0x000207cf24095c7a, 0x0006233457c620b4, 0x0005c463eee3379e
	.quad	0x000175ec9fa91969, 0x0005b766e3a800a2, 0x00035107ff4337e9, 0x0006fceb3ef82335
	.quad	0x00009c5f951982f1, 0x00059f501b84815f, 0x0004621a49064a2d, 0x00034a6e40d857ea
	.quad	0x0000041b58318d9c, 0x00008a35b5f00402, 0x0004ee27f9d8b9d3, 0x0000fa94e020210c
	.quad	0x0000fa2e926c32cc, 0x00049e0a4553970c, 0x00026acd215a3bc2, 0x000781403d2ed067
	.quad	0x00044f982fa90590, 0x0001759ebcc0ad15, 0x0000ba5cb2b3c085, 0x00003fc8483de183
	.quad	0x000293a5d690b07f, 0x00042d4baa52d736, 0x0007d202fc272a17, 0x0003ca6371d6a6c2
	.quad	0x00018167d0b2b9b1, 0x0002b4538c867234, 0x000510200bd163b1, 0x0003f808ba5b60ad
	.quad	0x0000db020eac6895, 0x0006944f3c1af756, 0x0000fb4cb2e79a54, 0x0000dd48f6f033ae
	.quad	0x0000cd97cf680e05, 0x0003daaca34e982f, 0x000715dfbacc2fff, 0x00029482156f8920
	.quad	0x000597e55372343d, 0x0003ee1f6333ffcf, 0x00034f464d8256c2, 0x00044be3f99f6883
	.quad	0x00005e9dd33baa30, 0x0005b723ac2cf3d6, 0x00039e752ff68112, 0x000236348e09c02c
	.quad	0x000231a6c164fabe, 0x00078a3f25daf02c, 0x00054bd9ec06a152, 0x0000bb3b5804abfa
	.quad	0x0003552370b3ba7f, 0x00065b691573a380, 0x00064f87f79a5303, 0x00073030b4660ae9
	.quad	0x0006124934536b29, 0x00049caa8bf4e954, 0x0006e8b091be8455, 0x0002505e717b73fd
	.quad	0x000488c55c20504b, 0x00068f2da986f094, 0x000642b580b8b79e, 0x00078e31e51e2d65
	.quad	0x000319b6b43f97fb, 0x00008ae140c8cfec, 0x0001bfe67f1d9172, 0x00017d5cc2ed4599
	.quad	0x0006b5a428a98253, 0x0007a22877138bcb, 0x0004362b2e7a46de, 0x000621e897a05622
	.quad	0x00067f27a7136cd0, 0x0004406fc4e481fc, 0x0007fcebbbe0c491, 0x00035d41dd8694ec
	.quad	0x0004d8dd05acaa82, 0x000563413ba174e5, 0x00037bcf4a692d56, 0x0007bc55327c49d2
	.quad	0x000002079eca2a20, 0x0007f0a9bbdaa672, 0x00026c1e57381595, 0x0001c1543e505dc6
	.quad	0x0000280e0e2312c7, 0x00075c5ad4ed99e4, 0x00057a2d490651f5, 0x000426922102c305
	.quad	0x0007547dc4eeddcd, 0x0004901a845b08da, 0x00019c372bddc6c0, 0x0004d84af8439a6d
	.quad	0x000494ea2b03f187, 0x000549a8e546b4af, 0x0004f8ec077de09a, 0x00068e8eff9806f9
	.quad	0x0003c61aeaecbf1b, 0x000644c2d38be22c, 0x00062d6296b6e018, 0x0003f55e43b782ec
	.quad	0x00002b77543e8c04, 0x00055e696123e8f4, 0x0002e8bfd6abe2eb, 0x0005204e87bd3206
	.quad	0x0007371b3a779659, 0x0004dfb36b280961, 0x0006f051fd35d676, 0x000569b2dada282a
	.quad	0x0006a036d04d96d9, 0x0001563ad05f033a, 0x0000d8b85aeb8bce, 0x000522d06ec294ad
	.quad	0x0001a1a3d629eec7, 0x00025c67cd131651, 0x0007286b11f9cab0, 0x0007634f8f42d031
	.quad	0x00007707c0182492, 0x0001ab8cb962cad3, 0x00003c77b7d34c4a, 0x000360e7b08160fc
	.quad	0x00050aa3f6d28895, 0x0000c3dbbb7c1333, 0x0006c8b867472c3a, 0x00054b0d002430b2
	.quad	0x00019527c22bc6ab, 0x00058fe745445282, 0x00037d91b5f80900, 0x0002f492aa8d6d4b
	.quad	0x0006f49cfeacc360, 0x00040252ea52bf55, 0x000088271b00c50a, 0x0003c5fb89bc1e2b
	.quad	0x00025d99f68e3ce4, 0x0002496e8d2ff667, 0x00029f1eceeb4555, 0x0002fe4e0ed572fb
	.quad	0x00009510a380cdef, 0x00006bbdb378cf45, 0x0006f62c767bd81a, 0x0006f60a5c4cf459
	.quad	0x0004bcdff20529af, 0x0000784ea0fc49a2, 0x0001be9868af425a, 0x0005034153468326
	.quad	0x0006623373e84e59, 0x00010c5c49c9fef3, 0x00078fa58fc744bd, 0x00078b73e1d68841
	.quad	0x0006133f358dbcab, 0x0005b5a1ba6f55e0, 0x000701e9a3fa7e31, 0x0004c04fcbdbe44e
	.quad	0x00037d2dcae901ee, 0x0000f624a78cc482, 0x00002827574282f9, 0x00010645424bf44c
	.quad	0x00079305f6dcecc5, 0x0001d749c0e70149, 0x000102a9648d8fa3, 0x0003723a914318ae
	.quad	0x00071aa8519a512a, 0x0007d433c457029a, 0x00004946b6356d8a, 0x000668f5b3f7801e
	.quad	0x0002b3d4c24c6c8c, 0x0003c45609f3a3ad, 0x0006e51b771cb8de, 0x000554e8d1aedb04
	.quad	0x0004cdc47abf6b6b, 0x00067085d3ed9648, 0x00041aab5df0d2f7, 0x0007a96b01bc5397
	.quad	0x000416f201f57c20, 0x00010378c1fe287a, 0x0007e85476cc8cce, 0x00072f67fe898f5f
	.quad	0x000266df8c82519c, 0x0005bda20fff66bb, 0x0000499a6ad1d449, 0x00007f31909e8799
	.quad	0x000439d0c448f723, 0x000541fa855c37ae, 0x00004acea19a8736, 0x0007867b43375f8e
	.quad	0x000615a4e6a72796, 0x0001ef4380b88b39, 0x0007fb1fdff38666, 0x00053610c85ae345
	.quad	0x0001dda31326cacb, 0x00076eb479bfa592, 0x0005e7ffe258ec3a, 0x0006b9e56c2bfdb4
	.quad	0x00038d173b8c84ec, 0x00006c0cab93f9a7, 0x0003c939a2a81625, 0x0000fb70ff1e030a
	.quad	0x00005c6312606002, 0x0003dd3f30f83e69, 0x00067647c3814b21, 0x0002d3eefb810206
	.quad	0x0004a70a9f5da969, 0x0005c48e01031e89, 0x00037577a6c95d36, 0x0002de544e2d3cb6
	.quad	0x0007bbdb0b6b3c49, 0x000694a9961b280f, 0x0001cb458504a6bf, 0x00035d42553c2fde
	.quad	0x0002a930f149f563, 0x00075abec4562ec4, 0x0000ecdae5ea6a94, 0x0006eb42527727f1
	.quad	0x0000cb19d511319e, 0x00038817d967bf8c, 0x0005d56e72c5b5d1, 0x000732c08b07c09f
	.quad	0x000032133acdb2e6, 0x0001c44fb4042ba7, 0x0007b8ad61e8677f, 0x0004ba723f1ce953
	.quad	0x0006cbba7c69f49b, 0x000229fdf2c001d0, 0x0002085a044d7064, 0x00005364348c1aaf
	.quad	0x00020132d708b524, 0x0007a3b8901564d4, 0x0001d2c202b0c391, 0x0002c1c5b036232d
	.quad	0x000206f0f73b7353, 0x0000ad4d7a98876b, 0x0001c2b93dec775c, 0x0007dd05581c9955
	.quad	0x00076011825d72de, 0x0000be42c8df77a3, 0x00073ec819da8c71, 0x0003c2d4f7bfbec2
	.quad	0x00025ff6411c4b4a, 0x00047ef3e88d8a12, 0x000072e5e9cf5d86, 0x0007dbb660bf761c
	.quad	0x00003b05dc68cad6, 0x0003dcc837447f66, 0x0000cc5221688595, 0x00071a0de7007a19
	.quad	0x000352144cc02277, 0x00024875b7fa77e2, 0x000042a3f3cad59f, 0x0005d87bebf70638
	.quad	0x00070d0be6f340c5, 0x0003504a4f0c2810, 0x0002e650dd8f192b, 0x00006b082cd8491e
	.quad	0x0007b502b8e146c0, 0x0005dd3f8d9cc2e7, 0x00047062d21bc983, 0x00046552fb9519f1
	.quad	0x00029ed69a084413, 0x00051d56d16f81ec, 0x0003c572e54bf827, 0x00039d1360884a6d
	.quad	0x00028b503fd730f7, 0x00022e8f6e433a97, 0x0001d2a2a96c3b72, 0x0006a51bd28ee15b
	.quad	0x0005959962ae2adb, 0x0000426db7457765, 0x000135b119097971, 0x0002897b921c44c0
	.quad	0x000308251a3eed76, 0x0000a1a83b2141ec, 0x00022a183c929d09, 0x0002211a7c6e54f5
	.quad	0x00017c8b2fc9a3d1, 0x0007045f9585dfa5, 0x00028b01a3e2fc7f, 0x00065bd79a2796b0
	.quad	0x00065c6296bc1ec4, 0x000583355f2aa2b1, 0x000522e1e5041f86, 0x00044320d2a94a24
	.quad	0x000359a5f4de19d6, 0x0003940a38dda41c, 0x0007a64e7d441a60, 0x0006ee7bb6c2e3e8
	.quad	0x00053f986513543b, 0x0006c6025625c1db, 0x000391a7f1d7b541, 0x00067ff6a6792b87
	.quad	0x0001c1bc59f5aa61, 0x0003dc07672c8001, 0x0004077c4e56eab0, 0x0006dea5ca129e51
	.quad	0x00032fa97cb53769, 0x00027e9331080ca0, 0x0005f9a9b3c10659, 0x000015f92f47a6ba
	.quad	0x00066a5553c7ca77, 0x0007c34fdb1df675, 0x0001898593bf876e, 0x0000012947c0a6e5
	.quad	0x000567c6d58291e1, 0x0002cadc33de071b, 0x000465eeeb237458, 0x00065e80415b7858
	.quad	0x00025001743ad3a6, 0x0007a523c94c07de, 0x0001eba3bcce0a10, 0x00040d6c04f37b87
	.quad	0x000360a5d8b83e5c, 0x00076d8d658deb64, 0x000152eccd215364, 0x0004c52de95a5cf6
	.quad	0x000485c289b3d8be, 0x00044d31e4774522, 0x0007864f1d59f53c, 0x0007a9234ba8b58c
	.quad	0x0001313b241073ed, 0x0003b7ba69fbe658, 0x0003dfc40e1e2ff7, 0x0005c49d7b7daf98
	.quad	0x00040d5896ac03f1, 0x0002497732440eaa, 0x00053b8df55fdfbf, 0x0000cdcdfa64698e
	.quad	0x0004ba339cca96b4, 0x0001dff07277deb1, 0x00056f94a1361a78, 0x0006ed968c6e24d3
	.quad	0x000448f3fb693375, 0x00039056849f8327, 0x00073e1ce1a90314, 0x00058a4ffebbdc5e
	.quad	0x0007c2ec8c65cd55, 0x00067aca44cae315, 0x0006008c9ccbf5e5, 0x000605819a83d217
	.quad	0x0001b0307781b9c4, 0x0006ae1188c96585, 0x00059cc4a9a57598, 0x00005095479cfec2
	.quad	0x0003093d5e808446, 0x0004ed2d860e5ba2, 0x0005b609da280250, 0x000248ebf1dc7b25
	.quad	0x0000c3c4760e8943, 0x0005b1fdaf12674c, 0x00019f8e5afe5322, 0x0001a82547efc30b
	.quad	0x00046a4d84604db2, 0x0007e3960ca5ca8f, 0x0001bce20378697c, 0x00063e5c39668c28
	.quad	0x000543a20e23c758, 0x0003436b9f499037, 0x0004ab5ecd11e4bc, 0x00019758316ae391
	.quad	0x0004c1779a484983, 0x0002dfddb7a47d37, 0x0005f918a74b7a07, 0x000787c528d57149
	.quad	0x000491f53519aa5e, 0x00015980d3ef2994, 0x0005b15443decffc, 0x00076c246ed4d64d
	.quad	0x0002d813a72cb022, 0x0002258202c3f373, 0x00077265fb5e9993, 0x00025ad5d28bbfc9
	.quad	0x00068c4820f196cb, 0x00061bec6fcda93c, 0x000715647f286c4b, 0x0003d846cd7b34bf
	.quad	0x0005804afb07b502, 0x000093c389af8fa8, 0x000186bb54766f2c, 0x000517978c6cd5f8
	.quad	0x00042d8315848118, 0x000675bde24b07ed, 0x0004729f9c52b3c0, 0x0007f8938742c85c
	.quad	0x0005bd3736404345, 0x0007532ed5184c5c, 0x000717292ce88fe4, 0x000335d90136488b
	.quad	0x0000648bb373dbc7, 0x0000e9f283b99d19, 0x0003f6aae8106e90, 0x000218cc727098a6
	.quad	0x0000582e72470adc, 0x000159ef9dde3ecb, 0x00030d32a215d64e, 0x00004c72ede0b68e
	.quad	0x00005507aad09c76, 0x0004b28d1df45951, 0x0004568ba47f377a, 0x00057e2f69f4154c
	.quad	0x0000cc94e5e1638f, 0x0003f8ee35181b52, 0x00072417897a1c2d, 0x00029c24079f1d91
	.quad	0x000251cb0f1648c5, 0x00050b7ed0061aed, 0x0006cdf45a756be1, 0x000007d54ed6bd7c
	.quad	0x0004a9807ac3b66e, 0x0001f7ca933b1817, 0x0007a6ee92b33677, 0x0003731df78d4218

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
