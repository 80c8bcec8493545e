/* Decides how rows are shown: as a ruled grid, as records, side by side, or stacked. */
#include "layout/boxes/table.h"

#include "layout/boxes/grid.h"

enum { LONGEST_AMOUNT = 20, LONGEST_ITEM = 400, WIDEST_RECEIPT = 80, MOST_BYTES_PER_COLUMN = 3 };

/* NULL at the end of the table, or where something else comes between. */
static const htmlruns_block *next_row(const struct layout *layout, const htmlruns_block *row)
{
    const htmlruns_block *next = &layout->in->blocks[row->next];
    bool is_row = row->next < layout->in->block_count && next->parent == row->parent &&
                  next->kind == HTMLRUNS_ROW;
    return is_row && is_blank(layout, input_between(layout, row->end, next->start)) ? next : NULL;
}

static bool any_cell_may_wrap(const struct place *place, const htmlruns_block *cell)
{
    (void)place;
    (void)cell;
    return true;
}

static bool draw_data_rows(struct grid *grid, const struct place *place,
                           const htmlruns_block *first, const htmlruns_block *last)
{
    if (!place_cells(grid, place, first, last, true))
        return false;
    if (fit_columns(grid, any_cell_may_wrap))
        draw_grid(grid);
    else if (grid->header_rows && grid->header_rows < grid->rows)
        draw_records(grid);
    else
        return false;
    page_want_blank_line(place->page);
    return true;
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
static struct row_shape shape_of_row(const struct place *place, const htmlruns_block *row)
{
    const struct layout *layout = place->layout;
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
    size_t room = place->page->room;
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

static bool is_wrapping_cell(const struct place *place, const htmlruns_block *cell)
{
    const htmlruns_block *row = &place->layout->in->blocks[cell->parent];
    spend(place->layout->heap->guard,
          COST_SELECTOR_STEP * (size_t)(row->next - (uint32_t)cell->parent));
    return shape_of_row(place, row).wrapping == cell;
}

/* Amounts go to the right edge, where those of the receipt's other tables are. Cells that are all
 * centred stay in the middle. */
static void use_spare_room(struct grid *grid)
{
    const struct page *page = grid->place->page;
    size_t width = span_width(grid, 0, grid->columns.count), room = page->room;
    bool is_centered = page->width != UNLIMITED_WIDTH, ends_right = is_centered;
    for (size_t i = 0; i < grid->cells.count; i++) {
        const struct cell *cell = &grid->cells.items[i];
        htmlruns_align align = cell_align(grid->place->layout, cell->box.block);
        is_centered &= align == HTMLRUNS_ALIGN_CENTER;
        ends_right &= cell->after_column < grid->columns.count || align == HTMLRUNS_ALIGN_RIGHT;
    }
    if (is_centered)
        grid->margin = (room - width) / 2;
    else if (ends_right && width < MIN(room, WIDEST_RECEIPT))
        grid->columns.items[0].width += MIN(room, WIDEST_RECEIPT) - width;
}

static bool draw_side_by_side(struct grid *grid, const struct place *place,
                              const htmlruns_block *first, const htmlruns_block *last)
{
    if (!place_cells(grid, place, first, last, false) || !fit_columns(grid, is_wrapping_cell))
        return false;
    use_spare_room(grid);
    if (first[1].flags & HTMLRUNS_PADDED_ABOVE)
        page_want_blank_line(place->page);
    draw_grid(grid);
    if (last[1].flags & HTMLRUNS_PADDED_BELOW)
        page_want_blank_line(place->page);
    return true;
}

static struct grid *grid_for(struct table_grids *tables, const struct place *place)
{
    struct grid **grid = &tables->grids[place->depth];
    return *grid ? *grid : (*grid = allocate_zeroed(place->layout->heap, sizeof **grid));
}

const htmlruns_block *lay_out_rows(struct table_grids *tables, const struct place *place,
                                   const htmlruns_block *first, struct table_progress *progress)
{
    const struct layout *layout = place->layout;
    const htmlruns_block *last = first;
    uint32_t index = (uint32_t)(first - layout->in->blocks);
    if (index < progress->stacked_until)
        return NULL;
    if (first->parent >= 0 && layout->in->blocks[first->parent].flags & HTMLRUNS_DATA) {
        for (const htmlruns_block *next; (next = next_row(layout, last));)
            last = next;
        progress->stacked_until = last->next;
        return draw_data_rows(grid_for(tables, place), place, first, last) ? last : NULL;
    }
    if (!shape_of_row(place, first).is_short)
        return NULL;
    for (const htmlruns_block *row = first;
         index >= progress->singly_until && (row = next_row(layout, row));) {
        struct row_shape shape = shape_of_row(place, row);
        if (shape.first && !shape.is_short)
            break;
        last = shape.first ? row : last;
    }
    struct grid *grid = grid_for(tables, place);
    if (last > first) {
        progress->singly_until = last->next;
        if (draw_side_by_side(grid, place, first, last))
            return last;
    }
    return draw_side_by_side(grid, place, first, first) ? first : NULL;
}
