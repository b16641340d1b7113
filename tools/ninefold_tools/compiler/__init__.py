"""Compiles the kernels: Python to C, and C to Thumb and WebAssembly."""
