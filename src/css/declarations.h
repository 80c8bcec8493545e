/* The content of a rule's braces or of a style attribute. */
#ifndef CSS_DECLARATIONS_H
#define CSS_DECLARATIONS_H

#include "css/properties.h"
#include "css/variables.h"

/* One that cannot be merged into a patch: `inherit`, a use of var() or attr(), content, a counter.
 */
struct late_declaration {
    slice value;
    struct word_patch patch; /* its mask has the bits that no later declaration of its block sets */
    enum property property;
    uint32_t next; /* in its block */
    bool uses_variables, uses_attribute;
};

/* Blocks and late declarations are numbered from 1. */
struct declarations {
    struct patch patch;
    uint32_t important; /* the block that has its !important declarations, or 0 */
    uint32_t first_late, last_late;
    bool has_variables;
};

/* Mail repeats the same few declarations in every style attribute. */
struct known_declaration {
    const char *text;
    uint64_t stamped_length;
    struct word_patch patch; /* empty if it is of no use */
    bool is_important;
    bool is_plain; /* it is not, and inherits nothing */
};

struct declaration_store {
    struct heap *heap;
    struct value_context context;
    ARRAY(struct declarations) blocks;
    ARRAY(struct late_declaration) late;
    struct definitions variables;
    ARRAY(struct known_declaration) known; /* by hash */
    uint64_t stamp; /* its high half numbers the document, so that `known` need not be cleared */
};

PRIVATE void declarations_reset(struct declaration_store *store, struct arena *strings,
                                bool quirks);

/* Returns the new block's number, or 0 where nothing in the text is of use. */
PRIVATE uint32_t parse_declarations(struct declaration_store *store, slice text);

static inline struct declarations *block_numbered(const struct declaration_store *store,
                                                  uint32_t number)
{
    return &store->blocks.items[(size_t)number - 1];
}

#endif
