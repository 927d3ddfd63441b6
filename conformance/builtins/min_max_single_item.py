# A single item is not compared, while two must be comparable.
# level: language
# needs:
# exercises: min_max
# since:
print(max([None]))
try:
    max([None, None])
except TypeError:
    print("TypeError")
