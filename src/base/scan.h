/* Finding and copying bytes with vectors. All of it may read, and copy_padded() may write, past
 * the end that it is given, so it is only for memory with a heap's PADDING. */
#ifndef BASE_SCAN_H
#define BASE_SCAN_H

#include "base/heap.h"
#include "base/slice.h"
#include "base/vector.h"

/* Sets the top bit of the lanes that a scan stops at. */
typedef vec (*byte_test)(vec);

static inline unsigned first_bit(uint32_t mask)
{
    return (unsigned)__builtin_ctz(mask);
}

static inline unsigned last_bit(uint32_t mask)
{
    return 31 - (unsigned)__builtin_clz(mask);
}

static ALWAYS_INLINE uint32_t mask_at(const char *p, byte_test test)
{
    return vec_mask(test(vec_load(p)));
}

/* A longer step costs less than a loop whose end the processor cannot foresee. */
enum { WIDE_STEP = 2 * VEC_SIZE };

static ALWAYS_INLINE uint64_t wide_mask_at(const char *p, byte_test test)
{
    return mask_at(p, test) | (uint64_t)mask_at(p + VEC_SIZE, test) << VEC_SIZE;
}

/* The first byte that passes the test, or `end`. It reads at `p` even where that is the end. */
static ALWAYS_INLINE const char *scan(const char *p, const char *end, byte_test test)
{
    uint32_t mask;
    while (!(mask = mask_at(p, test))) {
        p += VEC_SIZE;
        if (p >= end)
            return end;
    }
    return MIN(p + first_bit(mask), end);
}

/* A step that holds a usual line, so that the line's length decides no branch. */
enum { LINE_STEP = 3 * VEC_SIZE };
_Static_assert((int)LINE_STEP < (int)PADDING, "a step may start at the end");

/* scan() for what is usually a line. */
static ALWAYS_INLINE const char *scan_line(const char *p, const char *end, byte_test test)
{
    for (;; p += LINE_STEP) {
        uint64_t near = wide_mask_at(p, test);
        uint64_t far = mask_at(p + WIDE_STEP, test) | 1ULL << VEC_SIZE;
        size_t length = (size_t)__builtin_ctzll(near | 1ULL << 63) +
                        ((size_t)(__builtin_ctzll(far) + 1) & -(size_t)!near);
        length = MIN(length, (size_t)(end - p));
        if (LIKELY(length < LINE_STEP))
            return p + length;
    }
}

static ALWAYS_INLINE bool contains(slice text, byte_test test)
{
    return scan(text.data, slice_end(text), test) != slice_end(text);
}

static inline const char *scan_for(const char *p, const char *end, char c)
{
    uint32_t mask;
    while (!(mask = vec_mask(vec_is(vec_load(p), c)))) {
        p += VEC_SIZE;
        if (p >= end)
            return end;
    }
    return MIN(p + first_bit(mask), end);
}

/* Long text is not searched, so that nested blocks can all ask. */
static inline bool is_short_line(slice text)
{
    return text.length <= 1024 && scan_for(text.data, slice_end(text), '\n') == slice_end(text);
}

/* The first `a` that `b` or `other_b` follows, or `end`. It is made for long stretches, such as
 * scripts. */
static ALWAYS_INLINE const char *scan_for_either_pair(const char *p, const char *end, char a,
                                                      char b, char other_b)
{
    for (; p < end; p += WIDE_STEP) {
        const char *q = p + VEC_SIZE;
        vec near = vec_and(vec_is(vec_load(p), a), vec_either(vec_load(p + 1), b, other_b)),
            far = vec_and(vec_is(vec_load(q), a), vec_either(vec_load(q + 1), b, other_b));
        if (vec_mask(vec_or(near, far))) {
            p += __builtin_ctzll(vec_mask(near) | (uint64_t)vec_mask(far) << VEC_SIZE);
            return p + 1 < end ? p : end;
        }
    }
    return end;
}

static inline const char *scan_for_pair(const char *p, const char *end, char a, char b)
{
    return scan_for_either_pair(p, end, a, b, b);
}

/* Where the first and the last byte of `part` stand, in any case. It is not empty. */
static inline uint32_t likely_places(const char *p, slice part)
{
    vec fold = vec_splat(0x20);
    return vec_mask(
        vec_and(vec_is(vec_or(vec_load(p), fold), part.data[0] | 0x20),
                vec_is(vec_or(vec_load(p + part.length - 1), fold), slice_end(part)[-1] | 0x20)));
}

static inline vec test_space(vec v)
{
    return vec_among(v, ' ', '\t', '\n', '\f', '\r', ' ');
}

static inline vec test_not_space(vec v)
{
    return vec_not(test_space(v));
}

static inline vec test_alnum(vec v)
{
    return vec_or(vec_between(vec_or(v, vec_splat(0x20)), 'a', 'z'), vec_between(v, '0', '9'));
}

static inline vec test_not_ascii(vec v)
{
    return v;
}

static inline vec test_not_printable_ascii(vec v)
{
    return vec_signed_greater(vec_splat(' ' + 1), vec_add(v, vec_splat(1)));
}

static inline slice skip_space(slice text)
{
    return slice_between(scan(text.data, slice_end(text), test_not_space), slice_end(text));
}

/* Returns the end of the copy. The two must not overlap. */
static inline char *copy_padded(char *out, slice text)
{
    size_t i = 0;
    do {
        vec_store(out + i, vec_load(text.data + i));

        i += VEC_SIZE;
    } while (i < text.length);
    return out + text.length;
}

/* copy_padded() for what is usually a line. */
static inline void copy_line(char *out, slice text)
{
    size_t done = 0;
    do {
        for (size_t i = 0; i < LINE_STEP; i += VEC_SIZE)
            vec_store(out + done + i, vec_load(text.data + done + i));
        done += LINE_STEP;
    } while (UNLIKELY(done < text.length));
}

static inline char *fill_padded(char *out, char c, size_t count)
{
    size_t i = 0;
    do {
        vec_store(out + i, vec_splat(c));
        i += VEC_SIZE;
    } while (i < count);
    return out + count;
}

static inline bool padded_equal(slice a, slice b)
{
    if (a.length != b.length)
        return false;
    for (size_t i = 0;; i += VEC_SIZE) {
        uint64_t same = vec_mask(vec_same(vec_load(a.data + i), vec_load(b.data + i)));
        size_t agreed = (size_t)__builtin_ctzll(~same);
        if (LIKELY(i + agreed >= a.length))
            return true;
        if (agreed < VEC_SIZE)
            return false;
    }
}

/* An empty slice that may be scanned. */
static inline slice padded_empty(void)
{
    static const char zeros[PADDING] = {0};
    return (slice){zeros, 0};
}

static inline void bytes_append_string(struct heap *heap, byte_array *bytes, htmlruns_string text)
{
    ARRAY_RESERVE(heap, *bytes, text.length + 1);
    memcpy(bytes->items + bytes->count, text.data, text.length);
    bytes->count += text.length;
}

static inline void bytes_append(struct heap *heap, byte_array *bytes, slice text)
{
    bytes_append_string(heap, bytes, as_string(text));
}

static inline slice bytes_slice(const byte_array *bytes)
{
    return bytes->count ? (slice){bytes->items, bytes->count} : padded_empty();
}

#endif
