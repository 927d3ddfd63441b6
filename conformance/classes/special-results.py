# The results of special methods are checked.
# level: detail
# needs: functions, lambda, variadic-parameters, exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: slot_sq_length
# since: 3.9
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

def having(name, value): return type('X', (), {name: lambda self: value})()
attempt("len(having('__len__', -1))", "len(having('__len__', 2**70))", "len(having('__len__', 'a'))", "bool(having('__bool__', 1))",
    "hash(having('__hash__', 'a'))", "hash(having('__hash__', -1))", "hash(having('__hash__', 2**70))", "repr(having('__repr__', 1))",
    "str(having('__str__', 1))", "having('__init__', 1)", "dir(having('__dir__', ('b', 'a')))")
