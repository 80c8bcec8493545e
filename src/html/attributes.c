/* Finding attributes and decoding them. */
#include "html/attributes.h"

#include "html/references.h"

slice attribute_name(struct document *document, const struct attribute *attribute)
{
    slice raw = raw_attribute_name(document, attribute);
    spend(document->heap->guard, raw.length);
    return exact_text(document, raw);
}

NEVER_INLINE slice decode_attribute(struct document *document, const struct attribute *attribute)
{
    slice raw = raw_attribute_value(document, attribute);
    /* Selectors can ask for one value any number of times. */
    spend(document->heap->guard, COST_OUTPUT_BYTE * raw.length);
    return decode_references(&document->strings, raw, IN_ATTRIBUTE);
}

const struct attribute *find_attribute(const struct document *document, uint32_t first,
                                       enum attribute_name name)
{
    const struct attribute *attribute = first_attribute(document, first);
    size_t passed = 0;
    for (; attribute && attribute->name != name; passed++)
        attribute = next_attribute(attribute);
    spend(document->heap->guard, COST_SELECTOR_STEP * passed);
    return attribute;
}

const struct attribute *find_attribute_named(struct document *document, uint32_t first, slice name)
{
    const struct attribute *attribute = first_attribute(document, first);
    while (attribute && !slice_alike(attribute_name(document, attribute), name))
        attribute = next_attribute(attribute);
    return attribute;
}

slice find_attribute_value(struct document *document, uint32_t first, enum attribute_name name)
{
    const struct attribute *attribute = find_attribute(document, first, name);
    spend(document->heap->guard, attribute ? attribute->value_length / VEC_SIZE : 0);
    return attribute ? attribute_value(document, attribute) : padded_empty();
}
