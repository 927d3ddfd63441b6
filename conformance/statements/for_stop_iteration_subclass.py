# A subclass of StopIteration ends a loop.
# level: language
# needs:
# exercises: FOR_ITER
# since:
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
