//! Literals and copies as a zlib stream (RFC 1950 and 1951).

use super::huffman::{Bits, canonical, codes, pack};

pub const SHORTEST_COPY: usize = 3;
pub const LONGEST_COPY: usize = 258;

const ZLIB_HEADER: Bits = Bits::new(0x01_78, 16);
const END_OF_BLOCK: usize = 256;
/// The sizes of the two alphabets: for literals and lengths, and for distances.
const LETTERS: usize = 286;
const DISTANCES: usize = 30;

/// The byte `value` if `distance` is 0. Otherwise a copy, `value` longer than the shortest.
#[derive(Clone, Copy)]
pub struct Token {
    pub distance: u16,
    pub value: u8,
}

impl Token {
    /// What comes before the distance, as one number: a literal below 256, and a length from there on.
    fn head(self) -> usize {
        usize::from(self.distance > 0) << 8 | usize::from(self.value)
    }
}

/// A symbol to be coded, and the bits that follow its code as they are.
type Spelling = (usize, Bits);

/// Large numbers share their symbols: `1 << precision` for each power of two.
fn bracket(number: usize, precision: u32) -> Spelling {
    let extra = number.max(1).ilog2().saturating_sub(precision);
    (((extra as usize) << precision) + (number >> extra), Bits::new(number as u64 % (1 << extra), extra))
}

fn spell_head(head: usize) -> Spelling {
    match head {
        0..256 => (head, Bits::default()),
        511 => (LETTERS - 1, Bits::default()),
        _ => {
            let (symbol, extra) = bracket(head - 256, 2);
            (END_OF_BLOCK + 1 + symbol, extra)
        }
    }
}

fn spell_distance(beyond_one: usize) -> Spelling {
    bracket(beyond_one, 1)
}

/// `farthest` is the greatest distance that a token may have.
pub fn zlib(tokens: &[Token], farthest: u16, checksum: u32) -> Vec<u8> {
    let (mut head_counts, mut distance_counts) = ([0; 512], vec![0; usize::from(farthest) + 1]);
    for token in tokens {
        head_counts[token.head()] += 1;
        distance_counts[usize::from(token.distance)] += 1;
    }
    let (letters, heads) = code(LETTERS, &head_counts, spell_head);
    let (distances, mut tails) = code(DISTANCES, &distance_counts[1..], spell_distance);
    // Nothing follows a literal.
    tails.insert(0, Bits::default());

    let header = [ZLIB_HEADER].into_iter().chain(block_header(&letters, &distances));
    let body = tokens.iter().map(|token| heads[token.head()].then(tails[usize::from(token.distance)]));
    let mut bytes = pack(header.chain(body).chain([letters[END_OF_BLOCK]]));
    bytes.extend(checksum.to_be_bytes());
    bytes
}

/// From how often each number occurs: the code of each symbol, and all the bits of each number.
fn code(symbols: usize, counts: &[u32], spell: fn(usize) -> Spelling) -> (Vec<Bits>, Vec<Bits>) {
    // A block's end has to have a code, and `codes` needs two symbols.
    let mut uses: Vec<_> = (0..symbols).map(|symbol| u32::from([0, 1, END_OF_BLOCK].contains(&symbol))).collect();
    let spellings: Vec<_> = (0..counts.len()).map(spell).collect();
    for (&(symbol, _), count) in spellings.iter().zip(counts) {
        uses[symbol] += count;
    }
    let codes = codes(&uses);
    let numbers = spellings.iter().map(|&(symbol, extra)| codes[symbol].then(extra)).collect();
    (codes, numbers)
}

/// Starts the only block, which lists its codes by their lengths, in four bits each.
fn block_header<'a>(letters: &'a [Bits], distances: &'a [Bits]) -> impl Iterator<Item = Bits> {
    let (last, own_codes) = ((1, 1), (2, 2));
    let sizes = [(LETTERS - 257, 5), (DISTANCES - 1, 5), (19 - 4, 4)];
    // The three symbols that shorten a list come first, and go unused.
    let list_code = [(0, 3); 3].into_iter().chain([(4, 3); 16]);
    let fields = [last, own_codes].into_iter().chain(sizes).chain(list_code);
    let lengths = canonical(&[4; 16]);
    let list = letters.iter().chain(distances).map(move |code| lengths[code.count as usize]);
    fields.map(|(value, count)| Bits::new(value as u64, count)).chain(list)
}
