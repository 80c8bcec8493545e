/* Weighs what the markup says against the shape of the cells. */
#include "flatten/table_kind.h"

#include "base/cluster.h"
#include "flatten/spacing.h"
#include "flatten/stand_in_text.h"
#include "flatten/widths.h"

enum {
    HINT_PRESENTATION = 1 << 0,
    HINT_BORDERS = 1 << 1,
    HINT_ARRANGED = 1 << 2, /* it has the attributes of a mail template */
    HINT_HOLDS_TABLE = 1 << 3
};

enum {
    LONGEST_SHORT_CELL = 80,
    TALLEST_SPACER = 10,
    LONGEST_FITTED = 120,
    MOST_COLSPAN = 1000,
    MOST_ROWSPAN = 65534
};

static slice text_of_block(const text_builder *text, const htmlruns_block *block)
{
    return (slice){bytes_slice(&text->styled.bytes).data + block->start, block->end - block->start};
}

/* The block of that kind that is the parent of `block`, or NULL. */
static htmlruns_block *parent_of_kind(const text_builder *text, const htmlruns_block *block,
                                      htmlruns_block_kind kind)
{
    htmlruns_block *parent =
        block && block->parent >= 0 ? &text->blocks.items[block->parent] : NULL;
    return parent && parent->kind == kind ? parent : NULL;
}

static htmlruns_block *table_of_cell(const text_builder *text, const htmlruns_block *cell)
{
    return parent_of_kind(text, parent_of_kind(text, cell, HTMLRUNS_ROW), HTMLRUNS_TABLE);
}

/* The first head goes before the rows and the first foot after them, wherever they were written. */
static void order_row_groups(struct document *document, uint32_t table)
{
    uint32_t head = 0, foot = 0, first = 0, last = 0;
    for (uint32_t i = value_at(document, table)->first_child; i; i = value_at(document, i)->next) {
        uint32_t tag = value_at(document, i)->tag;
        if (tag != TAG_THEAD && tag != TAG_TBODY && tag != TAG_TFOOT)
            continue;
        head = !head && tag == TAG_THEAD ? i : head;
        foot = !foot && tag == TAG_TFOOT ? i : foot;
        first = first ? first : i;
        last = i;
    }
    if (head && head != first) {
        detach_element(document, head);
        insert_value_before(document, first, head);
    }
    if (foot && foot != last) {
        detach_element(document, foot);
        append_value(document, table, foot);
    }
}

NEVER_INLINE void open_table(struct tables *tables, struct walk *walk)
{
    const struct element *element = &walk->element;
    uint32_t hints = 0;
    if (element->tag != TAG_TABLE || is_decorative(element))
        hints = HINT_PRESENTATION;
    else if (element->present & HAS(BORDER) && integer_of(element, ATTR_BORDER, 1) > 0)
        hints = HINT_BORDERS;
    else if (element->present & (HAS(BORDER) | HAS(CELLPADDING) | HAS(WIDTH)))
        hints = HINT_ARRANGED;
    *ARRAY_PUSH(walk->document->heap, tables->hints) = hints;
    order_row_groups(walk->document, element->index);
}

void describe_cell(struct tables *tables, struct walk *walk, const struct style *style)
{
    const struct element *element = &walk->element;
    htmlruns_block *cell = flow_block(&walk->flow);
    cell->flags |= (element->tag == TAG_TH ? HTMLRUNS_HEADER : 0U) |
                   (makes_blank_line(style->padding_top) ? HTMLRUNS_PADDED_ABOVE : 0U) |
                   (makes_blank_line(style->padding_bottom) ? HTMLRUNS_PADDED_BELOW : 0U);
    if (element->present & (HAS(COLSPAN) | HAS(ROWSPAN))) {
        int32_t columns = integer_of(element, ATTR_COLSPAN, 1),
                rows = integer_of(element, ATTR_ROWSPAN, 1);
        cell->colspan = (uint16_t)MAX(1, MIN(columns, MOST_COLSPAN));
        cell->rowspan = (uint16_t)(rows < 0 ? 1 : rows ? MIN(rows, MOST_ROWSPAN) : MOST_ROWSPAN);
    }
    if (BORDER_PIXELS(style, right) && table_of_cell(walk->flow.text, cell))
        ARRAY_LAST(tables->hints) |= HINT_BORDERS;
}

static uint32_t first_child_element(const struct document *document, uint32_t parent)
{
    uint32_t child = parent ? value_at(document, parent)->first_child : 0;
    while (child && !is_element_tag(value_at(document, child)->tag))
        child = value_at(document, child)->next;
    return child;
}

/* An empty cell at both ends is a gutter instead. */
void indent_by_spacer(struct walk *walk, const struct frame *frame, uint32_t index)
{
    htmlruns_block *blocks = walk->flow.text->blocks.items, *row = &blocks[index], *last = row + 1;
    if (row->start == row->end || row->next == index + 1 || last->start < last->end)
        return;
    while (last->next < row->next)
        last = &blocks[last->next];
    uint32_t image =
        first_child_element(walk->document, first_child_element(walk->document, frame->element));
    if (last->start == last->end || value_at(walk->document, image)->tag != TAG_IMG)
        return;
    /* A picture is no spacer. */
    int32_t height = INT32_MAX, width = extent_pixels(width_attribute(walk->document, image));
    slice_to_integer(find_attribute_value(walk->document,
                                          value_at(walk->document, image)->attributes, ATTR_HEIGHT),
                     &height);
    if (width > 0 && height <= TALLEST_SPACER)
        row->indent = (uint8_t)(MIN(width, WIDEST_SIDE_PIXELS) / SPACER_PIXELS_PER_COLUMN);
}

static uint8_t place_of_table(const struct walk *walk, const struct frame *frame,
                              uint8_t outer_align)
{
    const struct style *style = &frame->computed.style;
    slice align = find_attribute_value(
        walk->document, value_at(walk->document, frame->element)->attributes, ATTR_ALIGN);
    if (style->floats)
        return style->floats == FLOAT_RIGHT ? HTMLRUNS_ALIGN_RIGHT : HTMLRUNS_ALIGN_LEFT;
    if (SLICE_IS(align, "center") ||
        (style->margin_left == LENGTH_AUTO && style->margin_right == LENGTH_AUTO))
        return HTMLRUNS_ALIGN_CENTER;
    return frame[-1].computed.style.align & ALIGN_LEGACY || style->display & DISPLAY_ATOMIC
               ? outer_align
               : HTMLRUNS_ALIGN_LEFT;
}

NEVER_INLINE void align_fitted_table(struct walk *walk, const struct frame *frame, uint32_t index)
{
    const text_builder *text = walk->flow.text;
    htmlruns_block *blocks = text->blocks.items, *table = &blocks[index];
    slice content = text_of_block(text, table);
    if (!content.length || content.length > LONGEST_FITTED || frame->computed.style.width ||
        scan_line(content.data, slice_end(content), test_line_or_cell_end) < slice_end(content) ||
        width_attribute(walk->document, frame->element))
        return;
    uint8_t align = place_of_table(
        walk, frame, table->parent < 0 ? HTMLRUNS_ALIGN_LEFT : blocks[table->parent].align);
    spend(text->heap.guard, table->next - index);
    for (htmlruns_block *inner = table; inner < blocks + table->next; inner++)
        inner->align = align;
}

/* Of the rows and cells that have text. */
struct table_shape {
    size_t rows, most_cells, cells, headers, slots, irregular_rows, first_row_columns;
    uint32_t first_row;
    bool has_caption, starts_with_headers;
};

static bool has_long_cell(const text_builder *text, uint32_t row)
{
    const htmlruns_block *blocks = text->blocks.items;
    for (uint32_t i = row + 1; i < blocks[row].next; i = blocks[i].next) {
        slice content = text_of_block(text, &blocks[i]);
        if (!is_short_line(content) ||
            (content.length > LONGEST_SHORT_CELL && text_width(content) > LONGEST_SHORT_CELL))
            return true;
    }
    return false;
}

static bool has_only_short_cells(const text_builder *text, uint32_t table)
{
    const htmlruns_block *blocks = text->blocks.items;
    for (uint32_t i = table + 1; i < blocks[table].next; i = blocks[i].next)
        if (blocks[i].kind == HTMLRUNS_ROW && has_long_cell(text, i))
            return false;
    return true;
}

static void measure_row(const text_builder *text, uint32_t row, struct table_shape *shape)
{
    const htmlruns_block *blocks = text->blocks.items;
    size_t cells = 0, headers = 0, columns = 0;
    for (uint32_t i = row + 1; i < blocks[row].next; i = blocks[i].next) {
        const htmlruns_block *cell = &blocks[i];
        slice content = text_of_block(text, cell);
        bool has_text = content.length && !SLICE_IS(content, "\xc2\xa0");
        columns += cell->colspan;
        cells += has_text;
        headers += has_text && cell->flags & HTMLRUNS_HEADER;
    }
    if (!cells)
        return;
    if (!shape->rows++) {
        shape->first_row_columns = columns;
        shape->first_row = row;
        shape->starts_with_headers = headers == cells && cells > 1;
    }
    shape->irregular_rows += columns != shape->first_row_columns || cells < 2;
    shape->most_cells = MAX(shape->most_cells, cells);
    shape->cells += cells;
    shape->headers += headers;
    shape->slots += columns;
}

static bool holds_data(const text_builder *text, uint32_t table, const struct table_shape *shape,
                       uint32_t hints)
{
    bool is_grid = shape->rows > 1 && shape->most_cells > 1;
    if (hints & HINT_HOLDS_TABLE)
        return is_grid && shape->starts_with_headers && shape->headers < shape->cells &&
               !has_long_cell(text, shape->first_row);
    if (shape->has_caption ||
        (shape->headers && (is_grid || (shape->rows > 1 && shape->headers < shape->cells))))
        return shape->cells > 0;
    if (hints & HINT_BORDERS)
        return shape->most_cells > 1;
    /* Two columns in a template are a receipt's, or a form's labels. */
    return is_grid && !shape->irregular_rows && 4 * shape->cells >= 3 * shape->slots &&
           (shape->most_cells > 2 || !(hints & HINT_ARRANGED)) && has_only_short_cells(text, table);
}

NEVER_INLINE void classify_table(struct tables *tables, text_builder *text, uint32_t index)
{
    htmlruns_block *blocks = text->blocks.items, *table = &blocks[index];
    uint32_t hints = tables->hints.items[--tables->hints.count];
    if (table->start == table->end)
        return;
    if (tables->hints.count)
        ARRAY_LAST(tables->hints) |= HINT_HOLDS_TABLE;
    if (hints & HINT_PRESENTATION)
        return;
    struct table_shape shape = {0};
    for (uint32_t i = index + 1; i < table->next; i = blocks[i].next) {
        if (blocks[i].kind == HTMLRUNS_ROW)
            measure_row(text, i, &shape);
        shape.has_caption |= blocks[i].kind == HTMLRUNS_CAPTION && blocks[i].end > blocks[i].start;
    }
    if (holds_data(text, index, &shape, hints))
        table->flags |= HTMLRUNS_DATA;
}
