use std::fmt;

use serde::de::{Deserializer, MapAccess, Visitor};
use serde_json::value::RawValue;

use crate::Layout;

type Members<'a> = Vec<(&'a RawValue, &'a RawValue)>;

/// Keeps the order and the duplicates, which serde_json's own map does not.
fn members(object: &RawValue) -> Option<Members<'_>> {
    struct InOrder;
    impl<'a> Visitor<'a> for InOrder {
        type Value = Members<'a>;

        fn expecting(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
            formatter.write_str("an object")
        }

        fn visit_map<A: MapAccess<'a>>(self, mut map: A) -> Result<Members<'a>, A::Error> {
            std::iter::from_fn(|| map.next_entry().transpose()).collect()
        }
    }
    serde_json::Deserializer::from_str(object.get()).deserialize_map(InOrder).ok()
}

fn entries(array: &RawValue) -> Option<Vec<&RawValue>> {
    serde_json::from_str(array.get()).ok()
}

fn text(string: &RawValue) -> Option<String> {
    serde_json::from_str(string.get()).ok()
}

fn named<'a>(object: &'a RawValue, name: &str) -> Option<&'a RawValue> {
    members(object)?
        .into_iter()
        .rfind(|member| text(member.0).as_deref() == Some(name))
        .map(|m| m.1)
}

fn word_of<'a>(entry: &'a RawValue, column: &str) -> Option<&'a RawValue> {
    if !column.is_empty() {
        return named(entry, column);
    }
    let values = members(entry).map(|members| members.iter().map(|member| member.1).collect());
    let mut values = values.or_else(|| entries(entry)).unwrap_or(vec![entry]);
    values.retain(|value| value.get().starts_with('"'));
    (values.len() == 1).then(|| values[0])
}

/// The words and whether there is a warning, or the position of the fault.
pub fn read(value: &RawValue, column: &str, layout: Layout) -> Result<(Vec<String>, bool), usize> {
    let (mut column, mut warns) = (column, false);
    let array = named(value, column).filter(|_| !column.is_empty()).and_then(entries);
    let all = if let Some(array) = array {
        column = "";
        array
    } else if let Some(members) = members(value) {
        let arrays: Vec<_> = members.iter().filter_map(|member| entries(member.1)).collect();
        let has = |first: &[char]| members.iter().any(|member| member.1.get().starts_with(first));
        if layout == Layout::FirstField && arrays.len() != 1 {
            members.iter().map(|member| member.0).collect()
        } else if !arrays.is_empty() {
            warns = arrays.len() > 1 || has(&['{']);
            arrays.concat()
        } else if column.is_empty() && !has(&['{', '"']) {
            members.iter().map(|member| member.0).collect()
        } else {
            return Err(0);
        }
    } else {
        entries(value).unwrap()
    };
    let word = |entry| word_of(entry, column).and_then(text).filter(|word| !word.contains('\0'));
    let words = all.into_iter().zip(1usize..).map(|(entry, position)| word(entry).ok_or(position));
    Ok((words.collect::<Result<_, _>>()?, warns))
}
