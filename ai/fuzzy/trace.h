// A slow evaluation, straight from the model, that keeps its reasons.
#pragma once
#include "ai/fuzzy/model.h"

typedef struct {
    double strength; // the condition's degree times the rule's weight; 0 in a disabled block
    bool fired;      // a rule weaker than FUZZY_TOLERANCE does not
    // The clause, among the rule's nodes, reached by the weaker side of each `and` and the
    // stronger side of each `or`.
    int deciding_node;
    double *degrees;   // by node; a clause's is after its hedges
    double *concluded; // by conclusion: the strength after its hedges, or 0 if it had no effect
    double *values;    // by conclusion, for a weighted defuzzifier: what `concluded` multiplies
} FuzzyRuleTrace;

typedef struct {
    const FuzzyModel *model;
    double *inputs; // as the rules saw them, after lock-range
    double *outputs;
    FuzzyRuleTrace *rules; // by the model's rules
    double **activations;  // by output and term: the concluded degrees, aggregated
    double *samples;       // working space
} FuzzyTrace;

// The model must outlive the trace, which can be run any number of times.
FuzzyTrace *fuzzy_trace_new(const FuzzyModel *model);
void fuzzy_trace_run(FuzzyTrace *trace, const double *inputs);
void fuzzy_trace_free(FuzzyTrace *trace);
