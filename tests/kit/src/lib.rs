//! What the crates' tests and the fuzz targets share: a plain reference for each game, its
//! comparison with the library, and checks on stored data.

pub mod stored;

#[cfg(feature = "checkers")]
pub mod checkers {
    pub mod compare;
    pub mod reference;
}

#[cfg(feature = "draughts")]
pub mod draughts {
    pub mod reference;
    pub mod refusals;
}

#[cfg(feature = "jackaroo")]
pub mod jackaroo {
    pub mod compare;
    pub mod reference;
}
