// The Oracle's advice for the hint key, worked out on another thread.
#pragma once
#include "game/app.h"

// All zero to begin with.
typedef struct {
    Job job;
    Rules rules;
    Duel duel;
    int side;
    bool asked, answered;
    Decision decision;
    Error error;
} Advisor;

// Returns false if it has been asked about this position already.
bool advisor_ask(Advisor *advisor, const Rules *rules, const Duel *duel, int side);
// NULL unless there is advice for this very position.
const Decision *advisor_answer(App *app, Advisor *advisor, const Duel *duel);
void advisor_close(Advisor *advisor);
