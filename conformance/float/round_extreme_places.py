# Very many places change nothing, and very few leave a signed zero.
# level: language
# needs: floats, big-ints, builtin round
# exercises: float___round___impl
# since: 3.9
print(round(0.1, 400), round(-1e308, -400), round(5e-324, 323), round(1.5, 10**30))
