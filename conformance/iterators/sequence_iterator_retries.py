# After another error the same index is tried again, and StopIteration ends it.
# level: detail
# needs:
# exercises: iter_iternext
# since:
errors = [StopIteration, KeyError]
class S:
    def __getitem__(self, i):
        print(i)
        raise errors.pop()
it = iter(S())
try:
    next(it)
except KeyError:
    print("KeyError")
print(list(it), list(it))
