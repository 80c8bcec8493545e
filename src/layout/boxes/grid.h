/* A grid: boxes in rows and columns. grid.c places them, columns.c gives them widths, and
 * grid_drawing.c, records.c or run_on.c shows them. */
#ifndef LAYOUT_BOXES_GRID_H
#define LAYOUT_BOXES_GRID_H

#include "layout/boxes/box.h"
#include "layout/boxes/row.h"

enum { MOST_BANDS = 4 };

struct cell {
    struct box box;
    uint32_t row, last_row;
    uint16_t column, after_column;
    htmlruns_align align;
};

struct column {
    size_t width, most;
    size_t margin;         /* more room before it */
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
    size_t margin, gap;
    bool is_ruled, is_framed;
};

/* Starts the grid with the rows that end with the block `last`. Returns false where they make none.
 */
PRIVATE bool place_cells(struct grid *grid, const struct place *place, struct row row,
                         const htmlruns_block *last, bool is_ruled);
/* Leaves only the first column, and those from `first` to before `after`. */
PRIVATE void keep_band(struct grid *grid, size_t first, size_t after);
/* Makes `below` the cells of a row, and `above` what that was. `next` follows the cells. */
PRIVATE void enter_row(struct grid *grid, uint32_t row, size_t *next);

PRIVATE size_t span_width(const struct grid *grid, size_t column, size_t after_column);
/* False where there are too many for measuring them to be of use. */
PRIVATE bool has_room_for_columns(const struct grid *grid);
/* Makes the columns as wide as their cells prefer. Returns whether they then fit the page. */
PRIVATE bool measure_cells(struct grid *grid);
/* After that, narrows them to fit. Returns false, and leaves the cells as they were, where some
 * would be too narrow to read. */
PRIVATE bool fit_columns(struct grid *grid);
/* Where that fails, parts the columns into bands that each fit beside the first column. Gives the
 * column after each band, and returns how many there are, or 0 where they would be too narrow. */
PRIVATE size_t find_bands(struct grid *grid, uint16_t ends[MOST_BANDS]);

PRIVATE void draw_grid(struct grid *grid);
PRIVATE void draw_records(struct grid *grid);
/* For one row of measured cells. */
PRIVATE void draw_running_on(struct grid *grid, htmlruns_align align);
/* Makes one paragraph of a stretch of the input, whatever blocks it has. */
PRIVATE void draw_as_text(const struct place *place, uint32_t start, uint32_t end,
                          const struct text_format *format);

#endif
