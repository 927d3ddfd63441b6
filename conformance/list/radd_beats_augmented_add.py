# The right operand's __radd__ is tried before += extends.
# level: detail
# needs: functions, classes, builtin iter
# exercises: list_inplace_concat
# since: 3.9
class A:
    def __iter__(self):
        return iter([2])

    def __radd__(self, other):
        return "radd"


a = [1]
a += A()
print(a)
