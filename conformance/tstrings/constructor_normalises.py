# The constructor joins adjacent strings and separates adjacent interpolations.
# level: language
# needs: exceptions, t-strings, builtin TypeError, builtin type
# exercises: template_new
# since: 3.14
i, = t"{1}".interpolations
made = type(t"")("a", "b", i, i)
print(made.strings, made.values, type(t"")().strings)
try:
    type(t"")(1)
except TypeError:
    print("TypeError")
