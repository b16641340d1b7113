"""What a screen shows beside the board, and what each input means. It draws nothing itself."""
