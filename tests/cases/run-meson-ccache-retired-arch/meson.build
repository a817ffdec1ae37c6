project('mark', 'cuda')
executable('mark', 'mark.cu', cuda_args: ['-gencode=arch=compute_70,code=sm_70'])
