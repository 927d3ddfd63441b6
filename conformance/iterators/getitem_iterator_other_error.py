# A KeyError from __getitem__ does not end iteration quietly.
# level: language
# needs:
# exercises: iter_iternext
# since:
class S:
    def __getitem__(self, i):
        return {0: "a"}[i]
it = iter(S())
print(next(it))
try:
    next(it)
except KeyError:
    print("KeyError")
