/* Fills lines from styled text. */
#include "layout/lines/wrap.h"

#include "layout/lines/line_breaks.h"
#include "layout/lines/line_ends.h"
#include "layout/measure.h"

enum { MOST_BLANK_LINES = 2, TAB_STOP = 8, CONTINUATION_WIDTH = 2 };

struct wrapped_line {
    const char *start, *end, *next;
    size_t width;
    bool may_have_unprinted;
    bool has_hyphen;
};

static NEVER_INLINE struct fit fit_after_tabs(const struct layout *layout, const char *p,
                                              size_t width, const char *end, size_t room)
{
    for (size_t stop;
         p < end && *p == '\t' && (stop = (width / TAB_STOP + 1) * TAB_STOP) <= room;) {
        struct fit more = fit_text(layout, p + 1, end, room - stop);
        p = more.end;
        width = stop + more.width;
    }
    return (struct fit){p, width, true};
}

static NEVER_INLINE size_t line_width(const struct layout *layout, const char *start,
                                      const char *end)
{
    struct fit fit = fit_text(layout, start, end, UNLIMITED_WIDTH);
    return fit_after_tabs(layout, fit.end, fit.width, end, UNLIMITED_WIDTH).width;
}

static struct wrapped_line next_line(struct wrapper *wrapper, const char *start, struct fit fit,
                                     size_t room)
{
    const struct layout *layout = wrapper->page->layout;
    const char *end = wrapper->end;
    if (*fit.end == '\t')
        fit = fit_after_tabs(layout, fit.end, fit.width, end, room);
    const char *limit = fit.end, *place = limit;
    struct wrapped_line line = {start, limit, limit, fit.width, fit.has_unprinted, false};
    if (limit < end && *limit != '\n') {
        place = choose_line_end(wrapper, start, limit, room, fit.width < room);
        line.next = skip_padding(place, end);
        line.has_hyphen = place[-1] == '\xad' && utf8_at(utf8_back(place)) == SOFT_HYPHEN &&
                          line.next == place && place < end && *place != '\n' &&
                          (place < limit || fit.width < room);
        line.may_have_unprinted |= place > limit;
    }
    line.end = trim_padding(start, place);
    if (line.may_have_unprinted &&
        (place > limit || layout->options.measure || scan_for(start, limit, '\t') < limit))
        line.width = line_width(layout, start, line.end);
    else if (fit.width == (size_t)(limit - start) && !fit.has_unprinted)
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
    const char *measured = start;
    size_t column = 0;
    for (const char *p = start;; utf8_next(&p)) {
        const char *stop = find_unprinted(p, end);
        copy_linking_url(wrapper, p, stop);
        p = stop;
        if (p == end)
            break;
        if (*p == '\t') {
            column += width_of(wrapper->page->layout, slice_between(measured, p));
            page_expand_tab(wrapper->page, &wrapper->passage, offset_in(wrapper, p),
                            TAB_STOP - column % TAB_STOP);
            column = 0;
            measured = p + 1;
        }
    }
    if (has_hyphen)
        styled_repeat(wrapper->page->layout->heap, wrapper->page->styled, SLICE("-"), 1,
                      &wrapper->passage.run->style);
}

static bool is_all_buttons(const struct wrapper *wrapper, const char *start, const char *end)
{
    htmlruns_role last = run_holding(wrapper, end - 1)->style.role;
    return *start == '[' && end[-1] == ']' &&
           run_holding(wrapper, start)->style.role == HTMLRUNS_ROLE_BUTTON &&
           (last == HTMLRUNS_ROLE_BUTTON || last == HTMLRUNS_ROLE_FOOTNOTE);
}

static void add_wrapped_line(struct wrapper *wrapper, const struct wrapped_line *line,
                             struct wrapping how, size_t mark_width)
{
    struct page *page = wrapper->page;
    size_t width = mark_width + line->width + line->has_hyphen;
    bool stands_apart = how.sets_buttons_apart && is_all_buttons(wrapper, line->start, line->end);
    if (stands_apart)
        page_want_blank_line(page);
    page_start_text_line(page, how.align, width);
    if (mark_width)
        page_add(page, SLICE(CONTINUATION_GLYPH " "), 1, HTMLRUNS_ROLE_RULE);
    if (line->may_have_unprinted || line->start < wrapper->url_link_end)
        copy_printed_text(wrapper, line->start, line->end, line->has_hyphen);
    else
        page_copy(page, &wrapper->passage, offset_in(wrapper, line->start),
                  offset_in(wrapper, line->end));
    page_end_line(page, width);
    if (stands_apart)
        page_want_blank_line(page);
}

/* Else the text starts below the app's indent, where a word has more room. */
static bool suits_first_line(const struct wrapped_line *line, size_t room, bool is_last_part)
{
    return line->width <= room && line->end > line->start &&
           (is_last_part || line->next > line->end ||
            find_break(line->start, line->next, true) == line->next);
}

/* Makes a line of any text, given what fits of it. Returns where the next begins. */
static NEVER_INLINE const char *add_any_line(struct wrapper *wrapper, const char *p, struct fit fit,
                                             size_t room, struct wrapping how, size_t mark_width)
{
    struct page *page = wrapper->page;
    struct wrapped_line line = next_line(wrapper, p, fit, room);
    bool is_last_part = line.next == wrapper->end || *line.next == '\n';
    if (page->first_indent && !suits_first_line(&line, room, is_last_part)) {
        page->first_indent = 0;
        return p;
    }
    if (line.end > p) {
        wrapper->continued = line.next;
        add_wrapped_line(wrapper, &line, how, mark_width);
    } else {
        /* Else each of many blank lines would search the runs of all before it. */
        wrapper->passage.run = run_holding(wrapper, p);
        if (wrapper->continued == p)
            wrapper->continued = line.next;
        else if (is_last_part)
            page_add_blank_line(page, how.keeps_space  ? SIZE_MAX
                                      : line.next == p ? MOST_BLANK_LINES
                                                       : 1);
    }
    return line.next + is_last_part;
}

/* The newline or lone space that ends the line, where nothing else is to be said of it; or NULL. */
static ALWAYS_INLINE const char *find_plain_end(const char *start, struct fit fit, const char *end)
{
    const char *stop = fit.end;
    if (stop < end && *stop != '\n' &&
        ((unsigned char)*stop > 0xe2 || !(stop = find_last_space(start, stop)) || stop + 1 == end ||
         stop[1] == '\n' || skip_padding(stop + 1, stop + 2) > stop + 1))
        return NULL;
    return stop > start && !fit.has_unprinted && trim_padding(start, stop) == stop ? stop : NULL;
}

/* Where only the bytes of lines are wanted, unstyled spaces become newlines, and many lines are
 * added as one. Returns where the next line begins, and leaves `fit` at what fits of it. */
static ALWAYS_INLINE const char *add_plain_lines(struct wrapper *wrapper, char *bytes,
                                                 const char *p, struct fit *fit, size_t room,
                                                 bool joins)
{
    const htmlruns_run *run = wrapper->passage.run;
    const char *start = p, *end = wrapper->end, *stop;
    size_t width = 0;
    while ((stop = find_plain_end(p, *fit, end))) {
        if (!joins)
            width = fit->width == (size_t)(fit->end - p)
                        ? (size_t)(stop - p)
                        : fit->width - text_width(slice_between(stop, fit->end));
        p = stop + 1;
        if (p >= end || !joins)
            break;
        while (bytes + run->end <= stop)
            run++;
        if (!is_unstyled(&run->style))
            break;
        bytes[stop - bytes] = '\n';
        *fit = fit_clusters(p, end, room);
    }
    if (p > start) {
        page_start_line(wrapper->page, 0, 0);
        page_copy(wrapper->page, &wrapper->passage, offset_in(wrapper, start),
                  offset_in(wrapper, p - 1));
        page_end_line(wrapper->page, width);
    }
    fit->end = stop ? NULL : fit->end;
    return p;
}

void wrap_text(struct page *page, struct styled_text *text, struct wrapping how)
{
    const struct layout *layout = page->layout;
    const char *p = text->bytes.items, *end = p + text->bytes.count;
    struct wrapper wrapper = {page,
                              {p, text->runs.items, 0, &text->origins},
                              end,
                              NULL,
                              how.flags & (HTMLRUNS_NOWRAP | HTMLRUNS_CODE) && !how.is_code,
                              how.is_code,
                              p,
                              p,
                              p,
                              0};
    bool keeps_lines = false, marks_lines = false;
    if (how.is_code) {
        htmlruns_overflow overflow = layout->options.overflow;
        keeps_lines = overflow == HTMLRUNS_OVERFLOW_KEEP && page->is_result;
        marks_lines = (overflow == HTMLRUNS_OVERFLOW_KEEP || overflow == HTMLRUNS_OVERFLOW_BREAK) &&
                      !keeps_lines && page->room > 2 * (size_t)CONTINUATION_WIDTH;
    }
    if (how.is_code || page->first_indent >= page->room)
        page->first_indent = 0;
    bool is_plain = SHORTCUTS && !(how.align | how.sets_buttons_apart | marks_lines |
                                   (how.flags & HTMLRUNS_NOWRAP) | page->first_indent |
                                   (uintptr_t)layout->options.measure);
    bool joins = page->is_drained && !page->prefixes.count && !how.is_heading;
    while (p < end && !page_is_full(page)) {
        size_t mark_width = marks_lines && wrapper.continued == p ? CONTINUATION_WIDTH : 0;
        size_t room =
            keeps_lines ? UNLIMITED_WIDTH : page_next_room(page) - page->first_indent - mark_width;
        struct fit fit = fit_text(layout, p, end, room);
        if (is_plain && p >= wrapper.url_end)
            p = add_plain_lines(&wrapper, text->bytes.items, p, &fit, room, joins);
        if (fit.end)
            p = add_any_line(&wrapper, p, fit, room, how, mark_width);
    }
}
