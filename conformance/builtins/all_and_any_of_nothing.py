# all of nothing is true and any of nothing is false, and both give bools.
# level: language
# needs: exceptions, builtin TypeError, builtin all, builtin any
# exercises: builtin_all
# since: 3.9
print(all([]), any([]), all([1, "a"]), any([0, "a"]))
try:
    all(1)
except TypeError:
    print("TypeError")
