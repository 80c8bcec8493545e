/* Which styles keep text from the reader of a browser. */
#ifndef FLATTEN_VISIBILITY_H
#define FLATTEN_VISIBILITY_H

#include "css/style.h"

/* Of the element's own text. A child's may still be. */
static inline bool is_readable(const struct style *style)
{
    return !style->is_invisible && style->font_size != FONT_ABSOLUTE;
}

/* Tables and their parts grow to fit their content, and text in a line has no height to limit. */
static inline bool can_be_clipped(enum display display)
{
    return display == DISPLAY_BLOCK || display == DISPLAY_FLEX || display == DISPLAY_LIST_ITEM ||
           display == DISPLAY_INLINE_BLOCK || display == DISPLAY_INLINE_FLEX ||
           display == DISPLAY_CAPTION;
}

static inline bool is_collapsed(const struct style *style)
{
    return style->clips && style->max_height == EXTENT_PIXELS && can_be_clipped(style->display);
}

/* With all that is in it. What is transparent and animated is fading in. */
static inline bool is_hidden(const struct style *style)
{
    return style->display == DISPLAY_NONE || (style->is_transparent && !style->is_animated) ||
           is_collapsed(style);
}

#endif
