"""What a sheet must make possible: its examples, the deal, a meld, its books, an opening and going out."""
