//! Long games that are cloned, viewed and undone, against a plain list of their positions.

use checkers_rules::{
    Game, GameState, Move, Observe, Position, Random, Rules, SeededRandom, Viewer,
};

#[derive(Clone)]
struct Listed {
    game: Game,
    /// Each move, and the position before it.
    plies: Vec<(Position, Move)>,
}

impl Listed {
    fn quiet_plies(&self) -> usize {
        let is_quiet = |(before, mv): &&(Position, Move)| {
            before.kings().contains(mv.from()) && mv.captured().is_empty()
        };
        self.plies.iter().rev().take_while(is_quiet).count()
    }

    /// Mostly a king's step, so that quiet runs are long and positions recur.
    fn play(&mut self, random: &mut SeededRandom) {
        let before = *self.game.position();
        let Some(mv) = self.game.random_move(random) else { return };
        if !mv.is_capture() && (before.kings().contains(mv.from()) || random.below(40) == 0) {
            self.game.play(mv).unwrap();
            self.plies.push((before, mv));
        }
    }

    fn undo(&mut self) {
        assert_eq!(self.game.undo(), self.plies.pop().map(|(_, mv)| mv));
    }

    fn go_on_from_a_view(&mut self, random: &mut SeededRandom) {
        self.game = Game::determinize(&self.game.view(Viewer::Spectator), random);
        self.plies.drain(..self.plies.len().saturating_sub(self.quiet_plies().max(1)));
    }

    fn assert_counts(&self) {
        let Self { game, plies } = self;
        let earlier = plies.iter().filter(|(before, _)| before == game.position()).count();
        assert_eq!(
            (game.ply(), game.occurrences(), game.plies_without_progress()),
            (plies.len(), earlier + 1, self.quiet_plies())
        );
    }

    fn assert_equals_a_replay(&self) {
        let Self { game, plies } = self;
        assert!(game.moves().rev().eq(plies.iter().rev().map(|&(_, mv)| mv)));
        let mut replayed = Game::from_position(*game.start());
        game.moves().for_each(|mv| replayed.play(mv).unwrap());
        assert_eq!((game, game.search_key()), (&replayed, replayed.search_key()));
    }
}

#[test]
fn clones_views_and_undo_keep_exact_counts() {
    let rules = Rules::CASUAL.with_repetition_draw(true);
    let start = Position::from_fen("B:WK32,29,30:BK1,3,4", rules).unwrap();
    let random = &mut SeededRandom::new(1);
    let mut lines = vec![Listed { game: Game::from_position(start), plies: Vec::new() }];
    let mut draws = 0;
    for _ in 0..150 {
        let mut line = lines[random.below(lines.len())].clone();
        let (undoing, cloning) = (random.below(4) == 0, random.below(2) == 0);
        if random.below(4) == 0 {
            line.go_on_from_a_view(random);
        }
        for _ in 0..random.below(600) {
            if cloning {
                line.game = line.game.clone();
            }
            draws += usize::from(line.game.occurrences() == 3);
            if undoing || line.game.ending().is_some() {
                line.undo()
            } else {
                line.play(random)
            }
            line.assert_counts();
        }
        lines.push(line);
    }
    lines.iter().for_each(Listed::assert_equals_a_replay);
    lines.iter().for_each(Listed::assert_counts);
    assert!(draws > 100 && lines.iter().any(|line| line.quiet_plies() > 300), "{draws} draws");
}
