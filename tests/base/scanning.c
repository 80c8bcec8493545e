/* Prints a digest of the results for seeded documents, each shifted to every alignment and ending
 * at the last byte before an unmapped page. The vector and the plain C builds must print the same.
 */
#include "support/soup.h"

#include <htmlruns.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>

enum { SEEDS = 400, ALIGNMENTS = 33, REGION = 1 << 16 };

static bool add_to_digest(void *context, const char *bytes, size_t length)
{
    uint64_t *digest = context;
    for (size_t i = 0; i < length; i++)
        *digest = (*digest ^ (unsigned char)bytes[i]) * 0x100000001b3ULL;
    return true;
}

int main(void)
{
    char *region =
        mmap(NULL, 2 * (size_t)REGION, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (region == MAP_FAILED || mprotect(region + REGION, REGION, PROT_NONE))
        return 1;
    htmlruns_converter *converter = htmlruns_converter_new(NULL);
    htmlruns_text text = {0}, laid_out = {0};
    uint64_t digest = 0;
    htmlruns_output output = {add_to_digest, &digest};
    bool failed = false;
    for (uint32_t seed = 0; seed < SEEDS && !failed; seed++) {
        char soup[LONGEST_SOUP];
        size_t length = make_soup(seed, soup);
        for (size_t shift = 0; shift < ALIGNMENTS && !failed; shift++) {
            char *html = region + REGION - length - shift;
            htmlruns_decoded decoded;
            memset(html, 'x', shift);
            memcpy(html + shift, soup, length);
            failed =
                htmlruns_decode(converter, html, length + shift, NULL, &decoded) ||
                !add_to_digest(&digest, decoded.utf8, decoded.length) ||
                htmlruns_convert(converter, html, length + shift, &text) ||
                htmlruns_layout(&text, &(htmlruns_layout_options){seed % 70, HTMLRUNS_LINKS_BOTH},
                                &laid_out) ||
                htmlruns_write_ansi(&laid_out, NULL, &output) ||
                htmlruns_write_json(&text, HTMLRUNS_UTF16, &output);
        }
        printf("seed %u: %016llx\n", seed, (unsigned long long)digest);
    }
    htmlruns_output_free(&output);
    htmlruns_text_free(&laid_out);
    htmlruns_text_free(&text);
    htmlruns_converter_free(converter);
    return failed;
}
