# += extends the same list from any iterable.
# level: language
# needs: exceptions, builtin TypeError
# exercises: list_inplace_concat
# since: 3.9
a = b = [1]
a += (2,)
a += "x"
print(b)
try:
    a += 3
except TypeError:
    print("TypeError")
