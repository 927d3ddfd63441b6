# What stands for a descriptor is a natural number, or has a fileno that gives one.
# level: detail
# needs: functions, lambda, classes, exceptions, import posix, builtin TypeError, builtin ValueError, builtin type
# exercises: PyObject_AsFileDescriptor
# since: 3.9
import posix
class File:
    def __init__(self, answer):
        self.fileno = lambda: answer
for file in File("0"), File(-2), -3, "name":
    try:
        posix.fsync(file)
    except (TypeError, ValueError) as e:
        print(type(e).__name__, e)
