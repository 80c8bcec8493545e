/* Starts and ends lines: blank lines, indents, quote bars and hanging markers. */
#include "layout/layout.h"

enum { NARROWEST_TEXT = 20, DEEPEST_UNLIMITED_INDENT = 120 };

void start_page(struct layout *layout, struct styled_text *styled, line_array *lines, size_t width)
{
    layout->page = (struct page){.styled = styled,
                                 .lines = lines,
                                 .first_line = lines->count,
                                 .width = width,
                                 .room = width,
                                 .first_prefix = layout->prefixes.count,
                                 .started_prefixes = layout->prefixes.count,
                                 .runs_charged = styled->runs.count,
                                 .is_cell = lines != &layout->out->lines};
}

bool push_prefix(struct layout *layout, struct prefix prefix)
{
    struct page *page = &layout->page;
    size_t least = page->width == UNLIMITED_WIDTH
                       ? UNLIMITED_WIDTH - DEEPEST_UNLIMITED_INDENT
                       : MIN(MAX(page->width / 2, 2), NARROWEST_TEXT / 2 + page->width / 4);
    if (page->room < least + prefix.width)
        return false;
    *ARRAY_PUSH(layout->heap, layout->prefixes) = prefix;
    page->room -= prefix.width;
    return true;
}

void pop_prefix(struct layout *layout)
{
    layout->page.room += layout->prefixes.items[--layout->prefixes.count].width;
    layout->page.started_prefixes = MIN(layout->page.started_prefixes, layout->prefixes.count);
}

void add_spaces(struct layout *layout, size_t count)
{
    if (!count)
        return;
    char *out = styled_reserve(layout->heap, layout->page.styled, count);
    for (size_t i = 0; i < count; i += VEC_SIZE)
        vec_store(out + i, vec_splat(' '));
    styled_commit(layout->heap, layout->page.styled, count, &unstyled);
}

void add_to_line(struct layout *layout, slice text, size_t times, htmlruns_role role)
{
    htmlruns_style style;
    set_added_style(&style, role, 0, 0);
    styled_repeat(layout->heap, layout->page.styled, text, times, &style);
}

ALWAYS_INLINE void copy_to_line(struct layout *layout, struct run_reader *reader, uint32_t start,
                                uint32_t end)
{
    if (start == end)
        return;
    struct styled_text *styled = layout->page.styled;
    const htmlruns_run *run = reader->run;
    while (run->end <= start)
        run++;
    copy_padded(styled_reserve(layout->heap, styled, end - start),
                (slice){reader->bytes + start, end - start});
    uint32_t shift = (uint32_t)styled->bytes.count - start;
    styled_commit(layout->heap, styled, MIN(run->end, end) - start, &run->style);
    while (run->end < end) {
        run++;
        htmlruns_run *copy = ARRAY_PUSH(layout->heap, styled->runs);
        copy->start = run->start + shift;
        copy->end = MIN(run->end, end) + shift;
        copy_style(&copy->style, &run->style);
    }
    styled->bytes.count = end + shift;
    reader->run = run;
}

size_t align_line(struct layout *layout, htmlruns_align align, size_t width)
{
    const struct page *page = &layout->page;
    if (LIKELY(align == HTMLRUNS_ALIGN_LEFT) || page->is_cell || page->width == UNLIMITED_WIDTH ||
        width >= page->room)
        return 0;
    size_t spaces = (page->room - width) / (align == HTMLRUNS_ALIGN_CENTER ? 2 : 1);
    add_spaces(layout, spaces);
    return spaces;
}

static void add_marker(struct layout *layout, const struct prefix *prefix)
{
    slice marker = input_between(layout, prefix->marker_start, prefix->marker_end);
    htmlruns_style style;
    set_added_style(&style, HTMLRUNS_ROLE_MARKER,
                    run_at(layout, prefix->marker_start)->style.labels, 0);
    add_spaces(layout, prefix->width - text_width(marker));
    styled_append(layout->heap, layout->page.styled, marker, &style);
}

/* Returns the columns used. */
static NEVER_INLINE size_t add_prefix(struct layout *layout, const struct prefix *prefix,
                                      bool is_first_line)
{
    if (prefix->kind == PREFIX_QUOTE) {
        add_to_line(layout, layout->options.plain ? SLICE("> ") : SLICE("│ "), 1,
                    HTMLRUNS_ROLE_QUOTE_BAR);
    } else if (!is_first_line || prefix->kind == PREFIX_INDENT) {
        add_spaces(layout, prefix->width);
    } else if (prefix->kind == PREFIX_MARKER) {
        add_marker(layout, prefix);
    } else if (prefix->kind == PREFIX_HASHES) {
        add_to_line(layout, slice_from(SLICE("###### "), sizeof "######" - prefix->width), 1,
                    HTMLRUNS_ROLE_RULE);
    } else {
        return 0;
    }
    return prefix->width;
}

/* With the prefixes before `after_prefix`. */
static ALWAYS_INLINE void open_line(struct layout *layout, size_t after_prefix)
{
    struct page *page = &layout->page;
    if (page->lines->count > page->first_line) {
        *styled_reserve(layout->heap, page->styled, 1) = '\n';
        styled_commit(layout->heap, page->styled, 1, &unstyled);
    }
    uint32_t start = (uint32_t)page->styled->bytes.count, width = 0;
    for (size_t i = page->first_prefix; i < after_prefix; i++)
        width +=
            (uint32_t)add_prefix(layout, &layout->prefixes.items[i], i >= page->started_prefixes);
    htmlruns_line *line = ARRAY_PUSH(layout->heap, *page->lines);
    line->start = start;
    line->source = page->source;
    line->width = width;
}

ALWAYS_INLINE void end_line(struct layout *layout, size_t text_width)
{
    struct page *page = &layout->page;
    htmlruns_line *line = &ARRAY_LAST(*page->lines);
    line->end = (uint32_t)page->styled->bytes.count;
    line->width += (uint32_t)text_width;
    /* A prefix has no text after it. */
    while (line->end > line->start && UNLIKELY(ARRAY_LAST(page->styled->bytes) == ' ')) {
        styled_truncate(page->styled, --line->end);
        line->width--;
    }
    spend(layout->heap->guard, COST_OUTPUT_BYTE * (size_t)(line->end - line->start + 4) +
                                   COST_RUN * (page->styled->runs.count - page->runs_charged));
    page->runs_charged = page->styled->runs.count;
}

/* It has the bars of the quotes that the lines on both sides of it are in. */
static NEVER_INLINE void add_blank_line(struct layout *layout)
{
    struct page *page = &layout->page;
    size_t after = page->started_prefixes;
    while (after > page->first_prefix && layout->prefixes.items[after - 1].kind != PREFIX_QUOTE)
        after--;
    open_line(layout, after);

    end_line(layout, 0);
}

ALWAYS_INLINE void start_line(struct layout *layout, uint32_t source)
{
    struct page *page = &layout->page;
    for (; page->blank_lines && page->lines->count > page->first_line && !page->is_after_underline;
         page->blank_lines--)
        add_blank_line(layout);
    for (size_t i = page->started_prefixes; i < layout->prefixes.count; i++)
        if (layout->prefixes.items[i].kind == PREFIX_MARKER)
            source = MIN(source, layout->prefixes.items[i].marker_start);
    page->source = MAX(page->source, source);
    open_line(layout, layout->prefixes.count);
    page->started_prefixes = layout->prefixes.count;
    page->blank_lines = page->newlines = 0;
    page->is_after_rule = page->is_after_underline = false;
}
