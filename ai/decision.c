#include "ai/decision.h"

#include "engine/io/json.h"

#include <math.h>

const char *const CHOICE_NAMES[2] = {"best", "weighted"};

static const double TIE = 1e-9;

static void sharpen(double weight[MOVE_COUNT], double top, double sharpness) {
    // Relative to the top score, so that a high power cannot turn them all to 0.
    for (int move = 0; move < MOVE_COUNT; move++) {
        weight[move] = weight[move] > 0 ? pow(weight[move] / top, sharpness) : 0;
    }
}

// The loops are unrolled and free of branches: this runs twice in every turn of the arena.
void decision_choose(Decision *decision, Choice choice) {
    unsigned considered = decision->considered;
    double weight[MOVE_COUNT];
    double top = 0;
#pragma GCC unroll 6
    for (int move = 0; move < MOVE_COUNT; move++) {
        double score = considered >> move & 1 ? decision->score[move] : 0;
        score = score > 0 ? score : 0;
        score = score < 1 ? score : 1;
        weight[move] = decision->score[move] = score;
        top = top > score ? top : score;
    }
    if (choice.way == CHOOSE_BEST || top == 0) {
#pragma GCC unroll 6
        for (int move = 0; move < MOVE_COUNT; move++) {
            weight[move] = (int)(considered >> move & (weight[move] >= top - TIE));
        }
    } else if (choice.sharpness != 1) {
        sharpen(weight, top, choice.sharpness);
    }
    double sum = (weight[0] + weight[1]) + (weight[2] + weight[3]) + (weight[4] + weight[5]);
#pragma GCC unroll 6
    for (int move = 0; move < MOVE_COUNT; move++) {
        decision->odds[move] = weight[move] / sum;
    }
}

Move decision_draw(const Decision *decision, Random *random) {
    double lot = random_unit(random);
    double passed = 0;
    int move = 0;
#pragma GCC unroll 5
    for (int i = 0; i < MOVE_COUNT - 1; i++) {
        passed += decision->odds[i];
        move += passed <= lot;
    }
    // Rounding can leave the sum a hair under 1.
    while (move > 0 && decision->odds[move] == 0) {
        move--;
    }
    return (Move)move;
}

double decision_top_score(const Decision *decision) {
    double top = 0;
    for (int move = 0; move < MOVE_COUNT; move++) {
        top = fmax(top, decision->score[move]);
    }
    return top;
}

static json_t *by_move(const double values[MOVE_COUNT], unsigned considered) {
    json_t *object = json_object();
    for (int move = 0; move < MOVE_COUNT; move++) {
        if (considered >> move & 1) {
            json_object_set_new_nocheck(object, MOVE_NAMES[move], json_real(values[move]));
        }
    }
    return object;
}

json_t *decision_to_json(const Decision *decision) {
    return json_pack("{so so so*}", "scores", by_move(decision->score, decision->considered),
                     "odds", by_move(decision->odds, decision->considered), "value",
                     decision->has_value ? json_real(decision->value) : NULL);
}

static bool read_by_move(const json_t *object, const char *what, double values[MOVE_COUNT],
                         unsigned *considered, Error *error) {
    json_t *field[MOVE_COUNT];
    bool good = json_fields(object, what, MOVE_NAMES, MOVE_COUNT, field, error);
    for (int move = 0; good && move < MOVE_COUNT; move++) {
        if (field[move]) {
            *considered |= 1U << move;
            good = json_within(field[move], what, 0, 1, &values[move], error);
        }
    }
    return good;
}

bool decision_from_json(Decision *decision, const json_t *object, Error *error) {
    const json_t *value = json_object_get(object, "value");
    *decision = (Decision){.has_value = value != NULL};
    if (!read_by_move(json_object_get(object, "scores"), "scores", decision->score,
                      &decision->considered, error) ||
        !read_by_move(json_object_get(object, "odds"), "odds", decision->odds,
                      &decision->considered, error) ||
        (value && !json_within(value, "value", 0, 1, &decision->value, error))) {
        return false;
    }
    double sum = 0;
    for (int move = 0; move < MOVE_COUNT; move++) {
        sum += decision->odds[move];
    }
    return fabs(sum - 1) < 1e-3 ||
           FAIL(error, NULL, 0, "the odds add up to %g; they must add up to 1", sum);
}
