#!/usr/bin/env bash
# Installs the judge in a CI job on Debian or Ubuntu. Copy it to .ci/install-judge.sh.
#
#   JUDGE_SOURCE     the URL or path of a .deb, or a git URL with an optional #tag or #branch
#   JUDGE_PACKAGES   further packages, such as default-jdk-headless
#
# A package built from git is kept in .judge-cache/package, and built again only for another commit.
set -euo pipefail

source=${JUDGE_SOURCE:?set this CI variable to the URL of the .deb or the git repository of judge}
read -ra extra_packages <<<"${JUDGE_PACKAGES:-}"
kept=$PWD/.judge-cache/package
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
package=$scratch/judge.deb

as_root=()
((EUID == 0)) || as_root=(sudo)

apt_install() {
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq "$@"
}

need() {
  command -v "$1" >/dev/null || apt_install ca-certificates "$1"
}

build_from_git() {
  local ref=() version
  [[ $source != *'#'* ]] || ref=(--branch "${source#*#}")
  need git
  git -c advice.detachedHead=false clone --quiet --depth 1 "${ref[@]}" -- "${source%%#*}" "$scratch/judge"
  version=$({ git -C "$scratch/judge" rev-parse HEAD && uname -m && cat /etc/os-release; } | sha256sum | cut -c1-16)
  if [[ ! -f $kept/$version.deb ]]; then
    apt_install dpkg-dev file
    JUDGE_CMAKE_OPTIONS=-DBUILD_TESTING=OFF "$scratch/judge/quickstart" build
    cpack --config "$scratch/judge/build/CPackConfig.cmake" -B "$scratch/packed"
    rm -rf "$kept"
    mkdir -p "$kept"
    mv "$scratch"/packed/*.deb "$kept/$version.deb"
  fi
  cp "$kept/$version.deb" "$package"
}

"${as_root[@]}" apt-get update -qq
if [[ ${source%%\?*} != *.deb ]]; then
  build_from_git
elif [[ $source == *://* ]]; then
  need curl
  curl --fail --silent --show-error --location --retry 3 --output "$package" "$source"
else
  cp "$source" "$package"
fi
chmod a+rX "$scratch" "$package" # apt reads it as a user of its own.
apt_install "$package" "${extra_packages[@]}"
judge --version
