/* Fills lines from styled text. */
#include "layout/lines/wrap.h"

#include "base/cluster.h"
#include "layout/lines/line_breaks.h"
#include "layout/lines/link_notes.h"

enum { MOST_BLANK_LINES = 2, TAB_STOP = 8 };

struct wrapper {
    struct page *page;
    struct passage passage;
    const char *end;
    const struct origin *origin;
    const char *url_start, *url_end, *url_link_end; /* the URL that is being broken, if any */
    uint32_t url_link;
    struct wrapping how;
};

struct wrapped_line {
    const char *start, *end, *next;
    size_t width;
    bool may_have_unprinted;
    bool has_hyphen;
};

static uint32_t offset_in(const struct wrapper *wrapper, const char *p)
{
    return (uint32_t)(p - wrapper->passage.bytes);
}

static const htmlruns_run *run_holding(const struct wrapper *wrapper, const char *p)
{
    const htmlruns_run *run = wrapper->passage.run;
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
    return *fit.end == '\t' ? fit_after_tabs(fit.end, fit.width, end, room) : fit;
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
        *start = MAX(line, wrapper->passage.bytes + run->start);
        *end = url_end(wrapper->passage.bytes + run->end, wrapper->end);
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
            end = wrapper->passage.bytes + run->end;
    bool has_bracket = scan_for(start, end, '(') < end;
    while (is_one_of(end[-1], ".,;:!?'\">]") || (end[-1] == ')' && !has_bracket))
        end--;
    return end;
}

/* A URL is broken only where OSC 8 keeps it whole for the passage. Else it moves to the next line,
 * or overflows. */
static NEVER_INLINE const char *protect_url(struct wrapper *wrapper, const char *line,
                                            const char *place, const char *limit)
{
    struct layout *layout = wrapper->page->layout;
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
static const char *choose_break(struct wrapper *wrapper, const char *start, const char *limit,
                                bool has_room)
{
    const char *place = find_break(start, limit, has_room);
    if (place && (*place == ' ' || place[-1] == ' '))
        return place;
    if (limit == start) {
        size_t width = 0;
        place = limit = next_cluster(limit, wrapper->end, &width);
    }
    place = place ? place : limit;
    return place == wrapper->end ? place : protect_url(wrapper, start, place, limit);
}

static struct wrapped_line next_line(struct wrapper *wrapper, const char *start, size_t room)
{
    const char *end = wrapper->end;
    struct fit fit = fit_line(start, end, room);
    const char *limit = fit.end, *place = limit;
    struct wrapped_line line = {start, limit, limit, fit.width, fit.has_rare, false};
    if (limit < end && *limit != '\n') {
        place = choose_break(wrapper, start, limit, fit.width < room);
        line.next = skip_padding(place, end);
        line.has_hyphen = place[-1] == '\xad' && utf8_at(utf8_back(place)) == SOFT_HYPHEN &&
                          line.next == place && place < end && *place != '\n' &&
                          (place < limit || fit.width < room);
        line.may_have_unprinted |= place > limit;
    }
    line.end = trim_padding(start, place);
    if (line.may_have_unprinted && (place > limit || scan_for(start, limit, '\t') < limit))
        line.width = line_width(start, line.end);
    else if (fit.width == (size_t)(limit - start) && !fit.has_rare)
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

static void copy_range(struct wrapper *wrapper, const char *start, const char *end)
{
    if (start < end)
        page_copy(wrapper->page, &wrapper->passage, offset_in(wrapper, start),
                  offset_in(wrapper, end));
}

/* Copies text, with the part that is in a broken URL made a link. */
static void copy_linking_url(struct wrapper *wrapper, const char *start, const char *end)
{
    const char *link_start = MIN(MAX(start, wrapper->url_start), end);
    const char *link_end = MIN(MAX(link_start, wrapper->url_link_end), end);
    copy_range(wrapper, start, link_start);
    wrapper->passage.link = wrapper->url_link;
    copy_range(wrapper, link_start, link_end);
    wrapper->passage.link = 0;
    copy_range(wrapper, link_end, end);
}

/* For a line that has characters that are not printed, or a broken URL. */
static NEVER_INLINE void copy_printed_text(struct wrapper *wrapper, const char *start,
                                           const char *end, bool has_hyphen)
{
    struct heap *heap = wrapper->page->layout->heap;
    struct styled_text *styled = wrapper->page->styled;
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
            wrapper->passage.run = run_holding(wrapper, p);
            styled_repeat(heap, styled, SLICE(" "), TAB_STOP - column % TAB_STOP,
                          &wrapper->passage.run->style);
            column = 0;
            measured = p + 1;
        }
    }
    if (has_hyphen)
        styled_repeat(heap, styled, SLICE("-"), 1, &wrapper->passage.run->style);
}

static uint32_t source_of(struct wrapper *wrapper, const char *p)
{
    if (!wrapper->page->needs_sources)
        return 0;
    const struct origin *origin = wrapper->origin;
    uint32_t offset = offset_in(wrapper, p);
    while (origin[1].offset <= offset)
        wrapper->origin = ++origin;
    uint32_t source = MIN(origin->source + (offset - origin->offset), origin[1].source);
    while (is_continuation(wrapper->page->layout->in->utf8[source]))
        source--;
    return source;
}

static bool is_all_buttons(const struct wrapper *wrapper, const char *start, const char *end)
{
    htmlruns_role last = run_holding(wrapper, end - 1)->style.role;
    return *start == '[' && end[-1] == ']' &&
           run_holding(wrapper, start)->style.role == HTMLRUNS_ROLE_BUTTON &&
           (last == HTMLRUNS_ROLE_BUTTON || last == HTMLRUNS_ROLE_FOOTNOTE);
}

static void add_wrapped_line(struct wrapper *wrapper, const struct wrapped_line *line)
{
    struct page *page = wrapper->page;
    size_t width = line->width + line->has_hyphen;
    bool stands_apart =
        wrapper->how.sets_buttons_apart && is_all_buttons(wrapper, line->start, line->end);
    if (stands_apart)
        page_want_blank_line(page);
    page_start_line(page, source_of(wrapper, line->start),
                    page_align(page, wrapper->how.align, width));
    if (line->may_have_unprinted || line->start < wrapper->url_link_end)
        copy_printed_text(wrapper, line->start, line->end, line->has_hyphen);
    else
        page_copy(page, &wrapper->passage, offset_in(wrapper, line->start),
                  offset_in(wrapper, line->end));
    page_end_line(page, width);
    if (stands_apart)
        page_want_blank_line(page);
}

void wrap_text(struct page *page, slice text, const htmlruns_run *runs,
               const struct origin *origins, struct wrapping how)
{
    const char *p = text.data, *end = slice_end(text), *continued = NULL;
    struct wrapper wrapper = {page, {p, runs, 0}, end, origins, p, p, p, 0, how};
    while (p < end) {
        struct wrapped_line line = next_line(&wrapper, p, page_next_room(page));
        bool is_last_part = line.next == end || *line.next == '\n';
        if (line.end > p) {
            continued = line.next;
            add_wrapped_line(&wrapper, &line);
        } else {
            /* Else each of many blank lines would search the runs of all before it. */
            wrapper.passage.run = run_holding(&wrapper, p);
            if (continued == p)
                continued = line.next;
            else if (is_last_part)
                page_add_blank_line(page, how.keeps_space  ? SIZE_MAX
                                          : line.next == p ? MOST_BLANK_LINES
                                                           : 1);
        }
        p = line.next + is_last_part;
    }
}
