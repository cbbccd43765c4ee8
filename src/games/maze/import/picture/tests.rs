use std::io::Cursor;

use image::imageops::{FilterType, invert, resize};
use image::{ImageFormat, Rgb, RgbImage};

use super::*;
use crate::files::Reading;
use crate::games::maze::generate::Recipe;
use crate::games::maze::tests::maze;
use crate::games::maze::{Ground, MazeLevel};
use crate::jobs::block_on;

const WHITE: [u8; 3] = [255; 3];
const BLACK: [u8; 3] = [0; 3];

fn grown(seed: u64) -> MazeLevel {
    let (rows, columns) = (9 + 2 * (seed as usize % 3), 11);
    block_on(Recipe { rows, columns, house_on_edge: true, seed, ..Recipe::default() }.grow(|_| {})).unwrap()
}

/// Even rows and columns are `wall` pixels wide, and odd ones `corridor`. `paint` colours the paths.
fn drawn(
    level: &MazeLevel,
    [wall, corridor]: [u32; 2],
    (margin, surround): (u32, [u8; 3]),
    paint: impl Fn(usize) -> [u8; 3],
) -> RgbImage {
    let forest = &level.forest;
    let length = |cells: usize| (cells as u32).div_ceil(2) * wall + cells as u32 / 2 * corridor;
    let (width, height) = (length(forest.columns()), length(forest.rows()));
    let index = |at: u32, length| {
        Some(at.checked_sub(margin)?)
            .filter(|&at| at < length)
            .map(|at| (at / (wall + corridor) * 2 + u32::from(at % (wall + corridor) >= wall)) as usize)
    };
    RgbImage::from_fn(width + 2 * margin, height + 2 * margin, |x, y| {
        let cell = index(y, height).zip(index(x, width)).map(|(row, column)| forest.cell(row, column));
        Rgb(cell.map_or(surround, |cell| if forest.is_path(cell) { paint(cell) } else { BLACK }))
    })
}

/// White paths, a red house, and the entrance in some green.
fn with_ends(level: &MazeLevel, green: [u8; 3]) -> impl Fn(usize) -> [u8; 3] + Copy {
    move |cell| match level.forest.ground(cell) {
        Ground::Entrance => green,
        Ground::House => [255, 0, 0],
        _ => WHITE,
    }
}

fn saved(picture: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut file = Cursor::new(Vec::new());
    picture.write_to(&mut file, format).unwrap();
    file.into_inner()
}

fn level_of(bytes: &[u8], legend: &str) -> Result<(MazeLevel, Reading), Phrase> {
    let hints = Hints { legend: legend.parse().unwrap(), ..Hints::default() };
    read(bytes, &hints)?.level(&hints).map_err(|refusal| refusal.in_file("").findings.remove(0).cause)
}

/// The map and the shortest route.
type Outcome = Result<(Vec<bool>, Option<usize>), Phrase>;

fn outcome(picture: &RgbImage, format: ImageFormat, legend: &str) -> Outcome {
    right(&level_of(&saved(picture, format), legend)?.0)
}

fn as_png(picture: &RgbImage) -> Outcome {
    outcome(picture, ImageFormat::Png, "")
}

fn right(level: &MazeLevel) -> Outcome {
    Ok((level.forest.paths(), level.shortest()))
}

#[test]
fn a_picture_reads_the_same_at_any_scale_and_in_any_format() {
    let mut wrong = Vec::new();
    for seed in 0..6 {
        let level = grown(seed);
        for (widths, scales) in [
            ([1, 1], [1.0, 2.6, 7.3]),
            ([8, 8], [0.55, 1.0, 1.37]),
            ([2, 14], [0.8, 1.0, 1.41]),
            ([4, 6], [0.9, 1.0, 1.7]),
            ([9, 6], [0.9, 1.0, 1.7]),
        ] {
            let plain = drawn(&level, widths, (seed as u32 % 3 * widths[1], WHITE), |_| WHITE);
            for (scale, filter) in scales.into_iter().flat_map(|scale| {
                [FilterType::Nearest, FilterType::Triangle, FilterType::Lanczos3]
                    .map(|filter| (scale, filter))
            }) {
                let [width, height] =
                    [plain.width(), plain.height()].map(|side| (side as f32 * scale) as u32);
                let format = [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::Bmp]
                    [(seed as usize / 2 + filter as usize) % 3];
                let read = outcome(&resize(&plain, width, height, filter), format, "");
                // Blurred tiles of under three pixels may be refused, but never misread.
                let is_blur = widths == [1, 1] && scale < 3.0 && scale > 1.0 && filter != FilterType::Nearest;
                if read != right(&level) && !(is_blur && read.is_err()) {
                    wrong.push(format!(
                        "{seed} {widths:?} × {scale} {filter:?} {format:?}: {:?}",
                        read.map(|(paths, steps)| (paths.len(), steps))
                    ));
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_route_a_surround_and_light_walls_change_nothing() {
    for (seed, widths) in [(1, [6, 6]), (2, [2, 12]), (3, [5, 5]), (4, [3, 11])] {
        let level = grown(seed);
        let forest = &level.forest;
        let steps = forest.shortest_route(forest.entrance()).unwrap();
        let mut route = vec![forest.entrance()];
        route.extend(forest.cells_along(route[0], &steps).filter(|&cell| !forest.is_house(cell)));
        for colour in [[200, 0, 0], [100; 3]] {
            let solved =
                drawn(&level, widths, (7, WHITE), |cell| if route.contains(&cell) { colour } else { WHITE });
            assert_eq!(as_png(&solved), right(&level), "{widths:?} {colour:?}");
        }
        for surround in [[80, 85, 85], [30, 90, 200], BLACK] {
            let shortest = as_png(&drawn(&level, widths, (9, surround), |_| WHITE)).map(|read| read.1);
            assert_eq!(shortest, Ok(level.shortest()), "{widths:?} {surround:?}");
        }
        let mut titled = drawn(&level, widths, (20, WHITE), |_| WHITE);
        (20..50).for_each(|x| titled.put_pixel(x, 4 + x % 7, Rgb(BLACK)));
        assert_eq!(as_png(&titled), right(&level), "{widths:?}");
        let mut negative = drawn(&level, widths, (9, WHITE), |_| WHITE);
        invert(&mut negative);
        assert_eq!(outcome(&negative, ImageFormat::Png, "wall=light"), right(&level), "{widths:?}");
        assert_eq!(as_png(&negative).unwrap_err().key(), "maze-doubt-wall", "{widths:?}");
    }
}

#[test]
fn coloured_cells_are_the_ends() {
    let level = maze("######### #E..#...# ###.#.#.# #.....#S# #########");
    let paint = with_ends(&level, [0, 200, 0]);
    for (widths, format) in
        [([10, 10], ImageFormat::Jpeg), ([2, 16], ImageFormat::Png), ([1, 1], ImageFormat::Bmp)]
    {
        assert_eq!(level_of(&saved(&drawn(&level, widths, (0, WHITE), paint), format), "").unwrap().0, level);
    }
    let explored = |cell| if cell % 9 < 4 && paint(cell) == WHITE { [212, 97, 85] } else { paint(cell) };
    assert_eq!(
        level_of(&saved(&drawn(&level, [9, 9], (0, WHITE), explored), ImageFormat::Png), "").unwrap().0,
        level
    );
    // As a program's window shows it, with lines ruled between the tiles.
    for rule in [[40; 3], [220; 3]] {
        let mut ruled = drawn(&level, [12, 12], (0, WHITE), paint);
        ruled
            .enumerate_pixels_mut()
            .filter(|(x, y, _)| x % 12 == 0 || y % 12 == 0)
            .for_each(|(_, _, pixel)| *pixel = Rgb(rule));
        assert_eq!(as_png(&ruled).map(|read| read.1), Ok(level.shortest()), "{rule:?}");
    }
}

#[test]
fn a_maze_with_no_border_keeps_the_paths_at_its_edges() {
    let level = maze("S...... ####.#. ...#.#. .#.#.#. .#...#. .#####. ......E");
    let paint = with_ends(&level, [0, 200, 0]);
    assert_eq!(as_png(&drawn(&level, [8, 8], (0, WHITE), paint)), right(&level));
    assert!(as_png(&drawn(&level, [8, 8], (16, WHITE), paint)).is_err());
}

#[test]
fn a_picture_with_no_grid_is_said_to_have_none() {
    let rings = RgbImage::from_fn(150, 150, |x, y| {
        Rgb([(128.0 + 127.0 * (f32::hypot(x as f32 - 70.0, y as f32 - 80.0) / 2.0).sin()) as u8; 3])
    });
    assert_eq!(as_png(&rings).unwrap_err().key(), "maze-import-no-grid");
    let file = saved(&drawn(&grown(1), [4, 4], (0, WHITE), |_| WHITE), ImageFormat::Png);
    assert_eq!(level_of(&file[..file.len() / 2], "").unwrap_err().key(), "photo-damaged");
}

#[test]
fn light_walls_with_no_border_are_not_called_unsolvable() {
    let rows = [
        "S#...........",
        ".#.#.########",
        ".#.#.#.......",
        ".#.###.#####.",
        ".#.#.....#...",
        ".#.#.#####.#.",
        ".#...#.....#.",
        ".#####.#####.",
        ".....#...#.#.",
        "####.###.#.#.",
        "...#.....#...",
        ".#########.##",
        "............E",
    ];
    let picture = RgbImage::from_fn(13, 13, |x, y| {
        Rgb(match rows[y as usize].as_bytes()[x as usize] {
            b'S' => [0, 200, 0],
            b'E' => [220, 0, 0],
            b'#' => WHITE,
            _ => BLACK,
        })
    });
    assert_eq!(as_png(&picture).unwrap_err().key(), "maze-doubt-wall");
}

#[test]
fn the_surround_of_a_maze_with_no_border_is_no_path() {
    let level = maze("S..#...E .#.#.##. .#.#..#. .#....#.");
    let paint = with_ends(&level, [0, 160, 0]);
    for surround in [0, 5, 20] {
        let picture = drawn(&level, [30, 30], (surround, WHITE), paint);
        assert_eq!(as_png(&picture), right(&level), "{surround}");
    }
}
