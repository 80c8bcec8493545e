/* A computed style, packed into two words so that the cascade is a few bit operations.
 * Every initial value is 0. */
#ifndef CSS_STYLE_H
#define CSS_STYLE_H

#include "base/compiler.h"

#include <htmlruns.h>

#define FIELD(shift, width) ((shift) << 8 | (width))

enum style_field {
    /* These four have the bits of the run flags that they stand for. */
    ITALIC = FIELD(1, 1),
    DECORATION = FIELD(2, 2),
    FAMILY = FIELD(4, 2),
    SCRIPT = FIELD(6, 2),
    WEIGHT = FIELD(8, 4),
    ZERO_SIZE = FIELD(12, 1),
    INVISIBLE = FIELD(13, 1),
    WHITE_SPACE = FIELD(14, 2),
    ALIGN = FIELD(16, 3),
    LIST_STYLE = FIELD(19, 4),
    DISPLAY = FIELD(23, 4),
    FLOATS = FIELD(27, 1),
    POSITIONED = FIELD(28, 1),
    ZERO_OPACITY = FIELD(29, 1),
    ZERO_MAX_HEIGHT = FIELD(30, 1),
    CLIPS = FIELD(31, 1),
    BORDERED = FIELD(0, 1),
    MARGIN_TOP = FIELD(32, 1), /* whether it is worth a blank line */
    MARGIN_BOTTOM = FIELD(33, 1),
    MARGIN_LEFT = FIELD(34, 7), /* in SIDE_UNITs */
    MARGIN_RIGHT = FIELD(41, 5),
    PADDING_TOP = FIELD(46, 1),
    PADDING_BOTTOM = FIELD(47, 1),
    PADDING_LEFT = FIELD(48, 7),
    PADDING_RIGHT = FIELD(55, 5),
    WORD_LEVEL = FIELD(60, 4) /* of Word's mso-list */
};

#define BITS(field, value) ((uint64_t)(value) << ((field) >> 8))
#define MASK(field) BITS(field, (1U << ((field)&0xff)) - 1)
#define INHERITED                                                                     \
    (MASK(ITALIC) | MASK(FAMILY) | MASK(WEIGHT) | MASK(ZERO_SIZE) | MASK(INVISIBLE) | \
     MASK(WHITE_SPACE) | MASK(ALIGN) | MASK(LIST_STYLE))
#define MARGINS (MASK(MARGIN_TOP) | MASK(MARGIN_BOTTOM) | MASK(MARGIN_LEFT) | MASK(MARGIN_RIGHT))
#define PADDINGS \
    (MASK(PADDING_TOP) | MASK(PADDING_BOTTOM) | MASK(PADDING_LEFT) | MASK(PADDING_RIGHT))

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
enum { SPACE_COLLAPSE, SPACE_KEEP, SPACE_KEEP_BREAKS };
enum { SCRIPT_NONE, SCRIPT_SUPER, SCRIPT_SUB };
enum { DECORATION_UNDERLINE = 1, DECORATION_STRIKE };
enum { SIDE_UNIT = 5, WIDEST_LEFT_SIDE = 127, WIDEST_RIGHT_SIDE = 31 };
enum { DEEPEST_WORD_LEVEL = 9, WORD_MARKER = 15 };

/* Added to an htmlruns_align that came from align="" or <center>, which a table does not inherit.
 */
enum { ALIGN_LEGACY = 4 };

enum list_style {
    LIST_DISC,
    LIST_CIRCLE,
    LIST_SQUARE,
    LIST_NONE,
    LIST_DECIMAL,
    LIST_LEADING_ZERO,
    LIST_LOWER_ALPHA,
    LIST_UPPER_ALPHA,
    LIST_LOWER_ROMAN,
    LIST_UPPER_ROMAN,
    LIST_LOWER_GREEK
};

enum display {
    DISPLAY_INLINE,
    DISPLAY_CONTENTS,
    DISPLAY_INLINE_BLOCK,
    DISPLAY_INLINE_FLEX,
    DISPLAY_INLINE_TABLE,
    /* From here on they break the line. Flex stands for grid too. */
    DISPLAY_BLOCK,
    DISPLAY_FLEX,
    DISPLAY_LIST_ITEM,
    DISPLAY_TABLE,
    DISPLAY_ROW_GROUP,
    DISPLAY_ROW,
    DISPLAY_CELL,
    DISPLAY_CAPTION,
    DISPLAY_NONE
};

/* The halves of `colors`, each an htmlruns_color. */
#define TEXT_COLOR 0xffffffffULL
#define BACKGROUND_COLOR (TEXT_COLOR << 32)
enum { CURRENT_COLOR = 1 << 26 };

struct style {
    uint64_t fields, colors;
};

/* Declarations, merged. A bit in `mask` becomes that of `value`, or the parent's if it is in
 * `inherit`, or the built-in default's (`revert`) if it is set in both. */
struct patch {
    struct style mask, value, inherit;
};

static ALWAYS_INLINE unsigned style_get(struct style style, enum style_field field)
{
    return (unsigned)((style.fields & MASK(field)) >> (field >> 8));
}

static ALWAYS_INLINE void style_set(struct style *style, enum style_field field, unsigned value)
{
    style->fields = (style->fields & ~MASK(field)) | BITS(field, value);
}

static inline htmlruns_color text_color_of(struct style style)
{
    return (htmlruns_color)style.colors;
}

static inline htmlruns_color background_of(struct style style)
{
    return (htmlruns_color)(style.colors >> 32);
}

static ALWAYS_INLINE struct style style_replace(struct style style, struct style mask,
                                                struct style value)
{
    return (struct style){(style.fields & ~mask.fields) | (value.fields & mask.fields),
                          (style.colors & ~mask.colors) | (value.colors & mask.colors)};
}

/* Makes `patch` do what it did and then what `later` does. */
static ALWAYS_INLINE void merge_patch(struct patch *patch, const struct patch *later)
{
    typedef uint64_t both_words
        __attribute__((vector_size(sizeof(struct style)), aligned(sizeof(uint64_t)), may_alias));
    both_words mask = *(const both_words *)&later->mask, *value = (both_words *)&patch->value,
               *inherit = (both_words *)&patch->inherit;
    *(both_words *)&patch->mask |= mask;
    *value ^= (*value ^ *(const both_words *)&later->value) & mask;
    *inherit ^= (*inherit ^ *(const both_words *)&later->inherit) & mask;
}

static ALWAYS_INLINE struct style apply_patch(struct style style, const struct patch *patch,
                                              struct style parent, struct style built_in)
{
    struct style borrowed = style_replace(parent, patch->value, built_in);
    return style_replace(style, patch->mask, style_replace(patch->value, patch->inherit, borrowed));
}

#endif
