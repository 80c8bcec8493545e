/* Steps between elements, and reads the attributes that no other stage knows. */
#include "flatten/producers/markup.h"

#include "flatten/run_style.h"

static bool shows_nothing(const struct document *document, const struct value *value)
{
    if (is_element_tag(value->tag) && value->tag != TAG_STYLE)
        return false;
    spend(document->heap->guard, COST_VISIT);
    if (value->tag != VALUE_TEXT || is_blank_text(value))
        return true;
    size_t rest = skip_space(value_text(value)).length;
    spend(document->heap->guard, (value_text(value).length - rest) / VEC_SIZE);
    return !rest;
}

uint32_t leading_element(const struct document *document, uint32_t index)
{
    while (index && shows_nothing(document, value_at(document, index)))
        index = value_at(document, index)->next;
    return is_element_tag(tag_at(document, index)) ? index : 0;
}

uint32_t element_before(const struct document *document, uint32_t element)
{
    uint32_t first = value_at(document, value_at(document, element)->parent)->first_child;
    for (uint32_t index = element; index != first;) {
        index = value_at(document, index)->previous;
        if (!shows_nothing(document, value_at(document, index)))
            return is_element_tag(tag_at(document, index)) ? index : 0;
    }
    return 0;
}

slice classes_at(struct document *document, uint32_t element)
{
    slice classes =
        find_attribute_value(document, value_at(document, element)->attributes, ATTR_CLASS);
    spend(document->heap->guard, classes.length);
    return classes;
}

slice other_attribute(struct document *document, uint32_t element, slice name)
{
    const struct attribute *attribute =
        first_attribute(document, value_at(document, element)->attributes);
    for (; attribute; attribute = next_attribute(attribute)) {
        const char *start = document->source.items + attribute->name_start;
        spend(document->heap->guard, COST_VISIT);
        if (attribute->name == ATTR_UNKNOWN &&
            (start[name.length] == '=' || is_space(start[name.length])) &&
            slice_starts((slice){start, name.length}, name)) {
            spend(document->heap->guard, attribute->value_length);
            return attribute_value(document, attribute);
        }
    }
    return padded_empty();
}

bool has_class(struct document *document, uint32_t element, const char *words)
{
    for (slice classes = classes_at(document, element); classes.length;)
        if (slice_in(slice_next_word(&classes), words))
            return true;
    return false;
}

slice word_after(struct document *document, slice text, slice mark)
{
    spend(document->heap->guard, text.length);
    const char *found = slice_find(text, mark);
    if (!found)
        return padded_empty();
    slice rest = slice_between(found + mark.length, slice_end(text)), word = slice_next_word(&rest);
    return slice_between(word.data, scan_for(word.data, slice_end(word), ';'));
}

void treat_as(struct walk *walk, struct frame *frame, uint32_t tag)
{
    struct style *style = &frame->computed.style;
    set_element_tag(&walk->element, tag);
    style->display = (uint8_t)default_display(tag);
    frame->computed.blockifies_children = false;
    if (tag == TAG_PRE) {
        style->white_space = SPACE_KEEP;
        if (!(frame->run.flags & HTMLRUNS_CODE)) {
            style->family = FAMILY_OF_PRE;
            frame->run.flags |= HTMLRUNS_CODE;
            frame->run.defaults |= HTMLRUNS_CODE;
        }
    }
}

void add_emoji(struct walk *walk, const struct frame *frame, slice text)
{
    htmlruns_style style = as_generated(frame->run);
    text = tidy_line(&walk->document->strings, text);
    slice colon = text.length && is_alnum(text.data[0]) ? SLICE(":") : SLICE("");
    flow_literal(&walk->flow, colon, &style);
    flow_literal(&walk->flow, text, &style);
    flow_literal(&walk->flow, colon, &style);
}
