// Rules of the duel and of the orchard.
#include "tests/fuzz/rounds.h"

static void use_duel_rules(const Rules *rules) {
    json_t *written = rules_to_json(rules);
    Rules again;
    bool read = rules_from_json(&again, written, &(Error){0});
    assert(read && rules_equal(rules, &again));
    json_decref(written);
    Random random = {1};
    Duel duel = duel_start(rules, &random);
    for (int turn = 0; turn < 200; turn++) {
        play_at_random(rules, &duel, &random);
    }
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = input_as_text(data, size);
    Rules rules = *usual_rules();
    OrchardRules orchard_rules = *usual_orchard_rules();
    Error error;
    if (text && rules_change(&rules, text, "input", &error)) {
        use_duel_rules(&rules);
    } else if (text && orchard_rules_change(&orchard_rules, text, "input", &error)) {
        play_some_ticks(&orchard_rules, usual_map(), usual_rival());
    } else if (text) {
        check_refusal(&error);
    }
    free(text);
    return 0;
}
