//! What a screen needs: building a move one click at a time.

mod clicks;
