#include "vectors.h"

// No vector is passed from one file to another, so how the processor would pass it does not matter.
#pragma clang diagnostic ignored "-Wpsabi"

#define KERNEL
#define NAME "portable"

static inline __attribute__((always_inline)) ints pair_sums(ints a, ints b) {
    return ((ints)((bits)a << 16) >> 16) * ((ints)((bits)b << 16) >> 16) + (a >> 16) * (b >> 16);
}

#include "kernels.inc"

const PlatenKernels *platen_portable_kernels(void) { return &kernels; }
