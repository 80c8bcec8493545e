/* A grid: boxes in rows and columns. grid.c places them, columns.c gives them widths, and
 * grid_drawing.c or records.c shows them. */
#ifndef LAYOUT_BOXES_GRID_H
#define LAYOUT_BOXES_GRID_H

#include "layout/boxes/box.h"

struct cell {
    struct box box;
    uint32_t row, last_row;
    uint16_t column, after_column;
};

struct column {
    size_t width, most;
    size_t volume;         /* of its cells' text */
    uint32_t above, below; /* 1 + the index of the cell that covers it, or 0 */
    uint32_t free_from_row, kept_before;
    bool has_text;
};

struct grid {
    const struct place *place;
    ARRAY(struct cell) cells;
    ARRAY(struct column) columns;
    uint32_t rows, header_rows;
    size_t margin;
    bool is_ruled, is_framed;
};

/* Starts the grid with these rows. Returns false where they make none. */
PRIVATE bool place_cells(struct grid *grid, const struct place *place, const htmlruns_block *first,
                         const htmlruns_block *last, bool is_ruled);
/* Makes `below` the cells of a row, and `above` what that was. `next` follows the cells. */
PRIVATE void enter_row(struct grid *grid, uint32_t row, size_t *next);
PRIVATE size_t span_width(const struct grid *grid, size_t column, size_t after_column);
PRIVATE htmlruns_align cell_align(const struct layout *layout, const htmlruns_block *cell);

/* `may_wrap` tells which cells may be narrower than their text. */
typedef bool (*cell_test)(const struct place *place, const htmlruns_block *cell);
PRIVATE bool fit_columns(struct grid *grid, cell_test may_wrap);

PRIVATE void draw_grid(struct grid *grid);
PRIVATE void draw_records(struct grid *grid);

#endif
