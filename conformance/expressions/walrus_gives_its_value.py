# An assignment expression binds a name and gives the value.
# level: language
# needs: walrus
# exercises: named_expression
# since: 3.9
print((x := 2) * x, [y := 1, y + 1])
