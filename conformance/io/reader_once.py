# read1, readinto1 and peek read the raw stream at most once.
# level: detail
# needs: functions, default-arguments, classes, inheritance, bytes, import io, builtin bytearray, builtin bytes, builtin len
# exercises: _io__Buffered_read1_impl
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


reader = io.BufferedReader(Raw(b"abcdefghijklmnopq"), 4)
print(reader.peek(9), reader.read1(9), reader.read1(6))
buffer = bytearray(6)
print(reader.readinto1(buffer), buffer, reader.read1())
