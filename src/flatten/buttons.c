/* A button is one short link on paint or in a border. */
#include "flatten/buttons.h"

#include "base/cluster.h"
#include "flatten/spacing.h"

enum { WIDEST_BUTTON = 60, LONGEST_BUTTON_TEXT = 4 * WIDEST_BUTTON };

static bool is_painted(htmlruns_color background)
{
    const htmlruns_color nearly_white = 0xe0e0e0;
    return background && (background & nearly_white) != nearly_white;
}

/* Marks the text since `start` as a button, if it is one short link. */
static NEVER_INLINE void mark_button(struct flow *flow, uint32_t start)
{
    struct styled_text *styled = &flow->text->styled;
    if (styled->bytes.count <= start || styled->bytes.count - start > LONGEST_BUTTON_TEXT ||
        !last_style(styled)->link)
        return;
    slice content = slice_trim(slice_from(bytes_slice(&styled->bytes), start));
    htmlruns_run *last = &ARRAY_LAST(styled->runs), *first = last;
    while (content.length && styled->bytes.items + first->start > content.data)
        first--;
    bool follows_button = first > styled->runs.items && first[-1].style.flags & HTMLRUNS_BUTTON;
    if (!content.length || first->start < start || follows_button || !is_short_line(content) ||
        text_width(content) > WIDEST_BUTTON)
        return;
    for (const htmlruns_run *run = first; run <= last; run++)
        if (run->style.link != last->style.link ||
            run->style.flags & (HTMLRUNS_GENERATED | HTMLRUNS_BUTTON))
            return;
    for (; first <= last; first++)
        first->style.flags |= HTMLRUNS_BUTTON;
}

void mark_boxed_link(struct flow *flow, const struct frame *link)
{
    const struct style *style = &link->computed.style;
    if (LIKELY(!(style->background | style->has_right_border_style)))
        return;
    bool is_padded = makes_space(style->padding_left) || makes_blank_line(style->padding_top);
    if (is_padded ? is_painted(style->background) || BORDER_PIXELS(style, right)
                  : is_painted(style->background) && style->display != DISPLAY_INLINE)
        mark_button(flow, link->start);
}

void mark_link_in_painted_cell(struct flow *flow, const struct frame *cell)
{
    if (is_painted(cell->computed.style.background))
        mark_button(flow, cell->start);
}
