// A walk through the game's screens and dialogs that works in any language.
#pragma once
#include "tests/game/support/driver.h"

typedef void TourStop(Driver *driver, const char *name, void *context);

// From the title screen and back to it, calling `stop` with each sight on the screen.
void tour(Driver *driver, TourStop *stop, void *context);
