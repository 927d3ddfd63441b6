# A bare annotation makes a name local, unless it is in parentheses.
# level: language
# needs:
# exercises: symtable_visit_stmt
# since:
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
