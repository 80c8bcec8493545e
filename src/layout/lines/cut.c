/* Shortens a text to a few lines. */
#include "layout/lines/cut.h"

#include "layout/measure.h"

void lay_out_preview(struct paragraph *paragraph, struct page *page)
{
    const struct layout *layout = page->layout;
    const char *text = layout->in->utf8, *end = text + layout->in->length;
    const struct text_format format = {0};
    for (const char *p = text, *stop; p < end; p = stop + 1) {
        stop = scan(p, end, test_line_or_cell_end);
        const char *first = skip_padding(p, stop), *last = trim_padding(first, stop);
        if (first == last)
            continue;
        paragraph_add_space(paragraph);
        paragraph_add(paragraph, page, (uint32_t)(first - text), (uint32_t)(last - text), &format);
    }
    paragraph_lay_out(paragraph, page, 0, 0, &format);
}

static size_t room_on_last_line(const struct page *page, size_t width)
{
    return width - (page->lines->count > 1 ? 0 : MIN(width, page->layout->options.first_indent));
}

void cut_result(struct page *page, size_t width)
{
    const struct layout *layout = page->layout;
    line_array *lines = page->lines;
    size_t most = layout->options.max_lines;
    if (!lines->count || (lines->count <= most &&
                          (most > 1 || lines->items->width <= room_on_last_line(page, width))))
        return;
    /* An empty first line is the app's, and may have no room. */
    size_t fewest = lines->items->width ? 1 : 2;
    lines->count = MIN(lines->count, most);
    while (lines->count > fewest && !ARRAY_LAST(*lines).width)
        lines->count--;

    htmlruns_line *line = &ARRAY_LAST(*lines);
    size_t room = room_on_last_line(page, width);
    if (!room) {
        styled_clear(page->styled);
        lines->count = 0;
        return;
    }
    slice ellipsis = width_of(layout, SLICE("…")) <= room ? SLICE("…") : SLICE(".");
    size_t needed = width_of(layout, ellipsis);
    const char *bytes = page->styled->bytes.items, *start = bytes + line->start,
               *end = trim_padding(start,
                                   fit_text(layout, start, bytes + line->end, room - needed).end);
    line->width = (uint32_t)(width_of(layout, slice_between(start, end)) + needed);
    styled_truncate(page->styled, (size_t)(end - bytes));
    styled_append(layout->heap, page->styled, ellipsis,
                  &(htmlruns_style){.flags = HTMLRUNS_GENERATED});
    line->end = (uint32_t)page->styled->bytes.count;
    styled_append(layout->heap, page->styled, SLICE("\n"), &unstyled);
}
