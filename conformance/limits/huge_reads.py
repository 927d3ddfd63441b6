# Asking to read a huge number of bytes raises MemoryError.
# level: detail
# needs: functions, lambda, default-arguments, variadic-parameters, call-unpacking, exceptions, with, import _thread, import io, import os, builtin Exception, builtin open, builtin range, builtin type
# exercises: _bufferedreader_read_generic, _io_FileIO_read_impl, os_read_impl
# since: 3.9
import io
import os
from _limits import show

size = 1 << 50
with open(os.devnull, "rb") as file:
    show(file.read, size)
    show(file.read1, size)
    show(file.raw.read, size)
    show(os.read, file.fileno(), size)
show(io.BufferedReader, io.BytesIO(), size)
show(os.urandom, size)
