# Nested comprehensions may use one name.
# level: language
# needs: comprehensions
# exercises: inline_comprehension
# since: 3.9
print([([x for x in x], x) for x in ["ab", "c"]])
