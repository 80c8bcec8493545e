/* A table that is too wide, as one "header: value" line for each cell. */
#include "layout/layout.h"

enum { RECORD_INDENT = 2 };

static bool cell_has_text(const struct layout *layout, const struct cell *cell)
{
    return !is_blank(layout, block_text(layout, &layout->in->blocks[cell->block]));
}

static bool is_header_cell(const struct grid *grid, const struct cell *cell)
{
    return cell < grid->cells.items + grid->cells.count && cell->row < grid->header_rows;
}

/* A cell across the whole table is a title, and has no header or is none. */
static bool is_header_of(const struct layout *layout, const struct cell *header,
                         const struct cell *cell)
{
    size_t columns = layout->grid.columns.count;
    bool is_title = columns > 1 && ((size_t)(header->after_column - header->column) == columns ||
                                    (size_t)(cell->after_column - cell->column) == columns);
    spend(layout->heap->guard, COST_STEP);
    return header->column <= cell->column && cell->column < header->after_column && !is_title &&
           cell_has_text(layout, header);
}

/* Starts the paragraph with the cell's headers, on one line. */
static void add_record_label(struct layout *layout, const struct cell *cell)
{
    const struct grid *grid = &layout->grid;
    struct styled_text *label = &layout->paragraph.styled;
    const htmlruns_style separator = {.flags = HTMLRUNS_GENERATED};
    for (const struct cell *header = grid->cells.items; is_header_cell(grid, header); header++) {
        if (!is_header_of(layout, header, cell))
            continue;
        const htmlruns_block *block = &layout->in->blocks[header->block];
        slice text = block_text(layout, block);
        styled_repeat(layout->heap, label, SLICE(" / "), label->bytes.count > 0, &separator);
        add_to_paragraph(layout, block->start,
                         block->start +
                             (uint32_t)(trim_padding(text.data, slice_end(text)) - text.data),
                         &(struct container){.block = block});
    }
    for (size_t i = 0; i < label->bytes.count; i++)
        if (is_space(label->bytes.items[i]))
            label->bytes.items[i] = ' ';
    styled_repeat(layout->heap, label, SLICE(": "), label->bytes.count > 0, &separator);
}

/* NOLINTNEXTLINE(misc-no-recursion): see lay_out_content() */
static void add_record_field(struct layout *layout, const struct cell *cell)
{
    const htmlruns_block *block = &layout->in->blocks[cell->block];
    bool is_indented =
        push_prefix(layout, (struct prefix){.kind = PREFIX_HANGING, .width = RECORD_INDENT});
    add_record_label(layout, cell);
    if (layout->paragraph.styled.bytes.count && cell->block + 1 < block->next &&
        block[1].kind != HTMLRUNS_PARAGRAPH)
        wrap_paragraph(layout, bytes_slice(&layout->paragraph.styled.bytes), HTMLRUNS_ALIGN_LEFT,
                       false);
    lay_out_content(layout, block);
    layout->page.blank_lines = 0;
    if (is_indented)
        pop_prefix(layout);
}

static bool labels_any_cell(const struct layout *layout, const struct cell *header)
{
    const struct grid *grid = &layout->grid;
    for (const struct cell *cell = header + 1; cell < grid->cells.items + grid->cells.count; cell++)
        if (is_header_of(layout, header, cell) && !is_header_cell(grid, cell) &&
            cell_has_text(layout, cell))
            return true;
    return false;
}

/* NOLINTNEXTLINE(misc-no-recursion): see lay_out_content() */
void draw_records(struct layout *layout)
{
    struct grid *grid = &layout->grid;
    layout->page.is_cell = true;
    for (const struct cell *header = grid->cells.items; is_header_cell(grid, header); header++)
        if (!labels_any_cell(layout, header))
            lay_out_content(layout, &layout->in->blocks[header->block]);
    size_t next = 0;
    for (uint32_t row = 0; row < grid->rows; row++) {
        spend(layout->heap->guard, COST_SELECTOR_STEP * grid->columns.count);
        enter_row(grid, row, &next);
        if (row < grid->header_rows)
            continue;
        want_blank_line(layout);
        for (size_t i = 0; i < grid->columns.count; i++) {
            uint32_t number = grid->columns.items[i].below;
            const struct cell *cell = number ? &grid->cells.items[number - 1] : NULL;
            if (cell && cell->column == i && !is_header_cell(grid, cell) &&
                cell_has_text(layout, cell))
                add_record_field(layout, cell);
        }
    }
    layout->page.is_cell = false;
}
