# A handler's class can be any expression, evaluated for each exception.
# level: language
# needs:
# exercises: codegen_try_except
# since:
classes = [ValueError, KeyError]
for error in KeyError, ValueError:
    try:
        raise error
    except classes.pop():
        print(len(classes))
