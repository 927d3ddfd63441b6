# A line may span several fillings of the buffer.
# level: detail
# needs: functions, default-arguments, classes, inheritance, bytes, import io, builtin bytes, builtin len, builtin list
# exercises: _buffered_readline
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


reader = io.BufferedReader(Raw(b"a\nbcdefg\nhij"), 4)
print(reader.readline(), reader.readline(3), reader.readline(), list(reader))
