// The functions that follow a matrix product.

#define SPLAT(value) ((floats){0} + (value))

// Each is one instruction on every processor, which the builtins with their care for NaN are not.
INLINE floats blended(ints isFirst, floats first, floats second) {
    return (floats)(((ints)first & isFirst) | ((ints)second & ~isFirst));
}
INLINE floats larger(floats a, floats b) { return blended(a > b, a, b); }
INLINE floats smaller(floats a, floats b) { return blended(a < b, a, b); }

INLINE floats clamped(floats x, float low, float high) { return smaller(larger(x, SPLAT(low)), SPLAT(high)); }

// Lambert's continued fraction, cut off where it is within 0.0001 everywhere.
INLINE floats tanh_approx(floats x) {
    x = clamped(x, -4.97f, 4.97f);
    floats square = x * x;
    return x * (135135.f + square * (17325.f + square * (378.f + square))) /
           (135135.f + square * (62370.f + square * (3150.f + square * 28.f)));
}

INLINE floats logistic(floats x) { return 0.5f + 0.5f * tanh_approx(0.5f * x); }

// For x up to 0: a whole power of two, times a polynomial for the fraction. The cut keeps its results, and their
// quotients, clear of the tiny numbers that processors are slow with.
INLINE floats exponential(floats x) {
    floats power = larger(x, SPLAT(-60.f)) * 1.44269504f;
    ints whole = __builtin_convertvector(power - 0.5f, ints);
    floats rest = (power - __builtin_convertvector(whole, floats)) * 0.69314718f;
    floats series = 1.f + rest * (1.f + rest * (0.5f + rest * (1.f / 6 + rest * (1.f / 24 + rest * (1.f / 120)))));
    return series * (floats)((whole + 127) << 23);
}

// The half makes the conversion, which cuts towards zero, round to the nearest.
INLINE void store_inputs(floats x, float unit, float zero, uint8_t *result) {
    *(bytes *)result = __builtin_convertvector(__builtin_convertvector(x * unit + (zero + 0.5f), ints), bytes);
}

static KERNEL void rectify(const float *sums, size_t count, float unit, uint8_t *result) {
    const float largest = PLATEN_LARGEST_INPUT / unit;
    for (size_t index = 0; index < count; index += LANES)
        store_inputs(clamped(*(const floats *)(sums + index), 0, largest), unit, 0, result + index);
}

static KERNEL void squash(const float *sums, size_t count, uint8_t *result) {
    for (size_t index = 0; index < count; index += LANES)
        store_inputs(tanh_approx(*(const floats *)(sums + index)), PLATEN_SIGNED_UNIT, PLATEN_SIGNED_ZERO,
                     result + index);
}

static KERNEL void lstm_step(const float *gates, size_t rows, size_t cells, float *state, uint8_t *result,
                             const int32_t *targets) {
#define GATE(number) *(const floats *)(gates + number * cells + cell)
#define STATE *(floats *)(state + cell)
    for (size_t row = 0; row < rows; row++, gates += 4 * cells, state += cells) {
        for (size_t cell = 0; cell < cells; cell += LANES)
            STATE = clamped(logistic(GATE(2)) * STATE + logistic(GATE(1)) * tanh_approx(GATE(0)), -100, 100);
        for (size_t cell = 0; cell < cells; cell += LANES)
            store_inputs(logistic(GATE(3)) * tanh_approx(STATE), PLATEN_SIGNED_UNIT, PLATEN_SIGNED_ZERO,
                         result + targets[row] + cell);
    }
}

// The total is taken panel by panel, so its rounding does not depend on the width of a vector.
static KERNEL size_t softmax(float *sums, size_t count) {
    floats *vectors = (floats *)sums, peaks = vectors[0], totals[VECTORS_IN_PANEL] = {0};
    for (size_t index = 1; index < count / LANES; index++) peaks = larger(peaks, vectors[index]);
    float peak = __builtin_reduce_max(peaks), total = 0;
    size_t largest = 0;
    while (largest + 1 < count && sums[largest] != peak) largest++;
    for (size_t index = 0; index < count / LANES;)
        for (int part = 0; part < VECTORS_IN_PANEL; part++, index++)
            totals[part] += vectors[index] = exponential(vectors[index] - peak);
    for (int lane = 0; lane < PANEL; lane++) total += totals[lane / LANES][lane % LANES];
    for (size_t index = 0; index < count / LANES; index++) vectors[index] *= 1 / total;
    return largest;
}

#define KERNELS(name) {name, multiply, rectify, squash, lstm_step, softmax}
