#include "tests/game/support/samples.h"

#include <stdio.h>
#include <stdlib.h>

void samples_add(Samples *samples, double milliseconds) {
    if (samples->count < MAX_SAMPLES) {
        samples->milliseconds[samples->count++] = milliseconds;
    }
}

static int ascending(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

double samples_quantile(Samples *samples, double part) {
    qsort(samples->milliseconds, (size_t)samples->count, sizeof(double), ascending);
    return samples->milliseconds[(int)(part * (samples->count - 1))];
}

void samples_report(const char *name, Samples *samples) {
    printf("  %-42s median %6.1f ms, 99%% %6.1f ms, worst %6.1f ms\n", name,
           samples_quantile(samples, 0.5), samples_quantile(samples, 0.99),
           samples_quantile(samples, 1));
}
