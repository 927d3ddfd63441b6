# The searching methods name themselves and the wrong type.
# level: detail
# needs: exceptions, builtin TypeError, builtin ValueError
# exercises: unicode_startswith_impl
# since: 3.13
try:
    "a".find(1)
except TypeError as e:
    print(e)
try:
    "a".count(None)
except TypeError as e:
    print(e)
try:
    "a".index("b")
except ValueError as e:
    print(e)
try:
    "a".startswith(1)
except TypeError as e:
    print(e)
try:
    "a".endswith((1,))
except TypeError as e:
    print(e)
try:
    "a".rfind("a", "b")
except TypeError as e:
    print(e)
try:
    "a".removeprefix(1)
except TypeError as e:
    print(e)
