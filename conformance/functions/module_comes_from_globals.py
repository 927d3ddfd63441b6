# __module__ is the global __name__ at the time of the def.
# level: detail
# needs:
# exercises: PyFunction_NewWithQualName
# since:
def f():
    pass
__name__ = "other"
def g():
    pass
print(f.__module__, g.__module__)
