// What the preloaded libraries and nvmend agree on. The libraries use no C++ runtime.
#pragma once

namespace nvmend {

constexpr const char* intercept_library_name = "libnvmend-intercept.so";
/// Holds the path of the nvmend that intercepted calls go to.
constexpr const char* intercept_program_variable = "NVMEND_PROGRAM";
/// Not empty if the build is known to have CUDA in it. Only then is every C compile worth a wrapper.
constexpr const char* cuda_build_variable = "NVMEND_SESSION_CUDA";
/// Holds the id of the nvmend that watches the build tool above, if there is one.
constexpr const char* step_variable = "NVMEND_STEP";
/// Holds the id of a process that nvmend has looked at, and wants no part in.
constexpr const char* passed_variable = "NVMEND_PASSED";
/// Holds the folder of the module that each Python is to start with.
constexpr const char* python_hook_variable = "NVMEND_PYTHON_HOOK";
/// Lists, as PATH does, the folders whose missing GCC has failed the build. A call of such a GCC is to come to nvmend.
constexpr const char* missing_gcc_variable = "NVMEND_SUPPLIES_GCC";
/// Set if a compile by an nvcc that does not exist is to come to nvmend.
constexpr const char* missing_nvcc_variable = "NVMEND_SUPPLIES_NVCC";
/// Set if such an nvcc is to seem there, and to answer questions too, since the build has failed without it.
constexpr const char* asked_nvcc_variable = "NVMEND_ANSWERS_FOR_NVCC";

/// Preloaded only while that variable is set.
constexpr const char* gone_paths_library_name = "libnvmend-gone-paths.so";
/// Holds `GONE:INSTALLED`, if a toolkit's whole folder is to seem there.
constexpr const char* gone_toolkit_variable = "NVMEND_GONE_TOOLKIT";

constexpr const char* redirect_library_name = "libnvmend-redirect.so";
/// Holds a line `DEVICE INODE COPY` for each file that is to be read in a changed copy.
constexpr const char* redirect_variable = "NVMEND_REDIRECT";
/// Holds a line for each folder of a replaced toolkit: `S` if it is shared or else `O`, the folder, a tab, the new one.
constexpr const char* moved_folders_variable = "NVMEND_MOVED_FOLDERS";

// Commands that nvmend gives itself start with this, under whatever name it runs.
constexpr const char* internal_prefix = "--nvmend-";
/// Each is followed by the path that was called, and its arguments.
constexpr const char* intercepted_nvcc = "--nvmend-nvcc";
constexpr const char* missing_nvcc = "--nvmend-missing-nvcc";
constexpr const char* intercepted_cache = "--nvmend-cache";
constexpr const char* intercepted_gcc = "--nvmend-gcc";
constexpr const char* missing_gcc = "--nvmend-missing-gcc";
constexpr const char* failed_gcc = "--nvmend-failed-gcc";
/// The same, with the name that it was called by ahead of its arguments.
constexpr const char* intercepted_step = "--nvmend-step";
/// From the Python module, with the name of the function that has failed.
constexpr const char* failed_python_function = "--nvmend-python";

}  // namespace nvmend
