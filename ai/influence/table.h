// Rivals seated at one round: where its orders and its chance come from.
#pragma once
#include "ai/influence/layers.h"

typedef struct {
    const Orchard *orchard;
    Influence *influence;
    Rival *rivals[ORCHARD_SEATS]; // not owned; NULL for a seat that somebody else steers
    Random chance, ties[ORCHARD_SEATS];
} RivalTable;

// The orchard must outlive the table. The seats are empty.
RivalTable table_open(const Orchard *orchard, uint64_t seed);
void table_close(RivalTable *table);
// The orders for the next tick. Nothing is allocated.
Orders table_orders(RivalTable *table, const Round *round);
