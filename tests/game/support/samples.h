// Times in milliseconds, for the benchmarks of the window.
#pragma once

enum { MAX_SAMPLES = 1024 };

typedef struct {
    double milliseconds[MAX_SAMPLES];
    int count;
} Samples;

// Those past MAX_SAMPLES are dropped.
void samples_add(Samples *samples, double milliseconds);
double samples_quantile(Samples *samples, double part);
void samples_report(const char *name, Samples *samples);
