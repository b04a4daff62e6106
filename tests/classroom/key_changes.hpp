#pragma once

#include <string>
#include <vector>

// One change to each key of each file, and all that it moves. The rest must stay as it was.
//
//   build    the key of a submission's build
//   runs     the key under which that build's results are stored
//   input    a test's `input_fingerprint`, under which the reference's answer is stored
//   result   a test's `result_key`
//   problem  `problem_digest`
//   class    `ClassPlan::class_digest`

namespace judge {

struct KeyChange {
  std::string key;   ///< As in the JSON Schema. A key of a definition starts with that definition's name.
  std::string yaml;  ///< `<old|new>` marks the change.
  std::string moves;
};

constexpr const char* moves_nothing = "";
constexpr const char* moves_score = "problem";
constexpr const char* moves_result = "result problem";
constexpr const char* moves_input = "input result problem";
constexpr const char* moves_runs = "runs problem";
constexpr const char* moves_build = "build runs problem";
constexpr const char* moves_class = "class";

/// The top of problem.yaml.
inline const std::vector<KeyChange> problem_changes{
    {"schema", "<|schema: 1>", moves_nothing},
    {"name", "name: <A|B>", moves_nothing},
    {"limits.time", "limits: {time: <1s|2s>}", moves_result},
    {"limits.time", "limits: {time: <1s|1000ms>}", moves_nothing},
    {"limits.memory", "limits: {memory: <64MiB|65MiB>}", moves_result},
    {"limits.output", "limits: {output: <1MiB|2MiB>}", moves_input},
    {"limits.processes", "limits: {processes: <1|2>}", moves_input},
    {"limits.processes", "<|limits: {processes: 1}>\ntests: [{command: 'true'}]", moves_result},
    {"build", "build: <make|cmake>\nprovided: [Makefile, CMakeLists.txt]\ntests: [{in: 1, out: 1}]",
     moves_build},
    {"run", "run: <./a|./b>\nbuild: make\nprovided: Makefile\ntests: [{in: 1, out: 1}]", moves_build},
    {"targets", "targets: <a|b>\nbuild: make\nprovided: Makefile\ntests: [{in: 1, out: 1}]", moves_build},
    {"libraries", "libraries: <a|b>.txt", "build runs input result problem"},
    {"reference", "reference: <a|b>.own", moves_result},
    {"validator", "validator: <a|b>.own", moves_score},
    {"validators", "validators: [a.own<|, b.own>]", moves_score},
    {"compare", "compare: <lines|tokens>", moves_result},
    {"compare", "compare: <lines|exact>", moves_result},
    {"compare.float", "compare: {float: <0.1|0.2>}", moves_result},
    {"compare.absolute", "compare: {absolute: <0.1|0.2>}", moves_result},
    {"compare.relative", "compare: {relative: <0.1|0.2>}", moves_result},
    {"compare.ignore_case", "compare: {ignore_case: <false|true>}", moves_result},
    {"compare.exact_spacing", "compare: {exact_spacing: <false|true>}", moves_result},
    {"compare.numbers", "compare: {numbers: <false|true>}", moves_result},
    {"compare.checker", "compare: {checker: <a|b>.own}", moves_result},
    {"compare.checker", "compare: {checker: a.own <x|y>}", moves_result},
    {"compare.protocol", "compare: {checker: a.own, protocol: <testlib|kattis>}", moves_result},
    {"compare.passes", "compare: {checker: a.own, protocol: kattis, passes: <2|3>}", moves_result},
    {"interactor", "interactor: <a|b>.own", moves_result},
    {"interactor.program", "interactor: {program: <a|b>.own}", moves_result},
    {"interactor.protocol", "interactor: {program: a.own, protocol: <testlib|kattis>}", moves_result},
    {"interactor.passes", "interactor: {program: a.own, protocol: kattis, passes: <2|3>}", moves_result},
    {"io.input", "io: {input: <a|b>}", moves_input},
    {"io.output", "io: {output: <a|b>}", moves_input},
    {"provided", "provided: <a|b>.txt", "build runs result problem"},
    {"provided", "provided: {toy: <a|b>.txt}", moves_build},
    {"provided", "provided: {java: <a|b>.txt}", moves_score},
    {"provided.staff", "provided: {staff: <a|b>.txt}", moves_nothing},
    {"provided.staff", "provided: {staff: <a|b>.txt}\ntests: [{in: 1, hidden: true}]", moves_input},
    {"programs", "programs: {check: <a|b>.own}\ncompare: {checker: check}", moves_result},
    {"seed", "seed: <1|2>", moves_input},
    {"max_score", "max_score: <100|50>", moves_score},
    {"tests", "tests: [{in: 1}<|, {in: 2}>]", moves_input},
    {"stress.generate", "stress: {generate: <a|b>.own}", moves_nothing},
    {"stress.size", "stress: {generate: a.own, size: [1, <5|6>]}", moves_nothing},
    {"required_files", "required_files: [main.toy<|, main.toy>]", moves_score},
    // It only chooses a hand-in's files, which have a digest of their own.
    {"usual_files", "usual_files: <a|b>.txt\ntests: [{command: 'true'}]", moves_nothing},
    {"only_languages", "only_languages: [toy<|, c>]", moves_score},
    {"languages", "languages: {toy: {add_flags: <-a|-b>}}", moves_build},
    {"practice", "practice: <false|true>", moves_nothing},
};

/// An item of `tests`.
inline const std::vector<KeyChange> test_changes{
    {"test.name", "in: 1, name: <a|b>", moves_score},
    {"test.in", "in: <1|2>", moves_input},
    {"test.out", "in: 1, out: <1|2>", moves_result},
    {"test.files", "name: t, files: <a|b>.txt", moves_input},
    {"test.verbatim", "files: windows.txt, verbatim: <false|true>", moves_input},
    {"test.generate", "generate: <a|b>.own", moves_input},
    {"test.generate", "generate: a.own <1|2>", moves_input},
    {"test.count", "generate: a.own, count: <1|2>", moves_input},
    {"test.points", "in: 1, points: <1|2>", moves_score},
    {"test.points", "in: 1, points: <1|2>, compare: {checker: a.own}", moves_result},
    {"test.sample", "in: 1, sample: <false|true>", moves_score},
    {"test.hidden", "in: 1, hidden: <false|true>", moves_score},
    {"test.compare", "in: 1, compare: <lines|exact>", moves_result},
    {"test.interactor", "in: 1, interactor: <a|b>.own", moves_result},
    {"test.arguments", "in: 1, arguments: <a|b>", moves_input},
    {"test.err", "err: <a|b>", moves_result},
    {"test.exit", "exit: <1|2>", moves_result},
    {"test.ignore_output", "ignore_output: <false|true>", moves_result},
    {"test.output_files", "output_files: {x: <a|b>.txt}", moves_result},
    {"test.answers", "answers: <a|b>.txt", moves_result},
    {"test.dialogue", "dialogue: [{send: <a|b>}, {then: ends}]", moves_result},
    {"test.memcheck", "out: 1, memcheck: <false|true>", moves_input},
    {"test.memcheck", "out: 1, memcheck: <true|strict>", moves_result},
    {"test.forbid", "forbid: <a|b>", moves_result},
    {"test.require", "require: <a|b>", moves_result},
    {"test.description", "in: 1, description: <a|b>", moves_score},
    {"test.hint", "in: 1, hint: <a|b>", moves_score},
    {"test.gate", "in: 1, gate: <false|true>", moves_score},
    {"group.description", "group: g, tests: [{in: 1}], description: <a|b>", moves_score},
    {"group.hint", "group: g, tests: [{in: 1}], hint: <a|b>", moves_score},
    {"group.gate", "group: g, tests: [{in: 1}], gate: <false|true>", moves_score},
    {"test.extra_files", "in: 1, extra_files: <a|b>.txt", moves_input},
    {"test.call", "call: <f|g>(), returns: 1", moves_input},
    {"test.setup", "call: f(), returns: 1, setup: <a|b>", moves_input},
    {"test.defines", "call: f(g()), returns: 1, defines: <f|g>", moves_input},
    {"test.returns", "call: f(), returns: <1|2>", moves_result},
    {"test.raises", "call: f(), raises: <A|B>", moves_result},
    {"test.unit", "name: t, unit: <a|b>.own", moves_input},
    {"test.framework", "unit: a.own<|, framework: pytest>", moves_nothing},
    {"test.case", "unit: a.own, case: <x|y>", moves_result},
    {"test.cases", "unit: a.own, cases: {<x|y>: {points: 1}}", moves_score},
    {"test.cases.points", "unit: a.own, cases: {x: {points: <1|2>}}", moves_score},
    {"test.cases.enabled", "unit: a.own, cases: {x: {enabled: <false|true>}}", moves_input},
    {"test.cases.hidden", "unit: a.own, cases: {x: {hidden: <false|true>}}", moves_input},
    {"test.cases.sample", "unit: a.own, cases: {x: {sample: <false|true>}}", moves_score},
    {"test.cases.description", "unit: a.own, cases: {x: {description: <a|b>}}", moves_score},
    {"test.cases.hint", "unit: a.own, cases: {x: {hint: <a|b>}}", moves_score},
    {"test.command", "command: <true|false>", moves_result},
    {"test.packages", "command: 'true', packages: <a|b>", moves_nothing},
    {"test.suite", "suite: <true|false>, case: x", moves_result},
    {"test.report", "suite: 'true', case: x, report: <a|b>.xml", moves_result},
    {"test.case", "suite: 'true', case: <x|y>", moves_result},
    {"test.manual", "manual: <a|b>", moves_result},
    {"group.group", "group: <g|h>, tests: [{in: 1}]", moves_score},
    {"group.tests", "group: g, tests: [{in: <1|2>}]", moves_input},
    {"group.score", "group: g, tests: [{in: 1}], score: <each|all>", moves_score},
    {"group.points", "group: g, tests: [{in: 1}], points: <1|2>", moves_score},
    {"group.sample", "group: g, tests: [{in: 1}], sample: <false|true>", moves_score},
    {"group.hidden", "group: g, tests: [{in: 1}], hidden: <false|true>", moves_score},
    {"group.compare", "group: g, tests: [{in: 1}], compare: <lines|exact>", moves_result},
    {"group.interactor", "group: g, tests: [{in: 1}], interactor: <a|b>.own", moves_result},
    {"group.arguments", "group: g, tests: [{in: 1}], arguments: <a|b>", moves_input},
    {"group.extra_files", "group: g, tests: [{in: 1}], extra_files: <a|b>.txt", moves_input},
};

/// The top of course.yaml. The class has one student, s, who is two and a half days late.
inline const std::vector<KeyChange> course_changes{
    {"schema", "<|schema: 1>", moves_nothing},
    {"small_changes", "small_changes: <line|fix>", moves_nothing},
    {"encoding", "encoding: <gbk|big5>", moves_score},
    {"time_factor", "time_factor: <1|2>", moves_runs},
    {"only_languages", "only_languages: [toy<|, c>]", moves_score},
    {"libraries", "libraries: p/<a|b>.txt", "build runs input result problem"},
    {"weights", "weights: {p: <1|2>}", moves_class},
    {"time_zone", "time_zone: <Europe/Berlin|Asia/Tokyo>", moves_class},
    {"deadline", "deadline: 2026-03-01 <12|13>:00", moves_class},
    {"late.penalty", "late: {penalty: <10|20>%}", moves_class},
    {"late.penalty", "late: {penalty: 10<%| points>}", moves_class},
    {"late.per", "late: {penalty: 10%, per: <1d|2d>}", moves_class},
    {"late.most", "late: {most: <10|20>%}", moves_class},
    {"late.flat", "late: {flat: <10|20>%}", moves_class},
    {"late.grace", "late: {grace: <1d|3d>}", moves_class},
    {"late.cutoff", "late: {cutoff: <1d|3d>}", moves_class},
    {"attempt", "attempt: <best|last>", moves_class},
    {"extensions", "extensions: {s: <1d|2d>}", moves_class},
    // An assignment counts only when it is the one that is graded.
    {"assignments", "assignments: {<a|b>: {problems: p}}", moves_nothing},
    {"assignments.problems", "assignments: {a: {problems: <p|q>}}", moves_nothing},
    {"assignments.weight", "assignments: {a: {problems: p, weight: <1|2>}}", moves_nothing},
    {"assignments.weights", "assignments: {a: {problems: p, weights: {p: <1|2>}}}", moves_nothing},
    {"assignments.time_zone", "assignments: {a: {problems: p, time_zone: <UTC|Asia/Tokyo>}}", moves_nothing},
    {"assignments.deadline", "assignments: {a: {problems: p, deadline: 2026-03-0<1|2>}}", moves_nothing},
    {"assignments.late", "assignments: {a: {problems: p, late: {penalty: <1|2>%}}}", moves_nothing},
    {"assignments.attempt", "assignments: {a: {problems: p, attempt: <best|last>}}", moves_nothing},
    {"assignments.extensions", "assignments: {a: {problems: p, extensions: {s: <1|2>d}}}", moves_nothing},
};

/// The row of the submission's language.
inline const std::vector<KeyChange> language_changes{
    {"language.name", "name: <A|B>", moves_nothing},
    {"language.version", "version: <-v|-V>", moves_nothing},
    {"language.package", "package: <a|b>", moves_nothing},
    {"language.extensions", "extensions: [.toy<|, .game>]", moves_build},
    {"language.headers", "headers: <.a|.b>", moves_build},
    {"language.family", "family: <none|python>", moves_build},
    {"language.conventions", "conventions: <none|gcc>", moves_build},
    {"language.tool", "tool: /bin/<sh|cat>", moves_build},
    {"language.locate", "locate: [-c, echo /bin/<sh|cat>]", moves_build},
    {"language.folders", "folders: <a|b>", moves_build},
    {"language.libraries", "libraries: <a|b>", moves_build},
    {"language.environment", "environment: {A: <1|2>}", moves_build},
    {"language.flags", "flags: <-a|-b>", moves_build},
    {"language.add_flags", "add_flags: <-a|-b>", moves_build},
    {"language.compile", "compile: <a|b>", moves_build},
    {"language.run", "run: <a|b>", moves_build},
    {"language.main_pattern", "main_pattern: <a|b>", moves_build},
    {"language.extra_source", "extra_source: <a|b>", moves_build},
    {"language.compile_time", "compile_time: <1s|2s>", moves_build},
    {"language.compile_memory", "compile_memory: <1GiB|2GiB>", moves_build},
    {"language.time_factor", "time_factor: <1|2>", moves_runs},
    {"language.extra_memory", "extra_memory: <1MiB|2MiB>", moves_runs},
    {"language.out_of_memory", "out_of_memory: <a|b>", moves_runs},
    {"language.stack_overflow", "stack_overflow: <a|b>", moves_runs},
    {"language.crash", "crash: <a|b>", moves_runs},
    {"language.self_test", "self_test: <a|b>", moves_runs},
};

/// A Kattis package's problem.yaml.
inline const std::vector<KeyChange> package_changes{
    {"problem_format_version", "problem_format_version: <legacy|2025-09>", moves_score},
    {"type", "type: <pass-fail|scoring>", moves_score},
    {"type", "type: [scoring<|, interactive>]", moves_result},
    {"type", "type: [scoring<|, multi-pass>]", moves_result},
    {"validation", "validation: custom<| score>", moves_score},
    {"validation", "validation: custom<| interactive>", moves_result},
    {"validator_flags", "validator_flags: <a|b>", moves_result},
    {"constants", "constants: {most: <1|2>}", moves_result},
    {"limits.time_limit", "limits: {time_limit: <1|2>}", moves_result},
    {"limits.memory", "limits: {memory: <64|65>}", moves_result},
    {"limits.output", "limits: {output: <1|2>}", moves_input},
    {"limits.validation_passes", "type: multi-pass\nlimits: {validation_passes: <2|3>}", moves_result},
    {"limits.time_resolution", "limits: {time_resolution: <1|2>}", moves_result},
    // These two count only through the time limit that is derived after loading.
    {"limits.time_multiplier", "limits: {time_multiplier: <2|3>}", moves_nothing},
    {"limits.time_multipliers", "limits: {time_multipliers: {ac_to_time_limit: <2|3>}}", moves_nothing},
    {"grading", "grading: {<|objective: max>}", moves_nothing},
    {"scoring", "scoring: {<|objective: max>}", moves_nothing},
    {"languages", "languages: <c|cpp>", moves_nothing},
    {"allow_file_writing", "allow_file_writing: <false|true>", moves_nothing},
};

inline const std::vector<std::string> package_descriptions{
    "name",       "uuid",    "version",  "author",       "credits",      "source",
    "source_url", "license", "keywords", "rights_owner", "embargo_until"};

/// The testdata.yaml or test_group.yaml of one group of a package that is scored.
inline const std::vector<KeyChange> package_group_changes{
    {"on_reject", "on_reject: <break|continue>", moves_score},
    {"grading", "<|grading: default>", moves_nothing},
    {"grader_flags", "grader_flags: <min|max>", moves_score},
    {"grader_flags", "grader_flags: <first_error|always_accept>", moves_score},
    {"grader_flags", "grader_flags: min< |  accept_if_any_accepted>", moves_score},
    {"accept_score", "accept_score: <1|2>", moves_score},
    {"reject_score", "reject_score: <0|1>", moves_score},
    {"range", "accept_score: 5\nrange: 0 <3|4>", moves_score},
    {"scoring", "scoring: {score: <10|20>}", moves_score},
    {"max_score", "max_score: <10|20>", moves_score},
    {"score_aggregation", "max_score: 10\nscore_aggregation: <sum|min>", moves_score},
    {"require_pass", "max_score: 10\n<|require_pass: sample>", moves_score},
    {"args", "args: [<a|b>]", moves_input},
    {"full_feedback", "full_feedback: <false|true>", moves_score},
    {"input_validator_flags", "input_validator_flags: <a|b>", moves_score},
    {"input_validator_args", "input_validator_args: [<a|b>]", moves_score},
    {"output_validator_flags", "output_validator_flags: <a|b>", moves_result},
    {"output_validator_args", "output_validator_args: [<a|b>]", moves_result},
    {"hint", "hint: <a|b>", moves_nothing},
    {"description", "description: <a|b>", moves_nothing},
    {"input_visualizer_args", "input_visualizer_args: [<a|b>]", moves_nothing},
    {"output_visualizer_args", "output_visualizer_args: [<a|b>]", moves_nothing},
};

}  // namespace judge
