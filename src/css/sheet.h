/* Rules, filed under the id, class or tag of their rightmost compound selector. */
#ifndef CSS_SHEET_H
#define CSS_SHEET_H

#include "css/declarations.h"
#include "css/selector.h"
#include "css/used_names.h"

/* A Bloom filter of the tags, ids and classes of an element's ancestors. */
struct ancestor_filter {
    uint64_t bits[2];
};

static ALWAYS_INLINE void filter_add(struct ancestor_filter *filter, uint32_t hash)
{
    uint64_t bit = 1ULL << hash % 64, is_high = hash / 64 % 2;
    filter->bits[0] |= bit & (is_high - 1);
    filter->bits[1] |= bit & -is_high;
}

/* One selector of a list. Indexes into `rules` count from 1, so that 0 ends a chain. */
struct rule {
    struct ancestor_filter ancestors; /* that it needs */
    uint64_t attributes;              /* HAS() bits that it needs */
    uint32_t next;                    /* the one filed before it */
    uint32_t selector;                /* the index of its END */
    uint32_t body;
    uint32_t priority;     /* layer, then specificity */
    uint32_t next_dormant; /* see name_buckets */
    uint8_t tag;           /* that a dormant one is woken under */
    uint8_t pseudo;
    bool is_only_key; /* to be filed under it is to match */
};

/* The text in braces. Most rules match nothing, so it is parsed when it is first wanted. */
struct rule_body {
    const char *text; /* NULL once parsed */
    uint32_t length;
    uint32_t block; /* from parse_declarations() */
};

struct name_buckets {
    uint32_t by_class, by_id, by_tag;
    /* A sheet may have thousands of rules like ".menu a". They lie dormant under the ancestor's
     * name, and are in their tag's bucket only inside an element with that name. */
    uint32_t dormant;
    bool is_awake;
};

struct sheet {
    struct declaration_store declarations;
    step_array steps;
    ARRAY(struct rule) rules;
    ARRAY(struct rule_body) bodies;
    struct names names, layers;
    ARRAY(struct name_buckets) named; /* by number in `names`, less 1 */
    index_array by_tag;               /* TAG_UNKNOWN has the rules for any element */
    index_array awake;                /* numbers in `names`, innermost last */
    name_filter used;                 /* in the document */
    /* The names that a rule is filed under or needs in an ancestor. An element's others can be
     * passed over. */
    name_filter mentions;
    uint64_t name_attributes; /* HAS(ID) and HAS(CLASS), where there are such names */
    bool has_other_tags;
};

PRIVATE void sheet_reset(struct sheet *sheet, struct arena *strings, bool quirks);

/* The text is padded, and must last as long as the sheet. */
PRIVATE void sheet_add_document_css(struct sheet *sheet, slice css);

/* The user's rules are parsed at once. With a bad selector, which goes to `bad`, none is added. */
PRIVATE bool sheet_add_user_css(struct sheet *sheet, slice css, slice *bad);
PRIVATE bool sheet_add_label(struct sheet *sheet, slice selectors, uint32_t labels);

/* NULL where the rule sets nothing that is read. */
static inline const struct declarations *rule_declarations(struct sheet *sheet,
                                                           const struct rule *rule)
{
    struct rule_body *body = &sheet->bodies.items[rule->body];
    if (UNLIKELY(body->text)) {
        body->block = parse_declarations(&sheet->declarations, (slice){body->text, body->length});
        body->text = NULL;
    }
    return body->block ? &sheet->declarations.blocks.items[body->block - 1] : NULL;
}

#endif
