# A read that would block returns None.
# level: detail
# needs: with, bytes, import io, import os, builtin bytearray
# exercises: _io_FileIO_read_impl
# since: 3.9
import io
import os

read_end, write_end = os.pipe()
os.set_blocking(read_end, False)
with io.open(read_end, "rb") as reader, io.open(write_end, "wb", 0) as writer:
    print(reader.raw.read(1), reader.raw.readall(), reader.read(), reader.read(1), reader.read1(), reader.seekable())
    writer.write(b"ab")
    print(reader.read(5), reader.readinto(bytearray(1)))
