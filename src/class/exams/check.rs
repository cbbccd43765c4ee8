//! What every kind of question does with a file, and what comes of it.

use crate::engine::Position;
use crate::external::python::Script;
use crate::files::{FieldWriter, quoted};
use crate::jobs::BoxFuture;
use crate::lab::Exhibit;
use crate::lab::theme::LabTheme;
use crate::picture::Picture;
use crate::words::{Caption, Decimal, Phrase, phrase};

pub(super) trait Exam: Send + Sync {
    /// The error is a file that did not load.
    fn sit(&self, script: Script) -> impl Future<Output = Result<Check, Phrase>> + Send;

    /// Why Recreo's own agents would not pass, where the teacher sets the bar.
    fn doubt(&self) -> impl Future<Output = Option<Phrase>> + Send {
        async { None }
    }
}

/// An [`Exam`] of any kind, behind a pointer.
pub(super) trait AnyExam: Send + Sync {
    fn sit(&self, script: Script) -> BoxFuture<'_, Result<Check, Phrase>>;

    fn doubt(&self) -> BoxFuture<'_, Option<Phrase>>;
}

impl<E: Exam> AnyExam for E {
    fn sit(&self, script: Script) -> BoxFuture<'_, Result<Check, Phrase>> {
        Box::pin(Exam::sit(self, script))
    }

    fn doubt(&self) -> BoxFuture<'_, Option<Phrase>> {
        Box::pin(Exam::doubt(self))
    }
}

/// How a file did.
pub(in crate::class) struct Check {
    /// The share of the case's points, from 0 to 1.
    pub credit: f64,
    pub remark: Phrase,
    /// What the remark is about.
    pub moment: Option<Moment>,
}

pub(in crate::class) enum Moment {
    /// The moves that lead there from the level.
    Played(Vec<String>),
    Searched(Stopped),
}

/// A search on a graph or a tree, at one moment.
pub(in crate::class) struct Stopped {
    /// The file that opens it in the Lab.
    pub lesson: String,
    pub diagram: String,
    pub picture: Picture,
}

impl Check {
    fn of(verdict: Result<Phrase, Phrase>) -> Self {
        let (is_passed, Ok(remark) | Err(remark)) = (verdict.is_ok(), verdict);
        Self { credit: f64::from(u8::from(is_passed)), remark, moment: None }
    }

    pub(super) fn passed(remark: Phrase) -> Self {
        Self::of(Ok(remark))
    }

    pub fn failed(remark: Phrase) -> Self {
        Self::of(Err(remark))
    }

    pub(super) fn at<P: Position>(start: &P, moves: &[P::Move], verdict: Result<Phrase, Phrase>) -> Self {
        Self { moment: Some(Moment::Played(start.line_names(moves))), ..Self::of(verdict) }
    }

    /// A failure in the Lab. `level` is the exhibit's subject, in RON.
    pub(super) async fn in_lab(exhibit: &Exhibit, level: &str, diagram: String, remark: Phrase) -> Self {
        let (name, text) = (exhibit.subject.name(), Caption::of(&remark));
        let agents: Vec<_> = exhibit.agents.iter().map(ToString::to_string).collect();
        let mut lesson = FieldWriter::new("Lesson", 1);
        lesson.field("name", &name.shown());
        let step = [
            ("text", quoted(&text.text)),
            ("text_es", quoted(&text.spanish)),
            ("level", level.trim().replace('\n', "\n            ")),
            ("view", "Tree".into()),
            ("agents", quoted(&agents)),
            ("stop", exhibit.moment.to_string()),
        ];
        let step = step.map(|(field, value)| format!("            {field}: {value},\n")).concat();
        lesson.rows("steps", [format!("Step(\n{step}        )")]);
        let picture = exhibit.picture(&LabTheme::WHITEBOARD).await.ok();
        let stopped = picture.map(|picture| Stopped { lesson: lesson.finish(), diagram, picture });
        Self { moment: stopped.map(Moment::Searched), ..Self::failed(remark) }
    }

    /// One that says nothing of its case.
    pub(super) fn only(credit: f64) -> Self {
        let result = if credit >= 1.0 {
            "passed"
        } else if credit > 0.0 {
            "partly"
        } else {
            "failed"
        };
        Self { credit, remark: phrase!("exam-hidden-result", result), moment: None }
    }

    /// Gives a failure a share of the points.
    pub(super) fn with_credit(self, share: f64) -> Self {
        if share <= self.credit {
            return self;
        }
        let earns = phrase!("exam-partial", share = crate::class::question::percent(share));
        Self { credit: share, remark: and(self.remark, earns), ..self }
    }
}

/// One sentence after another.
pub(super) fn and(first: Phrase, second: Phrase) -> Phrase {
    phrase!("exam-and", first, second)
}

/// A cost or a value on a graph or a tree.
pub(super) fn figure(number: f64) -> Decimal {
    Decimal::trimmed(number, 4)
}
