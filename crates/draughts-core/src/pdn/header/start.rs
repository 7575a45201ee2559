//! Which game a draft is, and the position that it starts from.

use alloc::{
    format,
    string::{String, ToString},
    vec::Vec,
};

use super::game_type::{self, Fields};
use super::{Fault, Reading, Style, numbering::Numbering};
use crate::pdn::resolve::playable;
use crate::pdn::syntax::{WrittenMove, tag};
use crate::pdn::{Dialect, Flaw, ReadErrorKind, WarningKind};
use crate::piece::Color;

pub(crate) struct Start<P: Dialect> {
    pub(crate) position: P,
    pub(crate) style: Style,
    /// Whether a tag named the game.
    pub(crate) is_named: bool,
}

/// One way to read the start and the squares.
struct Attempt<P: Dialect> {
    numbering: Numbering,
    /// Whether the side to move is not the one that the tags call for.
    is_other_side: bool,
    position: Result<P, ReadErrorKind<P>>,
    crowned: Vec<P::Square>,
}

impl Reading {
    /// Also renames the draft's squares to the usual notation.
    pub(crate) fn read_start<P: Dialect>(
        &mut self,
        assumed: P::Rules,
    ) -> Result<Start<P>, Fault<P>> {
        let named = self.read_game(assumed)?;
        let opening = self.read_rules(named.unwrap_or_else(|| P::new(assumed)))?;
        let usual = opening.convention();
        if P::PLAYS_SEVERAL {
            self.drop_score_of_another_scale();
        }
        let (type_place, game_type) = self.stated(tag::GAME_TYPE).unwrap_or_default();
        let fields = Fields::read(&game_type, &usual)
            .map_err(|field| Fault::at(type_place, Flaw::GameTypeField(field).into()))?;
        let (fen_place, fen) = self.stated(tag::FEN).unzip();
        let fen_place = fen_place.unwrap_or(self.draft.place);
        if let Some((place, _)) = self.stated(tag::SETUP).filter(|(_, v)| v == "1" && fen.is_none())
        {
            self.warn(place, WarningKind::FenMissing);
        }

        let best = self.best_attempt(&opening, &fields, fen.as_deref());
        let position = best.position.map_err(|kind| {
            let moves: Vec<_> = self.draft.moves().map(|written| &written.word).collect();
            match fen.as_deref().filter(|_| named.is_none() || !P::PLAYS_SEVERAL) {
                Some(fen) => Fault::at(fen_place, P::explain_fen(assumed, kind, fen, &moves)),
                None => Fault::at(fen_place, kind),
            }
        })?;
        best.crowned
            .iter()
            .for_each(|square| self.warn(fen_place, WarningKind::Crowned(square.to_string())));
        if !best.numbering.is_usual() {
            best.numbering.rename(&mut self.draft.main_line);
        }

        let first_move = self.draft.moves().next().map(|written| written.place);
        let moves_place = first_move.unwrap_or(self.draft.place);
        let algebraic = self.is_algebraic();
        let other_side_starts = best.is_other_side && fen.is_none();
        let ignores_notation = best.numbering.is_usual() && !fields.numbering.is_usual();
        let may_be_another_game = named.is_none()
            && !usual.is_algebraic
            && algebraic == Some(true)
            && first_move.is_some()
            && (self.draft.score.is_some()
                || self.draft.tags.iter().any(|(_, value)| value != "*"));
        let lacks_turn = first_move.is_none() && fen.as_deref().is_some_and(has_unknown_turn);
        for (applies, place, doubt) in [
            (ignores_notation, type_place, WarningKind::NotationIgnored),
            (other_side_starts, moves_place, WarningKind::OtherSideStarts),
            (may_be_another_game, moves_place, WarningKind::AlgebraicWithoutGameType),
            (lacks_turn, fen_place, WarningKind::UnknownTurn),
        ] {
            if applies {
                self.warn(place, doubt);
            }
        }

        let first = if other_side_starts { !fields.starter } else { fields.starter };
        // A reader of several games names the one that it assumed, so a rewrite has no such doubt.
        let stays_unnamed = may_be_another_game && !P::PLAYS_SEVERAL;
        let is_guess = ignores_notation || other_side_starts || stays_unnamed;
        let kept_notation = algebraic.filter(|_| is_guess);
        if kept_notation.is_none() {
            if is_guess || !(game_type.is_empty() || fields.is_usual) {
                self.draft.tags.put(tag::GAME_TYPE, Some(&game_type::text(&usual, first)));
            }
            if fen.is_some() {
                let mut fen = position.to_string();
                fen.replace_range(..usize::from(lacks_turn), if lacks_turn { "?" } else { "" });
                self.draft.tags.put(tag::FEN, Some(&fen));
            }
        }
        if P::PLAYS_SEVERAL {
            self.name_game(&opening);
        }
        let style = Style { first, algebraic: kept_notation.unwrap_or(usual.is_algebraic) };
        Ok(Start { position, style, is_named: named.is_some() })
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
        let attempt = |numbering: Numbering, is_other_side: bool| {
            let side = if is_other_side { !fields.starter } else { fields.starter };
            let text = match fen {
                Some(fen) if has_unknown_turn(fen) => Some(with_turn(&numbering.fen(fen), side)),
                Some(fen) => Some(numbering.fen(fen)),
                None if side == opening.side_to_move() => None,
                None => Some(with_turn(&opening.to_string(), side)),
            };
            let mut crowned = Vec::new();
            let position = text.map_or(Ok(*opening), |fen| {
                P::read_fen(opening, &fen, &mut crowned).map_err(ReadErrorKind::Fen)
            });
            Attempt::<P> { numbering, is_other_side, position, crowned }
        };
        let is_unusual = !fields.numbering.is_usual();
        // One move tells whose turn it is, but a notation may fit many by chance.
        let moves = self.draft.moves().take(if is_unusual { usize::MAX } else { 1 });
        let reach = |attempt: &Attempt<P>| {
            let words = moves.clone().map(|written| attempt.numbering.word(written.word.clone()));
            let start = attempt.position.as_ref().ok()?;
            let fits =
                |word| P::find(start, &word).map_or_else(|e| P::candidates(&e).count(), |_| 1);
            let first_fits = usize::from(words.clone().take(1).map(fits).sum::<usize>() > 0);
            Some(if is_unusual { playable::<P>(start, words).max(first_fits) } else { first_fits })
        };
        let turn_is_unknown = fen.is_some_and(has_unknown_turn);
        let others = [
            (fields.numbering, true, is_unusual && turn_is_unknown),
            (Numbering::USUAL, false, is_unusual),
            (Numbering::USUAL, true, turn_is_unknown || fen.is_none()),
        ];
        let mut best = attempt(fields.numbering, false);
        let (mut best_reach, all) = (reach(&best), Some(moves.clone().count()));
        for (numbering, is_other_side, is_possible) in others {
            if is_possible && best_reach != all {
                let other = attempt(numbering, is_other_side);
                let other_reach = reach(&other);
                if other_reach > best_reach {
                    (best, best_reach) = (other, other_reach);
                }
            }
        }
        best
    }

    /// Whether the main line's squares are algebraic. `None` if it mixes the two kinds.
    fn is_algebraic(&self) -> Option<bool> {
        let names = self.draft.moves().flat_map(|WrittenMove { word, .. }| word.path());
        let mut kinds = names.map(|name| name.number().is_none());
        let first = kinds.next().unwrap_or(false);
        kinds.all(|kind| kind == first).then_some(first)
    }
}

fn has_unknown_turn(fen: &str) -> bool {
    fen.starts_with('?')
}

/// `fen` starts with its turn, which is one ASCII character.
fn with_turn(fen: &str, side: Color) -> String {
    format!("{}{}", side.letter(), &fen[1..])
}
