#include "tests/game/support/timings.h"

#include <stdio.h>
#include <stdlib.h>

void timings_add(Timings *timings, double milliseconds) {
    if (timings->count < MAX_TIMINGS) {
        timings->milliseconds[timings->count++] = milliseconds;
    }
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double timings_quantile(Timings *timings, double part) {
    qsort(timings->milliseconds, (size_t)timings->count, sizeof(double), ascending);
    return timings->milliseconds[(int)(part * (timings->count - 1))];
}

void timings_report(const char *name, Timings *timings) {
    printf("  %-42s median %6.1f ms, 99%% %6.1f ms, worst %6.1f ms\n", name,
           timings_quantile(timings, 0.5), timings_quantile(timings, 0.99),
           timings_quantile(timings, 1));
}
