use proptest::prelude::*;

use super::report::{GraphRun, verdict};
use super::*;
use crate::files::{FileError, Source};
use crate::games::Soundness;
use crate::jobs::block_on;

fn read(file: &str, text: &str) -> Result<GraphLevel, FileError> {
    let ends = Ends { from: Some("S".into()), to: vec!["G".into()], are_provisional: false };
    GraphLevel::read(&Source::decode(file, text.as_bytes())?, &ends)
}

fn graph(fields: &str) -> GraphLevel {
    read("graph.ron", &format!(r#"Graph({fields}, start: "S", goals: ["G"])"#).replace('\'', "\"")).unwrap()
}

/// The order in which nodes leave the frontier, and the route's cost.
fn solve(level: &GraphLevel, agent: &str) -> (String, Option<f64>) {
    let run = block_on(GraphRun::of(level, &agent.parse().unwrap(), None)).unwrap().as_json();
    (run["order"].as_array().unwrap().iter().filter_map(|name| name.as_str()).collect(), run["cost"].as_f64())
}

#[test]
fn each_convention_gives_the_order_worked_out_by_hand() {
    let diamond =
        graph("edges: [('S','B',1), ('S','A',1), ('A','B',1), ('B','C',1), ('S','G',9), ('C','G',1)]");
    let misleading = graph(
        "edges: [('S','A',1), ('S','B',1), ('A','C',1), ('B','C',2), ('C','G',3)], h: {'A': 4, 'B': 1}",
    );
    for (level, agent, order, cost) in [
        (&diamond, "bfs", "SABG", 9.0),
        (&diamond, "bfs:goal=generated", "SG", 9.0),
        (&diamond, "dfs", "SABCG", 4.0),
        (&diamond, "dfs:repeats=never", "SABCG", 9.0),
        (&diamond, "dfs:ties=newest", "SG", 9.0),
        (&diamond, "ucs", "SABCG", 3.0),
        (&diamond, "ucs:ties=newest", "SBACG", 3.0),
        (&diamond, "ucs:repeats=never", "SABCG", 9.0),
        (&diamond, "ucs:repeats=acyclic,ties=oldest", "SABBACCG", 3.0),
        (&diamond, "ids", "SSABG", 9.0),
        (&misleading, "astar", "SBCACG", 5.0),
        (&misleading, "astar:repeats=unexpanded", "SBCAG", 6.0),
        (&misleading, "greedy", "SBCG", 6.0),
    ] {
        assert_eq!(solve(level, agent), (order.to_owned(), Some(cost)), "{agent}");
    }
    assert!(verdict(&misleading).findings.iter().any(|finding| finding.key() == "graph-inconsistent"));
}

#[test]
fn decimals_tie_exactly() {
    let level = graph("edges: [('S','A',0.1), ('A','B',0.2), ('S','C',0.3), ('C','G',1)]");
    assert_eq!(solve(&level, "ucs"), ("SABCG".to_owned(), Some(1.3)));
}

#[test]
fn every_format_reads_as_the_same_graph() {
    let wanted = graph("edges: [('S','Año',2.5), ('Año','G',4), ('S','G',7)]").graph;
    for (file, text) in [
        ("a.csv", "S,Año,2.5\nG,Año,4\nS,G,7\nG,S,8"),
        ("a.csv", "Roads;;\n\nuno;otro;cuánto\r\nS;Año;2,5\n;;\nAño;G;4;\nS;G;7\n"),
        ("a.csv", "weight,source,target,note\n\"2,5\",S,Año,slow\n4,Año,G\n7,S,G,"),
        ("a.txt", "# roads\nS\tAño\t2.500\nAño\tG\t4.0\nS\tG\t7"),
        (
            "a.dot",
            "strict Graph roads { edge [label=7]; S:n -- G\n/* c */ S -- Año [weight=2.5, label=\"road\"]; {Año} -- \"G\" [label=4] }",
        ),
    ] {
        assert!(recognises(text), "{text}");
        let level = read(file, text).unwrap_or_else(|error| panic!("{error}"));
        assert_eq!(level.graph, wanted, "{text}");
        assert_eq!(read("a.ron", &level.to_ron()).unwrap().graph, wanted);
    }
    assert!(
        !["1,2,3\n4,5,6\n7,8,0", "S,0,0\n1,1,0\nE,0,0", "Maze(map: [\"S.E\"])"].into_iter().any(recognises)
    );
}

#[test]
fn edges_go_as_they_are_drawn() {
    for (file, text, cost) in [
        ("a.dot", "digraph { S -> A -> G [penwidth=5]; S -> G [style=invis] }", 2.0),
        ("a.dot", "digraph { G -> S [label=3, arrowhead=none] }", 3.0),
        ("a.dot", "digraph { S -> G [label=1, dir=both, arrowhead=none]; S -> G [label=4] }", 4.0),
        ("a.dot", "strict graph { S -- G [weight=1]; G -- S [weight=5]; S -- G }", 5.0),
        ("a.txt", "```\nS  A 1\nA  G 2.5\n```", 3.5),
    ] {
        assert_eq!(solve(&read(file, text).unwrap(), "ucs").1, Some(cost), "{text}");
    }
}

#[test]
fn what_is_wrong_or_in_doubt_is_refused_on_its_line() {
    for (file, text, key) in [
        ("a.csv", "S,A,1\nA,G,-1", "graph-negative"),
        ("a.csv", "S,A,1\na,G,1", "graph-two-spellings"),
        ("a.csv", "S,A,1\nA,G", "graph-short-row"),
        ("a.csv", "S,A,1\nA,G,2,5", "graph-long-row"),
        ("a.csv", "\nS,A,x\nA,G,1", "graph-not-a-number"),
        ("a.csv", "S;A;2,5\nA;G;1.250", "graph-thousands"),
        ("a.csv", "Roads\nid,u,v,w\n1,S,G,2", "graph-which-columns"),
        ("a.csv", "\nid,src,dst\n1,2,3", "graph-which-columns"),
        ("a.csv", "\nroad,from,to\n1,2,3", "graph-which-columns"),
        ("a.csv", "\n0,1,5\n1,0,2\n5,2,0", "graph-matrix"),
        ("a.csv", "\nS,G", "graph-short-row"),
        ("a.csv", "\n,S,A,G\nS,0,1,5\nA,1,0,2\nG,5,2,0", "graph-matrix"),
        ("a.csv", "\nSource,Target,Type,Weight\nG,S,Directed,1", "graph-column-lost"),
        ("a.csv", "\nfrom,to,cost,h(n)\nS,G,2,1", "graph-column-lost"),
        ("a.dot", "graph {\nS -- G [penwidth=2, cost=5] }", "graph-dot-other-cost"),
        ("a.dot", "graph { S -- A [label=1]\nA -- G }", "graph-dot-no-cost"),
        ("a.dot", "graph {\nS -- G [label=1, weight=2] }", "graph-dot-two-costs"),
        ("a.dot", "digraph {\nS -- G }", "ron-expected"),
        ("a.dot", "graph { S -- G }\ngraph { }", "graph-dot-trailing"),
        (
            "a.ron",
            "Graph(edges: [(\"S\", \"G\", 1)], start: \"S\",\ngoals: [\"g\"])",
            "graph-no-such-node.with-hint",
        ),
        (
            "a.ron",
            "Graph(edges: [(\"S\", \"G\", 1)], start: \"S\", goals: [\"G\"],\nh: {\"S\": 1, \"S\": 2})",
            "graph-two-estimates",
        ),
    ] {
        let finding = read(file, text).unwrap_err().findings.remove(0);
        assert_eq!((finding.place.unwrap().line, finding.cause.key()), (2, key), "{text}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(64))]

    #[test]
    fn searches_agree_with_an_oracle(edges in prop::collection::vec((0..6_usize, 0..6_usize, 0..5_u32), 0..12)) {
        let name = |node: usize| ["S", "A", "B", "C", "D", "G"][node];
        let listed: Vec<_> = edges.iter().map(|&(from, to, cost)| (name(from), name(to), cost)).collect();
        let level = graph(&format!("edges: {listed:?}, nodes: ['S', 'G'], directed: true"));
        let onward = |&node: &usize| edges.iter().filter(move |edge| edge.0 == node).map(|edge| (edge.1, edge.2));
        let least = pathfinding::prelude::dijkstra(&0, onward, |&node| node == 5).map(|(_, cost)| f64::from(cost));
        for agent in ["ucs", "astar", "idastar", "ucs:repeats=unexpanded", "astar:repeats=acyclic,ties=estimate"] {
            prop_assert_eq!(solve(&level, agent).1, least, "{}", agent);
        }
        for agent in ["bfs", "dfs", "ids", "bidirectional", "greedy", "beam"] {
            prop_assert_eq!(solve(&level, agent).1.is_some(), least.is_some(), "{}", agent);
        }
        prop_assert_eq!(verdict(&level).standing == Soundness::Sound, least.is_some());
    }

    #[test]
    fn any_text_is_read_or_explained(text in "(graph|digraph|S,G,1\n)[ {}\\[\\]SGñ=;,\"<>\\\\\n1.:#/*-]{0,30}") {
        for file in ["a.dot", "a.csv"] {
            prop_assert!(read(file, &text).err().is_none_or(|error| !error.to_string().is_empty()));
        }
    }
}
