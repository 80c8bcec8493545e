/* UTF-8 validation, with vectors for the first four planes. */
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

/* As signed bytes, continuations are the least of all. */
static inline vec continues_below(vec v, int limit)
{
    return vec_signed_greater(vec_splat(limit), v);
}

/* Marks the bytes of a vector at `p` that need a closer look. `continuations` has the bytes that
 * belong to a sound character which began earlier; it gains those of this vector's characters. */
static ALWAYS_INLINE uint32_t doubtful_bytes(const char *p, uint64_t *continuations)
{
    vec first = vec_load(p), second = vec_load(p + 1), third = vec_load(p + 2);
    vec is_low = continues_below(second, 0xa0),
        is_high = vec_but_not(continues_below(second, 0xc0), is_low);
    /* Controls and overlong forms are low, and surrogates high. */
    vec goes_on = vec_or(vec_but_not(is_low, vec_either(first, 0xc2, 0xe0)),
                         vec_but_not(is_high, vec_is(first, 0xed)));
    vec bidi = vec_and(vec_is(first, 0xe2),
                       vec_or(vec_and(vec_is(second, 0x80), vec_between(third, 0xa8, 0xae)),
                              vec_is(second, 0x81)));
    vec three =
        vec_but_not(vec_and(vec_between(first, 0xe0, 0xef), continues_below(third, 0xc0)), bidi);
    uint32_t leads = vec_mask(vec_and(goes_on, vec_or(vec_between(first, 0xc2, 0xdf), three)));
    *continuations |= (uint64_t)leads << 1 | (uint64_t)(vec_mask(three) & leads) << 2;
    uint32_t doubtful = vec_mask(test_unusual_byte(first)) & ~(leads | (uint32_t)*continuations);
    if (LIKELY(!doubtful))
        return 0;
    vec ending = vec_and(continues_below(third, 0xc0), continues_below(vec_load(p + 3), 0xc0));
    uint64_t four =
        vec_mask(vec_and(vec_and(vec_is(first, 0xf0), vec_between(second, 0x90, 0xbf)), ending));
    *continuations |= four << 1 | four << 2 | four << 3;
    return doubtful & ~(uint32_t)(four | *continuations);
}

/* Passes over sound characters, from the start of one. It may stop at another sound one. */
static ALWAYS_INLINE const char *skip_sound_characters(const char *p, const char *end)
{
    enum { WORTH_A_BRANCH = 256 };
    for (uint64_t continuations = 0;; continuations >>= VEC_SIZE, p += VEC_SIZE) {
        size_t left = (size_t)(end - p);
        uint32_t doubtful = doubtful_bytes(p, &continuations);
        if (doubtful || left <= VEC_SIZE || (left > WORTH_A_BRANCH && !continuations)) {
            size_t sound = MIN((size_t)__builtin_ctzll(doubtful | 1ULL << VEC_SIZE), left);
            /* A character that the slice cuts is read again, alone. */
            return UNLIKELY(continuations >> sound & 1) ? utf8_back(p + sound) : p + sound;
        }
    }
}

const char *utf8_find_fault(slice text)
{
    const char *p = text.data, *end = slice_end(text);
    while ((p = scan(p, end, test_unusual_byte)) < end &&
           (p = skip_sound_characters(p, end)) < end) {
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
        uint32_t c = utf8_next_checked(&p, end);
        if (c == MALFORMED)
            out = utf8_put(out, REPLACEMENT_CHARACTER);
        else if (c == LINE_SEPARATOR || c == PARAGRAPH_SEPARATOR)
            *out++ = ' ';
    }
}
