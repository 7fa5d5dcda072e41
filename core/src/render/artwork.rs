//! Paints pits, stones and marks. A tile spans -1 to 1 both ways, and light falls from the top left.

use std::f32::consts::TAU;

use fastrand::Rng;
use tiny_skia::{
    FillRule, GradientStop, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, RadialGradient,
    Shader, SpreadMode, Stroke, Transform,
};

use super::palette::{BLACK, Colors, Rgb, Theme, WHITE, blend};
use super::tile::{ArrowKind, ArrowPart, Content, Segment, Tile, Verdict};
use crate::rules::{Color, Direction};

const STONE_RADIUS: f32 = 0.74;

struct Painter {
    pixmap: Pixmap,
    transform: Transform,
    colors: Colors,
    flat: bool,
    /// Thickens the marks on small tiles, so that they stay visible when a phone scales the picture down.
    stroke_scale: f32,
}

pub fn paint(tile: Tile, theme: Theme, side: u32) -> Pixmap {
    let half = side as f32 / 2.0;
    let mut painter = Painter {
        pixmap: Pixmap::new(side, side).expect("a tile has a size"),
        transform: Transform::from_scale(half, half).post_translate(half, half),
        colors: theme.colors(),
        flat: theme == Theme::HighContrast,
        stroke_scale: (80.0 / side as f32).clamp(0.8, 1.6),
    };
    match tile.content {
        Content::Stone { color, .. } if tile.movable.is_some() => painter.plain_stone(color),
        Content::Stone { color, variant } => painter.stone(color, variant),
        Content::Empty | Content::Captured(_) => painter.pit(),
    }
    if let Some(ways) = tile.movable {
        painter.movable(ways);
    }
    for arrow in tile.arrows.into_iter().flatten() {
        painter.arrow(arrow, matches!(tile.content, Content::Stone { .. }));
    }
    if let Content::Captured(color) = tile.content {
        painter.captured(color);
    }
    painter.pixmap
}

pub fn rgba([red, green, blue]: Rgb, opacity: f32) -> tiny_skia::Color {
    tiny_skia::Color::from_rgba8(red, green, blue, (opacity * 255.0) as u8)
}

pub fn solid(color: Rgb, opacity: f32) -> Paint<'static> {
    Paint {
        shader: Shader::SolidColor(rgba(color, opacity)),
        ..Paint::default()
    }
}

pub fn round_stroke(width: f32) -> Stroke {
    Stroke {
        width,
        line_cap: LineCap::Round,
        line_join: LineJoin::Round,
        ..Stroke::default()
    }
}

pub fn polyline(points: impl IntoIterator<Item = (f32, f32)>, closed: bool) -> Option<Path> {
    let mut path = PathBuilder::new();
    for (x, y) in points {
        if path.is_empty() {
            path.move_to(x, y)
        } else {
            path.line_to(x, y)
        }
    }
    if closed {
        path.close();
    }
    path.finish()
}

fn circle(x: f32, y: f32, radius: f32) -> Option<Path> {
    PathBuilder::from_circle(x, y, radius)
}

fn radial_gradient(centre: (f32, f32), radius: f32, stops: &[(f32, Rgb, f32)]) -> Paint<'static> {
    let stops = stops
        .iter()
        .map(|&(at, color, opacity)| GradientStop::new(at, rgba(color, opacity)))
        .collect();
    let shader = RadialGradient::new(
        centre.into(),
        0.0,
        centre.into(),
        radius,
        stops,
        SpreadMode::Pad,
        Transform::identity(),
    );
    shader.map_or_else(Paint::default, |shader| Paint {
        shader,
        ..Paint::default()
    })
}

/// A polyline given for a move to the right, rotated to point in `direction`.
fn rotated(direction: Direction, points: &[(f32, f32)], closed: bool) -> Option<Path> {
    let (files, ranks) = direction.offset();
    let dx = f32::from(files);
    let dy = -f32::from(ranks);
    polyline(
        points
            .iter()
            .map(|&(along, across)| (along * dx - across * dy, along * dy + across * dx)),
        closed,
    )
}

impl Painter {
    fn fill(&mut self, path: &Option<Path>, paint: &Paint) {
        if let Some(path) = path {
            self.pixmap
                .fill_path(path, paint, FillRule::Winding, self.transform, None);
        }
    }

    fn stroke(&mut self, path: &Option<Path>, color: Rgb, width: f32) {
        if let Some(path) = path {
            self.pixmap.stroke_path(
                path,
                &solid(color, 1.0),
                &round_stroke(width),
                self.transform,
                None,
            );
        }
    }

    /// A dark outline keeps a mark visible on wood and on either stone.
    fn stroke_outlined(&mut self, path: &Option<Path>, color: Rgb, width: f32) {
        self.stroke(path, BLACK, width * self.stroke_scale + 0.07);
        self.stroke(path, color, width * self.stroke_scale);
    }

    fn pit(&mut self) {
        if self.flat {
            return self.fill(&circle(0.0, 0.0, 0.2), &solid(BLACK, 0.55));
        }
        self.fill(
            &circle(0.025, 0.04, 0.56),
            &solid(self.colors.letters, 0.42),
        );
        let wood = self.colors.wood;
        let hollow = [
            (0.0, blend(wood, BLACK, 0.17), 1.0),
            (0.55, blend(wood, BLACK, 0.29), 1.0),
            (1.0, blend(wood, BLACK, 0.6), 1.0),
        ];
        self.fill(
            &circle(0.0, 0.0, 0.55),
            &radial_gradient((0.13, 0.17), 0.78, &hollow),
        );
    }

    /// A ring and a name would hide a stone's shading, which costs bytes.
    fn plain_stone(&mut self, color: Color) {
        let face = match color {
            Color::Dark => self.colors.dark,
            Color::Light => self.colors.light,
        };
        self.fill(&circle(0.0, 0.0, STONE_RADIUS), &solid(face, 1.0));
    }

    fn stone(&mut self, color: Color, variant: bool) {
        let Colors {
            dark, light, frame, ..
        } = self.colors;
        if self.flat {
            let (face, rim) = if color == Color::Dark {
                (dark, light)
            } else {
                (light, dark)
            };
            self.fill(&circle(0.0, 0.0, STONE_RADIUS), &solid(rim, 1.0));
            return self.fill(&circle(0.0, 0.0, STONE_RADIUS - 0.06), &solid(face, 1.0));
        }
        let mut rng = Rng::with_seed(7 + 2 * color as u64 + u64::from(variant));
        let oval_phase = rng.f32() * TAU;
        let lump_phase = rng.f32() * TAU;
        let outline = (0..64).map(|step| {
            let angle = step as f32 / 64.0 * TAU;
            let radius = STONE_RADIUS
                * (1.0
                    + 0.028 * (2.0 * angle + oval_phase).sin()
                    + 0.016 * (3.0 * angle + lump_phase).sin());
            (radius * angle.cos(), radius * angle.sin())
        });
        let (shades, pore) = match color {
            Color::Dark => (
                [
                    blend(dark, WHITE, 0.3),
                    blend(dark, WHITE, 0.05),
                    blend(dark, BLACK, 0.75),
                ],
                solid(BLACK, 0.55),
            ),
            Color::Light => (
                [WHITE, light, blend(light, frame, 0.34)],
                solid(frame, 0.17),
            ),
        };
        let shadow = radial_gradient(
            (0.05, 0.09),
            0.88,
            &[(0.76, BLACK, 0.55), (1.0, BLACK, 0.0)],
        );
        self.fill(&circle(0.05, 0.09, 0.88), &shadow);
        let shading = [
            (0.0, shades[0], 1.0),
            (0.55, shades[1], 1.0),
            (1.0, shades[2], 1.0),
        ];
        self.fill(
            &polyline(outline, true),
            &radial_gradient((-0.24, -0.28), 1.14, &shading),
        );
        for _ in 0..6 {
            let angle = rng.f32() * TAU;
            let distance = 0.6 * rng.f32().sqrt();
            self.fill(
                &circle(
                    distance * angle.cos(),
                    distance * angle.sin(),
                    0.018 + 0.022 * rng.f32(),
                ),
                &pore,
            );
        }
    }

    /// A ring, with a pointer for each way the stone can jump.
    fn movable(&mut self, ways: [bool; 4]) {
        let color = self.colors.movable;
        self.stroke_outlined(&circle(0.0, 0.0, 0.8), color, 0.14);
        for (direction, _) in Direction::ALL
            .into_iter()
            .zip(ways)
            .filter(|&(_, open)| open)
        {
            let pointer = rotated(direction, &[(0.62, -0.3), (0.98, 0.0), (0.62, 0.3)], true);
            self.stroke(&pointer, BLACK, 0.08);
            self.fill(&pointer, &solid(color, 1.0));
        }
    }

    fn arrow(&mut self, ArrowPart { segment, kind }: ArrowPart, on_stone: bool) {
        let Colors {
            arrow,
            good,
            bad,
            wood,
            ..
        } = self.colors;
        let (color, size) = match kind {
            ArrowKind::LastMove => (arrow, 1.0),
            ArrowKind::EarlierMove => (blend(arrow, blend(wood, BLACK, 0.35), 1.0 / 3.0), 0.45),
            ArrowKind::Proposed(Verdict::Good) => (good, 1.0),
            ArrowKind::Proposed(Verdict::Bad) => (bad, 1.0),
            ArrowKind::Alternative => (good, 0.45),
        };
        let (shaft, head) = match segment {
            Segment::Removal => {
                return self.stroke_outlined(&circle(0.0, 0.0, 0.8), color, 0.14 * size);
            }
            Segment::Start(way) => (
                rotated(way, &[(0.0, 0.0), (1.2, 0.0)], false),
                circle(0.0, 0.0, 0.22 * size),
            ),
            Segment::Middle(way) => (rotated(way, &[(-1.2, 0.0), (1.2, 0.0)], false), None),
            Segment::End(way) => {
                let base = if on_stone { -0.62 } else { -0.35 };
                let head = [(0.0, -0.36), (0.6, 0.0), (0.0, 0.36)]
                    .map(|(x, y)| (base + x * size.sqrt(), y * size.sqrt()));
                (
                    rotated(way, &[(-1.2, 0.0), (base, 0.0)], false),
                    rotated(way, &head, true),
                )
            }
        };
        self.stroke(&head, BLACK, 0.08);
        self.stroke_outlined(&shaft, color, 0.17 * size);
        self.fill(&head, &solid(color, 1.0));
    }

    /// A small stone, crossed out.
    fn captured(&mut self, color: Color) {
        let face = if color == Color::Dark {
            self.colors.dark
        } else {
            self.colors.light
        };
        self.fill(&circle(0.0, 0.0, 0.37), &solid(BLACK, 1.0));
        self.fill(&circle(0.0, 0.0, 0.33), &solid(face, 1.0));
        let cross = polyline(
            [
                (-0.36, -0.36),
                (0.36, 0.36),
                (0.0, 0.0),
                (0.36, -0.36),
                (-0.36, 0.36),
            ],
            false,
        );
        self.stroke_outlined(&cross, self.colors.bad, 0.12);
    }
}
