#pragma once

#include "command/command.h"

namespace nvmend {

constexpr std::string_view ptx_work_prefix = "--nvmend-ptx-";

/// What is to be done to the PTX on its way from cicc. It travels in a mended command as arguments that nvcc never
/// gets, so that two commands which differ in it differ.
struct PtxWork {
  Words lowerings;        ///< Families of instructions.
  Words checked_targets;  ///< Such as `sm_75`: PTX for it is given to ptxas, which nvcc would not do.

  static PtxWork of(const Command& command);
  Words words() const;
};

}  // namespace nvmend
