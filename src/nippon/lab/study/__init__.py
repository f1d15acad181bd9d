"""Making and checking what reviews and drills rest on."""
