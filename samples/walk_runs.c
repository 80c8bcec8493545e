/* Walks the runs of a file, and finds Mastodon's mentions and hashtags by their labels.
 * Usage: walk_runs mastodon.html */
#include "convert_file.h"

int main(int argc, char **argv)
{
    if (argc != 2)
        errx(2, "usage: walk_runs FILE");
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    if (htmlruns_add_label(converter, "mention", "a.mention:not(.hashtag)") ||
        htmlruns_add_label(converter, "hashtag", "a.hashtag"))
        errx(1, "%s", htmlruns_message(converter));
    htmlruns_text text = convert_file(converter, argv[1]);
    htmlruns_converter_free(converter);

    for (size_t i = 0; i < text.run_count; i++) {
        const htmlruns_run *run = &text.runs[i];
        printf("\"%.*s\"", (int)(run->end - run->start), text.utf8 + run->start);
        if (run->style.flags & HTMLRUNS_BOLD)
            printf(" bold");
        if (run->style.link)
            printf(" -> %s", htmlruns_run_href(&text, run));
        for (size_t label = 0; label < text.label_count; label++)
            if (run->style.labels >> label & 1)
                printf(" (%s)", text.labels[label].data);
        printf("\n");
    }
    htmlruns_text_free(&text);
    return 0;
}
