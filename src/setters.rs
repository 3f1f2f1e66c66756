//! The one-line methods of the option types.

/// For each `name: type`, a method that stores its argument in the field of that name, or in the
/// one after `in`.
macro_rules! setters {
    ($($(#[$doc:meta])* $name:ident: $type:ty $(, in $group:ident)?;)*) => {$(
        $(#[$doc])*
        pub fn $name(mut self, $name: $type) -> Self {
            self$(.$group)?.$name = $name;
            self
        }
    )*};
}
