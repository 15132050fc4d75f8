// Membership functions, with the names, parameters and values that fuzzylite 6.0 gives them.
#pragma once
#include <stdbool.h>

// fuzzylite takes numbers closer than this as equal, in terms, rules and defuzzifiers.
#define FUZZY_TOLERANCE 1e-6

typedef enum {
    SHAPE_RAMP,
    SHAPE_TRIANGLE,
    SHAPE_TRAPEZOID,
    SHAPE_RECTANGLE,
    SHAPE_S,
    SHAPE_Z,
    SHAPE_PI,
    SHAPE_GAUSSIAN,
    SHAPE_GAUSSIAN_PRODUCT,
    SHAPE_BELL,
    SHAPE_COSINE,
    SHAPE_SPIKE,
    SHAPE_SIGMOID,
    SHAPE_SIGMOID_DIFFERENCE,
    SHAPE_SIGMOID_PRODUCT,
    SHAPE_CONCAVE,
    SHAPE_BINARY,
    SHAPE_DISCRETE,
    SHAPE_CONSTANT,
    SHAPE_LINEAR,
    SHAPE_COUNT
} FuzzyShape;

// As written in a file: "Ramp", "SShape".
extern const char *const FUZZY_SHAPE_NAMES[SHAPE_COUNT];

typedef struct {
    char *name;
    FuzzyShape shape;
    // In the file's order, without the height. Discrete has x y pairs. Linear has a factor for each
    // input and then a constant.
    double *parameters;
    int parameter_count;
    double height; // 1 unless given
    int line;
} FuzzyTerm;

// How many parameters a shape takes before its optional height; 0 for Discrete and Linear.
int fuzzy_shape_parameter_count(FuzzyShape shape);
// Their names, such as "start end".
const char *fuzzy_shape_parameter_names(FuzzyShape shape);

// The term's degree at x. Linear depends on the inputs instead, and gives NAN here.
double fuzzy_membership(const FuzzyTerm *term, double x);
