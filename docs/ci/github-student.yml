# For a student's repository, which holds the kit in problems/. Copy it to .github/workflows/judge.yml, and
# install-judge.sh to .ci/. Its results are advice: marks come from the instructor's own run.
name: Practice tests

on: [push, workflow_dispatch]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  judge:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    env:
      # A copy of a template has none of its variables: set these for the organisation, or write them here.
      JUDGE_SOURCE: ${{ vars.JUDGE_SOURCE }}
      JUDGE_PACKAGES: ${{ vars.JUDGE_PACKAGES }}
      JUDGE_CACHE_DIR: ${{ github.workspace }}/.judge-cache/work
      JUDGE_CACHE_SIZE: 500MiB
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false

      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: .judge-cache
          key: judge-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: judge-

      - name: Install the judge
        run: bash .ci/install-judge.sh

      - name: Judge each PROBLEM.* or PROBLEM/
        run: |
          shopt -s nullglob
          failed=0 found=0
          for folder in problems/*/; do
            id=$(basename "$folder")
            if [ -d "$id" ]; then sources=("$id"); else sources=("$id".*); fi
            if [ ${#sources[@]} = 0 ]; then continue; fi
            found=1
            judge run "${sources[@]}" -p "$id" --format github || failed=1
          done
          if [ $found = 0 ]; then echo "No solution yet: name it after its folder in problems/."; exit 1; fi
          exit $failed

      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: .judge-cache
          key: ${{ steps.cache.outputs.cache-primary-key }}
