// The headers work from C++.
#include <htmlruns.h>
#include <htmlruns/syntax.h>
#include <iostream>
#include <string>

int main()
{
    const std::string html = "Hi <b>there</b>";
    htmlruns_output ansi{};
    const htmlruns_status status = htmlruns_to_ansi(html.data(), html.size(), 80, &ansi);
    std::cout << ansi.data;
    htmlruns_output_free(&ansi);
    return status;
}
