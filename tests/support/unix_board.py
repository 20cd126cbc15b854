"""MicroPython's Unix port as a board: its raw REPL on a pseudo-terminal, relayed to a port on loopback."""

import os
import pty
import select
import socket
import subprocess
import threading
import tty

from euchre_host.lab.checkout import micropython


class UnixBoard:
    """Its folder is its flash. Set `cut_after` to pull the cable once the host has sent that many bytes."""

    def __init__(self, folder):
        self.folder, self.cut_after, self.received = folder, None, 0
        folder.mkdir()
        self._terminal, theirs = pty.openpty()
        tty.setraw(theirs)
        self._process = subprocess.Popen([micropython()], cwd=folder, stdin=theirs, stdout=theirs, stderr=theirs)
        os.close(theirs)
        self._server = socket.create_server(("127.0.0.1", 0))
        self.port = f"socket://127.0.0.1:{self._server.getsockname()[1]}"
        self._running = True
        self._relay = threading.Thread(target=self._serve)
        self._relay.start()

    def _serve(self):
        while self._running:
            if select.select([self._server], [], [], 0.05)[0]:
                with self._server.accept()[0] as host:
                    host.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    self._pass_bytes(host)

    def _pass_bytes(self, host):
        self.received = 0
        try:
            while self._running:
                ready = select.select([host, self._terminal], [], [], 0.05)[0]
                if self._terminal in ready:
                    host.sendall(os.read(self._terminal, 4096))
                if host in ready:
                    data = host.recv(256)
                    self.received += len(data)
                    if not data or (self.cut_after and self.received > self.cut_after):
                        return
                    os.write(self._terminal, data)
        except OSError:
            return

    def files(self):
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}

    def close(self):
        self._running = False
        self._process.kill()
        self._process.wait()
        self._relay.join()
        self._server.close()
        os.close(self._terminal)
