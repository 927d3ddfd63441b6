# A built-in function knows its owner, and refuses the wrong arguments.
# level: detail
# needs: functions, variadic-parameters, exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: meth_richcompare
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

attempt("len", "len.__self__", "len.__module__", "[].append.__qualname__", "dict.fromkeys.__qualname__", "len.__text_signature__", "len.__reduce__()",
    "len()", "len(x=1)", "[].clear(1)", "[].append(1, 2)", "globals(1)", "str.maketrans.__self__")
