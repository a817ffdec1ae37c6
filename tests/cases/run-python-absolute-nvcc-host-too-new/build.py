import os
import subprocess
import sys

nvcc = os.environ["LAB"] + "/cuda-11.8/bin/nvcc"
done = subprocess.run([nvcc, "mark.cu", "-o", "mark"], capture_output=True, text=True)
sys.exit(done.stderr if done.returncode else 0)
