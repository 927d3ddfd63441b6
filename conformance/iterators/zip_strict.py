# With strict, unequal lengths raise ValueError when they are met.
# level: language
# needs: keyword-arguments, exceptions, builtin ValueError, builtin list, builtin next, builtin zip
# exercises: zip_next
# since: 3.10
z = zip("ab", "c", strict=True)
print(next(z))
try:
    next(z)
except ValueError:
    print("ValueError")
try:
    list(zip("a", "b", "cd", strict=True))
except ValueError:
    print("ValueError")
print(list(zip("a", "b", strict=True)))
