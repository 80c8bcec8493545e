/* What the members of a style can hold. They are facts, and say nothing of terminals. */
#ifndef CSS_STYLE_VALUES_H
#define CSS_STYLE_VALUES_H

#include <htmlruns.h>

/* Whole CSS pixels, with 16 to the em on a screen of 800 by 600. */
typedef int16_t css_length;
enum { PIXELS_PER_EM = 16, PIXELS_PER_PERCENT = 8 };

/* A margin of `auto`. It is negative, so that it makes no room. */
enum { LENGTH_AUTO = INT16_MIN };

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
    FONT_RELATIVE = FONT_OF_PARENT & FONT_OF_ROOT, /* a bit of both */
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

/* 1 to 9 are hundreds. */
enum {
    WEIGHT_NORMAL,
    WEIGHT_SEMIBOLD = 6,
    WEIGHT_BOLD,
    WEIGHT_BLACK = 9,
    WEIGHT_OF_HEADINGS,       /* bold, and nobody asked for it */
    WEIGHT_RELATIVE = 1 << 4, /* a bit of these two, which are resolved against the parent's */
    WEIGHT_BOLDER = WEIGHT_RELATIVE,
    WEIGHT_LIGHTER
};
enum { FAMILY_TEXT, FAMILY_MONOSPACE, FAMILY_OF_PRE, FAMILY_WINGDINGS };
enum white_space { SPACE_COLLAPSE, SPACE_KEEP, SPACE_KEEP_BREAKS };
enum { WRAPS, UNWRAPPED, UNWRAPPED_AS_PRE }; /* for `is_unwrapped` */
enum { FLOAT_NONE, FLOAT_LEFT, FLOAT_RIGHT };
enum letter_case { CASE_KEPT, CASE_UPPER, CASE_LOWER, CASE_CAPITALS };
enum { FLEX_ROW, FLEX_ROW_REVERSE, FLEX_COLUMN };
enum { JUSTIFY_START, JUSTIFY_END, JUSTIFY_CENTER, JUSTIFY_SPREAD };

/* Besides a count: as many columns as fit, and a span of all that there are. */
enum { GRID_FILLS = UINT8_MAX };

/* Any other width of a border is 1 + its pixels. */
enum { BORDER_MEDIUM, BORDER_MEDIUM_PIXELS = 3 };

enum { POSITION_IN_FLOW, POSITION_ABSOLUTE, POSITION_FIXED };

/* `decoration` and `script` hold the run flags that they stand for. */
enum {
    DECORATION_FLAGS = HTMLRUNS_UNDERLINE | HTMLRUNS_STRIKE,
    DECORATION_OF_LINKS = 1, /* an underline that nobody asked for */
    SCRIPT_FLAGS = HTMLRUNS_SUP | HTMLRUNS_SUB
};
_Static_assert((DECORATION_FLAGS | SCRIPT_FLAGS) <= UINT8_MAX, "each is kept in a byte");

/* Of Word's mso-list: a level from 1, or the marker that Word has typed into an item. */
enum { DEEPEST_WORD_LEVEL = 9, WORD_MARKER = 15 };

/* ALIGN_LEGACY is added to one that came from align="" or <center>, which no table inherits. */
enum { ALIGN_START, ALIGN_END, ALIGN_LEFT, ALIGN_RIGHT, ALIGN_CENTER, ALIGN_LEGACY = 8 };

enum list_style {
    LIST_DISC,
    LIST_CIRCLE,
    LIST_SQUARE,
    LIST_NONE,
    LIST_UNKNOWN,           /* such as one of the page's own */
    LIST_SYMBOL = 1 << 21,  /* plus its code point */
    LIST_DIGITS = 1 << 22,  /* plus the code point of its zero */
    LIST_ORDERED = 1 << 23, /* a bit of those with numbers */
    LIST_CODE_POINT = LIST_SYMBOL - 1,
    LIST_DECIMAL = LIST_ORDERED,
    LIST_LEADING_ZERO,
    LIST_LOWER_ALPHA,
    LIST_UPPER_ALPHA,
    LIST_LOWER_ROMAN,
    LIST_UPPER_ROMAN,
    LIST_LOWER_GREEK
};

/* An inner kind, with bits for how the box stands among its neighbours. */
enum display {
    DISPLAY_ATOMIC = 1 << 5, /* it is in a line, as a box of its own */
    DISPLAY_BREAKS = 1 << 6, /* it breaks the line */
    DISPLAY_LIMIT = 1 << 7,
    DISPLAY_INNER = DISPLAY_ATOMIC - 1,
    INNER_TABLE = 1,
    INNER_CONTAINER = 1 << 4, /* a bit of the next two */
    INNER_FLEX = INNER_CONTAINER,
    INNER_GRID,

    DISPLAY_INLINE = 0,
    DISPLAY_CONTENTS = INNER_TABLE + 1,
    DISPLAY_INLINE_BLOCK = DISPLAY_ATOMIC,
    DISPLAY_INLINE_FLEX = DISPLAY_ATOMIC | INNER_FLEX,
    DISPLAY_INLINE_GRID = DISPLAY_ATOMIC | INNER_GRID,
    DISPLAY_INLINE_TABLE = DISPLAY_ATOMIC | INNER_TABLE,
    DISPLAY_BLOCK = DISPLAY_BREAKS,
    DISPLAY_FLEX = DISPLAY_BREAKS | INNER_FLEX,
    DISPLAY_GRID = DISPLAY_BREAKS | INNER_GRID,
    DISPLAY_TABLE = DISPLAY_BREAKS | INNER_TABLE,
    DISPLAY_LIST_ITEM = DISPLAY_BREAKS | (DISPLAY_CONTENTS + 1),
    DISPLAY_ROW_GROUP,
    DISPLAY_HEADER_GROUP,
    DISPLAY_FOOTER_GROUP,
    DISPLAY_ROW,
    DISPLAY_CELL,
    DISPLAY_CAPTION,
    DISPLAY_NONE
};

static inline bool is_row_group(enum display display)
{
    return display == DISPLAY_ROW_GROUP || display == DISPLAY_HEADER_GROUP ||
           display == DISPLAY_FOOTER_GROUP;
}

#endif
