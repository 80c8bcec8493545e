/* A table of data as a pipe table. Its first row is the header, a cell that spans leaves the places
 * that it covers empty, and rows and columns with nothing in them are left out. */
#include "output/markdown.h"

#include "base/cluster.h"

enum { NARROWEST_PIPE_COLUMN = 3, WIDEST_PADDED_TABLE = 120 };

/* The first of the table's own cells from block `index` on, or NULL. Cells are not entered. */
static const htmlruns_block *next_pipe_cell(const htmlruns_text *text, const htmlruns_block *table,
                                            size_t index)
{
    while (index < table->next && text->blocks[index].kind != HTMLRUNS_CELL)
        index = text->blocks[index].kind == HTMLRUNS_CAPTION ? text->blocks[index].next : index + 1;
    return index < table->next ? &text->blocks[index] : NULL;
}

static const htmlruns_block *first_pipe_cell(const htmlruns_text *text, const htmlruns_block *table)
{
    return next_pipe_cell(text, table, (size_t)(table - text->blocks) + 1);
}

size_t pipe_table_start(const htmlruns_text *text, const htmlruns_block *table)
{
    const htmlruns_block *first = first_pipe_cell(text, table);
    return first ? first->start : table->start;
}

/* Returns the first free column from `column` on, and marks those that the cell covers. */
static uint32_t place_pipe_cell(struct markdown *md, const htmlruns_block *cell, uint32_t row,
                                uint32_t column)
{
    uint32_t wanted = column;
    while (column < md->columns.count && md->columns.items[column].free_from_row > row)
        column++;
    spend(md->out->heap.guard, COST_STEP * (uint64_t)(column - wanted + cell->colspan));
    while (md->columns.count < column + cell->colspan) {
        markdown_charge(md, sizeof(struct pipe_column));
        *ARRAY_PUSH(&md->out->heap, md->columns) = (struct pipe_column){0};
    }
    for (uint32_t i = column; i < column + cell->colspan; i++)
        md->columns.items[i].free_from_row = row + cell->rowspan;
    return column;
}

/* The cell is written at the output's end, and moved from there. */
static void keep_pipe_cell(struct markdown *md, const htmlruns_block *cell, slice text,
                           uint32_t row, uint32_t column)
{
    size_t start = md->out->bytes.count;
    bool is_header = !md->cells.count || md->cells.items[0].row == row;
    md->place = is_header ? IN_HEADER_CELL : IN_BODY_CELL;
    write_joined_lines(md, text, SLICE("<br>"));
    slice written = slice_from(bytes_slice(&md->out->bytes), start);
    if (!written.length)
        return;
    bytes_append(&md->out->heap, &md->cell_bytes, written);
    md->out->bytes.count = start;
    size_t width = text_width(written);
    *ARRAY_PUSH(&md->out->heap, md->cells) =
        (struct pipe_cell){row, column, md->cell_bytes.count, width};
    struct pipe_column *own = &md->columns.items[column];
    own->width = MAX(own->width, MAX(width, NARROWEST_PIPE_COLUMN));
    if (!is_header && cell->colspan == 1)
        own->alignments |= 1U << cell->align;
}

/* Text between cells goes into the next one. Returns the end of the last. */
static size_t keep_pipe_cells(struct markdown *md, const htmlruns_block *table)
{
    size_t done = pipe_table_start(md->text, table);
    uint32_t row = 0, column = 0;
    int32_t parent = -1;
    md->cells.count = md->columns.count = md->cell_bytes.count = 0;
    md->may_define = false;
    for (const htmlruns_block *cell = first_pipe_cell(md->text, table); cell;
         cell = next_pipe_cell(md->text, table, cell->next)) {
        if (cell->parent != parent) {
            parent = cell->parent;
            row++;
            column = 0;
        }
        column = place_pipe_cell(md, cell, row, column);
        keep_pipe_cell(md, cell, markdown_source(md, done, MAX(done, cell->end)), row, column);
        done = MAX(done, cell->end);
        column += cell->colspan;
    }
    md->place = IN_PARAGRAPH;
    return done;
}

static bool is_aligned(const struct pipe_column *column, htmlruns_align align)
{
    return column->alignments == 1U << align;
}

/* Returns the first cell of the next row. */
static const struct pipe_cell *write_pipe_row(struct markdown *md, const struct pipe_cell *cell,
                                              bool is_padded)
{
    const struct pipe_cell *end = md->cells.items + md->cells.count;
    uint32_t row = cell->row;
    markdown_put(md, SLICE("|"));
    spend(md->out->heap.guard, COST_STEP * md->columns.count);
    for (size_t i = 0; i < md->columns.count; i++) {
        const struct pipe_column *column = &md->columns.items[i];
        if (!column->width)
            continue;
        slice text = padded_empty();
        size_t padding = is_padded ? column->width : 0;
        if (cell < end && cell->row == row && cell->column == i) {
            size_t start = cell > md->cells.items ? cell[-1].end : 0;
            text = (slice){md->cell_bytes.items + start, cell->end - start};
            padding -= is_padded ? cell->width : 0;
            cell++;
        }
        size_t before = is_aligned(column, HTMLRUNS_ALIGN_RIGHT) ? padding : 0;
        markdown_charge(md, padding + 3);
        char *out = markdown_room(md, text.length + padding + 3);
        out = copy_padded(fill_padded(out, ' ', 1 + before), text);
        sink_commit(md->out, PUT(fill_padded(out, ' ', padding - before + 1), "|"));
    }
    return cell;
}

static void write_delimiter_row(struct markdown *md, bool is_padded)
{
    markdown_put(md, SLICE("|"));
    for (size_t i = 0; i < md->columns.count; i++) {
        const struct pipe_column *column = &md->columns.items[i];
        if (!column->width)
            continue;
        bool is_centred = is_aligned(column, HTMLRUNS_ALIGN_CENTER);
        markdown_put(md, is_centred ? SLICE(" :") : SLICE(" -"));
        markdown_repeat(md, '-', (is_padded ? column->width : NARROWEST_PIPE_COLUMN) - 2);
        markdown_put(md, is_centred || is_aligned(column, HTMLRUNS_ALIGN_RIGHT) ? SLICE(": |")
                                                                                : SLICE("- |"));
    }
}

size_t write_pipe_table(struct markdown *md, const htmlruns_block *table)
{
    size_t end = keep_pipe_cells(md, table), width = 1;
    if (!md->cells.count)
        return end;
    for (size_t i = 0; i < md->columns.count; i++)
        width += md->columns.items[i].width ? md->columns.items[i].width + 3 : 0;
    bool is_padded = width <= WIDEST_PADDED_TABLE;
    begin_markdown_block(md, false);
    const struct pipe_cell *cell = write_pipe_row(md, md->cells.items, is_padded);
    continue_markdown_block(md, false);
    write_delimiter_row(md, is_padded);
    while (cell < md->cells.items + md->cells.count) {
        continue_markdown_block(md, false);
        cell = write_pipe_row(md, cell, is_padded);
    }
    return end;
}
