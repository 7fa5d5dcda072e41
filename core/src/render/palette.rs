//! Every colour a board uses. A palette picture is a quarter the size of an RGB one, and quicker to encode.

use std::sync::LazyLock;

pub type Rgb = [u8; 3];

/// The board's colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Theme {
    /// Lava and coral on koa wood.
    #[default]
    Koa,
    /// Flat, outlined black and white stones on blue.
    HighContrast,
}

pub struct Colors {
    pub wood: Rgb,
    pub frame: Rgb,
    pub letters: Rgb,
    pub dark: Rgb,
    pub light: Rgb,
    pub arrow: Rgb,
    pub movable: Rgb,
    pub bad: Rgb,
    pub good: Rgb,
}

pub const BLACK: Rgb = [10, 7, 6];
pub const WHITE: Rgb = [255, 255, 255];

/// The palette index that shows the wood behind a sprite, or the previous frame of a GIF.
pub const TRANSPARENT: u8 = 0;
/// The wood grain's shades follow `TRANSPARENT` in the palette, darkest first.
pub const GRAIN_SHADES: u8 = 4;

impl Theme {
    pub(super) const fn colors(self) -> Colors {
        match self {
            Self::Koa => Colors {
                wood: [190, 136, 80],
                frame: [74, 43, 26],
                letters: [255, 240, 212],
                dark: [44, 43, 48],
                light: [244, 238, 224],
                arrow: [255, 214, 64],
                movable: [24, 176, 255],
                bad: [214, 36, 36],
                good: [96, 232, 110],
            },
            Self::HighContrast => Colors {
                wood: [84, 132, 204],
                frame: BLACK,
                letters: WHITE,
                dark: BLACK,
                light: WHITE,
                arrow: [255, 238, 0],
                movable: [255, 238, 0],
                bad: [255, 128, 0],
                good: [0, 255, 170],
            },
        }
    }

    pub(super) fn palette(self) -> &'static [Rgb] {
        static KOA: LazyLock<Vec<Rgb>> = LazyLock::new(|| ramps(Theme::Koa));
        static HIGH_CONTRAST: LazyLock<Vec<Rgb>> = LazyLock::new(|| ramps(Theme::HighContrast));
        match self {
            Self::Koa => &KOA,
            Self::HighContrast => &HIGH_CONTRAST,
        }
    }

    /// The palette entry closest to `color`.
    pub(super) fn nearest(self, color: Rgb) -> u8 {
        let distance = |other: &Rgb| {
            (0..3)
                .map(|i| u32::from(color[i].abs_diff(other[i])).pow(2))
                .sum::<u32>()
        };
        let entries = self.palette().iter().zip(0..=u8::MAX).skip(1);
        entries
            .min_by_key(|(other, _)| distance(other))
            .map_or(1, |(_, index)| index)
    }
}

pub fn blend(from: Rgb, to: Rgb, share: f32) -> Rgb {
    std::array::from_fn(|i| {
        (f32::from(from[i]) * (1.0 - share) + f32::from(to[i]) * share).round() as u8
    })
}

/// The shades between each pair of colours that meet somewhere on a board.
fn ramps(theme: Theme) -> Vec<Rgb> {
    let Colors {
        wood,
        frame,
        letters,
        dark,
        light,
        arrow,
        movable,
        bad,
        good,
    } = theme.colors();
    let grain = if theme == Theme::Koa { 0.04 } else { 0.0 };
    let pit = blend(wood, BLACK, 0.35);
    let mut palette = vec![wood];
    palette.extend(
        (0..GRAIN_SHADES).map(|shade| blend(wood, frame, grain * (1.5 - f32::from(shade)))),
    );
    let mut ramp = |from, to, steps: u8| {
        palette.extend((0..=steps).map(|step| blend(from, to, f32::from(step) / f32::from(steps))));
    };
    ramp(wood, BLACK, 14);
    ramp(wood, letters, 5);
    ramp(frame, letters, 5);
    ramp(BLACK, dark, 3);
    ramp(dark, WHITE, 18);
    ramp(light, frame, 14);
    ramp(light, WHITE, 2);
    for mark in [arrow, movable, bad, good] {
        ramp(mark, BLACK, 4);
        ramp(mark, pit, 3);
        ramp(mark, light, 3);
    }
    palette
}
