# __doc__ takes any object, and deleting it leaves None.
# level: language
# needs: functions, del
# exercises: func_memberlist
# since: 3.9
def f():
    "doc"
f.__doc__ = [1]
print(f.__doc__)
del f.__doc__
print(f.__doc__)
