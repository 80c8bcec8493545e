/* Column widths. A cell is rendered once, unwrapped, and again only if its column is narrower. */
#include "layout/layout.h"

enum { RULED_GAP = 3, PLAIN_GAP = 2, FRAME_WIDTH = 4, NESTED_BLOCK_ROOM = 4 };

size_t span_width(const struct grid *grid, size_t column, size_t after_column)
{
    size_t width = (after_column - column - 1) * (grid->is_ruled ? RULED_GAP : PLAIN_GAP);
    for (; column < after_column; column++)
        width += grid->columns.items[column].width;
    return width;
}

static size_t narrowest_for(struct layout *layout, const struct cell *cell)
{
    const struct grid *grid = &layout->grid;
    /* No word matters that its column has room for already. */
    size_t width = grid->columns.items[cell->column].width,
           least = width - MIN(width, NESTED_BLOCK_ROOM);
    for (size_t i = cell->line; i < cell->after_line; i++) {
        const htmlruns_line *line = &grid->lines.items[i];
        least =
            longest_word((slice){grid->styled.bytes.items + line->start, line->end - line->start},
                         least, layout->has_hyperlinks);
    }
    for (uint32_t i = cell->block + 1; i < layout->in->blocks[cell->block].next; i++) {
        const htmlruns_block *inner = &layout->in->blocks[i];
        if (inner->indent || inner->kind == HTMLRUNS_ITEM || inner->kind == HTMLRUNS_QUOTE)
            return MIN(least + NESTED_BLOCK_ROOM, cell->width);
    }
    /* Without rules, narrow columns are harder to read than stacked cells. */
    return MIN(grid->is_ruled ? least : MAX(least, layout->page.room / 2), cell->width);
}

static void widen_for(struct layout *layout, const struct cell *cell, size_t wanted)
{
    struct grid *grid = &layout->grid;
    size_t span = (size_t)(cell->after_column - cell->column),
           width = span_width(grid, cell->column, cell->after_column);
    spend(layout->heap->guard, span);
    for (size_t i = 0; width < wanted && i < span; i++)
        grid->columns.items[cell->column + i].width += (wanted - width + i) / span;
}

/* Widens the columns until each cell fits, wrapped where `may_wrap` (if given) allows. Cells of one
 * column go first, so that those that span add only what is missing. Returns the total width. */
static size_t measure_columns(struct layout *layout, cell_test may_wrap)
{
    struct grid *grid = &layout->grid;
    for (size_t i = 0; i < grid->columns.count; i++)
        grid->columns.items[i].width = 1;
    for (int spans = 0; spans < 2; spans++) {
        for (size_t i = 0; i < grid->cells.count; i++) {
            const struct cell *cell = &grid->cells.items[i];
            if ((cell->after_column - cell->column > 1) == spans &&
                cell->width > grid->columns.items[cell->column].width)
                widen_for(layout, cell,
                          may_wrap && may_wrap(layout, cell) ? narrowest_for(layout, cell)
                                                             : cell->width);
        }
    }
    return span_width(grid, 0, grid->columns.count);
}

/* Each spare column goes where it saves the most lines. */
static void share_out(struct layout *layout, size_t spare)
{
    struct grid *grid = &layout->grid;
    for (size_t i = 0; i < grid->cells.count; i++) {
        const struct cell *cell = &grid->cells.items[i];
        for (size_t column = cell->column; column < cell->after_column; column++)
            grid->columns.items[column].volume +=
                1 + cell->width / (size_t)(cell->after_column - cell->column);
    }
    for (; spare; spare--) {
        struct column *best = NULL;
        double most_saved = 0;
        spend(layout->heap->guard, grid->columns.count);
        for (size_t i = 0; i < grid->columns.count; i++) {
            struct column *column = &grid->columns.items[i];
            /* A column that is nearly wide enough is worth finishing. */
            size_t missing = column->most - MIN(column->most, column->width);
            double saved =
                (double)column->volume / (double)(column->width * MIN(column->width, missing + 1));
            if (missing && saved > most_saved) {
                best = column;
                most_saved = saved;
            }
        }
        if (!best)
            return;
        best->width++;
    }
}

/* NOLINTNEXTLINE(misc-no-recursion): see lay_out_content() */
bool fit_columns(struct layout *layout, cell_test may_wrap)
{
    struct grid *grid = &layout->grid;
    size_t room = layout->page.room;
    if ((PLAIN_GAP + 1) * grid->columns.count > room + PLAIN_GAP)
        return false;
    for (size_t i = 0; i < grid->cells.count; i++)
        render_cell(layout, &grid->cells.items[i], UNLIMITED_WIDTH);
    size_t width = measure_columns(layout, NULL);
    grid->is_framed = grid->is_ruled && width + FRAME_WIDTH <= room;
    if (width <= room)
        return true;

    for (size_t i = 0; i < grid->columns.count; i++)
        grid->columns.items[i].most = grid->columns.items[i].width;
    width = measure_columns(layout, may_wrap);
    if (width > room)
        return false;
    grid->is_framed = grid->is_ruled && room - width >= FRAME_WIDTH * (grid->columns.count + 1);
    share_out(layout, room - width - (grid->is_framed ? FRAME_WIDTH : 0));
    for (size_t i = 0; i < grid->cells.count; i++) {
        struct cell *cell = &grid->cells.items[i];
        size_t allowed = span_width(grid, cell->column, cell->after_column);
        if (cell->width > allowed)
            render_cell(layout, cell, allowed);
    }
    return true;
}
