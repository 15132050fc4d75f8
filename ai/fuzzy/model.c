#include "ai/fuzzy/model.h"

#include "ai/fuzzy/handles.h"
#include "ai/fuzzy/reading.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

const char *const FUZZY_DEFUZZIFIER_NAMES[DEFUZZIFIER_COUNT] = {
    "none",     "WeightedAverage",   "WeightedSum",   "Centroid",
    "Bisector", "SmallestOfMaximum", "MeanOfMaximum", "LargestOfMaximum",
};

static void variable_clear(FuzzyVariable *variable) {
    for (int i = 0; i < variable->term_count; i++) {
        fuzzy_term_clear(&variable->terms[i]);
    }
    free(variable->terms);
    free(variable->name);
    free(variable->description);
}

void rule_clear(FuzzyRule *rule) {
    for (int i = 0; i < rule->node_count; i++) {
        free(rule->nodes[i].clause.hedges);
    }
    for (int i = 0; i < rule->conclusion_count; i++) {
        free(rule->conclusions[i].hedges);
    }
    free(rule->nodes);
    free(rule->conclusions);
    free(rule->text);
}

void fuzzy_model_free(FuzzyModel *model) {
    if (!model) {
        return;
    }
    for (int i = 0; i < fuzzy_variable_count(model); i++) {
        variable_clear(&model->variables[i]);
    }
    for (int i = 0; i < model->block_count; i++) {
        free(model->blocks[i].name);
    }
    for (int i = 0; i < model->rule_count; i++) {
        rule_clear(&model->rules[i]);
    }
    for (int i = 0; i < model->rule_off_count; i++) {
        free(model->rules_off[i].text);
    }
    free(model->variables);
    free(model->blocks);
    free(model->rules);
    free(model->rules_off);
    free(model->name);
    free(model->description);
    free(model->text);
    free(model);
}

bool name_search_offer(NameSearch *search, const char *name, int index) {
    if (strcasecmp(search->word, name) != 0) {
        return false;
    }
    bool exact = strcmp(search->word, name) == 0;
    search->found = exact || search->matches == 0 ? index : -1;
    search->matches++;
    return exact;
}

int fuzzy_find_variable(const FuzzyModel *model, const char *name) {
    NameSearch search = {.word = name, .found = -1};
    for (int i = 0; i < fuzzy_variable_count(model); i++) {
        if (name_search_offer(&search, model->variables[i].name, i)) {
            break;
        }
    }
    return search.found;
}

int fuzzy_find_term(const FuzzyVariable *variable, const char *name) {
    NameSearch search = {.word = name, .found = -1};
    for (int i = 0; i < variable->term_count; i++) {
        if (name_search_offer(&search, variable->terms[i].name, i)) {
            break;
        }
    }
    return search.found;
}

double fuzzy_hedged(const FuzzyClause *clause, double degree) {
    for (int i = clause->hedge_count - 1; i >= 0; i--) {
        degree = fuzzy_hedge(clause->hedges[i], degree);
    }
    return degree;
}
