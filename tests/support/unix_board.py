"""MicroPython's Unix port as a board: its raw REPL on a pseudo-terminal, relayed to a port on loopback."""

import os
import pty
import select
import socket
import subprocess
import threading
import tty

from euchre_host.install import uf2
from euchre_host.lab.checkout import micropython

_MOUNT_LITTLEFS = """
import os, vfs
class Flash:
    file = open('flash', 'r+b')
    def readblocks(self, block, buffer, offset):
        self.file.seek(block * 4096 + offset)
        self.file.readinto(buffer)
    def writeblocks(self, block, buffer, offset):
        self.file.seek(block * 4096 + offset)
        self.file.write(buffer)
    def ioctl(self, request, _):
        return {4: self.file.seek(0, 2) // 4096, 5: 4096}.get(request, 0)
class System:
    littlefs = vfs.VfsLfs2(Flash(), progsize=%d)
    def __getattr__(self, name):
        return getattr(self.littlefs, name)
    def statvfs(self, path):  # signed, as on a 32-bit board
        return [number - (number >> 31 << 32) for number in self.littlefs.statvfs(path)]
vfs.umount('/')
vfs.mount(System(), '/')
os.chdir('/')
"""


class UnixBoard:
    """Its folder is its flash. Set `cut_after` to pull the cable once the host has sent that many bytes."""

    def __init__(self, folder, *arguments):
        self.folder, self.cut_after, self.received = folder, None, 0
        folder.mkdir(exist_ok=True)
        self._terminal, theirs = pty.openpty()
        tty.setraw(theirs)
        command = [micropython(), *arguments]
        self._process = subprocess.Popen(command, cwd=folder, stdin=theirs, stdout=theirs, stderr=theirs)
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
                    if hasattr(socket, "TCP_QUICKACK"):  # or pyserial's small writes each wait 40 ms
                        host.setsockopt(socket.IPPROTO_TCP, socket.TCP_QUICKACK, 1)
                    self.received += len(data)
                    if not data or (self.cut_after and self.received > self.cut_after):
                        return
                    os.write(self._terminal, data)
        except OSError:
            return

    def files(self):
        paths = (path for path in self.folder.rglob("*") if path.is_file())
        return {path.relative_to(self.folder).as_posix(): path.read_bytes() for path in paths}

    def put(self, files):
        for name, content in files.items():
            (self.folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / name).write_bytes(content)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.close()

    def close(self):
        self._running = False
        self._process.kill()
        self._process.wait()
        self._relay.join()
        self._server.close()
        os.close(self._terminal)


class LittlefsBoard(UnixBoard):
    """Its flash is a littlefs image, mounted as a Pico does, or with a `program_size` of 32 as an ESP32 does."""

    def __init__(self, folder, image, program_size=256):
        folder.mkdir()
        (folder / "flash").write_bytes(image)
        super().__init__(folder, "-i", "-c", _MOUNT_LITTLEFS % program_size)

    def files(self):
        image = (self.folder / "flash").read_bytes()
        system, found = uf2.file_system(len(image) // 4096, image), {}
        for folder, _, names in system.walk("/"):
            for name in names:
                with system.open(f"{folder}/{name}", "rb") as file:
                    found[f"{folder}/{name}".lstrip("/")] = bytes(file.read())
        return found
