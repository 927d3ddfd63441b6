# Slices of a tuple are tuples.
# level: language
# needs:
# exercises: tuple_subscript
# since:
t = 0, 1, 2, 3
print(t[1:3], t[::-2], t[3:1], t[-9:9], t[1:2:9])
