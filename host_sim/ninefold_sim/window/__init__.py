"""The simulator's window: it draws what the presenter gives, and feeds it the inputs."""

import os

os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")  # pygame greets whoever imports it
