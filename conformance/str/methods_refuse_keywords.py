# Most methods of str take no keywords.
# level: detail
# needs:
# exercises: unicode_find_impl
# since:
try:
    "a".center(width=3)
except TypeError:
    print("TypeError")
try:
    "a".strip(chars="a")
except TypeError:
    print("TypeError")
