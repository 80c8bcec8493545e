/* From an element's computed style to that of its runs. */
#ifndef FLATTEN_RUN_STYLE_H
#define FLATTEN_RUN_STYLE_H

#include "css/style.h"
#include "text/builder.h"

static ALWAYS_INLINE void derive_run_style(htmlruns_style *run, const htmlruns_style *outer,
                                           const struct style *style)
{
    const unsigned lasting = HTMLRUNS_MARK | HTMLRUNS_GENERATED;
    unsigned flags = style->decoration | style->is_italic * (unsigned)HTMLRUNS_ITALIC |
                     (style->family == FAMILY_MONOSPACE) * (unsigned)HTMLRUNS_CODE |
                     (style->weight >= WEIGHT_SEMIBOLD) * (unsigned)HTMLRUNS_BOLD;
    htmlruns_color background = 0;
    /* Decorations reach into all that is inside, except floats and inline boxes of their own. */
    bool is_apart = style->display & DISPLAY_ATOMIC || is_out_of_flow(style);
    flags |= outer->flags & (is_apart ? lasting : lasting | DECORATION_FLAGS);
    if (!(style->display & DISPLAY_BREAKS)) {
        flags |= style->script ? style->script : outer->flags & SCRIPT_FLAGS;
        background = style->background ? style->background : outer->background;
    }
    set_style_kind(run, flags, HTMLRUNS_ROLE_TEXT, 0, outer->labels);
    set_style_word(run, 1, style->color, background);
    set_style_word(run, 2, outer->link, 0);
}

static inline htmlruns_style as_generated(htmlruns_style style)
{
    style.flags |= HTMLRUNS_GENERATED;
    return style;
}

#endif
