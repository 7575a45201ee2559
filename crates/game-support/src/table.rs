//! Tables that are worked out at compile time.

/// `array::from_fn` for constants. The first argument is any value of the element's type.
#[macro_export]
macro_rules! table {
    ($filler:expr, |$index:ident| $entry:expr) => {{
        let mut table = [$filler; _];
        let mut $index = 0;
        while $index < table.len() {
            table[$index] = $entry;
            $index += 1;
        }
        table
    }};
}
