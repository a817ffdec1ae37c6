// Commands that do only the first steps of another, for a look at its preprocessed text, its PTX or its object.
#pragma once

#include "command/command.h"

namespace nvmend {

/// With no input, no output and no dependency file, and no option that says where to stop or what to link.
Command compile_options_of(const Command& command);

/// Compiles one source of the command as far as the option `stop` says.
Command partial_compile(const Command& command, const std::string& source, Option stop, const std::string& output);

/// The same command for one virtual target alone, and with no link-time optimisation.
Command for_virtual_target(const Command& command, const std::string& name);

/// What a link calls its product.
std::string output_of_link(const Command& link);

/// The files that the command makes, other than dependency files.
Words products_of(const Command& command);

}  // namespace nvmend
