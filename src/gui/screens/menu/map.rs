//! A pack as a map, a chapter at a time.

use std::ops::Range;

use bevy_egui::egui::{self, Align2, Key, Rect, Sense, Ui, vec2};

use super::Menu;
use super::road::{Road, RoadEnd};
use crate::games::maze::{MazeLevel, Puzzle};
use crate::games::one_player::steps_or_cost;
use crate::gui::app::intents::PutOnStage;
use crate::gui::app::lab::Cue;
use crate::gui::app::session::Session;
use crate::gui::ui::theme::paper::{FADED, INK, PAPER};
use crate::gui::ui::widgets::{self, Look};
use crate::gui::ui::{art, focus, theme};
use crate::packs::{Landscape, PackStop, StopContent};
use crate::profile::{MOST_STARS, PersonalBest};
use crate::words::say;

/// A longer chapter takes several pages, and so does one that would crowd a small window.
const MOST_STOPS_ON_A_PAGE: usize = 9;
const ROAD_A_STOP: f32 = 54.0;
/// How far down the painting the ground begins.
const HORIZON: f32 = 0.36;

/// Where she stands on the map.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Spot {
    Stop(usize),
    /// At the ending that follows this stop.
    After(usize),
}

impl Spot {
    fn stop(self) -> usize {
        let (Self::Stop(stop) | Self::After(stop)) = self;
        stop
    }
}

/// A key that no button takes. An Enter that is still held from the last stop's ending does not count.
fn is_pressed(context: &egui::Context, wanted: Key) -> bool {
    let is_wanted = |event: &egui::Event| matches!(*event, egui::Event::Key { key, pressed: true, repeat, .. } if key == wanted && !(repeat && key == Key::Enter));
    context.input(|input| input.events.iter().any(is_wanted))
        && context.memory(|memory| memory.focused().is_none())
        && !focus::is_covered(context)
}

impl Menu<'_, '_> {
    fn stars(&self, stop: &PackStop) -> u8 {
        match &stop.content {
            StopContent::Level(level) => self.persistence.level_score(level).map_or(0, |score| score.stars),
            StopContent::Lesson(lesson) => {
                MOST_STARS * u8::from(self.persistence.settings().finished_lessons.contains(&lesson.id))
            }
        }
    }

    fn stars_of(&self, stops: Range<usize>) -> [usize; 2] {
        let most = stops.len() * usize::from(MOST_STARS);
        [self.pack.stops[stops].iter().map(|stop| usize::from(self.stars(stop))).sum(), most]
    }

    /// Coming back from a stop that is done, she goes on.
    pub(super) fn walk_on(&mut self) {
        let stop = self.choices.walks_from.take();
        if let Some(stop) =
            stop.filter(|&stop| self.pack.stops.get(stop).is_some_and(|stop| self.stars(stop) > 0))
        {
            self.choices.spot = Some(self.next_spot(Spot::Stop(stop)));
        }
    }

    fn next_spot(&self, spot: Spot) -> Spot {
        match spot {
            Spot::Stop(stop) if self.has_earned_ending(stop) => Spot::After(stop),
            _ if spot.stop() + 1 < self.pack.stops.len() => Spot::Stop(spot.stop() + 1),
            _ => spot,
        }
    }

    fn chapter(&self, stop: usize) -> Range<usize> {
        let (stops, begins) = (&self.pack.stops, |stop: &PackStop| !stop.story.chapter.text.is_empty());
        let end = stops[stop + 1..].iter().position(begins).map_or(stops.len(), |next| stop + 1 + next);
        stops[..=stop].iter().rposition(begins).unwrap_or(0)..end
    }

    /// What is told after a stop, if it is the last of its chapter.
    fn ending(&self, stop: usize) -> Vec<String> {
        let chapter = Some(self.chapter(stop)).filter(|chapter| chapter.end == stop + 1).unwrap_or_default();
        let endings = self.pack.stops[chapter].iter().map(|stop| &stop.story.ending);
        let last = (stop + 1 == self.pack.stops.len()).then_some(&self.pack.ending);
        endings.chain(last).map(|ending| ending.shown()).filter(|ending| !ending.is_empty()).collect()
    }

    fn road_end(&self, stop: usize) -> RoadEnd {
        match stop + 1 == self.pack.stops.len() {
            true => RoadEnd::House,
            false if self.ending(stop).is_empty() => RoadEnd::Onward,
            false => RoadEnd::Signpost,
        }
    }

    fn has_earned_ending(&self, stop: usize) -> bool {
        self.road_end(stop) != RoadEnd::Onward && self.stars(&self.pack.stops[stop]) > 0
    }

    /// The part of its chapter that is shown with a stop.
    fn page(&self, stop: usize, room: usize) -> Range<usize> {
        let chapter = self.chapter(stop);
        let length = chapter.len().div_ceil(chapter.len().div_ceil(room));
        let start = stop - (stop - chapter.start) % length;
        start..chapter.end.min(start + length)
    }

    /// Where she was left, if the pack still has it, or else at the first stop that is not won.
    fn spot(&self) -> Spot {
        let (stops, last) = (&self.pack.stops, self.pack.stops.len() - 1);
        match self.choices.spot {
            Some(Spot::After(stop)) if stop <= last && self.has_earned_ending(stop) => Spot::After(stop),
            Some(spot) => Spot::Stop(spot.stop().min(last)),
            None => stops.iter().position(|stop| self.stars(stop) == 0).map_or(Spot::After(last), Spot::Stop),
        }
    }

    /// Left and right walk her along the road, and do not set off among the buttons.
    fn walk_by_keys(&self, context: &egui::Context, spot: Spot) -> Spot {
        let walked = match [Key::ArrowLeft, Key::ArrowRight].map(|key| is_pressed(context, key)) {
            [true, _] if spot == Spot::After(spot.stop()) => Spot::Stop(spot.stop()),
            [true, _] => Spot::Stop(spot.stop().saturating_sub(1)),
            [_, true] => self.next_spot(spot),
            _ => return spot,
        };
        context.memory_mut(|memory| memory.move_focus(egui::FocusDirection::None));
        walked
    }

    /// Says where the chapter is.
    pub(super) fn map(&mut self, ui: &mut Ui, body: Rect) -> Landscape {
        let (spot, window, stops) =
            (self.walk_by_keys(ui.ctx(), self.spot()), ui.max_rect(), &self.pack.stops);
        let painting_height = window.height().max(window.width() * 9.0 / 16.0);
        let land = window.with_min_y(window.center().y + (HORIZON - 0.5) * painting_height);
        let card = Align2::CENTER_BOTTOM.align_size_within_rect(
            vec2(body.width().min(680.0), if body.width() < 500.0 { 150.0 } else { 100.0 }),
            body,
        );
        let ground = body
            .with_min_y(land.top() + if body.height() < 440.0 { 16.0 } else { 30.0 })
            .with_max_y(card.top() - 46.0);
        let room = ((ground.size().max_elem() / ROAD_A_STOP) as usize).saturating_sub(1);
        let room = room.clamp(3, MOST_STOPS_ON_A_PAGE);
        let page = self.page(spot.stop(), room);
        let (last, landscape) = (page.end - 1, self.pack.landscape(page.start).unwrap_or_default());
        let road = Road::new(ground, page.len(), self.road_end(last), page.start as u64);
        road.paint(ui.painter(), land, landscape);

        let (is_going, mut picked) = (self.card(ui, card, spot), None);
        for (along, index) in page.clone().enumerate() {
            let (stop, centre, stars) = (&stops[index], road.at(along as f32), self.stars(&stops[index]));
            let look = match stars {
                _ if spot == Spot::Stop(index) => Look::Chosen,
                0 => Look::Untried,
                _ => Look::Plain,
            };
            let disc =
                ui.push_id(index, |ui| widgets::round_button(ui, sign(stop), centre, road.side, look)).inner;
            ui.painter().circle_stroke(centre, road.side / 2.0, (2.5, INK));
            picked =
                picked.or(disc.on_hover_text(stop.name().shown()).clicked().then_some(Spot::Stop(index)));
            if stars > 0 {
                let below = centre + vec2(0.0, road.side * 0.62);
                widgets::stars(ui.painter(), below, road.side * 0.38, stars.into());
            }
        }
        if self.has_earned_ending(last) {
            let landmark = ui.interact(road.landmark(), ui.id().with("ending"), Sense::click());
            let is_clicked = landmark.on_hover_cursor(egui::CursorIcon::PointingHand).clicked();
            picked = picked.or(is_clicked.then_some(Spot::After(last)));
        }
        let goal = if spot == Spot::After(last) { page.len() } else { spot.stop() - page.start } as f32;
        let seconds = if self.persistence.settings().reduced_motion { 0.0 } else { 0.8 };
        let along = ui.ctx().animate_value_with_time(ui.id().with(("her", page.start)), goal, seconds);
        road.paint_her(ui.painter(), along);

        let turned = self.chapter_bar(ui, body, &page).map(|is_onward| {
            Spot::Stop(if is_onward { page.end } else { self.page(page.start - 1, room).start })
        });
        self.choices.spot = picked.or(turned).or(Some(spot));
        if is_going
            || is_pressed(ui.ctx(), Key::Enter)
            || picked == Some(spot) && matches!(spot, Spot::Stop(_))
        {
            match spot {
                Spot::Stop(stop) => self.go(stop),
                Spot::After(stop) => self.choices.spot = Some(Spot::Stop((stop + 1) % self.pack.stops.len())),
            }
        }
        landscape
    }

    fn go(&mut self, index: usize) {
        let stop = &self.pack.stops[index];
        match (&stop.content, self.library.get(&stop.id).map(Session::of)) {
            (StopContent::Lesson(lesson), _) => {
                self.commands.trigger(PutOnStage(Cue::of_step(lesson.clone(), 0)))
            }
            (_, Some(Ok(session))) => self.start(session),
            _ => {}
        }
        self.choices.walks_from = Some(index);
    }

    /// The chapter's name and stars, between the ways to the last and the next. Says whether one was taken onward.
    fn chapter_bar(&self, ui: &Ui, body: Rect, page: &Range<usize>) -> Option<bool> {
        let chapters = self.pack.stops[..page.end].iter().map(|stop| stop.story.chapter.shown());
        let chapters: Vec<_> = chapters.filter(|name| !name.is_empty()).collect();
        let mut name =
            chapters.last().map_or(String::new(), |name| say!("menu-chapter", number = chapters.len(), name));
        if self.pack.path.is_some() {
            name = [self.pack.title.shown(), name].join(" · ").trim_end_matches([' ', '·']).to_owned();
        }
        let [earned, most] = self.stars_of(self.chapter(page.start));
        let tally = widgets::galley(ui.ctx(), format!("{earned}/{most}"), theme::bold(14.0), INK, 100.0, 1);
        let name = widgets::galley(
            ui.ctx(),
            name,
            theme::bold(if body.width() < 500.0 { 13.0 } else { 16.0 }),
            INK,
            body.width() - 160.0 - tally.size().x,
            2,
        );
        let bar = Align2::CENTER_TOP
            .align_size_within_rect(vec2(name.size().x + tally.size().x + 64.0, 40.0), body);
        widgets::leaf(ui.painter(), bar, 20.0, PAPER);
        art::paint(ui.painter(), "star", bar.right_center() - vec2(tally.size().x + 28.0, 1.0), 20.0);
        ui.painter().galley(
            bar.right_center() - vec2(tally.size().x + 15.0, tally.size().y / 2.0),
            tally,
            INK,
        );
        ui.painter().galley(bar.left_center() + vec2(16.0, -name.size().y / 2.0), name, INK);
        let turn = |sign, centre, is_there| {
            widgets::round_button(ui, sign, centre, 40.0, Look::enabled_if(is_there)).clicked()
        };
        let (back, on) = (
            turn("back", bar.left_center() - vec2(26.0, 0.0), page.start > 0),
            turn("on", bar.right_center() + vec2(26.0, 0.0), page.end < self.pack.stops.len()),
        );
        (back || on).then_some(on)
    }

    /// A stop's title, its story, what earns its stars, and the word on its button.
    fn stop_words(&self, index: usize) -> [String; 4] {
        let stop = &self.pack.stops[index];
        let (mut story, mut facts) = (stop.story.text.shown(), Vec::new());
        match &stop.content {
            StopContent::Lesson(_) => facts.push(say!("menu-lesson")),
            StopContent::Level(level) => {
                story = if story.is_empty() { level.about.shown() } else { story };
                let par = |par| say!("menu-three-stars", par = steps_or_cost(par, level.has_costs()));
                facts.extend(level.kind().has_two_players().then(|| say!("menu-three-stars.unaided")));
                facts.extend(level.terms.par.map(par));
                if let Some(PersonalBest::Steps(steps)) =
                    self.persistence.level_score(level).map(|score| score.best)
                {
                    facts.push(say!("play-best", steps));
                }
            }
        }
        [format!("{} · {}", index + 1, stop.name().shown()), story, facts.join(" · "), say!("menu-go")]
    }

    /// The same for the end of a chapter, or of the whole pack.
    fn ending_words(&self, stop: usize) -> [String; 4] {
        let (chapter, is_last) = (self.chapter(stop), stop + 1 == self.pack.stops.len());
        let [earned, most] = self.stars_of(if is_last { 0..stop + 1 } else { chapter.clone() });
        let mut facts = vec![say!("map-stars", earned, most)];
        let is_signed = is_last && !self.pack.author.is_empty() && self.pack.path.is_some();
        facts.extend(is_signed.then(|| say!("menu-by", author = &self.pack.author)));
        let name = Some(&self.pack.stops[chapter.start].story.chapter).filter(|name| !name.text.is_empty());
        let (title, button) = match is_last {
            true => (say!("menu-the-end"), say!("map-again")),
            false => {
                (say!("map-chapter-done", name = name.unwrap_or(&self.pack.title).shown()), say!("map-on"))
            }
        };
        [title, self.ending(stop).join(" "), facts.join(" · "), button]
    }

    /// Says whether its button was pressed.
    fn card(&self, ui: &Ui, card: Rect, spot: Spot) -> bool {
        let [title, story, facts, label] = match spot {
            Spot::Stop(stop) => self.stop_words(stop),
            Spot::After(stop) => self.ending_words(stop),
        };
        let is_narrow = card.width() < 500.0;
        let width = card.width() - if is_narrow { 32.0 } else { 150.0 };
        let texts = [
            widgets::galley(ui.ctx(), title, theme::bold(17.0), INK, width, 1),
            widgets::galley(ui.ctx(), story, theme::regular(14.0), INK, width, 12),
            widgets::galley(
                ui.ctx(),
                facts,
                theme::regular(12.5),
                FADED,
                width - if is_narrow { 110.0 } else { 0.0 },
                2,
            ),
        ];
        // A long story lifts the card's top, and its button stays where it is.
        let button = Align2::RIGHT_BOTTOM.align_size_within_rect(
            vec2(100.0, 44.0),
            card.shrink2(vec2(16.0, if is_narrow { 10.0 } else { 28.0 })),
        );
        let card = card.with_min_y(card.top().min(
            card.bottom() - widgets::column(None, card.min, &texts) - if is_narrow { 56.0 } else { 20.0 },
        ));
        widgets::leaf(ui.painter(), card, 18.0, PAPER);
        widgets::column(Some(ui.painter()), card.min + vec2(16.0, 10.0), &texts);
        widgets::pill(ui, egui::Id::new("go"), button, &label, Look::Primary).clicked()
    }
}

/// Of `assets/art/signs`.
fn sign(stop: &PackStop) -> &'static str {
    let StopContent::Level(level) = &stop.content else { return "lesson" };
    match level.setup.get::<MazeLevel>().map(|maze| (&maze.cards, maze.puzzle)) {
        Some((Some(_), _)) => "cards",
        Some((_, Some(Puzzle::Wolf(..)))) => "wolf",
        Some((_, Some(Puzzle::Fool(_)))) => "fool",
        Some((_, Some(Puzzle::Be))) => "be",
        _ if level.terms.rival.is_some_and(|rival| rival.sight().is_some()) => "mole",
        _ => level.kind().name(),
    }
}
