/* Generated and proved by limbsmith 0.1.0 from p448. Licence: MIT-0.
 *
 * p = 2^448 - 2^224 - 1
 * Curve: y^2 = x^3 + 156326 x^2 + x, base u = 5, cofactor 4
 * Needs: x86-64; System V calling convention.
 * layout(maa, Unsaturated([56] * 8), multiply=karatsuba(4, 4), reduce=trinomial_carries())
 * Bounds proved with Z3 first: Nath, Theorem 5.3; canonical form; carries
 *
 * An element is 8 words. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0x1003fffffffffff
 *   limb 1: weight 2^56, at most 0x1003fffffffffff
 *   limb 2: weight 2^112, at most 0x1003fffffffffff
 *   limb 3: weight 2^168, at most 0x1003fffffffffff
 *   limb 4: weight 2^224, at most 0x1003fffffffffff
 *   limb 5: weight 2^280, at most 0x1003fffffffffff
 *   limb 6: weight 2^336, at most 0x1003fffffffffff
 *   limb 7: weight 2^392, at most 0x1003fffffffffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 *
 * To prove this file again, keep p448_maa.json beside it and run `limbcheck` on the folder.
 * The contract refers to the labels named step.
 */

	.text

/* void p448_maa_from_bytes(uint64_t *r, const uint8_t *in)
 * r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted.
 * r in rdi, in in rsi; 8 bytes of stack.
 */
	.globl	p448_maa_from_bytes
	.type	p448_maa_from_bytes, @function
	.p2align 6
p448_maa_from_bytes:
	pushq	%rbx
	/* r in limbs */
	movq	0(%rsi), %rax
	andq	.Lp448_maa_constant0(%rip), %rax
	movq	0(%rsi), %rcx
	movq	8(%rsi), %r8
	shrdq	$56, %r8, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	16(%rsi), %r9
	shrdq	$48, %r9, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	24(%rsi), %r10
	shrdq	$40, %r10, %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	32(%rsi), %r11
	shrdq	$32, %r11, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	movq	40(%rsi), %rdx
	shrdq	$24, %rdx, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	48(%rsi), %rbx
	shrdq	$16, %rbx, %rdx
	andq	.Lp448_maa_constant0(%rip), %rdx
	shrq	$8, %rbx
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rdx, 48(%rdi)
	movq	%rbx, 56(%rdi)
	popq	%rbx
	ret
	.size	p448_maa_from_bytes, . - p448_maa_from_bytes

/* void p448_maa_to_bytes(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi; 56 bytes of stack.
 */
	.globl	p448_maa_to_bytes
	.type	p448_maa_to_bytes, @function
	.p2align 6
p448_maa_to_bytes:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$8, %rsp
	/* the least residue of a */
	movq	16(%rsi), %rax
	shlq	$48, %rax
	movq	16(%rsi), %rcx
	shrq	$16, %rcx
	movq	32(%rsi), %r8
	shlq	$32, %r8
	movq	32(%rsi), %r9
	shrq	$32, %r9
	movq	48(%rsi), %r10
	shlq	$16, %r10
	movq	48(%rsi), %r11
	shrq	$48, %r11
	movq	8(%rsi), %rdx
	shlq	$56, %rdx
	movq	8(%rsi), %rbx
	shrq	$8, %rbx
	movq	24(%rsi), %r12
	shlq	$40, %r12
	movq	24(%rsi), %r13
	shrq	$24, %r13
	movq	40(%rsi), %r14
	shlq	$24, %r14
	movq	40(%rsi), %r15
	shrq	$40, %r15
	movq	56(%rsi), %rbp
	shlq	$8, %rbp
	movq	%rdi, 0(%rsp)
	movq	56(%rsi), %rdi
	shrq	$56, %rdi
	addq	0(%rsi), %rdx
	adcq	%rbx, %rax
	adcq	%r12, %rcx
	adcq	%r13, %r8
	adcq	%r14, %r9
	adcq	%r15, %r10
	adcq	%rbp, %r11
	adcq	$0, %rdi
	movq	%rdx, %rsi
	subq	$-1, %rsi
	movq	%rax, %rbx
	sbbq	$-1, %rbx
	movq	%rcx, %r12
	sbbq	$-1, %r12
	movq	%r8, %r13
	sbbq	.Lp448_maa_constant1(%rip), %r13
	movq	%r9, %r14
	sbbq	$-1, %r14
	movq	%r10, %r15
	sbbq	$-1, %r15
	movq	%r11, %rbp
	sbbq	$-1, %rbp
	sbbq	$0, %rdi
	cmovcq	%rdx, %rsi
	cmovcq	%rax, %rbx
	cmovcq	%rcx, %r12
	cmovcq	%r8, %r13
	cmovcq	%r9, %r14
	cmovcq	%r10, %r15
	cmovcq	%r11, %rbp
	movq	0(%rsp), %rax
	movq	%rsi, 0(%rax)
	movq	%rbx, 8(%rax)
	movq	%r12, 16(%rax)
	movq	%r13, 24(%rax)
	movq	%r14, 32(%rax)
	movq	%r15, 40(%rax)
	movq	%rbp, 48(%rax)
	addq	$8, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_maa_to_bytes, . - p448_maa_to_bytes

/* void p448_maa_add(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx; 16 bytes of stack.
 */
	.globl	p448_maa_add
	.type	p448_maa_add, @function
	.p2align 6
p448_maa_add:
	pushq	%rbx
	pushq	%r12
	/* r = a + b */
	movq	0(%rsi), %rax
	addq	0(%rdx), %rax
	movq	8(%rsi), %rcx
	addq	8(%rdx), %rcx
	movq	16(%rsi), %r8
	addq	16(%rdx), %r8
	movq	24(%rsi), %r9
	addq	24(%rdx), %r9
	movq	32(%rsi), %r10
	addq	32(%rdx), %r10
	movq	40(%rsi), %r11
	addq	40(%rdx), %r11
	movq	48(%rsi), %rbx
	addq	48(%rdx), %rbx
	movq	56(%rsi), %r12
	addq	56(%rdx), %r12
	movq	%rcx, %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	%rax, %rdx
	shrq	$56, %rdx
	addq	%rdx, %rsi
	movq	%r8, %rdx
	andq	.Lp448_maa_constant0(%rip), %rdx
	shrq	$56, %rcx
	addq	%rcx, %rdx
	movq	%r9, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrq	$56, %r8
	addq	%r8, %rcx
	movq	%r10, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrq	$56, %r9
	addq	%r9, %r8
	movq	%r11, %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	shrq	$56, %r10
	addq	%r10, %r9
	movq	%rbx, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrq	$56, %r11
	addq	%r11, %r10
	movq	%r12, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrq	$56, %rbx
	addq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %rax
	shrq	$56, %r12
	addq	%r12, %rax
	addq	%r12, %r8
	movq	%rax, 0(%rdi)
	movq	%rsi, 8(%rdi)
	movq	%rdx, 16(%rdi)
	movq	%rcx, 24(%rdi)
	movq	%r8, 32(%rdi)
	movq	%r9, 40(%rdi)
	movq	%r10, 48(%rdi)
	movq	%r11, 56(%rdi)
	popq	%r12
	popq	%rbx
	ret
	.size	p448_maa_add, . - p448_maa_add

/* void p448_maa_sub(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx; 16 bytes of stack.
 */
	.globl	p448_maa_sub
	.type	p448_maa_sub, @function
	.p2align 6
p448_maa_sub:
	pushq	%rbx
	pushq	%r12
	/* r = a - b */
	movq	0(%rsi), %rax
	addq	.Lp448_maa_constant2(%rip), %rax
	subq	0(%rdx), %rax
	movq	8(%rsi), %rcx
	addq	.Lp448_maa_constant2(%rip), %rcx
	subq	8(%rdx), %rcx
	movq	16(%rsi), %r8
	addq	.Lp448_maa_constant2(%rip), %r8
	subq	16(%rdx), %r8
	movq	24(%rsi), %r9
	addq	.Lp448_maa_constant2(%rip), %r9
	subq	24(%rdx), %r9
	movq	32(%rsi), %r10
	addq	.Lp448_maa_constant3(%rip), %r10
	subq	32(%rdx), %r10
	movq	40(%rsi), %r11
	addq	.Lp448_maa_constant2(%rip), %r11
	subq	40(%rdx), %r11
	movq	48(%rsi), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	48(%rdx), %rbx
	movq	56(%rsi), %r12
	addq	.Lp448_maa_constant2(%rip), %r12
	subq	56(%rdx), %r12
	movq	%rcx, %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	%rax, %rdx
	shrq	$56, %rdx
	addq	%rdx, %rsi
	movq	%r8, %rdx
	andq	.Lp448_maa_constant0(%rip), %rdx
	shrq	$56, %rcx
	addq	%rcx, %rdx
	movq	%r9, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrq	$56, %r8
	addq	%r8, %rcx
	movq	%r10, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrq	$56, %r9
	addq	%r9, %r8
	movq	%r11, %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	shrq	$56, %r10
	addq	%r10, %r9
	movq	%rbx, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrq	$56, %r11
	addq	%r11, %r10
	movq	%r12, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrq	$56, %rbx
	addq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %rax
	shrq	$56, %r12
	addq	%r12, %rax
	addq	%r12, %r8
	movq	%rax, 0(%rdi)
	movq	%rsi, 8(%rdi)
	movq	%rdx, 16(%rdi)
	movq	%rcx, 24(%rdi)
	movq	%r8, 32(%rdi)
	movq	%r9, 40(%rdi)
	movq	%r10, 48(%rdi)
	movq	%r11, 56(%rdi)
	popq	%r12
	popq	%rbx
	ret
	.size	p448_maa_sub, . - p448_maa_sub

/* void p448_maa_neg(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi; 16 bytes of stack.
 */
	.globl	p448_maa_neg
	.type	p448_maa_neg, @function
	.p2align 6
p448_maa_neg:
	pushq	%rbx
	pushq	%r12
	/* r = - a */
	movq	$0x1fffffffffffffe, %rax
	subq	0(%rsi), %rax
	movq	$0x1fffffffffffffe, %rcx
	subq	8(%rsi), %rcx
	movq	$0x1fffffffffffffe, %r8
	subq	16(%rsi), %r8
	movq	$0x1fffffffffffffe, %r9
	subq	24(%rsi), %r9
	movq	$0x1fffffffffffffc, %r10
	subq	32(%rsi), %r10
	movq	$0x1fffffffffffffe, %r11
	subq	40(%rsi), %r11
	movq	$0x1fffffffffffffe, %rdx
	subq	48(%rsi), %rdx
	movq	$0x1fffffffffffffe, %rbx
	subq	56(%rsi), %rbx
	movq	%rcx, %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	%rax, %r12
	shrq	$56, %r12
	addq	%r12, %rsi
	movq	%r8, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	shrq	$56, %rcx
	addq	%rcx, %r12
	movq	%r9, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrq	$56, %r8
	addq	%r8, %rcx
	movq	%r10, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrq	$56, %r9
	addq	%r9, %r8
	movq	%r11, %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	shrq	$56, %r10
	addq	%r10, %r9
	movq	%rdx, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrq	$56, %r11
	addq	%r11, %r10
	movq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrq	$56, %rdx
	addq	%rdx, %r11
	andq	.Lp448_maa_constant0(%rip), %rax
	shrq	$56, %rbx
	addq	%rbx, %rax
	addq	%rbx, %r8
	movq	%rax, 0(%rdi)
	movq	%rsi, 8(%rdi)
	movq	%r12, 16(%rdi)
	movq	%rcx, 24(%rdi)
	movq	%r8, 32(%rdi)
	movq	%r9, 40(%rdi)
	movq	%r10, 48(%rdi)
	movq	%r11, 56(%rdi)
	popq	%r12
	popq	%rbx
	ret
	.size	p448_maa_neg, . - p448_maa_neg

/* void p448_maa_mul(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx; 296 bytes of stack.
 */
	.globl	p448_maa_mul
	.type	p448_maa_mul, @function
	.p2align 6
p448_maa_mul:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$248, %rsp
	/* r = a * b */
	movq	%rdx, %rcx
	movq	0(%rsi), %rax
	mulq	0(%rcx)
	movq	%rdx, %r8
	movq	%rax, %r9
	movq	0(%rsi), %rax
	mulq	8(%rcx)
	movq	%rdx, %r10
	movq	%rax, %r11
	movq	8(%rsi), %rax
	mulq	0(%rcx)
	addq	%rax, %r11
	adcq	%rdx, %r10
	movq	0(%rsi), %rax
	mulq	16(%rcx)
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	8(%rsi), %rax
	mulq	8(%rcx)
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	16(%rsi), %rax
	mulq	0(%rcx)
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	0(%rsi), %rax
	mulq	24(%rcx)
	movq	%rdx, %r13
	movq	%rax, %r14
	movq	8(%rsi), %rax
	mulq	16(%rcx)
	addq	%rax, %r14
	adcq	%rdx, %r13
	movq	16(%rsi), %rax
	mulq	8(%rcx)
	addq	%rax, %r14
	adcq	%rdx, %r13
	movq	24(%rsi), %rax
	mulq	0(%rcx)
	addq	%rax, %r14
	adcq	%rdx, %r13
	movq	8(%rsi), %rax
	mulq	24(%rcx)
	movq	%rdx, %r15
	movq	%rax, %rbp
	movq	16(%rsi), %rax
	mulq	16(%rcx)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	24(%rsi), %rax
	mulq	8(%rcx)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	16(%rsi), %rax
	mulq	24(%rcx)
	movq	%rdi, 0(%rsp)
	movq	%rdx, %rdi
	movq	%r13, 8(%rsp)
	movq	%rax, %r13
	movq	24(%rsi), %rax
	mulq	16(%rcx)
	addq	%rax, %r13
	adcq	%rdx, %rdi
	movq	24(%rsi), %rax
	mulq	24(%rcx)
	movq	%rdx, 16(%rsp)
	movq	%rax, 24(%rsp)
	movq	32(%rsi), %rax
	mulq	32(%rcx)
	movq	%rdx, 32(%rsp)
	movq	%rax, 40(%rsp)
	movq	32(%rsi), %rax
	mulq	40(%rcx)
	movq	%r14, 48(%rsp)
	movq	%rdx, %r14
	movq	%rbx, 56(%rsp)
	movq	%rax, %rbx
	movq	40(%rsi), %rax
	mulq	32(%rcx)
	addq	%rax, %rbx
	adcq	%rdx, %r14
	movq	32(%rsi), %rax
	mulq	48(%rcx)
	movq	%r12, 64(%rsp)
	movq	%rdx, %r12
	movq	%r10, 72(%rsp)
	movq	%rax, %r10
	movq	40(%rsi), %rax
	mulq	40(%rcx)
	addq	%rax, %r10
	adcq	%rdx, %r12
	movq	48(%rsi), %rax
	mulq	32(%rcx)
	addq	%rax, %r10
	adcq	%rdx, %r12
	movq	32(%rsi), %rax
	mulq	56(%rcx)
	movq	%r11, 80(%rsp)
	movq	%rdx, %r11
	movq	%r8, 88(%rsp)
	movq	%rax, %r8
	movq	40(%rsi), %rax
	mulq	48(%rcx)
	addq	%rax, %r8
	adcq	%rdx, %r11
	movq	48(%rsi), %rax
	mulq	40(%rcx)
	addq	%rax, %r8
	adcq	%rdx, %r11
	movq	56(%rsi), %rax
	mulq	32(%rcx)
	addq	%rax, %r8
	adcq	%rdx, %r11
	movq	40(%rsi), %rax
	mulq	56(%rcx)
	movq	%r9, 96(%rsp)
	movq	%rdx, %r9
	movq	%r11, 104(%rsp)
	movq	%rax, %r11
	movq	48(%rsi), %rax
	mulq	48(%rcx)
	addq	%rax, %r11
	adcq	%rdx, %r9
	movq	56(%rsi), %rax
	mulq	40(%rcx)
	addq	%rax, %r11
	adcq	%rdx, %r9
	movq	48(%rsi), %rax
	mulq	56(%rcx)
	movq	%r9, 112(%rsp)
	movq	%rdx, %r9
	movq	%r11, 120(%rsp)
	movq	%rax, %r11
	movq	56(%rsi), %rax
	mulq	48(%rcx)
	addq	%rax, %r11
	adcq	%rdx, %r9
	movq	56(%rsi), %rax
	mulq	56(%rcx)
	movq	%r9, 128(%rsp)
	movq	0(%rsi), %r9
	addq	32(%rsi), %r9
	movq	%r11, 136(%rsp)
	movq	8(%rsi), %r11
	addq	40(%rsi), %r11
	movq	%r8, 144(%rsp)
	movq	16(%rsi), %r8
	addq	48(%rsi), %r8
	movq	%rsi, 152(%rsp)
	movq	%r8, 160(%rsp)
	movq	152(%rsp), %r8
	movq	24(%r8), %rsi
	addq	56(%r8), %rsi
	movq	0(%rcx), %r8
	addq	32(%rcx), %r8
	movq	%rsi, 152(%rsp)
	movq	8(%rcx), %rsi
	addq	40(%rcx), %rsi
	movq	%r12, 168(%rsp)
	movq	16(%rcx), %r12
	addq	48(%rcx), %r12
	movq	%rcx, 176(%rsp)
	movq	%r10, 184(%rsp)
	movq	176(%rsp), %r10
	movq	24(%r10), %rcx
	addq	56(%r10), %rcx
	movq	%rdx, %r10
	movq	%rax, 176(%rsp)
	movq	%r9, %rax
	mulq	%r8
	movq	%rdx, 192(%rsp)
	movq	%rax, 200(%rsp)
	movq	%r9, %rax
	mulq	%rsi
	movq	%r10, 208(%rsp)
	movq	%rdx, %r10
	movq	%rdi, 216(%rsp)
	movq	%rax, %rdi
	movq	%r11, %rax
	mulq	%r8
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	%r12
	movq	%r10, 224(%rsp)
	movq	%rdx, %r10
	movq	%rdi, 232(%rsp)
	movq	%rax, %rdi
	movq	%r11, %rax
	mulq	%rsi
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	160(%rsp), %rax
	mulq	%r8
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	%rcx
	movq	%rdx, %r9
	movq	%r10, 240(%rsp)
	movq	%rax, %r10
	movq	%r11, %rax
	mulq	%r12
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	160(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	152(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r11, %rax
	mulq	%rcx
	movq	%rdx, %r8
	movq	%rax, %r11
	movq	160(%rsp), %rax
	mulq	%r12
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	%rsi, %rax
	mulq	152(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	160(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %rsi
	movq	%r9, 160(%rsp)
	movq	%rax, %r9
	movq	%r12, %rax
	mulq	152(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %rsi
	movq	%rcx, %rax
	mulq	152(%rsp)
	movq	96(%rsp), %rcx
	addq	40(%rsp), %rcx
	movq	88(%rsp), %r12
	adcq	32(%rsp), %r12
	addq	%r11, %rcx
	adcq	%r8, %r12
	subq	%rbp, %rcx
	sbbq	%r15, %r12
	addq	80(%rsp), %rbx
	adcq	72(%rsp), %r14
	addq	%r9, %rbx
	adcq	%rsi, %r14
	subq	%r13, %rbx
	sbbq	216(%rsp), %r14
	movq	64(%rsp), %r13
	addq	184(%rsp), %r13
	movq	56(%rsp), %r15
	adcq	168(%rsp), %r15
	addq	%rax, %r13
	adcq	%rdx, %r15
	subq	24(%rsp), %r13
	sbbq	16(%rsp), %r15
	movq	48(%rsp), %rbp
	addq	144(%rsp), %rbp
	movq	%rbp, 16(%rsp)
	movq	8(%rsp), %rbp
	adcq	104(%rsp), %rbp
	movq	%r13, 24(%rsp)
	movq	200(%rsp), %r13
	addq	120(%rsp), %r13
	movq	%rcx, 32(%rsp)
	movq	192(%rsp), %rcx
	adcq	112(%rsp), %rcx
	addq	%r11, %r13
	adcq	%r8, %rcx
	subq	96(%rsp), %r13
	sbbq	88(%rsp), %rcx
	movq	232(%rsp), %r8
	addq	136(%rsp), %r8
	movq	224(%rsp), %r11
	adcq	128(%rsp), %r11
	addq	%r9, %r8
	adcq	%rsi, %r11
	subq	80(%rsp), %r8
	sbbq	72(%rsp), %r11
	addq	176(%rsp), %rdi
	movq	240(%rsp), %r9
	adcq	208(%rsp), %r9
	addq	%rax, %rdi
	adcq	%rdx, %r9
	subq	64(%rsp), %rdi
	sbbq	56(%rsp), %r9
	subq	48(%rsp), %r10
	movq	160(%rsp), %rsi
	sbbq	8(%rsp), %rsi
	movq	%r10, 8(%rsp)
	movq	%rbx, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	movq	%rdi, 40(%rsp)
	movq	32(%rsp), %rdi
	shrdq	$56, %r12, %rdi
	addq	%rdi, %r10
	movq	24(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrdq	$56, %r14, %rbx
	addq	%rbx, %rdi
	movq	16(%rsp), %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	movq	24(%rsp), %r12
	shrdq	$56, %r15, %r12
	addq	%r12, %rbx
	movq	%r13, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	16(%rsp), %r14
	shrdq	$56, %rbp, %r14
	addq	%r14, %r12
	movq	%r8, %r14
	andq	.Lp448_maa_constant0(%rip), %r14
	shrdq	$56, %rcx, %r13
	addq	%r13, %r14
	movq	40(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %r11, %r8
	addq	%r8, %rcx
	movq	8(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	40(%rsp), %r11
	shrdq	$56, %r9, %r11
	addq	%r11, %r8
	movq	32(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	8(%rsp), %r11
	shrdq	$56, %rsi, %r11
	addq	%r11, %r9
	addq	%r11, %r12
	movq	%r9, %r11
	shrq	$56, %r11
	addq	%r11, %r10
	movq	%r10, %r11
	shrq	$56, %r11
	addq	%r11, %rdi
	movq	%rdi, %r11
	shrq	$56, %r11
	addq	%r11, %rbx
	movq	%rbx, %r11
	shrq	$56, %r11
	addq	%r11, %r12
	movq	%r12, %r11
	shrq	$56, %r11
	addq	%r11, %r14
	movq	%r14, %r11
	shrq	$56, %r11
	addq	%r11, %rcx
	movq	%rcx, %r11
	shrq	$56, %r11
	addq	%r11, %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r8, %r11
	shrq	$56, %r11
	addq	%r11, %r9
	andq	.Lp448_maa_constant0(%rip), %r12
	addq	%r11, %r12
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %r14
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	0(%rsp), %r11
	movq	%r9, 0(%r11)
	movq	%r10, 8(%r11)
	movq	%rdi, 16(%r11)
	movq	%rbx, 24(%r11)
	movq	%r12, 32(%r11)
	movq	%r14, 40(%r11)
	movq	%rcx, 48(%r11)
	movq	%r8, 56(%r11)
	addq	$248, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_maa_mul, . - p448_maa_mul

/* void p448_maa_sqr(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi; 280 bytes of stack.
 */
	.globl	p448_maa_sqr
	.type	p448_maa_sqr, @function
	.p2align 6
p448_maa_sqr:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$232, %rsp
	/* r = a^2 */
	movq	0(%rsi), %rax
	mulq	0(%rsi)
	movq	0(%rsi), %rcx
	shlq	$1, %rcx
	movq	%rdx, %r8
	movq	%rax, %r9
	movq	8(%rsi), %rax
	mulq	%rcx
	movq	%rdx, %r10
	movq	%rax, %r11
	movq	16(%rsi), %rax
	mulq	%rcx
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	8(%rsi), %rax
	mulq	8(%rsi)
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	8(%rsi), %r13
	shlq	$1, %r13
	movq	%rcx, %rax
	mulq	24(%rsi)
	movq	%rdx, %rcx
	movq	%rax, %r14
	movq	16(%rsi), %rax
	mulq	%r13
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r13, %rax
	mulq	24(%rsi)
	movq	%rdx, %r13
	movq	%rax, %r15
	movq	16(%rsi), %rax
	mulq	16(%rsi)
	addq	%rax, %r15
	adcq	%rdx, %r13
	movq	16(%rsi), %rbp
	shlq	$1, %rbp
	movq	%rbp, %rax
	mulq	24(%rsi)
	movq	%rdx, %rbp
	movq	%rax, 0(%rsp)
	movq	24(%rsi), %rax
	mulq	24(%rsi)
	movq	%rdx, 8(%rsp)
	movq	%rax, 16(%rsp)
	movq	32(%rsi), %rax
	mulq	32(%rsi)
	movq	%rdi, 24(%rsp)
	movq	32(%rsi), %rdi
	shlq	$1, %rdi
	movq	%rdx, 32(%rsp)
	movq	%rax, 40(%rsp)
	movq	40(%rsi), %rax
	mulq	%rdi
	movq	%rdx, 48(%rsp)
	movq	%rax, 56(%rsp)
	movq	48(%rsi), %rax
	mulq	%rdi
	movq	%rcx, 64(%rsp)
	movq	%rdx, %rcx
	movq	%r14, 72(%rsp)
	movq	%rax, %r14
	movq	40(%rsi), %rax
	mulq	40(%rsi)
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%rbx, 80(%rsp)
	movq	40(%rsi), %rbx
	shlq	$1, %rbx
	movq	%rdi, %rax
	mulq	56(%rsi)
	movq	%rdx, %rdi
	movq	%r12, 88(%rsp)
	movq	%rax, %r12
	movq	48(%rsi), %rax
	mulq	%rbx
	addq	%rax, %r12
	adcq	%rdx, %rdi
	movq	%rbx, %rax
	mulq	56(%rsi)
	movq	%rdx, %rbx
	movq	%r10, 96(%rsp)
	movq	%rax, %r10
	movq	48(%rsi), %rax
	mulq	48(%rsi)
	addq	%rax, %r10
	adcq	%rdx, %rbx
	movq	%r11, 104(%rsp)
	movq	48(%rsi), %r11
	shlq	$1, %r11
	movq	%r11, %rax
	mulq	56(%rsi)
	movq	%rdx, %r11
	movq	%rax, 112(%rsp)
	movq	56(%rsi), %rax
	mulq	56(%rsi)
	movq	%r8, 120(%rsp)
	movq	0(%rsi), %r8
	addq	32(%rsi), %r8
	movq	%r9, 128(%rsp)
	movq	8(%rsi), %r9
	addq	40(%rsi), %r9
	movq	%r11, 136(%rsp)
	movq	16(%rsi), %r11
	addq	48(%rsi), %r11
	movq	%rsi, 144(%rsp)
	movq	%rbx, 152(%rsp)
	movq	144(%rsp), %rbx
	movq	24(%rbx), %rsi
	addq	56(%rbx), %rsi
	movq	%rdx, %rbx
	movq	%rax, 144(%rsp)
	movq	%r8, %rax
	mulq	%r8
	shlq	$1, %r8
	movq	%rdx, 160(%rsp)
	movq	%rax, 168(%rsp)
	movq	%r8, %rax
	mulq	%r9
	movq	%rdx, 176(%rsp)
	movq	%rax, 184(%rsp)
	movq	%r8, %rax
	mulq	%r11
	movq	%rbx, 192(%rsp)
	movq	%rdx, %rbx
	movq	%r10, 200(%rsp)
	movq	%rax, %r10
	movq	%r9, %rax
	mulq	%r9
	addq	%rax, %r10
	adcq	%rdx, %rbx
	shlq	$1, %r9
	movq	%r8, %rax
	mulq	%rsi
	movq	%rdx, %r8
	movq	%rbx, 208(%rsp)
	movq	%rax, %rbx
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %rbx
	adcq	%rdx, %r8
	movq	%r9, %rax
	mulq	%rsi
	movq	%rdx, %r9
	movq	%r8, 216(%rsp)
	movq	%rax, %r8
	movq	%r11, %rax
	mulq	%r11
	addq	%rax, %r8
	adcq	%rdx, %r9
	shlq	$1, %r11
	movq	%r11, %rax
	mulq	%rsi
	movq	%rdx, %r11
	movq	%rax, 224(%rsp)
	movq	%rsi, %rax
	mulq	%rsi
	movq	128(%rsp), %rsi
	addq	40(%rsp), %rsi
	movq	%rbx, 40(%rsp)
	movq	120(%rsp), %rbx
	adcq	32(%rsp), %rbx
	addq	%r8, %rsi
	adcq	%r9, %rbx
	subq	%r15, %rsi
	sbbq	%r13, %rbx
	movq	104(%rsp), %r13
	addq	56(%rsp), %r13
	movq	96(%rsp), %r15
	adcq	48(%rsp), %r15
	addq	224(%rsp), %r13
	adcq	%r11, %r15
	subq	0(%rsp), %r13
	sbbq	%rbp, %r15
	addq	88(%rsp), %r14
	adcq	80(%rsp), %rcx
	addq	%rax, %r14
	adcq	%rdx, %rcx
	subq	16(%rsp), %r14
	sbbq	8(%rsp), %rcx
	addq	72(%rsp), %r12
	adcq	64(%rsp), %rdi
	movq	168(%rsp), %rbp
	addq	200(%rsp), %rbp
	movq	%r12, 0(%rsp)
	movq	160(%rsp), %r12
	adcq	152(%rsp), %r12
	addq	%r8, %rbp
	adcq	%r9, %r12
	subq	128(%rsp), %rbp
	sbbq	120(%rsp), %r12
	movq	184(%rsp), %r8
	addq	112(%rsp), %r8
	movq	176(%rsp), %r9
	adcq	136(%rsp), %r9
	addq	224(%rsp), %r8
	adcq	%r11, %r9
	subq	104(%rsp), %r8
	sbbq	96(%rsp), %r9
	addq	144(%rsp), %r10
	movq	208(%rsp), %r11
	adcq	192(%rsp), %r11
	addq	%rax, %r10
	adcq	%rdx, %r11
	subq	88(%rsp), %r10
	sbbq	80(%rsp), %r11
	movq	%r10, 8(%rsp)
	movq	40(%rsp), %r10
	subq	72(%rsp), %r10
	movq	%r10, 16(%rsp)
	movq	216(%rsp), %r10
	sbbq	64(%rsp), %r10
	movq	%r8, 32(%rsp)
	movq	%r13, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%rbp, 40(%rsp)
	movq	%rsi, %rbp
	shrdq	$56, %rbx, %rbp
	addq	%rbp, %r8
	movq	%r14, %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %r15, %r13
	addq	%r13, %rbx
	movq	0(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	shrdq	$56, %rcx, %r14
	addq	%r14, %r13
	movq	40(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	0(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %rcx
	movq	32(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	40(%rsp), %r14
	shrdq	$56, %r12, %r14
	addq	%r14, %rdi
	movq	8(%rsp), %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	32(%rsp), %r14
	shrdq	$56, %r9, %r14
	addq	%r14, %r12
	movq	16(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	8(%rsp), %r14
	shrdq	$56, %r11, %r14
	addq	%r14, %r9
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	16(%rsp), %r11
	shrdq	$56, %r10, %r11
	addq	%r11, %rsi
	addq	%r11, %rcx
	movq	%rsi, %r10
	shrq	$56, %r10
	addq	%r10, %r8
	movq	%r8, %r10
	shrq	$56, %r10
	addq	%r10, %rbx
	movq	%rbx, %r10
	shrq	$56, %r10
	addq	%r10, %r13
	movq	%r13, %r10
	shrq	$56, %r10
	addq	%r10, %rcx
	movq	%rcx, %r10
	shrq	$56, %r10
	addq	%r10, %rdi
	movq	%rdi, %r10
	shrq	$56, %r10
	addq	%r10, %r12
	movq	%r12, %r10
	shrq	$56, %r10
	addq	%r10, %r9
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	%r9, %r10
	shrq	$56, %r10
	addq	%r10, %rsi
	andq	.Lp448_maa_constant0(%rip), %rcx
	addq	%r10, %rcx
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	24(%rsp), %r10
	movq	%rsi, 0(%r10)
	movq	%r8, 8(%r10)
	movq	%rbx, 16(%r10)
	movq	%r13, 24(%r10)
	movq	%rcx, 32(%r10)
	movq	%rdi, 40(%r10)
	movq	%r12, 48(%r10)
	movq	%r9, 56(%r10)
	addq	$232, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_maa_sqr, . - p448_maa_sqr

/* void p448_maa_mul_small(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx; 80 bytes of stack.
 */
	.globl	p448_maa_mul_small
	.type	p448_maa_mul_small, @function
	.p2align 6
p448_maa_mul_small:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$32, %rsp
	/* r = a * c */
	movl	%edx, %ecx
	movq	0(%rsi), %rax
	mulq	%rcx
	movq	%rdx, %r8
	movq	%rax, %r9
	movq	8(%rsi), %rax
	mulq	%rcx
	movq	%rdx, %r10
	movq	%rax, %r11
	movq	16(%rsi), %rax
	mulq	%rcx
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	24(%rsi), %rax
	mulq	%rcx
	movq	%rdx, %r13
	movq	%rax, %r14
	movq	32(%rsi), %rax
	mulq	%rcx
	movq	%rdx, %r15
	movq	%rax, %rbp
	movq	40(%rsi), %rax
	mulq	%rcx
	movq	%rdx, 0(%rsp)
	movq	%rax, 8(%rsp)
	movq	48(%rsi), %rax
	mulq	%rcx
	movq	%rdx, 16(%rsp)
	movq	%rax, 24(%rsp)
	movq	%rcx, %rax
	mulq	56(%rsi)
	movq	%r11, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	%r9, %rsi
	shrdq	$56, %r8, %rsi
	addq	%rsi, %rcx
	movq	%r12, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r10, %r11
	addq	%r11, %r8
	movq	%r14, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrdq	$56, %rbx, %r12
	addq	%r12, %r10
	movq	%rbp, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrdq	$56, %r13, %r14
	addq	%r14, %r11
	movq	8(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	shrdq	$56, %r15, %rbp
	addq	%rbp, %rsi
	movq	24(%rsp), %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	movq	8(%rsp), %r12
	movq	0(%rsp), %r13
	shrdq	$56, %r13, %r12
	addq	%r12, %rbx
	movq	%rax, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	24(%rsp), %r13
	movq	16(%rsp), %r14
	shrdq	$56, %r14, %r13
	addq	%r13, %r12
	andq	.Lp448_maa_constant0(%rip), %r9
	shrdq	$56, %rdx, %rax
	addq	%rax, %r9
	addq	%rax, %r11
	movq	%r9, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r10, 24(%rdi)
	movq	%r11, 32(%rdi)
	movq	%rsi, 40(%rdi)
	movq	%rbx, 48(%rdi)
	movq	%r12, 56(%rdi)
	addq	$32, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_maa_mul_small, . - p448_maa_mul_small

/* void p448_maa_cswap(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx; 0 bytes of stack.
 */
	.globl	p448_maa_cswap
	.type	p448_maa_cswap, @function
	.p2align 6
p448_maa_cswap:
	/* exchange a and b by the bit */
	btq	$0, %rdx
	movq	0(%rdi), %rax
	movq	0(%rsi), %rcx
	movq	%rax, %r8
	cmovcq	%rcx, %r8
	cmovcq	%rax, %rcx
	movq	%r8, 0(%rdi)
	movq	%rcx, 0(%rsi)
	movq	8(%rdi), %rax
	movq	8(%rsi), %rcx
	movq	%rax, %r8
	cmovcq	%rcx, %r8
	cmovcq	%rax, %rcx
	movq	%r8, 8(%rdi)
	movq	%rcx, 8(%rsi)
	movq	16(%rdi), %rax
	movq	16(%rsi), %rcx
	movq	%rax, %r8
	cmovcq	%rcx, %r8
	cmovcq	%rax, %rcx
	movq	%r8, 16(%rdi)
	movq	%rcx, 16(%rsi)
	movq	24(%rdi), %rax
	movq	24(%rsi), %rcx
	movq	%rax, %r8
	cmovcq	%rcx, %r8
	cmovcq	%rax, %rcx
	movq	%r8, 24(%rdi)
	movq	%rcx, 24(%rsi)
	movq	32(%rdi), %rax
	movq	32(%rsi), %rcx
	movq	%rax, %r8
	cmovcq	%rcx, %r8
	cmovcq	%rax, %rcx
	movq	%r8, 32(%rdi)
	movq	%rcx, 32(%rsi)
	movq	40(%rdi), %rax
	movq	40(%rsi), %rcx
	movq	%rax, %r8
	cmovcq	%rcx, %r8
	cmovcq	%rax, %rcx
	movq	%r8, 40(%rdi)
	movq	%rcx, 40(%rsi)
	movq	48(%rdi), %rax
	movq	48(%rsi), %rcx
	movq	%rax, %r8
	cmovcq	%rcx, %r8
	cmovcq	%rax, %rcx
	movq	%r8, 48(%rdi)
	movq	%rcx, 48(%rsi)
	movq	56(%rdi), %rax
	movq	56(%rsi), %rcx
	movq	%rax, %r8
	cmovcq	%rcx, %r8
	cmovcq	%rax, %rcx
	movq	%r8, 56(%rdi)
	movq	%rcx, 56(%rsi)
	ret
	.size	p448_maa_cswap, . - p448_maa_cswap

/* int p448_maa_equal(const uint64_t *a, const uint64_t *b)
 * 1 if a = b, else 0.
 * a in rdi, b in rsi; 48 bytes of stack.
 */
	.globl	p448_maa_equal
	.type	p448_maa_equal, @function
	.p2align 6
p448_maa_equal:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
.Lp448_maa_equal_step0:
	/* difference = a - b */
	movq	0(%rdi), %rax
	addq	.Lp448_maa_constant2(%rip), %rax
	subq	0(%rsi), %rax
	movq	8(%rdi), %rcx
	addq	.Lp448_maa_constant2(%rip), %rcx
	subq	8(%rsi), %rcx
	movq	16(%rdi), %r8
	addq	.Lp448_maa_constant2(%rip), %r8
	subq	16(%rsi), %r8
	movq	24(%rdi), %r9
	addq	.Lp448_maa_constant2(%rip), %r9
	subq	24(%rsi), %r9
	movq	32(%rdi), %r10
	addq	.Lp448_maa_constant3(%rip), %r10
	subq	32(%rsi), %r10
	movq	40(%rdi), %r11
	addq	.Lp448_maa_constant2(%rip), %r11
	subq	40(%rsi), %r11
	movq	48(%rdi), %rdx
	addq	.Lp448_maa_constant2(%rip), %rdx
	subq	48(%rsi), %rdx
	movq	56(%rdi), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	56(%rsi), %rbx
	movq	%r8, %rsi
	shlq	$48, %rsi
	shrq	$16, %r8
	movq	%r10, %rdi
	shlq	$32, %rdi
	shrq	$32, %r10
	movq	%rdx, %r12
	shlq	$16, %r12
	shrq	$48, %rdx
	movq	%rcx, %r13
	shlq	$56, %r13
	shrq	$8, %rcx
	movq	%r9, %r14
	shlq	$40, %r14
	shrq	$24, %r9
	movq	%r11, %r15
	shlq	$24, %r15
	shrq	$40, %r11
	movq	%rbx, %rbp
	shlq	$8, %rbp
	shrq	$56, %rbx
	addq	%r13, %rax
	adcq	%rcx, %rsi
	adcq	%r14, %r8
	adcq	%r9, %rdi
	adcq	%r15, %r10
	adcq	%r11, %r12
	adcq	%rbp, %rdx
	adcq	$0, %rbx
	movq	%rbx, %rcx
	shlq	$32, %rcx
	addq	%rbx, %rax
	adcq	$0, %rsi
	adcq	$0, %r8
	adcq	%rcx, %rdi
	adcq	$0, %r10
	adcq	$0, %r12
	adcq	$0, %rdx
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rax, %r9
	subq	$-1, %r9
	movq	%rsi, %r11
	sbbq	$-1, %r11
	movq	%r8, %rbx
	sbbq	$-1, %rbx
	movq	%rdi, %r13
	sbbq	.Lp448_maa_constant1(%rip), %r13
	movq	%r10, %r14
	sbbq	$-1, %r14
	movq	%r12, %r15
	sbbq	$-1, %r15
	movq	%rdx, %rbp
	sbbq	$-1, %rbp
	sbbq	$0, %rcx
	cmovcq	%rax, %r9
	cmovcq	%rsi, %r11
	cmovcq	%r8, %rbx
	cmovcq	%rdi, %r13
	cmovcq	%r10, %r14
	cmovcq	%r12, %r15
	cmovcq	%rdx, %rbp
	/* whether difference is zero */
.Lp448_maa_equal_step0_1:
	subq	$1, %r9
	sbbq	$0, %r11
	sbbq	$0, %rbx
	sbbq	$0, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	sbbq	$0, %rbp
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp448_maa_equal_step0_end:
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_maa_equal, . - p448_maa_equal

/* int p448_maa_sqrt(uint64_t *r, const uint64_t *a)
 * 1 if a is a square, and then r^2 = a. Else 0.
 * r in rdi, a in rsi; 1096 bytes of stack.
 */
	.globl	p448_maa_sqrt
	.type	p448_maa_sqrt, @function
	.p2align 6
p448_maa_sqrt:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$1040, %rsp
	/* keep a */
	movq	%rdi, 136(%rsp)
	movq	0(%rsi), %rax
	movq	%rax, 160(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 168(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 176(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 184(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 192(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 200(%rsp)
	movq	48(%rsi), %rax
	movq	%rax, 208(%rsp)
	movq	56(%rsi), %rax
	movq	%rax, 216(%rsp)
	movq	160(%rsp), %rax
	movq	%rax, 0(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 8(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 16(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 24(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 56(%rsp)
	/* keep x^1 */
	movq	0(%rsp), %rax
	movq	%rax, 224(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 232(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 240(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 248(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 256(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 264(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 272(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 280(%rsp)
	call	.Lp448_maa_sqrt_square
	/* times x^1 */
	movq	224(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_sqrt_multiply
	/* keep x^3 */
	movq	0(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 312(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 344(%rsp)
	call	.Lp448_maa_sqrt_square
	/* times x^1 */
	movq	224(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_sqrt_multiply
	/* keep x^7 */
	movq	0(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 360(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 368(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 408(%rsp)
	call	.Lp448_maa_sqrt_square
	call	.Lp448_maa_sqrt_square
	call	.Lp448_maa_sqrt_square
	/* times x^7 */
	movq	352(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_sqrt_multiply
	/* keep x^63 */
	movq	0(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	$5, 128(%rsp)
.Lp448_maa_sqrt_loop1:
	call	.Lp448_maa_sqrt_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_sqrt_loop1
	/* times x^63 */
	movq	416(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	448(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_sqrt_multiply
	call	.Lp448_maa_sqrt_square
	call	.Lp448_maa_sqrt_square
	/* times x^3 */
	movq	288(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_sqrt_multiply
	/* keep x^(2^14 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 480(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 488(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 504(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	$13, 128(%rsp)
.Lp448_maa_sqrt_loop2:
	call	.Lp448_maa_sqrt_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_sqrt_loop2
	/* times x^(2^14 - 1) */
	movq	480(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	512(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_sqrt_multiply
	/* keep x^(2^28 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 568(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 592(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 600(%rsp)
	movq	$27, 128(%rsp)
.Lp448_maa_sqrt_loop3:
	call	.Lp448_maa_sqrt_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_sqrt_loop3
	/* times x^(2^28 - 1) */
	movq	544(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	576(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_sqrt_multiply
	/* keep x^(2^56 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 640(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 648(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 656(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 664(%rsp)
	movq	$55, 128(%rsp)
.Lp448_maa_sqrt_loop4:
	call	.Lp448_maa_sqrt_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_sqrt_loop4
	/* times x^(2^56 - 1) */
	movq	608(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_sqrt_multiply
	/* keep x^(2^112 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 672(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	$111, 128(%rsp)
.Lp448_maa_sqrt_loop5:
	call	.Lp448_maa_sqrt_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_sqrt_loop5
	/* times x^(2^112 - 1) */
	movq	672(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_sqrt_multiply
	movq	$221, 128(%rsp)
.Lp448_maa_sqrt_loop6:
	call	.Lp448_maa_sqrt_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_sqrt_loop6
	/* keep the root, and square it */
	movq	0(%rsp), %rax
	movq	%rax, 736(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 744(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 752(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 760(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 768(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 776(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 784(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 792(%rsp)
	call	.Lp448_maa_sqrt_square
	/* r = the root */
	movq	736(%rsp), %rax
	movq	136(%rsp), %rcx
	movq	%rax, 0(%rcx)
	movq	744(%rsp), %rax
	movq	%rax, 8(%rcx)
	movq	752(%rsp), %rax
	movq	%rax, 16(%rcx)
	movq	760(%rsp), %rax
	movq	%rax, 24(%rcx)
	movq	768(%rsp), %rax
	movq	%rax, 32(%rcx)
	movq	776(%rsp), %rax
	movq	%rax, 40(%rcx)
	movq	784(%rsp), %rax
	movq	%rax, 48(%rcx)
	movq	792(%rsp), %rax
	movq	%rax, 56(%rcx)
.Lp448_maa_sqrt_step2:
	/* difference = square - a */
	movq	0(%rsp), %rax
	addq	.Lp448_maa_constant2(%rip), %rax
	subq	160(%rsp), %rax
	movq	8(%rsp), %rcx
	addq	.Lp448_maa_constant2(%rip), %rcx
	subq	168(%rsp), %rcx
	movq	16(%rsp), %r8
	addq	.Lp448_maa_constant2(%rip), %r8
	subq	176(%rsp), %r8
	movq	24(%rsp), %r9
	addq	.Lp448_maa_constant2(%rip), %r9
	subq	184(%rsp), %r9
	movq	32(%rsp), %r10
	addq	.Lp448_maa_constant3(%rip), %r10
	subq	192(%rsp), %r10
	movq	40(%rsp), %r11
	addq	.Lp448_maa_constant2(%rip), %r11
	subq	200(%rsp), %r11
	movq	48(%rsp), %rsi
	addq	.Lp448_maa_constant2(%rip), %rsi
	subq	208(%rsp), %rsi
	movq	56(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	216(%rsp), %rdi
	movq	%r8, %rdx
	shlq	$48, %rdx
	shrq	$16, %r8
	movq	%r10, %rbx
	shlq	$32, %rbx
	shrq	$32, %r10
	movq	%rsi, %r12
	shlq	$16, %r12
	shrq	$48, %rsi
	movq	%rcx, %r13
	shlq	$56, %r13
	shrq	$8, %rcx
	movq	%r9, %r14
	shlq	$40, %r14
	shrq	$24, %r9
	movq	%r11, %r15
	shlq	$24, %r15
	shrq	$40, %r11
	movq	%rdi, %rbp
	shlq	$8, %rbp
	shrq	$56, %rdi
	addq	%r13, %rax
	adcq	%rcx, %rdx
	adcq	%r14, %r8
	adcq	%r9, %rbx
	adcq	%r15, %r10
	adcq	%r11, %r12
	adcq	%rbp, %rsi
	adcq	$0, %rdi
	movq	%rdi, %rcx
	shlq	$32, %rcx
	addq	%rdi, %rax
	adcq	$0, %rdx
	adcq	$0, %r8
	adcq	%rcx, %rbx
	adcq	$0, %r10
	adcq	$0, %r12
	adcq	$0, %rsi
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rax, %r9
	subq	$-1, %r9
	movq	%rdx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rdi
	sbbq	$-1, %rdi
	movq	%rbx, %r13
	sbbq	.Lp448_maa_constant1(%rip), %r13
	movq	%r10, %r14
	sbbq	$-1, %r14
	movq	%r12, %r15
	sbbq	$-1, %r15
	movq	%rsi, %rbp
	sbbq	$-1, %rbp
	sbbq	$0, %rcx
	cmovcq	%rax, %r9
	cmovcq	%rdx, %r11
	cmovcq	%r8, %rdi
	cmovcq	%rbx, %r13
	cmovcq	%r10, %r14
	cmovcq	%r12, %r15
	cmovcq	%rsi, %rbp
	/* whether difference is zero */
.Lp448_maa_sqrt_step2_1:
	subq	$1, %r9
	sbbq	$0, %r11
	sbbq	$0, %rdi
	sbbq	$0, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	sbbq	$0, %rbp
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp448_maa_sqrt_step2_end:
	addq	$1040, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_maa_sqrt_square:
.Lp448_maa_sqrt_step0:
	/* result = x^2 */
	movq	8(%rsp), %rax
	mulq	8(%rsp)
	movq	8(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, %r8
	movq	%rax, %r9
	movq	16(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %r10
	movq	%rax, %r11
	movq	24(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	16(%rsp), %rax
	mulq	16(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rsi
	movq	16(%rsp), %rbx
	shlq	$1, %rbx
	movq	%rcx, %rax
	mulq	32(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r12
	movq	24(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	%rbx, %rax
	mulq	32(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	24(%rsp), %rax
	mulq	24(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	24(%rsp), %r14
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	32(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	32(%rsp), %rax
	mulq	32(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 808(%rsp)
	movq	40(%rsp), %rax
	mulq	40(%rsp)
	movq	%rcx, 816(%rsp)
	movq	40(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, 824(%rsp)
	movq	%rax, 832(%rsp)
	movq	48(%rsp), %rax
	mulq	%rcx
	movq	%rdx, 840(%rsp)
	movq	%rax, 848(%rsp)
	movq	56(%rsp), %rax
	mulq	%rcx
	movq	%r12, 856(%rsp)
	movq	%rdx, %r12
	movq	%rsi, 864(%rsp)
	movq	%rax, %rsi
	movq	48(%rsp), %rax
	mulq	48(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	%rdi, 872(%rsp)
	movq	48(%rsp), %rdi
	shlq	$1, %rdi
	movq	%rcx, %rax
	mulq	64(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 880(%rsp)
	movq	%rax, %r10
	movq	56(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r10
	adcq	%rdx, %rcx
	movq	%rdi, %rax
	mulq	64(%rsp)
	movq	%rdx, %rdi
	movq	%r11, 888(%rsp)
	movq	%rax, %r11
	movq	56(%rsp), %rax
	mulq	56(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%r8, 896(%rsp)
	movq	56(%rsp), %r8
	shlq	$1, %r8
	movq	%r8, %rax
	mulq	64(%rsp)
	movq	%rdx, %r8
	movq	%rax, 904(%rsp)
	movq	64(%rsp), %rax
	mulq	64(%rsp)
	movq	%r9, 912(%rsp)
	movq	8(%rsp), %r9
	addq	40(%rsp), %r9
	movq	%r8, 920(%rsp)
	movq	16(%rsp), %r8
	addq	48(%rsp), %r8
	movq	%rdi, 928(%rsp)
	movq	24(%rsp), %rdi
	addq	56(%rsp), %rdi
	movq	%r11, 936(%rsp)
	movq	32(%rsp), %r11
	addq	64(%rsp), %r11
	movq	%rdx, 944(%rsp)
	movq	%rax, 952(%rsp)
	movq	%r9, %rax
	mulq	%r9
	shlq	$1, %r9
	movq	%rdx, 960(%rsp)
	movq	%rax, 968(%rsp)
	movq	%r9, %rax
	mulq	%r8
	movq	%rdx, 976(%rsp)
	movq	%rax, 984(%rsp)
	movq	%r9, %rax
	mulq	%rdi
	movq	%rcx, 992(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 1000(%rsp)
	movq	%rax, %r10
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %r10
	adcq	%rdx, %rcx
	shlq	$1, %r8
	movq	%r9, %rax
	mulq	%r11
	movq	%rdx, %r9
	movq	%rcx, 1008(%rsp)
	movq	%rax, %rcx
	movq	%r8, %rax
	mulq	%rdi
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	%r11
	movq	%rdx, %r8
	movq	%r9, 1016(%rsp)
	movq	%rax, %r9
	movq	%rdi, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r8
	shlq	$1, %rdi
	movq	%rdi, %rax
	mulq	%r11
	movq	%rdx, %rdi
	movq	%rax, 1024(%rsp)
	movq	%r11, %rax
	mulq	%r11
	movq	912(%rsp), %r11
	addq	832(%rsp), %r11
	movq	%rcx, 832(%rsp)
	movq	896(%rsp), %rcx
	adcq	824(%rsp), %rcx
	addq	%r9, %r11
	adcq	%r8, %rcx
	subq	%r13, %r11
	sbbq	%rbx, %rcx
	movq	888(%rsp), %rbx
	addq	848(%rsp), %rbx
	movq	880(%rsp), %r13
	adcq	840(%rsp), %r13
	addq	1024(%rsp), %rbx
	adcq	%rdi, %r13
	subq	%r15, %rbx
	sbbq	%r14, %r13
	addq	872(%rsp), %rsi
	adcq	864(%rsp), %r12
	addq	%rax, %rsi
	adcq	%rdx, %r12
	subq	808(%rsp), %rsi
	sbbq	%rbp, %r12
	movq	856(%rsp), %r14
	addq	1000(%rsp), %r14
	movq	816(%rsp), %r15
	adcq	992(%rsp), %r15
	movq	968(%rsp), %rbp
	addq	936(%rsp), %rbp
	movq	%r14, 808(%rsp)
	movq	960(%rsp), %r14
	adcq	928(%rsp), %r14
	addq	%r9, %rbp
	adcq	%r8, %r14
	subq	912(%rsp), %rbp
	sbbq	896(%rsp), %r14
	movq	984(%rsp), %r8
	addq	904(%rsp), %r8
	movq	976(%rsp), %r9
	adcq	920(%rsp), %r9
	addq	1024(%rsp), %r8
	adcq	%rdi, %r9
	subq	888(%rsp), %r8
	sbbq	880(%rsp), %r9
	addq	952(%rsp), %r10
	movq	1008(%rsp), %rdi
	adcq	944(%rsp), %rdi
	addq	%rax, %r10
	adcq	%rdx, %rdi
	subq	872(%rsp), %r10
	sbbq	864(%rsp), %rdi
	movq	%r10, 824(%rsp)
	movq	832(%rsp), %r10
	subq	856(%rsp), %r10
	movq	%r10, 832(%rsp)
	movq	1016(%rsp), %r10
	sbbq	816(%rsp), %r10
	movq	%r8, 816(%rsp)
	movq	%rbx, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%rbp, 840(%rsp)
	movq	%r11, %rbp
	shrdq	$56, %rcx, %rbp
	addq	%rbp, %r8
	movq	%rsi, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %r13, %rbx
	addq	%rbx, %rcx
	movq	808(%rsp), %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %r12, %rsi
	addq	%rsi, %rbx
	movq	840(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	808(%rsp), %r12
	shrdq	$56, %r15, %r12
	addq	%r12, %rsi
	movq	816(%rsp), %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	840(%rsp), %r13
	shrdq	$56, %r14, %r13
	addq	%r13, %r12
	movq	824(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	816(%rsp), %r14
	shrdq	$56, %r9, %r14
	addq	%r14, %r13
	movq	832(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	824(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	832(%rsp), %rdi
	shrdq	$56, %r10, %rdi
	addq	%rdi, %r11
	addq	%rdi, %rsi
	movq	%r11, %r10
	shrq	$56, %r10
	addq	%r10, %r8
	movq	%r8, %r10
	shrq	$56, %r10
	addq	%r10, %rcx
	movq	%rcx, %r10
	shrq	$56, %r10
	addq	%r10, %rbx
	movq	%rbx, %r10
	shrq	$56, %r10
	addq	%r10, %rsi
	movq	%rsi, %r10
	shrq	$56, %r10
	addq	%r10, %r12
	movq	%r12, %r10
	shrq	$56, %r10
	addq	%r10, %r13
	movq	%r13, %r10
	shrq	$56, %r10
	addq	%r10, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	%r9, %r10
	shrq	$56, %r10
	addq	%r10, %r11
	andq	.Lp448_maa_constant0(%rip), %rsi
	addq	%r10, %rsi
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r11, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%rcx, 24(%rsp)
	movq	%rbx, 32(%rsp)
	movq	%rsi, 40(%rsp)
	movq	%r12, 48(%rsp)
	movq	%r13, 56(%rsp)
	movq	%r9, 64(%rsp)
.Lp448_maa_sqrt_step0_end:
	ret
	.p2align	6
.Lp448_maa_sqrt_multiply:
.Lp448_maa_sqrt_step1:
	/* result = x * y */
	movq	8(%rsp), %rax
	mulq	72(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	8(%rsp), %rax
	mulq	80(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	16(%rsp), %rax
	mulq	72(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8(%rsp), %rax
	mulq	88(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	16(%rsp), %rax
	mulq	80(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	24(%rsp), %rax
	mulq	72(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	8(%rsp), %rax
	mulq	96(%rsp)
	movq	%rdx, %rdi
	movq	%rax, %rbx
	movq	16(%rsp), %rax
	mulq	88(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	24(%rsp), %rax
	mulq	80(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	32(%rsp), %rax
	mulq	72(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	16(%rsp), %rax
	mulq	96(%rsp)
	movq	%rdx, %r12
	movq	%rax, %r13
	movq	24(%rsp), %rax
	mulq	88(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	32(%rsp), %rax
	mulq	80(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	24(%rsp), %rax
	mulq	96(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	32(%rsp), %rax
	mulq	88(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	32(%rsp), %rax
	mulq	96(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 808(%rsp)
	movq	40(%rsp), %rax
	mulq	104(%rsp)
	movq	%rdx, 816(%rsp)
	movq	%rax, 824(%rsp)
	movq	40(%rsp), %rax
	mulq	112(%rsp)
	movq	%rdi, 832(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 840(%rsp)
	movq	%rax, %rbx
	movq	48(%rsp), %rax
	mulq	104(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	40(%rsp), %rax
	mulq	120(%rsp)
	movq	%r11, 848(%rsp)
	movq	%rdx, %r11
	movq	%rsi, 856(%rsp)
	movq	%rax, %rsi
	movq	48(%rsp), %rax
	mulq	112(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	56(%rsp), %rax
	mulq	104(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	40(%rsp), %rax
	mulq	128(%rsp)
	movq	%r9, 864(%rsp)
	movq	%rdx, %r9
	movq	%r10, 872(%rsp)
	movq	%rax, %r10
	movq	48(%rsp), %rax
	mulq	120(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	56(%rsp), %rax
	mulq	112(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	64(%rsp), %rax
	mulq	104(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	48(%rsp), %rax
	mulq	128(%rsp)
	movq	%rcx, 880(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 888(%rsp)
	movq	%rax, %r8
	movq	56(%rsp), %rax
	mulq	120(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	64(%rsp), %rax
	mulq	112(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	56(%rsp), %rax
	mulq	128(%rsp)
	movq	%rcx, 896(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 904(%rsp)
	movq	%rax, %r8
	movq	64(%rsp), %rax
	mulq	120(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	64(%rsp), %rax
	mulq	128(%rsp)
	movq	%rcx, 912(%rsp)
	movq	8(%rsp), %rcx
	addq	40(%rsp), %rcx
	movq	%r8, 920(%rsp)
	movq	16(%rsp), %r8
	addq	48(%rsp), %r8
	movq	%r9, 928(%rsp)
	movq	24(%rsp), %r9
	addq	56(%rsp), %r9
	movq	%r10, 936(%rsp)
	movq	32(%rsp), %r10
	addq	64(%rsp), %r10
	movq	%r10, 944(%rsp)
	movq	72(%rsp), %r10
	addq	104(%rsp), %r10
	movq	%rbp, 952(%rsp)
	movq	80(%rsp), %rbp
	addq	112(%rsp), %rbp
	movq	%r11, 960(%rsp)
	movq	88(%rsp), %r11
	addq	120(%rsp), %r11
	movq	%rsi, 968(%rsp)
	movq	96(%rsp), %rsi
	addq	128(%rsp), %rsi
	movq	%rdx, 976(%rsp)
	movq	%rax, 984(%rsp)
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, 992(%rsp)
	movq	%rax, 1000(%rsp)
	movq	%rcx, %rax
	mulq	%rbp
	movq	%r14, 1008(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1016(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%r11
	movq	%r14, 1024(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1032(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r9, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%rsi
	movq	%rdx, %rcx
	movq	%r14, 1040(%rsp)
	movq	%rax, %r14
	movq	%r8, %rax
	mulq	%r11
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r9, %rax
	mulq	%rbp
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r10, %rax
	mulq	944(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%rsi
	movq	%rdx, %r8
	movq	%rax, %r10
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%rbp, %rax
	mulq	944(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%r9, %rax
	mulq	%rsi
	movq	%rdx, %r9
	movq	%rax, %rbp
	movq	%r11, %rax
	mulq	944(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r9
	movq	%rsi, %rax
	mulq	944(%rsp)
	movq	888(%rsp), %r11
	addq	824(%rsp), %r11
	movq	880(%rsp), %rsi
	adcq	816(%rsp), %rsi
	addq	%r10, %r11
	adcq	%r8, %rsi
	subq	%r13, %r11
	sbbq	%r12, %rsi
	addq	872(%rsp), %rbx
	adcq	864(%rsp), %rdi
	addq	%rbp, %rbx
	adcq	%r9, %rdi
	subq	1016(%rsp), %rbx
	sbbq	1008(%rsp), %rdi
	movq	856(%rsp), %r12
	addq	968(%rsp), %r12
	movq	848(%rsp), %r13
	adcq	960(%rsp), %r13
	addq	%rax, %r12
	adcq	%rdx, %r13
	subq	808(%rsp), %r12
	sbbq	952(%rsp), %r13
	movq	%r12, 808(%rsp)
	movq	840(%rsp), %r12
	addq	936(%rsp), %r12
	movq	%r12, 816(%rsp)
	movq	832(%rsp), %r12
	adcq	928(%rsp), %r12
	movq	%r11, 824(%rsp)
	movq	1000(%rsp), %r11
	addq	904(%rsp), %r11
	movq	%rbx, 904(%rsp)
	movq	992(%rsp), %rbx
	adcq	896(%rsp), %rbx
	addq	%r10, %r11
	adcq	%r8, %rbx
	subq	888(%rsp), %r11
	sbbq	880(%rsp), %rbx
	movq	1032(%rsp), %r8
	addq	920(%rsp), %r8
	movq	1024(%rsp), %r10
	adcq	912(%rsp), %r10
	addq	%rbp, %r8
	adcq	%r9, %r10
	subq	872(%rsp), %r8
	sbbq	864(%rsp), %r10
	addq	984(%rsp), %r15
	movq	1040(%rsp), %r9
	adcq	976(%rsp), %r9
	addq	%rax, %r15
	adcq	%rdx, %r9
	subq	856(%rsp), %r15
	sbbq	848(%rsp), %r9
	subq	840(%rsp), %r14
	sbbq	832(%rsp), %rcx
	movq	904(%rsp), %rbp
	andq	.Lp448_maa_constant0(%rip), %rbp
	movq	%r14, 832(%rsp)
	movq	824(%rsp), %r14
	shrdq	$56, %rsi, %r14
	addq	%r14, %rbp
	movq	808(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	904(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %rsi
	movq	816(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	808(%rsp), %r14
	shrdq	$56, %r13, %r14
	addq	%r14, %rdi
	movq	%r11, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	816(%rsp), %r14
	shrdq	$56, %r12, %r14
	addq	%r14, %r13
	movq	%r8, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	shrdq	$56, %rbx, %r11
	addq	%r11, %r12
	movq	%r15, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrdq	$56, %r10, %r8
	addq	%r8, %r11
	movq	832(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r9, %r15
	addq	%r15, %r8
	movq	824(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	832(%rsp), %r10
	shrdq	$56, %rcx, %r10
	addq	%r10, %r9
	addq	%r10, %r13
	movq	%r9, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rbp
	movq	%rbp, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rsi
	movq	%rsi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r13
	movq	%r13, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r12
	movq	%r12, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r8, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r9
	andq	.Lp448_maa_constant0(%rip), %r13
	addq	%rcx, %r13
	andq	.Lp448_maa_constant0(%rip), %rbp
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%r9, 8(%rsp)
	movq	%rbp, 16(%rsp)
	movq	%rsi, 24(%rsp)
	movq	%rdi, 32(%rsp)
	movq	%r13, 40(%rsp)
	movq	%r12, 48(%rsp)
	movq	%r11, 56(%rsp)
	movq	%r8, 64(%rsp)
.Lp448_maa_sqrt_step1_end:
	ret
	.size	p448_maa_sqrt, . - p448_maa_sqrt

/* void p448_maa_inv(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi; 1032 bytes of stack.
 */
	.globl	p448_maa_inv
	.type	p448_maa_inv, @function
	.p2align 6
p448_maa_inv:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$976, %rsp
	/* x = a */
	movq	%rdi, 136(%rsp)
	movq	0(%rsi), %rax
	movq	%rax, 0(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 8(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 16(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 24(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 32(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 40(%rsp)
	movq	48(%rsi), %rax
	movq	%rax, 48(%rsp)
	movq	56(%rsi), %rax
	movq	%rax, 56(%rsp)
	/* keep x^1 */
	movq	0(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 200(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 208(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 216(%rsp)
	call	.Lp448_maa_inv_square
	/* times x^1 */
	movq	160(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	/* keep x^3 */
	movq	0(%rsp), %rax
	movq	%rax, 224(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 232(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 240(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 248(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 256(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 264(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 272(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 280(%rsp)
	call	.Lp448_maa_inv_square
	call	.Lp448_maa_inv_square
	/* times x^3 */
	movq	224(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	call	.Lp448_maa_inv_square
	call	.Lp448_maa_inv_square
	/* times x^3 */
	movq	224(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	/* keep x^63 */
	movq	0(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 312(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	$5, 128(%rsp)
.Lp448_maa_inv_loop1:
	call	.Lp448_maa_inv_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_inv_loop1
	/* times x^63 */
	movq	288(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	/* keep x^(2^12 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 360(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 368(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 408(%rsp)
	call	.Lp448_maa_inv_square
	call	.Lp448_maa_inv_square
	/* times x^3 */
	movq	224(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	/* keep x^(2^14 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	$11, 128(%rsp)
.Lp448_maa_inv_loop2:
	call	.Lp448_maa_inv_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_inv_loop2
	/* times x^(2^12 - 1) */
	movq	352(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	/* keep x^(2^26 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 480(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 488(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 504(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	$25, 128(%rsp)
.Lp448_maa_inv_loop3:
	call	.Lp448_maa_inv_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_inv_loop3
	/* times x^(2^26 - 1) */
	movq	480(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	512(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	/* keep x^(2^52 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 568(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 592(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 600(%rsp)
	movq	$51, 128(%rsp)
.Lp448_maa_inv_loop4:
	call	.Lp448_maa_inv_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_inv_loop4
	/* times x^(2^52 - 1) */
	movq	544(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	576(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	/* keep x^(2^104 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 640(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 648(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 656(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 664(%rsp)
	movq	$103, 128(%rsp)
.Lp448_maa_inv_loop5:
	call	.Lp448_maa_inv_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_inv_loop5
	/* times x^(2^104 - 1) */
	movq	608(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	movq	$13, 128(%rsp)
.Lp448_maa_inv_loop6:
	call	.Lp448_maa_inv_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_inv_loop6
	/* times x^(2^14 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	448(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	/* keep x^(2^222 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 672(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_maa_inv_square
	/* times x^1 */
	movq	160(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	movq	$222, 128(%rsp)
.Lp448_maa_inv_loop7:
	call	.Lp448_maa_inv_square
	subq	$1, 128(%rsp)
	jnc	.Lp448_maa_inv_loop7
	/* times x^(2^222 - 1) */
	movq	672(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	call	.Lp448_maa_inv_square
	call	.Lp448_maa_inv_square
	/* times x^1 */
	movq	160(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp448_maa_inv_multiply
	/* r = x^(p - 2) */
	movq	0(%rsp), %rax
	movq	136(%rsp), %rcx
	movq	%rax, 0(%rcx)
	movq	8(%rsp), %rax
	movq	%rax, 8(%rcx)
	movq	16(%rsp), %rax
	movq	%rax, 16(%rcx)
	movq	24(%rsp), %rax
	movq	%rax, 24(%rcx)
	movq	32(%rsp), %rax
	movq	%rax, 32(%rcx)
	movq	40(%rsp), %rax
	movq	%rax, 40(%rcx)
	movq	48(%rsp), %rax
	movq	%rax, 48(%rcx)
	movq	56(%rsp), %rax
	movq	%rax, 56(%rcx)
	addq	$976, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_maa_inv_square:
.Lp448_maa_inv_step0:
	/* result = x^2 */
	movq	8(%rsp), %rax
	mulq	8(%rsp)
	movq	8(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, %r8
	movq	%rax, %r9
	movq	16(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %r10
	movq	%rax, %r11
	movq	24(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	16(%rsp), %rax
	mulq	16(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rsi
	movq	16(%rsp), %rbx
	shlq	$1, %rbx
	movq	%rcx, %rax
	mulq	32(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r12
	movq	24(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	%rbx, %rax
	mulq	32(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	24(%rsp), %rax
	mulq	24(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	24(%rsp), %r14
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	32(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	32(%rsp), %rax
	mulq	32(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 744(%rsp)
	movq	40(%rsp), %rax
	mulq	40(%rsp)
	movq	%rcx, 752(%rsp)
	movq	40(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, 760(%rsp)
	movq	%rax, 768(%rsp)
	movq	48(%rsp), %rax
	mulq	%rcx
	movq	%rdx, 776(%rsp)
	movq	%rax, 784(%rsp)
	movq	56(%rsp), %rax
	mulq	%rcx
	movq	%r12, 792(%rsp)
	movq	%rdx, %r12
	movq	%rsi, 800(%rsp)
	movq	%rax, %rsi
	movq	48(%rsp), %rax
	mulq	48(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	%rdi, 808(%rsp)
	movq	48(%rsp), %rdi
	shlq	$1, %rdi
	movq	%rcx, %rax
	mulq	64(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 816(%rsp)
	movq	%rax, %r10
	movq	56(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r10
	adcq	%rdx, %rcx
	movq	%rdi, %rax
	mulq	64(%rsp)
	movq	%rdx, %rdi
	movq	%r11, 824(%rsp)
	movq	%rax, %r11
	movq	56(%rsp), %rax
	mulq	56(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%r8, 832(%rsp)
	movq	56(%rsp), %r8
	shlq	$1, %r8
	movq	%r8, %rax
	mulq	64(%rsp)
	movq	%rdx, %r8
	movq	%rax, 840(%rsp)
	movq	64(%rsp), %rax
	mulq	64(%rsp)
	movq	%r9, 848(%rsp)
	movq	8(%rsp), %r9
	addq	40(%rsp), %r9
	movq	%r8, 856(%rsp)
	movq	16(%rsp), %r8
	addq	48(%rsp), %r8
	movq	%rdi, 864(%rsp)
	movq	24(%rsp), %rdi
	addq	56(%rsp), %rdi
	movq	%r11, 872(%rsp)
	movq	32(%rsp), %r11
	addq	64(%rsp), %r11
	movq	%rdx, 880(%rsp)
	movq	%rax, 888(%rsp)
	movq	%r9, %rax
	mulq	%r9
	shlq	$1, %r9
	movq	%rdx, 896(%rsp)
	movq	%rax, 904(%rsp)
	movq	%r9, %rax
	mulq	%r8
	movq	%rdx, 912(%rsp)
	movq	%rax, 920(%rsp)
	movq	%r9, %rax
	mulq	%rdi
	movq	%rcx, 928(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 936(%rsp)
	movq	%rax, %r10
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %r10
	adcq	%rdx, %rcx
	shlq	$1, %r8
	movq	%r9, %rax
	mulq	%r11
	movq	%rdx, %r9
	movq	%rcx, 944(%rsp)
	movq	%rax, %rcx
	movq	%r8, %rax
	mulq	%rdi
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	%r11
	movq	%rdx, %r8
	movq	%r9, 952(%rsp)
	movq	%rax, %r9
	movq	%rdi, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r8
	shlq	$1, %rdi
	movq	%rdi, %rax
	mulq	%r11
	movq	%rdx, %rdi
	movq	%rax, 960(%rsp)
	movq	%r11, %rax
	mulq	%r11
	movq	848(%rsp), %r11
	addq	768(%rsp), %r11
	movq	%rcx, 768(%rsp)
	movq	832(%rsp), %rcx
	adcq	760(%rsp), %rcx
	addq	%r9, %r11
	adcq	%r8, %rcx
	subq	%r13, %r11
	sbbq	%rbx, %rcx
	movq	824(%rsp), %rbx
	addq	784(%rsp), %rbx
	movq	816(%rsp), %r13
	adcq	776(%rsp), %r13
	addq	960(%rsp), %rbx
	adcq	%rdi, %r13
	subq	%r15, %rbx
	sbbq	%r14, %r13
	addq	808(%rsp), %rsi
	adcq	800(%rsp), %r12
	addq	%rax, %rsi
	adcq	%rdx, %r12
	subq	744(%rsp), %rsi
	sbbq	%rbp, %r12
	movq	792(%rsp), %r14
	addq	936(%rsp), %r14
	movq	752(%rsp), %r15
	adcq	928(%rsp), %r15
	movq	904(%rsp), %rbp
	addq	872(%rsp), %rbp
	movq	%r14, 744(%rsp)
	movq	896(%rsp), %r14
	adcq	864(%rsp), %r14
	addq	%r9, %rbp
	adcq	%r8, %r14
	subq	848(%rsp), %rbp
	sbbq	832(%rsp), %r14
	movq	920(%rsp), %r8
	addq	840(%rsp), %r8
	movq	912(%rsp), %r9
	adcq	856(%rsp), %r9
	addq	960(%rsp), %r8
	adcq	%rdi, %r9
	subq	824(%rsp), %r8
	sbbq	816(%rsp), %r9
	addq	888(%rsp), %r10
	movq	944(%rsp), %rdi
	adcq	880(%rsp), %rdi
	addq	%rax, %r10
	adcq	%rdx, %rdi
	subq	808(%rsp), %r10
	sbbq	800(%rsp), %rdi
	movq	%r10, 760(%rsp)
	movq	768(%rsp), %r10
	subq	792(%rsp), %r10
	movq	%r10, 768(%rsp)
	movq	952(%rsp), %r10
	sbbq	752(%rsp), %r10
	movq	%r8, 752(%rsp)
	movq	%rbx, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%rbp, 776(%rsp)
	movq	%r11, %rbp
	shrdq	$56, %rcx, %rbp
	addq	%rbp, %r8
	movq	%rsi, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %r13, %rbx
	addq	%rbx, %rcx
	movq	744(%rsp), %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %r12, %rsi
	addq	%rsi, %rbx
	movq	776(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	744(%rsp), %r12
	shrdq	$56, %r15, %r12
	addq	%r12, %rsi
	movq	752(%rsp), %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	776(%rsp), %r13
	shrdq	$56, %r14, %r13
	addq	%r13, %r12
	movq	760(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	752(%rsp), %r14
	shrdq	$56, %r9, %r14
	addq	%r14, %r13
	movq	768(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	760(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	768(%rsp), %rdi
	shrdq	$56, %r10, %rdi
	addq	%rdi, %r11
	addq	%rdi, %rsi
	movq	%r11, %r10
	shrq	$56, %r10
	addq	%r10, %r8
	movq	%r8, %r10
	shrq	$56, %r10
	addq	%r10, %rcx
	movq	%rcx, %r10
	shrq	$56, %r10
	addq	%r10, %rbx
	movq	%rbx, %r10
	shrq	$56, %r10
	addq	%r10, %rsi
	movq	%rsi, %r10
	shrq	$56, %r10
	addq	%r10, %r12
	movq	%r12, %r10
	shrq	$56, %r10
	addq	%r10, %r13
	movq	%r13, %r10
	shrq	$56, %r10
	addq	%r10, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	%r9, %r10
	shrq	$56, %r10
	addq	%r10, %r11
	andq	.Lp448_maa_constant0(%rip), %rsi
	addq	%r10, %rsi
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r11, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%rcx, 24(%rsp)
	movq	%rbx, 32(%rsp)
	movq	%rsi, 40(%rsp)
	movq	%r12, 48(%rsp)
	movq	%r13, 56(%rsp)
	movq	%r9, 64(%rsp)
.Lp448_maa_inv_step0_end:
	ret
	.p2align	6
.Lp448_maa_inv_multiply:
.Lp448_maa_inv_step1:
	/* result = x * y */
	movq	8(%rsp), %rax
	mulq	72(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	8(%rsp), %rax
	mulq	80(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	16(%rsp), %rax
	mulq	72(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	8(%rsp), %rax
	mulq	88(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	16(%rsp), %rax
	mulq	80(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	24(%rsp), %rax
	mulq	72(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	8(%rsp), %rax
	mulq	96(%rsp)
	movq	%rdx, %rdi
	movq	%rax, %rbx
	movq	16(%rsp), %rax
	mulq	88(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	24(%rsp), %rax
	mulq	80(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	32(%rsp), %rax
	mulq	72(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	16(%rsp), %rax
	mulq	96(%rsp)
	movq	%rdx, %r12
	movq	%rax, %r13
	movq	24(%rsp), %rax
	mulq	88(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	32(%rsp), %rax
	mulq	80(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	24(%rsp), %rax
	mulq	96(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	32(%rsp), %rax
	mulq	88(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	32(%rsp), %rax
	mulq	96(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 744(%rsp)
	movq	40(%rsp), %rax
	mulq	104(%rsp)
	movq	%rdx, 752(%rsp)
	movq	%rax, 760(%rsp)
	movq	40(%rsp), %rax
	mulq	112(%rsp)
	movq	%rdi, 768(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 776(%rsp)
	movq	%rax, %rbx
	movq	48(%rsp), %rax
	mulq	104(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	40(%rsp), %rax
	mulq	120(%rsp)
	movq	%r11, 784(%rsp)
	movq	%rdx, %r11
	movq	%rsi, 792(%rsp)
	movq	%rax, %rsi
	movq	48(%rsp), %rax
	mulq	112(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	56(%rsp), %rax
	mulq	104(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	40(%rsp), %rax
	mulq	128(%rsp)
	movq	%r9, 800(%rsp)
	movq	%rdx, %r9
	movq	%r10, 808(%rsp)
	movq	%rax, %r10
	movq	48(%rsp), %rax
	mulq	120(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	56(%rsp), %rax
	mulq	112(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	64(%rsp), %rax
	mulq	104(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	48(%rsp), %rax
	mulq	128(%rsp)
	movq	%rcx, 816(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 824(%rsp)
	movq	%rax, %r8
	movq	56(%rsp), %rax
	mulq	120(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	64(%rsp), %rax
	mulq	112(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	56(%rsp), %rax
	mulq	128(%rsp)
	movq	%rcx, 832(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 840(%rsp)
	movq	%rax, %r8
	movq	64(%rsp), %rax
	mulq	120(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	64(%rsp), %rax
	mulq	128(%rsp)
	movq	%rcx, 848(%rsp)
	movq	8(%rsp), %rcx
	addq	40(%rsp), %rcx
	movq	%r8, 856(%rsp)
	movq	16(%rsp), %r8
	addq	48(%rsp), %r8
	movq	%r9, 864(%rsp)
	movq	24(%rsp), %r9
	addq	56(%rsp), %r9
	movq	%r10, 872(%rsp)
	movq	32(%rsp), %r10
	addq	64(%rsp), %r10
	movq	%r10, 880(%rsp)
	movq	72(%rsp), %r10
	addq	104(%rsp), %r10
	movq	%rbp, 888(%rsp)
	movq	80(%rsp), %rbp
	addq	112(%rsp), %rbp
	movq	%r11, 896(%rsp)
	movq	88(%rsp), %r11
	addq	120(%rsp), %r11
	movq	%rsi, 904(%rsp)
	movq	96(%rsp), %rsi
	addq	128(%rsp), %rsi
	movq	%rdx, 912(%rsp)
	movq	%rax, 920(%rsp)
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, 928(%rsp)
	movq	%rax, 936(%rsp)
	movq	%rcx, %rax
	mulq	%rbp
	movq	%r14, 944(%rsp)
	movq	%rdx, %r14
	movq	%r15, 952(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%r11
	movq	%r14, 960(%rsp)
	movq	%rdx, %r14
	movq	%r15, 968(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r9, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%rsi
	movq	%rdx, %rcx
	movq	%r14, 976(%rsp)
	movq	%rax, %r14
	movq	%r8, %rax
	mulq	%r11
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r9, %rax
	mulq	%rbp
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r10, %rax
	mulq	880(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%rsi
	movq	%rdx, %r8
	movq	%rax, %r10
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%rbp, %rax
	mulq	880(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%r9, %rax
	mulq	%rsi
	movq	%rdx, %r9
	movq	%rax, %rbp
	movq	%r11, %rax
	mulq	880(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r9
	movq	%rsi, %rax
	mulq	880(%rsp)
	movq	824(%rsp), %r11
	addq	760(%rsp), %r11
	movq	816(%rsp), %rsi
	adcq	752(%rsp), %rsi
	addq	%r10, %r11
	adcq	%r8, %rsi
	subq	%r13, %r11
	sbbq	%r12, %rsi
	addq	808(%rsp), %rbx
	adcq	800(%rsp), %rdi
	addq	%rbp, %rbx
	adcq	%r9, %rdi
	subq	952(%rsp), %rbx
	sbbq	944(%rsp), %rdi
	movq	792(%rsp), %r12
	addq	904(%rsp), %r12
	movq	784(%rsp), %r13
	adcq	896(%rsp), %r13
	addq	%rax, %r12
	adcq	%rdx, %r13
	subq	744(%rsp), %r12
	sbbq	888(%rsp), %r13
	movq	%r12, 744(%rsp)
	movq	776(%rsp), %r12
	addq	872(%rsp), %r12
	movq	%r12, 752(%rsp)
	movq	768(%rsp), %r12
	adcq	864(%rsp), %r12
	movq	%r11, 760(%rsp)
	movq	936(%rsp), %r11
	addq	840(%rsp), %r11
	movq	%rbx, 840(%rsp)
	movq	928(%rsp), %rbx
	adcq	832(%rsp), %rbx
	addq	%r10, %r11
	adcq	%r8, %rbx
	subq	824(%rsp), %r11
	sbbq	816(%rsp), %rbx
	movq	968(%rsp), %r8
	addq	856(%rsp), %r8
	movq	960(%rsp), %r10
	adcq	848(%rsp), %r10
	addq	%rbp, %r8
	adcq	%r9, %r10
	subq	808(%rsp), %r8
	sbbq	800(%rsp), %r10
	addq	920(%rsp), %r15
	movq	976(%rsp), %r9
	adcq	912(%rsp), %r9
	addq	%rax, %r15
	adcq	%rdx, %r9
	subq	792(%rsp), %r15
	sbbq	784(%rsp), %r9
	subq	776(%rsp), %r14
	sbbq	768(%rsp), %rcx
	movq	840(%rsp), %rbp
	andq	.Lp448_maa_constant0(%rip), %rbp
	movq	%r14, 768(%rsp)
	movq	760(%rsp), %r14
	shrdq	$56, %rsi, %r14
	addq	%r14, %rbp
	movq	744(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	840(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %rsi
	movq	752(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	744(%rsp), %r14
	shrdq	$56, %r13, %r14
	addq	%r14, %rdi
	movq	%r11, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	752(%rsp), %r14
	shrdq	$56, %r12, %r14
	addq	%r14, %r13
	movq	%r8, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	shrdq	$56, %rbx, %r11
	addq	%r11, %r12
	movq	%r15, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrdq	$56, %r10, %r8
	addq	%r8, %r11
	movq	768(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r9, %r15
	addq	%r15, %r8
	movq	760(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	768(%rsp), %r10
	shrdq	$56, %rcx, %r10
	addq	%r10, %r9
	addq	%r10, %r13
	movq	%r9, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rbp
	movq	%rbp, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rsi
	movq	%rsi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r13
	movq	%r13, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r12
	movq	%r12, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r8, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r9
	andq	.Lp448_maa_constant0(%rip), %r13
	addq	%rcx, %r13
	andq	.Lp448_maa_constant0(%rip), %rbp
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%r9, 8(%rsp)
	movq	%rbp, 16(%rsp)
	movq	%rsi, 24(%rsp)
	movq	%rdi, 32(%rsp)
	movq	%r13, 40(%rsp)
	movq	%r12, 48(%rsp)
	movq	%r11, 56(%rsp)
	movq	%r8, 64(%rsp)
.Lp448_maa_inv_step1_end:
	ret
	.size	p448_maa_inv, . - p448_maa_inv

/* void p448_maa_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi; 1864 bytes of stack.
 */
	.globl	p448_maa_scalarmult_base
	.type	p448_maa_scalarmult_base, @function
	.p2align 6
p448_maa_scalarmult_base:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$1808, %rsp
	/* clamp the scalar */
	movq	%rdi, 424(%rsp)
	movq	0(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 352(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 360(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 368(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 376(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 384(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 392(%rsp)
	movq	48(%rsi), %rax
	orq	.Lp448_maa_constant4(%rip), %rax
	movq	%rax, 400(%rsp)
	movq	$0, 408(%rsp)
.Lp448_maa_scalarmult_base_step0:
	/* start from (1 : 0) and (X1 : 1) */
	movq	$1, 32(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 88(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 120(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 152(%rsp)
	movq	$5, 160(%rsp)
	movq	$0, 168(%rsp)
	movq	$0, 176(%rsp)
	movq	$0, 184(%rsp)
	movq	$0, 192(%rsp)
	movq	$0, 200(%rsp)
	movq	$0, 208(%rsp)
	movq	$0, 216(%rsp)
	movq	$1, 224(%rsp)
	movq	$0, 232(%rsp)
	movq	$0, 240(%rsp)
	movq	$0, 248(%rsp)
	movq	$0, 256(%rsp)
	movq	$0, 264(%rsp)
	movq	$0, 272(%rsp)
	movq	$0, 280(%rsp)
.Lp448_maa_scalarmult_base_step0_end:
	movq	$445, 416(%rsp)
	.p2align	6
.Lp448_maa_scalarmult_base_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	416(%rsp), %rax
	addq	$2, %rax
	movq	%rax, %rcx
	shrq	$6, %rcx
	movq	352(%rsp,%rcx,8), %rcx
	btq	%rax, %rcx
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	408(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 408(%rsp)
.Lp448_maa_scalarmult_base_step1:
	/* a = X2 + Z2 */
	movq	32(%rsp), %rcx
	addq	96(%rsp), %rcx
	movq	40(%rsp), %r8
	addq	104(%rsp), %r8
	movq	48(%rsp), %r9
	addq	112(%rsp), %r9
	movq	56(%rsp), %r10
	addq	120(%rsp), %r10
	movq	64(%rsp), %r11
	addq	128(%rsp), %r11
	movq	72(%rsp), %rsi
	addq	136(%rsp), %rsi
	movq	80(%rsp), %rdi
	addq	144(%rsp), %rdi
	movq	88(%rsp), %rbx
	addq	152(%rsp), %rbx
	/* b = X2 - Z2 */
	movq	32(%rsp), %r12
	addq	.Lp448_maa_constant2(%rip), %r12
	subq	96(%rsp), %r12
	movq	40(%rsp), %r13
	addq	.Lp448_maa_constant2(%rip), %r13
	subq	104(%rsp), %r13
	movq	48(%rsp), %r14
	addq	.Lp448_maa_constant2(%rip), %r14
	subq	112(%rsp), %r14
	movq	56(%rsp), %r15
	addq	.Lp448_maa_constant2(%rip), %r15
	subq	120(%rsp), %r15
	movq	64(%rsp), %rbp
	addq	.Lp448_maa_constant3(%rip), %rbp
	subq	128(%rsp), %rbp
	movq	%rbp, 1248(%rsp)
	movq	72(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	136(%rsp), %rbp
	movq	%rbp, 1256(%rsp)
	movq	80(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	144(%rsp), %rbp
	movq	%rbp, 1264(%rsp)
	movq	88(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	152(%rsp), %rbp
	/* c = X3 + Z3 */
	movq	%rbp, 1272(%rsp)
	movq	160(%rsp), %rbp
	addq	224(%rsp), %rbp
	movq	%r15, 1280(%rsp)
	movq	168(%rsp), %r15
	addq	232(%rsp), %r15
	movq	%r14, 1288(%rsp)
	movq	176(%rsp), %r14
	addq	240(%rsp), %r14
	movq	%r14, 1296(%rsp)
	movq	184(%rsp), %r14
	addq	248(%rsp), %r14
	movq	%r14, 1304(%rsp)
	movq	192(%rsp), %r14
	addq	256(%rsp), %r14
	movq	%r14, 1312(%rsp)
	movq	200(%rsp), %r14
	addq	264(%rsp), %r14
	movq	%r14, 1320(%rsp)
	movq	208(%rsp), %r14
	addq	272(%rsp), %r14
	movq	%r14, 1328(%rsp)
	movq	216(%rsp), %r14
	addq	280(%rsp), %r14
	/* d = X3 - Z3 */
	movq	%r14, 1336(%rsp)
	movq	160(%rsp), %r14
	addq	.Lp448_maa_constant2(%rip), %r14
	subq	224(%rsp), %r14
	movq	%r15, 1344(%rsp)
	movq	168(%rsp), %r15
	addq	.Lp448_maa_constant2(%rip), %r15
	subq	232(%rsp), %r15
	movq	%r13, 1352(%rsp)
	movq	176(%rsp), %r13
	addq	.Lp448_maa_constant2(%rip), %r13
	subq	240(%rsp), %r13
	movq	%r12, 1360(%rsp)
	movq	184(%rsp), %r12
	addq	.Lp448_maa_constant2(%rip), %r12
	subq	248(%rsp), %r12
	movq	%rbp, 1368(%rsp)
	movq	192(%rsp), %rbp
	addq	.Lp448_maa_constant3(%rip), %rbp
	subq	256(%rsp), %rbp
	movq	%rbx, 1376(%rsp)
	movq	200(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	264(%rsp), %rbx
	movq	%rdi, 1384(%rsp)
	movq	208(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	272(%rsp), %rdi
	movq	%rdi, 1392(%rsp)
	movq	216(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	280(%rsp), %rdi
	/* da = d * a */
	movq	%r14, %rax
	mulq	%rcx
	movq	%rdx, 1400(%rsp)
	movq	%rax, 1408(%rsp)
	movq	%r14, %rax
	mulq	%r8
	movq	%rdi, 1416(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1424(%rsp)
	movq	%rax, %rbx
	movq	%r15, %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r14, %rax
	mulq	%r9
	movq	%rdi, 1432(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1440(%rsp)
	movq	%rax, %rbx
	movq	%r15, %rax
	mulq	%r8
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r13, %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r14, %rax
	mulq	%r10
	movq	%rdi, 1448(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1456(%rsp)
	movq	%rax, %rbx
	movq	%r15, %rax
	mulq	%r9
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r13, %rax
	mulq	%r8
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r12, %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r15, %rax
	mulq	%r10
	movq	%rdi, 1464(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1472(%rsp)
	movq	%rax, %rbx
	movq	%r13, %rax
	mulq	%r9
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r12, %rax
	mulq	%r8
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r13, %rax
	mulq	%r10
	movq	%r8, 1480(%rsp)
	movq	%rdx, %r8
	movq	%rcx, 1488(%rsp)
	movq	%rax, %rcx
	movq	%r12, %rax
	mulq	%r9
	addq	%rax, %rcx
	adcq	%rdx, %r8
	movq	%r12, %rax
	mulq	%r10
	movq	%rdx, 1496(%rsp)
	movq	%rax, 1504(%rsp)
	movq	%rbp, %rax
	mulq	%r11
	movq	%rdx, 1512(%rsp)
	movq	%rax, 1520(%rsp)
	movq	%rbp, %rax
	mulq	%rsi
	movq	%r10, 1528(%rsp)
	movq	%rdx, %r10
	movq	%r9, 1536(%rsp)
	movq	%rax, %r9
	movq	1424(%rsp), %rax
	mulq	%r11
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	1384(%rsp), %rax
	mulq	%rbp
	movq	%r12, 1544(%rsp)
	movq	%rdx, %r12
	movq	%r13, 1552(%rsp)
	movq	%rax, %r13
	movq	1424(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1392(%rsp), %rax
	mulq	%r11
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1376(%rsp), %rax
	mulq	%rbp
	movq	%r15, 1560(%rsp)
	movq	%rdx, %r15
	movq	%r14, 1568(%rsp)
	movq	%rax, %r14
	movq	1424(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1392(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1416(%rsp), %rax
	mulq	%r11
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1424(%rsp), %rax
	mulq	1376(%rsp)
	movq	%r15, 1576(%rsp)
	movq	%rdx, %r15
	movq	%r14, 1584(%rsp)
	movq	%rax, %r14
	movq	1392(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1416(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1392(%rsp), %rax
	mulq	1376(%rsp)
	movq	%r15, 1592(%rsp)
	movq	%rdx, %r15
	movq	%r14, 1600(%rsp)
	movq	%rax, %r14
	movq	1416(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1416(%rsp), %rax
	mulq	1376(%rsp)
	movq	%r15, 1608(%rsp)
	movq	1568(%rsp), %r15
	addq	%rbp, %r15
	movq	%rbp, 1616(%rsp)
	movq	1560(%rsp), %rbp
	addq	1424(%rsp), %rbp
	movq	%r14, 1624(%rsp)
	movq	1552(%rsp), %r14
	addq	1392(%rsp), %r14
	movq	%r14, 1632(%rsp)
	movq	1544(%rsp), %r14
	addq	1416(%rsp), %r14
	movq	%r14, 1640(%rsp)
	movq	1488(%rsp), %r14
	addq	%r11, %r14
	movq	%r11, 1648(%rsp)
	movq	1480(%rsp), %r11
	addq	%rsi, %r11
	movq	%rsi, 1656(%rsp)
	movq	1536(%rsp), %rsi
	addq	1384(%rsp), %rsi
	movq	%r12, 1664(%rsp)
	movq	1528(%rsp), %r12
	addq	1376(%rsp), %r12
	movq	%rdx, 1672(%rsp)
	movq	%rax, 1680(%rsp)
	movq	%r15, %rax
	mulq	%r14
	movq	%rdx, 1688(%rsp)
	movq	%rax, 1696(%rsp)
	movq	%r15, %rax
	mulq	%r11
	movq	%r13, 1704(%rsp)
	movq	%rdx, %r13
	movq	%r8, 1712(%rsp)
	movq	%rax, %r8
	movq	%rbp, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r13
	movq	%r15, %rax
	mulq	%rsi
	movq	%r13, 1720(%rsp)
	movq	%rdx, %r13
	movq	%r8, 1728(%rsp)
	movq	%rax, %r8
	movq	%rbp, %rax
	mulq	%r11
	addq	%rax, %r8
	adcq	%rdx, %r13
	movq	1632(%rsp), %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r13
	movq	%r15, %rax
	mulq	%r12
	movq	%rdx, %r15
	movq	%r13, 1736(%rsp)
	movq	%rax, %r13
	movq	%rbp, %rax
	mulq	%rsi
	addq	%rax, %r13
	adcq	%rdx, %r15
	movq	1632(%rsp), %rax
	mulq	%r11
	addq	%rax, %r13
	adcq	%rdx, %r15
	movq	%r14, %rax
	mulq	1640(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r15
	movq	%rbp, %rax
	mulq	%r12
	movq	%rdx, %r14
	movq	%rax, %rbp
	movq	1632(%rsp), %rax
	mulq	%rsi
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	%r11, %rax
	mulq	1640(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	1632(%rsp), %rax
	mulq	%r12
	movq	%rdx, %r11
	movq	%r15, 1632(%rsp)
	movq	%rax, %r15
	movq	%rsi, %rax
	mulq	1640(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r12, %rax
	mulq	1640(%rsp)
	movq	1408(%rsp), %rsi
	addq	1520(%rsp), %rsi
	movq	1400(%rsp), %r12
	adcq	1512(%rsp), %r12
	addq	%rbp, %rsi
	adcq	%r14, %r12
	subq	%rbx, %rsi
	sbbq	%rdi, %r12
	addq	1440(%rsp), %r9
	adcq	1432(%rsp), %r10
	addq	%r15, %r9
	adcq	%r11, %r10
	subq	%rcx, %r9
	sbbq	1712(%rsp), %r10
	movq	1456(%rsp), %rcx
	addq	1704(%rsp), %rcx
	movq	1448(%rsp), %rdi
	adcq	1664(%rsp), %rdi
	addq	%rax, %rcx
	adcq	%rdx, %rdi
	subq	1504(%rsp), %rcx
	sbbq	1496(%rsp), %rdi
	movq	1472(%rsp), %rbx
	addq	1584(%rsp), %rbx
	movq	%rbx, 1496(%rsp)
	movq	1464(%rsp), %rbx
	adcq	1576(%rsp), %rbx
	movq	%rcx, 1504(%rsp)
	movq	1696(%rsp), %rcx
	addq	1600(%rsp), %rcx
	movq	%rsi, 1512(%rsp)
	movq	1688(%rsp), %rsi
	adcq	1592(%rsp), %rsi
	addq	%rbp, %rcx
	adcq	%r14, %rsi
	subq	1408(%rsp), %rcx
	sbbq	1400(%rsp), %rsi
	movq	1728(%rsp), %r14
	addq	1624(%rsp), %r14
	movq	1720(%rsp), %rbp
	adcq	1608(%rsp), %rbp
	addq	%r15, %r14
	adcq	%r11, %rbp
	subq	1440(%rsp), %r14
	sbbq	1432(%rsp), %rbp
	addq	1680(%rsp), %r8
	movq	1736(%rsp), %r11
	adcq	1672(%rsp), %r11
	addq	%rax, %r8
	adcq	%rdx, %r11
	subq	1456(%rsp), %r8
	sbbq	1448(%rsp), %r11
	subq	1472(%rsp), %r13
	movq	1632(%rsp), %r15
	sbbq	1464(%rsp), %r15
	movq	%r13, 1400(%rsp)
	movq	%r9, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	%r8, 1408(%rsp)
	movq	1512(%rsp), %r8
	shrdq	$56, %r12, %r8
	addq	%r8, %r13
	movq	1504(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r10, %r9
	addq	%r9, %r8
	movq	1496(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1504(%rsp), %r10
	shrdq	$56, %rdi, %r10
	addq	%r10, %r9
	movq	%rcx, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	movq	1496(%rsp), %rdi
	shrdq	$56, %rbx, %rdi
	addq	%rdi, %r10
	movq	%r14, %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrdq	$56, %rsi, %rcx
	addq	%rcx, %rdi
	movq	1408(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %rbp, %r14
	addq	%r14, %rcx
	movq	1400(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1408(%rsp), %rbx
	shrdq	$56, %r11, %rbx
	addq	%rbx, %rsi
	movq	1512(%rsp), %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1400(%rsp), %rbx
	shrdq	$56, %r15, %rbx
	addq	%rbx, %r11
	addq	%rbx, %r10
	movq	%r11, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r13
	movq	%r13, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r8
	movq	%r8, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r9
	movq	%r9, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r10
	movq	%r10, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rdi
	movq	%rdi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rcx
	movq	%rcx, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rsi
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	%rsi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %r10
	addq	%rbx, %r10
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rsi
	/* cb = c * b */
	movq	1368(%rsp), %rax
	mulq	1360(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	1368(%rsp), %rax
	mulq	1352(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1344(%rsp), %rax
	mulq	1360(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	1368(%rsp), %rax
	mulq	1288(%rsp)
	movq	%rdx, %rbp
	movq	%rsi, 1400(%rsp)
	movq	%rax, %rsi
	movq	1344(%rsp), %rax
	mulq	1352(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbp
	movq	1296(%rsp), %rax
	mulq	1360(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbp
	movq	1368(%rsp), %rax
	mulq	1280(%rsp)
	movq	%rcx, 1408(%rsp)
	movq	%rdx, %rcx
	movq	%rdi, 1432(%rsp)
	movq	%rax, %rdi
	movq	1344(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	1296(%rsp), %rax
	mulq	1352(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	1304(%rsp), %rax
	mulq	1360(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	1344(%rsp), %rax
	mulq	1280(%rsp)
	movq	%r10, 1440(%rsp)
	movq	%rdx, %r10
	movq	%r9, 1448(%rsp)
	movq	%rax, %r9
	movq	1296(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	1304(%rsp), %rax
	mulq	1352(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	1296(%rsp), %rax
	mulq	1280(%rsp)
	movq	%r8, 1456(%rsp)
	movq	%rdx, %r8
	movq	%r13, 1464(%rsp)
	movq	%rax, %r13
	movq	1304(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	1304(%rsp), %rax
	mulq	1280(%rsp)
	movq	%rdx, 1472(%rsp)
	movq	%rax, 1496(%rsp)
	movq	1312(%rsp), %rax
	mulq	1248(%rsp)
	movq	%rdx, 1504(%rsp)
	movq	%rax, 1512(%rsp)
	movq	1312(%rsp), %rax
	mulq	1256(%rsp)
	movq	%r11, 1520(%rsp)
	movq	%rdx, %r11
	movq	%rcx, 1576(%rsp)
	movq	%rax, %rcx
	movq	1320(%rsp), %rax
	mulq	1248(%rsp)
	addq	%rax, %rcx
	adcq	%rdx, %r11
	movq	1312(%rsp), %rax
	mulq	1264(%rsp)
	movq	%rdi, 1584(%rsp)
	movq	%rdx, %rdi
	movq	%rbp, 1592(%rsp)
	movq	%rax, %rbp
	movq	1320(%rsp), %rax
	mulq	1256(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %rdi
	movq	1328(%rsp), %rax
	mulq	1248(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %rdi
	movq	1312(%rsp), %rax
	mulq	1272(%rsp)
	movq	%rsi, 1600(%rsp)
	movq	%rdx, %rsi
	movq	%r14, 1608(%rsp)
	movq	%rax, %r14
	movq	1320(%rsp), %rax
	mulq	1264(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rsi
	movq	1328(%rsp), %rax
	mulq	1256(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rsi
	movq	1336(%rsp), %rax
	mulq	1248(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rsi
	movq	1320(%rsp), %rax
	mulq	1272(%rsp)
	movq	%r15, 1624(%rsp)
	movq	%rdx, %r15
	movq	%rbx, 1632(%rsp)
	movq	%rax, %rbx
	movq	1328(%rsp), %rax
	mulq	1264(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r15
	movq	1336(%rsp), %rax
	mulq	1256(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r15
	movq	1328(%rsp), %rax
	mulq	1272(%rsp)
	movq	%r12, 1640(%rsp)
	movq	%rdx, %r12
	movq	%r15, 1664(%rsp)
	movq	%rax, %r15
	movq	1336(%rsp), %rax
	mulq	1264(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r12
	movq	1336(%rsp), %rax
	mulq	1272(%rsp)
	movq	%r12, 1672(%rsp)
	movq	1368(%rsp), %r12
	addq	1312(%rsp), %r12
	movq	%r15, 1680(%rsp)
	movq	1344(%rsp), %r15
	addq	1320(%rsp), %r15
	movq	%rbx, 1688(%rsp)
	movq	1296(%rsp), %rbx
	addq	1328(%rsp), %rbx
	movq	%rsi, 1696(%rsp)
	movq	1304(%rsp), %rsi
	addq	1336(%rsp), %rsi
	movq	%rsi, 1704(%rsp)
	movq	1360(%rsp), %rsi
	addq	1248(%rsp), %rsi
	movq	%r14, 1712(%rsp)
	movq	1352(%rsp), %r14
	addq	1256(%rsp), %r14
	movq	%rdi, 1720(%rsp)
	movq	1288(%rsp), %rdi
	addq	1264(%rsp), %rdi
	movq	%rbp, 1728(%rsp)
	movq	1280(%rsp), %rbp
	addq	1272(%rsp), %rbp
	movq	%rdx, 1736(%rsp)
	movq	%rax, 1744(%rsp)
	movq	%r12, %rax
	mulq	%rsi
	movq	%rdx, 1752(%rsp)
	movq	%rax, 1760(%rsp)
	movq	%r12, %rax
	mulq	%r14
	movq	%r8, 1768(%rsp)
	movq	%rdx, %r8
	movq	%r13, 1776(%rsp)
	movq	%rax, %r13
	movq	%r15, %rax
	mulq	%rsi
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	%r12, %rax
	mulq	%rdi
	movq	%r8, 1784(%rsp)
	movq	%rdx, %r8
	movq	%r13, 1792(%rsp)
	movq	%rax, %r13
	movq	%r15, %rax
	mulq	%r14
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	%rbx, %rax
	mulq	%rsi
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	%r12, %rax
	mulq	%rbp
	movq	%rdx, %r12
	movq	%r8, 1800(%rsp)
	movq	%rax, %r8
	movq	%r15, %rax
	mulq	%rdi
	addq	%rax, %r8
	adcq	%rdx, %r12
	movq	%rbx, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r12
	movq	%rsi, %rax
	mulq	1704(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %r12
	movq	%r15, %rax
	mulq	%rbp
	movq	%rdx, %rsi
	movq	%rax, %r15
	movq	%rbx, %rax
	mulq	%rdi
	addq	%rax, %r15
	adcq	%rdx, %rsi
	movq	%r14, %rax
	mulq	1704(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %rsi
	movq	%rbx, %rax
	mulq	%rbp
	movq	%rdx, %rbx
	movq	%rax, %r14
	movq	%rdi, %rax
	mulq	1704(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rbx
	movq	%rbp, %rax
	mulq	1704(%rsp)
	movq	1640(%rsp), %rdi
	addq	1512(%rsp), %rdi
	movq	1632(%rsp), %rbp
	adcq	1504(%rsp), %rbp
	addq	%r15, %rdi
	adcq	%rsi, %rbp
	subq	%r9, %rdi
	sbbq	%r10, %rbp
	addq	1624(%rsp), %rcx
	adcq	1608(%rsp), %r11
	addq	%r14, %rcx
	adcq	%rbx, %r11
	subq	1776(%rsp), %rcx
	sbbq	1768(%rsp), %r11
	movq	1600(%rsp), %r9
	addq	1728(%rsp), %r9
	movq	1592(%rsp), %r10
	adcq	1720(%rsp), %r10
	addq	%rax, %r9
	adcq	%rdx, %r10
	subq	1496(%rsp), %r9
	sbbq	1472(%rsp), %r10
	movq	%r9, 1472(%rsp)
	movq	1584(%rsp), %r9
	addq	1712(%rsp), %r9
	movq	%r9, 1496(%rsp)
	movq	1576(%rsp), %r9
	adcq	1696(%rsp), %r9
	movq	%rdi, 1504(%rsp)
	movq	1760(%rsp), %rdi
	addq	1688(%rsp), %rdi
	movq	%rcx, 1512(%rsp)
	movq	1752(%rsp), %rcx
	adcq	1664(%rsp), %rcx
	addq	%r15, %rdi
	adcq	%rsi, %rcx
	subq	1640(%rsp), %rdi
	sbbq	1632(%rsp), %rcx
	movq	1792(%rsp), %rsi
	addq	1680(%rsp), %rsi
	movq	1784(%rsp), %r15
	adcq	1672(%rsp), %r15
	addq	%r14, %rsi
	adcq	%rbx, %r15
	subq	1624(%rsp), %rsi
	sbbq	1608(%rsp), %r15
	addq	1744(%rsp), %r13
	movq	1800(%rsp), %rbx
	adcq	1736(%rsp), %rbx
	addq	%rax, %r13
	adcq	%rdx, %rbx
	subq	1600(%rsp), %r13
	sbbq	1592(%rsp), %rbx
	subq	1584(%rsp), %r8
	sbbq	1576(%rsp), %r12
	movq	1512(%rsp), %r14
	andq	.Lp448_maa_constant0(%rip), %r14
	movq	%r8, 1576(%rsp)
	movq	1504(%rsp), %r8
	shrdq	$56, %rbp, %r8
	addq	%r8, %r14
	movq	1472(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	1512(%rsp), %rbp
	shrdq	$56, %r11, %rbp
	addq	%rbp, %r8
	movq	1496(%rsp), %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1472(%rsp), %rbp
	shrdq	$56, %r10, %rbp
	addq	%rbp, %r11
	movq	%rdi, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	movq	1496(%rsp), %rbp
	shrdq	$56, %r9, %rbp
	addq	%rbp, %r10
	movq	%rsi, %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	shrdq	$56, %rcx, %rdi
	addq	%rdi, %r9
	movq	%r13, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %r15, %rsi
	addq	%rsi, %rcx
	movq	1576(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	shrdq	$56, %rbx, %r13
	addq	%r13, %rsi
	movq	1504(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1576(%rsp), %rbx
	shrdq	$56, %r12, %rbx
	addq	%rbx, %rdi
	addq	%rbx, %r10
	movq	%rdi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r14
	movq	%r14, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r8
	movq	%r8, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r11
	movq	%r11, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r10
	movq	%r10, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r9
	movq	%r9, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rcx
	movq	%rcx, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	%rsi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rdi
	andq	.Lp448_maa_constant0(%rip), %r10
	addq	%rbx, %r10
	andq	.Lp448_maa_constant0(%rip), %r14
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rsi
	/* s = c if swap else a */
	movq	0(%rsp), %rbx
	btq	$0, %rbx
.Lp448_maa_scalarmult_base_step1_1:
	movq	1488(%rsp), %r12
	cmovcq	1368(%rsp), %r12
	movq	1480(%rsp), %r13
	cmovcq	1344(%rsp), %r13
	movq	1536(%rsp), %r15
	cmovcq	1296(%rsp), %r15
	movq	1528(%rsp), %rbp
	cmovcq	1304(%rsp), %rbp
	movq	%rsi, 1296(%rsp)
	movq	1648(%rsp), %rsi
	cmovcq	1312(%rsp), %rsi
	movq	%rcx, 1304(%rsp)
	movq	1656(%rsp), %rcx
	cmovcq	1320(%rsp), %rcx
	movq	%r9, 1312(%rsp)
	movq	1384(%rsp), %r9
	cmovcq	1328(%rsp), %r9
	movq	%r10, 1320(%rsp)
	movq	1376(%rsp), %r10
	cmovcq	1336(%rsp), %r10
	/* aa = s^2 */
	movq	%r12, %rax
	mulq	%r12
	movq	%r11, 1328(%rsp)
	movq	%r12, %r11
	shlq	$1, %r11
	movq	%rdx, 1336(%rsp)
	movq	%rax, 1344(%rsp)
	movq	%r11, %rax
	mulq	%r13
	movq	%rdx, 1368(%rsp)
	movq	%rax, 1376(%rsp)
	movq	%r11, %rax
	mulq	%r15
	movq	%r8, 1384(%rsp)
	movq	%rdx, %r8
	movq	%r14, 1472(%rsp)
	movq	%rax, %r14
	movq	%r13, %rax
	mulq	%r13
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rdi, 1480(%rsp)
	movq	%r13, %rdi
	shlq	$1, %rdi
	movq	%r11, %rax
	mulq	%rbp
	movq	%rdx, %r11
	movq	%rax, %rbx
	movq	%rdi, %rax
	mulq	%r15
	addq	%rax, %rbx
	adcq	%rdx, %r11
	movq	%rdi, %rax
	mulq	%rbp
	movq	%rdx, %rdi
	movq	%r11, 1488(%rsp)
	movq	%rax, %r11
	movq	%r15, %rax
	mulq	%r15
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%rbx, 1496(%rsp)
	movq	%r15, %rbx
	shlq	$1, %rbx
	movq	%rbx, %rax
	mulq	%rbp
	movq	%rdx, %rbx
	movq	%rax, 1504(%rsp)
	movq	%rbp, %rax
	mulq	%rbp
	movq	%rdx, 1512(%rsp)
	movq	%rax, 1528(%rsp)
	movq	%rsi, %rax
	mulq	%rsi
	movq	%r8, 1536(%rsp)
	movq	%rsi, %r8
	shlq	$1, %r8
	movq	%rdx, 1576(%rsp)
	movq	%rax, 1584(%rsp)
	movq	%r8, %rax
	mulq	%rcx
	movq	%rdx, 1592(%rsp)
	movq	%rax, 1600(%rsp)
	movq	%r8, %rax
	mulq	%r9
	movq	%r14, 1608(%rsp)
	movq	%rdx, %r14
	movq	%rbx, 1624(%rsp)
	movq	%rax, %rbx
	movq	%rcx, %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r14
	movq	%r14, 1632(%rsp)
	movq	%rcx, %r14
	shlq	$1, %r14
	movq	%r8, %rax
	mulq	%r10
	movq	%rdx, %r8
	movq	%rbx, 1640(%rsp)
	movq	%rax, %rbx
	movq	%r14, %rax
	mulq	%r9
	addq	%rax, %rbx
	adcq	%rdx, %r8
	movq	%r14, %rax
	mulq	%r10
	movq	%rdx, %r14
	movq	%r8, 1648(%rsp)
	movq	%rax, %r8
	movq	%r9, %rax
	mulq	%r9
	addq	%rax, %r8
	adcq	%rdx, %r14
	movq	%r14, 1656(%rsp)
	movq	%r9, %r14
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	%r10
	movq	%rdx, %r14
	movq	%rax, 1664(%rsp)
	movq	%r10, %rax
	mulq	%r10
.Lp448_maa_scalarmult_base_step1_2:
	addq	%rsi, %r12
	addq	%rcx, %r13
	addq	%r9, %r15
	addq	%r10, %rbp
	movq	%rdx, %rcx
	movq	%rax, %r9
	movq	%r12, %rax
	mulq	%r12
	shlq	$1, %r12
	movq	%rdx, %r10
	movq	%rax, %rsi
	movq	%r12, %rax
	mulq	%r13
	movq	%rdx, 1672(%rsp)
	movq	%rax, 1680(%rsp)
	movq	%r12, %rax
	mulq	%r15
	movq	%rcx, 1688(%rsp)
	movq	%rdx, %rcx
	movq	%r9, 1696(%rsp)
	movq	%rax, %r9
	movq	%r13, %rax
	mulq	%r13
	addq	%rax, %r9
	adcq	%rdx, %rcx
	shlq	$1, %r13
	movq	%r12, %rax
	mulq	%rbp
	movq	%rdx, %r12
	movq	%rcx, 1704(%rsp)
	movq	%rax, %rcx
	movq	%r13, %rax
	mulq	%r15
	addq	%rax, %rcx
	adcq	%rdx, %r12
	movq	%r13, %rax
	mulq	%rbp
	movq	%rdx, %r13
	movq	%r12, 1712(%rsp)
	movq	%rax, %r12
	movq	%r15, %rax
	mulq	%r15
	addq	%rax, %r12
	adcq	%rdx, %r13
	shlq	$1, %r15
	movq	%r15, %rax
	mulq	%rbp
	movq	%rdx, %r15
	movq	%rax, 1720(%rsp)
	movq	%rbp, %rax
	mulq	%rbp
	movq	1344(%rsp), %rbp
	addq	1584(%rsp), %rbp
	movq	%rcx, 1584(%rsp)
	movq	1336(%rsp), %rcx
	adcq	1576(%rsp), %rcx
	addq	%r12, %rbp
	adcq	%r13, %rcx
	subq	%r11, %rbp
	sbbq	%rdi, %rcx
	movq	1376(%rsp), %r11
	addq	1600(%rsp), %r11
	movq	1368(%rsp), %rdi
	adcq	1592(%rsp), %rdi
	addq	1720(%rsp), %r11
	adcq	%r15, %rdi
	subq	1504(%rsp), %r11
	sbbq	1624(%rsp), %rdi
	movq	%rbp, 1504(%rsp)
	movq	1608(%rsp), %rbp
	addq	1640(%rsp), %rbp
	movq	%r11, 1576(%rsp)
	movq	1536(%rsp), %r11
	adcq	1632(%rsp), %r11
	addq	%rax, %rbp
	adcq	%rdx, %r11
	subq	1528(%rsp), %rbp
	sbbq	1512(%rsp), %r11
	addq	1496(%rsp), %rbx
	movq	%rbx, 1512(%rsp)
	movq	1488(%rsp), %rbx
	adcq	1648(%rsp), %rbx
	addq	%r8, %rsi
	adcq	1656(%rsp), %r10
	addq	%r12, %rsi
	adcq	%r13, %r10
	subq	1344(%rsp), %rsi
	sbbq	1336(%rsp), %r10
	movq	1680(%rsp), %r8
	addq	1664(%rsp), %r8
	adcq	1672(%rsp), %r14
	addq	1720(%rsp), %r8
	adcq	%r15, %r14
	subq	1376(%rsp), %r8
	sbbq	1368(%rsp), %r14
	addq	1696(%rsp), %r9
	movq	1704(%rsp), %r12
	adcq	1688(%rsp), %r12
	addq	%rax, %r9
	adcq	%rdx, %r12
	subq	1608(%rsp), %r9
	sbbq	1536(%rsp), %r12
	movq	1584(%rsp), %r13
	subq	1496(%rsp), %r13
	movq	1712(%rsp), %r15
	sbbq	1488(%rsp), %r15
	movq	%r13, 1336(%rsp)
	movq	1576(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	%r9, 1344(%rsp)
	movq	1504(%rsp), %r9
	shrdq	$56, %rcx, %r9
	addq	%r9, %r13
	movq	%rbp, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1576(%rsp), %r9
	shrdq	$56, %rdi, %r9
	addq	%r9, %rcx
	movq	1512(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	shrdq	$56, %r11, %rbp
	addq	%rbp, %r9
	movq	%rsi, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1512(%rsp), %rdi
	shrdq	$56, %rbx, %rdi
	addq	%rdi, %r11
	movq	%r8, %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrdq	$56, %r10, %rsi
	addq	%rsi, %rdi
	movq	1344(%rsp), %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrdq	$56, %r14, %r8
	addq	%r8, %r10
	movq	1336(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	1344(%rsp), %rsi
	shrdq	$56, %r12, %rsi
	addq	%rsi, %r8
	movq	1504(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1336(%rsp), %rbx
	shrdq	$56, %r15, %rbx
	addq	%rbx, %rsi
	addq	%rbx, %r11
	movq	%rsi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r13
	movq	%r13, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rcx
	movq	%rcx, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r9
	movq	%r9, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r11
	movq	%r11, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rdi
	movq	%rdi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r10
	movq	%r10, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r8
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	%r8, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rsi
	andq	.Lp448_maa_constant0(%rip), %r11
	addq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %r8
	/* t = d if swap else b */
	movq	0(%rsp), %rbx
	btq	$0, %rbx
	movq	1360(%rsp), %rbx
	cmovcq	1568(%rsp), %rbx
	movq	1352(%rsp), %r12
	cmovcq	1560(%rsp), %r12
	movq	1288(%rsp), %r14
	cmovcq	1552(%rsp), %r14
	movq	1280(%rsp), %r15
	cmovcq	1544(%rsp), %r15
	movq	1248(%rsp), %rbp
	cmovcq	1616(%rsp), %rbp
	movq	%r8, 1248(%rsp)
	movq	1256(%rsp), %r8
	cmovcq	1424(%rsp), %r8
	movq	%r10, 1256(%rsp)
	movq	1264(%rsp), %r10
	cmovcq	1392(%rsp), %r10
	movq	%rdi, 1264(%rsp)
	movq	1272(%rsp), %rdi
	cmovcq	1416(%rsp), %rdi
	/* bb = t^2 */
	movq	%rbx, %rax
	mulq	%rbx
	movq	%r11, 1272(%rsp)
	movq	%rbx, %r11
	shlq	$1, %r11
	movq	%rdx, 1280(%rsp)
	movq	%rax, 1288(%rsp)
	movq	%r11, %rax
	mulq	%r12
	movq	%rdx, 1336(%rsp)
	movq	%rax, 1344(%rsp)
	movq	%r11, %rax
	mulq	%r14
	movq	%r9, 1352(%rsp)
	movq	%rdx, %r9
	movq	%rcx, 1360(%rsp)
	movq	%rax, %rcx
	movq	%r12, %rax
	mulq	%r12
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r13, 1368(%rsp)
	movq	%r12, %r13
	shlq	$1, %r13
	movq	%r11, %rax
	mulq	%r15
	movq	%rdx, %r11
	movq	%rsi, 1376(%rsp)
	movq	%rax, %rsi
	movq	%r13, %rax
	mulq	%r14
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r13, %rax
	mulq	%r15
	movq	%rdx, %r13
	movq	%r11, 1392(%rsp)
	movq	%rax, %r11
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %r11
	adcq	%rdx, %r13
	movq	%rsi, 1416(%rsp)
	movq	%r14, %rsi
	shlq	$1, %rsi
	movq	%rsi, %rax
	mulq	%r15
	movq	%rdx, %rsi
	movq	%rax, 1424(%rsp)
	movq	%r15, %rax
	mulq	%r15
	movq	%rdx, 1488(%rsp)
	movq	%rax, 1496(%rsp)
	movq	%rbp, %rax
	mulq	%rbp
	movq	%r9, 1504(%rsp)
	movq	%rbp, %r9
	shlq	$1, %r9
	movq	%rdx, 1512(%rsp)
	movq	%rax, 1528(%rsp)
	movq	%r9, %rax
	mulq	%r8
	movq	%rdx, 1536(%rsp)
	movq	%rax, 1544(%rsp)
	movq	%r9, %rax
	mulq	%r10
	movq	%rcx, 1552(%rsp)
	movq	%rdx, %rcx
	movq	%rsi, 1560(%rsp)
	movq	%rax, %rsi
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %rcx
	movq	%rcx, 1568(%rsp)
	movq	%r8, %rcx
	shlq	$1, %rcx
	movq	%r9, %rax
	mulq	%rdi
	movq	%rdx, %r9
	movq	%rsi, 1576(%rsp)
	movq	%rax, %rsi
	movq	%rcx, %rax
	mulq	%r10
	addq	%rax, %rsi
	adcq	%rdx, %r9
	movq	%rcx, %rax
	mulq	%rdi
	movq	%rdx, %rcx
	movq	%r9, 1584(%rsp)
	movq	%rax, %r9
	movq	%r10, %rax
	mulq	%r10
	addq	%rax, %r9
	adcq	%rdx, %rcx
	movq	%rcx, 1592(%rsp)
	movq	%r10, %rcx
	shlq	$1, %rcx
	movq	%rcx, %rax
	mulq	%rdi
	movq	%rdx, %rcx
	movq	%rax, 1600(%rsp)
	movq	%rdi, %rax
	mulq	%rdi
.Lp448_maa_scalarmult_base_step1_3:
	addq	%rbp, %rbx
	addq	%r8, %r12
	addq	%r10, %r14
	addq	%rdi, %r15
	movq	%rdx, %r8
	movq	%rax, %r10
	movq	%rbx, %rax
	mulq	%rbx
	shlq	$1, %rbx
	movq	%rdx, %rdi
	movq	%rax, %rbp
	movq	%rbx, %rax
	mulq	%r12
	movq	%rdx, 1608(%rsp)
	movq	%rax, 1616(%rsp)
	movq	%rbx, %rax
	mulq	%r14
	movq	%r8, 1624(%rsp)
	movq	%rdx, %r8
	movq	%r10, 1632(%rsp)
	movq	%rax, %r10
	movq	%r12, %rax
	mulq	%r12
	addq	%rax, %r10
	adcq	%rdx, %r8
	shlq	$1, %r12
	movq	%rbx, %rax
	mulq	%r15
	movq	%rdx, %rbx
	movq	%r8, 1640(%rsp)
	movq	%rax, %r8
	movq	%r12, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %rbx
	movq	%r12, %rax
	mulq	%r15
	movq	%rdx, %r12
	movq	%rbx, 1648(%rsp)
	movq	%rax, %rbx
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %rbx
	adcq	%rdx, %r12
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	%r15
	movq	%rdx, %r14
	movq	%rax, 1656(%rsp)
	movq	%r15, %rax
	mulq	%r15
	movq	1288(%rsp), %r15
	addq	1528(%rsp), %r15
	movq	%r8, 1528(%rsp)
	movq	1280(%rsp), %r8
	adcq	1512(%rsp), %r8
	addq	%rbx, %r15
	adcq	%r12, %r8
	subq	%r11, %r15
	sbbq	%r13, %r8
	movq	1344(%rsp), %r11
	addq	1544(%rsp), %r11
	movq	1336(%rsp), %r13
	adcq	1536(%rsp), %r13
	addq	1656(%rsp), %r11
	adcq	%r14, %r13
	subq	1424(%rsp), %r11
	sbbq	1560(%rsp), %r13
	movq	%r15, 1424(%rsp)
	movq	1552(%rsp), %r15
	addq	1576(%rsp), %r15
	movq	%r11, 1512(%rsp)
	movq	1504(%rsp), %r11
	adcq	1568(%rsp), %r11
	addq	%rax, %r15
	adcq	%rdx, %r11
	subq	1496(%rsp), %r15
	sbbq	1488(%rsp), %r11
	addq	1416(%rsp), %rsi
	movq	%rsi, 1488(%rsp)
	movq	1392(%rsp), %rsi
	adcq	1584(%rsp), %rsi
	addq	%r9, %rbp
	adcq	1592(%rsp), %rdi
	addq	%rbx, %rbp
	adcq	%r12, %rdi
	subq	1288(%rsp), %rbp
	sbbq	1280(%rsp), %rdi
	movq	1616(%rsp), %r9
	addq	1600(%rsp), %r9
	adcq	1608(%rsp), %rcx
	addq	1656(%rsp), %r9
	adcq	%r14, %rcx
	subq	1344(%rsp), %r9
	sbbq	1336(%rsp), %rcx
	addq	1632(%rsp), %r10
	movq	1640(%rsp), %rbx
	adcq	1624(%rsp), %rbx
	addq	%rax, %r10
	adcq	%rdx, %rbx
	subq	1552(%rsp), %r10
	sbbq	1504(%rsp), %rbx
	movq	1528(%rsp), %r12
	subq	1416(%rsp), %r12
	movq	1648(%rsp), %r14
	sbbq	1392(%rsp), %r14
	movq	%r12, 1280(%rsp)
	movq	1512(%rsp), %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	%r10, 1288(%rsp)
	movq	1424(%rsp), %r10
	shrdq	$56, %r8, %r10
	addq	%r10, %r12
	movq	%r15, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	1512(%rsp), %r10
	shrdq	$56, %r13, %r10
	addq	%r10, %r8
	movq	1488(%rsp), %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrdq	$56, %r11, %r15
	addq	%r15, %r10
	movq	%rbp, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1488(%rsp), %r13
	shrdq	$56, %rsi, %r13
	addq	%r13, %r11
	movq	%r9, %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	shrdq	$56, %rdi, %rbp
	addq	%rbp, %rsi
	movq	1288(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrdq	$56, %rcx, %r9
	addq	%r9, %rdi
	movq	1280(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1288(%rsp), %r9
	shrdq	$56, %rbx, %r9
	addq	%r9, %rcx
	movq	1424(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1280(%rsp), %rbx
	shrdq	$56, %r14, %rbx
	addq	%rbx, %r9
	addq	%rbx, %r11
	movq	%r9, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r12
	movq	%r12, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r8
	movq	%r8, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r10
	movq	%r10, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r11
	movq	%r11, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rsi
	movq	%rsi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rdi
	movq	%rdi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rcx
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%rcx, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	addq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %rcx
	/* f = da + cb */
	movq	1520(%rsp), %rbx
	addq	1480(%rsp), %rbx
	movq	1464(%rsp), %r13
	addq	1472(%rsp), %r13
	movq	1456(%rsp), %r14
	addq	1384(%rsp), %r14
	movq	1448(%rsp), %r15
	addq	1328(%rsp), %r15
	movq	1440(%rsp), %rbp
	addq	1320(%rsp), %rbp
	movq	%rbp, 1280(%rsp)
	movq	1432(%rsp), %rbp
	addq	1312(%rsp), %rbp
	movq	%rbp, 1288(%rsp)
	movq	1408(%rsp), %rbp
	addq	1304(%rsp), %rbp
	movq	%rbp, 1336(%rsp)
	movq	1400(%rsp), %rbp
	addq	1296(%rsp), %rbp
	/* g = da - cb */
	movq	%rbp, 1344(%rsp)
	movq	1520(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	1480(%rsp), %rbp
	movq	%r15, 1392(%rsp)
	movq	1464(%rsp), %r15
	addq	.Lp448_maa_constant2(%rip), %r15
	subq	1472(%rsp), %r15
	movq	%r14, 1416(%rsp)
	movq	1456(%rsp), %r14
	addq	.Lp448_maa_constant2(%rip), %r14
	subq	1384(%rsp), %r14
	movq	%r13, 1384(%rsp)
	movq	1448(%rsp), %r13
	addq	.Lp448_maa_constant2(%rip), %r13
	subq	1328(%rsp), %r13
	movq	%rbx, 1328(%rsp)
	movq	1440(%rsp), %rbx
	addq	.Lp448_maa_constant3(%rip), %rbx
	subq	1320(%rsp), %rbx
	movq	%rbx, 1320(%rsp)
	movq	1432(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	1312(%rsp), %rbx
	movq	%rbx, 1312(%rsp)
	movq	1408(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	1304(%rsp), %rbx
	movq	%rbx, 1304(%rsp)
	movq	1400(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	1296(%rsp), %rbx
	/* e = aa - bb */
	movq	%rbx, 1296(%rsp)
	movq	1376(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	%r9, %rbx
	movq	%r9, 1400(%rsp)
	movq	1368(%rsp), %r9
	addq	.Lp448_maa_constant2(%rip), %r9
	subq	%r12, %r9
	movq	%r12, 1408(%rsp)
	movq	1360(%rsp), %r12
	addq	.Lp448_maa_constant2(%rip), %r12
	subq	%r8, %r12
	movq	%r8, 1424(%rsp)
	movq	1352(%rsp), %r8
	addq	.Lp448_maa_constant2(%rip), %r8
	subq	%r10, %r8
	movq	%r10, 1432(%rsp)
	movq	1272(%rsp), %r10
	addq	.Lp448_maa_constant3(%rip), %r10
	subq	%r11, %r10
	movq	%r11, 1440(%rsp)
	movq	1264(%rsp), %r11
	addq	.Lp448_maa_constant2(%rip), %r11
	subq	%rsi, %r11
	movq	%rsi, 1448(%rsp)
	movq	1256(%rsp), %rsi
	addq	.Lp448_maa_constant2(%rip), %rsi
	subq	%rdi, %rsi
	movq	%rdi, 1456(%rsp)
	movq	1248(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	%rcx, %rdi
	/* gg = g^2 */
	movq	%rbp, %rax
	mulq	%rbp
	movq	%rcx, 1464(%rsp)
	movq	%rbp, %rcx
	shlq	$1, %rcx
	movq	%rdx, 1472(%rsp)
	movq	%rax, 1480(%rsp)
	movq	%rcx, %rax
	mulq	%r15
	movq	%rdx, 1488(%rsp)
	movq	%rax, 1496(%rsp)
	movq	%rcx, %rax
	mulq	%r14
	movq	%rdi, 1504(%rsp)
	movq	%rdx, %rdi
	movq	%rsi, 1512(%rsp)
	movq	%rax, %rsi
	movq	%r15, %rax
	mulq	%r15
	addq	%rax, %rsi
	adcq	%rdx, %rdi
	movq	%r11, 1520(%rsp)
	movq	%r15, %r11
	shlq	$1, %r11
	movq	%rcx, %rax
	mulq	%r13
	movq	%rdx, %rcx
	movq	%r10, 1528(%rsp)
	movq	%rax, %r10
	movq	%r11, %rax
	mulq	%r14
	addq	%rax, %r10
	adcq	%rdx, %rcx
	movq	%r11, %rax
	mulq	%r13
	movq	%rdx, %r11
	movq	%r8, 1536(%rsp)
	movq	%rax, %r8
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r11
	movq	%r12, 1544(%rsp)
	movq	%r14, %r12
	shlq	$1, %r12
	movq	%r12, %rax
	mulq	%r13
	movq	%rdx, %r12
	movq	%rax, 1552(%rsp)
	movq	%r13, %rax
	mulq	%r13
	movq	%rdx, 1560(%rsp)
	movq	%rax, 1568(%rsp)
	movq	1320(%rsp), %rax
	mulq	1320(%rsp)
	movq	%r9, 1576(%rsp)
	movq	1320(%rsp), %r9
	shlq	$1, %r9
	movq	%rdx, 1584(%rsp)
	movq	%rax, 1592(%rsp)
	movq	1312(%rsp), %rax
	mulq	%r9
	movq	%rdx, 1600(%rsp)
	movq	%rax, 1608(%rsp)
	movq	1304(%rsp), %rax
	mulq	%r9
	movq	%rbx, 1616(%rsp)
	movq	%rdx, %rbx
	movq	%rcx, 1624(%rsp)
	movq	%rax, %rcx
	movq	1312(%rsp), %rax
	mulq	1312(%rsp)
	addq	%rax, %rcx
	adcq	%rdx, %rbx
	movq	%r10, 1632(%rsp)
	movq	1312(%rsp), %r10
	shlq	$1, %r10
	movq	%r9, %rax
	mulq	1296(%rsp)
	movq	%rdx, %r9
	movq	%rdi, 1640(%rsp)
	movq	%rax, %rdi
	movq	1304(%rsp), %rax
	mulq	%r10
	addq	%rax, %rdi
	adcq	%rdx, %r9
	movq	%r10, %rax
	mulq	1296(%rsp)
	movq	%rdx, %r10
	movq	%rsi, 1648(%rsp)
	movq	%rax, %rsi
	movq	1304(%rsp), %rax
	mulq	1304(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r10
	movq	%r10, 1656(%rsp)
	movq	1304(%rsp), %r10
	shlq	$1, %r10
	movq	%r10, %rax
	mulq	1296(%rsp)
	movq	%rdx, %r10
	movq	%rax, 1664(%rsp)
	movq	1296(%rsp), %rax
	mulq	1296(%rsp)
.Lp448_maa_scalarmult_base_step1_4:
	addq	1320(%rsp), %rbp
	addq	1312(%rsp), %r15
	addq	1304(%rsp), %r14
	addq	1296(%rsp), %r13
	movq	%rdx, 1296(%rsp)
	movq	%rax, 1304(%rsp)
	movq	%rbp, %rax
	mulq	%rbp
	shlq	$1, %rbp
	movq	%rdx, 1312(%rsp)
	movq	%rax, 1320(%rsp)
	movq	%rbp, %rax
	mulq	%r15
	movq	%rdx, 1672(%rsp)
	movq	%rax, 1680(%rsp)
	movq	%rbp, %rax
	mulq	%r14
	movq	%r10, 1688(%rsp)
	movq	%rdx, %r10
	movq	%rsi, 1696(%rsp)
	movq	%rax, %rsi
	movq	%r15, %rax
	mulq	%r15
	addq	%rax, %rsi
	adcq	%rdx, %r10
	shlq	$1, %r15
	movq	%rbp, %rax
	mulq	%r13
	movq	%rdx, %rbp
	movq	%r10, 1704(%rsp)
	movq	%rax, %r10
	movq	%r15, %rax
	mulq	%r14
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	%r15, %rax
	mulq	%r13
	movq	%rdx, %r15
	movq	%rbp, 1712(%rsp)
	movq	%rax, %rbp
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %rbp
	adcq	%rdx, %r15
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	%r13
	movq	%rdx, %r14
	movq	%rax, 1720(%rsp)
	movq	%r13, %rax
	mulq	%r13
	movq	1480(%rsp), %r13
	addq	1592(%rsp), %r13
	movq	%r10, 1592(%rsp)
	movq	1472(%rsp), %r10
	adcq	1584(%rsp), %r10
	addq	%rbp, %r13
	adcq	%r15, %r10
	subq	%r8, %r13
	sbbq	%r11, %r10
	movq	1496(%rsp), %r8
	addq	1608(%rsp), %r8
	movq	1488(%rsp), %r11
	adcq	1600(%rsp), %r11
	addq	1720(%rsp), %r8
	adcq	%r14, %r11
	subq	1552(%rsp), %r8
	sbbq	%r12, %r11
	addq	1648(%rsp), %rcx
	adcq	1640(%rsp), %rbx
	addq	%rax, %rcx
	adcq	%rdx, %rbx
	subq	1568(%rsp), %rcx
	sbbq	1560(%rsp), %rbx
	addq	1632(%rsp), %rdi
	adcq	1624(%rsp), %r9
	movq	1320(%rsp), %r12
	addq	1696(%rsp), %r12
	movq	%rdi, 1320(%rsp)
	movq	1312(%rsp), %rdi
	adcq	1656(%rsp), %rdi
	addq	%rbp, %r12
	adcq	%r15, %rdi
	subq	1480(%rsp), %r12
	sbbq	1472(%rsp), %rdi
	movq	1680(%rsp), %r15
	addq	1664(%rsp), %r15
	movq	1672(%rsp), %rbp
	adcq	1688(%rsp), %rbp
	addq	1720(%rsp), %r15
	adcq	%r14, %rbp
	subq	1496(%rsp), %r15
	sbbq	1488(%rsp), %rbp
	addq	1304(%rsp), %rsi
	movq	1704(%rsp), %r14
	adcq	1296(%rsp), %r14
	addq	%rax, %rsi
	adcq	%rdx, %r14
	subq	1648(%rsp), %rsi
	sbbq	1640(%rsp), %r14
	movq	%rsi, 1296(%rsp)
	movq	1592(%rsp), %rsi
	subq	1632(%rsp), %rsi
	movq	%rsi, 1304(%rsp)
	movq	1712(%rsp), %rsi
	sbbq	1624(%rsp), %rsi
	movq	%r15, 1312(%rsp)
	movq	%r8, %r15
	andq	.Lp448_maa_constant0(%rip), %r15
	movq	%r12, 1472(%rsp)
	movq	%r13, %r12
	shrdq	$56, %r10, %r12
	addq	%r12, %r15
	movq	%rcx, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrdq	$56, %r11, %r8
	addq	%r8, %r10
	movq	1320(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %rbx, %rcx
	addq	%rcx, %r8
	movq	1472(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1320(%rsp), %r11
	shrdq	$56, %r9, %r11
	addq	%r11, %rcx
	movq	1312(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1472(%rsp), %r11
	shrdq	$56, %rdi, %r11
	addq	%r11, %r9
	movq	1296(%rsp), %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1312(%rsp), %rdi
	shrdq	$56, %rbp, %rdi
	addq	%rdi, %r11
	movq	1304(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1296(%rsp), %rbx
	shrdq	$56, %r14, %rbx
	addq	%rbx, %rdi
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1304(%rsp), %rbx
	shrdq	$56, %rsi, %rbx
	addq	%rbx, %r13
	addq	%rbx, %rcx
	movq	%r13, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r15
	movq	%r15, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r10
	movq	%r10, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r8
	movq	%r8, %rsi
	shrq	$56, %rsi
	addq	%rsi, %rcx
	movq	%rcx, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r9
	movq	%r9, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r11
	movq	%r11, %rsi
	shrq	$56, %rsi
	addq	%rsi, %rdi
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	%rdi, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r13
	andq	.Lp448_maa_constant0(%rip), %rcx
	addq	%rsi, %rcx
	andq	.Lp448_maa_constant0(%rip), %r15
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %rdi
	/* h = bb + 39082 e */
	movq	1616(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, %rsi
	movq	%rax, %rbx
	movq	1576(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, %r12
	movq	%rax, %r14
	movq	1544(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, %rbp
	movq	%rax, 1296(%rsp)
	movq	1536(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1304(%rsp)
	movq	%rax, 1312(%rsp)
	movq	1528(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1320(%rsp)
	movq	%rax, 1472(%rsp)
	movq	1520(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1480(%rsp)
	movq	%rax, 1488(%rsp)
	movq	1512(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1496(%rsp)
	movq	%rax, 1552(%rsp)
	movq	1504(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	shrq	$8, %rbx
	addq	1400(%rsp), %rbx
	addq	%rdx, %rbx
	addq	1408(%rsp), %rsi
	shrq	$8, %r14
	addq	%r14, %rsi
	addq	1424(%rsp), %r12
	movq	1296(%rsp), %r14
	shrq	$8, %r14
	addq	%r14, %r12
	addq	1432(%rsp), %rbp
	movq	1312(%rsp), %r14
	shrq	$8, %r14
	addq	%r14, %rbp
	movq	1440(%rsp), %r14
	addq	1304(%rsp), %r14
	movq	%rbp, 1296(%rsp)
	movq	1472(%rsp), %rbp
	shrq	$8, %rbp
	addq	%rbp, %r14
	addq	%rdx, %r14
	movq	1448(%rsp), %rbp
	addq	1320(%rsp), %rbp
	movq	%r14, 1304(%rsp)
	movq	1488(%rsp), %r14
	shrq	$8, %r14
	addq	%r14, %rbp
	movq	1456(%rsp), %r14
	addq	1480(%rsp), %r14
	movq	%rbp, 1312(%rsp)
	movq	1552(%rsp), %rbp
	shrq	$8, %rbp
	addq	%rbp, %r14
	movq	1464(%rsp), %rbp
	addq	1496(%rsp), %rbp
	shrq	$8, %rax
	addq	%rax, %rbp
	/* X2 = aa * bb */
	movq	1376(%rsp), %rax
	mulq	1400(%rsp)
	movq	%rdx, 1320(%rsp)
	movq	%rax, 1472(%rsp)
	movq	1376(%rsp), %rax
	mulq	1408(%rsp)
	movq	%rbp, 1480(%rsp)
	movq	%rdx, %rbp
	movq	%r14, 1488(%rsp)
	movq	%rax, %r14
	movq	1368(%rsp), %rax
	mulq	1400(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rbp
	movq	1376(%rsp), %rax
	mulq	1424(%rsp)
	movq	%r12, 1496(%rsp)
	movq	%rdx, %r12
	movq	%rsi, 1552(%rsp)
	movq	%rax, %rsi
	movq	1368(%rsp), %rax
	mulq	1408(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	1360(%rsp), %rax
	mulq	1400(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	1376(%rsp), %rax
	mulq	1432(%rsp)
	movq	%rbx, 1560(%rsp)
	movq	%rdx, %rbx
	movq	%rdi, 1568(%rsp)
	movq	%rax, %rdi
	movq	1368(%rsp), %rax
	mulq	1424(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rbx
	movq	1360(%rsp), %rax
	mulq	1408(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rbx
	movq	1352(%rsp), %rax
	mulq	1400(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rbx
	movq	1368(%rsp), %rax
	mulq	1432(%rsp)
	movq	%r11, 1584(%rsp)
	movq	%rdx, %r11
	movq	%r9, 1592(%rsp)
	movq	%rax, %r9
	movq	1360(%rsp), %rax
	mulq	1424(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	1352(%rsp), %rax
	mulq	1408(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	1360(%rsp), %rax
	mulq	1432(%rsp)
	movq	%rcx, 1600(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1608(%rsp)
	movq	%rax, %r8
	movq	1352(%rsp), %rax
	mulq	1424(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1352(%rsp), %rax
	mulq	1432(%rsp)
	movq	%rdx, 1624(%rsp)
	movq	%rax, 1632(%rsp)
	movq	1272(%rsp), %rax
	mulq	1440(%rsp)
	movq	%rdx, 1640(%rsp)
	movq	%rax, 1648(%rsp)
	movq	1272(%rsp), %rax
	mulq	1448(%rsp)
	movq	%r10, 1656(%rsp)
	movq	%rdx, %r10
	movq	%r15, 1664(%rsp)
	movq	%rax, %r15
	movq	1264(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r10
	movq	1272(%rsp), %rax
	mulq	1456(%rsp)
	movq	%r13, 1672(%rsp)
	movq	%rdx, %r13
	movq	%rbx, 1680(%rsp)
	movq	%rax, %rbx
	movq	1264(%rsp), %rax
	mulq	1448(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r13
	movq	1256(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r13
	movq	1272(%rsp), %rax
	mulq	1464(%rsp)
	movq	%rdi, 1688(%rsp)
	movq	%rdx, %rdi
	movq	%r12, 1696(%rsp)
	movq	%rax, %r12
	movq	1264(%rsp), %rax
	mulq	1456(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %rdi
	movq	1256(%rsp), %rax
	mulq	1448(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %rdi
	movq	1248(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %rdi
	movq	1264(%rsp), %rax
	mulq	1464(%rsp)
	movq	%rsi, 1704(%rsp)
	movq	%rdx, %rsi
	movq	%rbp, 1712(%rsp)
	movq	%rax, %rbp
	movq	1256(%rsp), %rax
	mulq	1456(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %rsi
	movq	1248(%rsp), %rax
	mulq	1448(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %rsi
	movq	1256(%rsp), %rax
	mulq	1464(%rsp)
	movq	%r14, 1720(%rsp)
	movq	%rdx, %r14
	movq	%rsi, 1728(%rsp)
	movq	%rax, %rsi
	movq	1248(%rsp), %rax
	mulq	1456(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r14
	movq	1248(%rsp), %rax
	mulq	1464(%rsp)
	movq	%r14, 1736(%rsp)
	movq	1376(%rsp), %r14
	addq	1272(%rsp), %r14
	movq	%rsi, 1272(%rsp)
	movq	1368(%rsp), %rsi
	addq	1264(%rsp), %rsi
	movq	%rbp, 1264(%rsp)
	movq	1360(%rsp), %rbp
	addq	1256(%rsp), %rbp
	movq	%rdi, 1256(%rsp)
	movq	1352(%rsp), %rdi
	addq	1248(%rsp), %rdi
	movq	%rdi, 1248(%rsp)
	movq	1400(%rsp), %rdi
	addq	1440(%rsp), %rdi
	movq	%r12, 1352(%rsp)
	movq	1408(%rsp), %r12
	addq	1448(%rsp), %r12
	movq	%r13, 1360(%rsp)
	movq	1424(%rsp), %r13
	addq	1456(%rsp), %r13
	movq	%rbx, 1368(%rsp)
	movq	1432(%rsp), %rbx
	addq	1464(%rsp), %rbx
	movq	%rdx, 1376(%rsp)
	movq	%rax, 1400(%rsp)
	movq	%r14, %rax
	mulq	%rdi
	movq	%rdx, 1408(%rsp)
	movq	%rax, 1424(%rsp)
	movq	%r14, %rax
	mulq	%r12
	movq	%rcx, 1432(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1440(%rsp)
	movq	%rax, %r8
	movq	%rsi, %rax
	mulq	%rdi
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r14, %rax
	mulq	%r13
	movq	%rcx, 1448(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1456(%rsp)
	movq	%rax, %r8
	movq	%rsi, %rax
	mulq	%r12
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%rbp, %rax
	mulq	%rdi
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	%r14, %rax
	mulq	%rbx
	movq	%rdx, %r14
	movq	%rcx, 1464(%rsp)
	movq	%rax, %rcx
	movq	%rsi, %rax
	mulq	%r13
	addq	%rax, %rcx
	adcq	%rdx, %r14
	movq	%rbp, %rax
	mulq	%r12
	addq	%rax, %rcx
	adcq	%rdx, %r14
	movq	%rdi, %rax
	mulq	1248(%rsp)
	addq	%rax, %rcx
	adcq	%rdx, %r14
	movq	%rsi, %rax
	mulq	%rbx
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	%rbp, %rax
	mulq	%r13
	addq	%rax, %rdi
	adcq	%rdx, %rsi
	movq	%r12, %rax
	mulq	1248(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rsi
	movq	%rbp, %rax
	mulq	%rbx
	movq	%rdx, %r12
	movq	%rax, %rbp
	movq	%r13, %rax
	mulq	1248(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r12
	movq	%rbx, %rax
	mulq	1248(%rsp)
	movq	1472(%rsp), %rbx
	addq	1648(%rsp), %rbx
	movq	1320(%rsp), %r13
	adcq	1640(%rsp), %r13
	addq	%rdi, %rbx
	adcq	%rsi, %r13
	subq	%r9, %rbx
	sbbq	%r11, %r13
	addq	1720(%rsp), %r15
	adcq	1712(%rsp), %r10
	addq	%rbp, %r15
	adcq	%r12, %r10
	subq	1440(%rsp), %r15
	sbbq	1432(%rsp), %r10
	movq	1704(%rsp), %r9
	addq	1368(%rsp), %r9
	movq	1696(%rsp), %r11
	adcq	1360(%rsp), %r11
	addq	%rax, %r9
	adcq	%rdx, %r11
	subq	1632(%rsp), %r9
	sbbq	1624(%rsp), %r11
	movq	%r9, 1248(%rsp)
	movq	1688(%rsp), %r9
	addq	1352(%rsp), %r9
	movq	%r9, 1352(%rsp)
	movq	1680(%rsp), %r9
	adcq	1256(%rsp), %r9
	movq	%rbx, 1256(%rsp)
	movq	1424(%rsp), %rbx
	addq	1264(%rsp), %rbx
	movq	%r15, 1264(%rsp)
	movq	1408(%rsp), %r15
	adcq	1728(%rsp), %r15
	addq	%rdi, %rbx
	adcq	%rsi, %r15
	subq	1472(%rsp), %rbx
	sbbq	1320(%rsp), %r15
	movq	1456(%rsp), %rsi
	addq	1272(%rsp), %rsi
	movq	1448(%rsp), %rdi
	adcq	1736(%rsp), %rdi
	addq	%rbp, %rsi
	adcq	%r12, %rdi
	subq	1720(%rsp), %rsi
	sbbq	1712(%rsp), %rdi
	addq	1400(%rsp), %r8
	movq	1464(%rsp), %r12
	adcq	1376(%rsp), %r12
	addq	%rax, %r8
	adcq	%rdx, %r12
	subq	1704(%rsp), %r8
	sbbq	1696(%rsp), %r12
	subq	1688(%rsp), %rcx
	sbbq	1680(%rsp), %r14
	movq	1264(%rsp), %rbp
	andq	.Lp448_maa_constant0(%rip), %rbp
	movq	%rcx, 1272(%rsp)
	movq	1256(%rsp), %rcx
	shrdq	$56, %r13, %rcx
	addq	%rcx, %rbp
	movq	1248(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1264(%rsp), %r13
	shrdq	$56, %r10, %r13
	addq	%r13, %rcx
	movq	1352(%rsp), %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	movq	1248(%rsp), %r13
	shrdq	$56, %r11, %r13
	addq	%r13, %r10
	movq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1352(%rsp), %r13
	shrdq	$56, %r9, %r13
	addq	%r13, %r11
	movq	%rsi, %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	shrdq	$56, %r15, %rbx
	addq	%rbx, %r9
	movq	%r8, %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %rdi, %rsi
	addq	%rsi, %rbx
	movq	1272(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	shrdq	$56, %r12, %r8
	addq	%r8, %rsi
	movq	1256(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	1272(%rsp), %rdi
	shrdq	$56, %r14, %rdi
	addq	%rdi, %r8
	addq	%rdi, %r11
	movq	%r8, %rdi
	shrq	$56, %rdi
	addq	%rdi, %rbp
	movq	%rbp, %rdi
	shrq	$56, %rdi
	addq	%rdi, %rcx
	movq	%rcx, %rdi
	shrq	$56, %rdi
	addq	%rdi, %r10
	movq	%r10, %rdi
	shrq	$56, %rdi
	addq	%rdi, %r11
	movq	%r11, %rdi
	shrq	$56, %rdi
	addq	%rdi, %r9
	movq	%r9, %rdi
	shrq	$56, %rdi
	addq	%rdi, %rbx
	movq	%rbx, %rdi
	shrq	$56, %rdi
	addq	%rdi, %rsi
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%rsi, %rdi
	shrq	$56, %rdi
	addq	%rdi, %r8
	andq	.Lp448_maa_constant0(%rip), %r11
	addq	%rdi, %r11
	andq	.Lp448_maa_constant0(%rip), %rbp
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	%r8, 32(%rsp)
	movq	%rbp, 40(%rsp)
	movq	%rcx, 48(%rsp)
	movq	%r10, 56(%rsp)
	movq	%r11, 64(%rsp)
	movq	%r9, 72(%rsp)
	movq	%rbx, 80(%rsp)
	movq	%rsi, 88(%rsp)
	/* Z2 = e * h */
	movq	1616(%rsp), %rax
	mulq	1560(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1616(%rsp), %rax
	mulq	1552(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	1576(%rsp), %rax
	mulq	1560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1616(%rsp), %rax
	mulq	1496(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	1576(%rsp), %rax
	mulq	1552(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1544(%rsp), %rax
	mulq	1560(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1616(%rsp), %rax
	mulq	1296(%rsp)
	movq	%rdx, %rdi
	movq	%rax, %rbx
	movq	1576(%rsp), %rax
	mulq	1496(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1544(%rsp), %rax
	mulq	1552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1536(%rsp), %rax
	mulq	1560(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1576(%rsp), %rax
	mulq	1296(%rsp)
	movq	%rdx, %r12
	movq	%rax, %r13
	movq	1544(%rsp), %rax
	mulq	1496(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1536(%rsp), %rax
	mulq	1552(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1544(%rsp), %rax
	mulq	1296(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1536(%rsp), %rax
	mulq	1496(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	1536(%rsp), %rax
	mulq	1296(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 1248(%rsp)
	movq	1528(%rsp), %rax
	mulq	1304(%rsp)
	movq	%rdx, 1256(%rsp)
	movq	%rax, 1264(%rsp)
	movq	1528(%rsp), %rax
	mulq	1312(%rsp)
	movq	%rdi, 1272(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1320(%rsp)
	movq	%rax, %rbx
	movq	1520(%rsp), %rax
	mulq	1304(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1528(%rsp), %rax
	mulq	1488(%rsp)
	movq	%r11, 1352(%rsp)
	movq	%rdx, %r11
	movq	%rsi, 1360(%rsp)
	movq	%rax, %rsi
	movq	1520(%rsp), %rax
	mulq	1312(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1512(%rsp), %rax
	mulq	1304(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1528(%rsp), %rax
	mulq	1480(%rsp)
	movq	%r9, 1368(%rsp)
	movq	%rdx, %r9
	movq	%r10, 1376(%rsp)
	movq	%rax, %r10
	movq	1520(%rsp), %rax
	mulq	1488(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1512(%rsp), %rax
	mulq	1312(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1504(%rsp), %rax
	mulq	1304(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1520(%rsp), %rax
	mulq	1480(%rsp)
	movq	%rcx, 1400(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1408(%rsp)
	movq	%rax, %r8
	movq	1512(%rsp), %rax
	mulq	1488(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1504(%rsp), %rax
	mulq	1312(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1512(%rsp), %rax
	mulq	1480(%rsp)
	movq	%rcx, 1424(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1432(%rsp)
	movq	%rax, %r8
	movq	1504(%rsp), %rax
	mulq	1488(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1504(%rsp), %rax
	mulq	1480(%rsp)
	movq	%rcx, 1440(%rsp)
	movq	1616(%rsp), %rcx
	addq	1528(%rsp), %rcx
	movq	%r8, 1448(%rsp)
	movq	1576(%rsp), %r8
	addq	1520(%rsp), %r8
	movq	%r9, 1456(%rsp)
	movq	1544(%rsp), %r9
	addq	1512(%rsp), %r9
	movq	%r10, 1464(%rsp)
	movq	1536(%rsp), %r10
	addq	1504(%rsp), %r10
.Lp448_maa_scalarmult_base_step1_5:
	movq	%r10, 1472(%rsp)
	movq	1560(%rsp), %r10
	addq	1304(%rsp), %r10
	movq	%rbp, 1304(%rsp)
	movq	1552(%rsp), %rbp
	addq	1312(%rsp), %rbp
	movq	%r11, 1312(%rsp)
	movq	1496(%rsp), %r11
	addq	1488(%rsp), %r11
	movq	%rsi, 1488(%rsp)
	movq	1296(%rsp), %rsi
	addq	1480(%rsp), %rsi
	movq	%rdx, 1296(%rsp)
	movq	%rax, 1480(%rsp)
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, 1496(%rsp)
	movq	%rax, 1504(%rsp)
	movq	%rcx, %rax
	mulq	%rbp
	movq	%r14, 1512(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1520(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%r11
	movq	%r14, 1528(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1536(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r9, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%rsi
	movq	%rdx, %rcx
	movq	%r14, 1544(%rsp)
	movq	%rax, %r14
	movq	%r8, %rax
	mulq	%r11
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r9, %rax
	mulq	%rbp
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r10, %rax
	mulq	1472(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%rsi
	movq	%rdx, %r8
	movq	%rax, %r10
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%rbp, %rax
	mulq	1472(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%r9, %rax
	mulq	%rsi
	movq	%rdx, %r9
	movq	%rax, %rbp
	movq	%r11, %rax
	mulq	1472(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r9
	movq	%rsi, %rax
	mulq	1472(%rsp)
	movq	1408(%rsp), %r11
	addq	1264(%rsp), %r11
	movq	1400(%rsp), %rsi
	adcq	1256(%rsp), %rsi
	addq	%r10, %r11
	adcq	%r8, %rsi
	subq	%r13, %r11
	sbbq	%r12, %rsi
	addq	1376(%rsp), %rbx
	adcq	1368(%rsp), %rdi
	addq	%rbp, %rbx
	adcq	%r9, %rdi
	subq	1520(%rsp), %rbx
	sbbq	1512(%rsp), %rdi
	movq	1360(%rsp), %r12
	addq	1488(%rsp), %r12
	movq	1352(%rsp), %r13
	adcq	1312(%rsp), %r13
	addq	%rax, %r12
	adcq	%rdx, %r13
	subq	1248(%rsp), %r12
	sbbq	1304(%rsp), %r13
	movq	%r12, 1248(%rsp)
	movq	1320(%rsp), %r12
	addq	1464(%rsp), %r12
	movq	%r12, 1256(%rsp)
	movq	1272(%rsp), %r12
	adcq	1456(%rsp), %r12
	movq	%r11, 1264(%rsp)
	movq	1504(%rsp), %r11
	addq	1432(%rsp), %r11
	movq	%rbx, 1304(%rsp)
	movq	1496(%rsp), %rbx
	adcq	1424(%rsp), %rbx
	addq	%r10, %r11
	adcq	%r8, %rbx
	subq	1408(%rsp), %r11
	sbbq	1400(%rsp), %rbx
	movq	1536(%rsp), %r8
	addq	1448(%rsp), %r8
	movq	1528(%rsp), %r10
	adcq	1440(%rsp), %r10
	addq	%rbp, %r8
	adcq	%r9, %r10
	subq	1376(%rsp), %r8
	sbbq	1368(%rsp), %r10
	addq	1480(%rsp), %r15
	movq	1544(%rsp), %r9
	adcq	1296(%rsp), %r9
	addq	%rax, %r15
	adcq	%rdx, %r9
	subq	1360(%rsp), %r15
	sbbq	1352(%rsp), %r9
	subq	1320(%rsp), %r14
	sbbq	1272(%rsp), %rcx
	movq	1304(%rsp), %rbp
	andq	.Lp448_maa_constant0(%rip), %rbp
	movq	%r14, 1272(%rsp)
	movq	1264(%rsp), %r14
	shrdq	$56, %rsi, %r14
	addq	%r14, %rbp
	movq	1248(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1304(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %rsi
	movq	1256(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1248(%rsp), %r14
	shrdq	$56, %r13, %r14
	addq	%r14, %rdi
	movq	%r11, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1256(%rsp), %r14
	shrdq	$56, %r12, %r14
	addq	%r14, %r13
	movq	%r8, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	shrdq	$56, %rbx, %r11
	addq	%r11, %r12
	movq	%r15, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrdq	$56, %r10, %r8
	addq	%r8, %r11
	movq	1272(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r9, %r15
	addq	%r15, %r8
	movq	1264(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1272(%rsp), %r10
	shrdq	$56, %rcx, %r10
	addq	%r10, %r9
	addq	%r10, %r13
	movq	%r9, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rbp
	movq	%rbp, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rsi
	movq	%rsi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r13
	movq	%r13, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r12
	movq	%r12, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r8, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r9
	andq	.Lp448_maa_constant0(%rip), %r13
	addq	%rcx, %r13
	andq	.Lp448_maa_constant0(%rip), %rbp
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%r9, 96(%rsp)
	movq	%rbp, 104(%rsp)
	movq	%rsi, 112(%rsp)
	movq	%rdi, 120(%rsp)
	movq	%r13, 128(%rsp)
	movq	%r12, 136(%rsp)
	movq	%r11, 144(%rsp)
	movq	%r8, 152(%rsp)
	/* X3 = f^2 */
	movq	1328(%rsp), %rax
	mulq	1328(%rsp)
	movq	1328(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, %r8
	movq	%rax, %r9
	movq	1384(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %r10
	movq	%rax, %r11
	movq	1416(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	1384(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rsi
	movq	1384(%rsp), %rbx
	shlq	$1, %rbx
	movq	%rcx, %rax
	mulq	1392(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r12
	movq	1416(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	%rbx, %rax
	mulq	1392(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	1416(%rsp), %rax
	mulq	1416(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	1416(%rsp), %r14
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	1392(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1392(%rsp), %rax
	mulq	1392(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 1248(%rsp)
	movq	1280(%rsp), %rax
	mulq	1280(%rsp)
	movq	%rcx, 1256(%rsp)
	movq	1280(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, 1264(%rsp)
	movq	%rax, 1272(%rsp)
	movq	1288(%rsp), %rax
	mulq	%rcx
	movq	%rdx, 1296(%rsp)
	movq	%rax, 1304(%rsp)
	movq	1336(%rsp), %rax
	mulq	%rcx
	movq	%r12, 1312(%rsp)
	movq	%rdx, %r12
	movq	%rsi, 1320(%rsp)
	movq	%rax, %rsi
	movq	1288(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	%rdi, 1352(%rsp)
	movq	1288(%rsp), %rdi
	shlq	$1, %rdi
	movq	%rcx, %rax
	mulq	1344(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 1360(%rsp)
	movq	%rax, %r10
	movq	1336(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r10
	adcq	%rdx, %rcx
	movq	%rdi, %rax
	mulq	1344(%rsp)
	movq	%rdx, %rdi
	movq	%r11, 1368(%rsp)
	movq	%rax, %r11
	movq	1336(%rsp), %rax
	mulq	1336(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%r8, 1376(%rsp)
	movq	1336(%rsp), %r8
	shlq	$1, %r8
	movq	%r8, %rax
	mulq	1344(%rsp)
	movq	%rdx, %r8
	movq	%rax, 1400(%rsp)
	movq	1344(%rsp), %rax
	mulq	1344(%rsp)
	movq	%r9, 1408(%rsp)
	movq	1328(%rsp), %r9
	addq	1280(%rsp), %r9
	movq	%r8, 1280(%rsp)
	movq	1384(%rsp), %r8
	addq	1288(%rsp), %r8
	movq	%rdi, 1288(%rsp)
	movq	1416(%rsp), %rdi
	addq	1336(%rsp), %rdi
	movq	%r11, 1328(%rsp)
	movq	1392(%rsp), %r11
	addq	1344(%rsp), %r11
	movq	%rdx, 1336(%rsp)
	movq	%rax, 1344(%rsp)
	movq	%r9, %rax
	mulq	%r9
	shlq	$1, %r9
	movq	%rdx, 1384(%rsp)
	movq	%rax, 1392(%rsp)
	movq	%r9, %rax
	mulq	%r8
	movq	%rdx, 1416(%rsp)
	movq	%rax, 1424(%rsp)
	movq	%r9, %rax
	mulq	%rdi
	movq	%rcx, 1432(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 1440(%rsp)
	movq	%rax, %r10
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %r10
	adcq	%rdx, %rcx
	shlq	$1, %r8
	movq	%r9, %rax
	mulq	%r11
	movq	%rdx, %r9
	movq	%rcx, 1448(%rsp)
	movq	%rax, %rcx
	movq	%r8, %rax
	mulq	%rdi
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	%r11
	movq	%rdx, %r8
	movq	%r9, 1456(%rsp)
	movq	%rax, %r9
	movq	%rdi, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r8
	shlq	$1, %rdi
	movq	%rdi, %rax
	mulq	%r11
	movq	%rdx, %rdi
	movq	%rax, 1464(%rsp)
	movq	%r11, %rax
	mulq	%r11
	movq	1408(%rsp), %r11
	addq	1272(%rsp), %r11
	movq	%rcx, 1272(%rsp)
	movq	1376(%rsp), %rcx
	adcq	1264(%rsp), %rcx
	addq	%r9, %r11
	adcq	%r8, %rcx
	subq	%r13, %r11
	sbbq	%rbx, %rcx
	movq	1368(%rsp), %rbx
	addq	1304(%rsp), %rbx
	movq	1360(%rsp), %r13
	adcq	1296(%rsp), %r13
	addq	1464(%rsp), %rbx
	adcq	%rdi, %r13
	subq	%r15, %rbx
	sbbq	%r14, %r13
	addq	1352(%rsp), %rsi
	adcq	1320(%rsp), %r12
	addq	%rax, %rsi
	adcq	%rdx, %r12
	subq	1248(%rsp), %rsi
	sbbq	%rbp, %r12
	movq	1312(%rsp), %r14
	addq	1440(%rsp), %r14
	movq	1256(%rsp), %r15
	adcq	1432(%rsp), %r15
	movq	1392(%rsp), %rbp
	addq	1328(%rsp), %rbp
	movq	%r14, 1248(%rsp)
	movq	1384(%rsp), %r14
	adcq	1288(%rsp), %r14
	addq	%r9, %rbp
	adcq	%r8, %r14
	subq	1408(%rsp), %rbp
	sbbq	1376(%rsp), %r14
	movq	1424(%rsp), %r8
	addq	1400(%rsp), %r8
	movq	1416(%rsp), %r9
	adcq	1280(%rsp), %r9
	addq	1464(%rsp), %r8
	adcq	%rdi, %r9
	subq	1368(%rsp), %r8
	sbbq	1360(%rsp), %r9
	addq	1344(%rsp), %r10
	movq	1448(%rsp), %rdi
	adcq	1336(%rsp), %rdi
	addq	%rax, %r10
	adcq	%rdx, %rdi
	subq	1352(%rsp), %r10
	sbbq	1320(%rsp), %rdi
	movq	%r10, 1264(%rsp)
	movq	1272(%rsp), %r10
	subq	1312(%rsp), %r10
	movq	%r10, 1272(%rsp)
	movq	1456(%rsp), %r10
	sbbq	1256(%rsp), %r10
	movq	%r8, 1256(%rsp)
	movq	%rbx, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%rbp, 1280(%rsp)
	movq	%r11, %rbp
	shrdq	$56, %rcx, %rbp
	addq	%rbp, %r8
	movq	%rsi, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %r13, %rbx
	addq	%rbx, %rcx
	movq	1248(%rsp), %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %r12, %rsi
	addq	%rsi, %rbx
	movq	1280(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1248(%rsp), %r12
	shrdq	$56, %r15, %r12
	addq	%r12, %rsi
	movq	1256(%rsp), %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	1280(%rsp), %r13
	shrdq	$56, %r14, %r13
	addq	%r13, %r12
	movq	1264(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1256(%rsp), %r14
	shrdq	$56, %r9, %r14
	addq	%r14, %r13
	movq	1272(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1264(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1272(%rsp), %rdi
	shrdq	$56, %r10, %rdi
	addq	%rdi, %r11
	addq	%rdi, %rsi
	movq	%r11, %r10
	shrq	$56, %r10
	addq	%r10, %r8
	movq	%r8, %r10
	shrq	$56, %r10
	addq	%r10, %rcx
	movq	%rcx, %r10
	shrq	$56, %r10
	addq	%r10, %rbx
	movq	%rbx, %r10
	shrq	$56, %r10
	addq	%r10, %rsi
	movq	%rsi, %r10
	shrq	$56, %r10
	addq	%r10, %r12
	movq	%r12, %r10
	shrq	$56, %r10
	addq	%r10, %r13
	movq	%r13, %r10
	shrq	$56, %r10
	addq	%r10, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	%r9, %r10
	shrq	$56, %r10
	addq	%r10, %r11
	andq	.Lp448_maa_constant0(%rip), %rsi
	addq	%r10, %rsi
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r11, 160(%rsp)
	movq	%r8, 168(%rsp)
	movq	%rcx, 176(%rsp)
	movq	%rbx, 184(%rsp)
	movq	%rsi, 192(%rsp)
	movq	%r12, 200(%rsp)
	movq	%r13, 208(%rsp)
	movq	%r9, 216(%rsp)
	/* Z3 = 5 gg */
	movq	1672(%rsp), %rcx
	leaq	(%rcx,%rcx,4), %rcx
	movq	1664(%rsp), %r8
	leaq	(%r8,%r8,4), %r8
	movq	1656(%rsp), %r9
	leaq	(%r9,%r9,4), %r9
	movq	1608(%rsp), %r10
	leaq	(%r10,%r10,4), %r10
	movq	1600(%rsp), %r11
	leaq	(%r11,%r11,4), %r11
	movq	1592(%rsp), %rsi
	leaq	(%rsi,%rsi,4), %rsi
	movq	1584(%rsp), %rdi
	leaq	(%rdi,%rdi,4), %rdi
	movq	1568(%rsp), %rbx
	leaq	(%rbx,%rbx,4), %rbx
	movq	%r8, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	%rcx, %r13
	shrq	$56, %r13
	addq	%r13, %r12
	movq	%r9, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	shrq	$56, %r8
	addq	%r8, %r13
	movq	%r10, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrq	$56, %r9
	addq	%r9, %r8
	movq	%r11, %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	shrq	$56, %r10
	addq	%r10, %r9
	movq	%rsi, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrq	$56, %r11
	addq	%r11, %r10
	movq	%rdi, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrq	$56, %rsi
	addq	%rsi, %r11
	movq	%rbx, %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	shrq	$56, %rdi
	addq	%rdi, %rsi
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrq	$56, %rbx
	addq	%rbx, %rcx
	addq	%rbx, %r9
	movq	%rcx, 224(%rsp)
	movq	%r12, 232(%rsp)
	movq	%r13, 240(%rsp)
	movq	%r8, 248(%rsp)
	movq	%r9, 256(%rsp)
	movq	%r10, 264(%rsp)
	movq	%r11, 272(%rsp)
	movq	%rsi, 280(%rsp)
.Lp448_maa_scalarmult_base_step1_end:
	subq	$1, 416(%rsp)
	jnc	.Lp448_maa_scalarmult_base_loop1
	movq	$1, 416(%rsp)
	.p2align	6
.Lp448_maa_scalarmult_base_loop2:
	/* swap = this bit of the scalar xor the one before */
	movq	416(%rsp), %rax
	shrq	$6, %rax
	movq	352(%rsp,%rax,8), %rax
	movq	416(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	408(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 408(%rsp)
.Lp448_maa_scalarmult_base_step2:
	/* a = X2 + Z2 */
	movq	32(%rsp), %rcx
	addq	96(%rsp), %rcx
	movq	40(%rsp), %r8
	addq	104(%rsp), %r8
	movq	48(%rsp), %r9
	addq	112(%rsp), %r9
	movq	56(%rsp), %r10
	addq	120(%rsp), %r10
	movq	64(%rsp), %r11
	addq	128(%rsp), %r11
	movq	72(%rsp), %rsi
	addq	136(%rsp), %rsi
	movq	80(%rsp), %rdi
	addq	144(%rsp), %rdi
	movq	88(%rsp), %rbx
	addq	152(%rsp), %rbx
	/* b = X2 - Z2 */
	movq	32(%rsp), %r12
	addq	.Lp448_maa_constant2(%rip), %r12
	subq	96(%rsp), %r12
	movq	40(%rsp), %r13
	addq	.Lp448_maa_constant2(%rip), %r13
	subq	104(%rsp), %r13
	movq	48(%rsp), %r14
	addq	.Lp448_maa_constant2(%rip), %r14
	subq	112(%rsp), %r14
	movq	56(%rsp), %r15
	addq	.Lp448_maa_constant2(%rip), %r15
	subq	120(%rsp), %r15
	movq	64(%rsp), %rbp
	addq	.Lp448_maa_constant3(%rip), %rbp
	subq	128(%rsp), %rbp
	movq	%rbp, 1248(%rsp)
	movq	72(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	136(%rsp), %rbp
	movq	%rbp, 1256(%rsp)
	movq	80(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	144(%rsp), %rbp
	movq	%rbp, 1264(%rsp)
	movq	88(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	152(%rsp), %rbp
	/* c = X3 + Z3 */
	movq	%rbp, 1272(%rsp)
	movq	160(%rsp), %rbp
	addq	224(%rsp), %rbp
	movq	%r15, 1280(%rsp)
	movq	168(%rsp), %r15
	addq	232(%rsp), %r15
	movq	%r14, 1288(%rsp)
	movq	176(%rsp), %r14
	addq	240(%rsp), %r14
	movq	%r13, 1296(%rsp)
	movq	184(%rsp), %r13
	addq	248(%rsp), %r13
	movq	%r12, 1304(%rsp)
	movq	192(%rsp), %r12
	addq	256(%rsp), %r12
	movq	%rbx, 1312(%rsp)
	movq	200(%rsp), %rbx
	addq	264(%rsp), %rbx
	movq	%rdi, 1320(%rsp)
	movq	208(%rsp), %rdi
	addq	272(%rsp), %rdi
	movq	%rdi, 1328(%rsp)
	movq	216(%rsp), %rdi
	addq	280(%rsp), %rdi
	/* d = X3 - Z3 */
	movq	%rdi, 1336(%rsp)
	movq	160(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	224(%rsp), %rdi
	movq	%rdi, 1344(%rsp)
	movq	168(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	232(%rsp), %rdi
	movq	%rdi, 1352(%rsp)
	movq	176(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	240(%rsp), %rdi
	movq	%rdi, 1360(%rsp)
	movq	184(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	248(%rsp), %rdi
	movq	%rdi, 1368(%rsp)
	movq	192(%rsp), %rdi
	addq	.Lp448_maa_constant3(%rip), %rdi
	subq	256(%rsp), %rdi
	movq	%rdi, 1376(%rsp)
	movq	200(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	264(%rsp), %rdi
	movq	%rdi, 1384(%rsp)
	movq	208(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	272(%rsp), %rdi
	movq	%rdi, 1392(%rsp)
	movq	216(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	280(%rsp), %rdi
	/* s = c if swap else a */
	movq	%rdi, 1400(%rsp)
	movq	0(%rsp), %rdi
	btq	$0, %rdi
.Lp448_maa_scalarmult_base_step2_1:
	cmovcq	%rbp, %rcx
	cmovcq	%r15, %r8
	cmovcq	%r14, %r9
	cmovcq	%r13, %r10
	cmovcq	%r12, %r11
	cmovcq	%rbx, %rsi
	movq	1320(%rsp), %rbx
	cmovcq	1328(%rsp), %rbx
	movq	1312(%rsp), %r12
	cmovcq	1336(%rsp), %r12
	/* aa = s^2 */
	movq	%rcx, %rax
	mulq	%rcx
	movq	%rcx, %r13
	shlq	$1, %r13
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	%r13, %rax
	mulq	%r8
	movq	%rdx, %rbp
	movq	%rax, 1312(%rsp)
	movq	%r13, %rax
	mulq	%r9
	movq	%rdx, %rdi
	movq	%rbp, 1320(%rsp)
	movq	%rax, %rbp
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %rbp
	adcq	%rdx, %rdi
	movq	%rdi, 1328(%rsp)
	movq	%r8, %rdi
	shlq	$1, %rdi
	movq	%r13, %rax
	mulq	%r10
	movq	%rdx, %r13
	movq	%rbp, 1336(%rsp)
	movq	%rax, %rbp
	movq	%rdi, %rax
	mulq	%r9
	addq	%rax, %rbp
	adcq	%rdx, %r13
	movq	%rdi, %rax
	mulq	%r10
	movq	%rdx, %rdi
	movq	%r13, 1408(%rsp)
	movq	%rax, %r13
	movq	%r9, %rax
	mulq	%r9
	addq	%rax, %r13
	adcq	%rdx, %rdi
	movq	%rbp, 1416(%rsp)
	movq	%r9, %rbp
	shlq	$1, %rbp
	movq	%rbp, %rax
	mulq	%r10
	movq	%rdx, %rbp
	movq	%rax, 1424(%rsp)
	movq	%r10, %rax
	mulq	%r10
	movq	%rdx, 1432(%rsp)
	movq	%rax, 1440(%rsp)
	movq	%r11, %rax
	mulq	%r11
	movq	%r14, 1448(%rsp)
	movq	%r11, %r14
	shlq	$1, %r14
	movq	%rdx, 1456(%rsp)
	movq	%rax, 1464(%rsp)
	movq	%r14, %rax
	mulq	%rsi
	movq	%rdx, 1472(%rsp)
	movq	%rax, 1480(%rsp)
	movq	%r14, %rax
	mulq	%rbx
	movq	%r15, 1488(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1496(%rsp)
	movq	%rax, %rbp
	movq	%rsi, %rax
	mulq	%rsi
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	%r15, 1504(%rsp)
	movq	%rsi, %r15
	shlq	$1, %r15
	movq	%r14, %rax
	mulq	%r12
	movq	%rdx, %r14
	movq	%rbp, 1512(%rsp)
	movq	%rax, %rbp
	movq	%r15, %rax
	mulq	%rbx
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	%r15, %rax
	mulq	%r12
	movq	%rdx, %r15
	movq	%r14, 1520(%rsp)
	movq	%rax, %r14
	movq	%rbx, %rax
	mulq	%rbx
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	%r15, 1528(%rsp)
	movq	%rbx, %r15
	shlq	$1, %r15
	movq	%r15, %rax
	mulq	%r12
	movq	%rdx, %r15
	movq	%rax, 1536(%rsp)
	movq	%r12, %rax
	mulq	%r12
.Lp448_maa_scalarmult_base_step2_2:
	addq	%r11, %rcx
	addq	%rsi, %r8
	addq	%rbx, %r9
	addq	%r12, %r10
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	%rcx, %rax
	mulq	%rcx
	shlq	$1, %rcx
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	%rcx, %rax
	mulq	%r8
	movq	%rdx, 1544(%rsp)
	movq	%rax, 1552(%rsp)
	movq	%rcx, %rax
	mulq	%r9
	movq	%r11, 1560(%rsp)
	movq	%rdx, %r11
	movq	%rsi, 1568(%rsp)
	movq	%rax, %rsi
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	shlq	$1, %r8
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, %rcx
	movq	%r11, 1576(%rsp)
	movq	%rax, %r11
	movq	%r8, %rax
	mulq	%r9
	addq	%rax, %r11
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%r10
	movq	%rdx, %r8
	movq	%rcx, 1584(%rsp)
	movq	%rax, %rcx
	movq	%r9, %rax
	mulq	%r9
	addq	%rax, %rcx
	adcq	%rdx, %r8
	shlq	$1, %r9
	movq	%r9, %rax
	mulq	%r10
	movq	%rdx, %r9
	movq	%rax, 1592(%rsp)
	movq	%r10, %rax
	mulq	%r10
	movq	1488(%rsp), %r10
	addq	1464(%rsp), %r10
	movq	%r11, 1464(%rsp)
	movq	1448(%rsp), %r11
	adcq	1456(%rsp), %r11
	addq	%rcx, %r10
	adcq	%r8, %r11
	subq	%r13, %r10
	sbbq	%rdi, %r11
	movq	1312(%rsp), %rdi
	addq	1480(%rsp), %rdi
	movq	1320(%rsp), %r13
	adcq	1472(%rsp), %r13
	addq	1592(%rsp), %rdi
	adcq	%r9, %r13
	subq	1424(%rsp), %rdi
	sbbq	1496(%rsp), %r13
	movq	%r10, 1424(%rsp)
	movq	1336(%rsp), %r10
	addq	1512(%rsp), %r10
	movq	%rdi, 1456(%rsp)
	movq	1328(%rsp), %rdi
	adcq	1504(%rsp), %rdi
	addq	%rax, %r10
	adcq	%rdx, %rdi
	subq	1440(%rsp), %r10
	sbbq	1432(%rsp), %rdi
	addq	1416(%rsp), %rbp
	movq	%rbp, 1432(%rsp)
	movq	1408(%rsp), %rbp
	adcq	1520(%rsp), %rbp
	addq	%r14, %r12
	adcq	1528(%rsp), %rbx
	addq	%rcx, %r12
	adcq	%r8, %rbx
	subq	1488(%rsp), %r12
	sbbq	1448(%rsp), %rbx
	movq	1552(%rsp), %rcx
	addq	1536(%rsp), %rcx
	adcq	1544(%rsp), %r15
	addq	1592(%rsp), %rcx
	adcq	%r9, %r15
	subq	1312(%rsp), %rcx
	sbbq	1320(%rsp), %r15
	addq	1568(%rsp), %rsi
	movq	1576(%rsp), %r8
	adcq	1560(%rsp), %r8
	addq	%rax, %rsi
	adcq	%rdx, %r8
	subq	1336(%rsp), %rsi
	sbbq	1328(%rsp), %r8
	movq	1464(%rsp), %r9
	subq	1416(%rsp), %r9
	movq	1584(%rsp), %r14
	sbbq	1408(%rsp), %r14
	movq	%r9, 1312(%rsp)
	movq	1456(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%rsi, 1320(%rsp)
	movq	1424(%rsp), %rsi
	shrdq	$56, %r11, %rsi
	addq	%rsi, %r9
	movq	%r10, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1456(%rsp), %rsi
	shrdq	$56, %r13, %rsi
	addq	%rsi, %r11
	movq	1432(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	shrdq	$56, %rdi, %r10
	addq	%r10, %rsi
	movq	%r12, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	movq	1432(%rsp), %rdi
	shrdq	$56, %rbp, %rdi
	addq	%rdi, %r10
	movq	%rcx, %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrdq	$56, %rbx, %r12
	addq	%r12, %rdi
	movq	1320(%rsp), %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %r15, %rcx
	addq	%rcx, %rbx
	movq	1312(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1320(%rsp), %r12
	shrdq	$56, %r8, %r12
	addq	%r12, %rcx
	movq	1424(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	1312(%rsp), %r12
	shrdq	$56, %r14, %r12
	addq	%r12, %r8
	addq	%r12, %r10
	movq	%r8, %r12
	shrq	$56, %r12
	addq	%r12, %r9
	movq	%r9, %r12
	shrq	$56, %r12
	addq	%r12, %r11
	movq	%r11, %r12
	shrq	$56, %r12
	addq	%r12, %rsi
	movq	%rsi, %r12
	shrq	$56, %r12
	addq	%r12, %r10
	movq	%r10, %r12
	shrq	$56, %r12
	addq	%r12, %rdi
	movq	%rdi, %r12
	shrq	$56, %r12
	addq	%r12, %rbx
	movq	%rbx, %r12
	shrq	$56, %r12
	addq	%r12, %rcx
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%rcx, %r12
	shrq	$56, %r12
	addq	%r12, %r8
	andq	.Lp448_maa_constant0(%rip), %r10
	addq	%r12, %r10
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %rcx
	/* t = d if swap else b */
	movq	0(%rsp), %r12
	btq	$0, %r12
	movq	1304(%rsp), %r12
	cmovcq	1344(%rsp), %r12
	movq	1296(%rsp), %r13
	cmovcq	1352(%rsp), %r13
	movq	1288(%rsp), %r14
	cmovcq	1360(%rsp), %r14
	movq	1280(%rsp), %r15
	cmovcq	1368(%rsp), %r15
	movq	1248(%rsp), %rbp
	cmovcq	1376(%rsp), %rbp
	movq	%rcx, 1248(%rsp)
	movq	1256(%rsp), %rcx
	cmovcq	1384(%rsp), %rcx
	movq	%rbx, 1256(%rsp)
	movq	1264(%rsp), %rbx
	cmovcq	1392(%rsp), %rbx
	movq	%rdi, 1264(%rsp)
	movq	1272(%rsp), %rdi
	cmovcq	1400(%rsp), %rdi
	/* bb = t^2 */
	movq	%r12, %rax
	mulq	%r12
	movq	%r10, 1272(%rsp)
	movq	%r12, %r10
	shlq	$1, %r10
	movq	%rdx, 1280(%rsp)
	movq	%rax, 1288(%rsp)
	movq	%r10, %rax
	mulq	%r13
	movq	%rdx, 1296(%rsp)
	movq	%rax, 1304(%rsp)
	movq	%r10, %rax
	mulq	%r14
	movq	%rsi, 1312(%rsp)
	movq	%rdx, %rsi
	movq	%r11, 1320(%rsp)
	movq	%rax, %r11
	movq	%r13, %rax
	mulq	%r13
	addq	%rax, %r11
	adcq	%rdx, %rsi
	movq	%r9, 1328(%rsp)
	movq	%r13, %r9
	shlq	$1, %r9
	movq	%r10, %rax
	mulq	%r15
	movq	%rdx, %r10
	movq	%r8, 1336(%rsp)
	movq	%rax, %r8
	movq	%r9, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	%r15
	movq	%rdx, %r9
	movq	%r10, 1344(%rsp)
	movq	%rax, %r10
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r8, 1352(%rsp)
	movq	%r14, %r8
	shlq	$1, %r8
	movq	%r8, %rax
	mulq	%r15
	movq	%rdx, %r8
	movq	%rax, 1360(%rsp)
	movq	%r15, %rax
	mulq	%r15
	movq	%rdx, 1368(%rsp)
	movq	%rax, 1376(%rsp)
	movq	%rbp, %rax
	mulq	%rbp
	movq	%rsi, 1384(%rsp)
	movq	%rbp, %rsi
	shlq	$1, %rsi
	movq	%rdx, 1392(%rsp)
	movq	%rax, 1400(%rsp)
	movq	%rsi, %rax
	mulq	%rcx
	movq	%rdx, 1408(%rsp)
	movq	%rax, 1416(%rsp)
	movq	%rsi, %rax
	mulq	%rbx
	movq	%r11, 1424(%rsp)
	movq	%rdx, %r11
	movq	%r8, 1432(%rsp)
	movq	%rax, %r8
	movq	%rcx, %rax
	mulq	%rcx
	addq	%rax, %r8
	adcq	%rdx, %r11
	movq	%r11, 1440(%rsp)
	movq	%rcx, %r11
	shlq	$1, %r11
	movq	%rsi, %rax
	mulq	%rdi
	movq	%rdx, %rsi
	movq	%r8, 1448(%rsp)
	movq	%rax, %r8
	movq	%r11, %rax
	mulq	%rbx
	addq	%rax, %r8
	adcq	%rdx, %rsi
	movq	%r11, %rax
	mulq	%rdi
	movq	%rdx, %r11
	movq	%rsi, 1456(%rsp)
	movq	%rax, %rsi
	movq	%rbx, %rax
	mulq	%rbx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r11, 1464(%rsp)
	movq	%rbx, %r11
	shlq	$1, %r11
	movq	%r11, %rax
	mulq	%rdi
	movq	%rdx, %r11
	movq	%rax, 1472(%rsp)
	movq	%rdi, %rax
	mulq	%rdi
.Lp448_maa_scalarmult_base_step2_3:
	addq	%rbp, %r12
	addq	%rcx, %r13
	addq	%rbx, %r14
	addq	%rdi, %r15
	movq	%rdx, %rcx
	movq	%rax, %rdi
	movq	%r12, %rax
	mulq	%r12
	shlq	$1, %r12
	movq	%rdx, %rbx
	movq	%rax, %rbp
	movq	%r12, %rax
	mulq	%r13
	movq	%rdx, 1480(%rsp)
	movq	%rax, 1488(%rsp)
	movq	%r12, %rax
	mulq	%r14
	movq	%rcx, 1496(%rsp)
	movq	%rdx, %rcx
	movq	%rdi, 1504(%rsp)
	movq	%rax, %rdi
	movq	%r13, %rax
	mulq	%r13
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	shlq	$1, %r13
	movq	%r12, %rax
	mulq	%r15
	movq	%rdx, %r12
	movq	%rcx, 1512(%rsp)
	movq	%rax, %rcx
	movq	%r13, %rax
	mulq	%r14
	addq	%rax, %rcx
	adcq	%rdx, %r12
	movq	%r13, %rax
	mulq	%r15
	movq	%rdx, %r13
	movq	%r12, 1520(%rsp)
	movq	%rax, %r12
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %r12
	adcq	%rdx, %r13
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	%r15
	movq	%rdx, %r14
	movq	%rax, 1528(%rsp)
	movq	%r15, %rax
	mulq	%r15
	movq	1288(%rsp), %r15
	addq	1400(%rsp), %r15
	movq	%rcx, 1400(%rsp)
	movq	1280(%rsp), %rcx
	adcq	1392(%rsp), %rcx
	addq	%r12, %r15
	adcq	%r13, %rcx
	subq	%r10, %r15
	sbbq	%r9, %rcx
	movq	1304(%rsp), %r9
	addq	1416(%rsp), %r9
	movq	1296(%rsp), %r10
	adcq	1408(%rsp), %r10
	addq	1528(%rsp), %r9
	adcq	%r14, %r10
	subq	1360(%rsp), %r9
	sbbq	1432(%rsp), %r10
	movq	%r15, 1360(%rsp)
	movq	1424(%rsp), %r15
	addq	1448(%rsp), %r15
	movq	%r9, 1392(%rsp)
	movq	1384(%rsp), %r9
	adcq	1440(%rsp), %r9
	addq	%rax, %r15
	adcq	%rdx, %r9
	subq	1376(%rsp), %r15
	sbbq	1368(%rsp), %r9
	addq	1352(%rsp), %r8
	movq	%r8, 1368(%rsp)
	movq	1344(%rsp), %r8
	adcq	1456(%rsp), %r8
	addq	%rsi, %rbp
	adcq	1464(%rsp), %rbx
	addq	%r12, %rbp
	adcq	%r13, %rbx
	subq	1288(%rsp), %rbp
	sbbq	1280(%rsp), %rbx
	movq	1488(%rsp), %rsi
	addq	1472(%rsp), %rsi
	adcq	1480(%rsp), %r11
	addq	1528(%rsp), %rsi
	adcq	%r14, %r11
	subq	1304(%rsp), %rsi
	sbbq	1296(%rsp), %r11
	addq	1504(%rsp), %rdi
	movq	1512(%rsp), %r12
	adcq	1496(%rsp), %r12
	addq	%rax, %rdi
	adcq	%rdx, %r12
	subq	1424(%rsp), %rdi
	sbbq	1384(%rsp), %r12
	movq	1400(%rsp), %r13
	subq	1352(%rsp), %r13
	movq	1520(%rsp), %r14
	sbbq	1344(%rsp), %r14
	movq	%r13, 1280(%rsp)
	movq	1392(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	%rdi, 1288(%rsp)
	movq	1360(%rsp), %rdi
	shrdq	$56, %rcx, %rdi
	addq	%rdi, %r13
	movq	%r15, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1392(%rsp), %rdi
	shrdq	$56, %r10, %rdi
	addq	%rdi, %rcx
	movq	1368(%rsp), %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrdq	$56, %r9, %r15
	addq	%r15, %r10
	movq	%rbp, %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1368(%rsp), %rdi
	shrdq	$56, %r8, %rdi
	addq	%rdi, %r9
	movq	%rsi, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %rbx, %rbp
	addq	%rbp, %r8
	movq	1288(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrdq	$56, %r11, %rsi
	addq	%rsi, %rdi
	movq	1280(%rsp), %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1288(%rsp), %rsi
	shrdq	$56, %r12, %rsi
	addq	%rsi, %r11
	movq	1360(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1280(%rsp), %rbx
	shrdq	$56, %r14, %rbx
	addq	%rbx, %rsi
	addq	%rbx, %r9
	movq	%rsi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r13
	movq	%r13, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rcx
	movq	%rcx, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r10
	movq	%r10, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r9
	movq	%r9, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r8
	movq	%r8, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rdi
	movq	%rdi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	%r11, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rsi
	andq	.Lp448_maa_constant0(%rip), %r9
	addq	%rbx, %r9
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r11
	/* e = aa - bb */
	movq	1336(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	%rsi, %rbx
	movq	1328(%rsp), %r12
	addq	.Lp448_maa_constant2(%rip), %r12
	subq	%r13, %r12
	movq	1320(%rsp), %r14
	addq	.Lp448_maa_constant2(%rip), %r14
	subq	%rcx, %r14
	movq	1312(%rsp), %r15
	addq	.Lp448_maa_constant2(%rip), %r15
	subq	%r10, %r15
	movq	1272(%rsp), %rbp
	addq	.Lp448_maa_constant3(%rip), %rbp
	subq	%r9, %rbp
	movq	%r9, 1280(%rsp)
	movq	1264(%rsp), %r9
	addq	.Lp448_maa_constant2(%rip), %r9
	subq	%r8, %r9
	movq	%r8, 1288(%rsp)
	movq	1256(%rsp), %r8
	addq	.Lp448_maa_constant2(%rip), %r8
	subq	%rdi, %r8
	movq	%rdi, 1296(%rsp)
	movq	1248(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	%r11, %rdi
	/* h = bb + 39082 e */
	movq	%rbx, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1304(%rsp)
	movq	%rbx, 1344(%rsp)
	movq	%rax, %rbx
	movq	%r12, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1352(%rsp)
	movq	%rax, 1360(%rsp)
	movq	%r14, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1368(%rsp)
	movq	%rax, 1376(%rsp)
	movq	%r15, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1384(%rsp)
	movq	%rax, 1392(%rsp)
	movq	%rbp, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1400(%rsp)
	movq	%rax, 1408(%rsp)
	movq	%r9, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1416(%rsp)
	movq	%rax, 1424(%rsp)
	movq	%r8, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1432(%rsp)
	movq	%rax, 1440(%rsp)
	movq	%rdi, %rax
	mulq	.Lp448_maa_constant5(%rip)
	shrq	$8, %rbx
	addq	%rsi, %rbx
	addq	%rdx, %rbx
	movq	%rdi, 1448(%rsp)
	movq	1304(%rsp), %rdi
	addq	%r13, %rdi
	movq	%r8, 1304(%rsp)
	movq	1360(%rsp), %r8
	shrq	$8, %r8
	addq	%r8, %rdi
	movq	1352(%rsp), %r8
	addq	%rcx, %r8
	movq	%r9, 1352(%rsp)
	movq	1376(%rsp), %r9
	shrq	$8, %r9
	addq	%r9, %r8
	movq	1368(%rsp), %r9
	addq	%r10, %r9
	movq	%rbp, 1360(%rsp)
	movq	1392(%rsp), %rbp
	shrq	$8, %rbp
	addq	%rbp, %r9
	movq	1280(%rsp), %rbp
	addq	1384(%rsp), %rbp
	movq	%r15, 1368(%rsp)
	movq	1408(%rsp), %r15
	shrq	$8, %r15
	addq	%r15, %rbp
	addq	%rdx, %rbp
	movq	1288(%rsp), %r15
	addq	1400(%rsp), %r15
	movq	%rbp, 1376(%rsp)
	movq	1424(%rsp), %rbp
	shrq	$8, %rbp
	addq	%rbp, %r15
	movq	1296(%rsp), %rbp
	addq	1416(%rsp), %rbp
	movq	%r15, 1384(%rsp)
	movq	1440(%rsp), %r15
	shrq	$8, %r15
	addq	%r15, %rbp
	movq	1432(%rsp), %r15
	addq	%r11, %r15
	shrq	$8, %rax
	addq	%rax, %r15
	/* X2 = aa * bb */
	movq	1336(%rsp), %rax
	mulq	%rsi
	movq	%rdx, 1392(%rsp)
	movq	%rax, 1400(%rsp)
	movq	1336(%rsp), %rax
	mulq	%r13
	movq	%r15, 1408(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1416(%rsp)
	movq	%rax, %rbp
	movq	1328(%rsp), %rax
	mulq	%rsi
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1336(%rsp), %rax
	mulq	%rcx
	movq	%r9, 1424(%rsp)
	movq	%rdx, %r9
	movq	%r14, 1432(%rsp)
	movq	%rax, %r14
	movq	1328(%rsp), %rax
	mulq	%r13
	addq	%rax, %r14
	adcq	%rdx, %r9
	movq	1320(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r14
	adcq	%rdx, %r9
	movq	1336(%rsp), %rax
	mulq	%r10
	movq	%r8, 1440(%rsp)
	movq	%rdx, %r8
	movq	%r12, 1456(%rsp)
	movq	%rax, %r12
	movq	1328(%rsp), %rax
	mulq	%rcx
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	1320(%rsp), %rax
	mulq	%r13
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	1312(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	1328(%rsp), %rax
	mulq	%r10
	movq	%rdi, 1464(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1472(%rsp)
	movq	%rax, %rbx
	movq	1320(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1312(%rsp), %rax
	mulq	%r13
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1320(%rsp), %rax
	mulq	%r10
	movq	%r8, 1480(%rsp)
	movq	%rdx, %r8
	movq	%r12, 1488(%rsp)
	movq	%rax, %r12
	movq	1312(%rsp), %rax
	mulq	%rcx
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	1312(%rsp), %rax
	mulq	%r10
	movq	%rdx, 1496(%rsp)
	movq	%rax, 1504(%rsp)
	movq	1272(%rsp), %rax
	mulq	1280(%rsp)
	movq	%rdx, 1512(%rsp)
	movq	%rax, 1520(%rsp)
	movq	1272(%rsp), %rax
	mulq	1288(%rsp)
	movq	%r9, 1528(%rsp)
	movq	%rdx, %r9
	movq	%r14, 1536(%rsp)
	movq	%rax, %r14
	movq	1264(%rsp), %rax
	mulq	1280(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r9
	movq	1272(%rsp), %rax
	mulq	1296(%rsp)
	movq	%r15, 1544(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1552(%rsp)
	movq	%rax, %rbp
	movq	1264(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1256(%rsp), %rax
	mulq	1280(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1272(%rsp), %rax
	mulq	%r11
	movq	%r15, 1560(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1568(%rsp)
	movq	%rax, %rbp
	movq	1264(%rsp), %rax
	mulq	1296(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1256(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1248(%rsp), %rax
	mulq	1280(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1264(%rsp), %rax
	mulq	%r11
	movq	%r15, 1576(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1584(%rsp)
	movq	%rax, %rbp
	movq	1256(%rsp), %rax
	mulq	1296(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1248(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1256(%rsp), %rax
	mulq	%r11
	movq	%r15, 1592(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1600(%rsp)
	movq	%rax, %rbp
	movq	1248(%rsp), %rax
	mulq	1296(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1248(%rsp), %rax
	mulq	%r11
	movq	%r15, 1608(%rsp)
	movq	1336(%rsp), %r15
	addq	1272(%rsp), %r15
	movq	%rbp, 1272(%rsp)
	movq	1328(%rsp), %rbp
	addq	1264(%rsp), %rbp
	movq	%r8, 1264(%rsp)
	movq	1320(%rsp), %r8
	addq	1256(%rsp), %r8
	movq	%r8, 1256(%rsp)
	movq	1312(%rsp), %r8
	addq	1248(%rsp), %r8
.Lp448_maa_scalarmult_base_step2_4:
	addq	1280(%rsp), %rsi
	addq	1288(%rsp), %r13
	addq	1296(%rsp), %rcx
	addq	%r11, %r10
	movq	%rdx, %r11
	movq	%rax, 1248(%rsp)
	movq	%r15, %rax
	mulq	%rsi
	movq	%rdx, 1280(%rsp)
	movq	%rax, 1288(%rsp)
	movq	%r15, %rax
	mulq	%r13
	movq	%r8, 1296(%rsp)
	movq	%rdx, %r8
	movq	%r11, 1312(%rsp)
	movq	%rax, %r11
	movq	%rbp, %rax
	mulq	%rsi
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	%r15, %rax
	mulq	%rcx
	movq	%r8, 1320(%rsp)
	movq	%rdx, %r8
	movq	%r11, 1328(%rsp)
	movq	%rax, %r11
	movq	%rbp, %rax
	mulq	%r13
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	1256(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	%r15, %rax
	mulq	%r10
	movq	%rdx, %r15
	movq	%r8, 1336(%rsp)
	movq	%rax, %r8
	movq	%rbp, %rax
	mulq	%rcx
	addq	%rax, %r8
	adcq	%rdx, %r15
	movq	1256(%rsp), %rax
	mulq	%r13
	addq	%rax, %r8
	adcq	%rdx, %r15
	movq	%rsi, %rax
	mulq	1296(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %r15
	movq	%rbp, %rax
	mulq	%r10
	movq	%rdx, %rsi
	movq	%rax, %rbp
	movq	1256(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbp
	adcq	%rdx, %rsi
	movq	%r13, %rax
	mulq	1296(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %rsi
	movq	1256(%rsp), %rax
	mulq	%r10
	movq	%rdx, %r13
	movq	%r15, 1256(%rsp)
	movq	%rax, %r15
	movq	%rcx, %rax
	mulq	1296(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r13
	movq	%r10, %rax
	mulq	1296(%rsp)
	movq	1400(%rsp), %rcx
	addq	1520(%rsp), %rcx
	movq	1392(%rsp), %r10
	adcq	1512(%rsp), %r10
	addq	%rbp, %rcx
	adcq	%rsi, %r10
	subq	%rbx, %rcx
	sbbq	%rdi, %r10
	addq	1552(%rsp), %r14
	adcq	1544(%rsp), %r9
	addq	%r15, %r14
	adcq	%r13, %r9
	subq	%r12, %r14
	sbbq	1264(%rsp), %r9
	movq	1536(%rsp), %rdi
	addq	1568(%rsp), %rdi
	movq	1528(%rsp), %rbx
	adcq	1560(%rsp), %rbx
	addq	%rax, %rdi
	adcq	%rdx, %rbx
	subq	1504(%rsp), %rdi
	sbbq	1496(%rsp), %rbx
	movq	1488(%rsp), %r12
	addq	1584(%rsp), %r12
	movq	%r12, 1264(%rsp)
	movq	1480(%rsp), %r12
	adcq	1576(%rsp), %r12
	movq	%rdi, 1296(%rsp)
	movq	1288(%rsp), %rdi
	addq	1600(%rsp), %rdi
	movq	%rcx, 1288(%rsp)
	movq	1280(%rsp), %rcx
	adcq	1592(%rsp), %rcx
	addq	%rbp, %rdi
	adcq	%rsi, %rcx
	subq	1400(%rsp), %rdi
	sbbq	1392(%rsp), %rcx
	movq	1328(%rsp), %rsi
	addq	1272(%rsp), %rsi
	movq	1320(%rsp), %rbp
	adcq	1608(%rsp), %rbp
	addq	%r15, %rsi
	adcq	%r13, %rbp
	subq	1552(%rsp), %rsi
	sbbq	1544(%rsp), %rbp
	addq	1248(%rsp), %r11
	movq	1336(%rsp), %r13
	adcq	1312(%rsp), %r13
	addq	%rax, %r11
	adcq	%rdx, %r13
	subq	1536(%rsp), %r11
	sbbq	1528(%rsp), %r13
	subq	1488(%rsp), %r8
	movq	1256(%rsp), %r15
	sbbq	1480(%rsp), %r15
	movq	%r8, 1248(%rsp)
	movq	%r14, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%r11, 1256(%rsp)
	movq	1288(%rsp), %r11
	shrdq	$56, %r10, %r11
	addq	%r11, %r8
	movq	1296(%rsp), %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrdq	$56, %r9, %r14
	addq	%r14, %r10
	movq	1264(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1296(%rsp), %r11
	shrdq	$56, %rbx, %r11
	addq	%r11, %r9
	movq	%rdi, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1264(%rsp), %rbx
	shrdq	$56, %r12, %rbx
	addq	%rbx, %r11
	movq	%rsi, %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %rcx, %rdi
	addq	%rdi, %rbx
	movq	1256(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %rbp, %rsi
	addq	%rsi, %rcx
	movq	1248(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1256(%rsp), %rdi
	shrdq	$56, %r13, %rdi
	addq	%rdi, %rsi
	movq	1288(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1248(%rsp), %r12
	shrdq	$56, %r15, %r12
	addq	%r12, %rdi
	addq	%r12, %r11
	movq	%rdi, %r12
	shrq	$56, %r12
	addq	%r12, %r8
	movq	%r8, %r12
	shrq	$56, %r12
	addq	%r12, %r10
	movq	%r10, %r12
	shrq	$56, %r12
	addq	%r12, %r9
	movq	%r9, %r12
	shrq	$56, %r12
	addq	%r12, %r11
	movq	%r11, %r12
	shrq	$56, %r12
	addq	%r12, %rbx
	movq	%rbx, %r12
	shrq	$56, %r12
	addq	%r12, %rcx
	movq	%rcx, %r12
	shrq	$56, %r12
	addq	%r12, %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	%rsi, %r12
	shrq	$56, %r12
	addq	%r12, %rdi
	andq	.Lp448_maa_constant0(%rip), %r11
	addq	%r12, %r11
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	%rdi, 32(%rsp)
	movq	%r8, 40(%rsp)
	movq	%r10, 48(%rsp)
	movq	%r9, 56(%rsp)
	movq	%r11, 64(%rsp)
	movq	%rbx, 72(%rsp)
	movq	%rcx, 80(%rsp)
	movq	%rsi, 88(%rsp)
	/* Z2 = e * h */
	movq	1344(%rsp), %rax
	mulq	1472(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1344(%rsp), %rax
	mulq	1464(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	1456(%rsp), %rax
	mulq	1472(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1344(%rsp), %rax
	mulq	1440(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	1456(%rsp), %rax
	mulq	1464(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1432(%rsp), %rax
	mulq	1472(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1344(%rsp), %rax
	mulq	1424(%rsp)
	movq	%rdx, %rdi
	movq	%rax, %rbx
	movq	1456(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1432(%rsp), %rax
	mulq	1464(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1368(%rsp), %rax
	mulq	1472(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1456(%rsp), %rax
	mulq	1424(%rsp)
	movq	%rdx, %r12
	movq	%rax, %r13
	movq	1432(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1368(%rsp), %rax
	mulq	1464(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1432(%rsp), %rax
	mulq	1424(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1368(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	1368(%rsp), %rax
	mulq	1424(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 1248(%rsp)
	movq	1360(%rsp), %rax
	mulq	1376(%rsp)
	movq	%rdx, 1256(%rsp)
	movq	%rax, 1264(%rsp)
	movq	1360(%rsp), %rax
	mulq	1384(%rsp)
	movq	%rdi, 1272(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1280(%rsp)
	movq	%rax, %rbx
	movq	1352(%rsp), %rax
	mulq	1376(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1360(%rsp), %rax
	mulq	1416(%rsp)
	movq	%r11, 1288(%rsp)
	movq	%rdx, %r11
	movq	%rsi, 1296(%rsp)
	movq	%rax, %rsi
	movq	1352(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1304(%rsp), %rax
	mulq	1376(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1360(%rsp), %rax
	mulq	1408(%rsp)
	movq	%r9, 1312(%rsp)
	movq	%rdx, %r9
	movq	%r10, 1320(%rsp)
	movq	%rax, %r10
	movq	1352(%rsp), %rax
	mulq	1416(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1304(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1448(%rsp), %rax
	mulq	1376(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1352(%rsp), %rax
	mulq	1408(%rsp)
	movq	%rcx, 1328(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1336(%rsp)
	movq	%rax, %r8
	movq	1304(%rsp), %rax
	mulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1448(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1304(%rsp), %rax
	mulq	1408(%rsp)
	movq	%rcx, 1392(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1400(%rsp)
	movq	%rax, %r8
	movq	1448(%rsp), %rax
	mulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1448(%rsp), %rax
	mulq	1408(%rsp)
	movq	%rcx, 1480(%rsp)
	movq	1344(%rsp), %rcx
	addq	1360(%rsp), %rcx
	movq	%r8, 1344(%rsp)
	movq	1456(%rsp), %r8
	addq	1352(%rsp), %r8
	movq	%r9, 1352(%rsp)
	movq	1432(%rsp), %r9
	addq	1304(%rsp), %r9
	movq	%r10, 1304(%rsp)
	movq	1368(%rsp), %r10
	addq	1448(%rsp), %r10
	movq	%r10, 1360(%rsp)
	movq	1472(%rsp), %r10
	addq	1376(%rsp), %r10
	movq	%rbp, 1368(%rsp)
	movq	1464(%rsp), %rbp
	addq	1384(%rsp), %rbp
	movq	%r11, 1376(%rsp)
	movq	1440(%rsp), %r11
	addq	1416(%rsp), %r11
	movq	%rsi, 1384(%rsp)
	movq	1424(%rsp), %rsi
	addq	1408(%rsp), %rsi
	movq	%rdx, 1408(%rsp)
	movq	%rax, 1416(%rsp)
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, 1424(%rsp)
	movq	%rax, 1432(%rsp)
	movq	%rcx, %rax
	mulq	%rbp
	movq	%r14, 1440(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1448(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%r11
	movq	%r14, 1456(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1464(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r9, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%rsi
	movq	%rdx, %rcx
	movq	%r14, 1472(%rsp)
	movq	%rax, %r14
	movq	%r8, %rax
	mulq	%r11
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r9, %rax
	mulq	%rbp
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r10, %rax
	mulq	1360(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%rsi
	movq	%rdx, %r8
	movq	%rax, %r10
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%rbp, %rax
	mulq	1360(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%r9, %rax
	mulq	%rsi
	movq	%rdx, %r9
	movq	%rax, %rbp
	movq	%r11, %rax
	mulq	1360(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r9
	movq	%rsi, %rax
	mulq	1360(%rsp)
	movq	1336(%rsp), %r11
	addq	1264(%rsp), %r11
	movq	1328(%rsp), %rsi
	adcq	1256(%rsp), %rsi
	addq	%r10, %r11
	adcq	%r8, %rsi
	subq	%r13, %r11
	sbbq	%r12, %rsi
	addq	1320(%rsp), %rbx
	adcq	1312(%rsp), %rdi
	addq	%rbp, %rbx
	adcq	%r9, %rdi
	subq	1448(%rsp), %rbx
	sbbq	1440(%rsp), %rdi
	movq	1296(%rsp), %r12
	addq	1384(%rsp), %r12
	movq	1288(%rsp), %r13
	adcq	1376(%rsp), %r13
	addq	%rax, %r12
	adcq	%rdx, %r13
	subq	1248(%rsp), %r12
	sbbq	1368(%rsp), %r13
	movq	%r12, 1248(%rsp)
	movq	1280(%rsp), %r12
	addq	1304(%rsp), %r12
	movq	%r12, 1256(%rsp)
	movq	1272(%rsp), %r12
	adcq	1352(%rsp), %r12
	movq	%r11, 1264(%rsp)
	movq	1432(%rsp), %r11
	addq	1400(%rsp), %r11
	movq	%rbx, 1304(%rsp)
	movq	1424(%rsp), %rbx
	adcq	1392(%rsp), %rbx
	addq	%r10, %r11
	adcq	%r8, %rbx
	subq	1336(%rsp), %r11
	sbbq	1328(%rsp), %rbx
	movq	1464(%rsp), %r8
	addq	1344(%rsp), %r8
	movq	1456(%rsp), %r10
	adcq	1480(%rsp), %r10
	addq	%rbp, %r8
	adcq	%r9, %r10
	subq	1320(%rsp), %r8
	sbbq	1312(%rsp), %r10
	addq	1416(%rsp), %r15
	movq	1472(%rsp), %r9
	adcq	1408(%rsp), %r9
	addq	%rax, %r15
	adcq	%rdx, %r9
	subq	1296(%rsp), %r15
	sbbq	1288(%rsp), %r9
	subq	1280(%rsp), %r14
	sbbq	1272(%rsp), %rcx
	movq	1304(%rsp), %rbp
	andq	.Lp448_maa_constant0(%rip), %rbp
	movq	%r14, 1272(%rsp)
	movq	1264(%rsp), %r14
	shrdq	$56, %rsi, %r14
	addq	%r14, %rbp
	movq	1248(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1304(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %rsi
	movq	1256(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1248(%rsp), %r14
	shrdq	$56, %r13, %r14
	addq	%r14, %rdi
	movq	%r11, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1256(%rsp), %r14
	shrdq	$56, %r12, %r14
	addq	%r14, %r13
	movq	%r8, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	shrdq	$56, %rbx, %r11
	addq	%r11, %r12
	movq	%r15, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrdq	$56, %r10, %r8
	addq	%r8, %r11
	movq	1272(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r9, %r15
	addq	%r15, %r8
	movq	1264(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1272(%rsp), %r10
	shrdq	$56, %rcx, %r10
	addq	%r10, %r9
	addq	%r10, %r13
	movq	%r9, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rbp
	movq	%rbp, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rsi
	movq	%rsi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r13
	movq	%r13, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r12
	movq	%r12, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r8, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r9
	andq	.Lp448_maa_constant0(%rip), %r13
	addq	%rcx, %r13
	andq	.Lp448_maa_constant0(%rip), %rbp
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%r9, 96(%rsp)
	movq	%rbp, 104(%rsp)
	movq	%rsi, 112(%rsp)
	movq	%rdi, 120(%rsp)
	movq	%r13, 128(%rsp)
	movq	%r12, 136(%rsp)
	movq	%r11, 144(%rsp)
	movq	%r8, 152(%rsp)
.Lp448_maa_scalarmult_base_step2_end:
	subq	$1, 416(%rsp)
	jnc	.Lp448_maa_scalarmult_base_loop2
.Lp448_maa_scalarmult_base_step3:
	/* x = Z2 */
	movq	32(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	64(%rsp), %rax
	movq	%rax, 640(%rsp)
	movq	72(%rsp), %rax
	movq	%rax, 648(%rsp)
	movq	80(%rsp), %rax
	movq	%rax, 656(%rsp)
	movq	88(%rsp), %rax
	movq	%rax, 664(%rsp)
	movq	96(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	128(%rsp), %rax
	movq	%rax, 480(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 488(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 504(%rsp)
.Lp448_maa_scalarmult_base_step3_end:
	/* keep x^1 */
	movq	448(%rsp), %rax
	movq	%rax, 672(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_maa_scalarmult_base_square
	/* times x^1 */
	movq	672(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	/* keep x^3 */
	movq	448(%rsp), %rax
	movq	%rax, 736(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 744(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 752(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 760(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 768(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 776(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 784(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 792(%rsp)
	call	.Lp448_maa_scalarmult_base_square
	call	.Lp448_maa_scalarmult_base_square
	/* times x^3 */
	movq	736(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	744(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	752(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	768(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	776(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	call	.Lp448_maa_scalarmult_base_square
	call	.Lp448_maa_scalarmult_base_square
	/* times x^3 */
	movq	736(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	744(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	752(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	768(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	776(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	/* keep x^63 */
	movq	448(%rsp), %rax
	movq	%rax, 800(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 808(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 816(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 824(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 832(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 840(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 848(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 856(%rsp)
	movq	$5, 576(%rsp)
.Lp448_maa_scalarmult_base_loop3:
	call	.Lp448_maa_scalarmult_base_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_base_loop3
	/* times x^63 */
	movq	800(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	808(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	816(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	824(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	832(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	856(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	/* keep x^(2^12 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 864(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 872(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 880(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 888(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 896(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 904(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 912(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 920(%rsp)
	call	.Lp448_maa_scalarmult_base_square
	call	.Lp448_maa_scalarmult_base_square
	/* times x^3 */
	movq	736(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	744(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	752(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	768(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	776(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	/* keep x^(2^14 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 928(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 936(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 944(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 952(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 968(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 976(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 984(%rsp)
	movq	$11, 576(%rsp)
.Lp448_maa_scalarmult_base_loop4:
	call	.Lp448_maa_scalarmult_base_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_base_loop4
	/* times x^(2^12 - 1) */
	movq	864(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	872(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	880(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	888(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	896(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	904(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	912(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	920(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	/* keep x^(2^26 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 992(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 1000(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 1008(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 1016(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 1032(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 1040(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 1048(%rsp)
	movq	$25, 576(%rsp)
.Lp448_maa_scalarmult_base_loop5:
	call	.Lp448_maa_scalarmult_base_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_base_loop5
	/* times x^(2^26 - 1) */
	movq	992(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	1000(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	1008(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	1016(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	1024(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	1032(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	1040(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	1048(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	/* keep x^(2^52 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 1056(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 1064(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 1072(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 1080(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 1088(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 1096(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 1104(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 1112(%rsp)
	movq	$51, 576(%rsp)
.Lp448_maa_scalarmult_base_loop6:
	call	.Lp448_maa_scalarmult_base_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_base_loop6
	/* times x^(2^52 - 1) */
	movq	1056(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	1064(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	1072(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	1080(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	1088(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	1096(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	1104(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	1112(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	/* keep x^(2^104 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 1120(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 1128(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 1136(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 1144(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 1152(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 1160(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 1168(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 1176(%rsp)
	movq	$103, 576(%rsp)
.Lp448_maa_scalarmult_base_loop7:
	call	.Lp448_maa_scalarmult_base_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_base_loop7
	/* times x^(2^104 - 1) */
	movq	1120(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	1128(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	1136(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	1144(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	1152(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	1160(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	1168(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	1176(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	movq	$13, 576(%rsp)
.Lp448_maa_scalarmult_base_loop8:
	call	.Lp448_maa_scalarmult_base_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_base_loop8
	/* times x^(2^14 - 1) */
	movq	928(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	936(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	944(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	952(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	960(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	968(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	976(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	984(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	/* keep x^(2^222 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 1184(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 1192(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 1200(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 1208(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 1216(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 1224(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 1232(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 1240(%rsp)
	call	.Lp448_maa_scalarmult_base_square
	/* times x^1 */
	movq	672(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	movq	$222, 576(%rsp)
.Lp448_maa_scalarmult_base_loop9:
	call	.Lp448_maa_scalarmult_base_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_base_loop9
	/* times x^(2^222 - 1) */
	movq	1184(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	1192(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	1200(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	1208(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	1216(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	1224(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	1232(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	1240(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	call	.Lp448_maa_scalarmult_base_square
	call	.Lp448_maa_scalarmult_base_square
	/* times x^1 */
	movq	672(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
	/* times X2 */
	movq	608(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_base_multiply
.Lp448_maa_scalarmult_base_step6:
	/* out = the least residue of X2 / Z2 */
	movq	464(%rsp), %rax
	shlq	$48, %rax
	movq	464(%rsp), %rcx
	shrq	$16, %rcx
	movq	480(%rsp), %r8
	shlq	$32, %r8
	movq	480(%rsp), %r9
	shrq	$32, %r9
	movq	496(%rsp), %r10
	shlq	$16, %r10
	movq	496(%rsp), %r11
	shrq	$48, %r11
	movq	456(%rsp), %rsi
	shlq	$56, %rsi
	movq	456(%rsp), %rdi
	shrq	$8, %rdi
	movq	472(%rsp), %rdx
	shlq	$40, %rdx
	movq	472(%rsp), %rbx
	shrq	$24, %rbx
	movq	488(%rsp), %r12
	shlq	$24, %r12
	movq	488(%rsp), %r13
	shrq	$40, %r13
	movq	504(%rsp), %r14
	shlq	$8, %r14
	movq	504(%rsp), %r15
	shrq	$56, %r15
	addq	448(%rsp), %rsi
	adcq	%rdi, %rax
	adcq	%rdx, %rcx
	adcq	%rbx, %r8
	adcq	%r12, %r9
	adcq	%r13, %r10
	adcq	%r14, %r11
	adcq	$0, %r15
	movq	%rsi, %rdi
	subq	$-1, %rdi
	movq	%rax, %rdx
	sbbq	$-1, %rdx
	movq	%rcx, %rbx
	sbbq	$-1, %rbx
	movq	%r8, %r12
	sbbq	.Lp448_maa_constant1(%rip), %r12
	movq	%r9, %r13
	sbbq	$-1, %r13
	movq	%r10, %r14
	sbbq	$-1, %r14
	movq	%r11, %rbp
	sbbq	$-1, %rbp
	sbbq	$0, %r15
	cmovcq	%rsi, %rdi
	cmovcq	%rax, %rdx
	cmovcq	%rcx, %rbx
	cmovcq	%r8, %r12
	cmovcq	%r9, %r13
	cmovcq	%r10, %r14
	cmovcq	%r11, %rbp
	movq	424(%rsp), %rax
	movq	%rdi, 0(%rax)
	movq	%rdx, 8(%rax)
	movq	%rbx, 16(%rax)
	movq	%r12, 24(%rax)
	movq	%r13, 32(%rax)
	movq	%r14, 40(%rax)
	movq	%rbp, 48(%rax)
.Lp448_maa_scalarmult_base_step6_end:
	addq	$1808, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_maa_scalarmult_base_square:
.Lp448_maa_scalarmult_base_step4:
	/* result = x^2 */
	movq	456(%rsp), %rax
	mulq	456(%rsp)
	movq	456(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, %r8
	movq	%rax, %r9
	movq	464(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %r10
	movq	%rax, %r11
	movq	472(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	464(%rsp), %rax
	mulq	464(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rsi
	movq	464(%rsp), %rbx
	shlq	$1, %rbx
	movq	%rcx, %rax
	mulq	480(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r12
	movq	472(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	%rbx, %rax
	mulq	480(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	472(%rsp), %rax
	mulq	472(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	472(%rsp), %r14
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	480(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	480(%rsp), %rax
	mulq	480(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 1256(%rsp)
	movq	488(%rsp), %rax
	mulq	488(%rsp)
	movq	%rcx, 1264(%rsp)
	movq	488(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, 1272(%rsp)
	movq	%rax, 1280(%rsp)
	movq	496(%rsp), %rax
	mulq	%rcx
	movq	%rdx, 1288(%rsp)
	movq	%rax, 1296(%rsp)
	movq	504(%rsp), %rax
	mulq	%rcx
	movq	%r12, 1304(%rsp)
	movq	%rdx, %r12
	movq	%rsi, 1312(%rsp)
	movq	%rax, %rsi
	movq	496(%rsp), %rax
	mulq	496(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	%rdi, 1320(%rsp)
	movq	496(%rsp), %rdi
	shlq	$1, %rdi
	movq	%rcx, %rax
	mulq	512(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 1328(%rsp)
	movq	%rax, %r10
	movq	504(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r10
	adcq	%rdx, %rcx
	movq	%rdi, %rax
	mulq	512(%rsp)
	movq	%rdx, %rdi
	movq	%r11, 1336(%rsp)
	movq	%rax, %r11
	movq	504(%rsp), %rax
	mulq	504(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%r8, 1344(%rsp)
	movq	504(%rsp), %r8
	shlq	$1, %r8
	movq	%r8, %rax
	mulq	512(%rsp)
	movq	%rdx, %r8
	movq	%rax, 1352(%rsp)
	movq	512(%rsp), %rax
	mulq	512(%rsp)
	movq	%r9, 1360(%rsp)
	movq	456(%rsp), %r9
	addq	488(%rsp), %r9
	movq	%r8, 1368(%rsp)
	movq	464(%rsp), %r8
	addq	496(%rsp), %r8
	movq	%rdi, 1376(%rsp)
	movq	472(%rsp), %rdi
	addq	504(%rsp), %rdi
	movq	%r11, 1384(%rsp)
	movq	480(%rsp), %r11
	addq	512(%rsp), %r11
	movq	%rdx, 1392(%rsp)
	movq	%rax, 1400(%rsp)
	movq	%r9, %rax
	mulq	%r9
	shlq	$1, %r9
	movq	%rdx, 1408(%rsp)
	movq	%rax, 1416(%rsp)
	movq	%r9, %rax
	mulq	%r8
	movq	%rdx, 1424(%rsp)
	movq	%rax, 1432(%rsp)
	movq	%r9, %rax
	mulq	%rdi
	movq	%rcx, 1440(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 1448(%rsp)
	movq	%rax, %r10
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %r10
	adcq	%rdx, %rcx
	shlq	$1, %r8
	movq	%r9, %rax
	mulq	%r11
	movq	%rdx, %r9
	movq	%rcx, 1456(%rsp)
	movq	%rax, %rcx
	movq	%r8, %rax
	mulq	%rdi
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	%r11
	movq	%rdx, %r8
	movq	%r9, 1464(%rsp)
	movq	%rax, %r9
	movq	%rdi, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r8
	shlq	$1, %rdi
	movq	%rdi, %rax
	mulq	%r11
	movq	%rdx, %rdi
	movq	%rax, 1472(%rsp)
	movq	%r11, %rax
	mulq	%r11
	movq	1360(%rsp), %r11
	addq	1280(%rsp), %r11
	movq	%rcx, 1280(%rsp)
	movq	1344(%rsp), %rcx
	adcq	1272(%rsp), %rcx
	addq	%r9, %r11
	adcq	%r8, %rcx
	subq	%r13, %r11
	sbbq	%rbx, %rcx
	movq	1336(%rsp), %rbx
	addq	1296(%rsp), %rbx
	movq	1328(%rsp), %r13
	adcq	1288(%rsp), %r13
	addq	1472(%rsp), %rbx
	adcq	%rdi, %r13
	subq	%r15, %rbx
	sbbq	%r14, %r13
	addq	1320(%rsp), %rsi
	adcq	1312(%rsp), %r12
	addq	%rax, %rsi
	adcq	%rdx, %r12
	subq	1256(%rsp), %rsi
	sbbq	%rbp, %r12
	movq	1304(%rsp), %r14
	addq	1448(%rsp), %r14
	movq	1264(%rsp), %r15
	adcq	1440(%rsp), %r15
	movq	1416(%rsp), %rbp
	addq	1384(%rsp), %rbp
	movq	%r14, 1256(%rsp)
	movq	1408(%rsp), %r14
	adcq	1376(%rsp), %r14
	addq	%r9, %rbp
	adcq	%r8, %r14
	subq	1360(%rsp), %rbp
	sbbq	1344(%rsp), %r14
	movq	1432(%rsp), %r8
	addq	1352(%rsp), %r8
	movq	1424(%rsp), %r9
	adcq	1368(%rsp), %r9
	addq	1472(%rsp), %r8
	adcq	%rdi, %r9
	subq	1336(%rsp), %r8
	sbbq	1328(%rsp), %r9
	addq	1400(%rsp), %r10
	movq	1456(%rsp), %rdi
	adcq	1392(%rsp), %rdi
	addq	%rax, %r10
	adcq	%rdx, %rdi
	subq	1320(%rsp), %r10
	sbbq	1312(%rsp), %rdi
	movq	%r10, 1272(%rsp)
	movq	1280(%rsp), %r10
	subq	1304(%rsp), %r10
	movq	%r10, 1280(%rsp)
	movq	1464(%rsp), %r10
	sbbq	1264(%rsp), %r10
	movq	%r8, 1264(%rsp)
	movq	%rbx, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%rbp, 1288(%rsp)
	movq	%r11, %rbp
	shrdq	$56, %rcx, %rbp
	addq	%rbp, %r8
	movq	%rsi, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %r13, %rbx
	addq	%rbx, %rcx
	movq	1256(%rsp), %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %r12, %rsi
	addq	%rsi, %rbx
	movq	1288(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1256(%rsp), %r12
	shrdq	$56, %r15, %r12
	addq	%r12, %rsi
	movq	1264(%rsp), %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	1288(%rsp), %r13
	shrdq	$56, %r14, %r13
	addq	%r13, %r12
	movq	1272(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1264(%rsp), %r14
	shrdq	$56, %r9, %r14
	addq	%r14, %r13
	movq	1280(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1272(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1280(%rsp), %rdi
	shrdq	$56, %r10, %rdi
	addq	%rdi, %r11
	addq	%rdi, %rsi
	movq	%r11, %r10
	shrq	$56, %r10
	addq	%r10, %r8
	movq	%r8, %r10
	shrq	$56, %r10
	addq	%r10, %rcx
	movq	%rcx, %r10
	shrq	$56, %r10
	addq	%r10, %rbx
	movq	%rbx, %r10
	shrq	$56, %r10
	addq	%r10, %rsi
	movq	%rsi, %r10
	shrq	$56, %r10
	addq	%r10, %r12
	movq	%r12, %r10
	shrq	$56, %r10
	addq	%r10, %r13
	movq	%r13, %r10
	shrq	$56, %r10
	addq	%r10, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	%r9, %r10
	shrq	$56, %r10
	addq	%r10, %r11
	andq	.Lp448_maa_constant0(%rip), %rsi
	addq	%r10, %rsi
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r11, 456(%rsp)
	movq	%r8, 464(%rsp)
	movq	%rcx, 472(%rsp)
	movq	%rbx, 480(%rsp)
	movq	%rsi, 488(%rsp)
	movq	%r12, 496(%rsp)
	movq	%r13, 504(%rsp)
	movq	%r9, 512(%rsp)
.Lp448_maa_scalarmult_base_step4_end:
	ret
	.p2align	6
.Lp448_maa_scalarmult_base_multiply:
.Lp448_maa_scalarmult_base_step5:
	/* result = x * y */
	movq	456(%rsp), %rax
	mulq	520(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	456(%rsp), %rax
	mulq	528(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	464(%rsp), %rax
	mulq	520(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	456(%rsp), %rax
	mulq	536(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	464(%rsp), %rax
	mulq	528(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	472(%rsp), %rax
	mulq	520(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	456(%rsp), %rax
	mulq	544(%rsp)
	movq	%rdx, %rdi
	movq	%rax, %rbx
	movq	464(%rsp), %rax
	mulq	536(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	472(%rsp), %rax
	mulq	528(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	480(%rsp), %rax
	mulq	520(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	464(%rsp), %rax
	mulq	544(%rsp)
	movq	%rdx, %r12
	movq	%rax, %r13
	movq	472(%rsp), %rax
	mulq	536(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	480(%rsp), %rax
	mulq	528(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	472(%rsp), %rax
	mulq	544(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	480(%rsp), %rax
	mulq	536(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	480(%rsp), %rax
	mulq	544(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 1256(%rsp)
	movq	488(%rsp), %rax
	mulq	552(%rsp)
	movq	%rdx, 1264(%rsp)
	movq	%rax, 1272(%rsp)
	movq	488(%rsp), %rax
	mulq	560(%rsp)
	movq	%rdi, 1280(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1288(%rsp)
	movq	%rax, %rbx
	movq	496(%rsp), %rax
	mulq	552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	488(%rsp), %rax
	mulq	568(%rsp)
	movq	%r11, 1296(%rsp)
	movq	%rdx, %r11
	movq	%rsi, 1304(%rsp)
	movq	%rax, %rsi
	movq	496(%rsp), %rax
	mulq	560(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	504(%rsp), %rax
	mulq	552(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	488(%rsp), %rax
	mulq	576(%rsp)
	movq	%r9, 1312(%rsp)
	movq	%rdx, %r9
	movq	%r10, 1320(%rsp)
	movq	%rax, %r10
	movq	496(%rsp), %rax
	mulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	504(%rsp), %rax
	mulq	560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	512(%rsp), %rax
	mulq	552(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	496(%rsp), %rax
	mulq	576(%rsp)
	movq	%rcx, 1328(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1336(%rsp)
	movq	%rax, %r8
	movq	504(%rsp), %rax
	mulq	568(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	512(%rsp), %rax
	mulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	504(%rsp), %rax
	mulq	576(%rsp)
	movq	%rcx, 1344(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1352(%rsp)
	movq	%rax, %r8
	movq	512(%rsp), %rax
	mulq	568(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	512(%rsp), %rax
	mulq	576(%rsp)
	movq	%rcx, 1360(%rsp)
	movq	456(%rsp), %rcx
	addq	488(%rsp), %rcx
	movq	%r8, 1368(%rsp)
	movq	464(%rsp), %r8
	addq	496(%rsp), %r8
	movq	%r9, 1376(%rsp)
	movq	472(%rsp), %r9
	addq	504(%rsp), %r9
	movq	%r10, 1384(%rsp)
	movq	480(%rsp), %r10
	addq	512(%rsp), %r10
	movq	%r10, 1392(%rsp)
	movq	520(%rsp), %r10
	addq	552(%rsp), %r10
	movq	%rbp, 1400(%rsp)
	movq	528(%rsp), %rbp
	addq	560(%rsp), %rbp
	movq	%r11, 1408(%rsp)
	movq	536(%rsp), %r11
	addq	568(%rsp), %r11
	movq	%rsi, 1416(%rsp)
	movq	544(%rsp), %rsi
	addq	576(%rsp), %rsi
	movq	%rdx, 1424(%rsp)
	movq	%rax, 1432(%rsp)
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, 1440(%rsp)
	movq	%rax, 1448(%rsp)
	movq	%rcx, %rax
	mulq	%rbp
	movq	%r14, 1456(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1464(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%r11
	movq	%r14, 1472(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1480(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r9, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%rsi
	movq	%rdx, %rcx
	movq	%r14, 1488(%rsp)
	movq	%rax, %r14
	movq	%r8, %rax
	mulq	%r11
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r9, %rax
	mulq	%rbp
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r10, %rax
	mulq	1392(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%rsi
	movq	%rdx, %r8
	movq	%rax, %r10
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%rbp, %rax
	mulq	1392(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%r9, %rax
	mulq	%rsi
	movq	%rdx, %r9
	movq	%rax, %rbp
	movq	%r11, %rax
	mulq	1392(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r9
	movq	%rsi, %rax
	mulq	1392(%rsp)
	movq	1336(%rsp), %r11
	addq	1272(%rsp), %r11
	movq	1328(%rsp), %rsi
	adcq	1264(%rsp), %rsi
	addq	%r10, %r11
	adcq	%r8, %rsi
	subq	%r13, %r11
	sbbq	%r12, %rsi
	addq	1320(%rsp), %rbx
	adcq	1312(%rsp), %rdi
	addq	%rbp, %rbx
	adcq	%r9, %rdi
	subq	1464(%rsp), %rbx
	sbbq	1456(%rsp), %rdi
	movq	1304(%rsp), %r12
	addq	1416(%rsp), %r12
	movq	1296(%rsp), %r13
	adcq	1408(%rsp), %r13
	addq	%rax, %r12
	adcq	%rdx, %r13
	subq	1256(%rsp), %r12
	sbbq	1400(%rsp), %r13
	movq	%r12, 1256(%rsp)
	movq	1288(%rsp), %r12
	addq	1384(%rsp), %r12
	movq	%r12, 1264(%rsp)
	movq	1280(%rsp), %r12
	adcq	1376(%rsp), %r12
	movq	%r11, 1272(%rsp)
	movq	1448(%rsp), %r11
	addq	1352(%rsp), %r11
	movq	%rbx, 1352(%rsp)
	movq	1440(%rsp), %rbx
	adcq	1344(%rsp), %rbx
	addq	%r10, %r11
	adcq	%r8, %rbx
	subq	1336(%rsp), %r11
	sbbq	1328(%rsp), %rbx
	movq	1480(%rsp), %r8
	addq	1368(%rsp), %r8
	movq	1472(%rsp), %r10
	adcq	1360(%rsp), %r10
	addq	%rbp, %r8
	adcq	%r9, %r10
	subq	1320(%rsp), %r8
	sbbq	1312(%rsp), %r10
	addq	1432(%rsp), %r15
	movq	1488(%rsp), %r9
	adcq	1424(%rsp), %r9
	addq	%rax, %r15
	adcq	%rdx, %r9
	subq	1304(%rsp), %r15
	sbbq	1296(%rsp), %r9
	subq	1288(%rsp), %r14
	sbbq	1280(%rsp), %rcx
	movq	1352(%rsp), %rbp
	andq	.Lp448_maa_constant0(%rip), %rbp
	movq	%r14, 1280(%rsp)
	movq	1272(%rsp), %r14
	shrdq	$56, %rsi, %r14
	addq	%r14, %rbp
	movq	1256(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1352(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %rsi
	movq	1264(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1256(%rsp), %r14
	shrdq	$56, %r13, %r14
	addq	%r14, %rdi
	movq	%r11, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1264(%rsp), %r14
	shrdq	$56, %r12, %r14
	addq	%r14, %r13
	movq	%r8, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	shrdq	$56, %rbx, %r11
	addq	%r11, %r12
	movq	%r15, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrdq	$56, %r10, %r8
	addq	%r8, %r11
	movq	1280(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r9, %r15
	addq	%r15, %r8
	movq	1272(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1280(%rsp), %r10
	shrdq	$56, %rcx, %r10
	addq	%r10, %r9
	addq	%r10, %r13
	movq	%r9, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rbp
	movq	%rbp, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rsi
	movq	%rsi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r13
	movq	%r13, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r12
	movq	%r12, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r8, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r9
	andq	.Lp448_maa_constant0(%rip), %r13
	addq	%rcx, %r13
	andq	.Lp448_maa_constant0(%rip), %rbp
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%r9, 456(%rsp)
	movq	%rbp, 464(%rsp)
	movq	%rsi, 472(%rsp)
	movq	%rdi, 480(%rsp)
	movq	%r13, 488(%rsp)
	movq	%r12, 496(%rsp)
	movq	%r11, 504(%rsp)
	movq	%r8, 512(%rsp)
.Lp448_maa_scalarmult_base_step5_end:
	ret
	.size	p448_maa_scalarmult_base, . - p448_maa_scalarmult_base

/* void p448_maa_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx; 1864 bytes of stack.
 */
	.globl	p448_maa_scalarmult
	.type	p448_maa_scalarmult, @function
	.p2align 6
p448_maa_scalarmult:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$1808, %rsp
	/* clamp the scalar */
	movq	%rdi, 424(%rsp)
	movq	%rdx, 432(%rsp)
	movq	0(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 352(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 360(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 368(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 376(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 384(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 392(%rsp)
	movq	48(%rsi), %rax
	orq	.Lp448_maa_constant4(%rip), %rax
	movq	%rax, 400(%rsp)
	movq	$0, 408(%rsp)
.Lp448_maa_scalarmult_step0:
	/* X1 in limbs */
	movq	432(%rsp), %rcx
	movq	0(%rcx), %rax
	andq	.Lp448_maa_constant0(%rip), %rax
	movq	0(%rcx), %r8
	movq	8(%rcx), %r9
	shrdq	$56, %r9, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	16(%rcx), %r10
	shrdq	$48, %r10, %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	24(%rcx), %r11
	shrdq	$40, %r11, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	movq	32(%rcx), %rsi
	shrdq	$32, %rsi, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	40(%rcx), %rdi
	shrdq	$24, %rdi, %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	48(%rcx), %rdx
	shrdq	$16, %rdx, %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrq	$8, %rdx
	movq	$1, 32(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 88(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 120(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 152(%rsp)
	movq	%rax, 160(%rsp)
	movq	%r8, 168(%rsp)
	movq	%r9, 176(%rsp)
	movq	%r10, 184(%rsp)
	movq	%r11, 192(%rsp)
	movq	%rsi, 200(%rsp)
	movq	%rdi, 208(%rsp)
	movq	%rdx, 216(%rsp)
	movq	$1, 224(%rsp)
	movq	$0, 232(%rsp)
	movq	$0, 240(%rsp)
	movq	$0, 248(%rsp)
	movq	$0, 256(%rsp)
	movq	$0, 264(%rsp)
	movq	$0, 272(%rsp)
	movq	$0, 280(%rsp)
	movq	%rax, 288(%rsp)
	movq	%r8, 296(%rsp)
	movq	%r9, 304(%rsp)
	movq	%r10, 312(%rsp)
	movq	%r11, 320(%rsp)
	movq	%rsi, 328(%rsp)
	movq	%rdi, 336(%rsp)
	movq	%rdx, 344(%rsp)
.Lp448_maa_scalarmult_step0_end:
	movq	$445, 416(%rsp)
	.p2align	6
.Lp448_maa_scalarmult_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	416(%rsp), %rax
	addq	$2, %rax
	movq	%rax, %rcx
	shrq	$6, %rcx
	movq	352(%rsp,%rcx,8), %rcx
	btq	%rax, %rcx
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	408(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 408(%rsp)
.Lp448_maa_scalarmult_step1:
	/* a = X2 + Z2 */
	movq	32(%rsp), %rcx
	addq	96(%rsp), %rcx
	movq	40(%rsp), %r8
	addq	104(%rsp), %r8
	movq	48(%rsp), %r9
	addq	112(%rsp), %r9
	movq	56(%rsp), %r10
	addq	120(%rsp), %r10
	movq	64(%rsp), %r11
	addq	128(%rsp), %r11
	movq	72(%rsp), %rsi
	addq	136(%rsp), %rsi
	movq	80(%rsp), %rdi
	addq	144(%rsp), %rdi
	movq	88(%rsp), %rbx
	addq	152(%rsp), %rbx
	/* b = X2 - Z2 */
	movq	32(%rsp), %r12
	addq	.Lp448_maa_constant2(%rip), %r12
	subq	96(%rsp), %r12
	movq	40(%rsp), %r13
	addq	.Lp448_maa_constant2(%rip), %r13
	subq	104(%rsp), %r13
	movq	48(%rsp), %r14
	addq	.Lp448_maa_constant2(%rip), %r14
	subq	112(%rsp), %r14
	movq	56(%rsp), %r15
	addq	.Lp448_maa_constant2(%rip), %r15
	subq	120(%rsp), %r15
	movq	64(%rsp), %rbp
	addq	.Lp448_maa_constant3(%rip), %rbp
	subq	128(%rsp), %rbp
	movq	%rbp, 1248(%rsp)
	movq	72(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	136(%rsp), %rbp
	movq	%rbp, 1256(%rsp)
	movq	80(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	144(%rsp), %rbp
	movq	%rbp, 1264(%rsp)
	movq	88(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	152(%rsp), %rbp
	/* c = X3 + Z3 */
	movq	%rbp, 1272(%rsp)
	movq	160(%rsp), %rbp
	addq	224(%rsp), %rbp
	movq	%r15, 1280(%rsp)
	movq	168(%rsp), %r15
	addq	232(%rsp), %r15
	movq	%r14, 1288(%rsp)
	movq	176(%rsp), %r14
	addq	240(%rsp), %r14
	movq	%r14, 1296(%rsp)
	movq	184(%rsp), %r14
	addq	248(%rsp), %r14
	movq	%r14, 1304(%rsp)
	movq	192(%rsp), %r14
	addq	256(%rsp), %r14
	movq	%r14, 1312(%rsp)
	movq	200(%rsp), %r14
	addq	264(%rsp), %r14
	movq	%r14, 1320(%rsp)
	movq	208(%rsp), %r14
	addq	272(%rsp), %r14
	movq	%r14, 1328(%rsp)
	movq	216(%rsp), %r14
	addq	280(%rsp), %r14
	/* d = X3 - Z3 */
	movq	%r14, 1336(%rsp)
	movq	160(%rsp), %r14
	addq	.Lp448_maa_constant2(%rip), %r14
	subq	224(%rsp), %r14
	movq	%r15, 1344(%rsp)
	movq	168(%rsp), %r15
	addq	.Lp448_maa_constant2(%rip), %r15
	subq	232(%rsp), %r15
	movq	%r13, 1352(%rsp)
	movq	176(%rsp), %r13
	addq	.Lp448_maa_constant2(%rip), %r13
	subq	240(%rsp), %r13
	movq	%r12, 1360(%rsp)
	movq	184(%rsp), %r12
	addq	.Lp448_maa_constant2(%rip), %r12
	subq	248(%rsp), %r12
	movq	%rbp, 1368(%rsp)
	movq	192(%rsp), %rbp
	addq	.Lp448_maa_constant3(%rip), %rbp
	subq	256(%rsp), %rbp
	movq	%rbx, 1376(%rsp)
	movq	200(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	264(%rsp), %rbx
	movq	%rdi, 1384(%rsp)
	movq	208(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	272(%rsp), %rdi
	movq	%rdi, 1392(%rsp)
	movq	216(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	280(%rsp), %rdi
	/* da = d * a */
	movq	%r14, %rax
	mulq	%rcx
	movq	%rdx, 1400(%rsp)
	movq	%rax, 1408(%rsp)
	movq	%r14, %rax
	mulq	%r8
	movq	%rdi, 1416(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1424(%rsp)
	movq	%rax, %rbx
	movq	%r15, %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r14, %rax
	mulq	%r9
	movq	%rdi, 1432(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1440(%rsp)
	movq	%rax, %rbx
	movq	%r15, %rax
	mulq	%r8
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r13, %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r14, %rax
	mulq	%r10
	movq	%rdi, 1448(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1456(%rsp)
	movq	%rax, %rbx
	movq	%r15, %rax
	mulq	%r9
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r13, %rax
	mulq	%r8
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r12, %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r15, %rax
	mulq	%r10
	movq	%rdi, 1464(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1472(%rsp)
	movq	%rax, %rbx
	movq	%r13, %rax
	mulq	%r9
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r12, %rax
	mulq	%r8
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	%r13, %rax
	mulq	%r10
	movq	%r8, 1480(%rsp)
	movq	%rdx, %r8
	movq	%rcx, 1488(%rsp)
	movq	%rax, %rcx
	movq	%r12, %rax
	mulq	%r9
	addq	%rax, %rcx
	adcq	%rdx, %r8
	movq	%r12, %rax
	mulq	%r10
	movq	%rdx, 1496(%rsp)
	movq	%rax, 1504(%rsp)
	movq	%rbp, %rax
	mulq	%r11
	movq	%rdx, 1512(%rsp)
	movq	%rax, 1520(%rsp)
	movq	%rbp, %rax
	mulq	%rsi
	movq	%r10, 1528(%rsp)
	movq	%rdx, %r10
	movq	%r9, 1536(%rsp)
	movq	%rax, %r9
	movq	1424(%rsp), %rax
	mulq	%r11
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	1384(%rsp), %rax
	mulq	%rbp
	movq	%r12, 1544(%rsp)
	movq	%rdx, %r12
	movq	%r13, 1552(%rsp)
	movq	%rax, %r13
	movq	1424(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1392(%rsp), %rax
	mulq	%r11
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1376(%rsp), %rax
	mulq	%rbp
	movq	%r15, 1560(%rsp)
	movq	%rdx, %r15
	movq	%r14, 1568(%rsp)
	movq	%rax, %r14
	movq	1424(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1392(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1416(%rsp), %rax
	mulq	%r11
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1424(%rsp), %rax
	mulq	1376(%rsp)
	movq	%r15, 1576(%rsp)
	movq	%rdx, %r15
	movq	%r14, 1584(%rsp)
	movq	%rax, %r14
	movq	1392(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1416(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1392(%rsp), %rax
	mulq	1376(%rsp)
	movq	%r15, 1592(%rsp)
	movq	%rdx, %r15
	movq	%r14, 1600(%rsp)
	movq	%rax, %r14
	movq	1416(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	1416(%rsp), %rax
	mulq	1376(%rsp)
	movq	%r15, 1608(%rsp)
	movq	1568(%rsp), %r15
	addq	%rbp, %r15
	movq	%rbp, 1616(%rsp)
	movq	1560(%rsp), %rbp
	addq	1424(%rsp), %rbp
	movq	%r14, 1624(%rsp)
	movq	1552(%rsp), %r14
	addq	1392(%rsp), %r14
	movq	%r14, 1632(%rsp)
	movq	1544(%rsp), %r14
	addq	1416(%rsp), %r14
	movq	%r14, 1640(%rsp)
	movq	1488(%rsp), %r14
	addq	%r11, %r14
	movq	%r11, 1648(%rsp)
	movq	1480(%rsp), %r11
	addq	%rsi, %r11
	movq	%rsi, 1656(%rsp)
	movq	1536(%rsp), %rsi
	addq	1384(%rsp), %rsi
	movq	%r12, 1664(%rsp)
	movq	1528(%rsp), %r12
	addq	1376(%rsp), %r12
	movq	%rdx, 1672(%rsp)
	movq	%rax, 1680(%rsp)
	movq	%r15, %rax
	mulq	%r14
	movq	%rdx, 1688(%rsp)
	movq	%rax, 1696(%rsp)
	movq	%r15, %rax
	mulq	%r11
	movq	%r13, 1704(%rsp)
	movq	%rdx, %r13
	movq	%r8, 1712(%rsp)
	movq	%rax, %r8
	movq	%rbp, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r13
	movq	%r15, %rax
	mulq	%rsi
	movq	%r13, 1720(%rsp)
	movq	%rdx, %r13
	movq	%r8, 1728(%rsp)
	movq	%rax, %r8
	movq	%rbp, %rax
	mulq	%r11
	addq	%rax, %r8
	adcq	%rdx, %r13
	movq	1632(%rsp), %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r13
	movq	%r15, %rax
	mulq	%r12
	movq	%rdx, %r15
	movq	%r13, 1736(%rsp)
	movq	%rax, %r13
	movq	%rbp, %rax
	mulq	%rsi
	addq	%rax, %r13
	adcq	%rdx, %r15
	movq	1632(%rsp), %rax
	mulq	%r11
	addq	%rax, %r13
	adcq	%rdx, %r15
	movq	%r14, %rax
	mulq	1640(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r15
	movq	%rbp, %rax
	mulq	%r12
	movq	%rdx, %r14
	movq	%rax, %rbp
	movq	1632(%rsp), %rax
	mulq	%rsi
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	%r11, %rax
	mulq	1640(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	1632(%rsp), %rax
	mulq	%r12
	movq	%rdx, %r11
	movq	%r15, 1632(%rsp)
	movq	%rax, %r15
	movq	%rsi, %rax
	mulq	1640(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r11
	movq	%r12, %rax
	mulq	1640(%rsp)
	movq	1408(%rsp), %rsi
	addq	1520(%rsp), %rsi
	movq	1400(%rsp), %r12
	adcq	1512(%rsp), %r12
	addq	%rbp, %rsi
	adcq	%r14, %r12
	subq	%rbx, %rsi
	sbbq	%rdi, %r12
	addq	1440(%rsp), %r9
	adcq	1432(%rsp), %r10
	addq	%r15, %r9
	adcq	%r11, %r10
	subq	%rcx, %r9
	sbbq	1712(%rsp), %r10
	movq	1456(%rsp), %rcx
	addq	1704(%rsp), %rcx
	movq	1448(%rsp), %rdi
	adcq	1664(%rsp), %rdi
	addq	%rax, %rcx
	adcq	%rdx, %rdi
	subq	1504(%rsp), %rcx
	sbbq	1496(%rsp), %rdi
	movq	1472(%rsp), %rbx
	addq	1584(%rsp), %rbx
	movq	%rbx, 1496(%rsp)
	movq	1464(%rsp), %rbx
	adcq	1576(%rsp), %rbx
	movq	%rcx, 1504(%rsp)
	movq	1696(%rsp), %rcx
	addq	1600(%rsp), %rcx
	movq	%rsi, 1512(%rsp)
	movq	1688(%rsp), %rsi
	adcq	1592(%rsp), %rsi
	addq	%rbp, %rcx
	adcq	%r14, %rsi
	subq	1408(%rsp), %rcx
	sbbq	1400(%rsp), %rsi
	movq	1728(%rsp), %r14
	addq	1624(%rsp), %r14
	movq	1720(%rsp), %rbp
	adcq	1608(%rsp), %rbp
	addq	%r15, %r14
	adcq	%r11, %rbp
	subq	1440(%rsp), %r14
	sbbq	1432(%rsp), %rbp
	addq	1680(%rsp), %r8
	movq	1736(%rsp), %r11
	adcq	1672(%rsp), %r11
	addq	%rax, %r8
	adcq	%rdx, %r11
	subq	1456(%rsp), %r8
	sbbq	1448(%rsp), %r11
	subq	1472(%rsp), %r13
	movq	1632(%rsp), %r15
	sbbq	1464(%rsp), %r15
	movq	%r13, 1400(%rsp)
	movq	%r9, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	%r8, 1408(%rsp)
	movq	1512(%rsp), %r8
	shrdq	$56, %r12, %r8
	addq	%r8, %r13
	movq	1504(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r10, %r9
	addq	%r9, %r8
	movq	1496(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1504(%rsp), %r10
	shrdq	$56, %rdi, %r10
	addq	%r10, %r9
	movq	%rcx, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	movq	1496(%rsp), %rdi
	shrdq	$56, %rbx, %rdi
	addq	%rdi, %r10
	movq	%r14, %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrdq	$56, %rsi, %rcx
	addq	%rcx, %rdi
	movq	1408(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %rbp, %r14
	addq	%r14, %rcx
	movq	1400(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1408(%rsp), %rbx
	shrdq	$56, %r11, %rbx
	addq	%rbx, %rsi
	movq	1512(%rsp), %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1400(%rsp), %rbx
	shrdq	$56, %r15, %rbx
	addq	%rbx, %r11
	addq	%rbx, %r10
	movq	%r11, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r13
	movq	%r13, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r8
	movq	%r8, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r9
	movq	%r9, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r10
	movq	%r10, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rdi
	movq	%rdi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rcx
	movq	%rcx, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rsi
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	%rsi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %r10
	addq	%rbx, %r10
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rsi
	/* cb = c * b */
	movq	1368(%rsp), %rax
	mulq	1360(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	1368(%rsp), %rax
	mulq	1352(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1344(%rsp), %rax
	mulq	1360(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	1368(%rsp), %rax
	mulq	1288(%rsp)
	movq	%rdx, %rbp
	movq	%rsi, 1400(%rsp)
	movq	%rax, %rsi
	movq	1344(%rsp), %rax
	mulq	1352(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbp
	movq	1296(%rsp), %rax
	mulq	1360(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbp
	movq	1368(%rsp), %rax
	mulq	1280(%rsp)
	movq	%rcx, 1408(%rsp)
	movq	%rdx, %rcx
	movq	%rdi, 1432(%rsp)
	movq	%rax, %rdi
	movq	1344(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	1296(%rsp), %rax
	mulq	1352(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	1304(%rsp), %rax
	mulq	1360(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	1344(%rsp), %rax
	mulq	1280(%rsp)
	movq	%r10, 1440(%rsp)
	movq	%rdx, %r10
	movq	%r9, 1448(%rsp)
	movq	%rax, %r9
	movq	1296(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	1304(%rsp), %rax
	mulq	1352(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	1296(%rsp), %rax
	mulq	1280(%rsp)
	movq	%r8, 1456(%rsp)
	movq	%rdx, %r8
	movq	%r13, 1464(%rsp)
	movq	%rax, %r13
	movq	1304(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	1304(%rsp), %rax
	mulq	1280(%rsp)
	movq	%rdx, 1472(%rsp)
	movq	%rax, 1496(%rsp)
	movq	1312(%rsp), %rax
	mulq	1248(%rsp)
	movq	%rdx, 1504(%rsp)
	movq	%rax, 1512(%rsp)
	movq	1312(%rsp), %rax
	mulq	1256(%rsp)
	movq	%r11, 1520(%rsp)
	movq	%rdx, %r11
	movq	%rcx, 1576(%rsp)
	movq	%rax, %rcx
	movq	1320(%rsp), %rax
	mulq	1248(%rsp)
	addq	%rax, %rcx
	adcq	%rdx, %r11
	movq	1312(%rsp), %rax
	mulq	1264(%rsp)
	movq	%rdi, 1584(%rsp)
	movq	%rdx, %rdi
	movq	%rbp, 1592(%rsp)
	movq	%rax, %rbp
	movq	1320(%rsp), %rax
	mulq	1256(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %rdi
	movq	1328(%rsp), %rax
	mulq	1248(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %rdi
	movq	1312(%rsp), %rax
	mulq	1272(%rsp)
	movq	%rsi, 1600(%rsp)
	movq	%rdx, %rsi
	movq	%r14, 1608(%rsp)
	movq	%rax, %r14
	movq	1320(%rsp), %rax
	mulq	1264(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rsi
	movq	1328(%rsp), %rax
	mulq	1256(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rsi
	movq	1336(%rsp), %rax
	mulq	1248(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rsi
	movq	1320(%rsp), %rax
	mulq	1272(%rsp)
	movq	%r15, 1624(%rsp)
	movq	%rdx, %r15
	movq	%rbx, 1632(%rsp)
	movq	%rax, %rbx
	movq	1328(%rsp), %rax
	mulq	1264(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r15
	movq	1336(%rsp), %rax
	mulq	1256(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r15
	movq	1328(%rsp), %rax
	mulq	1272(%rsp)
	movq	%r12, 1640(%rsp)
	movq	%rdx, %r12
	movq	%r15, 1664(%rsp)
	movq	%rax, %r15
	movq	1336(%rsp), %rax
	mulq	1264(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r12
	movq	1336(%rsp), %rax
	mulq	1272(%rsp)
	movq	%r12, 1672(%rsp)
	movq	1368(%rsp), %r12
	addq	1312(%rsp), %r12
	movq	%r15, 1680(%rsp)
	movq	1344(%rsp), %r15
	addq	1320(%rsp), %r15
	movq	%rbx, 1688(%rsp)
	movq	1296(%rsp), %rbx
	addq	1328(%rsp), %rbx
	movq	%rsi, 1696(%rsp)
	movq	1304(%rsp), %rsi
	addq	1336(%rsp), %rsi
	movq	%rsi, 1704(%rsp)
	movq	1360(%rsp), %rsi
	addq	1248(%rsp), %rsi
	movq	%r14, 1712(%rsp)
	movq	1352(%rsp), %r14
	addq	1256(%rsp), %r14
	movq	%rdi, 1720(%rsp)
	movq	1288(%rsp), %rdi
	addq	1264(%rsp), %rdi
	movq	%rbp, 1728(%rsp)
	movq	1280(%rsp), %rbp
	addq	1272(%rsp), %rbp
	movq	%rdx, 1736(%rsp)
	movq	%rax, 1744(%rsp)
	movq	%r12, %rax
	mulq	%rsi
	movq	%rdx, 1752(%rsp)
	movq	%rax, 1760(%rsp)
	movq	%r12, %rax
	mulq	%r14
	movq	%r8, 1768(%rsp)
	movq	%rdx, %r8
	movq	%r13, 1776(%rsp)
	movq	%rax, %r13
	movq	%r15, %rax
	mulq	%rsi
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	%r12, %rax
	mulq	%rdi
	movq	%r8, 1784(%rsp)
	movq	%rdx, %r8
	movq	%r13, 1792(%rsp)
	movq	%rax, %r13
	movq	%r15, %rax
	mulq	%r14
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	%rbx, %rax
	mulq	%rsi
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	%r12, %rax
	mulq	%rbp
	movq	%rdx, %r12
	movq	%r8, 1800(%rsp)
	movq	%rax, %r8
	movq	%r15, %rax
	mulq	%rdi
	addq	%rax, %r8
	adcq	%rdx, %r12
	movq	%rbx, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r12
	movq	%rsi, %rax
	mulq	1704(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %r12
	movq	%r15, %rax
	mulq	%rbp
	movq	%rdx, %rsi
	movq	%rax, %r15
	movq	%rbx, %rax
	mulq	%rdi
	addq	%rax, %r15
	adcq	%rdx, %rsi
	movq	%r14, %rax
	mulq	1704(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %rsi
	movq	%rbx, %rax
	mulq	%rbp
	movq	%rdx, %rbx
	movq	%rax, %r14
	movq	%rdi, %rax
	mulq	1704(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rbx
	movq	%rbp, %rax
	mulq	1704(%rsp)
	movq	1640(%rsp), %rdi
	addq	1512(%rsp), %rdi
	movq	1632(%rsp), %rbp
	adcq	1504(%rsp), %rbp
	addq	%r15, %rdi
	adcq	%rsi, %rbp
	subq	%r9, %rdi
	sbbq	%r10, %rbp
	addq	1624(%rsp), %rcx
	adcq	1608(%rsp), %r11
	addq	%r14, %rcx
	adcq	%rbx, %r11
	subq	1776(%rsp), %rcx
	sbbq	1768(%rsp), %r11
	movq	1600(%rsp), %r9
	addq	1728(%rsp), %r9
	movq	1592(%rsp), %r10
	adcq	1720(%rsp), %r10
	addq	%rax, %r9
	adcq	%rdx, %r10
	subq	1496(%rsp), %r9
	sbbq	1472(%rsp), %r10
	movq	%r9, 1472(%rsp)
	movq	1584(%rsp), %r9
	addq	1712(%rsp), %r9
	movq	%r9, 1496(%rsp)
	movq	1576(%rsp), %r9
	adcq	1696(%rsp), %r9
	movq	%rdi, 1504(%rsp)
	movq	1760(%rsp), %rdi
	addq	1688(%rsp), %rdi
	movq	%rcx, 1512(%rsp)
	movq	1752(%rsp), %rcx
	adcq	1664(%rsp), %rcx
	addq	%r15, %rdi
	adcq	%rsi, %rcx
	subq	1640(%rsp), %rdi
	sbbq	1632(%rsp), %rcx
	movq	1792(%rsp), %rsi
	addq	1680(%rsp), %rsi
	movq	1784(%rsp), %r15
	adcq	1672(%rsp), %r15
	addq	%r14, %rsi
	adcq	%rbx, %r15
	subq	1624(%rsp), %rsi
	sbbq	1608(%rsp), %r15
	addq	1744(%rsp), %r13
	movq	1800(%rsp), %rbx
	adcq	1736(%rsp), %rbx
	addq	%rax, %r13
	adcq	%rdx, %rbx
	subq	1600(%rsp), %r13
	sbbq	1592(%rsp), %rbx
	subq	1584(%rsp), %r8
	sbbq	1576(%rsp), %r12
	movq	1512(%rsp), %r14
	andq	.Lp448_maa_constant0(%rip), %r14
	movq	%r8, 1576(%rsp)
	movq	1504(%rsp), %r8
	shrdq	$56, %rbp, %r8
	addq	%r8, %r14
	movq	1472(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	1512(%rsp), %rbp
	shrdq	$56, %r11, %rbp
	addq	%rbp, %r8
	movq	1496(%rsp), %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1472(%rsp), %rbp
	shrdq	$56, %r10, %rbp
	addq	%rbp, %r11
	movq	%rdi, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	movq	1496(%rsp), %rbp
	shrdq	$56, %r9, %rbp
	addq	%rbp, %r10
	movq	%rsi, %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	shrdq	$56, %rcx, %rdi
	addq	%rdi, %r9
	movq	%r13, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %r15, %rsi
	addq	%rsi, %rcx
	movq	1576(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	shrdq	$56, %rbx, %r13
	addq	%r13, %rsi
	movq	1504(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1576(%rsp), %rbx
	shrdq	$56, %r12, %rbx
	addq	%rbx, %rdi
	addq	%rbx, %r10
	movq	%rdi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r14
	movq	%r14, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r8
	movq	%r8, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r11
	movq	%r11, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r10
	movq	%r10, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r9
	movq	%r9, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rcx
	movq	%rcx, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	%rsi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rdi
	andq	.Lp448_maa_constant0(%rip), %r10
	addq	%rbx, %r10
	andq	.Lp448_maa_constant0(%rip), %r14
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rsi
	/* s = c if swap else a */
	movq	0(%rsp), %rbx
	btq	$0, %rbx
.Lp448_maa_scalarmult_step1_1:
	movq	1488(%rsp), %r12
	cmovcq	1368(%rsp), %r12
	movq	1480(%rsp), %r13
	cmovcq	1344(%rsp), %r13
	movq	1536(%rsp), %r15
	cmovcq	1296(%rsp), %r15
	movq	1528(%rsp), %rbp
	cmovcq	1304(%rsp), %rbp
	movq	%rsi, 1296(%rsp)
	movq	1648(%rsp), %rsi
	cmovcq	1312(%rsp), %rsi
	movq	%rcx, 1304(%rsp)
	movq	1656(%rsp), %rcx
	cmovcq	1320(%rsp), %rcx
	movq	%r9, 1312(%rsp)
	movq	1384(%rsp), %r9
	cmovcq	1328(%rsp), %r9
	movq	%r10, 1320(%rsp)
	movq	1376(%rsp), %r10
	cmovcq	1336(%rsp), %r10
	/* aa = s^2 */
	movq	%r12, %rax
	mulq	%r12
	movq	%r11, 1328(%rsp)
	movq	%r12, %r11
	shlq	$1, %r11
	movq	%rdx, 1336(%rsp)
	movq	%rax, 1344(%rsp)
	movq	%r11, %rax
	mulq	%r13
	movq	%rdx, 1368(%rsp)
	movq	%rax, 1376(%rsp)
	movq	%r11, %rax
	mulq	%r15
	movq	%r8, 1384(%rsp)
	movq	%rdx, %r8
	movq	%r14, 1472(%rsp)
	movq	%rax, %r14
	movq	%r13, %rax
	mulq	%r13
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rdi, 1480(%rsp)
	movq	%r13, %rdi
	shlq	$1, %rdi
	movq	%r11, %rax
	mulq	%rbp
	movq	%rdx, %r11
	movq	%rax, %rbx
	movq	%rdi, %rax
	mulq	%r15
	addq	%rax, %rbx
	adcq	%rdx, %r11
	movq	%rdi, %rax
	mulq	%rbp
	movq	%rdx, %rdi
	movq	%r11, 1488(%rsp)
	movq	%rax, %r11
	movq	%r15, %rax
	mulq	%r15
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%rbx, 1496(%rsp)
	movq	%r15, %rbx
	shlq	$1, %rbx
	movq	%rbx, %rax
	mulq	%rbp
	movq	%rdx, %rbx
	movq	%rax, 1504(%rsp)
	movq	%rbp, %rax
	mulq	%rbp
	movq	%rdx, 1512(%rsp)
	movq	%rax, 1528(%rsp)
	movq	%rsi, %rax
	mulq	%rsi
	movq	%r8, 1536(%rsp)
	movq	%rsi, %r8
	shlq	$1, %r8
	movq	%rdx, 1576(%rsp)
	movq	%rax, 1584(%rsp)
	movq	%r8, %rax
	mulq	%rcx
	movq	%rdx, 1592(%rsp)
	movq	%rax, 1600(%rsp)
	movq	%r8, %rax
	mulq	%r9
	movq	%r14, 1608(%rsp)
	movq	%rdx, %r14
	movq	%rbx, 1624(%rsp)
	movq	%rax, %rbx
	movq	%rcx, %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r14
	movq	%r14, 1632(%rsp)
	movq	%rcx, %r14
	shlq	$1, %r14
	movq	%r8, %rax
	mulq	%r10
	movq	%rdx, %r8
	movq	%rbx, 1640(%rsp)
	movq	%rax, %rbx
	movq	%r14, %rax
	mulq	%r9
	addq	%rax, %rbx
	adcq	%rdx, %r8
	movq	%r14, %rax
	mulq	%r10
	movq	%rdx, %r14
	movq	%r8, 1648(%rsp)
	movq	%rax, %r8
	movq	%r9, %rax
	mulq	%r9
	addq	%rax, %r8
	adcq	%rdx, %r14
	movq	%r14, 1656(%rsp)
	movq	%r9, %r14
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	%r10
	movq	%rdx, %r14
	movq	%rax, 1664(%rsp)
	movq	%r10, %rax
	mulq	%r10
.Lp448_maa_scalarmult_step1_2:
	addq	%rsi, %r12
	addq	%rcx, %r13
	addq	%r9, %r15
	addq	%r10, %rbp
	movq	%rdx, %rcx
	movq	%rax, %r9
	movq	%r12, %rax
	mulq	%r12
	shlq	$1, %r12
	movq	%rdx, %r10
	movq	%rax, %rsi
	movq	%r12, %rax
	mulq	%r13
	movq	%rdx, 1672(%rsp)
	movq	%rax, 1680(%rsp)
	movq	%r12, %rax
	mulq	%r15
	movq	%rcx, 1688(%rsp)
	movq	%rdx, %rcx
	movq	%r9, 1696(%rsp)
	movq	%rax, %r9
	movq	%r13, %rax
	mulq	%r13
	addq	%rax, %r9
	adcq	%rdx, %rcx
	shlq	$1, %r13
	movq	%r12, %rax
	mulq	%rbp
	movq	%rdx, %r12
	movq	%rcx, 1704(%rsp)
	movq	%rax, %rcx
	movq	%r13, %rax
	mulq	%r15
	addq	%rax, %rcx
	adcq	%rdx, %r12
	movq	%r13, %rax
	mulq	%rbp
	movq	%rdx, %r13
	movq	%r12, 1712(%rsp)
	movq	%rax, %r12
	movq	%r15, %rax
	mulq	%r15
	addq	%rax, %r12
	adcq	%rdx, %r13
	shlq	$1, %r15
	movq	%r15, %rax
	mulq	%rbp
	movq	%rdx, %r15
	movq	%rax, 1720(%rsp)
	movq	%rbp, %rax
	mulq	%rbp
	movq	1344(%rsp), %rbp
	addq	1584(%rsp), %rbp
	movq	%rcx, 1584(%rsp)
	movq	1336(%rsp), %rcx
	adcq	1576(%rsp), %rcx
	addq	%r12, %rbp
	adcq	%r13, %rcx
	subq	%r11, %rbp
	sbbq	%rdi, %rcx
	movq	1376(%rsp), %r11
	addq	1600(%rsp), %r11
	movq	1368(%rsp), %rdi
	adcq	1592(%rsp), %rdi
	addq	1720(%rsp), %r11
	adcq	%r15, %rdi
	subq	1504(%rsp), %r11
	sbbq	1624(%rsp), %rdi
	movq	%rbp, 1504(%rsp)
	movq	1608(%rsp), %rbp
	addq	1640(%rsp), %rbp
	movq	%r11, 1576(%rsp)
	movq	1536(%rsp), %r11
	adcq	1632(%rsp), %r11
	addq	%rax, %rbp
	adcq	%rdx, %r11
	subq	1528(%rsp), %rbp
	sbbq	1512(%rsp), %r11
	addq	1496(%rsp), %rbx
	movq	%rbx, 1512(%rsp)
	movq	1488(%rsp), %rbx
	adcq	1648(%rsp), %rbx
	addq	%r8, %rsi
	adcq	1656(%rsp), %r10
	addq	%r12, %rsi
	adcq	%r13, %r10
	subq	1344(%rsp), %rsi
	sbbq	1336(%rsp), %r10
	movq	1680(%rsp), %r8
	addq	1664(%rsp), %r8
	adcq	1672(%rsp), %r14
	addq	1720(%rsp), %r8
	adcq	%r15, %r14
	subq	1376(%rsp), %r8
	sbbq	1368(%rsp), %r14
	addq	1696(%rsp), %r9
	movq	1704(%rsp), %r12
	adcq	1688(%rsp), %r12
	addq	%rax, %r9
	adcq	%rdx, %r12
	subq	1608(%rsp), %r9
	sbbq	1536(%rsp), %r12
	movq	1584(%rsp), %r13
	subq	1496(%rsp), %r13
	movq	1712(%rsp), %r15
	sbbq	1488(%rsp), %r15
	movq	%r13, 1336(%rsp)
	movq	1576(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	%r9, 1344(%rsp)
	movq	1504(%rsp), %r9
	shrdq	$56, %rcx, %r9
	addq	%r9, %r13
	movq	%rbp, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1576(%rsp), %r9
	shrdq	$56, %rdi, %r9
	addq	%r9, %rcx
	movq	1512(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	shrdq	$56, %r11, %rbp
	addq	%rbp, %r9
	movq	%rsi, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1512(%rsp), %rdi
	shrdq	$56, %rbx, %rdi
	addq	%rdi, %r11
	movq	%r8, %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrdq	$56, %r10, %rsi
	addq	%rsi, %rdi
	movq	1344(%rsp), %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrdq	$56, %r14, %r8
	addq	%r8, %r10
	movq	1336(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	1344(%rsp), %rsi
	shrdq	$56, %r12, %rsi
	addq	%rsi, %r8
	movq	1504(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1336(%rsp), %rbx
	shrdq	$56, %r15, %rbx
	addq	%rbx, %rsi
	addq	%rbx, %r11
	movq	%rsi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r13
	movq	%r13, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rcx
	movq	%rcx, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r9
	movq	%r9, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r11
	movq	%r11, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rdi
	movq	%rdi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r10
	movq	%r10, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r8
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	%r8, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rsi
	andq	.Lp448_maa_constant0(%rip), %r11
	addq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %r8
	/* t = d if swap else b */
	movq	0(%rsp), %rbx
	btq	$0, %rbx
	movq	1360(%rsp), %rbx
	cmovcq	1568(%rsp), %rbx
	movq	1352(%rsp), %r12
	cmovcq	1560(%rsp), %r12
	movq	1288(%rsp), %r14
	cmovcq	1552(%rsp), %r14
	movq	1280(%rsp), %r15
	cmovcq	1544(%rsp), %r15
	movq	1248(%rsp), %rbp
	cmovcq	1616(%rsp), %rbp
	movq	%r8, 1248(%rsp)
	movq	1256(%rsp), %r8
	cmovcq	1424(%rsp), %r8
	movq	%r10, 1256(%rsp)
	movq	1264(%rsp), %r10
	cmovcq	1392(%rsp), %r10
	movq	%rdi, 1264(%rsp)
	movq	1272(%rsp), %rdi
	cmovcq	1416(%rsp), %rdi
	/* bb = t^2 */
	movq	%rbx, %rax
	mulq	%rbx
	movq	%r11, 1272(%rsp)
	movq	%rbx, %r11
	shlq	$1, %r11
	movq	%rdx, 1280(%rsp)
	movq	%rax, 1288(%rsp)
	movq	%r11, %rax
	mulq	%r12
	movq	%rdx, 1336(%rsp)
	movq	%rax, 1344(%rsp)
	movq	%r11, %rax
	mulq	%r14
	movq	%r9, 1352(%rsp)
	movq	%rdx, %r9
	movq	%rcx, 1360(%rsp)
	movq	%rax, %rcx
	movq	%r12, %rax
	mulq	%r12
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r13, 1368(%rsp)
	movq	%r12, %r13
	shlq	$1, %r13
	movq	%r11, %rax
	mulq	%r15
	movq	%rdx, %r11
	movq	%rsi, 1376(%rsp)
	movq	%rax, %rsi
	movq	%r13, %rax
	mulq	%r14
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r13, %rax
	mulq	%r15
	movq	%rdx, %r13
	movq	%r11, 1392(%rsp)
	movq	%rax, %r11
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %r11
	adcq	%rdx, %r13
	movq	%rsi, 1416(%rsp)
	movq	%r14, %rsi
	shlq	$1, %rsi
	movq	%rsi, %rax
	mulq	%r15
	movq	%rdx, %rsi
	movq	%rax, 1424(%rsp)
	movq	%r15, %rax
	mulq	%r15
	movq	%rdx, 1488(%rsp)
	movq	%rax, 1496(%rsp)
	movq	%rbp, %rax
	mulq	%rbp
	movq	%r9, 1504(%rsp)
	movq	%rbp, %r9
	shlq	$1, %r9
	movq	%rdx, 1512(%rsp)
	movq	%rax, 1528(%rsp)
	movq	%r9, %rax
	mulq	%r8
	movq	%rdx, 1536(%rsp)
	movq	%rax, 1544(%rsp)
	movq	%r9, %rax
	mulq	%r10
	movq	%rcx, 1552(%rsp)
	movq	%rdx, %rcx
	movq	%rsi, 1560(%rsp)
	movq	%rax, %rsi
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %rcx
	movq	%rcx, 1568(%rsp)
	movq	%r8, %rcx
	shlq	$1, %rcx
	movq	%r9, %rax
	mulq	%rdi
	movq	%rdx, %r9
	movq	%rsi, 1576(%rsp)
	movq	%rax, %rsi
	movq	%rcx, %rax
	mulq	%r10
	addq	%rax, %rsi
	adcq	%rdx, %r9
	movq	%rcx, %rax
	mulq	%rdi
	movq	%rdx, %rcx
	movq	%r9, 1584(%rsp)
	movq	%rax, %r9
	movq	%r10, %rax
	mulq	%r10
	addq	%rax, %r9
	adcq	%rdx, %rcx
	movq	%rcx, 1592(%rsp)
	movq	%r10, %rcx
	shlq	$1, %rcx
	movq	%rcx, %rax
	mulq	%rdi
	movq	%rdx, %rcx
	movq	%rax, 1600(%rsp)
	movq	%rdi, %rax
	mulq	%rdi
.Lp448_maa_scalarmult_step1_3:
	addq	%rbp, %rbx
	addq	%r8, %r12
	addq	%r10, %r14
	addq	%rdi, %r15
	movq	%rdx, %r8
	movq	%rax, %r10
	movq	%rbx, %rax
	mulq	%rbx
	shlq	$1, %rbx
	movq	%rdx, %rdi
	movq	%rax, %rbp
	movq	%rbx, %rax
	mulq	%r12
	movq	%rdx, 1608(%rsp)
	movq	%rax, 1616(%rsp)
	movq	%rbx, %rax
	mulq	%r14
	movq	%r8, 1624(%rsp)
	movq	%rdx, %r8
	movq	%r10, 1632(%rsp)
	movq	%rax, %r10
	movq	%r12, %rax
	mulq	%r12
	addq	%rax, %r10
	adcq	%rdx, %r8
	shlq	$1, %r12
	movq	%rbx, %rax
	mulq	%r15
	movq	%rdx, %rbx
	movq	%r8, 1640(%rsp)
	movq	%rax, %r8
	movq	%r12, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %rbx
	movq	%r12, %rax
	mulq	%r15
	movq	%rdx, %r12
	movq	%rbx, 1648(%rsp)
	movq	%rax, %rbx
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %rbx
	adcq	%rdx, %r12
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	%r15
	movq	%rdx, %r14
	movq	%rax, 1656(%rsp)
	movq	%r15, %rax
	mulq	%r15
	movq	1288(%rsp), %r15
	addq	1528(%rsp), %r15
	movq	%r8, 1528(%rsp)
	movq	1280(%rsp), %r8
	adcq	1512(%rsp), %r8
	addq	%rbx, %r15
	adcq	%r12, %r8
	subq	%r11, %r15
	sbbq	%r13, %r8
	movq	1344(%rsp), %r11
	addq	1544(%rsp), %r11
	movq	1336(%rsp), %r13
	adcq	1536(%rsp), %r13
	addq	1656(%rsp), %r11
	adcq	%r14, %r13
	subq	1424(%rsp), %r11
	sbbq	1560(%rsp), %r13
	movq	%r15, 1424(%rsp)
	movq	1552(%rsp), %r15
	addq	1576(%rsp), %r15
	movq	%r11, 1512(%rsp)
	movq	1504(%rsp), %r11
	adcq	1568(%rsp), %r11
	addq	%rax, %r15
	adcq	%rdx, %r11
	subq	1496(%rsp), %r15
	sbbq	1488(%rsp), %r11
	addq	1416(%rsp), %rsi
	movq	%rsi, 1488(%rsp)
	movq	1392(%rsp), %rsi
	adcq	1584(%rsp), %rsi
	addq	%r9, %rbp
	adcq	1592(%rsp), %rdi
	addq	%rbx, %rbp
	adcq	%r12, %rdi
	subq	1288(%rsp), %rbp
	sbbq	1280(%rsp), %rdi
	movq	1616(%rsp), %r9
	addq	1600(%rsp), %r9
	adcq	1608(%rsp), %rcx
	addq	1656(%rsp), %r9
	adcq	%r14, %rcx
	subq	1344(%rsp), %r9
	sbbq	1336(%rsp), %rcx
	addq	1632(%rsp), %r10
	movq	1640(%rsp), %rbx
	adcq	1624(%rsp), %rbx
	addq	%rax, %r10
	adcq	%rdx, %rbx
	subq	1552(%rsp), %r10
	sbbq	1504(%rsp), %rbx
	movq	1528(%rsp), %r12
	subq	1416(%rsp), %r12
	movq	1648(%rsp), %r14
	sbbq	1392(%rsp), %r14
	movq	%r12, 1280(%rsp)
	movq	1512(%rsp), %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	%r10, 1288(%rsp)
	movq	1424(%rsp), %r10
	shrdq	$56, %r8, %r10
	addq	%r10, %r12
	movq	%r15, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	1512(%rsp), %r10
	shrdq	$56, %r13, %r10
	addq	%r10, %r8
	movq	1488(%rsp), %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrdq	$56, %r11, %r15
	addq	%r15, %r10
	movq	%rbp, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1488(%rsp), %r13
	shrdq	$56, %rsi, %r13
	addq	%r13, %r11
	movq	%r9, %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	shrdq	$56, %rdi, %rbp
	addq	%rbp, %rsi
	movq	1288(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrdq	$56, %rcx, %r9
	addq	%r9, %rdi
	movq	1280(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1288(%rsp), %r9
	shrdq	$56, %rbx, %r9
	addq	%r9, %rcx
	movq	1424(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1280(%rsp), %rbx
	shrdq	$56, %r14, %rbx
	addq	%rbx, %r9
	addq	%rbx, %r11
	movq	%r9, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r12
	movq	%r12, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r8
	movq	%r8, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r10
	movq	%r10, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r11
	movq	%r11, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rsi
	movq	%rsi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rdi
	movq	%rdi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rcx
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%rcx, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	addq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %rcx
	/* f = da + cb */
	movq	1520(%rsp), %rbx
	addq	1480(%rsp), %rbx
	movq	1464(%rsp), %r13
	addq	1472(%rsp), %r13
	movq	1456(%rsp), %r14
	addq	1384(%rsp), %r14
	movq	1448(%rsp), %r15
	addq	1328(%rsp), %r15
	movq	1440(%rsp), %rbp
	addq	1320(%rsp), %rbp
	movq	%rbp, 1280(%rsp)
	movq	1432(%rsp), %rbp
	addq	1312(%rsp), %rbp
	movq	%rbp, 1288(%rsp)
	movq	1408(%rsp), %rbp
	addq	1304(%rsp), %rbp
	movq	%rbp, 1336(%rsp)
	movq	1400(%rsp), %rbp
	addq	1296(%rsp), %rbp
	/* g = da - cb */
	movq	%rbp, 1344(%rsp)
	movq	1520(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	1480(%rsp), %rbp
	movq	%r15, 1392(%rsp)
	movq	1464(%rsp), %r15
	addq	.Lp448_maa_constant2(%rip), %r15
	subq	1472(%rsp), %r15
	movq	%r14, 1416(%rsp)
	movq	1456(%rsp), %r14
	addq	.Lp448_maa_constant2(%rip), %r14
	subq	1384(%rsp), %r14
	movq	%r13, 1384(%rsp)
	movq	1448(%rsp), %r13
	addq	.Lp448_maa_constant2(%rip), %r13
	subq	1328(%rsp), %r13
	movq	%rbx, 1328(%rsp)
	movq	1440(%rsp), %rbx
	addq	.Lp448_maa_constant3(%rip), %rbx
	subq	1320(%rsp), %rbx
	movq	%rbx, 1320(%rsp)
	movq	1432(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	1312(%rsp), %rbx
	movq	%rbx, 1312(%rsp)
	movq	1408(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	1304(%rsp), %rbx
	movq	%rbx, 1304(%rsp)
	movq	1400(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	1296(%rsp), %rbx
	/* e = aa - bb */
	movq	%rbx, 1296(%rsp)
	movq	1376(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	%r9, %rbx
	movq	%r9, 1400(%rsp)
	movq	1368(%rsp), %r9
	addq	.Lp448_maa_constant2(%rip), %r9
	subq	%r12, %r9
	movq	%r12, 1408(%rsp)
	movq	1360(%rsp), %r12
	addq	.Lp448_maa_constant2(%rip), %r12
	subq	%r8, %r12
	movq	%r8, 1424(%rsp)
	movq	1352(%rsp), %r8
	addq	.Lp448_maa_constant2(%rip), %r8
	subq	%r10, %r8
	movq	%r10, 1432(%rsp)
	movq	1272(%rsp), %r10
	addq	.Lp448_maa_constant3(%rip), %r10
	subq	%r11, %r10
	movq	%r11, 1440(%rsp)
	movq	1264(%rsp), %r11
	addq	.Lp448_maa_constant2(%rip), %r11
	subq	%rsi, %r11
	movq	%rsi, 1448(%rsp)
	movq	1256(%rsp), %rsi
	addq	.Lp448_maa_constant2(%rip), %rsi
	subq	%rdi, %rsi
	movq	%rdi, 1456(%rsp)
	movq	1248(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	%rcx, %rdi
	/* gg = g^2 */
	movq	%rbp, %rax
	mulq	%rbp
	movq	%rcx, 1464(%rsp)
	movq	%rbp, %rcx
	shlq	$1, %rcx
	movq	%rdx, 1472(%rsp)
	movq	%rax, 1480(%rsp)
	movq	%rcx, %rax
	mulq	%r15
	movq	%rdx, 1488(%rsp)
	movq	%rax, 1496(%rsp)
	movq	%rcx, %rax
	mulq	%r14
	movq	%rdi, 1504(%rsp)
	movq	%rdx, %rdi
	movq	%rsi, 1512(%rsp)
	movq	%rax, %rsi
	movq	%r15, %rax
	mulq	%r15
	addq	%rax, %rsi
	adcq	%rdx, %rdi
	movq	%r11, 1520(%rsp)
	movq	%r15, %r11
	shlq	$1, %r11
	movq	%rcx, %rax
	mulq	%r13
	movq	%rdx, %rcx
	movq	%r10, 1528(%rsp)
	movq	%rax, %r10
	movq	%r11, %rax
	mulq	%r14
	addq	%rax, %r10
	adcq	%rdx, %rcx
	movq	%r11, %rax
	mulq	%r13
	movq	%rdx, %r11
	movq	%r8, 1536(%rsp)
	movq	%rax, %r8
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r11
	movq	%r12, 1544(%rsp)
	movq	%r14, %r12
	shlq	$1, %r12
	movq	%r12, %rax
	mulq	%r13
	movq	%rdx, %r12
	movq	%rax, 1552(%rsp)
	movq	%r13, %rax
	mulq	%r13
	movq	%rdx, 1560(%rsp)
	movq	%rax, 1568(%rsp)
	movq	1320(%rsp), %rax
	mulq	1320(%rsp)
	movq	%r9, 1576(%rsp)
	movq	1320(%rsp), %r9
	shlq	$1, %r9
	movq	%rdx, 1584(%rsp)
	movq	%rax, 1592(%rsp)
	movq	1312(%rsp), %rax
	mulq	%r9
	movq	%rdx, 1600(%rsp)
	movq	%rax, 1608(%rsp)
	movq	1304(%rsp), %rax
	mulq	%r9
	movq	%rbx, 1616(%rsp)
	movq	%rdx, %rbx
	movq	%rcx, 1624(%rsp)
	movq	%rax, %rcx
	movq	1312(%rsp), %rax
	mulq	1312(%rsp)
	addq	%rax, %rcx
	adcq	%rdx, %rbx
	movq	%r10, 1632(%rsp)
	movq	1312(%rsp), %r10
	shlq	$1, %r10
	movq	%r9, %rax
	mulq	1296(%rsp)
	movq	%rdx, %r9
	movq	%rdi, 1640(%rsp)
	movq	%rax, %rdi
	movq	1304(%rsp), %rax
	mulq	%r10
	addq	%rax, %rdi
	adcq	%rdx, %r9
	movq	%r10, %rax
	mulq	1296(%rsp)
	movq	%rdx, %r10
	movq	%rsi, 1648(%rsp)
	movq	%rax, %rsi
	movq	1304(%rsp), %rax
	mulq	1304(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r10
	movq	%r10, 1656(%rsp)
	movq	1304(%rsp), %r10
	shlq	$1, %r10
	movq	%r10, %rax
	mulq	1296(%rsp)
	movq	%rdx, %r10
	movq	%rax, 1664(%rsp)
	movq	1296(%rsp), %rax
	mulq	1296(%rsp)
.Lp448_maa_scalarmult_step1_4:
	addq	1320(%rsp), %rbp
	addq	1312(%rsp), %r15
	addq	1304(%rsp), %r14
	addq	1296(%rsp), %r13
	movq	%rdx, 1296(%rsp)
	movq	%rax, 1304(%rsp)
	movq	%rbp, %rax
	mulq	%rbp
	shlq	$1, %rbp
	movq	%rdx, 1312(%rsp)
	movq	%rax, 1320(%rsp)
	movq	%rbp, %rax
	mulq	%r15
	movq	%rdx, 1672(%rsp)
	movq	%rax, 1680(%rsp)
	movq	%rbp, %rax
	mulq	%r14
	movq	%r10, 1688(%rsp)
	movq	%rdx, %r10
	movq	%rsi, 1696(%rsp)
	movq	%rax, %rsi
	movq	%r15, %rax
	mulq	%r15
	addq	%rax, %rsi
	adcq	%rdx, %r10
	shlq	$1, %r15
	movq	%rbp, %rax
	mulq	%r13
	movq	%rdx, %rbp
	movq	%r10, 1704(%rsp)
	movq	%rax, %r10
	movq	%r15, %rax
	mulq	%r14
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	%r15, %rax
	mulq	%r13
	movq	%rdx, %r15
	movq	%rbp, 1712(%rsp)
	movq	%rax, %rbp
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %rbp
	adcq	%rdx, %r15
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	%r13
	movq	%rdx, %r14
	movq	%rax, 1720(%rsp)
	movq	%r13, %rax
	mulq	%r13
	movq	1480(%rsp), %r13
	addq	1592(%rsp), %r13
	movq	%r10, 1592(%rsp)
	movq	1472(%rsp), %r10
	adcq	1584(%rsp), %r10
	addq	%rbp, %r13
	adcq	%r15, %r10
	subq	%r8, %r13
	sbbq	%r11, %r10
	movq	1496(%rsp), %r8
	addq	1608(%rsp), %r8
	movq	1488(%rsp), %r11
	adcq	1600(%rsp), %r11
	addq	1720(%rsp), %r8
	adcq	%r14, %r11
	subq	1552(%rsp), %r8
	sbbq	%r12, %r11
	addq	1648(%rsp), %rcx
	adcq	1640(%rsp), %rbx
	addq	%rax, %rcx
	adcq	%rdx, %rbx
	subq	1568(%rsp), %rcx
	sbbq	1560(%rsp), %rbx
	addq	1632(%rsp), %rdi
	adcq	1624(%rsp), %r9
	movq	1320(%rsp), %r12
	addq	1696(%rsp), %r12
	movq	%rdi, 1320(%rsp)
	movq	1312(%rsp), %rdi
	adcq	1656(%rsp), %rdi
	addq	%rbp, %r12
	adcq	%r15, %rdi
	subq	1480(%rsp), %r12
	sbbq	1472(%rsp), %rdi
	movq	1680(%rsp), %r15
	addq	1664(%rsp), %r15
	movq	1672(%rsp), %rbp
	adcq	1688(%rsp), %rbp
	addq	1720(%rsp), %r15
	adcq	%r14, %rbp
	subq	1496(%rsp), %r15
	sbbq	1488(%rsp), %rbp
	addq	1304(%rsp), %rsi
	movq	1704(%rsp), %r14
	adcq	1296(%rsp), %r14
	addq	%rax, %rsi
	adcq	%rdx, %r14
	subq	1648(%rsp), %rsi
	sbbq	1640(%rsp), %r14
	movq	%rsi, 1296(%rsp)
	movq	1592(%rsp), %rsi
	subq	1632(%rsp), %rsi
	movq	%rsi, 1304(%rsp)
	movq	1712(%rsp), %rsi
	sbbq	1624(%rsp), %rsi
	movq	%r15, 1312(%rsp)
	movq	%r8, %r15
	andq	.Lp448_maa_constant0(%rip), %r15
	movq	%r12, 1472(%rsp)
	movq	%r13, %r12
	shrdq	$56, %r10, %r12
	addq	%r12, %r15
	movq	%rcx, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrdq	$56, %r11, %r8
	addq	%r8, %r10
	movq	1320(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %rbx, %rcx
	addq	%rcx, %r8
	movq	1472(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1320(%rsp), %r11
	shrdq	$56, %r9, %r11
	addq	%r11, %rcx
	movq	1312(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1472(%rsp), %r11
	shrdq	$56, %rdi, %r11
	addq	%r11, %r9
	movq	1296(%rsp), %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1312(%rsp), %rdi
	shrdq	$56, %rbp, %rdi
	addq	%rdi, %r11
	movq	1304(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1296(%rsp), %rbx
	shrdq	$56, %r14, %rbx
	addq	%rbx, %rdi
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1304(%rsp), %rbx
	shrdq	$56, %rsi, %rbx
	addq	%rbx, %r13
	addq	%rbx, %rcx
	movq	%r13, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r15
	movq	%r15, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r10
	movq	%r10, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r8
	movq	%r8, %rsi
	shrq	$56, %rsi
	addq	%rsi, %rcx
	movq	%rcx, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r9
	movq	%r9, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r11
	movq	%r11, %rsi
	shrq	$56, %rsi
	addq	%rsi, %rdi
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	%rdi, %rsi
	shrq	$56, %rsi
	addq	%rsi, %r13
	andq	.Lp448_maa_constant0(%rip), %rcx
	addq	%rsi, %rcx
	andq	.Lp448_maa_constant0(%rip), %r15
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %rdi
	/* h = bb + 39082 e */
	movq	1616(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, %rsi
	movq	%rax, %rbx
	movq	1576(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, %r12
	movq	%rax, %r14
	movq	1544(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, %rbp
	movq	%rax, 1296(%rsp)
	movq	1536(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1304(%rsp)
	movq	%rax, 1312(%rsp)
	movq	1528(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1320(%rsp)
	movq	%rax, 1472(%rsp)
	movq	1520(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1480(%rsp)
	movq	%rax, 1488(%rsp)
	movq	1512(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1496(%rsp)
	movq	%rax, 1552(%rsp)
	movq	1504(%rsp), %rax
	mulq	.Lp448_maa_constant5(%rip)
	shrq	$8, %rbx
	addq	1400(%rsp), %rbx
	addq	%rdx, %rbx
	addq	1408(%rsp), %rsi
	shrq	$8, %r14
	addq	%r14, %rsi
	addq	1424(%rsp), %r12
	movq	1296(%rsp), %r14
	shrq	$8, %r14
	addq	%r14, %r12
	addq	1432(%rsp), %rbp
	movq	1312(%rsp), %r14
	shrq	$8, %r14
	addq	%r14, %rbp
	movq	1440(%rsp), %r14
	addq	1304(%rsp), %r14
	movq	%rdi, 1296(%rsp)
	movq	1472(%rsp), %rdi
	shrq	$8, %rdi
	addq	%rdi, %r14
	addq	%rdx, %r14
	movq	1448(%rsp), %rdi
	addq	1320(%rsp), %rdi
	movq	%r11, 1304(%rsp)
	movq	1488(%rsp), %r11
	shrq	$8, %r11
	addq	%r11, %rdi
	movq	1456(%rsp), %r11
	addq	1480(%rsp), %r11
	movq	%r9, 1312(%rsp)
	movq	1552(%rsp), %r9
	shrq	$8, %r9
	addq	%r9, %r11
	movq	1464(%rsp), %r9
	addq	1496(%rsp), %r9
	shrq	$8, %rax
	addq	%rax, %r9
	/* X2 = aa * bb */
	movq	1376(%rsp), %rax
	mulq	1400(%rsp)
	movq	%rdx, 1320(%rsp)
	movq	%rax, 1472(%rsp)
	movq	1376(%rsp), %rax
	mulq	1408(%rsp)
	movq	%rcx, 1480(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1488(%rsp)
	movq	%rax, %r8
	movq	1368(%rsp), %rax
	mulq	1400(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1376(%rsp), %rax
	mulq	1424(%rsp)
	movq	%r10, 1496(%rsp)
	movq	%rdx, %r10
	movq	%r15, 1552(%rsp)
	movq	%rax, %r15
	movq	1368(%rsp), %rax
	mulq	1408(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r10
	movq	1360(%rsp), %rax
	mulq	1400(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r10
	movq	1376(%rsp), %rax
	mulq	1432(%rsp)
	movq	%r13, 1560(%rsp)
	movq	%rdx, %r13
	movq	%r9, 1568(%rsp)
	movq	%rax, %r9
	movq	1368(%rsp), %rax
	mulq	1424(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r13
	movq	1360(%rsp), %rax
	mulq	1408(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r13
	movq	1352(%rsp), %rax
	mulq	1400(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r13
	movq	1368(%rsp), %rax
	mulq	1432(%rsp)
	movq	%r11, 1584(%rsp)
	movq	%rdx, %r11
	movq	%rdi, 1592(%rsp)
	movq	%rax, %rdi
	movq	1360(%rsp), %rax
	mulq	1424(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r11
	movq	1352(%rsp), %rax
	mulq	1408(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r11
	movq	1360(%rsp), %rax
	mulq	1432(%rsp)
	movq	%r14, 1600(%rsp)
	movq	%rdx, %r14
	movq	%rbp, 1608(%rsp)
	movq	%rax, %rbp
	movq	1352(%rsp), %rax
	mulq	1424(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	1352(%rsp), %rax
	mulq	1432(%rsp)
	movq	%rdx, 1624(%rsp)
	movq	%rax, 1632(%rsp)
	movq	1272(%rsp), %rax
	mulq	1440(%rsp)
	movq	%rdx, 1640(%rsp)
	movq	%rax, 1648(%rsp)
	movq	1272(%rsp), %rax
	mulq	1448(%rsp)
	movq	%r12, 1656(%rsp)
	movq	%rdx, %r12
	movq	%rsi, 1664(%rsp)
	movq	%rax, %rsi
	movq	1264(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	1272(%rsp), %rax
	mulq	1456(%rsp)
	movq	%rbx, 1672(%rsp)
	movq	%rdx, %rbx
	movq	%r13, 1680(%rsp)
	movq	%rax, %r13
	movq	1264(%rsp), %rax
	mulq	1448(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	1256(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	1272(%rsp), %rax
	mulq	1464(%rsp)
	movq	%r9, 1688(%rsp)
	movq	%rdx, %r9
	movq	%r10, 1696(%rsp)
	movq	%rax, %r10
	movq	1264(%rsp), %rax
	mulq	1456(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1256(%rsp), %rax
	mulq	1448(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1248(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1264(%rsp), %rax
	mulq	1464(%rsp)
	movq	%r15, 1704(%rsp)
	movq	%rdx, %r15
	movq	%rcx, 1712(%rsp)
	movq	%rax, %rcx
	movq	1256(%rsp), %rax
	mulq	1456(%rsp)
	addq	%rax, %rcx
	adcq	%rdx, %r15
	movq	1248(%rsp), %rax
	mulq	1448(%rsp)
	addq	%rax, %rcx
	adcq	%rdx, %r15
	movq	1256(%rsp), %rax
	mulq	1464(%rsp)
	movq	%r8, 1720(%rsp)
	movq	%rdx, %r8
	movq	%r15, 1728(%rsp)
	movq	%rax, %r15
	movq	1248(%rsp), %rax
	mulq	1456(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r8
	movq	1248(%rsp), %rax
	mulq	1464(%rsp)
	movq	%r8, 1736(%rsp)
	movq	1376(%rsp), %r8
	addq	1272(%rsp), %r8
	movq	%r15, 1272(%rsp)
	movq	1368(%rsp), %r15
	addq	1264(%rsp), %r15
	movq	%rcx, 1264(%rsp)
	movq	1360(%rsp), %rcx
	addq	1256(%rsp), %rcx
	movq	%r9, 1256(%rsp)
	movq	1352(%rsp), %r9
	addq	1248(%rsp), %r9
	movq	%r9, 1248(%rsp)
	movq	1400(%rsp), %r9
	addq	1440(%rsp), %r9
	movq	%r10, 1352(%rsp)
	movq	1408(%rsp), %r10
	addq	1448(%rsp), %r10
	movq	%rbx, 1360(%rsp)
	movq	1424(%rsp), %rbx
	addq	1456(%rsp), %rbx
	movq	%r13, 1368(%rsp)
	movq	1432(%rsp), %r13
	addq	1464(%rsp), %r13
	movq	%rdx, 1376(%rsp)
	movq	%rax, 1400(%rsp)
	movq	%r8, %rax
	mulq	%r9
	movq	%rdx, 1408(%rsp)
	movq	%rax, 1424(%rsp)
	movq	%r8, %rax
	mulq	%r10
	movq	%r14, 1432(%rsp)
	movq	%rdx, %r14
	movq	%rbp, 1440(%rsp)
	movq	%rax, %rbp
	movq	%r15, %rax
	mulq	%r9
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	%r8, %rax
	mulq	%rbx
	movq	%r14, 1448(%rsp)
	movq	%rdx, %r14
	movq	%rbp, 1456(%rsp)
	movq	%rax, %rbp
	movq	%r15, %rax
	mulq	%r10
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%r9
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	%r8, %rax
	mulq	%r13
	movq	%rdx, %r8
	movq	%r14, 1464(%rsp)
	movq	%rax, %r14
	movq	%r15, %rax
	mulq	%rbx
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	%r10
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%r9, %rax
	mulq	1248(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%r15, %rax
	mulq	%r13
	movq	%rdx, %r9
	movq	%rax, %r15
	movq	%rcx, %rax
	mulq	%rbx
	addq	%rax, %r15
	adcq	%rdx, %r9
	movq	%r10, %rax
	mulq	1248(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r9
	movq	%rcx, %rax
	mulq	%r13
	movq	%rdx, %rcx
	movq	%rax, %r10
	movq	%rbx, %rax
	mulq	1248(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %rcx
	movq	%r13, %rax
	mulq	1248(%rsp)
	movq	1472(%rsp), %rbx
	addq	1648(%rsp), %rbx
	movq	1320(%rsp), %r13
	adcq	1640(%rsp), %r13
	addq	%r15, %rbx
	adcq	%r9, %r13
	subq	%rdi, %rbx
	sbbq	%r11, %r13
	addq	1720(%rsp), %rsi
	adcq	1712(%rsp), %r12
	addq	%r10, %rsi
	adcq	%rcx, %r12
	subq	1440(%rsp), %rsi
	sbbq	1432(%rsp), %r12
	movq	1704(%rsp), %r11
	addq	1368(%rsp), %r11
	movq	1696(%rsp), %rdi
	adcq	1360(%rsp), %rdi
	addq	%rax, %r11
	adcq	%rdx, %rdi
	subq	1632(%rsp), %r11
	sbbq	1624(%rsp), %rdi
	movq	%r11, 1248(%rsp)
	movq	1688(%rsp), %r11
	addq	1352(%rsp), %r11
	movq	%r11, 1352(%rsp)
	movq	1680(%rsp), %r11
	adcq	1256(%rsp), %r11
	movq	%rbx, 1256(%rsp)
	movq	1424(%rsp), %rbx
	addq	1264(%rsp), %rbx
	movq	%rsi, 1264(%rsp)
	movq	1408(%rsp), %rsi
	adcq	1728(%rsp), %rsi
	addq	%r15, %rbx
	adcq	%r9, %rsi
	subq	1472(%rsp), %rbx
	sbbq	1320(%rsp), %rsi
	movq	1456(%rsp), %r9
	addq	1272(%rsp), %r9
	movq	1448(%rsp), %r15
	adcq	1736(%rsp), %r15
	addq	%r10, %r9
	adcq	%rcx, %r15
	subq	1720(%rsp), %r9
	sbbq	1712(%rsp), %r15
	addq	1400(%rsp), %rbp
	movq	1464(%rsp), %rcx
	adcq	1376(%rsp), %rcx
	addq	%rax, %rbp
	adcq	%rdx, %rcx
	subq	1704(%rsp), %rbp
	sbbq	1696(%rsp), %rcx
	subq	1688(%rsp), %r14
	sbbq	1680(%rsp), %r8
	movq	1264(%rsp), %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	movq	%r14, 1272(%rsp)
	movq	1256(%rsp), %r14
	shrdq	$56, %r13, %r14
	addq	%r14, %r10
	movq	1248(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1264(%rsp), %r14
	shrdq	$56, %r12, %r14
	addq	%r14, %r13
	movq	1352(%rsp), %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	1248(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %r12
	movq	%rbx, %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1352(%rsp), %r14
	shrdq	$56, %r11, %r14
	addq	%r14, %rdi
	movq	%r9, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrdq	$56, %rsi, %rbx
	addq	%rbx, %r11
	movq	%rbp, %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	shrdq	$56, %r15, %r9
	addq	%r9, %rsi
	movq	1272(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	shrdq	$56, %rcx, %rbp
	addq	%rbp, %r9
	movq	1256(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1272(%rsp), %rbx
	shrdq	$56, %r8, %rbx
	addq	%rbx, %rcx
	addq	%rbx, %rdi
	movq	%rcx, %r8
	shrq	$56, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$56, %r8
	addq	%r8, %r13
	movq	%r13, %r8
	shrq	$56, %r8
	addq	%r8, %r12
	movq	%r12, %r8
	shrq	$56, %r8
	addq	%r8, %rdi
	movq	%rdi, %r8
	shrq	$56, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$56, %r8
	addq	%r8, %rsi
	movq	%rsi, %r8
	shrq	$56, %r8
	addq	%r8, %r9
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	%r9, %r8
	shrq	$56, %r8
	addq	%r8, %rcx
	andq	.Lp448_maa_constant0(%rip), %rdi
	addq	%r8, %rdi
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%rcx, 32(%rsp)
	movq	%r10, 40(%rsp)
	movq	%r13, 48(%rsp)
	movq	%r12, 56(%rsp)
	movq	%rdi, 64(%rsp)
	movq	%r11, 72(%rsp)
	movq	%rsi, 80(%rsp)
	movq	%r9, 88(%rsp)
	/* Z2 = e * h */
	movq	1616(%rsp), %rax
	mulq	1672(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1616(%rsp), %rax
	mulq	1664(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	1576(%rsp), %rax
	mulq	1672(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1616(%rsp), %rax
	mulq	1656(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	1576(%rsp), %rax
	mulq	1664(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1544(%rsp), %rax
	mulq	1672(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1616(%rsp), %rax
	mulq	1608(%rsp)
	movq	%rdx, %rdi
	movq	%rax, %rbx
	movq	1576(%rsp), %rax
	mulq	1656(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1544(%rsp), %rax
	mulq	1664(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1536(%rsp), %rax
	mulq	1672(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1576(%rsp), %rax
	mulq	1608(%rsp)
	movq	%rdx, %r12
	movq	%rax, %r13
	movq	1544(%rsp), %rax
	mulq	1656(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1536(%rsp), %rax
	mulq	1664(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1544(%rsp), %rax
	mulq	1608(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1536(%rsp), %rax
	mulq	1656(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	1536(%rsp), %rax
	mulq	1608(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 1248(%rsp)
	movq	1528(%rsp), %rax
	mulq	1600(%rsp)
	movq	%rdx, 1256(%rsp)
	movq	%rax, 1264(%rsp)
	movq	1528(%rsp), %rax
	mulq	1592(%rsp)
	movq	%rdi, 1272(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1320(%rsp)
	movq	%rax, %rbx
	movq	1520(%rsp), %rax
	mulq	1600(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1528(%rsp), %rax
	mulq	1584(%rsp)
	movq	%r11, 1352(%rsp)
	movq	%rdx, %r11
	movq	%rsi, 1360(%rsp)
	movq	%rax, %rsi
	movq	1520(%rsp), %rax
	mulq	1592(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1512(%rsp), %rax
	mulq	1600(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1528(%rsp), %rax
	mulq	1568(%rsp)
	movq	%r9, 1368(%rsp)
	movq	%rdx, %r9
	movq	%r10, 1376(%rsp)
	movq	%rax, %r10
	movq	1520(%rsp), %rax
	mulq	1584(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1512(%rsp), %rax
	mulq	1592(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1504(%rsp), %rax
	mulq	1600(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1520(%rsp), %rax
	mulq	1568(%rsp)
	movq	%rcx, 1400(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1408(%rsp)
	movq	%rax, %r8
	movq	1512(%rsp), %rax
	mulq	1584(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1504(%rsp), %rax
	mulq	1592(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1512(%rsp), %rax
	mulq	1568(%rsp)
	movq	%rcx, 1424(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1432(%rsp)
	movq	%rax, %r8
	movq	1504(%rsp), %rax
	mulq	1584(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1504(%rsp), %rax
	mulq	1568(%rsp)
	movq	%rcx, 1440(%rsp)
	movq	1616(%rsp), %rcx
	addq	1528(%rsp), %rcx
	movq	%r8, 1448(%rsp)
	movq	1576(%rsp), %r8
	addq	1520(%rsp), %r8
	movq	%r9, 1456(%rsp)
	movq	1544(%rsp), %r9
	addq	1512(%rsp), %r9
	movq	%r10, 1464(%rsp)
	movq	1536(%rsp), %r10
	addq	1504(%rsp), %r10
.Lp448_maa_scalarmult_step1_5:
	movq	%r10, 1472(%rsp)
	movq	1672(%rsp), %r10
	addq	1600(%rsp), %r10
	movq	%rbp, 1504(%rsp)
	movq	1664(%rsp), %rbp
	addq	1592(%rsp), %rbp
	movq	%r11, 1512(%rsp)
	movq	1656(%rsp), %r11
	addq	1584(%rsp), %r11
	movq	%rsi, 1520(%rsp)
	movq	1608(%rsp), %rsi
	addq	1568(%rsp), %rsi
	movq	%rdx, 1528(%rsp)
	movq	%rax, 1536(%rsp)
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, 1544(%rsp)
	movq	%rax, 1568(%rsp)
	movq	%rcx, %rax
	mulq	%rbp
	movq	%r14, 1576(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1584(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%r11
	movq	%r14, 1592(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1600(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r9, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%rsi
	movq	%rdx, %rcx
	movq	%r14, 1608(%rsp)
	movq	%rax, %r14
	movq	%r8, %rax
	mulq	%r11
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r9, %rax
	mulq	%rbp
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r10, %rax
	mulq	1472(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%rsi
	movq	%rdx, %r8
	movq	%rax, %r10
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%rbp, %rax
	mulq	1472(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%r9, %rax
	mulq	%rsi
	movq	%rdx, %r9
	movq	%rax, %rbp
	movq	%r11, %rax
	mulq	1472(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r9
	movq	%rsi, %rax
	mulq	1472(%rsp)
	movq	1408(%rsp), %r11
	addq	1264(%rsp), %r11
	movq	1400(%rsp), %rsi
	adcq	1256(%rsp), %rsi
	addq	%r10, %r11
	adcq	%r8, %rsi
	subq	%r13, %r11
	sbbq	%r12, %rsi
	addq	1376(%rsp), %rbx
	adcq	1368(%rsp), %rdi
	addq	%rbp, %rbx
	adcq	%r9, %rdi
	subq	1584(%rsp), %rbx
	sbbq	1576(%rsp), %rdi
	movq	1360(%rsp), %r12
	addq	1520(%rsp), %r12
	movq	1352(%rsp), %r13
	adcq	1512(%rsp), %r13
	addq	%rax, %r12
	adcq	%rdx, %r13
	subq	1248(%rsp), %r12
	sbbq	1504(%rsp), %r13
	movq	%r12, 1248(%rsp)
	movq	1320(%rsp), %r12
	addq	1464(%rsp), %r12
	movq	%r12, 1256(%rsp)
	movq	1272(%rsp), %r12
	adcq	1456(%rsp), %r12
	movq	%r11, 1264(%rsp)
	movq	1568(%rsp), %r11
	addq	1432(%rsp), %r11
	movq	%rbx, 1432(%rsp)
	movq	1544(%rsp), %rbx
	adcq	1424(%rsp), %rbx
	addq	%r10, %r11
	adcq	%r8, %rbx
	subq	1408(%rsp), %r11
	sbbq	1400(%rsp), %rbx
	movq	1600(%rsp), %r8
	addq	1448(%rsp), %r8
	movq	1592(%rsp), %r10
	adcq	1440(%rsp), %r10
	addq	%rbp, %r8
	adcq	%r9, %r10
	subq	1376(%rsp), %r8
	sbbq	1368(%rsp), %r10
	addq	1536(%rsp), %r15
	movq	1608(%rsp), %r9
	adcq	1528(%rsp), %r9
	addq	%rax, %r15
	adcq	%rdx, %r9
	subq	1360(%rsp), %r15
	sbbq	1352(%rsp), %r9
	subq	1320(%rsp), %r14
	sbbq	1272(%rsp), %rcx
	movq	1432(%rsp), %rbp
	andq	.Lp448_maa_constant0(%rip), %rbp
	movq	%r14, 1272(%rsp)
	movq	1264(%rsp), %r14
	shrdq	$56, %rsi, %r14
	addq	%r14, %rbp
	movq	1248(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1432(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %rsi
	movq	1256(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1248(%rsp), %r14
	shrdq	$56, %r13, %r14
	addq	%r14, %rdi
	movq	%r11, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1256(%rsp), %r14
	shrdq	$56, %r12, %r14
	addq	%r14, %r13
	movq	%r8, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	shrdq	$56, %rbx, %r11
	addq	%r11, %r12
	movq	%r15, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrdq	$56, %r10, %r8
	addq	%r8, %r11
	movq	1272(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r9, %r15
	addq	%r15, %r8
	movq	1264(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1272(%rsp), %r10
	shrdq	$56, %rcx, %r10
	addq	%r10, %r9
	addq	%r10, %r13
	movq	%r9, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rbp
	movq	%rbp, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rsi
	movq	%rsi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r13
	movq	%r13, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r12
	movq	%r12, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r8, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r9
	andq	.Lp448_maa_constant0(%rip), %r13
	addq	%rcx, %r13
	andq	.Lp448_maa_constant0(%rip), %rbp
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%r9, 96(%rsp)
	movq	%rbp, 104(%rsp)
	movq	%rsi, 112(%rsp)
	movq	%rdi, 120(%rsp)
	movq	%r13, 128(%rsp)
	movq	%r12, 136(%rsp)
	movq	%r11, 144(%rsp)
	movq	%r8, 152(%rsp)
	/* X3 = f^2 */
	movq	1328(%rsp), %rax
	mulq	1328(%rsp)
	movq	1328(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, %r8
	movq	%rax, %r9
	movq	1384(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %r10
	movq	%rax, %r11
	movq	1416(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	1384(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rsi
	movq	1384(%rsp), %rbx
	shlq	$1, %rbx
	movq	%rcx, %rax
	mulq	1392(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r12
	movq	1416(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	%rbx, %rax
	mulq	1392(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	1416(%rsp), %rax
	mulq	1416(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	1416(%rsp), %r14
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	1392(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1392(%rsp), %rax
	mulq	1392(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 1248(%rsp)
	movq	1280(%rsp), %rax
	mulq	1280(%rsp)
	movq	%rcx, 1256(%rsp)
	movq	1280(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, 1264(%rsp)
	movq	%rax, 1272(%rsp)
	movq	1288(%rsp), %rax
	mulq	%rcx
	movq	%rdx, 1320(%rsp)
	movq	%rax, 1352(%rsp)
	movq	1336(%rsp), %rax
	mulq	%rcx
	movq	%r12, 1360(%rsp)
	movq	%rdx, %r12
	movq	%rsi, 1368(%rsp)
	movq	%rax, %rsi
	movq	1288(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	%rdi, 1376(%rsp)
	movq	1288(%rsp), %rdi
	shlq	$1, %rdi
	movq	%rcx, %rax
	mulq	1344(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 1400(%rsp)
	movq	%rax, %r10
	movq	1336(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r10
	adcq	%rdx, %rcx
	movq	%rdi, %rax
	mulq	1344(%rsp)
	movq	%rdx, %rdi
	movq	%r11, 1408(%rsp)
	movq	%rax, %r11
	movq	1336(%rsp), %rax
	mulq	1336(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%r8, 1424(%rsp)
	movq	1336(%rsp), %r8
	shlq	$1, %r8
	movq	%r8, %rax
	mulq	1344(%rsp)
	movq	%rdx, %r8
	movq	%rax, 1432(%rsp)
	movq	1344(%rsp), %rax
	mulq	1344(%rsp)
	movq	%r9, 1440(%rsp)
	movq	1328(%rsp), %r9
	addq	1280(%rsp), %r9
	movq	%r8, 1280(%rsp)
	movq	1384(%rsp), %r8
	addq	1288(%rsp), %r8
	movq	%rdi, 1288(%rsp)
	movq	1416(%rsp), %rdi
	addq	1336(%rsp), %rdi
	movq	%r11, 1328(%rsp)
	movq	1392(%rsp), %r11
	addq	1344(%rsp), %r11
	movq	%rdx, 1336(%rsp)
	movq	%rax, 1344(%rsp)
	movq	%r9, %rax
	mulq	%r9
	shlq	$1, %r9
	movq	%rdx, 1384(%rsp)
	movq	%rax, 1392(%rsp)
	movq	%r9, %rax
	mulq	%r8
	movq	%rdx, 1416(%rsp)
	movq	%rax, 1448(%rsp)
	movq	%r9, %rax
	mulq	%rdi
	movq	%rcx, 1456(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 1464(%rsp)
	movq	%rax, %r10
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %r10
	adcq	%rdx, %rcx
	shlq	$1, %r8
	movq	%r9, %rax
	mulq	%r11
	movq	%rdx, %r9
	movq	%rcx, 1472(%rsp)
	movq	%rax, %rcx
	movq	%r8, %rax
	mulq	%rdi
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	%r11
	movq	%rdx, %r8
	movq	%r9, 1504(%rsp)
	movq	%rax, %r9
	movq	%rdi, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r8
	shlq	$1, %rdi
	movq	%rdi, %rax
	mulq	%r11
	movq	%rdx, %rdi
	movq	%rax, 1512(%rsp)
	movq	%r11, %rax
	mulq	%r11
	movq	1440(%rsp), %r11
	addq	1272(%rsp), %r11
	movq	%rcx, 1272(%rsp)
	movq	1424(%rsp), %rcx
	adcq	1264(%rsp), %rcx
	addq	%r9, %r11
	adcq	%r8, %rcx
	subq	%r13, %r11
	sbbq	%rbx, %rcx
	movq	1408(%rsp), %rbx
	addq	1352(%rsp), %rbx
	movq	1400(%rsp), %r13
	adcq	1320(%rsp), %r13
	addq	1512(%rsp), %rbx
	adcq	%rdi, %r13
	subq	%r15, %rbx
	sbbq	%r14, %r13
	addq	1376(%rsp), %rsi
	adcq	1368(%rsp), %r12
	addq	%rax, %rsi
	adcq	%rdx, %r12
	subq	1248(%rsp), %rsi
	sbbq	%rbp, %r12
	movq	1360(%rsp), %r14
	addq	1464(%rsp), %r14
	movq	1256(%rsp), %r15
	adcq	1456(%rsp), %r15
	movq	1392(%rsp), %rbp
	addq	1328(%rsp), %rbp
	movq	%r14, 1248(%rsp)
	movq	1384(%rsp), %r14
	adcq	1288(%rsp), %r14
	addq	%r9, %rbp
	adcq	%r8, %r14
	subq	1440(%rsp), %rbp
	sbbq	1424(%rsp), %r14
	movq	1448(%rsp), %r8
	addq	1432(%rsp), %r8
	movq	1416(%rsp), %r9
	adcq	1280(%rsp), %r9
	addq	1512(%rsp), %r8
	adcq	%rdi, %r9
	subq	1408(%rsp), %r8
	sbbq	1400(%rsp), %r9
	addq	1344(%rsp), %r10
	movq	1472(%rsp), %rdi
	adcq	1336(%rsp), %rdi
	addq	%rax, %r10
	adcq	%rdx, %rdi
	subq	1376(%rsp), %r10
	sbbq	1368(%rsp), %rdi
	movq	%r10, 1264(%rsp)
	movq	1272(%rsp), %r10
	subq	1360(%rsp), %r10
	movq	%r10, 1272(%rsp)
	movq	1504(%rsp), %r10
	sbbq	1256(%rsp), %r10
	movq	%r8, 1256(%rsp)
	movq	%rbx, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%rbp, 1280(%rsp)
	movq	%r11, %rbp
	shrdq	$56, %rcx, %rbp
	addq	%rbp, %r8
	movq	%rsi, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %r13, %rbx
	addq	%rbx, %rcx
	movq	1248(%rsp), %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %r12, %rsi
	addq	%rsi, %rbx
	movq	1280(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1248(%rsp), %r12
	shrdq	$56, %r15, %r12
	addq	%r12, %rsi
	movq	1256(%rsp), %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	1280(%rsp), %r13
	shrdq	$56, %r14, %r13
	addq	%r13, %r12
	movq	1264(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1256(%rsp), %r14
	shrdq	$56, %r9, %r14
	addq	%r14, %r13
	movq	1272(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1264(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1272(%rsp), %rdi
	shrdq	$56, %r10, %rdi
	addq	%rdi, %r11
	addq	%rdi, %rsi
	movq	%r11, %r10
	shrq	$56, %r10
	addq	%r10, %r8
	movq	%r8, %r10
	shrq	$56, %r10
	addq	%r10, %rcx
	movq	%rcx, %r10
	shrq	$56, %r10
	addq	%r10, %rbx
	movq	%rbx, %r10
	shrq	$56, %r10
	addq	%r10, %rsi
	movq	%rsi, %r10
	shrq	$56, %r10
	addq	%r10, %r12
	movq	%r12, %r10
	shrq	$56, %r10
	addq	%r10, %r13
	movq	%r13, %r10
	shrq	$56, %r10
	addq	%r10, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	%r9, %r10
	shrq	$56, %r10
	addq	%r10, %r11
	andq	.Lp448_maa_constant0(%rip), %rsi
	addq	%r10, %rsi
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r11, 160(%rsp)
	movq	%r8, 168(%rsp)
	movq	%rcx, 176(%rsp)
	movq	%rbx, 184(%rsp)
	movq	%rsi, 192(%rsp)
	movq	%r12, 200(%rsp)
	movq	%r13, 208(%rsp)
	movq	%r9, 216(%rsp)
	/* Z3 = gg * X1 */
	movq	1560(%rsp), %rax
	mulq	288(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1560(%rsp), %rax
	mulq	296(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	1552(%rsp), %rax
	mulq	288(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1560(%rsp), %rax
	mulq	304(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	1552(%rsp), %rax
	mulq	296(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1496(%rsp), %rax
	mulq	288(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1560(%rsp), %rax
	mulq	312(%rsp)
	movq	%rdx, %rdi
	movq	%rax, %rbx
	movq	1552(%rsp), %rax
	mulq	304(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1496(%rsp), %rax
	mulq	296(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1488(%rsp), %rax
	mulq	288(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1552(%rsp), %rax
	mulq	312(%rsp)
	movq	%rdx, %r12
	movq	%rax, %r13
	movq	1496(%rsp), %rax
	mulq	304(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1488(%rsp), %rax
	mulq	296(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1496(%rsp), %rax
	mulq	312(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1488(%rsp), %rax
	mulq	304(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	1488(%rsp), %rax
	mulq	312(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 1248(%rsp)
	movq	1480(%rsp), %rax
	mulq	320(%rsp)
	movq	%rdx, 1256(%rsp)
	movq	%rax, 1264(%rsp)
	movq	1480(%rsp), %rax
	mulq	328(%rsp)
	movq	%rdi, 1272(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1280(%rsp)
	movq	%rax, %rbx
	movq	1312(%rsp), %rax
	mulq	320(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1480(%rsp), %rax
	mulq	336(%rsp)
	movq	%r11, 1288(%rsp)
	movq	%rdx, %r11
	movq	%rsi, 1320(%rsp)
	movq	%rax, %rsi
	movq	1312(%rsp), %rax
	mulq	328(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1304(%rsp), %rax
	mulq	320(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1480(%rsp), %rax
	mulq	344(%rsp)
	movq	%r9, 1328(%rsp)
	movq	%rdx, %r9
	movq	%r10, 1336(%rsp)
	movq	%rax, %r10
	movq	1312(%rsp), %rax
	mulq	336(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1304(%rsp), %rax
	mulq	328(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1296(%rsp), %rax
	mulq	320(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1312(%rsp), %rax
	mulq	344(%rsp)
	movq	%rcx, 1344(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1352(%rsp)
	movq	%rax, %r8
	movq	1304(%rsp), %rax
	mulq	336(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1296(%rsp), %rax
	mulq	328(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1304(%rsp), %rax
	mulq	344(%rsp)
	movq	%rcx, 1360(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1368(%rsp)
	movq	%rax, %r8
	movq	1296(%rsp), %rax
	mulq	336(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1296(%rsp), %rax
	mulq	344(%rsp)
	movq	%rcx, 1376(%rsp)
	movq	1560(%rsp), %rcx
	addq	1480(%rsp), %rcx
	movq	%r8, 1384(%rsp)
	movq	1552(%rsp), %r8
	addq	1312(%rsp), %r8
	movq	%r9, 1312(%rsp)
	movq	1496(%rsp), %r9
	addq	1304(%rsp), %r9
	movq	%r10, 1304(%rsp)
	movq	1488(%rsp), %r10
	addq	1296(%rsp), %r10
	movq	%r10, 1296(%rsp)
	movq	288(%rsp), %r10
	addq	320(%rsp), %r10
	movq	%rbp, 1392(%rsp)
	movq	296(%rsp), %rbp
	addq	328(%rsp), %rbp
	movq	%r11, 1400(%rsp)
	movq	304(%rsp), %r11
	addq	336(%rsp), %r11
	movq	%rsi, 1408(%rsp)
	movq	312(%rsp), %rsi
	addq	344(%rsp), %rsi
	movq	%rdx, 1416(%rsp)
	movq	%rax, 1424(%rsp)
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, 1432(%rsp)
	movq	%rax, 1440(%rsp)
	movq	%rcx, %rax
	mulq	%rbp
	movq	%r14, 1448(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1456(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%r11
	movq	%r14, 1464(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1472(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r9, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%rsi
	movq	%rdx, %rcx
	movq	%r14, 1480(%rsp)
	movq	%rax, %r14
	movq	%r8, %rax
	mulq	%r11
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r9, %rax
	mulq	%rbp
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r10, %rax
	mulq	1296(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%rsi
	movq	%rdx, %r8
	movq	%rax, %r10
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%rbp, %rax
	mulq	1296(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%r9, %rax
	mulq	%rsi
	movq	%rdx, %r9
	movq	%rax, %rbp
	movq	%r11, %rax
	mulq	1296(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r9
	movq	%rsi, %rax
	mulq	1296(%rsp)
	movq	1352(%rsp), %r11
	addq	1264(%rsp), %r11
	movq	1344(%rsp), %rsi
	adcq	1256(%rsp), %rsi
	addq	%r10, %r11
	adcq	%r8, %rsi
	subq	%r13, %r11
	sbbq	%r12, %rsi
	addq	1336(%rsp), %rbx
	adcq	1328(%rsp), %rdi
	addq	%rbp, %rbx
	adcq	%r9, %rdi
	subq	1456(%rsp), %rbx
	sbbq	1448(%rsp), %rdi
	movq	1320(%rsp), %r12
	addq	1408(%rsp), %r12
	movq	1288(%rsp), %r13
	adcq	1400(%rsp), %r13
	addq	%rax, %r12
	adcq	%rdx, %r13
	subq	1248(%rsp), %r12
	sbbq	1392(%rsp), %r13
	movq	%r12, 1248(%rsp)
	movq	1280(%rsp), %r12
	addq	1304(%rsp), %r12
	movq	%r12, 1256(%rsp)
	movq	1272(%rsp), %r12
	adcq	1312(%rsp), %r12
	movq	%r11, 1264(%rsp)
	movq	1440(%rsp), %r11
	addq	1368(%rsp), %r11
	movq	%rbx, 1296(%rsp)
	movq	1432(%rsp), %rbx
	adcq	1360(%rsp), %rbx
	addq	%r10, %r11
	adcq	%r8, %rbx
	subq	1352(%rsp), %r11
	sbbq	1344(%rsp), %rbx
	movq	1472(%rsp), %r8
	addq	1384(%rsp), %r8
	movq	1464(%rsp), %r10
	adcq	1376(%rsp), %r10
	addq	%rbp, %r8
	adcq	%r9, %r10
	subq	1336(%rsp), %r8
	sbbq	1328(%rsp), %r10
	addq	1424(%rsp), %r15
	movq	1480(%rsp), %r9
	adcq	1416(%rsp), %r9
	addq	%rax, %r15
	adcq	%rdx, %r9
	subq	1320(%rsp), %r15
	sbbq	1288(%rsp), %r9
	subq	1280(%rsp), %r14
	sbbq	1272(%rsp), %rcx
	movq	1296(%rsp), %rbp
	andq	.Lp448_maa_constant0(%rip), %rbp
	movq	%r14, 1272(%rsp)
	movq	1264(%rsp), %r14
	shrdq	$56, %rsi, %r14
	addq	%r14, %rbp
	movq	1248(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1296(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %rsi
	movq	1256(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1248(%rsp), %r14
	shrdq	$56, %r13, %r14
	addq	%r14, %rdi
	movq	%r11, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1256(%rsp), %r14
	shrdq	$56, %r12, %r14
	addq	%r14, %r13
	movq	%r8, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	shrdq	$56, %rbx, %r11
	addq	%r11, %r12
	movq	%r15, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrdq	$56, %r10, %r8
	addq	%r8, %r11
	movq	1272(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r9, %r15
	addq	%r15, %r8
	movq	1264(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1272(%rsp), %r10
	shrdq	$56, %rcx, %r10
	addq	%r10, %r9
	addq	%r10, %r13
	movq	%r9, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rbp
	movq	%rbp, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rsi
	movq	%rsi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r13
	movq	%r13, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r12
	movq	%r12, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r8, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r9
	andq	.Lp448_maa_constant0(%rip), %r13
	addq	%rcx, %r13
	andq	.Lp448_maa_constant0(%rip), %rbp
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%r9, 224(%rsp)
	movq	%rbp, 232(%rsp)
	movq	%rsi, 240(%rsp)
	movq	%rdi, 248(%rsp)
	movq	%r13, 256(%rsp)
	movq	%r12, 264(%rsp)
	movq	%r11, 272(%rsp)
	movq	%r8, 280(%rsp)
.Lp448_maa_scalarmult_step1_end:
	subq	$1, 416(%rsp)
	jnc	.Lp448_maa_scalarmult_loop1
	movq	$1, 416(%rsp)
	.p2align	6
.Lp448_maa_scalarmult_loop2:
	/* swap = this bit of the scalar xor the one before */
	movq	416(%rsp), %rax
	shrq	$6, %rax
	movq	352(%rsp,%rax,8), %rax
	movq	416(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	408(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 408(%rsp)
.Lp448_maa_scalarmult_step2:
	/* a = X2 + Z2 */
	movq	32(%rsp), %rcx
	addq	96(%rsp), %rcx
	movq	40(%rsp), %r8
	addq	104(%rsp), %r8
	movq	48(%rsp), %r9
	addq	112(%rsp), %r9
	movq	56(%rsp), %r10
	addq	120(%rsp), %r10
	movq	64(%rsp), %r11
	addq	128(%rsp), %r11
	movq	72(%rsp), %rsi
	addq	136(%rsp), %rsi
	movq	80(%rsp), %rdi
	addq	144(%rsp), %rdi
	movq	88(%rsp), %rbx
	addq	152(%rsp), %rbx
	/* b = X2 - Z2 */
	movq	32(%rsp), %r12
	addq	.Lp448_maa_constant2(%rip), %r12
	subq	96(%rsp), %r12
	movq	40(%rsp), %r13
	addq	.Lp448_maa_constant2(%rip), %r13
	subq	104(%rsp), %r13
	movq	48(%rsp), %r14
	addq	.Lp448_maa_constant2(%rip), %r14
	subq	112(%rsp), %r14
	movq	56(%rsp), %r15
	addq	.Lp448_maa_constant2(%rip), %r15
	subq	120(%rsp), %r15
	movq	64(%rsp), %rbp
	addq	.Lp448_maa_constant3(%rip), %rbp
	subq	128(%rsp), %rbp
	movq	%rbp, 1248(%rsp)
	movq	72(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	136(%rsp), %rbp
	movq	%rbp, 1256(%rsp)
	movq	80(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	144(%rsp), %rbp
	movq	%rbp, 1264(%rsp)
	movq	88(%rsp), %rbp
	addq	.Lp448_maa_constant2(%rip), %rbp
	subq	152(%rsp), %rbp
	/* c = X3 + Z3 */
	movq	%rbp, 1272(%rsp)
	movq	160(%rsp), %rbp
	addq	224(%rsp), %rbp
	movq	%r15, 1280(%rsp)
	movq	168(%rsp), %r15
	addq	232(%rsp), %r15
	movq	%r14, 1288(%rsp)
	movq	176(%rsp), %r14
	addq	240(%rsp), %r14
	movq	%r13, 1296(%rsp)
	movq	184(%rsp), %r13
	addq	248(%rsp), %r13
	movq	%r12, 1304(%rsp)
	movq	192(%rsp), %r12
	addq	256(%rsp), %r12
	movq	%rbx, 1312(%rsp)
	movq	200(%rsp), %rbx
	addq	264(%rsp), %rbx
	movq	%rdi, 1320(%rsp)
	movq	208(%rsp), %rdi
	addq	272(%rsp), %rdi
	movq	%rdi, 1328(%rsp)
	movq	216(%rsp), %rdi
	addq	280(%rsp), %rdi
	/* d = X3 - Z3 */
	movq	%rdi, 1336(%rsp)
	movq	160(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	224(%rsp), %rdi
	movq	%rdi, 1344(%rsp)
	movq	168(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	232(%rsp), %rdi
	movq	%rdi, 1352(%rsp)
	movq	176(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	240(%rsp), %rdi
	movq	%rdi, 1360(%rsp)
	movq	184(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	248(%rsp), %rdi
	movq	%rdi, 1368(%rsp)
	movq	192(%rsp), %rdi
	addq	.Lp448_maa_constant3(%rip), %rdi
	subq	256(%rsp), %rdi
	movq	%rdi, 1376(%rsp)
	movq	200(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	264(%rsp), %rdi
	movq	%rdi, 1384(%rsp)
	movq	208(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	272(%rsp), %rdi
	movq	%rdi, 1392(%rsp)
	movq	216(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	280(%rsp), %rdi
	/* s = c if swap else a */
	movq	%rdi, 1400(%rsp)
	movq	0(%rsp), %rdi
	btq	$0, %rdi
.Lp448_maa_scalarmult_step2_1:
	cmovcq	%rbp, %rcx
	cmovcq	%r15, %r8
	cmovcq	%r14, %r9
	cmovcq	%r13, %r10
	cmovcq	%r12, %r11
	cmovcq	%rbx, %rsi
	movq	1320(%rsp), %rbx
	cmovcq	1328(%rsp), %rbx
	movq	1312(%rsp), %r12
	cmovcq	1336(%rsp), %r12
	/* aa = s^2 */
	movq	%rcx, %rax
	mulq	%rcx
	movq	%rcx, %r13
	shlq	$1, %r13
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	%r13, %rax
	mulq	%r8
	movq	%rdx, %rbp
	movq	%rax, 1312(%rsp)
	movq	%r13, %rax
	mulq	%r9
	movq	%rdx, %rdi
	movq	%rbp, 1320(%rsp)
	movq	%rax, %rbp
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %rbp
	adcq	%rdx, %rdi
	movq	%rdi, 1328(%rsp)
	movq	%r8, %rdi
	shlq	$1, %rdi
	movq	%r13, %rax
	mulq	%r10
	movq	%rdx, %r13
	movq	%rbp, 1336(%rsp)
	movq	%rax, %rbp
	movq	%rdi, %rax
	mulq	%r9
	addq	%rax, %rbp
	adcq	%rdx, %r13
	movq	%rdi, %rax
	mulq	%r10
	movq	%rdx, %rdi
	movq	%r13, 1408(%rsp)
	movq	%rax, %r13
	movq	%r9, %rax
	mulq	%r9
	addq	%rax, %r13
	adcq	%rdx, %rdi
	movq	%rbp, 1416(%rsp)
	movq	%r9, %rbp
	shlq	$1, %rbp
	movq	%rbp, %rax
	mulq	%r10
	movq	%rdx, %rbp
	movq	%rax, 1424(%rsp)
	movq	%r10, %rax
	mulq	%r10
	movq	%rdx, 1432(%rsp)
	movq	%rax, 1440(%rsp)
	movq	%r11, %rax
	mulq	%r11
	movq	%r14, 1448(%rsp)
	movq	%r11, %r14
	shlq	$1, %r14
	movq	%rdx, 1456(%rsp)
	movq	%rax, 1464(%rsp)
	movq	%r14, %rax
	mulq	%rsi
	movq	%rdx, 1472(%rsp)
	movq	%rax, 1480(%rsp)
	movq	%r14, %rax
	mulq	%rbx
	movq	%r15, 1488(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1496(%rsp)
	movq	%rax, %rbp
	movq	%rsi, %rax
	mulq	%rsi
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	%r15, 1504(%rsp)
	movq	%rsi, %r15
	shlq	$1, %r15
	movq	%r14, %rax
	mulq	%r12
	movq	%rdx, %r14
	movq	%rbp, 1512(%rsp)
	movq	%rax, %rbp
	movq	%r15, %rax
	mulq	%rbx
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	%r15, %rax
	mulq	%r12
	movq	%rdx, %r15
	movq	%r14, 1520(%rsp)
	movq	%rax, %r14
	movq	%rbx, %rax
	mulq	%rbx
	addq	%rax, %r14
	adcq	%rdx, %r15
	movq	%r15, 1528(%rsp)
	movq	%rbx, %r15
	shlq	$1, %r15
	movq	%r15, %rax
	mulq	%r12
	movq	%rdx, %r15
	movq	%rax, 1536(%rsp)
	movq	%r12, %rax
	mulq	%r12
.Lp448_maa_scalarmult_step2_2:
	addq	%r11, %rcx
	addq	%rsi, %r8
	addq	%rbx, %r9
	addq	%r12, %r10
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	%rcx, %rax
	mulq	%rcx
	shlq	$1, %rcx
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	%rcx, %rax
	mulq	%r8
	movq	%rdx, 1544(%rsp)
	movq	%rax, 1552(%rsp)
	movq	%rcx, %rax
	mulq	%r9
	movq	%r11, 1560(%rsp)
	movq	%rdx, %r11
	movq	%rsi, 1568(%rsp)
	movq	%rax, %rsi
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	shlq	$1, %r8
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, %rcx
	movq	%r11, 1576(%rsp)
	movq	%rax, %r11
	movq	%r8, %rax
	mulq	%r9
	addq	%rax, %r11
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%r10
	movq	%rdx, %r8
	movq	%rcx, 1584(%rsp)
	movq	%rax, %rcx
	movq	%r9, %rax
	mulq	%r9
	addq	%rax, %rcx
	adcq	%rdx, %r8
	shlq	$1, %r9
	movq	%r9, %rax
	mulq	%r10
	movq	%rdx, %r9
	movq	%rax, 1592(%rsp)
	movq	%r10, %rax
	mulq	%r10
	movq	1488(%rsp), %r10
	addq	1464(%rsp), %r10
	movq	%r11, 1464(%rsp)
	movq	1448(%rsp), %r11
	adcq	1456(%rsp), %r11
	addq	%rcx, %r10
	adcq	%r8, %r11
	subq	%r13, %r10
	sbbq	%rdi, %r11
	movq	1312(%rsp), %rdi
	addq	1480(%rsp), %rdi
	movq	1320(%rsp), %r13
	adcq	1472(%rsp), %r13
	addq	1592(%rsp), %rdi
	adcq	%r9, %r13
	subq	1424(%rsp), %rdi
	sbbq	1496(%rsp), %r13
	movq	%r10, 1424(%rsp)
	movq	1336(%rsp), %r10
	addq	1512(%rsp), %r10
	movq	%rdi, 1456(%rsp)
	movq	1328(%rsp), %rdi
	adcq	1504(%rsp), %rdi
	addq	%rax, %r10
	adcq	%rdx, %rdi
	subq	1440(%rsp), %r10
	sbbq	1432(%rsp), %rdi
	addq	1416(%rsp), %rbp
	movq	%rbp, 1432(%rsp)
	movq	1408(%rsp), %rbp
	adcq	1520(%rsp), %rbp
	addq	%r14, %r12
	adcq	1528(%rsp), %rbx
	addq	%rcx, %r12
	adcq	%r8, %rbx
	subq	1488(%rsp), %r12
	sbbq	1448(%rsp), %rbx
	movq	1552(%rsp), %rcx
	addq	1536(%rsp), %rcx
	adcq	1544(%rsp), %r15
	addq	1592(%rsp), %rcx
	adcq	%r9, %r15
	subq	1312(%rsp), %rcx
	sbbq	1320(%rsp), %r15
	addq	1568(%rsp), %rsi
	movq	1576(%rsp), %r8
	adcq	1560(%rsp), %r8
	addq	%rax, %rsi
	adcq	%rdx, %r8
	subq	1336(%rsp), %rsi
	sbbq	1328(%rsp), %r8
	movq	1464(%rsp), %r9
	subq	1416(%rsp), %r9
	movq	1584(%rsp), %r14
	sbbq	1408(%rsp), %r14
	movq	%r9, 1312(%rsp)
	movq	1456(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%rsi, 1320(%rsp)
	movq	1424(%rsp), %rsi
	shrdq	$56, %r11, %rsi
	addq	%rsi, %r9
	movq	%r10, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1456(%rsp), %rsi
	shrdq	$56, %r13, %rsi
	addq	%rsi, %r11
	movq	1432(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	shrdq	$56, %rdi, %r10
	addq	%r10, %rsi
	movq	%r12, %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	movq	1432(%rsp), %rdi
	shrdq	$56, %rbp, %rdi
	addq	%rdi, %r10
	movq	%rcx, %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrdq	$56, %rbx, %r12
	addq	%r12, %rdi
	movq	1320(%rsp), %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %r15, %rcx
	addq	%rcx, %rbx
	movq	1312(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1320(%rsp), %r12
	shrdq	$56, %r8, %r12
	addq	%r12, %rcx
	movq	1424(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	1312(%rsp), %r12
	shrdq	$56, %r14, %r12
	addq	%r12, %r8
	addq	%r12, %r10
	movq	%r8, %r12
	shrq	$56, %r12
	addq	%r12, %r9
	movq	%r9, %r12
	shrq	$56, %r12
	addq	%r12, %r11
	movq	%r11, %r12
	shrq	$56, %r12
	addq	%r12, %rsi
	movq	%rsi, %r12
	shrq	$56, %r12
	addq	%r12, %r10
	movq	%r10, %r12
	shrq	$56, %r12
	addq	%r12, %rdi
	movq	%rdi, %r12
	shrq	$56, %r12
	addq	%r12, %rbx
	movq	%rbx, %r12
	shrq	$56, %r12
	addq	%r12, %rcx
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%rcx, %r12
	shrq	$56, %r12
	addq	%r12, %r8
	andq	.Lp448_maa_constant0(%rip), %r10
	addq	%r12, %r10
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %rcx
	/* t = d if swap else b */
	movq	0(%rsp), %r12
	btq	$0, %r12
	movq	1304(%rsp), %r12
	cmovcq	1344(%rsp), %r12
	movq	1296(%rsp), %r13
	cmovcq	1352(%rsp), %r13
	movq	1288(%rsp), %r14
	cmovcq	1360(%rsp), %r14
	movq	1280(%rsp), %r15
	cmovcq	1368(%rsp), %r15
	movq	1248(%rsp), %rbp
	cmovcq	1376(%rsp), %rbp
	movq	%rcx, 1248(%rsp)
	movq	1256(%rsp), %rcx
	cmovcq	1384(%rsp), %rcx
	movq	%rbx, 1256(%rsp)
	movq	1264(%rsp), %rbx
	cmovcq	1392(%rsp), %rbx
	movq	%rdi, 1264(%rsp)
	movq	1272(%rsp), %rdi
	cmovcq	1400(%rsp), %rdi
	/* bb = t^2 */
	movq	%r12, %rax
	mulq	%r12
	movq	%r10, 1272(%rsp)
	movq	%r12, %r10
	shlq	$1, %r10
	movq	%rdx, 1280(%rsp)
	movq	%rax, 1288(%rsp)
	movq	%r10, %rax
	mulq	%r13
	movq	%rdx, 1296(%rsp)
	movq	%rax, 1304(%rsp)
	movq	%r10, %rax
	mulq	%r14
	movq	%rsi, 1312(%rsp)
	movq	%rdx, %rsi
	movq	%r11, 1320(%rsp)
	movq	%rax, %r11
	movq	%r13, %rax
	mulq	%r13
	addq	%rax, %r11
	adcq	%rdx, %rsi
	movq	%r9, 1328(%rsp)
	movq	%r13, %r9
	shlq	$1, %r9
	movq	%r10, %rax
	mulq	%r15
	movq	%rdx, %r10
	movq	%r8, 1336(%rsp)
	movq	%rax, %r8
	movq	%r9, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	%r15
	movq	%rdx, %r9
	movq	%r10, 1344(%rsp)
	movq	%rax, %r10
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	%r8, 1352(%rsp)
	movq	%r14, %r8
	shlq	$1, %r8
	movq	%r8, %rax
	mulq	%r15
	movq	%rdx, %r8
	movq	%rax, 1360(%rsp)
	movq	%r15, %rax
	mulq	%r15
	movq	%rdx, 1368(%rsp)
	movq	%rax, 1376(%rsp)
	movq	%rbp, %rax
	mulq	%rbp
	movq	%rsi, 1384(%rsp)
	movq	%rbp, %rsi
	shlq	$1, %rsi
	movq	%rdx, 1392(%rsp)
	movq	%rax, 1400(%rsp)
	movq	%rsi, %rax
	mulq	%rcx
	movq	%rdx, 1408(%rsp)
	movq	%rax, 1416(%rsp)
	movq	%rsi, %rax
	mulq	%rbx
	movq	%r11, 1424(%rsp)
	movq	%rdx, %r11
	movq	%r8, 1432(%rsp)
	movq	%rax, %r8
	movq	%rcx, %rax
	mulq	%rcx
	addq	%rax, %r8
	adcq	%rdx, %r11
	movq	%r11, 1440(%rsp)
	movq	%rcx, %r11
	shlq	$1, %r11
	movq	%rsi, %rax
	mulq	%rdi
	movq	%rdx, %rsi
	movq	%r8, 1448(%rsp)
	movq	%rax, %r8
	movq	%r11, %rax
	mulq	%rbx
	addq	%rax, %r8
	adcq	%rdx, %rsi
	movq	%r11, %rax
	mulq	%rdi
	movq	%rdx, %r11
	movq	%rsi, 1456(%rsp)
	movq	%rax, %rsi
	movq	%rbx, %rax
	mulq	%rbx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r11, 1464(%rsp)
	movq	%rbx, %r11
	shlq	$1, %r11
	movq	%r11, %rax
	mulq	%rdi
	movq	%rdx, %r11
	movq	%rax, 1472(%rsp)
	movq	%rdi, %rax
	mulq	%rdi
.Lp448_maa_scalarmult_step2_3:
	addq	%rbp, %r12
	addq	%rcx, %r13
	addq	%rbx, %r14
	addq	%rdi, %r15
	movq	%rdx, %rcx
	movq	%rax, %rdi
	movq	%r12, %rax
	mulq	%r12
	shlq	$1, %r12
	movq	%rdx, %rbx
	movq	%rax, %rbp
	movq	%r12, %rax
	mulq	%r13
	movq	%rdx, 1480(%rsp)
	movq	%rax, 1488(%rsp)
	movq	%r12, %rax
	mulq	%r14
	movq	%rcx, 1496(%rsp)
	movq	%rdx, %rcx
	movq	%rdi, 1504(%rsp)
	movq	%rax, %rdi
	movq	%r13, %rax
	mulq	%r13
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	shlq	$1, %r13
	movq	%r12, %rax
	mulq	%r15
	movq	%rdx, %r12
	movq	%rcx, 1512(%rsp)
	movq	%rax, %rcx
	movq	%r13, %rax
	mulq	%r14
	addq	%rax, %rcx
	adcq	%rdx, %r12
	movq	%r13, %rax
	mulq	%r15
	movq	%rdx, %r13
	movq	%r12, 1520(%rsp)
	movq	%rax, %r12
	movq	%r14, %rax
	mulq	%r14
	addq	%rax, %r12
	adcq	%rdx, %r13
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	%r15
	movq	%rdx, %r14
	movq	%rax, 1528(%rsp)
	movq	%r15, %rax
	mulq	%r15
	movq	1288(%rsp), %r15
	addq	1400(%rsp), %r15
	movq	%rcx, 1400(%rsp)
	movq	1280(%rsp), %rcx
	adcq	1392(%rsp), %rcx
	addq	%r12, %r15
	adcq	%r13, %rcx
	subq	%r10, %r15
	sbbq	%r9, %rcx
	movq	1304(%rsp), %r9
	addq	1416(%rsp), %r9
	movq	1296(%rsp), %r10
	adcq	1408(%rsp), %r10
	addq	1528(%rsp), %r9
	adcq	%r14, %r10
	subq	1360(%rsp), %r9
	sbbq	1432(%rsp), %r10
	movq	%r15, 1360(%rsp)
	movq	1424(%rsp), %r15
	addq	1448(%rsp), %r15
	movq	%r9, 1392(%rsp)
	movq	1384(%rsp), %r9
	adcq	1440(%rsp), %r9
	addq	%rax, %r15
	adcq	%rdx, %r9
	subq	1376(%rsp), %r15
	sbbq	1368(%rsp), %r9
	addq	1352(%rsp), %r8
	movq	%r8, 1368(%rsp)
	movq	1344(%rsp), %r8
	adcq	1456(%rsp), %r8
	addq	%rsi, %rbp
	adcq	1464(%rsp), %rbx
	addq	%r12, %rbp
	adcq	%r13, %rbx
	subq	1288(%rsp), %rbp
	sbbq	1280(%rsp), %rbx
	movq	1488(%rsp), %rsi
	addq	1472(%rsp), %rsi
	adcq	1480(%rsp), %r11
	addq	1528(%rsp), %rsi
	adcq	%r14, %r11
	subq	1304(%rsp), %rsi
	sbbq	1296(%rsp), %r11
	addq	1504(%rsp), %rdi
	movq	1512(%rsp), %r12
	adcq	1496(%rsp), %r12
	addq	%rax, %rdi
	adcq	%rdx, %r12
	subq	1424(%rsp), %rdi
	sbbq	1384(%rsp), %r12
	movq	1400(%rsp), %r13
	subq	1352(%rsp), %r13
	movq	1520(%rsp), %r14
	sbbq	1344(%rsp), %r14
	movq	%r13, 1280(%rsp)
	movq	1392(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	%rdi, 1288(%rsp)
	movq	1360(%rsp), %rdi
	shrdq	$56, %rcx, %rdi
	addq	%rdi, %r13
	movq	%r15, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	movq	1392(%rsp), %rdi
	shrdq	$56, %r10, %rdi
	addq	%rdi, %rcx
	movq	1368(%rsp), %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrdq	$56, %r9, %r15
	addq	%r15, %r10
	movq	%rbp, %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1368(%rsp), %rdi
	shrdq	$56, %r8, %rdi
	addq	%rdi, %r9
	movq	%rsi, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %rbx, %rbp
	addq	%rbp, %r8
	movq	1288(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	shrdq	$56, %r11, %rsi
	addq	%rsi, %rdi
	movq	1280(%rsp), %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1288(%rsp), %rsi
	shrdq	$56, %r12, %rsi
	addq	%rsi, %r11
	movq	1360(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1280(%rsp), %rbx
	shrdq	$56, %r14, %rbx
	addq	%rbx, %rsi
	addq	%rbx, %r9
	movq	%rsi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r13
	movq	%r13, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rcx
	movq	%rcx, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r10
	movq	%r10, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r9
	movq	%r9, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r8
	movq	%r8, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rdi
	movq	%rdi, %rbx
	shrq	$56, %rbx
	addq	%rbx, %r11
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	%r11, %rbx
	shrq	$56, %rbx
	addq	%rbx, %rsi
	andq	.Lp448_maa_constant0(%rip), %r9
	addq	%rbx, %r9
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r11
	/* e = aa - bb */
	movq	1336(%rsp), %rbx
	addq	.Lp448_maa_constant2(%rip), %rbx
	subq	%rsi, %rbx
	movq	1328(%rsp), %r12
	addq	.Lp448_maa_constant2(%rip), %r12
	subq	%r13, %r12
	movq	1320(%rsp), %r14
	addq	.Lp448_maa_constant2(%rip), %r14
	subq	%rcx, %r14
	movq	1312(%rsp), %r15
	addq	.Lp448_maa_constant2(%rip), %r15
	subq	%r10, %r15
	movq	1272(%rsp), %rbp
	addq	.Lp448_maa_constant3(%rip), %rbp
	subq	%r9, %rbp
	movq	%r9, 1280(%rsp)
	movq	1264(%rsp), %r9
	addq	.Lp448_maa_constant2(%rip), %r9
	subq	%r8, %r9
	movq	%r8, 1288(%rsp)
	movq	1256(%rsp), %r8
	addq	.Lp448_maa_constant2(%rip), %r8
	subq	%rdi, %r8
	movq	%rdi, 1296(%rsp)
	movq	1248(%rsp), %rdi
	addq	.Lp448_maa_constant2(%rip), %rdi
	subq	%r11, %rdi
	/* h = bb + 39082 e */
	movq	%rbx, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1304(%rsp)
	movq	%rbx, 1344(%rsp)
	movq	%rax, %rbx
	movq	%r12, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1352(%rsp)
	movq	%rax, 1360(%rsp)
	movq	%r14, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1368(%rsp)
	movq	%rax, 1376(%rsp)
	movq	%r15, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1384(%rsp)
	movq	%rax, 1392(%rsp)
	movq	%rbp, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1400(%rsp)
	movq	%rax, 1408(%rsp)
	movq	%r9, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1416(%rsp)
	movq	%rax, 1424(%rsp)
	movq	%r8, %rax
	mulq	.Lp448_maa_constant5(%rip)
	movq	%rdx, 1432(%rsp)
	movq	%rax, 1440(%rsp)
	movq	%rdi, %rax
	mulq	.Lp448_maa_constant5(%rip)
	shrq	$8, %rbx
	addq	%rsi, %rbx
	addq	%rdx, %rbx
	movq	%rdi, 1448(%rsp)
	movq	1304(%rsp), %rdi
	addq	%r13, %rdi
	movq	%r8, 1304(%rsp)
	movq	1360(%rsp), %r8
	shrq	$8, %r8
	addq	%r8, %rdi
	movq	1352(%rsp), %r8
	addq	%rcx, %r8
	movq	%r9, 1352(%rsp)
	movq	1376(%rsp), %r9
	shrq	$8, %r9
	addq	%r9, %r8
	movq	1368(%rsp), %r9
	addq	%r10, %r9
	movq	%rbp, 1360(%rsp)
	movq	1392(%rsp), %rbp
	shrq	$8, %rbp
	addq	%rbp, %r9
	movq	1280(%rsp), %rbp
	addq	1384(%rsp), %rbp
	movq	%r15, 1368(%rsp)
	movq	1408(%rsp), %r15
	shrq	$8, %r15
	addq	%r15, %rbp
	addq	%rdx, %rbp
	movq	1288(%rsp), %r15
	addq	1400(%rsp), %r15
	movq	%rbp, 1376(%rsp)
	movq	1424(%rsp), %rbp
	shrq	$8, %rbp
	addq	%rbp, %r15
	movq	1296(%rsp), %rbp
	addq	1416(%rsp), %rbp
	movq	%r15, 1384(%rsp)
	movq	1440(%rsp), %r15
	shrq	$8, %r15
	addq	%r15, %rbp
	movq	1432(%rsp), %r15
	addq	%r11, %r15
	shrq	$8, %rax
	addq	%rax, %r15
	/* X2 = aa * bb */
	movq	1336(%rsp), %rax
	mulq	%rsi
	movq	%rdx, 1392(%rsp)
	movq	%rax, 1400(%rsp)
	movq	1336(%rsp), %rax
	mulq	%r13
	movq	%r15, 1408(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1416(%rsp)
	movq	%rax, %rbp
	movq	1328(%rsp), %rax
	mulq	%rsi
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1336(%rsp), %rax
	mulq	%rcx
	movq	%r9, 1424(%rsp)
	movq	%rdx, %r9
	movq	%r14, 1432(%rsp)
	movq	%rax, %r14
	movq	1328(%rsp), %rax
	mulq	%r13
	addq	%rax, %r14
	adcq	%rdx, %r9
	movq	1320(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r14
	adcq	%rdx, %r9
	movq	1336(%rsp), %rax
	mulq	%r10
	movq	%r8, 1440(%rsp)
	movq	%rdx, %r8
	movq	%r12, 1456(%rsp)
	movq	%rax, %r12
	movq	1328(%rsp), %rax
	mulq	%rcx
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	1320(%rsp), %rax
	mulq	%r13
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	1312(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	1328(%rsp), %rax
	mulq	%r10
	movq	%rdi, 1464(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1472(%rsp)
	movq	%rax, %rbx
	movq	1320(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1312(%rsp), %rax
	mulq	%r13
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1320(%rsp), %rax
	mulq	%r10
	movq	%r8, 1480(%rsp)
	movq	%rdx, %r8
	movq	%r12, 1488(%rsp)
	movq	%rax, %r12
	movq	1312(%rsp), %rax
	mulq	%rcx
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	1312(%rsp), %rax
	mulq	%r10
	movq	%rdx, 1496(%rsp)
	movq	%rax, 1504(%rsp)
	movq	1272(%rsp), %rax
	mulq	1280(%rsp)
	movq	%rdx, 1512(%rsp)
	movq	%rax, 1520(%rsp)
	movq	1272(%rsp), %rax
	mulq	1288(%rsp)
	movq	%r9, 1528(%rsp)
	movq	%rdx, %r9
	movq	%r14, 1536(%rsp)
	movq	%rax, %r14
	movq	1264(%rsp), %rax
	mulq	1280(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r9
	movq	1272(%rsp), %rax
	mulq	1296(%rsp)
	movq	%r15, 1544(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1552(%rsp)
	movq	%rax, %rbp
	movq	1264(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1256(%rsp), %rax
	mulq	1280(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1272(%rsp), %rax
	mulq	%r11
	movq	%r15, 1560(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1568(%rsp)
	movq	%rax, %rbp
	movq	1264(%rsp), %rax
	mulq	1296(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1256(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1248(%rsp), %rax
	mulq	1280(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1264(%rsp), %rax
	mulq	%r11
	movq	%r15, 1576(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1584(%rsp)
	movq	%rax, %rbp
	movq	1256(%rsp), %rax
	mulq	1296(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1248(%rsp), %rax
	mulq	1288(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1256(%rsp), %rax
	mulq	%r11
	movq	%r15, 1592(%rsp)
	movq	%rdx, %r15
	movq	%rbp, 1600(%rsp)
	movq	%rax, %rbp
	movq	1248(%rsp), %rax
	mulq	1296(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r15
	movq	1248(%rsp), %rax
	mulq	%r11
	movq	%r15, 1608(%rsp)
	movq	1336(%rsp), %r15
	addq	1272(%rsp), %r15
	movq	%rbp, 1272(%rsp)
	movq	1328(%rsp), %rbp
	addq	1264(%rsp), %rbp
	movq	%r8, 1264(%rsp)
	movq	1320(%rsp), %r8
	addq	1256(%rsp), %r8
	movq	%r8, 1256(%rsp)
	movq	1312(%rsp), %r8
	addq	1248(%rsp), %r8
.Lp448_maa_scalarmult_step2_4:
	addq	1280(%rsp), %rsi
	addq	1288(%rsp), %r13
	addq	1296(%rsp), %rcx
	addq	%r11, %r10
	movq	%rdx, %r11
	movq	%rax, 1248(%rsp)
	movq	%r15, %rax
	mulq	%rsi
	movq	%rdx, 1280(%rsp)
	movq	%rax, 1288(%rsp)
	movq	%r15, %rax
	mulq	%r13
	movq	%r8, 1296(%rsp)
	movq	%rdx, %r8
	movq	%r11, 1312(%rsp)
	movq	%rax, %r11
	movq	%rbp, %rax
	mulq	%rsi
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	%r15, %rax
	mulq	%rcx
	movq	%r8, 1320(%rsp)
	movq	%rdx, %r8
	movq	%r11, 1328(%rsp)
	movq	%rax, %r11
	movq	%rbp, %rax
	mulq	%r13
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	1256(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	%r15, %rax
	mulq	%r10
	movq	%rdx, %r15
	movq	%r8, 1336(%rsp)
	movq	%rax, %r8
	movq	%rbp, %rax
	mulq	%rcx
	addq	%rax, %r8
	adcq	%rdx, %r15
	movq	1256(%rsp), %rax
	mulq	%r13
	addq	%rax, %r8
	adcq	%rdx, %r15
	movq	%rsi, %rax
	mulq	1296(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %r15
	movq	%rbp, %rax
	mulq	%r10
	movq	%rdx, %rsi
	movq	%rax, %rbp
	movq	1256(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbp
	adcq	%rdx, %rsi
	movq	%r13, %rax
	mulq	1296(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %rsi
	movq	1256(%rsp), %rax
	mulq	%r10
	movq	%rdx, %r13
	movq	%r15, 1256(%rsp)
	movq	%rax, %r15
	movq	%rcx, %rax
	mulq	1296(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r13
	movq	%r10, %rax
	mulq	1296(%rsp)
	movq	1400(%rsp), %rcx
	addq	1520(%rsp), %rcx
	movq	1392(%rsp), %r10
	adcq	1512(%rsp), %r10
	addq	%rbp, %rcx
	adcq	%rsi, %r10
	subq	%rbx, %rcx
	sbbq	%rdi, %r10
	addq	1552(%rsp), %r14
	adcq	1544(%rsp), %r9
	addq	%r15, %r14
	adcq	%r13, %r9
	subq	%r12, %r14
	sbbq	1264(%rsp), %r9
	movq	1536(%rsp), %rdi
	addq	1568(%rsp), %rdi
	movq	1528(%rsp), %rbx
	adcq	1560(%rsp), %rbx
	addq	%rax, %rdi
	adcq	%rdx, %rbx
	subq	1504(%rsp), %rdi
	sbbq	1496(%rsp), %rbx
	movq	1488(%rsp), %r12
	addq	1584(%rsp), %r12
	movq	%r12, 1264(%rsp)
	movq	1480(%rsp), %r12
	adcq	1576(%rsp), %r12
	movq	%rdi, 1296(%rsp)
	movq	1288(%rsp), %rdi
	addq	1600(%rsp), %rdi
	movq	%rcx, 1288(%rsp)
	movq	1280(%rsp), %rcx
	adcq	1592(%rsp), %rcx
	addq	%rbp, %rdi
	adcq	%rsi, %rcx
	subq	1400(%rsp), %rdi
	sbbq	1392(%rsp), %rcx
	movq	1328(%rsp), %rsi
	addq	1272(%rsp), %rsi
	movq	1320(%rsp), %rbp
	adcq	1608(%rsp), %rbp
	addq	%r15, %rsi
	adcq	%r13, %rbp
	subq	1552(%rsp), %rsi
	sbbq	1544(%rsp), %rbp
	addq	1248(%rsp), %r11
	movq	1336(%rsp), %r13
	adcq	1312(%rsp), %r13
	addq	%rax, %r11
	adcq	%rdx, %r13
	subq	1536(%rsp), %r11
	sbbq	1528(%rsp), %r13
	subq	1488(%rsp), %r8
	movq	1256(%rsp), %r15
	sbbq	1480(%rsp), %r15
	movq	%r8, 1248(%rsp)
	movq	%r14, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%r11, 1256(%rsp)
	movq	1288(%rsp), %r11
	shrdq	$56, %r10, %r11
	addq	%r11, %r8
	movq	1296(%rsp), %r10
	andq	.Lp448_maa_constant0(%rip), %r10
	shrdq	$56, %r9, %r14
	addq	%r14, %r10
	movq	1264(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1296(%rsp), %r11
	shrdq	$56, %rbx, %r11
	addq	%r11, %r9
	movq	%rdi, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1264(%rsp), %rbx
	shrdq	$56, %r12, %rbx
	addq	%rbx, %r11
	movq	%rsi, %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %rcx, %rdi
	addq	%rdi, %rbx
	movq	1256(%rsp), %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %rbp, %rsi
	addq	%rsi, %rcx
	movq	1248(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1256(%rsp), %rdi
	shrdq	$56, %r13, %rdi
	addq	%rdi, %rsi
	movq	1288(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1248(%rsp), %r12
	shrdq	$56, %r15, %r12
	addq	%r12, %rdi
	addq	%r12, %r11
	movq	%rdi, %r12
	shrq	$56, %r12
	addq	%r12, %r8
	movq	%r8, %r12
	shrq	$56, %r12
	addq	%r12, %r10
	movq	%r10, %r12
	shrq	$56, %r12
	addq	%r12, %r9
	movq	%r9, %r12
	shrq	$56, %r12
	addq	%r12, %r11
	movq	%r11, %r12
	shrq	$56, %r12
	addq	%r12, %rbx
	movq	%rbx, %r12
	shrq	$56, %r12
	addq	%r12, %rcx
	movq	%rcx, %r12
	shrq	$56, %r12
	addq	%r12, %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	%rsi, %r12
	shrq	$56, %r12
	addq	%r12, %rdi
	andq	.Lp448_maa_constant0(%rip), %r11
	addq	%r12, %r11
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %r10
	andq	.Lp448_maa_constant0(%rip), %r9
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	%rdi, 32(%rsp)
	movq	%r8, 40(%rsp)
	movq	%r10, 48(%rsp)
	movq	%r9, 56(%rsp)
	movq	%r11, 64(%rsp)
	movq	%rbx, 72(%rsp)
	movq	%rcx, 80(%rsp)
	movq	%rsi, 88(%rsp)
	/* Z2 = e * h */
	movq	1344(%rsp), %rax
	mulq	1472(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	1344(%rsp), %rax
	mulq	1464(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	1456(%rsp), %rax
	mulq	1472(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1344(%rsp), %rax
	mulq	1440(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	1456(%rsp), %rax
	mulq	1464(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1432(%rsp), %rax
	mulq	1472(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1344(%rsp), %rax
	mulq	1424(%rsp)
	movq	%rdx, %rdi
	movq	%rax, %rbx
	movq	1456(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1432(%rsp), %rax
	mulq	1464(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1368(%rsp), %rax
	mulq	1472(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1456(%rsp), %rax
	mulq	1424(%rsp)
	movq	%rdx, %r12
	movq	%rax, %r13
	movq	1432(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1368(%rsp), %rax
	mulq	1464(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	1432(%rsp), %rax
	mulq	1424(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	1368(%rsp), %rax
	mulq	1440(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	1368(%rsp), %rax
	mulq	1424(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 1248(%rsp)
	movq	1360(%rsp), %rax
	mulq	1376(%rsp)
	movq	%rdx, 1256(%rsp)
	movq	%rax, 1264(%rsp)
	movq	1360(%rsp), %rax
	mulq	1384(%rsp)
	movq	%rdi, 1272(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1280(%rsp)
	movq	%rax, %rbx
	movq	1352(%rsp), %rax
	mulq	1376(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	1360(%rsp), %rax
	mulq	1416(%rsp)
	movq	%r11, 1288(%rsp)
	movq	%rdx, %r11
	movq	%rsi, 1296(%rsp)
	movq	%rax, %rsi
	movq	1352(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1304(%rsp), %rax
	mulq	1376(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	1360(%rsp), %rax
	mulq	1408(%rsp)
	movq	%r9, 1312(%rsp)
	movq	%rdx, %r9
	movq	%r10, 1320(%rsp)
	movq	%rax, %r10
	movq	1352(%rsp), %rax
	mulq	1416(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1304(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1448(%rsp), %rax
	mulq	1376(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	1352(%rsp), %rax
	mulq	1408(%rsp)
	movq	%rcx, 1328(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1336(%rsp)
	movq	%rax, %r8
	movq	1304(%rsp), %rax
	mulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1448(%rsp), %rax
	mulq	1384(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1304(%rsp), %rax
	mulq	1408(%rsp)
	movq	%rcx, 1392(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1400(%rsp)
	movq	%rax, %r8
	movq	1448(%rsp), %rax
	mulq	1416(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	1448(%rsp), %rax
	mulq	1408(%rsp)
	movq	%rcx, 1480(%rsp)
	movq	1344(%rsp), %rcx
	addq	1360(%rsp), %rcx
	movq	%r8, 1344(%rsp)
	movq	1456(%rsp), %r8
	addq	1352(%rsp), %r8
	movq	%r9, 1352(%rsp)
	movq	1432(%rsp), %r9
	addq	1304(%rsp), %r9
	movq	%r10, 1304(%rsp)
	movq	1368(%rsp), %r10
	addq	1448(%rsp), %r10
	movq	%r10, 1360(%rsp)
	movq	1472(%rsp), %r10
	addq	1376(%rsp), %r10
	movq	%rbp, 1368(%rsp)
	movq	1464(%rsp), %rbp
	addq	1384(%rsp), %rbp
	movq	%r11, 1376(%rsp)
	movq	1440(%rsp), %r11
	addq	1416(%rsp), %r11
	movq	%rsi, 1384(%rsp)
	movq	1424(%rsp), %rsi
	addq	1408(%rsp), %rsi
	movq	%rdx, 1408(%rsp)
	movq	%rax, 1416(%rsp)
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, 1424(%rsp)
	movq	%rax, 1432(%rsp)
	movq	%rcx, %rax
	mulq	%rbp
	movq	%r14, 1440(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1448(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%r11
	movq	%r14, 1456(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1464(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r9, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%rsi
	movq	%rdx, %rcx
	movq	%r14, 1472(%rsp)
	movq	%rax, %r14
	movq	%r8, %rax
	mulq	%r11
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r9, %rax
	mulq	%rbp
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r10, %rax
	mulq	1360(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%rsi
	movq	%rdx, %r8
	movq	%rax, %r10
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%rbp, %rax
	mulq	1360(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%r9, %rax
	mulq	%rsi
	movq	%rdx, %r9
	movq	%rax, %rbp
	movq	%r11, %rax
	mulq	1360(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r9
	movq	%rsi, %rax
	mulq	1360(%rsp)
	movq	1336(%rsp), %r11
	addq	1264(%rsp), %r11
	movq	1328(%rsp), %rsi
	adcq	1256(%rsp), %rsi
	addq	%r10, %r11
	adcq	%r8, %rsi
	subq	%r13, %r11
	sbbq	%r12, %rsi
	addq	1320(%rsp), %rbx
	adcq	1312(%rsp), %rdi
	addq	%rbp, %rbx
	adcq	%r9, %rdi
	subq	1448(%rsp), %rbx
	sbbq	1440(%rsp), %rdi
	movq	1296(%rsp), %r12
	addq	1384(%rsp), %r12
	movq	1288(%rsp), %r13
	adcq	1376(%rsp), %r13
	addq	%rax, %r12
	adcq	%rdx, %r13
	subq	1248(%rsp), %r12
	sbbq	1368(%rsp), %r13
	movq	%r12, 1248(%rsp)
	movq	1280(%rsp), %r12
	addq	1304(%rsp), %r12
	movq	%r12, 1256(%rsp)
	movq	1272(%rsp), %r12
	adcq	1352(%rsp), %r12
	movq	%r11, 1264(%rsp)
	movq	1432(%rsp), %r11
	addq	1400(%rsp), %r11
	movq	%rbx, 1304(%rsp)
	movq	1424(%rsp), %rbx
	adcq	1392(%rsp), %rbx
	addq	%r10, %r11
	adcq	%r8, %rbx
	subq	1336(%rsp), %r11
	sbbq	1328(%rsp), %rbx
	movq	1464(%rsp), %r8
	addq	1344(%rsp), %r8
	movq	1456(%rsp), %r10
	adcq	1480(%rsp), %r10
	addq	%rbp, %r8
	adcq	%r9, %r10
	subq	1320(%rsp), %r8
	sbbq	1312(%rsp), %r10
	addq	1416(%rsp), %r15
	movq	1472(%rsp), %r9
	adcq	1408(%rsp), %r9
	addq	%rax, %r15
	adcq	%rdx, %r9
	subq	1296(%rsp), %r15
	sbbq	1288(%rsp), %r9
	subq	1280(%rsp), %r14
	sbbq	1272(%rsp), %rcx
	movq	1304(%rsp), %rbp
	andq	.Lp448_maa_constant0(%rip), %rbp
	movq	%r14, 1272(%rsp)
	movq	1264(%rsp), %r14
	shrdq	$56, %rsi, %r14
	addq	%r14, %rbp
	movq	1248(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1304(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %rsi
	movq	1256(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1248(%rsp), %r14
	shrdq	$56, %r13, %r14
	addq	%r14, %rdi
	movq	%r11, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1256(%rsp), %r14
	shrdq	$56, %r12, %r14
	addq	%r14, %r13
	movq	%r8, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	shrdq	$56, %rbx, %r11
	addq	%r11, %r12
	movq	%r15, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrdq	$56, %r10, %r8
	addq	%r8, %r11
	movq	1272(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r9, %r15
	addq	%r15, %r8
	movq	1264(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1272(%rsp), %r10
	shrdq	$56, %rcx, %r10
	addq	%r10, %r9
	addq	%r10, %r13
	movq	%r9, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rbp
	movq	%rbp, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rsi
	movq	%rsi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r13
	movq	%r13, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r12
	movq	%r12, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r8, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r9
	andq	.Lp448_maa_constant0(%rip), %r13
	addq	%rcx, %r13
	andq	.Lp448_maa_constant0(%rip), %rbp
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%r9, 96(%rsp)
	movq	%rbp, 104(%rsp)
	movq	%rsi, 112(%rsp)
	movq	%rdi, 120(%rsp)
	movq	%r13, 128(%rsp)
	movq	%r12, 136(%rsp)
	movq	%r11, 144(%rsp)
	movq	%r8, 152(%rsp)
.Lp448_maa_scalarmult_step2_end:
	subq	$1, 416(%rsp)
	jnc	.Lp448_maa_scalarmult_loop2
.Lp448_maa_scalarmult_step3:
	/* x = Z2 */
	movq	32(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	64(%rsp), %rax
	movq	%rax, 640(%rsp)
	movq	72(%rsp), %rax
	movq	%rax, 648(%rsp)
	movq	80(%rsp), %rax
	movq	%rax, 656(%rsp)
	movq	88(%rsp), %rax
	movq	%rax, 664(%rsp)
	movq	96(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	128(%rsp), %rax
	movq	%rax, 480(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 488(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 504(%rsp)
.Lp448_maa_scalarmult_step3_end:
	/* keep x^1 */
	movq	448(%rsp), %rax
	movq	%rax, 672(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_maa_scalarmult_square
	/* times x^1 */
	movq	672(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	/* keep x^3 */
	movq	448(%rsp), %rax
	movq	%rax, 736(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 744(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 752(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 760(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 768(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 776(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 784(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 792(%rsp)
	call	.Lp448_maa_scalarmult_square
	call	.Lp448_maa_scalarmult_square
	/* times x^3 */
	movq	736(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	744(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	752(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	768(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	776(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	call	.Lp448_maa_scalarmult_square
	call	.Lp448_maa_scalarmult_square
	/* times x^3 */
	movq	736(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	744(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	752(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	768(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	776(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	/* keep x^63 */
	movq	448(%rsp), %rax
	movq	%rax, 800(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 808(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 816(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 824(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 832(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 840(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 848(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 856(%rsp)
	movq	$5, 576(%rsp)
.Lp448_maa_scalarmult_loop3:
	call	.Lp448_maa_scalarmult_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_loop3
	/* times x^63 */
	movq	800(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	808(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	816(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	824(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	832(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	856(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	/* keep x^(2^12 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 864(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 872(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 880(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 888(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 896(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 904(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 912(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 920(%rsp)
	call	.Lp448_maa_scalarmult_square
	call	.Lp448_maa_scalarmult_square
	/* times x^3 */
	movq	736(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	744(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	752(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	768(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	776(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	/* keep x^(2^14 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 928(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 936(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 944(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 952(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 968(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 976(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 984(%rsp)
	movq	$11, 576(%rsp)
.Lp448_maa_scalarmult_loop4:
	call	.Lp448_maa_scalarmult_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_loop4
	/* times x^(2^12 - 1) */
	movq	864(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	872(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	880(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	888(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	896(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	904(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	912(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	920(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	/* keep x^(2^26 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 992(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 1000(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 1008(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 1016(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 1032(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 1040(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 1048(%rsp)
	movq	$25, 576(%rsp)
.Lp448_maa_scalarmult_loop5:
	call	.Lp448_maa_scalarmult_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_loop5
	/* times x^(2^26 - 1) */
	movq	992(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	1000(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	1008(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	1016(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	1024(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	1032(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	1040(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	1048(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	/* keep x^(2^52 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 1056(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 1064(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 1072(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 1080(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 1088(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 1096(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 1104(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 1112(%rsp)
	movq	$51, 576(%rsp)
.Lp448_maa_scalarmult_loop6:
	call	.Lp448_maa_scalarmult_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_loop6
	/* times x^(2^52 - 1) */
	movq	1056(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	1064(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	1072(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	1080(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	1088(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	1096(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	1104(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	1112(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	/* keep x^(2^104 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 1120(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 1128(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 1136(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 1144(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 1152(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 1160(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 1168(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 1176(%rsp)
	movq	$103, 576(%rsp)
.Lp448_maa_scalarmult_loop7:
	call	.Lp448_maa_scalarmult_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_loop7
	/* times x^(2^104 - 1) */
	movq	1120(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	1128(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	1136(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	1144(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	1152(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	1160(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	1168(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	1176(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	movq	$13, 576(%rsp)
.Lp448_maa_scalarmult_loop8:
	call	.Lp448_maa_scalarmult_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_loop8
	/* times x^(2^14 - 1) */
	movq	928(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	936(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	944(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	952(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	960(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	968(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	976(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	984(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	/* keep x^(2^222 - 1) */
	movq	448(%rsp), %rax
	movq	%rax, 1184(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 1192(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 1200(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 1208(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 1216(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 1224(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 1232(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 1240(%rsp)
	call	.Lp448_maa_scalarmult_square
	/* times x^1 */
	movq	672(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	movq	$222, 576(%rsp)
.Lp448_maa_scalarmult_loop9:
	call	.Lp448_maa_scalarmult_square
	subq	$1, 576(%rsp)
	jnc	.Lp448_maa_scalarmult_loop9
	/* times x^(2^222 - 1) */
	movq	1184(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	1192(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	1200(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	1208(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	1216(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	1224(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	1232(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	1240(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	call	.Lp448_maa_scalarmult_square
	call	.Lp448_maa_scalarmult_square
	/* times x^1 */
	movq	672(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
	/* times X2 */
	movq	608(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp448_maa_scalarmult_multiply
.Lp448_maa_scalarmult_step6:
	/* out = the least residue of X2 / Z2 */
	movq	464(%rsp), %rax
	shlq	$48, %rax
	movq	464(%rsp), %rcx
	shrq	$16, %rcx
	movq	480(%rsp), %r8
	shlq	$32, %r8
	movq	480(%rsp), %r9
	shrq	$32, %r9
	movq	496(%rsp), %r10
	shlq	$16, %r10
	movq	496(%rsp), %r11
	shrq	$48, %r11
	movq	456(%rsp), %rsi
	shlq	$56, %rsi
	movq	456(%rsp), %rdi
	shrq	$8, %rdi
	movq	472(%rsp), %rdx
	shlq	$40, %rdx
	movq	472(%rsp), %rbx
	shrq	$24, %rbx
	movq	488(%rsp), %r12
	shlq	$24, %r12
	movq	488(%rsp), %r13
	shrq	$40, %r13
	movq	504(%rsp), %r14
	shlq	$8, %r14
	movq	504(%rsp), %r15
	shrq	$56, %r15
	addq	448(%rsp), %rsi
	adcq	%rdi, %rax
	adcq	%rdx, %rcx
	adcq	%rbx, %r8
	adcq	%r12, %r9
	adcq	%r13, %r10
	adcq	%r14, %r11
	adcq	$0, %r15
	movq	%rsi, %rdi
	subq	$-1, %rdi
	movq	%rax, %rdx
	sbbq	$-1, %rdx
	movq	%rcx, %rbx
	sbbq	$-1, %rbx
	movq	%r8, %r12
	sbbq	.Lp448_maa_constant1(%rip), %r12
	movq	%r9, %r13
	sbbq	$-1, %r13
	movq	%r10, %r14
	sbbq	$-1, %r14
	movq	%r11, %rbp
	sbbq	$-1, %rbp
	sbbq	$0, %r15
	cmovcq	%rsi, %rdi
	cmovcq	%rax, %rdx
	cmovcq	%rcx, %rbx
	cmovcq	%r8, %r12
	cmovcq	%r9, %r13
	cmovcq	%r10, %r14
	cmovcq	%r11, %rbp
	movq	424(%rsp), %rax
	movq	%rdi, 0(%rax)
	movq	%rdx, 8(%rax)
	movq	%rbx, 16(%rax)
	movq	%r12, 24(%rax)
	movq	%r13, 32(%rax)
	movq	%r14, 40(%rax)
	movq	%rbp, 48(%rax)
.Lp448_maa_scalarmult_step6_end:
	addq	$1808, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_maa_scalarmult_square:
.Lp448_maa_scalarmult_step4:
	/* result = x^2 */
	movq	456(%rsp), %rax
	mulq	456(%rsp)
	movq	456(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, %r8
	movq	%rax, %r9
	movq	464(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %r10
	movq	%rax, %r11
	movq	472(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %rsi
	movq	%rax, %rdi
	movq	464(%rsp), %rax
	mulq	464(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rsi
	movq	464(%rsp), %rbx
	shlq	$1, %rbx
	movq	%rcx, %rax
	mulq	480(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r12
	movq	472(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	%rbx, %rax
	mulq	480(%rsp)
	movq	%rdx, %rbx
	movq	%rax, %r13
	movq	472(%rsp), %rax
	mulq	472(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	472(%rsp), %r14
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	480(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	480(%rsp), %rax
	mulq	480(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 1256(%rsp)
	movq	488(%rsp), %rax
	mulq	488(%rsp)
	movq	%rcx, 1264(%rsp)
	movq	488(%rsp), %rcx
	shlq	$1, %rcx
	movq	%rdx, 1272(%rsp)
	movq	%rax, 1280(%rsp)
	movq	496(%rsp), %rax
	mulq	%rcx
	movq	%rdx, 1288(%rsp)
	movq	%rax, 1296(%rsp)
	movq	504(%rsp), %rax
	mulq	%rcx
	movq	%r12, 1304(%rsp)
	movq	%rdx, %r12
	movq	%rsi, 1312(%rsp)
	movq	%rax, %rsi
	movq	496(%rsp), %rax
	mulq	496(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	%rdi, 1320(%rsp)
	movq	496(%rsp), %rdi
	shlq	$1, %rdi
	movq	%rcx, %rax
	mulq	512(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 1328(%rsp)
	movq	%rax, %r10
	movq	504(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r10
	adcq	%rdx, %rcx
	movq	%rdi, %rax
	mulq	512(%rsp)
	movq	%rdx, %rdi
	movq	%r11, 1336(%rsp)
	movq	%rax, %r11
	movq	504(%rsp), %rax
	mulq	504(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%r8, 1344(%rsp)
	movq	504(%rsp), %r8
	shlq	$1, %r8
	movq	%r8, %rax
	mulq	512(%rsp)
	movq	%rdx, %r8
	movq	%rax, 1352(%rsp)
	movq	512(%rsp), %rax
	mulq	512(%rsp)
	movq	%r9, 1360(%rsp)
	movq	456(%rsp), %r9
	addq	488(%rsp), %r9
	movq	%r8, 1368(%rsp)
	movq	464(%rsp), %r8
	addq	496(%rsp), %r8
	movq	%rdi, 1376(%rsp)
	movq	472(%rsp), %rdi
	addq	504(%rsp), %rdi
	movq	%r11, 1384(%rsp)
	movq	480(%rsp), %r11
	addq	512(%rsp), %r11
	movq	%rdx, 1392(%rsp)
	movq	%rax, 1400(%rsp)
	movq	%r9, %rax
	mulq	%r9
	shlq	$1, %r9
	movq	%rdx, 1408(%rsp)
	movq	%rax, 1416(%rsp)
	movq	%r9, %rax
	mulq	%r8
	movq	%rdx, 1424(%rsp)
	movq	%rax, 1432(%rsp)
	movq	%r9, %rax
	mulq	%rdi
	movq	%rcx, 1440(%rsp)
	movq	%rdx, %rcx
	movq	%r10, 1448(%rsp)
	movq	%rax, %r10
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %r10
	adcq	%rdx, %rcx
	shlq	$1, %r8
	movq	%r9, %rax
	mulq	%r11
	movq	%rdx, %r9
	movq	%rcx, 1456(%rsp)
	movq	%rax, %rcx
	movq	%r8, %rax
	mulq	%rdi
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	%r11
	movq	%rdx, %r8
	movq	%r9, 1464(%rsp)
	movq	%rax, %r9
	movq	%rdi, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r8
	shlq	$1, %rdi
	movq	%rdi, %rax
	mulq	%r11
	movq	%rdx, %rdi
	movq	%rax, 1472(%rsp)
	movq	%r11, %rax
	mulq	%r11
	movq	1360(%rsp), %r11
	addq	1280(%rsp), %r11
	movq	%rcx, 1280(%rsp)
	movq	1344(%rsp), %rcx
	adcq	1272(%rsp), %rcx
	addq	%r9, %r11
	adcq	%r8, %rcx
	subq	%r13, %r11
	sbbq	%rbx, %rcx
	movq	1336(%rsp), %rbx
	addq	1296(%rsp), %rbx
	movq	1328(%rsp), %r13
	adcq	1288(%rsp), %r13
	addq	1472(%rsp), %rbx
	adcq	%rdi, %r13
	subq	%r15, %rbx
	sbbq	%r14, %r13
	addq	1320(%rsp), %rsi
	adcq	1312(%rsp), %r12
	addq	%rax, %rsi
	adcq	%rdx, %r12
	subq	1256(%rsp), %rsi
	sbbq	%rbp, %r12
	movq	1304(%rsp), %r14
	addq	1448(%rsp), %r14
	movq	1264(%rsp), %r15
	adcq	1440(%rsp), %r15
	movq	1416(%rsp), %rbp
	addq	1384(%rsp), %rbp
	movq	%r14, 1256(%rsp)
	movq	1408(%rsp), %r14
	adcq	1376(%rsp), %r14
	addq	%r9, %rbp
	adcq	%r8, %r14
	subq	1360(%rsp), %rbp
	sbbq	1344(%rsp), %r14
	movq	1432(%rsp), %r8
	addq	1352(%rsp), %r8
	movq	1424(%rsp), %r9
	adcq	1368(%rsp), %r9
	addq	1472(%rsp), %r8
	adcq	%rdi, %r9
	subq	1336(%rsp), %r8
	sbbq	1328(%rsp), %r9
	addq	1400(%rsp), %r10
	movq	1456(%rsp), %rdi
	adcq	1392(%rsp), %rdi
	addq	%rax, %r10
	adcq	%rdx, %rdi
	subq	1320(%rsp), %r10
	sbbq	1312(%rsp), %rdi
	movq	%r10, 1272(%rsp)
	movq	1280(%rsp), %r10
	subq	1304(%rsp), %r10
	movq	%r10, 1280(%rsp)
	movq	1464(%rsp), %r10
	sbbq	1264(%rsp), %r10
	movq	%r8, 1264(%rsp)
	movq	%rbx, %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%rbp, 1288(%rsp)
	movq	%r11, %rbp
	shrdq	$56, %rcx, %rbp
	addq	%rbp, %r8
	movq	%rsi, %rcx
	andq	.Lp448_maa_constant0(%rip), %rcx
	shrdq	$56, %r13, %rbx
	addq	%rbx, %rcx
	movq	1256(%rsp), %rbx
	andq	.Lp448_maa_constant0(%rip), %rbx
	shrdq	$56, %r12, %rsi
	addq	%rsi, %rbx
	movq	1288(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1256(%rsp), %r12
	shrdq	$56, %r15, %r12
	addq	%r12, %rsi
	movq	1264(%rsp), %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	movq	1288(%rsp), %r13
	shrdq	$56, %r14, %r13
	addq	%r13, %r12
	movq	1272(%rsp), %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1264(%rsp), %r14
	shrdq	$56, %r9, %r14
	addq	%r14, %r13
	movq	1280(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1272(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	1280(%rsp), %rdi
	shrdq	$56, %r10, %rdi
	addq	%rdi, %r11
	addq	%rdi, %rsi
	movq	%r11, %r10
	shrq	$56, %r10
	addq	%r10, %r8
	movq	%r8, %r10
	shrq	$56, %r10
	addq	%r10, %rcx
	movq	%rcx, %r10
	shrq	$56, %r10
	addq	%r10, %rbx
	movq	%rbx, %r10
	shrq	$56, %r10
	addq	%r10, %rsi
	movq	%rsi, %r10
	shrq	$56, %r10
	addq	%r10, %r12
	movq	%r12, %r10
	shrq	$56, %r10
	addq	%r10, %r13
	movq	%r13, %r10
	shrq	$56, %r10
	addq	%r10, %r9
	andq	.Lp448_maa_constant0(%rip), %r11
	movq	%r9, %r10
	shrq	$56, %r10
	addq	%r10, %r11
	andq	.Lp448_maa_constant0(%rip), %rsi
	addq	%r10, %rsi
	andq	.Lp448_maa_constant0(%rip), %r8
	andq	.Lp448_maa_constant0(%rip), %rcx
	andq	.Lp448_maa_constant0(%rip), %rbx
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r13
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r11, 456(%rsp)
	movq	%r8, 464(%rsp)
	movq	%rcx, 472(%rsp)
	movq	%rbx, 480(%rsp)
	movq	%rsi, 488(%rsp)
	movq	%r12, 496(%rsp)
	movq	%r13, 504(%rsp)
	movq	%r9, 512(%rsp)
.Lp448_maa_scalarmult_step4_end:
	ret
	.p2align	6
.Lp448_maa_scalarmult_multiply:
.Lp448_maa_scalarmult_step5:
	/* result = x * y */
	movq	456(%rsp), %rax
	mulq	520(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	456(%rsp), %rax
	mulq	528(%rsp)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	464(%rsp), %rax
	mulq	520(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	456(%rsp), %rax
	mulq	536(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	464(%rsp), %rax
	mulq	528(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	472(%rsp), %rax
	mulq	520(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	456(%rsp), %rax
	mulq	544(%rsp)
	movq	%rdx, %rdi
	movq	%rax, %rbx
	movq	464(%rsp), %rax
	mulq	536(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	472(%rsp), %rax
	mulq	528(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	480(%rsp), %rax
	mulq	520(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	464(%rsp), %rax
	mulq	544(%rsp)
	movq	%rdx, %r12
	movq	%rax, %r13
	movq	472(%rsp), %rax
	mulq	536(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	480(%rsp), %rax
	mulq	528(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r12
	movq	472(%rsp), %rax
	mulq	544(%rsp)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	480(%rsp), %rax
	mulq	536(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	480(%rsp), %rax
	mulq	544(%rsp)
	movq	%rdx, %rbp
	movq	%rax, 1256(%rsp)
	movq	488(%rsp), %rax
	mulq	552(%rsp)
	movq	%rdx, 1264(%rsp)
	movq	%rax, 1272(%rsp)
	movq	488(%rsp), %rax
	mulq	560(%rsp)
	movq	%rdi, 1280(%rsp)
	movq	%rdx, %rdi
	movq	%rbx, 1288(%rsp)
	movq	%rax, %rbx
	movq	496(%rsp), %rax
	mulq	552(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rdi
	movq	488(%rsp), %rax
	mulq	568(%rsp)
	movq	%r11, 1296(%rsp)
	movq	%rdx, %r11
	movq	%rsi, 1304(%rsp)
	movq	%rax, %rsi
	movq	496(%rsp), %rax
	mulq	560(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	504(%rsp), %rax
	mulq	552(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	488(%rsp), %rax
	mulq	576(%rsp)
	movq	%r9, 1312(%rsp)
	movq	%rdx, %r9
	movq	%r10, 1320(%rsp)
	movq	%rax, %r10
	movq	496(%rsp), %rax
	mulq	568(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	504(%rsp), %rax
	mulq	560(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	512(%rsp), %rax
	mulq	552(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r9
	movq	496(%rsp), %rax
	mulq	576(%rsp)
	movq	%rcx, 1328(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1336(%rsp)
	movq	%rax, %r8
	movq	504(%rsp), %rax
	mulq	568(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	512(%rsp), %rax
	mulq	560(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	504(%rsp), %rax
	mulq	576(%rsp)
	movq	%rcx, 1344(%rsp)
	movq	%rdx, %rcx
	movq	%r8, 1352(%rsp)
	movq	%rax, %r8
	movq	512(%rsp), %rax
	mulq	568(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rcx
	movq	512(%rsp), %rax
	mulq	576(%rsp)
	movq	%rcx, 1360(%rsp)
	movq	456(%rsp), %rcx
	addq	488(%rsp), %rcx
	movq	%r8, 1368(%rsp)
	movq	464(%rsp), %r8
	addq	496(%rsp), %r8
	movq	%r9, 1376(%rsp)
	movq	472(%rsp), %r9
	addq	504(%rsp), %r9
	movq	%r10, 1384(%rsp)
	movq	480(%rsp), %r10
	addq	512(%rsp), %r10
	movq	%r10, 1392(%rsp)
	movq	520(%rsp), %r10
	addq	552(%rsp), %r10
	movq	%rbp, 1400(%rsp)
	movq	528(%rsp), %rbp
	addq	560(%rsp), %rbp
	movq	%r11, 1408(%rsp)
	movq	536(%rsp), %r11
	addq	568(%rsp), %r11
	movq	%rsi, 1416(%rsp)
	movq	544(%rsp), %rsi
	addq	576(%rsp), %rsi
	movq	%rdx, 1424(%rsp)
	movq	%rax, 1432(%rsp)
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, 1440(%rsp)
	movq	%rax, 1448(%rsp)
	movq	%rcx, %rax
	mulq	%rbp
	movq	%r14, 1456(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1464(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%r11
	movq	%r14, 1472(%rsp)
	movq	%rdx, %r14
	movq	%r15, 1480(%rsp)
	movq	%rax, %r15
	movq	%r8, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%r9, %rax
	mulq	%r10
	addq	%rax, %r15
	adcq	%rdx, %r14
	movq	%rcx, %rax
	mulq	%rsi
	movq	%rdx, %rcx
	movq	%r14, 1488(%rsp)
	movq	%rax, %r14
	movq	%r8, %rax
	mulq	%r11
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r9, %rax
	mulq	%rbp
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r10, %rax
	mulq	1392(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%rsi
	movq	%rdx, %r8
	movq	%rax, %r10
	movq	%r9, %rax
	mulq	%r11
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%rbp, %rax
	mulq	1392(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %r8
	movq	%r9, %rax
	mulq	%rsi
	movq	%rdx, %r9
	movq	%rax, %rbp
	movq	%r11, %rax
	mulq	1392(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r9
	movq	%rsi, %rax
	mulq	1392(%rsp)
	movq	1336(%rsp), %r11
	addq	1272(%rsp), %r11
	movq	1328(%rsp), %rsi
	adcq	1264(%rsp), %rsi
	addq	%r10, %r11
	adcq	%r8, %rsi
	subq	%r13, %r11
	sbbq	%r12, %rsi
	addq	1320(%rsp), %rbx
	adcq	1312(%rsp), %rdi
	addq	%rbp, %rbx
	adcq	%r9, %rdi
	subq	1464(%rsp), %rbx
	sbbq	1456(%rsp), %rdi
	movq	1304(%rsp), %r12
	addq	1416(%rsp), %r12
	movq	1296(%rsp), %r13
	adcq	1408(%rsp), %r13
	addq	%rax, %r12
	adcq	%rdx, %r13
	subq	1256(%rsp), %r12
	sbbq	1400(%rsp), %r13
	movq	%r12, 1256(%rsp)
	movq	1288(%rsp), %r12
	addq	1384(%rsp), %r12
	movq	%r12, 1264(%rsp)
	movq	1280(%rsp), %r12
	adcq	1376(%rsp), %r12
	movq	%r11, 1272(%rsp)
	movq	1448(%rsp), %r11
	addq	1352(%rsp), %r11
	movq	%rbx, 1352(%rsp)
	movq	1440(%rsp), %rbx
	adcq	1344(%rsp), %rbx
	addq	%r10, %r11
	adcq	%r8, %rbx
	subq	1336(%rsp), %r11
	sbbq	1328(%rsp), %rbx
	movq	1480(%rsp), %r8
	addq	1368(%rsp), %r8
	movq	1472(%rsp), %r10
	adcq	1360(%rsp), %r10
	addq	%rbp, %r8
	adcq	%r9, %r10
	subq	1320(%rsp), %r8
	sbbq	1312(%rsp), %r10
	addq	1432(%rsp), %r15
	movq	1488(%rsp), %r9
	adcq	1424(%rsp), %r9
	addq	%rax, %r15
	adcq	%rdx, %r9
	subq	1304(%rsp), %r15
	sbbq	1296(%rsp), %r9
	subq	1288(%rsp), %r14
	sbbq	1280(%rsp), %rcx
	movq	1352(%rsp), %rbp
	andq	.Lp448_maa_constant0(%rip), %rbp
	movq	%r14, 1280(%rsp)
	movq	1272(%rsp), %r14
	shrdq	$56, %rsi, %r14
	addq	%r14, %rbp
	movq	1256(%rsp), %rsi
	andq	.Lp448_maa_constant0(%rip), %rsi
	movq	1352(%rsp), %r14
	shrdq	$56, %rdi, %r14
	addq	%r14, %rsi
	movq	1264(%rsp), %rdi
	andq	.Lp448_maa_constant0(%rip), %rdi
	movq	1256(%rsp), %r14
	shrdq	$56, %r13, %r14
	addq	%r14, %rdi
	movq	%r11, %r13
	andq	.Lp448_maa_constant0(%rip), %r13
	movq	1264(%rsp), %r14
	shrdq	$56, %r12, %r14
	addq	%r14, %r13
	movq	%r8, %r12
	andq	.Lp448_maa_constant0(%rip), %r12
	shrdq	$56, %rbx, %r11
	addq	%r11, %r12
	movq	%r15, %r11
	andq	.Lp448_maa_constant0(%rip), %r11
	shrdq	$56, %r10, %r8
	addq	%r8, %r11
	movq	1280(%rsp), %r8
	andq	.Lp448_maa_constant0(%rip), %r8
	shrdq	$56, %r9, %r15
	addq	%r15, %r8
	movq	1272(%rsp), %r9
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	1280(%rsp), %r10
	shrdq	$56, %rcx, %r10
	addq	%r10, %r9
	addq	%r10, %r13
	movq	%r9, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rbp
	movq	%rbp, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rsi
	movq	%rsi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r13
	movq	%r13, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r12
	movq	%r12, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r8
	andq	.Lp448_maa_constant0(%rip), %r9
	movq	%r8, %rcx
	shrq	$56, %rcx
	addq	%rcx, %r9
	andq	.Lp448_maa_constant0(%rip), %r13
	addq	%rcx, %r13
	andq	.Lp448_maa_constant0(%rip), %rbp
	andq	.Lp448_maa_constant0(%rip), %rsi
	andq	.Lp448_maa_constant0(%rip), %rdi
	andq	.Lp448_maa_constant0(%rip), %r12
	andq	.Lp448_maa_constant0(%rip), %r11
	andq	.Lp448_maa_constant0(%rip), %r8
	movq	%r9, 456(%rsp)
	movq	%rbp, 464(%rsp)
	movq	%rsi, 472(%rsp)
	movq	%rdi, 480(%rsp)
	movq	%r13, 488(%rsp)
	movq	%r12, 496(%rsp)
	movq	%r11, 504(%rsp)
	movq	%r8, 512(%rsp)
.Lp448_maa_scalarmult_step5_end:
	ret
	.size	p448_maa_scalarmult, . - p448_maa_scalarmult

	.section .rodata
	.p2align 5
.Lp448_maa_constant0:
	.quad	0x00ffffffffffffff
.Lp448_maa_constant1:
	.quad	0xfffffffeffffffff
.Lp448_maa_constant2:
	.quad	0x01fffffffffffffe
.Lp448_maa_constant3:
	.quad	0x01fffffffffffffc
.Lp448_maa_constant4:
	.quad	0x8000000000000000
.Lp448_maa_constant5:
	.quad	0x000000000098aa00

	.section .note.GNU-stack, "", @progbits
