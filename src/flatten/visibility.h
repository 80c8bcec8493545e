/* Which styles keep text from the reader of a browser. */
#ifndef FLATTEN_VISIBILITY_H
#define FLATTEN_VISIBILITY_H

#include "css/style.h"

/* Of the element's own text. A child's may still be. */
static inline bool is_readable(const struct style *style)
{
    enum { LARGEST_SPECK = 2 * FONT_UNITS_PER_PIXEL };
    return !style->is_invisible && (uint16_t)(style->font_size - FONT_ABSOLUTE) > LARGEST_SPECK;
}

/* Tables and their parts grow to fit their content, and text in a line has no size to limit. */
static inline bool can_be_clipped(enum display display)
{
    return display == DISPLAY_BLOCK || display == DISPLAY_FLEX || display == DISPLAY_GRID ||
           display == DISPLAY_LIST_ITEM || display == DISPLAY_CAPTION ||
           (display & DISPLAY_ATOMIC && display != DISPLAY_INLINE_TABLE);
}

static inline bool is_sliver(extent size)
{
    return (uint16_t)(size - EXTENT_PIXELS) <= 1;
}

/* A box of no height that is all padding keeps a picture's proportions, and shows it. */
static inline bool is_collapsed(const struct style *style)
{
    return style->clips_height && can_be_clipped(style->display) &&
           (style->max_height == EXTENT_PIXELS ||
            ((is_sliver(style->height) || is_sliver(style->max_height)) &&
             style->padding_top + style->padding_bottom < 2));
}

static inline bool is_moved_or_cut_away(const struct style *style)
{
    bool is_box = style->display & (DISPLAY_BREAKS | DISPLAY_ATOMIC);
    return (style->position &&
            (style->is_far_above | style->is_far_left | style->has_empty_clip)) ||
           (style->has_empty_clip_path && is_box);
}

static inline bool has_no_size(const struct style *style)
{
    return is_sliver(style->width) && is_collapsed(style);
}

/* The ways in which authors keep text for screen readers alone. */
static inline bool is_out_of_sight(const struct style *style)
{
    return is_moved_or_cut_away(style) || has_no_size(style);
}

/* A first test, which few elements pass. */
static inline bool may_be_hidden(const struct style *style)
{
    enum { FIRST = offsetof(struct style, is_far_above) };
    _Static_assert(FIRST % 8 == 0 && offsetof(struct style, skips_content) / 8 == FIRST / 8 &&
                       offsetof(struct style, is_transparent) / 8 == FIRST / 8,
                   "one word has the members that hide");
    return style->words[FIRST / 8] | style->is_invisible || style->display == DISPLAY_NONE;
}

/* With all that is in it. What is transparent and animated is fading in. */
static inline bool is_hidden(const struct style *style)
{
    return style->display == DISPLAY_NONE || (style->is_transparent && !style->is_animated) ||
           is_collapsed(style) || is_out_of_sight(style) ||
           (style->skips_content && can_be_clipped(style->display));
}

#endif
