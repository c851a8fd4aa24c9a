"""A slow network between an SSH client and its server, both on loopback."""

import socket
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from threading import Thread


@contextmanager
def slow_relay(port: int, rate: float) -> Iterator[int]:
    """Yields a port that carries one connection to `port`, at `rate` bytes a second each way."""

    def carry(source: socket.socket, sink: socket.socket) -> None:
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        with suppress(OSError):
            while data := source.recv(512):
                time.sleep(len(data) / rate)
                sink.sendall(data)
            sink.shutdown(socket.SHUT_RDWR)

    def serve() -> None:
        with listener.accept()[0] as client, socket.create_connection(("127.0.0.1", port)) as server:
            Thread(target=carry, args=(server, client), daemon=True).start()
            carry(client, server)

    with socket.create_server(("127.0.0.1", 0)) as listener:
        Thread(target=serve, daemon=True).start()
        yield listener.getsockname()[1]
