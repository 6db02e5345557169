#include "vectors.h"

// No vector is passed from one file to another, so how the processor would pass it does not matter.
#pragma clang diagnostic ignored "-Wpsabi"

#define KERNEL

static inline __attribute__((always_inline)) ints pair_sums(ints a, ints b) {
    return ((ints)((bits)a << 16) >> 16) * ((ints)((bits)b << 16) >> 16) + (a >> 16) * (b >> 16);
}

static inline __attribute__((always_inline)) halves byte_pair_sums(ints a, ints b) {
    halves inputs = (halves)a, weights = (halves)b;
    halves first = (inputs & 255) * (((weights & 255) ^ 128) - 128), second = (inputs >> 8 & 255) * (weights >> 8);
    return __builtin_elementwise_add_sat(first, second);
}

#include "kernels.inc"

const PlatenKernels *platen_portable_kernels(void) { return &kernels; }
