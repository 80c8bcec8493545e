/* Sixteen bytes at a time, on x86-64, arm64 and in plain C. All intrinsics are in this file.
 * A comparison gives 0xff in each lane where it holds; vec_mask() turns lane i into bit i. */
#ifndef BASE_VECTOR_H
#define BASE_VECTOR_H

#include "base/compiler.h"

#include <stdint.h>
#include <string.h>

enum { VEC_SIZE = 16 };

/* clang-format off */
#if defined(__SSE2__) && !defined(HTMLRUNS_PLAIN_C)
#include <emmintrin.h>

typedef __m128i vec;

static ALWAYS_INLINE vec vec_load(const char *p) { return _mm_loadu_si128((const void *)p); }
static ALWAYS_INLINE void vec_store(char *p, vec v) { _mm_storeu_si128((void *)p, v); }
static ALWAYS_INLINE vec vec_splat(int c) { return _mm_set1_epi8((char)c); }
static ALWAYS_INLINE vec vec_same(vec a, vec b) { return _mm_cmpeq_epi8(a, b); }
static ALWAYS_INLINE vec vec_signed_less(vec a, vec b) { return _mm_cmplt_epi8(a, b); }
static ALWAYS_INLINE vec vec_or(vec a, vec b) { return _mm_or_si128(a, b); }
static ALWAYS_INLINE vec vec_and(vec a, vec b) { return _mm_and_si128(a, b); }
static ALWAYS_INLINE vec vec_but_not(vec a, vec b) { return _mm_andnot_si128(b, a); }
static ALWAYS_INLINE vec vec_add(vec a, vec b) { return _mm_add_epi8(a, b); }
static ALWAYS_INLINE vec vec_max(vec a, vec b) { return _mm_max_epu8(a, b); }
static ALWAYS_INLINE uint32_t vec_mask(vec v) { return (uint32_t)_mm_movemask_epi8(v); }

#elif defined(__aarch64__) && !defined(__AARCH64EB__) && !defined(HTMLRUNS_PLAIN_C)
#include <arm_neon.h>

typedef uint8x16_t vec;

static ALWAYS_INLINE vec vec_load(const char *p) { return vld1q_u8((const uint8_t *)p); }
static ALWAYS_INLINE void vec_store(char *p, vec v) { vst1q_u8((uint8_t *)p, v); }
static ALWAYS_INLINE vec vec_splat(int c) { return vdupq_n_u8((uint8_t)c); }
static ALWAYS_INLINE vec vec_same(vec a, vec b) { return vceqq_u8(a, b); }
static ALWAYS_INLINE vec vec_signed_less(vec a, vec b)
{
    return vcltq_s8(vreinterpretq_s8_u8(a), vreinterpretq_s8_u8(b));
}
static ALWAYS_INLINE vec vec_or(vec a, vec b) { return vorrq_u8(a, b); }
static ALWAYS_INLINE vec vec_and(vec a, vec b) { return vandq_u8(a, b); }
static ALWAYS_INLINE vec vec_but_not(vec a, vec b) { return vbicq_u8(a, b); }
static ALWAYS_INLINE vec vec_add(vec a, vec b) { return vaddq_u8(a, b); }
static ALWAYS_INLINE vec vec_max(vec a, vec b) { return vmaxq_u8(a, b); }
static ALWAYS_INLINE uint32_t vec_mask(vec v)
{
    const vec weights = {1, 2, 4, 8, 16, 32, 64, 128, 1, 2, 4, 8, 16, 32, 64, 128};
    vec bits = vandq_u8(vcltzq_s8(vreinterpretq_s8_u8(v)), weights);
    return vaddvq_u16(vreinterpretq_u16_u8(vzip1q_u8(bits, vextq_u8(bits, bits, 8))));
}

#else

typedef struct { uint8_t lane[VEC_SIZE]; } vec;

#define EACH_LANE(expression) \
    vec result; \
    for (int i = 0; i < VEC_SIZE; i++) \
        result.lane[i] = (uint8_t)(expression); \
    return result

static inline vec vec_load(const char *p) { EACH_LANE(p[i]); }
static inline void vec_store(char *p, vec v) { memcpy(p, v.lane, VEC_SIZE); }
static inline vec vec_splat(int c) { EACH_LANE(c); }
static inline vec vec_same(vec a, vec b) { EACH_LANE(-(a.lane[i] == b.lane[i])); }
static inline vec vec_signed_less(vec a, vec b)
{
    EACH_LANE(-((a.lane[i] ^ 0x80) < (b.lane[i] ^ 0x80)));
}
static inline vec vec_or(vec a, vec b) { EACH_LANE(a.lane[i] | b.lane[i]); }
static inline vec vec_and(vec a, vec b) { EACH_LANE(a.lane[i] & b.lane[i]); }
static inline vec vec_but_not(vec a, vec b) { EACH_LANE(a.lane[i] & ~b.lane[i]); }
static inline vec vec_add(vec a, vec b) { EACH_LANE(a.lane[i] + b.lane[i]); }
static inline vec vec_max(vec a, vec b) { EACH_LANE(MAX(a.lane[i], b.lane[i])); }
static inline uint32_t vec_mask(vec v)
{
    uint32_t mask = 0;
    for (int i = 0; i < VEC_SIZE; i++)
        mask |= (uint32_t)(v.lane[i] >> 7) << i;
    return mask;
}

#endif
/* clang-format on */

static ALWAYS_INLINE vec vec_is(vec v, int c)
{
    return vec_same(v, vec_splat(c));
}

static ALWAYS_INLINE vec vec_either(vec v, int a, int b)
{
    return vec_or(vec_is(v, a), vec_is(v, b));
}

/* From `low` to `high`, both included, as unsigned bytes. */
static ALWAYS_INLINE vec vec_between(vec v, int low, int high)
{
    return vec_signed_less(vec_add(v, vec_splat(0x80 - low)), vec_splat(0x80 + high - low + 1));
}

static ALWAYS_INLINE vec vec_not(vec v)
{
    return vec_but_not(vec_splat(0xff), v);
}

#endif
