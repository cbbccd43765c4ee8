use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::*;

const SIDE: i32 = 5;
const GOAL: (i32, i32) = (SIDE - 1, SIDE - 1);
const STRATEGIES: [Strategy; 9] = [
    Strategy::BreadthFirst,
    Strategy::DepthFirst,
    Strategy::IterativeDeepening,
    Strategy::Bidirectional,
    Strategy::Greedy,
    Strategy::AStar,
    Strategy::WeightedAStar(150),
    Strategy::IdaStar,
    Strategy::Beam(2),
];

/// A walk across a small field, with a bit set for each cell that holds a rock.
struct Field(u32);

impl Field {
    fn around(&self, (x, y): (i32, i32)) -> Vec<(i32, i32)> {
        let is_free = |&(x, y): &(i32, i32)| {
            (0..SIDE).contains(&x) && (0..SIDE).contains(&y) && self.0 >> (y * SIDE + x) & 1 == 0
        };
        [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)].into_iter().filter(is_free).collect()
    }
}

impl Puzzle for Field {
    type State = (i32, i32);

    fn is_goal(&self, cell: &(i32, i32)) -> bool {
        *cell == GOAL
    }

    fn neighbours(&self, cell: &(i32, i32), found: &mut Vec<(i32, i32)>) {
        found.extend(self.around(*cell));
    }

    fn estimate(&self, (x, y): &(i32, i32)) -> u32 {
        x.abs_diff(GOAL.0) + y.abs_diff(GOAL.1)
    }

    fn goals(&self) -> Option<Vec<(i32, i32)>> {
        Some(vec![GOAL])
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(256))]

    #[test]
    fn strategies_agree_with_an_oracle(one: u32, other: u32) {
        let field = Arc::new(Field(one & other & 0x00ff_fffe));
        let shortest = pathfinding::prelude::bfs(&(0, 0), |&cell| field.around(cell), |&cell| cell == GOAL);
        for strategy in STRATEGIES {
            let mut search = strategy.begin(Arc::clone(&field), (0, 0), usize::MAX);
            match (search.run(20_000), &shortest) {
                (Some(SearchEnd::Found(path)), Some(shortest)) => {
                    prop_assert_eq!((path[0], path[path.len() - 1]), ((0, 0), GOAL));
                    prop_assert!(path.windows(2).all(|pair| field.around(pair[0]).contains(&pair[1])));
                    prop_assert!(!strategy.finds_shortest() || path.len() == shortest.len(), "{strategy:?}");
                    prop_assert!((search.measures().at_least as usize) < shortest.len(), "{strategy:?}");
                    let is_within_weight = 2 * (path.len() - 1) <= 3 * (shortest.len() - 1);
                    prop_assert!(strategy != Strategy::WeightedAStar(150) || is_within_weight);
                }
                (Some(SearchEnd::Exhausted), None) => {}
                (Some(SearchEnd::Lost), _) if strategy == Strategy::Beam(2) => {}
                // With no memory of where they have been, these two circle for ever.
                (None, None) if matches!(strategy, Strategy::IterativeDeepening | Strategy::IdaStar) => {}
                (ending, _) => prop_assert!(false, "{strategy:?} ends with {ending:?}"),
            }
        }
    }
}

#[test]
fn a_beam_that_drops_the_only_way_proves_nothing() {
    // The most hopeful way, along the top, ends in a pocket.
    let field = Arc::new(Field(0b11110 << SIDE));
    let ending = |width| Strategy::Beam(width).begin(Arc::clone(&field), (0, 0), usize::MAX).run(100);
    assert_eq!(ending(1), Some(SearchEnd::Lost));
    assert!(matches!(ending(2), Some(SearchEnd::Found(path)) if path.len() == 9));
}

#[test]
fn a_search_stays_within_its_memory() {
    for strategy in [Strategy::BreadthFirst, Strategy::Bidirectional, Strategy::AStar] {
        let mut search = strategy.begin(Arc::new(Field(0)), (0, 0), 400);
        assert_eq!(search.run(100), Some(SearchEnd::OutOfMemory), "{strategy:?}");
        assert!(search.measures().peak_bytes <= 400);
    }
}

#[test]
fn each_step_reports_the_node_that_it_took() {
    let mut search = Strategy::AStar.begin(Arc::new(Field(0)), (0, 0), usize::MAX);
    search.run(2);
    let second = search.visit().unwrap();
    assert_eq!((second.parent, second.depth, second.estimate), (Some((0, 0)), 1, Some(7)));
    assert_eq!(search.measures().expanded, 2);
}
