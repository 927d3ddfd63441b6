# A single item is not compared, while two must be comparable.
# level: language
# needs: exceptions, builtin TypeError, builtin max
# exercises: min_max
# since: 3.9
print(max([None]))
try:
    max([None, None])
except TypeError:
    print("TypeError")
