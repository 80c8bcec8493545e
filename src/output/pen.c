/* From a run's style and a theme to what a terminal shows. */
#include "output/palette.h"

enum {
    PEN_FLAGS = HTMLRUNS_BOLD | HTMLRUNS_ITALIC | HTMLRUNS_UNDERLINE | HTMLRUNS_STRIKE |
                HTMLRUNS_DIM | HTMLRUNS_REVERSE
};

/* Returns whether the author's colours still apply. */
static ALWAYS_INLINE bool apply_look(htmlruns_pen *pen, const htmlruns_look *look)
{
    pen->flags = (pen->flags | look->add) & ~(uint32_t)look->remove;
    if (look->color || look->overrides_author)
        pen->color = look->color;
    if (look->background)
        pen->background = look->background;
    return !look->overrides_author;
}

static NEVER_INLINE void apply_author_colors(htmlruns_pen *pen, const htmlruns_style *style,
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

htmlruns_pen htmlruns_pen_for(const htmlruns_style *style, const htmlruns_ansi_options *options)
{
    const htmlruns_theme *theme =
        options && options->theme ? options->theme : htmlruns_default_theme();
    htmlruns_colors depth = options ? options->colors : HTMLRUNS_COLORS_256;
    htmlruns_pen pen = {.flags = style->flags};
    bool heeds_author = true;
    if (style->level)
        heeds_author = apply_look(&pen, &theme->roles[HTMLRUNS_ROLE_HEADING]);
    if (style->role < HTMLRUNS_ROLE_COUNT && !(style->level && style->role == HTMLRUNS_ROLE_TEXT))
        heeds_author = apply_look(&pen, &theme->roles[style->role]);
    pen.flags &= PEN_FLAGS;
    pen.color = color_at_depth(pen.color, depth);
    pen.background = color_at_depth(pen.background, depth);
    if (heeds_author && (style->color | style->background))
        apply_author_colors(&pen, style, depth);
    return pen;
}
