# A class's iterator that goes on after StopIteration is not cut off by the loop.
# level: language
# needs: functions, classes, exceptions, builtin StopIteration, builtin list
# exercises: slot_tp_iternext
# since: 3.9
class I:
    n = 0
    def __iter__(self):
        return self
    def __next__(self):
        self.n += 1
        if self.n % 2 == 0:
            raise StopIteration
        return self.n
it = I()
print(list(it), list(it))
