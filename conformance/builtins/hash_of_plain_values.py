# hash reports the innermost unhashable type.
# level: detail
# needs:
# exercises: builtin_hash
# since:
try:
    hash((1, [2]))
except TypeError as e:
    print(e)
try:
    hash(slice({}))
except TypeError as e:
    print(e)
