CXX = /usr/bin/g++-5
BOARD_CC = /opt/board/bin/gcc

all: fill.o host.o firmware.o

fill.o: fill.cu
	nvcc -c $<

host.o: host.cpp
	$(CXX) -c $<

firmware.o: firmware.c
	$(BOARD_CC) -c $<
