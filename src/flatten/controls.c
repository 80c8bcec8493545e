/* "[x]", "[value]", "[option ▾]" and the like. */
#include "flatten/controls.h"

#include "flatten/lists.h"
#include "flatten/stand_in_text.h"
#include "html/select.h"

static void add_field(struct walk *walk, slice content, const htmlruns_style *style)
{
    static const enum attribute_name hints[] = {ATTR_PLACEHOLDER, ATTR_UNKNOWN};
    content = content.length ? content : first_label(&walk->element, hints);
    add_bracketed(&walk->flow, content.length ? content : SLICE("________"), style);
}

static void add_tick(struct flow *flow, slice mark, const htmlruns_style *style)
{
    flow_space(flow, style);
    flow_literal(flow, mark, style);
    flow_soft_space(flow);
}

void add_checkbox(struct flow *flow, htmlruns_task state, const htmlruns_style *style)
{
    if (!mark_task(flow, state, style->labels))
        add_tick(flow, task_box(state), style);
}

static void add_input(struct walk *walk, const htmlruns_style *style)
{
    static const enum attribute_name names[] = {ATTR_VALUE, ATTR_ALT, ATTR_UNKNOWN};
    const struct element *element = &walk->element;
    slice type = attribute_of(element, ATTR_TYPE);
    bool is_checked = element->present & HAS(CHECKED);
    if (SLICE_IS(type, "hidden"))
        return;
    if (SLICE_IS(type, "checkbox")) {
        add_checkbox(&walk->flow, is_checked ? HTMLRUNS_TASK_DONE : HTMLRUNS_TASK_OPEN, style);
        return;
    }
    if (SLICE_IS(type, "radio")) {
        add_tick(&walk->flow, is_checked ? SLICE("(•)") : SLICE("( )"), style);
        return;
    }
    slice value = first_label(element, names);
    if (SLICE_IS(type, "password") && value.length)
        value = SLICE("••••••••");
    else if (SLICE_IS(type, "file"))
        value = SLICE("Choose file");
    else if (!value.length && slice_in(type, "submit image reset"))
        value = SLICE_IS(type, "reset") ? SLICE("Reset") : SLICE("Submit");
    add_field(walk, value, style);
}

static void add_select(struct walk *walk, const htmlruns_style *style)
{
    struct document *document = walk->document;
    uint32_t option = selected_option(document, walk->element.index);
    byte_array *label = &walk->scratch;
    label->count = 0;
    if (option)
        bytes_append(
            document->heap, label,
            find_attribute_value(document, value_at(document, option)->attributes, ATTR_LABEL));
    if (option && !label->count)
        bytes_append(document->heap, label, text_content(document, option));
    bytes_append(document->heap, label, SLICE(" ▾"));
    add_bracketed(&walk->flow, tidy_line(&document->strings, bytes_slice(label)), style);
}

static void add_text_area(struct walk *walk, const htmlruns_style *style)
{
    slice content = slice_trim(text_content(walk->document, walk->element.index));
    if (!content.length) {
        add_field(walk, content, style);
        return;
    }
    flow_soft_space(&walk->flow);
    flow_literal(&walk->flow, SLICE("["), style);
    flow_text(&walk->flow, content, style, SPACE_KEEP);
    flow_literal(&walk->flow, SLICE("]"), style);
    flow_soft_space(&walk->flow);
}

static double number_of(const struct element *element, enum attribute_name name, double otherwise)
{
    struct css_lexer lexer;
    css_start(&lexer, attribute_of(element, name), &element->document->strings);
    return lexer.token.kind == CSS_NUMBER ? lexer.token.number : otherwise;
}

/* A meter or a progress bar. */
static void add_gauge(struct walk *walk, const htmlruns_style *style)
{
    const struct element *element = &walk->element;
    double least = number_of(element, ATTR_MIN, 0), range = number_of(element, ATTR_MAX, 1) - least;
    double share = range > 0 ? (number_of(element, ATTR_VALUE, 0) - least) / range : 0;
    char label[MOST_DIGITS + PADDING],
        *end = format_decimal(label, (uint32_t)(200 * MAX(0, MIN(share, 1)) + 1) / 2);
    *end++ = '%';
    add_bracketed(&walk->flow,
                  element->present & HAS(VALUE) ? slice_between(label, end) : SLICE("…"), style);
}

void add_control(struct walk *walk, const htmlruns_style *style)
{
    switch (walk->element.tag) {
    case TAG_INPUT: add_input(walk, style); break;
    case TAG_SELECT: add_select(walk, style); break;
    case TAG_TEXTAREA: add_text_area(walk, style); break;
    default: add_gauge(walk, style);
    }
}
