# The name of a handler is local to the whole function.
# level: language
# needs: functions, exceptions, builtin KeyError, builtin UnboundLocalError
# exercises: symtable_visit_excepthandler
# since: 3.9
e = 1
def f():
    try:
        return e
    except KeyError as e:
        pass
try:
    f()
except UnboundLocalError:
    print("UnboundLocalError")
