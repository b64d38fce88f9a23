# Completion for orderly-cli. It reads the calls, options and choices from the program's own help.

_orderly_cli_help() {
  LC_ALL=C.UTF-8 LANGUAGE='' "${COMP_WORDS[0]/#\~/$HOME}" "$@" --help 2>/dev/null
}

# Where this offers nothing, bash offers the names of files.
_orderly_cli() {
  local call=${COMP_WORDS[1]} word=${COMP_WORDS[COMP_CWORD]} option=${COMP_WORDS[COMP_CWORD - 1]}
  local offers=

  # Bash makes three words of --option=value.
  if [[ $word == = ]]; then
    word=
  elif [[ $option == = ]]; then
    option=${COMP_WORDS[COMP_CWORD - 2]}
  fi

  if ((COMP_CWORD == 1)); then
    offers="--help --version $(_orderly_cli_help | sed -nE 's/^  ([a-z][a-z-]*) .*/\1/p')"
  elif [[ $word == -* ]]; then
    offers=$(_orderly_cli_help "$call" | sed -nE 's/^  (-., )?(--[a-z-]+).*/\2/p')
  elif [[ $option =~ ^--[a-z-]+$ ]]; then
    offers=$(_orderly_cli_help "$call" \
      | sed -nE "s/^  (-., )?$option=([a-z0-9-]+\|[a-z0-9|-]+).*/\2/p" | tr '|' ' ')
  fi
  mapfile -t COMPREPLY < <(compgen -W "$offers" -- "$word")
}

complete -o default -F _orderly_cli orderly-cli
