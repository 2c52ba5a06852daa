/* Generated and proved by limbsmith 0.1.0 from p448. Licence: MIT-0.
 *
 * Calls the fastest target that this CPU can run. Each function returns 0, or -1 where the
 * result is all zero. On a CPU that can run no target, the output is zeroed and -1 returned.
 *
 * This file is optional. Unlike the assembly, it is tested and not proved. */

#include "p448.h"

#include <stddef.h>
#include <stdint.h>
#include <string.h>

#if p448_AVAILABLE

#include <cpuid.h>

#if defined(__has_feature)
#if __has_feature(memory_sanitizer)
#include <sanitizer/msan_interface.h>
#define P448_DISPATCH_UNPOISON
#endif
#endif

enum p448_target {
    P448_USE_UNDECIDED,
    P448_USE_IFMA,
    P448_USE_AVX512,
    P448_USE_AVX2,
    P448_USE_MAAX,
    P448_USE_MXAA,
    P448_USE_MAA,
    P448_USE_NONE
};

/* What cpuid and xgetbv report. A register that cannot be read is 0. */
struct p448_cpu {
    uint32_t leaf1_ecx;
    uint32_t leaf7_ebx;
    uint32_t xcr0;
};

static struct p448_cpu p448_read_cpu(void)
{
    struct p448_cpu cpu = {0, 0, 0};
    unsigned int eax, ebx, ecx, edx;

    if (__get_cpuid(1, &eax, &ebx, &ecx, &edx))
        cpu.leaf1_ecx = ecx;
    if (__get_cpuid_count(7, 0, &eax, &ebx, &ecx, &edx))
        cpu.leaf7_ebx = ebx;
    if (cpu.leaf1_ecx >> 27 & 1) /* OSXSAVE: without it, xgetbv faults */
        __asm__ volatile("xgetbv" : "=a"(cpu.xcr0), "=d"(edx) : "c"(0));
    return cpu;
}

/* A pure function, so that a test can ask about any CPU. */
static enum p448_target p448_choose_target(struct p448_cpu cpu)
{
    const int has_bmi2 = cpu.leaf7_ebx >> 8 & 1;
    const int has_adx = cpu.leaf7_ebx >> 19 & 1;
    /* The operating system must also save the xmm and ymm registers. */
    const int has_avx = (cpu.leaf1_ecx >> 27 & 1) && (cpu.leaf1_ecx >> 28 & 1) && (cpu.xcr0 & 0x6) == 0x6;
    const int has_avx2 = has_avx && (cpu.leaf7_ebx >> 5 & 1);
    /* And the mask registers, the upper halves of the zmm registers, and zmm16 to zmm31. */
    const int has_avx512f = (cpu.xcr0 & 0xe6) == 0xe6 && (cpu.leaf7_ebx >> 16 & 1);
    const int has_avx512ifma = cpu.leaf7_ebx >> 21 & 1;
    const int has_avx512vl = cpu.leaf7_ebx >> 31 != 0;

    if (has_bmi2 && has_adx && has_avx2 && has_avx512f && has_avx512vl && has_avx512ifma)
        return P448_USE_IFMA;
    if (has_bmi2 && has_adx && has_avx2 && has_avx512f)
        return P448_USE_AVX512;
    if (has_bmi2 && has_avx2)
        return P448_USE_AVX2;
    if (has_bmi2 && has_adx)
        return P448_USE_MAAX;
    if (has_bmi2)
        return P448_USE_MXAA;
    return P448_USE_MAA;
}

/* cpuid is slow, so the choice is kept. Threads that race here all store the same value. */
static enum p448_target p448_chosen_target(void)
{
    static int kept = P448_USE_UNDECIDED;
    int target = __atomic_load_n(&kept, __ATOMIC_RELAXED);

    if (target == P448_USE_UNDECIDED) {
        target = (int)p448_choose_target(p448_read_cpu());
        __atomic_store_n(&kept, target, __ATOMIC_RELAXED);
    }
    return (enum p448_target)target;
}

/* A pure function, so that a test can ask about any CPU. */
static enum p448_target p448_choose_batch_target(struct p448_cpu cpu)
{
    const int has_bmi2 = cpu.leaf7_ebx >> 8 & 1;
    const int has_adx = cpu.leaf7_ebx >> 19 & 1;
    /* The operating system must also save the xmm and ymm registers. */
    const int has_avx = (cpu.leaf1_ecx >> 27 & 1) && (cpu.leaf1_ecx >> 28 & 1) && (cpu.xcr0 & 0x6) == 0x6;
    const int has_avx2 = has_avx && (cpu.leaf7_ebx >> 5 & 1);
    /* And the mask registers, the upper halves of the zmm registers, and zmm16 to zmm31. */
    const int has_avx512f = (cpu.xcr0 & 0xe6) == 0xe6 && (cpu.leaf7_ebx >> 16 & 1);
    const int has_avx512ifma = cpu.leaf7_ebx >> 21 & 1;
    const int has_avx512vl = cpu.leaf7_ebx >> 31 != 0;

    if (has_bmi2 && has_adx && has_avx2 && has_avx512f && has_avx512vl && has_avx512ifma)
        return P448_USE_IFMA;
    if (has_bmi2 && has_adx && has_avx2 && has_avx512f)
        return P448_USE_AVX512;
    if (has_bmi2 && has_avx2)
        return P448_USE_AVX2;
    return P448_USE_NONE;
}

/* cpuid is slow, so the choice is kept. Threads that race here all store the same value. */
static enum p448_target p448_chosen_batch_target(void)
{
    static int kept = P448_USE_UNDECIDED;
    int target = __atomic_load_n(&kept, __ATOMIC_RELAXED);

    if (target == P448_USE_UNDECIDED) {
        target = (int)p448_choose_batch_target(p448_read_cpu());
        __atomic_store_n(&kept, target, __ATOMIC_RELAXED);
    }
    return (enum p448_target)target;
}

/* -1 if the result is all zero, or else 0, in constant time. */
static int p448_result_status(const uint8_t *out)
{
    uint32_t any = 0;
    size_t i;

#ifdef P448_DISPATCH_UNPOISON
    __msan_unpoison(out, 56); /* the sanitizer does not see what assembly writes */
#endif
    for (i = 0; i < 56; i++) {
        any |= out[i];
        __asm__("" : "+r"(any)); /* keeps the compiler from leaving the loop early */
    }
    return -(int)((any - 1) >> 31);
}

int p448_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
{
    switch (p448_chosen_target()) {
    case P448_USE_IFMA:
        p448_ifma_scalarmult(out, k, u);
        break;
    case P448_USE_AVX512:
        p448_avx512_scalarmult(out, k, u);
        break;
    case P448_USE_AVX2:
        p448_avx2_scalarmult(out, k, u);
        break;
    case P448_USE_MAAX:
        p448_maax_scalarmult(out, k, u);
        break;
    case P448_USE_MXAA:
        p448_mxaa_scalarmult(out, k, u);
        break;
    case P448_USE_MAA:
        p448_maa_scalarmult(out, k, u);
        break;
    default:
        memset(out, 0, 56);
    }
    return p448_result_status(out);
}

int p448_scalarmult_base(uint8_t *out, const uint8_t *k)
{
    switch (p448_chosen_target()) {
    case P448_USE_IFMA:
        p448_ifma_scalarmult_base(out, k);
        break;
    case P448_USE_AVX512:
        p448_avx512_scalarmult_base(out, k);
        break;
    case P448_USE_AVX2:
        p448_avx2_scalarmult_base(out, k);
        break;
    case P448_USE_MAAX:
        p448_maax_scalarmult_base(out, k);
        break;
    case P448_USE_MXAA:
        p448_mxaa_scalarmult_base(out, k);
        break;
    case P448_USE_MAA:
        p448_maa_scalarmult_base(out, k);
        break;
    default:
        memset(out, 0, 56);
    }
    return p448_result_status(out);
}

#else /* No target runs on another processor. */

int p448_scalarmult(uint8_t *out, const uint8_t *k, const uint8_t *u)
{
    (void)k;
    (void)u;
    memset(out, 0, 56);
    return -1;
}

int p448_scalarmult_base(uint8_t *out, const uint8_t *k)
{
    (void)k;
    memset(out, 0, 56);
    return -1;
}

#endif

int p448_scalarmult_batch(uint8_t *out, const uint8_t *k, const uint8_t *u, size_t n)
{
    int status = 0;
    size_t done = 0;

#if p448_AVAILABLE
    const enum p448_target target = p448_chosen_batch_target();
    size_t i;

    if (target == P448_USE_IFMA)
        for (; n - done >= 8; done += 8)
            p448_ifma_scalarmult_x8(out + 56 * done, k + 56 * done, u + 56 * done);
    if (target == P448_USE_AVX512)
        for (; n - done >= 8; done += 8)
            p448_avx512_scalarmult_x8(out + 56 * done, k + 56 * done, u + 56 * done);
    if (target == P448_USE_IFMA || target == P448_USE_AVX512 || target == P448_USE_AVX2)
        for (; n - done >= 4; done += 4)
            p448_avx2_scalarmult_x4(out + 56 * done, k + 56 * done, u + 56 * done);
    for (i = 0; i < done; i++)
        status |= p448_result_status(out + 56 * i);
#endif
    for (; done < n; done++)
        status |= p448_scalarmult(out + 56 * done, k + 56 * done, u + 56 * done);
    return status;
}

int p448_scalarmult_base_batch(uint8_t *out, const uint8_t *k, size_t n)
{
    int status = 0;
    size_t done = 0;

#if p448_AVAILABLE
    const enum p448_target target = p448_chosen_batch_target();
    size_t i;

    if (target == P448_USE_IFMA)
        for (; n - done >= 8; done += 8)
            p448_ifma_scalarmult_base_x8(out + 56 * done, k + 56 * done);
    if (target == P448_USE_AVX512)
        for (; n - done >= 8; done += 8)
            p448_avx512_scalarmult_base_x8(out + 56 * done, k + 56 * done);
    if (target == P448_USE_IFMA || target == P448_USE_AVX512 || target == P448_USE_AVX2)
        for (; n - done >= 4; done += 4)
            p448_avx2_scalarmult_base_x4(out + 56 * done, k + 56 * done);
    for (i = 0; i < done; i++)
        status |= p448_result_status(out + 56 * i);
#endif
    for (; done < n; done++)
        status |= p448_scalarmult_base(out + 56 * done, k + 56 * done);
    return status;
}
