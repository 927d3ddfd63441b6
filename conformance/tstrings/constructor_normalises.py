# The constructor joins adjacent strings and separates adjacent interpolations.
# level: language
# needs:
# exercises: template_new
# since:
i, = t"{1}".interpolations
made = type(t"")("a", "b", i, i)
print(made.strings, made.values, type(t"")().strings)
try:
    type(t"")(1)
except TypeError:
    print("TypeError")
