// A program that takes snapshots is linked with each `sheen_seeded_X` in the place of `X`.

#define _GNU_SOURCE
#include <dlfcn.h>
#include <stdarg.h>
#include <stdatomic.h>
#include <stddef.h>
#include <stdint.h>
#include <sys/syscall.h>
#include <unistd.h>

// SplitMix64. The main thread has its own sequence, so that the timing of other threads cannot shift it.
static uint64_t next(void) {
    static _Atomic uint64_t states[2] = {1, 2};
    uint64_t value = states[gettid() == getpid()] += 0x9E3779B97F4A7C15;
    value = (value ^ value >> 30) * 0xBF58476D1CE4E5B9;
    value = (value ^ value >> 27) * 0x94D049BB133111EB;
    return value ^ value >> 31;
}

static long fill(unsigned char *bytes, size_t count) {
    uint64_t value = 0;
    for (size_t index = 0; index < count; index++) {
        value = index % 8 == 0 ? next() : value >> 8;
        bytes[index] = (unsigned char)value;
    }
    return (long)count;
}

// Swift's generator asks the kernel through `syscall`. The runtime's own functions are bound too early to be replaced.
long sheen_seeded_syscall(long number, ...) {
    static _Atomic(long (*)(long, ...)) real;
    long words[6];
    va_list arguments;
    va_start(arguments, number);
    for (int index = 0; index < 6; index++) words[index] = va_arg(arguments, long);
    va_end(arguments);
    if (number == SYS_getrandom) return fill((unsigned char *)words[0], (size_t)words[1]);
    if (!real) real = (long (*)(long, ...))dlsym(RTLD_NEXT, "syscall");
    return real(number, words[0], words[1], words[2], words[3], words[4], words[5]);
}

uint32_t sheen_seeded_arc4random(void) { return (uint32_t)next(); }

uint32_t sheen_seeded_arc4random_uniform(uint32_t limit) { return limit ? (uint32_t)(next() % limit) : 0; }
