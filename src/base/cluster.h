/* Grapheme clusters, and how many columns a terminal gives them. The text is well-formed. */
#ifndef BASE_CLUSTER_H
#define BASE_CLUSTER_H

#include "base/utf8.h"

/* Whether no cluster can span the place between two characters, as far as that pair can tell. */
PRIVATE bool clusters_part(uint32_t before, uint32_t after);

/* Advances over the whole clusters that fit in `room` columns, stops at a newline or tab, and adds
 * their columns to `width`. The text is padded. */
PRIVATE const char *fit_clusters(const char *p, const char *end, size_t room, size_t *width);

/* Advances over one cluster and adds its columns to `width`. */
PRIVATE const char *next_cluster(const char *p, const char *end, size_t *width);

/* The columns of padded text that has no newline or tab. */
PRIVATE size_t text_width(slice text);

#endif
