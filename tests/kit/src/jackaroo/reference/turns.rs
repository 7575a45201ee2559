//! Turns, deals and what makes a position valid.

use super::cards::Use;
use super::{Board, Card, Move, Place, Position, Rules, Turn};

impl Position {
    pub fn start(rules: Rules) -> Self {
        let mut board = Board { rules, marbles: [[Place::Home; 4]; 4] };
        for colour in (0..rules.players).filter(|_| rules.head_start) {
            board.shift(colour, Place::Home, Place::Track(rules.base(colour)));
        }
        Self {
            board,
            hands: vec![Vec::new(); rules.players],
            draw_pile: Card::deck(),
            dealer: if rules.play_right { 1 } else { rules.players - 1 },
            turn: Turn::Deal,
        }
    }

    pub fn winner(&self) -> Option<usize> {
        self.board.winning_teams().first().copied()
    }

    /// The move list.
    pub fn moves(&self) -> Vec<Move> {
        self.spellings().into_iter().filter(|spelling| spelling.text == spelling.listed).collect()
    }

    /// Every legal move, with each suit held and in each order of a 7.
    pub fn spellings(&self) -> Vec<Move> {
        let (Turn::Play(player) | Turn::Burn(player), None) = (self.turn, self.winner()) else {
            return Vec::new();
        };
        let (rules, hand) = (self.board.rules, &self.hands[player]);
        let mut moves = Vec::new();
        if self.turn == Turn::Play(player) {
            for &card in hand {
                let mut uses = self.board.uses(player, card);
                if rules.burns_with(card)
                    && self.next_holder(player).is_some_and(|victim| victim != player)
                {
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
        let rules = self.board.rules;
        let kind = |card: Card| {
            let is_moving_jack = rules.red_jack && card.rank() == 'J' && card.is_red();
            (card.rank(), is_moving_jack, rules.burns_with(card))
        };
        let is_alike = |held: &&Card| kind(**held) == kind(card);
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
        (1..=players)
            .map(|n| self.board.rules.seat_after(player, n))
            .find(|&next| !self.hands[next].is_empty())
    }

    fn pass_turn(&mut self, player: usize, duty: fn(usize) -> Turn) {
        self.turn = self.next_holder(player).map_or(Turn::Deal, duty);
        let is_dealt_out =
            || self.board.rules.rounds().last().unwrap().left == self.draw_pile.len();
        if self.turn == Turn::Deal && is_dealt_out() && self.winner().is_none() {
            self.draw_pile = Card::deck();
            self.dealer = self.board.rules.seat_after(self.dealer, 1);
        }
    }

    /// Deals a round from the draw pile, which the caller has put in `order`, top first.
    pub fn deal(&mut self, order: &[Card]) {
        let players = self.hands.len();
        let rules = self.board.rules;
        let round =
            *rules.rounds().iter().find(|round| round.pile == self.draw_pile.len()).unwrap();
        for (nth, &card) in order[..round.each * players].iter().enumerate() {
            self.hands[rules.seat_after(self.dealer, 1 + nth)].push(card);
            self.draw_pile.retain(|&left| left != card);
        }
        self.hands.iter_mut().for_each(|hand| hand.sort());
        if round.left == 0 {
            self.draw_pile.clear();
        }
        self.turn = Turn::Play(rules.seat_after(self.dealer, 1));
    }

    pub fn is_valid(&self) -> bool {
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
        let next_round = rounds.iter().find(|round| round.pile == left);
        let (Turn::Play(player) | Turn::Burn(player)) = self.turn else {
            let won_with_last_card = left == rounds.last().unwrap().left && self.winner().is_some();
            return self.hands.iter().all(Vec::is_empty)
                && (next_round.is_some() || won_with_last_card);
        };
        let Some(round) = rounds.iter().find(|round| round.left == left) else { return false };
        let dealt = round.each;
        let Some(held) = self.hands.get(player).map(Vec::len) else { return false };
        let order = |seat: usize| {
            (0..).find(|&nth| rules.seat_after(self.dealer, nth + 1) == seat).unwrap()
        };
        let fits = |(seat, hand): (usize, &Vec<Card>)| {
            let has_played = order(seat) < order(player);
            hand.len() + usize::from(has_played) == held
                || (rules.fold && hand.is_empty() && (has_played || held < dealt))
        };
        let may_burn = Card::deck().into_iter().any(|card| rules.burns_with(card))
            && (held < dealt || order(player) > 0);
        (1..=dealt).contains(&held)
            && self.hands.iter().enumerate().all(fits)
            && (self.turn == Turn::Play(player) || may_burn)
    }
}
