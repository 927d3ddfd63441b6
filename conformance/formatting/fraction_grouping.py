# A separator after the precision groups the fraction from the left.
# level: language
# needs:
# exercises: fill_number
# since:
print(
    format(1234.56789, ",.5_f"),
    format(0.123456, ".,"),
    format(1.2345678e20, ".7_e"),
    format(0.5, "012.4,f"),
)
