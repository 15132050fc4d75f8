#include "engine/orchard/ghost.h"

#include <limits.h>
#include <stdlib.h>

GhostView ghost_view(const Orchard *orchard, const Ghost *ghost, int cell) {
    const OrchardMap *map = orchard->map;
    const OrchardRules *rules = &orchard->rules;
    int dx = map_x(map, cell) - map_x(map, ghost->walker.to);
    int dy = map_y(map, cell) - map_y(map, ghost->walker.to);
    int square = dx * dx + dy * dy;
    // A circle of r + 1/2 looks round on a grid.
    bool heard = square <= rules->hearing * (rules->hearing + 1);
    if ((square > rules->sight * (rules->sight + 1) && !heard) ||
        !map_in_sight(map, ghost->walker.to, cell)) {
        return VIEW_HIDDEN;
    }
    Way facing = ghost->walker.facing;
    int ahead = dx * way_dx(facing) + dy * way_dy(facing);
    int aside = abs(dx * way_dy(facing) + dy * way_dx(facing));
    return heard || (ahead > 0 && 100 * aside <= rules->cone_percent * ahead) ? VIEW_WATCHED
                                                                              : VIEW_OPEN;
}

// The nearest player in view. At equal distance it keeps to its quarry; after that, the seats
// take turns to come first.
static int nearest_seen(const Orchard *orchard, const Round *round) {
    const OrchardMap *map = orchard->map;
    const Ghost *ghost = &round->ghost;
    int nearest = NO_SEAT;
    int least = INT_MAX;
    for (int turn = 0; turn < ORCHARD_SEATS; turn++) {
        int seat = (round->tick + turn) % ORCHARD_SEATS;
        int cell = walker_cell(&round->pickers[seat].walker);
        bool is_quarry = seat == ghost->quarry;
        int distance = 2 * (abs(map_x(map, cell) - map_x(map, ghost->walker.to)) +
                            abs(map_y(map, cell) - map_y(map, ghost->walker.to))) -
                       is_quarry;
        if (distance < least && round_can_be_caught(orchard, round, seat) &&
            ghost_view(orchard, ghost, cell) >= (is_quarry ? VIEW_OPEN : VIEW_WATCHED)) {
            nearest = seat;
            least = distance;
        }
    }
    return nearest;
}

static void look_around(const Orchard *orchard, Round *round, RoundEvents *events) {
    Ghost *ghost = &round->ghost;
    int seen = nearest_seen(orchard, round);
    if (seen == NO_SEAT) {
        ghost->mood = ghost->quarry == NO_SEAT ? GHOST_PATROLS : GHOST_SEARCHES;
        return;
    }
    if (seen != ghost->quarry) {
        round_report(events, (RoundEvent){.kind = ROUND_SPOTTED,
                                          .cell = ghost->walker.to,
                                          .seat = seen,
                                          .other = ghost->quarry});
    }
    if (ghost->mood == GHOST_PATROLS) {
        ghost->resting = (int16_t)orchard->rules.startle;
    }
    ghost->mood = GHOST_CHASES;
    ghost->quarry = (int16_t)seen;
    ghost->goal = round->pickers[seen].walker.to;
}

// Along a shortest path, straight on where it can.
static Way way_to_goal(Orchard *orchard, const Ghost *ghost) {
    StepField *route = &orchard->route;
    int here = ghost->walker.to;
    if (route->reached[0] != ghost->goal || route->to[here] == STEPS_FAR) {
        steps_measure(route, orchard->map, ghost->goal, STEPS_FAR, here);
    }
    Way way = ghost->walker.facing;
    while (route->to[map_toward(orchard->map, here, way)] >= route->to[here]) {
        way = (Way)(way % 4 + 1);
    }
    return way;
}

void ghost_act(Orchard *orchard, Round *round, RoundEvents *events) {
    Ghost *ghost = &round->ghost;
    look_around(orchard, round, events);
    if (ghost->resting) {
        return;
    }
    if (ghost->goal == ghost->walker.to) {
        if (ghost->mood != GHOST_CHASES) {
            *ghost = (Ghost){.walker = ghost->walker, .quarry = NO_SEAT, .goal = NO_CELL};
        }
        return;
    }
    Way way = way_to_goal(orchard, ghost);
    const OrchardRules *rules = &orchard->rules;
    ghost->walker.facing = way;
    ghost->walker.to = (int16_t)map_toward(orchard->map, ghost->walker.from, way);
    ghost->walker.duration =
        (int16_t)(ghost->mood == GHOST_PATROLS ? rules->patrol_step : rules->chase_step);
}
