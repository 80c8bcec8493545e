/* Finds rows among the blocks. */
#include "layout/boxes/row.h"

struct row row_at(const struct layout *layout, const htmlruns_block *head)
{
    struct row row = {head + (head->kind == HTMLRUNS_ROW), NULL, head, head};
    while (row.first == head && has_block_beside(layout, row.last))
        row.last = block_after(layout, row.last);
    row.after = block_after(layout, row.last);
    return row;
}

bool next_row(const struct layout *layout, struct row *row)
{
    const htmlruns_block *next = row->after;
    if (row->last->next == layout->in->block_count || next->parent != row->head->parent ||
        (next->kind == HTMLRUNS_ROW) != (row->head->kind == HTMLRUNS_ROW) ||
        !starts_row(layout, next) ||
        !is_blank(layout, input_between(layout, row->last->end, next->start)))
        return false;
    *row = row_at(layout, next);
    return true;
}

bool is_under_rule(const struct layout *layout, const htmlruns_block *member)
{
    const htmlruns_block *row = member->parent < 0 ? member : &layout->in->blocks[member->parent];
    return (member->flags | (row->kind == HTMLRUNS_ROW ? row->flags : 0)) & HTMLRUNS_RULE_ABOVE;
}

/* Word processors and mail templates put the alignment on some block that holds all the text. */
htmlruns_align member_align(const struct layout *layout, const htmlruns_block *member)
{
    const htmlruns_block *holder = member;
    for (const htmlruns_block *inner = member + 1; inner < block_after(layout, holder);) {
        spend(layout->heap->guard, COST_STEP);
        if (inner->start == inner->end)
            inner = block_after(layout, inner);
        else if (inner->start == member->start && inner->end == member->end)
            holder = inner++;
        else
            break;
    }
    return (htmlruns_align)holder->align;
}
