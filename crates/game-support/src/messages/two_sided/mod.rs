//! What checkers and draughts put into words in the same way.

/// Words the sides, the pieces and a move's effects, and gives the helpers for endings, ambiguous
/// moves and diagrams. It follows `messages_api!`, and names the crate's `Color` and `Piece`.
#[macro_export]
macro_rules! two_sided_messages {
    () => {
        fn usual_name(player: game_trait::Player, m: &Messages) -> String {
            match Color::of_player(player) {
                Some(Color::Black) => $crate::say!(m, "black"),
                Some(Color::White) => $crate::say!(m, "white"),
                None => $crate::say!(m, "player", number = player.number()),
            }
        }

        impl Localize for Color {
            fn localize(&self, m: &Messages) -> String {
                m.text(&self.player())
            }
        }

        impl Localize for game_trait::Team {
            fn localize(&self, m: &Messages) -> String {
                m.text(&game_trait::Player::new(self.number()))
            }
        }

        impl Localize for Piece {
            fn localize(&self, m: &Messages) -> String {
                match self {
                    Self::Man(Color::Black) => $crate::say!(m, "black-man"),
                    Self::Man(Color::White) => $crate::say!(m, "white-man"),
                    Self::King(Color::Black) => $crate::say!(m, "black-king"),
                    Self::King(Color::White) => $crate::say!(m, "white-king"),
                }
            }
        }

        /// One line of a running commentary.
        impl Localize for MoveEffects {
            fn localize(&self, m: &Messages) -> String {
                let (player, mv, count) = (m.text(&self.color), self.mv, self.victims.len());
                let played = match (huff_text(self, m), count) {
                    (Some(huff), _) => huff,
                    (None, 0) => $crate::say!(m, "played-step", player, notation = mv),
                    (None, _) => $crate::say!(m, "played-capture", player, notation = mv, count),
                };
                if self.crowns { $crate::say!(m, "played-crowning", played) } else { played }
            }
        }

        impl Localize for AmbiguousMove {
            fn localize(&self, m: &Messages) -> String {
                /// There may be thousands.
                const MAX_NAMED: usize = 8;
                let Some(first) = self.moves().next() else { return String::new() };
                let (from, to, mut moves) = (first.from(), first.to(), self.moves());
                let or = $crate::say!(m, "separator-or");
                let captures = m.catalogue.join(moves.by_ref().take(MAX_NAMED), &or);
                $crate::say!(m, "ambiguous", from, to, captures, others = moves.count())
            }
        }

        impl Localize for Diagram {
            fn localize(&self, m: &Messages) -> String {
                let english = alloc::format!("{self}");
                let (board, _status) = english.rsplit_once('\n').unwrap_or_default();
                let status = match self.ending.or(self.position.ending()) {
                    Some(ending) => m.text(&ending),
                    None => turn_text(&self.position, m),
                };
                alloc::format!("{board}\n{status}")
            }
        }

        impl Messages {
            /// The ending in which `loser` loses for the reason that is given the loser's name.
            fn loss(&self, loser: Color, reason: impl FnOnce(String) -> String) -> String {
                let (winner, reason) = (self.text(&!loser), reason(self.text(&loser)));
                $crate::say!(self, "ending-win", winner, reason)
            }
        }
    };
}
