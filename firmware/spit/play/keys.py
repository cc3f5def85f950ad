"""What a button means: a pile (0 to 4), or one of these. On a two-button board ACTION is called PLAY."""

ACTION = 5
NEXT = 6
