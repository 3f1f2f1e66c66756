//! What a move is.

/// Whether `a` and `b` differ by the replacement of exactly one letter.
pub fn is_replacement(a: &str, b: &str) -> bool {
    let (mut a, mut b) = from_first_difference(a, b);
    a.next().is_some() && b.next().is_some() && a.as_str() == b.as_str()
}

fn from_first_difference<'a>(a: &'a str, b: &'a str) -> (std::str::Chars<'a>, std::str::Chars<'a>) {
    let mut shared = a.bytes().zip(b.bytes()).take_while(|(a, b)| a == b).count();
    while !a.is_char_boundary(shared) {
        shared -= 1;
    }
    (a[shared..].chars(), b[shared..].chars())
}
