/* Generated and proved by limbsmith 0.1.0 from p25519. Licence: MIT-0.
 *
 * p = 2^255 - 19
 * Curve: y^2 = x^3 + 486662 x^2 + x, base u = 9, cofactor 8
 * Needs: x86-64, BMI2, ADX; System V calling convention.
 * layout(maax, Saturated(4), multiply=mulSLDCC(), reduce=reduceSLPMP())
 * Bounds proved with Z3 first: Nath, Theorem 4.2; canonical form; short folds
 *
 * An element is 4 words. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0xffffffffffffffff
 *   limb 1: weight 2^64, at most 0xffffffffffffffff
 *   limb 2: weight 2^128, at most 0xffffffffffffffff
 *   limb 3: weight 2^192, at most 0xffffffffffffffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 *
 * To prove this file again, keep p25519_maax.json beside it and run `limbcheck` on the folder.
 * The contract refers to the labels named step.
 */

	.text

/* void p25519_maax_from_bytes(uint64_t *r, const uint8_t *in)
 * r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted.
 * r in rdi, in in rsi; 0 bytes of stack.
 */
	.globl	p25519_maax_from_bytes
	.type	p25519_maax_from_bytes, @function
	.p2align 6
p25519_maax_from_bytes:
	/* r in limbs */
	movq	24(%rsi), %rax
	andq	.Lp25519_maax_constant0(%rip), %rax
	movq	0(%rsi), %rcx
	movq	%rcx, 0(%rdi)
	movq	8(%rsi), %rcx
	movq	%rcx, 8(%rdi)
	movq	16(%rsi), %rcx
	movq	%rcx, 16(%rdi)
	movq	%rax, 24(%rdi)
	ret
	.size	p25519_maax_from_bytes, . - p25519_maax_from_bytes

/* void p25519_maax_to_bytes(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi; 0 bytes of stack.
 */
	.globl	p25519_maax_to_bytes
	.type	p25519_maax_to_bytes, @function
	.p2align 6
p25519_maax_to_bytes:
	/* the least residue of a */
	movq	24(%rsi), %rax
	shrq	$63, %rax
	movq	24(%rsi), %rcx
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	0(%rsi), %rax
	movq	8(%rsi), %r8
	adcq	$0, %r8
	movq	16(%rsi), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdx
	sbbq	.Lp25519_maax_constant0(%rip), %rdx
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdx
	movq	%r10, 0(%rdi)
	movq	%r11, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rdx, 24(%rdi)
	ret
	.size	p25519_maax_to_bytes, . - p25519_maax_to_bytes

/* void p25519_maax_add(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx; 0 bytes of stack.
 */
	.globl	p25519_maax_add
	.type	p25519_maax_add, @function
	.p2align 6
p25519_maax_add:
	/* r = a + b */
	movq	0(%rsi), %rax
	addq	0(%rdx), %rax
	movq	8(%rsi), %rcx
	adcq	8(%rdx), %rcx
	movq	16(%rsi), %r8
	adcq	16(%rdx), %r8
	movq	24(%rsi), %r9
	adcq	24(%rdx), %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	$0, %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	addq	%r10, %rax
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	ret
	.size	p25519_maax_add, . - p25519_maax_add

/* void p25519_maax_sub(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx; 0 bytes of stack.
 */
	.globl	p25519_maax_sub
	.type	p25519_maax_sub, @function
	.p2align 6
p25519_maax_sub:
	/* r = a - b */
	movq	0(%rsi), %rax
	subq	0(%rdx), %rax
	movq	8(%rsi), %rcx
	sbbq	8(%rdx), %rcx
	movq	16(%rsi), %r8
	sbbq	16(%rdx), %r8
	movq	24(%rsi), %r9
	sbbq	24(%rdx), %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	subq	%r10, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	$0, %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	subq	%r10, %rax
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	ret
	.size	p25519_maax_sub, . - p25519_maax_sub

/* void p25519_maax_neg(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi; 0 bytes of stack.
 */
	.globl	p25519_maax_neg
	.type	p25519_maax_neg, @function
	.p2align 6
p25519_maax_neg:
	/* r = - a */
	movl	$0x0, %eax
	subq	0(%rsi), %rax
	movl	$0x0, %ecx
	sbbq	8(%rsi), %rcx
	movl	$0x0, %r8d
	sbbq	16(%rsi), %r8
	movl	$0x0, %r9d
	sbbq	24(%rsi), %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	subq	%r10, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	$0, %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	subq	%r10, %rax
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	ret
	.size	p25519_maax_neg, . - p25519_maax_neg

/* void p25519_maax_mul(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx; 40 bytes of stack.
 */
	.globl	p25519_maax_mul
	.type	p25519_maax_mul, @function
	.p2align 6
p25519_maax_mul:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	/* r = a * b */
	movq	%rdx, %rax
	movq	0(%rsi), %rdx
	mulxq	8(%rax), %rcx, %r8
	mulxq	0(%rax), %r9, %r10
	addq	%r10, %rcx
	mulxq	16(%rax), %r10, %r11
	adcq	%r8, %r10
	mulxq	24(%rax), %r8, %rbx
	adcq	%r11, %r8
	adcq	$0, %rbx
	movq	8(%rsi), %rdx
	mulxq	0(%rax), %r11, %r12
	testl	%edx, %edx
	adcxq	%r11, %rcx
	mulxq	8(%rax), %r11, %r13
	adcxq	%r11, %r10
	adoxq	%r12, %r10
	mulxq	16(%rax), %r11, %r12
	adcxq	%r11, %r8
	adoxq	%r13, %r8
	mulxq	24(%rax), %r11, %r13
	adcxq	%r11, %rbx
	adoxq	%r12, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r13
	adoxq	.Lp25519_maax_constant1(%rip), %r13
	movq	16(%rsi), %rdx
	mulxq	0(%rax), %r11, %r12
	testl	%edx, %edx
	adcxq	%r11, %r10
	mulxq	8(%rax), %r11, %r14
	adcxq	%r11, %r8
	adoxq	%r12, %r8
	mulxq	16(%rax), %r11, %r12
	adcxq	%r11, %rbx
	adoxq	%r14, %rbx
	mulxq	24(%rax), %r11, %r14
	adcxq	%r11, %r13
	adoxq	%r12, %r13
	adcxq	.Lp25519_maax_constant1(%rip), %r14
	adoxq	.Lp25519_maax_constant1(%rip), %r14
	movq	24(%rsi), %rdx
	mulxq	0(%rax), %r11, %r12
	testl	%edx, %edx
	adcxq	%r11, %r8
	mulxq	8(%rax), %r11, %r15
	adcxq	%r11, %rbx
	adoxq	%r12, %rbx
	mulxq	16(%rax), %r11, %r12
	adcxq	%r11, %r13
	adoxq	%r15, %r13
	mulxq	24(%rax), %r11, %r15
	adcxq	%r11, %r14
	adoxq	%r12, %r14
	adcxq	.Lp25519_maax_constant1(%rip), %r15
	adoxq	.Lp25519_maax_constant1(%rip), %r15
	movl	$0x26, %edx
	mulxq	%rbx, %rax, %r11
	xorl	%esi, %esi
	adcxq	%rax, %r9
	mulxq	%r13, %rax, %rsi
	adcxq	%rax, %rcx
	adoxq	%r11, %rcx
	mulxq	%r14, %rax, %r11
	adcxq	%rax, %r10
	adoxq	%rsi, %r10
	mulxq	%r15, %rax, %rsi
	adcxq	%rax, %r8
	adoxq	%r11, %r8
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%r8, %rax
	shrdq	$63, %rsi, %rax
	andq	.Lp25519_maax_constant0(%rip), %r8
	imulq	$19, %rax, %rax
	addq	%rax, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r8
	movq	%r9, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r10, 16(%rdi)
	movq	%r8, 24(%rdi)
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p25519_maax_mul, . - p25519_maax_mul

/* void p25519_maax_sqr(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi; 24 bytes of stack.
 */
	.globl	p25519_maax_sqr
	.type	p25519_maax_sqr, @function
	.p2align 6
p25519_maax_sqr:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	/* r = a^2 */
	movq	0(%rsi), %rdx
	mulxq	16(%rsi), %rax, %rcx
	mulxq	8(%rsi), %r8, %r9
	addq	%r9, %rax
	mulxq	24(%rsi), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	8(%rsi), %rdx
	mulxq	16(%rsi), %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %r9
	mulxq	24(%rsi), %rcx, %rbx
	adcxq	%rcx, %r10
	adoxq	%r11, %r10
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	16(%rsi), %rdx
	mulxq	24(%rsi), %rcx, %r11
	addq	%rcx, %rbx
	adcq	$0, %r11
	xorl	%ecx, %ecx
	adcxq	%r8, %r8
	movq	0(%rsi), %rdx
	mulxq	%rdx, %rcx, %r12
	adoxq	%r12, %r8
	adcxq	%rax, %rax
	movq	8(%rsi), %rdx
	mulxq	%rdx, %r12, %r13
	adoxq	%r12, %rax
	adcxq	%r9, %r9
	adoxq	%r13, %r9
	adcxq	%r10, %r10
	movq	16(%rsi), %rdx
	mulxq	%rdx, %r12, %r13
	adoxq	%r12, %r10
	adcxq	%rbx, %rbx
	adoxq	%r13, %rbx
	adcxq	%r11, %r11
	movq	24(%rsi), %rdx
	mulxq	%rdx, %r12, %r13
	adoxq	%r12, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %r13
	adoxq	.Lp25519_maax_constant1(%rip), %r13
	movl	$0x26, %edx
	mulxq	%r10, %r10, %rsi
	xorl	%r12d, %r12d
	adcxq	%r10, %rcx
	mulxq	%rbx, %r10, %rbx
	adcxq	%r10, %r8
	adoxq	%rsi, %r8
	mulxq	%r11, %r10, %r11
	adcxq	%r10, %rax
	adoxq	%rbx, %rax
	mulxq	%r13, %r10, %rsi
	adcxq	%r10, %r9
	adoxq	%r11, %r9
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%r9, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %r9
	imulq	$19, %r10, %r10
	addq	%r10, %rcx
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rcx, 0(%rdi)
	movq	%r8, 8(%rdi)
	movq	%rax, 16(%rdi)
	movq	%r9, 24(%rdi)
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p25519_maax_sqr, . - p25519_maax_sqr

/* void p25519_maax_mul_small(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx; 0 bytes of stack.
 */
	.globl	p25519_maax_mul_small
	.type	p25519_maax_mul_small, @function
	.p2align 6
p25519_maax_mul_small:
	/* r = a * c */
	movl	%edx, %eax
	movq	%rax, %rdx
	mulxq	8(%rsi), %rax, %rcx
	mulxq	0(%rsi), %r8, %r9
	addq	%r9, %rax
	mulxq	16(%rsi), %r9, %r10
	adcq	%rcx, %r9
	mulxq	24(%rsi), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	%rcx, %r10
	shrdq	$63, %r11, %r10
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 0(%rdi)
	movq	%rax, 8(%rdi)
	movq	%r9, 16(%rdi)
	movq	%rcx, 24(%rdi)
	ret
	.size	p25519_maax_mul_small, . - p25519_maax_mul_small

/* void p25519_maax_cswap(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx; 0 bytes of stack.
 */
	.globl	p25519_maax_cswap
	.type	p25519_maax_cswap, @function
	.p2align 6
p25519_maax_cswap:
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
	ret
	.size	p25519_maax_cswap, . - p25519_maax_cswap

/* int p25519_maax_equal(const uint64_t *a, const uint64_t *b)
 * 1 if a = b, else 0.
 * a in rdi, b in rsi; 0 bytes of stack.
 */
	.globl	p25519_maax_equal
	.type	p25519_maax_equal, @function
	.p2align 6
p25519_maax_equal:
.Lp25519_maax_equal_step0:
	/* difference = a - b */
	movq	0(%rdi), %rax
	subq	0(%rsi), %rax
	movq	8(%rdi), %rcx
	sbbq	8(%rsi), %rcx
	movq	16(%rdi), %r8
	sbbq	16(%rsi), %r8
	movq	24(%rdi), %r9
	sbbq	24(%rsi), %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	subq	%r10, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	$0, %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	subq	%r10, %rax
	movq	%r9, %r10
	shrq	$63, %r10
	andq	.Lp25519_maax_constant0(%rip), %r9
	imulq	$19, %r10, %r10
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	$0, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	.Lp25519_maax_constant0(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	/* whether difference is zero */
.Lp25519_maax_equal_step0_1:
	subq	$1, %r10
	sbbq	$0, %r11
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp25519_maax_equal_step0_end:
	ret
	.size	p25519_maax_equal, . - p25519_maax_equal

/* int p25519_maax_sqrt(uint64_t *r, const uint64_t *a)
 * 1 if a is a square, and then r^2 = a. Else 0.
 * r in rdi, a in rsi; 504 bytes of stack.
 */
	.globl	p25519_maax_sqrt
	.type	p25519_maax_sqrt, @function
	.p2align 6
p25519_maax_sqrt:
	pushq	%rbx
	pushq	%r12
	subq	$480, %rsp
	/* keep a */
	movq	%rdi, 72(%rsp)
	movq	0(%rsi), %rax
	movq	%rax, 96(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 104(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 112(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 120(%rsp)
.Lp25519_maax_sqrt_step0:
	/* x = a + a */
	movq	96(%rsp), %rax
	addq	96(%rsp), %rax
	movq	104(%rsp), %rcx
	adcq	104(%rsp), %rcx
	movq	112(%rsp), %r8
	adcq	112(%rsp), %r8
	movq	120(%rsp), %r9
	adcq	120(%rsp), %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	$0, %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	addq	%r10, %rax
	movq	%rax, 0(%rsp)
	movq	%rcx, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%r9, 24(%rsp)
.Lp25519_maax_sqrt_step0_end:
	/* keep x^1 */
	movq	0(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 152(%rsp)
	call	.Lp25519_maax_sqrt_square
	/* times x^1 */
	movq	128(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	/* keep x^3 */
	movq	0(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 184(%rsp)
	call	.Lp25519_maax_sqrt_square
	call	.Lp25519_maax_sqrt_square
	/* times x^3 */
	movq	160(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	call	.Lp25519_maax_sqrt_square
	/* times x^1 */
	movq	128(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	/* keep x^31 */
	movq	0(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 200(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 208(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 216(%rsp)
	movq	$4, 64(%rsp)
.Lp25519_maax_sqrt_loop1:
	call	.Lp25519_maax_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_sqrt_loop1
	/* times x^31 */
	movq	192(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	/* keep x^(2^10 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 224(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 232(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 240(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 248(%rsp)
	movq	$4, 64(%rsp)
.Lp25519_maax_sqrt_loop2:
	call	.Lp25519_maax_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_sqrt_loop2
	/* times x^31 */
	movq	192(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	/* keep x^(2^15 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 256(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 264(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 272(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 280(%rsp)
	movq	$14, 64(%rsp)
.Lp25519_maax_sqrt_loop3:
	call	.Lp25519_maax_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_sqrt_loop3
	/* times x^(2^15 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	/* keep x^(2^30 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 312(%rsp)
	movq	$29, 64(%rsp)
.Lp25519_maax_sqrt_loop4:
	call	.Lp25519_maax_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_sqrt_loop4
	/* times x^(2^30 - 1) */
	movq	288(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	/* keep x^(2^60 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	$59, 64(%rsp)
.Lp25519_maax_sqrt_loop5:
	call	.Lp25519_maax_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_sqrt_loop5
	/* times x^(2^60 - 1) */
	movq	320(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	/* keep x^(2^120 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 360(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 368(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	$119, 64(%rsp)
.Lp25519_maax_sqrt_loop6:
	call	.Lp25519_maax_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_sqrt_loop6
	/* times x^(2^120 - 1) */
	movq	352(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	movq	$9, 64(%rsp)
.Lp25519_maax_sqrt_loop7:
	call	.Lp25519_maax_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_sqrt_loop7
	/* times x^(2^10 - 1) */
	movq	224(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	call	.Lp25519_maax_sqrt_square
	call	.Lp25519_maax_sqrt_square
	/* times x^1 */
	movq	128(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	movq	0(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 408(%rsp)
	/* a x */
	movq	96(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	movq	0(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 440(%rsp)
	/* a x^2 */
	movq	384(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
.Lp25519_maax_sqrt_step3:
	/* i = half + half */
	movq	0(%rsp), %rax
	addq	0(%rsp), %rax
	movq	8(%rsp), %rcx
	adcq	8(%rsp), %rcx
	movq	16(%rsp), %r8
	adcq	16(%rsp), %r8
	movq	24(%rsp), %r9
	adcq	24(%rsp), %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	$0, %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	addq	%r10, %rax
	/* factor = i - 0x1 */
.Lp25519_maax_sqrt_step3_1:
	subq	$1, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	$0, %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	subq	%r10, %rax
	movq	%rax, 0(%rsp)
	movq	%rcx, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%r9, 24(%rsp)
.Lp25519_maax_sqrt_step3_end:
	/* the root */
	movq	416(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_sqrt_multiply
	/* keep the root, and square it */
	movq	0(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_maax_sqrt_square
	/* r = the root */
	movq	448(%rsp), %rax
	movq	72(%rsp), %rcx
	movq	%rax, 0(%rcx)
	movq	456(%rsp), %rax
	movq	%rax, 8(%rcx)
	movq	464(%rsp), %rax
	movq	%rax, 16(%rcx)
	movq	472(%rsp), %rax
	movq	%rax, 24(%rcx)
.Lp25519_maax_sqrt_step4:
	/* difference = square - a */
	movq	0(%rsp), %rax
	subq	96(%rsp), %rax
	movq	8(%rsp), %rcx
	sbbq	104(%rsp), %rcx
	movq	16(%rsp), %r8
	sbbq	112(%rsp), %r8
	movq	24(%rsp), %r9
	sbbq	120(%rsp), %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	subq	%r10, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	$0, %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	subq	%r10, %rax
	movq	%r9, %r10
	shrq	$63, %r10
	andq	.Lp25519_maax_constant0(%rip), %r9
	imulq	$19, %r10, %r10
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	$0, %r9
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%rcx, %r11
	sbbq	$-1, %r11
	movq	%r8, %rsi
	sbbq	$-1, %rsi
	movq	%r9, %rdi
	sbbq	.Lp25519_maax_constant0(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	/* whether difference is zero */
.Lp25519_maax_sqrt_step4_1:
	subq	$1, %r10
	sbbq	$0, %r11
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp25519_maax_sqrt_step4_end:
	addq	$480, %rsp
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_maax_sqrt_square:
.Lp25519_maax_sqrt_step1:
	/* result = x^2 */
	movq	8(%rsp), %rdx
	mulxq	24(%rsp), %rax, %rcx
	mulxq	16(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	32(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	16(%rsp), %rdx
	mulxq	24(%rsp), %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %r9
	mulxq	32(%rsp), %rcx, %rsi
	adcxq	%rcx, %r10
	adoxq	%r11, %r10
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	24(%rsp), %rdx
	mulxq	32(%rsp), %rcx, %r11
	addq	%rcx, %rsi
	adcq	$0, %r11
	xorl	%ecx, %ecx
	adcxq	%r8, %r8
	movq	8(%rsp), %rdx
	mulxq	%rdx, %rcx, %rdi
	adoxq	%rdi, %r8
	adcxq	%rax, %rax
	movq	16(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %rax
	adcxq	%r9, %r9
	adoxq	%rbx, %r9
	adcxq	%r10, %r10
	movq	24(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %r10
	adcxq	%rsi, %rsi
	adoxq	%rbx, %rsi
	adcxq	%r11, %r11
	movq	32(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movl	$0x26, %edx
	mulxq	%r10, %r10, %rdi
	testl	%edx, %edx
	adcxq	%r10, %rcx
	mulxq	%rsi, %r10, %rsi
	adcxq	%r10, %r8
	adoxq	%rdi, %r8
	mulxq	%r11, %r10, %r11
	adcxq	%r10, %rax
	adoxq	%rsi, %rax
	mulxq	%rbx, %r10, %rsi
	adcxq	%r10, %r9
	adoxq	%r11, %r9
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%r9, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %r9
	imulq	$19, %r10, %r10
	addq	%r10, %rcx
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rcx, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%rax, 24(%rsp)
	movq	%r9, 32(%rsp)
.Lp25519_maax_sqrt_step1_end:
	ret
	.p2align	6
.Lp25519_maax_sqrt_multiply:
.Lp25519_maax_sqrt_step2:
	/* result = x * y */
	movq	8(%rsp), %rdx
	mulxq	48(%rsp), %rax, %rcx
	mulxq	40(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	56(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	64(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	16(%rsp), %rdx
	mulxq	40(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %rax
	mulxq	48(%rsp), %r10, %rdi
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	56(%rsp), %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%rdi, %rcx
	mulxq	64(%rsp), %r10, %rdi
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rdi
	adoxq	.Lp25519_maax_constant1(%rip), %rdi
	movq	24(%rsp), %rdx
	mulxq	40(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %r9
	mulxq	48(%rsp), %r10, %rbx
	adcxq	%r10, %rcx
	adoxq	%rsi, %rcx
	mulxq	56(%rsp), %r10, %rsi
	adcxq	%r10, %r11
	adoxq	%rbx, %r11
	mulxq	64(%rsp), %r10, %rbx
	adcxq	%r10, %rdi
	adoxq	%rsi, %rdi
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	32(%rsp), %rdx
	mulxq	40(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %rcx
	mulxq	48(%rsp), %r10, %r12
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	mulxq	56(%rsp), %r10, %rsi
	adcxq	%r10, %rdi
	adoxq	%r12, %rdi
	mulxq	64(%rsp), %r10, %r12
	adcxq	%r10, %rbx
	adoxq	%rsi, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movl	$0x26, %edx
	mulxq	%r11, %r10, %r11
	xorl	%esi, %esi
	adcxq	%r10, %r8
	mulxq	%rdi, %r10, %rsi
	adcxq	%r10, %rax
	adoxq	%r11, %rax
	mulxq	%rbx, %r10, %r11
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	%r12, %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%r11, %rcx
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%rcx, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 8(%rsp)
	movq	%rax, 16(%rsp)
	movq	%r9, 24(%rsp)
	movq	%rcx, 32(%rsp)
.Lp25519_maax_sqrt_step2_end:
	ret
	.size	p25519_maax_sqrt, . - p25519_maax_sqrt

/* void p25519_maax_inv(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi; 376 bytes of stack.
 */
	.globl	p25519_maax_inv
	.type	p25519_maax_inv, @function
	.p2align 6
p25519_maax_inv:
	pushq	%rbx
	pushq	%r12
	subq	$352, %rsp
	/* x = a */
	movq	%rdi, 72(%rsp)
	movq	0(%rsi), %rax
	movq	%rax, 0(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 8(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 16(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 24(%rsp)
	/* keep x^1 */
	movq	0(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 120(%rsp)
	call	.Lp25519_maax_inv_square
	/* times x^1 */
	movq	96(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	/* keep x^3 */
	movq	0(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 152(%rsp)
	call	.Lp25519_maax_inv_square
	call	.Lp25519_maax_inv_square
	/* times x^3 */
	movq	128(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	call	.Lp25519_maax_inv_square
	/* times x^1 */
	movq	96(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	/* keep x^31 */
	movq	0(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	$4, 64(%rsp)
.Lp25519_maax_inv_loop1:
	call	.Lp25519_maax_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_inv_loop1
	/* times x^31 */
	movq	160(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	/* keep x^(2^10 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 200(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 208(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 216(%rsp)
	movq	$4, 64(%rsp)
.Lp25519_maax_inv_loop2:
	call	.Lp25519_maax_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_inv_loop2
	/* times x^31 */
	movq	160(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	/* keep x^(2^15 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 224(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 232(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 240(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 248(%rsp)
	movq	$14, 64(%rsp)
.Lp25519_maax_inv_loop3:
	call	.Lp25519_maax_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_inv_loop3
	/* times x^(2^15 - 1) */
	movq	224(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	/* keep x^(2^30 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 256(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 264(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 272(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 280(%rsp)
	movq	$29, 64(%rsp)
.Lp25519_maax_inv_loop4:
	call	.Lp25519_maax_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_inv_loop4
	/* times x^(2^30 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	/* keep x^(2^60 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 312(%rsp)
	movq	$59, 64(%rsp)
.Lp25519_maax_inv_loop5:
	call	.Lp25519_maax_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_inv_loop5
	/* times x^(2^60 - 1) */
	movq	288(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	/* keep x^(2^120 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	$119, 64(%rsp)
.Lp25519_maax_inv_loop6:
	call	.Lp25519_maax_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_inv_loop6
	/* times x^(2^120 - 1) */
	movq	320(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	movq	$9, 64(%rsp)
.Lp25519_maax_inv_loop7:
	call	.Lp25519_maax_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_maax_inv_loop7
	/* times x^(2^10 - 1) */
	movq	192(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	call	.Lp25519_maax_inv_square
	call	.Lp25519_maax_inv_square
	/* times x^1 */
	movq	96(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	call	.Lp25519_maax_inv_square
	call	.Lp25519_maax_inv_square
	call	.Lp25519_maax_inv_square
	/* times x^3 */
	movq	128(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_maax_inv_multiply
	/* r = x^(p - 2) */
	movq	0(%rsp), %rax
	movq	72(%rsp), %rcx
	movq	%rax, 0(%rcx)
	movq	8(%rsp), %rax
	movq	%rax, 8(%rcx)
	movq	16(%rsp), %rax
	movq	%rax, 16(%rcx)
	movq	24(%rsp), %rax
	movq	%rax, 24(%rcx)
	addq	$352, %rsp
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_maax_inv_square:
.Lp25519_maax_inv_step0:
	/* result = x^2 */
	movq	8(%rsp), %rdx
	mulxq	24(%rsp), %rax, %rcx
	mulxq	16(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	32(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	16(%rsp), %rdx
	mulxq	24(%rsp), %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %r9
	mulxq	32(%rsp), %rcx, %rsi
	adcxq	%rcx, %r10
	adoxq	%r11, %r10
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	24(%rsp), %rdx
	mulxq	32(%rsp), %rcx, %r11
	addq	%rcx, %rsi
	adcq	$0, %r11
	xorl	%ecx, %ecx
	adcxq	%r8, %r8
	movq	8(%rsp), %rdx
	mulxq	%rdx, %rcx, %rdi
	adoxq	%rdi, %r8
	adcxq	%rax, %rax
	movq	16(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %rax
	adcxq	%r9, %r9
	adoxq	%rbx, %r9
	adcxq	%r10, %r10
	movq	24(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %r10
	adcxq	%rsi, %rsi
	adoxq	%rbx, %rsi
	adcxq	%r11, %r11
	movq	32(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movl	$0x26, %edx
	mulxq	%r10, %r10, %rdi
	testl	%edx, %edx
	adcxq	%r10, %rcx
	mulxq	%rsi, %r10, %rsi
	adcxq	%r10, %r8
	adoxq	%rdi, %r8
	mulxq	%r11, %r10, %r11
	adcxq	%r10, %rax
	adoxq	%rsi, %rax
	mulxq	%rbx, %r10, %rsi
	adcxq	%r10, %r9
	adoxq	%r11, %r9
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%r9, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %r9
	imulq	$19, %r10, %r10
	addq	%r10, %rcx
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rcx, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%rax, 24(%rsp)
	movq	%r9, 32(%rsp)
.Lp25519_maax_inv_step0_end:
	ret
	.p2align	6
.Lp25519_maax_inv_multiply:
.Lp25519_maax_inv_step1:
	/* result = x * y */
	movq	8(%rsp), %rdx
	mulxq	48(%rsp), %rax, %rcx
	mulxq	40(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	56(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	64(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	16(%rsp), %rdx
	mulxq	40(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %rax
	mulxq	48(%rsp), %r10, %rdi
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	56(%rsp), %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%rdi, %rcx
	mulxq	64(%rsp), %r10, %rdi
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rdi
	adoxq	.Lp25519_maax_constant1(%rip), %rdi
	movq	24(%rsp), %rdx
	mulxq	40(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %r9
	mulxq	48(%rsp), %r10, %rbx
	adcxq	%r10, %rcx
	adoxq	%rsi, %rcx
	mulxq	56(%rsp), %r10, %rsi
	adcxq	%r10, %r11
	adoxq	%rbx, %r11
	mulxq	64(%rsp), %r10, %rbx
	adcxq	%r10, %rdi
	adoxq	%rsi, %rdi
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	32(%rsp), %rdx
	mulxq	40(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %rcx
	mulxq	48(%rsp), %r10, %r12
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	mulxq	56(%rsp), %r10, %rsi
	adcxq	%r10, %rdi
	adoxq	%r12, %rdi
	mulxq	64(%rsp), %r10, %r12
	adcxq	%r10, %rbx
	adoxq	%rsi, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movl	$0x26, %edx
	mulxq	%r11, %r10, %r11
	xorl	%esi, %esi
	adcxq	%r10, %r8
	mulxq	%rdi, %r10, %rsi
	adcxq	%r10, %rax
	adoxq	%r11, %rax
	mulxq	%rbx, %r10, %r11
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	%r12, %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%r11, %rcx
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%rcx, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 8(%rsp)
	movq	%rax, 16(%rsp)
	movq	%r9, 24(%rsp)
	movq	%rcx, 32(%rsp)
.Lp25519_maax_inv_step1_end:
	ret
	.size	p25519_maax_inv, . - p25519_maax_inv

/* void p25519_maax_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi; 832 bytes of stack.
 */
	.globl	p25519_maax_scalarmult_base
	.type	p25519_maax_scalarmult_base, @function
	.p2align 6
p25519_maax_scalarmult_base:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$776, %rsp
	/* clamp the scalar */
	movq	%rdi, 240(%rsp)
	movq	0(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 192(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 200(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 208(%rsp)
	movq	24(%rsi), %rax
	orq	.Lp25519_maax_constant2(%rip), %rax
	movq	%rax, 216(%rsp)
	movq	$0, 224(%rsp)
.Lp25519_maax_scalarmult_base_step0:
	/* start from (1 : 0) and (X1 : 1) */
	movq	$1, 32(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 88(%rsp)
	movq	$9, 96(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 120(%rsp)
	movq	$1, 128(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 152(%rsp)
.Lp25519_maax_scalarmult_base_step0_end:
	movq	$251, 232(%rsp)
	.p2align	6
.Lp25519_maax_scalarmult_base_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	232(%rsp), %rax
	addq	$3, %rax
	movq	%rax, %rcx
	shrq	$6, %rcx
	movq	192(%rsp,%rcx,8), %rcx
	btq	%rax, %rcx
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	224(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 224(%rsp)
.Lp25519_maax_scalarmult_base_step1:
	/* a = X2 + Z2 */
	movq	32(%rsp), %rax
	addq	64(%rsp), %rax
	movq	40(%rsp), %rcx
	adcq	72(%rsp), %rcx
	movq	48(%rsp), %r8
	adcq	80(%rsp), %r8
	movq	56(%rsp), %r9
	adcq	88(%rsp), %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	addq	%r10, %rax
	/* b = X2 - Z2 */
	movq	32(%rsp), %r10
	subq	64(%rsp), %r10
	movq	40(%rsp), %r11
	sbbq	72(%rsp), %r11
	movq	48(%rsp), %rsi
	sbbq	80(%rsp), %rsi
	movq	56(%rsp), %rdi
	sbbq	88(%rsp), %rdi
	sbbq	%rbx, %rbx
	andq	$38, %rbx
	subq	%rbx, %r10
	sbbq	$0, %r11
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	/* c = X3 + Z3 */
	movq	96(%rsp), %rbx
	addq	128(%rsp), %rbx
	movq	104(%rsp), %r12
	adcq	136(%rsp), %r12
	movq	112(%rsp), %r13
	adcq	144(%rsp), %r13
	movq	120(%rsp), %r14
	adcq	152(%rsp), %r14
	sbbq	%r15, %r15
	andq	$38, %r15
	addq	%r15, %rbx
	/* d = X3 - Z3 */
	movq	96(%rsp), %r15
	subq	128(%rsp), %r15
	movq	104(%rsp), %rbp
	sbbq	136(%rsp), %rbp
	movq	%r14, 640(%rsp)
	movq	112(%rsp), %r14
	sbbq	144(%rsp), %r14
	movq	%r13, 648(%rsp)
	movq	120(%rsp), %r13
	sbbq	152(%rsp), %r13
	movq	%r12, 656(%rsp)
	sbbq	%r12, %r12
	andq	$38, %r12
	subq	%r12, %r15
	sbbq	$0, %rbp
	sbbq	$0, %r14
	sbbq	$0, %r13
	/* da = d * a */
	movq	%r15, %rdx
	mulxq	%rcx, %r12, %r15
	movq	%rdi, 664(%rsp)
	movq	%rsi, 672(%rsp)
	mulxq	%rax, %rdi, %rsi
	addq	%rsi, %r12
	movq	%r10, 680(%rsp)
	mulxq	%r8, %rsi, %r10
	adcq	%r15, %rsi
	movq	%r11, 688(%rsp)
	mulxq	%r9, %r15, %r11
	adcq	%r10, %r15
	adcq	$0, %r11
	movq	%rdx, %r10
	movq	%rbp, %rdx
	movq	%rbx, 696(%rsp)
	mulxq	%rax, %rbp, %rbx
	testl	%edx, %edx
	adcxq	%rbp, %r12
	movq	%r10, 704(%rsp)
	mulxq	%rcx, %rbp, %r10
	adcxq	%rbp, %rsi
	adoxq	%rbx, %rsi
	mulxq	%r8, %rbx, %rbp
	adcxq	%rbx, %r15
	adoxq	%r10, %r15
	mulxq	%r9, %r10, %rbx
	adcxq	%r10, %r11
	adoxq	%rbp, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	%rdx, %r10
	movq	%r14, %rdx
	mulxq	%rax, %r14, %rbp
	testl	%edx, %edx
	adcxq	%r14, %rsi
	movq	%r10, 712(%rsp)
	mulxq	%rcx, %r14, %r10
	adcxq	%r14, %r15
	adoxq	%rbp, %r15
	mulxq	%r8, %r14, %rbp
	adcxq	%r14, %r11
	adoxq	%r10, %r11
	mulxq	%r9, %r10, %r14
	adcxq	%r10, %rbx
	adoxq	%rbp, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r14
	adoxq	.Lp25519_maax_constant1(%rip), %r14
	movq	%rdx, %r10
	movq	%r13, %rdx
	mulxq	%rax, %r13, %rbp
	testl	%edx, %edx
	adcxq	%r13, %r15
	movq	%r10, 720(%rsp)
	mulxq	%rcx, %r13, %r10
	adcxq	%r13, %r11
	adoxq	%rbp, %r11
	mulxq	%r8, %r13, %rbp
	adcxq	%r13, %rbx
	adoxq	%r10, %rbx
	mulxq	%r9, %r10, %r13
	adcxq	%r10, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp25519_maax_constant1(%rip), %r13
	adoxq	.Lp25519_maax_constant1(%rip), %r13
	movq	%rdx, %r10
	movl	$0x26, %edx
	mulxq	%r11, %r11, %rbp
	testl	%edx, %edx
	adcxq	%r11, %rdi
	mulxq	%rbx, %r11, %rbx
	adcxq	%r11, %r12
	adoxq	%rbp, %r12
	mulxq	%r14, %r11, %r14
	adcxq	%r11, %rsi
	adoxq	%rbx, %rsi
	mulxq	%r13, %r11, %rbx
	adcxq	%r11, %r15
	adoxq	%r14, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	%r15, %r11
	shrdq	$63, %rbx, %r11
	andq	.Lp25519_maax_constant0(%rip), %r15
	imulq	$19, %r11, %r11
	addq	%r11, %rdi
	adcq	$0, %r12
	adcq	$0, %rsi
	adcq	$0, %r15
	/* cb = c * b */
	movq	696(%rsp), %rdx
	mulxq	688(%rsp), %r11, %rbx
	mulxq	680(%rsp), %r13, %r14
	addq	%r14, %r11
	mulxq	672(%rsp), %r14, %rbp
	adcq	%rbx, %r14
	movq	%r15, 728(%rsp)
	mulxq	664(%rsp), %rbx, %r15
	adcq	%rbp, %rbx
	adcq	$0, %r15
	movq	656(%rsp), %rdx
	movq	%rsi, 736(%rsp)
	mulxq	680(%rsp), %rbp, %rsi
	testl	%edx, %edx
	adcxq	%rbp, %r11
	movq	%r12, 744(%rsp)
	mulxq	688(%rsp), %rbp, %r12
	adcxq	%rbp, %r14
	adoxq	%rsi, %r14
	mulxq	672(%rsp), %rsi, %rbp
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	mulxq	664(%rsp), %rsi, %r12
	adcxq	%rsi, %r15
	adoxq	%rbp, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movq	648(%rsp), %rdx
	mulxq	680(%rsp), %rsi, %rbp
	testl	%edx, %edx
	adcxq	%rsi, %r14
	movq	%rdi, 752(%rsp)
	mulxq	688(%rsp), %rsi, %rdi
	adcxq	%rsi, %rbx
	adoxq	%rbp, %rbx
	mulxq	672(%rsp), %rsi, %rbp
	adcxq	%rsi, %r15
	adoxq	%rdi, %r15
	mulxq	664(%rsp), %rsi, %rdi
	adcxq	%rsi, %r12
	adoxq	%rbp, %r12
	adcxq	.Lp25519_maax_constant1(%rip), %rdi
	adoxq	.Lp25519_maax_constant1(%rip), %rdi
	movq	640(%rsp), %rdx
	mulxq	680(%rsp), %rsi, %rbp
	testl	%edx, %edx
	adcxq	%rsi, %rbx
	movq	%r10, 760(%rsp)
	mulxq	688(%rsp), %rsi, %r10
	adcxq	%rsi, %r15
	adoxq	%rbp, %r15
	mulxq	672(%rsp), %rsi, %rbp
	adcxq	%rsi, %r12
	adoxq	%r10, %r12
	mulxq	664(%rsp), %r10, %rsi
	adcxq	%r10, %rdi
	adoxq	%rbp, %rdi
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movl	$0x26, %edx
	mulxq	%r15, %r10, %r15
	xorl	%ebp, %ebp
	adcxq	%r10, %r13
	mulxq	%r12, %r10, %r12
	adcxq	%r10, %r11
	adoxq	%r15, %r11
	mulxq	%rdi, %r10, %rdi
	adcxq	%r10, %r14
	adoxq	%r12, %r14
	mulxq	%rsi, %r10, %rsi
	adcxq	%r10, %rbx
	adoxq	%rdi, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%rbx, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %rbx
	imulq	$19, %r10, %r10
	addq	%r10, %r13
	adcq	$0, %r11
	adcq	$0, %r14
	adcq	$0, %rbx
	/* s = c if swap else a */
	movq	0(%rsp), %r10
	btq	$0, %r10
.Lp25519_maax_scalarmult_base_step1_1:
	cmovcq	696(%rsp), %rax
	cmovcq	656(%rsp), %rcx
	cmovcq	648(%rsp), %r8
	cmovcq	640(%rsp), %r9
	/* aa = s^2 */
	movq	%rax, %rdx
	mulxq	%r8, %rax, %rsi
	mulxq	%rcx, %rdi, %r12
	addq	%r12, %rax
	mulxq	%r9, %r12, %r15
	adcq	%rsi, %r12
	adcq	$0, %r15
	movq	%rdx, %rsi
	movq	%rcx, %rdx
	mulxq	%r8, %rcx, %rbp
	testl	%edx, %edx
	adcxq	%rcx, %r12
	movq	%rbx, 640(%rsp)
	mulxq	%r9, %rcx, %rbx
	adcxq	%rcx, %r15
	adoxq	%rbp, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	%rdx, %rcx
	movq	%r8, %rdx
	mulxq	%r9, %r8, %rbp
	addq	%r8, %rbx
	adcq	$0, %rbp
	xorl	%r8d, %r8d
	adcxq	%rdi, %rdi
.Lp25519_maax_scalarmult_base_step1_2:
	movq	%rdx, %r8
	movq	%rsi, %rdx
	movq	%r14, 648(%rsp)
	mulxq	%rdx, %rsi, %r14
	adoxq	%r14, %rdi
	adcxq	%rax, %rax
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %r14
	adoxq	%rcx, %rax
	adcxq	%r12, %r12
	adoxq	%r14, %r12
	adcxq	%r15, %r15
	movq	%r8, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r15
	adcxq	%rbx, %rbx
	adoxq	%r8, %rbx
	adcxq	%rbp, %rbp
	movq	%r9, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %rbp
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movl	$0x26, %edx
	mulxq	%r15, %rcx, %r9
	xorl	%r14d, %r14d
	adcxq	%rcx, %rsi
	mulxq	%rbx, %rcx, %rbx
	adcxq	%rcx, %rdi
	adoxq	%r9, %rdi
	mulxq	%rbp, %rcx, %r9
	adcxq	%rcx, %rax
	adoxq	%rbx, %rax
	mulxq	%r8, %rcx, %r8
	adcxq	%rcx, %r12
	adoxq	%r9, %r12
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%r12, %rcx
	shrdq	$63, %r8, %rcx
	andq	.Lp25519_maax_constant0(%rip), %r12
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rsi
	adcq	$0, %rdi
	adcq	$0, %rax
	adcq	$0, %r12
	/* t = d if swap else b */
	btq	$0, %r10
	movq	680(%rsp), %rcx
	cmovcq	704(%rsp), %rcx
	movq	688(%rsp), %r8
	cmovcq	712(%rsp), %r8
	movq	672(%rsp), %r9
	cmovcq	720(%rsp), %r9
	movq	664(%rsp), %r10
	cmovcq	760(%rsp), %r10
	/* bb = t^2 */
	movq	%rcx, %rdx
	mulxq	%r9, %rcx, %rbx
	mulxq	%r8, %r14, %r15
	addq	%r15, %rcx
	mulxq	%r10, %r15, %rbp
	adcq	%rbx, %r15
	adcq	$0, %rbp
	movq	%rdx, %rbx
	movq	%r8, %rdx
	movq	%r12, 656(%rsp)
	mulxq	%r9, %r8, %r12
	testl	%edx, %edx
	adcxq	%r8, %r15
	movq	%rax, 664(%rsp)
	mulxq	%r10, %r8, %rax
	adcxq	%r8, %rbp
	adoxq	%r12, %rbp
	adcxq	.Lp25519_maax_constant1(%rip), %rax
	adoxq	.Lp25519_maax_constant1(%rip), %rax
	movq	%rdx, %r8
	movq	%r9, %rdx
	mulxq	%r10, %r9, %r12
	addq	%r9, %rax
	adcq	$0, %r12
	xorl	%r9d, %r9d
	adcxq	%r14, %r14
.Lp25519_maax_scalarmult_base_step1_3:
	movq	%rdx, %r9
	movq	%rbx, %rdx
	movq	%rdi, 672(%rsp)
	mulxq	%rdx, %rbx, %rdi
	adoxq	%rdi, %r14
	adcxq	%rcx, %rcx
	movq	%r8, %rdx
	mulxq	%rdx, %r8, %rdi
	adoxq	%r8, %rcx
	adcxq	%r15, %r15
	adoxq	%rdi, %r15
	adcxq	%rbp, %rbp
	movq	%r9, %rdx
	mulxq	%rdx, %r8, %r9
	adoxq	%r8, %rbp
	adcxq	%rax, %rax
	adoxq	%r9, %rax
	adcxq	%r12, %r12
	movq	%r10, %rdx
	mulxq	%rdx, %r8, %r9
	adoxq	%r8, %r12
	adcxq	.Lp25519_maax_constant1(%rip), %r9
	adoxq	.Lp25519_maax_constant1(%rip), %r9
	movl	$0x26, %edx
	mulxq	%rbp, %r8, %r10
	xorl	%edi, %edi
	adcxq	%r8, %rbx
	mulxq	%rax, %rax, %r8
	adcxq	%rax, %r14
	adoxq	%r10, %r14
	mulxq	%r12, %rax, %r10
	adcxq	%rax, %rcx
	adoxq	%r8, %rcx
	mulxq	%r9, %rax, %r8
	adcxq	%rax, %r15
	adoxq	%r10, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%r15, %rax
	shrdq	$63, %r8, %rax
	andq	.Lp25519_maax_constant0(%rip), %r15
	imulq	$19, %rax, %rax
	addq	%rax, %rbx
	adcq	$0, %r14
	adcq	$0, %rcx
	adcq	$0, %r15
	/* f = da + cb */
	movq	752(%rsp), %rax
	addq	%r13, %rax
	movq	744(%rsp), %r8
	adcq	%r11, %r8
	movq	736(%rsp), %r9
	adcq	648(%rsp), %r9
	movq	728(%rsp), %r10
	adcq	640(%rsp), %r10
	sbbq	%rdi, %rdi
	andq	%rdx, %rdi
	addq	%rdi, %rax
	/* g = da - cb */
	movq	752(%rsp), %rdi
	subq	%r13, %rdi
	movq	744(%rsp), %r12
	sbbq	%r11, %r12
	movq	736(%rsp), %r11
	sbbq	648(%rsp), %r11
	movq	728(%rsp), %r13
	sbbq	640(%rsp), %r13
	sbbq	%rbp, %rbp
	andq	%rdx, %rbp
	subq	%rbp, %rdi
	sbbq	$0, %r12
	sbbq	$0, %r11
	sbbq	$0, %r13
	/* e = aa - bb */
	movq	%rsi, %rbp
	subq	%rbx, %rbp
	movq	%r10, 640(%rsp)
	movq	672(%rsp), %r10
	sbbq	%r14, %r10
	movq	%r8, 648(%rsp)
	movq	664(%rsp), %r8
	sbbq	%rcx, %r8
	movq	%rax, 680(%rsp)
	movq	656(%rsp), %rax
	sbbq	%r15, %rax
	movq	%r9, 688(%rsp)
	sbbq	%r9, %r9
	andq	%rdx, %r9
	subq	%r9, %rbp
	sbbq	$0, %r10
	sbbq	$0, %r8
	sbbq	$0, %rax
	/* gg = g^2 */
	movq	%rdi, %rdx
	mulxq	%r11, %r9, %rdi
	movq	%rsi, 696(%rsp)
	movq	%r15, 704(%rsp)
	mulxq	%r12, %rsi, %r15
	addq	%r15, %r9
	movq	%rax, 712(%rsp)
	mulxq	%r13, %r15, %rax
	adcq	%rdi, %r15
	adcq	$0, %rax
	movq	%rdx, %rdi
	movq	%r12, %rdx
	movq	%rcx, 720(%rsp)
	mulxq	%r11, %r12, %rcx
	testl	%edx, %edx
	adcxq	%r12, %r15
	movq	%r8, 728(%rsp)
	mulxq	%r13, %r12, %r8
	adcxq	%r12, %rax
	adoxq	%rcx, %rax
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%rdx, %rcx
	movq	%r11, %rdx
	mulxq	%r13, %r11, %r12
	addq	%r11, %r8
	adcq	$0, %r12
	xorl	%r11d, %r11d
	adcxq	%rsi, %rsi
.Lp25519_maax_scalarmult_base_step1_4:
	movq	%rdx, %r11
	movq	%rdi, %rdx
	movq	%r14, 736(%rsp)
	mulxq	%rdx, %rdi, %r14
	adoxq	%r14, %rsi
	adcxq	%r9, %r9
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %r14
	adoxq	%rcx, %r9
	adcxq	%r15, %r15
	adoxq	%r14, %r15
	adcxq	%rax, %rax
	movq	%r11, %rdx
	mulxq	%rdx, %rcx, %r11
	adoxq	%rcx, %rax
	adcxq	%r8, %r8
	adoxq	%r11, %r8
	adcxq	%r12, %r12
	movq	%r13, %rdx
	mulxq	%rdx, %rcx, %r11
	adoxq	%rcx, %r12
	adcxq	.Lp25519_maax_constant1(%rip), %r11
	adoxq	.Lp25519_maax_constant1(%rip), %r11
	movl	$0x26, %edx
	mulxq	%rax, %rax, %rcx
	xorl	%r13d, %r13d
	adcxq	%rax, %rdi
	mulxq	%r8, %rax, %r8
	adcxq	%rax, %rsi
	adoxq	%rcx, %rsi
	mulxq	%r12, %rax, %rcx
	adcxq	%rax, %r9
	adoxq	%r8, %r9
	mulxq	%r11, %rax, %r8
	adcxq	%rax, %r15
	adoxq	%rcx, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%r15, %rax
	shrdq	$63, %r8, %rax
	andq	.Lp25519_maax_constant0(%rip), %r15
	imulq	$19, %rax, %rax
	addq	%rax, %rdi
	adcq	$0, %rsi
	adcq	$0, %r9
	adcq	$0, %r15
	/* h = bb + 121666 e */
	movl	$0x1db42, %edx
	mulxq	%rbp, %rax, %rcx
	xorl	%r8d, %r8d
	adcxq	%rbx, %rax
	mulxq	%r10, %r8, %r11
	adcxq	736(%rsp), %r8
	adoxq	%rcx, %r8
	mulxq	728(%rsp), %rcx, %r12
	adcxq	720(%rsp), %rcx
	adoxq	%r11, %rcx
	mulxq	712(%rsp), %r11, %r13
	adcxq	704(%rsp), %r11
	adoxq	%r12, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %r13
	adoxq	.Lp25519_maax_constant1(%rip), %r13
	movq	%r11, %r12
	shrdq	$63, %r13, %r12
	andq	.Lp25519_maax_constant0(%rip), %r11
	imulq	$19, %r12, %r12
	addq	%r12, %rax
	adcq	$0, %r8
	adcq	$0, %rcx
	adcq	$0, %r11
	/* X2 = aa * bb */
	movq	696(%rsp), %rdx
	mulxq	736(%rsp), %r12, %r13
	movq	%r10, 744(%rsp)
	mulxq	%rbx, %r14, %r10
	addq	%r10, %r12
	movq	%r11, 752(%rsp)
	mulxq	720(%rsp), %r10, %r11
	adcq	%r13, %r10
	movq	%rcx, 760(%rsp)
	mulxq	704(%rsp), %r13, %rcx
	adcq	%r11, %r13
	adcq	$0, %rcx
	movq	672(%rsp), %rdx
	movq	%rax, 696(%rsp)
	mulxq	%rbx, %r11, %rax
	testl	%edx, %edx
	adcxq	%r11, %r12
	movq	%r8, 768(%rsp)
	mulxq	736(%rsp), %r11, %r8
	adcxq	%r11, %r10
	adoxq	%rax, %r10
	mulxq	720(%rsp), %rax, %r11
	adcxq	%rax, %r13
	adoxq	%r8, %r13
	mulxq	704(%rsp), %rax, %r8
	adcxq	%rax, %rcx
	adoxq	%r11, %rcx
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	664(%rsp), %rdx
	mulxq	%rbx, %rax, %r11
	testl	%edx, %edx
	adcxq	%rax, %r10
	movq	%rbp, 672(%rsp)
	mulxq	736(%rsp), %rax, %rbp
	adcxq	%rax, %r13
	adoxq	%r11, %r13
	mulxq	720(%rsp), %rax, %r11
	adcxq	%rax, %rcx
	adoxq	%rbp, %rcx
	mulxq	704(%rsp), %rax, %rbp
	adcxq	%rax, %r8
	adoxq	%r11, %r8
	adcxq	.Lp25519_maax_constant1(%rip), %rbp
	adoxq	.Lp25519_maax_constant1(%rip), %rbp
	movq	656(%rsp), %rdx
	mulxq	%rbx, %rax, %r11
	xorl	%ebx, %ebx
	adcxq	%rax, %r13
	mulxq	736(%rsp), %rax, %rbx
	adcxq	%rax, %rcx
	adoxq	%r11, %rcx
	mulxq	720(%rsp), %rax, %r11
	adcxq	%rax, %r8
	adoxq	%rbx, %r8
	mulxq	704(%rsp), %rax, %rbx
	adcxq	%rax, %rbp
	adoxq	%r11, %rbp
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movl	$0x26, %edx
	mulxq	%rcx, %rax, %rcx
	xorl	%r11d, %r11d
	adcxq	%rax, %r14
	mulxq	%r8, %rax, %r8
	adcxq	%rax, %r12
	adoxq	%rcx, %r12
	mulxq	%rbp, %rax, %rcx
	adcxq	%rax, %r10
	adoxq	%r8, %r10
	mulxq	%rbx, %rax, %r8
	adcxq	%rax, %r13
	adoxq	%rcx, %r13
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%r13, %rax
	shrdq	$63, %r8, %rax
	andq	.Lp25519_maax_constant0(%rip), %r13
	imulq	$19, %rax, %rax
	addq	%rax, %r14
	adcq	$0, %r12
	adcq	$0, %r10
	adcq	$0, %r13
	movq	%r14, 32(%rsp)
	movq	%r12, 40(%rsp)
	movq	%r10, 48(%rsp)
	movq	%r13, 56(%rsp)
	/* Z2 = e * h */
	movq	672(%rsp), %rdx
	mulxq	768(%rsp), %rax, %rcx
	mulxq	696(%rsp), %r8, %r10
	addq	%r10, %rax
	mulxq	760(%rsp), %r10, %r11
	adcq	%rcx, %r10
	mulxq	752(%rsp), %rcx, %rbx
	adcq	%r11, %rcx
	adcq	$0, %rbx
	movq	744(%rsp), %rdx
	mulxq	696(%rsp), %r11, %r12
	xorl	%r13d, %r13d
	adcxq	%r11, %rax
	mulxq	768(%rsp), %r11, %r13
	adcxq	%r11, %r10
	adoxq	%r12, %r10
	mulxq	760(%rsp), %r11, %r12
	adcxq	%r11, %rcx
	adoxq	%r13, %rcx
	mulxq	752(%rsp), %r11, %r13
	adcxq	%r11, %rbx
	adoxq	%r12, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r13
	adoxq	.Lp25519_maax_constant1(%rip), %r13
	movq	728(%rsp), %rdx
	mulxq	696(%rsp), %r11, %r12
	xorl	%r14d, %r14d
	adcxq	%r11, %r10
	mulxq	768(%rsp), %r11, %r14
	adcxq	%r11, %rcx
	adoxq	%r12, %rcx
	mulxq	760(%rsp), %r11, %r12
	adcxq	%r11, %rbx
	adoxq	%r14, %rbx
	mulxq	752(%rsp), %r11, %r14
	adcxq	%r11, %r13
	adoxq	%r12, %r13
	adcxq	.Lp25519_maax_constant1(%rip), %r14
	adoxq	.Lp25519_maax_constant1(%rip), %r14
.Lp25519_maax_scalarmult_base_step1_5:
	movq	712(%rsp), %rdx
	mulxq	696(%rsp), %r11, %r12
	xorl	%ebp, %ebp
	adcxq	%r11, %rcx
	mulxq	768(%rsp), %r11, %rbp
	adcxq	%r11, %rbx
	adoxq	%r12, %rbx
	mulxq	760(%rsp), %r11, %r12
	adcxq	%r11, %r13
	adoxq	%rbp, %r13
	mulxq	752(%rsp), %r11, %rbp
	adcxq	%r11, %r14
	adoxq	%r12, %r14
	adcxq	.Lp25519_maax_constant1(%rip), %rbp
	adoxq	.Lp25519_maax_constant1(%rip), %rbp
	movl	$0x26, %edx
	mulxq	%rbx, %r11, %rbx
	xorl	%r12d, %r12d
	adcxq	%r11, %r8
	mulxq	%r13, %r11, %r12
	adcxq	%r11, %rax
	adoxq	%rbx, %rax
	mulxq	%r14, %r11, %rbx
	adcxq	%r11, %r10
	adoxq	%r12, %r10
	mulxq	%rbp, %r11, %r12
	adcxq	%r11, %rcx
	adoxq	%rbx, %rcx
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movq	%rcx, %r11
	shrdq	$63, %r12, %r11
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %r11, %r11
	addq	%r11, %r8
	adcq	$0, %rax
	adcq	$0, %r10
	adcq	$0, %rcx
	movq	%r8, 64(%rsp)
	movq	%rax, 72(%rsp)
	movq	%r10, 80(%rsp)
	movq	%rcx, 88(%rsp)
	/* X3 = f^2 */
	movq	680(%rsp), %rdx
	mulxq	688(%rsp), %rax, %rcx
	mulxq	648(%rsp), %r8, %r10
	addq	%r10, %rax
	mulxq	640(%rsp), %r10, %r11
	adcq	%rcx, %r10
	adcq	$0, %r11
	movq	648(%rsp), %rdx
	mulxq	688(%rsp), %rcx, %rbx
	xorl	%r12d, %r12d
	adcxq	%rcx, %r10
	mulxq	640(%rsp), %rcx, %r12
	adcxq	%rcx, %r11
	adoxq	%rbx, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movq	688(%rsp), %rdx
	mulxq	640(%rsp), %rcx, %rbx
	addq	%rcx, %r12
	adcq	$0, %rbx
	xorl	%ecx, %ecx
	adcxq	%r8, %r8
	movq	680(%rsp), %rdx
	mulxq	%rdx, %rcx, %r13
	adoxq	%r13, %r8
	adcxq	%rax, %rax
	movq	648(%rsp), %rdx
	mulxq	%rdx, %r13, %r14
	adoxq	%r13, %rax
	adcxq	%r10, %r10
	adoxq	%r14, %r10
	adcxq	%r11, %r11
	movq	688(%rsp), %rdx
	mulxq	%rdx, %r13, %r14
	adoxq	%r13, %r11
	adcxq	%r12, %r12
	adoxq	%r14, %r12
	adcxq	%rbx, %rbx
	movq	640(%rsp), %rdx
	mulxq	%rdx, %r13, %r14
	adoxq	%r13, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r14
	adoxq	.Lp25519_maax_constant1(%rip), %r14
	movl	$0x26, %edx
	mulxq	%r11, %r11, %r13
	xorl	%ebp, %ebp
	adcxq	%r11, %rcx
	mulxq	%r12, %r11, %r12
	adcxq	%r11, %r8
	adoxq	%r13, %r8
	mulxq	%rbx, %r11, %rbx
	adcxq	%r11, %rax
	adoxq	%r12, %rax
	mulxq	%r14, %r11, %r12
	adcxq	%r11, %r10
	adoxq	%rbx, %r10
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movq	%r10, %r11
	shrdq	$63, %r12, %r11
	andq	.Lp25519_maax_constant0(%rip), %r10
	imulq	$19, %r11, %r11
	addq	%r11, %rcx
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r10
	movq	%rcx, 96(%rsp)
	movq	%r8, 104(%rsp)
	movq	%rax, 112(%rsp)
	movq	%r10, 120(%rsp)
	/* Z3 = 9 gg */
	movl	$0x9, %edx
	mulxq	%rsi, %rax, %rcx
	mulxq	%rdi, %r8, %r10
	addq	%r10, %rax
	mulxq	%r9, %r9, %r10
	adcq	%rcx, %r9
	mulxq	%r15, %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	%rcx, %r10
	shrdq	$63, %r11, %r10
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 128(%rsp)
	movq	%rax, 136(%rsp)
	movq	%r9, 144(%rsp)
	movq	%rcx, 152(%rsp)
.Lp25519_maax_scalarmult_base_step1_end:
	subq	$1, 232(%rsp)
	jnc	.Lp25519_maax_scalarmult_base_loop1
	movq	$2, 232(%rsp)
	.p2align	6
.Lp25519_maax_scalarmult_base_loop2:
	/* swap = this bit of the scalar xor the one before */
	movq	232(%rsp), %rax
	shrq	$6, %rax
	movq	192(%rsp,%rax,8), %rax
	movq	232(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	224(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 224(%rsp)
.Lp25519_maax_scalarmult_base_step2:
	/* a = X2 + Z2 */
	movq	32(%rsp), %rax
	addq	64(%rsp), %rax
	movq	40(%rsp), %rcx
	adcq	72(%rsp), %rcx
	movq	48(%rsp), %r8
	adcq	80(%rsp), %r8
	movq	56(%rsp), %r9
	adcq	88(%rsp), %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	addq	%r10, %rax
	/* b = X2 - Z2 */
	movq	32(%rsp), %r10
	subq	64(%rsp), %r10
	movq	40(%rsp), %r11
	sbbq	72(%rsp), %r11
	movq	48(%rsp), %rsi
	sbbq	80(%rsp), %rsi
	movq	56(%rsp), %rdi
	sbbq	88(%rsp), %rdi
	sbbq	%rbx, %rbx
	andq	$38, %rbx
	subq	%rbx, %r10
	sbbq	$0, %r11
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	/* c = X3 + Z3 */
	movq	96(%rsp), %rbx
	addq	128(%rsp), %rbx
	movq	104(%rsp), %r12
	adcq	136(%rsp), %r12
	movq	112(%rsp), %r13
	adcq	144(%rsp), %r13
	movq	120(%rsp), %r14
	adcq	152(%rsp), %r14
	sbbq	%r15, %r15
	andq	$38, %r15
	addq	%r15, %rbx
	/* d = X3 - Z3 */
	movq	96(%rsp), %r15
	subq	128(%rsp), %r15
	movq	104(%rsp), %rbp
	sbbq	136(%rsp), %rbp
	movq	%rdi, 640(%rsp)
	movq	112(%rsp), %rdi
	sbbq	144(%rsp), %rdi
	movq	%rsi, 648(%rsp)
	movq	120(%rsp), %rsi
	sbbq	152(%rsp), %rsi
	movq	%r11, 656(%rsp)
	sbbq	%r11, %r11
	andq	$38, %r11
	subq	%r11, %r15
	sbbq	$0, %rbp
	sbbq	$0, %rdi
	sbbq	$0, %rsi
	/* s = c if swap else a */
	movq	0(%rsp), %r11
	btq	$0, %r11
.Lp25519_maax_scalarmult_base_step2_1:
	cmovcq	%rbx, %rax
	cmovcq	%r12, %rcx
	cmovcq	%r13, %r8
	cmovcq	%r14, %r9
	/* aa = s^2 */
	movq	%rax, %rdx
	mulxq	%r8, %rax, %rbx
	mulxq	%rcx, %r12, %r13
	addq	%r13, %rax
	mulxq	%r9, %r13, %r14
	adcq	%rbx, %r13
	adcq	$0, %r14
	movq	%rdx, %rbx
	movq	%rcx, %rdx
	mulxq	%r8, %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %r13
	movq	%rsi, 664(%rsp)
	mulxq	%r9, %rcx, %rsi
	adcxq	%rcx, %r14
	adoxq	%r11, %r14
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%rdx, %rcx
	movq	%r8, %rdx
	mulxq	%r9, %r8, %r11
	addq	%r8, %rsi
	adcq	$0, %r11
	xorl	%r8d, %r8d
	adcxq	%r12, %r12
.Lp25519_maax_scalarmult_base_step2_2:
	movq	%rdx, %r8
	movq	%rbx, %rdx
	movq	%rdi, 672(%rsp)
	mulxq	%rdx, %rbx, %rdi
	adoxq	%rdi, %r12
	adcxq	%rax, %rax
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %rdi
	adoxq	%rcx, %rax
	adcxq	%r13, %r13
	adoxq	%rdi, %r13
	adcxq	%r14, %r14
	movq	%r8, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r14
	adcxq	%rsi, %rsi
	adoxq	%r8, %rsi
	adcxq	%r11, %r11
	movq	%r9, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movl	$0x26, %edx
	mulxq	%r14, %rcx, %r9
	xorl	%edi, %edi
	adcxq	%rcx, %rbx
	mulxq	%rsi, %rcx, %rsi
	adcxq	%rcx, %r12
	adoxq	%r9, %r12
	mulxq	%r11, %rcx, %r9
	adcxq	%rcx, %rax
	adoxq	%rsi, %rax
	mulxq	%r8, %rcx, %r8
	adcxq	%rcx, %r13
	adoxq	%r9, %r13
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%r13, %rcx
	shrdq	$63, %r8, %rcx
	andq	.Lp25519_maax_constant0(%rip), %r13
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rbx
	adcq	$0, %r12
	adcq	$0, %rax
	adcq	$0, %r13
	/* t = d if swap else b */
	movq	0(%rsp), %rcx
	btq	$0, %rcx
	cmovcq	%r15, %r10
	movq	656(%rsp), %rcx
	cmovcq	%rbp, %rcx
	movq	648(%rsp), %r8
	cmovcq	672(%rsp), %r8
	movq	640(%rsp), %r9
	cmovcq	664(%rsp), %r9
	/* bb = t^2 */
	movq	%r10, %rdx
	mulxq	%r8, %r10, %r11
	mulxq	%rcx, %rsi, %rdi
	addq	%rdi, %r10
	mulxq	%r9, %rdi, %r14
	adcq	%r11, %rdi
	adcq	$0, %r14
	movq	%rdx, %r11
	movq	%rcx, %rdx
	mulxq	%r8, %rcx, %r15
	xorl	%ebp, %ebp
	adcxq	%rcx, %rdi
	mulxq	%r9, %rcx, %rbp
	adcxq	%rcx, %r14
	adoxq	%r15, %r14
	adcxq	.Lp25519_maax_constant1(%rip), %rbp
	adoxq	.Lp25519_maax_constant1(%rip), %rbp
	movq	%rdx, %rcx
	movq	%r8, %rdx
	mulxq	%r9, %r8, %r15
	addq	%r8, %rbp
	adcq	$0, %r15
	xorl	%r8d, %r8d
	adcxq	%rsi, %rsi
.Lp25519_maax_scalarmult_base_step2_3:
	movq	%rdx, %r8
	movq	%r11, %rdx
	movq	%r13, 640(%rsp)
	mulxq	%rdx, %r11, %r13
	adoxq	%r13, %rsi
	adcxq	%r10, %r10
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %r13
	adoxq	%rcx, %r10
	adcxq	%rdi, %rdi
	adoxq	%r13, %rdi
	adcxq	%r14, %r14
	movq	%r8, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r14
	adcxq	%rbp, %rbp
	adoxq	%r8, %rbp
	adcxq	%r15, %r15
	movq	%r9, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movl	$0x26, %edx
	mulxq	%r14, %rcx, %r9
	xorl	%r13d, %r13d
	adcxq	%rcx, %r11
	mulxq	%rbp, %rcx, %r13
	adcxq	%rcx, %rsi
	adoxq	%r9, %rsi
	mulxq	%r15, %rcx, %r9
	adcxq	%rcx, %r10
	adoxq	%r13, %r10
	mulxq	%r8, %rcx, %r8
	adcxq	%rcx, %rdi
	adoxq	%r9, %rdi
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%rdi, %rcx
	shrdq	$63, %r8, %rcx
	andq	.Lp25519_maax_constant0(%rip), %rdi
	imulq	$19, %rcx, %rcx
	addq	%rcx, %r11
	adcq	$0, %rsi
	adcq	$0, %r10
	adcq	$0, %rdi
	/* e = aa - bb */
	movq	%rbx, %rcx
	subq	%r11, %rcx
	movq	%r12, %r8
	sbbq	%rsi, %r8
	movq	%rax, %r9
	sbbq	%r10, %r9
	movq	640(%rsp), %r13
	sbbq	%rdi, %r13
	sbbq	%r14, %r14
	andq	%rdx, %r14
	subq	%r14, %rcx
	sbbq	$0, %r8
	sbbq	$0, %r9
	sbbq	$0, %r13
	/* h = bb + 121666 e */
	movl	$0x1db42, %edx
	mulxq	%rcx, %r14, %r15
	xorl	%ebp, %ebp
	adcxq	%r11, %r14
	movq	%r8, 648(%rsp)
	mulxq	%r8, %rbp, %r8
	adcxq	%rsi, %rbp
	adoxq	%r15, %rbp
	movq	%r9, 656(%rsp)
	mulxq	%r9, %r15, %r9
	adcxq	%r10, %r15
	adoxq	%r8, %r15
	movq	%r13, 664(%rsp)
	mulxq	%r13, %r8, %r13
	adcxq	%rdi, %r8
	adoxq	%r9, %r8
	adcxq	.Lp25519_maax_constant1(%rip), %r13
	adoxq	.Lp25519_maax_constant1(%rip), %r13
	movq	%r8, %r9
	shrdq	$63, %r13, %r9
	andq	.Lp25519_maax_constant0(%rip), %r8
	imulq	$19, %r9, %r9
	addq	%r9, %r14
	adcq	$0, %rbp
	adcq	$0, %r15
	adcq	$0, %r8
	/* X2 = aa * bb */
	movq	%rbx, %rdx
	mulxq	%rsi, %r9, %rbx
	movq	%r8, 672(%rsp)
	mulxq	%r11, %r13, %r8
	addq	%r8, %r9
	movq	%r15, 680(%rsp)
	mulxq	%r10, %r8, %r15
	adcq	%rbx, %r8
	movq	%r14, 688(%rsp)
	mulxq	%rdi, %rbx, %r14
	adcq	%r15, %rbx
	adcq	$0, %r14
	movq	%r12, %rdx
	mulxq	%r11, %r12, %r15
	testl	%edx, %edx
	adcxq	%r12, %r9
	movq	%rcx, 696(%rsp)
	mulxq	%rsi, %r12, %rcx
	adcxq	%r12, %r8
	adoxq	%r15, %r8
	mulxq	%r10, %r12, %r15
	adcxq	%r12, %rbx
	adoxq	%rcx, %rbx
	mulxq	%rdi, %rcx, %r12
	adcxq	%rcx, %r14
	adoxq	%r15, %r14
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movq	%rax, %rdx
	mulxq	%r11, %rax, %rcx
	xorl	%r15d, %r15d
	adcxq	%rax, %r8
	mulxq	%rsi, %rax, %r15
	adcxq	%rax, %rbx
	adoxq	%rcx, %rbx
	mulxq	%r10, %rax, %rcx
	adcxq	%rax, %r14
	adoxq	%r15, %r14
	mulxq	%rdi, %rax, %r15
	adcxq	%rax, %r12
	adoxq	%rcx, %r12
	adcxq	.Lp25519_maax_constant1(%rip), %r15
	adoxq	.Lp25519_maax_constant1(%rip), %r15
.Lp25519_maax_scalarmult_base_step2_4:
	movq	640(%rsp), %rdx
	mulxq	%r11, %rax, %rcx
	xorl	%r11d, %r11d
	adcxq	%rax, %rbx
	mulxq	%rsi, %rax, %r11
	adcxq	%rax, %r14
	adoxq	%rcx, %r14
	mulxq	%r10, %rax, %rcx
	adcxq	%rax, %r12
	adoxq	%r11, %r12
	mulxq	%rdi, %rax, %r10
	adcxq	%rax, %r15
	adoxq	%rcx, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %r10
	adoxq	.Lp25519_maax_constant1(%rip), %r10
	movl	$0x26, %edx
	mulxq	%r14, %rax, %rcx
	xorl	%r11d, %r11d
	adcxq	%rax, %r13
	mulxq	%r12, %rax, %r11
	adcxq	%rax, %r9
	adoxq	%rcx, %r9
	mulxq	%r15, %rax, %rcx
	adcxq	%rax, %r8
	adoxq	%r11, %r8
	mulxq	%r10, %rax, %r10
	adcxq	%rax, %rbx
	adoxq	%rcx, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r10
	adoxq	.Lp25519_maax_constant1(%rip), %r10
	movq	%rbx, %rax
	shrdq	$63, %r10, %rax
	andq	.Lp25519_maax_constant0(%rip), %rbx
	imulq	$19, %rax, %rax
	addq	%rax, %r13
	adcq	$0, %r9
	adcq	$0, %r8
	adcq	$0, %rbx
	movq	%r13, 32(%rsp)
	movq	%r9, 40(%rsp)
	movq	%r8, 48(%rsp)
	movq	%rbx, 56(%rsp)
	/* Z2 = e * h */
	movq	696(%rsp), %rdx
	mulxq	%rbp, %rax, %rcx
	mulxq	688(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	680(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	672(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	648(%rsp), %rdx
	mulxq	688(%rsp), %r10, %rsi
	xorl	%edi, %edi
	adcxq	%r10, %rax
	mulxq	%rbp, %r10, %rdi
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	680(%rsp), %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%rdi, %rcx
	mulxq	672(%rsp), %r10, %rdi
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rdi
	adoxq	.Lp25519_maax_constant1(%rip), %rdi
	movq	656(%rsp), %rdx
	mulxq	688(%rsp), %r10, %rsi
	xorl	%ebx, %ebx
	adcxq	%r10, %r9
	mulxq	%rbp, %r10, %rbx
	adcxq	%r10, %rcx
	adoxq	%rsi, %rcx
	mulxq	680(%rsp), %r10, %rsi
	adcxq	%r10, %r11
	adoxq	%rbx, %r11
	mulxq	672(%rsp), %r10, %rbx
	adcxq	%r10, %rdi
	adoxq	%rsi, %rdi
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	664(%rsp), %rdx
	mulxq	688(%rsp), %r10, %rsi
	xorl	%r12d, %r12d
	adcxq	%r10, %rcx
	mulxq	%rbp, %r10, %r12
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	mulxq	680(%rsp), %r10, %rsi
	adcxq	%r10, %rdi
	adoxq	%r12, %rdi
	mulxq	672(%rsp), %r10, %r12
	adcxq	%r10, %rbx
	adoxq	%rsi, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movl	$0x26, %edx
	mulxq	%r11, %r10, %r11
	xorl	%esi, %esi
	adcxq	%r10, %r8
	mulxq	%rdi, %r10, %rsi
	adcxq	%r10, %rax
	adoxq	%r11, %rax
	mulxq	%rbx, %r10, %r11
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	%r12, %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%r11, %rcx
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%rcx, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 64(%rsp)
	movq	%rax, 72(%rsp)
	movq	%r9, 80(%rsp)
	movq	%rcx, 88(%rsp)
.Lp25519_maax_scalarmult_base_step2_end:
	subq	$1, 232(%rsp)
	jnc	.Lp25519_maax_scalarmult_base_loop2
.Lp25519_maax_scalarmult_base_step3:
	/* x = Z2 */
	movq	32(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 360(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 368(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	64(%rsp), %rax
	movq	%rax, 256(%rsp)
	movq	72(%rsp), %rax
	movq	%rax, 264(%rsp)
	movq	80(%rsp), %rax
	movq	%rax, 272(%rsp)
	movq	88(%rsp), %rax
	movq	%rax, 280(%rsp)
.Lp25519_maax_scalarmult_base_step3_end:
	/* keep x^1 */
	movq	256(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 408(%rsp)
	call	.Lp25519_maax_scalarmult_base_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	/* keep x^3 */
	movq	256(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 440(%rsp)
	call	.Lp25519_maax_scalarmult_base_square
	call	.Lp25519_maax_scalarmult_base_square
	/* times x^3 */
	movq	416(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	call	.Lp25519_maax_scalarmult_base_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	/* keep x^31 */
	movq	256(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	$4, 320(%rsp)
.Lp25519_maax_scalarmult_base_loop3:
	call	.Lp25519_maax_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_base_loop3
	/* times x^31 */
	movq	448(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	/* keep x^(2^10 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 480(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 488(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 504(%rsp)
	movq	$4, 320(%rsp)
.Lp25519_maax_scalarmult_base_loop4:
	call	.Lp25519_maax_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_base_loop4
	/* times x^31 */
	movq	448(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	/* keep x^(2^15 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	$14, 320(%rsp)
.Lp25519_maax_scalarmult_base_loop5:
	call	.Lp25519_maax_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_base_loop5
	/* times x^(2^15 - 1) */
	movq	512(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	/* keep x^(2^30 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 568(%rsp)
	movq	$29, 320(%rsp)
.Lp25519_maax_scalarmult_base_loop6:
	call	.Lp25519_maax_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_base_loop6
	/* times x^(2^30 - 1) */
	movq	544(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	/* keep x^(2^60 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 592(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 600(%rsp)
	movq	$59, 320(%rsp)
.Lp25519_maax_scalarmult_base_loop7:
	call	.Lp25519_maax_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_base_loop7
	/* times x^(2^60 - 1) */
	movq	576(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	/* keep x^(2^120 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	$119, 320(%rsp)
.Lp25519_maax_scalarmult_base_loop8:
	call	.Lp25519_maax_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_base_loop8
	/* times x^(2^120 - 1) */
	movq	608(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	movq	$9, 320(%rsp)
.Lp25519_maax_scalarmult_base_loop9:
	call	.Lp25519_maax_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_base_loop9
	/* times x^(2^10 - 1) */
	movq	480(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	call	.Lp25519_maax_scalarmult_base_square
	call	.Lp25519_maax_scalarmult_base_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	call	.Lp25519_maax_scalarmult_base_square
	call	.Lp25519_maax_scalarmult_base_square
	call	.Lp25519_maax_scalarmult_base_square
	/* times x^3 */
	movq	416(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
	/* times X2 */
	movq	352(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_base_multiply
.Lp25519_maax_scalarmult_base_step6:
	/* out = the least residue of X2 / Z2 */
	movq	280(%rsp), %rax
	shrq	$63, %rax
	movq	280(%rsp), %rcx
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	256(%rsp), %rax
	movq	264(%rsp), %r8
	adcq	$0, %r8
	movq	272(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	.Lp25519_maax_constant0(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	240(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
.Lp25519_maax_scalarmult_base_step6_end:
	addq	$776, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_maax_scalarmult_base_square:
.Lp25519_maax_scalarmult_base_step4:
	/* result = x^2 */
	movq	264(%rsp), %rdx
	mulxq	280(%rsp), %rax, %rcx
	mulxq	272(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	288(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	272(%rsp), %rdx
	mulxq	280(%rsp), %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %r9
	mulxq	288(%rsp), %rcx, %rsi
	adcxq	%rcx, %r10
	adoxq	%r11, %r10
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	280(%rsp), %rdx
	mulxq	288(%rsp), %rcx, %r11
	addq	%rcx, %rsi
	adcq	$0, %r11
	xorl	%ecx, %ecx
	adcxq	%r8, %r8
	movq	264(%rsp), %rdx
	mulxq	%rdx, %rcx, %rdi
	adoxq	%rdi, %r8
	adcxq	%rax, %rax
	movq	272(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %rax
	adcxq	%r9, %r9
	adoxq	%rbx, %r9
	adcxq	%r10, %r10
	movq	280(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %r10
	adcxq	%rsi, %rsi
	adoxq	%rbx, %rsi
	adcxq	%r11, %r11
	movq	288(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movl	$0x26, %edx
	mulxq	%r10, %r10, %rdi
	testl	%edx, %edx
	adcxq	%r10, %rcx
	mulxq	%rsi, %r10, %rsi
	adcxq	%r10, %r8
	adoxq	%rdi, %r8
	mulxq	%r11, %r10, %r11
	adcxq	%r10, %rax
	adoxq	%rsi, %rax
	mulxq	%rbx, %r10, %rsi
	adcxq	%r10, %r9
	adoxq	%r11, %r9
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%r9, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %r9
	imulq	$19, %r10, %r10
	addq	%r10, %rcx
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rcx, 264(%rsp)
	movq	%r8, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	%r9, 288(%rsp)
.Lp25519_maax_scalarmult_base_step4_end:
	ret
	.p2align	6
.Lp25519_maax_scalarmult_base_multiply:
.Lp25519_maax_scalarmult_base_step5:
	/* result = x * y */
	movq	264(%rsp), %rdx
	mulxq	304(%rsp), %rax, %rcx
	mulxq	296(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	312(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	320(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	272(%rsp), %rdx
	mulxq	296(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %rax
	mulxq	304(%rsp), %r10, %rdi
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	312(%rsp), %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%rdi, %rcx
	mulxq	320(%rsp), %r10, %rdi
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rdi
	adoxq	.Lp25519_maax_constant1(%rip), %rdi
	movq	280(%rsp), %rdx
	mulxq	296(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %r9
	mulxq	304(%rsp), %r10, %rbx
	adcxq	%r10, %rcx
	adoxq	%rsi, %rcx
	mulxq	312(%rsp), %r10, %rsi
	adcxq	%r10, %r11
	adoxq	%rbx, %r11
	mulxq	320(%rsp), %r10, %rbx
	adcxq	%r10, %rdi
	adoxq	%rsi, %rdi
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	288(%rsp), %rdx
	mulxq	296(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %rcx
	mulxq	304(%rsp), %r10, %r12
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	mulxq	312(%rsp), %r10, %rsi
	adcxq	%r10, %rdi
	adoxq	%r12, %rdi
	mulxq	320(%rsp), %r10, %r12
	adcxq	%r10, %rbx
	adoxq	%rsi, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movl	$0x26, %edx
	mulxq	%r11, %r10, %r11
	xorl	%esi, %esi
	adcxq	%r10, %r8
	mulxq	%rdi, %r10, %rsi
	adcxq	%r10, %rax
	adoxq	%r11, %rax
	mulxq	%rbx, %r10, %r11
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	%r12, %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%r11, %rcx
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%rcx, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 264(%rsp)
	movq	%rax, 272(%rsp)
	movq	%r9, 280(%rsp)
	movq	%rcx, 288(%rsp)
.Lp25519_maax_scalarmult_base_step5_end:
	ret
	.size	p25519_maax_scalarmult_base, . - p25519_maax_scalarmult_base

/* void p25519_maax_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx; 832 bytes of stack.
 */
	.globl	p25519_maax_scalarmult
	.type	p25519_maax_scalarmult, @function
	.p2align 6
p25519_maax_scalarmult:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$776, %rsp
	/* clamp the scalar */
	movq	%rdi, 240(%rsp)
	movq	%rdx, 248(%rsp)
	movq	0(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 192(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 200(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 208(%rsp)
	movq	24(%rsi), %rax
	orq	.Lp25519_maax_constant2(%rip), %rax
	movq	%rax, 216(%rsp)
	movq	$0, 224(%rsp)
.Lp25519_maax_scalarmult_step0:
	/* X1 in limbs */
	movq	248(%rsp), %rcx
	movq	24(%rcx), %rax
	andq	.Lp25519_maax_constant0(%rip), %rax
	movq	$1, 32(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 80(%rsp)
	movq	$0, 88(%rsp)
	movq	0(%rcx), %r8
	movq	%r8, 96(%rsp)
	movq	8(%rcx), %r9
	movq	%r9, 104(%rsp)
	movq	16(%rcx), %r10
	movq	%r10, 112(%rsp)
	movq	%rax, 120(%rsp)
	movq	$1, 128(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 152(%rsp)
	movq	%r8, 160(%rsp)
	movq	%r9, 168(%rsp)
	movq	%r10, 176(%rsp)
	movq	%rax, 184(%rsp)
.Lp25519_maax_scalarmult_step0_end:
	movq	$251, 232(%rsp)
	.p2align	6
.Lp25519_maax_scalarmult_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	232(%rsp), %rax
	addq	$3, %rax
	movq	%rax, %rcx
	shrq	$6, %rcx
	movq	192(%rsp,%rcx,8), %rcx
	btq	%rax, %rcx
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	224(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 224(%rsp)
.Lp25519_maax_scalarmult_step1:
	/* a = X2 + Z2 */
	movq	32(%rsp), %rax
	addq	64(%rsp), %rax
	movq	40(%rsp), %rcx
	adcq	72(%rsp), %rcx
	movq	48(%rsp), %r8
	adcq	80(%rsp), %r8
	movq	56(%rsp), %r9
	adcq	88(%rsp), %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	addq	%r10, %rax
	/* b = X2 - Z2 */
	movq	32(%rsp), %r10
	subq	64(%rsp), %r10
	movq	40(%rsp), %r11
	sbbq	72(%rsp), %r11
	movq	48(%rsp), %rsi
	sbbq	80(%rsp), %rsi
	movq	56(%rsp), %rdi
	sbbq	88(%rsp), %rdi
	sbbq	%rbx, %rbx
	andq	$38, %rbx
	subq	%rbx, %r10
	sbbq	$0, %r11
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	/* c = X3 + Z3 */
	movq	96(%rsp), %rbx
	addq	128(%rsp), %rbx
	movq	104(%rsp), %r12
	adcq	136(%rsp), %r12
	movq	112(%rsp), %r13
	adcq	144(%rsp), %r13
	movq	120(%rsp), %r14
	adcq	152(%rsp), %r14
	sbbq	%r15, %r15
	andq	$38, %r15
	addq	%r15, %rbx
	/* d = X3 - Z3 */
	movq	96(%rsp), %r15
	subq	128(%rsp), %r15
	movq	104(%rsp), %rbp
	sbbq	136(%rsp), %rbp
	movq	%r14, 640(%rsp)
	movq	112(%rsp), %r14
	sbbq	144(%rsp), %r14
	movq	%r13, 648(%rsp)
	movq	120(%rsp), %r13
	sbbq	152(%rsp), %r13
	movq	%r12, 656(%rsp)
	sbbq	%r12, %r12
	andq	$38, %r12
	subq	%r12, %r15
	sbbq	$0, %rbp
	sbbq	$0, %r14
	sbbq	$0, %r13
	/* da = d * a */
	movq	%r15, %rdx
	mulxq	%rcx, %r12, %r15
	movq	%rdi, 664(%rsp)
	movq	%rsi, 672(%rsp)
	mulxq	%rax, %rdi, %rsi
	addq	%rsi, %r12
	movq	%r10, 680(%rsp)
	mulxq	%r8, %rsi, %r10
	adcq	%r15, %rsi
	movq	%r11, 688(%rsp)
	mulxq	%r9, %r15, %r11
	adcq	%r10, %r15
	adcq	$0, %r11
	movq	%rdx, %r10
	movq	%rbp, %rdx
	movq	%rbx, 696(%rsp)
	mulxq	%rax, %rbp, %rbx
	testl	%edx, %edx
	adcxq	%rbp, %r12
	movq	%r10, 704(%rsp)
	mulxq	%rcx, %rbp, %r10
	adcxq	%rbp, %rsi
	adoxq	%rbx, %rsi
	mulxq	%r8, %rbx, %rbp
	adcxq	%rbx, %r15
	adoxq	%r10, %r15
	mulxq	%r9, %r10, %rbx
	adcxq	%r10, %r11
	adoxq	%rbp, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	%rdx, %r10
	movq	%r14, %rdx
	mulxq	%rax, %r14, %rbp
	testl	%edx, %edx
	adcxq	%r14, %rsi
	movq	%r10, 712(%rsp)
	mulxq	%rcx, %r14, %r10
	adcxq	%r14, %r15
	adoxq	%rbp, %r15
	mulxq	%r8, %r14, %rbp
	adcxq	%r14, %r11
	adoxq	%r10, %r11
	mulxq	%r9, %r10, %r14
	adcxq	%r10, %rbx
	adoxq	%rbp, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r14
	adoxq	.Lp25519_maax_constant1(%rip), %r14
	movq	%rdx, %r10
	movq	%r13, %rdx
	mulxq	%rax, %r13, %rbp
	testl	%edx, %edx
	adcxq	%r13, %r15
	movq	%r10, 720(%rsp)
	mulxq	%rcx, %r13, %r10
	adcxq	%r13, %r11
	adoxq	%rbp, %r11
	mulxq	%r8, %r13, %rbp
	adcxq	%r13, %rbx
	adoxq	%r10, %rbx
	mulxq	%r9, %r10, %r13
	adcxq	%r10, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp25519_maax_constant1(%rip), %r13
	adoxq	.Lp25519_maax_constant1(%rip), %r13
	movq	%rdx, %r10
	movl	$0x26, %edx
	mulxq	%r11, %r11, %rbp
	testl	%edx, %edx
	adcxq	%r11, %rdi
	mulxq	%rbx, %r11, %rbx
	adcxq	%r11, %r12
	adoxq	%rbp, %r12
	mulxq	%r14, %r11, %r14
	adcxq	%r11, %rsi
	adoxq	%rbx, %rsi
	mulxq	%r13, %r11, %rbx
	adcxq	%r11, %r15
	adoxq	%r14, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	%r15, %r11
	shrdq	$63, %rbx, %r11
	andq	.Lp25519_maax_constant0(%rip), %r15
	imulq	$19, %r11, %r11
	addq	%r11, %rdi
	adcq	$0, %r12
	adcq	$0, %rsi
	adcq	$0, %r15
	/* cb = c * b */
	movq	696(%rsp), %rdx
	mulxq	688(%rsp), %r11, %rbx
	mulxq	680(%rsp), %r13, %r14
	addq	%r14, %r11
	mulxq	672(%rsp), %r14, %rbp
	adcq	%rbx, %r14
	movq	%r15, 728(%rsp)
	mulxq	664(%rsp), %rbx, %r15
	adcq	%rbp, %rbx
	adcq	$0, %r15
	movq	656(%rsp), %rdx
	movq	%rsi, 736(%rsp)
	mulxq	680(%rsp), %rbp, %rsi
	testl	%edx, %edx
	adcxq	%rbp, %r11
	movq	%r12, 744(%rsp)
	mulxq	688(%rsp), %rbp, %r12
	adcxq	%rbp, %r14
	adoxq	%rsi, %r14
	mulxq	672(%rsp), %rsi, %rbp
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	mulxq	664(%rsp), %rsi, %r12
	adcxq	%rsi, %r15
	adoxq	%rbp, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movq	648(%rsp), %rdx
	mulxq	680(%rsp), %rsi, %rbp
	testl	%edx, %edx
	adcxq	%rsi, %r14
	movq	%rdi, 752(%rsp)
	mulxq	688(%rsp), %rsi, %rdi
	adcxq	%rsi, %rbx
	adoxq	%rbp, %rbx
	mulxq	672(%rsp), %rsi, %rbp
	adcxq	%rsi, %r15
	adoxq	%rdi, %r15
	mulxq	664(%rsp), %rsi, %rdi
	adcxq	%rsi, %r12
	adoxq	%rbp, %r12
	adcxq	.Lp25519_maax_constant1(%rip), %rdi
	adoxq	.Lp25519_maax_constant1(%rip), %rdi
	movq	640(%rsp), %rdx
	mulxq	680(%rsp), %rsi, %rbp
	testl	%edx, %edx
	adcxq	%rsi, %rbx
	movq	%r10, 760(%rsp)
	mulxq	688(%rsp), %rsi, %r10
	adcxq	%rsi, %r15
	adoxq	%rbp, %r15
	mulxq	672(%rsp), %rsi, %rbp
	adcxq	%rsi, %r12
	adoxq	%r10, %r12
	mulxq	664(%rsp), %r10, %rsi
	adcxq	%r10, %rdi
	adoxq	%rbp, %rdi
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movl	$0x26, %edx
	mulxq	%r15, %r10, %r15
	xorl	%ebp, %ebp
	adcxq	%r10, %r13
	mulxq	%r12, %r10, %r12
	adcxq	%r10, %r11
	adoxq	%r15, %r11
	mulxq	%rdi, %r10, %rdi
	adcxq	%r10, %r14
	adoxq	%r12, %r14
	mulxq	%rsi, %r10, %rsi
	adcxq	%r10, %rbx
	adoxq	%rdi, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%rbx, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %rbx
	imulq	$19, %r10, %r10
	addq	%r10, %r13
	adcq	$0, %r11
	adcq	$0, %r14
	adcq	$0, %rbx
	/* s = c if swap else a */
	movq	0(%rsp), %r10
	btq	$0, %r10
.Lp25519_maax_scalarmult_step1_1:
	cmovcq	696(%rsp), %rax
	cmovcq	656(%rsp), %rcx
	cmovcq	648(%rsp), %r8
	cmovcq	640(%rsp), %r9
	/* aa = s^2 */
	movq	%rax, %rdx
	mulxq	%r8, %rax, %rsi
	mulxq	%rcx, %rdi, %r12
	addq	%r12, %rax
	mulxq	%r9, %r12, %r15
	adcq	%rsi, %r12
	adcq	$0, %r15
	movq	%rdx, %rsi
	movq	%rcx, %rdx
	mulxq	%r8, %rcx, %rbp
	testl	%edx, %edx
	adcxq	%rcx, %r12
	movq	%rbx, 640(%rsp)
	mulxq	%r9, %rcx, %rbx
	adcxq	%rcx, %r15
	adoxq	%rbp, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	%rdx, %rcx
	movq	%r8, %rdx
	mulxq	%r9, %r8, %rbp
	addq	%r8, %rbx
	adcq	$0, %rbp
	xorl	%r8d, %r8d
	adcxq	%rdi, %rdi
.Lp25519_maax_scalarmult_step1_2:
	movq	%rdx, %r8
	movq	%rsi, %rdx
	movq	%r14, 648(%rsp)
	mulxq	%rdx, %rsi, %r14
	adoxq	%r14, %rdi
	adcxq	%rax, %rax
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %r14
	adoxq	%rcx, %rax
	adcxq	%r12, %r12
	adoxq	%r14, %r12
	adcxq	%r15, %r15
	movq	%r8, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r15
	adcxq	%rbx, %rbx
	adoxq	%r8, %rbx
	adcxq	%rbp, %rbp
	movq	%r9, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %rbp
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movl	$0x26, %edx
	mulxq	%r15, %rcx, %r9
	xorl	%r14d, %r14d
	adcxq	%rcx, %rsi
	mulxq	%rbx, %rcx, %rbx
	adcxq	%rcx, %rdi
	adoxq	%r9, %rdi
	mulxq	%rbp, %rcx, %r9
	adcxq	%rcx, %rax
	adoxq	%rbx, %rax
	mulxq	%r8, %rcx, %r8
	adcxq	%rcx, %r12
	adoxq	%r9, %r12
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%r12, %rcx
	shrdq	$63, %r8, %rcx
	andq	.Lp25519_maax_constant0(%rip), %r12
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rsi
	adcq	$0, %rdi
	adcq	$0, %rax
	adcq	$0, %r12
	/* t = d if swap else b */
	btq	$0, %r10
	movq	680(%rsp), %rcx
	cmovcq	704(%rsp), %rcx
	movq	688(%rsp), %r8
	cmovcq	712(%rsp), %r8
	movq	672(%rsp), %r9
	cmovcq	720(%rsp), %r9
	movq	664(%rsp), %r10
	cmovcq	760(%rsp), %r10
	/* bb = t^2 */
	movq	%rcx, %rdx
	mulxq	%r9, %rcx, %rbx
	mulxq	%r8, %r14, %r15
	addq	%r15, %rcx
	mulxq	%r10, %r15, %rbp
	adcq	%rbx, %r15
	adcq	$0, %rbp
	movq	%rdx, %rbx
	movq	%r8, %rdx
	movq	%r12, 656(%rsp)
	mulxq	%r9, %r8, %r12
	testl	%edx, %edx
	adcxq	%r8, %r15
	movq	%rax, 664(%rsp)
	mulxq	%r10, %r8, %rax
	adcxq	%r8, %rbp
	adoxq	%r12, %rbp
	adcxq	.Lp25519_maax_constant1(%rip), %rax
	adoxq	.Lp25519_maax_constant1(%rip), %rax
	movq	%rdx, %r8
	movq	%r9, %rdx
	mulxq	%r10, %r9, %r12
	addq	%r9, %rax
	adcq	$0, %r12
	xorl	%r9d, %r9d
	adcxq	%r14, %r14
.Lp25519_maax_scalarmult_step1_3:
	movq	%rdx, %r9
	movq	%rbx, %rdx
	movq	%rdi, 672(%rsp)
	mulxq	%rdx, %rbx, %rdi
	adoxq	%rdi, %r14
	adcxq	%rcx, %rcx
	movq	%r8, %rdx
	mulxq	%rdx, %r8, %rdi
	adoxq	%r8, %rcx
	adcxq	%r15, %r15
	adoxq	%rdi, %r15
	adcxq	%rbp, %rbp
	movq	%r9, %rdx
	mulxq	%rdx, %r8, %r9
	adoxq	%r8, %rbp
	adcxq	%rax, %rax
	adoxq	%r9, %rax
	adcxq	%r12, %r12
	movq	%r10, %rdx
	mulxq	%rdx, %r8, %r9
	adoxq	%r8, %r12
	adcxq	.Lp25519_maax_constant1(%rip), %r9
	adoxq	.Lp25519_maax_constant1(%rip), %r9
	movl	$0x26, %edx
	mulxq	%rbp, %r8, %r10
	xorl	%edi, %edi
	adcxq	%r8, %rbx
	mulxq	%rax, %rax, %r8
	adcxq	%rax, %r14
	adoxq	%r10, %r14
	mulxq	%r12, %rax, %r10
	adcxq	%rax, %rcx
	adoxq	%r8, %rcx
	mulxq	%r9, %rax, %r8
	adcxq	%rax, %r15
	adoxq	%r10, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%r15, %rax
	shrdq	$63, %r8, %rax
	andq	.Lp25519_maax_constant0(%rip), %r15
	imulq	$19, %rax, %rax
	addq	%rax, %rbx
	adcq	$0, %r14
	adcq	$0, %rcx
	adcq	$0, %r15
	/* f = da + cb */
	movq	752(%rsp), %rax
	addq	%r13, %rax
	movq	744(%rsp), %r8
	adcq	%r11, %r8
	movq	736(%rsp), %r9
	adcq	648(%rsp), %r9
	movq	728(%rsp), %r10
	adcq	640(%rsp), %r10
	sbbq	%rdi, %rdi
	andq	%rdx, %rdi
	addq	%rdi, %rax
	/* g = da - cb */
	movq	752(%rsp), %rdi
	subq	%r13, %rdi
	movq	744(%rsp), %r12
	sbbq	%r11, %r12
	movq	736(%rsp), %r11
	sbbq	648(%rsp), %r11
	movq	728(%rsp), %r13
	sbbq	640(%rsp), %r13
	sbbq	%rbp, %rbp
	andq	%rdx, %rbp
	subq	%rbp, %rdi
	sbbq	$0, %r12
	sbbq	$0, %r11
	sbbq	$0, %r13
	/* e = aa - bb */
	movq	%rsi, %rbp
	subq	%rbx, %rbp
	movq	%r10, 640(%rsp)
	movq	672(%rsp), %r10
	sbbq	%r14, %r10
	movq	%r8, 648(%rsp)
	movq	664(%rsp), %r8
	sbbq	%rcx, %r8
	movq	%rax, 680(%rsp)
	movq	656(%rsp), %rax
	sbbq	%r15, %rax
	movq	%r9, 688(%rsp)
	sbbq	%r9, %r9
	andq	%rdx, %r9
	subq	%r9, %rbp
	sbbq	$0, %r10
	sbbq	$0, %r8
	sbbq	$0, %rax
	/* gg = g^2 */
	movq	%rdi, %rdx
	mulxq	%r11, %r9, %rdi
	movq	%rsi, 696(%rsp)
	movq	%r15, 704(%rsp)
	mulxq	%r12, %rsi, %r15
	addq	%r15, %r9
	movq	%rax, 712(%rsp)
	mulxq	%r13, %r15, %rax
	adcq	%rdi, %r15
	adcq	$0, %rax
	movq	%rdx, %rdi
	movq	%r12, %rdx
	movq	%rcx, 720(%rsp)
	mulxq	%r11, %r12, %rcx
	testl	%edx, %edx
	adcxq	%r12, %r15
	movq	%r8, 728(%rsp)
	mulxq	%r13, %r12, %r8
	adcxq	%r12, %rax
	adoxq	%rcx, %rax
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%rdx, %rcx
	movq	%r11, %rdx
	mulxq	%r13, %r11, %r12
	addq	%r11, %r8
	adcq	$0, %r12
	xorl	%r11d, %r11d
	adcxq	%rsi, %rsi
.Lp25519_maax_scalarmult_step1_4:
	movq	%rdx, %r11
	movq	%rdi, %rdx
	movq	%r14, 736(%rsp)
	mulxq	%rdx, %rdi, %r14
	adoxq	%r14, %rsi
	adcxq	%r9, %r9
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %r14
	adoxq	%rcx, %r9
	adcxq	%r15, %r15
	adoxq	%r14, %r15
	adcxq	%rax, %rax
	movq	%r11, %rdx
	mulxq	%rdx, %rcx, %r11
	adoxq	%rcx, %rax
	adcxq	%r8, %r8
	adoxq	%r11, %r8
	adcxq	%r12, %r12
	movq	%r13, %rdx
	mulxq	%rdx, %rcx, %r11
	adoxq	%rcx, %r12
	adcxq	.Lp25519_maax_constant1(%rip), %r11
	adoxq	.Lp25519_maax_constant1(%rip), %r11
	movl	$0x26, %edx
	mulxq	%rax, %rax, %rcx
	xorl	%r13d, %r13d
	adcxq	%rax, %rdi
	mulxq	%r8, %rax, %r8
	adcxq	%rax, %rsi
	adoxq	%rcx, %rsi
	mulxq	%r12, %rax, %rcx
	adcxq	%rax, %r9
	adoxq	%r8, %r9
	mulxq	%r11, %rax, %r8
	adcxq	%rax, %r15
	adoxq	%rcx, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%r15, %rax
	shrdq	$63, %r8, %rax
	andq	.Lp25519_maax_constant0(%rip), %r15
	imulq	$19, %rax, %rax
	addq	%rax, %rdi
	adcq	$0, %rsi
	adcq	$0, %r9
	adcq	$0, %r15
	/* h = bb + 121666 e */
	movl	$0x1db42, %edx
	mulxq	%rbp, %rax, %rcx
	xorl	%r8d, %r8d
	adcxq	%rbx, %rax
	mulxq	%r10, %r8, %r11
	adcxq	736(%rsp), %r8
	adoxq	%rcx, %r8
	mulxq	728(%rsp), %rcx, %r12
	adcxq	720(%rsp), %rcx
	adoxq	%r11, %rcx
	mulxq	712(%rsp), %r11, %r13
	adcxq	704(%rsp), %r11
	adoxq	%r12, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %r13
	adoxq	.Lp25519_maax_constant1(%rip), %r13
	movq	%r11, %r12
	shrdq	$63, %r13, %r12
	andq	.Lp25519_maax_constant0(%rip), %r11
	imulq	$19, %r12, %r12
	addq	%r12, %rax
	adcq	$0, %r8
	adcq	$0, %rcx
	adcq	$0, %r11
	/* X2 = aa * bb */
	movq	696(%rsp), %rdx
	mulxq	736(%rsp), %r12, %r13
	movq	%r15, 744(%rsp)
	mulxq	%rbx, %r14, %r15
	addq	%r15, %r12
	movq	%r9, 752(%rsp)
	mulxq	720(%rsp), %r15, %r9
	adcq	%r13, %r15
	movq	%rsi, 760(%rsp)
	mulxq	704(%rsp), %r13, %rsi
	adcq	%r9, %r13
	adcq	$0, %rsi
	movq	672(%rsp), %rdx
	movq	%rdi, 696(%rsp)
	mulxq	%rbx, %r9, %rdi
	testl	%edx, %edx
	adcxq	%r9, %r12
	movq	%r10, 768(%rsp)
	mulxq	736(%rsp), %r9, %r10
	adcxq	%r9, %r15
	adoxq	%rdi, %r15
	mulxq	720(%rsp), %r9, %rdi
	adcxq	%r9, %r13
	adoxq	%r10, %r13
	mulxq	704(%rsp), %r9, %r10
	adcxq	%r9, %rsi
	adoxq	%rdi, %rsi
	adcxq	.Lp25519_maax_constant1(%rip), %r10
	adoxq	.Lp25519_maax_constant1(%rip), %r10
	movq	664(%rsp), %rdx
	mulxq	%rbx, %r9, %rdi
	testl	%edx, %edx
	adcxq	%r9, %r15
	movq	%r11, 672(%rsp)
	mulxq	736(%rsp), %r9, %r11
	adcxq	%r9, %r13
	adoxq	%rdi, %r13
	mulxq	720(%rsp), %r9, %rdi
	adcxq	%r9, %rsi
	adoxq	%r11, %rsi
	mulxq	704(%rsp), %r9, %r11
	adcxq	%r9, %r10
	adoxq	%rdi, %r10
	adcxq	.Lp25519_maax_constant1(%rip), %r11
	adoxq	.Lp25519_maax_constant1(%rip), %r11
	movq	656(%rsp), %rdx
	mulxq	%rbx, %r9, %rdi
	xorl	%ebx, %ebx
	adcxq	%r9, %r13
	mulxq	736(%rsp), %r9, %rbx
	adcxq	%r9, %rsi
	adoxq	%rdi, %rsi
	mulxq	720(%rsp), %r9, %rdi
	adcxq	%r9, %r10
	adoxq	%rbx, %r10
	mulxq	704(%rsp), %r9, %rbx
	adcxq	%r9, %r11
	adoxq	%rdi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movl	$0x26, %edx
	mulxq	%rsi, %r9, %rsi
	xorl	%edi, %edi
	adcxq	%r9, %r14
	mulxq	%r10, %r9, %r10
	adcxq	%r9, %r12
	adoxq	%rsi, %r12
	mulxq	%r11, %r9, %r11
	adcxq	%r9, %r15
	adoxq	%r10, %r15
	mulxq	%rbx, %r9, %r10
	adcxq	%r9, %r13
	adoxq	%r11, %r13
	adcxq	.Lp25519_maax_constant1(%rip), %r10
	adoxq	.Lp25519_maax_constant1(%rip), %r10
	movq	%r13, %r9
	shrdq	$63, %r10, %r9
	andq	.Lp25519_maax_constant0(%rip), %r13
	imulq	$19, %r9, %r9
	addq	%r9, %r14
	adcq	$0, %r12
	adcq	$0, %r15
	adcq	$0, %r13
	movq	%r14, 32(%rsp)
	movq	%r12, 40(%rsp)
	movq	%r15, 48(%rsp)
	movq	%r13, 56(%rsp)
	/* Z2 = e * h */
	movq	%rbp, %rdx
	mulxq	%r8, %r9, %r10
	mulxq	%rax, %r11, %rsi
	addq	%rsi, %r9
	mulxq	%rcx, %rsi, %rdi
	adcq	%r10, %rsi
	mulxq	672(%rsp), %r10, %rbx
	adcq	%rdi, %r10
	adcq	$0, %rbx
	movq	768(%rsp), %rdx
	mulxq	%rax, %rdi, %r12
	xorl	%r13d, %r13d
	adcxq	%rdi, %r9
	mulxq	%r8, %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r12, %rsi
	mulxq	%rcx, %rdi, %r12
	adcxq	%rdi, %r10
	adoxq	%r13, %r10
	mulxq	672(%rsp), %rdi, %r13
	adcxq	%rdi, %rbx
	adoxq	%r12, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r13
	adoxq	.Lp25519_maax_constant1(%rip), %r13
	movq	728(%rsp), %rdx
	mulxq	%rax, %rdi, %r12
	xorl	%r14d, %r14d
	adcxq	%rdi, %rsi
	mulxq	%r8, %rdi, %r14
	adcxq	%rdi, %r10
	adoxq	%r12, %r10
	mulxq	%rcx, %rdi, %r12
	adcxq	%rdi, %rbx
	adoxq	%r14, %rbx
	mulxq	672(%rsp), %rdi, %r14
	adcxq	%rdi, %r13
	adoxq	%r12, %r13
	adcxq	.Lp25519_maax_constant1(%rip), %r14
	adoxq	.Lp25519_maax_constant1(%rip), %r14
.Lp25519_maax_scalarmult_step1_5:
	movq	712(%rsp), %rdx
	mulxq	%rax, %rax, %rdi
	xorl	%r12d, %r12d
	adcxq	%rax, %r10
	mulxq	%r8, %rax, %r8
	adcxq	%rax, %rbx
	adoxq	%rdi, %rbx
	mulxq	%rcx, %rax, %rcx
	adcxq	%rax, %r13
	adoxq	%r8, %r13
	mulxq	672(%rsp), %rax, %r8
	adcxq	%rax, %r14
	adoxq	%rcx, %r14
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movl	$0x26, %edx
	mulxq	%rbx, %rax, %rcx
	xorl	%edi, %edi
	adcxq	%rax, %r11
	mulxq	%r13, %rax, %rdi
	adcxq	%rax, %r9
	adoxq	%rcx, %r9
	mulxq	%r14, %rax, %rcx
	adcxq	%rax, %rsi
	adoxq	%rdi, %rsi
	mulxq	%r8, %rax, %r8
	adcxq	%rax, %r10
	adoxq	%rcx, %r10
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%r10, %rax
	shrdq	$63, %r8, %rax
	andq	.Lp25519_maax_constant0(%rip), %r10
	imulq	$19, %rax, %rax
	addq	%rax, %r11
	adcq	$0, %r9
	adcq	$0, %rsi
	adcq	$0, %r10
	movq	%r11, 64(%rsp)
	movq	%r9, 72(%rsp)
	movq	%rsi, 80(%rsp)
	movq	%r10, 88(%rsp)
	/* X3 = f^2 */
	movq	680(%rsp), %rdx
	mulxq	688(%rsp), %rax, %rcx
	mulxq	648(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	640(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	648(%rsp), %rdx
	mulxq	688(%rsp), %rcx, %r11
	xorl	%esi, %esi
	adcxq	%rcx, %r9
	mulxq	640(%rsp), %rcx, %rsi
	adcxq	%rcx, %r10
	adoxq	%r11, %r10
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	688(%rsp), %rdx
	mulxq	640(%rsp), %rcx, %r11
	addq	%rcx, %rsi
	adcq	$0, %r11
	xorl	%ecx, %ecx
	adcxq	%r8, %r8
	movq	680(%rsp), %rdx
	mulxq	%rdx, %rcx, %rdi
	adoxq	%rdi, %r8
	adcxq	%rax, %rax
	movq	648(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %rax
	adcxq	%r9, %r9
	adoxq	%rbx, %r9
	adcxq	%r10, %r10
	movq	688(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %r10
	adcxq	%rsi, %rsi
	adoxq	%rbx, %rsi
	adcxq	%r11, %r11
	movq	640(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movl	$0x26, %edx
	mulxq	%r10, %r10, %rdi
	xorl	%r12d, %r12d
	adcxq	%r10, %rcx
	mulxq	%rsi, %r10, %rsi
	adcxq	%r10, %r8
	adoxq	%rdi, %r8
	mulxq	%r11, %r10, %r11
	adcxq	%r10, %rax
	adoxq	%rsi, %rax
	mulxq	%rbx, %r10, %rsi
	adcxq	%r10, %r9
	adoxq	%r11, %r9
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%r9, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %r9
	imulq	$19, %r10, %r10
	addq	%r10, %rcx
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rcx, 96(%rsp)
	movq	%r8, 104(%rsp)
	movq	%rax, 112(%rsp)
	movq	%r9, 120(%rsp)
	/* Z3 = gg * X1 */
	movq	696(%rsp), %rdx
	mulxq	168(%rsp), %rax, %rcx
	mulxq	160(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	176(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	184(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	760(%rsp), %rdx
	mulxq	160(%rsp), %r10, %rsi
	xorl	%edi, %edi
	adcxq	%r10, %rax
	mulxq	168(%rsp), %r10, %rdi
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	176(%rsp), %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%rdi, %rcx
	mulxq	184(%rsp), %r10, %rdi
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rdi
	adoxq	.Lp25519_maax_constant1(%rip), %rdi
	movq	752(%rsp), %rdx
	mulxq	160(%rsp), %r10, %rsi
	xorl	%ebx, %ebx
	adcxq	%r10, %r9
	mulxq	168(%rsp), %r10, %rbx
	adcxq	%r10, %rcx
	adoxq	%rsi, %rcx
	mulxq	176(%rsp), %r10, %rsi
	adcxq	%r10, %r11
	adoxq	%rbx, %r11
	mulxq	184(%rsp), %r10, %rbx
	adcxq	%r10, %rdi
	adoxq	%rsi, %rdi
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	744(%rsp), %rdx
	mulxq	160(%rsp), %r10, %rsi
	xorl	%r12d, %r12d
	adcxq	%r10, %rcx
	mulxq	168(%rsp), %r10, %r12
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	mulxq	176(%rsp), %r10, %rsi
	adcxq	%r10, %rdi
	adoxq	%r12, %rdi
	mulxq	184(%rsp), %r10, %r12
	adcxq	%r10, %rbx
	adoxq	%rsi, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movl	$0x26, %edx
	mulxq	%r11, %r10, %r11
	xorl	%esi, %esi
	adcxq	%r10, %r8
	mulxq	%rdi, %r10, %rsi
	adcxq	%r10, %rax
	adoxq	%r11, %rax
	mulxq	%rbx, %r10, %r11
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	%r12, %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%r11, %rcx
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%rcx, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 128(%rsp)
	movq	%rax, 136(%rsp)
	movq	%r9, 144(%rsp)
	movq	%rcx, 152(%rsp)
.Lp25519_maax_scalarmult_step1_end:
	subq	$1, 232(%rsp)
	jnc	.Lp25519_maax_scalarmult_loop1
	movq	$2, 232(%rsp)
	.p2align	6
.Lp25519_maax_scalarmult_loop2:
	/* swap = this bit of the scalar xor the one before */
	movq	232(%rsp), %rax
	shrq	$6, %rax
	movq	192(%rsp,%rax,8), %rax
	movq	232(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	224(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 224(%rsp)
.Lp25519_maax_scalarmult_step2:
	/* a = X2 + Z2 */
	movq	32(%rsp), %rax
	addq	64(%rsp), %rax
	movq	40(%rsp), %rcx
	adcq	72(%rsp), %rcx
	movq	48(%rsp), %r8
	adcq	80(%rsp), %r8
	movq	56(%rsp), %r9
	adcq	88(%rsp), %r9
	sbbq	%r10, %r10
	andq	$38, %r10
	addq	%r10, %rax
	/* b = X2 - Z2 */
	movq	32(%rsp), %r10
	subq	64(%rsp), %r10
	movq	40(%rsp), %r11
	sbbq	72(%rsp), %r11
	movq	48(%rsp), %rsi
	sbbq	80(%rsp), %rsi
	movq	56(%rsp), %rdi
	sbbq	88(%rsp), %rdi
	sbbq	%rbx, %rbx
	andq	$38, %rbx
	subq	%rbx, %r10
	sbbq	$0, %r11
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	/* c = X3 + Z3 */
	movq	96(%rsp), %rbx
	addq	128(%rsp), %rbx
	movq	104(%rsp), %r12
	adcq	136(%rsp), %r12
	movq	112(%rsp), %r13
	adcq	144(%rsp), %r13
	movq	120(%rsp), %r14
	adcq	152(%rsp), %r14
	sbbq	%r15, %r15
	andq	$38, %r15
	addq	%r15, %rbx
	/* d = X3 - Z3 */
	movq	96(%rsp), %r15
	subq	128(%rsp), %r15
	movq	104(%rsp), %rbp
	sbbq	136(%rsp), %rbp
	movq	%rdi, 640(%rsp)
	movq	112(%rsp), %rdi
	sbbq	144(%rsp), %rdi
	movq	%rsi, 648(%rsp)
	movq	120(%rsp), %rsi
	sbbq	152(%rsp), %rsi
	movq	%r11, 656(%rsp)
	sbbq	%r11, %r11
	andq	$38, %r11
	subq	%r11, %r15
	sbbq	$0, %rbp
	sbbq	$0, %rdi
	sbbq	$0, %rsi
	/* s = c if swap else a */
	movq	0(%rsp), %r11
	btq	$0, %r11
.Lp25519_maax_scalarmult_step2_1:
	cmovcq	%rbx, %rax
	cmovcq	%r12, %rcx
	cmovcq	%r13, %r8
	cmovcq	%r14, %r9
	/* aa = s^2 */
	movq	%rax, %rdx
	mulxq	%r8, %rax, %rbx
	mulxq	%rcx, %r12, %r13
	addq	%r13, %rax
	mulxq	%r9, %r13, %r14
	adcq	%rbx, %r13
	adcq	$0, %r14
	movq	%rdx, %rbx
	movq	%rcx, %rdx
	mulxq	%r8, %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %r13
	movq	%rsi, 664(%rsp)
	mulxq	%r9, %rcx, %rsi
	adcxq	%rcx, %r14
	adoxq	%r11, %r14
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%rdx, %rcx
	movq	%r8, %rdx
	mulxq	%r9, %r8, %r11
	addq	%r8, %rsi
	adcq	$0, %r11
	xorl	%r8d, %r8d
	adcxq	%r12, %r12
.Lp25519_maax_scalarmult_step2_2:
	movq	%rdx, %r8
	movq	%rbx, %rdx
	movq	%rdi, 672(%rsp)
	mulxq	%rdx, %rbx, %rdi
	adoxq	%rdi, %r12
	adcxq	%rax, %rax
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %rdi
	adoxq	%rcx, %rax
	adcxq	%r13, %r13
	adoxq	%rdi, %r13
	adcxq	%r14, %r14
	movq	%r8, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r14
	adcxq	%rsi, %rsi
	adoxq	%r8, %rsi
	adcxq	%r11, %r11
	movq	%r9, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movl	$0x26, %edx
	mulxq	%r14, %rcx, %r9
	xorl	%edi, %edi
	adcxq	%rcx, %rbx
	mulxq	%rsi, %rcx, %rsi
	adcxq	%rcx, %r12
	adoxq	%r9, %r12
	mulxq	%r11, %rcx, %r9
	adcxq	%rcx, %rax
	adoxq	%rsi, %rax
	mulxq	%r8, %rcx, %r8
	adcxq	%rcx, %r13
	adoxq	%r9, %r13
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%r13, %rcx
	shrdq	$63, %r8, %rcx
	andq	.Lp25519_maax_constant0(%rip), %r13
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rbx
	adcq	$0, %r12
	adcq	$0, %rax
	adcq	$0, %r13
	/* t = d if swap else b */
	movq	0(%rsp), %rcx
	btq	$0, %rcx
	cmovcq	%r15, %r10
	movq	656(%rsp), %rcx
	cmovcq	%rbp, %rcx
	movq	648(%rsp), %r8
	cmovcq	672(%rsp), %r8
	movq	640(%rsp), %r9
	cmovcq	664(%rsp), %r9
	/* bb = t^2 */
	movq	%r10, %rdx
	mulxq	%r8, %r10, %r11
	mulxq	%rcx, %rsi, %rdi
	addq	%rdi, %r10
	mulxq	%r9, %rdi, %r14
	adcq	%r11, %rdi
	adcq	$0, %r14
	movq	%rdx, %r11
	movq	%rcx, %rdx
	mulxq	%r8, %rcx, %r15
	xorl	%ebp, %ebp
	adcxq	%rcx, %rdi
	mulxq	%r9, %rcx, %rbp
	adcxq	%rcx, %r14
	adoxq	%r15, %r14
	adcxq	.Lp25519_maax_constant1(%rip), %rbp
	adoxq	.Lp25519_maax_constant1(%rip), %rbp
	movq	%rdx, %rcx
	movq	%r8, %rdx
	mulxq	%r9, %r8, %r15
	addq	%r8, %rbp
	adcq	$0, %r15
	xorl	%r8d, %r8d
	adcxq	%rsi, %rsi
.Lp25519_maax_scalarmult_step2_3:
	movq	%rdx, %r8
	movq	%r11, %rdx
	movq	%r13, 640(%rsp)
	mulxq	%rdx, %r11, %r13
	adoxq	%r13, %rsi
	adcxq	%r10, %r10
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %r13
	adoxq	%rcx, %r10
	adcxq	%rdi, %rdi
	adoxq	%r13, %rdi
	adcxq	%r14, %r14
	movq	%r8, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r14
	adcxq	%rbp, %rbp
	adoxq	%r8, %rbp
	adcxq	%r15, %r15
	movq	%r9, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movl	$0x26, %edx
	mulxq	%r14, %rcx, %r9
	xorl	%r13d, %r13d
	adcxq	%rcx, %r11
	mulxq	%rbp, %rcx, %r13
	adcxq	%rcx, %rsi
	adoxq	%r9, %rsi
	mulxq	%r15, %rcx, %r9
	adcxq	%rcx, %r10
	adoxq	%r13, %r10
	mulxq	%r8, %rcx, %r8
	adcxq	%rcx, %rdi
	adoxq	%r9, %rdi
	adcxq	.Lp25519_maax_constant1(%rip), %r8
	adoxq	.Lp25519_maax_constant1(%rip), %r8
	movq	%rdi, %rcx
	shrdq	$63, %r8, %rcx
	andq	.Lp25519_maax_constant0(%rip), %rdi
	imulq	$19, %rcx, %rcx
	addq	%rcx, %r11
	adcq	$0, %rsi
	adcq	$0, %r10
	adcq	$0, %rdi
	/* e = aa - bb */
	movq	%rbx, %rcx
	subq	%r11, %rcx
	movq	%r12, %r8
	sbbq	%rsi, %r8
	movq	%rax, %r9
	sbbq	%r10, %r9
	movq	640(%rsp), %r13
	sbbq	%rdi, %r13
	sbbq	%r14, %r14
	andq	%rdx, %r14
	subq	%r14, %rcx
	sbbq	$0, %r8
	sbbq	$0, %r9
	sbbq	$0, %r13
	/* h = bb + 121666 e */
	movl	$0x1db42, %edx
	mulxq	%rcx, %r14, %r15
	xorl	%ebp, %ebp
	adcxq	%r11, %r14
	movq	%r8, 648(%rsp)
	mulxq	%r8, %rbp, %r8
	adcxq	%rsi, %rbp
	adoxq	%r15, %rbp
	movq	%r9, 656(%rsp)
	mulxq	%r9, %r15, %r9
	adcxq	%r10, %r15
	adoxq	%r8, %r15
	movq	%r13, 664(%rsp)
	mulxq	%r13, %r8, %r13
	adcxq	%rdi, %r8
	adoxq	%r9, %r8
	adcxq	.Lp25519_maax_constant1(%rip), %r13
	adoxq	.Lp25519_maax_constant1(%rip), %r13
	movq	%r8, %r9
	shrdq	$63, %r13, %r9
	andq	.Lp25519_maax_constant0(%rip), %r8
	imulq	$19, %r9, %r9
	addq	%r9, %r14
	adcq	$0, %rbp
	adcq	$0, %r15
	adcq	$0, %r8
	/* X2 = aa * bb */
	movq	%rbx, %rdx
	mulxq	%rsi, %r9, %rbx
	movq	%r8, 672(%rsp)
	mulxq	%r11, %r13, %r8
	addq	%r8, %r9
	movq	%r15, 680(%rsp)
	mulxq	%r10, %r8, %r15
	adcq	%rbx, %r8
	movq	%r14, 688(%rsp)
	mulxq	%rdi, %rbx, %r14
	adcq	%r15, %rbx
	adcq	$0, %r14
	movq	%r12, %rdx
	mulxq	%r11, %r12, %r15
	testl	%edx, %edx
	adcxq	%r12, %r9
	movq	%rcx, 696(%rsp)
	mulxq	%rsi, %r12, %rcx
	adcxq	%r12, %r8
	adoxq	%r15, %r8
	mulxq	%r10, %r12, %r15
	adcxq	%r12, %rbx
	adoxq	%rcx, %rbx
	mulxq	%rdi, %rcx, %r12
	adcxq	%rcx, %r14
	adoxq	%r15, %r14
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movq	%rax, %rdx
	mulxq	%r11, %rax, %rcx
	xorl	%r15d, %r15d
	adcxq	%rax, %r8
	mulxq	%rsi, %rax, %r15
	adcxq	%rax, %rbx
	adoxq	%rcx, %rbx
	mulxq	%r10, %rax, %rcx
	adcxq	%rax, %r14
	adoxq	%r15, %r14
	mulxq	%rdi, %rax, %r15
	adcxq	%rax, %r12
	adoxq	%rcx, %r12
	adcxq	.Lp25519_maax_constant1(%rip), %r15
	adoxq	.Lp25519_maax_constant1(%rip), %r15
.Lp25519_maax_scalarmult_step2_4:
	movq	640(%rsp), %rdx
	mulxq	%r11, %rax, %rcx
	xorl	%r11d, %r11d
	adcxq	%rax, %rbx
	mulxq	%rsi, %rax, %r11
	adcxq	%rax, %r14
	adoxq	%rcx, %r14
	mulxq	%r10, %rax, %rcx
	adcxq	%rax, %r12
	adoxq	%r11, %r12
	mulxq	%rdi, %rax, %r10
	adcxq	%rax, %r15
	adoxq	%rcx, %r15
	adcxq	.Lp25519_maax_constant1(%rip), %r10
	adoxq	.Lp25519_maax_constant1(%rip), %r10
	movl	$0x26, %edx
	mulxq	%r14, %rax, %rcx
	xorl	%r11d, %r11d
	adcxq	%rax, %r13
	mulxq	%r12, %rax, %r11
	adcxq	%rax, %r9
	adoxq	%rcx, %r9
	mulxq	%r15, %rax, %rcx
	adcxq	%rax, %r8
	adoxq	%r11, %r8
	mulxq	%r10, %rax, %r10
	adcxq	%rax, %rbx
	adoxq	%rcx, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r10
	adoxq	.Lp25519_maax_constant1(%rip), %r10
	movq	%rbx, %rax
	shrdq	$63, %r10, %rax
	andq	.Lp25519_maax_constant0(%rip), %rbx
	imulq	$19, %rax, %rax
	addq	%rax, %r13
	adcq	$0, %r9
	adcq	$0, %r8
	adcq	$0, %rbx
	movq	%r13, 32(%rsp)
	movq	%r9, 40(%rsp)
	movq	%r8, 48(%rsp)
	movq	%rbx, 56(%rsp)
	/* Z2 = e * h */
	movq	696(%rsp), %rdx
	mulxq	%rbp, %rax, %rcx
	mulxq	688(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	680(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	672(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	648(%rsp), %rdx
	mulxq	688(%rsp), %r10, %rsi
	xorl	%edi, %edi
	adcxq	%r10, %rax
	mulxq	%rbp, %r10, %rdi
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	680(%rsp), %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%rdi, %rcx
	mulxq	672(%rsp), %r10, %rdi
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rdi
	adoxq	.Lp25519_maax_constant1(%rip), %rdi
	movq	656(%rsp), %rdx
	mulxq	688(%rsp), %r10, %rsi
	xorl	%ebx, %ebx
	adcxq	%r10, %r9
	mulxq	%rbp, %r10, %rbx
	adcxq	%r10, %rcx
	adoxq	%rsi, %rcx
	mulxq	680(%rsp), %r10, %rsi
	adcxq	%r10, %r11
	adoxq	%rbx, %r11
	mulxq	672(%rsp), %r10, %rbx
	adcxq	%r10, %rdi
	adoxq	%rsi, %rdi
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	664(%rsp), %rdx
	mulxq	688(%rsp), %r10, %rsi
	xorl	%r12d, %r12d
	adcxq	%r10, %rcx
	mulxq	%rbp, %r10, %r12
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	mulxq	680(%rsp), %r10, %rsi
	adcxq	%r10, %rdi
	adoxq	%r12, %rdi
	mulxq	672(%rsp), %r10, %r12
	adcxq	%r10, %rbx
	adoxq	%rsi, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movl	$0x26, %edx
	mulxq	%r11, %r10, %r11
	xorl	%esi, %esi
	adcxq	%r10, %r8
	mulxq	%rdi, %r10, %rsi
	adcxq	%r10, %rax
	adoxq	%r11, %rax
	mulxq	%rbx, %r10, %r11
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	%r12, %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%r11, %rcx
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%rcx, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 64(%rsp)
	movq	%rax, 72(%rsp)
	movq	%r9, 80(%rsp)
	movq	%rcx, 88(%rsp)
.Lp25519_maax_scalarmult_step2_end:
	subq	$1, 232(%rsp)
	jnc	.Lp25519_maax_scalarmult_loop2
.Lp25519_maax_scalarmult_step3:
	/* x = Z2 */
	movq	32(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 360(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 368(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	64(%rsp), %rax
	movq	%rax, 256(%rsp)
	movq	72(%rsp), %rax
	movq	%rax, 264(%rsp)
	movq	80(%rsp), %rax
	movq	%rax, 272(%rsp)
	movq	88(%rsp), %rax
	movq	%rax, 280(%rsp)
.Lp25519_maax_scalarmult_step3_end:
	/* keep x^1 */
	movq	256(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 408(%rsp)
	call	.Lp25519_maax_scalarmult_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	/* keep x^3 */
	movq	256(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 440(%rsp)
	call	.Lp25519_maax_scalarmult_square
	call	.Lp25519_maax_scalarmult_square
	/* times x^3 */
	movq	416(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	call	.Lp25519_maax_scalarmult_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	/* keep x^31 */
	movq	256(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	$4, 320(%rsp)
.Lp25519_maax_scalarmult_loop3:
	call	.Lp25519_maax_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_loop3
	/* times x^31 */
	movq	448(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	/* keep x^(2^10 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 480(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 488(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 504(%rsp)
	movq	$4, 320(%rsp)
.Lp25519_maax_scalarmult_loop4:
	call	.Lp25519_maax_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_loop4
	/* times x^31 */
	movq	448(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	/* keep x^(2^15 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	$14, 320(%rsp)
.Lp25519_maax_scalarmult_loop5:
	call	.Lp25519_maax_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_loop5
	/* times x^(2^15 - 1) */
	movq	512(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	/* keep x^(2^30 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 568(%rsp)
	movq	$29, 320(%rsp)
.Lp25519_maax_scalarmult_loop6:
	call	.Lp25519_maax_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_loop6
	/* times x^(2^30 - 1) */
	movq	544(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	/* keep x^(2^60 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 592(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 600(%rsp)
	movq	$59, 320(%rsp)
.Lp25519_maax_scalarmult_loop7:
	call	.Lp25519_maax_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_loop7
	/* times x^(2^60 - 1) */
	movq	576(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	/* keep x^(2^120 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	$119, 320(%rsp)
.Lp25519_maax_scalarmult_loop8:
	call	.Lp25519_maax_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_loop8
	/* times x^(2^120 - 1) */
	movq	608(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	movq	$9, 320(%rsp)
.Lp25519_maax_scalarmult_loop9:
	call	.Lp25519_maax_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_maax_scalarmult_loop9
	/* times x^(2^10 - 1) */
	movq	480(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	call	.Lp25519_maax_scalarmult_square
	call	.Lp25519_maax_scalarmult_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	call	.Lp25519_maax_scalarmult_square
	call	.Lp25519_maax_scalarmult_square
	call	.Lp25519_maax_scalarmult_square
	/* times x^3 */
	movq	416(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
	/* times X2 */
	movq	352(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_maax_scalarmult_multiply
.Lp25519_maax_scalarmult_step6:
	/* out = the least residue of X2 / Z2 */
	movq	280(%rsp), %rax
	shrq	$63, %rax
	movq	280(%rsp), %rcx
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	256(%rsp), %rax
	movq	264(%rsp), %r8
	adcq	$0, %r8
	movq	272(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	.Lp25519_maax_constant0(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	240(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
.Lp25519_maax_scalarmult_step6_end:
	addq	$776, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_maax_scalarmult_square:
.Lp25519_maax_scalarmult_step4:
	/* result = x^2 */
	movq	264(%rsp), %rdx
	mulxq	280(%rsp), %rax, %rcx
	mulxq	272(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	288(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	272(%rsp), %rdx
	mulxq	280(%rsp), %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %r9
	mulxq	288(%rsp), %rcx, %rsi
	adcxq	%rcx, %r10
	adoxq	%r11, %r10
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	280(%rsp), %rdx
	mulxq	288(%rsp), %rcx, %r11
	addq	%rcx, %rsi
	adcq	$0, %r11
	xorl	%ecx, %ecx
	adcxq	%r8, %r8
	movq	264(%rsp), %rdx
	mulxq	%rdx, %rcx, %rdi
	adoxq	%rdi, %r8
	adcxq	%rax, %rax
	movq	272(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %rax
	adcxq	%r9, %r9
	adoxq	%rbx, %r9
	adcxq	%r10, %r10
	movq	280(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %r10
	adcxq	%rsi, %rsi
	adoxq	%rbx, %rsi
	adcxq	%r11, %r11
	movq	288(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	adoxq	%rdi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movl	$0x26, %edx
	mulxq	%r10, %r10, %rdi
	testl	%edx, %edx
	adcxq	%r10, %rcx
	mulxq	%rsi, %r10, %rsi
	adcxq	%r10, %r8
	adoxq	%rdi, %r8
	mulxq	%r11, %r10, %r11
	adcxq	%r10, %rax
	adoxq	%rsi, %rax
	mulxq	%rbx, %r10, %rsi
	adcxq	%r10, %r9
	adoxq	%r11, %r9
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%r9, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %r9
	imulq	$19, %r10, %r10
	addq	%r10, %rcx
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rcx, 264(%rsp)
	movq	%r8, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	%r9, 288(%rsp)
.Lp25519_maax_scalarmult_step4_end:
	ret
	.p2align	6
.Lp25519_maax_scalarmult_multiply:
.Lp25519_maax_scalarmult_step5:
	/* result = x * y */
	movq	264(%rsp), %rdx
	mulxq	304(%rsp), %rax, %rcx
	mulxq	296(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	312(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	320(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	272(%rsp), %rdx
	mulxq	296(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %rax
	mulxq	304(%rsp), %r10, %rdi
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	312(%rsp), %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%rdi, %rcx
	mulxq	320(%rsp), %r10, %rdi
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	adcxq	.Lp25519_maax_constant1(%rip), %rdi
	adoxq	.Lp25519_maax_constant1(%rip), %rdi
	movq	280(%rsp), %rdx
	mulxq	296(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %r9
	mulxq	304(%rsp), %r10, %rbx
	adcxq	%r10, %rcx
	adoxq	%rsi, %rcx
	mulxq	312(%rsp), %r10, %rsi
	adcxq	%r10, %r11
	adoxq	%rbx, %r11
	mulxq	320(%rsp), %r10, %rbx
	adcxq	%r10, %rdi
	adoxq	%rsi, %rdi
	adcxq	.Lp25519_maax_constant1(%rip), %rbx
	adoxq	.Lp25519_maax_constant1(%rip), %rbx
	movq	288(%rsp), %rdx
	mulxq	296(%rsp), %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %rcx
	mulxq	304(%rsp), %r10, %r12
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	mulxq	312(%rsp), %r10, %rsi
	adcxq	%r10, %rdi
	adoxq	%r12, %rdi
	mulxq	320(%rsp), %r10, %r12
	adcxq	%r10, %rbx
	adoxq	%rsi, %rbx
	adcxq	.Lp25519_maax_constant1(%rip), %r12
	adoxq	.Lp25519_maax_constant1(%rip), %r12
	movl	$0x26, %edx
	mulxq	%r11, %r10, %r11
	xorl	%esi, %esi
	adcxq	%r10, %r8
	mulxq	%rdi, %r10, %rsi
	adcxq	%r10, %rax
	adoxq	%r11, %rax
	mulxq	%rbx, %r10, %r11
	adcxq	%r10, %r9
	adoxq	%rsi, %r9
	mulxq	%r12, %r10, %rsi
	adcxq	%r10, %rcx
	adoxq	%r11, %rcx
	adcxq	.Lp25519_maax_constant1(%rip), %rsi
	adoxq	.Lp25519_maax_constant1(%rip), %rsi
	movq	%rcx, %r10
	shrdq	$63, %rsi, %r10
	andq	.Lp25519_maax_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 264(%rsp)
	movq	%rax, 272(%rsp)
	movq	%r9, 280(%rsp)
	movq	%rcx, 288(%rsp)
.Lp25519_maax_scalarmult_step5_end:
	ret
	.size	p25519_maax_scalarmult, . - p25519_maax_scalarmult

	.section .rodata
	.p2align 5
.Lp25519_maax_constant0:
	.quad	0x7fffffffffffffff
.Lp25519_maax_constant1:
	.quad	0x0000000000000000
.Lp25519_maax_constant2:
	.quad	0x4000000000000000

	.section .note.GNU-stack, "", @progbits
