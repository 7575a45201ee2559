//! A `match` over the games that are built in. The rules crates share their names, so one
//! expression serves all of them.

/// Evaluates the expression with whichever value is inside: `each!(Game: self, game => game.ply())`.
macro_rules! each {
    ($from:ident: $any:expr, $value:pat => $body:expr) => {
        match $any {
            #[cfg(feature = "checkers")]
            $from::Checkers($value) => $body,
            #[cfg(feature = "draughts")]
            $from::Draughts($value) => $body,
            #[cfg(feature = "jackaroo")]
            $from::Jackaroo($value) => $body,
        }
    };
}

/// As `each`, and the expression is given the variant of the same game in another enum:
/// `wrap!(Game => Move: self, game, any => game.undo().map(any))`.
macro_rules! wrap {
    ($from:ident => $to:ident: $any:expr, $value:pat, $variant:ident => $body:expr) => {
        match $any {
            #[cfg(feature = "checkers")]
            $from::Checkers($value) => {
                let $variant = $to::Checkers;
                $body
            }
            #[cfg(feature = "draughts")]
            $from::Draughts($value) => {
                let $variant = $to::Draughts;
                $body
            }
            #[cfg(feature = "jackaroo")]
            $from::Jackaroo($value) => {
                let $variant = $to::Jackaroo;
                $body
            }
        }
    };
}

/// As `each`, for two values. It gives a `Result`, which is a refusal unless they are of one game.
/// A third name is given the second value's variant.
macro_rules! both {
    ($one:ident: $first:expr, $other:ident: $second:expr, ($a:pat, $b:pat $(, $variant:ident)?) => $body:expr) => {
        match ($first, $second) {
            #[cfg(feature = "checkers")]
            ($one::Checkers($a), $other::Checkers($b)) => {
                $(let $variant = $other::Checkers;)?
                $body
            }
            #[cfg(feature = "draughts")]
            ($one::Draughts($a), $other::Draughts($b)) => {
                $(let $variant = $other::Draughts;)?
                $body
            }
            #[cfg(feature = "jackaroo")]
            ($one::Jackaroo($a), $other::Jackaroo($b)) => {
                $(let $variant = $other::Jackaroo;)?
                $body
            }
            #[allow(unreachable_patterns, reason = "one game may be built in alone")]
            _ => Err($crate::Refusal::other_game()),
        }
    };
}

/// As `each`, for checkers and draughts. It returns a refusal in Jackaroo.
#[cfg(any(feature = "checkers", feature = "draughts"))]
macro_rules! each_board {
    ($from:ident: $any:expr, $value:pat => $body:expr) => {
        match $any {
            #[cfg(feature = "checkers")]
            $from::Checkers($value) => $body,
            #[cfg(feature = "draughts")]
            $from::Draughts($value) => $body,
            #[cfg(feature = "jackaroo")]
            $from::Jackaroo(_) => return Err($crate::Refusal::other_game()),
        }
    };
}

/// Makes the variant for a `Kind`, or returns the refusal of a game that is not built in.
macro_rules! make {
    ($to:ident: $kind:expr => $body:expr) => {
        match $kind {
            #[cfg(feature = "checkers")]
            $crate::Kind::Checkers => $to::Checkers($body),
            #[cfg(feature = "draughts")]
            $crate::Kind::Draughts => $to::Draughts($body),
            #[cfg(feature = "jackaroo")]
            $crate::Kind::Jackaroo => $to::Jackaroo($body),
            #[allow(unreachable_patterns, reason = "every game may be built in")]
            absent => return Err(absent.not_built_in()),
        }
    };
}

/// The `Kind` of a value.
macro_rules! kind_of {
    ($from:ident: $any:expr) => {
        wrap!($from => Kind: $any, _, kind => kind)
    };
}
