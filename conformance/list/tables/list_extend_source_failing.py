# `list.extend` raises ZeroDivisionError for an iterator that ends in that error as its source.
# level: language
# needs:
# exercises: list_extend_impl
# since:
def failing():
    yield from [4, 5]
    raise ZeroDivisionError
numbers = [3, 1, 2]
try:
    print(numbers.extend(failing()))
except ZeroDivisionError:
    print("ZeroDivisionError")
