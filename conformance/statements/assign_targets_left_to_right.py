# A later target sees what an earlier target of the same tuple bound.
# level: language
# needs:
# exercises: codegen_visit_stmt
# since: 3.9
x = [0, 0]
i = 0
i, x[i] = 1, 2
print(x)
