# := takes a whole comparison but stops at a comma.
# level: language
# needs: walrus
# exercises: named_expression
# since: 3.9
t = (a := 1 < 2, 3)
print(a, t)
