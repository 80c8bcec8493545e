/* A number in a list's style. */
#ifndef FLATTEN_ORDINALS_H
#define FLATTEN_ORDINALS_H

#include "base/slice.h"
#include "css/style_values.h"

enum { LONGEST_ORDINAL = 48 };

/* Writes to padded memory, and returns the end. A style without numbers gives its bullet. */
PRIVATE char *format_ordinal(char *out, int64_t ordinal, uint32_t style);

static inline bool is_bullet(uint32_t style)
{
    return style == LIST_DISC || style == LIST_CIRCLE || style == LIST_SQUARE;
}

static inline slice bullet_text(uint32_t style)
{
    return style == LIST_DISC ? SLICE("•") : style == LIST_CIRCLE ? SLICE("◦") : SLICE("▪");
}

#endif
