/* From an element's computed style to that of its runs. */
#ifndef FLATTEN_RUN_STYLE_H
#define FLATTEN_RUN_STYLE_H

#include "css/style.h"
#include "text/builder.h"

/* Flags that nobody asked for are kept in the high half of a word until they are stored. */
#define BY_DEFAULT(flags) ((uint32_t)(flags) << 16)

static inline uint32_t own_flags(const struct style *style)
{
    static const uint32_t by_weight[WEIGHT_OF_HEADINGS + 1] = {[WEIGHT_SEMIBOLD] = HTMLRUNS_BOLD,
                                                               [WEIGHT_BOLD] = HTMLRUNS_BOLD,
                                                               [WEIGHT_BOLD + 1] = HTMLRUNS_BOLD,
                                                               [WEIGHT_BLACK] = HTMLRUNS_BOLD,
                                                               [WEIGHT_OF_HEADINGS] =
                                                                   BY_DEFAULT(HTMLRUNS_BOLD)};
    static const uint32_t by_family[FAMILY_WINGDINGS + 1] = {
        [FAMILY_MONOSPACE] = HTMLRUNS_CODE, [FAMILY_OF_PRE] = BY_DEFAULT(HTMLRUNS_CODE)};
    static const uint32_t by_wrapping[UNWRAPPED_AS_PRE + 1] = {[UNWRAPPED] = HTMLRUNS_NOWRAP};
    static const uint32_t by_decoration[DECORATION_FLAGS + 1] = {
        [DECORATION_OF_LINKS] = BY_DEFAULT(HTMLRUNS_UNDERLINE),
        [HTMLRUNS_UNDERLINE] = HTMLRUNS_UNDERLINE,
        [HTMLRUNS_STRIKE] = HTMLRUNS_STRIKE,
        [DECORATION_FLAGS] = DECORATION_FLAGS};
    return by_weight[style->weight] | by_family[style->family] | by_wrapping[style->is_unwrapped] |
           by_decoration[style->decoration] | style->is_italic * (uint32_t)HTMLRUNS_ITALIC;
}

/* Decorations reach into all that is inside, except floats and inline boxes of their own. */
static inline uint32_t inherited_flags(const htmlruns_style *outer, const struct style *style)
{
    uint32_t flags = outer->flags & (HTMLRUNS_MARK | HTMLRUNS_GENERATED | DECORATION_FLAGS);
    if (LIKELY(!flags))
        return 0;
    if (style->display & DISPLAY_ATOMIC || is_out_of_flow(style))
        flags &= ~(uint32_t)DECORATION_FLAGS;
    return (flags & ~(uint32_t)outer->defaults) | BY_DEFAULT(flags & outer->defaults);
}

/* In percent of 16 pixels, with 0 for 100. */
static inline uint32_t run_size(uint16_t font_size)
{
    uint32_t size =
        (100 * font_units(font_size) + font_units(FONT_MEDIUM) / 2) / font_units(FONT_MEDIUM);
    return size == 100 ? 0 : size;
}

static ALWAYS_INLINE void derive_run_style(htmlruns_style *run, const htmlruns_style *outer,
                                           const struct style *style)
{
    uint32_t flags = own_flags(style) | inherited_flags(outer, style);
    htmlruns_color background = 0;
    if (!(style->display & DISPLAY_BREAKS)) {
        flags |= style->script ? style->script : outer->flags & SCRIPT_FLAGS;
        background = style->background ? style->background : outer->background;
    }
    set_style_word(run, 0, pack_members((uint16_t)(flags | flags >> 16), HTMLRUNS_ROLE_TEXT, 0),
                   outer->labels);
    set_style_word(run, 1, style->color, background);
    set_style_word(run, 2, outer->link, 0);
    set_style_details(run, style->font_size ? run_size(style->font_size) : 0, outer->token,
                      flags >> 16 & ~flags);
}

static inline htmlruns_style as_generated(htmlruns_style style)
{
    style.flags |= HTMLRUNS_GENERATED;
    return style;
}

#endif
