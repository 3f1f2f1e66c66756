//! One question about one list, with an index that is thrown away afterwards.

pub mod buckets;
pub mod candidates;
pub mod chains;

use crate::error::{Error, Result};
use crate::hash::Hasher;
use crate::limits::WL_MAX_WORDS;
use crate::word::{self, Entry};
use candidates::Candidates;
use chains::Stop;

pub fn ladder_length(begin: &[u8], end: &[u8], list: &[impl Entry]) -> Result<usize> {
    if begin.is_empty() || end.is_empty() || list.is_empty() {
        return Ok(0);
    }
    if list.len() > WL_MAX_WORDS {
        return Err(Error::Limit);
    }
    let (begin, end) = (word::normalize(begin)?, word::normalize(end)?);
    let Some(candidates) = Candidates::read(&begin, &end, list)? else {
        return Ok(0);
    };
    if begin == end {
        return Ok(1);
    }
    match chains::ladder_length(&candidates, chains::budget(&candidates)) {
        Ok(length) => Ok(length),
        Err(Stop::Failed(error)) => Err(error),
        Err(Stop::OverBudget) => buckets::ladder_length(&candidates, Hasher::new()),
    }
}
