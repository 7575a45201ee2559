//! Texts and errors as they cross to C and back. No panic does.

use std::ffi::{CStr, CString, c_char};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{fmt::Display, mem::MaybeUninit, ptr};

use game_table::Refusal;
use game_table::any_game::BadInput;
use serde_json::{Value, json};

/// Why a call failed, in the form of a refusal.
pub(crate) struct Fault(Value);

impl Fault {
    pub(crate) fn null(argument: &str) -> Self {
        BadInput::InvalidArgument.saying(format_args!("`{argument}` is null")).into()
    }

    /// A fault that is not the caller's.
    pub(crate) fn internal(cause: impl Display) -> Self {
        Self(json!({"error": cause.to_string(), "code": "internal", "reason": null}))
    }
}

impl From<Refusal> for Fault {
    fn from(refusal: Refusal) -> Self {
        Self(json!(refusal))
    }
}

/// Runs `call`. If it fails or panics, the result is null and `error` tells why.
pub(crate) fn guarded<T>(
    error: Option<&mut MaybeUninit<*mut c_char>>,
    call: impl FnOnce() -> Result<*mut T, Fault>,
) -> *mut T {
    // A table that a panic left half changed is never seen again, as its lock is poisoned.
    let result = catch_unwind(AssertUnwindSafe(call))
        .unwrap_or_else(|_| Err(Fault::internal("the library panicked, which is a fault in it")));
    if let Some(error) = error {
        error.write(result.as_ref().err().map_or(ptr::null_mut(), |Fault(json)| give_text(json)));
    }
    result.unwrap_or(ptr::null_mut())
}

/// # Safety
/// `text` is null, or ends in a zero byte and does not change during `'a`.
pub(crate) unsafe fn text_at<'a>(argument: &str, text: *const c_char) -> Result<&'a str, Fault> {
    if text.is_null() {
        return Err(Fault::null(argument));
    }
    // SAFETY: it is not null, and the caller promises the rest.
    unsafe { CStr::from_ptr(text) }.to_str().map_err(|why| {
        BadInput::InvalidData.saying(format_args!("`{argument}` is not UTF-8: {why}")).into()
    })
}

pub(crate) fn give_text(json: impl ToString) -> *mut c_char {
    // JSON escapes a zero byte, so the default is never taken.
    CString::new(json.to_string()).unwrap_or_default().into_raw()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::*;

    fn code_of(error: MaybeUninit<*mut c_char>) -> Value {
        // SAFETY: each caller passes an error that it has just been given.
        let error = unsafe { CString::from_raw(error.assume_init()) };
        serde_json::from_slice::<Value>(error.as_bytes()).unwrap()["code"].take()
    }

    #[test]
    fn a_panic_is_an_error_and_its_table_is_refused_from_then_on() {
        let mut error = MaybeUninit::uninit();
        // SAFETY: the text is a literal, and the table is freed once, at the end.
        unsafe {
            let table = game_table_create(cr#"{"kind": "checkers"}"#.as_ptr(), None);
            let result = guarded::<c_char>(Some(&mut error), || {
                let _held = GameTable::lock(table)?;
                panic!("on purpose")
            });
            assert_eq!((result, code_of(error)), (ptr::null_mut(), json!("internal")));
            let saved = game_table_save(table, Some(&mut error));
            assert_eq!((saved, code_of(error)), (ptr::null_mut(), json!("internal")));
            game_table_free(table);
        }
    }
}
