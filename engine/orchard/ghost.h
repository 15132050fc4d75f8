// What the ghost sees, and where it goes.
#pragma once
#include "engine/orchard/round.h"

typedef enum {
    VIEW_HIDDEN,  // behind cover, or too far
    VIEW_OPEN,    // in its line of sight: it keeps track of its quarry here
    VIEW_WATCHED, // also in its cone, or close enough to hear: it notices anybody here
} GhostView;

// It looks from the cell that it is stepping to.
GhostView ghost_view(const Orchard *orchard, const Ghost *ghost, int cell);

static inline bool ghost_ready(const Ghost *ghost) {
    return ghost->walker.duration == 0 && ghost->resting == 0;
}

// For round_play: a ghost that is ready looks around and begins its next step.
void ghost_act(Orchard *orchard, Round *round, RoundEvents *events);
