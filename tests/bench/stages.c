/* The stages that have no public call of their own. It is built with its own copy of them. */
#include "contenders.h"
#include "html/parser.h"

struct bench_stages {
    struct heap heap;
    struct guard guard;
    struct document document;
    struct parser parser;
    const struct sample *sample;
};

static int run_stage(void (*task)(void *), const struct sample *sample)
{
    static struct bench_stages *stages;
    if (!stages && !(stages = heap_new_owner(NULL, sizeof *stages, 0)))
        return HTMLRUNS_ERROR_MEMORY;
    stages->heap.guard = &stages->guard;
    stages->document.heap = &stages->heap;
    stages->sample = sample;
    return (int)guard_run(&stages->guard, UINT64_MAX, task, stages);
}

static void tokenize_sample(void *argument)
{
    struct bench_stages *stages = argument;
    struct tokenizer *tokenizer = &stages->parser.tokenizer;
    struct token *token = &stages->parser.token;
    document_load(&stages->document, stages->sample->utf8);
    tokenizer_start(tokenizer, &stages->document);
    do {
        next_token(tokenizer, token);
        if (token->kind == TOKEN_START_TAG)
            tokenizer->state = content_state(tokenizer->last_start_tag = token->tag);
    } while (token->kind != TOKEN_EOF);
}

static void parse_sample(void *argument)
{
    struct bench_stages *stages = argument;
    document_load(&stages->document, stages->sample->utf8);
    parse_document(&stages->parser, &stages->document,
                   &(struct parse_options){.max_depth = SIZE_MAX});
}

int tokenize_only(const struct sample *sample)
{
    return run_stage(tokenize_sample, sample);
}

int parse_only(const struct sample *sample)
{
    return run_stage(parse_sample, sample);
}
