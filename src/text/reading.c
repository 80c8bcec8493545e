/* The public helpers for reading a text. */
#include "text/builder.h"

const htmlruns_run *htmlruns_run_at(const htmlruns_text *text, size_t offset)
{
    if (offset >= text->length)
        return NULL;
    size_t low = 0, high = text->run_count - 1;
    while (low < high) {
        size_t middle = (low + high) / 2;
        if (text->runs[middle].end <= offset)
            low = middle + 1;
        else
            high = middle;
    }
    return &text->runs[low];
}

const htmlruns_element *htmlruns_element_at(const htmlruns_text *text, size_t offset,
                                            uint32_t labels)
{
    for (size_t i = text->element_count; i--;) {
        const htmlruns_element *element = &text->elements[i];
        if (element->start <= offset && offset < element->end && labels >> element->label & 1)
            return element;
    }
    return NULL;
}

const char *htmlruns_element_attribute(const htmlruns_element *element, const char *name)
{
    for (size_t i = 0; element && name && i < element->attribute_count; i++)
        if (slice_is(own_slice(element->attributes[i].name), name))
            return element->attributes[i].value.data;
    return NULL;
}

const char *htmlruns_run_href(const htmlruns_text *text, const htmlruns_run *run)
{
    return run->style.link ? text->links[run->style.link - 1].href.data : NULL;
}

static vec test_continuation(vec v)
{
    return vec_between(v, 0x80, 0xbf);
}

static vec test_four_byte_lead(vec v)
{
    return vec_between(v, 0xf0, 0xff);
}

size_t htmlruns_count(const htmlruns_text *text, size_t start, size_t end, htmlruns_unit unit)
{
    end = MIN(end, text->length);
    start = MIN(start, end);
    size_t count = end - start;
    for (size_t at = start; unit != HTMLRUNS_BYTES && at < end; at += VEC_SIZE) {
        const char *p = text->utf8 + at;
        uint32_t within = low_bits(end - at);
        if (!(mask_at(p, test_not_ascii) & within))
            continue;
        count -= (size_t)__builtin_popcount(mask_at(p, test_continuation) & within);
        if (unit == HTMLRUNS_UTF16)
            count += (size_t)__builtin_popcount(mask_at(p, test_four_byte_lead) & within);
    }
    return count;
}
