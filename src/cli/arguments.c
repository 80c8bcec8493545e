/* Turns a table of options into getopt_long()'s, and checks each value. */
#include "cli/arguments.h"

#include "cli/messages.h"

#include <getopt.h>
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { FIRST_LONG_OPTION = 256 };

static bool takes_value(const struct option_rule *rule)
{
    return rule->choices || rule->most || rule->take;
}

static int read_choice(const struct option_rule *rule, const char *text)
{
    for (const struct choice *choice = rule->choices; choice->word; choice++)
        if (strcmp(choice->word, text) == 0)
            return choice->value;
    char words[256] = "";
    for (const struct choice *choice = rule->choices; choice->word; choice++) {
        size_t length = strlen(words);
        (void)snprintf(words + length, sizeof words - length, "%s%s", length ? ", " : "",
                       choice->word);
    }
    fail_usage("--%s takes one of %s; not '%s'", rule->name, words, text);
}

static int read_number(const struct option_rule *rule, const char *text)
{
    char *end;
    long number = strtol(text, &end, 10);
    if (end == text || *end || number < rule->least || number > rule->most)
        fail_usage("--%s takes a number from %d to %d; not '%s'", rule->name, rule->least,
                   rule->most, text);
    return (int)number;
}

static _Noreturn void refuse_option(int code, const char *argument)
{
    if (code == ':')
        fail_usage("%s needs a value", argument);
    if (optopt && strncmp(argument, "--", 2) != 0)
        fail_usage("unknown option '-%c'", optopt);
    fail_usage("unknown option '%s'", argument);
}

void read_arguments(struct arguments *arguments, const struct option_rule *rules, size_t rule_count,
                    int argc, char **argv)
{
    struct option names[rule_count + 1];
    char letters[2 * rule_count + 2], *letter = letters;
    *letter++ = ':';
    for (size_t i = 0; i < rule_count; i++) {
        const struct option_rule *rule = &rules[i];
        names[i] = (struct option){rule->name, takes_value(rule) ? required_argument : no_argument,
                                   NULL, rule->letter ? rule->letter : FIRST_LONG_OPTION + (int)i};
        if (rule->letter)
            *letter++ = rule->letter;
        if (rule->letter && takes_value(rule))
            *letter++ = ':';
        arguments->values[i] = rule->initial;
    }
    names[rule_count] = (struct option){0};
    *letter = '\0';
    for (int code; (code = getopt_long(argc, argv, letters, names, NULL)) != -1;) {
        size_t i = 0;
        while (i < rule_count && names[i].val != code)
            i++;
        if (i == rule_count)
            refuse_option(code, argv[optind - 1]);
        if (rules[i].take)
            arguments->texts[arguments->text_count++] = (struct text_argument){&rules[i], optarg};
        else
            arguments->values[i] = rules[i].choices ? read_choice(&rules[i], optarg)
                                   : rules[i].most  ? read_number(&rules[i], optarg)
                                                    : 1;
    }
    arguments->operands = argv + optind;
}
