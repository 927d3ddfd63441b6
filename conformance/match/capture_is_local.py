# A capture makes its name local, unless declared global.
# level: language
# needs: functions, global, match
# exercises: symtable_visit_pattern
# since: 3.10
x = y = 0
def f():
    global y
    match 1, 2:
        case x, y:
            pass
f()
print(x, y)
