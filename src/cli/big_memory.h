/* An allocator that asks for huge pages for large arrays. On a document of megabytes, page faults
 * otherwise take as long as the conversion. */
#ifndef CLI_BIG_MEMORY_H
#define CLI_BIG_MEMORY_H

#include <htmlruns.h>

extern const htmlruns_allocator big_memory;

#endif
