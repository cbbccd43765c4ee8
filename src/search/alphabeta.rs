//! Depth-limited minimax with alpha-beta pruning.
