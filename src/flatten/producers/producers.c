/* Hands each element to the producer whose markup it may be. */
#include "flatten/producers/producers.h"

#include "flatten/producers/google_docs.h"
#include "flatten/producers/highlighters.h"
#include "flatten/producers/wingdings.h"
#include "flatten/run_style.h"

void start_producers(struct producers *producers)
{
    producers->word.depth = 0;
    start_mail(&producers->mail);
}

ALWAYS_INLINE enum habit open_by_habit(struct producers *producers, struct walk *walk,
                                       struct frame *frame)
{
    note_mail_clue(&producers->mail, walk, frame);
    if (LIKELY(!(producers->word.depth | frame->computed.style.word_level)))
        return HABIT_NONE;
    if (open_word_item(&producers->word, walk, frame))
        return HABIT_BOX;
    return add_word_marker(&producers->word, walk, frame) ? HABIT_WHOLE : HABIT_NONE;
}

void describe_by_habit(struct walk *walk, const struct frame *frame)
{
    htmlruns_block *block = flow_block(&walk->flow);
    if (block->kind == HTMLRUNS_ITEM)
        block->indent = google_docs_indent(&frame->computed.style);
    else if (block->kind == HTMLRUNS_PRE)
        find_code_language(walk, block);
}

void close_by_habit(struct producers *producers, struct walk *walk, const struct frame *frame)
{
    close_mail_clue(&producers->mail, walk, frame);
    close_word_element(&producers->word, walk, frame);
}

void add_symbols(struct walk *walk, slice text, const htmlruns_style *style)
{
    htmlruns_style generated = as_generated(*style);
    flow_text(&walk->flow, from_wingdings(&walk->document->strings, text), &generated,
              SPACE_COLLAPSE);
}
