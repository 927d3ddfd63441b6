# Any error from __getitem__ ends a reversed iterator.
# level: detail
# needs:
# exercises: reversed_next
# since:
class S:
    def __len__(self):
        return 2
    def __getitem__(self, i):
        raise KeyError(i)
r = reversed(S())
try:
    next(r)
except KeyError as e:
    print(e)
print(list(r))
