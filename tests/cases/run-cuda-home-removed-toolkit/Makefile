CPPFLAGS = -I$(CUDA_HOME)/include
LDFLAGS = -L$(CUDA_HOME)/lib64

version: mark.o version.o
	$(CXX) $^ $(LDFLAGS) -lcudart_static -ldl -lrt -lpthread -o $@

mark.o: mark.cu
	$(CUDA_HOME)/bin/nvcc -c $< -o $@
