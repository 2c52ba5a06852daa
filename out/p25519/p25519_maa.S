/* Generated and proved by limbsmith 0.1.0 from p25519. Licence: MIT-0.
 *
 * p = 2^255 - 19
 * Curve: y^2 = x^3 + 486662 x^2 + x, base u = 9, cofactor 8
 * Needs: x86-64; System V calling convention.
 * layout(maa, Unsaturated([51] * 5), multiply=schoolbook(), reduce=reduceUSLA())
 * Bounds proved with Z3 first: Nath, Theorem 4.6; canonical form; carries
 *
 * An element is 5 words. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0x801ffffffffff
 *   limb 1: weight 2^51, at most 0x801ffffffffff
 *   limb 2: weight 2^102, at most 0x801ffffffffff
 *   limb 3: weight 2^153, at most 0x801ffffffffff
 *   limb 4: weight 2^204, at most 0x801ffffffffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 *
 * To prove this file again, keep p25519_maa.json beside it and run `limbcheck` on the folder.
 * The contract refers to the labels named step.
 */

	.text

/* void p25519_maa_from_bytes(uint64_t *r, const uint8_t *in)
 * r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted.
 * r in rdi, in in rsi; 0 bytes of stack.
 */
	.globl	p25519_maa_from_bytes
	.type	p25519_maa_from_bytes, @function
	.p2align 6
p25519_maa_from_bytes:
	/* r in limbs */
	movq	0(%rsi), %rax
	andq	.Lp25519_maa_constant0(%rip), %rax
	movq	0(%rsi), %rcx
	movq	8(%rsi), %r8
	shrdq	$51, %r8, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	movq	16(%rsi), %r9
	shrdq	$38, %r9, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	movq	24(%rsi), %r10
	shrdq	$25, %r10, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrq	$12, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	ret
	.size	p25519_maa_from_bytes, . - p25519_maa_from_bytes

/* void p25519_maa_to_bytes(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi; 0 bytes of stack.
 */
	.globl	p25519_maa_to_bytes
	.type	p25519_maa_to_bytes, @function
	.p2align 6
p25519_maa_to_bytes:
	/* the least residue of a */
	movq	16(%rsi), %rax
	shlq	$38, %rax
	movq	16(%rsi), %rcx
	shrq	$26, %rcx
	movq	32(%rsi), %r8
	shlq	$12, %r8
	movq	8(%rsi), %r9
	shlq	$51, %r9
	movq	8(%rsi), %r10
	shrq	$13, %r10
	movq	24(%rsi), %r11
	shlq	$25, %r11
	movq	24(%rsi), %rdx
	shrq	$39, %rdx
	addq	0(%rsi), %r9
	adcq	%r10, %rax
	adcq	%r11, %rcx
	adcq	%rdx, %r8
	movq	%r9, %r10
	subq	$-19, %r10
	movq	%rax, %r11
	sbbq	$-1, %r11
	movq	%rcx, %rsi
	sbbq	$-1, %rsi
	movq	%r8, %rdx
	sbbq	.Lp25519_maa_constant1(%rip), %rdx
	cmovcq	%r9, %r10
	cmovcq	%rax, %r11
	cmovcq	%rcx, %rsi
	cmovcq	%r8, %rdx
	movq	%r10, 0(%rdi)
	movq	%r11, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rdx, 24(%rdi)
	ret
	.size	p25519_maa_to_bytes, . - p25519_maa_to_bytes

/* void p25519_maa_add(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx; 0 bytes of stack.
 */
	.globl	p25519_maa_add
	.type	p25519_maa_add, @function
	.p2align 6
p25519_maa_add:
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
	movq	%rcx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	movq	%rax, %rsi
	shrq	$51, %rsi
	addq	%rsi, %r11
	movq	%r8, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	shrq	$51, %rcx
	addq	%rcx, %rsi
	movq	%r9, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	shrq	$51, %r8
	addq	%r8, %rcx
	movq	%r10, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrq	$51, %r9
	addq	%r9, %r8
	shrq	$51, %r10
	andq	.Lp25519_maa_constant0(%rip), %rax
	imulq	$19, %r10, %r9
	addq	%rax, %r9
	movq	%r9, 0(%rdi)
	movq	%r11, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rcx, 24(%rdi)
	movq	%r8, 32(%rdi)
	ret
	.size	p25519_maa_add, . - p25519_maa_add

/* void p25519_maa_sub(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx; 0 bytes of stack.
 */
	.globl	p25519_maa_sub
	.type	p25519_maa_sub, @function
	.p2align 6
p25519_maa_sub:
	/* r = a - b */
	movq	0(%rsi), %rax
	addq	.Lp25519_maa_constant2(%rip), %rax
	subq	0(%rdx), %rax
	movq	8(%rsi), %rcx
	addq	.Lp25519_maa_constant3(%rip), %rcx
	subq	8(%rdx), %rcx
	movq	16(%rsi), %r8
	addq	.Lp25519_maa_constant3(%rip), %r8
	subq	16(%rdx), %r8
	movq	24(%rsi), %r9
	addq	.Lp25519_maa_constant3(%rip), %r9
	subq	24(%rdx), %r9
	movq	32(%rsi), %r10
	addq	.Lp25519_maa_constant3(%rip), %r10
	subq	32(%rdx), %r10
	movq	%rcx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	movq	%rax, %rsi
	shrq	$51, %rsi
	addq	%rsi, %r11
	movq	%r8, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	shrq	$51, %rcx
	addq	%rcx, %rsi
	movq	%r9, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	shrq	$51, %r8
	addq	%r8, %rcx
	movq	%r10, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrq	$51, %r9
	addq	%r9, %r8
	shrq	$51, %r10
	andq	.Lp25519_maa_constant0(%rip), %rax
	imulq	$19, %r10, %r9
	addq	%rax, %r9
	movq	%r9, 0(%rdi)
	movq	%r11, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rcx, 24(%rdi)
	movq	%r8, 32(%rdi)
	ret
	.size	p25519_maa_sub, . - p25519_maa_sub

/* void p25519_maa_neg(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi; 0 bytes of stack.
 */
	.globl	p25519_maa_neg
	.type	p25519_maa_neg, @function
	.p2align 6
p25519_maa_neg:
	/* r = - a */
	movq	$0xfffffffffffda, %rax
	subq	0(%rsi), %rax
	movq	$0xffffffffffffe, %rcx
	subq	8(%rsi), %rcx
	movq	$0xffffffffffffe, %r8
	subq	16(%rsi), %r8
	movq	$0xffffffffffffe, %r9
	subq	24(%rsi), %r9
	movq	$0xffffffffffffe, %r10
	subq	32(%rsi), %r10
	movq	%rcx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	movq	%rax, %rsi
	shrq	$51, %rsi
	addq	%rsi, %r11
	movq	%r8, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	shrq	$51, %rcx
	addq	%rcx, %rsi
	movq	%r9, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	shrq	$51, %r8
	addq	%r8, %rcx
	movq	%r10, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrq	$51, %r9
	addq	%r9, %r8
	shrq	$51, %r10
	andq	.Lp25519_maa_constant0(%rip), %rax
	imulq	$19, %r10, %r9
	addq	%rax, %r9
	movq	%r9, 0(%rdi)
	movq	%r11, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%rcx, 24(%rdi)
	movq	%r8, 32(%rdi)
	ret
	.size	p25519_maa_neg, . - p25519_maa_neg

/* void p25519_maa_mul(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx; 48 bytes of stack.
 */
	.globl	p25519_maa_mul
	.type	p25519_maa_mul, @function
	.p2align 6
p25519_maa_mul:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	/* r = a * b */
	imulq	$19, 32(%rdx), %rcx
	imulq	$19, 24(%rdx), %r8
	imulq	$19, 16(%rdx), %r9
	imulq	$19, 8(%rdx), %r10
	movq	%rdx, %r11
	movq	0(%rsi), %rax
	mulq	0(%r11)
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	8(%rsi), %rax
	mulq	%rcx
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	16(%rsi), %rax
	mulq	%r8
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	24(%rsi), %rax
	mulq	%r9
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	%r10, %rax
	mulq	32(%rsi)
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	0(%rsi), %rax
	mulq	8(%r11)
	movq	%rdx, %r10
	movq	%rax, %r13
	movq	8(%rsi), %rax
	mulq	0(%r11)
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	16(%rsi), %rax
	mulq	%rcx
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	24(%rsi), %rax
	mulq	%r8
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	32(%rsi)
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	0(%rsi), %rax
	mulq	16(%r11)
	movq	%rdx, %r9
	movq	%rax, %r14
	movq	8(%rsi), %rax
	mulq	8(%r11)
	addq	%rax, %r14
	adcq	%rdx, %r9
	movq	16(%rsi), %rax
	mulq	0(%r11)
	addq	%rax, %r14
	adcq	%rdx, %r9
	movq	24(%rsi), %rax
	mulq	%rcx
	addq	%rax, %r14
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	32(%rsi)
	addq	%rax, %r14
	adcq	%rdx, %r9
	movq	0(%rsi), %rax
	mulq	24(%r11)
	movq	%rdx, %r8
	movq	%rax, %r15
	movq	8(%rsi), %rax
	mulq	16(%r11)
	addq	%rax, %r15
	adcq	%rdx, %r8
	movq	16(%rsi), %rax
	mulq	8(%r11)
	addq	%rax, %r15
	adcq	%rdx, %r8
	movq	24(%rsi), %rax
	mulq	0(%r11)
	addq	%rax, %r15
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	32(%rsi)
	addq	%rax, %r15
	adcq	%rdx, %r8
	movq	0(%rsi), %rax
	mulq	32(%r11)
	movq	%rdx, %rcx
	movq	%rax, %rbp
	movq	8(%rsi), %rax
	mulq	24(%r11)
	addq	%rax, %rbp
	adcq	%rdx, %rcx
	movq	16(%rsi), %rax
	mulq	16(%r11)
	addq	%rax, %rbp
	adcq	%rdx, %rcx
	movq	24(%rsi), %rax
	mulq	8(%r11)
	addq	%rax, %rbp
	adcq	%rdx, %rcx
	movq	32(%rsi), %rax
	mulq	0(%r11)
	addq	%rax, %rbp
	adcq	%rdx, %rcx
	movq	%r13, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	movq	%r12, %rsi
	shrdq	$51, %rbx, %rsi
	addq	%rsi, %r11
	movq	%r14, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	shrdq	$51, %r10, %r13
	addq	%r13, %rsi
	movq	%r15, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r9, %r14
	addq	%r14, %r10
	movq	%rbp, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r15
	addq	%r15, %r9
	shrdq	$51, %rcx, %rbp
	andq	.Lp25519_maa_constant0(%rip), %r12
	imulq	$19, %rbp, %rcx
	addq	%r12, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %rsi
	movq	%rsi, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %rsi
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%r8, 0(%rdi)
	movq	%r11, 8(%rdi)
	movq	%rsi, 16(%rdi)
	movq	%r10, 24(%rdi)
	movq	%r9, 32(%rdi)
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p25519_maa_mul, . - p25519_maa_mul

/* void p25519_maa_sqr(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi; 48 bytes of stack.
 */
	.globl	p25519_maa_sqr
	.type	p25519_maa_sqr, @function
	.p2align 6
p25519_maa_sqr:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	/* r = a^2 */
	imulq	$19, 32(%rsi), %rcx
	imulq	$19, 24(%rsi), %r8
	movq	8(%rsi), %r9
	shlq	$1, %r9
	movq	16(%rsi), %r10
	shlq	$1, %r10
	movq	0(%rsi), %rax
	mulq	0(%rsi)
	movq	%rdx, %r11
	movq	%rax, %rbx
	movq	%r9, %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	%r8
	addq	%rax, %rbx
	adcq	%rdx, %r11
	movq	0(%rsi), %r12
	shlq	$1, %r12
	movq	8(%rsi), %rax
	mulq	%r12
	movq	%rdx, %r13
	movq	%rax, %r14
	movq	%r10, %rax
	mulq	%rcx
	addq	%rax, %r14
	adcq	%rdx, %r13
	movq	%r8, %rax
	mulq	24(%rsi)
	addq	%rax, %r14
	adcq	%rdx, %r13
	movq	24(%rsi), %r8
	shlq	$1, %r8
	movq	16(%rsi), %rax
	mulq	%r12
	movq	%rdx, %r10
	movq	%rax, %r15
	movq	8(%rsi), %rax
	mulq	8(%rsi)
	addq	%rax, %r15
	adcq	%rdx, %r10
	movq	%r8, %rax
	mulq	%rcx
	addq	%rax, %r15
	adcq	%rdx, %r10
	movq	24(%rsi), %rax
	mulq	%r12
	movq	%rdx, %r8
	movq	%rax, %rbp
	movq	16(%rsi), %rax
	mulq	%r9
	addq	%rax, %rbp
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	32(%rsi)
	addq	%rax, %rbp
	adcq	%rdx, %r8
	movq	%r12, %rax
	mulq	32(%rsi)
	movq	%rdx, %rcx
	movq	%rax, %r12
	movq	%r9, %rax
	mulq	24(%rsi)
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	16(%rsi), %rax
	mulq	16(%rsi)
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	%r14, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%rbx, %rsi
	shrdq	$51, %r11, %rsi
	addq	%rsi, %r9
	movq	%r15, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r13, %r14
	addq	%r14, %r11
	movq	%rbp, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	shrdq	$51, %r10, %r15
	addq	%r15, %rsi
	movq	%r12, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r8, %rbp
	addq	%rbp, %r10
	shrdq	$51, %rcx, %r12
	andq	.Lp25519_maa_constant0(%rip), %rbx
	imulq	$19, %r12, %rcx
	addq	%rbx, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %rsi
	movq	%rsi, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %rsi
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	%r8, 0(%rdi)
	movq	%r9, 8(%rdi)
	movq	%r11, 16(%rdi)
	movq	%rsi, 24(%rdi)
	movq	%r10, 32(%rdi)
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p25519_maa_sqr, . - p25519_maa_sqr

/* void p25519_maa_mul_small(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx; 32 bytes of stack.
 */
	.globl	p25519_maa_mul_small
	.type	p25519_maa_mul_small, @function
	.p2align 6
p25519_maa_mul_small:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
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
	movq	%rcx, %rax
	mulq	32(%rsi)
	movq	%r11, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	movq	%r9, %rsi
	shrdq	$51, %r8, %rsi
	addq	%rsi, %rcx
	movq	%r12, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrdq	$51, %r10, %r11
	addq	%r11, %r8
	movq	%r14, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %rbx, %r12
	addq	%r12, %r10
	movq	%rax, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r13, %r14
	addq	%r14, %r11
	shrdq	$51, %rdx, %rax
	andq	.Lp25519_maa_constant0(%rip), %r9
	imulq	$19, %rax, %rsi
	addq	%r9, %rsi
	movq	%rsi, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r10, 24(%rdi)
	movq	%r11, 32(%rdi)
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p25519_maa_mul_small, . - p25519_maa_mul_small

/* void p25519_maa_cswap(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx; 0 bytes of stack.
 */
	.globl	p25519_maa_cswap
	.type	p25519_maa_cswap, @function
	.p2align 6
p25519_maa_cswap:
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
	ret
	.size	p25519_maa_cswap, . - p25519_maa_cswap

/* int p25519_maa_equal(const uint64_t *a, const uint64_t *b)
 * 1 if a = b, else 0.
 * a in rdi, b in rsi; 0 bytes of stack.
 */
	.globl	p25519_maa_equal
	.type	p25519_maa_equal, @function
	.p2align 6
p25519_maa_equal:
.Lp25519_maa_equal_step0:
	/* difference = a - b */
	movq	0(%rdi), %rax
	addq	.Lp25519_maa_constant2(%rip), %rax
	subq	0(%rsi), %rax
	movq	8(%rdi), %rcx
	addq	.Lp25519_maa_constant3(%rip), %rcx
	subq	8(%rsi), %rcx
	movq	16(%rdi), %r8
	addq	.Lp25519_maa_constant3(%rip), %r8
	subq	16(%rsi), %r8
	movq	24(%rdi), %r9
	addq	.Lp25519_maa_constant3(%rip), %r9
	subq	24(%rsi), %r9
	movq	32(%rdi), %r10
	addq	.Lp25519_maa_constant3(%rip), %r10
	subq	32(%rsi), %r10
	movq	%r8, %r11
	shlq	$38, %r11
	shrq	$26, %r8
	movq	%r10, %rsi
	shlq	$12, %rsi
	shrq	$52, %r10
	movq	%rcx, %rdi
	shlq	$51, %rdi
	shrq	$13, %rcx
	movq	%r9, %rdx
	shlq	$25, %rdx
	shrq	$39, %r9
	addq	%rdi, %rax
	adcq	%rcx, %r11
	adcq	%rdx, %r8
	adcq	%r9, %rsi
	adcq	$0, %r10
	movq	%rsi, %rcx
	shrdq	$63, %r10, %rcx
	andq	.Lp25519_maa_constant1(%rip), %rsi
	imulq	$19, %rcx, %rcx
	addq	%rax, %rcx
	adcq	$0, %r11
	adcq	$0, %r8
	adcq	$0, %rsi
	movq	%rcx, %rax
	subq	$-19, %rax
	movq	%r11, %r9
	sbbq	$-1, %r9
	movq	%r8, %r10
	sbbq	$-1, %r10
	movq	%rsi, %rdi
	sbbq	.Lp25519_maa_constant1(%rip), %rdi
	cmovcq	%rcx, %rax
	cmovcq	%r11, %r9
	cmovcq	%r8, %r10
	cmovcq	%rsi, %rdi
	/* whether difference is zero */
.Lp25519_maa_equal_step0_1:
	subq	$1, %rax
	sbbq	$0, %r9
	sbbq	$0, %r10
	sbbq	$0, %rdi
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp25519_maa_equal_step0_end:
	ret
	.size	p25519_maa_equal, . - p25519_maa_equal

/* int p25519_maa_sqrt(uint64_t *r, const uint64_t *a)
 * 1 if a is a square, and then r^2 = a. Else 0.
 * r in rdi, a in rsi; 624 bytes of stack.
 */
	.globl	p25519_maa_sqrt
	.type	p25519_maa_sqrt, @function
	.p2align 6
p25519_maa_sqrt:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	subq	$576, %rsp
	/* keep a */
	movq	%rdi, 88(%rsp)
	movq	0(%rsi), %rax
	movq	%rax, 96(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 104(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 112(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 120(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 128(%rsp)
.Lp25519_maa_sqrt_step0:
	/* x = a + a */
	movq	96(%rsp), %rax
	addq	96(%rsp), %rax
	movq	104(%rsp), %rcx
	addq	104(%rsp), %rcx
	movq	112(%rsp), %r8
	addq	112(%rsp), %r8
	movq	120(%rsp), %r9
	addq	120(%rsp), %r9
	movq	128(%rsp), %r10
	addq	128(%rsp), %r10
	movq	%rcx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	movq	%rax, %rsi
	shrq	$51, %rsi
	addq	%rsi, %r11
	movq	%r8, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	shrq	$51, %rcx
	addq	%rcx, %rsi
	movq	%r9, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	shrq	$51, %r8
	addq	%r8, %rcx
	movq	%r10, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrq	$51, %r9
	addq	%r9, %r8
	shrq	$51, %r10
	andq	.Lp25519_maa_constant0(%rip), %rax
	imulq	$19, %r10, %r9
	addq	%rax, %r9
	movq	%r9, 0(%rsp)
	movq	%r11, 8(%rsp)
	movq	%rsi, 16(%rsp)
	movq	%rcx, 24(%rsp)
	movq	%r8, 32(%rsp)
.Lp25519_maa_sqrt_step0_end:
	/* keep x^1 */
	movq	0(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 168(%rsp)
	call	.Lp25519_maa_sqrt_square
	/* times x^1 */
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	160(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	/* keep x^3 */
	movq	0(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 200(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 208(%rsp)
	call	.Lp25519_maa_sqrt_square
	call	.Lp25519_maa_sqrt_square
	/* times x^3 */
	movq	176(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	call	.Lp25519_maa_sqrt_square
	/* times x^1 */
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	160(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	/* keep x^31 */
	movq	0(%rsp), %rax
	movq	%rax, 216(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 224(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 232(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 240(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 248(%rsp)
	movq	$4, 80(%rsp)
.Lp25519_maa_sqrt_loop1:
	call	.Lp25519_maa_sqrt_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_sqrt_loop1
	/* times x^31 */
	movq	216(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	224(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	/* keep x^(2^10 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 256(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 264(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 272(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 280(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	$4, 80(%rsp)
.Lp25519_maa_sqrt_loop2:
	call	.Lp25519_maa_sqrt_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_sqrt_loop2
	/* times x^31 */
	movq	216(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	224(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	/* keep x^(2^15 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 312(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	$14, 80(%rsp)
.Lp25519_maa_sqrt_loop3:
	call	.Lp25519_maa_sqrt_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_sqrt_loop3
	/* times x^(2^15 - 1) */
	movq	296(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	/* keep x^(2^30 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 360(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 368(%rsp)
	movq	$29, 80(%rsp)
.Lp25519_maa_sqrt_loop4:
	call	.Lp25519_maa_sqrt_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_sqrt_loop4
	/* times x^(2^30 - 1) */
	movq	336(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	/* keep x^(2^60 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 408(%rsp)
	movq	$59, 80(%rsp)
.Lp25519_maa_sqrt_loop5:
	call	.Lp25519_maa_sqrt_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_sqrt_loop5
	/* times x^(2^60 - 1) */
	movq	376(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	/* keep x^(2^120 - 1) */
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
	movq	$119, 80(%rsp)
.Lp25519_maa_sqrt_loop6:
	call	.Lp25519_maa_sqrt_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_sqrt_loop6
	/* times x^(2^120 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	448(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	movq	$9, 80(%rsp)
.Lp25519_maa_sqrt_loop7:
	call	.Lp25519_maa_sqrt_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_sqrt_loop7
	/* times x^(2^10 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	call	.Lp25519_maa_sqrt_square
	call	.Lp25519_maa_sqrt_square
	/* times x^1 */
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	160(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	movq	0(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 480(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 488(%rsp)
	/* a x */
	movq	96(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	128(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	movq	0(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 504(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 528(%rsp)
	/* a x^2 */
	movq	456(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
.Lp25519_maa_sqrt_step3:
	/* i = half + half */
	movq	0(%rsp), %rax
	addq	0(%rsp), %rax
	movq	8(%rsp), %rcx
	addq	8(%rsp), %rcx
	movq	16(%rsp), %r8
	addq	16(%rsp), %r8
	movq	24(%rsp), %r9
	addq	24(%rsp), %r9
	movq	32(%rsp), %r10
	addq	32(%rsp), %r10
	/* factor = i - 0x1 */
.Lp25519_maa_sqrt_step3_1:
	addq	.Lp25519_maa_constant4(%rip), %rax
	addq	.Lp25519_maa_constant0(%rip), %rcx
	addq	.Lp25519_maa_constant0(%rip), %r8
	addq	.Lp25519_maa_constant0(%rip), %r9
	addq	.Lp25519_maa_constant0(%rip), %r10
	movq	%rcx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	movq	%rax, %rsi
	shrq	$51, %rsi
	addq	%rsi, %r11
	movq	%r8, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	shrq	$51, %rcx
	addq	%rcx, %rsi
	movq	%r9, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	shrq	$51, %r8
	addq	%r8, %rcx
	movq	%r10, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrq	$51, %r9
	addq	%r9, %r8
	shrq	$51, %r10
	andq	.Lp25519_maa_constant0(%rip), %rax
	imulq	$19, %r10, %r9
	addq	%rax, %r9
	movq	%r9, 0(%rsp)
	movq	%r11, 8(%rsp)
	movq	%rsi, 16(%rsp)
	movq	%rcx, 24(%rsp)
	movq	%r8, 32(%rsp)
.Lp25519_maa_sqrt_step3_end:
	/* the root */
	movq	496(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	512(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_sqrt_multiply
	/* keep the root, and square it */
	movq	0(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp25519_maa_sqrt_square
	/* r = the root */
	movq	536(%rsp), %rax
	movq	88(%rsp), %rcx
	movq	%rax, 0(%rcx)
	movq	544(%rsp), %rax
	movq	%rax, 8(%rcx)
	movq	552(%rsp), %rax
	movq	%rax, 16(%rcx)
	movq	560(%rsp), %rax
	movq	%rax, 24(%rcx)
	movq	568(%rsp), %rax
	movq	%rax, 32(%rcx)
.Lp25519_maa_sqrt_step4:
	/* difference = square - a */
	movq	0(%rsp), %rax
	addq	.Lp25519_maa_constant2(%rip), %rax
	subq	96(%rsp), %rax
	movq	8(%rsp), %rcx
	addq	.Lp25519_maa_constant3(%rip), %rcx
	subq	104(%rsp), %rcx
	movq	16(%rsp), %r8
	addq	.Lp25519_maa_constant3(%rip), %r8
	subq	112(%rsp), %r8
	movq	24(%rsp), %r9
	addq	.Lp25519_maa_constant3(%rip), %r9
	subq	120(%rsp), %r9
	movq	32(%rsp), %r10
	addq	.Lp25519_maa_constant3(%rip), %r10
	subq	128(%rsp), %r10
	movq	%r8, %r11
	shlq	$38, %r11
	shrq	$26, %r8
	movq	%r10, %rsi
	shlq	$12, %rsi
	shrq	$52, %r10
	movq	%rcx, %rdi
	shlq	$51, %rdi
	shrq	$13, %rcx
	movq	%r9, %rdx
	shlq	$25, %rdx
	shrq	$39, %r9
	addq	%rdi, %rax
	adcq	%rcx, %r11
	adcq	%rdx, %r8
	adcq	%r9, %rsi
	adcq	$0, %r10
	movq	%rsi, %rcx
	shrdq	$63, %r10, %rcx
	andq	.Lp25519_maa_constant1(%rip), %rsi
	imulq	$19, %rcx, %rcx
	addq	%rax, %rcx
	adcq	$0, %r11
	adcq	$0, %r8
	adcq	$0, %rsi
	movq	%rcx, %rax
	subq	$-19, %rax
	movq	%r11, %r9
	sbbq	$-1, %r9
	movq	%r8, %r10
	sbbq	$-1, %r10
	movq	%rsi, %rdi
	sbbq	.Lp25519_maa_constant1(%rip), %rdi
	cmovcq	%rcx, %rax
	cmovcq	%r11, %r9
	cmovcq	%r8, %r10
	cmovcq	%rsi, %rdi
	/* whether difference is zero */
.Lp25519_maa_sqrt_step4_1:
	subq	$1, %rax
	sbbq	$0, %r9
	sbbq	$0, %r10
	sbbq	$0, %rdi
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp25519_maa_sqrt_step4_end:
	addq	$576, %rsp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_maa_sqrt_square:
.Lp25519_maa_sqrt_step1:
	/* result = x^2 */
	imulq	$19, 40(%rsp), %rcx
	imulq	$19, 32(%rsp), %r8
	movq	16(%rsp), %r9
	shlq	$1, %r9
	movq	24(%rsp), %r10
	shlq	$1, %r10
	movq	8(%rsp), %rax
	mulq	8(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	%r9, %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	8(%rsp), %rdi
	shlq	$1, %rdi
	movq	16(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	%r10, %rax
	mulq	%rcx
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	%r8, %rax
	mulq	32(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	32(%rsp), %r8
	shlq	$1, %r8
	movq	24(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r10
	movq	%rax, %r13
	movq	16(%rsp), %rax
	mulq	16(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%r8, %rax
	mulq	%rcx
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	32(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r8
	movq	%rax, %r14
	movq	24(%rsp), %rax
	mulq	%r9
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	40(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rdi, %rax
	mulq	40(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %rdi
	movq	%r9, %rax
	mulq	32(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	24(%rsp), %rax
	mulq	24(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	%r12, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r9
	movq	%r13, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %rbx, %r12
	addq	%r12, %r11
	movq	%r14, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	shrdq	$51, %r10, %r13
	addq	%r13, %rbx
	movq	%rdi, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r8, %r14
	addq	%r14, %r10
	shrdq	$51, %rcx, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %rdi, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %rbx
	movq	%rbx, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %rbx
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	%r8, 8(%rsp)
	movq	%r9, 16(%rsp)
	movq	%r11, 24(%rsp)
	movq	%rbx, 32(%rsp)
	movq	%r10, 40(%rsp)
.Lp25519_maa_sqrt_step1_end:
	ret
	.p2align	6
.Lp25519_maa_sqrt_multiply:
.Lp25519_maa_sqrt_step2:
	/* result = x * y */
	imulq	$19, 80(%rsp), %rcx
	imulq	$19, 72(%rsp), %r8
	imulq	$19, 64(%rsp), %r9
	imulq	$19, 56(%rsp), %r10
	movq	8(%rsp), %rax
	mulq	48(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	16(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	24(%rsp), %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	32(%rsp), %rax
	mulq	%r9
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	40(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	8(%rsp), %rax
	mulq	56(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rdi
	movq	16(%rsp), %rax
	mulq	48(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	24(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	32(%rsp), %rax
	mulq	%r8
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	40(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	8(%rsp), %rax
	mulq	64(%rsp)
	movq	%rdx, %r9
	movq	%rax, %rbx
	movq	16(%rsp), %rax
	mulq	56(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	24(%rsp), %rax
	mulq	48(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	32(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	40(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	8(%rsp), %rax
	mulq	72(%rsp)
	movq	%rdx, %r8
	movq	%rax, %r12
	movq	16(%rsp), %rax
	mulq	64(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	24(%rsp), %rax
	mulq	56(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	32(%rsp), %rax
	mulq	48(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	40(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	8(%rsp), %rax
	mulq	80(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r13
	movq	16(%rsp), %rax
	mulq	72(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	24(%rsp), %rax
	mulq	64(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	32(%rsp), %rax
	mulq	56(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	40(%rsp), %rax
	mulq	48(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%rdi, %r14
	andq	.Lp25519_maa_constant0(%rip), %r14
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r14
	movq	%rbx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r10, %rdi
	addq	%rdi, %r11
	movq	%r12, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r9, %rbx
	addq	%rbx, %r10
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r12
	addq	%r12, %r9
	shrdq	$51, %rcx, %r13
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %r13, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r14
	movq	%r14, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r14
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%r8, 8(%rsp)
	movq	%r14, 16(%rsp)
	movq	%r11, 24(%rsp)
	movq	%r10, 32(%rsp)
	movq	%r9, 40(%rsp)
.Lp25519_maa_sqrt_step2_end:
	ret
	.size	p25519_maa_sqrt, . - p25519_maa_sqrt

/* void p25519_maa_inv(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi; 464 bytes of stack.
 */
	.globl	p25519_maa_inv
	.type	p25519_maa_inv, @function
	.p2align 6
p25519_maa_inv:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	subq	$416, %rsp
	/* x = a */
	movq	%rdi, 88(%rsp)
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
	/* keep x^1 */
	movq	0(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 104(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 112(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 120(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 128(%rsp)
	call	.Lp25519_maa_inv_square
	/* times x^1 */
	movq	96(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	128(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	/* keep x^3 */
	movq	0(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 168(%rsp)
	call	.Lp25519_maa_inv_square
	call	.Lp25519_maa_inv_square
	/* times x^3 */
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	160(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	call	.Lp25519_maa_inv_square
	/* times x^1 */
	movq	96(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	128(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	/* keep x^31 */
	movq	0(%rsp), %rax
	movq	%rax, 176(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 200(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 208(%rsp)
	movq	$4, 80(%rsp)
.Lp25519_maa_inv_loop1:
	call	.Lp25519_maa_inv_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_inv_loop1
	/* times x^31 */
	movq	176(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	/* keep x^(2^10 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 216(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 224(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 232(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 240(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 248(%rsp)
	movq	$4, 80(%rsp)
.Lp25519_maa_inv_loop2:
	call	.Lp25519_maa_inv_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_inv_loop2
	/* times x^31 */
	movq	176(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	184(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	/* keep x^(2^15 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 256(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 264(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 272(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 280(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	$14, 80(%rsp)
.Lp25519_maa_inv_loop3:
	call	.Lp25519_maa_inv_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_inv_loop3
	/* times x^(2^15 - 1) */
	movq	256(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	/* keep x^(2^30 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 312(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	$29, 80(%rsp)
.Lp25519_maa_inv_loop4:
	call	.Lp25519_maa_inv_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_inv_loop4
	/* times x^(2^30 - 1) */
	movq	296(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	/* keep x^(2^60 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 360(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 368(%rsp)
	movq	$59, 80(%rsp)
.Lp25519_maa_inv_loop5:
	call	.Lp25519_maa_inv_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_inv_loop5
	/* times x^(2^60 - 1) */
	movq	336(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	352(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	/* keep x^(2^120 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 408(%rsp)
	movq	$119, 80(%rsp)
.Lp25519_maa_inv_loop6:
	call	.Lp25519_maa_inv_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_inv_loop6
	/* times x^(2^120 - 1) */
	movq	376(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	movq	$9, 80(%rsp)
.Lp25519_maa_inv_loop7:
	call	.Lp25519_maa_inv_square
	subq	$1, 80(%rsp)
	jnc	.Lp25519_maa_inv_loop7
	/* times x^(2^10 - 1) */
	movq	216(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	224(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	240(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	call	.Lp25519_maa_inv_square
	call	.Lp25519_maa_inv_square
	/* times x^1 */
	movq	96(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	120(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	128(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	call	.Lp25519_maa_inv_square
	call	.Lp25519_maa_inv_square
	call	.Lp25519_maa_inv_square
	/* times x^3 */
	movq	136(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 48(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	160(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 72(%rsp)
	call	.Lp25519_maa_inv_multiply
	/* r = x^(p - 2) */
	movq	0(%rsp), %rax
	movq	88(%rsp), %rcx
	movq	%rax, 0(%rcx)
	movq	8(%rsp), %rax
	movq	%rax, 8(%rcx)
	movq	16(%rsp), %rax
	movq	%rax, 16(%rcx)
	movq	24(%rsp), %rax
	movq	%rax, 24(%rcx)
	movq	32(%rsp), %rax
	movq	%rax, 32(%rcx)
	addq	$416, %rsp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_maa_inv_square:
.Lp25519_maa_inv_step0:
	/* result = x^2 */
	imulq	$19, 40(%rsp), %rcx
	imulq	$19, 32(%rsp), %r8
	movq	16(%rsp), %r9
	shlq	$1, %r9
	movq	24(%rsp), %r10
	shlq	$1, %r10
	movq	8(%rsp), %rax
	mulq	8(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	%r9, %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	8(%rsp), %rdi
	shlq	$1, %rdi
	movq	16(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	%r10, %rax
	mulq	%rcx
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	%r8, %rax
	mulq	32(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	32(%rsp), %r8
	shlq	$1, %r8
	movq	24(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r10
	movq	%rax, %r13
	movq	16(%rsp), %rax
	mulq	16(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%r8, %rax
	mulq	%rcx
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	32(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r8
	movq	%rax, %r14
	movq	24(%rsp), %rax
	mulq	%r9
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	40(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rdi, %rax
	mulq	40(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %rdi
	movq	%r9, %rax
	mulq	32(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	24(%rsp), %rax
	mulq	24(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	%r12, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r9
	movq	%r13, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %rbx, %r12
	addq	%r12, %r11
	movq	%r14, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	shrdq	$51, %r10, %r13
	addq	%r13, %rbx
	movq	%rdi, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r8, %r14
	addq	%r14, %r10
	shrdq	$51, %rcx, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %rdi, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %rbx
	movq	%rbx, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %rbx
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	%r8, 8(%rsp)
	movq	%r9, 16(%rsp)
	movq	%r11, 24(%rsp)
	movq	%rbx, 32(%rsp)
	movq	%r10, 40(%rsp)
.Lp25519_maa_inv_step0_end:
	ret
	.p2align	6
.Lp25519_maa_inv_multiply:
.Lp25519_maa_inv_step1:
	/* result = x * y */
	imulq	$19, 80(%rsp), %rcx
	imulq	$19, 72(%rsp), %r8
	imulq	$19, 64(%rsp), %r9
	imulq	$19, 56(%rsp), %r10
	movq	8(%rsp), %rax
	mulq	48(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	16(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	24(%rsp), %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	32(%rsp), %rax
	mulq	%r9
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	40(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	8(%rsp), %rax
	mulq	56(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rdi
	movq	16(%rsp), %rax
	mulq	48(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	24(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	32(%rsp), %rax
	mulq	%r8
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	40(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	8(%rsp), %rax
	mulq	64(%rsp)
	movq	%rdx, %r9
	movq	%rax, %rbx
	movq	16(%rsp), %rax
	mulq	56(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	24(%rsp), %rax
	mulq	48(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	32(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	40(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	8(%rsp), %rax
	mulq	72(%rsp)
	movq	%rdx, %r8
	movq	%rax, %r12
	movq	16(%rsp), %rax
	mulq	64(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	24(%rsp), %rax
	mulq	56(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	32(%rsp), %rax
	mulq	48(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	40(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	8(%rsp), %rax
	mulq	80(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r13
	movq	16(%rsp), %rax
	mulq	72(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	24(%rsp), %rax
	mulq	64(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	32(%rsp), %rax
	mulq	56(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	40(%rsp), %rax
	mulq	48(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%rdi, %r14
	andq	.Lp25519_maa_constant0(%rip), %r14
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r14
	movq	%rbx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r10, %rdi
	addq	%rdi, %r11
	movq	%r12, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r9, %rbx
	addq	%rbx, %r10
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r12
	addq	%r12, %r9
	shrdq	$51, %rcx, %r13
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %r13, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r14
	movq	%r14, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r14
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%r8, 8(%rsp)
	movq	%r14, 16(%rsp)
	movq	%r11, 24(%rsp)
	movq	%r10, 32(%rsp)
	movq	%r9, 40(%rsp)
.Lp25519_maa_inv_step1_end:
	ret
	.size	p25519_maa_inv, . - p25519_maa_inv

/* void p25519_maa_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi; 992 bytes of stack.
 */
	.globl	p25519_maa_scalarmult_base
	.type	p25519_maa_scalarmult_base, @function
	.p2align 6
p25519_maa_scalarmult_base:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$936, %rsp
	/* clamp the scalar */
	movq	%rdi, 272(%rsp)
	movq	0(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 224(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 232(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 240(%rsp)
	movq	24(%rsi), %rax
	orq	.Lp25519_maa_constant5(%rip), %rax
	movq	%rax, 248(%rsp)
	movq	$0, 256(%rsp)
.Lp25519_maa_scalarmult_base_step0:
	/* start from (1 : 0) and (X1 : 1) */
	movq	$1, 8(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 80(%rsp)
	movq	$9, 88(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 112(%rsp)
	movq	$0, 120(%rsp)
	movq	$1, 128(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 152(%rsp)
	movq	$0, 160(%rsp)
.Lp25519_maa_scalarmult_base_step0_end:
	movq	$251, 264(%rsp)
	.p2align	6
.Lp25519_maa_scalarmult_base_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	264(%rsp), %rax
	addq	$3, %rax
	movq	%rax, %rcx
	shrq	$6, %rcx
	movq	224(%rsp,%rcx,8), %rcx
	btq	%rax, %rcx
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	256(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 256(%rsp)
.Lp25519_maa_scalarmult_base_step1:
	/* a = X2 + Z2 */
	movq	8(%rsp), %rcx
	addq	48(%rsp), %rcx
	movq	16(%rsp), %r8
	addq	56(%rsp), %r8
	movq	24(%rsp), %r9
	addq	64(%rsp), %r9
	movq	32(%rsp), %r10
	addq	72(%rsp), %r10
	movq	40(%rsp), %r11
	addq	80(%rsp), %r11
	/* b = X2 - Z2 */
	movq	8(%rsp), %rsi
	addq	.Lp25519_maa_constant2(%rip), %rsi
	subq	48(%rsp), %rsi
	movq	16(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	56(%rsp), %rdi
	movq	24(%rsp), %rbx
	addq	.Lp25519_maa_constant3(%rip), %rbx
	subq	64(%rsp), %rbx
	movq	32(%rsp), %r12
	addq	.Lp25519_maa_constant3(%rip), %r12
	subq	72(%rsp), %r12
	movq	40(%rsp), %r13
	addq	.Lp25519_maa_constant3(%rip), %r13
	subq	80(%rsp), %r13
	/* c = X3 + Z3 */
	movq	88(%rsp), %r14
	addq	128(%rsp), %r14
	movq	96(%rsp), %r15
	addq	136(%rsp), %r15
	movq	104(%rsp), %rbp
	addq	144(%rsp), %rbp
	movq	%rbp, 728(%rsp)
	movq	112(%rsp), %rbp
	addq	152(%rsp), %rbp
	movq	%rbp, 736(%rsp)
	movq	120(%rsp), %rbp
	addq	160(%rsp), %rbp
	/* d = X3 - Z3 */
	movq	%rbp, 744(%rsp)
	movq	88(%rsp), %rbp
	addq	.Lp25519_maa_constant2(%rip), %rbp
	subq	128(%rsp), %rbp
	movq	%r15, 752(%rsp)
	movq	96(%rsp), %r15
	addq	.Lp25519_maa_constant3(%rip), %r15
	subq	136(%rsp), %r15
	movq	%rsi, 760(%rsp)
	movq	104(%rsp), %rsi
	addq	.Lp25519_maa_constant3(%rip), %rsi
	subq	144(%rsp), %rsi
	movq	%r14, 768(%rsp)
	movq	112(%rsp), %r14
	addq	.Lp25519_maa_constant3(%rip), %r14
	subq	152(%rsp), %r14
	movq	%rdi, 776(%rsp)
	movq	120(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	160(%rsp), %rdi
	/* da = d * a */
	movq	%rbx, 784(%rsp)
	imulq	$19, %r11, %rbx
	movq	%r12, 792(%rsp)
	imulq	$19, %r10, %r12
	movq	%r13, 800(%rsp)
	imulq	$19, %r9, %r13
	movq	%r11, 808(%rsp)
	imulq	$19, %r8, %r11
	movq	%rbp, %rax
	mulq	%rcx
	movq	%r10, 816(%rsp)
	movq	%rdx, %r10
	movq	%r9, 824(%rsp)
	movq	%rax, %r9
	movq	%r15, %rax
	mulq	%rbx
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	%rsi, %rax
	mulq	%r12
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	%r14, %rax
	mulq	%r13
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	%r11, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	%rbp, %rax
	mulq	%r8
	movq	%rdx, %r11
	movq	%r9, 832(%rsp)
	movq	%rax, %r9
	movq	%r15, %rax
	mulq	%rcx
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	%rsi, %rax
	mulq	%rbx
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	%r14, %rax
	mulq	%r12
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	%r13, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	824(%rsp), %rax
	mulq	%rbp
	movq	%rdx, %r13
	movq	%r9, 840(%rsp)
	movq	%rax, %r9
	movq	%r15, %rax
	mulq	%r8
	addq	%rax, %r9
	adcq	%rdx, %r13
	movq	%rsi, %rax
	mulq	%rcx
	addq	%rax, %r9
	adcq	%rdx, %r13
	movq	%r14, %rax
	mulq	%rbx
	addq	%rax, %r9
	adcq	%rdx, %r13
	movq	%r12, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r13
	movq	816(%rsp), %rax
	mulq	%rbp
	movq	%rdx, %r12
	movq	%r9, 848(%rsp)
	movq	%rax, %r9
	movq	824(%rsp), %rax
	mulq	%r15
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	%rsi, %rax
	mulq	%r8
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	%r14, %rax
	mulq	%rcx
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	%rbx, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	808(%rsp), %rax
	mulq	%rbp
	movq	%rdx, %rbx
	movq	%rbp, 856(%rsp)
	movq	%rax, %rbp
	movq	816(%rsp), %rax
	mulq	%r15
	addq	%rax, %rbp
	adcq	%rdx, %rbx
	movq	824(%rsp), %rax
	mulq	%rsi
	addq	%rax, %rbp
	adcq	%rdx, %rbx
	movq	%r14, %rax
	mulq	%r8
	addq	%rax, %rbp
	adcq	%rdx, %rbx
	movq	%rdi, %rax
	mulq	%rcx
	addq	%rax, %rbp
	adcq	%rdx, %rbx
	movq	%rdi, 864(%rsp)
	movq	840(%rsp), %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	movq	%r14, 872(%rsp)
	movq	832(%rsp), %r14
	shrdq	$51, %r10, %r14
	addq	%r14, %rdi
	movq	848(%rsp), %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	840(%rsp), %r14
	shrdq	$51, %r11, %r14
	addq	%r14, %r10
	movq	%r9, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	movq	848(%rsp), %r14
	shrdq	$51, %r13, %r14
	addq	%r14, %r11
	movq	%rbp, %r13
	andq	.Lp25519_maa_constant0(%rip), %r13
	shrdq	$51, %r12, %r9
	addq	%r9, %r13
	shrdq	$51, %rbx, %rbp
	movq	832(%rsp), %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	imulq	$19, %rbp, %rbx
	addq	%r9, %rbx
	movq	%rbx, %r9
	shrq	$51, %r9
	addq	%r9, %rdi
	movq	%rdi, %r9
	shrq	$51, %r9
	addq	%r9, %r10
	movq	%r10, %r9
	shrq	$51, %r9
	addq	%r9, %r11
	movq	%r11, %r9
	shrq	$51, %r9
	addq	%r9, %r13
	movq	%r13, %r9
	shrq	$51, %r9
	andq	.Lp25519_maa_constant0(%rip), %rbx
	imulq	$19, %r9, %r9
	addq	%rbx, %r9
	andq	.Lp25519_maa_constant0(%rip), %rdi
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r13
	/* cb = c * b */
	imulq	$19, 800(%rsp), %rbx
	imulq	$19, 792(%rsp), %r12
	imulq	$19, 784(%rsp), %r14
	imulq	$19, 776(%rsp), %rbp
	movq	768(%rsp), %rax
	mulq	760(%rsp)
	movq	%r13, 832(%rsp)
	movq	%rdx, %r13
	movq	%r11, 840(%rsp)
	movq	%rax, %r11
	movq	752(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r11
	adcq	%rdx, %r13
	movq	728(%rsp), %rax
	mulq	%r12
	addq	%rax, %r11
	adcq	%rdx, %r13
	movq	736(%rsp), %rax
	mulq	%r14
	addq	%rax, %r11
	adcq	%rdx, %r13
	movq	%rbp, %rax
	mulq	744(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %r13
	movq	768(%rsp), %rax
	mulq	776(%rsp)
	movq	%rdx, %rbp
	movq	%r10, 848(%rsp)
	movq	%rax, %r10
	movq	752(%rsp), %rax
	mulq	760(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	728(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	736(%rsp), %rax
	mulq	%r12
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	%r14, %rax
	mulq	744(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	768(%rsp), %rax
	mulq	784(%rsp)
	movq	%rdx, %r14
	movq	%rdi, 880(%rsp)
	movq	%rax, %rdi
	movq	752(%rsp), %rax
	mulq	776(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r14
	movq	728(%rsp), %rax
	mulq	760(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r14
	movq	736(%rsp), %rax
	mulq	%rbx
	addq	%rax, %rdi
	adcq	%rdx, %r14
	movq	%r12, %rax
	mulq	744(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r14
	movq	768(%rsp), %rax
	mulq	792(%rsp)
	movq	%rdx, %r12
	movq	%r9, 888(%rsp)
	movq	%rax, %r9
	movq	752(%rsp), %rax
	mulq	784(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	728(%rsp), %rax
	mulq	776(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	736(%rsp), %rax
	mulq	760(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	%rbx, %rax
	mulq	744(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	768(%rsp), %rax
	mulq	800(%rsp)
	movq	%rdx, %rbx
	movq	%rsi, 896(%rsp)
	movq	%rax, %rsi
	movq	752(%rsp), %rax
	mulq	792(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbx
	movq	728(%rsp), %rax
	mulq	784(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbx
	movq	736(%rsp), %rax
	mulq	776(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbx
	movq	744(%rsp), %rax
	mulq	760(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbx
	movq	%r15, 904(%rsp)
	movq	%r10, %r15
	andq	.Lp25519_maa_constant0(%rip), %r15
	movq	%r8, 912(%rsp)
	movq	%r11, %r8
	shrdq	$51, %r13, %r8
	addq	%r8, %r15
	movq	%rdi, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrdq	$51, %rbp, %r10
	addq	%r10, %r8
	movq	%r9, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r14, %rdi
	addq	%rdi, %r10
	movq	%rsi, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	shrdq	$51, %r12, %r9
	addq	%r9, %rdi
	shrdq	$51, %rbx, %rsi
	andq	.Lp25519_maa_constant0(%rip), %r11
	imulq	$19, %rsi, %r9
	addq	%r11, %r9
	movq	%r9, %r11
	shrq	$51, %r11
	addq	%r11, %r15
	movq	%r15, %r11
	shrq	$51, %r11
	addq	%r11, %r8
	movq	%r8, %r11
	shrq	$51, %r11
	addq	%r11, %r10
	movq	%r10, %r11
	shrq	$51, %r11
	addq	%r11, %rdi
	movq	%rdi, %r11
	shrq	$51, %r11
	andq	.Lp25519_maa_constant0(%rip), %r9
	imulq	$19, %r11, %r11
	addq	%r9, %r11
	andq	.Lp25519_maa_constant0(%rip), %r15
	andq	.Lp25519_maa_constant0(%rip), %r8
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %rdi
	/* s = c if swap else a */
	movq	0(%rsp), %r9
	btq	$0, %r9
.Lp25519_maa_scalarmult_base_step1_1:
	cmovcq	768(%rsp), %rcx
	movq	912(%rsp), %rsi
	cmovcq	752(%rsp), %rsi
	movq	824(%rsp), %rbx
	cmovcq	728(%rsp), %rbx
	movq	816(%rsp), %r12
	cmovcq	736(%rsp), %r12
	movq	808(%rsp), %r13
	cmovcq	744(%rsp), %r13
	/* aa = s^2 */
	imulq	$19, %r13, %r14
	imulq	$19, %r12, %rbp
	movq	%rdi, 728(%rsp)
	movq	%rsi, %rdi
	shlq	$1, %rdi
	movq	%r10, 736(%rsp)
	movq	%rbx, %r10
	shlq	$1, %r10
	movq	%rcx, %rax
	mulq	%rcx
	movq	%r8, 744(%rsp)
	movq	%rdx, %r8
	movq	%r15, 752(%rsp)
	movq	%rax, %r15
	movq	%rdi, %rax
	mulq	%r14
	addq	%rax, %r15
	adcq	%rdx, %r8
	movq	%r10, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %r8
.Lp25519_maa_scalarmult_base_step1_2:
	shlq	$1, %rcx
	movq	%rcx, %rax
	mulq	%rsi
	movq	%r11, 768(%rsp)
	movq	%rdx, %r11
	movq	%rax, %r9
	movq	%r10, %rax
	mulq	%r14
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	%rbp, %rax
	mulq	%r12
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	%r12, %r10
	shlq	$1, %r10
	movq	%rcx, %rax
	mulq	%rbx
	movq	%rdx, %rbp
	movq	%r15, 808(%rsp)
	movq	%rax, %r15
	movq	%rsi, %rax
	mulq	%rsi
	addq	%rax, %r15
	adcq	%rdx, %rbp
	movq	%r10, %rax
	mulq	%r14
	addq	%rax, %r15
	adcq	%rdx, %rbp
	movq	%rcx, %rax
	mulq	%r12
	movq	%rdx, %r10
	movq	%rax, %rsi
	movq	%rdi, %rax
	mulq	%rbx
	addq	%rax, %rsi
	adcq	%rdx, %r10
	movq	%r14, %rax
	mulq	%r13
	addq	%rax, %rsi
	adcq	%rdx, %r10
	movq	%rcx, %rax
	mulq	%r13
	movq	%rdx, %rcx
	movq	%rax, %r13
	movq	%rdi, %rax
	mulq	%r12
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%rbx, %rax
	mulq	%rbx
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%r9, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	movq	808(%rsp), %rbx
	shrdq	$51, %r8, %rbx
	addq	%rbx, %rdi
	movq	%r15, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrdq	$51, %r11, %r9
	addq	%r9, %r8
	movq	%rsi, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %rbp, %r15
	addq	%r15, %r9
	movq	%r13, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r10, %rsi
	addq	%rsi, %r11
	shrdq	$51, %rcx, %r13
	movq	808(%rsp), %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r13, %r10
	addq	%rcx, %r10
	movq	%r10, %rcx
	shrq	$51, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r8
	movq	%r8, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r9
	movq	%r9, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$51, %rcx
	andq	.Lp25519_maa_constant0(%rip), %r10
	imulq	$19, %rcx, %rcx
	addq	%r10, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rdi
	andq	.Lp25519_maa_constant0(%rip), %r8
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r11
	/* t = d if swap else b */
	movq	0(%rsp), %r10
	btq	$0, %r10
	movq	760(%rsp), %r10
	cmovcq	856(%rsp), %r10
	movq	776(%rsp), %rsi
	cmovcq	904(%rsp), %rsi
	movq	784(%rsp), %rbx
	cmovcq	896(%rsp), %rbx
	movq	792(%rsp), %r12
	cmovcq	872(%rsp), %r12
	movq	800(%rsp), %r13
	cmovcq	864(%rsp), %r13
	/* bb = t^2 */
	imulq	$19, %r13, %r14
	imulq	$19, %r12, %r15
	movq	%rsi, %rbp
	shlq	$1, %rbp
	movq	%r11, 760(%rsp)
	movq	%rbx, %r11
	shlq	$1, %r11
	movq	%r10, %rax
	mulq	%r10
	movq	%r9, 776(%rsp)
	movq	%rdx, %r9
	movq	%r8, 784(%rsp)
	movq	%rax, %r8
	movq	%rbp, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r9
	movq	%r11, %rax
	mulq	%r15
	addq	%rax, %r8
	adcq	%rdx, %r9
.Lp25519_maa_scalarmult_base_step1_3:
	shlq	$1, %r10
	movq	%r10, %rax
	mulq	%rsi
	movq	%rdi, 792(%rsp)
	movq	%rdx, %rdi
	movq	%rcx, 800(%rsp)
	movq	%rax, %rcx
	movq	%r11, %rax
	mulq	%r14
	addq	%rax, %rcx
	adcq	%rdx, %rdi
	movq	%r15, %rax
	mulq	%r12
	addq	%rax, %rcx
	adcq	%rdx, %rdi
	movq	%r12, %r11
	shlq	$1, %r11
	movq	%r10, %rax
	mulq	%rbx
	movq	%rdx, %r15
	movq	%r8, 808(%rsp)
	movq	%rax, %r8
	movq	%rsi, %rax
	mulq	%rsi
	addq	%rax, %r8
	adcq	%rdx, %r15
	movq	%r11, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r15
	movq	%r10, %rax
	mulq	%r12
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	%rbp, %rax
	mulq	%rbx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r14, %rax
	mulq	%r13
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	%r13
	movq	%rdx, %r10
	movq	%rax, %r13
	movq	%rbp, %rax
	mulq	%r12
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%rbx, %rax
	mulq	%rbx
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%rcx, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	movq	808(%rsp), %r12
	shrdq	$51, %r9, %r12
	addq	%r12, %rbx
	movq	%r8, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %rdi, %rcx
	addq	%rcx, %r9
	movq	%rsi, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	shrdq	$51, %r15, %r8
	addq	%r8, %rcx
	movq	%r13, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrdq	$51, %r11, %rsi
	addq	%rsi, %r8
	shrdq	$51, %r10, %r13
	movq	808(%rsp), %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	imulq	$19, %r13, %r11
	addq	%r10, %r11
	movq	%r11, %r10
	shrq	$51, %r10
	addq	%r10, %rbx
	movq	%rbx, %r10
	shrq	$51, %r10
	addq	%r10, %r9
	movq	%r9, %r10
	shrq	$51, %r10
	addq	%r10, %rcx
	movq	%rcx, %r10
	shrq	$51, %r10
	addq	%r10, %r8
	movq	%r8, %r10
	shrq	$51, %r10
	andq	.Lp25519_maa_constant0(%rip), %r11
	imulq	$19, %r10, %r10
	addq	%r11, %r10
	andq	.Lp25519_maa_constant0(%rip), %rbx
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %rcx
	andq	.Lp25519_maa_constant0(%rip), %r8
	/* f = da + cb */
	movq	888(%rsp), %r11
	addq	768(%rsp), %r11
	movq	880(%rsp), %rsi
	addq	752(%rsp), %rsi
	movq	848(%rsp), %rdi
	addq	744(%rsp), %rdi
	movq	840(%rsp), %r12
	addq	736(%rsp), %r12
	movq	832(%rsp), %r13
	addq	728(%rsp), %r13
	/* g = da - cb */
	movq	888(%rsp), %r14
	addq	.Lp25519_maa_constant2(%rip), %r14
	subq	768(%rsp), %r14
	movq	880(%rsp), %r15
	addq	.Lp25519_maa_constant3(%rip), %r15
	subq	752(%rsp), %r15
	movq	848(%rsp), %rbp
	addq	.Lp25519_maa_constant3(%rip), %rbp
	subq	744(%rsp), %rbp
	movq	%r11, 744(%rsp)
	movq	840(%rsp), %r11
	addq	.Lp25519_maa_constant3(%rip), %r11
	subq	736(%rsp), %r11
	movq	%rdi, 736(%rsp)
	movq	832(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	728(%rsp), %rdi
	/* e = aa - bb */
	movq	%rsi, 728(%rsp)
	movq	800(%rsp), %rsi
	addq	.Lp25519_maa_constant2(%rip), %rsi
	subq	%r10, %rsi
	movq	%r12, 752(%rsp)
	movq	792(%rsp), %r12
	addq	.Lp25519_maa_constant3(%rip), %r12
	subq	%rbx, %r12
	movq	%r13, 768(%rsp)
	movq	784(%rsp), %r13
	addq	.Lp25519_maa_constant3(%rip), %r13
	subq	%r9, %r13
	movq	%r9, 808(%rsp)
	movq	776(%rsp), %r9
	addq	.Lp25519_maa_constant3(%rip), %r9
	subq	%rcx, %r9
	movq	%rcx, 816(%rsp)
	movq	760(%rsp), %rcx
	addq	.Lp25519_maa_constant3(%rip), %rcx
	subq	%r8, %rcx
	/* gg = g^2 */
	movq	%r8, 824(%rsp)
	imulq	$19, %rdi, %r8
	movq	%rbx, 832(%rsp)
	imulq	$19, %r11, %rbx
	movq	%r10, 840(%rsp)
	movq	%r15, %r10
	shlq	$1, %r10
	movq	%rcx, 848(%rsp)
	movq	%rbp, %rcx
	shlq	$1, %rcx
	movq	%r14, %rax
	mulq	%r14
	movq	%r9, 856(%rsp)
	movq	%rdx, %r9
	movq	%r13, 864(%rsp)
	movq	%rax, %r13
	movq	%r10, %rax
	mulq	%r8
	addq	%rax, %r13
	adcq	%rdx, %r9
	movq	%rcx, %rax
	mulq	%rbx
	addq	%rax, %r13
	adcq	%rdx, %r9
.Lp25519_maa_scalarmult_base_step1_4:
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	%r15
	movq	%r12, 872(%rsp)
	movq	%rdx, %r12
	movq	%rsi, 880(%rsp)
	movq	%rax, %rsi
	movq	%rcx, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	%rbx, %rax
	mulq	%r11
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	%r11, %rcx
	shlq	$1, %rcx
	movq	%r14, %rax
	mulq	%rbp
	movq	%rdx, %rbx
	movq	%r13, 888(%rsp)
	movq	%rax, %r13
	movq	%r15, %rax
	mulq	%r15
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%rcx, %rax
	mulq	%r8
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r14, %rax
	mulq	%r11
	movq	%rdx, %rcx
	movq	%rax, %r15
	movq	%r10, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%rdi
	addq	%rax, %r15
	adcq	%rdx, %rcx
	movq	%r14, %rax
	mulq	%rdi
	movq	%rdx, %r8
	movq	%rax, %rdi
	movq	%r10, %rax
	mulq	%r11
	addq	%rax, %rdi
	adcq	%rdx, %r8
	movq	%rbp, %rax
	mulq	%rbp
	addq	%rax, %rdi
	adcq	%rdx, %r8
	movq	%rsi, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	888(%rsp), %r11
	shrdq	$51, %r9, %r11
	addq	%r11, %r10
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r12, %rsi
	addq	%rsi, %r9
	movq	%r15, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %rbx, %r13
	addq	%r13, %r11
	movq	%rdi, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	shrdq	$51, %rcx, %r15
	addq	%r15, %rsi
	shrdq	$51, %r8, %rdi
	movq	888(%rsp), %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %rdi, %r8
	addq	%rcx, %r8
	movq	%r8, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r10
	movq	%r10, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r9
	movq	%r9, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$51, %rcx
	addq	%rcx, %rsi
	movq	%rsi, %rcx
	shrq	$51, %rcx
	andq	.Lp25519_maa_constant0(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	%r8, %rcx
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %rsi
	/* h = bb + 121666 e */
	movq	880(%rsp), %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %r8
	movq	%rax, %rdi
	movq	872(%rsp), %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	864(%rsp), %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %r13
	movq	%rax, %r14
	movq	856(%rsp), %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %r15
	movq	%rax, %rbp
	movq	848(%rsp), %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rsi, 888(%rsp)
	imulq	$19, %rdx, %rsi
	addq	840(%rsp), %rsi
	shrq	$13, %rdi
	addq	%rdi, %rsi
	addq	832(%rsp), %r8
	shrq	$13, %r12
	addq	%r12, %r8
	addq	808(%rsp), %rbx
	shrq	$13, %r14
	addq	%r14, %rbx
	addq	816(%rsp), %r13
	shrq	$13, %rbp
	addq	%rbp, %r13
	addq	824(%rsp), %r15
	shrq	$13, %rax
	addq	%rax, %r15
	/* X2 = aa * bb */
	imulq	$19, 824(%rsp), %rdi
	imulq	$19, 816(%rsp), %r12
	imulq	$19, 808(%rsp), %r14
	imulq	$19, 832(%rsp), %rbp
	movq	800(%rsp), %rax
	mulq	840(%rsp)
	movq	%rsi, 896(%rsp)
	movq	%rdx, %rsi
	movq	%r8, 904(%rsp)
	movq	%rax, %r8
	movq	792(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r8
	adcq	%rdx, %rsi
	movq	784(%rsp), %rax
	mulq	%r12
	addq	%rax, %r8
	adcq	%rdx, %rsi
	movq	776(%rsp), %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %rsi
	movq	%rbp, %rax
	mulq	760(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rsi
	movq	800(%rsp), %rax
	mulq	832(%rsp)
	movq	%rdx, %rbp
	movq	%rbx, 912(%rsp)
	movq	%rax, %rbx
	movq	792(%rsp), %rax
	mulq	840(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rbp
	movq	784(%rsp), %rax
	mulq	%rdi
	addq	%rax, %rbx
	adcq	%rdx, %rbp
	movq	776(%rsp), %rax
	mulq	%r12
	addq	%rax, %rbx
	adcq	%rdx, %rbp
	movq	%r14, %rax
	mulq	760(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %rbp
	movq	800(%rsp), %rax
	mulq	808(%rsp)
	movq	%rdx, %r14
	movq	%r13, 920(%rsp)
	movq	%rax, %r13
	movq	792(%rsp), %rax
	mulq	832(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r14
	movq	784(%rsp), %rax
	mulq	840(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r14
	movq	776(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r13
	adcq	%rdx, %r14
	movq	%r12, %rax
	mulq	760(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r14
	movq	800(%rsp), %rax
	mulq	816(%rsp)
	movq	%rdx, %r12
	movq	%r11, 928(%rsp)
	movq	%rax, %r11
	movq	792(%rsp), %rax
	mulq	808(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %r12
	movq	784(%rsp), %rax
	mulq	832(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %r12
	movq	776(%rsp), %rax
	mulq	840(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %r12
	movq	%rdi, %rax
	mulq	760(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %r12
	movq	800(%rsp), %rax
	mulq	824(%rsp)
	movq	%rdx, %rdi
	movq	%r9, 800(%rsp)
	movq	%rax, %r9
	movq	792(%rsp), %rax
	mulq	816(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %rdi
	movq	784(%rsp), %rax
	mulq	808(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %rdi
	movq	776(%rsp), %rax
	mulq	832(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %rdi
	movq	760(%rsp), %rax
	mulq	840(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %rdi
	movq	%r10, 760(%rsp)
	movq	%rbx, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	%rcx, 776(%rsp)
	movq	%r8, %rcx
	shrdq	$51, %rsi, %rcx
	addq	%rcx, %r10
	movq	%r13, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	shrdq	$51, %rbp, %rbx
	addq	%rbx, %rcx
	movq	%r11, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	shrdq	$51, %r14, %r13
	addq	%r13, %rsi
	movq	%r9, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	shrdq	$51, %r12, %r11
	addq	%r11, %rbx
	shrdq	$51, %rdi, %r9
	andq	.Lp25519_maa_constant0(%rip), %r8
	imulq	$19, %r9, %r9
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %rsi
	movq	%rsi, %r8
	shrq	$51, %r8
	addq	%r8, %rbx
	movq	%rbx, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %r9
	imulq	$19, %r8, %r8
	addq	%r9, %r8
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %rcx
	andq	.Lp25519_maa_constant0(%rip), %rsi
	andq	.Lp25519_maa_constant0(%rip), %rbx
	movq	%r8, 8(%rsp)
	movq	%r10, 16(%rsp)
	movq	%rcx, 24(%rsp)
	movq	%rsi, 32(%rsp)
	movq	%rbx, 40(%rsp)
	/* Z2 = e * h */
	imulq	$19, %r15, %rcx
	imulq	$19, 920(%rsp), %r8
	imulq	$19, 912(%rsp), %r9
	imulq	$19, 904(%rsp), %r10
	movq	880(%rsp), %rax
	mulq	896(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	872(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	864(%rsp), %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	856(%rsp), %rax
	mulq	%r9
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	848(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	880(%rsp), %rax
	mulq	904(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rdi
	movq	872(%rsp), %rax
	mulq	896(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	864(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	856(%rsp), %rax
	mulq	%r8
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	848(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	880(%rsp), %rax
	mulq	912(%rsp)
	movq	%rdx, %r9
	movq	%rax, %rbx
	movq	872(%rsp), %rax
	mulq	904(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	864(%rsp), %rax
	mulq	896(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	856(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	848(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	880(%rsp), %rax
	mulq	920(%rsp)
	movq	%rdx, %r8
	movq	%rax, %r12
	movq	872(%rsp), %rax
	mulq	912(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	864(%rsp), %rax
	mulq	904(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	856(%rsp), %rax
	mulq	896(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	848(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
.Lp25519_maa_scalarmult_base_step1_5:
	movq	%r15, %rax
	mulq	880(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r13
	movq	872(%rsp), %rax
	mulq	920(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	864(%rsp), %rax
	mulq	912(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	856(%rsp), %rax
	mulq	904(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	848(%rsp), %rax
	mulq	896(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%rdi, %r14
	andq	.Lp25519_maa_constant0(%rip), %r14
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r14
	movq	%rbx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r10, %rdi
	addq	%rdi, %r11
	movq	%r12, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r9, %rbx
	addq	%rbx, %r10
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r12
	addq	%r12, %r9
	shrdq	$51, %rcx, %r13
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %r13, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r14
	movq	%r14, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r14
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%r8, 48(%rsp)
	movq	%r14, 56(%rsp)
	movq	%r11, 64(%rsp)
	movq	%r10, 72(%rsp)
	movq	%r9, 80(%rsp)
	/* X3 = f^2 */
	imulq	$19, 768(%rsp), %rcx
	imulq	$19, 752(%rsp), %r8
	movq	728(%rsp), %r9
	shlq	$1, %r9
	movq	736(%rsp), %r10
	shlq	$1, %r10
	movq	744(%rsp), %rax
	mulq	744(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	%r9, %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	744(%rsp), %rdi
	shlq	$1, %rdi
	movq	728(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	%r10, %rax
	mulq	%rcx
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	%r8, %rax
	mulq	752(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	752(%rsp), %r8
	shlq	$1, %r8
	movq	736(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r10
	movq	%rax, %r13
	movq	728(%rsp), %rax
	mulq	728(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%r8, %rax
	mulq	%rcx
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	752(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r8
	movq	%rax, %r14
	movq	736(%rsp), %rax
	mulq	%r9
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	768(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rdi, %rax
	mulq	768(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %rdi
	movq	%r9, %rax
	mulq	752(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	736(%rsp), %rax
	mulq	736(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	%r12, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r9
	movq	%r13, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %rbx, %r12
	addq	%r12, %r11
	movq	%r14, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	shrdq	$51, %r10, %r13
	addq	%r13, %rbx
	movq	%rdi, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r8, %r14
	addq	%r14, %r10
	shrdq	$51, %rcx, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %rdi, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %rbx
	movq	%rbx, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %rbx
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	%r8, 88(%rsp)
	movq	%r9, 96(%rsp)
	movq	%r11, 104(%rsp)
	movq	%rbx, 112(%rsp)
	movq	%r10, 120(%rsp)
	/* Z3 = 9 gg */
	movq	776(%rsp), %rax
	mulq	.Lp25519_maa_constant7(%rip)
	movq	%rdx, %rcx
	movq	%rax, %r8
	movq	760(%rsp), %rax
	mulq	.Lp25519_maa_constant7(%rip)
	movq	%rdx, %r9
	movq	%rax, %r10
	movq	800(%rsp), %rax
	mulq	.Lp25519_maa_constant7(%rip)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	928(%rsp), %rax
	mulq	.Lp25519_maa_constant7(%rip)
	movq	%rdx, %rdi
	movq	%rax, %rbx
	movq	888(%rsp), %rax
	mulq	.Lp25519_maa_constant7(%rip)
	shrq	$13, %r8
	imulq	$19, %rdx, %r12
	addq	%r8, %r12
	shrq	$13, %r10
	addq	%r10, %rcx
	shrq	$13, %rsi
	addq	%rsi, %r9
	shrq	$13, %rbx
	addq	%rbx, %r11
	shrq	$13, %rax
	addq	%rax, %rdi
	movq	%r12, 128(%rsp)
	movq	%rcx, 136(%rsp)
	movq	%r9, 144(%rsp)
	movq	%r11, 152(%rsp)
	movq	%rdi, 160(%rsp)
.Lp25519_maa_scalarmult_base_step1_end:
	subq	$1, 264(%rsp)
	jnc	.Lp25519_maa_scalarmult_base_loop1
	movq	$2, 264(%rsp)
	.p2align	6
.Lp25519_maa_scalarmult_base_loop2:
	/* swap = this bit of the scalar xor the one before */
	movq	264(%rsp), %rax
	shrq	$6, %rax
	movq	224(%rsp,%rax,8), %rax
	movq	264(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	256(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 256(%rsp)
.Lp25519_maa_scalarmult_base_step2:
	/* a = X2 + Z2 */
	movq	8(%rsp), %rcx
	addq	48(%rsp), %rcx
	movq	16(%rsp), %r8
	addq	56(%rsp), %r8
	movq	24(%rsp), %r9
	addq	64(%rsp), %r9
	movq	32(%rsp), %r10
	addq	72(%rsp), %r10
	movq	40(%rsp), %r11
	addq	80(%rsp), %r11
	/* b = X2 - Z2 */
	movq	8(%rsp), %rsi
	addq	.Lp25519_maa_constant2(%rip), %rsi
	subq	48(%rsp), %rsi
	movq	16(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	56(%rsp), %rdi
	movq	24(%rsp), %rbx
	addq	.Lp25519_maa_constant3(%rip), %rbx
	subq	64(%rsp), %rbx
	movq	32(%rsp), %r12
	addq	.Lp25519_maa_constant3(%rip), %r12
	subq	72(%rsp), %r12
	movq	40(%rsp), %r13
	addq	.Lp25519_maa_constant3(%rip), %r13
	subq	80(%rsp), %r13
	/* c = X3 + Z3 */
	movq	88(%rsp), %r14
	addq	128(%rsp), %r14
	movq	96(%rsp), %r15
	addq	136(%rsp), %r15
	movq	104(%rsp), %rbp
	addq	144(%rsp), %rbp
	movq	%r13, 728(%rsp)
	movq	112(%rsp), %r13
	addq	152(%rsp), %r13
	movq	%r12, 736(%rsp)
	movq	120(%rsp), %r12
	addq	160(%rsp), %r12
	/* d = X3 - Z3 */
	movq	%rbx, 744(%rsp)
	movq	88(%rsp), %rbx
	addq	.Lp25519_maa_constant2(%rip), %rbx
	subq	128(%rsp), %rbx
	movq	%rdi, 752(%rsp)
	movq	96(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	136(%rsp), %rdi
	movq	%rdi, 760(%rsp)
	movq	104(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	144(%rsp), %rdi
	movq	%rdi, 768(%rsp)
	movq	112(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	152(%rsp), %rdi
	movq	%rdi, 776(%rsp)
	movq	120(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	160(%rsp), %rdi
	/* s = c if swap else a */
	movq	%rdi, 784(%rsp)
	movq	0(%rsp), %rdi
	btq	$0, %rdi
.Lp25519_maa_scalarmult_base_step2_1:
	cmovcq	%r14, %rcx
	cmovcq	%r15, %r8
	cmovcq	%rbp, %r9
	cmovcq	%r13, %r10
	cmovcq	%r12, %r11
	/* aa = s^2 */
	imulq	$19, %r11, %r12
	imulq	$19, %r10, %r13
	movq	%r8, %r14
	shlq	$1, %r14
	movq	%r9, %r15
	shlq	$1, %r15
	movq	%rcx, %rax
	mulq	%rcx
	movq	%rdx, %rbp
	movq	%rax, %rdi
	movq	%r14, %rax
	mulq	%r12
	addq	%rax, %rdi
	adcq	%rdx, %rbp
	movq	%r15, %rax
	mulq	%r13
	addq	%rax, %rdi
	adcq	%rdx, %rbp
.Lp25519_maa_scalarmult_base_step2_2:
	shlq	$1, %rcx
	movq	%rcx, %rax
	mulq	%r8
	movq	%rdi, 792(%rsp)
	movq	%rdx, %rdi
	movq	%r11, 800(%rsp)
	movq	%rax, %r11
	movq	%r15, %rax
	mulq	%r12
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%r13, %rax
	mulq	%r10
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%r10, %r13
	shlq	$1, %r13
	movq	%rcx, %rax
	mulq	%r9
	movq	%rdx, %r15
	movq	%r11, 808(%rsp)
	movq	%rax, %r11
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %r11
	adcq	%rdx, %r15
	movq	%r13, %rax
	mulq	%r12
	addq	%rax, %r11
	adcq	%rdx, %r15
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, %r8
	movq	%rax, %r13
	movq	%r14, %rax
	mulq	%r9
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	%r12, %rax
	mulq	800(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	800(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r12
	movq	%r14, %rax
	mulq	%r10
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	%r9, %rax
	mulq	%r9
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	808(%rsp), %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	792(%rsp), %r10
	shrdq	$51, %rbp, %r10
	addq	%r10, %r9
	movq	%r11, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	808(%rsp), %r14
	shrdq	$51, %rdi, %r14
	addq	%r14, %r10
	movq	%r13, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	shrdq	$51, %r15, %r11
	addq	%r11, %rdi
	movq	%r12, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r8, %r13
	addq	%r13, %r11
	shrdq	$51, %rcx, %r12
	movq	792(%rsp), %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r12, %r8
	addq	%rcx, %r8
	movq	%r8, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r9
	movq	%r9, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r10
	movq	%r10, %rcx
	shrq	$51, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$51, %rcx
	andq	.Lp25519_maa_constant0(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	%r8, %rcx
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %rdi
	andq	.Lp25519_maa_constant0(%rip), %r11
	/* t = d if swap else b */
	movq	0(%rsp), %r8
	btq	$0, %r8
	cmovcq	%rbx, %rsi
	movq	752(%rsp), %r8
	cmovcq	760(%rsp), %r8
	movq	744(%rsp), %rbx
	cmovcq	768(%rsp), %rbx
	movq	736(%rsp), %r12
	cmovcq	776(%rsp), %r12
	movq	728(%rsp), %r13
	cmovcq	784(%rsp), %r13
	/* bb = t^2 */
	imulq	$19, %r13, %r14
	imulq	$19, %r12, %r15
	movq	%r8, %rbp
	shlq	$1, %rbp
	movq	%r11, 728(%rsp)
	movq	%rbx, %r11
	shlq	$1, %r11
	movq	%rsi, %rax
	mulq	%rsi
	movq	%rdi, 736(%rsp)
	movq	%rdx, %rdi
	movq	%r10, 744(%rsp)
	movq	%rax, %r10
	movq	%rbp, %rax
	mulq	%r14
	addq	%rax, %r10
	adcq	%rdx, %rdi
	movq	%r11, %rax
	mulq	%r15
	addq	%rax, %r10
	adcq	%rdx, %rdi
.Lp25519_maa_scalarmult_base_step2_3:
	shlq	$1, %rsi
	movq	%rsi, %rax
	mulq	%r8
	movq	%r9, 752(%rsp)
	movq	%rdx, %r9
	movq	%rcx, 760(%rsp)
	movq	%rax, %rcx
	movq	%r11, %rax
	mulq	%r14
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r15, %rax
	mulq	%r12
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r12, %r11
	shlq	$1, %r11
	movq	%rsi, %rax
	mulq	%rbx
	movq	%rdx, %r15
	movq	%r10, 768(%rsp)
	movq	%rax, %r10
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %r10
	adcq	%rdx, %r15
	movq	%r11, %rax
	mulq	%r14
	addq	%rax, %r10
	adcq	%rdx, %r15
	movq	%rsi, %rax
	mulq	%r12
	movq	%rdx, %r8
	movq	%rax, %r11
	movq	%rbp, %rax
	mulq	%rbx
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	%r14, %rax
	mulq	%r13
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	%rsi, %rax
	mulq	%r13
	movq	%rdx, %rsi
	movq	%rax, %r13
	movq	%rbp, %rax
	mulq	%r12
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%rbx, %rax
	mulq	%rbx
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%rcx, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	movq	768(%rsp), %r12
	shrdq	$51, %rdi, %r12
	addq	%r12, %rbx
	movq	%r10, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	shrdq	$51, %r9, %rcx
	addq	%rcx, %rdi
	movq	%r11, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	shrdq	$51, %r15, %r10
	addq	%r10, %rcx
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r11
	addq	%r11, %r9
	shrdq	$51, %rsi, %r13
	movq	768(%rsp), %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	imulq	$19, %r13, %r10
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %rbx
	movq	%rbx, %r8
	shrq	$51, %r8
	addq	%r8, %rdi
	movq	%rdi, %r8
	shrq	$51, %r8
	addq	%r8, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %r10
	imulq	$19, %r8, %r8
	addq	%r10, %r8
	andq	.Lp25519_maa_constant0(%rip), %rbx
	andq	.Lp25519_maa_constant0(%rip), %rdi
	andq	.Lp25519_maa_constant0(%rip), %rcx
	andq	.Lp25519_maa_constant0(%rip), %r9
	/* e = aa - bb */
	movq	760(%rsp), %r10
	addq	.Lp25519_maa_constant2(%rip), %r10
	subq	%r8, %r10
	movq	752(%rsp), %r11
	addq	.Lp25519_maa_constant3(%rip), %r11
	subq	%rbx, %r11
	movq	744(%rsp), %rsi
	addq	.Lp25519_maa_constant3(%rip), %rsi
	subq	%rdi, %rsi
	movq	736(%rsp), %r12
	addq	.Lp25519_maa_constant3(%rip), %r12
	subq	%rcx, %r12
	movq	728(%rsp), %r13
	addq	.Lp25519_maa_constant3(%rip), %r13
	subq	%r9, %r13
	/* h = bb + 121666 e */
	movq	%r10, %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	%r11, %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %rbp
	movq	%rax, 768(%rsp)
	movq	%rsi, %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, 776(%rsp)
	movq	%rax, 784(%rsp)
	movq	%r12, %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, 792(%rsp)
	movq	%rax, 800(%rsp)
	movq	%r13, %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%r13, 808(%rsp)
	imulq	$19, %rdx, %r13
	addq	%r8, %r13
	shrq	$13, %r15
	addq	%r15, %r13
	addq	%rbx, %r14
	movq	768(%rsp), %r15
	shrq	$13, %r15
	addq	%r15, %r14
	addq	%rdi, %rbp
	movq	784(%rsp), %r15
	shrq	$13, %r15
	addq	%r15, %rbp
	movq	776(%rsp), %r15
	addq	%rcx, %r15
	movq	%r12, 768(%rsp)
	movq	800(%rsp), %r12
	shrq	$13, %r12
	addq	%r12, %r15
	movq	792(%rsp), %r12
	addq	%r9, %r12
	shrq	$13, %rax
	addq	%rax, %r12
	/* X2 = aa * bb */
	movq	%rsi, 776(%rsp)
	imulq	$19, %r9, %rsi
	movq	%r11, 784(%rsp)
	imulq	$19, %rcx, %r11
	movq	%r10, 792(%rsp)
	imulq	$19, %rdi, %r10
	movq	%r13, 800(%rsp)
	imulq	$19, %rbx, %r13
	movq	760(%rsp), %rax
	mulq	%r8
	movq	%r14, 816(%rsp)
	movq	%rdx, %r14
	movq	%rbp, 824(%rsp)
	movq	%rax, %rbp
	movq	752(%rsp), %rax
	mulq	%rsi
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	744(%rsp), %rax
	mulq	%r11
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	736(%rsp), %rax
	mulq	%r10
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	%r13, %rax
	mulq	728(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	760(%rsp), %rax
	mulq	%rbx
	movq	%rdx, %r13
	movq	%r15, 832(%rsp)
	movq	%rax, %r15
	movq	752(%rsp), %rax
	mulq	%r8
	addq	%rax, %r15
	adcq	%rdx, %r13
	movq	744(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r15
	adcq	%rdx, %r13
	movq	736(%rsp), %rax
	mulq	%r11
	addq	%rax, %r15
	adcq	%rdx, %r13
	movq	%r10, %rax
	mulq	728(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r13
	movq	760(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r10
	movq	%r12, 840(%rsp)
	movq	%rax, %r12
	movq	752(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r12
	adcq	%rdx, %r10
	movq	744(%rsp), %rax
	mulq	%r8
	addq	%rax, %r12
	adcq	%rdx, %r10
	movq	736(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r12
	adcq	%rdx, %r10
	movq	%r11, %rax
	mulq	728(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r10
	movq	760(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %r11
	movq	%r12, 848(%rsp)
	movq	%rax, %r12
	movq	752(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r12
	adcq	%rdx, %r11
	movq	744(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r12
	adcq	%rdx, %r11
	movq	736(%rsp), %rax
	mulq	%r8
	addq	%rax, %r12
	adcq	%rdx, %r11
	movq	%rsi, %rax
	mulq	728(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r11
.Lp25519_maa_scalarmult_base_step2_4:
	movq	%r9, %rax
	mulq	760(%rsp)
	movq	%rdx, %r9
	movq	%rax, %rsi
	movq	%rcx, %rax
	mulq	752(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r9
	movq	%rdi, %rax
	mulq	744(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r9
	movq	%rbx, %rax
	mulq	736(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	728(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r9
	movq	%r15, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	movq	%rbp, %r8
	shrdq	$51, %r14, %r8
	addq	%r8, %rcx
	movq	848(%rsp), %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrdq	$51, %r13, %r15
	addq	%r15, %r8
	movq	%r12, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	movq	848(%rsp), %rbx
	shrdq	$51, %r10, %rbx
	addq	%rbx, %rdi
	movq	%rsi, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r11, %r12
	addq	%r12, %r10
	shrdq	$51, %r9, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rbp
	imulq	$19, %rsi, %r9
	addq	%rbp, %r9
	movq	%r9, %r11
	shrq	$51, %r11
	addq	%r11, %rcx
	movq	%rcx, %r11
	shrq	$51, %r11
	addq	%r11, %r8
	movq	%r8, %r11
	shrq	$51, %r11
	addq	%r11, %rdi
	movq	%rdi, %r11
	shrq	$51, %r11
	addq	%r11, %r10
	movq	%r10, %r11
	shrq	$51, %r11
	andq	.Lp25519_maa_constant0(%rip), %r9
	imulq	$19, %r11, %r11
	addq	%r9, %r11
	andq	.Lp25519_maa_constant0(%rip), %rcx
	andq	.Lp25519_maa_constant0(%rip), %r8
	andq	.Lp25519_maa_constant0(%rip), %rdi
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	%r11, 8(%rsp)
	movq	%rcx, 16(%rsp)
	movq	%r8, 24(%rsp)
	movq	%rdi, 32(%rsp)
	movq	%r10, 40(%rsp)
	/* Z2 = e * h */
	imulq	$19, 840(%rsp), %rcx
	imulq	$19, 832(%rsp), %r8
	imulq	$19, 824(%rsp), %r9
	imulq	$19, 816(%rsp), %r10
	movq	792(%rsp), %rax
	mulq	800(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	784(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	776(%rsp), %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	768(%rsp), %rax
	mulq	%r9
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	808(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	792(%rsp), %rax
	mulq	816(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rdi
	movq	784(%rsp), %rax
	mulq	800(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	776(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	768(%rsp), %rax
	mulq	%r8
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	808(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	792(%rsp), %rax
	mulq	824(%rsp)
	movq	%rdx, %r9
	movq	%rax, %rbx
	movq	784(%rsp), %rax
	mulq	816(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	776(%rsp), %rax
	mulq	800(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	768(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	808(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	792(%rsp), %rax
	mulq	832(%rsp)
	movq	%rdx, %r8
	movq	%rax, %r12
	movq	784(%rsp), %rax
	mulq	824(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	776(%rsp), %rax
	mulq	816(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	768(%rsp), %rax
	mulq	800(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	808(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	792(%rsp), %rax
	mulq	840(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r13
	movq	784(%rsp), %rax
	mulq	832(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	776(%rsp), %rax
	mulq	824(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	768(%rsp), %rax
	mulq	816(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	808(%rsp), %rax
	mulq	800(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%rdi, %r14
	andq	.Lp25519_maa_constant0(%rip), %r14
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r14
	movq	%rbx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r10, %rdi
	addq	%rdi, %r11
	movq	%r12, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r9, %rbx
	addq	%rbx, %r10
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r12
	addq	%r12, %r9
	shrdq	$51, %rcx, %r13
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %r13, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r14
	movq	%r14, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r14
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%r8, 48(%rsp)
	movq	%r14, 56(%rsp)
	movq	%r11, 64(%rsp)
	movq	%r10, 72(%rsp)
	movq	%r9, 80(%rsp)
.Lp25519_maa_scalarmult_base_step2_end:
	subq	$1, 264(%rsp)
	jnc	.Lp25519_maa_scalarmult_base_loop2
.Lp25519_maa_scalarmult_base_step3:
	/* x = Z2 */
	movq	8(%rsp), %rax
	movq	%rax, 368(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 280(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	64(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	72(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	80(%rsp), %rax
	movq	%rax, 312(%rsp)
.Lp25519_maa_scalarmult_base_step3_end:
	/* keep x^1 */
	movq	280(%rsp), %rax
	movq	%rax, 408(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 440(%rsp)
	call	.Lp25519_maa_scalarmult_base_square
	/* times x^1 */
	movq	408(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	/* keep x^3 */
	movq	280(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp25519_maa_scalarmult_base_square
	call	.Lp25519_maa_scalarmult_base_square
	/* times x^3 */
	movq	448(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	call	.Lp25519_maa_scalarmult_base_square
	/* times x^1 */
	movq	408(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	/* keep x^31 */
	movq	280(%rsp), %rax
	movq	%rax, 488(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 504(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	$4, 360(%rsp)
.Lp25519_maa_scalarmult_base_loop3:
	call	.Lp25519_maa_scalarmult_base_square
	subq	$1, 360(%rsp)
	jnc	.Lp25519_maa_scalarmult_base_loop3
	/* times x^31 */
	movq	488(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	512(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	/* keep x^(2^10 - 1) */
	movq	280(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	$4, 360(%rsp)
.Lp25519_maa_scalarmult_base_loop4:
	call	.Lp25519_maa_scalarmult_base_square
	subq	$1, 360(%rsp)
	jnc	.Lp25519_maa_scalarmult_base_loop4
	/* times x^31 */
	movq	488(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	512(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	/* keep x^(2^15 - 1) */
	movq	280(%rsp), %rax
	movq	%rax, 568(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 592(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 600(%rsp)
	movq	$14, 360(%rsp)
.Lp25519_maa_scalarmult_base_loop5:
	call	.Lp25519_maa_scalarmult_base_square
	subq	$1, 360(%rsp)
	jnc	.Lp25519_maa_scalarmult_base_loop5
	/* times x^(2^15 - 1) */
	movq	568(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	576(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	/* keep x^(2^30 - 1) */
	movq	280(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 640(%rsp)
	movq	$29, 360(%rsp)
.Lp25519_maa_scalarmult_base_loop6:
	call	.Lp25519_maa_scalarmult_base_square
	subq	$1, 360(%rsp)
	jnc	.Lp25519_maa_scalarmult_base_loop6
	/* times x^(2^30 - 1) */
	movq	608(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	/* keep x^(2^60 - 1) */
	movq	280(%rsp), %rax
	movq	%rax, 648(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 656(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 664(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 672(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	$59, 360(%rsp)
.Lp25519_maa_scalarmult_base_loop7:
	call	.Lp25519_maa_scalarmult_base_square
	subq	$1, 360(%rsp)
	jnc	.Lp25519_maa_scalarmult_base_loop7
	/* times x^(2^60 - 1) */
	movq	648(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	/* keep x^(2^120 - 1) */
	movq	280(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	$119, 360(%rsp)
.Lp25519_maa_scalarmult_base_loop8:
	call	.Lp25519_maa_scalarmult_base_square
	subq	$1, 360(%rsp)
	jnc	.Lp25519_maa_scalarmult_base_loop8
	/* times x^(2^120 - 1) */
	movq	688(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	movq	$9, 360(%rsp)
.Lp25519_maa_scalarmult_base_loop9:
	call	.Lp25519_maa_scalarmult_base_square
	subq	$1, 360(%rsp)
	jnc	.Lp25519_maa_scalarmult_base_loop9
	/* times x^(2^10 - 1) */
	movq	528(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	544(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	call	.Lp25519_maa_scalarmult_base_square
	call	.Lp25519_maa_scalarmult_base_square
	/* times x^1 */
	movq	408(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	call	.Lp25519_maa_scalarmult_base_square
	call	.Lp25519_maa_scalarmult_base_square
	call	.Lp25519_maa_scalarmult_base_square
	/* times x^3 */
	movq	448(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	456(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
	/* times X2 */
	movq	368(%rsp), %rax
	movq	%rax, 320(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 352(%rsp)
	call	.Lp25519_maa_scalarmult_base_multiply
.Lp25519_maa_scalarmult_base_step6:
	/* out = the least residue of X2 / Z2 */
	movq	296(%rsp), %rax
	shlq	$38, %rax
	movq	296(%rsp), %rcx
	shrq	$26, %rcx
	movq	312(%rsp), %r8
	shlq	$12, %r8
	movq	288(%rsp), %r9
	shlq	$51, %r9
	movq	288(%rsp), %r10
	shrq	$13, %r10
	movq	304(%rsp), %r11
	shlq	$25, %r11
	movq	304(%rsp), %rsi
	shrq	$39, %rsi
	addq	280(%rsp), %r9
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
	sbbq	.Lp25519_maa_constant1(%rip), %rdi
	cmovcq	%r9, %r10
	cmovcq	%rax, %r11
	cmovcq	%rcx, %rsi
	cmovcq	%r8, %rdi
	movq	272(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
.Lp25519_maa_scalarmult_base_step6_end:
	addq	$936, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_maa_scalarmult_base_square:
.Lp25519_maa_scalarmult_base_step4:
	/* result = x^2 */
	imulq	$19, 320(%rsp), %rcx
	imulq	$19, 312(%rsp), %r8
	movq	296(%rsp), %r9
	shlq	$1, %r9
	movq	304(%rsp), %r10
	shlq	$1, %r10
	movq	288(%rsp), %rax
	mulq	288(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	%r9, %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	288(%rsp), %rdi
	shlq	$1, %rdi
	movq	296(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	%r10, %rax
	mulq	%rcx
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	%r8, %rax
	mulq	312(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	312(%rsp), %r8
	shlq	$1, %r8
	movq	304(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r10
	movq	%rax, %r13
	movq	296(%rsp), %rax
	mulq	296(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%r8, %rax
	mulq	%rcx
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	312(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r8
	movq	%rax, %r14
	movq	304(%rsp), %rax
	mulq	%r9
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	320(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rdi, %rax
	mulq	320(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %rdi
	movq	%r9, %rax
	mulq	312(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	304(%rsp), %rax
	mulq	304(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	%r12, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r9
	movq	%r13, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %rbx, %r12
	addq	%r12, %r11
	movq	%r14, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	shrdq	$51, %r10, %r13
	addq	%r13, %rbx
	movq	%rdi, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r8, %r14
	addq	%r14, %r10
	shrdq	$51, %rcx, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %rdi, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %rbx
	movq	%rbx, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %rbx
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	%r8, 288(%rsp)
	movq	%r9, 296(%rsp)
	movq	%r11, 304(%rsp)
	movq	%rbx, 312(%rsp)
	movq	%r10, 320(%rsp)
.Lp25519_maa_scalarmult_base_step4_end:
	ret
	.p2align	6
.Lp25519_maa_scalarmult_base_multiply:
.Lp25519_maa_scalarmult_base_step5:
	/* result = x * y */
	imulq	$19, 360(%rsp), %rcx
	imulq	$19, 352(%rsp), %r8
	imulq	$19, 344(%rsp), %r9
	imulq	$19, 336(%rsp), %r10
	movq	288(%rsp), %rax
	mulq	328(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	296(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	304(%rsp), %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	312(%rsp), %rax
	mulq	%r9
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	320(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	288(%rsp), %rax
	mulq	336(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rdi
	movq	296(%rsp), %rax
	mulq	328(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	304(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	312(%rsp), %rax
	mulq	%r8
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	320(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	288(%rsp), %rax
	mulq	344(%rsp)
	movq	%rdx, %r9
	movq	%rax, %rbx
	movq	296(%rsp), %rax
	mulq	336(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	304(%rsp), %rax
	mulq	328(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	312(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	320(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	288(%rsp), %rax
	mulq	352(%rsp)
	movq	%rdx, %r8
	movq	%rax, %r12
	movq	296(%rsp), %rax
	mulq	344(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	304(%rsp), %rax
	mulq	336(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	312(%rsp), %rax
	mulq	328(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	320(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	288(%rsp), %rax
	mulq	360(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r13
	movq	296(%rsp), %rax
	mulq	352(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	304(%rsp), %rax
	mulq	344(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	312(%rsp), %rax
	mulq	336(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	320(%rsp), %rax
	mulq	328(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%rdi, %r14
	andq	.Lp25519_maa_constant0(%rip), %r14
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r14
	movq	%rbx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r10, %rdi
	addq	%rdi, %r11
	movq	%r12, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r9, %rbx
	addq	%rbx, %r10
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r12
	addq	%r12, %r9
	shrdq	$51, %rcx, %r13
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %r13, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r14
	movq	%r14, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r14
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%r8, 288(%rsp)
	movq	%r14, 296(%rsp)
	movq	%r11, 304(%rsp)
	movq	%r10, 312(%rsp)
	movq	%r9, 320(%rsp)
.Lp25519_maa_scalarmult_base_step5_end:
	ret
	.size	p25519_maa_scalarmult_base, . - p25519_maa_scalarmult_base

/* void p25519_maa_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx; 1000 bytes of stack.
 */
	.globl	p25519_maa_scalarmult
	.type	p25519_maa_scalarmult, @function
	.p2align 6
p25519_maa_scalarmult:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$944, %rsp
	/* clamp the scalar */
	movq	%rdi, 272(%rsp)
	movq	%rdx, 280(%rsp)
	movq	0(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 224(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 232(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 240(%rsp)
	movq	24(%rsi), %rax
	orq	.Lp25519_maa_constant5(%rip), %rax
	movq	%rax, 248(%rsp)
	movq	$0, 256(%rsp)
.Lp25519_maa_scalarmult_step0:
	/* X1 in limbs */
	movq	280(%rsp), %rcx
	movq	0(%rcx), %rax
	andq	.Lp25519_maa_constant0(%rip), %rax
	movq	0(%rcx), %r8
	movq	8(%rcx), %r9
	shrdq	$51, %r9, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	movq	16(%rcx), %r10
	shrdq	$38, %r10, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	24(%rcx), %r11
	shrdq	$25, %r11, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrq	$12, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	movq	$1, 8(%rsp)
	movq	$0, 16(%rsp)
	movq	$0, 24(%rsp)
	movq	$0, 32(%rsp)
	movq	$0, 40(%rsp)
	movq	$0, 48(%rsp)
	movq	$0, 56(%rsp)
	movq	$0, 64(%rsp)
	movq	$0, 72(%rsp)
	movq	$0, 80(%rsp)
	movq	%rax, 88(%rsp)
	movq	%r8, 96(%rsp)
	movq	%r9, 104(%rsp)
	movq	%r10, 112(%rsp)
	movq	%r11, 120(%rsp)
	movq	$1, 128(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 152(%rsp)
	movq	$0, 160(%rsp)
	movq	%rax, 168(%rsp)
	movq	%r8, 176(%rsp)
	movq	%r9, 184(%rsp)
	movq	%r10, 192(%rsp)
	movq	%r11, 200(%rsp)
.Lp25519_maa_scalarmult_step0_end:
	movq	$251, 264(%rsp)
	.p2align	6
.Lp25519_maa_scalarmult_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	264(%rsp), %rax
	addq	$3, %rax
	movq	%rax, %rcx
	shrq	$6, %rcx
	movq	224(%rsp,%rcx,8), %rcx
	btq	%rax, %rcx
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	256(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 256(%rsp)
.Lp25519_maa_scalarmult_step1:
	/* a = X2 + Z2 */
	movq	8(%rsp), %rcx
	addq	48(%rsp), %rcx
	movq	16(%rsp), %r8
	addq	56(%rsp), %r8
	movq	24(%rsp), %r9
	addq	64(%rsp), %r9
	movq	32(%rsp), %r10
	addq	72(%rsp), %r10
	movq	40(%rsp), %r11
	addq	80(%rsp), %r11
	/* b = X2 - Z2 */
	movq	8(%rsp), %rsi
	addq	.Lp25519_maa_constant2(%rip), %rsi
	subq	48(%rsp), %rsi
	movq	16(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	56(%rsp), %rdi
	movq	24(%rsp), %rbx
	addq	.Lp25519_maa_constant3(%rip), %rbx
	subq	64(%rsp), %rbx
	movq	32(%rsp), %r12
	addq	.Lp25519_maa_constant3(%rip), %r12
	subq	72(%rsp), %r12
	movq	40(%rsp), %r13
	addq	.Lp25519_maa_constant3(%rip), %r13
	subq	80(%rsp), %r13
	/* c = X3 + Z3 */
	movq	88(%rsp), %r14
	addq	128(%rsp), %r14
	movq	96(%rsp), %r15
	addq	136(%rsp), %r15
	movq	104(%rsp), %rbp
	addq	144(%rsp), %rbp
	movq	%rbp, 736(%rsp)
	movq	112(%rsp), %rbp
	addq	152(%rsp), %rbp
	movq	%rbp, 744(%rsp)
	movq	120(%rsp), %rbp
	addq	160(%rsp), %rbp
	/* d = X3 - Z3 */
	movq	%rbp, 752(%rsp)
	movq	88(%rsp), %rbp
	addq	.Lp25519_maa_constant2(%rip), %rbp
	subq	128(%rsp), %rbp
	movq	%r15, 760(%rsp)
	movq	96(%rsp), %r15
	addq	.Lp25519_maa_constant3(%rip), %r15
	subq	136(%rsp), %r15
	movq	%rsi, 768(%rsp)
	movq	104(%rsp), %rsi
	addq	.Lp25519_maa_constant3(%rip), %rsi
	subq	144(%rsp), %rsi
	movq	%r14, 776(%rsp)
	movq	112(%rsp), %r14
	addq	.Lp25519_maa_constant3(%rip), %r14
	subq	152(%rsp), %r14
	movq	%rdi, 784(%rsp)
	movq	120(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	160(%rsp), %rdi
	/* da = d * a */
	movq	%rbx, 792(%rsp)
	imulq	$19, %r11, %rbx
	movq	%r12, 800(%rsp)
	imulq	$19, %r10, %r12
	movq	%r13, 808(%rsp)
	imulq	$19, %r9, %r13
	movq	%r11, 816(%rsp)
	imulq	$19, %r8, %r11
	movq	%rbp, %rax
	mulq	%rcx
	movq	%r10, 824(%rsp)
	movq	%rdx, %r10
	movq	%r9, 832(%rsp)
	movq	%rax, %r9
	movq	%r15, %rax
	mulq	%rbx
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	%rsi, %rax
	mulq	%r12
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	%r14, %rax
	mulq	%r13
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	%r11, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r10
	movq	%rbp, %rax
	mulq	%r8
	movq	%rdx, %r11
	movq	%r9, 840(%rsp)
	movq	%rax, %r9
	movq	%r15, %rax
	mulq	%rcx
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	%rsi, %rax
	mulq	%rbx
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	%r14, %rax
	mulq	%r12
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	%r13, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	832(%rsp), %rax
	mulq	%rbp
	movq	%rdx, %r13
	movq	%r9, 848(%rsp)
	movq	%rax, %r9
	movq	%r15, %rax
	mulq	%r8
	addq	%rax, %r9
	adcq	%rdx, %r13
	movq	%rsi, %rax
	mulq	%rcx
	addq	%rax, %r9
	adcq	%rdx, %r13
	movq	%r14, %rax
	mulq	%rbx
	addq	%rax, %r9
	adcq	%rdx, %r13
	movq	%r12, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r13
	movq	824(%rsp), %rax
	mulq	%rbp
	movq	%rdx, %r12
	movq	%r9, 856(%rsp)
	movq	%rax, %r9
	movq	832(%rsp), %rax
	mulq	%r15
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	%rsi, %rax
	mulq	%r8
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	%r14, %rax
	mulq	%rcx
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	%rbx, %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	816(%rsp), %rax
	mulq	%rbp
	movq	%rdx, %rbx
	movq	%rbp, 864(%rsp)
	movq	%rax, %rbp
	movq	824(%rsp), %rax
	mulq	%r15
	addq	%rax, %rbp
	adcq	%rdx, %rbx
	movq	832(%rsp), %rax
	mulq	%rsi
	addq	%rax, %rbp
	adcq	%rdx, %rbx
	movq	%r14, %rax
	mulq	%r8
	addq	%rax, %rbp
	adcq	%rdx, %rbx
	movq	%rdi, %rax
	mulq	%rcx
	addq	%rax, %rbp
	adcq	%rdx, %rbx
	movq	%rdi, 872(%rsp)
	movq	848(%rsp), %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	movq	%r14, 880(%rsp)
	movq	840(%rsp), %r14
	shrdq	$51, %r10, %r14
	addq	%r14, %rdi
	movq	856(%rsp), %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	848(%rsp), %r14
	shrdq	$51, %r11, %r14
	addq	%r14, %r10
	movq	%r9, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	movq	856(%rsp), %r14
	shrdq	$51, %r13, %r14
	addq	%r14, %r11
	movq	%rbp, %r13
	andq	.Lp25519_maa_constant0(%rip), %r13
	shrdq	$51, %r12, %r9
	addq	%r9, %r13
	shrdq	$51, %rbx, %rbp
	movq	840(%rsp), %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	imulq	$19, %rbp, %rbx
	addq	%r9, %rbx
	movq	%rbx, %r9
	shrq	$51, %r9
	addq	%r9, %rdi
	movq	%rdi, %r9
	shrq	$51, %r9
	addq	%r9, %r10
	movq	%r10, %r9
	shrq	$51, %r9
	addq	%r9, %r11
	movq	%r11, %r9
	shrq	$51, %r9
	addq	%r9, %r13
	movq	%r13, %r9
	shrq	$51, %r9
	andq	.Lp25519_maa_constant0(%rip), %rbx
	imulq	$19, %r9, %r9
	addq	%rbx, %r9
	andq	.Lp25519_maa_constant0(%rip), %rdi
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r13
	/* cb = c * b */
	imulq	$19, 808(%rsp), %rbx
	imulq	$19, 800(%rsp), %r12
	imulq	$19, 792(%rsp), %r14
	imulq	$19, 784(%rsp), %rbp
	movq	776(%rsp), %rax
	mulq	768(%rsp)
	movq	%r13, 840(%rsp)
	movq	%rdx, %r13
	movq	%r11, 848(%rsp)
	movq	%rax, %r11
	movq	760(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r11
	adcq	%rdx, %r13
	movq	736(%rsp), %rax
	mulq	%r12
	addq	%rax, %r11
	adcq	%rdx, %r13
	movq	744(%rsp), %rax
	mulq	%r14
	addq	%rax, %r11
	adcq	%rdx, %r13
	movq	%rbp, %rax
	mulq	752(%rsp)
	addq	%rax, %r11
	adcq	%rdx, %r13
	movq	776(%rsp), %rax
	mulq	784(%rsp)
	movq	%rdx, %rbp
	movq	%r10, 856(%rsp)
	movq	%rax, %r10
	movq	760(%rsp), %rax
	mulq	768(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	736(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	744(%rsp), %rax
	mulq	%r12
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	%r14, %rax
	mulq	752(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	776(%rsp), %rax
	mulq	792(%rsp)
	movq	%rdx, %r14
	movq	%rdi, 888(%rsp)
	movq	%rax, %rdi
	movq	760(%rsp), %rax
	mulq	784(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r14
	movq	736(%rsp), %rax
	mulq	768(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r14
	movq	744(%rsp), %rax
	mulq	%rbx
	addq	%rax, %rdi
	adcq	%rdx, %r14
	movq	%r12, %rax
	mulq	752(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r14
	movq	776(%rsp), %rax
	mulq	800(%rsp)
	movq	%rdx, %r12
	movq	%r9, 896(%rsp)
	movq	%rax, %r9
	movq	760(%rsp), %rax
	mulq	792(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	736(%rsp), %rax
	mulq	784(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	744(%rsp), %rax
	mulq	768(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	%rbx, %rax
	mulq	752(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r12
	movq	776(%rsp), %rax
	mulq	808(%rsp)
	movq	%rdx, %rbx
	movq	%rsi, 904(%rsp)
	movq	%rax, %rsi
	movq	760(%rsp), %rax
	mulq	800(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbx
	movq	736(%rsp), %rax
	mulq	792(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbx
	movq	744(%rsp), %rax
	mulq	784(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbx
	movq	752(%rsp), %rax
	mulq	768(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %rbx
	movq	%r15, 912(%rsp)
	movq	%r10, %r15
	andq	.Lp25519_maa_constant0(%rip), %r15
	movq	%r8, 920(%rsp)
	movq	%r11, %r8
	shrdq	$51, %r13, %r8
	addq	%r8, %r15
	movq	%rdi, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrdq	$51, %rbp, %r10
	addq	%r10, %r8
	movq	%r9, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r14, %rdi
	addq	%rdi, %r10
	movq	%rsi, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	shrdq	$51, %r12, %r9
	addq	%r9, %rdi
	shrdq	$51, %rbx, %rsi
	andq	.Lp25519_maa_constant0(%rip), %r11
	imulq	$19, %rsi, %r9
	addq	%r11, %r9
	movq	%r9, %r11
	shrq	$51, %r11
	addq	%r11, %r15
	movq	%r15, %r11
	shrq	$51, %r11
	addq	%r11, %r8
	movq	%r8, %r11
	shrq	$51, %r11
	addq	%r11, %r10
	movq	%r10, %r11
	shrq	$51, %r11
	addq	%r11, %rdi
	movq	%rdi, %r11
	shrq	$51, %r11
	andq	.Lp25519_maa_constant0(%rip), %r9
	imulq	$19, %r11, %r11
	addq	%r9, %r11
	andq	.Lp25519_maa_constant0(%rip), %r15
	andq	.Lp25519_maa_constant0(%rip), %r8
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %rdi
	/* s = c if swap else a */
	movq	0(%rsp), %r9
	btq	$0, %r9
.Lp25519_maa_scalarmult_step1_1:
	cmovcq	776(%rsp), %rcx
	movq	920(%rsp), %rsi
	cmovcq	760(%rsp), %rsi
	movq	832(%rsp), %rbx
	cmovcq	736(%rsp), %rbx
	movq	824(%rsp), %r12
	cmovcq	744(%rsp), %r12
	movq	816(%rsp), %r13
	cmovcq	752(%rsp), %r13
	/* aa = s^2 */
	imulq	$19, %r13, %r14
	imulq	$19, %r12, %rbp
	movq	%rdi, 736(%rsp)
	movq	%rsi, %rdi
	shlq	$1, %rdi
	movq	%r10, 744(%rsp)
	movq	%rbx, %r10
	shlq	$1, %r10
	movq	%rcx, %rax
	mulq	%rcx
	movq	%r8, 752(%rsp)
	movq	%rdx, %r8
	movq	%r15, 760(%rsp)
	movq	%rax, %r15
	movq	%rdi, %rax
	mulq	%r14
	addq	%rax, %r15
	adcq	%rdx, %r8
	movq	%r10, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %r8
.Lp25519_maa_scalarmult_step1_2:
	shlq	$1, %rcx
	movq	%rcx, %rax
	mulq	%rsi
	movq	%r11, 776(%rsp)
	movq	%rdx, %r11
	movq	%rax, %r9
	movq	%r10, %rax
	mulq	%r14
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	%rbp, %rax
	mulq	%r12
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	%r12, %r10
	shlq	$1, %r10
	movq	%rcx, %rax
	mulq	%rbx
	movq	%rdx, %rbp
	movq	%r15, 816(%rsp)
	movq	%rax, %r15
	movq	%rsi, %rax
	mulq	%rsi
	addq	%rax, %r15
	adcq	%rdx, %rbp
	movq	%r10, %rax
	mulq	%r14
	addq	%rax, %r15
	adcq	%rdx, %rbp
	movq	%rcx, %rax
	mulq	%r12
	movq	%rdx, %r10
	movq	%rax, %rsi
	movq	%rdi, %rax
	mulq	%rbx
	addq	%rax, %rsi
	adcq	%rdx, %r10
	movq	%r14, %rax
	mulq	%r13
	addq	%rax, %rsi
	adcq	%rdx, %r10
	movq	%rcx, %rax
	mulq	%r13
	movq	%rdx, %rcx
	movq	%rax, %r13
	movq	%rdi, %rax
	mulq	%r12
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%rbx, %rax
	mulq	%rbx
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%r9, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	movq	816(%rsp), %rbx
	shrdq	$51, %r8, %rbx
	addq	%rbx, %rdi
	movq	%r15, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrdq	$51, %r11, %r9
	addq	%r9, %r8
	movq	%rsi, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %rbp, %r15
	addq	%r15, %r9
	movq	%r13, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r10, %rsi
	addq	%rsi, %r11
	shrdq	$51, %rcx, %r13
	movq	816(%rsp), %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r13, %r10
	addq	%rcx, %r10
	movq	%r10, %rcx
	shrq	$51, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r8
	movq	%r8, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r9
	movq	%r9, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$51, %rcx
	andq	.Lp25519_maa_constant0(%rip), %r10
	imulq	$19, %rcx, %rcx
	addq	%r10, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rdi
	andq	.Lp25519_maa_constant0(%rip), %r8
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r11
	/* t = d if swap else b */
	movq	0(%rsp), %r10
	btq	$0, %r10
	movq	768(%rsp), %r10
	cmovcq	864(%rsp), %r10
	movq	784(%rsp), %rsi
	cmovcq	912(%rsp), %rsi
	movq	792(%rsp), %rbx
	cmovcq	904(%rsp), %rbx
	movq	800(%rsp), %r12
	cmovcq	880(%rsp), %r12
	movq	808(%rsp), %r13
	cmovcq	872(%rsp), %r13
	/* bb = t^2 */
	imulq	$19, %r13, %r14
	imulq	$19, %r12, %r15
	movq	%rsi, %rbp
	shlq	$1, %rbp
	movq	%r11, 768(%rsp)
	movq	%rbx, %r11
	shlq	$1, %r11
	movq	%r10, %rax
	mulq	%r10
	movq	%r9, 784(%rsp)
	movq	%rdx, %r9
	movq	%r8, 792(%rsp)
	movq	%rax, %r8
	movq	%rbp, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r9
	movq	%r11, %rax
	mulq	%r15
	addq	%rax, %r8
	adcq	%rdx, %r9
.Lp25519_maa_scalarmult_step1_3:
	shlq	$1, %r10
	movq	%r10, %rax
	mulq	%rsi
	movq	%rdi, 800(%rsp)
	movq	%rdx, %rdi
	movq	%rcx, 808(%rsp)
	movq	%rax, %rcx
	movq	%r11, %rax
	mulq	%r14
	addq	%rax, %rcx
	adcq	%rdx, %rdi
	movq	%r15, %rax
	mulq	%r12
	addq	%rax, %rcx
	adcq	%rdx, %rdi
	movq	%r12, %r11
	shlq	$1, %r11
	movq	%r10, %rax
	mulq	%rbx
	movq	%rdx, %r15
	movq	%r8, 816(%rsp)
	movq	%rax, %r8
	movq	%rsi, %rax
	mulq	%rsi
	addq	%rax, %r8
	adcq	%rdx, %r15
	movq	%r11, %rax
	mulq	%r14
	addq	%rax, %r8
	adcq	%rdx, %r15
	movq	%r10, %rax
	mulq	%r12
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	%rbp, %rax
	mulq	%rbx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r14, %rax
	mulq	%r13
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	%r13
	movq	%rdx, %r10
	movq	%rax, %r13
	movq	%rbp, %rax
	mulq	%r12
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%rbx, %rax
	mulq	%rbx
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%rcx, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	movq	816(%rsp), %r12
	shrdq	$51, %r9, %r12
	addq	%r12, %rbx
	movq	%r8, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %rdi, %rcx
	addq	%rcx, %r9
	movq	%rsi, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	shrdq	$51, %r15, %r8
	addq	%r8, %rcx
	movq	%r13, %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrdq	$51, %r11, %rsi
	addq	%rsi, %r8
	shrdq	$51, %r10, %r13
	movq	816(%rsp), %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	imulq	$19, %r13, %r11
	addq	%r10, %r11
	movq	%r11, %r10
	shrq	$51, %r10
	addq	%r10, %rbx
	movq	%rbx, %r10
	shrq	$51, %r10
	addq	%r10, %r9
	movq	%r9, %r10
	shrq	$51, %r10
	addq	%r10, %rcx
	movq	%rcx, %r10
	shrq	$51, %r10
	addq	%r10, %r8
	movq	%r8, %r10
	shrq	$51, %r10
	andq	.Lp25519_maa_constant0(%rip), %r11
	imulq	$19, %r10, %r10
	addq	%r11, %r10
	andq	.Lp25519_maa_constant0(%rip), %rbx
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %rcx
	andq	.Lp25519_maa_constant0(%rip), %r8
	/* f = da + cb */
	movq	896(%rsp), %r11
	addq	776(%rsp), %r11
	movq	888(%rsp), %rsi
	addq	760(%rsp), %rsi
	movq	856(%rsp), %rdi
	addq	752(%rsp), %rdi
	movq	848(%rsp), %r12
	addq	744(%rsp), %r12
	movq	840(%rsp), %r13
	addq	736(%rsp), %r13
	/* g = da - cb */
	movq	896(%rsp), %r14
	addq	.Lp25519_maa_constant2(%rip), %r14
	subq	776(%rsp), %r14
	movq	888(%rsp), %r15
	addq	.Lp25519_maa_constant3(%rip), %r15
	subq	760(%rsp), %r15
	movq	856(%rsp), %rbp
	addq	.Lp25519_maa_constant3(%rip), %rbp
	subq	752(%rsp), %rbp
	movq	%r11, 752(%rsp)
	movq	848(%rsp), %r11
	addq	.Lp25519_maa_constant3(%rip), %r11
	subq	744(%rsp), %r11
	movq	%rdi, 744(%rsp)
	movq	840(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	736(%rsp), %rdi
	/* e = aa - bb */
	movq	%rsi, 736(%rsp)
	movq	808(%rsp), %rsi
	addq	.Lp25519_maa_constant2(%rip), %rsi
	subq	%r10, %rsi
	movq	%r12, 760(%rsp)
	movq	800(%rsp), %r12
	addq	.Lp25519_maa_constant3(%rip), %r12
	subq	%rbx, %r12
	movq	%r13, 776(%rsp)
	movq	792(%rsp), %r13
	addq	.Lp25519_maa_constant3(%rip), %r13
	subq	%r9, %r13
	movq	%r9, 816(%rsp)
	movq	784(%rsp), %r9
	addq	.Lp25519_maa_constant3(%rip), %r9
	subq	%rcx, %r9
	movq	%rcx, 824(%rsp)
	movq	768(%rsp), %rcx
	addq	.Lp25519_maa_constant3(%rip), %rcx
	subq	%r8, %rcx
	/* gg = g^2 */
	movq	%r8, 832(%rsp)
	imulq	$19, %rdi, %r8
	movq	%rbx, 840(%rsp)
	imulq	$19, %r11, %rbx
	movq	%r10, 848(%rsp)
	movq	%r15, %r10
	shlq	$1, %r10
	movq	%rcx, 856(%rsp)
	movq	%rbp, %rcx
	shlq	$1, %rcx
	movq	%r14, %rax
	mulq	%r14
	movq	%r9, 864(%rsp)
	movq	%rdx, %r9
	movq	%r13, 872(%rsp)
	movq	%rax, %r13
	movq	%r10, %rax
	mulq	%r8
	addq	%rax, %r13
	adcq	%rdx, %r9
	movq	%rcx, %rax
	mulq	%rbx
	addq	%rax, %r13
	adcq	%rdx, %r9
.Lp25519_maa_scalarmult_step1_4:
	shlq	$1, %r14
	movq	%r14, %rax
	mulq	%r15
	movq	%r12, 880(%rsp)
	movq	%rdx, %r12
	movq	%rsi, 888(%rsp)
	movq	%rax, %rsi
	movq	%rcx, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	%rbx, %rax
	mulq	%r11
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	%r11, %rcx
	shlq	$1, %rcx
	movq	%r14, %rax
	mulq	%rbp
	movq	%rdx, %rbx
	movq	%r13, 896(%rsp)
	movq	%rax, %r13
	movq	%r15, %rax
	mulq	%r15
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%rcx, %rax
	mulq	%r8
	addq	%rax, %r13
	adcq	%rdx, %rbx
	movq	%r14, %rax
	mulq	%r11
	movq	%rdx, %rcx
	movq	%rax, %r15
	movq	%r10, %rax
	mulq	%rbp
	addq	%rax, %r15
	adcq	%rdx, %rcx
	movq	%r8, %rax
	mulq	%rdi
	addq	%rax, %r15
	adcq	%rdx, %rcx
	movq	%r14, %rax
	mulq	%rdi
	movq	%rdx, %r8
	movq	%rax, %rdi
	movq	%r10, %rax
	mulq	%r11
	addq	%rax, %rdi
	adcq	%rdx, %r8
	movq	%rbp, %rax
	mulq	%rbp
	addq	%rax, %rdi
	adcq	%rdx, %r8
	movq	%rsi, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	896(%rsp), %r11
	shrdq	$51, %r9, %r11
	addq	%r11, %r10
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r12, %rsi
	addq	%rsi, %r9
	movq	%r15, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %rbx, %r13
	addq	%r13, %r11
	movq	%rdi, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	shrdq	$51, %rcx, %r15
	addq	%r15, %rsi
	shrdq	$51, %r8, %rdi
	movq	896(%rsp), %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %rdi, %r8
	addq	%rcx, %r8
	movq	%r8, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r10
	movq	%r10, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r9
	movq	%r9, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$51, %rcx
	addq	%rcx, %rsi
	movq	%rsi, %rcx
	shrq	$51, %rcx
	andq	.Lp25519_maa_constant0(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	%r8, %rcx
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %rsi
	/* h = bb + 121666 e */
	movq	888(%rsp), %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %r8
	movq	%rax, %rdi
	movq	880(%rsp), %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	872(%rsp), %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %r13
	movq	%rax, %r14
	movq	864(%rsp), %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %r15
	movq	%rax, %rbp
	movq	856(%rsp), %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rsi, 896(%rsp)
	imulq	$19, %rdx, %rsi
	addq	848(%rsp), %rsi
	shrq	$13, %rdi
	addq	%rdi, %rsi
	addq	840(%rsp), %r8
	shrq	$13, %r12
	addq	%r12, %r8
	addq	816(%rsp), %rbx
	shrq	$13, %r14
	addq	%r14, %rbx
	addq	824(%rsp), %r13
	shrq	$13, %rbp
	addq	%rbp, %r13
	addq	832(%rsp), %r15
	shrq	$13, %rax
	addq	%rax, %r15
	/* X2 = aa * bb */
	imulq	$19, 832(%rsp), %rdi
	imulq	$19, 824(%rsp), %r12
	imulq	$19, 816(%rsp), %r14
	imulq	$19, 840(%rsp), %rbp
	movq	808(%rsp), %rax
	mulq	848(%rsp)
	movq	%r11, 904(%rsp)
	movq	%rdx, %r11
	movq	%r9, 912(%rsp)
	movq	%rax, %r9
	movq	800(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	792(%rsp), %rax
	mulq	%r12
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	784(%rsp), %rax
	mulq	%r14
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	%rbp, %rax
	mulq	768(%rsp)
	addq	%rax, %r9
	adcq	%rdx, %r11
	movq	808(%rsp), %rax
	mulq	840(%rsp)
	movq	%rdx, %rbp
	movq	%r10, 920(%rsp)
	movq	%rax, %r10
	movq	800(%rsp), %rax
	mulq	848(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	792(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	784(%rsp), %rax
	mulq	%r12
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	%r14, %rax
	mulq	768(%rsp)
	addq	%rax, %r10
	adcq	%rdx, %rbp
	movq	808(%rsp), %rax
	mulq	816(%rsp)
	movq	%rdx, %r14
	movq	%rcx, 928(%rsp)
	movq	%rax, %rcx
	movq	800(%rsp), %rax
	mulq	840(%rsp)
	addq	%rax, %rcx
	adcq	%rdx, %r14
	movq	792(%rsp), %rax
	mulq	848(%rsp)
	addq	%rax, %rcx
	adcq	%rdx, %r14
	movq	784(%rsp), %rax
	mulq	%rdi
	addq	%rax, %rcx
	adcq	%rdx, %r14
	movq	%r12, %rax
	mulq	768(%rsp)
	addq	%rax, %rcx
	adcq	%rdx, %r14
	movq	808(%rsp), %rax
	mulq	824(%rsp)
	movq	%rdx, %r12
	movq	%rsi, 936(%rsp)
	movq	%rax, %rsi
	movq	800(%rsp), %rax
	mulq	816(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	792(%rsp), %rax
	mulq	840(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	784(%rsp), %rax
	mulq	848(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	%rdi, %rax
	mulq	768(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r12
	movq	808(%rsp), %rax
	mulq	832(%rsp)
	movq	%rdx, %rdi
	movq	%r8, 808(%rsp)
	movq	%rax, %r8
	movq	800(%rsp), %rax
	mulq	824(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rdi
	movq	792(%rsp), %rax
	mulq	816(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rdi
	movq	784(%rsp), %rax
	mulq	840(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rdi
	movq	768(%rsp), %rax
	mulq	848(%rsp)
	addq	%rax, %r8
	adcq	%rdx, %rdi
	movq	%rbx, 768(%rsp)
	movq	%r10, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	movq	%r13, 784(%rsp)
	movq	%r9, %r13
	shrdq	$51, %r11, %r13
	addq	%r13, %rbx
	movq	%rcx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %rbp, %r10
	addq	%r10, %r11
	movq	%rsi, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r14, %rcx
	addq	%rcx, %r10
	movq	%r8, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	shrdq	$51, %r12, %rsi
	addq	%rsi, %rcx
	shrdq	$51, %rdi, %r8
	andq	.Lp25519_maa_constant0(%rip), %r9
	imulq	$19, %r8, %r8
	addq	%r9, %r8
	movq	%r8, %r9
	shrq	$51, %r9
	addq	%r9, %rbx
	movq	%rbx, %r9
	shrq	$51, %r9
	addq	%r9, %r11
	movq	%r11, %r9
	shrq	$51, %r9
	addq	%r9, %r10
	movq	%r10, %r9
	shrq	$51, %r9
	addq	%r9, %rcx
	movq	%rcx, %r9
	shrq	$51, %r9
	andq	.Lp25519_maa_constant0(%rip), %r8
	imulq	$19, %r9, %r9
	addq	%r8, %r9
	andq	.Lp25519_maa_constant0(%rip), %rbx
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %rcx
	movq	%r9, 8(%rsp)
	movq	%rbx, 16(%rsp)
	movq	%r11, 24(%rsp)
	movq	%r10, 32(%rsp)
	movq	%rcx, 40(%rsp)
	/* Z2 = e * h */
	imulq	$19, %r15, %rcx
	imulq	$19, 784(%rsp), %r8
	imulq	$19, 768(%rsp), %r9
	imulq	$19, 808(%rsp), %r10
	movq	888(%rsp), %rax
	mulq	936(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	880(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	872(%rsp), %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	864(%rsp), %rax
	mulq	%r9
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	856(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	888(%rsp), %rax
	mulq	808(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rdi
	movq	880(%rsp), %rax
	mulq	936(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	872(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	864(%rsp), %rax
	mulq	%r8
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	856(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	888(%rsp), %rax
	mulq	768(%rsp)
	movq	%rdx, %r9
	movq	%rax, %rbx
	movq	880(%rsp), %rax
	mulq	808(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	872(%rsp), %rax
	mulq	936(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	864(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	856(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	888(%rsp), %rax
	mulq	784(%rsp)
	movq	%rdx, %r8
	movq	%rax, %r12
	movq	880(%rsp), %rax
	mulq	768(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	872(%rsp), %rax
	mulq	808(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	864(%rsp), %rax
	mulq	936(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	856(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
.Lp25519_maa_scalarmult_step1_5:
	movq	%r15, %rax
	mulq	888(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r13
	movq	880(%rsp), %rax
	mulq	784(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	872(%rsp), %rax
	mulq	768(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	864(%rsp), %rax
	mulq	808(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	856(%rsp), %rax
	mulq	936(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%rdi, %r14
	andq	.Lp25519_maa_constant0(%rip), %r14
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r14
	movq	%rbx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r10, %rdi
	addq	%rdi, %r11
	movq	%r12, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r9, %rbx
	addq	%rbx, %r10
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r12
	addq	%r12, %r9
	shrdq	$51, %rcx, %r13
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %r13, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r14
	movq	%r14, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r14
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%r8, 48(%rsp)
	movq	%r14, 56(%rsp)
	movq	%r11, 64(%rsp)
	movq	%r10, 72(%rsp)
	movq	%r9, 80(%rsp)
	/* X3 = f^2 */
	imulq	$19, 776(%rsp), %rcx
	imulq	$19, 760(%rsp), %r8
	movq	736(%rsp), %r9
	shlq	$1, %r9
	movq	744(%rsp), %r10
	shlq	$1, %r10
	movq	752(%rsp), %rax
	mulq	752(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	%r9, %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	752(%rsp), %rdi
	shlq	$1, %rdi
	movq	736(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	%r10, %rax
	mulq	%rcx
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	%r8, %rax
	mulq	760(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	760(%rsp), %r8
	shlq	$1, %r8
	movq	744(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r10
	movq	%rax, %r13
	movq	736(%rsp), %rax
	mulq	736(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%r8, %rax
	mulq	%rcx
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	760(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r8
	movq	%rax, %r14
	movq	744(%rsp), %rax
	mulq	%r9
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	776(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rdi, %rax
	mulq	776(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %rdi
	movq	%r9, %rax
	mulq	760(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	744(%rsp), %rax
	mulq	744(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	%r12, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r9
	movq	%r13, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %rbx, %r12
	addq	%r12, %r11
	movq	%r14, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	shrdq	$51, %r10, %r13
	addq	%r13, %rbx
	movq	%rdi, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r8, %r14
	addq	%r14, %r10
	shrdq	$51, %rcx, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %rdi, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %rbx
	movq	%rbx, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %rbx
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	%r8, 88(%rsp)
	movq	%r9, 96(%rsp)
	movq	%r11, 104(%rsp)
	movq	%rbx, 112(%rsp)
	movq	%r10, 120(%rsp)
	/* Z3 = gg * X1 */
	imulq	$19, 200(%rsp), %rcx
	imulq	$19, 192(%rsp), %r8
	imulq	$19, 184(%rsp), %r9
	imulq	$19, 176(%rsp), %r10
	movq	928(%rsp), %rax
	mulq	168(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	920(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	912(%rsp), %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	904(%rsp), %rax
	mulq	%r9
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	896(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	928(%rsp), %rax
	mulq	176(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rdi
	movq	920(%rsp), %rax
	mulq	168(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	912(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	904(%rsp), %rax
	mulq	%r8
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	896(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	928(%rsp), %rax
	mulq	184(%rsp)
	movq	%rdx, %r9
	movq	%rax, %rbx
	movq	920(%rsp), %rax
	mulq	176(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	912(%rsp), %rax
	mulq	168(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	904(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	896(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	928(%rsp), %rax
	mulq	192(%rsp)
	movq	%rdx, %r8
	movq	%rax, %r12
	movq	920(%rsp), %rax
	mulq	184(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	912(%rsp), %rax
	mulq	176(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	904(%rsp), %rax
	mulq	168(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	896(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	928(%rsp), %rax
	mulq	200(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r13
	movq	920(%rsp), %rax
	mulq	192(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	912(%rsp), %rax
	mulq	184(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	904(%rsp), %rax
	mulq	176(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	896(%rsp), %rax
	mulq	168(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%rdi, %r14
	andq	.Lp25519_maa_constant0(%rip), %r14
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r14
	movq	%rbx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r10, %rdi
	addq	%rdi, %r11
	movq	%r12, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r9, %rbx
	addq	%rbx, %r10
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r12
	addq	%r12, %r9
	shrdq	$51, %rcx, %r13
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %r13, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r14
	movq	%r14, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r14
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%r8, 128(%rsp)
	movq	%r14, 136(%rsp)
	movq	%r11, 144(%rsp)
	movq	%r10, 152(%rsp)
	movq	%r9, 160(%rsp)
.Lp25519_maa_scalarmult_step1_end:
	subq	$1, 264(%rsp)
	jnc	.Lp25519_maa_scalarmult_loop1
	movq	$2, 264(%rsp)
	.p2align	6
.Lp25519_maa_scalarmult_loop2:
	/* swap = this bit of the scalar xor the one before */
	movq	264(%rsp), %rax
	shrq	$6, %rax
	movq	224(%rsp,%rax,8), %rax
	movq	264(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	256(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 256(%rsp)
.Lp25519_maa_scalarmult_step2:
	/* a = X2 + Z2 */
	movq	8(%rsp), %rcx
	addq	48(%rsp), %rcx
	movq	16(%rsp), %r8
	addq	56(%rsp), %r8
	movq	24(%rsp), %r9
	addq	64(%rsp), %r9
	movq	32(%rsp), %r10
	addq	72(%rsp), %r10
	movq	40(%rsp), %r11
	addq	80(%rsp), %r11
	/* b = X2 - Z2 */
	movq	8(%rsp), %rsi
	addq	.Lp25519_maa_constant2(%rip), %rsi
	subq	48(%rsp), %rsi
	movq	16(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	56(%rsp), %rdi
	movq	24(%rsp), %rbx
	addq	.Lp25519_maa_constant3(%rip), %rbx
	subq	64(%rsp), %rbx
	movq	32(%rsp), %r12
	addq	.Lp25519_maa_constant3(%rip), %r12
	subq	72(%rsp), %r12
	movq	40(%rsp), %r13
	addq	.Lp25519_maa_constant3(%rip), %r13
	subq	80(%rsp), %r13
	/* c = X3 + Z3 */
	movq	88(%rsp), %r14
	addq	128(%rsp), %r14
	movq	96(%rsp), %r15
	addq	136(%rsp), %r15
	movq	104(%rsp), %rbp
	addq	144(%rsp), %rbp
	movq	%r13, 736(%rsp)
	movq	112(%rsp), %r13
	addq	152(%rsp), %r13
	movq	%r12, 744(%rsp)
	movq	120(%rsp), %r12
	addq	160(%rsp), %r12
	/* d = X3 - Z3 */
	movq	%rbx, 752(%rsp)
	movq	88(%rsp), %rbx
	addq	.Lp25519_maa_constant2(%rip), %rbx
	subq	128(%rsp), %rbx
	movq	%rdi, 760(%rsp)
	movq	96(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	136(%rsp), %rdi
	movq	%rdi, 768(%rsp)
	movq	104(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	144(%rsp), %rdi
	movq	%rdi, 776(%rsp)
	movq	112(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	152(%rsp), %rdi
	movq	%rdi, 784(%rsp)
	movq	120(%rsp), %rdi
	addq	.Lp25519_maa_constant3(%rip), %rdi
	subq	160(%rsp), %rdi
	/* s = c if swap else a */
	movq	%rdi, 792(%rsp)
	movq	0(%rsp), %rdi
	btq	$0, %rdi
.Lp25519_maa_scalarmult_step2_1:
	cmovcq	%r14, %rcx
	cmovcq	%r15, %r8
	cmovcq	%rbp, %r9
	cmovcq	%r13, %r10
	cmovcq	%r12, %r11
	/* aa = s^2 */
	imulq	$19, %r11, %r12
	imulq	$19, %r10, %r13
	movq	%r8, %r14
	shlq	$1, %r14
	movq	%r9, %r15
	shlq	$1, %r15
	movq	%rcx, %rax
	mulq	%rcx
	movq	%rdx, %rbp
	movq	%rax, %rdi
	movq	%r14, %rax
	mulq	%r12
	addq	%rax, %rdi
	adcq	%rdx, %rbp
	movq	%r15, %rax
	mulq	%r13
	addq	%rax, %rdi
	adcq	%rdx, %rbp
.Lp25519_maa_scalarmult_step2_2:
	shlq	$1, %rcx
	movq	%rcx, %rax
	mulq	%r8
	movq	%rdi, 800(%rsp)
	movq	%rdx, %rdi
	movq	%r11, 808(%rsp)
	movq	%rax, %r11
	movq	%r15, %rax
	mulq	%r12
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%r13, %rax
	mulq	%r10
	addq	%rax, %r11
	adcq	%rdx, %rdi
	movq	%r10, %r13
	shlq	$1, %r13
	movq	%rcx, %rax
	mulq	%r9
	movq	%rdx, %r15
	movq	%r11, 816(%rsp)
	movq	%rax, %r11
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %r11
	adcq	%rdx, %r15
	movq	%r13, %rax
	mulq	%r12
	addq	%rax, %r11
	adcq	%rdx, %r15
	movq	%rcx, %rax
	mulq	%r10
	movq	%rdx, %r8
	movq	%rax, %r13
	movq	%r14, %rax
	mulq	%r9
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	%r12, %rax
	mulq	808(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	808(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r12
	movq	%r14, %rax
	mulq	%r10
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	%r9, %rax
	mulq	%r9
	addq	%rax, %r12
	adcq	%rdx, %rcx
	movq	816(%rsp), %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	800(%rsp), %r10
	shrdq	$51, %rbp, %r10
	addq	%r10, %r9
	movq	%r11, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	816(%rsp), %r14
	shrdq	$51, %rdi, %r14
	addq	%r14, %r10
	movq	%r13, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	shrdq	$51, %r15, %r11
	addq	%r11, %rdi
	movq	%r12, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r8, %r13
	addq	%r13, %r11
	shrdq	$51, %rcx, %r12
	movq	800(%rsp), %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r12, %r8
	addq	%rcx, %r8
	movq	%r8, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r9
	movq	%r9, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r10
	movq	%r10, %rcx
	shrq	$51, %rcx
	addq	%rcx, %rdi
	movq	%rdi, %rcx
	shrq	$51, %rcx
	addq	%rcx, %r11
	movq	%r11, %rcx
	shrq	$51, %rcx
	andq	.Lp25519_maa_constant0(%rip), %r8
	imulq	$19, %rcx, %rcx
	addq	%r8, %rcx
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %rdi
	andq	.Lp25519_maa_constant0(%rip), %r11
	/* t = d if swap else b */
	movq	0(%rsp), %r8
	btq	$0, %r8
	cmovcq	%rbx, %rsi
	movq	760(%rsp), %r8
	cmovcq	768(%rsp), %r8
	movq	752(%rsp), %rbx
	cmovcq	776(%rsp), %rbx
	movq	744(%rsp), %r12
	cmovcq	784(%rsp), %r12
	movq	736(%rsp), %r13
	cmovcq	792(%rsp), %r13
	/* bb = t^2 */
	imulq	$19, %r13, %r14
	imulq	$19, %r12, %r15
	movq	%r8, %rbp
	shlq	$1, %rbp
	movq	%r11, 736(%rsp)
	movq	%rbx, %r11
	shlq	$1, %r11
	movq	%rsi, %rax
	mulq	%rsi
	movq	%rdi, 744(%rsp)
	movq	%rdx, %rdi
	movq	%r10, 752(%rsp)
	movq	%rax, %r10
	movq	%rbp, %rax
	mulq	%r14
	addq	%rax, %r10
	adcq	%rdx, %rdi
	movq	%r11, %rax
	mulq	%r15
	addq	%rax, %r10
	adcq	%rdx, %rdi
.Lp25519_maa_scalarmult_step2_3:
	shlq	$1, %rsi
	movq	%rsi, %rax
	mulq	%r8
	movq	%r9, 760(%rsp)
	movq	%rdx, %r9
	movq	%rcx, 768(%rsp)
	movq	%rax, %rcx
	movq	%r11, %rax
	mulq	%r14
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r15, %rax
	mulq	%r12
	addq	%rax, %rcx
	adcq	%rdx, %r9
	movq	%r12, %r11
	shlq	$1, %r11
	movq	%rsi, %rax
	mulq	%rbx
	movq	%rdx, %r15
	movq	%r10, 776(%rsp)
	movq	%rax, %r10
	movq	%r8, %rax
	mulq	%r8
	addq	%rax, %r10
	adcq	%rdx, %r15
	movq	%r11, %rax
	mulq	%r14
	addq	%rax, %r10
	adcq	%rdx, %r15
	movq	%rsi, %rax
	mulq	%r12
	movq	%rdx, %r8
	movq	%rax, %r11
	movq	%rbp, %rax
	mulq	%rbx
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	%r14, %rax
	mulq	%r13
	addq	%rax, %r11
	adcq	%rdx, %r8
	movq	%rsi, %rax
	mulq	%r13
	movq	%rdx, %rsi
	movq	%rax, %r13
	movq	%rbp, %rax
	mulq	%r12
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%rbx, %rax
	mulq	%rbx
	addq	%rax, %r13
	adcq	%rdx, %rsi
	movq	%rcx, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	movq	776(%rsp), %r12
	shrdq	$51, %rdi, %r12
	addq	%r12, %rbx
	movq	%r10, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	shrdq	$51, %r9, %rcx
	addq	%rcx, %rdi
	movq	%r11, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	shrdq	$51, %r15, %r10
	addq	%r10, %rcx
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r11
	addq	%r11, %r9
	shrdq	$51, %rsi, %r13
	movq	776(%rsp), %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	imulq	$19, %r13, %r10
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %rbx
	movq	%rbx, %r8
	shrq	$51, %r8
	addq	%r8, %rdi
	movq	%rdi, %r8
	shrq	$51, %r8
	addq	%r8, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %r10
	imulq	$19, %r8, %r8
	addq	%r10, %r8
	andq	.Lp25519_maa_constant0(%rip), %rbx
	andq	.Lp25519_maa_constant0(%rip), %rdi
	andq	.Lp25519_maa_constant0(%rip), %rcx
	andq	.Lp25519_maa_constant0(%rip), %r9
	/* e = aa - bb */
	movq	768(%rsp), %r10
	addq	.Lp25519_maa_constant2(%rip), %r10
	subq	%r8, %r10
	movq	760(%rsp), %r11
	addq	.Lp25519_maa_constant3(%rip), %r11
	subq	%rbx, %r11
	movq	752(%rsp), %rsi
	addq	.Lp25519_maa_constant3(%rip), %rsi
	subq	%rdi, %rsi
	movq	744(%rsp), %r12
	addq	.Lp25519_maa_constant3(%rip), %r12
	subq	%rcx, %r12
	movq	736(%rsp), %r13
	addq	.Lp25519_maa_constant3(%rip), %r13
	subq	%r9, %r13
	/* h = bb + 121666 e */
	movq	%r10, %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %r14
	movq	%rax, %r15
	movq	%r11, %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, %rbp
	movq	%rax, 776(%rsp)
	movq	%rsi, %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, 784(%rsp)
	movq	%rax, 792(%rsp)
	movq	%r12, %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%rdx, 800(%rsp)
	movq	%rax, 808(%rsp)
	movq	%r13, %rax
	mulq	.Lp25519_maa_constant6(%rip)
	movq	%r13, 816(%rsp)
	imulq	$19, %rdx, %r13
	addq	%r8, %r13
	shrq	$13, %r15
	addq	%r15, %r13
	addq	%rbx, %r14
	movq	776(%rsp), %r15
	shrq	$13, %r15
	addq	%r15, %r14
	addq	%rdi, %rbp
	movq	792(%rsp), %r15
	shrq	$13, %r15
	addq	%r15, %rbp
	movq	784(%rsp), %r15
	addq	%rcx, %r15
	movq	%r12, 776(%rsp)
	movq	808(%rsp), %r12
	shrq	$13, %r12
	addq	%r12, %r15
	movq	800(%rsp), %r12
	addq	%r9, %r12
	shrq	$13, %rax
	addq	%rax, %r12
	/* X2 = aa * bb */
	movq	%rsi, 784(%rsp)
	imulq	$19, %r9, %rsi
	movq	%r11, 792(%rsp)
	imulq	$19, %rcx, %r11
	movq	%r10, 800(%rsp)
	imulq	$19, %rdi, %r10
	movq	%r13, 808(%rsp)
	imulq	$19, %rbx, %r13
	movq	768(%rsp), %rax
	mulq	%r8
	movq	%r14, 824(%rsp)
	movq	%rdx, %r14
	movq	%rbp, 832(%rsp)
	movq	%rax, %rbp
	movq	760(%rsp), %rax
	mulq	%rsi
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	752(%rsp), %rax
	mulq	%r11
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	744(%rsp), %rax
	mulq	%r10
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	%r13, %rax
	mulq	736(%rsp)
	addq	%rax, %rbp
	adcq	%rdx, %r14
	movq	768(%rsp), %rax
	mulq	%rbx
	movq	%rdx, %r13
	movq	%r15, 840(%rsp)
	movq	%rax, %r15
	movq	760(%rsp), %rax
	mulq	%r8
	addq	%rax, %r15
	adcq	%rdx, %r13
	movq	752(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r15
	adcq	%rdx, %r13
	movq	744(%rsp), %rax
	mulq	%r11
	addq	%rax, %r15
	adcq	%rdx, %r13
	movq	%r10, %rax
	mulq	736(%rsp)
	addq	%rax, %r15
	adcq	%rdx, %r13
	movq	768(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r10
	movq	%r12, 848(%rsp)
	movq	%rax, %r12
	movq	760(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r12
	adcq	%rdx, %r10
	movq	752(%rsp), %rax
	mulq	%r8
	addq	%rax, %r12
	adcq	%rdx, %r10
	movq	744(%rsp), %rax
	mulq	%rsi
	addq	%rax, %r12
	adcq	%rdx, %r10
	movq	%r11, %rax
	mulq	736(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r10
	movq	768(%rsp), %rax
	mulq	%rcx
	movq	%rdx, %r11
	movq	%r12, 856(%rsp)
	movq	%rax, %r12
	movq	760(%rsp), %rax
	mulq	%rdi
	addq	%rax, %r12
	adcq	%rdx, %r11
	movq	752(%rsp), %rax
	mulq	%rbx
	addq	%rax, %r12
	adcq	%rdx, %r11
	movq	744(%rsp), %rax
	mulq	%r8
	addq	%rax, %r12
	adcq	%rdx, %r11
	movq	%rsi, %rax
	mulq	736(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r11
.Lp25519_maa_scalarmult_step2_4:
	movq	%r9, %rax
	mulq	768(%rsp)
	movq	%rdx, %r9
	movq	%rax, %rsi
	movq	%rcx, %rax
	mulq	760(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r9
	movq	%rdi, %rax
	mulq	752(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r9
	movq	%rbx, %rax
	mulq	744(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	736(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r9
	movq	%r15, %rcx
	andq	.Lp25519_maa_constant0(%rip), %rcx
	movq	%rbp, %r8
	shrdq	$51, %r14, %r8
	addq	%r8, %rcx
	movq	856(%rsp), %r8
	andq	.Lp25519_maa_constant0(%rip), %r8
	shrdq	$51, %r13, %r15
	addq	%r15, %r8
	movq	%r12, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rdi
	movq	856(%rsp), %rbx
	shrdq	$51, %r10, %rbx
	addq	%rbx, %rdi
	movq	%rsi, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r11, %r12
	addq	%r12, %r10
	shrdq	$51, %r9, %rsi
	andq	.Lp25519_maa_constant0(%rip), %rbp
	imulq	$19, %rsi, %r9
	addq	%rbp, %r9
	movq	%r9, %r11
	shrq	$51, %r11
	addq	%r11, %rcx
	movq	%rcx, %r11
	shrq	$51, %r11
	addq	%r11, %r8
	movq	%r8, %r11
	shrq	$51, %r11
	addq	%r11, %rdi
	movq	%rdi, %r11
	shrq	$51, %r11
	addq	%r11, %r10
	movq	%r10, %r11
	shrq	$51, %r11
	andq	.Lp25519_maa_constant0(%rip), %r9
	imulq	$19, %r11, %r11
	addq	%r9, %r11
	andq	.Lp25519_maa_constant0(%rip), %rcx
	andq	.Lp25519_maa_constant0(%rip), %r8
	andq	.Lp25519_maa_constant0(%rip), %rdi
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	%r11, 8(%rsp)
	movq	%rcx, 16(%rsp)
	movq	%r8, 24(%rsp)
	movq	%rdi, 32(%rsp)
	movq	%r10, 40(%rsp)
	/* Z2 = e * h */
	imulq	$19, 848(%rsp), %rcx
	imulq	$19, 840(%rsp), %r8
	imulq	$19, 832(%rsp), %r9
	imulq	$19, 824(%rsp), %r10
	movq	800(%rsp), %rax
	mulq	808(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	792(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	784(%rsp), %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	776(%rsp), %rax
	mulq	%r9
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	816(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	800(%rsp), %rax
	mulq	824(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rdi
	movq	792(%rsp), %rax
	mulq	808(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	784(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	776(%rsp), %rax
	mulq	%r8
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	816(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	800(%rsp), %rax
	mulq	832(%rsp)
	movq	%rdx, %r9
	movq	%rax, %rbx
	movq	792(%rsp), %rax
	mulq	824(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	784(%rsp), %rax
	mulq	808(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	776(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	816(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	800(%rsp), %rax
	mulq	840(%rsp)
	movq	%rdx, %r8
	movq	%rax, %r12
	movq	792(%rsp), %rax
	mulq	832(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	784(%rsp), %rax
	mulq	824(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	776(%rsp), %rax
	mulq	808(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	816(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	800(%rsp), %rax
	mulq	848(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r13
	movq	792(%rsp), %rax
	mulq	840(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	784(%rsp), %rax
	mulq	832(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	776(%rsp), %rax
	mulq	824(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	816(%rsp), %rax
	mulq	808(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%rdi, %r14
	andq	.Lp25519_maa_constant0(%rip), %r14
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r14
	movq	%rbx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r10, %rdi
	addq	%rdi, %r11
	movq	%r12, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r9, %rbx
	addq	%rbx, %r10
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r12
	addq	%r12, %r9
	shrdq	$51, %rcx, %r13
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %r13, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r14
	movq	%r14, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r14
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%r8, 48(%rsp)
	movq	%r14, 56(%rsp)
	movq	%r11, 64(%rsp)
	movq	%r10, 72(%rsp)
	movq	%r9, 80(%rsp)
.Lp25519_maa_scalarmult_step2_end:
	subq	$1, 264(%rsp)
	jnc	.Lp25519_maa_scalarmult_loop2
.Lp25519_maa_scalarmult_step3:
	/* x = Z2 */
	movq	8(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 408(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 296(%rsp)
	movq	64(%rsp), %rax
	movq	%rax, 304(%rsp)
	movq	72(%rsp), %rax
	movq	%rax, 312(%rsp)
	movq	80(%rsp), %rax
	movq	%rax, 320(%rsp)
.Lp25519_maa_scalarmult_step3_end:
	/* keep x^1 */
	movq	288(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 448(%rsp)
	call	.Lp25519_maa_scalarmult_square
	/* times x^1 */
	movq	416(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	448(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	/* keep x^3 */
	movq	288(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 480(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 488(%rsp)
	call	.Lp25519_maa_scalarmult_square
	call	.Lp25519_maa_scalarmult_square
	/* times x^3 */
	movq	456(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	call	.Lp25519_maa_scalarmult_square
	/* times x^1 */
	movq	416(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	448(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	/* keep x^31 */
	movq	288(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 504(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	$4, 368(%rsp)
.Lp25519_maa_scalarmult_loop3:
	call	.Lp25519_maa_scalarmult_square
	subq	$1, 368(%rsp)
	jnc	.Lp25519_maa_scalarmult_loop3
	/* times x^31 */
	movq	496(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	512(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	/* keep x^(2^10 - 1) */
	movq	288(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 568(%rsp)
	movq	$4, 368(%rsp)
.Lp25519_maa_scalarmult_loop4:
	call	.Lp25519_maa_scalarmult_square
	subq	$1, 368(%rsp)
	jnc	.Lp25519_maa_scalarmult_loop4
	/* times x^31 */
	movq	496(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	512(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	/* keep x^(2^15 - 1) */
	movq	288(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 592(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 600(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	$14, 368(%rsp)
.Lp25519_maa_scalarmult_loop5:
	call	.Lp25519_maa_scalarmult_square
	subq	$1, 368(%rsp)
	jnc	.Lp25519_maa_scalarmult_loop5
	/* times x^(2^15 - 1) */
	movq	576(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	608(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	/* keep x^(2^30 - 1) */
	movq	288(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 640(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 648(%rsp)
	movq	$29, 368(%rsp)
.Lp25519_maa_scalarmult_loop6:
	call	.Lp25519_maa_scalarmult_square
	subq	$1, 368(%rsp)
	jnc	.Lp25519_maa_scalarmult_loop6
	/* times x^(2^30 - 1) */
	movq	616(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	/* keep x^(2^60 - 1) */
	movq	288(%rsp), %rax
	movq	%rax, 656(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 664(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 672(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	$59, 368(%rsp)
.Lp25519_maa_scalarmult_loop7:
	call	.Lp25519_maa_scalarmult_square
	subq	$1, 368(%rsp)
	jnc	.Lp25519_maa_scalarmult_loop7
	/* times x^(2^60 - 1) */
	movq	656(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	/* keep x^(2^120 - 1) */
	movq	288(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	296(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	$119, 368(%rsp)
.Lp25519_maa_scalarmult_loop8:
	call	.Lp25519_maa_scalarmult_square
	subq	$1, 368(%rsp)
	jnc	.Lp25519_maa_scalarmult_loop8
	/* times x^(2^120 - 1) */
	movq	696(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	movq	$9, 368(%rsp)
.Lp25519_maa_scalarmult_loop9:
	call	.Lp25519_maa_scalarmult_square
	subq	$1, 368(%rsp)
	jnc	.Lp25519_maa_scalarmult_loop9
	/* times x^(2^10 - 1) */
	movq	536(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	544(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	call	.Lp25519_maa_scalarmult_square
	call	.Lp25519_maa_scalarmult_square
	/* times x^1 */
	movq	416(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	448(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	call	.Lp25519_maa_scalarmult_square
	call	.Lp25519_maa_scalarmult_square
	call	.Lp25519_maa_scalarmult_square
	/* times x^3 */
	movq	456(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	464(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
	/* times X2 */
	movq	376(%rsp), %rax
	movq	%rax, 328(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 344(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 352(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 360(%rsp)
	call	.Lp25519_maa_scalarmult_multiply
.Lp25519_maa_scalarmult_step6:
	/* out = the least residue of X2 / Z2 */
	movq	304(%rsp), %rax
	shlq	$38, %rax
	movq	304(%rsp), %rcx
	shrq	$26, %rcx
	movq	320(%rsp), %r8
	shlq	$12, %r8
	movq	296(%rsp), %r9
	shlq	$51, %r9
	movq	296(%rsp), %r10
	shrq	$13, %r10
	movq	312(%rsp), %r11
	shlq	$25, %r11
	movq	312(%rsp), %rsi
	shrq	$39, %rsi
	addq	288(%rsp), %r9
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
	sbbq	.Lp25519_maa_constant1(%rip), %rdi
	cmovcq	%r9, %r10
	cmovcq	%rax, %r11
	cmovcq	%rcx, %rsi
	cmovcq	%r8, %rdi
	movq	272(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
.Lp25519_maa_scalarmult_step6_end:
	addq	$944, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp25519_maa_scalarmult_square:
.Lp25519_maa_scalarmult_step4:
	/* result = x^2 */
	imulq	$19, 328(%rsp), %rcx
	imulq	$19, 320(%rsp), %r8
	movq	304(%rsp), %r9
	shlq	$1, %r9
	movq	312(%rsp), %r10
	shlq	$1, %r10
	movq	296(%rsp), %rax
	mulq	296(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	%r9, %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	296(%rsp), %rdi
	shlq	$1, %rdi
	movq	304(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %rbx
	movq	%rax, %r12
	movq	%r10, %rax
	mulq	%rcx
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	%r8, %rax
	mulq	320(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %rbx
	movq	320(%rsp), %r8
	shlq	$1, %r8
	movq	312(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r10
	movq	%rax, %r13
	movq	304(%rsp), %rax
	mulq	304(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	%r8, %rax
	mulq	%rcx
	addq	%rax, %r13
	adcq	%rdx, %r10
	movq	320(%rsp), %rax
	mulq	%rdi
	movq	%rdx, %r8
	movq	%rax, %r14
	movq	312(%rsp), %rax
	mulq	%r9
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	328(%rsp)
	addq	%rax, %r14
	adcq	%rdx, %r8
	movq	%rdi, %rax
	mulq	328(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %rdi
	movq	%r9, %rax
	mulq	320(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	312(%rsp), %rax
	mulq	312(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %rcx
	movq	%r12, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r9
	movq	%r13, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %rbx, %r12
	addq	%r12, %r11
	movq	%r14, %rbx
	andq	.Lp25519_maa_constant0(%rip), %rbx
	shrdq	$51, %r10, %r13
	addq	%r13, %rbx
	movq	%rdi, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r8, %r14
	addq	%r14, %r10
	shrdq	$51, %rcx, %rdi
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %rdi, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %rbx
	movq	%rbx, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r9
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %rbx
	andq	.Lp25519_maa_constant0(%rip), %r10
	movq	%r8, 296(%rsp)
	movq	%r9, 304(%rsp)
	movq	%r11, 312(%rsp)
	movq	%rbx, 320(%rsp)
	movq	%r10, 328(%rsp)
.Lp25519_maa_scalarmult_step4_end:
	ret
	.p2align	6
.Lp25519_maa_scalarmult_multiply:
.Lp25519_maa_scalarmult_step5:
	/* result = x * y */
	imulq	$19, 368(%rsp), %rcx
	imulq	$19, 360(%rsp), %r8
	imulq	$19, 352(%rsp), %r9
	imulq	$19, 344(%rsp), %r10
	movq	296(%rsp), %rax
	mulq	336(%rsp)
	movq	%rdx, %r11
	movq	%rax, %rsi
	movq	304(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	312(%rsp), %rax
	mulq	%r8
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	320(%rsp), %rax
	mulq	%r9
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	%r10, %rax
	mulq	328(%rsp)
	addq	%rax, %rsi
	adcq	%rdx, %r11
	movq	296(%rsp), %rax
	mulq	344(%rsp)
	movq	%rdx, %r10
	movq	%rax, %rdi
	movq	304(%rsp), %rax
	mulq	336(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	312(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	320(%rsp), %rax
	mulq	%r8
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	%r9, %rax
	mulq	328(%rsp)
	addq	%rax, %rdi
	adcq	%rdx, %r10
	movq	296(%rsp), %rax
	mulq	352(%rsp)
	movq	%rdx, %r9
	movq	%rax, %rbx
	movq	304(%rsp), %rax
	mulq	344(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	312(%rsp), %rax
	mulq	336(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	320(%rsp), %rax
	mulq	%rcx
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	%r8, %rax
	mulq	328(%rsp)
	addq	%rax, %rbx
	adcq	%rdx, %r9
	movq	296(%rsp), %rax
	mulq	360(%rsp)
	movq	%rdx, %r8
	movq	%rax, %r12
	movq	304(%rsp), %rax
	mulq	352(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	312(%rsp), %rax
	mulq	344(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	320(%rsp), %rax
	mulq	336(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	%rcx, %rax
	mulq	328(%rsp)
	addq	%rax, %r12
	adcq	%rdx, %r8
	movq	296(%rsp), %rax
	mulq	368(%rsp)
	movq	%rdx, %rcx
	movq	%rax, %r13
	movq	304(%rsp), %rax
	mulq	360(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	312(%rsp), %rax
	mulq	352(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	320(%rsp), %rax
	mulq	344(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	328(%rsp), %rax
	mulq	336(%rsp)
	addq	%rax, %r13
	adcq	%rdx, %rcx
	movq	%rdi, %r14
	andq	.Lp25519_maa_constant0(%rip), %r14
	movq	%rsi, %r15
	shrdq	$51, %r11, %r15
	addq	%r15, %r14
	movq	%rbx, %r11
	andq	.Lp25519_maa_constant0(%rip), %r11
	shrdq	$51, %r10, %rdi
	addq	%rdi, %r11
	movq	%r12, %r10
	andq	.Lp25519_maa_constant0(%rip), %r10
	shrdq	$51, %r9, %rbx
	addq	%rbx, %r10
	movq	%r13, %r9
	andq	.Lp25519_maa_constant0(%rip), %r9
	shrdq	$51, %r8, %r12
	addq	%r12, %r9
	shrdq	$51, %rcx, %r13
	andq	.Lp25519_maa_constant0(%rip), %rsi
	imulq	$19, %r13, %rcx
	addq	%rsi, %rcx
	movq	%rcx, %r8
	shrq	$51, %r8
	addq	%r8, %r14
	movq	%r14, %r8
	shrq	$51, %r8
	addq	%r8, %r11
	movq	%r11, %r8
	shrq	$51, %r8
	addq	%r8, %r10
	movq	%r10, %r8
	shrq	$51, %r8
	addq	%r8, %r9
	movq	%r9, %r8
	shrq	$51, %r8
	andq	.Lp25519_maa_constant0(%rip), %rcx
	imulq	$19, %r8, %r8
	addq	%rcx, %r8
	andq	.Lp25519_maa_constant0(%rip), %r14
	andq	.Lp25519_maa_constant0(%rip), %r11
	andq	.Lp25519_maa_constant0(%rip), %r10
	andq	.Lp25519_maa_constant0(%rip), %r9
	movq	%r8, 296(%rsp)
	movq	%r14, 304(%rsp)
	movq	%r11, 312(%rsp)
	movq	%r10, 320(%rsp)
	movq	%r9, 328(%rsp)
.Lp25519_maa_scalarmult_step5_end:
	ret
	.size	p25519_maa_scalarmult, . - p25519_maa_scalarmult

	.section .rodata
	.p2align 5
.Lp25519_maa_constant0:
	.quad	0x0007ffffffffffff
.Lp25519_maa_constant1:
	.quad	0x7fffffffffffffff
.Lp25519_maa_constant2:
	.quad	0x000fffffffffffda
.Lp25519_maa_constant3:
	.quad	0x000ffffffffffffe
.Lp25519_maa_constant4:
	.quad	0x0007ffffffffffec
.Lp25519_maa_constant5:
	.quad	0x4000000000000000
.Lp25519_maa_constant6:
	.quad	0x000000003b684000
.Lp25519_maa_constant7:
	.quad	0x0000000000012000

	.section .note.GNU-stack, "", @progbits
