/* Layout: attributed text in, attributed text out, wrapped, indented and ruled. */
#ifndef LAYOUT_LAYOUT_H
#define LAYOUT_LAYOUT_H

#include "base/cluster.h"
#include "base/names.h"
#include "text/builder.h"

enum { UNLIMITED_WIDTH = 1 << 30, TAB_STOP = 8, LONGEST_HYPERLINK = 2083 };

/* A text with its runs' styles being read in order. */
struct run_reader {
    const char *bytes;
    const htmlruns_run *run;
};

/* ---- page.c: lines, and what stands before their text ---- */

enum prefix_kind { PREFIX_INDENT, PREFIX_QUOTE, PREFIX_MARKER, PREFIX_HASHES, PREFIX_HANGING };

struct prefix {
    enum prefix_kind kind;
    uint32_t width;
    uint32_t marker_start, marker_end; /* in the input */
    uint32_t marker_width;
};

/* Where lines go: the result, or a table's scratch text. */
struct page {
    struct styled_text *styled;
    line_array *lines;
    size_t drain_size;       /* the length from which its lines are drained */
    size_t width, room;      /* `room` is what the prefixes leave */
    size_t first_prefix;     /* those before it are an outer page's */
    size_t started_prefixes; /* those before it have been on a line */
    size_t newlines;         /* in the input since the last line's text */
    size_t blank_lines;      /* before the next line */
    size_t widest;           /* text on a line, since it was last reset */
    size_t bars;             /* how many of its prefixes are a quote's */
    uint32_t source;
    bool needs_sources, has_lines, is_cell, is_after_rule, is_after_underline;
};

/* ---- blocks.c ---- */

/* An open block. */
struct container {
    const htmlruns_block *block;
    uint32_t marker_width;   /* of a list: its widest */
    uint32_t stacked_until;  /* the rows before this block are not tried as a grid, */
    uint32_t singly_until;   /* or are tried one by one */
    uint32_t last_cell_size; /* of a row: the last cell that had text */
    uint8_t role, level;
    bool has_prefix, is_in_item;
};

/* ---- paragraph.c: a stretch of the input, with what layout adds to the text itself ---- */

struct origin {
    uint32_t offset, source; /* from here on, the paragraph is the input from there on */
};

struct paragraph {
    struct styled_text styled;
    ARRAY(struct origin) origins;
    bool has_button;
};

static inline void clear_paragraph(struct paragraph *paragraph)
{
    styled_clear(&paragraph->styled);
    paragraph->origins.count = 0;
    paragraph->has_button = false;
}

/* ---- grid.c ---- */

struct cell {
    uint32_t block;
    uint32_t row, last_row;
    uint16_t column, after_column;
    uint32_t line, after_line, run; /* what is left to draw, in the grid's scratch text */
    uint32_t width;                 /* of its widest line */
};

struct column {
    size_t width, most;
    size_t volume;         /* of its cells' text */
    uint32_t above, below; /* 1 + the index of the cell that covers it, or 0 */
    uint32_t free_from_row, kept_before;
    bool has_text;
};

struct grid {
    ARRAY(struct cell) cells;
    ARRAY(struct column) columns;
    struct styled_text styled;
    line_array lines;
    uint32_t rows, header_rows;
    size_t margin;
    bool is_ruled, is_framed;
};

/* Takes finished lines off the result, as a text whose strings are not all its own. */
struct line_drain {
    void (*take)(void *context, const htmlruns_text *lines);
    void *context;
};

/* It lives in the result's heap, so that laying out again allocates nothing. */
struct layout {
    const htmlruns_text *in;
    text_builder *out;
    struct heap *heap;
    htmlruns_layout_options options;
    struct line_drain drain;
    bool has_hyperlinks, may_have_footnotes;
    const htmlruns_run *run; /* near where the input was last read */
    struct page page;
    ARRAY(struct prefix) prefixes;
    ARRAY(struct container) containers;
    struct paragraph paragraph;
    struct names targets;
    index_array link_targets;     /* by link: the number of its target */
    index_array target_footnotes; /* by that number: the footnote's, or 0 */
    index_array footnotes;        /* the link that each is for */
    struct grid grid;
};

static ALWAYS_INLINE void set_added_style(htmlruns_style *style, htmlruns_role role,
                                          uint32_t labels, uint32_t link)
{
    set_style_kind(style, HTMLRUNS_GENERATED, role, 0, labels);
    set_style_word(style, 1, 0, 0);
    set_style_word(style, 2, link, 0);
}

static inline slice input_between(const struct layout *layout, uint32_t start, uint32_t end)
{
    return (slice){layout->in->utf8 + start, end - start};
}

static inline slice block_text(const struct layout *layout, const htmlruns_block *block)
{
    return input_between(layout, block->start, block->end);
}

/* layout.c: `out` has been begun. Unless it has a drain to go to, it is left to be finished. */
PRIVATE void lay_out_all(const htmlruns_text *in, const htmlruns_layout_options *options,
                         text_builder *out, struct line_drain drain);

/* page.c */
PRIVATE void drain_page(struct layout *layout);
PRIVATE void start_page(struct layout *layout, struct styled_text *styled, line_array *lines,
                        size_t width);
/* Returns false, and adds nothing, where that would squeeze the text. */
PRIVATE bool push_prefix(struct layout *layout, struct prefix prefix);
PRIVATE void pop_prefix(struct layout *layout);
PRIVATE void start_line(struct layout *layout, uint32_t source);
PRIVATE void end_line(struct layout *layout, size_t text_width);
/* For one that has only its prefixes. */
PRIVATE void end_empty_line(struct layout *layout);
PRIVATE void add_spaces(struct layout *layout, size_t count);
PRIVATE void add_to_line(struct layout *layout, slice text, size_t times, htmlruns_role role);
/* Copies the text from `start` to `end`, which is not empty, with its styles. */
PRIVATE void copy_to_line(struct layout *layout, struct run_reader *reader, uint32_t start,
                          uint32_t end);
/* The spaces that go before text of that width. */
PRIVATE size_t align_line(const struct layout *layout, htmlruns_align align, size_t width);

struct line_text {
    uint32_t start, end, source;
    size_t spaces, width;
};

/* start_line(), add_spaces(), copy_to_line() and end_line() in one go. */
PRIVATE void add_line(struct layout *layout, struct run_reader *reader, struct line_text text);

/* A hanging indent is not on the first line. */
static inline size_t next_line_room(const struct layout *layout)
{
    size_t next = layout->page.started_prefixes;
    bool hangs =
        next < layout->prefixes.count && layout->prefixes.items[next].kind == PREFIX_HANGING;
    return layout->page.room + (hangs ? layout->prefixes.items[next].width : 0);
}

/* On a page, every line ends in one. */
static inline void drop_last_newline(text_builder *out)
{
    out->styled.bytes.count -= out->lines.count > 0;
}

static inline void want_blank_line(struct layout *layout)
{
    layout->page.blank_lines += !layout->page.blank_lines;
}

/* blocks.c: lays out a block, or with NULL the whole text. */
PRIVATE void lay_out_content(struct layout *layout, const htmlruns_block *root);

/* paragraph.c */
PRIVATE const htmlruns_run *run_at(struct layout *layout, uint32_t offset);
PRIVATE void add_to_paragraph(struct layout *layout, uint32_t start, uint32_t end,
                              const struct container *container);

/* Where the paragraph is empty and layout adds nothing to this stretch, gives it the stretch's runs
 * but not its bytes, which can be read where they are. Else returns false. */
PRIVATE bool borrow_paragraph(struct layout *layout, uint32_t start, uint32_t end,
                              const struct container *container);

/* scripts.c: sub- and superscripts as text. */
enum script_form { SCRIPT_AS_WRITTEN, SCRIPT_UNICODE, SCRIPT_MARKED, SCRIPT_BRACKETED };
PRIVATE enum script_form choose_script_form(slice text, bool is_super, char before,
                                            bool has_footnotes);
/* Writes at most three bytes for each. */
PRIVATE char *write_unicode_script(char *out, slice text, bool is_super);

/* wrap.c: turns the paragraph, whose bytes are `text`, into lines, and empties it. */
PRIVATE void wrap_paragraph(struct layout *layout, slice text, htmlruns_align align,
                            bool keeps_space);

/* line_breaks.c */
PRIVATE const char *trim_padding(const char *start, const char *end);
PRIVATE const char *skip_padding(const char *p, const char *end);
/* The last place to break, after `start` and up to `limit`, or NULL. */
PRIVATE const char *find_break(const char *start, const char *limit, bool has_room_for_hyphen);
/* The same where it is plain to see that that is a space; else NULL. */
PRIVATE const char *find_break_at_space(const char *start, const char *limit);
/* The columns of the widest piece that should not be broken, or `longest` if that is more. */
PRIVATE size_t longest_word(slice line, size_t longest, bool breaks_urls);
/* The start of the first http(s) URL, or NULL. */
PRIVATE const char *find_url(slice text);
PRIVATE const char *url_end(const char *p, const char *end);

/* It is charged, since every level of nested tables asks it of the same text. */
static inline bool is_blank(const struct layout *layout, slice text)
{
    const char *end = trim_padding(text.data, slice_end(text));
    spend(layout->heap->guard, (size_t)(slice_end(text) - end));
    return end == text.data;
}

/* link_notes.c */
PRIVATE void copy_links(struct layout *layout);
/* After the text of a link, which ends with `run` at `end`. */
PRIVATE void add_link_note(struct layout *layout, const htmlruns_run *run, uint32_t end);
/* Returns the new link, or 0 where OSC 8 cannot carry the URL. */
PRIVATE uint32_t link_bare_url(struct layout *layout, slice url);
PRIVATE void add_footnotes(struct layout *layout);

/* table.c: lays out rows from this one on, if they can stand side by side or be records. Returns
 * the last of them, or NULL. */
PRIVATE const htmlruns_block *lay_out_rows(struct layout *layout, const htmlruns_block *first);

/* grid.c */
PRIVATE bool place_cells(struct layout *layout, const htmlruns_block *first,
                         const htmlruns_block *last, bool keeps_empty);
PRIVATE void render_cell(struct layout *layout, struct cell *cell, size_t width);
/* Makes `below` the cells of a row, and `above` what that was. `next` follows the cells. */
PRIVATE void enter_row(struct grid *grid, uint32_t row, size_t *next);

/* columns.c: `may_wrap` tells which cells may be narrower than their text. */
typedef bool (*cell_test)(const struct layout *layout, const struct cell *cell);
PRIVATE bool fit_columns(struct layout *layout, cell_test may_wrap);
PRIVATE size_t span_width(const struct grid *grid, size_t column, size_t after_column);

/* grid_drawing.c, records.c */
PRIVATE htmlruns_align cell_align(const struct layout *layout, const htmlruns_block *cell);
PRIVATE void draw_grid(struct layout *layout);
PRIVATE void draw_records(struct layout *layout);

#endif
