"""What a model is and how it scores rows. Nothing here holds any."""
