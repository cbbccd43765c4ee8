//! Makes out the grid of a picture from its straight edges: square tiles, or thin walls between cells.

use std::ops::Range;

/// Lengths that differ by this factor are of different things, and by less, of one thing stretched.
const UNLIKE: f32 = 1.8;
/// Walls and corridors that differ by this factor are first tried as lines between cells.
const NOT_TILES: f32 = 1.2;
const ROWS_SAMPLED: usize = 997;

/// Which pixels are wall.
pub(super) struct Ink {
    pub width: usize,
    pub pixels: Vec<bool>,
}

impl Ink {
    fn rows(&self) -> impl DoubleEndedIterator<Item = &[bool]> + ExactSizeIterator + Clone {
        self.pixels.chunks_exact(self.width)
    }

    fn transposed(&self) -> Self {
        let pixels = (0..self.width).flat_map(|x| self.rows().map(move |row| row[x])).collect();
        Self { width: self.rows().len(), pixels }
    }

    /// The same without a title, a credit or an arrow that stands clear of an enclosed maze.
    pub fn without_captions(mut self) -> Self {
        if let Some(rows) = self.enclosed_band() {
            self.pixels[..rows.start * self.width].fill(false);
            self.pixels[rows.end * self.width..].fill(false);
        }
        if let Some(columns) = self.transposed().enclosed_band() {
            for row in self.pixels.chunks_exact_mut(self.width) {
                row[..columns.start].fill(false);
                row[columns.end..].fill(false);
            }
        }
        self
    }

    /// The rows between two blank ones that hold most of the ink, if a wall runs along their top and their bottom.
    fn enclosed_band(&self) -> Option<Range<usize>> {
        let inks: Vec<_> =
            self.rows().map(|row| row.iter().filter(|&&is_wall| is_wall).count()).enumerate().collect();
        let total = |band: &[(usize, usize)]| band.iter().map(|&(_, ink)| ink).sum::<usize>();
        let band = inks.split(|&(_, ink)| ink == 0).max_by_key(|band| total(band))?;
        let fullest = |band: &[(usize, usize)]| band.iter().map(|&(_, ink)| ink).max().unwrap_or(0);
        let is_walled = |rows: &[(usize, usize)]| 4 * fullest(rows) >= 3 * fullest(band);
        let rows = band.first()?.0..band.last()?.0 + 1;
        // A corridor that runs straight from gap to gap leaves a wall beyond it.
        if is_walled(&inks[..rows.start]) || is_walled(&inks[rows.end..]) {
            return None;
        }
        let is_maze = is_walled(band.first_chunk::<3>()?) && is_walled(band.last_chunk::<3>()?);
        (is_maze && band.len() > 30 && 4 * total(band) > 3 * total(&inks)).then_some(rows)
    }

    /// How narrow the runs of wall or of path are along a row, leaving out the odd speck.
    /// Those at the picture's edge may be a margin.
    fn narrowest(&self, of_wall: bool, with_edges: bool) -> f32 {
        let mut pixels_by_run = vec![0; self.width + 1];
        for row in self.rows().step_by(self.rows().len().div_ceil(ROWS_SAMPLED)) {
            let runs: Vec<_> = row.chunk_by(|one, other| one == other).collect();
            let inner = if with_edges { &runs[..] } else { runs.get(1..runs.len() - 1).unwrap_or_default() };
            inner
                .iter()
                .filter(|run| run[0] == of_wall)
                .for_each(|run| pixels_by_run[run.len()] += run.len());
        }
        let (total, mut so_far) = (pixels_by_run.iter().sum::<usize>(), 0);
        let is_past_specks = |pixels: &usize| {
            so_far += pixels;
            12 * so_far > total
        };
        pixels_by_run.iter().position(is_past_specks).map_or(f32::INFINITY, |run| run as f32)
    }

    /// The share of a rectangle that is wall.
    fn share(&self, across: &Range<usize>, down: &Range<usize>) -> f32 {
        let walls = down
            .clone()
            .flat_map(|y| &self.pixels[y * self.width..][across.clone()])
            .filter(|&&is_wall| is_wall);
        walls.count() as f32 / (across.len() * down.len()) as f32
    }
}

/// A line between two rows of pixels, where some go from path to wall or the other way.
#[derive(Clone, Copy)]
struct Edge {
    at: usize,
    is_into_wall: bool,
    pixels: usize,
    /// Its longest unbroken stretch.
    longest: usize,
}

/// What is seen in going down a picture, or across it.
struct Axis {
    /// Where there is any wall.
    extent: Range<usize>,
    length: usize,
    edges: Vec<Edge>,
}

impl Axis {
    fn down(ink: &Ink) -> Option<Self> {
        let has_wall = |row: &[bool]| row.contains(&true);
        let extent = ink.rows().position(has_wall)?..ink.rows().rposition(has_wall)? + 1;
        let mut edges = Vec::new();
        for (at, (above, row)) in
            (1..).zip(ink.rows().zip(ink.rows().skip(1))).filter(|(_, (above, row))| above != row)
        {
            for is_into_wall in [true, false] {
                let (mut edge, mut stretch) = (Edge { at, is_into_wall, pixels: 0, longest: 0 }, 0);
                for (&before, &now) in above.iter().zip(row) {
                    let turns = usize::from((before != now) & (now == is_into_wall));
                    stretch = (stretch + 1) * turns;
                    (edge.pixels, edge.longest) = (edge.pixels + turns, edge.longest.max(stretch));
                }
                edges.extend(Some(edge).filter(|edge| edge.pixels > 0));
            }
        }
        Some(Self { extent, length: ink.rows().len(), edges })
    }

    /// The edges of some length, without the lesser ones that a rounded corner leaves within `reach` of them.
    fn straight_edges(&self, least_length: f32, reach: usize) -> Vec<Edge> {
        let long: Vec<_> =
            self.edges.iter().copied().filter(|edge| edge.longest as f32 >= least_length).collect();
        let is_greatest = |edge: &Edge| {
            let near = long[long.partition_point(|other| other.at + reach < edge.at)..]
                .iter()
                .take_while(|other| other.at <= edge.at + reach);
            near.filter(|other| other.is_into_wall == edge.is_into_wall)
                .all(|other| (other.pixels, other.at) <= (edge.pixels, edge.at))
        };
        long.iter().copied().filter(is_greatest).collect()
    }
}

/// The mean of each group of places that lie less than `reach` from the group's first.
fn merged(mut places: Vec<f32>, reach: f32) -> Vec<f32> {
    places.sort_by(f32::total_cmp);
    let (mut rest, mut means) = (&places[..], Vec::new());
    while let Some(&first) = rest.first() {
        let (group, after) = rest.split_at(rest.partition_point(|&place| place - first < reach).max(1));
        means.push(group.iter().sum::<f32>() / group.len() as f32);
        rest = after;
    }
    means
}

/// The length of which all gaps are multiples. It need not be a whole number of pixels.
#[derive(Clone, Copy)]
struct Pitch {
    size: f32,
    /// Rounding to pixels makes some single gaps this long.
    longest_single: f32,
}

impl Pitch {
    fn of(mut gaps: Vec<f32>, may_round_up: bool) -> Option<Self> {
        gaps.sort_by(f32::total_cmp);
        let least = *gaps.first()?;
        let longest_single = (1.4 * least).max(if least > 1.5 || may_round_up { least + 1.0 } else { least });
        let (mut pitch, mut pixels, mut steps) = (Self { size: least, longest_single }, 0.0, 0.0);
        for gap in gaps {
            (pixels, steps) = (pixels + gap, steps + pitch.steps_in(gap));
            pitch.size = pixels / steps;
        }
        Some(pitch)
    }

    fn steps_in(self, gap: f32) -> f32 {
        if gap <= self.longest_single { 1.0 } else { (gap / self.size).round().max(1.0) }
    }

    /// Each axis keeps its own, unless one shows too little to tell it.
    fn shared([across, down]: [Option<Self>; 2]) -> Option<[Self; 2]> {
        let [across, down] = [across.or(down)?, down.or(across)?];
        let own = |own: Self, other: Self| if own.size >= UNLIKE * other.size { other } else { own };
        Some([own(across, down), own(down, across)])
    }

    /// The lines with those that are missing between them, if the gaps are multiples. `loose` gaps at each end need not be.
    fn fill(self, lines: &[f32], loose: usize) -> Option<Vec<f32>> {
        let mut filled = vec![*lines.first()?];
        for (index, pair) in lines.windows(2).enumerate() {
            let (gap, is_loose) = (pair[1] - pair[0], index < loose || index + loose + 1 >= lines.len());
            let steps = self.steps_in(gap);
            if !is_loose && (gap - steps * self.size).abs() > 1.0 + 0.2 * self.size {
                return None;
            }
            filled.extend((1..=steps as usize).map(|step| pair[0] + gap * step as f32 / steps));
        }
        Some(filled)
    }
}

fn gaps(lines: &[f32]) -> impl Iterator<Item = f32> {
    lines.windows(2).map(|pair| pair[1] - pair[0])
}

/// The whole pixels between two places, and at least one.
fn pixels(from: f32, to: f32, length: usize) -> Range<usize> {
    let start = (from.round() as usize).min(length - 1);
    start..(to.round() as usize).clamp(start + 1, length)
}

/// The middle half of a stretch, which blur leaves alone.
fn core(from: f32, to: f32, length: usize) -> Range<usize> {
    let quarter = (to - from) / 4.0;
    pixels(from + quarter, to - quarter, length)
}

/// The map's cells, and the pixels at the heart of each.
#[derive(Clone, Default)]
pub(super) struct Layout {
    pub columns: Vec<Range<usize>>,
    pub rows: Vec<Range<usize>>,
    pub walls: Vec<bool>,
    /// How many cells are partly wall and partly path.
    pub unclear: usize,
    /// Whether its walls are lines between cells.
    pub is_lined: bool,
    /// Whether those lines are narrower than the cells.
    pub has_thin_walls: bool,
    pub is_finer_than_corridors: bool,
}

struct Survey<'a> {
    ink: &'a Ink,
    /// Across, then down.
    axes: [Axis; 2],
    wall: f32,
    corridor: f32,
}

impl Layout {
    /// `None` if no grid explains the picture.
    pub fn of(ink: &Ink, is_crisp: bool) -> Option<Self> {
        let mut survey = Survey::of(ink)?;
        let found = Self::surveyed(&survey, is_crisp)?;
        let trimmed = found.clone().without_margin(true);
        let layout = if trimmed.is_bordered() { trimmed } else { found.without_margin(false) };
        let margins = layout.margins(survey.axes.each_ref().map(|axis| axis.length));
        let fills_picture = survey.axes.iter().all(|axis| axis.extent.len() + 2 >= axis.length);
        if layout.is_lined || layout.is_bordered() || margins == 0 || fills_picture {
            return Some(layout);
        }
        // With no border, paths may lie beyond the outermost walls. If so on every side, nothing says how far.
        // What all four sides have is a surround, and no path.
        let room = |axis: &Axis| [axis.extent.start, axis.length - axis.extent.end];
        let surround = survey.axes.iter().flat_map(room).min().unwrap_or(0);
        let of_paths = |room: usize| Some(room - surround).filter(|&rest| 2.0 * rest as f32 >= survey.wall);
        for axis in &mut survey.axes {
            let [before, after] = room(axis).map(|room| of_paths(room).unwrap_or(0));
            axis.extent = axis.extent.start - before..axis.extent.end + after;
        }
        Self::surveyed(&survey, is_crisp).filter(|_| margins < 4)
    }

    fn surveyed(survey: &Survey, is_crisp: bool) -> Option<Self> {
        let &Survey { ink, wall, corridor, .. } = survey;
        let exact = |least: f32| survey.tiles(true, least).filter(|_| is_crisp);
        let tiles = || {
            exact(wall.min(corridor) / 4.0)
                .or_else(|| survey.tiles(false, if corridor < UNLIKE * wall { 1.9 } else { 3.0 }))
        };
        // Light lines ruled between dark tiles are no paths.
        let ruled_in_light = || {
            let inverse =
                Ink { width: ink.width, pixels: ink.pixels.iter().map(|is_wall| !is_wall).collect() };
            let layout = Survey::of(&inverse)?.lines().filter(|layout| !layout.is_lined)?;
            Some(Self { walls: layout.walls.iter().map(|is_wall| !is_wall).collect(), ..layout })
        };
        let first = match () {
            () if wall >= 4.0 * corridor => ruled_in_light(),
            () if wall.max(corridor) >= NOT_TILES * wall.min(corridor) => survey.lines(),
            () => None,
        };
        first.or_else(tiles).or_else(|| survey.lines()).or_else(|| exact(0.0))
    }

    /// On how many sides of it there is room for another cell.
    fn margins(&self, [width, height]: [usize; 2]) -> usize {
        let sides = |cells: &[Range<usize>], length: usize| {
            let (first, last) = (&cells[0], &cells[cells.len() - 1]);
            let pitch = ((last.start - first.start) / (cells.len() - 1).max(1)).max(first.len());
            usize::from(first.start >= pitch) + usize::from(length - last.end >= pitch)
        };
        sides(&self.columns, width) + sides(&self.rows, height)
    }

    /// Whether most of each side is wall.
    fn is_bordered(&self) -> bool {
        let (height, width) = (self.rows.len(), self.columns.len());
        let sides =
            [(0, 1, width), (width * (height - 1), 1, width), (0, width, height), (width - 1, width, height)];
        let is_walled = |(first, step, cells): (usize, usize, usize)| {
            3 * self.walls[first..].iter().step_by(step).take(cells).filter(|&&is_wall| is_wall).count()
                >= 2 * cells
        };
        sides.into_iter().all(is_walled)
    }

    /// Asks `share` how much of each cell is wall. `None` if many are neither one thing nor the other.
    fn sampled(
        columns: Vec<Range<usize>>,
        rows: Vec<Range<usize>>,
        share: impl Fn(&Self, usize, usize) -> f32,
    ) -> Option<Self> {
        let mut layout = Self { columns, rows, ..Self::default() };
        for row in 0..layout.rows.len() {
            for column in 0..layout.columns.len() {
                let share = share(&layout, row, column);
                layout.unclear += usize::from((0.3..0.7).contains(&share));
                layout.walls.push(share >= 0.5);
            }
        }
        (layout.unclear <= (layout.walls.len() / 200).max(2)).then_some(layout)
    }

    fn keeping(self, rows: &[usize], columns: &[usize]) -> Self {
        let width = self.columns.len();
        Self {
            walls: rows
                .iter()
                .flat_map(|row| columns.iter().map(move |column| row * width + column))
                .map(|cell| self.walls[cell])
                .collect(),
            rows: rows.iter().map(|&row| self.rows[row].clone()).collect(),
            columns: columns.iter().map(|&column| self.columns[column].clone()).collect(),
            ..self
        }
    }

    /// A margin of the walls' own colour would hide the gaps in the border, and a plot's ticks would add a path.
    fn without_margin(self, or_paths: bool) -> Self {
        fn inner(
            [lines, length]: [usize; 2],
            or_paths: bool,
            is_wall: impl Fn(usize, usize) -> bool,
        ) -> Vec<usize> {
            let open = |line: usize| (0..length).filter(|&at| !is_wall(line, at)).count();
            let is_margin = |line: usize, next: usize| {
                or_paths && open(line) == length || open(line) == 0 && open(next) <= 2 && length > 6
            };
            let first = (0..lines - 1).find(|&line| !is_margin(line, line + 1)).unwrap_or(0);
            let last = (first + 1..lines).rfind(|&line| !is_margin(line, line - 1)).unwrap_or(lines - 1);
            (first..=last).collect()
        }
        let (height, width) = (self.rows.len(), self.columns.len());
        let rows = inner([height, width], or_paths, |row, column| self.walls[row * width + column]);
        let columns = inner([width, height], or_paths, |column, row| self.walls[row * width + column]);
        if self.is_lined || (rows.len(), columns.len()) == (height, width) {
            self
        } else {
            self.keeping(&rows, &columns)
        }
    }
}

impl<'a> Survey<'a> {
    fn of(ink: &'a Ink) -> Option<Self> {
        let transposed = ink.transposed();
        let narrowest = |of_wall, with_edges| {
            ink.narrowest(of_wall, with_edges).min(transposed.narrowest(of_wall, with_edges))
        };
        let (wall, corridor) = (narrowest(true, true).min(narrowest(true, false)), narrowest(false, false));
        let corridor = if corridor.is_finite() { corridor } else { wall };
        Some(Self { ink, axes: [Axis::down(&transposed)?, Axis::down(ink)?], wall, corridor })
    }

    /// Squares that are each all wall or all path. If `is_exact`, every edge is believed.
    fn tiles(&self, is_exact: bool, least_size: f32) -> Option<Layout> {
        let unit = if is_exact { 1.0 } else { self.wall.min(self.corridor) };
        let found = self.axes.each_ref().map(|axis| {
            let edges = axis.straight_edges(unit / 2.0, unit as usize / 2);
            let (start, end) = (axis.extent.start as f32, axis.extent.end as f32);
            let inner = edges
                .iter()
                .map(|edge| edge.at as f32)
                .filter(|&at| (at - start).min(end - at) >= unit / 2.0);
            let lines = [vec![start], merged(inner.collect(), unit / 2.0), vec![end]].concat();
            // Where walls and cells strictly take turns, two pixels cannot be two tiles.
            let takes_turns = edges.len() > 8
                && edges
                    .windows(2)
                    .all(|pair| pair[0].is_into_wall != pair[1].is_into_wall && pair[0].at != pair[1].at);
            let is_whole = |&(index, gap): &(usize, f32)| {
                index > 0 && index + 2 < lines.len() || gap >= 0.75 * self.wall.min(self.corridor)
            };
            let pitch = Pitch::of(
                gaps(&lines).enumerate().filter(is_whole).map(|(_, gap)| gap).collect(),
                takes_turns,
            );
            (lines, pitch)
        });
        let pitches = Pitch::shared(found.each_ref().map(|(_, pitch)| *pitch))?;
        let size = pitches[0].size.min(pitches[1].size);
        let [columns, rows] = [0, 1].map(|axis| {
            let lines = pitches[axis].fill(&found[axis].0, 1).filter(|_| size >= least_size)?;
            Some(lines.windows(2).map(|pair| core(pair[0], pair[1], self.axes[axis].length)).collect())
        });
        let layout = Layout::sampled(columns?, rows?, |layout, row, column| {
            self.ink.share(&layout.columns[column], &layout.rows[row])
        })?;
        Some(Layout {
            is_finer_than_corridors: self.corridor > 2.5 * size && (size < 4.0 || self.corridor > 5.0 * size),
            ..layout
        })
    }

    /// Cells with a wall, or none, between each two.
    fn lines(&self) -> Option<Layout> {
        let (wall, corridor) = (self.wall, self.corridor);
        let found = self.axes.each_ref().map(|axis| {
            let edges = axis.straight_edges(corridor / 2.0, corridor as usize / 2);
            let middle = |edge: &Edge| edge.at as f32 + if edge.is_into_wall { wall } else { -wall } / 2.0;
            let mut lines = merged(edges.iter().map(middle).collect(), (wall + corridor) / 3.0);
            // A side may have no wall of its own.
            let (first, last) = (axis.extent.start as f32 + wall / 2.0, axis.extent.end as f32 - wall / 2.0);
            if edges.first().is_none_or(|edge| edge.is_into_wall && middle(edge) - first > corridor / 2.0) {
                lines.insert(0, first);
            }
            if edges.last().is_none_or(|edge| !edge.is_into_wall && last - middle(edge) > corridor / 2.0) {
                lines.push(last);
            }
            lines
        });
        let pitches = Pitch::shared(
            found.each_ref().map(|lines| Pitch::of(gaps(lines).filter(|&gap| gap >= 1.0).collect(), false)),
        )?;
        let [columns, rows] = [0, 1].map(|axis| {
            let is_one_cell = (0.7..UNLIKE).contains(&(pitches[axis].size / (wall + corridor)));
            let lines = pitches[axis].fill(&found[axis], 0).filter(|lines| is_one_cell && lines.len() > 2)?;
            let (length, half) = (self.axes[axis].length, wall / 2.0);
            let Range { start, end } = self.axes[axis].extent;
            let band = |index: usize| match (lines[index / 2], index % 2) {
                // A margin of the walls' own colour must not close the gaps in the border.
                (line, _) if index == 0 && line - start as f32 > wall + 2.0 => {
                    pixels(line - 0.49, line + half + 0.5, length)
                }
                (line, _) if index + 2 == 2 * lines.len() && end as f32 - line > wall + 2.0 => {
                    pixels(line - half - 0.5, line + 0.49, length)
                }
                (line, 0) => pixels(line - half - 0.5, line + half + 0.5, length),
                (line, _) => core(line + half, lines[index / 2 + 1] - half, length),
            };
            Some((0..2 * lines.len() - 1).map(band).collect())
        });
        let layout = Layout::sampled(columns?, rows?, |layout, row, column| {
            let (across, down) = (&layout.columns[column], &layout.rows[row]);
            match (row % 2, column % 2) {
                (0, 0) => 1.0,
                (1, 1) => self.ink.share(across, down),
                // A thin wall may lie anywhere in its band.
                (0, _) => down.clone().map(|y| self.ink.share(across, &(y..y + 1))).fold(0.0, f32::max),
                _ => across.clone().map(|x| self.ink.share(&(x..x + 1), down)).fold(0.0, f32::max),
            }
        })?;
        let (height, width) = (layout.rows.len(), layout.columns.len());
        let is_opening =
            |row: usize, column: usize| (row + column) % 2 == 1 && !layout.walls[row * width + column];
        if (1..height - 1).any(|row| (1..width - 1).any(|column| is_opening(row, column))) {
            return Some(Layout { is_lined: true, has_thin_walls: wall < corridor, ..layout });
        }
        // With no opening at all, the lines are only ruled between tiles.
        let [rows, columns] = [height, width].map(|bands| Vec::from_iter((1..bands).step_by(2)));
        Some(layout.keeping(&rows, &columns))
    }
}
