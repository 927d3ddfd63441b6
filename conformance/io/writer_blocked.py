# A blocked write keeps what fits, and says how much that was.
# level: detail
# needs: functions, default-arguments, classes, inheritance, exceptions, bytes, import io, builtin BlockingIOError, builtin bytes, builtin len, builtin super
# exercises: _bufferedwriter_raw_write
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


class Full(Raw):
    def write(self, data):
        return None if self.is_full else super().write(data)


raw = Full()
raw.is_full = True
writer = io.BufferedWriter(raw, 4)
for data in [b"ab", b"cdefg"]:
    try:
        print(writer.write(data))
    except BlockingIOError as error:
        print(error.strerror, error.characters_written)
raw.is_full = False
writer.close()
