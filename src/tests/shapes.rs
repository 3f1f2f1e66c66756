//! Lists that defeat one shortcut or another. Each has a ladder from its first word to its last.

fn wide(index: usize) -> char {
    char::from_u32(0x30000 + index as u32).unwrap()
}

/// One ladder through every word.
pub fn chain(count: usize, padding: &str) -> Vec<String> {
    (0..count)
        .map(|i| format!("{padding}{}{padding}{}", wide(i / 2), wide(i.div_ceil(2))))
        .collect()
}

/// Two groups of mutual neighbours, five words apart.
pub fn cliques(size: usize) -> Vec<String> {
    let clique = |first, ending| (first..first + size).map(move |i| format!("{}{ending}", wide(i)));
    clique(0, "aa")
        .chain(["zaa", "zab", "zbb"].map(String::from))
        .chain(clique(size, "bb"))
        .collect()
}

/// Every word of `letters` letters over an alphabet.
pub fn all_codes(alphabet: &str, letters: usize) -> Vec<String> {
    (0..letters).fold(vec![String::new()], |codes, _| {
        codes
            .iter()
            .flat_map(|code| alphabet.chars().map(move |letter| format!("{code}{letter}")))
            .collect()
    })
}

/// Words of 1,024 bytes that turn from all `a` to all `b`, a letter at a time.
pub fn longest_words() -> Vec<String> {
    (0..=1024).map(|turned| "b".repeat(turned) + &"a".repeat(1024 - turned)).collect()
}
