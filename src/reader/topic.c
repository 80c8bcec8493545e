/* What the page says that it is about, and which passage is its title. */
#include "reader/survey.h"

enum {
    WORD_SLOTS = 1 << 12,
    LONGEST_SAMPLE = 256,
    LONGEST_HEADLINE = 250,
    HEADING_SCORE = 16,
    LEAST_TITLE_SCORE = 48
};

enum { IN_TITLE = 1, IN_DESCRIPTION = 2 };

struct word_counts {
    uint32_t all, in_title, in_either;
};

static vec test_word_byte(vec v)
{
    return vec_or(test_alnum(v), test_not_ascii(v));
}

static uint64_t word_bytes_at(const char *text, size_t at, size_t length)
{
    return mask_at(text + at, test_word_byte) & low_bits(length - MIN(length, at));
}

/* Counts the words of four bytes or more that are marked, and marks them all. A word is known by
 * its first five, so that its ending does not matter. */
static struct word_counts tally_words(uint8_t *slots, slice text, uint8_t mark)
{
    struct word_counts counts = {0};
    size_t length = MIN(text.length, LONGEST_SAMPLE);
    uint64_t before = 0, letters = word_bytes_at(text.data, 0, length);
    for (size_t at = 0; at < length; at += VEC_SIZE, letters >>= VEC_SIZE) {
        letters |= word_bytes_at(text.data, at + VEC_SIZE, length) << VEC_SIZE;
        uint64_t long_enough = letters & letters >> 1 & letters >> 2 & letters >> 3;
        for (uint32_t starts = (uint32_t)(long_enough & ~(letters << 1 | before)); starts;
             starts &= starts - 1) {
            unsigned start = first_bit(starts);
            uint64_t stem = low_bytes(load_word(text.data + at + start) | EACH_BYTE(0x20),
                                      4 + (letters >> (start + 4) & 1));
            uint8_t *slot = &slots[hash_mix(stem, 0) >> 40 & (WORD_SLOTS - 1)];
            counts.all++;
            counts.in_title += *slot & IN_TITLE;
            counts.in_either += *slot != 0;
            *slot |= mark;
        }
        before = letters >> (VEC_SIZE - 1) & 1;
    }
    return counts;
}

/* The words that it shares with the declared title count most, and then its rank. */
static unsigned title_score(const struct survey *survey, size_t index, struct word_counts own,
                            uint32_t title_words)
{
    slice text = passage_text(survey, index);
    unsigned rank = signals_of(survey, index)[HEADING_RANK];
    if (text.length > LONGEST_HEADLINE ||
        signals_of(survey, index)[GENERATED_SHARE] > FULL_SIGNAL / 2 ||
        slice_alike(text, survey->declared.site_name))
        return 0;
    unsigned likeness =
        share_of(2 * (uint64_t)MIN(own.in_title, title_words), own.all + title_words);
    if (rank && 3 * text.length >= survey->declared.title.length &&
        slice_find(survey->declared.title, text))
        likeness = FULL_SIGNAL;
    unsigned score = likeness + (rank == FIRST_RANK ? LEAST_TITLE_SCORE : rank ? HEADING_SCORE : 0);
    return signals_of(survey, index)[OWN_LINKED] > FULL_SIGNAL / 2 ? score * 3 / 4 : score;
}

void find_topic(struct survey *survey)
{
    uint8_t slots[WORD_SLOTS] = {0};
    uint32_t title_words = tally_words(slots, survey->declared.title, IN_TITLE).all;
    tally_words(slots, survey->declared.description, IN_DESCRIPTION);
    unsigned best = LEAST_TITLE_SCORE - 1;
    survey->title = NO_TITLE;
    for (size_t i = 0; i < survey->passages.count; i++) {
        struct word_counts own = tally_words(slots, passage_text(survey, i), 0);
        signals_of(survey, i)[ON_TOPIC] = share_of(own.in_either, own.all + 2);
        unsigned score = own.in_title || signals_of(survey, i)[HEADING_RANK]
                             ? title_score(survey, i, own, title_words)
                             : 0;
        if (score > best) {
            best = score;
            survey->title = (uint32_t)i;
        }
    }
}
