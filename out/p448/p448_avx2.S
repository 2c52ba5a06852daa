/* Generated and proved by limbsmith 0.1.0 from p448. Licence: MIT-0.
 *
 * p = 2^448 - 2^224 - 1
 * Curve: y^2 = x^3 + 156326 x^2 + x, base u = 5, cofactor 4
 * Needs: x86-64, BMI2, AVX2; System V calling convention.
 * layout(avx2, Unsaturated([28] * 16), multiply=karatsuba(8, 8), reduce=side_by_side(carry(0, to=8), carry(8,
 * to=16)) + side_by_side(carry(8), carry(0)))
 * Bounds proved with Z3 first: Nath, Theorem 5.1; canonical form; carries; short folds; the spec's chain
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

	.text

/* void p448_avx2_from_bytes_x4(uint64_t *r, const uint8_t *in)
 * r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted.
 * r in rdi, in in rsi; 104 bytes of stack.
 */
	.globl	p448_avx2_from_bytes_x4
	.type	p448_avx2_from_bytes_x4, @function
	.p2align 6
p448_avx2_from_bytes_x4:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$56, %rsp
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
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_avx2_from_bytes_x4, . - p448_avx2_from_bytes_x4

/* void p448_avx2_to_bytes_x4(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi; 240 bytes of stack.
 */
	.globl	p448_avx2_to_bytes_x4
	.type	p448_avx2_to_bytes_x4, @function
	.p2align 6
p448_avx2_to_bytes_x4:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$192, %rsp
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
	sbbq	.Lp448_avx2_constant0(%rip), %r14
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
	sbbq	.Lp448_avx2_constant0(%rip), %r14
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
	sbbq	.Lp448_avx2_constant0(%rip), %r14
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
	sbbq	.Lp448_avx2_constant0(%rip), %r13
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
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p448_avx2_to_bytes_x4, . - p448_avx2_to_bytes_x4

/* void p448_avx2_add_x4(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx; 128 bytes of stack.
 */
	.globl	p448_avx2_add_x4
	.type	p448_avx2_add_x4, @function
	.p2align 6
p448_avx2_add_x4:
	pushq	%rbp
	movq	%rsp, %rbp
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
	vpand	.Lp448_avx2_constant1(%rip), %ymm1, %ymm15
	vmovdqu	%ymm0, 32(%rsp)
	vpsrlq	$28, %ymm0, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	vpand	.Lp448_avx2_constant1(%rip), %ymm2, %ymm15
	vpsrlq	$28, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm15, %ymm1
	vpand	.Lp448_avx2_constant1(%rip), %ymm3, %ymm15
	vpsrlq	$28, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vpand	.Lp448_avx2_constant1(%rip), %ymm4, %ymm15
	vpsrlq	$28, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm15, %ymm3
	vpand	.Lp448_avx2_constant1(%rip), %ymm5, %ymm15
	vpsrlq	$28, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm15, %ymm4
	vpand	.Lp448_avx2_constant1(%rip), %ymm6, %ymm15
	vpsrlq	$28, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm15, %ymm5
	vpand	.Lp448_avx2_constant1(%rip), %ymm7, %ymm15
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm15, %ymm6
	vpand	.Lp448_avx2_constant1(%rip), %ymm8, %ymm15
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm15, %ymm7
	vpand	.Lp448_avx2_constant1(%rip), %ymm9, %ymm15
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm15, %ymm8
	vpand	.Lp448_avx2_constant1(%rip), %ymm10, %ymm15
	vpsrlq	$28, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm15, %ymm9
	vpand	.Lp448_avx2_constant1(%rip), %ymm11, %ymm15
	vpsrlq	$28, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm15, %ymm10
	vpand	.Lp448_avx2_constant1(%rip), %ymm12, %ymm15
	vpsrlq	$28, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm15, %ymm11
	vpand	.Lp448_avx2_constant1(%rip), %ymm13, %ymm15
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpand	.Lp448_avx2_constant1(%rip), %ymm14, %ymm15
	vpsrlq	$28, %ymm13, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm15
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
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.size	p448_avx2_add_x4, . - p448_avx2_add_x4

/* void p448_avx2_sub_x4(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx; 128 bytes of stack.
 */
	.globl	p448_avx2_sub_x4
	.type	p448_avx2_sub_x4, @function
	.p2align 6
p448_avx2_sub_x4:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$96, %rsp
	/* r = a - b */
	vmovdqu	.Lp448_avx2_constant2(%rip), %ymm0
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
	vpaddq	.Lp448_avx2_constant3(%rip), %ymm9, %ymm9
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
	vpand	.Lp448_avx2_constant1(%rip), %ymm2, %ymm0
	vmovdqu	%ymm1, 32(%rsp)
	vpsrlq	$28, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm0, %ymm0
	vpand	.Lp448_avx2_constant1(%rip), %ymm3, %ymm1
	vpsrlq	$28, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm1, %ymm1
	vpand	.Lp448_avx2_constant1(%rip), %ymm4, %ymm2
	vpsrlq	$28, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm2, %ymm2
	vpand	.Lp448_avx2_constant1(%rip), %ymm5, %ymm3
	vpsrlq	$28, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vpand	.Lp448_avx2_constant1(%rip), %ymm6, %ymm4
	vpsrlq	$28, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpand	.Lp448_avx2_constant1(%rip), %ymm7, %ymm5
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpand	.Lp448_avx2_constant1(%rip), %ymm8, %ymm6
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpand	.Lp448_avx2_constant1(%rip), %ymm9, %ymm7
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpand	.Lp448_avx2_constant1(%rip), %ymm10, %ymm8
	vpsrlq	$28, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpand	.Lp448_avx2_constant1(%rip), %ymm11, %ymm9
	vpsrlq	$28, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpand	.Lp448_avx2_constant1(%rip), %ymm12, %ymm10
	vpsrlq	$28, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vpand	.Lp448_avx2_constant1(%rip), %ymm13, %ymm11
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpand	.Lp448_avx2_constant1(%rip), %ymm14, %ymm12
	vpsrlq	$28, %ymm13, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpand	.Lp448_avx2_constant1(%rip), %ymm15, %ymm13
	vpsrlq	$28, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm14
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
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.size	p448_avx2_sub_x4, . - p448_avx2_sub_x4

/* void p448_avx2_neg_x4(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi; 128 bytes of stack.
 */
	.globl	p448_avx2_neg_x4
	.type	p448_avx2_neg_x4, @function
	.p2align 6
p448_avx2_neg_x4:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$96, %rsp
	/* r = - a */
	vmovdqu	.Lp448_avx2_constant2(%rip), %ymm0
	vpsubq	32(%rsi), %ymm0, %ymm1
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm2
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
	vmovdqu	.Lp448_avx2_constant3(%rip), %ymm11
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
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.size	p448_avx2_neg_x4, . - p448_avx2_neg_x4

/* void p448_avx2_mul_x4(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx; 1120 bytes of stack.
 */
	.globl	p448_avx2_mul_x4
	.type	p448_avx2_mul_x4, @function
	.p2align 6
p448_avx2_mul_x4:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$1088, %rsp
	/* r = a * b */
	vmovdqu	0(%rsi), %ymm0
	vmovdqu	32(%rdx), %ymm1
	vpmuludq	%ymm1, %ymm0, %ymm2
	vmovdqu	32(%rsi), %ymm3
	vpmuludq	0(%rdx), %ymm3, %ymm4
	vpaddq	%ymm4, %ymm2, %ymm2
	vmovdqu	64(%rdx), %ymm4
	vpmuludq	%ymm4, %ymm0, %ymm5
	vpmuludq	%ymm1, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu	96(%rdx), %ymm6
	vpmuludq	%ymm6, %ymm0, %ymm7
	vpmuludq	%ymm4, %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vmovdqu	128(%rdx), %ymm8
	vpmuludq	%ymm8, %ymm0, %ymm9
	vpmuludq	%ymm6, %ymm3, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	160(%rdx), %ymm10
	vpmuludq	%ymm10, %ymm0, %ymm11
	vpmuludq	%ymm8, %ymm3, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vmovdqu	192(%rdx), %ymm12
	vpmuludq	%ymm12, %ymm0, %ymm13
	vpmuludq	%ymm10, %ymm3, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuludq	224(%rdx), %ymm0, %ymm14
	vpmuludq	%ymm12, %ymm3, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vmovdqu	64(%rsi), %ymm15
	vpmuludq	0(%rdx), %ymm15, %ymm0
	vpaddq	%ymm0, %ymm5, %ymm0
	vpmuludq	%ymm1, %ymm15, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpmuludq	%ymm4, %ymm15, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuludq	%ymm6, %ymm15, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	%ymm8, %ymm15, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpmuludq	%ymm10, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm14, %ymm13
	vpmuludq	224(%rdx), %ymm3, %ymm14
	vmovdqu	%ymm0, 0(%rsp)
	vpmuludq	%ymm12, %ymm15, %ymm0
	vpaddq	%ymm0, %ymm14, %ymm0
	vmovdqu	96(%rsi), %ymm14
	vmovdqu	%ymm2, 32(%rsp)
	vpmuludq	0(%rdx), %ymm14, %ymm2
	vpaddq	%ymm2, %ymm5, %ymm2
	vpmuludq	%ymm1, %ymm14, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpmuludq	%ymm4, %ymm14, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuludq	%ymm6, %ymm14, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	%ymm8, %ymm14, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpmuludq	%ymm10, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuludq	224(%rdx), %ymm15, %ymm13
	vmovdqu	%ymm2, 64(%rsp)
	vpmuludq	%ymm12, %ymm14, %ymm2
	vpaddq	%ymm2, %ymm13, %ymm2
	vmovdqu	128(%rsi), %ymm13
	vpmuludq	0(%rdx), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm1, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	%ymm4, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	%ymm6, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm8, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	224(%rdx), %ymm14, %ymm15
	vmovdqu	%ymm5, 96(%rsp)
	vpmuludq	%ymm12, %ymm13, %ymm5
	vpaddq	%ymm5, %ymm15, %ymm5
	vmovdqu	160(%rsi), %ymm15
	vpmuludq	0(%rdx), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	%ymm1, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	%ymm4, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	%ymm6, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	%ymm8, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuludq	%ymm10, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuludq	224(%rdx), %ymm13, %ymm14
	vmovdqu	%ymm7, 128(%rsp)
	vpmuludq	%ymm12, %ymm15, %ymm7
	vpaddq	%ymm7, %ymm14, %ymm7
	vmovdqu	192(%rsi), %ymm14
	vpmuludq	0(%rdx), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	%ymm1, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	%ymm4, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuludq	%ymm6, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	%ymm8, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuludq	%ymm10, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuludq	224(%rdx), %ymm15, %ymm13
	vmovdqu	%ymm9, 160(%rsp)
	vpmuludq	%ymm12, %ymm14, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vmovdqu	224(%rsi), %ymm13
	vpmuludq	0(%rdx), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm1, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm4, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm6, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm8, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	%ymm10, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	224(%rdx), %ymm14, %ymm15
	vpmuludq	%ymm13, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vmovdqu	256(%rsi), %ymm15
	vmovdqu	%ymm11, 192(%rsp)
	vpmuludq	288(%rdx), %ymm15, %ymm11
	vmovdqu	%ymm13, 224(%rsp)
	vmovdqu	288(%rsi), %ymm13
	vmovdqu	%ymm9, 256(%rsp)
	vpmuludq	256(%rdx), %ymm13, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	320(%rdx), %ymm15, %ymm11
	vmovdqu	%ymm7, 288(%rsp)
	vpmuludq	288(%rdx), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm11, %ymm7
	vpmuludq	352(%rdx), %ymm15, %ymm11
	vmovdqu	%ymm5, 320(%rsp)
	vpmuludq	320(%rdx), %ymm13, %ymm5
	vpaddq	%ymm5, %ymm11, %ymm5
	vpmuludq	384(%rdx), %ymm15, %ymm11
	vmovdqu	%ymm2, 352(%rsp)
	vpmuludq	352(%rdx), %ymm13, %ymm2
	vpaddq	%ymm2, %ymm11, %ymm2
	vpmuludq	416(%rdx), %ymm15, %ymm11
	vmovdqu	%ymm9, 384(%rsp)
	vpmuludq	384(%rdx), %ymm13, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	448(%rdx), %ymm15, %ymm11
	vmovdqu	%ymm0, 416(%rsp)
	vpmuludq	416(%rdx), %ymm13, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpmuludq	480(%rdx), %ymm15, %ymm11
	vpmuludq	448(%rdx), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vmovdqu	320(%rsi), %ymm15
	vpmuludq	256(%rdx), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuludq	288(%rdx), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuludq	320(%rdx), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuludq	352(%rdx), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	384(%rdx), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuludq	416(%rdx), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuludq	480(%rdx), %ymm13, %ymm12
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuludq	448(%rdx), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vmovdqu	352(%rsi), %ymm13
	vmovdqu	%ymm7, 448(%rsp)
	vpmuludq	256(%rdx), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm5, %ymm5
	vpmuludq	288(%rdx), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm2, %ymm2
	vpmuludq	320(%rdx), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuludq	352(%rdx), %ymm13, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	384(%rdx), %ymm13, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	416(%rdx), %ymm13, %ymm11
	vpaddq	%ymm11, %ymm12, %ymm11
	vpmuludq	480(%rdx), %ymm15, %ymm12
	vpaddq	64(%rsi), %ymm15, %ymm15
	vmovdqu	%ymm5, 480(%rsp)
	vpmuludq	448(%rdx), %ymm13, %ymm5
	vpaddq	%ymm5, %ymm12, %ymm5
	vmovdqu	384(%rsi), %ymm12
	vpmuludq	256(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuludq	288(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	320(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	352(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	384(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	416(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuludq	480(%rdx), %ymm13, %ymm14
	vpaddq	96(%rsi), %ymm13, %ymm13
	vmovdqu	%ymm2, 512(%rsp)
	vpmuludq	448(%rdx), %ymm12, %ymm2
	vpaddq	%ymm2, %ymm14, %ymm2
	vmovdqu	416(%rsi), %ymm14
	vmovdqu	%ymm13, 544(%rsp)
	vpmuludq	256(%rdx), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuludq	288(%rdx), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuludq	320(%rdx), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	352(%rdx), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	384(%rdx), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuludq	416(%rdx), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	480(%rdx), %ymm12, %ymm13
	vpaddq	128(%rsi), %ymm12, %ymm12
	vmovdqu	%ymm7, 576(%rsp)
	vpmuludq	448(%rdx), %ymm14, %ymm7
	vpaddq	%ymm7, %ymm13, %ymm7
	vmovdqu	448(%rsi), %ymm13
	vmovdqu	%ymm12, 608(%rsp)
	vpmuludq	256(%rdx), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuludq	288(%rdx), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	320(%rdx), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuludq	352(%rdx), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuludq	384(%rdx), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuludq	416(%rdx), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuludq	480(%rdx), %ymm14, %ymm12
	vpaddq	160(%rsi), %ymm14, %ymm14
	vmovdqu	%ymm0, 640(%rsp)
	vpmuludq	448(%rdx), %ymm13, %ymm0
	vpaddq	%ymm0, %ymm12, %ymm0
	vmovdqu	480(%rsi), %ymm12
	vmovdqu	%ymm14, 672(%rsp)
	vpmuludq	256(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	288(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpaddq	288(%rdx), %ymm1, %ymm1
	vpmuludq	320(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpaddq	320(%rdx), %ymm4, %ymm4
	vpmuludq	352(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpaddq	352(%rdx), %ymm6, %ymm6
	vpmuludq	384(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpaddq	384(%rdx), %ymm8, %ymm8
	vpmuludq	416(%rdx), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpaddq	416(%rdx), %ymm10, %ymm10
	vpmuludq	480(%rdx), %ymm13, %ymm14
	vpaddq	192(%rsi), %ymm13, %ymm13
	vpmuludq	448(%rdx), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm14, %ymm12
	vmovdqu	192(%rdx), %ymm14
	vpaddq	448(%rdx), %ymm14, %ymm14
	vmovdqu	%ymm9, 704(%rsp)
	vmovdqu	0(%rsi), %ymm9
	vmovdqu	%ymm11, 736(%rsp)
	vpaddq	256(%rsi), %ymm9, %ymm11
	vmovdqu	%ymm13, 768(%rsp)
	vpmuludq	%ymm1, %ymm11, %ymm13
	vmovdqu	%ymm12, 800(%rsp)
	vmovdqu	0(%rdx), %ymm12
	vmovdqu	%ymm0, 832(%rsp)
	vpaddq	256(%rdx), %ymm12, %ymm0
	vpmuludq	%ymm12, %ymm9, %ymm9
	vmovdqu	256(%rsi), %ymm12
	vpmuludq	256(%rdx), %ymm12, %ymm12
	vmovdqu	%ymm9, 864(%rsp)
	vpmuludq	%ymm0, %ymm3, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vpaddq	%ymm5, %ymm9, %ymm5
	vpmuludq	%ymm4, %ymm11, %ymm9
	vpmuludq	%ymm1, %ymm3, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	%ymm6, %ymm11, %ymm13
	vmovdqu	%ymm5, 896(%rsp)
	vpmuludq	%ymm4, %ymm3, %ymm5
	vpaddq	%ymm5, %ymm13, %ymm5
	vpmuludq	%ymm8, %ymm11, %ymm13
	vmovdqu	%ymm12, 928(%rsp)
	vpmuludq	%ymm6, %ymm3, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpmuludq	%ymm10, %ymm11, %ymm13
	vmovdqu	%ymm7, 960(%rsp)
	vpmuludq	%ymm8, %ymm3, %ymm7
	vpaddq	%ymm7, %ymm13, %ymm7
	vpmuludq	%ymm14, %ymm11, %ymm13
	vmovdqu	%ymm10, 992(%rsp)
	vpmuludq	%ymm10, %ymm3, %ymm10
	vpaddq	%ymm10, %ymm13, %ymm10
	vmovdqu	224(%rdx), %ymm13
	vpaddq	480(%rdx), %ymm13, %ymm13
	vmovdqu	%ymm11, 1024(%rsp)
	vpmuludq	%ymm11, %ymm13, %ymm11
	vmovdqu	%ymm14, 1056(%rsp)
	vpmuludq	%ymm14, %ymm3, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	%ymm0, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpaddq	%ymm2, %ymm9, %ymm2
	vpmuludq	%ymm1, %ymm15, %ymm9
	vpaddq	%ymm9, %ymm5, %ymm5
	vpmuludq	%ymm4, %ymm15, %ymm9
	vpaddq	%ymm9, %ymm12, %ymm9
	vpmuludq	%ymm6, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuludq	%ymm8, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vpmuludq	992(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuludq	%ymm3, %ymm13, %ymm3
	vpmuludq	1056(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vmovdqu	544(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpaddq	960(%rsp), %ymm5, %ymm5
	vpmuludq	%ymm1, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	%ymm4, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	%ymm6, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuludq	%ymm8, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	992(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	%ymm15, %ymm13, %ymm14
	vpmuludq	1056(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	608(%rsp), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpaddq	832(%rsp), %ymm9, %ymm9
	vpmuludq	608(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	608(%rsp), %ymm4, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	608(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	608(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vmovdqu	608(%rsp), %ymm15
	vmovdqu	%ymm9, 832(%rsp)
	vpmuludq	992(%rsp), %ymm15, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpmuludq	%ymm12, %ymm13, %ymm12
	vpmuludq	1056(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpmuludq	672(%rsp), %ymm0, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpaddq	800(%rsp), %ymm7, %ymm7
	vpmuludq	672(%rsp), %ymm1, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuludq	672(%rsp), %ymm4, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	672(%rsp), %ymm6, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	672(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vmovdqu	672(%rsp), %ymm14
	vmovdqu	%ymm7, 544(%rsp)
	vpmuludq	992(%rsp), %ymm14, %ymm7
	vpaddq	%ymm7, %ymm12, %ymm7
	vpmuludq	%ymm15, %ymm13, %ymm12
	vpmuludq	1056(%rsp), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	768(%rsp), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	768(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	768(%rsp), %ymm4, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	768(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	768(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vmovdqu	768(%rsp), %ymm15
	vmovdqu	%ymm5, 608(%rsp)
	vpmuludq	992(%rsp), %ymm15, %ymm5
	vpaddq	%ymm5, %ymm12, %ymm5
	vpmuludq	%ymm14, %ymm13, %ymm12
	vpmuludq	1056(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vmovdqu	224(%rsi), %ymm14
	vpaddq	480(%rsi), %ymm14, %ymm15
	vpmuludq	224(%rdx), %ymm14, %ymm14
	vmovdqu	%ymm14, 672(%rsp)
	vmovdqu	480(%rsi), %ymm14
	vpmuludq	480(%rdx), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuludq	%ymm15, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	1024(%rsp), %ymm0, %ymm0
	vpaddq	736(%rsp), %ymm0, %ymm0
	vpmuludq	%ymm1, %ymm15, %ymm1
	vpaddq	%ymm1, %ymm3, %ymm1
	vpmuludq	%ymm4, %ymm15, %ymm3
	vpaddq	%ymm3, %ymm9, %ymm3
	vpmuludq	%ymm6, %ymm15, %ymm4
	vpaddq	%ymm4, %ymm7, %ymm4
	vpmuludq	%ymm8, %ymm15, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	992(%rsp), %ymm15, %ymm6
	vpaddq	%ymm6, %ymm12, %ymm6
	vpmuludq	768(%rsp), %ymm13, %ymm7
	vpmuludq	1056(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	%ymm13, %ymm15, %ymm8
	vmovdqu	864(%rsp), %ymm9
	vpaddq	928(%rsp), %ymm9, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm12
	vpsubq	416(%rsp), %ymm12, %ymm12
	vpaddq	%ymm1, %ymm0, %ymm0
	vpsubq	%ymm9, %ymm0, %ymm0
	vmovdqu	32(%rsp), %ymm1
	vpaddq	384(%rsp), %ymm1, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm9
	vpsubq	352(%rsp), %ymm9, %ymm9
	vpaddq	896(%rsp), %ymm3, %ymm3
	vpsubq	%ymm1, %ymm3, %ymm1
	vmovdqu	0(%rsp), %ymm3
	vpaddq	448(%rsp), %ymm3, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm13
	vpsubq	320(%rsp), %ymm13, %ymm13
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	64(%rsp), %ymm3
	vpaddq	480(%rsp), %ymm3, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm4
	vpsubq	288(%rsp), %ymm4, %ymm4
	vpaddq	608(%rsp), %ymm5, %ymm5
	vpsubq	%ymm3, %ymm5, %ymm3
	vmovdqu	96(%rsp), %ymm5
	vpaddq	512(%rsp), %ymm5, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm14
	vpsubq	256(%rsp), %ymm14, %ymm14
	vpaddq	832(%rsp), %ymm6, %ymm6
	vpsubq	%ymm5, %ymm6, %ymm5
	vmovdqu	128(%rsp), %ymm6
	vpaddq	576(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm15
	vpsubq	224(%rsp), %ymm15, %ymm15
	vpaddq	544(%rsp), %ymm7, %ymm7
	vpsubq	%ymm6, %ymm7, %ymm6
	vmovdqu	160(%rsp), %ymm7
	vmovdqu	%ymm11, 0(%rsp)
	vpaddq	640(%rsp), %ymm7, %ymm11
	vpaddq	%ymm11, %ymm8, %ymm11
	vpsubq	672(%rsp), %ymm11, %ymm11
	vpaddq	%ymm8, %ymm10, %ymm8
	vpsubq	%ymm7, %ymm8, %ymm7
	vpsrlq	$28, %ymm12, %ymm8
	vpaddq	%ymm8, %ymm9, %ymm8
	vpsrlq	$28, %ymm0, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vpsrlq	$28, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vpsrlq	$28, %ymm1, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpsrlq	$28, %ymm2, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpsrlq	$28, %ymm4, %ymm10
	vpaddq	%ymm10, %ymm14, %ymm10
	vpsrlq	$28, %ymm3, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpsrlq	$28, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vpsrlq	$28, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpsrlq	$28, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpsrlq	$28, %ymm6, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vmovdqu	192(%rsp), %ymm14
	vpaddq	704(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm6, 32(%rsp)
	vmovdqu	0(%rsp), %ymm6
	vpsubq	%ymm14, %ymm6, %ymm6
	vpsrlq	$28, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpsrlq	$28, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpand	.Lp448_avx2_constant1(%rip), %ymm0, %ymm0
	vpsrlq	$28, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpand	.Lp448_avx2_constant1(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm6, %ymm15
	vpaddq	%ymm0, %ymm15, %ymm0
	vmovdqu	%ymm6, 0(%rsp)
	vpsrlq	$28, %ymm0, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpand	.Lp448_avx2_constant1(%rip), %ymm8, %ymm6
	vpand	.Lp448_avx2_constant1(%rip), %ymm12, %ymm8
	vpaddq	%ymm15, %ymm8, %ymm8
	vpsrlq	$28, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm12
	vpand	%ymm12, %ymm8, %ymm8
	vmovdqu	%ymm8, 0(%rdi)
	vmovdqu	%ymm6, 32(%rdi)
	vpand	%ymm9, %ymm12, %ymm6
	vmovdqu	%ymm6, 64(%rdi)
	vpand	%ymm4, %ymm12, %ymm4
	vmovdqu	%ymm4, 96(%rdi)
	vpand	%ymm10, %ymm12, %ymm4
	vmovdqu	%ymm4, 128(%rdi)
	vpand	%ymm13, %ymm12, %ymm4
	vmovdqu	%ymm4, 160(%rdi)
	vpand	%ymm11, %ymm12, %ymm4
	vmovdqu	%ymm4, 192(%rdi)
	vpand	%ymm14, %ymm12, %ymm4
	vmovdqu	%ymm4, 224(%rdi)
	vpand	%ymm0, %ymm12, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vmovdqu	%ymm1, 288(%rdi)
	vpand	%ymm2, %ymm12, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vpand	%ymm3, %ymm12, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vpand	%ymm5, %ymm12, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vpand	32(%rsp), %ymm12, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vpand	%ymm7, %ymm12, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vpand	0(%rsp), %ymm12, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	vzeroupper
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.size	p448_avx2_mul_x4, . - p448_avx2_mul_x4

/* void p448_avx2_sqr_x4(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi; 736 bytes of stack.
 */
	.globl	p448_avx2_sqr_x4
	.type	p448_avx2_sqr_x4, @function
	.p2align 6
p448_avx2_sqr_x4:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$704, %rsp
	/* r = a^2 */
	vmovdqu	0(%rsi), %ymm0
	vpaddq	%ymm0, %ymm0, %ymm1
	vmovdqu	64(%rsi), %ymm2
	vpmuludq	%ymm2, %ymm1, %ymm3
	vmovdqu	32(%rsi), %ymm4
	vpmuludq	%ymm4, %ymm4, %ymm5
	vpaddq	%ymm5, %ymm3, %ymm3
	vmovdqu	96(%rsi), %ymm5
	vpmuludq	%ymm5, %ymm1, %ymm6
	vpaddq	%ymm4, %ymm4, %ymm7
	vpmuludq	%ymm2, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vmovdqu	128(%rsi), %ymm8
	vpmuludq	%ymm8, %ymm1, %ymm9
	vpmuludq	%ymm5, %ymm7, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	160(%rsi), %ymm10
	vpmuludq	%ymm10, %ymm1, %ymm11
	vpmuludq	%ymm8, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vmovdqu	192(%rsi), %ymm12
	vpmuludq	%ymm12, %ymm1, %ymm13
	vpmuludq	%ymm10, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vmovdqu	224(%rsi), %ymm14
	vpmuludq	%ymm14, %ymm1, %ymm15
	vpmuludq	%ymm12, %ymm7, %ymm4
	vpaddq	%ymm4, %ymm15, %ymm4
	vpmuludq	%ymm2, %ymm2, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpaddq	%ymm2, %ymm2, %ymm15
	vpmuludq	%ymm5, %ymm15, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpmuludq	%ymm8, %ymm15, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpmuludq	%ymm10, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuludq	%ymm7, %ymm14, %ymm7
	vpmuludq	%ymm12, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuludq	%ymm5, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpaddq	%ymm5, %ymm5, %ymm13
	vmovdqu	%ymm11, 0(%rsp)
	vpmuludq	%ymm8, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vpmuludq	%ymm10, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpmuludq	%ymm15, %ymm14, %ymm11
	vpmuludq	%ymm12, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm8, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpaddq	%ymm8, %ymm8, %ymm15
	vmovdqu	%ymm4, 32(%rsp)
	vpmuludq	%ymm10, %ymm15, %ymm4
	vpaddq	%ymm4, %ymm11, %ymm4
	vpmuludq	%ymm13, %ymm14, %ymm11
	vpmuludq	%ymm12, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	%ymm10, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	%ymm15, %ymm14, %ymm13
	vpaddq	%ymm10, %ymm10, %ymm15
	vmovdqu	%ymm0, 64(%rsp)
	vpmuludq	%ymm12, %ymm15, %ymm0
	vpaddq	%ymm0, %ymm13, %ymm0
	vpmuludq	%ymm15, %ymm14, %ymm13
	vpmuludq	%ymm12, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vmovdqu	256(%rsi), %ymm15
	vpaddq	%ymm15, %ymm15, %ymm14
	vpmuludq	320(%rsi), %ymm14, %ymm12
	vmovdqu	%ymm13, 96(%rsp)
	vmovdqu	288(%rsi), %ymm13
	vmovdqu	%ymm9, 128(%rsp)
	vpmuludq	%ymm13, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm12, %ymm9
	vpmuludq	352(%rsi), %ymm14, %ymm12
	vmovdqu	%ymm0, 160(%rsp)
	vpaddq	%ymm13, %ymm13, %ymm0
	vmovdqu	%ymm6, 192(%rsp)
	vpmuludq	320(%rsi), %ymm0, %ymm6
	vpaddq	%ymm6, %ymm12, %ymm6
	vpmuludq	384(%rsi), %ymm14, %ymm12
	vmovdqu	%ymm6, 224(%rsp)
	vpmuludq	352(%rsi), %ymm0, %ymm6
	vpaddq	%ymm6, %ymm12, %ymm6
	vpmuludq	416(%rsi), %ymm14, %ymm12
	vmovdqu	%ymm11, 256(%rsp)
	vpmuludq	384(%rsi), %ymm0, %ymm11
	vpaddq	%ymm11, %ymm12, %ymm11
	vpmuludq	448(%rsi), %ymm14, %ymm12
	vmovdqu	%ymm3, 288(%rsp)
	vpmuludq	416(%rsi), %ymm0, %ymm3
	vpaddq	%ymm3, %ymm12, %ymm3
	vpmuludq	480(%rsi), %ymm14, %ymm12
	vmovdqu	%ymm9, 320(%rsp)
	vpmuludq	448(%rsi), %ymm0, %ymm9
	vpaddq	%ymm9, %ymm12, %ymm9
	vmovdqu	320(%rsi), %ymm12
	vmovdqu	%ymm4, 352(%rsp)
	vpmuludq	%ymm12, %ymm12, %ymm4
	vpaddq	%ymm4, %ymm6, %ymm4
	vpaddq	%ymm12, %ymm12, %ymm6
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuludq	352(%rsi), %ymm6, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuludq	384(%rsi), %ymm6, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuludq	416(%rsi), %ymm6, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	480(%rsi), %ymm0, %ymm0
	vpmuludq	448(%rsi), %ymm6, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vmovdqu	352(%rsi), %ymm12
	vmovdqu	%ymm11, 384(%rsp)
	vpmuludq	%ymm12, %ymm12, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpaddq	%ymm12, %ymm12, %ymm11
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuludq	384(%rsi), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	416(%rsi), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuludq	480(%rsi), %ymm6, %ymm6
	vpmuludq	448(%rsi), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vmovdqu	384(%rsi), %ymm12
	vmovdqu	%ymm9, 416(%rsp)
	vpmuludq	%ymm12, %ymm12, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpaddq	%ymm12, %ymm12, %ymm9
	vpaddq	%ymm12, %ymm8, %ymm8
	vpmuludq	416(%rsi), %ymm9, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuludq	480(%rsi), %ymm11, %ymm11
	vpmuludq	448(%rsi), %ymm9, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vmovdqu	416(%rsi), %ymm12
	vmovdqu	%ymm0, 448(%rsp)
	vpmuludq	%ymm12, %ymm12, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpmuludq	480(%rsi), %ymm9, %ymm9
	vpaddq	%ymm12, %ymm12, %ymm11
	vpaddq	%ymm12, %ymm10, %ymm10
	vpmuludq	448(%rsi), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	480(%rsi), %ymm11, %ymm11
	vmovdqu	448(%rsi), %ymm12
	vmovdqu	%ymm3, 480(%rsp)
	vpmuludq	%ymm12, %ymm12, %ymm3
	vpaddq	%ymm3, %ymm11, %ymm3
	vpaddq	0(%rsi), %ymm15, %ymm11
	vpaddq	%ymm11, %ymm11, %ymm15
	vmovdqu	%ymm11, 512(%rsp)
	vpmuludq	%ymm2, %ymm15, %ymm11
	vmovdqu	%ymm4, 544(%rsp)
	vpaddq	32(%rsi), %ymm13, %ymm4
	vpmuludq	32(%rsi), %ymm1, %ymm1
	vpmuludq	%ymm13, %ymm14, %ymm13
	vpmuludq	%ymm4, %ymm4, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpaddq	%ymm0, %ymm11, %ymm0
	vpmuludq	%ymm5, %ymm15, %ymm11
	vpaddq	%ymm4, %ymm4, %ymm14
	vmovdqu	%ymm0, 576(%rsp)
	vpmuludq	%ymm2, %ymm14, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	%ymm8, %ymm15, %ymm9
	vpmuludq	%ymm5, %ymm14, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vpmuludq	%ymm10, %ymm15, %ymm11
	vmovdqu	%ymm0, 608(%rsp)
	vpmuludq	%ymm8, %ymm14, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpaddq	192(%rsi), %ymm12, %ymm11
	vpmuludq	%ymm11, %ymm15, %ymm12
	vmovdqu	%ymm1, 640(%rsp)
	vpmuludq	%ymm10, %ymm14, %ymm1
	vpaddq	%ymm1, %ymm12, %ymm1
	vmovdqu	224(%rsi), %ymm12
	vpaddq	480(%rsi), %ymm12, %ymm12
	vmovdqu	%ymm13, 672(%rsp)
	vpmuludq	%ymm12, %ymm15, %ymm13
	vpmuludq	%ymm4, %ymm15, %ymm4
	vpaddq	%ymm6, %ymm4, %ymm4
	vpmuludq	%ymm11, %ymm14, %ymm6
	vpaddq	%ymm6, %ymm13, %ymm6
	vpmuludq	%ymm2, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpaddq	%ymm3, %ymm9, %ymm3
	vpaddq	%ymm2, %ymm2, %ymm2
	vpmuludq	%ymm5, %ymm2, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	%ymm8, %ymm2, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm2, %ymm9
	vpaddq	%ymm9, %ymm6, %ymm6
	vpmuludq	%ymm14, %ymm12, %ymm9
	vpmuludq	%ymm11, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	%ymm5, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpaddq	%ymm5, %ymm5, %ymm5
	vpmuludq	%ymm8, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuludq	%ymm10, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	%ymm2, %ymm12, %ymm2
	vpmuludq	%ymm11, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	%ymm8, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpaddq	%ymm8, %ymm8, %ymm8
	vpmuludq	%ymm10, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	%ymm5, %ymm12, %ymm5
	vpmuludq	%ymm11, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuludq	%ymm10, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuludq	%ymm8, %ymm12, %ymm8
	vpaddq	%ymm10, %ymm10, %ymm10
	vpmuludq	%ymm11, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuludq	%ymm10, %ymm12, %ymm10
	vpmuludq	%ymm11, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vmovdqu	0(%rsi), %ymm13
	vpmuludq	%ymm13, %ymm13, %ymm13
	vmovdqu	256(%rsi), %ymm14
	vpmuludq	%ymm14, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm14
	vpsubq	%ymm7, %ymm14, %ymm7
	vmovdqu	640(%rsp), %ymm14
	vpaddq	672(%rsp), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm15
	vpsubq	352(%rsp), %ymm15, %ymm15
	vpaddq	%ymm2, %ymm4, %ymm2
	vpsubq	%ymm14, %ymm2, %ymm2
	vmovdqu	288(%rsp), %ymm4
	vpaddq	320(%rsp), %ymm4, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm14
	vpsubq	256(%rsp), %ymm14, %ymm14
	vpaddq	576(%rsp), %ymm5, %ymm5
	vpsubq	%ymm4, %ymm5, %ymm4
	vmovdqu	192(%rsp), %ymm5
	vmovdqu	%ymm6, 256(%rsp)
	vpaddq	224(%rsp), %ymm5, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpsubq	160(%rsp), %ymm6, %ymm6
	vpaddq	608(%rsp), %ymm8, %ymm8
	vpsubq	%ymm5, %ymm8, %ymm5
	vmovdqu	128(%rsp), %ymm8
	vmovdqu	%ymm5, 160(%rsp)
	vpaddq	544(%rsp), %ymm8, %ymm5
	vpaddq	%ymm5, %ymm10, %ymm5
	vpsubq	96(%rsp), %ymm5, %ymm5
	vpaddq	%ymm10, %ymm3, %ymm3
	vpsubq	%ymm8, %ymm3, %ymm3
	vmovdqu	64(%rsp), %ymm8
	vpaddq	384(%rsp), %ymm8, %ymm10
	vpaddq	%ymm11, %ymm11, %ymm11
	vpmuludq	%ymm11, %ymm12, %ymm11
	vpaddq	%ymm10, %ymm11, %ymm10
	vmovdqu	%ymm3, 96(%rsp)
	vmovdqu	192(%rsi), %ymm3
	vpaddq	%ymm3, %ymm3, %ymm3
	vpmuludq	224(%rsi), %ymm3, %ymm3
	vpsubq	%ymm3, %ymm10, %ymm3
	vmovdqu	0(%rsp), %ymm10
	vmovdqu	%ymm3, 128(%rsp)
	vpaddq	480(%rsp), %ymm10, %ymm3
	vpmuludq	%ymm12, %ymm12, %ymm12
	vpaddq	%ymm3, %ymm12, %ymm3
	vmovdqu	%ymm5, 192(%rsp)
	vmovdqu	224(%rsi), %ymm5
	vpmuludq	%ymm5, %ymm5, %ymm5
	vpsubq	%ymm5, %ymm3, %ymm3
	vmovdqu	512(%rsp), %ymm5
	vpmuludq	%ymm5, %ymm5, %ymm5
	vpaddq	448(%rsp), %ymm5, %ymm5
	vpaddq	%ymm9, %ymm5, %ymm5
	vpsubq	%ymm13, %ymm5, %ymm5
	vmovdqu	448(%rsi), %ymm9
	vpaddq	%ymm9, %ymm9, %ymm9
	vpmuludq	480(%rsi), %ymm9, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpaddq	%ymm11, %ymm0, %ymm0
	vpsubq	%ymm8, %ymm0, %ymm0
	vmovdqu	480(%rsi), %ymm8
	vpmuludq	%ymm8, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpaddq	%ymm12, %ymm1, %ymm1
	vpsubq	%ymm10, %ymm1, %ymm1
	vpsrlq	$28, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm15, %ymm8
	vpsrlq	$28, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm2, %ymm2
	vpsrlq	$28, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpsrlq	$28, %ymm2, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpsrlq	$28, %ymm4, %ymm10
	vpaddq	160(%rsp), %ymm10, %ymm10
	vpsrlq	$28, %ymm6, %ymm11
	vpaddq	192(%rsp), %ymm11, %ymm11
	vpsrlq	$28, %ymm10, %ymm12
	vpaddq	96(%rsp), %ymm12, %ymm12
	vpsrlq	$28, %ymm11, %ymm13
	vpaddq	128(%rsp), %ymm13, %ymm13
	vpsrlq	$28, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpsrlq	$28, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpsrlq	$28, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vmovdqu	32(%rsp), %ymm14
	vpaddq	416(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm0, 0(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vpsubq	%ymm14, %ymm0, %ymm0
	vpsrlq	$28, %ymm3, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpsrlq	$28, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpand	.Lp448_avx2_constant1(%rip), %ymm5, %ymm5
	vpsrlq	$28, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpand	.Lp448_avx2_constant1(%rip), %ymm2, %ymm2
	vpsrlq	$28, %ymm0, %ymm15
	vpaddq	%ymm5, %ymm15, %ymm5
	vmovdqu	%ymm0, 32(%rsp)
	vpsrlq	$28, %ymm5, %ymm0
	vpaddq	%ymm0, %ymm2, %ymm0
	vpand	.Lp448_avx2_constant1(%rip), %ymm8, %ymm2
	vpand	.Lp448_avx2_constant1(%rip), %ymm7, %ymm7
	vpaddq	%ymm15, %ymm7, %ymm7
	vpsrlq	$28, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm8
	vpand	%ymm8, %ymm7, %ymm7
	vmovdqu	%ymm7, 0(%rdi)
	vmovdqu	%ymm2, 32(%rdi)
	vpand	%ymm9, %ymm8, %ymm2
	vmovdqu	%ymm2, 64(%rdi)
	vpand	%ymm6, %ymm8, %ymm2
	vmovdqu	%ymm2, 96(%rdi)
	vpand	%ymm11, %ymm8, %ymm2
	vmovdqu	%ymm2, 128(%rdi)
	vpand	%ymm13, %ymm8, %ymm2
	vmovdqu	%ymm2, 160(%rdi)
	vpand	%ymm3, %ymm8, %ymm2
	vmovdqu	%ymm2, 192(%rdi)
	vpand	%ymm14, %ymm8, %ymm2
	vmovdqu	%ymm2, 224(%rdi)
	vpand	%ymm5, %ymm8, %ymm2
	vmovdqu	%ymm2, 256(%rdi)
	vmovdqu	%ymm0, 288(%rdi)
	vpand	%ymm4, %ymm8, %ymm0
	vmovdqu	%ymm0, 320(%rdi)
	vpand	%ymm10, %ymm8, %ymm0
	vmovdqu	%ymm0, 352(%rdi)
	vpand	%ymm12, %ymm8, %ymm0
	vmovdqu	%ymm0, 384(%rdi)
	vpand	0(%rsp), %ymm8, %ymm0
	vmovdqu	%ymm0, 416(%rdi)
	vpand	%ymm1, %ymm8, %ymm0
	vmovdqu	%ymm0, 448(%rdi)
	vpand	32(%rsp), %ymm8, %ymm0
	vmovdqu	%ymm0, 480(%rdi)
	vzeroupper
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.size	p448_avx2_sqr_x4, . - p448_avx2_sqr_x4

/* void p448_avx2_mul_small_x4(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx; 192 bytes of stack.
 */
	.globl	p448_avx2_mul_small_x4
	.type	p448_avx2_mul_small_x4, @function
	.p2align 6
p448_avx2_mul_small_x4:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$160, %rsp
	/* r = a * c */
	movl	%edx, %eax
	movq	%rax, 0(%rsp)
	vpbroadcastq	0(%rsp), %ymm0
	vpmuludq	32(%rsi), %ymm0, %ymm1
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm2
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
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.size	p448_avx2_mul_small_x4, . - p448_avx2_mul_small_x4

/* void p448_avx2_cswap_x4(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx; 64 bytes of stack.
 */
	.globl	p448_avx2_cswap_x4
	.type	p448_avx2_cswap_x4, @function
	.p2align 6
p448_avx2_cswap_x4:
	pushq	%rbp
	movq	%rsp, %rbp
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
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.size	p448_avx2_cswap_x4, . - p448_avx2_cswap_x4

/* void p448_avx2_inv_x4(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi; 6792 bytes of stack.
 */
	.globl	p448_avx2_inv_x4
	.type	p448_avx2_inv_x4, @function
	.p2align 6
p448_avx2_inv_x4:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$4096, %rsp
	movq	$0, (%rsp)
	subq	$2656, %rsp
	/* x = a */
	movq	%rdi, 1032(%rsp)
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
	/* keep x^1 */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 1056(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 1088(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 1120(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 1152(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 1184(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 1216(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 1248(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 1280(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 1312(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 1344(%rsp)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 1376(%rsp)
	vmovdqu	352(%rsp), %ymm0
	vmovdqu	%ymm0, 1408(%rsp)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	%ymm0, 1440(%rsp)
	vmovdqu	416(%rsp), %ymm0
	vmovdqu	%ymm0, 1472(%rsp)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	%ymm0, 1504(%rsp)
	vmovdqu	480(%rsp), %ymm0
	vmovdqu	%ymm0, 1536(%rsp)
	call	.Lp448_avx2_inv_x4_square
	/* times x^1 */
	vmovdqu	1056(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	1088(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	1120(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	1152(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	1184(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	1216(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	1248(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	1280(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	1312(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	1344(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	1376(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	1408(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	1440(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	1472(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	1504(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	1536(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	/* keep x^3 */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 1568(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 1600(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 1632(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 1664(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 1696(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 1728(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 1760(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 1792(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 1824(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 1856(%rsp)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 1888(%rsp)
	vmovdqu	352(%rsp), %ymm0
	vmovdqu	%ymm0, 1920(%rsp)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	%ymm0, 1952(%rsp)
	vmovdqu	416(%rsp), %ymm0
	vmovdqu	%ymm0, 1984(%rsp)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	%ymm0, 2016(%rsp)
	vmovdqu	480(%rsp), %ymm0
	vmovdqu	%ymm0, 2048(%rsp)
	call	.Lp448_avx2_inv_x4_square
	call	.Lp448_avx2_inv_x4_square
	/* times x^3 */
	vmovdqu	1568(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	1600(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	1632(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	1664(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	1696(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	1728(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	1760(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	1792(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	1824(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	1856(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	1888(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	1920(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	1952(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	1984(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	2016(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	2048(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	call	.Lp448_avx2_inv_x4_square
	call	.Lp448_avx2_inv_x4_square
	/* times x^3 */
	vmovdqu	1568(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	1600(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	1632(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	1664(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	1696(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	1728(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	1760(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	1792(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	1824(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	1856(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	1888(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	1920(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	1952(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	1984(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	2016(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	2048(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	/* keep x^63 */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 2080(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 2112(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 2144(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 2176(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 2208(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 2240(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 2272(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 2304(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 2336(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 2368(%rsp)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 2400(%rsp)
	vmovdqu	352(%rsp), %ymm0
	vmovdqu	%ymm0, 2432(%rsp)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	%ymm0, 2464(%rsp)
	vmovdqu	416(%rsp), %ymm0
	vmovdqu	%ymm0, 2496(%rsp)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	%ymm0, 2528(%rsp)
	vmovdqu	480(%rsp), %ymm0
	vmovdqu	%ymm0, 2560(%rsp)
	movq	$5, 1024(%rsp)
.Lp448_avx2_inv_x4_loop1:
	call	.Lp448_avx2_inv_x4_square
	subq	$1, 1024(%rsp)
	jnc	.Lp448_avx2_inv_x4_loop1
	/* times x^63 */
	vmovdqu	2080(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	2112(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	2144(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	2176(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	2208(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	2240(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	2272(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	2304(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	2336(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	2368(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	2400(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	2432(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	2464(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	2496(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	2528(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	2560(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	/* keep x^(2^12 - 1) */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 2592(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 2624(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 2656(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 2688(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 2720(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 2752(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 2784(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 2816(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 2848(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 2880(%rsp)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 2912(%rsp)
	vmovdqu	352(%rsp), %ymm0
	vmovdqu	%ymm0, 2944(%rsp)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	%ymm0, 2976(%rsp)
	vmovdqu	416(%rsp), %ymm0
	vmovdqu	%ymm0, 3008(%rsp)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	%ymm0, 3040(%rsp)
	vmovdqu	480(%rsp), %ymm0
	vmovdqu	%ymm0, 3072(%rsp)
	call	.Lp448_avx2_inv_x4_square
	call	.Lp448_avx2_inv_x4_square
	/* times x^3 */
	vmovdqu	1568(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	1600(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	1632(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	1664(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	1696(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	1728(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	1760(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	1792(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	1824(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	1856(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	1888(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	1920(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	1952(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	1984(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	2016(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	2048(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	/* keep x^(2^14 - 1) */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 3104(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 3136(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 3168(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 3200(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 3232(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 3264(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 3296(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 3328(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 3360(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 3392(%rsp)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 3424(%rsp)
	vmovdqu	352(%rsp), %ymm0
	vmovdqu	%ymm0, 3456(%rsp)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	%ymm0, 3488(%rsp)
	vmovdqu	416(%rsp), %ymm0
	vmovdqu	%ymm0, 3520(%rsp)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	%ymm0, 3552(%rsp)
	vmovdqu	480(%rsp), %ymm0
	vmovdqu	%ymm0, 3584(%rsp)
	movq	$11, 1024(%rsp)
.Lp448_avx2_inv_x4_loop2:
	call	.Lp448_avx2_inv_x4_square
	subq	$1, 1024(%rsp)
	jnc	.Lp448_avx2_inv_x4_loop2
	/* times x^(2^12 - 1) */
	vmovdqu	2592(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	2624(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	2656(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	2688(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	2720(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	2752(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	2784(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	2816(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	2848(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	2880(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	2912(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	2944(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	2976(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	3008(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	3040(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	3072(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	/* keep x^(2^26 - 1) */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 3616(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 3648(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 3680(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 3712(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 3744(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 3776(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 3808(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 3840(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 3872(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 3904(%rsp)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 3936(%rsp)
	vmovdqu	352(%rsp), %ymm0
	vmovdqu	%ymm0, 3968(%rsp)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	%ymm0, 4000(%rsp)
	vmovdqu	416(%rsp), %ymm0
	vmovdqu	%ymm0, 4032(%rsp)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	%ymm0, 4064(%rsp)
	vmovdqu	480(%rsp), %ymm0
	vmovdqu	%ymm0, 4096(%rsp)
	movq	$25, 1024(%rsp)
.Lp448_avx2_inv_x4_loop3:
	call	.Lp448_avx2_inv_x4_square
	subq	$1, 1024(%rsp)
	jnc	.Lp448_avx2_inv_x4_loop3
	/* times x^(2^26 - 1) */
	vmovdqu	3616(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	3648(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	3680(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	3712(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	3744(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	3776(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	3808(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	3840(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	3872(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	3904(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	3936(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	3968(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	4000(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	4032(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	4064(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	4096(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	/* keep x^(2^52 - 1) */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 4128(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 4160(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 4192(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 4224(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 4256(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 4288(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 4320(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 4352(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 4384(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 4416(%rsp)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 4448(%rsp)
	vmovdqu	352(%rsp), %ymm0
	vmovdqu	%ymm0, 4480(%rsp)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	%ymm0, 4512(%rsp)
	vmovdqu	416(%rsp), %ymm0
	vmovdqu	%ymm0, 4544(%rsp)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	%ymm0, 4576(%rsp)
	vmovdqu	480(%rsp), %ymm0
	vmovdqu	%ymm0, 4608(%rsp)
	movq	$51, 1024(%rsp)
.Lp448_avx2_inv_x4_loop4:
	call	.Lp448_avx2_inv_x4_square
	subq	$1, 1024(%rsp)
	jnc	.Lp448_avx2_inv_x4_loop4
	/* times x^(2^52 - 1) */
	vmovdqu	4128(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	4160(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	4192(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	4224(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	4256(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	4288(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	4320(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	4352(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	4384(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	4416(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	4448(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	4480(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	4512(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	4544(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	4576(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	4608(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	/* keep x^(2^104 - 1) */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 4640(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 4672(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 4704(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 4736(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 4768(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 4800(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 4832(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 4864(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 4896(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 4928(%rsp)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 4960(%rsp)
	vmovdqu	352(%rsp), %ymm0
	vmovdqu	%ymm0, 4992(%rsp)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	%ymm0, 5024(%rsp)
	vmovdqu	416(%rsp), %ymm0
	vmovdqu	%ymm0, 5056(%rsp)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	%ymm0, 5088(%rsp)
	vmovdqu	480(%rsp), %ymm0
	vmovdqu	%ymm0, 5120(%rsp)
	movq	$103, 1024(%rsp)
.Lp448_avx2_inv_x4_loop5:
	call	.Lp448_avx2_inv_x4_square
	subq	$1, 1024(%rsp)
	jnc	.Lp448_avx2_inv_x4_loop5
	/* times x^(2^104 - 1) */
	vmovdqu	4640(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	4672(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	4704(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	4736(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	4768(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	4800(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	4832(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	4864(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	4896(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	4928(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	4960(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	4992(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	5024(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	5056(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	5088(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	5120(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	movq	$13, 1024(%rsp)
.Lp448_avx2_inv_x4_loop6:
	call	.Lp448_avx2_inv_x4_square
	subq	$1, 1024(%rsp)
	jnc	.Lp448_avx2_inv_x4_loop6
	/* times x^(2^14 - 1) */
	vmovdqu	3104(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	3136(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	3168(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	3200(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	3232(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	3264(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	3296(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	3328(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	3360(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	3392(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	3424(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	3456(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	3488(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	3520(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	3552(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	3584(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	/* keep x^(2^222 - 1) */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 5152(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 5184(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 5216(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 5248(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 5280(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 5312(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 5344(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 5376(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 5408(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 5440(%rsp)
	vmovdqu	320(%rsp), %ymm0
	vmovdqu	%ymm0, 5472(%rsp)
	vmovdqu	352(%rsp), %ymm0
	vmovdqu	%ymm0, 5504(%rsp)
	vmovdqu	384(%rsp), %ymm0
	vmovdqu	%ymm0, 5536(%rsp)
	vmovdqu	416(%rsp), %ymm0
	vmovdqu	%ymm0, 5568(%rsp)
	vmovdqu	448(%rsp), %ymm0
	vmovdqu	%ymm0, 5600(%rsp)
	vmovdqu	480(%rsp), %ymm0
	vmovdqu	%ymm0, 5632(%rsp)
	call	.Lp448_avx2_inv_x4_square
	/* times x^1 */
	vmovdqu	1056(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	1088(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	1120(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	1152(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	1184(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	1216(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	1248(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	1280(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	1312(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	1344(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	1376(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	1408(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	1440(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	1472(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	1504(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	1536(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	movq	$222, 1024(%rsp)
.Lp448_avx2_inv_x4_loop7:
	call	.Lp448_avx2_inv_x4_square
	subq	$1, 1024(%rsp)
	jnc	.Lp448_avx2_inv_x4_loop7
	/* times x^(2^222 - 1) */
	vmovdqu	5152(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	5184(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	5216(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	5248(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	5280(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	5312(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	5344(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	5376(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	5408(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	5440(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	5472(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	5504(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	5536(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	5568(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	5600(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	5632(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	call	.Lp448_avx2_inv_x4_square
	call	.Lp448_avx2_inv_x4_square
	/* times x^1 */
	vmovdqu	1056(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	1088(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	1120(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	1152(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	vmovdqu	1184(%rsp), %ymm0
	vmovdqu	%ymm0, 640(%rsp)
	vmovdqu	1216(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	1248(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	1280(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	1312(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	1344(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	1376(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	1408(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	1440(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	1472(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	1504(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	vmovdqu	1536(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	call	.Lp448_avx2_inv_x4_multiply
	/* r = x^(p - 2) */
	vmovdqu	0(%rsp), %ymm0
	movq	1032(%rsp), %rax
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
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.p2align	6
.Lp448_avx2_inv_x4_square:
.Lp448_avx2_inv_x4_step0:
	/* result = x^2 */
	vmovdqu	8(%rsp), %ymm0
	vpaddq	%ymm0, %ymm0, %ymm1
	vmovdqu	72(%rsp), %ymm2
	vpmuludq	%ymm2, %ymm1, %ymm3
	vmovdqu	40(%rsp), %ymm4
	vpmuludq	%ymm4, %ymm4, %ymm5
	vpaddq	%ymm5, %ymm3, %ymm3
	vmovdqu	104(%rsp), %ymm5
	vpmuludq	%ymm5, %ymm1, %ymm6
	vpaddq	%ymm4, %ymm4, %ymm7
	vpmuludq	%ymm2, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vmovdqu	136(%rsp), %ymm8
	vpmuludq	%ymm8, %ymm1, %ymm9
	vpmuludq	%ymm5, %ymm7, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	168(%rsp), %ymm10
	vpmuludq	%ymm10, %ymm1, %ymm11
	vpmuludq	%ymm8, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vmovdqu	200(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm1, %ymm13
	vpmuludq	%ymm10, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vmovdqu	232(%rsp), %ymm14
	vpmuludq	%ymm14, %ymm1, %ymm15
	vpmuludq	%ymm12, %ymm7, %ymm4
	vpaddq	%ymm4, %ymm15, %ymm4
	vpmuludq	%ymm2, %ymm2, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpaddq	%ymm2, %ymm2, %ymm15
	vpmuludq	%ymm5, %ymm15, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpmuludq	%ymm8, %ymm15, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpmuludq	%ymm10, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuludq	%ymm7, %ymm14, %ymm7
	vpmuludq	%ymm12, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuludq	%ymm5, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpaddq	%ymm5, %ymm5, %ymm13
	vmovdqu	%ymm11, 5672(%rsp)
	vpmuludq	%ymm8, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vpmuludq	%ymm10, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpmuludq	%ymm15, %ymm14, %ymm11
	vpmuludq	%ymm12, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm8, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpaddq	%ymm8, %ymm8, %ymm15
	vmovdqu	%ymm4, 5704(%rsp)
	vpmuludq	%ymm10, %ymm15, %ymm4
	vpaddq	%ymm4, %ymm11, %ymm4
	vpmuludq	%ymm13, %ymm14, %ymm11
	vpmuludq	%ymm12, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	%ymm10, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	%ymm15, %ymm14, %ymm13
	vpaddq	%ymm10, %ymm10, %ymm15
	vmovdqu	%ymm0, 5736(%rsp)
	vpmuludq	%ymm12, %ymm15, %ymm0
	vpaddq	%ymm0, %ymm13, %ymm0
	vpmuludq	%ymm15, %ymm14, %ymm13
	vpmuludq	%ymm12, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vmovdqu	264(%rsp), %ymm15
	vpaddq	%ymm15, %ymm15, %ymm14
	vpmuludq	328(%rsp), %ymm14, %ymm12
	vmovdqu	%ymm13, 5768(%rsp)
	vmovdqu	296(%rsp), %ymm13
	vmovdqu	%ymm9, 5800(%rsp)
	vpmuludq	%ymm13, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm12, %ymm9
	vpmuludq	360(%rsp), %ymm14, %ymm12
	vmovdqu	%ymm0, 5832(%rsp)
	vpaddq	%ymm13, %ymm13, %ymm0
	vmovdqu	%ymm6, 5864(%rsp)
	vpmuludq	328(%rsp), %ymm0, %ymm6
	vpaddq	%ymm6, %ymm12, %ymm6
	vpmuludq	392(%rsp), %ymm14, %ymm12
	vmovdqu	%ymm6, 5896(%rsp)
	vpmuludq	360(%rsp), %ymm0, %ymm6
	vpaddq	%ymm6, %ymm12, %ymm6
	vpmuludq	424(%rsp), %ymm14, %ymm12
	vmovdqu	%ymm11, 5928(%rsp)
	vpmuludq	392(%rsp), %ymm0, %ymm11
	vpaddq	%ymm11, %ymm12, %ymm11
	vpmuludq	456(%rsp), %ymm14, %ymm12
	vmovdqu	%ymm3, 5960(%rsp)
	vpmuludq	424(%rsp), %ymm0, %ymm3
	vpaddq	%ymm3, %ymm12, %ymm3
	vpmuludq	488(%rsp), %ymm14, %ymm12
	vmovdqu	%ymm9, 5992(%rsp)
	vpmuludq	456(%rsp), %ymm0, %ymm9
	vpaddq	%ymm9, %ymm12, %ymm9
	vmovdqu	328(%rsp), %ymm12
	vmovdqu	%ymm4, 6024(%rsp)
	vpmuludq	%ymm12, %ymm12, %ymm4
	vpaddq	%ymm4, %ymm6, %ymm4
	vpaddq	%ymm12, %ymm12, %ymm6
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuludq	360(%rsp), %ymm6, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuludq	392(%rsp), %ymm6, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuludq	424(%rsp), %ymm6, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	488(%rsp), %ymm0, %ymm0
	vpmuludq	456(%rsp), %ymm6, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vmovdqu	360(%rsp), %ymm12
	vmovdqu	%ymm11, 6056(%rsp)
	vpmuludq	%ymm12, %ymm12, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpaddq	%ymm12, %ymm12, %ymm11
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuludq	392(%rsp), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	424(%rsp), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuludq	488(%rsp), %ymm6, %ymm6
	vpmuludq	456(%rsp), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vmovdqu	392(%rsp), %ymm12
	vmovdqu	%ymm9, 6088(%rsp)
	vpmuludq	%ymm12, %ymm12, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpaddq	%ymm12, %ymm12, %ymm9
	vpaddq	%ymm12, %ymm8, %ymm8
	vpmuludq	424(%rsp), %ymm9, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuludq	488(%rsp), %ymm11, %ymm11
	vpmuludq	456(%rsp), %ymm9, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vmovdqu	424(%rsp), %ymm12
	vmovdqu	%ymm0, 6120(%rsp)
	vpmuludq	%ymm12, %ymm12, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpmuludq	488(%rsp), %ymm9, %ymm9
	vpaddq	%ymm12, %ymm12, %ymm11
	vpaddq	%ymm12, %ymm10, %ymm10
	vpmuludq	456(%rsp), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	488(%rsp), %ymm11, %ymm11
	vmovdqu	456(%rsp), %ymm12
	vmovdqu	%ymm3, 6152(%rsp)
	vpmuludq	%ymm12, %ymm12, %ymm3
	vpaddq	%ymm3, %ymm11, %ymm3
	vpaddq	8(%rsp), %ymm15, %ymm11
	vpaddq	%ymm11, %ymm11, %ymm15
	vmovdqu	%ymm11, 6184(%rsp)
	vpmuludq	%ymm2, %ymm15, %ymm11
	vmovdqu	%ymm4, 6216(%rsp)
	vpaddq	40(%rsp), %ymm13, %ymm4
	vpmuludq	40(%rsp), %ymm1, %ymm1
	vpmuludq	%ymm13, %ymm14, %ymm13
	vpmuludq	%ymm4, %ymm4, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpaddq	%ymm0, %ymm11, %ymm0
	vpmuludq	%ymm5, %ymm15, %ymm11
	vpaddq	%ymm4, %ymm4, %ymm14
	vmovdqu	%ymm0, 6248(%rsp)
	vpmuludq	%ymm2, %ymm14, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	%ymm8, %ymm15, %ymm9
	vpmuludq	%ymm5, %ymm14, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vpmuludq	%ymm10, %ymm15, %ymm11
	vmovdqu	%ymm0, 6280(%rsp)
	vpmuludq	%ymm8, %ymm14, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpaddq	200(%rsp), %ymm12, %ymm11
	vpmuludq	%ymm11, %ymm15, %ymm12
	vmovdqu	%ymm1, 6312(%rsp)
	vpmuludq	%ymm10, %ymm14, %ymm1
	vpaddq	%ymm1, %ymm12, %ymm1
	vmovdqu	232(%rsp), %ymm12
	vpaddq	488(%rsp), %ymm12, %ymm12
	vmovdqu	%ymm13, 6344(%rsp)
	vpmuludq	%ymm12, %ymm15, %ymm13
	vpmuludq	%ymm4, %ymm15, %ymm4
	vpaddq	%ymm6, %ymm4, %ymm4
	vpmuludq	%ymm11, %ymm14, %ymm6
	vpaddq	%ymm6, %ymm13, %ymm6
	vpmuludq	%ymm2, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpaddq	%ymm3, %ymm9, %ymm3
	vpaddq	%ymm2, %ymm2, %ymm2
	vpmuludq	%ymm5, %ymm2, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	%ymm8, %ymm2, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm2, %ymm9
	vpaddq	%ymm9, %ymm6, %ymm6
	vpmuludq	%ymm14, %ymm12, %ymm9
	vpmuludq	%ymm11, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	%ymm5, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpaddq	%ymm5, %ymm5, %ymm5
	vpmuludq	%ymm8, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuludq	%ymm10, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	%ymm2, %ymm12, %ymm2
	vpmuludq	%ymm11, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	%ymm8, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpaddq	%ymm8, %ymm8, %ymm8
	vpmuludq	%ymm10, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	%ymm5, %ymm12, %ymm5
	vpmuludq	%ymm11, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuludq	%ymm10, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuludq	%ymm8, %ymm12, %ymm8
	vpaddq	%ymm10, %ymm10, %ymm10
	vpmuludq	%ymm11, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuludq	%ymm10, %ymm12, %ymm10
	vpmuludq	%ymm11, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vmovdqu	8(%rsp), %ymm13
	vpmuludq	%ymm13, %ymm13, %ymm13
	vmovdqu	264(%rsp), %ymm14
	vpmuludq	%ymm14, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm14
	vpsubq	%ymm7, %ymm14, %ymm7
	vmovdqu	6312(%rsp), %ymm14
	vpaddq	6344(%rsp), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm15
	vpsubq	6024(%rsp), %ymm15, %ymm15
	vpaddq	%ymm2, %ymm4, %ymm2
	vpsubq	%ymm14, %ymm2, %ymm2
	vmovdqu	5960(%rsp), %ymm4
	vpaddq	5992(%rsp), %ymm4, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm14
	vpsubq	5928(%rsp), %ymm14, %ymm14
	vpaddq	6248(%rsp), %ymm5, %ymm5
	vpsubq	%ymm4, %ymm5, %ymm4
	vmovdqu	5864(%rsp), %ymm5
	vmovdqu	%ymm6, 5928(%rsp)
	vpaddq	5896(%rsp), %ymm5, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpsubq	5832(%rsp), %ymm6, %ymm6
	vpaddq	6280(%rsp), %ymm8, %ymm8
	vpsubq	%ymm5, %ymm8, %ymm5
	vmovdqu	5800(%rsp), %ymm8
	vmovdqu	%ymm5, 5832(%rsp)
	vpaddq	6216(%rsp), %ymm8, %ymm5
	vpaddq	%ymm5, %ymm10, %ymm5
	vpsubq	5768(%rsp), %ymm5, %ymm5
	vpaddq	%ymm10, %ymm3, %ymm3
	vpsubq	%ymm8, %ymm3, %ymm3
	vmovdqu	5736(%rsp), %ymm8
	vpaddq	6056(%rsp), %ymm8, %ymm10
	vpaddq	%ymm11, %ymm11, %ymm11
	vpmuludq	%ymm11, %ymm12, %ymm11
	vpaddq	%ymm10, %ymm11, %ymm10
	vmovdqu	%ymm3, 5768(%rsp)
	vmovdqu	200(%rsp), %ymm3
	vpaddq	%ymm3, %ymm3, %ymm3
	vpmuludq	232(%rsp), %ymm3, %ymm3
	vpsubq	%ymm3, %ymm10, %ymm3
	vmovdqu	5672(%rsp), %ymm10
	vmovdqu	%ymm3, 5800(%rsp)
	vpaddq	6152(%rsp), %ymm10, %ymm3
	vpmuludq	%ymm12, %ymm12, %ymm12
	vpaddq	%ymm3, %ymm12, %ymm3
	vmovdqu	%ymm5, 5864(%rsp)
	vmovdqu	232(%rsp), %ymm5
	vpmuludq	%ymm5, %ymm5, %ymm5
	vpsubq	%ymm5, %ymm3, %ymm3
	vmovdqu	6184(%rsp), %ymm5
	vpmuludq	%ymm5, %ymm5, %ymm5
	vpaddq	6120(%rsp), %ymm5, %ymm5
	vpaddq	%ymm9, %ymm5, %ymm5
	vpsubq	%ymm13, %ymm5, %ymm5
	vmovdqu	456(%rsp), %ymm9
	vpaddq	%ymm9, %ymm9, %ymm9
	vpmuludq	488(%rsp), %ymm9, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpaddq	%ymm11, %ymm0, %ymm0
	vpsubq	%ymm8, %ymm0, %ymm0
	vmovdqu	488(%rsp), %ymm8
	vpmuludq	%ymm8, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpaddq	%ymm12, %ymm1, %ymm1
	vpsubq	%ymm10, %ymm1, %ymm1
	vpsrlq	$28, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm15, %ymm8
	vpsrlq	$28, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm2, %ymm2
	vpsrlq	$28, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpsrlq	$28, %ymm2, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpsrlq	$28, %ymm4, %ymm10
	vpaddq	5832(%rsp), %ymm10, %ymm10
	vpsrlq	$28, %ymm6, %ymm11
	vpaddq	5864(%rsp), %ymm11, %ymm11
	vpsrlq	$28, %ymm10, %ymm12
	vpaddq	5768(%rsp), %ymm12, %ymm12
	vpsrlq	$28, %ymm11, %ymm13
	vpaddq	5800(%rsp), %ymm13, %ymm13
	vpsrlq	$28, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpsrlq	$28, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpsrlq	$28, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vmovdqu	5704(%rsp), %ymm14
	vpaddq	6088(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm0, 5672(%rsp)
	vmovdqu	5928(%rsp), %ymm0
	vpsubq	%ymm14, %ymm0, %ymm0
	vpsrlq	$28, %ymm3, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpsrlq	$28, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpand	.Lp448_avx2_constant1(%rip), %ymm5, %ymm5
	vpsrlq	$28, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpand	.Lp448_avx2_constant1(%rip), %ymm2, %ymm2
	vpsrlq	$28, %ymm0, %ymm15
	vpaddq	%ymm5, %ymm15, %ymm5
	vmovdqu	%ymm0, 5704(%rsp)
	vpsrlq	$28, %ymm5, %ymm0
	vpaddq	%ymm0, %ymm2, %ymm0
	vpand	.Lp448_avx2_constant1(%rip), %ymm8, %ymm2
	vpand	.Lp448_avx2_constant1(%rip), %ymm7, %ymm7
	vpaddq	%ymm15, %ymm7, %ymm7
	vpsrlq	$28, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm8
	vpand	%ymm8, %ymm7, %ymm7
	vmovdqu	%ymm7, 8(%rsp)
	vmovdqu	%ymm2, 40(%rsp)
	vpand	%ymm9, %ymm8, %ymm2
	vmovdqu	%ymm2, 72(%rsp)
	vpand	%ymm6, %ymm8, %ymm2
	vmovdqu	%ymm2, 104(%rsp)
	vpand	%ymm11, %ymm8, %ymm2
	vmovdqu	%ymm2, 136(%rsp)
	vpand	%ymm13, %ymm8, %ymm2
	vmovdqu	%ymm2, 168(%rsp)
	vpand	%ymm3, %ymm8, %ymm2
	vmovdqu	%ymm2, 200(%rsp)
	vpand	%ymm14, %ymm8, %ymm2
	vmovdqu	%ymm2, 232(%rsp)
	vpand	%ymm5, %ymm8, %ymm2
	vmovdqu	%ymm2, 264(%rsp)
	vmovdqu	%ymm0, 296(%rsp)
	vpand	%ymm4, %ymm8, %ymm0
	vmovdqu	%ymm0, 328(%rsp)
	vpand	%ymm10, %ymm8, %ymm0
	vmovdqu	%ymm0, 360(%rsp)
	vpand	%ymm12, %ymm8, %ymm0
	vmovdqu	%ymm0, 392(%rsp)
	vpand	5672(%rsp), %ymm8, %ymm0
	vmovdqu	%ymm0, 424(%rsp)
	vpand	%ymm1, %ymm8, %ymm0
	vmovdqu	%ymm0, 456(%rsp)
	vpand	5704(%rsp), %ymm8, %ymm0
	vmovdqu	%ymm0, 488(%rsp)
.Lp448_avx2_inv_x4_step0_end:
	ret
	.p2align	6
.Lp448_avx2_inv_x4_multiply:
.Lp448_avx2_inv_x4_step1:
	/* result = x * y */
	vmovdqu	8(%rsp), %ymm0
	vmovdqu	552(%rsp), %ymm1
	vpmuludq	%ymm1, %ymm0, %ymm2
	vmovdqu	40(%rsp), %ymm3
	vpmuludq	520(%rsp), %ymm3, %ymm4
	vpaddq	%ymm4, %ymm2, %ymm2
	vmovdqu	584(%rsp), %ymm4
	vpmuludq	%ymm4, %ymm0, %ymm5
	vpmuludq	%ymm1, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu	616(%rsp), %ymm6
	vpmuludq	%ymm6, %ymm0, %ymm7
	vpmuludq	%ymm4, %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vmovdqu	648(%rsp), %ymm8
	vpmuludq	%ymm8, %ymm0, %ymm9
	vpmuludq	%ymm6, %ymm3, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	680(%rsp), %ymm10
	vpmuludq	%ymm10, %ymm0, %ymm11
	vpmuludq	%ymm8, %ymm3, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vmovdqu	712(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm0, %ymm13
	vpmuludq	%ymm10, %ymm3, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuludq	744(%rsp), %ymm0, %ymm14
	vpmuludq	%ymm12, %ymm3, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vmovdqu	72(%rsp), %ymm15
	vpmuludq	520(%rsp), %ymm15, %ymm0
	vpaddq	%ymm0, %ymm5, %ymm0
	vpmuludq	%ymm1, %ymm15, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpmuludq	%ymm4, %ymm15, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuludq	%ymm6, %ymm15, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	%ymm8, %ymm15, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpmuludq	%ymm10, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm14, %ymm13
	vpmuludq	744(%rsp), %ymm3, %ymm14
	vmovdqu	%ymm0, 5672(%rsp)
	vpmuludq	%ymm12, %ymm15, %ymm0
	vpaddq	%ymm0, %ymm14, %ymm0
	vmovdqu	104(%rsp), %ymm14
	vmovdqu	%ymm2, 5704(%rsp)
	vpmuludq	520(%rsp), %ymm14, %ymm2
	vpaddq	%ymm2, %ymm5, %ymm2
	vpmuludq	%ymm1, %ymm14, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpmuludq	%ymm4, %ymm14, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuludq	%ymm6, %ymm14, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	%ymm8, %ymm14, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpmuludq	%ymm10, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuludq	744(%rsp), %ymm15, %ymm13
	vmovdqu	%ymm2, 5736(%rsp)
	vpmuludq	%ymm12, %ymm14, %ymm2
	vpaddq	%ymm2, %ymm13, %ymm2
	vmovdqu	136(%rsp), %ymm13
	vpmuludq	520(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm1, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	%ymm4, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	%ymm6, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm8, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	744(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm5, 5768(%rsp)
	vpmuludq	%ymm12, %ymm13, %ymm5
	vpaddq	%ymm5, %ymm15, %ymm5
	vmovdqu	168(%rsp), %ymm15
	vpmuludq	520(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	%ymm1, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	%ymm4, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	%ymm6, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	%ymm8, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuludq	%ymm10, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuludq	744(%rsp), %ymm13, %ymm14
	vmovdqu	%ymm7, 5800(%rsp)
	vpmuludq	%ymm12, %ymm15, %ymm7
	vpaddq	%ymm7, %ymm14, %ymm7
	vmovdqu	200(%rsp), %ymm14
	vpmuludq	520(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	%ymm1, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	%ymm4, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuludq	%ymm6, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	%ymm8, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuludq	%ymm10, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuludq	744(%rsp), %ymm15, %ymm13
	vmovdqu	%ymm9, 5832(%rsp)
	vpmuludq	%ymm12, %ymm14, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vmovdqu	232(%rsp), %ymm13
	vpmuludq	520(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm1, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	%ymm4, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm6, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm8, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	%ymm10, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	744(%rsp), %ymm14, %ymm15
	vpmuludq	%ymm13, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vmovdqu	264(%rsp), %ymm15
	vmovdqu	%ymm11, 5864(%rsp)
	vpmuludq	808(%rsp), %ymm15, %ymm11
	vmovdqu	%ymm13, 5896(%rsp)
	vmovdqu	296(%rsp), %ymm13
	vmovdqu	%ymm9, 5928(%rsp)
	vpmuludq	776(%rsp), %ymm13, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	840(%rsp), %ymm15, %ymm11
	vmovdqu	%ymm7, 5960(%rsp)
	vpmuludq	808(%rsp), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm11, %ymm7
	vpmuludq	872(%rsp), %ymm15, %ymm11
	vmovdqu	%ymm5, 5992(%rsp)
	vpmuludq	840(%rsp), %ymm13, %ymm5
	vpaddq	%ymm5, %ymm11, %ymm5
	vpmuludq	904(%rsp), %ymm15, %ymm11
	vmovdqu	%ymm2, 6024(%rsp)
	vpmuludq	872(%rsp), %ymm13, %ymm2
	vpaddq	%ymm2, %ymm11, %ymm2
	vpmuludq	936(%rsp), %ymm15, %ymm11
	vmovdqu	%ymm9, 6056(%rsp)
	vpmuludq	904(%rsp), %ymm13, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	968(%rsp), %ymm15, %ymm11
	vmovdqu	%ymm0, 6088(%rsp)
	vpmuludq	936(%rsp), %ymm13, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpmuludq	1000(%rsp), %ymm15, %ymm11
	vpmuludq	968(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vmovdqu	328(%rsp), %ymm15
	vpmuludq	776(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuludq	808(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuludq	840(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuludq	872(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	904(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuludq	936(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuludq	1000(%rsp), %ymm13, %ymm12
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuludq	968(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vmovdqu	360(%rsp), %ymm13
	vmovdqu	%ymm7, 6120(%rsp)
	vpmuludq	776(%rsp), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm5, %ymm5
	vpmuludq	808(%rsp), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm2, %ymm2
	vpmuludq	840(%rsp), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuludq	872(%rsp), %ymm13, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	904(%rsp), %ymm13, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	936(%rsp), %ymm13, %ymm11
	vpaddq	%ymm11, %ymm12, %ymm11
	vpmuludq	1000(%rsp), %ymm15, %ymm12
	vpaddq	72(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm5, 6152(%rsp)
	vpmuludq	968(%rsp), %ymm13, %ymm5
	vpaddq	%ymm5, %ymm12, %ymm5
	vmovdqu	392(%rsp), %ymm12
	vpmuludq	776(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuludq	808(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	840(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	872(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	904(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	936(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuludq	1000(%rsp), %ymm13, %ymm14
	vpaddq	104(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm2, 6184(%rsp)
	vpmuludq	968(%rsp), %ymm12, %ymm2
	vpaddq	%ymm2, %ymm14, %ymm2
	vmovdqu	424(%rsp), %ymm14
	vmovdqu	%ymm13, 6216(%rsp)
	vpmuludq	776(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuludq	808(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuludq	840(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	872(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	904(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuludq	936(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	1000(%rsp), %ymm12, %ymm13
	vpaddq	136(%rsp), %ymm12, %ymm12
	vmovdqu	%ymm7, 6248(%rsp)
	vpmuludq	968(%rsp), %ymm14, %ymm7
	vpaddq	%ymm7, %ymm13, %ymm7
	vmovdqu	456(%rsp), %ymm13
	vmovdqu	%ymm12, 6280(%rsp)
	vpmuludq	776(%rsp), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuludq	808(%rsp), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	840(%rsp), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuludq	872(%rsp), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuludq	904(%rsp), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuludq	936(%rsp), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuludq	1000(%rsp), %ymm14, %ymm12
	vpaddq	168(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm0, 6312(%rsp)
	vpmuludq	968(%rsp), %ymm13, %ymm0
	vpaddq	%ymm0, %ymm12, %ymm0
	vmovdqu	488(%rsp), %ymm12
	vmovdqu	%ymm14, 6344(%rsp)
	vpmuludq	776(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	808(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpaddq	808(%rsp), %ymm1, %ymm1
	vpmuludq	840(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpaddq	840(%rsp), %ymm4, %ymm4
	vpmuludq	872(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpaddq	872(%rsp), %ymm6, %ymm6
	vpmuludq	904(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpaddq	904(%rsp), %ymm8, %ymm8
	vpmuludq	936(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpaddq	936(%rsp), %ymm10, %ymm10
	vpmuludq	1000(%rsp), %ymm13, %ymm14
	vpaddq	200(%rsp), %ymm13, %ymm13
	vpmuludq	968(%rsp), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm14, %ymm12
	vmovdqu	712(%rsp), %ymm14
	vpaddq	968(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm9, 6376(%rsp)
	vmovdqu	8(%rsp), %ymm9
	vmovdqu	%ymm11, 6408(%rsp)
	vpaddq	264(%rsp), %ymm9, %ymm11
	vmovdqu	%ymm13, 6440(%rsp)
	vpmuludq	%ymm1, %ymm11, %ymm13
	vmovdqu	%ymm12, 6472(%rsp)
	vmovdqu	520(%rsp), %ymm12
	vmovdqu	%ymm0, 6504(%rsp)
	vpaddq	776(%rsp), %ymm12, %ymm0
	vpmuludq	%ymm12, %ymm9, %ymm9
	vmovdqu	264(%rsp), %ymm12
	vpmuludq	776(%rsp), %ymm12, %ymm12
	vmovdqu	%ymm9, 6536(%rsp)
	vpmuludq	%ymm0, %ymm3, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vpaddq	%ymm5, %ymm9, %ymm5
	vpmuludq	%ymm4, %ymm11, %ymm9
	vpmuludq	%ymm1, %ymm3, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	%ymm6, %ymm11, %ymm13
	vmovdqu	%ymm5, 6568(%rsp)
	vpmuludq	%ymm4, %ymm3, %ymm5
	vpaddq	%ymm5, %ymm13, %ymm5
	vpmuludq	%ymm8, %ymm11, %ymm13
	vmovdqu	%ymm12, 6600(%rsp)
	vpmuludq	%ymm6, %ymm3, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpmuludq	%ymm10, %ymm11, %ymm13
	vmovdqu	%ymm7, 6632(%rsp)
	vpmuludq	%ymm8, %ymm3, %ymm7
	vpaddq	%ymm7, %ymm13, %ymm7
	vpmuludq	%ymm14, %ymm11, %ymm13
	vmovdqu	%ymm10, 6664(%rsp)
	vpmuludq	%ymm10, %ymm3, %ymm10
	vpaddq	%ymm10, %ymm13, %ymm10
	vmovdqu	744(%rsp), %ymm13
	vpaddq	1000(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm11, 6696(%rsp)
	vpmuludq	%ymm11, %ymm13, %ymm11
	vmovdqu	%ymm14, 6728(%rsp)
	vpmuludq	%ymm14, %ymm3, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	%ymm0, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpaddq	%ymm2, %ymm9, %ymm2
	vpmuludq	%ymm1, %ymm15, %ymm9
	vpaddq	%ymm9, %ymm5, %ymm5
	vpmuludq	%ymm4, %ymm15, %ymm9
	vpaddq	%ymm9, %ymm12, %ymm9
	vpmuludq	%ymm6, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuludq	%ymm8, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vpmuludq	6664(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuludq	%ymm3, %ymm13, %ymm3
	vpmuludq	6728(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vmovdqu	6216(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpaddq	6632(%rsp), %ymm5, %ymm5
	vpmuludq	%ymm1, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	%ymm4, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	%ymm6, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuludq	%ymm8, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	6664(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	%ymm15, %ymm13, %ymm14
	vpmuludq	6728(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	6280(%rsp), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpaddq	6504(%rsp), %ymm9, %ymm9
	vpmuludq	6280(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	6280(%rsp), %ymm4, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	6280(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	6280(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vmovdqu	6280(%rsp), %ymm15
	vmovdqu	%ymm9, 6504(%rsp)
	vpmuludq	6664(%rsp), %ymm15, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpmuludq	%ymm12, %ymm13, %ymm12
	vpmuludq	6728(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpmuludq	6344(%rsp), %ymm0, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpaddq	6472(%rsp), %ymm7, %ymm7
	vpmuludq	6344(%rsp), %ymm1, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuludq	6344(%rsp), %ymm4, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	6344(%rsp), %ymm6, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	6344(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vmovdqu	6344(%rsp), %ymm14
	vmovdqu	%ymm7, 6216(%rsp)
	vpmuludq	6664(%rsp), %ymm14, %ymm7
	vpaddq	%ymm7, %ymm12, %ymm7
	vpmuludq	%ymm15, %ymm13, %ymm12
	vpmuludq	6728(%rsp), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	6440(%rsp), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	6440(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	6440(%rsp), %ymm4, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	6440(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	6440(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vmovdqu	6440(%rsp), %ymm15
	vmovdqu	%ymm5, 6280(%rsp)
	vpmuludq	6664(%rsp), %ymm15, %ymm5
	vpaddq	%ymm5, %ymm12, %ymm5
	vpmuludq	%ymm14, %ymm13, %ymm12
	vpmuludq	6728(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vmovdqu	232(%rsp), %ymm14
	vpaddq	488(%rsp), %ymm14, %ymm15
	vpmuludq	744(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm14, 6344(%rsp)
	vmovdqu	488(%rsp), %ymm14
	vpmuludq	1000(%rsp), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuludq	%ymm15, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	6696(%rsp), %ymm0, %ymm0
	vpaddq	6408(%rsp), %ymm0, %ymm0
	vpmuludq	%ymm1, %ymm15, %ymm1
	vpaddq	%ymm1, %ymm3, %ymm1
	vpmuludq	%ymm4, %ymm15, %ymm3
	vpaddq	%ymm3, %ymm9, %ymm3
	vpmuludq	%ymm6, %ymm15, %ymm4
	vpaddq	%ymm4, %ymm7, %ymm4
	vpmuludq	%ymm8, %ymm15, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	6664(%rsp), %ymm15, %ymm6
	vpaddq	%ymm6, %ymm12, %ymm6
	vpmuludq	6440(%rsp), %ymm13, %ymm7
	vpmuludq	6728(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	%ymm13, %ymm15, %ymm8
	vmovdqu	6536(%rsp), %ymm9
	vpaddq	6600(%rsp), %ymm9, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm12
	vpsubq	6088(%rsp), %ymm12, %ymm12
	vpaddq	%ymm1, %ymm0, %ymm0
	vpsubq	%ymm9, %ymm0, %ymm0
	vmovdqu	5704(%rsp), %ymm1
	vpaddq	6056(%rsp), %ymm1, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm9
	vpsubq	6024(%rsp), %ymm9, %ymm9
	vpaddq	6568(%rsp), %ymm3, %ymm3
	vpsubq	%ymm1, %ymm3, %ymm1
	vmovdqu	5672(%rsp), %ymm3
	vpaddq	6120(%rsp), %ymm3, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm13
	vpsubq	5992(%rsp), %ymm13, %ymm13
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsubq	%ymm3, %ymm2, %ymm2
	vmovdqu	5736(%rsp), %ymm3
	vpaddq	6152(%rsp), %ymm3, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm4
	vpsubq	5960(%rsp), %ymm4, %ymm4
	vpaddq	6280(%rsp), %ymm5, %ymm5
	vpsubq	%ymm3, %ymm5, %ymm3
	vmovdqu	5768(%rsp), %ymm5
	vpaddq	6184(%rsp), %ymm5, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm14
	vpsubq	5928(%rsp), %ymm14, %ymm14
	vpaddq	6504(%rsp), %ymm6, %ymm6
	vpsubq	%ymm5, %ymm6, %ymm5
	vmovdqu	5800(%rsp), %ymm6
	vpaddq	6248(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm15
	vpsubq	5896(%rsp), %ymm15, %ymm15
	vpaddq	6216(%rsp), %ymm7, %ymm7
	vpsubq	%ymm6, %ymm7, %ymm6
	vmovdqu	5832(%rsp), %ymm7
	vmovdqu	%ymm11, 5672(%rsp)
	vpaddq	6312(%rsp), %ymm7, %ymm11
	vpaddq	%ymm11, %ymm8, %ymm11
	vpsubq	6344(%rsp), %ymm11, %ymm11
	vpaddq	%ymm8, %ymm10, %ymm8
	vpsubq	%ymm7, %ymm8, %ymm7
	vpsrlq	$28, %ymm12, %ymm8
	vpaddq	%ymm8, %ymm9, %ymm8
	vpsrlq	$28, %ymm0, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vpsrlq	$28, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vpsrlq	$28, %ymm1, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpsrlq	$28, %ymm2, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpsrlq	$28, %ymm4, %ymm10
	vpaddq	%ymm10, %ymm14, %ymm10
	vpsrlq	$28, %ymm3, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpsrlq	$28, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vpsrlq	$28, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpsrlq	$28, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpsrlq	$28, %ymm6, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vmovdqu	5864(%rsp), %ymm14
	vpaddq	6376(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm6, 5704(%rsp)
	vmovdqu	5672(%rsp), %ymm6
	vpsubq	%ymm14, %ymm6, %ymm6
	vpsrlq	$28, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpsrlq	$28, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpand	.Lp448_avx2_constant1(%rip), %ymm0, %ymm0
	vpsrlq	$28, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpand	.Lp448_avx2_constant1(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm6, %ymm15
	vpaddq	%ymm0, %ymm15, %ymm0
	vmovdqu	%ymm6, 5672(%rsp)
	vpsrlq	$28, %ymm0, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpand	.Lp448_avx2_constant1(%rip), %ymm8, %ymm6
	vpand	.Lp448_avx2_constant1(%rip), %ymm12, %ymm8
	vpaddq	%ymm15, %ymm8, %ymm8
	vpsrlq	$28, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm12
	vpand	%ymm12, %ymm8, %ymm8
	vmovdqu	%ymm8, 8(%rsp)
	vmovdqu	%ymm6, 40(%rsp)
	vpand	%ymm9, %ymm12, %ymm6
	vmovdqu	%ymm6, 72(%rsp)
	vpand	%ymm4, %ymm12, %ymm4
	vmovdqu	%ymm4, 104(%rsp)
	vpand	%ymm10, %ymm12, %ymm4
	vmovdqu	%ymm4, 136(%rsp)
	vpand	%ymm13, %ymm12, %ymm4
	vmovdqu	%ymm4, 168(%rsp)
	vpand	%ymm11, %ymm12, %ymm4
	vmovdqu	%ymm4, 200(%rsp)
	vpand	%ymm14, %ymm12, %ymm4
	vmovdqu	%ymm4, 232(%rsp)
	vpand	%ymm0, %ymm12, %ymm0
	vmovdqu	%ymm0, 264(%rsp)
	vmovdqu	%ymm1, 296(%rsp)
	vpand	%ymm2, %ymm12, %ymm0
	vmovdqu	%ymm0, 328(%rsp)
	vpand	%ymm3, %ymm12, %ymm0
	vmovdqu	%ymm0, 360(%rsp)
	vpand	%ymm5, %ymm12, %ymm0
	vmovdqu	%ymm0, 392(%rsp)
	vpand	5704(%rsp), %ymm12, %ymm0
	vmovdqu	%ymm0, 424(%rsp)
	vpand	%ymm7, %ymm12, %ymm0
	vmovdqu	%ymm0, 456(%rsp)
	vpand	5672(%rsp), %ymm12, %ymm0
	vmovdqu	%ymm0, 488(%rsp)
.Lp448_avx2_inv_x4_step1_end:
	ret
	.size	p448_avx2_inv_x4, . - p448_avx2_inv_x4

/* void p448_avx2_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi; 2672 bytes of stack.
 */
	.globl	p448_avx2_scalarmult_base
	.type	p448_avx2_scalarmult_base, @function
	.p2align 6
p448_avx2_scalarmult_base:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$2592, %rsp
	/* clamp the scalar */
	movq	%rdi, 616(%rsp)
	movq	0(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 544(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 552(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 560(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 568(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 576(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 584(%rsp)
	movq	48(%rsi), %rax
	orq	.Lp448_avx2_constant4(%rip), %rax
	movq	%rax, 592(%rsp)
	movq	$0, 600(%rsp)
.Lp448_avx2_scalarmult_base_step0:
	/* X1 in limbs */
	movl	$1, 32(%rsp)
	movl	$0, 64(%rsp)
	movl	$0, 96(%rsp)
	movl	$0, 128(%rsp)
	movl	$0, 160(%rsp)
	movl	$0, 192(%rsp)
	movl	$0, 224(%rsp)
	movl	$0, 256(%rsp)
	movl	$0, 36(%rsp)
	movl	$0, 68(%rsp)
	movl	$0, 100(%rsp)
	movl	$0, 132(%rsp)
	movl	$0, 164(%rsp)
	movl	$0, 196(%rsp)
	movl	$0, 228(%rsp)
	movl	$0, 260(%rsp)
	movl	$0, 40(%rsp)
	movl	$0, 72(%rsp)
	movl	$0, 104(%rsp)
	movl	$0, 136(%rsp)
	movl	$0, 168(%rsp)
	movl	$0, 200(%rsp)
	movl	$0, 232(%rsp)
	movl	$0, 264(%rsp)
	movl	$0, 44(%rsp)
	movl	$0, 76(%rsp)
	movl	$0, 108(%rsp)
	movl	$0, 140(%rsp)
	movl	$0, 172(%rsp)
	movl	$0, 204(%rsp)
	movl	$0, 236(%rsp)
	movl	$0, 268(%rsp)
	movl	$5, 48(%rsp)
	movl	$0, 80(%rsp)
	movl	$0, 112(%rsp)
	movl	$0, 144(%rsp)
	movl	$0, 176(%rsp)
	movl	$0, 208(%rsp)
	movl	$0, 240(%rsp)
	movl	$0, 272(%rsp)
	movl	$0, 52(%rsp)
	movl	$0, 84(%rsp)
	movl	$0, 116(%rsp)
	movl	$0, 148(%rsp)
	movl	$0, 180(%rsp)
	movl	$0, 212(%rsp)
	movl	$0, 244(%rsp)
	movl	$0, 276(%rsp)
	movl	$1, 56(%rsp)
	movl	$0, 88(%rsp)
	movl	$0, 120(%rsp)
	movl	$0, 152(%rsp)
	movl	$0, 184(%rsp)
	movl	$0, 216(%rsp)
	movl	$0, 248(%rsp)
	movl	$0, 280(%rsp)
	movl	$0, 60(%rsp)
	movl	$0, 92(%rsp)
	movl	$0, 124(%rsp)
	movl	$0, 156(%rsp)
	movl	$0, 188(%rsp)
	movl	$0, 220(%rsp)
	movl	$0, 252(%rsp)
	movl	$0, 284(%rsp)
.Lp448_avx2_scalarmult_base_step0_end:
	movq	$447, 608(%rsp)
	.p2align	6
.Lp448_avx2_scalarmult_base_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	608(%rsp), %rax
	shrq	$6, %rax
	movq	544(%rsp,%rax,8), %rax
	movq	608(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	600(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 600(%rsp)
.Lp448_avx2_scalarmult_base_step1:
	/* exchange the points if swap */
	vpbroadcastq	0(%rsp), %ymm0
	vmovdqu	.Lp448_avx2_constant5(%rip), %ymm1
	vpsubq	%ymm0, %ymm1, %ymm0
	vpand	.Lp448_avx2_constant6(%rip), %ymm0, %ymm0
	vpxor	.Lp448_avx2_constant7(%rip), %ymm0, %ymm0
	vpermd	32(%rsp), %ymm0, %ymm2
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm2, %ymm3
	vmovdqu	.Lp448_avx2_constant8(%rip), %ymm4
	vpsignd	%ymm4, %ymm2, %ymm2
	vpaddd	%ymm2, %ymm3, %ymm2
	/* exchange the points if swap */
	vpermd	64(%rsp), %ymm0, %ymm3
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm3, %ymm5
	vpsignd	%ymm4, %ymm3, %ymm3
	vpaddd	%ymm3, %ymm5, %ymm3
	/* exchange the points if swap */
	vpermd	96(%rsp), %ymm0, %ymm5
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm5, %ymm6
	vpsignd	%ymm4, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm6, %ymm5
	/* exchange the points if swap */
	vpermd	128(%rsp), %ymm0, %ymm6
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm6, %ymm7
	vpsignd	%ymm4, %ymm6, %ymm6
	vpaddd	%ymm6, %ymm7, %ymm6
	/* exchange the points if swap */
	vpermd	160(%rsp), %ymm0, %ymm7
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm7, %ymm8
	vpsignd	%ymm4, %ymm7, %ymm7
	vpaddd	%ymm7, %ymm8, %ymm7
	/* exchange the points if swap */
	vpermd	192(%rsp), %ymm0, %ymm8
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm8, %ymm9
	vpsignd	%ymm4, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm9, %ymm8
	/* exchange the points if swap */
	vpermd	224(%rsp), %ymm0, %ymm9
	vpermd	256(%rsp), %ymm0, %ymm0
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm9, %ymm10
	vpsignd	%ymm4, %ymm9, %ymm9
	vpaddd	%ymm9, %ymm10, %ymm9
	vpshufd	$0x4e, %ymm0, %ymm10
	vpsignd	%ymm4, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm10, %ymm0
	vpaddd	.Lp448_avx2_constant9(%rip), %ymm2, %ymm2
	vmovdqu	.Lp448_avx2_constant10(%rip), %ymm4
	vpaddd	%ymm4, %ymm3, %ymm3
	vpermq	$0x14, %ymm3, %ymm10
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuldq	%ymm10, %ymm2, %ymm11
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm2, %ymm12
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuldq	%ymm12, %ymm3, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm5, %ymm4, %ymm5
	vpermq	$0x14, %ymm5, %ymm13
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuldq	%ymm13, %ymm2, %ymm14
	vpmuldq	%ymm10, %ymm3, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm6, %ymm4, %ymm6
	vpermq	$0x14, %ymm6, %ymm15
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuldq	%ymm15, %ymm2, %ymm1
	vmovdqu	%ymm11, 1312(%rsp)
	vpmuldq	%ymm13, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm7, %ymm4, %ymm7
	vpermq	$0x14, %ymm7, %ymm11
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm7, 1344(%rsp)
	vpmuldq	%ymm11, %ymm2, %ymm7
	vmovdqu	%ymm6, 1376(%rsp)
	vpmuldq	%ymm15, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm7, %ymm6
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm8, %ymm4, %ymm7
	vpermq	$0x14, %ymm7, %ymm8
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm7, 1408(%rsp)
	vpmuldq	%ymm8, %ymm2, %ymm7
	vmovdqu	%ymm11, 1440(%rsp)
	vpmuldq	%ymm11, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm9, %ymm4, %ymm9
	vpermq	$0x14, %ymm9, %ymm11
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm9, 1472(%rsp)
	vpmuldq	%ymm11, %ymm2, %ymm9
	vmovdqu	%ymm8, 1504(%rsp)
	vpmuldq	%ymm8, %ymm3, %ymm8
	vpaddq	%ymm8, %ymm9, %ymm8
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm4, %ymm0, %ymm0
	vpermq	$0x14, %ymm0, %ymm4
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuldq	%ymm2, %ymm4, %ymm9
	vmovdqu	%ymm2, 1536(%rsp)
	vpmuldq	%ymm11, %ymm3, %ymm2
	vpaddq	%ymm2, %ymm9, %ymm2
	vpmuldq	%ymm12, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpmuldq	%ymm10, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	%ymm13, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	%ymm15, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuldq	1440(%rsp), %ymm5, %ymm14
	vpaddq	%ymm14, %ymm8, %ymm8
	vpmuldq	1504(%rsp), %ymm5, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuldq	%ymm3, %ymm4, %ymm14
	vmovdqu	%ymm9, 1568(%rsp)
	vpmuldq	%ymm11, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpmuldq	1376(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	1376(%rsp), %ymm10, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	1376(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuldq	1376(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm8, %ymm8
	vmovdqu	1376(%rsp), %ymm14
	vmovdqu	%ymm1, 1600(%rsp)
	vpmuldq	1440(%rsp), %ymm14, %ymm1
	vpaddq	%ymm1, %ymm2, %ymm1
	vpmuldq	1504(%rsp), %ymm14, %ymm2
	vpaddq	%ymm2, %ymm9, %ymm2
	vpmuldq	%ymm5, %ymm4, %ymm9
	vmovdqu	%ymm5, 1632(%rsp)
	vpmuldq	%ymm11, %ymm14, %ymm5
	vpaddq	%ymm5, %ymm9, %ymm5
	vpmuldq	1344(%rsp), %ymm12, %ymm9
	vpaddq	%ymm9, %ymm6, %ymm6
	vpmuldq	1344(%rsp), %ymm10, %ymm9
	vpaddq	%ymm9, %ymm7, %ymm7
	vpmuldq	1344(%rsp), %ymm13, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuldq	1344(%rsp), %ymm15, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vmovdqu	1344(%rsp), %ymm9
	vmovdqu	%ymm6, 1664(%rsp)
	vpmuldq	1440(%rsp), %ymm9, %ymm6
	vpaddq	%ymm6, %ymm2, %ymm2
	vpmuldq	1504(%rsp), %ymm9, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuldq	%ymm14, %ymm4, %ymm6
	vpmuldq	%ymm11, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	1408(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuldq	1408(%rsp), %ymm10, %ymm14
	vpaddq	%ymm14, %ymm8, %ymm8
	vpmuldq	1408(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	1408(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vmovdqu	1408(%rsp), %ymm14
	vmovdqu	%ymm7, 1696(%rsp)
	vpmuldq	1440(%rsp), %ymm14, %ymm7
	vpaddq	%ymm7, %ymm5, %ymm5
	vpmuldq	1504(%rsp), %ymm14, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuldq	%ymm9, %ymm4, %ymm7
	vpmuldq	%ymm11, %ymm14, %ymm9
	vpaddq	%ymm9, %ymm7, %ymm7
	vpmuldq	1472(%rsp), %ymm12, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuldq	1472(%rsp), %ymm10, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vpmuldq	1472(%rsp), %ymm13, %ymm9
	vpaddq	%ymm9, %ymm2, %ymm2
	vpmuldq	1472(%rsp), %ymm15, %ymm9
	vpaddq	%ymm9, %ymm5, %ymm5
	vmovdqu	1472(%rsp), %ymm9
	vmovdqu	%ymm8, 1728(%rsp)
	vpmuldq	1440(%rsp), %ymm9, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuldq	1504(%rsp), %ymm9, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	%ymm14, %ymm4, %ymm8
	vpmuldq	%ymm11, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm8, %ymm8
	vpmuldq	%ymm12, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	%ymm10, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuldq	%ymm13, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuldq	%ymm15, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	1440(%rsp), %ymm0, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuldq	1504(%rsp), %ymm0, %ymm14
	vpaddq	%ymm14, %ymm8, %ymm8
	vpmuldq	%ymm9, %ymm4, %ymm14
	vmovdqu	%ymm1, 1760(%rsp)
	vpmuldq	%ymm0, %ymm11, %ymm1
	vpaddq	%ymm1, %ymm14, %ymm1
	vpshufd	$0xb1, 1536(%rsp), %ymm14
	vmovdqu	%ymm1, 1792(%rsp)
	vpshufd	$0xb1, %ymm10, %ymm1
	vmovdqu	%ymm8, 1824(%rsp)
	vpmuldq	%ymm1, %ymm14, %ymm8
	vmovdqu	%ymm7, 1856(%rsp)
	vpshufd	$0xb1, %ymm3, %ymm7
	vmovdqu	%ymm6, 1888(%rsp)
	vpshufd	$0xb1, %ymm12, %ymm6
	vmovdqu	%ymm5, 1920(%rsp)
	vpmuldq	%ymm6, %ymm7, %ymm5
	vpaddq	%ymm5, %ymm8, %ymm5
	vpshufd	$0xb1, %ymm13, %ymm8
	vmovdqu	%ymm5, 1952(%rsp)
	vpmuldq	%ymm8, %ymm14, %ymm5
	vmovdqu	%ymm2, 1984(%rsp)
	vpmuldq	%ymm1, %ymm7, %ymm2
	vpaddq	%ymm2, %ymm5, %ymm2
	vpshufd	$0xb1, %ymm15, %ymm5
	vpmuldq	%ymm5, %ymm14, %ymm9
	vmovdqu	%ymm12, 2016(%rsp)
	vpmuldq	%ymm8, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpshufd	$0xb1, 1440(%rsp), %ymm12
	vmovdqu	%ymm15, 2048(%rsp)
	vpmuldq	%ymm12, %ymm14, %ymm15
	vmovdqu	%ymm13, 2080(%rsp)
	vpmuldq	%ymm5, %ymm7, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vpshufd	$0xb1, 1504(%rsp), %ymm15
	vmovdqu	%ymm10, 2112(%rsp)
	vpmuldq	%ymm15, %ymm14, %ymm10
	vmovdqu	%ymm0, 2144(%rsp)
	vpmuldq	%ymm12, %ymm7, %ymm0
	vpaddq	%ymm0, %ymm10, %ymm0
	vpshufd	$0xb1, %ymm11, %ymm10
	vmovdqu	%ymm11, 2176(%rsp)
	vpmuldq	%ymm10, %ymm14, %ymm11
	vmovdqu	%ymm3, 2208(%rsp)
	vpmuldq	%ymm15, %ymm7, %ymm3
	vpaddq	%ymm3, %ymm11, %ymm3
	vpshufd	$0xb1, %ymm4, %ymm11
	vmovdqu	%ymm4, 2240(%rsp)
	vpmuldq	%ymm14, %ymm11, %ymm4
	vmovdqu	%ymm14, 2272(%rsp)
	vpmuldq	%ymm10, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpshufd	$0xb1, 1632(%rsp), %ymm14
	vmovdqu	%ymm6, 2304(%rsp)
	vpmuldq	%ymm6, %ymm14, %ymm6
	vpaddq	%ymm6, %ymm2, %ymm2
	vpmuldq	%ymm1, %ymm14, %ymm6
	vpaddq	%ymm6, %ymm9, %ymm6
	vpmuldq	%ymm8, %ymm14, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vpmuldq	%ymm5, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	%ymm12, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	%ymm15, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuldq	%ymm11, %ymm7, %ymm13
.Lp448_avx2_scalarmult_base_step1_1:
	vpaddd	2208(%rsp), %ymm7, %ymm7
	vmovdqu	%ymm2, 2208(%rsp)
	vpmuldq	%ymm10, %ymm14, %ymm2
	vpaddq	%ymm2, %ymm13, %ymm2
	vpshufd	$0xb1, 1376(%rsp), %ymm13
	vmovdqu	%ymm7, 2336(%rsp)
	vpmuldq	2304(%rsp), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuldq	%ymm1, %ymm13, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuldq	%ymm8, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuldq	%ymm5, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm3
	vpmuldq	%ymm12, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpmuldq	%ymm15, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm2, %ymm2
	vpmuldq	%ymm11, %ymm14, %ymm9
	vpaddd	1632(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm6, 1632(%rsp)
	vpmuldq	%ymm10, %ymm13, %ymm6
	vpaddq	%ymm6, %ymm9, %ymm6
	vpshufd	$0xb1, 1344(%rsp), %ymm9
	vmovdqu	%ymm14, 2368(%rsp)
	vpmuldq	2304(%rsp), %ymm9, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuldq	%ymm1, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuldq	%ymm8, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuldq	%ymm5, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm12, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuldq	%ymm15, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	%ymm11, %ymm13, %ymm14
	vpaddd	1376(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm7, 1376(%rsp)
	vpmuldq	%ymm10, %ymm9, %ymm7
	vpaddq	%ymm7, %ymm14, %ymm7
	vpshufd	$0xb1, 1408(%rsp), %ymm14
	vmovdqu	%ymm13, 2400(%rsp)
	vpmuldq	2304(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	%ymm1, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	%ymm8, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuldq	%ymm5, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuldq	%ymm12, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	%ymm15, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	%ymm11, %ymm9, %ymm13
	vpaddd	1344(%rsp), %ymm9, %ymm9
	vmovdqu	%ymm0, 1344(%rsp)
	vpmuldq	%ymm10, %ymm14, %ymm0
	vpaddq	%ymm0, %ymm13, %ymm0
	vpshufd	$0xb1, 1472(%rsp), %ymm13
	vmovdqu	%ymm9, 2432(%rsp)
	vpmuldq	2304(%rsp), %ymm13, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm3
	vpmuldq	%ymm1, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpmuldq	%ymm8, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm2, %ymm2
	vpmuldq	%ymm5, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm6, %ymm6
	vpmuldq	%ymm12, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm7, %ymm7
	vpmuldq	%ymm15, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuldq	%ymm11, %ymm14, %ymm9
	vpaddd	1408(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm3, 1408(%rsp)
	vpmuldq	%ymm10, %ymm13, %ymm3
	vpaddq	%ymm3, %ymm9, %ymm3
	vpshufd	$0xb1, 2144(%rsp), %ymm9
	vmovdqu	%ymm14, 2464(%rsp)
	vpmuldq	2304(%rsp), %ymm9, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm9, %ymm1, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpaddd	2112(%rsp), %ymm1, %ymm1
	vpmuldq	%ymm9, %ymm8, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpaddd	2080(%rsp), %ymm8, %ymm8
	vpmuldq	%ymm9, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpaddd	2048(%rsp), %ymm5, %ymm5
	vpmuldq	%ymm9, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpaddd	1440(%rsp), %ymm12, %ymm12
	vpmuldq	%ymm9, %ymm15, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpaddd	1504(%rsp), %ymm15, %ymm14
	vpmuldq	%ymm11, %ymm13, %ymm15
	vpaddd	1472(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm4, 1440(%rsp)
	vpmuldq	%ymm9, %ymm10, %ymm4
	vpaddq	%ymm4, %ymm15, %ymm4
	vpaddd	2176(%rsp), %ymm10, %ymm10
	vmovdqu	1536(%rsp), %ymm15
	vmovdqu	%ymm2, 1472(%rsp)
	vpaddd	2272(%rsp), %ymm15, %ymm2
	vmovdqu	%ymm9, 1504(%rsp)
	vpmuldq	%ymm1, %ymm2, %ymm9
	vmovdqu	%ymm13, 2048(%rsp)
	vmovdqu	2016(%rsp), %ymm13
	vmovdqu	%ymm4, 2080(%rsp)
	vpaddd	2304(%rsp), %ymm13, %ymm4
	vpmuldq	%ymm13, %ymm15, %ymm13
	vmovdqu	2272(%rsp), %ymm15
	vpmuldq	2304(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm13, 1536(%rsp)
	vpmuldq	2336(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpaddq	%ymm6, %ymm9, %ymm6
	vpmuldq	%ymm8, %ymm2, %ymm9
	vpmuldq	2336(%rsp), %ymm1, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	%ymm5, %ymm2, %ymm13
	vmovdqu	%ymm6, 2016(%rsp)
	vpmuldq	2336(%rsp), %ymm8, %ymm6
	vpaddq	%ymm6, %ymm13, %ymm6
	vpmuldq	%ymm12, %ymm2, %ymm13
	vmovdqu	%ymm15, 2112(%rsp)
	vpmuldq	2336(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuldq	%ymm14, %ymm2, %ymm15
	vmovdqu	%ymm3, 2176(%rsp)
	vpmuldq	2336(%rsp), %ymm12, %ymm3
	vpaddq	%ymm3, %ymm15, %ymm3
	vpmuldq	%ymm10, %ymm2, %ymm15
	vmovdqu	%ymm0, 2272(%rsp)
	vpmuldq	2336(%rsp), %ymm14, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	vpaddd	2240(%rsp), %ymm11, %ymm15
	vmovdqu	%ymm2, 2304(%rsp)
	vpmuldq	%ymm2, %ymm15, %ymm2
	vmovdqu	%ymm11, 2496(%rsp)
	vpmuldq	2336(%rsp), %ymm10, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vpmuldq	2368(%rsp), %ymm4, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vpaddq	%ymm7, %ymm9, %ymm7
	vmovdqu	2368(%rsp), %ymm9
	vpmuldq	%ymm9, %ymm1, %ymm11
	vpaddq	%ymm11, %ymm6, %ymm6
	vpmuldq	%ymm8, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpmuldq	%ymm5, %ymm9, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	%ymm12, %ymm9, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	%ymm14, %ymm9, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuldq	2336(%rsp), %ymm15, %ymm13
	vmovdqu	%ymm7, 2336(%rsp)
	vpmuldq	%ymm10, %ymm9, %ymm7
	vpaddq	%ymm7, %ymm13, %ymm7
	vpmuldq	2400(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpaddq	2272(%rsp), %ymm6, %ymm6
	vpmuldq	2400(%rsp), %ymm1, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuldq	2400(%rsp), %ymm8, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	2400(%rsp), %ymm5, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	2400(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuldq	2400(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	%ymm9, %ymm15, %ymm9
	vpmuldq	2400(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	2432(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpaddq	2176(%rsp), %ymm11, %ymm11
	vpmuldq	2432(%rsp), %ymm1, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	2432(%rsp), %ymm8, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	2432(%rsp), %ymm5, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuldq	2432(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	2432(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	2400(%rsp), %ymm15, %ymm13
	vmovdqu	%ymm11, 2176(%rsp)
	vpmuldq	2432(%rsp), %ymm10, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpmuldq	2464(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpaddq	2080(%rsp), %ymm3, %ymm3
	vpmuldq	2464(%rsp), %ymm1, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	2464(%rsp), %ymm8, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuldq	2464(%rsp), %ymm5, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	2464(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	2464(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuldq	2432(%rsp), %ymm15, %ymm13
	vmovdqu	%ymm3, 2080(%rsp)
	vpmuldq	2464(%rsp), %ymm10, %ymm3
	vpaddq	%ymm3, %ymm13, %ymm3
	vpmuldq	2048(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	2048(%rsp), %ymm1, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuldq	2048(%rsp), %ymm8, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	2048(%rsp), %ymm5, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuldq	2048(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuldq	2048(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	2464(%rsp), %ymm15, %ymm13
	vmovdqu	%ymm6, 2272(%rsp)
	vpmuldq	2048(%rsp), %ymm10, %ymm6
	vpaddq	%ymm6, %ymm13, %ymm6
	vmovdqu	2144(%rsp), %ymm13
	vmovdqu	%ymm10, 2368(%rsp)
	vpaddd	1504(%rsp), %ymm13, %ymm10
	vpmuldq	2240(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm13, 2144(%rsp)
	vmovdqu	1504(%rsp), %ymm13
	vpmuldq	2496(%rsp), %ymm13, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	%ymm10, %ymm4, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuldq	2304(%rsp), %ymm4, %ymm4
	vpaddq	1472(%rsp), %ymm4, %ymm4
	vpmuldq	%ymm1, %ymm10, %ymm1
	vpaddq	%ymm1, %ymm7, %ymm1
	vpmuldq	%ymm8, %ymm10, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuldq	%ymm5, %ymm10, %ymm5
	vpaddq	%ymm5, %ymm11, %ymm5
	vpmuldq	%ymm12, %ymm10, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuldq	%ymm14, %ymm10, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuldq	2048(%rsp), %ymm15, %ymm8
	vpmuldq	2368(%rsp), %ymm10, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuldq	%ymm15, %ymm10, %ymm9
	vmovdqu	1536(%rsp), %ymm10
	vpaddq	2112(%rsp), %ymm10, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm11
	vpsubq	1984(%rsp), %ymm11, %ymm11
	vpaddq	%ymm1, %ymm4, %ymm1
	vpsubq	%ymm10, %ymm1, %ymm1
	vmovdqu	1312(%rsp), %ymm4
	vpaddq	1952(%rsp), %ymm4, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm10
	vpsubq	1920(%rsp), %ymm10, %ymm10
	vpaddq	2016(%rsp), %ymm7, %ymm7
	vpsubq	%ymm4, %ymm7, %ymm4
	vmovdqu	1568(%rsp), %ymm7
	vpaddq	2208(%rsp), %ymm7, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm12
	vpsubq	1888(%rsp), %ymm12, %ymm12
	vpaddq	2336(%rsp), %ymm5, %ymm5
	vpsubq	%ymm7, %ymm5, %ymm5
	vmovdqu	1600(%rsp), %ymm7
	vpaddq	1632(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm13
	vpsubq	1856(%rsp), %ymm13, %ymm13
	vpaddq	2272(%rsp), %ymm3, %ymm3
	vpsubq	%ymm7, %ymm3, %ymm3
	vmovdqu	1664(%rsp), %ymm7
	vpaddq	1376(%rsp), %ymm7, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm14
	vpsubq	1824(%rsp), %ymm14, %ymm14
	vpaddq	2176(%rsp), %ymm6, %ymm6
	vpsubq	%ymm7, %ymm6, %ymm6
	vmovdqu	1696(%rsp), %ymm7
	vpaddq	1344(%rsp), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm15
	vpsubq	1792(%rsp), %ymm15, %ymm15
	vpaddq	2080(%rsp), %ymm8, %ymm8
	vpsubq	%ymm7, %ymm8, %ymm7
	vmovdqu	1728(%rsp), %ymm8
	vmovdqu	%ymm2, 1312(%rsp)
	vpaddq	1408(%rsp), %ymm8, %ymm2
	vpaddq	%ymm2, %ymm9, %ymm2
	vpsubq	2144(%rsp), %ymm2, %ymm2
	vpaddq	%ymm9, %ymm0, %ymm0
	vpsubq	%ymm8, %ymm0, %ymm0
	vpaddq	.Lp448_avx2_constant11(%rip), %ymm10, %ymm8
	vpaddq	.Lp448_avx2_constant12(%rip), %ymm11, %ymm9
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	vpaddq	.Lp448_avx2_constant13(%rip), %ymm4, %ymm4
	vpaddq	.Lp448_avx2_constant14(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm1, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpaddq	.Lp448_avx2_constant15(%rip), %ymm12, %ymm10
	vpsrlq	$28, %ymm8, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vpaddq	.Lp448_avx2_constant16(%rip), %ymm5, %ymm5
	vpsrlq	$28, %ymm4, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpaddq	.Lp448_avx2_constant17(%rip), %ymm13, %ymm11
	vpsrlq	$28, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpaddq	.Lp448_avx2_constant18(%rip), %ymm3, %ymm3
	vpsrlq	$28, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpaddq	.Lp448_avx2_constant19(%rip), %ymm14, %ymm12
	vpsrlq	$28, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpaddq	.Lp448_avx2_constant20(%rip), %ymm6, %ymm6
	vpsrlq	$28, %ymm3, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpaddq	.Lp448_avx2_constant21(%rip), %ymm15, %ymm13
	vpsrlq	$28, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpaddq	.Lp448_avx2_constant22(%rip), %ymm7, %ymm7
	vpsrlq	$28, %ymm6, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpaddq	.Lp448_avx2_constant23(%rip), %ymm2, %ymm2
	vpsrlq	$28, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpaddq	.Lp448_avx2_constant24(%rip), %ymm0, %ymm0
	vpsrlq	$28, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vmovdqu	1760(%rsp), %ymm14
	vpaddq	1440(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm7, 1344(%rsp)
	vmovdqu	1312(%rsp), %ymm7
	vpsubq	%ymm14, %ymm7, %ymm7
	vpaddq	.Lp448_avx2_constant25(%rip), %ymm15, %ymm14
	vpsrlq	$28, %ymm2, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpaddq	.Lp448_avx2_constant26(%rip), %ymm7, %ymm7
	vpsrlq	$28, %ymm0, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpand	.Lp448_avx2_constant1(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpand	.Lp448_avx2_constant1(%rip), %ymm4, %ymm4
	vpsrlq	$28, %ymm7, %ymm15
	vpaddq	%ymm1, %ymm15, %ymm1
	vmovdqu	%ymm7, 1312(%rsp)
	vpsrlq	$28, %ymm1, %ymm7
	vpaddq	%ymm7, %ymm4, %ymm4
	vpand	.Lp448_avx2_constant1(%rip), %ymm8, %ymm7
	vpand	.Lp448_avx2_constant1(%rip), %ymm9, %ymm8
	vpaddq	%ymm15, %ymm8, %ymm8
	vpsrlq	$28, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm7, %ymm7
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm9
	vpand	%ymm9, %ymm8, %ymm8
	vpand	%ymm1, %ymm9, %ymm1
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm1, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm8, %ymm15
	vmovdqu	%ymm1, 1376(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm1
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm1, %ymm1
	vpshufd	$0xb1, %ymm4, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm7, %ymm15
	vmovdqu	%ymm4, 1408(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm4
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm4, %ymm4
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm10, %ymm9, %ymm10
	vpand	%ymm5, %ymm9, %ymm5
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm5, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm10, %ymm15
	vmovdqu	%ymm5, 1440(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm5
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm5, %ymm5
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm11, %ymm9, %ymm11
	vpand	%ymm3, %ymm9, %ymm3
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm3, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm11, %ymm15
	vmovdqu	%ymm3, 1472(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm3
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm3, %ymm3
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm12, %ymm9, %ymm12
	vpand	%ymm6, %ymm9, %ymm6
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm6, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm12, %ymm15
	vmovdqu	%ymm6, 1504(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm6
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm6, %ymm6
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm13, %ymm9, %ymm13
	vpand	1344(%rsp), %ymm9, %ymm15
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vmovdqu	%ymm15, 1344(%rsp)
	vpshufd	$0xb1, %ymm15, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm13, %ymm15
	vmovdqu	%ymm13, 1536(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm13
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm13, %ymm13
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm2, %ymm9, %ymm2
	vpand	%ymm0, %ymm9, %ymm0
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm0, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm2, %ymm15
	vmovdqu	%ymm0, 1568(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm0
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm0, %ymm0
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm14, %ymm9, %ymm14
	vpand	1312(%rsp), %ymm9, %ymm15
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm15, %ymm9
	vpblendd	$0xaa, %ymm9, %ymm14, %ymm9
	vmovdqu	%ymm15, 1312(%rsp)
	vpshufd	$0x4e, %ymm9, %ymm15
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm9, %ymm9
	vpaddd	%ymm9, %ymm15, %ymm9
	vpaddd	.Lp448_avx2_constant28(%rip), %ymm1, %ymm1
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 5) */
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm1, %ymm15
.Lp448_avx2_scalarmult_base_step1_2:
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm8, %ymm8
	vpaddq	%ymm8, %ymm15, %ymm8
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm4, %ymm4
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 5) */
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm4, %ymm15
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm7, %ymm7
	vpaddq	%ymm7, %ymm15, %ymm7
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm5, %ymm5
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 5) */
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm5, %ymm15
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm10, %ymm10
	vpaddq	%ymm10, %ymm15, %ymm10
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm3, %ymm3
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 5) */
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm3, %ymm15
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm11, %ymm11
	vpaddq	%ymm11, %ymm15, %ymm11
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm6, %ymm6
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 5) */
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm6, %ymm15
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm13, %ymm13
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 5) */
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm13, %ymm15
	vmovdqu	%ymm12, 1600(%rsp)
	vmovdqu	1536(%rsp), %ymm12
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm0, %ymm0
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 5) */
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm0, %ymm15
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm2, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm9, %ymm9
	/* (aa, h, f, X1g) = small multiples (0, 39082, 1, 5) */
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm9, %ymm15
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm15, %ymm14
	vpshufd	$0xb1, %ymm1, %ymm15
	vmovdqu	%ymm15, 1536(%rsp)
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm15, %ymm15
	vmovdqu	%ymm1, 1632(%rsp)
	vmovdqu	1376(%rsp), %ymm1
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm1, %ymm1
	vpaddq	%ymm1, %ymm15, %ymm1
	vpshufd	$0xb1, %ymm4, %ymm15
	vmovdqu	%ymm15, 1376(%rsp)
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm15, %ymm15
	vmovdqu	%ymm4, 1664(%rsp)
	vmovdqu	1408(%rsp), %ymm4
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm4, %ymm4
	vpaddq	%ymm4, %ymm15, %ymm4
	vpshufd	$0xb1, %ymm5, %ymm15
	vmovdqu	%ymm15, 1408(%rsp)
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm15, %ymm15
	vmovdqu	%ymm5, 1696(%rsp)
	vmovdqu	1440(%rsp), %ymm5
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm5, %ymm5
	vpaddq	%ymm5, %ymm15, %ymm5
	vpshufd	$0xb1, %ymm3, %ymm15
	vmovdqu	%ymm15, 1440(%rsp)
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm15, %ymm15
	vmovdqu	%ymm3, 1728(%rsp)
	vmovdqu	1472(%rsp), %ymm3
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm3, %ymm3
	vpaddq	%ymm3, %ymm15, %ymm3
	vpshufd	$0xb1, %ymm6, %ymm15
	vmovdqu	%ymm15, 1472(%rsp)
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm15, %ymm15
	vmovdqu	%ymm6, 1760(%rsp)
	vmovdqu	1504(%rsp), %ymm6
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm6, %ymm6
	vpaddq	%ymm6, %ymm15, %ymm6
	vpshufd	$0xb1, %ymm13, %ymm15
	vmovdqu	%ymm15, 1504(%rsp)
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm15, %ymm15
	vmovdqu	%ymm13, 1792(%rsp)
	vmovdqu	1344(%rsp), %ymm13
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm13, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vpshufd	$0xb1, %ymm0, %ymm15
	vmovdqu	%ymm15, 1344(%rsp)
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm15, %ymm15
	vmovdqu	%ymm0, 1824(%rsp)
	vmovdqu	1568(%rsp), %ymm0
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm0, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	vpshufd	$0xb1, %ymm9, %ymm15
	vmovdqu	%ymm15, 1568(%rsp)
	vpmuldq	.Lp448_avx2_constant29(%rip), %ymm15, %ymm15
	vmovdqu	%ymm9, 1856(%rsp)
	vmovdqu	1312(%rsp), %ymm9
	vpblendd	$0xf0, .Lp448_avx2_constant5(%rip), %ymm9, %ymm9
	vpaddq	%ymm9, %ymm15, %ymm9
	vpaddq	.Lp448_avx2_constant31(%rip), %ymm7, %ymm7
	vpand	.Lp448_avx2_constant1(%rip), %ymm7, %ymm15
	vpaddq	.Lp448_avx2_constant32(%rip), %ymm8, %ymm8
	vmovdqu	%ymm8, 1312(%rsp)
	vpsrlq	$28, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm15, %ymm8
	vpaddq	.Lp448_avx2_constant33(%rip), %ymm10, %ymm10
	vpand	.Lp448_avx2_constant1(%rip), %ymm10, %ymm15
	vpsrlq	$28, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm15, %ymm7
	vpaddq	.Lp448_avx2_constant32(%rip), %ymm11, %ymm11
	vpand	.Lp448_avx2_constant1(%rip), %ymm11, %ymm15
	vpsrlq	$28, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm15, %ymm10
	vmovdqu	.Lp448_avx2_constant32(%rip), %ymm15
	vmovdqu	%ymm10, 1888(%rsp)
	vpaddq	1600(%rsp), %ymm15, %ymm10
	vmovdqu	%ymm7, 1600(%rsp)
	vpand	.Lp448_avx2_constant1(%rip), %ymm10, %ymm7
	vpsrlq	$28, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpaddq	%ymm12, %ymm15, %ymm11
	vpand	.Lp448_avx2_constant1(%rip), %ymm11, %ymm12
	vpsrlq	$28, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm12, %ymm10
	vpaddq	%ymm2, %ymm15, %ymm2
	vpand	.Lp448_avx2_constant1(%rip), %ymm2, %ymm12
	vpsrlq	$28, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm12, %ymm11
	vpaddq	%ymm14, %ymm15, %ymm12
	vpand	.Lp448_avx2_constant1(%rip), %ymm12, %ymm14
	vpsrlq	$28, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm14, %ymm2
	vpaddq	.Lp448_avx2_constant34(%rip), %ymm1, %ymm1
	vpand	.Lp448_avx2_constant1(%rip), %ymm1, %ymm14
	vpsrlq	$28, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm14, %ymm12
	vpaddq	.Lp448_avx2_constant31(%rip), %ymm4, %ymm4
	vpand	.Lp448_avx2_constant1(%rip), %ymm4, %ymm14
	vpsrlq	$28, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm14, %ymm1
	vpaddq	.Lp448_avx2_constant33(%rip), %ymm5, %ymm5
	vpand	.Lp448_avx2_constant1(%rip), %ymm5, %ymm14
	vpsrlq	$28, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm14, %ymm4
	vpaddq	%ymm3, %ymm15, %ymm3
	vpand	.Lp448_avx2_constant1(%rip), %ymm3, %ymm14
	vpsrlq	$28, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm14, %ymm5
	vpaddq	%ymm6, %ymm15, %ymm6
	vpand	.Lp448_avx2_constant1(%rip), %ymm6, %ymm14
	vpsrlq	$28, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm14, %ymm3
	vpaddq	%ymm13, %ymm15, %ymm13
	vpand	.Lp448_avx2_constant1(%rip), %ymm13, %ymm14
	vpsrlq	$28, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm14, %ymm6
	vpaddq	%ymm0, %ymm15, %ymm0
	vpand	.Lp448_avx2_constant1(%rip), %ymm0, %ymm14
	vpsrlq	$28, %ymm13, %ymm13
	vpaddq	%ymm13, %ymm14, %ymm13
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm14
	vpand	%ymm14, %ymm9, %ymm15
	vpsrlq	$28, %ymm0, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	vpand	1312(%rsp), %ymm14, %ymm15
	vpsrlq	$28, %ymm9, %ymm9
	vpaddq	%ymm15, %ymm9, %ymm15
	vpaddq	%ymm9, %ymm12, %ymm9
	/* (X2, Z2, X3, Z3) = (aa, h, f, X1g) * (bb, e, f, g) */
	vpmuldq	1664(%rsp), %ymm15, %ymm12
	vpmuldq	1632(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpmuldq	1696(%rsp), %ymm15, %ymm14
	vmovdqu	%ymm12, 1312(%rsp)
	vpmuldq	1664(%rsp), %ymm8, %ymm12
	vpaddq	%ymm12, %ymm14, %ymm12
	vpmuldq	1728(%rsp), %ymm15, %ymm14
	vmovdqu	%ymm0, 1920(%rsp)
	vpmuldq	1696(%rsp), %ymm8, %ymm0
	vpaddq	%ymm0, %ymm14, %ymm0
	vpmuldq	1760(%rsp), %ymm15, %ymm14
	vmovdqu	%ymm13, 1952(%rsp)
	vpmuldq	1728(%rsp), %ymm8, %ymm13
	vpaddq	%ymm13, %ymm14, %ymm13
	vpmuldq	1792(%rsp), %ymm15, %ymm14
	vmovdqu	%ymm6, 1984(%rsp)
	vpmuldq	1760(%rsp), %ymm8, %ymm6
	vpaddq	%ymm6, %ymm14, %ymm6
	vpmuldq	1824(%rsp), %ymm15, %ymm14
	vmovdqu	%ymm3, 2016(%rsp)
	vpmuldq	1792(%rsp), %ymm8, %ymm3
	vpaddq	%ymm3, %ymm14, %ymm3
	vpmuldq	1856(%rsp), %ymm15, %ymm14
	vmovdqu	%ymm15, 2048(%rsp)
	vpmuldq	1824(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vmovdqu	1600(%rsp), %ymm15
	vmovdqu	%ymm5, 2080(%rsp)
	vpmuldq	1632(%rsp), %ymm15, %ymm5
	vpaddq	%ymm5, %ymm12, %ymm5
	vpmuldq	1664(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuldq	1696(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpmuldq	1728(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	1760(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	1792(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm14, %ymm13
	vpmuldq	1856(%rsp), %ymm8, %ymm14
	vmovdqu	%ymm5, 2112(%rsp)
	vpmuldq	1824(%rsp), %ymm15, %ymm5
	vpaddq	%ymm5, %ymm14, %ymm5
	vmovdqu	1888(%rsp), %ymm14
	vmovdqu	%ymm8, 2144(%rsp)
	vpmuldq	1632(%rsp), %ymm14, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpmuldq	1664(%rsp), %ymm14, %ymm8
	vpaddq	%ymm8, %ymm12, %ymm8
	vpmuldq	1696(%rsp), %ymm14, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuldq	1728(%rsp), %ymm14, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuldq	1760(%rsp), %ymm14, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpmuldq	1792(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	1856(%rsp), %ymm15, %ymm13
	vmovdqu	%ymm0, 2176(%rsp)
	vpmuldq	1824(%rsp), %ymm14, %ymm0
	vpaddq	%ymm0, %ymm13, %ymm0
	vpmuldq	1632(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	1664(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	1696(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	1728(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpmuldq	1760(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	1792(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	1856(%rsp), %ymm14, %ymm13
	vmovdqu	%ymm8, 2208(%rsp)
	vpmuldq	1824(%rsp), %ymm7, %ymm8
	vpaddq	%ymm8, %ymm13, %ymm8
	vpmuldq	1632(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	1664(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	1696(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpmuldq	1728(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	1760(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	1792(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	1856(%rsp), %ymm7, %ymm13
	vmovdqu	%ymm6, 2240(%rsp)
	vpmuldq	1824(%rsp), %ymm10, %ymm6
	vpaddq	%ymm6, %ymm13, %ymm6
	vpmuldq	1632(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	1664(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpmuldq	1696(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	1728(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	1760(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	1792(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	1856(%rsp), %ymm10, %ymm13
	vmovdqu	%ymm3, 2272(%rsp)
	vpmuldq	1824(%rsp), %ymm11, %ymm3
	vpaddq	%ymm3, %ymm13, %ymm3
	vpmuldq	1632(%rsp), %ymm2, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpmuldq	1664(%rsp), %ymm2, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	1696(%rsp), %ymm2, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	1728(%rsp), %ymm2, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	1760(%rsp), %ymm2, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	1792(%rsp), %ymm2, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	1856(%rsp), %ymm11, %ymm13
	vmovdqu	%ymm12, 2304(%rsp)
	vpmuldq	1824(%rsp), %ymm2, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpmuldq	1376(%rsp), %ymm9, %ymm13
	vmovdqu	%ymm12, 2336(%rsp)
	vpmuldq	1536(%rsp), %ymm1, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpmuldq	1408(%rsp), %ymm9, %ymm13
	vmovdqu	%ymm3, 2368(%rsp)
	vpmuldq	1376(%rsp), %ymm1, %ymm3
	vpaddq	%ymm3, %ymm13, %ymm3
	vpmuldq	1440(%rsp), %ymm9, %ymm13
	vmovdqu	%ymm6, 2400(%rsp)
	vpmuldq	1408(%rsp), %ymm1, %ymm6
	vpaddq	%ymm6, %ymm13, %ymm6
	vpmuldq	1472(%rsp), %ymm9, %ymm13
	vmovdqu	%ymm8, 2432(%rsp)
	vpmuldq	1440(%rsp), %ymm1, %ymm8
	vpaddq	%ymm8, %ymm13, %ymm8
	vpmuldq	1504(%rsp), %ymm9, %ymm13
	vmovdqu	%ymm0, 2464(%rsp)
	vpmuldq	1472(%rsp), %ymm1, %ymm0
	vpaddq	%ymm0, %ymm13, %ymm0
	vpmuldq	1344(%rsp), %ymm9, %ymm13
	vmovdqu	%ymm12, 2496(%rsp)
	vpmuldq	1504(%rsp), %ymm1, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpmuldq	1568(%rsp), %ymm9, %ymm13
	vmovdqu	%ymm5, 2528(%rsp)
	vpmuldq	1344(%rsp), %ymm1, %ymm5
	vpaddq	%ymm5, %ymm13, %ymm5
	vpmuldq	1536(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	1376(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	1408(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	1440(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	1472(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpmuldq	1504(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	1568(%rsp), %ymm1, %ymm13
.Lp448_avx2_scalarmult_base_step1_3:
	vpaddq	2144(%rsp), %ymm1, %ymm1
	vmovdqu	%ymm3, 2144(%rsp)
	vpmuldq	1344(%rsp), %ymm4, %ymm3
	vpaddq	%ymm3, %ymm13, %ymm3
	vmovdqu	2080(%rsp), %ymm13
	vmovdqu	%ymm2, 2560(%rsp)
	vpmuldq	1536(%rsp), %ymm13, %ymm2
	vpaddq	%ymm2, %ymm6, %ymm2
	vpmuldq	1376(%rsp), %ymm13, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpmuldq	1408(%rsp), %ymm13, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpmuldq	1440(%rsp), %ymm13, %ymm8
	vpaddq	%ymm8, %ymm12, %ymm8
	vpmuldq	1472(%rsp), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuldq	1504(%rsp), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuldq	1568(%rsp), %ymm4, %ymm12
	vpaddq	%ymm4, %ymm15, %ymm4
	vpmuldq	1344(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vmovdqu	2016(%rsp), %ymm15
	vmovdqu	%ymm2, 1600(%rsp)
	vpmuldq	1536(%rsp), %ymm15, %ymm2
	vpaddq	%ymm2, %ymm6, %ymm2
	vpmuldq	1376(%rsp), %ymm15, %ymm6
	vpaddq	%ymm6, %ymm0, %ymm0
	vpmuldq	1408(%rsp), %ymm15, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpmuldq	1440(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vpmuldq	1472(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuldq	1504(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm12, %ymm8
	vpmuldq	1568(%rsp), %ymm13, %ymm12
	vpaddq	%ymm13, %ymm14, %ymm13
	vpmuldq	1344(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vmovdqu	1984(%rsp), %ymm14
	vmovdqu	%ymm2, 1888(%rsp)
	vpmuldq	1536(%rsp), %ymm14, %ymm2
	vpaddq	%ymm2, %ymm0, %ymm0
	vpmuldq	1376(%rsp), %ymm14, %ymm2
	vpaddq	%ymm2, %ymm6, %ymm2
	vpmuldq	1408(%rsp), %ymm14, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuldq	1440(%rsp), %ymm14, %ymm6
	vpaddq	%ymm6, %ymm3, %ymm3
	vpmuldq	1472(%rsp), %ymm14, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpmuldq	1504(%rsp), %ymm14, %ymm8
	vpaddq	%ymm8, %ymm12, %ymm8
	vpmuldq	1568(%rsp), %ymm15, %ymm12
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	1344(%rsp), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vmovdqu	1952(%rsp), %ymm15
	vmovdqu	%ymm0, 2016(%rsp)
	vpmuldq	1536(%rsp), %ymm15, %ymm0
	vpaddq	%ymm0, %ymm2, %ymm0
	vpmuldq	1376(%rsp), %ymm15, %ymm2
	vpaddq	%ymm2, %ymm5, %ymm2
	vpmuldq	1408(%rsp), %ymm15, %ymm5
	vpaddq	%ymm5, %ymm3, %ymm3
	vpmuldq	1440(%rsp), %ymm15, %ymm5
	vpaddq	%ymm5, %ymm6, %ymm5
	vpmuldq	1472(%rsp), %ymm15, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpmuldq	1504(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm12, %ymm8
	vpmuldq	1568(%rsp), %ymm14, %ymm12
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuldq	1344(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vmovdqu	1920(%rsp), %ymm14
	vmovdqu	%ymm0, 1984(%rsp)
	vpmuldq	1536(%rsp), %ymm14, %ymm0
	vpaddq	%ymm0, %ymm2, %ymm0
	vpmuldq	1376(%rsp), %ymm14, %ymm2
	vpaddq	%ymm2, %ymm3, %ymm2
	vmovdqu	1664(%rsp), %ymm3
	vpaddd	1376(%rsp), %ymm3, %ymm3
	vmovdqu	%ymm0, 1376(%rsp)
	vpmuldq	1408(%rsp), %ymm14, %ymm0
	vpaddq	%ymm0, %ymm5, %ymm0
	vmovdqu	1696(%rsp), %ymm5
	vpaddd	1408(%rsp), %ymm5, %ymm5
	vmovdqu	%ymm2, 1408(%rsp)
	vpmuldq	1440(%rsp), %ymm14, %ymm2
	vpaddq	%ymm2, %ymm6, %ymm2
	vmovdqu	1728(%rsp), %ymm6
	vpaddd	1440(%rsp), %ymm6, %ymm6
	vmovdqu	%ymm10, 1440(%rsp)
	vpmuldq	1472(%rsp), %ymm14, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	vmovdqu	1760(%rsp), %ymm10
	vpaddd	1472(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm7, 1472(%rsp)
	vpmuldq	1504(%rsp), %ymm14, %ymm7
	vpaddq	%ymm7, %ymm12, %ymm7
	vmovdqu	1792(%rsp), %ymm12
	vpaddd	1504(%rsp), %ymm12, %ymm12
	vmovdqu	%ymm7, 1504(%rsp)
	vpmuldq	1568(%rsp), %ymm15, %ymm7
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuldq	1344(%rsp), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vmovdqu	1824(%rsp), %ymm15
	vpaddd	1344(%rsp), %ymm15, %ymm15
	vpaddq	2048(%rsp), %ymm9, %ymm14
	vmovdqu	%ymm11, 1344(%rsp)
	vpmuldq	%ymm3, %ymm14, %ymm11
	vmovdqu	%ymm7, 1664(%rsp)
	vmovdqu	1632(%rsp), %ymm7
	vmovdqu	%ymm8, 1696(%rsp)
	vpaddd	1536(%rsp), %ymm7, %ymm8
	vpmuldq	2048(%rsp), %ymm7, %ymm7
	vpmuldq	1536(%rsp), %ymm9, %ymm9
	vmovdqu	%ymm7, 1536(%rsp)
	vpmuldq	%ymm8, %ymm1, %ymm7
	vpaddq	%ymm7, %ymm11, %ymm7
	vpaddq	%ymm0, %ymm7, %ymm0
	vpmuldq	%ymm5, %ymm14, %ymm7
	vpmuldq	%ymm3, %ymm1, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpmuldq	%ymm6, %ymm14, %ymm11
	vmovdqu	%ymm0, 1632(%rsp)
	vpmuldq	%ymm5, %ymm1, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpmuldq	%ymm10, %ymm14, %ymm11
	vmovdqu	%ymm9, 1728(%rsp)
	vpmuldq	%ymm6, %ymm1, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuldq	%ymm12, %ymm14, %ymm11
	vmovdqu	%ymm13, 1760(%rsp)
	vpmuldq	%ymm10, %ymm1, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuldq	%ymm15, %ymm14, %ymm13
	vmovdqu	%ymm12, 1792(%rsp)
	vpmuldq	%ymm12, %ymm1, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vmovdqu	1856(%rsp), %ymm13
	vpaddd	1568(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm14, 1824(%rsp)
	vpmuldq	%ymm14, %ymm13, %ymm14
	vmovdqu	%ymm15, 1952(%rsp)
	vpmuldq	%ymm15, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuldq	%ymm8, %ymm4, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpaddq	%ymm2, %ymm7, %ymm2
	vpmuldq	%ymm3, %ymm4, %ymm7
	vpaddq	%ymm7, %ymm0, %ymm0
	vpmuldq	%ymm5, %ymm4, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuldq	%ymm6, %ymm4, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuldq	%ymm10, %ymm4, %ymm11
	vpaddq	%ymm11, %ymm12, %ymm11
	vpmuldq	1792(%rsp), %ymm4, %ymm12
	vpaddq	%ymm12, %ymm14, %ymm12
	vpmuldq	%ymm1, %ymm13, %ymm1
	vpmuldq	1952(%rsp), %ymm4, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vmovdqu	1760(%rsp), %ymm14
	vpmuldq	%ymm14, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpaddq	1696(%rsp), %ymm0, %ymm0
	vpmuldq	%ymm3, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	%ymm5, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm6, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuldq	%ymm10, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuldq	1792(%rsp), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuldq	%ymm4, %ymm13, %ymm4
	vpmuldq	1952(%rsp), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	1472(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpaddq	1504(%rsp), %ymm7, %ymm7
	vpmuldq	1472(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuldq	1472(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuldq	1472(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuldq	1472(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vmovdqu	1472(%rsp), %ymm15
	vmovdqu	%ymm7, 1504(%rsp)
	vpmuldq	1792(%rsp), %ymm15, %ymm7
	vpaddq	%ymm7, %ymm4, %ymm4
	vpmuldq	%ymm14, %ymm13, %ymm7
	vpmuldq	1952(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuldq	1440(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpaddq	1664(%rsp), %ymm9, %ymm9
	vpmuldq	1440(%rsp), %ymm3, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuldq	1440(%rsp), %ymm5, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpmuldq	1440(%rsp), %ymm6, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	1440(%rsp), %ymm10, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vmovdqu	1440(%rsp), %ymm14
	vmovdqu	%ymm9, 1664(%rsp)
	vpmuldq	1792(%rsp), %ymm14, %ymm9
	vpaddq	%ymm9, %ymm7, %ymm7
	vpmuldq	%ymm15, %ymm13, %ymm9
	vpmuldq	1952(%rsp), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuldq	1344(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuldq	1344(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuldq	1344(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuldq	1344(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	1344(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vmovdqu	1344(%rsp), %ymm15
	vmovdqu	%ymm0, 1472(%rsp)
	vpmuldq	1792(%rsp), %ymm15, %ymm0
	vpaddq	%ymm0, %ymm9, %ymm0
	vpmuldq	%ymm14, %ymm13, %ymm9
	vpmuldq	1952(%rsp), %ymm15, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vmovdqu	2560(%rsp), %ymm14
	vpaddq	1920(%rsp), %ymm14, %ymm15
	vpmuldq	1856(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm14, 1440(%rsp)
	vmovdqu	1920(%rsp), %ymm14
	vpmuldq	1568(%rsp), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuldq	%ymm15, %ymm8, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpmuldq	1824(%rsp), %ymm8, %ymm8
	vpaddq	1408(%rsp), %ymm8, %ymm8
	vpmuldq	%ymm3, %ymm15, %ymm3
	vpaddq	%ymm3, %ymm1, %ymm1
	vpmuldq	%ymm5, %ymm15, %ymm3
	vpaddq	%ymm3, %ymm4, %ymm3
	vpmuldq	%ymm6, %ymm15, %ymm4
	vpaddq	%ymm4, %ymm7, %ymm4
	vpmuldq	%ymm10, %ymm15, %ymm5
	vpaddq	%ymm5, %ymm0, %ymm0
	vpmuldq	1792(%rsp), %ymm15, %ymm5
	vpaddq	%ymm5, %ymm9, %ymm5
	vpmuldq	1344(%rsp), %ymm13, %ymm6
	vpmuldq	1952(%rsp), %ymm15, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuldq	%ymm13, %ymm15, %ymm7
	vmovdqu	1536(%rsp), %ymm9
	vpaddq	1728(%rsp), %ymm9, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm10
	vpsubq	2528(%rsp), %ymm10, %ymm10
	vpaddq	%ymm1, %ymm8, %ymm1
	vpsubq	%ymm9, %ymm1, %ymm1
	vmovdqu	1312(%rsp), %ymm8
	vpaddq	2496(%rsp), %ymm8, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm9
	vpsubq	2464(%rsp), %ymm9, %ymm9
	vpaddq	1632(%rsp), %ymm3, %ymm3
	vpsubq	%ymm8, %ymm3, %ymm3
	vmovdqu	2112(%rsp), %ymm8
	vpaddq	2144(%rsp), %ymm8, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm13
	vpsubq	2432(%rsp), %ymm13, %ymm13
	vpaddq	%ymm4, %ymm2, %ymm2
	vpsubq	%ymm8, %ymm2, %ymm2
	vmovdqu	2176(%rsp), %ymm4
	vpaddq	1600(%rsp), %ymm4, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm8
	vpsubq	2400(%rsp), %ymm8, %ymm8
	vpaddq	1472(%rsp), %ymm0, %ymm0
	vpsubq	%ymm4, %ymm0, %ymm0
	vmovdqu	2208(%rsp), %ymm4
	vpaddq	1888(%rsp), %ymm4, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm14
	vpsubq	2368(%rsp), %ymm14, %ymm14
	vpaddq	1504(%rsp), %ymm5, %ymm5
	vpsubq	%ymm4, %ymm5, %ymm4
	vmovdqu	2240(%rsp), %ymm5
	vpaddq	2016(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm15
	vpsubq	2336(%rsp), %ymm15, %ymm15
	vpaddq	1664(%rsp), %ymm6, %ymm6
	vpsubq	%ymm5, %ymm6, %ymm5
	vmovdqu	2272(%rsp), %ymm6
	vmovdqu	%ymm12, 1312(%rsp)
	vpaddq	1984(%rsp), %ymm6, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm12
	vpsubq	1440(%rsp), %ymm12, %ymm12
	vpaddq	%ymm7, %ymm11, %ymm7
	vpsubq	%ymm6, %ymm7, %ymm6
	vpaddq	.Lp448_avx2_constant35(%rip), %ymm9, %ymm7
	vpaddq	.Lp448_avx2_constant36(%rip), %ymm10, %ymm9
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpaddq	.Lp448_avx2_constant37(%rip), %ymm3, %ymm3
	vpaddq	.Lp448_avx2_constant38(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm1, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpaddq	.Lp448_avx2_constant39(%rip), %ymm13, %ymm10
	vpsrlq	$28, %ymm7, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vpaddq	.Lp448_avx2_constant40(%rip), %ymm2, %ymm2
	vpsrlq	$28, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vpaddq	.Lp448_avx2_constant41(%rip), %ymm8, %ymm8
	vpsrlq	$28, %ymm10, %ymm11
	vpaddq	%ymm11, %ymm8, %ymm8
	vpaddq	.Lp448_avx2_constant42(%rip), %ymm0, %ymm0
	vpsrlq	$28, %ymm2, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpaddq	.Lp448_avx2_constant43(%rip), %ymm14, %ymm11
	vpsrlq	$28, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpaddq	.Lp448_avx2_constant44(%rip), %ymm4, %ymm4
	vpsrlq	$28, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpaddq	.Lp448_avx2_constant45(%rip), %ymm15, %ymm13
	vpsrlq	$28, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpaddq	.Lp448_avx2_constant46(%rip), %ymm5, %ymm5
	vpsrlq	$28, %ymm4, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpaddq	.Lp448_avx2_constant47(%rip), %ymm12, %ymm12
	vpsrlq	$28, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpaddq	.Lp448_avx2_constant48(%rip), %ymm6, %ymm6
	vpsrlq	$28, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vmovdqu	2304(%rsp), %ymm14
	vpaddq	1376(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm13, 1344(%rsp)
	vmovdqu	1312(%rsp), %ymm13
	vpsubq	%ymm14, %ymm13, %ymm13
	vpaddq	.Lp448_avx2_constant49(%rip), %ymm15, %ymm14
	vpsrlq	$28, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpaddq	.Lp448_avx2_constant50(%rip), %ymm13, %ymm13
	vpsrlq	$28, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpand	.Lp448_avx2_constant1(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpand	.Lp448_avx2_constant1(%rip), %ymm3, %ymm3
	vpsrlq	$28, %ymm13, %ymm15
	vpaddq	%ymm1, %ymm15, %ymm1
	vmovdqu	%ymm14, 1312(%rsp)
	vpsrlq	$28, %ymm1, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpand	.Lp448_avx2_constant1(%rip), %ymm7, %ymm7
	vpand	.Lp448_avx2_constant1(%rip), %ymm9, %ymm9
	vpaddq	%ymm15, %ymm9, %ymm9
	vpsrlq	$28, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm14
	vpand	%ymm14, %ymm1, %ymm1
	vpshufd	$0xb1, %ymm1, %ymm1
	vpand	%ymm9, %ymm14, %ymm9
	vpblendd	$0xaa, %ymm1, %ymm9, %ymm1
	vpshufd	$0xb1, %ymm3, %ymm3
	vpblendd	$0xaa, %ymm3, %ymm7, %ymm3
	vpand	%ymm2, %ymm14, %ymm2
	vpshufd	$0xb1, %ymm2, %ymm2
	vpand	%ymm10, %ymm14, %ymm7
	vpblendd	$0xaa, %ymm2, %ymm7, %ymm2
	vpand	%ymm0, %ymm14, %ymm0
	vpshufd	$0xb1, %ymm0, %ymm0
	vpand	%ymm8, %ymm14, %ymm7
	vpblendd	$0xaa, %ymm0, %ymm7, %ymm0
	vpand	%ymm4, %ymm14, %ymm4
	vpshufd	$0xb1, %ymm4, %ymm4
	vpand	%ymm11, %ymm14, %ymm7
	vpblendd	$0xaa, %ymm4, %ymm7, %ymm4
	vpand	%ymm5, %ymm14, %ymm5
	vpshufd	$0xb1, %ymm5, %ymm5
	vpand	1344(%rsp), %ymm14, %ymm7
	vpblendd	$0xaa, %ymm5, %ymm7, %ymm5
	vpand	%ymm6, %ymm14, %ymm6
	vpshufd	$0xb1, %ymm6, %ymm6
	vpand	%ymm12, %ymm14, %ymm7
	vpblendd	$0xaa, %ymm6, %ymm7, %ymm6
	vpand	%ymm13, %ymm14, %ymm7
	vpshufd	$0xb1, %ymm7, %ymm7
	vpand	1312(%rsp), %ymm14, %ymm8
	vpblendd	$0xaa, %ymm7, %ymm8, %ymm7
	vmovdqu	%ymm1, 32(%rsp)
	vmovdqu	%ymm3, 64(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm0, 128(%rsp)
	vmovdqu	%ymm4, 160(%rsp)
	vmovdqu	%ymm5, 192(%rsp)
	vmovdqu	%ymm6, 224(%rsp)
	vmovdqu	%ymm7, 256(%rsp)
.Lp448_avx2_scalarmult_base_step1_end:
	subq	$1, 608(%rsp)
	jnc	.Lp448_avx2_scalarmult_base_loop1
.Lp448_avx2_scalarmult_base_step2:
	/* x = Z2 */
	movl	32(%rsp), %eax
	movl	64(%rsp), %ecx
	movl	96(%rsp), %r8d
	movl	128(%rsp), %r9d
	movl	160(%rsp), %r10d
	movl	192(%rsp), %r11d
	movl	224(%rsp), %esi
	movl	256(%rsp), %edi
	movl	36(%rsp), %edx
	movl	68(%rsp), %ebx
	movl	100(%rsp), %r12d
	movl	132(%rsp), %r13d
	movl	164(%rsp), %r14d
	movl	196(%rsp), %r15d
	movq	%r15, 1304(%rsp)
	movl	228(%rsp), %r15d
	movq	%r13, 1312(%rsp)
	movl	260(%rsp), %r13d
	movq	%r13, 1320(%rsp)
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
	movq	1312(%rsp), %rdx
	shlq	$52, %rdx
	addq	%rdx, %rbx
	movq	1312(%rsp), %rdx
	shrq	$12, %rdx
	movq	1304(%rsp), %r13
	shlq	$44, %r13
	addq	%r13, %rdx
	movq	1304(%rsp), %r13
	shrq	$20, %r13
	movq	%r15, 1304(%rsp)
	movq	1320(%rsp), %r15
	shlq	$36, %r15
	addq	%r15, %r13
	movq	1320(%rsp), %r15
	shrq	$28, %r15
	addq	%rcx, %rax
	adcq	%r9, %r8
	adcq	%r11, %r10
	adcq	%rdi, %rsi
	adcq	%rbx, %r12
	adcq	%rdx, %r14
	adcq	1304(%rsp), %r13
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
	movl	40(%rsp), %ecx
	movl	72(%rsp), %r9d
	movl	104(%rsp), %r11d
	movl	136(%rsp), %edi
	movl	168(%rsp), %edx
	movl	200(%rsp), %ebx
	movl	232(%rsp), %r15d
	movq	%r13, 1304(%rsp)
	movl	264(%rsp), %r13d
	movq	%r14, 1312(%rsp)
	movl	44(%rsp), %r14d
	movq	%r12, 1320(%rsp)
	movl	76(%rsp), %r12d
	movq	%r12, 1328(%rsp)
	movl	108(%rsp), %r12d
	movq	%rsi, 1336(%rsp)
	movl	140(%rsp), %esi
	movq	%rsi, 1344(%rsp)
	movl	172(%rsp), %esi
	movq	%r10, 1352(%rsp)
	movl	204(%rsp), %r10d
	movq	%r10, 1360(%rsp)
	movl	236(%rsp), %r10d
	movq	%r8, 1368(%rsp)
	movl	268(%rsp), %r8d
	movq	%r8, 1376(%rsp)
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
	movq	1328(%rsp), %r8
	shlq	$60, %r8
	addq	%r8, %r13
	movq	1328(%rsp), %r8
	shrq	$4, %r8
	movq	1344(%rsp), %r14
	shlq	$52, %r14
	addq	%r14, %r8
	movq	1344(%rsp), %r14
	shrq	$12, %r14
	movq	%rax, 1328(%rsp)
	movq	1360(%rsp), %rax
	shlq	$44, %rax
	addq	%rax, %r14
	movq	1360(%rsp), %rax
	shrq	$20, %rax
	movq	%r10, 1344(%rsp)
	movq	1376(%rsp), %r10
	shlq	$36, %r10
	addq	%r10, %rax
	movq	1376(%rsp), %r10
	shrq	$28, %r10
	addq	%r9, %rcx
	adcq	%rdi, %r11
	adcq	%rbx, %rdx
	adcq	%r13, %r15
	adcq	%r8, %r12
	adcq	%r14, %rsi
	adcq	1344(%rsp), %rax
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
	movq	1328(%rsp), %r8
	movq	%r8, 744(%rsp)
	movq	1368(%rsp), %r8
	movq	%r8, 752(%rsp)
	movq	1352(%rsp), %r8
	movq	%r8, 760(%rsp)
	movq	1336(%rsp), %r8
	movq	%r8, 768(%rsp)
	movq	1320(%rsp), %r8
	movq	%r8, 776(%rsp)
	movq	1312(%rsp), %r8
	movq	%r8, 784(%rsp)
	movq	1304(%rsp), %r8
	movq	%r8, 792(%rsp)
	movq	%rcx, 624(%rsp)
	movq	%r11, 632(%rsp)
	movq	%rdx, 640(%rsp)
	movq	%r15, 648(%rsp)
	movq	%r12, 656(%rsp)
	movq	%rsi, 664(%rsp)
	movq	%rax, 672(%rsp)
.Lp448_avx2_scalarmult_base_step2_end:
	/* keep x^1 */
	movq	624(%rsp), %rax
	movq	%rax, 800(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 808(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 816(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 824(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 832(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 840(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 848(%rsp)
	call	.Lp448_avx2_scalarmult_base_square
	/* times x^1 */
	movq	800(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	808(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	816(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	824(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	832(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	/* keep x^3 */
	movq	624(%rsp), %rax
	movq	%rax, 856(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 864(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 872(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 880(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 888(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 896(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 904(%rsp)
	call	.Lp448_avx2_scalarmult_base_square
	call	.Lp448_avx2_scalarmult_base_square
	/* times x^3 */
	movq	856(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	864(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	872(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	880(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	888(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	896(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	904(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	call	.Lp448_avx2_scalarmult_base_square
	call	.Lp448_avx2_scalarmult_base_square
	/* times x^3 */
	movq	856(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	864(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	872(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	880(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	888(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	896(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	904(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	/* keep x^63 */
	movq	624(%rsp), %rax
	movq	%rax, 912(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 920(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 928(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 936(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 944(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 952(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	$5, 736(%rsp)
.Lp448_avx2_scalarmult_base_loop2:
	call	.Lp448_avx2_scalarmult_base_square
	subq	$1, 736(%rsp)
	jnc	.Lp448_avx2_scalarmult_base_loop2
	/* times x^63 */
	movq	912(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	920(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	928(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	936(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	944(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	952(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	960(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	/* keep x^(2^12 - 1) */
	movq	624(%rsp), %rax
	movq	%rax, 968(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 976(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 984(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 992(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1000(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1008(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1016(%rsp)
	call	.Lp448_avx2_scalarmult_base_square
	call	.Lp448_avx2_scalarmult_base_square
	/* times x^3 */
	movq	856(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	864(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	872(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	880(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	888(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	896(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	904(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	/* keep x^(2^14 - 1) */
	movq	624(%rsp), %rax
	movq	%rax, 1024(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 1032(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 1040(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 1048(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1056(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1064(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1072(%rsp)
	movq	$11, 736(%rsp)
.Lp448_avx2_scalarmult_base_loop3:
	call	.Lp448_avx2_scalarmult_base_square
	subq	$1, 736(%rsp)
	jnc	.Lp448_avx2_scalarmult_base_loop3
	/* times x^(2^12 - 1) */
	movq	968(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	976(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	984(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	992(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1000(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1008(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1016(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	/* keep x^(2^26 - 1) */
	movq	624(%rsp), %rax
	movq	%rax, 1080(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 1088(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 1096(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 1104(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1112(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1120(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1128(%rsp)
	movq	$25, 736(%rsp)
.Lp448_avx2_scalarmult_base_loop4:
	call	.Lp448_avx2_scalarmult_base_square
	subq	$1, 736(%rsp)
	jnc	.Lp448_avx2_scalarmult_base_loop4
	/* times x^(2^26 - 1) */
	movq	1080(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	1088(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	1096(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	1104(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1112(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1120(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1128(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	/* keep x^(2^52 - 1) */
	movq	624(%rsp), %rax
	movq	%rax, 1136(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 1144(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 1152(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 1160(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1168(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1176(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1184(%rsp)
	movq	$51, 736(%rsp)
.Lp448_avx2_scalarmult_base_loop5:
	call	.Lp448_avx2_scalarmult_base_square
	subq	$1, 736(%rsp)
	jnc	.Lp448_avx2_scalarmult_base_loop5
	/* times x^(2^52 - 1) */
	movq	1136(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	1144(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	1152(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	1160(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1168(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1176(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1184(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	/* keep x^(2^104 - 1) */
	movq	624(%rsp), %rax
	movq	%rax, 1192(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 1200(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 1208(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 1216(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1224(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1232(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1240(%rsp)
	movq	$103, 736(%rsp)
.Lp448_avx2_scalarmult_base_loop6:
	call	.Lp448_avx2_scalarmult_base_square
	subq	$1, 736(%rsp)
	jnc	.Lp448_avx2_scalarmult_base_loop6
	/* times x^(2^104 - 1) */
	movq	1192(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	1200(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	1208(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	1216(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1224(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1232(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1240(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	movq	$13, 736(%rsp)
.Lp448_avx2_scalarmult_base_loop7:
	call	.Lp448_avx2_scalarmult_base_square
	subq	$1, 736(%rsp)
	jnc	.Lp448_avx2_scalarmult_base_loop7
	/* times x^(2^14 - 1) */
	movq	1024(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	1032(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	1040(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	1048(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1056(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1064(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1072(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	/* keep x^(2^222 - 1) */
	movq	624(%rsp), %rax
	movq	%rax, 1248(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 1256(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 1264(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 1272(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1280(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1288(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1296(%rsp)
	call	.Lp448_avx2_scalarmult_base_square
	/* times x^1 */
	movq	800(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	808(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	816(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	824(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	832(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	movq	$222, 736(%rsp)
.Lp448_avx2_scalarmult_base_loop8:
	call	.Lp448_avx2_scalarmult_base_square
	subq	$1, 736(%rsp)
	jnc	.Lp448_avx2_scalarmult_base_loop8
	/* times x^(2^222 - 1) */
	movq	1248(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	1256(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	1264(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	1272(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1280(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1288(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1296(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	call	.Lp448_avx2_scalarmult_base_square
	call	.Lp448_avx2_scalarmult_base_square
	/* times x^1 */
	movq	800(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	808(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	816(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	824(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	832(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
	/* times X2 */
	movq	744(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	752(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	768(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	776(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 728(%rsp)
	call	.Lp448_avx2_scalarmult_base_multiply
.Lp448_avx2_scalarmult_base_step5:
	/* out = the least residue of X2 / Z2 */
	movq	624(%rsp), %rax
	subq	$-1, %rax
	movq	632(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	640(%rsp), %r8
	sbbq	$-1, %r8
	movq	648(%rsp), %r9
	sbbq	.Lp448_avx2_constant0(%rip), %r9
	movq	656(%rsp), %r10
	sbbq	$-1, %r10
	movq	664(%rsp), %r11
	sbbq	$-1, %r11
	movq	672(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	624(%rsp), %rax
	cmovcq	632(%rsp), %rcx
	cmovcq	640(%rsp), %r8
	cmovcq	648(%rsp), %r9
	cmovcq	656(%rsp), %r10
	cmovcq	664(%rsp), %r11
	cmovcq	672(%rsp), %rsi
	movq	616(%rsp), %rdi
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rsi, 48(%rdi)
.Lp448_avx2_scalarmult_base_step5_end:
	vzeroupper
	movq	%rbp, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_avx2_scalarmult_base_square:
.Lp448_avx2_scalarmult_base_step3:
	/* result = x^2 */
	movq	632(%rsp), %rdx
	mulxq	648(%rsp), %rax, %rcx
	mulxq	640(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	656(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	664(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	672(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	680(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	adcq	$0, %rdi
	movq	640(%rsp), %rdx
	mulxq	656(%rsp), %rsi, %rbx
	mulxq	648(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	664(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	672(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%rax, 1312(%rsp)
	mulxq	680(%rsp), %r14, %rax
	adcq	%r15, %r14
	adcq	$0, %rax
	addq	%r12, %r9
	adcq	%rsi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rdi
	adcq	$0, %rax
	movq	648(%rsp), %rdx
	mulxq	664(%rsp), %rsi, %rbx
	mulxq	656(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	672(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	680(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	adcq	$0, %r15
	addq	%r12, %r10
	adcq	%rsi, %r11
	adcq	%r13, %rdi
	adcq	%rbx, %rax
	adcq	$0, %r15
	movq	656(%rsp), %rdx
	mulxq	672(%rsp), %rsi, %rbx
	mulxq	664(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	680(%rsp), %r13, %r14
	adcq	%rbx, %r13
	adcq	$0, %r14
	addq	%r12, %rdi
	adcq	%rsi, %rax
	adcq	%r13, %r15
	adcq	$0, %r14
	movq	664(%rsp), %rdx
	mulxq	680(%rsp), %rsi, %rbx
	mulxq	672(%rsp), %r12, %r13
	addq	%r13, %rsi
	adcq	$0, %rbx
	addq	%r12, %r15
	adcq	%rsi, %r14
	adcq	$0, %rbx
	movq	672(%rsp), %rdx
	mulxq	680(%rsp), %rsi, %r12
	addq	%rsi, %rbx
	adcq	$0, %r12
	addq	%r8, %r8
	movq	1312(%rsp), %rsi
	adcq	1312(%rsp), %rsi
	adcq	%r9, %r9
	adcq	%rcx, %rcx
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rdi, %rdi
	adcq	%rax, %rax
	adcq	%r15, %r15
	adcq	%r14, %r14
	adcq	%rbx, %rbx
	adcq	%r12, %r12
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	632(%rsp), %rdx
	movq	%r13, 1312(%rsp)
	movq	%r12, 1320(%rsp)
	mulxq	%rdx, %r13, %r12
	addq	%r12, %r8
	movq	640(%rsp), %rdx
	movq	%r8, 1328(%rsp)
	mulxq	%rdx, %r12, %r8
	adcq	%r12, %rsi
	adcq	%r8, %r9
	movq	648(%rsp), %rdx
	mulxq	%rdx, %r8, %r12
	adcq	%r8, %rcx
	adcq	%r12, %r10
	movq	656(%rsp), %rdx
	mulxq	%rdx, %r8, %r12
	adcq	%r8, %r11
	adcq	%r12, %rdi
	movq	664(%rsp), %rdx
	mulxq	%rdx, %r8, %r12
	adcq	%r8, %rax
	adcq	%r12, %r15
	movq	672(%rsp), %rdx
	mulxq	%rdx, %r8, %r12
	adcq	%r8, %r14
	adcq	%r12, %rbx
	movq	680(%rsp), %rdx
	mulxq	%rdx, %r8, %r12
	adcq	1320(%rsp), %r8
	adcq	1312(%rsp), %r12
	addq	%rdi, %r13
	movq	%rdi, 1312(%rsp)
	movq	1328(%rsp), %rdi
	adcq	%rax, %rdi
	adcq	%r15, %rsi
	adcq	%r14, %r9
	adcq	%rbx, %rcx
	adcq	%r8, %r10
	adcq	%r12, %r11
	movq	%r15, 1320(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%rax, 1328(%rsp)
	movq	%r14, %rax
	andq	.Lp448_avx2_constant51(%rip), %rax
	addq	%rax, %r9
	adcq	%rbx, %rcx
	adcq	%r8, %r10
	adcq	%r12, %r11
	adcq	$0, %r15
	movq	%r14, %rax
	shrdq	$32, %rbx, %rax
	shrdq	$32, %r8, %rbx
	shrdq	$32, %r12, %r8
	movq	%r15, 1336(%rsp)
	movq	1312(%rsp), %r15
	shrdq	$32, %r15, %r12
	movq	%r11, 1344(%rsp)
	movq	1328(%rsp), %r11
	shrdq	$32, %r11, %r15
	movq	%r10, 1312(%rsp)
	movq	1320(%rsp), %r10
	shrdq	$32, %r10, %r11
	shrdq	$32, %r14, %r10
	addq	%rax, %r13
	adcq	%rbx, %rdi
	adcq	%r8, %rsi
	adcq	%r12, %r9
	adcq	%r15, %rcx
	adcq	1312(%rsp), %r11
	adcq	1344(%rsp), %r10
	movq	1336(%rsp), %rax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %r13
	adcq	$0, %rdi
	adcq	$0, %rsi
	adcq	%r8, %r9
	adcq	$0, %rcx
	adcq	$0, %r11
	adcq	$0, %r10
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %r13
	adcq	$0, %rdi
	adcq	$0, %rsi
	adcq	%r8, %r9
	movq	%r13, 632(%rsp)
	movq	%rdi, 640(%rsp)
	movq	%rsi, 648(%rsp)
	movq	%r9, 656(%rsp)
	movq	%rcx, 664(%rsp)
	movq	%r11, 672(%rsp)
	movq	%r10, 680(%rsp)
.Lp448_avx2_scalarmult_base_step3_end:
	ret
	.p2align	6
.Lp448_avx2_scalarmult_base_multiply:
.Lp448_avx2_scalarmult_base_step4:
	/* result = x * y */
	movq	632(%rsp), %rdx
	mulxq	696(%rsp), %rax, %rcx
	mulxq	688(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	704(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	712(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	720(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	728(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	736(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	640(%rsp), %rdx
	mulxq	696(%rsp), %rdi, %r12
	mulxq	688(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r8, 1312(%rsp)
	mulxq	712(%rsp), %r12, %r8
	adcq	%r15, %r12
	movq	%rbx, 1320(%rsp)
	mulxq	720(%rsp), %r15, %rbx
	adcq	%r8, %r15
	movq	%rsi, 1328(%rsp)
	mulxq	728(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	movq	%r8, 1336(%rsp)
	mulxq	736(%rsp), %rbx, %r8
	adcq	%rsi, %rbx
	adcq	$0, %r8
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	movq	1328(%rsp), %rsi
	adcq	1336(%rsp), %rsi
	adcq	1320(%rsp), %rbx
	adcq	$0, %r8
	movq	648(%rsp), %rdx
	mulxq	696(%rsp), %rdi, %r12
	mulxq	688(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rax, 1320(%rsp)
	mulxq	712(%rsp), %r12, %rax
	adcq	%r15, %r12
	movq	%r8, 1328(%rsp)
	mulxq	720(%rsp), %r15, %r8
	adcq	%rax, %r15
	movq	%rbx, 1336(%rsp)
	mulxq	728(%rsp), %rax, %rbx
	adcq	%r8, %rax
	movq	%rax, 1344(%rsp)
	mulxq	736(%rsp), %r8, %rax
	adcq	%rbx, %r8
	adcq	$0, %rax
	addq	%r13, %r9
	adcq	%rdi, %rcx
	adcq	%r14, %r10
	adcq	%r12, %r11
	adcq	%r15, %rsi
	movq	1336(%rsp), %rdi
	adcq	1344(%rsp), %rdi
	adcq	1328(%rsp), %r8
	adcq	$0, %rax
	movq	656(%rsp), %rdx
	mulxq	696(%rsp), %rbx, %r12
	mulxq	688(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r9, 1328(%rsp)
	mulxq	712(%rsp), %r12, %r9
	adcq	%r15, %r12
	movq	%rax, 1336(%rsp)
	mulxq	720(%rsp), %r15, %rax
	adcq	%r9, %r15
	movq	%r8, 1344(%rsp)
	mulxq	728(%rsp), %r9, %r8
	adcq	%rax, %r9
	movq	%r9, 1352(%rsp)
	mulxq	736(%rsp), %rax, %r9
	adcq	%r8, %rax
	adcq	$0, %r9
	addq	%r13, %rcx
	adcq	%rbx, %r10
	adcq	%r14, %r11
	adcq	%r12, %rsi
	adcq	%r15, %rdi
	movq	1344(%rsp), %r8
	adcq	1352(%rsp), %r8
	adcq	1336(%rsp), %rax
	adcq	$0, %r9
	movq	664(%rsp), %rdx
	mulxq	696(%rsp), %rbx, %r12
	mulxq	688(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rcx, 1336(%rsp)
	mulxq	712(%rsp), %r12, %rcx
	adcq	%r15, %r12
	movq	%r9, 1344(%rsp)
	mulxq	720(%rsp), %r15, %r9
	adcq	%rcx, %r15
	movq	%rax, 1352(%rsp)
	mulxq	728(%rsp), %rcx, %rax
	adcq	%r9, %rcx
	movq	%rcx, 1360(%rsp)
	mulxq	736(%rsp), %r9, %rcx
	adcq	%rax, %r9
	adcq	$0, %rcx
	addq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rsi
	adcq	%r12, %rdi
	adcq	%r15, %r8
	movq	1352(%rsp), %rax
	adcq	1360(%rsp), %rax
	adcq	1344(%rsp), %r9
	adcq	$0, %rcx
	movq	672(%rsp), %rdx
	mulxq	696(%rsp), %rbx, %r12
	mulxq	688(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r10, 1344(%rsp)
	mulxq	712(%rsp), %r12, %r10
	adcq	%r15, %r12
	movq	%rcx, 1352(%rsp)
	mulxq	720(%rsp), %r15, %rcx
	adcq	%r10, %r15
	movq	%r9, 1360(%rsp)
	mulxq	728(%rsp), %r10, %r9
	adcq	%rcx, %r10
	movq	%r10, 1368(%rsp)
	mulxq	736(%rsp), %rcx, %r10
	adcq	%r9, %rcx
	adcq	$0, %r10
	addq	%r13, %r11
	adcq	%rbx, %rsi
	adcq	%r14, %rdi
	adcq	%r12, %r8
	adcq	%r15, %rax
	movq	1360(%rsp), %r9
	adcq	1368(%rsp), %r9
	adcq	1352(%rsp), %rcx
	adcq	$0, %r10
	movq	680(%rsp), %rdx
	mulxq	696(%rsp), %rbx, %r12
	mulxq	688(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	704(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r11, 1352(%rsp)
	mulxq	712(%rsp), %r12, %r11
	adcq	%r15, %r12
	movq	%r10, 1360(%rsp)
	mulxq	720(%rsp), %r15, %r10
	adcq	%r11, %r15
	movq	%rcx, 1368(%rsp)
	mulxq	728(%rsp), %r11, %rcx
	adcq	%r10, %r11
	movq	%r11, 1376(%rsp)
	mulxq	736(%rsp), %r10, %r11
	adcq	%rcx, %r10
	adcq	$0, %r11
	addq	%r13, %rsi
	adcq	%rbx, %rdi
	adcq	%r14, %r8
	adcq	%r12, %rax
	adcq	%r15, %r9
	movq	1368(%rsp), %rcx
	adcq	1376(%rsp), %rcx
	adcq	1360(%rsp), %r10
	adcq	$0, %r11
	movq	1312(%rsp), %rbx
	addq	%rdi, %rbx
	movq	1320(%rsp), %r12
	adcq	%r8, %r12
	movq	1328(%rsp), %r13
	adcq	%rax, %r13
	movq	1336(%rsp), %r14
	adcq	%r9, %r14
	movq	1344(%rsp), %r15
	adcq	%rcx, %r15
	movq	%rax, 1312(%rsp)
	movq	1352(%rsp), %rax
	adcq	%r10, %rax
	adcq	%r11, %rsi
	movq	%r8, 1320(%rsp)
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%rdi, 1328(%rsp)
	movq	%r9, %rdi
	andq	.Lp448_avx2_constant51(%rip), %rdi
	addq	%rdi, %r14
	adcq	%rcx, %r15
	adcq	%r10, %rax
	adcq	%r11, %rsi
	adcq	$0, %r8
	movq	%r9, %rdi
	shrdq	$32, %rcx, %rdi
	shrdq	$32, %r10, %rcx
	shrdq	$32, %r11, %r10
	movq	%r8, 1336(%rsp)
	movq	1328(%rsp), %r8
	shrdq	$32, %r8, %r11
	movq	%rsi, 1344(%rsp)
	movq	1320(%rsp), %rsi
	shrdq	$32, %rsi, %r8
	movq	%rax, 1328(%rsp)
	movq	1312(%rsp), %rax
	shrdq	$32, %rax, %rsi
	shrdq	$32, %r9, %rax
	addq	%rdi, %rbx
	adcq	%rcx, %r12
	adcq	%r10, %r13
	adcq	%r11, %r14
	adcq	%r8, %r15
	adcq	1328(%rsp), %rsi
	adcq	1344(%rsp), %rax
	movq	1336(%rsp), %rcx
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
	movq	%rbx, 632(%rsp)
	movq	%r12, 640(%rsp)
	movq	%r13, 648(%rsp)
	movq	%r14, 656(%rsp)
	movq	%r15, 664(%rsp)
	movq	%rsi, 672(%rsp)
	movq	%rax, 680(%rsp)
.Lp448_avx2_scalarmult_base_step4_end:
	ret
	.size	p448_avx2_scalarmult_base, . - p448_avx2_scalarmult_base

/* void p448_avx2_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx; 3120 bytes of stack.
 */
	.globl	p448_avx2_scalarmult
	.type	p448_avx2_scalarmult, @function
	.p2align 6
p448_avx2_scalarmult:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$3040, %rsp
	/* clamp the scalar */
	movq	%rdi, 616(%rsp)
	movq	%rdx, 624(%rsp)
	movq	0(%rsi), %rax
	andq	$-4, %rax
	movq	%rax, 544(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 552(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 560(%rsp)
	movq	24(%rsi), %rax
	movq	%rax, 568(%rsp)
	movq	32(%rsi), %rax
	movq	%rax, 576(%rsp)
	movq	40(%rsi), %rax
	movq	%rax, 584(%rsp)
	movq	48(%rsi), %rax
	orq	.Lp448_avx2_constant4(%rip), %rax
	movq	%rax, 592(%rsp)
	movq	$0, 600(%rsp)
.Lp448_avx2_scalarmult_step0:
	/* X1 in limbs */
	movq	624(%rsp), %rcx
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
	movq	%r15, 1312(%rsp)
	movq	40(%rcx), %r15
	movq	%r13, 1320(%rsp)
	movq	48(%rcx), %r13
	shrdq	$44, %r13, %r15
	andq	$0xfffffff, %r15
	shrq	$8, %r13
	andq	$0xfffffff, %r13
	movq	%r13, 1328(%rsp)
	movq	624(%rsp), %r13
	movq	48(%r13), %rcx
	shrq	$36, %rcx
	movl	$1, 32(%rsp)
	movl	$0, 64(%rsp)
	movl	$0, 96(%rsp)
	movl	$0, 128(%rsp)
	movl	$0, 160(%rsp)
	movl	$0, 192(%rsp)
	movl	$0, 224(%rsp)
	movl	$0, 256(%rsp)
	movl	$0, 36(%rsp)
	movl	$0, 68(%rsp)
	movl	$0, 100(%rsp)
	movl	$0, 132(%rsp)
	movl	$0, 164(%rsp)
	movl	$0, 196(%rsp)
	movl	$0, 228(%rsp)
	movl	$0, 260(%rsp)
	movl	$0, 40(%rsp)
	movl	$0, 72(%rsp)
	movl	$0, 104(%rsp)
	movl	$0, 136(%rsp)
	movl	$0, 168(%rsp)
	movl	$0, 200(%rsp)
	movl	$0, 232(%rsp)
	movl	$0, 264(%rsp)
	movl	$0, 44(%rsp)
	movl	$0, 76(%rsp)
	movl	$0, 108(%rsp)
	movl	$0, 140(%rsp)
	movl	$0, 172(%rsp)
	movl	$0, 204(%rsp)
	movl	$0, 236(%rsp)
	movl	$0, 268(%rsp)
	movl	%eax, 48(%rsp)
	movl	%r8d, 80(%rsp)
	movl	%r9d, 112(%rsp)
	movl	%r11d, 144(%rsp)
	movl	%r10d, 176(%rsp)
	movl	%edi, 208(%rsp)
	movl	%esi, 240(%rsp)
	movl	%ebx, 272(%rsp)
	movl	%r12d, 52(%rsp)
	movl	%edx, 84(%rsp)
	movl	%r14d, 116(%rsp)
	movq	1320(%rsp), %r13
	movl	%r13d, 148(%rsp)
	movq	1312(%rsp), %r13
	movl	%r13d, 180(%rsp)
	movl	%r15d, 212(%rsp)
	movq	1328(%rsp), %r13
	movl	%r13d, 244(%rsp)
	movl	%ecx, 276(%rsp)
	movl	$1, 56(%rsp)
	movl	$0, 88(%rsp)
	movl	$0, 120(%rsp)
	movl	$0, 152(%rsp)
	movl	$0, 184(%rsp)
	movl	$0, 216(%rsp)
	movl	$0, 248(%rsp)
	movl	$0, 280(%rsp)
	movl	$0, 60(%rsp)
	movl	$0, 92(%rsp)
	movl	$0, 124(%rsp)
	movl	$0, 156(%rsp)
	movl	$0, 188(%rsp)
	movl	$0, 220(%rsp)
	movl	$0, 252(%rsp)
	movl	$0, 284(%rsp)
	movl	$1, 304(%rsp)
	movl	$0, 336(%rsp)
	movl	$0, 368(%rsp)
	movl	$0, 400(%rsp)
	movl	$0, 432(%rsp)
	movl	$0, 464(%rsp)
	movl	$0, 496(%rsp)
	movl	$0, 528(%rsp)
	movl	$0, 308(%rsp)
	movl	$0, 340(%rsp)
	movl	$0, 372(%rsp)
	movl	$0, 404(%rsp)
	movl	$0, 436(%rsp)
	movl	$0, 468(%rsp)
	movl	$0, 500(%rsp)
	movl	$0, 532(%rsp)
	movl	%eax, 312(%rsp)
	movl	%r8d, 344(%rsp)
	movl	%r9d, 376(%rsp)
	movl	%r11d, 408(%rsp)
	movl	%r10d, 440(%rsp)
	movl	%edi, 472(%rsp)
	movl	%esi, 504(%rsp)
	movl	%ebx, 536(%rsp)
	movl	%r12d, 316(%rsp)
	movl	%edx, 348(%rsp)
	movl	%r14d, 380(%rsp)
	movq	1320(%rsp), %rax
	movl	%eax, 412(%rsp)
	movq	1312(%rsp), %rax
	movl	%eax, 444(%rsp)
	movl	%r15d, 476(%rsp)
	movl	%r13d, 508(%rsp)
	movl	%ecx, 540(%rsp)
.Lp448_avx2_scalarmult_step0_end:
	movq	$447, 608(%rsp)
	.p2align	6
.Lp448_avx2_scalarmult_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	608(%rsp), %rax
	shrq	$6, %rax
	movq	544(%rsp,%rax,8), %rax
	movq	608(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	600(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 600(%rsp)
.Lp448_avx2_scalarmult_step1:
	/* exchange the points if swap */
	vpbroadcastq	0(%rsp), %ymm0
	vmovdqu	.Lp448_avx2_constant5(%rip), %ymm1
	vpsubq	%ymm0, %ymm1, %ymm0
	vpand	.Lp448_avx2_constant6(%rip), %ymm0, %ymm0
	vpxor	.Lp448_avx2_constant7(%rip), %ymm0, %ymm0
	vpermd	32(%rsp), %ymm0, %ymm1
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm1, %ymm2
	vmovdqu	.Lp448_avx2_constant8(%rip), %ymm3
	vpsignd	%ymm3, %ymm1, %ymm1
	vpaddd	%ymm1, %ymm2, %ymm1
	/* exchange the points if swap */
	vpermd	64(%rsp), %ymm0, %ymm2
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm2, %ymm4
	vpsignd	%ymm3, %ymm2, %ymm2
	vpaddd	%ymm2, %ymm4, %ymm2
	/* exchange the points if swap */
	vpermd	96(%rsp), %ymm0, %ymm4
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm4, %ymm5
	vpsignd	%ymm3, %ymm4, %ymm4
	vpaddd	%ymm4, %ymm5, %ymm4
	/* exchange the points if swap */
	vpermd	128(%rsp), %ymm0, %ymm5
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm5, %ymm6
	vpsignd	%ymm3, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm6, %ymm5
	/* exchange the points if swap */
	vpermd	160(%rsp), %ymm0, %ymm6
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm6, %ymm7
	vpsignd	%ymm3, %ymm6, %ymm6
	vpaddd	%ymm6, %ymm7, %ymm6
	/* exchange the points if swap */
	vpermd	192(%rsp), %ymm0, %ymm7
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm7, %ymm8
	vpsignd	%ymm3, %ymm7, %ymm7
	vpaddd	%ymm7, %ymm8, %ymm7
	/* exchange the points if swap */
	vpermd	224(%rsp), %ymm0, %ymm8
	vpermd	256(%rsp), %ymm0, %ymm0
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm8, %ymm9
	vpsignd	%ymm3, %ymm8, %ymm8
	vpaddd	%ymm8, %ymm9, %ymm8
	vpshufd	$0x4e, %ymm0, %ymm9
	vpsignd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm9, %ymm0
	vpaddd	.Lp448_avx2_constant9(%rip), %ymm1, %ymm1
	vmovdqu	.Lp448_avx2_constant10(%rip), %ymm3
	vpaddd	%ymm3, %ymm2, %ymm2
	vpermq	$0x14, %ymm2, %ymm9
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuldq	%ymm9, %ymm1, %ymm10
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm1, %ymm11
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuldq	%ymm11, %ymm2, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm4, %ymm3, %ymm4
	vpermq	$0x14, %ymm4, %ymm12
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuldq	%ymm12, %ymm1, %ymm13
	vpmuldq	%ymm9, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm5, %ymm3, %ymm5
	vpermq	$0x14, %ymm5, %ymm14
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuldq	%ymm14, %ymm1, %ymm15
	vmovdqu	%ymm10, 1312(%rsp)
	vpmuldq	%ymm12, %ymm2, %ymm10
	vpaddq	%ymm10, %ymm15, %ymm10
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm6, %ymm3, %ymm6
	vpermq	$0x14, %ymm6, %ymm15
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm6, 1344(%rsp)
	vpmuldq	%ymm15, %ymm1, %ymm6
	vmovdqu	%ymm5, 1376(%rsp)
	vpmuldq	%ymm14, %ymm2, %ymm5
	vpaddq	%ymm5, %ymm6, %ymm5
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm7, %ymm3, %ymm6
	vpermq	$0x14, %ymm6, %ymm7
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm6, 1408(%rsp)
	vpmuldq	%ymm7, %ymm1, %ymm6
	vmovdqu	%ymm15, 1440(%rsp)
	vpmuldq	%ymm15, %ymm2, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm8, %ymm3, %ymm8
	vpermq	$0x14, %ymm8, %ymm15
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm8, 1472(%rsp)
	vpmuldq	%ymm15, %ymm1, %ymm8
	vmovdqu	%ymm7, 1504(%rsp)
	vpmuldq	%ymm7, %ymm2, %ymm7
	vpaddq	%ymm7, %ymm8, %ymm7
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm3, %ymm0, %ymm0
	vpermq	$0x14, %ymm0, %ymm3
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuldq	%ymm1, %ymm3, %ymm8
	vmovdqu	%ymm1, 1536(%rsp)
	vpmuldq	%ymm15, %ymm2, %ymm1
	vpaddq	%ymm1, %ymm8, %ymm1
	vpmuldq	%ymm11, %ymm4, %ymm8
	vpaddq	%ymm8, %ymm13, %ymm8
	vpmuldq	%ymm9, %ymm4, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuldq	%ymm12, %ymm4, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	%ymm14, %ymm4, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	1440(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	1504(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpmuldq	%ymm2, %ymm3, %ymm13
	vmovdqu	%ymm8, 1568(%rsp)
	vpmuldq	%ymm15, %ymm4, %ymm8
	vpaddq	%ymm8, %ymm13, %ymm8
	vpmuldq	1376(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuldq	1376(%rsp), %ymm9, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	1376(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	1376(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vmovdqu	1376(%rsp), %ymm13
	vmovdqu	%ymm10, 1600(%rsp)
	vpmuldq	1440(%rsp), %ymm13, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm1
	vpmuldq	1504(%rsp), %ymm13, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	vpmuldq	%ymm4, %ymm3, %ymm10
	vmovdqu	%ymm4, 1632(%rsp)
	vpmuldq	%ymm15, %ymm13, %ymm4
	vpaddq	%ymm4, %ymm10, %ymm4
	vpmuldq	1344(%rsp), %ymm11, %ymm10
	vpaddq	%ymm10, %ymm5, %ymm5
	vpmuldq	1344(%rsp), %ymm9, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpmuldq	1344(%rsp), %ymm12, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuldq	1344(%rsp), %ymm14, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm1
	vmovdqu	1344(%rsp), %ymm10
	vmovdqu	%ymm5, 1664(%rsp)
	vpmuldq	1440(%rsp), %ymm10, %ymm5
	vpaddq	%ymm5, %ymm8, %ymm5
	vpmuldq	1504(%rsp), %ymm10, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpmuldq	%ymm13, %ymm3, %ymm8
	vpmuldq	%ymm15, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	1408(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	1408(%rsp), %ymm9, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	1408(%rsp), %ymm12, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpmuldq	1408(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vmovdqu	1408(%rsp), %ymm13
	vmovdqu	%ymm6, 1696(%rsp)
	vpmuldq	1440(%rsp), %ymm13, %ymm6
	vpaddq	%ymm6, %ymm4, %ymm4
	vpmuldq	1504(%rsp), %ymm13, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpmuldq	%ymm10, %ymm3, %ymm8
	vpmuldq	%ymm15, %ymm13, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	vpmuldq	1472(%rsp), %ymm11, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuldq	1472(%rsp), %ymm9, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm1
	vpmuldq	1472(%rsp), %ymm12, %ymm10
	vpaddq	%ymm10, %ymm5, %ymm5
	vpmuldq	1472(%rsp), %ymm14, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vmovdqu	1472(%rsp), %ymm10
	vmovdqu	%ymm7, 1728(%rsp)
	vpmuldq	1440(%rsp), %ymm10, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuldq	1504(%rsp), %ymm10, %ymm7
	vpaddq	%ymm7, %ymm8, %ymm7
	vpmuldq	%ymm13, %ymm3, %ymm8
	vpmuldq	%ymm15, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	%ymm11, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpmuldq	%ymm9, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuldq	%ymm12, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuldq	%ymm14, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	1440(%rsp), %ymm0, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	1504(%rsp), %ymm0, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuldq	%ymm10, %ymm3, %ymm13
	vmovdqu	%ymm1, 1760(%rsp)
	vpmuldq	%ymm0, %ymm15, %ymm1
	vpaddq	%ymm1, %ymm13, %ymm1
	vpshufd	$0xb1, 1536(%rsp), %ymm13
	vmovdqu	%ymm1, 1792(%rsp)
	vpshufd	$0xb1, %ymm9, %ymm1
	vmovdqu	%ymm8, 1824(%rsp)
	vpmuldq	%ymm1, %ymm13, %ymm8
	vmovdqu	%ymm7, 1856(%rsp)
	vpshufd	$0xb1, %ymm2, %ymm7
	vmovdqu	%ymm6, 1888(%rsp)
	vpshufd	$0xb1, %ymm11, %ymm6
	vmovdqu	%ymm4, 1920(%rsp)
	vpmuldq	%ymm6, %ymm7, %ymm4
	vpaddq	%ymm4, %ymm8, %ymm4
	vpshufd	$0xb1, %ymm12, %ymm8
	vmovdqu	%ymm4, 1952(%rsp)
	vpmuldq	%ymm8, %ymm13, %ymm4
	vmovdqu	%ymm5, 1984(%rsp)
	vpmuldq	%ymm1, %ymm7, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpshufd	$0xb1, %ymm14, %ymm5
	vpmuldq	%ymm5, %ymm13, %ymm10
	vmovdqu	%ymm11, 2016(%rsp)
	vpmuldq	%ymm8, %ymm7, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vpshufd	$0xb1, 1440(%rsp), %ymm11
	vmovdqu	%ymm14, 2048(%rsp)
	vpmuldq	%ymm11, %ymm13, %ymm14
	vmovdqu	%ymm12, 2080(%rsp)
	vpmuldq	%ymm5, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm14, %ymm12
	vpshufd	$0xb1, 1504(%rsp), %ymm14
	vmovdqu	%ymm9, 2112(%rsp)
	vpmuldq	%ymm14, %ymm13, %ymm9
	vmovdqu	%ymm0, 2144(%rsp)
	vpmuldq	%ymm11, %ymm7, %ymm0
	vpaddq	%ymm0, %ymm9, %ymm0
	vpshufd	$0xb1, %ymm15, %ymm9
	vmovdqu	%ymm15, 2176(%rsp)
	vpmuldq	%ymm9, %ymm13, %ymm15
	vmovdqu	%ymm2, 2208(%rsp)
	vpmuldq	%ymm14, %ymm7, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vpshufd	$0xb1, %ymm3, %ymm15
	vmovdqu	%ymm3, 2240(%rsp)
	vpmuldq	%ymm13, %ymm15, %ymm3
	vmovdqu	%ymm13, 2272(%rsp)
	vpmuldq	%ymm9, %ymm7, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpshufd	$0xb1, 1632(%rsp), %ymm13
	vmovdqu	%ymm6, 2304(%rsp)
	vpmuldq	%ymm6, %ymm13, %ymm6
	vpaddq	%ymm6, %ymm4, %ymm4
	vpmuldq	%ymm1, %ymm13, %ymm6
	vpaddq	%ymm6, %ymm10, %ymm6
	vpmuldq	%ymm8, %ymm13, %ymm10
	vpaddq	%ymm10, %ymm12, %ymm10
	vpmuldq	%ymm5, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuldq	%ymm11, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuldq	%ymm14, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuldq	%ymm15, %ymm7, %ymm12
.Lp448_avx2_scalarmult_step1_1:
	vpaddd	2208(%rsp), %ymm7, %ymm7
	vmovdqu	%ymm4, 2208(%rsp)
	vpmuldq	%ymm9, %ymm13, %ymm4
	vpaddq	%ymm4, %ymm12, %ymm4
	vpshufd	$0xb1, 1376(%rsp), %ymm12
	vmovdqu	%ymm7, 2336(%rsp)
	vpmuldq	2304(%rsp), %ymm12, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuldq	%ymm1, %ymm12, %ymm7
	vpaddq	%ymm7, %ymm10, %ymm7
	vpmuldq	%ymm8, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vpmuldq	%ymm5, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuldq	%ymm11, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpmuldq	%ymm14, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpmuldq	%ymm15, %ymm13, %ymm10
	vpaddd	1632(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm6, 1632(%rsp)
	vpmuldq	%ymm9, %ymm12, %ymm6
	vpaddq	%ymm6, %ymm10, %ymm6
	vpshufd	$0xb1, 1344(%rsp), %ymm10
	vmovdqu	%ymm13, 2368(%rsp)
	vpmuldq	2304(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuldq	%ymm1, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuldq	%ymm8, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuldq	%ymm5, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	%ymm11, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuldq	%ymm14, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuldq	%ymm15, %ymm12, %ymm13
	vpaddd	1376(%rsp), %ymm12, %ymm12
	vmovdqu	%ymm7, 1376(%rsp)
	vpmuldq	%ymm9, %ymm10, %ymm7
	vpaddq	%ymm7, %ymm13, %ymm7
	vpshufd	$0xb1, 1408(%rsp), %ymm13
	vmovdqu	%ymm12, 2400(%rsp)
	vpmuldq	2304(%rsp), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuldq	%ymm1, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuldq	%ymm8, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuldq	%ymm5, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpmuldq	%ymm11, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuldq	%ymm14, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuldq	%ymm15, %ymm10, %ymm12
	vpaddd	1344(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm0, 1344(%rsp)
	vpmuldq	%ymm9, %ymm13, %ymm0
	vpaddq	%ymm0, %ymm12, %ymm0
	vpshufd	$0xb1, 1472(%rsp), %ymm12
	vmovdqu	%ymm10, 2432(%rsp)
	vpmuldq	2304(%rsp), %ymm12, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuldq	%ymm1, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpmuldq	%ymm8, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpmuldq	%ymm5, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpmuldq	%ymm11, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuldq	%ymm14, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vpmuldq	%ymm15, %ymm13, %ymm10
	vpaddd	1408(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm2, 1408(%rsp)
	vpmuldq	%ymm9, %ymm12, %ymm2
	vpaddq	%ymm2, %ymm10, %ymm2
	vpshufd	$0xb1, 2144(%rsp), %ymm10
	vmovdqu	%ymm13, 2464(%rsp)
	vpmuldq	2304(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuldq	%ymm10, %ymm1, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpaddd	2112(%rsp), %ymm1, %ymm1
	vpmuldq	%ymm10, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpaddd	2080(%rsp), %ymm8, %ymm8
	vpmuldq	%ymm10, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpaddd	2048(%rsp), %ymm5, %ymm5
	vpmuldq	%ymm10, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpaddd	1440(%rsp), %ymm11, %ymm11
	vpmuldq	%ymm10, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpaddd	1504(%rsp), %ymm14, %ymm13
	vpmuldq	%ymm15, %ymm12, %ymm14
	vpaddd	1472(%rsp), %ymm12, %ymm12
	vmovdqu	%ymm3, 1440(%rsp)
	vpmuldq	%ymm10, %ymm9, %ymm3
	vpaddq	%ymm3, %ymm14, %ymm3
	vpaddd	2176(%rsp), %ymm9, %ymm9
	vmovdqu	1536(%rsp), %ymm14
	vmovdqu	%ymm4, 1472(%rsp)
	vpaddd	2272(%rsp), %ymm14, %ymm4
	vmovdqu	%ymm10, 1504(%rsp)
	vpmuldq	%ymm1, %ymm4, %ymm10
	vmovdqu	%ymm12, 2048(%rsp)
	vmovdqu	2016(%rsp), %ymm12
	vmovdqu	%ymm3, 2080(%rsp)
	vpaddd	2304(%rsp), %ymm12, %ymm3
	vpmuldq	%ymm12, %ymm14, %ymm12
	vmovdqu	2272(%rsp), %ymm14
	vpmuldq	2304(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm12, 1536(%rsp)
	vpmuldq	2336(%rsp), %ymm3, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vpaddq	%ymm6, %ymm10, %ymm6
	vpmuldq	%ymm8, %ymm4, %ymm10
	vpmuldq	2336(%rsp), %ymm1, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vpmuldq	%ymm5, %ymm4, %ymm12
	vmovdqu	%ymm6, 2016(%rsp)
	vpmuldq	2336(%rsp), %ymm8, %ymm6
	vpaddq	%ymm6, %ymm12, %ymm6
	vpmuldq	%ymm11, %ymm4, %ymm12
	vmovdqu	%ymm14, 2112(%rsp)
	vpmuldq	2336(%rsp), %ymm5, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vpmuldq	%ymm13, %ymm4, %ymm14
	vmovdqu	%ymm2, 2176(%rsp)
	vpmuldq	2336(%rsp), %ymm11, %ymm2
	vpaddq	%ymm2, %ymm14, %ymm2
	vpmuldq	%ymm9, %ymm4, %ymm14
	vmovdqu	%ymm0, 2272(%rsp)
	vpmuldq	2336(%rsp), %ymm13, %ymm0
	vpaddq	%ymm0, %ymm14, %ymm0
	vpaddd	2240(%rsp), %ymm15, %ymm14
	vmovdqu	%ymm4, 2304(%rsp)
	vpmuldq	%ymm4, %ymm14, %ymm4
	vmovdqu	%ymm15, 2496(%rsp)
	vpmuldq	2336(%rsp), %ymm9, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	2368(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpaddq	%ymm7, %ymm10, %ymm7
	vmovdqu	2368(%rsp), %ymm10
	vpmuldq	%ymm10, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuldq	%ymm8, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuldq	%ymm5, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuldq	%ymm11, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	%ymm13, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	2336(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm7, 2336(%rsp)
	vpmuldq	%ymm9, %ymm10, %ymm7
	vpaddq	%ymm7, %ymm15, %ymm7
	vpmuldq	2400(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpaddq	2272(%rsp), %ymm6, %ymm6
	vpmuldq	2400(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuldq	2400(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuldq	2400(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	2400(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	2400(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	%ymm10, %ymm14, %ymm10
	vpmuldq	2400(%rsp), %ymm9, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuldq	2432(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpaddq	2176(%rsp), %ymm12, %ymm12
	vpmuldq	2432(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuldq	2432(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	2432(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	2432(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	2432(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuldq	2400(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm12, 2176(%rsp)
	vpmuldq	2432(%rsp), %ymm9, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpmuldq	2464(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpaddq	2080(%rsp), %ymm2, %ymm2
	vpmuldq	2464(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	2464(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	2464(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	2464(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuldq	2464(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuldq	2432(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm2, 2080(%rsp)
	vpmuldq	2464(%rsp), %ymm9, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vpmuldq	2048(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	2048(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	2048(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	2048(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuldq	2048(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuldq	2048(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuldq	2464(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm6, 2272(%rsp)
	vpmuldq	2048(%rsp), %ymm9, %ymm6
	vpaddq	%ymm6, %ymm15, %ymm6
	vmovdqu	2144(%rsp), %ymm15
	vmovdqu	%ymm9, 2368(%rsp)
	vpaddd	1504(%rsp), %ymm15, %ymm9
	vpmuldq	2240(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm15, 2144(%rsp)
	vmovdqu	1504(%rsp), %ymm15
	vpmuldq	2496(%rsp), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	%ymm9, %ymm3, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	2304(%rsp), %ymm3, %ymm3
	vpaddq	1472(%rsp), %ymm3, %ymm3
	vpmuldq	%ymm1, %ymm9, %ymm1
	vpaddq	%ymm1, %ymm7, %ymm1
	vpmuldq	%ymm8, %ymm9, %ymm7
	vpaddq	%ymm7, %ymm10, %ymm7
	vpmuldq	%ymm5, %ymm9, %ymm5
	vpaddq	%ymm5, %ymm12, %ymm5
	vpmuldq	%ymm11, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpmuldq	%ymm13, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuldq	2048(%rsp), %ymm14, %ymm8
	vpmuldq	2368(%rsp), %ymm9, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	vpmuldq	%ymm14, %ymm9, %ymm9
	vmovdqu	1536(%rsp), %ymm10
	vpaddq	2112(%rsp), %ymm10, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm11
	vpsubq	1984(%rsp), %ymm11, %ymm11
	vpaddq	%ymm1, %ymm3, %ymm1
	vpsubq	%ymm10, %ymm1, %ymm1
	vmovdqu	1312(%rsp), %ymm3
	vpaddq	1952(%rsp), %ymm3, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm10
	vpsubq	1920(%rsp), %ymm10, %ymm10
	vpaddq	2016(%rsp), %ymm7, %ymm7
	vpsubq	%ymm3, %ymm7, %ymm3
	vmovdqu	1568(%rsp), %ymm7
	vpaddq	2208(%rsp), %ymm7, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm12
	vpsubq	1888(%rsp), %ymm12, %ymm12
	vpaddq	2336(%rsp), %ymm5, %ymm5
	vpsubq	%ymm7, %ymm5, %ymm5
	vmovdqu	1600(%rsp), %ymm7
	vpaddq	1632(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm13
	vpsubq	1856(%rsp), %ymm13, %ymm13
	vpaddq	2272(%rsp), %ymm2, %ymm2
	vpsubq	%ymm7, %ymm2, %ymm2
	vmovdqu	1664(%rsp), %ymm7
	vpaddq	1376(%rsp), %ymm7, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm14
	vpsubq	1824(%rsp), %ymm14, %ymm14
	vpaddq	2176(%rsp), %ymm6, %ymm6
	vpsubq	%ymm7, %ymm6, %ymm6
	vmovdqu	1696(%rsp), %ymm7
	vpaddq	1344(%rsp), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm15
	vpsubq	1792(%rsp), %ymm15, %ymm15
	vpaddq	2080(%rsp), %ymm8, %ymm8
	vpsubq	%ymm7, %ymm8, %ymm7
	vmovdqu	1728(%rsp), %ymm8
	vmovdqu	%ymm4, 1312(%rsp)
	vpaddq	1408(%rsp), %ymm8, %ymm4
	vpaddq	%ymm4, %ymm9, %ymm4
	vpsubq	2144(%rsp), %ymm4, %ymm4
	vpaddq	%ymm9, %ymm0, %ymm0
	vpsubq	%ymm8, %ymm0, %ymm0
	vpaddq	.Lp448_avx2_constant11(%rip), %ymm10, %ymm8
	vpaddq	.Lp448_avx2_constant12(%rip), %ymm11, %ymm9
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	vpaddq	.Lp448_avx2_constant13(%rip), %ymm3, %ymm3
	vpaddq	.Lp448_avx2_constant14(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm1, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpaddq	.Lp448_avx2_constant15(%rip), %ymm12, %ymm10
	vpsrlq	$28, %ymm8, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vpaddq	.Lp448_avx2_constant16(%rip), %ymm5, %ymm5
	vpsrlq	$28, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpaddq	.Lp448_avx2_constant17(%rip), %ymm13, %ymm11
	vpsrlq	$28, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpaddq	.Lp448_avx2_constant18(%rip), %ymm2, %ymm2
	vpsrlq	$28, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpaddq	.Lp448_avx2_constant19(%rip), %ymm14, %ymm12
	vpsrlq	$28, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpaddq	.Lp448_avx2_constant20(%rip), %ymm6, %ymm6
	vpsrlq	$28, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpaddq	.Lp448_avx2_constant21(%rip), %ymm15, %ymm13
	vpsrlq	$28, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpaddq	.Lp448_avx2_constant22(%rip), %ymm7, %ymm7
	vpsrlq	$28, %ymm6, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpaddq	.Lp448_avx2_constant23(%rip), %ymm4, %ymm4
	vpsrlq	$28, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpaddq	.Lp448_avx2_constant24(%rip), %ymm0, %ymm0
	vpsrlq	$28, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vmovdqu	1760(%rsp), %ymm14
	vpaddq	1440(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm7, 1344(%rsp)
	vmovdqu	1312(%rsp), %ymm7
	vpsubq	%ymm14, %ymm7, %ymm7
	vpaddq	.Lp448_avx2_constant25(%rip), %ymm15, %ymm14
	vpsrlq	$28, %ymm4, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpaddq	.Lp448_avx2_constant26(%rip), %ymm7, %ymm7
	vpsrlq	$28, %ymm0, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpand	.Lp448_avx2_constant1(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpand	.Lp448_avx2_constant1(%rip), %ymm3, %ymm3
	vpsrlq	$28, %ymm7, %ymm15
	vpaddq	%ymm1, %ymm15, %ymm1
	vmovdqu	%ymm7, 1312(%rsp)
	vpsrlq	$28, %ymm1, %ymm7
	vpaddq	%ymm7, %ymm3, %ymm3
	vpand	.Lp448_avx2_constant1(%rip), %ymm8, %ymm7
	vpand	.Lp448_avx2_constant1(%rip), %ymm9, %ymm8
	vpaddq	%ymm15, %ymm8, %ymm8
	vpsrlq	$28, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm7, %ymm7
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm9
	vpand	%ymm9, %ymm8, %ymm8
	vpand	%ymm1, %ymm9, %ymm1
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm1, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm8, %ymm15
	vmovdqu	%ymm1, 1376(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm1
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm1, %ymm1
	vpshufd	$0xb1, %ymm3, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm7, %ymm15
	vmovdqu	%ymm3, 1408(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm3
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm3, %ymm3
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm10, %ymm9, %ymm10
	vpand	%ymm5, %ymm9, %ymm5
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm5, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm10, %ymm15
	vmovdqu	%ymm5, 1440(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm5
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm5, %ymm5
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm11, %ymm9, %ymm11
	vpand	%ymm2, %ymm9, %ymm2
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm2, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm11, %ymm15
	vmovdqu	%ymm2, 1472(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm2
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm2, %ymm2
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm12, %ymm9, %ymm12
	vpand	%ymm6, %ymm9, %ymm6
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm6, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm12, %ymm15
	vmovdqu	%ymm6, 1504(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm6
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm6, %ymm6
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm13, %ymm9, %ymm13
	vpand	1344(%rsp), %ymm9, %ymm15
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vmovdqu	%ymm15, 1344(%rsp)
	vpshufd	$0xb1, %ymm15, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm13, %ymm15
	vmovdqu	%ymm13, 1536(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm13
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm13, %ymm13
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm4, %ymm9, %ymm4
	vpand	%ymm0, %ymm9, %ymm0
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm0, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm4, %ymm15
	vmovdqu	%ymm0, 1568(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm0
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm0, %ymm0
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm14, %ymm9, %ymm14
	vpand	1312(%rsp), %ymm9, %ymm15
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm15, %ymm9
	vpblendd	$0xaa, %ymm9, %ymm14, %ymm9
	vmovdqu	%ymm15, 1312(%rsp)
	vpshufd	$0x4e, %ymm9, %ymm15
	vpsignd	.Lp448_avx2_constant27(%rip), %ymm9, %ymm9
	vpaddd	%ymm9, %ymm15, %ymm9
	vpaddd	.Lp448_avx2_constant28(%rip), %ymm1, %ymm1
	/* (aa, h, ff, gg) = squares */
	vpaddd	%ymm1, %ymm1, %ymm15
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm5, %ymm5
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm14, 1600(%rsp)
	vpmuldq	%ymm5, %ymm15, %ymm14
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm3, %ymm3
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm4, 1632(%rsp)
	vpmuldq	%ymm3, %ymm3, %ymm4
	vpaddq	%ymm4, %ymm14, %ymm4
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm2, %ymm2
	/* (aa, h, ff, gg) = squares */
	vpmuldq	%ymm2, %ymm15, %ymm14
	vmovdqu	%ymm12, 1664(%rsp)
	vpaddd	%ymm3, %ymm3, %ymm12
	vmovdqu	%ymm11, 1696(%rsp)
	vpmuldq	%ymm5, %ymm12, %ymm11
	vpaddq	%ymm11, %ymm14, %ymm11
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm6, %ymm6
	/* (aa, h, ff, gg) = squares */
	vpmuldq	%ymm6, %ymm15, %ymm14
	vmovdqu	%ymm10, 1728(%rsp)
	vpmuldq	%ymm2, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm14, %ymm10
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm13, %ymm13
	/* (aa, h, ff, gg) = squares */
	vpmuldq	%ymm13, %ymm15, %ymm14
	vmovdqu	%ymm7, 1760(%rsp)
	vpmuldq	%ymm6, %ymm12, %ymm7
	vpaddq	%ymm7, %ymm14, %ymm7
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm0, %ymm0
	/* (aa, h, ff, gg) = squares */
	vpmuldq	%ymm0, %ymm15, %ymm14
	vmovdqu	%ymm8, 1792(%rsp)
	vpmuldq	%ymm13, %ymm12, %ymm8
	vpaddq	%ymm8, %ymm14, %ymm8
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp448_avx2_constant30(%rip), %ymm9, %ymm9
	/* (aa, h, ff, gg) = squares */
	vpmuldq	%ymm15, %ymm9, %ymm14
	vmovdqu	%ymm11, 1824(%rsp)
	vpmuldq	%ymm0, %ymm12, %ymm11
	vpaddq	%ymm11, %ymm14, %ymm11
	vpmuldq	%ymm5, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpaddd	%ymm5, %ymm5, %ymm14
	vmovdqu	%ymm10, 1856(%rsp)
	vpmuldq	%ymm2, %ymm14, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuldq	%ymm6, %ymm14, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	vpmuldq	%ymm13, %ymm14, %ymm10
	vpaddq	%ymm10, %ymm11, %ymm10
	vpmuldq	%ymm12, %ymm9, %ymm11
	vpmuldq	%ymm0, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuldq	%ymm2, %ymm2, %ymm12
	vpaddq	%ymm12, %ymm8, %ymm8
	vpaddd	%ymm2, %ymm2, %ymm12
	vmovdqu	%ymm8, 1888(%rsp)
	vpmuldq	%ymm6, %ymm12, %ymm8
	vpaddq	%ymm8, %ymm10, %ymm8
	vpmuldq	%ymm13, %ymm12, %ymm10
	vpaddq	%ymm10, %ymm11, %ymm10
	vpmuldq	%ymm14, %ymm9, %ymm11
	vpmuldq	%ymm0, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuldq	%ymm6, %ymm6, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpaddd	%ymm6, %ymm6, %ymm14
	vmovdqu	%ymm8, 1920(%rsp)
	vpmuldq	%ymm13, %ymm14, %ymm8
	vpaddq	%ymm8, %ymm11, %ymm8
	vpmuldq	%ymm12, %ymm9, %ymm11
	vpmuldq	%ymm0, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuldq	%ymm13, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuldq	%ymm14, %ymm9, %ymm12
	vpaddd	%ymm13, %ymm13, %ymm14
	vmovdqu	%ymm7, 1952(%rsp)
	vpmuldq	%ymm0, %ymm14, %ymm7
	vpaddq	%ymm7, %ymm12, %ymm7
	vpmuldq	%ymm14, %ymm9, %ymm12
	vpmuldq	%ymm0, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpshufd	$0xb1, %ymm1, %ymm14
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm12, 1984(%rsp)
	vpaddd	%ymm14, %ymm14, %ymm12
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vmovdqu	%ymm7, 2016(%rsp)
	vpshufd	$0xb1, %ymm5, %ymm7
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm11, 2048(%rsp)
	vpmuldq	%ymm7, %ymm12, %ymm11
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vmovdqu	%ymm4, 2080(%rsp)
	vpshufd	$0xb1, %ymm3, %ymm4
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm8, 2112(%rsp)
	vpmuldq	%ymm4, %ymm4, %ymm8
	vpaddq	%ymm8, %ymm11, %ymm8
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpshufd	$0xb1, %ymm2, %ymm11
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm8, 2144(%rsp)
	vpmuldq	%ymm11, %ymm12, %ymm8
	vmovdqu	%ymm15, 2176(%rsp)
	vpaddd	%ymm4, %ymm4, %ymm15
	vmovdqu	%ymm10, 2208(%rsp)
	vpmuldq	%ymm7, %ymm15, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpshufd	$0xb1, %ymm6, %ymm10
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm8, 2240(%rsp)
	vpmuldq	%ymm10, %ymm12, %ymm8
	vmovdqu	%ymm6, 2272(%rsp)
	vpmuldq	%ymm11, %ymm15, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpshufd	$0xb1, %ymm13, %ymm8
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm13, 2304(%rsp)
	vpmuldq	%ymm8, %ymm12, %ymm13
	vmovdqu	%ymm2, 2336(%rsp)
	vpmuldq	%ymm10, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm13, %ymm2
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpshufd	$0xb1, %ymm0, %ymm13
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm0, 2368(%rsp)
	vpmuldq	%ymm13, %ymm12, %ymm0
	vmovdqu	%ymm3, 2400(%rsp)
	vpmuldq	%ymm8, %ymm15, %ymm3
	vpaddq	%ymm3, %ymm0, %ymm0
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpshufd	$0xb1, %ymm9, %ymm3
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm12, 2432(%rsp)
	vpmuldq	%ymm12, %ymm3, %ymm12
	vmovdqu	%ymm9, 2464(%rsp)
	vpmuldq	%ymm13, %ymm15, %ymm9
	vpaddq	%ymm9, %ymm12, %ymm9
	vpmuldq	%ymm7, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpaddd	%ymm7, %ymm7, %ymm12
	vmovdqu	%ymm6, 2496(%rsp)
	vpmuldq	%ymm11, %ymm12, %ymm6
	vpaddq	%ymm6, %ymm2, %ymm2
	vpmuldq	%ymm10, %ymm12, %ymm6
	vpaddq	%ymm6, %ymm0, %ymm0
	vpmuldq	%ymm8, %ymm12, %ymm6
	vpaddq	%ymm6, %ymm9, %ymm6
	vpmuldq	%ymm15, %ymm3, %ymm9
	vpmuldq	%ymm13, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm11, %ymm11, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpaddd	%ymm11, %ymm11, %ymm15
	vmovdqu	%ymm0, 2528(%rsp)
	vpmuldq	%ymm10, %ymm15, %ymm0
	vpaddq	%ymm0, %ymm6, %ymm0
	vpmuldq	%ymm8, %ymm15, %ymm6
	vpaddq	%ymm6, %ymm9, %ymm6
	vpmuldq	%ymm12, %ymm3, %ymm9
	vpmuldq	%ymm13, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuldq	%ymm10, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpaddd	%ymm10, %ymm10, %ymm12
	vmovdqu	%ymm0, 2560(%rsp)
	vpmuldq	%ymm8, %ymm12, %ymm0
	vpaddq	%ymm0, %ymm9, %ymm0
	vpmuldq	%ymm15, %ymm3, %ymm9
	vpmuldq	%ymm13, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm8, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm12, %ymm3, %ymm12
	vpaddd	%ymm8, %ymm8, %ymm15
	vmovdqu	%ymm6, 2592(%rsp)
	vpmuldq	%ymm13, %ymm15, %ymm6
	vpaddq	%ymm6, %ymm12, %ymm6
	vpmuldq	%ymm15, %ymm3, %ymm12
	vpmuldq	%ymm13, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpaddd	%ymm14, %ymm1, %ymm15
	vmovdqu	%ymm15, 2624(%rsp)
	vpaddd	%ymm15, %ymm15, %ymm15
	vmovdqu	%ymm7, 2656(%rsp)
	vpaddd	%ymm7, %ymm5, %ymm7
	vmovdqu	%ymm5, 2688(%rsp)
	vpmuldq	%ymm7, %ymm15, %ymm5
	vmovdqu	%ymm2, 2720(%rsp)
	vpaddd	2400(%rsp), %ymm4, %ymm2
	vmovdqu	%ymm4, 2752(%rsp)
	vpmuldq	%ymm2, %ymm2, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm4
	vpaddq	%ymm9, %ymm4, %ymm4
	vpaddd	2336(%rsp), %ymm11, %ymm5
	vpmuldq	%ymm5, %ymm15, %ymm9
	vmovdqu	%ymm11, 2784(%rsp)
	vpaddd	%ymm2, %ymm2, %ymm11
	vmovdqu	%ymm4, 2816(%rsp)
	vpmuldq	%ymm7, %ymm11, %ymm4
	vpaddq	%ymm4, %ymm9, %ymm4
	vpaddq	%ymm6, %ymm4, %ymm4
	vpaddd	2272(%rsp), %ymm10, %ymm6
	vpmuldq	%ymm6, %ymm15, %ymm9
	vmovdqu	%ymm10, 2848(%rsp)
	vpmuldq	%ymm5, %ymm11, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vpaddd	2304(%rsp), %ymm8, %ymm10
	vmovdqu	%ymm8, 2880(%rsp)
	vpmuldq	%ymm10, %ymm15, %ymm8
	vmovdqu	%ymm4, 2912(%rsp)
	vpmuldq	%ymm6, %ymm11, %ymm4
	vpaddq	%ymm4, %ymm8, %ymm4
	vpaddd	2368(%rsp), %ymm13, %ymm8
	vmovdqu	%ymm13, 2944(%rsp)
	vpmuldq	%ymm8, %ymm15, %ymm13
	vmovdqu	%ymm14, 2976(%rsp)
	vpmuldq	%ymm10, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpaddd	2464(%rsp), %ymm3, %ymm14
	vmovdqu	%ymm3, 3008(%rsp)
	vpmuldq	%ymm14, %ymm15, %ymm3
	vpmuldq	%ymm2, %ymm15, %ymm2
	vpaddq	%ymm0, %ymm2, %ymm0
	vpmuldq	%ymm8, %ymm11, %ymm2
	vpaddq	%ymm2, %ymm3, %ymm2
	vpmuldq	%ymm7, %ymm7, %ymm3
	vpaddq	%ymm3, %ymm9, %ymm3
	vpaddq	%ymm12, %ymm3, %ymm3
	vpaddd	%ymm7, %ymm7, %ymm7
	vpmuldq	%ymm5, %ymm7, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpmuldq	%ymm6, %ymm7, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vpmuldq	%ymm10, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuldq	%ymm11, %ymm14, %ymm11
	vpmuldq	%ymm8, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuldq	%ymm5, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpaddd	%ymm5, %ymm5, %ymm5
	vpmuldq	%ymm6, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuldq	%ymm10, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuldq	%ymm7, %ymm14, %ymm7
	vpmuldq	%ymm8, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuldq	%ymm6, %ymm6, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpaddd	%ymm6, %ymm6, %ymm6
	vpmuldq	%ymm10, %ymm6, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuldq	%ymm5, %ymm14, %ymm5
	vpmuldq	%ymm8, %ymm6, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuldq	%ymm10, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuldq	%ymm6, %ymm14, %ymm6
	vpaddd	%ymm10, %ymm10, %ymm10
	vpmuldq	%ymm8, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuldq	%ymm10, %ymm14, %ymm10
	vpmuldq	%ymm8, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vpmuldq	%ymm1, %ymm1, %ymm12
	vmovdqu	2976(%rsp), %ymm13
	vpmuldq	%ymm13, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm15
	vpsubq	2208(%rsp), %ymm15, %ymm15
	vmovdqu	2400(%rsp), %ymm13
	vpmuldq	2176(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm2, 2176(%rsp)
	vmovdqu	2752(%rsp), %ymm2
	vpmuldq	2432(%rsp), %ymm2, %ymm2
	vpaddq	%ymm2, %ymm13, %ymm2
	vpaddq	%ymm2, %ymm7, %ymm2
	vpsubq	2112(%rsp), %ymm2, %ymm2
	vpaddq	%ymm7, %ymm0, %ymm0
	vpsubq	%ymm13, %ymm0, %ymm0
	vmovdqu	2080(%rsp), %ymm7
	vpaddq	2144(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm13
	vpsubq	2048(%rsp), %ymm13, %ymm13
	vpaddq	2816(%rsp), %ymm5, %ymm5
	vpsubq	%ymm7, %ymm5, %ymm5
	vmovdqu	1824(%rsp), %ymm7
	vmovdqu	%ymm5, 2048(%rsp)
	vpaddq	2240(%rsp), %ymm7, %ymm5
	vpaddq	%ymm5, %ymm6, %ymm5
	vpsubq	2016(%rsp), %ymm5, %ymm5
	vpaddq	2912(%rsp), %ymm6, %ymm6
	vpsubq	%ymm7, %ymm6, %ymm6
	vmovdqu	1856(%rsp), %ymm7
	vmovdqu	%ymm6, 1824(%rsp)
	vpaddq	2496(%rsp), %ymm7, %ymm6
	vpaddq	%ymm6, %ymm10, %ymm6
	vpsubq	1984(%rsp), %ymm6, %ymm6
	vpaddq	%ymm10, %ymm3, %ymm3
	vpsubq	%ymm7, %ymm3, %ymm3
	vmovdqu	1952(%rsp), %ymm7
	vpaddq	2720(%rsp), %ymm7, %ymm10
	vpaddd	%ymm8, %ymm8, %ymm8
	vpmuldq	%ymm8, %ymm14, %ymm8
	vpaddq	%ymm10, %ymm8, %ymm10
	vmovdqu	%ymm3, 1856(%rsp)
	vmovdqu	2368(%rsp), %ymm3
	vpaddd	%ymm3, %ymm3, %ymm3
	vpmuldq	2464(%rsp), %ymm3, %ymm3
	vpsubq	%ymm3, %ymm10, %ymm3
	vmovdqu	1888(%rsp), %ymm10
	vmovdqu	%ymm0, 1984(%rsp)
	vpaddq	2528(%rsp), %ymm10, %ymm0
	vpmuldq	%ymm14, %ymm14, %ymm14
	vpaddq	%ymm0, %ymm14, %ymm0
	vmovdqu	%ymm3, 2016(%rsp)
	vmovdqu	2464(%rsp), %ymm3
	vpmuldq	%ymm3, %ymm3, %ymm3
	vpsubq	%ymm3, %ymm0, %ymm0
	vmovdqu	2624(%rsp), %ymm3
	vpmuldq	%ymm3, %ymm3, %ymm3
	vpaddq	2592(%rsp), %ymm3, %ymm3
	vpaddq	%ymm11, %ymm3, %ymm3
	vpsubq	%ymm12, %ymm3, %ymm3
	vmovdqu	2944(%rsp), %ymm11
	vpaddd	%ymm11, %ymm11, %ymm12
	vpmuldq	3008(%rsp), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpaddq	%ymm8, %ymm4, %ymm4
	vpsubq	%ymm7, %ymm4, %ymm4
	vmovdqu	3008(%rsp), %ymm7
	vpmuldq	%ymm7, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm14, %ymm8, %ymm8
	vpsubq	%ymm10, %ymm8, %ymm8
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vmovdqu	.Lp448_avx2_constant52(%rip), %ymm9
	vpmuldq	%ymm9, %ymm1, %ymm10
.Lp448_avx2_scalarmult_step1_2:
	vpaddq	1792(%rsp), %ymm10, %ymm10
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm15, %ymm10, %ymm10
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpmuldq	2400(%rsp), %ymm9, %ymm12
	vpaddq	1760(%rsp), %ymm12, %ymm12
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm2, %ymm12, %ymm2
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpmuldq	2688(%rsp), %ymm9, %ymm12
	vpaddq	1728(%rsp), %ymm12, %ymm12
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm13, %ymm12, %ymm12
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpmuldq	2336(%rsp), %ymm9, %ymm13
	vpaddq	1696(%rsp), %ymm13, %ymm13
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm5, %ymm13, %ymm5
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpmuldq	2272(%rsp), %ymm9, %ymm13
	vpaddq	1664(%rsp), %ymm13, %ymm13
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm6, %ymm13, %ymm6
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpmuldq	2304(%rsp), %ymm9, %ymm13
	vpaddq	1536(%rsp), %ymm13, %ymm13
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, 2016(%rsp), %ymm13, %ymm13
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpmuldq	2368(%rsp), %ymm9, %ymm14
	vpaddq	1632(%rsp), %ymm14, %ymm14
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm0, %ymm14, %ymm0
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpmuldq	2464(%rsp), %ymm9, %ymm14
	vpaddq	1600(%rsp), %ymm14, %ymm14
	/* (aa, h, ff, gg) = squares */
	vmovdqu	1920(%rsp), %ymm15
	vmovdqu	%ymm1, 1536(%rsp)
	vpaddq	2560(%rsp), %ymm15, %ymm1
	vpblendd	$0xf0, %ymm1, %ymm14, %ymm1
	vmovdqu	2176(%rsp), %ymm14
	vpsubq	%ymm15, %ymm14, %ymm14
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpmuldq	2976(%rsp), %ymm9, %ymm15
	vpaddq	1376(%rsp), %ymm15, %ymm15
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm3, %ymm15, %ymm3
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpmuldq	2752(%rsp), %ymm9, %ymm15
	vpaddq	1408(%rsp), %ymm15, %ymm15
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, 1984(%rsp), %ymm15, %ymm15
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vmovdqu	%ymm1, 1376(%rsp)
	vpmuldq	2656(%rsp), %ymm9, %ymm1
	vpaddq	1440(%rsp), %ymm1, %ymm1
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, 2048(%rsp), %ymm1, %ymm1
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vmovdqu	%ymm0, 1408(%rsp)
	vpmuldq	2784(%rsp), %ymm9, %ymm0
	vpaddq	1472(%rsp), %ymm0, %ymm0
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, 1824(%rsp), %ymm0, %ymm0
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vmovdqu	%ymm13, 1440(%rsp)
	vpmuldq	2848(%rsp), %ymm9, %ymm13
	vpaddq	1504(%rsp), %ymm13, %ymm13
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, 1856(%rsp), %ymm13, %ymm13
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vmovdqu	%ymm13, 1472(%rsp)
	vpmuldq	2880(%rsp), %ymm9, %ymm13
	vpaddq	1344(%rsp), %ymm13, %ymm13
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm4, %ymm13, %ymm4
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpmuldq	%ymm11, %ymm9, %ymm11
	vpaddq	1568(%rsp), %ymm11, %ymm11
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm8, %ymm11, %ymm8
	/* (aa, h, ff, gg) = small multiples (0, 39082, 0, 0) */
	vpmuldq	%ymm9, %ymm7, %ymm7
	vpaddq	1312(%rsp), %ymm7, %ymm7
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm14, %ymm7, %ymm7
	vpaddq	.Lp448_avx2_constant53(%rip), %ymm2, %ymm2
	vpaddq	.Lp448_avx2_constant54(%rip), %ymm10, %ymm9
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpaddq	.Lp448_avx2_constant55(%rip), %ymm15, %ymm10
	vpaddq	.Lp448_avx2_constant56(%rip), %ymm3, %ymm3
	vpsrlq	$28, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vpaddq	.Lp448_avx2_constant57(%rip), %ymm12, %ymm11
	vpsrlq	$28, %ymm2, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpaddq	.Lp448_avx2_constant58(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpaddq	.Lp448_avx2_constant59(%rip), %ymm5, %ymm5
	vpsrlq	$28, %ymm11, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpaddq	.Lp448_avx2_constant60(%rip), %ymm0, %ymm0
	vpsrlq	$28, %ymm1, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpaddq	.Lp448_avx2_constant61(%rip), %ymm6, %ymm6
	vpsrlq	$28, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vmovdqu	1472(%rsp), %ymm12
	vpaddq	.Lp448_avx2_constant62(%rip), %ymm12, %ymm12
	vpsrlq	$28, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vmovdqu	1440(%rsp), %ymm13
	vpaddq	.Lp448_avx2_constant63(%rip), %ymm13, %ymm13
	vpsrlq	$28, %ymm6, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpaddq	.Lp448_avx2_constant64(%rip), %ymm4, %ymm4
	vpsrlq	$28, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vmovdqu	1408(%rsp), %ymm14
	vpaddq	.Lp448_avx2_constant65(%rip), %ymm14, %ymm14
	vpsrlq	$28, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpaddq	.Lp448_avx2_constant66(%rip), %ymm8, %ymm8
	vpsrlq	$28, %ymm4, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vmovdqu	1376(%rsp), %ymm15
	vpaddq	.Lp448_avx2_constant67(%rip), %ymm15, %ymm15
	vmovdqu	%ymm4, 1312(%rsp)
	vpsrlq	$28, %ymm14, %ymm4
	vpaddq	%ymm4, %ymm15, %ymm4
	vpaddq	.Lp448_avx2_constant68(%rip), %ymm7, %ymm7
	vpsrlq	$28, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpand	.Lp448_avx2_constant1(%rip), %ymm3, %ymm3
	vpsrlq	$28, %ymm4, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpand	.Lp448_avx2_constant1(%rip), %ymm10, %ymm10
	vpsrlq	$28, %ymm7, %ymm15
	vpaddq	%ymm3, %ymm15, %ymm3
	vmovdqu	%ymm7, 1344(%rsp)
	vpsrlq	$28, %ymm3, %ymm7
	vpaddq	%ymm7, %ymm10, %ymm7
	vpand	.Lp448_avx2_constant1(%rip), %ymm2, %ymm2
	vpand	.Lp448_avx2_constant1(%rip), %ymm9, %ymm9
	vpaddq	%ymm15, %ymm9, %ymm9
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vmovdqu	1536(%rsp), %ymm10
	vpblendd	$0xf0, 288(%rsp), %ymm10, %ymm10
	vmovdqu	2400(%rsp), %ymm15
	vpblendd	$0xf0, 320(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm8, 1376(%rsp)
	vmovdqu	2688(%rsp), %ymm8
	vpblendd	$0xf0, 352(%rsp), %ymm8, %ymm8
	vmovdqu	%ymm12, 1408(%rsp)
	vmovdqu	2336(%rsp), %ymm12
	vpblendd	$0xf0, 384(%rsp), %ymm12, %ymm12
	vmovdqu	%ymm0, 1440(%rsp)
	vmovdqu	2272(%rsp), %ymm0
	vpblendd	$0xf0, 416(%rsp), %ymm0, %ymm0
	vmovdqu	%ymm1, 1472(%rsp)
	vmovdqu	2304(%rsp), %ymm1
	vpblendd	$0xf0, 448(%rsp), %ymm1, %ymm1
	vmovdqu	%ymm7, 1504(%rsp)
	vmovdqu	2368(%rsp), %ymm7
	vpblendd	$0xf0, 480(%rsp), %ymm7, %ymm7
	vmovdqu	%ymm3, 1536(%rsp)
	vmovdqu	2464(%rsp), %ymm3
	vpblendd	$0xf0, 512(%rsp), %ymm3, %ymm3
	vpand	.Lp448_avx2_constant1(%rip), %ymm9, %ymm9
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vmovdqu	%ymm4, 1568(%rsp)
	vpmuldq	%ymm15, %ymm9, %ymm4
	vmovdqu	%ymm14, 1600(%rsp)
	vpmuldq	%ymm10, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm8, %ymm9, %ymm14
	vmovdqu	%ymm4, 1632(%rsp)
	vpmuldq	%ymm15, %ymm2, %ymm4
	vpaddq	%ymm4, %ymm14, %ymm4
	vpmuldq	%ymm12, %ymm9, %ymm14
	vmovdqu	%ymm13, 1664(%rsp)
	vpmuldq	%ymm8, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm14, %ymm13
	vpmuldq	%ymm0, %ymm9, %ymm14
	vmovdqu	%ymm6, 1696(%rsp)
	vpmuldq	%ymm12, %ymm2, %ymm6
	vpaddq	%ymm6, %ymm14, %ymm6
	vpmuldq	%ymm1, %ymm9, %ymm14
	vmovdqu	%ymm5, 1728(%rsp)
	vpmuldq	%ymm0, %ymm2, %ymm5
	vpaddq	%ymm5, %ymm14, %ymm5
	vpmuldq	%ymm7, %ymm9, %ymm14
	vmovdqu	%ymm1, 1760(%rsp)
	vpmuldq	%ymm1, %ymm2, %ymm1
	vpaddq	%ymm1, %ymm14, %ymm1
	vpmuldq	%ymm9, %ymm3, %ymm14
	vmovdqu	%ymm9, 1792(%rsp)
	vpmuldq	%ymm7, %ymm2, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	/* (aa, h, ff, gg) = squares */
	vpand	.Lp448_avx2_constant1(%rip), %ymm11, %ymm11
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpmuldq	%ymm10, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm15, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuldq	%ymm8, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	%ymm12, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuldq	%ymm0, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	1760(%rsp), %ymm11, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuldq	%ymm2, %ymm3, %ymm14
	vmovdqu	%ymm4, 1824(%rsp)
	vpmuldq	%ymm7, %ymm11, %ymm4
	vpaddq	%ymm4, %ymm14, %ymm4
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm14
	vmovdqu	%ymm2, 1856(%rsp)
	vpand	1728(%rsp), %ymm14, %ymm2
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpmuldq	%ymm10, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuldq	%ymm15, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	%ymm8, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuldq	%ymm12, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	%ymm0, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuldq	1760(%rsp), %ymm2, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm11, %ymm3, %ymm14
	vmovdqu	%ymm13, 1728(%rsp)
	vpmuldq	%ymm7, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm14, %ymm13
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm14
	vmovdqu	%ymm11, 1888(%rsp)
	vpand	1696(%rsp), %ymm14, %ymm11
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpmuldq	%ymm10, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	%ymm15, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuldq	%ymm8, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	%ymm12, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuldq	%ymm0, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	1760(%rsp), %ymm11, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuldq	%ymm2, %ymm3, %ymm14
	vmovdqu	%ymm6, 1696(%rsp)
	vpmuldq	%ymm7, %ymm11, %ymm6
	vpaddq	%ymm6, %ymm14, %ymm6
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm14
	vmovdqu	%ymm2, 1920(%rsp)
	vpand	1664(%rsp), %ymm14, %ymm2
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpmuldq	%ymm10, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuldq	%ymm15, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	%ymm8, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuldq	%ymm12, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm0, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuldq	1760(%rsp), %ymm2, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	%ymm11, %ymm3, %ymm14
	vmovdqu	%ymm5, 1664(%rsp)
	vpmuldq	%ymm7, %ymm2, %ymm5
	vpaddq	%ymm5, %ymm14, %ymm5
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm14
	vmovdqu	%ymm11, 1952(%rsp)
	vpand	1600(%rsp), %ymm14, %ymm11
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpmuldq	%ymm10, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	%ymm15, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuldq	%ymm8, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm12, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuldq	%ymm0, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	1760(%rsp), %ymm11, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuldq	%ymm2, %ymm3, %ymm14
	vmovdqu	%ymm1, 1600(%rsp)
	vpmuldq	%ymm7, %ymm11, %ymm1
	vpaddq	%ymm1, %ymm14, %ymm1
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm14
	vmovdqu	%ymm2, 1984(%rsp)
	vpand	1568(%rsp), %ymm14, %ymm2
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpmuldq	%ymm10, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuldq	%ymm15, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm8, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuldq	%ymm12, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuldq	%ymm0, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuldq	1760(%rsp), %ymm2, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuldq	%ymm11, %ymm3, %ymm14
	vmovdqu	%ymm9, 1568(%rsp)
	vpmuldq	%ymm2, %ymm7, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm14
	vmovdqu	%ymm9, 2016(%rsp)
	vpand	1536(%rsp), %ymm14, %ymm9
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vmovdqu	%ymm1, 1536(%rsp)
	vpshufd	$0xb1, %ymm15, %ymm1
	vmovdqu	%ymm5, 2048(%rsp)
	vpmuldq	%ymm1, %ymm9, %ymm5
	vmovdqu	%ymm6, 2080(%rsp)
	vpshufd	$0xb1, %ymm10, %ymm6
	vmovdqu	%ymm13, 2112(%rsp)
	vpmuldq	1504(%rsp), %ymm6, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpshufd	$0xb1, %ymm8, %ymm13
	vmovdqu	%ymm5, 2144(%rsp)
	vpmuldq	%ymm13, %ymm9, %ymm5
	vmovdqu	%ymm4, 2176(%rsp)
	vpmuldq	1504(%rsp), %ymm1, %ymm4
	vpaddq	%ymm4, %ymm5, %ymm4
	vpshufd	$0xb1, %ymm12, %ymm5
	vmovdqu	%ymm2, 2208(%rsp)
	vpmuldq	%ymm5, %ymm9, %ymm2
	vmovdqu	%ymm10, 2240(%rsp)
	vpmuldq	1504(%rsp), %ymm13, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpshufd	$0xb1, %ymm0, %ymm10
	vmovdqu	%ymm11, 2272(%rsp)
	vpmuldq	%ymm10, %ymm9, %ymm11
	vmovdqu	%ymm0, 2304(%rsp)
	vpmuldq	1504(%rsp), %ymm5, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpshufd	$0xb1, 1760(%rsp), %ymm11
	vmovdqu	%ymm12, 2336(%rsp)
	vpmuldq	%ymm11, %ymm9, %ymm12
	vmovdqu	%ymm8, 2368(%rsp)
	vpmuldq	1504(%rsp), %ymm10, %ymm8
	vpaddq	%ymm8, %ymm12, %ymm8
	vpshufd	$0xb1, %ymm7, %ymm12
	vmovdqu	%ymm7, 2400(%rsp)
	vpmuldq	%ymm12, %ymm9, %ymm7
	vmovdqu	%ymm15, 2432(%rsp)
	vpmuldq	1504(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpshufd	$0xb1, %ymm3, %ymm15
	vmovdqu	%ymm3, 2464(%rsp)
	vpmuldq	%ymm9, %ymm15, %ymm3
	vmovdqu	%ymm9, 2496(%rsp)
	vpmuldq	1504(%rsp), %ymm12, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm3
	/* (aa, h, ff, gg) = squares */
	vpand	1472(%rsp), %ymm14, %ymm9
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpmuldq	%ymm6, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuldq	%ymm1, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuldq	%ymm13, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuldq	%ymm5, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm8, %ymm8
	vpmuldq	%ymm10, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuldq	%ymm11, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuldq	1504(%rsp), %ymm15, %ymm14
.Lp448_avx2_scalarmult_step1_3:
	vmovdqu	%ymm4, 1472(%rsp)
	vmovdqu	1856(%rsp), %ymm4
	vpaddq	1504(%rsp), %ymm4, %ymm4
	vmovdqu	%ymm4, 1504(%rsp)
	vpmuldq	%ymm12, %ymm9, %ymm4
	vpaddq	%ymm4, %ymm14, %ymm4
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm14
	vpand	1440(%rsp), %ymm14, %ymm14
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vmovdqu	%ymm6, 1440(%rsp)
	vpmuldq	%ymm6, %ymm14, %ymm6
	vpaddq	%ymm6, %ymm2, %ymm2
	vpmuldq	%ymm1, %ymm14, %ymm6
	vpaddq	%ymm6, %ymm0, %ymm0
	vpmuldq	%ymm13, %ymm14, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	vpmuldq	%ymm5, %ymm14, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	%ymm10, %ymm14, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuldq	%ymm11, %ymm14, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpmuldq	%ymm15, %ymm9, %ymm8
	vpaddq	1888(%rsp), %ymm9, %ymm9
	vmovdqu	%ymm2, 1856(%rsp)
	vpmuldq	%ymm12, %ymm14, %ymm2
	vpaddq	%ymm2, %ymm8, %ymm2
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm8
	vmovdqu	%ymm9, 1888(%rsp)
	vpand	1408(%rsp), %ymm8, %ymm9
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpmuldq	1440(%rsp), %ymm9, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpmuldq	%ymm1, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuldq	%ymm13, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	%ymm5, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuldq	%ymm10, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpmuldq	%ymm11, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpmuldq	%ymm15, %ymm14, %ymm8
.Lp448_avx2_scalarmult_step1_4:
	vpaddq	1920(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm0, 1408(%rsp)
	vpmuldq	%ymm12, %ymm9, %ymm0
	vpaddq	%ymm0, %ymm8, %ymm0
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm8
	vmovdqu	%ymm14, 1920(%rsp)
	vpand	1312(%rsp), %ymm8, %ymm14
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpmuldq	1440(%rsp), %ymm14, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuldq	%ymm1, %ymm14, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	%ymm13, %ymm14, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuldq	%ymm5, %ymm14, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpmuldq	%ymm10, %ymm14, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpmuldq	%ymm11, %ymm14, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpmuldq	%ymm15, %ymm9, %ymm8
	vpaddq	1952(%rsp), %ymm9, %ymm9
	vmovdqu	%ymm6, 1312(%rsp)
	vpmuldq	%ymm12, %ymm14, %ymm6
	vpaddq	%ymm6, %ymm8, %ymm6
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm8
	vmovdqu	%ymm9, 1952(%rsp)
	vpand	1376(%rsp), %ymm8, %ymm9
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpmuldq	1440(%rsp), %ymm9, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	%ymm1, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuldq	%ymm13, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpmuldq	%ymm5, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpmuldq	%ymm10, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpmuldq	%ymm11, %ymm9, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuldq	%ymm15, %ymm14, %ymm8
.Lp448_avx2_scalarmult_step1_5:
	vpaddq	1984(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm7, 1376(%rsp)
	vpmuldq	%ymm12, %ymm9, %ymm7
	vpaddq	%ymm7, %ymm8, %ymm7
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm8
	vpand	1344(%rsp), %ymm8, %ymm8
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vmovdqu	%ymm14, 1344(%rsp)
	vpmuldq	1440(%rsp), %ymm8, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuldq	%ymm8, %ymm1, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpaddd	2432(%rsp), %ymm1, %ymm1
	vpmuldq	%ymm8, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpaddd	2368(%rsp), %ymm13, %ymm13
	vpmuldq	%ymm8, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpaddd	2336(%rsp), %ymm5, %ymm5
	vpmuldq	%ymm8, %ymm10, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpaddd	2304(%rsp), %ymm10, %ymm10
	vpmuldq	%ymm8, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpaddd	1760(%rsp), %ymm11, %ymm11
	vpmuldq	%ymm15, %ymm9, %ymm14
	vpaddq	2272(%rsp), %ymm9, %ymm9
	vmovdqu	%ymm3, 1760(%rsp)
	vpmuldq	%ymm8, %ymm12, %ymm3
	vpaddq	%ymm3, %ymm14, %ymm3
	vpaddd	2400(%rsp), %ymm12, %ymm12
	vmovdqu	1792(%rsp), %ymm14
	vmovdqu	%ymm4, 1984(%rsp)
	vpaddq	2496(%rsp), %ymm14, %ymm4
	vmovdqu	%ymm8, 2272(%rsp)
	vpmuldq	%ymm1, %ymm4, %ymm8
	vmovdqu	%ymm9, 2304(%rsp)
	vmovdqu	2240(%rsp), %ymm9
	vmovdqu	%ymm3, 2336(%rsp)
	vpaddd	1440(%rsp), %ymm9, %ymm3
	vpmuldq	%ymm9, %ymm14, %ymm9
	vmovdqu	2496(%rsp), %ymm14
	vpmuldq	1440(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm9, 1440(%rsp)
	vpmuldq	1504(%rsp), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpaddq	%ymm2, %ymm8, %ymm2
	vpmuldq	%ymm13, %ymm4, %ymm8
	vpmuldq	1504(%rsp), %ymm1, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuldq	%ymm5, %ymm4, %ymm9
	vmovdqu	%ymm2, 1792(%rsp)
	vpmuldq	1504(%rsp), %ymm13, %ymm2
	vpaddq	%ymm2, %ymm9, %ymm2
	vpmuldq	%ymm10, %ymm4, %ymm9
	vmovdqu	%ymm14, 2240(%rsp)
	vpmuldq	1504(%rsp), %ymm5, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuldq	%ymm11, %ymm4, %ymm14
	vmovdqu	%ymm7, 2368(%rsp)
	vpmuldq	1504(%rsp), %ymm10, %ymm7
	vpaddq	%ymm7, %ymm14, %ymm7
	vpmuldq	%ymm12, %ymm4, %ymm14
	vmovdqu	%ymm6, 2400(%rsp)
	vpmuldq	1504(%rsp), %ymm11, %ymm6
	vpaddq	%ymm6, %ymm14, %ymm6
	vpaddd	2464(%rsp), %ymm15, %ymm14
	vmovdqu	%ymm4, 2432(%rsp)
	vpmuldq	%ymm4, %ymm14, %ymm4
	vmovdqu	%ymm15, 2496(%rsp)
	vpmuldq	1504(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	1888(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpaddq	%ymm0, %ymm8, %ymm0
	vmovdqu	1888(%rsp), %ymm8
	vpmuldq	%ymm8, %ymm1, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuldq	%ymm13, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuldq	%ymm5, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	%ymm10, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuldq	%ymm11, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	1504(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm0, 1504(%rsp)
	vpmuldq	%ymm12, %ymm8, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	vpmuldq	1920(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpaddq	2400(%rsp), %ymm2, %ymm2
	vpmuldq	1920(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuldq	1920(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	1920(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuldq	1920(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	1920(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	%ymm8, %ymm14, %ymm8
	vpmuldq	1920(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuldq	1952(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpaddq	2368(%rsp), %ymm9, %ymm9
	vpmuldq	1952(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	1952(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuldq	1952(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	1952(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	1952(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuldq	1920(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm9, 1888(%rsp)
	vpmuldq	1952(%rsp), %ymm12, %ymm9
	vpaddq	%ymm9, %ymm15, %ymm9
	vpmuldq	1344(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpaddq	2336(%rsp), %ymm7, %ymm7
	vpmuldq	1344(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuldq	1344(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	1344(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	1344(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuldq	1344(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuldq	1952(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm7, 1920(%rsp)
	vpmuldq	1344(%rsp), %ymm12, %ymm7
	vpaddq	%ymm7, %ymm15, %ymm7
	vpmuldq	2304(%rsp), %ymm3, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuldq	2304(%rsp), %ymm1, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	2304(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuldq	2304(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuldq	2304(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuldq	2304(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuldq	1344(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm2, 1344(%rsp)
	vpmuldq	2304(%rsp), %ymm12, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vmovdqu	2208(%rsp), %ymm15
	vmovdqu	%ymm12, 1952(%rsp)
	vpaddq	2272(%rsp), %ymm15, %ymm12
	vpmuldq	2464(%rsp), %ymm15, %ymm15
.Lp448_avx2_scalarmult_step1_6:
	vmovdqu	%ymm15, 2208(%rsp)
	vmovdqu	2272(%rsp), %ymm15
	vpmuldq	2496(%rsp), %ymm15, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuldq	%ymm12, %ymm3, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuldq	2432(%rsp), %ymm3, %ymm3
	vpaddq	1984(%rsp), %ymm3, %ymm3
	vpmuldq	%ymm1, %ymm12, %ymm1
	vpaddq	%ymm1, %ymm0, %ymm0
	vpmuldq	%ymm13, %ymm12, %ymm1
	vpaddq	%ymm1, %ymm8, %ymm1
	vpmuldq	%ymm5, %ymm12, %ymm5
	vpaddq	%ymm5, %ymm9, %ymm5
	vpmuldq	%ymm10, %ymm12, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuldq	%ymm11, %ymm12, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpmuldq	2304(%rsp), %ymm14, %ymm8
	vpmuldq	1952(%rsp), %ymm12, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpmuldq	%ymm14, %ymm12, %ymm9
	vmovdqu	1440(%rsp), %ymm10
	vpaddq	2240(%rsp), %ymm10, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm11
	vpsubq	2176(%rsp), %ymm11, %ymm11
	vpaddq	%ymm0, %ymm3, %ymm0
	vpsubq	%ymm10, %ymm0, %ymm0
	vmovdqu	1632(%rsp), %ymm3
	vpaddq	2144(%rsp), %ymm3, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm10
	vpsubq	2112(%rsp), %ymm10, %ymm10
	vpaddq	1792(%rsp), %ymm1, %ymm1
	vpsubq	%ymm3, %ymm1, %ymm1
	vmovdqu	1824(%rsp), %ymm3
	vpaddq	1472(%rsp), %ymm3, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm12
	vpsubq	2080(%rsp), %ymm12, %ymm12
	vpaddq	1504(%rsp), %ymm5, %ymm5
	vpsubq	%ymm3, %ymm5, %ymm3
	vmovdqu	1728(%rsp), %ymm5
	vpaddq	1856(%rsp), %ymm5, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm13
	vpsubq	2048(%rsp), %ymm13, %ymm13
	vpaddq	1344(%rsp), %ymm7, %ymm7
	vpsubq	%ymm5, %ymm7, %ymm5
	vmovdqu	1696(%rsp), %ymm7
	vpaddq	1408(%rsp), %ymm7, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm14
	vpsubq	1536(%rsp), %ymm14, %ymm14
	vpaddq	1888(%rsp), %ymm2, %ymm2
	vpsubq	%ymm7, %ymm2, %ymm2
	vmovdqu	1664(%rsp), %ymm7
	vpaddq	1312(%rsp), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm15
	vpsubq	2016(%rsp), %ymm15, %ymm15
	vpaddq	1920(%rsp), %ymm8, %ymm8
	vpsubq	%ymm7, %ymm8, %ymm7
	vmovdqu	1600(%rsp), %ymm8
	vmovdqu	%ymm4, 1312(%rsp)
	vpaddq	1376(%rsp), %ymm8, %ymm4
	vpaddq	%ymm4, %ymm9, %ymm4
	vpsubq	2208(%rsp), %ymm4, %ymm4
	vpaddq	%ymm9, %ymm6, %ymm6
	vpsubq	%ymm8, %ymm6, %ymm6
	vpaddq	.Lp448_avx2_constant69(%rip), %ymm10, %ymm8
	vpaddq	.Lp448_avx2_constant70(%rip), %ymm11, %ymm9
	vpsrlq	$28, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	vpaddq	.Lp448_avx2_constant71(%rip), %ymm1, %ymm1
	vpaddq	.Lp448_avx2_constant72(%rip), %ymm0, %ymm0
	vpsrlq	$28, %ymm0, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm1
	vpaddq	.Lp448_avx2_constant73(%rip), %ymm12, %ymm10
	vpsrlq	$28, %ymm8, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vpaddq	.Lp448_avx2_constant74(%rip), %ymm3, %ymm3
	vpsrlq	$28, %ymm1, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpaddq	.Lp448_avx2_constant75(%rip), %ymm13, %ymm11
	vpsrlq	$28, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpaddq	.Lp448_avx2_constant76(%rip), %ymm5, %ymm5
	vpsrlq	$28, %ymm3, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpaddq	.Lp448_avx2_constant77(%rip), %ymm14, %ymm12
	vpsrlq	$28, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpaddq	.Lp448_avx2_constant78(%rip), %ymm2, %ymm2
	vpsrlq	$28, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpaddq	.Lp448_avx2_constant79(%rip), %ymm15, %ymm13
	vpsrlq	$28, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpaddq	.Lp448_avx2_constant80(%rip), %ymm7, %ymm7
	vpsrlq	$28, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpaddq	.Lp448_avx2_constant81(%rip), %ymm4, %ymm4
	vpsrlq	$28, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpaddq	.Lp448_avx2_constant82(%rip), %ymm6, %ymm6
	vpsrlq	$28, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vmovdqu	1568(%rsp), %ymm14
	vpaddq	1760(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm13, 1344(%rsp)
	vmovdqu	1312(%rsp), %ymm13
	vpsubq	%ymm14, %ymm13, %ymm13
	vpaddq	.Lp448_avx2_constant83(%rip), %ymm15, %ymm14
	vpsrlq	$28, %ymm4, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpaddq	.Lp448_avx2_constant84(%rip), %ymm13, %ymm13
	vpsrlq	$28, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpand	.Lp448_avx2_constant1(%rip), %ymm0, %ymm0
	vpsrlq	$28, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpand	.Lp448_avx2_constant1(%rip), %ymm1, %ymm1
	vpsrlq	$28, %ymm13, %ymm15
	vpaddq	%ymm0, %ymm15, %ymm0
	vmovdqu	%ymm14, 1312(%rsp)
	vpsrlq	$28, %ymm0, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpand	.Lp448_avx2_constant1(%rip), %ymm8, %ymm8
	vpand	.Lp448_avx2_constant1(%rip), %ymm9, %ymm9
	vpaddq	%ymm15, %ymm9, %ymm9
	vpsrlq	$28, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm8, %ymm8
	vmovdqu	.Lp448_avx2_constant1(%rip), %ymm14
	vpand	%ymm14, %ymm0, %ymm0
	vpshufd	$0xb1, %ymm0, %ymm0
	vpand	%ymm9, %ymm14, %ymm9
	vpblendd	$0xaa, %ymm0, %ymm9, %ymm0
	vpshufd	$0xb1, %ymm1, %ymm1
	vpblendd	$0xaa, %ymm1, %ymm8, %ymm1
	vpand	%ymm3, %ymm14, %ymm3
	vpshufd	$0xb1, %ymm3, %ymm3
	vpand	%ymm10, %ymm14, %ymm8
	vpblendd	$0xaa, %ymm3, %ymm8, %ymm3
	vpand	%ymm5, %ymm14, %ymm5
	vpshufd	$0xb1, %ymm5, %ymm5
	vpand	%ymm11, %ymm14, %ymm8
	vpblendd	$0xaa, %ymm5, %ymm8, %ymm5
	vpand	%ymm2, %ymm14, %ymm2
	vpshufd	$0xb1, %ymm2, %ymm2
	vpand	%ymm12, %ymm14, %ymm8
	vpblendd	$0xaa, %ymm2, %ymm8, %ymm2
	vpand	%ymm7, %ymm14, %ymm7
	vpshufd	$0xb1, %ymm7, %ymm7
	vpand	1344(%rsp), %ymm14, %ymm8
	vpblendd	$0xaa, %ymm7, %ymm8, %ymm7
	vpand	%ymm6, %ymm14, %ymm6
	vpshufd	$0xb1, %ymm6, %ymm6
	vpand	%ymm4, %ymm14, %ymm4
	vpblendd	$0xaa, %ymm6, %ymm4, %ymm4
	vpand	%ymm13, %ymm14, %ymm6
	vpshufd	$0xb1, %ymm6, %ymm6
	vpand	1312(%rsp), %ymm14, %ymm8
	vpblendd	$0xaa, %ymm6, %ymm8, %ymm6
	vmovdqu	%ymm0, 32(%rsp)
	vmovdqu	%ymm1, 64(%rsp)
	vmovdqu	%ymm3, 96(%rsp)
	vmovdqu	%ymm5, 128(%rsp)
	vmovdqu	%ymm2, 160(%rsp)
	vmovdqu	%ymm7, 192(%rsp)
	vmovdqu	%ymm4, 224(%rsp)
	vmovdqu	%ymm6, 256(%rsp)
.Lp448_avx2_scalarmult_step1_end:
	subq	$1, 608(%rsp)
	jnc	.Lp448_avx2_scalarmult_loop1
.Lp448_avx2_scalarmult_step2:
	/* x = Z2 */
	movl	32(%rsp), %eax
	movl	64(%rsp), %ecx
	movl	96(%rsp), %r8d
	movl	128(%rsp), %r9d
	movl	160(%rsp), %r10d
	movl	192(%rsp), %r11d
	movl	224(%rsp), %esi
	movl	256(%rsp), %edi
	movl	36(%rsp), %edx
	movl	68(%rsp), %ebx
	movl	100(%rsp), %r12d
	movl	132(%rsp), %r13d
	movl	164(%rsp), %r14d
	movl	196(%rsp), %r15d
	movq	%r15, 1312(%rsp)
	movl	228(%rsp), %r15d
	movq	%r13, 1320(%rsp)
	movl	260(%rsp), %r13d
	movq	%r13, 1328(%rsp)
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
	movq	1320(%rsp), %rdx
	shlq	$52, %rdx
	addq	%rdx, %rbx
	movq	1320(%rsp), %rdx
	shrq	$12, %rdx
	movq	1312(%rsp), %r13
	shlq	$44, %r13
	addq	%r13, %rdx
	movq	1312(%rsp), %r13
	shrq	$20, %r13
	movq	%r15, 1312(%rsp)
	movq	1328(%rsp), %r15
	shlq	$36, %r15
	addq	%r15, %r13
	movq	1328(%rsp), %r15
	shrq	$28, %r15
	addq	%rcx, %rax
	adcq	%r9, %r8
	adcq	%r11, %r10
	adcq	%rdi, %rsi
	adcq	%rbx, %r12
	adcq	%rdx, %r14
	adcq	1312(%rsp), %r13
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
	movl	40(%rsp), %ecx
	movl	72(%rsp), %r9d
	movl	104(%rsp), %r11d
	movl	136(%rsp), %edi
	movl	168(%rsp), %edx
	movl	200(%rsp), %ebx
	movl	232(%rsp), %r15d
	movq	%r13, 1312(%rsp)
	movl	264(%rsp), %r13d
	movq	%r14, 1320(%rsp)
	movl	44(%rsp), %r14d
	movq	%r12, 1328(%rsp)
	movl	76(%rsp), %r12d
	movq	%r12, 1336(%rsp)
	movl	108(%rsp), %r12d
	movq	%rsi, 1344(%rsp)
	movl	140(%rsp), %esi
	movq	%rsi, 1352(%rsp)
	movl	172(%rsp), %esi
	movq	%r10, 1360(%rsp)
	movl	204(%rsp), %r10d
	movq	%r10, 1368(%rsp)
	movl	236(%rsp), %r10d
	movq	%r8, 1376(%rsp)
	movl	268(%rsp), %r8d
	movq	%r8, 1384(%rsp)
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
	movq	1336(%rsp), %r8
	shlq	$60, %r8
	addq	%r8, %r13
	movq	1336(%rsp), %r8
	shrq	$4, %r8
	movq	1352(%rsp), %r14
	shlq	$52, %r14
	addq	%r14, %r8
	movq	1352(%rsp), %r14
	shrq	$12, %r14
	movq	%rax, 1336(%rsp)
	movq	1368(%rsp), %rax
	shlq	$44, %rax
	addq	%rax, %r14
	movq	1368(%rsp), %rax
	shrq	$20, %rax
	movq	%r10, 1352(%rsp)
	movq	1384(%rsp), %r10
	shlq	$36, %r10
	addq	%r10, %rax
	movq	1384(%rsp), %r10
	shrq	$28, %r10
	addq	%r9, %rcx
	adcq	%rdi, %r11
	adcq	%rbx, %rdx
	adcq	%r13, %r15
	adcq	%r8, %r12
	adcq	%r14, %rsi
	adcq	1352(%rsp), %rax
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
	movq	1336(%rsp), %r8
	movq	%r8, 752(%rsp)
	movq	1376(%rsp), %r8
	movq	%r8, 760(%rsp)
	movq	1360(%rsp), %r8
	movq	%r8, 768(%rsp)
	movq	1344(%rsp), %r8
	movq	%r8, 776(%rsp)
	movq	1328(%rsp), %r8
	movq	%r8, 784(%rsp)
	movq	1320(%rsp), %r8
	movq	%r8, 792(%rsp)
	movq	1312(%rsp), %r8
	movq	%r8, 800(%rsp)
	movq	%rcx, 632(%rsp)
	movq	%r11, 640(%rsp)
	movq	%rdx, 648(%rsp)
	movq	%r15, 656(%rsp)
	movq	%r12, 664(%rsp)
	movq	%rsi, 672(%rsp)
	movq	%rax, 680(%rsp)
.Lp448_avx2_scalarmult_step2_end:
	/* keep x^1 */
	movq	632(%rsp), %rax
	movq	%rax, 808(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 816(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 824(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 832(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 840(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 848(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 856(%rsp)
	call	.Lp448_avx2_scalarmult_square
	/* times x^1 */
	movq	808(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	816(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	824(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	832(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	856(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	/* keep x^3 */
	movq	632(%rsp), %rax
	movq	%rax, 864(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 872(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 880(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 888(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 896(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 904(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 912(%rsp)
	call	.Lp448_avx2_scalarmult_square
	call	.Lp448_avx2_scalarmult_square
	/* times x^3 */
	movq	864(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	872(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	880(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	888(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	896(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	904(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	912(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	call	.Lp448_avx2_scalarmult_square
	call	.Lp448_avx2_scalarmult_square
	/* times x^3 */
	movq	864(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	872(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	880(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	888(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	896(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	904(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	912(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	/* keep x^63 */
	movq	632(%rsp), %rax
	movq	%rax, 920(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 928(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 936(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 944(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 952(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 960(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 968(%rsp)
	movq	$5, 744(%rsp)
.Lp448_avx2_scalarmult_loop2:
	call	.Lp448_avx2_scalarmult_square
	subq	$1, 744(%rsp)
	jnc	.Lp448_avx2_scalarmult_loop2
	/* times x^63 */
	movq	920(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	928(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	936(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	944(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	952(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	960(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	968(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	/* keep x^(2^12 - 1) */
	movq	632(%rsp), %rax
	movq	%rax, 976(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 984(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 992(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1000(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1008(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1016(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 1024(%rsp)
	call	.Lp448_avx2_scalarmult_square
	call	.Lp448_avx2_scalarmult_square
	/* times x^3 */
	movq	864(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	872(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	880(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	888(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	896(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	904(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	912(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	/* keep x^(2^14 - 1) */
	movq	632(%rsp), %rax
	movq	%rax, 1032(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 1040(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 1048(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1056(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1064(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1072(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 1080(%rsp)
	movq	$11, 744(%rsp)
.Lp448_avx2_scalarmult_loop3:
	call	.Lp448_avx2_scalarmult_square
	subq	$1, 744(%rsp)
	jnc	.Lp448_avx2_scalarmult_loop3
	/* times x^(2^12 - 1) */
	movq	976(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	984(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	992(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1000(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1008(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1016(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	1024(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	/* keep x^(2^26 - 1) */
	movq	632(%rsp), %rax
	movq	%rax, 1088(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 1096(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 1104(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1112(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1120(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1128(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 1136(%rsp)
	movq	$25, 744(%rsp)
.Lp448_avx2_scalarmult_loop4:
	call	.Lp448_avx2_scalarmult_square
	subq	$1, 744(%rsp)
	jnc	.Lp448_avx2_scalarmult_loop4
	/* times x^(2^26 - 1) */
	movq	1088(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	1096(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	1104(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1112(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1120(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1128(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	1136(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	/* keep x^(2^52 - 1) */
	movq	632(%rsp), %rax
	movq	%rax, 1144(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 1152(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 1160(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1168(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1176(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1184(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 1192(%rsp)
	movq	$51, 744(%rsp)
.Lp448_avx2_scalarmult_loop5:
	call	.Lp448_avx2_scalarmult_square
	subq	$1, 744(%rsp)
	jnc	.Lp448_avx2_scalarmult_loop5
	/* times x^(2^52 - 1) */
	movq	1144(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	1152(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	1160(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1168(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1176(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1184(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	1192(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	/* keep x^(2^104 - 1) */
	movq	632(%rsp), %rax
	movq	%rax, 1200(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 1208(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 1216(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1224(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1232(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1240(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 1248(%rsp)
	movq	$103, 744(%rsp)
.Lp448_avx2_scalarmult_loop6:
	call	.Lp448_avx2_scalarmult_square
	subq	$1, 744(%rsp)
	jnc	.Lp448_avx2_scalarmult_loop6
	/* times x^(2^104 - 1) */
	movq	1200(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	1208(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	1216(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1224(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1232(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1240(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	1248(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	movq	$13, 744(%rsp)
.Lp448_avx2_scalarmult_loop7:
	call	.Lp448_avx2_scalarmult_square
	subq	$1, 744(%rsp)
	jnc	.Lp448_avx2_scalarmult_loop7
	/* times x^(2^14 - 1) */
	movq	1032(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	1040(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	1048(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1056(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1064(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1072(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	1080(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	/* keep x^(2^222 - 1) */
	movq	632(%rsp), %rax
	movq	%rax, 1256(%rsp)
	movq	640(%rsp), %rax
	movq	%rax, 1264(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 1272(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 1280(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 1288(%rsp)
	movq	672(%rsp), %rax
	movq	%rax, 1296(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 1304(%rsp)
	call	.Lp448_avx2_scalarmult_square
	/* times x^1 */
	movq	808(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	816(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	824(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	832(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	856(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	movq	$222, 744(%rsp)
.Lp448_avx2_scalarmult_loop8:
	call	.Lp448_avx2_scalarmult_square
	subq	$1, 744(%rsp)
	jnc	.Lp448_avx2_scalarmult_loop8
	/* times x^(2^222 - 1) */
	movq	1256(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	1264(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	1272(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	1280(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	1288(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	1296(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	1304(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	call	.Lp448_avx2_scalarmult_square
	call	.Lp448_avx2_scalarmult_square
	/* times x^1 */
	movq	808(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	816(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	824(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	832(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	840(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	848(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	856(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
	/* times X2 */
	movq	752(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	768(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	776(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	800(%rsp), %rax
	movq	%rax, 736(%rsp)
	call	.Lp448_avx2_scalarmult_multiply
.Lp448_avx2_scalarmult_step5:
	/* out = the least residue of X2 / Z2 */
	movq	632(%rsp), %rax
	subq	$-1, %rax
	movq	640(%rsp), %rcx
	sbbq	$-1, %rcx
	movq	648(%rsp), %r8
	sbbq	$-1, %r8
	movq	656(%rsp), %r9
	sbbq	.Lp448_avx2_constant0(%rip), %r9
	movq	664(%rsp), %r10
	sbbq	$-1, %r10
	movq	672(%rsp), %r11
	sbbq	$-1, %r11
	movq	680(%rsp), %rsi
	sbbq	$-1, %rsi
	cmovcq	632(%rsp), %rax
	cmovcq	640(%rsp), %rcx
	cmovcq	648(%rsp), %r8
	cmovcq	656(%rsp), %r9
	cmovcq	664(%rsp), %r10
	cmovcq	672(%rsp), %r11
	cmovcq	680(%rsp), %rsi
	movq	616(%rsp), %rdi
	movq	%rax, 0(%rdi)
	movq	%rcx, 8(%rdi)
	movq	%r8, 16(%rdi)
	movq	%r9, 24(%rdi)
	movq	%r10, 32(%rdi)
	movq	%r11, 40(%rdi)
	movq	%rsi, 48(%rdi)
.Lp448_avx2_scalarmult_step5_end:
	vzeroupper
	movq	%rbp, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.p2align	6
.Lp448_avx2_scalarmult_square:
.Lp448_avx2_scalarmult_step3:
	/* result = x^2 */
	movq	640(%rsp), %rdx
	mulxq	656(%rsp), %rax, %rcx
	mulxq	648(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	664(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	672(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	680(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	688(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	adcq	$0, %rdi
	movq	648(%rsp), %rdx
	mulxq	664(%rsp), %rsi, %rbx
	mulxq	656(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	672(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	680(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	movq	%rax, 1320(%rsp)
	mulxq	688(%rsp), %r14, %rax
	adcq	%r15, %r14
	adcq	$0, %rax
	addq	%r12, %r9
	adcq	%rsi, %rcx
	adcq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rdi
	adcq	$0, %rax
	movq	656(%rsp), %rdx
	mulxq	672(%rsp), %rsi, %rbx
	mulxq	664(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	680(%rsp), %r13, %r14
	adcq	%rbx, %r13
	mulxq	688(%rsp), %rbx, %r15
	adcq	%r14, %rbx
	adcq	$0, %r15
	addq	%r12, %r10
	adcq	%rsi, %r11
	adcq	%r13, %rdi
	adcq	%rbx, %rax
	adcq	$0, %r15
	movq	664(%rsp), %rdx
	mulxq	680(%rsp), %rsi, %rbx
	mulxq	672(%rsp), %r12, %r13
	addq	%r13, %rsi
	mulxq	688(%rsp), %r13, %r14
	adcq	%rbx, %r13
	adcq	$0, %r14
	addq	%r12, %rdi
	adcq	%rsi, %rax
	adcq	%r13, %r15
	adcq	$0, %r14
	movq	672(%rsp), %rdx
	mulxq	688(%rsp), %rsi, %rbx
	mulxq	680(%rsp), %r12, %r13
	addq	%r13, %rsi
	adcq	$0, %rbx
	addq	%r12, %r15
	adcq	%rsi, %r14
	adcq	$0, %rbx
	movq	680(%rsp), %rdx
	mulxq	688(%rsp), %rsi, %r12
	addq	%rsi, %rbx
	adcq	$0, %r12
	addq	%r8, %r8
	movq	1320(%rsp), %rsi
	adcq	1320(%rsp), %rsi
	adcq	%r9, %r9
	adcq	%rcx, %rcx
	adcq	%r10, %r10
	adcq	%r11, %r11
	adcq	%rdi, %rdi
	adcq	%rax, %rax
	adcq	%r15, %r15
	adcq	%r14, %r14
	adcq	%rbx, %rbx
	adcq	%r12, %r12
	movl	$0x0, %r13d
	adcq	$0, %r13
	movq	640(%rsp), %rdx
	movq	%r13, 1320(%rsp)
	movq	%r12, 1328(%rsp)
	mulxq	%rdx, %r13, %r12
	addq	%r12, %r8
	movq	648(%rsp), %rdx
	movq	%r8, 1336(%rsp)
	mulxq	%rdx, %r12, %r8
	adcq	%r12, %rsi
	adcq	%r8, %r9
	movq	656(%rsp), %rdx
	mulxq	%rdx, %r8, %r12
	adcq	%r8, %rcx
	adcq	%r12, %r10
	movq	664(%rsp), %rdx
	mulxq	%rdx, %r8, %r12
	adcq	%r8, %r11
	adcq	%r12, %rdi
	movq	672(%rsp), %rdx
	mulxq	%rdx, %r8, %r12
	adcq	%r8, %rax
	adcq	%r12, %r15
	movq	680(%rsp), %rdx
	mulxq	%rdx, %r8, %r12
	adcq	%r8, %r14
	adcq	%r12, %rbx
	movq	688(%rsp), %rdx
	mulxq	%rdx, %r8, %r12
	adcq	1328(%rsp), %r8
	adcq	1320(%rsp), %r12
	addq	%rdi, %r13
	movq	%rdi, 1320(%rsp)
	movq	1336(%rsp), %rdi
	adcq	%rax, %rdi
	adcq	%r15, %rsi
	adcq	%r14, %r9
	adcq	%rbx, %rcx
	adcq	%r8, %r10
	adcq	%r12, %r11
	movq	%r15, 1328(%rsp)
	movl	$0x0, %r15d
	adcq	$0, %r15
	movq	%rax, 1336(%rsp)
	movq	%r14, %rax
	andq	.Lp448_avx2_constant51(%rip), %rax
	addq	%rax, %r9
	adcq	%rbx, %rcx
	adcq	%r8, %r10
	adcq	%r12, %r11
	adcq	$0, %r15
	movq	%r14, %rax
	shrdq	$32, %rbx, %rax
	shrdq	$32, %r8, %rbx
	shrdq	$32, %r12, %r8
	movq	%r15, 1344(%rsp)
	movq	1320(%rsp), %r15
	shrdq	$32, %r15, %r12
	movq	%r11, 1352(%rsp)
	movq	1336(%rsp), %r11
	shrdq	$32, %r11, %r15
	movq	%r10, 1320(%rsp)
	movq	1328(%rsp), %r10
	shrdq	$32, %r10, %r11
	shrdq	$32, %r14, %r10
	addq	%rax, %r13
	adcq	%rbx, %rdi
	adcq	%r8, %rsi
	adcq	%r12, %r9
	adcq	%r15, %rcx
	adcq	1320(%rsp), %r11
	adcq	1352(%rsp), %r10
	movq	1344(%rsp), %rax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %r13
	adcq	$0, %rdi
	adcq	$0, %rsi
	adcq	%r8, %r9
	adcq	$0, %rcx
	adcq	$0, %r11
	adcq	$0, %r10
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	%rax, %r8
	shlq	$32, %r8
	addq	%rax, %r13
	adcq	$0, %rdi
	adcq	$0, %rsi
	adcq	%r8, %r9
	movq	%r13, 640(%rsp)
	movq	%rdi, 648(%rsp)
	movq	%rsi, 656(%rsp)
	movq	%r9, 664(%rsp)
	movq	%rcx, 672(%rsp)
	movq	%r11, 680(%rsp)
	movq	%r10, 688(%rsp)
.Lp448_avx2_scalarmult_step3_end:
	ret
	.p2align	6
.Lp448_avx2_scalarmult_multiply:
.Lp448_avx2_scalarmult_step4:
	/* result = x * y */
	movq	640(%rsp), %rdx
	mulxq	704(%rsp), %rax, %rcx
	mulxq	696(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	712(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	720(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	mulxq	728(%rsp), %r10, %rsi
	adcq	%r11, %r10
	mulxq	736(%rsp), %r11, %rdi
	adcq	%rsi, %r11
	mulxq	744(%rsp), %rsi, %rbx
	adcq	%rdi, %rsi
	adcq	$0, %rbx
	movq	648(%rsp), %rdx
	mulxq	704(%rsp), %rdi, %r12
	mulxq	696(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	712(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r8, 1320(%rsp)
	mulxq	720(%rsp), %r12, %r8
	adcq	%r15, %r12
	movq	%rbx, 1328(%rsp)
	mulxq	728(%rsp), %r15, %rbx
	adcq	%r8, %r15
	movq	%rsi, 1336(%rsp)
	mulxq	736(%rsp), %r8, %rsi
	adcq	%rbx, %r8
	movq	%r8, 1344(%rsp)
	mulxq	744(%rsp), %rbx, %r8
	adcq	%rsi, %rbx
	adcq	$0, %r8
	addq	%r13, %rax
	adcq	%rdi, %r9
	adcq	%r14, %rcx
	adcq	%r12, %r10
	adcq	%r15, %r11
	movq	1336(%rsp), %rsi
	adcq	1344(%rsp), %rsi
	adcq	1328(%rsp), %rbx
	adcq	$0, %r8
	movq	656(%rsp), %rdx
	mulxq	704(%rsp), %rdi, %r12
	mulxq	696(%rsp), %r13, %r14
	addq	%r14, %rdi
	mulxq	712(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rax, 1328(%rsp)
	mulxq	720(%rsp), %r12, %rax
	adcq	%r15, %r12
	movq	%r8, 1336(%rsp)
	mulxq	728(%rsp), %r15, %r8
	adcq	%rax, %r15
	movq	%rbx, 1344(%rsp)
	mulxq	736(%rsp), %rax, %rbx
	adcq	%r8, %rax
	movq	%rax, 1352(%rsp)
	mulxq	744(%rsp), %r8, %rax
	adcq	%rbx, %r8
	adcq	$0, %rax
	addq	%r13, %r9
	adcq	%rdi, %rcx
	adcq	%r14, %r10
	adcq	%r12, %r11
	adcq	%r15, %rsi
	movq	1344(%rsp), %rdi
	adcq	1352(%rsp), %rdi
	adcq	1336(%rsp), %r8
	adcq	$0, %rax
	movq	664(%rsp), %rdx
	mulxq	704(%rsp), %rbx, %r12
	mulxq	696(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	712(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r9, 1336(%rsp)
	mulxq	720(%rsp), %r12, %r9
	adcq	%r15, %r12
	movq	%rax, 1344(%rsp)
	mulxq	728(%rsp), %r15, %rax
	adcq	%r9, %r15
	movq	%r8, 1352(%rsp)
	mulxq	736(%rsp), %r9, %r8
	adcq	%rax, %r9
	movq	%r9, 1360(%rsp)
	mulxq	744(%rsp), %rax, %r9
	adcq	%r8, %rax
	adcq	$0, %r9
	addq	%r13, %rcx
	adcq	%rbx, %r10
	adcq	%r14, %r11
	adcq	%r12, %rsi
	adcq	%r15, %rdi
	movq	1352(%rsp), %r8
	adcq	1360(%rsp), %r8
	adcq	1344(%rsp), %rax
	adcq	$0, %r9
	movq	672(%rsp), %rdx
	mulxq	704(%rsp), %rbx, %r12
	mulxq	696(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	712(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%rcx, 1344(%rsp)
	mulxq	720(%rsp), %r12, %rcx
	adcq	%r15, %r12
	movq	%r9, 1352(%rsp)
	mulxq	728(%rsp), %r15, %r9
	adcq	%rcx, %r15
	movq	%rax, 1360(%rsp)
	mulxq	736(%rsp), %rcx, %rax
	adcq	%r9, %rcx
	movq	%rcx, 1368(%rsp)
	mulxq	744(%rsp), %r9, %rcx
	adcq	%rax, %r9
	adcq	$0, %rcx
	addq	%r13, %r10
	adcq	%rbx, %r11
	adcq	%r14, %rsi
	adcq	%r12, %rdi
	adcq	%r15, %r8
	movq	1360(%rsp), %rax
	adcq	1368(%rsp), %rax
	adcq	1352(%rsp), %r9
	adcq	$0, %rcx
	movq	680(%rsp), %rdx
	mulxq	704(%rsp), %rbx, %r12
	mulxq	696(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	712(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r10, 1352(%rsp)
	mulxq	720(%rsp), %r12, %r10
	adcq	%r15, %r12
	movq	%rcx, 1360(%rsp)
	mulxq	728(%rsp), %r15, %rcx
	adcq	%r10, %r15
	movq	%r9, 1368(%rsp)
	mulxq	736(%rsp), %r10, %r9
	adcq	%rcx, %r10
	movq	%r10, 1376(%rsp)
	mulxq	744(%rsp), %rcx, %r10
	adcq	%r9, %rcx
	adcq	$0, %r10
	addq	%r13, %r11
	adcq	%rbx, %rsi
	adcq	%r14, %rdi
	adcq	%r12, %r8
	adcq	%r15, %rax
	movq	1368(%rsp), %r9
	adcq	1376(%rsp), %r9
	adcq	1360(%rsp), %rcx
	adcq	$0, %r10
	movq	688(%rsp), %rdx
	mulxq	704(%rsp), %rbx, %r12
	mulxq	696(%rsp), %r13, %r14
	addq	%r14, %rbx
	mulxq	712(%rsp), %r14, %r15
	adcq	%r12, %r14
	movq	%r11, 1360(%rsp)
	mulxq	720(%rsp), %r12, %r11
	adcq	%r15, %r12
	movq	%r10, 1368(%rsp)
	mulxq	728(%rsp), %r15, %r10
	adcq	%r11, %r15
	movq	%rcx, 1376(%rsp)
	mulxq	736(%rsp), %r11, %rcx
	adcq	%r10, %r11
	movq	%r11, 1384(%rsp)
	mulxq	744(%rsp), %r10, %r11
	adcq	%rcx, %r10
	adcq	$0, %r11
	addq	%r13, %rsi
	adcq	%rbx, %rdi
	adcq	%r14, %r8
	adcq	%r12, %rax
	adcq	%r15, %r9
	movq	1376(%rsp), %rcx
	adcq	1384(%rsp), %rcx
	adcq	1368(%rsp), %r10
	adcq	$0, %r11
	movq	1320(%rsp), %rbx
	addq	%rdi, %rbx
	movq	1328(%rsp), %r12
	adcq	%r8, %r12
	movq	1336(%rsp), %r13
	adcq	%rax, %r13
	movq	1344(%rsp), %r14
	adcq	%r9, %r14
	movq	1352(%rsp), %r15
	adcq	%rcx, %r15
	movq	%rax, 1320(%rsp)
	movq	1360(%rsp), %rax
	adcq	%r10, %rax
	adcq	%r11, %rsi
	movq	%r8, 1328(%rsp)
	movl	$0x0, %r8d
	adcq	$0, %r8
	movq	%rdi, 1336(%rsp)
	movq	%r9, %rdi
	andq	.Lp448_avx2_constant51(%rip), %rdi
	addq	%rdi, %r14
	adcq	%rcx, %r15
	adcq	%r10, %rax
	adcq	%r11, %rsi
	adcq	$0, %r8
	movq	%r9, %rdi
	shrdq	$32, %rcx, %rdi
	shrdq	$32, %r10, %rcx
	shrdq	$32, %r11, %r10
	movq	%r8, 1344(%rsp)
	movq	1336(%rsp), %r8
	shrdq	$32, %r8, %r11
	movq	%rsi, 1352(%rsp)
	movq	1328(%rsp), %rsi
	shrdq	$32, %rsi, %r8
	movq	%rax, 1336(%rsp)
	movq	1320(%rsp), %rax
	shrdq	$32, %rax, %rsi
	shrdq	$32, %r9, %rax
	addq	%rdi, %rbx
	adcq	%rcx, %r12
	adcq	%r10, %r13
	adcq	%r11, %r14
	adcq	%r8, %r15
	adcq	1336(%rsp), %rsi
	adcq	1352(%rsp), %rax
	movq	1344(%rsp), %rcx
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
	movq	%rbx, 640(%rsp)
	movq	%r12, 648(%rsp)
	movq	%r13, 656(%rsp)
	movq	%r14, 664(%rsp)
	movq	%r15, 672(%rsp)
	movq	%rsi, 680(%rsp)
	movq	%rax, 688(%rsp)
.Lp448_avx2_scalarmult_step4_end:
	ret
	.size	p448_avx2_scalarmult, . - p448_avx2_scalarmult

	.section .rodata
	.p2align 5
.Lp448_avx2_constant1:
	.quad	0x000000000fffffff, 0x000000000fffffff, 0x000000000fffffff, 0x000000000fffffff
.Lp448_avx2_constant2:
	.quad	0x000000001ffffffe, 0x000000001ffffffe, 0x000000001ffffffe, 0x000000001ffffffe
.Lp448_avx2_constant3:
	.quad	0x000000001ffffffc, 0x000000001ffffffc, 0x000000001ffffffc, 0x000000001ffffffc
.Lp448_avx2_constant5:
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
.Lp448_avx2_constant6:
	.quad	0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
.Lp448_avx2_constant7:
	.quad	0x0000000100000000, 0x0000000300000002, 0x0000000500000004, 0x0000000700000006
.Lp448_avx2_constant8:
	.quad	0x0000000100000001, 0xffffffffffffffff, 0x0000000100000001, 0xffffffffffffffff
.Lp448_avx2_constant9:
	.quad	0xf0000002f0000001, 0x0000000000000000, 0xf0000002f0000001, 0x0000000000000000
.Lp448_avx2_constant10:
	.quad	0xf0000001f0000001, 0x0000000000000000, 0xf0000001f0000001, 0x0000000000000000
.Lp448_avx2_constant11:
	.quad	0x160b416d4f45e895, 0x160b416d4f45e895, 0x160b416d4f45e895, 0x160b416d4f45e895
.Lp448_avx2_constant12:
	.quad	0x170ba1752f37e615, 0x170ba1752f37e615, 0x170ba1752f37e615, 0x170ba1752f37e615
.Lp448_avx2_constant13:
	.quad	0x2412825b8ec9d8a3, 0x2412825b8ec9d8a3, 0x2412825b8ec9d8a3, 0x2412825b8ec9d8a3
.Lp448_avx2_constant14:
	.quad	0x261362734eb3d523, 0x261362734eb3d523, 0x261362734eb3d523, 0x261362734eb3d523
.Lp448_avx2_constant15:
	.quad	0x150ac15d6f4be914, 0x150ac15d6f4be914, 0x150ac15d6f4be914, 0x150ac15d6f4be914
.Lp448_avx2_constant16:
	.quad	0x2211823bced7da21, 0x2211823bced7da21, 0x2211823bced7da21, 0x2211823bced7da21
.Lp448_avx2_constant17:
	.quad	0x140a414d8f53ea13, 0x140a414d8f53ea13, 0x140a414d8f53ea13, 0x140a414d8f53ea13
.Lp448_avx2_constant18:
	.quad	0x2010821c0ee7dc1f, 0x2010821c0ee7dc1f, 0x2010821c0ee7dc1f, 0x2010821c0ee7dc1f
.Lp448_avx2_constant19:
	.quad	0x1309c13daf5beb12, 0x1309c13daf5beb12, 0x1309c13daf5beb12, 0x1309c13daf5beb12
.Lp448_avx2_constant20:
	.quad	0x1e0f81fc4ef7de1d, 0x1e0f81fc4ef7de1d, 0x1e0f81fc4ef7de1d, 0x1e0f81fc4ef7de1d
.Lp448_avx2_constant21:
	.quad	0x1209412dcf63ec11, 0x1209412dcf63ec11, 0x1209412dcf63ec11, 0x1209412dcf63ec11
.Lp448_avx2_constant22:
	.quad	0x1c0e81dc8f07e01b, 0x1c0e81dc8f07e01b, 0x1c0e81dc8f07e01b, 0x1c0e81dc8f07e01b
.Lp448_avx2_constant23:
	.quad	0x1108c11def6bed10, 0x1108c11def6bed10, 0x1108c11def6bed10, 0x1108c11def6bed10
.Lp448_avx2_constant24:
	.quad	0x1a0d81bccf17e219, 0x1a0d81bccf17e219, 0x1a0d81bccf17e219, 0x1a0d81bccf17e219
.Lp448_avx2_constant25:
	.quad	0x1008410e0f73ee0f, 0x1008410e0f73ee0f, 0x1008410e0f73ee0f, 0x1008410e0f73ee0f
.Lp448_avx2_constant26:
	.quad	0x180c819d0f27e417, 0x180c819d0f27e417, 0x180c819d0f27e417, 0x180c819d0f27e417
.Lp448_avx2_constant27:
	.quad	0x0000000000000000, 0xffffffffffffffff, 0x0000000100000001, 0xffffffffffffffff
.Lp448_avx2_constant28:
	.quad	0x0000000000000000, 0x0000000000000000, 0xf0000002f0000001, 0x0000000000000000
.Lp448_avx2_constant29:
	.quad	0x0000000000000000, 0x00000000000098aa, 0x0000000000000001, 0x0000000000000005
.Lp448_avx2_constant30:
	.quad	0x0000000000000000, 0x0000000000000000, 0xf0000001f0000001, 0x0000000000000000
.Lp448_avx2_constant31:
	.quad	0x0000098e3fff672f, 0x0000098e3fff672f, 0x0000098e3fff672f, 0x0000098e3fff672f
.Lp448_avx2_constant32:
	.quad	0x0000098d0fff672f, 0x0000098d0fff672f, 0x0000098d0fff672f, 0x0000098d0fff672f
.Lp448_avx2_constant33:
	.quad	0x0000098d0fff671c, 0x0000098d0fff671c, 0x0000098d0fff671c, 0x0000098d0fff671c
.Lp448_avx2_constant34:
	.quad	0x0000098d0ffece5e, 0x0000098d0ffece5e, 0x0000098d0ffece5e, 0x0000098d0ffece5e
.Lp448_avx2_constant35:
	.quad	0x160b61794f3fe715, 0x160b61794f3fe715, 0x160b61794f3fe715, 0x160b61794f3fe715
.Lp448_avx2_constant36:
	.quad	0x170c018d2f35e595, 0x170c018d2f35e595, 0x170c018d2f35e595, 0x170c018d2f35e595
.Lp448_avx2_constant37:
	.quad	0x2412a26b8ec1d6a3, 0x2412a26b8ec1d6a3, 0x2412a26b8ec1d6a3, 0x2412a26b8ec1d6a3
.Lp448_avx2_constant38:
	.quad	0x2613e2934eafd423, 0x2613e2934eafd423, 0x2613e2934eafd423, 0x2613e2934eafd423
.Lp448_avx2_constant39:
	.quad	0x150ae1656f49e854, 0x150ae1656f49e854, 0x150ae1656f49e854, 0x150ae1656f49e854
.Lp448_avx2_constant40:
	.quad	0x2211a243ced5d921, 0x2211a243ced5d921, 0x2211a243ced5d921, 0x2211a243ced5d921
.Lp448_avx2_constant41:
	.quad	0x140a61558f51e993, 0x140a61558f51e993, 0x140a61558f51e993, 0x140a61558f51e993
.Lp448_avx2_constant42:
	.quad	0x2010a2240ee5db9f, 0x2010a2240ee5db9f, 0x2010a2240ee5db9f, 0x2010a2240ee5db9f
.Lp448_avx2_constant43:
	.quad	0x1309e145af59ea92, 0x1309e145af59ea92, 0x1309e145af59ea92, 0x1309e145af59ea92
.Lp448_avx2_constant44:
	.quad	0x1e0fa2044ef5dd9d, 0x1e0fa2044ef5dd9d, 0x1e0fa2044ef5dd9d, 0x1e0fa2044ef5dd9d
.Lp448_avx2_constant45:
	.quad	0x12096135cf61eb91, 0x12096135cf61eb91, 0x12096135cf61eb91, 0x12096135cf61eb91
.Lp448_avx2_constant46:
	.quad	0x1c0ea1e48f05df9b, 0x1c0ea1e48f05df9b, 0x1c0ea1e48f05df9b, 0x1c0ea1e48f05df9b
.Lp448_avx2_constant47:
	.quad	0x1108e125ef69ec90, 0x1108e125ef69ec90, 0x1108e125ef69ec90, 0x1108e125ef69ec90
.Lp448_avx2_constant48:
	.quad	0x1a0da1c4cf15e199, 0x1a0da1c4cf15e199, 0x1a0da1c4cf15e199, 0x1a0da1c4cf15e199
.Lp448_avx2_constant49:
	.quad	0x100861160f71ed8f, 0x100861160f71ed8f, 0x100861160f71ed8f, 0x100861160f71ed8f
.Lp448_avx2_constant50:
	.quad	0x180ca1a50f25e397, 0x180ca1a50f25e397, 0x180ca1a50f25e397, 0x180ca1a50f25e397
.Lp448_avx2_constant52:
	.quad	0x0000000000000000, 0x00000000000098aa, 0x0000000000000000, 0x0000000000000000
.Lp448_avx2_constant53:
	.quad	0x160c81bd4f21df95, 0x160c81bd4f21df95, 0x160c81bd4f21df95, 0x160c81bd4f21df95
.Lp448_avx2_constant54:
	.quad	0x170de2052f13dd15, 0x170de2052f13dd15, 0x170de2052f13dd15, 0x170de2052f13dd15
.Lp448_avx2_constant55:
	.quad	0x241442cb8e8dc9a3, 0x241442cb8e8dc9a3, 0x241442cb8e8dc9a3, 0x241442cb8e8dc9a3
.Lp448_avx2_constant56:
	.quad	0x261723634e77c623, 0x261723634e77c623, 0x261723634e77c623, 0x261723634e77c623
.Lp448_avx2_constant57:
	.quad	0x150bc1b56f37e414, 0x150bc1b56f37e414, 0x150bc1b56f37e414, 0x150bc1b56f37e414
.Lp448_avx2_constant58:
	.quad	0x221302bfcebbd321, 0x221302bfcebbd321, 0x221302bfcebbd321, 0x221302bfcebbd321
.Lp448_avx2_constant59:
	.quad	0x140bc1ad8f43e493, 0x140bc1ad8f43e493, 0x140bc1ad8f43e493, 0x140bc1ad8f43e493
.Lp448_avx2_constant60:
	.quad	0x2012c2ac0ecfd3df, 0x2012c2ac0ecfd3df, 0x2012c2ac0ecfd3df, 0x2012c2ac0ecfd3df
.Lp448_avx2_constant61:
	.quad	0x130b419daf43e512, 0x130b419daf43e512, 0x130b419daf43e512, 0x130b419daf43e512
.Lp448_avx2_constant62:
	.quad	0x1e11c28c4ed3d51d, 0x1e11c28c4ed3d51d, 0x1e11c28c4ed3d51d, 0x1e11c28c4ed3d51d
.Lp448_avx2_constant63:
	.quad	0x120ac18dcf4be611, 0x120ac18dcf4be611, 0x120ac18dcf4be611, 0x120ac18dcf4be611
.Lp448_avx2_constant64:
	.quad	0x1c10c26c8ee3d71b, 0x1c10c26c8ee3d71b, 0x1c10c26c8ee3d71b, 0x1c10c26c8ee3d71b
.Lp448_avx2_constant65:
	.quad	0x110a417def53e710, 0x110a417def53e710, 0x110a417def53e710, 0x110a417def53e710
.Lp448_avx2_constant66:
	.quad	0x1a0fc24ccef3d919, 0x1a0fc24ccef3d919, 0x1a0fc24ccef3d919, 0x1a0fc24ccef3d919
.Lp448_avx2_constant67:
	.quad	0x1009c16e0f5be80f, 0x1009c16e0f5be80f, 0x1009c16e0f5be80f, 0x1009c16e0f5be80f
.Lp448_avx2_constant68:
	.quad	0x180ec22d0f03db17, 0x180ec22d0f03db17, 0x180ec22d0f03db17, 0x180ec22d0f03db17
.Lp448_avx2_constant69:
	.quad	0x160780714f7df7b5, 0x160780714f7df7b5, 0x160780714f7df7b5, 0x160780714f7df7b5
.Lp448_avx2_constant70:
	.quad	0x170820832f78f775, 0x170820832f78f775, 0x170820832f78f775, 0x170820832f78f775
.Lp448_avx2_constant71:
	.quad	0x240c30b58f28f243, 0x240c30b58f28f243, 0x240c30b58f28f243, 0x240c30b58f28f243
.Lp448_avx2_constant72:
	.quad	0x260d70d94f1ef1c3, 0x260d70d94f1ef1c3, 0x260d70d94f1ef1c3, 0x260d70d94f1ef1c3
.Lp448_avx2_constant73:
	.quad	0x150730796f87f8d4, 0x150730796f87f8d4, 0x150730796f87f8d4, 0x150730796f87f8d4
.Lp448_avx2_constant74:
	.quad	0x220b90bfcf3cf481, 0x220b90bfcf3cf481, 0x220b90bfcf3cf481, 0x220b90bfcf3cf481
.Lp448_avx2_constant75:
	.quad	0x1406e0698f8cf853, 0x1406e0698f8cf853, 0x1406e0698f8cf853, 0x1406e0698f8cf853
.Lp448_avx2_constant76:
	.quad	0x200af0a60f46f3df, 0x200af0a60f46f3df, 0x200af0a60f46f3df, 0x200af0a60f46f3df
.Lp448_avx2_constant77:
	.quad	0x13069065af91f952, 0x13069065af91f952, 0x13069065af91f952, 0x13069065af91f952
.Lp448_avx2_constant78:
	.quad	0x1e0a509e4f50f57d, 0x1e0a509e4f50f57d, 0x1e0a509e4f50f57d, 0x1e0a509e4f50f57d
.Lp448_avx2_constant79:
	.quad	0x12064061cf96f991, 0x12064061cf96f991, 0x12064061cf96f991, 0x12064061cf96f991
.Lp448_avx2_constant80:
	.quad	0x1c09b0968f5af5fb, 0x1c09b0968f5af5fb, 0x1c09b0968f5af5fb, 0x1c09b0968f5af5fb
.Lp448_avx2_constant81:
	.quad	0x1105f05def9bf9d0, 0x1105f05def9bf9d0, 0x1105f05def9bf9d0, 0x1105f05def9bf9d0
.Lp448_avx2_constant82:
	.quad	0x1a09108ecf64f679, 0x1a09108ecf64f679, 0x1a09108ecf64f679, 0x1a09108ecf64f679
.Lp448_avx2_constant83:
	.quad	0x1005a05a0fa0fa0f, 0x1005a05a0fa0fa0f, 0x1005a05a0fa0fa0f, 0x1005a05a0fa0fa0f
.Lp448_avx2_constant84:
	.quad	0x180870870f6ef6f7, 0x180870870f6ef6f7, 0x180870870f6ef6f7, 0x180870870f6ef6f7
.Lp448_avx2_constant0:
	.quad	0xfffffffeffffffff
.Lp448_avx2_constant4:
	.quad	0x8000000000000000
.Lp448_avx2_constant51:
	.quad	0xffffffff00000000

	.section .note.GNU-stack, "", @progbits
