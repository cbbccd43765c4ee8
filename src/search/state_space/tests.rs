use proptest::prelude::{prop_assert, prop_assert_eq, proptest};

use super::*;
use crate::search::trace::{Log, SearchEvent};

const SIDE: i32 = 5;
const GOAL: (i32, i32) = (SIDE - 1, SIDE - 1);
const PLANS: [Plan; 10] = [
    Plan::new(Strategy::BreadthFirst),
    Plan::new(Strategy::DepthFirst),
    Plan::new(Strategy::IterativeDeepening),
    Plan::new(Strategy::Bidirectional),
    Plan::new(Strategy::Greedy),
    Plan::new(Strategy::AStar),
    Plan { weight: 150, ..Plan::new(Strategy::AStar) },
    Plan::new(Strategy::UniformCost),
    Plan::new(Strategy::IdaStar),
    Plan::new(Strategy::Beam(2)),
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

impl SearchProblem for Field {
    type State = (i32, i32);
    type Cost = u32;
    type Reached = NodeTable<Self>;

    fn is_goal(&self, cell: &(i32, i32)) -> bool {
        *cell == GOAL
    }

    fn successors(&self, cell: &(i32, i32), found: &mut Vec<(i32, i32)>) {
        found.extend(self.around(*cell));
    }

    fn heuristic(&self, (x, y): &(i32, i32)) -> u32 {
        x.abs_diff(GOAL.0) + y.abs_diff(GOAL.1)
    }

    fn goals(&self) -> Option<Vec<(i32, i32)>> {
        Some(vec![GOAL])
    }
}

#[test]
fn a_table_that_grows_a_little_at_a_time_forgets_nothing() {
    let (mut table, _) = NodeTable::with_start(&Field(0), (0, 0), 0);
    let mut shares = 0;
    for node in 1..200_000 {
        while table.tidy(usize::MAX) {
            shares += 1;
        }
        assert!(table.make_room(1, usize::MAX));
        assert_eq!(table.add((node as i32, 0), node - 1, 0), Ok(node));
    }
    assert!(shares > 10);
    assert!((0..200_000).all(|node| table.find(&(node as i32, 0)) == Some(node)));
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(256))]

    #[test]
    fn strategies_agree_with_an_oracle(one: u32, other: u32) {
        let field = Arc::new(Field(one & other & 0x00ff_fffe));
        let shortest = pathfinding::prelude::bfs(&(0, 0), |&cell| field.around(cell), |&cell| cell == GOAL);
        for plan @ Plan { strategy, .. } in PLANS {
            let mut search = begin(plan, Arc::clone(&field), (0, 0), usize::MAX);
            match (search.run(20_000), &shortest) {
                (Some(SearchEnd::Found(path)), Some(shortest)) => {
                    prop_assert_eq!((path[0], path[path.len() - 1]), ((0, 0), GOAL));
                    prop_assert!(path.windows(2).all(|pair| field.around(pair[0]).contains(&pair[1])));
                    prop_assert!(!plan.finds_shortest() || path.len() == shortest.len(), "{strategy:?}");
                    prop_assert!((search.measures().at_least as usize) < shortest.len(), "{strategy:?}");
                    let is_within_weight = 2 * (path.len() - 1) <= 3 * (shortest.len() - 1);
                    prop_assert!(plan.weight != 150 || is_within_weight);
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
    let ending =
        |width| begin(Plan::new(Strategy::Beam(width)), Arc::clone(&field), (0, 0), usize::MAX).run(100);
    assert_eq!(ending(1), Some(SearchEnd::Lost));
    assert!(matches!(ending(2), Some(SearchEnd::Found(path)) if path.len() == 9));
}

#[test]
fn a_search_stays_within_its_memory() {
    for strategy in [Strategy::BreadthFirst, Strategy::Bidirectional, Strategy::AStar] {
        let mut search = begin(Plan::new(strategy), Arc::new(Field(0)), (0, 0), 400);
        assert_eq!(search.run(100), Some(SearchEnd::OutOfMemory), "{strategy:?}");
        assert!(search.measures().peak_bytes <= 400);
    }
}

#[test]
fn a_watched_search_is_the_same_search_and_tells_each_node() {
    for plan in PLANS {
        let [mut watched, mut unwatched] =
            [(); 2].map(|()| begin(plan, Arc::new(Field(1 << 12)), (0, 0), usize::MAX));
        let mut events = Vec::new();
        assert_eq!((0..).find_map(|_| watched.step(Log::to(&mut events))), unwatched.run(u32::MAX));
        let expansions = events.iter().filter(|event| matches!(event, SearchEvent::Generated(_))).count();
        assert_eq!(
            (watched.measures(), expansions as u64),
            (unwatched.measures(), watched.measures().expanded)
        );
    }
}
