/* Nests a line's phrases in emphasis and links. Where CommonMark's rules on flanking would leave a
 * delimiter as text, the span gets HTML tags. */
#include "output/markdown.h"

#include <utf8proc.h>

enum {
    STARRED = HTMLRUNS_BOLD | HTMLRUNS_ITALIC,
    NOT_SPANS = HTMLRUNS_CODE /* nothing can be inside it */
};

/* Of spans that end together, the first here is the outermost. */
static const struct span_kind {
    unsigned marks;
    char delimiter;
    uint8_t count;
    char opening[8], closing[9];
} span_kinds[] = {{HTMLRUNS_SUP, 0, 0, "<sup>", "</sup>"},
                  {HTMLRUNS_SUB, 0, 0, "<sub>", "</sub>"},
                  {MARK_LINK, 0, 0, "[", "]"},
                  {HTMLRUNS_MARK, 0, 0, "<mark>", "</mark>"},
                  {HTMLRUNS_UNDERLINE, 0, 0, "<u>", "</u>"},
                  {HTMLRUNS_STRIKE, '~', 2, "<del>", "</del>"},
                  {STARRED, '*', 3, "<b><i>", "</i></b>"},
                  {HTMLRUNS_BOLD, '*', 2, "<b>", "</b>"},
                  {HTMLRUNS_ITALIC, '*', 1, "<i>", "</i>"}};

/* Phrases from `first` up to `end`, and what is known of the spans around them. */
struct span {
    const struct phrase *first, *end;
    unsigned marks;
    bool opens_after_markup, closes_before_markup; /* a bracket or a tag is next to it */
    const struct phrase *three_stars; /* where bold and italic opened together, or NULL */
};

static slice phrase_words(const struct markdown *md, const struct phrase *phrase)
{
    return (slice){md->words.items + phrase->start, phrase->end - phrase->start};
}

static const struct phrase *span_end(const struct phrase *first, const struct span *outer,
                                     unsigned marks)
{
    const struct phrase *end = first + 1;
    while (end < outer->end && (end->marks & marks) == marks &&
           (marks != MARK_LINK || end->link == first->link))
        end++;
    /* Emphasis gives way to a link that it ends in. */
    if (end < outer->end && end->link && marks != MARK_LINK && !(outer->marks & MARK_LINK))
        while (end > first && end[-1].link == end->link)
            end--;
    return end;
}

/* The longest span that can open at inner->first. It sets inner->end. */
static const struct span_kind *choose_span(struct span *inner, const struct span *outer)
{
    const struct span_kind *chosen = NULL;
    unsigned wanted = inner->first->marks & ~outer->marks;
    inner->end = inner->first;
    for (const struct span_kind *kind = span_kinds; wanted; kind++) {
        if ((wanted & kind->marks) == kind->marks) {
            const struct phrase *end = span_end(inner->first, outer, kind->marks);
            chosen = end > inner->end ? kind : chosen;
            inner->end = MAX(end, inner->end);
        }
        wanted &= ~(unsigned)NOT_SPANS & (kind->marks == STARRED ? ~0U : ~kind->marks);
    }
    return chosen;
}

/* Whether every version of CommonMark takes it for white space or punctuation. */
static bool is_space_or_punctuation(uint32_t c)
{
    if (c < 0x80)
        return !is_alnum((char)c);
    utf8proc_category_t category = utf8proc_category((int32_t)c);
    bool is_long_known = c < 0x610 || (c >= 0x2000 && c < 0x2e00) || (c >= 0x3000 && c < 0x3100) ||
                         (c >= 0xff00 && c <= 0xffff);
    return category == UTF8PROC_CATEGORY_ZS ||
           (is_long_known && category >= UTF8PROC_CATEGORY_PC && category <= UTF8PROC_CATEGORY_PO);
}

/* Whether a delimiter flanks the phrase at its edge: by the word inside it, or by what is outside.
 */
static bool flanks(const struct phrase *edge, const struct span *span, const char *inside,
                   const char *outside)
{
    return !outside || is_space_or_punctuation(utf8_at(outside)) ||
           (!(edge->marks & ~span->marks) && is_word_character(utf8_at(inside)));
}

/* Whether the neighbour of a phrase in `span` touches it with a backtick, a bracket or a tag. */
static bool touches_with_markup(const struct phrase *neighbour, const struct span *span)
{
    return neighbour->marks & ~span->marks & ~(unsigned)(STARRED | HTMLRUNS_STRIKE);
}

static bool can_delimit(const struct markdown *md, const struct span *span,
                        const struct span *outer, char delimiter, char just_closed)
{
    const struct phrase *first = span->first, *last = span->end - 1;
    const char *words = md->words.items, *start = words + first->start, *end = words + last->end;
    const char *before = first->start ? utf8_back(start) : NULL, *after = end;
    /* Stars that could also close emphasis would take some of those three. */
    bool may_close_outer = delimiter == '*' && outer->three_stars && outer->three_stars != first &&
                           ARRAY_LAST(md->out->bytes) != ' ';
    if (just_closed == delimiter || may_close_outer)
        return false;
    if (span->opens_after_markup || (first > outer->first && first[-1].end == first->start &&
                                     touches_with_markup(first - 1, outer)))
        before = NULL;
    if (span->closes_before_markup || (span->end < outer->end && span->end->start == last->end &&
                                       touches_with_markup(span->end, outer)))
        after = NULL;
    return flanks(first, span, start, before) && flanks(last, span, utf8_back(end), after);
}

static void write_markdown_image(struct markdown *md, const struct phrase *phrase)
{
    const htmlruns_image *image = &md->text->image_details[phrase->image - 1];
    slice words = phrase_words(md, phrase), alt = {words.data + 1, words.length - 2};
    /* GitHub takes "![^" for a "!" before a footnote, and makes a link of the rest. */
    markdown_put(md, SLICE_STARTS(alt, "^") ? SLICE("![\\") : SLICE("!["));
    write_escaped_words(md, alt, MARK_LINK);
    markdown_put(md, SLICE("]"));
    write_link_target(md, own_slice(image->src),
                      slice_equal(alt, own_slice(image->title)) ? padded_empty()
                                                                : own_slice(image->title));
}

static void write_phrase(struct markdown *md, const struct phrase *phrase)
{
    if (phrase->image)
        write_markdown_image(md, phrase);
    else if (phrase->marks & HTMLRUNS_CODE)
        write_code_span(md, phrase_words(md, phrase), phrase->marks);
    else
        write_escaped_words(md, phrase_words(md, phrase), phrase->marks);
}

/* NOLINTBEGIN(misc-no-recursion): once for each mark, of which there are eight. */
static void write_span_content(struct markdown *md, const struct span *span);

static void write_link_span(struct markdown *md, struct span *span)
{
    const struct phrase *first = span->first;
    slice url = own_slice(md->text->links[first->link - 1].href);
    if (span->end == first + 1 && first->marks == span->marks &&
        padded_equal(url, phrase_words(md, first)) && can_be_autolink(url)) {
        markdown_put(md, SLICE("<"));
        markdown_put(md, url);
        markdown_put(md, SLICE(">"));
        return;
    }
    if (first->start && ARRAY_LAST(md->out->bytes) == '!')
        escape_written_byte(md, md->out->bytes.count - 1);
    markdown_put(md, SLICE("["));
    span->three_stars = NULL;
    span->opens_after_markup = span->closes_before_markup = true;
    write_span_content(md, span);
    markdown_put(md, SLICE("]"));
    write_link_target(md, url, padded_empty());
}

static void write_tag(struct markdown *md, const char *tag)
{
    sink_commit(md->out, put_string(markdown_room(md, strlen(tag)), string_of(tag)));
}

/* Emphasis on a comma, say, is a slip that is not worth tags. */
static bool is_lone_punctuation(const struct markdown *md, const struct span *span)
{
    slice words = phrase_words(md, span->first);
    return span->end == span->first + 1 && span->first->marks == span->marks && words.length == 1 &&
           is_one_of(words.data[0], ".,:;?\"'");
}

/* Returns the delimiter that it ends in, or 0. */
static char write_span(struct markdown *md, struct span *span, const struct span *outer,
                       const struct span_kind *kind, char just_closed)
{
    if (kind->marks == MARK_LINK) {
        write_link_span(md, span);
    } else if (kind->delimiter && can_delimit(md, span, outer, kind->delimiter, just_closed)) {
        if (kind->delimiter == '*' && !span->three_stars &&
            (span->first->marks & STARRED) == STARRED)
            span->three_stars = span->first;
        markdown_repeat(md, kind->delimiter, kind->count);
        write_span_content(md, span);
        markdown_repeat(md, kind->delimiter, kind->count);
        return kind->delimiter;
    } else if (kind->delimiter && is_lone_punctuation(md, span)) {
        write_phrase(md, span->first);
    } else {
        write_tag(md, kind->opening);
        span->opens_after_markup = span->closes_before_markup = true;
        write_span_content(md, span);
        write_tag(md, kind->closing);
    }
    return 0;
}

static void write_span_content(struct markdown *md, const struct span *span)
{
    char just_closed = 0;
    for (const struct phrase *next = span->first; next < span->end;) {
        if (next > span->first && next[-1].end < next->start) {
            const char *words = md->words.items;
            write_escaped_words(md, slice_between(words + next[-1].end, words + next->start), 0);
            just_closed = 0;
        }
        if (!(next->marks & ~(span->marks | NOT_SPANS))) {
            write_phrase(md, next++);
            just_closed = 0;
            continue;
        }
        struct span inner = {.first = next, .three_stars = span->three_stars};
        const struct span_kind *kind = choose_span(&inner, span);
        inner.marks = span->marks | kind->marks;
        inner.opens_after_markup = span->opens_after_markup && next == span->first;
        inner.closes_before_markup = span->closes_before_markup && inner.end == span->end;
        just_closed = write_span(md, &inner, span, kind, just_closed);
        next = inner.end;
    }
}

/* NOLINTEND(misc-no-recursion) */

void write_phrases(struct markdown *md)
{
    write_span_content(md, &(struct span){.first = md->phrases.items,
                                          .end = md->phrases.items + md->phrases.count});
}

void write_joined_lines(struct markdown *md, slice text, slice joint)
{
    bool is_first = true;
    for (const char *p = text.data; p <= slice_end(text);) {
        slice line = slice_between(p, scan_for(p, slice_end(text), '\n'));
        p = slice_end(line) + 1;
        if (!gather_phrases(md, line))
            continue;
        if (!is_first)
            markdown_put(md, joint);
        write_phrases(md);
        is_first = false;
    }
}
