//! One group's table: how it is read, and how it is built.
//!
//! A move changes a group's distance by exactly 1, up or down. Those two outcomes differ in
//! their second bit, so that bit is all the table keeps.

use std::sync::atomic::{AtomicU64, Ordering};
use std::sync::{Arc, Mutex};

use super::index::{Index, Placement, bits};
use super::memory::{blank, prefetch};
use crate::jobs;
use crate::platform::threads::locked;
use crate::platform::{Instant, threads};

pub(super) struct PatternTable {
    pub index: Arc<Index>,
    /// The home cells of the group's tiles.
    pub homes: Vec<usize>,
    pub goal: Placement,
    pub bits: Vec<u64>,
}

impl PatternTable {
    /// Where an entry's bit is. The processor starts fetching it.
    #[inline(always)]
    pub fn seek(&self, entry: Placement) -> usize {
        let bit =
            64 * entry.layout as usize * self.index.words_per_layout() + self.index.orders.of(entry.reading);
        prefetch(&self.bits, bit / 64);
        bit
    }

    /// The distance of the entry at `bit`, which is one move from an entry at distance `before`.
    #[inline(always)]
    pub fn distance_after(&self, before: u8, bit: usize) -> u8 {
        let fell = ((self.bits[bit / 64] >> (bit % 64)) as u8 ^ before.wrapping_add(1) >> 1) & 1;
        before.wrapping_add(1).wrapping_sub(2 * fell)
    }

    /// An entry's distance from nothing, by walking downhill to the goal.
    pub fn distance(&self, mut entry: Placement) -> u8 {
        let is_odd = |entry: Placement| entry.layout as usize >= self.index.even_layouts;
        // Only the last two bits matter on the way down. The layout gives one, and the table the other.
        let parity = u8::from(is_odd(entry) != is_odd(self.goal));
        let mut height = self.distance_after(parity + 1, self.seek(entry));
        let mut steps = 0;
        while entry != self.goal {
            let links = self.index.links_from(entry.layout as usize);
            let below = height.wrapping_sub(1);
            let mut onward = links.map(|link| link.follow(entry));
            entry = onward
                .find(|&next| self.distance_after(height, self.seek(next)) == below)
                .expect("a solvable board leads home");
            (height, steps) = (below, steps + 1);
        }
        steps
    }
}

/// The memory that [`build`] needs beside the table itself.
pub(super) fn scratch_bytes(index: &Index) -> usize {
    2 * 8 * index.words()
}

/// Breadth-first search back from the goal, on sets of bits and on every core. Layers fall on
/// even and odd layouts in turn, so each round reads one half of the frontier and writes the other.
pub(super) async fn build(index: &Index, goal: Placement, mut progress: impl FnMut(f32)) -> Vec<u64> {
    const WORDS_PER_CHUNK: usize = 1 << 13;
    let width = index.words_per_layout();
    let [mut table, mut seen, mut frontier] = [(); 3].map(|()| blank(index.words()));
    let mut live = vec![false; index.layouts()];
    let order = index.orders.of(goal.reading);
    let (word, bit) = (goal.layout as usize * width + order / 64, 1 << (order % 64));
    (seen[word], frontier[word], live[goal.layout as usize]) = (bit, bit, true);

    let undoing = index.undoing();
    let layouts_per_chunk = WORDS_PER_CHUNK.div_ceil(width);
    let threads = threads::cores().min(index.words() / WORDS_PER_CHUNK).max(1);
    let (mut writes_odd, mut reached) = ((goal.layout as usize) < index.even_layouts, 1);
    for distance in 1_u32.. {
        let split = index.even_layouts;
        let (first, first_read) = if writes_odd { (split, 0) } else { (0, split) };
        let (next, read) = halves(&mut frontier, split * width, writes_odd);
        let (next_live, live) = halves(&mut live, split, writes_odd);
        let layer = BfsLayer { index, undoing: &undoing, frontier: read, live, first: first_read };
        let words = layouts_per_chunk * width;
        let chunks = (next.chunks_mut(words).zip(next_live.chunks_mut(layouts_per_chunk)))
            .zip(seen[first * width..].chunks_mut(words).zip(table[first * width..].chunks_mut(words)))
            .zip((first..).step_by(layouts_per_chunk));
        let (chunks, found) = (Mutex::new(chunks.peekable()), AtomicU64::new(0));
        let chunks = || locked(&chunks);
        while chunks().peek().is_some() {
            let started = Instant::now();
            let take_chunk = || chunks().next_if(|_| started.elapsed() < jobs::shared_slice(threads));
            threads::in_parallel(0..threads, |_| {
                let (mut own, mut gathered) = (0, vec![0; width]);
                while let Some((((next, live), (seen, table)), first)) = take_chunk() {
                    for (at, next) in next.chunks_mut(width).enumerate() {
                        live[at] = layer.reach(first + at, next, &mut gathered) && {
                            let new =
                                keep_new(next, &mut seen[at * width..], &mut table[at * width..], distance);
                            own += new;
                            new > 0
                        };
                    }
                }
                found.fetch_add(own, Ordering::Relaxed);
            });
            jobs::yield_now().await;
        }
        let found = found.into_inner();
        if found == 0 {
            break;
        }
        reached += found;
        progress(reached as f32 / (index.layouts() * index.orders.count) as f32);
        writes_odd = !writes_odd;
    }
    table
}

/// The half to write and the half to read.
fn halves<T>(all: &mut [T], split: usize, writes_second: bool) -> (&mut [T], &[T]) {
    let (first, second) = all.split_at_mut(split);
    if writes_second { (second, first) } else { (first, second) }
}

/// The entries at one distance, which all lie in one half of the layouts.
struct BfsLayer<'a> {
    index: &'a Index,
    undoing: &'a [Vec<u16>],
    frontier: &'a [u64],
    /// Whether each layout has any. The words of one that has none are stale.
    live: &'a [bool],
    /// The half's first layout.
    first: usize,
}

impl BfsLayer<'_> {
    /// Sets the orders of `layout` that are one move from this layer, if it has any live neighbour.
    fn reach(&self, layout: usize, reached: &mut [u64], gathered: &mut [u64]) -> bool {
        let width = reached.len();
        let (mut sources, mut count) = ([(0, 0); 32], 0);
        for link in self.index.links_from(layout) {
            sources[count] = (usize::from(link.shift()), link.layout() - self.first);
            count += usize::from(self.live[sources[count].1]);
        }
        if count == 0 {
            return false;
        }
        reached.fill(0);
        // Moves that reorder alike are merged 64 entries at a time, before any bit is moved singly.
        sources[..count].sort_unstable();
        for alike in sources[..count].chunk_by(|one, other| one.0 == other.0) {
            let shift = alike[0].0;
            let merged = if shift == 0 { &mut *reached } else { &mut *gathered };
            for &(_, source) in alike {
                merged
                    .iter_mut()
                    .zip(&self.frontier[source * width..])
                    .for_each(|(word, more)| *word |= more);
            }
            if shift != 0 {
                for (word, before) in gathered.iter_mut().zip(self.undoing[shift].chunks(64)) {
                    for order in bits(std::mem::take(word)).map(|bit| usize::from(before[bit])) {
                        reached[order / 64] |= 1 << (order % 64);
                    }
                }
            }
        }
        true
    }
}

/// Drops the entries seen before, records the rest, and counts them.
fn keep_new(reached: &mut [u64], seen: &mut [u64], table: &mut [u64], distance: u32) -> u64 {
    let second_bit = if distance & 2 == 0 { 0 } else { u64::MAX };
    let keep = |((new, seen), table): ((&mut u64, &mut u64), &mut u64)| {
        *new &= !*seen;
        *seen |= *new;
        *table |= *new & second_bit;
        u64::from(new.count_ones())
    };
    reached.iter_mut().zip(seen).zip(table).map(keep).sum()
}
