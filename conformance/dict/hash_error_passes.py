# get and in do not hide an error of __hash__.
# level: language
# needs:
# exercises: dict_get_impl
# since:
class BadHash:
    def __hash__(self):
        raise ZeroDivisionError


try:
    {}.get(BadHash())
except ZeroDivisionError:
    print("ZeroDivisionError")
try:
    BadHash() in {}
except ZeroDivisionError:
    print("ZeroDivisionError")
