// Drop-down lists, which typing filters. A screen has one Menu for all of its lists:
//
//     if (ui_dropdown(ui, menu, id, box, button)) { menu_add(menu, ...); ... }
//     if (menu_picked(menu, id, &value)) { ... }
//     ui_menu(ui, menu); // last of all
#pragma once
#include "game/ui/text_field.h"

typedef struct {
    const char *text;
    int value;
    bool current;      // the list opens on it
    const char *icon;  // may be NULL; it must outlive the list
    const char *about; // a line shown while it is marked; likewise
    Colour colour;     // of the icon
} MenuItem;

// Zeroed, it is closed.
typedef struct {
    Id owner;
    bool open, has_pick;
    Box anchor;
    MenuItem *items;
    int count;
    int marked; // an index into `items`
    bool reveal;
    TextField filter;
    Scroll scroll;
} Menu;

// A button that shows the present choice. Returns whether it opened the list, which is then empty.
bool ui_dropdown(Ui *ui, Menu *menu, Id id, Box box, MenuItem shown);
// Opens an empty list by any box.
void menu_open(Menu *menu, Id owner, Box anchor);
// Copies the text.
void menu_add(Menu *menu, MenuItem item);
// True once, after an item of this owner's list was chosen.
bool menu_picked(Menu *menu, Id owner, int *value);
void ui_menu(Ui *ui, Menu *menu);
void menu_clear(Menu *menu);
