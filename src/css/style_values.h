/* What the members of a style can hold. They are facts, and say nothing of terminals. */
#ifndef CSS_STYLE_VALUES_H
#define CSS_STYLE_VALUES_H

#include <htmlruns.h>

/* Whole CSS pixels, with 16 to the em on a screen of 800 by 600. */
typedef int16_t css_length;
enum { PIXELS_PER_EM = 16, PIXELS_PER_PERCENT = 8 };

/* A width or height: AUTO, or a kind plus a number. */
typedef uint16_t extent;
enum { EXTENT_AUTO, EXTENT_PIXELS = 1 << 14, EXTENT_PERCENT = 1 << 15, LARGEST_EXTENT = 0x3fff };

/* -1 where it is not given in pixels. */
static inline int32_t extent_pixels(extent size)
{
    return size & EXTENT_PIXELS ? size & LARGEST_EXTENT : -1;
}

/* A font size: MEDIUM, or a kind plus a number. Once computed it is MEDIUM or ABSOLUTE. */
enum {
    FONT_MEDIUM,
    FONT_ABSOLUTE = 1 << 14,  /* in eighths of a pixel */
    FONT_OF_PARENT = 2 << 14, /* in thousandths */
    FONT_OF_ROOT = 3 << 14,
    LARGEST_FONT_NUMBER = 0x3fff,
    FONT_UNITS_PER_PIXEL = 8,
    FONT_SHARE_WHOLE = 1000
};

/* Of a computed size, in eighths of a pixel. */
static inline unsigned font_units(uint16_t size)
{
    return size ? size & LARGEST_FONT_NUMBER : PIXELS_PER_EM * FONT_UNITS_PER_PIXEL;
}

/* A background that is to be the text's colour. */
enum { CURRENT_COLOR = 1 << 26 };

/* 1 to 9 are hundreds. The last two are resolved against the parent's. */
enum {
    WEIGHT_NORMAL,
    WEIGHT_SEMIBOLD = 6,
    WEIGHT_BOLD,
    WEIGHT_BLACK = 9,
    WEIGHT_BOLDER,
    WEIGHT_LIGHTER
};
enum { FAMILY_TEXT, FAMILY_MONOSPACE, FAMILY_WINGDINGS };
enum white_space { SPACE_COLLAPSE, SPACE_KEEP, SPACE_KEEP_BREAKS };
enum { FLOAT_NONE, FLOAT_LEFT, FLOAT_RIGHT };
enum { POSITION_IN_FLOW, POSITION_ABSOLUTE, POSITION_FIXED };

/* `decoration` and `script` hold the run flags that they stand for. */
enum {
    DECORATION_FLAGS = HTMLRUNS_UNDERLINE | HTMLRUNS_STRIKE,
    SCRIPT_FLAGS = HTMLRUNS_SUP | HTMLRUNS_SUB
};
_Static_assert((DECORATION_FLAGS | SCRIPT_FLAGS) <= UINT8_MAX, "each is kept in a byte");

/* Of Word's mso-list: a level from 1, or the marker that Word has typed into an item. */
enum { DEEPEST_WORD_LEVEL = 9, WORD_MARKER = 15 };

/* Added to an htmlruns_align that came from align="" or <center>, which no table inherits. */
enum { ALIGN_LEGACY = 4 };

enum list_style {
    LIST_DISC,
    LIST_CIRCLE,
    LIST_SQUARE,
    LIST_NONE,
    LIST_ORDERED = 8, /* a bit of all that follow */
    LIST_DECIMAL = LIST_ORDERED,
    LIST_LEADING_ZERO,
    LIST_LOWER_ALPHA,
    LIST_UPPER_ALPHA,
    LIST_LOWER_ROMAN,
    LIST_UPPER_ROMAN,
    LIST_LOWER_GREEK
};

/* An inner kind, with bits for how the box stands among its neighbours. Flex stands for grid too.
 */
enum display {
    DISPLAY_ATOMIC = 1 << 4, /* it is in a line, as a box of its own */
    DISPLAY_BREAKS = 1 << 5, /* it breaks the line */
    DISPLAY_INNER = DISPLAY_ATOMIC - 1,
    INNER_FLEX = 1,
    INNER_TABLE,

    DISPLAY_INLINE = 0,
    DISPLAY_CONTENTS = INNER_TABLE + 1,
    DISPLAY_INLINE_BLOCK = DISPLAY_ATOMIC,
    DISPLAY_INLINE_FLEX = DISPLAY_ATOMIC | INNER_FLEX,
    DISPLAY_INLINE_TABLE = DISPLAY_ATOMIC | INNER_TABLE,
    DISPLAY_BLOCK = DISPLAY_BREAKS,
    DISPLAY_FLEX = DISPLAY_BREAKS | INNER_FLEX,
    DISPLAY_TABLE = DISPLAY_BREAKS | INNER_TABLE,
    DISPLAY_LIST_ITEM = DISPLAY_BREAKS | (DISPLAY_CONTENTS + 1),
    DISPLAY_ROW_GROUP,
    DISPLAY_ROW,
    DISPLAY_CELL,
    DISPLAY_CAPTION,
    DISPLAY_NONE,
    DISPLAY_LIMIT
};

#endif
