/* A select's chosen option. It is settled once, after parsing, and not at every </option>. */
#include "html/select.h"

#include "html/attributes.h"

uint32_t selected_option(const struct document *document, uint32_t select)
{
    uint32_t chosen = 0, parent = 0;
    for (uint32_t index = select; index;) {
        const struct value *value = value_at(document, index);
        if (value->tag == TAG_OPTION &&
            (find_attribute(document, value->attributes, ATTR_SELECTED) ||
             (!chosen && !find_attribute(document, value->attributes, ATTR_DISABLED))))
            chosen = index;
        bool enter = value->tag != TAG_OPTION && value->tag != TAG_TEMPLATE &&
                     value->tag != TAG_SELECTEDCONTENT;
        index = next_in_tree(document, select, index, enter, &parent);
    }
    return chosen;
}

static void copy_children(struct document *document, uint32_t from, uint32_t to)
{
    uint32_t parent = 0, copied = from, copy = to;
    value_at(document, to)->first_child = 0;
    for (uint32_t index = from; (index = next_in_tree(document, from, index, true, &parent));) {
        spend(document->heap->guard, COST_CLONED_VALUE);
        for (; copied != parent; copied = value_at(document, copied)->parent)
            copy = value_at(document, copy)->parent;
        struct value value = *value_at(document, index);
        bool is_element = is_element_tag(value.tag);
        uint32_t child =
            is_element ? new_element(document, value.tag, value.attributes)
                       : new_text(document, value.tag, value_text(&value), is_blank_text(&value));
        append_value(document, copy, child);
        if (is_element) {
            copied = index;
            copy = child;
        }
    }
}

void fill_selected_content(struct document *document, uint32_t selected_content)
{
    uint32_t select = selected_content, tag;
    do {
        spend(document->heap->guard, COST_STEP);
        select = value_at(document, select)->parent;
        tag = value_at(document, select)->tag;
    } while (select && tag != TAG_SELECT && tag != TAG_OPTION && tag != TAG_SELECTEDCONTENT &&
             tag != TAG_TEMPLATE);
    if (tag != TAG_SELECT ||
        find_attribute(document, value_at(document, select)->attributes, ATTR_MULTIPLE))
        return;
    uint32_t option = selected_option(document, select);
    if (option)
        copy_children(document, option, selected_content);
}
