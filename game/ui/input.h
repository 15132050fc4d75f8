// SDL's keyboard, mouse and controller events as the interface's inputs.
#pragma once
#include "game/ui/ui.h"

typedef struct {
    int stick[2];     // -1, 0 or 1 on each axis of the left stick
    SDL_Keycode held; // the arrow that a controller holds down, which repeats as a key would
    double repeats_at;
} Controllers;

// `density` is pixels to a unit of the window's own coordinates. Moves `ui->pointer`.
Input input_from_event(Ui *ui, Controllers *controllers, const SDL_Event *event, float density);
// The held arrow once more, if its time has come.
Input input_repeated(Controllers *controllers, double now);
