# For a repository that holds a kit from `judge pack --with-judge`, and takes work as pull requests. Copy it to
# .github/workflows/judge.yml. The judge and the problems come from the base branch, so a pull request that
# changes them gains nothing. It needs no secret. Its results are advice: a pull request can edit this file.
name: Check the pull request

on: pull_request

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  judge:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.head.sha }}
          persist-credentials: false

      # The pull request may have brought something of that name.
      - name: Make room for the base branch
        run: rm -rf .base

      - uses: actions/checkout@v7
        with:
          ref: ${{ github.event.pull_request.base.sha }}
          path: .base
          persist-credentials: false

      - name: Install what the problems need
        run: |
          sudo apt-get update -qq
          sed 's/#.*//' .base/problems/packages.txt | xargs sudo apt-get install -y -qq --no-install-recommends

      - name: Check all the work
        run: sh .base/judge check --problems .base/problems --diagnose --format github
