// The network of src/games/hex/network, a whole board to a block, with its channels kept on the chip.
#pragma once

// A layer has eight matrices: six neighbours, the cell itself, and the mean of all cells.
constexpr int CHANNELS = 32, TAPS = 7, STEP = 64, LAYER = 16 * STEP, ROW_WORDS = 20;
constexpr float CEILING = 4, LARGEST = 127;

// `features` and `kernels` are in the order of mma's fragments: see `fragments` in network.py.
struct Weights {
    const uint4 *features, *kernels;
    const float *biases, *to_move, *from_mean, *summary_bias, *from_peak, *to_value;
    long depth;
};

// Where a training pass keeps each layer's input, by layer and sample.
struct Tape { uint4 *rows; float *means; long samples; };

// A thread holds 4 cells by 8 channels: [half of its warp's cells][8 channels][mma's four sums].
typedef float Cells[2][4][4];
#define EACH_VALUE UNROLL for (int m = 0; m < 2; m++) UNROLL for (int j = 0; j < 4; j++) UNROLL for (int k = 0; k < 4; k++)
INLINE int cell_of(int m, int k) { return (threadIdx.x & ~31) + 16 * m + 8 * (k / 2) + threadIdx.x % 32 / 4; }
INLINE int channel_of(int j, int k) { return 8 * j + 2 * (threadIdx.x % 4) + k % 2; }
INLINE float rectified(float value) { return fminf(fmaxf(value, 0), CEILING); }

INLINE void multiply_step(Cells &sums, const uint32_t (&a)[2][4], const uint4 *weights) {
    UNROLL for (int half = 0; half < 2; half++) {
        const uint4 b = __ldg(weights + 32 * half + threadIdx.x % 32);
        UNROLL for (int m = 0; m < 2; m++) {
            multiply(sums[m][2 * half], a[m], b.x, b.y);
            multiply(sums[m][2 * half + 1], a[m], b.z, b.w);
        }
    }
}

// Combines each of 8 channels over a warp's cells. Lane 4 g + t ends with the g-th channel of lane t.
template <class Combine> INLINE float over_warp(float (&values)[8], Combine combine) {
    UNROLL for (int count = 4; count; count /= 2) UNROLL for (int at = 0; at < count; at++) {
        const bool upper = threadIdx.x & 4 * count;
        const float kept = upper ? values[at + count] : values[at], sent = upper ? values[at] : values[at + count];
        values[at] = combine(kept, __shfl_xor_sync(ALL, sent, 4 * count));
    }
    return values[0];
}

template <int W> struct Network {
    static constexpr int P = 32 * W;
    // Two of each, so that a layer needs one barrier. Rows are padded against bank conflicts.
    alignas(16) uint32_t rows[2][P + 1][ROW_WORDS];
    alignas(16) float sums[2][W][CHANNELS];
    float logits[P], chance;
    Board<W> board;

    struct View { int taps[2][TAPS], area; };

    INLINE View view(Turn turn, int half_turn) {
        View view;
        view.area = turn.size * turn.size;
        UNROLL for (int m = 0; m < 2; m++) UNROLL for (int tap = 0; tap < TAPS; tap++) {
            int cell = (threadIdx.x & ~31) + 16 * m + threadIdx.x % 16;
            view.taps[m][tap] = ROW_WORDS * board.tapped(cell, tap, turn, half_turn) + 4 * (threadIdx.x % 32 / 16);
        }
        if (threadIdx.x < 2 * ROW_WORDS) rows[threadIdx.x / ROW_WORDS][P][threadIdx.x % ROW_WORDS] = 0;
        return view;
    }

    // Adds a layer's output to `out`. With the kernels reversed it is also the backward pass.
    template <int BUFFER, class Prepare>
    INLINE void convolve(const View &view, const Cells &in, Prepare prepare, Cells &out, const uint4 *kernels, int layer, const Tape *tape) {
        const int lane = threadIdx.x % 32;
        float totals[8] = {};
        UNROLL for (int m = 0; m < 2; m++) UNROLL for (int j = 0; j < 4; j++) UNROLL for (int k = 0; k < 4; k += 2) {
            const bool real = cell_of(m, k) < view.area;
            const float low = real ? prepare(in[m][j][k]) : 0, high = real ? prepare(in[m][j][k + 1]) : 0;
            rows[BUFFER][cell_of(m, k)][channel_of(j, 0) / 2] = pack(low, high);
            totals[2 * j] += low, totals[2 * j + 1] += high;
        }
        sums[BUFFER][threadIdx.x / 32][8 * (lane % 4) + lane / 4] = over_warp(totals, [](float a, float b) { return a + b; });
        __syncthreads();

        kernels += layer * LAYER;
        uint32_t a[2][4];
        UNROLL for (int step = 0; step < 2 * TAPS; step++) {
            UNROLL for (int m = 0; m < 2; m++) load_rows(a[m], &rows[BUFFER][0][0] + view.taps[m][step / 2] + 8 * (step % 2));
            multiply_step(out, a, kernels + step * STEP);
        }
        const long place = tape ? layer * tape->samples + blockIdx.x : 0;
        const float share = 1.0f / view.area;
        UNROLL for (int half = 0; half < 2; half++) {
            float mean[4] = {};
            UNROLL for (int w = 0; w < W; w++) {
                const float4 part = *reinterpret_cast<float4 *>(&sums[BUFFER][w][8 * (lane % 4) + 4 * half]);
                mean[0] += share * part.x, mean[1] += share * part.y, mean[2] += share * part.z, mean[3] += share * part.w;
            }
            UNROLL for (int m = 0; m < 2; m++) a[m][0] = a[m][1] = pack(mean[0], mean[1]), a[m][2] = a[m][3] = pack(mean[2], mean[3]);
            multiply_step(out, a, kernels + (2 * TAPS + half) * STEP);
            if (tape && threadIdx.x < 4) UNROLL for (int at = 0; at < 4; at++)
                tape->means[place * CHANNELS + channel_of(2 * half + at / 2, at)] = mean[at];
        }
        if (tape) UNROLL for (int part = 0; part < 4; part++) {
            const int at = part * P + threadIdx.x;
            tape->rows[place * 4 * P + at] = *reinterpret_cast<uint4 *>(&rows[BUFFER][at / 4][4 * (at % 4)]);
        }
    }

    // Each cell's channels after all the layers. Activations are rounded to bytes, as in play.
    INLINE void residual_blocks(const Weights &weights, Turn turn, int half_turn, Cells &cells, const Tape *tape) {
        board.find_features(turn, half_turn);
        const View seen = view(turn, half_turn);
        EACH_VALUE cells[m][j][k] = 0;
        UNROLL for (int step = 0; step < 2 * FEATURE_WORDS; step++) {
            uint32_t a[2][4];
            UNROLL for (int m = 0; m < 2; m++) UNROLL for (int at = 0; at < 4; at++) {
                uint32_t bits = board.features[cell_of(m, 2 * (at % 2))][step / 2] >> (16 * (step % 2) + channel_of(at / 2, 0));
                a[m][at] = (bits & 1) * 0x3f80u | (bits & 2) * (0x3f800000u / 2);  // 1.0 in bfloat16
            }
            multiply_step(cells, a, weights.features + step * STEP);
        }
        auto to_byte = [](float value) { return fmaf(__saturatef(value * (1 / CEILING)), LARGEST, 8388608.f) - 8388608.f; };
        for (int layer = 0; layer < weights.depth; layer += 2) {
            Cells inner;
            const float *biases = weights.biases + layer * CHANNELS;
            EACH_VALUE inner[m][j][k] = __ldg(biases + channel_of(j, k));
            convolve<0>(seen, cells, to_byte, inner, weights.kernels, layer, tape);
            EACH_VALUE cells[m][j][k] += __ldg(biases + CHANNELS + channel_of(j, k));
            convolve<1>(seen, inner, to_byte, cells, weights.kernels, layer + 1, tape);
        }
    }

    // Fills in `logits` and the mover's `chance`.
    INLINE void evaluate(const Weights &weights, Turn turn, int half_turn) {
        Cells cells;
        residual_blocks(weights, turn, half_turn, cells, nullptr);
        const int area = turn.size * turn.size, lane = threadIdx.x % 32;
        float totals[8] = {}, peaks[8] = {}, moves[4] = {};
        EACH_VALUE {
            const float value = cell_of(m, k) < area ? rectified(cells[m][j][k]) : 0;
            totals[2 * j + k % 2] += value, peaks[2 * j + k % 2] = fmaxf(peaks[2 * j + k % 2], value);
            moves[2 * m + k / 2] += value * __ldg(weights.to_move + channel_of(j, k));
        }
        UNROLL for (int at = 0; at < 4; at++) {
            moves[at] += __shfl_xor_sync(ALL, moves[at], 1);
            moves[at] += __shfl_xor_sync(ALL, moves[at], 2);
            if (lane % 4 == 0) logits[cell_of(at / 2, 2 * (at % 2))] = moves[at];
        }
        __syncthreads();
        const int channel = channel_of(lane / 8, lane / 4);
        sums[0][threadIdx.x / 32][channel] = over_warp(totals, [](float a, float b) { return a + b; });
        sums[1][threadIdx.x / 32][channel] = over_warp(peaks, [](float a, float b) { return fmaxf(a, b); });
        __syncthreads();
        if (threadIdx.x < 32) {
            float mean = 0, peak = 0, hidden = __ldg(weights.summary_bias + lane);
            UNROLL for (int w = 0; w < W; w++) mean += sums[0][w][lane] / area, peak = fmaxf(peak, sums[1][w][lane]);
            UNROLL for (int from = 0; from < CHANNELS; from++) {
                hidden += __shfl_sync(ALL, mean, from) * __ldg(weights.from_mean + from * CHANNELS + lane);
                hidden += __shfl_sync(ALL, peak, from) * __ldg(weights.from_peak + from * CHANNELS + lane);
            }
            float value = rectified(hidden) * __ldg(weights.to_value + lane);
            UNROLL for (int step = 16; step; step /= 2) value += __shfl_xor_sync(ALL, value, step);
            if (lane == 0) chance = 1 / (1 + __expf(-value));
        }
        __syncthreads();
    }
};
