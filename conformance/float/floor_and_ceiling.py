# __floor__, __ceil__ and __trunc__ give ints.
# level: language
# needs:
# exercises: float___floor___impl
# since:
for x in 2.5, -2.5, -0.5, 1e20:
    print(x.__floor__(), x.__ceil__(), x.__trunc__())
