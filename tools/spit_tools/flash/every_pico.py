"""`spit flash --all`: one Pico after another, where a failure stops only its own."""

from collections.abc import Callable

from spit_tools.errors import SpitError, explained
from spit_tools.flash import bootsel, ports


def for_every_pico(job: Callable[[str], str], offer_micropython: bool, model: str | None = None) -> None:
    """`job` takes a port and says in a few words what it did."""
    failures = _deal_with_drives(offer_micropython, model) | ports.wrong_firmware()
    if unusable := bootsel.unusable_drive():
        failures["a drive"] = unusable
    picos = ports.attached_picos()
    if not picos and not failures:
        raise SpitError(ports.why_no_pico())
    done = {}
    for number, port in enumerate(picos, 1):
        print(f"\nPico {number} of {len(picos)}, on {port}", flush=True)
        try:
            done[port] = job(port)
        except Exception as error:
            reason = explained(error)
            failures[port] = reason.partition("\n")[0]
            print(f"Failed: {reason}")
    results = done | {place: f"FAILED: {reason}" for place, reason in failures.items()}
    print("\nResults")
    for place in sorted(results):
        print(f"  {place.ljust(max(map(len, results)))}  {results[place]}")
    if failures:
        raise SpitError(f"{len(failures)} of {len(results)} failed.")


def _deal_with_drives(offer_micropython: bool, model: str | None) -> dict[str, str]:
    """Why each Pico in BOOTSEL mode did not become a running one."""
    drives = bootsel.bootsel_drives()
    if not offer_micropython:
        return {str(drive.path): bootsel.NOT_RUNNING for drive in drives}
    failures: dict[str, str] = {}
    for chip in sorted({drive.model for drive in drives}):
        alike = [drive for drive in drives if drive.model == chip]
        try:
            image = bootsel.choose_micropython(alike, model)
        except SpitError as error:
            failures |= {str(drive.path): str(error) for drive in alike}
            continue
        for drive in alike:
            try:
                bootsel.install_micropython(image, drive)
            except SpitError as error:
                failures[str(drive.path)] = str(error)
    return failures
