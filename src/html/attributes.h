/* Reading an element's attributes. A value is decoded only when somebody asks for it. */
#ifndef HTML_ATTRIBUTES_H
#define HTML_ATTRIBUTES_H

#include "html/document.h"

/* Below, `first` is the index of an element's first attribute, or 0 where it has none. */

static inline const struct attribute *first_attribute(const struct document *document,
                                                      uint32_t first)
{
    return first ? &document->attributes.items[first] : NULL;
}

static inline const struct attribute *next_attribute(const struct attribute *attribute)
{
    return attribute->is_last ? NULL : attribute + 1;
}

static inline slice raw_attribute_value(const struct document *document,
                                        const struct attribute *attribute)
{
    return (slice){document->source.items + attribute->value_start, attribute->value_length};
}

static inline vec test_attribute_name_end(vec v)
{
    return vec_or(vec_among_seven(v, ' ', '\t', '\n', '\f', '\r', '>', '/'), vec_is(v, '='));
}

/* Its first byte may be "=". */
static inline slice raw_attribute_name(const struct document *document,
                                       const struct attribute *attribute)
{
    const char *start = document->source.items + attribute->name_start;
    return slice_between(start, scan(start + 1, end_of_source(document), test_attribute_name_end));
}

/* In the case in which it was written. */
PRIVATE slice attribute_name(struct document *document, const struct attribute *attribute);
PRIVATE slice decode_attribute(struct document *document, const struct attribute *attribute);

static inline slice attribute_value(struct document *document, const struct attribute *attribute)
{
    return UNLIKELY(attribute->needs_decoding) ? decode_attribute(document, attribute)
                                               : raw_attribute_value(document, attribute);
}

PRIVATE const struct attribute *find_attribute(const struct document *document, uint32_t first,
                                               enum attribute_name name);
PRIVATE const struct attribute *find_attribute_named(struct document *document, uint32_t first,
                                                     slice name);

/* Empty where the attribute is missing. */
PRIVATE slice find_attribute_value(struct document *document, uint32_t first,
                                   enum attribute_name name);

/* An element with its known attributes at hand. */
struct element {
    struct document *document;
    uint32_t index, parent, tag;
    size_t row;       /* in a table by tag */
    uint64_t present; /* HAS() bits */
    const struct attribute *attributes[ATTR_COUNT];
};

#define HAS(name) (1ULL << ATTR_##name)

static inline void set_element_tag(struct element *element, uint32_t tag)
{
    element->tag = tag;
    element->row = row_of_tag(tag);
}

static inline void load_element(struct element *element, uint32_t index, const struct value *value)
{
    uint64_t present = 0;
    const struct attribute *attribute = first_attribute(element->document, value->attributes);
    for (; attribute; attribute = next_attribute(attribute)) {
        unsigned name = attribute->name;
        element->attributes[present >> name & 1 ? ATTR_UNKNOWN : name] = attribute;
        present |= 1ULL << name;
    }
    element->index = index;
    element->parent = value->parent;
    set_element_tag(element, value->tag);
    element->present = present;
}

/* Empty where the attribute is missing. */
static inline slice attribute_of(const struct element *element, enum attribute_name name)
{
    return element->present >> name & 1
               ? attribute_value(element->document, element->attributes[name])
               : padded_empty();
}

/* Undecoded, which is enough to look for a mark in it. */
static inline slice raw_attribute_of(const struct element *element, enum attribute_name name)
{
    return element->present >> name & 1
               ? raw_attribute_value(element->document, element->attributes[name])
               : padded_empty();
}

static inline int32_t integer_of(const struct element *element, enum attribute_name name,
                                 int32_t otherwise)
{
    int32_t number;
    bool is_given =
        element->present >> name & 1 && slice_to_integer(attribute_of(element, name), &number);
    return is_given ? number : otherwise;
}

#endif
