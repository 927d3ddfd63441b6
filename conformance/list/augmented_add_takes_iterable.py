# += extends the same list from any iterable.
# level: language
# needs:
# exercises: list_inplace_concat
# since:
a = b = [1]
a += (2,)
a += "x"
print(b)
try:
    a += 3
except TypeError:
    print("TypeError")
