/* Chooses an image's words, or leaves it out as decoration. */
#include "flatten/images.h"

#include "base/utf8.h"
#include "flatten/run_style.h"
#include "flatten/stand_in_text.h"
#include "flatten/url.h"

enum { LARGEST_TRACKING_PIXEL = 3, LARGEST_ICON = 32, SMALLEST_PICTURE = 100 };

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
    if (styled & EXTENT_PIXELS)
        return extent_pixels(styled);
    slice given = attribute_of(element, name);
    return given.length && slice_end(given)[-1] == '%' ? -1 : integer_of(element, name, -1);
}

static bool is_speck(int32_t width, int32_t height)
{
    if (width > LARGEST_TRACKING_PIXEL)
        return height == 1;
    return MAX(width, height) >= 0 && height <= LARGEST_TRACKING_PIXEL;
}

static bool has_own_words(struct document *document, uint32_t owner)
{
    enum { MOST_LOOKED_AT = 32 };
    uint32_t index = owner, parent = 0;
    for (int i = 0; index && i < MOST_LOOKED_AT; i++) {
        const struct value *value = value_at(document, index);
        if (value->tag == VALUE_TEXT && skip_space(value_text(value)).length)
            return true;
        bool enter = !(value->tag & IN_SVG) && default_display(value->tag) != DISPLAY_NONE;
        index = next_in_tree(document, owner, index, enter, &parent);
    }
    return false;
}

/* Whether it is beside the words of a heading, a link or a button, which say all that it does. */
static bool adorns_words(const struct walk *walk, const struct frame *frame)
{
    enum { FURTHEST_OWNER = 4 };
    for (int i = 0; i < FURTHEST_OWNER && (--frame)->element; i++) {
        uint32_t tag = value_at(walk->document, frame->element)->tag;
        if ((frame->closing & CLOSES_LINK || tag == TAG_BUTTON || tag_is(tag, HEADING)) &&
            has_own_words(walk->document, frame->element))
            return true;
    }
    return false;
}

/* A lazy image has a placeholder or nothing in `src`, until a script puts another there. */
static slice image_source(const struct element *element)
{
    static const enum attribute_name sources[] = {ATTR_DATA_SRC, ATTR_DATA_LAZY_SRC,
                                                  ATTR_DATA_ORIGINAL, ATTR_SRC};
    for (size_t i = 0; i < COUNT_OF(sources); i++) {
        slice source = attribute_of(element, sources[i]);
        if (source.length)
            return source;
    }
    slice candidates = attribute_of(element, ATTR_SRCSET), first = slice_next_word(&candidates);
    first.length -= first.length && slice_end(first)[-1] == ',';
    return first;
}

static slice resolve_image_source(const struct links *links, struct walk *walk)
{
    struct arena *strings = &walk->document->strings;
    slice source = image_source(&walk->element);
    if (walk->settings->keeps_data_images && SLICE_STARTS(source, "data:image/"))
        return tidy_line(strings, source);
    return source.length ? resolve_url(strings, links->base, source) : source;
}

/* Of a lazy image and the one in <noscript> beside it, the first stands for both. */
static bool joins_twin(struct images *images, struct walk *walk, const struct frame *frame,
                       slice source, slice alt)
{
    text_builder *text = walk->flow.text;
    bool is_in_noscript = false;
    for (int i = 0; i < 2 && (--frame)->element; i++)
        is_in_noscript |= value_at(walk->document, frame->element)->tag == TAG_NOSCRIPT;
    bool may_be_twin = text->images.count && !images->has_twin &&
                       is_in_noscript != images->is_in_noscript &&
                       flow_length(&walk->flow) <= images->end + 1;
    images->is_in_noscript = is_in_noscript;
    htmlruns_image *first = may_be_twin ? &ARRAY_LAST(text->image_details) : NULL;
    images->has_twin =
        first &&
        (slice_equal(own_slice(first->src), source) || !first->src.length || !source.length ||
         (alt.length && slice_equal(own_slice(first->alt), alt))) &&
        (first->alt.length || !alt.length);
    if (images->has_twin && is_in_noscript && source.length)
        ARRAY_LAST(text->images) = first->src = text_keep(text, source);
    return images->has_twin;
}

/* Chat software's own emoji have a name such as ":tea:". */
static bool is_shortcode(slice label)
{
    return label.length > 2 && label.data[0] == ':' && slice_end(label)[-1] == ':';
}

/* Empty where it is left out. */
static slice image_label(struct walk *walk, const struct frame *frame, slice alt, int32_t width,
                         int32_t height)
{
    static const enum attribute_name others[] = {ATTR_ARIA_LABEL, ATTR_TITLE, ATTR_UNKNOWN};
    const struct element *element = &walk->element;
    htmlruns_images mode = walk->settings->images;
    bool has_alt = element->present & HAS(ALT), is_linked = frame->run.link;
    slice label = has_alt ? alt : first_label(element, others), none = padded_empty();
    if (SLICE_IS(label, "\xc2\xa0") ||
        (!is_linked && (is_decorative(element) || is_speck(width, height))))
        return none;
    if (label.length && (is_emoji(label) || is_shortcode(label)))
        return label;
    bool is_icon = MAX(width, height) >= 0 && MAX(width, height) <= LARGEST_ICON;
    if (mode == HTMLRUNS_IMAGES_NONE || (label.length && is_icon && adorns_words(walk, frame)))
        return none;
    bool is_picture = mode == HTMLRUNS_IMAGES_FULL
                          ? !is_icon
                          : !has_alt && !is_linked && MIN(width, height) >= SMALLEST_PICTURE;
    return label.length || !is_picture ? label : SLICE("image");
}

static slice with_title(struct walk *walk, slice label, slice title)
{
    if (!title.length || slice_equal(label, title))
        return label;
    walk->scratch.count = 0;
    bytes_append(walk->document->heap, &walk->scratch, label);
    bytes_append(walk->document->heap, &walk->scratch, SLICE(": "));
    bytes_append(walk->document->heap, &walk->scratch, title);
    return bytes_slice(&walk->scratch);
}

static htmlruns_string keep_unless_empty(text_builder *text, slice string)
{
    return string.length ? text_keep(text, string) : as_string(padded_empty());
}

void add_image(struct images *images, struct links *links, struct walk *walk,
               const struct frame *frame, slice content)
{
    const struct element *element = &walk->element;
    struct flow *flow = &walk->flow;
    slice source = resolve_image_source(links, walk),
          alt = first_label(element, (enum attribute_name[]){ATTR_ALT, ATTR_UNKNOWN}),
          title = first_label(element, (enum attribute_name[]){ATTR_TITLE, ATTR_UNKNOWN});
    if (joins_twin(images, walk, frame, source, alt))
        return;
    int32_t width = image_extent(element, frame->computed.style.width, ATTR_WIDTH),
            height = image_extent(element, frame->computed.style.height, ATTR_HEIGHT);
    slice label = content.length ? content : image_label(walk, frame, alt, width, height);
    if (!label.length && (!width || !height))
        return;
    htmlruns_style style = as_generated(frame->run);
    htmlruns_image image = {.src = keep_unless_empty(flow->text, source),
                            .alt = keep_unless_empty(flow->text, alt),
                            .title = keep_unless_empty(flow->text, title),
                            .width = (uint32_t)MAX(width, 0),
                            .height = (uint32_t)MAX(height, 0),
                            .start = flow_next_offset(flow),
                            .link = style.link};
    spend(walk->document->heap->guard,
          COST_CLONED_VALUE + COST_OUTPUT_BYTE * (source.length + alt.length + title.length));
    style.image = text_add_image(flow->text, &image);
    if (!label.length) {
        links->pictures++;
    } else if (content.length || is_emoji(label)) {
        flow_literal(flow, label, &style);
    } else if (walk->settings->images == HTMLRUNS_IMAGES_FULL) {
        if (!style.link && source.length && !SLICE_STARTS(source, "data:"))
            style.link = add_link(links, walk, source);
        add_bracketed(flow, with_title(walk, label, title), &style);
    } else {
        add_bracketed(flow, label, &style);
    }
    images->end = ARRAY_LAST(flow->text->image_details).end = flow_length(flow);
}

/* Its label, or else the words that it draws. */
void add_drawing(struct links *links, struct walk *walk, const struct frame *frame)
{
    static const enum attribute_name names[] = {ATTR_ARIA_LABEL, ATTR_UNKNOWN};
    struct document *document = walk->document;
    const struct element *element = &walk->element;
    byte_array *words = &walk->scratch;
    slice label = first_label(element, names);
    bool is_silent =
        SLICE_IS(attribute_of(element, ATTR_ARIA_HIDDEN), "true") || is_decorative(element);
    int32_t size = image_extent(element, frame->computed.style.width, ATTR_WIDTH);
    is_silent |= walk->settings->images == HTMLRUNS_IMAGES_NONE;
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
    htmlruns_style style = as_generated(frame->run);
    if (label.length && !is_silent && !(size <= LARGEST_ICON && adorns_words(walk, frame)))
        add_bracketed(&walk->flow, label, &style);
    else
        links->pictures++;
}
