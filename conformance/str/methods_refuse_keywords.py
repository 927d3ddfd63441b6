# Most methods of str take no keywords.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError
# exercises: unicode_find_impl
# since: 3.9
try:
    "a".center(width=3)
except TypeError:
    print("TypeError")
try:
    "a".strip(chars="a")
except TypeError:
    print("TypeError")
