// Plays a whole game of each kind against bots, saving and restoring on the way.
// An app would read the news with a JSON library. This looks only for the first legal move.

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "checkers_jackaroo.h"

static char *error;

static void *checked(void *result) {
    if (!result) {
        fprintf(stderr, "%s\n", error ? error : "the news lacks a field");
        exit(EXIT_FAILURE);
    }
    return result;
}

// With no clocks at the table, the time can stay at 0.
static char *ask(GameTable *table, const char *action) {
    char input[256];
    snprintf(input, sizeof input, "{\"request\": {\"player\": 0, \"action\": %s}}", action);
    return checked(game_table_send(table, input, 0, &error));
}

static GameTable *restarted(GameTable *table) {
    char *saved = checked(game_table_save(table, &error));
    game_table_free(table);
    table = checked(game_table_restore(saved, &error));
    game_text_free(saved);
    return table;
}

static void play(const char *kind) {
    char setup[64], move[128], action[160];
    snprintf(setup, sizeof setup, "{\"kind\": \"%s\", \"bots\": \"level1\"}", kind);
    GameTable *table = checked(game_table_create(setup, &error));

    int moves = 0;
    char *news = ask(table, "\"look\"");
    while (sscanf(checked(strstr(news, "\"legal_moves\":")), "\"legal_moves\":[\"%127[^\"]", move) == 1) {
        game_text_free(news);
        if (++moves == 3) table = restarted(table);
        snprintf(action, sizeof action, "{\"play\": \"%s\"}", move);
        news = ask(table, action);
    }

    const char *ended = checked(strstr(news, "{\"ended\":"));
    printf("%s, after %d moves of mine: %.*s\n", kind, moves, (int)strcspn(ended, "]"), ended);
    game_text_free(news);
    game_table_free(table);
}

int main(void) {
    play("checkers");
    play("draughts");
    play("jackaroo");
}
