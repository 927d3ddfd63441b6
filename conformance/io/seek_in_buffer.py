# A seek within what has been read ahead leaves the raw stream alone.
# level: detail
# needs: functions, default-arguments, variadic-parameters, call-unpacking, classes, inheritance, exceptions, big-ints, bytes, import io, builtin Exception, builtin ascii, builtin bytes, builtin len, builtin type
# exercises: _io__Buffered_seek_impl
# since: 3.9
import io


def attempt(function, *args, **kwargs):
    try:
        print(ascii(function(*args, **kwargs)))
    except Exception as error:
        print(type(error).__name__, error)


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


reader = io.BufferedReader(Raw(b"abcdefgh"), 4)
print(reader.read(1), reader.seek(3), reader.seek(-2, 1), reader.read(1), reader.seek(6), reader.seek(-1, 2))
attempt(reader.seek, 0, 9)
attempt(reader.seek, 2 ** 70)
