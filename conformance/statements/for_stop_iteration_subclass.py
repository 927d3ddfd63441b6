# A subclass of StopIteration ends a loop.
# level: language
# needs: functions, loop-else, classes, inheritance, exceptions, builtin StopIteration
# exercises: FOR_ITER
# since: 3.9
class Done(StopIteration):
    pass
class I:
    def __iter__(self):
        return self
    def __next__(self):
        raise Done
for x in I():
    print(x)
else:
    print("else")
