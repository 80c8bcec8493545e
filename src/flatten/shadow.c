/* The DOM Standard's "find slottables", on the values as they were parsed. */
#include "flatten/shadow.h"

bool is_shadow_root(struct document *document, uint32_t index)
{
    const struct value *value = value_at(document, index);
    return value->tag == TAG_TEMPLATE &&
           slice_in(find_attribute_value(document, value->attributes, ATTR_SHADOWROOTMODE),
                    "open closed");
}

static slice slot_name(struct document *document, uint32_t slot)
{
    return find_attribute_value(document, value_at(document, slot)->attributes, ATTR_NAME);
}

uint32_t next_assigned(struct document *document, uint32_t slot, uint32_t index)
{
    slice name = slot_name(document, slot);
    for (; index; index = value_at(document, index)->next) {
        const struct value *value = value_at(document, index);
        spend(document->heap->guard, COST_RUN + name.length);
        if (is_element_tag(value->tag)
                ? slice_equal(name, find_attribute_value(document, value->attributes, ATTR_SLOT))
                : value->tag == VALUE_TEXT && !name.length)
            break;
    }
    return index;
}

NEVER_INLINE uint32_t fill_slot(struct shadows *shadows, struct document *document, uint32_t slot)
{
    uint32_t root = slot;
    for (; root && value_at(document, root)->tag != TAG_TEMPLATE;
         root = value_at(document, root)->parent)
        spend(document->heap->guard, COST_SELECTOR_STEP);
    uint32_t first = root ? next_assigned(document, slot, value_at(document, root)->next) : 0;
    if (first && !shadows->is_slotted.count)
        ARRAY_ZERO(document->heap, shadows->is_slotted, document->values.count);
    if (!first || shadows->is_slotted.items[first])
        return 0;
    shadows->is_slotted.items[first] = true;
    return first;
}
