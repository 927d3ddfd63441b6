# The splitting methods describe a bad separator.
# level: detail
# needs: exceptions, bytes, builtin TypeError, builtin ValueError
# exercises: unicode_split_impl
# since: 3.9
try:
    "a".split(1)
except TypeError as e:
    print(e)
try:
    "a".rsplit(b"")
except TypeError as e:
    print(e)
try:
    "a".split("")
except ValueError as e:
    print(e)
try:
    "a".partition(1)
except TypeError as e:
    print(e)
try:
    "a".rpartition("")
except ValueError as e:
    print(e)
try:
    "a".strip(1)
except TypeError as e:
    print(e)
try:
    "a".rstrip(1)
except TypeError as e:
    print(e)
