# Iteration and in read a subclass's items directly.
# level: language
# needs: functions, classes, inheritance, builtin list
# exercises: list_iter
# since: 3.9
class A(list):
    def __getitem__(self, index):
        return "hook"


a = A([1])
print(a[0], list(a), 1 in a, a.pop())
