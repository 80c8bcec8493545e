/* A box is a block that is laid out apart from the page, so that it can be measured, and its lines
 * put beside others. A box may hold boxes, to a fixed depth. */
#ifndef LAYOUT_BOXES_BOX_H
#define LAYOUT_BOXES_BOX_H

#include "layout/lines/paragraph.h"

enum { DEEPEST_BOX = 6 };

/* Where blocks are being laid out. */
struct place {
    struct layout *layout;
    struct box_maker *maker;
    struct page *page;
    unsigned depth;  /* boxes can be made where it is less than DEEPEST_BOX */
    bool is_compact; /* blocks are at the left, with no rules or blank lines of their own */
};

struct box_maker {
    /* Lays out a block. The walk over the blocks gives it, as it makes boxes in turn. */
    void (*fill)(void *context, const struct place *place, const htmlruns_block *block);
    void *context;
    struct paragraph *paragraph;
    size_t grids_drawn;
    struct shelf *shelves[DEEPEST_BOX]; /* the lines of the boxes at each depth */
};

struct box {
    const htmlruns_block *block;
    uint32_t width;                 /* of its widest line */
    uint32_t line, after_line, run; /* what is left to draw */
    bool has_prefixes, has_code;
    bool has_row;
};

static inline void set_apart(const struct place *place)
{
    if (!place->is_compact)
        page_want_blank_line(place->page);
}

/* Whether the text, all of its lines taken together, has at most that many columns. */
PRIVATE bool is_within_columns(const struct layout *layout, slice text, size_t columns);

/* Ends the boxes that were made in this place before, and must precede the first. */
PRIVATE void clear_boxes(const struct place *place);

/* Lays it out unwrapped, so that its width is the one that it prefers. */
PRIVATE void box_measure(const struct place *place, struct box *box);
/* The least width that breaks no word of a measured box but those longer than `most`. It may be too
 * small where it is less than `known`. */
PRIVATE size_t box_least_width(const struct place *place, const struct box *box, size_t known,
                               size_t most);
/* The columns of all its lines. */
PRIVATE size_t box_volume(const struct place *place, const struct box *box);
/* Lays a measured box out again, if it is wider than this. */
PRIVATE void box_fit(const struct place *place, struct box *box, size_t width);

static inline size_t box_height(const struct box *box)
{
    return box->after_line - box->line;
}

/* Takes the next line, which is NULL where it is blank or there is none. */
PRIVATE const htmlruns_line *box_take_line(const struct place *place, struct box *box);
/* Adds that line to the one that is open on the page. */
PRIVATE void box_draw_line(const struct place *place, struct box *box, const htmlruns_line *line);

/* Lays out a block as in a box, but straight onto the page. */
PRIVATE void fill_in_place(const struct place *place, const htmlruns_block *block, bool is_compact);

#endif
