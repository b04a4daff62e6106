# For the instructor's private repository. Copy it to .gitlab-ci.yml, copy install-judge.sh to .ci/, and set
# the CI/CD variable JUDGE_SOURCE.
variables:
  JUDGE_CACHE_DIR: $CI_PROJECT_DIR/.judge-cache/work
  JUDGE_CACHE_SIZE: 1GiB

default:
  image: ubuntu:24.04
  cache:
    key: judge
    paths: [.judge-cache]
    when: always
  before_script:
    - bash .ci/install-judge.sh

stages: [verify, grade]

verify:
  stage: verify
  script:
    # The second run says in the log what the first says in the pipeline's Tests tab.
    - judge verify --format junit >verify.xml || { judge verify; exit 1; }
    - judge pack --with-judge --out kit
  artifacts:
    when: always
    access: developer
    paths: [kit]
    reports:
      junit: verify.xml

grade:
  stage: grade
  rules:
    - exists: [hand-ins.zip, "hand-ins/**/*"]
  script:
    - if [ -e hand-ins.zip ]; then class=hand-ins.zip; else class=hand-ins; fi
    - judge grade "$class" --out results --format junit >grades.xml
  artifacts:
    when: always
    access: developer
    expire_in: 30 days
    paths: [results]
    reports:
      junit: grades.xml
