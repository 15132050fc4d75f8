// Positions from an opponent's own battles, each with what the Oracle says every pair of moves
// costs. A turn's cost is the winning chance that it gives away, so a battle's costs add up to how
// far the score falls below a half. That judges a small change without the noise of wins and
// losses, and without searching again.
#pragma once
#include "ai/opponent.h"
#include "ai/progress.h"
#include "ai/search/estimate.h"

typedef enum {
    DRILL_ORACLE,     // the foe plays the equilibrium
    DRILL_BEST_REPLY, // the foe knows the opponent's odds
} DrillFoe;

typedef struct {
    Duel duel; // the opponent is side 1
    float cost[MOVE_COUNT][CARD_COUNT];
    float oracle_odds[CARD_COUNT];
} DrillPosition;

typedef struct {
    DrillPosition *positions;
    int count;
} DrillBatch;

// Old batches stay a while, so that a mended weakness is not reopened at once.
enum { DRILL_BATCHES = 16, DRILL_BATCH_BATTLES = 50 };

typedef struct {
    DrillFoe foe;
    DrillBatch batches[DRILL_BATCHES];
    int batches_played;
} Drill;

// Plays a batch of battles, in place of the oldest.
bool drill_refresh(Drill *drill, const Opponent *opponent, const Estimate *estimate, uint64_t seed,
                   const Progress *progress, Error *error);
// The score to expect against the drill's foe.
bool drill_score(const Drill *drill, const Opponent *opponent, double *score, Error *error);
void drill_clear(Drill *drill);
