// Vectors that may lie at any address, and over memory of any type.
#pragma once

#include "CRecognizerKernels.h"

typedef float floats __attribute__((vector_size(32), aligned(1), may_alias));
typedef int32_t ints __attribute__((vector_size(32), aligned(1), may_alias));
typedef uint32_t bits __attribute__((vector_size(32), aligned(1), may_alias));
typedef int16_t halves __attribute__((vector_size(32), aligned(1), may_alias));
typedef uint8_t bytes __attribute__((vector_size(16), aligned(1), may_alias));
typedef int16_t shorts __attribute__((vector_size(16), aligned(1), may_alias));
