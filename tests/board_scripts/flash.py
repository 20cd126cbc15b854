"""A flash chip in memory, under real littlefs, that can lose power in the middle of any operation."""

SECTOR = 4096


class Flash:
    def __init__(self, sectors):
        self.data = bytearray(b"\xff" * (SECTOR * sectors))
        self.operations = self.erases = 0
        self.cut_at, self.tearing, self.survivor = -1, 0, None

    def mount(self):
        import vfs

        if self.data[0] == self.data[SECTOR] == 255:
            vfs.VfsLfs2.mkfs(self, progsize=256)
        try:
            vfs.umount("/flash")
        except OSError:
            pass
        vfs.mount(vfs.VfsLfs2(self, progsize=256), "/flash")

    def readblocks(self, block, buffer, offset=0):
        start = block * SECTOR + offset
        buffer[:] = memoryview(self.data)[start : start + len(buffer)]

    def writeblocks(self, block, buffer, offset=0):
        self.change(block * SECTOR + offset, buffer)

    def ioctl(self, request, block):
        if request == 6:
            self.erases += 1
            self.change(block * SECTOR, b"\xff" * SECTOR)
        return len(self.data) // SECTOR if request == 4 else SECTOR if request == 5 else 0

    def change(self, start, new):
        """At the cut, `survivor` becomes the chip as it would be found: `tearing` 16ths of the change made."""
        if self.operations == self.cut_at:
            done = len(new) * self.tearing // 16
            self.survivor = bytearray(self.data)
            self.survivor[start : start + done] = new[:done]
        self.operations += 1
        self.data[start : start + len(new)] = new
