// The orchard's part of target.h.
#pragma once
#include "ai/influence/crowd.h"
#include "tests/fuzz/target.h"

static inline const OrchardRules *usual_orchard_rules(void) {
    static OrchardRules rules;
    bool loaded = rules.seconds || orchard_rules_load(&rules, NULL, &(Error){0});
    assert(loaded);
    return &rules;
}

static inline const OrchardMap *usual_map(void) {
    static OrchardMap *map;
    return map = map ? map : map_generate(1, 11, 11);
}

static inline Rival *usual_rival(void) {
    static Rival *rival;
    return rival = rival ? rival : rival_load("balanced", &(Error){0});
}

// What the rivals order must pass the check that a replay of it would meet.
static inline void play_some_ticks(const OrchardRules *rules, const OrchardMap *map, Rival *rival) {
    Orchard orchard = orchard_open(rules, map);
    Crowd crowd = crowd_open(&orchard, 1);
    for (int seat = 0; seat < ORCHARD_SEATS; seat++) {
        crowd.rivals[seat] = rival;
    }
    for (Round round = round_opening(&orchard); round.tick < 40 && !round_over(&orchard, &round);) {
        Orders orders = crowd_orders(&crowd, &round);
        assert(round_check(&orchard, &round, &orders, &(Error){0}));
        round_play(&orchard, &round, &orders, &(RoundEvents){0});
    }
    crowd_close(&crowd);
    orchard_close(&orchard);
}
