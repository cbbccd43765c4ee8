// What Python calls, for boards of up to 128, 192 and 384 cells. Each call returns CUDA's error code.
#ifndef INLINE
#include "warp.cuh"
#endif
#include "board.cuh"
#include "network.cuh"
#include "learning.cuh"
#include "self_play.cuh"

#define CALLS(W) extern "C" { \
    int game_bytes_##W() { return sizeof(Game<W>); } \
    int play_##W(int games, Weights *first, Weights *second, Arena *arena) { return launch<Search<W>>(play<W>, games, 32 * W, *first, *second, *arena); } \
    int forward_##W(Weights *weights, Batch *batch) { return launch<Network<W>>(forward<W>, batch->inputs.samples, 32 * W, *weights, *batch); } \
    int backward_##W(Weights *reversed, Batch *batch, int shares, float *gradients) { \
        int error = launch<Network<W>>(backward<W>, batch->inputs.samples, 32 * W, *reversed, *batch); \
        return error ? error : launch<Pair<W>>(kernel_gradients<W>, reversed->depth * shares, 32 * TAPS, *batch, shares, gradients); \
    } }
CALLS(4) CALLS(6) CALLS(12)
