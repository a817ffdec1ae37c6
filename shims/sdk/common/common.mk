# Stands in for the makefile that the programs of NVIDIA's SDK included until CUDA 4.2. It builds one program from the
# variables that those set. It names the SDK's newest common target, so that nvmend keeps a warp in lockstep. make finds
# it as ../../common/common.mk from the folder below, which nvmend gives it with -I.

# $(call nvmend_if,SWITCH,TEXT,OTHER_TEXT): the SDK's switches are on if they are 1.
nvmend_if = $(if $(filter 1,$($1)),$2,$3)

$(if $(call nvmend_if,emu,on),$(error emu=1 asks for device emulation, which no toolkit has any more))

NVCC ?= nvcc
ROOTOBJDIR ?= obj
# The SDK's own folder for programs lies outside the project.
ROOTBINDIR ?= bin
BINDIR ?= $(ROOTBINDIR)/linux
BINSUBDIR := $(call nvmend_if,dbg,debug,release)

# Such programs were written without regard for strict aliasing.
NVMEND_HOST_FLAG := -fno-strict-aliasing
COMMONFLAGS += $(call nvmend_if,dbg,-g -D_DEBUG,-O2) $(INCLUDES) -I. -DUNIX
NVCCFLAGS += $(call nvmend_if,fastmath,-use_fast_math) $(maxregisters:%=-maxrregcount=%)

LIB += $(call nvmend_if,USECUBLAS,-lcublas) $(call nvmend_if,USECUFFT,-lcufft)
LIB += $(call nvmend_if,USECUSPARSE,-lcusparse) $(call nvmend_if,USECURAND,-lcurand)
LIB += $(call nvmend_if,USEDRVAPI,-lcuda)
LIB += $(call nvmend_if,USEGLLIB,-lGL -lGLU -lGLEW) $(call nvmend_if,USEGLUT,-lglut)

include $(dir $(lastword $(MAKEFILE_LIST)))rules/program.mk
