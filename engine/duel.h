// The duel: a small value, and the one function that plays a turn.
#pragma once
#include "engine/random.h"
#include "engine/rules.h"

#include <limits.h>

typedef struct {
    uint16_t life;
    uint16_t level[CARD_COUNT];
    uint16_t blocks; // successful guards so far
    uint16_t buffs;  // bit n: a buff with n + 1 turns left, this one included
} Fighter;

typedef enum { ONGOING, BY_KNOCKOUT, BY_ESCAPE, BY_TIME } Ending;
enum { NOBODY = -1 };

// Sides are 0 and 1. There is no padding, so duels can be hashed and compared as bytes.
typedef struct {
    Fighter side[2];
    uint16_t turn;   // about to be played, from 1; once ended, the last one played
    uint16_t flag;   // the side that holds it
    uint16_t ending; // an Ending
    int16_t winner;  // a side, or NOBODY
} Duel;
_Static_assert(sizeof(Duel) == 40, "a duel is copied at every step of a search");

// All that decides a turn.
typedef struct {
    Move move[2];
    bool lucky[2]; // that side's Guard or Run succeeds; false where no chance applies
} Play;

typedef enum {
    EFFECT_NONE,        // the battle ended before this move's time came
    EFFECT_HIT,         // Attack or Counter took `amount`
    EFFECT_BLOCKED,     // Attack met a Guard; `amount` is what it would have dealt
    EFFECT_CANCELLED,   // Attack met a Counter; likewise
    EFFECT_GUARD_HELD,  // `amount` is the chance in percent
    EFFECT_GUARD_BROKE, // likewise
    EFFECT_TOO_LATE,    // Guard or Counter acted after the Attack
    EFFECT_NEEDLESS,    // Guard or Counter met no Attack
    EFFECT_BUFFED,
    EFFECT_HEALED, // by `amount`, which may be 0
    EFFECT_ESCAPED,
    EFFECT_CAUGHT, // Run failed
} Effect;

typedef struct {
    Effect effect;
    int amount;
    int life[2]; // of both sides after this move
} Event;

typedef struct {
    int first;      // the side that acted first
    bool by_flag;   // the costs were equal
    Event event[2]; // by side
} TurnEvents;

typedef struct {
    double odds;
    Play play;
    Duel duel;
} Outcome;
enum { MAX_OUTCOMES = 3 };

Duel duel_opening(const Rules *rules, int flag);
// The opening with the flag given by a coin, the first draw from the rules' stream.
Duel duel_start(const Rules *rules, Random *random);
// The same duel with the sides exchanged.
Duel duel_swapped(const Duel *duel);

// In percent, the chance that `side`'s move needs; -1 if it needs none.
int duel_chance(const Rules *rules, const Duel *duel, const Move move[2], int side);
// Lets chance fall for two moves.
Play duel_roll(const Rules *rules, const Duel *duel, Move first_side, Move second_side,
               Random *random);
// Plays one turn of a duel that has not ended. `events` may be NULL.
void duel_play(const Rules *rules, Duel *duel, const Play *play, TurnEvents *events);
// Each distinct result of two moves with its odds, luck first. Returns how many.
int duel_outcomes(const Rules *rules, const Duel *duel, Move first_side, Move second_side,
                  Outcome outcomes[MAX_OUTCOMES]);

// Of an ended duel: 1 for a win, 0.5 for a draw, 0 for a loss.
static inline double duel_score(const Duel *duel, int side) {
    return duel->winner == NOBODY ? 0.5 : duel->winner == side;
}

static inline int fighter_buff_count(const Fighter *fighter) {
    // A table of 2-bit counts: without a popcount instruction the builtin is a call.
    return (int)(0xE994U >> 2 * (fighter->buffs & 7) & 3) + (fighter->buffs >> 3 & 1) +
           (fighter->buffs >> 4);
}

// Run is slower than any card.
static inline int fighter_cost(const Rules *rules, const Fighter *fighter, Move move) {
    return move == RUN
               ? INT_MAX
               : rules->cost[move] + rules->cost_per_level[move] * (fighter->level[move] - 1);
}

static inline int fighter_power(const Rules *rules, const Fighter *fighter) {
    return rules->buffed_power[fighter_buff_count(fighter)];
}

static inline double fighter_multiplier(const Rules *rules, const Fighter *fighter) {
    return rules->multiplier[fighter_buff_count(fighter)];
}

static inline int fighter_attack_damage(const Rules *rules, const Fighter *fighter) {
    return fighter_power(rules, fighter) + rules->damage_per_level * fighter->level[ATTACK];
}

static inline int fighter_counter_damage(const Rules *rules, const Fighter *fighter,
                                         const Fighter *foe) {
    return rules->counter_damage[fighter_buff_count(fighter)][fighter_buff_count(foe)];
}

static inline int steps_index(const Steps *steps, int uses) {
    return uses < steps->count ? uses : steps->count - 1;
}

static inline int fighter_guard_percent(const Rules *rules, const Fighter *fighter) {
    return rules->guard_chance.percent[steps_index(&rules->guard_chance, fighter->blocks)];
}

// What its next Recovery heals, before the cap at full life.
static inline int fighter_healing(const Rules *rules, const Fighter *fighter) {
    return rules->healing[steps_index(&rules->recovery, fighter->level[RECOVERY] - 1)];
}
