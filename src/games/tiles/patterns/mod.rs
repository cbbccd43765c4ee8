//! Additive pattern databases.
//!
//! The tiles are split into groups. For each group a table holds the fewest moves *of its own
//! tiles* that bring them home from any cells, so the groups' figures can be added. The tables
//! know which region the gap is in and take one bit an entry, after Clausecker and Reinefeld's
//! zero-aware pattern databases.

mod cache;
mod detours;
mod index;
mod memory;
mod partition;
mod reading;
mod space;
mod table;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::{Arc, LazyLock, Mutex};

use self::detours::Detours;
use self::index::Index;
use self::partition::{Orientation, partition};
use self::space::PatternSpace;
use self::table::PatternTable;
use super::{GAP, Tiles};
use crate::games::sliding::{Attempt, Grid, Heuristic, Limit, SearchPlan, TableSize, search};
use crate::platform::storage;
use crate::platform::threads::locked;
use crate::search::state_space::{Plan, Strategy};

/// Past this, groups small enough to tabulate say little more than linear conflict does.
pub(super) const MOST_CELLS: usize = 36;

/// The search that `best` makes.
pub(super) fn best_plan(size: TableSize) -> SearchPlan {
    SearchPlan {
        plan: Plan::new(Strategy::IdaStar),
        heuristic: Heuristic::Patterns(size),
        skips_detours: true,
    }
}

/// Which tables a board needs, once it is turned to its [`Orientation`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct TableKey {
    grid: Grid,
    gap_home: usize,
    size: TableSize,
}

impl TableKey {
    fn new(board: &Tiles, size: TableSize) -> (Orientation, Self) {
        let orientation = Orientation::new(board.grid(), board.home(GAP));
        let request = Self { grid: orientation.grid, gap_home: orientation.cell(board.home(GAP)), size };
        (orientation, request)
    }
}

struct PatternTables {
    request: TableKey,
    groups: Vec<PatternTable>,
    detours: Detours,
    bytes: usize,
}

/// Hands out tables: from memory, or else from a folder, or else newly built.
pub(super) struct TableStore {
    folder: Option<PathBuf>,
    recent: Mutex<Vec<Arc<PatternTables>>>,
}

impl TableStore {
    /// How many sets of tables stay in memory.
    const KEPT: usize = 4;

    pub fn new(folder: Option<PathBuf>) -> Self {
        Self { folder, recent: Mutex::default() }
    }

    /// The store that agents use. Tests leave the user's cache alone.
    pub fn shared() -> &'static Self {
        static SHARED: LazyLock<TableStore> =
            LazyLock::new(|| TableStore::new(storage::cache_folder().filter(|_| !cfg!(test))));
        &SHARED
    }

    /// Whether tables of this size for a board have been built before.
    pub fn has_cached(&self, board: &Tiles, size: TableSize) -> bool {
        let (_, request) = TableKey::new(board, size);
        let is_cached = |folder| {
            partition(request).iter().all(|homes| cache::File::new(folder, request, homes).is_there())
        };
        self.folder.as_deref().is_some_and(is_cached)
    }

    pub async fn begin(
        &self,
        start: &Tiles,
        SearchPlan { plan, skips_detours, .. }: SearchPlan,
        size: TableSize,
        memory: usize,
        progress: &mut (dyn FnMut(f32) + Send),
    ) -> Result<Box<dyn Attempt<Tiles>>, Limit> {
        let (orientation, request) = TableKey::new(start, size);
        let tables = self.tables(request, memory, progress).await?;
        // States are copied at every step, so the commonest board gets states no larger than it needs.
        Ok(if request.grid.cells() <= 16 && tables.groups.len() <= 3 {
            let space = PatternSpace::<16, 3>::new(start, &orientation, tables, skips_detours);
            search(space, start, plan, memory)
        } else {
            let space = PatternSpace::<MOST_CELLS, 9>::new(start, &orientation, tables, skips_detours);
            search(space, start, plan, memory)
        })
    }

    async fn tables(
        &self,
        request: TableKey,
        memory: usize,
        progress: &mut (dyn FnMut(f32) + Send),
    ) -> Result<Arc<PatternTables>, Limit> {
        // The lock is not held while building, so that a long build holds up nobody else.
        let recent = || locked(&self.recent);
        if let Some(tables) = recent().iter().find(|tables| tables.request == request) {
            return if tables.bytes > memory { Err(Limit::Memory) } else { Ok(Arc::clone(tables)) };
        }
        let tables = Arc::new(self.load_or_build(request, memory, progress).await?);
        let mut recent = recent();
        recent.insert(0, Arc::clone(&tables));
        recent.truncate(Self::KEPT);
        Ok(tables)
    }

    async fn load_or_build(
        &self,
        request: TableKey,
        memory: usize,
        progress: &mut (dyn FnMut(f32) + Send),
    ) -> Result<PatternTables, Limit> {
        let (mut groups, mut indexes) = (Vec::new(), Vec::<Arc<Index>>::new());
        for homes in partition(request) {
            let index = match indexes.iter().find(|index| index.tiles == homes.len()) {
                Some(known) => known,
                None => indexes.push_mut(Arc::new(Index::new(request.grid, homes.len()).await)),
            };
            groups.push((Arc::clone(index), homes));
        }
        let words: usize = groups.iter().map(|(index, _)| index.words()).sum();
        let bytes = 8 * words + indexes.iter().map(|index| index.bytes()).sum::<usize>();
        if bytes > memory {
            return Err(Limit::Memory);
        }

        let (mut tables, mut done) = (Vec::new(), 0);
        for (index, homes) in groups {
            let share = |part: f32| (done as f32 + part * index.words() as f32) / words as f32;
            let file = self.folder.as_ref().map(|folder| cache::File::new(folder, request, &homes));
            let goal = index.locate(&homes, request.gap_home);
            let bits = match file.as_ref().and_then(|file| file.load(index.words())) {
                Some(bits) => bits,
                None if bytes + table::scratch_bytes(&index) > memory => {
                    return Err(Limit::Memory);
                }
                None => {
                    let mut bits = table::build(&index, goal, |part| progress(share(part))).await;
                    if let Some(file) = file {
                        file.save(&mut bits);
                    }
                    bits
                }
            };
            done += index.words();
            tables.push(PatternTable { index, homes, goal, bits });
        }
        Ok(PatternTables {
            request,
            groups: tables,
            detours: Detours::new(request.grid, request.size).await,
            bytes,
        })
    }
}
