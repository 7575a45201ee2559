//! Macros that define a rules crate's public PDN types, as thin wrappers of this crate's.
//!
//! They are macros because the types must be that crate's own, and must not be written twice.

mod errors;
mod game;
mod line;
mod reader;
mod record;
mod walk;
mod warnings;

/// Defines `Record`, `Reader`, `Line`, `Note`, `NoteError`, `Walk`, `ReadError`, `ReadErrorKind`,
/// `Warning` and `WarningKind`, and implements [`Api`](crate::Api) for the dialect.
///
/// The dialect must be `Default`. Each type's attributes, such as an example, follow its standard
/// documentation. The crate adds its own errors and warnings, each with its message. It needs
/// `alloc`, `game-support`, `game-trait` and `thiserror`, and the features `std`, `serde` and
/// `encodings`. Its `Move` and `IllegalMove` must be in scope.
#[macro_export]
macro_rules! pdn_api {
    (
        dialect: $dialect:ty,
        position: $position:ty,
        move_error: $move_error:ty;

        $(#[$record:meta])* struct Record;
        $(#[$reader:meta])* struct Reader;
        $(#[$line:meta])* struct Line;
        $(#[$walk:meta])* struct Walk;
        $(#[$error:meta])* struct ReadError;
        enum ReadErrorKind { $($errors:tt)* } messages { $($error_messages:tt)* }
        enum WarningKind { $($warnings:tt)* } messages { $($warning_messages:tt)* }
    ) => {
        $crate::line_api!($dialect, $position, $(#[$line])*);
        $crate::walk_api!($dialect, $position, $(#[$walk])*);
        $crate::record_api!($dialect, $position, $(#[$record])*);
        $crate::reader_api!($dialect, $(#[$reader])*);
        $crate::errors_api!($dialect, $move_error, { $($errors)* } { $($error_messages)* } $(#[$error])*);
        $crate::warnings_api!($move_error, { $($warnings)* } { $($warning_messages)* });

        impl $crate::Api for $dialect {
            type Position = $position;
            type MoveError = $move_error;
            type Line = Line;
            type Note = Note;
            type ErrorKind = ReadErrorKind;
            type WarningKind = WarningKind;
            type Warning = Warning;

            fn line(tree: $crate::Tree<Self>) -> Line {
                Line(tree)
            }

            fn tree(line: &Line) -> &$crate::Tree<Self> {
                &line.0
            }

            fn tree_mut(line: &mut Line) -> &mut $crate::Tree<Self> {
                &mut line.0
            }

            fn note(note: $crate::Note<alloc::string::String, $crate::Tree<Self>>) -> Note {
                match note {
                    $crate::Note::Strength(marks) => Note::Strength(marks),
                    $crate::Note::Glyph(glyph) => Note::Glyph(glyph),
                    $crate::Note::Comment(text) => Note::Comment(text),
                    $crate::Note::Variation(tree) => Note::Variation(Line(tree)),
                }
            }

            fn view(note: &Note) -> $crate::Note<&str, &Line> {
                match note {
                    Note::Strength(marks) => $crate::Note::Strength(marks),
                    Note::Glyph(glyph) => $crate::Note::Glyph(*glyph),
                    Note::Comment(text) => $crate::Note::Comment(text),
                    Note::Variation(line) => $crate::Note::Variation(line),
                }
            }

            fn flaw(flaw: $crate::Flaw) -> ReadErrorKind {
                ReadErrorKind::of(flaw)
            }

            fn doubt(doubt: $crate::Doubt) -> WarningKind {
                WarningKind::of(doubt)
            }

            fn variation_cut(text: game_trait::Excerpt, reason: $move_error) -> WarningKind {
                WarningKind::VariationCut { text, reason }
            }

            fn warning(place: $crate::Place, kind: WarningKind) -> Warning {
                Warning { line: place.line, column: place.column, kind }
            }
        }
    };
}

/// Defines `$public::of`, which turns each listed variant of `$private` into its namesake.
#[doc(hidden)]
#[macro_export]
macro_rules! twins {
    ($private:ident => $public:ident: $($variant:ident $(($field:ident))?),+ $(,)?) => {
        impl $public {
            const fn of(private: $crate::$private) -> Self {
                match private {
                    $($crate::$private::$variant $(($field))? => Self::$variant $(($field))?,)+
                }
            }
        }
    };
}
