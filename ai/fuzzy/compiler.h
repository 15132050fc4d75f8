// What the parts of the compiler share.
#pragma once
#include "ai/fuzzy/code.h"

enum { ZERO_SLOT };

typedef struct {
    Opcode opcode;
    int depth; // ops of one depth do not read each other
    Op op;
} PendingOp;

// A rule's conclusion, with the slots that it reads.
typedef struct {
    const FuzzyRule *rule;
    int term;
    int condition;
    int hedged; // the degree, or -1 if it is the rule's strength
} Conclusion;

typedef struct {
    Conclusion *conclusions;
    int count;
    int *activations; // by term: the slot that joins the first `folded` conclusions
    int folded;
} ConclusionList;

typedef struct {
    const FuzzyModel *model;
    FuzzyProgram *program;
    PendingOp *ops;
    int op_count;
    int *depths; // by slot
    void *known; // a search tree of what has a slot already
    int inputs;  // the first of the inputs' slots, or -1 until something needs them
    bool ramp_lane_free, trapezoid_lane_free;
    long sample_count;
    ConclusionList by_output[FUZZY_VARIABLE_LIMIT];
} Compiler;

int compile_new_slot(Compiler *compiler);

// Each of these gives the slot that will hold the result, reusing one where it can.
int compile_constant(Compiler *compiler, double value);
int compile_norm(Compiler *compiler, FuzzyNorm norm, int a, int b);
int compile_term(Compiler *compiler, const FuzzyTerm *term, int x);
int compile_strength(Compiler *compiler, const FuzzyRule *rule, int condition);

// A term of an input, then the quadratic {a, b, c} of it. The term must have straight sides.
bool term_is_straight(const FuzzyTerm *term);
int compile_straight(Compiler *compiler, int input, const FuzzyTerm *term, const double hedges[3]);

void compile_outputs(Compiler *compiler);
