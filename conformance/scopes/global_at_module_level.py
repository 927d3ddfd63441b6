# global at module level changes nothing.
# level: language
# needs: global
# exercises: symtable_visit_stmt
# since: 3.9
global x
x = 1
print(x)
