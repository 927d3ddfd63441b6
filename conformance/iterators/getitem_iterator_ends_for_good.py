# After IndexError, an iterator over __getitem__ stays finished.
# level: language
# needs: functions, classes, builtin iter, builtin list
# exercises: iter_iternext
# since: 3.9
items = [1]
class S:
    def __getitem__(self, i):
        return items[i]
it = iter(S())
print(list(it))
items.append(2)
print(list(it))
