# A list has no hash.
# level: language
# needs: exceptions, builtin TypeError, builtin hash, builtin list
# exercises: list_richcompare
# since: 3.9
print(list.__hash__)
try:
    hash([])
except TypeError:
    print("TypeError")
