/* The memory of one converter, text or output: growable arrays that are all freed together. */
#ifndef BASE_HEAP_H
#define BASE_HEAP_H

#include "base/guard.h"
#include "base/slice.h"

#include <string.h>

struct heap {
    htmlruns_allocator allocator;
    struct guard *guard; /* of the public call under way */
    struct allocation *allocations;
    char *spare_start, *spare, *spare_end; /* small arrays come from behind the owner itself */
};

/* Allocates a zeroed owner of `size` bytes, whose first member is its heap. NULL on failure. */
PRIVATE void *heap_new_owner(const htmlruns_allocator *allocator, size_t size, size_t spare);
PRIVATE void heap_free_owner(struct heap *heap);

/* Returns `items`, moved to hold at least `wanted` of them, and updates `capacity`. */
PRIVATE void *heap_grow(struct heap *heap, void *items, size_t *capacity, size_t wanted,
                        size_t item_size);

#define ARRAY(type)             \
    struct {                    \
        type *items;            \
        size_t count, capacity; \
    }

#define ARRAY_GROW(heap, array, extra)                                       \
    (void)((array).items = heap_grow(heap, (array).items, &(array).capacity, \
                                     (array).count + (extra), sizeof *(array).items))

/* Makes room for `extra` more items. */
#define ARRAY_RESERVE(heap, array, extra)                                                  \
    (UNLIKELY((array).count + (extra) > (array).capacity) ? ARRAY_GROW(heap, array, extra) \
                                                          : (void)0)

/* The address of a new last item, not initialised. */
#define ARRAY_PUSH(heap, array)                                                          \
    (UNLIKELY((array).count == (array).capacity) ? ARRAY_GROW(heap, array, 1) : (void)0, \
     &(array).items[(array).count++])

#define ARRAY_LAST(array) ((array).items[(array).count - 1])

/* Replaces the contents by `length` zeroed items. */
#define ARRAY_ZERO(heap, array, length)                                                  \
    (ARRAY_RESERVE(heap, array, (length) + 1 - (array).count), (array).count = (length), \
     (void)memset((array).items, 0, (array).count * sizeof *(array).items))

typedef ARRAY(char) byte_array;
typedef ARRAY(uint32_t) index_array;

#endif
