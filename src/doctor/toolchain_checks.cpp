#include "base/error.h"
#include "build/toolkit_choice.h"
#include "doctor/check.h"
#include "doctor/cures.h"
#include "doctor/fix.h"
#include "toolchain/library_version.h"
#include "toolchain/live_facts.h"
#include "toolchain/places.h"

namespace nvmend {
namespace {

constexpr const char* for_another_machine = "to build for another machine, export NVMEND_GPUS=none";

Fault no_compiler_fault(const Survey& survey, const ToolkitRow& row) {
  const std::string toolkit = "CUDA " + row.toolkit.version.text();
  if (!needs_a_compiler(survey)) {
    return {"toolkit-broken", concat(toolkit, " cannot compile a small source: ", row.first_error),
            other_toolkit_or(survey, install_toolkit(row.toolkit.version.text())),
            "install the missing part of that toolkit"};
  }
  const std::string gcc = std::to_string(gcc_for(row.toolkit, survey));
  std::string cause = survey.compilers.empty() ? "no C++ compiler is installed"
                      : row.takes_a_compiler() ? concat("no host compiler works with ", toolkit, ": ", row.first_error)
                                               : concat(toolkit, " refuses every host compiler that is installed");
  if (row.compiles_when_mended) {
    cause += "; nvmend gets a small source through by overriding that, but larger ones may fail";
  }
  return {"no-host-compiler", cause, "nvmend doctor --fix",
          concat("install GCC ", gcc, " yourself (on Debian or Ubuntu: sudo apt install g++-", gcc, ")")};
}

std::string compiler_in_use(const Survey& survey, const ToolkitRow& row) {
  if (!row.working_compiler) {
    return row.can_compile() ? "; none works as it is, but nvmend mends that" : "";
  }
  const Proof proof = survey.proof_of(survey.default_compiler_name);
  if (proof == Proof::works) {
    return {};
  }
  return concat("; the default, ", survey.default_compiler_name,
                proof == Proof::untested  ? ", cannot compile C++"
                : proof == Proof::refused ? ", is refused"
                                          : ", fails",
                ", so nvmend swaps in ", row.working_compiler->name(), " (without nvmend: -ccbin ",
                shell_quote(row.working_compiler->path.string()), ")");
}

Fault gpu_fault(const Survey& survey, int gpu, const Cell& cell) {
  const Toolkit& toolkit = survey.rows.front().toolkit;
  if (cell.proof == Proof::fails) {
    return {
        "kernel-fails",
        concat("a small kernel of CUDA ", toolkit.version.text(), " fails for ", gpu_names({gpu}), ": ", cell.detail),
        other_toolkit_or(survey, "nvidia-smi"),
        "if nvidia-smi fails too, reboot or reinstall the driver; if a file is missing, reinstall the toolkit"};
  }
  return {"gpu-not-served", cell.detail, other_toolkit_or(survey, install_toolkit(toolkit_version_for(gpu, toolkit))),
          for_another_machine};
}

/// PyTorch has a table of its own, which may leave out the compiler that nvcc takes.
void check_compiler_for_pytorch(const Patient& patient, const PyTorch& torch, const ToolkitRow& row, Check& check) {
  const Words given = split(patient.settings.environment.get("CXX"), " ");
  const auto current = LiveFacts(patient.settings, {}).host_compiler(given.empty() ? "c++" : given.back());
  if (!current || !row.working_compiler || torch.accepts(*current, row.toolkit.version)) {
    return;
  }
  const std::string cause = concat("refuses ", current->name(), " with CUDA ", row.toolkit.version.text());
  for (size_t index = 0; index < row.compilers.size(); ++index) {
    const HostCompiler& spare = patient.survey.compilers[index];
    if (row.compilers[index].proof == Proof::works && torch.accepts(spare, row.toolkit.version)) {
      check.summary += concat("; it ", cause,
                              ", which nvmend run mends (without: export CXX=", shell_quote(spare.path.string()), ")");
      return;
    }
  }
  check.faults.push_back({"pytorch-compiler", "PyTorch " + cause, "python -m pip install --upgrade torch",
                          "install an older g++, and name it in CXX"});
}

}  // namespace

bool needs_a_compiler(const Survey& survey) {
  const ToolkitRow* row = survey.in_use();
  if (row == nullptr || row->can_compile() || survey.errors.contains("host compilers")) {
    return false;
  }
  const auto blames_compiler = [](const Cell& cell) {
    return cell.proof == Proof::refused || (cell.proof == Proof::fails && !cell.detail.empty());
  };
  return std::ranges::all_of(row->compilers, blames_compiler);
}

Check check_toolkits(const Patient& patient) {
  const Survey& survey = patient.survey;
  if (survey.rows.empty()) {
    const auto driver = survey.machine.driver;
    return {
        .summary = "none found",
        .faults = {{"no-toolkit", "no CUDA toolkit was found; a driver alone has no nvcc",
                    install_toolkit(driver ? driver->text() : ""), "if one is installed, put its bin folder on PATH"}}};
  }
  Words others;
  for (auto row = survey.rows.begin() + 1; row != survey.rows.end(); ++row) {
    others.push_back(describe(row->toolkit));
  }
  return {.summary = concat(describe(survey.rows.front().toolkit), " is in use", others.empty() ? "" : "; also ",
                            join(others, ", "))};
}

Check check_compilers(const Patient& patient) {
  const Survey& survey = patient.survey;
  Words names;
  for (const HostCompiler& compiler : survey.compilers) {
    names.push_back(concat(compiler.name(), " (", compiler.path.string(), ")"));
  }
  Check check{.summary = names.empty() ? "none found" : join(names, ", "), .is_absent = names.empty()};
  const ToolkitRow* row = survey.in_use();
  if (row == nullptr) {
    return check;
  }
  const auto untested = std::ranges::find(row->compilers, Proof::untested, &Cell::proof);
  if (!row->can_compile() && untested != row->compilers.end()) {
    throw Error(untested->detail);
  }
  check.summary += compiler_in_use(survey, *row);
  if (!row->can_compile()) {
    check.faults.push_back(no_compiler_fault(survey, *row));
  }
  return check;
}

Check check_driver(const Patient& patient) {
  const Survey& survey = patient.survey;
  const auto driver = survey.machine.driver;
  if (!driver) {
    return {
        .summary = patient.settings.gpus ? "not asked, since NVMEND_GPUS is set" : "none answers; a build needs none",
        .is_absent = true};
  }
  Check check{.summary =
                  concat("supports CUDA up to ", driver->text(), patient.settings.driver ? " (NVMEND_DRIVER)" : "")};
  const ToolkitRow* row = survey.in_use();
  if (row == nullptr) {
    return check;
  }
  if (const std::string objection = driver_objection(survey.machine, row->toolkit); !objection.empty()) {
    check.faults.push_back({"driver-too-old", objection, other_toolkit_or(survey, install_toolkit(driver->text())),
                            concat("update the driver; ", for_another_machine)});
  } else if (*driver < row->toolkit.version && !survey.machine.gpus.empty()) {
    check.summary += concat("; it runs machine code of CUDA ", row->toolkit.version.text(), ", but not its PTX");
  }
  return check;
}

Check check_gpus(const Patient& patient) {
  const Survey& survey = patient.survey;
  const std::string origin = patient.settings.gpus ? " (NVMEND_GPUS)" : "";
  if (survey.machine.gpus.empty()) {
    return {.summary = concat("none", origin, "; a build needs none"), .is_absent = true};
  }
  Check check{.summary = gpu_names(survey.machine.gpus) + origin};
  const ToolkitRow* row = survey.in_use();
  for (size_t index = 0; row != nullptr && index < row->gpus.size(); ++index) {
    const Cell& cell = row->gpus[index];
    const int gpu = survey.machine.gpus[index];
    // A driver of an older major release is the fault of the line above.
    const bool lacks_ptx = cell.proof == Proof::old_driver && driver_objection(survey.machine, row->toolkit).empty();
    if (cell.proof == Proof::no_code || cell.proof == Proof::fails || lacks_ptx) {
      check.faults.push_back(gpu_fault(survey, gpu, cell));
    } else if (cell.proof != Proof::old_driver && !cell.detail.empty()) {
      check.summary += concat("; no kernel ran on ", gpu_names({gpu}), ": ", cell.detail);
    }
  }
  return check;
}

Check check_library(const Patient& patient, std::string_view library) {
  const Survey& survey = patient.survey;
  const Yaml places = doctor_knowledge().require("library-folders");
  Words folders = expand_folders(places.require("first").texts(), patient.settings.environment);
  append(folders, survey.rows.empty() ? Words{} : survey.rows.front().toolkit.include_folders);
  append(folders, survey.compilers.empty() ? Words{} : survey.compilers.front().include_folders);
  append(folders, expand_folders(places.require("last").texts(), patient.settings.environment));
  if (survey.torch) {
    folders.push_back(survey.torch->folder.parent_path() / "nvidia" / lower_case(library) / "include");
  }
  LiveFacts facts(patient.settings, {});
  const auto found = find_library_version(library, folders, facts);
  return found ? Check{.summary = concat(found->version, " (", found->header.lexically_normal().string(), ")")}
               : Check{.summary = "no headers found", .is_absent = true};
}

Check check_pytorch(const Patient& patient) {
  const Survey& survey = patient.survey;
  const auto& torch = survey.torch;
  if (!torch) {
    return {.summary = "not installed for the Python on PATH", .is_absent = true};
  }
  const auto cuda = torch->cuda;
  if (!cuda) {
    return {.summary = concat(torch->version, ", built without CUDA (", torch->folder.string(), ")")};
  }
  Check check{.summary = concat(torch->version, ", built with CUDA ", cuda->text(), " (", torch->folder.string(), ")")};
  const ToolkitRow* row = survey.in_use();
  if (row == nullptr) {
    return check;
  }
  if (const std::string objection = pytorch_objection(torch, row->toolkit); !objection.empty()) {
    check.faults.push_back({"pytorch-cuda", objection + " for extensions",
                            other_toolkit_or(survey, install_toolkit(cuda->text())),
                            "install a PyTorch built with CUDA " + std::to_string(row->toolkit.version.major)});
  } else {
    check_compiler_for_pytorch(patient, *torch, *row, check);
  }
  return check;
}

}  // namespace nvmend
