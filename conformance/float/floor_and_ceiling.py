# __floor__, __ceil__ and __trunc__ give ints.
# level: language
# needs: floats
# exercises: float___floor___impl
# since: 3.9
for x in 2.5, -2.5, -0.5, 1e20:
    print(x.__floor__(), x.__ceil__(), x.__trunc__())
