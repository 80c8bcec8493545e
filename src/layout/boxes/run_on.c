/* A row that is too wide runs on: as many boxes as fit on each line, or as the words of a text. */
#include "layout/boxes/grid.h"

/* How many of the cells from `first` on fit beside one another; at least one. */
static size_t count_fitting(const struct grid *grid, const struct cell *first)
{
    const struct cell *cell = first + 1, *end = grid->cells.items + grid->cells.count;
    for (size_t width = first->box.width; cell < end; cell++)
        if ((width += grid->gap + cell->box.width) > grid->place->page->room)
            break;
    return (size_t)(cell - first);
}

static void draw_part(const struct grid *grid, struct cell *first, size_t count,
                      htmlruns_align align)
{
    struct grid part = *grid;
    part.cells.items = first;
    part.cells.count = part.columns.count = count;
    for (size_t i = 0; i < count; i++) {
        first[i].column = (uint16_t)i;
        first[i].after_column = (uint16_t)(i + 1);
        part.columns.items[i] = (struct column){.width = first[i].box.width};
    }
    part.margin = page_align(grid->place->page, align, span_width(&part, 0, count));
    draw_grid(&part);
}

void draw_running_on(struct grid *grid, htmlruns_align align)
{
    const struct place *place = grid->place;
    for (size_t done = 0, count; done < grid->cells.count; done += count) {
        struct cell *first = &grid->cells.items[done];
        count = count_fitting(grid, first);
        bool is_tall = box_height(&first->box) > 1 || first->box.width > place->page->room;
        if (count > 1 || !is_tall) {
            draw_part(grid, first, count, align);
            continue;
        }
        if (done)
            set_apart(place);
        fill_in_place(place, first->box.block, place->is_compact);
        if (done + 1 < grid->cells.count)
            set_apart(place);
    }
}

/* A break has taken the place of any space, so punctuation tells whether there was one. */
void draw_as_text(const struct place *place, uint32_t start, uint32_t end,
                  const struct text_format *format)
{
    struct paragraph *paragraph = place->maker->paragraph;
    const char *text = place->layout->in->utf8, *before = NULL;
    for (const char *p = text + start, *stop; p < text + end; p = stop + 1) {
        stop = scan(p, text + end, test_line_or_cell_end);
        if (is_blank(place->layout, slice_between(p, stop)))
            continue;
        bool closes = is_one_of(*p, ".,;:!?)") && (p + 1 == stop || !is_alnum(p[1]));
        if (before && !closes && !is_one_of(*before, "( ") && *p != ' ')
            paragraph_add_space(paragraph);
        paragraph_add(paragraph, place->page, (uint32_t)(p - text), (uint32_t)(stop - text),
                      format);
        before = stop - 1;
    }
    paragraph_lay_out(paragraph, place->page, end, end, format);
}
