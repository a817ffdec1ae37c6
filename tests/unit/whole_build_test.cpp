#include <doctest/doctest.h>

#include "command/tool.h"
#include "os/scratch_folder.h"
#include "report/build_summary.h"

namespace nvmend {
namespace {

bool may_run_twice(std::string_view line) {
  const Command command = read_build_command(split(line, " "));
  return command.tool->may_repeat(command);
}

TEST_CASE("each selection finds its entry in a stored record, and no other") {
  const Environment environment = Environment::of_this_process();
  const ScratchFolder state(environment);
  std::filesystem::create_directories(state / std::string(records_folder));
  Settings settings;
  settings.session = {.id = "build", .state_folder = state / ""};
  const Store store(environment);
  const BuildRecord record(settings, store);
  const std::map<Selection, RecordEntry> entries{
      {Selection::of_nvcc, {.tool = "nvcc"}},
      {Selection::mended, {.mended = {"-c"}}},
      {Selection::made_relocatable, {.notes = {{.added_flags = {"-rdc=true"}}}}},
      {Selection::with_guessed_toolkit, {.toolkit_choice = RecordEntry::ToolkitChoice::guessed}},
      {Selection::with_signed_char, {.has_signed_char = true}},
      {Selection::with_stale_objects, {.stale_objects = {"a.o"}}}};
  for (const auto& [selection, entry] : entries) {
    CHECK(record.read(selection).empty());
    record.add(entry);
    CHECK(record.read(selection).size() == 1);
  }
  CHECK(record.read().size() == entries.size());
}

TEST_CASE("a command that only builds may run twice") {
  for (const char* line : {"make", "make -j 8 -C src all CUDA=1", "ninja -C out", "cmake -S . -B out",
                           "cmake --build out", "meson setup out", "cargo build --release", "pip3 install -e .",
                           "python -u -m pip wheel .", "uv pip install .", "python3 setup.py build_ext --inplace"}) {
    CAPTURE(line);
    CHECK(may_run_twice(line));
  }
}

TEST_CASE("a command that may do more than build runs once") {
  for (const char* line : {"make deploy", "make -f -", "ninja -t clean", "cmake --build out --target upload",
                           "cmake -P script.cmake", "cargo run", "uv run train.py", "python train.py", "./build.sh",
                           "python setup.py build test", "pip uninstall torch", "sh -c make"}) {
    CAPTURE(line);
    CHECK_FALSE(may_run_twice(line));
  }
}

RecordEntry mend_of(const std::string& file, const std::string& assumed = "") {
  const Note note{.kind = Note::Kind::mended,
                  .rule = "old-call",
                  .subject = "/project/" + file,
                  .cause = "it makes an old call",
                  .changed = "forced a shim",
                  .assumed = assumed};
  return {.tool = "nvcc", .notes = {note}};
}

TEST_CASE("a build that needs nothing is not spoken of") {
  BuildSummary summary("/project");
  CHECK(summary.add({.tool = "nvcc"}).empty());
  CHECK(summary.add({.tool = "nvcc", .has_failed = true, .error = "a typo"}).empty());
  CHECK_FALSE(summary.has_spoken());
}

TEST_CASE("a mend is said once, and counted each time") {
  BuildSummary summary("/project");
  CHECK(summary.add(mend_of("a.cu")).starts_with("nvmend: mended a.cu: it makes an old call [old-call]\n"));
  CHECK(summary.add(mend_of("b.cu")).empty());
  CHECK(summary.verdict("", "").starts_with("nvmend: built, with 2 mends [old-call x2]"));
}

TEST_CASE("the verdict names what was assumed, or the error that is left") {
  BuildSummary summary("/project");
  summary.add(mend_of("a.cu", "warps stay together"));
  CHECK(summary.verdict("", "").ends_with("rests on an assumption: warps stay together [old-call]\n"));
  const std::string failed = summary.verdict("with status 2", "/project/b.cu(1): error: a typo");
  CHECK(failed.starts_with("nvmend: the build failed with status 2"));
  CHECK(failed.ends_with("first error that was not mended: b.cu(1): error: a typo\n"));
}

TEST_CASE("errors from before a restart no longer count") {
  BuildSummary summary("/project");
  summary.add({.error = "first"});
  summary.add({.kind = RecordEntry::Kind::restart});
  summary.add({.error = "second"});
  CHECK(summary.errors() == Words{"second"});
}

}  // namespace
}  // namespace nvmend
