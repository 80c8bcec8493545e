/* A page takes lines, and puts before them what is due: blank lines, indents, bars and markers. */
#ifndef LAYOUT_LINES_PAGE_H
#define LAYOUT_LINES_PAGE_H

#include "layout/context.h"

enum prefix_kind { PREFIX_INDENT, PREFIX_QUOTE, PREFIX_MARKER, PREFIX_HASHES, PREFIX_HANGING };

struct prefix {
    enum prefix_kind kind;
    uint32_t width;
    uint32_t marker_start, marker_end; /* in the input */
    uint32_t marker_width;
    bool is_mirrored; /* it belongs at the right */
};

/* Styled text that is copied to a page from its start towards its end: the input, a paragraph, or
 * the lines of another page. */
struct passage {
    const char *bytes;
    const htmlruns_run *run;     /* not after the one that is copied next */
    uint32_t link;               /* unless 0, it replaces that of the runs */
    const origin_array *origins; /* NULL for the input */
};

struct page {
    struct layout *layout;
    struct styled_text *styled; /* generated text may be appended to an open line */
    line_array *lines;
    size_t width, room;  /* `room` is what the prefixes leave */
    bool is_result;      /* not a box, so no other text is beside its lines */
    size_t first_indent; /* while the next line can be the first one, after the app's indent */

    /* The rest is page.c's own. */
    bool has_lines, is_after_rule, is_after_underline;
    bool owes_first_line; /* the app's indent has had no line yet */
    uint32_t source;
    size_t drain_size;       /* the length from which its lines are drained */
    size_t started_prefixes; /* those before it have been on a line */
    size_t bars;             /* how many of the prefixes are a quote's */
    size_t mirrored;         /* and how many are mirrored */
    size_t newlines;         /* in the input since the last line's text */
    size_t blank_lines;      /* before the next line */
    size_t widest;           /* line since the last heading began, without its prefixes */
    ARRAY(struct prefix) prefixes;
};

/* Its lines are added to `styled` and `lines`, each with a newline. */
PRIVATE void page_start(struct page *page, struct layout *layout, struct styled_text *styled,
                        line_array *lines, size_t width);
/* The same for the result, which page_finish_result() drains or leaves without its last newline. */
PRIVATE void page_start_result(struct page *page, struct layout *layout, size_t width);
PRIVATE void page_finish_result(struct page *page);

/* Returns false, and adds nothing, where that would squeeze the text. */
PRIVATE bool page_push_prefix(struct page *page, struct prefix prefix);
PRIVATE void page_pop_prefix(struct page *page);
/* Gives a line of their own to prefixes that have been on none. */
PRIVATE void page_show_prefixes(struct page *page, uint32_t source);
PRIVATE size_t page_next_room(const struct page *page);
/* Makes the next line start in the same column as those after it. */
PRIVATE void page_even_out(struct page *page);
/* Whether it has more lines than will be kept, so that no more need be made. */
PRIVATE bool page_is_full(const struct page *page);
/* The spaces that go before text of that width. */
PRIVATE size_t page_align(const struct page *page, htmlruns_align align, size_t width);

/* Blank lines are added only between other lines. */
PRIVATE void page_want_blank_line(struct page *page);
PRIVATE void page_drop_blank_lines(struct page *page);
/* For newlines of the input that lie between paragraphs. */
PRIVATE void page_note_newlines(struct page *page, size_t count, bool keeps_space);
/* One more blank line, unless `most` are due already. */
PRIVATE void page_add_blank_line(struct page *page, size_t most);

/* A line is started, added to and ended. `source` is its place in the input, should it get none of
 * the input's text. */
PRIVATE void page_start_line(struct page *page, uint32_t source, size_t spaces);
/* The same for a line of running text, which alone may share a line with the app's indent. */
PRIVATE void page_start_text_line(struct page *page, htmlruns_align align, size_t width);
PRIVATE void page_add_spaces(struct page *page, size_t count);
PRIVATE void page_add(struct page *page, slice text, size_t times, htmlruns_role role);
/* The one way by which the document's text gets into a line. The range is not empty. */
PRIVATE void page_copy(struct page *page, struct passage *from, uint32_t start, uint32_t end);
/* Spaces in place of the tab at that offset. */
PRIVATE void page_expand_tab(struct page *page, struct passage *from, uint32_t offset,
                             size_t width);
/* `width` is that of all that was added. */
PRIVATE void page_end_line(struct page *page, size_t width);
/* For one to which nothing was added. */
PRIVATE void page_end_empty_line(struct page *page);

PRIVATE void page_add_rule(struct page *page, uint32_t source);
/* A short rule after a blank line, which is never left out. */
PRIVATE void page_start_notes(struct page *page, uint32_t source);
PRIVATE void page_start_heading(struct page *page);
/* A line as wide as the heading, in place of the blank one below it. */
PRIVATE void page_underline_heading(struct page *page, slice piece, htmlruns_align align);

#endif
