/* Written by cbindgen from src/lib.rs. The manual is docs/c.md. */

#ifndef CHECKERS_JACKAROO_H
#define CHECKERS_JACKAROO_H

#include <stdint.h>

// A game among people and bots. Any thread may use it, and calls on one table take turns.
//
// A function that fails returns null. If its `error` is not null, it sets `*error` to the JSON
// `{"error", "code", "reason"}` when it fails, and to null when it succeeds. Each text is UTF-8 and
// ends in a zero byte. The caller frees each text that it gets, errors too, with `game_text_free`.
typedef struct GameTable GameTable;

#ifdef __cplusplus
extern "C" {
#endif // __cplusplus

// Makes a table from the JSON of its setup, as `{"kind": "jackaroo"}`. Its deals come from the
// operating system's randomness.
//
// # Safety
// Each pointer is null or valid.
struct GameTable *game_table_create(const char *setup, char **error);

// Gives a table the JSON of an input at the time `now`, in milliseconds, and returns the JSON of the
// output. Bots think during the call, so it returns once a person must act.
//
// # Safety
// Each pointer is null or valid.
char *game_table_send(struct GameTable *table,
                      const char *input,
                      uint64_t now,
                      char **error);

// Returns the table as JSON. That holds every hand, and foretells the deals.
//
// # Safety
// Each pointer is null or valid.
char *game_table_save(const struct GameTable *table, char **error);

// Makes a table from what was saved, here or in another language.
//
// # Safety
// Each pointer is null or valid.
struct GameTable *game_table_restore(const char *saved, char **error);

// Frees a table. Null is ignored.
//
// # Safety
// It came from this library, no other thread is using it, and it is not used again.
void game_table_free(struct GameTable *table);

// Frees a text. Null is ignored.
//
// # Safety
// It came from this library, has not been changed, and is not used again.
void game_text_free(char *text);

#ifdef __cplusplus
}  // extern "C"
#endif  // __cplusplus

#endif  /* CHECKERS_JACKAROO_H */
