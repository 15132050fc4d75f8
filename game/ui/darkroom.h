// Turns image files into pixels. Illustrations take many milliseconds, so they are made on
// another thread, a batch at a time.
#pragma once
#include "game/job.h"
#include "game/ui/cache.h"
#include "game/ui/theme.h"

typedef struct {
    uint64_t key; // of the picture that it is for
    char *path;
    int width, height, radius; // in pixels; the image covers them, cropped as needed
    Colour colour;             // replaces the image's own, unless 0
    bool opaque;               // then the software renderer copies whole rows
    SDL_Surface *surface;
} Print;

enum { MAX_PRINTS = 48 };

typedef struct {
    Job job;
    Print prints[MAX_PRINTS];
    int count;
} Darkroom;

// Here and now. NULL if the file is no image.
SDL_Surface *print_develop(const Print *print);
// These free `image`.
SDL_Surface *surface_made_opaque(SDL_Surface *image);
SDL_Surface *surface_stretched(SDL_Surface *image, SDL_Rect part, int width, int height);

// Copies the path. While a batch is under way the order is dropped, so repeat it in each frame.
void darkroom_order(Darkroom *darkroom, Print print);
// After a frame: starts on its orders.
void darkroom_start(Darkroom *darkroom);
// Before a frame: puts a finished batch into the cache.
void darkroom_deliver(Darkroom *darkroom, Cache *cache, SDL_Renderer *renderer);
void darkroom_close(Darkroom *darkroom);
