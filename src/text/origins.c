/* Keeping and searching origins. */
#include "text/origins.h"

#include "base/scan.h"

static bool continues_copy(const struct htmlruns_origin *last, const struct htmlruns_origin *next)
{
    return last->replaced == COPIED && next->replaced == COPIED && last->end == next->start &&
           source_end(last) == next->source;
}

void origins_add(struct heap *heap, origin_array *origins, struct htmlruns_origin origin)
{
    if (origins->count && continues_copy(&ARRAY_LAST(*origins), &origin))
        ARRAY_LAST(*origins).end = origin.end;
    else if (origin.start < origin.end)
        *ARRAY_PUSH(heap, *origins) = origin;
}

size_t find_origin(const struct htmlruns_origin *origins, size_t count, size_t offset)
{
    size_t first = 0;
    while (count) {
        size_t half = count / 2;
        bool is_later = origins[first + half].end <= offset;
        first += is_later ? half + 1 : 0;
        count = is_later ? count - half - 1 : half;
    }
    return first;
}

static vec test_not_indent(vec v)
{
    return vec_not(vec_is(v, ' '));
}

uint32_t source_at(const htmlruns_text *laid_out, size_t offset)
{
    const struct htmlruns_origin *origins = laid_out->origins;
    size_t count = laid_out->origin_count, next = find_origin(origins, count, offset);
    if (next == count)
        return count ? source_end(&origins[count - 1]) : 0;
    if (origins[next].start <= offset)
        return source_within(&origins[next], offset);
    slice between = {laid_out->utf8 + offset, origins[next].start - offset};
    return next && contains(between, test_not_indent) ? source_end(&origins[next - 1])
                                                      : origins[next].source;
}
