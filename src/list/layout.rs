//! The choice of where the words are.

/// Where the words are in a text of lines. Fields are separated by blanks, commas, semicolons,
/// `|`, bullets, curly double quotes and guillemets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Layout {
    /// One word a line, apart from numbers, bullets and a `#` comment, or the words of a single
    /// line. Up to ten other lines above the first word are left out with a warning. So are phrases
    /// below it, if the words outnumber them, and phrases between the commas of a single line.
    /// So is a header of one word, such as `Word` above `cold`. Anything less clear is refused.
    #[default]
    Auto,
    /// The first field of each line, or the keys of a JSON object.
    FirstField,
    /// Every field of every line.
    AllFields,
    /// Each whole line without its outer blanks, so that phrases survive.
    Lines,
}
