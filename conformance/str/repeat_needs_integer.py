# A float is no count, and a huge count overflows.
# level: language
# needs:
# exercises: unicode_repeat
# since:
try:
    "a" * 2.0
except TypeError:
    print("TypeError")
try:
    "a" * 10**30
except OverflowError:
    print("OverflowError")
