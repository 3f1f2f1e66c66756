//! Goes through a word outside ASCII once, to learn whether it has to be normalised at all.
//!
//! Letters are counted in NFC, where `e` followed by U+0301 is the one letter `é`. Normalising is
//! slow, and nearly every real word is in NFC already. So a table says what NFC could do to each
//! scalar value, and only a doubtful word is normalised. Thai `น้ำ` is a consonant, a tone mark and
//! a vowel. NFC could move the mark past another mark, but there is none, so that is three letters.

use unicode_normalization::char::{compose, decompose_canonical};

use crate::limits::MAX_WORD_BYTES;

/// By scalar value: 0 if NFC leaves it alone, or else some of the three constants below.
static NFC_EFFECTS: &[u8; 0x10000] = include_bytes!(concat!(env!("OUT_DIR"), "/nfc.bin"));
/// It is a mark that may swap places with a mark beside it, which leaves the count as it is.
const MAY_MOVE: u8 = 1;
/// It joins some letters before it, as U+0301 does.
const MAY_JOIN: u8 = 2;
const IS_REPLACED: u8 = 4;

pub struct Scan {
    /// The number of letters in NFC.
    pub letters: usize,
    /// If not, it may still be, but marks may be out of order.
    pub is_nfc: bool,
}

/// `None` if only normalising can tell: the word may be too long, not UTF-8, or not in NFC, or has
/// a scalar value past the table.
#[inline(always)]
pub fn scan(mut bytes: &[u8]) -> Option<Scan> {
    if bytes.len() > MAX_WORD_BYTES {
        return None;
    }
    let (mut letters, mut last, mut last_effect, mut paired_effects) = (0, 0, 0, 0);
    while !bytes.is_empty() {
        let scalar;
        (scalar, bytes) = decode(bytes)?;
        let effect = NFC_EFFECTS[usize::from(scalar)];
        if effect >= MAY_JOIN && (effect >= IS_REPLACED || !stays_apart(last, scalar)) {
            return None;
        }
        paired_effects |= effect & last_effect;
        (letters, last, last_effect) = (letters + 1, scalar, effect);
    }
    Some(Scan { letters, is_nfc: paired_effects & MAY_MOVE == 0 })
}

/// True only if `next` is sure not to join `last`, or anything that `last` is made of or follows.
#[cold]
fn stays_apart(last: u16, next: u16) -> bool {
    let [Some(letter), Some(next)] = [last, next].map(|code| char::from_u32(code.into())) else {
        return false;
    };
    let mut is_whole = true;
    decompose_canonical(letter, |part| is_whole &= part == letter);
    is_whole && NFC_EFFECTS[usize::from(last)] & MAY_MOVE == 0 && compose(letter, next).is_none()
}

/// The first scalar value and the rest, if it is well formed and has at most three bytes.
#[inline(always)]
pub fn decode(bytes: &[u8]) -> Option<(u16, &[u8])> {
    let low = |byte: u8| u16::from(byte & 0x3F);
    match *bytes {
        [a, b, c, ref rest @ ..] if u32::from_le_bytes([a, b, c, 0]) & 0xC0_C0F0 == 0x80_80E0 => {
            let scalar = u16::from(a) << 12 | low(b) << 6 | low(c);
            (scalar >= 0x800).then_some((scalar, rest))
        }
        [a @ ..0x80, ref rest @ ..] => Some((a.into(), rest)),
        [a @ 0xC2..0xE0, b @ 0x80..0xC0, ref rest @ ..] => Some((low(a) << 6 | low(b), rest)),
        _ => None,
    }
}
