texts: main.o third.o
	nvcc $^ -o $@
main.o: main.cu
	nvcc -c $<
