# The searching methods name themselves and the wrong type.
# level: detail
# needs:
# exercises: unicode_startswith_impl
# since:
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
