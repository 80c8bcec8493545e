/* HTML to ANSI in one call. */
#include <htmlruns.h>
#include <stdio.h>
#include <string.h>

int main(void)
{
    const char *html = "<p>Hi <b>there</b>, see <a href='https://example.org/'>this</a>.";
    htmlruns_output ansi = {0};
    htmlruns_status status = htmlruns_to_ansi(html, strlen(html), 80, &ansi);
    printf("%s", status ? htmlruns_status_message(status) : ansi.data);
    htmlruns_output_free(&ansi);
    return status != HTMLRUNS_OK;
}
