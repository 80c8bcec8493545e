/* Gives each link an entry, and a name where it shows only a picture. */
#include "flatten/links.h"

#include "flatten/buttons.h"
#include "flatten/run_style.h"
#include "flatten/stand_in_text.h"
#include "flatten/url.h"

enum { LONGEST_BLANK_LINK = 256 };

void start_links(struct links *links, struct document *document, slice base_url)
{
    links->base =
        base_url.length ? resolve_url(&document->strings, padded_empty(), base_url) : base_url;
    links->pictures = 0;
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
uint32_t add_link(struct links *links, struct walk *walk, slice href)
{
    text_builder *text = walk->flow.text;
    href = resolve_url(&walk->document->strings, links->base, href);
    if (!text->links.count || !padded_equal(own_slice(ARRAY_LAST(text->links).href), href)) {
        text_add_link(text, text_keep(text, href));
        links->has_local_links |= href.length > 1 && href.data[0] == '#';
    }
    return (uint32_t)text->links.count;
}

void open_link(struct links *links, struct walk *walk, struct frame *frame)
{
    size_t known = walk->flow.text->links.count;
    set_style_word(&frame->run, 2, add_link(links, walk, attribute_of(&walk->element, ATTR_HREF)),
                   0);
    frame->closing |= CLOSES_LINK | (frame->run.link > known ? CLOSES_NEW_LINK : 0);
    links->pictures_before_link = links->pictures;
}

/* A link that shows only a picture without text must still be there to follow. */
static void name_picture_link(struct walk *walk, const struct frame *frame)
{
    static const enum attribute_name names[] = {ATTR_ARIA_LABEL, ATTR_TITLE, ATTR_UNKNOWN};
    load_element(&walk->element, frame->element, value_at(walk->document, frame->element));
    slice label = first_label(&walk->element, names);
    htmlruns_style style = as_generated(frame->run);
    if (!label.length)
        label = url_host(own_slice(walk->flow.text->links.items[style.link - 1].href));
    add_bracketed(&walk->flow, label.length ? label : SLICE("image"), &style);
}

static bool link_has_text(const struct flow *flow, const struct frame *frame)
{
    const struct styled_text *styled = &flow->text->styled;
    return flow_length(flow) > frame->start + LONGEST_BLANK_LINK ||
           (flow_length(flow) > frame->start &&
            skip_space(slice_from(bytes_slice(&styled->bytes), frame->start)).length);
}

void close_link(struct links *links, struct walk *walk, const struct frame *frame)
{
    text_builder *text = walk->flow.text;
    if (links->pictures != links->pictures_before_link && !link_has_text(&walk->flow, frame))
        name_picture_link(walk, frame);
    /* An empty link must not come between two that could share an entry. */
    if (frame->closing & CLOSES_NEW_LINK && flow_length(&walk->flow) == frame->start &&
        frame->run.link == text->links.count && walk->flow.break_style.link != frame->run.link &&
        (!frame->start || last_style(&text->styled)->link != frame->run.link))
        text->links.count--;
    mark_boxed_link(&walk->flow, frame);
}
