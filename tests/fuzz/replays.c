// Replays of duels and of the orchard, with the sources and reasons that they hold.
#include "ai/influence/rival.h"
#include "ai/match.h"
#include "engine/orchard/record.h"
#include "engine/replay/summary.h"
#include "tests/fuzz/target.h"

static void show_player(const Replay *replay, int player) {
    Error error;
    Opponent *opponent =
        match_recorded_opponent(&replay->players[player], &replay->rules, true, &error);
    for (int i = 0; i < replay->turn_count; i++) {
        const ReplayTurn *turn = &replay->turns[i];
        int side = turn->player[1] == player;
        Decision decision;
        if (turn->player[side] == player &&
            decision_from_json(&decision, turn->decision[side], &error)) {
            show_mind(opponent, &decision, turn->play.move[side], turn->reasons[side]);
        }
    }
    opponent_free(opponent);
}

static bool read_duel(LogReader *reader, Error *error) {
    Replay replay;
    if (replay_read(&replay, reader, error) != REPLAY_GOOD) {
        return false;
    }
    for (int player = 0; player < replay.player_count; player++) {
        show_player(&replay, player);
    }
    Replay copy;
    replay_copy(&copy, &replay, replay.turn_count);
    assert(memcmp(&copy.duel, &replay.duel, sizeof copy.duel) == 0);
    replay_clear(&copy);
    replay_clear(&replay);
    return true;
}

static bool read_round(LogReader *reader, Error *error) {
    History history;
    if (orchard_replay_read(&history, reader, error) != REPLAY_GOOD) {
        return false;
    }
    for (int i = 0; i < history.tenure_count; i++) {
        if (history.tenures[i].source) {
            rival_free(rival_from_json(&history.tenures[i].is, history.tenures[i].source, error));
        }
    }
    history_clear(&history);
    return true;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    Summary *summary = summary_read(input_as_file(data, size));
    assert(summary->winner < summary->player_count && summary->human < summary->player_count);
    LogReader reader = {0};
    Error error;
    if (log_read_bytes(&reader, (const char *)data, size, "input", &error) &&
        (reader.mode == MODE_DUEL ? read_duel : read_round)(&reader, &error)) {
        assert(!summary->problem);
    } else {
        check_refusal(&error);
    }
    log_reader_close(&reader);
    summary_free(summary);
    return 0;
}
