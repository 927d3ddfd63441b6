# Tables are refused with a message for each fault.
# level: detail
# needs: exceptions, builtin TypeError, builtin ValueError, builtin str
# exercises: unicode_maketrans_impl
# since: 3.14
try:
    str.maketrans([])
except TypeError as e:
    print(e)
try:
    str.maketrans({"": 1})
except ValueError as e:
    print(e)
try:
    str.maketrans({None: 1})
except TypeError as e:
    print(e)
try:
    str.maketrans(1, "a")
except TypeError as e:
    print(e)
try:
    str.maketrans("a", "")
except ValueError as e:
    print(e)
try:
    "a".translate({97: -1})
except ValueError as e:
    print(e)
try:
    "a".translate({97: 0x110000})
except ValueError as e:
    print(e)
try:
    "a".translate({97: []})
except TypeError as e:
    print(e)
