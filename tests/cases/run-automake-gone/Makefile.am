all-local: idle.o
idle.o: idle.cu
	nvcc -c idle.cu
