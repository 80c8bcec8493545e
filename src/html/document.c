/* Loading a document's source, and linking and walking its values. */
#include "html/document.h"

#include "base/utf8.h"

void set_source_aside(struct document *document, const char *input)
{
    if ((uintptr_t)input - (uintptr_t)document->source.items >= document->source.capacity)
        return;
    byte_array last = document->source;
    document->source = document->last_source;
    document->last_source = last;
}

void document_load(struct document *document, htmlruns_string input)
{
    if (input.data != document->source.items || input.length != document->source.count) {
        set_source_aside(document, input.data);
        document->source.count = 0;
        ARRAY_RESERVE(document->heap, document->source, input.length + 1);
        if (input.length)
            memcpy(document->source.items, input.data, input.length);
    }
    document->source.count = input.length;
    document_reset(document);
}

void document_reset(struct document *document)
{
    ARRAY_RESERVE(document->heap, document->source, 1);
    memset(document->source.items + document->source.count, 0, PADDING);
    arena_reset(&document->strings, document->heap);
    names_reset(&document->other_tags, document->heap, true);
    document->values.count = document->attributes.count = document->style_elements.count = 0;
    document->script_elements.count = document->shadow_roots.count = document->offsets.count = 0;
    document->title = document->base = 0;
    document->quirks = false;
    *ARRAY_PUSH(document->heap, document->values) =
        (struct value){.tag = VALUE_DOCUMENT, .is_open = true};
    *ARRAY_PUSH(document->heap, document->attributes) = (struct attribute){.is_last = true};
}

static vec test_cr_or_nul(vec v)
{
    return vec_either(v, '\r', '\0');
}

slice exact_text(struct document *document, slice text)
{
    bool in_source =
        (uintptr_t)text.data - (uintptr_t)document->source.items < document->source.count;
    if (!in_source || !contains(text, test_cr_or_nul))
        return text;
    char *out = arena_reserve(&document->strings, 3 * text.length);
    for (const char *p = text.data, *end = slice_end(text); p < end; p++) {
        if (*p == '\0')
            out = utf8_put(out, REPLACEMENT_CHARACTER);
        else if (*p != '\r')
            *out++ = *p;
        else if (p + 1 == end || p[1] != '\n')
            *out++ = '\n';
    }
    return arena_commit(&document->strings, out);
}

void insert_value_before(struct document *document, uint32_t sibling, uint32_t child)
{
    struct value *values = document->values.items;
    uint32_t parent = values[sibling].parent, previous = values[sibling].previous;
    if (is_element_tag(values[child].tag))
        values[child].parent = parent;
    if (values[parent].first_child == sibling)
        values[parent].first_child = child;
    else
        values[previous].next = child;
    values[child].previous = previous;
    values[child].next = sibling;
    values[sibling].previous = child;
}

void detach_element(struct document *document, uint32_t element)
{
    struct value *values = document->values.items, *parent = &values[values[element].parent];
    uint32_t previous = values[element].previous, next = values[element].next;
    values[next ? next : parent->first_child].previous = previous;
    if (parent->first_child == element)
        parent->first_child = next;
    else
        values[previous].next = next;
}

uint32_t next_in_tree(const struct document *document, uint32_t root, uint32_t index, bool enter,
                      uint32_t *parent)
{
    const struct value *values = document->values.items;
    spend(document->heap->guard, COST_STEP);
    if (enter && is_element_tag(values[index].tag) && values[index].first_child) {
        *parent = index;
        return values[index].first_child;
    }
    while (index != root && !values[index].next) {
        index = *parent;
        *parent = values[index].parent;
    }
    return index == root ? 0 : values[index].next;
}

static size_t gather_text(const struct document *document, uint32_t element, char *out)
{
    size_t length = 0;
    for (uint32_t index = element, parent = 0; index;) {
        const struct value *value = value_at(document, index);
        if (value->tag == VALUE_TEXT) {
            slice text = value_text(value);
            spend(document->heap->guard, text.length);
            if (out)
                memcpy(out + length, text.data, text.length);
            length += text.length;
        }
        uint32_t name = value->tag & TAG_NAME_MASK;
        bool enter = index == element || (name != TAG_SCRIPT && name != TAG_STYLE);
        index = next_in_tree(document, element, index, enter, &parent);
    }
    return length;
}

slice text_content(struct document *document, uint32_t element)
{
    const struct value *first = value_at(document, value_at(document, element)->first_child);
    if (first->tag == VALUE_TEXT && !first->next)
        return value_text(first);
    char *out = arena_reserve(&document->strings, gather_text(document, element, NULL));
    return arena_commit(&document->strings, out + gather_text(document, element, out));
}

uint32_t number_other_tag(struct document *document, slice name)
{
    return TAG_COUNT - 1 + names_add(&document->other_tags, exact_text(document, name));
}

slice tag_name(const struct document *document, uint32_t tag)
{
    tag &= TAG_NAME_MASK;
    return tag < TAG_COUNT ? keyword_text(&tag_names, tag)
                           : names_text(&document->other_tags, tag - (TAG_COUNT - 1));
}
