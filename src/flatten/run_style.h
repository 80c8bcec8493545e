/* From an element's computed style to that of its runs. */
#ifndef FLATTEN_RUN_STYLE_H
#define FLATTEN_RUN_STYLE_H

#include "css/style.h"
#include "text/builder.h"

static ALWAYS_INLINE void derive_run_style(htmlruns_style *run, const htmlruns_style *outer,
                                           const struct style *style)
{
    const unsigned lasting = HTMLRUNS_MARK | HTMLRUNS_GENERATED;
    /* Decorations reach into all that is inside, except floats and inline boxes of their own. */
    bool is_apart = style->display & DISPLAY_ATOMIC || is_out_of_flow(style);
    unsigned kept = outer->flags & (is_apart ? lasting : lasting | DECORATION_FLAGS);
    unsigned asked = (kept & ~(unsigned)outer->defaults) | (style->decoration & DECORATION_FLAGS) |
                     style->is_italic * (unsigned)HTMLRUNS_ITALIC |
                     (style->is_unwrapped == UNWRAPPED) * (unsigned)HTMLRUNS_NOWRAP |
                     (style->family == FAMILY_MONOSPACE) * (unsigned)HTMLRUNS_CODE |
                     (style->weight - (unsigned)WEIGHT_SEMIBOLD <= WEIGHT_BLACK - WEIGHT_SEMIBOLD);
    unsigned defaults = (kept & outer->defaults) | (style->weight == WEIGHT_OF_HEADINGS) |
                        (style->decoration == DECORATION_OF_LINKS) * (unsigned)HTMLRUNS_UNDERLINE |
                        (style->family == FAMILY_OF_PRE) * (unsigned)HTMLRUNS_CODE;
    _Static_assert(HTMLRUNS_BOLD == 1, "the tests of the weight give its flag");
    htmlruns_color background = 0;
    if (!(style->display & DISPLAY_BREAKS)) {
        asked |= style->script ? style->script : outer->flags & SCRIPT_FLAGS;
        background = style->background ? style->background : outer->background;
    }
    unsigned size = (100 * font_units(style->font_size) + font_units(FONT_MEDIUM) / 2) /
                    font_units(FONT_MEDIUM);
    set_style_kind(run, asked | defaults, HTMLRUNS_ROLE_TEXT, 0, outer->labels);
    set_style_word(run, 1, style->color, background);
    set_style_word(run, 2, outer->link, 0);
    set_style_details(run, size == 100 ? 0 : size, outer->token, defaults & ~asked);
}

static inline htmlruns_style as_generated(htmlruns_style style)
{
    style.flags |= HTMLRUNS_GENERATED;
    return style;
}

#endif
