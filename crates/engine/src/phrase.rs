//! Something to tell the player, not yet in any language.

/// The id of a message in the catalogues, with the details that fill it in.
///
/// Code below the wording layer reports bad input this way, so it holds no English.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Phrase {
    /// The message's id, such as `fault-unknown-key`.
    pub id: &'static str,
    /// The message's variables, by name.
    pub details: Vec<(&'static str, Detail)>,
}

/// One value in a message.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Detail {
    /// A number, which can choose a plural form.
    Number(i64),
    /// Text, shown as it is.
    Text(String),
}

/// Builds a [`Phrase`]: `phrase!("fault-unknown-key", key = "helth", nearest = "health")`.
/// As in a struct literal, `key` alone stands for `key = key`.
#[macro_export]
macro_rules! phrase {
    (@value $name:ident) => { $name };
    (@value $name:ident $value:expr) => { $value };
    ($id:expr $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::Phrase {
            id: $id,
            details: vec![$(
                (stringify!($name), $crate::Detail::from($crate::phrase!(@value $name $($value)?)))
            ),*],
        }
    };
}

macro_rules! details_from_text {
    ($($text:ty),*) => {$(
        impl From<$text> for Detail {
            fn from(text: $text) -> Self {
                Self::Text(text.into())
            }
        }
    )*};
}

macro_rules! details_from_numbers {
    ($($number:ty),*) => {$(
        impl From<$number> for Detail {
            fn from(number: $number) -> Self {
                // Catalogues hold numbers as floats, which would round the largest seeds.
                match i64::try_from(number) {
                    Ok(exact) if exact.unsigned_abs() < 1 << 53 => Self::Number(exact),
                    _ => Self::Text(number.to_string()),
                }
            }
        }
    )*};
}

details_from_text!(&str, &String, String, char);
details_from_numbers!(u8, u16, u32, u64, u128, usize, i16, i32, i64, i128);
