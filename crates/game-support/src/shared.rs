//! A value that clones share.

/// An `Arc`.
#[cfg(target_has_atomic = "ptr")]
pub type Shared<T> = alloc::sync::Arc<T>;

/// A processor without atomics has no `Arc`. Clones copy there, as an `Rc` is not `Send`.
#[cfg(not(target_has_atomic = "ptr"))]
pub type Shared<T> = alloc::boxed::Box<T>;
