# A whole power overflows if a part becomes infinite, but a product does not.
# level: detail
# needs:
# exercises: c_powi
# since:
NAN = float("nan")
print((1e200 + 0j) * (1e200 + 0j), complex(NAN, 0) ** 0)
try:
    (1e200 + 0j) ** 2
except OverflowError as e:
    print(e)
