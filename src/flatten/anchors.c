/* Notes every target during the walk, and keeps those that a link asks for. */
#include "flatten/anchors.h"

#include "base/utf8.h"

static void note_link_target(struct anchors *anchors, const struct walk *walk,
                             enum attribute_name name)
{
    if (walk->element.present >> name & 1)
        *ARRAY_PUSH(walk->document->heap, anchors->targets) =
            (struct link_target){walk->element.attributes[name], flow_length(&walk->flow)};
}

NEVER_INLINE void note_link_targets(struct anchors *anchors, const struct walk *walk)
{
    note_link_target(anchors, walk, ATTR_ID);
    if (walk->element.tag == TAG_A)
        note_link_target(anchors, walk, ATTR_NAME);
}

static slice percent_decoded(struct arena *scratch, slice text)
{
    char *out = arena_reserve(scratch, text.length);
    for (const char *p = text.data, *end = slice_end(text); p < end; p++) {
        bool is_encoded = *p == '%' && end - p > 2 && hex_value(p[1]) >= 0 && hex_value(p[2]) >= 0;
        *out++ = (char)(is_encoded ? hex_value(p[1]) * 16 + hex_value(p[2]) : *p);
        p += is_encoded ? 2 : 0;
    }
    return arena_commit(scratch, out);
}

/* Files the link's name, as written and decoded, with `owners` leading back to the link. */
static void want_anchor(struct anchors *anchors, slice name, uint32_t link)
{
    if (names_add(&anchors->wanted, name) > anchors->owners.count)
        *ARRAY_PUSH(anchors->wanted.heap, anchors->owners) = link;
}

void find_anchors(struct anchors *anchors, struct document *document, text_builder *text)
{
    names_reset(&anchors->wanted, document->heap, false);
    anchors->owners.count = 0;
    for (uint32_t link = 1; link <= text->links.count; link++) {
        slice href = own_slice(text->links.items[link - 1].href);
        if (href.length < 2 || href.data[0] != '#')
            continue;
        want_anchor(anchors, slice_from(href, 1), link);
        if (scan_for(href.data, slice_end(href), '%') < slice_end(href))
            want_anchor(anchors, percent_decoded(&document->strings, slice_from(href, 1)), link);
    }
    const char *start = bytes_slice(&text->styled.bytes).data,
               *end = start + text->styled.bytes.count, *place = start;
    for (size_t i = 0; i < anchors->targets.count; i++) {
        slice name = attribute_value(document, anchors->targets.items[i].name);
        uint32_t number = names_find(&anchors->wanted, name, name_hash(name));
        if (!number || !anchors->owners.items[number - 1])
            continue;
        /* It was noted before the breaks that lead up to its text. */
        place = MAX(place, start + MIN(anchors->targets.items[i].offset, text->styled.bytes.count));
        while (place < end && (is_space(*place) || is_continuation(*place)))
            place++;
        slice href = own_slice(text->links.items[anchors->owners.items[number - 1] - 1].href);
        *ARRAY_PUSH(&text->heap, text->anchors) =
            (htmlruns_anchor){as_string(slice_from(href, 1)), (uint32_t)(place - start)};
        anchors->owners.items[number - 1] = 0;
    }
}
