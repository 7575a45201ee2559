//! Handing each game of a file to its rules crate.

use alloc::{boxed::Box, vec::Vec};
use std::io::{Chain, Cursor, Read};

#[cfg(any(feature = "checkers", feature = "draughts"))]
use {
    crate::values::Rules,
    draughts_core::pdn::{self, Dialect},
};

use super::{Options, ReadError};
use crate::kind::Kind;
use crate::record::Record;

/// The start of a file, which has been looked at, and then the rest.
type Input<R> = Chain<Cursor<Vec<u8>>, R>;

pub(super) enum Games<R> {
    #[cfg(feature = "checkers")]
    Checkers(Box<pdn::Reader<checkers_rules::Position, Input<R>>>),
    #[cfg(feature = "draughts")]
    Draughts(Box<pdn::Reader<draughts_rules::Position, Input<R>>>),
    /// The draughts reader tells the game, and checkers gets those that are its own, by default
    /// under these rules.
    #[cfg(all(feature = "checkers", feature = "draughts"))]
    Either(Box<pdn::Reader<draughts_rules::Position, Input<R>>>, checkers_rules::Rules),
    /// The input, until its one record has been read, and the most bytes and the encoding that it may have.
    #[cfg(feature = "jackaroo")]
    Jackaroo(Option<Box<Input<R>>>, usize, Option<alloc::string::String>),
}

impl<R: Read> Games<R> {
    pub(super) fn open(start: Vec<u8>, rest: R, options: &Options) -> Result<Self, ReadError> {
        let kind = kind_of(&start, options)?;
        let input = Cursor::new(start).chain(rest);
        Ok(match kind {
            #[cfg(feature = "jackaroo")]
            Kind::Jackaroo => {
                let max_bytes = options.max_bytes.unwrap_or(jackaroo_rules::record::MAX_BYTES);
                Self::Jackaroo(Some(input.into()), max_bytes, options.encoding.clone())
            }
            #[cfg(all(feature = "checkers", feature = "draughts"))]
            _ if options.only.is_none() => match options.assumed {
                Some(Rules::Checkers(rules)) => Self::Either(
                    pdn_reader(input, options, Some(draughts_rules::Rules::ENGLISH)),
                    rules,
                ),
                _ => {
                    Self::Either(pdn_reader(input, options, options.draughts()), Default::default())
                }
            },
            #[cfg(feature = "checkers")]
            Kind::Checkers => Self::Checkers(pdn_reader(input, options, options.checkers())),
            #[cfg(feature = "draughts")]
            Kind::Draughts => Self::Draughts(pdn_reader(input, options, options.draughts())),
            #[allow(unreachable_patterns, reason = "every game may be built in")]
            absent => return Err(ReadError::of_file("other_game_type", absent.not_built_in())),
        })
    }

    pub(super) fn next(&mut self) -> Option<Result<Record, ReadError>> {
        Some(match self {
            #[cfg(feature = "checkers")]
            Self::Checkers(games) => wrapped(games.next()?, Record::Checkers, Rules::Checkers),
            #[cfg(feature = "draughts")]
            Self::Draughts(games) => wrapped(games.next()?, Record::Draughts, Rules::Draughts),
            #[cfg(all(feature = "checkers", feature = "draughts"))]
            Self::Either(games, checkers) => {
                const ENGLISH: draughts_rules::Rules = draughts_rules::Rules::ENGLISH;
                let game = games.next_unplayed()?;
                if game.is_tagged_for::<checkers_rules::Position>() || game.rules() == Some(ENGLISH)
                {
                    wrapped(game.into_game_of(*checkers).play(), Record::Checkers, Rules::Checkers)
                } else {
                    let any = |rules| {
                        if rules == ENGLISH {
                            Rules::Checkers(*checkers)
                        } else {
                            Rules::Draughts(rules)
                        }
                    };
                    wrapped(game.play(), Record::Draughts, any)
                }
            }
            #[cfg(feature = "jackaroo")]
            Self::Jackaroo(input, max_bytes, encoding) => {
                read_jackaroo(input.take()?, *max_bytes, encoding.as_deref())
            }
        })
    }
}

/// The crate whose reader takes a file that begins with `start`.
#[cfg_attr(not(feature = "jackaroo"), expect(unused_variables, reason = "then it is PDN"))]
fn kind_of(start: &[u8], options: &Options) -> Result<Kind, ReadError> {
    #[cfg(feature = "jackaroo")]
    {
        let named = options.encoding.as_deref().and_then(game_support::Decoder::for_label);
        let mut text = game_support::Decoded::default();
        named.unwrap_or_default().push(start, true, &mut text);
        match (jackaroo_rules::record::is_record(text.as_str()), options.only) {
            (true, None | Some(Kind::Jackaroo)) => return Ok(Kind::Jackaroo),
            (true, Some(kind)) => {
                let reason = format_args!("this is a Jackaroo record, and not {kind}");
                return Err(ReadError::of_file("other_game_type", reason));
            }
            (false, _) => {}
        }
    }
    Ok(match options.only {
        Some(kind) => kind,
        None if cfg!(feature = "checkers") => Kind::Checkers,
        None if cfg!(feature = "draughts") => Kind::Draughts,
        None => Kind::Jackaroo,
    })
}

impl Options {
    #[cfg(feature = "checkers")]
    const fn checkers(&self) -> Option<checkers_rules::Rules> {
        if let Some(Rules::Checkers(rules)) = self.assumed { Some(rules) } else { None }
    }

    #[cfg(feature = "draughts")]
    const fn draughts(&self) -> Option<draughts_rules::Rules> {
        if let Some(Rules::Draughts(rules)) = self.assumed { Some(rules) } else { None }
    }
}

#[cfg(any(feature = "checkers", feature = "draughts"))]
fn pdn_reader<P: Dialect, R: Read>(
    input: R,
    options: &Options,
    assumed: Option<P::Rules>,
) -> Box<pdn::Reader<P, R>> {
    let mut reader = pdn::Reader::new(input);
    if let Some(rules) = assumed {
        reader = reader.assuming(rules);
    }
    if let Some(bytes) = options.max_bytes {
        reader = reader.with_max_bytes(bytes);
    }
    if let Some(notes) = options.max_notes {
        reader = reader.with_max_notes(notes);
    }
    #[cfg(feature = "encodings")]
    if let Some(label) = &options.encoding {
        reader = reader.with_encoding(label).expect("the label was checked when it was given");
    }
    reader.into()
}

#[cfg(any(feature = "checkers", feature = "draughts"))]
fn wrapped<P: Dialect + draughts_core::stored::Stored>(
    game: Result<pdn::Record<P>, pdn::ReadError<P>>,
    record: fn(pdn::Record<P>) -> Record,
    rules: impl Fn(P::Rules) -> Rules,
) -> Result<Record, ReadError> {
    game.map(record).map_err(|error| {
        let candidates = match error.kind() {
            pdn::ReadErrorKind::InDoubt(games) => games.iter().copied().map(rules).collect(),
            _ => Vec::new(),
        };
        let place = [error.game(), error.line(), error.column()];
        ReadError::new(place, &error, error.kind(), record(error.partial().clone()), candidates)
    })
}

#[cfg(feature = "jackaroo")]
#[cfg_attr(not(feature = "encodings"), expect(unused_variables, reason = "none can be named"))]
fn read_jackaroo(
    input: impl Read,
    max_bytes: usize,
    encoding: Option<&str>,
) -> Result<Record, ReadError> {
    let mut bytes = Vec::new();
    let one_too_many = (max_bytes as u64).saturating_add(1);
    input.take(one_too_many).read_to_end(&mut bytes).map_err(|error| ReadError::io(&error))?;
    let reader = jackaroo_rules::record::Reader::from_bytes(&bytes).with_max_bytes(max_bytes);
    #[cfg(feature = "encodings")]
    let reader = match encoding {
        Some(label) => {
            reader.with_encoding(label).expect("the label was checked when it was given")
        }
        None => reader,
    };
    reader.into_record().map(Record::Jackaroo).map_err(|error| {
        let partial = Record::Jackaroo(error.partial().clone());
        ReadError::new([1, error.line(), 1], &error, error.kind(), partial, Vec::new())
    })
}
