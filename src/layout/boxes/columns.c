/* Column widths. A cell is rendered once, unwrapped, and again only if its column is narrower. */
#include "layout/boxes/grid.h"

enum { RULED_GAP = 3, PLAIN_GAP = 2, FRAME_WIDTH = 4 };

size_t span_width(const struct grid *grid, size_t column, size_t after_column)
{
    size_t width = (after_column - column - 1) * (grid->is_ruled ? RULED_GAP : PLAIN_GAP);
    for (; column < after_column; column++)
        width += grid->columns.items[column].width;
    return width;
}

static size_t narrowest_for(const struct grid *grid, const struct cell *cell)
{
    const struct place *place = grid->place;
    size_t least = box_least_width(place, &cell->box, grid->columns.items[cell->column].width);
    if (grid->is_ruled || box_has_prefixes(place->layout, &cell->box))
        return least;
    /* Without rules, narrow columns are harder to read than stacked cells. */
    return MIN(MAX(least, place->page->room / 2), cell->box.width);
}

static void widen_for(struct grid *grid, const struct cell *cell, size_t wanted)
{
    size_t span = (size_t)(cell->after_column - cell->column),
           width = span_width(grid, cell->column, cell->after_column);
    spend(grid->place->layout->heap->guard, span);
    for (size_t i = 0; width < wanted && i < span; i++)
        grid->columns.items[cell->column + i].width += (wanted - width + i) / span;
}

/* Widens the columns until each cell fits, wrapped where `may_wrap` (if given) allows. Cells of one
 * column go first, so that those that span add only what is missing. Returns the total width. */
static size_t measure_columns(struct grid *grid, cell_test may_wrap)
{
    for (size_t i = 0; i < grid->columns.count; i++)
        grid->columns.items[i].width = 1;
    for (int spans = 0; spans < 2; spans++) {
        for (size_t i = 0; i < grid->cells.count; i++) {
            const struct cell *cell = &grid->cells.items[i];
            if ((cell->after_column - cell->column > 1) == spans &&
                cell->box.width > grid->columns.items[cell->column].width)
                widen_for(grid, cell,
                          may_wrap && may_wrap(grid->place, cell->box.block)
                              ? narrowest_for(grid, cell)
                              : cell->box.width);
        }
    }
    return span_width(grid, 0, grid->columns.count);
}

/* Each spare column goes where it saves the most lines. */
static void share_out(struct grid *grid, size_t spare)
{
    for (size_t i = 0; i < grid->cells.count; i++) {
        const struct cell *cell = &grid->cells.items[i];
        for (size_t column = cell->column; column < cell->after_column; column++)
            grid->columns.items[column].volume +=
                1 + cell->box.width / (size_t)(cell->after_column - cell->column);
    }
    for (; spare; spare--) {
        struct column *best = NULL;
        double most_saved = 0;
        spend(grid->place->layout->heap->guard, grid->columns.count);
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

bool fit_columns(struct grid *grid, cell_test may_wrap)
{
    size_t room = grid->place->page->room;
    if ((PLAIN_GAP + 1) * grid->columns.count > room + PLAIN_GAP)
        return false;
    for (size_t i = 0; i < grid->cells.count; i++)
        box_measure(grid->place, &grid->cells.items[i].box);
    size_t width = measure_columns(grid, NULL);
    grid->is_framed = grid->is_ruled && width + FRAME_WIDTH <= room;
    if (width <= room)
        return true;

    for (size_t i = 0; i < grid->columns.count; i++)
        grid->columns.items[i].most = grid->columns.items[i].width;
    width = measure_columns(grid, may_wrap);
    if (width > room)
        return false;
    grid->is_framed = grid->is_ruled && room - width >= FRAME_WIDTH * (grid->columns.count + 1);
    share_out(grid, room - width - (grid->is_framed ? FRAME_WIDTH : 0));
    for (size_t i = 0; i < grid->cells.count; i++) {
        struct cell *cell = &grid->cells.items[i];
        box_fit(grid->place, &cell->box, span_width(grid, cell->column, cell->after_column));
    }
    return true;
}
