//! Virtual connections, by Anshelevich's H-search.
//!
//! Two points have a *full* connection if their owner can join them even when the rival moves
//! first, and a *semi* connection if the owner must move first, at its key. The empty cells that
//! the plan needs are its *carrier*. Neighbours are fully connected, and two rules build the rest:
//!
//! - AND: two full connections that meet at a point, with carriers that do not overlap, make a
//!   full connection if that point is a chain, and a semi connection if it is empty.
//! - OR: semi connections that have no cell in common make a full one, since no move cuts them all.

use std::collections::VecDeque;

use crate::games::hex::grid::{Grid, Stone};
use crate::games::hex::points::Points;

/// How hard a search looks. Any limit only makes it miss connections.
#[derive(Clone, Copy)]
pub(in crate::games::hex) struct Effort {
    /// How many connections of each kind are kept between two points.
    fulls: usize,
    semis: usize,
    /// The most semi connections that the OR rule combines: in general, and from edge to edge.
    alternatives: usize,
    winning_alternatives: usize,
    /// Keeps a search to a few milliseconds.
    work: u32,
}

impl Effort {
    pub const QUICK: Self =
        Self { fulls: 3, semis: 8, alternatives: 4, winning_alternatives: 7, work: 200_000 };
    pub const THOROUGH: Self =
        Self { fulls: 12, semis: 30, alternatives: 6, winning_alternatives: 12, ..Self::QUICK };
    /// Finds only edges that are already joined.
    pub const NONE: Self = Self { work: 0, ..Self::QUICK };
}

/// Ends a list.
const END: u32 = 0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Full,
    Semi,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Waiting,
    Combined,
    /// Another needs only some of its cells.
    Superseded,
}

#[derive(Clone, Copy)]
pub(super) struct Connection<const WORDS: usize> {
    pub carrier: Points<WORDS>,
    /// The cell to play in a semi connection.
    pub key: u16,
    ends: [u16; 2],
    /// The next of this kind between the same ends.
    next: u32,
    state: State,
}

/// The connections of one colour. A chain of stones is one point, named by any of its members.
pub(super) struct Connections<const WORDS: usize> {
    pub chain_of: Vec<usize>,
    pub chains: Points<WORDS>,
    pub edges: [usize; 2],
    all: Vec<Connection<WORDS>>,
    /// For each pair of points, the first full and the first semi connection.
    lists: Vec<[u32; 2]>,
    /// For each point, those with which it has a combined full connection.
    partners: Vec<Points<WORDS>>,
    /// For each point, those with which it has one that needs no cells.
    adjacent: Vec<Points<WORDS>>,
    waiting: [VecDeque<u32>; 2],
    effort: Effort,
    /// Combinations tried.
    pub work: u32,
}

impl<const WORDS: usize> Connections<WORDS> {
    /// Searches until the edges are connected: fully, or in any way if the colour is `to_move`.
    pub fn search(
        grid: &Grid,
        owners: &[Option<Stone>],
        stone: Stone,
        to_move: bool,
        effort: Effort,
    ) -> Self {
        let mut found = Self::of_neighbours(grid, owners, stone, effort);
        let mut alternatives = Vec::new();
        while found.work < effort.work && !found.has_won(to_move) {
            if let Some(full) = found.next_waiting(Kind::Full) {
                found.apply_and_rule(full);
            } else if let Some(semi) = found.next_waiting(Kind::Semi) {
                found.apply_or_rule(semi, &mut alternatives);
            } else {
                break;
            }
        }
        found
    }

    fn of_neighbours(grid: &Grid, owners: &[Option<Stone>], stone: Stone, effort: Effort) -> Self {
        let points = grid.points();
        let (mut chain_of, mut chains, mut seen) = (Vec::from_iter(0..points), Points::NONE, Points::NONE);
        let own: Points<WORDS> = (0..points).filter(|&point| owners[point] == Some(stone)).collect();
        while let Some(name) = (own - seen).first() {
            chains |= Points::only(name);
            let mut chain = Points::only(name);
            while let Some(member) = (chain - seen).first() {
                (chain_of[member], seen) = (name, seen.with(member));
                chain |= grid.touching(member) & own;
            }
        }
        let unused =
            Connection { carrier: Points::NONE, key: 0, ends: [0; 2], next: END, state: State::Superseded };
        let mut all = Vec::with_capacity(32 * points);
        all.push(unused);
        let mut found = Self {
            edges: grid.edges(stone).map(|edge| chain_of[edge]),
            chain_of,
            chains,
            all,
            lists: vec![[END; 2]; points * (points + 1) / 2],
            partners: vec![Points::NONE; points],
            adjacent: vec![Points::NONE; points],
            waiting: Default::default(),
            effort,
            work: 0,
        };
        for cell in (0..grid.area).filter(|&cell| owners[cell].is_none()) {
            for neighbour in grid.neighbours(cell).filter(|&point| owners[point] != Some(stone.other())) {
                found.add(Kind::Full, [cell, found.chain_of[neighbour]], Points::NONE, 0);
            }
        }
        if found.edges[0] == found.edges[1] {
            found.add(Kind::Full, found.edges, Points::NONE, 0);
        }
        found
    }

    pub fn fulls(&self, ends: [usize; 2]) -> impl Iterator<Item = &Connection<WORDS>> {
        self.list(Kind::Full, ends)
    }

    pub fn semis(&self, ends: [usize; 2]) -> impl Iterator<Item = &Connection<WORDS>> {
        self.list(Kind::Semi, ends)
    }

    fn has_won(&self, to_move: bool) -> bool {
        let [full, semi] = self.lists[Self::pair(self.edges)];
        full != END || to_move && semi != END
    }

    fn pair([one, other]: [usize; 2]) -> usize {
        one.max(other) * (one.max(other) + 1) / 2 + one.min(other)
    }

    fn list(&self, kind: Kind, ends: [usize; 2]) -> impl Iterator<Item = &Connection<WORDS>> {
        let mut at = self.lists[Self::pair(ends)][kind as usize];
        std::iter::from_fn(move || {
            let connection = (at != END).then(|| &self.all[at as usize])?;
            at = connection.next;
            Some(connection)
        })
    }

    fn next_waiting(&mut self, kind: Kind) -> Option<Connection<WORDS>> {
        loop {
            let connection = &mut self.all[self.waiting[kind as usize].pop_front()? as usize];
            if connection.state == State::Waiting {
                connection.state = State::Combined;
                return Some(*connection);
            }
        }
    }

    /// Keeps a connection unless a known one needs no more cells, or there are too many like it.
    fn add(&mut self, kind: Kind, ends: [usize; 2], carrier: Points<WORDS>, key: usize) {
        self.work += 1;
        if self.fulls(ends).any(|known| known.carrier.is_within(carrier))
            || kind == Kind::Semi && self.semis(ends).any(|known| known.carrier.is_within(carrier))
        {
            return;
        }
        if kind == Kind::Full {
            self.drop_supersets(Kind::Semi, ends, carrier);
        }
        let (count, common) = self.drop_supersets(kind, ends, carrier);
        // Past the limit, only one that avoids a cell that all the others need is worth having.
        let most = if kind == Kind::Full { self.effort.fulls } else { self.effort.semis };
        if count >= most && common.is_within(carrier) {
            return;
        }
        let (pair, index) = (Self::pair(ends), self.all.len() as u32);
        let next = std::mem::replace(&mut self.lists[pair][kind as usize], index);
        let ends = ends.map(|end| end as u16);
        self.all.push(Connection { carrier, key: key as u16, ends, next, state: State::Waiting });
        self.waiting[kind as usize].push_back(index);
    }

    /// Returns how many connections are left, and the cells that all of them need.
    fn drop_supersets(
        &mut self,
        kind: Kind,
        ends: [usize; 2],
        carrier: Points<WORDS>,
    ) -> (usize, Points<WORDS>) {
        let pair = Self::pair(ends);
        let (mut previous, mut at) = (END, self.lists[pair][kind as usize]);
        let (mut count, mut common) = (0, Points::NONE);
        while at != END {
            let known = self.all[at as usize];
            if carrier.is_within(known.carrier) {
                self.all[at as usize].state = State::Superseded;
                match previous {
                    END => self.lists[pair][kind as usize] = known.next,
                    _ => self.all[previous as usize].next = known.next,
                }
            } else {
                common = if count == 0 { known.carrier } else { common & known.carrier };
                (previous, count) = (at, count + 1);
            }
            at = known.next;
        }
        (count, common)
    }

    fn apply_and_rule(&mut self, first: Connection<WORDS>) {
        let [one, other] = first.ends.map(usize::from);
        for (end, middle) in [(one, other), (other, one)] {
            for far in (self.worth_reaching(end, middle, first.carrier) - first.carrier).without(end).iter() {
                let mut at = self.lists[Self::pair([middle, far])][Kind::Full as usize];
                while at != END {
                    let second = self.all[at as usize];
                    at = second.next;
                    if second.state != State::Combined
                        || !(second.carrier & first.carrier.with(end)).is_empty()
                    {
                        continue;
                    }
                    let carrier = first.carrier | second.carrier;
                    if self.chains.contains(middle) {
                        self.add(Kind::Full, [end, far], carrier, 0);
                    } else {
                        self.add(Kind::Semi, [end, far], carrier.with(middle), middle);
                    }
                }
            }
            self.partners[middle] |= Points::only(end);
            if first.carrier.is_empty() {
                self.adjacent[middle] |= Points::only(end);
            }
        }
    }

    /// The partners of `middle` that the AND rule tries to connect to `end`. Connections by way of
    /// an edge, and long ones among empty cells, are the most numerous and the least useful.
    fn worth_reaching(&self, end: usize, middle: usize, carrier: Points<WORDS>) -> Points<WORDS> {
        let partners = self.partners[middle];
        if self.edges.contains(&middle) {
            Points::NONE
        } else if self.chains.contains(end) || self.chains.contains(middle) || carrier.is_empty() {
            partners
        } else {
            partners & (self.chains | self.adjacent[middle])
        }
    }

    fn apply_or_rule(&mut self, semi: Connection<WORDS>, others: &mut Vec<Points<WORDS>>) {
        let ends = semi.ends.map(usize::from);
        others.clear();
        others.extend(
            self.semis(ends).filter(|other| other.state == State::Combined).map(|other| other.carrier),
        );
        if others.iter().fold(semi.carrier, |common, &other| common & other).is_empty() {
            let wins = Self::pair(ends) == Self::pair(self.edges);
            let spare = if wins { self.effort.winning_alternatives } else { self.effort.alternatives } - 1;
            self.add_alternatives(ends, others, semi.carrier, semi.carrier, spare);
        }
    }

    /// Adds up to `spare` of `others` to a set of semi connections until no cell is `common` to all.
    fn add_alternatives(
        &mut self,
        ends: [usize; 2],
        others: &mut [Points<WORDS>],
        carrier: Points<WORDS>,
        common: Points<WORDS>,
        spare: usize,
    ) {
        let Some(weak_cell) = common.first() else { return self.add(Kind::Full, ends, carrier, 0) };
        self.work += 1;
        if spare == 0
            || self.work > self.effort.work
            || self.fulls(ends).any(|full| full.carrier.is_within(carrier))
        {
            return;
        }
        // Some alternative must avoid this cell. Each that has been tried is left out from then on.
        let mut tried = 0;
        for index in 0..others.len() {
            let other = others[index];
            if !other.contains(weak_cell) {
                others.swap(tried, index);
                tried += 1;
                self.add_alternatives(ends, &mut others[tried..], carrier | other, common & other, spare - 1);
            }
        }
    }
}
