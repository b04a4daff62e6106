#!/bin/sh
# Prints a line of TAP for each case.
check() {
  answer=$(sh leap.sh "$2")
  if [ "$answer" = "$3" ]; then
    echo "ok - $1"
  else
    echo "not ok - $1"
    echo "# for $2, expected $3 and got $answer"
  fi
}

echo 1..4
check "a common year" 2023 no
check "every 4 years" 2024 yes
check "not every 100 years" 1900 no
check "but every 400 years" 2000 yes
