"""The chip's USB serial port as a loopback TCP port, for mpremote and anything else built on pyserial."""

import select
import socket
import threading
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress

from spit_tools.chip.chip import Chip

_SLICE_US = 1000


@contextmanager
def serial_bridge(chip: Chip) -> Iterator[str]:
    """Run the chip in a thread, and give its port's name. Leave the chip alone until the block ends."""
    stop = threading.Event()
    with socket.create_server(("127.0.0.1", 0)) as server, ThreadPoolExecutor(1) as pool:
        running = pool.submit(_serve, chip, server, stop)
        try:
            yield f"socket://127.0.0.1:{server.getsockname()[1]}"
        finally:
            stop.set()
            running.result()


def _serve(chip: Chip, server: socket.socket, stop: threading.Event) -> None:
    usb = chip.plug_usb()
    client: socket.socket | None = None
    forwarded = 0
    idle = False
    try:
        while not stop.is_set():
            # A sleeping chip waits for the wall clock, or its timeouts would outrun the client.
            ready, _, _ = select.select([client or server], [], [], _SLICE_US / 1e6 if idle else 0)
            if ready and client is None:
                client, _ = server.accept()
                client.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            elif ready and client:
                if data := _receive(client):
                    usb.send(data)
                else:
                    client.close()
                    client = None
            asleep_us = chip.asleep_us
            chip.run_for(_SLICE_US)
            idle = chip.asleep_us - asleep_us > _SLICE_US / 2
            if client and len(usb.received) > forwarded:
                with suppress(ConnectionError):
                    client.sendall(usb.received[forwarded:])
            forwarded = len(usb.received)
    finally:
        if client:
            client.close()


def _receive(client: socket.socket) -> bytes:
    try:
        return client.recv(4096)
    except ConnectionError:
        return b""
