# The special attributes cannot be deleted or given the wrong type.
# level: detail
# needs: exceptions, builtin Exception, builtin TypeError, builtin delattr, builtin setattr
# exercises: BaseException___traceback___set_impl
# since: 3.9
e = Exception()
for name in "args", "__traceback__", "__context__", "__cause__":
    try:
        delattr(e, name)
    except TypeError as problem:
        print(problem)
    try:
        setattr(e, name, 1)
    except TypeError as problem:
        print(problem)
