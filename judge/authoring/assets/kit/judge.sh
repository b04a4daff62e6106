#!/bin/sh
# Written by judge pack, and replaced by the next.
# Starts the judge on the loader and the libraries that it was packed with. `sh judge` works without run bits.
fail() {
  echo "judge: $*" >&2
  exit 3
}

case $0 in
/*) launcher=$0 ;;
*) launcher=$PWD/$0 ;;
esac
system=$(uname -sm)
folder=${launcher%/*}/.judge/${system#Linux }

[ "${system%% *}" = Linux ] || fail "this needs Linux; open the folder in its dev container, as README.md says"
[ -f "$folder/judge" ] ||
  fail "there is no judge for ${system#Linux } in .judge/; use Codespaces, or ask the course staff for a kit that has one"
for program in "$launcher" "$folder/loader"; do
  [ -x "$program" ] || chmod +x "$program" 2>/dev/null
  [ -x "$program" ] || fail "programs cannot run from this folder; copy it to your home folder"
done

export JUDGE_LAUNCHER="$launcher" GCONV_PATH="$folder"
exec "$folder/loader" --library-path "$folder" "$folder/judge" "$@"
