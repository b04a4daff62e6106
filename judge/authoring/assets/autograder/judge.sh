#!/bin/sh
# Starts the judge on the loader and the libraries that it was packed with. Call it by its full path.
lib=${0%/*}/lib
export JUDGE_LAUNCHER="$0"
exec "$lib/loader" --library-path "$lib" "$lib/judge" "$@"
