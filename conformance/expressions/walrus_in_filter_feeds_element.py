# A name bound in a filter is visible to the element.
# level: language
# needs:
# exercises: named_expression
# since:
print([y for x in range(4) if (y := x * x) > 1], y)
