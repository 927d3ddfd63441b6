# A chained assignment binds its targets from left to right.
# level: language
# needs:
# exercises: codegen_visit_stmt
# since: 3.9
data = [0, 0, 0]
index = data[index] = 2
print(index, data)
