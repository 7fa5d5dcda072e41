//! A game as an animated GIF. Each frame holds only the pits that changed.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use image::math::Rect;
use image::{GenericImageView, GrayImage};

use super::canvas::draw_text;
use super::palette::{TRANSPARENT, Theme};
use super::picture::Picture;
use crate::rules::Game;

/// Delays in hundredths of a second. Viewers slow down anything under two.
const MOVE_DELAY: u16 = 80;
const ERASE_DELAY: u16 = 2;
const FINAL_DELAY: u16 = 400;

/// The strip under the board that names the move.
const CAPTION_HEIGHT: u32 = 64;
const CAPTION_WIDTH: u32 = 300;

/// The whole game, looping, with each move's number under the board.
pub fn replay(game: &Game, theme: Theme) -> Vec<u8> {
    animate(game, theme).expect("writing to memory cannot fail")
}

fn animate(game: &Game, theme: Theme) -> Result<Vec<u8>, EncodingError> {
    let plain: Vec<_> = game
        .positions()
        .map(|position| Picture::new(position).without_rings().theme(theme))
        .collect();
    let mut canvas = plain[0].canvas();
    let mut shown: Vec<_> = plain[0].tiles().collect();
    let width = canvas.image.width() as u16;
    let height = canvas.image.height() as u16;
    let mut gif = Encoder::new(
        Vec::new(),
        width,
        height + CAPTION_HEIGHT as u16,
        theme.palette().as_flattened(),
    )?;
    gif.set_repeat(Repeat::Infinite)?;
    let template = Frame {
        delay: MOVE_DELAY,
        dispose: DisposalMethod::Keep,
        transparent: Some(TRANSPARENT),
        ..Frame::default()
    };
    let strip = |width: u32| {
        GrayImage::from_pixel(
            width,
            CAPTION_HEIGHT,
            [theme.nearest(theme.colors().frame)].into(),
        )
    };
    let whole = [canvas.image.as_raw().as_slice(), &strip(width.into())].concat();
    gif.write_frame(&Frame {
        width,
        height: height + CAPTION_HEIGHT as u16,
        buffer: whole.into(),
        ..template.clone()
    })?;

    // The previous arrow is erased in a frame of its own. Each frame then covers only one line of pits, or the caption.
    let frames = game.moves().iter().enumerate().flat_map(|(ply, &play)| {
        let delay = if ply + 1 == game.moves().len() {
            FINAL_DELAY
        } else {
            MOVE_DELAY
        };
        let caption = format!("{}. {play}", game.move_number(ply));
        [
            (plain[ply], ERASE_DELAY, None),
            (plain[ply + 1].last_move(Some(play)), delay, Some(caption)),
        ]
    });
    let mut before = canvas.image.clone();
    for (picture, delay, caption) in frames {
        if let Some(caption) = caption {
            let mut image = strip(CAPTION_WIDTH.min(width.into()));
            let strip_width = image.width() as u16;
            let centre = (image.width() as f32 / 2.0, CAPTION_HEIGHT as f32 / 2.0);
            draw_text(
                &mut image,
                theme,
                &caption,
                (centre.0 / 4.0).min(40.0),
                centre,
            );
            let left = (width - strip_width) / 2;
            let buffer = image.into_raw().into();
            let area = Frame {
                left,
                top: height,
                width: strip_width,
                height: CAPTION_HEIGHT as u16,
                ..template.clone()
            };
            gif.write_frame(&Frame {
                delay: ERASE_DELAY,
                buffer,
                ..area
            })?;
        }
        let changed = picture
            .tiles()
            .zip(&mut shown)
            .filter(|(new, old)| new != *old)
            .map(|(new, old)| {
                *old = new;
                canvas.draw_tile(new.0, new.1)
            });
        let Some(area) = changed.reduce(bounding_box) else {
            continue;
        };
        let view = canvas.image.view(area.x, area.y, area.width, area.height);
        let difference = view.pixels().map(|(x, y, pixel)| {
            let old = std::mem::replace(&mut before[(area.x + x, area.y + y)], pixel);
            if old == pixel { TRANSPARENT } else { pixel[0] }
        });
        let [left, top, width, height] =
            [area.x, area.y, area.width, area.height].map(|length| length as u16);
        gif.write_frame(&Frame {
            left,
            top,
            width,
            height,
            delay,
            buffer: difference.collect(),
            ..template.clone()
        })?;
    }
    gif.into_inner()
}

fn bounding_box(one: Rect, other: Rect) -> Rect {
    let x = one.x.min(other.x);
    let y = one.y.min(other.y);
    let right = (one.x + one.width).max(other.x + other.width);
    let bottom = (one.y + one.height).max(other.y + other.height);
    Rect {
        x,
        y,
        width: right - x,
        height: bottom - y,
    }
}
