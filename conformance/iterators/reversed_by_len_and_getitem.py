# Without __reversed__, reversed counts down from the length that it first saw.
# level: language
# needs: functions, classes, builtin len, builtin list, builtin reversed
# exercises: reversed_next
# since: 3.9
items = [1, 2]
class S:
    def __len__(self):
        return len(items)
    def __getitem__(self, i):
        return i, items[i]
r = reversed(S())
items.append(3)
print(list(r), list(r))
