/* Draws measured cells line by line, with rules and a frame where the grid has them. */
#include "layout/layout.h"

enum { ARM_UP = 1, ARM_DOWN = 2, ARM_LEFT = 4, ARM_RIGHT = 8 };

/* Spaces wait until something follows them, so that no line ends in one. */
struct grid_line {
    struct layout *layout;
    size_t spaces, width;
    bool is_rule, is_first, is_last;
};

/* Word processors put the alignment on a paragraph in the cell. */
htmlruns_align cell_align(const struct layout *layout, const htmlruns_block *cell)
{
    bool has_one_child = cell + 1 < layout->in->blocks + cell->next && cell[1].next == cell->next &&
                         cell[1].kind <= HTMLRUNS_HEADING;
    return (htmlruns_align)(has_one_child ? cell[1].align : cell->align);
}

static void advance_grid_line(struct grid_line *line, size_t width)
{
    add_spaces(line->layout, line->spaces);
    line->width += line->spaces + width;
    line->spaces = 0;
}

static ALWAYS_INLINE void draw_border(struct grid_line *line, slice piece, size_t times)
{
    advance_grid_line(line, times);
    add_to_line(line->layout, piece, times, HTMLRUNS_ROLE_TABLE_BORDER);
}

static bool rule_crosses(const struct grid_line *line, const struct column *column)
{
    return line->is_rule && (!column->above || column->above != column->below);
}

static void draw_padding(struct grid_line *line, bool is_crossed)
{
    if (is_crossed)
        draw_border(line, SLICE("─"), 1);
    else
        line->spaces++;
}

/* The place between two columns, of which one is NULL at the frame. */
static void draw_junction(struct grid_line *line, const struct column *left,
                          const struct column *right)
{
    static const char junctions[16][4] = {"│", "│", "│", "│", "─", "┘", "┐", "┤",
                                          "─", "└", "┌", "├", "─", "┴", "┬", "┼"};
    unsigned arms = 0;
    if (line->is_rule) {
        bool is_edge = !left || !right;
        arms =
            (!line->is_first && (is_edge || !left->above || left->above != right->above) ? ARM_UP
                                                                                         : 0) |
            (!line->is_last && (is_edge || !left->below || left->below != right->below) ? ARM_DOWN
                                                                                        : 0) |
            (left && rule_crosses(line, left) ? ARM_LEFT : 0) |
            (right && rule_crosses(line, right) ? ARM_RIGHT : 0);
    }
    if (left)
        draw_padding(line, arms & ARM_LEFT);
    if (line->layout->grid.is_ruled)
        draw_border(line, (slice){junctions[arms], 3}, 1);
    if (right)
        draw_padding(line, arms & ARM_RIGHT);
}

static void draw_cell_line(struct grid_line *line, struct cell *cell, size_t width)
{
    struct layout *layout = line->layout;
    const struct grid *grid = &layout->grid;
    const htmlruns_line *text =
        cell->line < cell->after_line ? &grid->lines.items[cell->line++] : NULL;
    if (!text || text->start == text->end) {
        line->spaces += width;
        return;
    }
    htmlruns_align align = cell_align(layout, &layout->in->blocks[cell->block]);
    size_t spare = width - MIN(width, text->width);
    size_t before = align == HTMLRUNS_ALIGN_LEFT     ? 0
                    : align == HTMLRUNS_ALIGN_CENTER ? spare / 2
                                                     : spare;
    line->spaces += before;
    advance_grid_line(line, text->width);
    struct run_reader reader = {grid->styled.bytes.items, &grid->styled.runs.items[cell->run]};
    copy_to_line(layout, &reader, text->start, text->end);
    cell->run = (uint32_t)(reader.run - grid->styled.runs.items);
    line->spaces = spare - before;
}

/* A cell that spans the rule between two rows goes on through it. */
static void draw_grid_line(struct grid_line line, uint32_t source)
{
    struct grid *grid = &line.layout->grid;
    const struct column *columns = grid->columns.items;
    start_line(line.layout, source);
    line.spaces = grid->margin;
    for (size_t i = 0, after; i < grid->columns.count; i = after) {
        if (i || grid->is_framed)
            draw_junction(&line, i ? &columns[i - 1] : NULL, &columns[i]);
        struct cell *cell = columns[i].below && !rule_crosses(&line, &columns[i])
                                ? &grid->cells.items[columns[i].below - 1]
                                : NULL;
        after = cell ? cell->after_column : i + 1;
        if (cell)
            draw_cell_line(&line, cell, span_width(grid, i, after));
        else if (line.is_rule)
            draw_border(&line, SLICE("─"), columns[i].width);
        else
            line.spaces += columns[i].width;
    }
    if (grid->is_framed)
        draw_junction(&line, &columns[grid->columns.count - 1], NULL);
    spend(line.layout->heap->guard, 2 * (size_t)COST_RUN * grid->columns.count);
    if (line.width)
        end_line(line.layout, line.width);
    else
        end_empty_line(line.layout);
}

/* What is left of the cells that end in this row, and a line for any that starts in it. */
static size_t row_height(const struct grid *grid, uint32_t row)
{
    size_t height = 0;
    for (size_t i = 0; i < grid->columns.count; i++) {
        if (!grid->columns.items[i].below)
            continue;
        const struct cell *cell = &grid->cells.items[grid->columns.items[i].below - 1];
        size_t left = cell->after_line - cell->line;
        height = MAX(height, cell->last_row == row ? left : MIN(left, cell->row == row));
    }
    return height;
}

void draw_grid(struct layout *layout)
{
    struct grid *grid = &layout->grid;
    bool rules_every_row = false, has_lines = false;
    for (size_t i = 0; i < grid->cells.count; i++)
        rules_every_row |= grid->cells.items[i].after_line - grid->cells.items[i].line > 1;
    size_t next = 0;
    uint32_t source = layout->page.source;
    for (uint32_t row = 0; row <= grid->rows; row++) {
        if (next < grid->cells.count)
            source = layout->in->blocks[grid->cells.items[next].block].start;
        spend(layout->heap->guard, COST_SELECTOR_STEP * grid->columns.count);
        enter_row(grid, row, &next);
        size_t height = row_height(grid, row);
        bool is_last = row == grid->rows;
        if (!height && !is_last)
            continue;
        if (!has_lines || is_last ? grid->is_framed
                                  : grid->is_ruled && (rules_every_row || row <= grid->header_rows))
            draw_grid_line((struct grid_line){layout, .is_rule = true, .is_first = !has_lines,
                                              .is_last = is_last},
                           source);
        for (size_t left = row_height(grid, row); left; left--)
            draw_grid_line((struct grid_line){.layout = layout}, source);
        has_lines = true;
    }
}
