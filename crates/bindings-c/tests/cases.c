// Bad arguments, and then the shared cases, which come on the standard input.

#include <assert.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "checkers_jackaroo.h"

static char *error;

static void refused(const void *result, const char *cause) {
    assert(!result && strstr(error, cause));
    game_text_free(error);
}

static void bad_arguments(void) {
    GameTable *table = game_table_create("{\"kind\": \"checkers\"}", &error);
    assert(table && !error);
    char *before = game_table_save(table, NULL);

    refused(game_table_create(NULL, &error), "`setup` is null");
    refused(game_table_restore(NULL, &error), "`saved` is null");
    refused(game_table_save(NULL, &error), "`table` is null");
    refused(game_table_send(NULL, "\"wake\"", 0, &error), "`table` is null");
    refused(game_table_send(table, NULL, 0, &error), "`input` is null");
    refused(game_table_send(table, "\"\xff\"", 0, &error), "`input` is not UTF-8");
    refused(game_table_send(table, "{\"request\":", 0, &error), "invalid_data");
    refused(game_table_send(table, "\"\\u0000\"", 0, &error), "`\\u0000`");
    refused(game_table_create("", &error), "invalid_data");
    refused(game_table_restore("[]", &error), "invalid_data");
    assert(!game_table_send(table, "", UINT64_MAX, NULL));
    game_table_free(NULL);
    game_text_free(NULL);

    char *after = game_table_save(table, NULL);
    assert(!strcmp(before, after));
    game_text_free(before);
    game_text_free(after);
    game_table_free(table);
}

// Whether `json` has a field `name` whose value starts with `quote`, `value` and `end`.
static int holds(const char *json, const char *name, const char *quote, const char *value, const char *end) {
    static char field[1 << 16];
    snprintf(field, sizeof field, "\"%s\":%s%s%s", name, quote, value, end);
    return json && strstr(json, field);
}

static int answers(GameTable **table, char *line) {
    char *call = strtok(line, "\t"), *now = strtok(NULL, "\t"), *json = strtok(NULL, "\t");
    char *code = strtok(NULL, "\t"), *answer = strtok(NULL, "\n"), *text = NULL;
    int is_right;
    if (!strcmp(call, "send")) {
        text = game_table_send(*table, json, strtoull(now, NULL, 10), &error);
        is_right = holds(text, "messages", "", answer, ",\"jobs\":");
    } else if (!strcmp(call, "save")) {
        text = game_table_save(*table, &error);
        is_right = text && !strcmp(text, answer);
    } else {
        GameTable *made = (strcmp(call, "create") ? game_table_restore : game_table_create)(json, &error);
        if ((is_right = made != NULL)) {
            game_table_free(*table);
            *table = made;
        }
    }
    if (strcmp(code, "-")) is_right = holds(error, "code", "\"", code, "\"") && holds(error, "error", "\"", answer, "\"");
    if (!is_right) fprintf(stderr, "%s %s gave %s\n", call, json, error ? error : text ? text : "a table");
    game_text_free(text);
    game_text_free(error);
    return is_right;
}

int main(void) {
    bad_arguments();

    static char line[1 << 16];
    GameTable *table = NULL;
    int cases = 0, right = 0;
    while (fgets(line, sizeof line, stdin)) {
        if (line[0] == '#') continue;
        cases++;
        right += answers(&table, line);
    }
    game_table_free(table);
    printf("%d of %d shared cases have their answers.\n", right, cases);
    return cases == 0 || right < cases;
}
