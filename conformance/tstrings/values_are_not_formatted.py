# A template keeps the objects themselves.
# level: language
# needs: f-strings, t-strings
# exercises: BUILD_INTERPOLATION
# since: 3.14
x = []
print(t"{x!r:bad}".values[0] is x)
