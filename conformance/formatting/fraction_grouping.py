# A separator after the precision groups the fraction from the left.
# level: language
# needs: floats, builtin format
# exercises: fill_number
# since: 3.14
x = 1234.56789
print(format(x, ",.5_f"), format(x, ".,"), format(x, ".7_e"), format(x, "014.4,f"))
