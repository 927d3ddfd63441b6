# A code object can be rebuilt from its attributes, and then runs.
# level: detail
# needs: functions, lambda, keyword-arguments, keyword-only, positional-only, call-unpacking, exceptions, comprehensions, slices, code-objects, builtin TypeError, builtin ValueError, builtin getattr, builtin type
# exercises: code_new_impl
# since: 3.11
def f(a, /, b, *, c):
    return (lambda: a)() + b + c


old = f.__code__
fields = """argcount posonlyargcount kwonlyargcount nlocals stacksize flags code consts names varnames
filename name qualname firstlineno linetable exceptiontable freevars cellvars""".split()
parts = [getattr(old, "co_" + field) for field in fields]
f.__code__ = type(old)(*parts)
print(f.__code__ == old, f(1, 2, c=3))
for index, value in (0, -1), (8, (1,)), (6, "text"):
    try:
        type(old)(*parts[:index], value, *parts[index + 1:])
    except (TypeError, ValueError) as error:
        print(error)
