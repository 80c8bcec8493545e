/* Character references: &amp;, &#38; and &#x26;. */
#ifndef HTML_REFERENCES_H
#define HTML_REFERENCES_H

#include "base/arena.h"

enum reference_context { IN_DATA, IN_RCDATA, IN_ATTRIBUTE };

/* A copy of a slice of the source, with references, CR and NUL replaced. */
PRIVATE slice decode_references(struct arena *arena, slice raw, enum reference_context context);

/* The same for the data state, up to the next markup, which `*cursor` is left at. "</>" is dropped,
 * and a NUL is left for the parser. */
PRIVATE slice decode_text(struct arena *arena, const char **cursor, const char *end, bool *has_nul);

/* Whether the "<" at `p` starts a tag, a comment or a doctype. */
static inline bool opens_markup(const char *p, const char *end)
{
    if (is_alpha(p[1 + (p[1] == '/')]))
        return true;
    return p[1] == '/' ? p[2] != '>' && p + 2 < end : p[1] == '!' || p[1] == '?';
}

#endif
