# Only a string that comes first is the docstring.
# level: language
# needs: functions
# exercises: _PyAST_GetDocString
# since: 3.9
def f():
    "doc"
def g():
    pass
    "late"
print(f.__doc__, g.__doc__, f())
