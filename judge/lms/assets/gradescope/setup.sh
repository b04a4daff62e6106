#!/bin/bash
# Gradescope runs this once, as root, while it builds the autograder's image.
set -euo pipefail

source_folder=$(cd "$(dirname "${BASH_SOURCE[0]}")" && pwd)
[[ -f $source_folder/settings.sh ]] || source_folder=/autograder/source
machine='' packages=() tools=() test_packages=()
# shellcheck source=/dev/null
. "$source_folder/settings.sh"

fail() {
  echo "setup.sh: $*" >&2
  exit 1
}

[[ $(uname -m) == "$machine" ]] || fail "this zip was packed on $machine; pack it again on $(uname -m)"
sh "$source_folder/judge" --version || fail "the packed judge does not start here"

missing_tools() {
  local tool
  for tool in "${tools[@]}"; do
    command -v "$tool" >/dev/null || printf ' %s' "$tool"
  done
}

test_packages_are_missing() {
  ((${#test_packages[@]} > 0)) && ! dpkg --status "${test_packages[@]}" >/dev/null 2>&1
}

if [[ -n $(missing_tools) ]] || test_packages_are_missing; then
  export DEBIAN_FRONTEND=noninteractive
  apt-get update
  apt-get install -y --no-install-recommends libc6-dev "${packages[@]}" "${test_packages[@]}"
fi
[[ -z $(missing_tools) ]] || fail "not installed:$(missing_tools); give each language a 'package' in course.yaml"

# Hidden tests are for root alone, whatever the isolation turns out to be.
chmod -R go-rwx "$source_folder/problems"

# Submissions run on another machine than this, so what isolation works there shows only in a trial submission.
echo "The autograder is ready. Hand in a right solution once, to see that it can judge there."
