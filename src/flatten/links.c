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
    links->pictures = links->spoken = 0;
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

/* Empty unless the frame's element holds such text. Values are numbered as they are parsed. */
static slice spoken_text(const struct links *links, struct walk *walk, const struct frame *frame)
{
    return links->spoken < frame->element
               ? padded_empty()
               : tidy_line(&walk->document->strings, text_content(walk->document, links->spoken));
}

/* A heading's own link, an icon that shows on hovering, leads nowhere that the reader is not. */
static bool is_heading_anchor(const struct walk *walk, const struct frame *frame, slice href)
{
    return SLICE_STARTS(href, "#") &&
           (tag_is(value_at(walk->document, frame[-1].element)->tag, HEADING) ||
            SLICE_IS(attribute_of(&walk->element, ATTR_ARIA_HIDDEN), "true") ||
            SLICE_STARTS(attribute_of(&walk->element, ATTR_ARIA_LABEL), "permalink"));
}

/* A link that shows only a picture without text must still be there to follow. */
static NEVER_INLINE void name_wordless_link(const struct links *links, struct walk *walk,
                                            const struct frame *frame)
{
    static const enum attribute_name names[] = {ATTR_ARIA_LABEL, ATTR_TITLE, ATTR_UNKNOWN};
    load_element(&walk->element, frame->element, value_at(walk->document, frame->element));
    htmlruns_style style = as_generated(frame->run);
    slice href = own_slice(walk->flow.text->links.items[style.link - 1].href),
          label = spoken_text(links, walk, frame);
    if (is_heading_anchor(walk, frame, href))
        return;
    label = label.length ? label : first_label(&walk->element, names);
    label = label.length ? label : url_host(href);
    add_bracketed(&walk->flow, label.length ? label : SLICE("image"), &style);
}

static bool shows_text(const struct flow *flow, const struct frame *frame)
{
    const struct styled_text *styled = &flow->text->styled;
    return flow_length(flow) > frame->start + LONGEST_BLANK_LINK ||
           (flow_length(flow) > frame->start &&
            skip_space(slice_from(bytes_slice(&styled->bytes), frame->start)).length);
}

void close_button(const struct links *links, struct walk *walk, const struct frame *frame)
{
    htmlruns_style style = as_generated(frame->run);
    slice label = shows_text(&walk->flow, frame) ? padded_empty() : spoken_text(links, walk, frame);
    if (label.length)
        add_bracketed(&walk->flow, label, &style);
}

ALWAYS_INLINE void close_link(struct links *links, struct walk *walk, const struct frame *frame)
{
    text_builder *text = walk->flow.text;
    if (UNLIKELY(links->pictures != links->pictures_before_link ||
                 links->spoken > frame->element) &&
        !shows_text(&walk->flow, frame))
        name_wordless_link(links, walk, frame);
    /* An empty link must not come between two that could share an entry. */
    if (UNLIKELY(flow_length(&walk->flow) == frame->start) && frame->closing & CLOSES_NEW_LINK &&
        frame->run.link == text->links.count && links->pictures == links->pictures_before_link &&
        flow_break_style(&walk->flow)->link != frame->run.link &&
        (!frame->start || last_style(&text->styled)->link != frame->run.link))
        text->links.count--;
    mark_boxed_link(&walk->flow, frame);
}
