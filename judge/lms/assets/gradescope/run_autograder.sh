#!/bin/bash
# Gradescope runs this for each submission. A fault of the judge leaves the results without a score, which
# is not a zero.
set -uo pipefail

root=${AUTOGRADER_ROOT:-/autograder}
results=$root/results/results.json
problem='' isolation=''

report() {
  printf '{%s"output": "%s", "output_format": "text", "stdout_visibility": "hidden"}\n' "${2:-}" "$1" >"$results"
}

# With one job, no run on a hidden test can talk to another run, whatever the isolation.
judge_run() {
  "$root/source/judge" run "$1" --problems "$root/source/problems" -p "$problem" \
    --isolation "$isolation" --jobs 1 --format gradescope
}

# Exit code 2 is the hand-in's fault only if the judge can take another one.
judges_another_hand_in() {
  : >"$scratch/empty.c"
  judge_run "$scratch/empty.c" >/dev/null
  (($? <= 1))
}

# This stands if the script is stopped.
mkdir -p "$root/results"
report "This submission could not be judged, through no fault of its own. Please tell the course staff." \
  '"tests": [{"name": "NOT GRADED: the judge failed", "status": "failed"}], '

# shellcheck source=/dev/null
. "$root/source/settings.sh" || exit 3
# Where the judge falls back to --isolation user, only this keeps a run from the hand-in and the results.
chmod go-rwx "$root" || exit 3
scratch=$(mktemp -d) || exit 3
trap 'rm -rf "$scratch"' EXIT
export JUDGE_CACHE_DIR=${JUDGE_CACHE_DIR:-$scratch/cache}

judge_run "$root/submission" >"$scratch/results.json"
status=$?
if ((status <= 1)) && [[ -s $scratch/results.json ]]; then
  cp "$scratch/results.json" "$results"
elif ((status == 2)) && judges_another_hand_in; then
  # Files that cannot be graded may still be the work, so only an empty submission gets a zero.
  if [[ -z $(find "$root/submission" -type f -size +0 -print -quit) ]]; then
    report "This submission is empty." '"score": 0, '
  else
    report "There is no source file in this submission, or it is too large. Hand in the source files alone." \
      '"tests": [{"name": "NOT GRADED: held for the course staff", "status": "failed"}], '
  fi
else
  echo "run_autograder: the judge ended with exit code $status, so no score was given" >&2
  cat "$scratch/results.json" >&2
  exit 3
fi
