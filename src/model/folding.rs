//! Text as it is compared with what someone typed.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// With full-width letters and digits as ordinary ones.
pub fn normalise(text: &str) -> String {
    text.nfkc().collect()
}

/// Also without capitals, accents and the ʻokina, which many keyboards cannot type.
pub fn fold(text: &str) -> String {
    let is_kept =
        |&character: &char| !is_combining_mark(character) && !"ʻʼ'‘’`".contains(character);
    text.trim()
        .nfkd()
        .filter(is_kept)
        .collect::<String>()
        .to_lowercase()
}
