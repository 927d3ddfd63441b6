# Reads and writes share one position.
# level: detail
# needs: functions, default-arguments, classes, inheritance, with, bytes, import io, builtin bytes, builtin len
# exercises: _io_BufferedRandom___init___impl
# since: 3.14
import io


class Raw(io.RawIOBase):
    def __init__(self, data=b""):
        self.file = io.BytesIO(data)

    def readable(self):
        return True

    writable = seekable = readable

    def readinto(self, buffer):
        print("  readinto", len(buffer))
        return self.file.readinto(buffer)

    def write(self, data):
        print("  write", bytes(data))
        return self.file.write(data)

    def seek(self, offset, whence=0):
        print("  seek", offset, whence)
        return self.file.seek(offset, whence)

    def tell(self):
        return self.file.tell()


with io.BufferedRandom(Raw(b"abcdefgh"), 4) as file:
    print(file.read(1), file.write(b"X"), file.read(1), file.tell(), file.read(3), file.seek(0), file.read())
