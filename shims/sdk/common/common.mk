# Stands in for the makefile that the programs of NVIDIA's SDK included until CUDA 4.2. It builds one program from the
# variables that those set. It names the SDK's newest common target, so that nvmend keeps a warp in lockstep. make finds
# it as ../../common/common.mk from the folder below, which nvmend gives it with -I.
NVCC ?= nvcc
ROOTOBJDIR ?= obj
# The SDK's own folder for programs lies outside the project.
BINDIR ?= bin/linux

ifeq ($(dbg),1)
  BINSUBDIR := debug
  COMMONFLAGS += -g -D_DEBUG
else
  BINSUBDIR := release
  COMMONFLAGS += -O2
  NVCCFLAGS += -Xcompiler -fno-strict-aliasing
  CXXFLAGS += -fno-strict-aliasing
  CFLAGS += -fno-strict-aliasing
endif
COMMONFLAGS += $(INCLUDES) -I. -DUNIX

NVCCFLAGS += $(if $(filter 1,$(fastmath)),-use_fast_math) $(if $(maxregisters),-maxrregcount=$(maxregisters))
LIB += $(if $(filter 1,$(USECUBLAS)),-lcublas) $(if $(filter 1,$(USECUFFT)),-lcufft)
LIB += $(if $(filter 1,$(USECUSPARSE)),-lcusparse) $(if $(filter 1,$(USECURAND)),-lcurand)
LIB += $(if $(filter 1,$(USEDRVAPI)),-lcuda)
LIB += $(if $(filter 1,$(USEGLLIB)),-lGL -lGLU -lGLEW) $(if $(filter 1,$(USEGLUT)),-lglut)

include $(dir $(lastword $(MAKEFILE_LIST)))rules/program.mk
