CUDA = /usr/local/cuda

rows: main.o rows.o
	nvcc main.o rows.o -o rows

main.o: main.cpp
	g++ $(FLAGS) -I$(CUDA)/include -I$(CUDA)/include/cccl -c main.cpp

rows.o: rows.cu
	nvcc $(FLAGS) -c rows.cu
