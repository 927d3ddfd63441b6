# Tables are refused with a message for each fault.
# level: detail
# needs:
# exercises: unicode_maketrans_impl
# since:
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
