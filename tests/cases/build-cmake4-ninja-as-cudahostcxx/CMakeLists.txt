cmake_minimum_required(VERSION 3.18)
project(mark CXX CUDA)
add_executable(mark mark.cu)
