# = adds the source to the text and implies repr unless there is a specification.
# level: language
# needs: f-strings, t-strings
# exercises: _PyPegen_interpolation
# since: 3.14
x = 1
for template in t"a{x = }", t"{x=:3}":
    print(template.strings, template.interpolations[0].conversion)
