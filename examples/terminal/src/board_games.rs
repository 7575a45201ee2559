//! Checkers and the other draughts games in the terminal. Their crates have the same names.

/// Twice the longest that any game allows, where its draw for lack of progress is on.
const MAX_STALLED_PLIES: usize = 160;

/// Makes the `Game` of the crate `$rules` playable. `$kind` is its variant in `any-game`.
macro_rules! playable {
    ($rules:ident, $kind:ident, { $($own:tt)* }) => {
        use $rules::messages::Messages;
        use $rules::pdn::Record;
        use $rules::{Color, Game, IllegalMove, Move, Player, Viewer};
        use game_bots::{AlphaBeta, Score};

        use super::MAX_STALLED_PLIES;
        use common::{bots, bots::BotKind};
        use crate::{Playable, Tag, Words};

        fn side(player: Player) -> Color {
            Color::of_player(player).expect("there are two seats")
        }

        impl Playable for Game {
            type Searched = Self;
            type Record = Record;
            type Messages = Messages;

            const KIND: any_game::Kind = any_game::Kind::$kind;
            const HAS_HANDS: bool = false;
            const HAS_DRAWS: bool = true;
            const ADVISER: BotKind = BotKind::Engine;

            $($own)*

            fn bot(kind: BotKind, nodes: Option<u64>, seed: u64) -> bots::NewBot<Self> {
                bots::on_a_board(kind, nodes, seed)
            }

            fn board(&self, viewer: Viewer, mirrored: bool, words: &Messages) -> String {
                let bottom = if let Viewer::Player(player) = viewer { side(player) } else { Color::White };
                words.text(&self.diagram().seen_by(bottom).mirrored(mirrored).colored(true))
            }

            fn listed_moves(&self) -> Vec<Move> {
                let mut moves = self.legal_moves().to_vec();
                moves.sort();
                moves
            }

            fn describe(&self, mv: Move, _: &Messages) -> String {
                mv.to_string()
            }

            fn commentary(&self, before: &Self, words: &Messages) -> String {
                let mover = words.text(&before.position().side_to_move());
                let played = |mv| words.prompt("app-plays", &[("player", &mover), ("move", &mv)]);
                self.last_move().map(played).unwrap_or_default()
            }

            fn ply(&self) -> usize {
                self.ply()
            }

            fn parse_move(&self, text: &str, words: &Messages) -> Result<Move, String> {
                self.position().parse_move(text).map_err(|reason| words.text(&reason))
            }

            fn undo(&mut self) -> Option<Move> {
                self.undo()
            }

            fn resign(&mut self, player: Player) -> Result<(), IllegalMove> {
                self.resign(side(player))
            }

            /// Where the rules have no automatic draw, the bots agree one.
            fn end_if_stalled(&mut self) -> Result<(), IllegalMove> {
                let stalled = self.plies_without_progress() >= MAX_STALLED_PLIES;
                if stalled { self.agree_draw() } else { Ok(()) }
            }

            fn agree_draw(&mut self) -> Result<(), IllegalMove> {
                self.agree_draw()
            }

            /// It does when it is behind, or level in a game that has stopped making progress.
            fn bot_accepts_draw(&self) -> bool {
                const HALF_A_MAN: i32 = 50;
                let enough = if self.plies_without_progress() < 20 { HALF_A_MAN } else { -HALF_A_MAN };
                let view = self.view(self.position().side_to_move().player().into());
                let analysis = AlphaBeta::new(Self::evaluate).key(Self::search_key).analyze(&view);
                analysis.is_some_and(|analysis| match analysis.score() {
                    Score::Estimate(offerers_lead) => offerers_lead >= enough,
                    Score::Draw => 0 >= enough,
                    certain => matches!(certain, Score::Win(_)),
                })
            }

            fn open(record: any_game::Record) -> Option<(Self, Record)> {
                let any_game::Record::$kind(record) = record else { return None };
                Some((record.to_game(), record))
            }

            fn record(&self, earlier: Option<&Record>, tags: &[Tag]) -> common::Result<Record> {
                let mut record = earlier.cloned().unwrap_or_else(|| Record::from_game(self));
                record.set_game(self);
                tags.iter().try_for_each(|(name, value)| record.set_tag(name, value))?;
                Ok(record)
            }

            fn tag<'a>(record: &'a Record, name: &str) -> Option<&'a str> {
                record.tag(name)
            }

            fn name_tag(player: Player) -> String {
                if side(player) == Color::Black { "Black" } else { "White" }.into()
            }

            fn note_count(record: &Record) -> usize {
                (0..=record.moves().len()).map(|ply| record.main_line().notes(ply).len()).sum()
            }
        }
    };
}

mod checkers {
    playable!(checkers_rules, Checkers, {
        const DEFAULT_FILE: &str = "checkers.pdn";
        const EXAMPLE_MOVES: &str = "app-moves-checkers";
    });
}

mod draughts {
    playable!(draughts_rules, Draughts, {
        const DEFAULT_FILE: &str = "draughts.pdn";
        const EXAMPLE_MOVES: &str = "app-moves-draughts";

        fn first_seat(&self) -> Player {
            self.rules().variant().first_to_move().player()
        }
    });
}
