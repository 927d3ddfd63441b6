# Code that is flagged as optimised has no namespace for names.
# level: detail
# needs: lambda, keyword-arguments, exceptions, builtin SystemError, builtin compile, builtin type
# exercises: LOAD_LOCALS
# since: 3.12
for source in "a = 1", "del a", "a":
    code = compile(source, "f", "exec").replace(co_flags=3)
    try:
        type(lambda: 0)(code, {})()
    except SystemError as e:
        print(e)
