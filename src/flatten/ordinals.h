/* A number in a list's style. */
#ifndef FLATTEN_ORDINALS_H
#define FLATTEN_ORDINALS_H

#include "base/slice.h"
#include "css/style_values.h"

enum { LONGEST_ORDINAL = 48 };

/* Returns the end of what it wrote, which is a bullet in a style without numbers. `out` is padded.
 */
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
