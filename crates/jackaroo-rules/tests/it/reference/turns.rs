//! Turns, deals and what makes a position valid.

use super::cards::Use;
use super::{Board, Card, Move, Place, Position, Rules, Turn};

impl Position {
    pub(crate) fn start(rules: Rules) -> Self {
        Self {
            board: Board { rules, marbles: [[Place::Home; 4]; 4] },
            hands: vec![Vec::new(); rules.players],
            draw_pile: Card::deck(),
            dealer: rules.players - 1,
            turn: Turn::Deal,
        }
    }

    pub(crate) fn winner(&self) -> Option<usize> {
        self.board.winning_teams().first().copied()
    }

    /// The move list.
    pub(crate) fn moves(&self) -> Vec<Move> {
        self.spellings().into_iter().filter(|spelling| spelling.text == spelling.listed).collect()
    }

    /// Every legal move, with each suit held and in each order of a 7.
    pub(crate) fn spellings(&self) -> Vec<Move> {
        let (Turn::Play(player) | Turn::Burn(player), None) = (self.turn, self.winner()) else {
            return Vec::new();
        };
        let (rules, hand) = (self.board.rules, &self.hands[player]);
        let mut moves = Vec::new();
        if self.turn == Turn::Play(player) {
            for &card in hand {
                let mut uses = self.board.uses(player, card);
                let burns = (card.rank() == 'T' && rules.complex)
                    || (card.rank() == 'Q' && rules.queen_burns);
                if burns && self.next_holder(player).is_some_and(|victim| victim != player) {
                    uses.push(Use::new("burn".into(), self.board));
                }
                moves.extend(uses.into_iter().map(|used| self.spend(player, card, used)));
            }
            if moves.is_empty() && rules.fold {
                let mut after = self.clone();
                after.hands[player].clear();
                after.pass_turn(player, Turn::Play);
                moves.push(Move { text: "fold".into(), listed: "fold".into(), after });
            }
        }
        if moves.is_empty() {
            let discard = |&card| self.spend(player, card, Use::new("discard".into(), self.board));
            moves.extend(hand.iter().map(discard));
        }
        moves
    }

    fn spend(&self, player: usize, card: Card, used: Use) -> Move {
        let is_red_jack = |card: Card| {
            self.board.rules.red_jack && card.rank() == 'J' && "HD".contains(card.suit())
        };
        let is_alike =
            |held: &&Card| held.rank() == card.rank() && is_red_jack(**held) == is_red_jack(card);
        let first_held = self.hands[player].iter().find(is_alike).unwrap();
        let mut after = self.clone();
        after.board = used.after;
        after.hands[player].retain(|&held| held != card);
        after.pass_turn(player, if used.text == "burn" { Turn::Burn } else { Turn::Play });
        let (text, listed) = (used.text, used.listed);
        Move { text: format!("{card} {text}"), listed: format!("{first_held} {listed}"), after }
    }

    /// The first player after `player` who holds a card, coming round to `player` last.
    fn next_holder(&self, player: usize) -> Option<usize> {
        let players = self.hands.len();
        (1..=players).map(|n| (player + n) % players).find(|&next| !self.hands[next].is_empty())
    }

    fn pass_turn(&mut self, player: usize, duty: fn(usize) -> Turn) {
        self.turn = self.next_holder(player).map_or(Turn::Deal, duty);
        if self.turn == Turn::Deal && self.draw_pile.is_empty() && self.winner().is_none() {
            self.draw_pile = Card::deck();
            self.dealer = (self.dealer + 1) % self.hands.len();
        }
    }

    /// Deals a round from the draw pile, which the caller has put in `order`, top first.
    pub(crate) fn deal(&mut self, order: &[Card]) {
        let players = self.hands.len();
        let rounds = self.board.rules.rounds();
        let (_, each) = rounds.iter().find(|(pile, _)| *pile == self.draw_pile.len()).unwrap();
        for (nth, &card) in order[..each * players].iter().enumerate() {
            self.hands[(self.dealer + 1 + nth) % players].push(card);
            self.draw_pile.retain(|&left| left != card);
        }
        self.hands.iter_mut().for_each(|hand| hand.sort());
        if self.draw_pile.len() == 1 {
            self.draw_pile.clear();
        }
        self.turn = Turn::Play((self.dealer + 1) % players);
    }

    pub(crate) fn is_valid(&self) -> bool {
        let mut cards = [self.hands.concat(), self.draw_pile.clone()].concat();
        cards.sort();
        cards.windows(2).all(|pair| pair[0] != pair[1])
            && self.dealer < self.hands.len()
            && self.has_valid_marbles()
            && self.has_valid_round()
    }

    fn has_valid_marbles(&self) -> bool {
        let board = &self.board;
        let times = |marbles: &[Place], place| marbles.iter().filter(|&&at| at == place).count();
        let is_valid = |group: &[Place; 4]| {
            group.iter().all(|&place| match place {
                Place::Track(cell) => {
                    cell < board.rules.track && times(board.marbles.as_flattened(), place) == 1
                }
                Place::Safe(depth) => (1..=4).contains(&depth) && times(group, place) == 1,
                Place::Home => true,
            })
        };
        board.marbles.iter().all(is_valid) && board.winning_teams().len() < 2
    }

    fn has_valid_round(&self) -> bool {
        let (rules, left) = (self.board.rules, self.draw_pile.len());
        let rounds = rules.rounds();
        let next_round = rounds.iter().position(|&(pile, _)| pile == left);
        let (Turn::Play(player) | Turn::Burn(player)) = self.turn else {
            let won_with_last_card = left == 0 && self.winner().is_some();
            return self.hands.iter().all(Vec::is_empty)
                && (next_round.is_some() || won_with_last_card);
        };
        let dealt = match next_round {
            Some(round) if round > 0 => rounds[round - 1].1,
            None if left == 0 => rounds[rounds.len() - 1].1,
            _ => return false,
        };
        let Some(held) = self.hands.get(player).map(Vec::len) else { return false };
        let order = |seat: usize| (seat + rules.players - self.dealer - 1) % rules.players;
        let fits = |(seat, hand): (usize, &Vec<Card>)| {
            let has_played = order(seat) < order(player);
            hand.len() + usize::from(has_played) == held
                || (rules.fold && hand.is_empty() && (has_played || held < dealt))
        };
        let may_burn = (rules.complex || rules.queen_burns) && (held < dealt || order(player) > 0);
        (1..=dealt).contains(&held)
            && self.hands.iter().enumerate().all(fits)
            && (self.turn == Turn::Play(player) || may_burn)
    }
}
