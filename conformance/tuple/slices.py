# Slices of a tuple are tuples.
# level: language
# needs: slices
# exercises: tuple_subscript
# since: 3.9
t = 0, 1, 2, 3
print(t[1:3], t[::-2], t[3:1], t[-9:9], t[1:2:9])
