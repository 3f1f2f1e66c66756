//! Seeded random word lists.

use unicode_normalization::UnicodeNormalization;

use crate::hash::mix;

pub struct Random(pub u64);

impl Random {
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = mix(self.0);
        (self.0 % bound as u64) as usize
    }

    pub fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in 1..items.len() {
            items.swap(last, self.below(last + 1));
        }
    }
}

const ALPHABETS: [&str; 16] = [
    "ab",
    "iıIİjk",
    "sßSẞa",
    "काकिमम",
    "jJ\u{30C}ιΐΪ\u{301}",
    "abcz",
    "aAbB",
    "a*'3",
    "aéÉñ",
    "σςΣαȺ",
    "가각나",
    "aя한😀",
    "eq\u{301}\u{323}",
    // These four share a signature lane.
    "\u{100}\u{4100}\u{8100}\u{20100}",
    "abcdefghijklmnopqrstuvwxyz",
    "абвгдежзийклмнопрстуфхцчшщ0123456789",
];

/// A list grown by a branching walk, so that it holds long ladders, with words nearby to ask about.
pub struct Sample {
    pub random: Random,
    pub words: Vec<String>,
    alphabet: Vec<char>,
    /// The text that all words share before each of their varying letters.
    padding: Vec<String>,
    walk: Vec<Vec<char>>,
}

impl Sample {
    pub fn new(seed: u64) -> Self {
        let mut random = Random(seed);
        let alphabet: Vec<char> = random.pick(&ALPHABETS).chars().collect();
        let varying = random.pick(&[1, 2, 2, 3, 3, 4, 4, 5, 6, 8, 9, 12]);
        let longest_pad = random.pick(&[0, 0, 0, 1, 7, 30]);
        let padding = (0..=varying)
            .map(|_| random.pick(&["x", "x", "я"]).repeat(random.below(longest_pad + 1)))
            .collect();
        let walk = vec![(0..varying).map(|_| random.pick(&alphabet)).collect()];
        let mut sample = Self { random, words: Vec::new(), alphabet, padding, walk };

        for _ in 0..sample.random.pick(&[0, 4, 30, 60, 150]) {
            let step = sample.step();
            sample.walk.push(step);
        }
        for (index, letters) in sample.walk.clone().into_iter().enumerate() {
            let stray = (index % 4 == 0).then(|| sample.stray());
            for letters in stray.into_iter().chain([letters]) {
                let word = sample.spell(&letters);
                sample.words.push(word);
            }
        }
        sample.random.shuffle(&mut sample.words);
        sample
    }

    pub fn of(seed: u64, alphabet: &str, words: &[String]) -> Self {
        let walk = words.iter().map(|word| word.chars().collect()).collect();
        let (alphabet, padding) = (alphabet.chars().collect(), vec![String::new(); 16]);
        Self { random: Random(seed), words: words.to_vec(), alphabet, padding, walk }
    }

    /// Usually a listed word.
    pub fn word(&mut self) -> String {
        let letters = match self.random.below(10) {
            0 | 1 => self.step(),
            2 => self.stray(),
            _ => self.random.pick(&self.walk),
        };
        self.spell(&letters)
    }

    fn step(&mut self) -> Vec<char> {
        let recent = if self.random.below(5) == 0 { 0 } else { self.walk.len().saturating_sub(2) };
        let mut letters = self.random.pick(&self.walk[recent..]);
        let position = self.random.below(letters.len());
        letters[position] = self.random.pick(&self.alphabet);
        letters
    }

    /// A word one letter longer or shorter (perhaps empty), or rearranged.
    fn stray(&mut self) -> Vec<char> {
        let mut letters = self.random.pick(&self.walk);
        let position = self.random.below(letters.len());
        match self.random.below(3) {
            0 => drop(letters.remove(position)),
            1 => letters.insert(position, self.random.pick(&self.alphabet)),
            _ => self.random.shuffle(&mut letters),
        }
        letters
    }

    fn spell(&mut self, letters: &[char]) -> String {
        let word: String = self
            .padding
            .iter()
            .zip(letters)
            .map(|(pad, letter)| format!("{pad}{letter}"))
            .collect();
        if self.random.below(10) == 0 { word.nfd().collect() } else { word }
    }
}
