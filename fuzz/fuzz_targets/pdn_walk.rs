//! Steps through the moves and variations of a PDN game. The first line holds the steps.

#![no_main]

/// The two crates have the same methods on different types.
macro_rules! walk {
    ($rules:ident, $steps:ident, $text:ident) => {
        let read = $rules::pdn::Record::from_bytes($text.as_bytes());
        let record = read.as_ref().unwrap_or_else(|why| why.partial());
        let here = |walk: &$rules::pdn::Walk| {
            (*walk.position(), walk.ply(), walk.depth(), walk.last_move(), walk.next_move())
        };
        // Where the walk was before each move that it has played, and each variation entered.
        let (mut walk, mut trail) = (record.walk(), Vec::<(_, _, usize, _, _)>::new());
        for step in $steps.bytes() {
            let before @ (mut position, ply, depth, last_move, next_move) = here(&walk);
            let mut expected = before;
            match step {
                b'<' => {
                    let undone = trail.pop_if(|&mut (_, _, then, ..)| then == depth);
                    assert_eq!(walk.back(), undone.and(last_move));
                    expected = undone.unwrap_or(before);
                }
                b')' => {
                    assert_eq!(walk.leave(), depth > 0);
                    while depth > 0 && expected.2 == depth {
                        expected = trail.pop().unwrap();
                    }
                }
                b'0'..=b'9' => {
                    let line = walk.variations().nth(usize::from(step - b'0'));
                    assert_eq!(walk.enter(usize::from(step - b'0')), line.is_some());
                    if let Some(line) = line {
                        assert_eq!((line.start(), line.notes(0)), (&position, walk.notes()));
                        expected = (position, ply, depth + 1, last_move, line.moves().next());
                        trail.push(before);
                    }
                }
                _ => {
                    assert_eq!(walk.forward(), next_move);
                    if let Some(mv) = next_move {
                        position.play(mv).unwrap();
                        expected = (position, ply + 1, depth, next_move, walk.next_move());
                        trail.push(before);
                    }
                }
            }
            assert_eq!(here(&walk), expected, "{record}");
        }
    };
}

libfuzzer_sys::fuzz_target!(|input: &str| {
    let Some((steps, text)) = input.split_once('\n') else { return };
    walk!(checkers_rules, steps, text);
    walk!(draughts_rules, steps, text);
});
