# A whole power overflows if a part becomes infinite, but a product does not.
# level: detail
# needs: exceptions, floats, complex, builtin OverflowError, builtin complex, builtin float
# exercises: c_powi
# since: 3.9
NAN = float("nan")
print((1e200 + 0j) * (1e200 + 0j), complex(NAN, 0) ** 0)
try:
    (1e200 + 0j) ** 2
except OverflowError as e:
    print(e)
