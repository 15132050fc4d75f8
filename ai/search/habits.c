// A position is seen through many views, from "any turn at all" to "exactly this one". Each view
// that has been met before votes twice: with the shares of the moves played in it, and with
// leanings fitted by gradient descent. How loud the shares vote is learned too, so the model finds
// out whether this foe follows the turn number, its last card or the state of the fight.
#include "ai/search/habits.h"

#include "ai/search/search.h"
#include "engine/io/memory.h"

#include <math.h>
#include <stdlib.h>

enum { VIEW_COUNT = 23, EXACT_VIEW = 0, SLOTS = 4096, WAYS = 4, FAMILIARITIES = 4 };
static const float LEANING_RATE = 0.12F;
static const float VOICE_RATE = 0.15F;
static const float SLOWEST = 60; // caps the squared gradients, so that learning never stops
static const float LONGEST_MEMORY = 40;
static const double RUN_HANDICAP = 3;

typedef struct {
    uint32_t key;
    float seen;
    float share[MOVE_COUNT], leaning[MOVE_COUNT];
    float squares;
} Slot;

typedef struct {
    float loudness, squares;
} Vote;

struct Habits {
    Rules rules;
    Vote votes[VIEW_COUNT][FAMILIARITIES];
    Slot slots[VIEW_COUNT][SLOTS];
};

Habits *habits_new(const Rules *rules) {
    Habits *habits = memory_zeroed(1, sizeof *habits);
    habits->rules = *rules;
    for (int view = 0; view < VIEW_COUNT; view++) {
        for (int known = 0; known < FAMILIARITIES; known++) {
            habits->votes[view][known].loudness = view == EXACT_VIEW ? 1.0F : 0.1F;
        }
    }
    return habits;
}

void habits_free(Habits *habits) {
    free(habits);
}

#define VIEW(...)                                                                                  \
    key_of((const int[]){__VA_ARGS__}, (int)(sizeof((int[]){__VA_ARGS__}) / sizeof(int)))

static inline uint32_t key_of(const int *parts, int count) {
    uint64_t key = 1;
    for (int i = 0; i < count; i++) {
        key = (key + (uint32_t)parts[i]) * 0x9E3779B97F4A7C15U;
    }
    return (uint32_t)(random_scramble(key) >> 32);
}

static int band(const Rules *rules, const Fighter *fighter, int bands) {
    return fighter->life * bands / rules->life;
}

// Below 0 if the card is quicker than the other's Attack.
static int lag(const Rules *rules, const Fighter *self, Move card, const Fighter *other) {
    int gap = fighter_cost(rules, self, card) - fighter_cost(rules, other, ATTACK);
    return gap < -3 ? -3 : gap > 2 ? 2 : gap;
}

typedef struct {
    uint32_t key[VIEW_COUNT];
} Views;

static Views views_of(const Rules *rules, const Duel *duel, Recent recent) {
    const Fighter *me = &duel->side[0];
    const Fighter *foe = &duel->side[1];
    const uint16_t *level = foe->level;
    int my_buffs = fighter_buff_count(me);
    int buffs = fighter_buff_count(foe);
    int guard = lag(rules, foe, GUARD, me);
    int counter = lag(rules, foe, COUNTER, me);
    int healings = steps_index(&rules->recovery, level[RECOVERY] - 1);
    int can_kill = fighter_attack_damage(rules, foe) >= me->life;
    int can_die = fighter_attack_damage(rules, me) >= foe->life;
    return (Views){{
        (uint32_t)duel_hash(duel),
        VIEW(0),
        // Scripts and rhythms.
        VIEW(duel->turn),
        VIEW(duel->turn, recent.theirs & 077),
        VIEW(level[ATTACK], level[GUARD], level[COUNTER], level[BUFF], level[RECOVERY]),
        VIEW(recent.theirs & 07),
        VIEW(recent.theirs & 0777),
        VIEW(recent.mine & 07),
        VIEW(recent.theirs & 07, recent.mine & 07),
        // One side of the fight at a time.
        VIEW(band(rules, foe, 3)),
        VIEW(band(rules, foe, 7), healings > 2),
        VIEW(band(rules, me, 4)),
        VIEW(buffs),
        VIEW(my_buffs),
        VIEW(guard, foe->blocks > 0),
        VIEW(counter),
        VIEW(can_kill, can_die),
        VIEW(healings, band(rules, foe, 2)),
        // The whole fight, ever more finely.
        VIEW(foe->buffs, me->buffs),
        VIEW(band(rules, foe, 3), band(rules, me, 3), buffs, my_buffs),
        VIEW(my_buffs > 0, buffs > 0, guard < 0, counter < 0, can_kill, can_die),
        VIEW(band(rules, foe, 5), band(rules, me, 5), buffs, my_buffs, guard < 0, counter < 0,
             healings),
        VIEW(band(rules, foe, 12), band(rules, me, 12), buffs, my_buffs, guard, counter, healings,
             foe->blocks),
    }};
}

// The slot that holds `key`, or else the least used of those that could.
static int slot_index(const Slot *slots, uint32_t key) {
    int first = (int)(key % SLOTS) / WAYS * WAYS;
    int least = first;
    for (int i = first; i < first + WAYS; i++) {
        if (slots[i].key == key || slots[i].seen == 0) {
            return i;
        }
        least = slots[i].seen < slots[least].seen ? i : least;
    }
    return least;
}

static int familiarity(const Slot *slot) {
    return (slot->seen > 1) + (slot->seen > 3) + (slot->seen > 9);
}

static void predict(const Habits *habits, const Views *views, double odds[MOVE_COUNT]) {
    float logit[MOVE_COUNT] = {[RUN] = (float)-RUN_HANDICAP};
    for (int view = 0; view < VIEW_COUNT; view++) {
        const Slot *slot = &habits->slots[view][slot_index(habits->slots[view], views->key[view])];
        if (slot->key == views->key[view]) {
            float loudness = habits->votes[view][familiarity(slot)].loudness;
            for (int move = 0; move < MOVE_COUNT; move++) {
                logit[move] += slot->leaning[move] + loudness * slot->share[move];
            }
        }
    }
    float top = logit[0];
    for (int move = 1; move < MOVE_COUNT; move++) {
        top = logit[move] > top ? logit[move] : top;
    }
    double sum = 0;
    for (int move = 0; move < MOVE_COUNT; move++) {
        // In place of exp, whose last digit differs between processors and would part their seeds.
        double chance = estimate_squash(logit[move] - top);
        sum += odds[move] = chance / (1 - chance);
    }
    for (int move = 0; move < MOVE_COUNT; move++) {
        odds[move] /= sum;
    }
}

void habits_predict(const Habits *habits, const Duel *duel, Recent recent,
                    double odds[MOVE_COUNT]) {
    Views views = views_of(&habits->rules, duel, recent);
    predict(habits, &views, odds);
}

// AdaGrad: the more a weight has moved, the smaller its steps.
static float step_size(float *squares, float square) {
    *squares = fminf(*squares + square, SLOWEST);
    return 1 / sqrtf(*squares + 0.5F);
}

void habits_learn(Habits *habits, const Duel *duel, Recent recent, Move played) {
    Views views = views_of(&habits->rules, duel, recent);
    double odds[MOVE_COUNT];
    predict(habits, &views, odds);
    float surprise[MOVE_COUNT];
    float square = 0;
    for (Move move = 0; move <= RUN; move++) {
        surprise[move] = (float)((move == played) - odds[move]);
        square += surprise[move] * surprise[move];
    }
    for (int view = 0; view < VIEW_COUNT; view++) {
        Slot *slot = &habits->slots[view][slot_index(habits->slots[view], views.key[view])];
        if (slot->key != views.key[view]) {
            *slot = (Slot){.key = views.key[view]};
        }
        Vote *vote = &habits->votes[view][familiarity(slot)];
        float step = LEANING_RATE * step_size(&slot->squares, square);
        float merit = 0;
        slot->seen = fminf(slot->seen + 1, LONGEST_MEMORY);
        for (Move move = 0; move <= RUN; move++) {
            merit += surprise[move] * slot->share[move];
            slot->leaning[move] += step * surprise[move];
            slot->share[move] += ((float)(move == played) - slot->share[move]) / slot->seen;
            // A share that faded for ever would become subnormal, and slow.
            slot->share[move] = slot->share[move] < 1e-6F ? 0 : slot->share[move];
        }
        vote->loudness += VOICE_RATE * step_size(&vote->squares, merit * merit) * merit;
    }
}
