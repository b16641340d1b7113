"""From the state of play to frames and tunes, with no pins."""
