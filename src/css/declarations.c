/* Splits a block into declarations (CSS Syntax 3, 5.4.5). Most are of properties that are not
 * read, and those are only skipped. */
#include "css/declarations.h"

#include "base/names.h"
#include "css/property_names.inc"

/* What is seen of a declaration in finding its end. */
struct declaration_span {
    slice text;
    const char *bang; /* the first "!", or NULL */
    bool has_braces, has_function;
};

static ALWAYS_INLINE vec test_declaration_end(vec v)
{
    return vec_or(test_nesting_or(v, ';'), vec_is(v, '!'));
}

/* From the first byte that test_declaration_end() stops at. It ends at a ";", or after the braces
 * of a nested rule. */
static NEVER_INLINE void find_declaration(struct declaration_span *span, const char *p,
                                          const char *end)
{
    const char *start = span->text.data;
    for (; p < end && *p != ';'; p = scan(p, end, test_declaration_end)) {
        char opener = *p;
        span->bang = opener == '!' && !span->bang ? p : span->bang;
        p = opener == '!' ? p + 1 : css_skip_nested(p, end, start);
        span->has_function |= opener == '(';
        span->has_braces = opener == '{' && !(start[0] == '-' && start[1] == '-');
        if (span->has_braces)
            break;
    }
    span->text = slice_between(start, p);
}

/* Its property is unknown where it is malformed. */
static ALWAYS_INLINE void split_declaration(struct declaration_span span,
                                            struct late_declaration *declaration)
{
    const char *name = span.text.data, *end = slice_end(span.text),
               *p = scan(name, end, test_not_name_byte);
    declaration->name = slice_between(name, p);
    declaration->property = PROPERTY_UNKNOWN;
    declaration->is_important = span.bang;
    if (UNLIKELY(*p != ':'))
        p = css_skip_space(p, end);
    if (p == end || *p != ':' || span.has_braces)
        return;
    declaration->property = name[0] == '-' && name[1] == '-'
                                ? PROPERTY_CUSTOM
                                : (enum property)keyword_find(&property_names, declaration->name);
    if (!declaration->property)
        return;
    declaration->value = slice_between(p + 1, span.bang ? span.bang : end);
    declaration->uses_variables =
        span.has_function && slice_find(declaration->value, SLICE("var("));
    if (span.bang) {
        slice word = slice_between(css_skip_space(span.bang + 1, end), end),
              important = SLICE("important");
        if (!slice_starts(word, important) ||
            css_skip_space(word.data + important.length, end) != end)
            declaration->property = PROPERTY_UNKNOWN;
    }
}

static void add_late_declaration(struct declaration_store *store, struct declarations *block,
                                 struct late_declaration *declaration)
{
    bool is_text =
        declaration->property < FIRST_STYLE_PROPERTY || declaration->property == PROPERTY_CUSTOM;
    declaration->mask = is_text ? (struct style){0} : property_mask(declaration->property);
    *ARRAY_PUSH(store->heap, store->late) = *declaration;
    block->late_count++;
    block->has_important |= declaration->is_important;
}

static void forget_declarations(struct declaration_store *store)
{
    store->known.count = 0;
    memset(store->known_by_hash, 0, sizeof store->known_by_hash);
}

/* Parses a declaration into a new entry of `known`. One for later is added to the block instead,
 * and then the result is false. */
static NEVER_INLINE bool learn_declaration(struct declaration_store *store,
                                           struct declarations *block,
                                           const struct declaration_span *span)
{
    struct late_declaration declaration;
    split_declaration(*span, &declaration);
    enum property property = declaration.property;
    if (UNLIKELY(property && (property < FIRST_STYLE_PROPERTY || property == PROPERTY_CUSTOM ||
                              declaration.uses_variables))) {
        add_late_declaration(store, block, &declaration);
        return false;
    }
    /* When it is full it starts again, since a document's sheet and body have little in common. */
    if (UNLIKELY(store->known.count > UINT8_MAX))
        forget_declarations(store);
    struct known_declaration *known = ARRAY_PUSH(store->heap, store->known);
    known->text.data = span->text.data;
    known->text.length = span->text.length;
    known->is_important = declaration.is_important;
    if (!property || !parse_property(property, declaration.value, store->context, &known->patch)) {
        known->patch = (struct patch){0};
        known->is_important = false;
    }
    return true;
}

static ALWAYS_INLINE void merge_declaration(struct declaration_store *store,
                                            struct declarations *block,
                                            const struct known_declaration *known)
{
    struct patch *merged = &block->patches[known->is_important];
    merge_patch(merged, &known->patch);
    block->has_important |= known->is_important;
    for (uint32_t i = 0; UNLIKELY(i < block->late_count); i++) {
        struct late_declaration *late = &store->late.items[block->first_late + i];
        spend(store->heap->guard, COST_STEP);
        if (late->is_important == known->is_important)
            late->mask = style_replace(late->mask, known->patch.mask, (struct style){0});
    }
}

static ALWAYS_INLINE void add_declaration(struct declaration_store *store,
                                          struct declarations *block,
                                          const struct declaration_span *span, slice text)
{
    uint32_t hash = sample_hash(text);
    struct known_slot *slot = &store->known_by_hash[hash % COUNT_OF(store->known_by_hash)];
    uint8_t check = (uint8_t)(hash >> 8 | 1);
    if (slot->check != check ||
        UNLIKELY(!padded_equal(store->known.items[slot->index].text, text))) {
        if (!learn_declaration(store, block, span))
            return;
        *slot = (struct known_slot){check, (uint8_t)(store->known.count - 1)};
    }
    merge_declaration(store, block, &store->known.items[slot->index]);
}

uint32_t parse_declarations(struct declaration_store *store, slice text)
{
    if (!store->known.count)
        forget_declarations(store);
    ARRAY_RESERVE(store->heap, store->blocks, 1);
    struct declarations *block = &store->blocks.items[store->blocks.count];
    *block = (struct declarations){.first_late = (uint32_t)store->late.count};
    for (const char *p = text.data, *end = slice_end(text);
         p < end && (p = css_skip_space(p, end)) < end;) {
        slice own = slice_between(p, scan(p, end, test_declaration_end));
        struct declaration_span span = {own, NULL, false, false};
        p = slice_end(own) + 1;
        if (UNLIKELY(p[-1] != ';' && p <= end)) {
            find_declaration(&span, p - 1, end);
            own = span.text;
            p = slice_end(own) + !span.has_braces;
        }
        if (LIKELY(own.length >= sizeof "--a:" - 1))
            add_declaration(store, block, &span, own);
    }
    bool is_of_use = block->has_important || block->late_count || block->patches[0].mask.fields ||
                     block->patches[0].mask.colors;
    return is_of_use ? (uint32_t)++store->blocks.count : 0;
}
