# For a student's repository, which holds a kit from `judge pack --with-judge`. Copy it to
# .gitlab-ci.yml. Its results are advice: marks come from the instructor's own run.
variables:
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
    - apt-get update -qq
    - apt-get install -y -qq --no-install-recommends g++ python3 # Add the compilers of other languages.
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
        if sh judge run "${sources[@]}" -p "$id" --format junit >"test-reports/$id.xml"; then
          echo "$id: accepted"
        else
          failed=1
          sh judge run "${sources[@]}" -p "$id" || true # Again, to explain it in the log.
        fi
      done
      if [ $found = 0 ]; then echo "No solution yet: name it after its folder in problems/."; exit 1; fi
      exit $failed
  artifacts:
    when: always
    reports:
      junit: test-reports/*.xml
