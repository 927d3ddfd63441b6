# The name of a handler is local to the whole function.
# level: language
# needs:
# exercises: symtable_visit_excepthandler
# since:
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
