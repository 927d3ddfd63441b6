# Bytes, f-strings and sums are not docstrings, but adjacent literals are.
# level: language
# needs:
# exercises: _PyAST_GetDocString
# since:
def a():
    b"x"
def b():
    f"x"
def c():
    "x" + "y"
def d():
    "x" "y"
print(a.__doc__, b.__doc__, c.__doc__, d.__doc__)
