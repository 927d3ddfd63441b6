# Failed indexing names the index's type.
# level: detail
# needs:
# exercises: unicode_subscript
# since:
try:
    "a"[1]
except IndexError as e:
    print(e)
try:
    "a"[None]
except TypeError as e:
    print(e)
try:
    "a"[10**30]
except IndexError as e:
    print(e)
try:
    "a"[1.0:]
except TypeError as e:
    print(e)
try:
    "a"[::0]
except ValueError as e:
    print(e)
