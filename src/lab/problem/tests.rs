use super::*;
use crate::files::Source;
use crate::games::graph::{Ends, GraphEdit, GraphLevel};
use crate::jobs::block_on;
use crate::lab::drawing::Area;
use crate::lab::tests::{study, texts};
use crate::lab::{Exhibit, LabFile, LabView, Subject, narration};
use crate::levels::Level;
use crate::picture::{Vec2, vec2};

const TUESDAY: &str = r#"Graph(
    // From the slides.
    edges: [
        ("S", "B", 3), // the low road
        ("S", "A", 1), ("A", "D", 4), ("A", "C", 5),
        ("B", "C", 2), ("G", "B", 9), ("C", "G", 3), ("D", "G", 6),
    ],
    start: "S", goals: ["G"],
    h: {"S": 7, "A": 5, "B": 4, "C": 3, "D": 4},
)"#;

fn source(file: &str, text: &str) -> Source {
    Source::decode(file, text.as_bytes()).unwrap()
}

fn graph(text: &str) -> Subject {
    LabFile::subject(&source("a", text)).unwrap()
}

fn game(text: &str) -> Subject {
    Subject::Game(Box::new(Level::from_ron(&source("a.ron", text)).unwrap()))
}

fn drawn_words(exhibit: &Exhibit) -> Vec<String> {
    let picture = block_on(exhibit.picture(&LabTheme::WHITEBOARD)).unwrap();
    assert!(picture.marks.iter().all(|mark| mark.centre.is_finite() && mark.size.is_finite()));
    texts(picture.marks)
}

fn rows(subject: &Subject, search: &str) -> Vec<String> {
    StepTable::new(&study(subject, search), usize::MAX).lines().map(|line| line.join("|")).collect()
}

#[test]
fn the_table_is_the_one_worked_out_by_hand() {
    let tuesday = graph(TUESDAY);
    let wanted = [
        "|–|S (0+7)",
        "1|S|A (1+5), B (3+4)",
        "2|A|B (3+4), C (6+3), D (5+4)",
        "3|B|C (5+3), D (5+4), G (12+0)",
        "4|C|G (8+0), D (5+4)",
        "5|G|D (5+4)",
    ];
    assert_eq!(rows(&tuesday, "astar"), wanted);
    assert_eq!(rows(&tuesday, "bfs:goal=generated"), ["|–|S", "1|S|A, B", "2|A|B, C, D", "3|B|C, D, G"]);
    assert_eq!(rows(&tuesday, "ids")[..4], ["|≤ 0|S", "1|S|", "|≤ 1|S", "2|S|A, B"]);
    assert_eq!(rows(&tuesday, "astar:weight=0"), rows(&tuesday, "ucs"));
    let astar = study(&tuesday, "astar");
    assert!(narration::sentence(&astar, 6).to_string().starts_with("Through B, C costs 5 and not 6"));
    assert!(narration::sentence(&astar, astar.end()).to_string().contains("S → B → C → G costs 8"));
}

#[test]
fn the_picture_marks_what_is_wrong_with_h() {
    let is_fault = |text: &String| {
        text.starts_with(|letter: char| letter.is_ascii_digit()) && text.contains("Δh")
            || text.starts_with("h = ") && text.contains('>')
    };
    let faults =
        |text: &str| Vec::from_iter(drawn_words(&Exhibit::of(graph(text))).into_iter().filter(is_fault));
    assert_eq!(faults(&TUESDAY.replace(r#""S": 7"#, r#""S": 6"#)), [""; 0]);
    assert_eq!(faults(TUESDAY), ["1 < Δh 2"]);
    assert_eq!(faults(&TUESDAY.replace(r#""B": 4"#, r#""B": 6"#)), ["1 < Δh 2", "2 < Δh 3", "h = 6 > 5"]);
}

#[test]
fn positions_come_from_the_file_and_the_rest_from_forces() {
    let at = |text: &str| graph(text).graph().unwrap().sheet().unwrap().at.clone();
    let dot = r#"graph { from=S; to=G; S -- G; S [pos="0,2!"]; G [pos="3.5,0"] }"#;
    assert_eq!(at(dot), [vec2(3.5, 0.0), vec2(0.0, -2.0)]);
    assert_eq!(at(&graph(dot).to_ron().unwrap()), at(dot));
    let partly = at(&TUESDAY.replace("start:", r#"at: {"A": (0, 0), "G": (4, 1)}, start:"#));
    assert_eq!([partly[0], partly[4]], [Vec2::ZERO, vec2(4.0, 1.0)]);
    assert!(LabFile::subject(&source("a", &dot.replace("3.5,0", "left"))).is_err());

    let level = graph(TUESDAY).graph().unwrap().clone();
    let shapes = GraphShapes::new(&level, Area::of_size(vec2(340.0, 200.0))).unwrap();
    let edges = level.graph.listed_edges().map(|(from, to, _)| GraphPart::Edge(from, to));
    for part in (0..6).flat_map(|node| [GraphPart::Node(node), GraphPart::Estimate(node)]).chain(edges) {
        assert_eq!(shapes.part_at(shapes.centre_of(part).unwrap()), Some(part));
    }
}

#[test]
fn odd_graphs_are_drawn_and_a_vast_one_says_that_it_is_not() {
    let chain = |count| Vec::from_iter((0..count).map(|node| format!("n{node} -> n{}", node + 1))).join(";");
    for body in ["to=n0; n0", "to=n1; n0 -> n0 -> n1 -> n0; n2", r#"to=n1; n0 -> n1; n0, n1 [pos="1,1"]"#] {
        let exhibit =
            Exhibit { moment: usize::MAX, ..Exhibit::of(graph(&format!("digraph {{ from=n0; {body} }}"))) };
        assert!(drawn_words(&exhibit).contains(&"h = 0".to_owned()), "{body}");
    }
    let vast = graph(&format!("digraph {{ from=n0; to=n300; {} }}", chain(300)));
    let words = drawn_words(&Exhibit { moment: usize::MAX, ..Exhibit::of(vast) });
    assert!(
        ["Too large to draw", "The table stops here"]
            .iter()
            .all(|start| words.iter().any(|text| text.starts_with(start)))
    );
}

#[test]
fn saving_changes_only_what_was_edited_and_spares_other_files() {
    let folder = tempfile::tempdir().unwrap();
    let [own, table, maze] = ["own.ron", "roads.csv", "maze.ron"].map(|name| folder.path().join(name));
    let files = [(&own, TUESDAY), (&table, "S,G,1"), (&maze, r#"Maze(map: ["S.E"])"#)];
    files.iter().for_each(|(path, text)| std::fs::write(path, text).unwrap());
    // A, B, C, D, G and S are 0 to 5, until E comes.
    let edits = [GraphEdit::Cost(4, 1, 2.5), GraphEdit::AddNode(vec2(9.0, 9.0)), GraphEdit::Cost(4, 5, 1.0)];
    let edited = edits.into_iter().fold(graph(TUESDAY), |graph, edit| graph.edited(edit).unwrap());
    assert_eq!(rows(&edited, "astar").last().unwrap(), "4|G|C (5+3), D (5+4)");
    let level = edited.graph().unwrap();
    level.save(&own).unwrap();
    let text = std::fs::read_to_string(&own).unwrap();
    for kept in
        ["// From the slides.", r#"("S", "B", 3), // the low road"#, r#"("G", "B", 2.5)"#, r#"("E", "G", 1)"#]
    {
        assert!(text.contains(kept), "{text}");
    }
    let fewer = level.edited(GraphEdit::RemoveNode(0)).unwrap();
    fewer.save(&own).unwrap();
    assert_eq!(GraphLevel::read(&Source::read(&own).unwrap(), &Ends::default()).unwrap().graph, fewer.graph);
    for (path, text) in &files[1..] {
        assert!(level.save(path).is_err() && std::fs::read_to_string(path).unwrap() == *text);
    }
    for refused in [GraphEdit::Cost(0, 1, -1.0), GraphEdit::RemoveNode(6), GraphEdit::SwitchGoal(5)] {
        assert!(level.edited(refused).is_err(), "{refused:?}");
    }
}

#[test]
fn a_formula_guides_the_search_and_colours_the_map() {
    let subject = game(r#"Maze(map: ["S..9E", ".#.9.", "....."])"#);
    let order = |search| rows(&subject, search).join("\n");
    assert_eq!(order("astar:h=dx + dy"), order("astar"));
    assert_eq!(order("astar:h=(dx + dy) / 2"), order("astar:weight=0.5"));
    assert_eq!(order("astar:weight=0"), order("ucs"));
    let found = |search| narration::result(&study(&subject, search)).to_string();
    assert_eq!(["astar:h=max(dx, dy)", "idastar:h=sqrt(dx^2 + dy^2)"].map(found), ["8 steps"; 2]);
    assert_eq!(found("astar:h=20 * (dx + dy)"), "4 steps, cost 12");
    let too_high =
        |search| Heat::of(subject.maze().unwrap(), &study(&subject, search)).map(|heat| heat.overestimates());
    // dx * dy is 8 at the bottom left, 6 beside it and 4 in the middle, where 6, 5 and 4 are left.
    assert_eq!(["astar", "astar:h=dx * dy", "bfs"].map(too_high), [Some(0), Some(2), None]);
    let agents = vec!["astar:h=dx * dy".parse().unwrap()];
    let exhibit = Exhibit { view: LabView::Compare, agents, ..Exhibit::of(subject.clone()) };
    assert!(drawn_words(&exhibit).contains(&"overestimates in 2 cells".to_owned()));
}

#[test]
fn a_puzzles_shares_add_up_to_the_h_that_was_searched_with() {
    let tiles = game("Tiles(tiles: [[2, 1, 3], [5, 4, 6], [7, 0, 8]])");
    let blocks = Subject::Game(Box::new(Level::new("", crate::games::GameKind::Blocks.starter())));
    for (subject, heuristic) in [&tiles, &blocks]
        .into_iter()
        .flat_map(|one| ["misplaced", "manhattan", "conflict"].map(|name| (one, name)))
    {
        let study = study(subject, &format!("beam:width=3,heuristic={heuristic}"));
        for (node, known) in study.trace.nodes.iter().enumerate().take(30) {
            let parts =
                study.nodes.breakdown(node, crate::games::solving::Heuristic::named(heuristic)).unwrap();
            let sum: u32 = parts
                .shares
                .iter()
                .map(|share| share.1)
                .chain(parts.conflicts.iter().map(|line| line.1))
                .sum();
            assert_eq!(Some(f64::from(sum)), known.costs.h, "{heuristic}");
        }
    }
    let marks = breakdown(&study(&tiles, "astar:heuristic=conflict"), 0, Area::REPORT, &LabTheme::WHITEBOARD);
    assert!(texts(marks.unwrap()).contains(&"h = 1+1+1+1+1+2+2 = 9".to_owned()));
}

#[test]
fn no_label_of_a_graph_covers_another() {
    let shipped = LabFile::shipped_in("graphs").into_iter().map(|source| LabFile::subject(&source).unwrap());
    for subject in shipped.chain([graph(&TUESDAY.replace(r#""B": 4"#, r#""B": 16"#))]) {
        for room in [vec2(360.0, 260.0), vec2(560.0, 380.0), vec2(760.0, 500.0)] {
            let shapes = GraphShapes::new(subject.graph().unwrap(), Area::of_size(room)).unwrap();
            let costs = shapes.edges.iter().map(|edge| [edge.label, edge.label_size]);
            let labels: Vec<_> =
                costs.chain(shapes.nodes.iter().map(|node| [node.estimate, node.estimate_size])).collect();
            for (index, &label) in labels.iter().enumerate() {
                let covered = labels[..index].iter().find(|&&other| graph_shapes::gap(label, other) < 0.0);
                assert_eq!(covered, None, "{label:?} of {} in {room}", subject.name().shown());
            }
        }
    }
}

#[test]
fn a_dearer_path_is_told_with_the_cheapest_cost() {
    let last_words = |subject: &Subject, search| {
        let study = study(subject, search);
        narration::sentence(&study, study.end()).to_string()
    };
    let (misled, marsh) = (
        graph(&TUESDAY.replace(r#""B": 4"#, r#""B": 16"#)),
        game(r#"Maze(map: ["S..9E", ".#.9.", "....."])"#),
    );
    assert!(last_words(&misled, "astar").ends_with("But the cheapest path costs 8."));
    assert!(last_words(&marsh, "astar:h=20 * (dx + dy)").ends_with("But the cheapest path costs 8."));
    assert!([misled, marsh].iter().all(|subject| !last_words(subject, "ucs").contains("cheapest")));
}
