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
    - sed 's/#.*//' problems/packages.txt | xargs apt-get install -y -qq --no-install-recommends
  script:
    - sh judge check --diagnose --format junit >.judge-report.xml || true
    - sh judge check # From the stored results, for the log and the exit code.
  artifacts:
    when: always
    reports:
      junit: .judge-report.xml
