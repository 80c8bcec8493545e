/* Text that stands in for players and frames, and links to their source. */
#ifndef FLATTEN_MEDIA_H
#define FLATTEN_MEDIA_H

#include "flatten/links.h"

PRIVATE void add_media(struct links *links, struct walk *walk, htmlruns_style style);

#endif
