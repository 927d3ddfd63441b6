# round is not the floor of x + 0.5.
# level: language
# needs: floats, builtin round
# exercises: float___round___impl
# since: 3.9
print(round(0.49999999999999994), round(4503599627370497.0))
