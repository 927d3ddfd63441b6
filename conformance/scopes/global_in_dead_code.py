# A global declaration counts even where it never runs.
# level: language
# needs: functions, global
# exercises: symtable_visit_stmt
# since: 3.9
def f():
    if 0:
        global x
    x = 1
f()
print(x)
