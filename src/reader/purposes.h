/* What a page or an element says that it is for. */
#ifndef READER_PURPOSES_H
#define READER_PURPOSES_H

#include "base/slice.h"

/* Each has its words in region_words.def. */
/* clang-format off */
#define PURPOSES(X) \
    X(NAVIGATION) X(CONTENTS) X(HEADER) X(FOOTER) X(SIDEBAR) X(RELATED) X(PROMOTION) X(SHARING) \
    X(OVERLAY) X(UNSEEN) X(FORM) X(BYLINE) X(CAPTION) X(COMMENT) X(REVIEW) X(THREAD) \
    X(LISTING) X(PRODUCT) X(DETAILS) X(MAIN) X(ARTICLE) X(PROSE) X(CONTENT) X(REFERENCES)
/* clang-format on */

#define PURPOSE_NAME(name) PURPOSE_##name,
enum purpose { PURPOSES(PURPOSE_NAME) PURPOSE_COUNT };
#undef PURPOSE_NAME

enum {
    FURNITURE = 1 << PURPOSE_NAVIGATION | 1 << PURPOSE_FOOTER | 1 << PURPOSE_SIDEBAR |
                1 << PURPOSE_RELATED | 1 << PURPOSE_PROMOTION | 1 << PURPOSE_SHARING |
                1 << PURPOSE_OVERLAY | 1 << PURPOSE_FORM
};

/* A bit for each. "site-footer", "site_footer" and "siteFooter" have the same words. */
PRIVATE uint32_t purposes_in_names(slice names);

#endif
