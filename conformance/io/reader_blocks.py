# A large read takes whole blocks directly, and the rest through the buffer.
# level: detail
# needs: functions, default-arguments, classes, inheritance, bytes, import io, builtin bytes, builtin len, builtin range
# exercises: _bufferedreader_read_generic
# since: 3.9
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


reader = io.BufferedReader(Raw(bytes(range(65, 91))), 4)
for size in [1, 2, 11, 0, 100]:
    print(reader.read(size), reader.tell())
