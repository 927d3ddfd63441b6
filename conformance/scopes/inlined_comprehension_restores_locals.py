# A local that a comprehension shadows comes back, even if the comprehension raises.
# level: language
# needs: functions, lambda, exceptions, comprehensions, builtin ZeroDivisionError, builtin locals, builtin range
# exercises: codegen_push_inlined_comprehension_locals
# since: 3.9
def f():
    x = "outer"
    try:
        [1 / x for x in (1, 0)]
    except ZeroDivisionError:
        print(x)
    closures = [lambda: x for x in range(2)]
    print(x, [g() for g in closures])
    [y for y in "ab"]
    print("y" in locals())


f()
