CUDA = /usr/local/cuda

all: first second

first second: %: %.o parts.o
	nvcc $^ -o $@

first.o: first.cpp
	g++ $(FLAGS) -I$(CUDA)/include -I$(CUDA)/include/cccl -c $<

%.o: %.cu
	nvcc $(FLAGS) -c $<
