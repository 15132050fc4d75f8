#pragma once
#include "tests/game/support/driver.h"

// One random key, click, drag, controller button, text, dropped file or resize.
void monkey_input(Driver *driver, Random *random);
