/* Elements are of one kind if they have the same traits and the same lineage: the kind of the
 * nearest ancestor that a selector could ask about. Most rules cannot tell them apart, so those are
 * matched once for each kind. */
#ifndef CSS_KINDS_H
#define CSS_KINDS_H

#include "css/rule_index.h"

struct kind {
    /* These are for its children, so its own traits are in them. */
    struct ancestor_filter ancestors;
    uint32_t enclosing; /* the set of traits that have rules for what is inside them */
    uint32_t tree;
    uint32_t lineage;

    uint32_t first_match, match_count, user_count;
    uint8_t pseudo_elements;
    bool is_asked_as_parent; /* so that its children cannot be passed over */
    bool is_matched, has_particular_matches;
    bool is_settled; /* its elements have nothing left to search for */
};

struct kinds {
    struct asked_ancestors asked;
    struct traits *traits;
    const struct rule_index *index;
    struct pairs numbers;    /* of a lineage and a set of traits */
    ARRAY(struct kind) list; /* by that number; 0 is above the root */
    index_array lineages;    /* by value: that of its children, or 0 until it has a kind */
    index_array waiting;
};

PRIVATE void kinds_reset(struct kinds *kinds, struct selectors *selectors,
                         const struct rule_index *index);
PRIVATE uint32_t kind_of(struct kinds *kinds, const struct element *element);

#endif
