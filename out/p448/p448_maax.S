/* Generated and proved by limbsmith 0.1.0 from p448. Licence: MIT-0.
 *
 * p = 2^448 - 2^224 - 1
 * Curve: y^2 = x^3 + 156326 x^2 + x, base u = 5, cofactor 4
 * Needs: x86-64, BMI2, ADX; System V calling convention.
 * layout(maax, Saturated(7), multiply=mulSLDCC(), reduce=trinomial_fold())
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
 * To prove this file again, keep p448_maax.json beside it and run `limbcheck` on the folder.
 * The contract refers to the labels named step.
 */

	.text

/* void p448_maax_from_bytes(uint64_t *r, const uint8_t *in)
 * r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted.
 * r in rdi, in in rsi; 0 bytes of stack.
 */
	.globl	p448_maax_from_bytes
	.type	p448_maax_from_bytes, @function
	.p2align 6
p448_maax_from_bytes:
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
	.size	p448_maax_from_bytes, . - p448_maax_from_bytes

/* void p448_maax_to_bytes(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi; 0 bytes of stack.
 */
	.globl	p448_maax_to_bytes
	.type	p448_maax_to_bytes, @function
	.p2align 6
p448_maax_to_bytes:
	/* the least residue of a */
	movq	0(%rsi), %rax
	subq	$-1, %rax
	movq	8(%rsi), %rcx
	sbbq	$-1, %rcx
	movq	16(%rsi), %r8
	sbbq	$-1, %r8
	movq	24(%rsi), %r9
	sbbq	.Lp448_maax_constant0(%rip), %r9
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
	.size	p448_maax_to_bytes, . - p448_maax_to_bytes

/* void p448_maax_add(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx; 8 bytes of stack.
 */
	.globl	p448_maax_add
	.type	p448_maax_add, @function
	.p2align 6
p448_maax_add:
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
	.size	p448_maax_add, . - p448_maax_add

/* void p448_maax_sub(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx; 8 bytes of stack.
 */
	.globl	p448_maax_sub
	.type	p448_maax_sub, @function
	.p2align 6
p448_maax_sub:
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
	.size	p448_maax_sub, . - p448_maax_sub

/* void p448_maax_neg(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi; 8 bytes of stack.
 */
	.globl	p448_maax_neg
	.type	p448_maax_neg, @function
	.p2align 6
p448_maax_neg:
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
	.size	p448_maax_neg, . - p448_maax_neg

/* void p448_maax_mul(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx; 88 bytes of stack.
 */
	.globl	p448_maax_mul
	.type	p448_maax_mul, @function
	.p2align 6
p448_maax_mul:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$40, %rsp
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
	mulxq	0(%rax), %r13, %r15
	testl	%edx, %edx
	adcxq	%r13, %rcx
	mulxq	8(%rax), %r13, %rbp
	adcxq	%r13, %r10
	adoxq	%r15, %r10
	mulxq	16(%rax), %r13, %r15
	adcxq	%r13, %r8
	adoxq	%rbp, %r8
	mulxq	24(%rax), %r13, %rbp
	adcxq	%r13, %r11
	adoxq	%r15, %r11
	mulxq	32(%rax), %r13, %r15
	adcxq	%r13, %rbx
	adoxq	%rbp, %rbx
	mulxq	40(%rax), %r13, %rbp
	adcxq	%r13, %r12
	adoxq	%r15, %r12
	mulxq	48(%rax), %r13, %r15
	adcxq	%r13, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	16(%rsi), %rdx
	mulxq	0(%rax), %r13, %rbp
	testl	%edx, %edx
	adcxq	%r13, %r10
	movq	%rdi, 0(%rsp)
	mulxq	8(%rax), %r13, %rdi
	adcxq	%r13, %r8
	adoxq	%rbp, %r8
	mulxq	16(%rax), %r13, %rbp
	adcxq	%r13, %r11
	adoxq	%rdi, %r11
	mulxq	24(%rax), %rdi, %r13
	adcxq	%rdi, %rbx
	adoxq	%rbp, %rbx
	mulxq	32(%rax), %rdi, %rbp
	adcxq	%rdi, %r12
	adoxq	%r13, %r12
	mulxq	40(%rax), %rdi, %r13
	adcxq	%rdi, %r14
	adoxq	%rbp, %r14
	mulxq	48(%rax), %rdi, %rbp
	adcxq	%rdi, %r15
	adoxq	%r13, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	movq	24(%rsi), %rdx
	mulxq	0(%rax), %rdi, %r13
	testl	%edx, %edx
	adcxq	%rdi, %r8
	movq	%r8, 8(%rsp)
	mulxq	8(%rax), %rdi, %r8
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	16(%rax), %rdi, %r13
	adcxq	%rdi, %rbx
	adoxq	%r8, %rbx
	mulxq	24(%rax), %r8, %rdi
	adcxq	%r8, %r12
	adoxq	%r13, %r12
	mulxq	32(%rax), %r8, %r13
	adcxq	%r8, %r14
	adoxq	%rdi, %r14
	mulxq	40(%rax), %r8, %rdi
	adcxq	%r8, %r15
	adoxq	%r13, %r15
	mulxq	48(%rax), %r8, %r13
	adcxq	%r8, %rbp
	adoxq	%rdi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	32(%rsi), %rdx
	mulxq	0(%rax), %r8, %rdi
	testl	%edx, %edx
	adcxq	%r8, %r11
	movq	%r11, 16(%rsp)
	mulxq	8(%rax), %r8, %r11
	adcxq	%r8, %rbx
	adoxq	%rdi, %rbx
	mulxq	16(%rax), %r8, %rdi
	adcxq	%r8, %r12
	adoxq	%r11, %r12
	mulxq	24(%rax), %r8, %r11
	adcxq	%r8, %r14
	adoxq	%rdi, %r14
	mulxq	32(%rax), %r8, %rdi
	adcxq	%r8, %r15
	adoxq	%r11, %r15
	mulxq	40(%rax), %r8, %r11
	adcxq	%r8, %rbp
	adoxq	%rdi, %rbp
	mulxq	48(%rax), %r8, %rdi
	adcxq	%r8, %r13
	adoxq	%r11, %r13
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	movq	40(%rsi), %rdx
	mulxq	0(%rax), %r8, %r11
	testl	%edx, %edx
	adcxq	%r8, %rbx
	movq	%rbx, 24(%rsp)
	mulxq	8(%rax), %r8, %rbx
	adcxq	%r8, %r12
	adoxq	%r11, %r12
	mulxq	16(%rax), %r8, %r11
	adcxq	%r8, %r14
	adoxq	%rbx, %r14
	mulxq	24(%rax), %r8, %rbx
	adcxq	%r8, %r15
	adoxq	%r11, %r15
	mulxq	32(%rax), %r8, %r11
	adcxq	%r8, %rbp
	adoxq	%rbx, %rbp
	mulxq	40(%rax), %r8, %rbx
	adcxq	%r8, %r13
	adoxq	%r11, %r13
	mulxq	48(%rax), %r8, %r11
	adcxq	%r8, %rdi
	adoxq	%rbx, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	movq	48(%rsi), %rdx
	mulxq	0(%rax), %r8, %rbx
	testl	%edx, %edx
	adcxq	%r8, %r12
	movq	%r12, 32(%rsp)
	mulxq	8(%rax), %r8, %r12
	adcxq	%r8, %r14
	adoxq	%rbx, %r14
	mulxq	16(%rax), %r8, %rbx
	adcxq	%r8, %r15
	adoxq	%r12, %r15
	mulxq	24(%rax), %r8, %r12
	adcxq	%r8, %rbp
	adoxq	%rbx, %rbp
	mulxq	32(%rax), %r8, %rbx
	adcxq	%r8, %r13
	adoxq	%r12, %r13
	mulxq	40(%rax), %r8, %r12
	adcxq	%r8, %rdi
	adoxq	%rbx, %rdi
	mulxq	48(%rax), %r8, %rbx
	adcxq	%r8, %r11
	adoxq	%r12, %r11
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	addq	%r14, %r9
	adcq	%r15, %rcx
	adcq	%rbp, %r10
	movq	8(%rsp), %rax
	adcq	%r13, %rax
	movq	16(%rsp), %r8
	adcq	%rdi, %r8
	movq	24(%rsp), %rsi
	adcq	%r11, %rsi
	movq	32(%rsp), %r12
	adcq	%rbx, %r12
	movq	%rbp, 8(%rsp)
	movl	$0x0, %ebp
	adcq	$0, %rbp
	movq	%r15, 16(%rsp)
	movq	%r13, %r15
	andq	.Lp448_maax_constant2(%rip), %r15
	addq	%r15, %rax
	adcq	%rdi, %r8
	adcq	%r11, %rsi
	adcq	%rbx, %r12
	adcq	$0, %rbp
	movq	%r13, %r15
	shrdq	$32, %rdi, %r15
	shrdq	$32, %r11, %rdi
	shrdq	$32, %rbx, %r11
	shrdq	$32, %r14, %rbx
	movq	%rbp, 24(%rsp)
	movq	16(%rsp), %rbp
	shrdq	$32, %rbp, %r14
	movq	%r12, 32(%rsp)
	movq	8(%rsp), %r12
	shrdq	$32, %r12, %rbp
	shrdq	$32, %r13, %r12
	addq	%r15, %r9
	adcq	%rdi, %rcx
	adcq	%r11, %r10
	adcq	%rbx, %rax
	adcq	%r14, %r8
	adcq	%rbp, %rsi
	adcq	32(%rsp), %r12
	movq	24(%rsp), %r11
	adcq	$0, %r11
	movq	%r11, %rdi
	shlq	$32, %rdi
	addq	%r11, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	%rdi, %rax
	adcq	$0, %r8
	adcq	$0, %rsi
	adcq	$0, %r12
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%r11, %rdi
	shlq	$32, %rdi
	addq	%r11, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	%rdi, %rax
	movq	0(%rsp), %r11
	movq	%r9, 0(%r11)
	movq	%rcx, 8(%r11)
	movq	%r10, 16(%r11)
	movq	%rax, 24(%r11)
	movq	%r8, 32(%r11)
	movq	%rsi, 40(%r11)
	movq	%r12, 48(%r11)
	addq	$40, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_maax_mul, . - p448_maax_mul

/* void p448_maax_sqr(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi; 88 bytes of stack.
 */
	.globl	p448_maax_sqr
	.type	p448_maax_sqr, @function
	.p2align 6
p448_maax_sqr:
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
	mulxq	16(%rsi), %rbx, %r13
	testl	%edx, %edx
	adcxq	%rbx, %r9
	mulxq	24(%rsi), %rbx, %r14
	adcxq	%rbx, %rcx
	adoxq	%r13, %rcx
	mulxq	32(%rsi), %rbx, %r13
	adcxq	%rbx, %r10
	adoxq	%r14, %r10
	mulxq	40(%rsi), %rbx, %r14
	adcxq	%rbx, %r11
	adoxq	%r13, %r11
	mulxq	48(%rsi), %rbx, %r13
	adcxq	%rbx, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	16(%rsi), %rdx
	mulxq	24(%rsi), %rbx, %r14
	testl	%edx, %edx
	adcxq	%rbx, %r10
	mulxq	32(%rsi), %rbx, %r15
	adcxq	%rbx, %r11
	adoxq	%r14, %r11
	mulxq	40(%rsi), %rbx, %r14
	adcxq	%rbx, %r12
	adoxq	%r15, %r12
	mulxq	48(%rsi), %rbx, %r15
	adcxq	%rbx, %r13
	adoxq	%r14, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	24(%rsi), %rdx
	mulxq	32(%rsi), %rbx, %r14
	testl	%edx, %edx
	adcxq	%rbx, %r12
	mulxq	40(%rsi), %rbx, %rbp
	adcxq	%rbx, %r13
	adoxq	%r14, %r13
	mulxq	48(%rsi), %rbx, %r14
	adcxq	%rbx, %r15
	adoxq	%rbp, %r15
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	32(%rsi), %rdx
	mulxq	40(%rsi), %rbx, %rbp
	testl	%edx, %edx
	adcxq	%rbx, %r15
	movq	%rdi, 0(%rsp)
	mulxq	48(%rsi), %rbx, %rdi
	adcxq	%rbx, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	movq	40(%rsi), %rdx
	mulxq	48(%rsi), %rbx, %rbp
	addq	%rbx, %rdi
	adcq	$0, %rbp
	xorl	%ebx, %ebx
	adcxq	%r8, %r8
	movq	0(%rsi), %rdx
	movq	%rbp, 8(%rsp)
	mulxq	%rdx, %rbx, %rbp
	adoxq	%rbp, %r8
	adcxq	%rax, %rax
	movq	8(%rsi), %rdx
	movq	%r8, 16(%rsp)
	mulxq	%rdx, %rbp, %r8
	adoxq	%rbp, %rax
	adcxq	%r9, %r9
	adoxq	%r8, %r9
	adcxq	%rcx, %rcx
	movq	16(%rsi), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rcx
	adcxq	%r10, %r10
	adoxq	%rbp, %r10
	adcxq	%r11, %r11
	movq	24(%rsi), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r11
	adcxq	%r12, %r12
	adoxq	%rbp, %r12
	adcxq	%r13, %r13
	movq	32(%rsi), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r13
	adcxq	%r15, %r15
	adoxq	%rbp, %r15
	adcxq	%r14, %r14
	movq	40(%rsi), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r14
	adcxq	%rdi, %rdi
	adoxq	%rbp, %rdi
	movq	8(%rsp), %r8
	adcxq	8(%rsp), %r8
	movq	48(%rsi), %rdx
	movq	%rsi, 8(%rsp)
	mulxq	%rdx, %rbp, %rsi
	adoxq	%rbp, %r8
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	addq	%r12, %rbx
	movq	16(%rsp), %rbp
	adcq	%r13, %rbp
	adcq	%r15, %rax
	adcq	%r14, %r9
	adcq	%rdi, %rcx
	adcq	%r8, %r10
	adcq	%rsi, %r11
	movq	%r15, 8(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%r13, 16(%rsp)
	movq	%r14, %r13
	andq	.Lp448_maax_constant2(%rip), %r13
	addq	%r13, %r9
	adcq	%rdi, %rcx
	adcq	%r8, %r10
	adcq	%rsi, %r11
	adcq	$0, %r15
	movq	%r14, %r13
	shrdq	$32, %rdi, %r13
	shrdq	$32, %r8, %rdi
	shrdq	$32, %rsi, %r8
	shrdq	$32, %r12, %rsi
	movq	%r15, 24(%rsp)
	movq	16(%rsp), %r15
	shrdq	$32, %r15, %r12
	movq	%r11, 32(%rsp)
	movq	8(%rsp), %r11
	shrdq	$32, %r11, %r15
	shrdq	$32, %r14, %r11
	addq	%r13, %rbx
	adcq	%rdi, %rbp
	adcq	%r8, %rax
	adcq	%rsi, %r9
	adcq	%r12, %rcx
	adcq	%r15, %r10
	adcq	32(%rsp), %r11
	movq	24(%rsp), %r8
	adcq	$0, %r8
	movq	%r8, %rsi
	shlq	$32, %rsi
	addq	%r8, %rbx
	adcq	$0, %rbp
	adcq	$0, %rax
	adcq	%rsi, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%r8, %rsi
	shlq	$32, %rsi
	addq	%r8, %rbx
	adcq	$0, %rbp
	adcq	$0, %rax
	adcq	%rsi, %r9
	movq	0(%rsp), %r8
	movq	%rbx, 0(%r8)
	movq	%rbp, 8(%r8)
	movq	%rax, 16(%r8)
	movq	%r9, 24(%r8)
	movq	%rcx, 32(%r8)
	movq	%r10, 40(%r8)
	movq	%r11, 48(%r8)
	addq	$40, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_maax_sqr, . - p448_maax_sqr

/* void p448_maax_mul_small(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx; 24 bytes of stack.
 */
	.globl	p448_maax_mul_small
	.type	p448_maax_mul_small, @function
	.p2align 6
p448_maax_mul_small:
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
	.size	p448_maax_mul_small, . - p448_maax_mul_small

/* void p448_maax_cswap(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx; 0 bytes of stack.
 */
	.globl	p448_maax_cswap
	.type	p448_maax_cswap, @function
	.p2align 6
p448_maax_cswap:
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
	.size	p448_maax_cswap, . - p448_maax_cswap

/* int p448_maax_equal(const uint64_t *a, const uint64_t *b)
 * 1 if a = b, else 0.
 * a in rdi, b in rsi; 40 bytes of stack.
 */
	.globl	p448_maax_equal
	.type	p448_maax_equal, @function
	.p2align 6
p448_maax_equal:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
.Lp448_maax_equal_step0:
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
	sbbq	.Lp448_maax_constant0(%rip), %r12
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
.Lp448_maax_equal_step0_1:
	subq	$1, %rsi
	sbbq	$0, %rdi
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	$0, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp448_maax_equal_step0_end:
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_maax_equal, . - p448_maax_equal

/* int p448_maax_sqrt(uint64_t *r, const uint64_t *a)
 * 1 if a is a square, and then r^2 = a. Else 0.
 * r in rdi, a in rsi; 776 bytes of stack.
 */
	.globl	p448_maax_sqrt
	.type	p448_maax_sqrt, @function
	.p2align 6
p448_maax_sqrt:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$720, %rsp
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
	call	.Lp448_maax_sqrt_square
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
	call	.Lp448_maax_sqrt_multiply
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
	call	.Lp448_maax_sqrt_square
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
	call	.Lp448_maax_sqrt_multiply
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
	call	.Lp448_maax_sqrt_square
	call	.Lp448_maax_sqrt_square
	call	.Lp448_maax_sqrt_square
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
	call	.Lp448_maax_sqrt_multiply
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
.Lp448_maax_sqrt_loop1:
	call	.Lp448_maax_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_sqrt_loop1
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
	call	.Lp448_maax_sqrt_multiply
	call	.Lp448_maax_sqrt_square
	call	.Lp448_maax_sqrt_square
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
	call	.Lp448_maax_sqrt_multiply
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
.Lp448_maax_sqrt_loop2:
	call	.Lp448_maax_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_sqrt_loop2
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
	call	.Lp448_maax_sqrt_multiply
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
.Lp448_maax_sqrt_loop3:
	call	.Lp448_maax_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_sqrt_loop3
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
	call	.Lp448_maax_sqrt_multiply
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
.Lp448_maax_sqrt_loop4:
	call	.Lp448_maax_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_sqrt_loop4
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
	call	.Lp448_maax_sqrt_multiply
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
.Lp448_maax_sqrt_loop5:
	call	.Lp448_maax_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_sqrt_loop5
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
	call	.Lp448_maax_sqrt_multiply
	movq	$221, 112(%rsp)
.Lp448_maax_sqrt_loop6:
	call	.Lp448_maax_sqrt_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_sqrt_loop6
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
	call	.Lp448_maax_sqrt_square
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
.Lp448_maax_sqrt_step2:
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
	sbbq	.Lp448_maax_constant0(%rip), %r12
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
.Lp448_maax_sqrt_step2_1:
	subq	$1, %rdi
	sbbq	$0, %rdx
	sbbq	$0, %rbx
	sbbq	$0, %r12
	sbbq	$0, %r13
	sbbq	$0, %r14
	sbbq	$0, %r15
	movl	$0x0, %eax
	adcq	$0, %rax
.Lp448_maax_sqrt_step2_end:
	addq	$720, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_maax_sqrt_square:
.Lp448_maax_sqrt_step0:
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
	mulxq	24(%rsp), %rsi, %rbx
	testl	%edx, %edx
	adcxq	%rsi, %r9
	mulxq	32(%rsp), %rsi, %r12
	adcxq	%rsi, %rcx
	adoxq	%rbx, %rcx
	mulxq	40(%rsp), %rsi, %rbx
	adcxq	%rsi, %r10
	adoxq	%r12, %r10
	mulxq	48(%rsp), %rsi, %r12
	adcxq	%rsi, %r11
	adoxq	%rbx, %r11
	mulxq	56(%rsp), %rsi, %rbx
	adcxq	%rsi, %rdi
	adoxq	%r12, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	24(%rsp), %rdx
	mulxq	32(%rsp), %rsi, %r12
	testl	%edx, %edx
	adcxq	%rsi, %r10
	mulxq	40(%rsp), %rsi, %r13
	adcxq	%rsi, %r11
	adoxq	%r12, %r11
	mulxq	48(%rsp), %rsi, %r12
	adcxq	%rsi, %rdi
	adoxq	%r13, %rdi
	mulxq	56(%rsp), %rsi, %r13
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	32(%rsp), %rdx
	mulxq	40(%rsp), %rsi, %r12
	testl	%edx, %edx
	adcxq	%rsi, %rdi
	mulxq	48(%rsp), %rsi, %r14
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	mulxq	56(%rsp), %rsi, %r12
	adcxq	%rsi, %r13
	adoxq	%r14, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	40(%rsp), %rdx
	mulxq	48(%rsp), %rsi, %r14
	testl	%edx, %edx
	adcxq	%rsi, %r13
	mulxq	56(%rsp), %rsi, %r15
	adcxq	%rsi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	48(%rsp), %rdx
	mulxq	56(%rsp), %rsi, %r14
	addq	%rsi, %r15
	adcq	$0, %r14
	xorl	%esi, %esi
	adcxq	%r8, %r8
	movq	8(%rsp), %rdx
	mulxq	%rdx, %rsi, %rbp
	adoxq	%rbp, %r8
	adcxq	%rax, %rax
	movq	16(%rsp), %rdx
	movq	%r8, 696(%rsp)
	mulxq	%rdx, %rbp, %r8
	adoxq	%rbp, %rax
	adcxq	%r9, %r9
	adoxq	%r8, %r9
	adcxq	%rcx, %rcx
	movq	24(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rcx
	adcxq	%r10, %r10
	adoxq	%rbp, %r10
	adcxq	%r11, %r11
	movq	32(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r11
	adcxq	%rdi, %rdi
	adoxq	%rbp, %rdi
	adcxq	%rbx, %rbx
	movq	40(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rbx
	adcxq	%r13, %r13
	adoxq	%rbp, %r13
	adcxq	%r12, %r12
	movq	48(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r12
	adcxq	%r15, %r15
	adoxq	%rbp, %r15
	adcxq	%r14, %r14
	movq	56(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	addq	%rdi, %rsi
	movq	696(%rsp), %r8
	adcq	%rbx, %r8
	adcq	%r13, %rax
	adcq	%r12, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	movq	%r13, 696(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%rbx, 704(%rsp)
	movq	%r12, %rbx
	andq	.Lp448_maax_constant2(%rip), %rbx
	addq	%rbx, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	adcq	$0, %r13
	movq	%r12, %rbx
	shrdq	$32, %r15, %rbx
	shrdq	$32, %r14, %r15
	shrdq	$32, %rbp, %r14
	shrdq	$32, %rdi, %rbp
	movq	%r13, 712(%rsp)
	movq	704(%rsp), %r13
	shrdq	$32, %r13, %rdi
	movq	%r11, 720(%rsp)
	movq	696(%rsp), %r11
	shrdq	$32, %r11, %r13
	shrdq	$32, %r12, %r11
	addq	%rbx, %rsi
	adcq	%r15, %r8
	adcq	%r14, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	720(%rsp), %r11
	movq	712(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	movq	%rsi, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%rax, 24(%rsp)
	movq	%r9, 32(%rsp)
	movq	%rcx, 40(%rsp)
	movq	%r10, 48(%rsp)
	movq	%r11, 56(%rsp)
.Lp448_maax_sqrt_step0_end:
	ret
	.p2align	6
.Lp448_maax_sqrt_multiply:
.Lp448_maax_sqrt_step1:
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
	mulxq	64(%rsp), %rdi, %r12
	testl	%edx, %edx
	adcxq	%rdi, %rax
	mulxq	72(%rsp), %rdi, %r13
	adcxq	%rdi, %r9
	adoxq	%r12, %r9
	mulxq	80(%rsp), %rdi, %r12
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	88(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r12, %r10
	mulxq	96(%rsp), %rdi, %r12
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	104(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r12, %rsi
	mulxq	112(%rsp), %rdi, %r12
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	24(%rsp), %rdx
	mulxq	64(%rsp), %rdi, %r13
	testl	%edx, %edx
	adcxq	%rdi, %r9
	mulxq	72(%rsp), %rdi, %r14
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	80(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	88(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	96(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	104(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	mulxq	112(%rsp), %rdi, %r13
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	32(%rsp), %rdx
	mulxq	64(%rsp), %rdi, %r14
	testl	%edx, %edx
	adcxq	%rdi, %rcx
	mulxq	72(%rsp), %rdi, %r15
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	80(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	88(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	96(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	104(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdi, %r14
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	40(%rsp), %rdx
	mulxq	64(%rsp), %rdi, %r15
	testl	%edx, %edx
	adcxq	%rdi, %r10
	mulxq	72(%rsp), %rdi, %rbp
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	80(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	88(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	96(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%rbp, %r12
	mulxq	104(%rsp), %rdi, %rbp
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	mulxq	112(%rsp), %rdi, %r15
	adcxq	%rdi, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	48(%rsp), %rdx
	mulxq	64(%rsp), %rdi, %rbp
	testl	%edx, %edx
	adcxq	%rdi, %r11
	movq	%r11, 696(%rsp)
	mulxq	72(%rsp), %rdi, %r11
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	80(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r11, %rbx
	mulxq	88(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rbp, %r12
	mulxq	96(%rsp), %r11, %rbp
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	104(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rbp, %r14
	mulxq	112(%rsp), %r11, %rbp
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	movq	56(%rsp), %rdx
	mulxq	64(%rsp), %r11, %rdi
	testl	%edx, %edx
	adcxq	%r11, %rsi
	movq	%rsi, 704(%rsp)
	mulxq	72(%rsp), %r11, %rsi
	adcxq	%r11, %rbx
	adoxq	%rdi, %rbx
	mulxq	80(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rsi, %r12
	mulxq	88(%rsp), %r11, %rsi
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	96(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rsi, %r14
	mulxq	104(%rsp), %r11, %rsi
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	mulxq	112(%rsp), %r11, %rdi
	adcxq	%r11, %rbp
	adoxq	%rsi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%r13, %r9
	adcq	%r14, %rcx
	adcq	%r15, %r10
	movq	696(%rsp), %r11
	adcq	%rbp, %r11
	movq	704(%rsp), %rsi
	adcq	%rdi, %rsi
	movq	%r13, 696(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r12, 704(%rsp)
	movq	%r14, %r12
	andq	.Lp448_maax_constant2(%rip), %r12
	addq	%r12, %rcx
	adcq	%r15, %r10
	adcq	%rbp, %r11
	adcq	%rdi, %rsi
	adcq	$0, %r13
	movq	%r14, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %rbp, %r15
	shrdq	$32, %rdi, %rbp
	shrdq	$32, %rbx, %rdi
	movq	%r13, 712(%rsp)
	movq	704(%rsp), %r13
	shrdq	$32, %r13, %rbx
	movq	%rsi, 720(%rsp)
	movq	696(%rsp), %rsi
	shrdq	$32, %rsi, %r13
	shrdq	$32, %r14, %rsi
	addq	%r12, %r8
	adcq	%r15, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%rbx, %r10
	adcq	%r13, %r11
	adcq	720(%rsp), %rsi
	movq	712(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rbx, %rcx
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
	movq	%r8, 8(%rsp)
	movq	%rax, 16(%rsp)
	movq	%r9, 24(%rsp)
	movq	%rcx, 32(%rsp)
	movq	%r10, 40(%rsp)
	movq	%r11, 48(%rsp)
	movq	%rsi, 56(%rsp)
.Lp448_maax_sqrt_step1_end:
	ret
	.size	p448_maax_sqrt, . - p448_maax_sqrt

/* void p448_maax_inv(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi; 720 bytes of stack.
 */
	.globl	p448_maax_inv
	.type	p448_maax_inv, @function
	.p2align 6
p448_maax_inv:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$664, %rsp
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
	call	.Lp448_maax_inv_square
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
	call	.Lp448_maax_inv_multiply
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
	call	.Lp448_maax_inv_square
	call	.Lp448_maax_inv_square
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
	call	.Lp448_maax_inv_multiply
	call	.Lp448_maax_inv_square
	call	.Lp448_maax_inv_square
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
	call	.Lp448_maax_inv_multiply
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
.Lp448_maax_inv_loop1:
	call	.Lp448_maax_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_inv_loop1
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
	call	.Lp448_maax_inv_multiply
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
	call	.Lp448_maax_inv_square
	call	.Lp448_maax_inv_square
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
	call	.Lp448_maax_inv_multiply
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
.Lp448_maax_inv_loop2:
	call	.Lp448_maax_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_inv_loop2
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
	call	.Lp448_maax_inv_multiply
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
.Lp448_maax_inv_loop3:
	call	.Lp448_maax_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_inv_loop3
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
	call	.Lp448_maax_inv_multiply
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
.Lp448_maax_inv_loop4:
	call	.Lp448_maax_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_inv_loop4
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
	call	.Lp448_maax_inv_multiply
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
.Lp448_maax_inv_loop5:
	call	.Lp448_maax_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_inv_loop5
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
	call	.Lp448_maax_inv_multiply
	movq	$13, 112(%rsp)
.Lp448_maax_inv_loop6:
	call	.Lp448_maax_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_inv_loop6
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
	call	.Lp448_maax_inv_multiply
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
	call	.Lp448_maax_inv_square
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
	call	.Lp448_maax_inv_multiply
	movq	$222, 112(%rsp)
.Lp448_maax_inv_loop7:
	call	.Lp448_maax_inv_square
	subq	$1, 112(%rsp)
	jnc	.Lp448_maax_inv_loop7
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
	call	.Lp448_maax_inv_multiply
	call	.Lp448_maax_inv_square
	call	.Lp448_maax_inv_square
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
	call	.Lp448_maax_inv_multiply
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
	addq	$664, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_maax_inv_square:
.Lp448_maax_inv_step0:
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
	mulxq	24(%rsp), %rsi, %rbx
	testl	%edx, %edx
	adcxq	%rsi, %r9
	mulxq	32(%rsp), %rsi, %r12
	adcxq	%rsi, %rcx
	adoxq	%rbx, %rcx
	mulxq	40(%rsp), %rsi, %rbx
	adcxq	%rsi, %r10
	adoxq	%r12, %r10
	mulxq	48(%rsp), %rsi, %r12
	adcxq	%rsi, %r11
	adoxq	%rbx, %r11
	mulxq	56(%rsp), %rsi, %rbx
	adcxq	%rsi, %rdi
	adoxq	%r12, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	24(%rsp), %rdx
	mulxq	32(%rsp), %rsi, %r12
	testl	%edx, %edx
	adcxq	%rsi, %r10
	mulxq	40(%rsp), %rsi, %r13
	adcxq	%rsi, %r11
	adoxq	%r12, %r11
	mulxq	48(%rsp), %rsi, %r12
	adcxq	%rsi, %rdi
	adoxq	%r13, %rdi
	mulxq	56(%rsp), %rsi, %r13
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	32(%rsp), %rdx
	mulxq	40(%rsp), %rsi, %r12
	testl	%edx, %edx
	adcxq	%rsi, %rdi
	mulxq	48(%rsp), %rsi, %r14
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	mulxq	56(%rsp), %rsi, %r12
	adcxq	%rsi, %r13
	adoxq	%r14, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	40(%rsp), %rdx
	mulxq	48(%rsp), %rsi, %r14
	testl	%edx, %edx
	adcxq	%rsi, %r13
	mulxq	56(%rsp), %rsi, %r15
	adcxq	%rsi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	48(%rsp), %rdx
	mulxq	56(%rsp), %rsi, %r14
	addq	%rsi, %r15
	adcq	$0, %r14
	xorl	%esi, %esi
	adcxq	%r8, %r8
	movq	8(%rsp), %rdx
	mulxq	%rdx, %rsi, %rbp
	adoxq	%rbp, %r8
	adcxq	%rax, %rax
	movq	16(%rsp), %rdx
	movq	%r8, 640(%rsp)
	mulxq	%rdx, %rbp, %r8
	adoxq	%rbp, %rax
	adcxq	%r9, %r9
	adoxq	%r8, %r9
	adcxq	%rcx, %rcx
	movq	24(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rcx
	adcxq	%r10, %r10
	adoxq	%rbp, %r10
	adcxq	%r11, %r11
	movq	32(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r11
	adcxq	%rdi, %rdi
	adoxq	%rbp, %rdi
	adcxq	%rbx, %rbx
	movq	40(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rbx
	adcxq	%r13, %r13
	adoxq	%rbp, %r13
	adcxq	%r12, %r12
	movq	48(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r12
	adcxq	%r15, %r15
	adoxq	%rbp, %r15
	adcxq	%r14, %r14
	movq	56(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	addq	%rdi, %rsi
	movq	640(%rsp), %r8
	adcq	%rbx, %r8
	adcq	%r13, %rax
	adcq	%r12, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	movq	%r13, 640(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%rbx, 648(%rsp)
	movq	%r12, %rbx
	andq	.Lp448_maax_constant2(%rip), %rbx
	addq	%rbx, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	adcq	$0, %r13
	movq	%r12, %rbx
	shrdq	$32, %r15, %rbx
	shrdq	$32, %r14, %r15
	shrdq	$32, %rbp, %r14
	shrdq	$32, %rdi, %rbp
	movq	%r13, 656(%rsp)
	movq	648(%rsp), %r13
	shrdq	$32, %r13, %rdi
	movq	%r11, 664(%rsp)
	movq	640(%rsp), %r11
	shrdq	$32, %r11, %r13
	shrdq	$32, %r12, %r11
	addq	%rbx, %rsi
	adcq	%r15, %r8
	adcq	%r14, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	664(%rsp), %r11
	movq	656(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	movq	%rsi, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%rax, 24(%rsp)
	movq	%r9, 32(%rsp)
	movq	%rcx, 40(%rsp)
	movq	%r10, 48(%rsp)
	movq	%r11, 56(%rsp)
.Lp448_maax_inv_step0_end:
	ret
	.p2align	6
.Lp448_maax_inv_multiply:
.Lp448_maax_inv_step1:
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
	mulxq	64(%rsp), %rdi, %r12
	testl	%edx, %edx
	adcxq	%rdi, %rax
	mulxq	72(%rsp), %rdi, %r13
	adcxq	%rdi, %r9
	adoxq	%r12, %r9
	mulxq	80(%rsp), %rdi, %r12
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	88(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r12, %r10
	mulxq	96(%rsp), %rdi, %r12
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	104(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r12, %rsi
	mulxq	112(%rsp), %rdi, %r12
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	24(%rsp), %rdx
	mulxq	64(%rsp), %rdi, %r13
	testl	%edx, %edx
	adcxq	%rdi, %r9
	mulxq	72(%rsp), %rdi, %r14
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	80(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	88(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	96(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	104(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	mulxq	112(%rsp), %rdi, %r13
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	32(%rsp), %rdx
	mulxq	64(%rsp), %rdi, %r14
	testl	%edx, %edx
	adcxq	%rdi, %rcx
	mulxq	72(%rsp), %rdi, %r15
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	80(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	88(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	96(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	104(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	mulxq	112(%rsp), %rdi, %r14
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	40(%rsp), %rdx
	mulxq	64(%rsp), %rdi, %r15
	testl	%edx, %edx
	adcxq	%rdi, %r10
	mulxq	72(%rsp), %rdi, %rbp
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	80(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	88(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	96(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%rbp, %r12
	mulxq	104(%rsp), %rdi, %rbp
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	mulxq	112(%rsp), %rdi, %r15
	adcxq	%rdi, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	48(%rsp), %rdx
	mulxq	64(%rsp), %rdi, %rbp
	testl	%edx, %edx
	adcxq	%rdi, %r11
	movq	%r11, 640(%rsp)
	mulxq	72(%rsp), %rdi, %r11
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	80(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r11, %rbx
	mulxq	88(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rbp, %r12
	mulxq	96(%rsp), %r11, %rbp
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	104(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rbp, %r14
	mulxq	112(%rsp), %r11, %rbp
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	movq	56(%rsp), %rdx
	mulxq	64(%rsp), %r11, %rdi
	testl	%edx, %edx
	adcxq	%r11, %rsi
	movq	%rsi, 648(%rsp)
	mulxq	72(%rsp), %r11, %rsi
	adcxq	%r11, %rbx
	adoxq	%rdi, %rbx
	mulxq	80(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rsi, %r12
	mulxq	88(%rsp), %r11, %rsi
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	96(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rsi, %r14
	mulxq	104(%rsp), %r11, %rsi
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	mulxq	112(%rsp), %r11, %rdi
	adcxq	%r11, %rbp
	adoxq	%rsi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%r13, %r9
	adcq	%r14, %rcx
	adcq	%r15, %r10
	movq	640(%rsp), %r11
	adcq	%rbp, %r11
	movq	648(%rsp), %rsi
	adcq	%rdi, %rsi
	movq	%r13, 640(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r12, 648(%rsp)
	movq	%r14, %r12
	andq	.Lp448_maax_constant2(%rip), %r12
	addq	%r12, %rcx
	adcq	%r15, %r10
	adcq	%rbp, %r11
	adcq	%rdi, %rsi
	adcq	$0, %r13
	movq	%r14, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %rbp, %r15
	shrdq	$32, %rdi, %rbp
	shrdq	$32, %rbx, %rdi
	movq	%r13, 656(%rsp)
	movq	648(%rsp), %r13
	shrdq	$32, %r13, %rbx
	movq	%rsi, 664(%rsp)
	movq	640(%rsp), %rsi
	shrdq	$32, %rsi, %r13
	shrdq	$32, %r14, %rsi
	addq	%r12, %r8
	adcq	%r15, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%rbx, %r10
	adcq	%r13, %r11
	adcq	664(%rsp), %rsi
	movq	656(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rbx, %rcx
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
	movq	%r8, 8(%rsp)
	movq	%rax, 16(%rsp)
	movq	%r9, 24(%rsp)
	movq	%rcx, 32(%rsp)
	movq	%r10, 40(%rsp)
	movq	%r11, 48(%rsp)
	movq	%rsi, 56(%rsp)
.Lp448_maax_inv_step1_end:
	ret
	.size	p448_maax_inv, . - p448_maax_inv

/* void p448_maax_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi; 1416 bytes of stack.
 */
	.globl	p448_maax_scalarmult_base
	.type	p448_maax_scalarmult_base, @function
	.p2align 6
p448_maax_scalarmult_base:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$1360, %rsp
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
	orq	.Lp448_maax_constant3(%rip), %rax
	movq	%rax, 336(%rsp)
	movq	$0, 344(%rsp)
.Lp448_maax_scalarmult_base_step0:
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
.Lp448_maax_scalarmult_base_step0_end:
	movq	$445, 352(%rsp)
	.p2align	6
.Lp448_maax_scalarmult_base_loop1:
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
.Lp448_maax_scalarmult_base_step1:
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
	mulxq	%rax, %rbx, %rdi
	testl	%edx, %edx
	adcxq	%rbx, %r11
	movq	%r11, 1232(%rsp)
	mulxq	%rcx, %rbx, %r11
	adcxq	%rbx, %rbp
	adoxq	%rdi, %rbp
	mulxq	%r8, %rdi, %rbx
	adcxq	%rdi, %rsi
	adoxq	%r11, %rsi
	mulxq	%r9, %r11, %rdi
	adcxq	%r11, %r15
	adoxq	%rbx, %r15
	mulxq	%r10, %r11, %rbx
	adcxq	%r11, %r14
	adoxq	%rdi, %r14
	mulxq	1056(%rsp), %r11, %rdi
	adcxq	%r11, %r13
	adoxq	%rbx, %r13
	mulxq	1048(%rsp), %r11, %rbx
	adcxq	%r11, %r12
	adoxq	%rdi, %r12
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	%rdx, %r11
	movq	1216(%rsp), %rdx
	movq	%r11, 1240(%rsp)
	mulxq	%rax, %rdi, %r11
	testl	%edx, %edx
	adcxq	%rdi, %rbp
	movq	%rbp, 1248(%rsp)
	mulxq	%rcx, %rdi, %rbp
	adcxq	%rdi, %rsi
	adoxq	%r11, %rsi
	mulxq	%r8, %r11, %rdi
	adcxq	%r11, %r15
	adoxq	%rbp, %r15
	mulxq	%r9, %r11, %rbp
	adcxq	%r11, %r14
	adoxq	%rdi, %r14
	mulxq	%r10, %r11, %rdi
	adcxq	%r11, %r13
	adoxq	%rbp, %r13
	mulxq	1056(%rsp), %r11, %rbp
	adcxq	%r11, %r12
	adoxq	%rdi, %r12
	mulxq	1048(%rsp), %r11, %rdi
	adcxq	%r11, %rbx
	adoxq	%rbp, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	movq	1200(%rsp), %rdx
	mulxq	%rax, %r11, %rbp
	testl	%edx, %edx
	adcxq	%r11, %rsi
	movq	%rcx, 1256(%rsp)
	mulxq	%rcx, %r11, %rcx
	adcxq	%r11, %r15
	adoxq	%rbp, %r15
	mulxq	%r8, %r11, %rbp
	adcxq	%r11, %r14
	adoxq	%rcx, %r14
	mulxq	%r9, %rcx, %r11
	adcxq	%rcx, %r13
	adoxq	%rbp, %r13
	mulxq	%r10, %rcx, %rbp
	adcxq	%rcx, %r12
	adoxq	%r11, %r12
	mulxq	1056(%rsp), %rcx, %r11
	adcxq	%rcx, %rbx
	adoxq	%rbp, %rbx
	mulxq	1048(%rsp), %rcx, %rbp
	adcxq	%rcx, %rdi
	adoxq	%r11, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	movq	1192(%rsp), %rdx
	mulxq	%rax, %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %r15
	movq	%rax, 1264(%rsp)
	mulxq	1256(%rsp), %rcx, %rax
	adcxq	%rcx, %r14
	adoxq	%r11, %r14
	mulxq	%r8, %rcx, %r11
	adcxq	%rcx, %r13
	adoxq	%rax, %r13
	mulxq	%r9, %rax, %rcx
	adcxq	%rax, %r12
	adoxq	%r11, %r12
	mulxq	%r10, %rax, %r11
	adcxq	%rax, %rbx
	adoxq	%rcx, %rbx
	mulxq	1056(%rsp), %rax, %rcx
	adcxq	%rax, %rdi
	adoxq	%r11, %rdi
	mulxq	1048(%rsp), %rax, %r11
	adcxq	%rax, %rbp
	adoxq	%rcx, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	movq	1184(%rsp), %rdx
	mulxq	1264(%rsp), %rax, %rcx
	testl	%edx, %edx
	adcxq	%rax, %r14
	movq	%r14, 1272(%rsp)
	mulxq	1256(%rsp), %rax, %r14
	adcxq	%rax, %r13
	adoxq	%rcx, %r13
	mulxq	%r8, %rax, %rcx
	adcxq	%rax, %r12
	adoxq	%r14, %r12
	mulxq	%r9, %rax, %r14
	adcxq	%rax, %rbx
	adoxq	%rcx, %rbx
	mulxq	%r10, %rax, %rcx
	adcxq	%rax, %rdi
	adoxq	%r14, %rdi
	mulxq	1056(%rsp), %rax, %r14
	adcxq	%rax, %rbp
	adoxq	%rcx, %rbp
	mulxq	1048(%rsp), %rax, %rcx
	adcxq	%rax, %r11
	adoxq	%r14, %r11
	adcxq	.Lp448_maax_constant1(%rip), %rcx
	adoxq	.Lp448_maax_constant1(%rip), %rcx
	movq	1176(%rsp), %rdx
	mulxq	1264(%rsp), %rax, %r14
	testl	%edx, %edx
	adcxq	%rax, %r13
	movq	%r10, 1280(%rsp)
	mulxq	1256(%rsp), %rax, %r10
	adcxq	%rax, %r12
	adoxq	%r14, %r12
	mulxq	%r8, %rax, %r14
	adcxq	%rax, %rbx
	adoxq	%r10, %rbx
	mulxq	%r9, %rax, %r10
	adcxq	%rax, %rdi
	adoxq	%r14, %rdi
	mulxq	1280(%rsp), %rax, %r14
	adcxq	%rax, %rbp
	adoxq	%r10, %rbp
	mulxq	1056(%rsp), %rax, %r10
	adcxq	%rax, %r11
	adoxq	%r14, %r11
	mulxq	1048(%rsp), %rax, %r14
	adcxq	%rax, %rcx
	adoxq	%r10, %rcx
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	1208(%rsp), %rax
	addq	%r12, %rax
	movq	1232(%rsp), %r10
	adcq	%rbx, %r10
	movq	%r9, 1208(%rsp)
	movq	1248(%rsp), %r9
	adcq	%rdi, %r9
	adcq	%rbp, %rsi
	adcq	%r11, %r15
	movq	%r8, 1232(%rsp)
	movq	1272(%rsp), %r8
	adcq	%rcx, %r8
	adcq	%r14, %r13
	movq	%rdi, 1248(%rsp)
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rbx, 1272(%rsp)
	movq	%rbp, %rbx
	andq	.Lp448_maax_constant2(%rip), %rbx
	addq	%rbx, %rsi
	adcq	%r11, %r15
	adcq	%rcx, %r8
	adcq	%r14, %r13
	adcq	$0, %rdi
	movq	%rbp, %rbx
	shrdq	$32, %r11, %rbx
	shrdq	$32, %rcx, %r11
	shrdq	$32, %r14, %rcx
	shrdq	$32, %r12, %r14
	movq	%rdi, 1288(%rsp)
	movq	1272(%rsp), %rdi
	shrdq	$32, %rdi, %r12
	movq	%r13, 1296(%rsp)
	movq	1248(%rsp), %r13
	shrdq	$32, %r13, %rdi
	shrdq	$32, %rbp, %r13
	addq	%rbx, %rax
	adcq	%r11, %r10
	adcq	%rcx, %r9
	adcq	%r14, %rsi
	adcq	%r12, %r15
	adcq	%rdi, %r8
	adcq	1296(%rsp), %r13
	movq	1288(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r11
	shlq	$32, %r11
	addq	%rcx, %rax
	adcq	$0, %r10
	adcq	$0, %r9
	adcq	%r11, %rsi
	adcq	$0, %r15
	adcq	$0, %r8
	adcq	$0, %r13
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r11
	shlq	$32, %r11
	addq	%rcx, %rax
	adcq	$0, %r10
	adcq	$0, %r9
	adcq	%r11, %rsi
	/* cb = c * b */
	movq	1168(%rsp), %rdx
	mulxq	1112(%rsp), %rcx, %r11
	mulxq	1104(%rsp), %rdi, %rbx
	addq	%rbx, %rcx
	mulxq	1096(%rsp), %rbx, %r12
	adcq	%r11, %rbx
	mulxq	1088(%rsp), %r11, %r14
	adcq	%r12, %r11
	mulxq	1080(%rsp), %r12, %rbp
	adcq	%r14, %r12
	movq	%r13, 1248(%rsp)
	mulxq	1072(%rsp), %r14, %r13
	adcq	%rbp, %r14
	movq	%r8, 1272(%rsp)
	mulxq	1064(%rsp), %rbp, %r8
	adcq	%r13, %rbp
	adcq	$0, %r8
	movq	1160(%rsp), %rdx
	movq	%r15, 1288(%rsp)
	mulxq	1104(%rsp), %r13, %r15
	testl	%edx, %edx
	adcxq	%r13, %rcx
	movq	%rsi, 1296(%rsp)
	mulxq	1112(%rsp), %r13, %rsi
	adcxq	%r13, %rbx
	adoxq	%r15, %rbx
	mulxq	1096(%rsp), %r13, %r15
	adcxq	%r13, %r11
	adoxq	%rsi, %r11
	mulxq	1088(%rsp), %rsi, %r13
	adcxq	%rsi, %r12
	adoxq	%r15, %r12
	mulxq	1080(%rsp), %rsi, %r15
	adcxq	%rsi, %r14
	adoxq	%r13, %r14
	mulxq	1072(%rsp), %rsi, %r13
	adcxq	%rsi, %rbp
	adoxq	%r15, %rbp
	mulxq	1064(%rsp), %rsi, %r15
	adcxq	%rsi, %r8
	adoxq	%r13, %r8
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	1152(%rsp), %rdx
	mulxq	1104(%rsp), %rsi, %r13
	testl	%edx, %edx
	adcxq	%rsi, %rbx
	movq	%r9, 1304(%rsp)
	mulxq	1112(%rsp), %rsi, %r9
	adcxq	%rsi, %r11
	adoxq	%r13, %r11
	mulxq	1096(%rsp), %rsi, %r13
	adcxq	%rsi, %r12
	adoxq	%r9, %r12
	mulxq	1088(%rsp), %r9, %rsi
	adcxq	%r9, %r14
	adoxq	%r13, %r14
	mulxq	1080(%rsp), %r9, %r13
	adcxq	%r9, %rbp
	adoxq	%rsi, %rbp
	mulxq	1072(%rsp), %r9, %rsi
	adcxq	%r9, %r8
	adoxq	%r13, %r8
	mulxq	1064(%rsp), %r9, %r13
	adcxq	%r9, %r15
	adoxq	%rsi, %r15
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1144(%rsp), %rdx
	mulxq	1104(%rsp), %r9, %rsi
	testl	%edx, %edx
	adcxq	%r9, %r11
	movq	%r10, 1312(%rsp)
	mulxq	1112(%rsp), %r9, %r10
	adcxq	%r9, %r12
	adoxq	%rsi, %r12
	mulxq	1096(%rsp), %r9, %rsi
	adcxq	%r9, %r14
	adoxq	%r10, %r14
	mulxq	1088(%rsp), %r9, %r10
	adcxq	%r9, %rbp
	adoxq	%rsi, %rbp
	mulxq	1080(%rsp), %r9, %rsi
	adcxq	%r9, %r8
	adoxq	%r10, %r8
	mulxq	1072(%rsp), %r9, %r10
	adcxq	%r9, %r15
	adoxq	%rsi, %r15
	mulxq	1064(%rsp), %r9, %rsi
	adcxq	%r9, %r13
	adoxq	%r10, %r13
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	1136(%rsp), %rdx
	mulxq	1104(%rsp), %r9, %r10
	testl	%edx, %edx
	adcxq	%r9, %r12
	movq	%rax, 1320(%rsp)
	mulxq	1112(%rsp), %r9, %rax
	adcxq	%r9, %r14
	adoxq	%r10, %r14
	mulxq	1096(%rsp), %r9, %r10
	adcxq	%r9, %rbp
	adoxq	%rax, %rbp
	mulxq	1088(%rsp), %rax, %r9
	adcxq	%rax, %r8
	adoxq	%r10, %r8
	mulxq	1080(%rsp), %rax, %r10
	adcxq	%rax, %r15
	adoxq	%r9, %r15
	mulxq	1072(%rsp), %rax, %r9
	adcxq	%rax, %r13
	adoxq	%r10, %r13
	mulxq	1064(%rsp), %rax, %r10
	adcxq	%rax, %rsi
	adoxq	%r9, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %r10
	adoxq	.Lp448_maax_constant1(%rip), %r10
	movq	1128(%rsp), %rdx
	mulxq	1104(%rsp), %rax, %r9
	testl	%edx, %edx
	adcxq	%rax, %r14
	movq	%r14, 1328(%rsp)
	mulxq	1112(%rsp), %rax, %r14
	adcxq	%rax, %rbp
	adoxq	%r9, %rbp
	mulxq	1096(%rsp), %rax, %r9
	adcxq	%rax, %r8
	adoxq	%r14, %r8
	mulxq	1088(%rsp), %rax, %r14
	adcxq	%rax, %r15
	adoxq	%r9, %r15
	mulxq	1080(%rsp), %rax, %r9
	adcxq	%rax, %r13
	adoxq	%r14, %r13
	mulxq	1072(%rsp), %rax, %r14
	adcxq	%rax, %rsi
	adoxq	%r9, %rsi
	mulxq	1064(%rsp), %rax, %r9
	adcxq	%rax, %r10
	adoxq	%r14, %r10
	adcxq	.Lp448_maax_constant1(%rip), %r9
	adoxq	.Lp448_maax_constant1(%rip), %r9
	movq	1120(%rsp), %rdx
	mulxq	1104(%rsp), %rax, %r14
	testl	%edx, %edx
	adcxq	%rax, %rbp
	movq	%rbp, 1336(%rsp)
	mulxq	1112(%rsp), %rax, %rbp
	adcxq	%rax, %r8
	adoxq	%r14, %r8
	mulxq	1096(%rsp), %rax, %r14
	adcxq	%rax, %r15
	adoxq	%rbp, %r15
	mulxq	1088(%rsp), %rax, %rbp
	adcxq	%rax, %r13
	adoxq	%r14, %r13
	mulxq	1080(%rsp), %rax, %r14
	adcxq	%rax, %rsi
	adoxq	%rbp, %rsi
	mulxq	1072(%rsp), %rax, %rbp
	adcxq	%rax, %r10
	adoxq	%r14, %r10
	mulxq	1064(%rsp), %rax, %r14
	adcxq	%rax, %r9
	adoxq	%rbp, %r9
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	addq	%r8, %rdi
	adcq	%r15, %rcx
	adcq	%r13, %rbx
	adcq	%rsi, %r11
	adcq	%r10, %r12
	movq	1328(%rsp), %rax
	adcq	%r9, %rax
	movq	1336(%rsp), %rbp
	adcq	%r14, %rbp
	movq	%r13, 1328(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r15, 1336(%rsp)
	movq	%rsi, %r15
	andq	.Lp448_maax_constant2(%rip), %r15
	addq	%r15, %r11
	adcq	%r10, %r12
	adcq	%r9, %rax
	adcq	%r14, %rbp
	adcq	$0, %r13
	movq	%rsi, %r15
	shrdq	$32, %r10, %r15
	shrdq	$32, %r9, %r10
	shrdq	$32, %r14, %r9
	shrdq	$32, %r8, %r14
	movq	%r13, 1344(%rsp)
	movq	1336(%rsp), %r13
	shrdq	$32, %r13, %r8
	movq	%rbp, 1352(%rsp)
	movq	1328(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %rsi, %rbp
	addq	%r15, %rdi
	adcq	%r10, %rcx
	adcq	%r9, %rbx
	adcq	%r14, %r11
	adcq	%r8, %r12
	adcq	%r13, %rax
	adcq	1352(%rsp), %rbp
	movq	1344(%rsp), %r8
	adcq	$0, %r8
	movq	%r8, %r9
	shlq	$32, %r9
	addq	%r8, %rdi
	adcq	$0, %rcx
	adcq	$0, %rbx
	adcq	%r9, %r11
	adcq	$0, %r12
	adcq	$0, %rax
	adcq	$0, %rbp
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%r8, %r9
	shlq	$32, %r9
	addq	%r8, %rdi
	adcq	$0, %rcx
	adcq	$0, %rbx
	adcq	%r9, %r11
	/* s = c if swap else a */
	movq	0(%rsp), %r8
	btq	$0, %r8
.Lp448_maax_scalarmult_base_step1_1:
	movq	1264(%rsp), %r9
	cmovcq	1168(%rsp), %r9
	movq	1256(%rsp), %r10
	cmovcq	1160(%rsp), %r10
	movq	1232(%rsp), %rsi
	cmovcq	1152(%rsp), %rsi
	movq	1208(%rsp), %r13
	cmovcq	1144(%rsp), %r13
	movq	1280(%rsp), %r14
	cmovcq	1136(%rsp), %r14
	movq	1056(%rsp), %r15
	cmovcq	1128(%rsp), %r15
	movq	%rbp, 1056(%rsp)
	movq	1048(%rsp), %rbp
	cmovcq	%rdx, %rbp
	/* aa = s^2 */
	movq	%r9, %rdx
	movq	%rax, 1048(%rsp)
	mulxq	%rsi, %r9, %rax
	movq	%r12, 1120(%rsp)
	movq	%r11, 1128(%rsp)
	mulxq	%r10, %r12, %r11
	addq	%r11, %r9
	movq	%rbx, 1136(%rsp)
	mulxq	%r13, %r11, %rbx
	adcq	%rax, %r11
	movq	%rcx, 1144(%rsp)
	mulxq	%r14, %rax, %rcx
	adcq	%rbx, %rax
	movq	%rdi, 1152(%rsp)
	mulxq	%r15, %rbx, %rdi
	adcq	%rcx, %rbx
	mulxq	%rbp, %rcx, %r8
	adcq	%rdi, %rcx
	adcq	$0, %r8
	movq	%rdx, %rdi
	movq	%r10, %rdx
	movq	%rsi, 1160(%rsp)
	mulxq	%rsi, %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %r11
	movq	%r11, 1168(%rsp)
	mulxq	%r13, %r10, %r11
	adcxq	%r10, %rax
	adoxq	%rsi, %rax
	mulxq	%r14, %r10, %rsi
	adcxq	%r10, %rbx
	adoxq	%r11, %rbx
	mulxq	%r15, %r10, %r11
	adcxq	%r10, %rcx
	adoxq	%rsi, %rcx
	mulxq	%rbp, %r10, %rsi
	adcxq	%r10, %r8
	adoxq	%r11, %r8
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%rdx, %r10
	movq	1160(%rsp), %rdx
	movq	%r13, 1208(%rsp)
	mulxq	%r13, %r11, %r13
	testl	%edx, %edx
	adcxq	%r11, %rbx
	movq	%rbx, 1232(%rsp)
	mulxq	%r14, %r11, %rbx
	adcxq	%r11, %rcx
	adoxq	%r13, %rcx
	mulxq	%r15, %r11, %r13
	adcxq	%r11, %r8
	adoxq	%rbx, %r8
	mulxq	%rbp, %r11, %rbx
	adcxq	%r11, %rsi
	adoxq	%r13, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	1208(%rsp), %rdx
	mulxq	%r14, %r11, %r13
	testl	%edx, %edx
	adcxq	%r11, %r8
	movq	%r8, 1256(%rsp)
	mulxq	%r15, %r11, %r8
	adcxq	%r11, %rsi
	adoxq	%r13, %rsi
	mulxq	%rbp, %r11, %r13
	adcxq	%r11, %rbx
	adoxq	%r8, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	%r14, %rdx
	mulxq	%r15, %r8, %r11
	xorl	%r14d, %r14d
	adcxq	%r8, %rbx
	mulxq	%rbp, %r8, %r14
	adcxq	%r8, %r13
	adoxq	%r11, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	%rdx, %r8
	movq	%r15, %rdx
	mulxq	%rbp, %r11, %r15
	addq	%r11, %r14
	adcq	$0, %r15
	xorl	%r11d, %r11d
	adcxq	%r12, %r12
.Lp448_maax_scalarmult_base_step1_2:
	movq	%rdx, %r11
	movq	%rdi, %rdx
	movq	%rbp, 1264(%rsp)
	mulxq	%rdx, %rdi, %rbp
	adoxq	%rbp, %r12
	adcxq	%r9, %r9
	movq	%r10, %rdx
	mulxq	%rdx, %r10, %rbp
	adoxq	%r10, %r9
	movq	1168(%rsp), %r10
	adcxq	1168(%rsp), %r10
	adoxq	%rbp, %r10
	adcxq	%rax, %rax
	movq	1160(%rsp), %rdx
	movq	%r10, 1168(%rsp)
	mulxq	%rdx, %rbp, %r10
	adoxq	%rbp, %rax
	movq	1232(%rsp), %rbp
	adcxq	1232(%rsp), %rbp
	adoxq	%r10, %rbp
	adcxq	%rcx, %rcx
	movq	1208(%rsp), %rdx
	movq	%rbp, 1160(%rsp)
	mulxq	%rdx, %r10, %rbp
	adoxq	%r10, %rcx
	movq	1256(%rsp), %r10
	adcxq	1256(%rsp), %r10
	adoxq	%rbp, %r10
	adcxq	%rsi, %rsi
	movq	%r8, %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rsi
	adcxq	%rbx, %rbx
	adoxq	%rbp, %rbx
	adcxq	%r13, %r13
	movq	%r11, %rdx
	mulxq	%rdx, %r8, %r11
	adoxq	%r8, %r13
	adcxq	%r14, %r14
	adoxq	%r11, %r14
	adcxq	%r15, %r15
	movq	1264(%rsp), %rdx
	mulxq	%rdx, %r8, %r11
	adoxq	%r8, %r15
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	addq	%r10, %rdi
	adcq	%rsi, %r12
	adcq	%rbx, %r9
	movq	1168(%rsp), %r8
	adcq	%r13, %r8
	adcq	%r14, %rax
	movq	1160(%rsp), %rbp
	adcq	%r15, %rbp
	adcq	%r11, %rcx
	movq	%rbx, 1160(%rsp)
	movl	$0x0, %ebx
	adcq	$0, %rbx
	movq	%rsi, 1168(%rsp)
	movq	%r13, %rsi
	andq	.Lp448_maax_constant2(%rip), %rsi
	addq	%rsi, %r8
	adcq	%r14, %rax
	adcq	%r15, %rbp
	adcq	%r11, %rcx
	adcq	$0, %rbx
	movq	%r13, %rsi
	shrdq	$32, %r14, %rsi
	shrdq	$32, %r15, %r14
	shrdq	$32, %r11, %r15
	shrdq	$32, %r10, %r11
	movq	%rbx, 1208(%rsp)
	movq	1168(%rsp), %rbx
	shrdq	$32, %rbx, %r10
	movq	%rcx, 1232(%rsp)
	movq	1160(%rsp), %rcx
	shrdq	$32, %rcx, %rbx
	shrdq	$32, %r13, %rcx
	addq	%rsi, %rdi
	adcq	%r14, %r12
	adcq	%r15, %r9
	adcq	%r11, %r8
	adcq	%r10, %rax
	adcq	%rbx, %rbp
	adcq	1232(%rsp), %rcx
	movq	1208(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rdi
	adcq	$0, %r12
	adcq	$0, %r9
	adcq	%r11, %r8
	adcq	$0, %rax
	adcq	$0, %rbp
	adcq	$0, %rcx
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rdi
	adcq	$0, %r12
	adcq	$0, %r9
	adcq	%r11, %r8
	/* t = d if swap else b */
	movq	0(%rsp), %r10
	btq	$0, %r10
	movq	1104(%rsp), %r10
	cmovcq	1224(%rsp), %r10
	movq	1112(%rsp), %r11
	cmovcq	1240(%rsp), %r11
	movq	1096(%rsp), %rsi
	cmovcq	1216(%rsp), %rsi
	movq	1088(%rsp), %rbx
	cmovcq	1200(%rsp), %rbx
	movq	1080(%rsp), %r13
	cmovcq	1192(%rsp), %r13
	movq	1072(%rsp), %r14
	cmovcq	1184(%rsp), %r14
	movq	1064(%rsp), %r15
	cmovcq	1176(%rsp), %r15
	/* bb = t^2 */
	movq	%r10, %rdx
	movq	%rcx, 1064(%rsp)
	mulxq	%rsi, %r10, %rcx
	movq	%rbp, 1072(%rsp)
	movq	%rax, 1080(%rsp)
	mulxq	%r11, %rbp, %rax
	addq	%rax, %r10
	movq	%r8, 1088(%rsp)
	mulxq	%rbx, %rax, %r8
	adcq	%rcx, %rax
	movq	%r9, 1096(%rsp)
	mulxq	%r13, %rcx, %r9
	adcq	%r8, %rcx
	movq	%r12, 1104(%rsp)
	mulxq	%r14, %r8, %r12
	adcq	%r9, %r8
	movq	%rdi, 1112(%rsp)
	mulxq	%r15, %r9, %rdi
	adcq	%r12, %r9
	adcq	$0, %rdi
	movq	%rdx, %r12
	movq	%r11, %rdx
	movq	%rsi, 1160(%rsp)
	mulxq	%rsi, %r11, %rsi
	testl	%edx, %edx
	adcxq	%r11, %rax
	movq	%rax, 1168(%rsp)
	mulxq	%rbx, %r11, %rax
	adcxq	%r11, %rcx
	adoxq	%rsi, %rcx
	mulxq	%r13, %r11, %rsi
	adcxq	%r11, %r8
	adoxq	%rax, %r8
	mulxq	%r14, %rax, %r11
	adcxq	%rax, %r9
	adoxq	%rsi, %r9
	mulxq	%r15, %rax, %rsi
	adcxq	%rax, %rdi
	adoxq	%r11, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%rdx, %rax
	movq	1160(%rsp), %rdx
	movq	%rbx, 1176(%rsp)
	mulxq	%rbx, %r11, %rbx
	testl	%edx, %edx
	adcxq	%r11, %r8
	movq	%r8, 1184(%rsp)
	mulxq	%r13, %r11, %r8
	adcxq	%r11, %r9
	adoxq	%rbx, %r9
	mulxq	%r14, %r11, %rbx
	adcxq	%r11, %rdi
	adoxq	%r8, %rdi
	mulxq	%r15, %r8, %r11
	adcxq	%r8, %rsi
	adoxq	%rbx, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	movq	1176(%rsp), %rdx
	mulxq	%r13, %r8, %rbx
	testl	%edx, %edx
	adcxq	%r8, %rdi
	movq	%rdi, 1192(%rsp)
	mulxq	%r14, %r8, %rdi
	adcxq	%r8, %rsi
	adoxq	%rbx, %rsi
	mulxq	%r15, %r8, %rbx
	adcxq	%r8, %r11
	adoxq	%rdi, %r11
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	%r13, %rdx
	mulxq	%r14, %r8, %rdi
	xorl	%r13d, %r13d
	adcxq	%r8, %r11
	mulxq	%r15, %r8, %r13
	adcxq	%r8, %rbx
	adoxq	%rdi, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	%rdx, %r8
	movq	%r14, %rdx
	mulxq	%r15, %rdi, %r14
	addq	%rdi, %r13
	adcq	$0, %r14
	xorl	%edi, %edi
	adcxq	%rbp, %rbp
.Lp448_maax_scalarmult_base_step1_3:
	movq	%rdx, %rdi
	movq	%r12, %rdx
	movq	%r15, 1200(%rsp)
	mulxq	%rdx, %r12, %r15
	adoxq	%r15, %rbp
	adcxq	%r10, %r10
	movq	%rax, %rdx
	mulxq	%rdx, %rax, %r15
	adoxq	%rax, %r10
	movq	1168(%rsp), %rax
	adcxq	1168(%rsp), %rax
	adoxq	%r15, %rax
	adcxq	%rcx, %rcx
	movq	1160(%rsp), %rdx
	movq	%rax, 1168(%rsp)
	mulxq	%rdx, %r15, %rax
	adoxq	%r15, %rcx
	movq	1184(%rsp), %r15
	adcxq	1184(%rsp), %r15
	adoxq	%rax, %r15
	adcxq	%r9, %r9
	movq	1176(%rsp), %rdx
	movq	%r15, 1160(%rsp)
	mulxq	%rdx, %rax, %r15
	adoxq	%rax, %r9
	movq	1192(%rsp), %rax
	adcxq	1192(%rsp), %rax
	adoxq	%r15, %rax
	adcxq	%rsi, %rsi
	movq	%r8, %rdx
	mulxq	%rdx, %r8, %r15
	adoxq	%r8, %rsi
	adcxq	%r11, %r11
	adoxq	%r15, %r11
	adcxq	%rbx, %rbx
	movq	%rdi, %rdx
	mulxq	%rdx, %r8, %rdi
	adoxq	%r8, %rbx
	adcxq	%r13, %r13
	adoxq	%rdi, %r13
	adcxq	%r14, %r14
	movq	1200(%rsp), %rdx
	mulxq	%rdx, %r8, %rdi
	adoxq	%r8, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%rax, %r12
	adcq	%rsi, %rbp
	adcq	%r11, %r10
	movq	1168(%rsp), %r8
	adcq	%rbx, %r8
	adcq	%r13, %rcx
	movq	1160(%rsp), %r15
	adcq	%r14, %r15
	adcq	%rdi, %r9
	movq	%r11, 1160(%rsp)
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%rsi, 1168(%rsp)
	movq	%rbx, %rsi
	andq	.Lp448_maax_constant2(%rip), %rsi
	addq	%rsi, %r8
	adcq	%r13, %rcx
	adcq	%r14, %r15
	adcq	%rdi, %r9
	adcq	$0, %r11
	movq	%rbx, %rsi
	shrdq	$32, %r13, %rsi
	shrdq	$32, %r14, %r13
	shrdq	$32, %rdi, %r14
	shrdq	$32, %rax, %rdi
	movq	%r11, 1176(%rsp)
	movq	1168(%rsp), %r11
	shrdq	$32, %r11, %rax
	movq	%r9, 1184(%rsp)
	movq	1160(%rsp), %r9
	shrdq	$32, %r9, %r11
	shrdq	$32, %rbx, %r9
	addq	%rsi, %r12
	adcq	%r13, %rbp
	adcq	%r14, %r10
	adcq	%rdi, %r8
	adcq	%rax, %rcx
	adcq	%r11, %r15
	adcq	1184(%rsp), %r9
	movq	1176(%rsp), %rax
	adcq	$0, %rax
	movq	%rax, %r11
	shlq	$32, %r11
	addq	%rax, %r12
	adcq	$0, %rbp
	adcq	$0, %r10
	adcq	%r11, %r8
	adcq	$0, %rcx
	adcq	$0, %r15
	adcq	$0, %r9
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %r11
	shlq	$32, %r11
	addq	%rax, %r12
	adcq	$0, %rbp
	adcq	$0, %r10
	adcq	%r11, %r8
	/* f = da + cb */
	movq	1320(%rsp), %rax
	addq	1152(%rsp), %rax
	movq	1312(%rsp), %r11
	adcq	1144(%rsp), %r11
	movq	1304(%rsp), %rsi
	adcq	1136(%rsp), %rsi
	movq	1296(%rsp), %rdi
	adcq	1128(%rsp), %rdi
	movq	1288(%rsp), %rbx
	adcq	1120(%rsp), %rbx
	movq	1272(%rsp), %r13
	adcq	1048(%rsp), %r13
	movq	1248(%rsp), %r14
	adcq	1056(%rsp), %r14
	movq	%r9, 1160(%rsp)
	movl	$0x0, %r9d
	adcq	$0, %r9
	movq	%r15, 1168(%rsp)
	movq	%r9, %r15
	shlq	$32, %r15
	addq	%r9, %rax
	adcq	$0, %r11
	adcq	$0, %rsi
	adcq	%r15, %rdi
	adcq	$0, %rbx
	adcq	$0, %r13
	adcq	$0, %r14
	movl	$0x0, %r9d
	adcq	$0, %r9
	movq	%r9, %r15
	shlq	$32, %r15
	addq	%r9, %rax
	adcq	$0, %r11
	adcq	$0, %rsi
	adcq	%r15, %rdi
	/* g = da - cb */
	movq	1320(%rsp), %r9
	subq	1152(%rsp), %r9
	movq	1312(%rsp), %r15
	sbbq	1144(%rsp), %r15
	movq	%r14, 1144(%rsp)
	movq	1304(%rsp), %r14
	sbbq	1136(%rsp), %r14
	movq	%r13, 1136(%rsp)
	movq	1296(%rsp), %r13
	sbbq	1128(%rsp), %r13
	movq	%rbx, 1128(%rsp)
	movq	1288(%rsp), %rbx
	sbbq	1120(%rsp), %rbx
	movq	%rdi, 1120(%rsp)
	movq	1272(%rsp), %rdi
	sbbq	1048(%rsp), %rdi
	movq	%r11, 1048(%rsp)
	movq	1248(%rsp), %r11
	sbbq	1056(%rsp), %r11
	movq	%rax, 1056(%rsp)
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rsi, 1152(%rsp)
	movq	%rax, %rsi
	shlq	$32, %rsi
	subq	%rax, %r9
	sbbq	$0, %r15
	sbbq	$0, %r14
	sbbq	%rsi, %r13
	sbbq	$0, %rbx
	sbbq	$0, %rdi
	sbbq	$0, %r11
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %rsi
	shlq	$32, %rsi
	subq	%rax, %r9
	sbbq	$0, %r15
	sbbq	$0, %r14
	sbbq	%rsi, %r13
	/* e = aa - bb */
	movq	1112(%rsp), %rax
	subq	%r12, %rax
	movq	1104(%rsp), %rsi
	sbbq	%rbp, %rsi
	movq	%rbp, 1176(%rsp)
	movq	1096(%rsp), %rbp
	sbbq	%r10, %rbp
	movq	%r10, 1184(%rsp)
	movq	1088(%rsp), %r10
	sbbq	%r8, %r10
	movq	%r8, 1192(%rsp)
	movq	1080(%rsp), %r8
	sbbq	%rcx, %r8
	movq	%rcx, 1200(%rsp)
	movq	1072(%rsp), %rcx
	sbbq	1168(%rsp), %rcx
	movq	%r12, 1208(%rsp)
	movq	1064(%rsp), %r12
	sbbq	1160(%rsp), %r12
	movq	%r11, 1216(%rsp)
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%rdi, 1224(%rsp)
	movq	%r11, %rdi
	shlq	$32, %rdi
	subq	%r11, %rax
	sbbq	$0, %rsi
	sbbq	$0, %rbp
	sbbq	%rdi, %r10
	sbbq	$0, %r8
	sbbq	$0, %rcx
	sbbq	$0, %r12
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%r11, %rdi
	shlq	$32, %rdi
	subq	%r11, %rax
	sbbq	$0, %rsi
	sbbq	$0, %rbp
	sbbq	%rdi, %r10
	/* gg = g^2 */
	movq	%r9, %rdx
	mulxq	%r14, %r9, %r11
	movq	%r12, 1232(%rsp)
	mulxq	%r15, %rdi, %r12
	addq	%r12, %r9
	movq	%rcx, 1240(%rsp)
	mulxq	%r13, %r12, %rcx
	adcq	%r11, %r12
	movq	%r8, 1248(%rsp)
	mulxq	%rbx, %r11, %r8
	adcq	%rcx, %r11
	movq	%r10, 1256(%rsp)
	mulxq	1224(%rsp), %rcx, %r10
	adcq	%r8, %rcx
	movq	%rbp, 1264(%rsp)
	mulxq	1216(%rsp), %r8, %rbp
	adcq	%r10, %r8
	adcq	$0, %rbp
	movq	%rdx, %r10
	movq	%r15, %rdx
	movq	%rsi, 1272(%rsp)
	mulxq	%r14, %r15, %rsi
	testl	%edx, %edx
	adcxq	%r15, %r12
	movq	%rax, 1280(%rsp)
	mulxq	%r13, %r15, %rax
	adcxq	%r15, %r11
	adoxq	%rsi, %r11
	mulxq	%rbx, %rsi, %r15
	adcxq	%rsi, %rcx
	adoxq	%rax, %rcx
	mulxq	1224(%rsp), %rax, %rsi
	adcxq	%rax, %r8
	adoxq	%r15, %r8
	mulxq	1216(%rsp), %rax, %r15
	adcxq	%rax, %rbp
	adoxq	%rsi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	%rdx, %rax
	movq	%r14, %rdx
	mulxq	%r13, %rsi, %r14
	testl	%edx, %edx
	adcxq	%rsi, %rcx
	movq	%rcx, 1288(%rsp)
	mulxq	%rbx, %rsi, %rcx
	adcxq	%rsi, %r8
	adoxq	%r14, %r8
	mulxq	1224(%rsp), %rsi, %r14
	adcxq	%rsi, %rbp
	adoxq	%rcx, %rbp
	mulxq	1216(%rsp), %rcx, %rsi
	adcxq	%rcx, %r15
	adoxq	%r14, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%rdx, %rcx
	movq	%r13, %rdx
	mulxq	%rbx, %r13, %r14
	testl	%edx, %edx
	adcxq	%r13, %rbp
	movq	%rbp, 1296(%rsp)
	mulxq	1224(%rsp), %r13, %rbp
	adcxq	%r13, %r15
	adoxq	%r14, %r15
	mulxq	1216(%rsp), %r13, %r14
	adcxq	%r13, %rsi
	adoxq	%rbp, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	%rdx, %r13
	movq	%rbx, %rdx
	mulxq	1224(%rsp), %rbx, %rbp
	testl	%edx, %edx
	adcxq	%rbx, %rsi
	movq	%rsi, 1304(%rsp)
	mulxq	1216(%rsp), %rbx, %rsi
	adcxq	%rbx, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%rdx, %rbx
	movq	1224(%rsp), %rdx
	movq	%r14, 1312(%rsp)
	mulxq	1216(%rsp), %rbp, %r14
	addq	%rbp, %rsi
	adcq	$0, %r14
	xorl	%ebp, %ebp
	adcxq	%rdi, %rdi
.Lp448_maax_scalarmult_base_step1_4:
	movq	%r10, %rdx
	mulxq	%rdx, %r10, %rbp
	adoxq	%rbp, %rdi
	adcxq	%r9, %r9
	movq	%rax, %rdx
	mulxq	%rdx, %rax, %rbp
	adoxq	%rax, %r9
	adcxq	%r12, %r12
	adoxq	%rbp, %r12
	adcxq	%r11, %r11
	movq	%rcx, %rdx
	mulxq	%rdx, %rax, %rcx
	adoxq	%rax, %r11
	movq	1288(%rsp), %rax
	adcxq	1288(%rsp), %rax
	adoxq	%rcx, %rax
	adcxq	%r8, %r8
	movq	%r13, %rdx
	mulxq	%rdx, %rcx, %r13
	adoxq	%rcx, %r8
	movq	1296(%rsp), %rcx
	adcxq	1296(%rsp), %rcx
	adoxq	%r13, %rcx
	adcxq	%r15, %r15
	movq	%rbx, %rdx
	mulxq	%rdx, %rbx, %r13
	adoxq	%rbx, %r15
	movq	1304(%rsp), %rbx
	adcxq	1304(%rsp), %rbx
	adoxq	%r13, %rbx
	movq	1312(%rsp), %r13
	adcxq	1312(%rsp), %r13
	movq	1224(%rsp), %rdx
	movq	%rbx, 1288(%rsp)
	mulxq	%rdx, %rbp, %rbx
	adoxq	%rbp, %r13
	adcxq	%rsi, %rsi
	adoxq	%rbx, %rsi
	adcxq	%r14, %r14
	movq	1216(%rsp), %rdx
	mulxq	%rdx, %rbx, %rbp
	adoxq	%rbx, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	addq	%rcx, %r10
	adcq	%r15, %rdi
	adcq	1288(%rsp), %r9
	adcq	%r13, %r12
	adcq	%rsi, %r11
	adcq	%r14, %rax
	adcq	%rbp, %r8
	movl	$0x0, %ebx
	adcq	$0, %rbx
	movq	%r15, 1216(%rsp)
	movq	%r13, %r15
	andq	.Lp448_maax_constant2(%rip), %r15
	addq	%r15, %r12
	adcq	%rsi, %r11
	adcq	%r14, %rax
	adcq	%rbp, %r8
	adcq	$0, %rbx
	movq	%r13, %r15
	shrdq	$32, %rsi, %r15
	shrdq	$32, %r14, %rsi
	shrdq	$32, %rbp, %r14
	shrdq	$32, %rcx, %rbp
	movq	%rbx, 1224(%rsp)
	movq	1216(%rsp), %rbx
	shrdq	$32, %rbx, %rcx
	movq	%r8, 1296(%rsp)
	movq	1288(%rsp), %r8
	shrdq	$32, %r8, %rbx
	shrdq	$32, %r13, %r8
	addq	%r15, %r10
	adcq	%rsi, %rdi
	adcq	%r14, %r9
	adcq	%rbp, %r12
	adcq	%rcx, %r11
	adcq	%rbx, %rax
	adcq	1296(%rsp), %r8
	movq	1224(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %rsi
	shlq	$32, %rsi
	addq	%rcx, %r10
	adcq	$0, %rdi
	adcq	$0, %r9
	adcq	%rsi, %r12
	adcq	$0, %r11
	adcq	$0, %rax
	adcq	$0, %r8
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %rsi
	shlq	$32, %rsi
	addq	%rcx, %r10
	adcq	$0, %rdi
	adcq	$0, %r9
	adcq	%rsi, %r12
	/* h = bb + 39082 e */
	movl	$0x98aa, %edx
	mulxq	1280(%rsp), %rcx, %rsi
	xorl	%ebx, %ebx
	adcxq	1208(%rsp), %rcx
	mulxq	1272(%rsp), %rbx, %r13
	adcxq	1176(%rsp), %rbx
	adoxq	%rsi, %rbx
	mulxq	1264(%rsp), %rsi, %r14
	adcxq	1184(%rsp), %rsi
	adoxq	%r13, %rsi
	mulxq	1256(%rsp), %r13, %r15
	adcxq	1192(%rsp), %r13
	adoxq	%r14, %r13
	mulxq	1248(%rsp), %r14, %rbp
	adcxq	1200(%rsp), %r14
	adoxq	%r15, %r14
	movq	%r8, 1216(%rsp)
	mulxq	1240(%rsp), %r15, %r8
	adcxq	1168(%rsp), %r15
	adoxq	%rbp, %r15
	movq	%rax, 1224(%rsp)
	mulxq	1232(%rsp), %rbp, %rax
	adcxq	1160(%rsp), %rbp
	adoxq	%r8, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %rax
	adoxq	.Lp448_maax_constant1(%rip), %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %rcx
	adcq	$0, %rbx
	adcq	$0, %rsi
	adcq	%r8, %r13
	adcq	$0, %r14
	adcq	$0, %r15
	adcq	$0, %rbp
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %rcx
	adcq	$0, %rbx
	adcq	$0, %rsi
	adcq	%r8, %r13
	/* X2 = aa * bb */
	movq	1112(%rsp), %rdx
	mulxq	1176(%rsp), %rax, %r8
	movq	%rbp, 1288(%rsp)
	movq	%r15, 1296(%rsp)
	mulxq	1208(%rsp), %rbp, %r15
	addq	%r15, %rax
	movq	%r14, 1304(%rsp)
	mulxq	1184(%rsp), %r15, %r14
	adcq	%r8, %r15
	movq	%r13, 1312(%rsp)
	mulxq	1192(%rsp), %r8, %r13
	adcq	%r14, %r8
	movq	%rsi, 1320(%rsp)
	mulxq	1200(%rsp), %r14, %rsi
	adcq	%r13, %r14
	movq	%rcx, 1328(%rsp)
	mulxq	1168(%rsp), %r13, %rcx
	adcq	%rsi, %r13
	movq	%rbx, 1336(%rsp)
	mulxq	1160(%rsp), %rsi, %rbx
	adcq	%rcx, %rsi
	adcq	$0, %rbx
	movq	1104(%rsp), %rdx
	movq	%r11, 1112(%rsp)
	mulxq	1208(%rsp), %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %rax
	movq	%r12, 1344(%rsp)
	mulxq	1176(%rsp), %rcx, %r12
	adcxq	%rcx, %r15
	adoxq	%r11, %r15
	mulxq	1184(%rsp), %rcx, %r11
	adcxq	%rcx, %r8
	adoxq	%r12, %r8
	mulxq	1192(%rsp), %rcx, %r12
	adcxq	%rcx, %r14
	adoxq	%r11, %r14
	mulxq	1200(%rsp), %rcx, %r11
	adcxq	%rcx, %r13
	adoxq	%r12, %r13
	mulxq	1168(%rsp), %rcx, %r12
	adcxq	%rcx, %rsi
	adoxq	%r11, %rsi
	mulxq	1160(%rsp), %rcx, %r11
	adcxq	%rcx, %rbx
	adoxq	%r12, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	movq	1096(%rsp), %rdx
	mulxq	1208(%rsp), %rcx, %r12
	testl	%edx, %edx
	adcxq	%rcx, %r15
	movq	%r9, 1104(%rsp)
	mulxq	1176(%rsp), %rcx, %r9
	adcxq	%rcx, %r8
	adoxq	%r12, %r8
	mulxq	1184(%rsp), %rcx, %r12
	adcxq	%rcx, %r14
	adoxq	%r9, %r14
	mulxq	1192(%rsp), %rcx, %r9
	adcxq	%rcx, %r13
	adoxq	%r12, %r13
	mulxq	1200(%rsp), %rcx, %r12
	adcxq	%rcx, %rsi
	adoxq	%r9, %rsi
	mulxq	1168(%rsp), %rcx, %r9
	adcxq	%rcx, %rbx
	adoxq	%r12, %rbx
	mulxq	1160(%rsp), %rcx, %r12
	adcxq	%rcx, %r11
	adoxq	%r9, %r11
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	1088(%rsp), %rdx
	mulxq	1208(%rsp), %rcx, %r9
	testl	%edx, %edx
	adcxq	%rcx, %r8
	movq	%r10, 1096(%rsp)
	mulxq	1176(%rsp), %rcx, %r10
	adcxq	%rcx, %r14
	adoxq	%r9, %r14
	mulxq	1184(%rsp), %rcx, %r9
	adcxq	%rcx, %r13
	adoxq	%r10, %r13
	mulxq	1192(%rsp), %rcx, %r10
	adcxq	%rcx, %rsi
	adoxq	%r9, %rsi
	mulxq	1200(%rsp), %rcx, %r9
	adcxq	%rcx, %rbx
	adoxq	%r10, %rbx
	mulxq	1168(%rsp), %rcx, %r10
	adcxq	%rcx, %r11
	adoxq	%r9, %r11
	mulxq	1160(%rsp), %rcx, %r9
	adcxq	%rcx, %r12
	adoxq	%r10, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r9
	adoxq	.Lp448_maax_constant1(%rip), %r9
	movq	1080(%rsp), %rdx
	mulxq	1208(%rsp), %rcx, %r10
	testl	%edx, %edx
	adcxq	%rcx, %r14
	movq	%rdi, 1088(%rsp)
	mulxq	1176(%rsp), %rcx, %rdi
	adcxq	%rcx, %r13
	adoxq	%r10, %r13
	mulxq	1184(%rsp), %rcx, %r10
	adcxq	%rcx, %rsi
	adoxq	%rdi, %rsi
	mulxq	1192(%rsp), %rcx, %rdi
	adcxq	%rcx, %rbx
	adoxq	%r10, %rbx
	mulxq	1200(%rsp), %rcx, %r10
	adcxq	%rcx, %r11
	adoxq	%rdi, %r11
	mulxq	1168(%rsp), %rcx, %rdi
	adcxq	%rcx, %r12
	adoxq	%r10, %r12
	mulxq	1160(%rsp), %rcx, %r10
	adcxq	%rcx, %r9
	adoxq	%rdi, %r9
	adcxq	.Lp448_maax_constant1(%rip), %r10
	adoxq	.Lp448_maax_constant1(%rip), %r10
	movq	1072(%rsp), %rdx
	mulxq	1208(%rsp), %rcx, %rdi
	testl	%edx, %edx
	adcxq	%rcx, %r13
	movq	%r13, 1080(%rsp)
	mulxq	1176(%rsp), %rcx, %r13
	adcxq	%rcx, %rsi
	adoxq	%rdi, %rsi
	mulxq	1184(%rsp), %rcx, %rdi
	adcxq	%rcx, %rbx
	adoxq	%r13, %rbx
	mulxq	1192(%rsp), %rcx, %r13
	adcxq	%rcx, %r11
	adoxq	%rdi, %r11
	mulxq	1200(%rsp), %rcx, %rdi
	adcxq	%rcx, %r12
	adoxq	%r13, %r12
	mulxq	1168(%rsp), %rcx, %r13
	adcxq	%rcx, %r9
	adoxq	%rdi, %r9
	mulxq	1160(%rsp), %rcx, %rdi
	adcxq	%rcx, %r10
	adoxq	%r13, %r10
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	movq	1064(%rsp), %rdx
	mulxq	1208(%rsp), %rcx, %r13
	testl	%edx, %edx
	adcxq	%rcx, %rsi
	movq	%rsi, 1072(%rsp)
	mulxq	1176(%rsp), %rcx, %rsi
	adcxq	%rcx, %rbx
	adoxq	%r13, %rbx
	mulxq	1184(%rsp), %rcx, %r13
	adcxq	%rcx, %r11
	adoxq	%rsi, %r11
	mulxq	1192(%rsp), %rcx, %rsi
	adcxq	%rcx, %r12
	adoxq	%r13, %r12
	mulxq	1200(%rsp), %rcx, %r13
	adcxq	%rcx, %r9
	adoxq	%rsi, %r9
	mulxq	1168(%rsp), %rcx, %rsi
	adcxq	%rcx, %r10
	adoxq	%r13, %r10
	mulxq	1160(%rsp), %rcx, %r13
	adcxq	%rcx, %rdi
	adoxq	%rsi, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	addq	%rbx, %rbp
	adcq	%r11, %rax
	adcq	%r12, %r15
	adcq	%r9, %r8
	adcq	%r10, %r14
	movq	1080(%rsp), %rcx
	adcq	%rdi, %rcx
	movq	1072(%rsp), %rsi
	adcq	%r13, %rsi
	movq	%r12, 1064(%rsp)
	movl	$0x0, %r12d
	adcq	$0, %r12
	movq	%r11, 1072(%rsp)
	movq	%r9, %r11
	andq	.Lp448_maax_constant2(%rip), %r11
	addq	%r11, %r8
	adcq	%r10, %r14
	adcq	%rdi, %rcx
	adcq	%r13, %rsi
	adcq	$0, %r12
	movq	%r9, %r11
	shrdq	$32, %r10, %r11
	shrdq	$32, %rdi, %r10
	shrdq	$32, %r13, %rdi
	shrdq	$32, %rbx, %r13
	movq	%r12, 1080(%rsp)
	movq	1072(%rsp), %r12
	shrdq	$32, %r12, %rbx
	movq	%rsi, 1160(%rsp)
	movq	1064(%rsp), %rsi
	shrdq	$32, %rsi, %r12
	shrdq	$32, %r9, %rsi
	addq	%r11, %rbp
	adcq	%r10, %rax
	adcq	%rdi, %r15
	adcq	%r13, %r8
	adcq	%rbx, %r14
	adcq	%r12, %rcx
	adcq	1160(%rsp), %rsi
	movq	1080(%rsp), %r9
	adcq	$0, %r9
	movq	%r9, %r10
	shlq	$32, %r10
	addq	%r9, %rbp
	adcq	$0, %rax
	adcq	$0, %r15
	adcq	%r10, %r8
	adcq	$0, %r14
	adcq	$0, %rcx
	adcq	$0, %rsi
	movl	$0x0, %r9d
	adcq	$0, %r9
	movq	%r9, %r10
	shlq	$32, %r10
	addq	%r9, %rbp
	adcq	$0, %rax
	adcq	$0, %r15
	adcq	%r10, %r8
	movq	%rbp, 8(%rsp)
	movq	%rax, 16(%rsp)
	movq	%r15, 24(%rsp)
	movq	%r8, 32(%rsp)
	movq	%r14, 40(%rsp)
	movq	%rcx, 48(%rsp)
	movq	%rsi, 56(%rsp)
	/* Z2 = e * h */
	movq	1280(%rsp), %rdx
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
	movq	1272(%rsp), %rdx
	mulxq	1328(%rsp), %rdi, %r12
	xorl	%r13d, %r13d
	adcxq	%rdi, %rax
	mulxq	1336(%rsp), %rdi, %r13
	adcxq	%rdi, %r9
	adoxq	%r12, %r9
	mulxq	1320(%rsp), %rdi, %r12
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	1312(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r12, %r10
	mulxq	1304(%rsp), %rdi, %r12
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	1296(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r12, %rsi
	mulxq	1288(%rsp), %rdi, %r12
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	1264(%rsp), %rdx
	mulxq	1328(%rsp), %rdi, %r13
	xorl	%r14d, %r14d
	adcxq	%rdi, %r9
	mulxq	1336(%rsp), %rdi, %r14
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	1320(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	1312(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	1304(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	1296(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	mulxq	1288(%rsp), %rdi, %r13
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1256(%rsp), %rdx
	mulxq	1328(%rsp), %rdi, %r14
	xorl	%r15d, %r15d
	adcxq	%rdi, %rcx
	mulxq	1336(%rsp), %rdi, %r15
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	1320(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	1312(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	1304(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	1296(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	mulxq	1288(%rsp), %rdi, %r14
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	1248(%rsp), %rdx
	mulxq	1328(%rsp), %rdi, %r15
	xorl	%ebp, %ebp
	adcxq	%rdi, %r10
	mulxq	1336(%rsp), %rdi, %rbp
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	1320(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	1312(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	1304(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%rbp, %r12
	mulxq	1296(%rsp), %rdi, %rbp
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	mulxq	1288(%rsp), %rdi, %r15
	adcxq	%rdi, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	1240(%rsp), %rdx
	mulxq	1328(%rsp), %rdi, %rbp
	testl	%edx, %edx
	adcxq	%rdi, %r11
	movq	%r11, 1064(%rsp)
	mulxq	1336(%rsp), %rdi, %r11
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	1320(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r11, %rbx
	mulxq	1312(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rbp, %r12
	mulxq	1304(%rsp), %r11, %rbp
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	1296(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rbp, %r14
	mulxq	1288(%rsp), %r11, %rbp
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
.Lp448_maax_scalarmult_base_step1_5:
	movq	1232(%rsp), %rdx
	mulxq	1328(%rsp), %r11, %rdi
	testl	%edx, %edx
	adcxq	%r11, %rsi
	movq	%rsi, 1072(%rsp)
	mulxq	1336(%rsp), %r11, %rsi
	adcxq	%r11, %rbx
	adoxq	%rdi, %rbx
	mulxq	1320(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rsi, %r12
	mulxq	1312(%rsp), %r11, %rsi
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	1304(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rsi, %r14
	mulxq	1296(%rsp), %r11, %rsi
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	mulxq	1288(%rsp), %r11, %rdi
	adcxq	%r11, %rbp
	adoxq	%rsi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%r13, %r9
	adcq	%r14, %rcx
	adcq	%r15, %r10
	movq	1064(%rsp), %r11
	adcq	%rbp, %r11
	movq	1072(%rsp), %rsi
	adcq	%rdi, %rsi
	movq	%r13, 1064(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r12, 1072(%rsp)
	movq	%r14, %r12
	andq	.Lp448_maax_constant2(%rip), %r12
	addq	%r12, %rcx
	adcq	%r15, %r10
	adcq	%rbp, %r11
	adcq	%rdi, %rsi
	adcq	$0, %r13
	movq	%r14, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %rbp, %r15
	shrdq	$32, %rdi, %rbp
	shrdq	$32, %rbx, %rdi
	movq	%r13, 1080(%rsp)
	movq	1072(%rsp), %r13
	shrdq	$32, %r13, %rbx
	movq	%rsi, 1160(%rsp)
	movq	1064(%rsp), %rsi
	shrdq	$32, %rsi, %r13
	shrdq	$32, %r14, %rsi
	addq	%r12, %r8
	adcq	%r15, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%rbx, %r10
	adcq	%r13, %r11
	adcq	1160(%rsp), %rsi
	movq	1080(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rbx, %rcx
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
	movq	%r8, 64(%rsp)
	movq	%rax, 72(%rsp)
	movq	%r9, 80(%rsp)
	movq	%rcx, 88(%rsp)
	movq	%r10, 96(%rsp)
	movq	%r11, 104(%rsp)
	movq	%rsi, 112(%rsp)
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
	mulxq	1152(%rsp), %rsi, %rbx
	xorl	%r12d, %r12d
	adcxq	%rsi, %r9
	mulxq	1120(%rsp), %rsi, %r12
	adcxq	%rsi, %rcx
	adoxq	%rbx, %rcx
	mulxq	1128(%rsp), %rsi, %rbx
	adcxq	%rsi, %r10
	adoxq	%r12, %r10
	mulxq	1136(%rsp), %rsi, %r12
	adcxq	%rsi, %r11
	adoxq	%rbx, %r11
	mulxq	1144(%rsp), %rsi, %rbx
	adcxq	%rsi, %rdi
	adoxq	%r12, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	1152(%rsp), %rdx
	mulxq	1120(%rsp), %rsi, %r12
	xorl	%r13d, %r13d
	adcxq	%rsi, %r10
	mulxq	1128(%rsp), %rsi, %r13
	adcxq	%rsi, %r11
	adoxq	%r12, %r11
	mulxq	1136(%rsp), %rsi, %r12
	adcxq	%rsi, %rdi
	adoxq	%r13, %rdi
	mulxq	1144(%rsp), %rsi, %r13
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1120(%rsp), %rdx
	mulxq	1128(%rsp), %rsi, %r12
	xorl	%r14d, %r14d
	adcxq	%rsi, %rdi
	mulxq	1136(%rsp), %rsi, %r14
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	mulxq	1144(%rsp), %rsi, %r12
	adcxq	%rsi, %r13
	adoxq	%r14, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	1128(%rsp), %rdx
	mulxq	1136(%rsp), %rsi, %r14
	xorl	%r15d, %r15d
	adcxq	%rsi, %r13
	mulxq	1144(%rsp), %rsi, %r15
	adcxq	%rsi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	1136(%rsp), %rdx
	mulxq	1144(%rsp), %rsi, %r14
	addq	%rsi, %r15
	adcq	$0, %r14
	xorl	%esi, %esi
	adcxq	%r8, %r8
	movq	1056(%rsp), %rdx
	mulxq	%rdx, %rsi, %rbp
	adoxq	%rbp, %r8
	adcxq	%rax, %rax
	movq	1048(%rsp), %rdx
	movq	%r8, 1056(%rsp)
	mulxq	%rdx, %rbp, %r8
	adoxq	%rbp, %rax
	adcxq	%r9, %r9
	adoxq	%r8, %r9
	adcxq	%rcx, %rcx
	movq	1152(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rcx
	adcxq	%r10, %r10
	adoxq	%rbp, %r10
	adcxq	%r11, %r11
	movq	1120(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r11
	adcxq	%rdi, %rdi
	adoxq	%rbp, %rdi
	adcxq	%rbx, %rbx
	movq	1128(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rbx
	adcxq	%r13, %r13
	adoxq	%rbp, %r13
	adcxq	%r12, %r12
	movq	1136(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r12
	adcxq	%r15, %r15
	adoxq	%rbp, %r15
	adcxq	%r14, %r14
	movq	1144(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	addq	%rdi, %rsi
	movq	1056(%rsp), %r8
	adcq	%rbx, %r8
	adcq	%r13, %rax
	adcq	%r12, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	movq	%r13, 1048(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%rbx, 1056(%rsp)
	movq	%r12, %rbx
	andq	.Lp448_maax_constant2(%rip), %rbx
	addq	%rbx, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	adcq	$0, %r13
	movq	%r12, %rbx
	shrdq	$32, %r15, %rbx
	shrdq	$32, %r14, %r15
	shrdq	$32, %rbp, %r14
	shrdq	$32, %rdi, %rbp
	movq	%r13, 1064(%rsp)
	movq	1056(%rsp), %r13
	shrdq	$32, %r13, %rdi
	movq	%r11, 1072(%rsp)
	movq	1048(%rsp), %r11
	shrdq	$32, %r11, %r13
	shrdq	$32, %r12, %r11
	addq	%rbx, %rsi
	adcq	%r15, %r8
	adcq	%r14, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	1072(%rsp), %r11
	movq	1064(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	movq	%rsi, 120(%rsp)
	movq	%r8, 128(%rsp)
	movq	%rax, 136(%rsp)
	movq	%r9, 144(%rsp)
	movq	%rcx, 152(%rsp)
	movq	%r10, 160(%rsp)
	movq	%r11, 168(%rsp)
	/* Z3 = 5 gg */
	movl	$0x5, %edx
	mulxq	1088(%rsp), %rax, %rcx
	mulxq	1096(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1104(%rsp), %r9, %r10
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
.Lp448_maax_scalarmult_base_step1_end:
	subq	$1, 352(%rsp)
	jnc	.Lp448_maax_scalarmult_base_loop1
	movq	$1, 352(%rsp)
	.p2align	6
.Lp448_maax_scalarmult_base_loop2:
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
.Lp448_maax_scalarmult_base_step2:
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
.Lp448_maax_scalarmult_base_step2_1:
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
	movq	%r11, 1160(%rsp)
	mulxq	%r11, %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %r10
	movq	%r10, 1168(%rsp)
	mulxq	%rsi, %rcx, %r10
	adcxq	%rcx, %r9
	adoxq	%r11, %r9
	mulxq	%r15, %rcx, %r11
	adcxq	%rcx, %r13
	adoxq	%r10, %r13
	mulxq	%rbp, %rcx, %r10
	adcxq	%rcx, %r12
	adoxq	%r11, %r12
	mulxq	%r8, %rcx, %r11
	adcxq	%rcx, %rdi
	adoxq	%r10, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	movq	%rdx, %rcx
	movq	1160(%rsp), %rdx
	movq	%rsi, 1176(%rsp)
	mulxq	%rsi, %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %r13
	movq	%r13, 1184(%rsp)
	mulxq	%r15, %r10, %r13
	adcxq	%r10, %r12
	adoxq	%rsi, %r12
	mulxq	%rbp, %r10, %rsi
	adcxq	%r10, %rdi
	adoxq	%r13, %rdi
	mulxq	%r8, %r10, %r13
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1176(%rsp), %rdx
	mulxq	%r15, %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %rdi
	movq	%rdi, 1192(%rsp)
	mulxq	%rbp, %r10, %rdi
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	mulxq	%r8, %r10, %rsi
	adcxq	%r10, %r13
	adoxq	%rdi, %r13
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%r15, %rdx
	mulxq	%rbp, %r10, %rdi
	xorl	%r15d, %r15d
	adcxq	%r10, %r13
	mulxq	%r8, %r10, %r15
	adcxq	%r10, %rsi
	adoxq	%rdi, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	%rdx, %r10
	movq	%rbp, %rdx
	mulxq	%r8, %rdi, %rbp
	addq	%rdi, %r15
	adcq	$0, %rbp
	xorl	%edi, %edi
	adcxq	%r14, %r14
.Lp448_maax_scalarmult_base_step2_2:
	movq	%rdx, %rdi
	movq	%rbx, %rdx
	movq	%r8, 1200(%rsp)
	mulxq	%rdx, %rbx, %r8
	adoxq	%r8, %r14
	adcxq	%rax, %rax
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %rax
	movq	1168(%rsp), %rcx
	adcxq	1168(%rsp), %rcx
	adoxq	%r8, %rcx
	adcxq	%r9, %r9
	movq	1160(%rsp), %rdx
	movq	%rcx, 1168(%rsp)
	mulxq	%rdx, %r8, %rcx
	adoxq	%r8, %r9
	movq	1184(%rsp), %r8
	adcxq	1184(%rsp), %r8
	adoxq	%rcx, %r8
	adcxq	%r12, %r12
	movq	1176(%rsp), %rdx
	movq	%r8, 1160(%rsp)
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r12
	movq	1192(%rsp), %rcx
	adcxq	1192(%rsp), %rcx
	adoxq	%r8, %rcx
	adcxq	%r11, %r11
	movq	%r10, %rdx
	mulxq	%rdx, %r8, %r10
	adoxq	%r8, %r11
	adcxq	%r13, %r13
	adoxq	%r10, %r13
	adcxq	%rsi, %rsi
	movq	%rdi, %rdx
	mulxq	%rdx, %r8, %r10
	adoxq	%r8, %rsi
	adcxq	%r15, %r15
	adoxq	%r10, %r15
	adcxq	%rbp, %rbp
	movq	1200(%rsp), %rdx
	mulxq	%rdx, %r8, %r10
	adoxq	%r8, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %r10
	adoxq	.Lp448_maax_constant1(%rip), %r10
	addq	%rcx, %rbx
	adcq	%r11, %r14
	adcq	%r13, %rax
	movq	1168(%rsp), %r8
	adcq	%rsi, %r8
	adcq	%r15, %r9
	movq	1160(%rsp), %rdi
	adcq	%rbp, %rdi
	adcq	%r10, %r12
	movq	%r13, 1160(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r11, 1168(%rsp)
	movq	%rsi, %r11
	andq	.Lp448_maax_constant2(%rip), %r11
	addq	%r11, %r8
	adcq	%r15, %r9
	adcq	%rbp, %rdi
	adcq	%r10, %r12
	adcq	$0, %r13
	movq	%rsi, %r11
	shrdq	$32, %r15, %r11
	shrdq	$32, %rbp, %r15
	shrdq	$32, %r10, %rbp
	shrdq	$32, %rcx, %r10
	movq	%r13, 1176(%rsp)
	movq	1168(%rsp), %r13
	shrdq	$32, %r13, %rcx
	movq	%r12, 1184(%rsp)
	movq	1160(%rsp), %r12
	shrdq	$32, %r12, %r13
	shrdq	$32, %rsi, %r12
	addq	%r11, %rbx
	adcq	%r15, %r14
	adcq	%rbp, %rax
	adcq	%r10, %r8
	adcq	%rcx, %r9
	adcq	%r13, %rdi
	adcq	1184(%rsp), %r12
	movq	1176(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r10
	shlq	$32, %r10
	addq	%rcx, %rbx
	adcq	$0, %r14
	adcq	$0, %rax
	adcq	%r10, %r8
	adcq	$0, %r9
	adcq	$0, %rdi
	adcq	$0, %r12
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r10
	shlq	$32, %r10
	addq	%rcx, %rbx
	adcq	$0, %r14
	adcq	$0, %rax
	adcq	%r10, %r8
	/* t = d if swap else b */
	movq	0(%rsp), %rcx
	btq	$0, %rcx
	movq	1112(%rsp), %rcx
	cmovcq	1152(%rsp), %rcx
	movq	1104(%rsp), %r10
	cmovcq	1144(%rsp), %r10
	movq	1096(%rsp), %r11
	cmovcq	1136(%rsp), %r11
	movq	1088(%rsp), %rsi
	cmovcq	1128(%rsp), %rsi
	movq	1080(%rsp), %r13
	cmovcq	1120(%rsp), %r13
	movq	1072(%rsp), %r15
	cmovcq	1056(%rsp), %r15
	movq	1064(%rsp), %rbp
	cmovcq	1048(%rsp), %rbp
	/* bb = t^2 */
	movq	%rcx, %rdx
	movq	%r12, 1048(%rsp)
	mulxq	%r11, %rcx, %r12
	movq	%rdi, 1056(%rsp)
	movq	%r9, 1064(%rsp)
	mulxq	%r10, %rdi, %r9
	addq	%r9, %rcx
	movq	%r8, 1072(%rsp)
	mulxq	%rsi, %r9, %r8
	adcq	%r12, %r9
	movq	%rax, 1080(%rsp)
	mulxq	%r13, %r12, %rax
	adcq	%r8, %r12
	movq	%r14, 1088(%rsp)
	mulxq	%r15, %r8, %r14
	adcq	%rax, %r8
	movq	%rbx, 1096(%rsp)
	mulxq	%rbp, %rax, %rbx
	adcq	%r14, %rax
	adcq	$0, %rbx
	movq	%rdx, %r14
	movq	%r10, %rdx
	movq	%r11, 1104(%rsp)
	mulxq	%r11, %r10, %r11
	testl	%edx, %edx
	adcxq	%r10, %r9
	movq	%r9, 1112(%rsp)
	mulxq	%rsi, %r10, %r9
	adcxq	%r10, %r12
	adoxq	%r11, %r12
	mulxq	%r13, %r10, %r11
	adcxq	%r10, %r8
	adoxq	%r9, %r8
	mulxq	%r15, %r9, %r10
	adcxq	%r9, %rax
	adoxq	%r11, %rax
	mulxq	%rbp, %r9, %r11
	adcxq	%r9, %rbx
	adoxq	%r10, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	movq	%rdx, %r9
	movq	1104(%rsp), %rdx
	movq	%rsi, 1120(%rsp)
	mulxq	%rsi, %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %r8
	movq	%r8, 1128(%rsp)
	mulxq	%r13, %r10, %r8
	adcxq	%r10, %rax
	adoxq	%rsi, %rax
	mulxq	%r15, %r10, %rsi
	adcxq	%r10, %rbx
	adoxq	%r8, %rbx
	mulxq	%rbp, %r8, %r10
	adcxq	%r8, %r11
	adoxq	%rsi, %r11
	adcxq	.Lp448_maax_constant1(%rip), %r10
	adoxq	.Lp448_maax_constant1(%rip), %r10
	movq	1120(%rsp), %rdx
	mulxq	%r13, %r8, %rsi
	testl	%edx, %edx
	adcxq	%r8, %rbx
	movq	%rbx, 1136(%rsp)
	mulxq	%r15, %r8, %rbx
	adcxq	%r8, %r11
	adoxq	%rsi, %r11
	mulxq	%rbp, %r8, %rsi
	adcxq	%r8, %r10
	adoxq	%rbx, %r10
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%r13, %rdx
	mulxq	%r15, %r8, %rbx
	xorl	%r13d, %r13d
	adcxq	%r8, %r10
	mulxq	%rbp, %r8, %r13
	adcxq	%r8, %rsi
	adoxq	%rbx, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	%rdx, %r8
	movq	%r15, %rdx
	mulxq	%rbp, %rbx, %r15
	addq	%rbx, %r13
	adcq	$0, %r15
	xorl	%ebx, %ebx
	adcxq	%rdi, %rdi
.Lp448_maax_scalarmult_base_step2_3:
	movq	%rdx, %rbx
	movq	%r14, %rdx
	movq	%rbp, 1144(%rsp)
	mulxq	%rdx, %r14, %rbp
	adoxq	%rbp, %rdi
	adcxq	%rcx, %rcx
	movq	%r9, %rdx
	mulxq	%rdx, %r9, %rbp
	adoxq	%r9, %rcx
	movq	1112(%rsp), %r9
	adcxq	1112(%rsp), %r9
	adoxq	%rbp, %r9
	adcxq	%r12, %r12
	movq	1104(%rsp), %rdx
	movq	%r9, 1112(%rsp)
	mulxq	%rdx, %rbp, %r9
	adoxq	%rbp, %r12
	movq	1128(%rsp), %rbp
	adcxq	1128(%rsp), %rbp
	adoxq	%r9, %rbp
	adcxq	%rax, %rax
	movq	1120(%rsp), %rdx
	movq	%rbp, 1104(%rsp)
	mulxq	%rdx, %r9, %rbp
	adoxq	%r9, %rax
	movq	1136(%rsp), %r9
	adcxq	1136(%rsp), %r9
	adoxq	%rbp, %r9
	adcxq	%r11, %r11
	movq	%r8, %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r11
	adcxq	%r10, %r10
	adoxq	%rbp, %r10
	adcxq	%rsi, %rsi
	movq	%rbx, %rdx
	mulxq	%rdx, %r8, %rbx
	adoxq	%r8, %rsi
	adcxq	%r13, %r13
	adoxq	%rbx, %r13
	adcxq	%r15, %r15
	movq	1144(%rsp), %rdx
	mulxq	%rdx, %r8, %rbx
	adoxq	%r8, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	addq	%r9, %r14
	adcq	%r11, %rdi
	adcq	%r10, %rcx
	movq	1112(%rsp), %r8
	adcq	%rsi, %r8
	adcq	%r13, %r12
	movq	1104(%rsp), %rbp
	adcq	%r15, %rbp
	adcq	%rbx, %rax
	movq	%r10, 1104(%rsp)
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r11, 1112(%rsp)
	movq	%rsi, %r11
	andq	.Lp448_maax_constant2(%rip), %r11
	addq	%r11, %r8
	adcq	%r13, %r12
	adcq	%r15, %rbp
	adcq	%rbx, %rax
	adcq	$0, %r10
	movq	%rsi, %r11
	shrdq	$32, %r13, %r11
	shrdq	$32, %r15, %r13
	shrdq	$32, %rbx, %r15
	shrdq	$32, %r9, %rbx
	movq	%r10, 1120(%rsp)
	movq	1112(%rsp), %r10
	shrdq	$32, %r10, %r9
	movq	%rax, 1128(%rsp)
	movq	1104(%rsp), %rax
	shrdq	$32, %rax, %r10
	shrdq	$32, %rsi, %rax
	addq	%r11, %r14
	adcq	%r13, %rdi
	adcq	%r15, %rcx
	adcq	%rbx, %r8
	adcq	%r9, %r12
	adcq	%r10, %rbp
	adcq	1128(%rsp), %rax
	movq	1120(%rsp), %r9
	adcq	$0, %r9
	movq	%r9, %r10
	shlq	$32, %r10
	addq	%r9, %r14
	adcq	$0, %rdi
	adcq	$0, %rcx
	adcq	%r10, %r8
	adcq	$0, %r12
	adcq	$0, %rbp
	adcq	$0, %rax
	movl	$0x0, %r9d
	adcq	$0, %r9
	movq	%r9, %r10
	shlq	$32, %r10
	addq	%r9, %r14
	adcq	$0, %rdi
	adcq	$0, %rcx
	adcq	%r10, %r8
	/* e = aa - bb */
	movq	1096(%rsp), %r9
	subq	%r14, %r9
	movq	1088(%rsp), %r10
	sbbq	%rdi, %r10
	movq	1080(%rsp), %r11
	sbbq	%rcx, %r11
	movq	1072(%rsp), %rsi
	sbbq	%r8, %rsi
	movq	1064(%rsp), %rbx
	sbbq	%r12, %rbx
	movq	1056(%rsp), %r13
	sbbq	%rbp, %r13
	movq	1048(%rsp), %r15
	sbbq	%rax, %r15
	movq	%rax, 1104(%rsp)
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rbp, 1112(%rsp)
	movq	%rax, %rbp
	shlq	$32, %rbp
	subq	%rax, %r9
	sbbq	$0, %r10
	sbbq	$0, %r11
	sbbq	%rbp, %rsi
	sbbq	$0, %rbx
	sbbq	$0, %r13
	sbbq	$0, %r15
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %rbp
	shlq	$32, %rbp
	subq	%rax, %r9
	sbbq	$0, %r10
	sbbq	$0, %r11
	sbbq	%rbp, %rsi
	/* h = bb + 39082 e */
	movl	$0x98aa, %edx
	mulxq	%r9, %rax, %rbp
	testl	%edx, %edx
	adcxq	%r14, %rax
	movq	%r10, 1120(%rsp)
	movq	%r9, 1128(%rsp)
	mulxq	%r10, %r10, %r9
	adcxq	%rdi, %r10
	adoxq	%rbp, %r10
	movq	%r11, 1136(%rsp)
	mulxq	%r11, %rbp, %r11
	adcxq	%rcx, %rbp
	adoxq	%r9, %rbp
	movq	%rsi, 1144(%rsp)
	mulxq	%rsi, %r9, %rsi
	adcxq	%r8, %r9
	adoxq	%r11, %r9
	movq	%rbx, 1152(%rsp)
	mulxq	%rbx, %r11, %rbx
	adcxq	%r12, %r11
	adoxq	%rsi, %r11
	movq	%r13, 1160(%rsp)
	mulxq	%r13, %rsi, %r13
	adcxq	1112(%rsp), %rsi
	adoxq	%rbx, %rsi
	movq	%r15, 1168(%rsp)
	mulxq	%r15, %rbx, %r15
	adcxq	1104(%rsp), %rbx
	adoxq	%r13, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	%r15, %r13
	shlq	$32, %r13
	addq	%r15, %rax
	adcq	$0, %r10
	adcq	$0, %rbp
	adcq	%r13, %r9
	adcq	$0, %r11
	adcq	$0, %rsi
	adcq	$0, %rbx
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r13, %r15
	shlq	$32, %r15
	addq	%r13, %rax
	adcq	$0, %r10
	adcq	$0, %rbp
	adcq	%r15, %r9
	/* X2 = aa * bb */
	movq	1096(%rsp), %rdx
	mulxq	%rdi, %r13, %r15
	movq	%rbx, 1176(%rsp)
	movq	%rsi, 1184(%rsp)
	mulxq	%r14, %rbx, %rsi
	addq	%rsi, %r13
	movq	%r11, 1192(%rsp)
	mulxq	%rcx, %rsi, %r11
	adcq	%r15, %rsi
	movq	%r9, 1200(%rsp)
	mulxq	%r8, %r15, %r9
	adcq	%r11, %r15
	movq	%rbp, 1208(%rsp)
	mulxq	%r12, %r11, %rbp
	adcq	%r9, %r11
	movq	%rax, 1216(%rsp)
	mulxq	1112(%rsp), %r9, %rax
	adcq	%rbp, %r9
	movq	%r10, 1224(%rsp)
	mulxq	1104(%rsp), %rbp, %r10
	adcq	%rax, %rbp
	adcq	$0, %r10
	movq	1088(%rsp), %rdx
	movq	%rbx, 1096(%rsp)
	mulxq	%r14, %rax, %rbx
	testl	%edx, %edx
	adcxq	%rax, %r13
	movq	%r13, 1232(%rsp)
	mulxq	%rdi, %rax, %r13
	adcxq	%rax, %rsi
	adoxq	%rbx, %rsi
	mulxq	%rcx, %rax, %rbx
	adcxq	%rax, %r15
	adoxq	%r13, %r15
	mulxq	%r8, %rax, %r13
	adcxq	%rax, %r11
	adoxq	%rbx, %r11
	mulxq	%r12, %rax, %rbx
	adcxq	%rax, %r9
	adoxq	%r13, %r9
	mulxq	1112(%rsp), %rax, %r13
	adcxq	%rax, %rbp
	adoxq	%rbx, %rbp
	mulxq	1104(%rsp), %rax, %rbx
	adcxq	%rax, %r10
	adoxq	%r13, %r10
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	1080(%rsp), %rdx
	mulxq	%r14, %rax, %r13
	testl	%edx, %edx
	adcxq	%rax, %rsi
	movq	%rsi, 1088(%rsp)
	mulxq	%rdi, %rax, %rsi
	adcxq	%rax, %r15
	adoxq	%r13, %r15
	mulxq	%rcx, %rax, %r13
	adcxq	%rax, %r11
	adoxq	%rsi, %r11
	mulxq	%r8, %rax, %rsi
	adcxq	%rax, %r9
	adoxq	%r13, %r9
	mulxq	%r12, %rax, %r13
	adcxq	%rax, %rbp
	adoxq	%rsi, %rbp
	mulxq	1112(%rsp), %rax, %rsi
	adcxq	%rax, %r10
	adoxq	%r13, %r10
	mulxq	1104(%rsp), %rax, %r13
	adcxq	%rax, %rbx
	adoxq	%rsi, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1072(%rsp), %rdx
	mulxq	%r14, %rax, %rsi
	testl	%edx, %edx
	adcxq	%rax, %r15
	movq	%rdi, 1080(%rsp)
	mulxq	%rdi, %rax, %rdi
	adcxq	%rax, %r11
	adoxq	%rsi, %r11
	mulxq	%rcx, %rax, %rsi
	adcxq	%rax, %r9
	adoxq	%rdi, %r9
	mulxq	%r8, %rax, %rdi
	adcxq	%rax, %rbp
	adoxq	%rsi, %rbp
	mulxq	%r12, %rax, %rsi
	adcxq	%rax, %r10
	adoxq	%rdi, %r10
	mulxq	1112(%rsp), %rax, %rdi
	adcxq	%rax, %rbx
	adoxq	%rsi, %rbx
	mulxq	1104(%rsp), %rax, %rsi
	adcxq	%rax, %r13
	adoxq	%rdi, %r13
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	1064(%rsp), %rdx
	mulxq	%r14, %rax, %rdi
	testl	%edx, %edx
	adcxq	%rax, %r11
	movq	%r14, 1072(%rsp)
	mulxq	1080(%rsp), %rax, %r14
	adcxq	%rax, %r9
	adoxq	%rdi, %r9
	mulxq	%rcx, %rax, %rdi
	adcxq	%rax, %rbp
	adoxq	%r14, %rbp
	mulxq	%r8, %rax, %r14
	adcxq	%rax, %r10
	adoxq	%rdi, %r10
	mulxq	%r12, %rax, %rdi
	adcxq	%rax, %rbx
	adoxq	%r14, %rbx
	mulxq	1112(%rsp), %rax, %r14
	adcxq	%rax, %r13
	adoxq	%rdi, %r13
	mulxq	1104(%rsp), %rax, %rdi
	adcxq	%rax, %rsi
	adoxq	%r14, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	movq	1056(%rsp), %rdx
	mulxq	1072(%rsp), %rax, %r14
	testl	%edx, %edx
	adcxq	%rax, %r9
	movq	%r9, 1064(%rsp)
	mulxq	1080(%rsp), %rax, %r9
	adcxq	%rax, %rbp
	adoxq	%r14, %rbp
	mulxq	%rcx, %rax, %r14
	adcxq	%rax, %r10
	adoxq	%r9, %r10
	mulxq	%r8, %rax, %r9
	adcxq	%rax, %rbx
	adoxq	%r14, %rbx
	mulxq	%r12, %rax, %r14
	adcxq	%rax, %r13
	adoxq	%r9, %r13
	mulxq	1112(%rsp), %rax, %r9
	adcxq	%rax, %rsi
	adoxq	%r14, %rsi
	mulxq	1104(%rsp), %rax, %r14
	adcxq	%rax, %rdi
	adoxq	%r9, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
.Lp448_maax_scalarmult_base_step2_4:
	movq	1048(%rsp), %rdx
	mulxq	1072(%rsp), %rax, %r9
	testl	%edx, %edx
	adcxq	%rax, %rbp
	movq	%rbp, 1056(%rsp)
	mulxq	1080(%rsp), %rax, %rbp
	adcxq	%rax, %r10
	adoxq	%r9, %r10
	mulxq	%rcx, %rax, %rcx
	adcxq	%rax, %rbx
	adoxq	%rbp, %rbx
	mulxq	%r8, %rax, %r8
	adcxq	%rax, %r13
	adoxq	%rcx, %r13
	mulxq	%r12, %rax, %rcx
	adcxq	%rax, %rsi
	adoxq	%r8, %rsi
	mulxq	1112(%rsp), %rax, %r8
	adcxq	%rax, %rdi
	adoxq	%rcx, %rdi
	mulxq	1104(%rsp), %rax, %rcx
	adcxq	%rax, %r14
	adoxq	%r8, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rcx
	adoxq	.Lp448_maax_constant1(%rip), %rcx
	movq	1096(%rsp), %rax
	addq	%r10, %rax
	movq	1232(%rsp), %r8
	adcq	%rbx, %r8
	movq	1088(%rsp), %r9
	adcq	%r13, %r9
	adcq	%rsi, %r15
	adcq	%rdi, %r11
	movq	1064(%rsp), %r12
	adcq	%r14, %r12
	movq	1056(%rsp), %rbp
	adcq	%rcx, %rbp
	movq	%r13, 1048(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%rbx, 1056(%rsp)
	movq	%rsi, %rbx
	andq	.Lp448_maax_constant2(%rip), %rbx
	addq	%rbx, %r15
	adcq	%rdi, %r11
	adcq	%r14, %r12
	adcq	%rcx, %rbp
	adcq	$0, %r13
	movq	%rsi, %rbx
	shrdq	$32, %rdi, %rbx
	shrdq	$32, %r14, %rdi
	shrdq	$32, %rcx, %r14
	shrdq	$32, %r10, %rcx
	movq	%r13, 1064(%rsp)
	movq	1056(%rsp), %r13
	shrdq	$32, %r13, %r10
	movq	%rbp, 1072(%rsp)
	movq	1048(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %rsi, %rbp
	addq	%rbx, %rax
	adcq	%rdi, %r8
	adcq	%r14, %r9
	adcq	%rcx, %r15
	adcq	%r10, %r11
	adcq	%r13, %r12
	adcq	1072(%rsp), %rbp
	movq	1064(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r10
	shlq	$32, %r10
	addq	%rcx, %rax
	adcq	$0, %r8
	adcq	$0, %r9
	adcq	%r10, %r15
	adcq	$0, %r11
	adcq	$0, %r12
	adcq	$0, %rbp
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r10
	shlq	$32, %r10
	addq	%rcx, %rax
	adcq	$0, %r8
	adcq	$0, %r9
	adcq	%r10, %r15
	movq	%rax, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%r9, 24(%rsp)
	movq	%r15, 32(%rsp)
	movq	%r11, 40(%rsp)
	movq	%r12, 48(%rsp)
	movq	%rbp, 56(%rsp)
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
	mulxq	1216(%rsp), %rdi, %r12
	xorl	%r13d, %r13d
	adcxq	%rdi, %rax
	mulxq	1224(%rsp), %rdi, %r13
	adcxq	%rdi, %r9
	adoxq	%r12, %r9
	mulxq	1208(%rsp), %rdi, %r12
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	1200(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r12, %r10
	mulxq	1192(%rsp), %rdi, %r12
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	1184(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r12, %rsi
	mulxq	1176(%rsp), %rdi, %r12
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	1136(%rsp), %rdx
	mulxq	1216(%rsp), %rdi, %r13
	xorl	%r14d, %r14d
	adcxq	%rdi, %r9
	mulxq	1224(%rsp), %rdi, %r14
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	1208(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	1200(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	1192(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	1184(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	mulxq	1176(%rsp), %rdi, %r13
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1144(%rsp), %rdx
	mulxq	1216(%rsp), %rdi, %r14
	xorl	%r15d, %r15d
	adcxq	%rdi, %rcx
	mulxq	1224(%rsp), %rdi, %r15
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	1208(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	1200(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	1192(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	1184(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	mulxq	1176(%rsp), %rdi, %r14
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	1152(%rsp), %rdx
	mulxq	1216(%rsp), %rdi, %r15
	xorl	%ebp, %ebp
	adcxq	%rdi, %r10
	mulxq	1224(%rsp), %rdi, %rbp
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	1208(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	1200(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	1192(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%rbp, %r12
	mulxq	1184(%rsp), %rdi, %rbp
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	mulxq	1176(%rsp), %rdi, %r15
	adcxq	%rdi, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	1160(%rsp), %rdx
	mulxq	1216(%rsp), %rdi, %rbp
	testl	%edx, %edx
	adcxq	%rdi, %r11
	movq	%r11, 1048(%rsp)
	mulxq	1224(%rsp), %rdi, %r11
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	1208(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r11, %rbx
	mulxq	1200(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rbp, %r12
	mulxq	1192(%rsp), %r11, %rbp
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	1184(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rbp, %r14
	mulxq	1176(%rsp), %r11, %rbp
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	movq	1168(%rsp), %rdx
	mulxq	1216(%rsp), %r11, %rdi
	testl	%edx, %edx
	adcxq	%r11, %rsi
	movq	%rsi, 1056(%rsp)
	mulxq	1224(%rsp), %r11, %rsi
	adcxq	%r11, %rbx
	adoxq	%rdi, %rbx
	mulxq	1208(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rsi, %r12
	mulxq	1200(%rsp), %r11, %rsi
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	1192(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rsi, %r14
	mulxq	1184(%rsp), %r11, %rsi
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	mulxq	1176(%rsp), %r11, %rdi
	adcxq	%r11, %rbp
	adoxq	%rsi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%r13, %r9
	adcq	%r14, %rcx
	adcq	%r15, %r10
	movq	1048(%rsp), %r11
	adcq	%rbp, %r11
	movq	1056(%rsp), %rsi
	adcq	%rdi, %rsi
	movq	%r13, 1048(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r12, 1056(%rsp)
	movq	%r14, %r12
	andq	.Lp448_maax_constant2(%rip), %r12
	addq	%r12, %rcx
	adcq	%r15, %r10
	adcq	%rbp, %r11
	adcq	%rdi, %rsi
	adcq	$0, %r13
	movq	%r14, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %rbp, %r15
	shrdq	$32, %rdi, %rbp
	shrdq	$32, %rbx, %rdi
	movq	%r13, 1064(%rsp)
	movq	1056(%rsp), %r13
	shrdq	$32, %r13, %rbx
	movq	%rsi, 1072(%rsp)
	movq	1048(%rsp), %rsi
	shrdq	$32, %rsi, %r13
	shrdq	$32, %r14, %rsi
	addq	%r12, %r8
	adcq	%r15, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%rbx, %r10
	adcq	%r13, %r11
	adcq	1072(%rsp), %rsi
	movq	1064(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rbx, %rcx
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
	movq	%r8, 64(%rsp)
	movq	%rax, 72(%rsp)
	movq	%r9, 80(%rsp)
	movq	%rcx, 88(%rsp)
	movq	%r10, 96(%rsp)
	movq	%r11, 104(%rsp)
	movq	%rsi, 112(%rsp)
.Lp448_maax_scalarmult_base_step2_end:
	subq	$1, 352(%rsp)
	jnc	.Lp448_maax_scalarmult_base_loop2
.Lp448_maax_scalarmult_base_step3:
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
.Lp448_maax_scalarmult_base_step3_end:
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
	call	.Lp448_maax_scalarmult_base_square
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
	call	.Lp448_maax_scalarmult_base_multiply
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
	call	.Lp448_maax_scalarmult_base_square
	call	.Lp448_maax_scalarmult_base_square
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
	call	.Lp448_maax_scalarmult_base_multiply
	call	.Lp448_maax_scalarmult_base_square
	call	.Lp448_maax_scalarmult_base_square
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
	call	.Lp448_maax_scalarmult_base_multiply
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
.Lp448_maax_scalarmult_base_loop3:
	call	.Lp448_maax_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_maax_scalarmult_base_loop3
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
	call	.Lp448_maax_scalarmult_base_multiply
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
	call	.Lp448_maax_scalarmult_base_square
	call	.Lp448_maax_scalarmult_base_square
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
	call	.Lp448_maax_scalarmult_base_multiply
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
.Lp448_maax_scalarmult_base_loop4:
	call	.Lp448_maax_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_maax_scalarmult_base_loop4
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
	call	.Lp448_maax_scalarmult_base_multiply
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
.Lp448_maax_scalarmult_base_loop5:
	call	.Lp448_maax_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_maax_scalarmult_base_loop5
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
	call	.Lp448_maax_scalarmult_base_multiply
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
.Lp448_maax_scalarmult_base_loop6:
	call	.Lp448_maax_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_maax_scalarmult_base_loop6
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
	call	.Lp448_maax_scalarmult_base_multiply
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
.Lp448_maax_scalarmult_base_loop7:
	call	.Lp448_maax_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_maax_scalarmult_base_loop7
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
	call	.Lp448_maax_scalarmult_base_multiply
	movq	$13, 480(%rsp)
.Lp448_maax_scalarmult_base_loop8:
	call	.Lp448_maax_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_maax_scalarmult_base_loop8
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
	call	.Lp448_maax_scalarmult_base_multiply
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
	call	.Lp448_maax_scalarmult_base_square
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
	call	.Lp448_maax_scalarmult_base_multiply
	movq	$222, 480(%rsp)
.Lp448_maax_scalarmult_base_loop9:
	call	.Lp448_maax_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp448_maax_scalarmult_base_loop9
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
	call	.Lp448_maax_scalarmult_base_multiply
	call	.Lp448_maax_scalarmult_base_square
	call	.Lp448_maax_scalarmult_base_square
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
	call	.Lp448_maax_scalarmult_base_multiply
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
	call	.Lp448_maax_scalarmult_base_multiply
.Lp448_maax_scalarmult_base_step6:
	/* out = the least residue of X2 / Z2 */
	movq	368(%rsp), %rax
	subq	$-1, %rax
	movq	376(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	384(%rsp), %r8
	sbbq	$-1, %r8
	movq	392(%rsp), %r9
	sbbq	.Lp448_maax_constant0(%rip), %r9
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
.Lp448_maax_scalarmult_base_step6_end:
	addq	$1360, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_maax_scalarmult_base_square:
.Lp448_maax_scalarmult_base_step4:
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
	mulxq	392(%rsp), %rsi, %rbx
	testl	%edx, %edx
	adcxq	%rsi, %r9
	mulxq	400(%rsp), %rsi, %r12
	adcxq	%rsi, %rcx
	adoxq	%rbx, %rcx
	mulxq	408(%rsp), %rsi, %rbx
	adcxq	%rsi, %r10
	adoxq	%r12, %r10
	mulxq	416(%rsp), %rsi, %r12
	adcxq	%rsi, %r11
	adoxq	%rbx, %r11
	mulxq	424(%rsp), %rsi, %rbx
	adcxq	%rsi, %rdi
	adoxq	%r12, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	392(%rsp), %rdx
	mulxq	400(%rsp), %rsi, %r12
	testl	%edx, %edx
	adcxq	%rsi, %r10
	mulxq	408(%rsp), %rsi, %r13
	adcxq	%rsi, %r11
	adoxq	%r12, %r11
	mulxq	416(%rsp), %rsi, %r12
	adcxq	%rsi, %rdi
	adoxq	%r13, %rdi
	mulxq	424(%rsp), %rsi, %r13
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	400(%rsp), %rdx
	mulxq	408(%rsp), %rsi, %r12
	testl	%edx, %edx
	adcxq	%rsi, %rdi
	mulxq	416(%rsp), %rsi, %r14
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	mulxq	424(%rsp), %rsi, %r12
	adcxq	%rsi, %r13
	adoxq	%r14, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	408(%rsp), %rdx
	mulxq	416(%rsp), %rsi, %r14
	testl	%edx, %edx
	adcxq	%rsi, %r13
	mulxq	424(%rsp), %rsi, %r15
	adcxq	%rsi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	416(%rsp), %rdx
	mulxq	424(%rsp), %rsi, %r14
	addq	%rsi, %r15
	adcq	$0, %r14
	xorl	%esi, %esi
	adcxq	%r8, %r8
	movq	376(%rsp), %rdx
	mulxq	%rdx, %rsi, %rbp
	adoxq	%rbp, %r8
	adcxq	%rax, %rax
	movq	384(%rsp), %rdx
	movq	%r8, 1056(%rsp)
	mulxq	%rdx, %rbp, %r8
	adoxq	%rbp, %rax
	adcxq	%r9, %r9
	adoxq	%r8, %r9
	adcxq	%rcx, %rcx
	movq	392(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rcx
	adcxq	%r10, %r10
	adoxq	%rbp, %r10
	adcxq	%r11, %r11
	movq	400(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r11
	adcxq	%rdi, %rdi
	adoxq	%rbp, %rdi
	adcxq	%rbx, %rbx
	movq	408(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rbx
	adcxq	%r13, %r13
	adoxq	%rbp, %r13
	adcxq	%r12, %r12
	movq	416(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r12
	adcxq	%r15, %r15
	adoxq	%rbp, %r15
	adcxq	%r14, %r14
	movq	424(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	addq	%rdi, %rsi
	movq	1056(%rsp), %r8
	adcq	%rbx, %r8
	adcq	%r13, %rax
	adcq	%r12, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	movq	%r13, 1056(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%rbx, 1064(%rsp)
	movq	%r12, %rbx
	andq	.Lp448_maax_constant2(%rip), %rbx
	addq	%rbx, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	adcq	$0, %r13
	movq	%r12, %rbx
	shrdq	$32, %r15, %rbx
	shrdq	$32, %r14, %r15
	shrdq	$32, %rbp, %r14
	shrdq	$32, %rdi, %rbp
	movq	%r13, 1072(%rsp)
	movq	1064(%rsp), %r13
	shrdq	$32, %r13, %rdi
	movq	%r11, 1080(%rsp)
	movq	1056(%rsp), %r11
	shrdq	$32, %r11, %r13
	shrdq	$32, %r12, %r11
	addq	%rbx, %rsi
	adcq	%r15, %r8
	adcq	%r14, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	1080(%rsp), %r11
	movq	1072(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	movq	%rsi, 376(%rsp)
	movq	%r8, 384(%rsp)
	movq	%rax, 392(%rsp)
	movq	%r9, 400(%rsp)
	movq	%rcx, 408(%rsp)
	movq	%r10, 416(%rsp)
	movq	%r11, 424(%rsp)
.Lp448_maax_scalarmult_base_step4_end:
	ret
	.p2align	6
.Lp448_maax_scalarmult_base_multiply:
.Lp448_maax_scalarmult_base_step5:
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
	mulxq	432(%rsp), %rdi, %r12
	testl	%edx, %edx
	adcxq	%rdi, %rax
	mulxq	440(%rsp), %rdi, %r13
	adcxq	%rdi, %r9
	adoxq	%r12, %r9
	mulxq	448(%rsp), %rdi, %r12
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	456(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r12, %r10
	mulxq	464(%rsp), %rdi, %r12
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	472(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r12, %rsi
	mulxq	480(%rsp), %rdi, %r12
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	392(%rsp), %rdx
	mulxq	432(%rsp), %rdi, %r13
	testl	%edx, %edx
	adcxq	%rdi, %r9
	mulxq	440(%rsp), %rdi, %r14
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	448(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	456(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	464(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	472(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	mulxq	480(%rsp), %rdi, %r13
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	400(%rsp), %rdx
	mulxq	432(%rsp), %rdi, %r14
	testl	%edx, %edx
	adcxq	%rdi, %rcx
	mulxq	440(%rsp), %rdi, %r15
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	448(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	456(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	464(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	472(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	mulxq	480(%rsp), %rdi, %r14
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	408(%rsp), %rdx
	mulxq	432(%rsp), %rdi, %r15
	testl	%edx, %edx
	adcxq	%rdi, %r10
	mulxq	440(%rsp), %rdi, %rbp
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	448(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	456(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	464(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%rbp, %r12
	mulxq	472(%rsp), %rdi, %rbp
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	mulxq	480(%rsp), %rdi, %r15
	adcxq	%rdi, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	416(%rsp), %rdx
	mulxq	432(%rsp), %rdi, %rbp
	testl	%edx, %edx
	adcxq	%rdi, %r11
	movq	%r11, 1056(%rsp)
	mulxq	440(%rsp), %rdi, %r11
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	448(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r11, %rbx
	mulxq	456(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rbp, %r12
	mulxq	464(%rsp), %r11, %rbp
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	472(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rbp, %r14
	mulxq	480(%rsp), %r11, %rbp
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	movq	424(%rsp), %rdx
	mulxq	432(%rsp), %r11, %rdi
	testl	%edx, %edx
	adcxq	%r11, %rsi
	movq	%rsi, 1064(%rsp)
	mulxq	440(%rsp), %r11, %rsi
	adcxq	%r11, %rbx
	adoxq	%rdi, %rbx
	mulxq	448(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rsi, %r12
	mulxq	456(%rsp), %r11, %rsi
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	464(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rsi, %r14
	mulxq	472(%rsp), %r11, %rsi
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	mulxq	480(%rsp), %r11, %rdi
	adcxq	%r11, %rbp
	adoxq	%rsi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%r13, %r9
	adcq	%r14, %rcx
	adcq	%r15, %r10
	movq	1056(%rsp), %r11
	adcq	%rbp, %r11
	movq	1064(%rsp), %rsi
	adcq	%rdi, %rsi
	movq	%r13, 1056(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r12, 1064(%rsp)
	movq	%r14, %r12
	andq	.Lp448_maax_constant2(%rip), %r12
	addq	%r12, %rcx
	adcq	%r15, %r10
	adcq	%rbp, %r11
	adcq	%rdi, %rsi
	adcq	$0, %r13
	movq	%r14, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %rbp, %r15
	shrdq	$32, %rdi, %rbp
	shrdq	$32, %rbx, %rdi
	movq	%r13, 1072(%rsp)
	movq	1064(%rsp), %r13
	shrdq	$32, %r13, %rbx
	movq	%rsi, 1080(%rsp)
	movq	1056(%rsp), %rsi
	shrdq	$32, %rsi, %r13
	shrdq	$32, %r14, %rsi
	addq	%r12, %r8
	adcq	%r15, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%rbx, %r10
	adcq	%r13, %r11
	adcq	1080(%rsp), %rsi
	movq	1072(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rbx, %rcx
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
	movq	%r8, 376(%rsp)
	movq	%rax, 384(%rsp)
	movq	%r9, 392(%rsp)
	movq	%rcx, 400(%rsp)
	movq	%r10, 408(%rsp)
	movq	%r11, 416(%rsp)
	movq	%rsi, 424(%rsp)
.Lp448_maax_scalarmult_base_step5_end:
	ret
	.size	p448_maax_scalarmult_base, . - p448_maax_scalarmult_base

/* void p448_maax_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx; 1424 bytes of stack.
 */
	.globl	p448_maax_scalarmult
	.type	p448_maax_scalarmult, @function
	.p2align 6
p448_maax_scalarmult:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$1368, %rsp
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
	orq	.Lp448_maax_constant3(%rip), %rax
	movq	%rax, 336(%rsp)
	movq	$0, 344(%rsp)
.Lp448_maax_scalarmult_step0:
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
.Lp448_maax_scalarmult_step0_end:
	movq	$445, 352(%rsp)
	.p2align	6
.Lp448_maax_scalarmult_loop1:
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
.Lp448_maax_scalarmult_step1:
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
	mulxq	%rax, %rbx, %rdi
	testl	%edx, %edx
	adcxq	%rbx, %r11
	movq	%r11, 1240(%rsp)
	mulxq	%rcx, %rbx, %r11
	adcxq	%rbx, %rbp
	adoxq	%rdi, %rbp
	mulxq	%r8, %rdi, %rbx
	adcxq	%rdi, %rsi
	adoxq	%r11, %rsi
	mulxq	%r9, %r11, %rdi
	adcxq	%r11, %r15
	adoxq	%rbx, %r15
	mulxq	%r10, %r11, %rbx
	adcxq	%r11, %r14
	adoxq	%rdi, %r14
	mulxq	1064(%rsp), %r11, %rdi
	adcxq	%r11, %r13
	adoxq	%rbx, %r13
	mulxq	1056(%rsp), %r11, %rbx
	adcxq	%r11, %r12
	adoxq	%rdi, %r12
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	%rdx, %r11
	movq	1224(%rsp), %rdx
	movq	%r11, 1248(%rsp)
	mulxq	%rax, %rdi, %r11
	testl	%edx, %edx
	adcxq	%rdi, %rbp
	movq	%rbp, 1256(%rsp)
	mulxq	%rcx, %rdi, %rbp
	adcxq	%rdi, %rsi
	adoxq	%r11, %rsi
	mulxq	%r8, %r11, %rdi
	adcxq	%r11, %r15
	adoxq	%rbp, %r15
	mulxq	%r9, %r11, %rbp
	adcxq	%r11, %r14
	adoxq	%rdi, %r14
	mulxq	%r10, %r11, %rdi
	adcxq	%r11, %r13
	adoxq	%rbp, %r13
	mulxq	1064(%rsp), %r11, %rbp
	adcxq	%r11, %r12
	adoxq	%rdi, %r12
	mulxq	1056(%rsp), %r11, %rdi
	adcxq	%r11, %rbx
	adoxq	%rbp, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	movq	1208(%rsp), %rdx
	mulxq	%rax, %r11, %rbp
	testl	%edx, %edx
	adcxq	%r11, %rsi
	movq	%rcx, 1264(%rsp)
	mulxq	%rcx, %r11, %rcx
	adcxq	%r11, %r15
	adoxq	%rbp, %r15
	mulxq	%r8, %r11, %rbp
	adcxq	%r11, %r14
	adoxq	%rcx, %r14
	mulxq	%r9, %rcx, %r11
	adcxq	%rcx, %r13
	adoxq	%rbp, %r13
	mulxq	%r10, %rcx, %rbp
	adcxq	%rcx, %r12
	adoxq	%r11, %r12
	mulxq	1064(%rsp), %rcx, %r11
	adcxq	%rcx, %rbx
	adoxq	%rbp, %rbx
	mulxq	1056(%rsp), %rcx, %rbp
	adcxq	%rcx, %rdi
	adoxq	%r11, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	movq	1200(%rsp), %rdx
	mulxq	%rax, %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %r15
	movq	%rax, 1272(%rsp)
	mulxq	1264(%rsp), %rcx, %rax
	adcxq	%rcx, %r14
	adoxq	%r11, %r14
	mulxq	%r8, %rcx, %r11
	adcxq	%rcx, %r13
	adoxq	%rax, %r13
	mulxq	%r9, %rax, %rcx
	adcxq	%rax, %r12
	adoxq	%r11, %r12
	mulxq	%r10, %rax, %r11
	adcxq	%rax, %rbx
	adoxq	%rcx, %rbx
	mulxq	1064(%rsp), %rax, %rcx
	adcxq	%rax, %rdi
	adoxq	%r11, %rdi
	mulxq	1056(%rsp), %rax, %r11
	adcxq	%rax, %rbp
	adoxq	%rcx, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	movq	1192(%rsp), %rdx
	mulxq	1272(%rsp), %rax, %rcx
	testl	%edx, %edx
	adcxq	%rax, %r14
	movq	%r14, 1280(%rsp)
	mulxq	1264(%rsp), %rax, %r14
	adcxq	%rax, %r13
	adoxq	%rcx, %r13
	mulxq	%r8, %rax, %rcx
	adcxq	%rax, %r12
	adoxq	%r14, %r12
	mulxq	%r9, %rax, %r14
	adcxq	%rax, %rbx
	adoxq	%rcx, %rbx
	mulxq	%r10, %rax, %rcx
	adcxq	%rax, %rdi
	adoxq	%r14, %rdi
	mulxq	1064(%rsp), %rax, %r14
	adcxq	%rax, %rbp
	adoxq	%rcx, %rbp
	mulxq	1056(%rsp), %rax, %rcx
	adcxq	%rax, %r11
	adoxq	%r14, %r11
	adcxq	.Lp448_maax_constant1(%rip), %rcx
	adoxq	.Lp448_maax_constant1(%rip), %rcx
	movq	1184(%rsp), %rdx
	mulxq	1272(%rsp), %rax, %r14
	testl	%edx, %edx
	adcxq	%rax, %r13
	movq	%r10, 1288(%rsp)
	mulxq	1264(%rsp), %rax, %r10
	adcxq	%rax, %r12
	adoxq	%r14, %r12
	mulxq	%r8, %rax, %r14
	adcxq	%rax, %rbx
	adoxq	%r10, %rbx
	mulxq	%r9, %rax, %r10
	adcxq	%rax, %rdi
	adoxq	%r14, %rdi
	mulxq	1288(%rsp), %rax, %r14
	adcxq	%rax, %rbp
	adoxq	%r10, %rbp
	mulxq	1064(%rsp), %rax, %r10
	adcxq	%rax, %r11
	adoxq	%r14, %r11
	mulxq	1056(%rsp), %rax, %r14
	adcxq	%rax, %rcx
	adoxq	%r10, %rcx
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	1216(%rsp), %rax
	addq	%r12, %rax
	movq	1240(%rsp), %r10
	adcq	%rbx, %r10
	movq	%r9, 1216(%rsp)
	movq	1256(%rsp), %r9
	adcq	%rdi, %r9
	adcq	%rbp, %rsi
	adcq	%r11, %r15
	movq	%r8, 1240(%rsp)
	movq	1280(%rsp), %r8
	adcq	%rcx, %r8
	adcq	%r14, %r13
	movq	%rdi, 1256(%rsp)
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rbx, 1280(%rsp)
	movq	%rbp, %rbx
	andq	.Lp448_maax_constant2(%rip), %rbx
	addq	%rbx, %rsi
	adcq	%r11, %r15
	adcq	%rcx, %r8
	adcq	%r14, %r13
	adcq	$0, %rdi
	movq	%rbp, %rbx
	shrdq	$32, %r11, %rbx
	shrdq	$32, %rcx, %r11
	shrdq	$32, %r14, %rcx
	shrdq	$32, %r12, %r14
	movq	%rdi, 1296(%rsp)
	movq	1280(%rsp), %rdi
	shrdq	$32, %rdi, %r12
	movq	%r13, 1304(%rsp)
	movq	1256(%rsp), %r13
	shrdq	$32, %r13, %rdi
	shrdq	$32, %rbp, %r13
	addq	%rbx, %rax
	adcq	%r11, %r10
	adcq	%rcx, %r9
	adcq	%r14, %rsi
	adcq	%r12, %r15
	adcq	%rdi, %r8
	adcq	1304(%rsp), %r13
	movq	1296(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r11
	shlq	$32, %r11
	addq	%rcx, %rax
	adcq	$0, %r10
	adcq	$0, %r9
	adcq	%r11, %rsi
	adcq	$0, %r15
	adcq	$0, %r8
	adcq	$0, %r13
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r11
	shlq	$32, %r11
	addq	%rcx, %rax
	adcq	$0, %r10
	adcq	$0, %r9
	adcq	%r11, %rsi
	/* cb = c * b */
	movq	1176(%rsp), %rdx
	mulxq	1120(%rsp), %rcx, %r11
	mulxq	1112(%rsp), %rdi, %rbx
	addq	%rbx, %rcx
	mulxq	1104(%rsp), %rbx, %r12
	adcq	%r11, %rbx
	mulxq	1096(%rsp), %r11, %r14
	adcq	%r12, %r11
	mulxq	1088(%rsp), %r12, %rbp
	adcq	%r14, %r12
	movq	%r13, 1256(%rsp)
	mulxq	1080(%rsp), %r14, %r13
	adcq	%rbp, %r14
	movq	%r8, 1280(%rsp)
	mulxq	1072(%rsp), %rbp, %r8
	adcq	%r13, %rbp
	adcq	$0, %r8
	movq	1168(%rsp), %rdx
	movq	%r15, 1296(%rsp)
	mulxq	1112(%rsp), %r13, %r15
	testl	%edx, %edx
	adcxq	%r13, %rcx
	movq	%rsi, 1304(%rsp)
	mulxq	1120(%rsp), %r13, %rsi
	adcxq	%r13, %rbx
	adoxq	%r15, %rbx
	mulxq	1104(%rsp), %r13, %r15
	adcxq	%r13, %r11
	adoxq	%rsi, %r11
	mulxq	1096(%rsp), %rsi, %r13
	adcxq	%rsi, %r12
	adoxq	%r15, %r12
	mulxq	1088(%rsp), %rsi, %r15
	adcxq	%rsi, %r14
	adoxq	%r13, %r14
	mulxq	1080(%rsp), %rsi, %r13
	adcxq	%rsi, %rbp
	adoxq	%r15, %rbp
	mulxq	1072(%rsp), %rsi, %r15
	adcxq	%rsi, %r8
	adoxq	%r13, %r8
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	1160(%rsp), %rdx
	mulxq	1112(%rsp), %rsi, %r13
	testl	%edx, %edx
	adcxq	%rsi, %rbx
	movq	%r9, 1312(%rsp)
	mulxq	1120(%rsp), %rsi, %r9
	adcxq	%rsi, %r11
	adoxq	%r13, %r11
	mulxq	1104(%rsp), %rsi, %r13
	adcxq	%rsi, %r12
	adoxq	%r9, %r12
	mulxq	1096(%rsp), %r9, %rsi
	adcxq	%r9, %r14
	adoxq	%r13, %r14
	mulxq	1088(%rsp), %r9, %r13
	adcxq	%r9, %rbp
	adoxq	%rsi, %rbp
	mulxq	1080(%rsp), %r9, %rsi
	adcxq	%r9, %r8
	adoxq	%r13, %r8
	mulxq	1072(%rsp), %r9, %r13
	adcxq	%r9, %r15
	adoxq	%rsi, %r15
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1152(%rsp), %rdx
	mulxq	1112(%rsp), %r9, %rsi
	testl	%edx, %edx
	adcxq	%r9, %r11
	movq	%r10, 1320(%rsp)
	mulxq	1120(%rsp), %r9, %r10
	adcxq	%r9, %r12
	adoxq	%rsi, %r12
	mulxq	1104(%rsp), %r9, %rsi
	adcxq	%r9, %r14
	adoxq	%r10, %r14
	mulxq	1096(%rsp), %r9, %r10
	adcxq	%r9, %rbp
	adoxq	%rsi, %rbp
	mulxq	1088(%rsp), %r9, %rsi
	adcxq	%r9, %r8
	adoxq	%r10, %r8
	mulxq	1080(%rsp), %r9, %r10
	adcxq	%r9, %r15
	adoxq	%rsi, %r15
	mulxq	1072(%rsp), %r9, %rsi
	adcxq	%r9, %r13
	adoxq	%r10, %r13
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	1144(%rsp), %rdx
	mulxq	1112(%rsp), %r9, %r10
	testl	%edx, %edx
	adcxq	%r9, %r12
	movq	%rax, 1328(%rsp)
	mulxq	1120(%rsp), %r9, %rax
	adcxq	%r9, %r14
	adoxq	%r10, %r14
	mulxq	1104(%rsp), %r9, %r10
	adcxq	%r9, %rbp
	adoxq	%rax, %rbp
	mulxq	1096(%rsp), %rax, %r9
	adcxq	%rax, %r8
	adoxq	%r10, %r8
	mulxq	1088(%rsp), %rax, %r10
	adcxq	%rax, %r15
	adoxq	%r9, %r15
	mulxq	1080(%rsp), %rax, %r9
	adcxq	%rax, %r13
	adoxq	%r10, %r13
	mulxq	1072(%rsp), %rax, %r10
	adcxq	%rax, %rsi
	adoxq	%r9, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %r10
	adoxq	.Lp448_maax_constant1(%rip), %r10
	movq	1136(%rsp), %rdx
	mulxq	1112(%rsp), %rax, %r9
	testl	%edx, %edx
	adcxq	%rax, %r14
	movq	%r14, 1336(%rsp)
	mulxq	1120(%rsp), %rax, %r14
	adcxq	%rax, %rbp
	adoxq	%r9, %rbp
	mulxq	1104(%rsp), %rax, %r9
	adcxq	%rax, %r8
	adoxq	%r14, %r8
	mulxq	1096(%rsp), %rax, %r14
	adcxq	%rax, %r15
	adoxq	%r9, %r15
	mulxq	1088(%rsp), %rax, %r9
	adcxq	%rax, %r13
	adoxq	%r14, %r13
	mulxq	1080(%rsp), %rax, %r14
	adcxq	%rax, %rsi
	adoxq	%r9, %rsi
	mulxq	1072(%rsp), %rax, %r9
	adcxq	%rax, %r10
	adoxq	%r14, %r10
	adcxq	.Lp448_maax_constant1(%rip), %r9
	adoxq	.Lp448_maax_constant1(%rip), %r9
	movq	1128(%rsp), %rdx
	mulxq	1112(%rsp), %rax, %r14
	testl	%edx, %edx
	adcxq	%rax, %rbp
	movq	%rbp, 1344(%rsp)
	mulxq	1120(%rsp), %rax, %rbp
	adcxq	%rax, %r8
	adoxq	%r14, %r8
	mulxq	1104(%rsp), %rax, %r14
	adcxq	%rax, %r15
	adoxq	%rbp, %r15
	mulxq	1096(%rsp), %rax, %rbp
	adcxq	%rax, %r13
	adoxq	%r14, %r13
	mulxq	1088(%rsp), %rax, %r14
	adcxq	%rax, %rsi
	adoxq	%rbp, %rsi
	mulxq	1080(%rsp), %rax, %rbp
	adcxq	%rax, %r10
	adoxq	%r14, %r10
	mulxq	1072(%rsp), %rax, %r14
	adcxq	%rax, %r9
	adoxq	%rbp, %r9
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	addq	%r8, %rdi
	adcq	%r15, %rcx
	adcq	%r13, %rbx
	adcq	%rsi, %r11
	adcq	%r10, %r12
	movq	1336(%rsp), %rax
	adcq	%r9, %rax
	movq	1344(%rsp), %rbp
	adcq	%r14, %rbp
	movq	%r13, 1336(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r15, 1344(%rsp)
	movq	%rsi, %r15
	andq	.Lp448_maax_constant2(%rip), %r15
	addq	%r15, %r11
	adcq	%r10, %r12
	adcq	%r9, %rax
	adcq	%r14, %rbp
	adcq	$0, %r13
	movq	%rsi, %r15
	shrdq	$32, %r10, %r15
	shrdq	$32, %r9, %r10
	shrdq	$32, %r14, %r9
	shrdq	$32, %r8, %r14
	movq	%r13, 1352(%rsp)
	movq	1344(%rsp), %r13
	shrdq	$32, %r13, %r8
	movq	%rbp, 1360(%rsp)
	movq	1336(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %rsi, %rbp
	addq	%r15, %rdi
	adcq	%r10, %rcx
	adcq	%r9, %rbx
	adcq	%r14, %r11
	adcq	%r8, %r12
	adcq	%r13, %rax
	adcq	1360(%rsp), %rbp
	movq	1352(%rsp), %r8
	adcq	$0, %r8
	movq	%r8, %r9
	shlq	$32, %r9
	addq	%r8, %rdi
	adcq	$0, %rcx
	adcq	$0, %rbx
	adcq	%r9, %r11
	adcq	$0, %r12
	adcq	$0, %rax
	adcq	$0, %rbp
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%r8, %r9
	shlq	$32, %r9
	addq	%r8, %rdi
	adcq	$0, %rcx
	adcq	$0, %rbx
	adcq	%r9, %r11
	/* s = c if swap else a */
	movq	0(%rsp), %r8
	btq	$0, %r8
.Lp448_maax_scalarmult_step1_1:
	movq	1272(%rsp), %r9
	cmovcq	1176(%rsp), %r9
	movq	1264(%rsp), %r10
	cmovcq	1168(%rsp), %r10
	movq	1240(%rsp), %rsi
	cmovcq	1160(%rsp), %rsi
	movq	1216(%rsp), %r13
	cmovcq	1152(%rsp), %r13
	movq	1288(%rsp), %r14
	cmovcq	1144(%rsp), %r14
	movq	1064(%rsp), %r15
	cmovcq	1136(%rsp), %r15
	movq	%rbp, 1064(%rsp)
	movq	1056(%rsp), %rbp
	cmovcq	%rdx, %rbp
	/* aa = s^2 */
	movq	%r9, %rdx
	movq	%rax, 1056(%rsp)
	mulxq	%rsi, %r9, %rax
	movq	%r12, 1128(%rsp)
	movq	%r11, 1136(%rsp)
	mulxq	%r10, %r12, %r11
	addq	%r11, %r9
	movq	%rbx, 1144(%rsp)
	mulxq	%r13, %r11, %rbx
	adcq	%rax, %r11
	movq	%rcx, 1152(%rsp)
	mulxq	%r14, %rax, %rcx
	adcq	%rbx, %rax
	movq	%rdi, 1160(%rsp)
	mulxq	%r15, %rbx, %rdi
	adcq	%rcx, %rbx
	mulxq	%rbp, %rcx, %r8
	adcq	%rdi, %rcx
	adcq	$0, %r8
	movq	%rdx, %rdi
	movq	%r10, %rdx
	movq	%rsi, 1168(%rsp)
	mulxq	%rsi, %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %r11
	movq	%r11, 1176(%rsp)
	mulxq	%r13, %r10, %r11
	adcxq	%r10, %rax
	adoxq	%rsi, %rax
	mulxq	%r14, %r10, %rsi
	adcxq	%r10, %rbx
	adoxq	%r11, %rbx
	mulxq	%r15, %r10, %r11
	adcxq	%r10, %rcx
	adoxq	%rsi, %rcx
	mulxq	%rbp, %r10, %rsi
	adcxq	%r10, %r8
	adoxq	%r11, %r8
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%rdx, %r10
	movq	1168(%rsp), %rdx
	movq	%r13, 1216(%rsp)
	mulxq	%r13, %r11, %r13
	testl	%edx, %edx
	adcxq	%r11, %rbx
	movq	%rbx, 1240(%rsp)
	mulxq	%r14, %r11, %rbx
	adcxq	%r11, %rcx
	adoxq	%r13, %rcx
	mulxq	%r15, %r11, %r13
	adcxq	%r11, %r8
	adoxq	%rbx, %r8
	mulxq	%rbp, %r11, %rbx
	adcxq	%r11, %rsi
	adoxq	%r13, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	1216(%rsp), %rdx
	mulxq	%r14, %r11, %r13
	testl	%edx, %edx
	adcxq	%r11, %r8
	movq	%r8, 1264(%rsp)
	mulxq	%r15, %r11, %r8
	adcxq	%r11, %rsi
	adoxq	%r13, %rsi
	mulxq	%rbp, %r11, %r13
	adcxq	%r11, %rbx
	adoxq	%r8, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	%r14, %rdx
	mulxq	%r15, %r8, %r11
	xorl	%r14d, %r14d
	adcxq	%r8, %rbx
	mulxq	%rbp, %r8, %r14
	adcxq	%r8, %r13
	adoxq	%r11, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	%rdx, %r8
	movq	%r15, %rdx
	mulxq	%rbp, %r11, %r15
	addq	%r11, %r14
	adcq	$0, %r15
	xorl	%r11d, %r11d
	adcxq	%r12, %r12
.Lp448_maax_scalarmult_step1_2:
	movq	%rdx, %r11
	movq	%rdi, %rdx
	movq	%rbp, 1272(%rsp)
	mulxq	%rdx, %rdi, %rbp
	adoxq	%rbp, %r12
	adcxq	%r9, %r9
	movq	%r10, %rdx
	mulxq	%rdx, %r10, %rbp
	adoxq	%r10, %r9
	movq	1176(%rsp), %r10
	adcxq	1176(%rsp), %r10
	adoxq	%rbp, %r10
	adcxq	%rax, %rax
	movq	1168(%rsp), %rdx
	movq	%r10, 1176(%rsp)
	mulxq	%rdx, %rbp, %r10
	adoxq	%rbp, %rax
	movq	1240(%rsp), %rbp
	adcxq	1240(%rsp), %rbp
	adoxq	%r10, %rbp
	adcxq	%rcx, %rcx
	movq	1216(%rsp), %rdx
	movq	%rbp, 1168(%rsp)
	mulxq	%rdx, %r10, %rbp
	adoxq	%r10, %rcx
	movq	1264(%rsp), %r10
	adcxq	1264(%rsp), %r10
	adoxq	%rbp, %r10
	adcxq	%rsi, %rsi
	movq	%r8, %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rsi
	adcxq	%rbx, %rbx
	adoxq	%rbp, %rbx
	adcxq	%r13, %r13
	movq	%r11, %rdx
	mulxq	%rdx, %r8, %r11
	adoxq	%r8, %r13
	adcxq	%r14, %r14
	adoxq	%r11, %r14
	adcxq	%r15, %r15
	movq	1272(%rsp), %rdx
	mulxq	%rdx, %r8, %r11
	adoxq	%r8, %r15
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	addq	%r10, %rdi
	adcq	%rsi, %r12
	adcq	%rbx, %r9
	movq	1176(%rsp), %r8
	adcq	%r13, %r8
	adcq	%r14, %rax
	movq	1168(%rsp), %rbp
	adcq	%r15, %rbp
	adcq	%r11, %rcx
	movq	%rbx, 1168(%rsp)
	movl	$0x0, %ebx
	adcq	$0, %rbx
	movq	%rsi, 1176(%rsp)
	movq	%r13, %rsi
	andq	.Lp448_maax_constant2(%rip), %rsi
	addq	%rsi, %r8
	adcq	%r14, %rax
	adcq	%r15, %rbp
	adcq	%r11, %rcx
	adcq	$0, %rbx
	movq	%r13, %rsi
	shrdq	$32, %r14, %rsi
	shrdq	$32, %r15, %r14
	shrdq	$32, %r11, %r15
	shrdq	$32, %r10, %r11
	movq	%rbx, 1216(%rsp)
	movq	1176(%rsp), %rbx
	shrdq	$32, %rbx, %r10
	movq	%rcx, 1240(%rsp)
	movq	1168(%rsp), %rcx
	shrdq	$32, %rcx, %rbx
	shrdq	$32, %r13, %rcx
	addq	%rsi, %rdi
	adcq	%r14, %r12
	adcq	%r15, %r9
	adcq	%r11, %r8
	adcq	%r10, %rax
	adcq	%rbx, %rbp
	adcq	1240(%rsp), %rcx
	movq	1216(%rsp), %r10
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rdi
	adcq	$0, %r12
	adcq	$0, %r9
	adcq	%r11, %r8
	adcq	$0, %rax
	adcq	$0, %rbp
	adcq	$0, %rcx
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r10, %r11
	shlq	$32, %r11
	addq	%r10, %rdi
	adcq	$0, %r12
	adcq	$0, %r9
	adcq	%r11, %r8
	/* t = d if swap else b */
	movq	0(%rsp), %r10
	btq	$0, %r10
	movq	1112(%rsp), %r10
	cmovcq	1232(%rsp), %r10
	movq	1120(%rsp), %r11
	cmovcq	1248(%rsp), %r11
	movq	1104(%rsp), %rsi
	cmovcq	1224(%rsp), %rsi
	movq	1096(%rsp), %rbx
	cmovcq	1208(%rsp), %rbx
	movq	1088(%rsp), %r13
	cmovcq	1200(%rsp), %r13
	movq	1080(%rsp), %r14
	cmovcq	1192(%rsp), %r14
	movq	1072(%rsp), %r15
	cmovcq	1184(%rsp), %r15
	/* bb = t^2 */
	movq	%r10, %rdx
	movq	%rcx, 1072(%rsp)
	mulxq	%rsi, %r10, %rcx
	movq	%rbp, 1080(%rsp)
	movq	%rax, 1088(%rsp)
	mulxq	%r11, %rbp, %rax
	addq	%rax, %r10
	movq	%r8, 1096(%rsp)
	mulxq	%rbx, %rax, %r8
	adcq	%rcx, %rax
	movq	%r9, 1104(%rsp)
	mulxq	%r13, %rcx, %r9
	adcq	%r8, %rcx
	movq	%r12, 1112(%rsp)
	mulxq	%r14, %r8, %r12
	adcq	%r9, %r8
	movq	%rdi, 1120(%rsp)
	mulxq	%r15, %r9, %rdi
	adcq	%r12, %r9
	adcq	$0, %rdi
	movq	%rdx, %r12
	movq	%r11, %rdx
	movq	%rsi, 1168(%rsp)
	mulxq	%rsi, %r11, %rsi
	testl	%edx, %edx
	adcxq	%r11, %rax
	movq	%rax, 1176(%rsp)
	mulxq	%rbx, %r11, %rax
	adcxq	%r11, %rcx
	adoxq	%rsi, %rcx
	mulxq	%r13, %r11, %rsi
	adcxq	%r11, %r8
	adoxq	%rax, %r8
	mulxq	%r14, %rax, %r11
	adcxq	%rax, %r9
	adoxq	%rsi, %r9
	mulxq	%r15, %rax, %rsi
	adcxq	%rax, %rdi
	adoxq	%r11, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%rdx, %rax
	movq	1168(%rsp), %rdx
	movq	%rbx, 1184(%rsp)
	mulxq	%rbx, %r11, %rbx
	testl	%edx, %edx
	adcxq	%r11, %r8
	movq	%r8, 1192(%rsp)
	mulxq	%r13, %r11, %r8
	adcxq	%r11, %r9
	adoxq	%rbx, %r9
	mulxq	%r14, %r11, %rbx
	adcxq	%r11, %rdi
	adoxq	%r8, %rdi
	mulxq	%r15, %r8, %r11
	adcxq	%r8, %rsi
	adoxq	%rbx, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	movq	1184(%rsp), %rdx
	mulxq	%r13, %r8, %rbx
	testl	%edx, %edx
	adcxq	%r8, %rdi
	movq	%rdi, 1200(%rsp)
	mulxq	%r14, %r8, %rdi
	adcxq	%r8, %rsi
	adoxq	%rbx, %rsi
	mulxq	%r15, %r8, %rbx
	adcxq	%r8, %r11
	adoxq	%rdi, %r11
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	%r13, %rdx
	mulxq	%r14, %r8, %rdi
	xorl	%r13d, %r13d
	adcxq	%r8, %r11
	mulxq	%r15, %r8, %r13
	adcxq	%r8, %rbx
	adoxq	%rdi, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	%rdx, %r8
	movq	%r14, %rdx
	mulxq	%r15, %rdi, %r14
	addq	%rdi, %r13
	adcq	$0, %r14
	xorl	%edi, %edi
	adcxq	%rbp, %rbp
.Lp448_maax_scalarmult_step1_3:
	movq	%rdx, %rdi
	movq	%r12, %rdx
	movq	%r15, 1208(%rsp)
	mulxq	%rdx, %r12, %r15
	adoxq	%r15, %rbp
	adcxq	%r10, %r10
	movq	%rax, %rdx
	mulxq	%rdx, %rax, %r15
	adoxq	%rax, %r10
	movq	1176(%rsp), %rax
	adcxq	1176(%rsp), %rax
	adoxq	%r15, %rax
	adcxq	%rcx, %rcx
	movq	1168(%rsp), %rdx
	movq	%rax, 1176(%rsp)
	mulxq	%rdx, %r15, %rax
	adoxq	%r15, %rcx
	movq	1192(%rsp), %r15
	adcxq	1192(%rsp), %r15
	adoxq	%rax, %r15
	adcxq	%r9, %r9
	movq	1184(%rsp), %rdx
	movq	%r15, 1168(%rsp)
	mulxq	%rdx, %rax, %r15
	adoxq	%rax, %r9
	movq	1200(%rsp), %rax
	adcxq	1200(%rsp), %rax
	adoxq	%r15, %rax
	adcxq	%rsi, %rsi
	movq	%r8, %rdx
	mulxq	%rdx, %r8, %r15
	adoxq	%r8, %rsi
	adcxq	%r11, %r11
	adoxq	%r15, %r11
	adcxq	%rbx, %rbx
	movq	%rdi, %rdx
	mulxq	%rdx, %r8, %rdi
	adoxq	%r8, %rbx
	adcxq	%r13, %r13
	adoxq	%rdi, %r13
	adcxq	%r14, %r14
	movq	1208(%rsp), %rdx
	mulxq	%rdx, %r8, %rdi
	adoxq	%r8, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%rax, %r12
	adcq	%rsi, %rbp
	adcq	%r11, %r10
	movq	1176(%rsp), %r8
	adcq	%rbx, %r8
	adcq	%r13, %rcx
	movq	1168(%rsp), %r15
	adcq	%r14, %r15
	adcq	%rdi, %r9
	movq	%r11, 1168(%rsp)
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%rsi, 1176(%rsp)
	movq	%rbx, %rsi
	andq	.Lp448_maax_constant2(%rip), %rsi
	addq	%rsi, %r8
	adcq	%r13, %rcx
	adcq	%r14, %r15
	adcq	%rdi, %r9
	adcq	$0, %r11
	movq	%rbx, %rsi
	shrdq	$32, %r13, %rsi
	shrdq	$32, %r14, %r13
	shrdq	$32, %rdi, %r14
	shrdq	$32, %rax, %rdi
	movq	%r11, 1184(%rsp)
	movq	1176(%rsp), %r11
	shrdq	$32, %r11, %rax
	movq	%r9, 1192(%rsp)
	movq	1168(%rsp), %r9
	shrdq	$32, %r9, %r11
	shrdq	$32, %rbx, %r9
	addq	%rsi, %r12
	adcq	%r13, %rbp
	adcq	%r14, %r10
	adcq	%rdi, %r8
	adcq	%rax, %rcx
	adcq	%r11, %r15
	adcq	1192(%rsp), %r9
	movq	1184(%rsp), %rax
	adcq	$0, %rax
	movq	%rax, %r11
	shlq	$32, %r11
	addq	%rax, %r12
	adcq	$0, %rbp
	adcq	$0, %r10
	adcq	%r11, %r8
	adcq	$0, %rcx
	adcq	$0, %r15
	adcq	$0, %r9
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %r11
	shlq	$32, %r11
	addq	%rax, %r12
	adcq	$0, %rbp
	adcq	$0, %r10
	adcq	%r11, %r8
	/* f = da + cb */
	movq	1328(%rsp), %rax
	addq	1160(%rsp), %rax
	movq	1320(%rsp), %r11
	adcq	1152(%rsp), %r11
	movq	1312(%rsp), %rsi
	adcq	1144(%rsp), %rsi
	movq	1304(%rsp), %rdi
	adcq	1136(%rsp), %rdi
	movq	1296(%rsp), %rbx
	adcq	1128(%rsp), %rbx
	movq	1280(%rsp), %r13
	adcq	1056(%rsp), %r13
	movq	1256(%rsp), %r14
	adcq	1064(%rsp), %r14
	movq	%r9, 1168(%rsp)
	movl	$0x0, %r9d
	adcq	$0, %r9
	movq	%r15, 1176(%rsp)
	movq	%r9, %r15
	shlq	$32, %r15
	addq	%r9, %rax
	adcq	$0, %r11
	adcq	$0, %rsi
	adcq	%r15, %rdi
	adcq	$0, %rbx
	adcq	$0, %r13
	adcq	$0, %r14
	movl	$0x0, %r9d
	adcq	$0, %r9
	movq	%r9, %r15
	shlq	$32, %r15
	addq	%r9, %rax
	adcq	$0, %r11
	adcq	$0, %rsi
	adcq	%r15, %rdi
	/* g = da - cb */
	movq	1328(%rsp), %r9
	subq	1160(%rsp), %r9
	movq	1320(%rsp), %r15
	sbbq	1152(%rsp), %r15
	movq	%r14, 1152(%rsp)
	movq	1312(%rsp), %r14
	sbbq	1144(%rsp), %r14
	movq	%r13, 1144(%rsp)
	movq	1304(%rsp), %r13
	sbbq	1136(%rsp), %r13
	movq	%rbx, 1136(%rsp)
	movq	1296(%rsp), %rbx
	sbbq	1128(%rsp), %rbx
	movq	%rdi, 1128(%rsp)
	movq	1280(%rsp), %rdi
	sbbq	1056(%rsp), %rdi
	movq	%r11, 1056(%rsp)
	movq	1256(%rsp), %r11
	sbbq	1064(%rsp), %r11
	movq	%rax, 1064(%rsp)
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rsi, 1160(%rsp)
	movq	%rax, %rsi
	shlq	$32, %rsi
	subq	%rax, %r9
	sbbq	$0, %r15
	sbbq	$0, %r14
	sbbq	%rsi, %r13
	sbbq	$0, %rbx
	sbbq	$0, %rdi
	sbbq	$0, %r11
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %rsi
	shlq	$32, %rsi
	subq	%rax, %r9
	sbbq	$0, %r15
	sbbq	$0, %r14
	sbbq	%rsi, %r13
	/* e = aa - bb */
	movq	1120(%rsp), %rax
	subq	%r12, %rax
	movq	1112(%rsp), %rsi
	sbbq	%rbp, %rsi
	movq	%rbp, 1184(%rsp)
	movq	1104(%rsp), %rbp
	sbbq	%r10, %rbp
	movq	%r10, 1192(%rsp)
	movq	1096(%rsp), %r10
	sbbq	%r8, %r10
	movq	%r8, 1200(%rsp)
	movq	1088(%rsp), %r8
	sbbq	%rcx, %r8
	movq	%rcx, 1208(%rsp)
	movq	1080(%rsp), %rcx
	sbbq	1176(%rsp), %rcx
	movq	%r12, 1216(%rsp)
	movq	1072(%rsp), %r12
	sbbq	1168(%rsp), %r12
	movq	%r11, 1224(%rsp)
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%rdi, 1232(%rsp)
	movq	%r11, %rdi
	shlq	$32, %rdi
	subq	%r11, %rax
	sbbq	$0, %rsi
	sbbq	$0, %rbp
	sbbq	%rdi, %r10
	sbbq	$0, %r8
	sbbq	$0, %rcx
	sbbq	$0, %r12
	movl	$0x0, %r11d
	adcq	$0, %r11
	movq	%r11, %rdi
	shlq	$32, %rdi
	subq	%r11, %rax
	sbbq	$0, %rsi
	sbbq	$0, %rbp
	sbbq	%rdi, %r10
	/* gg = g^2 */
	movq	%r9, %rdx
	mulxq	%r14, %r9, %r11
	movq	%r12, 1240(%rsp)
	mulxq	%r15, %rdi, %r12
	addq	%r12, %r9
	movq	%rcx, 1248(%rsp)
	mulxq	%r13, %r12, %rcx
	adcq	%r11, %r12
	movq	%r8, 1256(%rsp)
	mulxq	%rbx, %r11, %r8
	adcq	%rcx, %r11
	movq	%r10, 1264(%rsp)
	mulxq	1232(%rsp), %rcx, %r10
	adcq	%r8, %rcx
	movq	%rbp, 1272(%rsp)
	mulxq	1224(%rsp), %r8, %rbp
	adcq	%r10, %r8
	adcq	$0, %rbp
	movq	%rdx, %r10
	movq	%r15, %rdx
	movq	%rsi, 1280(%rsp)
	mulxq	%r14, %r15, %rsi
	testl	%edx, %edx
	adcxq	%r15, %r12
	movq	%rax, 1288(%rsp)
	mulxq	%r13, %r15, %rax
	adcxq	%r15, %r11
	adoxq	%rsi, %r11
	mulxq	%rbx, %rsi, %r15
	adcxq	%rsi, %rcx
	adoxq	%rax, %rcx
	mulxq	1232(%rsp), %rax, %rsi
	adcxq	%rax, %r8
	adoxq	%r15, %r8
	mulxq	1224(%rsp), %rax, %r15
	adcxq	%rax, %rbp
	adoxq	%rsi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	%rdx, %rax
	movq	%r14, %rdx
	mulxq	%r13, %rsi, %r14
	testl	%edx, %edx
	adcxq	%rsi, %rcx
	movq	%rcx, 1296(%rsp)
	mulxq	%rbx, %rsi, %rcx
	adcxq	%rsi, %r8
	adoxq	%r14, %r8
	mulxq	1232(%rsp), %rsi, %r14
	adcxq	%rsi, %rbp
	adoxq	%rcx, %rbp
	mulxq	1224(%rsp), %rcx, %rsi
	adcxq	%rcx, %r15
	adoxq	%r14, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%rdx, %rcx
	movq	%r13, %rdx
	mulxq	%rbx, %r13, %r14
	testl	%edx, %edx
	adcxq	%r13, %rbp
	movq	%rbp, 1304(%rsp)
	mulxq	1232(%rsp), %r13, %rbp
	adcxq	%r13, %r15
	adoxq	%r14, %r15
	mulxq	1224(%rsp), %r13, %r14
	adcxq	%r13, %rsi
	adoxq	%rbp, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	%rdx, %r13
	movq	%rbx, %rdx
	mulxq	1232(%rsp), %rbx, %rbp
	testl	%edx, %edx
	adcxq	%rbx, %rsi
	movq	%rsi, 1312(%rsp)
	mulxq	1224(%rsp), %rbx, %rsi
	adcxq	%rbx, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%rdx, %rbx
	movq	1232(%rsp), %rdx
	movq	%r14, 1320(%rsp)
	mulxq	1224(%rsp), %rbp, %r14
	addq	%rbp, %rsi
	adcq	$0, %r14
	xorl	%ebp, %ebp
	adcxq	%rdi, %rdi
.Lp448_maax_scalarmult_step1_4:
	movq	%r10, %rdx
	mulxq	%rdx, %r10, %rbp
	adoxq	%rbp, %rdi
	adcxq	%r9, %r9
	movq	%rax, %rdx
	mulxq	%rdx, %rax, %rbp
	adoxq	%rax, %r9
	adcxq	%r12, %r12
	adoxq	%rbp, %r12
	adcxq	%r11, %r11
	movq	%rcx, %rdx
	mulxq	%rdx, %rax, %rcx
	adoxq	%rax, %r11
	movq	1296(%rsp), %rax
	adcxq	1296(%rsp), %rax
	adoxq	%rcx, %rax
	adcxq	%r8, %r8
	movq	%r13, %rdx
	mulxq	%rdx, %rcx, %r13
	adoxq	%rcx, %r8
	movq	1304(%rsp), %rcx
	adcxq	1304(%rsp), %rcx
	adoxq	%r13, %rcx
	adcxq	%r15, %r15
	movq	%rbx, %rdx
	mulxq	%rdx, %rbx, %r13
	adoxq	%rbx, %r15
	movq	1312(%rsp), %rbx
	adcxq	1312(%rsp), %rbx
	adoxq	%r13, %rbx
	movq	1320(%rsp), %r13
	adcxq	1320(%rsp), %r13
	movq	1232(%rsp), %rdx
	movq	%rbx, 1296(%rsp)
	mulxq	%rdx, %rbp, %rbx
	adoxq	%rbp, %r13
	adcxq	%rsi, %rsi
	adoxq	%rbx, %rsi
	adcxq	%r14, %r14
	movq	1224(%rsp), %rdx
	mulxq	%rdx, %rbx, %rbp
	adoxq	%rbx, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	addq	%rcx, %r10
	adcq	%r15, %rdi
	adcq	1296(%rsp), %r9
	adcq	%r13, %r12
	adcq	%rsi, %r11
	adcq	%r14, %rax
	adcq	%rbp, %r8
	movl	$0x0, %ebx
	adcq	$0, %rbx
	movq	%r15, 1224(%rsp)
	movq	%r13, %r15
	andq	.Lp448_maax_constant2(%rip), %r15
	addq	%r15, %r12
	adcq	%rsi, %r11
	adcq	%r14, %rax
	adcq	%rbp, %r8
	adcq	$0, %rbx
	movq	%r13, %r15
	shrdq	$32, %rsi, %r15
	shrdq	$32, %r14, %rsi
	shrdq	$32, %rbp, %r14
	shrdq	$32, %rcx, %rbp
	movq	%rbx, 1232(%rsp)
	movq	1224(%rsp), %rbx
	shrdq	$32, %rbx, %rcx
	movq	%r8, 1304(%rsp)
	movq	1296(%rsp), %r8
	shrdq	$32, %r8, %rbx
	shrdq	$32, %r13, %r8
	addq	%r15, %r10
	adcq	%rsi, %rdi
	adcq	%r14, %r9
	adcq	%rbp, %r12
	adcq	%rcx, %r11
	adcq	%rbx, %rax
	adcq	1304(%rsp), %r8
	movq	1232(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %rsi
	shlq	$32, %rsi
	addq	%rcx, %r10
	adcq	$0, %rdi
	adcq	$0, %r9
	adcq	%rsi, %r12
	adcq	$0, %r11
	adcq	$0, %rax
	adcq	$0, %r8
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %rsi
	shlq	$32, %rsi
	addq	%rcx, %r10
	adcq	$0, %rdi
	adcq	$0, %r9
	adcq	%rsi, %r12
	/* h = bb + 39082 e */
	movl	$0x98aa, %edx
	mulxq	1288(%rsp), %rcx, %rsi
	xorl	%ebx, %ebx
	adcxq	1216(%rsp), %rcx
	mulxq	1280(%rsp), %rbx, %r13
	adcxq	1184(%rsp), %rbx
	adoxq	%rsi, %rbx
	mulxq	1272(%rsp), %rsi, %r14
	adcxq	1192(%rsp), %rsi
	adoxq	%r13, %rsi
	mulxq	1264(%rsp), %r13, %r15
	adcxq	1200(%rsp), %r13
	adoxq	%r14, %r13
	mulxq	1256(%rsp), %r14, %rbp
	adcxq	1208(%rsp), %r14
	adoxq	%r15, %r14
	movq	%r8, 1224(%rsp)
	mulxq	1248(%rsp), %r15, %r8
	adcxq	1176(%rsp), %r15
	adoxq	%rbp, %r15
	movq	%rax, 1232(%rsp)
	mulxq	1240(%rsp), %rbp, %rax
	adcxq	1168(%rsp), %rbp
	adoxq	%r8, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %rax
	adoxq	.Lp448_maax_constant1(%rip), %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %rcx
	adcq	$0, %rbx
	adcq	$0, %rsi
	adcq	%r8, %r13
	adcq	$0, %r14
	adcq	$0, %r15
	adcq	$0, %rbp
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %rcx
	adcq	$0, %rbx
	adcq	$0, %rsi
	adcq	%r8, %r13
	/* X2 = aa * bb */
	movq	1120(%rsp), %rdx
	mulxq	1184(%rsp), %rax, %r8
	movq	%r11, 1296(%rsp)
	movq	%r12, 1304(%rsp)
	mulxq	1216(%rsp), %r11, %r12
	addq	%r12, %rax
	movq	%r9, 1312(%rsp)
	mulxq	1192(%rsp), %r12, %r9
	adcq	%r8, %r12
	movq	%rdi, 1320(%rsp)
	mulxq	1200(%rsp), %r8, %rdi
	adcq	%r9, %r8
	movq	%r10, 1328(%rsp)
	mulxq	1208(%rsp), %r9, %r10
	adcq	%rdi, %r9
	movq	%rbp, 1336(%rsp)
	mulxq	1176(%rsp), %rdi, %rbp
	adcq	%r10, %rdi
	movq	%r15, 1344(%rsp)
	mulxq	1168(%rsp), %r10, %r15
	adcq	%rbp, %r10
	adcq	$0, %r15
	movq	1112(%rsp), %rdx
	movq	%r14, 1120(%rsp)
	mulxq	1216(%rsp), %rbp, %r14
	testl	%edx, %edx
	adcxq	%rbp, %rax
	movq	%r13, 1352(%rsp)
	mulxq	1184(%rsp), %rbp, %r13
	adcxq	%rbp, %r12
	adoxq	%r14, %r12
	mulxq	1192(%rsp), %r14, %rbp
	adcxq	%r14, %r8
	adoxq	%r13, %r8
	mulxq	1200(%rsp), %r13, %r14
	adcxq	%r13, %r9
	adoxq	%rbp, %r9
	mulxq	1208(%rsp), %r13, %rbp
	adcxq	%r13, %rdi
	adoxq	%r14, %rdi
	mulxq	1176(%rsp), %r13, %r14
	adcxq	%r13, %r10
	adoxq	%rbp, %r10
	mulxq	1168(%rsp), %r13, %rbp
	adcxq	%r13, %r15
	adoxq	%r14, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	movq	1104(%rsp), %rdx
	mulxq	1216(%rsp), %r13, %r14
	testl	%edx, %edx
	adcxq	%r13, %r12
	movq	%rsi, 1112(%rsp)
	mulxq	1184(%rsp), %r13, %rsi
	adcxq	%r13, %r8
	adoxq	%r14, %r8
	mulxq	1192(%rsp), %r13, %r14
	adcxq	%r13, %r9
	adoxq	%rsi, %r9
	mulxq	1200(%rsp), %rsi, %r13
	adcxq	%rsi, %rdi
	adoxq	%r14, %rdi
	mulxq	1208(%rsp), %rsi, %r14
	adcxq	%rsi, %r10
	adoxq	%r13, %r10
	mulxq	1176(%rsp), %rsi, %r13
	adcxq	%rsi, %r15
	adoxq	%r14, %r15
	mulxq	1168(%rsp), %rsi, %r14
	adcxq	%rsi, %rbp
	adoxq	%r13, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	1096(%rsp), %rdx
	mulxq	1216(%rsp), %rsi, %r13
	testl	%edx, %edx
	adcxq	%rsi, %r8
	movq	%rcx, 1104(%rsp)
	mulxq	1184(%rsp), %rsi, %rcx
	adcxq	%rsi, %r9
	adoxq	%r13, %r9
	mulxq	1192(%rsp), %rsi, %r13
	adcxq	%rsi, %rdi
	adoxq	%rcx, %rdi
	mulxq	1200(%rsp), %rcx, %rsi
	adcxq	%rcx, %r10
	adoxq	%r13, %r10
	mulxq	1208(%rsp), %rcx, %r13
	adcxq	%rcx, %r15
	adoxq	%rsi, %r15
	mulxq	1176(%rsp), %rcx, %rsi
	adcxq	%rcx, %rbp
	adoxq	%r13, %rbp
	mulxq	1168(%rsp), %rcx, %r13
	adcxq	%rcx, %r14
	adoxq	%rsi, %r14
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1088(%rsp), %rdx
	mulxq	1216(%rsp), %rcx, %rsi
	testl	%edx, %edx
	adcxq	%rcx, %r9
	movq	%rbx, 1096(%rsp)
	mulxq	1184(%rsp), %rcx, %rbx
	adcxq	%rcx, %rdi
	adoxq	%rsi, %rdi
	mulxq	1192(%rsp), %rcx, %rsi
	adcxq	%rcx, %r10
	adoxq	%rbx, %r10
	mulxq	1200(%rsp), %rcx, %rbx
	adcxq	%rcx, %r15
	adoxq	%rsi, %r15
	mulxq	1208(%rsp), %rcx, %rsi
	adcxq	%rcx, %rbp
	adoxq	%rbx, %rbp
	mulxq	1176(%rsp), %rcx, %rbx
	adcxq	%rcx, %r14
	adoxq	%rsi, %r14
	mulxq	1168(%rsp), %rcx, %rsi
	adcxq	%rcx, %r13
	adoxq	%rbx, %r13
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	1080(%rsp), %rdx
	mulxq	1216(%rsp), %rcx, %rbx
	testl	%edx, %edx
	adcxq	%rcx, %rdi
	movq	%rdi, 1088(%rsp)
	mulxq	1184(%rsp), %rcx, %rdi
	adcxq	%rcx, %r10
	adoxq	%rbx, %r10
	mulxq	1192(%rsp), %rcx, %rbx
	adcxq	%rcx, %r15
	adoxq	%rdi, %r15
	mulxq	1200(%rsp), %rcx, %rdi
	adcxq	%rcx, %rbp
	adoxq	%rbx, %rbp
	mulxq	1208(%rsp), %rcx, %rbx
	adcxq	%rcx, %r14
	adoxq	%rdi, %r14
	mulxq	1176(%rsp), %rcx, %rdi
	adcxq	%rcx, %r13
	adoxq	%rbx, %r13
	mulxq	1168(%rsp), %rcx, %rbx
	adcxq	%rcx, %rsi
	adoxq	%rdi, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	1072(%rsp), %rdx
	mulxq	1216(%rsp), %rcx, %rdi
	testl	%edx, %edx
	adcxq	%rcx, %r10
	movq	%r10, 1080(%rsp)
	mulxq	1184(%rsp), %rcx, %r10
	adcxq	%rcx, %r15
	adoxq	%rdi, %r15
	mulxq	1192(%rsp), %rcx, %rdi
	adcxq	%rcx, %rbp
	adoxq	%r10, %rbp
	mulxq	1200(%rsp), %rcx, %r10
	adcxq	%rcx, %r14
	adoxq	%rdi, %r14
	mulxq	1208(%rsp), %rcx, %rdi
	adcxq	%rcx, %r13
	adoxq	%r10, %r13
	mulxq	1176(%rsp), %rcx, %r10
	adcxq	%rcx, %rsi
	adoxq	%rdi, %rsi
	mulxq	1168(%rsp), %rcx, %rdi
	adcxq	%rcx, %rbx
	adoxq	%r10, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%r15, %r11
	adcq	%rbp, %rax
	adcq	%r14, %r12
	adcq	%r13, %r8
	adcq	%rsi, %r9
	movq	1088(%rsp), %rcx
	adcq	%rbx, %rcx
	movq	1080(%rsp), %r10
	adcq	%rdi, %r10
	movq	%r14, 1072(%rsp)
	movl	$0x0, %r14d
	adcq	$0, %r14
	movq	%rbp, 1080(%rsp)
	movq	%r13, %rbp
	andq	.Lp448_maax_constant2(%rip), %rbp
	addq	%rbp, %r8
	adcq	%rsi, %r9
	adcq	%rbx, %rcx
	adcq	%rdi, %r10
	adcq	$0, %r14
	movq	%r13, %rbp
	shrdq	$32, %rsi, %rbp
	shrdq	$32, %rbx, %rsi
	shrdq	$32, %rdi, %rbx
	shrdq	$32, %r15, %rdi
	movq	%r14, 1088(%rsp)
	movq	1080(%rsp), %r14
	shrdq	$32, %r14, %r15
	movq	%r10, 1168(%rsp)
	movq	1072(%rsp), %r10
	shrdq	$32, %r10, %r14
	shrdq	$32, %r13, %r10
	addq	%rbp, %r11
	adcq	%rsi, %rax
	adcq	%rbx, %r12
	adcq	%rdi, %r8
	adcq	%r15, %r9
	adcq	%r14, %rcx
	adcq	1168(%rsp), %r10
	movq	1088(%rsp), %rsi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r11
	adcq	$0, %rax
	adcq	$0, %r12
	adcq	%rdi, %r8
	adcq	$0, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	movl	$0x0, %esi
	adcq	$0, %rsi
	movq	%rsi, %rdi
	shlq	$32, %rdi
	addq	%rsi, %r11
	adcq	$0, %rax
	adcq	$0, %r12
	adcq	%rdi, %r8
	movq	%r11, 8(%rsp)
	movq	%rax, 16(%rsp)
	movq	%r12, 24(%rsp)
	movq	%r8, 32(%rsp)
	movq	%r9, 40(%rsp)
	movq	%rcx, 48(%rsp)
	movq	%r10, 56(%rsp)
	/* Z2 = e * h */
	movq	1288(%rsp), %rdx
	mulxq	1096(%rsp), %rax, %rcx
	mulxq	1104(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	1112(%rsp), %r9, %r10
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
	movq	1280(%rsp), %rdx
	mulxq	1104(%rsp), %rdi, %r12
	xorl	%r13d, %r13d
	adcxq	%rdi, %rax
	mulxq	1096(%rsp), %rdi, %r13
	adcxq	%rdi, %r9
	adoxq	%r12, %r9
	mulxq	1112(%rsp), %rdi, %r12
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	1352(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r12, %r10
	mulxq	1120(%rsp), %rdi, %r12
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	1344(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r12, %rsi
	mulxq	1336(%rsp), %rdi, %r12
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	1272(%rsp), %rdx
	mulxq	1104(%rsp), %rdi, %r13
	xorl	%r14d, %r14d
	adcxq	%rdi, %r9
	mulxq	1096(%rsp), %rdi, %r14
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	1112(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	1352(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	1120(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	1344(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	mulxq	1336(%rsp), %rdi, %r13
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1264(%rsp), %rdx
	mulxq	1104(%rsp), %rdi, %r14
	xorl	%r15d, %r15d
	adcxq	%rdi, %rcx
	mulxq	1096(%rsp), %rdi, %r15
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	1112(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	1352(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	1120(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	1344(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	mulxq	1336(%rsp), %rdi, %r14
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	1256(%rsp), %rdx
	mulxq	1104(%rsp), %rdi, %r15
	xorl	%ebp, %ebp
	adcxq	%rdi, %r10
	mulxq	1096(%rsp), %rdi, %rbp
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	1112(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	1352(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	1120(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%rbp, %r12
	mulxq	1344(%rsp), %rdi, %rbp
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	mulxq	1336(%rsp), %rdi, %r15
	adcxq	%rdi, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	1248(%rsp), %rdx
	mulxq	1104(%rsp), %rdi, %rbp
	testl	%edx, %edx
	adcxq	%rdi, %r11
	movq	%r11, 1072(%rsp)
	mulxq	1096(%rsp), %rdi, %r11
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	1112(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r11, %rbx
	mulxq	1352(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rbp, %r12
	mulxq	1120(%rsp), %r11, %rbp
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	1344(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rbp, %r14
	mulxq	1336(%rsp), %r11, %rbp
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
.Lp448_maax_scalarmult_step1_5:
	movq	1240(%rsp), %rdx
	mulxq	1104(%rsp), %r11, %rdi
	testl	%edx, %edx
	adcxq	%r11, %rsi
	movq	%rsi, 1080(%rsp)
	mulxq	1096(%rsp), %r11, %rsi
	adcxq	%r11, %rbx
	adoxq	%rdi, %rbx
	mulxq	1112(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rsi, %r12
	mulxq	1352(%rsp), %r11, %rsi
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	1120(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rsi, %r14
	mulxq	1344(%rsp), %r11, %rsi
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	mulxq	1336(%rsp), %r11, %rdi
	adcxq	%r11, %rbp
	adoxq	%rsi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%r13, %r9
	adcq	%r14, %rcx
	adcq	%r15, %r10
	movq	1072(%rsp), %r11
	adcq	%rbp, %r11
	movq	1080(%rsp), %rsi
	adcq	%rdi, %rsi
	movq	%r13, 1072(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r12, 1080(%rsp)
	movq	%r14, %r12
	andq	.Lp448_maax_constant2(%rip), %r12
	addq	%r12, %rcx
	adcq	%r15, %r10
	adcq	%rbp, %r11
	adcq	%rdi, %rsi
	adcq	$0, %r13
	movq	%r14, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %rbp, %r15
	shrdq	$32, %rdi, %rbp
	shrdq	$32, %rbx, %rdi
	movq	%r13, 1088(%rsp)
	movq	1080(%rsp), %r13
	shrdq	$32, %r13, %rbx
	movq	%rsi, 1096(%rsp)
	movq	1072(%rsp), %rsi
	shrdq	$32, %rsi, %r13
	shrdq	$32, %r14, %rsi
	addq	%r12, %r8
	adcq	%r15, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%rbx, %r10
	adcq	%r13, %r11
	adcq	1096(%rsp), %rsi
	movq	1088(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rbx, %rcx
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
	movq	%r8, 64(%rsp)
	movq	%rax, 72(%rsp)
	movq	%r9, 80(%rsp)
	movq	%rcx, 88(%rsp)
	movq	%r10, 96(%rsp)
	movq	%r11, 104(%rsp)
	movq	%rsi, 112(%rsp)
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
	mulxq	1160(%rsp), %rsi, %rbx
	xorl	%r12d, %r12d
	adcxq	%rsi, %r9
	mulxq	1128(%rsp), %rsi, %r12
	adcxq	%rsi, %rcx
	adoxq	%rbx, %rcx
	mulxq	1136(%rsp), %rsi, %rbx
	adcxq	%rsi, %r10
	adoxq	%r12, %r10
	mulxq	1144(%rsp), %rsi, %r12
	adcxq	%rsi, %r11
	adoxq	%rbx, %r11
	mulxq	1152(%rsp), %rsi, %rbx
	adcxq	%rsi, %rdi
	adoxq	%r12, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	1160(%rsp), %rdx
	mulxq	1128(%rsp), %rsi, %r12
	xorl	%r13d, %r13d
	adcxq	%rsi, %r10
	mulxq	1136(%rsp), %rsi, %r13
	adcxq	%rsi, %r11
	adoxq	%r12, %r11
	mulxq	1144(%rsp), %rsi, %r12
	adcxq	%rsi, %rdi
	adoxq	%r13, %rdi
	mulxq	1152(%rsp), %rsi, %r13
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1128(%rsp), %rdx
	mulxq	1136(%rsp), %rsi, %r12
	xorl	%r14d, %r14d
	adcxq	%rsi, %rdi
	mulxq	1144(%rsp), %rsi, %r14
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	mulxq	1152(%rsp), %rsi, %r12
	adcxq	%rsi, %r13
	adoxq	%r14, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	1136(%rsp), %rdx
	mulxq	1144(%rsp), %rsi, %r14
	xorl	%r15d, %r15d
	adcxq	%rsi, %r13
	mulxq	1152(%rsp), %rsi, %r15
	adcxq	%rsi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	1144(%rsp), %rdx
	mulxq	1152(%rsp), %rsi, %r14
	addq	%rsi, %r15
	adcq	$0, %r14
	xorl	%esi, %esi
	adcxq	%r8, %r8
	movq	1064(%rsp), %rdx
	mulxq	%rdx, %rsi, %rbp
	adoxq	%rbp, %r8
	adcxq	%rax, %rax
	movq	1056(%rsp), %rdx
	movq	%r8, 1064(%rsp)
	mulxq	%rdx, %rbp, %r8
	adoxq	%rbp, %rax
	adcxq	%r9, %r9
	adoxq	%r8, %r9
	adcxq	%rcx, %rcx
	movq	1160(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rcx
	adcxq	%r10, %r10
	adoxq	%rbp, %r10
	adcxq	%r11, %r11
	movq	1128(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r11
	adcxq	%rdi, %rdi
	adoxq	%rbp, %rdi
	adcxq	%rbx, %rbx
	movq	1136(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rbx
	adcxq	%r13, %r13
	adoxq	%rbp, %r13
	adcxq	%r12, %r12
	movq	1144(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r12
	adcxq	%r15, %r15
	adoxq	%rbp, %r15
	adcxq	%r14, %r14
	movq	1152(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	addq	%rdi, %rsi
	movq	1064(%rsp), %r8
	adcq	%rbx, %r8
	adcq	%r13, %rax
	adcq	%r12, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	movq	%r13, 1056(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%rbx, 1064(%rsp)
	movq	%r12, %rbx
	andq	.Lp448_maax_constant2(%rip), %rbx
	addq	%rbx, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	adcq	$0, %r13
	movq	%r12, %rbx
	shrdq	$32, %r15, %rbx
	shrdq	$32, %r14, %r15
	shrdq	$32, %rbp, %r14
	shrdq	$32, %rdi, %rbp
	movq	%r13, 1072(%rsp)
	movq	1064(%rsp), %r13
	shrdq	$32, %r13, %rdi
	movq	%r11, 1080(%rsp)
	movq	1056(%rsp), %r11
	shrdq	$32, %r11, %r13
	shrdq	$32, %r12, %r11
	addq	%rbx, %rsi
	adcq	%r15, %r8
	adcq	%r14, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	1080(%rsp), %r11
	movq	1072(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	movq	%rsi, 120(%rsp)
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
	mulxq	232(%rsp), %rdi, %r12
	xorl	%r13d, %r13d
	adcxq	%rdi, %rax
	mulxq	240(%rsp), %rdi, %r13
	adcxq	%rdi, %r9
	adoxq	%r12, %r9
	mulxq	248(%rsp), %rdi, %r12
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	256(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r12, %r10
	mulxq	264(%rsp), %rdi, %r12
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	272(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r12, %rsi
	mulxq	280(%rsp), %rdi, %r12
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	1312(%rsp), %rdx
	mulxq	232(%rsp), %rdi, %r13
	xorl	%r14d, %r14d
	adcxq	%rdi, %r9
	mulxq	240(%rsp), %rdi, %r14
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	248(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	256(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	264(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	272(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	mulxq	280(%rsp), %rdi, %r13
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1304(%rsp), %rdx
	mulxq	232(%rsp), %rdi, %r14
	xorl	%r15d, %r15d
	adcxq	%rdi, %rcx
	mulxq	240(%rsp), %rdi, %r15
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	248(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	256(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	264(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	272(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	mulxq	280(%rsp), %rdi, %r14
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	1296(%rsp), %rdx
	mulxq	232(%rsp), %rdi, %r15
	xorl	%ebp, %ebp
	adcxq	%rdi, %r10
	mulxq	240(%rsp), %rdi, %rbp
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	248(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	256(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	264(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%rbp, %r12
	mulxq	272(%rsp), %rdi, %rbp
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	mulxq	280(%rsp), %rdi, %r15
	adcxq	%rdi, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	1232(%rsp), %rdx
	mulxq	232(%rsp), %rdi, %rbp
	testl	%edx, %edx
	adcxq	%rdi, %r11
	movq	%r11, 1056(%rsp)
	mulxq	240(%rsp), %rdi, %r11
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	248(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r11, %rbx
	mulxq	256(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rbp, %r12
	mulxq	264(%rsp), %r11, %rbp
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	272(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rbp, %r14
	mulxq	280(%rsp), %r11, %rbp
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	movq	1224(%rsp), %rdx
	mulxq	232(%rsp), %r11, %rdi
	testl	%edx, %edx
	adcxq	%r11, %rsi
	movq	%rsi, 1064(%rsp)
	mulxq	240(%rsp), %r11, %rsi
	adcxq	%r11, %rbx
	adoxq	%rdi, %rbx
	mulxq	248(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rsi, %r12
	mulxq	256(%rsp), %r11, %rsi
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	264(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rsi, %r14
	mulxq	272(%rsp), %r11, %rsi
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	mulxq	280(%rsp), %r11, %rdi
	adcxq	%r11, %rbp
	adoxq	%rsi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%r13, %r9
	adcq	%r14, %rcx
	adcq	%r15, %r10
	movq	1056(%rsp), %r11
	adcq	%rbp, %r11
	movq	1064(%rsp), %rsi
	adcq	%rdi, %rsi
	movq	%r13, 1056(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r12, 1064(%rsp)
	movq	%r14, %r12
	andq	.Lp448_maax_constant2(%rip), %r12
	addq	%r12, %rcx
	adcq	%r15, %r10
	adcq	%rbp, %r11
	adcq	%rdi, %rsi
	adcq	$0, %r13
	movq	%r14, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %rbp, %r15
	shrdq	$32, %rdi, %rbp
	shrdq	$32, %rbx, %rdi
	movq	%r13, 1072(%rsp)
	movq	1064(%rsp), %r13
	shrdq	$32, %r13, %rbx
	movq	%rsi, 1080(%rsp)
	movq	1056(%rsp), %rsi
	shrdq	$32, %rsi, %r13
	shrdq	$32, %r14, %rsi
	addq	%r12, %r8
	adcq	%r15, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%rbx, %r10
	adcq	%r13, %r11
	adcq	1080(%rsp), %rsi
	movq	1072(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rbx, %rcx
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
.Lp448_maax_scalarmult_step1_end:
	subq	$1, 352(%rsp)
	jnc	.Lp448_maax_scalarmult_loop1
	movq	$1, 352(%rsp)
	.p2align	6
.Lp448_maax_scalarmult_loop2:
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
.Lp448_maax_scalarmult_step2:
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
.Lp448_maax_scalarmult_step2_1:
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
	movq	%r11, 1168(%rsp)
	mulxq	%r11, %rcx, %r11
	testl	%edx, %edx
	adcxq	%rcx, %r10
	movq	%r10, 1176(%rsp)
	mulxq	%rsi, %rcx, %r10
	adcxq	%rcx, %r9
	adoxq	%r11, %r9
	mulxq	%r15, %rcx, %r11
	adcxq	%rcx, %r13
	adoxq	%r10, %r13
	mulxq	%rbp, %rcx, %r10
	adcxq	%rcx, %r12
	adoxq	%r11, %r12
	mulxq	%r8, %rcx, %r11
	adcxq	%rcx, %rdi
	adoxq	%r10, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	movq	%rdx, %rcx
	movq	1168(%rsp), %rdx
	movq	%rsi, 1184(%rsp)
	mulxq	%rsi, %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %r13
	movq	%r13, 1192(%rsp)
	mulxq	%r15, %r10, %r13
	adcxq	%r10, %r12
	adoxq	%rsi, %r12
	mulxq	%rbp, %r10, %rsi
	adcxq	%r10, %rdi
	adoxq	%r13, %rdi
	mulxq	%r8, %r10, %r13
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1184(%rsp), %rdx
	mulxq	%r15, %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %rdi
	movq	%rdi, 1200(%rsp)
	mulxq	%rbp, %r10, %rdi
	adcxq	%r10, %r11
	adoxq	%rsi, %r11
	mulxq	%r8, %r10, %rsi
	adcxq	%r10, %r13
	adoxq	%rdi, %r13
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%r15, %rdx
	mulxq	%rbp, %r10, %rdi
	xorl	%r15d, %r15d
	adcxq	%r10, %r13
	mulxq	%r8, %r10, %r15
	adcxq	%r10, %rsi
	adoxq	%rdi, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	%rdx, %r10
	movq	%rbp, %rdx
	mulxq	%r8, %rdi, %rbp
	addq	%rdi, %r15
	adcq	$0, %rbp
	xorl	%edi, %edi
	adcxq	%r14, %r14
.Lp448_maax_scalarmult_step2_2:
	movq	%rdx, %rdi
	movq	%rbx, %rdx
	movq	%r8, 1208(%rsp)
	mulxq	%rdx, %rbx, %r8
	adoxq	%r8, %r14
	adcxq	%rax, %rax
	movq	%rcx, %rdx
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %rax
	movq	1176(%rsp), %rcx
	adcxq	1176(%rsp), %rcx
	adoxq	%r8, %rcx
	adcxq	%r9, %r9
	movq	1168(%rsp), %rdx
	movq	%rcx, 1176(%rsp)
	mulxq	%rdx, %r8, %rcx
	adoxq	%r8, %r9
	movq	1192(%rsp), %r8
	adcxq	1192(%rsp), %r8
	adoxq	%rcx, %r8
	adcxq	%r12, %r12
	movq	1184(%rsp), %rdx
	movq	%r8, 1168(%rsp)
	mulxq	%rdx, %rcx, %r8
	adoxq	%rcx, %r12
	movq	1200(%rsp), %rcx
	adcxq	1200(%rsp), %rcx
	adoxq	%r8, %rcx
	adcxq	%r11, %r11
	movq	%r10, %rdx
	mulxq	%rdx, %r8, %r10
	adoxq	%r8, %r11
	adcxq	%r13, %r13
	adoxq	%r10, %r13
	adcxq	%rsi, %rsi
	movq	%rdi, %rdx
	mulxq	%rdx, %r8, %r10
	adoxq	%r8, %rsi
	adcxq	%r15, %r15
	adoxq	%r10, %r15
	adcxq	%rbp, %rbp
	movq	1208(%rsp), %rdx
	mulxq	%rdx, %r8, %r10
	adoxq	%r8, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %r10
	adoxq	.Lp448_maax_constant1(%rip), %r10
	addq	%rcx, %rbx
	adcq	%r11, %r14
	adcq	%r13, %rax
	movq	1176(%rsp), %r8
	adcq	%rsi, %r8
	adcq	%r15, %r9
	movq	1168(%rsp), %rdi
	adcq	%rbp, %rdi
	adcq	%r10, %r12
	movq	%r13, 1168(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r11, 1176(%rsp)
	movq	%rsi, %r11
	andq	.Lp448_maax_constant2(%rip), %r11
	addq	%r11, %r8
	adcq	%r15, %r9
	adcq	%rbp, %rdi
	adcq	%r10, %r12
	adcq	$0, %r13
	movq	%rsi, %r11
	shrdq	$32, %r15, %r11
	shrdq	$32, %rbp, %r15
	shrdq	$32, %r10, %rbp
	shrdq	$32, %rcx, %r10
	movq	%r13, 1184(%rsp)
	movq	1176(%rsp), %r13
	shrdq	$32, %r13, %rcx
	movq	%r12, 1192(%rsp)
	movq	1168(%rsp), %r12
	shrdq	$32, %r12, %r13
	shrdq	$32, %rsi, %r12
	addq	%r11, %rbx
	adcq	%r15, %r14
	adcq	%rbp, %rax
	adcq	%r10, %r8
	adcq	%rcx, %r9
	adcq	%r13, %rdi
	adcq	1192(%rsp), %r12
	movq	1184(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r10
	shlq	$32, %r10
	addq	%rcx, %rbx
	adcq	$0, %r14
	adcq	$0, %rax
	adcq	%r10, %r8
	adcq	$0, %r9
	adcq	$0, %rdi
	adcq	$0, %r12
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r10
	shlq	$32, %r10
	addq	%rcx, %rbx
	adcq	$0, %r14
	adcq	$0, %rax
	adcq	%r10, %r8
	/* t = d if swap else b */
	movq	0(%rsp), %rcx
	btq	$0, %rcx
	movq	1120(%rsp), %rcx
	cmovcq	1160(%rsp), %rcx
	movq	1112(%rsp), %r10
	cmovcq	1152(%rsp), %r10
	movq	1104(%rsp), %r11
	cmovcq	1144(%rsp), %r11
	movq	1096(%rsp), %rsi
	cmovcq	1136(%rsp), %rsi
	movq	1088(%rsp), %r13
	cmovcq	1128(%rsp), %r13
	movq	1080(%rsp), %r15
	cmovcq	1064(%rsp), %r15
	movq	1072(%rsp), %rbp
	cmovcq	1056(%rsp), %rbp
	/* bb = t^2 */
	movq	%rcx, %rdx
	movq	%r12, 1056(%rsp)
	mulxq	%r11, %rcx, %r12
	movq	%rdi, 1064(%rsp)
	movq	%r9, 1072(%rsp)
	mulxq	%r10, %rdi, %r9
	addq	%r9, %rcx
	movq	%r8, 1080(%rsp)
	mulxq	%rsi, %r9, %r8
	adcq	%r12, %r9
	movq	%rax, 1088(%rsp)
	mulxq	%r13, %r12, %rax
	adcq	%r8, %r12
	movq	%r14, 1096(%rsp)
	mulxq	%r15, %r8, %r14
	adcq	%rax, %r8
	movq	%rbx, 1104(%rsp)
	mulxq	%rbp, %rax, %rbx
	adcq	%r14, %rax
	adcq	$0, %rbx
	movq	%rdx, %r14
	movq	%r10, %rdx
	movq	%r11, 1112(%rsp)
	mulxq	%r11, %r10, %r11
	testl	%edx, %edx
	adcxq	%r10, %r9
	movq	%r9, 1120(%rsp)
	mulxq	%rsi, %r10, %r9
	adcxq	%r10, %r12
	adoxq	%r11, %r12
	mulxq	%r13, %r10, %r11
	adcxq	%r10, %r8
	adoxq	%r9, %r8
	mulxq	%r15, %r9, %r10
	adcxq	%r9, %rax
	adoxq	%r11, %rax
	mulxq	%rbp, %r9, %r11
	adcxq	%r9, %rbx
	adoxq	%r10, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r11
	adoxq	.Lp448_maax_constant1(%rip), %r11
	movq	%rdx, %r9
	movq	1112(%rsp), %rdx
	movq	%rsi, 1128(%rsp)
	mulxq	%rsi, %r10, %rsi
	testl	%edx, %edx
	adcxq	%r10, %r8
	movq	%r8, 1136(%rsp)
	mulxq	%r13, %r10, %r8
	adcxq	%r10, %rax
	adoxq	%rsi, %rax
	mulxq	%r15, %r10, %rsi
	adcxq	%r10, %rbx
	adoxq	%r8, %rbx
	mulxq	%rbp, %r8, %r10
	adcxq	%r8, %r11
	adoxq	%rsi, %r11
	adcxq	.Lp448_maax_constant1(%rip), %r10
	adoxq	.Lp448_maax_constant1(%rip), %r10
	movq	1128(%rsp), %rdx
	mulxq	%r13, %r8, %rsi
	testl	%edx, %edx
	adcxq	%r8, %rbx
	movq	%rbx, 1144(%rsp)
	mulxq	%r15, %r8, %rbx
	adcxq	%r8, %r11
	adoxq	%rsi, %r11
	mulxq	%rbp, %r8, %rsi
	adcxq	%r8, %r10
	adoxq	%rbx, %r10
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	%r13, %rdx
	mulxq	%r15, %r8, %rbx
	xorl	%r13d, %r13d
	adcxq	%r8, %r10
	mulxq	%rbp, %r8, %r13
	adcxq	%r8, %rsi
	adoxq	%rbx, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	%rdx, %r8
	movq	%r15, %rdx
	mulxq	%rbp, %rbx, %r15
	addq	%rbx, %r13
	adcq	$0, %r15
	xorl	%ebx, %ebx
	adcxq	%rdi, %rdi
.Lp448_maax_scalarmult_step2_3:
	movq	%rdx, %rbx
	movq	%r14, %rdx
	movq	%rbp, 1152(%rsp)
	mulxq	%rdx, %r14, %rbp
	adoxq	%rbp, %rdi
	adcxq	%rcx, %rcx
	movq	%r9, %rdx
	mulxq	%rdx, %r9, %rbp
	adoxq	%r9, %rcx
	movq	1120(%rsp), %r9
	adcxq	1120(%rsp), %r9
	adoxq	%rbp, %r9
	adcxq	%r12, %r12
	movq	1112(%rsp), %rdx
	movq	%r9, 1120(%rsp)
	mulxq	%rdx, %rbp, %r9
	adoxq	%rbp, %r12
	movq	1136(%rsp), %rbp
	adcxq	1136(%rsp), %rbp
	adoxq	%r9, %rbp
	adcxq	%rax, %rax
	movq	1128(%rsp), %rdx
	movq	%rbp, 1112(%rsp)
	mulxq	%rdx, %r9, %rbp
	adoxq	%r9, %rax
	movq	1144(%rsp), %r9
	adcxq	1144(%rsp), %r9
	adoxq	%rbp, %r9
	adcxq	%r11, %r11
	movq	%r8, %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r11
	adcxq	%r10, %r10
	adoxq	%rbp, %r10
	adcxq	%rsi, %rsi
	movq	%rbx, %rdx
	mulxq	%rdx, %r8, %rbx
	adoxq	%r8, %rsi
	adcxq	%r13, %r13
	adoxq	%rbx, %r13
	adcxq	%r15, %r15
	movq	1152(%rsp), %rdx
	mulxq	%rdx, %r8, %rbx
	adoxq	%r8, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	addq	%r9, %r14
	adcq	%r11, %rdi
	adcq	%r10, %rcx
	movq	1120(%rsp), %r8
	adcq	%rsi, %r8
	adcq	%r13, %r12
	movq	1112(%rsp), %rbp
	adcq	%r15, %rbp
	adcq	%rbx, %rax
	movq	%r10, 1112(%rsp)
	movl	$0x0, %r10d
	adcq	$0, %r10
	movq	%r11, 1120(%rsp)
	movq	%rsi, %r11
	andq	.Lp448_maax_constant2(%rip), %r11
	addq	%r11, %r8
	adcq	%r13, %r12
	adcq	%r15, %rbp
	adcq	%rbx, %rax
	adcq	$0, %r10
	movq	%rsi, %r11
	shrdq	$32, %r13, %r11
	shrdq	$32, %r15, %r13
	shrdq	$32, %rbx, %r15
	shrdq	$32, %r9, %rbx
	movq	%r10, 1128(%rsp)
	movq	1120(%rsp), %r10
	shrdq	$32, %r10, %r9
	movq	%rax, 1136(%rsp)
	movq	1112(%rsp), %rax
	shrdq	$32, %rax, %r10
	shrdq	$32, %rsi, %rax
	addq	%r11, %r14
	adcq	%r13, %rdi
	adcq	%r15, %rcx
	adcq	%rbx, %r8
	adcq	%r9, %r12
	adcq	%r10, %rbp
	adcq	1136(%rsp), %rax
	movq	1128(%rsp), %r9
	adcq	$0, %r9
	movq	%r9, %r10
	shlq	$32, %r10
	addq	%r9, %r14
	adcq	$0, %rdi
	adcq	$0, %rcx
	adcq	%r10, %r8
	adcq	$0, %r12
	adcq	$0, %rbp
	adcq	$0, %rax
	movl	$0x0, %r9d
	adcq	$0, %r9
	movq	%r9, %r10
	shlq	$32, %r10
	addq	%r9, %r14
	adcq	$0, %rdi
	adcq	$0, %rcx
	adcq	%r10, %r8
	/* e = aa - bb */
	movq	1104(%rsp), %r9
	subq	%r14, %r9
	movq	1096(%rsp), %r10
	sbbq	%rdi, %r10
	movq	1088(%rsp), %r11
	sbbq	%rcx, %r11
	movq	1080(%rsp), %rsi
	sbbq	%r8, %rsi
	movq	1072(%rsp), %rbx
	sbbq	%r12, %rbx
	movq	1064(%rsp), %r13
	sbbq	%rbp, %r13
	movq	1056(%rsp), %r15
	sbbq	%rax, %r15
	movq	%rax, 1112(%rsp)
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rbp, 1120(%rsp)
	movq	%rax, %rbp
	shlq	$32, %rbp
	subq	%rax, %r9
	sbbq	$0, %r10
	sbbq	$0, %r11
	sbbq	%rbp, %rsi
	sbbq	$0, %rbx
	sbbq	$0, %r13
	sbbq	$0, %r15
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %rbp
	shlq	$32, %rbp
	subq	%rax, %r9
	sbbq	$0, %r10
	sbbq	$0, %r11
	sbbq	%rbp, %rsi
	/* h = bb + 39082 e */
	movl	$0x98aa, %edx
	mulxq	%r9, %rax, %rbp
	testl	%edx, %edx
	adcxq	%r14, %rax
	movq	%r10, 1128(%rsp)
	movq	%r9, 1136(%rsp)
	mulxq	%r10, %r10, %r9
	adcxq	%rdi, %r10
	adoxq	%rbp, %r10
	movq	%r11, 1144(%rsp)
	mulxq	%r11, %rbp, %r11
	adcxq	%rcx, %rbp
	adoxq	%r9, %rbp
	movq	%rsi, 1152(%rsp)
	mulxq	%rsi, %r9, %rsi
	adcxq	%r8, %r9
	adoxq	%r11, %r9
	movq	%rbx, 1160(%rsp)
	mulxq	%rbx, %r11, %rbx
	adcxq	%r12, %r11
	adoxq	%rsi, %r11
	movq	%r13, 1168(%rsp)
	mulxq	%r13, %rsi, %r13
	adcxq	1120(%rsp), %rsi
	adoxq	%rbx, %rsi
	movq	%r15, 1176(%rsp)
	mulxq	%r15, %rbx, %r15
	adcxq	1112(%rsp), %rbx
	adoxq	%r13, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	%r15, %r13
	shlq	$32, %r13
	addq	%r15, %rax
	adcq	$0, %r10
	adcq	$0, %rbp
	adcq	%r13, %r9
	adcq	$0, %r11
	adcq	$0, %rsi
	adcq	$0, %rbx
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r13, %r15
	shlq	$32, %r15
	addq	%r13, %rax
	adcq	$0, %r10
	adcq	$0, %rbp
	adcq	%r15, %r9
	/* X2 = aa * bb */
	movq	1104(%rsp), %rdx
	mulxq	%rdi, %r13, %r15
	movq	%rbx, 1184(%rsp)
	movq	%rsi, 1192(%rsp)
	mulxq	%r14, %rbx, %rsi
	addq	%rsi, %r13
	movq	%r11, 1200(%rsp)
	mulxq	%rcx, %rsi, %r11
	adcq	%r15, %rsi
	movq	%r9, 1208(%rsp)
	mulxq	%r8, %r15, %r9
	adcq	%r11, %r15
	movq	%rbp, 1216(%rsp)
	mulxq	%r12, %r11, %rbp
	adcq	%r9, %r11
	movq	%rax, 1224(%rsp)
	mulxq	1120(%rsp), %r9, %rax
	adcq	%rbp, %r9
	movq	%r10, 1232(%rsp)
	mulxq	1112(%rsp), %rbp, %r10
	adcq	%rax, %rbp
	adcq	$0, %r10
	movq	1096(%rsp), %rdx
	movq	%rbx, 1104(%rsp)
	mulxq	%r14, %rax, %rbx
	testl	%edx, %edx
	adcxq	%rax, %r13
	movq	%r13, 1240(%rsp)
	mulxq	%rdi, %rax, %r13
	adcxq	%rax, %rsi
	adoxq	%rbx, %rsi
	mulxq	%rcx, %rax, %rbx
	adcxq	%rax, %r15
	adoxq	%r13, %r15
	mulxq	%r8, %rax, %r13
	adcxq	%rax, %r11
	adoxq	%rbx, %r11
	mulxq	%r12, %rax, %rbx
	adcxq	%rax, %r9
	adoxq	%r13, %r9
	mulxq	1120(%rsp), %rax, %r13
	adcxq	%rax, %rbp
	adoxq	%rbx, %rbp
	mulxq	1112(%rsp), %rax, %rbx
	adcxq	%rax, %r10
	adoxq	%r13, %r10
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	1088(%rsp), %rdx
	mulxq	%r14, %rax, %r13
	testl	%edx, %edx
	adcxq	%rax, %rsi
	movq	%rsi, 1096(%rsp)
	mulxq	%rdi, %rax, %rsi
	adcxq	%rax, %r15
	adoxq	%r13, %r15
	mulxq	%rcx, %rax, %r13
	adcxq	%rax, %r11
	adoxq	%rsi, %r11
	mulxq	%r8, %rax, %rsi
	adcxq	%rax, %r9
	adoxq	%r13, %r9
	mulxq	%r12, %rax, %r13
	adcxq	%rax, %rbp
	adoxq	%rsi, %rbp
	mulxq	1120(%rsp), %rax, %rsi
	adcxq	%rax, %r10
	adoxq	%r13, %r10
	mulxq	1112(%rsp), %rax, %r13
	adcxq	%rax, %rbx
	adoxq	%rsi, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1080(%rsp), %rdx
	mulxq	%r14, %rax, %rsi
	testl	%edx, %edx
	adcxq	%rax, %r15
	movq	%rdi, 1088(%rsp)
	mulxq	%rdi, %rax, %rdi
	adcxq	%rax, %r11
	adoxq	%rsi, %r11
	mulxq	%rcx, %rax, %rsi
	adcxq	%rax, %r9
	adoxq	%rdi, %r9
	mulxq	%r8, %rax, %rdi
	adcxq	%rax, %rbp
	adoxq	%rsi, %rbp
	mulxq	%r12, %rax, %rsi
	adcxq	%rax, %r10
	adoxq	%rdi, %r10
	mulxq	1120(%rsp), %rax, %rdi
	adcxq	%rax, %rbx
	adoxq	%rsi, %rbx
	mulxq	1112(%rsp), %rax, %rsi
	adcxq	%rax, %r13
	adoxq	%rdi, %r13
	adcxq	.Lp448_maax_constant1(%rip), %rsi
	adoxq	.Lp448_maax_constant1(%rip), %rsi
	movq	1072(%rsp), %rdx
	mulxq	%r14, %rax, %rdi
	testl	%edx, %edx
	adcxq	%rax, %r11
	movq	%r14, 1080(%rsp)
	mulxq	1088(%rsp), %rax, %r14
	adcxq	%rax, %r9
	adoxq	%rdi, %r9
	mulxq	%rcx, %rax, %rdi
	adcxq	%rax, %rbp
	adoxq	%r14, %rbp
	mulxq	%r8, %rax, %r14
	adcxq	%rax, %r10
	adoxq	%rdi, %r10
	mulxq	%r12, %rax, %rdi
	adcxq	%rax, %rbx
	adoxq	%r14, %rbx
	mulxq	1120(%rsp), %rax, %r14
	adcxq	%rax, %r13
	adoxq	%rdi, %r13
	mulxq	1112(%rsp), %rax, %rdi
	adcxq	%rax, %rsi
	adoxq	%r14, %rsi
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	movq	1064(%rsp), %rdx
	mulxq	1080(%rsp), %rax, %r14
	testl	%edx, %edx
	adcxq	%rax, %r9
	movq	%r9, 1072(%rsp)
	mulxq	1088(%rsp), %rax, %r9
	adcxq	%rax, %rbp
	adoxq	%r14, %rbp
	mulxq	%rcx, %rax, %r14
	adcxq	%rax, %r10
	adoxq	%r9, %r10
	mulxq	%r8, %rax, %r9
	adcxq	%rax, %rbx
	adoxq	%r14, %rbx
	mulxq	%r12, %rax, %r14
	adcxq	%rax, %r13
	adoxq	%r9, %r13
	mulxq	1120(%rsp), %rax, %r9
	adcxq	%rax, %rsi
	adoxq	%r14, %rsi
	mulxq	1112(%rsp), %rax, %r14
	adcxq	%rax, %rdi
	adoxq	%r9, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
.Lp448_maax_scalarmult_step2_4:
	movq	1056(%rsp), %rdx
	mulxq	1080(%rsp), %rax, %r9
	testl	%edx, %edx
	adcxq	%rax, %rbp
	movq	%rbp, 1064(%rsp)
	mulxq	1088(%rsp), %rax, %rbp
	adcxq	%rax, %r10
	adoxq	%r9, %r10
	mulxq	%rcx, %rax, %rcx
	adcxq	%rax, %rbx
	adoxq	%rbp, %rbx
	mulxq	%r8, %rax, %r8
	adcxq	%rax, %r13
	adoxq	%rcx, %r13
	mulxq	%r12, %rax, %rcx
	adcxq	%rax, %rsi
	adoxq	%r8, %rsi
	mulxq	1120(%rsp), %rax, %r8
	adcxq	%rax, %rdi
	adoxq	%rcx, %rdi
	mulxq	1112(%rsp), %rax, %rcx
	adcxq	%rax, %r14
	adoxq	%r8, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rcx
	adoxq	.Lp448_maax_constant1(%rip), %rcx
	movq	1104(%rsp), %rax
	addq	%r10, %rax
	movq	1240(%rsp), %r8
	adcq	%rbx, %r8
	movq	1096(%rsp), %r9
	adcq	%r13, %r9
	adcq	%rsi, %r15
	adcq	%rdi, %r11
	movq	1072(%rsp), %r12
	adcq	%r14, %r12
	movq	1064(%rsp), %rbp
	adcq	%rcx, %rbp
	movq	%r13, 1056(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%rbx, 1064(%rsp)
	movq	%rsi, %rbx
	andq	.Lp448_maax_constant2(%rip), %rbx
	addq	%rbx, %r15
	adcq	%rdi, %r11
	adcq	%r14, %r12
	adcq	%rcx, %rbp
	adcq	$0, %r13
	movq	%rsi, %rbx
	shrdq	$32, %rdi, %rbx
	shrdq	$32, %r14, %rdi
	shrdq	$32, %rcx, %r14
	shrdq	$32, %r10, %rcx
	movq	%r13, 1072(%rsp)
	movq	1064(%rsp), %r13
	shrdq	$32, %r13, %r10
	movq	%rbp, 1080(%rsp)
	movq	1056(%rsp), %rbp
	shrdq	$32, %rbp, %r13
	shrdq	$32, %rsi, %rbp
	addq	%rbx, %rax
	adcq	%rdi, %r8
	adcq	%r14, %r9
	adcq	%rcx, %r15
	adcq	%r10, %r11
	adcq	%r13, %r12
	adcq	1080(%rsp), %rbp
	movq	1072(%rsp), %rcx
	adcq	$0, %rcx
	movq	%rcx, %r10
	shlq	$32, %r10
	addq	%rcx, %rax
	adcq	$0, %r8
	adcq	$0, %r9
	adcq	%r10, %r15
	adcq	$0, %r11
	adcq	$0, %r12
	adcq	$0, %rbp
	movl	$0x0, %ecx
	adcq	$0, %rcx
	movq	%rcx, %r10
	shlq	$32, %r10
	addq	%rcx, %rax
	adcq	$0, %r8
	adcq	$0, %r9
	adcq	%r10, %r15
	movq	%rax, 8(%rsp)
	movq	%r8, 16(%rsp)
	movq	%r9, 24(%rsp)
	movq	%r15, 32(%rsp)
	movq	%r11, 40(%rsp)
	movq	%r12, 48(%rsp)
	movq	%rbp, 56(%rsp)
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
	mulxq	1224(%rsp), %rdi, %r12
	xorl	%r13d, %r13d
	adcxq	%rdi, %rax
	mulxq	1232(%rsp), %rdi, %r13
	adcxq	%rdi, %r9
	adoxq	%r12, %r9
	mulxq	1216(%rsp), %rdi, %r12
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	1208(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r12, %r10
	mulxq	1200(%rsp), %rdi, %r12
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	1192(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r12, %rsi
	mulxq	1184(%rsp), %rdi, %r12
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	1144(%rsp), %rdx
	mulxq	1224(%rsp), %rdi, %r13
	xorl	%r14d, %r14d
	adcxq	%rdi, %r9
	mulxq	1232(%rsp), %rdi, %r14
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	1216(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	1208(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	1200(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	1192(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	mulxq	1184(%rsp), %rdi, %r13
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	1152(%rsp), %rdx
	mulxq	1224(%rsp), %rdi, %r14
	xorl	%r15d, %r15d
	adcxq	%rdi, %rcx
	mulxq	1232(%rsp), %rdi, %r15
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	1216(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	1208(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	1200(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	1192(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	mulxq	1184(%rsp), %rdi, %r14
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	1160(%rsp), %rdx
	mulxq	1224(%rsp), %rdi, %r15
	xorl	%ebp, %ebp
	adcxq	%rdi, %r10
	mulxq	1232(%rsp), %rdi, %rbp
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	1216(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	1208(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	1200(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%rbp, %r12
	mulxq	1192(%rsp), %rdi, %rbp
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	mulxq	1184(%rsp), %rdi, %r15
	adcxq	%rdi, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	1168(%rsp), %rdx
	mulxq	1224(%rsp), %rdi, %rbp
	testl	%edx, %edx
	adcxq	%rdi, %r11
	movq	%r11, 1056(%rsp)
	mulxq	1232(%rsp), %rdi, %r11
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	1216(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r11, %rbx
	mulxq	1208(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rbp, %r12
	mulxq	1200(%rsp), %r11, %rbp
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	1192(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rbp, %r14
	mulxq	1184(%rsp), %r11, %rbp
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	movq	1176(%rsp), %rdx
	mulxq	1224(%rsp), %r11, %rdi
	testl	%edx, %edx
	adcxq	%r11, %rsi
	movq	%rsi, 1064(%rsp)
	mulxq	1232(%rsp), %r11, %rsi
	adcxq	%r11, %rbx
	adoxq	%rdi, %rbx
	mulxq	1216(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rsi, %r12
	mulxq	1208(%rsp), %r11, %rsi
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	1200(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rsi, %r14
	mulxq	1192(%rsp), %r11, %rsi
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	mulxq	1184(%rsp), %r11, %rdi
	adcxq	%r11, %rbp
	adoxq	%rsi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%r13, %r9
	adcq	%r14, %rcx
	adcq	%r15, %r10
	movq	1056(%rsp), %r11
	adcq	%rbp, %r11
	movq	1064(%rsp), %rsi
	adcq	%rdi, %rsi
	movq	%r13, 1056(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r12, 1064(%rsp)
	movq	%r14, %r12
	andq	.Lp448_maax_constant2(%rip), %r12
	addq	%r12, %rcx
	adcq	%r15, %r10
	adcq	%rbp, %r11
	adcq	%rdi, %rsi
	adcq	$0, %r13
	movq	%r14, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %rbp, %r15
	shrdq	$32, %rdi, %rbp
	shrdq	$32, %rbx, %rdi
	movq	%r13, 1072(%rsp)
	movq	1064(%rsp), %r13
	shrdq	$32, %r13, %rbx
	movq	%rsi, 1080(%rsp)
	movq	1056(%rsp), %rsi
	shrdq	$32, %rsi, %r13
	shrdq	$32, %r14, %rsi
	addq	%r12, %r8
	adcq	%r15, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%rbx, %r10
	adcq	%r13, %r11
	adcq	1080(%rsp), %rsi
	movq	1072(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rbx, %rcx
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
	movq	%r8, 64(%rsp)
	movq	%rax, 72(%rsp)
	movq	%r9, 80(%rsp)
	movq	%rcx, 88(%rsp)
	movq	%r10, 96(%rsp)
	movq	%r11, 104(%rsp)
	movq	%rsi, 112(%rsp)
.Lp448_maax_scalarmult_step2_end:
	subq	$1, 352(%rsp)
	jnc	.Lp448_maax_scalarmult_loop2
.Lp448_maax_scalarmult_step3:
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
.Lp448_maax_scalarmult_step3_end:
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
	call	.Lp448_maax_scalarmult_square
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
	call	.Lp448_maax_scalarmult_multiply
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
	call	.Lp448_maax_scalarmult_square
	call	.Lp448_maax_scalarmult_square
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
	call	.Lp448_maax_scalarmult_multiply
	call	.Lp448_maax_scalarmult_square
	call	.Lp448_maax_scalarmult_square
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
	call	.Lp448_maax_scalarmult_multiply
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
.Lp448_maax_scalarmult_loop3:
	call	.Lp448_maax_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_maax_scalarmult_loop3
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
	call	.Lp448_maax_scalarmult_multiply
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
	call	.Lp448_maax_scalarmult_square
	call	.Lp448_maax_scalarmult_square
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
	call	.Lp448_maax_scalarmult_multiply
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
.Lp448_maax_scalarmult_loop4:
	call	.Lp448_maax_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_maax_scalarmult_loop4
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
	call	.Lp448_maax_scalarmult_multiply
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
.Lp448_maax_scalarmult_loop5:
	call	.Lp448_maax_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_maax_scalarmult_loop5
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
	call	.Lp448_maax_scalarmult_multiply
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
.Lp448_maax_scalarmult_loop6:
	call	.Lp448_maax_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_maax_scalarmult_loop6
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
	call	.Lp448_maax_scalarmult_multiply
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
.Lp448_maax_scalarmult_loop7:
	call	.Lp448_maax_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_maax_scalarmult_loop7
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
	call	.Lp448_maax_scalarmult_multiply
	movq	$13, 488(%rsp)
.Lp448_maax_scalarmult_loop8:
	call	.Lp448_maax_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_maax_scalarmult_loop8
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
	call	.Lp448_maax_scalarmult_multiply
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
	call	.Lp448_maax_scalarmult_square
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
	call	.Lp448_maax_scalarmult_multiply
	movq	$222, 488(%rsp)
.Lp448_maax_scalarmult_loop9:
	call	.Lp448_maax_scalarmult_square
	subq	$1, 488(%rsp)
	jnc	.Lp448_maax_scalarmult_loop9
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
	call	.Lp448_maax_scalarmult_multiply
	call	.Lp448_maax_scalarmult_square
	call	.Lp448_maax_scalarmult_square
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
	call	.Lp448_maax_scalarmult_multiply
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
	call	.Lp448_maax_scalarmult_multiply
.Lp448_maax_scalarmult_step6:
	/* out = the least residue of X2 / Z2 */
	movq	376(%rsp), %rax
	subq	$-1, %rax
	movq	384(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	392(%rsp), %r8
	sbbq	$-1, %r8
	movq	400(%rsp), %r9
	sbbq	.Lp448_maax_constant0(%rip), %r9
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
.Lp448_maax_scalarmult_step6_end:
	addq	$1368, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_maax_scalarmult_square:
.Lp448_maax_scalarmult_step4:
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
	mulxq	400(%rsp), %rsi, %rbx
	testl	%edx, %edx
	adcxq	%rsi, %r9
	mulxq	408(%rsp), %rsi, %r12
	adcxq	%rsi, %rcx
	adoxq	%rbx, %rcx
	mulxq	416(%rsp), %rsi, %rbx
	adcxq	%rsi, %r10
	adoxq	%r12, %r10
	mulxq	424(%rsp), %rsi, %r12
	adcxq	%rsi, %r11
	adoxq	%rbx, %r11
	mulxq	432(%rsp), %rsi, %rbx
	adcxq	%rsi, %rdi
	adoxq	%r12, %rdi
	adcxq	.Lp448_maax_constant1(%rip), %rbx
	adoxq	.Lp448_maax_constant1(%rip), %rbx
	movq	400(%rsp), %rdx
	mulxq	408(%rsp), %rsi, %r12
	testl	%edx, %edx
	adcxq	%rsi, %r10
	mulxq	416(%rsp), %rsi, %r13
	adcxq	%rsi, %r11
	adoxq	%r12, %r11
	mulxq	424(%rsp), %rsi, %r12
	adcxq	%rsi, %rdi
	adoxq	%r13, %rdi
	mulxq	432(%rsp), %rsi, %r13
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	408(%rsp), %rdx
	mulxq	416(%rsp), %rsi, %r12
	testl	%edx, %edx
	adcxq	%rsi, %rdi
	mulxq	424(%rsp), %rsi, %r14
	adcxq	%rsi, %rbx
	adoxq	%r12, %rbx
	mulxq	432(%rsp), %rsi, %r12
	adcxq	%rsi, %r13
	adoxq	%r14, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	416(%rsp), %rdx
	mulxq	424(%rsp), %rsi, %r14
	testl	%edx, %edx
	adcxq	%rsi, %r13
	mulxq	432(%rsp), %rsi, %r15
	adcxq	%rsi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	424(%rsp), %rdx
	mulxq	432(%rsp), %rsi, %r14
	addq	%rsi, %r15
	adcq	$0, %r14
	xorl	%esi, %esi
	adcxq	%r8, %r8
	movq	384(%rsp), %rdx
	mulxq	%rdx, %rsi, %rbp
	adoxq	%rbp, %r8
	adcxq	%rax, %rax
	movq	392(%rsp), %rdx
	movq	%r8, 1064(%rsp)
	mulxq	%rdx, %rbp, %r8
	adoxq	%rbp, %rax
	adcxq	%r9, %r9
	adoxq	%r8, %r9
	adcxq	%rcx, %rcx
	movq	400(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rcx
	adcxq	%r10, %r10
	adoxq	%rbp, %r10
	adcxq	%r11, %r11
	movq	408(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r11
	adcxq	%rdi, %rdi
	adoxq	%rbp, %rdi
	adcxq	%rbx, %rbx
	movq	416(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %rbx
	adcxq	%r13, %r13
	adoxq	%rbp, %r13
	adcxq	%r12, %r12
	movq	424(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r12
	adcxq	%r15, %r15
	adoxq	%rbp, %r15
	adcxq	%r14, %r14
	movq	432(%rsp), %rdx
	mulxq	%rdx, %r8, %rbp
	adoxq	%r8, %r14
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	addq	%rdi, %rsi
	movq	1064(%rsp), %r8
	adcq	%rbx, %r8
	adcq	%r13, %rax
	adcq	%r12, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	movq	%r13, 1064(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%rbx, 1072(%rsp)
	movq	%r12, %rbx
	andq	.Lp448_maax_constant2(%rip), %rbx
	addq	%rbx, %r9
	adcq	%r15, %rcx
	adcq	%r14, %r10
	adcq	%rbp, %r11
	adcq	$0, %r13
	movq	%r12, %rbx
	shrdq	$32, %r15, %rbx
	shrdq	$32, %r14, %r15
	shrdq	$32, %rbp, %r14
	shrdq	$32, %rdi, %rbp
	movq	%r13, 1080(%rsp)
	movq	1072(%rsp), %r13
	shrdq	$32, %r13, %rdi
	movq	%r11, 1088(%rsp)
	movq	1064(%rsp), %r11
	shrdq	$32, %r11, %r13
	shrdq	$32, %r12, %r11
	addq	%rbx, %rsi
	adcq	%r15, %r8
	adcq	%r14, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%r13, %r10
	adcq	1088(%rsp), %r11
	movq	1080(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	adcq	$0, %rcx
	adcq	$0, %r10
	adcq	$0, %r11
	movl	$0x0, %edi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %rsi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	%rbx, %r9
	movq	%rsi, 384(%rsp)
	movq	%r8, 392(%rsp)
	movq	%rax, 400(%rsp)
	movq	%r9, 408(%rsp)
	movq	%rcx, 416(%rsp)
	movq	%r10, 424(%rsp)
	movq	%r11, 432(%rsp)
.Lp448_maax_scalarmult_step4_end:
	ret
	.p2align	6
.Lp448_maax_scalarmult_multiply:
.Lp448_maax_scalarmult_step5:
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
	mulxq	440(%rsp), %rdi, %r12
	testl	%edx, %edx
	adcxq	%rdi, %rax
	mulxq	448(%rsp), %rdi, %r13
	adcxq	%rdi, %r9
	adoxq	%r12, %r9
	mulxq	456(%rsp), %rdi, %r12
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	464(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r12, %r10
	mulxq	472(%rsp), %rdi, %r12
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	480(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r12, %rsi
	mulxq	488(%rsp), %rdi, %r12
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	adcxq	.Lp448_maax_constant1(%rip), %r12
	adoxq	.Lp448_maax_constant1(%rip), %r12
	movq	400(%rsp), %rdx
	mulxq	440(%rsp), %rdi, %r13
	testl	%edx, %edx
	adcxq	%rdi, %r9
	mulxq	448(%rsp), %rdi, %r14
	adcxq	%rdi, %rcx
	adoxq	%r13, %rcx
	mulxq	456(%rsp), %rdi, %r13
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	464(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r13, %r11
	mulxq	472(%rsp), %rdi, %r13
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	480(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r13, %rbx
	mulxq	488(%rsp), %rdi, %r13
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	adcxq	.Lp448_maax_constant1(%rip), %r13
	adoxq	.Lp448_maax_constant1(%rip), %r13
	movq	408(%rsp), %rdx
	mulxq	440(%rsp), %rdi, %r14
	testl	%edx, %edx
	adcxq	%rdi, %rcx
	mulxq	448(%rsp), %rdi, %r15
	adcxq	%rdi, %r10
	adoxq	%r14, %r10
	mulxq	456(%rsp), %rdi, %r14
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	464(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%r14, %rsi
	mulxq	472(%rsp), %rdi, %r14
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	480(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%r14, %r12
	mulxq	488(%rsp), %rdi, %r14
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	adcxq	.Lp448_maax_constant1(%rip), %r14
	adoxq	.Lp448_maax_constant1(%rip), %r14
	movq	416(%rsp), %rdx
	mulxq	440(%rsp), %rdi, %r15
	testl	%edx, %edx
	adcxq	%rdi, %r10
	mulxq	448(%rsp), %rdi, %rbp
	adcxq	%rdi, %r11
	adoxq	%r15, %r11
	mulxq	456(%rsp), %rdi, %r15
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	464(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r15, %rbx
	mulxq	472(%rsp), %rdi, %r15
	adcxq	%rdi, %r12
	adoxq	%rbp, %r12
	mulxq	480(%rsp), %rdi, %rbp
	adcxq	%rdi, %r13
	adoxq	%r15, %r13
	mulxq	488(%rsp), %rdi, %r15
	adcxq	%rdi, %r14
	adoxq	%rbp, %r14
	adcxq	.Lp448_maax_constant1(%rip), %r15
	adoxq	.Lp448_maax_constant1(%rip), %r15
	movq	424(%rsp), %rdx
	mulxq	440(%rsp), %rdi, %rbp
	testl	%edx, %edx
	adcxq	%rdi, %r11
	movq	%r11, 1064(%rsp)
	mulxq	448(%rsp), %rdi, %r11
	adcxq	%rdi, %rsi
	adoxq	%rbp, %rsi
	mulxq	456(%rsp), %rdi, %rbp
	adcxq	%rdi, %rbx
	adoxq	%r11, %rbx
	mulxq	464(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rbp, %r12
	mulxq	472(%rsp), %r11, %rbp
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	480(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rbp, %r14
	mulxq	488(%rsp), %r11, %rbp
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	adcxq	.Lp448_maax_constant1(%rip), %rbp
	adoxq	.Lp448_maax_constant1(%rip), %rbp
	movq	432(%rsp), %rdx
	mulxq	440(%rsp), %r11, %rdi
	testl	%edx, %edx
	adcxq	%r11, %rsi
	movq	%rsi, 1072(%rsp)
	mulxq	448(%rsp), %r11, %rsi
	adcxq	%r11, %rbx
	adoxq	%rdi, %rbx
	mulxq	456(%rsp), %r11, %rdi
	adcxq	%r11, %r12
	adoxq	%rsi, %r12
	mulxq	464(%rsp), %r11, %rsi
	adcxq	%r11, %r13
	adoxq	%rdi, %r13
	mulxq	472(%rsp), %r11, %rdi
	adcxq	%r11, %r14
	adoxq	%rsi, %r14
	mulxq	480(%rsp), %r11, %rsi
	adcxq	%r11, %r15
	adoxq	%rdi, %r15
	mulxq	488(%rsp), %r11, %rdi
	adcxq	%r11, %rbp
	adoxq	%rsi, %rbp
	adcxq	.Lp448_maax_constant1(%rip), %rdi
	adoxq	.Lp448_maax_constant1(%rip), %rdi
	addq	%rbx, %r8
	adcq	%r12, %rax
	adcq	%r13, %r9
	adcq	%r14, %rcx
	adcq	%r15, %r10
	movq	1064(%rsp), %r11
	adcq	%rbp, %r11
	movq	1072(%rsp), %rsi
	adcq	%rdi, %rsi
	movq	%r13, 1064(%rsp)
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	%r12, 1072(%rsp)
	movq	%r14, %r12
	andq	.Lp448_maax_constant2(%rip), %r12
	addq	%r12, %rcx
	adcq	%r15, %r10
	adcq	%rbp, %r11
	adcq	%rdi, %rsi
	adcq	$0, %r13
	movq	%r14, %r12
	shrdq	$32, %r15, %r12
	shrdq	$32, %rbp, %r15
	shrdq	$32, %rdi, %rbp
	shrdq	$32, %rbx, %rdi
	movq	%r13, 1080(%rsp)
	movq	1072(%rsp), %r13
	shrdq	$32, %r13, %rbx
	movq	%rsi, 1088(%rsp)
	movq	1064(%rsp), %rsi
	shrdq	$32, %rsi, %r13
	shrdq	$32, %r14, %rsi
	addq	%r12, %r8
	adcq	%r15, %rax
	adcq	%rbp, %r9
	adcq	%rdi, %rcx
	adcq	%rbx, %r10
	adcq	%r13, %r11
	adcq	1088(%rsp), %rsi
	movq	1080(%rsp), %rdi
	adcq	$0, %rdi
	movq	%rdi, %rbx
	shlq	$32, %rbx
	addq	%rdi, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	%rbx, %rcx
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
	movq	%r8, 384(%rsp)
	movq	%rax, 392(%rsp)
	movq	%r9, 400(%rsp)
	movq	%rcx, 408(%rsp)
	movq	%r10, 416(%rsp)
	movq	%r11, 424(%rsp)
	movq	%rsi, 432(%rsp)
.Lp448_maax_scalarmult_step5_end:
	ret
	.size	p448_maax_scalarmult, . - p448_maax_scalarmult

	.section .rodata
	.p2align 5
.Lp448_maax_constant0:
	.quad	0xfffffffeffffffff
.Lp448_maax_constant1:
	.quad	0x0000000000000000
.Lp448_maax_constant2:
	.quad	0xffffffff00000000
.Lp448_maax_constant3:
	.quad	0x8000000000000000

	.section .note.GNU-stack, "", @progbits
