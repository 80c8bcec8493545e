/* Google Docs nests its lists by margins alone: half an inch for each level. */
#ifndef FLATTEN_PRODUCERS_GOOGLE_DOCS_H
#define FLATTEN_PRODUCERS_GOOGLE_DOCS_H

#include "flatten/spacing.h"

static inline uint8_t google_docs_indent(const struct style *item)
{
    enum { PIXELS_PER_LEVEL = 48, COLUMNS_PER_LEVEL = 2 };
    unsigned level = (side_pixels(item->margin_left) + SMALLEST_SIDE_PIXELS) / PIXELS_PER_LEVEL;
    return level && !is_out_of_flow(item) ? (uint8_t)((level - 1) * COLUMNS_PER_LEVEL) : 0;
}

#endif
