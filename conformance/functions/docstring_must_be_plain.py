# Bytes, f-strings and sums are not docstrings, but adjacent literals are.
# level: language
# needs: functions, bytes, f-strings
# exercises: _PyAST_GetDocString
# since: 3.9
def a():
    b"x"
def b():
    f"x"
def c():
    "x" + "y"
def d():
    "x" "y"
print(a.__doc__, b.__doc__, c.__doc__, d.__doc__)
