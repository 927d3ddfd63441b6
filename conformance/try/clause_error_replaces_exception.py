# An error in a handler's expression skips the other handlers.
# level: language
# needs:
# exercises: codegen_try_except
# since:
try:
    try:
        raise KeyError
    except missing:
        pass
    except NameError:
        print("sibling")
except NameError as e:
    print(type(e.__context__) is KeyError)
