/* The HTML Standard's "Rendering" section, as Chromium has it. */
#include "css/defaults.h"

#include "css/presentational.h"

/* Elements that look alike, with the members that they set, and the inherited ones among those. */
#define LOOKS                                                                                   \
    LOOK(PLAIN, {AS(INLINE)})                                                                   \
    LOOK(DEPENDS, .is_special = true)                                                           \
    LOOK(HIDDEN, {AS(NONE)})                                                                    \
    LOOK(BLOCK, {AS(BLOCK)})                                                                    \
    LOOK(BODY, {AS(BLOCK)}, .is_special = true)                                                 \
    LOOK(DIALOG, {AS(BLOCK), .position = POSITION_ABSOLUTE}, .is_special = true)                \
    LOOK(ADDRESS, {AS(BLOCK), .is_italic = true})                                               \
    LOOK(CENTERED, {AS(BLOCK), .align = ALIGN_CENTER | ALIGN_LEGACY}, {.align = ALL})           \
    LOOK(DEFINITION, {AS(BLOCK), .margin_left = 40})                                            \
    LOOK(PARAGRAPH, {SPACED_BLOCK})                                                             \
    LOOK(H1, HEADING_OF(2000))                                                                  \
    LOOK(H2, HEADING_OF(1500))                                                                  \
    LOOK(H3, HEADING_OF(1170))                                                                  \
    LOOK(H4, HEADING_OF(1000))                                                                  \
    LOOK(H5, HEADING_OF(830))                                                                   \
    LOOK(H6, HEADING_OF(670))                                                                   \
    LOOK(PREFORMATTED, {SPACED_BLOCK, .family = FAMILY_OF_PRE, .white_space = SPACE_KEEP},      \
         {.family = ALL, .white_space = ALL})                                                   \
    LOOK(BULLETS, {SPACED_BLOCK}, .is_special = true)                                           \
    LOOK(NUMBERS, {SPACED_BLOCK, .list_style = LIST_DECIMAL}, {.list_style = UINT32_MAX}, true) \
    LOOK(ITEM, {AS(LIST_ITEM)})                                                                 \
    LOOK(TABLE, {AS(TABLE)}, .is_special = true)                                                \
    LOOK(CAPTION, {AS(CAPTION), .align = ALIGN_CENTER}, {.align = ALL})                         \
    LOOK(SECTION, {AS(ROW_GROUP)})                                                              \
    LOOK(HEADER_SECTION, {AS(HEADER_GROUP)})                                                    \
    LOOK(FOOTER_SECTION, {AS(FOOTER_GROUP)})                                                    \
    LOOK(ROW, {AS(ROW)})                                                                        \
    LOOK(CELL, {AS(CELL)})                                                                      \
    LOOK(HEADER_CELL, {AS(CELL), .weight = WEIGHT_OF_HEADINGS}, {.weight = ALL})                \
    LOOK(STRONG, {.weight = WEIGHT_BOLDER}, {.weight = ALL})                                    \
    LOOK(SLANTED, {.is_italic = true})                                                          \
    LOOK(TYPED, {.family = FAMILY_MONOSPACE}, {.family = ALL})                                  \
    LOOK(UNDERLINED, {.decoration = HTMLRUNS_UNDERLINE})                                        \
    LOOK(STRUCK, {.decoration = HTMLRUNS_STRIKE})                                               \
    LOOK(RAISED, {.script = HTMLRUNS_SUP})                                                      \
    LOOK(LOWERED, {.script = HTMLRUNS_SUB})                                                     \
    LOOK(SMALL, {.font_size = FONT_OF_PARENT | 833}, {.font_size = UINT16_MAX})                 \
    LOOK(BIG, {.font_size = FONT_OF_PARENT | 1200}, {.font_size = UINT16_MAX})                  \
    LOOK(UNBROKEN, {.is_unwrapped = UNWRAPPED}, {.white_space = ALL, .is_unwrapped = ALL})      \
    LOOK(SLOT, {AS(CONTENTS)})                                                                  \
    LOOK(MARQUEE, {AS(INLINE_BLOCK)})                                                           \
    LOOK(CONTROL, {AS(INLINE_BLOCK)},                                                           \
         {.color = UINT32_MAX,                                                                  \
          .font_size = UINT16_MAX,                                                              \
          .letter_case = ALL,                                                                   \
          .weight = ALL,                                                                        \
          .is_italic = ALL,                                                                     \
          .family = ALL})

#define ALL UINT8_MAX
#define AS(kind) .display = DISPLAY_##kind
#define SPACED_BLOCK AS(BLOCK), .margin_top = PIXELS_PER_EM, .margin_bottom = PIXELS_PER_EM
#define HEADING_OF(size)                                                                \
    {SPACED_BLOCK, .font_size = FONT_OF_PARENT | (size), .weight = WEIGHT_OF_HEADINGS}, \
    {                                                                                   \
        .font_size = UINT16_MAX, .weight = ALL                                          \
    }

enum tag_look {
#define LOOK(name, ...) LOOK_##name,
    LOOKS
#undef LOOK
};

#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"
static const struct tag_style {
    _Alignas(64) struct style own;
    struct style replaced;
    bool is_special; /* see adjust_for_tag() */
} tag_styles[] = {
#define LOOK(name, ...) {__VA_ARGS__},
    LOOKS
#undef LOOK
};
#pragma GCC diagnostic pop
#undef ALL
#undef AS

/* clang-format off */
static const uint8_t tag_looks[TAG_COUNT] = {
    [TAG_AREA] = LOOK_HIDDEN, [TAG_BASE] = LOOK_HIDDEN, [TAG_BASEFONT] = LOOK_HIDDEN,
    [TAG_DATALIST] = LOOK_HIDDEN, [TAG_HEAD] = LOOK_HIDDEN, [TAG_LINK] = LOOK_HIDDEN,
    [TAG_META] = LOOK_HIDDEN, [TAG_NOEMBED] = LOOK_HIDDEN, [TAG_NOFRAMES] = LOOK_HIDDEN,
    [TAG_PARAM] = LOOK_HIDDEN, [TAG_RP] = LOOK_HIDDEN, [TAG_SCRIPT] = LOOK_HIDDEN,
    [TAG_STYLE] = LOOK_HIDDEN, [TAG_TEMPLATE] = LOOK_HIDDEN, [TAG_TITLE] = LOOK_HIDDEN,
    [TAG_COL] = LOOK_HIDDEN, [TAG_COLGROUP] = LOOK_HIDDEN,
    [TAG_HTML] = LOOK_BLOCK, [TAG_ARTICLE] = LOOK_BLOCK, [TAG_ASIDE] = LOOK_BLOCK,
    [TAG_DETAILS] = LOOK_BLOCK, [TAG_DIV] = LOOK_BLOCK, [TAG_DT] = LOOK_BLOCK,
    [TAG_FIELDSET] = LOOK_BLOCK, [TAG_FIGCAPTION] = LOOK_BLOCK, [TAG_FOOTER] = LOOK_BLOCK,
    [TAG_FORM] = LOOK_BLOCK, [TAG_FRAME] = LOOK_BLOCK, [TAG_FRAMESET] = LOOK_BLOCK,
    [TAG_HEADER] = LOOK_BLOCK, [TAG_HGROUP] = LOOK_BLOCK, [TAG_LEGEND] = LOOK_BLOCK,
    [TAG_MAIN] = LOOK_BLOCK, [TAG_NAV] = LOOK_BLOCK, [TAG_OPTGROUP] = LOOK_BLOCK,
    [TAG_OPTION] = LOOK_BLOCK, [TAG_SEARCH] = LOOK_BLOCK, [TAG_SECTION] = LOOK_BLOCK,
    [TAG_SUMMARY] = LOOK_BLOCK,
    [TAG_BODY] = LOOK_BODY, [TAG_DIALOG] = LOOK_DIALOG, [TAG_ADDRESS] = LOOK_ADDRESS,
    [TAG_CENTER] = LOOK_CENTERED, [TAG_DD] = LOOK_DEFINITION,
    [TAG_P] = LOOK_PARAGRAPH, [TAG_BLOCKQUOTE] = LOOK_PARAGRAPH, [TAG_FIGURE] = LOOK_PARAGRAPH,
    [TAG_HR] = LOOK_PARAGRAPH, [TAG_H1] = LOOK_H1, [TAG_H2] = LOOK_H2, [TAG_H3] = LOOK_H3,
    [TAG_H4] = LOOK_H4, [TAG_H5] = LOOK_H5, [TAG_H6] = LOOK_H6,
    [TAG_PRE] = LOOK_PREFORMATTED, [TAG_LISTING] = LOOK_PREFORMATTED,
    [TAG_PLAINTEXT] = LOOK_PREFORMATTED, [TAG_XMP] = LOOK_PREFORMATTED,
    [TAG_UL] = LOOK_BULLETS, [TAG_MENU] = LOOK_BULLETS, [TAG_DIR] = LOOK_BULLETS,
    [TAG_DL] = LOOK_BULLETS, [TAG_OL] = LOOK_NUMBERS, [TAG_LI] = LOOK_ITEM,
    [TAG_TABLE] = LOOK_TABLE, [TAG_CAPTION] = LOOK_CAPTION, [TAG_THEAD] = LOOK_HEADER_SECTION,
    [TAG_TBODY] = LOOK_SECTION, [TAG_TFOOT] = LOOK_FOOTER_SECTION, [TAG_TR] = LOOK_ROW,
    [TAG_TD] = LOOK_CELL, [TAG_TH] = LOOK_HEADER_CELL,
    [TAG_B] = LOOK_STRONG, [TAG_STRONG] = LOOK_STRONG, [TAG_I] = LOOK_SLANTED,
    [TAG_EM] = LOOK_SLANTED, [TAG_CITE] = LOOK_SLANTED, [TAG_DFN] = LOOK_SLANTED,
    [TAG_VAR] = LOOK_SLANTED, [TAG_CODE] = LOOK_TYPED, [TAG_KBD] = LOOK_TYPED,
    [TAG_SAMP] = LOOK_TYPED, [TAG_TT] = LOOK_TYPED, [TAG_U] = LOOK_UNDERLINED,
    [TAG_INS] = LOOK_UNDERLINED, [TAG_S] = LOOK_STRUCK, [TAG_STRIKE] = LOOK_STRUCK,
    [TAG_DEL] = LOOK_STRUCK, [TAG_SUP] = LOOK_RAISED, [TAG_SUB] = LOOK_LOWERED,
    [TAG_SMALL] = LOOK_SMALL, [TAG_BIG] = LOOK_BIG,
    [TAG_NOBR] = LOOK_UNBROKEN, [TAG_SLOT] = LOOK_SLOT, [TAG_MARQUEE] = LOOK_MARQUEE,
    [TAG_A] = LOOK_DEPENDS, [TAG_ABBR] = LOOK_DEPENDS, [TAG_ACRONYM] = LOOK_DEPENDS,
    [TAG_FONT] = LOOK_DEPENDS, [TAG_MARK] = LOOK_DEPENDS, [TAG_BUTTON] = LOOK_CONTROL,
    [TAG_INPUT] = LOOK_CONTROL, [TAG_SELECT] = LOOK_CONTROL, [TAG_TEXTAREA] = LOOK_CONTROL,
};
/* clang-format on */

enum display default_display(uint32_t tag)
{
    return tag_styles[tag_looks[row_of_tag(tag)]].own.display;
}

static void adjust_list(const struct element *element, struct style *style, bool is_in_list)
{
    unsigned outer = style->list_style;
    if (is_in_list)
        style->margin_top = style->margin_bottom = 0;
    if (element->tag != TAG_OL && element->tag != TAG_DL)
        style->list_style = !is_in_list                                    ? LIST_DISC
                            : outer == LIST_CIRCLE || outer == LIST_SQUARE ? LIST_SQUARE
                                                                           : LIST_CIRCLE;
}

static void adjust_for_tag(const struct element *element, struct style *style, bool *is_in_list,
                           struct body_colors *body)
{
    switch (element->tag) {
    case TAG_A:
        if (element->present & HAS(HREF)) {
            style->decoration = DECORATION_OF_LINKS;
            style->color = body->link;
        }
        break;
    case TAG_ABBR:
    case TAG_ACRONYM:
        style->decoration = element->present & HAS(TITLE) ? HTMLRUNS_UNDERLINE : 0;
        break;
    case TAG_BODY:
        *body = (struct body_colors){color_attribute(element, ATTR_TEXT),
                                     color_attribute(element, ATTR_LINK)};
        if (body->text)
            style->color = body->text;
        break;
    case TAG_TABLE:
        if (element->document->quirks) {
            style->font_size = style->weight = style->is_italic = style->white_space =
                style->is_unwrapped = style->align = 0;
            style->color = body->text;
        } else if (style->align & ALIGN_LEGACY) {
            style->align = ALIGN_START;
        }
        break;
    case TAG_FONT: apply_font_attributes(element, style); break;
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
            style->display = DISPLAY_NONE;
        style->color = 0;
        break;
    default: style->color = 0;
    }
}

ALWAYS_INLINE void default_style(struct style *style, const struct element *element,
                                 const struct style *parent, bool *is_in_list,
                                 struct body_colors *body)
{
    const struct tag_style *look = &tag_styles[tag_looks[element->row]];
    inherit_style(style, parent, &look->replaced, &look->own);
    if (look->is_special)
        adjust_for_tag(element, style, is_in_list, body);
    if (has_presentational_attributes(element))
        apply_attributes(element, style);
}
