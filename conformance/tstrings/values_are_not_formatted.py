# A template keeps the objects themselves.
# level: language
# needs:
# exercises: BUILD_INTERPOLATION
# since:
x = []
print(t"{x!r:bad}".values[0] is x)
