# := takes a whole comparison but stops at a comma.
# level: language
# needs:
# exercises: named_expression
# since:
t = (a := 1 < 2, 3)
print(a, t)
