/* Text that stands in for images, drawings and media. */
#include "base/utf8.h"
#include "flatten/flatten.h"

enum { LARGEST_TRACKING_PIXEL = 3, SMALLEST_PICTURE = 100 };

slice first_label(const struct element *element, const enum attribute_name *names)
{
    slice label = padded_empty();
    for (; *names && !label.length; names++)
        if (element->present >> *names & 1)
            label = tidy_line(&element->document->strings, attribute_of(element, *names));
    return label;
}

void add_bracketed(struct flattener *flattener, slice label, const htmlruns_style *style)
{
    bool has_brackets =
        label.length > 1 && label.data[0] == '[' && label.data[label.length - 1] == ']';
    flow_soft_space(&flattener->flow);
    if (!has_brackets)
        flow_literal(&flattener->flow, SLICE("["), style);
    flow_literal(&flattener->flow, label, style);
    if (!has_brackets)
        flow_literal(&flattener->flow, SLICE("]"), style);
    flow_soft_space(&flattener->flow);
}

bool is_decorative(const struct element *element)
{
    slice role = attribute_of(element, ATTR_ROLE);
    return SLICE_IS(role, "presentation") || SLICE_IS(role, "none");
}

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

/* In pixels, from its style attribute or else its own. -1 where it has none. */
static int32_t declared_size(const struct element *element, enum attribute_name name)
{
    struct css_lexer lexer;
    double pixels;
    css_start(&lexer, attribute_of(element, ATTR_STYLE), &element->document->strings);
    while (!css_at_end(&lexer)) {
        if (css_take_name(&lexer, keyword_text(&attribute_names, name).data) &&
            css_take(&lexer, ':') && css_pixels(&lexer.token, &pixels))
            return (int32_t)MAX(0, MIN(pixels, SMALLEST_PICTURE));
        lexer.position = MIN(scan_for(lexer.token.start, lexer.end, ';') + 1, lexer.end);
        css_advance(&lexer);
    }
    return integer_of(element, name, -1);
}

static bool is_speck(const struct element *element)
{
    int32_t width = integer_of(element, ATTR_WIDTH, -1);
    if (width > LARGEST_TRACKING_PIXEL)
        return integer_of(element, ATTR_HEIGHT, -1) == 1;
    int32_t height = declared_size(element, ATTR_HEIGHT);
    width = declared_size(element, ATTR_WIDTH);
    int32_t size = MAX(width, height);
    return size >= 0 && size <= LARGEST_TRACKING_PIXEL;
}

static void add_image_text(struct flattener *flattener, htmlruns_style style)
{
    static const enum attribute_name alt[] = {ATTR_ALT, ATTR_UNKNOWN},
                                     others[] = {ATTR_ARIA_LABEL, ATTR_TITLE, ATTR_UNKNOWN};
    const struct element *element = &flattener->element;

    slice label = first_label(element, element->present & HAS(ALT) ? alt : others);
    if (SLICE_IS(label, "\xc2\xa0") ||
        (label.length && !style.link && (is_decorative(element) || is_speck(element))))
        label.length = 0;
    if (!label.length && !(element->present & HAS(ALT)) && !style.link &&
        integer_of(element, ATTR_WIDTH, 0) >= SMALLEST_PICTURE &&
        integer_of(element, ATTR_HEIGHT, 0) >= SMALLEST_PICTURE)
        label = SLICE("image");
    if (!label.length) {
        flattener->links.pictures++;
        return;
    }
    style.image = add_image(flattener, attribute_of(element, ATTR_SRC));
    if (is_emoji(label))
        flow_literal(&flattener->flow, label, &style);
    else
        add_bracketed(flattener, label, &style);
}

/* Its label, or else the words that it draws. */
static void add_drawing_text(struct flattener *flattener, const htmlruns_style *style)
{
    static const enum attribute_name names[] = {ATTR_ARIA_LABEL, ATTR_UNKNOWN};
    struct document *document = flattener->document;
    const struct element *element = &flattener->element;
    byte_array *words = &flattener->scratch;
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
        add_bracketed(flattener, label, style);
    else
        flattener->links.pictures++;
}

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

static void add_media_link(struct flattener *flattener, htmlruns_style style)
{
    static const enum attribute_name names[] = {ATTR_TITLE, ATTR_ARIA_LABEL, ATTR_UNKNOWN};
    const struct element *element = &flattener->element;
    struct document *document = flattener->document;
    bool is_player = element->tag == TAG_VIDEO || element->tag == TAG_AUDIO;
    slice source = media_source(element), title = first_label(element, names);
    if (!is_player &&
        (!source.length || SLICE_STARTS(source, "about:") || SLICE_STARTS(source, "javascript:") ||
         (uint32_t)integer_of(element, ATTR_HEIGHT, -1) <= LARGEST_TRACKING_PIXEL))
        return;
    if (source.length)
        style.link = add_link(flattener, source);
    byte_array *label = &flattener->scratch;
    label->count = 0;
    bytes_append(document->heap, label, tag_name(document, element->tag));
    bytes_append(document->heap, label, title.length ? SLICE(": ") : SLICE(""));
    bytes_append(document->heap, label, title);
    add_bracketed(flattener, bytes_slice(label), &style);
}

NEVER_INLINE void add_stand_in(struct flattener *flattener, const struct frame *frame)
{
    htmlruns_style style = as_generated(frame->run);
    switch (flattener->element.tag) {
    case TAG_IMG: add_image_text(flattener, style); break;
    case IN_SVG | TAG_SVG: add_drawing_text(flattener, &style); break;
    case IN_MATHML | TAG_MATH: add_formula(flattener, &style); break;
    case TAG_VIDEO:
    case TAG_AUDIO:
    case TAG_IFRAME:
    case TAG_FRAME:
    case TAG_EMBED: add_media_link(flattener, style); break;
    case TAG_WBR:
        if (flattener->flow.position == AFTER_TEXT)
            flow_literal(&flattener->flow, SLICE("\u200b"), &style);
        break;
    default: add_control(flattener, &style);
    }
}
