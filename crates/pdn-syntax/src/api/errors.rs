//! `ReadError` and `ReadErrorKind`.

/// A part of [`pdn_api!`](crate::pdn_api).
#[doc(hidden)]
#[macro_export]
macro_rules! errors_api {
    (
        $dialect:ty, $move_error:ty,
        { $($own:tt)* } { $($pattern:pat => $message:literal,)* } $(#[$example:meta])*
    ) => {
        /// A game that cannot be read: where, why, and what came before.
        ///
        $(#[$example])*
        #[derive(Debug)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(transparent))]
        pub struct ReadError(alloc::boxed::Box<ReadErrorDetails>);

        #[derive(Debug)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename = "ReadError"))]
        struct ReadErrorDetails {
            game: u64,
            line: u64,
            column: u64,
            move_number: Option<u32>,
            move_text: Option<game_trait::Excerpt>,
            kind: ReadErrorKind,
            #[cfg_attr(feature = "serde", serde(skip))]
            partial: Record,
        }

        impl ReadError {
            fn of($crate::Refusal { game, fault, partial }: $crate::Refusal<$dialect>) -> Self {
                let $crate::Fault { place, move_number, move_text, kind } = fault;
                let (line, column, partial) = (place.line, place.column, Record(partial));
                Self(ReadErrorDetails { game, line, column, move_number, move_text, kind, partial }.into())
            }

            /// Which game of the file it is, from 1.
            pub fn game(&self) -> u64 {
                self.0.game
            }

            /// The line of the file, from 1.
            pub fn line(&self) -> u64 {
                self.0.line
            }

            /// The character of that line, from 1.
            pub fn column(&self) -> u64 {
                self.0.column
            }

            /// The number that the file gives the move at fault, if it is a move and has one.
            pub fn move_number(&self) -> Option<u32> {
                self.0.move_number
            }

            /// The move at fault as it is written, if it is a move.
            pub fn move_text(&self) -> Option<&str> {
                self.0.move_text.as_ref().map(game_trait::Excerpt::as_str)
            }

            /// The reason.
            pub fn kind(&self) -> &ReadErrorKind {
                &self.0.kind
            }

            /// The game's tags, and its moves before the fault. If a second game is the fault, the first.
            pub fn partial(&self) -> &Record {
                &self.0.partial
            }
        }

        impl core::fmt::Display for ReadError {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let ReadErrorDetails { game, line, column, move_number, move_text, kind, .. } = &*self.0;
                game_support::padded(f, |f| {
                    write!(f, "game {game}, line {line}, column {column}")?;
                    match (move_number, move_text) {
                        (Some(number), Some(text)) => write!(f, ", move {number} {text}: {kind}"),
                        (None, Some(text)) => write!(f, ", move {text}: {kind}"),
                        (_, None) => write!(f, ": {kind}"),
                    }?;
                    // The likelier cause of a bad move is then that the file is of another game.
                    let is_doubt = |warning: &Warning| *warning.kind() == WarningKind::AlgebraicWithoutGameType;
                    if move_text.is_some() && self.partial().warnings().iter().any(is_doubt) {
                        f.write_str("; algebraic moves with no GameType are usually Russian or Czech draughts")?;
                    }
                    Ok(())
                })
            }
        }

        impl core::error::Error for ReadError {
            fn source(&self) -> Option<&(dyn core::error::Error + 'static)> {
                core::error::Error::source(self.kind())
            }
        }

        /// The reason for a [`ReadError`].
        #[derive(Debug, thiserror::Error)]
        #[cfg_attr(feature = "serde", derive(serde::Serialize), serde(rename_all = "snake_case"))]
        #[non_exhaustive]
        pub enum ReadErrorKind {
            /// A move of the main line is unreadable, illegal or ambiguous.
            Move(#[source] $move_error),
            /// The `GameType` tag names another game, or with none, the `Variant` tag does.
            OtherGameType(game_trait::Excerpt),
            $($own)*
            /// A tag's value never ends.
            BrokenTag(game_trait::Excerpt),
            /// This bracket opens a comment, a variation or a setup that never ends.
            Unclosed(char),
            /// A `)` closes no variation.
            Unopened,
            /// A `/FEN "…"/` command sets up a position after the first move, or a second one.
            SetupAmongMoves,
            /// The text holds neither a tag nor a move.
            NoGame,
            /// One game was expected, and another follows it.
            SeveralGames,
            /// The game's text is over [`Reader::with_max_bytes`].
            TooLarge,
            /// The game has over 256 tags.
            TooManyTags,
            /// The game has more notes than [`Reader::with_max_notes`].
            TooManyNotes,
            /// Variations are nested over 100 deep.
            TooDeep,
            /// Captures written by their two ends can be read in over 64 ways at once.
            TooAmbiguous,
            /// This field of the `GameType` tag is malformed, or does not fit the game's board.
            GameTypeField(game_trait::Excerpt),
            /// No encoding has this label.
            UnknownEncoding(game_trait::Excerpt),
            /// The input failed. No game follows this error.
            #[cfg(feature = "std")]
            Io(
                #[source]
                #[cfg_attr(feature = "serde", serde(serialize_with = "serialize_io_error"))]
                std::io::Error,
            ),
        }

        #[cfg(all(feature = "std", feature = "serde"))]
        fn serialize_io_error<S: serde::Serializer>(
            error: &std::io::Error,
            serializer: S,
        ) -> Result<S::Ok, S::Error> {
            serializer.collect_str(error)
        }

        $crate::twins!(Flaw => ReadErrorKind:
            OtherGameType(name), GameTypeField(field), BrokenTag(tag), Unclosed(bracket), Unopened,
            SetupAmongMoves, NoGame, SeveralGames, TooLarge, TooManyTags, TooManyNotes, TooDeep,
            TooAmbiguous);

        impl core::fmt::Display for ReadErrorKind {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                let $crate::Limits { bytes, notes } = $crate::Limits::DEFAULT;
                let (depth, readings) = ($crate::MAX_DEPTH, $crate::MAX_READINGS);
                let (tags, plays) = (game_trait::TagError::MAX_TAGS, <$dialect as $crate::Dialect>::PLAYS);
                game_support::padded(f, |f| match self {
                    $($pattern => write!(f, $message),)*
                    Self::Move(reason) => write!(f, "{reason}"),
                    Self::OtherGameType(name) => {
                        write!(f, "the GameType or Variant is {name}, which is another game: {plays}")
                    }
                    Self::GameTypeField(field) => write!(
                        f,
                        "the field {field} of the GameType tag does not fit this game: correct it, \
                         or keep only the tag's number"
                    ),
                    Self::BrokenTag(tag) => {
                        write!(f, "the tag {tag} never ends: write one as [Name \"value\"]")
                    }
                    Self::Unclosed(bracket) => write!(f, "this `{bracket}` is never closed"),
                    Self::Unopened => f.write_str("this `)` closes nothing"),
                    Self::SetupAmongMoves => f.write_str(
                        "a position set up among the moves is not supported: start a game with a FEN tag",
                    ),
                    Self::NoGame => f.write_str("the text holds no game: it has neither a tag nor a move"),
                    Self::SeveralGames => {
                        f.write_str("the text holds more than one game: read it as a collection")
                    }
                    Self::TooLarge => write!(
                        f,
                        "the game is larger than the limit of {bytes} bytes, or the one set in its place"
                    ),
                    Self::TooManyNotes => write!(
                        f,
                        "the game has more than the limit of {notes} notes, or the one set in its place"
                    ),
                    Self::TooManyTags => write!(f, "the game has more than the limit of {tags} tags"),
                    Self::TooDeep => write!(f, "variations are nested deeper than the limit of {depth}"),
                    Self::TooAmbiguous => write!(
                        f,
                        "the captures can be read in more than {readings} ways: write their whole paths"
                    ),
                    Self::UnknownEncoding(label) => {
                        write!(f, "{label} {}", game_support::NOT_AN_ENCODING)
                    }
                    #[cfg(feature = "std")]
                    Self::Io(error) => write!(f, "the input cannot be read: {error}"),
                })
            }
        }
    };
}
