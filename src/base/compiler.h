/* Linkage and hints for the compiler. */
#ifndef BASE_COMPILER_H
#define BASE_COMPILER_H

/* The library is built as one translation unit. Calls between files can then be inlined, and even
 * the static library has no symbol but the public ones. Each file also compiles alone. */
#ifdef HTMLRUNS_ONE_UNIT
#define PRIVATE static
#else
#define PRIVATE extern
#endif

#define ALWAYS_INLINE inline __attribute__((always_inline))
#define NEVER_INLINE __attribute__((noinline))
#define COLD __attribute__((cold, noinline))
#define LIKELY(condition) __builtin_expect(!!(condition), 1)
#define UNLIKELY(condition) __builtin_expect(!!(condition), 0)

/* A shortcut is a second way to a result, taken only `if (SHORTCUTS && ...)`. A test build has
 * none, and must give the same results. */
#ifdef HTMLRUNS_NO_SHORTCUTS
#define SHORTCUTS 0
#else
#define SHORTCUTS 1
#endif

/* For a small enum, and a set such as 1 << A | 1 << B. Unlike a range, it asks nothing of order. */
static inline _Bool is_among(unsigned member, unsigned set)
{
    return set >> member & 1;
}

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))
#define MIN(a, b) ((a) < (b) ? (a) : (b))
#define MAX(a, b) ((a) > (b) ? (a) : (b))

#endif
