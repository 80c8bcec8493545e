/* UTF-8 validation, with vectors for the characters of up to three bytes. */
#include "base/utf8.h"

uint32_t utf8_next_checked(const char **cursor, const char *end)
{
    const char *start = *cursor, *p = start + 1;
    unsigned char lead = (unsigned char)*start;
    *cursor = p;
    if (lead < 0x80)
        return lead;
    if (lead < 0xc2 || lead > 0xf4)
        return MALFORMED;
    unsigned low = lead == 0xe0 ? 0xa0 : lead == 0xf0 ? 0x90 : 0x80;
    unsigned high = lead == 0xed ? 0x9f : lead == 0xf4 ? 0x8f : 0xbf;
    for (int left = 1 + (lead >= 0xe0) + (lead >= 0xf0); left; left--) {
        if (p == end || (unsigned char)*p < low || (unsigned char)*p > high)
            return MALFORMED;
        *cursor = ++p;
        low = 0x80;
        high = 0xbf;
    }
    return utf8_at(start);
}

char *utf8_put(char *out, uint32_t c)
{
    static const unsigned char leads[] = {0, 0xc0, 0xe0, 0xf0};
    if (c < 0x80) {
        *out = (char)c;
        return out + 1;
    }
    int more = 1 + (c >= 0x800) + (c >= 0x10000);
    *out++ = (char)(leads[more] | c >> 6 * more);
    while (more--)
        *out++ = (char)(0x80 | (c >> 6 * more & 0x3f));
    return out;
}

/* Marks the starts, among the bytes of a vector at `p`, of whatever needs a closer look, and the
 * continuation bytes that no lead explains. `p` is at the start of a character. */
static ALWAYS_INLINE uint32_t doubtful_bytes(const char *p, uint64_t *continuations)
{
    vec first = vec_load(p), second = vec_load(p + 1), third = vec_load(p + 2);
    vec second_is_low = vec_between(second, 0x80, 0x9f);
    vec two = vec_and(vec_between(first, 0xc2, 0xdf), vec_between(second, 0x80, 0xbf));
    two = vec_but_not(two, vec_and(vec_is(first, 0xc2), second_is_low));
    vec three = vec_and(vec_between(first, 0xe0, 0xef),
                        vec_and(vec_between(second, 0x80, 0xbf), vec_between(third, 0x80, 0xbf)));
    vec maybe_bidi = vec_and(vec_and(vec_is(first, 0xe2), vec_between(second, 0x80, 0x81)),
                             vec_between(third, 0xa6, 0xae));
    vec overlong = vec_and(vec_is(first, 0xe0), second_is_low);
    vec surrogate = vec_but_not(vec_is(first, 0xed), second_is_low);
    three = vec_but_not(three, vec_or(maybe_bidi, vec_or(overlong, surrogate)));

    uint32_t leads = vec_mask(vec_or(two, three));
    *continuations = (uint64_t)leads << 1 | (uint64_t)vec_mask(three) << 2;
    return vec_mask(test_unusual_byte(first)) & ~(leads | (uint32_t)*continuations);
}

const char *utf8_find_fault(slice text)
{
    const char *p = text.data, *end = slice_end(text);
    while ((p = scan(p, end, test_unusual_byte)) < end) {
        uint64_t continuations;
        uint32_t doubtful = doubtful_bytes(p, &continuations);
        while (!doubtful && continuations && end - p >= VEC_SIZE + 2) {
            p += VEC_SIZE + (continuations >> VEC_SIZE & 1) + (continuations >> (VEC_SIZE + 1));
            doubtful = doubtful_bytes(p, &continuations);
        }
        size_t sound = MIN(doubtful ? first_bit(doubtful) : VEC_SIZE, (size_t)(end - p));
        /* A character that the block or the slice cuts is read again, alone. */
        while (continuations >> sound & 1)
            sound--;
        p += sound;
        if (p == end)
            break;
        const char *start = p;
        uint32_t c = utf8_next_checked(&p, end);
        if (c == MALFORMED || is_unsafe(c))
            return start;
    }
    return end;
}

slice utf8_clean(struct arena *arena, slice text)
{
    const char *p = text.data, *end = slice_end(text), *fault = utf8_find_fault(text);
    if (LIKELY(fault == end))
        return text;
    char *out = arena_reserve(arena, 3 * text.length);
    for (;; fault = utf8_find_fault(slice_between(p, end))) {
        memcpy(out, p, (size_t)(fault - p));
        out += fault - p;
        p = fault;
        if (p == end)
            return arena_commit(arena, out);
        if (utf8_next_checked(&p, end) == MALFORMED)
            out = utf8_put(out, REPLACEMENT_CHARACTER);
    }
}
