/* Selectors, compiled to steps over traits. What cannot match in the document is left out. */
#ifndef CSS_SELECTOR_H
#define CSS_SELECTOR_H

#include "css/lexer.h"
#include "css/traits.h"
#include "css/used_names.h"

enum pseudo_element { PSEUDO_NONE, PSEUDO_BEFORE, PSEUDO_AFTER, PSEUDO_MARKER };

/* A selector is its compounds from the last to the first, each ended by a link. In :has() they run
 * from first to last instead, after a link of their own. */
enum step_kind {
    STEP_LINK,    /* variant: the combinator, or NUL at the end */
    STEP_TRAIT,   /* variant: its sort */
    STEP_IS,      /* value: a list */
    STEP_NOT,     /* value: a list */
    STEP_HAS,     /* value: a list */
    STEP_UNKNOWN, /* what a browser can tell and this library cannot */
    STEP_EMPTY,
    STEP_EDGE,    /* variant: whether it is the last child, rather than the first */
    STEP_ELEMENT, /* value: its index */
    STEP_DIR,     /* variant: whether it is right to left */
    STEP_LANG,    /* value: an index into `arguments` */
    STEP_NTH,     /* likewise; variant: NTH_ bits */
    STEP_HOST,    /* likewise */
    STEP_IN_SCOPE /* likewise; variant: whether the element may be the root itself */
};

enum { NTH_FROM_END = 1, NTH_OF_TYPE = 2 };

struct step {
    uint8_t kind, variant;
    uint32_t value;
};

union step_argument {
    slice languages;
    struct {
        int32_t stride, offset; /* An+B */
        uint32_t among;         /* the list after "of", or 0 */
    };
    struct {
        uint32_t roots, limits; /* lists */
    };
    struct {
        uint32_t tree, hosts; /* the list in :host(), or 0 for any */
    };
};

/* Selectors are numbered from 1. A list is the number of its first, or 0 where none can match. */
struct selector {
    uint32_t first_step, next;
    uint32_t specificity; /* in 24 bits */
    uint8_t pseudo;
    bool has_unknown;
    bool leaves_tree; /* it is for a shadow tree's host, or for what fills its slots */
};

struct selector_list {
    uint32_t first;
    uint32_t specificity; /* the highest, counting those that are left out */
    uint8_t depth;        /* of the recursion that matching it takes */
    bool has_unknown, leaves_tree;
};

/* An ancestor, or a parent, matters to selectors only if it has one of these trait_bit()s. */
struct asked_ancestors {
    uint64_t ancestors, parents;
    bool has_any; /* one without them may matter too, as in "* > p" */
};

struct selectors {
    struct arena *strings;
    struct traits traits;
    name_filter used;
    struct asked_ancestors asked;
    ARRAY(struct selector) list;
    ARRAY(struct step) steps, unfinished;
    ARRAY(union step_argument) arguments;
    ARRAY(struct selector_list) definitions; /* of pseudo-classes, once they are read */
};

/* Where a selector stands. All zero at the top of a sheet. */
struct selector_context {
    struct selector_list parent; /* what "&" stands for */
    struct selector_list roots;  /* of the @scope around it */
    uint32_t limits, tree;
    bool is_nested, is_scoped;
    bool is_strict; /* what a browser would understand and this library does not is invalid */
};

/* Bounds the recursion in parsing and matching. */
enum { DEEPEST_SELECTOR = 24 };

PRIVATE void selectors_reset(struct selectors *selectors, struct arena *strings,
                             struct document *document, bool quirks);

/* Returns false if any of the list is invalid. */
PRIVATE bool parse_selectors(struct selectors *selectors, slice text,
                             const struct selector_context *context, struct selector_list *list);

/* A list that matches one element of the document. */
PRIVATE struct selector_list select_element(struct selectors *selectors, uint32_t element);

static inline const struct selector *selector_at(const struct selectors *selectors, uint32_t number)
{
    return &selectors->list.items[(size_t)number - 1];
}

static inline const struct step *steps_of(const struct selectors *selectors, uint32_t number)
{
    return &selectors->steps.items[selector_at(selectors, number)->first_step];
}

#endif
