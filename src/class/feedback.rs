//! What a student is told: as text, and as a page that needs nothing beside it.

use std::path::Path;

use base64::prelude::{BASE64_STANDARD, Engine};

use super::exams::{Check, Moment, Stopped, Trial};
use super::question::Material;
use super::{Assignment, Grade, out_of};
use crate::assets;
use crate::export::{self, StillFormat};
use crate::files::{FileError, save_atomically};
use crate::games::{Depict, with_setup};
use crate::jobs::block_on;
use crate::lab;
use crate::levels::{self, Level, Replay, Terms};
use crate::picture::escaped;
use crate::words::{Caption, Language, Phrase, phrase, printable, say};

const PICTURE_SIDE: u32 = 300;
/// A longer way to a moment is not kept.
const MOST_MOVES: usize = 100_000;
const TALLEST_DIAGRAM: usize = 30;
const MOST_PRINTED_LINES: usize = 200;

/// How a file did on one case.
pub(super) struct Finding {
    /// The share of the case's points, from 0 to 1.
    pub credit: f64,
    level: String,
    remark: Phrase,
    /// The moment that the remark is about, and a name for its file.
    moment: Option<(String, Shown)>,
}

/// A finding, for a panel.
#[derive(Clone, Debug, serde::Serialize)]
pub(crate) struct Remark {
    pub is_passed: bool,
    /// A line, and under it any diagram.
    pub text: String,
    /// The text of a file that opens the moment of a failure.
    pub moment: Option<String>,
}

enum Shown {
    Game(Box<Level>),
    Search(Stopped),
}

impl Finding {
    pub fn new(trial: &Trial, Check { credit, remark, moment }: Check, file: String) -> Self {
        let shown = match (moment, &trial.case.material) {
            (Some(Moment::Played(moves)), Material::Level(level)) if moves.len() <= MOST_MOVES => {
                let replay =
                    Replay { played: [level.replay.played.clone(), moves].concat(), ..Replay::default() };
                let (about, terms) = (Caption::of(&remark), Terms { lab: true, ..Terms::default() });
                let level = Level { about, preamble: String::new(), replay, terms, ..*level.clone() };
                Some(Shown::Game(Box::new(level)))
            }
            (Some(Moment::Searched(stopped)), _) => Some(Shown::Search(stopped)),
            _ => None,
        };
        Self { credit, level: trial.name.clone(), remark, moment: shown.map(|shown| (file, shown)) }
    }

    fn is_passed(&self) -> bool {
        self.credit >= 1.0
    }

    /// The moment of a failure, which is worth opening.
    fn failure(&self) -> Option<&(String, Shown)> {
        self.moment.as_ref().filter(|_| !self.is_passed())
    }

    /// Writes that moment as a file, if there is one.
    pub fn save(&self, folder: &Path) -> Result<(), FileError> {
        match self.failure() {
            Some((file, Shown::Game(level))) => levels::save(&folder.join(file), level),
            Some((file, Shown::Search(stopped))) => {
                save_atomically(&folder.join(file), stopped.lesson.as_bytes())
            }
            None => Ok(()),
        }
    }

    pub fn as_remark(&self) -> Remark {
        let moment = self.failure().map(|(_, shown)| match shown {
            Shown::Game(level) => level.to_ron(),
            Shown::Search(stopped) => stopped.lesson.clone(),
        });
        Remark { is_passed: self.is_passed(), text: self.as_text(), moment }
    }

    pub fn as_text(&self) -> String {
        let diagram = |(_, shown): &(_, Shown)| match shown {
            Shown::Game(level) => {
                with_setup!(&level.setup, setup => level.game_so_far(setup).position().diagram())
            }
            Shown::Search(stopped) => stopped.diagram.clone(),
        };
        let diagram =
            self.failure().map(diagram).filter(|diagram| diagram.lines().count() <= TALLEST_DIAGRAM);
        let rows: String = diagram.unwrap_or_default().lines().map(|row| format!("\n    {row}")).collect();
        format!("{} {}: {}{rows}", self.tick(), self.level, self.remark)
    }

    fn tick(&self) -> char {
        if self.is_passed() { '✓' } else { '✗' }
    }

    fn as_html(&self) -> String {
        let picture = |(_, shown): &(_, Shown)| {
            let svg = BASE64_STANDARD.encode(match shown {
                Shown::Game(level) => {
                    block_on(export::still(&export::last_position(level), StillFormat::Svg, PICTURE_SIDE))
                }
                Shown::Search(stopped) => block_on(lab::figure(&stopped.picture, StillFormat::Svg, None)),
            });
            format!(r#"<img alt="{}" src="data:image/svg+xml;base64,{svg}">"#, escaped(&self.level))
        };
        let hint = |(file, _): &(String, _)| {
            format!("<p class=\"open\">{} <code>recreo open {file}</code></p>", phrase!("feedback-open"))
        };
        // What stands between backticks is code.
        let parts: Vec<_> = self.remark.to_string().split('`').map(escaped).collect();
        let is_paired = parts.len() % 2 == 1;
        let marked = |(index, part): (usize, &String)| match index % 2 {
            0 => part.clone(),
            _ if is_paired => format!("<code>{part}</code>"),
            _ => format!("`{part}`"),
        };
        format!(
            "<div class=\"{}\"><div><h3>{} {}</h3><p>{}</p>{}</div>{}</div>\n",
            if self.is_passed() { "passed" } else { "failed" },
            self.tick(),
            escaped(&self.level),
            parts.iter().enumerate().map(marked).collect::<String>(),
            self.failure().map(hint).unwrap_or_default(),
            self.moment.as_ref().map(picture).unwrap_or_default(),
        )
    }
}

pub(super) fn page(
    assignment: &Assignment,
    grade: &Grade,
    findings: &[Vec<Finding>],
    printed: &str,
) -> String {
    let score = |score, most| format!("<span>{}</span>", out_of(score, most));
    let (title, student) = (escaped(&assignment.name.shown()), escaped(&grade.student));
    let total = grade.score.map(|total| score(total, grade.max_score)).unwrap_or_default();
    let mut body =
        format!("<h1>{title}{total}</h1>\n<p class=\"who\">{student} · {}</p>\n", escaped(&grade.preface()));
    for (number, ((question, marked), findings)) in
        (1..).zip(assignment.questions.iter().zip(&grade.questions).zip(findings))
    {
        body += &format!(
            "<h2>{number}. {}{}</h2>\n",
            escaped(&marked.name),
            score(marked.score, marked.max_score)
        );
        let demand = question.demand().to_string();
        if demand != marked.name {
            body += &format!("<p>{}</p>\n", escaped(&demand));
        }
        body.extend(findings.iter().map(Finding::as_html));
    }
    if !printed.is_empty() {
        let lines: Vec<_> = printed.lines().take(MOST_PRINTED_LINES).map(printable).collect();
        let (heading, text) = (say!("feedback-printed"), escaped(&lines.join("\n")));
        body += &format!("<details><summary>{heading}</summary><pre>{text}</pre></details>\n");
    }
    format!(
        "<!doctype html>\n<html lang=\"{}\">\n<meta charset=\"utf-8\">\n\
         <meta http-equiv=\"Content-Security-Policy\" content=\"default-src 'none'; img-src data:; style-src 'unsafe-inline'\">\n\
         <meta name=\"viewport\" content=\"width=device-width\">\n<title>{title} · {student}</title>\n\
         <style>\n{}</style>\n<main>\n{body}</main>\n</html>\n",
        Language::current().code(),
        String::from_utf8_lossy(&assets::bytes("feedback.css")),
    )
}
