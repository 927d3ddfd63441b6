# sorted takes any iterable, and its options only by name.
# level: language
# needs: keyword-arguments, exceptions, builtin TypeError, builtin abs, builtin sorted
# exercises: builtin_sorted
# since: 3.9
xs = [2, 1]
print(sorted(xs), xs, sorted("bca", reverse=True), sorted({-2: 0, 1: 0}, key=abs))
try:
    sorted(xs, None)
except TypeError:
    print("TypeError")
