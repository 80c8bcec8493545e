/* Reads labels from attributes, and adds them in brackets. */
#include "flatten/stand_in_text.h"

slice first_label(const struct element *element, const enum attribute_name *names)
{
    slice label = padded_empty();
    for (; *names && !label.length; names++)
        if (element->present >> *names & 1)
            label = tidy_line(&element->document->strings, attribute_of(element, *names));
    return label;
}

void add_bracketed(struct flow *flow, slice label, const htmlruns_style *style)
{
    bool has_brackets =
        label.length > 1 && label.data[0] == '[' && label.data[label.length - 1] == ']';
    flow_soft_space(flow);
    if (has_brackets)
        flow_literal(flow, label, style);
    else
        flow_enclosed(flow, SLICE("["), label, SLICE("]"), style);
    flow_soft_space(flow);
}

bool is_decorative(const struct element *element)
{
    slice role = attribute_of(element, ATTR_ROLE);
    return SLICE_IS(role, "presentation") || SLICE_IS(role, "none");
}
