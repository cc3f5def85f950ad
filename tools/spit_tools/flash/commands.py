"""`spit flash`, `spit flash --uninstall`, `spit log` and `spit check`."""

import sys

from spit_tools.boards import load_board
from spit_tools.build import build_files, lacks_compiler
from spit_tools.errors import InputError, SpitError
from spit_tools.flash.bootsel import NOT_RUNNING, blank_pico, choose_micropython, install_micropython
from spit_tools.flash.check import examine
from spit_tools.flash.copies import put_back_waiting_copy, reminding_of_copies
from spit_tools.flash.every_pico import for_every_pico
from spit_tools.flash.link import rename_advice
from spit_tools.flash.ownership import Survey, read_log, take_survey
from spit_tools.flash.pico import Pico, connected
from spit_tools.flash.pico_w import Consent, install_plain_micropython
from spit_tools.flash.ports import find_port, is_automatic
from spit_tools.flash.questions import ask_board
from spit_tools.flash.remembered import remember_board, remembered_board
from spit_tools.flash.start import try_start
from spit_tools.flash.update import Update
from spit_tools.our_files import BOARD_CONFIG, MAIN, PACKAGE
from spit_tools.programs import mpremote


@reminding_of_copies()
def install(board: str | None, port: str | None, source: bool, model: str | None) -> None:
    if board:
        load_board(board)  # a mistake in it should stop us before any Pico is disturbed
    if is_automatic(port) and (drive := blank_pico()):
        install_micropython(choose_micropython([drive], model), drive)
    _install(board, find_port(port), source, Consent(for_all=False))


@reminding_of_copies()
def install_all(board: str | None, source: bool, model: str | None) -> None:
    if board:
        load_board(board)
    consent = Consent(for_all=True)
    for_every_pico(lambda port: _install(board, port, source, consent), offer_micropython=True, model=model)


def _install(board: str | None, port: str, source: bool, consent: Consent) -> str:
    with connected(port) as pico:
        if not pico.runs_pico_w_micropython:
            put_back_waiting_copy(pico)
            return _install_game(pico, board or _choose_board(pico), source)
        board = board or _choose_board(pico)
        _check_name_is_free(pico, take_survey(pico))
        pico_id = pico.unique_id()
        port = install_plain_micropython(pico, consent)
    with connected(port) as pico:
        if pico.unique_id() != pico_id or pico.runs_pico_w_micropython:
            raise SpitError(f"{port} is not the Pico W on its new MicroPython. Unplug any other Pico.")
        put_back_waiting_copy(pico)
        return _install_game(pico, board, source) + ", on the plain Pico's MicroPython"


def _install_game(pico: Pico, board: str, source: bool) -> str:
    chosen = load_board(board)
    print(f"Flashing Spit for {chosen.name} ({chosen.title})", flush=True)
    source = source or lacks_compiler()
    files = build_files(chosen, source)
    if unfit := pico.unfit_for_spit(source):
        raise SpitError(unfit)
    survey = take_survey(pico)
    _check_name_is_free(pico, survey)
    remember_board(pico.unique_id(), board, files[BOARD_CONFIG])
    update = Update(pico, survey, files)
    if update.needed:
        update.apply()
    print(f"Verified all {len(files)} files." if update.needed else "Every file is up to date.")
    if survey.has_boot_py:
        print("Your boot.py is left alone, and runs before the game.")
    print("Starting the game", flush=True)
    if fault := try_start(pico, files[BOARD_CONFIG], survey.has_boot_py):
        raise SpitError(f"the files are in place, but {fault.summary}.{fault.details}\n{fault.advice}")
    print("Done: the game reached its title. The Pico is restarting into it.")
    return f"flashed for {chosen.name}" if update.needed else f"already up to date for {chosen.name}"


def _check_name_is_free(pico: Pico, survey: Survey) -> None:
    if name := survey.obstacle:
        raise SpitError(
            f"/{name} on the Pico is not ours, and Spit needs that name. Nothing was changed. "
            + rename_advice(pico.port, name)
        )


def _choose_board(pico: Pico) -> str:
    choice = remembered_board(pico.unique_id(), take_survey(pico).board_config)
    if choice:
        try:
            load_board(choice)
        except InputError as error:
            raise InputError(
                f"{error} That was this Pico's board last time; --board gives another."
            ) from None
        print("This Pico has the same board as last time, unless you give another with --board.")
    return choice or ask_board()


def _running_pico(port: str | None) -> str:
    if is_automatic(port) and blank_pico():
        raise SpitError(NOT_RUNNING)
    return find_port(port)


@reminding_of_copies()
def uninstall(port: str | None) -> None:
    _uninstall(_running_pico(port))


@reminding_of_copies()
def uninstall_all() -> None:
    for_every_pico(_uninstall, offer_micropython=False)


def _uninstall(port: str) -> str:
    with connected(port) as pico:
        survey = take_survey(pico)
        ours = survey.our_files
        backup = survey.newest_backup
        restoring = backup is not None and not survey.main_is_foreign
        # Files go in the reverse of their coming, so whatever a cut leaves is still known to be ours.
        marked = bool(survey.board_config)
        if not marked:
            pico.remove_files(ours)
        if backup and restoring:
            pico.rename(backup, MAIN)
        elif survey.main_is_ours:
            pico.remove_files([MAIN])
        if marked:
            pico.remove_files(sorted(ours, key=lambda path: path == BOARD_CONFIG))
        others = sorted(survey.contents.sizes.keys() - ours)
        if survey.obstacle != PACKAGE:
            pico.remove_folders(survey.folders_left_empty(others))
    result = "Spit is removed." if ours or survey.main_is_ours else "Spit was not on this Pico."
    print(result)
    if restoring:
        print("Your main.py is back.")
    elif backup:
        print(f"main.py is not ours, so it stays. An earlier one of yours is /{backup}.")
    if left := survey.kept_by_the_game + [path for path in others if path.startswith(PACKAGE + "/")]:
        names = ", ".join("/" + path for path in left)
        print(f"Left in place: {names}. `{mpremote(port, 'rm NAME')}` removes one.")
    return result


@reminding_of_copies()
def show_log(port: str | None) -> None:
    with connected(_running_pico(port)) as pico:
        log = read_log(pico, pico.contents())
    if log:
        print(log)
    else:
        print("This Pico has no crash log.", file=sys.stderr)


@reminding_of_copies()
def check(port: str | None) -> bool:
    """Returns whether all looks well."""
    with connected(_running_pico(port)) as pico:
        report = examine(pico)
    print(report)
    return not report.faults
