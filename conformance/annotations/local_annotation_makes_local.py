# A bare annotation makes a name local, unless it is in parentheses.
# level: language
# needs: functions, exceptions, annotations, builtin UnboundLocalError, builtin int
# exercises: symtable_visit_stmt
# since: 3.9
x = 1
def f():
    x: int
    return x
def g():
    (x): int
    return x
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
print(g())
