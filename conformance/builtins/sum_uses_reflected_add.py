# sum reaches a class's __radd__ from an int, float or complex total.
# level: language
# needs:
# exercises: builtin_sum_impl
# since:
class C:
    def __radd__(self, total):
        return [total]
print(sum([C()]), sum([1.5, C()]), sum([1j, C()]))
try:
    sum([1, "a"])
except TypeError:
    print("TypeError")
