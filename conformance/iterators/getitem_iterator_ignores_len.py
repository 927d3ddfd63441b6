# Iteration by __getitem__ does not stop at __len__.
# level: language
# needs: functions, classes
# exercises: iter_iternext
# since: 3.9
class S:
    def __len__(self):
        return 1
    def __getitem__(self, i):
        return "abc"[i]
for c in S():
    print(c)
