/* The HTML Standard's "presentational hints". */
#include "css/presentational.h"

#include "base/utf8.h"
#include "css/color.h"
#include "css/defaults.h"
#include "css/properties.h"

#include <utf8proc.h>

htmlruns_color color_attribute(const struct element *element, enum attribute_name name)
{
    return element->present >> name & 1 ? legacy_color(attribute_of(element, name)) : 0;
}

/* <font size>: from 1 to 7, or relative to 3. */
static void apply_size_attribute(const struct element *element, struct style *style)
{
    static const uint8_t sizes[] = {10, 13, 16, 18, 24, 32, 48};
    slice value = slice_trim(attribute_of(element, ATTR_SIZE));
    int32_t number;
    if (!slice_to_integer(value, &number))
        return;
    int64_t step = (int64_t)number + (is_digit(value.data[0]) ? 0 : 3);
    style->font_size = FONT_ABSOLUTE | sizes[MAX(1, MIN(step, 7)) - 1] * FONT_UNITS_PER_PIXEL;
}

void apply_font_attributes(const struct element *element, struct style *style)
{
    htmlruns_color color = color_attribute(element, ATTR_COLOR);
    struct value_context context = {&element->document->strings, false};
    struct word_patch patch;
    if (color)
        style->color = color;
    if (element->present & HAS(SIZE))
        apply_size_attribute(element, style);
    if (element->present & HAS(FACE) &&
        parse_property(PROPERTY_FONT_FAMILY, attribute_of(element, ATTR_FACE), context, &patch))
        apply_word_patch(style, &patch, style, style);
}

static void apply_align_attribute(const struct element *element, struct style *style)
{
    slice value = attribute_of(element, ATTR_ALIGN);
    bool is_left = SLICE_IS(value, "left"), is_right = SLICE_IS(value, "right");
    switch (element->tag) {
    case TAG_IMG:
    case TAG_TABLE:
    case TAG_IFRAME:
    case TAG_OBJECT:
    case TAG_EMBED:
    case TAG_INPUT:
        style->floats = is_left ? FLOAT_LEFT : is_right ? FLOAT_RIGHT : FLOAT_NONE;
        break;
    default:
        if (is_left || SLICE_IS(value, "justify"))
            style->align = is_left ? ALIGN_LEFT : ALIGN_START;
        else if (is_right || SLICE_IS(value, "center") || SLICE_IS(value, "middle"))
            style->align = ALIGN_LEGACY | (is_right ? ALIGN_RIGHT : ALIGN_CENTER);
    }
}

static void apply_type_attribute(const struct element *element, struct style *style)
{
    static const struct {
        char name[8];
        uint32_t style;
    } types[] = {{"disc", LIST_DISC},     {"circle", LIST_CIRCLE}, {"square", LIST_SQUARE},
                 {"none", LIST_NONE},     {"1", LIST_DECIMAL},     {"a", LIST_LOWER_ALPHA},
                 {"A", LIST_UPPER_ALPHA}, {"i", LIST_LOWER_ROMAN}, {"I", LIST_UPPER_ROMAN}};
    if (element->tag != TAG_OL && element->tag != TAG_UL && element->tag != TAG_LI)
        return;
    slice type = attribute_of(element, ATTR_TYPE);
    for (size_t i = 0; i < COUNT_OF(types); i++)
        if (slice_is(type, types[i].name) && (type.length > 1 || type.data[0] == types[i].name[0]))
            style->list_style = types[i].style;
}

/* By the first letter that has a direction, within the first few values. */
static bool starts_right_to_left(struct document *document, uint32_t element)
{
    enum { MOST_LOOKED_AT = 256 };
    uint32_t parent = 0, looked_at = 0;
    for (uint32_t index = element; index && looked_at++ < MOST_LOOKED_AT;) {
        const struct value *value = value_at(document, index);
        slice text = value->tag == VALUE_TEXT ? skip_space(value_text(value)) : padded_empty();
        for (const char *p = text.data; p < slice_end(text) && looked_at++ < MOST_LOOKED_AT;) {
            uint32_t c = utf8_next_checked(&p, slice_end(text));
            int kind = is_alpha((char)MIN(c, 0x7f)) ? UTF8PROC_BIDI_CLASS_L
                                                    : utf8proc_get_property((int32_t)c)->bidi_class;
            if (kind == UTF8PROC_BIDI_CLASS_L || kind == UTF8PROC_BIDI_CLASS_R ||
                kind == UTF8PROC_BIDI_CLASS_AL)
                return kind != UTF8PROC_BIDI_CLASS_L;
        }
        index = next_in_tree(document, element, index, default_display(value->tag) != DISPLAY_NONE,
                             &parent);
    }
    return false;
}

static void apply_dir_attribute(const struct element *element, struct style *style)
{
    slice value = attribute_of(element, ATTR_DIR);
    if (SLICE_IS(value, "auto"))
        style->is_right_to_left = starts_right_to_left(element->document, element->index);
    else if (SLICE_IS(value, "ltr") || SLICE_IS(value, "rtl"))
        style->is_right_to_left = SLICE_IS(value, "rtl");
}

void apply_attributes(const struct element *element, struct style *style)
{
    uint64_t present = element->present;
    if (element->tag & (IN_SVG | IN_MATHML)) {
        if (element->tag == (IN_MATHML | TAG_MATH) &&
            SLICE_IS(attribute_of(element, ATTR_DISPLAY), "block"))
            style->display = DISPLAY_BLOCK;
        return;
    }
    if (present & HAS(DIR))
        apply_dir_attribute(element, style);
    if (present & HAS(NOWRAP) && tag_is(element->tag, TABLE_CELL) && !(present & HAS(WIDTH)))
        style->is_unwrapped = true;
    if (present & HAS(CLEAR) && element->tag == TAG_BR)
        style->clears = !SLICE_IS(attribute_of(element, ATTR_CLEAR), "none");
    if (present & HAS(ALIGN))
        apply_align_attribute(element, style);
    if (present & HAS(TYPE))
        apply_type_attribute(element, style);
    if (present & HAS(BGCOLOR) && tag_is(element->tag, FOSTERS | TABLE_CELL))
        style->background = color_attribute(element, ATTR_BGCOLOR);
    if (present & HAS(POPOVER) ||
        (present & HAS(HIDDEN) && !SLICE_IS(attribute_of(element, ATTR_HIDDEN), "until-found")))
        style->display = DISPLAY_NONE;
}
