/* Paragraphs that are headings or lines of code to the editor that wrote them. */
#ifndef FLATTEN_PRODUCERS_EDITOR_PARAGRAPHS_H
#define FLATTEN_PRODUCERS_EDITOR_PARAGRAPHS_H

#include "flatten/walk.h"

/* For a <p> or <div> that is being opened. 0 where it is no heading. */
PRIVATE unsigned heading_level_by_habit(struct walk *walk, const struct frame *frame);

/* For a <span> in a <p>, which may show that the paragraph is a title or may be code. Returns
 * whether it may be code. */
PRIVATE bool judge_paragraph_by_span(struct walk *walk, const struct frame *frame);

/* Makes the paragraph that has just closed a pre, if all of it is code. */
PRIVATE void make_code_line(struct flow *flow, uint32_t block);

/* Makes that block part of the pre `previous`, if nothing is between them. Returns the pre that
 * now ends the text, or -1. */
PRIVATE int32_t join_code_line(struct flow *flow, int32_t previous, uint32_t block);

#endif
