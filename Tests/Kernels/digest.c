// Prints the name of each set of kernels that this processor runs, and a hash of what it makes of the same numbers.
#include <inttypes.h>
#include <stdio.h>

#include "CRecognizerKernels.h"

enum { ROWS = 13, GROUPS = 43, CELLS = 80, MOST_OUTPUTS = 4 * CELLS, DEPTH = 4 * GROUPS };

static uint64_t hash;
static uint32_t seed;

static int random_below(int limit) {
    seed = seed * 1664525 + 1013904223;
    return (int)(seed >> 8) % limit;
}

// FNV-1a.
static void take(const void *data, size_t size) {
    for (size_t index = 0; index < size; index++) hash = (hash ^ ((const uint8_t *)data)[index]) * 0x100000001b3;
}

static void digest(const PlatenKernels *kernels) {
    static uint8_t inputs[ROWS * DEPTH], bytes[ROWS * MOST_OUTPUTS];
    static int8_t weights[MOST_OUTPUTS * DEPTH];
    static float scales[MOST_OUTPUTS], biases[MOST_OUTPUTS], sums[ROWS * MOST_OUTPUTS], state[ROWS * CELLS];
    int32_t starts[ROWS], targets[ROWS], places[GROUPS];
    if (!kernels) return;
    hash = 0xcbf29ce484222325;
    seed = 1;
    for (size_t index = 0; index < sizeof inputs; index++) inputs[index] = random_below(PLATEN_LARGEST_INPUT + 1);
    // Two weights of the full size in each sum of 16 bits are as much as it has room for.
    for (size_t index = 0; index < sizeof weights; index++) {
        bool startsRun = index / (PLATEN_PANEL * PLATEN_GROUP) % GROUPS % PLATEN_RUN == 0;
        weights[index] = startsRun ? random_below(229) - 114 : random_below(5) - 2;
    }
    for (int output = 0; output < MOST_OUTPUTS; output++) {
        scales[output] = (1 + random_below(999)) / 4e6f;
        biases[output] = random_below(999) / 333.f;
    }
    for (int group = 0; group < GROUPS; group++) places[group] = DEPTH - 4 - 4 * group;
    for (int row = 0; row < ROWS; row++) {
        starts[row] = row * DEPTH;
        targets[row] = row * CELLS;
    }
    for (int index = 0; index < ROWS * CELLS; index++) state[index] = 0;

    for (size_t outputs = PLATEN_PANEL; outputs <= MOST_OUTPUTS; outputs += PLATEN_PANEL)
        for (size_t rows = 1; rows <= ROWS; rows++) {
            for (int adds = 0; adds < 2; adds++)
                kernels->multiply(inputs, starts, rows, weights, places, GROUPS, scales, biases, outputs, adds, sums);
            take(sums, rows * outputs * sizeof *sums);
        }
    kernels->rectify(sums, sizeof bytes, 32, bytes);
    take(bytes, sizeof bytes);
    kernels->tanh(sums, sizeof bytes, bytes);
    take(bytes, sizeof bytes);
    for (int step = 0; step < 3; step++) kernels->lstm_step(sums, ROWS, CELLS, state, bytes, targets);
    take(state, sizeof state);
    take(bytes, ROWS * CELLS);
    size_t largest = kernels->softmax(sums, MOST_OUTPUTS);
    take(&largest, sizeof largest);
    take(sums, MOST_OUTPUTS * sizeof *sums);
    printf("%s %016" PRIx64 "\n", kernels->name, hash);
}

int main(void) {
    digest(platen_avx512_vnni_kernels());
    digest(platen_avx_vnni_kernels());
    digest(platen_avx2_kernels());
    digest(platen_arm_dot_kernels());
    digest(platen_portable_kernels());
}
