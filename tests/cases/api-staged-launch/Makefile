launch: main.cu push.c
	nvcc -Xcompiler -Werror=implicit-function-declaration -c push.c
	nvcc main.cu push.o -o launch
