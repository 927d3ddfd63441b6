# Writes gather in the buffer until they no longer fit.
# level: detail
# needs: functions, default-arguments, variadic-parameters, call-unpacking, classes, inheritance, exceptions, with, bytes, import io, builtin Exception, builtin ascii, builtin bytes, builtin len, builtin type
# exercises: _io_BufferedWriter_write_impl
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


with io.BufferedWriter(Raw(), 4) as writer:
    for data in [b"a", b"bcd", b"e", b"fghijk", b"l"]:
        print(writer.write(data), writer.tell())
attempt(writer.write, b"")
attempt(writer.flush)
