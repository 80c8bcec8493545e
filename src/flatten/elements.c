/* Copies an element's name and attributes, cleaned as all text is. */
#include "flatten/elements.h"

#include "base/utf8.h"

static slice lower_case_name(struct document *document, slice name)
{
    name = tidy_line(&document->strings, name);
    char *out = arena_reserve(&document->strings, name.length);
    for (size_t i = 0; i < name.length; i++)
        *out++ = to_lower(name.data[i]);
    return arena_commit(&document->strings, out);
}

/* Of the white space controls, only newline and tab may be in a text's strings. */
static slice clean_value(struct document *document, slice value)
{
    value = utf8_clean(&document->strings, exact_text(document, value));
    char *out = arena_reserve(&document->strings, value.length);
    for (size_t i = 0; i < value.length; i++)
        *out++ = (char)(value.data[i] == '\r' || value.data[i] == '\f' ? ' ' : value.data[i]);
    return arena_commit(&document->strings, out);
}

static void copy_attributes(struct elements *elements, struct walk *walk, htmlruns_element *element)
{
    struct document *document = walk->document;
    text_builder *text = walk->flow.text;
    const struct attribute *first =
        first_attribute(document, value_at(document, walk->element.index)->attributes);
    size_t count = 0;
    for (const struct attribute *own = first; own; own = next_attribute(own))
        count++;
    htmlruns_attribute *list = count ? arena_allocate(&text->strings, count * sizeof *list) : NULL;
    element->attributes = list;
    names_reset(&elements->seen_attributes, document->heap, false);
    for (const struct attribute *own = first; own; own = next_attribute(own)) {
        slice name = lower_case_name(document, attribute_name(document, own));
        spend(document->heap->guard,
              COST_CLONED_VALUE + 2 * COST_OUTPUT_BYTE * (name.length + own->value_length));
        if (names_add(&elements->seen_attributes, name) <= element->attribute_count)
            continue;
        list[element->attribute_count].name = text_keep(text, name);
        list[element->attribute_count++].value =
            text_keep(text, clean_value(document, attribute_value(document, own)));
    }
}

void open_labelled(struct elements *elements, struct walk *walk, uint32_t labels)
{
    struct document *document = walk->document;
    text_builder *text = walk->flow.text;
    htmlruns_element element = {.start = flow_next_offset(&walk->flow),
                                .source = element_offset(document, walk->element.index)};
    element.tag = text_keep(text, lower_case_name(document, tag_name(document, walk->element.tag)));
    copy_attributes(elements, walk, &element);
    *ARRAY_PUSH(document->heap, elements->open) = (uint32_t)text->elements.count;
    *ARRAY_PUSH(document->heap, elements->open) = (uint32_t)__builtin_popcount(labels);
    for (; labels; labels &= labels - 1) {
        spend(document->heap->guard, COST_CLONED_VALUE);
        element.label = first_bit(labels);
        *ARRAY_PUSH(&text->heap, text->elements) = element;
    }
}

void close_labelled(struct elements *elements, struct walk *walk)
{
    const uint32_t *entries = &elements->open.items[elements->open.count -= 2];
    for (uint32_t i = 0; i < entries[1]; i++)
        walk->flow.text->elements.items[entries[0] + i].end = flow_length(&walk->flow);
}
