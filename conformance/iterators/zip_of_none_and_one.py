# zip of nothing is empty, and of one iterable gives 1-tuples.
# level: language
# needs: exceptions, builtin TypeError, builtin list, builtin zip
# exercises: zip_new
# since: 3.9
print(list(zip()), list(zip("ab")))
try:
    zip("a", 1)
except TypeError:
    print("TypeError")
