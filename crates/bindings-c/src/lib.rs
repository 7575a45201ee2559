//! The table's protocol as C functions. These comments become the header's.

#![deny(clippy::undocumented_unsafe_blocks, unsafe_op_in_unsafe_fn)]

mod boundary;

use std::ffi::{CString, c_char};
use std::mem::MaybeUninit;
use std::sync::{Mutex, MutexGuard};

use boundary::{Fault, give_text, guarded, text_at};
use game_table::{Millis, Table};

/// A game among people and bots. Any thread may use it, and calls on one table take turns.
///
/// A function that fails returns null. If its `error` is not null, it sets `*error` to the JSON
/// `{"error", "code", "reason"}` when it fails, and to null when it succeeds. Each text is UTF-8 and
/// ends in a zero byte. The caller frees each text that it gets, errors too, with `game_text_free`.
#[derive(Debug)]
pub struct GameTable(Mutex<Table>);

impl GameTable {
    fn give(table: Table) -> *mut Self {
        Box::into_raw(Box::new(Self(Mutex::new(table))))
    }

    /// # Safety
    /// `table` is null, or came from `give` and is not freed during `'a`.
    unsafe fn lock<'a>(table: *const Self) -> Result<MutexGuard<'a, Table>, Fault> {
        // SAFETY: by the caller's promise, a pointer that is not null is to a live table.
        let Self(table) = unsafe { table.as_ref() }.ok_or_else(|| Fault::null("table"))?;
        table.lock().map_err(|_| Fault::internal("an earlier fault broke this table: restore it"))
    }
}

/// Makes a table from the JSON of its setup, as `{"kind": "jackaroo"}`. Its deals come from the
/// operating system's randomness.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn game_table_create(
    setup: *const c_char,
    error: Option<&mut MaybeUninit<*mut c_char>>,
) -> *mut GameTable {
    guarded(error, || {
        // SAFETY: the caller promises a valid text or null.
        let setup = unsafe { text_at("setup", setup) }?;
        let mut secret = [0; 32];
        getrandom::fill(&mut secret).map_err(Fault::internal)?;
        Ok(GameTable::give(Table::new_json(setup, secret)?))
    })
}

/// Gives a table the JSON of an input at the time `now`, in milliseconds, and returns the JSON of the
/// output. Bots think during the call, so it returns once a person must act.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn game_table_send(
    table: *mut GameTable,
    input: *const c_char,
    now: u64,
    error: Option<&mut MaybeUninit<*mut c_char>>,
) -> *mut c_char {
    guarded(error, || {
        // SAFETY: the caller promises a live table and a valid text, or nulls.
        let (mut table, input) = unsafe { (GameTable::lock(table)?, text_at("input", input)?) };
        Ok(give_text(table.settle_json(input, Millis(now).ticking())?))
    })
}

/// Returns the table as JSON. That holds every hand, and foretells the deals.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn game_table_save(
    table: *const GameTable,
    error: Option<&mut MaybeUninit<*mut c_char>>,
) -> *mut c_char {
    // SAFETY: the caller promises a live table or null.
    guarded(error, || Ok(give_text(unsafe { GameTable::lock(table) }?.save())))
}

/// Makes a table from what was saved, here or in another language.
///
/// # Safety
/// Each pointer is null or valid.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn game_table_restore(
    saved: *const c_char,
    error: Option<&mut MaybeUninit<*mut c_char>>,
) -> *mut GameTable {
    // SAFETY: the caller promises a valid text or null.
    guarded(error, || Ok(GameTable::give(Table::restore(unsafe { text_at("saved", saved) }?)?)))
}

/// Frees a table. Null is ignored.
///
/// # Safety
/// It came from this library, no other thread is using it, and it is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn game_table_free(table: *mut GameTable) {
    if !table.is_null() {
        // SAFETY: it is a box that `give` let go of, and the caller gives it back only once.
        drop(unsafe { Box::from_raw(table) });
    }
}

/// Frees a text. Null is ignored.
///
/// # Safety
/// It came from this library, has not been changed, and is not used again.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn game_text_free(text: *mut c_char) {
    if !text.is_null() {
        // SAFETY: `give_text` let go of it, its length is unchanged, and it comes back only once.
        drop(unsafe { CString::from_raw(text) });
    }
}
