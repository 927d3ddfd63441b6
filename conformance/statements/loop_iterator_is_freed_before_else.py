# An exhausted iterator is freed before the else clause.
# level: detail
# needs: functions, loop-else, classes, finalizers, exceptions, builtin StopIteration
# exercises: POP_ITER
# since: 3.9
class I:
    def __iter__(self):
        return self
    def __next__(self):
        raise StopIteration
    def __del__(self):
        print("freed")
for x in I():
    pass
else:
    print("else")
