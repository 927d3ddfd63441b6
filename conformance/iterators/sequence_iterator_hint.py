# An iterator over __getitem__ estimates from __len__, if there is one.
# level: detail
# needs: functions, classes, inheritance, builtin iter, builtin list, builtin next
# exercises: iter_len
# since: 3.9
class A:
    def __getitem__(self, i):
        return "abc"[i]
class B(A):
    def __len__(self):
        return 2
it = iter(B())
print(iter(A()).__length_hint__(), it.__length_hint__(), next(it), it.__length_hint__())
print(next(it), next(it), it.__length_hint__(), list(it), it.__length_hint__())
