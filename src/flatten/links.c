/* Links, image sources, and the anchors that the document's own links lead to. */
#include "base/utf8.h"
#include "flatten/flatten.h"
#include "flatten/url.h"

enum { LONGEST_BUTTON_TEXT = 60, LONGEST_BLANK_LINK = 256 };

void start_links(struct flattener *flattener, slice base_url)
{
    struct document *document = flattener->document;
    struct link_state *links = &flattener->links;
    links->base =
        base_url.length ? resolve_url(&document->strings, padded_empty(), base_url) : base_url;
    links->targets.count = links->pictures = 0;
    links->has_local_links = false;
    if (!document->base)
        return;
    slice href =
        find_attribute_value(document, value_at(document, document->base)->attributes, ATTR_HREF);
    href = resolve_url(&document->strings, links->base, href);
    if (href.length && href.data[0] != '#')
        links->base = href;
}

/* Neighbours with one target share an entry, so that their runs can merge. */
uint32_t add_link(struct flattener *flattener, slice href)
{
    text_builder *text = flattener->flow.text;
    href = resolve_url(&flattener->document->strings, flattener->links.base, href);
    if (!text->links.count || !padded_equal(own_slice(ARRAY_LAST(text->links).href), href)) {
        text_add_link(text, text_keep(text, href));
        flattener->links.has_local_links |= href.length > 1 && href.data[0] == '#';
    }
    return (uint32_t)text->links.count;
}

void open_link(struct flattener *flattener, struct frame *frame)
{
    size_t known = flattener->flow.text->links.count;
    set_style_word(&frame->run, 2,
                   add_link(flattener, attribute_of(&flattener->element, ATTR_HREF)), 0);
    frame->closing |= CLOSES_LINK | (frame->run.link > known ? CLOSES_NEW_LINK : 0);
    flattener->links.pictures_before_link = flattener->links.pictures;
}

uint32_t add_image(struct flattener *flattener, slice source)
{
    text_builder *text = flattener->flow.text;
    source = resolve_url(&flattener->document->strings,
                         source.length ? flattener->links.base : source, source);
    if (!text->images.count || !slice_equal(own_slice(ARRAY_LAST(text->images)), source)) {
        htmlruns_string kept = text_keep(text, source);
        *ARRAY_PUSH(&text->heap, text->images) = kept;
    }
    return (uint32_t)text->images.count;
}

static bool is_painted(htmlruns_color background)
{
    const htmlruns_color nearly_white = 0xe0e0e0;
    return background && (background & nearly_white) != nearly_white;
}

/* Marks the text since `start` as a button, if it is one short link. */
static void mark_button(struct flattener *flattener, uint32_t start)
{
    struct styled_text *styled = &flattener->flow.text->styled;
    if (styled->bytes.count <= start || styled->bytes.count - start > LONGEST_BUTTON_TEXT ||
        !last_style(styled)->link)
        return;
    slice content = slice_trim(slice_from(bytes_slice(&styled->bytes), start));
    htmlruns_run *last = &ARRAY_LAST(styled->runs), *first = last;
    while (content.length && styled->bytes.items + first->start > content.data)
        first--;
    bool follows_button = first > styled->runs.items && first[-1].style.flags & HTMLRUNS_BUTTON;
    if (!content.length || first->start < start || follows_button || !is_short_line(content))
        return;
    for (const htmlruns_run *run = first; run <= last; run++)
        if (run->style.link != last->style.link ||
            run->style.flags & (HTMLRUNS_GENERATED | HTMLRUNS_BUTTON))
            return;
    for (; first <= last; first++)
        first->style.flags |= HTMLRUNS_BUTTON;
}

void note_painted_cell(struct flattener *flattener, const struct frame *frame)
{
    if (is_painted(background_of(frame->computed.style)))
        mark_button(flattener, frame->start);
}

/* A link that shows only a picture without text must still be there to follow. */
static NEVER_INLINE void name_picture_link(struct flattener *flattener, const struct frame *frame)
{
    static const enum attribute_name names[] = {ATTR_ARIA_LABEL, ATTR_TITLE, ATTR_UNKNOWN};
    load_element(&flattener->element, frame->element,
                 value_at(flattener->document, frame->element));
    slice label = first_label(&flattener->element, names);
    htmlruns_style style = as_generated(frame->run);
    if (!label.length)
        label = url_host(own_slice(flattener->flow.text->links.items[style.link - 1].href));
    add_bracketed(flattener, label.length ? label : SLICE("image"), &style);
}

static bool link_has_text(const struct flow *flow, const struct frame *frame)
{
    const struct styled_text *styled = &flow->text->styled;
    return flow_length(flow) > frame->start + LONGEST_BLANK_LINK ||
           (flow_length(flow) > frame->start &&
            skip_space(slice_from(bytes_slice(&styled->bytes), frame->start)).length);
}

void close_link(struct flattener *flattener, const struct frame *frame)
{
    struct style style = frame->computed.style;
    text_builder *text = flattener->flow.text;
    if (flattener->links.pictures != flattener->links.pictures_before_link &&
        !link_has_text(&flattener->flow, frame))
        name_picture_link(flattener, frame);
    /* An empty link must not come between two that could share an entry. */
    if (frame->closing & CLOSES_NEW_LINK && flow_length(&flattener->flow) == frame->start &&
        frame->run.link == text->links.count &&
        flattener->flow.break_style.link != frame->run.link &&
        (!frame->start || last_style(&text->styled)->link != frame->run.link))
        text->links.count--;
    bool is_boxed = style.fields & (MASK(PADDING_LEFT) | MASK(PADDING_TOP));
    if (is_boxed ? is_painted(background_of(style)) || style_get(style, BORDERED)
                 : is_painted(background_of(style)) && style_get(style, DISPLAY) != DISPLAY_INLINE)
        mark_button(flattener, frame->start);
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
static void want_anchor(struct flattener *flattener, slice name, uint32_t link)
{
    struct link_state *links = &flattener->links;
    if (names_add(&links->wanted, name) > links->owners.count)
        *ARRAY_PUSH(flattener->document->heap, links->owners) = link;
}

void find_anchors(struct flattener *flattener)
{
    struct document *document = flattener->document;
    struct link_state *links = &flattener->links;
    text_builder *text = flattener->flow.text;
    names_reset(&links->wanted, document->heap, false);
    links->owners.count = 0;
    for (uint32_t link = 1; link <= text->links.count; link++) {
        slice href = own_slice(text->links.items[link - 1].href);
        if (href.length < 2 || href.data[0] != '#')
            continue;
        want_anchor(flattener, slice_from(href, 1), link);
        if (scan_for(href.data, slice_end(href), '%') < slice_end(href))
            want_anchor(flattener, percent_decoded(&document->strings, slice_from(href, 1)), link);
    }
    const char *start = bytes_slice(&text->styled.bytes).data,
               *end = start + text->styled.bytes.count, *place = start;
    for (size_t i = 0; i < links->targets.count; i++) {
        slice name = attribute_value(document, links->targets.items[i].name);
        uint32_t number = names_find(&links->wanted, name, name_hash(name));
        if (!number || !links->owners.items[number - 1])
            continue;
        /* It was noted before the breaks that lead up to its text. */
        place = MAX(place, start + MIN(links->targets.items[i].offset, text->styled.bytes.count));
        while (place < end && (is_space(*place) || is_continuation(*place)))
            place++;
        slice href = own_slice(text->links.items[links->owners.items[number - 1] - 1].href);
        *ARRAY_PUSH(&text->heap, text->anchors) =
            (htmlruns_anchor){as_string(slice_from(href, 1)), (uint32_t)(place - start)};
        links->owners.items[number - 1] = 0;
    }
}
