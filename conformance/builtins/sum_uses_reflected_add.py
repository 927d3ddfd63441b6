# sum reaches a class's __radd__ from an int, float or complex total.
# level: language
# needs: functions, classes, exceptions, floats, complex, builtin TypeError, builtin sum
# exercises: builtin_sum_impl
# since: 3.9
class C:
    def __radd__(self, total):
        return [total]
print(sum([C()]), sum([1.5, C()]), sum([1j, C()]))
try:
    sum([1, "a"])
except TypeError:
    print("TypeError")
