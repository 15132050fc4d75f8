#include "ai/influence/crowd.h"

Crowd crowd_open(const Orchard *orchard, uint64_t seed) {
    Crowd crowd = {.orchard = orchard,
                   .influence = influence_new(orchard),
                   .chance = random_stream(seed, STREAM_RULES)};
    for (int seat = 0; seat < ORCHARD_SEATS; seat++) {
        crowd.ties[seat] = random_stream(seed, STREAM_FIRST_SEAT + (uint64_t)seat);
    }
    return crowd;
}

void crowd_close(Crowd *crowd) {
    influence_free(crowd->influence);
    *crowd = (Crowd){0};
}

Orders crowd_orders(Crowd *crowd, const Round *round) {
    Orders orders = round_roll(crowd->orchard, round, &crowd->chance);
    for (int seat = 0; seat < ORCHARD_SEATS; seat++) {
        if (crowd->rivals[seat] && picker_ready(&round->pickers[seat])) {
            Thought thought;
            influence_think(crowd->influence, crowd->rivals[seat], round, seat, &thought);
            orders.ways[seat] = thought_choose(&thought, &crowd->ties[seat]);
        }
    }
    return orders;
}
