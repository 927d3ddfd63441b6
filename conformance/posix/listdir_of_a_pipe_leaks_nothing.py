# A descriptor that is no directory is refused, and no copy of it stays open.
# level: detail
# needs: functions, exceptions, import os, builtin NotADirectoryError
# exercises: _posix_listdir
# since: 3.9
import os
read, write = os.pipe()
def next_free():
    fd = os.dup(read)
    os.close(fd)
    return fd
before = next_free()
for function in os.listdir, os.scandir:
    try:
        function(read)
    except NotADirectoryError:
        print(next_free() == before)
