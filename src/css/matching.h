/* Which rules match an element. This is all that the cascade sees of sheets and selectors. */
#ifndef CSS_MATCHING_H
#define CSS_MATCHING_H

#include "css/kinds.h"
#include "css/selector_matcher.h"
#include "css/sheet.h"

struct match {
    uint32_t block; /* from parse_declarations(); 0 in a label's match */
    uint8_t label;  /* 1 + its bit's number, or 0 */
    uint8_t pseudo;
    bool is_users;
    /* The rest is for finding and sorting them. */
    bool is_particular; /* it has to be tried on each element of the kind */
    uint32_t rule, layer;
    uint64_t order; /* specificity, nearness of its scope, then position */
};

/* Strongest first, so the user's lead. They last until the next element is asked about. */
struct matches {
    const struct match *items;
    uint32_t count, users;
    uint32_t pseudo_elements; /* bit n: some match is for pseudo_element n, from 1 */
};

typedef ARRAY(struct match) match_array;

struct matching {
    bool has_rules;
    uint64_t work; /* that finding matches has taken */
    struct sheet sheet;
    struct arena strings;
    /* Unless it is 0, the sheet has only the user's rules after so many changes, and suits any
     * document in that mode. */
    uint64_t user_changes;
    bool quirks;
    struct matcher matcher;
    struct kinds kinds;
    match_array shared, particular, important;
    struct pairs sheet_samples;
    index_array last_copies; /* by number in `sheet_samples`, less 1 */
    struct names shadow_sheets;
    struct pairs sheet_lists;  /* of a shorter list and one more sheet */
    index_array trees;         /* by number in `sheet_lists` */
    index_array shadow_styles; /* of one root */
};

/* Reads the user's rules and, unless `ignores_document_css`, the document's. Their blocks go to
 * `store` when they first match. */
PRIVATE void matching_start(struct matching *matching, struct document *document,
                            struct declaration_store *store, const struct sheet *user,
                            bool ignores_document_css);

/* Only where `has_rules`. Elements may be asked about in any order. */
PRIVATE void find_matches(struct matching *matching, const struct element *element,
                          struct matches *matches);

/* The same matches in their order for !important, in which the earlier layer is the stronger. */
PRIVATE const struct match *important_order(struct matching *matching,
                                            const struct matches *matches);

#endif
