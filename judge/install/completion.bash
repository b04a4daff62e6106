# shellcheck shell=bash
# Bash completion for judge. It reads the commands and options from --help, so it is never out of date.

# The ids in the nearest problems/, or else among the installed problems.
_judge_problem_ids() {
  local folder=$PWD problem
  while [[ -n $folder && ! -d $folder/problems ]]; do folder=${folder%/*}; done
  [[ -d $folder/problems ]] || folder=$(dirname "$(readlink -f "$(command -v "$1")")")/../share/judge
  for problem in "$folder"/problems/*/problem.yaml; do
    [[ -f $problem ]] && basename "${problem%/*}"
  done
}

# Offers the lines of standard input that start with $1. Unlike `compgen -W`, it expands nothing in them.
_judge_offer() {
  local word
  while IFS= read -r word; do
    if [[ $word == "$1"* ]]; then COMPREPLY+=("$(printf %q "$word")"); fi
  done
}

# The choices in an option's line of the help ($2), written as "a, b or c" at its end or as {a,b,c}.
_judge_choices() {
  sed -n -E "/^ +$1 /{ s/ \(default: [a-z]+\)$//; s/.*\{(.*)\}.*/\1/; s/.*(: |  )//; s/, ?| or /\n/g; p; }" <<<"$2"
}

_judge() {
  local program=$1 word=$2 previous=$3 command=${COMP_WORDS[1]} help
  COMPREPLY=()
  # Bash splits --option=value into three words.
  [[ $previous != = ]] || previous=${COMP_WORDS[COMP_CWORD - 2]}
  program=${program/#\~/$HOME}
  if ((COMP_CWORD == 1)); then
    help=$("$program" --help 2>/dev/null)
  else
    help=$("$program" "$command" --help 2>/dev/null)
  fi

  if [[ $word == -* ]]; then
    _judge_offer "$word" < <(sed -n -E 's/^ {2,10}(-[a-zA-Z], *)?(--[a-z-]+).*/\2/p' <<<"$help")
  elif ((COMP_CWORD == 1)); then
    _judge_offer "$word" < <(sed -n -E 's/^  ([a-z]+) .*/\1/p' <<<"$help")
  elif [[ $previous =~ ^--(format|kind|language|layout|replace|[a-z-]*isolation)$ ]]; then
    _judge_offer "$word" < <(_judge_choices "$previous" "$help")
  elif [[ $previous == -p || $previous == --problem || ($command == verify && $previous != -*) ]]; then
    _judge_offer "$word" < <(_judge_problem_ids "$program")
  fi
}

complete -o default -F _judge judge
