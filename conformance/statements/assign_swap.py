# Tuple assignment evaluates the whole right side first.
# level: language
# needs:
# exercises: codegen_visit_stmt
# since: 3.9
a, b, c = 1, 2, 3
a, b, c = c, a, b
print(a, b, c)
