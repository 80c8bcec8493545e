# shellcheck shell=bash
_html2ansi() {
    local word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]} choices=
    [[ $word == = ]] && word=
    [[ $option == = ]] && option=${COMP_WORDS[COMP_CWORD - 2]}
    case $option in
    -f | --format) choices='ansi plain markdown json layout-json tokens trace tree html' ;;
    --color) choices='auto none 16 256 truecolor' ;;
    --links) choices='auto hyperlink footnote inline none' ;;
    --offsets) choices='codepoints bytes utf16' ;;
    --images) choices='alt full none' ;;
    --quotes) choices='show fold' ;;
    --overflow) choices='keep break' ;;
    *)
        [[ $word == -* ]] && choices='--format --width --max-width --overflow --max-lines --color
            --links --text-marks --images --reader --select --quotes --theme --pens --offsets
            --data-images --charset --base-url --fragment --xhtml --incomplete --null --css
            --css-file --no-document-css --label --max-input --max-depth --max-work --help
            --version'
        ;;
    esac
    mapfile -t COMPREPLY < <(compgen -W "$choices" -- "$word")
}
complete -o default -F _html2ansi html2ansi
