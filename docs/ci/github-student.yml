# For a student's repository, which holds a kit from `judge pack --with-judge`. Copy it to
# .github/workflows/judge.yml. Its results are advice: marks come from the instructor's own run.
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
      JUDGE_CACHE_DIR: ${{ github.workspace }}/.judge-cache/work
      JUDGE_CACHE_SIZE: 500MiB
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false

      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: .judge-cache
          key: judge-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: judge-

      - name: Install what the problems need
        run: |
          sudo apt-get update -qq
          sed 's/#.*//' problems/packages.txt | xargs sudo apt-get install -y -qq --no-install-recommends

      - name: Check all the work
        run: sh judge check --diagnose --format github

      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: .judge-cache
          key: ${{ steps.cache.outputs.cache-primary-key }}
