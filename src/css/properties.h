/* From a property's value to a patch for the style. */
#ifndef CSS_PROPERTIES_H
#define CSS_PROPERTIES_H

#include "css/lexer.h"
#include "css/style.h"

enum property {
    PROPERTY_UNKNOWN,
#define X(identifier, name, parser, sets) PROPERTY_##identifier,
#include "css/properties.def"
#undef X
    PROPERTY_ALL,
    PROPERTY_CUSTOM,
    /* Those before this one are kept as text. properties.c checks that. */
    FIRST_STYLE_PROPERTY = PROPERTY_COLOR
};

struct value_context {
    struct arena *strings;
    bool quirks;
};

/* What `unset` does: it says which bits the property sets. */
PRIVATE struct word_patch unset_patch(enum property property);

/* Returns false where the value is invalid, and then the patch is that of `unset`. */
PRIVATE bool parse_property(enum property property, slice value, struct value_context context,
                            struct word_patch *patch);

/* For `all`, which is one patch for each word of a style. */
PRIVATE bool parse_all(size_t word, slice value, struct value_context context,
                       struct word_patch *patch);

/* Of an identifier. */
PRIVATE uint32_t list_style_named(const struct css_token *name);

#endif
