# For a student's repository, which holds the kit in problems/. Copy it to .gitlab-ci.yml, and
# install-judge.sh to .ci/. Its results are advice: marks come from the instructor's own run.
variables:
  # A fork has none of its parent's variables: set JUDGE_SOURCE for the group, or write it here.
  JUDGE_CACHE_DIR: $CI_PROJECT_DIR/.judge-cache/work
  JUDGE_CACHE_SIZE: 500MiB

practice tests:
  image: ubuntu:24.04
  interruptible: true
  cache:
    key: judge
    paths: [.judge-cache]
    when: always
  before_script:
    - bash .ci/install-judge.sh
  script:
    - |
      shopt -s nullglob
      mkdir -p test-reports
      failed=0 found=0
      for folder in problems/*/; do
        id=$(basename "$folder")
        if [ -d "$id" ]; then sources=("$id"); else sources=("$id".*); fi
        if [ ${#sources[@]} = 0 ]; then continue; fi
        found=1
        if judge run "${sources[@]}" -p "$id" --format junit >"test-reports/$id.xml"; then
          echo "$id: accepted"
        else
          failed=1
          judge run "${sources[@]}" -p "$id" || true # Again, to explain it in the log.
        fi
      done
      if [ $found = 0 ]; then echo "No solution yet: name it after its folder in problems/."; exit 1; fi
      exit $failed
  artifacts:
    when: always
    reports:
      junit: test-reports/*.xml
