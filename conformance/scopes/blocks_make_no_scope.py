# Names bound in if, for and try are visible afterwards.
# level: language
# needs: functions, exceptions
# exercises: symtable_visit_stmt
# since: 3.9
def f():
    if 1:
        a = 1
    for b in [2]:
        c = 3
    try:
        d = 4
    finally:
        pass
    return a, b, c, d
print(f())
