/* Input that is still arriving: what more bytes could turn into something else is held back. */
#ifndef HTML_UNFINISHED_H
#define HTML_UNFINISHED_H

#include "base/slice.h"

PRIVATE htmlruns_string without_unfinished_utf8(htmlruns_string bytes);

/* Takes off all that would show as text only because the input ends there. */
PRIVATE htmlruns_string without_unfinished_tail(htmlruns_string html);

#endif
