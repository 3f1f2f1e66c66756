//! The choice of where the words are.

/// Where the words are in a text of lines. Fields are separated by blanks, `,`, `;` and `|`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// One word a line, apart from numbers and bullets, or all the words of a single line. A title
    /// or a few phrases are left out with a warning. Anything less clear is refused.
    #[default]
    Auto,
    /// The first field of each line, or the keys of a JSON object.
    FirstField,
    /// Every field of every line.
    AllFields,
    /// Each whole line without its outer blanks, so that phrases survive.
    Lines,
}
