# A name bound in a filter is visible to the element.
# level: language
# needs: comprehensions, walrus, builtin range
# exercises: named_expression
# since: 3.9
print([y for x in range(4) if (y := x * x) > 1], y)
