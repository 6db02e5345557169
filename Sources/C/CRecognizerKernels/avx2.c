// The kernels for AVX2, where sums of 16 bits take half the multiplications that sums of 32 do.
#include "CRecognizerKernels.h"

#if defined(__x86_64__)
#include <immintrin.h>

#define KERNEL __attribute__((target("avx2")))
#define LANES 8
#include "vectors.h"

#define VECTORS_AT_ONCE 2
#define GROUPS_AT_ONCE PLATEN_RUN

INLINE ints add_products(ints partial, ints inputs, ints weights) {
    return (ints)_mm256_add_epi16((__m256i)partial, _mm256_maddubs_epi16((__m256i)inputs, (__m256i)weights));
}

INLINE ints widened(ints partial) { return (ints)_mm256_madd_epi16((__m256i)partial, _mm256_set1_epi16(1)); }

#include "product.inc"
#include "activations.inc"

const PlatenKernels *platen_avx2_kernels(void) {
    static const PlatenKernels kernels = KERNELS("avx2");
    return __builtin_cpu_supports("avx2") ? &kernels : NULL;
}
#else
const PlatenKernels *platen_avx2_kernels(void) { return NULL; }
#endif
