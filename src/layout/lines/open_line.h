/* A page's state, and what can be added to the line that is open on it. */
#ifndef LAYOUT_LINES_OPEN_LINE_H
#define LAYOUT_LINES_OPEN_LINE_H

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
    bool is_drained;     /* only the bytes of its lines are wanted, and not their widths */
    size_t first_indent; /* while the next line can be the first one, after the app's indent */

    /* The rest is for page.c and prefixes.c. */
    bool has_lines, is_after_rule, is_after_underline;
    bool owes_first_line; /* the app's indent has had no line yet */
    uint32_t source;
    size_t started_prefixes; /* those before it have been on a line */
    size_t bars;             /* how many of the prefixes are a quote's */
    size_t mirrored;         /* and how many are mirrored */
    size_t newlines;         /* in the input since the last line's text */
    size_t blank_lines;      /* before the next line */
    size_t widest;           /* line since the last heading began, without its prefixes */
    ARRAY(struct prefix) prefixes;
};

PRIVATE void page_add_spaces(struct page *page, size_t count);
PRIVATE void page_add(struct page *page, slice text, size_t times, htmlruns_role role);
/* The one way by which the document's text gets into a line. The range is not empty. */
PRIVATE void page_copy(struct page *page, struct passage *from, uint32_t start, uint32_t end);
/* Spaces in place of the tab at that offset. */
PRIVATE void page_expand_tab(struct page *page, struct passage *from, uint32_t offset,
                             size_t width);

#endif
