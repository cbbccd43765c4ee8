//! What is on the Lab's stage: a subject, the agents at work on it, a view, and a moment.

use clap::ValueEnum;
use serde::Deserialize;

use super::theme::LabTheme;
use super::{Study, Subject, learners, tree};
use crate::engine::Spec;
use crate::export::{self, StillFormat};
use crate::levels::SharedLab;
use crate::picture::Picture;
use crate::words::Phrase;

/// One of the Lab's tabs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize, ValueEnum)]
pub(crate) enum LabView {
    #[default]
    Board,
    Tree,
    Compare,
    Network,
    Table,
    Train,
    Graph,
}

impl LabView {
    pub fn title(self) -> Phrase {
        Phrase::keyed(format!("lab-view.{}", self.name()))
    }

    /// What links and the terminal call it.
    pub fn name(self) -> String {
        format!("{self:?}").to_lowercase()
    }

    /// How many searches it shows.
    pub fn searches(self) -> usize {
        match self {
            Self::Tree | Self::Graph => 1,
            Self::Compare => 2,
            _ => 0,
        }
    }

    /// A subject's tabs.
    pub fn offered(subject: &Subject) -> &'static [Self] {
        use LabView::*;
        match subject.kind() {
            None if subject.graph().is_some() => &[Graph, Tree, Compare],
            None => &[Tree, Compare],
            Some(learners::GAME) => &[Board, Tree, Compare, Network, Table, Train],
            Some(kind) if kind.has_chance() => &[Board],
            Some(_) => &[Board, Tree, Compare],
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Exhibit {
    pub subject: Subject,
    /// The searches of a view that has any, and otherwise the game's seats. Those left out are the usual ones.
    pub agents: Vec<Spec>,
    pub view: LabView,
    /// Any number past a search's end stands for its end.
    pub moment: usize,
    pub seed: u64,
}

impl Exhibit {
    /// A graph, or any other subject's tree, before its usual search begins.
    pub fn of(subject: Subject) -> Self {
        let view = if subject.graph().is_some() { LabView::Graph } else { LabView::Tree };
        Self { subject, agents: Vec::new(), view, moment: 0, seed: 1 }
    }

    /// As it is shown to someone who has chosen nothing.
    pub fn staging(&self) -> tree::Staging<'_> {
        let (subject, layers) = (&self.subject, tree::Layers::default());
        tree::Staging { subject, view: self.view, layers, hides_answer: false, is_on_paper: false }
    }

    /// What a link showed. Whatever this subject does not offer, or a stranger may not ask for, is left out.
    pub fn shared(subject: Subject, shared: &SharedLab) -> Self {
        let views = LabView::offered(&subject);
        let view = *views.iter().find(|view| view.name() == shared.view).unwrap_or(&views[0]);
        let exhibit = Self { view, moment: shared.moment, seed: shared.seed, ..Self::of(subject) };
        let agents = shared.searches.iter().take(view.searches()).map_while(|search| search.parse().ok());
        Self { agents: agents.take_while(|search| exhibit.admit(search, 0).is_ok()).collect(), ..exhibit }
    }

    pub fn to_share(&self) -> SharedLab {
        // Nobody else could run a program of this machine's, and its path is not theirs to see.
        let ours = self.searches().into_iter().take(self.view.searches()).filter(|one| !one.starts_program());
        let searches = ours.map(|search| search.to_string()).collect();
        SharedLab { view: self.view.name(), searches, moment: self.moment, seed: self.seed }
    }

    /// The searches that the tree view and the comparison have. The second differs from the first unless it is given.
    pub fn searches(&self) -> [Spec; 2] {
        let [usual, plainer] = self.subject.usual_searches();
        let given = if self.view.searches() > 0 { &self.agents[..] } else { &[] };
        let first = given.first().unwrap_or(&usual).clone();
        let other = if first.name == plainer.name { usual } else { plainer };
        [first, given.get(1).cloned().unwrap_or(other)]
    }

    pub async fn studies(&self) -> Result<Vec<Study>, Phrase> {
        let mut studies = Vec::new();
        for search in &self.searches()[..self.view.searches()] {
            studies.push(self.subject.study(search, self.seed).await?);
        }
        Ok(studies)
    }

    /// The view as a picture for a report. The board has a picture of its own.
    pub async fn picture(&self, theme: &LabTheme) -> Result<Picture, Phrase> {
        if self.view.searches() > 0 {
            let studies = self.studies().await?;
            return Ok(tree::poster(&Vec::from_iter(&studies), self.moment, self.staging(), theme));
        }
        learners::picture(&self.subject, self.view, self.agents.first(), self.seed, theme).await
    }
}

/// A picture that was drawn with [`LabTheme::WHITEBOARD`], as a file. Left to itself, a PNG has two pixels to a point.
pub(crate) async fn figure(picture: &Picture, format: StillFormat, side: Option<u32>) -> Vec<u8> {
    let usual = picture.size.max_element() * if format == StillFormat::Png { 2.0 } else { 1.0 };
    export::still_on(LabTheme::WHITEBOARD.ground, picture, format, side.unwrap_or(usual as u32)).await
}
