use unicode_normalization::UnicodeNormalization;

use super::{is_replacement, scalars};
use crate::Error;
use crate::hash::Hasher;
use crate::one_call::candidates::Candidates;
use crate::one_call::{Abandoned, chains, fallback, few, links, planes};
use crate::signature::Signature;
use crate::word::Id;

pub fn ladder_length(begin: &[u8], end: &[u8], words: &[impl AsRef<[u8]>]) -> Result<usize, Error> {
    if begin.is_empty() || end.is_empty() || words.is_empty() {
        return Ok(0);
    }
    let (begin, end) = (scalars(begin)?, scalars(end)?);
    let mut unseen =
        words.iter().map(|word| scalars(word.as_ref())).collect::<Result<Vec<_>, _>>()?;
    if !unseen.contains(&end) {
        return Ok(0);
    }
    let (mut level, mut length) = (vec![begin], 1);
    while !level.is_empty() && !level.contains(&end) {
        (level, unseen) = unseen
            .into_iter()
            .partition(|word| level.iter().any(|from| is_replacement(from, word)));
        length += 1;
    }
    Ok(if level.is_empty() { 0 } else { length })
}

/// What the planes find at the widest that this machine has, with AVX2, and at the narrowest.
pub fn planes_at_every_width(
    words: &Candidates<impl AsRef<[u8]>>,
) -> [Result<usize, Abandoned>; 3] {
    with_avx2!(
        fn with_avx2(
            words: &[Signature],
            letters: usize,
            ends: [Id; 2],
        ) -> Result<usize, Abandoned> {
            planes::at_any_width(words, letters, ends)
        }
    );
    [planes::ladder_length, with_avx2, planes::at_any_width]
        .map(|search| search(&words.signatures, words.letters, [words.begin, words.end]))
}

/// The chains are searched at the widest alone, so the other widths must file words as it does.
fn assert_same_slots_at_every_width<L: links::Link>(words: &[Signature]) {
    with_avx2!(
        fn with_avx2<L: links::Link>(words: &[Signature], slots: usize, into: &mut [L]) {
            links::find_slots_at_any_width(words, slots, into);
        }
    );
    let [widest, narrower @ ..] = [links::find_slots, with_avx2, links::find_slots_at_any_width]
        .map(|find_slots| {
            let mut slots = vec![L::END; links::GROUPS * words.len()];
            find_slots(words, 1 << 15, &mut slots);
            slots
        });
    assert!(narrower.iter().all(|slots| *slots == widest));
}

/// Panics unless the one call, and each of its searches alone, agrees with the oracle.
pub fn check_one_call(
    begin: &[u8],
    end: &[u8],
    words: &[impl AsRef<[u8]>],
) -> Result<usize, Error> {
    // One type of entry for all callers, since every engine is compiled again for each.
    check_bytes(begin, end, &Vec::from_iter(words.iter().map(AsRef::as_ref)))
}

fn check_bytes(begin: &[u8], end: &[u8], words: &[&[u8]]) -> Result<usize, Error> {
    let expected = ladder_length(begin, end, words);
    // Only C can pass ends that are not UTF-8, and tests/c/one_call.c does.
    let (Ok(begin), Ok(end)) = (str::from_utf8(begin), str::from_utf8(end)) else {
        return expected;
    };
    assert_eq!(crate::ladder_length(begin, end, words), expected);

    let [begin, end] = [begin, end].map(|word| word.nfc().collect::<String>());
    let read = || Candidates::read(&begin, &end, words).ok().flatten();
    if let Ok(length @ (0 | 2..)) = expected
        && !begin.is_empty()
        && let Some(words) = read()
    {
        assert_eq!(chains::ladder_length(&words, usize::MAX), Ok(length));
        assert_eq!(chains::with_links::<u32>(&words, usize::MAX), Ok(length));
        assert_same_slots_at_every_width::<u16>(&words.signatures);
        assert_same_slots_at_every_width::<u32>(&words.signatures);
        for hasher in [Hasher::new(), Hasher::colliding()] {
            assert_eq!(fallback::ladder_length(read().unwrap(), hasher), Ok(length));
        }
        if words.is_exact && words.len() <= 256 {
            // The one call has searched such a list at the widest, and this is the narrowest.
            let [begin, end] = [words.begin, words.end].map(|id| words.signatures[id as usize]);
            let padded = [&words.signatures[..], &[begin; 3]].concat();
            let rows = padded.as_chunks::<{ few::WIDE }>().0;
            assert_eq!(few::at_any_width(rows, words.len() - 1, begin, end), length);
        }
        if words.is_exact {
            // Only a list of some size can exhaust their budget.
            let may_give_up = words.len() > 200;
            for found in planes_at_every_width(&words) {
                assert!(found == Ok(length) || may_give_up && found == Err(Abandoned::OverBudget));
            }
        }
    }
    expected
}
