"""What a screen is given: a context, gestures, power, sounds, and the parts that screens share."""
