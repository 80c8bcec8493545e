/* Small blocks come from malloc(). A large one gets a mapping of its own, in whole huge pages. */
#include "cli/big_memory.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>

enum { HUGE_PAGE = 2 << 20, LARGE_BLOCK = 512 << 10 };

struct block_header {
    size_t size;
    size_t mapped; /* 0 for a block from malloc() */
};

static void release_block(void *context, void *memory)
{
    struct block_header *header = (struct block_header *)memory - 1;
    (void)context;
    if (header->mapped)
        munmap(header, header->mapped);
    else
        free(header);
}

static struct block_header *map_block(size_t size)
{
    size_t length = (size + HUGE_PAGE - 1) / HUGE_PAGE * HUGE_PAGE;
    char *start =
        mmap(NULL, length + HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (start == MAP_FAILED)
        return NULL;
    size_t skipped = -(uintptr_t)start % HUGE_PAGE;
    if (skipped)
        munmap(start, skipped);
    munmap(start + skipped + length, HUGE_PAGE - skipped);
#ifdef MADV_HUGEPAGE
    madvise(start + skipped, length, MADV_HUGEPAGE);
#endif
    struct block_header *header = (void *)(start + skipped);
    header->mapped = length;
    return header;
}

/* Moves the pages and not their bytes, where the system can. NULL where it cannot. */
static struct block_header *remap_block(struct block_header *old, size_t size)
{
#ifdef MREMAP_FIXED
    struct block_header *place = map_block(size);
    if (!place)
        return NULL;
    size_t length = place->mapped;
    if (mremap(old, old->mapped, length, MREMAP_MAYMOVE | MREMAP_FIXED, place) == MAP_FAILED) {
        munmap(place, length);
        return NULL;
    }
    place->mapped = length;
    return place;
#else
    (void)old;
    (void)size;
    return NULL;
#endif
}

static void *reallocate_block(void *context, void *memory, size_t size)
{
    struct block_header *old = memory ? (struct block_header *)memory - 1 : NULL, *header = old;
    size_t total = sizeof *header + size;
    if (total < LARGE_BLOCK && !(old && old->mapped)) {
        if ((header = realloc(old, total)))
            header->mapped = 0;
    } else if (!old || total > old->mapped) {
        header = old && old->mapped ? remap_block(old, total) : NULL;
        if (!header && (header = map_block(total)) && old) {
            memcpy(header + 1, memory, old->size < size ? old->size : size);
            release_block(context, memory);
        }
    }
    if (!header)
        return NULL;
    header->size = size;
    return header + 1;
}

const htmlruns_allocator big_memory = {reallocate_block, release_block, NULL};
