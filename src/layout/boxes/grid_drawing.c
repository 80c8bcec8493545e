/* Draws measured cells line by line, with rules and a frame where the grid has them. */
#include "layout/boxes/grid.h"

enum { ARM_UP = 1, ARM_DOWN = 2, ARM_LEFT = 4, ARM_RIGHT = 8 };
enum { FEW_LINES = 3 };

/* Spaces wait until something follows them, so that no line ends in one. */
struct grid_line {
    struct grid *grid;
    struct page *page;
    size_t spaces, width;
    bool is_rule, is_first, is_last;
};

static void advance_grid_line(struct grid_line *line, size_t width)
{
    page_add_spaces(line->page, line->spaces);
    line->width += line->spaces + width;
    line->spaces = 0;
}

static void draw_border(struct grid_line *line, slice piece, size_t times)
{
    advance_grid_line(line, times);
    page_add(line->page, piece, times, HTMLRUNS_ROLE_TABLE_BORDER);
}

static bool rule_crosses(const struct grid_line *line, const struct column *column)
{
    return line->is_rule && (!column->above || column->above != column->below);
}

static void draw_padding(struct grid_line *line, bool is_crossed, size_t width)
{
    if (is_crossed)
        draw_border(line, SLICE("─"), width);
    else
        line->spaces += width;
}

/* The place between two columns, of which one is NULL at the frame. */
static void draw_junction(struct grid_line *line, const struct column *left,
                          const struct column *right)
{
    const slice junctions = SLICE("││││─┘┐┤─└┌├─┴┬┼");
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
    bool is_padded = line->grid->gap > 1;
    if (left && is_padded)
        draw_padding(line, arms & ARM_LEFT, 1);
    if (line->grid->is_ruled)
        draw_border(line, (slice){junctions.data + 3 * (size_t)arms, 3}, 1);
    if (right && is_padded)
        draw_padding(line, arms & ARM_RIGHT,
                     right->margin + (line->grid->is_ruled ? 1 : line->grid->gap - 1));
}

static void draw_cell_line(struct grid_line *line, struct cell *cell, size_t width)
{
    const struct place *place = line->grid->place;
    const htmlruns_line *text = box_take_line(place, &cell->box);
    if (!text) {
        line->spaces += width;
        return;
    }
    /* Lines that are aligned with one another move together. */
    bool is_rigid = cell->box.has_prefixes || cell->box.has_code || cell->box.has_row;
    size_t spare = width - MIN(width, is_rigid ? cell->box.width : text->width);
    size_t before =
        cell->align == HTMLRUNS_ALIGN_LEFT ? 0 : spare >> (cell->align == HTMLRUNS_ALIGN_CENTER);
    line->spaces += before;
    advance_grid_line(line, text->width);
    box_draw_line(place, &cell->box, text);
    line->spaces = width - MIN(width, before + text->width);
}

/* A cell that spans the rule between two rows goes on through it. */
static void draw_grid_line(struct grid_line line, uint32_t source)
{
    struct grid *grid = line.grid;
    const struct column *columns = grid->columns.items;
    page_start_line(line.page, source, 0);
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
    spend(grid->place->layout->heap->guard, 2 * (size_t)COST_RUN * grid->columns.count);
    if (line.width)
        page_end_line(line.page, line.width);
    else
        page_end_empty_line(line.page);
}

/* What is left of the cells that end in this row, and a line for any that starts in it. */
static size_t row_height(const struct grid *grid, uint32_t row)
{
    size_t height = 0;
    for (size_t i = 0; i < grid->columns.count; i++) {
        if (!grid->columns.items[i].below)
            continue;
        const struct cell *cell = &grid->cells.items[grid->columns.items[i].below - 1];
        size_t left = box_height(&cell->box);
        height = MAX(height, cell->last_row == row ? left : MIN(left, cell->row == row));
    }
    return height;
}

/* Of the cells from `first` to before `after`: 0 where each is one line, 1 where one has a few, and
 * else more. */
static size_t tallness(const struct grid *grid, size_t first, size_t after)
{
    size_t sum = 0;
    for (; first < after; first++) {
        size_t height = box_height(&grid->cells.items[first].box);
        sum += (size_t)(height > 1) + (height > FEW_LINES);
    }
    return sum;
}

static bool follows_gap(const struct layout *layout, const htmlruns_block *block)
{
    const char *text = layout->in->utf8 + block->start;
    return block->flags & HTMLRUNS_PADDED_ABOVE ||
           (block->start > 1 && text[-1] == '\n' && text[-2] == '\n');
}

/* Where no rules part the rows, blank lines do for those that would run together. */
static void part_rows(struct grid *grid, const htmlruns_block *first, size_t tall_above,
                      size_t tall_below)
{
    const struct place *place = grid->place;
    if (MAX(tall_above, tall_below) > 1 ||
        (tall_above + tall_below && first && follows_gap(place->layout, first)))
        page_want_blank_line(place->page);
    if (first && !place->is_compact && is_under_rule(place->layout, first)) {
        page_add_rule(place->page, first->start);
        page_drop_blank_lines(place->page);
    }
}

void draw_grid(struct grid *grid)
{
    struct page *page = grid->place->page;
    bool rules_every_row = tallness(grid, 0, grid->cells.count), has_lines = false;
    size_t next = 0, tall_above = 0;
    uint32_t source = 0;
    grid->place->maker->grids_drawn++;
    for (uint32_t row = 0; row <= grid->rows; row++) {
        size_t first = next;
        const htmlruns_block *block =
            first < grid->cells.count ? grid->cells.items[first].box.block : NULL;
        source = block ? block->start : source;
        spend(page->layout->heap->guard, COST_SELECTOR_STEP * grid->columns.count);
        enter_row(grid, row, &next);
        bool is_last = row == grid->rows;
        if (!row_height(grid, row) && !is_last)
            continue;
        if (!grid->is_ruled) {
            size_t tall = tallness(grid, first, next);
            part_rows(grid, first < next ? block : NULL, tall_above, tall);
            tall_above = tall;
        } else if (!has_lines || is_last ? grid->is_framed
                                         : rules_every_row || row <= grid->header_rows) {
            draw_grid_line((struct grid_line){grid, page, .is_rule = true, .is_first = !has_lines,
                                              .is_last = is_last},
                           source);
        }
        for (size_t left = row_height(grid, row); left; left--)
            draw_grid_line((struct grid_line){.grid = grid, .page = page}, source);
        has_lines = true;
    }
}
