/* What the fuzz targets share. */
#ifndef TESTS_FUZZ_H
#define TESTS_FUZZ_H

#include "support/properties.h"

#include <stdio.h>
#include <stdlib.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void require_unbroken(const char *broken)
{
    if (!broken)
        return;
    (void)fprintf(stderr, "broken: %s\n", broken);
    abort();
}

/* A small budget keeps each run short, and reaches the refusals. */
static inline htmlruns_converter *new_fuzz_converter(void)
{
    return htmlruns_converter_new(&(htmlruns_options){.max_work = 4, .max_depth = 600});
}

#endif
