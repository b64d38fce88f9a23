# Completion for orderly-cli. It reads the calls, options and choices from the program's own help.

function __orderly_cli_help
    set -l words (commandline -opc)
    set -l program (string replace -r '^~' $HOME -- $words[1])
    env LC_ALL=C.UTF-8 LANGUAGE= $program $argv --help 2>/dev/null
end

function __orderly_cli_calls
    __orderly_cli_help | string replace -rf '^  ([a-z][a-z-]*) (?:.*  +(.*)|.*)' '$1\t$2'
    printf '%s\t%s\n' --help 'Show the calls' --version 'Show the version'
end

# Fails where it has nothing to offer, so that fish offers the names of files.
function __orderly_cli_offers
    set -l words (commandline -opc)
    set -l word (commandline -ct)
    set -q words[2]; or return 1
    set -l help (__orderly_cli_help $words[2])
    set -l option $words[-1]
    set -l prefix ''

    if string match -qr -- '^--[a-z-]+=' $word
        set option (string split -f1 = -- $word)
        set prefix $option=
    else if string match -q -- '-*' $word
        string replace -rf -- '^  (?:-., )?(--[a-z-]+)\S* *(.*)' '$1\t$2' $help
        return
    end
    string match -qr -- '^--[a-z-]+$' $option; or return 1
    set -l choices (string replace -rf -- "^  (?:-., )?$option=(\S+\|\S+).*" '$1' $help)
    and printf '%s\n' $prefix(string split '|' -- $choices)
end

complete -c orderly-cli -f -n 'test (count (commandline -opc)) = 1' -a '(__orderly_cli_calls)'
complete -c orderly-cli -f -n '__orderly_cli_offers >/dev/null' -a '(__orderly_cli_offers)'
