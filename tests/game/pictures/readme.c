// The pictures of the README and of the page on playing, into the folder given. The animation's
// frames go to its subfolder "frames".
#include "tests/game/support/duels.h"
#include "tests/game/support/tour.h"

enum { FRAMES_A_SECOND = 12 };

static void save_sight(Driver *driver, const char *name, void *folder) {
    static const char *const wanted[] = {"duel-preview-guard", "opponents", "viewer-analysis"};
    for (int i = 0; i < COUNT_OF(wanted); i++) {
        if (strcmp(name, wanted[i]) == 0) {
            driver_screenshot(driver, scratch_format("%s/%s.png", (const char *)folder, name));
        }
    }
}

static void film_a_duel(Driver *driver, const char *folder) {
    driver->app.settings.mind_view = true;
    start_duel(driver, "flexible");
    play_cards(driver, "4");
    int frame = 0;
    for (const char *key = "413"; *key; key++) {
        for (int step = 0; step < 3 * FRAMES_A_SECOND; step++) {
            if (step == FRAMES_A_SECOND) {
                driver_key(driver, *key);
            }
            driver_screenshot(driver, scratch_format("%s/frames/%03d.png", folder, frame++));
            driver_wait(driver, 1.0 / FRAMES_A_SECOND);
        }
    }
}

int main(int argc, char **argv) {
    REQUIRE(argc == 2 && scratch_setup(NULL) == 0, "give a folder");
    Driver *driver = driver_open(3);
    tour(driver, save_sight, argv[1]);
    film_a_duel(driver, argv[1]);
    driver_close(driver);
    return scratch_teardown(NULL);
}
