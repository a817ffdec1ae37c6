ARCH = sm_35
CXXFLAGS = -fopenmp
LIBS = -lboost_none-mt
habits: kernel.o main.o
	nvcc $^ -L. -lshipped -lgomp $(LIBS) -o $@
kernel.o: kernel.cu
	nvcc -arch=$(ARCH) -c $<
