// The kernels for AVX-512 with its instructions for dot products.
#include "CRecognizerKernels.h"

#if defined(__x86_64__)
#include <immintrin.h>

#define KERNEL __attribute__((target("avx512f,avx512bw,avx512dq,avx512vnni")))
#define LANES 16
#include "vectors.h"

#define VECTORS_AT_ONCE 4
#define GROUPS_AT_ONCE SIZE_MAX

INLINE ints add_products(ints partial, ints inputs, ints weights) {
    return (ints)_mm512_dpbusd_epi32((__m512i)partial, (__m512i)inputs, (__m512i)weights);
}

INLINE ints widened(ints partial) { return partial; }

#include "product.inc"
#include "activations.inc"

const PlatenKernels *platen_avx512_vnni_kernels(void) {
    static const PlatenKernels kernels = KERNELS("avx512-vnni");
    bool isWide = __builtin_cpu_supports("avx512bw") && __builtin_cpu_supports("avx512dq");
    return isWide && __builtin_cpu_supports("avx512vnni") ? &kernels : NULL;
}
#else
const PlatenKernels *platen_avx512_vnni_kernels(void) { return NULL; }
#endif
