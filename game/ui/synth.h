// The synthesiser that makes every sound effect.
#pragma once
#include "game/ui/sound.h"

#include <stdint.h>

// No sample is beyond SYNTH_PEAK, so three sounds can play together without clipping.
enum { SYNTH_RATE = 44100, SYNTH_PEAK = INT16_MAX / 3 };

typedef struct {
    int16_t *samples; // one channel; the caller frees it
    int count;
} Wave;

Wave synth_render(Sound sound);
