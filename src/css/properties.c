/* Runs a property's parser, and handles the keywords that any property takes. */
#include "css/properties.h"

#include "css/value_parser.h"

#define START_OF(member) offsetof(struct style, member)
#define END_OF(member) (START_OF(member) + sizeof initial_style.member)
#define FIELD(type, member, inheritance) SETS(member, member)

#define TEXT 0, 0, 0
#define SETS(first, last) START_OF(first), END_OF(last) - START_OF(first), UINT64_MAX
#define EVERY_OTHER(first, last) \
    START_OF(first), END_OF(last) - START_OF(first), 0xff00ff00ff00ff00ULL
#define MASK(offset, size, bytes) \
    ((uint64_t)(bytes) >> (64 - 8 * (size)) % 64 << 8 * ((offset) % 8))
#define FACTS(parser, ...) FACTS_OF_BYTES(parser, __VA_ARGS__)
#define FACTS_OF_BYTES(parser, offset, size, bytes) \
    {                                               \
        parser, MASK(offset, size, bytes), offset   \
    }
static const struct property_facts {
    property_parser *parse;
    uint64_t mask; /* of the bytes that it sets, within their word */
    size_t offset; /* of the first */
} property_facts[] = {
#define X(identifier, name, parser, sets) [PROPERTY_##identifier] = FACTS(parser, sets),
#include "css/properties.def"
#undef X
};

#define X(identifier, name, parser, sets) CHECK_ROW(PROPERTY_##identifier, sets)
#define CHECK_ROW(property, ...) CHECK_BYTES(property, __VA_ARGS__)
#define CHECK_BYTES(property, offset, size, bytes)                                \
    _Static_assert((offset) % 8 + (size) <= 8, "it must lie within eight bytes"); \
    _Static_assert(((property) < FIRST_STYLE_PROPERTY) == !(size), "TEXT rows come first");
#include "css/properties.def"
#undef X
#undef EVERY_OTHER
#undef SETS
#undef TEXT
#undef FIELD
#undef MASK
#undef FACTS
#undef FACTS_OF_BYTES

struct word_patch unset_patch(enum property property)
{
    const struct property_facts *facts = &property_facts[property];
    size_t word = facts->offset / 8;
    uint64_t mask = facts->mask;
#if __BYTE_ORDER__ == __ORDER_BIG_ENDIAN__
    mask = __builtin_bswap64(mask);
#endif
    return (struct word_patch){mask, 0, inherited_members.words[word], word};
}

/* Changes the patch of `unset` into that of the keyword, and takes it. */
static bool take_css_wide_keyword(struct css_lexer *lexer, struct word_patch *patch)
{
    switch (css_ident(lexer)) {
    case WORD_UNSET: break;
    case WORD_INITIAL: patch->inherit = 0; break;
    case WORD_INHERIT: patch->inherit = UINT64_MAX; break;
    case WORD_REVERT:
    case WORD_REVERT_LAYER: patch->inherit = patch->value = UINT64_MAX; break;
    default: return false;
    }
    css_advance(lexer);
    return true;
}

bool parse_all(size_t word, slice value, struct value_context context, struct word_patch *patch)
{
    struct css_lexer lexer;
    css_start(&lexer, value, context.strings);
    *patch = (struct word_patch){UINT64_MAX, 0, inherited_members.words[word], word};
    return take_css_wide_keyword(&lexer, patch) && css_at_end(&lexer);
}

ALWAYS_INLINE bool parse_property(enum property property, slice value, struct value_context context,
                                  struct word_patch *patch)
{
    struct value_parser parser;
    const struct property_facts *facts = &property_facts[property];
    *patch = unset_patch(property);
    parser.style.words[patch->word] = 0;
    parser.member = parser.style.bytes + facts->offset;
    parser.inherits = false;
    parser.quirks = context.quirks;
    css_start(&parser.lexer, value, context.strings);
    bool is_valid = !css_at_end(&parser.lexer);
    if (is_valid && !take_css_wide_keyword(&parser.lexer, patch)) {
        is_valid = facts->parse(&parser);
        patch->value = parser.style.words[patch->word];
        patch->inherit = parser.inherits ? UINT64_MAX : 0;
    }
    if (is_valid && css_at_end(&parser.lexer))
        return true;
    *patch = unset_patch(property);
    return false;
}
