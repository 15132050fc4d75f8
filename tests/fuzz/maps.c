#include "tests/fuzz/rounds.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size);
    Error error;
    OrchardMap *map = map_parse(text, "input", &error);
    if (map) {
        play_some_ticks(usual_orchard_rules(), map, usual_rival());
        map_free(map);
    } else {
        check_refusal(&error);
    }
    free(text);
    return 0;
}
