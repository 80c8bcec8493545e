/* Reads a command line by a table of options, and refuses what the table does not allow. */
#ifndef CLI_ARGUMENTS_H
#define CLI_ARGUMENTS_H

#include <stddef.h>

struct options;

struct choice {
    const char *word;
    int value;
};

/* An option with no `choices`, `most` or `take` is a flag, whose value is 1 when it is given. */
struct option_rule {
    const char *name;
    char letter;
    int initial;                  /* its value when it is not given */
    const struct choice *choices; /* one of these words, which end with NULL */
    int least, most;              /* a number */
    /* Any text. Returns NULL, or what is wrong with it. */
    const char *(*take)(struct options *options, char *text);
};

/* One use of an option that takes text. */
struct text_argument {
    const struct option_rule *rule;
    char *text;
};

struct arguments {
    int *values;                 /* one for each rule */
    struct text_argument *texts; /* in the order given; room for argc */
    size_t text_count;
    char **operands; /* ends with NULL */
};

/* Exits on bad usage. */
void read_arguments(struct arguments *arguments, const struct option_rule *rules, size_t rule_count,
                    int argc, char **argv);

#endif
