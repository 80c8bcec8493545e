/* What at-rules mean for the rules inside them. */
#ifndef CSS_AT_RULES_H
#define CSS_AT_RULES_H

#include "css/sheet.h"

struct sheet_reader {
    struct sheet *sheet;
    const char *end;
    const char *ampersand; /* the next one, or one that has been passed */
    uint32_t owner;
    bool is_users;
    slice bad; /* the first selectors that are invalid */
};

static inline bool read_selectors(struct sheet_reader *reader, slice text,
                                  const struct selector_context *context,
                                  struct selector_list *list)
{
    bool is_valid = parse_selectors(&reader->sheet->selectors, text, context, list);
    if (!is_valid && !reader->bad.data)
        reader->bad = slice_trim(text);
    return is_valid;
}

/* From after the "@". Returns whether its block, if it has one, has to be read. */
PRIVATE bool read_at_rule(struct sheet_reader *reader, slice prelude, struct rule_group *group);

/* Of an @property rule. */
PRIVATE void read_initial_value(struct sheet *sheet, slice name, slice block);

#endif
