/* What the lines of a mail look like, in any language. */
#ifndef FLATTEN_PRODUCERS_MAIL_LINES_H
#define FLATTEN_PRODUCERS_MAIL_LINES_H

#include "text/excerpt.h"

/* An earlier mail's "From: ...", "Sent: ..." and so on. */
struct mail_header {
    uint32_t end;
    unsigned fields; /* 0 where there is none */
    bool has_title;  /* "----- Original Message -----" */
    bool starts_with_address, has_later_date, has_date, is_bold;
};

/* The first line from `offset` on that is not blank. It is empty at the text's end. */
PRIVATE struct range next_mail_line(const struct styled_text *text, uint32_t offset);

/* "On 3 May 2024 at 10:15, Kim wrote:" */
PRIVATE bool is_attribution(const struct styled_text *text, struct range line);

PRIVATE bool ends_with_colon(const struct styled_text *text, struct range line);

/* "-- " */
PRIVATE bool is_signature_mark(const struct styled_text *text, struct range line);

PRIVATE struct mail_header read_mail_header(const struct styled_text *text, struct range line);

/* Whether it is a header beyond doubt, with no help from the markup. */
PRIVATE bool is_evident_header(const struct mail_header *header);

/* Whether the sender seems to have typed into an earlier mail, in a colour or after "[Name]". */
PRIVATE bool has_typed_answers(const struct styled_text *text, struct range body);

#endif
