/* Sub- and superscripts as text. */
#ifndef LAYOUT_LINES_SCRIPTS_H
#define LAYOUT_LINES_SCRIPTS_H

#include "layout/context.h"

enum script_form { SCRIPT_AS_WRITTEN, SCRIPT_UNICODE, SCRIPT_MARKED, SCRIPT_BRACKETED };

PRIVATE enum script_form choose_script_form(slice text, bool is_super, char before,
                                            bool has_footnotes);
/* Adds a piece of the input in the form SCRIPT_UNICODE. */
PRIVATE void add_unicode_script(const struct layout *layout, struct styled_text *to, slice text,
                                const htmlruns_style *style);

#endif
