/* Decides how rows are shown: as a ruled grid, in bands, as records, side by side, run on, or
 * stacked. */
#include "layout/boxes/table.h"

#include "layout/boxes/grid.h"

enum {
    LARGEST_MEMBER = 3000, /* these count columns */
    LARGEST_BANNER = 200,
    LONGEST_FILLER = 30,
    WIDEST_RECEIPT = 80,
    FEWEST_MENU_ITEMS = 4
};

static struct grid *grid_for(struct table_grids *tables, const struct place *place)
{
    struct grid **grid = &tables->grids[place->depth];
    return *grid ? *grid : (*grid = allocate_zeroed(place->layout->heap, sizeof **grid));
}

/* A table of many columns, as a few tables that each have its first one. */
static bool draw_in_bands(struct grid *grid, struct row first, const htmlruns_block *last)
{
    const struct place *place = grid->place;
    uint16_t ends[MOST_BANDS];
    size_t count = find_bands(grid, ends);
    for (size_t i = 0; i < count; i++) {
        place_cells(grid, place, first, last, true);
        keep_band(grid, i ? ends[i - 1] : 1, ends[i]);
        if (i)
            page_want_blank_line(place->page);
        /* A cell that spans two bands may still be too wide. */
        if (measure_cells(grid) || fit_columns(grid))
            draw_grid(grid);
        else
            draw_records(grid);
    }
    return count;
}

static bool draw_data_rows(struct grid *grid, const struct place *place, struct row first,
                           const htmlruns_block *last)
{
    if (!place_cells(grid, place, first, last, true))
        return false;
    bool may_fit = has_room_for_columns(grid);
    if (may_fit && (measure_cells(grid) || fit_columns(grid))) {
        draw_grid(grid);
    } else if (!may_fit || !draw_in_bands(grid, first, last)) {
        if (!grid->header_rows || grid->header_rows == grid->rows)
            return false;
        draw_records(grid);
    }
    set_apart(place);
    return true;
}

struct row_shape {
    size_t members, with_text;
    uint32_t flags; /* of any member that is BESIDE another */
    bool may_stand;
};

/* It reads best at the full width: a long text, or one with the page's title. */
static bool is_page_column(const struct layout *layout, const htmlruns_block *member)
{
    slice text = block_text(layout, member);
    if (is_within_columns(layout, text, LARGEST_BANNER))
        return false;
    if (!is_within_columns(layout, text, LARGEST_MEMBER))
        return true;
    spend(layout->heap->guard, (size_t)(block_after(layout, member) - member));
    for (const htmlruns_block *inner = member; inner < block_after(layout, member); inner++)
        if (inner->kind == HTMLRUNS_HEADING && inner->level == 1)
            return true;
    return false;
}

static struct row_shape shape_of_row(const struct layout *layout, const struct row *row)
{
    struct row_shape shape = {0};
    for (const htmlruns_block *member = row->first; member < row->after;
         member = block_after(layout, member)) {
        shape.members++;
        shape.with_text += !is_blank(layout, block_text(layout, member));
        shape.flags |= member->flags & (member > row->first ? UINT32_MAX : HTMLRUNS_IN_TEXT);
    }
    shape.may_stand = shape.with_text > 1;
    for (const htmlruns_block *member = row->first; member < row->after && shape.may_stand;
         member = block_after(layout, member))
        shape.may_stand = !is_page_column(layout, member);
    return shape;
}

/* Amounts go to the right edge, where those of the receipt's other tables are. Cells that are all
 * centred stay in the middle. */
static void use_spare_room(struct grid *grid, htmlruns_align outer_align)
{
    const struct page *page = grid->place->page;
    if (page->width == UNLIMITED_WIDTH)
        return;
    size_t width = span_width(grid, 0, grid->columns.count), right = grid->columns.count;
    bool is_centered = !grid->place->is_compact, ends_right = true, is_all_right = true;
    for (const struct cell *cell = grid->cells.items; cell < grid->cells.items + grid->cells.count;
         cell++) {
        is_centered &= cell->align == HTMLRUNS_ALIGN_CENTER ||
                       (outer_align == HTMLRUNS_ALIGN_CENTER &&
                        (box_height(&cell->box) == 1 || width <= page->room * 2 / 3));
        ends_right &=
            cell->after_column < grid->columns.count || cell->align == HTMLRUNS_ALIGN_RIGHT;
        is_all_right &= cell->align == HTMLRUNS_ALIGN_RIGHT;
        if (cell->box.block->flags & HTMLRUNS_AT_RIGHT && cell->column)
            right = MIN(right, cell->column);
    }
    size_t edge = MIN(page->room, WIDEST_RECEIPT);
    if (is_centered)
        grid->margin = (page->room - width) / 2;
    else if (is_all_right && width < edge)
        grid->margin = edge - width;
    else if (right < grid->columns.count && width < edge)
        grid->columns.items[right].margin = edge - width;
    else if (ends_right && width < edge && grid->columns.count > 1)
        grid->columns.items[1].margin = edge - width;
}

static bool is_one_line_high(const struct grid *grid)
{
    for (size_t i = 0; i < grid->cells.count; i++)
        if (box_height(&grid->cells.items[i].box) > 1)
            return false;
    return true;
}

static bool draw_side_by_side(struct grid *grid, const struct place *place, struct row first,
                              const htmlruns_block *last, const struct text_format *format)
{
    if (!place_cells(grid, place, first, last, false))
        return false;
    bool fits = measure_cells(grid), is_table = first.head->kind == HTMLRUNS_ROW;
    bool is_single = grid->rows == 1, is_low = is_single && is_one_line_high(grid);
    uint32_t flags = is_single && !is_table ? shape_of_row(place->layout, &first).flags : 0;
    htmlruns_align align = is_table ? HTMLRUNS_ALIGN_LEFT : format->wrapping.align;
    if (is_low && flags & HTMLRUNS_IN_TEXT && !(flags & HTMLRUNS_AT_RIGHT)) {
        draw_as_text(place, first.head->start, last->end, format);
        return true;
    }
    bool runs_on = flags & HTMLRUNS_WRAPS || (is_low && grid->cells.count >= FEWEST_MENU_ITEMS);
    fits = fits || (!runs_on && fit_columns(grid));
    if (!fits && (!is_single || (is_table && !runs_on)))
        return false;
    if (grid->cells.items[0].box.block->flags & HTMLRUNS_PADDED_ABOVE)
        set_apart(place);
    const htmlruns_block *last_cell = ARRAY_LAST(grid->cells).box.block;
    if (fits) {
        use_spare_room(grid, align);
        draw_grid(grid);
    } else {
        draw_running_on(grid, is_table && !place->is_compact ? grid->cells.items[0].align : align);
    }
    if (last_cell->flags & HTMLRUNS_PADDED_BELOW)
        set_apart(place);
    return true;
}

/* The last block of the rows that have their columns in common with this one. */
static const htmlruns_block *last_like_row(const struct layout *layout, struct row row,
                                           struct row_shape own)
{
    const htmlruns_block *head = row.head, *last = row.last;
    const uint32_t loose = HTMLRUNS_WRAPS | HTMLRUNS_IN_TEXT;
    while (!(own.flags & loose) && next_row(layout, &row)) {
        struct row_shape shape = shape_of_row(layout, &row);
        /* Such as the dashes above a total. */
        bool is_filler = shape.with_text == 1 && shape.members == own.members &&
                         head->kind == HTMLRUNS_ROW &&
                         is_within_columns(layout, block_text(layout, row.head), LONGEST_FILLER);
        if (!shape.with_text || is_filler)
            continue;
        bool is_alike = head->kind == HTMLRUNS_ROW
                            ? row.head->indent == head->indent
                            : shape.members <= own.members && !(shape.flags & loose);
        if (!shape.may_stand || !is_alike)
            break;
        last = row.last;
    }
    return last;
}

const htmlruns_block *lay_out_rows(struct table_grids *tables, const struct place *place,
                                   const htmlruns_block *head, const struct text_format *format,
                                   struct table_progress *progress)
{
    const struct layout *layout = place->layout;
    uint32_t index = (uint32_t)(head - layout->in->blocks);
    if (index < progress->stacked_until)
        return NULL;
    struct row first = row_at(layout, head), row = first;
    if (head->kind == HTMLRUNS_ROW && head->parent >= 0 &&
        layout->in->blocks[head->parent].flags & HTMLRUNS_DATA) {
        while (next_row(layout, &row))
            continue;
        progress->stacked_until = row.last->next;
        return draw_data_rows(grid_for(tables, place), place, first, row.last) ? row.last : NULL;
    }
    struct row_shape shape = shape_of_row(layout, &first);
    if (!shape.may_stand)
        return NULL;
    struct grid *grid = grid_for(tables, place);
    const htmlruns_block *last =
        index < progress->singly_until ? first.last : last_like_row(layout, first, shape);
    progress->singly_until = MAX(progress->singly_until, last->next);
    bool is_indented = head->kind == HTMLRUNS_ROW && head->indent &&
                       page_push_prefix(place->page, (struct prefix){.kind = PREFIX_INDENT,
                                                                     .width = head->indent});
    if (last == first.last || !draw_side_by_side(grid, place, first, last, format))
        last = draw_side_by_side(grid, place, first, first.last, format) ? first.last : NULL;
    if (is_indented)
        page_pop_prefix(place->page);
    return last;
}
