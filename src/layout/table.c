/* Decides how rows are shown: as a ruled grid, as records, side by side, or stacked. */
#include "layout/layout.h"

enum { LONGEST_AMOUNT = 20, LONGEST_ITEM = 400, WIDEST_RECEIPT = 80, MOST_BYTES_PER_COLUMN = 3 };

/* NULL at the end of the table, or where something else comes between. */
static const htmlruns_block *next_row(const struct layout *layout, const htmlruns_block *row)
{
    const htmlruns_block *next = &layout->in->blocks[row->next];
    bool is_row = row->next < layout->in->block_count && next->parent == row->parent &&
                  next->kind == HTMLRUNS_ROW;
    return is_row && is_blank(layout, input_between(layout, row->end, next->start)) ? next : NULL;
}

static bool any_cell_may_wrap(const struct layout *layout, const struct cell *cell)
{
    (void)layout;
    (void)cell;
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): see lay_out_content() */
static const htmlruns_block *lay_out_data_rows(struct layout *layout, const htmlruns_block *first)
{
    const htmlruns_block *last = first;
    for (const htmlruns_block *next; (next = next_row(layout, last));)
        last = next;
    ARRAY_LAST(layout->containers).stacked_until = last->next;
    if (!place_cells(layout, first, last, true))
        return NULL;
    layout->grid.is_ruled = true;
    bool fits = fit_columns(layout, any_cell_may_wrap);
    if (!fits && (!layout->grid.header_rows || layout->grid.header_rows == layout->grid.rows))
        return NULL;

    if (fits)
        draw_grid(layout);
    else
        draw_records(layout);
    want_blank_line(layout);
    return last;
}

static ALWAYS_INLINE vec test_break(vec v)
{
    return vec_either(v, '\n', '\t');
}

static ALWAYS_INLINE vec test_digit(vec v)
{
    return vec_between(v, '0', '9');
}

struct row_shape {
    const htmlruns_block *first, *last; /* of the cells with text */
    const htmlruns_block *wrapping;     /* the one that need not fit on a line, if any */
    bool is_short;
};

/* Cells stand side by side if each is one short line. So do a receipt's item and amount, and a
 * label and its paragraph, where one of the two may wrap. */
static struct row_shape shape_of_row(const struct layout *layout, const htmlruns_block *row)
{
    const htmlruns_block *blocks = layout->in->blocks;
    struct row_shape shape = {0};
    for (const htmlruns_block *cell = row + 1; cell < blocks + row->next;
         cell = blocks + cell->next) {
        if (!is_blank(layout, block_text(layout, cell))) {
            shape.first = shape.first ? shape.first : cell;
            shape.last = cell;
        }
    }
    if (!shape.first || shape.first == shape.last)
        return shape;
    slice first = block_text(layout, shape.first), last = block_text(layout, shape.last);
    size_t room = layout->page.room;
    if (cell_align(layout, shape.last) == HTMLRUNS_ALIGN_RIGHT && last.length <= LONGEST_AMOUNT &&
        contains(last, test_digit) && first.length <= LONGEST_ITEM)
        shape.wrapping = shape.first;
    else if (shape.last->start - shape.first->start <= MIN(room, WIDEST_RECEIPT) / 4 &&
             !contains(last, test_break))
        shape.wrapping = shape.last;
    shape.is_short = true;
    for (const htmlruns_block *cell = shape.first; cell <= shape.last && shape.is_short;
         cell = blocks + cell->next) {
        slice text = block_text(layout, cell);
        if (cell != shape.wrapping)
            shape.is_short = text.length <= MOST_BYTES_PER_COLUMN * MIN(room, WIDEST_RECEIPT) &&
                             !contains(slice_trim(text), test_break);
    }
    return shape;
}

static bool is_wrapping_cell(const struct layout *layout, const struct cell *cell)
{
    const htmlruns_block *block = &layout->in->blocks[cell->block];
    spend(layout->heap->guard,
          COST_SELECTOR_STEP *
              (size_t)(layout->in->blocks[block->parent].next - (uint32_t)block->parent));
    return shape_of_row(layout, &layout->in->blocks[block->parent]).wrapping == block;
}

/* Amounts go to the right edge, where those of the receipt's other tables are. Cells that are all
 * centred stay in the middle. */
static void use_spare_room(struct layout *layout)
{
    struct grid *grid = &layout->grid;
    size_t width = span_width(grid, 0, grid->columns.count), room = layout->page.room;
    bool is_centered = layout->page.width != UNLIMITED_WIDTH, ends_right = is_centered;
    for (size_t i = 0; i < grid->cells.count; i++) {
        const struct cell *cell = &grid->cells.items[i];
        htmlruns_align align = cell_align(layout, &layout->in->blocks[cell->block]);
        is_centered &= align == HTMLRUNS_ALIGN_CENTER;
        ends_right &= cell->after_column < grid->columns.count || align == HTMLRUNS_ALIGN_RIGHT;
    }
    if (is_centered)
        grid->margin = (room - width) / 2;
    else if (ends_right && width < MIN(room, WIDEST_RECEIPT))
        grid->columns.items[0].width += MIN(room, WIDEST_RECEIPT) - width;
}

/* NOLINTNEXTLINE(misc-no-recursion): see lay_out_content() */
static bool draw_side_by_side(struct layout *layout, const htmlruns_block *first,
                              const htmlruns_block *last)
{
    layout->grid.is_ruled = false;
    if (!place_cells(layout, first, last, false) || !fit_columns(layout, is_wrapping_cell))
        return false;
    use_spare_room(layout);
    if (first[1].flags & HTMLRUNS_PADDED_ABOVE)
        want_blank_line(layout);
    draw_grid(layout);
    if (last[1].flags & HTMLRUNS_PADDED_BELOW)
        want_blank_line(layout);
    return true;
}

/* NOLINTNEXTLINE(misc-no-recursion): see lay_out_content() */
const htmlruns_block *lay_out_rows(struct layout *layout, const htmlruns_block *first)
{
    const struct container *table = &ARRAY_LAST(layout->containers);
    uint32_t index = (uint32_t)(first - layout->in->blocks);
    if (index < table->stacked_until)
        return NULL;
    if (table->block->flags & HTMLRUNS_DATA)
        return lay_out_data_rows(layout, first);
    if (!shape_of_row(layout, first).is_short)
        return NULL;
    const htmlruns_block *last = first;
    for (const htmlruns_block *row = first;
         index >= table->singly_until && (row = next_row(layout, row));) {
        struct row_shape shape = shape_of_row(layout, row);
        if (shape.first && !shape.is_short)
            break;
        last = shape.first ? row : last;
    }
    if (last > first) {
        ARRAY_LAST(layout->containers).singly_until = last->next;
        if (draw_side_by_side(layout, first, last))
            return last;
    }
    return draw_side_by_side(layout, first, first) ? first : NULL;
}
