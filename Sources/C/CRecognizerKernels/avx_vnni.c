// The kernels for processors that have the instructions for dot products, but not AVX-512.
#include "CRecognizerKernels.h"

#if defined(__x86_64__)
#include <cpuid.h>
#include <immintrin.h>

#define KERNEL __attribute__((target("avx2,avxvnni")))
#define LANES 8
#include "vectors.h"

#define VECTORS_AT_ONCE 2
#define GROUPS_AT_ONCE SIZE_MAX

INLINE ints add_products(ints partial, ints inputs, ints weights) {
    return (ints)_mm256_dpbusd_avx_epi32((__m256i)partial, (__m256i)inputs, (__m256i)weights);
}

INLINE ints widened(ints partial) { return partial; }

#include "product.inc"
#include "activations.inc"

const PlatenKernels *platen_avx_vnni_kernels(void) {
    static const PlatenKernels kernels = KERNELS("avx-vnni");
    unsigned features = 0, unused;
    __get_cpuid_count(7, 1, &features, &unused, &unused, &unused);
    return __builtin_cpu_supports("avx2") && features & bit_AVXVNNI ? &kernels : NULL;
}
#else
const PlatenKernels *platen_avx_vnni_kernels(void) { return NULL; }
#endif
