# A comprehension does not bind an unbound local of the same name.
# level: language
# needs:
# exercises: LOAD_FAST_AND_CLEAR
# since:
def f():
    print([x for x in [1]])
    try:
        x
    except UnboundLocalError:
        print("UnboundLocalError")
    x = 0
f()
