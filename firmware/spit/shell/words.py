"""Figures as words."""


def counted(count: int, thing: str) -> str:
    return f"{count} {thing}" + ("" if count == 1 else "s")


def capped(count: int) -> str:
    return str(min(count, 999))


def seconds(ms: int) -> str:
    """To two places under 10 s. 0 is no time yet."""
    if not ms:
        return "-"
    ms = min(ms, 999_900)
    return f"{ms // 1000}.{ms % 1000 // 10:02} s" if ms < 10_000 else f"{ms // 1000}.{ms % 1000 // 100} s"
