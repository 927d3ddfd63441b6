# `sorted` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs:
# exercises: builtin_sorted
# since:
def failing():
    yield from [5, 4]
    raise ZeroDivisionError
try:
    print(sorted(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
