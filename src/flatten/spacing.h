/* The one place where CSS lengths become a terminal's blank lines and columns. */
#ifndef FLATTEN_SPACING_H
#define FLATTEN_SPACING_H

#include "css/style.h"

enum {
    SMALLEST_GAP_PIXELS = 6,
    SMALLEST_SIDE_PIXELS = 5, /* and sides count in steps of this */
    PIXELS_PER_COLUMN = 10,
    WIDEST_SIDE_PIXELS = 635,
    GUTTER_PIXELS = 155,
    WIDEST_ORNAMENT_PIXELS = 100,
    SPACER_PIXELS_PER_COLUMN = 20 /* threads go deep */
};

static inline bool makes_blank_line(css_length space)
{
    return space >= SMALLEST_GAP_PIXELS;
}

static inline bool makes_space(css_length side)
{
    return side >= SMALLEST_SIDE_PIXELS;
}

/* Whether a box is an ornament rather than a part of the page. */
static inline bool is_narrow(extent width)
{
    return width & EXTENT_PIXELS && extent_pixels(width) <= WIDEST_ORNAMENT_PIXELS;
}

static inline bool has_sides(const struct style *style)
{
    static const struct style sides = {
        .margin_left = -1, .margin_right = -1, .padding_left = -1, .padding_right = -1};
    return bits_among(style, &sides);
}

static inline bool has_room_at_a_side(const struct style *style)
{
    return makes_space(style->margin_left) | makes_space(style->margin_right) |
           makes_space(style->padding_left) | makes_space(style->padding_right);
}

static inline unsigned side_pixels(css_length side)
{
    return (unsigned)MAX(0, MIN(side, WIDEST_SIDE_PIXELS)) / SMALLEST_SIDE_PIXELS *
           SMALLEST_SIDE_PIXELS;
}

/* Room on both sides is a page's gutter, and no indent. */
static inline unsigned indent_columns(const struct style *style)
{
    if (LIKELY(!(style->margin_left | style->padding_left)) || is_out_of_flow(style))
        return 0;
    unsigned left = side_pixels(style->margin_left) + side_pixels(style->padding_left),
             right = side_pixels(style->margin_right) + side_pixels(style->padding_right);
    return right < GUTTER_PIXELS ? (left - MIN(left, right)) / PIXELS_PER_COLUMN : 0;
}

#endif
