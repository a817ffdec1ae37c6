CXX = /usr/bin/g++-5
CC = /opt/gcc-4.9/bin/gcc
LIBRARY = -stdlib=libstdc++
LANGUAGE = --host-compilation C++

cells: fill.o main.o count.o
	nvcc $^ -o $@

fill.o: fill.cu
	nvcc $(LANGUAGE) $(addprefix -Xcompiler ,$(LIBRARY)) -c $<

main.o: main.cpp
	$(CXX) $(LIBRARY) -c $<

count.o: count.c
	cd . && $(CC) -c $<
