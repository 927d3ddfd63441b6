# Iteration and in read a subclass's items directly.
# level: language
# needs:
# exercises: list_iter
# since:
class A(list):
    def __getitem__(self, index):
        return "hook"


a = A([1])
print(a[0], list(a), 1 in a, a.pop())
