//! Positions as pictures and text, games as animations, and charts.
//!
//! ```
//! # use konane_core as konane;
//! use konane::render::Picture;
//!
//! let png = Picture::new("8x8".parse()?).png();
//! assert!(png.starts_with(b"\x89PNG"));
//! # Ok::<(), konane::rules::NotationError>(())
//! ```

mod artwork;
mod cache;
mod canvas;
mod chart;
mod encoding;
mod font;
mod palette;
mod picture;
mod replay;
mod sprite;
mod table;
mod text;
mod tile;

pub use chart::{Chart, Point};
#[doc(hidden)]
pub use font::can_draw;
pub use palette::Theme;
pub use picture::Picture;
pub use replay::replay;
#[doc(hidden)]
pub use table::{bracket, table};
pub use text::{Mark, description, marked_text_board, text_board};
pub use tile::Verdict;
