# pop raises beyond either end, and on an empty list.
# level: language
# needs:
# exercises: list_pop_impl
# since:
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
