/* Gathers the rules for a document: those of its style elements, and the user's. */
#include "css/matching.h"

/* With less CSS than this, collecting the names in use costs more than it saves. */
enum { SMALL_SHEET_BYTES = 1024, SHEET_BYTES_PER_ATTRIBUTE = 8 };

enum { SHEET_BYTES_PER_CLASS = 64, MOST_EXPECTED_CLASSES = 500 };

static enum verdict judge_style_element(struct document *document, uint32_t element)
{
    uint32_t attributes = value_at(document, element)->attributes;
    slice type = find_attribute_value(document, attributes, ATTR_TYPE),
          media = find_attribute_value(document, attributes, ATTR_MEDIA);
    if (type.length && !SLICE_IS(type, "text/css"))
        return VERDICT_NO;
    return media.length ? judge_media(media, &document->strings) : VERDICT_YES;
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
        if (judge_style_element(document, *element) != VERDICT_YES)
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

/* Reads the sheets of one tree. An element that is 0 is left out. */
static void read_style_elements(struct matching *matching, const index_array *elements,
                                uint32_t tree)
{
    struct sheet *sheet = &matching->sheet;
    struct document *document = sheet->selectors.traits.document;
    struct rule_group group = {.context.tree = tree, .layer = anonymous_layer(&sheet->layers, 0)};
    for (size_t i = 0, length = 0; i < elements->count; i++) {
        uint32_t element = elements->items[i];
        enum verdict verdict = element ? judge_style_element(document, element) : VERDICT_NO;
        if (verdict == VERDICT_NO)
            continue;
        slice css = text_content(document, element);
        length += css.length;
        sheet->selectors.traits.classes.names.expected =
            MIN(length / SHEET_BYTES_PER_CLASS, MOST_EXPECTED_CLASSES);
        if (length > SMALL_SHEET_BYTES + SHEET_BYTES_PER_ATTRIBUTE * document->attributes.count)
            collect_used_names(&sheet->selectors.used, document);
        group.is_doubtful = verdict == VERDICT_MAYBE;
        sheet_read_document_css(sheet, css, &group, element);
    }
}

/* Lists them in `shadow_styles`. Returns a number that roots with the same sheets have in common.
 */
static uint32_t find_shadow_styles(struct matching *matching, struct document *document,
                                   uint32_t root)
{
    uint32_t sheets = 0;
    matching->shadow_styles.count = 0;
    for (uint32_t index = root, parent = 0; index;) {
        uint32_t tag = value_at(document, index)->tag;
        if (tag == TAG_STYLE && judge_style_element(document, index) != VERDICT_NO) {
            *ARRAY_PUSH(document->heap, matching->shadow_styles) = index;
            sheets = pairs_add(&matching->sheet_lists, sheets,
                               names_add(&matching->shadow_sheets, text_content(document, index)));
        }
        index = next_in_tree(document, root, index, index == root || tag != TAG_TEMPLATE, &parent);
    }
    return sheets;
}

/* A page repeats a component with its sheets, which are read once. */
static void read_shadow_trees(struct matching *matching, struct document *document)
{
    struct traits *traits = &matching->sheet.selectors.traits;
    names_reset(&matching->shadow_sheets, document->heap, false);
    pairs_reset(&matching->sheet_lists, document->heap, 0);
    matching->trees.count = 0;
    for (size_t i = 0; i < document->shadow_roots.count; i++) {
        uint32_t root = document->shadow_roots.items[i],
                 sheets = find_shadow_styles(matching, document, root);
        while (matching->trees.count <= sheets)
            *ARRAY_PUSH(document->heap, matching->trees) = 0;
        uint32_t *tree = &matching->trees.items[sheets];
        if (!*tree) {
            *tree = new_tree(traits);
            cover_traits(&matching->sheet.index, traits);
            matching->sheet.index.by_trait.items[*tree].is_tree = true;
            read_style_elements(matching, &matching->shadow_styles, *tree);
        }
        add_shadow_root(traits, root, *tree);
    }
}

/* From the weakest to the strongest. */
static void read_document_rules(struct matching *matching, struct document *document)
{
    uint32_t lowest_layer = anonymous_layer(&matching->sheet.layers, 0);
    if (document->shadow_roots.count)
        read_shadow_trees(matching, document);
    if (SHORTCUTS && document->style_elements.count > 1)
        drop_repeated_sheets(matching, document);
    read_style_elements(matching, &document->style_elements, 0);
    sheet_add_initial_values(&matching->sheet, lowest_layer);
}

/* `styled` is the document, or NULL where it has no sheets. */
static void read_sheet(struct matching *matching, struct heap *heap, struct document *styled,
                       const struct sheet *user)
{
    struct sheet *sheet = &matching->sheet;
    matching->user_changes = 0;
    arena_reset(&matching->strings, heap);
    sheet_start(sheet, &matching->strings, styled, matching->quirks);
    if (styled)
        read_document_rules(matching, styled);
    sheet_read_user_texts(sheet, user);
    rank_layers(&sheet->layers);
    cover_traits(&sheet->index, &sheet->selectors.traits);
    matching->user_changes = styled ? 0 : user_changes(user);
}

void matching_start(struct matching *matching, struct document *document,
                    struct declaration_store *store, const struct sheet *user,
                    bool ignores_document_css)
{
    struct sheet *sheet = &matching->sheet;
    bool has_sheets =
        (document->style_elements.count || document->shadow_roots.count) && !ignores_document_css;
    matching->has_rules = false;
    if (!has_sheets && !user->user_texts.count)
        return;
    if (!SHORTCUTS || has_sheets || matching->user_changes != user_changes(user) ||
        matching->quirks != document->quirks) {
        matching->quirks = document->quirks;
        read_sheet(matching, document->heap, has_sheets ? document : NULL, user);
    }
    if (!sheet->index.rules.count)
        return;
    matching->has_rules = true;
    matching->work = matching->shared.count = 0;
    ARRAY_RESERVE(document->heap, matching->shared, 1);
    sheet_use_store(sheet, store);
    traits_finish(&sheet->selectors.traits, document);
    matcher_reset(&matching->matcher, &sheet->selectors);
    kinds_reset(&matching->kinds, &sheet->selectors, &sheet->index);
}
