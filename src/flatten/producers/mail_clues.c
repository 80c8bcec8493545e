/* The marks that each mail client leaves on a reply. */
#include "flatten/producers/mail.h"

/* How a class or id starts, and what that means on a <blockquote> and on another element. */
#define MAIL_NAMES(X)                                                                 \
    X("gmail_quote", CLUE_CITATION, CLUE_WRAPPER)                                     \
    X("gmail_attr", CLUE_NONE, CLUE_WRAPPER)                                          \
    X("gmail_signature", CLUE_NONE, CLUE_SIGNATURE)                                   \
    X("divRplyFwdMsg", CLUE_NONE, CLUE_HEADER) /* Outlook on the web and on phones */ \
    X("mail-editor-reference-message-container", CLUE_NONE, CLUE_HISTORY)             \
    X("Signature", CLUE_NONE, CLUE_SIGNATURE)                                         \
    X("ms-outlook-mobile-signature", CLUE_NONE, CLUE_SIGNATURE)                       \
    X("WordSection1", CLUE_NONE, CLUE_MAIL) /* Outlook on the desktop */              \
    X("OutlookMessageHeader", CLUE_NONE, CLUE_HEADER)                                 \
    X("OLK_SRC_BODY_SECTION", CLUE_NONE, CLUE_HISTORY)                                \
    X("stopSpelling", CLUE_NONE, CLUE_RULE) /* Hotmail */                             \
    X("hmmessage", CLUE_NONE, CLUE_MAIL)                                              \
    X("AppleMailSignature", CLUE_NONE, CLUE_SIGNATURE)                                \
    X("moz-cite-prefix", CLUE_NONE, CLUE_MAIL) /* Thunderbird */                      \
    X("moz-forward-container", CLUE_NONE, CLUE_FORWARD)                               \
    X("moz-signature", CLUE_NONE, CLUE_SIGNATURE)                                     \
    X("yahoo_quoted", CLUE_QUOTE, CLUE_QUOTE)                                         \
    X("iosymail", CLUE_QUOTE, CLUE_NONE)                                              \
    X("AOLMsgPart", CLUE_NONE, CLUE_CITATION)                                         \
    X("js-helper js-readmsg-msg", CLUE_NONE, CLUE_CITATION) /* Mail.ru */             \
    X("protonmail_quote", CLUE_QUOTE, CLUE_WRAPPER)                                   \
    X("protonmail_signature_block", CLUE_NONE, CLUE_SIGNATURE)                        \
    X("tutanota_quote", CLUE_QUOTE, CLUE_NONE)                                        \
    X("zmail_extra", CLUE_NONE, CLUE_HISTORY) /* Zoho */                              \
    X("zwchr", CLUE_NONE, CLUE_RULE)          /* Zimbra */

enum { LEAST_HEADER_PADDING = 3, MOST_HEADER_PADDING = 5 };

static inline uint32_t hash_of_start(const char *name)
{
    const unsigned char *bytes = (const unsigned char *)name;
    return (bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16) * 0x9e3779b1U;
}

/* A Bloom filter, whose masks are constants. It turns nearly every other name away. */
static inline bool may_be_mail_name(const struct element *element, enum attribute_name attribute)
{
#define ADD(text, ...)                                  \
    first |= 1ULL << (hash_of_start(text) >> 26);       \
    second |= 1ULL << (hash_of_start(text) >> 20 & 63); \
    third |= 1ULL << (hash_of_start(text) >> 14 & 63);
    uint64_t first = 0, second = 0, third = 0;
    MAIL_NAMES(ADD)
    ADD("ydp", )
#undef ADD
    if (!(element->present >> attribute & 1))
        return false;
    uint32_t hash = hash_of_start(raw_attribute_of(element, attribute).data);
    return first >> (hash >> 26) & second >> (hash >> 20 & 63) & third >> (hash >> 14 & 63) & 1;
}

static NEVER_INLINE enum mail_clue_kind look_up_mail_name(slice name, uint32_t tag)
{
#define ROW(text, on_quote, on_other) {text, sizeof(text) - 1, on_quote, on_other},
    static const struct {
        char text[45];
        uint8_t length, on_quote, on_other;
    } rows[] = {MAIL_NAMES(ROW)};
#undef ROW
    /* Yahoo puts a prefix on the names in a draft that it has saved. */
    if (SLICE_STARTS(name, "ydp") && slice_find(name, SLICE("yahoo_quoted")))
        return CLUE_QUOTE;
    for (size_t i = 0; i < COUNT_OF(rows); i++)
        if (name.data[0] == rows[i].text[0] && name.length >= rows[i].length &&
            memcmp(name.data, rows[i].text, rows[i].length) == 0 &&
            (name.length == rows[i].length || !is_alpha(name.data[rows[i].length])))
            return (enum mail_clue_kind)(tag == TAG_BLOCKQUOTE ? rows[i].on_quote
                                                               : rows[i].on_other);
    return CLUE_NONE;
}

static inline enum mail_clue_kind clue_in_name(const struct element *element,
                                               enum attribute_name attribute)
{
    return may_be_mail_name(element, attribute)
               ? look_up_mail_name(raw_attribute_of(element, attribute), element->tag)
               : CLUE_NONE;
}

/* Outlook and Windows Mail draw a line above an earlier mail's header. */
static bool has_header_border(const struct element *element, const struct style *style)
{
    return style->has_top_border_style && !style->has_bottom_border_style &&
           element->present & HAS(STYLE) && style->padding_top >= LEAST_HEADER_PADDING &&
           style->padding_top <= MOST_HEADER_PADDING;
}

static inline enum mail_clue_kind clue_in_element(const struct element *element,
                                                  const struct style *style)
{
    struct document *document = element->document;
    enum mail_clue_kind kind;
    switch (element->tag) {
    case TAG_A:
        return UNLIKELY(element->present & HAS(NAME)) &&
                       SLICE_IS(attribute_of(element, ATTR_NAME), "_MailAutoSig")
                   ? CLUE_SIGN_OFF
                   : CLUE_NONE;
    case TAG_SPAN: return clue_in_name(element, ATTR_ID);
    case TAG_BLOCKQUOTE:
        kind = clue_in_name(element, ATTR_CLASS);
        return SLICE_IS(attribute_of(element, ATTR_TYPE), "cite") ? CLUE_QUOTE : kind;
    case TAG_HR:
        kind = clue_in_name(element, ATTR_ID);
        return find_attribute_named(document, value_at(document, element->index)->attributes,
                                    SLICE("tabindex"))
                   ? CLUE_RULE
                   : kind;
    case TAG_DIV:
    case TAG_PRE:
    case TAG_BODY:
        if ((kind = clue_in_name(element, ATTR_CLASS)) || (kind = clue_in_name(element, ATTR_ID)))
            return kind;
        return has_header_border(element, style) ? CLUE_RULE : CLUE_NONE;
    default: return CLUE_NONE;
    }
}

ALWAYS_INLINE bool may_hold_mail_clue(const struct element *division, const struct style *style)
{
    return may_be_mail_name(division, ATTR_CLASS) | may_be_mail_name(division, ATTR_ID) |
           (style->has_top_border_style > style->has_bottom_border_style);
}

void note_mail_clue(struct mail *mail, struct walk *walk, struct frame *frame)
{
    enum mail_clue_kind kind = clue_in_element(&walk->element, &frame->computed.style);
    if (LIKELY(!kind))
        return;
    frame->closing |= CLOSES_HABIT;
    *ARRAY_PUSH(walk->document->heap, mail->clues) =
        (struct mail_clue){{flow_next_offset(&walk->flow), 0}, frame->element, mail->open, kind};
    mail->open = (int32_t)mail->clues.count - 1;
}

void close_mail_clue(struct mail *mail, const struct walk *walk, const struct frame *frame)
{
    struct mail_clue *clue = mail->open < 0 ? NULL : &mail->clues.items[mail->open];
    if (!clue || clue->element != frame->element)
        return;
    clue->text.end = flow_length(&walk->flow);
    mail->open = clue->outer;
}
