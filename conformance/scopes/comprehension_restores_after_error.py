# A failing comprehension leaves the outer variable as it was.
# level: language
# needs: functions, exceptions, comprehensions, builtin ZeroDivisionError
# exercises: codegen_pop_inlined_comprehension_locals
# since: 3.9
def f():
    x = "kept"
    try:
        [1 // x for x in [1, 0]]
    except ZeroDivisionError:
        print("ZeroDivisionError")
    return x
print(f())
