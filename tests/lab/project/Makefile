TARGETS = -gencode arch=compute_80,code=\"sm_80,compute_80\"
FLAGS = -O3
COMMAND = nvcc $(TARGETS) $(FLAGS)

all: libscale.a linked.o app
%.o: %.cu
	$(COMMAND) -Iinclude -D'FACTOR=(1 + 1)' -MMD -MF $*.d -Xcompiler -fPIC -dc $< -o $@
libscale.a: scale.o launch.o
	$(COMMAND) -lib $^ -o $@
linked.o: scale.o launch.o
	$(COMMAND) -dlink $^ -o $@
app: kernel.o libscale.a
	$(COMMAND) $< -L. -lscale -Xlinker -rpath,. -o $@
