# An error in a handler's expression skips the other handlers.
# level: language
# needs: exceptions, exception-chaining, builtin KeyError, builtin NameError, builtin type
# exercises: codegen_try_except
# since: 3.9
try:
    try:
        raise KeyError
    except missing:
        pass
    except NameError:
        print("sibling")
except NameError as e:
    print(type(e.__context__) is KeyError)
