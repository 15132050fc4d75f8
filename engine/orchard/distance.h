// Shortest paths over a map, in working space that is allocated once.
#pragma once
#include "engine/orchard/map.h"

enum { STEPS_FAR = UINT16_MAX, TOLL_FAR = INT32_MAX, TOLL_BUCKETS = 1024 };

// Steps from one cell. Where every step costs the same, Dijkstra's queue is a plain one.
typedef struct {
    uint16_t *to;      // by cell; STEPS_FAR where not reached
    uint16_t *reached; // the cells reached, nearest first
    int count;
} StepField;

StepField steps_new(const OrchardMap *map);
void steps_clear(StepField *field);
// Goes no farther than `reach` steps, and stops on coming to `until`, which may be NO_CELL.
// Takes time for the cells that it reaches only.
void steps_measure(StepField *field, const OrchardMap *map, int from, int reach, int until);

typedef struct {
    int cell;
    int handicap; // from 0 to TOLL_BUCKETS - 1
} TollSource;

typedef struct {
    int cell, next;
} TollEntry;

// The cheapest way to any of some sources, where a step costs the tolls of both of its cells.
// This is Dijkstra's algorithm with a ring of buckets for its queue.
typedef struct {
    int32_t *to; // by cell; TOLL_FAR where not reached
    TollEntry *entries;
    int heads[TOLL_BUCKETS];
} TollField;

TollField *tolls_new(const OrchardMap *map, int most_sources);
void tolls_free(TollField *field);
// `tolls` is by cell, and 0 where nobody can walk. Unless `around` is NO_CELL, only that cell and
// its neighbours are sure to be right.
void tolls_measure(TollField *field, const OrchardMap *map, const uint8_t *tolls,
                   const TollSource *sources, int source_count, int around);
