# As a path, -1 is neither a descriptor nor a name.
# level: detail
# needs: exceptions, import errno, import os, builtin OSError
# exercises: path_converter
# since: 3.9
import errno, os
try:
    os.stat(-1)
except OSError as error:
    print(errno.errorcode[error.errno])
print(os.listdir(-1) == os.listdir())
