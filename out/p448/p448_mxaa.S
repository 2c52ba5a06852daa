/* Generated and proved by limbsmith 0.1.0 from p448. Licence: MIT-0.
 *
 * p = 2^448 - 2^224 - 1
 * Curve: y^2 = x^3 + 156326 x^2 + x, base u = 5, cofactor 4
 * Needs: x86-64, BMI2; System V calling convention.
 * layout(mxaa, Saturated(7), multiply=mulSLDCC(), reduce=trinomial_fold())
 * Bounds proved with Z3 first: Nath, Theorem 5.1; Nath, Theorem 5.2; canonical form; short folds
 *
 * An element is 7 words. Its value is the sum of each limb times its weight.
 *   limb 0: weight 2^0, at most 0xffffffffffffffff
 *   limb 1: weight 2^64, at most 0xffffffffffffffff
 *   limb 2: weight 2^128, at most 0xffffffffffffffff
 *   limb 3: weight 2^192, at most 0xffffffffffffffff
 *   limb 4: weight 2^256, at most 0xffffffffffffffff
 *   limb 5: weight 2^320, at most 0xffffffffffffffff
 *   limb 6: weight 2^384, at most 0xffffffffffffffff
 * Each result is a valid input to each function.
 * The spec states these weights, so they are stable.
 *
 * To prove this file again, keep p448_mxaa.json beside it and run `limbcheck` on the folder.
 * The contract refers to the labels named step.
 */

	.text

/* void p448_mxaa_from_bytes(uint64_t *r, const uint8_t *in)
 * r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted.
 * r in rdi, in in rsi; 0 bytes of stack.
 */
	.globl	p448_mxaa_from_bytes
	.type	p448_mxaa_from_bytes, @function
	.p2align 6
p448_mxaa_from_bytes:
	/* r in limbs */
	movq	0(%rsi), %rax
	movq	%rax, 0(%rdi)
	movq	8(%rsi), %rax
	movq	%rax, 8(%rdi)
	movq	16(%rsi), %rax
	movq	%rax, 16(%rdi)
	movq	24(%rsi), %rax
	movq	%rax, 24(%rdi)
	movq	32(%rsi), %rax
	movq	%rax, 32(%rdi)
	movq	40(%rsi), %rax
	movq	%rax, 40(%rdi)
	movq	48(%rsi), %rax
	movq	%rax, 48(%rdi)
	ret
	.size	p448_mxaa_from_bytes, . - p448_mxaa_from_bytes

/* void p448_mxaa_to_bytes(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi; 0 bytes of stack.
 */
	.globl	p448_mxaa_to_bytes
	.type	p448_mxaa_to_bytes, @function
	.p2align 6
p448_mxaa_to_bytes:
	/* the least residue of a */
	movq	0(%rsi), %rax
	subq	$-1, %rax
	movq	8(%rsi), %rcx
	sbbq	$-1, %rcx
	movq	16(%rsi), %r8
	sbbq	$-1, %r8
	movq	24(%rsi), %r9
	sbbq	.Lp448_mxaa_constant0(%rip), %r9
	movq	32(%rsi), %r10
	sbbq	$-1, %r10
	movq	40(%rsi), %r11
	sbbq	$-1, %r11
	movq	48(%rsi), %rdx
	sbbq	$-1, %rdx
	cmovcq	0(%rsi), %rax
	cmovcq	8(%rsi), %rcx
	cmovcq	16(%rsi), %r8
	cmovcq	24(%rsi), %r9
	cmovcq	32(%rsi), %r10
	cmovcq	40(%rsi), %r11
	cmovcq	48(%rsi), %rdx
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rdx, 48(%rdi)
	ret
	.size	p448_mxaa_to_bytes, . - p448_mxaa_to_bytes

/* void p448_mxaa_add(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx; 8 bytes of stack.
 */
	.globl	p448_mxaa_add
	.type	p448_mxaa_add, @function
	.p2align 6
p448_mxaa_add:
	pushq	%rbx
	/* r = a + b */
	movq	0(%rsi), %rax
	addq	0(%rdx), %rax
	movq	8(%rsi), %rcx
	adcq	8(%rdx), %rcx
	movq	16(%rsi), %r8
	adcq	16(%rdx), %r8
	movq	24(%rsi), %r9
	adcq	24(%rdx), %r9
	movq	32(%rsi), %r10
	adcq	32(%rdx), %r10
	movq	40(%rsi), %r11
	adcq	40(%rdx), %r11
	movq	48(%rsi), %rbx
	adcq	48(%rdx), %rbx
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdx
	shlq	$32, %rdx
	addq	%rsi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdx, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	adcq	$0, %rbx
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdx
	shlq	$32, %rdx
	addq	%rsi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdx, %r9
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rbx, 48(%rdi)
	popq	%rbx
	ret
	.size	p448_mxaa_add, . - p448_mxaa_add

/* void p448_mxaa_sub(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx; 8 bytes of stack.
 */
	.globl	p448_mxaa_sub
	.type	p448_mxaa_sub, @function
	.p2align 6
p448_mxaa_sub:
	pushq	%rbx
	/* r = a - b */
	movq	0(%rsi), %rax
	subq	0(%rdx), %rax
	movq	8(%rsi), %rcx
	sbbq	8(%rdx), %rcx
	movq	16(%rsi), %r8
	sbbq	16(%rdx), %r8
	movq	24(%rsi), %r9
	sbbq	24(%rdx), %r9
	movq	32(%rsi), %r10
	sbbq	32(%rdx), %r10
	movq	40(%rsi), %r11
	sbbq	40(%rdx), %r11
	movq	48(%rsi), %rbx
	sbbq	48(%rdx), %rbx
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdx
	shlq	$32, %rdx
	subq	%rsi, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	%rdx, %r9
	sbbq	$0, %r10
	sbbq	$0, %r11
	sbbq	$0, %rbx
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdx
	shlq	$32, %rdx
	subq	%rsi, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	%rdx, %r9
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rbx, 48(%rdi)
	popq	%rbx
	ret
	.size	p448_mxaa_sub, . - p448_mxaa_sub

/* void p448_mxaa_neg(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi; 8 bytes of stack.
 */
	.globl	p448_mxaa_neg
	.type	p448_mxaa_neg, @function
	.p2align 6
p448_mxaa_neg:
	pushq	%rbx
	/* r = - a */
	movl	$0x0, %eax
	subq	0(%rsi), %rax
	movl	$0x0, %ecx
	sbbq	8(%rsi), %rcx
	movl	$0x0, %r8d
	sbbq	16(%rsi), %r8
	movl	$0x0, %r9d
	sbbq	24(%rsi), %r9
	movl	$0x0, %r10d
	sbbq	32(%rsi), %r10
	movl	$0x0, %r11d
	sbbq	40(%rsi), %r11
	movl	$0x0, %edx
	sbbq	48(%rsi), %rdx
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rbx
	shlq	$32, %rbx
	subq	%rsi, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	%rbx, %r9
	sbbq	$0, %r10
	sbbq	$0, %r11
	sbbq	$0, %rdx
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rbx
	shlq	$32, %rbx
	subq	%rsi, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	%rbx, %r9
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rdx, 48(%rdi)
	popq	%rbx
	ret
	.size	p448_mxaa_neg, . - p448_mxaa_neg

/* void p448_mxaa_mul(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx; 136 bytes of stack.
 */
	.globl	p448_mxaa_mul
	.type	p448_mxaa_mul, @function
	.p2align 6
p448_mxaa_mul:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$88, %rsp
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
	mulxq	32(%rax), %r11, %r12
	adcq	%rbx, %r11
	mulxq	40(%rax), %rbx, %r13
	adcq	%r12, %rbx
	mulxq	48(%rax), %r12, %r14
	adcq	%r13, %r12
	adcq	$0, %r14
	movq	8(%rsi), %rdx
	mulxq	8(%rax), %r13, %r15
	movq	%rdi, 0(%rsp)
	mulxq	0(%rax), %rbp, %rdi
	addq	%rdi, %r13
	movq	%r9, 8(%rsp)
	mulxq	16(%rax), %rdi, %r9
	adcq	%r15, %rdi
	movq	%r14, 16(%rsp)
	mulxq	24(%rax), %r15, %r14
	adcq	%r9, %r15
	movq	%r12, 24(%rsp)
	mulxq	32(%rax), %r9, %r12
	adcq	%r14, %r9
	movq	%r9, 32(%rsp)
	mulxq	40(%rax), %r14, %r9
	adcq	%r12, %r14
	movq	%rax, 40(%rsp)
	mulxq	48(%rax), %r12, %rax
	adcq	%r9, %r12
	adcq	$0, %rax
	addq	%rbp, %rcx
	adcq	%r13, %r10
	adcq	%rdi, %r8
	adcq	%r15, %r11
	adcq	32(%rsp), %rbx
	adcq	24(%rsp), %r14
	adcq	16(%rsp), %r12
	adcq	$0, %rax
	movq	16(%rsi), %rdx
	movq	40(%rsp), %r9
	mulxq	8(%r9), %rdi, %r13
	mulxq	0(%r9), %r15, %rbp
	addq	%rbp, %rdi
	movq	%rcx, 16(%rsp)
	mulxq	16(%r9), %rbp, %rcx
	adcq	%r13, %rbp
	mulxq	24(%r9), %r13, %r9
	adcq	%rcx, %r13
	movq	40(%rsp), %rcx
	movq	%rax, 24(%rsp)
	mulxq	32(%rcx), %rcx, %rax
	adcq	%r9, %rcx
	movq	40(%rsp), %r9
	movq	%r12, 32(%rsp)
	mulxq	40(%r9), %r9, %r12
	adcq	%rax, %r9
	movq	40(%rsp), %rax
	movq	%rsi, 48(%rsp)
	mulxq	48(%rax), %rax, %rsi
	adcq	%r12, %rax
	adcq	$0, %rsi
	addq	%r15, %r10
	adcq	%rdi, %r8
	adcq	%rbp, %r11
	adcq	%r13, %rbx
	adcq	%rcx, %r14
	adcq	32(%rsp), %r9
	adcq	24(%rsp), %rax
	adcq	$0, %rsi
	movq	48(%rsp), %rcx
	movq	24(%rcx), %rdx
	movq	40(%rsp), %rdi
	mulxq	8(%rdi), %r12, %r13
	mulxq	0(%rdi), %r15, %rbp
	addq	%rbp, %r12
	movq	%r10, 24(%rsp)
	mulxq	16(%rdi), %rbp, %r10
	adcq	%r13, %rbp
	mulxq	24(%rdi), %r13, %rcx
	adcq	%r10, %r13
	mulxq	32(%rdi), %r10, %rdi
	adcq	%rcx, %r10
	movq	40(%rsp), %rcx
	movq	%rsi, 32(%rsp)
	mulxq	40(%rcx), %rcx, %rsi
	adcq	%rdi, %rcx
	movq	40(%rsp), %rdi
	movq	%rax, 56(%rsp)
	mulxq	48(%rdi), %rdi, %rax
	adcq	%rsi, %rdi
	adcq	$0, %rax
	addq	%r15, %r8
	adcq	%r12, %r11
	adcq	%rbp, %rbx
	adcq	%r13, %r14
	adcq	%r10, %r9
	adcq	56(%rsp), %rcx
	adcq	32(%rsp), %rdi
	adcq	$0, %rax
	movq	48(%rsp), %r10
	movq	32(%r10), %rdx
	movq	40(%rsp), %rsi
	mulxq	8(%rsi), %r12, %r13
	mulxq	0(%rsi), %r15, %rbp
	addq	%rbp, %r12
	movq	%r8, 32(%rsp)
	mulxq	16(%rsi), %rbp, %r8
	adcq	%r13, %rbp
	mulxq	24(%rsi), %r13, %r10
	adcq	%r8, %r13
	mulxq	32(%rsi), %r8, %rsi
	adcq	%r10, %r8
	movq	40(%rsp), %r10
	movq	%rax, 56(%rsp)
	mulxq	40(%r10), %r10, %rax
	adcq	%rsi, %r10
	movq	40(%rsp), %rsi
	movq	%r10, 64(%rsp)
	mulxq	48(%rsi), %rsi, %r10
	adcq	%rax, %rsi
	adcq	$0, %r10
	addq	%r15, %r11
	adcq	%r12, %rbx
	adcq	%rbp, %r14
	adcq	%r13, %r9
	adcq	%r8, %rcx
	adcq	64(%rsp), %rdi
	adcq	56(%rsp), %rsi
	adcq	$0, %r10
	movq	48(%rsp), %rax
	movq	40(%rax), %rdx
	movq	40(%rsp), %r8
	mulxq	8(%r8), %r12, %r13
	mulxq	0(%r8), %r15, %rbp
	addq	%rbp, %r12
	movq	%r11, 56(%rsp)
	mulxq	16(%r8), %rbp, %r11
	adcq	%r13, %rbp
	mulxq	24(%r8), %r13, %rax
	adcq	%r11, %r13
	mulxq	32(%r8), %r11, %r8
	adcq	%rax, %r11
	movq	40(%rsp), %rax
	movq	%r10, 64(%rsp)
	mulxq	40(%rax), %rax, %r10
	adcq	%r8, %rax
	movq	40(%rsp), %r8
	movq	%rax, 72(%rsp)
	mulxq	48(%r8), %r8, %rax
	adcq	%r10, %r8
	adcq	$0, %rax
	addq	%r15, %rbx
	adcq	%r12, %r14
	adcq	%rbp, %r9
	adcq	%r13, %rcx
	adcq	%r11, %rdi
	adcq	72(%rsp), %rsi
	adcq	64(%rsp), %r8
	adcq	$0, %rax
	movq	48(%rsp), %r10
	movq	48(%r10), %rdx
	movq	40(%rsp), %r11
	mulxq	8(%r11), %r12, %r13
	mulxq	0(%r11), %r15, %rbp
	addq	%rbp, %r12
	movq	%rbx, 64(%rsp)
	mulxq	16(%r11), %rbp, %rbx
	adcq	%r13, %rbp
	mulxq	24(%r11), %r13, %r10
	adcq	%rbx, %r13
	mulxq	32(%r11), %rbx, %r11
	adcq	%r10, %rbx
	movq	40(%rsp), %r10
	movq	%rax, 72(%rsp)
	mulxq	40(%r10), %r10, %rax
	adcq	%r11, %r10
	movq	40(%rsp), %r11
	movq	%r8, 80(%rsp)
	mulxq	48(%r11), %r11, %r8
	adcq	%rax, %r11
	adcq	$0, %r8
	addq	%r15, %r14
	adcq	%r12, %r9
	adcq	%rbp, %rcx
	adcq	%r13, %rdi
	adcq	%rbx, %rsi
	adcq	80(%rsp), %r10
	adcq	72(%rsp), %r11
	adcq	$0, %r8
	movq	8(%rsp), %rax
	addq	%r9, %rax
	movq	16(%rsp), %rbx
	adcq	%rcx, %rbx
	movq	24(%rsp), %r12
	adcq	%rdi, %r12
	movq	32(%rsp), %r13
	adcq	%rsi, %r13
	movq	56(%rsp), %r15
	adcq	%r10, %r15
	movq	64(%rsp), %rbp
	adcq	%r11, %rbp
	adcq	%r8, %r14
	movq	%rdi, 8(%rsp)
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rcx, 16(%rsp)
	movq	%rsi, %rcx
	andq	.Lp448_mxaa_constant1(%rip), %rcx
	addq	%rcx, %r13
	adcq	%r10, %r15
	adcq	%r11, %rbp
	adcq	%r8, %r14
	adcq	$0, %rdi
	movq	%rsi, %rcx
	shrdq	$32, %r10, %rcx
	shrdq	$32, %r11, %r10
	shrdq	$32, %r8, %r11
	shrdq	$32, %r9, %r8
	movq	%rdi, 24(%rsp)
	movq	16(%rsp), %rdi
	shrdq	$32, %rdi, %r9
	movq	%r14, 32(%rsp)
	movq	8(%rsp), %r14
	shrdq	$32, %r14, %rdi
	shrdq	$32, %rsi, %r14
	addq	%rcx, %rax
	adcq	%r10, %rbx
	adcq	%r11, %r12
	adcq	%r8, %r13
	adcq	%r9, %r15
	adcq	%rdi, %rbp
	adcq	32(%rsp), %r14
	movq	24(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %rax
	adcq	$0, %rbx
	adcq	$0, %r12
	adcq	%r8, %r13
	adcq	$0, %r15
	adcq	$0, %rbp
	adcq	$0, %r14
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %rax
	adcq	$0, %rbx
	adcq	$0, %r12
	adcq	%r8, %r13
	movq	0(%rsp), %rcx
	movq	%rax, 0(%rcx)
	movq	%rbx, 8(%rcx)
	movq	%r12, 16(%rcx)
	movq	%r13, 24(%rcx)
	movq	%r15, 32(%rcx)
	movq	%rbp, 40(%rcx)
	movq	%r14, 48(%rcx)
	addq	$88, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_mxaa_mul, . - p448_mxaa_mul

/* void p448_mxaa_sqr(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi; 88 bytes of stack.
 */
	.globl	p448_mxaa_sqr
	.type	p448_mxaa_sqr, @function
	.p2align 6
p448_mxaa_sqr:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$40, %rsp
	/* r = a^2 */
	movq	0(%rsi), %rdx
	mulxq	16(%rsi), %rax, %rcx
	mulxq	8(%rsi), %r8, %r9
	addq	%r9, %rax
	mulxq	24(%rsi), %r9, %r10
	adcq	%rcx, %r9
	mulxq	32(%rsi), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	40(%rsi), %r10, %rbx
	adcq	%r11, %r10
	mulxq	48(%rsi), %r11, %r12
	adcq	%rbx, %r11
	adcq	$0, %r12
	movq	8(%rsi), %rdx
	mulxq	24(%rsi), %rbx, %r13
	mulxq	16(%rsi), %r14, %r15
	addq	%r15, %rbx
	mulxq	32(%rsi), %r15, %rbp
	adcq	%r13, %r15
	movq	%rdi, 0(%rsp)
	mulxq	40(%rsi), %r13, %rdi
	adcq	%rbp, %r13
	movq	%rax, 8(%rsp)
	mulxq	48(%rsi), %rbp, %rax
	adcq	%rdi, %rbp
	adcq	$0, %rax
	addq	%r14, %r9
	adcq	%rbx, %rcx
	adcq	%r15, %r10
	adcq	%r13, %r11
	adcq	%rbp, %r12
	adcq	$0, %rax
	movq	16(%rsi), %rdx
	mulxq	32(%rsi), %rdi, %rbx
	mulxq	24(%rsi), %r13, %r14
	addq	%r14, %rdi
	mulxq	40(%rsi), %r14, %r15
	adcq	%rbx, %r14
	mulxq	48(%rsi), %rbx, %rbp
	adcq	%r15, %rbx
	adcq	$0, %rbp
	addq	%r13, %r10
	adcq	%rdi, %r11
	adcq	%r14, %r12
	adcq	%rbx, %rax
	adcq	$0, %rbp
	movq	24(%rsi), %rdx
	mulxq	40(%rsi), %rdi, %rbx
	mulxq	32(%rsi), %r13, %r14
	addq	%r14, %rdi
	mulxq	48(%rsi), %r14, %r15
	adcq	%rbx, %r14
	adcq	$0, %r15
	addq	%r13, %r12
	adcq	%rdi, %rax
	adcq	%r14, %rbp
	adcq	$0, %r15
	movq	32(%rsi), %rdx
	mulxq	48(%rsi), %rdi, %rbx
	mulxq	40(%rsi), %r13, %r14
	addq	%r14, %rdi
	adcq	$0, %rbx
	addq	%r13, %rbp
	adcq	%rdi, %r15
	adcq	$0, %rbx
	movq	40(%rsi), %rdx
	mulxq	48(%rsi), %rdi, %r13
	addq	%rdi, %rbx
	adcq	$0, %r13
	addq	%r8, %r8
	movq	8(%rsp), %rdi
	adcq	8(%rsp), %rdi
	adcq	%r9, %r9
	adcq	%rcx, %rcx
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%r12, %r12
	adcq	%rax, %rax
	adcq	%rbp, %rbp
	adcq	%r15, %r15
	adcq	%rbx, %rbx
	adcq	%r13, %r13
	movl	$0x0, %r14d
	adcq	$0, %r14
	movq	0(%rsi), %rdx
	movq	%r14, 8(%rsp)
	movq	%r13, 16(%rsp)
	mulxq	%rdx, %r14, %r13
	addq	%r13, %r8
	movq	8(%rsi), %rdx
	movq	%r8, 24(%rsp)
	mulxq	%rdx, %r13, %r8
	adcq	%r13, %rdi
	adcq	%r8, %r9
	movq	16(%rsi), %rdx
	mulxq	%rdx, %r8, %r13
	adcq	%r8, %rcx
	adcq	%r13, %r10
	movq	24(%rsi), %rdx
	mulxq	%rdx, %r8, %r13
	adcq	%r8, %r11
	adcq	%r13, %r12
	movq	32(%rsi), %rdx
	mulxq	%rdx, %r8, %r13
	adcq	%r8, %rax
	adcq	%r13, %rbp
	movq	40(%rsi), %rdx
	mulxq	%rdx, %r8, %r13
	adcq	%r8, %r15
	adcq	%r13, %rbx
	movq	48(%rsi), %rdx
	mulxq	%rdx, %r8, %r13
	adcq	16(%rsp), %r8
	adcq	8(%rsp), %r13
	addq	%r12, %r14
	movq	24(%rsp), %rsi
	adcq	%rax, %rsi
	adcq	%rbp, %rdi
	adcq	%r15, %r9
	adcq	%rbx, %rcx
	adcq	%r8, %r10
	adcq	%r13, %r11
	movq	%rbp, 8(%rsp)
	movl	$0x0, %ebp
	adcq	$0, %rbp
	movq	%rax, 16(%rsp)
	movq	%r15, %rax
	andq	.Lp448_mxaa_constant1(%rip), %rax
	addq	%rax, %r9
	adcq	%rbx, %rcx
	adcq	%r8, %r10
	adcq	%r13, %r11
	adcq	$0, %rbp
	movq	%r15, %rax
	shrdq	$32, %rbx, %rax
	shrdq	$32, %r8, %rbx
	shrdq	$32, %r13, %r8
	shrdq	$32, %r12, %r13
	movq	%rbp, 24(%rsp)
	movq	16(%rsp), %rbp
	shrdq	$32, %rbp, %r12
	movq	%r11, 32(%rsp)
	movq	8(%rsp), %r11
	shrdq	$32, %r11, %rbp
	shrdq	$32, %r15, %r11
	addq	%rax, %r14
	adcq	%rbx, %rsi
	adcq	%r8, %rdi
	adcq	%r13, %r9
	adcq	%r12, %rcx
	adcq	%rbp, %r10
	adcq	32(%rsp), %r11
	movq	24(%rsp), %rax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %r14
	adcq	$0, %rsi
	adcq	$0, %rdi
	adcq	%r8, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %r14
	adcq	$0, %rsi
	adcq	$0, %rdi
	adcq	%r8, %r9
	movq	0(%rsp), %rax
	movq	%r14, 0(%rax)
	movq	%rsi, 8(%rax)
	movq	%rdi, 16(%rax)
	movq	%r9, 24(%rax)
	movq	%rcx, 32(%rax)
	movq	%r10, 40(%rax)
	movq	%r11, 48(%rax)
	addq	$40, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_mxaa_sqr, . - p448_mxaa_sqr

/* void p448_mxaa_mul_small(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx; 24 bytes of stack.
 */
	.globl	p448_mxaa_mul_small
	.type	p448_mxaa_mul_small, @function
	.p2align 6
p448_mxaa_mul_small:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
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
	mulxq	32(%rsi), %r10, %rbx
	adcq	%r11, %r10
	mulxq	40(%rsi), %r11, %r12
	adcq	%rbx, %r11
	mulxq	48(%rsi), %rbx, %r13
	adcq	%r12, %rbx
	adcq	$0, %r13
	movq	%r13, %rsi
	shlq	$32, %rsi
	addq	%r13, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rsi, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	adcq	$0, %rbx
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %r12
	shlq	$32, %r12
	addq	%rsi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%r12, %rcx
	movq	%r8, 0(%rdi)
	movq	%rax, 8(%rdi)
	movq	%r9, 16(%rdi)
	movq	%rcx, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rbx, 48(%rdi)
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_mxaa_mul_small, . - p448_mxaa_mul_small

/* void p448_mxaa_cswap(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx; 0 bytes of stack.
 */
	.globl	p448_mxaa_cswap
	.type	p448_mxaa_cswap, @function
	.p2align 6
p448_mxaa_cswap:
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
	ret
	.size	p448_mxaa_cswap, . - p448_mxaa_cswap

/* int p448_mxaa_equal(const uint64_t *a, const uint64_t *b)
 * 1 if a = b, else 0.
 * a in rdi, b in rsi; 40 bytes of stack.
 */
	.globl	p448_mxaa_equal
	.type	p448_mxaa_equal, @function
	.p2align 6
p448_mxaa_equal:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
.Lp448_mxaa_equal_step0:
	/* difference = a - b */
	movq	0(%rdi), %rax
	subq	0(%rsi), %rax
	movq	8(%rdi), %rcx
	sbbq	8(%rsi), %rcx
	movq	16(%rdi), %r8
	sbbq	16(%rsi), %r8
	movq	24(%rdi), %r9
	sbbq	24(%rsi), %r9
	movq	32(%rdi), %r10
	sbbq	32(%rsi), %r10
	movq	40(%rdi), %r11
	sbbq	40(%rsi), %r11
	movq	48(%rdi), %rdx
	sbbq	48(%rsi), %rdx
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	subq	%rsi, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	%rdi, %r9
	sbbq	$0, %r10
	sbbq	$0, %r11
	sbbq	$0, %rdx
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	subq	%rsi, %rax
	sbbq	$0, %rcx
	sbbq	$0, %r8
	sbbq	%rdi, %r9
	movq	%rax, %rsi
	subq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	$-1, %rdi
	movq	%r8, %rbx
	sbbq	$-1, %rbx
	movq	%r9, %r12
	sbbq	.Lp448_mxaa_constant0(%rip), %r12
	movq	%r10, %r13
	sbbq	$-1, %r13
	movq	%r11, %r14
	sbbq	$-1, %r14
	movq	%rdx, %r15
	sbbq	$-1, %r15
	cmovcq	%rax, %rsi
	cmovcq	%rcx, %rdi
	cmovcq	%r8, %rbx
	cmovcq	%r9, %r12
	cmovcq	%r10, %r13
	cmovcq	%r11, %r14
	cmovcq	%rdx, %r15
	/* whether difference is zero */
.Lp448_mxaa_equal_step0_1:
	subq	$1, %rsi
	sbbq	$0, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	$0, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp448_mxaa_equal_step0_end:
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_mxaa_equal, . - p448_mxaa_equal

/* int p448_mxaa_sqrt(uint64_t *r, const uint64_t *a)
 * 1 if a is a square, and then r^2 = a. Else 0.
 * r in rdi, a in rsi; 808 bytes of stack.
 */
	.globl	p448_mxaa_sqrt
	.type	p448_mxaa_sqrt, @function
	.p2align 6
p448_mxaa_sqrt:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$752, %rsp
	/* keep a */
	movq	%rdi, 120(%rsp)
	movq	0(%rsi), %rax
	movq	%rax, 128(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 136(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 144(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 152(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 160(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 168(%rsp)
	movq	48(%rsi), %rax
	movq	%rax, 176(%rsp)
	movq	128(%rsp), %rax
	movq	%rax, 0(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 8(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 16(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 24(%rsp)
	movq	160(%rsp), %rax
	movq	%rax, 32(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 40(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 48(%rsp)
	/* keep x^1 */
	movq	0(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 200(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 208(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 216(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 224(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 232(%rsp)
	call	.Lp448_mxaa_sqrt_square
	/* times x^1 */
	movq	184(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	224(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_sqrt_multiply
	/* keep x^3 */
	movq	0(%rsp), %rax
	movq	%rax, 240(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 248(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 256(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 264(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 272(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 280(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 288(%rsp)
	call	.Lp448_mxaa_sqrt_square
	/* times x^1 */
	movq	184(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	224(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_sqrt_multiply
	/* keep x^7 */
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
	movq	40(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 344(%rsp)
	call	.Lp448_mxaa_sqrt_square
	call	.Lp448_mxaa_sqrt_square
	call	.Lp448_mxaa_sqrt_square
	/* times x^7 */
	movq	296(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_sqrt_multiply
	/* keep x^63 */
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
	movq	$5, 112(%rsp)
.Lp448_mxaa_sqrt_loop1:
	call	.Lp448_mxaa_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_sqrt_loop1
	/* times x^63 */
	movq	352(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_sqrt_multiply
	call	.Lp448_mxaa_sqrt_square
	call	.Lp448_mxaa_sqrt_square
	/* times x^3 */
	movq	240(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_sqrt_multiply
	/* keep x^(2^14 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 408(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	$13, 112(%rsp)
.Lp448_mxaa_sqrt_loop2:
	call	.Lp448_mxaa_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_sqrt_loop2
	/* times x^(2^14 - 1) */
	movq	408(%rsp), %rax
	movq	%rax, 56(%rsp)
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
	call	.Lp448_mxaa_sqrt_multiply
	/* keep x^(2^28 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 480(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 488(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 504(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	$27, 112(%rsp)
.Lp448_mxaa_sqrt_loop3:
	call	.Lp448_mxaa_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_sqrt_loop3
	/* times x^(2^28 - 1) */
	movq	464(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	512(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_sqrt_multiply
	/* keep x^(2^56 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 568(%rsp)
	movq	$55, 112(%rsp)
.Lp448_mxaa_sqrt_loop4:
	call	.Lp448_mxaa_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_sqrt_loop4
	/* times x^(2^56 - 1) */
	movq	520(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	544(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_sqrt_multiply
	/* keep x^(2^112 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 592(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 600(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	$111, 112(%rsp)
.Lp448_mxaa_sqrt_loop5:
	call	.Lp448_mxaa_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_sqrt_loop5
	/* times x^(2^112 - 1) */
	movq	576(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	608(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_sqrt_multiply
	movq	$221, 112(%rsp)
.Lp448_mxaa_sqrt_loop6:
	call	.Lp448_mxaa_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_sqrt_loop6
	/* keep the root, and square it */
	movq	0(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 640(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 648(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 656(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 664(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 672(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 680(%rsp)
	call	.Lp448_mxaa_sqrt_square
	/* r = the root */
	movq	632(%rsp), %rax
	movq	120(%rsp), %rcx
	movq	%rax, 0(%rcx)
	movq	640(%rsp), %rax
	movq	%rax, 8(%rcx)
	movq	648(%rsp), %rax
	movq	%rax, 16(%rcx)
	movq	656(%rsp), %rax
	movq	%rax, 24(%rcx)
	movq	664(%rsp), %rax
	movq	%rax, 32(%rcx)
	movq	672(%rsp), %rax
	movq	%rax, 40(%rcx)
	movq	680(%rsp), %rax
	movq	%rax, 48(%rcx)
.Lp448_mxaa_sqrt_step2:
	/* difference = square - a */
	movq	0(%rsp), %rax
	subq	128(%rsp), %rax
	movq	8(%rsp), %rcx
	sbbq	136(%rsp), %rcx
	movq	16(%rsp), %r8
	sbbq	144(%rsp), %r8
	movq	24(%rsp), %r9
	sbbq	152(%rsp), %r9
	movq	32(%rsp), %r10
	sbbq	160(%rsp), %r10
	movq	40(%rsp), %r11
	sbbq	168(%rsp), %r11
	movq	48(%rsp), %rsi
	sbbq	176(%rsp), %rsi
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
	movq	%rax, %rdi
	subq	$-1, %rdi
	movq	%rcx, %rdx
	sbbq	$-1, %rdx
	movq	%r8, %rbx
	sbbq	$-1, %rbx
	movq	%r9, %r12
	sbbq	.Lp448_mxaa_constant0(%rip), %r12
	movq	%r10, %r13
	sbbq	$-1, %r13
	movq	%r11, %r14
	sbbq	$-1, %r14
	movq	%rsi, %r15
	sbbq	$-1, %r15
	cmovcq	%rax, %rdi
	cmovcq	%rcx, %rdx
	cmovcq	%r8, %rbx
	cmovcq	%r9, %r12
	cmovcq	%r10, %r13
	cmovcq	%r11, %r14
	cmovcq	%rsi, %r15
	/* whether difference is zero */
.Lp448_mxaa_sqrt_step2_1:
	subq	$1, %rdi
	sbbq	$0, %rdx
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	$0, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp448_mxaa_sqrt_step2_end:
	addq	$752, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_mxaa_sqrt_square:
.Lp448_mxaa_sqrt_step0:
	/* result = x^2 */
	movq	8(%rsp), %rdx
	mulxq	24(%rsp), %rax, %rcx
	mulxq	16(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	32(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	40(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	48(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	56(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	adcq	$0, %rdi
	movq	16(%rsp), %rdx
	mulxq	32(%rsp), %rsi, %rbx
	mulxq	24(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	40(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	48(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	mulxq	56(%rsp), %r14, %rbp
	adcq	%r15, %r14
	adcq	$0, %rbp
	addq	%r12, %r9
	adcq	%rsi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rdi
	adcq	$0, %rbp
	movq	24(%rsp), %rdx
	mulxq	40(%rsp), %rsi, %rbx
	mulxq	32(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	48(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	56(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	adcq	$0, %r15
	addq	%r12, %r10
	adcq	%rsi, %r11
	adcq	%r13, %rdi
	adcq	%rbx, %rbp
	adcq	$0, %r15
	movq	32(%rsp), %rdx
	mulxq	48(%rsp), %rsi, %rbx
	mulxq	40(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	56(%rsp), %r13, %r14
	adcq	%rbx, %r13
	adcq	$0, %r14
	addq	%r12, %rdi
	adcq	%rsi, %rbp
	adcq	%r13, %r15
	adcq	$0, %r14
	movq	40(%rsp), %rdx
	mulxq	56(%rsp), %rsi, %rbx
	mulxq	48(%rsp), %r12, %r13
	addq	%r13, %rsi
	adcq	$0, %rbx
	addq	%r12, %r15
	adcq	%rsi, %r14
	adcq	$0, %rbx
	movq	48(%rsp), %rdx
	mulxq	56(%rsp), %rsi, %r12
	addq	%rsi, %rbx
	adcq	$0, %r12
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%rcx, %rcx
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rdi, %rdi
	adcq	%rbp, %rbp
	adcq	%r15, %r15
	adcq	%r14, %r14
	adcq	%rbx, %rbx
	adcq	%r12, %r12
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	8(%rsp), %rdx
	movq	%rsi, 696(%rsp)
	mulxq	%rdx, %r13, %rsi
	addq	%rsi, %r8
	movq	16(%rsp), %rdx
	movq	%r8, 704(%rsp)
	mulxq	%rdx, %rsi, %r8
	adcq	%rsi, %rax
	adcq	%r8, %r9
	movq	24(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rcx
	adcq	%rsi, %r10
	movq	32(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r11
	adcq	%rsi, %rdi
	movq	40(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rbp
	adcq	%rsi, %r15
	movq	48(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r14
	adcq	%rsi, %rbx
	movq	56(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r12
	adcq	696(%rsp), %rsi
	addq	%rdi, %r13
	movq	704(%rsp), %r8
	adcq	%rbp, %r8
	adcq	%r15, %rax
	adcq	%r14, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	movq	%r15, 696(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%rbp, 704(%rsp)
	movq	%r14, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	adcq	$0, %r15
	movq	%r14, %rbp
	shrdq	$32, %rbx, %rbp
	shrdq	$32, %r12, %rbx
	shrdq	$32, %rsi, %r12
	shrdq	$32, %rdi, %rsi
	movq	%r15, 712(%rsp)
	movq	704(%rsp), %r15
	shrdq	$32, %r15, %rdi
	movq	%r11, 720(%rsp)
	movq	696(%rsp), %r11
	shrdq	$32, %r11, %r15
	shrdq	$32, %r14, %r11
	addq	%rbp, %r13
	adcq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%rsi, %r9
	adcq	%rdi, %rcx
	adcq	%r15, %r10
	adcq	720(%rsp), %r11
	movq	712(%rsp), %rsi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	movq	%r13, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%rax, 24(%rsp)
	movq	%r9, 32(%rsp)
	movq	%rcx, 40(%rsp)
	movq	%r10, 48(%rsp)
	movq	%r11, 56(%rsp)
.Lp448_mxaa_sqrt_step0_end:
	ret
	.p2align	6
.Lp448_mxaa_sqrt_multiply:
.Lp448_mxaa_sqrt_step1:
	/* result = x * y */
	movq	8(%rsp), %rdx
	mulxq	72(%rsp), %rax, %rcx
	mulxq	64(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	80(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	88(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	96(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	104(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	112(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	16(%rsp), %rdx
	mulxq	72(%rsp), %rdi, %r12
	mulxq	64(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	80(%rsp), %r14, %r15
	adcq	%r12, %r14
	mulxq	88(%rsp), %r12, %rbp
	adcq	%r15, %r12
	movq	%r8, 696(%rsp)
	mulxq	96(%rsp), %r15, %r8
	adcq	%rbp, %r15
	movq	%rbx, 704(%rsp)
	mulxq	104(%rsp), %rbp, %rbx
	adcq	%r8, %rbp
	movq	%rsi, 712(%rsp)
	mulxq	112(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	adcq	$0, %rsi
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	adcq	712(%rsp), %rbp
	adcq	704(%rsp), %r8
	adcq	$0, %rsi
	movq	24(%rsp), %rdx
	mulxq	72(%rsp), %rdi, %rbx
	mulxq	64(%rsp), %r12, %r13
	addq	%r13, %rdi
	mulxq	80(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	88(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%rax, 704(%rsp)
	mulxq	96(%rsp), %r14, %rax
	adcq	%r15, %r14
	movq	%rsi, 712(%rsp)
	mulxq	104(%rsp), %r15, %rsi
	adcq	%rax, %r15
	movq	%r8, 720(%rsp)
	mulxq	112(%rsp), %rax, %r8
	adcq	%rsi, %rax
	adcq	$0, %r8
	addq	%r12, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rbp
	adcq	720(%rsp), %r15
	adcq	712(%rsp), %rax
	adcq	$0, %r8
	movq	32(%rsp), %rdx
	mulxq	72(%rsp), %rsi, %rdi
	mulxq	64(%rsp), %rbx, %r12
	addq	%r12, %rsi
	mulxq	80(%rsp), %r12, %r13
	adcq	%rdi, %r12
	mulxq	88(%rsp), %rdi, %r14
	adcq	%r13, %rdi
	movq	%r9, 712(%rsp)
	mulxq	96(%rsp), %r13, %r9
	adcq	%r14, %r13
	movq	%r8, 720(%rsp)
	mulxq	104(%rsp), %r14, %r8
	adcq	%r9, %r14
	movq	%rax, 728(%rsp)
	mulxq	112(%rsp), %r9, %rax
	adcq	%r8, %r9
	adcq	$0, %rax
	addq	%rbx, %rcx
	adcq	%rsi, %r10
	adcq	%r12, %r11
	adcq	%rdi, %rbp
	adcq	%r13, %r15
	adcq	728(%rsp), %r14
	adcq	720(%rsp), %r9
	adcq	$0, %rax
	movq	40(%rsp), %rdx
	mulxq	72(%rsp), %r8, %rsi
	mulxq	64(%rsp), %rdi, %rbx
	addq	%rbx, %r8
	mulxq	80(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	88(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	movq	%rcx, 720(%rsp)
	mulxq	96(%rsp), %r12, %rcx
	adcq	%r13, %r12
	movq	%rax, 728(%rsp)
	mulxq	104(%rsp), %r13, %rax
	adcq	%rcx, %r13
	movq	%r9, 736(%rsp)
	mulxq	112(%rsp), %rcx, %r9
	adcq	%rax, %rcx
	adcq	$0, %r9
	addq	%rdi, %r10
	adcq	%r8, %r11
	adcq	%rbx, %rbp
	adcq	%rsi, %r15
	adcq	%r12, %r14
	adcq	736(%rsp), %r13
	adcq	728(%rsp), %rcx
	adcq	$0, %r9
	movq	48(%rsp), %rdx
	mulxq	72(%rsp), %rax, %r8
	mulxq	64(%rsp), %rsi, %rdi
	addq	%rdi, %rax
	mulxq	80(%rsp), %rdi, %rbx
	adcq	%r8, %rdi
	mulxq	88(%rsp), %r8, %r12
	adcq	%rbx, %r8
	movq	%r10, 728(%rsp)
	mulxq	96(%rsp), %rbx, %r10
	adcq	%r12, %rbx
	movq	%r9, 736(%rsp)
	mulxq	104(%rsp), %r12, %r9
	adcq	%r10, %r12
	movq	%rcx, 744(%rsp)
	mulxq	112(%rsp), %r10, %rcx
	adcq	%r9, %r10
	adcq	$0, %rcx
	addq	%rsi, %r11
	adcq	%rax, %rbp
	adcq	%rdi, %r15
	adcq	%r8, %r14
	adcq	%rbx, %r13
	adcq	744(%rsp), %r12
	adcq	736(%rsp), %r10
	adcq	$0, %rcx
	movq	56(%rsp), %rdx
	mulxq	72(%rsp), %rax, %r8
	mulxq	64(%rsp), %r9, %rsi
	addq	%rsi, %rax
	mulxq	80(%rsp), %rsi, %rdi
	adcq	%r8, %rsi
	mulxq	88(%rsp), %r8, %rbx
	adcq	%rdi, %r8
	movq	%r11, 736(%rsp)
	mulxq	96(%rsp), %rdi, %r11
	adcq	%rbx, %rdi
	movq	%rcx, 744(%rsp)
	mulxq	104(%rsp), %rbx, %rcx
	adcq	%r11, %rbx
	movq	%r10, 752(%rsp)
	mulxq	112(%rsp), %r11, %r10
	adcq	%rcx, %r11
	adcq	$0, %r10
	addq	%r9, %rbp
	adcq	%rax, %r15
	adcq	%rsi, %r14
	adcq	%r8, %r13
	adcq	%rdi, %r12
	adcq	752(%rsp), %rbx
	adcq	744(%rsp), %r11
	adcq	$0, %r10
	movq	696(%rsp), %rax
	addq	%r15, %rax
	movq	704(%rsp), %rcx
	adcq	%r14, %rcx
	movq	712(%rsp), %r8
	adcq	%r13, %r8
	movq	720(%rsp), %r9
	adcq	%r12, %r9
	movq	728(%rsp), %rsi
	adcq	%rbx, %rsi
	movq	736(%rsp), %rdi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	movq	%r13, 696(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r14, 704(%rsp)
	movq	%r12, %r14
	andq	.Lp448_mxaa_constant1(%rip), %r14
	addq	%r14, %r9
	adcq	%rbx, %rsi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	adcq	$0, %r13
	movq	%r12, %r14
	shrdq	$32, %rbx, %r14
	shrdq	$32, %r11, %rbx
	shrdq	$32, %r10, %r11
	shrdq	$32, %r15, %r10
	movq	%r13, 712(%rsp)
	movq	704(%rsp), %r13
	shrdq	$32, %r13, %r15
	movq	%rbp, 720(%rsp)
	movq	696(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %r12, %rbp
	addq	%r14, %rax
	adcq	%rbx, %rcx
	adcq	%r11, %r8
	adcq	%r10, %r9
	adcq	%r15, %rsi
	adcq	%r13, %rdi
	adcq	720(%rsp), %rbp
	movq	712(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	adcq	$0, %rsi
	adcq	$0, %rdi
	adcq	$0, %rbp
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	movq	%rax, 8(%rsp)
	movq	%rcx, 16(%rsp)
	movq	%r8, 24(%rsp)
	movq	%r9, 32(%rsp)
	movq	%rsi, 40(%rsp)
	movq	%rdi, 48(%rsp)
	movq	%rbp, 56(%rsp)
.Lp448_mxaa_sqrt_step1_end:
	ret
	.size	p448_mxaa_sqrt, . - p448_mxaa_sqrt

/* void p448_mxaa_inv(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi; 752 bytes of stack.
 */
	.globl	p448_mxaa_inv
	.type	p448_mxaa_inv, @function
	.p2align 6
p448_mxaa_inv:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$696, %rsp
	/* x = a */
	movq	%rdi, 120(%rsp)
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
	/* keep x^1 */
	movq	0(%rsp), %rax
	movq	%rax, 128(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 136(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 144(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 152(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 160(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 168(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 176(%rsp)
	call	.Lp448_mxaa_inv_square
	/* times x^1 */
	movq	128(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	160(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	/* keep x^3 */
	movq	0(%rsp), %rax
	movq	%rax, 184(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 192(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 200(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 208(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 216(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 224(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 232(%rsp)
	call	.Lp448_mxaa_inv_square
	call	.Lp448_mxaa_inv_square
	/* times x^3 */
	movq	184(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	224(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	call	.Lp448_mxaa_inv_square
	call	.Lp448_mxaa_inv_square
	/* times x^3 */
	movq	184(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	224(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	/* keep x^63 */
	movq	0(%rsp), %rax
	movq	%rax, 240(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 248(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 256(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 264(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 272(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 280(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 288(%rsp)
	movq	$5, 112(%rsp)
.Lp448_mxaa_inv_loop1:
	call	.Lp448_mxaa_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_inv_loop1
	/* times x^63 */
	movq	240(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	248(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	256(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	264(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	272(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	280(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	288(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	/* keep x^(2^12 - 1) */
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
	movq	40(%rsp), %rax
	movq	%rax, 336(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 344(%rsp)
	call	.Lp448_mxaa_inv_square
	call	.Lp448_mxaa_inv_square
	/* times x^3 */
	movq	184(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	192(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	200(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	208(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	216(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	224(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	232(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	/* keep x^(2^14 - 1) */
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
	movq	$11, 112(%rsp)
.Lp448_mxaa_inv_loop2:
	call	.Lp448_mxaa_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_inv_loop2
	/* times x^(2^12 - 1) */
	movq	296(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	304(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	312(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	320(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	328(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	336(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	344(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	/* keep x^(2^26 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 408(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	$25, 112(%rsp)
.Lp448_mxaa_inv_loop3:
	call	.Lp448_mxaa_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_inv_loop3
	/* times x^(2^26 - 1) */
	movq	408(%rsp), %rax
	movq	%rax, 56(%rsp)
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
	call	.Lp448_mxaa_inv_multiply
	/* keep x^(2^52 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 480(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 488(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 504(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	$51, 112(%rsp)
.Lp448_mxaa_inv_loop4:
	call	.Lp448_mxaa_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_inv_loop4
	/* times x^(2^52 - 1) */
	movq	464(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	472(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	480(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	488(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	512(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	/* keep x^(2^104 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 568(%rsp)
	movq	$103, 112(%rsp)
.Lp448_mxaa_inv_loop5:
	call	.Lp448_mxaa_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_inv_loop5
	/* times x^(2^104 - 1) */
	movq	520(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	544(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	movq	$13, 112(%rsp)
.Lp448_mxaa_inv_loop6:
	call	.Lp448_mxaa_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_inv_loop6
	/* times x^(2^14 - 1) */
	movq	352(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	360(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	368(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	/* keep x^(2^222 - 1) */
	movq	0(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	8(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 592(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 600(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 624(%rsp)
	call	.Lp448_mxaa_inv_square
	/* times x^1 */
	movq	128(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	160(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	movq	$222, 112(%rsp)
.Lp448_mxaa_inv_loop7:
	call	.Lp448_mxaa_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_mxaa_inv_loop7
	/* times x^(2^222 - 1) */
	movq	576(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	608(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	call	.Lp448_mxaa_inv_square
	call	.Lp448_mxaa_inv_square
	/* times x^1 */
	movq	128(%rsp), %rax
	movq	%rax, 56(%rsp)
	movq	136(%rsp), %rax
	movq	%rax, 64(%rsp)
	movq	144(%rsp), %rax
	movq	%rax, 72(%rsp)
	movq	152(%rsp), %rax
	movq	%rax, 80(%rsp)
	movq	160(%rsp), %rax
	movq	%rax, 88(%rsp)
	movq	168(%rsp), %rax
	movq	%rax, 96(%rsp)
	movq	176(%rsp), %rax
	movq	%rax, 104(%rsp)
	call	.Lp448_mxaa_inv_multiply
	/* r = x^(p - 2) */
	movq	0(%rsp), %rax
	movq	120(%rsp), %rcx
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
	addq	$696, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_mxaa_inv_square:
.Lp448_mxaa_inv_step0:
	/* result = x^2 */
	movq	8(%rsp), %rdx
	mulxq	24(%rsp), %rax, %rcx
	mulxq	16(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	32(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	40(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	48(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	56(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	adcq	$0, %rdi
	movq	16(%rsp), %rdx
	mulxq	32(%rsp), %rsi, %rbx
	mulxq	24(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	40(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	48(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	mulxq	56(%rsp), %r14, %rbp
	adcq	%r15, %r14
	adcq	$0, %rbp
	addq	%r12, %r9
	adcq	%rsi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rdi
	adcq	$0, %rbp
	movq	24(%rsp), %rdx
	mulxq	40(%rsp), %rsi, %rbx
	mulxq	32(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	48(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	56(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	adcq	$0, %r15
	addq	%r12, %r10
	adcq	%rsi, %r11
	adcq	%r13, %rdi
	adcq	%rbx, %rbp
	adcq	$0, %r15
	movq	32(%rsp), %rdx
	mulxq	48(%rsp), %rsi, %rbx
	mulxq	40(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	56(%rsp), %r13, %r14
	adcq	%rbx, %r13
	adcq	$0, %r14
	addq	%r12, %rdi
	adcq	%rsi, %rbp
	adcq	%r13, %r15
	adcq	$0, %r14
	movq	40(%rsp), %rdx
	mulxq	56(%rsp), %rsi, %rbx
	mulxq	48(%rsp), %r12, %r13
	addq	%r13, %rsi
	adcq	$0, %rbx
	addq	%r12, %r15
	adcq	%rsi, %r14
	adcq	$0, %rbx
	movq	48(%rsp), %rdx
	mulxq	56(%rsp), %rsi, %r12
	addq	%rsi, %rbx
	adcq	$0, %r12
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%rcx, %rcx
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rdi, %rdi
	adcq	%rbp, %rbp
	adcq	%r15, %r15
	adcq	%r14, %r14
	adcq	%rbx, %rbx
	adcq	%r12, %r12
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	8(%rsp), %rdx
	movq	%rsi, 640(%rsp)
	mulxq	%rdx, %r13, %rsi
	addq	%rsi, %r8
	movq	16(%rsp), %rdx
	movq	%r8, 648(%rsp)
	mulxq	%rdx, %rsi, %r8
	adcq	%rsi, %rax
	adcq	%r8, %r9
	movq	24(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rcx
	adcq	%rsi, %r10
	movq	32(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r11
	adcq	%rsi, %rdi
	movq	40(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rbp
	adcq	%rsi, %r15
	movq	48(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r14
	adcq	%rsi, %rbx
	movq	56(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r12
	adcq	640(%rsp), %rsi
	addq	%rdi, %r13
	movq	648(%rsp), %r8
	adcq	%rbp, %r8
	adcq	%r15, %rax
	adcq	%r14, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	movq	%r15, 640(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%rbp, 648(%rsp)
	movq	%r14, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	adcq	$0, %r15
	movq	%r14, %rbp
	shrdq	$32, %rbx, %rbp
	shrdq	$32, %r12, %rbx
	shrdq	$32, %rsi, %r12
	shrdq	$32, %rdi, %rsi
	movq	%r15, 656(%rsp)
	movq	648(%rsp), %r15
	shrdq	$32, %r15, %rdi
	movq	%r11, 664(%rsp)
	movq	640(%rsp), %r11
	shrdq	$32, %r11, %r15
	shrdq	$32, %r14, %r11
	addq	%rbp, %r13
	adcq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%rsi, %r9
	adcq	%rdi, %rcx
	adcq	%r15, %r10
	adcq	664(%rsp), %r11
	movq	656(%rsp), %rsi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	movq	%r13, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%rax, 24(%rsp)
	movq	%r9, 32(%rsp)
	movq	%rcx, 40(%rsp)
	movq	%r10, 48(%rsp)
	movq	%r11, 56(%rsp)
.Lp448_mxaa_inv_step0_end:
	ret
	.p2align	6
.Lp448_mxaa_inv_multiply:
.Lp448_mxaa_inv_step1:
	/* result = x * y */
	movq	8(%rsp), %rdx
	mulxq	72(%rsp), %rax, %rcx
	mulxq	64(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	80(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	88(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	96(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	104(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	112(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	16(%rsp), %rdx
	mulxq	72(%rsp), %rdi, %r12
	mulxq	64(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	80(%rsp), %r14, %r15
	adcq	%r12, %r14
	mulxq	88(%rsp), %r12, %rbp
	adcq	%r15, %r12
	movq	%r8, 640(%rsp)
	mulxq	96(%rsp), %r15, %r8
	adcq	%rbp, %r15
	movq	%rbx, 648(%rsp)
	mulxq	104(%rsp), %rbp, %rbx
	adcq	%r8, %rbp
	movq	%rsi, 656(%rsp)
	mulxq	112(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	adcq	$0, %rsi
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	adcq	656(%rsp), %rbp
	adcq	648(%rsp), %r8
	adcq	$0, %rsi
	movq	24(%rsp), %rdx
	mulxq	72(%rsp), %rdi, %rbx
	mulxq	64(%rsp), %r12, %r13
	addq	%r13, %rdi
	mulxq	80(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	88(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%rax, 648(%rsp)
	mulxq	96(%rsp), %r14, %rax
	adcq	%r15, %r14
	movq	%rsi, 656(%rsp)
	mulxq	104(%rsp), %r15, %rsi
	adcq	%rax, %r15
	movq	%r8, 664(%rsp)
	mulxq	112(%rsp), %rax, %r8
	adcq	%rsi, %rax
	adcq	$0, %r8
	addq	%r12, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rbp
	adcq	664(%rsp), %r15
	adcq	656(%rsp), %rax
	adcq	$0, %r8
	movq	32(%rsp), %rdx
	mulxq	72(%rsp), %rsi, %rdi
	mulxq	64(%rsp), %rbx, %r12
	addq	%r12, %rsi
	mulxq	80(%rsp), %r12, %r13
	adcq	%rdi, %r12
	mulxq	88(%rsp), %rdi, %r14
	adcq	%r13, %rdi
	movq	%r9, 656(%rsp)
	mulxq	96(%rsp), %r13, %r9
	adcq	%r14, %r13
	movq	%r8, 664(%rsp)
	mulxq	104(%rsp), %r14, %r8
	adcq	%r9, %r14
	movq	%rax, 672(%rsp)
	mulxq	112(%rsp), %r9, %rax
	adcq	%r8, %r9
	adcq	$0, %rax
	addq	%rbx, %rcx
	adcq	%rsi, %r10
	adcq	%r12, %r11
	adcq	%rdi, %rbp
	adcq	%r13, %r15
	adcq	672(%rsp), %r14
	adcq	664(%rsp), %r9
	adcq	$0, %rax
	movq	40(%rsp), %rdx
	mulxq	72(%rsp), %r8, %rsi
	mulxq	64(%rsp), %rdi, %rbx
	addq	%rbx, %r8
	mulxq	80(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	88(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	movq	%rcx, 664(%rsp)
	mulxq	96(%rsp), %r12, %rcx
	adcq	%r13, %r12
	movq	%rax, 672(%rsp)
	mulxq	104(%rsp), %r13, %rax
	adcq	%rcx, %r13
	movq	%r9, 680(%rsp)
	mulxq	112(%rsp), %rcx, %r9
	adcq	%rax, %rcx
	adcq	$0, %r9
	addq	%rdi, %r10
	adcq	%r8, %r11
	adcq	%rbx, %rbp
	adcq	%rsi, %r15
	adcq	%r12, %r14
	adcq	680(%rsp), %r13
	adcq	672(%rsp), %rcx
	adcq	$0, %r9
	movq	48(%rsp), %rdx
	mulxq	72(%rsp), %rax, %r8
	mulxq	64(%rsp), %rsi, %rdi
	addq	%rdi, %rax
	mulxq	80(%rsp), %rdi, %rbx
	adcq	%r8, %rdi
	mulxq	88(%rsp), %r8, %r12
	adcq	%rbx, %r8
	movq	%r10, 672(%rsp)
	mulxq	96(%rsp), %rbx, %r10
	adcq	%r12, %rbx
	movq	%r9, 680(%rsp)
	mulxq	104(%rsp), %r12, %r9
	adcq	%r10, %r12
	movq	%rcx, 688(%rsp)
	mulxq	112(%rsp), %r10, %rcx
	adcq	%r9, %r10
	adcq	$0, %rcx
	addq	%rsi, %r11
	adcq	%rax, %rbp
	adcq	%rdi, %r15
	adcq	%r8, %r14
	adcq	%rbx, %r13
	adcq	688(%rsp), %r12
	adcq	680(%rsp), %r10
	adcq	$0, %rcx
	movq	56(%rsp), %rdx
	mulxq	72(%rsp), %rax, %r8
	mulxq	64(%rsp), %r9, %rsi
	addq	%rsi, %rax
	mulxq	80(%rsp), %rsi, %rdi
	adcq	%r8, %rsi
	mulxq	88(%rsp), %r8, %rbx
	adcq	%rdi, %r8
	movq	%r11, 680(%rsp)
	mulxq	96(%rsp), %rdi, %r11
	adcq	%rbx, %rdi
	movq	%rcx, 688(%rsp)
	mulxq	104(%rsp), %rbx, %rcx
	adcq	%r11, %rbx
	movq	%r10, 696(%rsp)
	mulxq	112(%rsp), %r11, %r10
	adcq	%rcx, %r11
	adcq	$0, %r10
	addq	%r9, %rbp
	adcq	%rax, %r15
	adcq	%rsi, %r14
	adcq	%r8, %r13
	adcq	%rdi, %r12
	adcq	696(%rsp), %rbx
	adcq	688(%rsp), %r11
	adcq	$0, %r10
	movq	640(%rsp), %rax
	addq	%r15, %rax
	movq	648(%rsp), %rcx
	adcq	%r14, %rcx
	movq	656(%rsp), %r8
	adcq	%r13, %r8
	movq	664(%rsp), %r9
	adcq	%r12, %r9
	movq	672(%rsp), %rsi
	adcq	%rbx, %rsi
	movq	680(%rsp), %rdi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	movq	%r13, 640(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r14, 648(%rsp)
	movq	%r12, %r14
	andq	.Lp448_mxaa_constant1(%rip), %r14
	addq	%r14, %r9
	adcq	%rbx, %rsi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	adcq	$0, %r13
	movq	%r12, %r14
	shrdq	$32, %rbx, %r14
	shrdq	$32, %r11, %rbx
	shrdq	$32, %r10, %r11
	shrdq	$32, %r15, %r10
	movq	%r13, 656(%rsp)
	movq	648(%rsp), %r13
	shrdq	$32, %r13, %r15
	movq	%rbp, 664(%rsp)
	movq	640(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %r12, %rbp
	addq	%r14, %rax
	adcq	%rbx, %rcx
	adcq	%r11, %r8
	adcq	%r10, %r9
	adcq	%r15, %rsi
	adcq	%r13, %rdi
	adcq	664(%rsp), %rbp
	movq	656(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	adcq	$0, %rsi
	adcq	$0, %rdi
	adcq	$0, %rbp
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	movq	%rax, 8(%rsp)
	movq	%rcx, 16(%rsp)
	movq	%r8, 24(%rsp)
	movq	%r9, 32(%rsp)
	movq	%rsi, 40(%rsp)
	movq	%rdi, 48(%rsp)
	movq	%rbp, 56(%rsp)
.Lp448_mxaa_inv_step1_end:
	ret
	.size	p448_mxaa_inv, . - p448_mxaa_inv

/* void p448_mxaa_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi; 1456 bytes of stack.
 */
	.globl	p448_mxaa_scalarmult_base
	.type	p448_mxaa_scalarmult_base, @function
	.p2align 6
p448_mxaa_scalarmult_base:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$1400, %rsp
	/* clamp the scalar */
	movq	%rdi, 360(%rsp)
	movq	0(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 288(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 296(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 304(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 312(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 320(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 328(%rsp)
	movq	48(%rsi), %rax
	orq	.Lp448_mxaa_constant2(%rip), %rax
	movq	%rax, 336(%rsp)
	movq	$0, 344(%rsp)
.Lp448_mxaa_scalarmult_base_step0:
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
	movq	$0, 88(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 112(%rsp)
	movq	$5, 120(%rsp)
	movq	$0, 128(%rsp)
	movq	$0, 136(%rsp)
	movq	$0, 144(%rsp)
	movq	$0, 152(%rsp)
	movq	$0, 160(%rsp)
	movq	$0, 168(%rsp)
	movq	$1, 176(%rsp)
	movq	$0, 184(%rsp)
	movq	$0, 192(%rsp)
	movq	$0, 200(%rsp)
	movq	$0, 208(%rsp)
	movq	$0, 216(%rsp)
	movq	$0, 224(%rsp)
.Lp448_mxaa_scalarmult_base_step0_end:
	movq	$445, 352(%rsp)
	.p2align	6
.Lp448_mxaa_scalarmult_base_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	352(%rsp), %rax
	addq	$2, %rax
	movq	%rax, %rcx
	shrq	$6, %rcx
	movq	288(%rsp,%rcx,8), %rcx
	btq	%rax, %rcx
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	344(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 344(%rsp)
.Lp448_mxaa_scalarmult_base_step1:
	/* a = X2 + Z2 */
	movq	8(%rsp), %rax
	addq	64(%rsp), %rax
	movq	16(%rsp), %rcx
	adcq	72(%rsp), %rcx
	movq	24(%rsp), %r8
	adcq	80(%rsp), %r8
	movq	32(%rsp), %r9
	adcq	88(%rsp), %r9
	movq	40(%rsp), %r10
	adcq	96(%rsp), %r10
	movq	48(%rsp), %r11
	adcq	104(%rsp), %r11
	movq	56(%rsp), %rsi
	adcq	112(%rsp), %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rbx, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	adcq	$0, %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rbx, %r9
	/* b = X2 - Z2 */
	movq	8(%rsp), %rdi
	subq	64(%rsp), %rdi
	movq	16(%rsp), %rbx
	sbbq	72(%rsp), %rbx
	movq	24(%rsp), %r12
	sbbq	80(%rsp), %r12
	movq	32(%rsp), %r13
	sbbq	88(%rsp), %r13
	movq	40(%rsp), %r14
	sbbq	96(%rsp), %r14
	movq	48(%rsp), %r15
	sbbq	104(%rsp), %r15
	movq	56(%rsp), %rbp
	sbbq	112(%rsp), %rbp
	movq	%rsi, 1048(%rsp)
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%r11, 1056(%rsp)
	movq	%rsi, %r11
	shlq	$32, %r11
	subq	%rsi, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%r11, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	sbbq	$0, %rbp
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%r11, %rsi
	shlq	$32, %rsi
	subq	%r11, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%rsi, %r13
	/* c = X3 + Z3 */
	movq	120(%rsp), %r11
	addq	176(%rsp), %r11
	movq	128(%rsp), %rsi
	adcq	184(%rsp), %rsi
	movq	%rbp, 1064(%rsp)
	movq	136(%rsp), %rbp
	adcq	192(%rsp), %rbp
	movq	%r15, 1072(%rsp)
	movq	144(%rsp), %r15
	adcq	200(%rsp), %r15
	movq	%r14, 1080(%rsp)
	movq	152(%rsp), %r14
	adcq	208(%rsp), %r14
	movq	%r13, 1088(%rsp)
	movq	160(%rsp), %r13
	adcq	216(%rsp), %r13
	movq	%r12, 1096(%rsp)
	movq	168(%rsp), %r12
	adcq	224(%rsp), %r12
	movq	%rdi, 1104(%rsp)
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rbx, 1112(%rsp)
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r11
	adcq	$0, %rsi
	adcq	$0, %rbp
	adcq	%rbx, %r15
	adcq	$0, %r14
	adcq	$0, %r13
	adcq	$0, %r12
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r11
	adcq	$0, %rsi
	adcq	$0, %rbp
	adcq	%rbx, %r15
	/* d = X3 - Z3 */
	movq	120(%rsp), %rdi
	subq	176(%rsp), %rdi
	movq	128(%rsp), %rbx
	sbbq	184(%rsp), %rbx
	movq	%r12, 1120(%rsp)
	movq	136(%rsp), %r12
	sbbq	192(%rsp), %r12
	movq	%r13, 1128(%rsp)
	movq	144(%rsp), %r13
	sbbq	200(%rsp), %r13
	movq	%r14, 1136(%rsp)
	movq	152(%rsp), %r14
	sbbq	208(%rsp), %r14
	movq	%r15, 1144(%rsp)
	movq	160(%rsp), %r15
	sbbq	216(%rsp), %r15
	movq	%rbp, 1152(%rsp)
	movq	168(%rsp), %rbp
	sbbq	224(%rsp), %rbp
	movq	%rsi, 1160(%rsp)
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%r11, 1168(%rsp)
	movq	%rsi, %r11
	shlq	$32, %r11
	subq	%rsi, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%r11, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	sbbq	$0, %rbp
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%r11, %rsi
	shlq	$32, %rsi
	subq	%r11, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%rsi, %r13
	/* da = d * a */
	movq	%rdi, %rdx
	mulxq	%rcx, %r11, %rsi
	movq	%rbp, 1176(%rsp)
	mulxq	%rax, %rdi, %rbp
	addq	%rbp, %r11
	movq	%r15, 1184(%rsp)
	mulxq	%r8, %rbp, %r15
	adcq	%rsi, %rbp
	movq	%r14, 1192(%rsp)
	mulxq	%r9, %rsi, %r14
	adcq	%r15, %rsi
	movq	%r13, 1200(%rsp)
	mulxq	%r10, %r15, %r13
	adcq	%r14, %r15
	movq	%rdi, 1208(%rsp)
	mulxq	1056(%rsp), %r14, %rdi
	adcq	%r13, %r14
	movq	%r12, 1216(%rsp)
	mulxq	1048(%rsp), %r13, %r12
	adcq	%rdi, %r13
	adcq	$0, %r12
	movq	%rdx, %rdi
	movq	%rbx, %rdx
	movq	%rdi, 1224(%rsp)
	mulxq	%rcx, %rbx, %rdi
	movq	%rax, 1232(%rsp)
	movq	%rcx, 1240(%rsp)
	mulxq	%rax, %rax, %rcx
	addq	%rcx, %rbx
	movq	%r8, 1248(%rsp)
	mulxq	%r8, %rcx, %r8
	adcq	%rdi, %rcx
	movq	%r9, 1256(%rsp)
	mulxq	%r9, %rdi, %r9
	adcq	%r8, %rdi
	movq	%r10, 1264(%rsp)
	mulxq	%r10, %r8, %r10
	adcq	%r9, %r8
	movq	%r12, 1272(%rsp)
	mulxq	1056(%rsp), %r9, %r12
	adcq	%r10, %r9
	movq	%r9, 1280(%rsp)
	mulxq	1048(%rsp), %r10, %r9
	adcq	%r12, %r10
	adcq	$0, %r9
	addq	%rax, %r11
	adcq	%rbx, %rbp
	adcq	%rcx, %rsi
	adcq	%rdi, %r15
	adcq	%r8, %r14
	adcq	1280(%rsp), %r13
	adcq	1272(%rsp), %r10
	adcq	$0, %r9
	movq	%rdx, %rax
	movq	1216(%rsp), %rdx
	mulxq	1240(%rsp), %rcx, %r8
	mulxq	1232(%rsp), %rdi, %rbx
	addq	%rbx, %rcx
	mulxq	1248(%rsp), %rbx, %r12
	adcq	%r8, %rbx
	movq	%rax, 1272(%rsp)
	mulxq	1256(%rsp), %r8, %rax
	adcq	%r12, %r8
	movq	%r11, 1280(%rsp)
	mulxq	1264(%rsp), %r12, %r11
	adcq	%rax, %r12
	movq	%r9, 1288(%rsp)
	mulxq	1056(%rsp), %rax, %r9
	adcq	%r11, %rax
	movq	%rax, 1296(%rsp)
	mulxq	1048(%rsp), %r11, %rax
	adcq	%r9, %r11
	adcq	$0, %rax
	addq	%rdi, %rbp
	adcq	%rcx, %rsi
	adcq	%rbx, %r15
	adcq	%r8, %r14
	adcq	%r12, %r13
	adcq	1296(%rsp), %r10
	adcq	1288(%rsp), %r11
	adcq	$0, %rax
	movq	1200(%rsp), %rdx
	mulxq	1240(%rsp), %rcx, %r8
	mulxq	1232(%rsp), %r9, %rdi
	addq	%rdi, %rcx
	mulxq	1248(%rsp), %rdi, %rbx
	adcq	%r8, %rdi
	mulxq	1256(%rsp), %r8, %r12
	adcq	%rbx, %r8
	movq	%rbp, 1288(%rsp)
	mulxq	1264(%rsp), %rbx, %rbp
	adcq	%r12, %rbx
	movq	%rax, 1296(%rsp)
	mulxq	1056(%rsp), %r12, %rax
	adcq	%rbp, %r12
	movq	%r11, 1304(%rsp)
	mulxq	1048(%rsp), %rbp, %r11
	adcq	%rax, %rbp
	adcq	$0, %r11
	addq	%r9, %rsi
	adcq	%rcx, %r15
	adcq	%rdi, %r14
	adcq	%r8, %r13
	adcq	%rbx, %r10
	adcq	1304(%rsp), %r12
	adcq	1296(%rsp), %rbp
	adcq	$0, %r11
	movq	1192(%rsp), %rdx
	mulxq	1240(%rsp), %rax, %rcx
	mulxq	1232(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1248(%rsp), %r9, %rdi
	adcq	%rcx, %r9
	mulxq	1256(%rsp), %rcx, %rbx
	adcq	%rdi, %rcx
	movq	%rsi, 1296(%rsp)
	mulxq	1264(%rsp), %rdi, %rsi
	adcq	%rbx, %rdi
	movq	%r11, 1304(%rsp)
	mulxq	1056(%rsp), %rbx, %r11
	adcq	%rsi, %rbx
	movq	%rbx, 1312(%rsp)
	mulxq	1048(%rsp), %rsi, %rbx
	adcq	%r11, %rsi
	adcq	$0, %rbx
	addq	%r8, %r15
	adcq	%rax, %r14
	adcq	%r9, %r13
	adcq	%rcx, %r10
	adcq	%rdi, %r12
	adcq	1312(%rsp), %rbp
	adcq	1304(%rsp), %rsi
	adcq	$0, %rbx
	movq	1184(%rsp), %rdx
	mulxq	1240(%rsp), %rax, %rcx
	mulxq	1232(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1248(%rsp), %r9, %r11
	adcq	%rcx, %r9
	mulxq	1256(%rsp), %rcx, %rdi
	adcq	%r11, %rcx
	movq	%r15, 1304(%rsp)
	mulxq	1264(%rsp), %r11, %r15
	adcq	%rdi, %r11
	movq	%rbx, 1312(%rsp)
	mulxq	1056(%rsp), %rdi, %rbx
	adcq	%r15, %rdi
	movq	%rsi, 1320(%rsp)
	mulxq	1048(%rsp), %r15, %rsi
	adcq	%rbx, %r15
	adcq	$0, %rsi
	addq	%r8, %r14
	adcq	%rax, %r13
	adcq	%r9, %r10
	adcq	%rcx, %r12
	adcq	%r11, %rbp
	adcq	1320(%rsp), %rdi
	adcq	1312(%rsp), %r15
	adcq	$0, %rsi
	movq	1176(%rsp), %rdx
	mulxq	1240(%rsp), %rax, %rcx
	mulxq	1232(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1248(%rsp), %r9, %r11
	adcq	%rcx, %r9
	mulxq	1256(%rsp), %rcx, %rbx
	adcq	%r11, %rcx
	movq	%r14, 1312(%rsp)
	mulxq	1264(%rsp), %r11, %r14
	adcq	%rbx, %r11
	movq	%rsi, 1320(%rsp)
	mulxq	1056(%rsp), %rbx, %rsi
	adcq	%r14, %rbx
	movq	%rbx, 1328(%rsp)
	mulxq	1048(%rsp), %r14, %rbx
	adcq	%rsi, %r14
	adcq	$0, %rbx
	addq	%r8, %r13
	adcq	%rax, %r10
	adcq	%r9, %r12
	adcq	%rcx, %rbp
	adcq	%r11, %rdi
	adcq	1328(%rsp), %r15
	adcq	1320(%rsp), %r14
	adcq	$0, %rbx
	movq	1208(%rsp), %rax
	addq	%r10, %rax
	movq	1280(%rsp), %rcx
	adcq	%r12, %rcx
	movq	1288(%rsp), %r8
	adcq	%rbp, %r8
	movq	1296(%rsp), %r9
	adcq	%rdi, %r9
	movq	1304(%rsp), %r11
	adcq	%r15, %r11
	movq	1312(%rsp), %rsi
	adcq	%r14, %rsi
	adcq	%rbx, %r13
	movq	%rbp, 1208(%rsp)
	movl	$0x0, %ebp
	adcq	$0, %rbp
	movq	%r12, 1280(%rsp)
	movq	%rdi, %r12
	andq	.Lp448_mxaa_constant1(%rip), %r12
	addq	%r12, %r9
	adcq	%r15, %r11
	adcq	%r14, %rsi
	adcq	%rbx, %r13
	adcq	$0, %rbp
	movq	%rdi, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %r14, %r15
	shrdq	$32, %rbx, %r14
	shrdq	$32, %r10, %rbx
	movq	%rbp, 1288(%rsp)
	movq	1280(%rsp), %rbp
	shrdq	$32, %rbp, %r10
	movq	%r13, 1296(%rsp)
	movq	1208(%rsp), %r13
	shrdq	$32, %r13, %rbp
	shrdq	$32, %rdi, %r13
	addq	%r12, %rax
	adcq	%r15, %rcx
	adcq	%r14, %r8
	adcq	%rbx, %r9
	adcq	%r10, %r11
	adcq	%rbp, %rsi
	adcq	1296(%rsp), %r13
	movq	1288(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %rdi
	shlq	$32, %rdi
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r9
	adcq	$0, %r11
	adcq	$0, %rsi
	adcq	$0, %r13
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %rdi
	shlq	$32, %rdi
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r9
	/* cb = c * b */
	movq	1168(%rsp), %rdx
	mulxq	1112(%rsp), %r10, %rdi
	mulxq	1104(%rsp), %rbx, %r12
	addq	%r12, %r10
	mulxq	1096(%rsp), %r12, %r14
	adcq	%rdi, %r12
	mulxq	1088(%rsp), %rdi, %r15
	adcq	%r14, %rdi
	mulxq	1080(%rsp), %r14, %rbp
	adcq	%r15, %r14
	movq	%r13, 1208(%rsp)
	mulxq	1072(%rsp), %r15, %r13
	adcq	%rbp, %r15
	movq	%rsi, 1280(%rsp)
	mulxq	1064(%rsp), %rbp, %rsi
	adcq	%r13, %rbp
	adcq	$0, %rsi
	movq	1160(%rsp), %rdx
	movq	%r11, 1288(%rsp)
	mulxq	1112(%rsp), %r13, %r11
	movq	%r9, 1296(%rsp)
	movq	%r8, 1304(%rsp)
	mulxq	1104(%rsp), %r9, %r8
	addq	%r8, %r13
	movq	%rcx, 1312(%rsp)
	mulxq	1096(%rsp), %r8, %rcx
	adcq	%r11, %r8
	movq	%rax, 1320(%rsp)
	mulxq	1088(%rsp), %r11, %rax
	adcq	%rcx, %r11
	movq	%rbx, 1328(%rsp)
	mulxq	1080(%rsp), %rcx, %rbx
	adcq	%rax, %rcx
	movq	%rsi, 1336(%rsp)
	mulxq	1072(%rsp), %rax, %rsi
	adcq	%rbx, %rax
	movq	%rax, 1344(%rsp)
	mulxq	1064(%rsp), %rbx, %rax
	adcq	%rsi, %rbx
	adcq	$0, %rax
	addq	%r9, %r10
	adcq	%r13, %r12
	adcq	%r8, %rdi
	adcq	%r11, %r14
	adcq	%rcx, %r15
	adcq	1344(%rsp), %rbp
	adcq	1336(%rsp), %rbx
	adcq	$0, %rax
	movq	1152(%rsp), %rdx
	mulxq	1112(%rsp), %rcx, %r8
	mulxq	1104(%rsp), %r9, %r11
	addq	%r11, %rcx
	mulxq	1096(%rsp), %r11, %rsi
	adcq	%r8, %r11
	mulxq	1088(%rsp), %r8, %r13
	adcq	%rsi, %r8
	movq	%r10, 1336(%rsp)
	mulxq	1080(%rsp), %rsi, %r10
	adcq	%r13, %rsi
	movq	%rax, 1344(%rsp)
	mulxq	1072(%rsp), %r13, %rax
	adcq	%r10, %r13
	movq	%rbx, 1352(%rsp)
	mulxq	1064(%rsp), %r10, %rbx
	adcq	%rax, %r10
	adcq	$0, %rbx
	addq	%r9, %r12
	adcq	%rcx, %rdi
	adcq	%r11, %r14
	adcq	%r8, %r15
	adcq	%rsi, %rbp
	adcq	1352(%rsp), %r13
	adcq	1344(%rsp), %r10
	adcq	$0, %rbx
	movq	1144(%rsp), %rdx
	mulxq	1112(%rsp), %rax, %rcx
	mulxq	1104(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1096(%rsp), %r9, %r11
	adcq	%rcx, %r9
	mulxq	1088(%rsp), %rcx, %rsi
	adcq	%r11, %rcx
	movq	%r12, 1344(%rsp)
	mulxq	1080(%rsp), %r11, %r12
	adcq	%rsi, %r11
	movq	%rbx, 1352(%rsp)
	mulxq	1072(%rsp), %rsi, %rbx
	adcq	%r12, %rsi
	movq	%r10, 1360(%rsp)
	mulxq	1064(%rsp), %r12, %r10
	adcq	%rbx, %r12
	adcq	$0, %r10
	addq	%r8, %rdi
	adcq	%rax, %r14
	adcq	%r9, %r15
	adcq	%rcx, %rbp
	adcq	%r11, %r13
	adcq	1360(%rsp), %rsi
	adcq	1352(%rsp), %r12
	adcq	$0, %r10
	movq	1136(%rsp), %rdx
	mulxq	1112(%rsp), %rax, %rcx
	mulxq	1104(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1096(%rsp), %r9, %r11
	adcq	%rcx, %r9
	mulxq	1088(%rsp), %rcx, %rbx
	adcq	%r11, %rcx
	movq	%rdi, 1352(%rsp)
	mulxq	1080(%rsp), %r11, %rdi
	adcq	%rbx, %r11
	movq	%r10, 1360(%rsp)
	mulxq	1072(%rsp), %rbx, %r10
	adcq	%rdi, %rbx
	movq	%rbx, 1368(%rsp)
	mulxq	1064(%rsp), %rdi, %rbx
	adcq	%r10, %rdi
	adcq	$0, %rbx
	addq	%r8, %r14
	adcq	%rax, %r15
	adcq	%r9, %rbp
	adcq	%rcx, %r13
	adcq	%r11, %rsi
	adcq	1368(%rsp), %r12
	adcq	1360(%rsp), %rdi
	adcq	$0, %rbx
	movq	1128(%rsp), %rdx
	mulxq	1112(%rsp), %rax, %rcx
	mulxq	1104(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1096(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1088(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	movq	%r14, 1360(%rsp)
	mulxq	1080(%rsp), %r10, %r14
	adcq	%r11, %r10
	movq	%rbx, 1368(%rsp)
	mulxq	1072(%rsp), %r11, %rbx
	adcq	%r14, %r11
	movq	%r11, 1376(%rsp)
	mulxq	1064(%rsp), %r14, %r11
	adcq	%rbx, %r14
	adcq	$0, %r11
	addq	%r8, %r15
	adcq	%rax, %rbp
	adcq	%r9, %r13
	adcq	%rcx, %rsi
	adcq	%r10, %r12
	adcq	1376(%rsp), %rdi
	adcq	1368(%rsp), %r14
	adcq	$0, %r11
	movq	1120(%rsp), %rdx
	mulxq	1112(%rsp), %rax, %rcx
	mulxq	1104(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1096(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1088(%rsp), %rcx, %rbx
	adcq	%r10, %rcx
	movq	%r15, 1368(%rsp)
	mulxq	1080(%rsp), %r10, %r15
	adcq	%rbx, %r10
	movq	%r11, 1376(%rsp)
	mulxq	1072(%rsp), %rbx, %r11
	adcq	%r15, %rbx
	movq	%rbx, 1384(%rsp)
	mulxq	1064(%rsp), %r15, %rbx
	adcq	%r11, %r15
	adcq	$0, %rbx
	addq	%r8, %rbp
	adcq	%rax, %r13
	adcq	%r9, %rsi
	adcq	%rcx, %r12
	adcq	%r10, %rdi
	adcq	1384(%rsp), %r14
	adcq	1376(%rsp), %r15
	adcq	$0, %rbx
	movq	1328(%rsp), %rax
	addq	%r13, %rax
	movq	1336(%rsp), %rcx
	adcq	%rsi, %rcx
	movq	1344(%rsp), %r8
	adcq	%r12, %r8
	movq	1352(%rsp), %r9
	adcq	%rdi, %r9
	movq	1360(%rsp), %r10
	adcq	%r14, %r10
	movq	1368(%rsp), %r11
	adcq	%r15, %r11
	adcq	%rbx, %rbp
	movq	%r12, 1328(%rsp)
	movl	$0x0, %r12d
	adcq	$0, %r12
	movq	%rsi, 1336(%rsp)
	movq	%rdi, %rsi
	andq	.Lp448_mxaa_constant1(%rip), %rsi
	addq	%rsi, %r9
	adcq	%r14, %r10
	adcq	%r15, %r11
	adcq	%rbx, %rbp
	adcq	$0, %r12
	movq	%rdi, %rsi
	shrdq	$32, %r14, %rsi
	shrdq	$32, %r15, %r14
	shrdq	$32, %rbx, %r15
	shrdq	$32, %r13, %rbx
	movq	%r12, 1344(%rsp)
	movq	1336(%rsp), %r12
	shrdq	$32, %r12, %r13
	movq	%rbp, 1352(%rsp)
	movq	1328(%rsp), %rbp
	shrdq	$32, %rbp, %r12
	shrdq	$32, %rdi, %rbp
	addq	%rsi, %rax
	adcq	%r14, %rcx
	adcq	%r15, %r8
	adcq	%rbx, %r9
	adcq	%r13, %r10
	adcq	%r12, %r11
	adcq	1352(%rsp), %rbp
	movq	1344(%rsp), %rsi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	adcq	$0, %rbp
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r9
	/* s = c if swap else a */
	movq	0(%rsp), %rsi
	btq	$0, %rsi
.Lp448_mxaa_scalarmult_base_step1_1:
	movq	1232(%rsp), %rdi
	cmovcq	1168(%rsp), %rdi
	movq	1240(%rsp), %rbx
	cmovcq	1160(%rsp), %rbx
	movq	1248(%rsp), %r12
	cmovcq	1152(%rsp), %r12
	movq	1256(%rsp), %r13
	cmovcq	1144(%rsp), %r13
	movq	1264(%rsp), %r14
	cmovcq	1136(%rsp), %r14
	movq	1056(%rsp), %r15
	cmovcq	1128(%rsp), %r15
	movq	%rbp, 1056(%rsp)
	movq	1048(%rsp), %rbp
	cmovcq	%rdx, %rbp
	/* aa = s^2 */
	movq	%rdi, %rdx
	movq	%r11, 1048(%rsp)
	mulxq	%r12, %rdi, %r11
	movq	%r10, 1120(%rsp)
	movq	%r9, 1128(%rsp)
	mulxq	%rbx, %r10, %r9
	addq	%r9, %rdi
	movq	%r8, 1136(%rsp)
	mulxq	%r13, %r9, %r8
	adcq	%r11, %r9
	movq	%rcx, 1144(%rsp)
	mulxq	%r14, %r11, %rcx
	adcq	%r8, %r11
	movq	%rax, 1152(%rsp)
	mulxq	%r15, %r8, %rax
	adcq	%rcx, %r8
	mulxq	%rbp, %rcx, %rsi
	adcq	%rax, %rcx
	adcq	$0, %rsi
	movq	%rdx, %rax
	movq	%rbx, %rdx
	movq	%r13, 1160(%rsp)
	mulxq	%r13, %rbx, %r13
	movq	%rax, 1168(%rsp)
	movq	%r12, 1232(%rsp)
	mulxq	%r12, %rax, %r12
	addq	%r12, %rbx
	movq	%r14, 1240(%rsp)
	mulxq	%r14, %r12, %r14
	adcq	%r13, %r12
	movq	%r15, 1248(%rsp)
	mulxq	%r15, %r13, %r15
	adcq	%r14, %r13
	movq	%rbp, 1256(%rsp)
	mulxq	%rbp, %r14, %rbp
	adcq	%r15, %r14
	adcq	$0, %rbp
	addq	%rax, %r9
	adcq	%rbx, %r11
	adcq	%r12, %r8
	adcq	%r13, %rcx
	adcq	%r14, %rsi
	adcq	$0, %rbp
	movq	%rdx, %rax
	movq	1232(%rsp), %rdx
	mulxq	1240(%rsp), %rbx, %r12
	mulxq	1160(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1248(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rax, 1264(%rsp)
	mulxq	1256(%rsp), %r12, %rax
	adcq	%r15, %r12
	adcq	$0, %rax
	addq	%r13, %r8
	adcq	%rbx, %rcx
	adcq	%r14, %rsi
	adcq	%r12, %rbp
	adcq	$0, %rax
	movq	1160(%rsp), %rdx
	mulxq	1248(%rsp), %rbx, %r12
	mulxq	1240(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1256(%rsp), %r14, %r15
	adcq	%r12, %r14
	adcq	$0, %r15
	addq	%r13, %rsi
	adcq	%rbx, %rbp
	adcq	%r14, %rax
	adcq	$0, %r15
	movq	1240(%rsp), %rdx
	mulxq	1256(%rsp), %rbx, %r12
	mulxq	1248(%rsp), %r13, %r14
	addq	%r14, %rbx
	adcq	$0, %r12
	addq	%r13, %rax
	adcq	%rbx, %r15
	adcq	$0, %r12
	movq	1248(%rsp), %rdx
	mulxq	1256(%rsp), %rbx, %r13
	addq	%rbx, %r12
	adcq	$0, %r13
	addq	%r10, %r10
	adcq	%rdi, %rdi
	adcq	%r9, %r9
	adcq	%r11, %r11
	adcq	%r8, %r8
	adcq	%rcx, %rcx
	adcq	%rsi, %rsi
	adcq	%rbp, %rbp
	adcq	%rax, %rax
	adcq	%r15, %r15
	adcq	%r12, %r12
	adcq	%r13, %r13
	movl	$0x0, %ebx
	adcq	$0, %rbx
.Lp448_mxaa_scalarmult_base_step1_2:
	movq	1168(%rsp), %rdx
	movq	%rbx, 1328(%rsp)
	mulxq	%rdx, %r14, %rbx
	addq	%rbx, %r10
	movq	1264(%rsp), %rdx
	movq	%r10, 1168(%rsp)
	mulxq	%rdx, %rbx, %r10
	adcq	%rbx, %rdi
	adcq	%r10, %r9
	movq	1232(%rsp), %rdx
	mulxq	%rdx, %r10, %rbx
	adcq	%r10, %r11
	adcq	%rbx, %r8
	movq	1160(%rsp), %rdx
	mulxq	%rdx, %r10, %rbx
	adcq	%r10, %rcx
	adcq	%rbx, %rsi
	movq	1240(%rsp), %rdx
	mulxq	%rdx, %r10, %rbx
	adcq	%r10, %rbp
	adcq	%rbx, %rax
	movq	1248(%rsp), %rdx
	mulxq	%rdx, %r10, %rbx
	adcq	%r10, %r15
	adcq	%rbx, %r12
	movq	1256(%rsp), %rdx
	mulxq	%rdx, %r10, %rbx
	adcq	%r10, %r13
	adcq	1328(%rsp), %rbx
	addq	%rsi, %r14
	movq	1168(%rsp), %r10
	adcq	%rbp, %r10
	adcq	%rax, %rdi
	adcq	%r15, %r9
	adcq	%r12, %r11
	adcq	%r13, %r8
	adcq	%rbx, %rcx
	movq	%rax, 1160(%rsp)
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rbp, 1168(%rsp)
	movq	%r15, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r9
	adcq	%r12, %r11
	adcq	%r13, %r8
	adcq	%rbx, %rcx
	adcq	$0, %rax
	movq	%r15, %rbp
	shrdq	$32, %r12, %rbp
	shrdq	$32, %r13, %r12
	shrdq	$32, %rbx, %r13
	shrdq	$32, %rsi, %rbx
	movq	%rax, 1232(%rsp)
	movq	1168(%rsp), %rax
	shrdq	$32, %rax, %rsi
	movq	%rcx, 1240(%rsp)
	movq	1160(%rsp), %rcx
	shrdq	$32, %rcx, %rax
	shrdq	$32, %r15, %rcx
	addq	%rbp, %r14
	adcq	%r12, %r10
	adcq	%r13, %rdi
	adcq	%rbx, %r9
	adcq	%rsi, %r11
	adcq	%rax, %r8
	adcq	1240(%rsp), %rcx
	movq	1232(%rsp), %rax
	adcq	$0, %rax
	movq	%rax, %rsi
	shlq	$32, %rsi
	addq	%rax, %r14
	adcq	$0, %r10
	adcq	$0, %rdi
	adcq	%rsi, %r9
	adcq	$0, %r11
	adcq	$0, %r8
	adcq	$0, %rcx
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %rsi
	shlq	$32, %rsi
	addq	%rax, %r14
	adcq	$0, %r10
	adcq	$0, %rdi
	adcq	%rsi, %r9
	/* t = d if swap else b */
	movq	0(%rsp), %rax
	btq	$0, %rax
	movq	1104(%rsp), %rax
	cmovcq	1224(%rsp), %rax
	movq	1112(%rsp), %rsi
	cmovcq	1272(%rsp), %rsi
	movq	1096(%rsp), %rbx
	cmovcq	1216(%rsp), %rbx
	movq	1088(%rsp), %r12
	cmovcq	1200(%rsp), %r12
	movq	1080(%rsp), %r13
	cmovcq	1192(%rsp), %r13
	movq	1072(%rsp), %r15
	cmovcq	1184(%rsp), %r15
	movq	1064(%rsp), %rbp
	cmovcq	1176(%rsp), %rbp
	/* bb = t^2 */
	movq	%rax, %rdx
	movq	%rcx, 1064(%rsp)
	mulxq	%rbx, %rax, %rcx
	movq	%r8, 1072(%rsp)
	movq	%r11, 1080(%rsp)
	mulxq	%rsi, %r8, %r11
	addq	%r11, %rax
	movq	%r9, 1088(%rsp)
	mulxq	%r12, %r11, %r9
	adcq	%rcx, %r11
	movq	%rdi, 1096(%rsp)
	mulxq	%r13, %rcx, %rdi
	adcq	%r9, %rcx
	movq	%r10, 1104(%rsp)
	mulxq	%r15, %r9, %r10
	adcq	%rdi, %r9
	movq	%r14, 1112(%rsp)
	mulxq	%rbp, %rdi, %r14
	adcq	%r10, %rdi
	adcq	$0, %r14
	movq	%rdx, %r10
	movq	%rsi, %rdx
	movq	%r12, 1160(%rsp)
	mulxq	%r12, %rsi, %r12
	movq	%r10, 1168(%rsp)
	movq	%rbx, 1176(%rsp)
	mulxq	%rbx, %r10, %rbx
	addq	%rbx, %rsi
	movq	%r13, 1184(%rsp)
	mulxq	%r13, %rbx, %r13
	adcq	%r12, %rbx
	movq	%r15, 1192(%rsp)
	mulxq	%r15, %r12, %r15
	adcq	%r13, %r12
	movq	%rbp, 1200(%rsp)
	mulxq	%rbp, %r13, %rbp
	adcq	%r15, %r13
	adcq	$0, %rbp
	addq	%r10, %r11
	adcq	%rsi, %rcx
	adcq	%rbx, %r9
	adcq	%r12, %rdi
	adcq	%r13, %r14
	adcq	$0, %rbp
	movq	%rdx, %r10
	movq	1176(%rsp), %rdx
	mulxq	1184(%rsp), %rsi, %rbx
	mulxq	1160(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	1192(%rsp), %r13, %r15
	adcq	%rbx, %r13
	movq	%r10, 1216(%rsp)
	mulxq	1200(%rsp), %rbx, %r10
	adcq	%r15, %rbx
	adcq	$0, %r10
	addq	%r12, %r9
	adcq	%rsi, %rdi
	adcq	%r13, %r14
	adcq	%rbx, %rbp
	adcq	$0, %r10
	movq	1160(%rsp), %rdx
	mulxq	1192(%rsp), %rsi, %rbx
	mulxq	1184(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	1200(%rsp), %r13, %r15
	adcq	%rbx, %r13
	adcq	$0, %r15
	addq	%r12, %r14
	adcq	%rsi, %rbp
	adcq	%r13, %r10
	adcq	$0, %r15
	movq	1184(%rsp), %rdx
	mulxq	1200(%rsp), %rsi, %rbx
	mulxq	1192(%rsp), %r12, %r13
	addq	%r13, %rsi
	adcq	$0, %rbx
	addq	%r12, %r10
	adcq	%rsi, %r15
	adcq	$0, %rbx
	movq	1192(%rsp), %rdx
	mulxq	1200(%rsp), %rsi, %r12
	addq	%rsi, %rbx
	adcq	$0, %r12
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r11, %r11
	adcq	%rcx, %rcx
	adcq	%r9, %r9
	adcq	%rdi, %rdi
	adcq	%r14, %r14
	adcq	%rbp, %rbp
	adcq	%r10, %r10
	adcq	%r15, %r15
	adcq	%rbx, %rbx
	adcq	%r12, %r12
	movl	$0x0, %esi
	adcq	$0, %rsi
.Lp448_mxaa_scalarmult_base_step1_3:
	movq	1168(%rsp), %rdx
	movq	%rsi, 1224(%rsp)
	mulxq	%rdx, %r13, %rsi
	addq	%rsi, %r8
	movq	1216(%rsp), %rdx
	movq	%r8, 1168(%rsp)
	mulxq	%rdx, %rsi, %r8
	adcq	%rsi, %rax
	adcq	%r8, %r11
	movq	1176(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rcx
	adcq	%rsi, %r9
	movq	1160(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rdi
	adcq	%rsi, %r14
	movq	1184(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rbp
	adcq	%rsi, %r10
	movq	1192(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r15
	adcq	%rsi, %rbx
	movq	1200(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r12
	adcq	1224(%rsp), %rsi
	addq	%r14, %r13
	movq	1168(%rsp), %r8
	adcq	%rbp, %r8
	adcq	%r10, %rax
	adcq	%r15, %r11
	adcq	%rbx, %rcx
	adcq	%r12, %r9
	adcq	%rsi, %rdi
	movq	%r10, 1160(%rsp)
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%rbp, 1168(%rsp)
	movq	%r15, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r11
	adcq	%rbx, %rcx
	adcq	%r12, %r9
	adcq	%rsi, %rdi
	adcq	$0, %r10
	movq	%r15, %rbp
	shrdq	$32, %rbx, %rbp
	shrdq	$32, %r12, %rbx
	shrdq	$32, %rsi, %r12
	shrdq	$32, %r14, %rsi
	movq	%r10, 1176(%rsp)
	movq	1168(%rsp), %r10
	shrdq	$32, %r10, %r14
	movq	%rdi, 1184(%rsp)
	movq	1160(%rsp), %rdi
	shrdq	$32, %rdi, %r10
	shrdq	$32, %r15, %rdi
	addq	%rbp, %r13
	adcq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%rsi, %r11
	adcq	%r14, %rcx
	adcq	%r10, %r9
	adcq	1184(%rsp), %rdi
	movq	1176(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
	addq	%r10, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rsi, %r11
	adcq	$0, %rcx
	adcq	$0, %r9
	adcq	$0, %rdi
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
	addq	%r10, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rsi, %r11
	/* f = da + cb */
	movq	1320(%rsp), %r10
	addq	1152(%rsp), %r10
	movq	1312(%rsp), %rsi
	adcq	1144(%rsp), %rsi
	movq	1304(%rsp), %rbx
	adcq	1136(%rsp), %rbx
	movq	1296(%rsp), %r12
	adcq	1128(%rsp), %r12
	movq	1288(%rsp), %r14
	adcq	1120(%rsp), %r14
	movq	1280(%rsp), %r15
	adcq	1048(%rsp), %r15
	movq	1208(%rsp), %rbp
	adcq	1056(%rsp), %rbp
	movq	%rdi, 1160(%rsp)
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%r9, 1168(%rsp)
	movq	%rdi, %r9
	shlq	$32, %r9
	addq	%rdi, %r10
	adcq	$0, %rsi
	adcq	$0, %rbx
	adcq	%r9, %r12
	adcq	$0, %r14
	adcq	$0, %r15
	adcq	$0, %rbp
	movl	$0x0, %r9d
	adcq	$0, %r9
	movq	%r9, %rdi
	shlq	$32, %rdi
	addq	%r9, %r10
	adcq	$0, %rsi
	adcq	$0, %rbx
	adcq	%rdi, %r12
	/* g = da - cb */
	movq	1320(%rsp), %r9
	subq	1152(%rsp), %r9
	movq	1312(%rsp), %rdi
	sbbq	1144(%rsp), %rdi
	movq	%rbp, 1144(%rsp)
	movq	1304(%rsp), %rbp
	sbbq	1136(%rsp), %rbp
	movq	%r15, 1136(%rsp)
	movq	1296(%rsp), %r15
	sbbq	1128(%rsp), %r15
	movq	%r14, 1128(%rsp)
	movq	1288(%rsp), %r14
	sbbq	1120(%rsp), %r14
	movq	%r12, 1120(%rsp)
	movq	1280(%rsp), %r12
	sbbq	1048(%rsp), %r12
	movq	%rsi, 1048(%rsp)
	movq	1208(%rsp), %rsi
	sbbq	1056(%rsp), %rsi
	movq	%r10, 1056(%rsp)
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%rbx, 1152(%rsp)
	movq	%r10, %rbx
	shlq	$32, %rbx
	subq	%r10, %r9
	sbbq	$0, %rdi
	sbbq	$0, %rbp
	sbbq	%rbx, %r15
	sbbq	$0, %r14
	sbbq	$0, %r12
	sbbq	$0, %rsi
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %rbx
	shlq	$32, %rbx
	subq	%r10, %r9
	sbbq	$0, %rdi
	sbbq	$0, %rbp
	sbbq	%rbx, %r15
	/* e = aa - bb */
	movq	1112(%rsp), %r10
	subq	%r13, %r10
	movq	1104(%rsp), %rbx
	sbbq	%r8, %rbx
	movq	%r8, 1176(%rsp)
	movq	1096(%rsp), %r8
	sbbq	%rax, %r8
	movq	%rax, 1184(%rsp)
	movq	1088(%rsp), %rax
	sbbq	%r11, %rax
	movq	%r11, 1192(%rsp)
	movq	1080(%rsp), %r11
	sbbq	%rcx, %r11
	movq	%rcx, 1200(%rsp)
	movq	1072(%rsp), %rcx
	sbbq	1168(%rsp), %rcx
	movq	%r13, 1208(%rsp)
	movq	1064(%rsp), %r13
	sbbq	1160(%rsp), %r13
	movq	%rsi, 1216(%rsp)
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%r12, 1224(%rsp)
	movq	%rsi, %r12
	shlq	$32, %r12
	subq	%rsi, %r10
	sbbq	$0, %rbx
	sbbq	$0, %r8
	sbbq	%r12, %rax
	sbbq	$0, %r11
	sbbq	$0, %rcx
	sbbq	$0, %r13
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %r12
	shlq	$32, %r12
	subq	%rsi, %r10
	sbbq	$0, %rbx
	sbbq	$0, %r8
	sbbq	%r12, %rax
	/* gg = g^2 */
	movq	%r9, %rdx
	mulxq	%rbp, %r9, %rsi
	movq	%r13, 1232(%rsp)
	mulxq	%rdi, %r12, %r13
	addq	%r13, %r9
	movq	%rcx, 1240(%rsp)
	mulxq	%r15, %r13, %rcx
	adcq	%rsi, %r13
	movq	%r11, 1248(%rsp)
	mulxq	%r14, %rsi, %r11
	adcq	%rcx, %rsi
	movq	%rax, 1256(%rsp)
	mulxq	1224(%rsp), %rcx, %rax
	adcq	%r11, %rcx
	movq	%r8, 1264(%rsp)
	mulxq	1216(%rsp), %r11, %r8
	adcq	%rax, %r11
	adcq	$0, %r8
	movq	%rdx, %rax
	movq	%rdi, %rdx
	movq	%r10, 1272(%rsp)
	mulxq	%r15, %rdi, %r10
	movq	%rbx, 1280(%rsp)
	movq	%r15, 1288(%rsp)
	mulxq	%rbp, %rbx, %r15
	addq	%r15, %rdi
	movq	%rax, 1296(%rsp)
	mulxq	%r14, %r15, %rax
	adcq	%r10, %r15
	movq	%r9, 1304(%rsp)
	mulxq	1224(%rsp), %r10, %r9
	adcq	%rax, %r10
	movq	%r12, 1312(%rsp)
	mulxq	1216(%rsp), %rax, %r12
	adcq	%r9, %rax
	adcq	$0, %r12
	addq	%rbx, %r13
	adcq	%rdi, %rsi
	adcq	%r15, %rcx
	adcq	%r10, %r11
	adcq	%rax, %r8
	adcq	$0, %r12
	movq	%rdx, %rax
	movq	%rbp, %rdx
	mulxq	%r14, %r9, %r10
	mulxq	1288(%rsp), %rdi, %rbx
	addq	%rbx, %r9
	mulxq	1224(%rsp), %rbx, %r15
	adcq	%r10, %rbx
	mulxq	1216(%rsp), %r10, %rbp
	adcq	%r15, %r10
	adcq	$0, %rbp
	addq	%rdi, %rcx
	adcq	%r9, %r11
	adcq	%rbx, %r8
	adcq	%r10, %r12
	adcq	$0, %rbp
	movq	%rdx, %r9
	movq	1288(%rsp), %rdx
	mulxq	1224(%rsp), %r10, %rdi
	mulxq	%r14, %rbx, %r15
	addq	%r15, %r10
	movq	%r9, 1320(%rsp)
	mulxq	1216(%rsp), %r15, %r9
	adcq	%rdi, %r15
	adcq	$0, %r9
	addq	%rbx, %r8
	adcq	%r10, %r12
	adcq	%r15, %rbp
	adcq	$0, %r9
	movq	%r14, %rdx
	mulxq	1216(%rsp), %r10, %rdi
	mulxq	1224(%rsp), %rbx, %r14
	addq	%r14, %r10
	adcq	$0, %rdi
	addq	%rbx, %rbp
	adcq	%r10, %r9
	adcq	$0, %rdi
	movq	%rdx, %r10
	movq	1224(%rsp), %rdx
	mulxq	1216(%rsp), %rbx, %r14
	addq	%rbx, %rdi
	adcq	$0, %r14
	movq	1312(%rsp), %rbx
	addq	1312(%rsp), %rbx
	movq	1304(%rsp), %r15
	adcq	1304(%rsp), %r15
	adcq	%r13, %r13
	adcq	%rsi, %rsi
	adcq	%rcx, %rcx
	adcq	%r11, %r11
	adcq	%r8, %r8
	adcq	%r12, %r12
	adcq	%rbp, %rbp
	adcq	%r9, %r9
	adcq	%rdi, %rdi
	adcq	%r14, %r14
	movq	%r14, 1304(%rsp)
	movl	$0x0, %r14d
	adcq	$0, %r14
.Lp448_mxaa_scalarmult_base_step1_4:
	movq	1296(%rsp), %rdx
	movq	%r14, 1312(%rsp)
	movq	%rdi, 1328(%rsp)
	mulxq	%rdx, %r14, %rdi
	addq	%rdi, %rbx
	movq	%rax, %rdx
	mulxq	%rdx, %rax, %rdi
	adcq	%rax, %r15
	adcq	%rdi, %r13
	movq	1320(%rsp), %rdx
	mulxq	%rdx, %rax, %rdi
	adcq	%rax, %rsi
	adcq	%rdi, %rcx
	movq	1288(%rsp), %rdx
	mulxq	%rdx, %rax, %rdi
	adcq	%rax, %r11
	adcq	%rdi, %r8
	movq	%r10, %rdx
	mulxq	%rdx, %rax, %r10
	adcq	%rax, %r12
	adcq	%r10, %rbp
	movq	1224(%rsp), %rdx
	mulxq	%rdx, %rax, %r10
	adcq	%rax, %r9
	adcq	1328(%rsp), %r10
	movq	1216(%rsp), %rdx
	mulxq	%rdx, %rax, %rdi
	adcq	1304(%rsp), %rax
	adcq	1312(%rsp), %rdi
	addq	%r8, %r14
	adcq	%r12, %rbx
	adcq	%rbp, %r15
	adcq	%r9, %r13
	adcq	%r10, %rsi
	adcq	%rax, %rcx
	adcq	%rdi, %r11
	movq	%rbp, 1216(%rsp)
	movl	$0x0, %ebp
	adcq	$0, %rbp
	movq	%r12, 1224(%rsp)
	movq	%r9, %r12
	andq	.Lp448_mxaa_constant1(%rip), %r12
	addq	%r12, %r13
	adcq	%r10, %rsi
	adcq	%rax, %rcx
	adcq	%rdi, %r11
	adcq	$0, %rbp
	movq	%r9, %r12
	shrdq	$32, %r10, %r12
	shrdq	$32, %rax, %r10
	shrdq	$32, %rdi, %rax
	shrdq	$32, %r8, %rdi
	movq	%rbp, 1288(%rsp)
	movq	1224(%rsp), %rbp
	shrdq	$32, %rbp, %r8
	movq	%r11, 1296(%rsp)
	movq	1216(%rsp), %r11
	shrdq	$32, %r11, %rbp
	shrdq	$32, %r9, %r11
	addq	%r12, %r14
	adcq	%r10, %rbx
	adcq	%rax, %r15
	adcq	%rdi, %r13
	adcq	%r8, %rsi
	adcq	%rbp, %rcx
	adcq	1296(%rsp), %r11
	movq	1288(%rsp), %rax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %r14
	adcq	$0, %rbx
	adcq	$0, %r15
	adcq	%r8, %r13
	adcq	$0, %rsi
	adcq	$0, %rcx
	adcq	$0, %r11
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %r14
	adcq	$0, %rbx
	adcq	$0, %r15
	adcq	%r8, %r13
	/* h = bb + 39082 e */
	movl	$0x98aa, %edx
	mulxq	1280(%rsp), %rax, %r8
	mulxq	1272(%rsp), %r9, %r10
	addq	%r10, %rax
	mulxq	1264(%rsp), %r10, %rdi
	adcq	%r8, %r10
	mulxq	1256(%rsp), %r8, %r12
	adcq	%rdi, %r8
	mulxq	1248(%rsp), %rdi, %rbp
	adcq	%r12, %rdi
	movq	%r11, 1216(%rsp)
	mulxq	1240(%rsp), %r12, %r11
	adcq	%rbp, %r12
	movq	%rcx, 1224(%rsp)
	mulxq	1232(%rsp), %rbp, %rcx
	adcq	%r11, %rbp
	adcq	$0, %rcx
	addq	1208(%rsp), %r9
	adcq	1176(%rsp), %rax
	adcq	1184(%rsp), %r10
	adcq	1192(%rsp), %r8
	adcq	1200(%rsp), %rdi
	adcq	1168(%rsp), %r12
	adcq	1160(%rsp), %rbp
	adcq	$0, %rcx
	movq	%rcx, %r11
	shlq	$32, %r11
	addq	%rcx, %r9
	adcq	$0, %rax
	adcq	$0, %r10
	adcq	%r11, %r8
	adcq	$0, %rdi
	adcq	$0, %r12
	adcq	$0, %rbp
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r11
	shlq	$32, %r11
	addq	%rcx, %r9
	adcq	$0, %rax
	adcq	$0, %r10
	adcq	%r11, %r8
	/* X2 = aa * bb */
	movq	1112(%rsp), %rdx
	mulxq	1176(%rsp), %rcx, %r11
	movq	%rbp, 1288(%rsp)
	movq	%r12, 1296(%rsp)
	mulxq	1208(%rsp), %rbp, %r12
	addq	%r12, %rcx
	movq	%rdi, 1304(%rsp)
	mulxq	1184(%rsp), %r12, %rdi
	adcq	%r11, %r12
	movq	%r8, 1312(%rsp)
	mulxq	1192(%rsp), %r11, %r8
	adcq	%rdi, %r11
	movq	%r10, 1320(%rsp)
	mulxq	1200(%rsp), %rdi, %r10
	adcq	%r8, %rdi
	movq	%r9, 1328(%rsp)
	mulxq	1168(%rsp), %r8, %r9
	adcq	%r10, %r8
	movq	%rax, 1336(%rsp)
	mulxq	1160(%rsp), %r10, %rax
	adcq	%r9, %r10
	adcq	$0, %rax
	movq	1104(%rsp), %rdx
	movq	%rsi, 1112(%rsp)
	mulxq	1176(%rsp), %r9, %rsi
	movq	%r13, 1344(%rsp)
	movq	%r15, 1352(%rsp)
	mulxq	1208(%rsp), %r13, %r15
	addq	%r15, %r9
	movq	%r14, 1360(%rsp)
	mulxq	1184(%rsp), %r15, %r14
	adcq	%rsi, %r15
	movq	%rbx, 1368(%rsp)
	mulxq	1192(%rsp), %rsi, %rbx
	adcq	%r14, %rsi
	movq	%rbp, 1376(%rsp)
	mulxq	1200(%rsp), %r14, %rbp
	adcq	%rbx, %r14
	movq	%rax, 1384(%rsp)
	mulxq	1168(%rsp), %rbx, %rax
	adcq	%rbp, %rbx
	movq	%r10, 1392(%rsp)
	mulxq	1160(%rsp), %rbp, %r10
	adcq	%rax, %rbp
	adcq	$0, %r10
	addq	%r13, %rcx
	adcq	%r9, %r12
	adcq	%r15, %r11
	adcq	%rsi, %rdi
	adcq	%r14, %r8
	adcq	1392(%rsp), %rbx
	adcq	1384(%rsp), %rbp
	adcq	$0, %r10
	movq	1096(%rsp), %rdx
	mulxq	1176(%rsp), %rax, %r9
	mulxq	1208(%rsp), %rsi, %r13
	addq	%r13, %rax
	mulxq	1184(%rsp), %r13, %r14
	adcq	%r9, %r13
	mulxq	1192(%rsp), %r9, %r15
	adcq	%r14, %r9
	movq	%rcx, 1104(%rsp)
	mulxq	1200(%rsp), %r14, %rcx
	adcq	%r15, %r14
	movq	%r10, 1384(%rsp)
	mulxq	1168(%rsp), %r15, %r10
	adcq	%rcx, %r15
	movq	%r15, 1392(%rsp)
	mulxq	1160(%rsp), %rcx, %r15
	adcq	%r10, %rcx
	adcq	$0, %r15
	addq	%rsi, %r12
	adcq	%rax, %r11
	adcq	%r13, %rdi
	adcq	%r9, %r8
	adcq	%r14, %rbx
	adcq	1392(%rsp), %rbp
	adcq	1384(%rsp), %rcx
	adcq	$0, %r15
	movq	1088(%rsp), %rdx
	mulxq	1176(%rsp), %rax, %r9
	mulxq	1208(%rsp), %r10, %rsi
	addq	%rsi, %rax
	mulxq	1184(%rsp), %rsi, %r13
	adcq	%r9, %rsi
	mulxq	1192(%rsp), %r9, %r14
	adcq	%r13, %r9
	movq	%r12, 1096(%rsp)
	mulxq	1200(%rsp), %r13, %r12
	adcq	%r14, %r13
	movq	%r15, 1384(%rsp)
	mulxq	1168(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rcx, 1392(%rsp)
	mulxq	1160(%rsp), %r12, %rcx
	adcq	%r15, %r12
	adcq	$0, %rcx
	addq	%r10, %r11
	adcq	%rax, %rdi
	adcq	%rsi, %r8
	adcq	%r9, %rbx
	adcq	%r13, %rbp
	adcq	1392(%rsp), %r14
	adcq	1384(%rsp), %r12
	adcq	$0, %rcx
	movq	1080(%rsp), %rdx
	mulxq	1176(%rsp), %rax, %r9
	mulxq	1208(%rsp), %r10, %rsi
	addq	%rsi, %rax
	mulxq	1184(%rsp), %rsi, %r13
	adcq	%r9, %rsi
	mulxq	1192(%rsp), %r9, %r15
	adcq	%r13, %r9
	movq	%r11, 1088(%rsp)
	mulxq	1200(%rsp), %r13, %r11
	adcq	%r15, %r13
	movq	%rcx, 1384(%rsp)
	mulxq	1168(%rsp), %r15, %rcx
	adcq	%r11, %r15
	movq	%r12, 1392(%rsp)
	mulxq	1160(%rsp), %r11, %r12
	adcq	%rcx, %r11
	adcq	$0, %r12
	addq	%r10, %rdi
	adcq	%rax, %r8
	adcq	%rsi, %rbx
	adcq	%r9, %rbp
	adcq	%r13, %r14
	adcq	1392(%rsp), %r15
	adcq	1384(%rsp), %r11
	adcq	$0, %r12
	movq	1072(%rsp), %rdx
	mulxq	1176(%rsp), %rax, %rcx
	mulxq	1208(%rsp), %r9, %r10
	addq	%r10, %rax
	mulxq	1184(%rsp), %r10, %rsi
	adcq	%rcx, %r10
	mulxq	1192(%rsp), %rcx, %r13
	adcq	%rsi, %rcx
	movq	%rdi, 1080(%rsp)
	mulxq	1200(%rsp), %rsi, %rdi
	adcq	%r13, %rsi
	movq	%r12, 1384(%rsp)
	mulxq	1168(%rsp), %r13, %r12
	adcq	%rdi, %r13
	movq	%r11, 1392(%rsp)
	mulxq	1160(%rsp), %rdi, %r11
	adcq	%r12, %rdi
	adcq	$0, %r11
	addq	%r9, %r8
	adcq	%rax, %rbx
	adcq	%r10, %rbp
	adcq	%rcx, %r14
	adcq	%rsi, %r15
	adcq	1392(%rsp), %r13
	adcq	1384(%rsp), %rdi
	adcq	$0, %r11
	movq	1064(%rsp), %rdx
	mulxq	1176(%rsp), %rax, %rcx
	mulxq	1208(%rsp), %r9, %r10
	addq	%r10, %rax
	mulxq	1184(%rsp), %r10, %rsi
	adcq	%rcx, %r10
	mulxq	1192(%rsp), %rcx, %r12
	adcq	%rsi, %rcx
	movq	%r8, 1072(%rsp)
	mulxq	1200(%rsp), %rsi, %r8
	adcq	%r12, %rsi
	movq	%r11, 1176(%rsp)
	mulxq	1168(%rsp), %r12, %r11
	adcq	%r8, %r12
	movq	%rdi, 1168(%rsp)
	mulxq	1160(%rsp), %r8, %rdi
	adcq	%r11, %r8
	adcq	$0, %rdi
	addq	%r9, %rbx
	adcq	%rax, %rbp
	adcq	%r10, %r14
	adcq	%rcx, %r15
	adcq	%rsi, %r13
	adcq	1168(%rsp), %r12
	adcq	1176(%rsp), %r8
	adcq	$0, %rdi
	movq	1376(%rsp), %rax
	addq	%rbp, %rax
	movq	1104(%rsp), %rcx
	adcq	%r14, %rcx
	movq	1096(%rsp), %r9
	adcq	%r15, %r9
	movq	1088(%rsp), %r10
	adcq	%r13, %r10
	movq	1080(%rsp), %r11
	adcq	%r12, %r11
	movq	1072(%rsp), %rsi
	adcq	%r8, %rsi
	adcq	%rdi, %rbx
	movq	%r15, 1064(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%r14, 1072(%rsp)
	movq	%r13, %r14
	andq	.Lp448_mxaa_constant1(%rip), %r14
	addq	%r14, %r10
	adcq	%r12, %r11
	adcq	%r8, %rsi
	adcq	%rdi, %rbx
	adcq	$0, %r15
	movq	%r13, %r14
	shrdq	$32, %r12, %r14
	shrdq	$32, %r8, %r12
	shrdq	$32, %rdi, %r8
	shrdq	$32, %rbp, %rdi
	movq	%r15, 1080(%rsp)
	movq	1072(%rsp), %r15
	shrdq	$32, %r15, %rbp
	movq	%rbx, 1088(%rsp)
	movq	1064(%rsp), %rbx
	shrdq	$32, %rbx, %r15
	shrdq	$32, %r13, %rbx
	addq	%r14, %rax
	adcq	%r12, %rcx
	adcq	%r8, %r9
	adcq	%rdi, %r10
	adcq	%rbp, %r11
	adcq	%r15, %rsi
	adcq	1088(%rsp), %rbx
	movq	1080(%rsp), %r8
	adcq	$0, %r8
	movq	%r8, %rdi
	shlq	$32, %rdi
	addq	%r8, %rax
	adcq	$0, %rcx
	adcq	$0, %r9
	adcq	%rdi, %r10
	adcq	$0, %r11
	adcq	$0, %rsi
	adcq	$0, %rbx
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%r8, %rdi
	shlq	$32, %rdi
	addq	%r8, %rax
	adcq	$0, %rcx
	adcq	$0, %r9
	adcq	%rdi, %r10
	movq	%rax, 8(%rsp)
	movq	%rcx, 16(%rsp)
	movq	%r9, 24(%rsp)
	movq	%r10, 32(%rsp)
	movq	%r11, 40(%rsp)
	movq	%rsi, 48(%rsp)
	movq	%rbx, 56(%rsp)
	/* Z2 = e * h */
	movq	1272(%rsp), %rdx
	mulxq	1336(%rsp), %rax, %rcx
	mulxq	1328(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1320(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1312(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	1304(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	1296(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	1288(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	1280(%rsp), %rdx
	mulxq	1336(%rsp), %rdi, %r12
	mulxq	1328(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	1320(%rsp), %r14, %r15
	adcq	%r12, %r14
	mulxq	1312(%rsp), %r12, %rbp
	adcq	%r15, %r12
	movq	%r8, 1064(%rsp)
	mulxq	1304(%rsp), %r15, %r8
	adcq	%rbp, %r15
	movq	%rbx, 1072(%rsp)
	mulxq	1296(%rsp), %rbp, %rbx
	adcq	%r8, %rbp
	movq	%rsi, 1080(%rsp)
	mulxq	1288(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	adcq	$0, %rsi
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	adcq	1080(%rsp), %rbp
	adcq	1072(%rsp), %r8
	adcq	$0, %rsi
	movq	1264(%rsp), %rdx
	mulxq	1336(%rsp), %rdi, %rbx
	mulxq	1328(%rsp), %r12, %r13
	addq	%r13, %rdi
	mulxq	1320(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	1312(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%rax, 1072(%rsp)
	mulxq	1304(%rsp), %r14, %rax
	adcq	%r15, %r14
	movq	%rsi, 1080(%rsp)
	mulxq	1296(%rsp), %r15, %rsi
	adcq	%rax, %r15
	movq	%r8, 1088(%rsp)
	mulxq	1288(%rsp), %rax, %r8
	adcq	%rsi, %rax
	adcq	$0, %r8
	addq	%r12, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rbp
	adcq	1088(%rsp), %r15
	adcq	1080(%rsp), %rax
	adcq	$0, %r8
	movq	1256(%rsp), %rdx
	mulxq	1336(%rsp), %rsi, %rdi
	mulxq	1328(%rsp), %rbx, %r12
	addq	%r12, %rsi
	mulxq	1320(%rsp), %r12, %r13
	adcq	%rdi, %r12
	mulxq	1312(%rsp), %rdi, %r14
	adcq	%r13, %rdi
	movq	%r9, 1080(%rsp)
	mulxq	1304(%rsp), %r13, %r9
	adcq	%r14, %r13
	movq	%r8, 1088(%rsp)
	mulxq	1296(%rsp), %r14, %r8
	adcq	%r9, %r14
	movq	%rax, 1096(%rsp)
	mulxq	1288(%rsp), %r9, %rax
	adcq	%r8, %r9
	adcq	$0, %rax
	addq	%rbx, %rcx
	adcq	%rsi, %r10
	adcq	%r12, %r11
	adcq	%rdi, %rbp
	adcq	%r13, %r15
	adcq	1096(%rsp), %r14
	adcq	1088(%rsp), %r9
	adcq	$0, %rax
	movq	1248(%rsp), %rdx
	mulxq	1336(%rsp), %r8, %rsi
	mulxq	1328(%rsp), %rdi, %rbx
	addq	%rbx, %r8
	mulxq	1320(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	1312(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	movq	%rcx, 1088(%rsp)
	mulxq	1304(%rsp), %r12, %rcx
	adcq	%r13, %r12
	movq	%rax, 1096(%rsp)
	mulxq	1296(%rsp), %r13, %rax
	adcq	%rcx, %r13
	movq	%r9, 1104(%rsp)
	mulxq	1288(%rsp), %rcx, %r9
	adcq	%rax, %rcx
	adcq	$0, %r9
	addq	%rdi, %r10
	adcq	%r8, %r11
	adcq	%rbx, %rbp
	adcq	%rsi, %r15
	adcq	%r12, %r14
	adcq	1104(%rsp), %r13
	adcq	1096(%rsp), %rcx
	adcq	$0, %r9
	movq	1240(%rsp), %rdx
	mulxq	1336(%rsp), %rax, %r8
	mulxq	1328(%rsp), %rsi, %rdi
	addq	%rdi, %rax
	mulxq	1320(%rsp), %rdi, %rbx
	adcq	%r8, %rdi
	mulxq	1312(%rsp), %r8, %r12
	adcq	%rbx, %r8
	movq	%r10, 1096(%rsp)
	mulxq	1304(%rsp), %rbx, %r10
	adcq	%r12, %rbx
	movq	%r9, 1104(%rsp)
	mulxq	1296(%rsp), %r12, %r9
	adcq	%r10, %r12
	movq	%rcx, 1160(%rsp)
	mulxq	1288(%rsp), %r10, %rcx
	adcq	%r9, %r10
	adcq	$0, %rcx
	addq	%rsi, %r11
	adcq	%rax, %rbp
	adcq	%rdi, %r15
	adcq	%r8, %r14
	adcq	%rbx, %r13
	adcq	1160(%rsp), %r12
	adcq	1104(%rsp), %r10
	adcq	$0, %rcx
.Lp448_mxaa_scalarmult_base_step1_5:
	movq	1232(%rsp), %rdx
	mulxq	1336(%rsp), %rax, %r8
	mulxq	1328(%rsp), %r9, %rsi
	addq	%rsi, %rax
	mulxq	1320(%rsp), %rsi, %rdi
	adcq	%r8, %rsi
	mulxq	1312(%rsp), %r8, %rbx
	adcq	%rdi, %r8
	movq	%r11, 1104(%rsp)
	mulxq	1304(%rsp), %rdi, %r11
	adcq	%rbx, %rdi
	movq	%rcx, 1160(%rsp)
	mulxq	1296(%rsp), %rbx, %rcx
	adcq	%r11, %rbx
	movq	%r10, 1168(%rsp)
	mulxq	1288(%rsp), %r11, %r10
	adcq	%rcx, %r11
	adcq	$0, %r10
	addq	%r9, %rbp
	adcq	%rax, %r15
	adcq	%rsi, %r14
	adcq	%r8, %r13
	adcq	%rdi, %r12
	adcq	1168(%rsp), %rbx
	adcq	1160(%rsp), %r11
	adcq	$0, %r10
	movq	1064(%rsp), %rax
	addq	%r15, %rax
	movq	1072(%rsp), %rcx
	adcq	%r14, %rcx
	movq	1080(%rsp), %r8
	adcq	%r13, %r8
	movq	1088(%rsp), %r9
	adcq	%r12, %r9
	movq	1096(%rsp), %rsi
	adcq	%rbx, %rsi
	movq	1104(%rsp), %rdi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	movq	%r13, 1064(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r14, 1072(%rsp)
	movq	%r12, %r14
	andq	.Lp448_mxaa_constant1(%rip), %r14
	addq	%r14, %r9
	adcq	%rbx, %rsi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	adcq	$0, %r13
	movq	%r12, %r14
	shrdq	$32, %rbx, %r14
	shrdq	$32, %r11, %rbx
	shrdq	$32, %r10, %r11
	shrdq	$32, %r15, %r10
	movq	%r13, 1080(%rsp)
	movq	1072(%rsp), %r13
	shrdq	$32, %r13, %r15
	movq	%rbp, 1088(%rsp)
	movq	1064(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %r12, %rbp
	addq	%r14, %rax
	adcq	%rbx, %rcx
	adcq	%r11, %r8
	adcq	%r10, %r9
	adcq	%r15, %rsi
	adcq	%r13, %rdi
	adcq	1088(%rsp), %rbp
	movq	1080(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	adcq	$0, %rsi
	adcq	$0, %rdi
	adcq	$0, %rbp
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	movq	%rax, 64(%rsp)
	movq	%rcx, 72(%rsp)
	movq	%r8, 80(%rsp)
	movq	%r9, 88(%rsp)
	movq	%rsi, 96(%rsp)
	movq	%rdi, 104(%rsp)
	movq	%rbp, 112(%rsp)
	/* X3 = f^2 */
	movq	1056(%rsp), %rdx
	mulxq	1152(%rsp), %rax, %rcx
	mulxq	1048(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1120(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1128(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	1136(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	1144(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	adcq	$0, %rdi
	movq	1048(%rsp), %rdx
	mulxq	1120(%rsp), %rsi, %rbx
	mulxq	1152(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	1128(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	1136(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	mulxq	1144(%rsp), %r14, %rbp
	adcq	%r15, %r14
	adcq	$0, %rbp
	addq	%r12, %r9
	adcq	%rsi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rdi
	adcq	$0, %rbp
	movq	1152(%rsp), %rdx
	mulxq	1128(%rsp), %rsi, %rbx
	mulxq	1120(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	1136(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	1144(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	adcq	$0, %r15
	addq	%r12, %r10
	adcq	%rsi, %r11
	adcq	%r13, %rdi
	adcq	%rbx, %rbp
	adcq	$0, %r15
	movq	1120(%rsp), %rdx
	mulxq	1136(%rsp), %rsi, %rbx
	mulxq	1128(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	1144(%rsp), %r13, %r14
	adcq	%rbx, %r13
	adcq	$0, %r14
	addq	%r12, %rdi
	adcq	%rsi, %rbp
	adcq	%r13, %r15
	adcq	$0, %r14
	movq	1128(%rsp), %rdx
	mulxq	1144(%rsp), %rsi, %rbx
	mulxq	1136(%rsp), %r12, %r13
	addq	%r13, %rsi
	adcq	$0, %rbx
	addq	%r12, %r15
	adcq	%rsi, %r14
	adcq	$0, %rbx
	movq	1136(%rsp), %rdx
	mulxq	1144(%rsp), %rsi, %r12
	addq	%rsi, %rbx
	adcq	$0, %r12
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%rcx, %rcx
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rdi, %rdi
	adcq	%rbp, %rbp
	adcq	%r15, %r15
	adcq	%r14, %r14
	adcq	%rbx, %rbx
	adcq	%r12, %r12
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	1056(%rsp), %rdx
	movq	%rsi, 1064(%rsp)
	mulxq	%rdx, %r13, %rsi
	addq	%rsi, %r8
	movq	1048(%rsp), %rdx
	movq	%r8, 1056(%rsp)
	mulxq	%rdx, %rsi, %r8
	adcq	%rsi, %rax
	adcq	%r8, %r9
	movq	1152(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rcx
	adcq	%rsi, %r10
	movq	1120(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r11
	adcq	%rsi, %rdi
	movq	1128(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rbp
	adcq	%rsi, %r15
	movq	1136(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r14
	adcq	%rsi, %rbx
	movq	1144(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r12
	adcq	1064(%rsp), %rsi
	addq	%rdi, %r13
	movq	1056(%rsp), %r8
	adcq	%rbp, %r8
	adcq	%r15, %rax
	adcq	%r14, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	movq	%r15, 1048(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%rbp, 1056(%rsp)
	movq	%r14, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	adcq	$0, %r15
	movq	%r14, %rbp
	shrdq	$32, %rbx, %rbp
	shrdq	$32, %r12, %rbx
	shrdq	$32, %rsi, %r12
	shrdq	$32, %rdi, %rsi
	movq	%r15, 1064(%rsp)
	movq	1056(%rsp), %r15
	shrdq	$32, %r15, %rdi
	movq	%r11, 1072(%rsp)
	movq	1048(%rsp), %r11
	shrdq	$32, %r11, %r15
	shrdq	$32, %r14, %r11
	addq	%rbp, %r13
	adcq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%rsi, %r9
	adcq	%rdi, %rcx
	adcq	%r15, %r10
	adcq	1072(%rsp), %r11
	movq	1064(%rsp), %rsi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	movq	%r13, 120(%rsp)
	movq	%r8, 128(%rsp)
	movq	%rax, 136(%rsp)
	movq	%r9, 144(%rsp)
	movq	%rcx, 152(%rsp)
	movq	%r10, 160(%rsp)
	movq	%r11, 168(%rsp)
	/* Z3 = 5 gg */
	movl	$0x5, %edx
	mulxq	1368(%rsp), %rax, %rcx
	mulxq	1360(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1352(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1344(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	1112(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	1224(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	1216(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	%rbx, %rdi
	shlq	$32, %rdi
	addq	%rbx, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rdi, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	adcq	$0, %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rbx, %rcx
	movq	%r8, 176(%rsp)
	movq	%rax, 184(%rsp)
	movq	%r9, 192(%rsp)
	movq	%rcx, 200(%rsp)
	movq	%r10, 208(%rsp)
	movq	%r11, 216(%rsp)
	movq	%rsi, 224(%rsp)
.Lp448_mxaa_scalarmult_base_step1_end:
	subq	$1, 352(%rsp)
	jnc	.Lp448_mxaa_scalarmult_base_loop1
	movq	$1, 352(%rsp)
	.p2align	6
.Lp448_mxaa_scalarmult_base_loop2:
	/* swap = this bit of the scalar xor the one before */
	movq	352(%rsp), %rax
	shrq	$6, %rax
	movq	288(%rsp,%rax,8), %rax
	movq	352(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	344(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 344(%rsp)
.Lp448_mxaa_scalarmult_base_step2:
	/* a = X2 + Z2 */
	movq	8(%rsp), %rax
	addq	64(%rsp), %rax
	movq	16(%rsp), %rcx
	adcq	72(%rsp), %rcx
	movq	24(%rsp), %r8
	adcq	80(%rsp), %r8
	movq	32(%rsp), %r9
	adcq	88(%rsp), %r9
	movq	40(%rsp), %r10
	adcq	96(%rsp), %r10
	movq	48(%rsp), %r11
	adcq	104(%rsp), %r11
	movq	56(%rsp), %rsi
	adcq	112(%rsp), %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rbx, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	adcq	$0, %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rbx, %r9
	/* b = X2 - Z2 */
	movq	8(%rsp), %rdi
	subq	64(%rsp), %rdi
	movq	16(%rsp), %rbx
	sbbq	72(%rsp), %rbx
	movq	24(%rsp), %r12
	sbbq	80(%rsp), %r12
	movq	32(%rsp), %r13
	sbbq	88(%rsp), %r13
	movq	40(%rsp), %r14
	sbbq	96(%rsp), %r14
	movq	48(%rsp), %r15
	sbbq	104(%rsp), %r15
	movq	56(%rsp), %rbp
	sbbq	112(%rsp), %rbp
	movq	%rsi, 1048(%rsp)
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%r11, 1056(%rsp)
	movq	%rsi, %r11
	shlq	$32, %r11
	subq	%rsi, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%r11, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	sbbq	$0, %rbp
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%r11, %rsi
	shlq	$32, %rsi
	subq	%r11, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%rsi, %r13
	/* c = X3 + Z3 */
	movq	120(%rsp), %r11
	addq	176(%rsp), %r11
	movq	128(%rsp), %rsi
	adcq	184(%rsp), %rsi
	movq	%rbp, 1064(%rsp)
	movq	136(%rsp), %rbp
	adcq	192(%rsp), %rbp
	movq	%r15, 1072(%rsp)
	movq	144(%rsp), %r15
	adcq	200(%rsp), %r15
	movq	%r14, 1080(%rsp)
	movq	152(%rsp), %r14
	adcq	208(%rsp), %r14
	movq	%r13, 1088(%rsp)
	movq	160(%rsp), %r13
	adcq	216(%rsp), %r13
	movq	%r12, 1096(%rsp)
	movq	168(%rsp), %r12
	adcq	224(%rsp), %r12
	movq	%rbx, 1104(%rsp)
	movl	$0x0, %ebx
	adcq	$0, %rbx
	movq	%rdi, 1112(%rsp)
	movq	%rbx, %rdi
	shlq	$32, %rdi
	addq	%rbx, %r11
	adcq	$0, %rsi
	adcq	$0, %rbp
	adcq	%rdi, %r15
	adcq	$0, %r14
	adcq	$0, %r13
	adcq	$0, %r12
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r11
	adcq	$0, %rsi
	adcq	$0, %rbp
	adcq	%rbx, %r15
	/* d = X3 - Z3 */
	movq	120(%rsp), %rdi
	subq	176(%rsp), %rdi
	movq	128(%rsp), %rbx
	sbbq	184(%rsp), %rbx
	movq	%r12, 1120(%rsp)
	movq	136(%rsp), %r12
	sbbq	192(%rsp), %r12
	movq	%r13, 1128(%rsp)
	movq	144(%rsp), %r13
	sbbq	200(%rsp), %r13
	movq	%r10, 1136(%rsp)
	movq	152(%rsp), %r10
	sbbq	208(%rsp), %r10
	movq	%r14, 1144(%rsp)
	movq	160(%rsp), %r14
	sbbq	216(%rsp), %r14
	movq	%r9, 1152(%rsp)
	movq	168(%rsp), %r9
	sbbq	224(%rsp), %r9
	movq	%r15, 1160(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%r8, 1168(%rsp)
	movq	%r15, %r8
	shlq	$32, %r8
	subq	%r15, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%r8, %r13
	sbbq	$0, %r10
	sbbq	$0, %r14
	sbbq	$0, %r9
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%r8, %r15
	shlq	$32, %r15
	subq	%r8, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%r15, %r13
	/* s = c if swap else a */
	movq	0(%rsp), %r8
	btq	$0, %r8
.Lp448_mxaa_scalarmult_base_step2_1:
	cmovcq	%r11, %rax
	cmovcq	%rsi, %rcx
	movq	1168(%rsp), %r11
	cmovcq	%rbp, %r11
	movq	1152(%rsp), %rsi
	cmovcq	1160(%rsp), %rsi
	movq	1136(%rsp), %r15
	cmovcq	1144(%rsp), %r15
	movq	1056(%rsp), %rbp
	cmovcq	1128(%rsp), %rbp
	movq	1048(%rsp), %r8
	cmovcq	1120(%rsp), %r8
	/* aa = s^2 */
	movq	%rax, %rdx
	movq	%r9, 1048(%rsp)
	mulxq	%r11, %rax, %r9
	movq	%r14, 1056(%rsp)
	movq	%r10, 1120(%rsp)
	mulxq	%rcx, %r14, %r10
	addq	%r10, %rax
	movq	%r13, 1128(%rsp)
	mulxq	%rsi, %r10, %r13
	adcq	%r9, %r10
	movq	%r12, 1136(%rsp)
	mulxq	%r15, %r9, %r12
	adcq	%r13, %r9
	movq	%rbx, 1144(%rsp)
	mulxq	%rbp, %r13, %rbx
	adcq	%r12, %r13
	movq	%rdi, 1152(%rsp)
	mulxq	%r8, %r12, %rdi
	adcq	%rbx, %r12
	adcq	$0, %rdi
	movq	%rdx, %rbx
	movq	%rcx, %rdx
	movq	%rsi, 1160(%rsp)
	mulxq	%rsi, %rcx, %rsi
	movq	%rbx, 1168(%rsp)
	movq	%r11, 1176(%rsp)
	mulxq	%r11, %rbx, %r11
	addq	%r11, %rcx
	movq	%r15, 1184(%rsp)
	mulxq	%r15, %r11, %r15
	adcq	%rsi, %r11
	movq	%rbp, 1192(%rsp)
	mulxq	%rbp, %rsi, %rbp
	adcq	%r15, %rsi
	movq	%r8, 1200(%rsp)
	mulxq	%r8, %r15, %r8
	adcq	%rbp, %r15
	adcq	$0, %r8
	addq	%rbx, %r10
	adcq	%rcx, %r9
	adcq	%r11, %r13
	adcq	%rsi, %r12
	adcq	%r15, %rdi
	adcq	$0, %r8
	movq	%rdx, %rcx
	movq	1176(%rsp), %rdx
	mulxq	1184(%rsp), %r11, %rsi
	mulxq	1160(%rsp), %rbx, %r15
	addq	%r15, %r11
	mulxq	1192(%rsp), %r15, %rbp
	adcq	%rsi, %r15
	movq	%rcx, 1208(%rsp)
	mulxq	1200(%rsp), %rsi, %rcx
	adcq	%rbp, %rsi
	adcq	$0, %rcx
	addq	%rbx, %r13
	adcq	%r11, %r12
	adcq	%r15, %rdi
	adcq	%rsi, %r8
	adcq	$0, %rcx
	movq	1160(%rsp), %rdx
	mulxq	1192(%rsp), %r11, %rsi
	mulxq	1184(%rsp), %rbx, %r15
	addq	%r15, %r11
	mulxq	1200(%rsp), %r15, %rbp
	adcq	%rsi, %r15
	adcq	$0, %rbp
	addq	%rbx, %rdi
	adcq	%r11, %r8
	adcq	%r15, %rcx
	adcq	$0, %rbp
	movq	1184(%rsp), %rdx
	mulxq	1200(%rsp), %r11, %rsi
	mulxq	1192(%rsp), %rbx, %r15
	addq	%r15, %r11
	adcq	$0, %rsi
	addq	%rbx, %rcx
	adcq	%r11, %rbp
	adcq	$0, %rsi
	movq	1192(%rsp), %rdx
	mulxq	1200(%rsp), %r11, %rbx
	addq	%r11, %rsi
	adcq	$0, %rbx
	addq	%r14, %r14
	adcq	%rax, %rax
	adcq	%r10, %r10
	adcq	%r9, %r9
	adcq	%r13, %r13
	adcq	%r12, %r12
	adcq	%rdi, %rdi
	adcq	%r8, %r8
	adcq	%rcx, %rcx
	adcq	%rbp, %rbp
	adcq	%rsi, %rsi
	adcq	%rbx, %rbx
	movl	$0x0, %r11d
	adcq	$0, %r11
.Lp448_mxaa_scalarmult_base_step2_2:
	movq	1168(%rsp), %rdx
	movq	%r11, 1216(%rsp)
	mulxq	%rdx, %r15, %r11
	addq	%r11, %r14
	movq	1208(%rsp), %rdx
	movq	%r14, 1168(%rsp)
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %rax
	adcq	%r14, %r10
	movq	1176(%rsp), %rdx
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %r9
	adcq	%r14, %r13
	movq	1160(%rsp), %rdx
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %r12
	adcq	%r14, %rdi
	movq	1184(%rsp), %rdx
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %r8
	adcq	%r14, %rcx
	movq	1192(%rsp), %rdx
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %rbp
	adcq	%r14, %rsi
	movq	1200(%rsp), %rdx
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %rbx
	adcq	1216(%rsp), %r14
	addq	%rdi, %r15
	movq	1168(%rsp), %r11
	adcq	%r8, %r11
	adcq	%rcx, %rax
	adcq	%rbp, %r10
	adcq	%rsi, %r9
	adcq	%rbx, %r13
	adcq	%r14, %r12
	movq	%rcx, 1160(%rsp)
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%r8, 1168(%rsp)
	movq	%rbp, %r8
	andq	.Lp448_mxaa_constant1(%rip), %r8
	addq	%r8, %r10
	adcq	%rsi, %r9
	adcq	%rbx, %r13
	adcq	%r14, %r12
	adcq	$0, %rcx
	movq	%rbp, %r8
	shrdq	$32, %rsi, %r8
	shrdq	$32, %rbx, %rsi
	shrdq	$32, %r14, %rbx
	shrdq	$32, %rdi, %r14
	movq	%rcx, 1176(%rsp)
	movq	1168(%rsp), %rcx
	shrdq	$32, %rcx, %rdi
	movq	%r12, 1184(%rsp)
	movq	1160(%rsp), %r12
	shrdq	$32, %r12, %rcx
	shrdq	$32, %rbp, %r12
	addq	%r8, %r15
	adcq	%rsi, %r11
	adcq	%rbx, %rax
	adcq	%r14, %r10
	adcq	%rdi, %r9
	adcq	%rcx, %r13
	adcq	1184(%rsp), %r12
	movq	1176(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %r15
	adcq	$0, %r11
	adcq	$0, %rax
	adcq	%r8, %r10
	adcq	$0, %r9
	adcq	$0, %r13
	adcq	$0, %r12
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %r15
	adcq	$0, %r11
	adcq	$0, %rax
	adcq	%r8, %r10
	/* t = d if swap else b */
	movq	0(%rsp), %rcx
	btq	$0, %rcx
	movq	1112(%rsp), %rcx
	cmovcq	1152(%rsp), %rcx
	movq	1104(%rsp), %r8
	cmovcq	1144(%rsp), %r8
	movq	1096(%rsp), %rsi
	cmovcq	1136(%rsp), %rsi
	movq	1088(%rsp), %rdi
	cmovcq	1128(%rsp), %rdi
	movq	1080(%rsp), %rbx
	cmovcq	1120(%rsp), %rbx
	movq	1072(%rsp), %r14
	cmovcq	1056(%rsp), %r14
	movq	1064(%rsp), %rbp
	cmovcq	1048(%rsp), %rbp
	/* bb = t^2 */
	movq	%rcx, %rdx
	movq	%r12, 1048(%rsp)
	mulxq	%rsi, %rcx, %r12
	movq	%r13, 1056(%rsp)
	movq	%r9, 1064(%rsp)
	mulxq	%r8, %r13, %r9
	addq	%r9, %rcx
	movq	%r10, 1072(%rsp)
	mulxq	%rdi, %r9, %r10
	adcq	%r12, %r9
	movq	%rax, 1080(%rsp)
	mulxq	%rbx, %r12, %rax
	adcq	%r10, %r12
	movq	%r11, 1088(%rsp)
	mulxq	%r14, %r10, %r11
	adcq	%rax, %r10
	movq	%r15, 1096(%rsp)
	mulxq	%rbp, %rax, %r15
	adcq	%r11, %rax
	adcq	$0, %r15
	movq	%rdx, %r11
	movq	%r8, %rdx
	movq	%rdi, 1104(%rsp)
	mulxq	%rdi, %r8, %rdi
	movq	%r11, 1112(%rsp)
	movq	%rsi, 1120(%rsp)
	mulxq	%rsi, %r11, %rsi
	addq	%rsi, %r8
	movq	%rbx, 1128(%rsp)
	mulxq	%rbx, %rsi, %rbx
	adcq	%rdi, %rsi
	movq	%r14, 1136(%rsp)
	mulxq	%r14, %rdi, %r14
	adcq	%rbx, %rdi
	movq	%rbp, 1144(%rsp)
	mulxq	%rbp, %rbx, %rbp
	adcq	%r14, %rbx
	adcq	$0, %rbp
	addq	%r11, %r9
	adcq	%r8, %r12
	adcq	%rsi, %r10
	adcq	%rdi, %rax
	adcq	%rbx, %r15
	adcq	$0, %rbp
	movq	%rdx, %r8
	movq	1120(%rsp), %rdx
	mulxq	1128(%rsp), %r11, %rsi
	mulxq	1104(%rsp), %rdi, %rbx
	addq	%rbx, %r11
	mulxq	1136(%rsp), %rbx, %r14
	adcq	%rsi, %rbx
	movq	%r8, 1152(%rsp)
	mulxq	1144(%rsp), %rsi, %r8
	adcq	%r14, %rsi
	adcq	$0, %r8
	addq	%rdi, %r10
	adcq	%r11, %rax
	adcq	%rbx, %r15
	adcq	%rsi, %rbp
	adcq	$0, %r8
	movq	1104(%rsp), %rdx
	mulxq	1136(%rsp), %r11, %rsi
	mulxq	1128(%rsp), %rdi, %rbx
	addq	%rbx, %r11
	mulxq	1144(%rsp), %rbx, %r14
	adcq	%rsi, %rbx
	adcq	$0, %r14
	addq	%rdi, %r15
	adcq	%r11, %rbp
	adcq	%rbx, %r8
	adcq	$0, %r14
	movq	1128(%rsp), %rdx
	mulxq	1144(%rsp), %r11, %rsi
	mulxq	1136(%rsp), %rdi, %rbx
	addq	%rbx, %r11
	adcq	$0, %rsi
	addq	%rdi, %r8
	adcq	%r11, %r14
	adcq	$0, %rsi
	movq	1136(%rsp), %rdx
	mulxq	1144(%rsp), %r11, %rdi
	addq	%r11, %rsi
	adcq	$0, %rdi
	addq	%r13, %r13
	adcq	%rcx, %rcx
	adcq	%r9, %r9
	adcq	%r12, %r12
	adcq	%r10, %r10
	adcq	%rax, %rax
	adcq	%r15, %r15
	adcq	%rbp, %rbp
	adcq	%r8, %r8
	adcq	%r14, %r14
	adcq	%rsi, %rsi
	adcq	%rdi, %rdi
	movl	$0x0, %r11d
	adcq	$0, %r11
.Lp448_mxaa_scalarmult_base_step2_3:
	movq	1112(%rsp), %rdx
	movq	%r11, 1160(%rsp)
	mulxq	%rdx, %rbx, %r11
	addq	%r11, %r13
	movq	1152(%rsp), %rdx
	movq	%r13, 1112(%rsp)
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %rcx
	adcq	%r13, %r9
	movq	1120(%rsp), %rdx
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %r12
	adcq	%r13, %r10
	movq	1104(%rsp), %rdx
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %rax
	adcq	%r13, %r15
	movq	1128(%rsp), %rdx
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %rbp
	adcq	%r13, %r8
	movq	1136(%rsp), %rdx
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %r14
	adcq	%r13, %rsi
	movq	1144(%rsp), %rdx
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %rdi
	adcq	1160(%rsp), %r13
	addq	%r15, %rbx
	movq	1112(%rsp), %r11
	adcq	%rbp, %r11
	adcq	%r8, %rcx
	adcq	%r14, %r9
	adcq	%rsi, %r12
	adcq	%rdi, %r10
	adcq	%r13, %rax
	movq	%r8, 1104(%rsp)
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%rbp, 1112(%rsp)
	movq	%r14, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r9
	adcq	%rsi, %r12
	adcq	%rdi, %r10
	adcq	%r13, %rax
	adcq	$0, %r8
	movq	%r14, %rbp
	shrdq	$32, %rsi, %rbp
	shrdq	$32, %rdi, %rsi
	shrdq	$32, %r13, %rdi
	shrdq	$32, %r15, %r13
	movq	%r8, 1120(%rsp)
	movq	1112(%rsp), %r8
	shrdq	$32, %r8, %r15
	movq	%rax, 1128(%rsp)
	movq	1104(%rsp), %rax
	shrdq	$32, %rax, %r8
	shrdq	$32, %r14, %rax
	addq	%rbp, %rbx
	adcq	%rsi, %r11
	adcq	%rdi, %rcx
	adcq	%r13, %r9
	adcq	%r15, %r12
	adcq	%r8, %r10
	adcq	1128(%rsp), %rax
	movq	1120(%rsp), %r8
	adcq	$0, %r8
	movq	%r8, %rsi
	shlq	$32, %rsi
	addq	%r8, %rbx
	adcq	$0, %r11
	adcq	$0, %rcx
	adcq	%rsi, %r9
	adcq	$0, %r12
	adcq	$0, %r10
	adcq	$0, %rax
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%r8, %rsi
	shlq	$32, %rsi
	addq	%r8, %rbx
	adcq	$0, %r11
	adcq	$0, %rcx
	adcq	%rsi, %r9
	/* e = aa - bb */
	movq	1096(%rsp), %r8
	subq	%rbx, %r8
	movq	1088(%rsp), %rsi
	sbbq	%r11, %rsi
	movq	1080(%rsp), %rdi
	sbbq	%rcx, %rdi
	movq	1072(%rsp), %r13
	sbbq	%r9, %r13
	movq	1064(%rsp), %r14
	sbbq	%r12, %r14
	movq	1056(%rsp), %r15
	sbbq	%r10, %r15
	movq	1048(%rsp), %rbp
	sbbq	%rax, %rbp
	movq	%rax, 1104(%rsp)
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%r10, 1112(%rsp)
	movq	%rax, %r10
	shlq	$32, %r10
	subq	%rax, %r8
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	sbbq	%r10, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	sbbq	$0, %rbp
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %r10
	shlq	$32, %r10
	subq	%rax, %r8
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	sbbq	%r10, %r13
	/* h = bb + 39082 e */
	movl	$0x98aa, %edx
	mulxq	%rsi, %rax, %r10
	movq	%rsi, 1120(%rsp)
	movq	%r8, 1128(%rsp)
	mulxq	%r8, %rsi, %r8
	addq	%r8, %rax
	movq	%rdi, 1136(%rsp)
	mulxq	%rdi, %r8, %rdi
	adcq	%r10, %r8
	movq	%r13, 1144(%rsp)
	mulxq	%r13, %r10, %r13
	adcq	%rdi, %r10
	movq	%r14, 1152(%rsp)
	mulxq	%r14, %rdi, %r14
	adcq	%r13, %rdi
	movq	%r15, 1160(%rsp)
	mulxq	%r15, %r13, %r15
	adcq	%r14, %r13
	movq	%rbp, 1168(%rsp)
	mulxq	%rbp, %r14, %rbp
	adcq	%r15, %r14
	adcq	$0, %rbp
	addq	%rbx, %rsi
	adcq	%r11, %rax
	adcq	%rcx, %r8
	adcq	%r9, %r10
	adcq	%r12, %rdi
	adcq	1112(%rsp), %r13
	adcq	1104(%rsp), %r14
	adcq	$0, %rbp
	movq	%rbp, %r15
	shlq	$32, %r15
	addq	%rbp, %rsi
	adcq	$0, %rax
	adcq	$0, %r8
	adcq	%r15, %r10
	adcq	$0, %rdi
	adcq	$0, %r13
	adcq	$0, %r14
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%r15, %rbp
	shlq	$32, %rbp
	addq	%r15, %rsi
	adcq	$0, %rax
	adcq	$0, %r8
	adcq	%rbp, %r10
	/* X2 = aa * bb */
	movq	1096(%rsp), %rdx
	mulxq	%r11, %r15, %rbp
	movq	%r14, 1176(%rsp)
	movq	%r13, 1184(%rsp)
	mulxq	%rbx, %r14, %r13
	addq	%r13, %r15
	movq	%rdi, 1192(%rsp)
	mulxq	%rcx, %r13, %rdi
	adcq	%rbp, %r13
	movq	%r10, 1200(%rsp)
	mulxq	%r9, %rbp, %r10
	adcq	%rdi, %rbp
	movq	%r8, 1208(%rsp)
	mulxq	%r12, %rdi, %r8
	adcq	%r10, %rdi
	movq	%rsi, 1216(%rsp)
	mulxq	1112(%rsp), %r10, %rsi
	adcq	%r8, %r10
	movq	%rax, 1224(%rsp)
	mulxq	1104(%rsp), %r8, %rax
	adcq	%rsi, %r8
	adcq	$0, %rax
	movq	1088(%rsp), %rdx
	movq	%r14, 1096(%rsp)
	mulxq	%r11, %rsi, %r14
	movq	%rbx, 1232(%rsp)
	movq	%r11, 1240(%rsp)
	mulxq	%rbx, %rbx, %r11
	addq	%r11, %rsi
	movq	%rcx, 1248(%rsp)
	mulxq	%rcx, %r11, %rcx
	adcq	%r14, %r11
	movq	%r9, 1256(%rsp)
	mulxq	%r9, %r14, %r9
	adcq	%rcx, %r14
	movq	%r12, 1264(%rsp)
	mulxq	%r12, %rcx, %r12
	adcq	%r9, %rcx
	movq	%rax, 1272(%rsp)
	mulxq	1112(%rsp), %r9, %rax
	adcq	%r12, %r9
	movq	%r8, 1280(%rsp)
	mulxq	1104(%rsp), %r12, %r8
	adcq	%rax, %r12
	adcq	$0, %r8
	addq	%rbx, %r15
	adcq	%rsi, %r13
	adcq	%r11, %rbp
	adcq	%r14, %rdi
	adcq	%rcx, %r10
	adcq	1280(%rsp), %r9
	adcq	1272(%rsp), %r12
	adcq	$0, %r8
	movq	1080(%rsp), %rdx
	mulxq	1240(%rsp), %rax, %rcx
	mulxq	1232(%rsp), %r11, %rsi
	addq	%rsi, %rax
	mulxq	1248(%rsp), %rsi, %rbx
	adcq	%rcx, %rsi
	mulxq	1256(%rsp), %rcx, %r14
	adcq	%rbx, %rcx
	movq	%r15, 1088(%rsp)
	mulxq	1264(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%r8, 1272(%rsp)
	mulxq	1112(%rsp), %r14, %r8
	adcq	%r15, %r14
	movq	%r12, 1280(%rsp)
	mulxq	1104(%rsp), %r15, %r12
	adcq	%r8, %r15
	adcq	$0, %r12
	addq	%r11, %r13
	adcq	%rax, %rbp
	adcq	%rsi, %rdi
	adcq	%rcx, %r10
	adcq	%rbx, %r9
	adcq	1280(%rsp), %r14
	adcq	1272(%rsp), %r15
	adcq	$0, %r12
	movq	1072(%rsp), %rdx
	mulxq	1240(%rsp), %rax, %rcx
	mulxq	1232(%rsp), %r8, %r11
	addq	%r11, %rax
	mulxq	1248(%rsp), %r11, %rsi
	adcq	%rcx, %r11
	mulxq	1256(%rsp), %rcx, %rbx
	adcq	%rsi, %rcx
	movq	%r13, 1080(%rsp)
	mulxq	1264(%rsp), %rsi, %r13
	adcq	%rbx, %rsi
	movq	%r12, 1272(%rsp)
	mulxq	1112(%rsp), %rbx, %r12
	adcq	%r13, %rbx
	movq	%rbx, 1280(%rsp)
	mulxq	1104(%rsp), %r13, %rbx
	adcq	%r12, %r13
	adcq	$0, %rbx
	addq	%r8, %rbp
	adcq	%rax, %rdi
	adcq	%r11, %r10
	adcq	%rcx, %r9
	adcq	%rsi, %r14
	adcq	1280(%rsp), %r15
	adcq	1272(%rsp), %r13
	adcq	$0, %rbx
	movq	1064(%rsp), %rdx
	mulxq	1240(%rsp), %rax, %rcx
	mulxq	1232(%rsp), %r8, %r11
	addq	%r11, %rax
	mulxq	1248(%rsp), %r11, %rsi
	adcq	%rcx, %r11
	mulxq	1256(%rsp), %rcx, %r12
	adcq	%rsi, %rcx
	movq	%rbp, 1072(%rsp)
	mulxq	1264(%rsp), %rsi, %rbp
	adcq	%r12, %rsi
	movq	%rbx, 1272(%rsp)
	mulxq	1112(%rsp), %r12, %rbx
	adcq	%rbp, %r12
	movq	%r12, 1280(%rsp)
	mulxq	1104(%rsp), %rbp, %r12
	adcq	%rbx, %rbp
	adcq	$0, %r12
	addq	%r8, %rdi
	adcq	%rax, %r10
	adcq	%r11, %r9
	adcq	%rcx, %r14
	adcq	%rsi, %r15
	adcq	1280(%rsp), %r13
	adcq	1272(%rsp), %rbp
	adcq	$0, %r12
	movq	1056(%rsp), %rdx
	mulxq	1240(%rsp), %rax, %rcx
	mulxq	1232(%rsp), %r8, %r11
	addq	%r11, %rax
	mulxq	1248(%rsp), %r11, %rsi
	adcq	%rcx, %r11
	mulxq	1256(%rsp), %rcx, %rbx
	adcq	%rsi, %rcx
	movq	%rdi, 1064(%rsp)
	mulxq	1264(%rsp), %rsi, %rdi
	adcq	%rbx, %rsi
	movq	%r12, 1272(%rsp)
	mulxq	1112(%rsp), %rbx, %r12
	adcq	%rdi, %rbx
	movq	%rbx, 1280(%rsp)
	mulxq	1104(%rsp), %rdi, %rbx
	adcq	%r12, %rdi
	adcq	$0, %rbx
	addq	%r8, %r10
	adcq	%rax, %r9
	adcq	%r11, %r14
	adcq	%rcx, %r15
	adcq	%rsi, %r13
	adcq	1280(%rsp), %rbp
	adcq	1272(%rsp), %rdi
	adcq	$0, %rbx
.Lp448_mxaa_scalarmult_base_step2_4:
	movq	1048(%rsp), %rdx
	mulxq	1240(%rsp), %rax, %rcx
	mulxq	1232(%rsp), %r8, %r11
	addq	%r11, %rax
	mulxq	1248(%rsp), %r11, %rsi
	adcq	%rcx, %r11
	mulxq	1256(%rsp), %rcx, %r12
	adcq	%rsi, %rcx
	movq	%r10, 1056(%rsp)
	mulxq	1264(%rsp), %rsi, %r10
	adcq	%r12, %rsi
	movq	%rbx, 1232(%rsp)
	mulxq	1112(%rsp), %r12, %rbx
	adcq	%r10, %r12
	movq	%rdi, 1112(%rsp)
	mulxq	1104(%rsp), %r10, %rdi
	adcq	%rbx, %r10
	adcq	$0, %rdi
	addq	%r8, %r9
	adcq	%rax, %r14
	adcq	%r11, %r15
	adcq	%rcx, %r13
	adcq	%rsi, %rbp
	adcq	1112(%rsp), %r12
	adcq	1232(%rsp), %r10
	adcq	$0, %rdi
	movq	1096(%rsp), %rax
	addq	%r14, %rax
	movq	1088(%rsp), %rcx
	adcq	%r15, %rcx
	movq	1080(%rsp), %r8
	adcq	%r13, %r8
	movq	1072(%rsp), %r11
	adcq	%rbp, %r11
	movq	1064(%rsp), %rsi
	adcq	%r12, %rsi
	movq	1056(%rsp), %rbx
	adcq	%r10, %rbx
	adcq	%rdi, %r9
	movq	%r13, 1048(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r15, 1056(%rsp)
	movq	%rbp, %r15
	andq	.Lp448_mxaa_constant1(%rip), %r15
	addq	%r15, %r11
	adcq	%r12, %rsi
	adcq	%r10, %rbx
	adcq	%rdi, %r9
	adcq	$0, %r13
	movq	%rbp, %r15
	shrdq	$32, %r12, %r15
	shrdq	$32, %r10, %r12
	shrdq	$32, %rdi, %r10
	shrdq	$32, %r14, %rdi
	movq	%r13, 1064(%rsp)
	movq	1056(%rsp), %r13
	shrdq	$32, %r13, %r14
	movq	%r9, 1072(%rsp)
	movq	1048(%rsp), %r9
	shrdq	$32, %r9, %r13
	shrdq	$32, %rbp, %r9
	addq	%r15, %rax
	adcq	%r12, %rcx
	adcq	%r10, %r8
	adcq	%rdi, %r11
	adcq	%r14, %rsi
	adcq	%r13, %rbx
	adcq	1072(%rsp), %r9
	movq	1064(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %rdi
	shlq	$32, %rdi
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r11
	adcq	$0, %rsi
	adcq	$0, %rbx
	adcq	$0, %r9
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %rdi
	shlq	$32, %rdi
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r11
	movq	%rax, 8(%rsp)
	movq	%rcx, 16(%rsp)
	movq	%r8, 24(%rsp)
	movq	%r11, 32(%rsp)
	movq	%rsi, 40(%rsp)
	movq	%rbx, 48(%rsp)
	movq	%r9, 56(%rsp)
	/* Z2 = e * h */
	movq	1128(%rsp), %rdx
	mulxq	1224(%rsp), %rax, %rcx
	mulxq	1216(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1208(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1200(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	1192(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	1184(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	1176(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	1120(%rsp), %rdx
	mulxq	1224(%rsp), %rdi, %r12
	mulxq	1216(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	1208(%rsp), %r14, %r15
	adcq	%r12, %r14
	mulxq	1200(%rsp), %r12, %rbp
	adcq	%r15, %r12
	movq	%r8, 1048(%rsp)
	mulxq	1192(%rsp), %r15, %r8
	adcq	%rbp, %r15
	movq	%rbx, 1056(%rsp)
	mulxq	1184(%rsp), %rbp, %rbx
	adcq	%r8, %rbp
	movq	%rsi, 1064(%rsp)
	mulxq	1176(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	adcq	$0, %rsi
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	adcq	1064(%rsp), %rbp
	adcq	1056(%rsp), %r8
	adcq	$0, %rsi
	movq	1136(%rsp), %rdx
	mulxq	1224(%rsp), %rdi, %rbx
	mulxq	1216(%rsp), %r12, %r13
	addq	%r13, %rdi
	mulxq	1208(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	1200(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%rax, 1056(%rsp)
	mulxq	1192(%rsp), %r14, %rax
	adcq	%r15, %r14
	movq	%rsi, 1064(%rsp)
	mulxq	1184(%rsp), %r15, %rsi
	adcq	%rax, %r15
	movq	%r8, 1072(%rsp)
	mulxq	1176(%rsp), %rax, %r8
	adcq	%rsi, %rax
	adcq	$0, %r8
	addq	%r12, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rbp
	adcq	1072(%rsp), %r15
	adcq	1064(%rsp), %rax
	adcq	$0, %r8
	movq	1144(%rsp), %rdx
	mulxq	1224(%rsp), %rsi, %rdi
	mulxq	1216(%rsp), %rbx, %r12
	addq	%r12, %rsi
	mulxq	1208(%rsp), %r12, %r13
	adcq	%rdi, %r12
	mulxq	1200(%rsp), %rdi, %r14
	adcq	%r13, %rdi
	movq	%r9, 1064(%rsp)
	mulxq	1192(%rsp), %r13, %r9
	adcq	%r14, %r13
	movq	%r8, 1072(%rsp)
	mulxq	1184(%rsp), %r14, %r8
	adcq	%r9, %r14
	movq	%rax, 1080(%rsp)
	mulxq	1176(%rsp), %r9, %rax
	adcq	%r8, %r9
	adcq	$0, %rax
	addq	%rbx, %rcx
	adcq	%rsi, %r10
	adcq	%r12, %r11
	adcq	%rdi, %rbp
	adcq	%r13, %r15
	adcq	1080(%rsp), %r14
	adcq	1072(%rsp), %r9
	adcq	$0, %rax
	movq	1152(%rsp), %rdx
	mulxq	1224(%rsp), %r8, %rsi
	mulxq	1216(%rsp), %rdi, %rbx
	addq	%rbx, %r8
	mulxq	1208(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	1200(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	movq	%rcx, 1072(%rsp)
	mulxq	1192(%rsp), %r12, %rcx
	adcq	%r13, %r12
	movq	%rax, 1080(%rsp)
	mulxq	1184(%rsp), %r13, %rax
	adcq	%rcx, %r13
	movq	%r9, 1088(%rsp)
	mulxq	1176(%rsp), %rcx, %r9
	adcq	%rax, %rcx
	adcq	$0, %r9
	addq	%rdi, %r10
	adcq	%r8, %r11
	adcq	%rbx, %rbp
	adcq	%rsi, %r15
	adcq	%r12, %r14
	adcq	1088(%rsp), %r13
	adcq	1080(%rsp), %rcx
	adcq	$0, %r9
	movq	1160(%rsp), %rdx
	mulxq	1224(%rsp), %rax, %r8
	mulxq	1216(%rsp), %rsi, %rdi
	addq	%rdi, %rax
	mulxq	1208(%rsp), %rdi, %rbx
	adcq	%r8, %rdi
	mulxq	1200(%rsp), %r8, %r12
	adcq	%rbx, %r8
	movq	%r10, 1080(%rsp)
	mulxq	1192(%rsp), %rbx, %r10
	adcq	%r12, %rbx
	movq	%r9, 1088(%rsp)
	mulxq	1184(%rsp), %r12, %r9
	adcq	%r10, %r12
	movq	%rcx, 1096(%rsp)
	mulxq	1176(%rsp), %r10, %rcx
	adcq	%r9, %r10
	adcq	$0, %rcx
	addq	%rsi, %r11
	adcq	%rax, %rbp
	adcq	%rdi, %r15
	adcq	%r8, %r14
	adcq	%rbx, %r13
	adcq	1096(%rsp), %r12
	adcq	1088(%rsp), %r10
	adcq	$0, %rcx
	movq	1168(%rsp), %rdx
	mulxq	1224(%rsp), %rax, %r8
	mulxq	1216(%rsp), %r9, %rsi
	addq	%rsi, %rax
	mulxq	1208(%rsp), %rsi, %rdi
	adcq	%r8, %rsi
	mulxq	1200(%rsp), %r8, %rbx
	adcq	%rdi, %r8
	movq	%r11, 1088(%rsp)
	mulxq	1192(%rsp), %rdi, %r11
	adcq	%rbx, %rdi
	movq	%rcx, 1096(%rsp)
	mulxq	1184(%rsp), %rbx, %rcx
	adcq	%r11, %rbx
	movq	%r10, 1104(%rsp)
	mulxq	1176(%rsp), %r11, %r10
	adcq	%rcx, %r11
	adcq	$0, %r10
	addq	%r9, %rbp
	adcq	%rax, %r15
	adcq	%rsi, %r14
	adcq	%r8, %r13
	adcq	%rdi, %r12
	adcq	1104(%rsp), %rbx
	adcq	1096(%rsp), %r11
	adcq	$0, %r10
	movq	1048(%rsp), %rax
	addq	%r15, %rax
	movq	1056(%rsp), %rcx
	adcq	%r14, %rcx
	movq	1064(%rsp), %r8
	adcq	%r13, %r8
	movq	1072(%rsp), %r9
	adcq	%r12, %r9
	movq	1080(%rsp), %rsi
	adcq	%rbx, %rsi
	movq	1088(%rsp), %rdi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	movq	%r13, 1048(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r14, 1056(%rsp)
	movq	%r12, %r14
	andq	.Lp448_mxaa_constant1(%rip), %r14
	addq	%r14, %r9
	adcq	%rbx, %rsi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	adcq	$0, %r13
	movq	%r12, %r14
	shrdq	$32, %rbx, %r14
	shrdq	$32, %r11, %rbx
	shrdq	$32, %r10, %r11
	shrdq	$32, %r15, %r10
	movq	%r13, 1064(%rsp)
	movq	1056(%rsp), %r13
	shrdq	$32, %r13, %r15
	movq	%rbp, 1072(%rsp)
	movq	1048(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %r12, %rbp
	addq	%r14, %rax
	adcq	%rbx, %rcx
	adcq	%r11, %r8
	adcq	%r10, %r9
	adcq	%r15, %rsi
	adcq	%r13, %rdi
	adcq	1072(%rsp), %rbp
	movq	1064(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	adcq	$0, %rsi
	adcq	$0, %rdi
	adcq	$0, %rbp
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	movq	%rax, 64(%rsp)
	movq	%rcx, 72(%rsp)
	movq	%r8, 80(%rsp)
	movq	%r9, 88(%rsp)
	movq	%rsi, 96(%rsp)
	movq	%rdi, 104(%rsp)
	movq	%rbp, 112(%rsp)
.Lp448_mxaa_scalarmult_base_step2_end:
	subq	$1, 352(%rsp)
	jnc	.Lp448_mxaa_scalarmult_base_loop2
.Lp448_mxaa_scalarmult_base_step3:
	/* x = Z2 */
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
	movq	64(%rsp), %rax
	movq	%rax, 368(%rsp)
	movq	72(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	80(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	88(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	96(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 408(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 416(%rsp)
.Lp448_mxaa_scalarmult_base_step3_end:
	/* keep x^1 */
	movq	368(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 568(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 592(%rsp)
	call	.Lp448_mxaa_scalarmult_base_square
	/* times x^1 */
	movq	544(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	576(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	/* keep x^3 */
	movq	368(%rsp), %rax
	movq	%rax, 600(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 640(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 648(%rsp)
	call	.Lp448_mxaa_scalarmult_base_square
	call	.Lp448_mxaa_scalarmult_base_square
	/* times x^3 */
	movq	600(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	608(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	call	.Lp448_mxaa_scalarmult_base_square
	call	.Lp448_mxaa_scalarmult_base_square
	/* times x^3 */
	movq	600(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	608(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	/* keep x^63 */
	movq	368(%rsp), %rax
	movq	%rax, 656(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 664(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 672(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	$5, 480(%rsp)
.Lp448_mxaa_scalarmult_base_loop3:
	call	.Lp448_mxaa_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_mxaa_scalarmult_base_loop3
	/* times x^63 */
	movq	656(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	/* keep x^(2^12 - 1) */
	movq	368(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 736(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 744(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 752(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 760(%rsp)
	call	.Lp448_mxaa_scalarmult_base_square
	call	.Lp448_mxaa_scalarmult_base_square
	/* times x^3 */
	movq	600(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	608(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	/* keep x^(2^14 - 1) */
	movq	368(%rsp), %rax
	movq	%rax, 768(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 776(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 784(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 792(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 800(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 808(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 816(%rsp)
	movq	$11, 480(%rsp)
.Lp448_mxaa_scalarmult_base_loop4:
	call	.Lp448_mxaa_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_mxaa_scalarmult_base_loop4
	/* times x^(2^12 - 1) */
	movq	712(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	736(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	744(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	752(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	/* keep x^(2^26 - 1) */
	movq	368(%rsp), %rax
	movq	%rax, 824(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 832(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 840(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 848(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 856(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 864(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 872(%rsp)
	movq	$25, 480(%rsp)
.Lp448_mxaa_scalarmult_base_loop5:
	call	.Lp448_mxaa_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_mxaa_scalarmult_base_loop5
	/* times x^(2^26 - 1) */
	movq	824(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	832(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	856(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	864(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	872(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	/* keep x^(2^52 - 1) */
	movq	368(%rsp), %rax
	movq	%rax, 880(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 888(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 896(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 904(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 912(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 920(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 928(%rsp)
	movq	$51, 480(%rsp)
.Lp448_mxaa_scalarmult_base_loop6:
	call	.Lp448_mxaa_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_mxaa_scalarmult_base_loop6
	/* times x^(2^52 - 1) */
	movq	880(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	888(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	896(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	904(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	912(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	920(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	928(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	/* keep x^(2^104 - 1) */
	movq	368(%rsp), %rax
	movq	%rax, 936(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 944(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 952(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 968(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 976(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 984(%rsp)
	movq	$103, 480(%rsp)
.Lp448_mxaa_scalarmult_base_loop7:
	call	.Lp448_mxaa_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_mxaa_scalarmult_base_loop7
	/* times x^(2^104 - 1) */
	movq	936(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	944(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	952(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	960(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	968(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	976(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	984(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	movq	$13, 480(%rsp)
.Lp448_mxaa_scalarmult_base_loop8:
	call	.Lp448_mxaa_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_mxaa_scalarmult_base_loop8
	/* times x^(2^14 - 1) */
	movq	768(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	776(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	800(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	808(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	816(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	/* keep x^(2^222 - 1) */
	movq	368(%rsp), %rax
	movq	%rax, 992(%rsp)
	movq	376(%rsp), %rax
	movq	%rax, 1000(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 1008(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 1016(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 1032(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 1040(%rsp)
	call	.Lp448_mxaa_scalarmult_base_square
	/* times x^1 */
	movq	544(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	576(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	movq	$222, 480(%rsp)
.Lp448_mxaa_scalarmult_base_loop9:
	call	.Lp448_mxaa_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_mxaa_scalarmult_base_loop9
	/* times x^(2^222 - 1) */
	movq	992(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	1000(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	1008(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	1016(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	1024(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	1032(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	1040(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	call	.Lp448_mxaa_scalarmult_base_square
	call	.Lp448_mxaa_scalarmult_base_square
	/* times x^1 */
	movq	544(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	576(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
	/* times X2 */
	movq	488(%rsp), %rax
	movq	%rax, 424(%rsp)
	movq	496(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	512(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp448_mxaa_scalarmult_base_multiply
.Lp448_mxaa_scalarmult_base_step6:
	/* out = the least residue of X2 / Z2 */
	movq	368(%rsp), %rax
	subq	$-1, %rax
	movq	376(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	384(%rsp), %r8
	sbbq	$-1, %r8
	movq	392(%rsp), %r9
	sbbq	.Lp448_mxaa_constant0(%rip), %r9
	movq	400(%rsp), %r10
	sbbq	$-1, %r10
	movq	408(%rsp), %r11
	sbbq	$-1, %r11
	movq	416(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	368(%rsp), %rax
	cmovcq	376(%rsp), %rcx
	cmovcq	384(%rsp), %r8
	cmovcq	392(%rsp), %r9
	cmovcq	400(%rsp), %r10
	cmovcq	408(%rsp), %r11
	cmovcq	416(%rsp), %rsi
	movq	360(%rsp), %rdi
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rsi, 48(%rdi)
.Lp448_mxaa_scalarmult_base_step6_end:
	addq	$1400, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_mxaa_scalarmult_base_square:
.Lp448_mxaa_scalarmult_base_step4:
	/* result = x^2 */
	movq	376(%rsp), %rdx
	mulxq	392(%rsp), %rax, %rcx
	mulxq	384(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	400(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	408(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	416(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	424(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	adcq	$0, %rdi
	movq	384(%rsp), %rdx
	mulxq	400(%rsp), %rsi, %rbx
	mulxq	392(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	408(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	416(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	mulxq	424(%rsp), %r14, %rbp
	adcq	%r15, %r14
	adcq	$0, %rbp
	addq	%r12, %r9
	adcq	%rsi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rdi
	adcq	$0, %rbp
	movq	392(%rsp), %rdx
	mulxq	408(%rsp), %rsi, %rbx
	mulxq	400(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	416(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	424(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	adcq	$0, %r15
	addq	%r12, %r10
	adcq	%rsi, %r11
	adcq	%r13, %rdi
	adcq	%rbx, %rbp
	adcq	$0, %r15
	movq	400(%rsp), %rdx
	mulxq	416(%rsp), %rsi, %rbx
	mulxq	408(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	424(%rsp), %r13, %r14
	adcq	%rbx, %r13
	adcq	$0, %r14
	addq	%r12, %rdi
	adcq	%rsi, %rbp
	adcq	%r13, %r15
	adcq	$0, %r14
	movq	408(%rsp), %rdx
	mulxq	424(%rsp), %rsi, %rbx
	mulxq	416(%rsp), %r12, %r13
	addq	%r13, %rsi
	adcq	$0, %rbx
	addq	%r12, %r15
	adcq	%rsi, %r14
	adcq	$0, %rbx
	movq	416(%rsp), %rdx
	mulxq	424(%rsp), %rsi, %r12
	addq	%rsi, %rbx
	adcq	$0, %r12
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%rcx, %rcx
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rdi, %rdi
	adcq	%rbp, %rbp
	adcq	%r15, %r15
	adcq	%r14, %r14
	adcq	%rbx, %rbx
	adcq	%r12, %r12
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	376(%rsp), %rdx
	movq	%rsi, 1056(%rsp)
	mulxq	%rdx, %r13, %rsi
	addq	%rsi, %r8
	movq	384(%rsp), %rdx
	movq	%r8, 1064(%rsp)
	mulxq	%rdx, %rsi, %r8
	adcq	%rsi, %rax
	adcq	%r8, %r9
	movq	392(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rcx
	adcq	%rsi, %r10
	movq	400(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r11
	adcq	%rsi, %rdi
	movq	408(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rbp
	adcq	%rsi, %r15
	movq	416(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r14
	adcq	%rsi, %rbx
	movq	424(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r12
	adcq	1056(%rsp), %rsi
	addq	%rdi, %r13
	movq	1064(%rsp), %r8
	adcq	%rbp, %r8
	adcq	%r15, %rax
	adcq	%r14, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	movq	%r15, 1056(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%rbp, 1064(%rsp)
	movq	%r14, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	adcq	$0, %r15
	movq	%r14, %rbp
	shrdq	$32, %rbx, %rbp
	shrdq	$32, %r12, %rbx
	shrdq	$32, %rsi, %r12
	shrdq	$32, %rdi, %rsi
	movq	%r15, 1072(%rsp)
	movq	1064(%rsp), %r15
	shrdq	$32, %r15, %rdi
	movq	%r11, 1080(%rsp)
	movq	1056(%rsp), %r11
	shrdq	$32, %r11, %r15
	shrdq	$32, %r14, %r11
	addq	%rbp, %r13
	adcq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%rsi, %r9
	adcq	%rdi, %rcx
	adcq	%r15, %r10
	adcq	1080(%rsp), %r11
	movq	1072(%rsp), %rsi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	movq	%r13, 376(%rsp)
	movq	%r8, 384(%rsp)
	movq	%rax, 392(%rsp)
	movq	%r9, 400(%rsp)
	movq	%rcx, 408(%rsp)
	movq	%r10, 416(%rsp)
	movq	%r11, 424(%rsp)
.Lp448_mxaa_scalarmult_base_step4_end:
	ret
	.p2align	6
.Lp448_mxaa_scalarmult_base_multiply:
.Lp448_mxaa_scalarmult_base_step5:
	/* result = x * y */
	movq	376(%rsp), %rdx
	mulxq	440(%rsp), %rax, %rcx
	mulxq	432(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	448(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	456(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	464(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	472(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	480(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	384(%rsp), %rdx
	mulxq	440(%rsp), %rdi, %r12
	mulxq	432(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	448(%rsp), %r14, %r15
	adcq	%r12, %r14
	mulxq	456(%rsp), %r12, %rbp
	adcq	%r15, %r12
	movq	%r8, 1056(%rsp)
	mulxq	464(%rsp), %r15, %r8
	adcq	%rbp, %r15
	movq	%rbx, 1064(%rsp)
	mulxq	472(%rsp), %rbp, %rbx
	adcq	%r8, %rbp
	movq	%rsi, 1072(%rsp)
	mulxq	480(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	adcq	$0, %rsi
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	adcq	1072(%rsp), %rbp
	adcq	1064(%rsp), %r8
	adcq	$0, %rsi
	movq	392(%rsp), %rdx
	mulxq	440(%rsp), %rdi, %rbx
	mulxq	432(%rsp), %r12, %r13
	addq	%r13, %rdi
	mulxq	448(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	456(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%rax, 1064(%rsp)
	mulxq	464(%rsp), %r14, %rax
	adcq	%r15, %r14
	movq	%rsi, 1072(%rsp)
	mulxq	472(%rsp), %r15, %rsi
	adcq	%rax, %r15
	movq	%r8, 1080(%rsp)
	mulxq	480(%rsp), %rax, %r8
	adcq	%rsi, %rax
	adcq	$0, %r8
	addq	%r12, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rbp
	adcq	1080(%rsp), %r15
	adcq	1072(%rsp), %rax
	adcq	$0, %r8
	movq	400(%rsp), %rdx
	mulxq	440(%rsp), %rsi, %rdi
	mulxq	432(%rsp), %rbx, %r12
	addq	%r12, %rsi
	mulxq	448(%rsp), %r12, %r13
	adcq	%rdi, %r12
	mulxq	456(%rsp), %rdi, %r14
	adcq	%r13, %rdi
	movq	%r9, 1072(%rsp)
	mulxq	464(%rsp), %r13, %r9
	adcq	%r14, %r13
	movq	%r8, 1080(%rsp)
	mulxq	472(%rsp), %r14, %r8
	adcq	%r9, %r14
	movq	%rax, 1088(%rsp)
	mulxq	480(%rsp), %r9, %rax
	adcq	%r8, %r9
	adcq	$0, %rax
	addq	%rbx, %rcx
	adcq	%rsi, %r10
	adcq	%r12, %r11
	adcq	%rdi, %rbp
	adcq	%r13, %r15
	adcq	1088(%rsp), %r14
	adcq	1080(%rsp), %r9
	adcq	$0, %rax
	movq	408(%rsp), %rdx
	mulxq	440(%rsp), %r8, %rsi
	mulxq	432(%rsp), %rdi, %rbx
	addq	%rbx, %r8
	mulxq	448(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	456(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	movq	%rcx, 1080(%rsp)
	mulxq	464(%rsp), %r12, %rcx
	adcq	%r13, %r12
	movq	%rax, 1088(%rsp)
	mulxq	472(%rsp), %r13, %rax
	adcq	%rcx, %r13
	movq	%r9, 1096(%rsp)
	mulxq	480(%rsp), %rcx, %r9
	adcq	%rax, %rcx
	adcq	$0, %r9
	addq	%rdi, %r10
	adcq	%r8, %r11
	adcq	%rbx, %rbp
	adcq	%rsi, %r15
	adcq	%r12, %r14
	adcq	1096(%rsp), %r13
	adcq	1088(%rsp), %rcx
	adcq	$0, %r9
	movq	416(%rsp), %rdx
	mulxq	440(%rsp), %rax, %r8
	mulxq	432(%rsp), %rsi, %rdi
	addq	%rdi, %rax
	mulxq	448(%rsp), %rdi, %rbx
	adcq	%r8, %rdi
	mulxq	456(%rsp), %r8, %r12
	adcq	%rbx, %r8
	movq	%r10, 1088(%rsp)
	mulxq	464(%rsp), %rbx, %r10
	adcq	%r12, %rbx
	movq	%r9, 1096(%rsp)
	mulxq	472(%rsp), %r12, %r9
	adcq	%r10, %r12
	movq	%rcx, 1104(%rsp)
	mulxq	480(%rsp), %r10, %rcx
	adcq	%r9, %r10
	adcq	$0, %rcx
	addq	%rsi, %r11
	adcq	%rax, %rbp
	adcq	%rdi, %r15
	adcq	%r8, %r14
	adcq	%rbx, %r13
	adcq	1104(%rsp), %r12
	adcq	1096(%rsp), %r10
	adcq	$0, %rcx
	movq	424(%rsp), %rdx
	mulxq	440(%rsp), %rax, %r8
	mulxq	432(%rsp), %r9, %rsi
	addq	%rsi, %rax
	mulxq	448(%rsp), %rsi, %rdi
	adcq	%r8, %rsi
	mulxq	456(%rsp), %r8, %rbx
	adcq	%rdi, %r8
	movq	%r11, 1096(%rsp)
	mulxq	464(%rsp), %rdi, %r11
	adcq	%rbx, %rdi
	movq	%rcx, 1104(%rsp)
	mulxq	472(%rsp), %rbx, %rcx
	adcq	%r11, %rbx
	movq	%r10, 1112(%rsp)
	mulxq	480(%rsp), %r11, %r10
	adcq	%rcx, %r11
	adcq	$0, %r10
	addq	%r9, %rbp
	adcq	%rax, %r15
	adcq	%rsi, %r14
	adcq	%r8, %r13
	adcq	%rdi, %r12
	adcq	1112(%rsp), %rbx
	adcq	1104(%rsp), %r11
	adcq	$0, %r10
	movq	1056(%rsp), %rax
	addq	%r15, %rax
	movq	1064(%rsp), %rcx
	adcq	%r14, %rcx
	movq	1072(%rsp), %r8
	adcq	%r13, %r8
	movq	1080(%rsp), %r9
	adcq	%r12, %r9
	movq	1088(%rsp), %rsi
	adcq	%rbx, %rsi
	movq	1096(%rsp), %rdi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	movq	%r13, 1056(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r14, 1064(%rsp)
	movq	%r12, %r14
	andq	.Lp448_mxaa_constant1(%rip), %r14
	addq	%r14, %r9
	adcq	%rbx, %rsi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	adcq	$0, %r13
	movq	%r12, %r14
	shrdq	$32, %rbx, %r14
	shrdq	$32, %r11, %rbx
	shrdq	$32, %r10, %r11
	shrdq	$32, %r15, %r10
	movq	%r13, 1072(%rsp)
	movq	1064(%rsp), %r13
	shrdq	$32, %r13, %r15
	movq	%rbp, 1080(%rsp)
	movq	1056(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %r12, %rbp
	addq	%r14, %rax
	adcq	%rbx, %rcx
	adcq	%r11, %r8
	adcq	%r10, %r9
	adcq	%r15, %rsi
	adcq	%r13, %rdi
	adcq	1080(%rsp), %rbp
	movq	1072(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	adcq	$0, %rsi
	adcq	$0, %rdi
	adcq	$0, %rbp
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	movq	%rax, 376(%rsp)
	movq	%rcx, 384(%rsp)
	movq	%r8, 392(%rsp)
	movq	%r9, 400(%rsp)
	movq	%rsi, 408(%rsp)
	movq	%rdi, 416(%rsp)
	movq	%rbp, 424(%rsp)
.Lp448_mxaa_scalarmult_base_step5_end:
	ret
	.size	p448_mxaa_scalarmult_base, . - p448_mxaa_scalarmult_base

/* void p448_mxaa_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx; 1464 bytes of stack.
 */
	.globl	p448_mxaa_scalarmult
	.type	p448_mxaa_scalarmult, @function
	.p2align 6
p448_mxaa_scalarmult:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$1408, %rsp
	/* clamp the scalar */
	movq	%rdi, 360(%rsp)
	movq	%rdx, 368(%rsp)
	movq	0(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 288(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 296(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 304(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 312(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 320(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 328(%rsp)
	movq	48(%rsi), %rax
	orq	.Lp448_mxaa_constant2(%rip), %rax
	movq	%rax, 336(%rsp)
	movq	$0, 344(%rsp)
.Lp448_mxaa_scalarmult_step0:
	/* X1 in limbs */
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
	movq	$0, 88(%rsp)
	movq	$0, 96(%rsp)
	movq	$0, 104(%rsp)
	movq	$0, 112(%rsp)
	movq	368(%rsp), %rcx
	movq	0(%rcx), %rax
	movq	%rax, 120(%rsp)
	movq	8(%rcx), %r8
	movq	%r8, 128(%rsp)
	movq	16(%rcx), %r9
	movq	%r9, 136(%rsp)
	movq	24(%rcx), %r10
	movq	%r10, 144(%rsp)
	movq	32(%rcx), %r11
	movq	%r11, 152(%rsp)
	movq	40(%rcx), %rsi
	movq	%rsi, 160(%rsp)
	movq	48(%rcx), %rdi
	movq	%rdi, 168(%rsp)
	movq	$1, 176(%rsp)
	movq	$0, 184(%rsp)
	movq	$0, 192(%rsp)
	movq	$0, 200(%rsp)
	movq	$0, 208(%rsp)
	movq	$0, 216(%rsp)
	movq	$0, 224(%rsp)
	movq	%rax, 232(%rsp)
	movq	%r8, 240(%rsp)
	movq	%r9, 248(%rsp)
	movq	%r10, 256(%rsp)
	movq	%r11, 264(%rsp)
	movq	%rsi, 272(%rsp)
	movq	%rdi, 280(%rsp)
.Lp448_mxaa_scalarmult_step0_end:
	movq	$445, 352(%rsp)
	.p2align	6
.Lp448_mxaa_scalarmult_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	352(%rsp), %rax
	addq	$2, %rax
	movq	%rax, %rcx
	shrq	$6, %rcx
	movq	288(%rsp,%rcx,8), %rcx
	btq	%rax, %rcx
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	344(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 344(%rsp)
.Lp448_mxaa_scalarmult_step1:
	/* a = X2 + Z2 */
	movq	8(%rsp), %rax
	addq	64(%rsp), %rax
	movq	16(%rsp), %rcx
	adcq	72(%rsp), %rcx
	movq	24(%rsp), %r8
	adcq	80(%rsp), %r8
	movq	32(%rsp), %r9
	adcq	88(%rsp), %r9
	movq	40(%rsp), %r10
	adcq	96(%rsp), %r10
	movq	48(%rsp), %r11
	adcq	104(%rsp), %r11
	movq	56(%rsp), %rsi
	adcq	112(%rsp), %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rbx, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	adcq	$0, %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rbx, %r9
	/* b = X2 - Z2 */
	movq	8(%rsp), %rdi
	subq	64(%rsp), %rdi
	movq	16(%rsp), %rbx
	sbbq	72(%rsp), %rbx
	movq	24(%rsp), %r12
	sbbq	80(%rsp), %r12
	movq	32(%rsp), %r13
	sbbq	88(%rsp), %r13
	movq	40(%rsp), %r14
	sbbq	96(%rsp), %r14
	movq	48(%rsp), %r15
	sbbq	104(%rsp), %r15
	movq	56(%rsp), %rbp
	sbbq	112(%rsp), %rbp
	movq	%rsi, 1056(%rsp)
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%r11, 1064(%rsp)
	movq	%rsi, %r11
	shlq	$32, %r11
	subq	%rsi, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%r11, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	sbbq	$0, %rbp
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%r11, %rsi
	shlq	$32, %rsi
	subq	%r11, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%rsi, %r13
	/* c = X3 + Z3 */
	movq	120(%rsp), %r11
	addq	176(%rsp), %r11
	movq	128(%rsp), %rsi
	adcq	184(%rsp), %rsi
	movq	%rbp, 1072(%rsp)
	movq	136(%rsp), %rbp
	adcq	192(%rsp), %rbp
	movq	%r15, 1080(%rsp)
	movq	144(%rsp), %r15
	adcq	200(%rsp), %r15
	movq	%r14, 1088(%rsp)
	movq	152(%rsp), %r14
	adcq	208(%rsp), %r14
	movq	%r13, 1096(%rsp)
	movq	160(%rsp), %r13
	adcq	216(%rsp), %r13
	movq	%r12, 1104(%rsp)
	movq	168(%rsp), %r12
	adcq	224(%rsp), %r12
	movq	%rdi, 1112(%rsp)
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rbx, 1120(%rsp)
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r11
	adcq	$0, %rsi
	adcq	$0, %rbp
	adcq	%rbx, %r15
	adcq	$0, %r14
	adcq	$0, %r13
	adcq	$0, %r12
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r11
	adcq	$0, %rsi
	adcq	$0, %rbp
	adcq	%rbx, %r15
	/* d = X3 - Z3 */
	movq	120(%rsp), %rdi
	subq	176(%rsp), %rdi
	movq	128(%rsp), %rbx
	sbbq	184(%rsp), %rbx
	movq	%r12, 1128(%rsp)
	movq	136(%rsp), %r12
	sbbq	192(%rsp), %r12
	movq	%r13, 1136(%rsp)
	movq	144(%rsp), %r13
	sbbq	200(%rsp), %r13
	movq	%r14, 1144(%rsp)
	movq	152(%rsp), %r14
	sbbq	208(%rsp), %r14
	movq	%r15, 1152(%rsp)
	movq	160(%rsp), %r15
	sbbq	216(%rsp), %r15
	movq	%rbp, 1160(%rsp)
	movq	168(%rsp), %rbp
	sbbq	224(%rsp), %rbp
	movq	%rsi, 1168(%rsp)
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%r11, 1176(%rsp)
	movq	%rsi, %r11
	shlq	$32, %r11
	subq	%rsi, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%r11, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	sbbq	$0, %rbp
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%r11, %rsi
	shlq	$32, %rsi
	subq	%r11, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%rsi, %r13
	/* da = d * a */
	movq	%rdi, %rdx
	mulxq	%rcx, %r11, %rsi
	movq	%rbp, 1184(%rsp)
	mulxq	%rax, %rdi, %rbp
	addq	%rbp, %r11
	movq	%r15, 1192(%rsp)
	mulxq	%r8, %rbp, %r15
	adcq	%rsi, %rbp
	movq	%r14, 1200(%rsp)
	mulxq	%r9, %rsi, %r14
	adcq	%r15, %rsi
	movq	%r13, 1208(%rsp)
	mulxq	%r10, %r15, %r13
	adcq	%r14, %r15
	movq	%rdi, 1216(%rsp)
	mulxq	1064(%rsp), %r14, %rdi
	adcq	%r13, %r14
	movq	%r12, 1224(%rsp)
	mulxq	1056(%rsp), %r13, %r12
	adcq	%rdi, %r13
	adcq	$0, %r12
	movq	%rdx, %rdi
	movq	%rbx, %rdx
	movq	%rdi, 1232(%rsp)
	mulxq	%rcx, %rbx, %rdi
	movq	%rax, 1240(%rsp)
	movq	%rcx, 1248(%rsp)
	mulxq	%rax, %rax, %rcx
	addq	%rcx, %rbx
	movq	%r8, 1256(%rsp)
	mulxq	%r8, %rcx, %r8
	adcq	%rdi, %rcx
	movq	%r9, 1264(%rsp)
	mulxq	%r9, %rdi, %r9
	adcq	%r8, %rdi
	movq	%r10, 1272(%rsp)
	mulxq	%r10, %r8, %r10
	adcq	%r9, %r8
	movq	%r12, 1280(%rsp)
	mulxq	1064(%rsp), %r9, %r12
	adcq	%r10, %r9
	movq	%r9, 1288(%rsp)
	mulxq	1056(%rsp), %r10, %r9
	adcq	%r12, %r10
	adcq	$0, %r9
	addq	%rax, %r11
	adcq	%rbx, %rbp
	adcq	%rcx, %rsi
	adcq	%rdi, %r15
	adcq	%r8, %r14
	adcq	1288(%rsp), %r13
	adcq	1280(%rsp), %r10
	adcq	$0, %r9
	movq	%rdx, %rax
	movq	1224(%rsp), %rdx
	mulxq	1248(%rsp), %rcx, %r8
	mulxq	1240(%rsp), %rdi, %rbx
	addq	%rbx, %rcx
	mulxq	1256(%rsp), %rbx, %r12
	adcq	%r8, %rbx
	movq	%rax, 1280(%rsp)
	mulxq	1264(%rsp), %r8, %rax
	adcq	%r12, %r8
	movq	%r11, 1288(%rsp)
	mulxq	1272(%rsp), %r12, %r11
	adcq	%rax, %r12
	movq	%r9, 1296(%rsp)
	mulxq	1064(%rsp), %rax, %r9
	adcq	%r11, %rax
	movq	%rax, 1304(%rsp)
	mulxq	1056(%rsp), %r11, %rax
	adcq	%r9, %r11
	adcq	$0, %rax
	addq	%rdi, %rbp
	adcq	%rcx, %rsi
	adcq	%rbx, %r15
	adcq	%r8, %r14
	adcq	%r12, %r13
	adcq	1304(%rsp), %r10
	adcq	1296(%rsp), %r11
	adcq	$0, %rax
	movq	1208(%rsp), %rdx
	mulxq	1248(%rsp), %rcx, %r8
	mulxq	1240(%rsp), %r9, %rdi
	addq	%rdi, %rcx
	mulxq	1256(%rsp), %rdi, %rbx
	adcq	%r8, %rdi
	mulxq	1264(%rsp), %r8, %r12
	adcq	%rbx, %r8
	movq	%rbp, 1296(%rsp)
	mulxq	1272(%rsp), %rbx, %rbp
	adcq	%r12, %rbx
	movq	%rax, 1304(%rsp)
	mulxq	1064(%rsp), %r12, %rax
	adcq	%rbp, %r12
	movq	%r11, 1312(%rsp)
	mulxq	1056(%rsp), %rbp, %r11
	adcq	%rax, %rbp
	adcq	$0, %r11
	addq	%r9, %rsi
	adcq	%rcx, %r15
	adcq	%rdi, %r14
	adcq	%r8, %r13
	adcq	%rbx, %r10
	adcq	1312(%rsp), %r12
	adcq	1304(%rsp), %rbp
	adcq	$0, %r11
	movq	1200(%rsp), %rdx
	mulxq	1248(%rsp), %rax, %rcx
	mulxq	1240(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1256(%rsp), %r9, %rdi
	adcq	%rcx, %r9
	mulxq	1264(%rsp), %rcx, %rbx
	adcq	%rdi, %rcx
	movq	%rsi, 1304(%rsp)
	mulxq	1272(%rsp), %rdi, %rsi
	adcq	%rbx, %rdi
	movq	%r11, 1312(%rsp)
	mulxq	1064(%rsp), %rbx, %r11
	adcq	%rsi, %rbx
	movq	%rbx, 1320(%rsp)
	mulxq	1056(%rsp), %rsi, %rbx
	adcq	%r11, %rsi
	adcq	$0, %rbx
	addq	%r8, %r15
	adcq	%rax, %r14
	adcq	%r9, %r13
	adcq	%rcx, %r10
	adcq	%rdi, %r12
	adcq	1320(%rsp), %rbp
	adcq	1312(%rsp), %rsi
	adcq	$0, %rbx
	movq	1192(%rsp), %rdx
	mulxq	1248(%rsp), %rax, %rcx
	mulxq	1240(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1256(%rsp), %r9, %r11
	adcq	%rcx, %r9
	mulxq	1264(%rsp), %rcx, %rdi
	adcq	%r11, %rcx
	movq	%r15, 1312(%rsp)
	mulxq	1272(%rsp), %r11, %r15
	adcq	%rdi, %r11
	movq	%rbx, 1320(%rsp)
	mulxq	1064(%rsp), %rdi, %rbx
	adcq	%r15, %rdi
	movq	%rsi, 1328(%rsp)
	mulxq	1056(%rsp), %r15, %rsi
	adcq	%rbx, %r15
	adcq	$0, %rsi
	addq	%r8, %r14
	adcq	%rax, %r13
	adcq	%r9, %r10
	adcq	%rcx, %r12
	adcq	%r11, %rbp
	adcq	1328(%rsp), %rdi
	adcq	1320(%rsp), %r15
	adcq	$0, %rsi
	movq	1184(%rsp), %rdx
	mulxq	1248(%rsp), %rax, %rcx
	mulxq	1240(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1256(%rsp), %r9, %r11
	adcq	%rcx, %r9
	mulxq	1264(%rsp), %rcx, %rbx
	adcq	%r11, %rcx
	movq	%r14, 1320(%rsp)
	mulxq	1272(%rsp), %r11, %r14
	adcq	%rbx, %r11
	movq	%rsi, 1328(%rsp)
	mulxq	1064(%rsp), %rbx, %rsi
	adcq	%r14, %rbx
	movq	%rbx, 1336(%rsp)
	mulxq	1056(%rsp), %r14, %rbx
	adcq	%rsi, %r14
	adcq	$0, %rbx
	addq	%r8, %r13
	adcq	%rax, %r10
	adcq	%r9, %r12
	adcq	%rcx, %rbp
	adcq	%r11, %rdi
	adcq	1336(%rsp), %r15
	adcq	1328(%rsp), %r14
	adcq	$0, %rbx
	movq	1216(%rsp), %rax
	addq	%r10, %rax
	movq	1288(%rsp), %rcx
	adcq	%r12, %rcx
	movq	1296(%rsp), %r8
	adcq	%rbp, %r8
	movq	1304(%rsp), %r9
	adcq	%rdi, %r9
	movq	1312(%rsp), %r11
	adcq	%r15, %r11
	movq	1320(%rsp), %rsi
	adcq	%r14, %rsi
	adcq	%rbx, %r13
	movq	%rbp, 1216(%rsp)
	movl	$0x0, %ebp
	adcq	$0, %rbp
	movq	%r12, 1288(%rsp)
	movq	%rdi, %r12
	andq	.Lp448_mxaa_constant1(%rip), %r12
	addq	%r12, %r9
	adcq	%r15, %r11
	adcq	%r14, %rsi
	adcq	%rbx, %r13
	adcq	$0, %rbp
	movq	%rdi, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %r14, %r15
	shrdq	$32, %rbx, %r14
	shrdq	$32, %r10, %rbx
	movq	%rbp, 1296(%rsp)
	movq	1288(%rsp), %rbp
	shrdq	$32, %rbp, %r10
	movq	%r13, 1304(%rsp)
	movq	1216(%rsp), %r13
	shrdq	$32, %r13, %rbp
	shrdq	$32, %rdi, %r13
	addq	%r12, %rax
	adcq	%r15, %rcx
	adcq	%r14, %r8
	adcq	%rbx, %r9
	adcq	%r10, %r11
	adcq	%rbp, %rsi
	adcq	1304(%rsp), %r13
	movq	1296(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %rdi
	shlq	$32, %rdi
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r9
	adcq	$0, %r11
	adcq	$0, %rsi
	adcq	$0, %r13
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %rdi
	shlq	$32, %rdi
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r9
	/* cb = c * b */
	movq	1176(%rsp), %rdx
	mulxq	1120(%rsp), %r10, %rdi
	mulxq	1112(%rsp), %rbx, %r12
	addq	%r12, %r10
	mulxq	1104(%rsp), %r12, %r14
	adcq	%rdi, %r12
	mulxq	1096(%rsp), %rdi, %r15
	adcq	%r14, %rdi
	mulxq	1088(%rsp), %r14, %rbp
	adcq	%r15, %r14
	movq	%r13, 1216(%rsp)
	mulxq	1080(%rsp), %r15, %r13
	adcq	%rbp, %r15
	movq	%rsi, 1288(%rsp)
	mulxq	1072(%rsp), %rbp, %rsi
	adcq	%r13, %rbp
	adcq	$0, %rsi
	movq	1168(%rsp), %rdx
	movq	%r11, 1296(%rsp)
	mulxq	1120(%rsp), %r13, %r11
	movq	%r9, 1304(%rsp)
	movq	%r8, 1312(%rsp)
	mulxq	1112(%rsp), %r9, %r8
	addq	%r8, %r13
	movq	%rcx, 1320(%rsp)
	mulxq	1104(%rsp), %r8, %rcx
	adcq	%r11, %r8
	movq	%rax, 1328(%rsp)
	mulxq	1096(%rsp), %r11, %rax
	adcq	%rcx, %r11
	movq	%rbx, 1336(%rsp)
	mulxq	1088(%rsp), %rcx, %rbx
	adcq	%rax, %rcx
	movq	%rsi, 1344(%rsp)
	mulxq	1080(%rsp), %rax, %rsi
	adcq	%rbx, %rax
	movq	%rax, 1352(%rsp)
	mulxq	1072(%rsp), %rbx, %rax
	adcq	%rsi, %rbx
	adcq	$0, %rax
	addq	%r9, %r10
	adcq	%r13, %r12
	adcq	%r8, %rdi
	adcq	%r11, %r14
	adcq	%rcx, %r15
	adcq	1352(%rsp), %rbp
	adcq	1344(%rsp), %rbx
	adcq	$0, %rax
	movq	1160(%rsp), %rdx
	mulxq	1120(%rsp), %rcx, %r8
	mulxq	1112(%rsp), %r9, %r11
	addq	%r11, %rcx
	mulxq	1104(%rsp), %r11, %rsi
	adcq	%r8, %r11
	mulxq	1096(%rsp), %r8, %r13
	adcq	%rsi, %r8
	movq	%r10, 1344(%rsp)
	mulxq	1088(%rsp), %rsi, %r10
	adcq	%r13, %rsi
	movq	%rax, 1352(%rsp)
	mulxq	1080(%rsp), %r13, %rax
	adcq	%r10, %r13
	movq	%rbx, 1360(%rsp)
	mulxq	1072(%rsp), %r10, %rbx
	adcq	%rax, %r10
	adcq	$0, %rbx
	addq	%r9, %r12
	adcq	%rcx, %rdi
	adcq	%r11, %r14
	adcq	%r8, %r15
	adcq	%rsi, %rbp
	adcq	1360(%rsp), %r13
	adcq	1352(%rsp), %r10
	adcq	$0, %rbx
	movq	1152(%rsp), %rdx
	mulxq	1120(%rsp), %rax, %rcx
	mulxq	1112(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1104(%rsp), %r9, %r11
	adcq	%rcx, %r9
	mulxq	1096(%rsp), %rcx, %rsi
	adcq	%r11, %rcx
	movq	%r12, 1352(%rsp)
	mulxq	1088(%rsp), %r11, %r12
	adcq	%rsi, %r11
	movq	%rbx, 1360(%rsp)
	mulxq	1080(%rsp), %rsi, %rbx
	adcq	%r12, %rsi
	movq	%r10, 1368(%rsp)
	mulxq	1072(%rsp), %r12, %r10
	adcq	%rbx, %r12
	adcq	$0, %r10
	addq	%r8, %rdi
	adcq	%rax, %r14
	adcq	%r9, %r15
	adcq	%rcx, %rbp
	adcq	%r11, %r13
	adcq	1368(%rsp), %rsi
	adcq	1360(%rsp), %r12
	adcq	$0, %r10
	movq	1144(%rsp), %rdx
	mulxq	1120(%rsp), %rax, %rcx
	mulxq	1112(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1104(%rsp), %r9, %r11
	adcq	%rcx, %r9
	mulxq	1096(%rsp), %rcx, %rbx
	adcq	%r11, %rcx
	movq	%rdi, 1360(%rsp)
	mulxq	1088(%rsp), %r11, %rdi
	adcq	%rbx, %r11
	movq	%r10, 1368(%rsp)
	mulxq	1080(%rsp), %rbx, %r10
	adcq	%rdi, %rbx
	movq	%rbx, 1376(%rsp)
	mulxq	1072(%rsp), %rdi, %rbx
	adcq	%r10, %rdi
	adcq	$0, %rbx
	addq	%r8, %r14
	adcq	%rax, %r15
	adcq	%r9, %rbp
	adcq	%rcx, %r13
	adcq	%r11, %rsi
	adcq	1376(%rsp), %r12
	adcq	1368(%rsp), %rdi
	adcq	$0, %rbx
	movq	1136(%rsp), %rdx
	mulxq	1120(%rsp), %rax, %rcx
	mulxq	1112(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1104(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1096(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	movq	%r14, 1368(%rsp)
	mulxq	1088(%rsp), %r10, %r14
	adcq	%r11, %r10
	movq	%rbx, 1376(%rsp)
	mulxq	1080(%rsp), %r11, %rbx
	adcq	%r14, %r11
	movq	%r11, 1384(%rsp)
	mulxq	1072(%rsp), %r14, %r11
	adcq	%rbx, %r14
	adcq	$0, %r11
	addq	%r8, %r15
	adcq	%rax, %rbp
	adcq	%r9, %r13
	adcq	%rcx, %rsi
	adcq	%r10, %r12
	adcq	1384(%rsp), %rdi
	adcq	1376(%rsp), %r14
	adcq	$0, %r11
	movq	1128(%rsp), %rdx
	mulxq	1120(%rsp), %rax, %rcx
	mulxq	1112(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1104(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1096(%rsp), %rcx, %rbx
	adcq	%r10, %rcx
	movq	%r15, 1376(%rsp)
	mulxq	1088(%rsp), %r10, %r15
	adcq	%rbx, %r10
	movq	%r11, 1384(%rsp)
	mulxq	1080(%rsp), %rbx, %r11
	adcq	%r15, %rbx
	movq	%rbx, 1392(%rsp)
	mulxq	1072(%rsp), %r15, %rbx
	adcq	%r11, %r15
	adcq	$0, %rbx
	addq	%r8, %rbp
	adcq	%rax, %r13
	adcq	%r9, %rsi
	adcq	%rcx, %r12
	adcq	%r10, %rdi
	adcq	1392(%rsp), %r14
	adcq	1384(%rsp), %r15
	adcq	$0, %rbx
	movq	1336(%rsp), %rax
	addq	%r13, %rax
	movq	1344(%rsp), %rcx
	adcq	%rsi, %rcx
	movq	1352(%rsp), %r8
	adcq	%r12, %r8
	movq	1360(%rsp), %r9
	adcq	%rdi, %r9
	movq	1368(%rsp), %r10
	adcq	%r14, %r10
	movq	1376(%rsp), %r11
	adcq	%r15, %r11
	adcq	%rbx, %rbp
	movq	%r12, 1336(%rsp)
	movl	$0x0, %r12d
	adcq	$0, %r12
	movq	%rsi, 1344(%rsp)
	movq	%rdi, %rsi
	andq	.Lp448_mxaa_constant1(%rip), %rsi
	addq	%rsi, %r9
	adcq	%r14, %r10
	adcq	%r15, %r11
	adcq	%rbx, %rbp
	adcq	$0, %r12
	movq	%rdi, %rsi
	shrdq	$32, %r14, %rsi
	shrdq	$32, %r15, %r14
	shrdq	$32, %rbx, %r15
	shrdq	$32, %r13, %rbx
	movq	%r12, 1352(%rsp)
	movq	1344(%rsp), %r12
	shrdq	$32, %r12, %r13
	movq	%rbp, 1360(%rsp)
	movq	1336(%rsp), %rbp
	shrdq	$32, %rbp, %r12
	shrdq	$32, %rdi, %rbp
	addq	%rsi, %rax
	adcq	%r14, %rcx
	adcq	%r15, %r8
	adcq	%rbx, %r9
	adcq	%r13, %r10
	adcq	%r12, %r11
	adcq	1360(%rsp), %rbp
	movq	1352(%rsp), %rsi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	adcq	$0, %rbp
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r9
	/* s = c if swap else a */
	movq	0(%rsp), %rsi
	btq	$0, %rsi
.Lp448_mxaa_scalarmult_step1_1:
	movq	1240(%rsp), %rdi
	cmovcq	1176(%rsp), %rdi
	movq	1248(%rsp), %rbx
	cmovcq	1168(%rsp), %rbx
	movq	1256(%rsp), %r12
	cmovcq	1160(%rsp), %r12
	movq	1264(%rsp), %r13
	cmovcq	1152(%rsp), %r13
	movq	1272(%rsp), %r14
	cmovcq	1144(%rsp), %r14
	movq	1064(%rsp), %r15
	cmovcq	1136(%rsp), %r15
	movq	%rbp, 1064(%rsp)
	movq	1056(%rsp), %rbp
	cmovcq	%rdx, %rbp
	/* aa = s^2 */
	movq	%rdi, %rdx
	movq	%r11, 1056(%rsp)
	mulxq	%r12, %rdi, %r11
	movq	%r10, 1128(%rsp)
	movq	%r9, 1136(%rsp)
	mulxq	%rbx, %r10, %r9
	addq	%r9, %rdi
	movq	%r8, 1144(%rsp)
	mulxq	%r13, %r9, %r8
	adcq	%r11, %r9
	movq	%rcx, 1152(%rsp)
	mulxq	%r14, %r11, %rcx
	adcq	%r8, %r11
	movq	%rax, 1160(%rsp)
	mulxq	%r15, %r8, %rax
	adcq	%rcx, %r8
	mulxq	%rbp, %rcx, %rsi
	adcq	%rax, %rcx
	adcq	$0, %rsi
	movq	%rdx, %rax
	movq	%rbx, %rdx
	movq	%r13, 1168(%rsp)
	mulxq	%r13, %rbx, %r13
	movq	%rax, 1176(%rsp)
	movq	%r12, 1240(%rsp)
	mulxq	%r12, %rax, %r12
	addq	%r12, %rbx
	movq	%r14, 1248(%rsp)
	mulxq	%r14, %r12, %r14
	adcq	%r13, %r12
	movq	%r15, 1256(%rsp)
	mulxq	%r15, %r13, %r15
	adcq	%r14, %r13
	movq	%rbp, 1264(%rsp)
	mulxq	%rbp, %r14, %rbp
	adcq	%r15, %r14
	adcq	$0, %rbp
	addq	%rax, %r9
	adcq	%rbx, %r11
	adcq	%r12, %r8
	adcq	%r13, %rcx
	adcq	%r14, %rsi
	adcq	$0, %rbp
	movq	%rdx, %rax
	movq	1240(%rsp), %rdx
	mulxq	1248(%rsp), %rbx, %r12
	mulxq	1168(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1256(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rax, 1272(%rsp)
	mulxq	1264(%rsp), %r12, %rax
	adcq	%r15, %r12
	adcq	$0, %rax
	addq	%r13, %r8
	adcq	%rbx, %rcx
	adcq	%r14, %rsi
	adcq	%r12, %rbp
	adcq	$0, %rax
	movq	1168(%rsp), %rdx
	mulxq	1256(%rsp), %rbx, %r12
	mulxq	1248(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	1264(%rsp), %r14, %r15
	adcq	%r12, %r14
	adcq	$0, %r15
	addq	%r13, %rsi
	adcq	%rbx, %rbp
	adcq	%r14, %rax
	adcq	$0, %r15
	movq	1248(%rsp), %rdx
	mulxq	1264(%rsp), %rbx, %r12
	mulxq	1256(%rsp), %r13, %r14
	addq	%r14, %rbx
	adcq	$0, %r12
	addq	%r13, %rax
	adcq	%rbx, %r15
	adcq	$0, %r12
	movq	1256(%rsp), %rdx
	mulxq	1264(%rsp), %rbx, %r13
	addq	%rbx, %r12
	adcq	$0, %r13
	addq	%r10, %r10
	adcq	%rdi, %rdi
	adcq	%r9, %r9
	adcq	%r11, %r11
	adcq	%r8, %r8
	adcq	%rcx, %rcx
	adcq	%rsi, %rsi
	adcq	%rbp, %rbp
	adcq	%rax, %rax
	adcq	%r15, %r15
	adcq	%r12, %r12
	adcq	%r13, %r13
	movl	$0x0, %ebx
	adcq	$0, %rbx
.Lp448_mxaa_scalarmult_step1_2:
	movq	1176(%rsp), %rdx
	movq	%rbx, 1336(%rsp)
	mulxq	%rdx, %r14, %rbx
	addq	%rbx, %r10
	movq	1272(%rsp), %rdx
	movq	%r10, 1176(%rsp)
	mulxq	%rdx, %rbx, %r10
	adcq	%rbx, %rdi
	adcq	%r10, %r9
	movq	1240(%rsp), %rdx
	mulxq	%rdx, %r10, %rbx
	adcq	%r10, %r11
	adcq	%rbx, %r8
	movq	1168(%rsp), %rdx
	mulxq	%rdx, %r10, %rbx
	adcq	%r10, %rcx
	adcq	%rbx, %rsi
	movq	1248(%rsp), %rdx
	mulxq	%rdx, %r10, %rbx
	adcq	%r10, %rbp
	adcq	%rbx, %rax
	movq	1256(%rsp), %rdx
	mulxq	%rdx, %r10, %rbx
	adcq	%r10, %r15
	adcq	%rbx, %r12
	movq	1264(%rsp), %rdx
	mulxq	%rdx, %r10, %rbx
	adcq	%r10, %r13
	adcq	1336(%rsp), %rbx
	addq	%rsi, %r14
	movq	1176(%rsp), %r10
	adcq	%rbp, %r10
	adcq	%rax, %rdi
	adcq	%r15, %r9
	adcq	%r12, %r11
	adcq	%r13, %r8
	adcq	%rbx, %rcx
	movq	%rax, 1168(%rsp)
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rbp, 1176(%rsp)
	movq	%r15, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r9
	adcq	%r12, %r11
	adcq	%r13, %r8
	adcq	%rbx, %rcx
	adcq	$0, %rax
	movq	%r15, %rbp
	shrdq	$32, %r12, %rbp
	shrdq	$32, %r13, %r12
	shrdq	$32, %rbx, %r13
	shrdq	$32, %rsi, %rbx
	movq	%rax, 1240(%rsp)
	movq	1176(%rsp), %rax
	shrdq	$32, %rax, %rsi
	movq	%rcx, 1248(%rsp)
	movq	1168(%rsp), %rcx
	shrdq	$32, %rcx, %rax
	shrdq	$32, %r15, %rcx
	addq	%rbp, %r14
	adcq	%r12, %r10
	adcq	%r13, %rdi
	adcq	%rbx, %r9
	adcq	%rsi, %r11
	adcq	%rax, %r8
	adcq	1248(%rsp), %rcx
	movq	1240(%rsp), %rax
	adcq	$0, %rax
	movq	%rax, %rsi
	shlq	$32, %rsi
	addq	%rax, %r14
	adcq	$0, %r10
	adcq	$0, %rdi
	adcq	%rsi, %r9
	adcq	$0, %r11
	adcq	$0, %r8
	adcq	$0, %rcx
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %rsi
	shlq	$32, %rsi
	addq	%rax, %r14
	adcq	$0, %r10
	adcq	$0, %rdi
	adcq	%rsi, %r9
	/* t = d if swap else b */
	movq	0(%rsp), %rax
	btq	$0, %rax
	movq	1112(%rsp), %rax
	cmovcq	1232(%rsp), %rax
	movq	1120(%rsp), %rsi
	cmovcq	1280(%rsp), %rsi
	movq	1104(%rsp), %rbx
	cmovcq	1224(%rsp), %rbx
	movq	1096(%rsp), %r12
	cmovcq	1208(%rsp), %r12
	movq	1088(%rsp), %r13
	cmovcq	1200(%rsp), %r13
	movq	1080(%rsp), %r15
	cmovcq	1192(%rsp), %r15
	movq	1072(%rsp), %rbp
	cmovcq	1184(%rsp), %rbp
	/* bb = t^2 */
	movq	%rax, %rdx
	movq	%rcx, 1072(%rsp)
	mulxq	%rbx, %rax, %rcx
	movq	%r8, 1080(%rsp)
	movq	%r11, 1088(%rsp)
	mulxq	%rsi, %r8, %r11
	addq	%r11, %rax
	movq	%r9, 1096(%rsp)
	mulxq	%r12, %r11, %r9
	adcq	%rcx, %r11
	movq	%rdi, 1104(%rsp)
	mulxq	%r13, %rcx, %rdi
	adcq	%r9, %rcx
	movq	%r10, 1112(%rsp)
	mulxq	%r15, %r9, %r10
	adcq	%rdi, %r9
	movq	%r14, 1120(%rsp)
	mulxq	%rbp, %rdi, %r14
	adcq	%r10, %rdi
	adcq	$0, %r14
	movq	%rdx, %r10
	movq	%rsi, %rdx
	movq	%r12, 1168(%rsp)
	mulxq	%r12, %rsi, %r12
	movq	%r10, 1176(%rsp)
	movq	%rbx, 1184(%rsp)
	mulxq	%rbx, %r10, %rbx
	addq	%rbx, %rsi
	movq	%r13, 1192(%rsp)
	mulxq	%r13, %rbx, %r13
	adcq	%r12, %rbx
	movq	%r15, 1200(%rsp)
	mulxq	%r15, %r12, %r15
	adcq	%r13, %r12
	movq	%rbp, 1208(%rsp)
	mulxq	%rbp, %r13, %rbp
	adcq	%r15, %r13
	adcq	$0, %rbp
	addq	%r10, %r11
	adcq	%rsi, %rcx
	adcq	%rbx, %r9
	adcq	%r12, %rdi
	adcq	%r13, %r14
	adcq	$0, %rbp
	movq	%rdx, %r10
	movq	1184(%rsp), %rdx
	mulxq	1192(%rsp), %rsi, %rbx
	mulxq	1168(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	1200(%rsp), %r13, %r15
	adcq	%rbx, %r13
	movq	%r10, 1224(%rsp)
	mulxq	1208(%rsp), %rbx, %r10
	adcq	%r15, %rbx
	adcq	$0, %r10
	addq	%r12, %r9
	adcq	%rsi, %rdi
	adcq	%r13, %r14
	adcq	%rbx, %rbp
	adcq	$0, %r10
	movq	1168(%rsp), %rdx
	mulxq	1200(%rsp), %rsi, %rbx
	mulxq	1192(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	1208(%rsp), %r13, %r15
	adcq	%rbx, %r13
	adcq	$0, %r15
	addq	%r12, %r14
	adcq	%rsi, %rbp
	adcq	%r13, %r10
	adcq	$0, %r15
	movq	1192(%rsp), %rdx
	mulxq	1208(%rsp), %rsi, %rbx
	mulxq	1200(%rsp), %r12, %r13
	addq	%r13, %rsi
	adcq	$0, %rbx
	addq	%r12, %r10
	adcq	%rsi, %r15
	adcq	$0, %rbx
	movq	1200(%rsp), %rdx
	mulxq	1208(%rsp), %rsi, %r12
	addq	%rsi, %rbx
	adcq	$0, %r12
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r11, %r11
	adcq	%rcx, %rcx
	adcq	%r9, %r9
	adcq	%rdi, %rdi
	adcq	%r14, %r14
	adcq	%rbp, %rbp
	adcq	%r10, %r10
	adcq	%r15, %r15
	adcq	%rbx, %rbx
	adcq	%r12, %r12
	movl	$0x0, %esi
	adcq	$0, %rsi
.Lp448_mxaa_scalarmult_step1_3:
	movq	1176(%rsp), %rdx
	movq	%rsi, 1232(%rsp)
	mulxq	%rdx, %r13, %rsi
	addq	%rsi, %r8
	movq	1224(%rsp), %rdx
	movq	%r8, 1176(%rsp)
	mulxq	%rdx, %rsi, %r8
	adcq	%rsi, %rax
	adcq	%r8, %r11
	movq	1184(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rcx
	adcq	%rsi, %r9
	movq	1168(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rdi
	adcq	%rsi, %r14
	movq	1192(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rbp
	adcq	%rsi, %r10
	movq	1200(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r15
	adcq	%rsi, %rbx
	movq	1208(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r12
	adcq	1232(%rsp), %rsi
	addq	%r14, %r13
	movq	1176(%rsp), %r8
	adcq	%rbp, %r8
	adcq	%r10, %rax
	adcq	%r15, %r11
	adcq	%rbx, %rcx
	adcq	%r12, %r9
	adcq	%rsi, %rdi
	movq	%r10, 1168(%rsp)
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%rbp, 1176(%rsp)
	movq	%r15, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r11
	adcq	%rbx, %rcx
	adcq	%r12, %r9
	adcq	%rsi, %rdi
	adcq	$0, %r10
	movq	%r15, %rbp
	shrdq	$32, %rbx, %rbp
	shrdq	$32, %r12, %rbx
	shrdq	$32, %rsi, %r12
	shrdq	$32, %r14, %rsi
	movq	%r10, 1184(%rsp)
	movq	1176(%rsp), %r10
	shrdq	$32, %r10, %r14
	movq	%rdi, 1192(%rsp)
	movq	1168(%rsp), %rdi
	shrdq	$32, %rdi, %r10
	shrdq	$32, %r15, %rdi
	addq	%rbp, %r13
	adcq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%rsi, %r11
	adcq	%r14, %rcx
	adcq	%r10, %r9
	adcq	1192(%rsp), %rdi
	movq	1184(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
	addq	%r10, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rsi, %r11
	adcq	$0, %rcx
	adcq	$0, %r9
	adcq	$0, %rdi
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %rsi
	shlq	$32, %rsi
	addq	%r10, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rsi, %r11
	/* f = da + cb */
	movq	1328(%rsp), %r10
	addq	1160(%rsp), %r10
	movq	1320(%rsp), %rsi
	adcq	1152(%rsp), %rsi
	movq	1312(%rsp), %rbx
	adcq	1144(%rsp), %rbx
	movq	1304(%rsp), %r12
	adcq	1136(%rsp), %r12
	movq	1296(%rsp), %r14
	adcq	1128(%rsp), %r14
	movq	1288(%rsp), %r15
	adcq	1056(%rsp), %r15
	movq	1216(%rsp), %rbp
	adcq	1064(%rsp), %rbp
	movq	%rdi, 1168(%rsp)
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%r9, 1176(%rsp)
	movq	%rdi, %r9
	shlq	$32, %r9
	addq	%rdi, %r10
	adcq	$0, %rsi
	adcq	$0, %rbx
	adcq	%r9, %r12
	adcq	$0, %r14
	adcq	$0, %r15
	adcq	$0, %rbp
	movl	$0x0, %r9d
	adcq	$0, %r9
	movq	%r9, %rdi
	shlq	$32, %rdi
	addq	%r9, %r10
	adcq	$0, %rsi
	adcq	$0, %rbx
	adcq	%rdi, %r12
	/* g = da - cb */
	movq	1328(%rsp), %r9
	subq	1160(%rsp), %r9
	movq	1320(%rsp), %rdi
	sbbq	1152(%rsp), %rdi
	movq	%rbp, 1152(%rsp)
	movq	1312(%rsp), %rbp
	sbbq	1144(%rsp), %rbp
	movq	%r15, 1144(%rsp)
	movq	1304(%rsp), %r15
	sbbq	1136(%rsp), %r15
	movq	%r14, 1136(%rsp)
	movq	1296(%rsp), %r14
	sbbq	1128(%rsp), %r14
	movq	%r12, 1128(%rsp)
	movq	1288(%rsp), %r12
	sbbq	1056(%rsp), %r12
	movq	%rsi, 1056(%rsp)
	movq	1216(%rsp), %rsi
	sbbq	1064(%rsp), %rsi
	movq	%r10, 1064(%rsp)
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%rbx, 1160(%rsp)
	movq	%r10, %rbx
	shlq	$32, %rbx
	subq	%r10, %r9
	sbbq	$0, %rdi
	sbbq	$0, %rbp
	sbbq	%rbx, %r15
	sbbq	$0, %r14
	sbbq	$0, %r12
	sbbq	$0, %rsi
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %rbx
	shlq	$32, %rbx
	subq	%r10, %r9
	sbbq	$0, %rdi
	sbbq	$0, %rbp
	sbbq	%rbx, %r15
	/* e = aa - bb */
	movq	1120(%rsp), %r10
	subq	%r13, %r10
	movq	1112(%rsp), %rbx
	sbbq	%r8, %rbx
	movq	%r8, 1184(%rsp)
	movq	1104(%rsp), %r8
	sbbq	%rax, %r8
	movq	%rax, 1192(%rsp)
	movq	1096(%rsp), %rax
	sbbq	%r11, %rax
	movq	%r11, 1200(%rsp)
	movq	1088(%rsp), %r11
	sbbq	%rcx, %r11
	movq	%rcx, 1208(%rsp)
	movq	1080(%rsp), %rcx
	sbbq	1176(%rsp), %rcx
	movq	%r13, 1216(%rsp)
	movq	1072(%rsp), %r13
	sbbq	1168(%rsp), %r13
	movq	%rsi, 1224(%rsp)
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%r12, 1232(%rsp)
	movq	%rsi, %r12
	shlq	$32, %r12
	subq	%rsi, %r10
	sbbq	$0, %rbx
	sbbq	$0, %r8
	sbbq	%r12, %rax
	sbbq	$0, %r11
	sbbq	$0, %rcx
	sbbq	$0, %r13
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %r12
	shlq	$32, %r12
	subq	%rsi, %r10
	sbbq	$0, %rbx
	sbbq	$0, %r8
	sbbq	%r12, %rax
	/* gg = g^2 */
	movq	%r9, %rdx
	mulxq	%rbp, %r9, %rsi
	movq	%r13, 1240(%rsp)
	mulxq	%rdi, %r12, %r13
	addq	%r13, %r9
	movq	%rcx, 1248(%rsp)
	mulxq	%r15, %r13, %rcx
	adcq	%rsi, %r13
	movq	%r11, 1256(%rsp)
	mulxq	%r14, %rsi, %r11
	adcq	%rcx, %rsi
	movq	%rax, 1264(%rsp)
	mulxq	1232(%rsp), %rcx, %rax
	adcq	%r11, %rcx
	movq	%r8, 1272(%rsp)
	mulxq	1224(%rsp), %r11, %r8
	adcq	%rax, %r11
	adcq	$0, %r8
	movq	%rdx, %rax
	movq	%rdi, %rdx
	movq	%r10, 1280(%rsp)
	mulxq	%r15, %rdi, %r10
	movq	%rbx, 1288(%rsp)
	movq	%r15, 1296(%rsp)
	mulxq	%rbp, %rbx, %r15
	addq	%r15, %rdi
	movq	%rax, 1304(%rsp)
	mulxq	%r14, %r15, %rax
	adcq	%r10, %r15
	movq	%r9, 1312(%rsp)
	mulxq	1232(%rsp), %r10, %r9
	adcq	%rax, %r10
	movq	%r12, 1320(%rsp)
	mulxq	1224(%rsp), %rax, %r12
	adcq	%r9, %rax
	adcq	$0, %r12
	addq	%rbx, %r13
	adcq	%rdi, %rsi
	adcq	%r15, %rcx
	adcq	%r10, %r11
	adcq	%rax, %r8
	adcq	$0, %r12
	movq	%rdx, %rax
	movq	%rbp, %rdx
	mulxq	%r14, %r9, %r10
	mulxq	1296(%rsp), %rdi, %rbx
	addq	%rbx, %r9
	mulxq	1232(%rsp), %rbx, %r15
	adcq	%r10, %rbx
	mulxq	1224(%rsp), %r10, %rbp
	adcq	%r15, %r10
	adcq	$0, %rbp
	addq	%rdi, %rcx
	adcq	%r9, %r11
	adcq	%rbx, %r8
	adcq	%r10, %r12
	adcq	$0, %rbp
	movq	%rdx, %r9
	movq	1296(%rsp), %rdx
	mulxq	1232(%rsp), %r10, %rdi
	mulxq	%r14, %rbx, %r15
	addq	%r15, %r10
	movq	%r9, 1328(%rsp)
	mulxq	1224(%rsp), %r15, %r9
	adcq	%rdi, %r15
	adcq	$0, %r9
	addq	%rbx, %r8
	adcq	%r10, %r12
	adcq	%r15, %rbp
	adcq	$0, %r9
	movq	%r14, %rdx
	mulxq	1224(%rsp), %r10, %rdi
	mulxq	1232(%rsp), %rbx, %r14
	addq	%r14, %r10
	adcq	$0, %rdi
	addq	%rbx, %rbp
	adcq	%r10, %r9
	adcq	$0, %rdi
	movq	%rdx, %r10
	movq	1232(%rsp), %rdx
	mulxq	1224(%rsp), %rbx, %r14
	addq	%rbx, %rdi
	adcq	$0, %r14
	movq	1320(%rsp), %rbx
	addq	1320(%rsp), %rbx
	movq	1312(%rsp), %r15
	adcq	1312(%rsp), %r15
	adcq	%r13, %r13
	adcq	%rsi, %rsi
	adcq	%rcx, %rcx
	adcq	%r11, %r11
	adcq	%r8, %r8
	adcq	%r12, %r12
	adcq	%rbp, %rbp
	adcq	%r9, %r9
	adcq	%rdi, %rdi
	adcq	%r14, %r14
	movq	%r14, 1312(%rsp)
	movl	$0x0, %r14d
	adcq	$0, %r14
.Lp448_mxaa_scalarmult_step1_4:
	movq	1304(%rsp), %rdx
	movq	%r14, 1320(%rsp)
	movq	%rdi, 1336(%rsp)
	mulxq	%rdx, %r14, %rdi
	addq	%rdi, %rbx
	movq	%rax, %rdx
	mulxq	%rdx, %rax, %rdi
	adcq	%rax, %r15
	adcq	%rdi, %r13
	movq	1328(%rsp), %rdx
	mulxq	%rdx, %rax, %rdi
	adcq	%rax, %rsi
	adcq	%rdi, %rcx
	movq	1296(%rsp), %rdx
	mulxq	%rdx, %rax, %rdi
	adcq	%rax, %r11
	adcq	%rdi, %r8
	movq	%r10, %rdx
	mulxq	%rdx, %rax, %r10
	adcq	%rax, %r12
	adcq	%r10, %rbp
	movq	1232(%rsp), %rdx
	mulxq	%rdx, %rax, %r10
	adcq	%rax, %r9
	adcq	1336(%rsp), %r10
	movq	1224(%rsp), %rdx
	mulxq	%rdx, %rax, %rdi
	adcq	1312(%rsp), %rax
	adcq	1320(%rsp), %rdi
	addq	%r8, %r14
	adcq	%r12, %rbx
	adcq	%rbp, %r15
	adcq	%r9, %r13
	adcq	%r10, %rsi
	adcq	%rax, %rcx
	adcq	%rdi, %r11
	movq	%rbp, 1224(%rsp)
	movl	$0x0, %ebp
	adcq	$0, %rbp
	movq	%r12, 1232(%rsp)
	movq	%r9, %r12
	andq	.Lp448_mxaa_constant1(%rip), %r12
	addq	%r12, %r13
	adcq	%r10, %rsi
	adcq	%rax, %rcx
	adcq	%rdi, %r11
	adcq	$0, %rbp
	movq	%r9, %r12
	shrdq	$32, %r10, %r12
	shrdq	$32, %rax, %r10
	shrdq	$32, %rdi, %rax
	shrdq	$32, %r8, %rdi
	movq	%rbp, 1296(%rsp)
	movq	1232(%rsp), %rbp
	shrdq	$32, %rbp, %r8
	movq	%r11, 1304(%rsp)
	movq	1224(%rsp), %r11
	shrdq	$32, %r11, %rbp
	shrdq	$32, %r9, %r11
	addq	%r12, %r14
	adcq	%r10, %rbx
	adcq	%rax, %r15
	adcq	%rdi, %r13
	adcq	%r8, %rsi
	adcq	%rbp, %rcx
	adcq	1304(%rsp), %r11
	movq	1296(%rsp), %rax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %r14
	adcq	$0, %rbx
	adcq	$0, %r15
	adcq	%r8, %r13
	adcq	$0, %rsi
	adcq	$0, %rcx
	adcq	$0, %r11
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %r14
	adcq	$0, %rbx
	adcq	$0, %r15
	adcq	%r8, %r13
	/* h = bb + 39082 e */
	movl	$0x98aa, %edx
	mulxq	1288(%rsp), %rax, %r8
	mulxq	1280(%rsp), %r9, %r10
	addq	%r10, %rax
	mulxq	1272(%rsp), %r10, %rdi
	adcq	%r8, %r10
	mulxq	1264(%rsp), %r8, %r12
	adcq	%rdi, %r8
	mulxq	1256(%rsp), %rdi, %rbp
	adcq	%r12, %rdi
	movq	%r11, 1224(%rsp)
	mulxq	1248(%rsp), %r12, %r11
	adcq	%rbp, %r12
	movq	%rcx, 1232(%rsp)
	mulxq	1240(%rsp), %rbp, %rcx
	adcq	%r11, %rbp
	adcq	$0, %rcx
	addq	1216(%rsp), %r9
	adcq	1184(%rsp), %rax
	adcq	1192(%rsp), %r10
	adcq	1200(%rsp), %r8
	adcq	1208(%rsp), %rdi
	adcq	1176(%rsp), %r12
	adcq	1168(%rsp), %rbp
	adcq	$0, %rcx
	movq	%rcx, %r11
	shlq	$32, %r11
	addq	%rcx, %r9
	adcq	$0, %rax
	adcq	$0, %r10
	adcq	%r11, %r8
	adcq	$0, %rdi
	adcq	$0, %r12
	adcq	$0, %rbp
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r11
	shlq	$32, %r11
	addq	%rcx, %r9
	adcq	$0, %rax
	adcq	$0, %r10
	adcq	%r11, %r8
	/* X2 = aa * bb */
	movq	1120(%rsp), %rdx
	mulxq	1184(%rsp), %rcx, %r11
	movq	%rsi, 1296(%rsp)
	movq	%r13, 1304(%rsp)
	mulxq	1216(%rsp), %rsi, %r13
	addq	%r13, %rcx
	movq	%r15, 1312(%rsp)
	mulxq	1192(%rsp), %r13, %r15
	adcq	%r11, %r13
	movq	%rbx, 1320(%rsp)
	mulxq	1200(%rsp), %r11, %rbx
	adcq	%r15, %r11
	movq	%r14, 1328(%rsp)
	mulxq	1208(%rsp), %r15, %r14
	adcq	%rbx, %r15
	movq	%rbp, 1336(%rsp)
	mulxq	1176(%rsp), %rbx, %rbp
	adcq	%r14, %rbx
	movq	%r12, 1344(%rsp)
	mulxq	1168(%rsp), %r14, %r12
	adcq	%rbp, %r14
	adcq	$0, %r12
	movq	1112(%rsp), %rdx
	movq	%rdi, 1120(%rsp)
	mulxq	1184(%rsp), %rbp, %rdi
	movq	%r8, 1352(%rsp)
	movq	%r10, 1360(%rsp)
	mulxq	1216(%rsp), %r8, %r10
	addq	%r10, %rbp
	movq	%r9, 1368(%rsp)
	mulxq	1192(%rsp), %r10, %r9
	adcq	%rdi, %r10
	movq	%rax, 1376(%rsp)
	mulxq	1200(%rsp), %rdi, %rax
	adcq	%r9, %rdi
	movq	%rsi, 1384(%rsp)
	mulxq	1208(%rsp), %r9, %rsi
	adcq	%rax, %r9
	movq	%r12, 1392(%rsp)
	mulxq	1176(%rsp), %rax, %r12
	adcq	%rsi, %rax
	movq	%rax, 1400(%rsp)
	mulxq	1168(%rsp), %rsi, %rax
	adcq	%r12, %rsi
	adcq	$0, %rax
	addq	%r8, %rcx
	adcq	%rbp, %r13
	adcq	%r10, %r11
	adcq	%rdi, %r15
	adcq	%r9, %rbx
	adcq	1400(%rsp), %r14
	adcq	1392(%rsp), %rsi
	adcq	$0, %rax
	movq	1104(%rsp), %rdx
	mulxq	1184(%rsp), %r8, %r9
	mulxq	1216(%rsp), %r10, %rdi
	addq	%rdi, %r8
	mulxq	1192(%rsp), %rdi, %r12
	adcq	%r9, %rdi
	mulxq	1200(%rsp), %r9, %rbp
	adcq	%r12, %r9
	movq	%rcx, 1112(%rsp)
	mulxq	1208(%rsp), %r12, %rcx
	adcq	%rbp, %r12
	movq	%rax, 1392(%rsp)
	mulxq	1176(%rsp), %rbp, %rax
	adcq	%rcx, %rbp
	movq	%rsi, 1400(%rsp)
	mulxq	1168(%rsp), %rcx, %rsi
	adcq	%rax, %rcx
	adcq	$0, %rsi
	addq	%r10, %r13
	adcq	%r8, %r11
	adcq	%rdi, %r15
	adcq	%r9, %rbx
	adcq	%r12, %r14
	adcq	1400(%rsp), %rbp
	adcq	1392(%rsp), %rcx
	adcq	$0, %rsi
	movq	1096(%rsp), %rdx
	mulxq	1184(%rsp), %rax, %r8
	mulxq	1216(%rsp), %r9, %r10
	addq	%r10, %rax
	mulxq	1192(%rsp), %r10, %rdi
	adcq	%r8, %r10
	mulxq	1200(%rsp), %r8, %r12
	adcq	%rdi, %r8
	movq	%r13, 1104(%rsp)
	mulxq	1208(%rsp), %rdi, %r13
	adcq	%r12, %rdi
	movq	%rsi, 1392(%rsp)
	mulxq	1176(%rsp), %r12, %rsi
	adcq	%r13, %r12
	movq	%rcx, 1400(%rsp)
	mulxq	1168(%rsp), %r13, %rcx
	adcq	%rsi, %r13
	adcq	$0, %rcx
	addq	%r9, %r11
	adcq	%rax, %r15
	adcq	%r10, %rbx
	adcq	%r8, %r14
	adcq	%rdi, %rbp
	adcq	1400(%rsp), %r12
	adcq	1392(%rsp), %r13
	adcq	$0, %rcx
	movq	1088(%rsp), %rdx
	mulxq	1184(%rsp), %rax, %r8
	mulxq	1216(%rsp), %r9, %r10
	addq	%r10, %rax
	mulxq	1192(%rsp), %r10, %rsi
	adcq	%r8, %r10
	mulxq	1200(%rsp), %r8, %rdi
	adcq	%rsi, %r8
	movq	%r11, 1096(%rsp)
	mulxq	1208(%rsp), %rsi, %r11
	adcq	%rdi, %rsi
	movq	%rcx, 1392(%rsp)
	mulxq	1176(%rsp), %rdi, %rcx
	adcq	%r11, %rdi
	movq	%rdi, 1400(%rsp)
	mulxq	1168(%rsp), %r11, %rdi
	adcq	%rcx, %r11
	adcq	$0, %rdi
	addq	%r9, %r15
	adcq	%rax, %rbx
	adcq	%r10, %r14
	adcq	%r8, %rbp
	adcq	%rsi, %r12
	adcq	1400(%rsp), %r13
	adcq	1392(%rsp), %r11
	adcq	$0, %rdi
	movq	1080(%rsp), %rdx
	mulxq	1184(%rsp), %rax, %rcx
	mulxq	1216(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1192(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1200(%rsp), %rcx, %rsi
	adcq	%r10, %rcx
	movq	%r15, 1088(%rsp)
	mulxq	1208(%rsp), %r10, %r15
	adcq	%rsi, %r10
	movq	%rdi, 1392(%rsp)
	mulxq	1176(%rsp), %rsi, %rdi
	adcq	%r15, %rsi
	movq	%r11, 1400(%rsp)
	mulxq	1168(%rsp), %r15, %r11
	adcq	%rdi, %r15
	adcq	$0, %r11
	addq	%r8, %rbx
	adcq	%rax, %r14
	adcq	%r9, %rbp
	adcq	%rcx, %r12
	adcq	%r10, %r13
	adcq	1400(%rsp), %rsi
	adcq	1392(%rsp), %r15
	adcq	$0, %r11
	movq	1072(%rsp), %rdx
	mulxq	1184(%rsp), %rax, %rcx
	mulxq	1216(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1192(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1200(%rsp), %rcx, %rdi
	adcq	%r10, %rcx
	movq	%rbx, 1080(%rsp)
	mulxq	1208(%rsp), %r10, %rbx
	adcq	%rdi, %r10
	movq	%r11, 1184(%rsp)
	mulxq	1176(%rsp), %rdi, %r11
	adcq	%rbx, %rdi
	movq	%rdi, 1176(%rsp)
	mulxq	1168(%rsp), %rbx, %rdi
	adcq	%r11, %rbx
	adcq	$0, %rdi
	addq	%r8, %r14
	adcq	%rax, %rbp
	adcq	%r9, %r12
	adcq	%rcx, %r13
	adcq	%r10, %rsi
	adcq	1176(%rsp), %r15
	adcq	1184(%rsp), %rbx
	adcq	$0, %rdi
	movq	1384(%rsp), %rax
	addq	%rbp, %rax
	movq	1112(%rsp), %rcx
	adcq	%r12, %rcx
	movq	1104(%rsp), %r8
	adcq	%r13, %r8
	movq	1096(%rsp), %r9
	adcq	%rsi, %r9
	movq	1088(%rsp), %r10
	adcq	%r15, %r10
	movq	1080(%rsp), %r11
	adcq	%rbx, %r11
	adcq	%rdi, %r14
	movq	%r13, 1072(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r12, 1080(%rsp)
	movq	%rsi, %r12
	andq	.Lp448_mxaa_constant1(%rip), %r12
	addq	%r12, %r9
	adcq	%r15, %r10
	adcq	%rbx, %r11
	adcq	%rdi, %r14
	adcq	$0, %r13
	movq	%rsi, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %rbx, %r15
	shrdq	$32, %rdi, %rbx
	shrdq	$32, %rbp, %rdi
	movq	%r13, 1088(%rsp)
	movq	1080(%rsp), %r13
	shrdq	$32, %r13, %rbp
	movq	%r14, 1096(%rsp)
	movq	1072(%rsp), %r14
	shrdq	$32, %r14, %r13
	shrdq	$32, %rsi, %r14
	addq	%r12, %rax
	adcq	%r15, %rcx
	adcq	%rbx, %r8
	adcq	%rdi, %r9
	adcq	%rbp, %r10
	adcq	%r13, %r11
	adcq	1096(%rsp), %r14
	movq	1088(%rsp), %rsi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	adcq	$0, %r14
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r9
	movq	%rax, 8(%rsp)
	movq	%rcx, 16(%rsp)
	movq	%r8, 24(%rsp)
	movq	%r9, 32(%rsp)
	movq	%r10, 40(%rsp)
	movq	%r11, 48(%rsp)
	movq	%r14, 56(%rsp)
	/* Z2 = e * h */
	movq	1280(%rsp), %rdx
	mulxq	1376(%rsp), %rax, %rcx
	mulxq	1368(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1360(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1352(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	1120(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	1344(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	1336(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	1288(%rsp), %rdx
	mulxq	1376(%rsp), %rdi, %r12
	mulxq	1368(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	1360(%rsp), %r14, %r15
	adcq	%r12, %r14
	mulxq	1352(%rsp), %r12, %rbp
	adcq	%r15, %r12
	movq	%r8, 1072(%rsp)
	mulxq	1120(%rsp), %r15, %r8
	adcq	%rbp, %r15
	movq	%rbx, 1080(%rsp)
	mulxq	1344(%rsp), %rbp, %rbx
	adcq	%r8, %rbp
	movq	%rsi, 1088(%rsp)
	mulxq	1336(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	adcq	$0, %rsi
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	adcq	1088(%rsp), %rbp
	adcq	1080(%rsp), %r8
	adcq	$0, %rsi
	movq	1272(%rsp), %rdx
	mulxq	1376(%rsp), %rdi, %rbx
	mulxq	1368(%rsp), %r12, %r13
	addq	%r13, %rdi
	mulxq	1360(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	1352(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%rax, 1080(%rsp)
	mulxq	1120(%rsp), %r14, %rax
	adcq	%r15, %r14
	movq	%rsi, 1088(%rsp)
	mulxq	1344(%rsp), %r15, %rsi
	adcq	%rax, %r15
	movq	%r8, 1096(%rsp)
	mulxq	1336(%rsp), %rax, %r8
	adcq	%rsi, %rax
	adcq	$0, %r8
	addq	%r12, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rbp
	adcq	1096(%rsp), %r15
	adcq	1088(%rsp), %rax
	adcq	$0, %r8
	movq	1264(%rsp), %rdx
	mulxq	1376(%rsp), %rsi, %rdi
	mulxq	1368(%rsp), %rbx, %r12
	addq	%r12, %rsi
	mulxq	1360(%rsp), %r12, %r13
	adcq	%rdi, %r12
	mulxq	1352(%rsp), %rdi, %r14
	adcq	%r13, %rdi
	movq	%r9, 1088(%rsp)
	mulxq	1120(%rsp), %r13, %r9
	adcq	%r14, %r13
	movq	%r8, 1096(%rsp)
	mulxq	1344(%rsp), %r14, %r8
	adcq	%r9, %r14
	movq	%rax, 1104(%rsp)
	mulxq	1336(%rsp), %r9, %rax
	adcq	%r8, %r9
	adcq	$0, %rax
	addq	%rbx, %rcx
	adcq	%rsi, %r10
	adcq	%r12, %r11
	adcq	%rdi, %rbp
	adcq	%r13, %r15
	adcq	1104(%rsp), %r14
	adcq	1096(%rsp), %r9
	adcq	$0, %rax
	movq	1256(%rsp), %rdx
	mulxq	1376(%rsp), %r8, %rsi
	mulxq	1368(%rsp), %rdi, %rbx
	addq	%rbx, %r8
	mulxq	1360(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	1352(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	movq	%rcx, 1096(%rsp)
	mulxq	1120(%rsp), %r12, %rcx
	adcq	%r13, %r12
	movq	%rax, 1104(%rsp)
	mulxq	1344(%rsp), %r13, %rax
	adcq	%rcx, %r13
	movq	%r9, 1112(%rsp)
	mulxq	1336(%rsp), %rcx, %r9
	adcq	%rax, %rcx
	adcq	$0, %r9
	addq	%rdi, %r10
	adcq	%r8, %r11
	adcq	%rbx, %rbp
	adcq	%rsi, %r15
	adcq	%r12, %r14
	adcq	1112(%rsp), %r13
	adcq	1104(%rsp), %rcx
	adcq	$0, %r9
	movq	1248(%rsp), %rdx
	mulxq	1376(%rsp), %rax, %r8
	mulxq	1368(%rsp), %rsi, %rdi
	addq	%rdi, %rax
	mulxq	1360(%rsp), %rdi, %rbx
	adcq	%r8, %rdi
	mulxq	1352(%rsp), %r8, %r12
	adcq	%rbx, %r8
	movq	%r10, 1104(%rsp)
	mulxq	1120(%rsp), %rbx, %r10
	adcq	%r12, %rbx
	movq	%r9, 1112(%rsp)
	mulxq	1344(%rsp), %r12, %r9
	adcq	%r10, %r12
	movq	%rcx, 1168(%rsp)
	mulxq	1336(%rsp), %r10, %rcx
	adcq	%r9, %r10
	adcq	$0, %rcx
	addq	%rsi, %r11
	adcq	%rax, %rbp
	adcq	%rdi, %r15
	adcq	%r8, %r14
	adcq	%rbx, %r13
	adcq	1168(%rsp), %r12
	adcq	1112(%rsp), %r10
	adcq	$0, %rcx
.Lp448_mxaa_scalarmult_step1_5:
	movq	1240(%rsp), %rdx
	mulxq	1376(%rsp), %rax, %r8
	mulxq	1368(%rsp), %r9, %rsi
	addq	%rsi, %rax
	mulxq	1360(%rsp), %rsi, %rdi
	adcq	%r8, %rsi
	mulxq	1352(%rsp), %r8, %rbx
	adcq	%rdi, %r8
	movq	%r11, 1112(%rsp)
	mulxq	1120(%rsp), %rdi, %r11
	adcq	%rbx, %rdi
	movq	%rcx, 1120(%rsp)
	mulxq	1344(%rsp), %rbx, %rcx
	adcq	%r11, %rbx
	movq	%r10, 1168(%rsp)
	mulxq	1336(%rsp), %r11, %r10
	adcq	%rcx, %r11
	adcq	$0, %r10
	addq	%r9, %rbp
	adcq	%rax, %r15
	adcq	%rsi, %r14
	adcq	%r8, %r13
	adcq	%rdi, %r12
	adcq	1168(%rsp), %rbx
	adcq	1120(%rsp), %r11
	adcq	$0, %r10
	movq	1072(%rsp), %rax
	addq	%r15, %rax
	movq	1080(%rsp), %rcx
	adcq	%r14, %rcx
	movq	1088(%rsp), %r8
	adcq	%r13, %r8
	movq	1096(%rsp), %r9
	adcq	%r12, %r9
	movq	1104(%rsp), %rsi
	adcq	%rbx, %rsi
	movq	1112(%rsp), %rdi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	movq	%r13, 1072(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r14, 1080(%rsp)
	movq	%r12, %r14
	andq	.Lp448_mxaa_constant1(%rip), %r14
	addq	%r14, %r9
	adcq	%rbx, %rsi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	adcq	$0, %r13
	movq	%r12, %r14
	shrdq	$32, %rbx, %r14
	shrdq	$32, %r11, %rbx
	shrdq	$32, %r10, %r11
	shrdq	$32, %r15, %r10
	movq	%r13, 1088(%rsp)
	movq	1080(%rsp), %r13
	shrdq	$32, %r13, %r15
	movq	%rbp, 1096(%rsp)
	movq	1072(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %r12, %rbp
	addq	%r14, %rax
	adcq	%rbx, %rcx
	adcq	%r11, %r8
	adcq	%r10, %r9
	adcq	%r15, %rsi
	adcq	%r13, %rdi
	adcq	1096(%rsp), %rbp
	movq	1088(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	adcq	$0, %rsi
	adcq	$0, %rdi
	adcq	$0, %rbp
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	movq	%rax, 64(%rsp)
	movq	%rcx, 72(%rsp)
	movq	%r8, 80(%rsp)
	movq	%r9, 88(%rsp)
	movq	%rsi, 96(%rsp)
	movq	%rdi, 104(%rsp)
	movq	%rbp, 112(%rsp)
	/* X3 = f^2 */
	movq	1064(%rsp), %rdx
	mulxq	1160(%rsp), %rax, %rcx
	mulxq	1056(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1128(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1136(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	1144(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	1152(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	adcq	$0, %rdi
	movq	1056(%rsp), %rdx
	mulxq	1128(%rsp), %rsi, %rbx
	mulxq	1160(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	1136(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	1144(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	mulxq	1152(%rsp), %r14, %rbp
	adcq	%r15, %r14
	adcq	$0, %rbp
	addq	%r12, %r9
	adcq	%rsi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rdi
	adcq	$0, %rbp
	movq	1160(%rsp), %rdx
	mulxq	1136(%rsp), %rsi, %rbx
	mulxq	1128(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	1144(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	1152(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	adcq	$0, %r15
	addq	%r12, %r10
	adcq	%rsi, %r11
	adcq	%r13, %rdi
	adcq	%rbx, %rbp
	adcq	$0, %r15
	movq	1128(%rsp), %rdx
	mulxq	1144(%rsp), %rsi, %rbx
	mulxq	1136(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	1152(%rsp), %r13, %r14
	adcq	%rbx, %r13
	adcq	$0, %r14
	addq	%r12, %rdi
	adcq	%rsi, %rbp
	adcq	%r13, %r15
	adcq	$0, %r14
	movq	1136(%rsp), %rdx
	mulxq	1152(%rsp), %rsi, %rbx
	mulxq	1144(%rsp), %r12, %r13
	addq	%r13, %rsi
	adcq	$0, %rbx
	addq	%r12, %r15
	adcq	%rsi, %r14
	adcq	$0, %rbx
	movq	1144(%rsp), %rdx
	mulxq	1152(%rsp), %rsi, %r12
	addq	%rsi, %rbx
	adcq	$0, %r12
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%rcx, %rcx
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rdi, %rdi
	adcq	%rbp, %rbp
	adcq	%r15, %r15
	adcq	%r14, %r14
	adcq	%rbx, %rbx
	adcq	%r12, %r12
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	1064(%rsp), %rdx
	movq	%rsi, 1072(%rsp)
	mulxq	%rdx, %r13, %rsi
	addq	%rsi, %r8
	movq	1056(%rsp), %rdx
	movq	%r8, 1064(%rsp)
	mulxq	%rdx, %rsi, %r8
	adcq	%rsi, %rax
	adcq	%r8, %r9
	movq	1160(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rcx
	adcq	%rsi, %r10
	movq	1128(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r11
	adcq	%rsi, %rdi
	movq	1136(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rbp
	adcq	%rsi, %r15
	movq	1144(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r14
	adcq	%rsi, %rbx
	movq	1152(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r12
	adcq	1072(%rsp), %rsi
	addq	%rdi, %r13
	movq	1064(%rsp), %r8
	adcq	%rbp, %r8
	adcq	%r15, %rax
	adcq	%r14, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	movq	%r15, 1056(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%rbp, 1064(%rsp)
	movq	%r14, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	adcq	$0, %r15
	movq	%r14, %rbp
	shrdq	$32, %rbx, %rbp
	shrdq	$32, %r12, %rbx
	shrdq	$32, %rsi, %r12
	shrdq	$32, %rdi, %rsi
	movq	%r15, 1072(%rsp)
	movq	1064(%rsp), %r15
	shrdq	$32, %r15, %rdi
	movq	%r11, 1080(%rsp)
	movq	1056(%rsp), %r11
	shrdq	$32, %r11, %r15
	shrdq	$32, %r14, %r11
	addq	%rbp, %r13
	adcq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%rsi, %r9
	adcq	%rdi, %rcx
	adcq	%r15, %r10
	adcq	1080(%rsp), %r11
	movq	1072(%rsp), %rsi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	movq	%r13, 120(%rsp)
	movq	%r8, 128(%rsp)
	movq	%rax, 136(%rsp)
	movq	%r9, 144(%rsp)
	movq	%rcx, 152(%rsp)
	movq	%r10, 160(%rsp)
	movq	%r11, 168(%rsp)
	/* Z3 = gg * X1 */
	movq	1328(%rsp), %rdx
	mulxq	240(%rsp), %rax, %rcx
	mulxq	232(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	248(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	256(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	264(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	272(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	280(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	1320(%rsp), %rdx
	mulxq	240(%rsp), %rdi, %r12
	mulxq	232(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	248(%rsp), %r14, %r15
	adcq	%r12, %r14
	mulxq	256(%rsp), %r12, %rbp
	adcq	%r15, %r12
	movq	%r8, 1056(%rsp)
	mulxq	264(%rsp), %r15, %r8
	adcq	%rbp, %r15
	movq	%rbx, 1064(%rsp)
	mulxq	272(%rsp), %rbp, %rbx
	adcq	%r8, %rbp
	movq	%rsi, 1072(%rsp)
	mulxq	280(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	adcq	$0, %rsi
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	adcq	1072(%rsp), %rbp
	adcq	1064(%rsp), %r8
	adcq	$0, %rsi
	movq	1312(%rsp), %rdx
	mulxq	240(%rsp), %rdi, %rbx
	mulxq	232(%rsp), %r12, %r13
	addq	%r13, %rdi
	mulxq	248(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	256(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%rax, 1064(%rsp)
	mulxq	264(%rsp), %r14, %rax
	adcq	%r15, %r14
	movq	%rsi, 1072(%rsp)
	mulxq	272(%rsp), %r15, %rsi
	adcq	%rax, %r15
	movq	%r8, 1080(%rsp)
	mulxq	280(%rsp), %rax, %r8
	adcq	%rsi, %rax
	adcq	$0, %r8
	addq	%r12, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rbp
	adcq	1080(%rsp), %r15
	adcq	1072(%rsp), %rax
	adcq	$0, %r8
	movq	1304(%rsp), %rdx
	mulxq	240(%rsp), %rsi, %rdi
	mulxq	232(%rsp), %rbx, %r12
	addq	%r12, %rsi
	mulxq	248(%rsp), %r12, %r13
	adcq	%rdi, %r12
	mulxq	256(%rsp), %rdi, %r14
	adcq	%r13, %rdi
	movq	%r9, 1072(%rsp)
	mulxq	264(%rsp), %r13, %r9
	adcq	%r14, %r13
	movq	%r8, 1080(%rsp)
	mulxq	272(%rsp), %r14, %r8
	adcq	%r9, %r14
	movq	%rax, 1088(%rsp)
	mulxq	280(%rsp), %r9, %rax
	adcq	%r8, %r9
	adcq	$0, %rax
	addq	%rbx, %rcx
	adcq	%rsi, %r10
	adcq	%r12, %r11
	adcq	%rdi, %rbp
	adcq	%r13, %r15
	adcq	1088(%rsp), %r14
	adcq	1080(%rsp), %r9
	adcq	$0, %rax
	movq	1296(%rsp), %rdx
	mulxq	240(%rsp), %r8, %rsi
	mulxq	232(%rsp), %rdi, %rbx
	addq	%rbx, %r8
	mulxq	248(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	256(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	movq	%rcx, 1080(%rsp)
	mulxq	264(%rsp), %r12, %rcx
	adcq	%r13, %r12
	movq	%rax, 1088(%rsp)
	mulxq	272(%rsp), %r13, %rax
	adcq	%rcx, %r13
	movq	%r9, 1096(%rsp)
	mulxq	280(%rsp), %rcx, %r9
	adcq	%rax, %rcx
	adcq	$0, %r9
	addq	%rdi, %r10
	adcq	%r8, %r11
	adcq	%rbx, %rbp
	adcq	%rsi, %r15
	adcq	%r12, %r14
	adcq	1096(%rsp), %r13
	adcq	1088(%rsp), %rcx
	adcq	$0, %r9
	movq	1232(%rsp), %rdx
	mulxq	240(%rsp), %rax, %r8
	mulxq	232(%rsp), %rsi, %rdi
	addq	%rdi, %rax
	mulxq	248(%rsp), %rdi, %rbx
	adcq	%r8, %rdi
	mulxq	256(%rsp), %r8, %r12
	adcq	%rbx, %r8
	movq	%r10, 1088(%rsp)
	mulxq	264(%rsp), %rbx, %r10
	adcq	%r12, %rbx
	movq	%r9, 1096(%rsp)
	mulxq	272(%rsp), %r12, %r9
	adcq	%r10, %r12
	movq	%rcx, 1104(%rsp)
	mulxq	280(%rsp), %r10, %rcx
	adcq	%r9, %r10
	adcq	$0, %rcx
	addq	%rsi, %r11
	adcq	%rax, %rbp
	adcq	%rdi, %r15
	adcq	%r8, %r14
	adcq	%rbx, %r13
	adcq	1104(%rsp), %r12
	adcq	1096(%rsp), %r10
	adcq	$0, %rcx
	movq	1224(%rsp), %rdx
	mulxq	240(%rsp), %rax, %r8
	mulxq	232(%rsp), %r9, %rsi
	addq	%rsi, %rax
	mulxq	248(%rsp), %rsi, %rdi
	adcq	%r8, %rsi
	mulxq	256(%rsp), %r8, %rbx
	adcq	%rdi, %r8
	movq	%r11, 1096(%rsp)
	mulxq	264(%rsp), %rdi, %r11
	adcq	%rbx, %rdi
	movq	%rcx, 1104(%rsp)
	mulxq	272(%rsp), %rbx, %rcx
	adcq	%r11, %rbx
	movq	%r10, 1112(%rsp)
	mulxq	280(%rsp), %r11, %r10
	adcq	%rcx, %r11
	adcq	$0, %r10
	addq	%r9, %rbp
	adcq	%rax, %r15
	adcq	%rsi, %r14
	adcq	%r8, %r13
	adcq	%rdi, %r12
	adcq	1112(%rsp), %rbx
	adcq	1104(%rsp), %r11
	adcq	$0, %r10
	movq	1056(%rsp), %rax
	addq	%r15, %rax
	movq	1064(%rsp), %rcx
	adcq	%r14, %rcx
	movq	1072(%rsp), %r8
	adcq	%r13, %r8
	movq	1080(%rsp), %r9
	adcq	%r12, %r9
	movq	1088(%rsp), %rsi
	adcq	%rbx, %rsi
	movq	1096(%rsp), %rdi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	movq	%r13, 1056(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r14, 1064(%rsp)
	movq	%r12, %r14
	andq	.Lp448_mxaa_constant1(%rip), %r14
	addq	%r14, %r9
	adcq	%rbx, %rsi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	adcq	$0, %r13
	movq	%r12, %r14
	shrdq	$32, %rbx, %r14
	shrdq	$32, %r11, %rbx
	shrdq	$32, %r10, %r11
	shrdq	$32, %r15, %r10
	movq	%r13, 1072(%rsp)
	movq	1064(%rsp), %r13
	shrdq	$32, %r13, %r15
	movq	%rbp, 1080(%rsp)
	movq	1056(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %r12, %rbp
	addq	%r14, %rax
	adcq	%rbx, %rcx
	adcq	%r11, %r8
	adcq	%r10, %r9
	adcq	%r15, %rsi
	adcq	%r13, %rdi
	adcq	1080(%rsp), %rbp
	movq	1072(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	adcq	$0, %rsi
	adcq	$0, %rdi
	adcq	$0, %rbp
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	movq	%rax, 176(%rsp)
	movq	%rcx, 184(%rsp)
	movq	%r8, 192(%rsp)
	movq	%r9, 200(%rsp)
	movq	%rsi, 208(%rsp)
	movq	%rdi, 216(%rsp)
	movq	%rbp, 224(%rsp)
.Lp448_mxaa_scalarmult_step1_end:
	subq	$1, 352(%rsp)
	jnc	.Lp448_mxaa_scalarmult_loop1
	movq	$1, 352(%rsp)
	.p2align	6
.Lp448_mxaa_scalarmult_loop2:
	/* swap = this bit of the scalar xor the one before */
	movq	352(%rsp), %rax
	shrq	$6, %rax
	movq	288(%rsp,%rax,8), %rax
	movq	352(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	344(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 344(%rsp)
.Lp448_mxaa_scalarmult_step2:
	/* a = X2 + Z2 */
	movq	8(%rsp), %rax
	addq	64(%rsp), %rax
	movq	16(%rsp), %rcx
	adcq	72(%rsp), %rcx
	movq	24(%rsp), %r8
	adcq	80(%rsp), %r8
	movq	32(%rsp), %r9
	adcq	88(%rsp), %r9
	movq	40(%rsp), %r10
	adcq	96(%rsp), %r10
	movq	48(%rsp), %r11
	adcq	104(%rsp), %r11
	movq	56(%rsp), %rsi
	adcq	112(%rsp), %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rbx, %r9
	adcq	$0, %r10
	adcq	$0, %r11
	adcq	$0, %rsi
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rbx, %r9
	/* b = X2 - Z2 */
	movq	8(%rsp), %rdi
	subq	64(%rsp), %rdi
	movq	16(%rsp), %rbx
	sbbq	72(%rsp), %rbx
	movq	24(%rsp), %r12
	sbbq	80(%rsp), %r12
	movq	32(%rsp), %r13
	sbbq	88(%rsp), %r13
	movq	40(%rsp), %r14
	sbbq	96(%rsp), %r14
	movq	48(%rsp), %r15
	sbbq	104(%rsp), %r15
	movq	56(%rsp), %rbp
	sbbq	112(%rsp), %rbp
	movq	%rsi, 1056(%rsp)
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%r11, 1064(%rsp)
	movq	%rsi, %r11
	shlq	$32, %r11
	subq	%rsi, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%r11, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	sbbq	$0, %rbp
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%r11, %rsi
	shlq	$32, %rsi
	subq	%r11, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%rsi, %r13
	/* c = X3 + Z3 */
	movq	120(%rsp), %r11
	addq	176(%rsp), %r11
	movq	128(%rsp), %rsi
	adcq	184(%rsp), %rsi
	movq	%rbp, 1072(%rsp)
	movq	136(%rsp), %rbp
	adcq	192(%rsp), %rbp
	movq	%r15, 1080(%rsp)
	movq	144(%rsp), %r15
	adcq	200(%rsp), %r15
	movq	%r14, 1088(%rsp)
	movq	152(%rsp), %r14
	adcq	208(%rsp), %r14
	movq	%r13, 1096(%rsp)
	movq	160(%rsp), %r13
	adcq	216(%rsp), %r13
	movq	%r12, 1104(%rsp)
	movq	168(%rsp), %r12
	adcq	224(%rsp), %r12
	movq	%rbx, 1112(%rsp)
	movl	$0x0, %ebx
	adcq	$0, %rbx
	movq	%rdi, 1120(%rsp)
	movq	%rbx, %rdi
	shlq	$32, %rdi
	addq	%rbx, %r11
	adcq	$0, %rsi
	adcq	$0, %rbp
	adcq	%rdi, %r15
	adcq	$0, %r14
	adcq	$0, %r13
	adcq	$0, %r12
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r11
	adcq	$0, %rsi
	adcq	$0, %rbp
	adcq	%rbx, %r15
	/* d = X3 - Z3 */
	movq	120(%rsp), %rdi
	subq	176(%rsp), %rdi
	movq	128(%rsp), %rbx
	sbbq	184(%rsp), %rbx
	movq	%r12, 1128(%rsp)
	movq	136(%rsp), %r12
	sbbq	192(%rsp), %r12
	movq	%r13, 1136(%rsp)
	movq	144(%rsp), %r13
	sbbq	200(%rsp), %r13
	movq	%r10, 1144(%rsp)
	movq	152(%rsp), %r10
	sbbq	208(%rsp), %r10
	movq	%r14, 1152(%rsp)
	movq	160(%rsp), %r14
	sbbq	216(%rsp), %r14
	movq	%r9, 1160(%rsp)
	movq	168(%rsp), %r9
	sbbq	224(%rsp), %r9
	movq	%r15, 1168(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%r8, 1176(%rsp)
	movq	%r15, %r8
	shlq	$32, %r8
	subq	%r15, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%r8, %r13
	sbbq	$0, %r10
	sbbq	$0, %r14
	sbbq	$0, %r9
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%r8, %r15
	shlq	$32, %r15
	subq	%r8, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	%r15, %r13
	/* s = c if swap else a */
	movq	0(%rsp), %r8
	btq	$0, %r8
.Lp448_mxaa_scalarmult_step2_1:
	cmovcq	%r11, %rax
	cmovcq	%rsi, %rcx
	movq	1176(%rsp), %r11
	cmovcq	%rbp, %r11
	movq	1160(%rsp), %rsi
	cmovcq	1168(%rsp), %rsi
	movq	1144(%rsp), %r15
	cmovcq	1152(%rsp), %r15
	movq	1064(%rsp), %rbp
	cmovcq	1136(%rsp), %rbp
	movq	1056(%rsp), %r8
	cmovcq	1128(%rsp), %r8
	/* aa = s^2 */
	movq	%rax, %rdx
	movq	%r9, 1056(%rsp)
	mulxq	%r11, %rax, %r9
	movq	%r14, 1064(%rsp)
	movq	%r10, 1128(%rsp)
	mulxq	%rcx, %r14, %r10
	addq	%r10, %rax
	movq	%r13, 1136(%rsp)
	mulxq	%rsi, %r10, %r13
	adcq	%r9, %r10
	movq	%r12, 1144(%rsp)
	mulxq	%r15, %r9, %r12
	adcq	%r13, %r9
	movq	%rbx, 1152(%rsp)
	mulxq	%rbp, %r13, %rbx
	adcq	%r12, %r13
	movq	%rdi, 1160(%rsp)
	mulxq	%r8, %r12, %rdi
	adcq	%rbx, %r12
	adcq	$0, %rdi
	movq	%rdx, %rbx
	movq	%rcx, %rdx
	movq	%rsi, 1168(%rsp)
	mulxq	%rsi, %rcx, %rsi
	movq	%rbx, 1176(%rsp)
	movq	%r11, 1184(%rsp)
	mulxq	%r11, %rbx, %r11
	addq	%r11, %rcx
	movq	%r15, 1192(%rsp)
	mulxq	%r15, %r11, %r15
	adcq	%rsi, %r11
	movq	%rbp, 1200(%rsp)
	mulxq	%rbp, %rsi, %rbp
	adcq	%r15, %rsi
	movq	%r8, 1208(%rsp)
	mulxq	%r8, %r15, %r8
	adcq	%rbp, %r15
	adcq	$0, %r8
	addq	%rbx, %r10
	adcq	%rcx, %r9
	adcq	%r11, %r13
	adcq	%rsi, %r12
	adcq	%r15, %rdi
	adcq	$0, %r8
	movq	%rdx, %rcx
	movq	1184(%rsp), %rdx
	mulxq	1192(%rsp), %r11, %rsi
	mulxq	1168(%rsp), %rbx, %r15
	addq	%r15, %r11
	mulxq	1200(%rsp), %r15, %rbp
	adcq	%rsi, %r15
	movq	%rcx, 1216(%rsp)
	mulxq	1208(%rsp), %rsi, %rcx
	adcq	%rbp, %rsi
	adcq	$0, %rcx
	addq	%rbx, %r13
	adcq	%r11, %r12
	adcq	%r15, %rdi
	adcq	%rsi, %r8
	adcq	$0, %rcx
	movq	1168(%rsp), %rdx
	mulxq	1200(%rsp), %r11, %rsi
	mulxq	1192(%rsp), %rbx, %r15
	addq	%r15, %r11
	mulxq	1208(%rsp), %r15, %rbp
	adcq	%rsi, %r15
	adcq	$0, %rbp
	addq	%rbx, %rdi
	adcq	%r11, %r8
	adcq	%r15, %rcx
	adcq	$0, %rbp
	movq	1192(%rsp), %rdx
	mulxq	1208(%rsp), %r11, %rsi
	mulxq	1200(%rsp), %rbx, %r15
	addq	%r15, %r11
	adcq	$0, %rsi
	addq	%rbx, %rcx
	adcq	%r11, %rbp
	adcq	$0, %rsi
	movq	1200(%rsp), %rdx
	mulxq	1208(%rsp), %r11, %rbx
	addq	%r11, %rsi
	adcq	$0, %rbx
	addq	%r14, %r14
	adcq	%rax, %rax
	adcq	%r10, %r10
	adcq	%r9, %r9
	adcq	%r13, %r13
	adcq	%r12, %r12
	adcq	%rdi, %rdi
	adcq	%r8, %r8
	adcq	%rcx, %rcx
	adcq	%rbp, %rbp
	adcq	%rsi, %rsi
	adcq	%rbx, %rbx
	movl	$0x0, %r11d
	adcq	$0, %r11
.Lp448_mxaa_scalarmult_step2_2:
	movq	1176(%rsp), %rdx
	movq	%r11, 1224(%rsp)
	mulxq	%rdx, %r15, %r11
	addq	%r11, %r14
	movq	1216(%rsp), %rdx
	movq	%r14, 1176(%rsp)
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %rax
	adcq	%r14, %r10
	movq	1184(%rsp), %rdx
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %r9
	adcq	%r14, %r13
	movq	1168(%rsp), %rdx
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %r12
	adcq	%r14, %rdi
	movq	1192(%rsp), %rdx
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %r8
	adcq	%r14, %rcx
	movq	1200(%rsp), %rdx
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %rbp
	adcq	%r14, %rsi
	movq	1208(%rsp), %rdx
	mulxq	%rdx, %r11, %r14
	adcq	%r11, %rbx
	adcq	1224(%rsp), %r14
	addq	%rdi, %r15
	movq	1176(%rsp), %r11
	adcq	%r8, %r11
	adcq	%rcx, %rax
	adcq	%rbp, %r10
	adcq	%rsi, %r9
	adcq	%rbx, %r13
	adcq	%r14, %r12
	movq	%rcx, 1168(%rsp)
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%r8, 1176(%rsp)
	movq	%rbp, %r8
	andq	.Lp448_mxaa_constant1(%rip), %r8
	addq	%r8, %r10
	adcq	%rsi, %r9
	adcq	%rbx, %r13
	adcq	%r14, %r12
	adcq	$0, %rcx
	movq	%rbp, %r8
	shrdq	$32, %rsi, %r8
	shrdq	$32, %rbx, %rsi
	shrdq	$32, %r14, %rbx
	shrdq	$32, %rdi, %r14
	movq	%rcx, 1184(%rsp)
	movq	1176(%rsp), %rcx
	shrdq	$32, %rcx, %rdi
	movq	%r12, 1192(%rsp)
	movq	1168(%rsp), %r12
	shrdq	$32, %r12, %rcx
	shrdq	$32, %rbp, %r12
	addq	%r8, %r15
	adcq	%rsi, %r11
	adcq	%rbx, %rax
	adcq	%r14, %r10
	adcq	%rdi, %r9
	adcq	%rcx, %r13
	adcq	1192(%rsp), %r12
	movq	1184(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %r15
	adcq	$0, %r11
	adcq	$0, %rax
	adcq	%r8, %r10
	adcq	$0, %r9
	adcq	$0, %r13
	adcq	$0, %r12
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r8
	shlq	$32, %r8
	addq	%rcx, %r15
	adcq	$0, %r11
	adcq	$0, %rax
	adcq	%r8, %r10
	/* t = d if swap else b */
	movq	0(%rsp), %rcx
	btq	$0, %rcx
	movq	1120(%rsp), %rcx
	cmovcq	1160(%rsp), %rcx
	movq	1112(%rsp), %r8
	cmovcq	1152(%rsp), %r8
	movq	1104(%rsp), %rsi
	cmovcq	1144(%rsp), %rsi
	movq	1096(%rsp), %rdi
	cmovcq	1136(%rsp), %rdi
	movq	1088(%rsp), %rbx
	cmovcq	1128(%rsp), %rbx
	movq	1080(%rsp), %r14
	cmovcq	1064(%rsp), %r14
	movq	1072(%rsp), %rbp
	cmovcq	1056(%rsp), %rbp
	/* bb = t^2 */
	movq	%rcx, %rdx
	movq	%r12, 1056(%rsp)
	mulxq	%rsi, %rcx, %r12
	movq	%r13, 1064(%rsp)
	movq	%r9, 1072(%rsp)
	mulxq	%r8, %r13, %r9
	addq	%r9, %rcx
	movq	%r10, 1080(%rsp)
	mulxq	%rdi, %r9, %r10
	adcq	%r12, %r9
	movq	%rax, 1088(%rsp)
	mulxq	%rbx, %r12, %rax
	adcq	%r10, %r12
	movq	%r11, 1096(%rsp)
	mulxq	%r14, %r10, %r11
	adcq	%rax, %r10
	movq	%r15, 1104(%rsp)
	mulxq	%rbp, %rax, %r15
	adcq	%r11, %rax
	adcq	$0, %r15
	movq	%rdx, %r11
	movq	%r8, %rdx
	movq	%rdi, 1112(%rsp)
	mulxq	%rdi, %r8, %rdi
	movq	%r11, 1120(%rsp)
	movq	%rsi, 1128(%rsp)
	mulxq	%rsi, %r11, %rsi
	addq	%rsi, %r8
	movq	%rbx, 1136(%rsp)
	mulxq	%rbx, %rsi, %rbx
	adcq	%rdi, %rsi
	movq	%r14, 1144(%rsp)
	mulxq	%r14, %rdi, %r14
	adcq	%rbx, %rdi
	movq	%rbp, 1152(%rsp)
	mulxq	%rbp, %rbx, %rbp
	adcq	%r14, %rbx
	adcq	$0, %rbp
	addq	%r11, %r9
	adcq	%r8, %r12
	adcq	%rsi, %r10
	adcq	%rdi, %rax
	adcq	%rbx, %r15
	adcq	$0, %rbp
	movq	%rdx, %r8
	movq	1128(%rsp), %rdx
	mulxq	1136(%rsp), %r11, %rsi
	mulxq	1112(%rsp), %rdi, %rbx
	addq	%rbx, %r11
	mulxq	1144(%rsp), %rbx, %r14
	adcq	%rsi, %rbx
	movq	%r8, 1160(%rsp)
	mulxq	1152(%rsp), %rsi, %r8
	adcq	%r14, %rsi
	adcq	$0, %r8
	addq	%rdi, %r10
	adcq	%r11, %rax
	adcq	%rbx, %r15
	adcq	%rsi, %rbp
	adcq	$0, %r8
	movq	1112(%rsp), %rdx
	mulxq	1144(%rsp), %r11, %rsi
	mulxq	1136(%rsp), %rdi, %rbx
	addq	%rbx, %r11
	mulxq	1152(%rsp), %rbx, %r14
	adcq	%rsi, %rbx
	adcq	$0, %r14
	addq	%rdi, %r15
	adcq	%r11, %rbp
	adcq	%rbx, %r8
	adcq	$0, %r14
	movq	1136(%rsp), %rdx
	mulxq	1152(%rsp), %r11, %rsi
	mulxq	1144(%rsp), %rdi, %rbx
	addq	%rbx, %r11
	adcq	$0, %rsi
	addq	%rdi, %r8
	adcq	%r11, %r14
	adcq	$0, %rsi
	movq	1144(%rsp), %rdx
	mulxq	1152(%rsp), %r11, %rdi
	addq	%r11, %rsi
	adcq	$0, %rdi
	addq	%r13, %r13
	adcq	%rcx, %rcx
	adcq	%r9, %r9
	adcq	%r12, %r12
	adcq	%r10, %r10
	adcq	%rax, %rax
	adcq	%r15, %r15
	adcq	%rbp, %rbp
	adcq	%r8, %r8
	adcq	%r14, %r14
	adcq	%rsi, %rsi
	adcq	%rdi, %rdi
	movl	$0x0, %r11d
	adcq	$0, %r11
.Lp448_mxaa_scalarmult_step2_3:
	movq	1120(%rsp), %rdx
	movq	%r11, 1168(%rsp)
	mulxq	%rdx, %rbx, %r11
	addq	%r11, %r13
	movq	1160(%rsp), %rdx
	movq	%r13, 1120(%rsp)
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %rcx
	adcq	%r13, %r9
	movq	1128(%rsp), %rdx
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %r12
	adcq	%r13, %r10
	movq	1112(%rsp), %rdx
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %rax
	adcq	%r13, %r15
	movq	1136(%rsp), %rdx
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %rbp
	adcq	%r13, %r8
	movq	1144(%rsp), %rdx
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %r14
	adcq	%r13, %rsi
	movq	1152(%rsp), %rdx
	mulxq	%rdx, %r11, %r13
	adcq	%r11, %rdi
	adcq	1168(%rsp), %r13
	addq	%r15, %rbx
	movq	1120(%rsp), %r11
	adcq	%rbp, %r11
	adcq	%r8, %rcx
	adcq	%r14, %r9
	adcq	%rsi, %r12
	adcq	%rdi, %r10
	adcq	%r13, %rax
	movq	%r8, 1112(%rsp)
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%rbp, 1120(%rsp)
	movq	%r14, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r9
	adcq	%rsi, %r12
	adcq	%rdi, %r10
	adcq	%r13, %rax
	adcq	$0, %r8
	movq	%r14, %rbp
	shrdq	$32, %rsi, %rbp
	shrdq	$32, %rdi, %rsi
	shrdq	$32, %r13, %rdi
	shrdq	$32, %r15, %r13
	movq	%r8, 1128(%rsp)
	movq	1120(%rsp), %r8
	shrdq	$32, %r8, %r15
	movq	%rax, 1136(%rsp)
	movq	1112(%rsp), %rax
	shrdq	$32, %rax, %r8
	shrdq	$32, %r14, %rax
	addq	%rbp, %rbx
	adcq	%rsi, %r11
	adcq	%rdi, %rcx
	adcq	%r13, %r9
	adcq	%r15, %r12
	adcq	%r8, %r10
	adcq	1136(%rsp), %rax
	movq	1128(%rsp), %r8
	adcq	$0, %r8
	movq	%r8, %rsi
	shlq	$32, %rsi
	addq	%r8, %rbx
	adcq	$0, %r11
	adcq	$0, %rcx
	adcq	%rsi, %r9
	adcq	$0, %r12
	adcq	$0, %r10
	adcq	$0, %rax
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%r8, %rsi
	shlq	$32, %rsi
	addq	%r8, %rbx
	adcq	$0, %r11
	adcq	$0, %rcx
	adcq	%rsi, %r9
	/* e = aa - bb */
	movq	1104(%rsp), %r8
	subq	%rbx, %r8
	movq	1096(%rsp), %rsi
	sbbq	%r11, %rsi
	movq	1088(%rsp), %rdi
	sbbq	%rcx, %rdi
	movq	1080(%rsp), %r13
	sbbq	%r9, %r13
	movq	1072(%rsp), %r14
	sbbq	%r12, %r14
	movq	1064(%rsp), %r15
	sbbq	%r10, %r15
	movq	1056(%rsp), %rbp
	sbbq	%rax, %rbp
	movq	%rax, 1112(%rsp)
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%r10, 1120(%rsp)
	movq	%rax, %r10
	shlq	$32, %r10
	subq	%rax, %r8
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	sbbq	%r10, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	sbbq	$0, %rbp
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %r10
	shlq	$32, %r10
	subq	%rax, %r8
	sbbq	$0, %rsi
	sbbq	$0, %rdi
	sbbq	%r10, %r13
	/* h = bb + 39082 e */
	movl	$0x98aa, %edx
	mulxq	%rsi, %rax, %r10
	movq	%rsi, 1128(%rsp)
	movq	%r8, 1136(%rsp)
	mulxq	%r8, %rsi, %r8
	addq	%r8, %rax
	movq	%rdi, 1144(%rsp)
	mulxq	%rdi, %r8, %rdi
	adcq	%r10, %r8
	movq	%r13, 1152(%rsp)
	mulxq	%r13, %r10, %r13
	adcq	%rdi, %r10
	movq	%r14, 1160(%rsp)
	mulxq	%r14, %rdi, %r14
	adcq	%r13, %rdi
	movq	%r15, 1168(%rsp)
	mulxq	%r15, %r13, %r15
	adcq	%r14, %r13
	movq	%rbp, 1176(%rsp)
	mulxq	%rbp, %r14, %rbp
	adcq	%r15, %r14
	adcq	$0, %rbp
	addq	%rbx, %rsi
	adcq	%r11, %rax
	adcq	%rcx, %r8
	adcq	%r9, %r10
	adcq	%r12, %rdi
	adcq	1120(%rsp), %r13
	adcq	1112(%rsp), %r14
	adcq	$0, %rbp
	movq	%rbp, %r15
	shlq	$32, %r15
	addq	%rbp, %rsi
	adcq	$0, %rax
	adcq	$0, %r8
	adcq	%r15, %r10
	adcq	$0, %rdi
	adcq	$0, %r13
	adcq	$0, %r14
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%r15, %rbp
	shlq	$32, %rbp
	addq	%r15, %rsi
	adcq	$0, %rax
	adcq	$0, %r8
	adcq	%rbp, %r10
	/* X2 = aa * bb */
	movq	1104(%rsp), %rdx
	mulxq	%r11, %r15, %rbp
	movq	%r14, 1184(%rsp)
	movq	%r13, 1192(%rsp)
	mulxq	%rbx, %r14, %r13
	addq	%r13, %r15
	movq	%rdi, 1200(%rsp)
	mulxq	%rcx, %r13, %rdi
	adcq	%rbp, %r13
	movq	%r10, 1208(%rsp)
	mulxq	%r9, %rbp, %r10
	adcq	%rdi, %rbp
	movq	%r8, 1216(%rsp)
	mulxq	%r12, %rdi, %r8
	adcq	%r10, %rdi
	movq	%rsi, 1224(%rsp)
	mulxq	1120(%rsp), %r10, %rsi
	adcq	%r8, %r10
	movq	%rax, 1232(%rsp)
	mulxq	1112(%rsp), %r8, %rax
	adcq	%rsi, %r8
	adcq	$0, %rax
	movq	1096(%rsp), %rdx
	movq	%r14, 1104(%rsp)
	mulxq	%r11, %rsi, %r14
	movq	%rbx, 1240(%rsp)
	movq	%r11, 1248(%rsp)
	mulxq	%rbx, %rbx, %r11
	addq	%r11, %rsi
	movq	%rcx, 1256(%rsp)
	mulxq	%rcx, %r11, %rcx
	adcq	%r14, %r11
	movq	%r9, 1264(%rsp)
	mulxq	%r9, %r14, %r9
	adcq	%rcx, %r14
	movq	%r12, 1272(%rsp)
	mulxq	%r12, %rcx, %r12
	adcq	%r9, %rcx
	movq	%rax, 1280(%rsp)
	mulxq	1120(%rsp), %r9, %rax
	adcq	%r12, %r9
	movq	%r8, 1288(%rsp)
	mulxq	1112(%rsp), %r12, %r8
	adcq	%rax, %r12
	adcq	$0, %r8
	addq	%rbx, %r15
	adcq	%rsi, %r13
	adcq	%r11, %rbp
	adcq	%r14, %rdi
	adcq	%rcx, %r10
	adcq	1288(%rsp), %r9
	adcq	1280(%rsp), %r12
	adcq	$0, %r8
	movq	1088(%rsp), %rdx
	mulxq	1248(%rsp), %rax, %rcx
	mulxq	1240(%rsp), %r11, %rsi
	addq	%rsi, %rax
	mulxq	1256(%rsp), %rsi, %rbx
	adcq	%rcx, %rsi
	mulxq	1264(%rsp), %rcx, %r14
	adcq	%rbx, %rcx
	movq	%r15, 1096(%rsp)
	mulxq	1272(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%r8, 1280(%rsp)
	mulxq	1120(%rsp), %r14, %r8
	adcq	%r15, %r14
	movq	%r12, 1288(%rsp)
	mulxq	1112(%rsp), %r15, %r12
	adcq	%r8, %r15
	adcq	$0, %r12
	addq	%r11, %r13
	adcq	%rax, %rbp
	adcq	%rsi, %rdi
	adcq	%rcx, %r10
	adcq	%rbx, %r9
	adcq	1288(%rsp), %r14
	adcq	1280(%rsp), %r15
	adcq	$0, %r12
	movq	1080(%rsp), %rdx
	mulxq	1248(%rsp), %rax, %rcx
	mulxq	1240(%rsp), %r8, %r11
	addq	%r11, %rax
	mulxq	1256(%rsp), %r11, %rsi
	adcq	%rcx, %r11
	mulxq	1264(%rsp), %rcx, %rbx
	adcq	%rsi, %rcx
	movq	%r13, 1088(%rsp)
	mulxq	1272(%rsp), %rsi, %r13
	adcq	%rbx, %rsi
	movq	%r12, 1280(%rsp)
	mulxq	1120(%rsp), %rbx, %r12
	adcq	%r13, %rbx
	movq	%rbx, 1288(%rsp)
	mulxq	1112(%rsp), %r13, %rbx
	adcq	%r12, %r13
	adcq	$0, %rbx
	addq	%r8, %rbp
	adcq	%rax, %rdi
	adcq	%r11, %r10
	adcq	%rcx, %r9
	adcq	%rsi, %r14
	adcq	1288(%rsp), %r15
	adcq	1280(%rsp), %r13
	adcq	$0, %rbx
	movq	1072(%rsp), %rdx
	mulxq	1248(%rsp), %rax, %rcx
	mulxq	1240(%rsp), %r8, %r11
	addq	%r11, %rax
	mulxq	1256(%rsp), %r11, %rsi
	adcq	%rcx, %r11
	mulxq	1264(%rsp), %rcx, %r12
	adcq	%rsi, %rcx
	movq	%rbp, 1080(%rsp)
	mulxq	1272(%rsp), %rsi, %rbp
	adcq	%r12, %rsi
	movq	%rbx, 1280(%rsp)
	mulxq	1120(%rsp), %r12, %rbx
	adcq	%rbp, %r12
	movq	%r12, 1288(%rsp)
	mulxq	1112(%rsp), %rbp, %r12
	adcq	%rbx, %rbp
	adcq	$0, %r12
	addq	%r8, %rdi
	adcq	%rax, %r10
	adcq	%r11, %r9
	adcq	%rcx, %r14
	adcq	%rsi, %r15
	adcq	1288(%rsp), %r13
	adcq	1280(%rsp), %rbp
	adcq	$0, %r12
	movq	1064(%rsp), %rdx
	mulxq	1248(%rsp), %rax, %rcx
	mulxq	1240(%rsp), %r8, %r11
	addq	%r11, %rax
	mulxq	1256(%rsp), %r11, %rsi
	adcq	%rcx, %r11
	mulxq	1264(%rsp), %rcx, %rbx
	adcq	%rsi, %rcx
	movq	%rdi, 1072(%rsp)
	mulxq	1272(%rsp), %rsi, %rdi
	adcq	%rbx, %rsi
	movq	%r12, 1280(%rsp)
	mulxq	1120(%rsp), %rbx, %r12
	adcq	%rdi, %rbx
	movq	%rbx, 1288(%rsp)
	mulxq	1112(%rsp), %rdi, %rbx
	adcq	%r12, %rdi
	adcq	$0, %rbx
	addq	%r8, %r10
	adcq	%rax, %r9
	adcq	%r11, %r14
	adcq	%rcx, %r15
	adcq	%rsi, %r13
	adcq	1288(%rsp), %rbp
	adcq	1280(%rsp), %rdi
	adcq	$0, %rbx
.Lp448_mxaa_scalarmult_step2_4:
	movq	1056(%rsp), %rdx
	mulxq	1248(%rsp), %rax, %rcx
	mulxq	1240(%rsp), %r8, %r11
	addq	%r11, %rax
	mulxq	1256(%rsp), %r11, %rsi
	adcq	%rcx, %r11
	mulxq	1264(%rsp), %rcx, %r12
	adcq	%rsi, %rcx
	movq	%r10, 1064(%rsp)
	mulxq	1272(%rsp), %rsi, %r10
	adcq	%r12, %rsi
	movq	%rbx, 1240(%rsp)
	mulxq	1120(%rsp), %r12, %rbx
	adcq	%r10, %r12
	movq	%rdi, 1120(%rsp)
	mulxq	1112(%rsp), %r10, %rdi
	adcq	%rbx, %r10
	adcq	$0, %rdi
	addq	%r8, %r9
	adcq	%rax, %r14
	adcq	%r11, %r15
	adcq	%rcx, %r13
	adcq	%rsi, %rbp
	adcq	1120(%rsp), %r12
	adcq	1240(%rsp), %r10
	adcq	$0, %rdi
	movq	1104(%rsp), %rax
	addq	%r14, %rax
	movq	1096(%rsp), %rcx
	adcq	%r15, %rcx
	movq	1088(%rsp), %r8
	adcq	%r13, %r8
	movq	1080(%rsp), %r11
	adcq	%rbp, %r11
	movq	1072(%rsp), %rsi
	adcq	%r12, %rsi
	movq	1064(%rsp), %rbx
	adcq	%r10, %rbx
	adcq	%rdi, %r9
	movq	%r13, 1056(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r15, 1064(%rsp)
	movq	%rbp, %r15
	andq	.Lp448_mxaa_constant1(%rip), %r15
	addq	%r15, %r11
	adcq	%r12, %rsi
	adcq	%r10, %rbx
	adcq	%rdi, %r9
	adcq	$0, %r13
	movq	%rbp, %r15
	shrdq	$32, %r12, %r15
	shrdq	$32, %r10, %r12
	shrdq	$32, %rdi, %r10
	shrdq	$32, %r14, %rdi
	movq	%r13, 1072(%rsp)
	movq	1064(%rsp), %r13
	shrdq	$32, %r13, %r14
	movq	%r9, 1080(%rsp)
	movq	1056(%rsp), %r9
	shrdq	$32, %r9, %r13
	shrdq	$32, %rbp, %r9
	addq	%r15, %rax
	adcq	%r12, %rcx
	adcq	%r10, %r8
	adcq	%rdi, %r11
	adcq	%r14, %rsi
	adcq	%r13, %rbx
	adcq	1080(%rsp), %r9
	movq	1072(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %rdi
	shlq	$32, %rdi
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r11
	adcq	$0, %rsi
	adcq	$0, %rbx
	adcq	$0, %r9
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %rdi
	shlq	$32, %rdi
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%rdi, %r11
	movq	%rax, 8(%rsp)
	movq	%rcx, 16(%rsp)
	movq	%r8, 24(%rsp)
	movq	%r11, 32(%rsp)
	movq	%rsi, 40(%rsp)
	movq	%rbx, 48(%rsp)
	movq	%r9, 56(%rsp)
	/* Z2 = e * h */
	movq	1136(%rsp), %rdx
	mulxq	1232(%rsp), %rax, %rcx
	mulxq	1224(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1216(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	1208(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	1200(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	1192(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	1184(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	1128(%rsp), %rdx
	mulxq	1232(%rsp), %rdi, %r12
	mulxq	1224(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	1216(%rsp), %r14, %r15
	adcq	%r12, %r14
	mulxq	1208(%rsp), %r12, %rbp
	adcq	%r15, %r12
	movq	%r8, 1056(%rsp)
	mulxq	1200(%rsp), %r15, %r8
	adcq	%rbp, %r15
	movq	%rbx, 1064(%rsp)
	mulxq	1192(%rsp), %rbp, %rbx
	adcq	%r8, %rbp
	movq	%rsi, 1072(%rsp)
	mulxq	1184(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	adcq	$0, %rsi
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	adcq	1072(%rsp), %rbp
	adcq	1064(%rsp), %r8
	adcq	$0, %rsi
	movq	1144(%rsp), %rdx
	mulxq	1232(%rsp), %rdi, %rbx
	mulxq	1224(%rsp), %r12, %r13
	addq	%r13, %rdi
	mulxq	1216(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	1208(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%rax, 1064(%rsp)
	mulxq	1200(%rsp), %r14, %rax
	adcq	%r15, %r14
	movq	%rsi, 1072(%rsp)
	mulxq	1192(%rsp), %r15, %rsi
	adcq	%rax, %r15
	movq	%r8, 1080(%rsp)
	mulxq	1184(%rsp), %rax, %r8
	adcq	%rsi, %rax
	adcq	$0, %r8
	addq	%r12, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rbp
	adcq	1080(%rsp), %r15
	adcq	1072(%rsp), %rax
	adcq	$0, %r8
	movq	1152(%rsp), %rdx
	mulxq	1232(%rsp), %rsi, %rdi
	mulxq	1224(%rsp), %rbx, %r12
	addq	%r12, %rsi
	mulxq	1216(%rsp), %r12, %r13
	adcq	%rdi, %r12
	mulxq	1208(%rsp), %rdi, %r14
	adcq	%r13, %rdi
	movq	%r9, 1072(%rsp)
	mulxq	1200(%rsp), %r13, %r9
	adcq	%r14, %r13
	movq	%r8, 1080(%rsp)
	mulxq	1192(%rsp), %r14, %r8
	adcq	%r9, %r14
	movq	%rax, 1088(%rsp)
	mulxq	1184(%rsp), %r9, %rax
	adcq	%r8, %r9
	adcq	$0, %rax
	addq	%rbx, %rcx
	adcq	%rsi, %r10
	adcq	%r12, %r11
	adcq	%rdi, %rbp
	adcq	%r13, %r15
	adcq	1088(%rsp), %r14
	adcq	1080(%rsp), %r9
	adcq	$0, %rax
	movq	1160(%rsp), %rdx
	mulxq	1232(%rsp), %r8, %rsi
	mulxq	1224(%rsp), %rdi, %rbx
	addq	%rbx, %r8
	mulxq	1216(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	1208(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	movq	%rcx, 1080(%rsp)
	mulxq	1200(%rsp), %r12, %rcx
	adcq	%r13, %r12
	movq	%rax, 1088(%rsp)
	mulxq	1192(%rsp), %r13, %rax
	adcq	%rcx, %r13
	movq	%r9, 1096(%rsp)
	mulxq	1184(%rsp), %rcx, %r9
	adcq	%rax, %rcx
	adcq	$0, %r9
	addq	%rdi, %r10
	adcq	%r8, %r11
	adcq	%rbx, %rbp
	adcq	%rsi, %r15
	adcq	%r12, %r14
	adcq	1096(%rsp), %r13
	adcq	1088(%rsp), %rcx
	adcq	$0, %r9
	movq	1168(%rsp), %rdx
	mulxq	1232(%rsp), %rax, %r8
	mulxq	1224(%rsp), %rsi, %rdi
	addq	%rdi, %rax
	mulxq	1216(%rsp), %rdi, %rbx
	adcq	%r8, %rdi
	mulxq	1208(%rsp), %r8, %r12
	adcq	%rbx, %r8
	movq	%r10, 1088(%rsp)
	mulxq	1200(%rsp), %rbx, %r10
	adcq	%r12, %rbx
	movq	%r9, 1096(%rsp)
	mulxq	1192(%rsp), %r12, %r9
	adcq	%r10, %r12
	movq	%rcx, 1104(%rsp)
	mulxq	1184(%rsp), %r10, %rcx
	adcq	%r9, %r10
	adcq	$0, %rcx
	addq	%rsi, %r11
	adcq	%rax, %rbp
	adcq	%rdi, %r15
	adcq	%r8, %r14
	adcq	%rbx, %r13
	adcq	1104(%rsp), %r12
	adcq	1096(%rsp), %r10
	adcq	$0, %rcx
	movq	1176(%rsp), %rdx
	mulxq	1232(%rsp), %rax, %r8
	mulxq	1224(%rsp), %r9, %rsi
	addq	%rsi, %rax
	mulxq	1216(%rsp), %rsi, %rdi
	adcq	%r8, %rsi
	mulxq	1208(%rsp), %r8, %rbx
	adcq	%rdi, %r8
	movq	%r11, 1096(%rsp)
	mulxq	1200(%rsp), %rdi, %r11
	adcq	%rbx, %rdi
	movq	%rcx, 1104(%rsp)
	mulxq	1192(%rsp), %rbx, %rcx
	adcq	%r11, %rbx
	movq	%r10, 1112(%rsp)
	mulxq	1184(%rsp), %r11, %r10
	adcq	%rcx, %r11
	adcq	$0, %r10
	addq	%r9, %rbp
	adcq	%rax, %r15
	adcq	%rsi, %r14
	adcq	%r8, %r13
	adcq	%rdi, %r12
	adcq	1112(%rsp), %rbx
	adcq	1104(%rsp), %r11
	adcq	$0, %r10
	movq	1056(%rsp), %rax
	addq	%r15, %rax
	movq	1064(%rsp), %rcx
	adcq	%r14, %rcx
	movq	1072(%rsp), %r8
	adcq	%r13, %r8
	movq	1080(%rsp), %r9
	adcq	%r12, %r9
	movq	1088(%rsp), %rsi
	adcq	%rbx, %rsi
	movq	1096(%rsp), %rdi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	movq	%r13, 1056(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r14, 1064(%rsp)
	movq	%r12, %r14
	andq	.Lp448_mxaa_constant1(%rip), %r14
	addq	%r14, %r9
	adcq	%rbx, %rsi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	adcq	$0, %r13
	movq	%r12, %r14
	shrdq	$32, %rbx, %r14
	shrdq	$32, %r11, %rbx
	shrdq	$32, %r10, %r11
	shrdq	$32, %r15, %r10
	movq	%r13, 1072(%rsp)
	movq	1064(%rsp), %r13
	shrdq	$32, %r13, %r15
	movq	%rbp, 1080(%rsp)
	movq	1056(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %r12, %rbp
	addq	%r14, %rax
	adcq	%rbx, %rcx
	adcq	%r11, %r8
	adcq	%r10, %r9
	adcq	%r15, %rsi
	adcq	%r13, %rdi
	adcq	1080(%rsp), %rbp
	movq	1072(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	adcq	$0, %rsi
	adcq	$0, %rdi
	adcq	$0, %rbp
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	movq	%rax, 64(%rsp)
	movq	%rcx, 72(%rsp)
	movq	%r8, 80(%rsp)
	movq	%r9, 88(%rsp)
	movq	%rsi, 96(%rsp)
	movq	%rdi, 104(%rsp)
	movq	%rbp, 112(%rsp)
.Lp448_mxaa_scalarmult_step2_end:
	subq	$1, 352(%rsp)
	jnc	.Lp448_mxaa_scalarmult_loop2
.Lp448_mxaa_scalarmult_step3:
	/* x = Z2 */
	movq	8(%rsp), %rax
	movq	%rax, 496(%rsp)
	movq	16(%rsp), %rax
	movq	%rax, 504(%rsp)
	movq	24(%rsp), %rax
	movq	%rax, 512(%rsp)
	movq	32(%rsp), %rax
	movq	%rax, 520(%rsp)
	movq	40(%rsp), %rax
	movq	%rax, 528(%rsp)
	movq	48(%rsp), %rax
	movq	%rax, 536(%rsp)
	movq	56(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	64(%rsp), %rax
	movq	%rax, 376(%rsp)
	movq	72(%rsp), %rax
	movq	%rax, 384(%rsp)
	movq	80(%rsp), %rax
	movq	%rax, 392(%rsp)
	movq	88(%rsp), %rax
	movq	%rax, 400(%rsp)
	movq	96(%rsp), %rax
	movq	%rax, 408(%rsp)
	movq	104(%rsp), %rax
	movq	%rax, 416(%rsp)
	movq	112(%rsp), %rax
	movq	%rax, 424(%rsp)
.Lp448_mxaa_scalarmult_step3_end:
	/* keep x^1 */
	movq	376(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 568(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 592(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 600(%rsp)
	call	.Lp448_mxaa_scalarmult_square
	/* times x^1 */
	movq	552(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	576(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	/* keep x^3 */
	movq	376(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 640(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 648(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 656(%rsp)
	call	.Lp448_mxaa_scalarmult_square
	call	.Lp448_mxaa_scalarmult_square
	/* times x^3 */
	movq	608(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	call	.Lp448_mxaa_scalarmult_square
	call	.Lp448_mxaa_scalarmult_square
	/* times x^3 */
	movq	608(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	/* keep x^63 */
	movq	376(%rsp), %rax
	movq	%rax, 664(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 672(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	$5, 488(%rsp)
.Lp448_mxaa_scalarmult_loop3:
	call	.Lp448_mxaa_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_mxaa_scalarmult_loop3
	/* times x^63 */
	movq	664(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	704(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	/* keep x^(2^12 - 1) */
	movq	376(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 736(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 744(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 752(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 760(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 768(%rsp)
	call	.Lp448_mxaa_scalarmult_square
	call	.Lp448_mxaa_scalarmult_square
	/* times x^3 */
	movq	608(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	/* keep x^(2^14 - 1) */
	movq	376(%rsp), %rax
	movq	%rax, 776(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 784(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 792(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 800(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 808(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 816(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 824(%rsp)
	movq	$11, 488(%rsp)
.Lp448_mxaa_scalarmult_loop4:
	call	.Lp448_mxaa_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_mxaa_scalarmult_loop4
	/* times x^(2^12 - 1) */
	movq	720(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	736(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	744(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	752(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	768(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	/* keep x^(2^26 - 1) */
	movq	376(%rsp), %rax
	movq	%rax, 832(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 840(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 848(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 856(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 864(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 872(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 880(%rsp)
	movq	$25, 488(%rsp)
.Lp448_mxaa_scalarmult_loop5:
	call	.Lp448_mxaa_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_mxaa_scalarmult_loop5
	/* times x^(2^26 - 1) */
	movq	832(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	856(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	864(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	872(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	880(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	/* keep x^(2^52 - 1) */
	movq	376(%rsp), %rax
	movq	%rax, 888(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 896(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 904(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 912(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 920(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 928(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 936(%rsp)
	movq	$51, 488(%rsp)
.Lp448_mxaa_scalarmult_loop6:
	call	.Lp448_mxaa_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_mxaa_scalarmult_loop6
	/* times x^(2^52 - 1) */
	movq	888(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	896(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	904(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	912(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	920(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	928(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	936(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	/* keep x^(2^104 - 1) */
	movq	376(%rsp), %rax
	movq	%rax, 944(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 952(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 968(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 976(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 984(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 992(%rsp)
	movq	$103, 488(%rsp)
.Lp448_mxaa_scalarmult_loop7:
	call	.Lp448_mxaa_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_mxaa_scalarmult_loop7
	/* times x^(2^104 - 1) */
	movq	944(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	952(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	960(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	968(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	976(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	984(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	992(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	movq	$13, 488(%rsp)
.Lp448_mxaa_scalarmult_loop8:
	call	.Lp448_mxaa_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_mxaa_scalarmult_loop8
	/* times x^(2^14 - 1) */
	movq	776(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	800(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	808(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	816(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	824(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	/* keep x^(2^222 - 1) */
	movq	376(%rsp), %rax
	movq	%rax, 1000(%rsp)
	movq	384(%rsp), %rax
	movq	%rax, 1008(%rsp)
	movq	392(%rsp), %rax
	movq	%rax, 1016(%rsp)
	movq	400(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	408(%rsp), %rax
	movq	%rax, 1032(%rsp)
	movq	416(%rsp), %rax
	movq	%rax, 1040(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 1048(%rsp)
	call	.Lp448_mxaa_scalarmult_square
	/* times x^1 */
	movq	552(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	576(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	movq	$222, 488(%rsp)
.Lp448_mxaa_scalarmult_loop9:
	call	.Lp448_mxaa_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_mxaa_scalarmult_loop9
	/* times x^(2^222 - 1) */
	movq	1000(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	1008(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	1016(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	1024(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	1032(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	1040(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	1048(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	call	.Lp448_mxaa_scalarmult_square
	call	.Lp448_mxaa_scalarmult_square
	/* times x^1 */
	movq	552(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	576(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
	/* times X2 */
	movq	496(%rsp), %rax
	movq	%rax, 432(%rsp)
	movq	504(%rsp), %rax
	movq	%rax, 440(%rsp)
	movq	512(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 472(%rsp)
	movq	544(%rsp), %rax
	movq	%rax, 480(%rsp)
	call	.Lp448_mxaa_scalarmult_multiply
.Lp448_mxaa_scalarmult_step6:
	/* out = the least residue of X2 / Z2 */
	movq	376(%rsp), %rax
	subq	$-1, %rax
	movq	384(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	392(%rsp), %r8
	sbbq	$-1, %r8
	movq	400(%rsp), %r9
	sbbq	.Lp448_mxaa_constant0(%rip), %r9
	movq	408(%rsp), %r10
	sbbq	$-1, %r10
	movq	416(%rsp), %r11
	sbbq	$-1, %r11
	movq	424(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	376(%rsp), %rax
	cmovcq	384(%rsp), %rcx
	cmovcq	392(%rsp), %r8
	cmovcq	400(%rsp), %r9
	cmovcq	408(%rsp), %r10
	cmovcq	416(%rsp), %r11
	cmovcq	424(%rsp), %rsi
	movq	360(%rsp), %rdi
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rsi, 48(%rdi)
.Lp448_mxaa_scalarmult_step6_end:
	addq	$1408, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_mxaa_scalarmult_square:
.Lp448_mxaa_scalarmult_step4:
	/* result = x^2 */
	movq	384(%rsp), %rdx
	mulxq	400(%rsp), %rax, %rcx
	mulxq	392(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	408(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	416(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	424(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	432(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	adcq	$0, %rdi
	movq	392(%rsp), %rdx
	mulxq	408(%rsp), %rsi, %rbx
	mulxq	400(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	416(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	424(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	mulxq	432(%rsp), %r14, %rbp
	adcq	%r15, %r14
	adcq	$0, %rbp
	addq	%r12, %r9
	adcq	%rsi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rdi
	adcq	$0, %rbp
	movq	400(%rsp), %rdx
	mulxq	416(%rsp), %rsi, %rbx
	mulxq	408(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	424(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	432(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	adcq	$0, %r15
	addq	%r12, %r10
	adcq	%rsi, %r11
	adcq	%r13, %rdi
	adcq	%rbx, %rbp
	adcq	$0, %r15
	movq	408(%rsp), %rdx
	mulxq	424(%rsp), %rsi, %rbx
	mulxq	416(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	432(%rsp), %r13, %r14
	adcq	%rbx, %r13
	adcq	$0, %r14
	addq	%r12, %rdi
	adcq	%rsi, %rbp
	adcq	%r13, %r15
	adcq	$0, %r14
	movq	416(%rsp), %rdx
	mulxq	432(%rsp), %rsi, %rbx
	mulxq	424(%rsp), %r12, %r13
	addq	%r13, %rsi
	adcq	$0, %rbx
	addq	%r12, %r15
	adcq	%rsi, %r14
	adcq	$0, %rbx
	movq	424(%rsp), %rdx
	mulxq	432(%rsp), %rsi, %r12
	addq	%rsi, %rbx
	adcq	$0, %r12
	addq	%r8, %r8
	adcq	%rax, %rax
	adcq	%r9, %r9
	adcq	%rcx, %rcx
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rdi, %rdi
	adcq	%rbp, %rbp
	adcq	%r15, %r15
	adcq	%r14, %r14
	adcq	%rbx, %rbx
	adcq	%r12, %r12
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	384(%rsp), %rdx
	movq	%rsi, 1064(%rsp)
	mulxq	%rdx, %r13, %rsi
	addq	%rsi, %r8
	movq	392(%rsp), %rdx
	movq	%r8, 1072(%rsp)
	mulxq	%rdx, %rsi, %r8
	adcq	%rsi, %rax
	adcq	%r8, %r9
	movq	400(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rcx
	adcq	%rsi, %r10
	movq	408(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r11
	adcq	%rsi, %rdi
	movq	416(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %rbp
	adcq	%rsi, %r15
	movq	424(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r14
	adcq	%rsi, %rbx
	movq	432(%rsp), %rdx
	mulxq	%rdx, %r8, %rsi
	adcq	%r8, %r12
	adcq	1064(%rsp), %rsi
	addq	%rdi, %r13
	movq	1072(%rsp), %r8
	adcq	%rbp, %r8
	adcq	%r15, %rax
	adcq	%r14, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	movq	%r15, 1064(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%rbp, 1072(%rsp)
	movq	%r14, %rbp
	andq	.Lp448_mxaa_constant1(%rip), %rbp
	addq	%rbp, %r9
	adcq	%rbx, %rcx
	adcq	%r12, %r10
	adcq	%rsi, %r11
	adcq	$0, %r15
	movq	%r14, %rbp
	shrdq	$32, %rbx, %rbp
	shrdq	$32, %r12, %rbx
	shrdq	$32, %rsi, %r12
	shrdq	$32, %rdi, %rsi
	movq	%r15, 1080(%rsp)
	movq	1072(%rsp), %r15
	shrdq	$32, %r15, %rdi
	movq	%r11, 1088(%rsp)
	movq	1064(%rsp), %r11
	shrdq	$32, %r11, %r15
	shrdq	$32, %r14, %r11
	addq	%rbp, %r13
	adcq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%rsi, %r9
	adcq	%rdi, %rcx
	adcq	%r15, %r10
	adcq	1088(%rsp), %r11
	movq	1080(%rsp), %rsi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r13
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rdi, %r9
	movq	%r13, 384(%rsp)
	movq	%r8, 392(%rsp)
	movq	%rax, 400(%rsp)
	movq	%r9, 408(%rsp)
	movq	%rcx, 416(%rsp)
	movq	%r10, 424(%rsp)
	movq	%r11, 432(%rsp)
.Lp448_mxaa_scalarmult_step4_end:
	ret
	.p2align	6
.Lp448_mxaa_scalarmult_multiply:
.Lp448_mxaa_scalarmult_step5:
	/* result = x * y */
	movq	384(%rsp), %rdx
	mulxq	448(%rsp), %rax, %rcx
	mulxq	440(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	456(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	464(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	472(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	480(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	488(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	392(%rsp), %rdx
	mulxq	448(%rsp), %rdi, %r12
	mulxq	440(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	456(%rsp), %r14, %r15
	adcq	%r12, %r14
	mulxq	464(%rsp), %r12, %rbp
	adcq	%r15, %r12
	movq	%r8, 1064(%rsp)
	mulxq	472(%rsp), %r15, %r8
	adcq	%rbp, %r15
	movq	%rbx, 1072(%rsp)
	mulxq	480(%rsp), %rbp, %rbx
	adcq	%r8, %rbp
	movq	%rsi, 1080(%rsp)
	mulxq	488(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	adcq	$0, %rsi
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	adcq	1080(%rsp), %rbp
	adcq	1072(%rsp), %r8
	adcq	$0, %rsi
	movq	400(%rsp), %rdx
	mulxq	448(%rsp), %rdi, %rbx
	mulxq	440(%rsp), %r12, %r13
	addq	%r13, %rdi
	mulxq	456(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	464(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%rax, 1072(%rsp)
	mulxq	472(%rsp), %r14, %rax
	adcq	%r15, %r14
	movq	%rsi, 1080(%rsp)
	mulxq	480(%rsp), %r15, %rsi
	adcq	%rax, %r15
	movq	%r8, 1088(%rsp)
	mulxq	488(%rsp), %rax, %r8
	adcq	%rsi, %rax
	adcq	$0, %r8
	addq	%r12, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rbp
	adcq	1088(%rsp), %r15
	adcq	1080(%rsp), %rax
	adcq	$0, %r8
	movq	408(%rsp), %rdx
	mulxq	448(%rsp), %rsi, %rdi
	mulxq	440(%rsp), %rbx, %r12
	addq	%r12, %rsi
	mulxq	456(%rsp), %r12, %r13
	adcq	%rdi, %r12
	mulxq	464(%rsp), %rdi, %r14
	adcq	%r13, %rdi
	movq	%r9, 1080(%rsp)
	mulxq	472(%rsp), %r13, %r9
	adcq	%r14, %r13
	movq	%r8, 1088(%rsp)
	mulxq	480(%rsp), %r14, %r8
	adcq	%r9, %r14
	movq	%rax, 1096(%rsp)
	mulxq	488(%rsp), %r9, %rax
	adcq	%r8, %r9
	adcq	$0, %rax
	addq	%rbx, %rcx
	adcq	%rsi, %r10
	adcq	%r12, %r11
	adcq	%rdi, %rbp
	adcq	%r13, %r15
	adcq	1096(%rsp), %r14
	adcq	1088(%rsp), %r9
	adcq	$0, %rax
	movq	416(%rsp), %rdx
	mulxq	448(%rsp), %r8, %rsi
	mulxq	440(%rsp), %rdi, %rbx
	addq	%rbx, %r8
	mulxq	456(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	464(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	movq	%rcx, 1088(%rsp)
	mulxq	472(%rsp), %r12, %rcx
	adcq	%r13, %r12
	movq	%rax, 1096(%rsp)
	mulxq	480(%rsp), %r13, %rax
	adcq	%rcx, %r13
	movq	%r9, 1104(%rsp)
	mulxq	488(%rsp), %rcx, %r9
	adcq	%rax, %rcx
	adcq	$0, %r9
	addq	%rdi, %r10
	adcq	%r8, %r11
	adcq	%rbx, %rbp
	adcq	%rsi, %r15
	adcq	%r12, %r14
	adcq	1104(%rsp), %r13
	adcq	1096(%rsp), %rcx
	adcq	$0, %r9
	movq	424(%rsp), %rdx
	mulxq	448(%rsp), %rax, %r8
	mulxq	440(%rsp), %rsi, %rdi
	addq	%rdi, %rax
	mulxq	456(%rsp), %rdi, %rbx
	adcq	%r8, %rdi
	mulxq	464(%rsp), %r8, %r12
	adcq	%rbx, %r8
	movq	%r10, 1096(%rsp)
	mulxq	472(%rsp), %rbx, %r10
	adcq	%r12, %rbx
	movq	%r9, 1104(%rsp)
	mulxq	480(%rsp), %r12, %r9
	adcq	%r10, %r12
	movq	%rcx, 1112(%rsp)
	mulxq	488(%rsp), %r10, %rcx
	adcq	%r9, %r10
	adcq	$0, %rcx
	addq	%rsi, %r11
	adcq	%rax, %rbp
	adcq	%rdi, %r15
	adcq	%r8, %r14
	adcq	%rbx, %r13
	adcq	1112(%rsp), %r12
	adcq	1104(%rsp), %r10
	adcq	$0, %rcx
	movq	432(%rsp), %rdx
	mulxq	448(%rsp), %rax, %r8
	mulxq	440(%rsp), %r9, %rsi
	addq	%rsi, %rax
	mulxq	456(%rsp), %rsi, %rdi
	adcq	%r8, %rsi
	mulxq	464(%rsp), %r8, %rbx
	adcq	%rdi, %r8
	movq	%r11, 1104(%rsp)
	mulxq	472(%rsp), %rdi, %r11
	adcq	%rbx, %rdi
	movq	%rcx, 1112(%rsp)
	mulxq	480(%rsp), %rbx, %rcx
	adcq	%r11, %rbx
	movq	%r10, 1120(%rsp)
	mulxq	488(%rsp), %r11, %r10
	adcq	%rcx, %r11
	adcq	$0, %r10
	addq	%r9, %rbp
	adcq	%rax, %r15
	adcq	%rsi, %r14
	adcq	%r8, %r13
	adcq	%rdi, %r12
	adcq	1120(%rsp), %rbx
	adcq	1112(%rsp), %r11
	adcq	$0, %r10
	movq	1064(%rsp), %rax
	addq	%r15, %rax
	movq	1072(%rsp), %rcx
	adcq	%r14, %rcx
	movq	1080(%rsp), %r8
	adcq	%r13, %r8
	movq	1088(%rsp), %r9
	adcq	%r12, %r9
	movq	1096(%rsp), %rsi
	adcq	%rbx, %rsi
	movq	1104(%rsp), %rdi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	movq	%r13, 1064(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r14, 1072(%rsp)
	movq	%r12, %r14
	andq	.Lp448_mxaa_constant1(%rip), %r14
	addq	%r14, %r9
	adcq	%rbx, %rsi
	adcq	%r11, %rdi
	adcq	%r10, %rbp
	adcq	$0, %r13
	movq	%r12, %r14
	shrdq	$32, %rbx, %r14
	shrdq	$32, %r11, %rbx
	shrdq	$32, %r10, %r11
	shrdq	$32, %r15, %r10
	movq	%r13, 1080(%rsp)
	movq	1072(%rsp), %r13
	shrdq	$32, %r13, %r15
	movq	%rbp, 1088(%rsp)
	movq	1064(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %r12, %rbp
	addq	%r14, %rax
	adcq	%rbx, %rcx
	adcq	%r11, %r8
	adcq	%r10, %r9
	adcq	%r15, %rsi
	adcq	%r13, %rdi
	adcq	1088(%rsp), %rbp
	movq	1080(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	adcq	$0, %rsi
	adcq	$0, %rdi
	adcq	$0, %rbp
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rax
	adcq	$0, %rcx
	adcq	$0, %r8
	adcq	%r11, %r9
	movq	%rax, 384(%rsp)
	movq	%rcx, 392(%rsp)
	movq	%r8, 400(%rsp)
	movq	%r9, 408(%rsp)
	movq	%rsi, 416(%rsp)
	movq	%rdi, 424(%rsp)
	movq	%rbp, 432(%rsp)
.Lp448_mxaa_scalarmult_step5_end:
	ret
	.size	p448_mxaa_scalarmult, . - p448_mxaa_scalarmult

	.section .rodata
	.p2align 5
.Lp448_mxaa_constant0:
	.quad	0xfffffffeffffffff
.Lp448_mxaa_constant1:
	.quad	0xffffffff00000000
.Lp448_mxaa_constant2:
	.quad	0x8000000000000000

	.section .note.GNU-stack, "", @progbits
