/* The earlier mail and the signature in a reply. The walk notes the clues that mail clients leave
 * in their markup, and only then is the text read, for its shape and never for its words. */
#ifndef FLATTEN_PRODUCERS_MAIL_H
#define FLATTEN_PRODUCERS_MAIL_H

#include "flatten/walk.h"
#include "text/excerpt.h"

enum mail_clue_kind {
    CLUE_NONE,
    CLUE_MAIL,      /* only that this may be a mail */
    CLUE_QUOTE,     /* it holds an earlier mail */
    CLUE_FORWARD,   /* likewise, one that is passed on */
    CLUE_WRAPPER,   /* it holds a forwarded mail, or quotes with the answers between them */
    CLUE_CITATION,  /* a quote after a wrapper; before one, the sender's own */
    CLUE_HISTORY,   /* it holds a header and the mail under that */
    CLUE_HEADER,    /* an earlier mail's From, Date and so on start here */
    CLUE_RULE,      /* they may start here */
    CLUE_SIGNATURE, /* it holds one */
    CLUE_SIGN_OFF   /* a signature starts here */
};

struct mail_clue {
    struct range text;
    uint32_t element;
    int32_t outer; /* the clue that was open, or -1 */
    enum mail_clue_kind kind;
};

struct mail_part {
    struct range text;
    htmlruns_block_role role;
    bool may_fold;
};

struct mail {
    ARRAY(struct mail_clue) clues;
    int32_t open;
    ARRAY(struct mail_part) parts; /* in order, and apart */
    ARRAY(htmlruns_block) old_blocks;
};

static inline void start_mail(struct mail *mail)
{
    mail->clues.count = mail->parts.count = 0;
    mail->open = -1;
}

/* A first test for a <div>. */
PRIVATE bool may_hold_mail_clue(const struct element *division, const struct style *style);

PRIVATE void note_mail_clue(struct mail *mail, struct walk *walk, struct frame *frame);
PRIVATE void close_mail_clue(struct mail *mail, const struct walk *walk, const struct frame *frame);

/* Once the flow is finished. It fills `parts`, and gives each a block with its role. */
PRIVATE void find_mail_parts(struct mail *mail, struct walk *walk);
PRIVATE void add_mail_blocks(struct mail *mail, struct walk *walk);

#endif
