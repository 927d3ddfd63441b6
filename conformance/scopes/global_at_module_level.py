# global at module level changes nothing.
# level: language
# needs:
# exercises: symtable_visit_stmt
# since:
global x
x = 1
print(x)
