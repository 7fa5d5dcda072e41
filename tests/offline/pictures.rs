use std::collections::HashSet;
use std::io::Cursor;

use konane::render::{Picture, Theme, Verdict, description, replay, text_board};
use konane::rules::{Opening, Position, Size};

use crate::random_game;

/// Width, height and palette indices.
fn decode(picture: Picture) -> (usize, usize, Vec<u8>) {
    let mut reader = png::Decoder::new(Cursor::new(picture.png())).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    (frame.width as usize, frame.height as usize, pixels)
}

#[test]
fn every_size_is_at_least_720_pixels_on_its_longer_side() {
    for (files, ranks) in (4..=20).flat_map(|side| [(side, 4), (4, side), (side, side)]) {
        let (width, height, _) = decode(Picture::new(Position::new(Size::new(files, ranks).unwrap(), Opening::Free)));
        assert!(width.max(height) >= 720 && (files > ranks) == (width > height), "{files}×{ranks} is {width}×{height}");
    }
}

#[test]
fn every_marking_changes_the_picture_and_none_makes_it_large() {
    let mut game = random_game(Size::default(), Opening::Free, 1);
    game.rewind(16);
    let (picture, next) = (Picture::new(*game.position()), game.position().legal_moves()[0]);
    let pictures = [
        picture,
        picture.without_rings(),
        picture.last_move(game.last_move()),
        picture.theme(Theme::HighContrast),
        picture.proposing(next, Verdict::Good),
        picture.proposing(next, Verdict::Bad),
    ];
    let files: HashSet<_> = pictures.iter().map(Picture::png).collect();
    assert_eq!(files.len(), pictures.len());
    assert!(files.iter().all(|file| file.len() <= 50_000));
}

#[test]
fn a_replays_frames_add_up_to_each_moves_board() {
    for size in ["4x4", "9x8"] {
        let game = random_game(size.parse().unwrap(), Opening::Free, 2);
        let mut gif = gif::DecodeOptions::new().read_info(Cursor::new(replay(&game, Theme::Koa))).unwrap();
        let width = usize::from(gif.width());
        let mut screen = vec![0; width * usize::from(gif.height())];
        let mut boards = game.positions().zip([None].into_iter().chain(game.moves().iter().copied().map(Some)));
        while let Some(frame) = gif.read_next_frame().unwrap() {
            for (index, &pixel) in
                frame.buffer.iter().enumerate().filter(|&(_, &pixel)| Some(pixel) != frame.transparent)
            {
                let (x, y) = (index % usize::from(frame.width), index / usize::from(frame.width));
                screen[(usize::from(frame.top) + y) * width + usize::from(frame.left) + x] = pixel;
            }
            if frame.delay > 10 {
                let (position, play) = boards.next().unwrap();
                assert!(screen == decode(Picture::new(position).without_rings().last_move(play)).2, "{position}");
            }
        }
        assert_eq!(boards.next(), None);
    }
}

#[test]
fn a_position_in_text_and_in_words() {
    let position = ".xox/xoxo/o.ox/xoxo d".parse().unwrap();
    assert_eq!(text_board(&position), " 4 . x o x\n 3 x o x o\n 2 o . o x\n 1 x o x o\n   a b c d");
    assert!(description(&position).starts_with("Kōnane board, 4×4, dark to move. Empty: a4 b2."));
}
