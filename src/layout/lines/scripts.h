/* Sub- and superscripts as text. */
#ifndef LAYOUT_LINES_SCRIPTS_H
#define LAYOUT_LINES_SCRIPTS_H

#include "base/slice.h"

enum script_form { SCRIPT_AS_WRITTEN, SCRIPT_UNICODE, SCRIPT_MARKED, SCRIPT_BRACKETED };

PRIVATE enum script_form choose_script_form(slice text, bool is_super, char before,
                                            bool has_footnotes);
/* Writes at most three bytes for each. */
PRIVATE char *write_unicode_script(char *out, slice text, bool is_super);

#endif
