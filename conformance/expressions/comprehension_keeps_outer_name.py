# A comprehension's target does not leak, even on an error.
# level: language
# needs: functions, exceptions, comprehensions, builtin ZeroDivisionError
# exercises: codegen_push_inlined_comprehension_locals
# since: 3.9
def f():
    x = "outer"
    try:
        [1 / x for x in (1, 0)]
    except ZeroDivisionError:
        print(x)
f()
