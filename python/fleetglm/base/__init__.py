"""What every layer uses: messages, checks of arguments, and the names of array types."""
