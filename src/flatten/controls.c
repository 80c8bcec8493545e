/* Text that stands in for form controls. */
#include "flatten/flatten.h"
#include "html/select.h"

static void add_field(struct flattener *flattener, slice content, const htmlruns_style *style)
{
    static const enum attribute_name hints[] = {ATTR_PLACEHOLDER, ATTR_UNKNOWN};
    content = content.length ? content : first_label(&flattener->element, hints);
    add_bracketed(flattener, content.length ? content : SLICE("________"), style);
}

static void add_input(struct flattener *flattener, const htmlruns_style *style)
{
    static const enum attribute_name names[] = {ATTR_VALUE, ATTR_ALT, ATTR_UNKNOWN};
    const struct element *element = &flattener->element;
    slice type = attribute_of(element, ATTR_TYPE);
    bool is_checked = element->present & HAS(CHECKED);
    if (SLICE_IS(type, "hidden"))
        return;
    if (SLICE_IS(type, "checkbox") || SLICE_IS(type, "radio")) {
        bool is_box = SLICE_IS(type, "checkbox");
        slice mark = is_box ? (is_checked ? SLICE("[x]") : SLICE("[ ]"))
                            : (is_checked ? SLICE("(•)") : SLICE("( )"));
        if (is_box && replace_bullet(flattener, mark))
            return;
        flow_space(&flattener->flow, style);
        flow_literal(&flattener->flow, mark, style);
        flow_soft_space(&flattener->flow);
        return;
    }
    slice value = first_label(element, names);
    if (SLICE_IS(type, "password") && value.length)
        value = SLICE("••••••••");
    else if (SLICE_IS(type, "file"))
        value = SLICE("Choose file");
    else if (!value.length && slice_in(type, "submit image reset"))
        value = SLICE_IS(type, "reset") ? SLICE("Reset") : SLICE("Submit");
    add_field(flattener, value, style);
}

static void add_select(struct flattener *flattener, const htmlruns_style *style)
{
    struct document *document = flattener->document;
    uint32_t option = selected_option(document, flattener->element.index);
    byte_array *label = &flattener->scratch;
    label->count = 0;
    if (option)
        bytes_append(
            document->heap, label,
            find_attribute_value(document, value_at(document, option)->attributes, ATTR_LABEL));
    if (option && !label->count)
        bytes_append(document->heap, label, text_content(document, option));
    bytes_append(document->heap, label, SLICE(" ▾"));
    add_bracketed(flattener, tidy_line(&document->strings, bytes_slice(label)), style);
}

static void add_text_area(struct flattener *flattener, const htmlruns_style *style)
{
    slice content = slice_trim(text_content(flattener->document, flattener->element.index));
    if (!content.length) {
        add_field(flattener, content, style);
        return;
    }
    flow_soft_space(&flattener->flow);
    flow_literal(&flattener->flow, SLICE("["), style);
    flow_text(&flattener->flow, content, style, SPACE_KEEP);
    flow_literal(&flattener->flow, SLICE("]"), style);
    flow_soft_space(&flattener->flow);
}

static double number_of(const struct element *element, enum attribute_name name, double otherwise)
{
    struct css_lexer lexer;
    css_start(&lexer, attribute_of(element, name), &element->document->strings);
    return lexer.token.kind == CSS_NUMBER ? lexer.token.number : otherwise;
}

/* A meter or a progress bar. */
static void add_gauge(struct flattener *flattener, const htmlruns_style *style)
{
    const struct element *element = &flattener->element;
    double least = number_of(element, ATTR_MIN, 0), range = number_of(element, ATTR_MAX, 1) - least;
    double share = range > 0 ? (number_of(element, ATTR_VALUE, 0) - least) / range : 0;
    char label[MOST_DIGITS + 1],
        *end = format_decimal(label, (uint32_t)(200 * MAX(0, MIN(share, 1)) + 1) / 2);
    *end++ = '%';
    add_bracketed(flattener, element->present & HAS(VALUE) ? slice_between(label, end) : SLICE("…"),
                  style);
}

void add_control(struct flattener *flattener, const htmlruns_style *style)
{
    switch (flattener->element.tag) {
    case TAG_INPUT: add_input(flattener, style); break;
    case TAG_SELECT: add_select(flattener, style); break;
    case TAG_TEXTAREA: add_text_area(flattener, style); break;
    default: add_gauge(flattener, style);
    }
}
