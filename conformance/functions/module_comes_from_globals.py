# __module__ is the global __name__ at the time of the def.
# level: detail
# needs: functions
# exercises: PyFunction_NewWithQualName
# since: 3.9
def f():
    pass
__name__ = "other"
def g():
    pass
print(f.__module__, g.__module__)
