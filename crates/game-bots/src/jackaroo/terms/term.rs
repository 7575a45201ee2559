//! The things that have a weight.

macro_rules! terms {
    ($($(#[$doc:meta])* $name:ident,)*) => {
        /// One row of weights, with an entry for each of its cases.
        ///
        /// "By sight" means that the amount is the chance of holding a card that does it, and that
        /// the case tells how well the hand is known.
        #[derive(Clone, Copy, Debug)]
        pub enum Term {
            $($(#[$doc])* $name,)*
        }

        impl Term {
            /// In the order of the rows.
            pub const ALL: [Self; [$(Self::$name),*].len()] = [$(Self::$name),*];
        }
    };
}

terms! {
    /// Having to burn, being to play, or leading after the deal.
    Turn,
    /// By how many marbles have left home, and then how many of those are safe.
    Fielded,
    /// By the safe cells that are taken, with `s1` as bit 0.
    SafeZone,
    /// A marble's steps to its branch, by how many of its colour are ahead. Last, for those at home.
    StepsLeft,
    /// A marble within one move of its branch, by its steps from there.
    NearBranch,
    /// A marble on its base or just past it, by its steps from there.
    NearBase,
    /// The front marble of a blockade, and its steps to the branch.
    Blockade,
    /// The steps that a protected marble denies to one behind it.
    Barred,
    /// Moving a marble into the safe zone, by sight.
    Enter,
    /// Moving one from the track to the deepest free safe cell, by sight.
    Settle,
    /// Moving one deeper inside the safe zone, by sight.
    Tidy,
    /// Taking the short cut with a 4, by sight.
    ShortCut,
    /// Fielding a marble, by sight. Then the same with none on the track.
    Field,
    /// Fielding a marble and then taking the short cut, by sight.
    FieldAndCut,
    /// The steps that the best swap gains, by sight. Then those that it loses.
    Swap,
    /// Pushing a rival's marble past its branch, by sight. Then the same if its owner plays first.
    PushPast,
    /// A marble that another colour could kill, by the killer's sight: a rival who plays before the
    /// owner, a rival who plays after, and the partner.
    Danger,
    /// As `Danger`, for each step that the marble has come.
    DangerSteps,
    /// The cards that could move no marble now, by sight.
    Stuck,
    /// A card by its rank, or last a hidden one, with no marble on the track and no way to field one.
    IdleCard,
    /// The same, with no marble on the track but an Ace or a King in hand.
    StartingCard,
    /// The same, with marbles on the track and at home.
    RunningCard,
    /// The same, with none at home.
    FinishingCard,
    /// Each Ace or King after the first, by the marbles at home.
    SpareFielder,
}
