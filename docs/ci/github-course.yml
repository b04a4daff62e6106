# For the instructor's private repository. Copy it to .github/workflows/judge.yml, copy install-judge.sh to
# .ci/, and set the repository variable JUDGE_SOURCE.
name: Judge

# Not pull_request: only those who can push may run anything beside the hidden tests.
on: [push, workflow_dispatch]

permissions:
  contents: read

jobs:
  judge:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    env:
      JUDGE_SOURCE: ${{ vars.JUDGE_SOURCE }}
      JUDGE_PACKAGES: ${{ vars.JUDGE_PACKAGES }}
      JUDGE_CACHE_DIR: ${{ github.workspace }}/.judge-cache/work
      JUDGE_CACHE_SIZE: 1GiB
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

      - name: Install the judge
        run: bash .ci/install-judge.sh

      - name: Verify the problems
        run: judge verify --format github

      - name: Pack the student kit
        run: judge pack --with-judge --out kit

      - uses: actions/upload-artifact@v7
        with:
          name: kit
          path: kit
          include-hidden-files: true

      - name: Grade the class, if it is here
        run: |
          for class in hand-ins.zip hand-ins; do
            if [ -e "$class" ]; then exec judge grade "$class" --out results --format github; fi
          done
          echo "There is no hand-ins.zip and no hand-ins/, so nobody was graded."

      - uses: actions/upload-artifact@v7
        if: ${{ !cancelled() }}
        with:
          name: results
          path: results
          if-no-files-found: ignore
          retention-days: 30

      - uses: actions/cache/save@v5
        if: ${{ !cancelled() }}
        with:
          path: .judge-cache
          key: ${{ steps.cache.outputs.cache-primary-key }}
