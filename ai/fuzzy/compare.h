// Comparisons as fuzzylite makes them: within a tolerance, and blind to a missing value.
#pragma once
#include "ai/fuzzy/term.h"

#include <math.h>

static inline bool about_equal(double a, double b) {
    return a == b || fabs(a - b) < FUZZY_TOLERANCE;
}

static inline bool clearly_less(double a, double b) {
    return b - a >= FUZZY_TOLERANCE;
}

static inline bool about_at_most(double a, double b) {
    return a - b < FUZZY_TOLERANCE || a == b;
}
