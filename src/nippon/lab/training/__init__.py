"""Making the value network: self-play, learning from it, and the gate."""
