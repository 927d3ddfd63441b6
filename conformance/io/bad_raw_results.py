# A buffer checks the counts that its raw stream returns.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, classes, inheritance, exceptions, bytes, import io, builtin Exception, builtin ascii, builtin bytes, builtin len, builtin type
# exercises: _bufferedreader_raw_read
# since: 3.13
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


for result in [-1, 9, "1"]:
    raw = Raw()
    raw.readinto = lambda buffer: result
    attempt(io.BufferedReader(raw, 4).read, 1)
    attempt(raw.read, 4)
