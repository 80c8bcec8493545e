/* Elements are of one kind if they have the same traits and their parents are of one kind. Most
 * rules cannot tell them apart, so those are matched once for each kind. */
#ifndef CSS_KINDS_H
#define CSS_KINDS_H

#include "css/rule_index.h"

struct kind {
    /* These three are for its children, so its own traits are in them. */
    struct ancestor_filter ancestors;
    uint32_t enclosing; /* the set of traits that have rules for what is inside them */
    uint32_t tree;

    uint32_t first_match, match_count, user_count;
    uint8_t pseudo_elements;
    bool is_matched, has_particular_matches;
    bool is_settled; /* its elements have nothing left to search for */
};

struct kinds {
    struct traits *traits;
    const struct rule_index *index;
    struct pairs numbers;    /* of a parent's kind and a set of traits */
    ARRAY(struct kind) list; /* by that number; 0 is above the root */
    index_array by_value, waiting;
};

PRIVATE void kinds_reset(struct kinds *kinds, struct traits *traits,
                         const struct rule_index *index);
PRIVATE uint32_t kind_of(struct kinds *kinds, const struct element *element);

#endif
