/* Splits a block into declarations (CSS Syntax 3, 5.4.5). Most are of properties that are not
 * read, and those are only skipped. */
#include "css/declarations.h"

#include "base/names.h"
#include "css/properties.inc"

enum { KNOWN_DECLARATIONS = 256 };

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
static void find_declaration(struct declaration_span *span, const char *p, const char *end)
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

struct declaration {
    slice name, value;
    enum property property; /* unknown where it is malformed */
    bool is_important, uses_variables, uses_attribute;
};

static void split_declaration(const struct declaration_span *span, struct declaration *declaration)
{
    const char *name = span->text.data, *end = slice_end(span->text),
               *p = scan(name, end, test_not_name_byte);
    declaration->name = slice_between(name, p);
    declaration->property = PROPERTY_UNKNOWN;
    declaration->is_important = span->bang;
    if (*p != ':')
        p = css_skip_space(p, end);
    if (p == end || *p != ':' || span->has_braces)
        return;
    declaration->property = (enum property)keyword_find(&properties, declaration->name);
    if (!declaration->property) {
        if (name[0] == '-' && name[1] == '-')
            declaration->property = PROPERTY_CUSTOM;
        else if (SLICE_IS(declaration->name, "all"))
            declaration->property = PROPERTY_ALL;
        else
            return;
    }
    declaration->value = slice_between(p + 1, span->bang ? span->bang : end);
    declaration->uses_variables = span->has_function && next_variable(declaration->value);
    declaration->uses_attribute =
        span->has_function && SLICE_STARTS(skip_space(declaration->value), "attr(");
    if (span->bang) {
        slice word = slice_between(css_skip_space(span->bang + 1, end), end);
        if (!SLICE_STARTS(word, "important") ||
            css_skip_space(word.data + strlen("important"), end) != end)
            declaration->property = PROPERTY_UNKNOWN;
    }
}

static uint32_t add_block(struct declaration_store *store)
{
    struct declarations *block = ARRAY_PUSH(store->heap, store->blocks);
    for (size_t i = 0; i < STYLE_SIZE; i += VEC_SIZE) {
        vec_store(block->patch.mask.bytes + i, vec_splat(0));
        vec_store(block->patch.value.bytes + i, vec_splat(0));
    }
    block->important = block->first_late = block->last_late = 0;
    block->has_variables = false;
    return (uint32_t)store->blocks.count;
}

/* The block itself, or the one for its !important declarations. */
static uint32_t half_of_block(struct declaration_store *store, uint32_t number, bool is_important)
{
    if (LIKELY(!is_important))
        return number;
    if (!block_numbered(store, number)->important) {
        uint32_t added = add_block(store);
        block_numbered(store, number)->important = added;
    }
    return block_numbered(store, number)->important;
}

static void add_late(struct declaration_store *store, uint32_t number, struct late_declaration late)
{
    struct declarations *block = block_numbered(store, number);
    *ARRAY_PUSH(store->heap, store->late) = late;
    *(block->last_late ? &store->late.items[block->last_late - 1].next : &block->first_late) =
        (uint32_t)store->late.count;
    block->last_late = (uint32_t)store->late.count;
}

/* For a declaration that inherits, or follows a late one. */
static NEVER_INLINE void merge_with_late(struct declaration_store *store, uint32_t number,
                                         const struct word_patch *patch)
{
    for (uint32_t own = block_numbered(store, number)->first_late; own;) {
        struct late_declaration *late = &store->late.items[own - 1];
        spend(store->heap->guard, COST_SELECTOR_STEP);
        if (late->patch.word == patch->word)
            late->patch.mask &= ~patch->mask;
        own = late->next;
    }
    if (patch->inherit & patch->mask)
        add_late(store, number,
                 (struct late_declaration){.patch = *patch, .property = PROPERTY_ALL});
    else
        merge_patch(&block_numbered(store, number)->patch, patch);
}

static ALWAYS_INLINE void merge_declaration(struct declaration_store *store, uint32_t number,
                                            const struct word_patch *patch, bool is_important)
{
    number = half_of_block(store, number, is_important);
    struct declarations *block = block_numbered(store, number);
    if (UNLIKELY(block->first_late | (patch->inherit & patch->mask)))
        merge_with_late(store, number, patch);
    else
        merge_patch(&block->patch, patch);
}

/* A kept value is read again for every element, and an image in it may be far longer than they. */
static slice without_urls(struct arena *strings, slice value)
{
    enum { WORTH_COPYING = 128 };
    if (value.length < WORTH_COPYING)
        return value;
    char *out = arena_reserve(strings, value.length);
    for (const char *p = value.data, *end = slice_end(value), *stop; p < end; p = stop) {
        bool is_url = SLICE_STARTS(slice_between(p, end), "url(");
        stop = is_url                    ? css_skip_nested(p + strlen("url"), end, p)
               : *p == '"' || *p == '\'' ? css_skip_nested(p, end, p)
                                         : p + 1;
        out = copy_padded(out, is_url && stop[-1] == ')' ? SLICE("url()") : slice_between(p, stop));
    }
    return arena_commit(strings, out);
}

/* For all but a declaration that is one patch. */
static NEVER_INLINE void add_other_declaration(struct declaration_store *store, uint32_t number,
                                               struct declaration declaration)
{
    uint32_t target = half_of_block(store, number, declaration.is_important);
    slice value = without_urls(store->context.strings, declaration.value);
    if (declaration.property == PROPERTY_CUSTOM) {
        define_variable(&store->variables, target, declaration.name, value);
        block_numbered(store, target)->has_variables = true;
    } else if (declaration.property == PROPERTY_ALL) {
        struct word_patch patch;
        for (size_t word = 0;
             word < COUNT_OF(initial_style.words) && parse_all(word, value, store->context, &patch);
             word++)
            merge_declaration(store, number, &patch, declaration.is_important);
    } else {
        add_late(store, target,
                 (struct late_declaration){value, unset_patch(declaration.property),
                                           declaration.property, 0, declaration.uses_variables,
                                           declaration.uses_attribute});
    }
}

void declarations_reset(struct declaration_store *store, struct arena *strings, bool quirks)
{
    store->heap = strings->heap;
    store->context = (struct value_context){strings, quirks};
    store->blocks.count = store->late.count = 0;
    if (!(store->stamp += 1ULL << 32))
        store->known.count = 0;
    definitions_reset(&store->variables, strings->heap);
}

/* Parses a declaration into `known`. One that is not a patch is added to the block instead, and
 * then the result is false. */
static NEVER_INLINE bool learn_declaration(struct declaration_store *store, uint32_t block,
                                           const struct declaration_span *span,
                                           struct known_declaration *known)
{
    struct declaration declaration;
    split_declaration(span, &declaration);
    enum property property = declaration.property;
    if (UNLIKELY(property && (property < FIRST_STYLE_PROPERTY || property >= PROPERTY_ALL ||
                              declaration.uses_variables || declaration.uses_attribute))) {
        add_other_declaration(store, block, declaration);
        return false;
    }
    known->text = span->text.data;
    known->stamped_length = store->stamp | span->text.length;
    if (!property || !parse_property(property, declaration.value, store->context, &known->patch))
        known->patch = (struct word_patch){0};
    known->is_important = declaration.is_important & (known->patch.mask != 0);
    return true;
}

uint32_t parse_declarations(struct declaration_store *store, slice text)
{
    if (UNLIKELY(!store->known.count))
        ARRAY_ZERO(store->heap, store->known, KNOWN_DECLARATIONS);
    uint32_t number = add_block(store);
    uint64_t is_of_use = 0;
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
        if (own.length < sizeof "--a:" - 1)
            continue;
        struct known_declaration *known =
            &store->known.items[sample_hash(own) % KNOWN_DECLARATIONS];
        if ((!SHORTCUTS || known->stamped_length != (store->stamp | own.length) ||
             !padded_equal((slice){known->text, own.length}, own)) &&
            !learn_declaration(store, number, &span, known)) {
            is_of_use = true;
            continue;
        }
        merge_declaration(store, number, &known->patch, known->is_important);
        is_of_use |= known->patch.mask;
    }
    store->blocks.count -= !is_of_use;
    return is_of_use ? number : 0;
}
