// Icons, illustrations and the stage.
#include "engine/io/paths.h"
#include "engine/io/text.h"
#include "engine/random.h"
#include "game/ui/draw.h"

#include <SDL_image.h>
#include <stdlib.h>
#include <string.h>

static SDL_Surface *load_vector(const char *path, int width, int height) {
    SDL_RWops *file = SDL_RWFromFile(path, "rb");
    SDL_Surface *image = file ? IMG_LoadSizedSVG_RW(file, width, height) : NULL;
    if (file) {
        SDL_RWclose(file);
    }
    return image;
}

// Wide boxes are covered by the image's width and tall ones by its height; the first guess is
// right for every shipped picture.
static SDL_Surface *load_covering(const char *path, int width, int height) {
    if (!text_ends_with(path, ".svg")) {
        return IMG_Load(path);
    }
    SDL_Surface *image =
        width >= height ? load_vector(path, width, 0) : load_vector(path, 0, height);
    if (image && (image->w < width || image->h < height)) {
        SDL_FreeSurface(image);
        image = width >= height ? load_vector(path, 0, height) : load_vector(path, width, 0);
    }
    return image;
}

// Linear stretching skips pixels when it shrinks by more than half, so photographs go in steps.
static SDL_Surface *stretched(SDL_Surface *image, SDL_Rect part, int width, int height) {
    for (bool done = false; !done;) {
        done = part.w <= 2 * width;
        SDL_Surface *smaller =
            done ? draw_surface(width, height) : draw_surface(part.w / 2, part.h / 2);
        SDL_SoftStretchLinear(image, &part, smaller, NULL);
        SDL_FreeSurface(image);
        image = smaller;
        part = (SDL_Rect){0, 0, image->w, image->h};
    }
    return image;
}

static SDL_Surface *load_fitted(const char *path, int width, int height) {
    SDL_Surface *loaded = load_covering(path, width, height);
    SDL_Surface *image =
        loaded ? SDL_ConvertSurfaceFormat(loaded, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(loaded);
    if (!image || (image->w == width && image->h == height)) {
        return image;
    }
    double shrink = fmin((double)image->w / width, (double)image->h / height);
    SDL_Rect part = {0, 0, SDL_max(1, (int)lround(width * shrink)),
                     SDL_max(1, (int)lround(height * shrink))};
    part.x = (image->w - part.w) / 2;
    part.y = (image->h - part.h) / 2;
    return stretched(image, part, width, height);
}

static SDL_Surface *load_art(const char *name, int width, int height) {
    char relative[128];
    text_format(relative, sizeof relative, "art/%s.svg", name);
    char *path = path_of_asset(relative);
    SDL_Surface *image = load_fitted(path, width, height);
    free(path);
    return image;
}

static void round_corners(SDL_Surface *surface, int radius) {
    radius = SDL_min(radius, SDL_min(surface->w, surface->h) / 2);
    for (int y = 0; y < radius; y++) {
        for (int x = 0; x < radius; x++) {
            float coverage =
                clamp((float)radius + 0.5F -
                          hypotf((float)(radius - x) - 0.5F, (float)(radius - y) - 0.5F),
                      0, 1);
            for (int corner = 0; corner < 4; corner++) {
                uint32_t *pixel = surface_row(surface, corner & 2 ? surface->h - 1 - y : y) +
                                  (corner & 1 ? surface->w - 1 - x : x);
                *pixel = surface_pixel(*pixel << 8 | *pixel >> 24, coverage);
            }
        }
    }
}

static void recolour(SDL_Surface *surface, Colour colour) {
    for (int y = 0; y < surface->h; y++) {
        uint32_t *row = surface_row(surface, y);
        for (int x = 0; x < surface->w; x++) {
            row[x] = surface_pixel(colour, (float)(row[x] >> 24) / 255);
        }
    }
}

// `colour` 0 keeps the image's own colours.
static void draw_file(Ui *ui, const char *path, bool is_art, Box box, float radius, Colour colour) {
    int width = draw_pixels(ui, box.w);
    int height = draw_pixels(ui, box.h);
    if (!draw_shows(ui, box) || width < 1 || height < 1) {
        return;
    }
    Picture *picture = cache_get(
        &ui->cache, cache_key(KEY_OF("image", width, height, radius, colour), path, strlen(path)));
    if (!picture->rendered) {
        SDL_Surface *surface = (is_art ? load_art : load_fitted)(path, width, height);
        if (surface) {
            round_corners(surface, draw_pixels(ui, radius));
        }
        if (surface && colour) {
            recolour(surface, colour);
        }
        cache_fill(&ui->cache, ui->renderer, picture, surface);
    }
    if (picture->texture) {
        draw_picture(ui, picture, (Point){box.x, box.y});
    } else {
        draw_outline(ui, box, radius, 1, EDGE);
    }
}

void draw_icon(Ui *ui, const char *name, Box box, Colour colour) {
    char path[96];
    text_format(path, sizeof path, "icons/%s", name);
    float size = fminf(box.w, box.h);
    draw_file(ui, path, true, box_around(box_centre(box), size, size), 0, colour);
}

void draw_art(Ui *ui, const char *name, Box box, float radius) {
    draw_file(ui, name, true, box, radius, 0);
}

void draw_image(Ui *ui, const char *path, Box box, float radius) {
    draw_file(ui, path, false, box, radius, 0);
}

static float pool(float x, float y, float centre_x, float centre_y, float width, float height) {
    float across = (x - centre_x) / width;
    float down = (y - centre_y) / height;
    return expf(-across * across - down * down);
}

static SDL_Surface *lit_stage(int width, int height, Colour tint) {
    enum { COLUMNS = 96, ROWS = 54 };
    SDL_Surface *coarse = draw_surface(COLUMNS, ROWS);
    for (int row = 0; row < ROWS; row++) {
        for (int column = 0; column < COLUMNS; column++) {
            float x = (float)column / COLUMNS;
            float y = (float)row / ROWS;
            Colour colour =
                colour_mix(0x0E0B20FF, 0x2E2662FF, pool(x, y, 0.4F, 0.48F, 0.52F, 0.5F));
            colour = colour_mix(colour, tint, 0.2F * pool(x, y, 0.34F, 0.02F, 0.42F, 0.4F));
            surface_row(coarse, row)[column] = surface_pixel(colour, 1);
        }
    }
    return stretched(coarse, (SDL_Rect){0, 0, COLUMNS, ROWS}, width, height);
}

static void scatter_motes(SDL_Surface *surface, float scale) {
    Random random = {7};
    for (int mote = 0; mote < 90; mote++) {
        float radius = scale * (float)(1 + 1.6 * random_unit(&random));
        float strength = (float)(0.05 + 0.2 * random_unit(&random));
        int centre_x = (int)(random_unit(&random) * surface->w);
        int centre_y = (int)(random_unit(&random) * surface->h);
        int reach = (int)radius + 1;
        for (int y = SDL_max(0, centre_y - reach); y < SDL_min(surface->h, centre_y + reach + 1);
             y++) {
            for (int x = SDL_max(0, centre_x - reach);
                 x < SDL_min(surface->w, centre_x + reach + 1); x++) {
                uint32_t *pixel = surface_row(surface, y) + x;
                float glow = 1 - hypotf((float)(x - centre_x), (float)(y - centre_y)) / radius;
                *pixel = surface_pixel(colour_mix(*pixel << 8 | 0xFF, PAPER, strength * glow), 1);
            }
        }
    }
}

// The painted backdrop `name`, or with NULL the stage lit in `tint`.
static void fill_window(Ui *ui, const char *name, Colour tint) {
    if (!ui->painting) {
        return;
    }
    int width = draw_pixels(ui, ui->window.w);
    int height = draw_pixels(ui, ui->window.h);
    Picture *picture = cache_get(
        &ui->cache, cache_key(KEY_OF("stage", width, height, tint), name, name ? strlen(name) : 0));
    if (!picture->rendered) {
        SDL_Surface *surface = name ? load_art(name, width, height) : NULL;
        if (!surface) {
            surface = lit_stage(width, height, tint);
            scatter_motes(surface, ui->scale);
        }
        // Without blending, the software renderer copies whole rows.
        cache_fill(&ui->cache, ui->renderer, picture,
                   SDL_ConvertSurfaceFormat(surface, SDL_PIXELFORMAT_RGB888, 0));
        SDL_FreeSurface(surface);
    }
    draw_picture(ui, picture, (Point){ui->window.x, ui->window.y});
}

void draw_backdrop(Ui *ui, const char *name) {
    fill_window(ui, name, EDGE);
}

void draw_stage(Ui *ui, Colour tint) {
    fill_window(ui, NULL, tint);
}
