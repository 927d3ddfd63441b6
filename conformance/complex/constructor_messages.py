# complex() names the argument that it cannot use.
# level: detail
# needs: keyword-arguments, exceptions, builtin TypeError, builtin ValueError, builtin complex
# exercises: complex_new_impl
# since: 3.14
try:
    complex([])
except TypeError as e:
    print(e)
try:
    complex([], 1)
except TypeError as e:
    print(e)
try:
    complex(1, [])
except TypeError as e:
    print(e)
try:
    complex(real="1")
except TypeError as e:
    print(e)
try:
    complex("1+")
except ValueError as e:
    print(e)
try:
    complex("1_")
except ValueError as e:
    print(e)
