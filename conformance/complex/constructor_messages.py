# complex() names the argument that it cannot use.
# level: detail
# needs:
# exercises: complex_new_impl
# since:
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
