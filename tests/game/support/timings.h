// Times in milliseconds, for the benchmarks of the window.
#pragma once

enum { MAX_TIMINGS = 1024 };

typedef struct {
    double milliseconds[MAX_TIMINGS];
    int count;
} Timings;

// Those past MAX_TIMINGS are dropped.
void timings_add(Timings *timings, double milliseconds);
double timings_quantile(Timings *timings, double part);
void timings_report(const char *name, Timings *timings);
