#pragma once

#include <optional>
#include <string>
#include <vector>

#include "base/version.h"
#include "command/command.h"
#include "command/targets.h"
#include "os/files.h"
#include "record/build_record.h"
#include "settings/settings.h"
#include "store/store.h"
#include "toolchain/object_file.h"
#include "toolchain/pytorch.h"
#include "toolchain/toolkit_variables.h"

namespace nvmend {

/// What is true of this machine. Each fact is found out on first use.
class Facts {
 public:
  virtual ~Facts() = default;

  virtual const Settings& settings() const = 0;
  /// A build tool may run on a machine with none.
  virtual bool has_toolkit() = 0;
  virtual const Toolkit& toolkit() = 0;
  /// All that are installed, the preferred first.
  virtual std::vector<Toolkit> toolkits() = 0;
  virtual std::vector<ToolkitVariable> toolkit_variables() = 0;
  virtual bool can_compile_with(const Toolkit& toolkit) = 0;
  virtual const Project& project() = 0;
  /// Entries of this build's record.
  virtual RecordEntries recorded(Selection selection) = 0;
  /// Those that hold the word, such as a part of a flag.
  virtual RecordEntries recorded(std::string_view word) = 0;
  /// The recorded call that made each of the objects with these hashes, as far as there is one.
  virtual std::map<std::string, RecordEntry> compiles_of(const Words& hashes) = 0;
  /// What the driver says, whatever the settings do.
  virtual const Machine& probed_machine() = 0;
  /// `name` is a value for `-ccbin`. Nothing if it is missing or cannot compile C++.
  virtual std::optional<HostCompiler> host_compiler(const std::string& name) = 0;
  virtual const std::vector<HostCompiler>& spare_compilers() = 0;
  virtual PairingResult test_compile(const HostCompiler& compiler, const Words& flags) = 0;
  /// The one that this interpreter would import.
  virtual std::optional<PyTorch> pytorch_of(const Path& python) = 0;

  virtual std::optional<std::string> read(const Path& file) = 0;
  /// With all links resolved.
  virtual Path resolve(const Path& file) = 0;
  /// The files and folders that match a shell pattern.
  virtual std::vector<Path> find(const std::string& pattern) = 0;
  /// What follows each `marker` in a binary file.
  virtual Words strings_in(const Path& file, std::string_view marker) = 0;
  virtual std::vector<ObjectFile> objects_in(const Path& file, Detail detail) = 0;
  /// Whether ptxas schedules for the old `.target` of a PTX text, which NVIDIA does not document.
  virtual bool builds_old_targets() = 0;
  /// True for the headers of a host compiler and its libraries. The path has all links resolved.
  virtual bool is_host_header(const Path& file) = 0;
  /// These files, and all that they may include from `folders`, whatever the conditions.
  virtual Words reach(const Words& files, const Words& folders) = 0;
  virtual Path unpack(const FileTree& files) = 0;
  /// True for a path that `unpack` gave, or one below it.
  virtual bool is_own_file(std::string_view path) const = 0;
  /// The object that `nvcc -dlink` makes of these arguments, for the link of `product`. Nothing if it fails.
  virtual std::optional<Path> device_link(const Words& arguments, const Path& product) = 0;

  /// From the settings where they say, else from the driver.
  Machine machine();
  /// The `-ccbin` value that nvcc goes by.
  std::string host_compiler_name(const Command& command);
  std::optional<HostCompiler> host_compiler_of(const Command& command);
  /// The C++ standard that the command's sources are read in.
  int standard_of(const Command& command);
  Targets targets_of(const Command& command);
  /// The folders that the command and the environment add to the search for headers.
  Words include_folders_of(const Command& command);
  /// The sources and `more`, with the headers that they may take from the folders that the user named.
  Words sources_and_headers(const Command& command, Words more = {});
  /// The same, less system headers and portable libraries.
  Words project_files(const Command& command);
  /// True for a header that is not the project's to answer for: a system header, a shim, or a portable library's.
  bool is_library_header(const std::string& file);
  /// Whether the command or the project's files hold one of these texts.
  bool project_mentions(const Command& command, const Words& texts);
  /// False only if the project's code is the same for both virtual targets.
  bool tells_targets_apart(const Command& command, Arch one, Arch other);
  /// The same for two values of a macro.
  bool tells_values_apart(const Command& command, std::string_view macro, long one, long other);
  /// Whether this toolkit's PTX is of use, as far as is known.
  bool driver_reads_ptx();
  /// True for the toolkit's headers, the compiler's and the C library's.
  bool is_system_header(const std::string& file);

 private:
  bool any_project_text(const Command& command, const std::function<bool(std::string_view)>& holds);

  Words portable_libraries_;
};

}  // namespace nvmend
