/* A row is sibling blocks that stand side by side in a browser: cells, or boxes that are BESIDE. */
#ifndef LAYOUT_BOXES_ROW_H
#define LAYOUT_BOXES_ROW_H

#include "layout/context.h"

struct row {
    const htmlruns_block *first, *after; /* its members are the siblings between these */
    const htmlruns_block *head, *last;   /* the table's row, or else the first and last member */
};

static inline const htmlruns_block *block_after(const struct layout *layout,
                                                const htmlruns_block *block)
{
    return layout->in->blocks + block->next;
}

static inline bool has_block_beside(const struct layout *layout, const htmlruns_block *block)
{
    const htmlruns_block *next = block_after(layout, block);
    return block->next < layout->in->block_count && next->flags & HTMLRUNS_BESIDE &&
           next->parent == block->parent;
}

static inline bool starts_row(const struct layout *layout, const htmlruns_block *block)
{
    return block->kind == HTMLRUNS_ROW ||
           (!(block->flags & HTMLRUNS_BESIDE) && has_block_beside(layout, block));
}

PRIVATE struct row row_at(const struct layout *layout, const htmlruns_block *head);
/* Goes on to the row that directly follows, if there is one of the same kind. */
PRIVATE bool next_row(const struct layout *layout, struct row *row);

/* Whether a line parts the row of this member from what is above it. */
PRIVATE bool is_under_rule(const struct layout *layout, const htmlruns_block *member);
PRIVATE htmlruns_align member_align(const struct layout *layout, const htmlruns_block *member);

#endif
