# A bad path is refused in the name of the function and of its parameter.
# level: detail
# needs: functions, lambda, keyword-arguments, classes, exceptions, floats, bytes, import posix, builtin Exception, builtin type
# exercises: path_converter
# since: 3.13
import posix


class Odd:
    def __fspath__(self):
        return 1


for call in [
    lambda: posix.stat(1.5), lambda: posix.lstat(0), lambda: posix.listdir([]),
    lambda: posix.rename("a", "b\0"), lambda: posix.stat(Odd()), lambda: posix.stat(2**40),
    lambda: posix.stat("a", dir_fd="b"), lambda: posix.stat(0, dir_fd=0),
    lambda: posix.stat(0, follow_symlinks=False), lambda: posix.rename("no-such-a", b"no-such-b"),
    lambda: posix.chown("a", -2, 0), lambda: posix.utime("a", (1, 2), ns=(1, 2)),
]:
    try:
        call()
    except Exception as error:
        print(type(error).__name__, error)
