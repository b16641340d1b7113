"""What the player sees and hears: screens, and the ink and tunes that they draw with."""
