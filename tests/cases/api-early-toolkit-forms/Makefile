early: early.o gap.o
	nvcc $^ -lcufft -lGLEW_x86_64 -o $@
early.o: early.cu
	nvcc -c $<
