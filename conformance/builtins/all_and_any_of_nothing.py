# all of nothing is true and any of nothing is false, and both give bools.
# level: language
# needs:
# exercises: builtin_all
# since:
print(all([]), any([]), all([1, "a"]), any([0, "a"]))
try:
    all(1)
except TypeError:
    print("TypeError")
