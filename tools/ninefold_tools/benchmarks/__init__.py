"""The measurements behind the figures in the docs. `ninefold measure` runs each `main`."""
