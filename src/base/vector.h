/* Thirty-two bytes at a time, with AVX2, SSE2, NEON or plain C. All intrinsics are in this file.
 * A comparison gives 0xff in each lane where it holds; vec_mask() turns lane i into bit i. */
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H

#include "base/compiler.h"

#include <stdint.h>
#include <string.h>

enum { VEC_SIZE = 32 };

/* clang-format off */
#if defined(__AVX2__) && !defined(HTMLRUNS_PLAIN_C)
#include <immintrin.h>

typedef __m256i vec;

/* GCC builds a constant vector anew in three instructions; a load costs none of its own. The
 * table is never written. It is not const only so that the compiler cannot see through it. */
#define SPLAT_1(c) {(long long)(0x0101010101010101ULL * (c)), (long long)(0x0101010101010101ULL * (c)), \
                    (long long)(0x0101010101010101ULL * (c)), (long long)(0x0101010101010101ULL * (c))}
#define SPLAT_4(c) SPLAT_1(c), SPLAT_1((c) + 1), SPLAT_1((c) + 2), SPLAT_1((c) + 3)
#define SPLAT_16(c) SPLAT_4(c), SPLAT_4((c) + 4), SPLAT_4((c) + 8), SPLAT_4((c) + 12)
#define SPLAT_64(c) SPLAT_16(c), SPLAT_16((c) + 16), SPLAT_16((c) + 32), SPLAT_16((c) + 48)
__attribute__((used)) static vec splats[256] = {SPLAT_64(0), SPLAT_64(64), SPLAT_64(128), SPLAT_64(192)};

static inline vec vec_splat(int c) { return splats[c & 255]; }
static inline vec vec_load(const char *p) { return _mm256_loadu_si256((const void *)p); }
static inline void vec_store(char *p, vec v) { _mm256_storeu_si256((void *)p, v); }
static inline uint32_t vec_mask(vec v) { return (uint32_t)_mm256_movemask_epi8(v); }
#define LANEWISE(name, x86, neon, plain) \
    static inline vec name(vec a, vec b) { return _mm256_##x86(a, b); }
#define WHOLE(operation) operation##_si256
#define HAS_AVX2
#if defined(__BMI2__) && defined(__x86_64__)
#define HAS_BMI2
#endif

#elif defined(__SSE2__) && !defined(HTMLRUNS_PLAIN_C)
#include <emmintrin.h>

typedef struct { __m128i low, high; } vec;

static inline vec vec_splat(int c) { return (vec){_mm_set1_epi8((char)c), _mm_set1_epi8((char)c)}; }
static inline vec vec_load(const char *p)
{
    return (vec){_mm_loadu_si128((const void *)p), _mm_loadu_si128((const void *)(p + 16))};
}
static inline void vec_store(char *p, vec v)
{
    _mm_storeu_si128((void *)p, v.low);
    _mm_storeu_si128((void *)(p + 16), v.high);
}
static inline uint32_t vec_mask(vec v)
{
    return (uint32_t)_mm_movemask_epi8(v.low) | (uint32_t)_mm_movemask_epi8(v.high) << 16;
}
#define LANEWISE(name, x86, neon, plain) \
    static inline vec name(vec a, vec b) { return (vec){_mm_##x86(a.low, b.low), _mm_##x86(a.high, b.high)}; }
#define WHOLE(operation) operation##_si128

#elif defined(__aarch64__) && !defined(__AARCH64EB__) && !defined(HTMLRUNS_PLAIN_C)
#include <arm_neon.h>

typedef struct { uint8x16_t low, high; } vec;

static inline vec vec_splat(int c) { return (vec){vdupq_n_u8((uint8_t)c), vdupq_n_u8((uint8_t)c)}; }
static inline vec vec_load(const char *p)
{
    return (vec){vld1q_u8((const uint8_t *)p), vld1q_u8((const uint8_t *)p + 16)};
}
static inline void vec_store(char *p, vec v)
{
    vst1q_u8((uint8_t *)p, v.low);
    vst1q_u8((uint8_t *)p + 16, v.high);
}
static inline uint32_t vec_mask(vec v)
{
    const uint8x16_t weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    uint8x16_t sums = vpaddq_u8(vandq_u8(vcltzq_s8(vreinterpretq_s8_u8(v.low)), weights),
                                vandq_u8(vcltzq_s8(vreinterpretq_s8_u8(v.high)), weights));
    sums = vpaddq_u8(sums, sums);
    return vgetq_lane_u32(vreinterpretq_u32_u8(vpaddq_u8(sums, sums)), 0);
}
#define NEON_SIGNED_GREATER(a, b) vcgtq_s8(vreinterpretq_s8_u8(a), vreinterpretq_s8_u8(b))
#define NEON_NOT_AND(a, b) vbicq_u8(b, a)
#define LANEWISE(name, x86, neon, plain) \
    static inline vec name(vec a, vec b) { return (vec){neon(a.low, b.low), neon(a.high, b.high)}; }
#define WHOLE(operation) operation

#else

typedef struct { uint8_t lane[VEC_SIZE]; } vec;

static inline vec vec_splat(int c) { vec v; memset(v.lane, c, VEC_SIZE); return v; }
static inline vec vec_load(const char *p) { vec v; memcpy(v.lane, p, VEC_SIZE); return v; }
static inline void vec_store(char *p, vec v) { memcpy(p, v.lane, VEC_SIZE); }
static inline uint32_t vec_mask(vec v)
{
    uint32_t mask = 0;
    for (int i = 0; i < VEC_SIZE; i++)
        mask |= (uint32_t)(v.lane[i] >> 7) << i;
    return mask;
}
#define LANEWISE(name, x86, neon, plain) \
    static inline vec name(vec left, vec right) \
    { \
        for (int i = 0; i < VEC_SIZE; i++) { \
            int a = left.lane[i], b = right.lane[i]; \
            left.lane[i] = (uint8_t)(plain); \
        } \
        return left; \
    }
#define WHOLE(operation) operation

#endif

/* This expands WHOLE() before its result is pasted. */
#define OPERATION(name, x86, neon, plain) LANEWISE(name, x86, neon, plain)

OPERATION(vec_same,           cmpeq_epi8,    vceqq_u8,            -(a == b))
OPERATION(vec_signed_greater, cmpgt_epi8,    NEON_SIGNED_GREATER, -((a ^ 0x80) > (b ^ 0x80)))
OPERATION(vec_add,            add_epi8,      vaddq_u8,            (a + b))
OPERATION(vec_max,            max_epu8,      vmaxq_u8,            MAX(a, b))
OPERATION(vec_or,             WHOLE(or),     vorrq_u8,            (a | b))
OPERATION(vec_and,            WHOLE(and),    vandq_u8,            (a & b))
OPERATION(vec_not_and,        WHOLE(andnot), NEON_NOT_AND,        (~a & b))
/* clang-format on */

/* The low `count` bits, or all 32. */
static inline uint32_t low_bits(size_t count)
{
#ifdef HAS_BMI2
    return _bzhi_u32(UINT32_MAX, (unsigned)MIN(count, 32));
#else
    return (uint32_t)((1ULL << MIN(count, 32)) - 1);
#endif
}

/* The low `count` bytes of a word, or all eight. */
static inline uint64_t low_bytes(uint64_t word, size_t count)
{
#ifdef HAS_BMI2
    return _bzhi_u64(word, (unsigned)(8 * MIN(count, 8)));
#else
    return count < 8 ? word & ((1ULL << 8 * count) - 1) : word;
#endif
}

/* The same in fewer steps, for a count below 32. Any other gives some of the bytes. */
static inline uint64_t few_low_bytes(uint64_t word, size_t count)
{
#ifdef HAS_BMI2
    return _bzhi_u64(word, (unsigned)(8 * count));
#else
    return low_bytes(word, count);
#endif
}

/* The position of the set bit that has `count` others below it. */
static inline unsigned nth_bit(uint64_t mask, size_t count)
{
#ifdef HAS_BMI2
    mask = _pdep_u64(1ULL << count, mask);
#else
    for (; count; count--)
        mask &= mask - 1;
#endif
    return (unsigned)__builtin_ctzll(mask);
}

static inline vec vec_but_not(vec a, vec b)
{
    return vec_not_and(b, a);
}

static inline vec vec_is(vec v, int c)
{
    return vec_same(v, vec_splat(c));
}

static inline vec vec_either(vec v, int a, int b)
{
    return vec_or(vec_is(v, a), vec_is(v, b));
}

/* From `low` to `high`, both included, as unsigned bytes. The range is moved to end at 127. */
static ALWAYS_INLINE vec vec_between(vec v, int low, int high)
{
    return vec_signed_greater(vec_add(v, vec_splat(127 - high)), vec_splat(126 - (high - low)));
}

/* Whether a byte is one of up to seven ASCII constants, which differ in their low four bits. To
 * name fewer, repeat one. */
static ALWAYS_INLINE vec vec_among_seven(vec v, char a, char b, char c, char d, char e, char f,
                                         char g)
{
#ifdef HAS_AVX2
#define WITH_LOW(n)            \
    (char)(a % 16 == (n)   ? a \
           : b % 16 == (n) ? b \
           : c % 16 == (n) ? c \
           : d % 16 == (n) ? d \
           : e % 16 == (n) ? e \
           : f % 16 == (n) ? f \
           : g % 16 == (n) ? g \
                           : !(n))
#define WITH_LOW_4(n) WITH_LOW(n), WITH_LOW((n) + 1), WITH_LOW((n) + 2), WITH_LOW((n) + 3)
#define WITH_LOW_16 WITH_LOW_4(0), WITH_LOW_4(4), WITH_LOW_4(8), WITH_LOW_4(12)
    return vec_same(_mm256_shuffle_epi8(_mm256_setr_epi8(WITH_LOW_16, WITH_LOW_16), v), v);
#else
    return vec_or(vec_or(vec_either(v, a, b), vec_is(v, c)),
                  vec_or(vec_either(v, d, e), g == f ? vec_is(v, f) : vec_either(v, f, g)));
#endif
}

static ALWAYS_INLINE vec vec_among(vec v, char a, char b, char c, char d, char e, char f)
{
    return vec_among_seven(v, a, b, c, d, e, f, f);
}

static ALWAYS_INLINE vec vec_among_three(vec v, char a, char b, char c)
{
    return vec_among(v, a, b, c, a, b, c);
}

static inline vec vec_not(vec v)
{
    return vec_but_not(vec_splat(0xff), v);
}

#endif
