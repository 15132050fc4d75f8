#include "ai/influence/table.h"

RivalTable table_open(const Orchard *orchard, uint64_t seed) {
    RivalTable table = {.orchard = orchard,
                        .influence = influence_new(orchard),
                        .chance = random_stream(seed, STREAM_RULES)};
    for (int seat = 0; seat < ORCHARD_SEATS; seat++) {
        table.ties[seat] = random_stream(seed, STREAM_FIRST_SEAT + (uint64_t)seat);
    }
    return table;
}

void table_close(RivalTable *table) {
    influence_free(table->influence);
    *table = (RivalTable){0};
}

Orders table_orders(RivalTable *table, const Round *round) {
    Orders orders = round_roll(table->orchard, round, &table->chance);
    for (int seat = 0; seat < ORCHARD_SEATS; seat++) {
        if (table->rivals[seat] && picker_ready(&round->pickers[seat])) {
            Thought thought;
            influence_think(table->influence, table->rivals[seat], round, seat, &thought);
            orders.ways[seat] = thought_choose(&thought, &table->ties[seat]);
        }
    }
    return orders;
}
