/// The methods of `GameState` that a state also has as its own, so that a first program needs no
/// trait in scope.
#[doc(hidden)]
#[macro_export]
macro_rules! __forward_to_own_methods {
    () => {
        #[inline]
        fn turn(&self) -> $crate::Turn {
            self.turn()
        }

        #[inline]
        fn legal_moves(&self) -> Self::Moves {
            self.legal_moves()
        }

        #[inline]
        fn check(&self, mv: Self::Move) -> Result<(), Self::Error> {
            self.check(mv)
        }
    };
}
