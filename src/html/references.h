/* Character references: &amp;, &#38; and &#x26;. */
#ifndef HTML_REFERENCES_H
#define HTML_REFERENCES_H

#include "base/arena.h"

enum reference_context {
    IN_DATA, /* a NUL is left for the parser, and "</>" is dropped */
    IN_RCDATA,
    IN_ATTRIBUTE
};

/* A copy of a slice of the source, with references, CR and NUL replaced. */
PRIVATE slice decode_references(struct arena *arena, slice raw, enum reference_context context);

#endif
