# A global declaration counts even where it never runs.
# level: language
# needs:
# exercises: symtable_visit_stmt
# since:
def f():
    if 0:
        global x
    x = 1
f()
print(x)
