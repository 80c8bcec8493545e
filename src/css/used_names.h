/* Which classes and ids a document has. Most rules of a large sheet ask for one that it has not,
 * and finding that out costs less than parsing their selectors. */
#ifndef CSS_USED_NAMES_H
#define CSS_USED_NAMES_H

#include "html/document.h"

/* A Bloom filter. While it is empty, any name may be in use. */
typedef ARRAY(uint64_t) name_filter;

enum { FILTER_HASH_BITS = 20 };

/* Of an id or class, whatever its case. It is for filters, where a collision costs little. */
static inline uint32_t filter_hash(slice name)
{
    struct text_ends ends = folded_ends(name);
    return (uint32_t)((ends.first + 3 * ends.last + name.length) * 0x9e3779b97f4a7c15ULL >>
                      (64 - FILTER_HASH_BITS));
}

/* Its count is a power of two. */
static inline uint64_t *filter_word(const name_filter *filter, uint32_t hash)
{
    return &filter->items[hash / 64 & (filter->count - 1)];
}

static inline void name_filter_add(name_filter *filter, uint32_t hash)
{
    *filter_word(filter, hash) |= 1ULL << hash % 64;
}

static inline bool name_filter_has(const name_filter *filter, uint32_t hash)
{
    return *filter_word(filter, hash) >> hash % 64 & 1;
}

static inline bool name_may_be_used(const name_filter *used, slice name)
{
    return !used->count || name_filter_has(used, filter_hash(name));
}

/* Does nothing the second time, or without a document. */
PRIVATE void collect_used_names(name_filter *used, struct document *document);

/* Once they are collected. False only where each selector of the list needs a name that is not in
 * use. */
PRIVATE bool selectors_may_match(const name_filter *used, slice selectors);

#endif
