# A later iterable cannot see the outer variable that its own target hides.
# level: language
# needs: functions, exceptions, comprehensions, builtin UnboundLocalError
# exercises: symtable_handle_comprehension
# since: 3.9
def f(y):
    return [y for x in [1] for y in y]
try:
    f([1])
except UnboundLocalError:
    print("UnboundLocalError")
