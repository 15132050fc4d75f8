// An OPPONENT on the lab's command line.
#pragma once
#include "ai/lab/lab.h"

// A name, a path, or exec:COMMAND. NULL with `lab->error` set. Release it with opponent_free.
Opponent *lab_opponent(Lab *lab, const char *operand);
