/* A parsed document: small values with 32-bit links, whose strings are slices of the source. */
#ifndef HTML_DOCUMENT_H
#define HTML_DOCUMENT_H

#include "base/arena.h"
#include "base/names.h"
#include "base/scan.h"
#include "html/tags.h"

#include <htmlruns/syntax.h>

/* Value 0 is the document itself, so 0 also serves as "none" in a link. */
struct value {
    uint32_t tag;
    uint32_t next;
    uint32_t previous; /* the first child's is the last child */
    union {
        uint32_t parent; /* of an element */
        uint32_t extent; /* of text or a comment: see value_text() and is_blank_text() */
    };
    union {
        struct {
            uint32_t first_child;
            uint32_t attributes : 31; /* the index of the first, or 0 */
            uint32_t is_open : 1;     /* kept for formatting elements only */
        };
        const char *text;
    };
};

/* Offsets into the source. Repeated names are all kept, and the first one counts. */
struct attribute {
    uint32_t name_start, value_start, value_length;
    uint16_t name; /* enum attribute_name */
    bool is_last;  /* of its element */
    bool needs_decoding;
};

struct document {
    struct heap *heap;
    /* A copy of the input with zeros after it, so that no scanner checks bounds byte by byte. */
    byte_array source;
    byte_array last_source; /* see set_source_aside() */
    struct arena strings;   /* what differs from the source */
    ARRAY(struct value) values;
    ARRAY(struct attribute) attributes;
    struct names other_tags;
    index_array style_elements, script_elements;
    index_array shadow_roots; /* the templates that declare one */
    index_array offsets;      /* see element_offset() */
    uint32_t title, base;     /* the first of each */
    htmlruns_doctype doctype;
    bool quirks;
    bool keeps_offsets; /* a setting, which outlasts a reset */
};

/* The input may lie in the source, which the caller has had from htmlruns_decode(). It then keeps
 * its memory, and the source takes other. */
PRIVATE void set_source_aside(struct document *document, const char *input);

/* Takes the input as the source, and forgets the last document. */
PRIVATE void document_load(struct document *document, htmlruns_string input);
/* The same, for what has been written into `source` directly. */
PRIVATE void document_reset(struct document *document);

static inline const char *end_of_source(const struct document *document)
{
    return document->source.items + document->source.count;
}

static inline struct value *value_at(const struct document *document, uint32_t index)
{
    return &document->values.items[index];
}

/* Where its start tag stands in the source; for an implied or reopened element, the token that
 * caused it. It is known only to a document that `keeps_offsets`. */
static inline uint32_t element_offset(const struct document *document, uint32_t index)
{
    return document->offsets.items[index];
}

/* Where this is a slice of the source, a CR in it stands for a newline and a NUL for U+FFFD. */
static inline slice value_text(const struct value *value)
{
    return (slice){value->text, value->extent >> 1};
}

/* Whether it is known to be white space only. */
static inline bool is_blank_text(const struct value *value)
{
    return value->extent & 1;
}

static inline void set_value_text(struct value *value, slice text, bool is_blank)
{
    value->extent = (uint32_t)text.length << 1 | is_blank;
    value->text = text.data;
}

/* The text with each CR and NUL of the source replaced. */
PRIVATE slice exact_text(struct document *document, slice text);

/* It is not linked yet. Members are written in place: a struct that is put together and then
 * copied stalls the processor. */
static ALWAYS_INLINE uint32_t new_element(struct document *document, uint32_t tag,
                                          uint32_t attributes)
{
    uint32_t index = (uint32_t)document->values.count;
    struct value *value = ARRAY_PUSH(document->heap, document->values);
    value->tag = tag;
    value->first_child = 0;
    value->attributes = attributes & INT32_MAX;
    value->is_open = true;
    return index;
}

/* Text or a comment. */
static ALWAYS_INLINE uint32_t new_text(struct document *document, uint32_t kind, slice text,
                                       bool is_blank)
{
    uint32_t index = (uint32_t)document->values.count;
    struct value *value = ARRAY_PUSH(document->heap, document->values);
    value->tag = kind;
    set_value_text(value, text, is_blank);
    return index;
}

static ALWAYS_INLINE void link_last(struct value *values, uint32_t parent, size_t child)
{
    struct value *value = &values[child];
    uint32_t first = values[parent].first_child;
    if (!first) {
        values[parent].first_child = value->previous = (uint32_t)child;
    } else {
        uint32_t last = value->previous = values[first].previous;
        values[last].next = values[first].previous = (uint32_t)child;
    }
    value->next = 0;
}

static inline void append_value(struct document *document, uint32_t parent, uint32_t child)
{
    if (is_element_tag(value_at(document, child)->tag))
        value_at(document, child)->parent = parent;
    link_last(document->values.items, parent, child);
}

/* `element` and `sibling` are elements that have a parent. */
PRIVATE void insert_value_before(struct document *document, uint32_t sibling, uint32_t child);
PRIVATE void detach_element(struct document *document, uint32_t element);

/* The value after `index` in tree order, within `root`, or 0. `parent` is that of `index`, and
 * becomes that of the result. */
PRIVATE uint32_t next_in_tree(const struct document *document, uint32_t root, uint32_t index,
                              bool enter, uint32_t *parent);

/* All the text inside an element, but for scripts and styles. */
PRIVATE slice text_content(struct document *document, uint32_t element);

PRIVATE uint32_t number_other_tag(struct document *document, slice name);

/* The name must be padded, and last as long as the document. */
static inline uint32_t tag_for_name(struct document *document, slice name)
{
    uint32_t tag = keyword_find(&tag_names, name);
    return tag ? tag : number_other_tag(document, name);
}

/* In any case. */
PRIVATE slice tag_name(const struct document *document, uint32_t tag);

#endif
