/* Where the walk lets in what we know of single programs' markup. Each file in this folder knows
 * one producer or one kind of them, and the walk knows only these calls. */
#ifndef FLATTEN_PRODUCERS_PRODUCERS_H
#define FLATTEN_PRODUCERS_PRODUCERS_H

#include "flatten/producers/mail.h"
#include "flatten/producers/word.h"

struct producers {
    struct word_lists word;
    struct mail mail;
};

/* What a producer has done in the walk's place. */
enum habit {
    HABIT_NONE,
    HABIT_BOX,  /* it has opened the element's box, and will close it */
    HABIT_WHOLE /* it has added all that the element stands for */
};

PRIVATE void start_producers(struct producers *producers);

/* For each element that shows, before anything is added for it. */
PRIVATE enum habit open_by_habit(struct producers *producers, struct walk *walk,
                                 struct frame *frame);

/* For the block that the walk has just opened for an element. */
PRIVATE void describe_by_habit(struct walk *walk, const struct frame *frame);

/* For an element that a producer has marked with CLOSES_HABIT, before its box closes. */
PRIVATE void close_by_habit(struct producers *producers, struct walk *walk,
                            const struct frame *frame);

/* Adds text in a font whose letters are pictures. */
PRIVATE void add_symbols(struct walk *walk, slice text, const htmlruns_style *style);

#endif
