/* What holds for every document. The seeded tests and the fuzzers share these. Each returns the
 * first property that is broken, or NULL. */
#ifndef TESTS_PROPERTIES_H
#define TESTS_PROPERTIES_H

#include <htmlruns.h>

#define REQUIRE(condition)     \
    do {                       \
        if (!(condition))      \
            return #condition; \
    } while (0)
#define PASS_ON(check)                 \
    do {                               \
        const char *broken_ = (check); \
        if (broken_)                   \
            return broken_;            \
    } while (0)

const char *check_text(const htmlruns_text *text);
const char *check_layout(const htmlruns_text *text, const htmlruns_text *laid_out,
                         const htmlruns_layout_options *options);

/* Converts, lays out and writes in every format, with options taken from the bits of `choice`. */
const char *check_pipeline(htmlruns_converter *converter, const char *html, size_t length,
                           uint32_t choice);

#endif
