# round sends a half to the even int.
# level: language
# needs: floats, builtin round
# exercises: float___round___impl
# since: 3.9
print(round(0.5), round(1.5), round(2.5), round(-0.5), round(-1.5), round(-2.5))
