EXECUTABLE := scale
CUFILES := scale.cu
CCFILES := expected.cpp
CUDACCFLAGS := -DFACTOR=3

include ../../common/common.mk
