use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::*;
use crate::engine::seeded;
use crate::games::sliding::tests::solve;
use crate::games::tiles::tests::random_board;
use crate::jobs::block_on;

const REQUEST: TableKey = TableKey { grid: Grid::new(3, 3), gap_home: 0, size: TableSize::Small };

/// The tables, and whether any had to be built.
fn fetch(store: &TableStore) -> (Arc<PatternTables>, bool) {
    let mut built = false;
    (block_on(store.tables(REQUEST, usize::MAX, &mut |_| built = true)).unwrap(), built)
}

#[test]
fn a_table_holds_the_fewest_moves_of_its_own_tiles() {
    let (grid, homes) = (Grid::new(3, 4), vec![1, 4, 5, 10]);
    let index = Arc::new(block_on(Index::new(grid, homes.len())));
    let goal = index.locate(&homes, 0);
    let bits = block_on(table::build(&index, goal, |_| ()));
    let table = PatternTable { index, homes: homes.clone(), goal, bits };

    // The plain way: moving another group's tile is free.
    let (mut distances, mut queue) = (FxHashMap::default(), VecDeque::from([(homes, 0, 0)]));
    while let Some((cells, gap, distance)) = queue.pop_front() {
        if distances.insert((cells.clone(), gap), ()).is_some() {
            continue;
        }
        assert_eq!(table.distance(table.index.locate(&cells, gap)), distance);
        for next in grid.around(gap) {
            let moved = cells.iter().map(|&cell| if cell == next { gap } else { cell }).collect();
            if cells.contains(&next) {
                queue.push_back((moved, next, distance + 1))
            } else {
                queue.push_front((moved, next, distance))
            }
        }
    }
    assert_eq!(distances.len(), 12 * 11 * 10 * 9 * 8);
}

#[test]
fn best_agrees_with_plain_idastar_on_any_goal() {
    let rng = &mut seeded(1);
    for (rows, columns) in [(3, 3), (2, 4), (4, 2), (5, 2)].repeat(8) {
        let board = random_board(rows, columns, rng);
        assert_eq!(
            solve(&board, "best").moves.len(),
            solve(&board, "idastar:heuristic=conflict").moves.len()
        );
    }
}

#[test]
fn groups_cover_every_tile_once() {
    for (rows, columns) in
        (2..=6).flat_map(|rows| (rows..=MOST_CELLS / rows).map(move |columns| (rows, columns)))
    {
        for size in [TableSize::Small, TableSize::Large] {
            let groups = partition(TableKey { grid: Grid::new(rows, columns), gap_home: 0, size });
            let mut homes = groups.concat();
            homes.sort_unstable();
            assert!(homes.into_iter().eq(1..rows * columns) && groups.len() <= 9);
        }
    }
}

#[test]
fn a_damaged_or_half_written_cache_is_rebuilt() {
    let folder = tempfile::tempdir().unwrap();
    let fetch_anew = || fetch(&TableStore::new(Some(folder.path().to_owned())));
    let (original, built) = fetch_anew();
    assert!(built && !fetch_anew().1);
    let damages: [fn(&mut Vec<u8>); 3] =
        [|bytes| bytes[9] ^= 1, |bytes| bytes.truncate(16), |bytes| bytes.fill(0)];
    for damage in damages {
        for file in std::fs::read_dir(folder.path()).unwrap().map(|file| file.unwrap().path()) {
            let mut bytes = std::fs::read(&file).unwrap();
            damage(&mut bytes);
            std::fs::write(file, bytes).unwrap();
        }
        let (tables, built) = fetch_anew();
        assert!(built && tables.groups.iter().zip(&original.groups).all(|(new, old)| new.bits == old.bits));
    }
}
