/* Keeps together what should not be broken: URLs, inline code, and what the author says. */
#include "layout/lines/line_ends.h"

#include "layout/lines/concealment.h"
#include "layout/lines/line_breaks.h"
#include "layout/lines/link_notes.h"
#include "layout/measure.h"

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
        if (run[1].style.flags & HTMLRUNS_GENERATED &&
            (run[1].style.role || is_concealed(wrapper->page->layout, &run[1].style)))
            end = wrapper->passage.bytes + run->end;
    bool has_bracket = scan_for(start, end, '(') < end;
    while (is_one_of(end[-1], ".,;:!?'\">]") || (end[-1] == ')' && !has_bracket))
        end--;
    return end;
}

/* A URL is broken only where OSC 8 keeps it whole, or nothing may overflow. Else it moves to the
 * next line, or overflows. */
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
        if ((wrapper->url_link = link_bare_url(layout, slice_between(start, link_end))))
            wrapper->url_link_end = link_end;
        else if (layout->options.overflow != HTMLRUNS_OVERFLOW_BREAK)
            return end;
    }
    wrapper->url_start = start;
    wrapper->url_end = end;
    return limit;
}

/* The start of the stretch that a break at `place` would wrongly cut, or NULL. `run` moves back
 * with the places that are tried. */
static const char *find_held_text(const struct wrapper *wrapper, const htmlruns_run **run,
                                  const char *line, const char *place)
{
    const char *bytes = wrapper->passage.bytes, *before = trim_padding(line, place),
               *after = skip_padding(place, wrapper->end);
    if (before == line || after == wrapper->end)
        return NULL;
    while (bytes + (*run)->end <= after)
        ++*run;
    while (bytes + (*run)->start > after)
        --*run;
    const htmlruns_run *first = *run;
    if (before == after && before[-1] == '-' && first->style.flags & HTMLRUNS_CODE &&
        first->style.role != HTMLRUNS_ROLE_CODE_BLOCK)
        return before - 1;
    if (!(first->style.flags & HTMLRUNS_NOWRAP))
        return NULL;
    while (bytes + first->start > line && (first[-1].style.flags & HTMLRUNS_NOWRAP ||
                                           first[-1].style.role == HTMLRUNS_ROLE_FOOTNOTE))
        first--;
    return bytes + first->start < before ? MAX(bytes + first->start, line) : NULL;
}

/* What starts the line is wider than any, and so is broken after all. */
static NEVER_INLINE const char *avoid_held_text(const struct wrapper *wrapper, const char *line,
                                                const char *wanted)
{
    const char *place = wanted;
    const htmlruns_run *run = wrapper->passage.run;
    for (const char *held; place && (held = find_held_text(wrapper, &run, line, place));)
        place = held > line ? find_break(line, held, true) : NULL;
    return place && trim_padding(line, place) > line ? place : wanted;
}

const char *choose_line_end(struct wrapper *wrapper, const char *start, const char *limit,
                            size_t room, bool has_room_for_hyphen)
{
    const char *place = find_break(start, limit, has_room_for_hyphen);
    if (place && wrapper->has_held_runs)
        place = avoid_held_text(wrapper, start, place);
    /* The indent of code has a meaning, so it stays with the word after it. */
    if (place && wrapper->is_code && trim_padding(start, limit) > place &&
        trim_padding(start, place) == start)
        place = NULL;
    if (place && (*place == ' ' || place[-1] == ' '))
        return place;
    if (limit == start)
        place = limit = fit_part_of_cluster(wrapper->page->layout, start, wrapper->end, room).end;
    place = place ? place : limit;
    return place == wrapper->end ? place : protect_url(wrapper, start, place, limit);
}
