# The functions for extended attributes take a negative descriptor for none.
# level: detail
# needs: exceptions, import errno, import os, builtin OSError
# exercises: os_getxattr_impl
# since: 3.9
import errno, os
for function in os.getxattr, os.removexattr:
    try:
        function(-2, "user.a")
    except OSError as error:
        print(errno.errorcode[error.errno], error.filename)
