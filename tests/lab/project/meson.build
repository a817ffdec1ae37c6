project('sample', 'cuda', default_options: ['cuda_std=c++14', 'warning_level=2'])
add_project_arguments('-arch=sm_80', '-DTITLE="a b"', language: 'cuda')
add_project_link_arguments('-arch=sm_80', language: 'cuda')

shared_library('scale', 'scale.cu', 'launch.cu', include_directories: 'include', cuda_args: ['-rdc=true', '-DFACTOR=2'])
executable('app', 'kernel.cu')
