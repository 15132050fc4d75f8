#include "game/advice.h"

#include <string.h>

static void consult(void *context, Progress *progress) {
    (void)progress;
    Advisor *advisor = context;
    Opponent *oracle = opponent_load("oracle", &advisor->rules, &advisor->error);
    Seat seat;
    advisor->answered = false;
    if (oracle && seat_open(&seat, oracle, &advisor->error)) {
        advisor->answered =
            seat_decide(&seat, &advisor->duel, advisor->side, &advisor->decision, &advisor->error);
        seat_close(&seat);
    }
    opponent_free(oracle);
}

static bool concerns(const Advisor *advisor, const Duel *duel) {
    return advisor->asked && memcmp(&advisor->duel, duel, sizeof *duel) == 0;
}

bool advisor_ask(Advisor *advisor, const Rules *rules, const Duel *duel, int side) {
    if (concerns(advisor, duel)) {
        return false;
    }
    job_cancel(&advisor->job);
    *advisor = (Advisor){.rules = *rules, .duel = *duel, .side = side, .asked = true};
    job_start(&advisor->job, consult, advisor);
    return true;
}

const Decision *advisor_answer(App *app, Advisor *advisor, const Duel *duel) {
    if (job_collect(&advisor->job) && !advisor->answered) {
        app_report(app, &advisor->error);
    }
    return !advisor->job.running && advisor->answered && concerns(advisor, duel)
               ? &advisor->decision
               : NULL;
}

void advisor_close(Advisor *advisor) {
    job_cancel(&advisor->job);
}
