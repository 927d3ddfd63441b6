# A buffer refuses a call from inside one of its own.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, classes, inheritance, exceptions, bytes, import io, builtin Exception, builtin ascii, builtin bytes, builtin len, builtin type
# exercises: _enter_buffered_busy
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


raw = Raw()
writer = io.BufferedWriter(raw, 1)
raw.write = lambda data: writer.write(data)
attempt(writer.write, b"ab")
