//! A game as an animated GIF. Each frame holds only the pits that changed.

use gif::{DisposalMethod, Encoder, EncodingError, Frame, Repeat};
use image::GenericImageView;
use image::math::Rect;

use super::palette::{TRANSPARENT, Theme};
use super::picture::Picture;
use crate::rules::Game;

/// Delays in hundredths of a second. Viewers slow down anything under two.
const MOVE_DELAY: u16 = 80;
const ERASE_DELAY: u16 = 2;
const FINAL_DELAY: u16 = 400;

/// The whole game, looping.
pub fn replay(game: &Game, theme: Theme) -> Vec<u8> {
    animate(game, theme).expect("writing to memory cannot fail")
}

fn animate(game: &Game, theme: Theme) -> Result<Vec<u8>, EncodingError> {
    let plain: Vec<_> = game.positions().map(|position| Picture::new(position).without_rings().theme(theme)).collect();
    let mut canvas = plain[0].canvas();
    let mut shown: Vec<_> = plain[0].tiles().collect();
    let (width, height) = (canvas.image.width() as u16, canvas.image.height() as u16);
    let mut gif = Encoder::new(Vec::new(), width, height, theme.palette().as_flattened())?;
    gif.set_repeat(Repeat::Infinite)?;
    let template =
        Frame { delay: MOVE_DELAY, dispose: DisposalMethod::Keep, transparent: Some(TRANSPARENT), ..Frame::default() };
    gif.write_frame(&Frame { width, height, buffer: canvas.image.as_raw().into(), ..template.clone() })?;

    // The previous arrow is erased in a frame of its own. Each frame then covers only one line of pits.
    let frames = game.moves().iter().enumerate().flat_map(|(ply, &play)| {
        let delay = if ply + 1 == game.moves().len() { FINAL_DELAY } else { MOVE_DELAY };
        [(plain[ply], ERASE_DELAY), (plain[ply + 1].last_move(Some(play)), delay)]
    });
    let mut before = canvas.image.clone();
    for (picture, delay) in frames {
        let changed = picture.tiles().zip(&mut shown).filter(|(new, old)| new != *old).map(|(new, old)| {
            *old = new;
            canvas.draw_tile(new.0, new.1)
        });
        let Some(area) = changed.reduce(bounding_box) else { continue };
        let view = canvas.image.view(area.x, area.y, area.width, area.height);
        let difference = view.pixels().map(|(x, y, pixel)| {
            let old = std::mem::replace(&mut before[(area.x + x, area.y + y)], pixel);
            if old == pixel { TRANSPARENT } else { pixel[0] }
        });
        let [left, top, width, height] = [area.x, area.y, area.width, area.height].map(|length| length as u16);
        gif.write_frame(&Frame { left, top, width, height, delay, buffer: difference.collect(), ..template.clone() })?;
    }
    gif.into_inner()
}

fn bounding_box(one: Rect, other: Rect) -> Rect {
    let (x, y) = (one.x.min(other.x), one.y.min(other.y));
    let (right, bottom) =
        ((one.x + one.width).max(other.x + other.width), (one.y + one.height).max(other.y + other.height));
    Rect { x, y, width: right - x, height: bottom - y }
}
