# An interpolation keeps the source of its expression.
# level: language
# needs: lambda, comprehensions, f-strings, t-strings
# exercises: _PyPegen_interpolation
# since: 3.14
x = 5
for template in [t"{x}", t"{ x}", t"a{x + 1!r:>{x}}b", t"{x=}", t"{(lambda: 1)()}" t"c" t"{x}"]:
    print(template.strings, [(i.expression, i.conversion, i.format_spec) for i in template.interpolations])
