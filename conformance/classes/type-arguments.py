# type() checks its three arguments.
# level: detail
# needs: functions, variadic-parameters, exceptions, builtin Exception, builtin eval, builtin repr, builtin type
# exercises: type_new
# since: 3.10
def attempt(*sources):
    for source in sources:
        try:
            print(source, '->', repr(eval(source)))
        except Exception as error:
            print(source, '->', type(error).__name__, error)

attempt("type()", "type(1, 2)", "type(1, (), {})", "type('a', [], {})", "type('a', (), [])", "type('a\\0', (), {})",
    "type('a', (bool,), {})", "type('a', (int, str), {})", "type('a', (), {'__qualname__': 1})", "type(1, x=1)")
