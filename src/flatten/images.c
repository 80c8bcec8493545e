/* Chooses an image's words, or leaves it out as decoration. */
#include "flatten/images.h"

#include "base/utf8.h"
#include "flatten/run_style.h"
#include "flatten/stand_in_text.h"
#include "flatten/url.h"

enum { LARGEST_TRACKING_PIXEL = 3, SMALLEST_PICTURE = 100 };

/* Chat and forum software draws emoji as images, with the character as their alt text. */
static bool is_emoji(slice text)
{
    for (const char *p = text.data; p < slice_end(text);) {
        uint32_t c = utf8_next(&p);
        if (c != ZERO_WIDTH_JOINER && c != 0xfe0f && (c < 0x2190 || c > 0x2bff) &&
            (c < 0x1f000 || c > 0x1faff))
            return false;
    }
    return true;
}

/* In pixels, from the cascade or else its attribute. -1 where it has none. */
static int32_t image_extent(const struct element *element, extent styled, enum attribute_name name)
{
    return styled & EXTENT_PIXELS ? extent_pixels(styled) : integer_of(element, name, -1);
}

static bool is_speck(int32_t width, int32_t height)
{
    if (width > LARGEST_TRACKING_PIXEL)
        return height == 1;
    return MAX(width, height) >= 0 && height <= LARGEST_TRACKING_PIXEL;
}

static uint32_t add_image_source(const struct links *links, struct walk *walk, slice source)
{
    text_builder *text = walk->flow.text;
    source = resolve_url(&walk->document->strings, source.length ? links->base : source, source);
    if (!text->images.count || !slice_equal(own_slice(ARRAY_LAST(text->images)), source)) {
        htmlruns_string kept = text_keep(text, source);
        *ARRAY_PUSH(&text->heap, text->images) = kept;
    }
    return (uint32_t)text->images.count;
}

void add_image(struct links *links, struct walk *walk, const struct frame *frame)
{
    static const enum attribute_name alt[] = {ATTR_ALT, ATTR_UNKNOWN},
                                     others[] = {ATTR_ARIA_LABEL, ATTR_TITLE, ATTR_UNKNOWN};
    const struct element *element = &walk->element;
    htmlruns_style style = as_generated(frame->run);
    int32_t width = image_extent(element, frame->computed.style.width, ATTR_WIDTH),
            height = image_extent(element, frame->computed.style.height, ATTR_HEIGHT);
    slice label = first_label(element, element->present & HAS(ALT) ? alt : others);
    if (SLICE_IS(label, "\xc2\xa0") ||
        (label.length && !style.link && (is_decorative(element) || is_speck(width, height))))
        label.length = 0;
    if (!label.length && !(element->present & HAS(ALT)) && !style.link &&
        width >= SMALLEST_PICTURE && height >= SMALLEST_PICTURE)
        label = SLICE("image");
    if (!label.length) {
        links->pictures++;
        return;
    }
    style.image = add_image_source(links, walk, attribute_of(element, ATTR_SRC));
    if (is_emoji(label))
        flow_literal(&walk->flow, label, &style);
    else
        add_bracketed(&walk->flow, label, &style);
}

/* Its label, or else the words that it draws. */
void add_drawing(struct links *links, struct walk *walk, const htmlruns_style *style)
{
    static const enum attribute_name names[] = {ATTR_ARIA_LABEL, ATTR_UNKNOWN};
    struct document *document = walk->document;
    const struct element *element = &walk->element;
    byte_array *words = &walk->scratch;
    slice label = first_label(element, names);
    bool is_silent =
        SLICE_IS(attribute_of(element, ATTR_ARIA_HIDDEN), "true") || is_decorative(element);
    words->count = 0;
    for (uint32_t index = element->index, parent = 0; index && !label.length && !is_silent;) {
        uint32_t tag = value_at(document, index)->tag;
        bool has_words = tag == (IN_SVG | TAG_TEXT) || tag == (IN_SVG | TAG_FOREIGNOBJECT) ||
                         (tag == (IN_SVG | TAG_TITLE) && parent == element->index);
        if (has_words) {
            bytes_append(document->heap, words, text_content(document, index));
            bytes_append(document->heap, words, SLICE(" "));
        }
        bool enter = !has_words && tag != (IN_SVG | TAG_DEFS) && tag != (IN_SVG | TAG_SYMBOL);
        index = next_in_tree(document, element->index, index, enter, &parent);
    }
    label = label.length ? label : tidy_line(&document->strings, bytes_slice(words));
    if (label.length && !is_silent)
        add_bracketed(&walk->flow, label, style);
    else
        links->pictures++;
}
