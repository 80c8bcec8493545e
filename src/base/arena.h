/* Memory that does not move, and is given back all at once. What comes from it is padded. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/heap.h"
#include "base/slice.h"

struct arena {
    struct heap *heap;
    ARRAY(byte_array) chunks; /* kept through a reset */
    size_t chunks_used;
    char *next;
    size_t left;
};

PRIVATE void arena_add_chunk(struct arena *arena, size_t size);

static inline void arena_reset(struct arena *arena, struct heap *heap)
{
    arena->heap = heap;
    arena->chunks_used = arena->left = 0;
}

/* Room for a string of at most `size` bytes, which arena_commit() then ends. */
static inline char *arena_reserve(struct arena *arena, size_t size)
{
    if (UNLIKELY(size >= arena->left))
        arena_add_chunk(arena, size + 1);
    return arena->next;
}

static inline slice arena_commit(struct arena *arena, char *end)
{
    slice text = slice_between(arena->next, end);
    *end = '\0';
    arena->next = end + 1;
    arena->left -= text.length + 1;
    return text;
}

static inline slice arena_copy_string(struct arena *arena, htmlruns_string text)
{
    char *out = arena_reserve(arena, text.length);
    if (text.length)
        memcpy(out, text.data, text.length);
    return arena_commit(arena, out + text.length);
}

static inline slice arena_copy(struct arena *arena, slice text)
{
    return arena_copy_string(arena, as_string(text));
}

/* Zeroed, and aligned for a pointer. */
PRIVATE void *arena_allocate(struct arena *arena, size_t size);

#endif
