/* Collects a document's classes and ids, and screens selectors against them. */
#include "css/used_names.h"

#include "css/lexer.h"
#include "html/attributes.h"

enum { FEWEST_FILTER_WORDS = 32, ATTRIBUTES_PER_FILTER_WORD = 4 };

void collect_used_names(name_filter *used, struct document *document)
{
    if (!SHORTCUTS || used->count || !document)
        return;
    size_t words = FEWEST_FILTER_WORDS;
    while (words * ATTRIBUTES_PER_FILTER_WORD < document->attributes.count &&
           words < (1 << FILTER_HASH_BITS) / 64)
        words *= 2;
    ARRAY_ZERO(document->heap, *used, words);
    const struct attribute *attribute = document->attributes.items,
                           *after = attribute + document->attributes.count;
    for (; attribute < after; attribute++) {
        if (!((HAS(CLASS) | HAS(ID)) >> attribute->name & 1))
            continue;
        slice names = attribute_value(document, attribute);
        for (const char *p = names.data, *end = slice_end(names); p < end; p++) {
            slice name = slice_between(p, scan(p, end, test_space));
            name_filter_add(used, filter_hash(name));
            p += name.length;
        }
    }
}

static ALWAYS_INLINE vec test_name_mark(vec v)
{
    return vec_or(test_nesting_or(v, ','), vec_either(v, '.', '#'));
}

NEVER_INLINE bool selectors_may_match(const name_filter *used, slice selectors)
{
    bool may_match = true;
    for (const char *p = selectors.data, *end = slice_end(selectors);
         (p = scan(p, end, test_name_mark)) < end;) {
        if (*p == '.' || *p == '#') {
            slice name = slice_between(p + 1, scan(p + 1, end, test_not_name_byte));
            p = slice_end(name);
            may_match &= (*p == '\\') | name_filter_has(used, filter_hash(name));
        } else if (*p != ',') {
            p = css_skip_nested(p, end, selectors.data);
        } else if (may_match) {
            break;
        } else {
            may_match = true;
            p++;
        }
    }
    return may_match;
}
