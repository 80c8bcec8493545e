/* Column widths. A cell is rendered once, unwrapped, and again only if its column is narrower. */
#include "layout/boxes/grid.h"

enum {
    RULED_GAP = 3,
    PLAIN_GAP = 2,
    TEXT_GAP = 4,  /* between columns of several lines */
    TIGHT_GAP = 1, /* a rule with no spaces beside it */
    FRAME_WIDTH = 4,
    WIDEST_PHRASE = 22,
    WIDEST_BANDED_COLUMN = 14,
    FEWEST_IN_BAND = 3,
    NARROWEST_PROSE = 10,
    LONGEST_WHOLE_WORD = 15
};

size_t span_width(const struct grid *grid, size_t column, size_t after_column)
{
    size_t width = grid->columns.items[column].width;
    while (++column < after_column)
        width += grid->gap + grid->columns.items[column].margin + grid->columns.items[column].width;
    return width;
}

bool has_room_for_columns(const struct grid *grid)
{
    return (TIGHT_GAP + 1) * grid->columns.count <= grid->place->page->room + TIGHT_GAP;
}

/* Without rules, a narrow column is harder to read than stacked cells, and the more so the longer
 * it is. */
static size_t readable_width(const struct grid *grid, const struct box *box)
{
    size_t volume = box_volume(grid->place, box), root = 0;
    while (root * root < volume)
        root++;
    return MIN(NARROWEST_PROSE + root, grid->place->page->room * 3 / 5);
}

static size_t narrowest_for(const struct grid *grid, const struct cell *cell, size_t longest_word)
{
    const struct box *box = &cell->box;
    /* Code is for copying, and a label, a button or a menu reads best in one piece. */
    bool is_phrase =
        box_height(box) == 1 &&
        (box->has_row || box->width <= MIN(WIDEST_PHRASE, grid->place->page->room / 2));
    if (!grid->is_ruled && (box->has_code || is_phrase))
        return box->width;
    size_t least =
        box_least_width(grid->place, box, grid->columns.items[cell->column].width, longest_word);
    return grid->is_ruled ? least : MIN(MAX(least, readable_width(grid, box)), box->width);
}

static void widen_for(struct grid *grid, const struct cell *cell, size_t wanted)
{
    size_t span = (size_t)(cell->after_column - cell->column),
           width = span_width(grid, cell->column, cell->after_column);
    spend(grid->place->layout->heap->guard, span);
    for (size_t i = 0; width < wanted && i < span; i++)
        grid->columns.items[cell->column + i].width += (wanted - width + i) / span;
}

/* Widens the columns until each cell fits: unwrapped, or with a `longest_word` wrapped. Cells of
 * one column go first, so that those that span add only what is missing. Returns the total width.
 */
static size_t measure_columns(struct grid *grid, size_t longest_word)
{
    for (size_t i = 0; i < grid->columns.count; i++)
        grid->columns.items[i].width = 1;
    for (int spans = 0; spans < 2; spans++) {
        for (size_t i = 0; i < grid->cells.count; i++) {
            const struct cell *cell = &grid->cells.items[i];
            if ((cell->after_column - cell->column > 1) == spans &&
                cell->box.width > grid->columns.items[cell->column].width)
                widen_for(grid, cell,
                          longest_word ? narrowest_for(grid, cell, longest_word) : cell->box.width);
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

bool measure_cells(struct grid *grid)
{
    size_t room = grid->place->page->room;
    size_t texts = 0;
    for (struct cell *cell = grid->cells.items; cell < grid->cells.items + grid->cells.count;
         cell++) {
        box_measure(grid->place, &cell->box);
        texts += !cell->row && !cell->box.has_row &&
                 (box_height(&cell->box) > 1 || cell->box.width > 2 * WIDEST_PHRASE);
    }
    grid->gap = grid->is_ruled ? RULED_GAP : texts > 1 ? TEXT_GAP : PLAIN_GAP;
    size_t width = measure_columns(grid, 0);
    grid->is_framed = grid->is_ruled && width + FRAME_WIDTH <= room;
    return width <= room;
}

bool fit_columns(struct grid *grid)
{
    /* What a ruled table gives up, in turn, before it gives up being a table. */
    static const struct {
        size_t gap, longest_word;
    } economies[] = {{TIGHT_GAP, UNLIMITED_WIDTH},
                     {RULED_GAP, LONGEST_WHOLE_WORD},
                     {TIGHT_GAP, LONGEST_WHOLE_WORD}};
    size_t room = grid->place->page->room;
    for (size_t i = 0; i < grid->columns.count; i++)
        grid->columns.items[i].most = grid->columns.items[i].width;
    size_t width = measure_columns(grid, UNLIMITED_WIDTH);
    for (size_t i = 0; width > room; i++) {
        if (!grid->is_ruled || i == COUNT_OF(economies))
            return false;
        grid->gap = economies[i].gap;
        width = measure_columns(grid, economies[i].longest_word);
    }
    grid->is_framed = grid->is_ruled && grid->gap == RULED_GAP &&
                      room - width >= FRAME_WIDTH * (grid->columns.count + 1);
    share_out(grid, room - width - (grid->is_framed ? FRAME_WIDTH : 0));
    for (size_t i = 0; i < grid->cells.count; i++) {
        struct cell *cell = &grid->cells.items[i];
        box_fit(grid->place, &cell->box, span_width(grid, cell->column, cell->after_column));
    }
    return true;
}

/* What a column needs so that its short cells are not wrapped. */
static size_t banded_width(const struct column *column)
{
    return MAX(column->width, MIN(column->most, WIDEST_BANDED_COLUMN));
}

size_t find_bands(struct grid *grid, uint16_t ends[MOST_BANDS])
{
    grid->gap = RULED_GAP;
    measure_columns(grid, UNLIMITED_WIDTH);
    const struct column *columns = grid->columns.items;
    size_t room = grid->place->page->room, count = grid->columns.count, bands = 0;
    for (size_t next = 1; next < count; ends[bands++] = (uint16_t)next) {
        size_t first = next, width = banded_width(columns);
        while (next < count && (width += RULED_GAP + banded_width(&columns[next])) <= room)
            next++;
        if (bands == MOST_BANDS || (next < count && next - first < FEWEST_IN_BAND))
            return 0;
    }
    return bands;
}
