// What the sets of kernels share. A set's file gives these before it includes this one:
//
// KERNEL  The attributes of each function. They are not compiler flags, so that the binary starts on any processor and
//         SwiftPM needs no unsafe flags.
// LANES   The numbers of 32 bits in one of the processor's vectors.
#include "CRecognizerKernels.h"

// A fused multiply-add rounds once and not twice, so a processor that has none would give other bits.
#pragma clang fp contract(off)

#define INLINE static inline __attribute__((always_inline)) KERNEL

// Vectors that may lie at any address, and over memory of any type.
typedef float floats __attribute__((vector_size(4 * LANES), aligned(1), may_alias));
typedef int32_t ints __attribute__((vector_size(4 * LANES), aligned(1), may_alias));
typedef int16_t halves __attribute__((vector_size(4 * LANES), aligned(1), may_alias));
typedef uint8_t bytes __attribute__((vector_size(LANES), aligned(1), may_alias));

enum { PANEL = 16, VECTORS_IN_PANEL = PANEL / LANES };
