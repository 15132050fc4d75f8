// Finds maps and rivals among the shipped files and the user's own.
#pragma once
#include "engine/io/error.h"

typedef enum { SHELF_MAPS, SHELF_RIVALS } ShelfKind;

typedef struct {
    char **ids, **paths; // the shipped files by name, then the user's
    int count, shipped_count;
} Shelf;

Shelf shelf_list(ShelfKind kind);
void shelf_clear(Shelf *shelf);
// The user's folder, for the caller to free.
char *shelf_folder(ShelfKind kind);

// The path that a name or a path stands for, for the caller to free; NULL on an error. A user's
// file takes the place of a shipped one of the same name.
char *shelf_find(ShelfKind kind, const char *name_or_path, Error *error);
// A file's name without its extension, printable, for the caller to free.
char *shelf_id(const char *path);
