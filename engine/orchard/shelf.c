#include "engine/orchard/shelf.h"

#include "engine/io/file.h"
#include "engine/io/memory.h"
#include "engine/io/paths.h"
#include "engine/io/text.h"
#include "engine/io/translate.h"

#include <dirent.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *folder, *extension, *what;
} KINDS[] = {
    [SHELF_MAPS] = {"maps", ".map", N_("map")},
    [SHELF_RIVALS] = {"orchard/rivals", ".ini", N_("rival")},
};

char *shelf_id(const char *path) {
    char *id = path_with_extension(path_name(path), "");
    text_make_printable(id);
    return id;
}

char *shelf_folder(ShelfKind kind) {
    return path_of_data(KINDS[kind].folder);
}

static int index_of(const Shelf *shelf, const char *id) {
    return shelf->count ? text_find(id, (const char *const *)shelf->ids, shelf->count) : -1;
}

static void add_file(Shelf *shelf, const char *folder, const char *name) {
    char *id = shelf_id(name);
    int index = index_of(shelf, id);
    if (index < 0) {
        index = shelf->count;
        shelf->paths = memory_extended(shelf->paths, (size_t)index, sizeof *shelf->paths);
        *APPEND(shelf->ids, shelf->count) = id;
    } else {
        free(shelf->paths[index]);
        free(id);
    }
    shelf->paths[index] = memory_format("%s/%s", folder, name);
}

// Frees `folder`.
static void add_folder(Shelf *shelf, char *folder, const char *extension) {
    struct dirent **entries = NULL;
    int count = scandir(folder, &entries, NULL, versionsort);
    for (int i = 0; i < count; i++) {
        const char *name = entries[i]->d_name;
        if (name[0] != '.' && text_ends_with(name, extension)) {
            add_file(shelf, folder, name);
        }
        free(entries[i]);
    }
    free(entries);
    free(folder);
}

Shelf shelf_list(ShelfKind kind) {
    Shelf shelf = {0};
    add_folder(&shelf, path_of_asset(KINDS[kind].folder), KINDS[kind].extension);
    shelf.shipped_count = shelf.count;
    add_folder(&shelf, shelf_folder(kind), KINDS[kind].extension);
    return shelf;
}

void shelf_clear(Shelf *shelf) {
    for (int i = 0; i < shelf->count; i++) {
        free(shelf->ids[i]);
        free(shelf->paths[i]);
    }
    free(shelf->ids);
    free(shelf->paths);
    *shelf = (Shelf){0};
}

char *shelf_find(ShelfKind kind, const char *name_or_path, Error *error) {
    Shelf shelf = shelf_list(kind);
    int index = index_of(&shelf, name_or_path);
    char *path = NULL;
    if (index >= 0) {
        path = memory_text(shelf.paths[index]);
    } else if (strpbrk(name_or_path, "/.") || strcmp(name_or_path, "-") == 0 ||
               file_exists(name_or_path)) {
        path = memory_text(name_or_path);
    } else {
        error_unknown(error, NULL, 0, _(KINDS[kind].what), name_or_path,
                      (const char *const *)shelf.ids, shelf.count);
    }
    shelf_clear(&shelf);
    return path;
}
