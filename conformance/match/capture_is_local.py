# A capture makes its name local, unless declared global.
# level: language
# needs:
# exercises: symtable_visit_pattern
# since:
x = y = 0
def f():
    global y
    match 1, 2:
        case x, y:
            pass
f()
print(x, y)
