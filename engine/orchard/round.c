#include "engine/orchard/round.h"

#include "engine/orchard/ghost.h"

#include <stdlib.h>

enum { HESITATION_SECONDS = 2 };

Orchard orchard_open(const OrchardRules *rules, const OrchardMap *map) {
    return (Orchard){*rules, map, steps_new(map)};
}

void orchard_close(Orchard *orchard) {
    steps_clear(&orchard->route);
}

static Walker standing_at(int cell) {
    return (Walker){.from = (int16_t)cell, .to = (int16_t)cell, .facing = WAY_SOUTH};
}

Round round_opening(const Orchard *orchard) {
    Round round = {.ghost = {.walker = standing_at(orchard->map->ghost),
                             .quarry = NO_SEAT,
                             .goal = NO_CELL,
                             .resting = (int16_t)orchard->rules.ghost_rest}};
    for (int seat = 0; seat < ORCHARD_SEATS; seat++) {
        round.pickers[seat].walker = standing_at(orchard->map->homes[seat]);
    }
    return round;
}

int round_leader(const Round *round) {
    int leader = NO_SEAT;
    int most = -1;
    for (int seat = 0; seat < ORCHARD_SEATS; seat++) {
        int points = round->pickers[seat].points;
        if (points >= most) {
            leader = points > most ? seat : NO_SEAT;
            most = points;
        }
    }
    return leader;
}

int round_apple_at(const Round *round, int cell) {
    for (int i = 0; i < round->apple_count; i++) {
        if (round->apples[i] == cell) {
            return i;
        }
    }
    return -1;
}

// The first apples fall one a tick.
static bool wants_apple(const Orchard *orchard, const Round *round) {
    return (round->apple_due == 0 || round->tick < orchard->rules.apples_at_start) &&
           round->apple_count < orchard->rules.most_apples &&
           round->apple_count < orchard->map->windfall_count;
}

Orders round_roll(const Orchard *orchard, const Round *round, Random *random) {
    const OrchardMap *map = orchard->map;
    Orders orders = {.apple = NO_CELL, .waypoint = NO_CELL};
    if (wants_apple(orchard, round)) {
        do {
            orders.apple = (int16_t)map->windfall[random_below(random, map->windfall_count)];
        } while (round_apple_at(round, orders.apple) >= 0);
    }
    if (round->ghost.goal == NO_CELL) {
        orders.waypoint = (int16_t)map->lawn[random_below(random, map->lawn_count)];
    }
    return orders;
}

bool round_allows(const Orchard *orchard, const Round *round, int seat, Way way) {
    const Picker *picker = &round->pickers[seat];
    const Walker *walker = &picker->walker;
    if (way == WAY_NONE) {
        return true;
    }
    if (picker_ready(picker)) {
        return map_walkable(orchard->map, map_toward(orchard->map, walker->to, way));
    }
    return !picker->stunned && walker->from != walker->to && way == way_opposite(walker->facing);
}

static int compare_cells(const void *a, const void *b) {
    return *(const int *)a - *(const int *)b;
}

static bool is_among(int cell, const int *cells, int count) {
    return bsearch(&cell, cells, (size_t)count, sizeof cell, compare_cells) != NULL;
}

bool round_check(const Orchard *orchard, const Round *round, const Orders *orders, Error *error) {
    const OrchardMap *map = orchard->map;
    for (int seat = 0; seat < ORCHARD_SEATS; seat++) {
        if (!round_allows(orchard, round, seat, orders->ways[seat])) {
            return FAIL(error, NULL, 0, "at tick %d, player %d makes a move that the rules forbid",
                        round->tick, seat + 1);
        }
    }
    if (wants_apple(orchard, round)
            ? !is_among(orders->apple, map->windfall, map->windfall_count) ||
                  round_apple_at(round, orders->apple) >= 0
            : orders->apple != NO_CELL) {
        return FAIL(error, NULL, 0, "at tick %d, the apples do not fall as the rules allow",
                    round->tick);
    }
    if (round->ghost.goal == NO_CELL ? !is_among(orders->waypoint, map->lawn, map->lawn_count)
                                     : orders->waypoint != NO_CELL) {
        return FAIL(error, NULL, 0, "at tick %d, the ghost does not patrol as the rules allow",
                    round->tick);
    }
    return true;
}

static void obey(const Orchard *orchard, Picker *picker, Way way) {
    Walker *walker = &picker->walker;
    bool hesitates = way == WAY_STAY || way == way_opposite(walker->facing);
    if (way == WAY_STAY) {
        walker->duration = (int16_t)orchard->rules.wait;
    } else if (walker->duration > 0) {
        *walker = (Walker){walker->to, walker->from, (int16_t)(walker->duration - walker->elapsed),
                           walker->duration, way};
    } else {
        walker->facing = way;
        walker->to = (int16_t)map_toward(orchard->map, walker->from, way);
        walker->duration = (int16_t)orchard_step_ticks(&orchard->rules, picker->carried);
    }
    // It wears off four times as slowly as it builds up.
    int ticks = picker->hesitation + (hesitates ? walker->duration : -walker->duration / 4);
    int most = HESITATION_SECONDS * orchard->rules.ticks_per_second;
    picker->hesitation = (int16_t)(ticks < 0 ? 0 : ticks > most ? most : ticks);
}

static void advance(Walker *walker) {
    if (++walker->elapsed >= walker->duration) {
        *walker = (Walker){.from = walker->to, .to = walker->to, .facing = walker->facing};
    }
}

static void count_down(int16_t *ticks) {
    *ticks = (int16_t)(*ticks - (*ticks > 0));
}

static void use_cell(const Orchard *orchard, Round *round, int seat, RoundEvents *events) {
    Picker *picker = &round->pickers[seat];
    int cell = picker->walker.to;
    RoundEvent event = {.cell = cell, .seat = seat, .other = NO_SEAT};
    int apple = picker->carried < orchard->rules.basket ? round_apple_at(round, cell) : -1;
    if (apple >= 0) {
        round->apples[apple] = round->apples[--round->apple_count];
        event.kind = ROUND_PICKED;
        event.amount = ++picker->carried;
        round_report(events, event);
    } else if (cell == orchard->map->homes[seat] && picker->carried > 0) {
        event.kind = ROUND_BANKED;
        event.apples = picker->carried;
        event.amount = orchard_worth(&orchard->rules, picker->carried);
        picker->points += event.amount;
        picker->carried = 0;
        round_report(events, event);
    }
}

// In CELL_UNITS.
typedef struct {
    int x, y;
} Spot;

static Spot spot_of(const OrchardMap *map, const Walker *walker) {
    int along = walker->from == walker->to ? 0 : CELL_UNITS * walker->elapsed / walker->duration;
    return (Spot){CELL_UNITS * map_x(map, walker->from) + along * way_dx(walker->facing),
                  CELL_UNITS * map_y(map, walker->from) + along * way_dy(walker->facing)};
}

static bool touching(const OrchardRules *rules, Spot a, Spot b) {
    return 100 * (abs(a.x - b.x) + abs(a.y - b.y)) < CELL_UNITS * rules->touch_percent;
}

// Whether it runs at the other, or jostles it for the very same spot.
static bool charges(const Orchard *orchard, const Round *round, const Spot *spots, int seat,
                    int other) {
    const Picker *picker = &round->pickers[seat];
    int dx = spots[other].x - spots[seat].x;
    int dy = spots[other].y - spots[seat].y;
    bool runs_at = picker->walker.from != picker->walker.to &&
                   dx * way_dx(picker->walker.facing) + dy * way_dy(picker->walker.facing) > 0;
    bool jostles = dx == 0 && dy == 0 && round_can_be_checked(orchard, round, seat);
    return (runs_at || jostles) && picker_can_check(picker) &&
           round_can_be_checked(orchard, round, other);
}

static void body_check(const OrchardRules *rules, Round *round, int seat, int other, int most,
                       RoundEvents *events) {
    Picker *picker = &round->pickers[seat];
    Picker *victim = &round->pickers[other];
    int taken = victim->carried < most ? victim->carried : most;
    taken = taken < rules->basket - picker->carried ? taken : rules->basket - picker->carried;
    picker->carried = (int16_t)(picker->carried + taken);
    picker->winded = (int16_t)rules->check_rest;
    victim->carried = (int16_t)(victim->carried - taken);
    victim->stunned = (int16_t)rules->check_stun;
    victim->shielded = (int16_t)(rules->check_stun + rules->check_shield);
    round_report(events, (RoundEvent){.kind = ROUND_CHECKED,
                                      .cell = walker_cell(&victim->walker),
                                      .seat = seat,
                                      .other = other,
                                      .apples = taken});
}

// Head on, the lighter basket wins; with equal ones both go down.
static void collide(const Orchard *orchard, Round *round, const Spot *spots, int a, int b,
                    RoundEvents *events) {
    bool a_hits = charges(orchard, round, spots, a, b);
    bool b_hits = charges(orchard, round, spots, b, a);
    int heavier = round->pickers[a].carried - round->pickers[b].carried;
    int most = a_hits && b_hits && heavier == 0 ? 0 : orchard->rules.check_steals;
    if (a_hits && (!b_hits || heavier <= 0)) {
        body_check(&orchard->rules, round, a, b, most, events);
    }
    if (b_hits && (!a_hits || heavier >= 0)) {
        body_check(&orchard->rules, round, b, a, most, events);
    }
}

static void catch_picker(const Orchard *orchard, Round *round, int seat, RoundEvents *events) {
    const OrchardRules *rules = &orchard->rules;
    Picker *picker = &round->pickers[seat];
    int lost = picker->points < rules->catch_points ? picker->points : rules->catch_points;
    round_report(events, (RoundEvent){.kind = ROUND_CAUGHT,
                                      .cell = walker_cell(&picker->walker),
                                      .seat = seat,
                                      .other = NO_SEAT,
                                      .apples = picker->carried,
                                      .amount = lost});
    int16_t safe = (int16_t)(rules->catch_stun + rules->catch_shield);
    *picker = (Picker){.walker = standing_at(orchard->map->homes[seat]),
                       .stunned = (int16_t)rules->catch_stun,
                       .shielded = safe,
                       .veiled = safe,
                       .points = picker->points - lost,
                       .caught = picker->caught + 1};
    round->ghost = (Ghost){.walker = round->ghost.walker,
                           .quarry = NO_SEAT,
                           .goal = NO_CELL,
                           .resting = (int16_t)rules->ghost_rest};
}

static void meet(const Orchard *orchard, Round *round, RoundEvents *events) {
    Spot spots[ORCHARD_SEATS];
    for (int seat = 0; seat < ORCHARD_SEATS; seat++) {
        spots[seat] = spot_of(orchard->map, &round->pickers[seat].walker);
    }
    for (int turn = 0; turn < ORCHARD_SEATS; turn++) {
        for (int later = turn + 1; later < ORCHARD_SEATS; later++) {
            int a = (round->tick + turn) % ORCHARD_SEATS;
            int b = (round->tick + later) % ORCHARD_SEATS;
            if (touching(&orchard->rules, spots[a], spots[b])) {
                collide(orchard, round, spots, a, b, events);
            }
        }
    }
    Spot ghost = spot_of(orchard->map, &round->ghost.walker);
    for (int seat = 0; seat < ORCHARD_SEATS; seat++) {
        if (touching(&orchard->rules, spots[seat], ghost) &&
            round_can_be_caught(orchard, round, seat)) {
            catch_picker(orchard, round, seat, events);
        }
    }
}

void round_play(Orchard *orchard, Round *round, const Orders *orders, RoundEvents *events) {
    events->count = 0;
    if (orders->apple != NO_CELL) {
        round->apples[round->apple_count++] = orders->apple;
        round->apple_due = (int16_t)orchard->rules.apple_every;
        round_report(events, (RoundEvent){.kind = ROUND_FELL,
                                          .cell = orders->apple,
                                          .seat = NO_SEAT,
                                          .other = NO_SEAT});
    }
    if (orders->waypoint != NO_CELL) {
        round->ghost.goal = orders->waypoint;
    }
    if (ghost_ready(&round->ghost)) {
        ghost_act(orchard, round, events);
    }
    advance(&round->ghost.walker);
    count_down(&round->ghost.resting);
    count_down(&round->apple_due);
    // The seats take turns to come first, so that none wins every tie for an apple.
    for (int turn = 0; turn < ORCHARD_SEATS; turn++) {
        int seat = (round->tick + turn) % ORCHARD_SEATS;
        Picker *picker = &round->pickers[seat];
        if (orders->ways[seat] != WAY_NONE) {
            obey(orchard, picker, orders->ways[seat]);
        }
        advance(&picker->walker);
        count_down(&picker->stunned);
        count_down(&picker->shielded);
        count_down(&picker->winded);
        count_down(&picker->veiled);
        if (picker->walker.from == picker->walker.to) {
            use_cell(orchard, round, seat, events);
        }
    }
    meet(orchard, round, events);
    round->tick++;
    for (int i = 0; i < events->count; i++) {
        events->list[i].tick = round->tick;
    }
}
