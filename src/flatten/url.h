/* URLs from attributes: cleaning them, resolving them, and keeping scripts out. */
#ifndef FLATTEN_URL_H
#define FLATTEN_URL_H

#include "base/arena.h"

/* Both are padded, and the base may be empty. "#name" is left as it is. The result is empty for a
 * javascript:, vbscript: or data: URL. */
PRIVATE slice resolve_url(struct arena *scratch, slice base, slice reference);

/* With its colon; 0 for a relative URL. */
PRIVATE size_t scheme_length(slice url);

/* Without "www."; empty where there is none. */
PRIVATE slice url_host(slice url);

#endif
