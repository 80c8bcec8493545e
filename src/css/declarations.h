/* The content of a rule's braces or of a style attribute. */
#ifndef CSS_DECLARATIONS_H
#define CSS_DECLARATIONS_H

#include "css/properties.h"

/* One that cannot be merged into a patch: a custom property, a use of var(), content, a counter. */
struct late_declaration {
    slice name, value;
    struct style mask; /* the bits that no later declaration of its block sets */
    enum property property;
    bool is_important, uses_variables;
};

struct declarations {
    struct patch patches[2]; /* normal and !important */
    uint32_t first_late, late_count;
    uint32_t labels;
    bool has_important;
};

/* Mail repeats the same few declarations in every style attribute. */
struct known_declaration {
    slice text;
    struct patch patch; /* empty if it is of no use */
    bool is_important;
};

struct declaration_store {
    struct heap *heap;
    struct value_context context;
    ARRAY(struct declarations) blocks;
    ARRAY(struct late_declaration) late;
    ARRAY(struct known_declaration) known;
    struct known_slot {
        uint8_t check; /* more of the hash; 0 in an empty slot */
        uint8_t index; /* into `known` */
    } known_by_hash[512];
};

/* Returns 1 + the new block's index, or 0 where nothing in the text is of use. */
PRIVATE uint32_t parse_declarations(struct declaration_store *store, slice text);

#endif
