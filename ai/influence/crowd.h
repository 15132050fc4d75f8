// Rivals seated at one round: where its orders and its chance come from.
#pragma once
#include "ai/influence/layers.h"

typedef struct {
    const Orchard *orchard;
    Influence *influence;
    Rival *rivals[ORCHARD_SEATS]; // not owned; NULL for a seat that somebody else steers
    Random chance, ties[ORCHARD_SEATS];
} Crowd;

// The orchard must outlive the crowd. The seats are empty.
Crowd crowd_open(const Orchard *orchard, uint64_t seed);
void crowd_close(Crowd *crowd);
// The orders for the next tick. Nothing is allocated.
Orders crowd_orders(Crowd *crowd, const Round *round);
