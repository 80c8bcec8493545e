/* Restyles the parts of highlighted code. */
#include "flatten/producers/code_lines.h"

#include "flatten/producers/highlighters.h"
#include "flatten/producers/markup.h"
#include "flatten/spacing.h"

enum { NOT_NUMBERS = -1, WRAPPERS_IN_A_CELL = 3 };

/* How many numbers it holds, if it holds no other text. */
static int count_line_numbers(const struct document *document, uint32_t element)
{
    int count = 0;
    for (uint32_t index = element, parent = 0; index;) {
        const struct value *value = value_at(document, index);
        slice text = value->tag == VALUE_TEXT ? value_text(value) : padded_empty();
        for (size_t i = 0; i < text.length; i++) {
            char c = text.data[i];
            spend(document->heap->guard, COST_STEP);
            if (!is_digit(c) && !is_space(c) && !is_one_of(c, ".:|\xc2\xa0"))
                return NOT_NUMBERS;
            count += is_digit(c) && (!i || !is_digit(text.data[i - 1]));
        }
        spend(document->heap->guard, COST_STEP);
        index = next_in_tree(document, element, index, true, &parent);
    }
    return count;
}

static bool starts_with_pre(const struct document *document, uint32_t element)
{
    for (int i = 0; i < WRAPPERS_IN_A_CELL; i++)
        if (tag_at(document, element = first_element_in(document, element)) == TAG_PRE)
            return true;
    return false;
}

bool is_code_table(struct document *document, uint32_t table, bool is_in_code)
{
    uint32_t row = first_element_in(document, first_element_in(document, table)),
             numbers = first_element_in(document, row), code = element_after(document, numbers);
    if (tag_at(document, numbers) != TAG_TD || !code || element_after(document, code))
        return false;
    if (!is_in_code && what_classes_mark(classes_at(document, numbers)) != MARKS_GUTTER &&
        !(starts_with_pre(document, code) && !element_after(document, row)))
        return false;
    int count = count_line_numbers(document, numbers);
    return count > 0 || (!count && (is_in_code || has_class(document, numbers, "blob-num")));
}

/* Its children stand side by side. A row that is restyled as a block still says so. */
static bool is_code_row(const struct computed *computed)
{
    return computed->blockifies_children && computed->style.flex_direction != FLEX_COLUMN;
}

static bool is_gutter(struct walk *walk, const struct frame *frame, unsigned mark)
{
    struct document *document = walk->document;
    const struct element *element = &walk->element;
    const struct style *style = &frame->computed.style;
    if (mark == MARKS_GUTTER && element->tag != TAG_CODE)
        return count_line_numbers(document, element->index) != NOT_NUMBERS;
    bool is_cell =
        style->display == DISPLAY_CELL && frame[-1].computed.style.display != DISPLAY_ROW;
    if (!(is_cell || is_code_row(&frame[-1].computed) || style->display & DISPLAY_ATOMIC) ||
        first_element_in(document, frame[-1].element) != element->index ||
        !element_after(document, element->index))
        return false;
    /* A number that begins a line of code has no room around it. */
    int count = count_line_numbers(document, element->index);
    return is_cell ? count != NOT_NUMBERS
                   : count > 0 && (style->width || has_room_at_a_side(style));
}

static void take_box_off(struct style *style)
{
    style->margin_top = style->margin_bottom = style->margin_left = style->padding_left = 0;
    style->has_top_border_style = style->has_left_border_style = false;
    style->floats = FLOAT_NONE;
}

void flatten_container(struct computed *computed)
{
    struct style *style = &computed->style;
    if ((style->display & DISPLAY_INNER) == INNER_GRID)
        style->flex_direction =
            style->grid_columns > 1 || style->grid_adds_columns ? FLEX_ROW : FLEX_COLUMN;
    bool fills_line = style->display & DISPLAY_BREAKS || style->width == (EXTENT_PERCENT | 100);
    style->display = fills_line && style->display != DISPLAY_CELL ? DISPLAY_BLOCK : DISPLAY_INLINE;
}

/* Where a newline ends a line, being a block as well would end it twice. */
static bool is_ended_by_newline(const struct walk *walk, const struct frame *frame)
{
    const struct value *next = value_at(walk->document, frame->next);
    return next->tag == VALUE_TEXT && is_one_of(value_text(next).data[0], "\r\n") &&
           frame[-1].computed.style.white_space && walk->flow.position == AT_LINE_START;
}

/* A table, list or quote that somebody has put in a pre stays what it is. */
static bool is_part_of_code(struct walk *walk, const struct frame *frame)
{
    enum display outer = frame[-1].computed.style.display;
    switch (walk->element.tag) {
    case TAG_SPAN:
    case TAG_DIV:
    case TAG_CODE:
    case TAG_PRE: return true;
    case TAG_TABLE: return is_code_table(walk->document, frame->element, true);
    case TAG_TBODY:
    case TAG_TR:
    case TAG_TD: return outer == DISPLAY_BLOCK || outer == DISPLAY_INLINE;
    case TAG_OL: return has_class(walk->document, frame->element, "linenums");
    case TAG_LI: return has_class(walk->document, frame[-1].element, "linenums");
    default: return false;
    }
}

static void add_empty_line(struct flow *flow, const struct frame *frame)
{
    flow_boundary(flow, false);
    flow_line_break(flow, &frame->run);
}

/* Whether only its number would have given the line a height. */
static bool numbers_empty_line(const struct document *document, const struct frame *gutter)
{
    uint32_t code = element_after(document, gutter->element);
    return code && gutter[-1].closing & CLOSES_BOX && !value_at(document, code)->next &&
           !value_at(document, code)->first_child &&
           first_element_in(document, gutter[-1].element) == gutter->element;
}

static void restyle_as_line(struct walk *walk, struct frame *frame)
{
    struct document *document = walk->document;
    struct style *style = &frame->computed.style;
    if (walk->element.tag == TAG_TABLE) /* quirks mode has reset it */
        style->white_space = frame[-1].computed.style.white_space;
    else if (walk->element.tag == TAG_TD && starts_with_pre(document, frame->element))
        style->white_space = SPACE_COLLAPSE;
    set_element_tag(&walk->element, TAG_DIV);
    take_box_off(style);
    flatten_container(&frame->computed);
    /* What stands side by side in the pre itself is a column of lines, or a toolbar. */
    bool is_in_line = is_code_row(&frame[-1].computed) && !(frame[-1].closing & CLOSES_BLOCK);
    if (is_in_line || is_ended_by_newline(walk, frame)) {
        style->display = DISPLAY_INLINE;
    } else if (style->display == DISPLAY_BLOCK &&
               !value_at(document, frame->element)->first_child &&
               slice_find(classes_at(document, frame->element), SLICE("line"))) {
        add_empty_line(&walk->flow, frame);
    }
}

bool restyle_in_code(struct walk *walk, struct frame *frame, htmlruns_block *pre)
{
    const struct element *element = &walk->element;
    unsigned mark = what_classes_mark(raw_attribute_of(element, ATTR_CLASS));
    if (mark && mark != MARKS_GUTTER && element->tag == TAG_SPAN)
        frame->run.token = (uint8_t)(mark == MARKS_PLAIN ? 0 : mark);
    if (element->tag != TAG_SPAN && !pre->language)
        set_code_language(walk, pre, code_language_at(walk->document, element->index, false));
    if (frame->computed.style.display == DISPLAY_INLINE && mark != MARKS_GUTTER)
        return true;
    if (is_gutter(walk, frame, mark)) {
        if (numbers_empty_line(walk->document, frame))
            add_empty_line(&walk->flow, frame - 1);
        return false;
    }
    if (is_part_of_code(walk, frame))
        restyle_as_line(walk, frame);
    return true;
}
