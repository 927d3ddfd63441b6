# With a number of places the result is a float, and keeps its sign.
# level: language
# needs: floats, builtin round
# exercises: float___round___impl
# since: 3.9
print(round(2.5, 0), round(-0.4, 0), round(2.5, None))
