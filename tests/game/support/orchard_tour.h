// A walk through the orchard's screens that works in any language.
#pragma once
#include "tests/game/support/tour.h"

// A round's clock follows the frames, so this runs them, and paints only the last.
void let_orchard_run(Driver *driver, int seconds);

// From the title screen and back to it, by way of a short round and its replay.
void orchard_tour(Driver *driver, TourStop *stop, void *context);
