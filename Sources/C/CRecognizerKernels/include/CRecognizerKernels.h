// The arithmetic of the native recognizer, and its own models.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Values between layers have 7 bits, so they are the same number in a signed byte and in an unsigned one.
static const int PLATEN_LARGEST_INPUT = 127;
// A value from -1 to 1 is stored as ZERO + UNIT * value.
static const int PLATEN_SIGNED_ZERO = 64;
static const int PLATEN_SIGNED_UNIT = 63;

// Outputs are computed this many at a time. Every count of outputs below is a multiple of it.
static const int PLATEN_PANEL = 16;
// Inputs are taken in groups of this many neighbours, as the instructions for dot products take them.
static const int PLATEN_GROUP = 4;
// Without such instructions, the products of so many groups are added up in two sums of 16 bits: one for the first two
// inputs of each group, and one for the last two. The weights must be small enough that neither can overflow.
static const int PLATEN_RUN = 8;

// One set of kernels. Sums are exact, and floats are rounded after every operation. So all sets give the same bits, and
// a row's result does not depend on the rows beside it.
typedef struct {
    const char *_Nonnull name;

    // Stores scales[output] * sum(input * weight) + biases[output] in result[row][output], or adds it to what is there.
    // A row's groups of inputs lie at inputs + starts[row] + places[group], and the weights are laid out as
    // [outputs / PANEL][groups][PANEL][GROUP].
    void (*_Nonnull multiply)(const uint8_t *_Nonnull inputs, const int32_t *_Nonnull starts, size_t rows,
                              const int8_t *_Nonnull weights, const int32_t *_Nonnull places, size_t groups,
                              const float *_Nonnull scales, const float *_Nonnull biases, size_t outputs, bool adds,
                              float *_Nonnull result);

    // ReLU, with `unit` for 1.
    void (*_Nonnull rectify)(const float *_Nonnull sums, size_t count, float unit, uint8_t *_Nonnull result);

    void (*_Nonnull tanh)(const float *_Nonnull sums, size_t count, uint8_t *_Nonnull result);

    // One step of `cells` LSTM cells in each row. A row of `gates` has `cells` sums each for the candidate and for the
    // input, forget and output gates. Its outputs go to result + targets[row].
    void (*_Nonnull lstm_step)(const float *_Nonnull gates, size_t rows, size_t cells, float *_Nonnull state,
                               uint8_t *_Nonnull result, const int32_t *_Nonnull targets);

    // Turns sums into probabilities, and returns the index of the largest.
    size_t (*_Nonnull softmax)(float *_Nonnull sums, size_t count);
} PlatenKernels;

// Each of these is null where the processor has not its instructions.
const PlatenKernels *_Nullable platen_avx512_vnni_kernels(void);
const PlatenKernels *_Nullable platen_avx_vnni_kernels(void);
const PlatenKernels *_Nullable platen_avx2_kernels(void);
const PlatenKernels *_Nullable platen_arm_dot_kernels(void);
// Plain vector code, for any processor.
const PlatenKernels *_Nonnull platen_portable_kernels(void);

/// The bytes of one of platen's own models.
typedef struct {
    const uint8_t *_Nonnull start;
    size_t size;
} PlatenModelFile;

PlatenModelFile platen_latin_model(void);
PlatenModelFile platen_fraktur_model(void);
PlatenModelFile platen_cyrillic_model(void);
PlatenModelFile platen_greek_model(void);
