//! A calendar or a worksheet: puzzles of one shape, no two with the same ends.

use super::maker::{Maker, Outcome, out_of_tries};
use super::{Ladders, PuzzleOptions};
use crate::dict::Dictionary;
use crate::error::{Error, Result};
use crate::failure::{Failure, Notice};
use crate::hash::{IdTable, mix};
use crate::list::Given;
use crate::memory;
use crate::word::Id;

const MAX_PUZZLES: u32 = 100_000;

impl Dictionary {
    /// The solutions of up to `count` puzzles, no two with the same ends. A word that starts or
    /// ends one is not an end of the next `gap`.
    ///
    /// A longer series starts with the shorter one, and is the same in every release. `count` is
    /// from 1 to 100,000. `max_tries` limits each puzzle, and `max_steps` limits the whole call.
    ///
    /// If the words run out, or `max_tries` does after the first puzzle, the series stops there.
    /// [`Ladders::warning`] then says what would give more.
    ///
    /// ```
    /// # use wordladder::{Dictionary, PuzzleOptions};
    /// let square = Dictionary::new(["bat", "cat", "bot", "cot"])?;
    /// let series = square.puzzles(5, 0, &PuzzleOptions::new().length(2))?;
    /// assert!(series.total() == 4 && series.warning().is_some());
    /// # Ok::<(), wordladder::Failure>(())
    /// ```
    pub fn puzzles(
        &self,
        count: u32,
        gap: u32,
        options: &PuzzleOptions,
    ) -> Result<Ladders, Failure> {
        match count {
            0 => return Err(Failure::fixed(Error::Argument, "no puzzles", "raise `count`")),
            1..=MAX_PUZZLES => {}
            _ => return Err(Failure::fixed(Error::Limit, "over 100,000 puzzles", "lower `count`")),
        }
        let mut maker = Maker::new(self, options)?;
        let first_seed = mix(mix(options.seed) ^ maker.length() as u64);
        let (mut solutions, mut pairs) = (Vec::new(), Pairs::with_capacity(count as usize)?);
        let mut warning = None;
        for day in 0..count {
            let seed = first_seed.wrapping_add(day.into());
            let solution = match maker.make(seed, &|a, b| !pairs.contains([a, b]))? {
                Outcome::Solution(solution) => solution,
                Outcome::OutOfTries if day == 0 => return Err(out_of_tries()),
                outcome => {
                    warning = Some(shortfall(&outcome, day, count, gap, options)?);
                    break;
                }
            };
            maker.spend_on_ranking()?;
            memory::extend(&mut solutions, &solution)?;
            let ends = [solution[0], solution[solution.len() - 1]];
            pairs.push(ends);
            ends.into_iter().for_each(|word| maker.set_resting(word, true));
            if let Some(rested) = day.checked_sub(gap) {
                pairs.ends[rested as usize]
                    .into_iter()
                    .for_each(|word| maker.set_resting(word, false));
            }
        }
        let mut ladders = Ladders::of_series(self, solutions, maker.length())?;
        ladders.warning = warning;
        Ok(ladders)
    }
}

/// The ends of each puzzle so far, to be found in either order.
struct Pairs {
    ends: Vec<[Id; 2]>,
    places: IdTable,
}

impl Pairs {
    fn with_capacity(count: usize) -> Result<Self> {
        Ok(Self { ends: memory::with_capacity(count)?, places: IdTable::with_capacity(count)? })
    }

    fn push(&mut self, ends: [Id; 2]) {
        self.places.insert(Self::hash(ends), self.ends.len() as Id);
        self.ends.push(ends);
    }

    fn contains(&self, [a, b]: [Id; 2]) -> bool {
        let is_match = |place| [[a, b], [b, a]].contains(&self.ends[place as usize]);
        self.places.find(Self::hash([a, b]), is_match).is_some()
    }

    fn hash([a, b]: [Id; 2]) -> u64 {
        mix(u64::from(a.min(b)) << 32 | u64::from(a.max(b)))
    }
}

/// Names only the options that were set.
fn shortfall(
    outcome: &Outcome,
    found: u32,
    count: u32,
    gap: u32,
    options: &PuzzleOptions,
) -> Result<Notice> {
    let is_set = |list: &Given| list.checked().is_ok_and(|words| !words.is_empty());
    let cures = [
        (true, "for more, "),
        (matches!(outcome, Outcome::OutOfTries), "raise `max_tries`, "),
        (gap > 0 && found > 0, "lower `gap`, "),
        (is_set(&options.end), "drop `end`, "),
        (is_set(&options.avoid), "shorten `avoid`, "),
        (options.unique, "drop `unique`, "),
        (options.differences > 0, "drop `differences`, "),
        (options.letters > 0, "change `letters`, "),
        (true, "change `length`, or add common words"),
    ];
    let cure = cures.iter().filter(|cure| cure.0).flat_map(|cure| cure.1.chars());
    Notice::new(0, format_args!("found {found} of {count} puzzles"), memory::string(cure, 160)?)
}
