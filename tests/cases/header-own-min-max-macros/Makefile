both: uses.o least.o
	nvcc $^ -o $@
uses.o: uses.cu
	nvcc -c $<
