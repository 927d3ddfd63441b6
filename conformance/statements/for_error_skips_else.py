# An error from __next__ skips the else clause.
# level: language
# needs: functions, loop-else, classes, exceptions, builtin IndexError
# exercises: FOR_ITER
# since: 3.9
class I:
    def __iter__(self):
        return self
    def __next__(self):
        raise IndexError
try:
    for x in I():
        pass
    else:
        print("else")
except IndexError:
    print("IndexError")
