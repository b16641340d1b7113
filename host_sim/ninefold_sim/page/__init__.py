"""The board in a browser. docs/web.md describes it.

static/ is what the browser runs: it draws frames, sends inputs and stores files, and knows nothing
of any game. The Python here runs under Pyodide in its worker, except markup.py, which is for the
build.
"""
