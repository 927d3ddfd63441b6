# Nested comprehensions may use one name.
# level: language
# needs:
# exercises: inline_comprehension
# since:
print([([x for x in x], x) for x in ["ab", "c"]])
