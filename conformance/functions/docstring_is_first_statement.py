# Only a string that comes first is the docstring.
# level: language
# needs:
# exercises: _PyAST_GetDocString
# since:
def f():
    "doc"
def g():
    pass
    "late"
print(f.__doc__, g.__doc__, f())
