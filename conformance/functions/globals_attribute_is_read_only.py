# __globals__ is the module's dict and cannot be replaced.
# level: language
# needs:
# exercises: func_memberlist
# since:
def f():
    pass
print(f.__globals__ is globals())
try:
    f.__globals__ = {}
except AttributeError:
    print("AttributeError")
