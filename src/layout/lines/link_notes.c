/* Shows the reader where links go: OSC 8 targets, footnotes and inline URLs. */
#include "layout/lines/link_notes.h"

#include "layout/lines/concealment.h"
#include "layout/lines/line_breaks.h"
#include "layout/lines/shown_targets.h"
#include "layout/measure.h"

/* Comparing so few targets is quicker than hashing them. */
enum { FEW_LINKS = 8 };

static bool has_hyperlink_scheme(slice url)
{
    if (SLICE_STARTS(url, "https:"))
        return true;
    const char *colon = scan_for(url.data, slice_end(url), ':');
    return colon < slice_end(url) &&
           slice_in(slice_between(url.data, colon),
                    "http ftp mailto tel gemini gopher irc ircs xmpp matrix");
}

static ALWAYS_INLINE vec test_needs_percent_encoding(vec v)
{
    return vec_not(vec_between(v, '!', '~'));
}

/* Empty where OSC 8 may not carry the URL. */
static slice hyperlink_for(struct layout *layout, slice href)
{
    if (href.length > LONGEST_HYPERLINK || !has_hyperlink_scheme(href))
        return padded_empty();
    if (!contains(href, test_needs_percent_encoding))
        return href;
    char *start = arena_reserve(&layout->out->strings, 3 * href.length), *out = start;
    for (size_t i = 0; i < href.length; i++) {
        unsigned char c = (unsigned char)href.data[i];
        if (c >= '!' && c <= '~') {
            *out++ = (char)c;
        } else {
            *out++ = '%';
            *out++ = "0123456789ABCDEF"[c >> 4];
            *out++ = "0123456789ABCDEF"[c & 15];
        }
    }
    return out - start > LONGEST_HYPERLINK ? padded_empty()
                                           : arena_commit(&layout->out->strings, out);
}

static uint32_t copy_link(struct layout *layout, htmlruns_string href)
{
    htmlruns_link *link = text_add_link(layout->out, href);
    if (layout->has_hyperlinks)
        link->hyperlink = as_string(hyperlink_for(layout, own_slice(link->href)));
    return (uint32_t)layout->out->links.count;
}

static bool leads_away(slice href)
{
    return href.length && href.data[0] != '#';
}

static bool needs_note(const struct layout *layout, const htmlruns_link *link)
{
    htmlruns_links mode = layout->options.links;
    if (layout->options.max_lines && mode != HTMLRUNS_LINKS_INLINE)
        return false;
    return mode != HTMLRUNS_LINKS_NONE && leads_away(own_slice(link->href)) &&
           !(mode == HTMLRUNS_LINKS_HYPERLINK && link->hyperlink.length);
}

/* The same for links with one target, and no more than there are links. */
static uint32_t number_target(struct link_notes *notes, size_t link)
{
    const struct layout *layout = notes->layout;
    const htmlruns_link *links = layout->in->links;
    if (layout->in->link_count > FEW_LINKS)
        return names_add(&notes->targets, own_slice(links[link].href)) - 1;
    uint32_t first = 0;
    while (first < link && !padded_equal(own_slice(links[first].href), own_slice(links[link].href)))
        first++;
    return first;
}

/* Targets are numbered here, all at once, while their table is in the cache. */
void link_notes_start(struct link_notes *notes, struct layout *layout)
{
    notes->layout = layout;
    size_t count = layout->in->link_count;
    notes->may_have_footnotes = false;
    names_reset(&notes->targets, layout->heap, false);
    notes->targets.expected = count;
    notes->footnotes.count = notes->link_targets.count = notes->target_footnotes.count = 0;
    for (size_t i = 0; i < count; i++) {
        slice href = own_slice(layout->in->links[i].href);
        copy_link(layout, layout->drain.take ? as_string(href) : text_keep(layout->out, href));
        bool may_need_footnote = layout->options.links != HTMLRUNS_LINKS_INLINE &&
                                 needs_note(layout, &ARRAY_LAST(layout->out->links));
        notes->may_have_footnotes |= may_need_footnote;
        uint32_t target = may_need_footnote ? number_target(notes, i) : 0;
        *ARRAY_PUSH(layout->heap, notes->link_targets) = target;
        *ARRAY_PUSH(layout->heap, notes->target_footnotes) = 0;
    }
    if (layout->options.concealed)
        conceal_targets(layout);
}

uint32_t link_bare_url(struct layout *layout, slice url)
{
    if (!layout->has_hyperlinks || url.length > LONGEST_HYPERLINK)
        return 0;
    uint32_t link = copy_link(layout, text_keep(layout->out, url));
    if (ARRAY_LAST(layout->out->links).hyperlink.length)
        return link;
    layout->out->links.count--;
    return 0;
}

/* Whether a link has text to show in the runs that follow, or with a `step` of -1 come before. */
static bool link_goes_on(const struct layout *layout, const htmlruns_run *run, int step)
{
    const htmlruns_run *last = layout->in->runs + (step > 0 ? layout->in->run_count - 1 : 0);
    for (uint32_t link = run->style.link; run != last;) {
        run += step;
        spend(layout->heap->guard, COST_RUN);
        if (!is_blank(layout, input_between(layout, run->start, run->end)))
            return run->style.link == link;
        if (run->style.link && run->style.link != link)
            break;
    }
    return false;
}

/* Whether a later run has the same link, with only white space between. */
static bool link_has_next_run(const struct layout *layout, const htmlruns_run *run)
{
    for (const htmlruns_run *next = run + 1; next < layout->in->runs + layout->in->run_count;
         next++) {
        slice text = input_between(layout, next->start, next->end);
        spend(layout->heap->guard, COST_RUN + text.length);
        if (skip_space(text).length)
            return next->style.link == run->style.link;
    }
    return false;
}

/* A note follows the last text that shows, since what is blank may be left out with its cell. A
 * link that is blank throughout has it at its end. */
bool takes_link_note(const struct layout *layout, const htmlruns_run *run, slice text, uint32_t end)
{
    if (run->end > end && !is_blank(layout, input_between(layout, end, run->end)))
        return false;
    if (!is_blank(layout, text))
        return !link_goes_on(layout, run, 1);
    return !link_has_next_run(layout, run) &&
           is_blank(layout, input_between(layout, run->start, run->end)) &&
           !link_goes_on(layout, run, -1);
}

static void add_footnote_mark(struct layout *layout, struct styled_text *to, slice ending,
                              uint32_t number, uint32_t labels)
{
    htmlruns_style style;
    set_added_style(&style, HTMLRUNS_ROLE_FOOTNOTE, labels, 0);
    char *start = styled_reserve(layout->heap, to, 1 + MOST_DIGITS + ending.length),
         *out = format_decimal(start + 1, number);
    *start = '[';
    memcpy(out, ending.data, ending.length);
    styled_commit(layout->heap, to, (size_t)(out - start) + ending.length, &style);
}

/* Its spaces are percent-encoded, so that it can be copied or clicked as one word. */
static void add_url(struct layout *layout, struct styled_text *to, uint32_t link, uint32_t labels)
{
    htmlruns_style style;
    set_added_style(&style, HTMLRUNS_ROLE_URL, labels, link);
    slice href = own_slice(layout->out->links.items[link - 1].href);

    spend(layout->heap->guard, COST_OUTPUT_BYTE * href.length);
    for (const char *space;
         (space = scan_for(href.data, slice_end(href), ' ')) < slice_end(href);) {
        styled_append(layout->heap, to, slice_between(href.data, space), &style);
        styled_repeat(layout->heap, to, SLICE("%20"), 1, &style);
        href = slice_between(space + 1, slice_end(href));
    }
    styled_append(layout->heap, to, href, &style);
}

void add_link_note(struct link_notes *notes, struct styled_text *to, const htmlruns_run *run,
                   uint32_t end)
{
    struct layout *layout = notes->layout;
    htmlruns_link *link = &layout->out->links.items[run->style.link - 1];
    htmlruns_links mode = layout->options.links;
    if (!needs_note(layout, link) || shows_own_target(layout, run, end, own_slice(link->href)))
        return;
    if (mode == HTMLRUNS_LINKS_INLINE) {
        htmlruns_style brackets;
        set_added_style(&brackets, HTMLRUNS_ROLE_FOOTNOTE, 0, 0);
        styled_repeat(layout->heap, to, SLICE(" ("), 1, &brackets);
        add_url(layout, to, run->style.link, run->style.labels);
        styled_repeat(layout->heap, to, SLICE(")"), 1, &brackets);
        return;
    }
    uint32_t *footnote =
        &notes->target_footnotes.items[notes->link_targets.items[run->style.link - 1]];
    if (!*footnote) {
        *ARRAY_PUSH(layout->heap, notes->footnotes) = run->style.link;
        *footnote = (uint32_t)notes->footnotes.count;
    }
    link->footnote = *footnote;
    add_footnote_mark(layout, to, SLICE("]"), link->footnote, run->style.labels);
}

static void add_broken_footnote(struct page *page, struct styled_text *note)
{
    const struct layout *layout = page->layout;
    const char *bytes = note->bytes.items, *end = bytes + note->bytes.count;
    struct passage passage = {bytes, note->runs.items, 0, &note->origins};
    for (const char *p = bytes; p < end; p += *p == ' ') {
        struct fit fit = fit_text(layout, p, end, page->room);
        if (fit.end == p)
            fit = fit_part_of_cluster(layout, p, end, page->room);
        bool ends_in_space = fit.end[-1] == ' ';
        page_start_line(page, 0, 0);
        page_copy(page, &passage, (uint32_t)(p - bytes),
                  (uint32_t)(fit.end - ends_in_space - bytes));
        page_end_line(page, fit.width - ends_in_space);
        p = fit.end;
    }
}

void add_footnotes(struct link_notes *notes, struct page *page)
{
    struct layout *layout = notes->layout;
    bool breaks = layout->options.overflow == HTMLRUNS_OVERFLOW_BREAK;
    struct styled_text *to = breaks ? &notes->overlong : page->styled;
    if (notes->footnotes.count)
        page_start_notes(page, (uint32_t)layout->in->length);
    for (uint32_t i = 0; i < notes->footnotes.count; i++) {
        uint32_t link = notes->footnotes.items[i];
        if (breaks)
            styled_clear(to);
        else
            page_start_line(page, 0, 0);
        size_t start = to->bytes.count;
        add_footnote_mark(layout, to, SLICE("] "), i + 1, 0);
        add_url(layout, to, link, 0);
        if (breaks) {
            to->bytes.items[to->bytes.count] = '\0';
            add_broken_footnote(page, to);
        } else {
            /* All that was added to the target is ASCII. */
            slice href = own_slice(layout->out->links.items[link - 1].href);
            page_end_line(page, to->bytes.count - start - href.length +
                                    (page->is_drained ? 0 : width_of(layout, href)));
        }
    }
}
