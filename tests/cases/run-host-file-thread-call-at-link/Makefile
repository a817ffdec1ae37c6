LIBS = -L/usr/local/cuda/lib64 -lcudart

all: by-gcc by-g++

by-%: wait.o
	$* -Wall -Werror wait.o $(LIBS) -o $@

wait.o: wait.c
	gcc $(EXTRA) -I/usr/local/cuda/include -c wait.c
