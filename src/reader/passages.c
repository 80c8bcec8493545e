/* Cuts the text into passages, and measures each one by itself. */
#include "reader/survey.h"

enum {
    MOST_PASSAGES = 1 << 16, /* in a longer text, short lines are taken together */
    REPEAT_SLOTS = 1 << 12
};

static bool is_indivisible(const htmlruns_block *block)
{
    return block->kind == HTMLRUNS_PRE ||
           (block->kind == HTMLRUNS_TABLE && block->flags & HTMLRUNS_DATA);
}

static void split_passages(struct survey *survey)
{
    slice text = bytes_slice(&survey->text->styled.bytes);
    const htmlruns_block *blocks = survey->text->blocks.items;
    size_t next = 0;
    survey->passages.count = 0;
    for (const char *p = text.data, *end = slice_end(text);
         (p = scan(p, end, test_not_space)) < end;) {
        uint32_t start = (uint32_t)(p - text.data);
        p = scan(p + MIN(text.length / MOST_PASSAGES, (size_t)(end - p)), end,
                 test_line_or_cell_end);
        for (; next < survey->text->blocks.count && text.data + blocks[next].start < p; next++)
            if (is_indivisible(&blocks[next]))
                p = MAX(p, text.data + blocks[next].end);
        *ARRAY_PUSH(survey->document->heap, survey->passages) =
            (struct page_passage){.text = {start, (uint32_t)(p - text.data)}};
    }
}

static vec test_stop(vec v)
{
    /* 0xef leads the full-width marks of Chinese and Japanese. */
    return vec_or(vec_either(v, '.', ','), vec_is(v, 0xef));
}

static vec test_digit_byte(vec v)
{
    return vec_between(v, '0', '9');
}

static void measure_characters(struct survey *survey, size_t index)
{
    slice text = passage_text(survey, index),
          last = slice_from(text, text.length - MIN(text.length, 3));
    uint8_t *signals = signals_of(survey, index);
    uint64_t stops = 0, digits = 0;
    for (size_t at = 0; at < text.length; at += VEC_SIZE) {
        const char *p = text.data + at;
        uint32_t within = low_bits(text.length - at);
        uint32_t ideographic =
            vec_mask(vec_and(vec_is(vec_load(p), 0xe3), vec_is(vec_load(p + 1), 0x80)));
        stops += (unsigned)__builtin_popcount((mask_at(p, test_stop) | ideographic) & within);
        digits += (unsigned)__builtin_popcount(mask_at(p, test_digit_byte) & within);
    }
    signals[OWN_LENGTH] = magnitude_of(text.length);
    signals[STOPS] = magnitude_of(stops);
    signals[DIGIT_SHARE] = share_of(digits, text.length);
    signals[IS_CUT_SHORT] = SLICE_IS(last, "...") || SLICE_IS(last, "…");
    signals[ENDS_SENTENCE] = is_one_of(slice_end(text)[-1], ".?!:\"") || SLICE_IS(last, "”") ||
                             SLICE_IS(last, "。") || SLICE_IS(last, "？") || SLICE_IS(last, "！") ||
                             SLICE_IS(last, "।");
}

/* `run` is not past the passage's first. Returns its last. */
static const htmlruns_run *measure_styles(struct survey *survey, size_t index,
                                          const htmlruns_run *run)
{
    struct range text = survey->passages.items[index].text;
    uint32_t length = text.end - text.start, linked = 0, generated = 0, plain = 0;
    while (run->end <= text.start)
        run++;
    for (;; run++) {
        uint32_t part = MIN(run->end, text.end) - MAX(run->start, text.start);
        bool is_generated = run->style.flags & HTMLRUNS_GENERATED;
        linked += run->style.link ? part : 0;
        generated += is_generated ? part : 0;
        plain += run->style.link || is_generated ? 0 : part;
        if (run->end >= text.end)
            break;
    }
    signals_of(survey, index)[OWN_LINKED] = share_of(linked, linked + plain);
    signals_of(survey, index)[GENERATED_SHARE] = share_of(generated, length);
    struct amounts *totals = &survey->totals.items[index];
    totals[1] = (struct amounts){.all = totals->all + length,
                                 .linked = totals->linked + linked,
                                 .prose = totals->prose + plain - MIN(plain, LABEL_LENGTH)};
    return run;
}

static void measure_blocks(struct survey *survey)
{
    size_t first = 0, count = survey->passages.count;
    for (size_t i = 0; i < survey->text->blocks.count; i++) {
        const htmlruns_block *block = &survey->text->blocks.items[i];
        while (first < count && survey->passages.items[first].text.end <= block->start)
            first++;
        if (first == count || block->start == block->end)
            continue;
        if (block->kind == HTMLRUNS_HEADING)
            signals_of(survey, first)[HEADING_RANK] = (uint8_t)(FIRST_RANK + 1 - block->level);
        signals_of(survey, first)[IS_ITEM] |= block->kind == HTMLRUNS_ITEM;
        signals_of(survey, first)[IS_CODE_OR_TABLE] |= is_indivisible(block);
    }
}

/* A slot has a hash, with a bit for a second sighting. A text whose slot is taken counts as new. */
static void find_repeats(struct survey *survey)
{
    size_t slots = REPEAT_SLOTS;
    while (slots < 8 * survey->passages.count)
        slots *= 2;
    ARRAY_ZERO(survey->document->heap, survey->counts, slots);
    for (size_t i = 0; i < survey->passages.count; i++) {
        uint32_t hash = survey->passages.items[i].hash = name_hash(passage_text(survey, i)) | 1;
        uint32_t *slot = &survey->counts.items[hash / 2 & (slots - 1)];
        bool is_again = (*slot | 1) == hash;
        signals_of(survey, i)[IS_AGAIN] = is_again;
        *slot = is_again ? hash : *slot ? *slot : hash - 1;
    }
    struct amounts *totals = survey->totals.items;
    for (uint32_t i = 0; i < survey->passages.count; i++) {
        uint32_t hash = survey->passages.items[i].hash;
        bool is_repeated = survey->counts.items[hash / 2 & (slots - 1)] == hash;
        totals[i + 1].repeated =
            totals[i].repeated + (is_repeated ? own_amounts(survey, i).all : 0);
    }
}

void find_passages(struct survey *survey)
{
    struct heap *heap = survey->document->heap;
    split_passages(survey);
    size_t count = survey->passages.count;
    ARRAY_ZERO(heap, survey->totals, count + 1);
    const htmlruns_run *run = survey->text->styled.runs.items;
    for (size_t i = 0; i < count; i++) {
        measure_characters(survey, i);
        run = measure_styles(survey, i, run);
    }
    measure_blocks(survey);
    find_repeats(survey);
}
