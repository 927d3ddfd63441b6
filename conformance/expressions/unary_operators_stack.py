# Unary operators can be repeated.
# level: language
# needs:
# exercises: factor
# since: 3.9
x = 3
print(--x, -+-x, ~-x, -~x, ~~x, 1 - -x)
