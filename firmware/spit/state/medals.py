"""The medals' numbers. A saved set of them has a bit for each, so keep their order."""

LEARNER, FIRST_OUT, CAREFUL, RUNNER, FRIEND, FASTER, EXPLORER, KEEN, HAT_TRICK, FIRST_OPPONENT = range(10)


def set_of(numbers: list[int]) -> int:
    return sum(1 << number for number in set(numbers))
