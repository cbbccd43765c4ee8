use proptest::prelude::*;

use super::*;

fn revise(text: &str, old: &str, new: &str) -> String {
    revised(text, &edits(old, new))
}

const WRITTEN: &str = r#"// Above
Maze( // Opening
	map: [ // Rows
		"s..", // First, with a , and a ]
		/* Between */
		"..E" // Last
	],

	// Why three
	par: 3, // At the end
	name: "a // b"
) // Below
"#;
const READ: &str = r#"Maze(name: "a // b", map: ["S..", "..E"], par: 3)"#;

#[test]
fn only_what_was_edited_changes() {
    let edited = |from, to| revise(WRITTEN, READ, &READ.replace(from, to));
    assert_eq!(edited("", ""), WRITTEN);
    assert_eq!(edited("..E", ".~E"), WRITTEN.replace("..E", ".~E"));
    assert_eq!(edited("par: 3", "par: 12"), WRITTEN.replace("par: 3", "par: 12"));
    assert_eq!(edited(", par: 3", ""), WRITTEN.replace("par: 3, ", ""));
    assert_eq!(edited(r#", "..E""#, ""), WRITTEN.replace(r#""..E" "#, ""));
    assert_eq!(edited("E\"", r#"E", "...""#), WRITTEN.replace("\" // Last", "\", // Last\n\t\t\"...\""));
    assert_eq!(edited("3)", "3, fog: true)"), WRITTEN.replace("b\"", "b\",\n\tfog: true"));
    assert_eq!(edited(r#"name: "a // b","#, ""), WRITTEN.replace("\tname: \"a // b\"\n", ""));
}

#[test]
fn a_list_that_goes_leaves_its_comments() {
    let left = revise(WRITTEN, READ, r#"Maze(name: "a // b", par: 3)"#);
    assert!(
        left.contains("Opening\n\t// Rows\n\t// First, with a , and a ]\n\t/* Between */ // Last\n\n"),
        "{left}"
    );
}

#[test]
fn one_line_stays_one_line() {
    let goal = "Tiles(\n    goal: [\n        [0, 1],\n        [2, 3],\n    ],\n)";
    assert_eq!(revise("Tiles(par: 1)", "Tiles()", goal), "Tiles(par: 1, goal: [[0, 1], [2, 3]])");
    assert_eq!(revise("Hex()", "Hex(size: 9)", "Hex(size: 4)"), "Hex(size: 4)");
    assert_eq!(revise("Hex(a: 1, b: 2, c: 3)", "Hex(a: 1, c: 3)", "Hex()"), "Hex(b: 2)");
    assert_eq!(
        revise("T(a: [[1,2] , [3,0]])", "T(a: [[1, 2], [3, 0]])", "T(a: [[1, 2], [0, 3]])"),
        "T(a: [[1,2] , [0,3]])"
    );
}

#[test]
fn a_file_keeps_its_encoding_and_its_line_ends() {
    let wide = |text: &str| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let text = "Cabaña\nnueva\nbosque\n";
    assert_eq!(in_style_of(b"Caba\xf1a\r\nbosque\r\n", text), b"Caba\xf1a\r\nnueva\r\nbosque\r\n");
    assert_eq!(in_style_of(&wide("\u{feff}Cabaña\rbosque\r"), text), wide("\u{feff}Cabaña\rnueva\rbosque\r"));
    assert_eq!(in_style_of(b"\xef\xbb\xbfa\nb\r\nc\nd", "a\nx\nc\nd"), b"\xef\xbb\xbfa\nx\r\nc\nd");
    assert_eq!(in_style_of(b"Caba\xf1a", "Cabaña 🏠"), "Cabaña 🏠".as_bytes());
}

type Lists = Vec<Option<Vec<u8>>>;

/// Fields `f0`, `f1`… with the next of `gaps` between every two parts.
fn write(lists: &Lists, gaps: &[&str], has_last_commas: bool) -> String {
    let mut parts = vec!["T".to_owned(), "(".to_owned()];
    let close = |parts: &mut Vec<String>, bracket: &str| {
        parts.pop_if(|last| last == "," && !has_last_commas);
        parts.push(bracket.to_owned());
    };
    for (index, list) in lists.iter().enumerate() {
        let Some(list) = list else { continue };
        parts.extend([format!("f{index}"), ":".into(), "[".into()]);
        parts.extend(list.iter().flat_map(|item| [format!("\"//{item}\\\"\""), ",".into()]));
        close(&mut parts, "]");
        parts.push(",".into());
    }
    close(&mut parts, ")");
    parts.iter().zip(gaps.iter().cycle()).map(|(part, gap)| format!("{part}{gap}")).collect()
}

proptest! {
    #![proptest_config(crate::testing::seeded_cases(1000))]
    #[test]
    fn any_edit_reads_back_and_loses_no_comment(
        [old, new] in prop::array::uniform2(prop::collection::vec(prop::option::of(prop::collection::vec(0..3_u8, 0..4)), 3)),
        gaps in prop::collection::vec(prop::sample::select(&["", " ", "\n  ", " // a, \"b)\n", "/* ] /* , */\n*/"][..]), 1..9),
        has_last_commas: bool,
    ) {
        let text = write(&old, &gaps, has_last_commas);
        let [old, new] = [&old, &new].map(|lists| write(lists, &[""], false));
        let result = revise(&text, &old, &new);
        let comments = |text| tokens(text).filter(|token| is_comment(token)).collect::<Vec<_>>();
        prop_assert_eq!(comments(&result), comments(&text));
        prop_assert!(ron_syntax::parse::<Outline>(&result, 0).is_ok(), "{}", result);
        for name in ["f0", "f1", "f2"] {
            prop_assert_eq!(field(&result, name).map(items), field(&new, name).map(items), "{}", result);
        }
    }
}
