#pragma once

#include <vector>

#include "command/command.h"
#include "os/descriptor.h"

namespace nvmend {

/// With the words of each `@FILE` in its place. CMake's makefiles give gcc a link's objects so.
Words with_response_files(const Words& arguments);

/// The command's words. If options files brought more than the kernel may allow, those go back into files in memory,
/// which nvcc inherits. They last as long as `files`.
Words words_that_fit(const Command& command, std::vector<Descriptor>& files);
bool names_file_in_memory(const Words& words);

}  // namespace nvmend
