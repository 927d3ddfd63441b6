# replace refuses numbers and tables that do not fit together.
# level: detail
# needs: lambda, call-unpacking, exceptions, bytes, code-objects, builtin Exception, builtin type
# exercises: code_replace_impl
# since: 3.13
code = (lambda a: a).__code__
for change in (
    {"co_argcount": -1}, {"co_argcount": 2}, {"co_nlocals": 2}, {"co_code": b"x"},
    {"co_names": (1,)}, {"co_consts": []}, {"co_name": b""}, {"co_unknown": 1},
):
    try:
        code.replace(**change)
    except Exception as error:
        print(type(error).__name__, error)
