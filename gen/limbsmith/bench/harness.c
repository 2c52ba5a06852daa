/* The timing loop. timer.py compiles this file and mirrors struct contestant. */
#define _GNU_SOURCE
#include <alloca.h>
#include <sched.h>
#include <stddef.h>
#include <stdint.h>
#include <time.h>

/* Long enough to hide the cost of reading the clock, short enough to fit between interrupts. */
enum { BATCH_TICKS = 60000, CALIBRATION_BATCHES = 8 };

struct contestant {
    /* Arguments travel in registers, so this type also serves functions that take fewer. */
    void (*function)(uintptr_t, uintptr_t, uintptr_t);
    uintptr_t arguments[3];
    uint64_t calls;      /* out: calls in one batch */
    uint64_t best_ticks; /* out: the shortest batch */
};

static inline uint64_t read_ticks(void) {
    uint32_t low, high;
    __asm__ volatile("lfence; rdtsc; lfence" : "=a"(low), "=d"(high) : : "memory");
    return (uint64_t)high << 32 | low;
}

static double read_seconds(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}

/* Times one batch, `stack_offset` bytes further down the stack. */
__attribute__((noinline)) static void run_batch(struct contestant *entry, size_t stack_offset) {
    void (*function)(uintptr_t, uintptr_t, uintptr_t) = entry->function;
    uintptr_t a = entry->arguments[0], b = entry->arguments[1], c = entry->arguments[2];
    void *gap = alloca(stack_offset + 1);
    __asm__ volatile("" : : "r"(gap) : "memory");

    function(a, b, c); /* takes the caches back from the previous contestant */
    uint64_t start = read_ticks();
    for (uint64_t left = entry->calls; left > 0; left--)
        function(a, b, c);
    uint64_t ticks = read_ticks() - start;
    if (ticks < entry->best_ticks)
        entry->best_ticks = ticks;
}

static void choose_batch_length(struct contestant *entry) {
    for (entry->calls = 1;; entry->calls *= 2) {
        entry->best_ticks = UINT64_MAX;
        for (int batch = 0; batch < CALIBRATION_BATCHES; batch++)
            run_batch(entry, 0);
        if (entry->best_ticks >= BATCH_TICKS)
            return;
    }
}

int current_cpu(void) { return sched_getcpu(); }

/* Gives each contestant one batch in turn until the time is up. The stack moves between rounds,
   so that a minimum does not depend on where this process's stack happens to lie. */
void race(struct contestant *entries, size_t count, double seconds) {
    for (size_t i = 0; i < count; i++)
        choose_batch_length(&entries[i]);
    double deadline = read_seconds() + seconds;
    for (size_t round = 0; read_seconds() < deadline; round++)
        for (size_t i = 0; i < count; i++)
            run_batch(&entries[i], round % 8 * 512);
}
