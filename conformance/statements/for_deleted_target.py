# The body may delete the loop variable.
# level: language
# needs:
# exercises: FOR_ITER
# since:
def f():
    for i in 1, 2:
        print(i)
        del i
    try:
        i
    except UnboundLocalError:
        print("UnboundLocalError")
f()
