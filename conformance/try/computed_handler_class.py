# A handler's class can be any expression, evaluated for each exception.
# level: language
# needs: exceptions, builtin KeyError, builtin ValueError, builtin len
# exercises: codegen_try_except
# since: 3.9
classes = [ValueError, KeyError]
for error in KeyError, ValueError:
    try:
        raise error
    except classes.pop():
        print(len(classes))
