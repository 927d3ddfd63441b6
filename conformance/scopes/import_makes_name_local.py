# An import that never runs still makes its first name local.
# level: language
# needs: functions, exceptions, builtin UnboundLocalError, builtin len
# exercises: symtable_visit_alias
# since: 3.9
def f():
    return len
    import len.part
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
