# The error counts positional and keyword-only arguments.
# level: detail
# needs: functions, default-arguments, keyword-only, exceptions, builtin TypeError, builtin eval
# exercises: too_many_positional
# since: 3.9
def none(): pass
def one(a): pass
def some(a, b=1, *, k=0): pass
for call in "none(1)", "one(1, 2)", "some(1, 2, 3)", "some(1, 2, 3, k=1)":
    try:
        eval(call)
    except TypeError as error:
        print(error)
