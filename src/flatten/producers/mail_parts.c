/* Reads a mail line by line, and parts what its sender wrote from what it quotes. In doubt, a line
 * is the sender's. */
#include "flatten/producers/mail.h"
#include "flatten/producers/mail_lines.h"

enum { FIELDS_OF_A_HEADER = 3 };

struct mail_reading {
    struct mail *mail;
    struct heap *heap;
    const text_builder *text;
    const struct styled_text *styled;
    size_t next_clue, next_block;
    uint32_t history_end, signature_end; /* of the clues that the line may be in */
    uint32_t own_lines;                  /* how many the sender wrote, but for a signature */
    struct range previous;               /* the last line, where that was one of them */
    bool has_quoted;                     /* something has brought in an earlier mail */
    bool is_after_header;
};

/* What starts on a line: for each kind of clue, and for a quote block, its end or 0. */
struct line_clues {
    uint32_t ends[CLUE_SIGN_OFF + 1], quote_end;
};

static struct line_clues clues_on_line(struct mail_reading *reading, struct range line)
{
    struct line_clues found = {0};
    for (; reading->next_clue < reading->mail->clues.count; reading->next_clue++) {
        const struct mail_clue *clue = &reading->mail->clues.items[reading->next_clue];
        if (clue->text.start >= line.end)
            break;
        bool is_a_place = clue->kind >= CLUE_HEADER && clue->kind != CLUE_SIGNATURE;
        const struct mail *mail = reading->mail;
        bool is_passed = mail->parts.count && clue->text.start < ARRAY_LAST(mail->parts).text.end;
        if (!is_passed && clue->text.start <= line.start &&
            (is_a_place || clue->text.end > line.start))
            found.ends[clue->kind] = MAX(found.ends[clue->kind], MAX(clue->text.end, line.end));
    }
    for (; reading->next_block < reading->text->blocks.count; reading->next_block++) {
        const htmlruns_block *block = &reading->text->blocks.items[reading->next_block];
        if (block->start > line.start)
            break;
        if (block->kind == HTMLRUNS_QUOTE && block->start >= reading->previous.end &&
            block->end > line.start)
            found.quote_end = MAX(found.quote_end, block->end);
    }
    return found;
}

static void add_mail_part(struct mail_reading *reading, struct mail_part part)
{
    struct mail *mail = reading->mail;
    if (part.text.start >= part.text.end)
        return;
    if (mail->parts.count && ARRAY_LAST(mail->parts).role == part.role &&
        next_mail_line(reading->styled, ARRAY_LAST(mail->parts).text.end).start >=
            part.text.start) {
        ARRAY_LAST(mail->parts).text.end = part.text.end;
        ARRAY_LAST(mail->parts).may_fold &= part.may_fold;
    } else {
        *ARRAY_PUSH(reading->heap, mail->parts) = part;
    }
}

static bool is_likely_header(const struct mail_header *header)
{
    return header->fields >= FIELDS_OF_A_HEADER && header->has_date;
}

/* A forwarded mail has its header on its first or second line, where a quoted one has none. */
static bool opens_with_header(const struct mail_reading *reading, struct range line)
{
    struct mail_header first = read_mail_header(reading->styled, line);
    if (first.fields >= FIELDS_OF_A_HEADER || is_attribution(reading->styled, line))
        return first.fields >= FIELDS_OF_A_HEADER && (first.has_date || first.starts_with_address);
    struct mail_header second =
        read_mail_header(reading->styled, next_mail_line(reading->styled, line.end));
    return is_likely_header(&second) && second.starts_with_address;
}

/* Where the mail that is answered ends, and the ones that it quotes in turn begin. */
static uint32_t end_of_latest_mail(const struct mail_reading *reading, struct range body)
{
    struct range line = next_mail_line(reading->styled, body.start);
    for (; line.start < body.end; line = next_mail_line(reading->styled, line.end)) {
        struct mail_header header = read_mail_header(reading->styled, line);
        if (is_likely_header(&header) || is_attribution(reading->styled, line))
            return line.start;
    }
    return body.end;
}

/* Where the sender has typed into the latest mail, only the older ones count as quoted. */
static void add_earlier_mail(struct mail_reading *reading, struct range whole, uint32_t body)
{
    uint32_t older = end_of_latest_mail(reading, (struct range){body, whole.end});
    if (has_typed_answers(reading->styled, (struct range){body, older})) {
        whole.start = older;
        reading->own_lines++;
    }
    add_mail_part(reading, (struct mail_part){whole, HTMLRUNS_BLOCK_QUOTED, true});
}

/* The end of the quote that starts on this line, or 0. */
static uint32_t end_of_quote(const struct mail_reading *reading, struct range line,
                             const struct line_clues *clues, bool is_attributed)
{
    const struct styled_text *styled = reading->styled;
    bool is_expected = is_attributed || reading->has_quoted;
    if (clues->ends[CLUE_QUOTE])
        return clues->ends[CLUE_QUOTE];
    if (clues->quote_end &&
        (is_attributed || reading->is_after_header || is_attribution(styled, line)))
        return clues->quote_end;
    if (clues->ends[CLUE_CITATION] && is_expected)
        return clues->ends[CLUE_CITATION];
    if (styled->bytes.items[line.start] != '>')
        return 0;
    struct mail_header header = read_mail_header(styled, line);
    return is_expected || is_likely_header(&header) ? line.end : 0;
}

static struct mail_header header_on_line(const struct mail_reading *reading, struct range line,
                                         const struct line_clues *clues)
{
    struct mail_header header = read_mail_header(reading->styled, line);
    if (clues->ends[CLUE_HEADER])
        header.end = MAX(header.end, clues->ends[CLUE_HEADER]);
    else if (!is_evident_header(&header) &&
             !((clues->ends[CLUE_RULE] || line.start < reading->history_end) &&
               is_likely_header(&header)))
        header.end = 0;
    return header;
}

/* Under a header, all the rest is the earlier mail, unless that is set off as a quote. Returns
 * where to read on. */
static uint32_t read_under_header(struct mail_reading *reading, struct range header)
{
    const struct styled_text *styled = reading->styled;
    struct range line = next_mail_line(styled, header.end);
    struct mail_reading ahead = *reading;
    ahead.previous = header;
    ahead.has_quoted = reading->has_quoted = true;
    struct line_clues clues = clues_on_line(&ahead, line);
    if (line.start < line.end && end_of_quote(&ahead, line, &clues, true)) {
        reading->is_after_header = true;
        add_mail_part(reading, (struct mail_part){header, HTMLRUNS_BLOCK_QUOTED, true});
        return header.end;
    }
    uint32_t end =
        reading->history_end > line.start ? reading->history_end : (uint32_t)styled->bytes.count;
    add_earlier_mail(reading, (struct range){header.start, end}, header.end);
    return end;
}

/* Returns the end of the earlier mail that starts on this line, or 0. */
static uint32_t read_earlier_mail(struct mail_reading *reading, struct range line,
                                  const struct line_clues *clues)
{
    const struct styled_text *styled = reading->styled;
    bool is_attributed = is_attribution(styled, reading->previous);
    uint32_t holder = MAX(clues->ends[CLUE_QUOTE], clues->ends[CLUE_WRAPPER]),
             end = clues->ends[CLUE_FORWARD];
    if (!end && holder && !is_attributed && opens_with_header(reading, line))
        end = holder;
    if (end) {
        add_mail_part(reading, (struct mail_part){{line.start, end}, HTMLRUNS_BLOCK_QUOTED, false});
        return end;
    }
    reading->has_quoted |= clues->ends[CLUE_WRAPPER] > 0;
    if ((end = end_of_quote(reading, line, clues, is_attributed))) {
        /* The line that brings a quote in is the client's. */
        reading->own_lines -= reading->own_lines && ends_with_colon(styled, reading->previous) &&
                              (is_attributed || reading->has_quoted);
        reading->has_quoted = true;
        add_earlier_mail(reading, (struct range){line.start, end},
                         is_attribution(styled, line) ? line.end : line.start);
        return end;
    }
    struct mail_header header = header_on_line(reading, line, clues);
    return header.end ? read_under_header(reading, (struct range){line.start, header.end}) : 0;
}

static void read_own_line(struct mail_reading *reading, struct range line,
                          const struct line_clues *clues)
{
    const struct styled_text *styled = reading->styled;
    if (clues->ends[CLUE_SIGNATURE])
        reading->signature_end = clues->ends[CLUE_SIGNATURE];
    else if (line.start >= reading->signature_end &&
             (clues->ends[CLUE_SIGN_OFF] || is_signature_mark(styled, line)))
        reading->signature_end = UINT32_MAX;
    if (clues->ends[CLUE_WRAPPER] || is_attribution(styled, line))
        reading->signature_end = 0;
    if (line.start < reading->signature_end)
        add_mail_part(reading, (struct mail_part){line, HTMLRUNS_BLOCK_SIGNATURE, false});
    else
        reading->own_lines++;
    reading->previous = line;
}

static NEVER_INLINE void read_mail(struct mail *mail, struct walk *walk)
{
    text_builder *text = walk->flow.text;
    struct mail_reading reading = {
        .mail = mail, .heap = walk->document->heap, .text = text, .styled = &text->styled};
    styled_seal(&text->heap, &text->styled);
    for (size_t i = 0; i < mail->clues.count; i++) {
        struct range *range = &mail->clues.items[i].text;
        flow_settle_range(text, &range->start, &range->end);
        /* It starts with its line's indent, if it has one. */
        while (range->start && is_one_of(text->styled.bytes.items[range->start - 1], " \t")) {
            spend(text->heap.guard, COST_STEP);
            range->start--;
        }
    }
    for (struct range line = next_mail_line(&text->styled, 0); line.start < line.end;) {
        struct line_clues clues = clues_on_line(&reading, line);
        reading.history_end = MAX(reading.history_end, clues.ends[CLUE_HISTORY]);
        uint32_t end = read_earlier_mail(&reading, line, &clues);
        if (end) {
            reading.previous = (struct range){end, end};
            reading.signature_end = 0;
        } else {
            read_own_line(&reading, line, &clues);
        }
        line = next_mail_line(&text->styled, end ? end : line.end);
    }
    /* What is quoted is then all that the mail says. */
    for (size_t i = 0; !reading.own_lines && i < mail->parts.count; i++)
        mail->parts.items[i].may_fold = false;
    if (mail->parts.count)
        add_mail_blocks(mail, walk);
}

ALWAYS_INLINE void find_mail_parts(struct mail *mail, struct walk *walk)
{
    if (UNLIKELY(mail->clues.count || walk->settings->quotes == HTMLRUNS_QUOTES_FOLD))
        read_mail(mail, walk);
}
