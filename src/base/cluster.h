/* Grapheme clusters, and how many columns a terminal gives them. The text is well-formed. */
#ifndef BASE_CLUSTER_H
#define BASE_CLUSTER_H

#include "base/utf8.h"

/* Whether no cluster can span the place between two characters, as far as that pair can tell. */
PRIVATE bool clusters_part(uint32_t before, uint32_t after);

struct fit {
    const char *end;
    size_t width;
    bool has_unprinted; /* false only where every character is printed as it is */
};

/* The whole clusters that fit in `room` columns, up to a newline or tab. The text is padded. */
PRIVATE struct fit fit_clusters(const char *start, const char *end, size_t room);

/* Advances over one cluster and adds its columns to `width`. */
PRIVATE const char *next_cluster(const char *p, const char *end, size_t *width);

/* The columns of padded text that has no newline or tab. */
PRIVATE size_t text_width(slice text);

#endif
