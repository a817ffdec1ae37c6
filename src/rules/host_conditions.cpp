#include "rules/host_conditions.h"

#include "rules/answers.h"

namespace nvmend {
namespace {

std::optional<HostCompiler> host_of(const Scene& scene) { return scene.facts.host_compiler_of(scene.command); }

}  // namespace

Answers host_missing(const Question& question) { return is_as_asked(question, !host_of(question.scene)); }

Answers host_below(const Question& question) {
  const auto compiler = host_of(question.scene);
  return only_if(compiler && compiler->family == "GCC" &&
                 compiler->version < Version::parse(question.text).value_or(Version{}));
}

Answers host_fails_test(const Question& question) {
  const Scene& scene = question.scene;
  const auto compiler = host_of(scene);
  Words flags;
  for (const Argument& argument : scene.command.arguments) {
    const bool may_be_shim = argument.id == Option::define || argument.id == Option::include_path ||
                             (argument.id == Option::host_options && (argument.value.starts_with("-include,") ||
                                                                      contains(argument.value, "--gcc-install-dir")));
    if (argument.id == Option::allow_unsupported || argument.id == Option::standard ||
        (may_be_shim && argument.origin == Origin::mend)) {
      append(flags, argument.words);
    }
  }
  const Trial trial = compiler ? scene.facts.test_compile(*compiler, flags) : Trial{Verdict::refused, {}};
  const bool is_same_header = has(trial.failing_headers, Path(question.evidence.file).filename().string());
  return only_if(trial.verdict == Verdict::fails && (question.text == "anywhere" || is_same_header));
}

}  // namespace nvmend
