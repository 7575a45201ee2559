/// `array::from_fn` for constants. The first argument is any value of the element's type.
#[doc(hidden)]
#[macro_export]
macro_rules! __table {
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
