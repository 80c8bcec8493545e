/* Fills lines from the paragraph. */
#include "layout/layout.h"

enum { MOST_BLANK_LINES = 2 };

struct wrapper {
    struct layout *layout;
    struct run_reader reader;
    const char *end;
    const struct origin *origin;
    const char *url_start, *url_end, *url_link_end; /* the URL that is being broken, if any */
    uint32_t url_link;
    htmlruns_align align;
};

struct wrapped_line {
    const char *start, *end, *next;
    size_t width;
    bool may_have_unprinted;
    bool has_hyphen;
};

static uint32_t offset_in(const struct wrapper *wrapper, const char *p)
{
    return (uint32_t)(p - wrapper->reader.bytes);
}

static const htmlruns_run *run_holding(const struct wrapper *wrapper, const char *p)
{
    const htmlruns_run *run = wrapper->reader.run;
    while (run->end <= offset_in(wrapper, p))
        run++;
    return run;
}

static NEVER_INLINE struct fit fit_after_tabs(const char *p, size_t width, const char *end,
                                              size_t room)
{
    for (size_t stop;
         p < end && *p == '\t' && (stop = (width / TAB_STOP + 1) * TAB_STOP) <= room;) {
        struct fit more = fit_clusters(p + 1, end, room - stop);
        p = more.end;
        width = stop + more.width;
    }
    return (struct fit){p, width, true};
}

/* fit_clusters(), with tabs. */
static ALWAYS_INLINE struct fit fit_line(const char *p, const char *end, size_t room)
{
    struct fit fit = fit_clusters(p, end, room);
    return UNLIKELY(*fit.end == '\t') ? fit_after_tabs(fit.end, fit.width, end, room) : fit;
}

static NEVER_INLINE size_t line_width(const char *start, const char *end)
{
    return fit_line(start, end, UNLIMITED_WIDTH).width;
}

static const char *word_start(const char *line, const char *p)
{
    while (p > line && (unsigned char)p[-1] > ' ')
        p--;
    return p;
}

/* Finds the URL that a break at `place` would cut. */
static bool find_cut_url(const struct wrapper *wrapper, const char *line, const char *place,
                         const char **start, const char **end)
{
    const htmlruns_run *run = run_holding(wrapper, place);
    if (run->style.role == HTMLRUNS_ROLE_URL) {
        *start = MAX(line, wrapper->reader.bytes + run->start);
        *end = url_end(wrapper->reader.bytes + run->end, wrapper->end);
        return *start < place;
    }
    const char *limit = place + MIN(wrapper->end - place, (ptrdiff_t)sizeof "https://");
    if (scan_for(line, limit, ':') == limit)
        return false;
    for (*end = word_start(line, place);
         *end < place && (*start = find_url(slice_between(*end, limit))) && *start < place;)
        if ((*end = url_end(*start, wrapper->end)) > place)
            return true;
    return false;
}

/* What closes a sentence or a bracket is not part of the URL. */
static const char *without_closing_punctuation(const struct wrapper *wrapper, const char *start,
                                               const char *end)
{
    for (const htmlruns_run *run = run_holding(wrapper, start); run->end < offset_in(wrapper, end);
         run++)
        if (run[1].style.flags & HTMLRUNS_GENERATED && run[1].style.role)
            end = wrapper->reader.bytes + run->end;
    bool has_bracket = scan_for(start, end, '(') < end;
    while (is_one_of(end[-1], ".,;:!?'\">]") || (end[-1] == ')' && !has_bracket))
        end--;
    return end;
}

/* A URL is broken only where OSC 8 keeps it whole for the reader. Else it moves to the next line,
 * or overflows. */
static NEVER_INLINE const char *protect_url(struct wrapper *wrapper, const char *line,
                                            const char *place, const char *limit)
{
    struct layout *layout = wrapper->layout;
    const char *start, *end;
    if (place < wrapper->url_end && line >= wrapper->url_start)
        return MIN(limit, wrapper->url_end);
    if (!find_cut_url(wrapper, line, place, &start, &end))
        return place;
    const char *before = start > line ? find_break(line, start, false) : NULL;
    if (before && !is_blank(layout, slice_between(line, before)))
        return before;
    if (end <= limit)
        return end;
    uint32_t link = run_holding(wrapper, start)->style.link;
    wrapper->url_link_end = start;
    if (!link || !layout->out->links.items[link - 1].hyperlink.length) {
        const char *link_end = without_closing_punctuation(wrapper, start, end);
        if (!(wrapper->url_link = link_bare_url(layout, slice_between(start, link_end))))
            return end;
        wrapper->url_link_end = link_end;
    }
    wrapper->url_start = start;
    wrapper->url_end = end;
    return limit;
}

/* `limit` is the first cluster that does not fit. */
static NEVER_INLINE const char *choose_break(struct wrapper *wrapper, const char *start,
                                             const char *limit, bool has_room)
{
    const char *place = find_break(start, limit, has_room);
    if (LIKELY(place && (*place == ' ' || place[-1] == ' ')))
        return place;
    if (limit == start) {
        size_t width = 0;
        place = limit = next_cluster(limit, wrapper->end, &width);
    }
    place = place ? place : limit;
    return place == wrapper->end ? place : protect_url(wrapper, start, place, limit);
}

static ALWAYS_INLINE struct wrapped_line next_line(struct wrapper *wrapper, const char *start,
                                                   size_t room)
{
    const char *end = wrapper->end;
    struct fit fit = fit_line(start, end, room);
    const char *limit = fit.end, *place = limit;
    struct wrapped_line line = {start, limit, limit, fit.width, fit.has_rare, false};
    if (limit < end && *limit != '\n') {
        if (LIKELY(place = find_break_at_space(start, limit))) {
            line.next = skip_padding(place + 1, end);
        } else {
            place = choose_break(wrapper, start, limit, fit.width < room);
            line.next = skip_padding(place, end);
            line.has_hyphen = place[-1] == '\xad' && utf8_at(utf8_back(place)) == SOFT_HYPHEN &&
                              line.next == place && place < end && *place != '\n' &&
                              (place < limit || fit.width < room);
            line.may_have_unprinted |= place > limit;
        }
    }
    line.end = trim_padding(start, place);
    if (UNLIKELY(line.may_have_unprinted) &&
        (place > limit || scan_for(start, limit, '\t') < limit))
        line.width = line_width(start, line.end);
    else if (LIKELY(fit.width == (size_t)(limit - start) && !fit.has_rare))
        line.width = (size_t)(line.end - start);
    else if (line.end < limit)
        line.width -= text_width(slice_between(line.end, limit));
    return line;
}

/* A tab, a soft hyphen or a zero-width space, or `end`. */
static const char *find_unprinted(const char *p, const char *end)
{
    for (; p < end; p += VEC_SIZE) {
        vec first = vec_load(p), second = vec_load(p + 1);
        vec hyphen = vec_and(vec_is(first, 0xc2), vec_is(second, 0xad));
        vec space = vec_and(vec_and(vec_is(first, 0xe2), vec_is(second, 0x80)),
                            vec_is(vec_load(p + 2), 0x8b));
        uint32_t mask = vec_mask(vec_or(vec_or(hyphen, space), vec_is(first, '\t')));
        if (mask)
            return MIN(p + first_bit(mask), end);
    }
    return end;
}

/* Copies text, with the part that is in a broken URL made a link. */
static void copy_linking_url(struct wrapper *wrapper, const char *p, const char *end)
{
    struct layout *layout = wrapper->layout;
    while (p < end) {
        const htmlruns_run *run = wrapper->reader.run = run_holding(wrapper, p);
        const char *stop = MIN(end, wrapper->reader.bytes + run->end);
        htmlruns_style style = run->style;
        if (p < wrapper->url_link_end && p >= wrapper->url_start) {
            stop = MIN(stop, wrapper->url_link_end);
            style.link = wrapper->url_link;
        } else if (p < wrapper->url_start) {
            stop = MIN(stop, wrapper->url_start);
        }
        styled_append(layout->heap, layout->page.styled, slice_between(p, stop), &style);
        p = stop;
    }
}

static void copy_printed_text(struct wrapper *wrapper, const char *start, const char *end,
                              bool has_hyphen)
{
    struct layout *layout = wrapper->layout;
    const char *measured = start;
    size_t column = 0;
    for (const char *p = start;; utf8_next(&p)) {
        const char *stop = find_unprinted(p, end);
        copy_linking_url(wrapper, p, stop);
        p = stop;
        if (p == end)
            break;
        if (*p == '\t') {
            column += text_width(slice_between(measured, p));
            styled_repeat(layout->heap, layout->page.styled, SLICE(" "),
                          TAB_STOP - column % TAB_STOP, &run_holding(wrapper, p)->style);
            column = 0;
            measured = p + 1;
        }
    }
    if (has_hyphen)
        styled_repeat(layout->heap, layout->page.styled, SLICE("-"), 1,
                      &wrapper->reader.run->style);
}

static ALWAYS_INLINE uint32_t source_of(struct wrapper *wrapper, const char *p)
{
    if (!wrapper->layout->page.needs_sources)
        return 0;
    const struct origin *origin = wrapper->origin;
    uint32_t offset = offset_in(wrapper, p);
    while (origin[1].offset <= offset)
        wrapper->origin = ++origin;
    uint32_t source = MIN(origin->source + (offset - origin->offset), origin[1].source);
    while (UNLIKELY(is_continuation(wrapper->layout->in->utf8[source])))
        source--;
    return source;
}

static bool is_all_buttons(const struct wrapper *wrapper, const char *start, const char *end)
{
    htmlruns_role last = run_holding(wrapper, end - 1)->style.role;
    return !wrapper->layout->page.is_cell && *start == '[' && end[-1] == ']' &&
           run_holding(wrapper, start)->style.role == HTMLRUNS_ROLE_BUTTON &&
           (last == HTMLRUNS_ROLE_BUTTON || last == HTMLRUNS_ROLE_FOOTNOTE);
}

/* For a line that has buttons, characters that are not printed, or a broken URL. */
static NEVER_INLINE void add_unusual_line(struct wrapper *wrapper, const char *start,
                                          const char *end, size_t width, bool has_hyphen)
{
    struct layout *layout = wrapper->layout;
    bool stands_apart = layout->paragraph.has_button && is_all_buttons(wrapper, start, end);
    size_t spaces = align_line(layout, wrapper->align, width);
    if (stands_apart)
        want_blank_line(layout);
    start_line(layout, source_of(wrapper, start));
    add_spaces(layout, spaces);
    copy_printed_text(wrapper, start, end, has_hyphen);
    end_line(layout, spaces + width);
    if (stands_apart)
        want_blank_line(layout);
}

static ALWAYS_INLINE void add_wrapped_line(struct layout *layout, struct wrapper *wrapper,
                                           const struct wrapped_line *line)
{
    size_t width = line->width + line->has_hyphen;
    layout->page.widest = MAX(layout->page.widest, width);
    if (UNLIKELY(line->may_have_unprinted || line->start < wrapper->url_link_end ||
                 layout->paragraph.has_button))
        add_unusual_line(wrapper, line->start, line->end, width, line->has_hyphen);
    else
        add_line(layout, &wrapper->reader,
                 (struct line_text){offset_in(wrapper, line->start), offset_in(wrapper, line->end),
                                    source_of(wrapper, line->start),
                                    align_line(layout, wrapper->align, width), width});
}

NEVER_INLINE void wrap_paragraph(struct layout *layout, slice text, htmlruns_align align,
                                 bool keeps_space)
{
    struct paragraph *paragraph = &layout->paragraph;
    struct page *page = &layout->page;
    styled_seal(layout->heap, &paragraph->styled);
    *ARRAY_PUSH(layout->heap, paragraph->origins) =
        (struct origin){UINT32_MAX, (uint32_t)layout->in->length};
    const char *p = text.data, *end = slice_end(text), *continued = NULL;
    struct wrapper wrapper = {
        layout, {p, paragraph->styled.runs.items}, end, paragraph->origins.items, p, p, p, 0,
        align};
    while (p < end) {
        wrapper.reader.run = run_holding(&wrapper, p);
        struct wrapped_line line = next_line(&wrapper, p, next_line_room(layout));
        bool is_last_part = line.next == end || *line.next == '\n';
        const char *next = line.next + is_last_part;
        if (LIKELY(line.end > p)) {
            continued = line.next;
            add_wrapped_line(layout, &wrapper, &line);
        } else if (continued == p) {
            continued = line.next;
        } else if (is_last_part &&
                   (keeps_space || (line.next == p && page->blank_lines < MOST_BLANK_LINES) ||
                    !page->blank_lines)) {
            page->blank_lines++;
        }
        p = next;
    }
    clear_paragraph(paragraph);
}
