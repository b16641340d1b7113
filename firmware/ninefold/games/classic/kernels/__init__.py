"""Classic's kernel, and its compiled files."""
