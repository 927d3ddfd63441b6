# hash reports the innermost unhashable type.
# level: detail
# needs: exceptions, builtin TypeError, builtin hash, builtin slice
# exercises: builtin_hash
# since: 3.12
try:
    hash((1, [2]))
except TypeError as e:
    print(e)
try:
    hash(slice({}))
except TypeError as e:
    print(e)
