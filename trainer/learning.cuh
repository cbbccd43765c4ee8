// The forward and backward passes over a batch, a sample to a block. The heads and the loss are PyTorch's.
#pragma once

struct Batch {
    const Turn *turns;
    const short *points, *half_turns;
    uint32_t *features;
    short *taps;
    float *cells;  // the last layer's output; then its delta; then the features' delta
    Tape inputs, deltas;
};

template <int W> __global__ void __launch_bounds__(32 * W) forward(Weights weights, Batch batch) {
    constexpr int P = 32 * W;
    auto &network = shared<Network<W>>();
    const long first = long(blockIdx.x) * P;
    const Turn turn = batch.turns[blockIdx.x];
    const int half_turn = batch.half_turns[blockIdx.x];
    network.board.shape(turn);
    network.board.set(batch.points[first + threadIdx.x]);
    Cells cells;
    network.residual_blocks(weights, turn, half_turn, cells, &batch.inputs);
    EACH_VALUE batch.cells[(first + cell_of(m, k)) * CHANNELS + channel_of(j, k)] = cells[m][j][k];
    for (int word = 0; word < FEATURE_WORDS; word++)
        batch.features[(first + threadIdx.x) * FEATURE_WORDS + word] = network.board.features[threadIdx.x][word];
    for (int tap = 0; tap < TAPS; tap++)
        batch.taps[first * TAPS + tap * P + threadIdx.x] = network.board.tapped(threadIdx.x, tap, turn, half_turn);
}

template <int W> __global__ void __launch_bounds__(32 * W) backward(Weights reversed, Batch batch) {
    constexpr int P = 32 * W;
    auto &network = shared<Network<W>>();
    const Turn turn = batch.turns[blockIdx.x];
    network.board.shape(turn);
    __syncthreads();
    const auto view = network.view(turn, batch.half_turns[blockIdx.x]);
    float *own = batch.cells + long(blockIdx.x) * P * CHANNELS;
    auto same = [](float value) { return value; };
    auto drop_clipped = [&](Cells &delta, int layer) {
        auto inputs = reinterpret_cast<const uint32_t *>(batch.inputs.rows + (layer * batch.inputs.samples + blockIdx.x) * 4 * P);
        EACH_VALUE {
            uint32_t pair = __ldg(inputs + cell_of(m, k) * CHANNELS / 2 + channel_of(j, 0) / 2);
            float input = __uint_as_float(k % 2 ? pair & 0xffff0000 : pair << 16);
            if (input <= 0 || input >= LARGEST) delta[m][j][k] = 0;
        }
    };
    Cells delta;
    EACH_VALUE delta[m][j][k] = own[cell_of(m, k) * CHANNELS + channel_of(j, k)];
    for (int layer = reversed.depth - 2; layer >= 0; layer -= 2) {
        Cells inner = {}, outer = {};
        network.template convolve<0>(view, delta, same, inner, reversed.kernels, layer + 1, &batch.deltas);
        drop_clipped(inner, layer + 1);
        network.template convolve<1>(view, inner, same, outer, reversed.kernels, layer, &batch.deltas);
        drop_clipped(outer, layer);
        EACH_VALUE delta[m][j][k] += outer[m][j][k];
    }
    EACH_VALUE own[cell_of(m, k) * CHANNELS + channel_of(j, k)] = delta[m][j][k];
}

template <int W> struct Pair { alignas(16) uint32_t rows[2][32 * W + 1][ROW_WORDS]; };

// The kernels' gradients. A block takes one layer and a share of the samples, and each warp a tap.
template <int W> __global__ void __launch_bounds__(32 * TAPS) kernel_gradients(Batch batch, int shares, float *gradients) {
    constexpr int P = 32 * W;
    auto &rows = shared<Pair<W>>().rows;
    const int layer = blockIdx.x / shares, tap = threadIdx.x / 32, lane = threadIdx.x % 32;
    if (threadIdx.x < ROW_WORDS) rows[0][P][threadIdx.x] = 0;
    Cells sums = {};
    for (long sample = blockIdx.x % shares; sample < batch.inputs.samples; sample += shares) {
        const long first = (layer * batch.inputs.samples + sample) * 4 * P;
        __syncthreads();
        for (int at = threadIdx.x; at < 4 * P; at += 32 * TAPS) {
            *reinterpret_cast<uint4 *>(&rows[0][at / 4][4 * (at % 4)]) = batch.inputs.rows[first + at];
            *reinterpret_cast<uint4 *>(&rows[1][at / 4][4 * (at % 4)]) = batch.deltas.rows[first + at];
        }
        __syncthreads();
        UNROLL for (int step = 0; step < P / 16; step++) {
            const int cell = 16 * step + lane % 8 + 8 * (lane / 16), word = 4 * (lane / 8 % 2);
            const int tapped = batch.taps[(sample * TAPS + tap) * P + cell];
            uint32_t a[2][4], b[2][4];
            UNROLL for (int half = 0; half < 2; half++) {
                load_columns(a[half], &rows[0][tapped][word + 8 * half]);
                load_columns(b[half], &rows[1][cell][word + 8 * half]);
            }
            UNROLL for (int m = 0; m < 2; m++) UNROLL for (int j = 0; j < 4; j++) multiply(sums[m][j], a[m], b[j / 2][j % 2], b[j / 2][j % 2 + 2]);
        }
    }
    EACH_VALUE atomicAdd(gradients + ((layer * (TAPS + 1) + tap) * CHANNELS + cell_of(m, k) % 32) * CHANNELS + channel_of(j, k),
                         sums[m][j][k] * (CEILING / LARGEST));
}
