// Pieces of FLL, written out.
#pragma once
#include "ai/fuzzy/model.h"

typedef struct {
    char text[32];
} NumberText;

// As short as it can be while reading back as the same number.
NumberText number_text(double number);

// "term: NAME Shape numbers...", for the caller to free.
char *term_statement(const FuzzyTerm *term);
// A rule's text with another weight, for the caller to free.
char *rule_with_weight(const char *text, double weight);
