// The kernels for ARM with its instructions for dot products, which most processors since 2018 have.
#include "CRecognizerKernels.h"

#if defined(__aarch64__)
#include <arm_neon.h>
#include <sys/auxv.h>

#define KERNEL __attribute__((target("dotprod")))
#define LANES 4
#include "vectors.h"

#define VECTORS_AT_ONCE 4
#define GROUPS_AT_ONCE SIZE_MAX

INLINE ints add_products(ints partial, ints inputs, ints weights) {
    return (ints)vdotq_s32((int32x4_t)partial, (int8x16_t)inputs, (int8x16_t)weights);
}

INLINE ints widened(ints partial) { return partial; }

#include "product.inc"
#include "activations.inc"

const PlatenKernels *platen_arm_dot_kernels(void) {
    static const PlatenKernels kernels = KERNELS("arm-dot");
    return getauxval(AT_HWCAP) & HWCAP_ASIMDDP ? &kernels : NULL;
}
#else
const PlatenKernels *platen_arm_dot_kernels(void) { return NULL; }
#endif
