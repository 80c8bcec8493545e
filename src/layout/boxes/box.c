/* Measures a box by laying it out, so that measure and layout cannot disagree. Unwrapped, the boxes
 * in it all fit at once; so a text is laid out a few times for each box around it, not twice as
 * often. */
#include "layout/boxes/box.h"

#include "base/cluster.h"
#include "layout/lines/line_breaks.h"

enum { NESTED_BLOCK_ROOM = 4 };

struct shelf {
    struct page page;
    struct styled_text styled;
    line_array lines;
};

bool is_within_columns(const struct layout *layout, slice text, size_t columns)
{
    if (text.length <= columns)
        return true;
    for (const char *p = text.data, *end = slice_end(text); columns; p++, columns--) {
        struct fit fit = fit_clusters(p, end, columns);
        spend(layout->heap->guard, COST_STEP + (size_t)(fit.end - p) / VEC_SIZE);
        if ((p = fit.end) == end || !is_space(*p) || fit.width == columns)
            return p == end;
        columns -= fit.width;
    }
    return false;
}

void clear_boxes(const struct place *place)
{
    struct shelf **shelf = &place->maker->shelves[place->depth];
    if (!*shelf)
        *shelf = allocate_zeroed(place->layout->heap, sizeof **shelf);
    styled_clear(&(*shelf)->styled);
    (*shelf)->lines.count = 0;
}

static struct shelf *shelf_of(const struct place *place)
{
    return place->maker->shelves[place->depth];
}

static void fill_page(const struct place *place, struct page *page, const htmlruns_block *block,
                      bool is_compact)
{
    struct place inner = {place->layout, place->maker, page, place->depth + 1, is_compact};
    place->maker->fill(place->maker->context, &inner, block);
}

void fill_in_place(const struct place *place, const htmlruns_block *block, bool is_compact)
{
    fill_page(place, place->page, block, is_compact);
}

static void lay_out_box(const struct place *place, struct box *box, size_t width)
{
    struct shelf *shelf = shelf_of(place);
    box->run = (uint32_t)shelf->styled.runs.count;
    box->line = (uint32_t)shelf->lines.count;
    page_start(&shelf->page, place->layout, &shelf->styled, &shelf->lines, width);
    size_t grids = place->maker->grids_drawn;
    fill_page(place, &shelf->page, box->block, true);
    box->has_row = place->maker->grids_drawn != grids;
    styled_seal(place->layout->heap, &shelf->styled);
    box->after_line = (uint32_t)shelf->lines.count;
    box->width = 0;
    for (size_t i = box->line; i < box->after_line; i++)
        box->width = MAX(box->width, shelf->lines.items[i].width);
}

void box_measure(const struct place *place, struct box *box)
{
    box->has_prefixes = box->has_code = false;
    for (const htmlruns_block *inner = box->block;
         inner < place->layout->in->blocks + box->block->next; inner++) {
        box->has_prefixes |= inner->indent || inner->content_start > inner->start ||
                             inner->kind == HTMLRUNS_QUOTE || inner->flags & HTMLRUNS_BAR_LEFT;
        box->has_code |= inner->kind == HTMLRUNS_PRE;
    }
    lay_out_box(place, box, UNLIMITED_WIDTH);
}

void box_fit(const struct place *place, struct box *box, size_t width)
{
    if (box->width > width)
        lay_out_box(place, box, width);
}

size_t box_volume(const struct place *place, const struct box *box)
{
    size_t volume = 0;
    for (size_t i = box->line; i < box->after_line; i++)
        volume += shelf_of(place)->lines.items[i].width;
    return volume;
}

size_t box_least_width(const struct place *place, const struct box *box, size_t known, size_t most)
{
    const struct shelf *shelf = shelf_of(place);
    size_t least = known - MIN(known, NESTED_BLOCK_ROOM);
    for (size_t i = box->line; i < box->after_line; i++) {
        const htmlruns_line *line = &shelf->lines.items[i];
        least = longest_word(
            place->layout,
            (slice){shelf->styled.bytes.items + line->start, line->end - line->start}, least, most);
    }
    return MIN(least + (box->has_prefixes ? NESTED_BLOCK_ROOM : 0), box->width);
}

const htmlruns_line *box_take_line(const struct place *place, struct box *box)
{
    const htmlruns_line *line = box_height(box) ? &shelf_of(place)->lines.items[box->line++] : NULL;
    return line && line->start < line->end ? line : NULL;
}

void box_draw_line(const struct place *place, struct box *box, const htmlruns_line *line)
{
    const struct styled_text *styled = &shelf_of(place)->styled;
    struct passage passage = {.bytes = styled->bytes.items,
                              .run = &styled->runs.items[box->run],
                              .origins = &styled->origins};
    page_copy(place->page, &passage, line->start, line->end);
    box->run = (uint32_t)(passage.run - styled->runs.items);
}
