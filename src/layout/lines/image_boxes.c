/* Makes room for images, and finds where it has landed once the lines are made. */
#include "layout/lines/image_boxes.h"

#include "layout/lines/concealment.h"
#include "layout/measure.h"

enum { MOST_ROWS = 1000 };
enum { NEVER_BOXED, NOT_LISTED, FIRST_BOX }; /* in `last_boxes` */

#define BREAK_OPPORTUNITY "\u200b"

/* A sweep over the input, to which images come in order. */
struct anchor_search {
    size_t block, element;
    uint32_t position;
    uint32_t concealed_end; /* 1 + that of the concealed elements so far */
};

/* The first character from `offset` on that shows, and is not a list's marker. */
static uint32_t next_text(const struct layout *layout, struct anchor_search *search,
                          uint32_t offset)
{
    const htmlruns_text *in = layout->in;
    for (uint32_t at = MAX(offset, search->position);; at += in->utf8[at] == '\n') {
        search->position = at;
        for (; search->block < in->block_count && in->blocks[search->block].start <= at;
             search->block++)
            at = MAX(at, in->blocks[search->block].content_start);
        at = (uint32_t)(skip_padding(in->utf8 + at, in->utf8 + in->length) - in->utf8);
        if (at == search->position && in->utf8[at] != '\n')
            return at;
    }
}

/* It has no run to carry a label. An element whose text has lost the label has been revealed. */
static bool is_in_concealed_element(struct layout *layout, struct anchor_search *search,
                                    uint32_t offset)
{
    const htmlruns_text *in = layout->in;
    /* The space between an image and the element's text counts as the element's. */
    for (; search->element < in->element_count && in->elements[search->element].start <= offset + 1;
         search->element++) {
        const htmlruns_element *element = &in->elements[search->element];
        if (layout->options.concealed >> element->label & 1 &&
            (element->start == element->end ||
             is_concealed(layout, &run_at(layout, element->start)->style)))
            search->concealed_end = MAX(search->concealed_end, element->end + 2);
    }
    return offset < search->concealed_end;
}

static uint64_t order_of(const struct bare_image *bare)
{
    return 2 * (uint64_t)bare->anchor + !bare->follows_text;
}

void image_boxes_start(struct image_boxes *boxes, struct layout *layout)
{
    const htmlruns_text *in = layout->in;
    struct anchor_search search = {0};
    boxes->layout = layout;
    boxes->bare.count = boxes->first_unplaced = 0;
    ARRAY_ZERO(layout->heap, boxes->last_boxes, in->image_count);
    for (uint32_t i = 0; i < in->image_count; i++) {
        uint32_t offset = in->image_details[i].start;
        if (offset < in->image_details[i].end || is_in_concealed_element(layout, &search, offset))
            continue;
        /* It may be after the space that it would be parted from the text by. */
        uint32_t next = next_text(layout, &search, offset), last = offset ? offset - 1 : 0;
        const char *before = utf8_back(in->utf8 + last + 1);
        bool follows_text = offset && next > offset && skip_padding(before, before + 1) == before &&
                            *before != '\n';
        follows_text |= offset && next == in->length && offset == next;
        struct bare_image bare = {i + 1, follows_text ? offset : next, follows_text};
        if (boxes->bare.count && order_of(&bare) < order_of(&ARRAY_LAST(boxes->bare)))
            bare = (struct bare_image){i + 1, next, false};
        *ARRAY_PUSH(layout->heap, boxes->bare) = bare;
    }
}

static const struct bare_image *first_after(const struct image_boxes *boxes, uint32_t offset)
{
    const struct bare_image *first = boxes->bare.items + boxes->first_unplaced;
    for (size_t count = boxes->bare.count - boxes->first_unplaced; count;) {
        size_t half = count / 2;
        bool is_later = order_of(&first[half]) <= 2 * (uint64_t)offset;
        first += is_later ? half + 1 : 0;
        count = is_later ? count - half - 1 : half;
    }
    return first;
}

struct bare_images bare_images_in(const struct image_boxes *boxes, uint32_t start, uint32_t end)
{
    if (!boxes->bare.count)
        return (struct bare_images){0};
    return (struct bare_images){first_after(boxes, start), first_after(boxes, end)};
}

struct bare_images take_bare_images_before(struct image_boxes *boxes, uint32_t offset)
{
    struct bare_images taken = bare_images_in(boxes, offset, offset);
    const htmlruns_text *in = boxes->layout->in;
    while (taken.end && taken.end < boxes->bare.items + boxes->bare.count &&
           in->image_details[taken.end->image - 1].start <= offset)
        taken.end++;
    if (taken.end != taken.next)
        boxes->first_unplaced = (size_t)(taken.end - boxes->bare.items);
    return taken;
}

htmlruns_cells ask_for_box(struct image_boxes *boxes, const struct page *page, uint32_t image)
{
    const struct layout *layout = boxes->layout;
    const htmlruns_layout_options *options = &layout->options;
    size_t widest = options->width ? MIN(options->width, WIDEST_PAGE) : WIDEST_PAGE;
    unsigned room = (unsigned)MIN(page->room, widest);
    htmlruns_cells cells =
        options->image_box(options->context, &layout->in->image_details[image - 1], room);
    if (!cells.columns || !cells.rows || (cells.rows > 1 && options->max_lines == 1))
        return (htmlruns_cells){0};
    boxes->last_boxes.items[image - 1] = NOT_LISTED;
    return (htmlruns_cells){MIN(cells.columns, room), MIN(cells.rows, MOST_ROWS)};
}

void add_box(struct layout *layout, struct styled_text *to, struct page *page, htmlruns_cells cells,
             const htmlruns_style *style)
{
    const htmlruns_image *image = &layout->in->image_details[style->image - 1];
    htmlruns_style blank = {.flags = HTMLRUNS_GENERATED,
                            .role = HTMLRUNS_ROLE_IMAGE,
                            .labels = style->labels,
                            .link = style->link,
                            .image = style->image};
    slice around = cells.rows > 1 ? SLICE("\n") : SLICE(BREAK_OPPORTUNITY);
    const char *bytes = bytes_slice(&to->bytes).data, *end = bytes + to->bytes.count;
    while (end > bytes && end[-1] == ' ')
        end--;
    bool starts_line = end == bytes || end[-1] == '\n';
    if (cells.rows > 1)
        styled_truncate(to, (size_t)(end - bytes));
    if (cells.rows > 1 && end == bytes)
        page_even_out(page);
    /* The room is the app's wish, but a document can multiply it. */
    spend(layout->heap->guard, (uint64_t)cells.rows * cells.columns);
    for (unsigned row = 0; row < cells.rows; row++) {
        styled_repeat(layout->heap, to, around, row || !starts_line, &unstyled);
        size_t start = to->bytes.count;
        add_glyphs(layout, to, SLICE(BLANK_GLYPH), cells.columns, &blank);
        note_replaced(layout, to, start, input_between(layout, image->start, image->end));
    }
    styled_repeat(layout->heap, to, around, cells.rows == 1, &unstyled);
}

static void list_box_row(struct image_boxes *boxes, htmlruns_box row)
{
    text_builder *out = boxes->layout->out;
    uint32_t *last = &boxes->last_boxes.items[row.image];
    htmlruns_box *box = *last >= FIRST_BOX ? &out->boxes.items[*last - FIRST_BOX] : NULL;
    if (box && box->line + box->rows == row.line && box->column == row.column &&
        box->columns == row.columns) {
        box->rows++;
    } else {
        *last = FIRST_BOX + (uint32_t)out->boxes.count;
        *ARRAY_PUSH(&out->heap, out->boxes) = row;
    }
}

void list_image_boxes(struct image_boxes *boxes)
{
    const struct layout *layout = boxes->layout;
    const text_builder *out = layout->out;
    const char *bytes = out->styled.bytes.items;
    uint32_t line = 0, measured = 0, column = layout->options.first_indent;
    for (size_t i = 0; i < out->styled.runs.count; i++) {
        const htmlruns_run *run = &out->styled.runs.items[i];
        slice text = {bytes + run->start, run->end - run->start};
        if (!run->style.image || boxes->last_boxes.items[run->style.image - 1] == NEVER_BOXED ||
            !slice_starts(text, layout->draws_in_ascii ? SLICE("_") : SLICE(BLANK_GLYPH)))
            continue;
        for (; out->lines.items[line].end < run->end; column = 0)
            measured = out->lines.items[++line].start;
        column += (uint32_t)width_of(layout, slice_between(bytes + measured, text.data));
        measured = run->start;
        list_box_row(boxes, (htmlruns_box){.image = run->style.image - 1,
                                           .line = line,
                                           .column = column,
                                           .columns = (uint32_t)width_of(layout, text),
                                           .rows = 1});
    }
}
