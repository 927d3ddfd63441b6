# pop raises beyond either end, and on an empty list.
# level: language
# needs: exceptions, builtin IndexError
# exercises: list_pop_impl
# since: 3.9
try:
    [].pop()
except IndexError:
    print("IndexError")
try:
    [1].pop(1)
except IndexError:
    print("IndexError")
try:
    [1].pop(-2)
except IndexError:
    print("IndexError")
