"""What a button means: a pile (0 to 4), or one of these. On a two-button board ACTION is called PLAY."""

ACTION = 5
NEXT = 6

# Where a cursor stops: at a pile, or at one of these.
DISCARD_NEAR = 5
DISCARD_FAR = 6
ASK_TIE = 7
