/* Where the walk lets in what we know of single programs' markup. Each file in this folder knows
 * one producer or one kind of them, and the walk knows only these calls. */
#ifndef FLATTEN_PRODUCERS_PRODUCERS_H
#define FLATTEN_PRODUCERS_PRODUCERS_H

#include "flatten/producers/flat_lists.h"
#include "flatten/producers/mail.h"
#include "flatten/producers/typeset_math.h"

/* While any of these is set, every element is looked at. */
enum watch { WATCHES_CODE = 1 << 0, WATCHES_EVERNOTE = 1 << 1, WATCHES_MARKER = 1 << 2 };

struct producers {
    unsigned watches;
    uint32_t code_element, code_block; /* the outermost open pre */
    uint32_t line_element, line_block; /* an open element that may be a line of code, */
    int32_t last_lines;                /* and the pre that such lines have made so far, or -1 */
    uint32_t drawn_marker;
    htmlruns_task task; /* these two are for the block that is about to open */
    slice language;
    struct typeset_math math;
    struct flat_lists flat;
    struct mail mail;
};

PRIVATE void start_producers(struct producers *producers, struct lists *lists);

/* For each element that shows. Returns whether open_by_habit() could make anything of it. */
PRIVATE bool glance_by_habit(const struct producers *producers, const struct walk *walk,
                             const struct frame *frame);

/* Before anything is added for the element. It may change the frame's style
 * and the tag in `walk->element`. Returns false where all that it stands for has been added. */
PRIVATE bool open_by_habit(struct producers *producers, struct walk *walk, struct frame *frame);

/* For each <script>, none of which shows. */
PRIVATE void add_script_by_habit(struct producers *producers, struct walk *walk,
                                 const struct frame *frame);

/* For the block that the walk has just opened for an element. */
PRIVATE void describe_by_habit(struct producers *producers, struct walk *walk, struct frame *frame,
                               const htmlruns_block *block);

/* For an element that a producer has marked with CLOSES_HABIT, after its box has closed. */
PRIVATE void close_by_habit(struct producers *producers, struct walk *walk,
                            const struct frame *frame);

/* Adds text in a font whose letters are pictures. */
PRIVATE void add_symbols(struct walk *walk, slice text, const htmlruns_style *style);

#endif
