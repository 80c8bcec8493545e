/* Gets memory from the caller's allocator, and keeps a list of it. */
#include "base/heap.h"

#include <stdlib.h>

struct allocation {
    struct allocation *next, **link;
};

enum { HEAP_ALIGNMENT = 16, SMALLEST_ARRAY_BYTES = 512, SMALLEST_ARRAY_COUNT = 16 };

static void *system_reallocate(void *context, void *memory, size_t size)
{
    (void)context;
    return realloc(memory, size);
}

static void system_release(void *context, void *memory)
{
    (void)context;
    free(memory);
}

static size_t heap_aligned(size_t size)
{
    return (size + HEAP_ALIGNMENT - 1) & ~(size_t)(HEAP_ALIGNMENT - 1);
}

void *heap_new_owner(const htmlruns_allocator *allocator, size_t size, size_t spare)
{
#ifdef HTMLRUNS_SEPARATE_ALLOCATIONS /* lets a sanitizer see the bounds of each array */
    spare = 0;
#endif
    htmlruns_allocator chosen = {system_reallocate, system_release, NULL};
    if (allocator && allocator->reallocate && allocator->release)
        chosen = *allocator;
    size = heap_aligned(size);
    struct heap *heap = chosen.reallocate(chosen.context, NULL, size + spare);
    if (!heap)
        return NULL;
    memset(heap, 0, size);
    heap->allocator = chosen;
    heap->spare_start = heap->spare = (char *)heap + size;
    heap->spare_end = heap->spare + spare;
    return heap;
}

void heap_free_owner(struct heap *heap)
{
    htmlruns_allocator allocator = heap->allocator;
    for (struct allocation *allocation = heap->allocations, *next; allocation; allocation = next) {
        next = allocation->next;
        allocator.release(allocator.context, allocation);
    }
    allocator.release(allocator.context, heap);
}

static void *heap_reallocate(struct heap *heap, void *memory, size_t size)
{
    struct allocation *old = memory ? (struct allocation *)memory - 1 : NULL;
    struct allocation *moved =
        heap->allocator.reallocate(heap->allocator.context, old, sizeof *moved + size);
    if (!moved)
        guard_fail(heap->guard, HTMLRUNS_ERROR_MEMORY);
    if (!memory)
        *moved = (struct allocation){heap->allocations, &heap->allocations};
    *moved->link = moved;
    if (moved->next)
        moved->next->link = &moved->next;
    return moved + 1;
}

NEVER_INLINE void *heap_grow(struct heap *heap, void *items, size_t *capacity, size_t wanted,
                             size_t item_size)
{
    /* Offsets and indexes are 32 bits wide. */
    if (wanted > INT32_MAX)
        guard_fail(heap->guard, HTMLRUNS_ERROR_INPUT_LIMIT);
    size_t count = MAX(wanted, MIN(2 * *capacity, (size_t)INT32_MAX));
    count =
        MAX(count, item_size == 1 ? (size_t)SMALLEST_ARRAY_BYTES : (size_t)SMALLEST_ARRAY_COUNT);
    size_t size;
    if (__builtin_mul_overflow(count, item_size, &size) || size > SIZE_MAX / 2)
        guard_fail(heap->guard, HTMLRUNS_ERROR_MEMORY);
    size = heap_aligned(size + PADDING);

    uintptr_t spare_size = (uintptr_t)(heap->spare_end - heap->spare_start);
    bool is_listed = items && (uintptr_t)items - (uintptr_t)heap->spare_start >= spare_size;
    void *grown = heap->spare;
    if (is_listed || size > (size_t)(heap->spare_end - heap->spare))
        grown = heap_reallocate(heap, is_listed ? items : NULL, size);
    else
        heap->spare += size;
    if (items && !is_listed)
        memcpy(grown, items, *capacity * item_size);
    *capacity = count;
    return grown;
}
