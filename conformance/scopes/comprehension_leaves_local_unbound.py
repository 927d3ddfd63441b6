# A comprehension does not bind an unbound local of the same name.
# level: language
# needs: functions, exceptions, comprehensions, builtin UnboundLocalError
# exercises: LOAD_FAST_AND_CLEAR
# since: 3.9
def f():
    print([x for x in [1]])
    try:
        x
    except UnboundLocalError:
        print("UnboundLocalError")
    x = 0
f()
