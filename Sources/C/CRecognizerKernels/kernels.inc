// The kernels in Clang's vector types. The file that includes this gives KERNEL, the attributes of each function, and
// two ways to multiply two vectors and add each two neighbouring products: `pair_sums` of 16-bit integers, and
// `byte_pair_sums` of unsigned and signed bytes, which saturates.

#define INLINE static inline __attribute__((always_inline)) KERNEL

enum { LANES = 8, PANEL = 2 * LANES, ROWS_AT_ONCE = 6 };

#define SPLAT(value) ((floats){0} + (value))

INLINE floats clamped(floats x, float low, float high) {
    return __builtin_elementwise_min(__builtin_elementwise_max(x, SPLAT(low)), SPLAT(high));
}

// Lambert's continued fraction, cut off where it is within 0.0001 everywhere.
INLINE floats tanh_approx(floats x) {
    x = clamped(x, -4.97f, 4.97f);
    floats square = x * x;
    return x * (135135.f + square * (17325.f + square * (378.f + square))) /
           (135135.f + square * (62370.f + square * (3150.f + square * 28.f)));
}

INLINE floats logistic(floats x) { return 0.5f + 0.5f * tanh_approx(0.5f * x); }

// For x up to 0: a whole power of two, times a polynomial for the fraction.
INLINE floats exponential(floats x) {
    floats power = clamped(x, -80.f, 0.f) * 1.44269504f;
    ints whole = __builtin_convertvector(power - 0.5f, ints);
    floats rest = (power - __builtin_convertvector(whole, floats)) * 0.69314718f;
    floats series = 1.f + rest * (1.f + rest * (0.5f + rest * (1.f / 6 + rest * (1.f / 24 + rest * (1.f / 120)))));
    return series * (floats)((whole + 127) << 23);
}

// The offset makes the conversion, which cuts towards zero, round to the nearest.
INLINE void store_units(floats x, int16_t *result) {
    ints units = __builtin_convertvector(x * (float)PLATEN_UNIT + (PLATEN_UNIT + 0.5f), ints) - PLATEN_UNIT;
    *(shorts *)result = __builtin_convertvector(units, shorts);
}

INLINE void coarsen(const int16_t *inputs, size_t count, uint8_t *result) {
    const halves half_step = (halves){0} + (short)(PLATEN_COARSE_STEP / 2), top = (halves){0} + UINT8_MAX;
    for (size_t index = 0; index < count; index += PANEL) {
        halves rounded = __builtin_elementwise_add_sat(*(const halves *)(inputs + index), half_step);
        halves steps = __builtin_elementwise_min(rounded >> __builtin_ctz(PLATEN_COARSE_STEP), top);
        *(bytes *)(result + index) = __builtin_convertvector(steps, bytes);
    }
}

// Four bytes of inputs, in every lane.
INLINE ints spread(const void *inputs) {
    int32_t group;
    __builtin_memcpy(&group, inputs, sizeof group);
    return (ints){0} + group;
}

// `rows` is a constant wherever this is used, so that the sums stay in registers.
#define EACH_SUM                                                                                                       \
    _Pragma("unroll") for (int row = 0; row < rows; row++) _Pragma("unroll") for (int half = 0; half < 2; half++)

// Sums of 16 bits take half the instructions that sums of 32 do.
INLINE void add_block(int rows, const uint8_t *inputs, size_t pitch, const ints *weights, ints sums[][2]) {
    halves partial[ROWS_AT_ONCE][2] = {0};
#pragma nounroll
    for (int index = 0; index < PLATEN_BLOCK; index += 4, weights += 2)
        EACH_SUM {
            halves products = byte_pair_sums(spread(inputs + row * pitch + index), weights[half]);
            partial[row][half] = __builtin_elementwise_add_sat(partial[row][half], products);
        }
    EACH_SUM sums[row][half] += pair_sums((ints)partial[row][half], (ints)((halves){0} + (short)PLATEN_COARSE_STEP));
}

INLINE void multiply_rows(int rows, const int16_t *inputs, size_t depth, size_t coarse, const ints *weights,
                          const floats *scales, const floats *biases, size_t outputs, float *result) {
    uint8_t rounded[rows * coarse + 1];
    for (int row = 0; row < rows; row++) coarsen(inputs + row * depth, coarse, rounded + row * coarse);
    for (size_t output = 0; output < outputs; output += PANEL, scales += 2, biases += 2) {
        ints sums[ROWS_AT_ONCE][2] = {0};
        size_t index = 0;
        for (; index < coarse; index += PLATEN_BLOCK, weights += PLATEN_BLOCK / 2)
            add_block(rows, rounded + index, coarse, weights, sums);
        for (; index < depth; index += 2, weights += 2)
            EACH_SUM sums[row][half] += pair_sums(spread(inputs + row * depth + index), weights[half]);
        EACH_SUM {
            floats *target = (floats *)(result + row * outputs + output);
            target[half] = __builtin_convertvector(sums[row][half], floats) * scales[half] + biases[half];
        }
    }
}

static KERNEL void multiply(const int16_t *inputs, size_t rows, size_t depth, size_t coarse, const int16_t *weights,
                            const float *scales, const float *biases, size_t outputs, float *result) {
#define TAKE(count)                                                                                                    \
    for (; rows >= count; rows -= count, inputs += count * depth, result += count * outputs)                           \
    multiply_rows(count, inputs, depth, coarse, (const ints *)weights, (const floats *)scales, (const floats *)biases, \
                  outputs, result)
    TAKE(ROWS_AT_ONCE);
    TAKE(4);
    TAKE(2);
    TAKE(1);
}

static KERNEL void gather(const int16_t *source, size_t count, size_t step, size_t parts, size_t run, size_t pitch,
                          size_t depth, int16_t *rows) {
    for (; count > 0; count--, source += step, rows += depth)
        for (size_t part = 0; part < parts; part++)
#pragma nounroll
            for (size_t index = 0; index < run; index += PANEL)
                *(ints *)(rows + part * run + index) = *(const ints *)(source + part * pitch + index);
}

static KERNEL void activate(PlatenActivation activation, const float *sums, size_t count, int16_t *result) {
    const float largest = (float)(INT16_MAX - 1) / PLATEN_UNIT;
    for (size_t index = 0; index < count; index += LANES) {
        floats sum = *(const floats *)(sums + index);
        store_units(activation == PlatenActivationTanh ? tanh_approx(sum) : clamped(sum, 0, largest), result + index);
    }
}

static KERNEL void lstm_step(const float *gates, size_t cells, float *state, int16_t *result) {
    for (size_t cell = 0; cell < cells; cell += LANES) {
#define GATE(number) *(const floats *)(gates + number * cells + cell)
        floats kept = logistic(GATE(2)) * *(floats *)(state + cell) + logistic(GATE(1)) * tanh_approx(GATE(0));
        *(floats *)(state + cell) = clamped(kept, -100, 100);
    }
    for (size_t cell = 0; cell < cells; cell += LANES)
        store_units(logistic(GATE(3)) * tanh_approx(*(floats *)(state + cell)), result + cell);
}

static KERNEL size_t softmax(float *sums, size_t count) {
    floats *vectors = (floats *)sums, peaks = vectors[0], totals = {0};
    for (size_t index = 1; index < count / LANES; index++) peaks = __builtin_elementwise_max(peaks, vectors[index]);
    float peak = __builtin_reduce_max(peaks), total = 0;
    size_t largest = 0;
    while (largest + 1 < count && sums[largest] != peak) largest++;
    for (size_t index = 0; index < count / LANES; index++) totals += vectors[index] = exponential(vectors[index] - peak);
    for (int lane = 0; lane < LANES; lane++) total += totals[lane];
    for (size_t index = 0; index < count / LANES; index++) vectors[index] *= 1 / total;
    return largest;
}

static const PlatenKernels kernels = {multiply, gather, activate, lstm_step, softmax};
