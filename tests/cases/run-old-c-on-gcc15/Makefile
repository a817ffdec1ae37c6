ARCH = sm_35
CC = gcc
lax: kernel.o flags.o main.o
	nvcc $^ -o $@
kernel.o: kernel.cu
	nvcc -arch=$(ARCH) -c $<
