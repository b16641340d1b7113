"""What kernels are written with, and how a computer runs them.

No Python in a folder named `kernels` goes on the Pico, which gets only the compiled files.
"""
