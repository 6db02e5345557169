#include "vectors.h"

#if defined(__x86_64__)
#include <immintrin.h>

// An attribute, and not a compiler flag, so that the binary starts on any processor and SwiftPM needs no unsafe flags.
#define KERNEL __attribute__((target("avx2,fma")))

static inline __attribute__((always_inline)) KERNEL ints pair_sums(ints a, ints b) {
    return (ints)_mm256_madd_epi16((__m256i)a, (__m256i)b);
}

static inline __attribute__((always_inline)) KERNEL halves byte_pair_sums(ints a, ints b) {
    return (halves)_mm256_maddubs_epi16((__m256i)a, (__m256i)b);
}

#include "kernels.inc"

const PlatenKernels *platen_avx2_kernels(void) {
    return __builtin_cpu_supports("avx2") && __builtin_cpu_supports("fma") ? &kernels : NULL;
}
#else
const PlatenKernels *platen_avx2_kernels(void) { return NULL; }
#endif
