/* The HTML Standard's "Rendering" section, as Chromium has it. */
#include "css/defaults.h"

#include "css/color.h"
#include "css/properties.h"

#define AS(display) BITS(DISPLAY, DISPLAY_##display)
#define SPACED (MASK(MARGIN_TOP) | MASK(MARGIN_BOTTOM))
#define INDENTED BITS(MARGIN_LEFT, 40 / SIDE_UNIT)
#define BOLD BITS(WEIGHT, WEIGHT_BOLD)
#define MONOSPACE BITS(FAMILY, FAMILY_MONOSPACE)
#define CENTERED BITS(ALIGN, HTMLRUNS_ALIGN_CENTER)
#define FONT (MASK(WEIGHT) | MASK(ITALIC) | MASK(FAMILY) | MASK(ZERO_SIZE))

/* `replaces` has the inherited fields that `sets` is for. */
struct tag_style {
    uint64_t sets;
    uint32_t replaces;
    bool is_special; /* see adjust_for_tag() */
};

/* clang-format off */
#define HIDDEN {AS(NONE), 0, false}
#define BLOCK {AS(BLOCK), 0, false}
#define PARAGRAPH {AS(BLOCK) | SPACED, 0, false}
#define TITLE {AS(BLOCK) | SPACED | BOLD, MASK(WEIGHT), false}
#define STRONG {BITS(WEIGHT, WEIGHT_BOLDER), MASK(WEIGHT), false}
#define SLANTED {MASK(ITALIC), 0, false}
#define TYPED {MONOSPACE, MASK(FAMILY), false}
#define UNDERLINED {BITS(DECORATION, DECORATION_UNDERLINE), 0, false}
#define STRUCK {BITS(DECORATION, DECORATION_STRIKE), 0, false}
#define PREFORMATTED {AS(BLOCK) | SPACED | MONOSPACE | BITS(WHITE_SPACE, SPACE_KEEP), MASK(FAMILY) | MASK(WHITE_SPACE), false}
#define BULLETS {AS(BLOCK) | SPACED, 0, true}
#define CONTROL {AS(INLINE_BLOCK), FONT, true}
#define SECTION {AS(ROW_GROUP), 0, false}
#define DEPENDS {0, 0, true}

static const struct tag_style tag_styles[TAG_COUNT] = {
    [TAG_AREA] = HIDDEN, [TAG_BASE] = HIDDEN, [TAG_BASEFONT] = HIDDEN, [TAG_DATALIST] = HIDDEN,
    [TAG_HEAD] = HIDDEN, [TAG_LINK] = HIDDEN, [TAG_META] = HIDDEN, [TAG_NOEMBED] = HIDDEN,
    [TAG_NOFRAMES] = HIDDEN, [TAG_PARAM] = HIDDEN, [TAG_RP] = HIDDEN, [TAG_SCRIPT] = HIDDEN,
    [TAG_STYLE] = HIDDEN, [TAG_TEMPLATE] = HIDDEN, [TAG_TITLE] = HIDDEN, [TAG_COL] = HIDDEN,
    [TAG_COLGROUP] = HIDDEN,

    [TAG_HTML] = BLOCK, [TAG_ARTICLE] = BLOCK, [TAG_ASIDE] = BLOCK, [TAG_DETAILS] = BLOCK,
    [TAG_DIV] = BLOCK, [TAG_DT] = BLOCK, [TAG_FIELDSET] = BLOCK, [TAG_FIGCAPTION] = BLOCK,
    [TAG_FOOTER] = BLOCK, [TAG_FORM] = BLOCK, [TAG_FRAME] = BLOCK, [TAG_FRAMESET] = BLOCK,
    [TAG_HEADER] = BLOCK, [TAG_HGROUP] = BLOCK, [TAG_LEGEND] = BLOCK, [TAG_MAIN] = BLOCK,
    [TAG_NAV] = BLOCK, [TAG_OPTGROUP] = BLOCK, [TAG_OPTION] = BLOCK, [TAG_SEARCH] = BLOCK,
    [TAG_SECTION] = BLOCK, [TAG_SUMMARY] = BLOCK,
    [TAG_BODY] = {AS(BLOCK), 0, true},
    [TAG_DIALOG] = {AS(BLOCK) | MASK(POSITIONED), 0, true},
    [TAG_ADDRESS] = {AS(BLOCK) | MASK(ITALIC), 0, false},
    [TAG_CENTER] = {AS(BLOCK) | CENTERED | BITS(ALIGN, ALIGN_LEGACY), MASK(ALIGN), false},
    [TAG_DD] = {AS(BLOCK) | INDENTED, 0, false},

    [TAG_P] = PARAGRAPH, [TAG_BLOCKQUOTE] = PARAGRAPH, [TAG_FIGURE] = PARAGRAPH, [TAG_HR] = PARAGRAPH,
    [TAG_H1] = TITLE, [TAG_H2] = TITLE, [TAG_H3] = TITLE, [TAG_H4] = TITLE, [TAG_H5] = TITLE,
    [TAG_H6] = TITLE,
    [TAG_PRE] = PREFORMATTED, [TAG_LISTING] = PREFORMATTED, [TAG_PLAINTEXT] = PREFORMATTED,
    [TAG_XMP] = PREFORMATTED,

    [TAG_UL] = BULLETS, [TAG_MENU] = BULLETS, [TAG_DIR] = BULLETS, [TAG_DL] = BULLETS,
    [TAG_OL] = {AS(BLOCK) | SPACED | BITS(LIST_STYLE, LIST_DECIMAL), MASK(LIST_STYLE), true},
    [TAG_LI] = {AS(LIST_ITEM), 0, false},

    [TAG_TABLE] = {AS(TABLE), 0, true},
    [TAG_CAPTION] = {AS(CAPTION) | CENTERED, MASK(ALIGN), false},
    [TAG_THEAD] = SECTION, [TAG_TBODY] = SECTION, [TAG_TFOOT] = SECTION,
    [TAG_TR] = {AS(ROW), 0, false},
    [TAG_TD] = {AS(CELL), 0, false},
    [TAG_TH] = {AS(CELL) | BOLD, MASK(WEIGHT), false},

    [TAG_B] = STRONG, [TAG_STRONG] = STRONG,
    [TAG_I] = SLANTED, [TAG_EM] = SLANTED, [TAG_CITE] = SLANTED, [TAG_DFN] = SLANTED, [TAG_VAR] = SLANTED,
    [TAG_CODE] = TYPED, [TAG_KBD] = TYPED, [TAG_SAMP] = TYPED, [TAG_TT] = TYPED,
    [TAG_U] = UNDERLINED, [TAG_INS] = UNDERLINED,
    [TAG_S] = STRUCK, [TAG_STRIKE] = STRUCK, [TAG_DEL] = STRUCK,
    [TAG_SUP] = {BITS(SCRIPT, SCRIPT_SUPER), 0, false},
    [TAG_SUB] = {BITS(SCRIPT, SCRIPT_SUB), 0, false},
    [TAG_NOBR] = {0, MASK(WHITE_SPACE), false},
    [TAG_SLOT] = {AS(CONTENTS), 0, false},
    [TAG_MARQUEE] = {AS(INLINE_BLOCK), 0, false},
    [TAG_A] = DEPENDS, [TAG_ABBR] = DEPENDS, [TAG_ACRONYM] = DEPENDS, [TAG_FONT] = DEPENDS,
    [TAG_MARK] = DEPENDS,
    [TAG_BUTTON] = CONTROL, [TAG_INPUT] = CONTROL, [TAG_SELECT] = CONTROL, [TAG_TEXTAREA] = CONTROL,
};
/* clang-format on */

static void set_text_color(struct style *style, htmlruns_color color)
{
    style->colors = (style->colors & BACKGROUND_COLOR) | color;
}

static htmlruns_color color_attribute(const struct element *element, enum attribute_name name)
{
    return element->present >> name & 1 ? legacy_color(attribute_of(element, name)) : 0;
}

static void adjust_font(const struct element *element, struct style *style)
{
    htmlruns_color color = color_attribute(element, ATTR_COLOR);
    struct value_context context = {&element->document->strings, false};
    struct patch patch;
    if (color)
        set_text_color(style, color);
    if (element->present & HAS(SIZE))
        style_set(style, ZERO_SIZE, false);
    if (element->present & HAS(FACE) &&
        parse_property(PROPERTY_FONT_FAMILY, attribute_of(element, ATTR_FACE), context, &patch))
        *style = style_replace(*style, patch.mask, patch.value);
}

static void adjust_list(const struct element *element, struct style *style, bool is_in_list)
{
    unsigned outer = style_get(*style, LIST_STYLE);
    if (is_in_list)
        style->fields &= ~SPACED;
    if (element->tag != TAG_OL && element->tag != TAG_DL)
        style_set(style, LIST_STYLE,
                  !is_in_list                                    ? LIST_DISC
                  : outer == LIST_CIRCLE || outer == LIST_SQUARE ? LIST_SQUARE
                                                                 : LIST_CIRCLE);
}

static void adjust_for_tag(const struct element *element, struct style *style, bool *is_in_list,
                           struct body_colors *body)
{
    switch (element->tag) {
    case TAG_A:
        if (element->present & HAS(HREF)) {
            style_set(style, DECORATION, DECORATION_UNDERLINE);
            set_text_color(style, body->link);
        }
        break;
    case TAG_ABBR:
    case TAG_ACRONYM:
        style_set(style, DECORATION, element->present & HAS(TITLE) ? DECORATION_UNDERLINE : 0);
        break;
    case TAG_BODY:
        *body = (struct body_colors){color_attribute(element, ATTR_TEXT),
                                     color_attribute(element, ATTR_LINK)};
        if (body->text)
            set_text_color(style, body->text);
        break;
    case TAG_TABLE:
        if (element->document->quirks) {
            style->fields &=
                ~(MASK(WEIGHT) | MASK(ITALIC) | MASK(ZERO_SIZE) | MASK(WHITE_SPACE) | MASK(ALIGN));
            set_text_color(style, body->text);
        } else if (style_get(*style, ALIGN) & ALIGN_LEGACY) {
            style_set(style, ALIGN, HTMLRUNS_ALIGN_LEFT);
        }
        break;
    case TAG_FONT: adjust_font(element, style); break;
    case TAG_UL:
    case TAG_MENU:
    case TAG_DIR:
    case TAG_DL:
    case TAG_OL:
        adjust_list(element, style, *is_in_list);
        *is_in_list = true;
        break;
    case TAG_DIALOG:
        if (!(element->present & HAS(OPEN)))
            style_set(style, DISPLAY, DISPLAY_NONE);
        set_text_color(style, 0);
        break;
    default: set_text_color(style, 0);
    }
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
    case TAG_INPUT: style_set(style, FLOATS, is_left || is_right); break;
    default:
        if (is_left || SLICE_IS(value, "justify"))
            style_set(style, ALIGN, HTMLRUNS_ALIGN_LEFT);
        else if (is_right || SLICE_IS(value, "center") || SLICE_IS(value, "middle"))
            style_set(style, ALIGN,
                      ALIGN_LEGACY | (is_right ? HTMLRUNS_ALIGN_RIGHT : HTMLRUNS_ALIGN_CENTER));
    }
}

static void apply_type_attribute(const struct element *element, struct style *style)
{
    static const char names[][7] = {
        [LIST_DISC] = "disc",     [LIST_CIRCLE] = "circle", [LIST_SQUARE] = "square",
        [LIST_NONE] = "none",     [LIST_DECIMAL] = "1",     [LIST_LOWER_ALPHA] = "a",
        [LIST_UPPER_ALPHA] = "A", [LIST_LOWER_ROMAN] = "i", [LIST_UPPER_ROMAN] = "I"};
    if (element->tag != TAG_OL && element->tag != TAG_UL && element->tag != TAG_LI)
        return;
    slice type = attribute_of(element, ATTR_TYPE);
    for (unsigned i = 0; i < COUNT_OF(names) && type.length; i++)
        if (slice_is(type, names[i]) && (i < LIST_DECIMAL || type.data[0] == names[i][0]))
            style_set(style, LIST_STYLE, i);
}

static NEVER_INLINE void apply_attributes(const struct element *element, struct style *style)
{
    uint64_t present = element->present;
    if (element->tag & (IN_SVG | IN_MATHML)) {
        if (element->tag == (IN_MATHML | TAG_MATH) &&
            SLICE_IS(attribute_of(element, ATTR_DISPLAY), "block"))
            style_set(style, DISPLAY, DISPLAY_BLOCK);
        return;
    }
    if (present & HAS(ALIGN))
        apply_align_attribute(element, style);
    if (present & HAS(TYPE))
        apply_type_attribute(element, style);
    if (present & HAS(BGCOLOR) && tag_is(element->tag, FOSTERS | TABLE_CELL))
        style->colors |= (uint64_t)color_attribute(element, ATTR_BGCOLOR) << 32;
    if (present & HAS(POPOVER) ||
        (present & HAS(HIDDEN) && !SLICE_IS(attribute_of(element, ATTR_HIDDEN), "until-found")))
        style_set(style, DISPLAY, DISPLAY_NONE);
}

ALWAYS_INLINE struct style default_style(const struct element *element, struct style parent,
                                         bool *is_in_list, struct body_colors *body)
{
    const struct tag_style *own =
        &tag_styles[element->tag < TAG_COUNT ? element->tag : TAG_UNKNOWN];
    struct style style = {(parent.fields & INHERITED & ~(uint64_t)own->replaces) | own->sets,
                          parent.colors & TEXT_COLOR};
    if (own->is_special)
        adjust_for_tag(element, &style, is_in_list, body);
    if (element->present &
        (HAS(ALIGN) | HAS(TYPE) | HAS(BGCOLOR) | HAS(HIDDEN) | HAS(POPOVER) | HAS(DISPLAY)))
        apply_attributes(element, &style);
    return style;
}
