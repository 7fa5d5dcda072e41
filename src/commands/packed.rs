//! A position small enough for a control's id, so that a posted position needs nothing stored.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use serde::{Deserialize, Deserializer, Serializer, de};

use crate::rules::{Color, Opening, Position, Size};

/// The files, the ranks, a byte for the turn and the opening, and then a bit for each empty pit: 71 characters at most.
pub fn serialize<S: Serializer>(position: &Position, serializer: S) -> Result<S::Ok, S::Error> {
    let size = position.size();
    let mut bytes = vec![
        size.files(),
        size.ranks(),
        position.turn() as u8 | (position.opening() as u8) << 1,
    ];
    bytes.resize(3 + size.area().div_ceil(8), 0);
    for (index, pit) in size.pits().enumerate() {
        bytes[3 + index / 8] |= u8::from(position.is_empty(pit)) << (index % 8);
    }
    serializer.serialize_str(&URL_SAFE_NO_PAD.encode(bytes))
}

pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Position, D::Error> {
    let bytes = URL_SAFE_NO_PAD
        .decode(String::deserialize(deserializer)?)
        .map_err(de::Error::custom)?;
    unpack(&bytes).ok_or_else(|| de::Error::custom("no position"))
}

fn unpack(bytes: &[u8]) -> Option<Position> {
    let (&[files, ranks, flags], bits) = bytes.split_first_chunk()?;
    let size = Size::new(files.into(), ranks.into())
        .ok()
        .filter(|size| bits.len() == size.area().div_ceil(8))?;
    let gaps = size
        .pits()
        .enumerate()
        .filter(|(index, _)| bits[index / 8] >> (index % 8) & 1 == 1)
        .map(|(_, pit)| pit);
    // Through its notation, which refuses a position that no game reaches.
    let position: Position = Position::with_gaps(size, Color::after(flags.into()), gaps)
        .to_string()
        .parse()
        .ok()?;
    Some(position.with_opening(*Opening::ALL.get(usize::from(flags >> 1))?))
}
