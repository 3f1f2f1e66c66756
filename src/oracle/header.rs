//! Each function takes all the words of a file, and whether the first is its line's only field.

use unicode_case_mapping::case_folded;
use unicode_normalization::UnicodeNormalization;

use super::list::is_number;

fn folded(word: &str) -> String {
    let fold = |letter| case_folded(letter).map_or(letter, |to| char::from_u32(to.get()).unwrap());
    word.nfc().map(fold).nfc().collect()
}

fn sort_key(word: &str) -> String {
    let is_kept = |part: &char| !('\u{300}'..='\u{36F}').contains(part);
    let bare = |letter: char| folded(&String::from_iter(letter.nfd().filter(is_kept)));
    folded(word).chars().map(bare).collect()
}

fn capitals(word: &str) -> Vec<bool> {
    word.nfc().map(char::is_uppercase).collect()
}

fn is_named(words: &[&str], is_alone: bool) -> bool {
    let names = "word,words,wordlist,palabra,palabras,palavra,palavras,mot,mots,wort,wörter,\
                 woerter,parola,parole,woord,woorden,слово,слова,단어";
    is_alone && words.len() > 1 && names.split(',').any(|name| name == folded(words[0]))
}

pub fn is_header(words: &[&str], is_alone: bool) -> bool {
    let look = |word| {
        let capitals = capitals(word);
        (capitals.len(), capitals[0], capitals[1..].contains(&true))
    };
    is_named(words, is_alone) && look(words[0]) != look(words[1])
}

/// Of a first word that is no header.
pub fn is_doubted(words: &[&str], is_alone: bool) -> bool {
    let Some([first, ten @ ..]) = words.first_chunk::<11>() else {
        return is_named(words, is_alone);
    };
    let (lengths, keys) = (ten.map(|word| capitals(word).len()), ten.map(sort_key));
    is_named(words, is_alone)
        || lengths == [lengths[0]; 10] && capitals(first).len() != lengths[0]
        || is_number(first) && ten.map(is_number) == [false; 10]
        || keys.is_sorted() && sort_key(first) > keys[9]
        || !keys.is_sorted() && capitals(first)[0] && ten.map(|w| capitals(w)[0]) == [false; 10]
}
