# A def later in a function makes the name local from the start.
# level: language
# needs:
# exercises: symtable_add_def
# since:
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
