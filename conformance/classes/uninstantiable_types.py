# Types without a constructor cannot be called.
# level: detail
# needs: exceptions, generator-expressions, builtin TypeError, builtin iter, builtin len, builtin type
# exercises: type_call
# since: 3.9
for x in iter([]), len, (i for i in ""), {}.keys():
    try:
        type(x)()
    except TypeError as e:
        print(e)
