/* What the parts of the Markdown writer share. docs/markdown.md describes the output. */
#ifndef OUTPUT_MARKDOWN_H
#define OUTPUT_MARKDOWN_H

#include "base/utf8.h"
#include "output/writer.h"

/* Words of one line that have one look, or an image. Blanks lie between phrases. */
struct phrase {
    uint32_t start, end; /* in markdown.words */
    uint32_t marks;      /* the style flags that are written, and MARK_LINK */
    uint32_t link, image;
};
enum { MARK_LINK = 1 << 16 };

/* The document, or a quote or an item that is open. */
struct nesting {
    const htmlruns_block *block;
    size_t prefix_length; /* of its lines, once it has begun */
    size_t gaps_before;   /* how many blank lines had been written when it began */
    /* Of its last child, if that is an item: */
    char delimiter; /* '-', '.' or ')'; else 0 */
    bool is_loose;
    uint32_t number;
};

struct pipe_cell {
    uint32_t row, column;
    size_t end, width; /* it ends there in markdown.cell_bytes */
};

struct pipe_column {
    uint32_t free_from_row;
    unsigned alignments; /* a bit for each that its cells have */
    size_t width;
};

/* The kind of line that is being written. */
enum markdown_place { IN_PARAGRAPH, IN_HEADING, IN_HEADER_CELL, IN_BODY_CELL };

/* It stays with the output, so that its arrays are used again. */
struct markdown {
    sink *out;
    const htmlruns_text *text;
    const htmlruns_run *run; /* text is read in order, so these two only move on */
    size_t next_image;

    ARRAY(struct nesting) containers;
    size_t begun; /* how many of them have had their marker written */
    byte_array prefix;
    size_t gaps;
    bool has_lines;

    enum markdown_place place;
    bool may_define; /* the paragraph starts with "[", so "]:" would make it a link definition */
    byte_array words;
    ARRAY(struct phrase) phrases;

    ARRAY(struct pipe_cell) cells;
    ARRAY(struct pipe_column) columns;
    byte_array cell_bytes;
};

/* Unlike sink_reserve(), this leaves the line in the buffer, where it can still be amended. */
static inline char *markdown_room(struct markdown *md, size_t size)
{
    ARRAY_RESERVE(&md->out->heap, md->out->bytes, size + 1);
    return md->out->bytes.items + md->out->bytes.count;
}

static inline void markdown_put(struct markdown *md, slice text)
{
    sink_commit(md->out, copy_padded(markdown_room(md, text.length), text));
}

static inline void markdown_repeat(struct markdown *md, char c, size_t count)
{
    sink_commit(md->out, fill_padded(markdown_room(md, count), c, count));
}

static inline void markdown_charge(struct markdown *md, size_t bytes)
{
    spend(md->out->heap.guard, COST_OUTPUT_BYTE * (uint64_t)bytes);
}

static inline bool is_in_pipe_table(const struct markdown *md)
{
    return md->place == IN_HEADER_CELL || md->place == IN_BODY_CELL;
}

static inline slice markdown_source(const struct markdown *md, size_t start, size_t end)
{
    return (slice){md->text->utf8 + start, end - start};
}

/* markdown_containers.c */
PRIVATE void open_quote_or_item(struct markdown *md, const htmlruns_block *block);
PRIVATE void close_quote_or_item(struct markdown *md);
/* Ends the last block, and writes the markers of the containers that begin here. */
PRIVATE void begin_markdown_block(struct markdown *md, bool is_paragraph);
/* Starts another line of the same block. */
PRIVATE void continue_markdown_block(struct markdown *md, bool is_empty);

/* markdown_phrases.c */
PRIVATE const char *skip_blanks(const char *p, const char *end);
/* Fills md->phrases from a line of the text. Returns whether there are any. */
PRIVATE bool gather_phrases(struct markdown *md, slice line);
/* The same for the next image up to `offset` that has no stand-in and belongs to no line. */
PRIVATE bool gather_lone_image(struct markdown *md, size_t offset);

/* markdown_spans.c */
PRIVATE void write_phrases(struct markdown *md);
/* Writes text of any number of lines on one. */
PRIVATE void write_joined_lines(struct markdown *md, slice text, slice joint);

/* markdown_escapes.c */
PRIVATE bool is_word_character(uint32_t c);
/* The byte after `words` is read too. `marks` are those of the spans around them. */
PRIVATE void write_escaped_words(struct markdown *md, slice words, unsigned marks);
PRIVATE void write_link_target(struct markdown *md, slice url, slice title);
PRIVATE bool can_be_autolink(slice url);
/* These two amend what has been written from `start` on. */
PRIVATE void escape_line_start(struct markdown *md, size_t start);
PRIVATE void escape_heading_end(struct markdown *md, size_t start);
PRIVATE void escape_written_byte(struct markdown *md, size_t offset);

/* markdown_code.c */
PRIVATE void write_code_span(struct markdown *md, slice code, unsigned marks);
PRIVATE void write_code_block(struct markdown *md, const htmlruns_block *pre);

/* markdown_table.c */
/* Where the table's first cell starts. */
PRIVATE size_t pipe_table_start(const htmlruns_text *text, const htmlruns_block *table);
/* Writes from there to the end of the last cell, which it returns. */
PRIVATE size_t write_pipe_table(struct markdown *md, const htmlruns_block *table);

#endif
