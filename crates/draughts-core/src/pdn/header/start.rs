//! The position that a draft starts from, and how it names its squares.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::game::{Claim, state_rules};
use super::game_type::{self, Fields};
use super::numbering::{Flips, Numbering};
use super::{Fault, Style};
use crate::pdn::resolve::playable;
use crate::pdn::syntax::{Draft, tag};
use crate::pdn::{Dialect, Flaw, ReadErrorKind, WarningKind};
use crate::{fen::ParsePositionError, piece::Color};

pub(crate) struct Start<P> {
    pub(crate) position: P,
    pub(crate) style: Style,
    /// Whether the side that should move second starts, though no tag says so.
    pub(crate) is_turned: bool,
}

/// One way to read the start and the squares.
pub(crate) struct Attempt<P: Dialect> {
    numbering: Numbering,
    /// Whether the side to move is not the one that the tags call for.
    is_other_side: bool,
    pub(crate) position: Result<P, ParsePositionError<P>>,
    /// The men that the FEN has on their crowning row.
    pub(crate) crowned: Vec<P::Square>,
}

impl Draft {
    /// Also renames the squares to the usual notation, and puts the tags in their strict form. The
    /// game is named in them only if it `is_certain`.
    pub(crate) fn read_start<P: Dialect>(
        &mut self,
        rules: P::Rules,
        is_certain: bool,
    ) -> Result<Start<P>, Fault<P>> {
        let claim = Claim::<P>::of(self)?;
        let opening = claim.opening(rules);
        let (usual, game_type) = (opening.convention(), self.stated(tag::GAME_TYPE));
        let [type_place, fen_place] = [tag::GAME_TYPE, tag::FEN].map(|name| self.place_of(name));
        let mut fields = Fields::read(game_type.as_deref().unwrap_or(""), &usual)
            .map_err(|field| Fault::at(type_place, Flaw::GameTypeField(field).into()))?;
        if usual.is_mirrored && self.is_on_unmirrored_board(fields.numbering) {
            fields.numbering.letters = fields.numbering.letters ^ Flips::LEFT_TO_RIGHT;
        }

        let fen = self.stated(tag::FEN);
        let best = self.best_attempt(&opening, &fields, fen.as_deref());
        let position =
            best.position.map_err(|error| Fault::at(fen_place, ReadErrorKind::Fen(error)))?;
        best.crowned
            .iter()
            .for_each(|square| self.warn(fen_place, WarningKind::Crowned(square.to_string())));
        if !best.numbering.is_usual() {
            best.numbering.rename(&mut self.main_line);
        }

        let first_move = self.moves().next().map(|written| written.place);
        let lacks_fen = fen.is_none() && self.stated(tag::SETUP).is_some_and(|flag| flag == "1");
        if lacks_fen && first_move.is_none() {
            return Err(Fault::at(self.place_of(tag::SETUP), Flaw::FenMissing.into()));
        }
        let is_turned = best.is_other_side && fen.is_none();
        let ignores_notation = best.numbering.is_usual() && !fields.numbering.is_usual();
        let lacks_turn = first_move.is_none() && fen.as_deref().is_some_and(has_unknown_turn);
        for (applies, place, kind) in [
            (lacks_fen, self.place_of(tag::SETUP), WarningKind::FenMissing),
            (ignores_notation, type_place, WarningKind::NotationIgnored),
            (is_turned, first_move.unwrap_or(self.place), WarningKind::OtherSideStarts),
            (lacks_turn, fen_place, WarningKind::UnknownTurn),
        ] {
            if applies {
                self.warn(place, kind);
            }
        }

        let (first, is_certain) = (
            if is_turned { !fields.starter } else { fields.starter },
            is_certain || claim.names_a_game(),
        );
        // Online servers go by this number alone, so it must be theirs for their own games.
        let number = if opening.game_type() == usual.number {
            position.game_type()
        } else {
            opening.game_type()
        };
        let is_sound =
            fields.is_usual && game_type.as_deref().and_then(game_type::number) == Some(number);
        if is_turned || (is_certain && !is_sound) {
            self.tags.put(tag::GAME_TYPE, Some(&game_type::text(number, &usual, first)));
        }
        if is_certain {
            state_rules(&mut self.tags, &position);
        }
        // Frysk! has a start of its own, but with an option it has no number.
        let needs_fen = opening != P::new(opening.rules()) && P::numbered(number) != Some(opening);
        if fen.is_some() || needs_fen {
            let mut fen = position.to_string();
            fen.replace_range(..usize::from(lacks_turn), if lacks_turn { "?" } else { "" });
            self.tags.put(tag::FEN, Some(&fen));
        }
        // Letters in place of numbers would make an unnamed game fit other games.
        let algebraic = usual.is_algebraic && (is_certain || self.has_algebraic_moves());
        Ok(Start { position, style: Style { first, algebraic }, is_turned })
    }

    /// The reading that the tags call for, unless more of the moves are legal under another.
    ///
    /// Real files announce a notation that they do not use, and let the other side start unannounced.
    fn best_attempt<P: Dialect>(
        &self,
        opening: &P,
        fields: &Fields,
        fen: Option<&str>,
    ) -> Attempt<P> {
        let is_unusual = !fields.numbering.is_usual();
        // One move tells whose turn it is, but a notation may fit many by chance.
        let moves = self.moves().take(if is_unusual { usize::MAX } else { 1 });
        let reach = |attempt: &Attempt<P>| {
            let words = moves.clone().map(|written| attempt.numbering.word(written.word.clone()));
            Some(playable(attempt.position.as_ref().ok()?, words).1)
        };
        let turn_is_unknown = fen.is_some_and(has_unknown_turn);
        let others = [
            (fields.numbering, true, is_unusual && turn_is_unknown),
            (Numbering::USUAL, false, is_unusual),
            (Numbering::USUAL, true, turn_is_unknown || fen.is_none()),
        ];
        let mut best = Attempt::new(opening, fen, fields.starter, fields.numbering, false);
        let (mut best_reach, all) = (reach(&best), Some(moves.clone().count()));
        for (numbering, is_other_side, is_possible) in others {
            if is_possible && best_reach != all {
                let other = Attempt::new(opening, fen, fields.starter, numbering, is_other_side);
                let other_reach = reach(&other);
                if other_reach > best_reach {
                    (best, best_reach) = (other, other_reach);
                }
            }
        }
        best
    }

    /// The start of a draft that has no `GameType`, were it a game from `opening`.
    pub(crate) fn untagged_start<P: Dialect>(&self, opening: &P) -> Attempt<P> {
        let (fen, starter) = (self.stated(tag::FEN), opening.side_to_move());
        match fen.as_deref() {
            Some(fen) if has_unknown_turn(fen) => {
                let fields = Fields { starter, numbering: Numbering::USUAL, is_usual: true };
                self.best_attempt(opening, &fields, Some(fen))
            }
            fen => Attempt::new(opening, fen, starter, Numbering::USUAL, false),
        }
    }

    /// Whether the first move is on the squares of `a1`'s colour, which a mirrored board does not use.
    fn is_on_unmirrored_board(&self, numbering: Numbering) -> bool {
        let first = self.moves().next().map(|written| numbering.word(written.word.clone()));
        let place = first.and_then(|word| word.path().first()?.file_and_rank());
        place.is_some_and(|(file, rank)| (file + rank) % 2 == 0)
    }
}

impl<P: Dialect> Attempt<P> {
    fn new(
        opening: &P,
        fen: Option<&str>,
        starter: Color,
        numbering: Numbering,
        is_other_side: bool,
    ) -> Self {
        let side = if is_other_side { !starter } else { starter };
        let text = match fen {
            Some(fen) if has_unknown_turn(fen) => Some(with_turn(&numbering.fen(fen), side)),
            Some(fen) => Some(numbering.fen(fen)),
            None if side == opening.side_to_move() => None,
            None => Some(with_turn(&opening.to_string(), side)),
        };
        let mut crowned = Vec::new();
        let position =
            text.map_or(Ok(*opening), |fen| P::read_fen(&fen, opening.rules(), &mut crowned));
        Self { numbering, is_other_side, position, crowned }
    }
}

fn has_unknown_turn(fen: &str) -> bool {
    fen.starts_with('?')
}

/// `fen` starts with its turn, which is one ASCII character.
fn with_turn(fen: &str, side: Color) -> String {
    format!("{}{}", side.letter(), &fen[1..])
}
