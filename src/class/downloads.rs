//! Whose each file is: in a folder or a file for each student, or as Moodle or Canvas names them.

use std::collections::BTreeMap;

use super::archive::Item;
use crate::words::printable;

const LONGEST_NAME_BYTES: usize = 100;
/// Moodle names a submission `Ana Pérez_1234567_assignsubmission_file_`.
const MOODLE: &str = "_assignsubmission_";
/// A loose file of these kinds is the teacher's or the system's.
const NOBODYS_KINDS: [&str; 11] =
    ["csv", "tsv", "xlsx", "xls", "ods", "ron", "md", "json", "yml", "ini", "db"];

#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Who {
    pub name: String,
    /// Moodle's or Canvas's number for them, which tells namesakes apart.
    pub id: String,
}

#[derive(Default)]
pub(super) struct HandedIn {
    /// As paths within their own folder.
    pub items: Vec<Item>,
    /// The folder in which Moodle will take their feedback.
    pub moodle: Option<String>,
}

pub(super) type Students = BTreeMap<Who, HandedIn>;

/// Whether the files directly in a folder are one student's, and not one each of several.
type IsOnesWork<'a> = &'a mut dyn FnMut(Vec<&Item>) -> bool;

pub(super) fn by_student(items: Vec<Item>, is_ones_work: IsOnesWork) -> Students {
    let (mut students, mut canvas, mut plain) = (Students::new(), BTreeMap::new(), Vec::new());
    // Canvas puts every file in one folder, so a name of its kind elsewhere is a student's own choice.
    let files = || items.iter().filter(|item| !item.is_folder());
    let holds_all_code =
        |folder: &&[String]| files().all(|item| !item.is("py") || item.path.starts_with(folder));
    let named = files().filter(|item| from_canvas(item.name()).is_some()).map(Item::folders);
    let canvas_folder = named.min_by_key(|folder| folder.len()).filter(holds_all_code).map(<[_]>::to_vec);
    let mut around = usize::MAX;
    for mut item in items {
        if let Some(depth) = item.path.iter().position(|part| part.contains(MOODLE)) {
            let (who, folder) = from_moodle(&mut item, depth);
            around = around.min(depth);
            let handed_in = students.entry(who).or_default();
            if handed_in.moodle.is_none() || folder.contains("_assignsubmission_file") {
                handed_in.moodle = Some(folder);
            }
            handed_in.items.push(item);
        } else if let Some((who, upload, name)) = from_canvas(item.name())
            && !item.is_folder()
            && canvas_folder.as_deref() == Some(item.folders())
        {
            around = around.min(item.folders().len());
            canvas.insert((who, name, upload), item);
        } else {
            plain.push(item);
        }
    }
    // Of the uploads of one name, the last stays.
    let latest: BTreeMap<_, _> =
        canvas.into_iter().map(|((who, name, _), item)| ((who, name), item)).collect();
    for ((who, name), mut item) in latest {
        item.path = vec![name];
        students.entry(who).or_default().items.push(item);
    }
    if students.is_empty() {
        return unwrapped(by_top(plain), is_ones_work);
    }
    // The folders around a download are nobody's. Work that was put beside its files is somebody's.
    plain.retain(|item| item.path.len() > around && !item.is("html"));
    plain.iter_mut().for_each(|item| drop(item.path.drain(..around)));
    plain.retain(|item| !item.is_folder());
    students.extend(by_top(plain));
    students
}

/// One student's files, which were found in a folder or a file of this name.
pub(super) fn named(name: &str, items: Vec<Item>) -> (Who, HandedIn) {
    if !name.contains(MOODLE) {
        return (Who { name: short(name), id: String::new() }, HandedIn { items, moodle: None });
    }
    let (who, folder, _) = moodle_name(name);
    (who, HandedIn { items, moodle: Some(folder.to_owned()) })
}

/// Whose it is, Moodle's part of it, and the student's own name for a file that was put in no folder.
fn moodle_name(whole: &str) -> (Who, &str, &str) {
    let (who, rest) = whole.split_once(MOODLE).unwrap_or_default();
    let (name, id) = who.rsplit_once('_').filter(|(_, id)| is_number(id)).unwrap_or((who, ""));
    let file = rest.split_once('_').map_or("", |(_, file)| file);
    (Who { name: short(name), id: short(id) }, &whole[..whole.len() - file.len()], file)
}

/// Takes Moodle's folder or prefix off a path, and gives it.
fn from_moodle(item: &mut Item, depth: usize) -> (Who, String) {
    let part = item.path[depth].clone();
    let (who, folder, file) = moodle_name(&part);
    item.path.splice(..=depth, Some(file.to_owned()).filter(|file| !["", ".."].contains(&file.as_str())));
    (who, folder.to_owned())
}

/// `name[_LATE]_USER_FILE_original.py`, as who it is, FILE, and the original name. USER may be `anon_x7Kq2`.
fn from_canvas(file: &str) -> Option<(Who, u64, String)> {
    let parts: Vec<_> = file.split('_').collect();
    let who = |user: usize| {
        let name: Vec<_> =
            parts[..user].iter().copied().filter(|part| !part.eq_ignore_ascii_case("late")).collect();
        Who { name: short(&name.join("_")), id: short(parts[user]) }
    };
    // The numbers in a student's own name for a file, such as `lab_01` or a date, are shorter.
    let is_long =
        |at: usize, least| is_number(parts[at]) && parts[at].len() >= least && !parts[at].starts_with('0');
    let is_user = |at: usize| is_long(at, 2) || parts[at - 1] == "anon";
    if let [_, .., _, "text.html" | "link.html"] = parts[..]
        && is_user(parts.len() - 2)
    {
        return Some((who(parts.len() - 2), 0, parts[parts.len() - 1].to_owned()));
    }
    let is_upload = |&at: &usize| is_user(at) && is_long(at + 1, 3);
    let user = (1..parts.len().saturating_sub(2)).find(is_upload)?;
    let original = parts[user + 2..].join("_");
    let (stem, kind) = original.split_at(original.find('.').unwrap_or(original.len()));
    // Canvas adds `-1` to a name that is handed in again.
    let stem = stem.rsplit_once('-').filter(|(_, again)| is_number(again)).map_or(stem, |(stem, _)| stem);
    let name = Some(format!("{stem}{kind}")).filter(|name| !name.is_empty() && !name.starts_with('.'))?;
    Some((who(user), parts[user + 1].parse().ok()?, name))
}

/// Each folder or file at the top is a student's.
fn by_top(items: Vec<Item>) -> Students {
    let mut students = Students::new();
    for mut item in items.into_iter().filter(|item| !item.path.is_empty()) {
        let name = if item.path.len() > 1 || item.is_folder() {
            item.path.remove(0)
        } else if NOBODYS_KINDS.iter().any(|kind| item.is(kind))
            || stem(item.name()).eq_ignore_ascii_case("readme")
        {
            continue;
        } else {
            stem(item.name()).to_owned()
        };
        students.entry(Who { name: short(&name), id: String::new() }).or_default().items.push(item);
    }
    // An earlier run may have left its results among the students.
    students.retain(|_, HandedIn { items, .. }| {
        let is_result =
            |item: &Item| item.path.len() == 1 && ["grades.csv", "standings.csv"].contains(&item.name());
        !items.iter().any(is_result) || items.iter().any(|item| item.is("py") || item.is("ipynb"))
    });
    students
}

/// A class is often zipped with the folders that hold it.
fn unwrapped(students: Students, is_ones_work: IsOnesWork) -> Students {
    // The teacher's own papers may lie beside that folder.
    let is_paper = |(who, one): &(&Who, &HandedIn)| {
        let kind =
            |file: &'_ Item| file.name().strip_prefix(&who.name).map(str::to_lowercase).unwrap_or_default();
        one.items.iter().all(|file| [".txt", ".pdf", ".html"].contains(&kind(file).as_str()))
    };
    let [(_, HandedIn { items, .. })] = Vec::from_iter(students.iter().filter(|one| !is_paper(one)))[..]
    else {
        return students;
    };
    if is_ones_work(items.iter().filter(|item| item.path.len() == 1).collect()) {
        return students;
    }
    let mut inner = by_top(items.clone());
    if items.iter().any(|item| item.path.len() > 1) {
        inner = unwrapped(inner, is_ones_work);
    }
    // Papers alone do not make a class of one student's folder.
    if inner.iter().filter(|one| !is_paper(one)).count() > 1 { inner } else { students }
}

/// Without its extension, or the two of `.py.txt` and `.tar.gz`.
pub(super) fn stem(file: &str) -> &str {
    let stem = file.rsplit_once('.').map_or(file, |(stem, _)| stem);
    [".py", ".tar", ".ipynb"].iter().find_map(|kind| stem.strip_suffix(kind)).unwrap_or(stem)
}

fn is_number(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

fn short(name: &str) -> String {
    let name = printable(name.trim());
    name[..name.floor_char_boundary(LONGEST_NAME_BYTES)].to_owned()
}
