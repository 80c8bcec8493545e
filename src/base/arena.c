/* An arena's chunks. */
#include "base/arena.h"

enum { FIRST_CHUNK_SIZE = 1024, MOST_CHUNK_DOUBLINGS = 15 };

NEVER_INLINE void arena_add_chunk(struct arena *arena, size_t size)
{
    if (arena->chunks_used == arena->chunks.count)
        *ARRAY_PUSH(arena->heap, arena->chunks) = (byte_array){0};
    byte_array *chunk = &arena->chunks.items[arena->chunks_used];
    ASAN_UNPOISON_MEMORY_REGION(chunk->items, chunk->capacity);
    size_t usual = (size_t)FIRST_CHUNK_SIZE << MIN(arena->chunks_used, MOST_CHUNK_DOUBLINGS);
    /* Decoding asks again and again for room for all the rest of the source, and uses little. */
    ARRAY_RESERVE(arena->heap, *chunk, MAX(size + size / 8, usual));
    arena->chunks_used++;
    arena->next = chunk->items;
    arena->left = chunk->capacity;
}

void *arena_allocate(struct arena *arena, size_t size)
{
    char *start = arena_reserve(arena, size + sizeof(void *));
    start += -(uintptr_t)start % sizeof(void *);
    arena_commit(arena, start + size);
    return memset(start, 0, size);
}
