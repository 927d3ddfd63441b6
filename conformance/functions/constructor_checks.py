# Making a function by hand checks its closure against the code.
# level: detail
# needs: functions, lambda, keyword-arguments, exceptions, code-objects, builtin TypeError, builtin ValueError, builtin type
# exercises: func_new_impl
# since: 3.9
def outer(a):
    return lambda b: (a, b)


inner = outer(1)
Function, Cell = type(inner), type(inner.__closure__[0])
print(Function(inner.__code__, {}, "f", (3,), (Cell(2),))())
for closure in [None, [], (), (1,)]:
    try:
        Function(inner.__code__, {}, closure=closure)
    except (TypeError, ValueError) as refusal:
        print(refusal)
