# A def later in a function makes the name local from the start.
# level: language
# needs: functions, exceptions, builtin UnboundLocalError
# exercises: symtable_add_def
# since: 3.9
def g():
    pass
def f():
    g()
    def g():
        pass
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
