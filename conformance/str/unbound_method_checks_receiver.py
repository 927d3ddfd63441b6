# A method of str refuses another receiver, and surplus arguments.
# level: detail
# needs: keyword-arguments, exceptions, bytes, builtin TypeError, builtin str
# exercises: unicode_upper_impl
# since: 3.13
try:
    str.upper(b"a")
except TypeError as e:
    print(e)
try:
    "a".upper(1)
except TypeError as e:
    print(e)
try:
    "a".strip(1, 2)
except TypeError as e:
    print(e)
try:
    "a".replace("a")
except TypeError as e:
    print(e)
try:
    "a".split(sep=",", limit=1)
except TypeError as e:
    print(e)
