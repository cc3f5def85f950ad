"""Seats, refereeing and the computer player. Time is an argument."""
