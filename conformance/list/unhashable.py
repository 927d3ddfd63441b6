# A list has no hash.
# level: language
# needs:
# exercises: list_richcompare
# since:
print(list.__hash__)
try:
    hash([])
except TypeError:
    print("TypeError")
