#!/bin/sh
# Repeats one test without the judge, and so without its sandbox and limits. `judge run --debug` replaces it.
#   sh run.sh             runs the program on input.txt; the right answer is in expected.txt
#   sh run.sh gdb         does so in gdb, and stops at a crash
#   sh run.sh valgrind    does so under any other tool
box=$(cd "$(dirname "$0")" && pwd) || exit
rm -rf "$box/work" "$box/tmp" && mkdir "$box/tmp" && cp -R "$box/files" "$box/work" && cd "$box/work" || exit
# @variables@

if [ "$1" = gdb ]; then
  shift
  # shellcheck disable=SC2016 # The shell that gdb starts fills in these.
  exec gdb -q -d @sources@ -ex 'set exec-wrapper sh -c '\''exec "$0" "$@" <@input@'\' "$@" -ex run --args @command@
fi
"$@" @command@ <@input@
code=$?
for made in "" @collected@; do
  [ ! -f "$made" ] || printf '%s\n' "--- work/$made" "$(cat "./$made")" >&2
done
exit $code
