/* Selectors, compiled to steps in source order and matched from the last step back. */
#ifndef CSS_SELECTOR_H
#define CSS_SELECTOR_H

#include "css/lexer.h"
#include "html/attributes.h"

/* A selector is START, its parts, END. The selectors of a NOT or IS stand just before it. */
enum step_kind {
    STEP_START,
    STEP_END,
    STEP_DESCENDANT,
    STEP_CHILD,
    STEP_NEXT_SIBLING,
    STEP_LATER_SIBLING,
    STEP_TAG,
    STEP_OTHER_TAG,
    STEP_ID,
    STEP_CLASS,
    STEP_ATTRIBUTE,
    STEP_LINK,
    STEP_EMPTY,
    STEP_LANG,
    STEP_NTH,
    STEP_NOT,
    STEP_IS,
    STEP_NEVER
};

enum { NTH_FROM_END = 1, NTH_OF_TYPE = 2 };
enum pseudo_element { PSEUDO_NONE, PSEUDO_BEFORE, PSEUDO_AFTER };

struct step {
    uint8_t kind;
    uint8_t
        variant; /* NTH_ bits, an END's pseudo_element, or an attribute's operator: "~" of "~=" */
    bool ignores_case;
    union {
        uint32_t tag;
        uint32_t attribute; /* enum attribute_name */
        uint32_t span;      /* END, NOT and IS: how many steps before it are its own */
    };
    union {
        struct {
            slice name, value;
        };
        struct {
            int32_t stride, offset; /* An+B */
        };
        uint32_t specificity; /* END */
    };
};

typedef ARRAY(struct step) step_array;

/* Appends a list of selectors. Returns false, and appends nothing, if any is invalid.
 * `is_strict` also refuses what a browser would understand and this library does not. */
PRIVATE bool parse_selectors(step_array *steps, slice text, struct arena *strings, bool is_strict);

struct sibling_position {
    uint32_t counts[4]; /* from 1, by NTH_ bits */
};

enum { REMEMBERED_SIBLINGS = 16 };

struct matcher {
    struct document *document;
    ARRAY(struct sibling_position) positions; /* by value; filled for a parent when first needed */
    index_array type_counts;
    /* Where the last search of a "~" began and ended, so that a long list is not searched anew. */
    struct sibling_search {
        const struct step *step;
        uint32_t from, found;
    } searches[REMEMBERED_SIBLINGS];
};

PRIVATE void matcher_reset(struct matcher *matcher, struct document *document);

/* `end` is the selector's END. */
PRIVATE bool selector_matches(struct matcher *matcher, const struct step *end, uint32_t element);

#endif
