/* From a run's style and a theme to what a terminal shows. */
#include "output/palette.h"
#include "text/builder.h"

enum {
    /* In percent. An opening paragraph is often set at 125, and <small> is 83. */
    SMALLEST_LARGE_TEXT = 130,
    LARGEST_SMALL_PRINT = 84
};

/* Returns whether the author's colours still apply. */
static ALWAYS_INLINE bool apply_look(htmlruns_pen *pen, const htmlruns_look *look,
                                     htmlruns_colors depth)
{
    pen->flags = (pen->flags | look->add) & ~(uint32_t)look->remove;
    if (look->color || look->overrides_author)
        pen->color = color_at_depth(look->color, depth);
    if (look->background)
        pen->background = color_at_depth(look->background, depth);
    return !look->overrides_author;
}

static ALWAYS_INLINE void apply_author_colors(htmlruns_pen *pen, const htmlruns_style *style,
                                              htmlruns_colors depth)
{
    bool can_paint = depth == HTMLRUNS_COLORS_256 || depth == HTMLRUNS_COLORS_TRUE;
    if (style->background && is_worth_painting(style->background)) {
        /* A highlight must still show where its colour cannot. */
        pen->flags = can_paint ? pen->flags & ~(uint32_t)(HTMLRUNS_REVERSE | HTMLRUNS_DIM)
                               : pen->flags | HTMLRUNS_REVERSE;
        if (can_paint) {
            pen->background = color_at_depth(style->background, depth);
            pen->color = color_on(style->color, pen->background, depth);
        }
        return;
    }
    htmlruns_color color = style->color ? legible_color(style->color, depth) : 0;
    if (color)
        pen->color = color;
}

/* Headings have a look of their own, and code and scripts are small by convention. */
static htmlruns_role role_of_size(const htmlruns_style *style)
{
    if (!style->size || style->level ||
        style->flags & (HTMLRUNS_CODE | HTMLRUNS_SUP | HTMLRUNS_SUB))
        return HTMLRUNS_ROLE_TEXT;
    if (style->size >= SMALLEST_LARGE_TEXT)
        return HTMLRUNS_ROLE_LARGE;
    /* A colour that is dimmed may no longer be legible. */
    return style->size <= LARGEST_SMALL_PRINT && !style->link &&
                   !(style->color && legible_color(style->color, HTMLRUNS_COLORS_16))
               ? HTMLRUNS_ROLE_SMALL
               : HTMLRUNS_ROLE_TEXT;
}

htmlruns_pen htmlruns_pen_for(const htmlruns_style *style, const htmlruns_ansi_options *options)
{
    const htmlruns_theme *theme =
        options && options->theme ? options->theme : htmlruns_default_theme();
    htmlruns_colors depth = options ? options->colors : HTMLRUNS_COLORS_256;
    htmlruns_pen pen = {.flags = style->flags};
    bool heeds_author = true;
    if (style->level)
        heeds_author = apply_look(&pen, &theme->roles[HTMLRUNS_ROLE_HEADING], depth);
    if (style->role < HTMLRUNS_ROLE_COUNT && !(style->level && style->role == HTMLRUNS_ROLE_TEXT))
        heeds_author = apply_look(&pen, &theme->roles[style->role], depth);
    htmlruns_role size = role_of_size(style);
    if (size)
        heeds_author &= apply_look(&pen, &theme->roles[size], depth);
    if (style->token && style->token < HTMLRUNS_ROLE_COUNT)
        heeds_author &= apply_look(&pen, &theme->roles[style->token], depth);
    if (heeds_author && (style->color | style->background))
        apply_author_colors(&pen, style, depth);
    for (uint32_t labels = style->labels; labels; labels &= labels - 1)
        apply_look(&pen, &theme->labels[first_bit(labels)], depth);
    pen.flags &= PEN_FLAGS;
    return pen;
}
