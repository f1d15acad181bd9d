"""What a person builds up over many games: a rating, insights and practice."""
