# Reflected methods take their operands the other way round.
# level: language
# needs:
# exercises: long_sub_method
# since: 3.9
print(
    (2).__rsub__(10), (2).__rfloordiv__(9), (2).__rpow__(3), (2).__rlshift__(1), (2).__rdivmod__(7)
)
