//! Every stop of a pack, proved and appraised, and what their order says.

use std::sync::Arc;
use std::time::Duration;

use super::{Pack, PackStop, StopContent};
use crate::games::{AnySetup, Appraisal, Rating, Soundness, Verdict};
use crate::lab::lesson::Lesson;
use crate::levels::Proofs;
use crate::words::{Caption, Phrase, phrase};

/// A stop that is so much harder than any before it is worth a word.
const LEAP: u8 = 30;

#[derive(Clone, Debug, Default)]
pub(crate) struct Curve(pub Vec<CheckedStop>);

#[derive(Clone, Debug)]
pub(crate) struct CheckedStop {
    pub name: Caption,
    pub verdict: Verdict,
    /// A lesson has none.
    pub appraisal: Option<Appraisal>,
}

impl CheckedStop {
    pub fn difficulty(&self) -> Option<Rating> {
        Some(self.appraisal.as_ref()?.difficulty)
    }
}

impl Pack {
    /// Each stop gets `time`, and a board or a lesson that comes again is proved once.
    pub async fn curve(&self, time: Duration) -> Curve {
        let mut curve = Curve::default();
        let mut boards: Vec<(&AnySetup, Proofs)> = Vec::new();
        let mut lessons: Vec<(&Arc<Lesson>, Verdict)> = Vec::new();
        for stop @ PackStop { content, .. } in &self.stops {
            let (verdict, appraisal) = match content {
                StopContent::Level(level) => {
                    let known = boards.iter().position(|(setup, _)| **setup == level.setup);
                    let mut proofs = known.map(|index| boards.swap_remove(index).1).unwrap_or_default();
                    let mut verdict = level.verdict_with(&mut proofs, time).await;
                    let appraisal = level.appraisal(&mut proofs, time).await;
                    boards.push((&level.setup, proofs));
                    if cannot_be_finished(&level.setup) {
                        let findings = vec![phrase!("pack-stop-endless")];
                        verdict
                            .add_part(Verdict { standing: Soundness::Flawed, findings }, |finding| finding);
                    }
                    (verdict, appraisal)
                }
                StopContent::Lesson(lesson) => {
                    let verdict = match lessons.iter().position(|(known, _)| Arc::ptr_eq(known, lesson)) {
                        Some(index) => lessons.swap_remove(index).1,
                        None => Verdict::within(time, lesson.verdict()).await,
                    };
                    lessons.push((lesson, verdict.clone()));
                    (verdict, None)
                }
            };
            curve.0.push(CheckedStop { name: stop.name().clone(), verdict, appraisal });
        }
        curve
    }
}

/// Only in a maze can a player answer that there is no way.
fn cannot_be_finished(setup: &AnySetup) -> bool {
    match setup {
        AnySetup::Tiles(tiles) => !tiles.solvable,
        AnySetup::Blocks(blocks) => !blocks.solvable,
        _ => false,
    }
}

impl Curve {
    /// A pack stands as its worst stop does.
    pub fn verdict(&self) -> Verdict {
        let mut whole = Verdict { standing: Soundness::Sound, findings: Vec::new() };
        for (number, stop) in (1_usize..).zip(&self.0) {
            whole.add_part(stop.verdict.clone(), |finding| {
                phrase!("pack-stop-finding", number, name = stop.name.shown(), finding)
            });
        }
        whole
    }

    /// Why each stop that is not sound is not.
    pub fn faults(&self) -> Vec<Phrase> {
        let unsound = (1_usize..).zip(&self.0).filter(|(_, stop)| stop.verdict.standing != Soundness::Sound);
        let fault = |(number, stop): (usize, &CheckedStop)| {
            let finding = stop.verdict.findings.first()?.clone();
            Some(phrase!("pack-stop-finding", number, name = stop.name.shown(), finding))
        };
        unsound.filter_map(fault).collect()
    }

    /// The stops that are no puzzle, and those that come too soon. The first may be as easy as it likes.
    pub fn remarks(&self) -> Vec<Phrase> {
        let (mut remarks, mut hardest) = (Vec::new(), None::<Rating>);
        for (number, stop) in (1_usize..).zip(&self.0) {
            let Some(difficulty) = stop.difficulty() else { continue };
            let remark = match hardest.map(|hardest| Rating(difficulty.0.saturating_sub(hardest.0))) {
                Some(_) if difficulty < Rating::LEAST_PUZZLING => Some(phrase!("check-curve.trivial")),
                Some(leap) if leap.0 > LEAP => Some(phrase!("check-curve.leap", leap = leap.shown())),
                _ => None,
            };
            remarks
                .extend(remark.map(|remark| remark.with("number", number).with("name", stop.name.shown())));
            hardest = hardest.max(Some(difficulty));
        }
        remarks
    }
}
