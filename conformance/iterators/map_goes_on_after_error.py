# map can be resumed after its function raised.
# level: language
# needs: exceptions, builtin ValueError, builtin int, builtin map, builtin next
# exercises: map_next
# since: 3.9
m = map(int, ["x", "2"])
try:
    next(m)
except ValueError:
    print("ValueError")
print(next(m))
