# close goes on after a failed flush, and chains the two errors.
# level: detail
# needs: functions, lambda, default-arguments, classes, inheritance, exceptions, exception-chaining, bytes, import io, builtin OSError, builtin bytes, builtin len, builtin repr, builtin super
# exercises: _io__Buffered_close_impl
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


class Failing(Raw):
    def close(self):
        super().close()
        raise OSError("close")


writer = io.BufferedWriter(Failing())
writer.flush = lambda: 1 / 0
try:
    writer.close()
except OSError as error:
    print(error, repr(error.__context__), writer.closed)
