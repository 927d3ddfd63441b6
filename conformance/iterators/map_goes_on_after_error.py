# map can be resumed after its function raised.
# level: language
# needs:
# exercises: map_next
# since:
m = map(int, ["x", "2"])
try:
    next(m)
except ValueError:
    print("ValueError")
print(next(m))
