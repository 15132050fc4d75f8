#include "tests/support/battles.h"

#include <stdio.h>

Seat seat_of_opponent(Opponent *opponent) {
    Seat seat;
    Error error;
    REQUIRE(seat_open(&seat, opponent, &error), "%s", error.text);
    return seat;
}

Seat seat_of(const char *name) {
    Rules rules = standard_rules();
    Error error;
    Opponent *opponent = opponent_load(name, &rules, &error);
    REQUIRE(opponent, "%s", error.text);
    return seat_of_opponent(opponent);
}

void unseat(Seat *seat) {
    Opponent *opponent = (Opponent *)seat->opponent;
    seat_close(seat);
    opponent_free(opponent);
}

void begin_against(Match *match, Seat *seat, uint64_t seed, const char *folder) {
    match_begin(match, &seat->opponent->rules, (Contender[]){{0}, {.seat = seat}}, seed,
                FLAG_BY_COIN, folder);
}

void play_turns(Match *match, Move move, int turns) {
    for (; turns > 0 && match->replay.duel.ending == ONGOING; turns--) {
        Error error;
        REQUIRE(match_think(match, &error), "%s", error.text);
        match_play(match, move);
    }
}

const char *close_recorded(Match *match) {
    REQUIRE(match->recorder.log.path, "the match has no file");
    char *path = scratch_keep(memory_text(match->recorder.log.path));
    match_close(match);
    return path;
}

Replay load_good_replay(const char *path) {
    Replay replay;
    Error error;
    REQUIRE(replay_load(&replay, path, &error) == REPLAY_GOOD, "%s", error.text);
    return replay;
}

static void assert_same_text(const char *a, const char *b) {
    assert_true(a && b ? strcmp(a, b) == 0 : a == b);
}

// To the twelve digits that files keep.
static void assert_same_json(const json_t *a, const json_t *b) {
    char *first = json_dumps(a, JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
    char *second = json_dumps(b, JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
    assert_same_text(first, second);
    free(first);
    free(second);
}

static void assert_same_turn(const ReplayTurn *a, const ReplayTurn *b) {
    assert_memory_equal(&a->before, &b->before, sizeof a->before);
    assert_int_equal(a->hinted, b->hinted);
    assert_int_equal(a->copied, b->copied);
    for (int side = 0; side < 2; side++) {
        assert_int_equal(a->play.move[side], b->play.move[side]);
        assert_int_equal(a->play.lucky[side], b->play.lucky[side]);
        assert_int_equal(a->player[side], b->player[side]);
        assert_same_json(a->decision[side], b->decision[side]);
        assert_same_json(a->reasons[side], b->reasons[side]);
    }
}

void assert_same_history(const Replay *a, const Replay *b) {
    assert_true(rules_equal(&a->rules, &b->rules));
    assert_int_equal(a->seed, b->seed);
    assert_memory_equal(&a->duel, &b->duel, sizeof a->duel);
    assert_int_equal(a->turn_count, b->turn_count);
    for (int i = 0; i < a->turn_count; i++) {
        assert_same_turn(&a->turns[i], &b->turns[i]);
    }
    assert_int_equal(a->player_count, b->player_count);
    for (int i = 0; i < a->player_count; i++) {
        assert_string_equal(a->players[i].is.id, b->players[i].is.id);
        assert_string_equal(a->players[i].is.name, b->players[i].is.name);
        assert_int_equal(a->players[i].is.human, b->players[i].is.human);
        assert_int_equal(a->players[i].is.shipped, b->players[i].is.shipped);
        assert_int_equal(a->players[i].is.mystery, b->players[i].is.mystery);
        assert_same_text(a->players[i].ini, b->players[i].ini);
        assert_same_text(a->players[i].fll, b->players[i].fll);
    }
    assert_int_equal(a->note_count, b->note_count);
    for (int i = 0; i < a->note_count; i++) {
        assert_int_equal(a->notes[i].kind, b->notes[i].kind);
        assert_int_equal(a->notes[i].turns_before, b->notes[i].turns_before);
        assert_int_equal(a->notes[i].side, b->notes[i].side);
        assert_int_equal(a->notes[i].seed, b->notes[i].seed);
        assert_string_equal(a->notes[i].parent, b->notes[i].parent);
    }
}

char *text_of_file(const char *path) {
    size_t size = 0;
    Error error;
    char *text = file_read(path, REPLAY_LIMIT, &size, &error);
    REQUIRE(text, "%s", error.text);
    return scratch_keep(text);
}

char *text_replaced(const char *text, const char *old, const char *new) {
    const char *at = strstr(text, old);
    REQUIRE(at, "\"%s\" is not in the text", old);
    return scratch_keep(memory_format("%.*s%s%s", (int)(at - text), text, new, at + strlen(old)));
}
