use super::{is_replacement, letters};
use crate::hash::Hasher;
use crate::one_call::candidates::Candidates;
use crate::one_call::{self, buckets, chains};
use crate::{Error, word};

pub fn ladder_length(begin: &[u8], end: &[u8], words: &[impl AsRef<[u8]>]) -> Result<usize, Error> {
    if begin.is_empty() || end.is_empty() || words.is_empty() {
        return Ok(0);
    }
    let (begin, end) = (letters(begin)?, letters(end)?);
    let mut unseen =
        words.iter().map(|word| letters(word.as_ref())).collect::<Result<Vec<_>, _>>()?;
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

/// Panics unless the one call, and each of its searches alone, agrees with the oracle.
pub fn check_one_call(
    begin: &[u8],
    end: &[u8],
    words: &[impl AsRef<[u8]>],
) -> Result<usize, Error> {
    let expected = ladder_length(begin, end, words);
    assert_eq!(one_call::ladder_length(begin, end, words), expected);

    if let (Ok(0 | 2..), Ok(begin), Ok(end)) =
        (expected, word::normalize(begin), word::normalize(end))
        && !begin.is_empty()
        && !end.is_empty()
        && let Ok(Some(words)) = Candidates::read(&begin, &end, words)
    {
        assert_eq!(chains::ladder_length(&words, usize::MAX).ok(), expected.ok());
        assert_eq!(buckets::ladder_length(&words, Hasher::new()), expected);
        assert_eq!(buckets::ladder_length(&words, Hasher::colliding()), expected);
    }
    expected
}
