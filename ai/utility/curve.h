// A curve through keyframes, written "0:1, 0.5:0.2, 1:0" or "smooth 0:1, 0.5:0.2, 1:0".
#pragma once
#include "engine/io/error.h"

typedef struct {
    double x, y;  // y is 0 to 1
    double slope; // of a smooth curve here; set by curve_parse
} Keyframe;

// Level before its first keyframe and after its last. A smooth curve never overshoots.
typedef struct {
    Keyframe *keyframes; // at least one, by rising x
    int count;
    bool smooth;
} Curve;

// Errors have no place, and leave nothing to free.
bool curve_parse(Curve *curve, const char *text, Error *error);
// What curve_parse reads, for the caller to free.
char *curve_text(const Curve *curve);
void curve_clear(Curve *curve);

double curve_at(const Curve *curve, double x);
