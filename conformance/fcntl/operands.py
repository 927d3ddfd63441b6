# A request gives back a number, a changed copy, or a buffer changed in place.
# level: detail
# needs: functions, lambda, exceptions, bytes, import fcntl, import os, import termios, builtin Exception, builtin ascii, builtin bytearray, builtin bytes, builtin str, builtin type
# exercises: fcntl_fcntl_impl
# since: 3.14
import fcntl
import os
import termios

def attempt(action):
    try:
        print(action())
    except Exception as error:
        print(type(error).__name__, ascii(str(error)))

reader, writer = os.pipe()
os.write(writer, b"abc")
print(fcntl.fcntl(reader, fcntl.F_GETFD), fcntl.ioctl(reader, termios.FIONREAD, bytes(4)))
count = bytearray(4)
print(fcntl.ioctl(reader, termios.FIONREAD, count, False), count)
print(fcntl.ioctl(reader, termios.FIONREAD, count), count)
attempt(lambda: fcntl.fcntl(reader, fcntl.F_GETFD, bytes(1025)))
attempt(lambda: fcntl.ioctl(reader, termios.FIONREAD, []))
attempt(lambda: fcntl.lockf(reader, 0))
