/* Places a table's cells in rows and columns (HTML Standard 4.9.12.1). */
#include "layout/boxes/grid.h"

enum { MOST_COLUMNS = 2048 };

/* Returns false where the row has text outside its cells, or is far too wide. */
static bool place_row(struct grid *grid, const struct row *row)
{
    const struct layout *layout = grid->place->layout;
    uint32_t position = row->head->start, headers = 0, others = 0;
    size_t column = 0;
    for (const htmlruns_block *block = row->first; block < row->after;
         block = block_after(layout, block)) {
        while (column < grid->columns.count &&
               grid->columns.items[column].free_from_row > grid->rows)
            column++;
        size_t after = column + block->colspan;
        if ((row->head->kind == HTMLRUNS_ROW && block->kind != HTMLRUNS_CELL) ||
            after > MOST_COLUMNS ||
            !is_blank(layout, input_between(layout, position, block->start)))
            return false;
        while (grid->columns.count < after)
            *ARRAY_PUSH(layout->heap, grid->columns) = (struct column){0};
        bool has_text = !is_blank(layout, block_text(layout, block));
        grid->columns.items[column].has_text |= has_text;
        *(block->flags & HTMLRUNS_HEADER ? &headers : &others) += has_text;
        /* A cell ends before any slot that a cell from above has taken. */
        struct cell cell = {.box.block = block,
                            .row = grid->rows,
                            .last_row = grid->rows + block->rowspan - 1,
                            .column = (uint16_t)column,
                            .align = member_align(layout, block)};
        for (; column < after && grid->columns.items[column].free_from_row <= grid->rows; column++)
            grid->columns.items[column].free_from_row = cell.last_row + 1;
        cell.after_column = (uint16_t)column;
        if (has_text || grid->is_ruled)
            *ARRAY_PUSH(layout->heap, grid->cells) = cell;
        position = block->end;
    }
    spend(layout->heap->guard, 2 * COST_SELECTOR_STEP * column);
    grid->header_rows += grid->header_rows == grid->rows && headers && !others;
    grid->rows++;
    return is_blank(layout, input_between(layout, position, row->last->end));
}

/* A column in which no text starts is only a spacer, or the reach of a generous colspan. */
static void drop_empty_columns(struct grid *grid)
{
    uint32_t kept = 0;
    for (size_t i = 0; i < grid->columns.count; i++) {
        grid->columns.items[i].kept_before = kept;
        kept += grid->columns.items[i].has_text;
    }
    size_t count = 0;
    for (size_t i = 0; i < grid->cells.count; i++) {
        struct cell cell = grid->cells.items[i];
        cell.column = (uint16_t)grid->columns.items[cell.column].kept_before;
        cell.after_column = (uint16_t)(cell.after_column < grid->columns.count
                                           ? grid->columns.items[cell.after_column].kept_before
                                           : kept);
        cell.last_row = MIN(cell.last_row, grid->rows - 1);
        if (cell.column < cell.after_column)
            grid->cells.items[count++] = cell;
    }
    grid->cells.count = count;
    grid->columns.count = kept;
}

bool place_cells(struct grid *grid, const struct place *place, struct row row,
                 const htmlruns_block *last, bool is_ruled)
{
    grid->place = place;
    grid->cells.count = grid->columns.count = grid->margin = 0;
    grid->rows = grid->header_rows = 0;
    grid->is_ruled = is_ruled;
    clear_boxes(place);
    do {
        if (!place_row(grid, &row))
            return false;
    } while (row.last < last && next_row(place->layout, &row));
    drop_empty_columns(grid);
    return grid->columns.count;
}

void keep_band(struct grid *grid, size_t first, size_t after)
{
    for (size_t i = 0; i < grid->columns.count; i++)
        grid->columns.items[i].has_text = !i || (i >= first && i < after);
    drop_empty_columns(grid);
}

void enter_row(struct grid *grid, uint32_t row, size_t *next)
{
    for (size_t i = 0; i < grid->columns.count; i++) {
        struct column *column = &grid->columns.items[i];
        column->above = row ? column->below : 0;
        column->below = column->above && grid->cells.items[column->above - 1].last_row >= row
                            ? column->above
                            : 0;
    }
    for (; *next < grid->cells.count && grid->cells.items[*next].row == row; ++*next)
        for (size_t i = grid->cells.items[*next].column; i < grid->cells.items[*next].after_column;
             i++)
            grid->columns.items[i].below = (uint32_t)*next + 1;
}
