/* Draws prefixes. Most terminals lay every line out from the left, so those of right-to-left blocks
 * are written where they are to be seen: at its end. */
#include "layout/lines/prefixes.h"

#define LEFT_TO_RIGHT_MARK "\u200e"

/* Mirrored, "1. " is " .1". */
static void add_marker(struct page *page, const struct prefix *prefix)
{
    const char *input = page->layout->in->utf8;
    htmlruns_run run = {.start = prefix->marker_start, .end = prefix->marker_end};
    set_added_style(&run.style, HTMLRUNS_ROLE_MARKER, run_at(page->layout, run.start)->style.labels,
                    0);
    struct passage marker = {.bytes = input, .run = &run};
    uint32_t end = run.end;
    if (!prefix->is_mirrored)
        page_add_spaces(page, prefix->width - prefix->marker_width);
    for (; prefix->is_mirrored && end - 1 > run.start && is_one_of(input[end - 1], " ."); end--) {
        page_copy(page, &marker, end - 1, end);
        /* Else a terminal that reorders would take a number for part of the text before it. */
        if (end == run.end && is_digit(input[run.start]))
            styled_repeat(page->layout->heap, page->styled, SLICE(LEFT_TO_RIGHT_MARK), 1,
                          &run.style);
    }
    page_copy(page, &marker, run.start, end);
}

size_t draw_prefixes(struct page *page, size_t count)
{
    size_t width = 0;
    for (size_t i = 0; i < count; i++) {
        const struct prefix *prefix = &page->prefixes.items[i];
        bool is_first_line = i >= page->started_prefixes;
        if (prefix->is_mirrored || (is_first_line && prefix->kind == PREFIX_HANGING))
            continue;
        if (prefix->kind == PREFIX_QUOTE && page->layout->options.text_marks)
            page_add(page, SLICE("> "), 1, HTMLRUNS_ROLE_QUOTE_BAR);
        else if (prefix->kind == PREFIX_QUOTE)
            page_add(page, SLICE("│ "), 1, HTMLRUNS_ROLE_QUOTE_BAR);
        else if (!is_first_line || prefix->kind == PREFIX_INDENT)
            page_add_spaces(page, prefix->width);
        else if (prefix->kind == PREFIX_MARKER)
            add_marker(page, prefix);
        else
            page_add(page, slice_from(SLICE("###### "), sizeof "######" - prefix->width), 1,
                     HTMLRUNS_ROLE_RULE);
        width += prefix->width;
    }
    return width;
}

size_t draw_mirrored_prefixes(struct page *page, size_t count, size_t column)
{
    size_t edge = page->width, start = column;
    for (size_t i = 0; i < count; i++)
        edge -= page->prefixes.items[i].is_mirrored ? page->prefixes.items[i].width : 0;
    for (size_t i = count; i--;) {
        const struct prefix *prefix = &page->prefixes.items[i];
        bool is_bar = prefix->kind == PREFIX_QUOTE;
        if (!prefix->is_mirrored)
            continue;
        if (is_bar || (prefix->kind == PREFIX_MARKER && i >= page->started_prefixes)) {
            size_t spaces = edge - MIN(edge, column) + is_bar;
            page_add_spaces(page, spaces);
            if (is_bar)
                page_add(page, SLICE("│"), 1, HTMLRUNS_ROLE_QUOTE_BAR);
            else
                add_marker(page, prefix);
            column += spaces + (is_bar ? 1 : prefix->marker_width);
        }
        edge += prefix->width;
    }
    return column - start;
}
