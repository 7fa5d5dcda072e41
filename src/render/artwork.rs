//! The painting of pits, stones and marks. A tile spans -1 to 1 both ways, and light falls from the top left.

use std::f32::consts::TAU;

use fastrand::Rng;
use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, RadialGradient, Shader, SpreadMode,
    Stroke, Transform,
};

use super::palette::{BLACK, Colors, Rgb, Theme, WHITE, blend};
use super::tile::{Filling, Stretch, Tile, Trail, Verdict};
use crate::rules::{Color, Direction};

const STONE: f32 = 0.74;

struct Easel {
    pixmap: Pixmap,
    view: Transform,
    colors: Colors,
    flat: bool,
    /// Marks are heavier on small tiles, to survive shrinking on a phone.
    weight: f32,
}

pub fn paint(tile: Tile, theme: Theme, side: u32) -> Pixmap {
    let half = side as f32 / 2.0;
    let mut easel = Easel {
        pixmap: Pixmap::new(side, side).expect("a tile has a size"),
        view: Transform::from_scale(half, half).post_translate(half, half),
        colors: theme.colors(),
        flat: theme == Theme::HighContrast,
        weight: (80.0 / side as f32).clamp(0.8, 1.6),
    };
    match tile.filling {
        Filling::Stone { color, shape } => easel.stone(color, shape),
        Filling::Empty | Filling::Taken(_) => easel.pit(),
    }
    if let Some(ways) = tile.movable {
        easel.movable(ways);
    }
    if let Some(trail) = tile.trail {
        easel.trail(trail, matches!(tile.filling, Filling::Stone { .. }));
    }
    if let Filling::Taken(color) = tile.filling {
        easel.taken(color);
    }
    easel.pixmap
}

pub fn ink([red, green, blue]: Rgb, opacity: f32) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
}

pub fn solid(color: Rgb, opacity: f32) -> Paint<'static> {
    Paint { shader: Shader::SolidColor(ink(color, opacity)), ..Paint::default() }
}

pub fn pen(width: f32) -> Stroke {
    Stroke { width, line_cap: LineCap::Round, line_join: LineJoin::Round, ..Stroke::default() }
}

pub fn line(points: impl IntoIterator<Item = (f32, f32)>, closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() { path.move_to(x, y) } else { path.line_to(x, y) }
    }
    if closed {
        path.close();
    }
    path.finish()
}

fn disc(x: f32, y: f32, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

fn glow(centre: (f32, f32), radius: f32, stops: &[(f32, Rgb, f32)]) -> Paint<'static> {
    let stops = stops.iter().map(|&(at, color, opacity)| GradientStop::new(at, ink(color, opacity))).collect();
    let shader =
        RadialGradient::new(centre.into(), 0.0, centre.into(), radius, stops, SpreadMode::Pad, Transform::identity());
    shader.map_or_else(Paint::default, |shader| Paint { shader, ..Paint::default() })
}

/// Turns points drawn for a move to the right so that they face `direction`.
fn facing(direction: Direction, points: &[(f32, f32)], closed: bool) -> Option<Path> {
    let (files, ranks) = direction.offset();
    let (dx, dy) = (f32::from(files), -f32::from(ranks));
    line(points.iter().map(|&(along, across)| (along * dx - across * dy, along * dy + across * dx)), closed)
}

impl Easel {
    fn fill(&mut self, path: &Option<Path>, paint: &Paint) {
        if let Some(path) = path {
            self.pixmap.fill_path(path, paint, FillRule::Winding, self.view, None);
        }
    }

    fn stroke(&mut self, path: &Option<Path>, color: Rgb, width: f32) {
        if let Some(path) = path {
            self.pixmap.stroke_path(path, &solid(color, 1.0), &pen(width), self.view, None);
        }
    }

    /// A dark edge keeps a mark clear on wood and on either stone.
    fn edged(&mut self, path: &Option<Path>, color: Rgb, width: f32) {
        self.stroke(path, BLACK, width * self.weight + 0.07);
        self.stroke(path, color, width * self.weight);
    }

    fn pit(&mut self) {
        if self.flat {
            return self.fill(&disc(0.0, 0.0, 0.2), &solid(BLACK, 0.55));
        }
        self.fill(&disc(0.025, 0.04, 0.56), &solid(self.colors.letters, 0.42));
        let wood = self.colors.wood;
        let hollow = [
            (0.0, blend(wood, BLACK, 0.17), 1.0),
            (0.55, blend(wood, BLACK, 0.29), 1.0),
            (1.0, blend(wood, BLACK, 0.6), 1.0),
        ];
        self.fill(&disc(0.0, 0.0, 0.55), &glow((0.13, 0.17), 0.78, &hollow));
    }

    fn stone(&mut self, color: Color, shape: bool) {
        let Colors { lava, coral, frame, .. } = self.colors;
        if self.flat {
            let (face, rim) = if color == Color::Dark { (lava, coral) } else { (coral, lava) };
            self.fill(&disc(0.0, 0.0, STONE), &solid(rim, 1.0));
            return self.fill(&disc(0.0, 0.0, STONE - 0.06), &solid(face, 1.0));
        }
        let mut rng = Rng::with_seed(7 + 2 * color as u64 + u64::from(shape));
        let (oval, lump) = (rng.f32() * TAU, rng.f32() * TAU);
        let outline = (0..64).map(|step| {
            let angle = step as f32 / 64.0 * TAU;
            let radius = STONE * (1.0 + 0.028 * (2.0 * angle + oval).sin() + 0.016 * (3.0 * angle + lump).sin());
            (radius * angle.cos(), radius * angle.sin())
        });
        let (shades, pore) = match color {
            Color::Dark => {
                ([blend(lava, WHITE, 0.3), blend(lava, WHITE, 0.05), blend(lava, BLACK, 0.75)], solid(BLACK, 0.55))
            }
            Color::Light => ([WHITE, coral, blend(coral, frame, 0.34)], solid(frame, 0.17)),
        };
        self.fill(&disc(0.05, 0.09, 0.88), &glow((0.05, 0.09), 0.88, &[(0.76, BLACK, 0.55), (1.0, BLACK, 0.0)]));
        let light = glow((-0.24, -0.28), 1.14, &[(0.0, shades[0], 1.0), (0.55, shades[1], 1.0), (1.0, shades[2], 1.0)]);
        self.fill(&line(outline, true), &light);
        for _ in 0..12 {
            let (angle, reach) = (rng.f32() * TAU, 0.6 * rng.f32().sqrt());
            self.fill(&disc(reach * angle.cos(), reach * angle.sin(), 0.018 + 0.022 * rng.f32()), &pore);
        }
    }

    /// A ring, with a pointer for each way the stone can jump.
    fn movable(&mut self, ways: [bool; 4]) {
        let color = self.colors.movable;
        self.edged(&disc(0.0, 0.0, 0.8), color, 0.14);
        for (direction, _) in Direction::ALL.into_iter().zip(ways).filter(|&(_, open)| open) {
            let pointer = facing(direction, &[(0.52, -0.3), (0.95, 0.0), (0.52, 0.3)], true);
            self.stroke(&pointer, BLACK, 0.08);
            self.fill(&pointer, &solid(color, 1.0));
        }
    }

    fn trail(&mut self, Trail { stretch, verdict }: Trail, on_stone: bool) {
        let color = match verdict {
            None => self.colors.trail,
            Some(Verdict::Good) => self.colors.good,
            Some(Verdict::Bad) => self.colors.bad,
        };
        let (shaft, head) = match stretch {
            Stretch::Spot => return self.edged(&disc(0.0, 0.0, 0.8), color, 0.14),
            Stretch::Start(way) => (facing(way, &[(0.0, 0.0), (1.2, 0.0)], false), disc(0.0, 0.0, 0.22)),
            Stretch::Middle(way) => (facing(way, &[(-1.2, 0.0), (1.2, 0.0)], false), None),
            Stretch::End(way) => {
                let base = if on_stone { -0.62 } else { -0.35 };
                let head = [(base, -0.36), (base + 0.6, 0.0), (base, 0.36)];
                (facing(way, &[(-1.2, 0.0), (base, 0.0)], false), facing(way, &head, true))
            }
        };
        self.stroke(&head, BLACK, 0.08);
        self.edged(&shaft, color, 0.17);
        self.fill(&head, &solid(color, 1.0));
    }

    /// A small likeness of the stone, crossed out.
    fn taken(&mut self, color: Color) {
        let face = if color == Color::Dark { self.colors.lava } else { self.colors.coral };
        self.fill(&disc(0.0, 0.0, 0.37), &solid(BLACK, 1.0));
        self.fill(&disc(0.0, 0.0, 0.33), &solid(face, 1.0));
        let cross = line([(-0.36, -0.36), (0.36, 0.36), (0.0, 0.0), (0.36, -0.36), (-0.36, 0.36)], false);
        self.edged(&cross, self.colors.bad, 0.12);
    }
}
