# An assignment that can never run still makes a name local.
# level: language
# needs: functions, exceptions, builtin UnboundLocalError
# exercises: symtable_visit_stmt
# since: 3.9
x = 1
def f():
    if False:
        x = 2
    return x
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
