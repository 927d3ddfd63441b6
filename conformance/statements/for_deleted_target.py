# The body may delete the loop variable.
# level: language
# needs: functions, del, exceptions, builtin UnboundLocalError
# exercises: FOR_ITER
# since: 3.9
def f():
    for i in 1, 2:
        print(i)
        del i
    try:
        i
    except UnboundLocalError:
        print("UnboundLocalError")
f()
