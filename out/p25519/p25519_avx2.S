/* Generated and proved by limbsmith 0.1.0 from p25519. Licence: MIT-0.
 *
 * p = 2^255 - 19
 * Curve: y^2 = x^3 + 486662 x^2 + x, base u = 9, cofactor 8
 * Needs: x86-64, BMI2, AVX2; System V calling convention.
 * layout(avx2, Unsaturated([26, 25, 26, 25, 26, 25, 26, 25, 26, 25]), multiply=schoolbook(),
 * reduce=side_by_side(carry(0, to=5), carry(5, to=10)) + side_by_side(carry(5), carry(0)))
 * Bounds proved with Z3 first: Nath, Theorem 4.2; canonical form; carries; the spec's chain
 *
 * An element is 40 words; limb i of lane j is word 4i + j. Its value is the sum of each limb times its weight.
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
 * To prove this file again, keep p25519_avx2.json beside it and run `limbcheck` on the folder.
 * The contract refers to the labels named step.
 */

	.text

/* void p25519_avx2_from_bytes_x4(uint64_t *r, const uint8_t *in)
 * r = in, little-endian. Bits above the prime's length are ignored; values from p up are accepted.
 * r in rdi, in in rsi; 40 bytes of stack.
 */
	.globl	p25519_avx2_from_bytes_x4
	.type	p25519_avx2_from_bytes_x4, @function
	.p2align 6
p25519_avx2_from_bytes_x4:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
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
	movq	32(%rsi), %rax
	movq	%rcx, 32(%rdi)
	movq	64(%rsi), %rcx
	movq	%r8, 64(%rdi)
	movq	96(%rsi), %r8
	movq	%r10, 96(%rdi)
	movq	%r9, 128(%rdi)
	movq	%r11, 160(%rdi)
	movq	%rdx, 192(%rdi)
	movq	%rbx, 224(%rdi)
	movq	%r13, 256(%rdi)
	movq	%r12, 288(%rdi)
	movq	%rax, %r9
	andq	$0x3ffffff, %r9
	movq	%rax, %r10
	shrq	$26, %r10
	andq	$0x1ffffff, %r10
	movq	40(%rsi), %r11
	shrdq	$51, %r11, %rax
	andq	$0x3ffffff, %rax
	movq	%r11, %rdx
	shrq	$13, %rdx
	andq	$0x1ffffff, %rdx
	shrq	$38, %r11
	movq	48(%rsi), %rbx
	andq	$0x1ffffff, %rbx
	movq	48(%rsi), %r12
	shrq	$25, %r12
	andq	$0x3ffffff, %r12
	movq	48(%rsi), %r13
	movq	56(%rsi), %r14
	shrdq	$51, %r14, %r13
	andq	$0x1ffffff, %r13
	movq	%r14, %r15
	shrq	$12, %r15
	andq	$0x3ffffff, %r15
	shrq	$38, %r14
	andq	$0x1ffffff, %r14
	movq	%r9, 8(%rdi)
	movq	%r10, 40(%rdi)
	movq	72(%rsi), %r9
	movq	%rax, 72(%rdi)
	movq	104(%rsi), %rax
	movq	%rdx, 104(%rdi)
	movq	%r11, 136(%rdi)
	movq	%rbx, 168(%rdi)
	movq	%r12, 200(%rdi)
	movq	%r13, 232(%rdi)
	movq	%r15, 264(%rdi)
	movq	%r14, 296(%rdi)
	movq	%rcx, %r10
	andq	$0x3ffffff, %r10
	movq	%rcx, %r11
	shrq	$26, %r11
	andq	$0x1ffffff, %r11
	shrdq	$51, %r9, %rcx
	andq	$0x3ffffff, %rcx
	movq	%r9, %rdx
	shrq	$13, %rdx
	andq	$0x1ffffff, %rdx
	shrq	$38, %r9
	movq	80(%rsi), %rbx
	andq	$0x1ffffff, %rbx
	movq	80(%rsi), %r12
	shrq	$25, %r12
	andq	$0x3ffffff, %r12
	movq	80(%rsi), %r13
	movq	88(%rsi), %r14
	shrdq	$51, %r14, %r13
	andq	$0x1ffffff, %r13
	movq	%r14, %r15
	shrq	$12, %r15
	andq	$0x3ffffff, %r15
	shrq	$38, %r14
	andq	$0x1ffffff, %r14
	movq	%r10, 16(%rdi)
	movq	%r11, 48(%rdi)
	movq	%rcx, 80(%rdi)
	movq	112(%rsi), %rcx
	movq	%rdx, 112(%rdi)
	movq	%r9, 144(%rdi)
	movq	%rbx, 176(%rdi)
	movq	%r12, 208(%rdi)
	movq	%r13, 240(%rdi)
	movq	%r15, 272(%rdi)
	movq	%r14, 304(%rdi)
	movq	%r8, %r9
	andq	$0x3ffffff, %r9
	movq	%r8, %r10
	shrq	$26, %r10
	andq	$0x1ffffff, %r10
	shrdq	$51, %rax, %r8
	andq	$0x3ffffff, %r8
	movq	%rax, %r11
	shrq	$13, %r11
	andq	$0x1ffffff, %r11
	shrq	$38, %rax
	movq	%rcx, %rdx
	andq	$0x1ffffff, %rdx
	movq	%rcx, %rbx
	shrq	$25, %rbx
	andq	$0x3ffffff, %rbx
	movq	120(%rsi), %r12
	shrdq	$51, %r12, %rcx
	andq	$0x1ffffff, %rcx
	movq	%r12, %r13
	shrq	$12, %r13
	andq	$0x3ffffff, %r13
	shrq	$38, %r12
	andq	$0x1ffffff, %r12
	movq	%r9, 24(%rdi)
	movq	%r10, 56(%rdi)
	movq	%r8, 88(%rdi)
	movq	%r11, 120(%rdi)
	movq	%rax, 152(%rdi)
	movq	%rdx, 184(%rdi)
	movq	%rbx, 216(%rdi)
	movq	%rcx, 248(%rdi)
	movq	%r13, 280(%rdi)
	movq	%r12, 312(%rdi)
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p25519_avx2_from_bytes_x4, . - p25519_avx2_from_bytes_x4

/* void p25519_avx2_to_bytes_x4(uint8_t *out, const uint64_t *a)
 * out = a, little-endian and below p.
 * out in rdi, a in rsi; 120 bytes of stack.
 */
	.globl	p25519_avx2_to_bytes_x4
	.type	p25519_avx2_to_bytes_x4, @function
	.p2align 6
p25519_avx2_to_bytes_x4:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	subq	$72, %rsp
	/* the least residue of a */
	movq	64(%rsi), %rax
	shlq	$51, %rax
	addq	0(%rsi), %rax
	movq	64(%rsi), %rcx
	shrq	$13, %rcx
	movq	128(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	128(%rsi), %r8
	shrq	$26, %r8
	movq	192(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	256(%rsi), %r9
	shlq	$12, %r9
	movq	32(%rsi), %r10
	shlq	$26, %r10
	movq	96(%rsi), %r11
	shlq	$13, %r11
	movq	224(%rsi), %rdx
	shlq	$51, %rdx
	addq	160(%rsi), %rdx
	movq	224(%rsi), %rbx
	shrq	$13, %rbx
	movq	288(%rsi), %r12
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
	sbbq	.Lp25519_avx2_constant0(%rip), %rbx
	cmovcq	%rax, %r10
	cmovcq	%rcx, %r11
	cmovcq	%r8, %rdx
	cmovcq	%r9, %rbx
	movq	72(%rsi), %rax
	shlq	$51, %rax
	addq	8(%rsi), %rax
	movq	72(%rsi), %rcx
	shrq	$13, %rcx
	movq	136(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	136(%rsi), %r8
	shrq	$26, %r8
	movq	200(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	264(%rsi), %r9
	shlq	$12, %r9
	movq	40(%rsi), %r12
	shlq	$26, %r12
	movq	104(%rsi), %r13
	shlq	$13, %r13
	movq	232(%rsi), %r14
	shlq	$51, %r14
	addq	168(%rsi), %r14
	movq	232(%rsi), %r15
	shrq	$13, %r15
	movq	296(%rsi), %rbp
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
	sbbq	.Lp25519_avx2_constant0(%rip), %r15
	cmovcq	%rax, %r12
	cmovcq	%rcx, %r13
	cmovcq	%r8, %r14
	cmovcq	%r9, %r15
	movq	80(%rsi), %rax
	shlq	$51, %rax
	addq	16(%rsi), %rax
	movq	80(%rsi), %rcx
	shrq	$13, %rcx
	movq	144(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	144(%rsi), %r8
	shrq	$26, %r8
	movq	208(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	272(%rsi), %r9
	shlq	$12, %r9
	movq	48(%rsi), %rbp
	shlq	$26, %rbp
	movq	%rdi, 0(%rsp)
	movq	112(%rsi), %rdi
	shlq	$13, %rdi
	movq	%r15, 8(%rsp)
	movq	240(%rsi), %r15
	shlq	$51, %r15
	addq	176(%rsi), %r15
	movq	%r14, 16(%rsp)
	movq	240(%rsi), %r14
	shrq	$13, %r14
	movq	%r13, 24(%rsp)
	movq	304(%rsi), %r13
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
	sbbq	.Lp25519_avx2_constant0(%rip), %r15
	cmovcq	%rax, %rdi
	cmovcq	%rcx, %r13
	cmovcq	%r8, %r14
	cmovcq	%r9, %r15
	movq	88(%rsi), %rax
	shlq	$51, %rax
	addq	24(%rsi), %rax
	movq	88(%rsi), %rcx
	shrq	$13, %rcx
	movq	152(%rsi), %r8
	shlq	$38, %r8
	addq	%r8, %rcx
	movq	152(%rsi), %r8
	shrq	$26, %r8
	movq	216(%rsi), %r9
	shlq	$25, %r9
	addq	%r9, %r8
	movq	280(%rsi), %r9
	shlq	$12, %r9
	movq	56(%rsi), %rbp
	shlq	$26, %rbp
	movq	%r15, 32(%rsp)
	movq	120(%rsi), %r15
	shlq	$13, %r15
	movq	%r14, 40(%rsp)
	movq	248(%rsi), %r14
	shlq	$51, %r14
	addq	184(%rsi), %r14
	movq	%r13, 48(%rsp)
	movq	248(%rsi), %r13
	shrq	$13, %r13
	movq	%rsi, 56(%rsp)
	movq	%rdi, 64(%rsp)
	movq	56(%rsp), %rdi
	movq	312(%rdi), %rsi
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
	sbbq	.Lp25519_avx2_constant0(%rip), %r14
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
	movq	64(%rsp), %rcx
	movq	%rcx, 64(%rax)
	movq	48(%rsp), %rcx
	movq	%rcx, 72(%rax)
	movq	40(%rsp), %rcx
	movq	%rcx, 80(%rax)
	movq	32(%rsp), %rcx
	movq	%rcx, 88(%rax)
	movq	%rsi, 96(%rax)
	movq	%rdi, 104(%rax)
	movq	%r13, 112(%rax)
	movq	%r14, 120(%rax)
	addq	$72, %rsp
	popq	%rbp
	popq	%r15
	popq	%r14
	popq	%r13
	popq	%r12
	popq	%rbx
	ret
	.size	p25519_avx2_to_bytes_x4, . - p25519_avx2_to_bytes_x4

/* void p25519_avx2_add_x4(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a + b
 * r in rdi, a in rsi, b in rdx; 0 bytes of stack.
 */
	.globl	p25519_avx2_add_x4
	.type	p25519_avx2_add_x4, @function
	.p2align 6
p25519_avx2_add_x4:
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
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm10
	vpand	%ymm10, %ymm1, %ymm11
	vpsrlq	$26, %ymm0, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm12
	vpand	%ymm12, %ymm2, %ymm13
	vpsrlq	$25, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm13, %ymm1
	vpand	%ymm10, %ymm3, %ymm13
	vpsrlq	$26, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm13, %ymm2
	vpand	%ymm12, %ymm4, %ymm13
	vpsrlq	$25, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm13, %ymm3
	vpand	%ymm10, %ymm5, %ymm13
	vpsrlq	$26, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm13, %ymm4
	vpand	%ymm12, %ymm6, %ymm13
	vpsrlq	$25, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm13, %ymm5
	vpand	%ymm10, %ymm7, %ymm13
	vpsrlq	$26, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm13, %ymm6
	vpand	%ymm12, %ymm8, %ymm13
	vpsrlq	$25, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm13, %ymm7
	vpand	%ymm10, %ymm9, %ymm10
	vpsrlq	$26, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm10, %ymm8
	vpand	%ymm12, %ymm0, %ymm0
	vpsrlq	$25, %ymm9, %ymm9
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm9, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vmovdqu	%ymm0, 0(%rdi)
	vmovdqu	%ymm11, 32(%rdi)
	vmovdqu	%ymm1, 64(%rdi)
	vmovdqu	%ymm2, 96(%rdi)
	vmovdqu	%ymm3, 128(%rdi)
	vmovdqu	%ymm4, 160(%rdi)
	vmovdqu	%ymm5, 192(%rdi)
	vmovdqu	%ymm6, 224(%rdi)
	vmovdqu	%ymm7, 256(%rdi)
	vmovdqu	%ymm8, 288(%rdi)
	vzeroupper
	ret
	.size	p25519_avx2_add_x4, . - p25519_avx2_add_x4

/* void p25519_avx2_sub_x4(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a - b
 * r in rdi, a in rsi, b in rdx; 0 bytes of stack.
 */
	.globl	p25519_avx2_sub_x4
	.type	p25519_avx2_sub_x4, @function
	.p2align 6
p25519_avx2_sub_x4:
	/* r = a - b */
	vmovdqu	0(%rsi), %ymm0
	vpaddq	.Lp25519_avx2_constant4(%rip), %ymm0, %ymm0
	vpsubq	0(%rdx), %ymm0, %ymm0
	vmovdqu	.Lp25519_avx2_constant5(%rip), %ymm1
	vpaddq	32(%rsi), %ymm1, %ymm2
	vpsubq	32(%rdx), %ymm2, %ymm2
	vmovdqu	.Lp25519_avx2_constant6(%rip), %ymm3
	vpaddq	64(%rsi), %ymm3, %ymm4
	vpsubq	64(%rdx), %ymm4, %ymm4
	vpaddq	96(%rsi), %ymm1, %ymm5
	vpsubq	96(%rdx), %ymm5, %ymm5
	vpaddq	128(%rsi), %ymm3, %ymm6
	vpsubq	128(%rdx), %ymm6, %ymm6
	vpaddq	160(%rsi), %ymm1, %ymm7
	vpsubq	160(%rdx), %ymm7, %ymm7
	vpaddq	192(%rsi), %ymm3, %ymm8
	vpsubq	192(%rdx), %ymm8, %ymm8
	vpaddq	224(%rsi), %ymm1, %ymm9
	vpsubq	224(%rdx), %ymm9, %ymm9
	vpaddq	256(%rsi), %ymm3, %ymm3
	vpsubq	256(%rdx), %ymm3, %ymm3
	vpaddq	288(%rsi), %ymm1, %ymm1
	vpsubq	288(%rdx), %ymm1, %ymm1
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm10
	vpand	%ymm10, %ymm2, %ymm11
	vpsrlq	$26, %ymm0, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm12
	vpand	%ymm12, %ymm4, %ymm13
	vpsrlq	$25, %ymm2, %ymm2
	vpaddq	%ymm2, %ymm13, %ymm2
	vpand	%ymm10, %ymm5, %ymm13
	vpsrlq	$26, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm13, %ymm4
	vpand	%ymm12, %ymm6, %ymm13
	vpsrlq	$25, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm13, %ymm5
	vpand	%ymm10, %ymm7, %ymm13
	vpsrlq	$26, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm13, %ymm6
	vpand	%ymm12, %ymm8, %ymm13
	vpsrlq	$25, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm13, %ymm7
	vpand	%ymm10, %ymm9, %ymm13
	vpsrlq	$26, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm13, %ymm8
	vpand	%ymm12, %ymm3, %ymm13
	vpsrlq	$25, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vpand	%ymm10, %ymm1, %ymm10
	vpsrlq	$26, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm10, %ymm3
	vpand	%ymm12, %ymm0, %ymm0
	vpsrlq	$25, %ymm1, %ymm1
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm1, %ymm1
	vpaddq	%ymm1, %ymm0, %ymm0
	vmovdqu	%ymm0, 0(%rdi)
	vmovdqu	%ymm11, 32(%rdi)
	vmovdqu	%ymm2, 64(%rdi)
	vmovdqu	%ymm4, 96(%rdi)
	vmovdqu	%ymm5, 128(%rdi)
	vmovdqu	%ymm6, 160(%rdi)
	vmovdqu	%ymm7, 192(%rdi)
	vmovdqu	%ymm8, 224(%rdi)
	vmovdqu	%ymm9, 256(%rdi)
	vmovdqu	%ymm3, 288(%rdi)
	vzeroupper
	ret
	.size	p25519_avx2_sub_x4, . - p25519_avx2_sub_x4

/* void p25519_avx2_neg_x4(uint64_t *r, const uint64_t *a)
 * r = -a
 * r in rdi, a in rsi; 0 bytes of stack.
 */
	.globl	p25519_avx2_neg_x4
	.type	p25519_avx2_neg_x4, @function
	.p2align 6
p25519_avx2_neg_x4:
	/* r = - a */
	vmovdqu	.Lp25519_avx2_constant5(%rip), %ymm0
	vpsubq	32(%rsi), %ymm0, %ymm1
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm3
	vmovdqu	.Lp25519_avx2_constant4(%rip), %ymm4
	vpsubq	0(%rsi), %ymm4, %ymm4
	vpsrlq	$26, %ymm4, %ymm5
	vpaddq	%ymm5, %ymm3, %ymm3
	vmovdqu	.Lp25519_avx2_constant6(%rip), %ymm5
	vpsubq	64(%rsi), %ymm5, %ymm6
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm7
	vpand	%ymm7, %ymm6, %ymm8
	vpsrlq	$25, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm8, %ymm1
	vpsubq	96(%rsi), %ymm0, %ymm8
	vpand	%ymm2, %ymm8, %ymm9
	vpsrlq	$26, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm9, %ymm6
	vpsubq	128(%rsi), %ymm5, %ymm9
	vpand	%ymm7, %ymm9, %ymm10
	vpsrlq	$25, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm10, %ymm8
	vpsubq	160(%rsi), %ymm0, %ymm10
	vpand	%ymm2, %ymm10, %ymm11
	vpsrlq	$26, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpsubq	192(%rsi), %ymm5, %ymm11
	vpand	%ymm7, %ymm11, %ymm12
	vpsrlq	$25, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm12, %ymm10
	vpsubq	224(%rsi), %ymm0, %ymm12
	vpand	%ymm2, %ymm12, %ymm13
	vpsrlq	$26, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpsubq	256(%rsi), %ymm5, %ymm5
	vpand	%ymm7, %ymm5, %ymm13
	vpsrlq	$25, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpsubq	288(%rsi), %ymm0, %ymm0
	vpand	%ymm2, %ymm0, %ymm2
	vpsrlq	$26, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm2, %ymm2
	vpand	%ymm7, %ymm4, %ymm4
	vpsrlq	$25, %ymm0, %ymm0
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm0, %ymm0
	vpaddq	%ymm0, %ymm4, %ymm0
	vmovdqu	%ymm0, 0(%rdi)
	vmovdqu	%ymm3, 32(%rdi)
	vmovdqu	%ymm1, 64(%rdi)
	vmovdqu	%ymm6, 96(%rdi)
	vmovdqu	%ymm8, 128(%rdi)
	vmovdqu	%ymm9, 160(%rdi)
	vmovdqu	%ymm10, 192(%rdi)
	vmovdqu	%ymm11, 224(%rdi)
	vmovdqu	%ymm12, 256(%rdi)
	vmovdqu	%ymm2, 288(%rdi)
	vzeroupper
	ret
	.size	p25519_avx2_neg_x4, . - p25519_avx2_neg_x4

/* void p25519_avx2_mul_x4(uint64_t *r, const uint64_t *a, const uint64_t *b)
 * r = a * b
 * r in rdi, a in rsi, b in rdx; 224 bytes of stack.
 */
	.globl	p25519_avx2_mul_x4
	.type	p25519_avx2_mul_x4, @function
	.p2align 6
p25519_avx2_mul_x4:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$192, %rsp
	/* r = a * b */
	vmovdqu	0(%rsi), %ymm0
	vpmuludq	0(%rdx), %ymm0, %ymm1
	vmovdqu	32(%rsi), %ymm2
	vpaddq	%ymm2, %ymm2, %ymm3
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm4
	vpmuludq	288(%rdx), %ymm4, %ymm5
	vpmuludq	%ymm5, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpmuludq	64(%rdx), %ymm0, %ymm6
	vpmuludq	32(%rdx), %ymm3, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	128(%rdx), %ymm0, %ymm7
	vpmuludq	96(%rdx), %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	192(%rdx), %ymm0, %ymm8
	vpmuludq	160(%rdx), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	256(%rdx), %ymm9
	vpmuludq	%ymm9, %ymm0, %ymm10
	vpmuludq	224(%rdx), %ymm3, %ymm3
	vpaddq	%ymm3, %ymm10, %ymm3
	vpmuludq	%ymm9, %ymm4, %ymm10
	vmovdqu	64(%rsi), %ymm11
	vpmuludq	%ymm11, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vmovdqu	32(%rdx), %ymm12
	vpmuludq	%ymm12, %ymm0, %ymm13
	vpmuludq	%ymm5, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuludq	0(%rdx), %ymm11, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vmovdqu	96(%rdx), %ymm14
	vpmuludq	%ymm14, %ymm0, %ymm15
	vpmuludq	%ymm12, %ymm11, %ymm9
	vpaddq	%ymm9, %ymm15, %ymm9
	vpmuludq	64(%rdx), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	160(%rdx), %ymm0, %ymm15
	vpmuludq	%ymm14, %ymm11, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vpmuludq	128(%rdx), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuludq	224(%rdx), %ymm0, %ymm15
	vmovdqu	%ymm2, 0(%rsp)
	vpmuludq	160(%rdx), %ymm11, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vpmuludq	192(%rdx), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	288(%rdx), %ymm0, %ymm0
	vpmuludq	224(%rdx), %ymm11, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vmovdqu	96(%rsi), %ymm11
	vpaddq	%ymm11, %ymm11, %ymm15
	vpmuludq	224(%rdx), %ymm4, %ymm11
	vmovdqu	%ymm0, 32(%rsp)
	vpmuludq	%ymm11, %ymm15, %ymm0
	vpaddq	%ymm0, %ymm1, %ymm0
	vpmuludq	%ymm5, %ymm15, %ymm1
	vpaddq	%ymm1, %ymm6, %ymm1
	vpmuludq	%ymm12, %ymm15, %ymm6
	vpaddq	%ymm6, %ymm7, %ymm6
	vpmuludq	%ymm14, %ymm15, %ymm7
	vpaddq	%ymm7, %ymm8, %ymm7
	vpmuludq	160(%rdx), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuludq	192(%rdx), %ymm4, %ymm8
	vpmuludq	128(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	128(%rsi), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	128(%rsi), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	128(%rsi), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	128(%rsi), %ymm15
	vmovdqu	%ymm10, 64(%rsp)
	vpmuludq	0(%rdx), %ymm15, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpmuludq	%ymm12, %ymm15, %ymm10
	vpaddq	0(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 0(%rsp)
	vpmuludq	64(%rdx), %ymm15, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuludq	%ymm14, %ymm15, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuludq	128(%rdx), %ymm15, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpmuludq	160(%rdx), %ymm15, %ymm10
	vpaddq	32(%rsp), %ymm10, %ymm10
	vmovdqu	160(%rsi), %ymm15
	vpaddq	%ymm15, %ymm15, %ymm15
	vmovdqu	%ymm10, 32(%rsp)
	vpmuludq	160(%rdx), %ymm4, %ymm10
	vmovdqu	%ymm2, 96(%rsp)
	vpmuludq	%ymm10, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm0, %ymm0
	vpmuludq	%ymm11, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm1, %ymm1
	vpmuludq	%ymm5, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm6, %ymm2
	vpmuludq	%ymm12, %ymm15, %ymm6
	vpaddq	%ymm6, %ymm7, %ymm6
	vpmuludq	%ymm15, %ymm14, %ymm7
	vpaddq	%ymm7, %ymm3, %ymm3
	vpmuludq	128(%rdx), %ymm4, %ymm7
	vpmuludq	192(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	192(%rsi), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	192(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	192(%rsi), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	192(%rsi), %ymm15
	vmovdqu	%ymm8, 128(%rsp)
	vpmuludq	64(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpmuludq	%ymm5, %ymm15, %ymm8
	vpaddq	0(%rsp), %ymm8, %ymm8
	vmovdqu	%ymm8, 0(%rsp)
	vpmuludq	0(%rdx), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuludq	%ymm12, %ymm15, %ymm8
	vpaddq	96(%rsp), %ymm8, %ymm8
	vmovdqu	%ymm8, 96(%rsp)
	vpmuludq	64(%rdx), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuludq	%ymm15, %ymm14, %ymm8
	vpaddq	32(%rsp), %ymm8, %ymm8
	vmovdqu	224(%rsi), %ymm15
	vpaddq	%ymm15, %ymm15, %ymm15
	vpmuludq	%ymm14, %ymm4, %ymm14
	vmovdqu	%ymm8, 32(%rsp)
	vpmuludq	%ymm14, %ymm15, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm15, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpmuludq	%ymm11, %ymm15, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpmuludq	%ymm5, %ymm15, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuludq	%ymm15, %ymm12, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuludq	64(%rdx), %ymm4, %ymm8
	vpmuludq	256(%rsi), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	256(%rsi), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	256(%rsi), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	256(%rsi), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	256(%rsi), %ymm15
	vmovdqu	%ymm8, 160(%rsp)
	vpmuludq	128(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm15, %ymm8
	vpaddq	0(%rsp), %ymm8, %ymm8
	vmovdqu	%ymm7, 0(%rsp)
	vpmuludq	64(%rsp), %ymm15, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	%ymm5, %ymm15, %ymm5
	vpaddq	96(%rsp), %ymm5, %ymm5
	vpmuludq	0(%rdx), %ymm15, %ymm7
	vpaddq	%ymm7, %ymm3, %ymm3
	vpmuludq	%ymm15, %ymm12, %ymm7
	vpaddq	32(%rsp), %ymm7, %ymm7
	vmovdqu	288(%rsi), %ymm15
	vpaddq	%ymm15, %ymm15, %ymm15
	vpmuludq	%ymm12, %ymm4, %ymm12
	vpmuludq	%ymm12, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuludq	%ymm14, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm15, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm15, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vmovdqu	32(%rsi), %ymm10
	vmovdqu	0(%rdx), %ymm11
	vpmuludq	%ymm11, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vmovdqu	64(%rdx), %ymm13
	vpmuludq	%ymm13, %ymm10, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vmovdqu	128(%rdx), %ymm14
	vpmuludq	%ymm14, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuludq	192(%rdx), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	256(%rdx), %ymm10, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	96(%rsi), %ymm10
	vpmuludq	64(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	%ymm11, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	%ymm13, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuludq	%ymm14, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	192(%rdx), %ymm10, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	160(%rsi), %ymm10
	vpmuludq	128(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	64(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	%ymm11, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuludq	%ymm13, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm14, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	224(%rsi), %ymm10
	vmovdqu	0(%rsp), %ymm14
	vpmuludq	%ymm14, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	128(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	64(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuludq	%ymm11, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm13, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	288(%rsi), %ymm10
	vpmuludq	160(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpmuludq	%ymm14, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	128(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuludq	64(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vmovdqu	288(%rdx), %ymm13
	vpmuludq	.Lp25519_avx2_constant7(%rip), %ymm13, %ymm13
	vpmuludq	%ymm13, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuludq	%ymm11, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpsrlq	$26, %ymm0, %ymm10
	vpaddq	%ymm10, %ymm12, %ymm10
	vpsrlq	$25, %ymm8, %ymm11
	vpaddq	%ymm11, %ymm6, %ymm6
	vpsrlq	$25, %ymm10, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vpsrlq	$26, %ymm6, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpsrlq	$26, %ymm1, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vpsrlq	$25, %ymm5, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpsrlq	$25, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vpsrlq	$26, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm11
	vpand	%ymm11, %ymm8, %ymm8
	vpsrlq	$26, %ymm2, %ymm12
	vpaddq	%ymm12, %ymm8, %ymm8
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm12
	vpand	%ymm12, %ymm0, %ymm0
	vpsrlq	$25, %ymm7, %ymm13
	vpmuludq	%ymm4, %ymm13, %ymm4
	vpaddq	%ymm4, %ymm0, %ymm0
	vpand	%ymm6, %ymm12, %ymm4
	vpsrlq	$25, %ymm8, %ymm6
	vpaddq	%ymm6, %ymm4, %ymm4
	vpand	%ymm10, %ymm11, %ymm6
	vpsrlq	$26, %ymm0, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpand	%ymm0, %ymm12, %ymm0
	vmovdqu	%ymm0, 0(%rdi)
	vmovdqu	%ymm6, 32(%rdi)
	vpand	%ymm1, %ymm12, %ymm0
	vmovdqu	%ymm0, 64(%rdi)
	vpand	%ymm9, %ymm11, %ymm0
	vmovdqu	%ymm0, 96(%rdi)
	vpand	%ymm2, %ymm12, %ymm0
	vmovdqu	%ymm0, 128(%rdi)
	vpand	%ymm8, %ymm11, %ymm0
	vmovdqu	%ymm0, 160(%rdi)
	vmovdqu	%ymm4, 192(%rdi)
	vpand	%ymm5, %ymm11, %ymm0
	vmovdqu	%ymm0, 224(%rdi)
	vpand	%ymm12, %ymm3, %ymm0
	vmovdqu	%ymm0, 256(%rdi)
	vpand	%ymm11, %ymm7, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vzeroupper
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.size	p25519_avx2_mul_x4, . - p25519_avx2_mul_x4

/* void p25519_avx2_sqr_x4(uint64_t *r, const uint64_t *a)
 * r = a^2
 * r in rdi, a in rsi; 96 bytes of stack.
 */
	.globl	p25519_avx2_sqr_x4
	.type	p25519_avx2_sqr_x4, @function
	.p2align 6
p25519_avx2_sqr_x4:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$64, %rsp
	/* r = a^2 */
	vmovdqu	0(%rsi), %ymm0
	vpmuludq	%ymm0, %ymm0, %ymm1
	vmovdqu	32(%rsi), %ymm2
	vpsllq	$2, %ymm2, %ymm3
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm4
	vpmuludq	288(%rsi), %ymm4, %ymm5
	vpmuludq	%ymm5, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vmovdqu	64(%rsi), %ymm6
	vpaddq	%ymm6, %ymm6, %ymm7
	vpmuludq	256(%rsi), %ymm4, %ymm8
	vpmuludq	%ymm8, %ymm7, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vmovdqu	160(%rsi), %ymm9
	vpmuludq	%ymm9, %ymm3, %ymm10
	vmovdqu	128(%rsi), %ymm11
	vpmuludq	%ymm11, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vmovdqu	224(%rsi), %ymm12
	vpmuludq	%ymm12, %ymm3, %ymm13
	vmovdqu	192(%rsi), %ymm14
	vpmuludq	%ymm14, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vmovdqu	96(%rsi), %ymm15
	vpsllq	$2, %ymm15, %ymm15
	vpmuludq	%ymm12, %ymm4, %ymm6
	vpmuludq	%ymm6, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm13, %ymm2
	vpaddq	%ymm11, %ymm11, %ymm13
	vpmuludq	%ymm14, %ymm4, %ymm14
	vpmuludq	%ymm14, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vpmuludq	%ymm7, %ymm5, %ymm11
	vmovdqu	%ymm6, 0(%rsp)
	vpmuludq	%ymm6, %ymm13, %ymm6
	vpaddq	%ymm6, %ymm11, %ymm6
	vpmuludq	%ymm15, %ymm5, %ymm11
	vpmuludq	%ymm8, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm12, %ymm7, %ymm15
	vpmuludq	%ymm13, %ymm9, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpaddq	%ymm9, %ymm9, %ymm15
	vpmuludq	%ymm4, %ymm9, %ymm4
	vpmuludq	%ymm4, %ymm15, %ymm4
	vpaddq	%ymm4, %ymm1, %ymm1
	vpmuludq	%ymm14, %ymm15, %ymm4
	vpaddq	%ymm4, %ymm6, %ymm4
	vpmuludq	%ymm13, %ymm5, %ymm6
	vpmuludq	%ymm15, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpaddq	%ymm0, %ymm0, %ymm0
	vpmuludq	32(%rsi), %ymm0, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuludq	64(%rsi), %ymm0, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vmovdqu	96(%rsi), %ymm13
	vpmuludq	%ymm13, %ymm0, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuludq	%ymm3, %ymm13, %ymm3
	vpmuludq	128(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm13, %ymm7, %ymm15
	vmovdqu	%ymm1, 32(%rsp)
	vpmuludq	%ymm9, %ymm0, %ymm1
	vpaddq	%ymm1, %ymm15, %ymm1
	vpmuludq	192(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	%ymm7, %ymm9, %ymm7
	vpmuludq	224(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	256(%rsi), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	288(%rsi), %ymm0, %ymm0
	vpaddq	%ymm0, %ymm12, %ymm0
	vpaddq	%ymm13, %ymm13, %ymm12
	vpmuludq	%ymm8, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuludq	%ymm13, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vmovdqu	128(%rsi), %ymm13
	vpmuludq	%ymm13, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	192(%rsi), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vmovdqu	32(%rsi), %ymm12
	vpaddq	%ymm12, %ymm12, %ymm15
	vpmuludq	%ymm12, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuludq	64(%rsi), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuludq	%ymm13, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpmuludq	192(%rsi), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuludq	256(%rsi), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpsllq	$2, %ymm9, %ymm9
	vmovdqu	0(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm9, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm9, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm3
	vmovdqu	192(%rsi), %ymm9
	vpmuludq	%ymm9, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpaddq	%ymm9, %ymm9, %ymm9
	vpmuludq	%ymm12, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuludq	%ymm8, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vmovdqu	64(%rsi), %ymm9
	vpmuludq	%ymm9, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm3
	vmovdqu	224(%rsi), %ymm9
	vpaddq	%ymm9, %ymm9, %ymm14
	vpmuludq	%ymm12, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuludq	%ymm14, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpsllq	$2, %ymm9, %ymm9
	vpmuludq	%ymm9, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm10, %ymm9
	vmovdqu	256(%rsi), %ymm10
	vpmuludq	%ymm10, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm10, %ymm10, %ymm9
	vpmuludq	%ymm5, %ymm9, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpmuludq	%ymm13, %ymm13, %ymm7
	vpaddq	%ymm7, %ymm2, %ymm2
	vmovdqu	288(%rsi), %ymm7
	vpmuludq	.Lp25519_avx2_constant7(%rip), %ymm7, %ymm9
	vpmuludq	%ymm9, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm2, %ymm2
	vmovdqu	32(%rsp), %ymm7
	vpsrlq	$26, %ymm7, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$25, %ymm1, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpsrlq	$25, %ymm4, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpsrlq	$26, %ymm8, %ymm10
	vpaddq	%ymm10, %ymm5, %ymm5
	vpsrlq	$26, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpsrlq	$25, %ymm5, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpsrlq	$25, %ymm6, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpsrlq	$26, %ymm2, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm10
	vpand	%ymm10, %ymm1, %ymm1
	vpsrlq	$26, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm11
	vpand	%ymm11, %ymm7, %ymm7
	vpsrlq	$25, %ymm0, %ymm12
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpand	%ymm8, %ymm11, %ymm8
	vpsrlq	$25, %ymm1, %ymm12
	vpaddq	%ymm12, %ymm8, %ymm8
	vpand	%ymm4, %ymm10, %ymm4
	vpsrlq	$26, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpand	%ymm7, %ymm11, %ymm7
	vmovdqu	%ymm7, 0(%rdi)
	vmovdqu	%ymm4, 32(%rdi)
	vpand	%ymm9, %ymm11, %ymm4
	vmovdqu	%ymm4, 64(%rdi)
	vpand	%ymm6, %ymm10, %ymm4
	vmovdqu	%ymm4, 96(%rdi)
	vpand	%ymm3, %ymm11, %ymm3
	vmovdqu	%ymm3, 128(%rdi)
	vpand	%ymm1, %ymm10, %ymm1
	vmovdqu	%ymm1, 160(%rdi)
	vmovdqu	%ymm8, 192(%rdi)
	vpand	%ymm5, %ymm10, %ymm1
	vmovdqu	%ymm1, 224(%rdi)
	vpand	%ymm11, %ymm2, %ymm1
	vmovdqu	%ymm1, 256(%rdi)
	vpand	%ymm10, %ymm0, %ymm0
	vmovdqu	%ymm0, 288(%rdi)
	vzeroupper
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.size	p25519_avx2_sqr_x4, . - p25519_avx2_sqr_x4

/* void p25519_avx2_mul_small_x4(uint64_t *r, const uint64_t *a, uint32_t c)
 * r = a * c
 * r in rdi, a in rsi, c in rdx; 64 bytes of stack.
 */
	.globl	p25519_avx2_mul_small_x4
	.type	p25519_avx2_mul_small_x4, @function
	.p2align 6
p25519_avx2_mul_small_x4:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$32, %rsp
	/* r = a * c */
	movl	%edx, %eax
	movq	%rax, 0(%rsp)
	vpbroadcastq	0(%rsp), %ymm0
	vpmuludq	32(%rsi), %ymm0, %ymm1
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm2
	vpand	%ymm2, %ymm1, %ymm3
	vpmuludq	0(%rsi), %ymm0, %ymm4
	vpsrlq	$26, %ymm4, %ymm5
	vpaddq	%ymm5, %ymm3, %ymm3
	vpmuludq	64(%rsi), %ymm0, %ymm5
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm6
	vpand	%ymm6, %ymm5, %ymm7
	vpsrlq	$25, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm7, %ymm1
	vpmuludq	96(%rsi), %ymm0, %ymm7
	vpand	%ymm2, %ymm7, %ymm8
	vpsrlq	$26, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm8, %ymm5
	vpmuludq	128(%rsi), %ymm0, %ymm8
	vpand	%ymm6, %ymm8, %ymm9
	vpsrlq	$25, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuludq	160(%rsi), %ymm0, %ymm9
	vpand	%ymm2, %ymm9, %ymm10
	vpsrlq	$26, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm10, %ymm8
	vpmuludq	192(%rsi), %ymm0, %ymm10
	vpand	%ymm6, %ymm10, %ymm11
	vpsrlq	$25, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	224(%rsi), %ymm0, %ymm11
	vpand	%ymm2, %ymm11, %ymm12
	vpsrlq	$26, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm12, %ymm10
	vpmuludq	256(%rsi), %ymm0, %ymm12
	vpmuludq	288(%rsi), %ymm0, %ymm0
	vpand	%ymm6, %ymm12, %ymm13
	vpsrlq	$25, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm13, %ymm11
	vpand	%ymm2, %ymm0, %ymm13
	vpsrlq	$26, %ymm12, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpand	%ymm4, %ymm6, %ymm4
	vpsrlq	$25, %ymm0, %ymm0
	vpsllq	$2, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpsllq	$4, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpsubq	%ymm0, %ymm4, %ymm0
	vpand	%ymm2, %ymm3, %ymm4
	vpsrlq	$26, %ymm0, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpand	%ymm6, %ymm1, %ymm13
	vpsrlq	$25, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm13, %ymm3
	vpand	%ymm2, %ymm5, %ymm13
	vpsrlq	$26, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm13, %ymm1
	vpand	%ymm6, %ymm7, %ymm13
	vpsrlq	$25, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm13, %ymm5
	vpand	%ymm2, %ymm8, %ymm13
	vpsrlq	$26, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm13, %ymm7
	vpand	%ymm6, %ymm9, %ymm13
	vpsrlq	$25, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm13, %ymm8
	vpand	%ymm2, %ymm10, %ymm13
	vpsrlq	$26, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm13, %ymm9
	vpand	%ymm6, %ymm11, %ymm13
	vpsrlq	$25, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm13, %ymm10
	vpand	%ymm2, %ymm12, %ymm2
	vpsrlq	$26, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vpand	%ymm6, %ymm0, %ymm0
	vpsrlq	$25, %ymm12, %ymm6
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm6, %ymm6
	vpaddq	%ymm6, %ymm0, %ymm0
	vmovdqu	%ymm0, 0(%rdi)
	vmovdqu	%ymm4, 32(%rdi)
	vmovdqu	%ymm3, 64(%rdi)
	vmovdqu	%ymm1, 96(%rdi)
	vmovdqu	%ymm5, 128(%rdi)
	vmovdqu	%ymm7, 160(%rdi)
	vmovdqu	%ymm8, 192(%rdi)
	vmovdqu	%ymm9, 224(%rdi)
	vmovdqu	%ymm10, 256(%rdi)
	vmovdqu	%ymm2, 288(%rdi)
	vzeroupper
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.size	p25519_avx2_mul_small_x4, . - p25519_avx2_mul_small_x4

/* void p25519_avx2_cswap_x4(uint64_t *a, uint64_t *b, uint64_t bit)
 * Exchanges a and b if bit 0 of `bit` is set (for lane j, bit j).
 * a in rdi, b in rsi, bit in rdx; 64 bytes of stack.
 */
	.globl	p25519_avx2_cswap_x4
	.type	p25519_avx2_cswap_x4, @function
	.p2align 6
p25519_avx2_cswap_x4:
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
	vpand	%ymm0, %ymm3, %ymm0
	vpaddq	%ymm1, %ymm0, %ymm1
	vpsubq	%ymm0, %ymm2, %ymm0
	vmovdqu	%ymm1, 288(%rdi)
	vmovdqu	%ymm0, 288(%rsi)
	vzeroupper
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.size	p25519_avx2_cswap_x4, . - p25519_avx2_cswap_x4

/* void p25519_avx2_inv_x4(uint64_t *r, const uint64_t *a)
 * r = 1 / a, or 0 if a is 0.
 * r in rdi, a in rsi; 3464 bytes of stack.
 */
	.globl	p25519_avx2_inv_x4
	.type	p25519_avx2_inv_x4, @function
	.p2align 6
p25519_avx2_inv_x4:
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$3424, %rsp
	/* x = a */
	movq	%rdi, 648(%rsp)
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
	/* keep x^1 */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 672(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 704(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 736(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 768(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 800(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 832(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 864(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 896(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 928(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 960(%rsp)
	call	.Lp25519_avx2_inv_x4_square
	/* times x^1 */
	vmovdqu	672(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	704(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	736(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	768(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	800(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	832(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	864(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	896(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	928(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	960(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	/* keep x^3 */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 992(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 1024(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 1056(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 1088(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 1120(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 1152(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 1184(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 1216(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 1248(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 1280(%rsp)
	call	.Lp25519_avx2_inv_x4_square
	call	.Lp25519_avx2_inv_x4_square
	/* times x^3 */
	vmovdqu	992(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	1024(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	1056(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	1088(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	1120(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	1152(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	1184(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	1216(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	1248(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	1280(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	call	.Lp25519_avx2_inv_x4_square
	/* times x^1 */
	vmovdqu	672(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	704(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	736(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	768(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	800(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	832(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	864(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	896(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	928(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	960(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	/* keep x^31 */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 1312(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 1344(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 1376(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 1408(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 1440(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 1472(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 1504(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 1536(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 1568(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 1600(%rsp)
	movq	$4, 640(%rsp)
.Lp25519_avx2_inv_x4_loop1:
	call	.Lp25519_avx2_inv_x4_square
	subq	$1, 640(%rsp)
	jnc	.Lp25519_avx2_inv_x4_loop1
	/* times x^31 */
	vmovdqu	1312(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	1344(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	1376(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	1408(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	1440(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	1472(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	1504(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	1536(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	1568(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	1600(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	/* keep x^(2^10 - 1) */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 1632(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 1664(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 1696(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 1728(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 1760(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 1792(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 1824(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 1856(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 1888(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 1920(%rsp)
	movq	$4, 640(%rsp)
.Lp25519_avx2_inv_x4_loop2:
	call	.Lp25519_avx2_inv_x4_square
	subq	$1, 640(%rsp)
	jnc	.Lp25519_avx2_inv_x4_loop2
	/* times x^31 */
	vmovdqu	1312(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	1344(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	1376(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	1408(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	1440(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	1472(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	1504(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	1536(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	1568(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	1600(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	/* keep x^(2^15 - 1) */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 1952(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 1984(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 2016(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 2048(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 2080(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 2112(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 2144(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 2176(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 2208(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 2240(%rsp)
	movq	$14, 640(%rsp)
.Lp25519_avx2_inv_x4_loop3:
	call	.Lp25519_avx2_inv_x4_square
	subq	$1, 640(%rsp)
	jnc	.Lp25519_avx2_inv_x4_loop3
	/* times x^(2^15 - 1) */
	vmovdqu	1952(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	1984(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	2016(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	2048(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	2080(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	2112(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	2144(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	2176(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	2208(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	2240(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	/* keep x^(2^30 - 1) */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 2272(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 2304(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 2336(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 2368(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 2400(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 2432(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 2464(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 2496(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 2528(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 2560(%rsp)
	movq	$29, 640(%rsp)
.Lp25519_avx2_inv_x4_loop4:
	call	.Lp25519_avx2_inv_x4_square
	subq	$1, 640(%rsp)
	jnc	.Lp25519_avx2_inv_x4_loop4
	/* times x^(2^30 - 1) */
	vmovdqu	2272(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	2304(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	2336(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	2368(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	2400(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	2432(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	2464(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	2496(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	2528(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	2560(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	/* keep x^(2^60 - 1) */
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
	movq	$59, 640(%rsp)
.Lp25519_avx2_inv_x4_loop5:
	call	.Lp25519_avx2_inv_x4_square
	subq	$1, 640(%rsp)
	jnc	.Lp25519_avx2_inv_x4_loop5
	/* times x^(2^60 - 1) */
	vmovdqu	2592(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	2624(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	2656(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	2688(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	2720(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	2752(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	2784(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	2816(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	2848(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	2880(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	/* keep x^(2^120 - 1) */
	vmovdqu	0(%rsp), %ymm0
	vmovdqu	%ymm0, 2912(%rsp)
	vmovdqu	32(%rsp), %ymm0
	vmovdqu	%ymm0, 2944(%rsp)
	vmovdqu	64(%rsp), %ymm0
	vmovdqu	%ymm0, 2976(%rsp)
	vmovdqu	96(%rsp), %ymm0
	vmovdqu	%ymm0, 3008(%rsp)
	vmovdqu	128(%rsp), %ymm0
	vmovdqu	%ymm0, 3040(%rsp)
	vmovdqu	160(%rsp), %ymm0
	vmovdqu	%ymm0, 3072(%rsp)
	vmovdqu	192(%rsp), %ymm0
	vmovdqu	%ymm0, 3104(%rsp)
	vmovdqu	224(%rsp), %ymm0
	vmovdqu	%ymm0, 3136(%rsp)
	vmovdqu	256(%rsp), %ymm0
	vmovdqu	%ymm0, 3168(%rsp)
	vmovdqu	288(%rsp), %ymm0
	vmovdqu	%ymm0, 3200(%rsp)
	movq	$119, 640(%rsp)
.Lp25519_avx2_inv_x4_loop6:
	call	.Lp25519_avx2_inv_x4_square
	subq	$1, 640(%rsp)
	jnc	.Lp25519_avx2_inv_x4_loop6
	/* times x^(2^120 - 1) */
	vmovdqu	2912(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	2944(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	2976(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	3008(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	3040(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	3072(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	3104(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	3136(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	3168(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	3200(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	movq	$9, 640(%rsp)
.Lp25519_avx2_inv_x4_loop7:
	call	.Lp25519_avx2_inv_x4_square
	subq	$1, 640(%rsp)
	jnc	.Lp25519_avx2_inv_x4_loop7
	/* times x^(2^10 - 1) */
	vmovdqu	1632(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	1664(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	1696(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	1728(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	1760(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	1792(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	1824(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	1856(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	1888(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	1920(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	call	.Lp25519_avx2_inv_x4_square
	call	.Lp25519_avx2_inv_x4_square
	/* times x^1 */
	vmovdqu	672(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	704(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	736(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	768(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	800(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	832(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	864(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	896(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	928(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	960(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	call	.Lp25519_avx2_inv_x4_square
	call	.Lp25519_avx2_inv_x4_square
	call	.Lp25519_avx2_inv_x4_square
	/* times x^3 */
	vmovdqu	992(%rsp), %ymm0
	vmovdqu	%ymm0, 320(%rsp)
	vmovdqu	1024(%rsp), %ymm0
	vmovdqu	%ymm0, 352(%rsp)
	vmovdqu	1056(%rsp), %ymm0
	vmovdqu	%ymm0, 384(%rsp)
	vmovdqu	1088(%rsp), %ymm0
	vmovdqu	%ymm0, 416(%rsp)
	vmovdqu	1120(%rsp), %ymm0
	vmovdqu	%ymm0, 448(%rsp)
	vmovdqu	1152(%rsp), %ymm0
	vmovdqu	%ymm0, 480(%rsp)
	vmovdqu	1184(%rsp), %ymm0
	vmovdqu	%ymm0, 512(%rsp)
	vmovdqu	1216(%rsp), %ymm0
	vmovdqu	%ymm0, 544(%rsp)
	vmovdqu	1248(%rsp), %ymm0
	vmovdqu	%ymm0, 576(%rsp)
	vmovdqu	1280(%rsp), %ymm0
	vmovdqu	%ymm0, 608(%rsp)
	call	.Lp25519_avx2_inv_x4_multiply
	/* r = x^(p - 2) */
	vmovdqu	0(%rsp), %ymm0
	movq	648(%rsp), %rax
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
	vzeroupper
	movq	%rbp, %rsp
	popq	%rbp
	ret
	.p2align	6
.Lp25519_avx2_inv_x4_square:
.Lp25519_avx2_inv_x4_step0:
	/* result = x^2 */
	vmovdqu	8(%rsp), %ymm0
	vpmuludq	%ymm0, %ymm0, %ymm1
	vmovdqu	40(%rsp), %ymm2
	vpsllq	$2, %ymm2, %ymm3
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm4
	vpmuludq	296(%rsp), %ymm4, %ymm5
	vpmuludq	%ymm5, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vmovdqu	72(%rsp), %ymm6
	vpaddq	%ymm6, %ymm6, %ymm7
	vpmuludq	264(%rsp), %ymm4, %ymm8
	vpmuludq	%ymm8, %ymm7, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vmovdqu	168(%rsp), %ymm9
	vpmuludq	%ymm9, %ymm3, %ymm10
	vmovdqu	136(%rsp), %ymm11
	vpmuludq	%ymm11, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vmovdqu	232(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm3, %ymm13
	vmovdqu	200(%rsp), %ymm14
	vpmuludq	%ymm14, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vmovdqu	104(%rsp), %ymm15
	vpsllq	$2, %ymm15, %ymm15
	vpmuludq	%ymm12, %ymm4, %ymm6
	vpmuludq	%ymm6, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm13, %ymm2
	vpaddq	%ymm11, %ymm11, %ymm13
	vpmuludq	%ymm14, %ymm4, %ymm14
	vpmuludq	%ymm14, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vpmuludq	%ymm7, %ymm5, %ymm11
	vmovdqu	%ymm6, 3240(%rsp)
	vpmuludq	%ymm6, %ymm13, %ymm6
	vpaddq	%ymm6, %ymm11, %ymm6
	vpmuludq	%ymm15, %ymm5, %ymm11
	vpmuludq	%ymm8, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm12, %ymm7, %ymm15
	vpmuludq	%ymm13, %ymm9, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpaddq	%ymm9, %ymm9, %ymm15
	vpmuludq	%ymm4, %ymm9, %ymm4
	vpmuludq	%ymm4, %ymm15, %ymm4
	vpaddq	%ymm4, %ymm1, %ymm1
	vpmuludq	%ymm14, %ymm15, %ymm4
	vpaddq	%ymm4, %ymm6, %ymm4
	vpmuludq	%ymm13, %ymm5, %ymm6
	vpmuludq	%ymm15, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpaddq	%ymm0, %ymm0, %ymm0
	vpmuludq	40(%rsp), %ymm0, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuludq	72(%rsp), %ymm0, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vmovdqu	104(%rsp), %ymm13
	vpmuludq	%ymm13, %ymm0, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuludq	%ymm3, %ymm13, %ymm3
	vpmuludq	136(%rsp), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm13, %ymm7, %ymm15
	vmovdqu	%ymm1, 3272(%rsp)
	vpmuludq	%ymm9, %ymm0, %ymm1
	vpaddq	%ymm1, %ymm15, %ymm1
	vpmuludq	200(%rsp), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	%ymm7, %ymm9, %ymm7
	vpmuludq	232(%rsp), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	264(%rsp), %ymm0, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	296(%rsp), %ymm0, %ymm0
	vpaddq	%ymm0, %ymm12, %ymm0
	vpaddq	%ymm13, %ymm13, %ymm12
	vpmuludq	%ymm8, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuludq	%ymm13, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vmovdqu	136(%rsp), %ymm13
	vpmuludq	%ymm13, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	200(%rsp), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vmovdqu	40(%rsp), %ymm12
	vpaddq	%ymm12, %ymm12, %ymm15
	vpmuludq	%ymm12, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuludq	72(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuludq	%ymm13, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpmuludq	200(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuludq	264(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpsllq	$2, %ymm9, %ymm9
	vmovdqu	3240(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm9, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm9, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm3
	vmovdqu	200(%rsp), %ymm9
	vpmuludq	%ymm9, %ymm14, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpaddq	%ymm9, %ymm9, %ymm9
	vpmuludq	%ymm12, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuludq	%ymm8, %ymm9, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	%ymm9, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vmovdqu	72(%rsp), %ymm9
	vpmuludq	%ymm9, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm3
	vmovdqu	232(%rsp), %ymm9
	vpaddq	%ymm9, %ymm9, %ymm14
	vpmuludq	%ymm12, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuludq	%ymm14, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpsllq	$2, %ymm9, %ymm9
	vpmuludq	%ymm9, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm10, %ymm9
	vmovdqu	264(%rsp), %ymm10
	vpmuludq	%ymm10, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm9, %ymm8
	vpaddq	%ymm10, %ymm10, %ymm9
	vpmuludq	%ymm5, %ymm9, %ymm5
	vpaddq	%ymm5, %ymm7, %ymm5
	vpmuludq	%ymm13, %ymm13, %ymm7
	vpaddq	%ymm7, %ymm2, %ymm2
	vmovdqu	296(%rsp), %ymm7
	vpmuludq	.Lp25519_avx2_constant7(%rip), %ymm7, %ymm9
	vpmuludq	%ymm9, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm2, %ymm2
	vmovdqu	3272(%rsp), %ymm7
	vpsrlq	$26, %ymm7, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$25, %ymm1, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vpsrlq	$25, %ymm4, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpsrlq	$26, %ymm8, %ymm10
	vpaddq	%ymm10, %ymm5, %ymm5
	vpsrlq	$26, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpsrlq	$25, %ymm5, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpsrlq	$25, %ymm6, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpsrlq	$26, %ymm2, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm10
	vpand	%ymm10, %ymm1, %ymm1
	vpsrlq	$26, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm11
	vpand	%ymm11, %ymm7, %ymm7
	vpsrlq	$25, %ymm0, %ymm12
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpand	%ymm8, %ymm11, %ymm8
	vpsrlq	$25, %ymm1, %ymm12
	vpaddq	%ymm12, %ymm8, %ymm8
	vpand	%ymm4, %ymm10, %ymm4
	vpsrlq	$26, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpand	%ymm7, %ymm11, %ymm7
	vmovdqu	%ymm7, 8(%rsp)
	vmovdqu	%ymm4, 40(%rsp)
	vpand	%ymm9, %ymm11, %ymm4
	vmovdqu	%ymm4, 72(%rsp)
	vpand	%ymm6, %ymm10, %ymm4
	vmovdqu	%ymm4, 104(%rsp)
	vpand	%ymm3, %ymm11, %ymm3
	vmovdqu	%ymm3, 136(%rsp)
	vpand	%ymm1, %ymm10, %ymm1
	vmovdqu	%ymm1, 168(%rsp)
	vmovdqu	%ymm8, 200(%rsp)
	vpand	%ymm5, %ymm10, %ymm1
	vmovdqu	%ymm1, 232(%rsp)
	vpand	%ymm11, %ymm2, %ymm1
	vmovdqu	%ymm1, 264(%rsp)
	vpand	%ymm10, %ymm0, %ymm0
	vmovdqu	%ymm0, 296(%rsp)
.Lp25519_avx2_inv_x4_step0_end:
	ret
	.p2align	6
.Lp25519_avx2_inv_x4_multiply:
.Lp25519_avx2_inv_x4_step1:
	/* result = x * y */
	vmovdqu	8(%rsp), %ymm0
	vpmuludq	328(%rsp), %ymm0, %ymm1
	vmovdqu	40(%rsp), %ymm2
	vpaddq	%ymm2, %ymm2, %ymm3
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm4
	vpmuludq	616(%rsp), %ymm4, %ymm5
	vpmuludq	%ymm5, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm1, %ymm1
	vpmuludq	392(%rsp), %ymm0, %ymm6
	vpmuludq	360(%rsp), %ymm3, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	456(%rsp), %ymm0, %ymm7
	vpmuludq	424(%rsp), %ymm3, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	520(%rsp), %ymm0, %ymm8
	vpmuludq	488(%rsp), %ymm3, %ymm9
	vpaddq	%ymm9, %ymm8, %ymm8
	vmovdqu	584(%rsp), %ymm9
	vpmuludq	%ymm9, %ymm0, %ymm10
	vpmuludq	552(%rsp), %ymm3, %ymm3
	vpaddq	%ymm3, %ymm10, %ymm3
	vpmuludq	%ymm9, %ymm4, %ymm10
	vmovdqu	72(%rsp), %ymm11
	vpmuludq	%ymm11, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vmovdqu	360(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm0, %ymm13
	vpmuludq	%ymm5, %ymm11, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuludq	328(%rsp), %ymm11, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vmovdqu	424(%rsp), %ymm14
	vpmuludq	%ymm14, %ymm0, %ymm15
	vpmuludq	%ymm12, %ymm11, %ymm9
	vpaddq	%ymm9, %ymm15, %ymm9
	vpmuludq	392(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	488(%rsp), %ymm0, %ymm15
	vpmuludq	%ymm14, %ymm11, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vpmuludq	456(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuludq	552(%rsp), %ymm0, %ymm15
	vmovdqu	%ymm2, 3240(%rsp)
	vpmuludq	488(%rsp), %ymm11, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vpmuludq	520(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	616(%rsp), %ymm0, %ymm0
	vpmuludq	552(%rsp), %ymm11, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vmovdqu	104(%rsp), %ymm11
	vpaddq	%ymm11, %ymm11, %ymm15
	vpmuludq	552(%rsp), %ymm4, %ymm11
	vmovdqu	%ymm0, 3272(%rsp)
	vpmuludq	%ymm11, %ymm15, %ymm0
	vpaddq	%ymm0, %ymm1, %ymm0
	vpmuludq	%ymm5, %ymm15, %ymm1
	vpaddq	%ymm1, %ymm6, %ymm1
	vpmuludq	%ymm12, %ymm15, %ymm6
	vpaddq	%ymm6, %ymm7, %ymm6
	vpmuludq	%ymm14, %ymm15, %ymm7
	vpaddq	%ymm7, %ymm8, %ymm7
	vpmuludq	488(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuludq	520(%rsp), %ymm4, %ymm8
	vpmuludq	136(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	136(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	136(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	136(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	136(%rsp), %ymm15
	vmovdqu	%ymm10, 3304(%rsp)
	vpmuludq	328(%rsp), %ymm15, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpmuludq	%ymm12, %ymm15, %ymm10
	vpaddq	3240(%rsp), %ymm10, %ymm10
	vmovdqu	%ymm10, 3240(%rsp)
	vpmuludq	392(%rsp), %ymm15, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpmuludq	%ymm14, %ymm15, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuludq	456(%rsp), %ymm15, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpmuludq	488(%rsp), %ymm15, %ymm10
	vpaddq	3272(%rsp), %ymm10, %ymm10
	vmovdqu	168(%rsp), %ymm15
	vpaddq	%ymm15, %ymm15, %ymm15
	vmovdqu	%ymm10, 3272(%rsp)
	vpmuludq	488(%rsp), %ymm4, %ymm10
	vmovdqu	%ymm2, 3336(%rsp)
	vpmuludq	%ymm10, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm0, %ymm0
	vpmuludq	%ymm11, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm1, %ymm1
	vpmuludq	%ymm5, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm6, %ymm2
	vpmuludq	%ymm12, %ymm15, %ymm6
	vpaddq	%ymm6, %ymm7, %ymm6
	vpmuludq	%ymm15, %ymm14, %ymm7
	vpaddq	%ymm7, %ymm3, %ymm3
	vpmuludq	456(%rsp), %ymm4, %ymm7
	vpmuludq	200(%rsp), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	200(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	200(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	200(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	200(%rsp), %ymm15
	vmovdqu	%ymm8, 3368(%rsp)
	vpmuludq	3304(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpmuludq	%ymm5, %ymm15, %ymm8
	vpaddq	3240(%rsp), %ymm8, %ymm8
	vmovdqu	%ymm8, 3240(%rsp)
	vpmuludq	328(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuludq	%ymm12, %ymm15, %ymm8
	vpaddq	3336(%rsp), %ymm8, %ymm8
	vmovdqu	%ymm8, 3336(%rsp)
	vpmuludq	392(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuludq	%ymm15, %ymm14, %ymm8
	vpaddq	3272(%rsp), %ymm8, %ymm8
	vmovdqu	232(%rsp), %ymm15
	vpaddq	%ymm15, %ymm15, %ymm15
	vpmuludq	%ymm14, %ymm4, %ymm14
	vmovdqu	%ymm8, 3272(%rsp)
	vpmuludq	%ymm14, %ymm15, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm15, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpmuludq	%ymm11, %ymm15, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpmuludq	%ymm5, %ymm15, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuludq	%ymm15, %ymm12, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpmuludq	392(%rsp), %ymm4, %ymm8
	vpmuludq	264(%rsp), %ymm8, %ymm15
	vpaddq	%ymm15, %ymm0, %ymm0
	vpmuludq	264(%rsp), %ymm14, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	264(%rsp), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	264(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vmovdqu	264(%rsp), %ymm15
	vmovdqu	%ymm8, 3400(%rsp)
	vpmuludq	3368(%rsp), %ymm15, %ymm8
	vpaddq	%ymm8, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm15, %ymm8
	vpaddq	3240(%rsp), %ymm8, %ymm8
	vmovdqu	%ymm7, 3240(%rsp)
	vpmuludq	3304(%rsp), %ymm15, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	%ymm5, %ymm15, %ymm5
	vpaddq	3336(%rsp), %ymm5, %ymm5
	vpmuludq	328(%rsp), %ymm15, %ymm7
	vpaddq	%ymm7, %ymm3, %ymm3
	vpmuludq	%ymm15, %ymm12, %ymm7
	vpaddq	3272(%rsp), %ymm7, %ymm7
	vmovdqu	296(%rsp), %ymm15
	vpaddq	%ymm15, %ymm15, %ymm15
	vpmuludq	%ymm12, %ymm4, %ymm12
	vpmuludq	%ymm12, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuludq	%ymm14, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm15, %ymm10
	vpaddq	%ymm10, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm15, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vmovdqu	40(%rsp), %ymm10
	vmovdqu	328(%rsp), %ymm11
	vpmuludq	%ymm11, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vmovdqu	392(%rsp), %ymm13
	vpmuludq	%ymm13, %ymm10, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vmovdqu	456(%rsp), %ymm14
	vpmuludq	%ymm14, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuludq	520(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	584(%rsp), %ymm10, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	104(%rsp), %ymm10
	vpmuludq	3304(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	%ymm11, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	%ymm13, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuludq	%ymm14, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	520(%rsp), %ymm10, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	168(%rsp), %ymm10
	vpmuludq	3368(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	3304(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	%ymm11, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuludq	%ymm13, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm14, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	232(%rsp), %ymm10
	vmovdqu	3240(%rsp), %ymm14
	vpmuludq	%ymm14, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	3368(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	3304(%rsp), %ymm10, %ymm15
	vpaddq	%ymm15, %ymm8, %ymm8
	vpmuludq	%ymm11, %ymm10, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm13, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vmovdqu	296(%rsp), %ymm10
	vpmuludq	3400(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm12, %ymm12
	vpmuludq	%ymm14, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	3368(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuludq	3304(%rsp), %ymm10, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vmovdqu	616(%rsp), %ymm13
	vpmuludq	.Lp25519_avx2_constant7(%rip), %ymm13, %ymm13
	vpmuludq	%ymm13, %ymm10, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuludq	%ymm11, %ymm10, %ymm10
	vpaddq	%ymm10, %ymm7, %ymm7
	vpsrlq	$26, %ymm0, %ymm10
	vpaddq	%ymm10, %ymm12, %ymm10
	vpsrlq	$25, %ymm8, %ymm11
	vpaddq	%ymm11, %ymm6, %ymm6
	vpsrlq	$25, %ymm10, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vpsrlq	$26, %ymm6, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpsrlq	$26, %ymm1, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vpsrlq	$25, %ymm5, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpsrlq	$25, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vpsrlq	$26, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm11
	vpand	%ymm11, %ymm8, %ymm8
	vpsrlq	$26, %ymm2, %ymm12
	vpaddq	%ymm12, %ymm8, %ymm8
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm12
	vpand	%ymm12, %ymm0, %ymm0
	vpsrlq	$25, %ymm7, %ymm13
	vpmuludq	%ymm4, %ymm13, %ymm4
	vpaddq	%ymm4, %ymm0, %ymm0
	vpand	%ymm6, %ymm12, %ymm4
	vpsrlq	$25, %ymm8, %ymm6
	vpaddq	%ymm6, %ymm4, %ymm4
	vpand	%ymm10, %ymm11, %ymm6
	vpsrlq	$26, %ymm0, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpand	%ymm0, %ymm12, %ymm0
	vmovdqu	%ymm0, 8(%rsp)
	vmovdqu	%ymm6, 40(%rsp)
	vpand	%ymm1, %ymm12, %ymm0
	vmovdqu	%ymm0, 72(%rsp)
	vpand	%ymm9, %ymm11, %ymm0
	vmovdqu	%ymm0, 104(%rsp)
	vpand	%ymm2, %ymm12, %ymm0
	vmovdqu	%ymm0, 136(%rsp)
	vpand	%ymm8, %ymm11, %ymm0
	vmovdqu	%ymm0, 168(%rsp)
	vmovdqu	%ymm4, 200(%rsp)
	vpand	%ymm5, %ymm11, %ymm0
	vmovdqu	%ymm0, 232(%rsp)
	vpand	%ymm12, %ymm3, %ymm0
	vmovdqu	%ymm0, 264(%rsp)
	vpand	%ymm11, %ymm7, %ymm0
	vmovdqu	%ymm0, 296(%rsp)
.Lp25519_avx2_inv_x4_step1_end:
	ret
	.size	p25519_avx2_inv_x4, . - p25519_avx2_inv_x4

/* void p25519_avx2_scalarmult_base(uint8_t *out, const uint8_t *k)
 * out = the function of RFC 7748 on the scalar k and the base point.
 * out in rdi, k in rsi; 1456 bytes of stack.
 */
	.globl	p25519_avx2_scalarmult_base
	.type	p25519_avx2_scalarmult_base, @function
	.p2align 6
p25519_avx2_scalarmult_base:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$1376, %rsp
	/* clamp the scalar */
	movq	%rdi, 400(%rsp)
	movq	0(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 352(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 360(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 368(%rsp)
	movq	24(%rsi), %rax
	orq	.Lp25519_avx2_constant8(%rip), %rax
	movq	%rax, 376(%rsp)
	movq	$0, 384(%rsp)
.Lp25519_avx2_scalarmult_base_step0:
	/* X1 in limbs */
	movl	$1, 32(%rsp)
	movl	$0, 64(%rsp)
	movl	$0, 96(%rsp)
	movl	$0, 128(%rsp)
	movl	$0, 160(%rsp)
	movl	$0, 36(%rsp)
	movl	$0, 68(%rsp)
	movl	$0, 100(%rsp)
	movl	$0, 132(%rsp)
	movl	$0, 164(%rsp)
	movl	$0, 40(%rsp)
	movl	$0, 72(%rsp)
	movl	$0, 104(%rsp)
	movl	$0, 136(%rsp)
	movl	$0, 168(%rsp)
	movl	$0, 44(%rsp)
	movl	$0, 76(%rsp)
	movl	$0, 108(%rsp)
	movl	$0, 140(%rsp)
	movl	$0, 172(%rsp)
	movl	$9, 48(%rsp)
	movl	$0, 80(%rsp)
	movl	$0, 112(%rsp)
	movl	$0, 144(%rsp)
	movl	$0, 176(%rsp)
	movl	$0, 52(%rsp)
	movl	$0, 84(%rsp)
	movl	$0, 116(%rsp)
	movl	$0, 148(%rsp)
	movl	$0, 180(%rsp)
	movl	$1, 56(%rsp)
	movl	$0, 88(%rsp)
	movl	$0, 120(%rsp)
	movl	$0, 152(%rsp)
	movl	$0, 184(%rsp)
	movl	$0, 60(%rsp)
	movl	$0, 92(%rsp)
	movl	$0, 124(%rsp)
	movl	$0, 156(%rsp)
	movl	$0, 188(%rsp)
.Lp25519_avx2_scalarmult_base_step0_end:
	movq	$254, 392(%rsp)
	.p2align	6
.Lp25519_avx2_scalarmult_base_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	392(%rsp), %rax
	shrq	$6, %rax
	movq	352(%rsp,%rax,8), %rax
	movq	392(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	384(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 384(%rsp)
.Lp25519_avx2_scalarmult_base_step1:
	/* exchange the points if swap */
	vpbroadcastq	0(%rsp), %ymm0
	vmovdqu	.Lp25519_avx2_constant9(%rip), %ymm1
	vpsubq	%ymm0, %ymm1, %ymm0
	vpand	.Lp25519_avx2_constant10(%rip), %ymm0, %ymm0
	vpxor	.Lp25519_avx2_constant11(%rip), %ymm0, %ymm0
	vpermd	32(%rsp), %ymm0, %ymm2
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm2, %ymm3
	vmovdqu	.Lp25519_avx2_constant12(%rip), %ymm4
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
	vpermd	160(%rsp), %ymm0, %ymm0
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm6, %ymm7
	vpsignd	%ymm4, %ymm6, %ymm6
	vpaddd	%ymm6, %ymm7, %ymm6
	vpshufd	$0x4e, %ymm0, %ymm7
	vpsignd	%ymm4, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm7, %ymm0
	vpaddd	.Lp25519_avx2_constant13(%rip), %ymm2, %ymm2
	vpermq	$0x14, %ymm2, %ymm4
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuludq	%ymm4, %ymm2, %ymm7
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant14(%rip), %ymm3, %ymm3
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpaddd	%ymm3, %ymm3, %ymm8
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vmovdqu	.Lp25519_avx2_constant15(%rip), %ymm9
	vpaddd	%ymm9, %ymm0, %ymm0
	vpermq	$0x14, %ymm0, %ymm10
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpshufd	$0xb1, %ymm10, %ymm11
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm11, %ymm12
	vpmuludq	%ymm12, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm5, %ymm9, %ymm5
	vpermq	$0x14, %ymm5, %ymm13
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuludq	%ymm13, %ymm2, %ymm14
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm3, %ymm15
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuludq	%ymm15, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpmuludq	%ymm10, %ymm2, %ymm14
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant14(%rip), %ymm6, %ymm6
	vpermq	$0x14, %ymm6, %ymm1
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm3, 800(%rsp)
	vpmuludq	%ymm1, %ymm8, %ymm3
	vpaddq	%ymm3, %ymm14, %ymm3
	vpshufd	$0xb1, %ymm15, %ymm14
	vmovdqu	%ymm0, 832(%rsp)
	vpmuludq	%ymm14, %ymm2, %ymm0
	vmovdqu	%ymm6, 864(%rsp)
	vpshufd	$0xb1, %ymm4, %ymm6
	vmovdqu	%ymm11, 896(%rsp)
	vpmuludq	%ymm6, %ymm8, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpshufd	$0xb1, %ymm1, %ymm11
	vmovdqu	%ymm14, 928(%rsp)
	vpmuludq	%ymm2, %ymm11, %ymm14
	vmovdqu	%ymm0, 960(%rsp)
	vpshufd	$0xb1, %ymm13, %ymm0
	vpmuludq	%ymm8, %ymm0, %ymm8
	vpaddq	%ymm8, %ymm14, %ymm8
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm11, %ymm14
	vmovdqu	%ymm11, 992(%rsp)
	vpmuludq	%ymm14, %ymm5, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpmuludq	%ymm15, %ymm2, %ymm11
	vmovdqu	%ymm14, 1024(%rsp)
	vpmuludq	%ymm12, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	%ymm4, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	%ymm1, %ymm2, %ymm14
	vmovdqu	%ymm4, 1056(%rsp)
	vpmuludq	%ymm15, %ymm5, %ymm4
	vpaddq	%ymm4, %ymm14, %ymm4
	vpmuludq	%ymm13, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	%ymm6, %ymm2, %ymm14
	vmovdqu	%ymm13, 1088(%rsp)
	vpmuludq	%ymm1, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm14, %ymm13
	vpmuludq	%ymm10, %ymm5, %ymm14
	vpaddq	960(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm10, 960(%rsp)
	vpmuludq	%ymm0, %ymm2, %ymm10
	vmovdqu	%ymm13, 1120(%rsp)
	vpmuludq	%ymm6, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuludq	928(%rsp), %ymm5, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuludq	896(%rsp), %ymm2, %ymm13
	vmovdqu	%ymm5, 1152(%rsp)
	vpmuludq	%ymm5, %ymm0, %ymm5
	vpaddq	%ymm5, %ymm13, %ymm5
	vmovdqu	864(%rsp), %ymm13
	vpaddd	%ymm13, %ymm13, %ymm13
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm0, %ymm0
	vmovdqu	%ymm2, 1184(%rsp)
	vpmuludq	%ymm0, %ymm13, %ymm2
	vpaddq	%ymm2, %ymm7, %ymm2
	vpmuludq	%ymm12, %ymm13, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuludq	%ymm15, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm3
	vpmuludq	%ymm1, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpmuludq	%ymm13, %ymm6, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm13
	vpmuludq	928(%rsp), %ymm13, %ymm14
	vpmuludq	832(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	832(%rsp), %ymm0, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vmovdqu	832(%rsp), %ymm13
	vmovdqu	%ymm14, 1216(%rsp)
	vpmuludq	1024(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	%ymm12, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuludq	1056(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	%ymm15, %ymm13, %ymm14
	vpaddq	1120(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm14, 1120(%rsp)
	vpmuludq	1088(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	%ymm1, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuludq	960(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm8, %ymm8
	vpmuludq	%ymm13, %ymm6, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
.Lp25519_avx2_scalarmult_base_step1_1:
	vpshufd	$0xb1, 1184(%rsp), %ymm14
	vpaddd	%ymm14, %ymm14, %ymm13
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm6, %ymm6
	vmovdqu	%ymm14, 1184(%rsp)
	vpmuludq	%ymm6, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuludq	%ymm0, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	%ymm12, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	%ymm15, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	%ymm13, %ymm1, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpshufd	$0xb1, 800(%rsp), %ymm13
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm14
	vpmuludq	960(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm14, 1248(%rsp)
	vpmuludq	%ymm14, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuludq	%ymm6, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	1216(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	%ymm0, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuludq	1024(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm13, %ymm14
	vpaddq	1120(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm14, 1120(%rsp)
	vpmuludq	1056(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	%ymm15, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpmuludq	1088(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm8, %ymm8
	vpmuludq	%ymm13, %ymm1, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpshufd	$0xb1, 1152(%rsp), %ymm13
	vpaddd	%ymm13, %ymm13, %ymm14
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm1, %ymm1
	vmovdqu	%ymm13, 1152(%rsp)
	vpmuludq	%ymm1, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	%ymm6, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuludq	%ymm0, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	%ymm14, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpshufd	$0xb1, 864(%rsp), %ymm13
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm14
	vpmuludq	1088(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm14, 1280(%rsp)
	vpmuludq	%ymm14, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuludq	%ymm1, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	1248(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	%ymm6, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpmuludq	1216(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	%ymm0, %ymm13, %ymm14
	vpaddq	1120(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm14, 1120(%rsp)
	vpmuludq	1024(%rsp), %ymm13, %ymm14
	vpaddq	%ymm14, %ymm9, %ymm9
	vpmuludq	%ymm12, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vpmuludq	1056(%rsp), %ymm13, %ymm12
	vpaddq	%ymm12, %ymm8, %ymm8
	vpmuludq	%ymm13, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpshufd	$0xb1, 832(%rsp), %ymm12
	vpaddd	%ymm12, %ymm12, %ymm13
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm15, %ymm14
	vpmuludq	%ymm14, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuludq	%ymm1, %ymm13, %ymm1
	vpaddq	%ymm1, %ymm7, %ymm1
	vpmuludq	%ymm6, %ymm13, %ymm6
	vpaddq	%ymm6, %ymm3, %ymm3
	vpmuludq	%ymm0, %ymm13, %ymm0
	vpaddq	%ymm0, %ymm9, %ymm0
	vmovdqu	800(%rsp), %ymm6
	vmovdqu	1056(%rsp), %ymm7
	vpmuludq	%ymm7, %ymm6, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vmovdqu	1088(%rsp), %ymm11
	vpmuludq	%ymm11, %ymm6, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vmovdqu	960(%rsp), %ymm13
	vpmuludq	%ymm13, %ymm6, %ymm14
	vpaddq	1120(%rsp), %ymm14, %ymm14
	vpmuludq	928(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	992(%rsp), %ymm6, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu	864(%rsp), %ymm6
	vpmuludq	1024(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	%ymm7, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuludq	%ymm11, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm13, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	928(%rsp), %ymm6, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu	1184(%rsp), %ymm6
	vpmuludq	1216(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	1024(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuludq	%ymm7, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm11, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	%ymm13, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vmovdqu	1152(%rsp), %ymm6
	vmovdqu	1248(%rsp), %ymm13
	vpmuludq	%ymm13, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	1216(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuludq	1024(%rsp), %ymm6, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm7, %ymm6, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	%ymm11, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm5, %ymm5
	vpmuludq	1280(%rsp), %ymm12, %ymm6
	vpaddq	%ymm6, %ymm9, %ymm6
	vpmuludq	%ymm13, %ymm12, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpmuludq	1216(%rsp), %ymm12, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpmuludq	1024(%rsp), %ymm12, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vmovdqu	.Lp25519_avx2_constant7(%rip), %ymm11
	vpmuludq	896(%rsp), %ymm11, %ymm13
	vpmuludq	%ymm13, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm8, %ymm8
	vpmuludq	%ymm7, %ymm12, %ymm7
	vpaddq	%ymm7, %ymm5, %ymm5
	vpsrlq	$26, %ymm2, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpsrlq	$25, %ymm9, %ymm7
	vpaddq	%ymm7, %ymm0, %ymm0
	vpsrlq	$25, %ymm6, %ymm7
	vpaddq	%ymm7, %ymm1, %ymm1
	vpsrlq	$26, %ymm0, %ymm7
	vpaddq	%ymm7, %ymm10, %ymm7
	vpsrlq	$26, %ymm1, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vpsrlq	$25, %ymm7, %ymm10
	vpaddq	%ymm10, %ymm8, %ymm8
	vpsrlq	$25, %ymm4, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpsrlq	$26, %ymm8, %ymm10
	vpaddq	%ymm10, %ymm5, %ymm5
	vpand	.Lp25519_avx2_constant1(%rip), %ymm9, %ymm9
	vpsrlq	$26, %ymm3, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm10
	vpand	%ymm10, %ymm2, %ymm2
	vpsrlq	$25, %ymm5, %ymm12
	vpsllq	$2, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpsllq	$4, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpsubq	%ymm12, %ymm2, %ymm2
	vpand	%ymm0, %ymm10, %ymm0
	vpsrlq	$25, %ymm9, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm12
	vpand	%ymm12, %ymm6, %ymm6
	vpsrlq	$26, %ymm2, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpand	%ymm2, %ymm10, %ymm2
	vpand	%ymm9, %ymm12, %ymm9
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm9, %ymm13
	vpblendd	$0xaa, %ymm13, %ymm2, %ymm13
	vpshufd	$0x4e, %ymm13, %ymm14
	vpsignd	.Lp25519_avx2_constant16(%rip), %ymm13, %ymm13
	vpaddd	%ymm13, %ymm14, %ymm13
	vpshufd	$0xb1, %ymm0, %ymm14
	vpblendd	$0xaa, %ymm14, %ymm6, %ymm14
	vpshufd	$0x4e, %ymm14, %ymm15
	vpsignd	.Lp25519_avx2_constant16(%rip), %ymm14, %ymm14
	vpaddd	%ymm14, %ymm15, %ymm14
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm1, %ymm10, %ymm1
	vpand	%ymm7, %ymm12, %ymm7
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm7, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm1, %ymm15
	vpshufd	$0x4e, %ymm15, %ymm11
	vpsignd	.Lp25519_avx2_constant16(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm11, %ymm11
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm4, %ymm12, %ymm4
	vpand	%ymm8, %ymm10, %ymm8
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm8, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm4, %ymm15
	vmovdqu	%ymm8, 800(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm8
	vpsignd	.Lp25519_avx2_constant16(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm8, %ymm8
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm3, %ymm10, %ymm3
	vpand	%ymm5, %ymm12, %ymm5
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm5, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm3, %ymm15
	vpshufd	$0x4e, %ymm15, %ymm10
	vpsignd	.Lp25519_avx2_constant16(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm10, %ymm10
	vpaddd	.Lp25519_avx2_constant13(%rip), %ymm13, %ymm13
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 9) */
	vpmuludq	.Lp25519_avx2_constant17(%rip), %ymm13, %ymm15
.Lp25519_avx2_scalarmult_base_step1_2:
	vpblendd	$0xf0, .Lp25519_avx2_constant9(%rip), %ymm2, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant14(%rip), %ymm14, %ymm14
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 9) */
	vpmuludq	.Lp25519_avx2_constant17(%rip), %ymm14, %ymm15
	vpblendd	$0xf0, .Lp25519_avx2_constant9(%rip), %ymm6, %ymm6
	vpaddq	%ymm6, %ymm15, %ymm6
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant15(%rip), %ymm11, %ymm11
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 9) */
	vpmuludq	.Lp25519_avx2_constant17(%rip), %ymm11, %ymm15
	vpblendd	$0xf0, .Lp25519_avx2_constant9(%rip), %ymm1, %ymm1
	vpaddq	%ymm1, %ymm15, %ymm1
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant14(%rip), %ymm8, %ymm8
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 9) */
	vpmuludq	.Lp25519_avx2_constant17(%rip), %ymm8, %ymm15
	vpblendd	$0xf0, .Lp25519_avx2_constant9(%rip), %ymm4, %ymm4
	vpaddq	%ymm4, %ymm15, %ymm4
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant15(%rip), %ymm10, %ymm10
	/* (aa, h, f, X1g) = small multiples (0, 121666, 1, 9) */
	vpmuludq	.Lp25519_avx2_constant17(%rip), %ymm10, %ymm15
	vpblendd	$0xf0, .Lp25519_avx2_constant9(%rip), %ymm3, %ymm3
	vpaddq	%ymm3, %ymm15, %ymm3
	vpshufd	$0xb1, %ymm13, %ymm15
	vmovdqu	%ymm15, 832(%rsp)
	vpmuludq	.Lp25519_avx2_constant17(%rip), %ymm15, %ymm15
	vpblendd	$0xf0, .Lp25519_avx2_constant9(%rip), %ymm9, %ymm9
	vpaddq	%ymm9, %ymm15, %ymm9
	vpshufd	$0xb1, %ymm14, %ymm15
	vmovdqu	%ymm15, 864(%rsp)
	vpmuludq	.Lp25519_avx2_constant17(%rip), %ymm15, %ymm15
	vpblendd	$0xf0, .Lp25519_avx2_constant9(%rip), %ymm0, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	vpshufd	$0xb1, %ymm11, %ymm15
	vmovdqu	%ymm15, 896(%rsp)
	vpmuludq	.Lp25519_avx2_constant17(%rip), %ymm15, %ymm15
	vpblendd	$0xf0, .Lp25519_avx2_constant9(%rip), %ymm7, %ymm7
	vpaddq	%ymm7, %ymm15, %ymm7
	vpshufd	$0xb1, %ymm8, %ymm15
	vmovdqu	%ymm15, 928(%rsp)
	vpmuludq	.Lp25519_avx2_constant17(%rip), %ymm15, %ymm15
	vmovdqu	%ymm8, 960(%rsp)
	vmovdqu	800(%rsp), %ymm8
	vpblendd	$0xf0, .Lp25519_avx2_constant9(%rip), %ymm8, %ymm8
	vpaddq	%ymm8, %ymm15, %ymm8
	vpshufd	$0xb1, %ymm10, %ymm15
	vmovdqu	%ymm10, 800(%rsp)
	vpmuludq	.Lp25519_avx2_constant17(%rip), %ymm15, %ymm10
	vpblendd	$0xf0, .Lp25519_avx2_constant9(%rip), %ymm5, %ymm5
	vpaddq	%ymm5, %ymm10, %ymm5
	vpand	%ymm12, %ymm6, %ymm10
	vmovdqu	%ymm14, 992(%rsp)
	vpsrlq	$26, %ymm2, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vpand	.Lp25519_avx2_constant2(%rip), %ymm1, %ymm14
	vpsrlq	$25, %ymm6, %ymm6
	vpaddq	%ymm6, %ymm14, %ymm6
	vpand	%ymm12, %ymm4, %ymm14
	vpsrlq	$26, %ymm1, %ymm1
	vpaddq	%ymm1, %ymm14, %ymm1
	vpand	.Lp25519_avx2_constant2(%rip), %ymm3, %ymm14
	vpsrlq	$25, %ymm4, %ymm4
	vpaddq	%ymm4, %ymm14, %ymm4
	vpand	%ymm12, %ymm9, %ymm14
	vpsrlq	$26, %ymm3, %ymm3
	vpaddq	%ymm3, %ymm14, %ymm3
	vpand	.Lp25519_avx2_constant2(%rip), %ymm0, %ymm14
	vpsrlq	$25, %ymm9, %ymm9
	vpaddq	%ymm9, %ymm14, %ymm9
	vpand	%ymm12, %ymm7, %ymm14
	vpsrlq	$26, %ymm0, %ymm0
	vpaddq	%ymm0, %ymm14, %ymm0
	vpand	.Lp25519_avx2_constant2(%rip), %ymm8, %ymm14
	vpsrlq	$25, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm14, %ymm7
	vpand	%ymm12, %ymm5, %ymm14
	vpsrlq	$26, %ymm8, %ymm8
	vpaddq	%ymm8, %ymm14, %ymm8
	vpand	.Lp25519_avx2_constant2(%rip), %ymm2, %ymm2
	vpsrlq	$25, %ymm5, %ymm5
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm5, %ymm5
	vpaddq	%ymm5, %ymm2, %ymm2
	vpsrlq	$26, %ymm2, %ymm5
	vpaddq	%ymm5, %ymm10, %ymm5
	vpand	.Lp25519_avx2_constant2(%rip), %ymm2, %ymm2
	/* (X2, Z2, X3, Z3) = (aa, h, f, X1g) * (bb, e, f, g) */
	vpmuludq	%ymm13, %ymm2, %ymm10
	vpaddq	%ymm5, %ymm5, %ymm14
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm15, %ymm12
	vmovdqu	%ymm5, 1024(%rsp)
	vpmuludq	%ymm12, %ymm14, %ymm5
	vpaddq	%ymm5, %ymm10, %ymm5
	vpmuludq	%ymm11, %ymm2, %ymm10
	vmovdqu	%ymm8, 1056(%rsp)
	vpmuludq	992(%rsp), %ymm14, %ymm8
	vpaddq	%ymm8, %ymm10, %ymm8
	vpmuludq	800(%rsp), %ymm2, %ymm10
	vmovdqu	%ymm7, 1088(%rsp)
	vpmuludq	960(%rsp), %ymm14, %ymm7
	vpaddq	%ymm7, %ymm10, %ymm7
	vpmuludq	864(%rsp), %ymm2, %ymm10
	vmovdqu	%ymm0, 1120(%rsp)
	vpmuludq	832(%rsp), %ymm14, %ymm0
	vpaddq	%ymm0, %ymm10, %ymm0
	vpmuludq	928(%rsp), %ymm2, %ymm10
	vpmuludq	896(%rsp), %ymm14, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm14
	vmovdqu	%ymm9, 1152(%rsp)
	vpmuludq	928(%rsp), %ymm14, %ymm9
	vmovdqu	%ymm3, 1184(%rsp)
	vpmuludq	%ymm9, %ymm6, %ymm3
	vpaddq	%ymm3, %ymm5, %ymm3
	vpmuludq	992(%rsp), %ymm2, %ymm5
	vpmuludq	%ymm12, %ymm6, %ymm14
	vpaddq	%ymm14, %ymm5, %ymm5
	vpmuludq	%ymm13, %ymm6, %ymm14
	vpaddq	%ymm14, %ymm8, %ymm8
	vpmuludq	960(%rsp), %ymm2, %ymm14
	vmovdqu	%ymm13, 1216(%rsp)
	vpmuludq	992(%rsp), %ymm6, %ymm13
	vpaddq	%ymm13, %ymm14, %ymm13
	vpmuludq	%ymm11, %ymm6, %ymm14
	vpaddq	%ymm14, %ymm7, %ymm7
	vpmuludq	832(%rsp), %ymm2, %ymm14
	vmovdqu	%ymm11, 1248(%rsp)
	vpmuludq	960(%rsp), %ymm6, %ymm11
	vpaddq	%ymm11, %ymm14, %ymm11
	vpmuludq	800(%rsp), %ymm6, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	896(%rsp), %ymm2, %ymm14
	vmovdqu	%ymm11, 1280(%rsp)
	vpmuludq	832(%rsp), %ymm6, %ymm11
	vpaddq	%ymm11, %ymm14, %ymm11
	vpmuludq	864(%rsp), %ymm6, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
.Lp25519_avx2_scalarmult_base_step1_3:
	vpmuludq	%ymm2, %ymm15, %ymm2
	vpmuludq	896(%rsp), %ymm6, %ymm6
	vpaddq	%ymm6, %ymm2, %ymm2
	vpaddq	%ymm1, %ymm1, %ymm6
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm14
	vmovdqu	%ymm15, 1312(%rsp)
	vpmuludq	896(%rsp), %ymm14, %ymm15
	vmovdqu	%ymm1, 896(%rsp)
	vpmuludq	%ymm15, %ymm6, %ymm1
	vpaddq	%ymm1, %ymm3, %ymm1
	vpmuludq	%ymm12, %ymm6, %ymm3
	vpaddq	%ymm3, %ymm8, %ymm3
	vpmuludq	992(%rsp), %ymm6, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpmuludq	960(%rsp), %ymm6, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpmuludq	832(%rsp), %ymm6, %ymm6
	vpaddq	%ymm6, %ymm10, %ymm6
	vpmuludq	864(%rsp), %ymm14, %ymm8
	vpmuludq	%ymm8, %ymm4, %ymm10
	vpaddq	%ymm10, %ymm1, %ymm1
	vpmuludq	%ymm15, %ymm4, %ymm10
	vpaddq	%ymm10, %ymm5, %ymm5
	vpmuludq	%ymm9, %ymm4, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm4, %ymm10
	vpaddq	%ymm10, %ymm13, %ymm10
	vpmuludq	1216(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuludq	992(%rsp), %ymm4, %ymm13
	vpaddq	1280(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm13, 1280(%rsp)
	vpmuludq	1248(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuludq	960(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	800(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuludq	832(%rsp), %ymm4, %ymm4
	vpaddq	%ymm4, %ymm2, %ymm2
	vmovdqu	1184(%rsp), %ymm4
	vpaddq	%ymm4, %ymm4, %ymm13
	vpmuludq	832(%rsp), %ymm14, %ymm4
	vmovdqu	%ymm2, 832(%rsp)
	vpmuludq	%ymm4, %ymm13, %ymm2
	vpaddq	%ymm2, %ymm1, %ymm1
	vpmuludq	%ymm15, %ymm13, %ymm2
	vpaddq	%ymm2, %ymm3, %ymm2
	vpmuludq	%ymm12, %ymm13, %ymm3
	vpaddq	%ymm3, %ymm7, %ymm3
	vpmuludq	992(%rsp), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm0, %ymm0
	vpmuludq	960(%rsp), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vpmuludq	800(%rsp), %ymm14, %ymm7
	vpmuludq	1152(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpmuludq	1152(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuludq	1152(%rsp), %ymm8, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	1152(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuludq	1152(%rsp), %ymm9, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuludq	1152(%rsp), %ymm12, %ymm13
	vpaddq	1280(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm9, 1280(%rsp)
	vmovdqu	1152(%rsp), %ymm9
	vmovdqu	%ymm13, 1344(%rsp)
	vpmuludq	1216(%rsp), %ymm9, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuludq	992(%rsp), %ymm9, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	1248(%rsp), %ymm9, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuludq	960(%rsp), %ymm9, %ymm9
	vpaddq	832(%rsp), %ymm9, %ymm9
	vmovdqu	1120(%rsp), %ymm13
	vpaddq	%ymm13, %ymm13, %ymm13
	vmovdqu	%ymm9, 832(%rsp)
	vpmuludq	960(%rsp), %ymm14, %ymm9
	vmovdqu	%ymm11, 960(%rsp)
	vpmuludq	%ymm9, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vpmuludq	%ymm4, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vpmuludq	%ymm15, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	992(%rsp), %ymm13, %ymm11
	vpaddq	%ymm11, %ymm6, %ymm6
	vpmuludq	1248(%rsp), %ymm14, %ymm11
	vpmuludq	1088(%rsp), %ymm11, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpmuludq	1088(%rsp), %ymm9, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpmuludq	1088(%rsp), %ymm7, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	1088(%rsp), %ymm4, %ymm13
	vpaddq	%ymm13, %ymm10, %ymm10
	vpmuludq	1088(%rsp), %ymm8, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuludq	1088(%rsp), %ymm15, %ymm13
	vpaddq	1344(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm11, 1152(%rsp)
	vmovdqu	1088(%rsp), %ymm11
	vmovdqu	%ymm7, 1344(%rsp)
	vpmuludq	1280(%rsp), %ymm11, %ymm7
	vpaddq	%ymm7, %ymm0, %ymm0
	vpmuludq	%ymm12, %ymm11, %ymm7
	vpaddq	960(%rsp), %ymm7, %ymm7
	vpmuludq	1216(%rsp), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuludq	992(%rsp), %ymm11, %ymm11
	vpaddq	832(%rsp), %ymm11, %ymm11
	vmovdqu	1056(%rsp), %ymm12
	vpaddq	%ymm12, %ymm12, %ymm12
	vpmuludq	992(%rsp), %ymm14, %ymm14
	vpmuludq	%ymm14, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuludq	%ymm9, %ymm12, %ymm9
	vpaddq	%ymm9, %ymm2, %ymm2
	vpmuludq	%ymm4, %ymm12, %ymm4
	vpaddq	%ymm4, %ymm3, %ymm3
	vpmuludq	%ymm15, %ymm12, %ymm4
	vpaddq	%ymm4, %ymm0, %ymm0
	vmovdqu	1024(%rsp), %ymm4
	vmovdqu	1216(%rsp), %ymm9
	vpmuludq	%ymm9, %ymm4, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vmovdqu	1248(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm4, %ymm14
	vpaddq	%ymm14, %ymm10, %ymm10
	vmovdqu	800(%rsp), %ymm14
	vpmuludq	%ymm14, %ymm4, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	864(%rsp), %ymm4, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	928(%rsp), %ymm4, %ymm4
	vpaddq	%ymm4, %ymm11, %ymm4
	vmovdqu	896(%rsp), %ymm11
	vpmuludq	1280(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm9, %ymm11, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	%ymm12, %ymm11, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm14, %ymm11, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	864(%rsp), %ymm11, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vmovdqu	1184(%rsp), %ymm11
	vpmuludq	%ymm11, %ymm8, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	1280(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	%ymm9, %ymm11, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm12, %ymm11, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	%ymm14, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vmovdqu	1120(%rsp), %ymm11
	vmovdqu	1344(%rsp), %ymm14
	vpmuludq	%ymm14, %ymm11, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm8, %ymm11, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	1280(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm9, %ymm11, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	%ymm12, %ymm11, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vmovdqu	1056(%rsp), %ymm11
	vpmuludq	1152(%rsp), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpmuludq	%ymm14, %ymm11, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vpmuludq	%ymm8, %ymm11, %ymm8
	vpaddq	%ymm8, %ymm13, %ymm8
	vpmuludq	1280(%rsp), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vmovdqu	1312(%rsp), %ymm12
	vpmuludq	.Lp25519_avx2_constant7(%rip), %ymm12, %ymm12
	vpmuludq	%ymm12, %ymm11, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuludq	%ymm9, %ymm11, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpsrlq	$26, %ymm1, %ymm9
	vpaddq	%ymm9, %ymm5, %ymm5
	vpsrlq	$25, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpsrlq	$25, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm2, %ymm2
	vpsrlq	$26, %ymm0, %ymm9
	vpaddq	%ymm9, %ymm7, %ymm7
	vpsrlq	$26, %ymm2, %ymm9
	vpaddq	%ymm9, %ymm10, %ymm9
	vpsrlq	$25, %ymm7, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpsrlq	$25, %ymm9, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpsrlq	$26, %ymm6, %ymm10
	vpaddq	%ymm10, %ymm4, %ymm4
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm10
	vpand	%ymm10, %ymm8, %ymm8
	vpsrlq	$26, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm8, %ymm8
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm11
	vpand	%ymm11, %ymm1, %ymm1
	vpsrlq	$25, %ymm4, %ymm12
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpand	%ymm0, %ymm11, %ymm0
	vpsrlq	$25, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpand	%ymm5, %ymm10, %ymm5
	vpsrlq	$26, %ymm1, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	vpand	%ymm8, %ymm10, %ymm8
	vpshufd	$0xb1, %ymm8, %ymm8
	vpand	%ymm1, %ymm11, %ymm1
	vpblendd	$0xaa, %ymm8, %ymm1, %ymm1
	vpshufd	$0xb1, %ymm0, %ymm0
	vpblendd	$0xaa, %ymm0, %ymm5, %ymm0
	vpand	%ymm7, %ymm10, %ymm5
	vpshufd	$0xb1, %ymm5, %ymm5
	vpand	%ymm2, %ymm11, %ymm2
	vpblendd	$0xaa, %ymm5, %ymm2, %ymm2
	vpand	%ymm6, %ymm11, %ymm5
	vpshufd	$0xb1, %ymm5, %ymm5
	vpand	%ymm9, %ymm10, %ymm6
	vpblendd	$0xaa, %ymm5, %ymm6, %ymm5
	vpand	%ymm10, %ymm4, %ymm4
	vpshufd	$0xb1, %ymm4, %ymm4
	vpand	%ymm11, %ymm3, %ymm3
	vpblendd	$0xaa, %ymm4, %ymm3, %ymm3
	vmovdqu	%ymm1, 32(%rsp)
	vmovdqu	%ymm0, 64(%rsp)
	vmovdqu	%ymm2, 96(%rsp)
	vmovdqu	%ymm5, 128(%rsp)
	vmovdqu	%ymm3, 160(%rsp)
.Lp25519_avx2_scalarmult_base_step1_end:
	subq	$1, 392(%rsp)
	jnc	.Lp25519_avx2_scalarmult_base_loop1
.Lp25519_avx2_scalarmult_base_step2:
	/* x = Z2 */
	movl	32(%rsp), %eax
	movl	64(%rsp), %ecx
	movl	96(%rsp), %r8d
	movl	128(%rsp), %r9d
	movl	160(%rsp), %r10d
	movl	36(%rsp), %r11d
	movl	68(%rsp), %esi
	movl	100(%rsp), %edi
	movl	132(%rsp), %edx
	movl	164(%rsp), %ebx
	movq	%r8, %r12
	shlq	$51, %r12
	addq	%r12, %rax
	shrq	$13, %r8
	movq	%r10, %r12
	shlq	$38, %r12
	addq	%r12, %r8
	shrq	$26, %r10
	shlq	$25, %rsi
	addq	%rsi, %r10
	shlq	$12, %rdx
	shlq	$26, %rcx
	shlq	$13, %r9
	movq	%rdi, %rsi
	shlq	$51, %rsi
	addq	%rsi, %r11
	shrq	$13, %rdi
	shlq	$38, %rbx
	addq	%rbx, %rdi
	addq	%rcx, %rax
	adcq	%r9, %r8
	adcq	%r11, %r10
	adcq	%rdi, %rdx
	/* X2 in limbs */
	movl	40(%rsp), %ecx
	movl	72(%rsp), %r9d
	movl	104(%rsp), %r11d
	movl	136(%rsp), %esi
	movl	168(%rsp), %edi
	movl	44(%rsp), %ebx
	movl	76(%rsp), %r12d
	movl	108(%rsp), %r13d
	movl	140(%rsp), %r14d
	movl	172(%rsp), %r15d
	movq	%r13, 800(%rsp)
	movq	%r11, %r13
	shlq	$51, %r13
	addq	%r13, %rcx
	shrq	$13, %r11
	movq	%rdi, %r13
	shlq	$38, %r13
	addq	%r13, %r11
	shrq	$26, %rdi
	shlq	$25, %r12
	addq	%r12, %rdi
	shlq	$12, %r14
	shlq	$26, %r9
	shlq	$13, %rsi
	movq	800(%rsp), %r12
	shlq	$51, %r12
	addq	%r12, %rbx
	movq	800(%rsp), %r12
	shrq	$13, %r12
	shlq	$38, %r15
	addq	%r15, %r12
	addq	%r9, %rcx
	adcq	%rsi, %r11
	adcq	%rbx, %rdi
	adcq	%r12, %r14
	/* Z2 in limbs */
	movq	%rax, 512(%rsp)
	movq	%r8, 520(%rsp)
	movq	%r10, 528(%rsp)
	movq	%rdx, 536(%rsp)
	movq	%rcx, 416(%rsp)
	movq	%r11, 424(%rsp)
	movq	%rdi, 432(%rsp)
	movq	%r14, 440(%rsp)
.Lp25519_avx2_scalarmult_base_step2_end:
	/* keep x^1 */
	movq	416(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp25519_avx2_scalarmult_base_square
	/* times x^1 */
	movq	544(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	/* keep x^3 */
	movq	416(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 592(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 600(%rsp)
	call	.Lp25519_avx2_scalarmult_base_square
	call	.Lp25519_avx2_scalarmult_base_square
	/* times x^3 */
	movq	576(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	call	.Lp25519_avx2_scalarmult_base_square
	/* times x^1 */
	movq	544(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	/* keep x^31 */
	movq	416(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	$4, 480(%rsp)
.Lp25519_avx2_scalarmult_base_loop2:
	call	.Lp25519_avx2_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_base_loop2
	/* times x^31 */
	movq	608(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	/* keep x^(2^10 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 640(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 648(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 656(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 664(%rsp)
	movq	$4, 480(%rsp)
.Lp25519_avx2_scalarmult_base_loop3:
	call	.Lp25519_avx2_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_base_loop3
	/* times x^31 */
	movq	608(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	/* keep x^(2^15 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 672(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	$14, 480(%rsp)
.Lp25519_avx2_scalarmult_base_loop4:
	call	.Lp25519_avx2_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_base_loop4
	/* times x^(2^15 - 1) */
	movq	672(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	/* keep x^(2^30 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	$29, 480(%rsp)
.Lp25519_avx2_scalarmult_base_loop5:
	call	.Lp25519_avx2_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_base_loop5
	/* times x^(2^30 - 1) */
	movq	704(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	/* keep x^(2^60 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 736(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 744(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 752(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 760(%rsp)
	movq	$59, 480(%rsp)
.Lp25519_avx2_scalarmult_base_loop6:
	call	.Lp25519_avx2_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_base_loop6
	/* times x^(2^60 - 1) */
	movq	736(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	744(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	752(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	/* keep x^(2^120 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 768(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 776(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 784(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 792(%rsp)
	movq	$119, 480(%rsp)
.Lp25519_avx2_scalarmult_base_loop7:
	call	.Lp25519_avx2_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_base_loop7
	/* times x^(2^120 - 1) */
	movq	768(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	776(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	movq	$9, 480(%rsp)
.Lp25519_avx2_scalarmult_base_loop8:
	call	.Lp25519_avx2_scalarmult_base_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_base_loop8
	/* times x^(2^10 - 1) */
	movq	640(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	call	.Lp25519_avx2_scalarmult_base_square
	call	.Lp25519_avx2_scalarmult_base_square
	/* times x^1 */
	movq	544(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	call	.Lp25519_avx2_scalarmult_base_square
	call	.Lp25519_avx2_scalarmult_base_square
	call	.Lp25519_avx2_scalarmult_base_square
	/* times x^3 */
	movq	576(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
	/* times X2 */
	movq	512(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_base_multiply
.Lp25519_avx2_scalarmult_base_step5:
	/* out = the least residue of X2 / Z2 */
	movq	440(%rsp), %rax
	shrq	$63, %rax
	movq	440(%rsp), %rcx
	andq	.Lp25519_avx2_constant0(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	416(%rsp), %rax
	movq	424(%rsp), %r8
	adcq	$0, %r8
	movq	432(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	.Lp25519_avx2_constant0(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	400(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
.Lp25519_avx2_scalarmult_base_step5_end:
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
.Lp25519_avx2_scalarmult_base_square:
.Lp25519_avx2_scalarmult_base_step3:
	/* result = x^2 */
	movq	424(%rsp), %rdx
	mulxq	440(%rsp), %rax, %rcx
	mulxq	432(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	448(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	432(%rsp), %rdx
	mulxq	448(%rsp), %rcx, %r11
	mulxq	440(%rsp), %rsi, %rdi
	addq	%rdi, %rcx
	adcq	$0, %r11
	addq	%rsi, %r9
	adcq	%rcx, %r10
	adcq	$0, %r11
	movq	440(%rsp), %rdx
	mulxq	448(%rsp), %rcx, %rsi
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
	movq	424(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	addq	%rbx, %r8
	movq	432(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rax
	adcq	%r12, %r9
	movq	440(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %r10
	adcq	%r12, %r11
	movq	448(%rsp), %rdx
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
	andq	.Lp25519_avx2_constant0(%rip), %r9
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rdi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rdi, 424(%rsp)
	movq	%r8, 432(%rsp)
	movq	%rax, 440(%rsp)
	movq	%r9, 448(%rsp)
.Lp25519_avx2_scalarmult_base_step3_end:
	ret
	.p2align	6
.Lp25519_avx2_scalarmult_base_multiply:
.Lp25519_avx2_scalarmult_base_step4:
	/* result = x * y */
	movq	424(%rsp), %rdx
	mulxq	464(%rsp), %rax, %rcx
	mulxq	456(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	472(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	480(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	432(%rsp), %rdx
	mulxq	464(%rsp), %r10, %rsi
	mulxq	456(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	472(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	480(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	440(%rsp), %rdx
	mulxq	464(%rsp), %r10, %rsi
	mulxq	456(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	472(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	480(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	448(%rsp), %rdx
	mulxq	464(%rsp), %r10, %rsi
	mulxq	456(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	472(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	480(%rsp), %rsi, %r15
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
	andq	.Lp25519_avx2_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 424(%rsp)
	movq	%rax, 432(%rsp)
	movq	%r9, 440(%rsp)
	movq	%rcx, 448(%rsp)
.Lp25519_avx2_scalarmult_base_step4_end:
	ret
	.size	p25519_avx2_scalarmult_base, . - p25519_avx2_scalarmult_base

/* void p25519_avx2_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
 * out = the function of RFC 7748 on the scalar k and the coordinate u.
 * out in rdi, k in rsi, u in rdx; 1520 bytes of stack.
 */
	.globl	p25519_avx2_scalarmult
	.type	p25519_avx2_scalarmult, @function
	.p2align 6
p25519_avx2_scalarmult:
	pushq	%rbx
	pushq	%r12
	pushq	%r13
	pushq	%r14
	pushq	%r15
	pushq	%rbp
	movq	%rsp, %rbp
	andq	$-32, %rsp
	subq	$1440, %rsp
	/* clamp the scalar */
	movq	%rdi, 400(%rsp)
	movq	%rdx, 408(%rsp)
	movq	0(%rsi), %rax
	andq	$-8, %rax
	movq	%rax, 352(%rsp)
	movq	8(%rsi), %rax
	movq	%rax, 360(%rsp)
	movq	16(%rsi), %rax
	movq	%rax, 368(%rsp)
	movq	24(%rsi), %rax
	orq	.Lp25519_avx2_constant8(%rip), %rax
	movq	%rax, 376(%rsp)
	movq	$0, 384(%rsp)
.Lp25519_avx2_scalarmult_step0:
	/* X1 in limbs */
	movq	408(%rsp), %rcx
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
	movl	$1, 32(%rsp)
	movl	$0, 64(%rsp)
	movl	$0, 96(%rsp)
	movl	$0, 128(%rsp)
	movl	$0, 160(%rsp)
	movl	$0, 36(%rsp)
	movl	$0, 68(%rsp)
	movl	$0, 100(%rsp)
	movl	$0, 132(%rsp)
	movl	$0, 164(%rsp)
	movl	$0, 40(%rsp)
	movl	$0, 72(%rsp)
	movl	$0, 104(%rsp)
	movl	$0, 136(%rsp)
	movl	$0, 168(%rsp)
	movl	$0, 44(%rsp)
	movl	$0, 76(%rsp)
	movl	$0, 108(%rsp)
	movl	$0, 140(%rsp)
	movl	$0, 172(%rsp)
	movl	%eax, 48(%rsp)
	movl	%r8d, 80(%rsp)
	movl	%r9d, 112(%rsp)
	movl	%r11d, 144(%rsp)
	movl	%r10d, 176(%rsp)
	movl	%esi, 52(%rsp)
	movl	%edi, 84(%rsp)
	movl	%edx, 116(%rsp)
	movl	%r12d, 148(%rsp)
	movl	%ebx, 180(%rsp)
	movl	$1, 56(%rsp)
	movl	$0, 88(%rsp)
	movl	$0, 120(%rsp)
	movl	$0, 152(%rsp)
	movl	$0, 184(%rsp)
	movl	$0, 60(%rsp)
	movl	$0, 92(%rsp)
	movl	$0, 124(%rsp)
	movl	$0, 156(%rsp)
	movl	$0, 188(%rsp)
	movl	$1, 208(%rsp)
	movl	$0, 240(%rsp)
	movl	$0, 272(%rsp)
	movl	$0, 304(%rsp)
	movl	$0, 336(%rsp)
	movl	$0, 212(%rsp)
	movl	$0, 244(%rsp)
	movl	$0, 276(%rsp)
	movl	$0, 308(%rsp)
	movl	$0, 340(%rsp)
	movl	%eax, 216(%rsp)
	movl	%r8d, 248(%rsp)
	movl	%r9d, 280(%rsp)
	movl	%r11d, 312(%rsp)
	movl	%r10d, 344(%rsp)
	movl	%esi, 220(%rsp)
	movl	%edi, 252(%rsp)
	movl	%edx, 284(%rsp)
	movl	%r12d, 316(%rsp)
	movl	%ebx, 348(%rsp)
.Lp25519_avx2_scalarmult_step0_end:
	movq	$254, 392(%rsp)
	.p2align	6
.Lp25519_avx2_scalarmult_loop1:
	/* swap = this bit of the scalar xor the one before */
	movq	392(%rsp), %rax
	shrq	$6, %rax
	movq	352(%rsp,%rax,8), %rax
	movq	392(%rsp), %rcx
	btq	%rcx, %rax
	movl	$0x0, %eax
	adcq	$0, %rax
	movq	384(%rsp), %rcx
	xorq	%rax, %rcx
	movq	%rcx, 0(%rsp)
	movq	%rax, 384(%rsp)
.Lp25519_avx2_scalarmult_step1:
	/* exchange the points if swap */
	vpbroadcastq	0(%rsp), %ymm0
	vmovdqu	.Lp25519_avx2_constant9(%rip), %ymm1
	vpsubq	%ymm0, %ymm1, %ymm0
	vpand	.Lp25519_avx2_constant10(%rip), %ymm0, %ymm0
	vpxor	.Lp25519_avx2_constant11(%rip), %ymm0, %ymm0
	vpermd	32(%rsp), %ymm0, %ymm1
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm1, %ymm2
	vmovdqu	.Lp25519_avx2_constant12(%rip), %ymm3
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
	vpermd	160(%rsp), %ymm0, %ymm0
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpshufd	$0x4e, %ymm5, %ymm6
	vpsignd	%ymm3, %ymm5, %ymm5
	vpaddd	%ymm5, %ymm6, %ymm5
	vpshufd	$0x4e, %ymm0, %ymm6
	vpsignd	%ymm3, %ymm0, %ymm0
	vpaddd	%ymm0, %ymm6, %ymm0
	vpaddd	.Lp25519_avx2_constant13(%rip), %ymm1, %ymm1
	vpermq	$0x14, %ymm1, %ymm3
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuludq	%ymm3, %ymm1, %ymm6
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant14(%rip), %ymm2, %ymm2
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpaddd	%ymm2, %ymm2, %ymm7
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vmovdqu	.Lp25519_avx2_constant15(%rip), %ymm8
	vpaddd	%ymm8, %ymm0, %ymm0
	vpermq	$0x14, %ymm0, %ymm9
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpshufd	$0xb1, %ymm9, %ymm10
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm10, %ymm11
	vpmuludq	%ymm11, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	%ymm4, %ymm8, %ymm4
	vpermq	$0x14, %ymm4, %ymm12
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuludq	%ymm12, %ymm1, %ymm13
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpermq	$0x14, %ymm2, %ymm14
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpmuludq	%ymm14, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm9, %ymm1, %ymm15
	/* (a, b, c, d) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant14(%rip), %ymm5, %ymm5
	vpermq	$0x14, %ymm5, %ymm8
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vmovdqu	%ymm2, 800(%rsp)
	vpmuludq	%ymm8, %ymm7, %ymm2
	vpaddq	%ymm2, %ymm15, %ymm2
	vpshufd	$0xb1, %ymm14, %ymm15
	vmovdqu	%ymm0, 832(%rsp)
	vpmuludq	%ymm15, %ymm1, %ymm0
	vmovdqu	%ymm5, 864(%rsp)
	vpshufd	$0xb1, %ymm3, %ymm5
	vmovdqu	%ymm10, 896(%rsp)
	vpmuludq	%ymm5, %ymm7, %ymm10
	vpaddq	%ymm10, %ymm0, %ymm0
	vpshufd	$0xb1, %ymm8, %ymm10
	vmovdqu	%ymm15, 928(%rsp)
	vpmuludq	%ymm1, %ymm10, %ymm15
	vmovdqu	%ymm0, 960(%rsp)
	vpshufd	$0xb1, %ymm12, %ymm0
	vpmuludq	%ymm7, %ymm0, %ymm7
	vpaddq	%ymm7, %ymm15, %ymm7
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm10, %ymm15
	vmovdqu	%ymm10, 992(%rsp)
	vpmuludq	%ymm15, %ymm4, %ymm10
	vpaddq	%ymm10, %ymm6, %ymm6
	vpmuludq	%ymm14, %ymm1, %ymm10
	vmovdqu	%ymm15, 1024(%rsp)
	vpmuludq	%ymm11, %ymm4, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	%ymm3, %ymm4, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm8, %ymm1, %ymm15
	vmovdqu	%ymm3, 1056(%rsp)
	vpmuludq	%ymm14, %ymm4, %ymm3
	vpaddq	%ymm3, %ymm15, %ymm3
	vpmuludq	%ymm12, %ymm4, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm5, %ymm1, %ymm15
	vmovdqu	%ymm12, 1088(%rsp)
	vpmuludq	%ymm8, %ymm4, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpmuludq	%ymm9, %ymm4, %ymm15
	vpaddq	960(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm9, 960(%rsp)
	vpmuludq	%ymm0, %ymm1, %ymm9
	vmovdqu	%ymm12, 1120(%rsp)
	vpmuludq	%ymm5, %ymm4, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	928(%rsp), %ymm4, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpmuludq	896(%rsp), %ymm1, %ymm12
	vmovdqu	%ymm4, 1152(%rsp)
	vpmuludq	%ymm4, %ymm0, %ymm4
	vpaddq	%ymm4, %ymm12, %ymm4
	vmovdqu	864(%rsp), %ymm12
	vpaddd	%ymm12, %ymm12, %ymm12
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm0, %ymm0
	vmovdqu	%ymm1, 1184(%rsp)
	vpmuludq	%ymm0, %ymm12, %ymm1
	vpaddq	%ymm1, %ymm6, %ymm1
	vpmuludq	%ymm11, %ymm12, %ymm6
	vpaddq	%ymm6, %ymm13, %ymm6
	vpmuludq	%ymm14, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	vpmuludq	%ymm8, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm15, %ymm13
	vpmuludq	%ymm12, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm12
	vpmuludq	928(%rsp), %ymm12, %ymm15
	vpmuludq	832(%rsp), %ymm15, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpmuludq	832(%rsp), %ymm0, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vmovdqu	832(%rsp), %ymm12
	vmovdqu	%ymm15, 1216(%rsp)
	vpmuludq	1024(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuludq	%ymm11, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	1056(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm14, %ymm12, %ymm15
	vpaddq	1120(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm15, 1120(%rsp)
	vpmuludq	1088(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm8, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	960(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
.Lp25519_avx2_scalarmult_step1_1:
	vpshufd	$0xb1, 1184(%rsp), %ymm15
	vpaddd	%ymm15, %ymm15, %ymm12
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm5, %ymm5
	vmovdqu	%ymm15, 1184(%rsp)
	vpmuludq	%ymm5, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm0, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuludq	%ymm11, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm14, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm12, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpshufd	$0xb1, 800(%rsp), %ymm12
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm15
	vpmuludq	960(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm15, 1248(%rsp)
	vpmuludq	%ymm15, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm5, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	1216(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuludq	%ymm0, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	1024(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm12, %ymm15
	vpaddq	1120(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm15, 1120(%rsp)
	vpmuludq	1056(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpmuludq	%ymm14, %ymm12, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	1088(%rsp), %ymm12, %ymm15
	vpaddq	%ymm15, %ymm7, %ymm7
	vpmuludq	%ymm12, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpshufd	$0xb1, 1152(%rsp), %ymm12
	vpaddd	%ymm12, %ymm12, %ymm15
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm8, %ymm8
	vmovdqu	%ymm12, 1152(%rsp)
	vpmuludq	%ymm8, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm1, %ymm1
	vpmuludq	%ymm5, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuludq	%ymm0, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vpmuludq	%ymm11, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpmuludq	%ymm15, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpshufd	$0xb1, 864(%rsp), %ymm13
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm15
	vpmuludq	1088(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm15, 1280(%rsp)
	vpmuludq	%ymm15, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm8, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	1248(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuludq	%ymm5, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	1216(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm2, %ymm2
	vpmuludq	%ymm0, %ymm13, %ymm15
	vpaddq	1120(%rsp), %ymm15, %ymm15
	vmovdqu	%ymm15, 1120(%rsp)
	vpmuludq	1024(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	%ymm11, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vpmuludq	1056(%rsp), %ymm13, %ymm11
	vpaddq	%ymm11, %ymm7, %ymm7
	vpmuludq	%ymm13, %ymm14, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vpshufd	$0xb1, 832(%rsp), %ymm11
	vpaddd	%ymm11, %ymm11, %ymm13
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm14, %ymm14
	vpmuludq	%ymm14, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm1, %ymm1
	vpmuludq	%ymm8, %ymm13, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpmuludq	%ymm5, %ymm13, %ymm5
	vpaddq	%ymm5, %ymm2, %ymm2
	vpmuludq	%ymm0, %ymm13, %ymm0
	vpaddq	%ymm0, %ymm12, %ymm0
	vmovdqu	800(%rsp), %ymm5
	vmovdqu	1056(%rsp), %ymm8
	vpmuludq	%ymm8, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm10, %ymm10
	vmovdqu	1088(%rsp), %ymm12
	vpmuludq	%ymm12, %ymm5, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vmovdqu	960(%rsp), %ymm13
	vpmuludq	%ymm13, %ymm5, %ymm14
	vpaddq	1120(%rsp), %ymm14, %ymm14
	vpmuludq	928(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	992(%rsp), %ymm5, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vmovdqu	864(%rsp), %ymm5
	vpmuludq	1024(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	%ymm8, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm13, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	928(%rsp), %ymm5, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vmovdqu	1184(%rsp), %ymm5
	vpmuludq	1216(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	1024(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	%ymm8, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm12, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	%ymm13, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vmovdqu	1152(%rsp), %ymm5
	vmovdqu	1248(%rsp), %ymm13
	vpmuludq	%ymm13, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm10, %ymm10
	vpmuludq	1216(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm3, %ymm3
	vpmuludq	1024(%rsp), %ymm5, %ymm15
	vpaddq	%ymm15, %ymm14, %ymm14
	vpmuludq	%ymm8, %ymm5, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	%ymm12, %ymm5, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpmuludq	1280(%rsp), %ymm11, %ymm5
	vpaddq	%ymm5, %ymm10, %ymm5
	vpmuludq	%ymm13, %ymm11, %ymm10
	vpaddq	%ymm10, %ymm3, %ymm3
	vpmuludq	1216(%rsp), %ymm11, %ymm10
	vpaddq	%ymm10, %ymm14, %ymm10
	vpmuludq	1024(%rsp), %ymm11, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vmovdqu	.Lp25519_avx2_constant7(%rip), %ymm12
	vpmuludq	896(%rsp), %ymm12, %ymm13
	vpmuludq	%ymm13, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm7, %ymm7
	vpmuludq	%ymm8, %ymm11, %ymm8
	vpaddq	%ymm8, %ymm4, %ymm4
	vpsrlq	$26, %ymm1, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vpsrlq	$25, %ymm10, %ymm8
	vpaddq	%ymm8, %ymm0, %ymm0
	vpsrlq	$25, %ymm5, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpsrlq	$26, %ymm0, %ymm8
	vpaddq	%ymm8, %ymm9, %ymm8
	vpsrlq	$26, %ymm6, %ymm9
	vpaddq	%ymm9, %ymm3, %ymm3
	vpsrlq	$25, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm7, %ymm7
	vpsrlq	$25, %ymm3, %ymm9
	vpaddq	%ymm9, %ymm2, %ymm2
	vpsrlq	$26, %ymm7, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpand	.Lp25519_avx2_constant1(%rip), %ymm10, %ymm9
	vpsrlq	$26, %ymm2, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm10
	vpand	%ymm10, %ymm1, %ymm1
	vpsrlq	$25, %ymm4, %ymm11
	vpsllq	$2, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpsllq	$4, %ymm11, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpsubq	%ymm11, %ymm1, %ymm1
	vpand	%ymm0, %ymm10, %ymm0
	vpsrlq	$25, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm11
	vpand	%ymm11, %ymm5, %ymm5
	vpsrlq	$26, %ymm1, %ymm13
	vpaddq	%ymm13, %ymm5, %ymm5
	vpand	%ymm1, %ymm10, %ymm1
	vpand	%ymm9, %ymm11, %ymm9
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm9, %ymm13
	vpblendd	$0xaa, %ymm13, %ymm1, %ymm13
	vpshufd	$0x4e, %ymm13, %ymm14
	vpsignd	.Lp25519_avx2_constant16(%rip), %ymm13, %ymm13
	vpaddd	%ymm13, %ymm14, %ymm13
	vpshufd	$0xb1, %ymm0, %ymm14
	vpblendd	$0xaa, %ymm14, %ymm5, %ymm14
	vpshufd	$0x4e, %ymm14, %ymm15
	vpsignd	.Lp25519_avx2_constant16(%rip), %ymm14, %ymm14
	vpaddd	%ymm14, %ymm15, %ymm14
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm6, %ymm10, %ymm6
	vpand	%ymm8, %ymm11, %ymm8
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm8, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm6, %ymm15
	vpshufd	$0x4e, %ymm15, %ymm12
	vpsignd	.Lp25519_avx2_constant16(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm12, %ymm12
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm3, %ymm11, %ymm3
	vpand	%ymm7, %ymm10, %ymm7
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm7, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm3, %ymm15
	vmovdqu	%ymm7, 800(%rsp)
	vpshufd	$0x4e, %ymm15, %ymm7
	vpsignd	.Lp25519_avx2_constant16(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm7, %ymm7
	/* (aa, bb, cb, da) = (a, b, c, d) * (a, b, b, a) */
	vpand	%ymm2, %ymm10, %ymm2
	vpand	%ymm4, %ymm11, %ymm4
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpshufd	$0xb1, %ymm4, %ymm15
	vpblendd	$0xaa, %ymm15, %ymm2, %ymm15
	vpshufd	$0x4e, %ymm15, %ymm10
	vpsignd	.Lp25519_avx2_constant16(%rip), %ymm15, %ymm15
	vpaddd	%ymm15, %ymm10, %ymm10
	vpaddd	.Lp25519_avx2_constant13(%rip), %ymm13, %ymm13
	/* (aa, h, ff, gg) = squares */
	vpmuludq	%ymm13, %ymm13, %ymm15
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant14(%rip), %ymm14, %ymm14
	/* (aa, h, ff, gg) = squares */
	vpslld	$2, %ymm14, %ymm11
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant15(%rip), %ymm10, %ymm10
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vmovdqu	%ymm4, 832(%rsp)
	vpshufd	$0xb1, %ymm10, %ymm4
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm8, 864(%rsp)
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm4, %ymm8
	vmovdqu	%ymm0, 896(%rsp)
	vpmuludq	%ymm8, %ymm11, %ymm0
	vpaddq	%ymm0, %ymm15, %ymm0
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant15(%rip), %ymm12, %ymm12
	/* (aa, h, ff, gg) = squares */
	vpaddd	%ymm12, %ymm12, %ymm15
	/* (bb, e, f, g) = sums and differences of neighbouring lanes */
	vpaddd	.Lp25519_avx2_constant14(%rip), %ymm7, %ymm7
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vmovdqu	%ymm9, 928(%rsp)
	vpshufd	$0xb1, %ymm7, %ymm9
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm2, 960(%rsp)
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm9, %ymm2
	vmovdqu	%ymm3, 992(%rsp)
	vpmuludq	%ymm2, %ymm15, %ymm3
	vpaddq	%ymm3, %ymm0, %ymm0
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vpshufd	$0xb1, %ymm13, %ymm3
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm6, 1024(%rsp)
	vpmuludq	%ymm3, %ymm11, %ymm6
	vmovdqu	%ymm5, 1056(%rsp)
	vpmuludq	%ymm10, %ymm15, %ymm5
	vpaddq	%ymm5, %ymm6, %ymm5
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vpshufd	$0xb1, %ymm12, %ymm6
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm1, 1088(%rsp)
	vpmuludq	%ymm11, %ymm6, %ymm1
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vmovdqu	%ymm4, 1120(%rsp)
	vpshufd	$0xb1, %ymm14, %ymm4
	/* (aa, h, ff, gg) = squares */
	vmovdqu	%ymm9, 1152(%rsp)
	vpmuludq	%ymm15, %ymm4, %ymm9
	vpaddq	%ymm9, %ymm1, %ymm1
	vpslld	$2, %ymm7, %ymm9
	vmovdqu	%ymm5, 1184(%rsp)
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm6, %ymm5
	vmovdqu	%ymm11, 1216(%rsp)
	vpmuludq	%ymm5, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpmuludq	%ymm3, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vpaddd	%ymm10, %ymm10, %ymm11
	vmovdqu	%ymm1, 1248(%rsp)
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm4, %ymm1
	vmovdqu	%ymm4, 1280(%rsp)
	vpmuludq	%ymm1, %ymm11, %ymm4
	vpaddq	%ymm4, %ymm0, %ymm0
	vpmuludq	%ymm15, %ymm8, %ymm4
	vmovdqu	%ymm5, 1312(%rsp)
	vpmuludq	%ymm5, %ymm11, %ymm5
	vpaddq	%ymm5, %ymm4, %ymm4
	vpmuludq	%ymm9, %ymm8, %ymm5
	vpmuludq	%ymm2, %ymm11, %ymm9
	vpaddq	%ymm9, %ymm5, %ymm5
	vpmuludq	%ymm6, %ymm15, %ymm9
	vmovdqu	%ymm6, 1344(%rsp)
	vpmuludq	%ymm11, %ymm3, %ymm6
	vpaddq	%ymm6, %ymm9, %ymm6
	vpaddd	%ymm3, %ymm3, %ymm9
	vmovdqu	%ymm6, 1376(%rsp)
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm3, %ymm6
	vpmuludq	%ymm6, %ymm9, %ymm6
	vpaddq	%ymm6, %ymm0, %ymm0
	vpmuludq	%ymm1, %ymm9, %ymm6
	vpaddq	%ymm6, %ymm4, %ymm4
	vpmuludq	%ymm11, %ymm8, %ymm6
	vpmuludq	%ymm9, %ymm2, %ymm9
	vpaddq	%ymm9, %ymm6, %ymm6
	vpaddd	%ymm13, %ymm13, %ymm9
	vpmuludq	%ymm14, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vpmuludq	%ymm12, %ymm9, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpmuludq	%ymm9, %ymm7, %ymm11
	vpaddq	%ymm11, %ymm6, %ymm6
	vpmuludq	1216(%rsp), %ymm7, %ymm11
	vmovdqu	%ymm0, 1216(%rsp)
	vpmuludq	%ymm10, %ymm9, %ymm0
	vpaddq	%ymm0, %ymm11, %ymm0
	vpmuludq	%ymm7, %ymm15, %ymm11
	vmovdqu	%ymm13, 1408(%rsp)
	vpmuludq	%ymm3, %ymm9, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	1280(%rsp), %ymm9, %ymm13
	vpaddq	1184(%rsp), %ymm13, %ymm13
	vpmuludq	%ymm15, %ymm3, %ymm15
	vmovdqu	%ymm1, 1184(%rsp)
	vpmuludq	1344(%rsp), %ymm9, %ymm1
	vpaddq	%ymm1, %ymm15, %ymm1
	vpmuludq	1152(%rsp), %ymm9, %ymm15
	vpaddq	1248(%rsp), %ymm15, %ymm15
	vpmuludq	1120(%rsp), %ymm9, %ymm9
	vpaddq	1376(%rsp), %ymm9, %ymm9
	vmovdqu	%ymm15, 1248(%rsp)
	vpaddd	%ymm7, %ymm7, %ymm15
	vmovdqu	%ymm2, 1376(%rsp)
	vpmuludq	%ymm2, %ymm15, %ymm2
	vpaddq	%ymm2, %ymm4, %ymm2
	vpmuludq	%ymm7, %ymm15, %ymm4
	vpaddq	%ymm4, %ymm13, %ymm4
	vpmuludq	%ymm10, %ymm15, %ymm13
	vpaddq	%ymm13, %ymm1, %ymm1
	vpmuludq	1280(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpaddd	%ymm14, %ymm14, %ymm13
	vpmuludq	%ymm14, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm12, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm6, %ymm6
	vpmuludq	%ymm10, %ymm13, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	1280(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	1152(%rsp), %ymm13, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpslld	$2, %ymm3, %ymm13
	vpmuludq	1312(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpmuludq	%ymm13, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vmovdqu	1280(%rsp), %ymm13
	vpmuludq	1184(%rsp), %ymm13, %ymm15
	vpaddq	%ymm15, %ymm5, %ymm5
	vpaddd	%ymm13, %ymm13, %ymm15
	vpmuludq	1312(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuludq	1376(%rsp), %ymm15, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuludq	%ymm15, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm11, %ymm11
	vpmuludq	%ymm12, %ymm12, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vmovdqu	1344(%rsp), %ymm13
	vpaddd	%ymm13, %ymm13, %ymm15
	vmovdqu	%ymm9, 1184(%rsp)
	vpmuludq	1312(%rsp), %ymm15, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpmuludq	1376(%rsp), %ymm15, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpslld	$2, %ymm13, %ymm11
	vpmuludq	%ymm11, %ymm8, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vmovdqu	1152(%rsp), %ymm11
	vpmuludq	1376(%rsp), %ymm11, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpaddd	%ymm11, %ymm11, %ymm15
	vpmuludq	%ymm8, %ymm15, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm10, %ymm8
	vpaddq	1248(%rsp), %ymm8, %ymm8
	vmovdqu	1120(%rsp), %ymm15
	vpmuludq	.Lp25519_avx2_constant7(%rip), %ymm15, %ymm11
	vpmuludq	%ymm11, %ymm15, %ymm11
	vpaddq	%ymm11, %ymm8, %ymm8
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vmovdqu	.Lp25519_avx2_constant18(%rip), %ymm11
	vpmuludq	1408(%rsp), %ymm11, %ymm15
.Lp25519_avx2_scalarmult_step1_2:
	vpaddq	1088(%rsp), %ymm15, %ymm15
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, 1216(%rsp), %ymm15, %ymm15
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vmovdqu	%ymm14, 1088(%rsp)
	vpmuludq	%ymm14, %ymm11, %ymm14
	vpaddq	1056(%rsp), %ymm14, %ymm14
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm2, %ymm14, %ymm2
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vpmuludq	%ymm12, %ymm11, %ymm14
	vpaddq	1024(%rsp), %ymm14, %ymm14
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm5, %ymm14, %ymm5
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vpmuludq	%ymm7, %ymm11, %ymm14
	vpaddq	992(%rsp), %ymm14, %ymm14
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm6, %ymm14, %ymm6
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vpmuludq	%ymm10, %ymm11, %ymm14
	vpaddq	960(%rsp), %ymm14, %ymm14
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm0, %ymm14, %ymm0
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vpmuludq	%ymm3, %ymm11, %ymm3
	vpaddq	928(%rsp), %ymm3, %ymm3
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm9, %ymm3, %ymm3
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vpmuludq	1280(%rsp), %ymm11, %ymm9
	vpaddq	896(%rsp), %ymm9, %ymm9
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm4, %ymm9, %ymm4
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vpmuludq	%ymm13, %ymm11, %ymm9
	vpaddq	864(%rsp), %ymm9, %ymm9
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm1, %ymm9, %ymm1
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vpmuludq	1152(%rsp), %ymm11, %ymm9
	vpaddq	800(%rsp), %ymm9, %ymm9
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, %ymm8, %ymm9, %ymm8
	/* (aa, h, ff, gg) = small multiples (0, 121666, 0, 0) */
	vpmuludq	1120(%rsp), %ymm11, %ymm9
	vpaddq	832(%rsp), %ymm9, %ymm9
	/* (aa, h, ff, gg) = squares */
	vpblendd	$0xf0, 1184(%rsp), %ymm9, %ymm9
	vpsrlq	$26, %ymm15, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
	vpsrlq	$25, %ymm3, %ymm11
	vpaddq	%ymm11, %ymm4, %ymm4
	vpsrlq	$25, %ymm2, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	vpsrlq	$26, %ymm4, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vpsrlq	$26, %ymm5, %ymm11
	vpaddq	%ymm11, %ymm6, %ymm6
	vpsrlq	$25, %ymm1, %ymm11
	vpaddq	%ymm11, %ymm8, %ymm8
	vpsrlq	$25, %ymm6, %ymm11
	vpaddq	%ymm11, %ymm0, %ymm0
	vpsrlq	$26, %ymm8, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vpand	.Lp25519_avx2_constant1(%rip), %ymm3, %ymm3
	vpsrlq	$26, %ymm0, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm11
	vpand	%ymm11, %ymm15, %ymm13
	vpsrlq	$25, %ymm9, %ymm14
	vpsllq	$2, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpsllq	$4, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm13, %ymm13
	vpsubq	%ymm14, %ymm13, %ymm13
	vpand	%ymm4, %ymm11, %ymm4
	vpsrlq	$25, %ymm3, %ymm14
	vpaddq	%ymm14, %ymm4, %ymm4
	vpand	.Lp25519_avx2_constant1(%rip), %ymm2, %ymm2
	vpsrlq	$26, %ymm13, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vmovdqu	1408(%rsp), %ymm14
	vpblendd	$0xf0, 192(%rsp), %ymm14, %ymm14
	vmovdqu	1088(%rsp), %ymm15
	vpblendd	$0xf0, 224(%rsp), %ymm15, %ymm15
	vpblendd	$0xf0, 256(%rsp), %ymm12, %ymm12
	vpblendd	$0xf0, 288(%rsp), %ymm7, %ymm7
	vpblendd	$0xf0, 320(%rsp), %ymm10, %ymm10
	vpand	%ymm13, %ymm11, %ymm13
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vmovdqu	%ymm9, 800(%rsp)
	vpmuludq	%ymm14, %ymm13, %ymm9
	vmovdqu	%ymm2, 832(%rsp)
	vpaddq	%ymm2, %ymm2, %ymm2
	vmovdqu	%ymm8, 864(%rsp)
	vpshufd	$0xb1, %ymm10, %ymm8
	vmovdqu	%ymm1, 896(%rsp)
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm8, %ymm1
	vmovdqu	%ymm4, 928(%rsp)
	vpmuludq	%ymm1, %ymm2, %ymm4
	vpaddq	%ymm4, %ymm9, %ymm4
	vpmuludq	%ymm12, %ymm13, %ymm9
	vmovdqu	%ymm3, 960(%rsp)
	vpmuludq	%ymm15, %ymm2, %ymm3
	vpaddq	%ymm3, %ymm9, %ymm3
	vpmuludq	%ymm10, %ymm13, %ymm9
	vmovdqu	%ymm0, 992(%rsp)
	vpmuludq	%ymm7, %ymm2, %ymm0
	vpaddq	%ymm0, %ymm9, %ymm0
	vpshufd	$0xb1, %ymm15, %ymm9
	vmovdqu	%ymm6, 1024(%rsp)
	vpmuludq	%ymm9, %ymm13, %ymm6
	vmovdqu	%ymm8, 1056(%rsp)
	vpshufd	$0xb1, %ymm14, %ymm8
	vmovdqu	%ymm9, 1088(%rsp)
	vpmuludq	%ymm8, %ymm2, %ymm9
	vpaddq	%ymm9, %ymm6, %ymm6
	vpshufd	$0xb1, %ymm7, %ymm9
	vmovdqu	%ymm6, 1120(%rsp)
	vpmuludq	%ymm13, %ymm9, %ymm6
	vmovdqu	%ymm10, 1152(%rsp)
	vpshufd	$0xb1, %ymm12, %ymm10
	vpmuludq	%ymm2, %ymm10, %ymm2
	vpaddq	%ymm2, %ymm6, %ymm2
	/* (aa, h, ff, gg) = squares */
	vpand	%ymm5, %ymm11, %ymm5
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm9, %ymm6
	vmovdqu	%ymm9, 1184(%rsp)
	vpmuludq	%ymm6, %ymm5, %ymm9
	vpaddq	%ymm9, %ymm4, %ymm4
	vpmuludq	%ymm15, %ymm13, %ymm9
	vpmuludq	%ymm1, %ymm5, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vpmuludq	%ymm14, %ymm5, %ymm11
	vpaddq	%ymm11, %ymm3, %ymm3
	vpmuludq	%ymm7, %ymm13, %ymm11
	vmovdqu	%ymm14, 1216(%rsp)
	vpmuludq	%ymm15, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	%ymm12, %ymm5, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	%ymm8, %ymm13, %ymm14
	vmovdqu	%ymm12, 1248(%rsp)
	vpmuludq	%ymm7, %ymm5, %ymm12
	vpaddq	%ymm12, %ymm14, %ymm12
	vpmuludq	1152(%rsp), %ymm5, %ymm14
	vpaddq	1120(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm12, 1120(%rsp)
	vpmuludq	%ymm10, %ymm13, %ymm12
	vmovdqu	%ymm11, 1280(%rsp)
	vpmuludq	%ymm8, %ymm5, %ymm11
	vpaddq	%ymm11, %ymm12, %ymm11
	vpmuludq	1088(%rsp), %ymm5, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
.Lp25519_avx2_scalarmult_step1_3:
	vpmuludq	1056(%rsp), %ymm13, %ymm12
	vpmuludq	%ymm5, %ymm10, %ymm5
	vpaddq	%ymm5, %ymm12, %ymm5
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm12
	vpand	1024(%rsp), %ymm12, %ymm13
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vmovdqu	%ymm13, 1024(%rsp)
	vpaddq	%ymm13, %ymm13, %ymm13
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm10, %ymm10
	vpmuludq	%ymm10, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpmuludq	%ymm1, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuludq	%ymm15, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuludq	%ymm7, %ymm13, %ymm12
	vpaddq	%ymm12, %ymm14, %ymm12
	vpmuludq	%ymm13, %ymm8, %ymm13
	vpaddq	%ymm13, %ymm2, %ymm2
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm13
	vpand	992(%rsp), %ymm13, %ymm14
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm13
	vpmuludq	1088(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm13, 992(%rsp)
	vpmuludq	%ymm13, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm4, %ymm4
	vpmuludq	%ymm10, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm9, %ymm9
	vpmuludq	%ymm6, %ymm14, %ymm13
	vpaddq	%ymm13, %ymm3, %ymm3
	vpmuludq	%ymm1, %ymm14, %ymm13
	vpaddq	1280(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm6, 1280(%rsp)
	vpmuludq	1216(%rsp), %ymm14, %ymm6
	vpaddq	%ymm6, %ymm0, %ymm0
	vpmuludq	%ymm15, %ymm14, %ymm6
	vpaddq	1120(%rsp), %ymm6, %ymm6
	vmovdqu	%ymm6, 1120(%rsp)
	vpmuludq	1248(%rsp), %ymm14, %ymm6
	vpaddq	%ymm6, %ymm12, %ymm6
	vpmuludq	%ymm7, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm11, %ymm11
	vpmuludq	1152(%rsp), %ymm14, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
.Lp25519_avx2_scalarmult_step1_4:
	vpmuludq	%ymm14, %ymm8, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm12
	vpand	960(%rsp), %ymm12, %ymm14
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vmovdqu	%ymm14, 960(%rsp)
	vpaddq	%ymm14, %ymm14, %ymm14
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm8, %ymm8
	vpmuludq	%ymm8, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpmuludq	%ymm10, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuludq	%ymm1, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuludq	%ymm15, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuludq	%ymm14, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm12
	vpmuludq	1152(%rsp), %ymm12, %ymm14
	vpmuludq	928(%rsp), %ymm14, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpmuludq	928(%rsp), %ymm8, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vmovdqu	928(%rsp), %ymm12
	vmovdqu	%ymm14, 1312(%rsp)
	vpmuludq	992(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm3, %ymm3
	vpmuludq	%ymm10, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm13, %ymm13
	vpmuludq	1280(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm0, %ymm0
	vpmuludq	%ymm1, %ymm12, %ymm14
	vpaddq	1120(%rsp), %ymm14, %ymm14
	vmovdqu	%ymm14, 1120(%rsp)
	vpmuludq	1216(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm6, %ymm6
	vpmuludq	%ymm15, %ymm12, %ymm14
	vpaddq	%ymm14, %ymm11, %ymm11
	vpmuludq	1248(%rsp), %ymm12, %ymm14
	vpaddq	%ymm14, %ymm2, %ymm2
	vpmuludq	%ymm12, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm5, %ymm5
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm12
	vpand	896(%rsp), %ymm12, %ymm14
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vmovdqu	%ymm14, 896(%rsp)
	vpaddq	%ymm14, %ymm14, %ymm14
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm7, %ymm7
	vpmuludq	%ymm7, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpmuludq	%ymm8, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuludq	%ymm10, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm0, %ymm0
	vpmuludq	%ymm1, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpmuludq	%ymm14, %ymm15, %ymm12
	vpaddq	%ymm12, %ymm2, %ymm2
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm12
	vpand	864(%rsp), %ymm12, %ymm14
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vmovdqu	.Lp25519_avx2_constant3(%rip), %ymm12
	vpmuludq	1248(%rsp), %ymm12, %ymm12
	vmovdqu	%ymm12, 864(%rsp)
	vpmuludq	%ymm12, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpmuludq	%ymm7, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm9, %ymm9
	vpmuludq	1312(%rsp), %ymm14, %ymm12
	vpaddq	%ymm12, %ymm3, %ymm3
	vpmuludq	%ymm8, %ymm14, %ymm12
	vpaddq	%ymm12, %ymm13, %ymm12
	vpmuludq	992(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm14, %ymm13
	vpaddq	1120(%rsp), %ymm13, %ymm13
	vmovdqu	%ymm13, 928(%rsp)
	vpmuludq	1280(%rsp), %ymm14, %ymm13
	vpaddq	%ymm13, %ymm6, %ymm6
	vpmuludq	%ymm1, %ymm14, %ymm1
	vpaddq	%ymm1, %ymm11, %ymm1
	vpmuludq	1216(%rsp), %ymm14, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
.Lp25519_avx2_scalarmult_step1_5:
	vpmuludq	%ymm14, %ymm15, %ymm11
	vpaddq	%ymm11, %ymm5, %ymm5
	/* (aa, h, ff, gg) = squares */
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm11
	vpand	800(%rsp), %ymm11, %ymm13
	/* (X2, Z2, X3, Z3) = (aa, h, ff, gg) * (bb, e, one, X1) */
	vpaddq	%ymm13, %ymm13, %ymm14
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm15, %ymm15
	vpmuludq	%ymm15, %ymm14, %ymm15
	vpaddq	%ymm15, %ymm4, %ymm4
	vpmuludq	%ymm7, %ymm14, %ymm7
	vpaddq	%ymm7, %ymm3, %ymm3
	vpmuludq	%ymm8, %ymm14, %ymm7
	vpaddq	%ymm7, %ymm0, %ymm0
	vpmuludq	%ymm10, %ymm14, %ymm7
	vpaddq	%ymm7, %ymm6, %ymm6
	vmovdqu	832(%rsp), %ymm7
	vmovdqu	1216(%rsp), %ymm8
	vpmuludq	%ymm8, %ymm7, %ymm10
	vpaddq	%ymm10, %ymm9, %ymm9
	vmovdqu	1248(%rsp), %ymm10
	vpmuludq	%ymm10, %ymm7, %ymm14
	vpaddq	%ymm14, %ymm12, %ymm12
	vmovdqu	1152(%rsp), %ymm14
	vpmuludq	%ymm14, %ymm7, %ymm15
	vpaddq	928(%rsp), %ymm15, %ymm15
	vpmuludq	1088(%rsp), %ymm7, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vpmuludq	1184(%rsp), %ymm7, %ymm7
	vpaddq	%ymm7, %ymm5, %ymm5
	vmovdqu	1024(%rsp), %ymm7
	vpmuludq	1280(%rsp), %ymm7, %ymm11
	vpaddq	%ymm11, %ymm9, %ymm9
	vpmuludq	%ymm8, %ymm7, %ymm11
	vpaddq	%ymm11, %ymm12, %ymm11
	vpmuludq	%ymm10, %ymm7, %ymm12
	vpaddq	%ymm12, %ymm15, %ymm12
	vpmuludq	%ymm14, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	1088(%rsp), %ymm7, %ymm7
	vpaddq	%ymm7, %ymm5, %ymm5
	vmovdqu	960(%rsp), %ymm7
	vpmuludq	992(%rsp), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	1280(%rsp), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	%ymm8, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	%ymm10, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm14, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm5, %ymm5
	vmovdqu	896(%rsp), %ymm7
	vmovdqu	1312(%rsp), %ymm14
	vpmuludq	%ymm14, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm9, %ymm9
	vpmuludq	992(%rsp), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm11, %ymm11
	vpmuludq	1280(%rsp), %ymm7, %ymm15
	vpaddq	%ymm15, %ymm12, %ymm12
	vpmuludq	%ymm8, %ymm7, %ymm15
	vpaddq	%ymm15, %ymm1, %ymm1
	vpmuludq	%ymm10, %ymm7, %ymm7
	vpaddq	%ymm7, %ymm5, %ymm5
	vpmuludq	864(%rsp), %ymm13, %ymm7
	vpaddq	%ymm7, %ymm9, %ymm7
	vpmuludq	%ymm14, %ymm13, %ymm9
	vpaddq	%ymm9, %ymm11, %ymm9
	vpmuludq	992(%rsp), %ymm13, %ymm10
	vpaddq	%ymm10, %ymm12, %ymm10
	vpmuludq	1280(%rsp), %ymm13, %ymm11
	vpaddq	%ymm11, %ymm1, %ymm1
	vmovdqu	1056(%rsp), %ymm11
	vpmuludq	.Lp25519_avx2_constant7(%rip), %ymm11, %ymm11
	vpmuludq	%ymm11, %ymm13, %ymm11
	vpaddq	%ymm11, %ymm2, %ymm2
.Lp25519_avx2_scalarmult_step1_6:
	vpmuludq	%ymm8, %ymm13, %ymm8
	vpaddq	%ymm8, %ymm5, %ymm5
	vpsrlq	$26, %ymm4, %ymm8
	vpaddq	%ymm8, %ymm7, %ymm7
	vpsrlq	$25, %ymm10, %ymm8
	vpaddq	%ymm8, %ymm6, %ymm6
	vpsrlq	$25, %ymm7, %ymm8
	vpaddq	%ymm8, %ymm3, %ymm3
	vpsrlq	$26, %ymm6, %ymm8
	vpaddq	%ymm8, %ymm1, %ymm1
	vpsrlq	$26, %ymm3, %ymm8
	vpaddq	%ymm8, %ymm9, %ymm8
	vpsrlq	$25, %ymm1, %ymm9
	vpaddq	%ymm9, %ymm2, %ymm2
	vpsrlq	$25, %ymm8, %ymm9
	vpaddq	%ymm9, %ymm0, %ymm0
	vpsrlq	$26, %ymm2, %ymm9
	vpaddq	%ymm9, %ymm5, %ymm5
	vmovdqu	.Lp25519_avx2_constant1(%rip), %ymm9
	vpand	%ymm9, %ymm10, %ymm10
	vpsrlq	$26, %ymm0, %ymm11
	vpaddq	%ymm11, %ymm10, %ymm10
	vmovdqu	.Lp25519_avx2_constant2(%rip), %ymm11
	vpand	%ymm11, %ymm4, %ymm4
	vpsrlq	$25, %ymm5, %ymm12
	vpmuludq	.Lp25519_avx2_constant3(%rip), %ymm12, %ymm12
	vpaddq	%ymm12, %ymm4, %ymm4
	vpand	%ymm6, %ymm11, %ymm6
	vpsrlq	$25, %ymm10, %ymm12
	vpaddq	%ymm12, %ymm6, %ymm6
	vpand	%ymm7, %ymm9, %ymm7
	vpsrlq	$26, %ymm4, %ymm12
	vpaddq	%ymm12, %ymm7, %ymm7
	vpand	%ymm10, %ymm9, %ymm10
	vpshufd	$0xb1, %ymm10, %ymm10
	vpand	%ymm4, %ymm11, %ymm4
	vpblendd	$0xaa, %ymm10, %ymm4, %ymm4
	vpshufd	$0xb1, %ymm6, %ymm6
	vpblendd	$0xaa, %ymm6, %ymm7, %ymm6
	vpand	%ymm1, %ymm9, %ymm1
	vpshufd	$0xb1, %ymm1, %ymm1
	vpand	%ymm3, %ymm11, %ymm3
	vpblendd	$0xaa, %ymm1, %ymm3, %ymm1
	vpand	%ymm2, %ymm11, %ymm2
	vpshufd	$0xb1, %ymm2, %ymm2
	vpand	%ymm8, %ymm9, %ymm3
	vpblendd	$0xaa, %ymm2, %ymm3, %ymm2
	vpand	%ymm9, %ymm5, %ymm3
	vpshufd	$0xb1, %ymm3, %ymm3
	vpand	%ymm11, %ymm0, %ymm0
	vpblendd	$0xaa, %ymm3, %ymm0, %ymm0
	vmovdqu	%ymm4, 32(%rsp)
	vmovdqu	%ymm6, 64(%rsp)
	vmovdqu	%ymm1, 96(%rsp)
	vmovdqu	%ymm2, 128(%rsp)
	vmovdqu	%ymm0, 160(%rsp)
.Lp25519_avx2_scalarmult_step1_end:
	subq	$1, 392(%rsp)
	jnc	.Lp25519_avx2_scalarmult_loop1
.Lp25519_avx2_scalarmult_step2:
	/* x = Z2 */
	movl	32(%rsp), %eax
	movl	64(%rsp), %ecx
	movl	96(%rsp), %r8d
	movl	128(%rsp), %r9d
	movl	160(%rsp), %r10d
	movl	36(%rsp), %r11d
	movl	68(%rsp), %esi
	movl	100(%rsp), %edi
	movl	132(%rsp), %edx
	movl	164(%rsp), %ebx
	movq	%r8, %r12
	shlq	$51, %r12
	addq	%r12, %rax
	shrq	$13, %r8
	movq	%r10, %r12
	shlq	$38, %r12
	addq	%r12, %r8
	shrq	$26, %r10
	shlq	$25, %rsi
	addq	%rsi, %r10
	shlq	$12, %rdx
	shlq	$26, %rcx
	shlq	$13, %r9
	movq	%rdi, %rsi
	shlq	$51, %rsi
	addq	%rsi, %r11
	shrq	$13, %rdi
	shlq	$38, %rbx
	addq	%rbx, %rdi
	addq	%rcx, %rax
	adcq	%r9, %r8
	adcq	%r11, %r10
	adcq	%rdi, %rdx
	/* X2 in limbs */
	movl	40(%rsp), %ecx
	movl	72(%rsp), %r9d
	movl	104(%rsp), %r11d
	movl	136(%rsp), %esi
	movl	168(%rsp), %edi
	movl	44(%rsp), %ebx
	movl	76(%rsp), %r12d
	movl	108(%rsp), %r13d
	movl	140(%rsp), %r14d
	movl	172(%rsp), %r15d
	movq	%r13, 800(%rsp)
	movq	%r11, %r13
	shlq	$51, %r13
	addq	%r13, %rcx
	shrq	$13, %r11
	movq	%rdi, %r13
	shlq	$38, %r13
	addq	%r13, %r11
	shrq	$26, %rdi
	shlq	$25, %r12
	addq	%r12, %rdi
	shlq	$12, %r14
	shlq	$26, %r9
	shlq	$13, %rsi
	movq	800(%rsp), %r12
	shlq	$51, %r12
	addq	%r12, %rbx
	movq	800(%rsp), %r12
	shrq	$13, %r12
	shlq	$38, %r15
	addq	%r15, %r12
	addq	%r9, %rcx
	adcq	%rsi, %r11
	adcq	%rbx, %rdi
	adcq	%r12, %r14
	/* Z2 in limbs */
	movq	%rax, 512(%rsp)
	movq	%r8, 520(%rsp)
	movq	%r10, 528(%rsp)
	movq	%rdx, 536(%rsp)
	movq	%rcx, 416(%rsp)
	movq	%r11, 424(%rsp)
	movq	%rdi, 432(%rsp)
	movq	%r14, 440(%rsp)
.Lp25519_avx2_scalarmult_step2_end:
	/* keep x^1 */
	movq	416(%rsp), %rax
	movq	%rax, 544(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 552(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 560(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 568(%rsp)
	call	.Lp25519_avx2_scalarmult_square
	/* times x^1 */
	movq	544(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	/* keep x^3 */
	movq	416(%rsp), %rax
	movq	%rax, 576(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 584(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 592(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 600(%rsp)
	call	.Lp25519_avx2_scalarmult_square
	call	.Lp25519_avx2_scalarmult_square
	/* times x^3 */
	movq	576(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	call	.Lp25519_avx2_scalarmult_square
	/* times x^1 */
	movq	544(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	/* keep x^31 */
	movq	416(%rsp), %rax
	movq	%rax, 608(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 616(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 624(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 632(%rsp)
	movq	$4, 480(%rsp)
.Lp25519_avx2_scalarmult_loop2:
	call	.Lp25519_avx2_scalarmult_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_loop2
	/* times x^31 */
	movq	608(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	/* keep x^(2^10 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 640(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 648(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 656(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 664(%rsp)
	movq	$4, 480(%rsp)
.Lp25519_avx2_scalarmult_loop3:
	call	.Lp25519_avx2_scalarmult_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_loop3
	/* times x^31 */
	movq	608(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	616(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	624(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	632(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	/* keep x^(2^15 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 672(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 680(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 688(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 696(%rsp)
	movq	$14, 480(%rsp)
.Lp25519_avx2_scalarmult_loop4:
	call	.Lp25519_avx2_scalarmult_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_loop4
	/* times x^(2^15 - 1) */
	movq	672(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	680(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	688(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	696(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	/* keep x^(2^30 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 704(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 712(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 720(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 728(%rsp)
	movq	$29, 480(%rsp)
.Lp25519_avx2_scalarmult_loop5:
	call	.Lp25519_avx2_scalarmult_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_loop5
	/* times x^(2^30 - 1) */
	movq	704(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	712(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	720(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	728(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	/* keep x^(2^60 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 736(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 744(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 752(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 760(%rsp)
	movq	$59, 480(%rsp)
.Lp25519_avx2_scalarmult_loop6:
	call	.Lp25519_avx2_scalarmult_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_loop6
	/* times x^(2^60 - 1) */
	movq	736(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	744(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	752(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	760(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	/* keep x^(2^120 - 1) */
	movq	416(%rsp), %rax
	movq	%rax, 768(%rsp)
	movq	424(%rsp), %rax
	movq	%rax, 776(%rsp)
	movq	432(%rsp), %rax
	movq	%rax, 784(%rsp)
	movq	440(%rsp), %rax
	movq	%rax, 792(%rsp)
	movq	$119, 480(%rsp)
.Lp25519_avx2_scalarmult_loop7:
	call	.Lp25519_avx2_scalarmult_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_loop7
	/* times x^(2^120 - 1) */
	movq	768(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	776(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	784(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	792(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	movq	$9, 480(%rsp)
.Lp25519_avx2_scalarmult_loop8:
	call	.Lp25519_avx2_scalarmult_square
	subq	$1, 480(%rsp)
	jnc	.Lp25519_avx2_scalarmult_loop8
	/* times x^(2^10 - 1) */
	movq	640(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	648(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	656(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	664(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	call	.Lp25519_avx2_scalarmult_square
	call	.Lp25519_avx2_scalarmult_square
	/* times x^1 */
	movq	544(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	552(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	560(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	568(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	call	.Lp25519_avx2_scalarmult_square
	call	.Lp25519_avx2_scalarmult_square
	call	.Lp25519_avx2_scalarmult_square
	/* times x^3 */
	movq	576(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	584(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	592(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	600(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
	/* times X2 */
	movq	512(%rsp), %rax
	movq	%rax, 448(%rsp)
	movq	520(%rsp), %rax
	movq	%rax, 456(%rsp)
	movq	528(%rsp), %rax
	movq	%rax, 464(%rsp)
	movq	536(%rsp), %rax
	movq	%rax, 472(%rsp)
	call	.Lp25519_avx2_scalarmult_multiply
.Lp25519_avx2_scalarmult_step5:
	/* out = the least residue of X2 / Z2 */
	movq	440(%rsp), %rax
	shrq	$63, %rax
	movq	440(%rsp), %rcx
	andq	.Lp25519_avx2_constant0(%rip), %rcx
	imulq	$19, %rax, %rax
	addq	416(%rsp), %rax
	movq	424(%rsp), %r8
	adcq	$0, %r8
	movq	432(%rsp), %r9
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%rax, %r10
	subq	$-19, %r10
	movq	%r8, %r11
	sbbq	$-1, %r11
	movq	%r9, %rsi
	sbbq	$-1, %rsi
	movq	%rcx, %rdi
	sbbq	.Lp25519_avx2_constant0(%rip), %rdi
	cmovcq	%rax, %r10
	cmovcq	%r8, %r11
	cmovcq	%r9, %rsi
	cmovcq	%rcx, %rdi
	movq	400(%rsp), %rax
	movq	%r10, 0(%rax)
	movq	%r11, 8(%rax)
	movq	%rsi, 16(%rax)
	movq	%rdi, 24(%rax)
.Lp25519_avx2_scalarmult_step5_end:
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
.Lp25519_avx2_scalarmult_square:
.Lp25519_avx2_scalarmult_step3:
	/* result = x^2 */
	movq	424(%rsp), %rdx
	mulxq	440(%rsp), %rax, %rcx
	mulxq	432(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	448(%rsp), %r9, %r10
	adcq	%rcx, %r9
	adcq	$0, %r10
	movq	432(%rsp), %rdx
	mulxq	448(%rsp), %rcx, %r11
	mulxq	440(%rsp), %rsi, %rdi
	addq	%rdi, %rcx
	adcq	$0, %r11
	addq	%rsi, %r9
	adcq	%rcx, %r10
	adcq	$0, %r11
	movq	440(%rsp), %rdx
	mulxq	448(%rsp), %rcx, %rsi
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
	movq	424(%rsp), %rdx
	mulxq	%rdx, %rdi, %rbx
	addq	%rbx, %r8
	movq	432(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %rax
	adcq	%r12, %r9
	movq	440(%rsp), %rdx
	mulxq	%rdx, %rbx, %r12
	adcq	%rbx, %r10
	adcq	%r12, %r11
	movq	448(%rsp), %rdx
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
	andq	.Lp25519_avx2_constant0(%rip), %r9
	imulq	$19, %rcx, %rcx
	addq	%rcx, %rdi
	adcq	$0, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	movq	%rdi, 424(%rsp)
	movq	%r8, 432(%rsp)
	movq	%rax, 440(%rsp)
	movq	%r9, 448(%rsp)
.Lp25519_avx2_scalarmult_step3_end:
	ret
	.p2align	6
.Lp25519_avx2_scalarmult_multiply:
.Lp25519_avx2_scalarmult_step4:
	/* result = x * y */
	movq	424(%rsp), %rdx
	mulxq	464(%rsp), %rax, %rcx
	mulxq	456(%rsp), %r8, %r9
	addq	%r9, %rax
	mulxq	472(%rsp), %r9, %r10
	adcq	%rcx, %r9
	mulxq	480(%rsp), %rcx, %r11
	adcq	%r10, %rcx
	adcq	$0, %r11
	movq	432(%rsp), %rdx
	mulxq	464(%rsp), %r10, %rsi
	mulxq	456(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	472(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	480(%rsp), %rsi, %r13
	adcq	%r12, %rsi
	adcq	$0, %r13
	addq	%rdi, %rax
	adcq	%r10, %r9
	adcq	%rbx, %rcx
	adcq	%rsi, %r11
	adcq	$0, %r13
	movq	440(%rsp), %rdx
	mulxq	464(%rsp), %r10, %rsi
	mulxq	456(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	472(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	480(%rsp), %rsi, %r14
	adcq	%r12, %rsi
	adcq	$0, %r14
	addq	%rdi, %r9
	adcq	%r10, %rcx
	adcq	%rbx, %r11
	adcq	%rsi, %r13
	adcq	$0, %r14
	movq	448(%rsp), %rdx
	mulxq	464(%rsp), %r10, %rsi
	mulxq	456(%rsp), %rdi, %rbx
	addq	%rbx, %r10
	mulxq	472(%rsp), %rbx, %r12
	adcq	%rsi, %rbx
	mulxq	480(%rsp), %rsi, %r15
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
	andq	.Lp25519_avx2_constant0(%rip), %rcx
	imulq	$19, %r10, %r10
	addq	%r10, %r8
	adcq	$0, %rax
	adcq	$0, %r9
	adcq	$0, %rcx
	movq	%r8, 424(%rsp)
	movq	%rax, 432(%rsp)
	movq	%r9, 440(%rsp)
	movq	%rcx, 448(%rsp)
.Lp25519_avx2_scalarmult_step4_end:
	ret
	.size	p25519_avx2_scalarmult, . - p25519_avx2_scalarmult

	.section .rodata
	.p2align 5
.Lp25519_avx2_constant1:
	.quad	0x0000000001ffffff, 0x0000000001ffffff, 0x0000000001ffffff, 0x0000000001ffffff
.Lp25519_avx2_constant2:
	.quad	0x0000000003ffffff, 0x0000000003ffffff, 0x0000000003ffffff, 0x0000000003ffffff
.Lp25519_avx2_constant3:
	.quad	0x0000000000000013, 0x0000000000000013, 0x0000000000000013, 0x0000000000000013
.Lp25519_avx2_constant4:
	.quad	0x0000000007ffffda, 0x0000000007ffffda, 0x0000000007ffffda, 0x0000000007ffffda
.Lp25519_avx2_constant5:
	.quad	0x0000000003fffffe, 0x0000000003fffffe, 0x0000000003fffffe, 0x0000000003fffffe
.Lp25519_avx2_constant6:
	.quad	0x0000000007fffffe, 0x0000000007fffffe, 0x0000000007fffffe, 0x0000000007fffffe
.Lp25519_avx2_constant7:
	.quad	0x0000000000000026, 0x0000000000000026, 0x0000000000000026, 0x0000000000000026
.Lp25519_avx2_constant9:
	.quad	0x0000000000000000, 0x0000000000000000, 0x0000000000000000, 0x0000000000000000
.Lp25519_avx2_constant10:
	.quad	0x0000000400000004, 0x0000000400000004, 0x0000000400000004, 0x0000000400000004
.Lp25519_avx2_constant11:
	.quad	0x0000000100000000, 0x0000000300000002, 0x0000000500000004, 0x0000000700000006
.Lp25519_avx2_constant12:
	.quad	0x0000000100000001, 0xffffffffffffffff, 0x0000000100000001, 0xffffffffffffffff
.Lp25519_avx2_constant13:
	.quad	0x0000000000000000, 0x03fffffe07ffffda, 0x0000000000000000, 0x03fffffe07ffffda
.Lp25519_avx2_constant14:
	.quad	0x0000000000000000, 0x07fffffe03fffffe, 0x0000000000000000, 0x07fffffe03fffffe
.Lp25519_avx2_constant15:
	.quad	0x0000000000000000, 0x03fffffe07fffffe, 0x0000000000000000, 0x03fffffe07fffffe
.Lp25519_avx2_constant16:
	.quad	0x0000000000000000, 0xffffffffffffffff, 0x0000000100000001, 0xffffffffffffffff
.Lp25519_avx2_constant17:
	.quad	0x0000000000000000, 0x000000000001db42, 0x0000000000000001, 0x0000000000000009
.Lp25519_avx2_constant18:
	.quad	0x0000000000000000, 0x000000000001db42, 0x0000000000000000, 0x0000000000000000
.Lp25519_avx2_constant0:
	.quad	0x7fffffffffffffff
.Lp25519_avx2_constant8:
	.quad	0x4000000000000000

	.section .note.GNU-stack, "", @progbits
