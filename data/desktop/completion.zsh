#compdef orderly-cli
# It reads the calls, options and choices from the program's own help.

local -a help offers match mbegin mend
local line MATCH MBEGIN MEND
local -a program=(env LC_ALL=C.UTF-8 LANGUAGE= ${~words[1]})

if ((CURRENT == 2)); then
  help=(${(f)"$($program --help 2>/dev/null)"})
  for line in $help; do
    [[ $line =~ '^  ([a-z][a-z-]*) (.*  +(.*))?' ]] && offers+=("$match[1]:$match[3]")
  done
  offers+=('--help:Show the calls' '--version:Show the version')
  _describe call offers
  return
fi

help=(${(f)"$($program $words[2] --help 2>/dev/null)"})
for line in $help; do
  [[ $line =~ '^  (-., )?(--[a-z-]+)(=([^ ]+))? *(.*)' ]] || continue
  local summary="[${match[5]//[][]/}]" value=$match[4]
  case $value in
    '') offers+=("$match[2]$summary") ;;
    *'|'*) offers+=("*$match[2]=${summary}:choice:(${value//|/ })") ;;
    *) offers+=("*$match[2]=${summary}:${value}:_files") ;;
  esac
done

shift words
((CURRENT--))
_arguments $offers '*:file:_files'
