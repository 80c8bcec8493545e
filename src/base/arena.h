/* Memory that does not move, and is given back all at once. What comes from it is padded. */
#ifndef BASE_ARENA_H
#define BASE_ARENA_H

#include "base/heap.h"
#include "base/slice.h"

/* To AddressSanitizer a chunk is one block. For its sake, a fence of poisoned bytes follows the
 * padding of each string, and a reset poisons all that was given out. */
#ifdef HTMLRUNS_SEPARATE_ALLOCATIONS
#include <sanitizer/asan_interface.h>
enum { FENCE_SIZE = 64, ARENA_GAP = PADDING + FENCE_SIZE };
#else
#define ASAN_POISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
#define ASAN_UNPOISON_MEMORY_REGION(start, size) ((void)(start), (void)(size))
enum { FENCE_SIZE = 0, ARENA_GAP = 0 };
#endif

struct arena {
    struct heap *heap;
    ARRAY(byte_array) chunks; /* kept through a reset */
    size_t chunks_used;
    char *next;
    size_t left;
    char *fence; /* after the room that is reserved and not yet committed, or NULL */
};

PRIVATE void arena_add_chunk(struct arena *arena, size_t size);

static inline void arena_move_fence(struct arena *arena, char *place)
{
    if (FENCE_SIZE == 0)
        return;
    if (arena->fence)
        ASAN_UNPOISON_MEMORY_REGION(arena->fence, FENCE_SIZE);
    ASAN_POISON_MEMORY_REGION(place, FENCE_SIZE);
    arena->fence = place;
}

static inline void arena_keep_fence(struct arena *arena, char *place)
{
    arena_move_fence(arena, place);
    if (FENCE_SIZE > 0)
        arena->fence = NULL;
}

static inline void arena_reset(struct arena *arena, struct heap *heap)
{
    for (size_t i = 0; FENCE_SIZE > 0 && i < arena->chunks_used; i++)
        ASAN_POISON_MEMORY_REGION(arena->chunks.items[i].items, arena->chunks.items[i].capacity);
    arena->fence = NULL;
    arena->heap = heap;
    arena->chunks_used = arena->left = 0;
}

/* Room for a string of at most `size` bytes, which arena_commit() then ends. */
static inline char *arena_reserve(struct arena *arena, size_t size)
{
    if (UNLIKELY(size + ARENA_GAP >= arena->left))
        arena_add_chunk(arena, size + 1 + ARENA_GAP);
    arena_move_fence(arena, arena->next + size + 1 + ARENA_GAP - FENCE_SIZE);
    return arena->next;
}

static inline slice arena_commit(struct arena *arena, char *end)
{
    slice text = slice_between(arena->next, end);
    *end = '\0';
    arena->next = end + 1 + ARENA_GAP;
    arena->left -= text.length + 1 + ARENA_GAP;
    arena_keep_fence(arena, arena->next - FENCE_SIZE);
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
