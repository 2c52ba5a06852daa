/* Generated and proved by limbsmith 0.1.0 from p25519. Licence: MIT-0.
 *
 * p = 2^255 - 19
 * Curve: y^2 = x^3 + 486662 x^2 + x, base u = 9, cofactor 8
 * Needs: x86-64, BMI2; System V calling convention.
 * layout(mxaa, Saturated(4), multiply=mulSLDCC(), reduce=reduceSLPMP())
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
 * To prove this file again, keep p25519_mxaa.json beside it and run `limbcheck` on the folder.
 * The contract refers to the labels named step.
 */

	.text

/* void p25519_mxaa_from_bytes(uint64_t *r, const uint8_t *in)
 * r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted.
 * r in rdi, in in rsi; 0 bytes of stack.
 */
	.globl	p25519_mxaa_from_bytes
	.type	p25519_mxaa_from_bytes, @function
	.p2align 6
p25519_mxaa_from_bytes:
	/* r in limbs */
	movq	24(%rsi), %rax
	andq	.Lp25519_mxaa_constant0(%rip), %rax
	movq	0(%rsi), %rcx
	movq	%rcx, 0(%rdi)
	movq	8(%rsi), %rcx
	movq	%rcx, 8(%rdi)
	movq	16(%rsi), %rcx
	movq	%rcx, 16(%rdi)
	movq	%rax, 24(%rdi)
	ret
	.size	p25519_mxaa_from_bytes, . - p25519_mxaa_from_bytes

/* void p25519_mxaa_to_bytes(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi; 0 bytes of stack.
 */
	.globl	p25519_mxaa_to_bytes
	.type	p25519_mxaa_to_bytes, @function
	.p2align 6
p25519_mxaa_to_bytes:
	/* the least residue of a */
	movq	24(%rsi), %rax
	shrq	$63, %rax
	movq	24(%rsi), %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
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
	sbbq	.Lp25519_mxaa_constant0(%rip), %rdx
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdx
	movq	%r10, 0(%rdi)
	movq	%r11, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rdx, 24(%rdi)
	ret
	.size	p25519_mxaa_to_bytes, . - p25519_mxaa_to_bytes

/* void p25519_mxaa_add(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx; 0 bytes of stack.
 */
	.globl	p25519_mxaa_add
	.type	p25519_mxaa_add, @function
	.p2align 6
p25519_mxaa_add:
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
	.size	p25519_mxaa_add, . - p25519_mxaa_add

/* void p25519_mxaa_sub(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx; 0 bytes of stack.
 */
	.globl	p25519_mxaa_sub
	.type	p25519_mxaa_sub, @function
	.p2align 6
p25519_mxaa_sub:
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
	.size	p25519_mxaa_sub, . - p25519_mxaa_sub

/* void p25519_mxaa_neg(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi; 0 bytes of stack.
 */
	.globl	p25519_mxaa_neg
	.type	p25519_mxaa_neg, @function
	.p2align 6
p25519_mxaa_neg:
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
	.size	p25519_mxaa_neg, . - p25519_mxaa_neg

/* void p25519_mxaa_mul(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx; 64 bytes of stack.
 */
	.globl	p25519_mxaa_mul
	.type	p25519_mxaa_mul, @function
	.p2align 6
p25519_mxaa_mul:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$16, %rsp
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
	mulxq	8(%rax), %r11, %r12
	mulxq	0(%rax), %r13, %r14
	addq	%r14, %r11
	mulxq	16(%rax), %r14, %r15
	adcq	%r12, %r14
	mulxq	24(%rax), %r12, %rbp
	adcq	%r15, %r12
	adcq	$0, %rbp
	addq	%r13, %rcx
	adcq	%r11, %r10
	adcq	%r14, %r8
	adcq	%r12, %rbx
	adcq	$0, %rbp
	movq	16(%rsi), %rdx
	mulxq	8(%rax), %r11, %r12
	mulxq	0(%rax), %r13, %r14
	addq	%r14, %r11
	mulxq	16(%rax), %r14, %r15
	adcq	%r12, %r14
	movq	%rdi, 0(%rsp)
	mulxq	24(%rax), %r12, %rdi
	adcq	%r15, %r12
	adcq	$0, %rdi
	addq	%r13, %r10
	adcq	%r11, %r8
	adcq	%r14, %rbx
	adcq	%r12, %rbp
	adcq	$0, %rdi
	movq	24(%rsi), %rdx
	mulxq	8(%rax), %r11, %r12
	mulxq	0(%rax), %r13, %r14
	addq	%r14, %r11
	mulxq	16(%rax), %r14, %r15
	adcq	%r12, %r14
	movq	%rax, 8(%rsp)
	mulxq	24(%rax), %r12, %rax
	adcq	%r15, %r12
	adcq	$0, %rax
	addq	%r13, %r8
	adcq	%r11, %rbx
	adcq	%r14, %rbp
	adcq	%r12, %rdi
	adcq	$0, %rax
	movl	$0x26, %edx
	mulxq	%rbp, %r11, %rsi
	mulxq	%rbx, %rbx, %r12
	addq	%r12, %r11
	mulxq	%rdi, %rdi, %r12
	adcq	%rsi, %rdi
	mulxq	%rax, %rax, %rsi
	adcq	%r12, %rax
	adcq	$0, %rsi
	addq	%rbx, %r9
	adcq	%r11, %rcx
	adcq	%rdi, %r10
	adcq	%rax, %r8
	adcq	$0, %rsi
	movq	%r8, %rax
	shrdq	$63, %rsi, %rax
	andq	.Lp25519_mxaa_constant0(%rip), %r8
	imulq	$19, %rax, %rax
	addq	%rax, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r8
	movq	0(%rsp), %rax
	movq	%r9, 0(%rax)
	movq	%rcx, 8(%rax)
	movq	%r10, 16(%rax)
	movq	%r8, 24(%rax)
	addq	$16, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p25519_mxaa_mul, . - p25519_mxaa_mul

/* void p25519_mxaa_sqr(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi; 32 bytes of stack.
 */
	.globl	p25519_mxaa_sqr
	.type	p25519_mxaa_sqr, @function
	.p2align 6
p25519_mxaa_sqr:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	/* r = a^2 */
	movq	0(%rsi), %rdx
	mulxq	16(%rsi), %rax, %rcx
	mulxq	8(%rsi), %r8, %r9
	addq	%r9, %rax
	mulxq	24(%rsi), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	8(%rsi), %rdx
	mulxq	24(%rsi), %rcx, %r11
	mulxq	16(%rsi), %rbx, %r12
	addq	%r12, %rcx
	adcq	$0, %r11
	addq	%rbx, %r9
	adcq	%rcx, %r10
	adcq	$0, %r11
	movq	16(%rsi), %rdx
	mulxq	24(%rsi), %rcx, %rbx
	addq	%rcx, %r11
	adcq	$0, %rbx
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rbx, %rbx
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	0(%rsi), %rdx
	mulxq	%rdx, %r12, %r13
	addq	%r13, %r8
	movq	8(%rsi), %rdx
	mulxq	%rdx, %r13, %r14
	adcq	%r13, %rax
	adcq	%r14, %r9
	movq	16(%rsi), %rdx
	mulxq	%rdx, %r13, %r14
	adcq	%r13, %r10
	adcq	%r14, %r11
	movq	24(%rsi), %rdx
	mulxq	%rdx, %r13, %r14
	adcq	%r13, %rbx
	adcq	%r14, %rcx
	movl	$0x26, %edx
	mulxq	%r11, %r11, %rsi
	mulxq	%r10, %r10, %r13
	addq	%r13, %r11
	mulxq	%rbx, %rbx, %r13
	adcq	%rsi, %rbx
	mulxq	%rcx, %rcx, %rsi
	adcq	%r13, %rcx
	adcq	$0, %rsi
	addq	%r10, %r12
	adcq	%r11, %r8
	adcq	%rbx, %rax
	adcq	%rcx, %r9
	adcq	$0, %rsi
	movq	%r9, %rcx
	shrdq	$63, %rsi, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r9
	imulq	$19, %rcx, %rcx
	addq	%rcx, %r12
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%r12, 0(%rdi)
	movq	%r8, 8(%rdi)
	movq	%rax, 16(%rdi)
	movq	%r9, 24(%rdi)
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p25519_mxaa_sqr, . - p25519_mxaa_sqr

/* void p25519_mxaa_mul_small(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx; 0 bytes of stack.
 */
	.globl	p25519_mxaa_mul_small
	.type	p25519_mxaa_mul_small, @function
	.p2align 6
p25519_mxaa_mul_small:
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
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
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
	.size	p25519_mxaa_mul_small, . - p25519_mxaa_mul_small

/* void p25519_mxaa_cswap(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx; 0 bytes of stack.
 */
	.globl	p25519_mxaa_cswap
	.type	p25519_mxaa_cswap, @function
	.p2align 6
p25519_mxaa_cswap:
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
	.size	p25519_mxaa_cswap, . - p25519_mxaa_cswap

/* int p25519_mxaa_equal(const uint64_t *a, const uint64_t *b)
 * 1 if a = b, else 0.
 * a in rdi, b in rsi; 0 bytes of stack.
 */
	.globl	p25519_mxaa_equal
	.type	p25519_mxaa_equal, @function
	.p2align 6
p25519_mxaa_equal:
.Lp25519_mxaa_equal_step0:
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
	andq	.Lp25519_mxaa_constant0(%rip), %r9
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
	sbbq	.Lp25519_mxaa_constant0(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	/* whether difference is zero */
.Lp25519_mxaa_equal_step0_1:
	subq	$1, %r10
	sbbq	$0, %r11
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp25519_mxaa_equal_step0_end:
	ret
	.size	p25519_mxaa_equal, . - p25519_mxaa_equal

/* int p25519_mxaa_sqrt(uint64_t *r, const uint64_t *a)
 * 1 if a is a square, and then r^2 = a. Else 0.
 * r in rdi, a in rsi; 528 bytes of stack.
 */
	.globl	p25519_mxaa_sqrt
	.type	p25519_mxaa_sqrt, @function
	.p2align 6
p25519_mxaa_sqrt:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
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
.Lp25519_mxaa_sqrt_step0:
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
.Lp25519_mxaa_sqrt_step0_end:
	/* keep x^1 */
	movq	0(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 152(%rsp)
	call	.Lp25519_mxaa_sqrt_square
	/* times x^1 */
	movq	128(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
	/* keep x^3 */
	movq	0(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 184(%rsp)
	call	.Lp25519_mxaa_sqrt_square
	call	.Lp25519_mxaa_sqrt_square
	/* times x^3 */
	movq	160(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
	call	.Lp25519_mxaa_sqrt_square
	/* times x^1 */
	movq	128(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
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
.Lp25519_mxaa_sqrt_loop1:
	call	.Lp25519_mxaa_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_sqrt_loop1
	/* times x^31 */
	movq	192(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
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
.Lp25519_mxaa_sqrt_loop2:
	call	.Lp25519_mxaa_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_sqrt_loop2
	/* times x^31 */
	movq	192(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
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
.Lp25519_mxaa_sqrt_loop3:
	call	.Lp25519_mxaa_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_sqrt_loop3
	/* times x^(2^15 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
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
.Lp25519_mxaa_sqrt_loop4:
	call	.Lp25519_mxaa_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_sqrt_loop4
	/* times x^(2^30 - 1) */
	movq	288(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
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
.Lp25519_mxaa_sqrt_loop5:
	call	.Lp25519_mxaa_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_sqrt_loop5
	/* times x^(2^60 - 1) */
	movq	320(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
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
.Lp25519_mxaa_sqrt_loop6:
	call	.Lp25519_mxaa_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_sqrt_loop6
	/* times x^(2^120 - 1) */
	movq	352(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
	movq	$9, 64(%rsp)
.Lp25519_mxaa_sqrt_loop7:
	call	.Lp25519_mxaa_sqrt_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_sqrt_loop7
	/* times x^(2^10 - 1) */
	movq	224(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
	call	.Lp25519_mxaa_sqrt_square
	call	.Lp25519_mxaa_sqrt_square
	/* times x^1 */
	movq	128(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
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
	call	.Lp25519_mxaa_sqrt_multiply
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
	call	.Lp25519_mxaa_sqrt_multiply
.Lp25519_mxaa_sqrt_step3:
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
.Lp25519_mxaa_sqrt_step3_1:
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
.Lp25519_mxaa_sqrt_step3_end:
	/* the root */
	movq	416(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_sqrt_multiply
	/* keep the root, and square it */
	movq	0(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_mxaa_sqrt_square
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
.Lp25519_mxaa_sqrt_step4:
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
	andq	.Lp25519_mxaa_constant0(%rip), %r9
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
	sbbq	.Lp25519_mxaa_constant0(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rsi
	cmovcq	%r9, %rdi
	/* whether difference is zero */
.Lp25519_mxaa_sqrt_step4_1:
	subq	$1, %r10
	sbbq	$0, %r11
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp25519_mxaa_sqrt_step4_end:
	addq	$480, %rsp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_mxaa_sqrt_square:
.Lp25519_mxaa_sqrt_step1:
	/* result = x^2 */
	movq	8(%rsp), %rdx
	mulxq	24(%rsp), %rax, %rcx
	mulxq	16(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	32(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	16(%rsp), %rdx
	mulxq	32(%rsp), %rcx, %r11
	mulxq	24(%rsp), %rsi, %rdi
	addq	%rdi, %rcx
	adcq	$0, %r11
	addq	%rsi, %r9
	adcq	%rcx, %r10
	adcq	$0, %r11
	movq	24(%rsp), %rdx
	mulxq	32(%rsp), %rcx, %rsi
	addq	%rcx, %r11
	adcq	$0, %rsi
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rsi, %rsi
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	8(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	addq	%rbx, %r8
	movq	16(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rax
	adcq	%r12, %r9
	movq	24(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %r10
	adcq	%r12, %r11
	movq	32(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rsi
	adcq	%r12, %rcx
	movl	$0x26, %edx
	mulxq	%r11, %r11, %rbx
	mulxq	%r10, %r10, %r12
	addq	%r12, %r11
	mulxq	%rsi, %rsi, %r12
	adcq	%rbx, %rsi
	mulxq	%rcx, %rcx, %rbx
	adcq	%r12, %rcx
	adcq	$0, %rbx
	addq	%r10, %rdi
	adcq	%r11, %r8
	adcq	%rsi, %rax
	adcq	%rcx, %r9
	adcq	$0, %rbx
	movq	%r9, %rcx
	shrdq	$63, %rbx, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r9
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rdi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rdi, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%rax, 24(%rsp)
	movq	%r9, 32(%rsp)
.Lp25519_mxaa_sqrt_step1_end:
	ret
	.p2align	6
.Lp25519_mxaa_sqrt_multiply:
.Lp25519_mxaa_sqrt_step2:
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
	mulxq	48(%rsp), %r10, %rsi
	mulxq	40(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	56(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	64(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	24(%rsp), %rdx
	mulxq	48(%rsp), %r10, %rsi
	mulxq	40(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	56(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	64(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	32(%rsp), %rdx
	mulxq	48(%rsp), %r10, %rsi
	mulxq	40(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	56(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	64(%rsp), %rsi, %r15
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
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 8(%rsp)
	movq	%rax, 16(%rsp)
	movq	%r9, 24(%rsp)
	movq	%rcx, 32(%rsp)
.Lp25519_mxaa_sqrt_step2_end:
	ret
	.size	p25519_mxaa_sqrt, . - p25519_mxaa_sqrt

/* void p25519_mxaa_inv(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi; 400 bytes of stack.
 */
	.globl	p25519_mxaa_inv
	.type	p25519_mxaa_inv, @function
	.p2align 6
p25519_mxaa_inv:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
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
	call	.Lp25519_mxaa_inv_square
	/* times x^1 */
	movq	96(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
	/* keep x^3 */
	movq	0(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 152(%rsp)
	call	.Lp25519_mxaa_inv_square
	call	.Lp25519_mxaa_inv_square
	/* times x^3 */
	movq	128(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
	call	.Lp25519_mxaa_inv_square
	/* times x^1 */
	movq	96(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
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
.Lp25519_mxaa_inv_loop1:
	call	.Lp25519_mxaa_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_inv_loop1
	/* times x^31 */
	movq	160(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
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
.Lp25519_mxaa_inv_loop2:
	call	.Lp25519_mxaa_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_inv_loop2
	/* times x^31 */
	movq	160(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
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
.Lp25519_mxaa_inv_loop3:
	call	.Lp25519_mxaa_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_inv_loop3
	/* times x^(2^15 - 1) */
	movq	224(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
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
.Lp25519_mxaa_inv_loop4:
	call	.Lp25519_mxaa_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_inv_loop4
	/* times x^(2^30 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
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
.Lp25519_mxaa_inv_loop5:
	call	.Lp25519_mxaa_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_inv_loop5
	/* times x^(2^60 - 1) */
	movq	288(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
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
.Lp25519_mxaa_inv_loop6:
	call	.Lp25519_mxaa_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_inv_loop6
	/* times x^(2^120 - 1) */
	movq	320(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
	movq	$9, 64(%rsp)
.Lp25519_mxaa_inv_loop7:
	call	.Lp25519_mxaa_inv_square
	subq	$1, 64(%rsp)
	jnc	.Lp25519_mxaa_inv_loop7
	/* times x^(2^10 - 1) */
	movq	192(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
	call	.Lp25519_mxaa_inv_square
	call	.Lp25519_mxaa_inv_square
	/* times x^1 */
	movq	96(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
	call	.Lp25519_mxaa_inv_square
	call	.Lp25519_mxaa_inv_square
	call	.Lp25519_mxaa_inv_square
	/* times x^3 */
	movq	128(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	call	.Lp25519_mxaa_inv_multiply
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
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_mxaa_inv_square:
.Lp25519_mxaa_inv_step0:
	/* result = x^2 */
	movq	8(%rsp), %rdx
	mulxq	24(%rsp), %rax, %rcx
	mulxq	16(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	32(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	16(%rsp), %rdx
	mulxq	32(%rsp), %rcx, %r11
	mulxq	24(%rsp), %rsi, %rdi
	addq	%rdi, %rcx
	adcq	$0, %r11
	addq	%rsi, %r9
	adcq	%rcx, %r10
	adcq	$0, %r11
	movq	24(%rsp), %rdx
	mulxq	32(%rsp), %rcx, %rsi
	addq	%rcx, %r11
	adcq	$0, %rsi
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rsi, %rsi
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	8(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	addq	%rbx, %r8
	movq	16(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rax
	adcq	%r12, %r9
	movq	24(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %r10
	adcq	%r12, %r11
	movq	32(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rsi
	adcq	%r12, %rcx
	movl	$0x26, %edx
	mulxq	%r11, %r11, %rbx
	mulxq	%r10, %r10, %r12
	addq	%r12, %r11
	mulxq	%rsi, %rsi, %r12
	adcq	%rbx, %rsi
	mulxq	%rcx, %rcx, %rbx
	adcq	%r12, %rcx
	adcq	$0, %rbx
	addq	%r10, %rdi
	adcq	%r11, %r8
	adcq	%rsi, %rax
	adcq	%rcx, %r9
	adcq	$0, %rbx
	movq	%r9, %rcx
	shrdq	$63, %rbx, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r9
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rdi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rdi, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%rax, 24(%rsp)
	movq	%r9, 32(%rsp)
.Lp25519_mxaa_inv_step0_end:
	ret
	.p2align	6
.Lp25519_mxaa_inv_multiply:
.Lp25519_mxaa_inv_step1:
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
	mulxq	48(%rsp), %r10, %rsi
	mulxq	40(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	56(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	64(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	24(%rsp), %rdx
	mulxq	48(%rsp), %r10, %rsi
	mulxq	40(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	56(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	64(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	32(%rsp), %rdx
	mulxq	48(%rsp), %r10, %rsi
	mulxq	40(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	56(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	64(%rsp), %rsi, %r15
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
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 8(%rsp)
	movq	%rax, 16(%rsp)
	movq	%r9, 24(%rsp)
	movq	%rcx, 32(%rsp)
.Lp25519_mxaa_inv_step1_end:
	ret
	.size	p25519_mxaa_inv, . - p25519_mxaa_inv

/* void p25519_mxaa_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi; 856 bytes of stack.
 */
	.globl	p25519_mxaa_scalarmult_base
	.type	p25519_mxaa_scalarmult_base, @function
	.p2align 6
p25519_mxaa_scalarmult_base:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$800, %rsp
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
	orq	.Lp25519_mxaa_constant1(%rip), %rax
	movq	%rax, 216(%rsp)
	movq	$0, 224(%rsp)
.Lp25519_mxaa_scalarmult_base_step0:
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
.Lp25519_mxaa_scalarmult_base_step0_end:
	movq	$251, 232(%rsp)
	.p2align	6
.Lp25519_mxaa_scalarmult_base_loop1:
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
.Lp25519_mxaa_scalarmult_base_step1:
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
	mulxq	%rcx, %rbp, %rbx
	movq	%r10, 704(%rsp)
	movq	%r13, 712(%rsp)
	mulxq	%rax, %r10, %r13
	addq	%r13, %rbp
	movq	%r8, 720(%rsp)
	mulxq	%r8, %r13, %r8
	adcq	%rbx, %r13
	movq	%r9, 728(%rsp)
	mulxq	%r9, %rbx, %r9
	adcq	%r8, %rbx
	adcq	$0, %r9
	addq	%r10, %r12
	adcq	%rbp, %rsi
	adcq	%r13, %r15
	adcq	%rbx, %r11
	adcq	$0, %r9
	movq	%rdx, %r8
	movq	%r14, %rdx
	mulxq	%rcx, %r10, %rbx
	mulxq	%rax, %r13, %r14
	addq	%r14, %r10
	mulxq	720(%rsp), %r14, %rbp
	adcq	%rbx, %r14
	movq	%r8, 736(%rsp)
	mulxq	728(%rsp), %rbx, %r8
	adcq	%rbp, %rbx
	adcq	$0, %r8
	addq	%r13, %rsi
	adcq	%r10, %r15
	adcq	%r14, %r11
	adcq	%rbx, %r9
	adcq	$0, %r8
	movq	%rdx, %r10
	movq	712(%rsp), %rdx
	mulxq	%rcx, %rbx, %r13
	mulxq	%rax, %r14, %rbp
	addq	%rbp, %rbx
	movq	%r10, 744(%rsp)
	mulxq	720(%rsp), %rbp, %r10
	adcq	%r13, %rbp
	movq	%rcx, 752(%rsp)
	mulxq	728(%rsp), %r13, %rcx
	adcq	%r10, %r13
	adcq	$0, %rcx
	addq	%r14, %r15
	adcq	%rbx, %r11
	adcq	%rbp, %r9
	adcq	%r13, %r8
	adcq	$0, %rcx
	movl	$0x26, %edx
	mulxq	%r9, %r9, %r10
	mulxq	%r11, %r11, %rbx
	addq	%rbx, %r9
	mulxq	%r8, %r8, %rbx
	adcq	%r10, %r8
	mulxq	%rcx, %rcx, %r10
	adcq	%rbx, %rcx
	adcq	$0, %r10
	addq	%r11, %rdi
	adcq	%r9, %r12
	adcq	%r8, %rsi
	adcq	%rcx, %r15
	adcq	$0, %r10
	movq	%r15, %rcx
	shrdq	$63, %r10, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r15
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rdi
	adcq	$0, %r12
	adcq	$0, %rsi
	adcq	$0, %r15
	/* cb = c * b */
	movq	696(%rsp), %rdx
	mulxq	688(%rsp), %rcx, %r8
	mulxq	680(%rsp), %r9, %r10
	addq	%r10, %rcx
	mulxq	672(%rsp), %r10, %r11
	adcq	%r8, %r10
	mulxq	664(%rsp), %r8, %rbx
	adcq	%r11, %r8
	adcq	$0, %rbx
	movq	656(%rsp), %rdx
	mulxq	688(%rsp), %r11, %r13
	mulxq	680(%rsp), %r14, %rbp
	addq	%rbp, %r11
	movq	%r15, 760(%rsp)
	mulxq	672(%rsp), %rbp, %r15
	adcq	%r13, %rbp
	movq	%rsi, 768(%rsp)
	mulxq	664(%rsp), %r13, %rsi
	adcq	%r15, %r13
	adcq	$0, %rsi
	addq	%r14, %rcx
	adcq	%r11, %r10
	adcq	%rbp, %r8
	adcq	%r13, %rbx
	adcq	$0, %rsi
	movq	648(%rsp), %rdx
	mulxq	688(%rsp), %r11, %r13
	mulxq	680(%rsp), %r14, %r15
	addq	%r15, %r11
	mulxq	672(%rsp), %r15, %rbp
	adcq	%r13, %r15
	movq	%r12, 776(%rsp)
	mulxq	664(%rsp), %r13, %r12
	adcq	%rbp, %r13
	adcq	$0, %r12
	addq	%r14, %r10
	adcq	%r11, %r8
	adcq	%r15, %rbx
	adcq	%r13, %rsi
	adcq	$0, %r12
	movq	640(%rsp), %rdx
	mulxq	688(%rsp), %r11, %r13
	mulxq	680(%rsp), %r14, %r15
	addq	%r15, %r11
	mulxq	672(%rsp), %r15, %rbp
	adcq	%r13, %r15
	movq	%rdi, 784(%rsp)
	mulxq	664(%rsp), %r13, %rdi
	adcq	%rbp, %r13
	adcq	$0, %rdi
	addq	%r14, %r8
	adcq	%r11, %rbx
	adcq	%r15, %rsi
	adcq	%r13, %r12
	adcq	$0, %rdi
	movl	$0x26, %edx
	mulxq	%rsi, %r11, %rsi
	mulxq	%rbx, %rbx, %r13
	addq	%r13, %r11
	mulxq	%r12, %r12, %r13
	adcq	%rsi, %r12
	mulxq	%rdi, %rsi, %rdi
	adcq	%r13, %rsi
	adcq	$0, %rdi
	addq	%rbx, %r9
	adcq	%r11, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r8
	adcq	$0, %rdi
	movq	%r8, %r11
	shrdq	$63, %rdi, %r11
	andq	.Lp25519_mxaa_constant0(%rip), %r8
	imulq	$19, %r11, %r11
	addq	%r11, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r8
	/* s = c if swap else a */
	movq	0(%rsp), %r11
	btq	$0, %r11
.Lp25519_mxaa_scalarmult_base_step1_1:
	cmovcq	696(%rsp), %rax
	movq	752(%rsp), %rsi
	cmovcq	656(%rsp), %rsi
	movq	720(%rsp), %rdi
	cmovcq	648(%rsp), %rdi
	movq	728(%rsp), %rbx
	cmovcq	640(%rsp), %rbx
	/* aa = s^2 */
	movq	%rax, %rdx
	mulxq	%rdi, %rax, %r12
	mulxq	%rsi, %r13, %r14
	addq	%r14, %rax
	mulxq	%rbx, %r14, %r15
	adcq	%r12, %r14
	adcq	$0, %r15
	movq	%rdx, %r12
	movq	%rsi, %rdx
	mulxq	%rbx, %rsi, %rbp
	movq	%r8, 640(%rsp)
	movq	%r10, 648(%rsp)
	mulxq	%rdi, %r8, %r10
	addq	%r10, %rsi
	adcq	$0, %rbp
	addq	%r8, %r14
	adcq	%rsi, %r15
	adcq	$0, %rbp
	movq	%rdx, %r8
	movq	%rdi, %rdx
	mulxq	%rbx, %r10, %rsi
	addq	%r10, %rbp
	adcq	$0, %rsi
	addq	%r13, %r13
	adcq	%rax, %rax
	adcq	%r14, %r14
	adcq	%r15, %r15
	adcq	%rbp, %rbp
	adcq	%rsi, %rsi
	movl	$0x0, %r10d
	adcq	$0, %r10
.Lp25519_mxaa_scalarmult_base_step1_2:
	movq	%rdx, %rdi
	movq	%r12, %rdx
	movq	%rcx, 656(%rsp)
	mulxq	%rdx, %r12, %rcx
	addq	%rcx, %r13
	movq	%r8, %rdx
	mulxq	%rdx, %rcx, %r8
	adcq	%rcx, %rax
	adcq	%r8, %r14
	movq	%rdi, %rdx
	mulxq	%rdx, %rcx, %r8
	adcq	%rcx, %r15
	adcq	%r8, %rbp
	movq	%rbx, %rdx
	mulxq	%rdx, %rcx, %r8
	adcq	%rcx, %rsi
	adcq	%r8, %r10
	movl	$0x26, %edx
	mulxq	%rbp, %rcx, %r8
	mulxq	%r15, %rdi, %rbx
	addq	%rbx, %rcx
	mulxq	%rsi, %rsi, %rbx
	adcq	%r8, %rsi
	mulxq	%r10, %r8, %r10
	adcq	%rbx, %r8
	adcq	$0, %r10
	addq	%rdi, %r12
	adcq	%rcx, %r13
	adcq	%rsi, %rax
	adcq	%r8, %r14
	adcq	$0, %r10
	movq	%r14, %rcx
	shrdq	$63, %r10, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r14
	imulq	$19, %rcx, %rcx
	addq	%rcx, %r12
	adcq	$0, %r13
	adcq	$0, %rax
	adcq	$0, %r14
	/* t = d if swap else b */
	btq	$0, %r11
	movq	680(%rsp), %rcx
	cmovcq	704(%rsp), %rcx
	movq	688(%rsp), %r8
	cmovcq	736(%rsp), %r8
	movq	672(%rsp), %r10
	cmovcq	744(%rsp), %r10
	movq	664(%rsp), %r11
	cmovcq	712(%rsp), %r11
	/* bb = t^2 */
	movq	%rcx, %rdx
	mulxq	%r10, %rcx, %rsi
	mulxq	%r8, %rdi, %rbx
	addq	%rbx, %rcx
	mulxq	%r11, %rbx, %r15
	adcq	%rsi, %rbx
	adcq	$0, %r15
	movq	%rdx, %rsi
	movq	%r8, %rdx
	mulxq	%r11, %r8, %rbp
	movq	%r14, 664(%rsp)
	movq	%rax, 672(%rsp)
	mulxq	%r10, %r14, %rax
	addq	%rax, %r8
	adcq	$0, %rbp
	addq	%r14, %rbx
	adcq	%r8, %r15
	adcq	$0, %rbp
	movq	%rdx, %rax
	movq	%r10, %rdx
	mulxq	%r11, %r8, %r10
	addq	%r8, %rbp
	adcq	$0, %r10
	addq	%rdi, %rdi
	adcq	%rcx, %rcx
	adcq	%rbx, %rbx
	adcq	%r15, %r15
	adcq	%rbp, %rbp
	adcq	%r10, %r10
	movl	$0x0, %r8d
	adcq	$0, %r8
.Lp25519_mxaa_scalarmult_base_step1_3:
	movq	%rdx, %r14
	movq	%rsi, %rdx
	movq	%r13, 680(%rsp)
	mulxq	%rdx, %rsi, %r13
	addq	%r13, %rdi
	movq	%rax, %rdx
	mulxq	%rdx, %rax, %r13
	adcq	%rax, %rcx
	adcq	%r13, %rbx
	movq	%r14, %rdx
	mulxq	%rdx, %rax, %r13
	adcq	%rax, %r15
	adcq	%r13, %rbp
	movq	%r11, %rdx
	mulxq	%rdx, %rax, %r11
	adcq	%rax, %r10
	adcq	%r11, %r8
	movl	$0x26, %edx
	mulxq	%rbp, %rax, %r11
	mulxq	%r15, %r13, %r14
	addq	%r14, %rax
	mulxq	%r10, %r10, %r14
	adcq	%r11, %r10
	mulxq	%r8, %r8, %r11
	adcq	%r14, %r8
	adcq	$0, %r11
	addq	%r13, %rsi
	adcq	%rax, %rdi
	adcq	%r10, %rcx
	adcq	%r8, %rbx
	adcq	$0, %r11
	movq	%rbx, %rax
	shrdq	$63, %r11, %rax
	andq	.Lp25519_mxaa_constant0(%rip), %rbx
	imulq	$19, %rax, %rax
	addq	%rax, %rsi
	adcq	$0, %rdi
	adcq	$0, %rcx
	adcq	$0, %rbx
	/* f = da + cb */
	movq	784(%rsp), %rax
	addq	%r9, %rax
	movq	776(%rsp), %r8
	adcq	656(%rsp), %r8
	movq	768(%rsp), %r10
	adcq	648(%rsp), %r10
	movq	760(%rsp), %r11
	adcq	640(%rsp), %r11
	sbbq	%r13, %r13
	andq	%rdx, %r13
	addq	%r13, %rax
	/* g = da - cb */
	movq	784(%rsp), %r13
	subq	%r9, %r13
	movq	776(%rsp), %r9
	sbbq	656(%rsp), %r9
	movq	768(%rsp), %r14
	sbbq	648(%rsp), %r14
	movq	760(%rsp), %r15
	sbbq	640(%rsp), %r15
	sbbq	%rbp, %rbp
	andq	%rdx, %rbp
	subq	%rbp, %r13
	sbbq	$0, %r9
	sbbq	$0, %r14
	sbbq	$0, %r15
	/* e = aa - bb */
	movq	%r12, %rbp
	subq	%rsi, %rbp
	movq	%r11, 640(%rsp)
	movq	680(%rsp), %r11
	sbbq	%rdi, %r11
	movq	%r8, 648(%rsp)
	movq	672(%rsp), %r8
	sbbq	%rcx, %r8
	movq	%rax, 656(%rsp)
	movq	664(%rsp), %rax
	sbbq	%rbx, %rax
	movq	%r10, 688(%rsp)
	sbbq	%r10, %r10
	andq	%rdx, %r10
	subq	%r10, %rbp
	sbbq	$0, %r11
	sbbq	$0, %r8
	sbbq	$0, %rax
	/* gg = g^2 */
	movq	%r13, %rdx
	mulxq	%r14, %r10, %r13
	movq	%r12, 696(%rsp)
	movq	%rbx, 704(%rsp)
	mulxq	%r9, %r12, %rbx
	addq	%rbx, %r10
	movq	%rcx, 712(%rsp)
	mulxq	%r15, %rbx, %rcx
	adcq	%r13, %rbx
	adcq	$0, %rcx
	movq	%rdx, %r13
	movq	%r9, %rdx
	movq	%rdi, 720(%rsp)
	mulxq	%r15, %r9, %rdi
	movq	%rsi, 728(%rsp)
	movq	%rax, 736(%rsp)
	mulxq	%r14, %rsi, %rax
	addq	%rax, %r9
	adcq	$0, %rdi
	addq	%rsi, %rbx
	adcq	%r9, %rcx
	adcq	$0, %rdi
	movq	%rdx, %rax
	movq	%r14, %rdx
	mulxq	%r15, %r9, %rsi
	addq	%r9, %rdi
	adcq	$0, %rsi
	addq	%r12, %r12
	adcq	%r10, %r10
	adcq	%rbx, %rbx
	adcq	%rcx, %rcx
	adcq	%rdi, %rdi
	adcq	%rsi, %rsi
	movl	$0x0, %r9d
	adcq	$0, %r9
.Lp25519_mxaa_scalarmult_base_step1_4:
	movq	%rdx, %r14
	movq	%r13, %rdx
	movq	%r8, 744(%rsp)
	mulxq	%rdx, %r13, %r8
	addq	%r8, %r12
	movq	%rax, %rdx
	mulxq	%rdx, %rax, %r8
	adcq	%rax, %r10
	adcq	%r8, %rbx
	movq	%r14, %rdx
	mulxq	%rdx, %rax, %r8
	adcq	%rax, %rcx
	adcq	%r8, %rdi
	movq	%r15, %rdx
	mulxq	%rdx, %rax, %r8
	adcq	%rax, %rsi
	adcq	%r8, %r9
	movl	$0x26, %edx
	mulxq	%rdi, %rax, %r8
	mulxq	%rcx, %rcx, %rdi
	addq	%rdi, %rax
	mulxq	%rsi, %rsi, %rdi
	adcq	%r8, %rsi
	mulxq	%r9, %r8, %r9
	adcq	%rdi, %r8
	adcq	$0, %r9
	addq	%rcx, %r13
	adcq	%rax, %r12
	adcq	%rsi, %r10
	adcq	%r8, %rbx
	adcq	$0, %r9
	movq	%rbx, %rax
	shrdq	$63, %r9, %rax
	andq	.Lp25519_mxaa_constant0(%rip), %rbx
	imulq	$19, %rax, %rax
	addq	%rax, %r13
	adcq	$0, %r12
	adcq	$0, %r10
	adcq	$0, %rbx
	/* h = bb + 121666 e */
	movl	$0x1db42, %edx
	mulxq	%r11, %rax, %rcx
	mulxq	%rbp, %r8, %r9
	addq	%r9, %rax
	mulxq	744(%rsp), %r9, %rsi
	adcq	%rcx, %r9
	mulxq	736(%rsp), %rcx, %rdi
	adcq	%rsi, %rcx
	adcq	$0, %rdi
	addq	728(%rsp), %r8
	adcq	720(%rsp), %rax
	adcq	712(%rsp), %r9
	adcq	704(%rsp), %rcx
	adcq	$0, %rdi
	movq	%rcx, %rsi
	shrdq	$63, %rdi, %rsi
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %rsi, %rsi
	addq	%rsi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	/* X2 = aa * bb */
	movq	696(%rsp), %rdx
	mulxq	720(%rsp), %rsi, %rdi
	mulxq	728(%rsp), %r14, %r15
	addq	%r15, %rsi
	movq	%r11, 752(%rsp)
	mulxq	712(%rsp), %r15, %r11
	adcq	%rdi, %r15
	movq	%rcx, 760(%rsp)
	mulxq	704(%rsp), %rdi, %rcx
	adcq	%r11, %rdi
	adcq	$0, %rcx
	movq	680(%rsp), %rdx
	movq	%r9, 696(%rsp)
	mulxq	720(%rsp), %r11, %r9
	movq	%r8, 768(%rsp)
	movq	%rax, 776(%rsp)
	mulxq	728(%rsp), %r8, %rax
	addq	%rax, %r11
	movq	%rbp, 784(%rsp)
	mulxq	712(%rsp), %rax, %rbp
	adcq	%r9, %rax
	movq	%rbx, 792(%rsp)
	mulxq	704(%rsp), %r9, %rbx
	adcq	%rbp, %r9
	adcq	$0, %rbx
	addq	%r8, %rsi
	adcq	%r11, %r15
	adcq	%rax, %rdi
	adcq	%r9, %rcx
	adcq	$0, %rbx
	movq	672(%rsp), %rdx
	mulxq	720(%rsp), %rax, %r8
	mulxq	728(%rsp), %r9, %r11
	addq	%r11, %rax
	mulxq	712(%rsp), %r11, %rbp
	adcq	%r8, %r11
	movq	%r10, 680(%rsp)
	mulxq	704(%rsp), %r8, %r10
	adcq	%rbp, %r8
	adcq	$0, %r10
	addq	%r9, %r15
	adcq	%rax, %rdi
	adcq	%r11, %rcx
	adcq	%r8, %rbx
	adcq	$0, %r10
	movq	664(%rsp), %rdx
	mulxq	720(%rsp), %rax, %r8
	mulxq	728(%rsp), %r9, %r11
	addq	%r11, %rax
	mulxq	712(%rsp), %r11, %rbp
	adcq	%r8, %r11
	movq	%r13, 672(%rsp)
	mulxq	704(%rsp), %r8, %r13
	adcq	%rbp, %r8
	adcq	$0, %r13
	addq	%r9, %rdi
	adcq	%rax, %rcx
	adcq	%r11, %rbx
	adcq	%r8, %r10
	adcq	$0, %r13
	movl	$0x26, %edx
	mulxq	%rbx, %rax, %r8
	mulxq	%rcx, %rcx, %r9
	addq	%r9, %rax
	mulxq	%r10, %r9, %r10
	adcq	%r8, %r9
	mulxq	%r13, %r8, %r11
	adcq	%r10, %r8
	adcq	$0, %r11
	addq	%rcx, %r14
	adcq	%rax, %rsi
	adcq	%r9, %r15
	adcq	%r8, %rdi
	adcq	$0, %r11
	movq	%rdi, %rax
	shrdq	$63, %r11, %rax
	andq	.Lp25519_mxaa_constant0(%rip), %rdi
	imulq	$19, %rax, %rax
	addq	%rax, %r14
	adcq	$0, %rsi
	adcq	$0, %r15
	adcq	$0, %rdi
	movq	%r14, 32(%rsp)
	movq	%rsi, 40(%rsp)
	movq	%r15, 48(%rsp)
	movq	%rdi, 56(%rsp)
	/* Z2 = e * h */
	movq	784(%rsp), %rdx
	mulxq	776(%rsp), %rax, %rcx
	mulxq	768(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	696(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	760(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	752(%rsp), %rdx
	mulxq	776(%rsp), %r10, %rsi
	mulxq	768(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	696(%rsp), %rbx, %r13
	adcq	%rsi, %rbx
	mulxq	760(%rsp), %rsi, %r14
	adcq	%r13, %rsi
	adcq	$0, %r14
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r14
	movq	744(%rsp), %rdx
	mulxq	776(%rsp), %r10, %rsi
	mulxq	768(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	696(%rsp), %rbx, %r13
	adcq	%rsi, %rbx
	mulxq	760(%rsp), %rsi, %r15
	adcq	%r13, %rsi
	adcq	$0, %r15
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r14
	adcq	$0, %r15
.Lp25519_mxaa_scalarmult_base_step1_5:
	movq	736(%rsp), %rdx
	mulxq	776(%rsp), %r10, %rsi
	mulxq	768(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	696(%rsp), %rbx, %r13
	adcq	%rsi, %rbx
	mulxq	760(%rsp), %rsi, %rbp
	adcq	%r13, %rsi
	adcq	$0, %rbp
	addq	%rdi, %rcx
	adcq	%r10, %r11
	adcq	%rbx, %r14
	adcq	%rsi, %r15
	adcq	$0, %rbp
	movl	$0x26, %edx
	mulxq	%r14, %r10, %rsi
	mulxq	%r11, %r11, %rdi
	addq	%rdi, %r10
	mulxq	%r15, %rdi, %rbx
	adcq	%rsi, %rdi
	mulxq	%rbp, %rsi, %r13
	adcq	%rbx, %rsi
	adcq	$0, %r13
	addq	%r11, %r8
	adcq	%r10, %rax
	adcq	%rdi, %r9
	adcq	%rsi, %rcx
	adcq	$0, %r13
	movq	%rcx, %r10
	shrdq	$63, %r13, %r10
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 64(%rsp)
	movq	%rax, 72(%rsp)
	movq	%r9, 80(%rsp)
	movq	%rcx, 88(%rsp)
	/* X3 = f^2 */
	movq	656(%rsp), %rdx
	mulxq	688(%rsp), %rax, %rcx
	mulxq	648(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	640(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	648(%rsp), %rdx
	mulxq	640(%rsp), %rcx, %r11
	mulxq	688(%rsp), %rsi, %rdi
	addq	%rdi, %rcx
	adcq	$0, %r11
	addq	%rsi, %r9
	adcq	%rcx, %r10
	adcq	$0, %r11
	movq	688(%rsp), %rdx
	mulxq	640(%rsp), %rcx, %rsi
	addq	%rcx, %r11
	adcq	$0, %rsi
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rsi, %rsi
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	656(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	addq	%rbx, %r8
	movq	648(%rsp), %rdx
	mulxq	%rdx, %rbx, %r13
	adcq	%rbx, %rax
	adcq	%r13, %r9
	movq	688(%rsp), %rdx
	mulxq	%rdx, %rbx, %r13
	adcq	%rbx, %r10
	adcq	%r13, %r11
	movq	640(%rsp), %rdx
	mulxq	%rdx, %rbx, %r13
	adcq	%rbx, %rsi
	adcq	%r13, %rcx
	movl	$0x26, %edx
	mulxq	%r11, %r11, %rbx
	mulxq	%r10, %r10, %r13
	addq	%r13, %r11
	mulxq	%rsi, %rsi, %r13
	adcq	%rbx, %rsi
	mulxq	%rcx, %rcx, %rbx
	adcq	%r13, %rcx
	adcq	$0, %rbx
	addq	%r10, %rdi
	adcq	%r11, %r8
	adcq	%rsi, %rax
	adcq	%rcx, %r9
	adcq	$0, %rbx
	movq	%r9, %rcx
	shrdq	$63, %rbx, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r9
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rdi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rdi, 96(%rsp)
	movq	%r8, 104(%rsp)
	movq	%rax, 112(%rsp)
	movq	%r9, 120(%rsp)
	/* Z3 = 9 gg */
	movl	$0x9, %edx
	mulxq	%r12, %rax, %rcx
	mulxq	672(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	680(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	792(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	%rcx, %r10
	shrdq	$63, %r11, %r10
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 128(%rsp)
	movq	%rax, 136(%rsp)
	movq	%r9, 144(%rsp)
	movq	%rcx, 152(%rsp)
.Lp25519_mxaa_scalarmult_base_step1_end:
	subq	$1, 232(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_base_loop1
	movq	$2, 232(%rsp)
	.p2align	6
.Lp25519_mxaa_scalarmult_base_loop2:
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
.Lp25519_mxaa_scalarmult_base_step2:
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
.Lp25519_mxaa_scalarmult_base_step2_1:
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
	mulxq	%r9, %rcx, %r11
	movq	%rsi, 664(%rsp)
	movq	%rdi, 672(%rsp)
	mulxq	%r8, %rsi, %rdi
	addq	%rdi, %rcx
	adcq	$0, %r11
	addq	%rsi, %r13
	adcq	%rcx, %r14
	adcq	$0, %r11
	movq	%rdx, %rcx
	movq	%r8, %rdx
	mulxq	%r9, %r8, %rsi
	addq	%r8, %r11
	adcq	$0, %rsi
	addq	%r12, %r12
	adcq	%rax, %rax
	adcq	%r13, %r13
	adcq	%r14, %r14
	adcq	%r11, %r11
	adcq	%rsi, %rsi
	movl	$0x0, %r8d
	adcq	$0, %r8
.Lp25519_mxaa_scalarmult_base_step2_2:
	movq	%rdx, %rdi
	movq	%rbx, %rdx
	movq	%rbp, 680(%rsp)
	mulxq	%rdx, %rbx, %rbp
	addq	%rbp, %r12
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %rbp
	adcq	%rcx, %rax
	adcq	%rbp, %r13
	movq	%rdi, %rdx
	mulxq	%rdx, %rcx, %rdi
	adcq	%rcx, %r14
	adcq	%rdi, %r11
	movq	%r9, %rdx
	mulxq	%rdx, %rcx, %r9
	adcq	%rcx, %rsi
	adcq	%r9, %r8
	movl	$0x26, %edx
	mulxq	%r11, %rcx, %r9
	mulxq	%r14, %r11, %rdi
	addq	%rdi, %rcx
	mulxq	%rsi, %rsi, %rdi
	adcq	%r9, %rsi
	mulxq	%r8, %r8, %r9
	adcq	%rdi, %r8
	adcq	$0, %r9
	addq	%r11, %rbx
	adcq	%rcx, %r12
	adcq	%rsi, %rax
	adcq	%r8, %r13
	adcq	$0, %r9
	movq	%r13, %rcx
	shrdq	$63, %r9, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r13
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
	cmovcq	680(%rsp), %rcx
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
	mulxq	%r9, %rcx, %r15
	movq	%r13, 640(%rsp)
	mulxq	%r8, %rbp, %r13
	addq	%r13, %rcx
	adcq	$0, %r15
	addq	%rbp, %rdi
	adcq	%rcx, %r14
	adcq	$0, %r15
	movq	%rdx, %rcx
	movq	%r8, %rdx
	mulxq	%r9, %r8, %r13
	addq	%r8, %r15
	adcq	$0, %r13
	addq	%rsi, %rsi
	adcq	%r10, %r10
	adcq	%rdi, %rdi
	adcq	%r14, %r14
	adcq	%r15, %r15
	adcq	%r13, %r13
	movl	$0x0, %r8d
	adcq	$0, %r8
.Lp25519_mxaa_scalarmult_base_step2_3:
	movq	%rdx, %rbp
	movq	%r11, %rdx
	movq	%rax, 648(%rsp)
	mulxq	%rdx, %r11, %rax
	addq	%rax, %rsi
	movq	%rcx, %rdx
	mulxq	%rdx, %rax, %rcx
	adcq	%rax, %r10
	adcq	%rcx, %rdi
	movq	%rbp, %rdx
	mulxq	%rdx, %rax, %rcx
	adcq	%rax, %r14
	adcq	%rcx, %r15
	movq	%r9, %rdx
	mulxq	%rdx, %rax, %rcx
	adcq	%rax, %r13
	adcq	%rcx, %r8
	movl	$0x26, %edx
	mulxq	%r15, %rax, %rcx
	mulxq	%r14, %r9, %r14
	addq	%r14, %rax
	mulxq	%r13, %r13, %r14
	adcq	%rcx, %r13
	mulxq	%r8, %rcx, %r8
	adcq	%r14, %rcx
	adcq	$0, %r8
	addq	%r9, %r11
	adcq	%rax, %rsi
	adcq	%r13, %r10
	adcq	%rcx, %rdi
	adcq	$0, %r8
	movq	%rdi, %rax
	shrdq	$63, %r8, %rax
	andq	.Lp25519_mxaa_constant0(%rip), %rdi
	imulq	$19, %rax, %rax
	addq	%rax, %r11
	adcq	$0, %rsi
	adcq	$0, %r10
	adcq	$0, %rdi
	/* e = aa - bb */
	movq	%rbx, %rax
	subq	%r11, %rax
	movq	%r12, %rcx
	sbbq	%rsi, %rcx
	movq	648(%rsp), %r8
	sbbq	%r10, %r8
	movq	640(%rsp), %r9
	sbbq	%rdi, %r9
	sbbq	%r13, %r13
	andq	%rdx, %r13
	subq	%r13, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	$0, %r9
	/* h = bb + 121666 e */
	movl	$0x1db42, %edx
	mulxq	%rcx, %r13, %r14
	mulxq	%rax, %r15, %rbp
	addq	%rbp, %r13
	movq	%r8, 656(%rsp)
	mulxq	%r8, %rbp, %r8
	adcq	%r14, %rbp
	movq	%r9, 664(%rsp)
	mulxq	%r9, %r14, %r9
	adcq	%r8, %r14
	adcq	$0, %r9
	addq	%r11, %r15
	adcq	%rsi, %r13
	adcq	%r10, %rbp
	adcq	%rdi, %r14
	adcq	$0, %r9
	movq	%r14, %r8
	shrdq	$63, %r9, %r8
	andq	.Lp25519_mxaa_constant0(%rip), %r14
	imulq	$19, %r8, %r8
	addq	%r8, %r15
	adcq	$0, %r13
	adcq	$0, %rbp
	adcq	$0, %r14
	/* X2 = aa * bb */
	movq	%rbx, %rdx
	mulxq	%rsi, %r8, %r9
	movq	%rcx, 672(%rsp)
	mulxq	%r11, %rbx, %rcx
	addq	%rcx, %r8
	movq	%r14, 680(%rsp)
	mulxq	%r10, %rcx, %r14
	adcq	%r9, %rcx
	movq	%rbp, 688(%rsp)
	mulxq	%rdi, %r9, %rbp
	adcq	%r14, %r9
	adcq	$0, %rbp
	movq	%r12, %rdx
	mulxq	%rsi, %r12, %r14
	movq	%r15, 696(%rsp)
	movq	%rax, 704(%rsp)
	mulxq	%r11, %r15, %rax
	addq	%rax, %r12
	movq	%r13, 712(%rsp)
	mulxq	%r10, %rax, %r13
	adcq	%r14, %rax
	movq	%rdi, 720(%rsp)
	mulxq	%rdi, %r14, %rdi
	adcq	%r13, %r14
	adcq	$0, %rdi
	addq	%r15, %r8
	adcq	%r12, %rcx
	adcq	%rax, %r9
	adcq	%r14, %rbp
	adcq	$0, %rdi
	movq	648(%rsp), %rdx
	mulxq	%rsi, %rax, %r12
	mulxq	%r11, %r13, %r14
	addq	%r14, %rax
	mulxq	%r10, %r14, %r15
	adcq	%r12, %r14
	movq	%r8, 728(%rsp)
	mulxq	720(%rsp), %r12, %r8
	adcq	%r15, %r12
	adcq	$0, %r8
	addq	%r13, %rcx
	adcq	%rax, %r9
	adcq	%r14, %rbp
	adcq	%r12, %rdi
	adcq	$0, %r8
.Lp25519_mxaa_scalarmult_base_step2_4:
	movq	640(%rsp), %rdx
	mulxq	%rsi, %rax, %rsi
	mulxq	%r11, %r11, %r12
	addq	%r12, %rax
	mulxq	%r10, %r10, %r12
	adcq	%rsi, %r10
	mulxq	720(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%r11, %r9
	adcq	%rax, %rbp
	adcq	%r10, %rdi
	adcq	%rsi, %r8
	adcq	$0, %r13
	movl	$0x26, %edx
	mulxq	%rdi, %rax, %r10
	mulxq	%rbp, %r11, %rsi
	addq	%rsi, %rax
	mulxq	%r8, %r8, %rsi
	adcq	%r10, %r8
	mulxq	%r13, %r10, %rdi
	adcq	%rsi, %r10
	adcq	$0, %rdi
	addq	%r11, %rbx
	adcq	728(%rsp), %rax
	adcq	%r8, %rcx
	adcq	%r10, %r9
	adcq	$0, %rdi
	movq	%r9, %r8
	shrdq	$63, %rdi, %r8
	andq	.Lp25519_mxaa_constant0(%rip), %r9
	imulq	$19, %r8, %r8
	addq	%r8, %rbx
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	$0, %r9
	movq	%rbx, 32(%rsp)
	movq	%rax, 40(%rsp)
	movq	%rcx, 48(%rsp)
	movq	%r9, 56(%rsp)
	/* Z2 = e * h */
	movq	704(%rsp), %rdx
	mulxq	712(%rsp), %rax, %rcx
	mulxq	696(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	688(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	680(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	672(%rsp), %rdx
	mulxq	712(%rsp), %r10, %rsi
	mulxq	696(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	688(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	680(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	656(%rsp), %rdx
	mulxq	712(%rsp), %r10, %rsi
	mulxq	696(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	688(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	680(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	664(%rsp), %rdx
	mulxq	712(%rsp), %r10, %rsi
	mulxq	696(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	688(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	680(%rsp), %rsi, %r15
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
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 64(%rsp)
	movq	%rax, 72(%rsp)
	movq	%r9, 80(%rsp)
	movq	%rcx, 88(%rsp)
.Lp25519_mxaa_scalarmult_base_step2_end:
	subq	$1, 232(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_base_loop2
.Lp25519_mxaa_scalarmult_base_step3:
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
.Lp25519_mxaa_scalarmult_base_step3_end:
	/* keep x^1 */
	movq	256(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 408(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
	/* keep x^3 */
	movq	256(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 440(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_square
	call	.Lp25519_mxaa_scalarmult_base_square
	/* times x^3 */
	movq	416(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
	call	.Lp25519_mxaa_scalarmult_base_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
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
.Lp25519_mxaa_scalarmult_base_loop3:
	call	.Lp25519_mxaa_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_base_loop3
	/* times x^31 */
	movq	448(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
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
.Lp25519_mxaa_scalarmult_base_loop4:
	call	.Lp25519_mxaa_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_base_loop4
	/* times x^31 */
	movq	448(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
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
.Lp25519_mxaa_scalarmult_base_loop5:
	call	.Lp25519_mxaa_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_base_loop5
	/* times x^(2^15 - 1) */
	movq	512(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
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
.Lp25519_mxaa_scalarmult_base_loop6:
	call	.Lp25519_mxaa_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_base_loop6
	/* times x^(2^30 - 1) */
	movq	544(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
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
.Lp25519_mxaa_scalarmult_base_loop7:
	call	.Lp25519_mxaa_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_base_loop7
	/* times x^(2^60 - 1) */
	movq	576(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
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
.Lp25519_mxaa_scalarmult_base_loop8:
	call	.Lp25519_mxaa_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_base_loop8
	/* times x^(2^120 - 1) */
	movq	608(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
	movq	$9, 320(%rsp)
.Lp25519_mxaa_scalarmult_base_loop9:
	call	.Lp25519_mxaa_scalarmult_base_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_base_loop9
	/* times x^(2^10 - 1) */
	movq	480(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
	call	.Lp25519_mxaa_scalarmult_base_square
	call	.Lp25519_mxaa_scalarmult_base_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
	call	.Lp25519_mxaa_scalarmult_base_square
	call	.Lp25519_mxaa_scalarmult_base_square
	call	.Lp25519_mxaa_scalarmult_base_square
	/* times x^3 */
	movq	416(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
	/* times X2 */
	movq	352(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_base_multiply
.Lp25519_mxaa_scalarmult_base_step6:
	/* out = the least residue of X2 / Z2 */
	movq	280(%rsp), %rax
	shrq	$63, %rax
	movq	280(%rsp), %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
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
	sbbq	.Lp25519_mxaa_constant0(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	240(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
.Lp25519_mxaa_scalarmult_base_step6_end:
	addq	$800, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_mxaa_scalarmult_base_square:
.Lp25519_mxaa_scalarmult_base_step4:
	/* result = x^2 */
	movq	264(%rsp), %rdx
	mulxq	280(%rsp), %rax, %rcx
	mulxq	272(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	288(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	272(%rsp), %rdx
	mulxq	288(%rsp), %rcx, %r11
	mulxq	280(%rsp), %rsi, %rdi
	addq	%rdi, %rcx
	adcq	$0, %r11
	addq	%rsi, %r9
	adcq	%rcx, %r10
	adcq	$0, %r11
	movq	280(%rsp), %rdx
	mulxq	288(%rsp), %rcx, %rsi
	addq	%rcx, %r11
	adcq	$0, %rsi
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rsi, %rsi
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	264(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	addq	%rbx, %r8
	movq	272(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rax
	adcq	%r12, %r9
	movq	280(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %r10
	adcq	%r12, %r11
	movq	288(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rsi
	adcq	%r12, %rcx
	movl	$0x26, %edx
	mulxq	%r11, %r11, %rbx
	mulxq	%r10, %r10, %r12
	addq	%r12, %r11
	mulxq	%rsi, %rsi, %r12
	adcq	%rbx, %rsi
	mulxq	%rcx, %rcx, %rbx
	adcq	%r12, %rcx
	adcq	$0, %rbx
	addq	%r10, %rdi
	adcq	%r11, %r8
	adcq	%rsi, %rax
	adcq	%rcx, %r9
	adcq	$0, %rbx
	movq	%r9, %rcx
	shrdq	$63, %rbx, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r9
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rdi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rdi, 264(%rsp)
	movq	%r8, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	%r9, 288(%rsp)
.Lp25519_mxaa_scalarmult_base_step4_end:
	ret
	.p2align	6
.Lp25519_mxaa_scalarmult_base_multiply:
.Lp25519_mxaa_scalarmult_base_step5:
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
	mulxq	304(%rsp), %r10, %rsi
	mulxq	296(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	312(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	320(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	280(%rsp), %rdx
	mulxq	304(%rsp), %r10, %rsi
	mulxq	296(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	312(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	320(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	288(%rsp), %rdx
	mulxq	304(%rsp), %r10, %rsi
	mulxq	296(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	312(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	320(%rsp), %rsi, %r15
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
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 264(%rsp)
	movq	%rax, 272(%rsp)
	movq	%r9, 280(%rsp)
	movq	%rcx, 288(%rsp)
.Lp25519_mxaa_scalarmult_base_step5_end:
	ret
	.size	p25519_mxaa_scalarmult_base, . - p25519_mxaa_scalarmult_base

/* void p25519_mxaa_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx; 856 bytes of stack.
 */
	.globl	p25519_mxaa_scalarmult
	.type	p25519_mxaa_scalarmult, @function
	.p2align 6
p25519_mxaa_scalarmult:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$800, %rsp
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
	orq	.Lp25519_mxaa_constant1(%rip), %rax
	movq	%rax, 216(%rsp)
	movq	$0, 224(%rsp)
.Lp25519_mxaa_scalarmult_step0:
	/* X1 in limbs */
	movq	248(%rsp), %rcx
	movq	24(%rcx), %rax
	andq	.Lp25519_mxaa_constant0(%rip), %rax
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
.Lp25519_mxaa_scalarmult_step0_end:
	movq	$251, 232(%rsp)
	.p2align	6
.Lp25519_mxaa_scalarmult_loop1:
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
.Lp25519_mxaa_scalarmult_step1:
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
	mulxq	%rcx, %rbp, %rbx
	movq	%r10, 704(%rsp)
	movq	%r13, 712(%rsp)
	mulxq	%rax, %r10, %r13
	addq	%r13, %rbp
	movq	%r8, 720(%rsp)
	mulxq	%r8, %r13, %r8
	adcq	%rbx, %r13
	movq	%r9, 728(%rsp)
	mulxq	%r9, %rbx, %r9
	adcq	%r8, %rbx
	adcq	$0, %r9
	addq	%r10, %r12
	adcq	%rbp, %rsi
	adcq	%r13, %r15
	adcq	%rbx, %r11
	adcq	$0, %r9
	movq	%rdx, %r8
	movq	%r14, %rdx
	mulxq	%rcx, %r10, %rbx
	mulxq	%rax, %r13, %r14
	addq	%r14, %r10
	mulxq	720(%rsp), %r14, %rbp
	adcq	%rbx, %r14
	movq	%r8, 736(%rsp)
	mulxq	728(%rsp), %rbx, %r8
	adcq	%rbp, %rbx
	adcq	$0, %r8
	addq	%r13, %rsi
	adcq	%r10, %r15
	adcq	%r14, %r11
	adcq	%rbx, %r9
	adcq	$0, %r8
	movq	%rdx, %r10
	movq	712(%rsp), %rdx
	mulxq	%rcx, %rbx, %r13
	mulxq	%rax, %r14, %rbp
	addq	%rbp, %rbx
	movq	%r10, 744(%rsp)
	mulxq	720(%rsp), %rbp, %r10
	adcq	%r13, %rbp
	movq	%rcx, 752(%rsp)
	mulxq	728(%rsp), %r13, %rcx
	adcq	%r10, %r13
	adcq	$0, %rcx
	addq	%r14, %r15
	adcq	%rbx, %r11
	adcq	%rbp, %r9
	adcq	%r13, %r8
	adcq	$0, %rcx
	movl	$0x26, %edx
	mulxq	%r9, %r9, %r10
	mulxq	%r11, %r11, %rbx
	addq	%rbx, %r9
	mulxq	%r8, %r8, %rbx
	adcq	%r10, %r8
	mulxq	%rcx, %rcx, %r10
	adcq	%rbx, %rcx
	adcq	$0, %r10
	addq	%r11, %rdi
	adcq	%r9, %r12
	adcq	%r8, %rsi
	adcq	%rcx, %r15
	adcq	$0, %r10
	movq	%r15, %rcx
	shrdq	$63, %r10, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r15
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rdi
	adcq	$0, %r12
	adcq	$0, %rsi
	adcq	$0, %r15
	/* cb = c * b */
	movq	696(%rsp), %rdx
	mulxq	688(%rsp), %rcx, %r8
	mulxq	680(%rsp), %r9, %r10
	addq	%r10, %rcx
	mulxq	672(%rsp), %r10, %r11
	adcq	%r8, %r10
	mulxq	664(%rsp), %r8, %rbx
	adcq	%r11, %r8
	adcq	$0, %rbx
	movq	656(%rsp), %rdx
	mulxq	688(%rsp), %r11, %r13
	mulxq	680(%rsp), %r14, %rbp
	addq	%rbp, %r11
	movq	%r15, 760(%rsp)
	mulxq	672(%rsp), %rbp, %r15
	adcq	%r13, %rbp
	movq	%rsi, 768(%rsp)
	mulxq	664(%rsp), %r13, %rsi
	adcq	%r15, %r13
	adcq	$0, %rsi
	addq	%r14, %rcx
	adcq	%r11, %r10
	adcq	%rbp, %r8
	adcq	%r13, %rbx
	adcq	$0, %rsi
	movq	648(%rsp), %rdx
	mulxq	688(%rsp), %r11, %r13
	mulxq	680(%rsp), %r14, %r15
	addq	%r15, %r11
	mulxq	672(%rsp), %r15, %rbp
	adcq	%r13, %r15
	movq	%r12, 776(%rsp)
	mulxq	664(%rsp), %r13, %r12
	adcq	%rbp, %r13
	adcq	$0, %r12
	addq	%r14, %r10
	adcq	%r11, %r8
	adcq	%r15, %rbx
	adcq	%r13, %rsi
	adcq	$0, %r12
	movq	640(%rsp), %rdx
	mulxq	688(%rsp), %r11, %r13
	mulxq	680(%rsp), %r14, %r15
	addq	%r15, %r11
	mulxq	672(%rsp), %r15, %rbp
	adcq	%r13, %r15
	movq	%rdi, 784(%rsp)
	mulxq	664(%rsp), %r13, %rdi
	adcq	%rbp, %r13
	adcq	$0, %rdi
	addq	%r14, %r8
	adcq	%r11, %rbx
	adcq	%r15, %rsi
	adcq	%r13, %r12
	adcq	$0, %rdi
	movl	$0x26, %edx
	mulxq	%rsi, %r11, %rsi
	mulxq	%rbx, %rbx, %r13
	addq	%r13, %r11
	mulxq	%r12, %r12, %r13
	adcq	%rsi, %r12
	mulxq	%rdi, %rsi, %rdi
	adcq	%r13, %rsi
	adcq	$0, %rdi
	addq	%rbx, %r9
	adcq	%r11, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r8
	adcq	$0, %rdi
	movq	%r8, %r11
	shrdq	$63, %rdi, %r11
	andq	.Lp25519_mxaa_constant0(%rip), %r8
	imulq	$19, %r11, %r11
	addq	%r11, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r8
	/* s = c if swap else a */
	movq	0(%rsp), %r11
	btq	$0, %r11
.Lp25519_mxaa_scalarmult_step1_1:
	cmovcq	696(%rsp), %rax
	movq	752(%rsp), %rsi
	cmovcq	656(%rsp), %rsi
	movq	720(%rsp), %rdi
	cmovcq	648(%rsp), %rdi
	movq	728(%rsp), %rbx
	cmovcq	640(%rsp), %rbx
	/* aa = s^2 */
	movq	%rax, %rdx
	mulxq	%rdi, %rax, %r12
	mulxq	%rsi, %r13, %r14
	addq	%r14, %rax
	mulxq	%rbx, %r14, %r15
	adcq	%r12, %r14
	adcq	$0, %r15
	movq	%rdx, %r12
	movq	%rsi, %rdx
	mulxq	%rbx, %rsi, %rbp
	movq	%r8, 640(%rsp)
	movq	%r10, 648(%rsp)
	mulxq	%rdi, %r8, %r10
	addq	%r10, %rsi
	adcq	$0, %rbp
	addq	%r8, %r14
	adcq	%rsi, %r15
	adcq	$0, %rbp
	movq	%rdx, %r8
	movq	%rdi, %rdx
	mulxq	%rbx, %r10, %rsi
	addq	%r10, %rbp
	adcq	$0, %rsi
	addq	%r13, %r13
	adcq	%rax, %rax
	adcq	%r14, %r14
	adcq	%r15, %r15
	adcq	%rbp, %rbp
	adcq	%rsi, %rsi
	movl	$0x0, %r10d
	adcq	$0, %r10
.Lp25519_mxaa_scalarmult_step1_2:
	movq	%rdx, %rdi
	movq	%r12, %rdx
	movq	%rcx, 656(%rsp)
	mulxq	%rdx, %r12, %rcx
	addq	%rcx, %r13
	movq	%r8, %rdx
	mulxq	%rdx, %rcx, %r8
	adcq	%rcx, %rax
	adcq	%r8, %r14
	movq	%rdi, %rdx
	mulxq	%rdx, %rcx, %r8
	adcq	%rcx, %r15
	adcq	%r8, %rbp
	movq	%rbx, %rdx
	mulxq	%rdx, %rcx, %r8
	adcq	%rcx, %rsi
	adcq	%r8, %r10
	movl	$0x26, %edx
	mulxq	%rbp, %rcx, %r8
	mulxq	%r15, %rdi, %rbx
	addq	%rbx, %rcx
	mulxq	%rsi, %rsi, %rbx
	adcq	%r8, %rsi
	mulxq	%r10, %r8, %r10
	adcq	%rbx, %r8
	adcq	$0, %r10
	addq	%rdi, %r12
	adcq	%rcx, %r13
	adcq	%rsi, %rax
	adcq	%r8, %r14
	adcq	$0, %r10
	movq	%r14, %rcx
	shrdq	$63, %r10, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r14
	imulq	$19, %rcx, %rcx
	addq	%rcx, %r12
	adcq	$0, %r13
	adcq	$0, %rax
	adcq	$0, %r14
	/* t = d if swap else b */
	btq	$0, %r11
	movq	680(%rsp), %rcx
	cmovcq	704(%rsp), %rcx
	movq	688(%rsp), %r8
	cmovcq	736(%rsp), %r8
	movq	672(%rsp), %r10
	cmovcq	744(%rsp), %r10
	movq	664(%rsp), %r11
	cmovcq	712(%rsp), %r11
	/* bb = t^2 */
	movq	%rcx, %rdx
	mulxq	%r10, %rcx, %rsi
	mulxq	%r8, %rdi, %rbx
	addq	%rbx, %rcx
	mulxq	%r11, %rbx, %r15
	adcq	%rsi, %rbx
	adcq	$0, %r15
	movq	%rdx, %rsi
	movq	%r8, %rdx
	mulxq	%r11, %r8, %rbp
	movq	%r14, 664(%rsp)
	movq	%rax, 672(%rsp)
	mulxq	%r10, %r14, %rax
	addq	%rax, %r8
	adcq	$0, %rbp
	addq	%r14, %rbx
	adcq	%r8, %r15
	adcq	$0, %rbp
	movq	%rdx, %rax
	movq	%r10, %rdx
	mulxq	%r11, %r8, %r10
	addq	%r8, %rbp
	adcq	$0, %r10
	addq	%rdi, %rdi
	adcq	%rcx, %rcx
	adcq	%rbx, %rbx
	adcq	%r15, %r15
	adcq	%rbp, %rbp
	adcq	%r10, %r10
	movl	$0x0, %r8d
	adcq	$0, %r8
.Lp25519_mxaa_scalarmult_step1_3:
	movq	%rdx, %r14
	movq	%rsi, %rdx
	movq	%r13, 680(%rsp)
	mulxq	%rdx, %rsi, %r13
	addq	%r13, %rdi
	movq	%rax, %rdx
	mulxq	%rdx, %rax, %r13
	adcq	%rax, %rcx
	adcq	%r13, %rbx
	movq	%r14, %rdx
	mulxq	%rdx, %rax, %r13
	adcq	%rax, %r15
	adcq	%r13, %rbp
	movq	%r11, %rdx
	mulxq	%rdx, %rax, %r11
	adcq	%rax, %r10
	adcq	%r11, %r8
	movl	$0x26, %edx
	mulxq	%rbp, %rax, %r11
	mulxq	%r15, %r13, %r14
	addq	%r14, %rax
	mulxq	%r10, %r10, %r14
	adcq	%r11, %r10
	mulxq	%r8, %r8, %r11
	adcq	%r14, %r8
	adcq	$0, %r11
	addq	%r13, %rsi
	adcq	%rax, %rdi
	adcq	%r10, %rcx
	adcq	%r8, %rbx
	adcq	$0, %r11
	movq	%rbx, %rax
	shrdq	$63, %r11, %rax
	andq	.Lp25519_mxaa_constant0(%rip), %rbx
	imulq	$19, %rax, %rax
	addq	%rax, %rsi
	adcq	$0, %rdi
	adcq	$0, %rcx
	adcq	$0, %rbx
	/* f = da + cb */
	movq	784(%rsp), %rax
	addq	%r9, %rax
	movq	776(%rsp), %r8
	adcq	656(%rsp), %r8
	movq	768(%rsp), %r10
	adcq	648(%rsp), %r10
	movq	760(%rsp), %r11
	adcq	640(%rsp), %r11
	sbbq	%r13, %r13
	andq	%rdx, %r13
	addq	%r13, %rax
	/* g = da - cb */
	movq	784(%rsp), %r13
	subq	%r9, %r13
	movq	776(%rsp), %r9
	sbbq	656(%rsp), %r9
	movq	768(%rsp), %r14
	sbbq	648(%rsp), %r14
	movq	760(%rsp), %r15
	sbbq	640(%rsp), %r15
	sbbq	%rbp, %rbp
	andq	%rdx, %rbp
	subq	%rbp, %r13
	sbbq	$0, %r9
	sbbq	$0, %r14
	sbbq	$0, %r15
	/* e = aa - bb */
	movq	%r12, %rbp
	subq	%rsi, %rbp
	movq	%r11, 640(%rsp)
	movq	680(%rsp), %r11
	sbbq	%rdi, %r11
	movq	%r8, 648(%rsp)
	movq	672(%rsp), %r8
	sbbq	%rcx, %r8
	movq	%rax, 656(%rsp)
	movq	664(%rsp), %rax
	sbbq	%rbx, %rax
	movq	%r10, 688(%rsp)
	sbbq	%r10, %r10
	andq	%rdx, %r10
	subq	%r10, %rbp
	sbbq	$0, %r11
	sbbq	$0, %r8
	sbbq	$0, %rax
	/* gg = g^2 */
	movq	%r13, %rdx
	mulxq	%r14, %r10, %r13
	movq	%r12, 696(%rsp)
	movq	%rbx, 704(%rsp)
	mulxq	%r9, %r12, %rbx
	addq	%rbx, %r10
	movq	%rcx, 712(%rsp)
	mulxq	%r15, %rbx, %rcx
	adcq	%r13, %rbx
	adcq	$0, %rcx
	movq	%rdx, %r13
	movq	%r9, %rdx
	movq	%rdi, 720(%rsp)
	mulxq	%r15, %r9, %rdi
	movq	%rsi, 728(%rsp)
	movq	%rax, 736(%rsp)
	mulxq	%r14, %rsi, %rax
	addq	%rax, %r9
	adcq	$0, %rdi
	addq	%rsi, %rbx
	adcq	%r9, %rcx
	adcq	$0, %rdi
	movq	%rdx, %rax
	movq	%r14, %rdx
	mulxq	%r15, %r9, %rsi
	addq	%r9, %rdi
	adcq	$0, %rsi
	addq	%r12, %r12
	adcq	%r10, %r10
	adcq	%rbx, %rbx
	adcq	%rcx, %rcx
	adcq	%rdi, %rdi
	adcq	%rsi, %rsi
	movl	$0x0, %r9d
	adcq	$0, %r9
.Lp25519_mxaa_scalarmult_step1_4:
	movq	%rdx, %r14
	movq	%r13, %rdx
	movq	%r8, 744(%rsp)
	mulxq	%rdx, %r13, %r8
	addq	%r8, %r12
	movq	%rax, %rdx
	mulxq	%rdx, %rax, %r8
	adcq	%rax, %r10
	adcq	%r8, %rbx
	movq	%r14, %rdx
	mulxq	%rdx, %rax, %r8
	adcq	%rax, %rcx
	adcq	%r8, %rdi
	movq	%r15, %rdx
	mulxq	%rdx, %rax, %r8
	adcq	%rax, %rsi
	adcq	%r8, %r9
	movl	$0x26, %edx
	mulxq	%rdi, %rax, %r8
	mulxq	%rcx, %rcx, %rdi
	addq	%rdi, %rax
	mulxq	%rsi, %rsi, %rdi
	adcq	%r8, %rsi
	mulxq	%r9, %r8, %r9
	adcq	%rdi, %r8
	adcq	$0, %r9
	addq	%rcx, %r13
	adcq	%rax, %r12
	adcq	%rsi, %r10
	adcq	%r8, %rbx
	adcq	$0, %r9
	movq	%rbx, %rax
	shrdq	$63, %r9, %rax
	andq	.Lp25519_mxaa_constant0(%rip), %rbx
	imulq	$19, %rax, %rax
	addq	%rax, %r13
	adcq	$0, %r12
	adcq	$0, %r10
	adcq	$0, %rbx
	/* h = bb + 121666 e */
	movl	$0x1db42, %edx
	mulxq	%r11, %rax, %rcx
	mulxq	%rbp, %r8, %r9
	addq	%r9, %rax
	mulxq	744(%rsp), %r9, %rsi
	adcq	%rcx, %r9
	mulxq	736(%rsp), %rcx, %rdi
	adcq	%rsi, %rcx
	adcq	$0, %rdi
	addq	728(%rsp), %r8
	adcq	720(%rsp), %rax
	adcq	712(%rsp), %r9
	adcq	704(%rsp), %rcx
	adcq	$0, %rdi
	movq	%rcx, %rsi
	shrdq	$63, %rdi, %rsi
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %rsi, %rsi
	addq	%rsi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	/* X2 = aa * bb */
	movq	696(%rsp), %rdx
	mulxq	720(%rsp), %rsi, %rdi
	mulxq	728(%rsp), %r14, %r15
	addq	%r15, %rsi
	movq	%rbx, 752(%rsp)
	mulxq	712(%rsp), %r15, %rbx
	adcq	%rdi, %r15
	movq	%r10, 760(%rsp)
	mulxq	704(%rsp), %rdi, %r10
	adcq	%rbx, %rdi
	adcq	$0, %r10
	movq	680(%rsp), %rdx
	movq	%r12, 696(%rsp)
	mulxq	720(%rsp), %rbx, %r12
	movq	%r13, 768(%rsp)
	movq	%r11, 776(%rsp)
	mulxq	728(%rsp), %r13, %r11
	addq	%r11, %rbx
	movq	%rcx, 784(%rsp)
	mulxq	712(%rsp), %r11, %rcx
	adcq	%r12, %r11
	movq	%r9, 792(%rsp)
	mulxq	704(%rsp), %r12, %r9
	adcq	%rcx, %r12
	adcq	$0, %r9
	addq	%r13, %rsi
	adcq	%rbx, %r15
	adcq	%r11, %rdi
	adcq	%r12, %r10
	adcq	$0, %r9
	movq	672(%rsp), %rdx
	mulxq	720(%rsp), %rcx, %r11
	mulxq	728(%rsp), %rbx, %r12
	addq	%r12, %rcx
	mulxq	712(%rsp), %r12, %r13
	adcq	%r11, %r12
	movq	%r8, 680(%rsp)
	mulxq	704(%rsp), %r11, %r8
	adcq	%r13, %r11
	adcq	$0, %r8
	addq	%rbx, %r15
	adcq	%rcx, %rdi
	adcq	%r12, %r10
	adcq	%r11, %r9
	adcq	$0, %r8
	movq	664(%rsp), %rdx
	mulxq	720(%rsp), %rcx, %r11
	mulxq	728(%rsp), %rbx, %r12
	addq	%r12, %rcx
	mulxq	712(%rsp), %r12, %r13
	adcq	%r11, %r12
	movq	%rax, 672(%rsp)
	mulxq	704(%rsp), %r11, %rax
	adcq	%r13, %r11
	adcq	$0, %rax
	addq	%rbx, %rdi
	adcq	%rcx, %r10
	adcq	%r12, %r9
	adcq	%r11, %r8
	adcq	$0, %rax
	movl	$0x26, %edx
	mulxq	%r9, %rcx, %r9
	mulxq	%r10, %r10, %r11
	addq	%r11, %rcx
	mulxq	%r8, %r8, %r11
	adcq	%r9, %r8
	mulxq	%rax, %rax, %r9
	adcq	%r11, %rax
	adcq	$0, %r9
	addq	%r10, %r14
	adcq	%rcx, %rsi
	adcq	%r8, %r15
	adcq	%rax, %rdi
	adcq	$0, %r9
	movq	%rdi, %rax
	shrdq	$63, %r9, %rax
	andq	.Lp25519_mxaa_constant0(%rip), %rdi
	imulq	$19, %rax, %rax
	addq	%rax, %r14
	adcq	$0, %rsi
	adcq	$0, %r15
	adcq	$0, %rdi
	movq	%r14, 32(%rsp)
	movq	%rsi, 40(%rsp)
	movq	%r15, 48(%rsp)
	movq	%rdi, 56(%rsp)
	/* Z2 = e * h */
	movq	%rbp, %rdx
	mulxq	672(%rsp), %rax, %rcx
	mulxq	680(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	792(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	784(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	776(%rsp), %rdx
	mulxq	672(%rsp), %r10, %rsi
	mulxq	680(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	792(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	784(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	744(%rsp), %rdx
	mulxq	672(%rsp), %r10, %rsi
	mulxq	680(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	792(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	784(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
.Lp25519_mxaa_scalarmult_step1_5:
	movq	736(%rsp), %rdx
	mulxq	672(%rsp), %r10, %rsi
	mulxq	680(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	792(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	784(%rsp), %rsi, %r15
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
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 64(%rsp)
	movq	%rax, 72(%rsp)
	movq	%r9, 80(%rsp)
	movq	%rcx, 88(%rsp)
	/* X3 = f^2 */
	movq	656(%rsp), %rdx
	mulxq	688(%rsp), %rax, %rcx
	mulxq	648(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	640(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	648(%rsp), %rdx
	mulxq	640(%rsp), %rcx, %r11
	mulxq	688(%rsp), %rsi, %rdi
	addq	%rdi, %rcx
	adcq	$0, %r11
	addq	%rsi, %r9
	adcq	%rcx, %r10
	adcq	$0, %r11
	movq	688(%rsp), %rdx
	mulxq	640(%rsp), %rcx, %rsi
	addq	%rcx, %r11
	adcq	$0, %rsi
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rsi, %rsi
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	656(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	addq	%rbx, %r8
	movq	648(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rax
	adcq	%r12, %r9
	movq	688(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %r10
	adcq	%r12, %r11
	movq	640(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rsi
	adcq	%r12, %rcx
	movl	$0x26, %edx
	mulxq	%r11, %r11, %rbx
	mulxq	%r10, %r10, %r12
	addq	%r12, %r11
	mulxq	%rsi, %rsi, %r12
	adcq	%rbx, %rsi
	mulxq	%rcx, %rcx, %rbx
	adcq	%r12, %rcx
	adcq	$0, %rbx
	addq	%r10, %rdi
	adcq	%r11, %r8
	adcq	%rsi, %rax
	adcq	%rcx, %r9
	adcq	$0, %rbx
	movq	%r9, %rcx
	shrdq	$63, %rbx, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r9
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rdi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rdi, 96(%rsp)
	movq	%r8, 104(%rsp)
	movq	%rax, 112(%rsp)
	movq	%r9, 120(%rsp)
	/* Z3 = gg * X1 */
	movq	768(%rsp), %rdx
	mulxq	168(%rsp), %rax, %rcx
	mulxq	160(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	176(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	184(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	696(%rsp), %rdx
	mulxq	168(%rsp), %r10, %rsi
	mulxq	160(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	176(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	184(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	760(%rsp), %rdx
	mulxq	168(%rsp), %r10, %rsi
	mulxq	160(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	176(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	184(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	752(%rsp), %rdx
	mulxq	168(%rsp), %r10, %rsi
	mulxq	160(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	176(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	184(%rsp), %rsi, %r15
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
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 128(%rsp)
	movq	%rax, 136(%rsp)
	movq	%r9, 144(%rsp)
	movq	%rcx, 152(%rsp)
.Lp25519_mxaa_scalarmult_step1_end:
	subq	$1, 232(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_loop1
	movq	$2, 232(%rsp)
	.p2align	6
.Lp25519_mxaa_scalarmult_loop2:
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
.Lp25519_mxaa_scalarmult_step2:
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
.Lp25519_mxaa_scalarmult_step2_1:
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
	mulxq	%r9, %rcx, %r11
	movq	%rsi, 664(%rsp)
	movq	%rdi, 672(%rsp)
	mulxq	%r8, %rsi, %rdi
	addq	%rdi, %rcx
	adcq	$0, %r11
	addq	%rsi, %r13
	adcq	%rcx, %r14
	adcq	$0, %r11
	movq	%rdx, %rcx
	movq	%r8, %rdx
	mulxq	%r9, %r8, %rsi
	addq	%r8, %r11
	adcq	$0, %rsi
	addq	%r12, %r12
	adcq	%rax, %rax
	adcq	%r13, %r13
	adcq	%r14, %r14
	adcq	%r11, %r11
	adcq	%rsi, %rsi
	movl	$0x0, %r8d
	adcq	$0, %r8
.Lp25519_mxaa_scalarmult_step2_2:
	movq	%rdx, %rdi
	movq	%rbx, %rdx
	movq	%rbp, 680(%rsp)
	mulxq	%rdx, %rbx, %rbp
	addq	%rbp, %r12
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %rbp
	adcq	%rcx, %rax
	adcq	%rbp, %r13
	movq	%rdi, %rdx
	mulxq	%rdx, %rcx, %rdi
	adcq	%rcx, %r14
	adcq	%rdi, %r11
	movq	%r9, %rdx
	mulxq	%rdx, %rcx, %r9
	adcq	%rcx, %rsi
	adcq	%r9, %r8
	movl	$0x26, %edx
	mulxq	%r11, %rcx, %r9
	mulxq	%r14, %r11, %rdi
	addq	%rdi, %rcx
	mulxq	%rsi, %rsi, %rdi
	adcq	%r9, %rsi
	mulxq	%r8, %r8, %r9
	adcq	%rdi, %r8
	adcq	$0, %r9
	addq	%r11, %rbx
	adcq	%rcx, %r12
	adcq	%rsi, %rax
	adcq	%r8, %r13
	adcq	$0, %r9
	movq	%r13, %rcx
	shrdq	$63, %r9, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r13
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
	cmovcq	680(%rsp), %rcx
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
	mulxq	%r9, %rcx, %r15
	movq	%r13, 640(%rsp)
	mulxq	%r8, %rbp, %r13
	addq	%r13, %rcx
	adcq	$0, %r15
	addq	%rbp, %rdi
	adcq	%rcx, %r14
	adcq	$0, %r15
	movq	%rdx, %rcx
	movq	%r8, %rdx
	mulxq	%r9, %r8, %r13
	addq	%r8, %r15
	adcq	$0, %r13
	addq	%rsi, %rsi
	adcq	%r10, %r10
	adcq	%rdi, %rdi
	adcq	%r14, %r14
	adcq	%r15, %r15
	adcq	%r13, %r13
	movl	$0x0, %r8d
	adcq	$0, %r8
.Lp25519_mxaa_scalarmult_step2_3:
	movq	%rdx, %rbp
	movq	%r11, %rdx
	movq	%rax, 648(%rsp)
	mulxq	%rdx, %r11, %rax
	addq	%rax, %rsi
	movq	%rcx, %rdx
	mulxq	%rdx, %rax, %rcx
	adcq	%rax, %r10
	adcq	%rcx, %rdi
	movq	%rbp, %rdx
	mulxq	%rdx, %rax, %rcx
	adcq	%rax, %r14
	adcq	%rcx, %r15
	movq	%r9, %rdx
	mulxq	%rdx, %rax, %rcx
	adcq	%rax, %r13
	adcq	%rcx, %r8
	movl	$0x26, %edx
	mulxq	%r15, %rax, %rcx
	mulxq	%r14, %r9, %r14
	addq	%r14, %rax
	mulxq	%r13, %r13, %r14
	adcq	%rcx, %r13
	mulxq	%r8, %rcx, %r8
	adcq	%r14, %rcx
	adcq	$0, %r8
	addq	%r9, %r11
	adcq	%rax, %rsi
	adcq	%r13, %r10
	adcq	%rcx, %rdi
	adcq	$0, %r8
	movq	%rdi, %rax
	shrdq	$63, %r8, %rax
	andq	.Lp25519_mxaa_constant0(%rip), %rdi
	imulq	$19, %rax, %rax
	addq	%rax, %r11
	adcq	$0, %rsi
	adcq	$0, %r10
	adcq	$0, %rdi
	/* e = aa - bb */
	movq	%rbx, %rax
	subq	%r11, %rax
	movq	%r12, %rcx
	sbbq	%rsi, %rcx
	movq	648(%rsp), %r8
	sbbq	%r10, %r8
	movq	640(%rsp), %r9
	sbbq	%rdi, %r9
	sbbq	%r13, %r13
	andq	%rdx, %r13
	subq	%r13, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	$0, %r9
	/* h = bb + 121666 e */
	movl	$0x1db42, %edx
	mulxq	%rcx, %r13, %r14
	mulxq	%rax, %r15, %rbp
	addq	%rbp, %r13
	movq	%r8, 656(%rsp)
	mulxq	%r8, %rbp, %r8
	adcq	%r14, %rbp
	movq	%r9, 664(%rsp)
	mulxq	%r9, %r14, %r9
	adcq	%r8, %r14
	adcq	$0, %r9
	addq	%r11, %r15
	adcq	%rsi, %r13
	adcq	%r10, %rbp
	adcq	%rdi, %r14
	adcq	$0, %r9
	movq	%r14, %r8
	shrdq	$63, %r9, %r8
	andq	.Lp25519_mxaa_constant0(%rip), %r14
	imulq	$19, %r8, %r8
	addq	%r8, %r15
	adcq	$0, %r13
	adcq	$0, %rbp
	adcq	$0, %r14
	/* X2 = aa * bb */
	movq	%rbx, %rdx
	mulxq	%rsi, %r8, %r9
	movq	%rcx, 672(%rsp)
	mulxq	%r11, %rbx, %rcx
	addq	%rcx, %r8
	movq	%r14, 680(%rsp)
	mulxq	%r10, %rcx, %r14
	adcq	%r9, %rcx
	movq	%rbp, 688(%rsp)
	mulxq	%rdi, %r9, %rbp
	adcq	%r14, %r9
	adcq	$0, %rbp
	movq	%r12, %rdx
	mulxq	%rsi, %r12, %r14
	movq	%r15, 696(%rsp)
	movq	%rax, 704(%rsp)
	mulxq	%r11, %r15, %rax
	addq	%rax, %r12
	movq	%r13, 712(%rsp)
	mulxq	%r10, %rax, %r13
	adcq	%r14, %rax
	movq	%rdi, 720(%rsp)
	mulxq	%rdi, %r14, %rdi
	adcq	%r13, %r14
	adcq	$0, %rdi
	addq	%r15, %r8
	adcq	%r12, %rcx
	adcq	%rax, %r9
	adcq	%r14, %rbp
	adcq	$0, %rdi
	movq	648(%rsp), %rdx
	mulxq	%rsi, %rax, %r12
	mulxq	%r11, %r13, %r14
	addq	%r14, %rax
	mulxq	%r10, %r14, %r15
	adcq	%r12, %r14
	movq	%r8, 728(%rsp)
	mulxq	720(%rsp), %r12, %r8
	adcq	%r15, %r12
	adcq	$0, %r8
	addq	%r13, %rcx
	adcq	%rax, %r9
	adcq	%r14, %rbp
	adcq	%r12, %rdi
	adcq	$0, %r8
.Lp25519_mxaa_scalarmult_step2_4:
	movq	640(%rsp), %rdx
	mulxq	%rsi, %rax, %rsi
	mulxq	%r11, %r11, %r12
	addq	%r12, %rax
	mulxq	%r10, %r10, %r12
	adcq	%rsi, %r10
	mulxq	720(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%r11, %r9
	adcq	%rax, %rbp
	adcq	%r10, %rdi
	adcq	%rsi, %r8
	adcq	$0, %r13
	movl	$0x26, %edx
	mulxq	%rdi, %rax, %r10
	mulxq	%rbp, %r11, %rsi
	addq	%rsi, %rax
	mulxq	%r8, %r8, %rsi
	adcq	%r10, %r8
	mulxq	%r13, %r10, %rdi
	adcq	%rsi, %r10
	adcq	$0, %rdi
	addq	%r11, %rbx
	adcq	728(%rsp), %rax
	adcq	%r8, %rcx
	adcq	%r10, %r9
	adcq	$0, %rdi
	movq	%r9, %r8
	shrdq	$63, %rdi, %r8
	andq	.Lp25519_mxaa_constant0(%rip), %r9
	imulq	$19, %r8, %r8
	addq	%r8, %rbx
	adcq	$0, %rax
	adcq	$0, %rcx
	adcq	$0, %r9
	movq	%rbx, 32(%rsp)
	movq	%rax, 40(%rsp)
	movq	%rcx, 48(%rsp)
	movq	%r9, 56(%rsp)
	/* Z2 = e * h */
	movq	704(%rsp), %rdx
	mulxq	712(%rsp), %rax, %rcx
	mulxq	696(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	688(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	680(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	672(%rsp), %rdx
	mulxq	712(%rsp), %r10, %rsi
	mulxq	696(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	688(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	680(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	656(%rsp), %rdx
	mulxq	712(%rsp), %r10, %rsi
	mulxq	696(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	688(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	680(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	664(%rsp), %rdx
	mulxq	712(%rsp), %r10, %rsi
	mulxq	696(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	688(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	680(%rsp), %rsi, %r15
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
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 64(%rsp)
	movq	%rax, 72(%rsp)
	movq	%r9, 80(%rsp)
	movq	%rcx, 88(%rsp)
.Lp25519_mxaa_scalarmult_step2_end:
	subq	$1, 232(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_loop2
.Lp25519_mxaa_scalarmult_step3:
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
.Lp25519_mxaa_scalarmult_step3_end:
	/* keep x^1 */
	movq	256(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 408(%rsp)
	call	.Lp25519_mxaa_scalarmult_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
	/* keep x^3 */
	movq	256(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 440(%rsp)
	call	.Lp25519_mxaa_scalarmult_square
	call	.Lp25519_mxaa_scalarmult_square
	/* times x^3 */
	movq	416(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
	call	.Lp25519_mxaa_scalarmult_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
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
.Lp25519_mxaa_scalarmult_loop3:
	call	.Lp25519_mxaa_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_loop3
	/* times x^31 */
	movq	448(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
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
.Lp25519_mxaa_scalarmult_loop4:
	call	.Lp25519_mxaa_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_loop4
	/* times x^31 */
	movq	448(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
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
.Lp25519_mxaa_scalarmult_loop5:
	call	.Lp25519_mxaa_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_loop5
	/* times x^(2^15 - 1) */
	movq	512(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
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
.Lp25519_mxaa_scalarmult_loop6:
	call	.Lp25519_mxaa_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_loop6
	/* times x^(2^30 - 1) */
	movq	544(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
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
.Lp25519_mxaa_scalarmult_loop7:
	call	.Lp25519_mxaa_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_loop7
	/* times x^(2^60 - 1) */
	movq	576(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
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
.Lp25519_mxaa_scalarmult_loop8:
	call	.Lp25519_mxaa_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_loop8
	/* times x^(2^120 - 1) */
	movq	608(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
	movq	$9, 320(%rsp)
.Lp25519_mxaa_scalarmult_loop9:
	call	.Lp25519_mxaa_scalarmult_square
	subq	$1, 320(%rsp)
	jnc	.Lp25519_mxaa_scalarmult_loop9
	/* times x^(2^10 - 1) */
	movq	480(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
	call	.Lp25519_mxaa_scalarmult_square
	call	.Lp25519_mxaa_scalarmult_square
	/* times x^1 */
	movq	384(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
	call	.Lp25519_mxaa_scalarmult_square
	call	.Lp25519_mxaa_scalarmult_square
	call	.Lp25519_mxaa_scalarmult_square
	/* times x^3 */
	movq	416(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
	/* times X2 */
	movq	352(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 312(%rsp)
	call	.Lp25519_mxaa_scalarmult_multiply
.Lp25519_mxaa_scalarmult_step6:
	/* out = the least residue of X2 / Z2 */
	movq	280(%rsp), %rax
	shrq	$63, %rax
	movq	280(%rsp), %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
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
	sbbq	.Lp25519_mxaa_constant0(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	240(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
.Lp25519_mxaa_scalarmult_step6_end:
	addq	$800, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_mxaa_scalarmult_square:
.Lp25519_mxaa_scalarmult_step4:
	/* result = x^2 */
	movq	264(%rsp), %rdx
	mulxq	280(%rsp), %rax, %rcx
	mulxq	272(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	288(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	272(%rsp), %rdx
	mulxq	288(%rsp), %rcx, %r11
	mulxq	280(%rsp), %rsi, %rdi
	addq	%rdi, %rcx
	adcq	$0, %r11
	addq	%rsi, %r9
	adcq	%rcx, %r10
	adcq	$0, %r11
	movq	280(%rsp), %rdx
	mulxq	288(%rsp), %rcx, %rsi
	addq	%rcx, %r11
	adcq	$0, %rsi
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rsi, %rsi
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	264(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	addq	%rbx, %r8
	movq	272(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rax
	adcq	%r12, %r9
	movq	280(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %r10
	adcq	%r12, %r11
	movq	288(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rsi
	adcq	%r12, %rcx
	movl	$0x26, %edx
	mulxq	%r11, %r11, %rbx
	mulxq	%r10, %r10, %r12
	addq	%r12, %r11
	mulxq	%rsi, %rsi, %r12
	adcq	%rbx, %rsi
	mulxq	%rcx, %rcx, %rbx
	adcq	%r12, %rcx
	adcq	$0, %rbx
	addq	%r10, %rdi
	adcq	%r11, %r8
	adcq	%rsi, %rax
	adcq	%rcx, %r9
	adcq	$0, %rbx
	movq	%r9, %rcx
	shrdq	$63, %rbx, %rcx
	andq	.Lp25519_mxaa_constant0(%rip), %r9
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rdi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rdi, 264(%rsp)
	movq	%r8, 272(%rsp)
	movq	%rax, 280(%rsp)
	movq	%r9, 288(%rsp)
.Lp25519_mxaa_scalarmult_step4_end:
	ret
	.p2align	6
.Lp25519_mxaa_scalarmult_multiply:
.Lp25519_mxaa_scalarmult_step5:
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
	mulxq	304(%rsp), %r10, %rsi
	mulxq	296(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	312(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	320(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	280(%rsp), %rdx
	mulxq	304(%rsp), %r10, %rsi
	mulxq	296(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	312(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	320(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	288(%rsp), %rdx
	mulxq	304(%rsp), %r10, %rsi
	mulxq	296(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	312(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	320(%rsp), %rsi, %r15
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
	andq	.Lp25519_mxaa_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 264(%rsp)
	movq	%rax, 272(%rsp)
	movq	%r9, 280(%rsp)
	movq	%rcx, 288(%rsp)
.Lp25519_mxaa_scalarmult_step5_end:
	ret
	.size	p25519_mxaa_scalarmult, . - p25519_mxaa_scalarmult

	.section .rodata
	.p2align 5
.Lp25519_mxaa_constant0:
	.quad	0x7fffffffffffffff
.Lp25519_mxaa_constant1:
	.quad	0x4000000000000000

	.section .note.GNU-stack, "", @progbits
