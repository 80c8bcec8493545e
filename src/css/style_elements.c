/* Gathers the rules for a document: those of its style elements, and the user's. */
#include "css/matching.h"

/* With less CSS than this, collecting the names in use costs more than it saves. */
enum { SHEET_BYTES_PER_ATTRIBUTE = 8 };

enum { SHEET_BYTES_PER_CLASS = 64, MOST_EXPECTED_CLASSES = 500 };

static bool style_element_applies(struct document *document, uint32_t element)
{
    uint32_t attributes = value_at(document, element)->attributes;
    slice type = find_attribute_value(document, attributes, ATTR_TYPE);
    return !attributes || ((!type.length || SLICE_IS(type, "text/css")) &&
                           judge_media(find_attribute_value(document, attributes, ATTR_MEDIA),
                                       &document->strings) == VERDICT_YES);
}

static bool has_placed_rules(slice css)
{
    for (const char *p = css.data, *end = slice_end(css); (p = scan_for(p, end, '@')) < end; p++)
        if (SLICE_STARTS(slice_between(p, end), "@layer") ||
            SLICE_STARTS(slice_between(p, end), "@scope"))
            return true;
    return false;
}

/* Digests and reply chains repeat one sheet for each message. Only its last copy matters, unless
 * its place does: for the order of layers, or as the root of a scope. */
static void drop_repeated_sheets(struct matching *matching, struct document *document)
{
    pairs_reset(&matching->sheet_samples, document->heap, 0);
    matching->last_copies.count = 0;
    for (size_t i = document->style_elements.count; i--;) {
        uint32_t *element = &document->style_elements.items[i];
        if (!style_element_applies(document, *element))
            continue;
        slice css = text_content(document, *element);
        uint32_t number =
            pairs_add(&matching->sheet_samples, (uint32_t)css.length, sample_hash(css));
        if (number > matching->last_copies.count)
            *ARRAY_PUSH(document->heap, matching->last_copies) = *element;
        else if (padded_equal(css,
                              text_content(document, matching->last_copies.items[number - 1])) &&
                 !has_placed_rules(css))
            *element = 0;
    }
}

static void read_style_elements(struct matching *matching, struct document *document)
{
    struct sheet *sheet = &matching->sheet;
    uint32_t layer = anonymous_layer(&sheet->layers, 0);
    if (SHORTCUTS && document->style_elements.count > 1)
        drop_repeated_sheets(matching, document);
    for (size_t i = 0, length = 0; i < document->style_elements.count; i++) {
        uint32_t element = document->style_elements.items[i];
        if (!element || !style_element_applies(document, element))
            continue;
        slice css = text_content(document, element);
        length += css.length;
        sheet->selectors.traits.classes.names.expected =
            MIN(length / SHEET_BYTES_PER_CLASS, MOST_EXPECTED_CLASSES);
        if (length > SHEET_BYTES_PER_ATTRIBUTE * document->attributes.count)
            collect_used_names(&sheet->selectors.used, document);
        sheet_read_document_css(sheet, css, layer, element);
    }
}

void matching_start(struct matching *matching, struct document *document,
                    struct declaration_store *store, const struct sheet *user,
                    bool ignores_document_css)
{
    struct sheet *sheet = &matching->sheet;
    bool has_sheets = document->style_elements.count && !ignores_document_css;
    matching->has_rules = false;
    if (!has_sheets && !user->user_texts.count)
        return;
    sheet_start(sheet, &document->strings, document, store);
    if (has_sheets)
        read_style_elements(matching, document);
    sheet_read_user_texts(sheet, user);
    if (!sheet->index.rules.count)
        return;
    matching->has_rules = true;
    matching->work = matching->shared.count = 0;
    ARRAY_RESERVE(document->heap, matching->shared, 1);
    rank_layers(&sheet->layers);
    cover_traits(&sheet->index, &sheet->selectors.traits);
    traits_finish(&sheet->selectors.traits);
    matcher_reset(&matching->matcher, &sheet->selectors);
    kinds_reset(&matching->kinds, &sheet->selectors.traits, &sheet->index);
}
