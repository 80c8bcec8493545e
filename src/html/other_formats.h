/* Files that get mistaken for HTML, and would come out as garbage. */
#ifndef HTML_OTHER_FORMATS_H
#define HTML_OTHER_FORMATS_H

#include "base/guard.h"

/* Where the bytes open as such a file does, sets `*why` to the cause and the cure, and fails. */
PRIVATE void refuse_other_format(struct guard *guard, htmlruns_string bytes, const char **why);

#endif
