# An error from __next__ skips the else clause.
# level: language
# needs:
# exercises: FOR_ITER
# since:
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
