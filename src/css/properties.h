/* From a property's value to a patch for the style. */
#ifndef CSS_PROPERTIES_H
#define CSS_PROPERTIES_H

#include "css/lexer.h"
#include "css/style.h"

enum property {
    PROPERTY_UNKNOWN,
#define X(identifier, name, parser, fields) PROPERTY_##identifier,
#include "css/property_names.def"
#undef X
    PROPERTY_CUSTOM,
    /* Those before this one are kept as text, and have no bits in a style. */
    FIRST_STYLE_PROPERTY = PROPERTY_ALL
};

struct value_context {
    struct arena *strings;
    bool quirks;
};

/* The bits that a property sets. */
PRIVATE struct style property_mask(enum property property);

/* Returns false where the value is invalid, and then the patch is that of `unset`. */
PRIVATE bool parse_property(enum property property, slice value, struct value_context context,
                            struct patch *patch);

/* LIST_DECIMAL for a name that is not known, as CSS has it. */
PRIVATE enum list_style list_style_named(enum css_word word);

#endif
