// Gumbel AlphaZero (Danihelka and others, 2022), a game to a block: sequential halving at the root, PUCT below it.
#pragma once

constexpr int MOST_NODES = 256, CANDIDATES = 16, SHAPES = 100;
constexpr float C_PUCT = 0.6, FIRST_PLAY_REDUCTION = 0.1, C_VISIT = 50, C_SCALE = 0.5, LAMBDA = 0.88;
constexpr float DECIDED = 0.985, PLAYED_OUT = 0.1, STRAY_MOVES = 0.015;

template <int W> struct Game {
    Turn turn;
    short plies, decided_plies, plays_out;  // size 0: not begun
    short points[32 * W], strays[32 * W];
    int slots[32 * W];
    float priors[MOST_NODES][32 * W];
    unsigned char children[MOST_NODES][32 * W];
};

struct Arena {
    void *games;
    const short *shapes;            // SHAPES pairs of is_rhombus and size, to draw from
    const unsigned char *schedule;  // by candidates and simulation: the visits of the move that is tried next
    Turn *turns;
    short *points;
    float *shares, *values;
    unsigned long long *counts;     // positions, games, and each side's wins
    long capacity, simulations, moves, seed;
    long is_match;                  // one game a block between two networks, with no noise and no record
};

template <int W> struct Search {
    Network<W> network;
    float visits[MOST_NODES], wins[MOST_NODES];  // for the side that moved into the node
    unsigned char path[MOST_NODES];
    int slot;
};

struct Dice {
    uint64_t state;
    INLINE static float unit(uint64_t mixed) {
        mixed = (mixed ^ mixed >> 30) * 0xbf58476d1ce4e5b9;
        mixed = (mixed ^ mixed >> 27) * 0x94d049bb133111eb;
        return ((mixed >> 41) + 0.5f) / (1 << 23);
    }
    INLINE float for_all() { return unit(state += 0x9e3779b97f4a7c15); }
    INLINE float for_each() { return unit((state += 0x9e3779b97f4a7c15) ^ (threadIdx.x + 1) * 0xd1342543de82ef95); }
    INLINE int below(int limit) { return min(int(for_all() * limit), limit - 1); }
};

// A little of the log-odds, so that a lopsided position still tells good moves from bad.
INLINE float worth(float chance) { return chance + 0.03f * __logf((chance + 0.002f) / (1.002f - chance)); }

// Sets up the most even of a few random openings.
template <int W> INLINE Turn open_game(Network<W> &network, const Weights &weights, const Arena &arena, Dice &dice) {
    const short *shape = arena.shapes + 2 * dice.below(SHAPES);
    const Turn empty = {shape[0], shape[1], short(!shape[0] ^ (dice.for_all() < 0.05f)), -1, -1};
    const float kind = dice.for_all();
    const int stones = arena.is_match ? 2 : kind < 0.04f ? 0 : kind < 0.4f ? 1 : 2 + dice.below(kind < 0.85f ? 3 : 2 * empty.size - 3);
    const int tries = arena.is_match ? 8 : 1 + dice.below(8);
    network.board.shape(empty);
    Dice best = dice;
    for (float tried = 0, least = 1;; tried++) {
        const Dice before = tried < tries ? dice : best;
        Dice opening = before;
        Turn turn = empty;
        network.board.set(threadIdx.x < empty.size * empty.size ? EMPTY : NO_CELL);
        for (int stone = 0; stone < stones; stone++) network.board.play(turn, network.board.best_cell(network.board.is_empty(), opening.for_each()));
        if (tried == tries) return turn;
        network.evaluate(weights, turn, 0);
        if (fabsf(network.chance - 0.5f) < least) least = fabsf(network.chance - 0.5f), best = before;
        dice = opening;
    }
}

struct Choice { int cell; float chance, share, logit; };

template <int W> INLINE Choice choose(Search<W> &search, Game<W> &game, const Weights &weights, const Arena &arena, Turn root, Dice &dice) {
    auto &board = search.network.board;
    const int cell = threadIdx.x, point = board.points[cell];
    const bool legal = point == EMPTY;
    const unsigned char *schedule = arena.schedule + MOST_NODES * min(CANDIDATES, __syncthreads_count(legal));
    const float gumbel = arena.is_match ? 0 : -logf(-logf(dice.for_each()));
    float logit = 0, first_value = 0;
    for (int simulation = 0, nodes = 1; simulation <= arena.simulations; simulation++) {
        Turn turn = root;
        int node = 0, depth = 0;
        bool is_won = false, is_new = simulation == 0;
        while (!is_new && !is_won) {
            const int child = game.children[node][cell];
            const float visits = child ? search.visits[child] : 0;
            const float chance = child ? search.wins[child] / visits : 1 - search.wins[node] / search.visits[node] - FIRST_PLAY_REDUCTION;
            const float score = depth ? chance + C_PUCT * sqrtf(search.visits[node]) * game.priors[node][cell] / (1 + visits)
                                      : gumbel + logit + (child ? (C_VISIT + visits) * C_SCALE * worth(chance) : 0);
            const int move = board.best_cell(board.is_empty(), depth || visits == schedule[simulation - 1] ? score : -1e9f);
            int next = game.children[node][move];
            is_won = board.play(turn, move);
            if ((is_new = !next)) {
                next = nodes++;
                if (cell == move) game.children[node][move] = next;
            }
            node = next, depth++;
            if (cell == 0) search.path[depth] = node;
        }
        if (is_new && cell == 0) search.visits[node] = search.wins[node] = search.path[0] = 0;
        float chance = 0;  // for the side to move at the leaf
        if (!is_won) {
            search.network.evaluate(weights, turn, dice.for_all() < 0.5f);
            chance = search.network.chance;
            game.priors[node][cell] = board.softmax(board.is_empty(), search.network.logits[cell]);
            game.children[node][cell] = 0;
            if (simulation == 0) logit = search.network.logits[cell], first_value = chance;
        }
        __syncthreads();
        if (cell <= depth) search.visits[search.path[cell]] += 1, search.wins[search.path[cell]] += (depth - cell) % 2 ? chance : 1 - chance;
        board.set(point);
    }
    const int child = game.children[0][cell];
    const float visits = child ? search.visits[child] : 0, chance = child ? search.wins[child] / visits : 0;
    const float prior = child ? game.priors[0][cell] + 1e-20f : 0, most = board.largest(uint32_t(visits));
    const float tried = board.total(prior * chance), usual = (first_value + arena.simulations * tried / board.total(prior)) / (1 + arena.simulations);
    const float improved = logit + (C_VISIT + most) * C_SCALE * worth(child ? chance : usual);
    const int move = board.best_cell(visits == most, gumbel + improved), chosen = game.children[0][move];
    const float value = search.wins[chosen] / search.visits[chosen];
    return {move, value, board.softmax(legal, improved), logit};
}

template <int W> __global__ void __launch_bounds__(32 * W, W <= 4 ? 4 : W <= 6 ? 2 : 1) play(Weights first, Weights second, Arena arena) {
    constexpr int P = 32 * W;
    auto &search = shared<Search<W>>();
    auto &board = search.network.board;
    auto &game = static_cast<Game<W> *>(arena.games)[blockIdx.x];
    const int cell = threadIdx.x;
    Dice dice = {uint64_t(arena.seed) * 0xd6e8feb86659fd93 + (blockIdx.x / (1 + arena.is_match)) * 0xa0761d6478bd642f};
    Turn turn = game.turn;
    int plies = game.plies, decided = game.decided_plies, plays_out = game.plays_out;
    if (turn.size) board.shape(turn), board.set(game.points[cell]);
    for (int move = 0; move < arena.moves; move++) {
        if (!turn.size) turn = open_game(search.network, first, arena, dice), plies = decided = 0, plays_out = dice.for_all() < PLAYED_OUT;
        const int side = arena.is_match ? (turn.mover ^ blockIdx.x) & 1 : 0;
        const Choice choice = choose(search, game, side ? second : first, arena, turn, dice);
        const bool strays = !arena.is_match && dice.for_all() < (plies < 4 ? 0.15f : STRAY_MOVES);
        if (!arena.is_match) {
            if (cell == 0) {
                search.slot = game.slots[plies] = atomicAdd(arena.counts, 1ull) % arena.capacity;
                game.strays[plies] = strays, arena.turns[search.slot] = turn, arena.values[search.slot] = choice.chance;
            }
            __syncthreads();
            arena.points[long(search.slot) * P + cell] = board.points[cell], arena.shares[long(search.slot) * P + cell] = choice.share;
        }
        plies++;
        // The streak is signed by whom it favours, so both sides must agree.
        const int favours = choice.chance > DECIDED ? 1 : choice.chance < 1 - DECIDED ? -1 : 0;
        decided = strays || !favours ? 0 : decided * favours < 0 ? favours - decided : favours;
        const int played = strays ? board.best_cell(board.is_empty(), 0.4f * choice.logit - logf(-logf(dice.for_each()))) : choice.cell;
        const bool is_won = board.play(turn, played);
        if (!is_won && (plays_out || abs(decided) < 4)) continue;
        if (cell == 0) {
            atomicAdd(arena.counts + 1, 1ull), atomicAdd(arena.counts + 2 + (side ^ (!is_won && decided < 0)), 1ull);
            float outcome = is_won || decided > 0;
            for (int ply = plies - 1; ply >= 0 && !arena.is_match; ply--) {
                float &chance = arena.values[game.slots[ply]];
                if (!game.strays[ply]) chance += LAMBDA * (outcome - chance);
                outcome = 1 - chance;
            }
        }
        turn.size = 0;
        if (arena.is_match) break;
    }
    __syncthreads();
    game.points[cell] = board.points[cell];
    if (cell == 0) game.turn = turn, game.plies = plies, game.decided_plies = decided, game.plays_out = plays_out;
}
