cmake_minimum_required(VERSION 3.25)
set(CMAKE_CUDA_ARCHITECTURES 75-real 80)
project(sample CUDA)

add_library(scale SHARED scale.cu launch.cu)
set_target_properties(scale PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_VISIBILITY_PRESET hidden)
target_include_directories(scale PUBLIC include)
target_compile_definitions(scale PRIVATE FACTOR=2.5f "TITLE=\"a b\"")
target_compile_options(scale PRIVATE -Xcompiler=-Wall,-Wextra "SHELL:-Xptxas -O2" $<$<CONFIG:Debug>:-G>)

add_executable(app kernel.cu)
set_target_properties(app PROPERTIES CUDA_STANDARD 14 CUDA_RUNTIME_LIBRARY Shared CUDA_ARCHITECTURES 80-virtual)
target_include_directories(app SYSTEM PRIVATE include)

add_library(module OBJECT kernel.cu)
set_target_properties(module PROPERTIES CUDA_PTX_COMPILATION ON CUDA_ARCHITECTURES 80)
