/* Matches one selector against one element. Every step is charged. */
#ifndef CSS_SELECTOR_MATCHER_H
#define CSS_SELECTOR_MATCHER_H

#include "css/conditions.h"
#include "css/selector.h"

struct sibling_position {
    uint32_t counts[4]; /* from 1, by NTH_ bits */
};

/* The last search of one step from one element or among its children. */
struct search_memory {
    uint32_t from, result;
};

struct matcher {
    struct document *document;
    struct guard *guard;
    struct selectors *selectors;
    /* Set when an answer rests on more than the traits of the element and of its ancestors. */
    bool is_particular;
    bool assumes;                             /* the answer of a STEP_UNKNOWN */
    ARRAY(struct sibling_position) positions; /* by value; filled for a parent when first needed */
    index_array type_counts;
    uint32_t hosts_met; /* how often a STEP_HOST has held */
    struct pairs searches;
    ARRAY(struct search_memory) memories; /* by number in `searches`, less 1 */
};

PRIVATE void matcher_reset(struct matcher *matcher, struct selectors *selectors);
PRIVATE enum verdict judge_selector(struct matcher *matcher, uint32_t selector, uint32_t element);

/* How many steps up the nearest element is that matches the list, or `most` if that is fewer. */
PRIVATE uint32_t distance_to(struct matcher *matcher, uint32_t list, uint32_t element,
                             uint32_t most);

static inline bool is_shadow_template(struct document *document, uint32_t index)
{
    const struct value *value = value_at(document, index);
    return value->tag == TAG_TEMPLATE &&
           find_attribute(document, value->attributes, ATTR_SHADOWROOTMODE);
}

/* element_facts.c has the rest. Siblings are elements, and 0 where there is none. */
PRIVATE uint32_t previous_sibling(struct document *document, uint32_t element);

/* The value itself, if it is an element, or else its next sibling. */
PRIVATE uint32_t element_from(struct document *document, uint32_t index);
PRIVATE uint32_t position_of(struct matcher *matcher, uint32_t element, unsigned variant);
PRIVATE bool is_empty_element(const struct document *document, uint32_t element);
PRIVATE bool has_language(struct document *document, uint32_t element, slice languages);
PRIVATE bool is_right_to_left(struct document *document, uint32_t element);

#endif
