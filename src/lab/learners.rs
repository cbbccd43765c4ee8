//! Tic-tac-toe's network and its Q table, each opened up to fill the stage.

use super::drawing::{Area, embedded, layer, words};
use super::narration::signed;
use super::theme::LabTheme;
use super::{LabView, Subject, curves};
use crate::engine::{History, Position, Side, Spec};
use crate::games::tictactoe::agents::{EARLY_NETWORK, model_of};
use crate::games::tictactoe::cell_mark;
use crate::games::tictactoe::model::{Model, ModelKind};
use crate::games::tictactoe::network::Network;
use crate::games::tictactoe::qlearning::{QTable, Rates, Update};
use crate::games::tictactoe::rules::Cell;
use crate::games::two_player::{self, TwoPlayerLevel, side_colour};
use crate::games::{Depict, GameKind, TicTacToe};
use crate::picture::{Colour, Mark, Picture, Vec2, palette, vec2};
use crate::words::{Decimal, Phrase, phrase, say};

/// How many units of a layer have their strongest inputs drawn, and how many inputs each.
const TRACED: [usize; 2] = [6, 4];

/// The game whose learners can be looked into.
pub(super) const GAME: GameKind = GameKind::TicTacToe;

/// The agents that a view can look inside, the usual one first.
pub(crate) fn agents(view: LabView) -> &'static [&'static str] {
    match view {
        LabView::Network => &["network", EARLY_NETWORK],
        LabView::Train => &["qlearning", "network"],
        _ => &["qlearning"],
    }
}

/// A view of a learner, for a report.
pub(super) async fn picture(
    subject: &Subject,
    view: LabView,
    agent: Option<&Spec>,
    seed: u64,
    theme: &LabTheme,
) -> Result<Picture, Phrase> {
    let level = if let Subject::Game(level) = subject { Some(level) } else { None };
    let game =
        level.and_then(|level| Some(level.game_so_far(level.setup.get::<TwoPlayerLevel<TicTacToe>>()?)));
    let (game, names) = (game.ok_or_else(|| phrase!("lab-no-such-view", view = view.title()))?, agents(view));
    let agent = agent.cloned().unwrap_or_else(|| Spec::named(names[0]));
    if !names.contains(&agent.name.as_str()) {
        return Err(phrase!("choices-are", choices = names.join(", ")));
    }
    let marks = match ModelKind::BOTH.into_iter().find(|learner| learner.name() == agent.name) {
        Some(learner) if view == LabView::Train => {
            curves::marks(learner, &curves::of_usual_run(learner, seed).await, Area::REPORT, theme)
        }
        _ => match model_of(&agent)? {
            Model::Network(model) => network(&model, &game, Area::REPORT, theme),
            Model::Table(model) => {
                let update = pending_update(&model, *game.position(), None, Rates::default());
                table(&model, &game, update.as_ref(), Area::REPORT, theme)
            }
        },
    };
    Ok(Picture { size: Area::REPORT.size(), marks })
}

/// A cell's ground: gold towards 1, and slate towards -1, which differs in lightness too.
pub(crate) fn shade(worth: f32) -> Colour {
    const BAD: Colour = Colour::hex(0x8f9aa0);
    palette::BOARD.mix(if worth < 0.0 { BAD } else { palette::ACCENT }, worth.abs())
}

pub(crate) fn percent(share: impl Into<f64>) -> String {
    format!("{} %", Decimal(share.into() * 100.0, 0))
}

/// The room of the board and of the rest. The board is at the left, or on top of an upright stage.
fn board_and_rest(area: Area) -> [Area; 2] {
    let (area, size) = (area.shrunk(12.0), area.size());
    let [board, rest] = if size.x >= size.y {
        area.split_x((size.x * 0.3).min(size.y * 0.8))
    } else {
        area.split_y(size.y * 0.36)
    };
    [board.shrunk(6.0), rest.inset(vec2(8.0, 0.0), Vec2::ZERO)]
}

/// The cell under a point of either picture.
pub(crate) fn cell_at(area: Area, point: Vec2) -> Option<Cell> {
    let (scale, corner) = board_and_rest(area)[0].fitting(Vec2::splat(3.0));
    Cell::all().find(|&cell| (cell_mark(cell).centre - (point - corner) / scale).abs().max_element() <= 0.5)
}

/// The board, with a worth and a figure on each empty cell.
fn board_with(game: &History<TicTacToe>, area: Area, figure: impl Fn(Cell) -> (f32, String)) -> Vec<Mark> {
    let mut board = TicTacToe::picture(game);
    for cell in game.position().legal_moves() {
        let ((worth, text), square) = (figure(cell), cell_mark(cell));
        board.add(
            Mark::text(text, square.centre, 0.27).colour(LabTheme::DARK).layer(two_player::layer::LABELS),
        );
        board.add(square.colour(shade(worth)).layer(two_player::layer::HEAT));
    }
    embedded(board, area, layer::BOARDS).collect()
}

/// The layers from left to right, lit by their activations, with the softmax as bars and on the board.
pub(crate) fn network(
    network: &Network,
    game: &History<TicTacToe>,
    area: Area,
    theme: &LabTheme,
) -> Vec<Mark> {
    let ([board, rest], activations) = (board_and_rest(area), network.activations(game.position()));
    let (shares, last, size) =
        (activations.softmax(), network.layers().len(), (area.size().min_element() / 26.0).clamp(10.0, 18.0));
    let mut signals = activations.0.clone();
    signals[last] = shares.to_vec();
    let [titles, body] = rest.split_y(size * 3.2);
    let [layers, bars] = body.split_x(body.size().x * 0.76);
    let pitch = layers.size().x / (last as f32 + 0.4);
    // A unit's centre and diameter. A wide layer folds into several columns.
    let unit = |depth: usize, unit: usize| {
        let units = signals[depth].len();
        let columns = if units <= 16 { 1 } else { (units as f32 / 5.0).sqrt().ceil() as usize };
        let step = layers.size().y / units.div_ceil(columns) as f32;
        let across = step.min(pitch * 0.62 / columns as f32);
        let x =
            pitch * (depth as f32 + 0.27) + across * ((unit % columns) as f32 - (columns - 1) as f32 / 2.0);
        (layers.min + vec2(x, step * ((unit / columns) as f32 + 0.5)), (across * 0.82).min(36.0))
    };
    let mut marks =
        board_with(game, board, |cell| (shares[cell.index()].sqrt(), percent(shares[cell.index()])));
    for (depth, layer_signals) in signals.iter().enumerate() {
        let loudest = if depth == last { 1.0 } else { layer_signals.iter().copied().fold(1e-6, f32::max) };
        let middle = titles.centre().with_x(layers.min.x + pitch * (depth as f32 + 0.27));
        let (title, remark, at, room) = match depth {
            0 => (say!("lab-layer.input"), String::new(), middle, pitch * 0.6),
            _ if depth == last => (
                say!("lab-layer.output"),
                say!("lab-layer.softmax"),
                middle.with_x(middle.x.midpoint(bars.max.x)),
                bars.size().x,
            ),
            _ => (
                say!("lab-layer.hidden", number = depth),
                say!("lab-layer.units", count = layer_signals.len()),
                middle,
                pitch * 0.95,
            ),
        };
        marks.push(words(title, at - vec2(0.0, size * 0.75), size, room, theme.ink));
        marks.push(words(remark, at + vec2(0.0, size * 0.5), size * 0.8, room, theme.quiet));
        for (index, &signal) in layer_signals.iter().enumerate() {
            let (centre, side) = unit(depth, index);
            let fill = match depth {
                0 if signal != 0.0 => side_colour(Side::BOTH[usize::from(signal < 0.0)]),
                _ => theme.faint.mix(theme.lit_line, (signal / loudest).sqrt()),
            };
            marks.push(Mark::disc(centre, side).colour(fill).layer(layer::NODES));
            if depth == 0 {
                let ink = if signal == 0.0 { theme.on_faint } else { palette::WHITE };
                marks.push(words(signal, centre, side * 0.55, side, ink));
            }
        }
    }
    for cell in Cell::all() {
        let ((input, side), (output, _)) = (unit(0, cell.index()), unit(last, cell.index()));
        let (share, track) = (shares[cell.index()], vec2((bars.size().x - size * 3.8).max(4.0), side * 0.5));
        let ink = if share > 0.3 { LabTheme::DARK } else { theme.ink };
        let bar = |width: f32, colour, layer| {
            Mark::block(output.with_x(bars.min.x + width / 2.0), track.with_x(width))
                .colour(colour)
                .layer(layer)
        };
        marks.extend([
            words(cell.letter(), input - vec2(side * 0.5 + size * 0.6, 0.0), size, side, theme.quiet),
            words(cell.letter(), output, side * 0.55, side, ink),
            bar(track.x, theme.chip, layer::GUIDES),
            bar(track.x * share, theme.lit_line, layer::NODES),
            words(percent(share), output.with_x(bars.max.x - size * 1.8), size, size * 3.4, theme.ink),
        ]);
    }
    marks.extend(strongest_links(network, &signals).into_iter().map(|(depth, [from, to], strength)| {
        let line = Mark::line(unit(depth, from).0, unit(depth + 1, to).0, 1.0 + 1.5 * strength);
        line.colour(theme.ground.mix(theme.ink, 0.18 + 0.45 * strength)).layer(layer::EDGES)
    }));
    marks
}

/// From the likeliest cell backwards, the inputs that raised each unit most: the layer, the two
/// units, and the link's strength beside the strongest.
fn strongest_links(network: &Network, signals: &[Vec<f32>]) -> Vec<(usize, [usize; 2], f32)> {
    let strongest = |values: Vec<f32>, most: usize| {
        let mut ranked: Vec<_> = values.into_iter().enumerate().filter(|(_, value)| *value > 0.0).collect();
        ranked.sort_by(|a, b| b.1.total_cmp(&a.1));
        ranked.truncate(most);
        ranked
    };
    let (mut traced, mut links) = (strongest(signals[signals.len() - 1].clone(), 1), Vec::new());
    for (depth, layer) in network.layers().iter().enumerate().rev() {
        let mut credit = vec![0.0; signals[depth].len()];
        for &(unit, _) in &traced {
            let pushes =
                signals[depth].iter().enumerate().map(|(input, signal)| signal * layer.row(input)[unit]);
            let pushes = strongest(pushes.collect(), TRACED[1]);
            for &(input, push) in &pushes {
                credit[input] += push;
                links.push((depth, [input, unit], push / pushes[0].1));
            }
        }
        traced = strongest(credit, TRACED[0]);
    }
    links
}

/// The update for a cell, if the rival gives the reply that the table rates highest. Until a cell
/// is chosen, it is for the best.
pub(crate) fn pending_update(
    table: &QTable,
    board: TicTacToe,
    chosen: Option<Cell>,
    rates: Rates,
) -> Option<Update> {
    let chosen = chosen.filter(|&cell| board.owner(cell).is_none());
    let cell = chosen.or(table.favourites(&board).iter().next()).filter(|_| !board.is_over())?;
    let next = board.after(cell);
    Some(table.update(board, cell, table.favourites(&next).iter().next().filter(|_| !next.is_over()), rates))
}

/// What an update is about, in a sentence.
pub(crate) fn story(update: &Update) -> String {
    let Update { board, cell, reply, .. } = *update;
    let (name, reward) = (cell.letter(), Decimal(update.reward.into(), 0));
    match reply {
        None => say!("lab-update.ends", move = name, reward),
        Some(reply) if board.after(cell).after(reply).is_over() => {
            say!("lab-update.reply-ends", move = name, reply = reply.letter(), reward)
        }
        Some(reply) => {
            say!("lab-update.goes-on", move = name, reply = reply.letter(), next = signed(update.next))
        }
    }
}

/// The rule, and the rule with an update's numbers in it.
pub(crate) fn formula(update: &Update, area: Area, theme: &LabTheme) -> [Mark; 2] {
    let Update { rates: Rates { alpha, gamma, .. }, old, next, new, reward, cell, .. } = *update;
    let [keep, old, alpha, gamma, next] = [1.0 - alpha, old, alpha, gamma, next].map(signed);
    let [reward, new] = [Decimal(reward.into(), 0), Decimal(new.into(), 3)]
        .map(|figure| figure.to_string().replace('-', "−"));
    let sum =
        format!("Q({}) ← {keep} × {old} + {alpha} × ({reward} + {gamma} × {next}) = {new}", cell.letter());
    let (line, size) = ((area.size().y * 0.24).min(17.0), area.size());
    [
        words(say!("lab-update.formula"), area.centre() - vec2(0.0, line), line * 1.1, size.x, theme.quiet),
        words(sum, area.centre() + vec2(0.0, line), line * 1.35, size.x, theme.ink),
    ]
}

/// The table's rows for this game's last positions, and for the one that an update looks ahead to.
pub(crate) fn table(
    table: &QTable,
    game: &History<TicTacToe>,
    update: Option<&Update>,
    area: Area,
    theme: &LabTheme,
) -> Vec<Mark> {
    const MOST_ROWS: usize = 4;
    let ([board, rest], here) = (board_and_rest(area), game.position());
    let [grid, foot] = rest.split_y(rest.size().y * 0.8);
    let mut positions = vec![*game.start()];
    game.moves().iter().for_each(|&cell| positions.push(positions[positions.len() - 1].after(cell)));
    positions.extend(update.and_then(|update| Some(here.after(update.cell).after(update.reply?))));
    positions.retain(|position| !position.is_over());
    let positions = &positions[positions.len().saturating_sub(MOST_ROWS)..];

    let mut marks = board_with(game, board, |cell| {
        let q = table.values(here)[cell.index()];
        (q, signed(q))
    });
    let [head, body] = grid.split_y((grid.size().y * 0.1).min(30.0));
    let height = (body.size().y / MOST_ROWS as f32).min(body.size().x / 6.0);
    let width = (body.size().x - height) / 9.0;
    let column = |cell: Cell| body.min.x + height + width * (cell.index() as f32 + 0.5);
    marks.push(words(
        say!("lab-state"),
        head.centre().with_x(body.min.x + height / 2.0),
        16.0,
        height,
        theme.quiet,
    ));
    marks.extend(
        Cell::all()
            .map(|cell| words(cell.letter(), head.centre().with_x(column(cell)), 18.0, width, theme.quiet)),
    );
    for (row, position) in positions.iter().enumerate() {
        let corner = body.min + vec2(0.0, height * row as f32);
        let (y, is_here) = (corner.y + height / 2.0, position == here);
        let band = Mark::rounded(body.centre().with_y(y), vec2(body.size().x + 6.0, height), 10.0);
        marks.extend(is_here.then(|| band.colour(theme.faint).layer(layer::GUIDES)));
        let square = Area { min: corner, max: corner + height }.shrunk(height * 0.07);
        marks.extend(embedded(TicTacToe::picture(&History::new(*position)), square, layer::BOARDS));
        let is_ahead = row + 1 == positions.len() && !is_here;
        for cell in position.legal_moves() {
            let (q, centre, size) = (
                table.values(position)[cell.index()],
                vec2(column(cell), y),
                vec2(width - 5.0, height * 0.56),
            );
            marks.push(Mark::rounded(centre, size, 6.0).colour(shade(q)).layer(layer::NODES));
            marks.push(words(signed(q), centre, 18.0, size.x * 0.92, LabTheme::DARK));
            let is_used = update.is_some_and(|update| {
                if is_here {
                    update.cell == cell
                } else {
                    is_ahead && table.favourites(position).iter().next() == Some(cell)
                }
            });
            let ring =
                Mark::rounded(centre, size + 8.0, 9.0).colour(if is_here { theme.max } else { theme.min });
            marks.extend(is_used.then(|| ring.layer(layer::HALOS)));
        }
    }
    marks.extend(update.into_iter().flat_map(|update| formula(update, foot, theme)));
    marks
}
