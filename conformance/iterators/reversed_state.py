# reversed clamps a new position, and its hint is 0 if the sequence shrank.
# level: detail
# needs: functions, del, classes, slices, builtin len, builtin list, builtin next, builtin reversed
# exercises: reversed_setstate
# since: 3.9
class S:
    items = [1, 2, 3]
    def __len__(self):
        return len(self.items)
    def __getitem__(self, i):
        return self.items[i]
r = reversed(S())
r.__setstate__(99)
print(r.__reduce__()[2], r.__length_hint__(), next(r))
del S.items[1:]
print(r.__length_hint__(), list(r), r.__reduce__()[1])
