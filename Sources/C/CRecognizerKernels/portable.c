// The kernels in Clang's vector types alone, for any processor.
#define KERNEL
#define LANES 4
#include "vectors.h"

#define VECTORS_AT_ONCE 2
#define GROUPS_AT_ONCE PLATEN_RUN

typedef uint16_t unsigned_halves __attribute__((vector_size(4 * LANES)));
typedef uint32_t unsigned_ints __attribute__((vector_size(4 * LANES)));

INLINE ints add_products(ints partial, ints inputs, ints weights) {
    halves first = ((halves)inputs & 255) * ((halves)((unsigned_halves)weights << 8) >> 8);
    halves second = ((halves)inputs >> 8) * ((halves)weights >> 8);
    return (ints)((halves)partial + first + second);
}

INLINE ints widened(ints partial) { return ((ints)((unsigned_ints)partial << 16) >> 16) + (partial >> 16); }

#include "product.inc"
#include "activations.inc"

const PlatenKernels *platen_portable_kernels(void) {
    static const PlatenKernels kernels = KERNELS("portable");
    return &kernels;
}
