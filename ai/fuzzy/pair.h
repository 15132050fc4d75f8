// Two doubles worked on at once and without branches, which every 64-bit processor can do.
#pragma once
#include <stdint.h>

#ifdef __SSE2__
#include <emmintrin.h>
#endif

// Aligned as a double, and allowed to alias one, so that any array of doubles can be read in pairs.
typedef double LoosePair __attribute__((vector_size(16), aligned(8), may_alias));
typedef double Pair __attribute__((vector_size(16)));
// What comparing pairs gives: all ones where true.
typedef int64_t PairMask __attribute__((vector_size(16)));

static inline Pair pair_of(double value) {
    return (Pair){value, value};
}

static inline Pair pair_load(const double *values) {
    return *(const LoosePair *)values;
}

static inline void pair_store(double *values, Pair pair) {
    *(LoosePair *)values = pair;
}

static inline Pair pair_gather(const double *values, const int index[2]) {
    return (Pair){values[index[0]], values[index[1]]};
}

static inline Pair pair_swapped(Pair pair) {
    return (Pair){pair[1], pair[0]};
}

// 0 where the mask is false.
static inline Pair pair_keep(PairMask mask, Pair pair) {
    return (Pair)(mask & (PairMask)pair);
}

// Joins pairs that are never both other than 0.
static inline Pair pair_merge(Pair a, Pair b) {
    return (Pair)((PairMask)a | (PairMask)b);
}

static inline Pair pair_select(PairMask mask, Pair if_true, Pair if_false) {
    return pair_merge(pair_keep(mask, if_true), pair_keep(~mask, if_false));
}

// Both give `b` where either is NAN.
static inline Pair pair_min(Pair a, Pair b) {
#ifdef __SSE2__
    return _mm_min_pd(a, b);
#else
    return pair_select(a < b, a, b);
#endif
}

static inline Pair pair_max(Pair a, Pair b) {
#ifdef __SSE2__
    return _mm_max_pd(a, b);
#else
    return pair_select(a > b, a, b);
#endif
}
