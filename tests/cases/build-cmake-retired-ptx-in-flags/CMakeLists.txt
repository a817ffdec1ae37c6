cmake_minimum_required(VERSION 3.18)
project(first CUDA)
add_library(first first.cu)
