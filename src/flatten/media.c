/* "[video]", "[iframe: title]" and the like. */
#include "flatten/media.h"

#include "flatten/stand_in_text.h"

enum { LARGEST_TRACKING_FRAME = 3 };

static slice media_source(const struct element *element)
{
    struct document *document = element->document;
    slice source = attribute_of(element, ATTR_SRC);
    for (uint32_t i = value_at(document, element->index)->first_child; i && !source.length;
         i = value_at(document, i)->next)
        if (value_at(document, i)->tag == TAG_SOURCE)
            source = find_attribute_value(document, value_at(document, i)->attributes, ATTR_SRC);
    return slice_trim(source);
}

void add_media(struct links *links, struct walk *walk, htmlruns_style style)
{
    static const enum attribute_name names[] = {ATTR_TITLE, ATTR_ARIA_LABEL, ATTR_UNKNOWN};
    const struct element *element = &walk->element;
    struct document *document = walk->document;
    bool is_player = element->tag == TAG_VIDEO || element->tag == TAG_AUDIO;
    slice source = media_source(element), title = first_label(element, names);
    /* A document of its own takes the place of the source. */
    bool has_document = element->present & HAS(SRCDOC);
    if (has_document || SLICE_STARTS(source, "about:") || SLICE_STARTS(source, "javascript:"))
        source.length = 0;
    if (!is_player && (!(source.length || has_document) ||
                       (uint32_t)integer_of(element, ATTR_HEIGHT, -1) <= LARGEST_TRACKING_FRAME))
        return;
    if (source.length)
        style.link = add_link(links, walk, source);
    byte_array *label = &walk->scratch;
    label->count = 0;
    bytes_append(document->heap, label, tag_name(document, element->tag));
    bytes_append(document->heap, label, title.length ? SLICE(": ") : SLICE(""));
    bytes_append(document->heap, label, title);
    add_bracketed(&walk->flow, bytes_slice(label), &style);
}
