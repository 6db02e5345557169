// The matrix product. A set's file gives these before it includes this one:
//
// VECTORS_AT_ONCE  The vectors of sums for each row that fit into the registers: 2 or 4.
// GROUPS_AT_ONCE   The groups whose products may be added up before they are widened.
// add_products     Adds to each lane of some partial sums the products of four inputs and that lane's four weights.
// widened          Makes sums of 32 bits of the partial ones.

enum { ROWS_AT_ONCE = 6 };

typedef struct {
    const int8_t *weights;
    const int32_t *places;
    const float *scales, *biases;
    size_t groups, outputs;
} Matrix;

// A group of inputs, in every lane.
INLINE ints spread(const uint8_t *inputs) {
    int32_t group;
    __builtin_memcpy(&group, inputs, sizeof group);
    return (ints){0} + group;
}

// `rows` and `vectors` are constants wherever this is used, so that the sums stay in registers.
#define EACH_SUM                                                                                                       \
    _Pragma("unroll") for (int row = 0; row < rows; row++)                                                             \
    _Pragma("unroll") for (int vector = 0; vector < vectors; vector++)

// Some rows' sums for the outputs from `first` on, which starts a panel unless the tile lies within one.
INLINE void multiply_tile(int rows, int vectors, const uint8_t *inputs, const int32_t *starts, Matrix matrix,
                          size_t first, bool adds, float *result) {
    const size_t pitch = matrix.groups * VECTORS_IN_PANEL;
    const ints *weights = (const ints *)matrix.weights + first / PANEL * pitch + first % PANEL / LANES;
    ints sums[ROWS_AT_ONCE][VECTORS_AT_ONCE];
    EACH_SUM sums[row][vector] = (ints){0};
    for (size_t group = 0; group < matrix.groups;) {
        const size_t end = matrix.groups - group > GROUPS_AT_ONCE ? group + GROUPS_AT_ONCE : matrix.groups;
        ints partial[ROWS_AT_ONCE][VECTORS_AT_ONCE];
        EACH_SUM partial[row][vector] = (ints){0};
#pragma nounroll
        for (; group < end; group++, weights += VECTORS_IN_PANEL) {
            const uint8_t *place = inputs + matrix.places[group];
            EACH_SUM partial[row][vector] =
                add_products(partial[row][vector], spread(place + starts[row]),
                             weights[vector / VECTORS_IN_PANEL * pitch + vector % VECTORS_IN_PANEL]);
        }
        EACH_SUM sums[row][vector] += widened(partial[row][vector]);
    }
    const floats *scales = (const floats *)(matrix.scales + first), *biases = (const floats *)(matrix.biases + first);
    EACH_SUM {
        floats *target = (floats *)(result + row * matrix.outputs + first) + vector;
        floats sum = __builtin_convertvector(sums[row][vector], floats) * scales[vector] + biases[vector];
        *target = adds ? *target + sum : sum;
    }
}

// All rows take their turn with some outputs' weights while those are in the cache.
INLINE void multiply_outputs(int vectors, const uint8_t *inputs, const int32_t *starts, size_t rows,
                             Matrix matrix, size_t first, bool adds, float *result) {
#define TAKE_ROWS(count)                                                                                               \
    for (; rows >= count; rows -= count, starts += count, result += count * matrix.outputs)                            \
    multiply_tile(count, vectors, inputs, starts, matrix, first, adds, result)
    TAKE_ROWS(ROWS_AT_ONCE);
    TAKE_ROWS(4);
    TAKE_ROWS(2);
    TAKE_ROWS(1);
}

static KERNEL void multiply(const uint8_t *inputs, const int32_t *starts, size_t rows, const int8_t *weights,
                            const int32_t *places, size_t groups, const float *scales, const float *biases,
                            size_t outputs, bool adds, float *result) {
    const Matrix matrix = {weights, places, scales, biases, groups, outputs};
    size_t first = 0;
#define TAKE_VECTORS(count, spared)                                                                                    \
    for (; first + (count + spared) * LANES <= matrix.outputs || first + count * LANES == matrix.outputs;              \
         first += count * LANES)                                                                                       \
    multiply_outputs(count, inputs, starts, rows, matrix, first, adds, result)
    // A lone vector has too few sums to keep the processor busy, so none is left over where that can be helped.
    TAKE_VECTORS(VECTORS_AT_ONCE, 2);
    if (VECTORS_IN_PANEL > 1) return;
    TAKE_VECTORS(3, 2);
    TAKE_VECTORS(2, 0);
    TAKE_VECTORS(1, 0);
}
