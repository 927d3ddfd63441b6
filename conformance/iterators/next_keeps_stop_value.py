# next lets the iterator's own StopIteration out.
# level: language
# needs: functions, classes, exceptions, builtin StopIteration, builtin next
# exercises: builtin_next
# since: 3.9
class I:
    def __next__(self):
        raise StopIteration(7)
try:
    next(I())
except StopIteration as stop:
    print(stop.value)
