# An assignment expression binds a name and gives the value.
# level: language
# needs:
# exercises: named_expression
# since:
print((x := 2) * x, [y := 1, y + 1])
