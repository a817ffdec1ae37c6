bits.o: bits.cu
	nvcc -MD -MF bits.d -c bits.cu
-include bits.d
