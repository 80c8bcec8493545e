/* Makes the passages that were chosen one by one read as a whole. */
#include "reader/survey.h"

enum { LONGEST_KICKER = 300, LONGEST_BYLINE = 80, MOSTLY = FULL_SIGNAL * 2 / 3 };

static void total_kept(struct survey *survey)
{
    struct amounts *totals = survey->totals.items;
    for (uint32_t i = 0; i < survey->passages.count; i++)
        totals[i + 1].kept =
            totals[i].kept + (survey->passages.items[i].is_kept ? own_amounts(survey, i).all : 0);
}

static bool is_mostly_kept(const struct survey *survey, uint32_t region)
{
    struct amounts amounts = amounts_of(survey, region);
    return amounts.kept > amounts.all / 10 * 7;
}

/* Whether an element around it, inside `outer`, says that it is furniture. */
static bool is_set_apart(const struct survey *survey, const struct page_passage *passage,
                         uint32_t outer)
{
    static const uint8_t purposes[] = {IN_FURNITURE, IN_BYLINE, IN_UNSEEN, IN_CONTENTS};
    for (size_t i = 0; i < COUNT_OF(purposes); i++)
        if (passage->signals[purposes[i]] != survey->regions.items[outer].purposes[purposes[i]])
            return true;
    return false;
}

/* A short line, an image, an item or a piece of code in the midst of the content belongs to it. */
static bool is_hole(const struct survey *survey, uint32_t index)
{
    const struct page_passage *passage = &survey->passages.items[index];
    bool is_structured = passage->signals[IS_ITEM] || passage->signals[IS_CODE_OR_TABLE];
    uint32_t outer = passage->parent;
    if (is_structured && !is_mostly_kept(survey, outer))
        outer = survey->regions.items[outer].parent;
    struct range around = survey->regions.items[outer].passages;
    bool is_between = amounts_in(survey, (struct range){around.start, index}).kept &&
                      amounts_in(survey, (struct range){index, around.end}).kept;
    return (is_between || is_structured) && is_mostly_kept(survey, outer) &&
           !is_set_apart(survey, passage, outer);
}

/* A heading goes with what is under it. */
static void mend_headings(struct survey *survey)
{
    bool is_next_kept = false;
    uint8_t next_rank = UINT8_MAX; /* of the next passage that is kept */
    for (size_t i = survey->passages.count; i--;) {
        struct page_passage *passage = &survey->passages.items[i];
        uint8_t rank = passage->signals[HEADING_RANK];
        if (rank && is_next_kept && next_rank < rank)
            passage->is_kept |= !passage->signals[IS_AGAIN] || passage->odds > CERTAIN / 8;
        else if (rank && next_rank >= rank && !is_next_kept && !passage->signals[OWN_LINKED] &&
                 !passage->signals[CARD_COUNT])
            passage->is_kept = false;
        is_next_kept =
            passage->is_kept || (is_next_kept && passage->signals[GENERATED_SHARE] > MOSTLY);
        next_rank = passage->is_kept ? rank : next_rank;
    }
}

/* The first short link that is called a byline, or else the first above the post's text. "@name" is
 * somebody else. */
static struct page_passage *find_poster(const struct survey *survey, const struct region *post)
{
    struct page_passage *link = NULL;
    for (uint32_t i = post->passages.start; i < post->passages.end; i++) {
        struct page_passage *passage = &survey->passages.items[i];
        const uint8_t *signals = passage->signals;
        bool is_above = !amounts_in(survey, (struct range){post->passages.start, i}).kept;
        uint32_t length = own_amounts(survey, i).all;
        if (!is_above && link)
            break;
        if (length < 2 || length > LONGEST_BYLINE || signals[GENERATED_SHARE] > MOSTLY ||
            signals[DIGIT_SHARE] > MOSTLY || passage_text(survey, i).data[0] == '@')
            continue;
        if (signals[IN_BYLINE] != post->purposes[IN_BYLINE] && signals[OWN_LINKED])
            return passage;
        link = !link && is_above && signals[OWN_LINKED] && signals[ON_TOPIC] < FULL_SIGNAL / 4
                   ? passage
                   : link;
    }
    return link;
}

/* A thread's posts would run together without their writers' names. */
static void name_posters(struct survey *survey)
{
    const uint8_t *page = signals_of(survey, 0);
    uint32_t done = 0, most = amounts_of(survey, 0).kept / 10 * 9;
    if (!page[CALLED_THREAD] && page[PAGE_THREAD] < FULL_SIGNAL / 2)
        return;
    for (uint32_t i = 1; i < survey->regions.count; i++) {
        const struct region *post = &survey->regions.items[i],
                            *first = &survey->regions.items[post->series];
        uint32_t kept = amounts_of(survey, i).kept;
        if (post->passages.start < done || first->series_count < 2 || !kept || kept > most ||
            post->with_title == i ||
            amounts_in(survey, (struct range){first->passages.start, first->series_end}).kept ==
                kept)
            continue;
        struct page_passage *poster = find_poster(survey, post);
        if (poster)
            poster->is_kept = true;
        done = post->passages.end;
    }
}

/* The title comes first, unless much is kept above it. */
static void start_at_title(struct survey *survey)
{
    if (survey->title == NO_TITLE)
        return;
    uint32_t above = survey->totals.items[survey->title].kept;
    bool is_little = above <= MIN(LONGEST_KICKER, amounts_of(survey, 0).kept / 4);
    for (uint32_t i = 0; is_little && i < survey->title; i++)
        survey->passages.items[i].is_kept = false;
    survey->passages.items[survey->title].is_kept = true;
}

void mend_choice(struct survey *survey)
{
    total_kept(survey);
    for (uint32_t i = 0; i < survey->passages.count; i++)
        survey->passages.items[i].is_kept = survey->passages.items[i].is_kept || is_hole(survey, i);
    mend_headings(survey);
    total_kept(survey);
    name_posters(survey);
    start_at_title(survey);
    total_kept(survey);
}
