/* A table that is too wide, as one "header: value" line for each cell. */
#include "layout/boxes/grid.h"

enum { RECORD_INDENT = 2 };

static bool cell_has_text(const struct grid *grid, const struct cell *cell)
{
    return !is_blank(grid->place->layout, block_text(grid->place->layout, cell->box.block));
}

static bool is_header_cell(const struct grid *grid, const struct cell *cell)
{
    return cell < grid->cells.items + grid->cells.count && cell->row < grid->header_rows;
}

/* A cell across the whole table is a title, and has no header or is none. */
static bool is_header_of(const struct grid *grid, const struct cell *header,
                         const struct cell *cell)
{
    size_t columns = grid->columns.count;
    bool is_title = columns > 1 && ((size_t)(header->after_column - header->column) == columns ||
                                    (size_t)(cell->after_column - cell->column) == columns);
    spend(grid->place->layout->heap->guard, COST_STEP);
    return header->column <= cell->column && cell->column < header->after_column && !is_title &&
           cell_has_text(grid, header);
}

/* Gives the next paragraph the cell's headers. Returns whether there are any. */
static bool add_record_label(const struct grid *grid, const struct cell *cell)
{
    const struct place *place = grid->place;
    for (const struct cell *header = grid->cells.items; is_header_cell(grid, header); header++) {
        if (!is_header_of(grid, header, cell))
            continue;
        const htmlruns_block *block = header->box.block;
        slice text = block_text(place->layout, block);
        uint32_t length = (uint32_t)(trim_padding(text.data, slice_end(text)) - text.data);
        paragraph_add_label(
            place->maker->paragraph, block->start, block->start + length,
            &(struct text_format){.wrapping.keeps_space = block->flags & HTMLRUNS_KEEPS_SPACE});
    }
    return paragraph_end_label(place->maker->paragraph);
}

/* Whether a label can run on into its first line. */
static bool starts_as_text(const struct layout *layout, const htmlruns_block *cell)
{
    for (const htmlruns_block *inner = cell + 1;
         inner < block_after(layout, cell) && inner->start == cell->start; inner++)
        if (inner->kind != HTMLRUNS_PARAGRAPH || starts_row(layout, inner))
            return false;
    return true;
}

static void add_record_field(const struct grid *grid, const struct cell *cell)
{
    const struct place *place = grid->place;
    const htmlruns_block *block = cell->box.block;
    bool is_indented = page_push_prefix(
        place->page, (struct prefix){.kind = PREFIX_HANGING, .width = RECORD_INDENT});
    if (add_record_label(grid, cell) && !starts_as_text(place->layout, block))
        paragraph_lay_out(place->maker->paragraph, place->page, block->start, block->start,
                          &(struct text_format){0});
    fill_in_place(place, block, true);
    page_drop_blank_lines(place->page);
    if (is_indented)
        page_pop_prefix(place->page);
}

static bool labels_any_cell(const struct grid *grid, const struct cell *header)
{
    for (const struct cell *cell = header + 1; cell < grid->cells.items + grid->cells.count; cell++)
        if (is_header_of(grid, header, cell) && !is_header_cell(grid, cell) &&
            cell_has_text(grid, cell))
            return true;
    return false;
}

void draw_records(struct grid *grid)
{
    for (const struct cell *header = grid->cells.items; is_header_cell(grid, header); header++)
        if (!labels_any_cell(grid, header))
            fill_in_place(grid->place, header->box.block, true);
    size_t next = 0;
    for (uint32_t row = 0; row < grid->rows; row++) {
        spend(grid->place->layout->heap->guard, COST_SELECTOR_STEP * grid->columns.count);
        enter_row(grid, row, &next);
        if (row < grid->header_rows)
            continue;
        page_want_blank_line(grid->place->page);
        for (size_t i = 0; i < grid->columns.count; i++) {
            uint32_t number = grid->columns.items[i].below;
            const struct cell *cell = number ? &grid->cells.items[number - 1] : NULL;
            if (cell && cell->column == i && !is_header_cell(grid, cell) &&
                cell_has_text(grid, cell))
                add_record_field(grid, cell);
        }
    }
}
