# A subclass is copied directly unless it overrides __iter__.
# level: detail
# needs: functions, keyword-arguments, classes, inheritance, builtin dict, builtin iter
# exercises: dict_merge
# since: 3.9
class A(dict):
    def __getitem__(self, key):
        return "hook"


class B(A):
    def __iter__(self):
        return iter(())


print(dict(A(k=1)), dict(B(k=1)), B(k=1).copy())
