/* Where the pieces of a laid-out text come from in the converted one. */
#ifndef TEXT_ORIGINS_H
#define TEXT_ORIGINS_H

#include "base/heap.h"

#define COPIED UINT32_MAX

/* Origins are in order and do not overlap. What layout adds to a text has none. */
struct htmlruns_origin {
    uint32_t start, end;
    uint32_t source;
    uint32_t replaced; /* COPIED, or the length of the source that it stands for as a whole */
};

typedef ARRAY(struct htmlruns_origin) origin_array;

static inline uint32_t source_end(const struct htmlruns_origin *origin)
{
    return origin->source +
           (origin->replaced == COPIED ? origin->end - origin->start : origin->replaced);
}

/* The offset is within the origin. */
static inline uint32_t source_within(const struct htmlruns_origin *origin, size_t offset)
{
    return origin->source + (origin->replaced == COPIED ? (uint32_t)offset - origin->start : 0);
}

PRIVATE void origins_add(struct heap *heap, origin_array *origins, struct htmlruns_origin origin);

/* The index of the first that ends after the offset, or `count`. */
PRIVATE size_t find_origin(const struct htmlruns_origin *origins, size_t count, size_t offset);

/* For text that layout added, it is that of the text beside it. */
PRIVATE uint32_t source_at(const htmlruns_text *laid_out, size_t offset);

#endif
